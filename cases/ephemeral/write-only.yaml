providers:
  hashicorp/demo:
    schema: ../demo.json
cases:
  - name: a-write-only-change-plans-nothing-until-another-attribute-changes
    config: |
      variable "password" {}

      variable "revision" {}

      resource "demo_database" "d" {
        password_wo      = var.password
        password_version = var.revision
      }
    steps:
      - vars: {"password": "one", "revision": 1}
        expect:
          outputs: {}
          changes: {demo_database.d: create}
          warnings: []
          resources: {demo_database.d: {actions: [create], after: {password_version: 1}, unknown: [[id]]}}
          state: {demo_database.d: {id: demo_database.id-2abce554}}
      - vars: {"password": "two"}
        expect:
          outputs: {}
          changes: {}
          warnings: []
      - vars: {"revision": 2}
        expect:
          outputs: {}
          changes: {demo_database.d: update}
          warnings: []
          resources:
            demo_database.d:
              actions: [update]
              after: {id: demo_database.id-2abce554, password_version: 2}
              unknown: []
    differences:
      - targets: ["terraform < 1.11", "opentofu < 1.11"]
        change: write-only-attributes
        steps:
          - {resources: {demo_database.d: {after: {password_wo: one}}}}
          - {changes: {demo_database.d: update}, state: {demo_database.d: {password_wo: two}}}
          - {}
  - name: a-write-only-attribute-reads-as-null
    config: |
      resource "demo_database" "d" {
        password_wo = "p"
      }

      output "v" {
        value = [demo_database.d.password_wo]
      }
    expect:
      outputs:
        v: {value: [null], type: "tuple([string])"}
      changes: {demo_database.d: create}
      unknown: []
      warnings: []
      resources: {demo_database.d: {actions: [create], unknown: [[id]]}}
      state: {demo_database.d: {id: demo_database.id-bd958918}}
    differences:
      - targets: ["terraform < 1.11", "opentofu < 1.11"]
        change: write-only-attributes
        expect:
          outputs:
            v: {value: [p], type: "tuple([string])"}
          resources: {demo_database.d: {after: {password_wo: p}}}
  - name: a-whole-resource-with-an-ephemeral-write-only-value-is-an-ordinary-output
    config: |
      variable "secret" {
        default   = "s"
        ephemeral = true
      }

      resource "demo_database" "d" {
        password_wo = var.secret
      }

      output "v" {
        value = demo_database.d
      }
    expect:
      outputs:
        v:
          value: {id: demo_database.id-bd958918, name: null, password_version: null, password_wo: null}
          type: object({id = string, name = string, password_version = number, password_wo = string})
      changes: {demo_database.d: create}
      unknown: [v]
      warnings: []
      resources: {demo_database.d: {actions: [create], unknown: [[id]]}}
      planned_outputs: {v: {unknown: [[id]]}}
      state: {demo_database.d: {id: demo_database.id-bd958918}}
    needs: [ephemeral-values, write-only-attributes]
  - name: a-sensitive-write-only-value-in-the-plan-and-state
    config: |
      resource "demo_database" "d" {
        password_wo = sensitive("p")
      }

      output "v" {
        value = issensitive(demo_database.d.password_wo)
      }
    steps:
      - {expect: {outputs: {v: {value: true, sensitive: false}}, changes: {demo_database.d: create}, unknown: [], warnings: [], resources: {demo_database.d: {actions: [create], unknown: [[id]], sensitive: [[password_wo]]}}, state: {demo_database.d: {id: demo_database.id-bd958918}}}}
      - {expect: {outputs: {v: {value: true, sensitive: false}}, changes: {}, unknown: [], warnings: []}}
    needs: [issensitive-function]
    differences:
      - targets: ["terraform < 1.11", "opentofu < 1.11"]
        change: write-only-attributes
        steps: [{resources: {demo_database.d: {after: {password_wo: p}}}}, null]
  - name: a-write-only-value-that-turns-sensitive
    steps:
      - config: |
          resource "demo_database" "d" {
            password_wo = "p"
          }
        expect:
          outputs: {}
          changes: {demo_database.d: create}
          warnings: []
          resources: {demo_database.d: {actions: [create], unknown: [[id]], sensitive: []}}
          state: {demo_database.d: {id: demo_database.id-bd958918}}
      - config: |
          resource "demo_database" "d" {
            password_wo = sensitive("p")
          }
        expect:
          outputs: {}
          changes: {demo_database.d: update}
          warnings: []
          resources:
            demo_database.d:
              actions: [update]
              after: {id: demo_database.id-bd958918}
              unknown: []
              sensitive: [[password_wo]]
    differences:
      - targets: ["terraform < 1.11", "opentofu < 1.11"]
        change: write-only-attributes
        steps: [{resources: {demo_database.d: {after: {password_wo: p}}}}, {}]
  - name: an-unknown-write-only-value-is-planned-as-null
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      resource "demo_database" "d" {
        password_wo = demo_server.a.id
      }

      output "v" {
        value = [demo_database.d.password_wo]
      }
    expect:
      outputs:
        v: {value: [null], type: "tuple([string])"}
      changes: {demo_database.d: create, demo_server.a: create}
      unknown: []
      warnings: []
      resources:
        demo_database.d: {actions: [create], unknown: [[id]]}
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_database.d: {id: demo_database.id-bd958918}
        demo_server.a:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18
    differences:
      - targets: ["terraform < 1.11", "opentofu < 1.11"]
        change: write-only-attributes
        expect:
          outputs:
            v: {value: [demo_server.id-6b7e7b18], type: "tuple([string])"}
          unknown: [v]
          resources: {demo_database.d: {unknown: [[id], [password_wo]]}}
          state: {demo_database.d: {password_wo: demo_server.id-6b7e7b18}}
  - name: an-unknown-write-only-value-changes-nothing
    config: |
      resource "demo_database" "d" {
        password_wo = uuid()
      }
    steps:
      - {expect: {outputs: {}, changes: {demo_database.d: create}, warnings: [], resources: {demo_database.d: {actions: [create], unknown: [[id]]}}, state: {demo_database.d: {id: demo_database.id-bd958918}}}}
      - {expect: {outputs: {}, changes: {}, warnings: []}}
    needs: [write-only-attributes]
  - name: a-write-only-value-is-converted
    config: |
      variable "secret" {
        default   = "s"
        ephemeral = true
      }

      resource "demo_database" "d" {
        password_wo = [var.secret]
      }
    expect:
      error: {summary: Incorrect attribute value type, phase: validate, at: "main.tf:7:17"}
      warnings: []
    needs: [ephemeral-values]
  - name: self-has-no-write-only-value
    config: |
      ephemeral "demo_token" "t" {}

      resource "demo_database" "d" {
        password_wo = ephemeral.demo_token.t.value

        lifecycle {
          postcondition {
            condition     = self.password_wo != null
            error_message = "It does not hold."
          }
        }
      }
    expect:
      error:
        summary: Resource postcondition failed
        phase: plan
        at: "main.tf:8:23"
        messages: [It does not hold.]
      warnings: []
    needs: [ephemeral-resources, write-only-attributes]
  - name: a-write-only-attribute-may-feed-a-stored-one
    config: |
      variable "secret" {
        default   = "s"
        ephemeral = true
      }

      resource "demo_database" "d" {
        password_wo = var.secret
      }

      resource "demo_server" "a" {
        name = coalesce(demo_database.d.password_wo, "none")
      }
    expect:
      outputs: {}
      changes: {demo_database.d: create, demo_server.a: create}
      warnings: []
      resources:
        demo_database.d: {actions: [create], unknown: [[id]]}
        demo_server.a:
          actions: [create]
          after: {disk: [], name: none}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_database.d: {id: demo_database.id-bd958918}
        demo_server.a:
          aliases: [demo_server.aliases-231eb651]
          groups: [demo_server.groups-231eb651]
          id: demo_server.id-231eb651
          ip: demo_server.ip-231eb651
          key: demo_server.key-231eb651
          zone: demo_server.zone-231eb651
    needs: [ephemeral-values, write-only-attributes]
  - name: the-neighbour-of-a-write-only-attribute-is-stored
    config: |
      variable "secret" {
        default   = "s"
        ephemeral = true
      }

      resource "demo_database" "d" {
        password_wo      = var.secret
        password_version = length(var.secret)
      }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:8:22"}
      warnings: []
    needs: [ephemeral-values, write-only-attributes]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:8:22"}
  - name: ignoring-changes-to-a-write-only-attribute
    config: |
      variable "n" {}

      ephemeral "demo_token" "t" {}

      resource "demo_database" "d" {
        password_wo      = ephemeral.demo_token.t.value
        password_version = var.n

        lifecycle {
          ignore_changes = [password_wo]
        }
      }
    steps:
      - vars: {n: 1}
        expect:
          outputs: {}
          changes: {demo_database.d: create}
          warnings: []
          resources: {demo_database.d: {actions: [create], after: {password_version: 1}, unknown: [[id]]}}
          state: {demo_database.d: {id: demo_database.id-2abce554}}
      - vars: {n: 2}
        expect:
          outputs: {}
          changes: {demo_database.d: update}
          warnings: []
          resources:
            demo_database.d:
              actions: [update]
              after: {id: demo_database.id-2abce554, password_version: 2}
              unknown: []
    needs: [ephemeral-resources, write-only-attributes]
    differences:
      - targets: [opentofu]
        change: [ephemeral-resources-in-plan, sensitive-ephemeral-attributes]
        steps:
          - changes: {demo_database.d: create, ephemeral.demo_token.t: open}
            resources: {demo_database.d: {sensitive: [[password_wo]]}}
          - changes: {demo_database.d: update, ephemeral.demo_token.t: open}
            resources: {demo_database.d: {sensitive: [[password_wo]]}}
  - name: an-import-leaves-a-write-only-attribute-null
    config: |
      variable "secret" {
        default   = "s"
        ephemeral = true
      }

      resource "demo_database" "d" {
        password_wo = var.secret
      }

      import {
        to = demo_database.d
        id = "d-1"
      }
    expect:
      outputs: {}
      changes: {demo_database.d: import}
      warnings: []
      resources: {demo_database.d: {actions: [no-op], after: {id: demo_database.id-b974e1f5}, unknown: []}}
      plan_details: {demo_database.d: {importing: d-1}}
    needs: [ephemeral-values, write-only-attributes]
  - name: a-write-only-attribute-triggers-no-replacement
    config: |
      variable "n" {}

      resource "demo_database" "d" {
        password_wo      = "p${var.n}"
        password_version = var.n
      }

      resource "demo_server" "a" {
        name = "a"

        lifecycle {
          replace_triggered_by = [demo_database.d.password_wo]
        }
      }
    steps:
      - vars: {n: 1}
        expect:
          outputs: {}
          changes: {demo_database.d: create, demo_server.a: create}
          warnings: []
          resources:
            demo_database.d: {actions: [create], after: {password_version: 1}, unknown: [[id]]}
            demo_server.a:
              actions: [create]
              after: {disk: [], name: a}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_database.d: {id: demo_database.id-2abce554}
            demo_server.a:
              aliases: [demo_server.aliases-6b7e7b18]
              groups: [demo_server.groups-6b7e7b18]
              id: demo_server.id-6b7e7b18
              ip: demo_server.ip-6b7e7b18
              key: demo_server.key-6b7e7b18
              zone: demo_server.zone-6b7e7b18
      - vars: {n: 2}
        expect:
          outputs: {}
          changes: {demo_database.d: update}
          warnings: []
          resources:
            demo_database.d:
              actions: [update]
              after: {id: demo_database.id-2abce554, password_version: 2}
              unknown: []
    differences:
      - targets: ["terraform < 1.11", "opentofu < 1.11"]
        change: write-only-attributes
        steps:
          - {resources: {demo_database.d: {after: {password_wo: p1}}}}
          - changes: {demo_database.d: update, demo_server.a: replace}
            resources: {demo_database.d: {after: {password_wo: p2}}}
  - name: a-write-only-value-may-differ-at-apply
    config: |
      resource "demo_database" "d" {
        password_wo = terraform.applying ? "apply" : "plan"
      }
    expect:
      outputs: {}
      changes: {demo_database.d: create}
      warnings: []
      resources: {demo_database.d: {actions: [create], unknown: [[id]]}}
      state: {demo_database.d: {id: demo_database.id-bd958918}}
    needs: [ephemeral-values, write-only-attributes]
  - name: a-write-only-value-may-fail-only-at-apply
    config: |
      resource "demo_database" "d" {
        password_wo = ["plan"][terraform.applying ? 1 : 0]
      }
    expect:
      error: {summary: Invalid index, phase: apply, at: "main.tf:2:25"}
      changes: {demo_database.d: create}
      warnings: []
      resources: {demo_database.d: {actions: [create], unknown: [[id]]}}
    needs: [ephemeral-values, write-only-attributes]
  - name: an-override-gives-a-write-only-value
    config: |
      variable "secret" {
        default   = "s"
        ephemeral = true
      }

      resource "demo_database" "d" {}
    files:
      override.tf.json: |
        {"resource": {"demo_database": {"d": {"password_wo": "${var.secret}"}}}}
    expect:
      outputs: {}
      changes: {demo_database.d: create}
      warnings: []
      resources: {demo_database.d: {actions: [create], unknown: [[id]]}}
      state: {demo_database.d: {id: demo_database.id-bd958918}}
    needs: [ephemeral-values, write-only-attributes]

  - name: a-write-only-attribute-in-a-list-of-loose-blocks
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {block: {block_types: {l: {nesting_mode: list, block: {attributes: {any: {type: dynamic, optional: true}, key: {type: string, optional: true, write_only: true}}}}}}}}}}}
    config: |
      resource "lab_odd" "a" {
        l { key = "k" }
      }
    expect:
      outputs: {}
      changes: {lab_odd.a: create}
      warnings: []
      resources: {lab_odd.a: {actions: [create], after: {l: [{}]}, unknown: []}}
    differences:
      - targets: ["terraform < 1.11", "opentofu < 1.11"]
        change: write-only-attributes
        expect: {resources: {lab_odd.a: {after: {l: [{key: k}]}}}}
