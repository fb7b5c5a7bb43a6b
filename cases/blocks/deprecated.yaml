tags: [blocks]
providers:
  hashicorp/demo:
    schema: ../demo.json
  hashicorp/lab:
    schema: ../lab.json
cases:
  - name: setting-deprecated-attributes-and-blocks-is-silent-with-a-stand-in
    config: |
      resource "lab_aging" "a" {
        old = "a"
        former {}

        item {
          old = "a"
        }
        one = { old = "a" }
      }

      resource "lab_retired" "a" {}

      data "lab_retired" "a" {}
    expect:
      outputs: {}
      changes: {lab_aging.a: create, lab_retired.a: create}
      warnings: []
      resources:
        lab_aging.a:
          actions: [create]
          after: {former: [{}], item: [{old: a}], member: [], old: a, one: {old: a}}
          unknown: [[stale]]
        lab_retired.a: {actions: [create], unknown: [[id]]}
      state:
        data.lab_retired.a: {id: data.lab_retired.id-0dd7f047}
        lab_aging.a: {stale: {key: lab_aging.stale-1b1b8154}}
        lab_retired.a: {id: lab_retired.id-ca5d98d7}

  - name: a-deprecated-attribute-warns-at-an-output
    config: |
      resource "lab_aging" "a" {}

      output "old" {
        value = lab_aging.a.old
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create}
      warnings: [{summary: Deprecated value used, at: "main.tf:4:11"}]
      resources:
        lab_aging.a: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
      state: {lab_aging.a: {stale: {key: lab_aging.stale-53fec78f}}}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:4:22"}]}

  - name: a-deprecated-computed-map-warns-when-an-element-is-read
    config: |
      resource "lab_aging" "a" {}

      output "stale" {
        value = lab_aging.a.stale["key"]
      }
    expect:
      outputs:
        stale: {value: lab_aging.stale-53fec78f}
      changes: {lab_aging.a: create}
      unknown: [stale]
      warnings: [{summary: Deprecated value used, at: "main.tf:4:11"}]
      resources:
        lab_aging.a: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
      state: {lab_aging.a: {stale: {key: lab_aging.stale-53fec78f}}}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:4:22"}]}

  - name: a-deprecated-block-warns-when-it-is-read
    apply: false
    config: |
      resource "lab_aging" "a" {
        former {}
      }

      output "whole" {
        value = lab_aging.a.former
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create}
      warnings: [{summary: Deprecated value used, at: "main.tf:6:11"}]
      resources:
        lab_aging.a: {actions: [create], after: {former: [{}], item: [], member: []}, unknown: [[stale]]}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: []}

  - name: an-attribute-of-a-deprecated-block-warns-when-it-is-read
    apply: false
    config: |
      resource "lab_aging" "a" {
        former {}
      }

      output "part" {
        value = lab_aging.a.former[0].value
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create}
      warnings: [{summary: Deprecated value used, at: "main.tf:6:11"}]
      resources:
        lab_aging.a: {actions: [create], after: {former: [{}], item: [], member: []}, unknown: [[stale]]}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: []}

  - name: a-deprecated-attribute-of-a-list-block-warns
    apply: false
    config: |
      resource "lab_aging" "a" {
        item {}
      }

      output "old" {
        value = lab_aging.a.item[0].old
      }

      output "plain" {
        value = lab_aging.a.item[0].value
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create}
      warnings: [{summary: Deprecated value used, at: "main.tf:6:11"}]
      resources:
        lab_aging.a: {actions: [create], after: {former: [], item: [{}], member: []}, unknown: [[stale]]}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:6:30"}]}

  - name: a-deprecated-attribute-of-a-single-block-warns
    apply: false
    config: |
      resource "lab_aging" "a" {
        only {}
      }

      output "old" {
        value = lab_aging.a.only.old
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create}
      warnings: [{summary: Deprecated value used, at: "main.tf:6:11"}]
      resources:
        lab_aging.a:
          actions: [create]
          after: {former: [], item: [], member: [], only: {}}
          unknown: [[stale]]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:6:27"}]}

  - name: a-deprecated-attribute-of-a-set-block-warns-for-its-siblings
    apply: false
    config: |
      resource "lab_aging" "a" {
        member {}
      }

      output "values" {
        value = lab_aging.a.member[*].value
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create}
      warnings: [{summary: Deprecated value used, at: "main.tf:6:11"}]
      resources:
        lab_aging.a: {actions: [create], after: {former: [], item: [], member: [{}]}, unknown: [[stale]]}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: []}

  - name: a-deprecated-member-of-a-nested-attribute-warns
    apply: false
    config: |
      resource "lab_aging" "a" {
        one   = {}
        items = [{}]
      }

      output "one" {
        value = lab_aging.a.one.old
      }

      output "items" {
        value = lab_aging.a.items[0].old
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create}
      warnings:
        - {summary: Deprecated value used, at: "main.tf:7:11"}
        - {summary: Deprecated value used, at: "main.tf:11:11"}
      resources:
        lab_aging.a:
          actions: [create]
          after: {former: [], item: [], items: [{}], member: [], one: {}}
          unknown: [[stale]]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: []}

  - name: a-whole-resource-with-deprecated-attributes-in-an-output
    apply: false
    config: |
      resource "lab_aging" "a" {
        item {}
      }

      output "all" {
        value = lab_aging.a
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create}
      unknown: [all]
      warnings: [{summary: Deprecated value used, at: "main.tf:6:11"}]
      resources:
        lab_aging.a: {actions: [create], after: {former: [], item: [{}], member: []}, unknown: [[stale]]}
      planned_outputs: {all: {unknown: [[stale]]}}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: []}

  - name: a-whole-resource-with-deprecated-attributes-in-a-local
    apply: false
    config: |
      resource "lab_aging" "a" {}

      locals {
        all = lab_aging.a
      }

      output "old" {
        value = local.all.old
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create}
      warnings: [{summary: Deprecated value used, at: "main.tf:8:11"}]
      resources:
        lab_aging.a: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: []}

  - name: a-deprecated-type-warns-when-an-attribute-is-read
    config: |
      resource "lab_retired" "a" {}

      output "id" {
        value = lab_retired.a.id
      }
    expect:
      outputs:
        id: {value: lab_retired.id-ca5d98d7}
      changes: {lab_retired.a: create}
      unknown: [id]
      warnings: [{summary: Deprecated value used, at: "main.tf:4:11"}]
      resources: {lab_retired.a: {actions: [create], unknown: [[id]]}}
      state: {lab_retired.a: {id: lab_retired.id-ca5d98d7}}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: []}

  - name: a-deprecated-type-with-a-count-warns-when-it-is-read
    apply: false
    config: |
      resource "lab_retired" "a" {
        count = 2
      }

      output "ids" {
        value = lab_retired.a[*].id
      }

      output "many" {
        value = length(lab_retired.a)
      }
    expect:
      outputs: {}
      changes: {"lab_retired.a[0]": create, "lab_retired.a[1]": create}
      unknown: [ids]
      warnings:
        - {summary: Deprecated value used, at: "main.tf:6:11"}
        - {summary: Deprecated value used, at: "main.tf:10:11"}
      resources:
        lab_retired.a[0]: {actions: [create], unknown: [[id]]}
        lab_retired.a[1]: {actions: [create], unknown: [[id]]}
      planned_outputs: {ids: {unknown: [[0], [1]]}}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: []}

  - name: a-deprecated-attribute-of-a-counted-resource-warns
    apply: false
    config: |
      resource "lab_aging" "a" {
        count = 1
      }

      output "old" {
        value = lab_aging.a[0].old
      }
    expect:
      outputs: {}
      changes: {"lab_aging.a[0]": create}
      warnings: [{summary: Deprecated value used, at: "main.tf:6:11"}]
      resources:
        lab_aging.a[0]: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:6:25"}]}

  - name: a-deprecated-attribute-of-a-resource-with-for-each-warns
    apply: false
    config: |
      resource "lab_aging" "a" {
        for_each = { k = 1 }
      }

      output "old" {
        value = [for each in lab_aging.a : each.old]
      }
    expect:
      outputs: {}
      changes: {'lab_aging.a["k"]': create}
      warnings: [{summary: Deprecated value used, at: "main.tf:6:11"}]
      resources:
        lab_aging.a["k"]: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: []}

  - name: a-deprecated-data-source-and-attribute-warn-when-they-are-read
    config: |
      data "lab_retired" "a" {}

      data "lab_aging" "a" {}

      output "id" {
        value = data.lab_retired.a.id
      }

      output "old" {
        value = data.lab_aging.a.old
      }
    expect:
      outputs:
        id: {value: data.lab_retired.id-0dd7f047}
        old: {value: data.lab_aging.old-d1e506ab}
      changes: {}
      unknown: []
      warnings:
        - {summary: Deprecated value used, at: "main.tf:6:11"}
        - {summary: Deprecated value used, at: "main.tf:10:11"}
      state:
        data.lab_aging.a: {old: data.lab_aging.old-d1e506ab}
        data.lab_retired.a: {id: data.lab_retired.id-0dd7f047}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:10:27"}]}

  - name: a-deprecated-value-warns-at-the-argument-of-each-nesting-mode
    apply: false
    config: |
      resource "lab_aging" "a" {}

      resource "lab_plain" "a" {
        item {
          value = lab_aging.a.old
        }

        member {
          value = lab_aging.a.old
        }

        only {
          value = lab_aging.a.old
        }

        entry "k" {
          value = lab_aging.a.old
        }
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create, lab_plain.a: create}
      warnings:
        - {summary: Deprecated value used, at: "main.tf:3:26"}
        - {summary: Deprecated value used, at: "main.tf:5:13"}
        - {summary: Deprecated value used, at: "main.tf:13:13"}
        - {summary: Deprecated value used, at: "main.tf:17:13"}
      resources:
        lab_aging.a: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
        lab_plain.a:
          actions: [create]
          after:
            always: {part: []}
            entry: {k: {part: []}}
            item: [{part: []}]
            member: [{part: []}]
            only: {part: []}
          unknown: [[id]]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect:
          warnings:
            - {summary: Deprecated attribute, at: "main.tf:5:24"}
            - {summary: Deprecated attribute, at: "main.tf:9:24"}
            - {summary: Deprecated attribute, at: "main.tf:13:24"}
            - {summary: Deprecated attribute, at: "main.tf:17:24"}

  - name: a-deprecated-value-warns-inside-a-dynamic
    apply: false
    config: |
      resource "lab_aging" "a" {}

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = [1]
          content {
            value = lab_aging.a.old
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create, lab_plain.a: create}
      warnings: [{summary: Deprecated value used, at: "main.tf:3:26"}]
      resources:
        lab_aging.a: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: []}], member: []}
          unknown: [[id]]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:7:26"}]}

  - name: a-deprecated-for-each-of-a-dynamic-warns-where-it-marks
    apply: false
    config: |
      resource "lab_aging" "a" {
        former {}
      }

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = lab_aging.a.former
          content {
            value = "a"
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create, lab_plain.a: create}
      warnings: [{summary: Deprecated value used, at: "main.tf:5:26"}]
      resources:
        lab_aging.a: {actions: [create], after: {former: [{}], item: [], member: []}, unknown: [[stale]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: [], value: a}], member: []}
          unknown: [[id]]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: []}

  - name: a-deprecated-value-warns-inside-a-nested-attribute
    apply: false
    config: |
      resource "lab_aging" "a" {}

      resource "lab_nested" "a" {
        items   = [{}, { value = lab_aging.a.old }]
        entries = { k = { value = lab_aging.a.old } }
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create, lab_nested.a: create}
      warnings:
        - {summary: Deprecated value used, at: "main.tf:4:28"}
        - {summary: Deprecated value used, at: "main.tf:5:29"}
      resources:
        lab_aging.a: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
        lab_nested.a:
          actions: [create]
          after: {entries: {k: {}}, items: [{}, {}]}
          unknown: [[entries, k, made], [items, 0, made], [items, 1, made]]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect:
          warnings:
            - {summary: Deprecated attribute, at: "main.tf:4:39"}
            - {summary: Deprecated attribute, at: "main.tf:5:40"}

  - name: a-deprecated-value-warns-inside-an-attribute-as-blocks
    apply: false
    config: |
      resource "lab_aging" "a" {}

      resource "lab_plain" "a" {
        routes {
          to = lab_aging.a.old
        }
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create, lab_plain.a: create}
      warnings: [{summary: Deprecated value used, at: "main.tf:5:10"}]
      resources:
        lab_aging.a: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: [], routes: [{}]}
          unknown: [[id]]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:5:21"}]}

  - name: a-deprecated-value-warns-in-count-and-for-each
    apply: false
    config: |
      resource "lab_aging" "a" {
        old = "a"
      }

      resource "lab_plain" "a" {
        count = length(lab_aging.a.old)
      }

      resource "lab_plain" "b" {
        for_each = toset([lab_aging.a.old])
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create, "lab_plain.a[0]": create, 'lab_plain.b["a"]': create}
      warnings:
        - {summary: Deprecated value used, at: "main.tf:6:11"}
        - {summary: Deprecated value used, at: "main.tf:10:14"}
      resources:
        lab_aging.a:
          actions: [create]
          after: {former: [], item: [], member: [], old: a}
          unknown: [[stale]]
        lab_plain.a[0]:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: []}
          unknown: [[id]]
        lab_plain.b["a"]:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: []}
          unknown: [[id]]
    differences:
      - targets: ["terraform < 1.7", "opentofu < 1.11"]
        change: [deprecation-follows-values, for-each-warnings-in-validation, resource-for-each-warnings]
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:6:29"}]}
      - targets: ["terraform >= 1.7, < 1.15", "opentofu >= 1.11"]
        change: deprecation-follows-values
        expect:
          warnings:
            - {summary: Deprecated attribute, at: "main.tf:6:29"}
            - {summary: Deprecated attribute, at: "main.tf:10:32"}

  - name: a-deprecated-value-warns-in-a-condition
    apply: false
    config: |
      resource "lab_aging" "a" {
        old = "a"
        lifecycle {
          postcondition {
            condition     = self.old == "a"
            error_message = "It does not hold."
          }
        }
      }

      resource "lab_plain" "a" {
        lifecycle {
          precondition {
            condition     = lab_aging.a.old == "a"
            error_message = "It does not hold."
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create, lab_plain.a: create}
      warnings:
        - {summary: Deprecated value used, at: "main.tf:5:23"}
        - {summary: Deprecated value used, at: "main.tf:14:23"}
      resources:
        lab_aging.a:
          actions: [create]
          after: {former: [], item: [], member: [], old: a}
          unknown: [[stale]]
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: []}
          unknown: [[id]]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect:
          warnings:
            - {summary: Deprecated attribute, at: "main.tf:5:27"}
            - {summary: Deprecated attribute, at: "main.tf:14:34"}

  - name: a-deprecated-value-warns-at-a-module-argument
    apply: false
    config: |
      resource "lab_aging" "a" {}

      module "m" {
        source = "./m"
        given  = lab_aging.a.old
      }
    files:
      m/main.tf: |
        variable "given" {}

        output "back" {
          value = var.given
        }
    expect:
      outputs: {}
      changes: {lab_aging.a: create}
      warnings:
        - {summary: Deprecated value used, at: "m/main.tf:4:11"}
        - {summary: Deprecated value used, at: "main.tf:5:12"}
      resources:
        lab_aging.a: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
    differences:
      - targets: ["terraform < 1.7"]
        change: [deprecation-follows-values, module-argument-warnings]
        expect: {warnings: []}
      - targets: ["terraform >= 1.7, < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:5:23"}]}

  - name: a-deprecated-value-warns-at-the-output-of-a-module
    apply: false
    config: |
      module "m" {
        source = "./m"
      }

      output "old" {
        value = module.m.old
      }

      output "again" {
        value = module.m.all.old
      }
    files:
      m/main.tf: |
        resource "lab_aging" "a" {}

        output "old" {
          value = lab_aging.a.old
        }

        output "all" {
          value = lab_aging.a
        }
    expect:
      outputs: {}
      changes: {module.m.lab_aging.a: create}
      warnings:
        - {summary: Deprecated value used, at: "m/main.tf:4:11"}
        - {summary: Deprecated value used, at: "m/main.tf:8:11"}
      resources:
        module.m.lab_aging.a:
          actions: [create]
          after: {former: [], item: [], member: []}
          unknown: [[stale]]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "m/main.tf:4:22"}]}

  - name: a-deprecated-value-warns-through-functions-and-templates
    apply: false
    config: |
      resource "lab_aging" "a" {
        old = "a"
      }

      output "text" {
        value = "x${upper(lab_aging.a.old)}"
      }

      output "tried" {
        value = try(lab_aging.a.old, "")
      }

      output "json" {
        value = jsonencode(lab_aging.a)
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create}
      unknown: [json]
      warnings:
        - {summary: Deprecated value used, at: "main.tf:6:11"}
        - {summary: Deprecated value used, at: "main.tf:10:11"}
        - {summary: Deprecated value used, at: "main.tf:14:11"}
      resources:
        lab_aging.a:
          actions: [create]
          after: {former: [], item: [], member: [], old: a}
          unknown: [[stale]]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect:
          warnings:
            - {summary: Deprecated attribute, at: "main.tf:6:32"}
            - {summary: Deprecated attribute, at: "main.tf:10:26"}

  - name: a-deprecated-value-warns-in-a-provider-block-and-a-data-source
    apply: false
    config: |
      resource "lab_aging" "a" {}

      provider "demo" {
        region = lab_aging.a.old
      }

      data "demo_zones" "a" {
        state = lab_aging.a.old
      }
    expect:
      outputs: {}
      changes: {data.demo_zones.a: read, lab_aging.a: create}
      warnings:
        - summary: Deprecated value used
          at: "main.tf:4:12"
        - {summary: Deprecated value used, at: "main.tf:8:11"}
      resources:
        data.demo_zones.a:
          actions: [read]
          reason: read_because_dependency_pending
          unknown: [[id], [names]]
        lab_aging.a: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect:
          warnings:
            - {summary: Deprecated attribute, at: "main.tf:4:23"}
            - {summary: Deprecated attribute, at: "main.tf:8:22"}

  - name: naming-a-deprecated-resource-in-meta-arguments-is-silent
    apply: false
    config: |
      resource "lab_retired" "a" {}

      resource "lab_aging" "a" {
        lifecycle {
          ignore_changes = [old, former]
        }
      }

      resource "lab_plain" "a" {
        depends_on = [lab_retired.a]
        lifecycle {
          replace_triggered_by = [lab_aging.a.old]
        }
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create, lab_plain.a: create, lab_retired.a: create}
      warnings: []
      resources:
        lab_aging.a: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: []}
          unknown: [[id]]
        lab_retired.a: {actions: [create], unknown: [[id]]}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:5:23"}]}

  - name: a-deprecated-attribute-gives-no-change-in-a-second-plan
    config: |
      resource "lab_aging" "a" {
        old = "a"
      }

      resource "demo_database" "a" {
        name = lab_aging.a.old
      }
    steps:
      - {expect: {outputs: {}, changes: {demo_database.a: create, lab_aging.a: create}, warnings: [{summary: Deprecated value used, at: "main.tf:6:10"}], resources: {demo_database.a: {actions: [create], after: {name: a}, unknown: [[id]]}, lab_aging.a: {actions: [create], after: {former: [], item: [], member: [], old: a}, unknown: [[stale]]}}, state: {demo_database.a: {id: demo_database.id-73986d3a}, lab_aging.a: {stale: {key: lab_aging.stale-f6022e58}}}}}
      - apply: false
        expect:
          outputs: {}
          changes: {}
          warnings: [{summary: Deprecated value used, at: "main.tf:6:10"}]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        steps:
          - {warnings: [{summary: Deprecated attribute, at: "main.tf:6:21"}]}
          - {warnings: [{summary: Deprecated attribute, at: "main.tf:6:21"}]}

  - name: a-deprecated-value-warns-at-each-module-that-it-is-passed-to
    apply: false
    config: |
      resource "lab_aging" "a" {
        old = "a"
      }

      module "m" {
        source = "./m"
        given  = lab_aging.a.old
      }
    files:
      m/main.tf: |
        variable "given" {
          type = string
          validation {
            condition     = var.given != ""
            error_message = "It is empty."
          }
        }

        module "n" {
          source = "./n"
          given  = var.given
        }

        resource "demo_database" "a" {
          name = var.given
        }
      m/n/main.tf: |
        variable "given" {}
    expect:
      outputs: {}
      changes: {lab_aging.a: create, module.m.demo_database.a: create}
      warnings:
        - {summary: Deprecated value used, at: "m/main.tf:11:12"}
        - {summary: Deprecated value used, at: "m/main.tf:15:10"}
        - {summary: Deprecated value used, at: "main.tf:7:12"}
      resources:
        lab_aging.a:
          actions: [create]
          after: {former: [], item: [], member: [], old: a}
          unknown: [[stale]]
        module.m.demo_database.a: {actions: [create], after: {name: a}, unknown: [[id]]}
    differences:
      - targets: ["terraform < 1.7"]
        change: [deprecation-follows-values, module-argument-warnings]
        expect: {warnings: []}
      - targets: ["terraform >= 1.7, < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:7:23"}]}

  - name: a-deprecated-value-inside-a-module-argument-warns-where-it-is-used
    apply: false
    config: |
      resource "lab_aging" "a" {}

      module "m" {
        source = "./m"
        given  = { old = lab_aging.a.old }
      }
    files:
      m/main.tf: |
        variable "given" {
          type = map(string)
        }

        output "back" {
          value = var.given
        }
    expect:
      outputs: {}
      changes: {lab_aging.a: create}
      warnings: [{summary: Deprecated value used, at: "m/main.tf:6:11"}]
      resources:
        lab_aging.a: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
    differences:
      - targets: ["terraform < 1.7"]
        change: [deprecation-follows-values, module-argument-warnings]
        expect: {warnings: []}
      - targets: ["terraform >= 1.7, < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:5:31"}]}

  - name: a-deprecated-output-passed-to-a-module-warns-in-both
    apply: false
    config: |
      module "m" {
        source = "./m"
      }

      module "n" {
        source = "./n"
        given  = module.m.old
      }
    files:
      m/main.tf: |
        output "old" {
          value      = 1
          deprecated = "Use new."
        }
      n/main.tf: |
        variable "given" {}

        output "back" {
          value = var.given
        }
    expect:
      outputs: {}
      warnings:
        - {summary: Deprecated value used, at: "main.tf:7:12"}
        - {summary: Deprecated value used, at: "n/main.tf:4:11"}
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: deprecation-warns-at-first-use
        expect: {warnings: [{summary: Value derived from a deprecated source, at: "main.tf:7:12"}]}

  - name: a-postcondition-of-a-deprecated-type-warns
    apply: false
    config: |
      resource "lab_retired" "a" {
        name = "a"
        lifecycle {
          postcondition {
            condition     = self.name == "a"
            error_message = "It does not hold."
          }
        }
      }

      data "lab_aging" "a" {
        lifecycle {
          postcondition {
            condition     = self.old != ""
            error_message = "It does not hold."
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_retired.a: create}
      warnings:
        - {summary: Deprecated value used, at: "main.tf:5:23"}
        - {summary: Deprecated value used, at: "main.tf:14:23"}
      resources: {lab_retired.a: {actions: [create], after: {name: a}, unknown: [[id]]}}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:14:27"}]}

  - name: a-deprecated-value-in-a-counted-resource-warns-for-each-instance
    apply: false
    config: |
      resource "lab_aging" "a" {
        count = 1
      }

      resource "demo_database" "a" {
        count = 2
        name  = lab_aging.a[0].old
      }
    expect:
      outputs: {}
      changes: {"demo_database.a[0]": create, "demo_database.a[1]": create, "lab_aging.a[0]": create}
      warnings: [{summary: Deprecated value used, at: "main.tf:7:11", instances: ["[0]", "[1]"]}]
      resources:
        demo_database.a[0]: {actions: [create], unknown: [[id]]}
        demo_database.a[1]: {actions: [create], unknown: [[id]]}
        lab_aging.a[0]: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:7:25"}]}

  - name: a-deprecated-value-in-an-unknown-dynamic-warns-at-apply
    config: |
      resource "demo_database" "later" {}

      resource "lab_aging" "a" {}

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = split("-", demo_database.later.id)
          content {
            value = lab_aging.a.old
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_aging.a: create, lab_plain.a: create}
      warnings: [{summary: Deprecated value used, at: "main.tf:5:26"}]
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_aging.a: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, member: []}
          unknown: [[id], [item]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_aging.a: {stale: {key: lab_aging.stale-53fec78f}}
        lab_plain.a: {id: lab_plain.id-b11de4cc, item: [{part: []}, {part: []}]}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:9:26"}]}

  - name: a-deprecated-for-each-marks-whole-blocks-of-a-modern-schema
    apply: false
    config: |
      resource "lab_aging" "a" {
        former {}
      }

      resource "lab_modern" "a" {
        dynamic "item" {
          for_each = lab_aging.a.former
          content {
            value = "a"
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create, lab_modern.a: create}
      warnings: [{summary: Deprecated value used, at: "main.tf:5:27"}]
      resources:
        lab_aging.a: {actions: [create], after: {former: [{}], item: [], member: []}, unknown: [[stale]]}
        lab_modern.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: [], value: a}], member: []}
          unknown: [[id]]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: []}

  - name: a-deprecated-value-warns-in-a-check-block
    apply: false
    config: |
      resource "lab_aging" "a" {
        old = "a"
      }

      check "c" {
        assert {
          condition     = lab_aging.a.old == "b"
          error_message = "It is ${lab_aging.a.old}."
        }
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create}
      warnings:
        - {summary: Check block assertion failed, at: "main.tf:7:21", messages: [It is a.]}
        - {summary: Deprecated value used, at: "main.tf:7:21"}
        - {summary: Deprecated value used, at: "main.tf:8:21"}
      resources:
        lab_aging.a:
          actions: [create]
          after: {former: [], item: [], member: [], old: a}
          unknown: [[stale]]
    needs: [check-blocks]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect:
          warnings:
            - {summary: Check block assertion failed, at: "main.tf:7:21", messages: [It is a.]}
            - {summary: Deprecated attribute, at: "main.tf:7:32"}
            - {summary: Deprecated attribute, at: "main.tf:8:41"}

  - name: a-deprecated-value-warns-in-a-second-list-block-and-an-inner-one
    apply: false
    config: |
      resource "lab_aging" "a" {}

      resource "lab_plain" "a" {
        item {}

        item {
          part {}

          part {
            value = lab_aging.a.old
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create, lab_plain.a: create}
      warnings: [{summary: Deprecated value used, at: "main.tf:10:15"}]
      resources:
        lab_aging.a: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: []}, {part: [{}, {}]}], member: []}
          unknown: [[id]]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:10:26"}]}

  - name: a-deprecated-value-warns-in-a-static-block-after-a-dynamic
    apply: false
    config: |
      resource "lab_aging" "a" {}

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = [1]
          content {}
        }

        item {
          value = lab_aging.a.old
        }

        item {
          value = "b"
        }
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create, lab_plain.a: create}
      warnings: [{summary: Deprecated value used, at: "main.tf:14:13"}]
      resources:
        lab_aging.a: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
        lab_plain.a:
          actions: [create]
          after:
            always: {part: []}
            entry: {}
            item: [{part: []}, {part: []}, {part: [], value: b}]
            member: []
          unknown: [[id]]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:10:24"}]}

  - name: a-deprecated-value-warns-in-a-block-with-a-dynamic-attribute
    apply: false
    config: |
      resource "lab_aging" "a" {}

      resource "lab_loose" "a" {
        item {
          value = [1, lab_aging.a.old]
        }

        entry "k" {
          value = lab_aging.a.old
        }
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create, lab_loose.a: create}
      warnings:
        - {summary: Deprecated value used, at: "main.tf:3:26"}
        - {summary: Deprecated value used, at: "main.tf:5:17"}
      resources:
        lab_aging.a: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
        lab_loose.a: {actions: [create], after: {entry: {k: {}}, item: [{value: [1, null]}]}, unknown: []}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect:
          warnings:
            - {summary: Deprecated attribute, at: "main.tf:5:28"}
            - {summary: Deprecated attribute, at: "main.tf:9:24"}

  - name: a-deprecated-value-warns-in-a-set-argument-and-a-merged-map
    apply: false
    config: |
      resource "lab_aging" "a" {}

      resource "demo_server" "a" {
        name   = "a"
        groups = ["a", lab_aging.a.old]
        tags   = merge({}, { k = lab_aging.a.old })
      }
    expect:
      outputs: {}
      changes: {demo_server.a: create, lab_aging.a: create}
      warnings:
        - {summary: Deprecated value used, at: "main.tf:5:12"}
        - {summary: Deprecated value used, at: "main.tf:6:12"}
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], groups: [a, null], name: a, tags: {}}
          unknown: [[aliases], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
        lab_aging.a: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect:
          warnings:
            - {summary: Deprecated attribute, at: "main.tf:5:29"}
            - {summary: Deprecated attribute, at: "main.tf:6:39"}

  - name: a-deprecated-value-that-is-not-chosen-still-warns
    apply: false
    config: |
      resource "lab_aging" "a" {}

      output "chosen" {
        value = true ? "a" : lab_aging.a.old
      }

      output "first" {
        value = coalesce("a", lab_aging.a.old)
      }

      output "picked" {
        value = ["a", lab_aging.a.old][0]
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create}
      warnings:
        - {summary: Deprecated value used, at: "main.tf:4:11"}
        - {summary: Deprecated value used, at: "main.tf:8:11"}
      resources:
        lab_aging.a: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect:
          warnings:
            - {summary: Deprecated attribute, at: "main.tf:4:35"}
            - {summary: Deprecated attribute, at: "main.tf:8:36"}
            - {summary: Deprecated attribute, at: "main.tf:12:28"}

  - name: a-deprecated-resource-in-a-for-each-warns-through-each-value
    apply: false
    config: |
      resource "lab_aging" "a" {
        for_each = { k = 1 }
      }

      resource "demo_database" "a" {
        for_each = lab_aging.a
        name     = each.value.old
      }

      resource "lab_plain" "a" {
        for_each = lab_aging.a
      }
    expect:
      outputs: {}
      changes: {'demo_database.a["k"]': create, 'lab_aging.a["k"]': create, 'lab_plain.a["k"]': create}
      warnings: [{summary: Deprecated value used, at: "main.tf:7:14", instances: ['["k"]']}]
      resources:
        demo_database.a["k"]: {actions: [create], unknown: [[id]]}
        lab_aging.a["k"]: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
        lab_plain.a["k"]:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: []}
          unknown: [[id]]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: []}

  - name: a-deprecated-and-sensitive-value-warns-and-stays-sensitive
    apply: false
    config: |
      resource "lab_aging" "a" {
        old = sensitive("a")
      }

      output "old" {
        value     = lab_aging.a.old
        sensitive = true
      }

      output "plain" {
        value = nonsensitive(lab_aging.a.old)
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create}
      warnings:
        - {summary: Deprecated value used, at: "main.tf:6:15"}
        - {summary: Deprecated value used, at: "main.tf:11:11"}
      resources:
        lab_aging.a:
          actions: [create]
          after: {former: [], item: [], member: [], old: a}
          unknown: [[stale]]
          sensitive: [[old]]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect:
          warnings:
            - {summary: Deprecated attribute, at: "main.tf:6:26"}
            - {summary: Deprecated attribute, at: "main.tf:11:35"}
  - name: a-deprecated-attribute-in-each-meta-argument-and-a-provisioner
    apply: false
    config: |
      resource "lab_aging" "a" {
        old = "a"
        item {}
        former {}
      }
      output "a" { value = lab_aging.a.old }
      output "b" { value = lab_aging.a.item[0].old }
      output "c" { value = lab_aging.a.former }
      resource "lab_plain" "a" {
        count = length(lab_aging.a.old)
      }
      resource "lab_plain" "b" {
        for_each = toset([lab_aging.a.old])
      }
      module "m" {
        source = "./m"
        given = lab_aging.a.old
      }
      module "n" {
        source = "./m"
        count = length(lab_aging.a.old)
        given = 1
      }
      module "o" {
        source = "./m"
        for_each = toset([lab_aging.a.old])
        given = 1
      }
      resource "lab_plain" "c" {
        dynamic "item" {
          for_each = [lab_aging.a.old]
          content {}
        }
        lifecycle { replace_triggered_by = [lab_aging.a.old] }
      }
      resource "lab_aging" "d" {
        lifecycle {
          ignore_changes = [old, item[0].old, stale["x"]]
        }
        provisioner "local-exec" {
          command = "${self.old} ${lab_aging.a.old}"
        }
      }
    files:
      m/main.tf: |
        variable "given" {}
    expect:
      outputs: {}
      changes:
        lab_aging.a: create
        lab_aging.d: create
        lab_plain.a[0]: create
        lab_plain.b["a"]: create
        lab_plain.c: create
      warnings:
        - {summary: Deprecated value used, at: "main.tf:6:22"}
        - {summary: Deprecated value used, at: "main.tf:7:22"}
        - {summary: Deprecated value used, at: "main.tf:8:22"}
        - {summary: Deprecated value used, at: "main.tf:10:11"}
        - {summary: Deprecated value used, at: "main.tf:13:14"}
        - {summary: Deprecated value used, at: "main.tf:17:11"}
        - {summary: Deprecated value used, at: "main.tf:21:11"}
        - {summary: Deprecated value used, at: "main.tf:26:14"}
        - {summary: Deprecated value used, at: "main.tf:41:15"}
      resources:
        lab_aging.a:
          actions: [create]
          after: {former: [{}], item: [{}], member: [], old: a}
          unknown: [[stale]]
        lab_aging.d: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
        lab_plain.a[0]:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: []}
          unknown: [[id]]
        lab_plain.b["a"]:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: []}
          unknown: [[id]]
        lab_plain.c:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: []}], member: []}
          unknown: [[id]]
    differences:
      - targets: ["terraform < 1.7"]
        change: [deprecation-follows-values, for-each-warnings-in-validation, module-argument-warnings, resource-for-each-warnings]
        expect:
          warnings:
            - {summary: Deprecated attribute, at: "main.tf:6:33"}
            - {summary: Deprecated attribute, at: "main.tf:7:41"}
            - {summary: Deprecated attribute, at: "main.tf:10:29"}
            - {summary: Deprecated attribute, at: "main.tf:21:29"}
            - {summary: Deprecated attribute, at: "main.tf:26:32"}
            - {summary: Deprecated attribute, at: "main.tf:31:28"}
            - {summary: Deprecated attribute, at: "main.tf:38:23"}
            - {summary: Deprecated attribute, at: "main.tf:38:35"}
            - {summary: Deprecated attribute, at: "main.tf:38:41"}
            - {summary: Deprecated attribute, at: "main.tf:41:22"}
            - {summary: Deprecated attribute, at: "main.tf:41:41"}
      - targets: ["terraform >= 1.7, < 1.15", "opentofu >= 1.11"]
        change: deprecation-follows-values
        expect:
          warnings:
            - {summary: Deprecated attribute, at: "main.tf:6:33"}
            - {summary: Deprecated attribute, at: "main.tf:7:41"}
            - {summary: Deprecated attribute, at: "main.tf:10:29"}
            - {summary: Deprecated attribute, at: "main.tf:13:32"}
            - {summary: Deprecated attribute, at: "main.tf:17:22"}
            - {summary: Deprecated attribute, at: "main.tf:21:29"}
            - {summary: Deprecated attribute, at: "main.tf:26:32"}
            - {summary: Deprecated attribute, at: "main.tf:31:28"}
            - {summary: Deprecated attribute, at: "main.tf:38:23"}
            - {summary: Deprecated attribute, at: "main.tf:38:35"}
            - {summary: Deprecated attribute, at: "main.tf:38:41"}
            - {summary: Deprecated attribute, at: "main.tf:41:22"}
            - {summary: Deprecated attribute, at: "main.tf:41:41"}
      - targets: ["opentofu < 1.11"]
        change: [deprecation-follows-values, for-each-warnings-in-validation, module-for-each-warnings, resource-for-each-warnings]
        expect:
          warnings:
            - {summary: Deprecated attribute, at: "main.tf:6:33"}
            - {summary: Deprecated attribute, at: "main.tf:7:41"}
            - {summary: Deprecated attribute, at: "main.tf:10:29"}
            - {summary: Deprecated attribute, at: "main.tf:17:22"}
            - {summary: Deprecated attribute, at: "main.tf:21:29"}
            - {summary: Deprecated attribute, at: "main.tf:31:28"}
            - {summary: Deprecated attribute, at: "main.tf:38:23"}
            - {summary: Deprecated attribute, at: "main.tf:38:35"}
            - {summary: Deprecated attribute, at: "main.tf:38:41"}
            - {summary: Deprecated attribute, at: "main.tf:41:22"}
            - {summary: Deprecated attribute, at: "main.tf:41:41"}

  - name: a-provider-block-is-silent-about-a-deprecated-value-that-only-the-plan-sees
    apply: false
    config: |
      resource "lab_aging" "a" { count = 1 }

      provider "demo" {
        region = lab_aging.a[0].old
      }

      data "demo_zones" "a" {}
    expect:
      outputs: {}
      changes: {"lab_aging.a[0]": create}
      warnings: []
      resources:
        lab_aging.a[0]: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:4:26"}]}

  - name: an-output-that-is-refused-for-its-marks-and-reads-a-deprecated-value
    config: |
      variable "token" {
        default   = "t"
        ephemeral = true
      }
      resource "lab_aging" "a" {}
      output "exposed" { value = sensitive(lab_aging.a.old) }
      output "passing" { value = [lab_aging.a.old, var.token] }
      output "waiting" {
        value      = lab_aging.a.old
        depends_on = [lab_aging.a.name]
      }
    expect:
      errors:
        - {summary: Output refers to sensitive values, phase: validate, at: "main.tf:6:1"}
        - {summary: Ephemeral value not allowed, phase: validate, at: "main.tf:7:28"}
        - {summary: Invalid depends_on reference, phase: validate, at: "main.tf:10:28"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: ["terraform < 1.15"]
        change: deprecation-follows-values
        expect:
          errors:
            - {summary: Output refers to sensitive values, phase: validate, at: "main.tf:6:1"}
            - {summary: Ephemeral value not allowed, phase: validate, at: "main.tf:7:28"}
            - {summary: Invalid depends_on reference, phase: validate, at: "main.tf:10:28"}
          warnings:
            - {summary: Deprecated attribute, at: "main.tf:6:49"}
            - {summary: Deprecated attribute, at: "main.tf:7:40"}
            - {summary: Deprecated attribute, at: "main.tf:9:27"}
      - targets: [opentofu]
        change: [deprecation-follows-values, opentofu-ephemeral-errors]
        expect:
          errors:
            - {summary: Output refers to sensitive values, phase: validate, at: "main.tf:6:1"}
            - {summary: Invalid depends_on reference, phase: validate, at: "main.tf:10:28"}
          warnings:
            - {summary: Deprecated attribute, at: "main.tf:6:49"}
            - {summary: Deprecated attribute, at: "main.tf:7:40"}
            - {summary: Deprecated attribute, at: "main.tf:9:27"}

  - name: a-condition-that-is-null-does-not-warn-of-deprecation
    config: |
      resource "lab_retired" "a" {
        lifecycle {
          postcondition {
            condition     = true ? null : self.name == "a"
            error_message = "Not a."
          }
        }
      }
    expect:
      error: {summary: Invalid condition result, phase: plan, at: "main.tf:4:23"}
      warnings: []
