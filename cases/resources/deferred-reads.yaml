tags: [resources, unknowns]
cases:
  - name: unknown-argument-defers-a-read
    config: |
      resource "terraform_data" "a" { input = "late" }
      data "null_data_source" "x" { inputs = { early = "early", late = terraform_data.a.output } }
      output "early" { value = data.null_data_source.x.inputs.early }
      output "outputs" { value = data.null_data_source.x.outputs }
      output "default" { value = data.null_data_source.x.has_computed_default }
    steps: [{}, {}]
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
    steps: [{}, {}]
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
    steps: [{}, {vars: {b: 2}}]
  - name: a-deleted-instance-of-a-dependency-defers-a-read
    config: |
      variable "n" { default = 2 }
      resource "terraform_data" "x" { count = var.n }
      data "local_file" "f" {
        filename   = "f.txt"
        depends_on = [terraform_data.x[0]]
      }
    files: {f.txt: text}
    steps: [{}, {vars: {n: 1}}]
  - name: a-deferred-read-cannot-drive-count
    config: |
      resource "terraform_data" "a" {}
      data "local_file" "n" {
        filename   = "n.txt"
        depends_on = [terraform_data.a]
      }
      resource "terraform_data" "x" { count = data.local_file.n.content }
    files: {n.txt: "2"}
  - name: a-deferred-read-fails-at-apply
    config: |
      resource "terraform_data" "name" { input = "absent.txt" }
      data "local_file" "f" { filename = terraform_data.name.output }
      resource "terraform_data" "after" { input = data.local_file.f.content }
    steps: [{}, {files: {absent.txt: here}}]
  - name: data-sources-leave-without-a-change
    steps:
      - config: |
          data "local_file" "gone" { filename = "f.txt" }
          data "local_file" "fewer" {
            count    = 2
            filename = "f.txt"
          }
        files: {f.txt: one}
      - config: |
          data "local_file" "fewer" {
            count    = 1
            filename = "f.txt"
          }
          output "text" { value = data.local_file.fewer[*].content }
        files: {f.txt: two}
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
      - {}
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
      - {}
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
      - vars: {v: 2}
  - name: a-null-filename-at-apply
    config: |
      resource "terraform_data" "x" { input = { name = tostring(null) } }
      data "local_file" "f" { filename = terraform_data.x.output.name }
  - name: an-unknown-and-a-null-argument-of-a-deferred-read
    config: |
      variable "v" { default = null }
      resource "terraform_data" "x" {}
      data "local_file" "f" {
        filename   = var.v
        depends_on = [terraform_data.x]
      }
