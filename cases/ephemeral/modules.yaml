providers:
  hashicorp/demo:
    schema: ../demo.json
cases:
  - name: a-token-goes-down-through-an-ephemeral-variable
    config: |
      ephemeral "demo_token" "t" {}

      module "m" {
        source = "./m"
        secret = ephemeral.demo_token.t.value
      }
    files:
      m/main.tf: |
        variable "secret" {
          type      = string
          ephemeral = true
        }

        resource "demo_database" "d" {
          password_wo = var.secret
        }
    expect:
      outputs: {}
      changes: {module.m.demo_database.d: create}
      warnings: []
      resources: {module.m.demo_database.d: {actions: [create], unknown: [[id]]}}
      state: {module.m.demo_database.d: {id: demo_database.id-bd958918}}
    needs: [ephemeral-resources, ephemeral-values, write-only-attributes]
    differences:
      - targets: [opentofu]
        change: [ephemeral-resources-in-plan, sensitive-ephemeral-attributes]
        expect:
          changes: {ephemeral.demo_token.t: open, module.m.demo_database.d: create}
          resources: {module.m.demo_database.d: {sensitive: [[password_wo]]}}
  - name: a-module-that-depends-on-a-token
    config: |
      ephemeral "demo_token" "t" {}

      module "m" {
        source     = "./m"
        depends_on = [ephemeral.demo_token.t]
      }
    files:
      m/main.tf: |
        data "demo_zones" "z" {}

        resource "demo_server" "a" {
          name = data.demo_zones.z.id
        }
    expect:
      outputs: {}
      changes: {module.m.demo_server.a: create}
      warnings: []
      resources:
        module.m.demo_server.a:
          actions: [create]
          after: {disk: [], name: data.demo_zones.id-a309cb1a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        module.m.data.demo_zones.z: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}
        module.m.demo_server.a:
          aliases: [demo_server.aliases-194df3e3]
          groups: [demo_server.groups-194df3e3]
          id: demo_server.id-194df3e3
          ip: demo_server.ip-194df3e3
          key: demo_server.key-194df3e3
          zone: demo_server.zone-194df3e3
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect:
          changes:
            ephemeral.demo_token.t: open
            module.m.data.demo_zones.z: read
            module.m.demo_server.a: create
          resources:
            module.m.demo_server.a: {unknown: [[aliases], [groups], [id], [ip], [key], [name], [zone]]}
  - name: a-token-in-a-module-that-waits-for-a-new-resource
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      module "m" {
        source     = "./m"
        depends_on = [demo_server.a]
      }
    files:
      m/main.tf: |
        ephemeral "demo_token" "t" {
          lifecycle {
            postcondition {
              condition     = self.expires == 0
              error_message = "It does not hold."
            }
          }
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
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect:
          changes: {demo_server.a: create, module.m.ephemeral.demo_token.t: open}
          checks: {module.m.ephemeral.demo_token.t: {plan: unknown}}
  - name: a-counted-module-gives-tokens-to-a-provider
    config: |
      provider "demo" {
        alias = "login"
      }

      module "m" {
        source    = "./m"
        count     = 2
        providers = { demo = demo.login }
      }

      provider "demo" {
        token = join(",", module.m[*].token)
      }

      resource "demo_server" "a" {
        name = "a"
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            demo = { source = "hashicorp/demo" }
          }
        }

        ephemeral "demo_token" "t" {}

        output "token" {
          value     = ephemeral.demo_token.t.value
          ephemeral = true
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
    needs: [ephemeral-resources, ephemeral-values]
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect:
          changes:
            demo_server.a: create
            module.m[0].ephemeral.demo_token.t: open
            module.m[1].ephemeral.demo_token.t: open
  - name: a-module-with-no-instances-opens-no-token
    config: |
      module "m" {
        source = "./m"
        count  = 0
      }
    files:
      m/main.tf: |
        ephemeral "demo_token" "t" {
          lifecycle {
            postcondition {
              condition     = self.expires > 0
              error_message = "It does not hold."
            }
          }
        }
    expect:
      outputs: {}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: ["terraform < 1.13"]
        change: ephemeral-resource-in-empty-module
        expect: {error: {summary: Graph node has invalid dynamic subgraph, phase: apply}}
  - name: a-whole-module-with-an-ephemeral-output-in-a-root-output
    config: |
      module "m" {
        source = "./m"
      }

      output "m" {
        value = module.m
      }
    files:
      m/main.tf: |
        ephemeral "demo_token" "t" {}

        output "token" {
          value     = ephemeral.demo_token.t
          ephemeral = true
        }
    expect:
      error: {summary: Ephemeral value not allowed, phase: plan, at: "main.tf:6:11"}
      warnings: []
    needs: [ephemeral-resources, ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect: {error: {summary: Output does not allow ephemeral value, phase: plan, at: "main.tf:6:11"}}
  - name: a-token-cannot-repeat-a-module
    config: |
      ephemeral "demo_token" "t" {
        scope = "s"
      }

      module "m" {
        source   = "./m"
        for_each = { (ephemeral.demo_token.t.scope) = 1 }
      }
    files:
      m/main.tf: |
        locals {}
    expect:
      error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:7:14"}
      warnings: []
    needs: [ephemeral-resources]
  - name: tokens-as-the-values-of-a-for-each
    config: |
      ephemeral "demo_token" "t" {
        for_each = toset(["a", "b"])
      }

      resource "demo_database" "d" {
        for_each    = ephemeral.demo_token.t
        name        = each.key
        password_wo = each.value.value
      }
    expect:
      error: {summary: Invalid for_each argument, phase: validate, at: "main.tf:6:17"}
      warnings: []
    needs: [ephemeral-resources]
  - name: tokens-repeat-other-tokens
    config: |
      ephemeral "demo_token" "t" {
        for_each = { a = "x" }
        scope    = each.value
      }

      ephemeral "demo_token" "u" {
        for_each = { for key, token in ephemeral.demo_token.t : key => token.scope }
        scope    = each.value

        lifecycle {
          postcondition {
            condition     = self.scope == "x"
            error_message = "It does not hold."
          }
        }
      }
    expect:
      outputs: {}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect: {changes: {'ephemeral.demo_token.t["a"]': open, 'ephemeral.demo_token.u["a"]': open}}
  - name: a-token-in-the-conditions-of-a-resource-and-an-output
    config: |
      ephemeral "demo_token" "t" {}

      resource "demo_server" "a" {
        name = "a"

        lifecycle {
          precondition {
            condition     = ephemeral.demo_token.t.expires == 0
            error_message = "It does not hold."
          }
        }
      }

      output "o" {
        value = 1

        precondition {
          condition     = ephemeral.demo_token.t.expires > 0
          error_message = "It has expired."
        }
      }
    expect:
      error:
        summary: Module output value precondition failed
        phase: plan
        at: "main.tf:18:21"
        messages: [It has expired.]
      warnings: []
    needs: [ephemeral-resources]
  - name: a-token-chooses-between-stored-values
    config: |
      ephemeral "demo_token" "t" {}

      resource "demo_server" "a" {
        name = ephemeral.demo_token.t.expires > 0 ? "a" : "b"
      }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:4:10"}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:4:10"}
  - name: try-and-can-of-a-token-in-outputs
    config: |
      ephemeral "demo_token" "t" {}

      output "tried" {
        value = try(ephemeral.demo_token.t.scope, "none")
      }

      output "able" {
        value = can(ephemeral.demo_token.t.scope)
      }
    expect:
      error: {summary: Ephemeral value not allowed, phase: plan, at: "main.tf:4:11"}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect: {error: {summary: Output does not allow ephemeral value, phase: plan, at: "main.tf:4:11"}}
  - name: nonsensitive-does-not-make-a-token-last
    config: |
      ephemeral "demo_token" "t" {}

      resource "demo_server" "a" {
        name = nonsensitive(sensitive(ephemeral.demo_token.t.value))
      }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:4:10"}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:4:10"}
  - name: a-token-in-the-data-source-of-a-check
    config: |
      ephemeral "demo_token" "t" {}

      check "c" {
        data "demo_image" "i" {
          owner = ephemeral.demo_token.t.value
        }

        assert {
          condition     = data.demo_image.i.size == 0
          error_message = "It is large."
        }
      }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:5:13"}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:5:13"}
  - name: a-token-that-is-removed-from-the-configuration
    steps:
      - config: |
          ephemeral "demo_token" "t" {}

          resource "demo_database" "d" {
            password_wo = ephemeral.demo_token.t.value
          }
        expect:
          outputs: {}
          changes: {demo_database.d: create}
          warnings: []
          resources: {demo_database.d: {actions: [create], unknown: [[id]]}}
          state: {demo_database.d: {id: demo_database.id-bd958918}}
      - config: |
          resource "demo_database" "d" {}
        expect:
          outputs: {}
          changes: {}
          warnings: []
    needs: [ephemeral-resources, write-only-attributes]
    differences:
      - targets: [opentofu]
        change: [ephemeral-resources-in-plan, sensitive-ephemeral-attributes]
        steps:
          - changes: {demo_database.d: create, ephemeral.demo_token.t: open}
            resources: {demo_database.d: {sensitive: [[password_wo]]}}
          - {changes: {demo_database.d: update}}
  - name: a-replaced-resource-reopens-its-token
    config: |
      variable "n" {}

      resource "terraform_data" "a" {
        triggers_replace = var.n
      }

      ephemeral "demo_token" "t" {
        scope = terraform_data.a.id

        lifecycle {
          postcondition {
            condition     = self.value != ""
            error_message = "It does not hold."
          }
        }
      }

      resource "demo_database" "d" {
        password_wo = ephemeral.demo_token.t.value
      }
    steps:
      - vars: {n: 1}
        expect:
          outputs: {}
          changes: {demo_database.d: create, terraform_data.a: create}
          warnings: []
          resources:
            demo_database.d: {actions: [create], unknown: [[id]]}
            terraform_data.a: {actions: [create], after: {triggers_replace: 1}, unknown: [[id]]}
          state: {demo_database.d: {id: demo_database.id-bd958918}}
      - vars: {n: 2}
        expect:
          outputs: {}
          changes: {terraform_data.a: replace}
          warnings: []
          resources:
            terraform_data.a:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {triggers_replace: 2}
              unknown: [[id]]
          plan_details: {terraform_data.a: {replace_paths: [[triggers_replace]]}}
    needs: [ephemeral-resources, write-only-attributes]
    differences:
      - targets: [opentofu]
        change: [ephemeral-resources-in-plan, sensitive-ephemeral-attributes]
        steps:
          - changes: {demo_database.d: create, ephemeral.demo_token.t: open, terraform_data.a: create}
            resources: {demo_database.d: {sensitive: [[password_wo]]}}
          - {changes: {ephemeral.demo_token.t: open, terraform_data.a: replace}}
  - name: a-target-brings-the-token-of-its-provider
    config: |
      provider "demo" {
        alias = "login"
      }

      provider "demo" {
        token = ephemeral.demo_token.t.value
      }

      ephemeral "demo_token" "t" {
        provider = demo.login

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
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect: {changes: {demo_server.a: create, ephemeral.demo_token.t: open}}
  - name: a-token-that-fails-at-apply-stops-only-what-needs-it
    config: |
      ephemeral "demo_token" "t" {
        lifecycle {
          precondition {
            condition     = !terraform.applying
            error_message = "It does not hold."
          }
        }
      }

      resource "demo_database" "d" {
        password_wo = ephemeral.demo_token.t.value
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
    needs: [ephemeral-resources, write-only-attributes]
    differences:
      - targets: [opentofu]
        change: [apply-skips-ephemeral-preconditions, ephemeral-resources-in-plan, sensitive-ephemeral-attributes]
        expect:
          outputs: {}
          changes: {demo_database.d: create, demo_server.a: create, ephemeral.demo_token.t: open}
  - name: a-plan-alone-leaves-a-token-unopened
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

      output "scope" {
        value = [ephemeralasnull(ephemeral.demo_token.t.scope)]
      }
    apply: false
    expect:
      outputs: {}
      changes: {demo_server.a: create}
      unknown: [scope]
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      planned_outputs: {scope: {unknown: [[0]]}}
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect: {changes: {demo_server.a: create, ephemeral.demo_token.t: open}}
  - name: a-token-with-a-timestamp-waits-for-the-apply
    config: |
      ephemeral "demo_token" "t" {
        scope = timestamp()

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
        at: "main.tf:6:23"
        messages: [It does not hold.]
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect:
          error:
            summary: Resource postcondition failed
            phase: apply
            at: "main.tf:6:23"
            messages: [It does not hold.]
          changes: {ephemeral.demo_token.t: open}
  - name: a-write-only-value-in-an-ephemeral-variable-from-the-environment
    config: |
      variable "secret" {
        ephemeral = true
        sensitive = true
      }

      resource "demo_database" "d" {
        password_wo = var.secret
      }
    env: {TF_VAR_secret: s}
    expect:
      outputs: {}
      changes: {demo_database.d: create}
      warnings: []
      resources: {demo_database.d: {actions: [create], unknown: [[id]], sensitive: [[password_wo]]}}
      state: {demo_database.d: {id: demo_database.id-bd958918}}
    needs: [ephemeral-values, write-only-attributes]
  - name: a-list-address-in-the-override-of-a-test-file
    config: |
      resource "demo_server" "a" {
        name = "a"
      }
    files:
      a.tftest.hcl: |
        override_resource {
          target = list.demo_server.a
        }
    expect:
      error: {summary: Invalid override target, phase: validate, at: "a.tftest.hcl:2:3"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}, changes: {demo_server.a: create}}
      - targets: ["terraform >= 1.7, < 1.13"]
        change: list-is-reserved
        expect: {error: {summary: Invalid address, phase: validate, at: "a.tftest.hcl:2:28"}}
      - targets: [opentofu]
        change: [overrides-name-whole-blocks, removed-block-wording]
        expect:
          error:
            summary: Resource instance address with keys is not allowed
            phase: validate
            at: "a.tftest.hcl:2:28"
