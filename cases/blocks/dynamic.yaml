tags: [blocks]
providers:
  hashicorp/demo:
    schema: ../demo.json
  hashicorp/lab:
    schema: ../lab.json
cases:
  - name: a-dynamic-over-a-map-goes-in-key-order
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = { b = 1, a = 2, "10" = 3 }
          content {
            value = "${item.key}=${item.value}"
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after:
            always: {part: []}
            entry: {}
            item: [{part: [], value: "10=3"}, {part: [], value: a=2}, {part: [], value: b=1}]
            member: []
          unknown: [[id]]

  - name: static-and-dynamic-blocks-keep-their-written-order
    apply: false
    config: |
      resource "lab_plain" "a" {
        item {
          value = "first"
        }

        dynamic "item" {
          for_each = ["a", "b"]
          content {
            value = item.key
          }
        }

        item {
          value = "last"
        }
      }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after:
            always: {part: []}
            entry: {}
            item:
              - {part: [], value: first}
              - {part: [], value: "0"}
              - {part: [], value: "1"}
              - {part: [], value: last}
            member: []
          unknown: [[id]]

  - name: a-dynamic-refuses-a-string-a-number-and-a-bool
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = "a"
          content {}
        }

        dynamic "member" {
          for_each = 1
          content {}
        }

        dynamic "only" {
          for_each = true
          content {}
        }
      }
    expect:
      errors:
        - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:3:16"}
        - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:8:16"}
        - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:13:16"}
      warnings: []

  - name: a-dynamic-refuses-an-untyped-and-a-typed-null
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = null
          content {}
        }

        dynamic "member" {
          for_each = tolist(null)
          content {}
        }
      }
    expect:
      errors:
        - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:3:16"}
        - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:8:16"}
      warnings: []

  - name: a-null-variable-in-a-dynamic-fails-at-plan
    apply: false
    config: |
      variable "items" {
        type    = list(string)
        default = null
      }

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = var.items
          content {}
        }
      }
    expect:
      error: {summary: Invalid dynamic for_each value, phase: plan, at: "main.tf:8:16"}
      warnings: []

  - name: a-dynamic-refuses-an-unknown-string
    apply: false
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = demo_database.later.id
          content {}
        }
      }
    expect:
      error: {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:5:16"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: typed-resources-in-validation
        expect: {error: {summary: Invalid dynamic for_each value, phase: plan, at: "main.tf:5:16"}}

  - name: a-dynamic-needs-for-each
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          content {}
        }
      }
    expect:
      error: {summary: Missing required argument, phase: validate, at: "main.tf:2:18"}
      warnings: []

  - name: a-dynamic-needs-one-content-block
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = []
        }

        dynamic "member" {
          for_each = []
          content {}

          content {}
        }
      }
    expect:
      errors:
        - {summary: Missing dynamic content block, phase: validate, at: "main.tf:2:18"}
        - {summary: Extraneous dynamic content block, phase: validate, at: "main.tf:10:5"}
      warnings: []

  - name: a-dynamic-takes-no-other-argument-or-block
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = [1]
          value    = "a"
          part {}

          content {}
        }
      }
    expect:
      errors:
        - {summary: Unsupported argument, phase: validate, at: "main.tf:4:5"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:5:5"}
      warnings: []

  - name: a-content-block-takes-no-label
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = [1]
          content "a" {}
        }
      }
    expect:
      error: {summary: Extraneous label for content, phase: validate, at: "main.tf:4:13"}
      warnings: []

  - name: a-dynamic-takes-exactly-one-label
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic {
          for_each = [1]
          content {}
        }

        dynamic "entry" "a" {
          for_each = [1]
          content {}
        }
      }
    expect:
      errors:
        - {summary: Missing type for dynamic, phase: validate, at: "main.tf:2:11"}
        - {summary: Extraneous label for dynamic, phase: validate, at: "main.tf:7:19"}
      warnings: []

  - name: a-dynamic-cannot-generate-an-unknown-type-or-a-meta-block
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "missing" {
          for_each = [1]
          content {}
        }

        dynamic "lifecycle" {
          for_each = [1]
          content {}
        }

        dynamic "provisioner" {
          for_each = [1]
          content {}
        }

        dynamic "id" {
          for_each = [1]
          content {}
        }
      }
    expect:
      errors:
        - {summary: Unsupported block type, phase: validate, at: "main.tf:2:11"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:7:11"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:12:11"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:17:11"}
      warnings: []

  - name: an-iterator-must-be-one-bare-name
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = [1]
          iterator = "it"
          content {}
        }

        dynamic "member" {
          for_each = [1]
          iterator = a.b
          content {}
        }

        dynamic "only" {
          for_each = [1]
          iterator = a[0]
          content {}
        }
      }
    expect:
      errors:
        - {summary: Invalid expression, phase: validate, at: "main.tf:4:16"}
        - {summary: Invalid dynamic iterator name, phase: validate, at: "main.tf:10:16"}
        - {summary: Invalid dynamic iterator name, phase: validate, at: "main.tf:16:16"}
      warnings: []

  - name: an-iterator-may-be-named-like-a-keyword
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = [1]
          iterator = null
          content {
            value = "a"
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: [], value: a}], member: []}
          unknown: [[id]]

  - name: a-renamed-iterator-leaves-the-type-name-undeclared
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = [1]
          iterator = it
          content {
            value = item.value
          }
        }
      }
    expect:
      error: {summary: Reference to undeclared resource, phase: validate, at: "main.tf:6:15"}
      warnings: []

  - name: an-iterator-named-var-hides-the-variables
    apply: false
    config: |
      variable "size" {
        default = 1
      }

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = ["a"]
          iterator = var
          content {
            value = var.size
          }
        }
      }
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "main.tf:10:18"}
      warnings: []

  - name: an-iterator-has-only-key-and-value
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = [1, 2]
          content {
            value = item.index
          }
        }
      }
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "main.tf:5:19"}
      warnings: []

  - name: an-iterator-is-an-object
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = { a = [1] }
          content {
            value = jsonencode(item)
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after:
            always: {part: []}
            entry: {}
            item: [{part: [], value: '{"key":"a","value":[1]}'}]
            member: []
          unknown: [[id]]

  - name: a-sibling-block-does-not-see-the-iterator
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = [1]
          content {}
        }

        member {
          value = item.value
        }
      }
    expect:
      error: {summary: Reference to undeclared resource, phase: validate, at: "main.tf:8:13"}
      warnings: []

  - name: a-for-expression-shadows-an-iterator
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = [["a", "b"]]
          content {
            value = join("", [for item in item.value : upper(item)])
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: [], value: AB}], member: []}
          unknown: [[id]]

  - name: a-dynamic-sees-the-count-index
    apply: false
    config: |
      resource "lab_plain" "a" {
        count = 2
        dynamic "item" {
          for_each = range(count.index + 1)
          content {
            value = "${count.index}.${item.key}"
          }
        }
      }
    expect:
      outputs: {}
      changes: {"lab_plain.a[0]": create, "lab_plain.a[1]": create}
      warnings: []
      resources:
        lab_plain.a[0]:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: [], value: "0.0"}], member: []}
          unknown: [[id]]
        lab_plain.a[1]:
          actions: [create]
          after:
            always: {part: []}
            entry: {}
            item: [{part: [], value: "1.0"}, {part: [], value: "1.1"}]
            member: []
          unknown: [[id]]

  - name: a-null-element-reaches-the-content
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = [null, "a"]
          content {
            value = item.value
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: []}, {part: [], value: a}], member: []}
          unknown: [[id]]

  - name: a-dynamic-single-block-takes-one-element
    config: |
      resource "lab_plain" "a" {
        dynamic "only" {
          for_each = ["a"]
          content {
            value = only.value
          }
        }

        dynamic "always" {
          for_each = ["b"]
          content {
            value = always.value
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: [], value: b}, entry: {}, item: [], member: [], only: {part: [], value: a}}
          unknown: [[id]]
      state: {lab_plain.a: {id: lab_plain.id-04f0c193}}

  - name: a-dynamic-single-block-refuses-two-elements
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "only" {
          for_each = [1, 2]
          content {}
        }

        dynamic "always" {
          for_each = [1, 2]
          content {}
        }
      }
    expect:
      errors:
        - {summary: Duplicate only block, phase: validate, at: "main.tf:2:3"}
        - {summary: Duplicate always block, phase: validate, at: "main.tf:7:3"}
      warnings: []

  - name: a-static-and-a-dynamic-single-block-clash
    apply: false
    config: |
      resource "lab_plain" "a" {
        only {}

        dynamic "only" {
          for_each = [1]
          content {}
        }
      }
    expect:
      error: {summary: Duplicate only block, phase: validate, at: "main.tf:4:3"}
      warnings: []

  - name: a-dynamic-is-held-to-the-maximum-at-plan
    apply: false
    config: |
      variable "sizes" {
        default = [1, 2, 3, 4]
      }

      resource "demo_server" "a" {
        name = "a"
        dynamic "disk" {
          for_each = var.sizes
          content {
            size = disk.value
          }
        }
      }
    expect:
      error: {summary: Too many disk blocks, phase: plan, at: "main.tf:9:13"}
      warnings: []

  - name: a-dynamic-map-block-takes-its-labels-from-the-iterator
    config: |
      resource "lab_plain" "a" {
        dynamic "entry" {
          for_each = { a = 1, b = 2 }
          labels   = [entry.value]
          content {
            value = entry.key
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after:
            always: {part: []}
            entry: {"1": {part: [], value: a}, "2": {part: [], value: b}}
            item: []
            member: []
          unknown: [[id]]
      state: {lab_plain.a: {id: lab_plain.id-b286c13d}}

  - name: a-dynamic-map-block-needs-labels-and-a-list-block-refuses-them
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "entry" {
          for_each = [1]
          content {}
        }

        dynamic "item" {
          for_each = [1]
          labels   = []
          content {}
        }
      }
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:2:19"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:9:5"}
      warnings: []

  - name: a-dynamic-map-block-takes-exactly-one-label
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "entry" {
          for_each = [1]
          labels   = []
          content {}
        }

        dynamic "entry" {
          for_each = [1]
          labels   = ["a", "b"]
          content {}
        }
      }
    expect:
      errors:
        - {summary: Insufficient dynamic block labels, phase: validate, at: "main.tf:4:16"}
        - {summary: Extraneous dynamic block label, phase: validate, at: "main.tf:10:22"}
      warnings: []

  - name: a-dynamic-label-must-be-a-string-that-is-not-null
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "entry" {
          for_each = [1]
          labels   = [null]
          content {}
        }

        dynamic "entry" {
          for_each = [1]
          labels   = [[]]
          content {}
        }
      }
    expect:
      errors:
        - {summary: Invalid dynamic block label, phase: validate, at: "main.tf:4:17"}
        - {summary: Invalid dynamic block label, phase: validate, at: "main.tf:10:17"}
      warnings: []

  - name: dynamic-labels-cannot-repeat
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "entry" {
          for_each = [1, 2]
          labels   = ["a"]
          content {}
        }
      }
    expect:
      error: {summary: Duplicate entry block, phase: validate, at: "main.tf:2:3"}
      warnings: []

  - name: a-dynamic-label-cannot-be-unknown
    apply: false
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        dynamic "entry" {
          for_each = [1]
          labels   = [demo_database.later.id]
          content {}
        }
      }
    expect:
      error: {summary: Invalid dynamic block label, phase: validate, at: "main.tf:6:17"}
      warnings: []

  - name: a-dynamic-label-from-a-variable-fails-at-validation
    apply: false
    config: |
      variable "label" {
        default = "a"
      }

      resource "lab_plain" "a" {
        dynamic "entry" {
          for_each = [1]
          labels   = [var.label]
          content {}
        }
      }
    expect:
      error: {summary: Invalid dynamic block label, phase: validate, at: "main.tf:8:17"}
      warnings: []

  - name: an-error-in-for-each-hides-a-missing-content-block
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = 1 + "a"
        }
      }
    expect:
      error: {summary: Invalid operand, phase: validate, at: "main.tf:3:20"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: dynamic-stops-at-for-each-error
        expect:
          errors:
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:3:16"}
            - {summary: Invalid operand, phase: validate, at: "main.tf:3:20"}

  - name: an-undeclared-name-in-for-each-is-reported-with-the-other-errors
    apply: false
    config: |
      resource "demo_server" "a" {
        name = []
        dynamic "disk" {
          for_each = var.missing
          content {
            size = 1
          }
        }
      }
    expect:
      errors:
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:2:10"}
        - {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:4:16"}
      warnings: []

  - name: a-malformed-reference-in-for-each-is-reported
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = nothing
          content {}
        }
      }
    expect:
      errors:
        - {summary: Invalid reference, phase: validate, at: "main.tf:3:16"}
        - {summary: Unknown variable, phase: validate, at: "main.tf:3:16"}
      warnings: []

  - name: an-error-in-for-each-also-leaves-too-few-blocks
    apply: false
    config: |
      resource "demo_cluster" "a" {
        dynamic "network" {
          for_each = null
          content {
            cidr = "a"
          }
        }
      }
    expect:
      errors:
        - {summary: Insufficient network blocks, phase: validate, at: "main.tf:1:29"}
        - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:3:16"}
      warnings: []

  - name: a-dynamic-cannot-iterate-over-its-own-resource
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = lab_plain.a.member
          content {}
        }
      }
    expect:
      error: {summary: Self-referential block, phase: plan, at: "main.tf:3:16"}
      warnings: []

  - name: a-reference-in-an-empty-dynamic-still-makes-a-cycle
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = []
          content {
            value = lab_plain.b.id
          }
        }
      }

      resource "lab_plain" "b" {
        item {
          value = lab_plain.a.id
        }
      }
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []

  - name: a-dynamic-copies-the-blocks-of-another-resource
    config: |
      resource "lab_filled" "a" {
        item {
          value = "x"
        }
      }

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = lab_filled.a.item
          content {
            value = item.value.made
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_filled.a: create, lab_plain.a: create}
      warnings: []
      resources:
        lab_filled.a:
          actions: [create]
          after: {always: {}, entry: {}, item: [{value: x}], member: []}
          unknown: [[always, made], [item, 0, made]]
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: []}], member: []}
          unknown: [[id], [item, 0, value]]
      state:
        lab_filled.a:
          always: {made: lab_filled.always.made-0b25b09f}
          item: [{made: lab_filled.item.made-0b25b09f, value: x}]
        lab_plain.a: {id: lab_plain.id-922eb1d3, item: [{part: [], value: lab_filled.item.made-0b25b09f}]}

  - name: each-element-of-a-dynamic-has-its-own-type-error
    apply: false
    config: |
      resource "demo_server" "a" {
        name = "a"
        dynamic "disk" {
          for_each = ["a", 1, []]
          content {
            size = disk.value
          }
        }
      }
    expect:
      error: {summary: Incorrect attribute value type, phase: validate, at: "main.tf:6:14"}
      warnings: []

  - name: a-dynamic-in-a-data-source-is-expanded-before-the-read
    apply: false
    config: |
      data "demo_image" "a" {
        owner = "me"
        dynamic "filter" {
          for_each = { a = ["x"], b = [] }
          content {
            name   = filter.key
            values = filter.value
          }
        }
      }

      output "id" {
        value = data.demo_image.a.id
      }
    expect:
      outputs: {}
      changes: {}
      warnings: []

  - name: self-has-no-meaning-in-a-dynamic
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = self.member
          content {}
        }
      }
    expect:
      errors:
        - {summary: 'Invalid "self" reference', phase: validate, at: "main.tf:3:16"}
        - {summary: Unknown variable, phase: validate, at: "main.tf:3:16"}
      warnings: []

  - name: an-iterator-named-like-a-resource-type-hides-its-resources
    apply: false
    config: |
      resource "demo_database" "a" {
        name = "n"
      }

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = [{ a = { name = "it" } }]
          iterator = demo_database
          content {
            value = demo_database.a.name
          }
        }
      }
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "main.tf:10:28"}
      warnings: []

  - name: an-iterator-named-count-hides-the-index-in-its-content
    apply: false
    config: |
      resource "lab_plain" "a" {
        count = 1
        dynamic "item" {
          for_each = [count.index]
          iterator = count
          content {
            value = count.value
          }
        }
      }
    expect:
      outputs: {}
      changes: {"lab_plain.a[0]": create}
      warnings: []
      resources:
        lab_plain.a[0]:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: [], value: "0"}], member: []}
          unknown: [[id]]

  - name: an-outer-iterator-is-seen-two-dynamics-down-and-in-labels
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "entry" {
          for_each = ["a"]
          labels   = ["${entry.value}${entry.key}"]
          content {
            dynamic "part" {
              for_each = [1, 2]
              iterator = inner
              content {
                value = "${entry.value}${inner.value}"
              }
            }
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {a0: {part: [{value: a1}, {value: a2}]}}, item: [], member: []}
          unknown: [[id]]

  - name: a-dynamic-over-a-whole-resource-walks-its-attributes
    apply: false
    config: |
      resource "demo_database" "a" {
        name = "n"
      }

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = demo_database.a
          content {
            value = "${item.key}"
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.a: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_database.a: {actions: [create], after: {name: "n"}, unknown: [[id]]}
        lab_plain.a:
          actions: [create]
          after:
            always: {part: []}
            entry: {}
            item:
              - {part: [], value: id}
              - {part: [], value: name}
              - {part: [], value: password_version}
              - {part: [], value: password_wo}
            member: []
          unknown: [[id]]

  - name: a-dynamic-over-a-counted-module-walks-its-instances
    config: |
      module "m" {
        source = "./m"
        count  = 2
      }

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = module.m
          content {
            value = item.value.id
          }
        }
      }
    files:
      m/main.tf: |
        resource "demo_database" "a" {}

        output "id" {
          value = demo_database.a.id
        }
    expect:
      outputs: {}
      changes:
        lab_plain.a: create
        module.m[0].demo_database.a: create
        module.m[1].demo_database.a: create
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: []}, {part: []}], member: []}
          unknown: [[id], [item, 0, value], [item, 1, value]]
        module.m[0].demo_database.a: {actions: [create], unknown: [[id]]}
        module.m[1].demo_database.a: {actions: [create], unknown: [[id]]}
      state:
        lab_plain.a:
          id: lab_plain.id-bf7d8535
          item: [{part: [], value: demo_database.id-bd958918}, {part: [], value: demo_database.id-bd958918}]
        module.m[0].demo_database.a: {id: demo_database.id-bd958918}
        module.m[1].demo_database.a: {id: demo_database.id-bd958918}

  - name: a-dynamic-over-a-set-of-objects-has-them-as-keys
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = toset([{ n = "b" }, { n = "a" }])
          content {
            value = item.key.n
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after:
            always: {part: []}
            entry: {}
            item: [{part: [], value: a}, {part: [], value: b}]
            member: []
          unknown: [[id]]

  - name: a-dynamic-over-a-set-with-a-null-has-a-null-key
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = toset(["a", null])
          content {
            value = item.key
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: [], value: a}, {part: []}], member: []}
          unknown: [[id]]

  - name: a-dynamic-over-a-string-variable-fails-at-validation
    apply: false
    config: |
      variable "name" {
        type    = string
        default = "a"
      }

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = var.name
          content {}
        }
      }
    expect:
      error: {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:8:16"}
      warnings: []

  - name: a-dynamic-over-a-typed-variable-does-not-check-its-members-at-validation
    apply: false
    config: |
      variable "items" {
        type    = list(object({ a = string }))
        default = []
      }

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = var.items
          content {
            value = item.value.missing
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: []}
          unknown: [[id]]

  - name: an-error-in-one-element-of-a-dynamic-names-the-instance
    apply: false
    config: |
      variable "items" {
        default = { a = [{ n = 1 }], b = [{}] }
      }

      resource "lab_plain" "a" {
        for_each = var.items
        dynamic "item" {
          for_each = each.value
          content {
            value = item.value.n
          }
        }
      }
    expect:
      error: {summary: Unsupported attribute, phase: plan, at: "main.tf:10:25"}
      warnings: []

  - name: a-function-that-fails-in-for-each-is-reported-once
    apply: false
    config: |
      variable "text" {
        default = "x"
      }

      resource "lab_plain" "a" {
        count = 2
        dynamic "item" {
          for_each = range(tonumber(var.text))
          content {}
        }
      }
    expect:
      error: {summary: Invalid function argument, phase: plan, at: "main.tf:8:31", mentions: ['"v"']}
      warnings: []

  - name: a-conditional-for-each-may-choose-between-a-map-and-nothing
    apply: false
    config: |
      variable "on" {
        default = true
      }

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = var.on ? { a = 1 } : {}
          content {
            value = item.key
          }
        }

        dynamic "member" {
          for_each = var.on ? [] : ["a"]
          content {}
        }
      }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: [], value: a}], member: []}
          unknown: [[id]]

  - name: an-iterator-is-not-seen-by-a-condition-of-the-resource
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = [1]
          content {}
        }

        lifecycle {
          precondition {
            condition     = item.value == 1
            error_message = "It does not hold."
          }
        }
      }
    expect:
      errors:
        - {summary: Reference to undeclared resource, phase: validate, at: "main.tf:9:23"}
        - {summary: Unknown variable, phase: validate, at: "main.tf:9:23"}
      warnings: []

  - name: an-iterator-without-an-attribute-outside-its-block-is-malformed
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = [1]
          content {}
        }

        only {
          value = item
        }
      }
    expect:
      error: {summary: Invalid reference, phase: validate, at: "main.tf:8:13"}
      warnings: []

  - name: a-dynamic-is-not-allowed-in-a-lifecycle-module-or-output-block
    apply: false
    config: |
      resource "lab_plain" "a" {
        lifecycle {
          dynamic "precondition" {
            for_each = []
            content {}
          }
        }
      }

      module "m" {
        source = "./m"
        dynamic "item" {
          for_each = []
          content {}
        }
      }

      output "a" {
        value = 1
        dynamic "precondition" {
          for_each = []
          content {}
        }
      }
    files:
      m/main.tf: |
        locals {
          nothing = null
        }
    expect:
      errors:
        - {summary: Unsupported block type, phase: validate, at: "main.tf:3:5"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:12:3"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:20:3"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: init-checks-module-calls
        expect:
          errors:
            - {summary: Unsupported block type, phase: validate, at: "main.tf:3:5"}
            - {summary: Unsupported block type, phase: validate, at: "main.tf:20:3"}

  - name: a-template-string-sees-an-iterator-only-through-its-variables
    apply: false
    config: |
      locals {
        page = "$${name}"
      }

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = ["a"]
          content {
            value = templatestring(local.page, { name = item.value })
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: [], value: a}], member: []}
          unknown: [[id]]
    needs: [templatestring-function]

  - name: a-dynamic-over-the-result-of-a-clock-is-unknown-in-the-plan
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = timestamp() == "" ? [] : [1]
          content {
            value = "a"
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, member: []}
          unknown: [[id], [item]]
      state: {lab_plain.a: {id: lab_plain.id-5b213896, item: [{part: [], value: a}]}}
