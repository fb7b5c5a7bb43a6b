tags: [crossings]
providers:
  hashicorp/demo:
    schema: ../demo.json
    replace: {demo_database: [password_version]}
cases:
  - name: an-import-into-each-module-instance
    config: |
      module "m" {
        source = "./m"
        for_each = toset(["x", "y"])
      }
      import {
        for_each = { x = "i-1" }
        to = module.m[each.key].demo_database.a
        id = each.value
      }
    files:
      m/main.tf: |
        resource "demo_database" "a" {}
    expect:
      outputs: {}
      changes: {'module.m["x"].demo_database.a': import, 'module.m["y"].demo_database.a': create}
      warnings: []
      resources:
        module.m["x"].demo_database.a: {actions: [no-op], after: {id: demo_database.id-23fd0174}, unknown: []}
        module.m["y"].demo_database.a: {actions: [create], unknown: [[id]]}
      plan_details: {'module.m["x"].demo_database.a': {importing: i-1}}
      state: {'module.m["y"].demo_database.a': {id: demo_database.id-bd958918}}
    needs: [import-for-each, import-id-expressions]

  - name: an-import-that-must-be-replaced-creates-first
    config: |
      resource "demo_database" "a" {
        password_version = 1
        lifecycle { create_before_destroy = true }
      }
      import {
        to = demo_database.a
        id = "i-1"
      }
    expect:
      outputs: {}
      changes: {demo_database.a: replace}
      warnings: []
      resources:
        demo_database.a:
          actions: [create, delete]
          reason: replace_because_cannot_update
          after: {password_version: 1}
          unknown: [[id]]
      plan_details: {demo_database.a: {replace_paths: [[password_version]], importing: i-1}}
      state: {demo_database.a: {id: demo_database.id-2abce554}}
    needs: [import-blocks]

  - name: an-import-that-must-be-replaced-meets-prevent-destroy
    config: |
      resource "demo_database" "a" {
        password_version = 1
        lifecycle { prevent_destroy = true }
      }
      import {
        to = demo_database.a
        id = "i-1"
      }
    expect:
      error: {summary: Instance cannot be destroyed, phase: plan, at: "main.tf:1:1"}
      warnings: []
    needs: [import-blocks]

  - name: an-import-ignores-all-changes-and-fails-its-postcondition
    config: |
      resource "demo_database" "a" {
        name = "a"
        lifecycle {
          ignore_changes = all
          postcondition {
            condition     = self.name == "a"
            error_message = "It does not hold."
          }
        }
      }
      import {
        to = demo_database.a
        id = "i-1"
      }
    expect:
      error:
        summary: Resource postcondition failed
        phase: plan
        at: "main.tf:6:23"
        messages: [It does not hold.]
      warnings: []
    needs: [import-blocks]

  - name: an-import-with-ignored-blocks
    config: |
      resource "demo_server" "a" {
        name = "a"
        disk { size = 1 }
        lifecycle { ignore_changes = [disk, name] }
      }
      import {
        to = demo_server.a
        id = "i-1"
      }
    expect:
      outputs: {}
      changes: {demo_server.a: import}
      warnings: []
      resources:
        demo_server.a:
          actions: [no-op]
          after:
            aliases: [demo_server.aliases-6cc45198]
            disk: []
            groups: [demo_server.groups-6cc45198]
            id: demo_server.id-6cc45198
            ip: demo_server.ip-6cc45198
            key: demo_server.key-6cc45198
            zone: demo_server.zone-6cc45198
          unknown: []
          sensitive: [[key], [password]]
      plan_details: {demo_server.a: {importing: i-1}}
    needs: [import-blocks]

  - name: an-import-id-from-a-data-source-that-waits
    config: |
      resource "demo_database" "u" {}
      data "demo_zones" "z" { depends_on = [demo_database.u] }
      resource "demo_database" "a" {}
      import {
        to = demo_database.a
        id = data.demo_zones.z.id
      }
    expect:
      error: {summary: Invalid import id argument, phase: plan, at: "main.tf:6:8"}
      warnings: []
    needs: [import-id-expressions]

  - name: an-imported-id-is-known-to-a-for-each
    config: |
      resource "demo_database" "a" {}
      import {
        to = demo_database.a
        id = "i-1"
      }
      module "m" {
        source = "./m"
        for_each = toset([demo_database.a.id])
      }
      data "demo_zones" "z" { depends_on = [demo_database.a] }
    files:
      m/main.tf: |
        resource "demo_database" "a" {}
    expect:
      outputs: {}
      changes: {demo_database.a: import, 'module.m["demo_database.id-23fd0174"].demo_database.a': create}
      warnings: []
      resources:
        demo_database.a: {actions: [no-op], after: {id: demo_database.id-23fd0174}, unknown: []}
        module.m["demo_database.id-23fd0174"].demo_database.a: {actions: [create], unknown: [[id]]}
      plan_details: {demo_database.a: {importing: i-1}}
      state:
        data.demo_zones.z: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}
        module.m["demo_database.id-23fd0174"].demo_database.a: {id: demo_database.id-bd958918}
    needs: [import-blocks]

  - name: an-import-and-a-replace-argument
    config: |
      resource "demo_database" "a" {}
      import {
        to = demo_database.a
        id = "i-1"
      }
    args: [-replace=demo_database.a]
    expect:
      outputs: {}
      changes: {demo_database.a: replace}
      warnings: []
      resources: {demo_database.a: {actions: [delete, create], reason: replace_by_request, unknown: [[id]]}}
      plan_details: {demo_database.a: {importing: i-1}}
      state: {demo_database.a: {id: demo_database.id-bd958918}}
    needs: [import-blocks]

  - name: an-import-in-a-refresh-only-plan
    config: |
      resource "demo_database" "a" {}
      import {
        to = demo_database.a
        id = "i-1"
      }
      output "o" { value = demo_database.a.id }
    args: [-refresh-only]
    expect:
      error: {summary: Cannot apply non-applyable plan, phase: apply}
      changes: {}
      unknown: [o]
      warnings: []
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.8", opentofu]
        change: empty-refresh-is-not-applyable
        expect: {outputs: {o: {value: null, type: any}}, unknown: [o]}

  - name: an-import-to-the-place-that-a-move-fills
    steps:
      - config: |
          resource "demo_database" "a" { name = "a" }
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], after: {name: a}, unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-73986d3a}}
      - config: |
          resource "demo_database" "b" { name = "a" }
          moved {
            from = demo_database.a
            to   = demo_database.b
          }
          import {
            to = demo_database.b
            id = "i-1"
          }
        expect:
          outputs: {}
          changes: {demo_database.b: move}
          warnings: []
          resources:
            demo_database.b:
              actions: [no-op]
              moved_from: demo_database.a
              after: {id: demo_database.id-73986d3a, name: a}
              unknown: []
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.7"]
        change: import-yields-to-move
        steps:
          - null
          - changes: {demo_database.b: update}
            resources: {demo_database.b: {after: {id: demo_database.id-23fd0174}}}

  - name: an-import-triggers-no-replacement
    steps:
      - config: |
          resource "demo_database" "b" {}
        expect:
          outputs: {}
          changes: {demo_database.b: create}
          warnings: []
          resources: {demo_database.b: {actions: [create], unknown: [[id]]}}
          state: {demo_database.b: {id: demo_database.id-bd958918}}
      - config: |
          resource "demo_database" "a" {}
          import {
            to = demo_database.a
            id = "i-1"
          }
          resource "demo_database" "b" {
            lifecycle { replace_triggered_by = [demo_database.a] }
          }
        expect:
          outputs: {}
          changes: {demo_database.a: import}
          warnings: []
          resources:
            demo_database.a: {actions: [no-op], after: {id: demo_database.id-23fd0174}, unknown: []}
          plan_details: {demo_database.a: {importing: i-1}}
    needs: [import-blocks]

  - name: a-forgotten-object-is-imported-into-a-module
    files:
      m/main.tf: |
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
          removed {
            from = demo_database.a
            lifecycle { destroy = false }
          }
          module "m" { source = "./m" }
          import {
            to = module.m.demo_database.a
            id = "i-1"
          }
        expect:
          outputs: {}
          changes: {demo_database.a: remove, module.m.demo_database.a: import}
          warnings: [Some objects will no longer be managed by Terraform]
          resources:
            demo_database.a: {actions: [forget], reason: delete_because_no_resource_config}
            module.m.demo_database.a: {actions: [no-op], after: {id: demo_database.id-23fd0174}, unknown: []}
          plan_details: {module.m.demo_database.a: {importing: i-1}}
    needs: [removed-lifecycle-block]
    differences:
      - targets: [opentofu]
        change: removed-block-wording
        steps: [null, {warnings: [Resource going to be removed from the state]}]

  - name: a-moved-object-is-forgotten-at-its-new-address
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
          moved {
            from = demo_database.a
            to   = demo_database.b
          }
          removed {
            from = demo_database.b
            lifecycle { destroy = false }
          }
        expect:
          outputs: {}
          changes: {demo_database.b: remove}
          warnings: [Some objects will no longer be managed by Terraform]
          resources:
            demo_database.b:
              actions: [forget]
              reason: delete_because_no_move_target
              moved_from: demo_database.a
    needs: [removed-lifecycle-block]
    differences:
      - targets: [opentofu]
        change: removed-block-wording
        steps: [null, {warnings: [Resource going to be removed from the state]}]

  - name: one-instance-moves-out-of-a-removed-resource
    steps:
      - config: |
          resource "demo_database" "a" {
            count = 2
            name = count.index
          }
        expect:
          outputs: {}
          changes: {"demo_database.a[0]": create, "demo_database.a[1]": create}
          warnings: []
          resources:
            demo_database.a[0]: {actions: [create], after: {name: "0"}, unknown: [[id]]}
            demo_database.a[1]: {actions: [create], after: {name: "1"}, unknown: [[id]]}
          state:
            demo_database.a[0]: {id: demo_database.id-6909c5b8}
            demo_database.a[1]: {id: demo_database.id-d38fb31f}
      - config: |
          resource "demo_database" "b" { name = 1 }
          moved {
            from = demo_database.a[1]
            to   = demo_database.b
          }
          removed {
            from = demo_database.a
            lifecycle { destroy = false }
          }
        expect:
          outputs: {}
          changes: {"demo_database.a[0]": remove, demo_database.b: move}
          warnings: [Some objects will no longer be managed by Terraform]
          resources:
            demo_database.a[0]: {actions: [forget], reason: delete_because_no_resource_config}
            demo_database.b:
              actions: [no-op]
              moved_from: demo_database.a[1]
              after: {id: demo_database.id-d38fb31f, name: "1"}
              unknown: []
    needs: [removed-lifecycle-block]
    differences:
      - targets: [opentofu]
        change: removed-block-wording
        steps: [null, {warnings: [Resource going to be removed from the state]}]

  - name: a-module-forgets-a-resource-in-an-instance-that-is-gone
    config: |
      variable "n" { default = 1 }
      module "m" {
        source = "./m"
        count = 3 - var.n
      }
    steps:
      - files:
          m/main.tf: |
            resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {"module.m[0].demo_database.a": create, "module.m[1].demo_database.a": create}
          warnings: []
          resources:
            module.m[0].demo_database.a: {actions: [create], unknown: [[id]]}
            module.m[1].demo_database.a: {actions: [create], unknown: [[id]]}
          state:
            module.m[0].demo_database.a: {id: demo_database.id-bd958918}
            module.m[1].demo_database.a: {id: demo_database.id-bd958918}
      - files:
          m/main.tf: |
            removed {
              from = demo_database.a
              lifecycle { destroy = false }
            }
        vars: {"n": 2}
        expect:
          outputs: {}
          changes: {"module.m[0].demo_database.a": remove, "module.m[1].demo_database.a": remove}
          warnings: [Some objects will no longer be managed by Terraform]
          resources:
            module.m[0].demo_database.a: {actions: [forget], reason: delete_because_no_resource_config}
            module.m[1].demo_database.a: {actions: [forget], reason: delete_because_no_resource_config}
    needs: [removed-lifecycle-block]
    differences:
      - targets: [opentofu]
        change: removed-block-wording
        steps: [null, {warnings: [Resource going to be removed from the state]}]

  - name: a-removed-block-in-a-destroy-plan
    steps:
      - config: |
          resource "demo_database" "a" {}
          resource "demo_database" "b" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create, demo_database.b: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id]]}
          state:
            demo_database.a: {id: demo_database.id-bd958918}
            demo_database.b: {id: demo_database.id-bd958918}
      - config: |
          removed {
            from = demo_database.a
            lifecycle { destroy = false }
          }
          resource "demo_database" "b" {}
        args: [-destroy]
        expect:
          outputs: {}
          changes: {demo_database.a: delete, demo_database.b: delete}
          warnings: []
          resources: {demo_database.a: {actions: [delete]}, demo_database.b: {actions: [delete]}}
    needs: [removed-lifecycle-block]

  - name: a-removed-block-in-a-refresh-only-plan
    steps:
      - config: |
          resource "demo_database" "a" {}
          resource "demo_database" "b" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create, demo_database.b: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id]]}
          state:
            demo_database.a: {id: demo_database.id-bd958918}
            demo_database.b: {id: demo_database.id-bd958918}
      - config: |
          removed {
            from = demo_database.a
            lifecycle { destroy = false }
          }
          resource "demo_database" "c" {}
          moved {
            from = demo_database.b
            to   = demo_database.c
          }
        args: [-refresh-only]
        expect:
          outputs: {}
          changes: {}
          warnings: []
          state: {demo_database.c: {id: demo_database.id-bd958918}}
    needs: [removed-lifecycle-block]

  - name: a-module-moves-to-a-key-with-its-data-source
    files:
      m/main.tf: |
        data "demo_zones" "z" {}
        resource "demo_database" "a" { name = data.demo_zones.z.id }
    steps:
      - config: |
          module "m" { source = "./m" }
        expect:
          outputs: {}
          changes: {module.m.demo_database.a: create}
          warnings: []
          resources:
            module.m.demo_database.a:
              actions: [create]
              after: {name: data.demo_zones.id-a309cb1a}
              unknown: [[id]]
          state:
            module.m.data.demo_zones.z:
              id: data.demo_zones.id-a309cb1a
              names: [data.demo_zones.names-a309cb1a]
            module.m.demo_database.a: {id: demo_database.id-082db1b2}
      - config: |
          module "m" {
            source = "./m"
            for_each = toset(["x"])
          }
          moved {
            from = module.m
            to   = module.m["x"]
          }
        expect:
          outputs: {}
          changes: {'module.m["x"].demo_database.a': move}
          warnings: []
          resources:
            module.m["x"].demo_database.a:
              actions: [no-op]
              moved_from: module.m.demo_database.a
              after: {id: demo_database.id-082db1b2, name: data.demo_zones.id-a309cb1a}
              unknown: []
          state:
            module.m["x"].data.demo_zones.z:
              id: data.demo_zones.id-a309cb1a
              names: [data.demo_zones.names-a309cb1a]

  - name: a-moved-object-is-replaced-by-its-new-address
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
          resource "demo_database" "b" {
            lifecycle { create_before_destroy = true }
          }
          moved {
            from = demo_database.a
            to   = demo_database.b
          }
        args: [-replace=demo_database.b]
        expect:
          outputs: {}
          changes: {demo_database.b: replace}
          warnings: []
          resources:
            demo_database.b:
              actions: [create, delete]
              reason: replace_by_request
              moved_from: demo_database.a
              unknown: [[id]]
          state: {demo_database.b: {id: demo_database.id-bd958918}}

  - name: a-move-past-the-count-meets-prevent-destroy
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
          resource "demo_database" "b" {
            count = 1
            lifecycle { prevent_destroy = true }
          }
          moved {
            from = demo_database.a
            to   = demo_database.b[3]
          }
        expect:
          error: {summary: Instance cannot be destroyed, phase: plan, at: "main.tf:1:1"}
          warnings: []

  - name: a-move-alone-triggers-no-replacement
    steps:
      - config: |
          resource "demo_database" "a" {}
          resource "demo_database" "c" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create, demo_database.c: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], unknown: [[id]]}
            demo_database.c: {actions: [create], unknown: [[id]]}
          state:
            demo_database.a: {id: demo_database.id-bd958918}
            demo_database.c: {id: demo_database.id-bd958918}
      - config: |
          resource "demo_database" "b" {}
          moved {
            from = demo_database.a
            to   = demo_database.b
          }
          resource "demo_database" "c" {
            lifecycle { replace_triggered_by = [demo_database.b] }
          }
          data "demo_zones" "z" { depends_on = [demo_database.b] }
        expect:
          outputs: {}
          changes: {demo_database.b: move}
          warnings: []
          resources:
            demo_database.b:
              actions: [no-op]
              moved_from: demo_database.a
              after: {id: demo_database.id-bd958918}
              unknown: []
          state:
            data.demo_zones.z: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}

  - name: a-move-in-a-destroy-plan
    steps:
      - config: |
          resource "demo_database" "a" {}
          output "o" { value = demo_database.a.id }
        expect:
          outputs:
            o: {value: demo_database.id-bd958918}
          changes: {demo_database.a: create}
          unknown: [o]
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - config: |
          module "m" { source = "./m" }
          moved {
            from = demo_database.a
            to   = module.m.demo_database.a
          }
        files:
          m/main.tf: |
            resource "demo_database" "a" {}
        args: [-destroy]
        expect:
          outputs: {}
          changes: {module.m.demo_database.a: delete}
          warnings: []
          resources: {module.m.demo_database.a: {actions: [delete]}}

  - name: a-counted-data-source-loses-its-count-beside-a-move
    steps:
      - config: |
          data "demo_zones" "z" { count = 2 }
          resource "demo_database" "a" { count = 2 }
        expect:
          outputs: {}
          changes: {"demo_database.a[0]": create, "demo_database.a[1]": create}
          warnings: []
          resources:
            demo_database.a[0]: {actions: [create], unknown: [[id]]}
            demo_database.a[1]: {actions: [create], unknown: [[id]]}
          state:
            data.demo_zones.z[0]: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}
            data.demo_zones.z[1]: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}
            demo_database.a[0]: {id: demo_database.id-bd958918}
            demo_database.a[1]: {id: demo_database.id-bd958918}
      - config: |
          data "demo_zones" "z" {}
          resource "demo_database" "a" {}
          moved {
            from = demo_database.a[1]
            to   = demo_database.a
          }
        expect:
          outputs: {}
          changes: {demo_database.a: move, "demo_database.a[0]": delete}
          warnings: []
          resources:
            demo_database.a:
              actions: [no-op]
              moved_from: demo_database.a[1]
              after: {id: demo_database.id-bd958918}
              unknown: []
            demo_database.a[0]: {actions: [delete], reason: delete_because_wrong_repetition}
          state:
            data.demo_zones.z: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}

  - name: an-import-key-cannot-read-a-variable
    config: |
      variable "s" {
        default = "x"
        sensitive = true
      }
      resource "demo_database" "a" { for_each = toset(["x"]) }
      import {
        for_each = [1]
        to = demo_database.a[var.s]
        id = "i-1"
      }
    expect:
      error: {summary: Unknown variable, phase: validate, at: "main.tf:8:24"}
      warnings: []
    needs: [import-for-each]
    differences:
      - targets: ["terraform < 1.10"]
        change: validate-checks-import-arguments
        expect: {error: {summary: Unknown variable, phase: plan, at: "main.tf:8:24"}}
      - targets: [opentofu]
        change: [import-key-expressions, validate-checks-import-target]
        expect:
          error:
            summary: Import block 'to' address contains an invalid key
            phase: plan
            at: "main.tf:8:24"

  - name: a-failed-precondition-stops-an-import
    config: |
      variable "n" { default = 1 }
      resource "demo_database" "a" {
        lifecycle {
          precondition {
            condition     = var.n > 1
            error_message = "It does not hold."
          }
        }
      }
      import {
        to = demo_database.a
        id = "i-1"
      }
      check "c" {
        assert {
          condition     = demo_database.a.id != ""
          error_message = "It does not hold."
        }
      }
    expect:
      error:
        summary: Resource precondition failed
        phase: plan
        at: "main.tf:5:23"
        messages: [It does not hold.]
      warnings: []
    needs: [check-blocks, import-blocks]

  - name: an-import-with-a-dependency-is-stored-as-creating-first
    config: |
      resource "terraform_data" "z" {}
      resource "terraform_data" "a" {
        depends_on = [terraform_data.z]
        lifecycle { create_before_destroy = true }
      }
      import {
        to = terraform_data.a
        id = "i"
      }
    expect:
      outputs: {}
      changes: {terraform_data.a: import, terraform_data.z: create}
      warnings: []
      resources:
        terraform_data.a: {actions: [no-op], after: {id: i}, unknown: []}
        terraform_data.z: {actions: [create], unknown: [[id]]}
      plan_details: {terraform_data.a: {importing: i}}
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: create-before-destroy-stored-for-unchanged-dependents
        expect: {state_details: {terraform_data.z: {create_before_destroy: null}}}

  - name: an-import-with-no-change-and-no-dependency-is-not-stored-as-creating-first
    config: |
      resource "terraform_data" "a" {
        lifecycle { create_before_destroy = true }
      }
      import {
        to = terraform_data.a
        id = "i"
      }
    expect:
      outputs: {}
      changes: {terraform_data.a: import}
      warnings: []
      resources: {terraform_data.a: {actions: [no-op], after: {id: i}, unknown: []}}
      plan_details: {terraform_data.a: {importing: i}}
    needs: [import-blocks]

  - name: a-move-that-is-refused-leaves-no-check-results
    config: |
      resource "terraform_data" "a" {}
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
      check "c" {
        assert {
          condition     = path.root == ""
          error_message = "No."
        }
      }
    expect:
      error: {summary: Moved object still exists, phase: plan, at: "main.tf:2:1"}
      warnings: []
    needs: [check-blocks]

  - name: an-import-that-only-gains-a-mark-is-not-stored-as-creating-first
    config: |
      resource "terraform_data" "z" {}
      resource "demo_firewall" "a" {
        name       = sensitive(null)
        depends_on = [terraform_data.z]
        lifecycle { create_before_destroy = true }
      }
      import {
        to = demo_firewall.a
        id = "i"
      }
    expect:
      outputs: {}
      changes: {demo_firewall.a: update, terraform_data.z: create}
      warnings: []
      resources:
        demo_firewall.a:
          actions: [update]
          after:
            egress: [{port: 0, to: demo_firewall.egress.to-29829739}]
            id: demo_firewall.id-29829739
            rule: []
          unknown: []
          sensitive: [[name]]
        terraform_data.z: {actions: [create], unknown: [[id]], sensitive: []}
      plan_details: {demo_firewall.a: {importing: i}}
    needs: [import-blocks]
    differences:
      - targets: [opentofu]
        change: [create-before-destroy-stored-for-unchanged-dependents, import-takes-configured-marks]
        expect:
          changes: {demo_firewall.a: import, terraform_data.z: create}
          state_details:
            demo_firewall.a: {create_before_destroy: true}
            terraform_data.z: {create_before_destroy: null}
