providers:
  hashicorp/demo:
    schema: ../demo.json
needs: [ephemeral-resources]
cases:
  - name: validate-checks-a-path-into-a-token-but-not-its-type
    config: |
      ephemeral "demo_token" "t" {}

      locals {
        first = ephemeral.demo_token.t.expires[0]
        whole = upper(ephemeral.demo_token.t)
      }
    expect:
      error: {summary: Invalid index, phase: validate, at: "main.tf:4:41"}
      warnings: []
  - name: validate-does-not-know-the-type-of-self-in-a-token
    config: |
      ephemeral "demo_token" "t" {
        lifecycle {
          postcondition {
            condition     = length(self.expires) > 0
            error_message = "It does not hold."
          }
        }
      }
    expect:
      error: {summary: Error in function call, phase: plan, at: "main.tf:4:23", mentions: ['"length"']}
      warnings: []
  - name: validate-does-not-know-how-many-tokens-there-are
    config: |
      ephemeral "demo_token" "t" {
        count = 1
      }

      ephemeral "demo_token" "u" {
        for_each = { a = 1 }
      }

      locals {
        counted = ephemeral.demo_token.t[3].value
        keyed   = ephemeral.demo_token.u["b"].value
      }
    expect:
      errors:
        - {summary: Invalid index, phase: plan, at: "main.tf:10:35"}
        - {summary: Invalid index, phase: plan, at: "main.tf:11:35"}
      warnings: []
  - name: the-type-of-an-unopened-token
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      ephemeral "demo_token" "t" {
        scope = demo_server.a.id
      }

      locals {
        whole = upper([ephemeral.demo_token.t][0])
      }
    expect:
      error: {summary: Invalid function argument, phase: plan, at: "main.tf:10:17", mentions: ['"str"']}
      warnings: []
  - name: opened-and-unopened-instances-of-one-token
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      ephemeral "demo_token" "t" {
        count = 2
        scope = ["known", demo_server.a.id][count.index]
      }

      output "first" {
        value = [ephemeralasnull(ephemeral.demo_token.t[0].expires)]
      }

      output "second" {
        value = [ephemeralasnull(ephemeral.demo_token.t[1].expires)]
      }

      output "n" {
        value = [ephemeralasnull(length(ephemeral.demo_token.t))]
      }
    expect:
      outputs:
        first: {value: [null], type: "tuple([number])"}
        "n": {value: [2], type: "tuple([number])"}
        second: {value: [null], type: "tuple([number])"}
      changes: {demo_server.a: create}
      unknown: [second]
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      planned_outputs: {second: {unknown: [[0]]}}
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
            ephemeral.demo_token.t[0]: open
            ephemeral.demo_token.t[1]: open
          unknown: [first, second]
  - name: a-precondition-of-a-token-that-cannot-open-yet
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      ephemeral "demo_token" "t" {
        scope = demo_server.a.id

        lifecycle {
          precondition {
            condition     = demo_server.a.name == "b"
            error_message = "It does not hold."
          }
        }
      }
    expect:
      error:
        summary: Resource precondition failed
        phase: plan
        at: "main.tf:10:23"
        messages: [It does not hold.]
      warnings: []
  - name: a-postcondition-of-a-token-that-cannot-open-yet
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      ephemeral "demo_token" "t" {
        scope = demo_server.a.id

        lifecycle {
          postcondition {
            condition     = demo_server.a.name == "b"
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
            phase: plan
            at: "main.tf:10:23"
            messages: [It does not hold.]
          changes: {}
  - name: an-unknown-precondition-lets-a-token-open
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      ephemeral "demo_token" "t" {
        lifecycle {
          precondition {
            condition     = demo_server.a.id != ""
            error_message = "It does not hold."
          }
        }
      }

      output "v" {
        value = [ephemeralasnull(ephemeral.demo_token.t.expires)]
      }
    expect:
      outputs:
        v: {value: [null], type: "tuple([number])"}
      changes: {demo_server.a: create}
      unknown: []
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
        expect: {changes: {demo_server.a: create, ephemeral.demo_token.t: open}, unknown: [v]}
  - name: a-token-is-opened-by-an-apply-with-nothing-to-do
    config: |
      ephemeral "demo_token" "t" {
        lifecycle {
          precondition {
            condition     = !terraform.applying
            error_message = "It does not hold."
          }
        }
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
        expect: {outputs: {}, changes: {ephemeral.demo_token.t: open}}
  - name: a-token-in-an-idle-module-is-opened-by-the-apply
    config: |
      module "m" {
        source = "./m"
      }

      resource "demo_server" "a" {
        name = "a"
      }
    files:
      m/main.tf: |
        ephemeral "demo_token" "t" {
          lifecycle {
            precondition {
              condition     = !terraform.applying
              error_message = "It does not hold."
            }
          }
        }
    expect:
      error:
        summary: Resource precondition failed
        phase: apply
        at: "m/main.tf:4:23"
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
        expect: {outputs: {}, changes: {demo_server.a: create, module.m.ephemeral.demo_token.t: open}}
  - name: a-token-at-the-apply-of-a-destroy
    config: |
      variable "closed" {
        default = false
      }

      ephemeral "demo_token" "t" {
        lifecycle {
          precondition {
            condition     = !(terraform.applying && var.closed)
            error_message = "It does not hold."
          }
        }
      }

      resource "demo_database" "d" {
        password_wo = ephemeral.demo_token.t.value
      }
    steps:
      - {expect: {outputs: {}, changes: {demo_database.d: create}, warnings: [], resources: {demo_database.d: {actions: [create], unknown: [[id]]}}, state: {demo_database.d: {id: demo_database.id-bd958918}}}}
      - vars: {closed: true}
        args: ['-destroy']
        expect:
          outputs: {}
          changes: {demo_database.d: delete}
          warnings: []
          resources: {demo_database.d: {actions: [delete]}}
    needs: [write-only-attributes]
    differences:
      - targets: [opentofu]
        change: [apply-skips-ephemeral-preconditions, ephemeral-resources-in-plan, sensitive-ephemeral-attributes]
        steps:
          - changes: {demo_database.d: create, ephemeral.demo_token.t: open}
            resources: {demo_database.d: {sensitive: [[password_wo]]}}
            checks: {ephemeral.demo_token.t: {apply: unknown}}
          - null
  - name: a-token-of-a-provider-at-the-apply-of-a-destroy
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
    steps:
      - {expect: {outputs: {}, changes: {demo_server.a: create}, warnings: [], resources: {demo_server.a: {actions: [create], after: {disk: [], name: a}, unknown: [[aliases], [groups], [id], [ip], [key], [zone]], sensitive: [[key], [password]]}}, state: {demo_server.a: {aliases: [demo_server.aliases-6b7e7b18], groups: [demo_server.groups-6b7e7b18], id: demo_server.id-6b7e7b18, ip: demo_server.ip-6b7e7b18, key: demo_server.key-6b7e7b18, zone: demo_server.zone-6b7e7b18}}}}
      - args: ['-destroy']
        expect:
          outputs: {}
          changes: {demo_server.a: delete}
          warnings: []
          resources: {demo_server.a: {actions: [delete]}}
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        steps:
          - {changes: {demo_server.a: create, ephemeral.demo_token.t: open}}
          - {changes: {demo_server.a: delete, ephemeral.demo_token.t: open}}
  - name: a-token-at-the-apply-of-a-refresh
    config: |
      ephemeral "demo_token" "t" {
        lifecycle {
          precondition {
            condition     = !terraform.applying
            error_message = "It does not hold."
          }
        }
      }
    args: ['-refresh-only']
    expect:
      error:
        summary: Resource precondition failed
        phase: apply
        at: "main.tf:4:23"
        messages: [It does not hold.]
      warnings: []
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect: {error: {summary: Invalid refresh-only plan, phase: plan}}
  - name: the-provider-of-a-token-is-configured-at-apply
    config: |
      provider "demo" {
        region = ["plan"][terraform.applying ? 1 : 0]
      }

      ephemeral "demo_token" "t" {}

      resource "terraform_data" "a" {}
    expect:
      error: {summary: Invalid index, phase: apply, at: "main.tf:2:20"}
      changes: {terraform_data.a: create}
      warnings: []
      resources: {terraform_data.a: {actions: [create], unknown: [[id]]}}
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect:
          error: {summary: Invalid index, phase: apply, at: "main.tf:2:20"}
          changes: {ephemeral.demo_token.t: open, terraform_data.a: create}
  - name: a-token-is-opened-though-its-provider-is-not-known-yet
    config: |
      resource "terraform_data" "a" {}

      provider "demo" {
        region = terraform_data.a.id
      }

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
          changes: {ephemeral.demo_token.t: open, terraform_data.a: create}
  - name: a-token-reads-a-deferred-data-source
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      data "demo_image" "i" {
        owner = demo_server.a.id
      }

      ephemeral "demo_token" "t" {
        scope = data.demo_image.i.id

        lifecycle {
          postcondition {
            condition     = self.expires == 0
            error_message = "It does not hold."
          }
        }
      }
    expect:
      outputs: {}
      changes: {data.demo_image.i: read, demo_server.a: create}
      warnings: []
      resources:
        data.demo_image.i:
          actions: [read]
          reason: read_because_config_unknown
          after: {filter: []}
          unknown: [[id], [licence], [owner], [size], [tags]]
          sensitive: [[licence]]
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        data.demo_image.i:
          id: data.demo_image.id-09aa618a
          licence: data.demo_image.licence-09aa618a
          owner: demo_server.id-6b7e7b18
          size: 0
          tags: {key: data.demo_image.tags-09aa618a}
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
        expect: {changes: {data.demo_image.i: read, demo_server.a: create, ephemeral.demo_token.t: open}}
  - name: a-token-instance-that-names-its-sibling
    config: |
      ephemeral "demo_token" "t" {
        count = 2
        scope = count.index == 0 ? "first" : ephemeral.demo_token.t[0].value
      }
    expect:
      error: {summary: Ephemeral resource instance has expired, phase: plan, at: "main.tf:3:40"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect: {error: {summary: Self-referential block, phase: plan, at: "main.tf:3:40"}}
  - name: a-token-instance-that-names-all-its-siblings
    config: |
      ephemeral "demo_token" "t" {
        count = 2
        scope = "s${length(ephemeral.demo_token.t)}"
      }
    expect:
      error: {summary: Cycle, phase: plan}
      warnings: []
  - name: a-token-that-counts-itself
    config: |
      ephemeral "demo_token" "t" {
        count = length(ephemeral.demo_token.t)
      }
    expect:
      error: {summary: Invalid count argument, phase: validate, at: "main.tf:2:11"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: [ephemeral-count, repetition-cannot-read-its-resource]
        expect: {outputs: {}}
  - name: no-tokens-make-an-ordinary-empty-tuple
    config: |
      ephemeral "demo_token" "t" {
        count = 0
      }

      output "v" {
        value = [ephemeralasnull(ephemeral.demo_token.t), ephemeralasnull(one(ephemeral.demo_token.t[*].value)), ephemeralasnull(length(ephemeral.demo_token.t))]
      }
    expect:
      outputs:
        v: {value: [[], null, 0], type: "tuple([tuple([]), any, number])"}
      warnings: []
  - name: a-whole-unrepeated-token-is-one-ephemeral-value
    config: |
      ephemeral "demo_token" "t" {}

      resource "demo_server" "a" {
        for_each = toset(keys(ephemeral.demo_token.t))
        name     = "a"
      }
    expect:
      error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:4:14"}
      warnings: []
  - name: a-splat-of-tokens-in-a-stored-attribute
    config: |
      ephemeral "demo_token" "t" {
        count = 2
      }

      resource "demo_server" "a" {
        name   = "a"
        groups = ephemeral.demo_token.t[*].value
      }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:7:12"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:7:12"}
  - name: a-token-in-a-built-in-resource
    config: |
      ephemeral "demo_token" "t" {}

      resource "terraform_data" "a" {
        input            = { token = ephemeral.demo_token.t.value }
        triggers_replace = [ephemeral.demo_token.t.expires]
      }
    expect:
      errors:
        - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:4:22"}
        - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:5:22"}
      warnings: []
    differences:
      - targets: ["terraform < 1.11"]
        change: ephemeral-error-at-argument
        expect:
          errors:
            - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:3:31"}
            - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:5:23"}
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          errors:
            - {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:4:22"}
            - {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:5:22"}
  - name: a-token-in-a-variable-validation
    config: |
      ephemeral "demo_token" "t" {}

      variable "least" {
        default = 1

        validation {
          condition     = var.least <= ephemeral.demo_token.t.expires
          error_message = "It is too late."
        }
      }
    expect:
      error:
        summary: Invalid value for variable
        phase: plan
        at: "main.tf:3:1"
        messages: [It is too late.]
      warnings: []
  - name: create-before-destroy-passes-through-a-token
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      ephemeral "demo_token" "t" {
        scope = demo_server.a.id
      }

      resource "demo_database" "d" {
        password_wo = ephemeral.demo_token.t.value

        lifecycle {
          create_before_destroy = true
        }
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
  - name: a-token-argument-that-fails-only-in-the-plan
    config: |
      variable "scopes" {
        type    = list(string)
        default = []
      }

      ephemeral "demo_token" "t" {
        count = 2
        scope = var.scopes[count.index]
      }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:8:21", instances: ["[0]", "[1]"]}
      warnings: []
  - name: a-sensitive-token-argument-in-an-error-message
    config: |
      ephemeral "demo_token" "t" {
        scope = sensitive("s")

        lifecycle {
          postcondition {
            condition     = self.expires > 0
            error_message = "The scope is ${self.scope}."
          }
        }
      }
    expect:
      error: {summary: Resource postcondition failed, phase: plan, at: "main.tf:6:23", messages: []}
      warnings: [{summary: Error message refers to sensitive values, at: "main.tf:7:23"}]
