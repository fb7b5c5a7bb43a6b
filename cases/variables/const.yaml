tags: [variables]
needs: [const-variables]
cases:
  - name: a-const-variable-without-a-value
    config: |
      variable "flavour" { const = true }
      variable "other" {}
      module "m" { source = "./${var.flavour}" }
    expect:
      error: {summary: No value for required variable, phase: validate, at: "main.tf:1:1"}
      warnings: []

  - name: an-unused-const-variable-without-a-value
    config: |
      variable "flavour" { const = true }
    expect:
      error: {summary: No value for required variable, phase: validate, at: "main.tf:1:1"}
      warnings: []

  - name: a-const-variable-with-a-wrong-value
    config: |
      variable "n" {
        const = true
        type  = number
      }
      module "m" { source = "./m${var.n}" }
    files:
      terraform.tfvars: |
        n = "x"
    expect:
      error: {summary: Invalid value for input variable, phase: validate, at: "terraform.tfvars:1:5"}
      warnings: []

  - name: a-const-variable-fails-its-validation
    config: |
      variable "flavour" {
        const   = true
        default = "z"
        validation {
          condition     = var.flavour == "a"
          error_message = "Only a is on offer."
        }
      }
      module "m" { source = "./${var.flavour}" }
    expect:
      errors:
        - {summary: Unreadable module directory, phase: validate}
        - summary: Invalid value for variable
          phase: validate
          at: "main.tf:1:1"
          messages: [Only a is on offer.]
      warnings: []

  - name: an-unused-const-variable-fails-its-validation
    config: |
      variable "flavour" {
        const   = true
        default = "z"
        validation {
          condition     = var.flavour == "a"
          error_message = "Only a is on offer."
        }
      }
    expect:
      error:
        summary: Invalid value for variable
        phase: validate
        at: "main.tf:1:1"
        messages: [Only a is on offer.]
      warnings: []

  - name: const-excludes-sensitive-and-ephemeral
    config: |
      variable "a" {
        const     = true
        sensitive = true
      }
      variable "b" {
        ephemeral = true
        const     = true
      }
    expect:
      errors:
        - {summary: Const variable cannot be sensitive, phase: validate, at: "main.tf:1:1"}
        - {summary: Const variable cannot be ephemeral, phase: validate, at: "main.tf:5:1"}
      warnings: []

  - name: a-const-variable-is-passed-down
    config: |
      module "m" {
        source  = "./m"
        flavour = "a"
      }
      output "o" { value = module.m.o }
    files:
      m/main.tf: |
        variable "flavour" { const = true }
        module "inner" { source = "../${var.flavour}" }
        output "o" { value = module.inner.o }
      a/main.tf: |
        output "o" { value = path.module }
    expect:
      outputs:
        o: {value: a}
      warnings: []

  - name: a-const-variable-is-given-an-ordinary-one
    config: |
      variable "flavour" { default = "a" }
      module "m" {
        source  = "./m"
        flavour = var.flavour
      }
    files:
      m/main.tf: |
        variable "flavour" { const = true }
    expect:
      error: {summary: Const variables must be known, phase: validate, at: "main.tf:4:13"}
      warnings: []

  - name: a-const-variable-is-given-a-resource
    config: |
      resource "terraform_data" "a" {}
      module "m" {
        source  = "./m"
        flavour = terraform_data.a.id
      }
    files:
      m/main.tf: |
        variable "flavour" { const = true }
        module "inner" { source = "../${var.flavour}" }
    expect:
      error: {summary: Const variables must be known, phase: validate, at: "main.tf:4:13"}
      warnings: []

  - name: broken-tfvars-beside-a-const-variable
    config: |
      variable "a" {
        const   = true
        default = 1
      }
    files:
      terraform.tfvars: |
        a = upper("x")
        b = 2
    expect:
      error: {summary: Function calls not allowed, phase: validate, at: "terraform.tfvars:1:5"}
      warnings: [Value for undeclared variable]

  - name: a-const-argument-fails-its-validation
    config: |
      module "m" {
        source = "./m"
        a = 1
      }
      output "o" { value = var.nope }
    files:
      m/main.tf: |
        variable "a" {
          const = true
          validation {
            condition = var.a > 1
            error_message = "x"
          }
        }
    expect:
      error:
        summary: Invalid value for variable
        phase: validate
        at: "main.tf:3:7"
        messages: [x]
      warnings: []

  - name: const-arguments-are-evaluated-and-converted-by-init
    config: |
      module "m" {
        source = "./m"
        a = "n"
        b = 1 + "x"
      }
      output "o" { value = var.nope }
    files:
      m/main.tf: |
        variable "a" {
          const = true
          type = number
        }
        variable "b" { const = true }
    expect:
      errors:
        - {summary: Invalid value for input variable, phase: validate, at: "main.tf:3:7"}
        - {summary: Invalid operand, phase: validate, at: "main.tf:4:11"}
      warnings: []

  - name: a-const-validation-cannot-read-a-local
    config: |
      variable "b" { default = 5 }
      locals { c = 5 }
      variable "a" {
        const = true
        default = 1
        validation {
          condition = var.a > var.b
          error_message = "x"
        }
        validation {
          condition = var.a > local.c
          error_message = "x"
        }
      }
      output "o" { value = var.nope }
    expect:
      error: {summary: Reference to uninitialized local value, phase: validate, at: "main.tf:11:25"}
      warnings: []

  - name: a-const-validation-of-an-ordinary-variable-waits-for-the-plan
    config: |
      variable "b" { default = 5 }
      variable "a" {
        const = true
        default = 1
        validation {
          condition = var.a > var.b
          error_message = "x"
        }
      }
    expect:
      error:
        summary: Invalid value for variable
        phase: plan
        at: "main.tf:2:1"
        messages: [x]
      warnings: []

  - name: a-const-validation-that-is-no-bool
    config: |
      variable "a" {
        const = true
        default = 1
        validation {
          condition = [var.a]
          error_message = "x"
        }
      }
    expect:
      error: {summary: Invalid variable validation result, phase: validate, at: "main.tf:5:17"}
      warnings: []

  - name: a-const-validation-with-a-broken-message
    config: |
      variable "a" {
        const = true
        default = 1
        validation {
          condition = var.a > 0
          error_message = "x${var.a.b}"
        }
      }
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "main.tf:6:30"}
      warnings: []

  - name: a-const-argument-from-a-local-that-needs-itself
    config: |
      module "m" {
        source = "./m"
        a = local.a
      }
      locals { a = local.a }
      output "o" { value = var.nope }
    files:
      m/main.tf: |
        variable "a" { const = true }
    expect:
      error: {summary: Self-referencing local value, phase: validate, at: "main.tf:5:14"}
      warnings: []

  - name: a-const-variable-ends-a-recursion
    config: |
      variable "d" {
        const = true
        default = 2
      }
      module "m" {
        source = "./m"
        d = var.d
      }
      output "o" { value = module.m.o }
    files:
      m/main.tf: |
        variable "d" { const = true }
        module "m" {
          source = var.d > 0 ? "./" : "../leaf"
          d = var.d - 1
        }
        output "o" { value = "${var.d} ${module.m.o}" }
      leaf/main.tf: |
        variable "d" {}
        output "o" { value = "end" }
    expect:
      outputs:
        o: {value: "2 1 0 end"}
      warnings: []
