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
      - targets: ["terraform < 1.10", opentofu]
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

  - name: only-the-instance-that-is-read-is-stored-as-creating-first
    config: |
      resource "terraform_data" "a" { count = 2 }
      resource "terraform_data" "b" {
        input = terraform_data.a[0].id
        lifecycle { create_before_destroy = true }
      }
    expect:
      outputs: {}
      changes: {"terraform_data.a[0]": create, "terraform_data.a[1]": create, terraform_data.b: create}
      warnings: []
      resources:
        terraform_data.a[0]: {actions: [create], unknown: [[id]]}
        terraform_data.a[1]: {actions: [create], unknown: [[id]]}
        terraform_data.b: {actions: [create], unknown: [[id], [input], [output]]}
      state:
        terraform_data.b:
          input: {value: "(varies)", type: string}
          output: {value: "(varies)", type: string}
    needs: [terraform-data]

  - name: creating-first-passes-through-an-instance-to-all-that-its-block-reads
    config: |
      resource "terraform_data" "z" { for_each = toset(["x", "y"]) }
      resource "terraform_data" "a" {
        count = 2
        input = terraform_data.z["y"].id
      }
      locals { id = terraform_data.a[1].id }
      resource "terraform_data" "b" {
        input = local.id
        lifecycle { create_before_destroy = true }
      }
    expect:
      outputs: {}
      changes:
        terraform_data.a[0]: create
        terraform_data.a[1]: create
        terraform_data.b: create
        terraform_data.z["x"]: create
        terraform_data.z["y"]: create
      warnings: []
      resources:
        terraform_data.a[0]: {actions: [create], unknown: [[id], [input], [output]]}
        terraform_data.a[1]: {actions: [create], unknown: [[id], [input], [output]]}
        terraform_data.b: {actions: [create], unknown: [[id], [input], [output]]}
        terraform_data.z["x"]: {actions: [create], unknown: [[id]]}
        terraform_data.z["y"]: {actions: [create], unknown: [[id]]}
      state:
        terraform_data.a[0]:
          input: {value: "(varies)", type: string}
          output: {value: "(varies)", type: string}
        terraform_data.a[1]:
          input: {value: "(varies)", type: string}
          output: {value: "(varies)", type: string}
        terraform_data.b:
          input: {value: "(varies)", type: string}
          output: {value: "(varies)", type: string}
    needs: [terraform-data]

  - name: a-new-sibling-of-an-unchanged-instance-that-is-read
    steps:
      - config: |
          resource "terraform_data" "a" { count = 1 }
        expect:
          outputs: {}
          changes: {"terraform_data.a[0]": create}
          warnings: []
          resources: {"terraform_data.a[0]": {actions: [create], unknown: [[id]]}}
      - config: |
          resource "terraform_data" "a" { count = 2 }
          resource "terraform_data" "b" {
            input = terraform_data.a[0].id
            lifecycle { create_before_destroy = true }
          }
        expect:
          outputs: {}
          changes: {"terraform_data.a[1]": create, terraform_data.b: create}
          warnings: []
          resources:
            terraform_data.a[1]: {actions: [create], unknown: [[id]]}
            terraform_data.b: {actions: [create], unknown: [[id], [output]]}
          state: {terraform_data.b: {output: {value: "(varies)", type: string}}}
    needs: [terraform-data]

  - name: a-replacement-for-the-sake-of-an-unchanged-dependent
    steps:
      - config: |
          resource "terraform_data" "a" {}
          resource "terraform_data" "b" {
            count = 0
            depends_on = [terraform_data.a]
            lifecycle { create_before_destroy = true }
          }
        expect:
          outputs: {}
          changes: {terraform_data.a: create}
          warnings: []
          resources: {terraform_data.a: {actions: [create], unknown: [[id]]}}
      - config: |
          resource "terraform_data" "a" { triggers_replace = 1 }
          resource "terraform_data" "b" {
            count = 0
            depends_on = [terraform_data.a]
            lifecycle { create_before_destroy = true }
          }
        expect:
          outputs: {}
          changes: {terraform_data.a: replace}
          warnings: []
          resources:
            terraform_data.a:
              actions: [create, delete]
              reason: replace_because_cannot_update
              after: {triggers_replace: 1}
              unknown: [[id]]
          plan_details: {terraform_data.a: {replace_paths: [[triggers_replace]]}}
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: create-before-destroy-stored-for-unchanged-dependents
        steps: [{state_details: {terraform_data.a: {create_before_destroy: null}}}, null]
      - targets: ["opentofu >= 1.11"]
        change: [create-before-destroy-stored-for-unchanged-dependents, create-before-destroy-stored-on-replace]
        steps: [{state_details: {terraform_data.a: {create_before_destroy: null}}}, null]

  - name: an-updated-sibling-of-the-instance-that-an-unchanged-resource-reads
    steps:
      - config: |
          resource "terraform_data" "a" {
            count = 2
            input = 1
          }
          resource "terraform_data" "b" {
            input = terraform_data.a[0].id
            lifecycle { create_before_destroy = true }
          }
        expect:
          outputs: {}
          changes: {"terraform_data.a[0]": create, "terraform_data.a[1]": create, terraform_data.b: create}
          warnings: []
          resources:
            terraform_data.a[0]: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            terraform_data.a[1]: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            terraform_data.b: {actions: [create], unknown: [[id], [input], [output]]}
          state:
            terraform_data.a[0]: {output: {value: 1, type: number}}
            terraform_data.a[1]: {output: {value: 1, type: number}}
            terraform_data.b:
              input: {value: "(varies)", type: string}
              output: {value: "(varies)", type: string}
      - config: |
          resource "terraform_data" "a" {
            count = 2
            input = 2
          }
          resource "terraform_data" "b" {
            input = terraform_data.a[0].id
            lifecycle { create_before_destroy = true }
          }
        expect:
          outputs: {}
          changes: {"terraform_data.a[0]": update, "terraform_data.a[1]": update}
          warnings: []
          resources:
            terraform_data.a[0]: {actions: [update], after: {input: 2}, unknown: [[output]]}
            terraform_data.a[1]: {actions: [update], after: {input: 2}, unknown: [[output]]}
          state:
            terraform_data.a[0]: {output: {value: 2, type: number}}
            terraform_data.a[1]: {output: {value: 2, type: number}}
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: create-before-destroy-stored-for-unchanged-dependents
        steps: [null, {state_details: {"terraform_data.a[0]": {create_before_destroy: null}}}]

  - name: an-updated-reader-of-a-module-depends-on-what-left-it
    files:
      m/main.tf: |
        resource "terraform_data" "a" {}
        output "o" { value = 1 }
    steps:
      - config: |
          module "m" { source = "./m" }
          resource "terraform_data" "b" { input = [module.m, 1] }
        expect:
          outputs: {}
          changes: {module.m.terraform_data.a: create, terraform_data.b: create}
          warnings: []
          resources:
            terraform_data.b: {actions: [create], after: {input: [{o: 1}, 1]}, unknown: [[id], [output]]}
            module.m.terraform_data.a: {actions: [create], unknown: [[id]]}
          state:
            terraform_data.b: {output: {value: [{o: 1}, 1], type: [tuple, [[object, {o: number}], number]]}}
      - config: |
          module "m" { source = "./m" }
          resource "terraform_data" "b" { input = [module.m, 2] }
          resource "terraform_data" "c" { input = module.m }
          resource "terraform_data" "d" { input = module.m.o }
          resource "terraform_data" "e" { depends_on = [module.m] }
        files:
          m/main.tf: |
            output "o" { value = 1 }
        expect:
          outputs: {}
          changes:
            module.m.terraform_data.a: delete
            terraform_data.b: update
            terraform_data.c: create
            terraform_data.d: create
            terraform_data.e: create
          warnings: []
          resources:
            terraform_data.b: {actions: [update], after: {input: [{o: 1}, 2]}, unknown: [[output]]}
            terraform_data.c: {actions: [create], after: {input: {o: 1}}, unknown: [[id], [output]]}
            terraform_data.d: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            terraform_data.e: {actions: [create], unknown: [[id]]}
            module.m.terraform_data.a: {actions: [delete], reason: delete_because_no_resource_config}
          state:
            terraform_data.b: {output: {value: [{o: 1}, 2], type: [tuple, [[object, {o: number}], number]]}}
            terraform_data.c: {output: {value: {o: 1}, type: [object, {o: number}]}}
            terraform_data.d: {output: {value: 1, type: number}}
    needs: [terraform-data]

  - name: an-update-that-comes-to-nothing-keeps-its-old-dependencies
    steps:
      - config: |
          resource "terraform_data" "a" { input = "x" }
          resource "demo_server" "b" { name = terraform_data.a.input }
        expect:
          outputs: {}
          changes: {demo_server.b: create, terraform_data.a: create}
          warnings: []
          resources:
            demo_server.b:
              actions: [create]
              after: {disk: [], name: x}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
            terraform_data.a: {actions: [create], after: {input: x}, unknown: [[id], [output]]}
          state:
            demo_server.b:
              aliases: [demo_server.aliases-6f51744f]
              groups: [demo_server.groups-6f51744f]
              id: demo_server.id-6f51744f
              ip: demo_server.ip-6f51744f
              key: demo_server.key-6f51744f
              zone: demo_server.zone-6f51744f
            terraform_data.a: {output: {value: x, type: string}}
      - config: |
          resource "terraform_data" "a" { input = "x" }
          resource "terraform_data" "c" { input = "x" }
          resource "demo_server" "b" { name = terraform_data.c.output }
        expect:
          outputs: {}
          changes: {demo_server.b: update, terraform_data.c: create}
          warnings: []
          resources:
            demo_server.b:
              actions: [update]
              after:
                aliases: [demo_server.aliases-6f51744f]
                disk: []
                groups: [demo_server.groups-6f51744f]
                id: demo_server.id-6f51744f
                ip: demo_server.ip-6f51744f
                key: demo_server.key-6f51744f
                zone: demo_server.zone-6f51744f
              unknown: [[name]]
              sensitive: [[key], [password]]
            terraform_data.c: {actions: [create], after: {input: x}, unknown: [[id], [output]]}
          state: {demo_server.b: {name: x}, terraform_data.c: {output: {value: x, type: string}}}
    needs: [terraform-data]

  - name: a-new-mark-keeps-the-old-dependencies
    steps:
      - config: |
          resource "terraform_data" "a" { input = "x" }
          resource "demo_server" "b" { name = terraform_data.a.input }
        expect:
          outputs: {}
          changes: {demo_server.b: create, terraform_data.a: create}
          warnings: []
          resources:
            demo_server.b:
              actions: [create]
              after: {disk: [], name: x}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
            terraform_data.a: {actions: [create], after: {input: x}, unknown: [[id], [output]], sensitive: []}
          state:
            demo_server.b:
              aliases: [demo_server.aliases-6f51744f]
              groups: [demo_server.groups-6f51744f]
              id: demo_server.id-6f51744f
              ip: demo_server.ip-6f51744f
              key: demo_server.key-6f51744f
              zone: demo_server.zone-6f51744f
            terraform_data.a: {output: {value: x, type: string}}
      - config: |
          resource "terraform_data" "a" { input = "x" }
          resource "demo_server" "b" {
            name = sensitive("x")
            lifecycle { create_before_destroy = true }
          }
        expect:
          outputs: {}
          changes: {demo_server.b: update}
          warnings: []
          resources:
            demo_server.b:
              actions: [update]
              after:
                aliases: [demo_server.aliases-6f51744f]
                disk: []
                groups: [demo_server.groups-6f51744f]
                id: demo_server.id-6f51744f
                ip: demo_server.ip-6f51744f
                key: demo_server.key-6f51744f
                name: x
                zone: demo_server.zone-6f51744f
              unknown: []
              sensitive: [[key], [name], [password]]
    needs: [terraform-data]

  - name: the-apply-does-not-spread-create-before-destroy-through-an-import-block
    config: |
      resource "demo_database" "a" {
        name = "a"
        lifecycle { create_before_destroy = true }
      }
      resource "demo_database" "b" { name = "b" }
      import {
        to = demo_database.a
        id = demo_database.b.name
      }
    expect:
      outputs: {}
      changes: {demo_database.a: update, demo_database.b: create}
      warnings: []
      resources:
        demo_database.a: {actions: [update], after: {id: demo_database.id-5badca08, name: a}, unknown: []}
        demo_database.b: {actions: [create], after: {name: b}, unknown: [[id]]}
      plan_details: {demo_database.a: {importing: b}}
      state: {demo_database.b: {id: demo_database.id-6b4957c3}}
    needs: [import-id-expressions]

  - name: nothing-is-forgotten-in-a-module-whose-count-fails
    steps:
      - config: |
          module "m" { source = "./m" }
        files:
          m/main.tf: |
            resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {module.m.demo_database.a: create}
          warnings: []
          resources: {module.m.demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {module.m.demo_database.a: {id: demo_database.id-bd958918}}
      - config: |
          module "m" {
            source = "./m"
            count  = uuid() == "" ? 0 : 1
          }
        files:
          m/main.tf: |
            removed {
              from = demo_database.a
              lifecycle { destroy = false }
            }
        expect:
          error: {summary: Invalid count argument, phase: plan, at: "main.tf:3:12"}
          warnings: []
    needs: [removed-lifecycle-block]
