providers:
  hashicorp/demo:
    schema: ../demo.json
needs: [ephemeral-resources]
cases:
  - name: a-token-with-unknown-configuration-is-opened-and-checked-only-at-apply
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      ephemeral "demo_token" "t" {
        scope = demo_server.a.id

        lifecycle {
          postcondition {
            condition     = self.expires > 0
            error_message = "The token has expired."
          }
        }
      }

      resource "demo_database" "d" {
        password_wo = ephemeral.demo_token.t.value
      }
    expect:
      error:
        summary: Resource postcondition failed
        phase: apply
        at: "main.tf:10:23"
        messages: [The token has expired.]
      changes: {demo_database.d: create, demo_server.a: create}
      warnings: []
      resources:
        demo_database.d: {actions: [create], unknown: [[id]]}
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18
    needs: [write-only-attributes]
    differences:
      - targets: [opentofu]
        change: [ephemeral-resources-in-plan, sensitive-ephemeral-attributes]
        expect:
          error:
            summary: Resource postcondition failed
            phase: apply
            at: "main.tf:10:23"
            messages: [The token has expired.]
          changes: {demo_database.d: create, demo_server.a: create, ephemeral.demo_token.t: open}
          resources: {demo_database.d: {sensitive: [[password_wo]]}}
  - name: a-token-that-nothing-uses-is-opened-by-the-plan
    config: |
      ephemeral "demo_token" "t" {
        lifecycle {
          postcondition {
            condition     = self.expires > 0
            error_message = "It does not hold."
          }
        }
      }
    expect:
      error:
        summary: Resource postcondition failed
        phase: plan
        at: "main.tf:4:23"
        messages: [It does not hold.]
      warnings: []
  - name: a-precondition-stops-a-token-from-opening
    config: |
      ephemeral "demo_token" "t" {
        count = 2

        lifecycle {
          precondition {
            condition     = count.index == 0
            error_message = "It does not hold."
          }
        }
      }
    expect:
      error:
        summary: Resource precondition failed
        phase: plan
        at: "main.tf:6:23"
        messages: [It does not hold.]
        instances: ["[1]"]
      warnings: []
  - name: passing-conditions-of-a-token-are-listed
    config: |
      ephemeral "demo_token" "t" {
        for_each = toset(["a", "b"])

        lifecycle {
          postcondition {
            condition     = self.expires == 0
            error_message = "It does not hold."
          }
        }
      }

      resource "demo_server" "a" {
        name = "a"
      }
    expect:
      outputs: {}
      changes: {demo_server.a: create}
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect:
          changes:
            demo_server.a: create
            ephemeral.demo_token.t["a"]: open
            ephemeral.demo_token.t["b"]: open
  - name: a-token-that-nothing-uses-and-the-plan-cannot-open
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      ephemeral "demo_token" "t" {
        scope = demo_server.a.id

        lifecycle {
          postcondition {
            condition     = self.expires > 0
            error_message = "It does not hold."
          }
        }
      }
    expect:
      error:
        summary: Resource postcondition failed
        phase: apply
        at: "main.tf:10:23"
        messages: [It does not hold.]
      changes: {demo_server.a: create}
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect:
          error:
            summary: Resource postcondition failed
            phase: apply
            at: "main.tf:10:23"
            messages: [It does not hold.]
          changes: {demo_server.a: create, ephemeral.demo_token.t: open}
  - name: a-token-that-only-a-local-uses-at-apply
    config: |
      ephemeral "demo_token" "t" {
        lifecycle {
          precondition {
            condition     = !terraform.applying
            error_message = "It does not hold."
          }
        }
      }

      locals {
        expires = ephemeral.demo_token.t.expires
      }

      resource "demo_server" "a" {
        name = "a"
      }
    expect:
      error:
        summary: Resource precondition failed
        phase: apply
        at: "main.tf:4:23"
        messages: [It does not hold.]
      changes: {demo_server.a: create}
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18
    differences:
      - targets: [opentofu]
        change: [apply-skips-ephemeral-preconditions, ephemeral-resources-in-plan]
        expect: {outputs: {}, changes: {demo_server.a: create, ephemeral.demo_token.t: open}}
  - name: a-token-that-a-changing-resource-depends-on-is-opened-at-apply
    config: |
      ephemeral "demo_token" "t" {
        lifecycle {
          precondition {
            condition     = !terraform.applying
            error_message = "It does not hold."
          }
        }
      }

      resource "demo_server" "a" {
        name       = "a"
        depends_on = [ephemeral.demo_token.t]
      }
    expect:
      error:
        summary: Resource precondition failed
        phase: apply
        at: "main.tf:4:23"
        messages: [It does not hold.]
      changes: {demo_server.a: create}
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
    differences:
      - targets: [opentofu]
        change: [apply-skips-ephemeral-preconditions, ephemeral-resources-in-plan]
        expect: {outputs: {}, changes: {demo_server.a: create, ephemeral.demo_token.t: open}}
  - name: a-token-that-only-an-output-uses-at-apply
    config: |
      ephemeral "demo_token" "t" {
        lifecycle {
          precondition {
            condition     = !terraform.applying
            error_message = "It does not hold."
          }
        }
      }

      output "v" {
        value = [ephemeralasnull(ephemeral.demo_token.t.expires)]
      }
    expect:
      error:
        summary: Resource precondition failed
        phase: apply
        at: "main.tf:4:23"
        messages: [It does not hold.]
      warnings: []
    differences:
      - targets: [opentofu]
        change: [apply-skips-ephemeral-preconditions, ephemeral-resources-in-plan]
        expect:
          outputs:
            v: {value: [null], type: "tuple([number])"}
          changes: {ephemeral.demo_token.t: open}
  - name: a-token-of-an-unchanged-resource-at-apply
    config: |
      variable "again" {
        default = false
      }

      ephemeral "demo_token" "t" {
        lifecycle {
          precondition {
            condition     = !(terraform.applying && var.again)
            error_message = "It does not hold."
          }
        }
      }

      resource "demo_database" "d" {
        password_wo = ephemeral.demo_token.t.value
      }

      resource "demo_server" "a" {
        name = "a${var.again}"
      }
    steps:
      - {expect: {outputs: {}, changes: {demo_database.d: create, demo_server.a: create}, warnings: [], resources: {demo_database.d: {actions: [create], unknown: [[id]]}, demo_server.a: {actions: [create], after: {disk: [], name: afalse}, unknown: [[aliases], [groups], [id], [ip], [key], [zone]], sensitive: [[key], [password]]}}, state: {demo_database.d: {id: demo_database.id-bd958918}, demo_server.a: {aliases: [demo_server.aliases-7a8d9633], groups: [demo_server.groups-7a8d9633], id: demo_server.id-7a8d9633, ip: demo_server.ip-7a8d9633, key: demo_server.key-7a8d9633, zone: demo_server.zone-7a8d9633}}}}
      - vars: {again: true}
        expect:
          error:
            summary: Resource precondition failed
            phase: apply
            at: "main.tf:8:23"
            messages: [It does not hold.]
          changes: {demo_server.a: update}
          warnings: []
          resources:
            demo_server.a:
              actions: [update]
              after:
                aliases: [demo_server.aliases-7a8d9633]
                disk: []
                groups: [demo_server.groups-7a8d9633]
                id: demo_server.id-7a8d9633
                ip: demo_server.ip-7a8d9633
                key: demo_server.key-7a8d9633
                name: atrue
                zone: demo_server.zone-7a8d9633
              unknown: []
              sensitive: [[key], [password]]
    needs: [write-only-attributes]
    differences:
      - targets: [opentofu]
        change: [apply-skips-ephemeral-preconditions, ephemeral-resources-in-plan, sensitive-ephemeral-attributes]
        steps:
          - changes: {demo_database.d: create, demo_server.a: create, ephemeral.demo_token.t: open}
            resources: {demo_database.d: {sensitive: [[password_wo]]}}
            checks: {ephemeral.demo_token.t: {apply: unknown}}
          - {outputs: {}, changes: {demo_server.a: update, ephemeral.demo_token.t: open}}
  - name: a-token-of-a-provider-is-opened-to-delete
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [], name: a}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-6b7e7b18]
              groups: [demo_server.groups-6b7e7b18]
              id: demo_server.id-6b7e7b18
              ip: demo_server.ip-6b7e7b18
              key: demo_server.key-6b7e7b18
              zone: demo_server.zone-6b7e7b18
      - config: |
          provider "demo" {
            alias = "login"
          }

          ephemeral "demo_token" "t" {
            provider = demo.login

            lifecycle {
              precondition {
                condition     = !terraform.applying
                error_message = "It does not hold."
              }
            }
          }

          provider "demo" {
            token = ephemeral.demo_token.t.value
          }
        expect:
          error:
            summary: Resource precondition failed
            phase: apply
            at: "main.tf:10:23"
            messages: [It does not hold.]
          changes: {demo_server.a: delete}
          warnings: []
          resources: {demo_server.a: {actions: [delete], reason: delete_because_no_resource_config}}
    differences:
      - targets: [opentofu]
        change: [apply-skips-ephemeral-preconditions, ephemeral-resources-in-plan]
        steps: [null, {outputs: {}, changes: {demo_server.a: delete, ephemeral.demo_token.t: open}}]
  - name: a-token-with-a-pending-dependency-in-the-plan
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      ephemeral "demo_token" "t" {
        depends_on = [demo_server.a]

        lifecycle {
          postcondition {
            condition     = self.expires > 0
            error_message = "It does not hold."
          }
        }
      }
    expect:
      error:
        summary: Resource postcondition failed
        phase: plan
        at: "main.tf:10:23"
        messages: [It does not hold.]
      warnings: []
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect:
          error:
            summary: Resource postcondition failed
            phase: apply
            at: "main.tf:10:23"
            messages: [It does not hold.]
          changes: {demo_server.a: create, ephemeral.demo_token.t: open}
  - name: a-token-with-a-known-argument-of-a-pending-resource
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      ephemeral "demo_token" "t" {
        scope = demo_server.a.name

        lifecycle {
          postcondition {
            condition     = self.expires > 0
            error_message = "It does not hold."
          }
        }
      }
    expect:
      error:
        summary: Resource postcondition failed
        phase: plan
        at: "main.tf:10:23"
        messages: [It does not hold.]
      warnings: []
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect:
          error:
            summary: Resource postcondition failed
            phase: apply
            at: "main.tf:10:23"
            messages: [It does not hold.]
          changes: {demo_server.a: create, ephemeral.demo_token.t: open}
  - name: nothing-of-an-unopened-token-is-known
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      ephemeral "demo_token" "t" {
        scope = demo_server.a.id
      }

      check "c" {
        assert {
          condition     = ephemeral.demo_token.t.expires == 0
          error_message = "It expires."
        }
      }

      output "v" {
        value = [ephemeralasnull(ephemeral.demo_token.t.expires)]
      }
    expect:
      outputs:
        v: {value: [null], type: "tuple([number])"}
      changes: {demo_server.a: create}
      unknown: [v]
      warnings: [{summary: Check block assertion known after apply, at: "main.tf:11:21"}]
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      planned_outputs: {v: {unknown: [[0]]}}
      state:
        demo_server.a:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect: {changes: {demo_server.a: create, ephemeral.demo_token.t: open}}
  - name: an-unopened-token-in-a-stored-attribute
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      ephemeral "demo_token" "t" {
        count = 1
        scope = demo_server.a.id
      }

      resource "demo_server" "b" {
        name = "b${length(ephemeral.demo_token.t)}"
      }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:11:10"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error:
            summary: Ephemeral value used in non-ephemeral context
            phase: validate
            at: "main.tf:11:10"
  - name: an-unknown-count-of-tokens
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      ephemeral "demo_token" "t" {
        count = length(demo_server.a.aliases)
      }
    expect:
      error: {summary: Invalid count argument, phase: plan, at: "main.tf:6:11"}
      warnings: []
  - name: an-unknown-for-each-of-tokens
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      ephemeral "demo_token" "t" {
        for_each = toset(demo_server.a.aliases)
      }
    expect:
      error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:6:14"}
      warnings: []
  - name: dependencies-pass-through-a-token
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      ephemeral "demo_token" "t" {
        scope = demo_server.a.id
      }

      resource "demo_database" "d" {
        password_wo = ephemeral.demo_token.t.value
      }
    expect:
      outputs: {}
      changes: {demo_database.d: create, demo_server.a: create}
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
    needs: [write-only-attributes]
    differences:
      - targets: [opentofu]
        change: [ephemeral-resources-in-plan, sensitive-ephemeral-attributes]
        expect:
          changes: {demo_database.d: create, demo_server.a: create, ephemeral.demo_token.t: open}
          resources: {demo_database.d: {sensitive: [[password_wo]]}}
  - name: a-data-source-does-not-wait-for-a-token
    config: |
      ephemeral "demo_token" "t" {}

      data "demo_zones" "z" {
        depends_on = [ephemeral.demo_token.t]
      }

      output "names" {
        value = data.demo_zones.z.names
      }
    expect:
      outputs:
        names: {value: [data.demo_zones.names-a309cb1a], type: list(string)}
      changes: {}
      unknown: []
      warnings: []
      state: {data.demo_zones.z: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}}
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect: {changes: {data.demo_zones.z: read, ephemeral.demo_token.t: open}, unknown: [names]}
  - name: a-data-source-that-depends-on-an-unopened-token
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      ephemeral "demo_token" "t" {
        scope = demo_server.a.id
      }

      data "demo_zones" "z" {
        depends_on = [ephemeral.demo_token.t]
      }
    expect:
      outputs: {}
      changes: {demo_server.a: create}
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        data.demo_zones.z: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}
        demo_server.a:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect: {changes: {data.demo_zones.z: read, demo_server.a: create, ephemeral.demo_token.t: open}}
  - name: a-token-takes-ephemeral-arguments
    config: |
      variable "secret" {
        default   = "s"
        ephemeral = true
      }

      ephemeral "demo_token" "t" {
        scope = var.secret
      }

      ephemeral "demo_token" "u" {
        scope = ephemeral.demo_token.t.value

        lifecycle {
          postcondition {
            condition     = startswith(self.scope, "ephemeral.demo_token.value-")
            error_message = "It does not hold."
          }
        }
      }
    expect:
      outputs: {}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect: {changes: {ephemeral.demo_token.t: open, ephemeral.demo_token.u: open}}
  - name: each-module-instance-opens-its-own-token
    config: |
      module "m" {
        source   = "./m"
        for_each = toset(["a", "b"])
        scope    = each.key
      }
    files:
      m/main.tf: |
        variable "scope" {}

        ephemeral "demo_token" "t" {
          scope = var.scope

          lifecycle {
            postcondition {
              condition     = self.scope == "a"
              error_message = "It does not hold."
            }
          }
        }
    expect:
      error:
        summary: Resource postcondition failed
        phase: plan
        at: "m/main.tf:8:23"
        messages: [It does not hold.]
      warnings: []
  - name: a-target-leaves-other-tokens-closed
    config: |
      ephemeral "demo_token" "t" {
        lifecycle {
          postcondition {
            condition     = self.expires > 0
            error_message = "It does not hold."
          }
        }
      }

      resource "demo_server" "a" {
        name = "a"
      }
    args: ['-target=demo_server.a']
    expect:
      outputs: {}
      changes: {demo_server.a: create}
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18
  - name: a-token-may-be-targeted
    config: |
      ephemeral "demo_token" "t" {
        lifecycle {
          postcondition {
            condition     = self.expires > 0
            error_message = "It does not hold."
          }
        }
      }

      resource "demo_server" "a" {
        name = "a"
      }
    args: ['-target=ephemeral.demo_token.t']
    expect:
      error:
        summary: Resource postcondition failed
        phase: plan
        at: "main.tf:4:23"
        messages: [It does not hold.]
      warnings: [Resource targeting is in effect]
  - name: a-token-condition-under-refresh-only
    config: |
      ephemeral "demo_token" "t" {
        lifecycle {
          postcondition {
            condition     = self.expires > 0
            error_message = "It does not hold."
          }
        }
      }
    args: ['-refresh-only']
    expect:
      error:
        summary: Resource postcondition failed
        phase: plan
        at: "main.tf:4:23"
        messages: [It does not hold.]
      warnings: []
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect:
          error: {summary: Invalid refresh-only plan, phase: plan}
          warnings:
            - {summary: Resource postcondition failed, at: "main.tf:4:23", messages: [It does not hold.]}
  - name: a-token-condition-under-destroy
    config: |
      variable "least" {
        default = 0
      }

      ephemeral "demo_token" "t" {
        lifecycle {
          postcondition {
            condition     = self.expires >= var.least
            error_message = "It does not hold."
          }
        }
      }

      resource "demo_database" "d" {
        password_wo = ephemeral.demo_token.t.value
      }
    steps:
      - {expect: {outputs: {}, changes: {demo_database.d: create}, warnings: [], resources: {demo_database.d: {actions: [create], unknown: [[id]]}}, state: {demo_database.d: {id: demo_database.id-bd958918}}}}
      - vars: {least: 1}
        args: ['-destroy']
        expect:
          error:
            summary: Resource postcondition failed
            phase: plan
            at: "main.tf:8:23"
            messages: [It does not hold.]
          warnings: []
    needs: [write-only-attributes]
    differences:
      - targets: [opentofu]
        change: [ephemeral-resources-in-plan, sensitive-ephemeral-attributes]
        steps:
          - changes: {demo_database.d: create, ephemeral.demo_token.t: open}
            resources: {demo_database.d: {sensitive: [[password_wo]]}}
          - {outputs: {}, changes: {demo_database.d: delete}}
  - name: validate-checks-the-conditions-of-a-token
    config: |
      ephemeral "demo_token" "t" {
        count = 0

        lifecycle {
          postcondition {
            condition     = self.absent == var.absent
            error_message = "It does not hold."
          }
        }
      }
    expect:
      errors:
        - {summary: Unknown variable, phase: validate, at: "main.tf:6:23"}
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:6:27"}
        - {summary: Unknown variable, phase: validate, at: "main.tf:6:38"}
      warnings: []
