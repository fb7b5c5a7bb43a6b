tags: [outputs, sensitivity]
cases:
  - name: a-sensitive-variable-needs-a-sensitive-output
    config: |
      variable "s" {
        default   = "x"
        sensitive = true
      }
      output "x" { value = { deep = [var.s] } }
    expect:
      error: {summary: Output refers to sensitive values, phase: validate, at: "main.tf:5:1"}
      warnings: []
  - name: a-mark-that-appears-only-at-plan
    config: |
      variable "which" { default = "secret" }
      locals { notes = { plain = "a", secret = sensitive("b") } }
      output "x" { value = local.notes[var.which] }
    expect:
      error: {summary: Output refers to sensitive values, phase: plan, at: "main.tf:3:1"}
      warnings: []
  - name: a-mark-that-appears-only-at-apply
    config: |
      resource "terraform_data" "which" { input = "secret" }
      locals { notes = { plain = "a", secret = sensitive("b") } }
      output "x" { value = local.notes[terraform_data.which.output] }
    expect:
      error: {summary: Output refers to sensitive values, phase: apply, at: "main.tf:3:1"}
      changes: {terraform_data.which: create}
      unknown: [x]
      warnings: []
      resources:
        terraform_data.which:
          actions: [create]
          after: {input: secret}
          unknown: [[id], [output]]
          sensitive: []
      state:
        terraform_data.which: {output: {value: secret, type: string}}
    needs: [terraform-data]
  - name: a-sensitive-output-may-hold-a-plain-value-or-null
    config: |
      output "plain" {
        value     = 1
        sensitive = true
      }
      output "null" {
        value     = null
        sensitive = true
      }
    expect:
      outputs:
        plain: {value: 1, sensitive: true}
      warnings: []
  - name: a-sensitive-null-needs-a-sensitive-output
    config: |
      output "x" { value = sensitive(null) }
    expect:
      error: {summary: Output refers to sensitive values, phase: validate, at: "main.tf:1:1"}
      warnings: []
  - name: a-child-output-passes-marks-on-undeclared
    config: |
      module "m" { source = "./m" }
      output "x" { value = [issensitive(module.m.pair), issensitive(module.m.pair.open), issensitive(module.m.pair.secret)] }
    files:
      m/main.tf: |
        output "pair" { value = { open = 1, secret = sensitive(2) } }
    expect:
      outputs:
        x: {value: [false, false, true], type: "tuple([bool, bool, bool])", sensitive: false}
      warnings: []
    needs: [issensitive-function]
  - name: a-sensitive-child-output-marks-all-of-it
    config: |
      module "m" { source = "./m" }
      output "x" { value = module.m.pair.open }
    files:
      m/main.tf: |
        output "pair" {
          value     = { open = 1 }
          sensitive = true
        }
    expect:
      error: {summary: Output refers to sensitive values, phase: plan, at: "main.tf:2:1"}
      warnings: []
    differences:
      - targets: ["terraform >= 1.8, < 1.13"]
        change: module-output-loses-sensitivity
        expect: {outputs: {x: {value: 1, sensitive: false}}}
  - name: a-whole-module-with-one-sensitive-output
    config: |
      module "m" {
        source = "./m"
        count  = 1
      }
      output "open" { value = module.m[*].open }
      output "whole" { value = module.m }
    files:
      m/main.tf: |
        output "open" { value = 1 }
        output "secret" {
          value     = 2
          sensitive = true
        }
    expect:
      error: {summary: Output refers to sensitive values, phase: plan, at: "main.tf:6:1"}
      warnings: []
    differences:
      - targets: ["terraform >= 1.8, < 1.13"]
        change: module-output-loses-sensitivity
        expect:
          outputs:
            open: {value: [1], type: "tuple([number])", sensitive: false}
            whole:
              value: [{open: 1, secret: 2}]
              type: tuple([object({open = number, secret = number})])
              sensitive: false
  - name: a-sensitive-child-variable-marks-a-plain-argument
    config: |
      module "m" {
        source = "./m"
        v      = "plain"
      }
      output "x" { value = module.m.v }
    files:
      m/main.tf: |
        variable "v" { sensitive = true }
        output "v" { value = var.v }
    expect:
      error: {summary: Output refers to sensitive values, phase: plan, at: "main.tf:5:1"}
      warnings: []
  - name: marks-survive-conversion-at-the-boundary
    config: |
      module "m" {
        source = "./m"
        object = { a = sensitive(1), b = 2 }
        set    = [sensitive("a"), "b"]
        list   = [sensitive(1), "b"]
      }
      output "x" { value = module.m.marks }
    files:
      m/main.tf: |
        variable "object" { type = object({ a = string, b = string, c = optional(string, "c") }) }
        variable "set" { type = set(string) }
        variable "list" { type = list(string) }
        output "marks" { value = [for v in [var.object, var.object.a, var.object.b, var.object.c, var.set, var.list, var.list[0], var.list[1]] : issensitive(v)] }
    expect:
      outputs:
        x:
          value: [false, true, false, false, true, false, true, false]
          type: tuple([bool, bool, bool, bool, bool, bool, bool, bool])
          sensitive: false
      warnings: []
    needs: [issensitive-function]
  - name: a-sensitive-null-is-replaced-by-a-plain-default
    config: |
      module "m" {
        source = "./m"
        v      = sensitive(null)
      }
      output "x" { value = issensitive(module.m.v) }
    files:
      m/main.tf: |
        variable "v" {
          default  = "d"
          nullable = false
        }
        output "v" { value = var.v }
    expect:
      outputs:
        x: {value: false, sensitive: false}
      warnings: []
    needs: [issensitive-function]
  - name: a-sensitive-input-marks-the-resource-attribute
    config: |
      resource "terraform_data" "a" { input = sensitive("x") }
      output "x" { value = terraform_data.a.input }
    expect:
      error: {summary: Output refers to sensitive values, phase: plan, at: "main.tf:2:1"}
      warnings: []
    needs: [terraform-data]
  - name: a-sensitive-schema-attribute-is-marked
    config: |
      resource "local_sensitive_file" "a" {
        filename = "a.txt"
        content  = "x"
      }
      output "x" { value = local_sensitive_file.a.content }
    expect:
      error: {summary: Output refers to sensitive values, phase: plan, at: "main.tf:5:1"}
      warnings: []
  - name: a-typed-output-keeps-marks
    config: |
      output "x" {
        type  = list(string)
        value = [sensitive(1)]
      }
    expect:
      error: {summary: Output refers to sensitive values, phase: validate, at: "main.tf:1:1"}
      warnings: []
    needs: [output-types]
  - name: an-output-becomes-sensitive-and-plain-again
    steps:
      - config: |
          output "x" { value = 1 }
        expect:
          outputs:
            x: {value: 1, sensitive: false}
          warnings: []
      - config: |
          output "x" {
            value     = 1
            sensitive = true
          }
        expect:
          outputs:
            x: {value: 1, sensitive: true}
          warnings: []
      - config: |
          output "x" { value = 1 }
        expect:
          outputs:
            x: {value: 1, sensitive: false}
          warnings: []
  - name: a-root-output-cannot-be-ephemeral
    config: |
      output "x" {
        value     = 1
        ephemeral = true
      }
    expect:
      error: {summary: Ephemeral output not allowed, phase: validate, at: "main.tf:1:1"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect: {error: {summary: Invalid output configuration, phase: validate, at: "main.tf:1:1"}}
  - name: sensitive-does-not-admit-an-ephemeral-value
    config: |
      variable "e" {
        default   = 1
        ephemeral = true
      }
      output "x" {
        value     = [var.e]
        sensitive = true
      }
    expect:
      error: {summary: Ephemeral value not allowed, phase: validate, at: "main.tf:6:15"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect: {error: {summary: Output does not allow ephemeral value, phase: plan, at: "main.tf:6:15"}}
  - name: a-value-both-sensitive-and-ephemeral
    config: |
      variable "e" {
        default   = 1
        ephemeral = true
        sensitive = true
      }
      output "x" { value = var.e }
    expect:
      error: {summary: Output refers to sensitive values, phase: validate, at: "main.tf:6:1"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect: {error: {summary: Output does not allow ephemeral value, phase: validate, at: "main.tf:6:22"}}
  - name: ephemeralasnull-makes-a-value-storable
    config: |
      variable "e" {
        type      = string
        default   = "x"
        ephemeral = true
      }
      output "x" { value = ephemeralasnull({ token = var.e, open = 1 }) }
    expect:
      outputs:
        x: {value: {open: 1, token: null}, type: "object({open = number, token = string})"}
      warnings: []
    needs: [ephemeral-values]
  - name: an-ephemeral-value-passes-through-a-child-that-declares-it
    config: |
      variable "e" {
        default   = "x"
        ephemeral = true
      }
      module "m" {
        source = "./m"
        e      = var.e
      }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = module.m.e == "X"
            error_message = "Lost."
          }
        }
      }
      output "x" { value = ephemeralasnull([module.m.e, module.m.constant]) }
    files:
      m/main.tf: |
        variable "e" { ephemeral = true }
        output "e" {
          value     = upper(var.e)
          ephemeral = true
        }
        output "constant" {
          value     = 1
          ephemeral = true
        }
    expect:
      outputs:
        x: {value: [null, null], type: "tuple([string, number])"}
      changes: {terraform_data.a: create}
      unknown: []
      warnings: []
      resources:
        terraform_data.a: {actions: [create], unknown: [[id]]}
    needs: [ephemeral-values]
    differences:
      - targets: ["terraform < 1.13"]
        change: ephemeral-output-takes-any-value
        expect:
          error: {summary: Value not allowed in ephemeral output, phase: validate, at: "m/main.tf:7:15"}
  - name: an-ephemeral-argument-needs-an-ephemeral-variable
    config: |
      variable "e" {
        default   = "x"
        ephemeral = true
      }
      module "m" {
        source = "./m"
        v      = [var.e]
      }
    files:
      m/main.tf: |
        variable "v" {}
    expect:
      error: {summary: Ephemeral value not allowed, phase: validate, at: "main.tf:7:12"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Variable does not allow ephemeral value, phase: validate, at: "main.tf:7:12"}
  - name: a-child-output-must-declare-an-ephemeral-value
    config: |
      module "m" {
        source = "./m"
        e      = 1
      }
    files:
      m/main.tf: |
        variable "e" { ephemeral = true }
        output "e" { value = var.e }
    expect:
      error: {summary: Ephemeral value not allowed, phase: validate, at: "m/main.tf:2:22"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Output does not allow ephemeral value, phase: validate, at: "m/main.tf:2:22"}
  - name: an-ephemeral-child-output-marks-a-constant
    config: |
      module "m" { source = "./m" }
      output "x" { value = module.m.e }
    files:
      m/main.tf: |
        output "e" {
          value     = 1
          ephemeral = true
        }
    expect:
      error: {summary: Ephemeral value not allowed, phase: plan, at: "main.tf:2:22"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: ["terraform < 1.13"]
        change: ephemeral-output-takes-any-value
        expect:
          error: {summary: Value not allowed in ephemeral output, phase: validate, at: "m/main.tf:2:15"}
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect: {error: {summary: Output does not allow ephemeral value, phase: plan, at: "main.tf:2:22"}}
  - name: an-ephemeral-variable-set-at-plan-is-needed-at-apply
    config: |
      variable "e" { ephemeral = true }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = var.e == "given"
            error_message = "Lost."
          }
        }
      }
    vars: {e: given}
    expect:
      outputs: {}
      changes: {terraform_data.a: create}
      warnings: []
      resources:
        terraform_data.a: {actions: [create], unknown: [[id]]}
    needs: [ephemeral-values]
