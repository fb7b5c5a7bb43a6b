tags: [loading]
cases:
  - name: required-versions-that-are-met
    config: |
      terraform { required_version = ">= 0.12" }
      terraform { required_version = "~> 1.0" }
      terraform { required_version = ">=1.0.0,<2.0.0, != 1.2.3" }
      terraform { required_version = "> v0.11" }
      terraform { required_version = "<= 2" }
      terraform { required_version = "~> 1" }
      terraform { required_version = "~> 0" }
      terraform { required_version = ">= 1.0.0.0+build" }
      output "a" { value = 1 }
    expect:
      outputs:
        a: {value: 1}
      warnings: []

  - name: required-versions-that-name-this-release
    config: |
      terraform { required_version = "1.15.5" }
      terraform { required_version = "= 1.15.5.0" }
      terraform { required_version = "~> 1.15.0" }
      terraform { required_version = "~> 1.15" }
      output "a" { value = 1 }
    expect:
      outputs:
        a: {value: 1}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        reason: "Reports `Unsupported Terraform Core version` while validating."
        expect:
          errors:
            - {summary: Unsupported Terraform Core version, phase: validate, at: "main.tf:1:13"}
            - {summary: Unsupported Terraform Core version, phase: validate, at: "main.tf:2:13"}
            - {summary: Unsupported Terraform Core version, phase: validate, at: "main.tf:3:13"}
            - {summary: Unsupported Terraform Core version, phase: validate, at: "main.tf:4:13"}
      - targets: [opentofu]
        change: opentofu-names-itself
        expect:
          errors:
            - {summary: Unsupported OpenTofu Core version, phase: validate, at: "main.tf:1:13"}
            - {summary: Unsupported OpenTofu Core version, phase: validate, at: "main.tf:2:13"}
            - {summary: Unsupported OpenTofu Core version, phase: validate, at: "main.tf:3:13"}
            - {summary: Unsupported OpenTofu Core version, phase: validate, at: "main.tf:4:13"}

  - name: required-versions-that-are-not-met
    config: |
      terraform { required_version = "< 0.11" }
      terraform { required_version = "~> 0.10" }
      terraform { required_version = "~> 1.1.0" }
      terraform { required_version = "1.15" }
      terraform { required_version = ">= 0.12, > 99" }
      terraform { required_version = "~> 2" }
      terraform { required_version = 1 }
      terraform { required_version = "~> 1.15.5.0" }
    expect:
      errors:
        - {summary: Unsupported Terraform Core version, phase: validate, at: "main.tf:1:13"}
        - {summary: Unsupported Terraform Core version, phase: validate, at: "main.tf:2:13"}
        - {summary: Unsupported Terraform Core version, phase: validate, at: "main.tf:3:13"}
        - {summary: Unsupported Terraform Core version, phase: validate, at: "main.tf:4:13"}
        - {summary: Unsupported Terraform Core version, phase: validate, at: "main.tf:5:13"}
        - {summary: Unsupported Terraform Core version, phase: validate, at: "main.tf:6:13"}
        - {summary: Unsupported Terraform Core version, phase: validate, at: "main.tf:7:13"}
        - {summary: Unsupported Terraform Core version, phase: validate, at: "main.tf:8:13"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: opentofu-names-itself
        expect:
          errors:
            - {summary: Unsupported OpenTofu Core version, phase: validate, at: "main.tf:1:13"}
            - {summary: Unsupported OpenTofu Core version, phase: validate, at: "main.tf:2:13"}
            - {summary: Unsupported OpenTofu Core version, phase: validate, at: "main.tf:3:13"}
            - {summary: Unsupported OpenTofu Core version, phase: validate, at: "main.tf:4:13"}
            - {summary: Unsupported OpenTofu Core version, phase: validate, at: "main.tf:5:13"}
            - {summary: Unsupported OpenTofu Core version, phase: validate, at: "main.tf:6:13"}
            - {summary: Unsupported OpenTofu Core version, phase: validate, at: "main.tf:7:13"}
            - {summary: Unsupported OpenTofu Core version, phase: validate, at: "main.tf:8:13"}

  - name: malformed-required-versions
    config: |
      terraform { required_version = "latest" }
      terraform { required_version = "" }
      terraform { required_version = ">= 1.0 < 2.0" }
      terraform { required_version = "^1.0" }
      terraform { required_version = "1.x" }
      terraform { required_version = "== 1.0" }
      terraform { required_version = ">= 1.0," }
      terraform { required_version = [">= 1.0"] }
      terraform { required_version = "=> 1.0" }
    expect:
      errors:
        - {summary: Invalid version constraint, phase: validate, at: "main.tf:1:32"}
        - {summary: Invalid version constraint, phase: validate, at: "main.tf:2:32"}
        - {summary: Invalid version constraint, phase: validate, at: "main.tf:3:32"}
        - {summary: Invalid version constraint, phase: validate, at: "main.tf:4:32"}
        - {summary: Invalid version constraint, phase: validate, at: "main.tf:5:32"}
        - {summary: Invalid version constraint, phase: validate, at: "main.tf:6:32"}
        - {summary: Invalid version constraint, phase: validate, at: "main.tf:7:32"}
        - {summary: Invalid version constraint, phase: validate, at: "main.tf:8:32"}
        - {summary: Invalid version constraint, phase: validate, at: "main.tf:9:32"}
      warnings: []

  - name: a-null-required-version
    config: |
      terraform { required_version = null }
      output "a" { value = 1 }
    expect:
      outputs:
        a: {value: 1}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Reports `Unsuitable value type` while validating."
        expect: {error: {summary: Unsuitable value type, phase: validate}}

  - name: required-version-must-be-constant
    config: |
      variable "v" { default = ">= 1.0" }
      terraform { required_version = var.v }
      terraform { required_version = lower(">= 1.0") }
    expect:
      errors:
        - {summary: Variables not allowed, phase: validate, at: "main.tf:2:32"}
        - {summary: Function calls not allowed, phase: validate, at: "main.tf:3:32"}
      warnings: []

  - name: required-version-refuses-a-prerelease
    config: |
      terraform { required_version = ">= 1.0.0-beta1" }
      terraform { required_version = ">= 99.0, >= 1.0.0-rc1" }
    expect:
      errors:
        - {summary: Invalid required_version constraint, phase: validate, at: "main.tf:1:13"}
        - {summary: Invalid required_version constraint, phase: validate, at: "main.tf:2:13"}
      warnings: []

  - name: an-unmet-version-hides-other-loading-errors
    config: |
      terraform { required_version = ">= 99" }
      future "block" {}
      output "a" {}
    expect:
      error: {summary: Unsupported Terraform Core version, phase: validate, at: "main.tf:1:13"}
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: init-reports-in-json
        expect:
          errors:
            - {summary: Unsupported block type, phase: validate, at: "main.tf:2:1"}
            - {summary: Missing required argument, phase: validate, at: "main.tf:3:12"}
      - targets: [opentofu]
        change: opentofu-names-itself
        expect: {error: {summary: Unsupported OpenTofu Core version, phase: validate, at: "main.tf:1:13"}}

  - name: an-unmet-version-beside-a-syntax-error
    config: |
      terraform { required_version = ">= 99" }
    files:
      second.tf: |
        locals { a = 1 + }
    expect:
      error: {summary: Unsupported Terraform Core version, phase: validate, at: "main.tf:1:13"}
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: init-reports-in-json
        expect: {error: {summary: Invalid expression, phase: validate, at: "second.tf:1:18"}}
      - targets: [opentofu]
        change: opentofu-names-itself
        expect: {error: {summary: Unsupported OpenTofu Core version, phase: validate, at: "main.tf:1:13"}}

  - name: an-unmet-version-in-a-child
    config: |
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        terraform { required_version = ">= 99" }
    expect:
      error: {summary: Unsupported Terraform Core version, phase: validate, at: "m/main.tf:1:13"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: opentofu-names-itself
        expect: {error: {summary: Unsupported OpenTofu Core version, phase: validate, at: "m/main.tf:1:13"}}

  - name: an-unmet-version-in-a-child-with-other-errors
    config: |
      module "m" {
        source = "./m"
        nope   = 1
      }
    files:
      m/main.tf: |
        terraform { required_version = ">= 99" }
        future "block" {}
    expect:
      error: {summary: Unsupported Terraform Core version, phase: validate, at: "m/main.tf:1:13"}
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: init-reports-in-json
        expect: {error: {summary: Unsupported block type, phase: validate, at: "m/main.tf:2:1"}}
      - targets: [opentofu]
        change: opentofu-names-itself
        expect: {error: {summary: Unsupported OpenTofu Core version, phase: validate, at: "m/main.tf:1:13"}}

  - name: unmet-versions-in-root-and-child
    config: |
      terraform { required_version = ">= 98" }
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        terraform { required_version = ">= 99" }
    expect:
      errors:
        - {summary: Unsupported Terraform Core version, phase: validate, at: "m/main.tf:1:13"}
        - {summary: Unsupported Terraform Core version, phase: validate, at: "main.tf:1:13"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: opentofu-names-itself
        expect:
          errors:
            - {summary: Unsupported OpenTofu Core version, phase: validate, at: "m/main.tf:1:13"}
            - {summary: Unsupported OpenTofu Core version, phase: validate, at: "main.tf:1:13"}

  - name: unknown-terraform-settings
    config: |
      terraform {
        version            = "1.0"
        required_providers = {}
        required_provider {}
      }
    expect:
      errors:
        - {summary: Unsupported argument, phase: validate, at: "main.tf:2:3"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:4:3"}
      warnings: []

  - name: an-unknown-experiment
    config: |
      terraform {
        experiments = [time_travel]
      }
    expect:
      error: {summary: Module uses experimental features, phase: validate, at: "main.tf:2:3"}
      warnings: []

  - name: a-concluded-experiment
    config: |
      terraform {
        experiments = [module_variable_optional_attrs]
      }
      terraform {
        experiments = [variable_validation, "quoted"]
      }
    expect:
      errors:
        - {summary: Module uses experimental features, phase: validate, at: "main.tf:2:3"}
        - {summary: Module uses experimental features, phase: validate, at: "main.tf:5:3"}
      warnings: []
    differences:
      - targets: ["terraform < 1.8", opentofu]
        change: one-error-for-experiments
        expect:
          errors:
            - {summary: Experiment has concluded, phase: validate, at: "main.tf:2:18"}
            - {summary: Experiment has concluded, phase: validate, at: "main.tf:5:18"}
            - {summary: Invalid experiment keyword, phase: validate, at: "main.tf:5:39"}

  - name: experiments-that-are-not-a-list
    config: |
      terraform {
        experiments = true
      }
    expect:
      error: {summary: Module uses experimental features, phase: validate, at: "main.tf:2:3"}
      warnings: []

  - name: an-empty-list-of-experiments
    config: |
      terraform {
        experiments = []
      }
      output "a" { value = 1 }
    expect:
      error: {summary: Module uses experimental features, phase: validate, at: "main.tf:2:3"}
      warnings: []

  - name: the-current-language-edition
    config: |
      terraform {
        language = TF2021
      }
      output "a" { value = 1 }
    expect:
      outputs:
        a: {value: 1}
      warnings: []

  - name: other-language-editions
    config: |
      terraform {
        language = TF2038
      }
      terraform {
        language = "TF2021"
      }
    expect:
      errors:
        - {summary: Unsupported language edition, phase: validate, at: "main.tf:2:14"}
        - {summary: Invalid language edition, phase: validate, at: "main.tf:5:14"}
      warnings: []

  - name: provider-meta-of-an-unused-provider
    config: |
      terraform {
        provider_meta "null" {
          module_name = "x"
        }
      }
      output "a" { value = 1 }
    expect:
      outputs:
        a: {value: 1}
      warnings: []

  - name: provider-meta-is-checked
    config: |
      terraform {
        provider_meta "null" {}
        provider_meta "null" {}
        provider_meta "local" {
          name = var.x
        }
        provider_meta "Bad_Name" {}
      }
    expect:
      errors:
        - {summary: Duplicate provider_meta block, phase: validate, at: "main.tf:3:3"}
        - {summary: Variables not allowed, phase: validate, at: "main.tf:5:12"}
        - {summary: Invalid provider local name, phase: validate, at: "main.tf:7:3"}
      warnings: []
    differences:
      - targets: ["terraform < 1.9", "opentofu < 1.11"]
        reason: Crashes.
        expect: {crash: true}

  - name: required-providers-outside-the-terraform-block
    config: |
      required_providers {
        null = {}
      }
    expect:
      error: {summary: Invalid required_providers block, phase: validate, at: "main.tf:1:1"}
      warnings: []

  - name: provider-meta-takes-no-blocks
    config: |
      terraform {
        provider_meta "null" {
          a {}
        }
      }
    expect:
      error: {summary: 'Unexpected "a" block', phase: validate, at: "main.tf:3:5"}
      warnings: []
