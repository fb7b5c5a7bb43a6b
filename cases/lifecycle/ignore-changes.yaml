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
          resources:
            terraform_data.all:
              actions: [create]
              after: {input: 1, triggers_replace: 1}
              unknown: [[id], [output]]
            terraform_data.input: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            terraform_data.trigger:
              actions: [create]
              after: {input: 1, triggers_replace: 1}
              unknown: [[id], [output]]
          planned_outputs:
            x: {unknown: [[2]]}
          state:
            terraform_data.all: {output: {value: 1, type: number}}
            terraform_data.input: {output: {value: 1, type: number}}
            terraform_data.trigger: {output: {value: 1, type: number}}
      - vars: {v: 2}
        expect:
          outputs: {x: {value: [1, 1, 1], type: "tuple([number, number, number])"}}
          changes: {terraform_data.trigger: update}
          unknown: []
          warnings: []
          resources:
            terraform_data.trigger:
              actions: [update]
              after: {input: 2, triggers_replace: 1}
              unknown: [[output]]
          state:
            terraform_data.trigger: {output: {value: 2, type: number}}
    needs: [terraform-data]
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
      - expect:
          outputs:
            x: {value: 1}
          changes: {terraform_data.x: create}
          unknown: [x]
          warnings: []
          resources:
            terraform_data.x:
              actions: [create]
              after: {input: 1, triggers_replace: 1}
              unknown: [[id], [output]]
          state: {terraform_data.x: {output: {value: 1, type: number}}}
      - vars: {v: 2}
        expect:
          outputs:
            x: {value: 2}
          changes: {terraform_data.x: replace}
          unknown: [x]
          warnings: []
          resources:
            terraform_data.x:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {input: 2, triggers_replace: 2}
              unknown: [[id], [output]]
          plan_details: {terraform_data.x: {replace_paths: [[triggers_replace]]}}
          state: {terraform_data.x: {output: {value: 2, type: number}}}
    needs: [terraform-data]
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
          resources:
            terraform_data.rev: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            terraform_data.x: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
          state:
            terraform_data.rev: {output: {value: 1, type: number}}
            terraform_data.x: {output: {value: 1, type: number}}
      - vars: {v: 2}
        expect:
          outputs: {x: {value: 2}}
          changes: {terraform_data.rev: update, terraform_data.x: replace}
          unknown: [x]
          warnings: []
          resources:
            terraform_data.rev: {actions: [update], after: {input: 2}, unknown: [[output]]}
            terraform_data.x:
              actions: [delete, create]
              reason: replace_by_triggers
              after: {input: 2}
              unknown: [[id], [output]]
          state:
            terraform_data.rev: {output: {value: 2, type: number}}
            terraform_data.x: {output: {value: 2, type: number}}
    needs: [terraform-data]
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
      - expect:
          outputs: {}
          changes: {terraform_data.x: create, terraform_data.y: create}
          warnings: []
          resources:
            terraform_data.x:
              actions: [create]
              after: {input: {"n": 1}}
              unknown: [[id], [input, stamp], [output]]
            terraform_data.y: {actions: [create], unknown: [[id], [triggers_replace]]}
          state:
            terraform_data.x:
              input: {value: {"n": 1, stamp: "(varies)"}, type: [object, {"n": number, stamp: string}]}
              output: {value: {"n": 1, stamp: "(varies)"}, type: [object, {"n": number, stamp: string}]}
            terraform_data.y: {triggers_replace: {value: "(varies)", type: string}}
      - expect: {outputs: {}, changes: {}, warnings: []}
    needs: [terraform-data]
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
          resources:
            terraform_data.attribute:
              actions: [create]
              after: {input: {a: 1, b: 1}}
              unknown: [[id], [output]]
            terraform_data.attribute_by_key:
              actions: [create]
              after: {input: {a: 1}}
              unknown: [[id], [output]]
            terraform_data.list: {actions: [create], after: {input: [1, 1]}, unknown: [[id], [output]]}
            terraform_data.set: {actions: [create], after: {input: [1]}, unknown: [[id], [output]]}
            terraform_data.tuple:
              actions: [create]
              after: {input: [1, {deep: 1, other: 1}]}
              unknown: [[id], [output]]
          planned_outputs:
            x: {unknown: [[0], [1], [2], [3], [4]]}
          state:
            terraform_data.attribute: {output: {value: {a: 1, b: 1}, type: [object, {a: number, b: number}]}}
            terraform_data.attribute_by_key: {output: {value: {a: 1}, type: [object, {a: number}]}}
            terraform_data.list: {output: {value: [1, 1], type: [list, number]}}
            terraform_data.set: {output: {value: [1], type: [set, number]}}
            terraform_data.tuple:
              output:
                value: [1, {deep: 1, other: 1}]
                type: [tuple, [number, [object, {deep: number, other: number}]]]
      - vars: {v: 2}
        expect:
          outputs: {x: {value: [{a: 1, b: 2}, {a: 1}, [1, {deep: 1, other: 2}], [2, 1], [2]], type: "tuple([object({a = number, b = number}), object({a = number}), tuple([number, object({deep = number, other = number})]), list(number), set(number)])"}}
          changes: {terraform_data.attribute: update, terraform_data.list: update, terraform_data.set: update, terraform_data.tuple: update}
          unknown: [x]
          warnings: []
          resources:
            terraform_data.attribute: {actions: [update], after: {input: {a: 1, b: 2}}, unknown: [[output]]}
            terraform_data.list: {actions: [update], after: {input: [2, 1]}, unknown: [[output]]}
            terraform_data.set: {actions: [update], after: {input: [2]}, unknown: [[output]]}
            terraform_data.tuple:
              actions: [update]
              after: {input: [1, {deep: 1, other: 2}]}
              unknown: [[output]]
          planned_outputs:
            x: {unknown: [[0], [2], [3], [4]]}
          state:
            terraform_data.attribute: {output: {value: {a: 1, b: 2}, type: [object, {a: number, b: number}]}}
            terraform_data.list: {output: {value: [2, 1], type: [list, number]}}
            terraform_data.set: {output: {value: [2], type: [set, number]}}
            terraform_data.tuple:
              output:
                value: [1, {deep: 1, other: 2}]
                type: [tuple, [number, [object, {deep: number, other: number}]]]
    needs: [terraform-data]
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
          resources:
            terraform_data.by_attribute:
              actions: [create]
              after: {input: {changed: a, other: a, removed: a}}
              unknown: [[id], [output]]
            terraform_data.x:
              actions: [create]
              after: {input: {changed: a, other: a, removed: a}}
              unknown: [[id], [output]]
          planned_outputs:
            x: {unknown: [[0], [1]]}
          state:
            terraform_data.by_attribute:
              output: {value: {changed: a, other: a, removed: a}, type: [map, string]}
            terraform_data.x: {output: {value: {changed: a, other: a, removed: a}, type: [map, string]}}
      - vars: {m: {changed: b, added: b, other: b}}
        expect:
          outputs:
            x:
              value: [{changed: a, other: b, removed: a}, {added: b, changed: b, other: b}]
              type: tuple([map(string), map(string)])
          changes: {terraform_data.by_attribute: update, terraform_data.x: update}
          unknown: [x]
          warnings: []
          resources:
            terraform_data.by_attribute:
              actions: [update]
              after: {input: {added: b, changed: b, other: b}}
              unknown: [[output]]
            terraform_data.x:
              actions: [update]
              after: {input: {changed: a, other: b, removed: a}}
              unknown: [[output]]
          planned_outputs:
            x: {unknown: [[0], [1]]}
          state:
            terraform_data.by_attribute:
              output: {value: {added: b, changed: b, other: b}, type: [map, string]}
            terraform_data.x: {output: {value: {changed: a, other: b, removed: a}, type: [map, string]}}
    needs: [terraform-data]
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
          resources:
            terraform_data.becomes_empty:
              actions: [create]
              after: {input: {a: a}}
              unknown: [[id], [output]]
            terraform_data.becomes_null:
              actions: [create]
              after: {input: {a: a}}
              unknown: [[id], [output]]
            terraform_data.stays_null: {actions: [create], unknown: [[id]]}
            terraform_data.was_null: {actions: [create], unknown: [[id]]}
          state:
            terraform_data.becomes_empty: {output: {value: {a: a}, type: [map, string]}}
            terraform_data.becomes_null: {output: {value: {a: a}, type: [map, string]}}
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
          resources:
            terraform_data.was_null: {actions: [update], after: {input: {}}, unknown: [[output]]}
          state:
            terraform_data.was_null: {output: {value: {}, type: [map, string]}}
    needs: [terraform-data]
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
          resources:
            terraform_data.source:
              actions: [create]
              after: {input: {k: a, other: o}}
              unknown: [[id], [output]]
            terraform_data.x: {actions: [create], unknown: [[id], [input], [output]]}
          state:
            terraform_data.source: {output: {value: {k: a, other: o}, type: [map, string]}}
            terraform_data.x:
              input: {value: {k: a, other: o}, type: [map, string]}
              output: {value: {k: a, other: o}, type: [map, string]}
      - vars: {v: b}
        expect:
          outputs: {x: {value: {k: a, other: o}, type: map(string)}}
          changes: {terraform_data.source: update, terraform_data.x: update}
          unknown: [x]
          warnings: []
          resources:
            terraform_data.source: {actions: [update], after: {input: {k: b, other: o}}, unknown: [[output]]}
            terraform_data.x: {actions: [update], unknown: [[input], [output]]}
          state:
            terraform_data.source: {output: {value: {k: b, other: o}, type: [map, string]}}
            terraform_data.x:
              input: {value: {k: a, other: o}, type: [map, string]}
              output: {value: {k: a, other: o}, type: [map, string]}
    needs: [terraform-data]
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
          resources:
            terraform_data.source:
              actions: [create]
              after: {input: {k: a, other: o}}
              unknown: [[id], [output]]
            terraform_data.x: {actions: [create], unknown: [[id], [input], [output]]}
          state:
            terraform_data.source:
              output: {value: {k: a, other: o}, type: [object, {k: string, other: string}]}
            terraform_data.x:
              input: {value: {k: a, other: o}, type: [object, {k: string, other: string}]}
              output: {value: {k: a, other: o}, type: [object, {k: string, other: string}]}
      - vars: {v: b}
        expect:
          outputs: {x: {value: {k: a, other: o}, type: "object({k = string, other = string})"}}
          changes: {terraform_data.source: update, terraform_data.x: update}
          unknown: [x]
          warnings: []
          resources:
            terraform_data.source: {actions: [update], after: {input: {k: b, other: o}}, unknown: [[output]]}
            terraform_data.x: {actions: [update], unknown: [[input], [output]]}
          state:
            terraform_data.source:
              output: {value: {k: b, other: o}, type: [object, {k: string, other: string}]}
            terraform_data.x:
              input: {value: {k: a, other: o}, type: [object, {k: string, other: string}]}
              output: {value: {k: a, other: o}, type: [object, {k: string, other: string}]}
    needs: [terraform-data]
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
          resources:
            terraform_data.x: {actions: [create], after: {input: {b: 1}}, unknown: [[id], [output]]}
          state:
            terraform_data.x: {output: {value: {b: 1}, type: [object, {b: number}]}}
      - vars: {v: {a: 1, b: 1}}
        expect:
          outputs: {x: {value: {a: 1, b: 1}, type: "object({a = number, b = number})"}}
          changes: {terraform_data.x: update}
          unknown: [x]
          warnings: []
          resources:
            terraform_data.x: {actions: [update], after: {input: {a: 1, b: 1}}, unknown: [[output]]}
          state:
            terraform_data.x: {output: {value: {a: 1, b: 1}, type: [object, {a: number, b: number}]}}
      - vars: {v: text}
        expect:
          outputs:
            x: {value: text}
          changes: {terraform_data.x: update}
          unknown: [x]
          warnings: []
          resources: {terraform_data.x: {actions: [update], after: {input: text}, unknown: [[output]]}}
          state: {terraform_data.x: {output: {value: text, type: string}}}
    needs: [terraform-data]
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
          resources:
            terraform_data.x: {actions: [create], after: {input: {a: 1, b: 1}}, unknown: [[id], [output]]}
          state:
            terraform_data.x: {output: {value: {a: 1, b: 1}, type: [object, {a: number, b: number}]}}
      - vars: {v: [x]}
        expect:
          outputs: {x: {value: {a: 1, b: [x]}, type: "object({a = number, b = tuple([string])})"}}
          changes: {terraform_data.x: update}
          unknown: [x]
          warnings: []
          resources:
            terraform_data.x: {actions: [update], after: {input: {a: 1, b: [x]}}, unknown: [[output]]}
          state:
            terraform_data.x:
              output: {value: {a: 1, b: [x]}, type: [object, {a: number, b: [tuple, [string]]}]}
    needs: [terraform-data]
  - name: ignoring-an-argument-that-is-added-or-removed
    steps:
      - config: |
          resource "terraform_data" "added" {}
          resource "terraform_data" "removed" { input = 1 }
        expect:
          outputs: {}
          changes: {terraform_data.added: create, terraform_data.removed: create}
          warnings: []
          resources:
            terraform_data.added: {actions: [create], unknown: [[id]]}
            terraform_data.removed: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
          state:
            terraform_data.removed: {output: {value: 1, type: number}}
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
    needs: [terraform-data]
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
      - expect:
          outputs: {}
          changes: {terraform_data.x: create, terraform_data.y: create}
          warnings: []
          resources:
            terraform_data.x: {actions: [create], after: {input: {a: 1, b: 1}}, unknown: [[id], [output]]}
            terraform_data.y: {actions: [create], after: {input: {a: 1, b: 1}}, unknown: [[id], [output]]}
          state:
            terraform_data.x: {output: {value: {a: 1, b: 1}, type: [map, number]}}
            terraform_data.y: {output: {value: {a: 1, b: 1}, type: [map, number]}}
      - vars: {v: 2}
        expect: {outputs: {}, changes: {}, warnings: []}
    needs: [terraform-data]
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
          resources:
            null_resource.attribute: {actions: [create], after: {triggers: {a: "1"}}, unknown: [[id]]}
            null_resource.key: {actions: [create], after: {triggers: {a: "1"}}, unknown: [[id]]}
            null_resource.number: {actions: [create], after: {triggers: {"0": "1"}}, unknown: [[id]]}
            null_resource.other_key: {actions: [create], after: {triggers: {a: "1", b: "1"}}, unknown: [[id]]}
      - vars: {v: 2}
        expect:
          outputs: {x: {value: {a: "2", b: "2"}, type: map(string)}}
          changes: {null_resource.attribute: replace, null_resource.number: replace, null_resource.other_key: replace}
          unknown: []
          warnings: []
          resources:
            null_resource.attribute:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {triggers: {a: "2"}}
              unknown: [[id]]
            null_resource.number:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {triggers: {"0": "2"}}
              unknown: [[id]]
            null_resource.other_key:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {triggers: {a: "2", b: "2"}}
              unknown: [[id]]
          plan_details:
            null_resource.attribute: {replace_paths: [[triggers]]}
            null_resource.number: {replace_paths: [[triggers]]}
            null_resource.other_key: {replace_paths: [[triggers]]}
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
          resources:
            local_file.all:
              actions: [create]
              after: {content: one, directory_permission: "0777", file_permission: "0600", filename: b}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
            local_file.content:
              actions: [create]
              after: {content: one, directory_permission: "0777", file_permission: "0777", filename: a}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
            local_file.permission:
              actions: [create]
              after: {content: c, directory_permission: "0777", file_permission: "0600", filename: c}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.all:
              content_base64sha256: dpLDrTVAu4A8Ags67mbNiIcSMjTqDG5xQ8Ct1z/0Me0=
              content_base64sha512: BfcDQQeKz2oG1CPSFyD5ZD1flTYm2IoCY23DqeeVgq6wyCCFf9P43FAqqDYNLI+pephf2ltim4CcrRj/ti04mQ==
              content_md5: f97c5d29941bfb1b2fdab0874906ab82
              content_sha1: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
              content_sha256: "7692c3ad3540bb803c020b3aee66cd8887123234ea0c6e7143c0add73ff431ed"
              content_sha512: "05f70341078acf6a06d423d21720f9643d5f953626d88a02636dc3a9e79582aeb0c820857fd3f8dc502aa8360d2c8fa97a985fda5b629b809cad18ffb62d3899"
              id: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
            local_file.content:
              content_base64sha256: dpLDrTVAu4A8Ags67mbNiIcSMjTqDG5xQ8Ct1z/0Me0=
              content_base64sha512: BfcDQQeKz2oG1CPSFyD5ZD1flTYm2IoCY23DqeeVgq6wyCCFf9P43FAqqDYNLI+pephf2ltim4CcrRj/ti04mQ==
              content_md5: f97c5d29941bfb1b2fdab0874906ab82
              content_sha1: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
              content_sha256: "7692c3ad3540bb803c020b3aee66cd8887123234ea0c6e7143c0add73ff431ed"
              content_sha512: "05f70341078acf6a06d423d21720f9643d5f953626d88a02636dc3a9e79582aeb0c820857fd3f8dc502aa8360d2c8fa97a985fda5b629b809cad18ffb62d3899"
              id: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
            local_file.permission:
              content_base64sha256: Ln0sA6lQeuJl7PW1NWiFpTOTogKdJBOUmXJloaJa78Y=
              content_base64sha512: rMKNsr63tCuqHLAkPUAcy04/zkTXsCh5pSeZqt/1QVItiCJZiy+mZPnVFWwAySSAXXXDhovVbCrLgdN+mONa3A==
              content_md5: "4a8a08f09d37b73795649038408b5f33"
              content_sha1: "84a516841ba77a5b4648de2cd0dfcb30ea46dbb4"
              content_sha256: "2e7d2c03a9507ae265ecf5b5356885a53393a2029d241394997265a1a25aefc6"
              content_sha512: acc28db2beb7b42baa1cb0243d401ccb4e3fce44d7b02879a52799aadff541522d8822598b2fa664f9d5156c00c924805d75c3868bd56c2acb81d37e98e35adc
              id: "84a516841ba77a5b4648de2cd0dfcb30ea46dbb4"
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
          resources:
            local_file.x:
              actions: [create]
              after: {content: a, directory_permission: "0777", file_permission: "0777", filename: a}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.x:
              content_base64sha256: ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs=
              content_base64sha512: H0D8ktokFpR1CXnubPWC8tXX0o4YM13gWrxU0FYOD1MChgxlK/CNVgJSql50IQVG82n7u86MEs/HlXsmUv6adQ==
              content_md5: "0cc175b9c0f1b6a831c399e269772661"
              content_sha1: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"
              content_sha256: ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb
              content_sha512: "1f40fc92da241694750979ee6cf582f2d5d7d28e18335de05abc54d0560e0f5302860c652bf08d560252aa5e74210546f369fbbbce8c12cfc7957b2652fe9a75"
              id: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"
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
          resources:
            local_file.x:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after:
                content_base64: YQ==
                directory_permission: "0777"
                file_permission: "0777"
                filename: a
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          plan_details:
            local_file.x: {replace_paths: [[content_base64]]}
          state:
            local_file.x:
              content_base64sha256: ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs=
              content_base64sha512: H0D8ktokFpR1CXnubPWC8tXX0o4YM13gWrxU0FYOD1MChgxlK/CNVgJSql50IQVG82n7u86MEs/HlXsmUv6adQ==
              content_md5: "0cc175b9c0f1b6a831c399e269772661"
              content_sha1: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"
              content_sha256: ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb
              content_sha512: "1f40fc92da241694750979ee6cf582f2d5d7d28e18335de05abc54d0560e0f5302860c652bf08d560252aa5e74210546f369fbbbce8c12cfc7957b2652fe9a75"
              id: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"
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
    needs: [terraform-data]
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
          warnings:
            - {summary: Redundant ignore_changes element, at: "main.tf:2:10"}
          resources:
            terraform_data.x: {actions: [create], after: {input: {a: 1}}, unknown: [[id], [output]]}
          state:
            terraform_data.x: {output: {value: {a: 1}, type: [object, {a: number}]}}
      - vars: {v: 2}
        expect:
          outputs: {x: {value: {a: 2}, type: "object({a = number})"}}
          changes: {terraform_data.x: update}
          unknown: [x]
          warnings:
            - {summary: Redundant ignore_changes element, at: "main.tf:2:10"}
          resources:
            terraform_data.x: {actions: [update], after: {input: {a: 2}}, unknown: [[output]]}
          state:
            terraform_data.x: {output: {value: {a: 2}, type: [object, {a: number}]}}
    needs: [terraform-data]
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
    needs: [terraform-data]
  - name: quoted-attribute-is-still-ignored
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "x" {
        input = var.v
        lifecycle { ignore_changes = ["input"] }
      }
    steps:
      - expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: [{summary: Quoted references are deprecated, at: "main.tf:4:33"}]
          resources: {terraform_data.x: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}}
          state: {terraform_data.x: {output: {value: 1, type: number}}}
      - vars: {v: 2}
        expect:
          outputs: {}
          changes: {}
          warnings: [{summary: Quoted references are deprecated, at: "main.tf:4:33"}]
    needs: [terraform-data]
  - name: an-ignored-argument-is-still-evaluated
    config: |
      variable "v" { default = "1" }
      resource "terraform_data" "x" {
        input = tonumber(var.v)
        lifecycle { ignore_changes = all }
      }
    steps:
      - expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
          resources: {terraform_data.x: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}}
          state: {terraform_data.x: {output: {value: 1, type: number}}}
      - vars: {v: x}
        expect:
          error: {summary: Invalid function argument, phase: plan, at: "main.tf:3:20", mentions: ['"v"']}
          warnings: []
    needs: [terraform-data]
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
          resources:
            terraform_data.marked:
              actions: [create]
              after: {input: {a: 1, b: 1}}
              unknown: [[id], [output]]
              sensitive: [[input]]
            terraform_data.marked_map:
              actions: [create]
              after: {input: {a: 1}}
              unknown: [[id], [output]]
              sensitive: [[input]]
            terraform_data.nested:
              actions: [create]
              after: {input: {k: {a: 1, b: 1}}}
              unknown: [[id], [output]]
              sensitive: []
            terraform_data.nested_object:
              actions: [create]
              after: {input: {k: {a: 1}}}
              unknown: [[id], [output]]
              sensitive: []
            terraform_data.odd_keys:
              actions: [create]
              after: {input: [1]}
              unknown: [[id], [output]]
              sensitive: []
            terraform_data.x:
              actions: [create]
              after: {input: {a: 1, b: 1}}
              unknown: [[id], [output]]
              sensitive: []
          planned_outputs:
            x: {unknown: [[0], [1], [2]]}
          state:
            terraform_data.marked: {output: {value: {a: 1, b: 1}, type: [object, {a: number, b: number}]}}
            terraform_data.marked_map: {output: {value: {a: 1}, type: [map, number]}}
            terraform_data.nested:
              output: {value: {k: {a: 1, b: 1}}, type: [map, [object, {a: number, b: number}]]}
            terraform_data.nested_object:
              output: {value: {k: {a: 1}}, type: [object, {k: [object, {a: number}]}]}
            terraform_data.odd_keys: {output: {value: [1], type: [tuple, [number]]}}
            terraform_data.x: {output: {value: {a: 1, b: 1}, type: [object, {a: number, b: number}]}}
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
          resources:
            terraform_data.marked:
              actions: [update]
              after: {input: {a: 1, b: 1}, output: {a: 1, b: 1}}
              unknown: []
              sensitive: [[input]]
            terraform_data.nested:
              actions: [update]
              after: {input: {k: {a: 1, b: 2}}}
              unknown: [[output]]
              sensitive: []
            terraform_data.nested_object:
              actions: [update]
              after: {input: {k: {a: 2}}}
              unknown: [[output]]
              sensitive: []
            terraform_data.odd_keys:
              actions: [update]
              after: {input: [2]}
              unknown: [[output]]
              sensitive: []
          planned_outputs:
            x: {unknown: [[1], [2]]}
          state:
            terraform_data.nested:
              output: {value: {k: {a: 1, b: 2}}, type: [map, [object, {a: number, b: number}]]}
            terraform_data.nested_object:
              output: {value: {k: {a: 2}}, type: [object, {k: [object, {a: number}]}]}
            terraform_data.odd_keys: {output: {value: [2], type: [tuple, [number]]}}
    needs: [terraform-data]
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
          resources:
            terraform_data.source: {actions: [create], after: {input: {k: a}}, unknown: [[id], [output]]}
            terraform_data.x: {actions: [create], unknown: [[id], [triggers_replace]]}
            terraform_data.y: {actions: [create], unknown: [[id], [input], [output]]}
          planned_outputs:
            x: {unknown: [[0], [1]]}
          state:
            terraform_data.source: {output: {value: {k: a}, type: [map, string]}}
            terraform_data.x: {triggers_replace: {value: {k: a}, type: [map, string]}}
            terraform_data.y:
              input: {value: {k: a}, type: [map, string]}
              output: {value: {k: a}, type: [map, string]}
      - vars: {v: b}
        expect:
          outputs:
            x: {value: [{k: b}, {k: a}], type: "tuple([map(string), map(string)])"}
          changes: {terraform_data.source: update, terraform_data.x: replace, terraform_data.y: update}
          unknown: [x]
          warnings: []
          resources:
            terraform_data.source: {actions: [update], after: {input: {k: b}}, unknown: [[output]]}
            terraform_data.x:
              actions: [delete, create]
              reason: replace_because_cannot_update
              unknown: [[id], [triggers_replace]]
            terraform_data.y: {actions: [update], unknown: [[input], [output]]}
          planned_outputs:
            x: {unknown: [[0], [1]]}
          plan_details:
            terraform_data.x: {replace_paths: [[triggers_replace]]}
          state:
            terraform_data.source: {output: {value: {k: b}, type: [map, string]}}
            terraform_data.x: {triggers_replace: {value: {k: b}, type: [map, string]}}
            terraform_data.y:
              input: {value: {k: a}, type: [map, string]}
              output: {value: {k: a}, type: [map, string]}
    needs: [terraform-data]
  - name: an-ignored-key-of-what-was-not-a-map
    steps:
      - config: |
          resource "terraform_data" "x" { input = { a = "old" } }
          resource "terraform_data" "y" {}
        expect:
          outputs: {}
          changes: {terraform_data.x: create, terraform_data.y: create}
          warnings: []
          resources:
            terraform_data.x: {actions: [create], after: {input: {a: old}}, unknown: [[id], [output]]}
            terraform_data.y: {actions: [create], unknown: [[id]]}
          state:
            terraform_data.x: {output: {value: {a: old}, type: [object, {a: string}]}}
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
          resources:
            terraform_data.x: {actions: [update], after: {input: {a: old, b: new}}, unknown: [[output]]}
            terraform_data.y: {actions: [update], after: {input: {b: new}}, unknown: [[output]]}
          planned_outputs:
            x: {unknown: [[0], [1]]}
          state:
            terraform_data.x: {output: {value: {a: old, b: new}, type: [map, string]}}
            terraform_data.y: {output: {value: {b: new}, type: [map, string]}}
    needs: [terraform-data]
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
    needs: [terraform-data]
    differences:
      - targets: [terraform == 1.15.5, "terraform >= 1.5, < 1.15", opentofu]
        reason: Panics on putting the old number into a map of strings.
        steps: [null, {crash: true}]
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
      warnings:
        - {summary: Redundant ignore_changes element, at: "main.tf:1:10"}
      resources:
        local_file.x:
          actions: [create]
          after: {content: a, directory_permission: "0777", file_permission: "0777", filename: a}
          unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[sensitive_content]]
      state:
        local_file.x:
          content_base64sha256: ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs=
          content_base64sha512: H0D8ktokFpR1CXnubPWC8tXX0o4YM13gWrxU0FYOD1MChgxlK/CNVgJSql50IQVG82n7u86MEs/HlXsmUv6adQ==
          content_md5: "0cc175b9c0f1b6a831c399e269772661"
          content_sha1: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"
          content_sha256: ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb
          content_sha512: "1f40fc92da241694750979ee6cf582f2d5d7d28e18335de05abc54d0560e0f5302860c652bf08d560252aa5e74210546f369fbbbce8c12cfc7957b2652fe9a75"
          id: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect:
          warnings:
            - {summary: Redundant ignore_changes element, at: "main.tf:1:10"}
            - {summary: Deprecated attribute, at: "main.tf:4:33"}

  - name: an-ignored-member-of-a-value-now-wholly-unknown
    config: |
      variable "n" { default = 1 }
      locals { later = jsondecode(uuid() == "" ? "1" : jsonencode({ a = var.n })) }
      resource "terraform_data" "by_name" {
        input = local.later
        lifecycle { ignore_changes = [input.a] }
      }
      resource "terraform_data" "by_key" {
        input = local.later
        lifecycle { ignore_changes = [input["a"]] }
      }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {terraform_data.by_key: create, terraform_data.by_name: create}
          warnings: []
          resources:
            terraform_data.by_key: {actions: [create], unknown: [[id], [input], [output]]}
            terraform_data.by_name: {actions: [create], unknown: [[id], [input], [output]]}
          state:
            terraform_data.by_key:
              input: {value: {a: 1}, type: [object, {a: number}]}
              output: {value: {a: 1}, type: [object, {a: number}]}
            terraform_data.by_name:
              input: {value: {a: 1}, type: [object, {a: number}]}
              output: {value: {a: 1}, type: [object, {a: number}]}
      - args: [-var=n=2]
        expect:
          outputs: {}
          changes: {terraform_data.by_name: update}
          warnings: []
          resources: {terraform_data.by_name: {actions: [update], unknown: [[input], [output]]}}
          state:
            terraform_data.by_name:
              input: {value: {a: 1}, type: [object, {a: number}]}
              output: {value: {a: 1}, type: [object, {a: number}]}
    needs: [terraform-data]
