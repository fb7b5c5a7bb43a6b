tags: [checks]
cases:
  - name: a-constant-precondition-fails-the-plan
    config: |
      locals { ok = false }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = local.ok
            error_message = "Never."
          }
        }
      }
    expect:
      error: {summary: Resource precondition failed, phase: plan, at: "main.tf:5:23"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: every-failed-precondition-is-reported-and-the-body-is-not-evaluated
    config: |
      variable "l" { default = [] }
      resource "terraform_data" "a" {
        input = var.l[0]
        lifecycle {
          precondition {
            condition     = length(var.l) > 0
            error_message = "Empty."
          }
          precondition {
            condition     = length(var.l) > 1
            error_message = "Short."
          }
          postcondition {
            condition     = self.input != var.l[0]
            error_message = "Same."
          }
        }
      }
    expect:
      errors:
        - {summary: Resource precondition failed, phase: plan, at: "main.tf:6:23"}
        - {summary: Resource precondition failed, phase: plan, at: "main.tf:10:23"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-precondition-per-instance
    config: |
      resource "terraform_data" "a" {
        for_each = { a = 1, b = -1 }
        lifecycle {
          precondition {
            condition     = each.value > 0
            error_message = "${each.key} is negative."
          }
        }
      }
    expect:
      error: {summary: Resource precondition failed, phase: plan, at: "main.tf:5:23"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-precondition-does-not-guard-count
    config: |
      variable "n" { default = -1 }
      resource "terraform_data" "a" {
        count = var.n
        lifecycle {
          precondition {
            condition     = var.n >= 0
            error_message = "Negative."
          }
        }
      }
    expect:
      error: {summary: Invalid count argument, phase: plan, at: "main.tf:3:11"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: no-instances-no-conditions
    config: |
      variable "ok" { default = false }
      resource "terraform_data" "a" {
        count = 0
        lifecycle {
          precondition {
            condition     = var.ok
            error_message = "Never."
          }
        }
      }
    expect:
      outputs: {}
      changes: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: an-unknown-precondition-fails-the-apply
    steps:
      - config: |
          resource "terraform_data" "a" { input = "bad" }
          resource "terraform_data" "b" {
            lifecycle {
              precondition {
                condition     = terraform_data.a.output == "good"
                error_message = "Got ${terraform_data.a.output}."
              }
            }
          }
        expect:
          error: {summary: Resource precondition failed, phase: apply, at: "main.tf:5:23"}
          changes: {terraform_data.a: create, terraform_data.b: create}
          warnings: []
      - {expect: {error: {summary: Resource precondition failed, phase: plan, at: "main.tf:5:23"}, warnings: []}}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-postcondition-on-an-argument-fails-the-plan
    config: |
      resource "terraform_data" "a" {
        input = 1
        lifecycle {
          postcondition {
            condition     = self.input > 1
            error_message = "Small."
          }
        }
      }
      output "silenced" { value = [][terraform_data.a.input] }
    expect:
      error: {summary: Resource postcondition failed, phase: plan, at: "main.tf:5:23"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-postcondition-on-a-result-fails-the-apply-and-keeps-the-object
    steps:
      - config: |
          resource "terraform_data" "a" {
            count = 2
            input = count.index
            lifecycle {
              postcondition {
                condition     = self.output > 0
                error_message = "Small."
              }
            }
          }
          resource "terraform_data" "b" { input = terraform_data.a[1].output }
        expect:
          error: {summary: Resource postcondition failed, phase: apply, at: "main.tf:6:23"}
          changes: {"terraform_data.a[0]": create, "terraform_data.a[1]": create, terraform_data.b: create}
          warnings: []
      - {expect: {error: {summary: Resource postcondition failed, phase: plan, at: "main.tf:6:23"}, warnings: []}}
      - config: |
          resource "terraform_data" "a" {
            count = 2
            input = count.index
          }
          resource "terraform_data" "b" { input = terraform_data.a[1].output }
        expect:
          outputs: {}
          changes: {}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: conditions-of-an-unchanged-resource-are-checked-at-apply
    steps:
      - config: |
          variable "v" { default = "good" }
          resource "terraform_data" "a" { input = var.v }
          resource "terraform_data" "b" {
            lifecycle {
              precondition {
                condition     = terraform_data.a.output == "good"
                error_message = "Bad."
              }
            }
          }
        expect:
          outputs: {}
          changes: {terraform_data.a: create, terraform_data.b: create}
          warnings: []
      - vars: {v: bad}
        expect:
          error: {summary: Resource precondition failed, phase: apply, at: "main.tf:6:23"}
          changes: {terraform_data.a: update}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: self-in-a-precondition
    config: |
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = self.input == null
            error_message = "Set."
          }
        }
      }
    expect:
      errors:
        - {summary: 'Invalid "self" reference', phase: validate, at: "main.tf:4:23"}
        - {summary: Unknown variable, phase: validate, at: "main.tf:4:23"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: self-has-the-attributes-of-the-schema
    config: |
      resource "terraform_data" "a" {
        count = 1
        lifecycle {
          postcondition {
            condition     = self.nope == null
            error_message = "Set."
          }
        }
      }
    expect:
      errors:
        - {summary: Unknown variable, phase: validate, at: "main.tf:5:23"}
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:5:27"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: self-can-be-used-whole
    config: |
      resource "terraform_data" "a" {
        for_each = toset(["k"])
        input    = each.key
        lifecycle {
          postcondition {
            condition     = lookup(self, "input") == self["output"]
            error_message = "Differs."
          }
        }
      }
    expect:
      errors:
        - {summary: Unknown variable, phase: validate, at: "main.tf:6:30"}
        - {summary: Unknown variable, phase: validate, at: "main.tf:6:48"}
        - {summary: Invalid index operation, phase: validate, at: "main.tf:6:52"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: conditions-that-are-no-bools
    config: |
      locals {
        nothing = null
        word    = "yes"
        number  = 1
      }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = local.nothing
            error_message = "Null."
          }
          precondition {
            condition     = local.word
            error_message = "Word."
          }
          precondition {
            condition     = local.number
            error_message = "Number."
          }
        }
      }
    expect:
      errors:
        - {summary: Invalid condition result, phase: plan, at: "main.tf:9:23"}
        - {summary: Invalid condition result, phase: plan, at: "main.tf:13:23"}
        - {summary: Invalid condition result, phase: plan, at: "main.tf:17:23"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: conditions-that-are-no-bools-at-plan
    config: |
      variable "v" { default = { nothing = null, word = "yes" } }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = var.v.nothing
            error_message = "Null."
          }
          precondition {
            condition     = var.v.word
            error_message = "Word."
          }
        }
      }
    expect:
      errors:
        - {summary: Invalid condition result, phase: plan, at: "main.tf:5:23"}
        - {summary: Invalid condition result, phase: plan, at: "main.tf:9:23"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: an-error-in-a-condition
    config: |
      variable "l" { default = [] }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = var.l[0] == 1
            error_message = "Not one."
          }
        }
      }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:5:28"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: an-error-in-the-message-of-a-passing-condition
    config: |
      variable "l" { default = [] }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = length(var.l) == 0
            error_message = "Found ${var.l[0]}."
          }
        }
      }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:6:37"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: an-error-in-the-message-of-a-failing-condition
    config: |
      variable "l" { default = [] }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = length(var.l) > 0
            error_message = "Found ${var.l[0]}."
          }
        }
      }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:6:37"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-message-that-is-no-string
    config: |
      variable "ok" { default = true }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = var.ok
            error_message = ["a"]
          }
        }
      }
    expect:
      error: {summary: Invalid error message, phase: plan, at: "main.tf:6:23"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-message-that-is-no-string-at-plan
    config: |
      variable "v" { default = ["a"] }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = length(var.v) == 0
            error_message = var.v
          }
        }
      }
    expect:
      error: {summary: Invalid error message, phase: plan, at: "main.tf:6:23"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: null-empty-and-unknown-messages
    config: |
      variable "ok" { default = false }
      resource "terraform_data" "late" {}
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = var.ok
            error_message = null
          }
          precondition {
            condition     = var.ok
            error_message = ""
          }
          precondition {
            condition     = var.ok
            error_message = terraform_data.late.id
          }
          precondition {
            condition     = var.ok
            error_message = 42
          }
        }
      }
    expect:
      errors:
        - {summary: Invalid error message, phase: plan, at: "main.tf:7:23"}
        - {summary: Resource precondition failed, phase: plan, at: "main.tf:10:23"}
        - {summary: Resource precondition failed, phase: plan, at: "main.tf:14:23"}
        - {summary: Resource precondition failed, phase: plan, at: "main.tf:18:23"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-sensitive-message-is-withheld
    config: |
      variable "s" {
        default   = "hush"
        sensitive = true
      }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = var.s == ""
            error_message = "Got ${var.s}."
          }
        }
      }
    expect:
      error: {summary: Resource precondition failed, phase: plan, at: "main.tf:8:23"}
      warnings: [Error message refers to sensitive values]
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-sensitive-message-of-a-passing-condition
    config: |
      variable "s" {
        default   = "hush"
        sensitive = true
      }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = var.s != ""
            error_message = "Got ${var.s}."
          }
        }
      }
    expect:
      outputs: {}
      changes: {terraform_data.a: create}
      warnings: [Error message refers to sensitive values]
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: an-ephemeral-message-is-withheld
    config: |
      variable "e" {
        default   = "brief"
        ephemeral = true
      }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = var.e == ""
            error_message = "Got ${var.e}."
          }
        }
      }
    expect:
      error: {summary: Resource precondition failed, phase: plan, at: "main.tf:8:23"}
      warnings: [Error message refers to ephemeral values]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        reason: Has no ephemeral variables or outputs.
        skip: true
  - name: undeclared-names-in-a-condition-and-its-message
    config: |
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = var.a
            error_message = var.b
          }
        }
      }
    expect:
      errors:
        - {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:4:23"}
        - {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:5:23"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-data-postcondition-fails-the-plan
    config: |
      data "local_file" "f" {
        filename = "note.txt"
        lifecycle {
          postcondition {
            condition     = self.content == ""
            error_message = "Not empty."
          }
        }
      }
    files:
      note.txt: |
        text
    expect:
      error: {summary: Resource postcondition failed, phase: plan, at: "main.tf:5:23"}
      warnings: []
  - name: a-data-source-with-conditions-waits-for-indirect-dependencies
    config: |
      resource "terraform_data" "name" { input = "note.txt" }
      locals { name = terraform_data.name.input }
      data "local_file" "f" {
        filename = local.name
        lifecycle {
          postcondition {
            condition     = self.content == ""
            error_message = "Not empty."
          }
        }
      }
    files:
      note.txt: |
        text
    expect:
      error: {summary: Resource postcondition failed, phase: apply, at: "main.tf:7:23"}
      changes: {data.local_file.f: read, terraform_data.name: create}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: an-output-precondition-fails-the-apply
    config: |
      resource "terraform_data" "a" { input = 1 }
      output "x" {
        value = 1
        precondition {
          condition     = terraform_data.a.output > 1
          error_message = "Small."
        }
      }
    expect:
      error: {summary: Module output value precondition failed, phase: apply, at: "main.tf:5:21"}
      changes: {terraform_data.a: create}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-constant-output-precondition
    config: |
      locals { ok = false }
      output "x" {
        value = 1
        precondition {
          condition     = local.ok
          error_message = "Never."
        }
      }
    expect:
      error: {summary: Module output value precondition failed, phase: validate, at: "main.tf:5:21"}
      warnings: []
  - name: an-undeclared-name-in-an-output-precondition
    config: |
      output "x" {
        value = 1
        precondition {
          condition     = local.nope
          error_message = "Never."
        }
      }
    expect:
      error: {summary: Reference to undeclared local value, phase: validate, at: "main.tf:4:21"}
      warnings: []
  - name: an-unread-child-output-checks-its-precondition
    config: |
      module "m" {
        source = "./m"
        count  = 2
        n      = count.index
      }
    files:
      m/main.tf: |
        variable "n" {}
        resource "terraform_data" "a" { input = var.n }
        output "x" {
          value = 1
          precondition {
            condition     = terraform_data.a.output == 0
            error_message = "Got ${var.n}."
          }
        }
    expect:
      error: {summary: Module output value precondition failed, phase: apply, at: "m/main.tf:6:21"}
      changes: {"module.m[0].terraform_data.a": create, "module.m[1].terraform_data.a": create}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
      - targets: ["terraform >= 1.5, < 1.10", opentofu]
        reason: "Succeeds, and does not report `Module output value precondition failed`."
        expect:
          outputs: {}
          changes: {"module.m[0].terraform_data.a": create, "module.m[1].terraform_data.a": create}
