tags: [arguments]
providers:
  hashicorp/demo:
    schema: ../demo.json
    replace: {demo_database: [password_version]}
cases:
  - name: with-no-state-a-reference-is-unknown
    config: |
      resource "demo_database" "a" { name = "a" }
      resource "demo_database" "b" { count = 2 }
      output "name" { value = demo_database.a.name }
      output "inside" { value = { name = demo_database.a.name } }
      output "many" { value = length(demo_database.b) }
      output "constant" { value = 1 }
    args: [-refresh-only]
    expect:
      outputs:
        constant: {value: 1}
        inside: {value: {name: null}, type: "object({name = any})"}
        many: {value: 0}
        name: {value: null, type: any}
      changes: {}
      unknown: [inside, name]
      warnings: []
      planned_outputs: {inside: {unknown: [[name]]}}
    differences:
      - targets: ["terraform >= 1.8, < 1.10"]
        change: output-only-refresh-is-refused
        expect: {error: {summary: Cannot apply non-applyable plan, phase: apply}, unknown: [inside, name]}
      - targets: ["terraform >= 1.10, < 1.14"]
        change: missing-instance-has-no-type
        expect:
          outputs:
            constant: {}
            inside: {value: {name: null}, type: "object({name = string})"}
            many: {}
            name: {value: null, type: string}

  - name: outputs-follow-the-variables-and-objects-do-not
    config: |
      variable "n" { default = "one" }
      resource "demo_database" "a" { name = var.n }
      output "given" { value = var.n }
      output "stored" { value = demo_database.a.name }
    steps:
      - expect:
          outputs: {given: {value: one}, stored: {value: one}}
          changes: {demo_database.a: create}
          unknown: []
          warnings: []
          resources: {demo_database.a: {actions: [create], after: {name: one}, unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-cde7c11e}}
      - args: [-refresh-only]
        vars: {"n": "two"}
        expect:
          outputs:
            given: {value: two}
            stored: {value: one}
          changes: {}
          unknown: []
          warnings: []
    differences:
      - targets: ["terraform >= 1.8, < 1.10"]
        change: output-only-refresh-is-refused
        steps: [null, {error: {summary: Cannot apply non-applyable plan, phase: apply}}]

  - name: references-see-the-instances-of-the-state
    config: |
      variable "n" { default = 2 }
      resource "demo_database" "a" { count = var.n }
      output "many" { value = length(demo_database.a) }
    steps:
      - expect:
          outputs: {many: {value: 2}}
          changes: {'demo_database.a[0]': create, 'demo_database.a[1]': create}
          unknown: []
          warnings: []
          resources:
            demo_database.a[0]: {actions: [create], unknown: [[id]]}
            demo_database.a[1]: {actions: [create], unknown: [[id]]}
          state:
            demo_database.a[0]: {id: demo_database.id-bd958918}
            demo_database.a[1]: {id: demo_database.id-bd958918}
      - args: [-refresh-only]
        vars: {"n": 1}
        expect:
          outputs:
            many: {value: 2}
          changes: {}
          unknown: []
          warnings: []
      - args: [-refresh-only]
        vars: {"n": 3}
        apply: false
        expect:
          outputs: {}
          changes: {}
          warnings: []

  - name: an-argument-is-not-evaluated-but-count-is
    config: |
      variable "n" { default = "x" }
      resource "demo_database" "a" { password_version = tonumber(var.n) }
    steps:
      - args: [-refresh-only]
        apply: false
        expect:
          outputs: {}
          changes: {}
          warnings: []
      - args: [-refresh-only]
        config: |
          variable "n" { default = "x" }
          resource "demo_database" "a" { count = tonumber(var.n) }
        expect:
          error: {summary: Invalid function argument, phase: plan, at: "main.tf:2:49", mentions: ['"v"']}
          warnings: []

  - name: a-data-source-is-read-again
    config: |
      variable "n" { default = "one" }
      data "demo_zones" "z" { state = var.n }
      output "state" { value = data.demo_zones.z.state }
    steps:
      - expect:
          outputs: {state: {value: one}}
          changes: {}
          unknown: []
          warnings: []
          state:
            data.demo_zones.z: {id: data.demo_zones.id-3733dd3d, names: [data.demo_zones.names-3733dd3d], state: one}
      - args: [-refresh-only]
        vars: {"n": "two"}
        expect:
          outputs:
            state: {value: two}
          changes: {}
          unknown: []
          warnings: []
          state:
            data.demo_zones.z:
              id: data.demo_zones.id-3f4c8d72
              names: [data.demo_zones.names-3f4c8d72]
              state: two
    differences:
      - targets: ["terraform >= 1.8, < 1.10"]
        change: [output-only-refresh-is-refused, refresh-counts-data-sources]
        steps: [null, {error: {summary: Cannot apply non-applyable plan, phase: apply}}]

  - name: a-data-source-that-must-wait-is-not-read
    config: |
      resource "demo_database" "a" {}
      data "demo_zones" "z" { state = demo_database.a.id }
      output "names" { value = data.demo_zones.z.names }
    args: [-refresh-only]
    expect:
      error: {summary: Cannot apply non-applyable plan, phase: apply}
      changes: {}
      unknown: [names]
      warnings: []
    differences:
      - targets: ["terraform < 1.8", opentofu]
        change: empty-refresh-is-not-applyable
        expect: {outputs: {names: {value: null, type: any}}, unknown: [names]}

  - name: conditions-only-warn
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
      resource "demo_database" "b" {
        lifecycle {
          postcondition {
            condition     = self.name == (var.n == "one" ? null : "")
            error_message = "It does not hold."
          }
        }
      }
    steps:
      - expect:
          outputs: {}
          changes: {demo_database.a: create, demo_database.b: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id]]}
          state:
            demo_database.a: {id: demo_database.id-bd958918}
            demo_database.b: {id: demo_database.id-bd958918}
      - args: [-refresh-only]
        vars: {"n": "two"}
        expect:
          outputs: {}
          changes: {}
          warnings:
            - {summary: Resource precondition failed, at: "main.tf:5:23", messages: [It does not hold.]}
            - {summary: Resource postcondition failed, at: "main.tf:13:23", messages: [It does not hold.]}

  - name: a-precondition-of-an-output
    config: |
      variable "n" { default = "one" }
      output "o" {
        value = var.n
        precondition {
          condition     = var.n == "two"
          error_message = "It does not hold."
        }
      }
    args: [-refresh-only]
    expect:
      error:
        summary: Module output value precondition failed
        phase: apply
        at: "main.tf:5:21"
        messages: [It does not hold.]
      warnings:
        - summary: Module output value precondition failed
          at: "main.tf:5:21"
          messages: [It does not hold.]
    differences:
      - targets: ["terraform >= 1.8, < 1.10"]
        change: output-only-refresh-is-refused
        expect: {error: {summary: Cannot apply non-applyable plan, phase: apply}}

  - name: a-check-block-runs
    config: |
      variable "n" { default = "one" }
      check "c" {
        assert {
          condition     = var.n == "two"
          error_message = "It does not hold."
        }
      }
    args: [-refresh-only]
    expect:
      outputs: {}
      warnings: [{summary: Check block assertion failed, at: "main.tf:4:21", messages: [It does not hold.]}]
    needs: [check-blocks]

  - name: a-file-that-was-edited-leaves-the-state
    config: |
      resource "local_file" "a" {
        filename = "a.txt"
        content  = "a"
      }
      output "content" { value = local_file.a.content }
    steps:
      - expect:
          outputs: {content: {value: a}}
          changes: {local_file.a: create}
          unknown: []
          warnings: []
          resources:
            local_file.a: {actions: [create], after: {content: a, directory_permission: '0777', file_permission: '0777', filename: a.txt}, unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]], sensitive: [[sensitive_content]]}
          state:
            local_file.a: {content_base64sha256: ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs=, content_base64sha512: H0D8ktokFpR1CXnubPWC8tXX0o4YM13gWrxU0FYOD1MChgxlK/CNVgJSql50IQVG82n7u86MEs/HlXsmUv6adQ==, content_md5: 0cc175b9c0f1b6a831c399e269772661, content_sha1: 86f7e437faa5a7fce15d1ddcb9eaeaea377667b8, content_sha256: ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb, content_sha512: 1f40fc92da241694750979ee6cf582f2d5d7d28e18335de05abc54d0560e0f5302860c652bf08d560252aa5e74210546f369fbbbce8c12cfc7957b2652fe9a75, id: 86f7e437faa5a7fce15d1ddcb9eaeaea377667b8}
      - args: [-refresh-only]
        files:
          a.txt: |
            edited
        expect:
          outputs:
            content: {value: null, type: any}
          changes: {}
          unknown: [content]
          warnings: []
          plan_details: {local_file.a: {gone: true}}
    differences:
      - targets: ["terraform >= 1.10, < 1.14"]
        change: missing-instance-has-no-type
        steps: [null, {outputs: {content: {value: null, type: string}}}]

  - name: an-output-that-is-gone-is-deleted
    steps:
      - config: |
          resource "demo_database" "a" {}
          output "old" { value = 1 }
          data "demo_zones" "z" {}
        expect:
          outputs:
            old: {value: 1}
          changes: {demo_database.a: create}
          unknown: []
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state:
            data.demo_zones.z: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}
            demo_database.a: {id: demo_database.id-bd958918}
      - args: [-refresh-only]
        config: |
          resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {}
          warnings: []
    differences:
      - targets: ["terraform >= 1.8, < 1.15"]
        change: refresh-counts-data-sources
        steps: [null, {error: {summary: Cannot apply non-applyable plan, phase: apply}}]

  - name: an-import
    config: |
      resource "demo_database" "a" {}
      import {
        to = demo_database.a
        id = "a"
      }
    args: [-refresh-only]
    expect:
      outputs: {}
      changes: {}
      warnings: []
    needs: [import-blocks]

  - name: a-removed-block-does-nothing
    steps:
      - config: |
          resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - args: [-refresh-only]
        config: |
          removed {
            from = demo_database.a
            lifecycle {
              destroy = false
            }
          }
        expect:
          outputs: {}
          changes: {}
          warnings: []
    needs: [removed-lifecycle-block]

  - name: what-the-state-says-of-a-block-is-brought-up-to-date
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
      - args: [-refresh-only]
        config: |
          resource "demo_database" "a" {}
          resource "demo_database" "b" {
            depends_on = [demo_database.a]
            lifecycle {
              create_before_destroy = true
            }
          }
        expect:
          outputs: {}
          changes: {}
          warnings: []
  - name: outputs-and-a-postcondition-of-resources-with-no-object
    args:
      - -refresh-only
    config: |
      resource "demo_server" "s" {
        name = "s"
        lifecycle {
          postcondition {
            condition = self.ip != ""
            error_message = "No."
          }
        }
      }
      resource "demo_server" "c" {
        count = 1
        name = "s"
      }
      output "a" { value = [demo_server.s.key == "", 1][1] }
      output "b" { value = try(demo_server.c[0].id, "none") }
      output "c" { value = demo_server.s.password }
      output "d" { value = [demo_server.s.disk] }
    expect:
      outputs:
        a: {value: 1}
        b: {value: none}
        c: {value: null, type: any}
        d: {value: [null], type: "tuple([any])"}
      changes: {}
      unknown: [c, d]
      warnings: []
      planned_outputs: {d: {unknown: [[0]]}}
    differences:
      - targets: ["terraform >= 1.8, < 1.10"]
        change: output-only-refresh-is-refused
        expect: {error: {summary: Cannot apply non-applyable plan, phase: apply}, unknown: [c, d]}
      - targets: ["terraform >= 1.10, < 1.14"]
        change: missing-instance-has-no-type
        expect:
          outputs:
            a: {}
            b: {}
            c: {value: null, type: string}
            d:
              value: [null]
              type: tuple([list(object({label = string, mount = list(object({options = list(string), path = string})), serial = string, size = number}))])

  - name: a-new-resource-and-its-output-leave-nothing-to-store
    steps:
      - config: |
          resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - args: [-refresh-only]
        config: |
          resource "demo_database" "a" {}
          resource "demo_database" "b" {}
          output "b" { value = demo_database.b.id }
        expect:
          error: {summary: Cannot apply non-applyable plan, phase: apply}
          changes: {}
          unknown: [b]
          warnings: []
    differences:
      - targets: ["terraform < 1.8", opentofu]
        change: empty-refresh-is-not-applyable
        steps: [null, {outputs: {b: {value: null, type: any}}, unknown: [b]}]

  - name: a-refresh-has-no-self-for-a-counted-instance-that-is-not-there
    args: [-refresh-only]
    config: |
      resource "terraform_data" "a" {
        count = 1
        lifecycle {
          postcondition {
            condition     = self.id != ""
            error_message = "No."
          }
        }
      }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:5:23"}
      warnings: []
    needs: [terraform-data]
    differences:
      - targets: [opentofu]
        change: refresh-refuses-self-without-object
        expect: {outputs: {}}

  - name: a-refresh-has-no-self-for-a-keyed-instance-that-is-not-there
    args: [-refresh-only]
    config: |
      resource "terraform_data" "a" {
        for_each = toset(["x"])
        lifecycle {
          postcondition {
            condition     = true != (path.root == "")
            error_message = "No ${self.id}."
          }
        }
      }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:6:29"}
      warnings: []
    needs: [terraform-data]
    differences:
      - targets: [opentofu]
        change: refresh-refuses-self-without-object
        expect: {outputs: {}}

  - name: a-refresh-judges-a-postcondition-without-self-for-a-missing-instance
    args: [-refresh-only]
    config: |
      resource "terraform_data" "a" {
        count = 1
        lifecycle {
          postcondition {
            condition     = path.root == ""
            error_message = "No."
          }
        }
      }
    expect:
      outputs: {}
      changes: {}
      warnings: [{summary: Resource postcondition failed, at: "main.tf:5:23", messages: [No.]}]
    needs: [terraform-data]

  - name: a-refresh-has-no-self-for-an-instance-after-the-last
    steps:
      - config: |
          resource "terraform_data" "a" { count = 1 }
        expect:
          outputs: {}
          changes: {"terraform_data.a[0]": create}
          warnings: []
          resources: {"terraform_data.a[0]": {actions: [create], unknown: [[id]]}}
      - args: [-refresh-only]
        config: |
          resource "terraform_data" "a" {
            count = 2
            lifecycle {
              postcondition {
                condition     = try(self.id, "") != ""
                error_message = "No."
              }
            }
          }
        expect:
          error: {summary: Invalid index, phase: plan, at: "main.tf:5:27"}
          warnings: []
    needs: [terraform-data]
    differences:
      - targets: [opentofu]
        change: refresh-refuses-self-without-object
        steps: [null, {outputs: {}}]

  - name: a-refresh-has-an-unknown-self-for-an-instance-before-the-last
    steps:
      - args: ["-target=terraform_data.a[1]"]
        config: |
          resource "terraform_data" "a" { count = 2 }
        expect:
          outputs: {}
          changes: {"terraform_data.a[1]": create}
          warnings: [Applied changes may be incomplete, Resource targeting is in effect]
          resources: {"terraform_data.a[1]": {actions: [create], unknown: [[id]]}}
      - args: [-refresh-only]
        config: |
          resource "terraform_data" "a" {
            count = 2
            lifecycle {
              postcondition {
                condition     = self.id == ""
                error_message = "No."
              }
            }
          }
        expect:
          outputs: {}
          changes: {}
          warnings: [{summary: Resource postcondition failed, at: "main.tf:5:23", messages: [No.]}]
    needs: [terraform-data]

  - name: a-refresh-has-no-value-for-a-read-that-must-wait
    args: [-refresh-only]
    config: |
      data "demo_image" "a" { owner = uuid() }
      output "a" { value = data.demo_image.a }
    expect:
      error: {summary: Cannot apply non-applyable plan, phase: apply}
      changes: {}
      unknown: [a]
      warnings: []
    differences:
      - targets: ["terraform < 1.8", opentofu]
        change: empty-refresh-is-not-applyable
        expect: {outputs: {a: {value: null, type: any}}, unknown: [a]}

  - name: a-refresh-has-no-instances-for-reads-that-must-wait
    args: [-refresh-only]
    config: |
      data "demo_image" "a" {
        count = 2
        owner = count.index == 0 ? "a" : uuid()
      }
      output "a" { value = length(data.demo_image.a) }
    expect:
      outputs:
        a: {value: 1}
      changes: {}
      unknown: []
      warnings: []
      state:
        data.demo_image.a[0]:
          filter: []
          id: data.demo_image.id-5ab8ff4b
          licence: data.demo_image.licence-5ab8ff4b
          owner: a
          size: 0
          tags: {key: data.demo_image.tags-5ab8ff4b}
    differences:
      - targets: ["terraform >= 1.8, < 1.10"]
        change: [output-only-refresh-is-refused, refresh-counts-data-sources]
        expect: {error: {summary: Cannot apply non-applyable plan, phase: apply}}

  - name: a-refresh-drops-the-earlier-result-of-a-read-that-must-wait
    steps:
      - config: |
          data "demo_zones" "a" { state = "up" }
          output "a" { value = data.demo_zones.a.state }
        expect:
          outputs:
            a: {value: up}
          changes: {}
          unknown: []
          warnings: []
          state:
            data.demo_zones.a:
              id: data.demo_zones.id-64d37657
              names: [data.demo_zones.names-64d37657]
              state: up
      - args: [-refresh-only]
        apply: false
        config: |
          data "demo_zones" "a" { state = uuid() != "" ? "up" : "up!" }
          output "a" { value = data.demo_zones.a }
        expect:
          outputs: {}
          changes: {}
          unknown: [a]
          warnings: []

  - name: a-refresh-with-an-unchanged-data-source-can-be-applied
    steps:
      - config: |
          data "demo_zones" "z" {}
          output "gone" { value = 1 }
        expect:
          outputs:
            gone: {value: 1}
          changes: {}
          unknown: []
          warnings: []
          state:
            data.demo_zones.z: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}
      - args: [-refresh-only]
        config: |
          data "demo_zones" "z" {}
        expect:
          outputs: {}
          changes: {}
          warnings: []
    differences:
      - targets: ["terraform >= 1.8, < 1.15"]
        change: refresh-counts-data-sources
        steps: [null, {error: {summary: Cannot apply non-applyable plan, phase: apply}}]

  - name: a-single-resource-that-has-only-keyed-objects-is-an-unknown-of-its-type
    steps:
      - config: |
          resource "demo_database" "a" { for_each = toset(["x"]) }
        expect:
          outputs: {}
          changes: {'demo_database.a["x"]': create}
          warnings: []
          resources: {'demo_database.a["x"]': {actions: [create], unknown: [[id]]}}
          state: {'demo_database.a["x"]': {id: demo_database.id-bd958918}}
      - args: [-refresh-only]
        config: |
          resource "demo_database" "a" {}
          output "converted" { value = true ? 1 : demo_database.a.name }
        expect:
          outputs:
            converted: {value: "1"}
          changes: {}
          unknown: []
          warnings: []
    differences:
      - targets: ["terraform >= 1.8, < 1.10"]
        change: output-only-refresh-is-refused
        steps: [null, {error: {summary: Cannot apply non-applyable plan, phase: apply}}]

  - name: a-removed-block-for-what-is-still-declared-in-a-refresh
    args: [-refresh-only]
    config: |
      resource "demo_database" "a" {}
      removed { from = demo_database.a }
      output "o" { value = 1 }
    expect:
      outputs:
        o: {value: 1}
      changes: {}
      unknown: []
      warnings: []
    needs: [removed-blocks]
    differences:
      - targets: ["terraform >= 1.8, < 1.10"]
        change: output-only-refresh-is-refused
        expect: {error: {summary: Cannot apply non-applyable plan, phase: apply}}
      - targets: ["opentofu >= 1.11"]
        change: removed-expects-one-lifecycle
        expect: {warnings: [{summary: Missing lifecycle from the removed block, at: "main.tf:2:1"}]}

  - name: a-move-gives-a-refresh-nothing-to-store
    steps:
      - config: |
          resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - args: [-refresh-only]
        config: |
          resource "demo_database" "a" { count = 1 }
          resource "demo_database" "new" {}
          output "id" { value = demo_database.new.id }
        expect:
          error: {summary: Cannot apply non-applyable plan, phase: apply}
          changes: {}
          unknown: [id]
          warnings: []
    differences:
      - targets: ["terraform < 1.8", opentofu]
        change: empty-refresh-is-not-applyable
        steps: [null, {outputs: {id: {value: null, type: any}}, unknown: [id]}]

  - name: a-data-source-that-is-not-targeted-gives-a-refresh-nothing-to-store
    steps:
      - config: |
          data "demo_zones" "a" {}
        expect:
          outputs: {}
          changes: {}
          warnings: []
          state:
            data.demo_zones.a: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}
      - args: [-refresh-only, -target=demo_database.new]
        config: |
          data "demo_zones" "a" {}
          resource "demo_database" "new" {}
          output "id" { value = demo_database.new.id }
        expect:
          error: {summary: Cannot apply non-applyable plan, phase: apply}
          changes: {}
          unknown: [id]
          warnings: [Resource targeting is in effect]
    differences:
      - targets: ["terraform < 1.8", opentofu]
        change: [apply-keeps-unchanged-resources, empty-refresh-is-not-applyable]
        steps:
          - null
          - outputs: {}
            unknown: [id]
            warnings: [Applied changes may be incomplete, Resource targeting is in effect]

  - name: an-output-that-the-state-rounds-gives-a-refresh-something-to-store
    config: |
      output "o" { value = 1 + 1 / 1073741824 }
    steps:
      - apply: true
        expect:
          outputs:
            o: {value: 1.0000000009313226}
          warnings: []
      - args: [-refresh-only]
        expect:
          outputs:
            o: {value: 1.0000000009313226}
          warnings: []
    differences:
      - targets: ["terraform >= 1.8, < 1.10"]
        change: output-only-refresh-is-refused
        steps: [null, {error: {summary: Cannot apply non-applyable plan, phase: apply}}]

  - name: a-refresh-takes-no-dependency-from-an-import-block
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
      - args: [-refresh-only]
        config: |
          resource "demo_database" "a" {}
          resource "demo_database" "b" {}
          import {
            to = demo_database.a
            id = demo_database.b.id
          }
        expect:
          outputs: {}
          changes: {}
          warnings: []
    needs: [import-id-expressions]
