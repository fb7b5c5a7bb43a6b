tags: [lifecycle]
cases:
  - name: prevent-destroy-allows-an-update-but-no-replacement
    config: |
      variable "input" { default = 1 }
      variable "trigger" { default = 1 }
      resource "terraform_data" "x" {
        input            = var.input
        triggers_replace = var.trigger
        lifecycle { prevent_destroy = true }
      }
    steps: [{}, {vars: {input: 2}}, {vars: {trigger: 2}}]
  - name: prevent-destroy-guards-orphaned-instances
    config: |
      variable "n" { default = 2 }
      resource "terraform_data" "x" {
        count = var.n
        lifecycle { prevent_destroy = true }
      }
    steps: [{}, {vars: {n: 1}}]
  - name: prevent-destroy-in-a-module-instance-that-is-gone
    config: |
      variable "n" { default = 1 }
      module "m" {
        source = "./m"
        count  = var.n
      }
    files:
      m/main.tf: |
        resource "terraform_data" "x" {
          lifecycle { prevent_destroy = true }
        }
    steps: [{}, {vars: {n: 0}}, {config: ""}]
  - name: prevent-destroy-against-replace-triggered-by
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "t" { input = var.v }
      resource "terraform_data" "x" {
        lifecycle {
          prevent_destroy       = true
          create_before_destroy = true
          replace_triggered_by  = [terraform_data.t]
          postcondition {
            condition     = var.v == 1
            error_message = "Is this reached?"
          }
        }
      }
    steps: [{}, {vars: {v: 2}}]
  - name: create-before-destroy-is-still-a-replace
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "base" { triggers_replace = var.v }
      resource "terraform_data" "x" {
        input            = var.v
        triggers_replace = terraform_data.base.id
        lifecycle { create_before_destroy = true }
      }
      output "x" { value = terraform_data.x.output }
    steps: [{}, {vars: {v: 2}}, {}]
  - name: what-a-failed-apply-leaves
    config: |
      variable "text" { default = "x" }
      resource "terraform_data" "before" { input = var.text }
      resource "terraform_data" "failing" { input = tonumber(terraform_data.before.output) }
      resource "terraform_data" "after" { depends_on = [terraform_data.failing] }
      resource "terraform_data" "beside" {}
    steps: [{}, {vars: {text: "1"}}]
  - name: one-instance-fails-at-apply
    config: |
      variable "texts" { default = ["1", "x", "3"] }
      resource "terraform_data" "texts" { input = var.texts }
      resource "terraform_data" "numbers" {
        count = 3
        input = tonumber(terraform_data.texts.output[count.index])
      }
      resource "terraform_data" "after" { input = terraform_data.numbers[0].output }
    steps: [{}, {vars: {texts: ["1", "2", "3"]}}]
  - name: a-failed-postcondition-keeps-the-object
    config: |
      variable "want" { default = "b" }
      resource "terraform_data" "x" {
        input = "a"
        lifecycle {
          postcondition {
            condition     = self.output == var.want
            error_message = "Not what was wanted."
          }
        }
      }
      resource "terraform_data" "after" { input = terraform_data.x.output }
    steps: [{}, {}, {vars: {want: a}}]
  - name: a-failed-replacement-has-already-deleted-the-old-object
    config: |
      variable "text" { default = "1" }
      resource "terraform_data" "text" { input = var.text }
      resource "terraform_data" "first_deleted" { triggers_replace = tonumber(terraform_data.text.output) }
      resource "terraform_data" "first_created" {
        triggers_replace = tonumber(terraform_data.text.output)
        lifecycle { create_before_destroy = true }
      }
    steps: [{}, {vars: {text: x}}, {vars: {text: "2"}}]
  - name: create-before-destroy-spreads-to-dependencies
    config: |
      variable "text" { default = "1" }
      resource "terraform_data" "text" { input = var.text }
      resource "terraform_data" "base" { triggers_replace = tonumber(terraform_data.text.output) }
      resource "terraform_data" "top" {
        input = terraform_data.base.id
        lifecycle { create_before_destroy = true }
      }
    steps: [{}, {vars: {text: x}}, {vars: {text: "2"}}]
  - name: a-failed-postcondition-leaves-a-deposed-object
    config: |
      variable "v" { default = 1 }
      variable "limit" { default = 1 }
      resource "terraform_data" "x" {
        input            = var.v
        triggers_replace = var.v
        lifecycle {
          create_before_destroy = true
          postcondition {
            condition     = self.output <= var.limit
            error_message = "Too large."
          }
        }
      }
    steps: [{}, {vars: {v: 2}}, {vars: {limit: 2}}, {}]
  - name: orphans-are-deleted-although-the-apply-fails
    steps:
      - config: |
          resource "terraform_data" "orphan" {}
          resource "terraform_data" "late_orphan" {
            lifecycle { create_before_destroy = true }
          }
          resource "terraform_data" "user" { input = terraform_data.late_orphan.id }
      - config: |
          resource "terraform_data" "text" { input = "x" }
          resource "terraform_data" "user" { input = tonumber(terraform_data.text.output) }
      - config: ""
  - name: a-failed-creation-of-a-file-leaves-nothing
    config: |
      resource "local_file" "x" {
        filename = "copy"
        source   = "original"
      }
    steps: [{}, {files: {original: here}}]
  - name: a-failed-creation-restores-the-deposed-file
    config: |
      variable "from" { default = "original" }
      resource "local_file" "x" {
        filename = "copy-of-${var.from}"
        source   = var.from
        lifecycle { create_before_destroy = true }
      }
    files: {original: here}
    steps: [{}, {vars: {from: absent}}, {vars: {from: original}}]
  - name: a-precondition-that-fails-at-apply
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "gate" { input = var.v }
      resource "terraform_data" "unchanged" {
        lifecycle {
          precondition {
            condition     = terraform_data.gate.output == 1
            error_message = "Closed."
          }
        }
      }
      resource "terraform_data" "after" {
        input      = var.v
        depends_on = [terraform_data.unchanged]
      }
    steps: [{}, {vars: {v: 2}}, {vars: {v: 1}}]
  - name: a-type-that-differs-at-apply-is-an-inconsistent-plan
    config: |
      resource "terraform_data" "text" { input = "\"s\"" }
      resource "terraform_data" "x" { input = true ? 1 : jsondecode(terraform_data.text.output) }
      resource "terraform_data" "y" { input = tolist([1, jsondecode(terraform_data.text.output)]) }
      resource "terraform_data" "z" { input = try(jsondecode(terraform_data.text.output).a, 1) }
    steps: [{}, {}]
