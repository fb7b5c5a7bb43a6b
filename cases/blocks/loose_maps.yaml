tags: [blocks]
providers:
  hashicorp/lab:
    schema:
      resource_schemas:
        lab_aged:
          block:
            attributes:
              entries:
                optional: true
                nested_type:
                  nesting_mode: map
                  attributes: &aged
                    any: {type: dynamic, optional: true}
                    old: {type: string, optional: true, deprecated: true}
            block_types:
              entry: {nesting_mode: map, block: {attributes: *aged}}
              item: {nesting_mode: list, block: {attributes: *aged}}
        lab_keyed:
          block:
            block_types:
              entry:
                nesting_mode: map
                block:
                  attributes: &keyed
                    any: {type: dynamic, optional: true}
                    key: {type: string, optional: true, write_only: true}
              item: {nesting_mode: list, block: {attributes: *keyed}}
cases:
  - name: deprecation-misses-labelled-blocks-with-a-dynamic-attribute
    config: |
      resource "lab_aged" "a" {
        entry "x" { old = "a" }
      }
      output "o" { value = lab_aged.a.entry.x.old }
    expect:
      outputs:
        o: {value: a}
      changes: {lab_aged.a: create}
      unknown: []
      warnings: []
      resources: {lab_aged.a: {actions: [create], after: {entry: {x: {old: a}}, item: []}, unknown: []}}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:4:40"}]}

  - name: deprecation-in-listed-blocks-with-a-dynamic-attribute
    config: |
      resource "lab_aged" "a" {
        item { old = "a" }
      }
      output "o" { value = lab_aged.a.item[0].old }
    expect:
      outputs:
        o: {value: a}
      changes: {lab_aged.a: create}
      unknown: []
      warnings: [{summary: Deprecated value used, at: "main.tf:4:22"}]
      resources: {lab_aged.a: {actions: [create], after: {entry: {}, item: [{old: a}]}, unknown: []}}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:4:40"}]}

  - name: deprecation-in-a-nested-map-with-a-dynamic-attribute
    config: |
      resource "lab_aged" "a" {
        entries = { x = { any = 1, old = "a" } }
      }
      output "o" { value = lab_aged.a.entries.x.old }
    expect:
      outputs:
        o: {value: a}
      changes: {lab_aged.a: create}
      unknown: []
      warnings: [{summary: Deprecated value used, at: "main.tf:4:22"}]
      resources:
        lab_aged.a:
          actions: [create]
          after: {entries: {x: {any: 1, old: a}}, entry: {}, item: []}
          unknown: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: []}

  - name: write-only-in-labelled-blocks-with-a-dynamic-attribute-refuses-an-ephemeral-value
    config: |
      variable "token" {
        default   = "t"
        ephemeral = true
      }
      resource "lab_keyed" "a" {
        entry "x" { key = var.token }
      }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:5:26"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:5:26"}

  - name: write-only-in-listed-blocks-with-a-dynamic-attribute-takes-an-ephemeral-value
    config: |
      variable "token" {
        default   = "t"
        ephemeral = true
      }
      resource "lab_keyed" "a" {
        item { key = var.token }
      }
    expect:
      outputs: {}
      changes: {lab_keyed.a: create}
      warnings: []
      resources: {lab_keyed.a: {actions: [create], after: {entry: {}, item: [{}]}, unknown: []}}
    needs: [ephemeral-values, write-only-attributes]
