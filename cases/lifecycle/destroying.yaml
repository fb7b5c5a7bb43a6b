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
    steps:
      - expect: {outputs: {}, changes: {terraform_data.x: create}, warnings: []}
      - vars: {input: 2}
        expect: {outputs: {}, changes: {terraform_data.x: update}, warnings: []}
      - vars: {trigger: 2}
        expect: {error: {summary: Instance cannot be destroyed, phase: plan, at: "main.tf:3:1"}, warnings: []}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: prevent-destroy-guards-orphaned-instances
    config: |
      variable "n" { default = 2 }
      resource "terraform_data" "x" {
        count = var.n
        lifecycle { prevent_destroy = true }
      }
    steps:
      - expect: {outputs: {}, changes: {"terraform_data.x[0]": create, "terraform_data.x[1]": create}, warnings: []}
      - vars: {n: 1}
        expect: {error: {summary: Instance cannot be destroyed, phase: plan, at: "main.tf:2:1"}, warnings: []}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    steps:
      - expect: {outputs: {}, changes: {"module.m[0].terraform_data.x": create}, warnings: []}
      - vars: {n: 0}
        expect: {error: {summary: Instance cannot be destroyed, phase: plan, at: "m/main.tf:1:1"}, warnings: []}
      - config: ""
        expect:
          outputs: {}
          changes: {"module.m[0].terraform_data.x": delete}
          warnings: [Value for undeclared variable]
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    steps:
      - expect: {outputs: {}, changes: {terraform_data.t: create, terraform_data.x: create}, warnings: []}
      - vars: {v: 2}
        expect: {error: {summary: Instance cannot be destroyed, phase: plan, at: "main.tf:3:1"}, warnings: []}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    steps:
      - expect:
          outputs: {x: {value: 1}}
          changes: {terraform_data.base: create, terraform_data.x: create}
          unknown: [x]
          warnings: []
      - vars: {v: 2}
        expect:
          outputs: {x: {value: 2}}
          changes: {terraform_data.base: replace, terraform_data.x: replace}
          unknown: [x]
          warnings: []
      - expect: {outputs: {x: {value: 2}}, changes: {}, unknown: [], warnings: []}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: what-a-failed-apply-leaves
    config: |
      variable "text" { default = "x" }
      resource "terraform_data" "before" { input = var.text }
      resource "terraform_data" "failing" { input = tonumber(terraform_data.before.output) }
      resource "terraform_data" "after" { depends_on = [terraform_data.failing] }
      resource "terraform_data" "beside" {}
    steps:
      - expect:
          error: {summary: Invalid function argument, phase: apply, at: "main.tf:3:56"}
          changes: {terraform_data.after: create, terraform_data.before: create, terraform_data.beside: create, terraform_data.failing: create}
          warnings: []
      - vars: {text: "1"}
        expect:
          outputs: {}
          changes: {terraform_data.after: create, terraform_data.before: update, terraform_data.failing: create}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: one-instance-fails-at-apply
    config: |
      variable "texts" { default = ["1", "x", "3"] }
      resource "terraform_data" "texts" { input = var.texts }
      resource "terraform_data" "numbers" {
        count = 3
        input = tonumber(terraform_data.texts.output[count.index])
      }
      resource "terraform_data" "after" { input = terraform_data.numbers[0].output }
    steps:
      - expect:
          error: {summary: Invalid function argument, phase: apply, at: "main.tf:5:47"}
          changes: {terraform_data.after: create, "terraform_data.numbers[0]": create, "terraform_data.numbers[1]": create, "terraform_data.numbers[2]": create, terraform_data.texts: create}
          warnings: []
      - vars: {texts: ["1", "2", "3"]}
        expect:
          outputs: {}
          changes: {terraform_data.after: update, "terraform_data.numbers[0]": update, "terraform_data.numbers[1]": create, "terraform_data.numbers[2]": update, terraform_data.texts: update}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    steps:
      - expect:
          error: {summary: Resource postcondition failed, phase: apply, at: "main.tf:6:23"}
          changes: {terraform_data.after: create, terraform_data.x: create}
          warnings: []
      - expect: {error: {summary: Resource postcondition failed, phase: plan, at: "main.tf:6:23"}, warnings: []}
      - vars: {want: a}
        expect: {outputs: {}, changes: {terraform_data.after: create}, warnings: []}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-failed-replacement-has-already-deleted-the-old-object
    config: |
      variable "text" { default = "1" }
      resource "terraform_data" "text" { input = var.text }
      resource "terraform_data" "first_deleted" { triggers_replace = tonumber(terraform_data.text.output) }
      resource "terraform_data" "first_created" {
        triggers_replace = tonumber(terraform_data.text.output)
        lifecycle { create_before_destroy = true }
      }
    steps:
      - expect:
          outputs: {}
          changes: {terraform_data.first_created: create, terraform_data.first_deleted: create, terraform_data.text: create}
          warnings: []
      - vars: {text: x}
        expect:
          errors: [{summary: Invalid function argument, phase: apply, at: "main.tf:3:73"}, {summary: Invalid function argument, phase: apply, at: "main.tf:5:31"}]
          changes: {terraform_data.first_created: replace, terraform_data.first_deleted: replace, terraform_data.text: update}
          warnings: []
      - vars: {text: "2"}
        expect:
          outputs: {}
          changes: {terraform_data.first_created: create, terraform_data.first_deleted: create, terraform_data.text: update}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: create-before-destroy-spreads-to-dependencies
    config: |
      variable "text" { default = "1" }
      resource "terraform_data" "text" { input = var.text }
      resource "terraform_data" "base" { triggers_replace = tonumber(terraform_data.text.output) }
      resource "terraform_data" "top" {
        input = terraform_data.base.id
        lifecycle { create_before_destroy = true }
      }
    steps:
      - expect:
          outputs: {}
          changes: {terraform_data.base: create, terraform_data.text: create, terraform_data.top: create}
          warnings: []
      - vars: {text: x}
        expect:
          error: {summary: Invalid function argument, phase: apply, at: "main.tf:3:64"}
          changes: {terraform_data.base: replace, terraform_data.text: update, terraform_data.top: update}
          warnings: []
      - vars: {text: "2"}
        expect:
          outputs: {}
          changes: {terraform_data.base: create, terraform_data.text: update, terraform_data.top: update}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    steps:
      - expect: {outputs: {}, changes: {terraform_data.x: create}, warnings: []}
      - vars: {v: 2}
        expect:
          error: {summary: Resource postcondition failed, phase: apply, at: "main.tf:9:23"}
          changes: {terraform_data.x: replace}
          warnings: []
      - vars: {limit: 2}
        expect: {outputs: {}, changes: {terraform_data.x: delete}, warnings: []}
      - expect: {outputs: {}, changes: {}, warnings: []}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: orphans-are-deleted-although-the-apply-fails
    steps:
      - config: |
          resource "terraform_data" "orphan" {}
          resource "terraform_data" "late_orphan" {
            lifecycle { create_before_destroy = true }
          }
          resource "terraform_data" "user" { input = terraform_data.late_orphan.id }
        expect:
          outputs: {}
          changes:
            terraform_data.late_orphan: create
            terraform_data.orphan: create
            terraform_data.user: create
          warnings: []
      - config: |
          resource "terraform_data" "text" { input = "x" }
          resource "terraform_data" "user" { input = tonumber(terraform_data.text.output) }
        expect:
          error: {summary: Invalid function argument, phase: apply, at: "main.tf:2:53"}
          changes:
            terraform_data.late_orphan: delete
            terraform_data.orphan: delete
            terraform_data.text: create
            terraform_data.user: update
          warnings: []
      - config: ""
        expect:
          outputs: {}
          changes:
            terraform_data.late_orphan: delete
            terraform_data.text: delete
            terraform_data.user: delete
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-failed-creation-of-a-file-leaves-nothing
    config: |
      resource "local_file" "x" {
        filename = "copy"
        source   = "original"
      }
    steps:
      - expect:
          error: {summary: Create local file error, phase: apply, at: "main.tf:1:27"}
          changes: {local_file.x: create}
          warnings: []
      - files: {original: here}
        expect: {outputs: {}, changes: {local_file.x: create}, warnings: []}
  - name: a-failed-creation-restores-the-deposed-file
    config: |
      variable "from" { default = "original" }
      resource "local_file" "x" {
        filename = "copy-of-${var.from}"
        source   = var.from
        lifecycle { create_before_destroy = true }
      }
    files: {original: here}
    steps:
      - expect: {outputs: {}, changes: {local_file.x: create}, warnings: []}
      - vars: {from: absent}
        expect:
          error: {summary: Create local file error, phase: apply, at: "main.tf:2:27"}
          changes: {local_file.x: replace}
          warnings: []
      - vars: {from: original}
        expect: {outputs: {}, changes: {}, warnings: []}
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
    steps:
      - expect:
          outputs: {}
          changes: {terraform_data.after: create, terraform_data.gate: create, terraform_data.unchanged: create}
          warnings: []
      - vars: {v: 2}
        expect:
          error: {summary: Resource precondition failed, phase: apply, at: "main.tf:6:23"}
          changes: {terraform_data.after: update, terraform_data.gate: update}
          warnings: []
      - vars: {v: 1}
        expect: {outputs: {}, changes: {terraform_data.gate: update}, warnings: []}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-type-that-differs-at-apply-is-an-inconsistent-plan
    config: |
      resource "terraform_data" "text" { input = "\"s\"" }
      resource "terraform_data" "x" { input = true ? 1 : jsondecode(terraform_data.text.output) }
      resource "terraform_data" "y" { input = tolist([1, jsondecode(terraform_data.text.output)]) }
      resource "terraform_data" "z" { input = try(jsondecode(terraform_data.text.output).a, 1) }
    steps:
      - expect:
          error: {summary: Provider produced inconsistent final plan, phase: apply}
          changes: {terraform_data.text: create, terraform_data.x: create, terraform_data.y: create, terraform_data.z: create}
          warnings: []
      - expect: {outputs: {}, changes: {terraform_data.x: create, terraform_data.y: create}, warnings: []}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
