tags: [lifecycle]
cases:
  - name: ignored-on-update-but-not-on-create
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "input" {
        input = var.v
        lifecycle { ignore_changes = [input] }
      }
      resource "terraform_data" "trigger" {
        input            = var.v
        triggers_replace = var.v
        lifecycle { ignore_changes = [triggers_replace] }
      }
      resource "terraform_data" "all" {
        input            = var.v
        triggers_replace = var.v
        lifecycle { ignore_changes = all }
      }
      output "x" { value = [terraform_data.input.input, terraform_data.trigger.triggers_replace, terraform_data.all.output] }
    steps:
      - expect:
          outputs: {x: {value: [1, 1, 1], type: "tuple([number, number, number])"}}
          changes: {terraform_data.all: create, terraform_data.input: create, terraform_data.trigger: create}
          unknown: [x]
          warnings: []
      - vars: {v: 2}
        expect:
          outputs: {x: {value: [1, 1, 1], type: "tuple([number, number, number])"}}
          changes: {terraform_data.trigger: update}
          unknown: []
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-replacement-takes-the-ignored-value-from-the-configuration
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "x" {
        input            = var.v
        triggers_replace = var.v
        lifecycle { ignore_changes = [input] }
      }
      output "x" { value = terraform_data.x.output }
    steps:
      - expect: {outputs: {x: {value: 1}}, changes: {terraform_data.x: create}, unknown: [x], warnings: []}
      - vars: {v: 2}
        expect: {outputs: {x: {value: 2}}, changes: {terraform_data.x: replace}, unknown: [x], warnings: []}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: ignore-all-with-replace-triggered-by
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "rev" { input = var.v }
      resource "terraform_data" "x" {
        input = var.v
        lifecycle {
          ignore_changes       = all
          replace_triggered_by = [terraform_data.rev]
        }
      }
      output "x" { value = terraform_data.x.output }
    steps:
      - expect:
          outputs: {x: {value: 1}}
          changes: {terraform_data.rev: create, terraform_data.x: create}
          unknown: [x]
          warnings: []
      - vars: {v: 2}
        expect:
          outputs: {x: {value: 2}}
          changes: {terraform_data.rev: update, terraform_data.x: replace}
          unknown: [x]
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: ignored-unknown-values
    config: |
      resource "terraform_data" "x" {
        input = { stamp = timestamp(), n = 1 }
        lifecycle { ignore_changes = [input.stamp] }
      }
      resource "terraform_data" "y" {
        triggers_replace = uuid()
        lifecycle { ignore_changes = [triggers_replace] }
      }
    steps:
      - expect: {outputs: {}, changes: {terraform_data.x: create, terraform_data.y: create}, warnings: []}
      - expect: {outputs: {}, changes: {}, warnings: []}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: paths-into-objects-and-tuples
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "attribute" {
        input = { a = var.v, b = var.v }
        lifecycle { ignore_changes = [input.a] }
      }
      resource "terraform_data" "attribute_by_key" {
        input = { a = var.v }
        lifecycle { ignore_changes = [input["a"]] }
      }
      resource "terraform_data" "tuple" {
        input = [var.v, { deep = var.v, other = var.v }]
        lifecycle { ignore_changes = [input[0], input[1].deep] }
      }
      resource "terraform_data" "list" {
        input = tolist([var.v, var.v])
        lifecycle { ignore_changes = [input[1], input[5]] }
      }
      resource "terraform_data" "set" {
        input = toset([var.v])
        lifecycle { ignore_changes = [input[0]] }
      }
      output "x" {
        value = [for r in [terraform_data.attribute, terraform_data.attribute_by_key, terraform_data.tuple, terraform_data.list, terraform_data.set] : r.output]
      }
    steps:
      - expect:
          outputs: {x: {value: [{a: 1, b: 1}, {a: 1}, [1, {deep: 1, other: 1}], [1, 1], [1]], type: "tuple([object({a = number, b = number}), object({a = number}), tuple([number, object({deep = number, other = number})]), list(number), set(number)])"}}
          changes: {terraform_data.attribute: create, terraform_data.attribute_by_key: create, terraform_data.list: create, terraform_data.set: create, terraform_data.tuple: create}
          unknown: [x]
          warnings: []
      - vars: {v: 2}
        expect:
          outputs: {x: {value: [{a: 1, b: 2}, {a: 1}, [1, {deep: 1, other: 2}], [2, 1], [2]], type: "tuple([object({a = number, b = number}), object({a = number}), tuple([number, object({deep = number, other = number})]), list(number), set(number)])"}}
          changes: {terraform_data.attribute: update, terraform_data.list: update, terraform_data.set: update, terraform_data.tuple: update}
          unknown: [x]
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: keys-of-a-map
    config: |
      variable "m" { type = map(string) }
      resource "terraform_data" "x" {
        input = var.m
        lifecycle { ignore_changes = [input["changed"], input["added"], input["removed"], input["never"]] }
      }
      resource "terraform_data" "by_attribute" {
        input = var.m
        lifecycle { ignore_changes = [input.changed] }
      }
      output "x" { value = [terraform_data.x.output, terraform_data.by_attribute.output] }
    steps:
      - vars: {m: {changed: a, removed: a, other: a}}
        expect:
          outputs:
            x:
              value: [{changed: a, other: a, removed: a}, {changed: a, other: a, removed: a}]
              type: tuple([map(string), map(string)])
          changes: {terraform_data.by_attribute: create, terraform_data.x: create}
          unknown: [x]
          warnings: []
      - vars: {m: {changed: b, added: b, other: b}}
        expect:
          outputs:
            x:
              value: [{changed: a, other: b, removed: a}, {added: b, changed: b, other: b}]
              type: tuple([map(string), map(string)])
          changes: {terraform_data.by_attribute: update, terraform_data.x: update}
          unknown: [x]
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: keys-of-a-null-or-empty-map
    steps:
      - config: |
          resource "terraform_data" "was_null" { input = true ? null : tomap({ a = "a" }) }
          resource "terraform_data" "becomes_null" { input = tomap({ a = "a" }) }
          resource "terraform_data" "becomes_empty" { input = tomap({ a = "a" }) }
          resource "terraform_data" "stays_null" { input = true ? null : tomap({ a = "a" }) }
        expect:
          outputs: {}
          changes:
            terraform_data.becomes_empty: create
            terraform_data.becomes_null: create
            terraform_data.stays_null: create
            terraform_data.was_null: create
          warnings: []
      - config: |
          resource "terraform_data" "was_null" {
            input = tomap({ a = "a" })
            lifecycle { ignore_changes = [input["a"]] }
          }
          resource "terraform_data" "becomes_null" {
            input = true ? null : tomap({ a = "a" })
            lifecycle { ignore_changes = [input["a"]] }
          }
          resource "terraform_data" "becomes_empty" {
            input = true ? {} : tomap({ a = "a" })
            lifecycle { ignore_changes = [input["a"]] }
          }
          resource "terraform_data" "stays_null" {
            input = true ? null : tomap({ a = "a" })
            lifecycle { ignore_changes = [input["a"]] }
          }
          output "x" { value = [terraform_data.was_null.input, terraform_data.becomes_null.input, terraform_data.becomes_empty.input] }
        expect:
          outputs:
            x: {value: [{}, {a: a}, {a: a}], type: "tuple([map(string), map(string), map(string)])"}
          changes: {terraform_data.was_null: update}
          unknown: []
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: key-of-a-wholly-unknown-map-is-ignored-only-at-apply
    config: |
      variable "v" { default = "a" }
      resource "terraform_data" "source" { input = tomap({ k = var.v, other = "o" }) }
      resource "terraform_data" "x" {
        input = terraform_data.source.output
        lifecycle { ignore_changes = [input["k"]] }
      }
      output "x" { value = terraform_data.x.output }
    steps:
      - expect:
          outputs: {x: {value: {k: a, other: o}, type: map(string)}}
          changes: {terraform_data.source: create, terraform_data.x: create}
          unknown: [x]
          warnings: []
      - vars: {v: b}
        expect:
          outputs: {x: {value: {k: a, other: o}, type: map(string)}}
          changes: {terraform_data.source: update, terraform_data.x: update}
          unknown: [x]
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: attribute-of-a-wholly-unknown-object
    config: |
      variable "v" { default = "a" }
      resource "terraform_data" "source" { input = { k = var.v, other = "o" } }
      resource "terraform_data" "x" {
        input = terraform_data.source.output
        lifecycle { ignore_changes = [input.k] }
      }
      output "x" { value = terraform_data.x.output }
    steps:
      - expect:
          outputs: {x: {value: {k: a, other: o}, type: "object({k = string, other = string})"}}
          changes: {terraform_data.source: create, terraform_data.x: create}
          unknown: [x]
          warnings: []
      - vars: {v: b}
        expect:
          outputs: {x: {value: {k: a, other: o}, type: "object({k = string, other = string})"}}
          changes: {terraform_data.source: update, terraform_data.x: update}
          unknown: [x]
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: an-attribute-on-one-side-only-is-not-ignored
    config: |
      variable "v" {}
      resource "terraform_data" "x" {
        input = var.v
        lifecycle { ignore_changes = [input.a] }
      }
      output "x" { value = terraform_data.x.output }
    steps:
      - vars: {v: {b: 1}}
        expect:
          outputs: {x: {value: {b: 1}, type: "object({b = number})"}}
          changes: {terraform_data.x: create}
          unknown: [x]
          warnings: []
      - vars: {v: {a: 1, b: 1}}
        expect:
          outputs: {x: {value: {a: 1, b: 1}, type: "object({a = number, b = number})"}}
          changes: {terraform_data.x: update}
          unknown: [x]
          warnings: []
      - vars: {v: text}
        expect: {outputs: {x: {value: text}}, changes: {terraform_data.x: update}, unknown: [x], warnings: []}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: the-ignored-value-keeps-its-old-type
    config: |
      variable "v" {}
      resource "terraform_data" "x" {
        input = { a = var.v, b = var.v }
        lifecycle { ignore_changes = [input.a] }
      }
      output "x" { value = terraform_data.x.output }
    steps:
      - vars: {v: 1}
        expect:
          outputs: {x: {value: {a: 1, b: 1}, type: "object({a = number, b = number})"}}
          changes: {terraform_data.x: create}
          unknown: [x]
          warnings: []
      - vars: {v: [x]}
        expect:
          outputs: {x: {value: {a: 1, b: [x]}, type: "object({a = number, b = tuple([string])})"}}
          changes: {terraform_data.x: update}
          unknown: [x]
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: ignoring-an-argument-that-is-added-or-removed
    steps:
      - config: |
          resource "terraform_data" "added" {}
          resource "terraform_data" "removed" { input = 1 }
        expect:
          outputs: {}
          changes: {terraform_data.added: create, terraform_data.removed: create}
          warnings: []
      - config: |
          resource "terraform_data" "added" {
            input = 1
            lifecycle { ignore_changes = [input] }
          }
          resource "terraform_data" "removed" {
            lifecycle { ignore_changes = [input] }
          }
          output "x" { value = [terraform_data.added.output, terraform_data.removed.output] }
        expect:
          outputs:
            x: {value: [null, 1], type: "tuple([any, number])"}
          changes: {}
          unknown: []
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: whole-and-part-ignored-together
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "x" {
        input = tomap({ a = var.v, b = var.v })
        lifecycle { ignore_changes = [input["a"], input] }
      }
      resource "terraform_data" "y" {
        input = tomap({ a = var.v, b = var.v })
        lifecycle { ignore_changes = [input, input["a"]] }
      }
    steps:
      - expect: {outputs: {}, changes: {terraform_data.x: create, terraform_data.y: create}, warnings: []}
      - vars: {v: 2}
        expect: {outputs: {}, changes: {}, warnings: []}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: keys-of-null-resource-triggers
    config: |
      variable "v" { default = 1 }
      resource "null_resource" "key" {
        triggers = { a = var.v }
        lifecycle { ignore_changes = [triggers["a"]] }
      }
      resource "null_resource" "attribute" {
        triggers = { a = var.v }
        lifecycle { ignore_changes = [triggers.a] }
      }
      resource "null_resource" "number" {
        triggers = { "0" = var.v }
        lifecycle { ignore_changes = [triggers[0]] }
      }
      resource "null_resource" "other_key" {
        triggers = { a = var.v, b = var.v }
        lifecycle { ignore_changes = [triggers["a"]] }
      }
      output "x" { value = null_resource.other_key.triggers }
    steps:
      - expect:
          outputs: {x: {value: {a: "1", b: "1"}, type: map(string)}}
          changes: {null_resource.attribute: create, null_resource.key: create, null_resource.number: create, null_resource.other_key: create}
          unknown: []
          warnings: []
      - vars: {v: 2}
        expect:
          outputs: {x: {value: {a: "2", b: "2"}, type: map(string)}}
          changes: {null_resource.attribute: replace, null_resource.number: replace, null_resource.other_key: replace}
          unknown: []
          warnings: []
  - name: ignored-content-of-a-file
    config: |
      variable "v" { default = "one" }
      resource "local_file" "content" {
        filename = "a"
        content  = var.v
        lifecycle { ignore_changes = [content] }
      }
      resource "local_file" "all" {
        filename        = "b"
        content         = var.v
        file_permission = "0600"
        lifecycle { ignore_changes = all }
      }
      resource "local_file" "permission" {
        filename        = "c"
        content         = "c"
        file_permission = var.v == "one" ? "0600" : null
        lifecycle { ignore_changes = [file_permission] }
      }
      output "x" { value = [local_file.content.content, local_file.all.content, local_file.permission.file_permission] }
    steps:
      - expect:
          outputs: {x: {value: [one, one, "0600"], type: "tuple([string, string, string])"}}
          changes: {local_file.all: create, local_file.content: create, local_file.permission: create}
          unknown: []
          warnings: []
      - vars: {v: two}
        expect:
          outputs: {x: {value: [one, one, "0600"], type: "tuple([string, string, string])"}}
          changes: {}
          unknown: []
          warnings: []
  - name: ignoring-one-source-of-content-while-adding-another
    steps:
      - config: |
          resource "local_file" "x" {
            filename = "a"
            content  = "a"
          }
        expect:
          outputs: {}
          changes: {local_file.x: create}
          warnings: []
      - config: |
          resource "local_file" "x" {
            filename       = "a"
            content_base64 = "YQ=="
            lifecycle { ignore_changes = [content] }
          }
        expect:
          outputs: {}
          changes: {local_file.x: replace}
          warnings: []
  - name: ignoring-an-unknown-attribute
    config: |
      resource "terraform_data" "x" {
        lifecycle { ignore_changes = [tags, input.anything[0], inputs["a"]] }
      }
    expect:
      errors:
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:2:33"}
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:2:58"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: ignoring-a-computed-attribute-is-redundant
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "x" {
        input = { a = var.v }
        lifecycle { ignore_changes = [id, output, output.a] }
      }
      output "x" { value = terraform_data.x.output }
    steps:
      - expect:
          outputs: {x: {value: {a: 1}, type: "object({a = number})"}}
          changes: {terraform_data.x: create}
          unknown: [x]
          warnings: [Redundant ignore_changes element]
      - vars: {v: 2}
        expect:
          outputs: {x: {value: {a: 2}, type: "object({a = number})"}}
          changes: {terraform_data.x: update}
          unknown: [x]
          warnings: [Redundant ignore_changes element]
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: ignoring-a-part-of-a-string
    config: |
      resource "terraform_data" "x" {
        lifecycle { ignore_changes = [id.part, id[0]] }
      }
      resource "null_resource" "x" {
        lifecycle { ignore_changes = [triggers.a.b] }
      }
    expect:
      errors:
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:2:35"}
        - {summary: Invalid index, phase: validate, at: "main.tf:2:44"}
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:5:43"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: quoted-attribute-is-still-ignored
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "x" {
        input = var.v
        lifecycle { ignore_changes = ["input"] }
      }
    steps:
      - expect: {outputs: {}, changes: {terraform_data.x: create}, warnings: [Quoted references are deprecated]}
      - vars: {v: 2}
        expect: {outputs: {}, changes: {}, warnings: [Quoted references are deprecated]}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: an-ignored-argument-is-still-evaluated
    config: |
      variable "v" { default = "1" }
      resource "terraform_data" "x" {
        input = tonumber(var.v)
        lifecycle { ignore_changes = all }
      }
    steps:
      - expect: {outputs: {}, changes: {terraform_data.x: create}, warnings: []}
      - vars: {v: x}
        expect: {error: {summary: Invalid function argument, phase: plan, at: "main.tf:3:20"}, warnings: []}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-key-of-an-object-ignores-the-whole-object
    steps:
      - config: |
          variable "v" { default = 1 }
          resource "terraform_data" "x" {
            input = { a = var.v, b = var.v }
            lifecycle { ignore_changes = [input["a"]] }
          }
          resource "terraform_data" "nested" {
            input = tomap({ k = { a = var.v, b = var.v } })
            lifecycle { ignore_changes = [input["k"].a] }
          }
          resource "terraform_data" "nested_object" {
            input = { k = { a = var.v } }
            lifecycle { ignore_changes = [input["k"].a] }
          }
          resource "terraform_data" "marked" {
            input = sensitive({ a = var.v, b = 1 })
            lifecycle { ignore_changes = [input.a] }
          }
          resource "terraform_data" "marked_map" {
            input = sensitive(tomap({ a = var.v }))
            lifecycle { ignore_changes = [input["a"]] }
          }
          resource "terraform_data" "odd_keys" {
            input = [var.v]
            lifecycle { ignore_changes = [input[0.5], input[true]] }
          }
          output "x" { value = [terraform_data.x.output, terraform_data.nested.output, terraform_data.nested_object.output] }
        expect:
          outputs:
            x:
              value: [{a: 1, b: 1}, {k: {a: 1, b: 1}}, {k: {a: 1}}]
              type: tuple([object({a = number, b = number}), map(object({a = number, b = number})), object({k = object({a = number})})])
              sensitive: false
          changes:
            terraform_data.marked: create
            terraform_data.marked_map: create
            terraform_data.nested: create
            terraform_data.nested_object: create
            terraform_data.odd_keys: create
            terraform_data.x: create
          unknown: [x]
          warnings: []
      - vars: {v: 2}
        expect:
          outputs:
            x:
              value: [{a: 1, b: 1}, {k: {a: 1, b: 2}}, {k: {a: 2}}]
              type: tuple([object({a = number, b = number}), map(object({a = number, b = number})), object({k = object({a = number})})])
              sensitive: false
          changes:
            terraform_data.marked: update
            terraform_data.nested: update
            terraform_data.nested_object: update
            terraform_data.odd_keys: update
          unknown: [x]
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: an-unknown-map-is-not-ignored-at-plan
    steps:
      - config: |
          variable "v" { default = "a" }
          resource "terraform_data" "source" { input = tomap({ k = var.v }) }
          resource "terraform_data" "x" {
            triggers_replace = terraform_data.source.output
            lifecycle { ignore_changes = [triggers_replace] }
          }
          resource "terraform_data" "y" {
            input = terraform_data.source.output
            lifecycle { ignore_changes = [input] }
          }
          output "x" { value = [terraform_data.x.triggers_replace, terraform_data.y.output] }
        expect:
          outputs:
            x: {value: [{k: a}, {k: a}], type: "tuple([map(string), map(string)])"}
          changes: {terraform_data.source: create, terraform_data.x: create, terraform_data.y: create}
          unknown: [x]
          warnings: []
      - vars: {v: b}
        expect:
          outputs:
            x: {value: [{k: b}, {k: a}], type: "tuple([map(string), map(string)])"}
          changes: {terraform_data.source: update, terraform_data.x: replace, terraform_data.y: update}
          unknown: [x]
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: an-ignored-key-of-what-was-not-a-map
    steps:
      - config: |
          resource "terraform_data" "x" { input = { a = "old" } }
          resource "terraform_data" "y" {}
        expect:
          outputs: {}
          changes: {terraform_data.x: create, terraform_data.y: create}
          warnings: []
      - config: |
          resource "terraform_data" "x" {
            input = tomap({ a = "new", b = "new" })
            lifecycle { ignore_changes = [input["a"]] }
          }
          resource "terraform_data" "y" {
            input = tomap({ a = "new", b = "new" })
            lifecycle { ignore_changes = [input["a"]] }
          }
          output "x" { value = [terraform_data.x.output, terraform_data.y.output] }
        expect:
          outputs:
            x: {value: [{a: old, b: new}, {b: new}], type: "tuple([map(string), map(string)])"}
          changes: {terraform_data.x: update, terraform_data.y: update}
          unknown: [x]
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: an-ignored-key-of-another-element-type
    steps:
      - config: |
          resource "terraform_data" "x" { input = tomap({ a = 1, b = 1 }) }
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
      - config: |
          resource "terraform_data" "x" {
            input = tomap({ a = "new", b = "new" })
            lifecycle { ignore_changes = [input["a"]] }
          }
        expect:
          error: {summary: Invalid ignore_changes element, phase: plan, at: "main.tf:1:1"}
    differences:
      - targets: [terraform == 1.15.5, "terraform >= 1.5, < 1.15", opentofu]
        reason: Panics on putting the old number into a map of strings.
        steps: [null, {crash: true}]
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: ignoring-deprecated-attributes
    config: |
      resource "local_file" "x" {
        filename = "a"
        content  = "a"
        lifecycle { ignore_changes = [sensitive_content, content_md5] }
      }
    expect:
      outputs: {}
      changes: {local_file.x: create}
      warnings: [Redundant ignore_changes element]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Warns `Deprecated attribute`."
        expect: {warnings: [Redundant ignore_changes element, Deprecated attribute]}
