providers:
  hashicorp/demo:
    schema: ../demo.json
cases:
  - name: an-object-moved-to-an-ephemeral-address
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
          ephemeral "demo_token" "t" {}

          moved {
            from = demo_server.a
            to   = ephemeral.demo_token.t
          }
        expect:
          error: {summary: "Unsupported `moved` across resource types", phase: plan, at: "main.tf:3:1"}
          warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: moved-and-removed-refuse-ephemeral
        steps: [null, {error: {summary: 'Invalid "moved" address', phase: validate, at: "main.tf:3:1"}}]
  - name: a-move-from-a-declared-ephemeral-resource
    config: |
      ephemeral "demo_token" "t" {}

      moved {
        from = ephemeral.demo_token.t
        to   = ephemeral.demo_token.u
      }
    expect:
      error: {summary: Moved object still exists, phase: plan, at: "main.tf:3:1"}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: moved-and-removed-refuse-ephemeral
        expect: {error: {summary: 'Invalid "moved" address', phase: validate, at: "main.tf:3:1"}}
  - name: a-removed-block-reads-ephemeral-as-a-resource-type
    config: |
      removed {
        from = ephemeral.demo_token
      }

      removed {
        from = list.demo_server
      }
    expect:
      outputs: {}
      warnings: []
    needs: [removed-blocks]
    differences:
      - targets: ["opentofu >= 1.11"]
        change: [moved-and-removed-refuse-ephemeral, removed-expects-one-lifecycle]
        expect:
          error: {summary: Invalid address, phase: validate, at: "main.tf:2:19"}
          warnings: [{summary: Missing lifecycle from the removed block, at: "main.tf:5:1"}]
  - name: a-list-cannot-be-removed-or-imported
    config: |
      removed {
        from = list.demo_server.a
      }

      import {
        to = list.demo_server.a
        id = "a"
      }
    expect:
      errors:
        - {summary: Resource instance keys not allowed, phase: validate, at: "main.tf:2:26"}
        - {summary: Invalid import address, phase: validate, at: "main.tf:6:3"}
      warnings: []
    needs: [removed-blocks]
    differences:
      - targets: ["terraform < 1.13"]
        change: list-is-reserved
        expect:
          errors:
            - {summary: Resource instance keys not allowed, phase: validate, at: "main.tf:2:26"}
            - {summary: Invalid import address, phase: validate, at: "main.tf:6:3"}
            - {summary: Invalid address, phase: validate, at: "main.tf:6:24"}
      - targets: [opentofu]
        change: [import-errors-point-at-address, list-is-reserved, removed-block-wording]
        expect:
          errors:
            - summary: Resource instance address with keys is not allowed
              phase: validate
              at: "main.tf:2:26"
            - {summary: Invalid address, phase: validate, at: "main.tf:6:24"}
  - name: an-undeclared-token-as-a-trigger
    config: |
      resource "demo_server" "a" {
        name = "a"

        lifecycle {
          replace_triggered_by = [ephemeral.demo_token.t.value]
        }
      }
    expect:
      error: {summary: Reference to undeclared resource, phase: plan, at: "main.tf:5:29"}
      warnings: []
  - name: a-token-cannot-be-replaced
    config: |
      ephemeral "demo_token" "t" {}
    args: ['-replace=ephemeral.demo_token.t']
    expect:
      error: {summary: 'Invalid force-replace address "ephemeral.demo_token.t"', phase: plan}
      warnings: []
    needs: [ephemeral-resources]
  - name: a-target-names-one-instance-of-a-token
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
    args: ['-target=ephemeral.demo_token.t[0]']
    expect:
      outputs: {}
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: [apply-skips-ephemeral-preconditions, ephemeral-resources-in-plan]
        expect:
          changes: {"ephemeral.demo_token.t[0]": open}
          checks: {"ephemeral.demo_token.t[0]": {apply: unknown}}
  - name: an-ephemeral-variable-as-an-import-id
    config: |
      variable "secret" {
        default   = "s"
        ephemeral = true
      }

      resource "demo_server" "a" {
        name = "a"
      }

      import {
        to = demo_server.a
        id = var.secret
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
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: import-refuses-sensitive-id
        expect: {error: {summary: Invalid import id argument, phase: validate, at: "main.tf:12:8"}}
  - name: a-token-cannot-repeat-an-import
    config: |
      ephemeral "demo_token" "t" {
        scope = "s"
      }

      resource "demo_server" "a" {
        for_each = toset(["s"])
        name     = "a"
      }

      import {
        for_each = toset([ephemeral.demo_token.t.scope])
        to       = demo_server.a[each.key]
        id       = "a"
      }
    expect:
      error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:11:14"}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: import-for-each-like-resource
        expect: {error: {summary: Invalid for_each argument, phase: validate, at: "main.tf:11:14"}}
  - name: what-an-import-id-reads-is-no-dependency-in-the-state
    config: |
      resource "demo_server" "b" {
        name = "b"
      }

      resource "demo_server" "a" {
        name = "a"
      }

      import {
        to = demo_server.a
        id = demo_server.b.name
      }
    expect:
      outputs: {}
      changes: {demo_server.a: update, demo_server.b: create}
      warnings: []
      resources:
        demo_server.a:
          actions: [update]
          after:
            aliases: [demo_server.aliases-63cc419c]
            disk: []
            groups: [demo_server.groups-63cc419c]
            id: demo_server.id-63cc419c
            ip: demo_server.ip-63cc419c
            key: demo_server.key-63cc419c
            name: a
            zone: demo_server.zone-63cc419c
          unknown: []
          sensitive: [[key], [password]]
        demo_server.b:
          actions: [create]
          after: {disk: [], name: b}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      plan_details: {demo_server.a: {importing: b}}
      state:
        demo_server.b:
          aliases: [demo_server.aliases-0d8a5931]
          groups: [demo_server.groups-0d8a5931]
          id: demo_server.id-0d8a5931
          ip: demo_server.ip-0d8a5931
          key: demo_server.key-0d8a5931
          zone: demo_server.zone-0d8a5931
    needs: [import-id-expressions]
  - name: the-dependencies-of-an-unchanged-import
    config: |
      resource "demo_server" "b" {
        name = "b"
      }

      resource "demo_database" "d" {}

      import {
        to = demo_database.d
        id = demo_server.b.name
      }
    expect:
      outputs: {}
      changes: {demo_database.d: import, demo_server.b: create}
      warnings: []
      resources:
        demo_database.d: {actions: [no-op], after: {id: demo_database.id-5badca08}, unknown: []}
        demo_server.b:
          actions: [create]
          after: {disk: [], name: b}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      plan_details: {demo_database.d: {importing: b}}
      state:
        demo_server.b:
          aliases: [demo_server.aliases-0d8a5931]
          groups: [demo_server.groups-0d8a5931]
          id: demo_server.id-0d8a5931
          ip: demo_server.ip-0d8a5931
          key: demo_server.key-0d8a5931
          zone: demo_server.zone-0d8a5931
    needs: [import-id-expressions]
  - name: an-object-moved-to-another-stored-type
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
          resource "demo_database" "d" {}

          moved {
            from = demo_server.a
            to   = demo_database.d
          }
        expect:
          error: {summary: "Unsupported `moved` across resource types", phase: plan, at: "main.tf:3:1"}
          warnings: []
    needs: [move-between-types]
    differences:
      - targets: [opentofu]
        change: provider-refuses-move-between-types
        steps: [null, {error: {summary: Unsupported plugin method, phase: plan}}]
