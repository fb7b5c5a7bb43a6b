tags: [reports]
cases:
  - name: source-from-a-provider-function
    source: https://github.com/hashicorp/terraform/issues/38472
    config: |
      terraform {
        required_providers {
          terraform = { source = "terraform.io/builtin/terraform" }
          local     = { source = "hashicorp/local" }
        }
      }
      module "n" { source = "./${provider::terraform::decode_tfvars("d = \"n\"").d}" }
    files:
      n/main.tf: ""
    expect:
      error: {summary: Unknown module source, phase: validate, at: "main.tf:7:23"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: const-variable-validated-by-a-provider-function
    source: https://github.com/hashicorp/terraform/issues/38472
    config: |
      terraform {
        required_providers {
          terraform = { source = "terraform.io/builtin/terraform" }
          local     = { source = "hashicorp/local" }
        }
      }
      variable "dir" {
        type    = string
        const   = true
        default = "n"
        validation {
          condition     = provider::local::direxists(var.dir)
          error_message = "No such folder."
        }
      }
      module "n" { source = "./${var.dir}" }
    files:
      n/main.tf: ""
    expect:
      outputs: {}
      warnings: []
    needs: [const-variables]

  - name: a-const-variable-that-a-provider-function-refuses-fails-only-the-plan
    config: |
      terraform {
        required_providers {
          terraform = { source = "terraform.io/builtin/terraform" }
          local     = { source = "hashicorp/local" }
        }
      }
      variable "dir" {
        const   = true
        default = "absent"
        validation {
          condition     = provider::local::direxists(var.dir)
          error_message = "No such folder."
        }
      }
    expect:
      error:
        summary: Invalid value for variable
        phase: plan
        at: "main.tf:7:1"
        messages: [No such folder.]
      warnings: []
    needs: [const-variables]

  - name: a-provider-function-in-the-message-of-a-const-variable-is-an-error
    config: |
      terraform {
        required_providers {
          terraform = { source = "terraform.io/builtin/terraform" }
          local     = { source = "hashicorp/local" }
        }
      }
      variable "dir" {
        const   = true
        default = "n"
        validation {
          condition     = var.dir != ""
          error_message = "Not ${provider::terraform::encode_expr(var.dir)}."
        }
      }
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "main.tf:12:28"}
      warnings: []
    needs: [const-variables]

  - name: a-failed-const-variable-needs-a-message-that-init-can-know
    config: |
      variable "owner" { default = "you" }
      variable "dir" {
        const   = true
        default = ""
        validation {
          condition     = var.dir != ""
          error_message = "Ask ${var.owner}."
        }
      }
    expect:
      error: {summary: Invalid error message, phase: validate, at: "main.tf:7:21"}
      warnings: []
    needs: [const-variables]

  - name: a-source-may-use-the-known-part-of-a-local-that-calls-a-provider-function
    config: |
      terraform {
        required_providers {
          terraform = { source = "terraform.io/builtin/terraform" }
          local     = { source = "hashicorp/local" }
        }
      }
      locals {
        disk = { source = "./disk", note = provider::terraform::encode_expr([1]) }
      }
      module "disk" { source = local.disk.source }
      output "note" { value = local.disk.note }
    files:
      disk/main.tf: ""
    expect:
      outputs:
        note: {value: "[1]"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: try-passes-over-a-provider-function-in-a-source-and-not-afterwards
    config: |
      terraform {
        required_providers {
          terraform = { source = "terraform.io/builtin/terraform" }
          local     = { source = "hashicorp/local" }
        }
      }
      locals { folder = try(provider::terraform::decode_tfvars("d = \"late\"").d, "early") }
      module "m" { source = "./${local.folder}" }
      output "folders" { value = [module.m.path, local.folder] }
    files:
      early/main.tf: |
        output "path" { value = path.module }
    expect:
      outputs:
        folders: {value: [early, late], type: "tuple([string, string])"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-provider-function-cannot-give-a-const-argument
    config: |
      terraform {
        required_providers {
          terraform = { source = "terraform.io/builtin/terraform" }
          local     = { source = "hashicorp/local" }
        }
      }
      module "m" {
        source = "./m"
        name   = provider::terraform::encode_expr(1)
      }
    files:
      m/main.tf: |
        variable "name" { const = true }
    expect:
      error: {summary: Const variables must be known, phase: validate, at: "main.tf:9:12"}
      warnings: []
    needs: [const-variables]

  - name: a-misspelt-core-function-in-a-source-is-only-unknown
    config: |
      module "m" { source = core::lowr("./M") }
    files:
      m/main.tf: ""
    expect:
      error: {summary: Unknown module source, phase: validate, at: "main.tf:1:23"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-function-of-no-provider-is-missed-once-sources-are-resolved
    config: |
      locals { sources = ["./m", provider::absent::name()] }
      module "m" { source = local.sources[0] }
    files:
      m/main.tf: ""
    expect:
      error: {summary: Unknown provider function, phase: validate, at: "main.tf:1:28"}
      warnings: []
    needs: [dynamic-module-sources]
