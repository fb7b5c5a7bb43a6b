tags: [crossings]
providers:
  hashicorp/demo:
    schema: ../demo.json
    replace: {demo_database: [password_version]}
cases:
  - name: a-forgotten-resource-defers-a-data-source
    config: |
      module "m" { source = "./m" }
      data "demo_zones" "z" { depends_on = [module.m] }
    steps:
      - files:
          m/main.tf: |
            resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {data.demo_zones.z: read, module.m.demo_database.a: create}
          warnings: []
          resources:
            data.demo_zones.z:
              actions: [read]
              reason: read_because_dependency_pending
              unknown: [[id], [names]]
            module.m.demo_database.a: {actions: [create], unknown: [[id]]}
          state:
            data.demo_zones.z: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}
            module.m.demo_database.a: {id: demo_database.id-bd958918}
      - files:
          m/main.tf: |
            removed {
              from = demo_database.a
              lifecycle { destroy = false }
            }
        expect:
          outputs: {}
          changes: {data.demo_zones.z: read, module.m.demo_database.a: remove}
          warnings: [Some objects will no longer be managed by Terraform]
          resources:
            data.demo_zones.z:
              actions: [read]
              reason: read_because_dependency_pending
              unknown: [[id], [names]]
            module.m.demo_database.a: {actions: [forget], reason: delete_because_no_resource_config}
          state:
            data.demo_zones.z: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}
    needs: [removed-lifecycle-block]
    differences:
      - targets: [opentofu]
        change: removed-block-wording
        steps: [null, {warnings: [Resource going to be removed from the state]}]

  - name: a-deleted-block-in-a-module-defers-what-depends-on-the-module
    config: |
      module "m" { source = "./m" }
      data "demo_zones" "module" { depends_on = [module.m] }
      data "demo_zones" "output" { depends_on = [module.m.o] }
      data "demo_zones" "reader" { state = module.m.o }
      data "demo_zones" "checked" {
        state = module.m.o
        lifecycle {
          postcondition {
            condition     = self.id != ""
            error_message = "It does not hold."
          }
        }
      }
      resource "demo_database" "b" { depends_on = [module.m] }
      data "demo_zones" "indirect" { depends_on = [demo_database.b] }
      data "demo_zones" "indirect_checked" {
        depends_on = [demo_database.b]
        lifecycle {
          postcondition {
            condition     = self.id != ""
            error_message = "It does not hold."
          }
        }
      }
    steps:
      - files:
          m/main.tf: |
            resource "demo_database" "a" {}
            output "o" { value = 1 }
        expect:
          outputs: {}
          changes:
            data.demo_zones.indirect: read
            data.demo_zones.indirect_checked: read
            data.demo_zones.module: read
            demo_database.b: create
            module.m.demo_database.a: create
          warnings: []
          resources:
            data.demo_zones.indirect:
              actions: [read]
              reason: read_because_dependency_pending
              unknown: [[id], [names]]
            data.demo_zones.indirect_checked:
              actions: [read]
              reason: read_because_dependency_pending
              unknown: [[id], [names]]
            data.demo_zones.module:
              actions: [read]
              reason: read_because_dependency_pending
              unknown: [[id], [names]]
            demo_database.b: {actions: [create], unknown: [[id]]}
            module.m.demo_database.a: {actions: [create], unknown: [[id]]}
          state:
            data.demo_zones.checked:
              id: data.demo_zones.id-2933b6db
              names: [data.demo_zones.names-2933b6db]
              state: "1"
            data.demo_zones.indirect:
              id: data.demo_zones.id-a309cb1a
              names: [data.demo_zones.names-a309cb1a]
            data.demo_zones.indirect_checked:
              id: data.demo_zones.id-a309cb1a
              names: [data.demo_zones.names-a309cb1a]
            data.demo_zones.module: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}
            data.demo_zones.output: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}
            data.demo_zones.reader:
              id: data.demo_zones.id-2933b6db
              names: [data.demo_zones.names-2933b6db]
              state: "1"
            demo_database.b: {id: demo_database.id-bd958918}
            module.m.demo_database.a: {id: demo_database.id-bd958918}
      - files:
          m/main.tf: |
            output "o" { value = 1 }
        expect:
          outputs: {}
          changes:
            data.demo_zones.indirect_checked: read
            data.demo_zones.module: read
            module.m.demo_database.a: delete
          warnings: []
          resources:
            data.demo_zones.indirect_checked:
              actions: [read]
              reason: read_because_dependency_pending
              unknown: [[id], [names]]
            data.demo_zones.module:
              actions: [read]
              reason: read_because_dependency_pending
              unknown: [[id], [names]]
            module.m.demo_database.a: {actions: [delete], reason: delete_because_no_resource_config}
          state:
            data.demo_zones.indirect_checked:
              id: data.demo_zones.id-a309cb1a
              names: [data.demo_zones.names-a309cb1a]
            data.demo_zones.module: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}

  - name: a-deleted-inner-module-defers-a-dependent-modules-data-source
    config: |
      module "m" {
        source = "./m"
        count = 1
      }
      module "reader" {
        source = "./reader"
        depends_on = [module.m]
      }
    files:
      reader/main.tf: |
        data "demo_zones" "z" {}
      m/inner/main.tf: |
        resource "demo_database" "a" {}
    steps:
      - files:
          m/main.tf: |
            module "inner" { source = "./inner" }
        expect:
          outputs: {}
          changes: {"module.m[0].module.inner.demo_database.a": create, module.reader.data.demo_zones.z: read}
          warnings: []
          resources:
            module.reader.data.demo_zones.z:
              actions: [read]
              reason: read_because_dependency_pending
              unknown: [[id], [names]]
            module.m[0].module.inner.demo_database.a: {actions: [create], unknown: [[id]]}
          state:
            module.m[0].module.inner.demo_database.a: {id: demo_database.id-bd958918}
            module.reader.data.demo_zones.z:
              id: data.demo_zones.id-a309cb1a
              names: [data.demo_zones.names-a309cb1a]
      - files:
          m/main.tf: |
            output "o" { value = 1 }
        expect:
          outputs: {}
          changes: {"module.m[0].module.inner.demo_database.a": delete}
          warnings: []
          resources:
            module.m[0].module.inner.demo_database.a:
              actions: [delete]
              reason: delete_because_no_resource_config

  - name: which-dependants-of-a-module-remember-its-deleted-blocks
    config: |
      variable "n" { default = 1 }
      module "m" { source = "./m" }
      resource "demo_database" "same" { depends_on = [module.m] }
      resource "demo_database" "changed" {
        name = var.n
        depends_on = [module.m]
      }
      resource "demo_database" "new" {
        count = var.n - 1
        depends_on = [module.m]
      }
      resource "demo_database" "further" { depends_on = [demo_database.same] }
      module "reader" {
        source = "./reader"
        depends_on = [module.m]
      }
    files:
      reader/main.tf: |
        data "demo_zones" "z" {}
    steps:
      - files:
          m/main.tf: |
            resource "demo_database" "a" {}
            data "demo_zones" "z" {}
            module "inner" { source = "./inner" }
          m/inner/main.tf: |
            resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes:
            demo_database.changed: create
            demo_database.further: create
            demo_database.same: create
            module.m.demo_database.a: create
            module.m.module.inner.demo_database.a: create
            module.reader.data.demo_zones.z: read
          warnings: []
          resources:
            demo_database.changed: {actions: [create], after: {name: "1"}, unknown: [[id]]}
            demo_database.further: {actions: [create], unknown: [[id]]}
            demo_database.same: {actions: [create], unknown: [[id]]}
            module.m.demo_database.a: {actions: [create], unknown: [[id]]}
            module.reader.data.demo_zones.z:
              actions: [read]
              reason: read_because_dependency_pending
              unknown: [[id], [names]]
            module.m.module.inner.demo_database.a: {actions: [create], unknown: [[id]]}
          state:
            demo_database.changed: {id: demo_database.id-d38fb31f}
            demo_database.further: {id: demo_database.id-bd958918}
            demo_database.same: {id: demo_database.id-bd958918}
            module.m.data.demo_zones.z:
              id: data.demo_zones.id-a309cb1a
              names: [data.demo_zones.names-a309cb1a]
            module.m.demo_database.a: {id: demo_database.id-bd958918}
            module.m.module.inner.demo_database.a: {id: demo_database.id-bd958918}
            module.reader.data.demo_zones.z:
              id: data.demo_zones.id-a309cb1a
              names: [data.demo_zones.names-a309cb1a]
      - files:
          m/main.tf: |
            module "inner" { source = "./inner" }
          m/inner/main.tf: |
            output "o" { value = 1 }
        vars: {"n": 2}
        expect:
          outputs: {}
          changes:
            demo_database.changed: update
            demo_database.new[0]: create
            module.m.demo_database.a: delete
            module.m.module.inner.demo_database.a: delete
            module.reader.data.demo_zones.z: read
          warnings: []
          resources:
            demo_database.changed:
              actions: [update]
              after: {id: demo_database.id-d38fb31f, name: "2"}
              unknown: []
            demo_database.new[0]: {actions: [create], unknown: [[id]]}
            module.m.demo_database.a: {actions: [delete], reason: delete_because_no_resource_config}
            module.reader.data.demo_zones.z:
              actions: [read]
              reason: read_because_dependency_pending
              unknown: [[id], [names]]
            module.m.module.inner.demo_database.a:
              actions: [delete]
              reason: delete_because_no_resource_config
          state:
            demo_database.new[0]: {id: demo_database.id-bd958918}
            module.reader.data.demo_zones.z:
              id: data.demo_zones.id-a309cb1a
              names: [data.demo_zones.names-a309cb1a]

  - name: a-block-that-moved-out-of-a-module-defers-nothing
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
          module "m" { source = "./m" }
          resource "demo_database" "a" {}
          moved {
            from = module.m.demo_database.a
            to   = demo_database.a
          }
          data "demo_zones" "z" { depends_on = [module.m] }
        files:
          m/main.tf: |
            output "o" { value = 1 }
        expect:
          outputs: {}
          changes: {demo_database.a: move}
          warnings: []
          resources:
            demo_database.a:
              actions: [no-op]
              moved_from: module.m.demo_database.a
              after: {id: demo_database.id-bd958918}
              unknown: []
          state:
            data.demo_zones.z: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}

  - name: a-whole-module-reference-waits-for-a-deleted-block
    config: |
      module "m" { source = "./m" }
      data "demo_zones" "z" {
        state = jsonencode(module.m)
        lifecycle {
          postcondition {
            condition     = self.id != ""
            error_message = "It does not hold."
          }
        }
      }
      resource "demo_database" "b" { name = jsonencode(module.m) }
    steps:
      - files:
          m/main.tf: |
            resource "demo_database" "a" {}
            output "o" { value = 1 }
        expect:
          outputs: {}
          changes: {data.demo_zones.z: read, demo_database.b: create, module.m.demo_database.a: create}
          warnings: []
          resources:
            data.demo_zones.z:
              actions: [read]
              reason: read_because_dependency_pending
              after: {state: '{"o":1}'}
              unknown: [[id], [names]]
            demo_database.b: {actions: [create], after: {name: '{"o":1}'}, unknown: [[id]]}
            module.m.demo_database.a: {actions: [create], unknown: [[id]]}
          state:
            data.demo_zones.z: {id: data.demo_zones.id-94edd8bd, names: [data.demo_zones.names-94edd8bd]}
            demo_database.b: {id: demo_database.id-03b6bb58}
            module.m.demo_database.a: {id: demo_database.id-bd958918}
      - files:
          m/main.tf: |
            output "o" { value = 1 }
        expect:
          outputs: {}
          changes: {data.demo_zones.z: read, module.m.demo_database.a: delete}
          warnings: []
          resources:
            data.demo_zones.z:
              actions: [read]
              reason: read_because_dependency_pending
              after: {state: '{"o":1}'}
              unknown: [[id], [names]]
            module.m.demo_database.a: {actions: [delete], reason: delete_because_no_resource_config}
          state:
            data.demo_zones.z: {id: data.demo_zones.id-94edd8bd, names: [data.demo_zones.names-94edd8bd]}

  - name: a-refresh-only-plan-remembers-a-deleted-block-of-a-module
    config: |
      module "m" { source = "./m" }
      resource "demo_database" "b" { depends_on = [module.m] }
    steps:
      - files:
          m/main.tf: |
            resource "demo_database" "a" {}
            output "o" { value = 1 }
        expect:
          outputs: {}
          changes: {demo_database.b: create, module.m.demo_database.a: create}
          warnings: []
          resources:
            demo_database.b: {actions: [create], unknown: [[id]]}
            module.m.demo_database.a: {actions: [create], unknown: [[id]]}
          state:
            demo_database.b: {id: demo_database.id-bd958918}
            module.m.demo_database.a: {id: demo_database.id-bd958918}
      - files:
          m/main.tf: |
            output "o" { value = 1 }
        args: [-refresh-only]
        expect:
          outputs: {}
          changes: {}
          warnings: []
      - files:
          m/main.tf: |
            output "o" { value = 1 }
        args: [-destroy]
        expect:
          outputs: {}
          changes: {demo_database.b: delete, module.m.demo_database.a: delete}
          warnings: []
          resources: {demo_database.b: {actions: [delete]}, module.m.demo_database.a: {actions: [delete]}}
