tags: [resources, unknowns]
cases:
  - name: unknown-argument-defers-a-read
    config: |
      resource "terraform_data" "a" { input = "late" }
      data "null_data_source" "x" { inputs = { early = "early", late = terraform_data.a.output } }
      output "early" { value = data.null_data_source.x.inputs.early }
      output "outputs" { value = data.null_data_source.x.outputs }
      output "default" { value = data.null_data_source.x.has_computed_default }
    steps:
      - expect:
          outputs: {default: {value: default}, early: {value: early}, outputs: {value: {early: early, late: late}, type: map(string)}}
          changes: {data.null_data_source.x: read, terraform_data.a: create}
          unknown: [default, outputs]
          warnings: [Deprecated, Deprecated value used, Deprecated value used, Deprecated value used]
      - expect:
          outputs: {default: {value: default}, early: {value: early}, outputs: {value: {early: early, late: late}, type: map(string)}}
          changes: {}
          unknown: []
          warnings: [Deprecated, Deprecated value used, Deprecated value used, Deprecated value used]
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
      - targets: ["terraform >= 1.5, < 1.15", opentofu]
        reason: "In step 1, does not warn `Deprecated value used`. Later steps differ too."
        steps: [{warnings: [Deprecated]}, {warnings: [Deprecated]}]
  - name: which-dependencies-defer-a-read
    config: |
      resource "terraform_data" "a" { input = "f.txt" }
      locals { name = terraform_data.a.input }
      data "local_file" "direct" { filename = terraform_data.a.input }
      data "local_file" "through_local" { filename = local.name }
      data "local_file" "explicit" {
        filename   = "f.txt"
        depends_on = [terraform_data.a]
      }
      data "local_file" "by_count" {
        count    = terraform_data.a.input == "" ? 0 : 1
        filename = "f.txt"
      }
      data "local_file" "after_deferred" { filename = data.local_file.direct.filename }
      data "local_file" "depends_on_deferred" {
        filename   = "f.txt"
        depends_on = [data.local_file.direct]
      }
      data "local_file" "depends_on_read" {
        filename   = "f.txt"
        depends_on = [data.local_file.through_local]
      }
      data "local_file" "with_condition" {
        filename = local.name
        lifecycle {
          postcondition {
            condition     = self.content == "text"
            error_message = "Wrong text."
          }
        }
      }
    files: {f.txt: text}
    steps:
      - expect:
          outputs: {}
          changes: {"data.local_file.by_count[0]": read, data.local_file.direct: read, data.local_file.explicit: read, data.local_file.with_condition: read, terraform_data.a: create}
          warnings: []
      - expect: {outputs: {}, changes: {}, warnings: []}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: module-depends-on-defers-the-reads-inside
    config: |
      resource "terraform_data" "a" {}
      module "waits" {
        source     = "./reader"
        depends_on = [terraform_data.a]
      }
      module "free" { source = "./reader" }
      module "maker" { source = "./maker" }
      data "local_file" "after_module" {
        filename   = "f.txt"
        depends_on = [module.maker]
      }
      data "local_file" "after_output" {
        filename   = "f.txt"
        depends_on = [module.maker.name]
      }
      data "local_file" "reads_output" { filename = module.maker.name }
      output "waits" { value = module.waits.text }
      output "free" { value = module.free.text }
    files:
      f.txt: text
      reader/main.tf: |
        data "local_file" "f" { filename = "f.txt" }
        output "text" { value = data.local_file.f.content }
      maker/main.tf: |
        resource "terraform_data" "m" { input = "f.txt" }
        output "name" { value = terraform_data.m.input }
    expect:
      outputs:
        free: {value: text}
        waits: {value: text}
      changes:
        data.local_file.after_module: read
        data.local_file.after_output: read
        module.maker.terraform_data.m: create
        module.waits.data.local_file.f: read
        terraform_data.a: create
      unknown: [waits]
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: only-changes-in-the-same-module-instance-defer-a-read
    config: |
      variable "b" { default = 1 }
      module "m" {
        source   = "./m"
        for_each = { a = 1, b = var.b }
        v        = each.value
      }
    files:
      f.txt: text
      m/main.tf: |
        variable "v" {}
        resource "terraform_data" "x" { input = var.v }
        data "local_file" "f" {
          filename   = "f.txt"
          depends_on = [terraform_data.x]
        }
    steps:
      - expect:
          outputs: {}
          changes: {'module.m["a"].data.local_file.f': read, 'module.m["a"].terraform_data.x': create, 'module.m["b"].data.local_file.f': read, 'module.m["b"].terraform_data.x': create}
          warnings: []
      - vars: {b: 2}
        expect:
          outputs: {}
          changes: {'module.m["b"].data.local_file.f': read, 'module.m["b"].terraform_data.x': update}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-deleted-instance-of-a-dependency-defers-a-read
    config: |
      variable "n" { default = 2 }
      resource "terraform_data" "x" { count = var.n }
      data "local_file" "f" {
        filename   = "f.txt"
        depends_on = [terraform_data.x[0]]
      }
    files: {f.txt: text}
    steps:
      - expect:
          outputs: {}
          changes: {data.local_file.f: read, "terraform_data.x[0]": create, "terraform_data.x[1]": create}
          warnings: []
      - vars: {n: 1}
        expect: {outputs: {}, changes: {data.local_file.f: read, "terraform_data.x[1]": delete}, warnings: []}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-deferred-read-cannot-drive-count
    config: |
      resource "terraform_data" "a" {}
      data "local_file" "n" {
        filename   = "n.txt"
        depends_on = [terraform_data.a]
      }
      resource "terraform_data" "x" { count = data.local_file.n.content }
    files: {n.txt: "2"}
    expect:
      error: {summary: Invalid count argument, phase: plan, at: "main.tf:6:41"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-deferred-read-fails-at-apply
    config: |
      resource "terraform_data" "name" { input = "absent.txt" }
      data "local_file" "f" { filename = terraform_data.name.output }
      resource "terraform_data" "after" { input = data.local_file.f.content }
    steps:
      - expect:
          error: {summary: Read local file data source error, phase: apply, at: "main.tf:2:25"}
          changes: {data.local_file.f: read, terraform_data.after: create, terraform_data.name: create}
          warnings: []
      - files: {absent.txt: here}
        expect: {outputs: {}, changes: {terraform_data.after: create}, warnings: []}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: data-sources-leave-without-a-change
    steps:
      - config: |
          data "local_file" "gone" { filename = "f.txt" }
          data "local_file" "fewer" {
            count    = 2
            filename = "f.txt"
          }
        files: {f.txt: one}
        expect:
          outputs: {}
          changes: {}
          warnings: []
      - config: |
          data "local_file" "fewer" {
            count    = 1
            filename = "f.txt"
          }
          output "text" { value = data.local_file.fewer[*].content }
        files: {f.txt: two}
        expect:
          outputs:
            text: {value: [two], type: "tuple([string])"}
          changes: {}
          unknown: []
          warnings: []
  - name: a-scoped-data-source-is-read-twice
    steps:
      - config: |
          resource "terraform_data" "x" {}
          check "c" {
            data "local_file" "f" { filename = "f.txt" }
            assert {
              condition     = data.local_file.f.content == "text"
              error_message = "Wrong text."
            }
          }
        files:
          f.txt: text
        expect:
          outputs: {}
          changes: {data.local_file.f: read, terraform_data.x: create}
          warnings: []
      - {expect: {outputs: {}, changes: {data.local_file.f: read}, warnings: []}}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no `check` blocks."
        skip: true
  - name: a-scoped-data-source-that-fails-only-warns
    steps:
      - config: |
          resource "terraform_data" "x" {}
          check "c" {
            data "local_file" "f" { filename = "absent" }
            assert {
              condition     = data.local_file.f.content == "text"
              error_message = "Wrong text."
            }
          }
        expect:
          outputs: {}
          changes: {data.local_file.f: read, terraform_data.x: create}
          warnings: [Read local file data source error]
      - {expect: {outputs: {}, changes: {data.local_file.f: read}, warnings: [Read local file data source error]}}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no `check` blocks."
        skip: true
  - name: a-scoped-data-source-that-fails-at-apply
    config: |
      resource "terraform_data" "x" { input = "absent" }
      check "c" {
        data "local_file" "f" { filename = terraform_data.x.output }
        assert {
          condition     = data.local_file.f.content == "text"
          error_message = "Wrong text."
        }
      }
    expect:
      outputs: {}
      changes: {data.local_file.f: read, terraform_data.x: create}
      warnings: [Read local file data source error, Check block assertion known after apply]
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no `check` blocks."
        skip: true
  - name: a-scoped-data-source-with-a-bad-argument-at-plan
    config: |
      variable "v" { default = [] }
      check "c" {
        data "local_file" "f" { filename = var.v[0] }
        assert {
          condition     = data.local_file.f.content == "text"
          error_message = "Wrong text."
        }
      }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:3:43"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no `check` blocks."
        skip: true
  - name: a-deferred-read-as-a-trigger
    steps:
      - config: |
          variable "v" { default = 1 }
          resource "terraform_data" "t" { input = var.v }
          data "local_file" "f" {
            filename   = "main.tf"
            depends_on = [terraform_data.t]
          }
          resource "terraform_data" "x" {
            lifecycle { replace_triggered_by = [data.local_file.f] }
          }
        expect:
          outputs: {}
          changes: {data.local_file.f: read, terraform_data.t: create, terraform_data.x: create}
          warnings: []
      - vars: {v: 2}
        expect:
          outputs: {}
          changes: {data.local_file.f: read, terraform_data.t: update}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-null-filename-at-apply
    config: |
      resource "terraform_data" "x" { input = { name = tostring(null) } }
      data "local_file" "f" { filename = terraform_data.x.output.name }
    expect:
      error: {summary: Missing Configuration for Required Attribute, phase: apply, at: "main.tf:2:36"}
      changes: {data.local_file.f: read, terraform_data.x: create}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: an-unknown-and-a-null-argument-of-a-deferred-read
    config: |
      variable "v" { default = null }
      resource "terraform_data" "x" {}
      data "local_file" "f" {
        filename   = var.v
        depends_on = [terraform_data.x]
      }
    expect:
      error: {summary: Missing Configuration for Required Attribute, phase: apply, at: "main.tf:4:16"}
      changes: {data.local_file.f: read, terraform_data.x: create}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
