tags: [blocks]
providers:
  hashicorp/demo:
    schema: ../demo.json
  hashicorp/lab:
    schema: ../lab.json
cases:
  - name: a-misspelt-attribute-is-caught-in-each-nesting-mode
    apply: false
    config: |
      resource "lab_plain" "a" {}

      output "item" {
        value = lab_plain.a.item[0].valu
      }

      output "entry" {
        value = lab_plain.a.entry["k"].valu
      }

      output "only" {
        value = lab_plain.a.only.valu
      }

      output "always" {
        value = lab_plain.a.always.valu
      }
    expect:
      errors:
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:4:30"}
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:8:33"}
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:12:27"}
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:16:29"}
      warnings: []

  - name: try-does-not-catch-a-misspelt-attribute-of-a-block
    apply: false
    config: |
      resource "lab_plain" "a" {}

      output "item" {
        value = try(lab_plain.a.item[0].valu, null)
      }

      output "can" {
        value = can(lab_plain.a.member[0])
      }
    expect:
      errors:
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:4:34"}
        - {summary: Cannot index a set value, phase: validate, at: "main.tf:8:33"}
      warnings: []

  - name: try-catches-an-absent-block
    apply: false
    config: |
      resource "lab_plain" "a" {}

      output "all" {
        value = [try(lab_plain.a.item[0].value, 1), try(lab_plain.a.only.value, 2), try(lab_plain.a.entry.k.value, 3)]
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

  - name: an-attribute-of-an-absent-single-block-fails-at-plan
    apply: false
    config: |
      resource "lab_plain" "a" {}

      output "only" {
        value = lab_plain.a.only.value
      }
    expect:
      error: {summary: Attempt to get attribute from null value, phase: plan, at: "main.tf:4:27"}
      warnings: []

  - name: list-and-set-blocks-have-no-attributes
    apply: false
    config: |
      resource "lab_plain" "a" {}

      output "item" {
        value = lab_plain.a.item.value
      }

      output "member" {
        value = lab_plain.a.member.value
      }
    expect:
      errors:
        - {summary: Invalid operation, phase: validate, at: "main.tf:4:27"}
        - {summary: Cannot index a set value, phase: validate, at: "main.tf:8:29"}
      warnings: []

  - name: a-single-block-cannot-be-indexed
    apply: false
    config: |
      resource "lab_plain" "a" {
        only {}
      }

      output "number" {
        value = lab_plain.a.only[0].value
      }

      output "text" {
        value = lab_plain.a.only["value"]
      }
    expect:
      errors:
        - {summary: Invalid index operation, phase: validate, at: "main.tf:6:27"}
        - {summary: Invalid index operation, phase: validate, at: "main.tf:10:27"}
      warnings: []

  - name: an-instance-cannot-be-indexed-by-an-attribute-name
    apply: false
    config: |
      resource "lab_plain" "a" {
        count = 1
      }

      output "id" {
        value = lab_plain.a[0]["id"]
      }
    expect:
      error: {summary: Invalid index operation, phase: validate, at: "main.tf:6:25"}
      warnings: []

  - name: list-blocks-take-a-legacy-index-and-a-numeric-string
    apply: false
    config: |
      resource "lab_plain" "a" {
        item {
          value = "a"
        }
      }

      output "all" {
        value = [lab_plain.a.item.0.value, lab_plain.a.item["0"].value, lab_plain.a.item.*.value]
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

  - name: list-blocks-refuse-a-word-and-a-negative-index
    apply: false
    config: |
      resource "lab_plain" "a" {
        item {}
      }

      output "word" {
        value = lab_plain.a.item["first"].value
      }

      output "negative" {
        value = lab_plain.a.item[-1].value
      }

      output "fraction" {
        value = lab_plain.a.item[0.5]
      }
    expect:
      error: {summary: Invalid index, phase: validate, at: "main.tf:6:27"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: typed-resources-in-validation
        expect:
          errors:
            - {summary: Invalid index, phase: plan, at: "main.tf:6:27"}
            - {summary: Invalid index, phase: plan, at: "main.tf:10:27"}
            - {summary: Invalid index, phase: plan, at: "main.tf:14:27"}

  - name: a-computed-index-hides-a-misspelt-attribute-from-the-static-check
    apply: false
    config: |
      variable "at" {
        default = 0
      }

      resource "lab_plain" "a" {
        item {}
      }

      output "item" {
        value = try(lab_plain.a.item[var.at].valu, "caught")
      }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: []}], member: []}
          unknown: [[id]]

  - name: a-splat-over-no-blocks-still-checks-the-attribute
    apply: false
    config: |
      resource "lab_plain" "a" {}

      output "item" {
        value = lab_plain.a.item[*].valu
      }

      output "member" {
        value = lab_plain.a.member[*].valu
      }
    expect:
      errors:
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:4:30"}
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:8:32"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: typed-resources-in-validation
        expect:
          errors:
            - {summary: Unsupported attribute, phase: plan, at: "main.tf:4:30"}
            - {summary: Unsupported attribute, phase: plan, at: "main.tf:8:32"}

  - name: a-splat-over-a-single-block-gives-none-or-one
    apply: false
    config: |
      resource "lab_plain" "a" {}

      resource "lab_plain" "b" {
        only {
          value = "x"
        }
      }

      output "all" {
        value = [lab_plain.a.only[*].value, lab_plain.b.only[*].value]
      }
    expect:
      outputs: {}
      changes: {lab_plain.a: create, lab_plain.b: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: []}
          unknown: [[id]]
        lab_plain.b:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: [], only: {part: [], value: x}}
          unknown: [[id]]

  - name: a-misspelt-member-of-a-nested-attribute-is-caught-statically
    apply: false
    config: |
      resource "lab_nested" "a" {}

      output "one" {
        value = try(lab_nested.a.one.valu, 1)
      }

      output "items" {
        value = try(lab_nested.a.items[0].valu, 1)
      }

      output "members" {
        value = try(lab_nested.a.members[0], 1)
      }

      output "entries" {
        value = try(lab_nested.a.entries.k.valu, 1)
      }
    expect:
      errors:
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:4:31"}
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:8:36"}
        - {summary: Invalid index, phase: validate, at: "main.tf:12:35"}
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:16:37"}
      warnings: []

  - name: a-step-into-a-primitive-is-caught-statically
    apply: false
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      output "name" {
        value = try(demo_server.a.name.first, 1)
      }

      output "size" {
        value = try(demo_server.a.disk[0].size[0], 1)
      }

      output "tags" {
        value = try(demo_server.a.tags.a.b, 1)
      }
    expect:
      errors:
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:6:33"}
        - {summary: Invalid index, phase: validate, at: "main.tf:10:41"}
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:14:35"}
      warnings: []

  - name: a-misspelt-attribute-is-caught-on-a-resource-with-no-instances
    apply: false
    config: |
      resource "lab_plain" "a" {
        count = 0
      }

      output "item" {
        value = length(lab_plain.a) > 0 ? lab_plain.a[0].item[0].part[0].valu : null
      }
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "main.tf:6:67"}
      warnings: []

  - name: a-misspelt-attribute-of-self-is-caught
    apply: false
    config: |
      resource "lab_plain" "a" {
        lifecycle {
          postcondition {
            condition     = try(self.item[0].valu, 1) == 1
            error_message = "It does not hold."
          }
        }
      }
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "main.tf:4:39"}
      warnings: []

  - name: a-local-hides-a-reference-from-the-static-check
    apply: false
    config: |
      resource "lab_plain" "a" {
        member {}
      }

      locals {
        plain = lab_plain.a
      }

      output "all" {
        value = [try(local.plain.valu, 1), try(local.plain.member[0], 2), local.plain["always"]["value"]]
      }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: [{part: []}]}
          unknown: [[id]]

  - name: a-missing-map-block-fails-at-plan
    apply: false
    config: |
      resource "lab_plain" "a" {
        entry "a" {}
      }

      output "entry" {
        value = lab_plain.a.entry.b
      }

      output "other" {
        value = lab_plain.a.entry["c"]
      }
    expect:
      errors:
        - {summary: Missing map element, phase: plan, at: "main.tf:6:28"}
        - {summary: Invalid index, phase: plan, at: "main.tf:10:28"}
      warnings: []

  - name: depends-on-refuses-a-path-into-a-block
    apply: false
    config: |
      resource "lab_plain" "a" {}

      resource "lab_modern" "a" {
        depends_on = [lab_plain.a.item[0]]
      }
    expect:
      error: {summary: Invalid depends_on reference, phase: validate, at: "main.tf:4:28"}
      warnings: []

  - name: a-resource-with-no-instances-has-the-type-of-its-schema
    config: |
      resource "lab_needy" "a" {
        count = 0
        only {}
      }

      resource "lab_strict" "a" {
        for_each = {}
      }

      output "all" {
        value = [lab_needy.a, lab_strict.a, lab_needy.a[*].only]
      }
    expect:
      outputs:
        all: {value: [[], {}, []], type: "tuple([tuple([]), object({}), tuple([])])"}
      changes: {}
      unknown: []
      warnings: []

  - name: blocks-can-be-given-to-a-typed-variable
    config: |
      resource "lab_filled" "a" {
        item {
          value = 1
        }
      }

      module "m" {
        source = "./m"
        items  = lab_filled.a.item
      }

      output "items" {
        value = module.m.items
      }
    files:
      m/main.tf: |
        variable "items" {
          type = set(object({ value = number, extra = optional(bool, true) }))
        }

        output "items" {
          value = var.items
        }
    expect:
      outputs:
        items: {value: [{extra: true, value: 1}], type: "set(object({extra = bool, value = number}))"}
      changes: {lab_filled.a: create}
      unknown: []
      warnings: []
      resources:
        lab_filled.a:
          actions: [create]
          after: {always: {}, entry: {}, item: [{value: "1"}], member: []}
          unknown: [[always, made], [item, 0, made]]
      state:
        lab_filled.a:
          always: {made: lab_filled.always.made-1e4dbb93}
          item: [{made: lab_filled.item.made-1e4dbb93, value: "1"}]
