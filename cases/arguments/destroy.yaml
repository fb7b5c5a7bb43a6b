tags: [arguments]
providers:
  hashicorp/demo:
    schema: ../demo.json
    replace: {demo_database: [password_version]}
cases:
  - name: objects-data-sources-and-outputs-all-go
    config: |
      resource "demo_database" "a" { name = "a" }
      resource "demo_database" "b" { name = demo_database.a.id }
      data "demo_zones" "z" {}
      output "id" { value = demo_database.b.id }
      output "constant" { value = 1 }
    steps:
      - expect:
          outputs: {constant: {value: 1}, id: {value: demo_database.id-f62db000}}
          changes: {demo_database.a: create, demo_database.b: create}
          unknown: [id]
          warnings: []
          resources:
            demo_database.a: {actions: [create], after: {name: a}, unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id], [name]]}
          state:
            data.demo_zones.z: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}
            demo_database.a: {id: demo_database.id-73986d3a}
            demo_database.b: {id: demo_database.id-f62db000, name: demo_database.id-73986d3a}
      - args: [-destroy]
        expect:
          outputs: {}
          changes: {demo_database.a: delete, demo_database.b: delete}
          warnings: []
          resources: {demo_database.a: {actions: [delete]}, demo_database.b: {actions: [delete]}}

  - name: with-no-state-nothing-is-evaluated
    config: |
      variable "n" { default = "one" }
      resource "demo_database" "a" { count = length(var.n) - 9 }
      locals { bad = tonumber(var.n) }
      output "o" { value = 1 }
    args: [-destroy]
    expect:
      outputs: {}
      changes: {}
      warnings: []

  - name: with-no-state-an-output-is-not-evaluated
    config: |
      variable "n" { default = "one" }
      output "o" { value = tonumber(var.n) }
    args: [-destroy]
    expect:
      outputs: {}
      warnings: []

  - name: with-no-state-a-variable-is-validated
    config: |
      variable "n" {
        default = 1
        validation {
          condition     = var.n > 1
          error_message = "Too small."
        }
      }
      resource "demo_database" "a" { password_version = var.n }
    args: [-destroy]
    expect:
      outputs: {}
      changes: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.9", "opentofu < 1.11"]
        change: [destroy-skips-unused-validations, destroy-skips-unused-variables]
        expect:
          error: {summary: Invalid value for variable, phase: plan, at: "main.tf:1:1", messages: [Too small.]}

  - name: a-required-variable-is-still-required
    config: |
      variable "n" {}
    args: [-destroy]
    expect:
      error: {summary: No value for required variable, phase: plan, at: "main.tf:1:1"}
      warnings: []

  - name: an-error-in-the-configuration-stops-it
    config: |
      variable "n" { default = "1" }
      resource "demo_database" "a" { password_version = tonumber(var.n) }
    steps:
      - expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], after: {password_version: 1}, unknown: [[id]]}
          state: {demo_database.a: {id: demo_database.id-2abce554}}
      - args: [-destroy]
        vars: {"n": "x"}
        expect:
          error: {summary: Invalid function argument, phase: plan, at: "main.tf:2:60", mentions: ['"v"']}
          warnings: []

  - name: a-failing-condition-or-check-does-not
    config: |
      variable "n" { default = "one" }
      resource "demo_database" "a" {
        lifecycle {
          precondition {
            condition     = var.n == "one"
            error_message = "It does not hold."
          }
        }
      }
      check "c" {
        assert {
          condition     = var.n == "one"
          error_message = "It does not hold."
        }
      }
    steps:
      - expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - args: [-destroy]
        vars: {"n": "two"}
        expect:
          outputs: {}
          changes: {demo_database.a: delete}
          warnings: []
          resources: {demo_database.a: {actions: [delete]}}
    needs: [check-blocks]

  - name: an-orphan-has-no-reason
    steps:
      - config: |
          resource "demo_database" "a" {}
          output "old" { value = 1 }
        expect:
          outputs:
            old: {value: 1}
          changes: {demo_database.a: create}
          unknown: []
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - args: [-destroy]
        config: |
          resource "demo_database" "b" {}
          output "new" { value = 2 }
        expect:
          outputs: {}
          changes: {demo_database.a: delete}
          warnings: []
          resources: {demo_database.a: {actions: [delete]}}

  - name: a-move-comes-first
    steps:
      - config: |
          resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - args: [-destroy]
        config: |
          resource "demo_database" "b" {}
          moved {
            from = demo_database.a
            to   = demo_database.b
          }
        expect:
          outputs: {}
          changes: {demo_database.b: delete}
          warnings: []
          resources: {demo_database.b: {actions: [delete]}}

  - name: a-removed-block-that-keeps-the-object
    steps:
      - config: |
          resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - args: [-destroy]
        config: |
          removed {
            from = demo_database.a
            lifecycle {
              destroy = false
            }
          }
        expect:
          outputs: {}
          changes: {demo_database.a: delete}
          warnings: []
          resources: {demo_database.a: {actions: [delete]}}
    needs: [removed-lifecycle-block]

  - name: an-import-is-not-made
    steps:
      - config: |
          resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - args: [-destroy]
        config: |
          resource "demo_database" "a" {}
          resource "demo_database" "b" {}
          import {
            to = demo_database.b
            id = "b"
          }
        expect:
          outputs: {}
          changes: {demo_database.a: delete}
          warnings: []
          resources: {demo_database.a: {actions: [delete]}}
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.9"]
        change: destroy-skips-imports
        steps: [null, {changes: {demo_database.a: delete, demo_database.b: delete}}]

  - name: a-target-takes-its-dependents-and-not-its-dependencies
    config: |
      resource "demo_database" "a" { name = "a" }
      resource "demo_database" "b" { name = demo_database.a.id }
      resource "demo_database" "c" { name = demo_database.b.id }
      output "a" { value = demo_database.a.name }
      output "b" { value = demo_database.b.name }
      output "c" { value = demo_database.c.name }
    steps:
      - expect:
          outputs:
            a: {value: a}
            b: {value: demo_database.id-73986d3a}
            c: {value: demo_database.id-f62db000}
          changes: {demo_database.a: create, demo_database.b: create, demo_database.c: create}
          unknown: [b, c]
          warnings: []
          resources:
            demo_database.a: {actions: [create], after: {name: a}, unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id], [name]]}
            demo_database.c: {actions: [create], unknown: [[id], [name]]}
          state:
            demo_database.a: {id: demo_database.id-73986d3a}
            demo_database.b: {id: demo_database.id-f62db000, name: demo_database.id-73986d3a}
            demo_database.c: {id: demo_database.id-16f8f6fc, name: demo_database.id-f62db000}
      - args: [-destroy, -target=demo_database.b]
        expect:
          outputs:
            a: {value: a}
            b: {value: demo_database.id-73986d3a}
            c: {value: demo_database.id-f62db000}
          changes: {demo_database.b: delete, demo_database.c: delete}
          unknown: []
          warnings: [Applied changes may be incomplete, Resource targeting is in effect]
          resources: {demo_database.b: {actions: [delete]}, demo_database.c: {actions: [delete]}}

  - name: a-target-leaves-every-output
    config: |
      resource "demo_database" "a" { name = "a" }
      resource "demo_database" "b" { name = demo_database.a.id }
      resource "demo_database" "c" {}
      output "a" { value = demo_database.a.name }
      output "b" { value = demo_database.b.name }
      output "c" { value = demo_database.c.id }
      output "constant" { value = 1 }
    steps:
      - expect:
          outputs:
            a: {value: a}
            b: {value: demo_database.id-73986d3a}
            c: {value: demo_database.id-bd958918}
            constant: {value: 1}
          changes: {demo_database.a: create, demo_database.b: create, demo_database.c: create}
          unknown: [b, c]
          warnings: []
          resources:
            demo_database.a: {actions: [create], after: {name: a}, unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id], [name]]}
            demo_database.c: {actions: [create], unknown: [[id]]}
          state:
            demo_database.a: {id: demo_database.id-73986d3a}
            demo_database.b: {id: demo_database.id-f62db000, name: demo_database.id-73986d3a}
            demo_database.c: {id: demo_database.id-bd958918}
      - args: [-destroy, -target=demo_database.a]
        expect:
          outputs:
            a: {value: a}
            b: {value: demo_database.id-73986d3a}
            c: {value: demo_database.id-bd958918}
            constant: {value: 1}
          changes: {demo_database.a: delete, demo_database.b: delete}
          unknown: []
          warnings: [Applied changes may be incomplete, Resource targeting is in effect]
          resources: {demo_database.a: {actions: [delete]}, demo_database.b: {actions: [delete]}}

  - name: one-instance-takes-every-dependent-instance
    config: |
      resource "demo_database" "a" { count = 2 }
      resource "demo_database" "b" {
        count = 2
        name  = demo_database.a[count.index].id
      }
    steps:
      - expect:
          outputs: {}
          changes:
            demo_database.a[0]: create
            demo_database.a[1]: create
            demo_database.b[0]: create
            demo_database.b[1]: create
          warnings: []
          resources:
            demo_database.a[0]: {actions: [create], unknown: [[id]]}
            demo_database.a[1]: {actions: [create], unknown: [[id]]}
            demo_database.b[0]: {actions: [create], unknown: [[id], [name]]}
            demo_database.b[1]: {actions: [create], unknown: [[id], [name]]}
          state:
            demo_database.a[0]: {id: demo_database.id-bd958918}
            demo_database.a[1]: {id: demo_database.id-bd958918}
            demo_database.b[0]: {id: demo_database.id-4d82ec82, name: demo_database.id-bd958918}
            demo_database.b[1]: {id: demo_database.id-4d82ec82, name: demo_database.id-bd958918}
      - args: [-destroy, '-target=demo_database.a[0]']
        expect:
          outputs: {}
          changes: {"demo_database.a[0]": delete, "demo_database.b[0]": delete, "demo_database.b[1]": delete}
          warnings: [Applied changes may be incomplete, Resource targeting is in effect]
          resources:
            demo_database.a[0]: {actions: [delete]}
            demo_database.b[0]: {actions: [delete]}
            demo_database.b[1]: {actions: [delete]}

  - name: a-dependency-that-only-the-configuration-has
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
      - args: [-destroy, -target=demo_database.a]
        config: |
          resource "demo_database" "a" {}
          resource "demo_database" "b" { depends_on = [demo_database.a] }
        expect:
          outputs: {}
          changes: {demo_database.a: delete}
          warnings: [Applied changes may be incomplete, Resource targeting is in effect]
          resources: {demo_database.a: {actions: [delete]}}

  - name: a-targeted-module-takes-its-data-sources
    config: |
      module "m" {
        source = "./m"
      }
      resource "demo_database" "a" {}
      data "demo_zones" "z" {}
    files:
      m/main.tf: |
        resource "demo_database" "inner" {}
        data "demo_zones" "z" {}
    steps:
      - expect:
          outputs: {}
          changes: {demo_database.a: create, module.m.demo_database.inner: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], unknown: [[id]]}
            module.m.demo_database.inner: {actions: [create], unknown: [[id]]}
          state:
            data.demo_zones.z: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}
            demo_database.a: {id: demo_database.id-bd958918}
            module.m.data.demo_zones.z: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}
            module.m.demo_database.inner: {id: demo_database.id-bd958918}
      - args: [-destroy, -target=module.m]
        expect:
          outputs: {}
          changes: {module.m.demo_database.inner: delete}
          warnings: [Applied changes may be incomplete, Resource targeting is in effect]
          resources: {module.m.demo_database.inner: {actions: [delete]}}

  - name: a-file-is-deleted-and-one-that-is-gone-is-not-planned
    config: |
      resource "local_file" "a" {
        filename = "a.txt"
        content  = "a"
      }
      resource "local_file" "b" {
        filename = "b.txt"
        content  = "b"
      }
    steps:
      - expect:
          outputs: {}
          changes: {local_file.a: create, local_file.b: create}
          warnings: []
          resources:
            local_file.a: {actions: [create], after: {content: a, directory_permission: '0777', file_permission: '0777', filename: a.txt}, unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]], sensitive: [[sensitive_content]]}
            local_file.b: {actions: [create], after: {content: b, directory_permission: '0777', file_permission: '0777', filename: b.txt}, unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]], sensitive: [[sensitive_content]]}
          state:
            local_file.a: {content_base64sha256: ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs=, content_base64sha512: H0D8ktokFpR1CXnubPWC8tXX0o4YM13gWrxU0FYOD1MChgxlK/CNVgJSql50IQVG82n7u86MEs/HlXsmUv6adQ==, content_md5: 0cc175b9c0f1b6a831c399e269772661, content_sha1: 86f7e437faa5a7fce15d1ddcb9eaeaea377667b8, content_sha256: ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb, content_sha512: 1f40fc92da241694750979ee6cf582f2d5d7d28e18335de05abc54d0560e0f5302860c652bf08d560252aa5e74210546f369fbbbce8c12cfc7957b2652fe9a75, id: 86f7e437faa5a7fce15d1ddcb9eaeaea377667b8}
            local_file.b: {content_base64sha256: PiPoFgA5WUoziU9lZOGxNIu9egCI1CxKy3PurtWcAJ0=, content_base64sha512: Umd2iCLuYk1I/OFexcp5y9YCy39MIVelFlVpkfIu+Me173sY0f9BxZNw77CFhlHUSpNsEbexRMSP4E3zxqPo2g==, content_md5: 92eb5ffee6ae2fec3ad71c777531578f, content_sha1: e9d71f5ee7c92d6dc9e92ffdad17b8bd49418f98, content_sha256: 3e23e8160039594a33894f6564e1b1348bbd7a0088d42c4acb73eeaed59c009d, content_sha512: 5267768822ee624d48fce15ec5ca79cbd602cb7f4c2157a516556991f22ef8c7b5ef7b18d1ff41c59370efb0858651d44a936c11b7b144c48fe04df3c6a3e8da, id: e9d71f5ee7c92d6dc9e92ffdad17b8bd49418f98}
      - args: [-destroy]
        files:
          b.txt: |
            edited
        expect:
          outputs: {}
          changes: {local_file.a: delete}
          warnings: []
          resources: {local_file.a: {actions: [delete]}}
      - config: |
          output "left" { value = [fileexists("a.txt"), fileexists("b.txt")] }
        expect:
          outputs:
            left: {value: [false, true], type: "tuple([bool, bool])"}
          changes: {}
          unknown: []
          warnings: []

  - name: it-cannot-come-with-refresh-only
    config: |
      resource "demo_database" "a" {}
    args: [-destroy, -refresh-only]
    expect:
      error: {summary: Incompatible plan mode options, phase: plan}
      warnings: []

  - name: a-removed-block-for-what-is-still-declared-in-a-destroy
    steps:
      - config: |
          resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - args: [-destroy]
        config: |
          resource "demo_database" "a" {}
          removed { from = demo_database.a }
        expect:
          error: {summary: Removed resource still exists, phase: plan, at: "main.tf:1:1"}
          warnings: []
    needs: [removed-blocks]
    differences:
      - targets: ["opentofu < 1.11"]
        change: removed-block-wording
        steps: [null, {error: {summary: Removed resource block still exists, phase: plan, at: "main.tf:2:1"}}]
      - targets: ["opentofu >= 1.11"]
        change: [removed-block-wording, removed-expects-one-lifecycle]
        steps:
          - null
          - error: {summary: Removed resource block still exists, phase: plan, at: "main.tf:2:1"}
            warnings: [{summary: Missing lifecycle from the removed block, at: "main.tf:2:1"}]
