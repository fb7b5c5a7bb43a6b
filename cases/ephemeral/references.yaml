providers:
  hashicorp/demo:
    schema: ../demo.json
needs: [ephemeral-resources]
cases:
  - name: a-token-reaches-a-provider-block-through-a-local
    config: |
      ephemeral "demo_token" "t" {
        provider = demo.login
      }

      locals {
        token = ephemeral.demo_token.t.value
      }

      provider "demo" {
        alias = "login"
      }

      provider "demo" {
        token = local.token
      }

      resource "demo_server" "a" {
        name = "a"
      }

      output "id" {
        value = demo_server.a.id
      }
    expect:
      outputs:
        id: {value: demo_server.id-6b7e7b18}
      changes: {demo_server.a: create}
      unknown: [id]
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
        expect: {changes: {demo_server.a: create, ephemeral.demo_token.t: open}}
  - name: counted-and-keyed-tokens-feed-write-only-attributes-and-stay-out-of-state
    config: |
      ephemeral "demo_token" "t" {
        count = 2
        scope = "s${count.index}"
      }

      ephemeral "demo_token" "u" {
        for_each = toset(["r", "w"])
        scope    = each.key
      }

      resource "demo_database" "d" {
        count       = 2
        name        = "d${count.index}"
        password_wo = "${ephemeral.demo_token.t[count.index].value}${ephemeral.demo_token.u["w"].value}"
      }
    expect:
      outputs: {}
      changes: {"demo_database.d[0]": create, "demo_database.d[1]": create}
      warnings: []
      resources:
        demo_database.d[0]: {actions: [create], after: {name: d0}, unknown: [[id]]}
        demo_database.d[1]: {actions: [create], after: {name: d1}, unknown: [[id]]}
      state:
        demo_database.d[0]: {id: demo_database.id-4aeff42a}
        demo_database.d[1]: {id: demo_database.id-be1eae13}
    needs: [write-only-attributes]
    differences:
      - targets: [opentofu]
        change: [ephemeral-resources-in-plan, sensitive-ephemeral-attributes]
        expect:
          changes:
            demo_database.d[0]: create
            demo_database.d[1]: create
            ephemeral.demo_token.t[0]: open
            ephemeral.demo_token.t[1]: open
            ephemeral.demo_token.u["r"]: open
            ephemeral.demo_token.u["w"]: open
          resources:
            demo_database.d[0]: {sensitive: [[password_wo]]}
            demo_database.d[1]: {sensitive: [[password_wo]]}
  - name: a-child-passes-a-token-up-through-an-ephemeral-output
    config: |
      module "m" {
        source = "./m"
      }

      resource "demo_database" "d" {
        password_wo = module.m.token
      }

      output "plain" {
        value = module.m.plain
      }
    files:
      m/main.tf: |
        ephemeral "demo_token" "t" {}

        output "token" {
          value     = ephemeral.demo_token.t.value
          ephemeral = true
        }

        output "plain" {
          value = "p"
        }
    expect:
      outputs:
        plain: {value: p}
      changes: {demo_database.d: create}
      unknown: []
      warnings: []
      resources: {demo_database.d: {actions: [create], unknown: [[id]]}}
      state: {demo_database.d: {id: demo_database.id-bd958918}}
    needs: [ephemeral-values, write-only-attributes]
    differences:
      - targets: [opentofu]
        change: [ephemeral-resources-in-plan, sensitive-ephemeral-attributes]
        expect:
          changes: {demo_database.d: create, module.m.ephemeral.demo_token.t: open}
          resources: {demo_database.d: {sensitive: [[password_wo]]}}
  - name: a-root-output-cannot-be-ephemeral
    config: |
      ephemeral "demo_token" "t" {}

      output "expires" {
        value     = ephemeral.demo_token.t.expires
        ephemeral = true
      }
    expect:
      error: {summary: Ephemeral output not allowed, phase: validate, at: "main.tf:3:1"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect: {error: {summary: Invalid output configuration, phase: validate, at: "main.tf:3:1"}}
  - name: a-token-is-refused-in-a-data-source
    config: |
      ephemeral "demo_token" "t" {}

      data "demo_image" "i" {
        owner = ephemeral.demo_token.t.value
      }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:4:11"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:4:11"}
  - name: a-token-in-a-check-assertion-gives-a-warning
    config: |
      ephemeral "demo_token" "t" {}

      check "fresh" {
        assert {
          condition     = ephemeral.demo_token.t.expires > 0
          error_message = "The token has expired."
        }
      }
    expect:
      outputs: {}
      warnings:
        - {summary: Check block assertion failed, at: "main.tf:5:21", messages: [The token has expired.]}
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect: {changes: {ephemeral.demo_token.t: open}}
  - name: ephemeral-references-are-checked-statically
    config: |
      ephemeral "demo_token" "t" {}

      ephemeral "demo_token" "u" {
        count = 1
      }

      locals {
        absent  = ephemeral.demo_token.absent
        keyed   = ephemeral.demo_token.t[0].value
        bare    = ephemeral.demo_token.u.value
        typo    = ephemeral.demo_token.t.valeu
        short   = ephemeral.demo_token
        managed = demo_token.t
      }
    expect:
      errors:
        - {summary: Reference to undeclared resource, phase: validate, at: "main.tf:8:13"}
        - {summary: Unexpected resource instance key, phase: validate, at: "main.tf:9:13"}
        - {summary: Missing resource instance key, phase: validate, at: "main.tf:10:13"}
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:11:35"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:12:13"}
        - {summary: Reference to undeclared resource, phase: validate, at: "main.tf:13:13"}
      warnings: []
  - name: a-token-is-refused-in-a-stored-attribute
    config: |
      ephemeral "demo_token" "t" {}

      resource "demo_server" "a" {
        name = ephemeral.demo_token.t.value
        tags = { a = ephemeral.demo_token.t.scope, b = "b" }

        disk {
          size = ephemeral.demo_token.t.expires
        }
      }
    expect:
      errors:
        - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:3:28"}
        - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:4:10"}
        - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:5:10"}
      warnings: []
    differences:
      - targets: ["terraform < 1.11"]
        change: ephemeral-error-at-argument
        expect:
          errors:
            - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:4:10"}
            - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:5:16"}
            - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:8:12"}
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          errors:
            - {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:4:10"}
            - {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:5:10"}
            - {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:8:12"}
  - name: a-counted-token-is-refused-in-a-stored-attribute
    config: |
      ephemeral "demo_token" "t" {
        count = 1
      }

      resource "demo_server" "a" {
        name = ephemeral.demo_token.t[0].value
      }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:6:10"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:6:10"}
  - name: the-number-of-tokens-in-an-output
    config: |
      ephemeral "demo_token" "t" {
        count = 2
      }

      output "n" {
        value = length(ephemeral.demo_token.t)
      }
    expect:
      error: {summary: Ephemeral value not allowed, phase: validate, at: "main.tf:6:11"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect: {error: {summary: Output does not allow ephemeral value, phase: validate, at: "main.tf:6:11"}}
  - name: the-keys-of-tokens-drive-for-each
    config: |
      ephemeral "demo_token" "t" {
        for_each = toset(["a"])
      }

      resource "demo_server" "a" {
        for_each = toset(keys(ephemeral.demo_token.t))
        name     = each.key
      }
    expect:
      outputs: {}
      changes: {'demo_server.a["a"]': create}
      warnings: []
      resources:
        demo_server.a["a"]:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a["a"]:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect: {changes: {'demo_server.a["a"]': create, 'ephemeral.demo_token.t["a"]': open}}
  - name: a-token-cannot-set-a-count
    config: |
      ephemeral "demo_token" "t" {}

      resource "demo_server" "a" {
        count = ephemeral.demo_token.t.expires
        name  = "a"
      }
    expect:
      error: {summary: Invalid count argument, phase: validate, at: "main.tf:4:11"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: [ephemeral-count, ephemeral-resources-in-plan]
        expect: {outputs: {}, changes: {ephemeral.demo_token.t: open}}
  - name: a-token-cannot-repeat-another-token
    config: |
      ephemeral "demo_token" "t" {
        scope = "s"
      }

      ephemeral "demo_token" "u" {
        for_each = toset([ephemeral.demo_token.t.scope])
      }
    expect:
      error: {summary: Invalid for_each argument, phase: validate, at: "main.tf:6:14"}
      warnings: []
  - name: a-sensitive-attribute-of-a-token-in-a-root-output
    config: |
      ephemeral "demo_token" "t" {}

      output "v" {
        value = ephemeral.demo_token.t.value
      }
    expect:
      error: {summary: Ephemeral value not allowed, phase: validate, at: "main.tf:4:11"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect: {error: {summary: Output does not allow ephemeral value, phase: validate, at: "main.tf:4:11"}}
  - name: ephemeralasnull-keeps-the-type-of-a-token
    config: |
      ephemeral "demo_token" "t" {
        scope = "s"
      }

      output "v" {
        value = ephemeralasnull({ scope = ephemeral.demo_token.t.scope, plain = 1 })
      }

      output "whole" {
        value = [ephemeralasnull(ephemeral.demo_token.t)]
      }
    expect:
      outputs:
        v: {value: {plain: 1, scope: null}, type: "object({plain = number, scope = string})"}
        whole: {value: [null], type: "tuple([object({expires = number, scope = string, value = string})])"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect: {changes: {ephemeral.demo_token.t: open}}
  - name: ephemeralasnull-of-repeated-tokens
    config: |
      ephemeral "demo_token" "t" {
        count = 2
      }

      ephemeral "demo_token" "u" {
        for_each = {}
      }

      output "counted" {
        value = [ephemeralasnull(ephemeral.demo_token.t)]
      }

      output "empty" {
        value = [ephemeralasnull(ephemeral.demo_token.u)]
      }
    expect:
      outputs:
        counted:
          value: [[null, null]]
          type: tuple([tuple([object({expires = number, scope = string, value = string}), object({expires = number, scope = string, value = string})])])
        empty: {value: [{}], type: "tuple([object({})])"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect: {changes: {"ephemeral.demo_token.t[0]": open, "ephemeral.demo_token.t[1]": open}}
  - name: a-token-takes-sensitivity-from-its-configuration-but-not-its-schema
    config: |
      ephemeral "demo_token" "t" {
        scope = sensitive("s")
      }

      check "schema" {
        assert {
          condition     = issensitive(ephemeral.demo_token.t.value)
          error_message = "The value is plain."
        }
      }

      check "configuration" {
        assert {
          condition     = issensitive(ephemeral.demo_token.t.scope)
          error_message = "The scope is plain."
        }
      }
    expect:
      outputs: {}
      warnings: [{summary: Check block assertion failed, at: "main.tf:7:21", messages: [The value is plain.]}]
    differences:
      - targets: [opentofu]
        change: [ephemeral-resources-in-plan, sensitive-ephemeral-attributes]
        expect:
          changes: {ephemeral.demo_token.t: open}
          warnings: []
          checks: {check.schema: {messages: [], plan: pass}}
  - name: a-token-needs-an-ephemeral-variable-in-a-child
    config: |
      ephemeral "demo_token" "t" {
        scope = "s"
      }

      module "m" {
        source = "./m"
        plain  = ephemeral.demo_token.t.scope
      }
    files:
      m/main.tf: |
        variable "plain" {}
    expect:
      error: {summary: Ephemeral value not allowed, phase: validate, at: "main.tf:7:12"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Variable does not allow ephemeral value, phase: validate, at: "main.tf:7:12"}
  - name: a-child-output-of-a-token-must-be-ephemeral
    config: |
      module "m" {
        source = "./m"
      }
    files:
      m/main.tf: |
        ephemeral "demo_token" "t" {}

        output "expires" {
          value = ephemeral.demo_token.t.expires
        }
    expect:
      error: {summary: Ephemeral value not allowed, phase: validate, at: "m/main.tf:4:11"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Output does not allow ephemeral value, phase: validate, at: "m/main.tf:4:11"}
  - name: a-token-may-be-an-import-id
    config: |
      ephemeral "demo_token" "t" {
        scope = "s"
      }

      resource "demo_server" "a" {
        name = "a"
      }

      import {
        to = demo_server.a
        id = ephemeral.demo_token.t.scope
      }
    expect:
      outputs: {}
      changes: {demo_server.a: update}
      warnings: []
      resources:
        demo_server.a:
          actions: [update]
          after:
            aliases: [demo_server.aliases-4ccf73d8]
            disk: []
            groups: [demo_server.groups-4ccf73d8]
            id: demo_server.id-4ccf73d8
            ip: demo_server.ip-4ccf73d8
            key: demo_server.key-4ccf73d8
            name: a
            zone: demo_server.zone-4ccf73d8
          unknown: []
          sensitive: [[key], [password]]
      plan_details: {demo_server.a: {importing: s}}
    differences:
      - targets: [opentofu]
        change: import-refuses-sensitive-id
        expect: {error: {summary: Invalid import id argument, phase: validate, at: "main.tf:11:8"}}
  - name: a-token-cannot-generate-stored-blocks
    config: |
      ephemeral "demo_token" "t" {}

      resource "demo_server" "a" {
        name = "a"

        dynamic "disk" {
          for_each = [for each in [1] : each if ephemeral.demo_token.t.expires == 0]

          content {
            size = 1
          }
        }
      }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: plan, at: "main.tf:3:28"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Ephemeral value used in non-ephemeral context, phase: plan, at: "main.tf:3:28"}
  - name: a-token-cannot-refer-to-itself
    config: |
      ephemeral "demo_token" "t" {
        scope = ephemeral.demo_token.t.value
      }
    expect:
      error: {summary: Ephemeral resource instance has expired, phase: plan, at: "main.tf:2:11"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect: {error: {summary: Self-referential block, phase: plan, at: "main.tf:2:11"}}
  - name: two-tokens-make-a-cycle
    config: |
      ephemeral "demo_token" "t" {
        scope = ephemeral.demo_token.u.value
      }

      ephemeral "demo_token" "u" {
        scope = ephemeral.demo_token.t.value
      }
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
  - name: a-token-cannot-configure-its-own-provider
    config: |
      ephemeral "demo_token" "t" {}

      provider "demo" {
        token = ephemeral.demo_token.t.value
      }
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
  - name: depends-on-names-a-whole-token
    config: |
      ephemeral "demo_token" "t" {}

      ephemeral "demo_token" "u" {
        depends_on = [ephemeral.demo_token.t.value, demo_server.b]
      }
    expect:
      error: {summary: Invalid depends_on reference, phase: validate, at: "main.tf:4:39"}
      warnings: []
  - name: a-token-is-withheld-from-an-error-message
    config: |
      ephemeral "demo_token" "t" {
        scope = "s"

        lifecycle {
          postcondition {
            condition     = self.expires > 0
            error_message = "The scope is ${self.scope}."
          }
        }
      }
    expect:
      error: {summary: Resource postcondition failed, phase: plan, at: "main.tf:6:23", messages: []}
      warnings: [{summary: Error message refers to ephemeral values, at: "main.tf:7:23"}]
