providers:
  hashicorp/demo:
    schema:
      resource_schemas:
        demo_vault:
          block:
            attributes:
              id: {type: string, computed: true}
              pin: {type: number, optional: true, write_only: true}
              key: {type: string, optional: true, write_only: true, sensitive: true}
              labels: {type: [map, string], optional: true, write_only: true}
              login:
                optional: true
                nested_type:
                  nesting_mode: single
                  attributes:
                    user: {type: string, optional: true}
                    password: {type: string, optional: true, write_only: true}
              seal:
                optional: true
                write_only: true
                nested_type:
                  nesting_mode: single
                  attributes:
                    code: {type: string, optional: true, write_only: true}
            block_types:
              entry:
                nesting_mode: list
                block:
                  attributes:
                    name: {type: string, optional: true}
                    value: {type: string, optional: true, write_only: true}
              slot:
                nesting_mode: map
                block:
                  attributes:
                    value: {type: string, required: true, write_only: true}
      ephemeral_resource_schemas:
        demo_lease:
          block:
            attributes:
              role: {type: string, required: true}
              ttl: {type: number, optional: true, computed: true}
              legacy: {type: string, optional: true, deprecated: true}
            block_types:
              grant:
                nesting_mode: list
                max_items: 2
                block:
                  attributes:
                    path: {type: string, required: true}
                    secret: {type: string, computed: true, sensitive: true}
cases:
  - name: write-only-attributes-of-nested-blocks-are-null
    config: |
      variable "secret" {
        default   = "s"
        ephemeral = true
      }

      resource "demo_vault" "v" {
        entry {
          name  = "a"
          value = var.secret
        }

        slot "x" {
          value = var.secret
        }
      }

      output "v" {
        value = [demo_vault.v.entry, demo_vault.v.slot]
      }
    expect:
      outputs:
        v:
          value: [[{name: a, value: null}], {x: {value: null}}]
          type: tuple([list(object({name = string, value = string})), map(object({value = string}))])
      changes: {demo_vault.v: create}
      unknown: []
      warnings: []
      resources:
        demo_vault.v:
          actions: [create]
          after: {entry: [{name: a}], slot: {x: {}}}
          unknown: [[id]]
          sensitive: [[key]]
      state: {demo_vault.v: {id: demo_vault.id-8cfab2a6}}
    needs: [ephemeral-values, write-only-attributes]
  - name: a-nested-attribute-keeps-all-but-its-write-only-part
    config: |
      variable "secret" {
        default   = "s"
        ephemeral = true
      }

      resource "demo_vault" "v" {
        login = { user = "u", password = var.secret }
      }

      output "v" {
        value = demo_vault.v.login
      }
    expect:
      outputs:
        v: {value: {password: null, user: u}, type: "object({password = string, user = string})"}
      changes: {demo_vault.v: create}
      unknown: []
      warnings: []
      resources:
        demo_vault.v:
          actions: [create]
          after: {entry: [], login: {user: u}, slot: {}}
          unknown: [[id]]
          sensitive: [[key]]
      state: {demo_vault.v: {id: demo_vault.id-8df62f50}}
    needs: [ephemeral-values, write-only-attributes]
  - name: a-whole-ephemeral-object-does-not-fit-a-partly-write-only-attribute
    config: |
      variable "login" {
        default   = { password = "p" }
        ephemeral = true
      }

      resource "demo_vault" "v" {
        login = var.login
      }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:7:11"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:7:11"}
  - name: a-write-only-collection-or-object-may-hold-ephemeral-members
    config: |
      variable "secret" {
        default   = "s"
        ephemeral = true
      }

      resource "demo_vault" "v" {
        labels = { a = var.secret, b = sensitive("b") }
        seal   = { code = var.secret }
      }
    expect:
      outputs: {}
      changes: {demo_vault.v: create}
      warnings: []
      resources:
        demo_vault.v: {actions: [create], after: {entry: [], slot: {}}, unknown: [[id]], sensitive: [[key]]}
      state: {demo_vault.v: {id: demo_vault.id-2d792a67}}
    needs: [ephemeral-values, write-only-attributes]
  - name: a-stored-attribute-of-a-block-refuses-an-ephemeral-value
    config: |
      variable "secret" {
        default   = "s"
        ephemeral = true
      }

      resource "demo_vault" "v" {
        entry {
          value = var.secret
        }

        entry {
          name = var.secret
        }
      }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:6:27"}
      warnings: []
    needs: [ephemeral-values, write-only-attributes]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error:
            summary: Ephemeral value used in non-ephemeral context
            phase: validate
            at: "main.tf:12:12"
  - name: an-ephemeral-collection-cannot-generate-write-only-blocks
    config: |
      variable "values" {
        default   = ["a"]
        ephemeral = true
      }

      resource "demo_vault" "v" {
        dynamic "entry" {
          for_each = var.values

          content {
            value = entry.value
          }
        }
      }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: plan, at: "main.tf:6:27"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Ephemeral value used in non-ephemeral context, phase: plan, at: "main.tf:6:27"}
  - name: ephemeral-members-may-fill-generated-write-only-blocks
    config: |
      variable "secret" {
        default   = "s"
        ephemeral = true
      }

      resource "demo_vault" "v" {
        dynamic "entry" {
          for_each = { a = var.secret }

          content {
            name  = entry.key
            value = entry.value
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_vault.v: create}
      warnings: []
      resources:
        demo_vault.v:
          actions: [create]
          after: {entry: [{name: a}], slot: {}}
          unknown: [[id]]
          sensitive: [[key]]
      state: {demo_vault.v: {id: demo_vault.id-ceee1b97}}
    needs: [ephemeral-values, write-only-attributes]
  - name: a-required-write-only-attribute-must-be-written
    config: |
      resource "demo_vault" "v" {
        slot "x" {}
      }
    expect:
      error: {summary: Missing required argument, phase: validate, at: "main.tf:2:12"}
      warnings: []
  - name: a-required-write-only-attribute-may-be-null
    config: |
      resource "demo_vault" "v" {
        slot "x" {
          value = null
        }
      }
    expect:
      outputs: {}
      changes: {demo_vault.v: create}
      warnings: []
      resources:
        demo_vault.v:
          actions: [create]
          after: {entry: [], slot: {x: {}}}
          unknown: [[id]]
          sensitive: [[key]]
      state: {demo_vault.v: {id: demo_vault.id-997bb2e4}}
  - name: a-write-only-attribute-that-the-schema-calls-sensitive
    config: |
      resource "demo_vault" "v" {
        key = "k"
      }

      output "v" {
        value = [demo_vault.v.key]
      }
    expect:
      error: {summary: Output refers to sensitive values, phase: plan, at: "main.tf:5:1"}
      warnings: []
  - name: ignoring-all-changes-with-a-required-write-only-attribute
    config: |
      variable "secret" {
        default   = "s"
        ephemeral = true
      }

      resource "demo_vault" "v" {
        slot "x" {
          value = var.secret
        }

        lifecycle {
          ignore_changes = all
        }
      }
    steps:
      - {expect: {outputs: {}, changes: {demo_vault.v: create}, warnings: [], resources: {demo_vault.v: {actions: [create], after: {entry: [], slot: {x: {}}}, unknown: [[id]], sensitive: [[key]]}}, state: {demo_vault.v: {id: demo_vault.id-997bb2e4}}}}
      - {expect: {outputs: {}, changes: {}, warnings: []}}
    needs: [ephemeral-values, write-only-attributes]
  - name: an-ephemeral-resource-has-nested-and-dynamic-blocks
    config: |
      ephemeral "demo_lease" "l" {
        role = "r"

        dynamic "grant" {
          for_each = ["a", "b"]

          content {
            path = grant.value
          }
        }

        lifecycle {
          postcondition {
            condition     = self.grant[1].path == "b" && self.ttl == 0
            error_message = "It does not hold."
          }
        }
      }

      resource "demo_vault" "v" {
        key = ephemeral.demo_lease.l.grant[0].secret
      }
    expect:
      outputs: {}
      changes: {demo_vault.v: create}
      warnings: []
      resources:
        demo_vault.v: {actions: [create], after: {entry: [], slot: {}}, unknown: [[id]], sensitive: [[key]]}
      state: {demo_vault.v: {id: demo_vault.id-2d792a67}}
    needs: [ephemeral-resources, write-only-attributes]
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect: {changes: {demo_vault.v: create, ephemeral.demo_lease.l: open}}
  - name: an-ephemeral-resource-needs-its-required-arguments
    config: |
      ephemeral "demo_lease" "l" {
        grant {}
      }

      ephemeral "demo_lease" "null" {
        role = null
      }
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:1:28"}
        - {summary: Missing required argument, phase: validate, at: "main.tf:2:9"}
      warnings: []
    needs: [ephemeral-resources]
  - name: a-deprecated-attribute-of-an-ephemeral-resource
    config: |
      ephemeral "demo_lease" "l" {
        role   = "r"
        legacy = "x"
      }

      resource "demo_vault" "v" {
        key = ephemeral.demo_lease.l.legacy
      }
    expect:
      outputs: {}
      changes: {demo_vault.v: create}
      warnings: [{summary: Deprecated value used, at: "main.tf:7:9"}]
      resources:
        demo_vault.v: {actions: [create], after: {entry: [], slot: {}}, unknown: [[id]], sensitive: [[key]]}
      state: {demo_vault.v: {id: demo_vault.id-2d792a67}}
    needs: [ephemeral-resources, write-only-attributes]
    differences:
      - targets: ["terraform < 1.15"]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:7:31"}]}
      - targets: [opentofu]
        change: [deprecation-follows-values, ephemeral-resources-in-plan]
        expect:
          changes: {demo_vault.v: create, ephemeral.demo_lease.l: open}
          warnings: [{summary: Deprecated attribute, at: "main.tf:7:31"}]
  - name: a-typed-ephemeral-collection-cannot-generate-blocks
    config: |
      variable "values" {
        type      = list(string)
        default   = ["a"]
        ephemeral = true
      }

      resource "demo_vault" "v" {
        dynamic "entry" {
          for_each = var.values

          content {
            value = "v"
          }
        }
      }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: plan, at: "main.tf:7:27"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Ephemeral value used in non-ephemeral context, phase: plan, at: "main.tf:7:27"}
  - name: an-ephemeral-collection-that-the-plan-does-not-know-generates-blocks
    config: |
      resource "terraform_data" "a" {}

      ephemeral "demo_lease" "l" {
        role = terraform_data.a.id
      }

      resource "demo_vault" "v" {
        dynamic "entry" {
          for_each = ephemeral.demo_lease.l.grant

          content {
            value = "v"
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_vault.v: create, terraform_data.a: create}
      warnings: []
      resources:
        demo_vault.v: {actions: [create], after: {entry: [], slot: {}}, unknown: [[id]], sensitive: [[key]]}
        terraform_data.a: {actions: [create], unknown: [[id]]}
      state: {demo_vault.v: {id: demo_vault.id-2d792a67}}
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect: {changes: {demo_vault.v: create, ephemeral.demo_lease.l: open, terraform_data.a: create}}
  - name: a-stored-part-of-a-nested-attribute-refuses-an-ephemeral-value
    config: |
      variable "secret" {
        default   = "s"
        ephemeral = true
      }

      resource "demo_vault" "v" {
        login = { password = "p", user = var.secret }
      }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:7:11"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: ["terraform < 1.11"]
        change: ephemeral-error-at-argument
        expect: {error: {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:6:27"}}
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:6:27"}
  - name: what-is-known-of-an-unopened-ephemeral-resource
    config: |
      resource "terraform_data" "a" {}

      ephemeral "demo_lease" "l" {
        role = terraform_data.a.id
        ttl  = 5

        grant {
          path = "p"
        }
      }

      output "ttl" {
        value = [ephemeralasnull(ephemeral.demo_lease.l.ttl)]
      }

      output "legacy" {
        value = [ephemeralasnull(ephemeral.demo_lease.l.legacy)]
      }

      output "grants" {
        value = [ephemeralasnull(length(ephemeral.demo_lease.l.grant))]
      }

      output "path" {
        value = [ephemeralasnull(ephemeral.demo_lease.l.grant[0].path)]
      }

      output "secret" {
        value = [ephemeralasnull(ephemeral.demo_lease.l.grant[0].secret)]
      }

      output "whole" {
        value = [ephemeralasnull(ephemeral.demo_lease.l)]
      }
    expect:
      outputs:
        grants: {value: [null], type: "tuple([number])"}
        legacy: {value: [null], type: "tuple([string])"}
        path: {value: [null], type: "tuple([string])"}
        secret: {value: [null], type: "tuple([string])"}
        ttl: {value: [null], type: "tuple([number])"}
        whole:
          value: [null]
          type: tuple([object({grant = list(object({path = string, secret = string})), legacy = string, role = string, ttl = number})])
      changes: {terraform_data.a: create}
      unknown: [secret]
      warnings: [{summary: Deprecated value used, at: "main.tf:17:12"}]
      resources: {terraform_data.a: {actions: [create], unknown: [[id]]}}
      planned_outputs: {secret: {unknown: [[0]]}}
    needs: [ephemeral-resources]
    differences:
      - targets: ["terraform < 1.15"]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:17:50"}]}
      - targets: [opentofu]
        change: [deprecation-follows-values, sensitive-ephemeral-attributes]
        expect:
          error: {summary: Output refers to sensitive values, phase: plan, at: "main.tf:28:1"}
          warnings: [{summary: Deprecated attribute, at: "main.tf:17:50"}]
  - name: an-unknown-ephemeral-collection-generates-unknown-blocks
    config: |
      variable "secret" {
        default   = "s"
        ephemeral = true
      }

      resource "terraform_data" "a" {}

      resource "demo_vault" "v" {
        dynamic "entry" {
          for_each = compact([terraform_data.a.id == var.secret ? "a" : ""])

          content {
            value = "v"
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_vault.v: create, terraform_data.a: create}
      warnings: []
      resources:
        demo_vault.v: {actions: [create], after: {slot: {}}, unknown: [[entry], [id]], sensitive: [[key]]}
        terraform_data.a: {actions: [create], unknown: [[id]]}
      state: {demo_vault.v: {entry: [], id: demo_vault.id-2d792a67}}
    needs: [ephemeral-values]
