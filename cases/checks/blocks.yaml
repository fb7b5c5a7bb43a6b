tags: [checks]
differences:
  - targets: ["terraform < 1.5"]
    reason: "Has no `check` blocks."
    skip: true
cases:
  - name: a-failed-assertion-only-warns
    config: |
      variable "n" { default = 0 }
      check "c" {
        assert {
          condition     = var.n > 0
          error_message = "Not positive."
        }
        assert {
          condition     = var.n > 1
          error_message = "Not plural."
        }
        assert {
          condition     = var.n < 9
          error_message = "Big."
        }
      }
      output "x" { value = var.n }
    expect:
      outputs:
        x: {value: 0}
      warnings: [Check block assertion failed, Check block assertion failed]
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Does not accept `check` blocks here."
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:1"}}
  - name: an-unknown-assertion-that-passes
    steps:
      - config: |
          resource "terraform_data" "a" { input = 1 }
          check "c" {
            assert {
              condition     = terraform_data.a.output == 1
              error_message = "Not one."
            }
          }
        expect:
          outputs: {}
          changes: {terraform_data.a: create}
          warnings: [Check block assertion known after apply]
      - {expect: {outputs: {}, changes: {}, warnings: []}}
  - name: an-unknown-assertion-that-fails
    steps:
      - config: |
          resource "terraform_data" "a" { input = 2 }
          check "c" {
            assert {
              condition     = terraform_data.a.output == 1
              error_message = "Not one."
            }
          }
        expect:
          outputs: {}
          changes: {terraform_data.a: create}
          warnings: [Check block assertion failed, Check block assertion known after apply]
      - {expect: {outputs: {}, changes: {}, warnings: [Check block assertion failed]}}
  - name: an-error-in-an-assertion-at-validate
    config: |
      locals { l = [] }
      check "c" {
        assert {
          condition     = local.l[0] == 1
          error_message = "Not one."
        }
      }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:4:28"}
      warnings: []
  - name: an-error-in-an-assertion-at-plan
    config: |
      variable "l" { default = [] }
      check "c" {
        assert {
          condition     = var.l[0] == 1
          error_message = "Not one."
        }
      }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:4:26"}
      warnings: []
  - name: an-error-in-an-assertion-at-apply
    config: |
      resource "terraform_data" "a" { input = "word" }
      check "c" {
        assert {
          condition     = terraform_data.a.output > 1
          error_message = "Small."
        }
      }
    expect:
      error: {summary: Invalid operand, phase: apply, at: "main.tf:4:21"}
      changes: {terraform_data.a: create}
      warnings: [Check block assertion known after apply]
  - name: assertions-that-are-no-bools
    config: |
      locals {
        nothing = null
        word    = "yes"
      }
      check "c" {
        assert {
          condition     = local.nothing
          error_message = "Null."
        }
        assert {
          condition     = local.word
          error_message = "Word."
        }
      }
    expect:
      errors:
        - {summary: Invalid condition result, phase: plan, at: "main.tf:7:21"}
        - {summary: Invalid condition result, phase: plan, at: "main.tf:11:21"}
      warnings: []
  - name: a-sensitive-message
    config: |
      variable "s" {
        default   = "hush"
        sensitive = true
      }
      check "c" {
        assert {
          condition     = var.s == ""
          error_message = "Got ${var.s}."
        }
      }
    expect:
      outputs: {}
      warnings: [Check block assertion failed, Error message refers to sensitive values]
  - name: a-check-warns-beside-an-unrelated-error
    config: |
      variable "l" { default = [] }
      check "c" {
        assert {
          condition     = length(var.l) > 0
          error_message = "Empty."
        }
      }
      output "x" { value = var.l[0] }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:8:27"}
      warnings: [Check block assertion failed]
  - name: a-check-is-silenced-by-a-failed-dependency
    config: |
      variable "l" { default = [] }
      locals { first = var.l[0] }
      check "c" {
        assert {
          condition     = length(var.l) > 0
          error_message = "Empty, not ${local.first}."
        }
      }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:2:23"}
      warnings: []
  - name: a-scoped-read-passes
    steps:
      - config: |
          check "c" {
            data "local_file" "f" { filename = "note.txt" }
            assert {
              condition     = data.local_file.f.content == "ready\n"
              error_message = "Not ready."
            }
          }
        files:
          note.txt: |
            ready
        expect:
          outputs: {}
          changes: {data.local_file.f: read}
          warnings: []
      - files:
          note.txt: |
            busy
        expect:
          outputs: {}
          changes: {data.local_file.f: read}
          warnings: [Check block assertion failed]
  - name: a-scoped-read-that-fails-only-warns
    config: |
      check "c" {
        data "local_file" "f" { filename = "missing.txt" }
        assert {
          condition     = data.local_file.f.content == ""
          error_message = "Not empty."
        }
      }
      output "x" { value = 1 }
    expect:
      outputs:
        x: {value: 1}
      changes: {data.local_file.f: read}
      unknown: []
      warnings: [Read local file data source error]
  - name: a-scoped-read-of-a-file-that-the-apply-writes
    steps:
      - config: |
          resource "local_file" "f" {
            filename = "made.txt"
            content  = "made"
          }
          check "c" {
            data "local_file" "f" { filename = local_file.f.filename }
            assert {
              condition     = data.local_file.f.content == "made"
              error_message = "Differs."
            }
          }
        expect:
          outputs: {}
          changes: {data.local_file.f: read, local_file.f: create}
          warnings: [Check block assertion known after apply]
      - {expect: {outputs: {}, changes: {data.local_file.f: read}, warnings: []}}
  - name: a-scoped-read-comes-after-every-resource
    config: |
      resource "local_file" "f" {
        filename = "note.txt"
        content  = "new"
      }
      check "c" {
        data "local_file" "f" { filename = "note.txt" }
        assert {
          condition     = data.local_file.f.content != "new"
          error_message = "Saw the new text."
        }
      }
    files:
      note.txt: |
        old
    expect:
      outputs: {}
      changes: {data.local_file.f: read, local_file.f: create}
      warnings: [Check block assertion failed]
  - name: a-scoped-read-with-a-bad-argument
    config: |
      variable "l" { default = [] }
      check "c" {
        data "local_file" "f" { filename = var.l[0] }
        assert {
          condition     = data.local_file.f.content == ""
          error_message = "Not empty."
        }
      }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:3:43"}
      warnings: []
  - name: a-scoped-read-is-invisible-to-another-check
    config: |
      check "a" {
        data "local_file" "f" { filename = "main.tf" }
        assert {
          condition     = data.local_file.f.content != ""
          error_message = "Empty."
        }
      }
      check "b" {
        assert {
          condition     = data.local_file.f.content != ""
          error_message = "Empty."
        }
      }
    expect:
      error: {summary: Reference to scoped resource, phase: validate, at: "main.tf:10:21"}
      warnings: []
  - name: a-scoped-read-cannot-be-depended-on
    config: |
      check "a" {
        data "local_file" "f" { filename = "main.tf" }
        assert {
          condition     = data.local_file.f.content != ""
          error_message = "Empty."
        }
      }
      resource "terraform_data" "a" { depends_on = [data.local_file.f] }
    expect:
      error: {summary: Reference to scoped resource, phase: validate, at: "main.tf:8:47"}
      warnings: []
  - name: a-check-in-a-module-with-no-instances
    config: |
      module "m" {
        source = "./m"
        count  = 0
      }
    files:
      m/main.tf: |
        locals { ok = false }
        check "c" {
          assert {
            condition     = local.ok
            error_message = "Never."
          }
        }
    expect:
      outputs: {}
      warnings: []
  - name: a-check-in-a-module-that-another-depends-on
    config: |
      module "m" { source = "./m" }
      resource "terraform_data" "after" { depends_on = [module.m] }
    files:
      m/main.tf: |
        check "c" {
          data "local_file" "f" { filename = "main.tf" }
          assert {
            condition     = data.local_file.f.content == ""
            error_message = "Not empty."
          }
        }
    expect:
      error: {summary: Cycle, phase: plan}
      warnings: [Check block assertion failed]
  - name: a-check-after-a-failed-apply
    config: |
      resource "terraform_data" "a" { input = "word" }
      resource "terraform_data" "b" { input = tonumber(terraform_data.a.output) }
      check "c" {
        assert {
          condition     = terraform_data.a.output == "other"
          error_message = "Differs."
        }
      }
    expect:
      error: {summary: Invalid function argument, phase: apply, at: "main.tf:2:50"}
      changes: {terraform_data.a: create, terraform_data.b: create}
      warnings: [Check block assertion failed, Check block assertion known after apply]
