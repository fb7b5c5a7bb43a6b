tags: [resources]
cases:
  - name: null-resource-triggers-become-a-map-of-strings
    config: |
      resource "null_resource" "set" { triggers = { n = 1.50, b = true, gone = null } }
      resource "null_resource" "unset" {}
      resource "null_resource" "empty" { triggers = {} }
      output "triggers" { value = [null_resource.set.triggers, null_resource.unset.triggers, null_resource.empty.triggers] }
    expect:
      outputs:
        triggers:
          value: [{b: "true", gone: null, "n": "1.5"}, null, {}]
          type: tuple([map(string), map(string), map(string)])
      changes: {null_resource.empty: create, null_resource.set: create, null_resource.unset: create}
      unknown: []
      warnings: []
      resources:
        null_resource.empty: {actions: [create], after: {triggers: {}}, unknown: [[id]]}
        null_resource.set: {actions: [create], after: {triggers: {b: "true", "n": "1.5"}}, unknown: [[id]]}
        null_resource.unset: {actions: [create], unknown: [[id]]}
  - name: bad-null-resource-bodies
    config: |
      resource "null_resource" "nested" { triggers = { a = ["b"] } }
      resource "null_resource" "list" { triggers = ["a"] }
      resource "null_resource" "id" { id = "a" }
      resource "null_resource" "block" {
        triggers { a = "b" }
      }
      resource "null_thing" "x" {}
      data "null_resource" "x" {}
    expect:
      errors:
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:1:48"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:2:46"}
        - {summary: Invalid Configuration for Read-Only Attribute, phase: validate, at: "main.tf:3:38"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:5:3"}
        - {summary: Invalid resource type, phase: validate, at: "main.tf:7:10"}
        - {summary: Invalid data source, phase: validate, at: "main.tf:8:6"}
      warnings: []
  - name: triggers-of-the-wrong-type-found-at-plan
    config: |
      variable "v" { default = ["a"] }
      resource "null_resource" "x" { triggers = { a = var.v } }
    expect:
      error: {summary: Incorrect attribute value type, phase: plan, at: "main.tf:2:43"}
      warnings: []
  - name: what-replaces-a-null-resource
    steps:
      - config: |
          resource "null_resource" "changed" { triggers = { a = 1 } }
          resource "null_resource" "same" { triggers = { a = 1 } }
          resource "null_resource" "emptied" { triggers = {} }
          resource "null_resource" "filled" {}
          resource "null_resource" "null_added" { triggers = { a = 1 } }
          resource "null_resource" "marked" { triggers = { a = 1 } }
          resource "null_resource" "unknown" { triggers = { a = 1 } }
        expect:
          outputs: {}
          changes:
            null_resource.changed: create
            null_resource.emptied: create
            null_resource.filled: create
            null_resource.marked: create
            null_resource.null_added: create
            null_resource.same: create
            null_resource.unknown: create
          warnings: []
          resources:
            null_resource.changed:
              actions: [create]
              after: {triggers: {a: "1"}}
              unknown: [[id]]
              sensitive: []
            null_resource.emptied: {actions: [create], after: {triggers: {}}, unknown: [[id]], sensitive: []}
            null_resource.filled: {actions: [create], unknown: [[id]], sensitive: []}
            null_resource.marked:
              actions: [create]
              after: {triggers: {a: "1"}}
              unknown: [[id]]
              sensitive: []
            null_resource.null_added:
              actions: [create]
              after: {triggers: {a: "1"}}
              unknown: [[id]]
              sensitive: []
            null_resource.same:
              actions: [create]
              after: {triggers: {a: "1"}}
              unknown: [[id]]
              sensitive: []
            null_resource.unknown:
              actions: [create]
              after: {triggers: {a: "1"}}
              unknown: [[id]]
              sensitive: []
      - config: |
          resource "null_resource" "changed" { triggers = { a = 2 } }
          resource "null_resource" "same" { triggers = { a = "1" } }
          resource "null_resource" "emptied" {}
          resource "null_resource" "filled" { triggers = {} }
          resource "null_resource" "null_added" { triggers = { a = 1, b = null } }
          resource "null_resource" "marked" { triggers = { a = sensitive(1) } }
          resource "null_resource" "unknown" { triggers = { a = null_resource.changed.id == "" ? 2 : 1 } }
          output "changed" { value = can(regex("^[0-9]+$", null_resource.changed.id)) }
          output "marked" { value = null_resource.marked.id != "" }
        expect:
          outputs:
            changed: {value: true, sensitive: false}
            marked: {value: true, sensitive: false}
          changes:
            null_resource.changed: replace
            null_resource.emptied: update
            null_resource.filled: update
            null_resource.marked: update
            null_resource.null_added: update
            null_resource.unknown: replace
          unknown: [changed]
          warnings: []
          resources:
            null_resource.changed:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {triggers: {a: "2"}}
              unknown: [[id]]
              sensitive: []
            null_resource.emptied: {actions: [update], unknown: [], sensitive: []}
            null_resource.filled: {actions: [update], after: {triggers: {}}, unknown: [], sensitive: []}
            null_resource.marked:
              actions: [update]
              after: {triggers: {a: "1"}}
              unknown: []
              sensitive: [[triggers, a]]
            null_resource.null_added:
              actions: [update]
              after: {triggers: {a: "1"}}
              unknown: []
              sensitive: []
            null_resource.unknown:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {triggers: {}}
              unknown: [[id], [triggers, a]]
              sensitive: []
          plan_details:
            null_resource.changed: {replace_paths: [[triggers]]}
            null_resource.unknown: {replace_paths: [[triggers]]}
          state:
            null_resource.unknown: {triggers: {a: "1"}}
  - name: refinements-are-lost-in-a-plugin
    config: |
      resource "null_resource" "a" {}
      resource "null_resource" "b" { triggers = { id = "id-${null_resource.a.id}", known = "k" } }
      output "id_present" { value = null_resource.a.id != null }
      output "prefix" { value = startswith(null_resource.b.triggers.id, "id-") }
      output "known" { value = null_resource.b.triggers.known }
    expect:
      outputs:
        id_present: {value: true}
        known: {value: k}
        prefix: {value: true}
      changes: {null_resource.a: create, null_resource.b: create}
      unknown: [id_present, prefix]
      warnings: []
      resources:
        null_resource.a: {actions: [create], unknown: [[id]]}
        null_resource.b: {actions: [create], after: {triggers: {known: k}}, unknown: [[id], [triggers, id]]}
      state:
        null_resource.b: {triggers: {id: "(varies)", known: k}}
  - name: sensitive-triggers
    config: |
      resource "null_resource" "part" { triggers = { user = "u", password = sensitive(1) } }
      resource "null_resource" "whole" { triggers = sensitive({ user = "u" }) }
      output "part" { value = [for v in [null_resource.part.triggers, null_resource.part.triggers.user, null_resource.part.triggers.password] : issensitive(v)] }
      output "whole" { value = issensitive(null_resource.whole.triggers) }
    steps:
      - expect:
          outputs: {part: {value: [false, false, true], type: "tuple([bool, bool, bool])", sensitive: false}, whole: {value: true, sensitive: false}}
          changes: {null_resource.part: create, null_resource.whole: create}
          unknown: []
          warnings: []
          resources:
            null_resource.part:
              actions: [create]
              after: {triggers: {password: "1", user: u}}
              unknown: [[id]]
              sensitive: [[triggers, password]]
            null_resource.whole:
              actions: [create]
              after: {triggers: {user: u}}
              unknown: [[id]]
              sensitive: [[triggers]]
      - expect:
          outputs: {part: {value: [false, false, true], type: "tuple([bool, bool, bool])", sensitive: false}, whole: {value: true, sensitive: false}}
          changes: {}
          unknown: []
          warnings: []
    needs: [issensitive-function]
  - name: null-data-source-attributes
    config: |
      data "null_data_source" "bare" {}
      data "null_data_source" "full" {
        inputs               = { a = 1, b = null }
        has_computed_default = "mine"
      }
      output "bare" { value = [data.null_data_source.bare.inputs, data.null_data_source.bare.outputs, data.null_data_source.bare.has_computed_default] }
      output "full" { value = [data.null_data_source.full.outputs, data.null_data_source.full.has_computed_default] }
      output "random" { value = can(regex("^[0-9]+$", data.null_data_source.bare.random)) }
    expect:
      outputs:
        bare: {value: [null, null, default], type: "tuple([map(string), map(string), string])"}
        full: {value: [{a: "1", b: null}, mine], type: "tuple([map(string), string])"}
        random: {value: true}
      changes: {}
      unknown: []
      warnings:
        - {summary: Deprecated, at: "main.tf:1:32"}
        - {summary: Deprecated, at: "main.tf:2:32"}
        - {summary: Deprecated value used, at: "main.tf:6:26"}
        - {summary: Deprecated value used, at: "main.tf:6:61"}
        - {summary: Deprecated value used, at: "main.tf:6:97"}
        - {summary: Deprecated value used, at: "main.tf:7:26"}
        - {summary: Deprecated value used, at: "main.tf:7:62"}
      state:
        data.null_data_source.bare: {has_computed_default: default, id: static}
        data.null_data_source.full:
          has_computed_default: mine
          id: static
          inputs: {a: "1"}
          outputs:
            a: "1"
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect:
          warnings: [{summary: Deprecated, at: "main.tf:1:32"}, {summary: Deprecated, at: "main.tf:2:32"}]
  - name: deprecated-id-of-null-data-source
    config: |
      data "null_data_source" "x" {}
      locals { id = data.null_data_source.x.id }
      output "id" { value = data.null_data_source.x.id }
      output "through_local" { value = local.id }
      output "keys" { value = keys(data.null_data_source.x) }
    expect:
      outputs:
        id: {value: static}
        keys:
          value: [has_computed_default, id, inputs, outputs, random]
          type: tuple([string, string, string, string, string])
        through_local: {value: static}
      changes: {}
      unknown: []
      warnings:
        - {summary: Deprecated, at: "main.tf:1:29"}
        - {summary: Deprecated value used, at: "main.tf:2:15"}
        - {summary: Deprecated value used, at: "main.tf:3:23"}
        - {summary: Deprecated value used, at: "main.tf:5:25"}
      state:
        data.null_data_source.x: {has_computed_default: default, id: static}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect:
          warnings:
            - {summary: Deprecated, at: "main.tf:1:29"}
            - {summary: Deprecated attribute, at: "main.tf:2:38"}
            - {summary: Deprecated attribute, at: "main.tf:3:46"}
  - name: computed-attributes-of-null-data-source-cannot-be-set
    config: |
      data "null_data_source" "x" {
        outputs = {}
        random  = "4"
      }
      data "null_data_source" "id" { id = "a" }
    expect:
      errors:
        - {summary: Invalid Configuration for Read-Only Attribute, phase: validate, at: "main.tf:2:13"}
        - {summary: Invalid Configuration for Read-Only Attribute, phase: validate, at: "main.tf:3:13"}
        - {summary: Invalid Configuration for Read-Only Attribute, phase: validate, at: "main.tf:5:37"}
      warnings:
        - {summary: Deprecated, at: "main.tf:1:29"}
        - {summary: Deprecated, at: "main.tf:5:32"}
        - {summary: Attribute Deprecated, at: "main.tf:5:37"}
  - name: sensitive-inputs-of-a-data-source
    config: |
      data "null_data_source" "x" { inputs = { a = sensitive("pw") } }
      output "marks" { value = [issensitive(data.null_data_source.x.inputs.a), issensitive(data.null_data_source.x.outputs.a)] }
    expect:
      outputs:
        marks: {value: [true, false], type: "tuple([bool, bool])", sensitive: false}
      changes: {}
      unknown: []
      warnings:
        - {summary: Deprecated, at: "main.tf:1:31"}
      state:
        data.null_data_source.x:
          has_computed_default: default
          id: static
          inputs: {a: pw}
          outputs:
            a: pw
    needs: [issensitive-function]
  - name: null-data-source-with-no-instances-still-warns
    config: |
      data "null_data_source" "x" { count = 0 }
    expect:
      outputs: {}
      changes: {}
      warnings:
        - {summary: Deprecated, at: "main.tf:1:31"}
  - name: explicit-provider-decides-the-schema
    config: |
      resource "terraform_data" "x" { provider = null }
    expect:
      error: {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}
      warnings: []
  - name: unknown-triggers-where-there-were-none
    steps:
      - config: |
          resource "null_resource" "x" {}
          resource "null_resource" "same" {}
        expect:
          outputs: {}
          changes: {null_resource.same: create, null_resource.x: create}
          warnings: []
          resources:
            null_resource.same: {actions: [create], unknown: [[id]]}
            null_resource.x: {actions: [create], unknown: [[id]]}
      - config: |
          resource "terraform_data" "source" { input = { some = tomap({ a = "1" }), none = tomap({}) } }
          resource "null_resource" "x" { triggers = terraform_data.source.output.some }
          resource "null_resource" "same" { triggers = terraform_data.source.output.none }
        expect:
          error: {summary: Provider produced inconsistent final plan, phase: apply}
          changes: {null_resource.same: update, null_resource.x: update, terraform_data.source: create}
          warnings: []
          resources:
            null_resource.same: {actions: [update], unknown: [[triggers]]}
            null_resource.x: {actions: [update], unknown: [[triggers]]}
            terraform_data.source:
              actions: [create]
              after: {input: {none: {}, some: {a: "1"}}}
              unknown: [[id], [output]]
          state:
            null_resource.same: {triggers: {}}
            terraform_data.source:
              output:
                value: {none: {}, some: {a: "1"}}
                type: [object, {none: [map, dynamic], some: [map, string]}]
      - {expect: {outputs: {}, changes: {null_resource.x: replace}, warnings: [], resources: {null_resource.x: {actions: [delete, create], reason: replace_because_cannot_update, after: {triggers: {a: "1"}}, unknown: [[id]]}}, plan_details: {null_resource.x: {replace_paths: [[triggers]]}}}}
    needs: [terraform-data]
  - name: triggers-that-appear-or-vanish
    steps:
      - config: |
          resource "null_resource" "added" {}
          resource "null_resource" "only_nulls" {}
          resource "null_resource" "dropped" { triggers = { a = null } }
          resource "null_resource" "nulled" { triggers = { a = "1" } }
        expect:
          outputs: {}
          changes:
            null_resource.added: create
            null_resource.dropped: create
            null_resource.nulled: create
            null_resource.only_nulls: create
          warnings: []
          resources:
            null_resource.added: {actions: [create], unknown: [[id]]}
            null_resource.dropped: {actions: [create], after: {triggers: {}}, unknown: [[id]]}
            null_resource.nulled: {actions: [create], after: {triggers: {a: "1"}}, unknown: [[id]]}
            null_resource.only_nulls: {actions: [create], unknown: [[id]]}
      - config: |
          resource "null_resource" "added" { triggers = { a = "1" } }
          resource "null_resource" "only_nulls" { triggers = { a = null } }
          resource "null_resource" "dropped" { triggers = {} }
          resource "null_resource" "nulled" { triggers = { a = null } }
          resource "terraform_data" "follower" { input = null_resource.only_nulls.id }
          output "id" { value = null_resource.only_nulls.id == "" }
        expect:
          outputs:
            id: {value: false}
          changes:
            null_resource.added: replace
            null_resource.dropped: replace
            null_resource.nulled: replace
            null_resource.only_nulls: update
            terraform_data.follower: create
          unknown: []
          warnings: []
          resources:
            null_resource.added:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {triggers: {a: "1"}}
              unknown: [[id]]
            null_resource.dropped:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {triggers: {}}
              unknown: [[id]]
            null_resource.nulled:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {triggers: {}}
              unknown: [[id]]
            null_resource.only_nulls: {actions: [update], after: {triggers: {}}, unknown: []}
            terraform_data.follower: {actions: [create], unknown: [[id], [output]]}
          plan_details:
            null_resource.added: {replace_paths: [[triggers]]}
            null_resource.dropped: {replace_paths: [[triggers]]}
            null_resource.nulled: {replace_paths: [[triggers]]}
          state:
            terraform_data.follower: {output: {value: "(varies)", type: string}}
    needs: [terraform-data]
  - name: a-deprecated-value-in-a-resource
    config: |
      data "null_data_source" "x" { inputs = { a = "1" } }
      resource "terraform_data" "x" { input = [1, data.null_data_source.x.outputs.a] }
      resource "null_resource" "x" { triggers = { a = data.null_data_source.x.outputs.a } }
      output "x" { value = terraform_data.x.input }
    expect:
      outputs:
        x: {value: [1, "1"], type: "tuple([number, string])"}
      changes: {null_resource.x: create, terraform_data.x: create}
      unknown: []
      warnings:
        - {summary: Deprecated, at: "main.tf:1:31"}
        - {summary: Deprecated value used, at: "main.tf:2:45"}
        - {summary: Deprecated value used, at: "main.tf:3:49"}
      resources:
        null_resource.x: {actions: [create], after: {triggers: {a: "1"}}, unknown: [[id]]}
        terraform_data.x: {actions: [create], after: {input: [1, "1"]}, unknown: [[id], [output]]}
      state:
        data.null_data_source.x:
          has_computed_default: default
          id: static
          inputs: {a: "1"}
          outputs:
            a: "1"
        terraform_data.x: {output: {value: [1, "1"], type: [tuple, [number, string]]}}
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated, at: "main.tf:1:31"}]}
