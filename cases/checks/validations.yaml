tags: [checks, validation]
cases:
  - name: a-default-fails-its-rule
    config: |
      variable "n" {
        default = 0
        validation {
          condition     = var.n > 0
          error_message = "Not positive."
        }
      }
    expect:
      error:
        summary: Invalid value for variable
        phase: plan
        at: "main.tf:1:1"
        messages: [Not positive.]
      warnings: []
  - name: every-failed-rule-is-reported-and-readers-are-silenced
    config: |
      variable "s" {
        validation {
          condition     = length(var.s) > 3
          error_message = "Short."
        }
        validation {
          condition     = lower(var.s) == var.s
          error_message = "Upper case."
        }
      }
      variable "n" {
        validation {
          condition     = var.n > 0
          error_message = "Not positive."
        }
      }
      output "x" { value = var.s + 1 }
    vars: {s: AB, n: 0}
    expect:
      errors:
        - summary: Invalid value for variable
          phase: plan
          at: "terraform.tfvars.json:1:7"
          messages: [Short., Upper case.]
        - summary: Invalid value for variable
          phase: plan
          at: "terraform.tfvars.json:1:18"
          messages: [Not positive.]
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: validation-error-points-at-value
        expect:
          errors:
            - summary: Invalid value for variable
              phase: plan
              at: "main.tf:1:1"
              messages: [Short., Upper case.]
            - summary: Invalid value for variable
              phase: plan
              at: "main.tf:11:1"
              messages: [Not positive.]
      - targets: [opentofu]
        change: [validation-error-points-at-value, validation-stops-at-first-failure]
        expect:
          errors:
            - {summary: Invalid value for variable, phase: plan, at: "main.tf:1:1", messages: [Short.]}
            - summary: Invalid value for variable
              phase: plan
              at: "main.tf:11:1"
              messages: [Not positive.]
  - name: a-rule-sees-the-converted-value
    config: |
      variable "o" {
        type = object({ n = number, d = optional(string, "d") })
        validation {
          condition     = var.o == { n = 1, d = "d" }
          error_message = "Not converted."
        }
      }
    vars: {o: {n: "1", extra: true}}
    expect:
      outputs: {}
      warnings: []
  - name: a-literal-argument-fails-validate
    config: |
      module "m" {
        source = "./m"
        n      = 0
      }
    files:
      m/main.tf: |
        variable "n" {
          validation {
            condition     = var.n > 0
            error_message = "Not positive."
          }
        }
    expect:
      error:
        summary: Invalid value for variable
        phase: validate
        at: "main.tf:3:12"
        messages: [Not positive.]
      warnings: []
  - name: a-child-default-fails-its-rule
    config: |
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        variable "n" {
          default = 0
          validation {
            condition     = var.n > 0
            error_message = "Not positive."
          }
        }
    expect:
      error:
        summary: Invalid value for variable
        phase: validate
        messages: [Not positive.]
      warnings: []
    differences:
      - targets: ["terraform < 1.9", opentofu]
        change: validation-error-points-at-value
        expect:
          error:
            summary: Invalid value for variable
            phase: validate
            at: "m/main.tf:1:1"
            messages: [Not positive.]
  - name: one-instance-fails-the-plan
    config: |
      module "m" {
        source = "./m"
        count  = 2
        n      = count.index
      }
    files:
      m/main.tf: |
        variable "n" {
          validation {
            condition     = var.n > 0
            error_message = "Not positive."
          }
        }
    expect:
      error:
        summary: Invalid value for variable
        phase: plan
        at: "main.tf:4:12"
        messages: [Not positive.]
      warnings: []
  - name: a-rule-reads-a-local-a-module-and-a-data-source
    config: |
      locals { allowed = ["a"] }
      module "m" { source = "./m" }
      data "local_file" "f" { filename = "note.txt" }
      variable "v" {
        default = "z"
        validation {
          condition     = contains(local.allowed, var.v)
          error_message = "Not in the local."
        }
        validation {
          condition     = var.v == module.m.name
          error_message = "Not the name."
        }
        validation {
          condition     = strcontains(data.local_file.f.content, var.v)
          error_message = "Not in the file."
        }
      }
    files:
      m/main.tf: |
        output "name" { value = "m" }
      note.txt: |
        text
    expect:
      error:
        summary: Invalid value for variable
        phase: plan
        at: "main.tf:4:1"
        messages: [Not in the file., Not in the local., Not the name.]
      warnings: []
    needs: [validation-refers-to-other-objects]
    differences:
      - targets: [opentofu]
        change: validation-stops-at-first-failure
        expect:
          error:
            summary: Invalid value for variable
            phase: plan
            at: "main.tf:4:1"
            messages: [Not in the local.]
  - name: a-root-rule-that-reads-a-resource-fails-the-apply
    steps:
      - config: |
          resource "terraform_data" "limit" { input = 1 }
          variable "n" {
            default = 2
            validation {
              condition     = var.n <= terraform_data.limit.output
              error_message = "Over the limit."
            }
          }
        expect:
          error:
            summary: Invalid value for variable
            phase: apply
            at: "main.tf:2:1"
            messages: [Over the limit.]
          changes: {terraform_data.limit: create}
          warnings: []
          resources:
            terraform_data.limit: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
          state:
            terraform_data.limit: {output: {value: 1, type: number}}
      - {expect: {error: {summary: Invalid value for variable, phase: plan, at: "main.tf:2:1", messages: [Over the limit.]}, warnings: []}}
    needs: [validation-refers-to-other-objects]
    differences:
      - targets: ["terraform < 1.10"]
        change: [apply-evaluates-unused-values, apply-validates-unused-variables]
        steps: [{outputs: {}, changes: {terraform_data.limit: create}}, null]
  - name: a-rule-is-silenced-when-the-variable-it-reads-fails
    config: |
      variable "a" {
        default = 0
        validation {
          condition     = var.a > 0
          error_message = "Not positive."
        }
      }
      variable "b" {
        default = 0
        validation {
          condition     = var.b > var.a
          error_message = "Not greater."
        }
      }
    expect:
      error:
        summary: Invalid value for variable
        phase: plan
        at: "main.tf:1:1"
        messages: [Not positive.]
      warnings: []
    needs: [validation-refers-to-other-objects]
  - name: a-rule-reads-something-undeclared
    config: |
      variable "a" {
        default = 0
        validation {
          condition     = var.a > local.nope
          error_message = "Small."
        }
      }
    expect:
      error: {summary: Reference to undeclared local value, phase: validate, at: "main.tf:4:29"}
      warnings: []
    needs: [validation-refers-to-other-objects]
  - name: an-error-in-a-rule
    config: |
      variable "s" {
        type    = string
        default = null
        validation {
          condition     = length(var.s) > 0
          error_message = "Empty."
        }
      }
    expect:
      error:
        summary: Invalid function argument
        phase: plan
        at: "main.tf:5:28"
        mentions: ['"value"']
      warnings: []
  - name: a-rule-that-gives-null
    config: |
      variable "v" {
        default = null
        validation {
          condition     = var.v
          error_message = "Not true."
        }
      }
    expect:
      error: {summary: Invalid variable validation result, phase: plan, at: "main.tf:4:21"}
      warnings: []
  - name: a-rule-that-gives-a-word
    config: |
      variable "v" {
        default = "yes"
        validation {
          condition     = var.v
          error_message = "Not true."
        }
      }
    expect:
      error: {summary: Invalid variable validation result, phase: plan, at: "main.tf:4:21"}
      warnings: []
  - name: a-rule-that-gives-an-unknown-list
    config: |
      variable "v" {
        type    = list(string)
        default = []
        validation {
          condition     = var.v
          error_message = "Not true."
        }
      }
    expect:
      error: {summary: Invalid variable validation result, phase: plan, at: "main.tf:5:21"}
      warnings: []
  - name: a-rule-that-gives-the-string-true
    config: |
      variable "v" {
        default = "true"
        validation {
          condition     = var.v
          error_message = "Not true."
        }
      }
    expect:
      outputs: {}
      warnings: []
  - name: an-error-in-the-message-of-a-passing-rule
    config: |
      variable "l" {
        default = []
        validation {
          condition     = length(var.l) == 0
          error_message = "Found ${var.l[0]}."
        }
      }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:5:35"}
      warnings: []
  - name: an-error-in-the-message-of-a-failing-rule
    config: |
      variable "l" {
        default = []
        validation {
          condition     = length(var.l) > 0
          error_message = "Found ${var.l[0]}."
        }
      }
    expect:
      errors:
        - {summary: Invalid error message, phase: plan, at: "main.tf:5:21"}
        - {summary: Invalid index, phase: plan, at: "main.tf:5:35"}
      warnings: []
    differences:
      - targets: ["terraform < 1.9", opentofu]
        change: validation-needs-its-message
        expect:
          errors:
            - {summary: Invalid value for variable, phase: plan, at: "main.tf:1:1", messages: []}
            - {summary: Invalid index, phase: plan, at: "main.tf:5:35"}
  - name: a-message-that-is-no-string
    config: |
      variable "l" {
        default = []
        validation {
          condition     = length(var.l) > 0
          error_message = var.l
        }
      }
    expect:
      errors:
        - {summary: Invalid value for variable, phase: plan, at: "main.tf:1:1", messages: []}
        - {summary: Invalid error message, phase: plan, at: "main.tf:5:21"}
      warnings: []
  - name: a-null-message
    config: |
      variable "l" {
        default = []
        validation {
          condition     = length(var.l) > 0
          error_message = null
        }
      }
    expect:
      error:
        summary: Invalid value for variable
        phase: plan
        at: "main.tf:1:1"
        messages: []
      warnings: []
  - name: an-unknown-message-of-a-failing-rule
    config: |
      resource "terraform_data" "a" {}
      variable "n" {
        default = 0
        validation {
          condition     = var.n > 0
          error_message = "See ${terraform_data.a.id}."
        }
      }
    expect:
      error: {summary: Invalid error message, phase: plan, at: "main.tf:6:21"}
      warnings: []
    needs: [validation-refers-to-other-objects]
  - name: an-unknown-message-of-a-passing-rule
    config: |
      resource "terraform_data" "a" {}
      variable "n" {
        default = 1
        validation {
          condition     = var.n > 0
          error_message = "See ${terraform_data.a.id}."
        }
      }
    expect:
      outputs: {}
      changes: {terraform_data.a: create}
      warnings: []
      resources:
        terraform_data.a: {actions: [create], unknown: [[id]]}
    needs: [validation-refers-to-other-objects]
  - name: a-sensitive-variable-fails-with-a-plain-message
    config: |
      variable "s" {
        default   = "hush"
        sensitive = true
        validation {
          condition     = length(var.s) > 8
          error_message = "Short."
        }
      }
    expect:
      error:
        summary: Invalid value for variable
        phase: plan
        at: "main.tf:1:1"
        messages: [Short.]
      warnings: []
  - name: a-sensitive-message-of-a-passing-rule
    config: |
      variable "s" {
        default   = "hush"
        sensitive = true
        validation {
          condition     = var.s != ""
          error_message = "Got ${var.s}."
        }
      }
    expect:
      outputs: {}
      warnings: []
  - name: a-sensitive-argument-in-a-message
    config: |
      module "m" {
        source = "./m"
        s      = sensitive("hush")
      }
    files:
      m/main.tf: |
        variable "s" {
          validation {
            condition     = length(var.s) > 8
            error_message = "Got ${var.s}."
          }
        }
    expect:
      errors:
        - {summary: Error message refers to sensitive values, phase: validate, at: "m/main.tf:4:21"}
        - {summary: Invalid value for variable, phase: validate, at: "main.tf:3:12", messages: []}
      warnings: []
  - name: an-ephemeral-message-is-withheld
    config: |
      variable "e" {
        default   = "brief"
        ephemeral = true
        validation {
          condition     = var.e == ""
          error_message = "Got ${var.e}."
        }
      }
    expect:
      errors:
        - {summary: Invalid value for variable, phase: plan, at: "main.tf:1:1", messages: []}
        - {summary: Error message refers to ephemeral values, phase: plan, at: "main.tf:6:21"}
      warnings: []
    needs: [ephemeral-values]
  - name: a-failed-rule-leaves-the-state-for-the-next-step
    steps:
      - config: |
          variable "n" {
            default = 1
            validation {
              condition     = var.n > 0
              error_message = "Not positive."
            }
          }
          resource "terraform_data" "a" { count = var.n }
        expect:
          outputs: {}
          changes: {"terraform_data.a[0]": create}
          warnings: []
          resources:
            terraform_data.a[0]: {actions: [create], unknown: [[id]]}
      - vars: {n: 0}
        expect:
          error:
            summary: Invalid value for variable
            phase: plan
            at: "terraform.tfvars.json:1:7"
            messages: [Not positive.]
          warnings: []
      - vars: {n: 2}
        expect:
          outputs: {}
          changes: {"terraform_data.a[1]": create}
          warnings: []
          resources:
            terraform_data.a[1]: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.9", opentofu]
        change: validation-error-points-at-value
        steps:
          - null
          - error:
              summary: Invalid value for variable
              phase: plan
              at: "main.tf:1:1"
              messages: [Not positive.]
          - null
