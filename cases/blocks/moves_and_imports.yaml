tags: [blocks]
providers:
  hashicorp/demo:
    schema: ../demo.json
  hashicorp/lab:
    schema: ../lab.json
cases:
  - name: a-moved-object-keeps-its-token-and-blocks
    steps:
      - config: |
          resource "lab_filled" "old" {
            item {
              value = sensitive("a")
            }
          }
        expect:
          outputs: {}
          changes: {lab_filled.old: create}
          warnings: []
          resources:
            lab_filled.old:
              actions: [create]
              after: {always: {}, entry: {}, item: [{value: a}], member: []}
              unknown: [[always, made], [item, 0, made]]
              sensitive: [[item, 0, value]]
          state:
            lab_filled.old:
              always: {made: lab_filled.always.made-84112eaf}
              item: [{made: lab_filled.item.made-84112eaf, value: a}]
      - config: |
          resource "lab_filled" "new" {
            item {
              value = sensitive("a")
            }

            item {}
          }

          moved {
            from = lab_filled.old
            to   = lab_filled.new
          }
        expect:
          outputs: {}
          changes: {lab_filled.new: update}
          warnings: []
          resources:
            lab_filled.new:
              actions: [update]
              moved_from: lab_filled.old
              after:
                always: {made: lab_filled.always.made-84112eaf}
                entry: {}
                item: [{made: lab_filled.item.made-84112eaf, value: a}, {made: lab_filled.item.made-84112eaf}]
                member: []
              unknown: []
              sensitive: [[item, 0, value]]

  - name: a-move-to-another-type-of-a-stand-in-is-refused
    steps:
      - config: |
          resource "lab_plain" "a" {}
        expect:
          outputs: {}
          changes: {lab_plain.a: create}
          warnings: []
          resources:
            lab_plain.a:
              actions: [create]
              after: {always: {part: []}, entry: {}, item: [], member: []}
              unknown: [[id]]
          state: {lab_plain.a: {id: lab_plain.id-73984725}}
      - config: |
          resource "lab_modern" "a" {}

          moved {
            from = lab_plain.a
            to   = lab_modern.a
          }
        apply: false
        expect:
          error: {summary: "Unsupported `moved` across resource types", phase: plan, at: "main.tf:3:1"}
          warnings: []
    needs: [move-between-types]
    differences:
      - targets: [opentofu]
        change: provider-refuses-move-between-types
        steps: [null, {error: {summary: Unsupported plugin method, phase: plan}}]

  - name: a-move-to-a-type-of-another-stand-in-is-refused
    steps:
      - config: |
          resource "lab_plain" "a" {}
        expect:
          outputs: {}
          changes: {lab_plain.a: create}
          warnings: []
          resources:
            lab_plain.a:
              actions: [create]
              after: {always: {part: []}, entry: {}, item: [], member: []}
              unknown: [[id]]
          state: {lab_plain.a: {id: lab_plain.id-73984725}}
      - config: |
          resource "demo_database" "a" {}

          moved {
            from = lab_plain.a
            to   = demo_database.a
          }
        apply: false
        expect:
          error: {summary: "Unsupported `moved` across resource types", phase: plan, at: "main.tf:3:1"}
          warnings: []
    needs: [move-between-types]
    differences:
      - targets: [opentofu]
        change: provider-refuses-move-between-types
        steps: [null, {error: {summary: Unsupported plugin method, phase: plan}}]

  - name: a-move-to-another-type-with-nothing-to-move-is-harmless
    apply: false
    config: |
      resource "lab_modern" "a" {}

      moved {
        from = lab_plain.a
        to   = lab_modern.a
      }
    expect:
      outputs: {}
      changes: {lab_modern.a: create}
      warnings: []
      resources:
        lab_modern.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: []}
          unknown: [[id]]
    needs: [move-between-types]

  - name: a-move-cannot-name-a-block
    apply: false
    config: |
      resource "lab_plain" "a" {}

      moved {
        from = lab_plain.a.item[0]
        to   = lab_plain.a.item[1]
      }
    expect:
      errors:
        - {summary: Invalid address, phase: validate, at: "main.tf:4:26"}
        - {summary: Invalid address, phase: validate, at: "main.tf:5:26"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: moved-and-removed-refuse-ephemeral
        expect:
          errors:
            - {summary: 'Invalid "moved" address', phase: validate, at: "main.tf:3:1"}
            - {summary: Invalid address, phase: validate, at: "main.tf:4:26"}
            - {summary: Invalid address, phase: validate, at: "main.tf:5:26"}

  - name: an-import-that-matches-its-configuration-changes-nothing
    config: |
      resource "lab_filled" "a" {}

      import {
        to = lab_filled.a
        id = "x"
      }
    expect:
      outputs: {}
      changes: {lab_filled.a: import}
      warnings: []
      resources:
        lab_filled.a:
          actions: [no-op]
          after: {always: {made: lab_filled.always.made-0ad5d3bb}, entry: {}, item: [], member: []}
          unknown: []
      plan_details: {lab_filled.a: {importing: x}}
    needs: [import-blocks]

  - name: an-import-is-updated-with-blocks-under-the-token-of-its-id
    config: |
      resource "demo_server" "a" {
        name = "a"
        disk {
          size = 1
        }
      }

      import {
        to = demo_server.a
        id = "é"
      }
    expect:
      outputs: {}
      changes: {demo_server.a: update}
      warnings: []
      resources:
        demo_server.a:
          actions: [update]
          after:
            aliases: [demo_server.aliases-bf415837]
            disk: [{mount: [], serial: demo_server.disk.serial-bf415837, size: 1}]
            groups: [demo_server.groups-bf415837]
            id: demo_server.id-bf415837
            ip: demo_server.ip-bf415837
            key: demo_server.key-bf415837
            name: a
            zone: demo_server.zone-bf415837
          unknown: []
          sensitive: [[key], [password]]
      plan_details: {demo_server.a: {importing: "é"}}
    needs: [import-blocks]

  - name: an-import-with-sensitive-attributes-and-no-other-change
    config: |
      resource "lab_vault" "a" {}

      resource "lab_secret" "a" {}

      import {
        to = lab_vault.a
        id = "x"
      }

      import {
        to = lab_secret.a
        id = "x"
      }
    expect:
      outputs: {}
      changes: {lab_secret.a: import, lab_vault.a: import}
      warnings: []
      resources:
        lab_secret.a:
          actions: [no-op]
          after: {always: {}, entry: {}, item: [], member: []}
          unknown: []
          sensitive: [[always, secret]]
        lab_vault.a:
          actions: [no-op]
          after: {keys: [lab_vault.keys-a634288e]}
          unknown: []
          sensitive: [[keys], [whole]]
      plan_details: {lab_secret.a: {importing: x}, lab_vault.a: {importing: x}}
    needs: [import-blocks]

  - name: an-import-of-blocks-with-a-dynamic-attribute
    config: |
      resource "lab_loose" "a" {}

      resource "lab_deep" "a" {}

      import {
        to = lab_loose.a
        id = "x"
      }

      import {
        to = lab_deep.a
        id = "x"
      }
    expect:
      outputs: {}
      changes: {lab_deep.a: import, lab_loose.a: import}
      warnings: []
      resources:
        lab_deep.a:
          actions: [no-op]
          after:
            chosen: [{made: lab_deep.chosen.made-e99a2f7d, value: lab_deep.chosen.value-e99a2f7d}]
            status: {code: 0, text: lab_deep.status.text-e99a2f7d}
          unknown: []
        lab_loose.a: {actions: [no-op], after: {entry: {}, item: []}, unknown: []}
      plan_details: {lab_deep.a: {importing: x}, lab_loose.a: {importing: x}}
    needs: [import-blocks]

  - name: an-import-may-be-replaced-at-once
    providers: {hashicorp/demo: {replace: {demo_cluster: [network]}, values: {demo_cluster: {id: given}}}}
    config: |
      resource "demo_cluster" "a" {
        network {
          cidr = "a"
        }
      }

      import {
        to = demo_cluster.a
        id = "x"
      }
    expect:
      outputs: {}
      changes: {demo_cluster.a: replace}
      warnings: []
      resources:
        demo_cluster.a:
          actions: [delete, create]
          reason: replace_because_cannot_update
          after: {logging: {}, network: [{cidr: a}], pool: {}}
          unknown: [[id], [identity]]
      plan_details: {demo_cluster.a: {replace_paths: [[network]], importing: x}}
      state:
        demo_cluster.a: {id: given, identity: [{issuer: demo_cluster.identity.issuer-50fd9838, ports: [0]}]}
    needs: [import-blocks]

  - name: an-import-that-ignores-all-keeps-a-required-argument-null
    config: |
      resource "demo_server" "a" {
        name = "a"
        lifecycle {
          ignore_changes = all
        }
      }

      import {
        to = demo_server.a
        id = 7
      }
    expect:
      outputs: {}
      changes: {demo_server.a: import}
      warnings: []
      resources:
        demo_server.a:
          actions: [no-op]
          after:
            aliases: [demo_server.aliases-070dc0b8]
            disk: []
            groups: [demo_server.groups-070dc0b8]
            id: demo_server.id-070dc0b8
            ip: demo_server.ip-070dc0b8
            key: demo_server.key-070dc0b8
            zone: demo_server.zone-070dc0b8
          unknown: []
          sensitive: [[key], [password]]
      plan_details: {demo_server.a: {importing: "7"}}
    needs: [import-blocks]

  - name: an-import-by-identity-is-refused-by-a-stand-in
    apply: false
    config: |
      resource "demo_database" "a" {}

      import {
        to       = demo_database.a
        identity = { id = "x" }
      }
    expect:
      error: {summary: 'unknown identity type "demo_database"', phase: plan}
      warnings: []
    needs: [import-by-identity]

  - name: an-import-id-may-come-from-a-filled-block
    apply: false
    config: |
      data "lab_filled" "a" {
        item {}
      }

      resource "demo_database" "a" {}

      import {
        to = demo_database.a
        id = data.lab_filled.a.item[0].made
      }
    expect:
      outputs: {}
      changes: {demo_database.a: import}
      warnings: []
      resources: {demo_database.a: {actions: [no-op], after: {id: demo_database.id-0d862039}, unknown: []}}
      plan_details: {demo_database.a: {importing: data.lab_filled.item.made-a10cde32}}
    needs: [import-id-expressions]

  - name: an-import-id-may-be-a-sensitive-attribute
    apply: false
    config: |
      data "demo_image" "a" {
        owner = "me"
      }

      resource "demo_database" "a" {}

      import {
        to = demo_database.a
        id = data.demo_image.a.licence
      }
    expect:
      outputs: {}
      changes: {demo_database.a: import}
      warnings: []
      resources: {demo_database.a: {actions: [no-op], after: {id: demo_database.id-192a34f4}, unknown: []}}
      plan_details: {demo_database.a: {importing: data.demo_image.licence-6b839079}}
    needs: [import-id-expressions]
    differences:
      - targets: [opentofu]
        change: import-refuses-sensitive-id
        expect: {error: {summary: Invalid import id argument, phase: plan, at: "main.tf:9:8"}}

  - name: an-import-id-may-be-a-deprecated-attribute
    apply: false
    config: |
      data "lab_aging" "a" {}

      resource "demo_database" "a" {}

      import {
        to = demo_database.a
        id = data.lab_aging.a.old
      }
    expect:
      outputs: {}
      changes: {demo_database.a: import}
      warnings: []
      resources: {demo_database.a: {actions: [no-op], after: {id: demo_database.id-e2a7f016}, unknown: []}}
      plan_details: {demo_database.a: {importing: data.lab_aging.old-d1e506ab}}
    needs: [import-id-expressions]
    differences:
      - targets: ["terraform >= 1.9, < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:7:24"}]}

  - name: an-import-with-an-unknown-dynamic-is-an-update
    config: |
      resource "demo_database" "later" {}

      resource "lab_filled" "a" {
        dynamic "item" {
          for_each = split("-", demo_database.later.id)
          content {}
        }
      }

      import {
        to = lab_filled.a
        id = "x"
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_filled.a: update}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_filled.a:
          actions: [update]
          after: {always: {made: lab_filled.always.made-0ad5d3bb}, entry: {}, member: []}
          unknown: [[item]]
      plan_details: {lab_filled.a: {importing: x}}
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_filled.a: {item: [{made: lab_filled.item.made-0ad5d3bb}, {made: lab_filled.item.made-0ad5d3bb}]}
    needs: [import-blocks]

  - name: a-removed-object-with-sensitive-blocks-is-forgotten
    steps:
      - config: |
          resource "lab_secret" "a" {
            item {
              secret = "a"
            }
          }
        expect:
          outputs: {}
          changes: {lab_secret.a: create}
          warnings: []
          resources:
            lab_secret.a:
              actions: [create]
              after: {always: {}, entry: {}, item: [{secret: a}], member: []}
              unknown: []
              sensitive: [[always, secret], [item, 0, secret]]
      - config: |
          removed {
            from = lab_secret.a
            lifecycle {
              destroy = false
            }
          }
        expect:
          outputs: {}
          changes: {lab_secret.a: remove}
          warnings: [Some objects will no longer be managed by Terraform]
          resources: {lab_secret.a: {actions: [forget], reason: delete_because_no_resource_config}}
    needs: [removed-lifecycle-block]
    differences:
      - targets: [opentofu]
        change: removed-block-wording
        steps: [null, {warnings: [Resource going to be removed from the state]}]

  - name: a-deleted-object-shows-its-sensitive-blocks
    steps:
      - config: |
          resource "lab_secret" "a" {
            item {
              value = sensitive("a")
            }

            member {}
          }
        expect:
          outputs: {}
          changes: {lab_secret.a: create}
          warnings: []
          resources:
            lab_secret.a:
              actions: [create]
              after: {always: {}, entry: {}, item: [{value: a}], member: [{}]}
              unknown: []
              sensitive: [[always, secret], [item, 0, secret], [item, 0, value], [member]]
      - config: |
          locals {
            nothing = null
          }
        apply: false
        expect:
          outputs: {}
          changes: {lab_secret.a: delete}
          warnings: []
          resources: {lab_secret.a: {actions: [delete], reason: delete_because_no_resource_config}}

  - name: a-refused-move-to-another-type-stops-the-plan-before-its-other-errors
    steps:
      - config: |
          resource "lab_plain" "a" {
            count = 2
          }
        expect:
          outputs: {}
          changes: {"lab_plain.a[0]": create, "lab_plain.a[1]": create}
          warnings: []
          resources:
            lab_plain.a[0]:
              actions: [create]
              after: {always: {part: []}, entry: {}, item: [], member: []}
              unknown: [[id]]
            lab_plain.a[1]:
              actions: [create]
              after: {always: {part: []}, entry: {}, item: [], member: []}
              unknown: [[id]]
          state:
            lab_plain.a[0]: {id: lab_plain.id-73984725}
            lab_plain.a[1]: {id: lab_plain.id-73984725}
      - config: |
          resource "lab_modern" "a" {
            count = 2
          }

          moved {
            from = lab_plain.a
            to   = lab_modern.a
          }

          output "missing" {
            value = lab_modern.a[0].item[0]
          }
        apply: false
        expect:
          error: {summary: "Unsupported `moved` across resource types", phase: plan, at: "main.tf:5:1"}
          warnings: []
    needs: [move-between-types]
    differences:
      - targets: [opentofu]
        change: provider-refuses-move-between-types
        steps: [null, {error: {summary: Unsupported plugin method, phase: plan}}]

  - name: a-move-to-another-type-that-is-not-declared-is-a-deletion
    steps:
      - config: |
          resource "lab_plain" "a" {}
        expect:
          outputs: {}
          changes: {lab_plain.a: create}
          warnings: []
          resources:
            lab_plain.a:
              actions: [create]
              after: {always: {part: []}, entry: {}, item: [], member: []}
              unknown: [[id]]
          state: {lab_plain.a: {id: lab_plain.id-73984725}}
      - config: |
          resource "demo_database" "a" {}

          moved {
            from = lab_plain.a
            to   = lab_modern.a
          }
        apply: false
        expect:
          outputs: {}
          changes: {demo_database.a: create, lab_modern.a: delete}
          warnings: []
          resources:
            demo_database.a: {actions: [create], unknown: [[id]]}
            lab_modern.a: {actions: [delete], reason: delete_because_no_move_target, moved_from: lab_plain.a}
    needs: [move-between-types]
    differences:
      - targets: [opentofu]
        change: provider-refuses-move-between-types
        steps: [null, {error: {summary: Unsupported plugin method, phase: plan}}]

  - name: a-move-to-another-type-by-way-of-a-third-address-is-let-through
    steps:
      - config: |
          resource "lab_plain" "a" {}
        expect:
          outputs: {}
          changes: {lab_plain.a: create}
          warnings: []
          resources:
            lab_plain.a:
              actions: [create]
              after: {always: {part: []}, entry: {}, item: [], member: []}
              unknown: [[id]]
          state: {lab_plain.a: {id: lab_plain.id-73984725}}
      - config: |
          resource "lab_modern" "b" {}

          moved {
            from = lab_plain.a
            to   = lab_modern.a
          }

          moved {
            from = lab_modern.a
            to   = lab_modern.b
          }
        apply: false
        expect:
          outputs: {}
          changes: {lab_modern.b: update}
          warnings: []
          resources:
            lab_modern.b:
              actions: [update]
              moved_from: lab_plain.a
              after: {always: {part: []}, entry: {}, id: lab_modern.id-73984725, item: [], member: []}
              unknown: []
    needs: [move-between-types]
    differences:
      - targets: [opentofu]
        change: provider-refuses-move-between-types
        steps: [null, {error: {summary: Unsupported plugin method, phase: plan}}]

  - name: a-move-into-a-module-with-another-alias-keeps-the-object
    files:
      m/main.tf: |
        terraform {
          required_providers {
            demo = { source = "hashicorp/demo" }
          }
        }

        resource "demo_database" "a" {}
    steps:
      - config: |
          resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - config: |
          provider "demo" {
            alias = "other"
          }

          module "m" {
            source    = "./m"
            providers = { demo = demo.other }
          }

          moved {
            from = demo_database.a
            to   = module.m.demo_database.a
          }
        expect:
          outputs: {}
          changes: {module.m.demo_database.a: move}
          warnings: []
          resources:
            module.m.demo_database.a:
              actions: [no-op]
              moved_from: demo_database.a
              after: {id: demo_database.id-bd958918}
              unknown: []

  - name: an-import-may-name-an-alias-that-its-resource-has
    config: |
      provider "demo" {
        alias = "other"
      }

      resource "demo_database" "a" {
        provider = demo.other
      }

      import {
        to       = demo_database.a
        id       = "x"
        provider = demo.other
      }
    expect:
      outputs: {}
      changes: {demo_database.a: import}
      warnings: []
      resources: {demo_database.a: {actions: [no-op], after: {id: demo_database.id-387729da}, unknown: []}}
      plan_details: {demo_database.a: {importing: x}}
    needs: [import-blocks]

  - name: an-import-cannot-name-an-alias-that-its-resource-lacks
    apply: false
    config: |
      provider "demo" {
        alias = "other"
      }

      resource "demo_database" "a" {}

      import {
        to       = demo_database.a
        id       = "x"
        provider = demo.other
      }
    expect:
      error: {summary: Invalid import provider argument, phase: validate, at: "main.tf:10:3"}
      warnings: []
    needs: [import-blocks]

  - name: an-import-with-no-resource-block-is-refused-for-a-stand-in
    apply: false
    config: |
      import {
        to = lab_plain.a
        id = "x"
      }
    expect:
      error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:2:8"}
      warnings: []
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.7"]
        change: [import-errors-point-at-address, import-target-must-exist]
        expect: {error: {summary: Import block target does not exist, phase: plan, at: "main.tf:1:1"}}
      - targets: [opentofu]
        change: import-errors-point-at-address
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:1:1"}
