tags: [crossings]
providers:
  hashicorp/demo:
    schema: ../demo.json
    replace: {demo_database: [password_version]}
cases:
  - name: create-before-destroy-spreads-through-a-module-and-a-data-source
    config: |
      variable "n" { default = 1 }
      module "m" {
        source = "./m"
        v = var.n
      }
      data "demo_zones" "z" { state = module.m.o }
      resource "demo_database" "b" {
        name = data.demo_zones.z.id
        lifecycle { create_before_destroy = true }
      }
    files:
      m/main.tf: |
        variable "v" { default = null }
        resource "demo_database" "a" { password_version = var.v }
        output "o" { value = demo_database.a.id }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {data.demo_zones.z: read, demo_database.b: create, module.m.demo_database.a: create}
          warnings: []
          resources:
            data.demo_zones.z:
              actions: [read]
              reason: read_because_config_unknown
              unknown: [[id], [names], [state]]
            demo_database.b: {actions: [create], unknown: [[id], [name]]}
            module.m.demo_database.a: {actions: [create], after: {password_version: 1}, unknown: [[id]]}
          state:
            data.demo_zones.z:
              id: data.demo_zones.id-c9990405
              names: [data.demo_zones.names-c9990405]
              state: demo_database.id-2abce554
            demo_database.b: {id: demo_database.id-0115a027, name: data.demo_zones.id-c9990405}
            module.m.demo_database.a: {id: demo_database.id-2abce554}
      - vars: {"n": 2}
        expect:
          outputs: {}
          changes: {data.demo_zones.z: read, demo_database.b: update, module.m.demo_database.a: replace}
          warnings: []
          resources:
            data.demo_zones.z:
              actions: [read]
              reason: read_because_config_unknown
              unknown: [[id], [names], [state]]
            demo_database.b: {actions: [update], after: {id: demo_database.id-0115a027}, unknown: [[name]]}
            module.m.demo_database.a:
              actions: [create, delete]
              reason: replace_because_cannot_update
              after: {password_version: 2}
              unknown: [[id]]
          plan_details: {module.m.demo_database.a: {replace_paths: [[password_version]]}}
          state:
            data.demo_zones.z:
              id: data.demo_zones.id-66999733
              names: [data.demo_zones.names-66999733]
              state: demo_database.id-7469e305
            demo_database.b: {name: data.demo_zones.id-66999733}
            module.m.demo_database.a: {id: demo_database.id-7469e305}

  - name: create-before-destroy-spreads-from-a-resource-with-no-instances
    config: |
      resource "demo_database" "a" {}
      resource "demo_database" "b" {
        count = 0
        name = demo_database.a.id
        lifecycle { create_before_destroy = true }
      }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - args: [-replace=demo_database.a]
        expect:
          outputs: {}
          changes: {demo_database.a: replace}
          warnings: []
          resources:
            demo_database.a: {actions: [create, delete], reason: replace_by_request, unknown: [[id]]}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: [create-before-destroy-stored-for-unchanged-dependents, create-before-destroy-stored-on-replace]
        steps: [{state_details: {demo_database.a: {create_before_destroy: null}}}, null]
      - targets: ["opentofu >= 1.11"]
        change: create-before-destroy-stored-for-unchanged-dependents
        steps: [{state_details: {demo_database.a: {create_before_destroy: null}}}, null]

  - name: a-replace-argument-triggers-a-replacement-by-key
    config: |
      resource "demo_database" "a" { for_each = toset(["x", "y"]) }
      resource "demo_database" "b" {
        for_each = demo_database.a
        lifecycle { replace_triggered_by = [demo_database.a[each.key].id] }
      }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes:
            demo_database.a["x"]: create
            demo_database.a["y"]: create
            demo_database.b["x"]: create
            demo_database.b["y"]: create
          warnings: []
          resources:
            demo_database.a["x"]: {actions: [create], unknown: [[id]]}
            demo_database.a["y"]: {actions: [create], unknown: [[id]]}
            demo_database.b["x"]: {actions: [create], unknown: [[id]]}
            demo_database.b["y"]: {actions: [create], unknown: [[id]]}
          state:
            demo_database.a["x"]: {id: demo_database.id-bd958918}
            demo_database.a["y"]: {id: demo_database.id-bd958918}
            demo_database.b["x"]: {id: demo_database.id-bd958918}
            demo_database.b["y"]: {id: demo_database.id-bd958918}
      - args: ['-replace=demo_database.a["y"]']
        expect:
          outputs: {}
          changes: {'demo_database.a["y"]': replace, 'demo_database.b["y"]': replace}
          warnings: []
          resources:
            demo_database.a["y"]: {actions: [delete, create], reason: replace_by_request, unknown: [[id]]}
            demo_database.b["y"]: {actions: [delete, create], reason: replace_by_triggers, unknown: [[id]]}
          state:
            demo_database.a["y"]: {id: demo_database.id-bd958918}
            demo_database.b["y"]: {id: demo_database.id-bd958918}

  - name: a-replacement-takes-the-ignored-argument
    config: |
      variable "n" { default = 1 }
      resource "demo_database" "a" {
        name = var.n
        password_version = var.n
        lifecycle { ignore_changes = [name] }
      }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], after: {name: "1", password_version: 1}, unknown: [[id]]}
          state: {demo_database.a: {id: demo_database.id-50e54d89}}
      - vars: {"n": 2}
        expect:
          outputs: {}
          changes: {demo_database.a: replace}
          warnings: []
          resources:
            demo_database.a:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {name: "2", password_version: 2}
              unknown: [[id]]
          plan_details: {demo_database.a: {replace_paths: [[password_version]]}}
          state: {demo_database.a: {id: demo_database.id-f37ac424}}

  - name: an-ignored-unknown-forces-no-replacement
    steps:
      - config: |
          resource "demo_database" "a" { password_version = 1 }
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], after: {password_version: 1}, unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-2abce554}}
      - config: |
          resource "demo_database" "u" {}
          resource "demo_database" "a" {
            password_version = length(demo_database.u.id)
            lifecycle { ignore_changes = [password_version] }
          }
        expect:
          outputs: {}
          changes: {demo_database.u: create}
          warnings: []
          resources: {demo_database.u: {actions: [create], unknown: [[id]]}}
          state: {demo_database.u: {id: demo_database.id-bd958918}}

  - name: an-ignored-key-of-a-map-that-is-unknown
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
            tags = { a = "1" }
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [], name: a, tags: {a: "1"}}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-dcc2f622]
              groups: [demo_server.groups-dcc2f622]
              id: demo_server.id-dcc2f622
              ip: demo_server.ip-dcc2f622
              key: demo_server.key-dcc2f622
              zone: demo_server.zone-dcc2f622
      - config: |
          resource "demo_database" "u" {}
          resource "demo_server" "a" {
            name = "a"
            tags = demo_database.u.id == "" ? {} : { a = "2", b = "3" }
            lifecycle { ignore_changes = [tags["a"]] }
          }
        expect:
          outputs: {}
          changes: {demo_database.u: create, demo_server.a: update}
          warnings: []
          resources:
            demo_database.u: {actions: [create], unknown: [[id]]}
            demo_server.a:
              actions: [update]
              after:
                aliases: [demo_server.aliases-dcc2f622]
                disk: []
                groups: [demo_server.groups-dcc2f622]
                id: demo_server.id-dcc2f622
                ip: demo_server.ip-dcc2f622
                key: demo_server.key-dcc2f622
                name: a
                zone: demo_server.zone-dcc2f622
              unknown: [[tags]]
              sensitive: [[key], [password]]
          state: {demo_database.u: {id: demo_database.id-bd958918}, demo_server.a: {tags: {a: "1", b: "3"}}}

  - name: an-ignored-index-of-a-dynamic-block-that-shrinks
    config: |
      variable "n" { default = 1 }
      resource "demo_server" "a" {
        name = "a"
        dynamic "disk" {
          for_each = range(3 - var.n)
          content { size = var.n }
        }
        lifecycle { ignore_changes = [disk[1], disk[0].size] }
      }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {demo_server.a: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [{mount: [], size: 1}, {mount: [], size: 1}], name: a}
              unknown: [[aliases], [disk, 0, serial], [disk, 1, serial], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-95059f43]
              disk:
                - {mount: [], serial: demo_server.disk.serial-95059f43, size: 1}
                - {mount: [], serial: demo_server.disk.serial-95059f43, size: 1}
              groups: [demo_server.groups-95059f43]
              id: demo_server.id-95059f43
              ip: demo_server.ip-95059f43
              key: demo_server.key-95059f43
              zone: demo_server.zone-95059f43
      - vars: {"n": 2}
        expect:
          outputs: {}
          changes: {demo_server.a: update}
          warnings: []
          resources:
            demo_server.a:
              actions: [update]
              after:
                aliases: [demo_server.aliases-95059f43]
                disk: [{mount: [], serial: demo_server.disk.serial-95059f43, size: 1}]
                groups: [demo_server.groups-95059f43]
                id: demo_server.id-95059f43
                ip: demo_server.ip-95059f43
                key: demo_server.key-95059f43
                name: a
                zone: demo_server.zone-95059f43
              unknown: []
              sensitive: [[key], [password]]

  - name: a-nested-block-triggers-a-replacement
    config: |
      variable "n" { default = 1 }
      resource "demo_server" "a" {
        name = "a"
        dynamic "disk" {
          for_each = [1, var.n]
          content { size = disk.value }
        }
      }
      resource "demo_database" "b" {
        lifecycle { replace_triggered_by = [demo_server.a.disk[0]] }
      }
      resource "demo_database" "c" {
        lifecycle { replace_triggered_by = [demo_server.a.disk[1].size] }
      }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {demo_database.b: create, demo_database.c: create, demo_server.a: create}
          warnings: []
          resources:
            demo_database.b: {actions: [create], unknown: [[id]]}
            demo_database.c: {actions: [create], unknown: [[id]]}
            demo_server.a:
              actions: [create]
              after: {disk: [{mount: [], size: 1}, {mount: [], size: 1}], name: a}
              unknown: [[aliases], [disk, 0, serial], [disk, 1, serial], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_database.b: {id: demo_database.id-bd958918}
            demo_database.c: {id: demo_database.id-bd958918}
            demo_server.a:
              aliases: [demo_server.aliases-95059f43]
              disk:
                - {mount: [], serial: demo_server.disk.serial-95059f43, size: 1}
                - {mount: [], serial: demo_server.disk.serial-95059f43, size: 1}
              groups: [demo_server.groups-95059f43]
              id: demo_server.id-95059f43
              ip: demo_server.ip-95059f43
              key: demo_server.key-95059f43
              zone: demo_server.zone-95059f43
      - vars: {"n": 2}
        expect:
          outputs: {}
          changes: {demo_database.c: replace, demo_server.a: update}
          warnings: []
          resources:
            demo_database.c: {actions: [delete, create], reason: replace_by_triggers, unknown: [[id]]}
            demo_server.a:
              actions: [update]
              after:
                aliases: [demo_server.aliases-95059f43]
                disk:
                  - {mount: [], serial: demo_server.disk.serial-95059f43, size: 1}
                  - {mount: [], serial: demo_server.disk.serial-95059f43, size: 2}
                groups: [demo_server.groups-95059f43]
                id: demo_server.id-95059f43
                ip: demo_server.ip-95059f43
                key: demo_server.key-95059f43
                name: a
                zone: demo_server.zone-95059f43
              unknown: []
              sensitive: [[key], [password]]
          state: {demo_database.c: {id: demo_database.id-bd958918}}

  - name: a-deleted-instance-and-replace-triggered-by
    config: |
      variable "n" { default = 1 }
      resource "demo_database" "a" { count = 3 - var.n }
      resource "demo_database" "b" {
        lifecycle { replace_triggered_by = [demo_database.a] }
      }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {"demo_database.a[0]": create, "demo_database.a[1]": create, demo_database.b: create}
          warnings: []
          resources:
            demo_database.a[0]: {actions: [create], unknown: [[id]]}
            demo_database.a[1]: {actions: [create], unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id]]}
          state:
            demo_database.a[0]: {id: demo_database.id-bd958918}
            demo_database.a[1]: {id: demo_database.id-bd958918}
            demo_database.b: {id: demo_database.id-bd958918}
      - vars: {"n": 2}
        expect:
          outputs: {}
          changes: {"demo_database.a[1]": delete}
          warnings: []
          resources: {"demo_database.a[1]": {actions: [delete], reason: delete_because_count_index}}

  - name: prevent-destroy-in-a-module-instance-that-is-gone
    config: |
      variable "n" { default = 1 }
      module "m" {
        source = "./m"
        count = 2 - var.n
      }
    files:
      m/main.tf: |
        resource "demo_database" "a" {
          lifecycle { prevent_destroy = true }
        }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {"module.m[0].demo_database.a": create}
          warnings: []
          resources: {"module.m[0].demo_database.a": {actions: [create], unknown: [[id]]}}
          state: {"module.m[0].demo_database.a": {id: demo_database.id-bd958918}}
      - vars: {"n": 2}
        expect:
          error: {summary: Instance cannot be destroyed, phase: plan, at: "m/main.tf:1:1"}
          warnings: []

  - name: a-change-in-one-module-instance-defers-its-own-data-source
    config: |
      variable "n" { default = 1 }
      module "m" {
        source = "./m"
        count = 2
        v = count.index * var.n
      }
    files:
      m/main.tf: |
        variable "v" { default = null }
        resource "demo_database" "a" { name = var.v }
        data "demo_zones" "z" { depends_on = [demo_database.a] }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes:
            module.m[0].data.demo_zones.z: read
            module.m[0].demo_database.a: create
            module.m[1].data.demo_zones.z: read
            module.m[1].demo_database.a: create
          warnings: []
          resources:
            module.m[0].data.demo_zones.z:
              actions: [read]
              reason: read_because_dependency_pending
              unknown: [[id], [names]]
            module.m[0].demo_database.a: {actions: [create], after: {name: "0"}, unknown: [[id]]}
            module.m[1].data.demo_zones.z:
              actions: [read]
              reason: read_because_dependency_pending
              unknown: [[id], [names]]
            module.m[1].demo_database.a: {actions: [create], after: {name: "1"}, unknown: [[id]]}
          state:
            module.m[0].data.demo_zones.z:
              id: data.demo_zones.id-a309cb1a
              names: [data.demo_zones.names-a309cb1a]
            module.m[0].demo_database.a: {id: demo_database.id-6909c5b8}
            module.m[1].data.demo_zones.z:
              id: data.demo_zones.id-a309cb1a
              names: [data.demo_zones.names-a309cb1a]
            module.m[1].demo_database.a: {id: demo_database.id-d38fb31f}
      - vars: {"n": 2}
        expect:
          outputs: {}
          changes: {"module.m[1].data.demo_zones.z": read, "module.m[1].demo_database.a": update}
          warnings: []
          resources:
            module.m[1].data.demo_zones.z:
              actions: [read]
              reason: read_because_dependency_pending
              unknown: [[id], [names]]
            module.m[1].demo_database.a:
              actions: [update]
              after: {id: demo_database.id-d38fb31f, name: "2"}
              unknown: []
          state:
            module.m[1].data.demo_zones.z:
              id: data.demo_zones.id-a309cb1a
              names: [data.demo_zones.names-a309cb1a]

  - name: a-deletion-defers-the-data-source-of-a-dependent-module
    config: |
      variable "n" { default = 1 }
      resource "demo_database" "a" { count = 2 - var.n }
      module "m" {
        source = "./m"
        depends_on = [demo_database.a]
      }
    files:
      m/main.tf: |
        data "demo_zones" "z" {}
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {"demo_database.a[0]": create, module.m.data.demo_zones.z: read}
          warnings: []
          resources:
            demo_database.a[0]: {actions: [create], unknown: [[id]]}
            module.m.data.demo_zones.z:
              actions: [read]
              reason: read_because_dependency_pending
              unknown: [[id], [names]]
          state:
            demo_database.a[0]: {id: demo_database.id-bd958918}
            module.m.data.demo_zones.z:
              id: data.demo_zones.id-a309cb1a
              names: [data.demo_zones.names-a309cb1a]
      - vars: {"n": 2}
        expect:
          outputs: {}
          changes: {"demo_database.a[0]": delete, module.m.data.demo_zones.z: read}
          warnings: []
          resources:
            demo_database.a[0]: {actions: [delete], reason: delete_because_count_index}
            module.m.data.demo_zones.z:
              actions: [read]
              reason: read_because_dependency_pending
              unknown: [[id], [names]]
          state:
            module.m.data.demo_zones.z:
              id: data.demo_zones.id-a309cb1a
              names: [data.demo_zones.names-a309cb1a]

  - name: a-condition-defers-a-data-source-through-a-local
    config: |
      resource "demo_database" "a" { name = "a" }
      locals { name = demo_database.a.name }
      data "demo_zones" "plain" { state = local.name }
      data "demo_zones" "checked" {
        state = local.name
        lifecycle {
          postcondition {
            condition     = self.id != ""
            error_message = "It does not hold."
          }
        }
      }
    expect:
      outputs: {}
      changes: {data.demo_zones.checked: read, demo_database.a: create}
      warnings: []
      resources:
        data.demo_zones.checked:
          actions: [read]
          reason: read_because_dependency_pending
          after: {state: a}
          unknown: [[id], [names]]
        demo_database.a: {actions: [create], after: {name: a}, unknown: [[id]]}
      state:
        data.demo_zones.checked: {id: data.demo_zones.id-bed41ccb, names: [data.demo_zones.names-bed41ccb]}
        data.demo_zones.plain:
          id: data.demo_zones.id-bed41ccb
          names: [data.demo_zones.names-bed41ccb]
          state: a
        demo_database.a: {id: demo_database.id-73986d3a}

  - name: a-refresh-only-plan-with-more-module-instances
    config: |
      variable "n" { default = 1 }
      module "m" {
        source = "./m"
        count = var.n
      }
      output "o" { value = module.m[*].o }
    files:
      m/main.tf: |
        resource "demo_database" "a" { name = "a" }
        output "o" { value = demo_database.a.name }
    steps:
      - apply: true
        expect:
          outputs:
            o: {value: [a], type: "tuple([string])"}
          changes: {"module.m[0].demo_database.a": create}
          unknown: []
          warnings: []
          resources: {"module.m[0].demo_database.a": {actions: [create], after: {name: a}, unknown: [[id]]}}
          state: {"module.m[0].demo_database.a": {id: demo_database.id-73986d3a}}
      - args: [-refresh-only]
        vars: {"n": 2}
        expect:
          error: {summary: Cannot apply non-applyable plan, phase: apply}
          changes: {}
          unknown: [o]
          warnings: []
          planned_outputs: {o: {unknown: [[1]]}}
    differences:
      - targets: ["terraform < 1.8", opentofu]
        change: [empty-refresh-is-not-applyable, missing-instance-has-no-type]
        steps: [null, {outputs: {o: {value: [a, null], type: "tuple([string, string])"}}, unknown: [o]}]

  - name: a-refresh-only-plan-rereads-data-and-only-warns
    config: |
      variable "n" { default = 1 }
      data "demo_zones" "z" {
        state = var.n
        lifecycle {
          postcondition {
            condition     = self.state == "1"
            error_message = "It does not hold."
          }
        }
      }
      output "o" {
        value = data.demo_zones.z.id
        precondition {
          condition     = var.n == 1
          error_message = "It does not hold."
        }
      }
    steps:
      - apply: true
        expect:
          outputs:
            o: {value: data.demo_zones.id-2933b6db}
          changes: {}
          unknown: []
          warnings: []
          state:
            data.demo_zones.z:
              id: data.demo_zones.id-2933b6db
              names: [data.demo_zones.names-2933b6db]
              state: "1"
      - args: [-refresh-only]
        vars: {"n": 2}
        expect:
          error:
            summary: Module output value precondition failed
            phase: apply
            at: "main.tf:14:21"
            messages: [It does not hold.]
          changes: {}
          warnings:
            - {summary: Resource postcondition failed, at: "main.tf:6:23", messages: [It does not hold.]}
            - summary: Module output value precondition failed
              at: "main.tf:14:21"
              messages: [It does not hold.]
          state:
            data.demo_zones.z:
              id: data.demo_zones.id-04bee611
              names: [data.demo_zones.names-04bee611]
              state: "2"
    differences:
      - targets: ["terraform >= 1.8, < 1.10"]
        change: [output-only-refresh-is-refused, refresh-counts-data-sources]
        steps:
          - null
          - error: {summary: Cannot apply non-applyable plan, phase: apply}
            state: {data.demo_zones.z: {state: "1"}}

  - name: a-destroy-plan-with-a-failing-check-and-precondition
    config: |
      variable "n" { default = 1 }
      resource "demo_database" "a" {
        lifecycle {
          precondition {
            condition     = var.n == 1
            error_message = "It does not hold."
          }
        }
      }
      check "c" {
        data "demo_zones" "z" {}
        assert {
          condition     = var.n == 1
          error_message = "It does not hold."
        }
      }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {data.demo_zones.z: read, demo_database.a: create}
          warnings: []
          resources:
            data.demo_zones.z:
              actions: [read]
              reason: read_because_check_nested
              after: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}
              unknown: []
            demo_database.a: {actions: [create], unknown: [[id]]}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - args: [-destroy]
        vars: {"n": 2}
        expect:
          outputs: {}
          changes: {demo_database.a: delete}
          warnings: []
          resources: {demo_database.a: {actions: [delete]}}
    needs: [check-blocks]

  - name: a-targeted-destroy-reaches-a-dependant-in-a-module
    config: |
      resource "demo_database" "a" {}
      resource "demo_database" "b" {}
      module "m" {
        source = "./m"
        count = 1
        v = demo_database.a.id
      }
      output "o" { value = module.m[0].o }
      output "b" { value = demo_database.b.id }
    files:
      m/main.tf: |
        variable "v" { default = null }
        resource "demo_database" "a" { name = var.v }
        output "o" { value = demo_database.a.id }
    steps:
      - apply: true
        expect:
          outputs:
            b: {value: demo_database.id-bd958918}
            o: {value: demo_database.id-4d82ec82}
          changes: {demo_database.a: create, demo_database.b: create, "module.m[0].demo_database.a": create}
          unknown: [b, o]
          warnings: []
          resources:
            demo_database.a: {actions: [create], unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id]]}
            module.m[0].demo_database.a: {actions: [create], unknown: [[id], [name]]}
          state:
            demo_database.a: {id: demo_database.id-bd958918}
            demo_database.b: {id: demo_database.id-bd958918}
            module.m[0].demo_database.a: {id: demo_database.id-4d82ec82, name: demo_database.id-bd958918}
      - args: [-destroy, -target=demo_database.a]
        expect:
          outputs:
            b: {value: demo_database.id-bd958918}
            o: {value: demo_database.id-4d82ec82}
          changes: {demo_database.a: delete, "module.m[0].demo_database.a": delete}
          unknown: []
          warnings: [Applied changes may be incomplete, Resource targeting is in effect]
          resources:
            demo_database.a: {actions: [delete]}
            module.m[0].demo_database.a: {actions: [delete]}

  - name: a-target-leaves-a-triggered-replacement-undone
    config: |
      variable "n" { default = 1 }
      resource "demo_database" "a" { name = var.n }
      resource "demo_database" "b" {
        lifecycle { replace_triggered_by = [demo_database.a] }
      }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {demo_database.a: create, demo_database.b: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], after: {name: "1"}, unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id]]}
          state:
            demo_database.a: {id: demo_database.id-d38fb31f}
            demo_database.b: {id: demo_database.id-bd958918}
      - args: [-target=demo_database.a]
        vars: {"n": 2}
        expect:
          outputs: {}
          changes: {demo_database.a: update}
          warnings: [Applied changes may be incomplete, Resource targeting is in effect]
          resources:
            demo_database.a:
              actions: [update]
              after: {id: demo_database.id-d38fb31f, name: "2"}
              unknown: []
      - apply: true
        expect:
          outputs: {}
          changes: {}
          warnings: []

  - name: a-check-in-each-module-instance-with-one-unknown
    config: |
      resource "demo_database" "u" {}
      module "m" {
        source = "./m"
        for_each = { a = "no", b = demo_database.u.id, c = "ok" }
        v = each.value
      }
    files:
      m/main.tf: |
        variable "v" { default = null }
        check "c" {
          assert {
            condition     = var.v == "ok"
            error_message = "Got ${var.v}."
          }
        }
    expect:
      outputs: {}
      changes: {demo_database.u: create}
      warnings:
        - summary: Check block assertion failed
          at: "m/main.tf:4:21"
          messages: [Got demo_database.id-bd958918., Got no.]
        - {summary: Check block assertion known after apply, at: "m/main.tf:4:21"}
      resources: {demo_database.u: {actions: [create], unknown: [[id]]}}
      state: {demo_database.u: {id: demo_database.id-bd958918}}
    needs: [check-blocks]

  - name: a-module-with-no-instances-still-validates-a-constant-argument
    config: |
      module "m" {
        source = "./m"
        count = 0
        v = 1
      }
    files:
      m/main.tf: |
        variable "v" {
          validation {
            condition     = var.v > 1
            error_message = "It does not hold."
          }
        }
        resource "demo_database" "a" {
          lifecycle {
            postcondition {
              condition     = self.id == ""
              error_message = "It does not hold."
            }
          }
        }
        check "c" {
          data "demo_zones" "z" {}
          assert {
            condition     = data.demo_zones.z.id == ""
            error_message = "It does not hold."
          }
        }
        output "o" {
          value = 1
          precondition {
            condition     = var.v > 1
            error_message = "It does not hold."
          }
        }
    expect:
      error:
        summary: Invalid value for variable
        phase: validate
        at: "main.tf:4:7"
        messages: [It does not hold.]
      warnings: []
    needs: [check-blocks]

  - name: a-changed-provider-alias-keeps-a-moved-object
    steps:
      - config: |
          provider "demo" { alias = "b" }
          resource "demo_database" "a" { provider = demo.b }
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - config: |
          resource "demo_database" "b" {}
          moved {
            from = demo_database.a
            to   = demo_database.b
          }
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

  - name: a-refresh-only-plan-cannot-store-an-output-that-becomes-unknown
    steps:
      - config: |
          output "o" { value = 1 }
        expect:
          outputs:
            o: {value: 1}
          changes: {}
          unknown: []
          warnings: []
      - config: |
          resource "demo_database" "u" {}
          output "o" { value = demo_database.u }
        args: [-refresh-only]
        expect:
          error: {summary: Cannot apply non-applyable plan, phase: apply}
          changes: {}
          unknown: [o]
          warnings: []
    differences:
      - targets: ["terraform < 1.8", opentofu]
        change: empty-refresh-is-not-applyable
        steps: [null, {outputs: {o: {value: null, type: any}}, unknown: [o]}]

  - name: a-refresh-only-plan-stores-unknown-outputs-beside-a-known-one
    steps:
      - config: |
          output "whole" { value = 1 }
          output "part" { value = 1 }
        expect:
          outputs:
            part: {value: 1}
            whole: {value: 1}
          changes: {}
          unknown: []
          warnings: []
      - config: |
          resource "demo_database" "u" {}
          output "whole" { value = demo_database.u }
          output "part" { value = [demo_database.u] }
          output "fresh" { value = [demo_database.u] }
          output "known" { value = 2 }
        args: [-refresh-only]
        expect:
          outputs:
            fresh: {value: [null], type: "tuple([any])"}
            known: {value: 2}
            part: {value: [null], type: "tuple([any])"}
            whole: {value: null, type: any}
          changes: {}
          unknown: [fresh, part, whole]
          warnings: []
          planned_outputs: {fresh: {unknown: [[0]]}, part: {unknown: [[0]]}}
    differences:
      - targets: ["terraform >= 1.8, < 1.10"]
        change: output-only-refresh-is-refused
        steps:
          - null
          - {error: {summary: Cannot apply non-applyable plan, phase: apply}, unknown: [fresh, part, whole]}
      - targets: ["terraform >= 1.10, < 1.14"]
        change: missing-instance-has-no-type
        steps:
          - null
          - outputs:
              fresh:
                value: [null]
                type: tuple([object({id = string, name = string, password_version = number, password_wo = string})])
              known: {}
              part:
                value: [null]
                type: tuple([object({id = string, name = string, password_version = number, password_wo = string})])
              whole:
                value: null
                type: object({id = string, name = string, password_version = number, password_wo = string})

  - name: a-destroy-after-an-output-became-null
    config: |
      variable "n" { default = 1 }
      resource "demo_database" "a" {}
      output "o" { value = var.n == 1 ? 1 : null }
      output "p" { value = var.n == 1 ? null : 1 }
    steps:
      - apply: true
        expect:
          outputs:
            o: {value: 1}
          changes: {demo_database.a: create}
          unknown: []
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - args: [-destroy]
        vars: {"n": 2}
        expect:
          outputs: {}
          changes: {demo_database.a: delete}
          warnings: []
          resources: {demo_database.a: {actions: [delete]}}

  - name: a-destroy-with-a-partly-unknown-new-output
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
          resource "demo_database" "b" {}
          resource "demo_database" "u" {}
          output "o" { value = [demo_database.u.id] }
        args: [-destroy]
        expect:
          outputs: {}
          changes: {demo_database.b: delete}
          warnings: []
          resources: {demo_database.b: {actions: [delete]}}

  - name: a-refresh-only-plan-only-loses-an-output
    steps:
      - config: |
          output "o" { value = 1 }
        expect:
          outputs:
            o: {value: 1}
          changes: {}
          unknown: []
          warnings: []
      - config: |
          resource "demo_database" "u" {}
        args: [-refresh-only]
        expect:
          error: {summary: Cannot apply non-applyable plan, phase: apply}
          changes: {}
          warnings: []
    differences:
      - targets: ["terraform < 1.8", opentofu]
        change: empty-refresh-is-not-applyable
        steps: [null, {outputs: {}}]

  - name: a-refresh-only-plan-only-nulls-an-output
    steps:
      - config: |
          output "o" { value = 1 }
        expect:
          outputs:
            o: {value: 1}
          warnings: []
      - config: |
          output "o" { value = null }
        args: [-refresh-only]
        expect:
          outputs: {}
          warnings: []
    differences:
      - targets: ["terraform >= 1.8, < 1.10"]
        change: output-only-refresh-is-refused
        steps: [null, {error: {summary: Cannot apply non-applyable plan, phase: apply}}]
