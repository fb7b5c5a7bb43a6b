tags: [loading]
cases:
  - name: a-root-error-beside-an-unmet-version-in-a-child
    config: |
      module "m" { source = "./m" }
      output "o" {}
    files:
      m/main.tf: |
        terraform { required_version = ">= 99" }
    expect:
      errors:
        - {summary: Unsupported Terraform Core version, phase: validate, at: "m/main.tf:1:13"}
        - {summary: Missing required argument, phase: validate, at: "main.tf:2:12"}
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: init-reports-in-json
        expect: {error: {summary: Missing required argument, phase: validate, at: "main.tf:2:12"}}
      - targets: [opentofu]
        change: opentofu-names-itself
        expect:
          errors:
            - {summary: Unsupported OpenTofu Core version, phase: validate, at: "m/main.tf:1:13"}
            - {summary: Missing required argument, phase: validate, at: "main.tf:2:12"}

  - name: a-root-error-does-not-hide-a-bad-module-argument
    config: |
      module "m" {
        source = "./m"
        x = 1
      }
      output "o" {}
    files:
      m/main.tf: |
        # empty
    expect:
      errors:
        - {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}
        - {summary: Missing required argument, phase: validate, at: "main.tf:5:12"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: init-checks-module-calls
        expect: {error: {summary: Missing required argument, phase: validate, at: "main.tf:5:12"}}

  - name: a-root-error-hides-a-bad-value-in-tfvars
    config: |
      output "o" {}
      variable "a" {}
    files:
      terraform.tfvars: |
        a = upper("x")
    expect:
      error: {summary: Missing required argument, phase: validate, at: "main.tf:1:12"}
      warnings: []

  - name: a-root-error-does-not-hide-a-bad-value-once-there-are-modules
    config: |
      output "o" {}
      variable "a" {}
      module "m" { source = "./m" }
    files:
      terraform.tfvars: |
        a = upper("x")
        b = 1
      m/main.tf: |
        # empty
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:1:12"}
        - {summary: Function calls not allowed, phase: validate, at: "terraform.tfvars:1:5"}
      warnings: [Value for undeclared variable]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: init-evaluates-variable-values
        expect:
          error: {summary: Missing required argument, phase: validate, at: "main.tf:1:12"}
          warnings: []

  - name: a-bad-value-in-tfvars-hides-a-broken-child
    config: |
      module "m" { source = "./m" }
      variable "a" {}
    files:
      terraform.tfvars: |
        a = upper("x")
      m/main.tf: |
        output "o" {}
    expect:
      error: {summary: Function calls not allowed, phase: validate, at: "terraform.tfvars:1:5"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: init-evaluates-variable-values
        expect: {error: {summary: Missing required argument, phase: validate, at: "m/main.tf:1:12"}}

  - name: a-broken-child-hides-an-undeclared-value
    config: |
      module "m" { source = "./m" }
    files:
      terraform.tfvars: |
        a = 1
      m/main.tf: |
        output "o" {}
    expect:
      error: {summary: Missing required argument, phase: validate, at: "m/main.tf:1:12"}
      warnings: []

  - name: an-undeclared-value-beside-a-bad-reference
    config: |
      output "o" { value = var.x }
    files:
      terraform.tfvars: |
        a = 1
    expect:
      error: {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:1:22"}
      warnings: [Value for undeclared variable]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: init-evaluates-variable-values
        expect:
          error: {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:1:22"}
          warnings: []

  - name: a-missing-const-value-hides-a-broken-child
    config: |
      module "m" { source = "./m" }
      variable "a" { const = true }
    files:
      m/main.tf: |
        output "o" {}
    expect:
      error: {summary: No value for required variable, phase: validate, at: "main.tf:2:1"}
      warnings: []
    needs: [const-variables]

  - name: a-childs-warning-shows-beside-its-own-error
    config: |
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        output "o" {}
        resource "terraform_data" "a" { depends_on = ["terraform_data.b"] }
    expect:
      error: {summary: Missing required argument, phase: validate, at: "m/main.tf:1:12"}
      warnings:
        - {summary: Quoted references are deprecated, at: "m/main.tf:2:47"}

  - name: an-unmet-version-hides-a-warning
    config: |
      terraform { required_version = ">= 99" }
      resource "terraform_data" "a" { depends_on = ["terraform_data.b"] }
    expect:
      error: {summary: Unsupported Terraform Core version, phase: validate, at: "main.tf:1:13"}
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: init-reports-in-json
        expect:
          error: {summary: Unsupported Terraform Core version, phase: validate, at: "main.tf:1:13"}
          warnings: [{summary: Quoted references are deprecated, at: "main.tf:2:47"}]
      - targets: [opentofu]
        change: opentofu-names-itself
        expect: {error: {summary: Unsupported OpenTofu Core version, phase: validate, at: "main.tf:1:13"}}

  - name: a-bad-argument-beside-a-missing-provider
    config: |
      module "m" {
        source = "./m"
        x = 1
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            null = { configuration_aliases = [null.a] }
          }
        }
    expect:
      errors:
        - {summary: Missing required provider configuration, phase: validate, at: "main.tf:1:1"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: init-checks-module-calls
        expect:
          error: {summary: Missing required provider configuration, phase: validate, at: "main.tf:1:1"}

  - name: a-bad-argument-hides-a-broken-grandchild
    config: |
      module "m" {
        source = "./m"
        x = 1
      }
    files:
      m/main.tf: |
        module "n" { source = "../n" }
      n/main.tf: |
        output "o" {}
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: init-checks-module-calls
        expect: {error: {summary: Missing required argument, phase: validate, at: "n/main.tf:1:12"}}

  - name: a-missing-folder-beside-a-broken-module
    config: |
      module "m" { source = "./m" }
      module "n" { source = "./n" }
    files:
      n/main.tf: |
        output "o" {}
    expect:
      errors:
        - {summary: Unreadable module directory, phase: validate}
        - {summary: Missing required argument, phase: validate, at: "n/main.tf:1:12"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Reports `Failed to read module directory` while validating, in place of `Missing required argument`."
        expect:
          errors:
            - {summary: Failed to read module directory, phase: validate}
            - {summary: Unreadable module directory, phase: validate}

  - name: a-bad-module-argument-hides-a-syntax-error-in-the-root
    config: |
      module "m" {
        source = "./m"
        a = 1 +
      }
    files:
      m/main.tf: |
        variable "a" {}
        variable "b" {}
    expect:
      error: {summary: Missing required argument, phase: validate, at: "main.tf:1:12"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: init-checks-module-calls
        expect: {error: {summary: Invalid expression, phase: validate, at: "main.tf:3:10"}}

  - name: a-syntax-error-in-a-source-reads-as-an-unknown-source
    config: |
      module "m" {
        source = 
      }
    expect:
      error: {summary: Unknown module source, phase: validate, at: "main.tf:2:12"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: the-later-of-two-duplicate-calls-is-followed
    config: |
      module "m" {
        source = "./m"
      }
      module "m" {
        source = "./n"
      }
    files:
      m/main.tf: |
        variable "a" {}
      n/main.tf: |
        variable "b" {}
    expect:
      errors:
        - {summary: Duplicate module call, phase: validate, at: "main.tf:4:1"}
        - {summary: Missing required argument, phase: validate, at: "main.tf:4:12"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: init-checks-module-calls
        expect: {error: {summary: Duplicate module call, phase: validate, at: "main.tf:4:1"}}

  - name: a-syntax-error-in-a-root-with-sound-modules
    config: |
      module "m" { source = "./m" }
      locals { a = 1 + }
    files:
      m/main.tf: |
        # empty
    expect:
      error: {summary: Invalid expression, phase: validate, at: "main.tf:2:18"}
      warnings: []

  - name: a-missing-provider-configuration-hides-a-bad-reference
    config: |
      resource "null_resource" "a" { provider = null.a }
      output "o" { value = var.x }
    expect:
      error: {summary: Provider configuration not present, phase: validate}
      warnings: []

  - name: a-syntax-error-in-a-condition
    config: |
      variable "a" {
        validation {
          condition = 
          error_message = "x"
        }
      }
    expect:
      errors:
        - {summary: Invalid expression, phase: validate, at: "main.tf:3:17"}
        - {summary: Invalid validation expression, phase: validate, at: "main.tf:3:17"}
        - {summary: Invalid variable validation condition, phase: validate, at: "main.tf:3:17"}
      warnings: []
