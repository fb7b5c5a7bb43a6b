tags: [resources]
cases:
  - name: provider-blocks-take-no-arguments
    config: |
      provider "terraform" { region = "x" }
      resource "terraform_data" "x" {}
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:1:24"}
      warnings: []
  - name: an-unused-provider-block-with-arguments
    config: |
      provider "null" { region = "x" }
    expect:
      outputs: {}
      warnings: []
  - name: a-provider-block-with-a-nested-block
    config: |
      provider "null" {
        alias = "other"
        retry {}
      }
      resource "null_resource" "x" { provider = null.other }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:3:3"}
      warnings: []
  - name: a-provider-block-with-a-bad-argument-in-a-module
    config: |
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        provider "terraform" { region = var.missing }
        resource "terraform_data" "x" {}
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "m/main.tf:1:24"}
      warnings: []
  - name: an-undeclared-provider-alias
    config: |
      resource "terraform_data" "x" { provider = terraform.other }
    expect:
      error: {summary: Provider configuration not present, phase: validate}
      warnings: []
  - name: an-undeclared-provider-alias-in-a-module
    config: |
      provider "terraform" { alias = "other" }
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        resource "terraform_data" "x" { provider = terraform.other }
    expect:
      error: {summary: Provider configuration not present, phase: validate}
      warnings: []
  - name: an-alias-passed-to-a-module-and-then-dropped
    steps:
      - config: |
          provider "terraform" { alias = "other" }
          module "m" {
            source    = "./m"
            providers = { terraform = terraform.other }
          }
        files:
          m/main.tf: |
            resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {module.m.terraform_data.x: create}
          warnings:
            - {summary: Reference to undefined provider, at: "main.tf:4:17"}
          resources:
            module.m.terraform_data.x: {actions: [create], unknown: [[id]]}
      - config: |
          provider "terraform" { alias = "unrelated" }
        expect:
          error: {summary: Provider configuration not present, phase: plan}
          warnings: []
      - config: |
          provider "terraform" { alias = "other" }
        expect:
          outputs: {}
          changes: {module.m.terraform_data.x: delete}
          warnings: []
          resources:
            module.m.terraform_data.x: {actions: [delete], reason: delete_because_no_resource_config}
    needs: [terraform-data]
  - name: a-resource-changes-its-provider-alias
    steps:
      - config: |
          provider "terraform" { alias = "other" }
          resource "terraform_data" "x" {
            count    = 2
            provider = terraform.other
          }
        expect:
          outputs: {}
          changes: {"terraform_data.x[0]": create, "terraform_data.x[1]": create}
          warnings: []
          resources:
            terraform_data.x[0]: {actions: [create], unknown: [[id]]}
            terraform_data.x[1]: {actions: [create], unknown: [[id]]}
      - config: |
          resource "terraform_data" "x" { count = 1 }
        expect:
          outputs: {}
          changes: {"terraform_data.x[1]": delete}
          warnings: []
          resources:
            terraform_data.x[1]: {actions: [delete], reason: delete_because_count_index}
      - config: ""
        expect:
          outputs: {}
          changes: {"terraform_data.x[0]": delete}
          warnings: []
          resources:
            terraform_data.x[0]: {actions: [delete], reason: delete_because_no_resource_config}
    needs: [terraform-data]
  - name: a-module-is-given-an-undeclared-alias
    config: |
      module "m" {
        source    = "./m"
        providers = { terraform = terraform.other }
      }
    files:
      m/main.tf: |
        resource "terraform_data" "x" {}
    expect:
      error: {summary: 'missing provider provider["terraform.io/builtin/terraform"].other', phase: validate}
      warnings:
        - {summary: Reference to undefined provider, at: "main.tf:3:17"}
  - name: provider-meta-is-not-supported
    config: |
      terraform {
        provider_meta "terraform" { team = "a" }
        provider_meta "local" {}
      }
      resource "terraform_data" "x" {}
      data "local_file" "x" { filename = "main.tf" }
    expect:
      errors:
        - summary: Provider terraform.io/builtin/terraform doesn't support provider_meta
          phase: plan
          at: "main.tf:2:17"
        - summary: Provider registry.terraform.io/hashicorp/local doesn't support provider_meta
          phase: plan
          at: "main.tf:3:17"
      warnings: []
    needs: [terraform-data]
    differences:
      - targets: [opentofu]
        change: opentofu-names-itself
        expect:
          errors:
            - summary: Provider terraform.io/builtin/terraform doesn't support provider_meta
              phase: plan
              at: "main.tf:2:17"
            - summary: Provider registry.opentofu.org/hashicorp/local doesn't support provider_meta
              phase: plan
              at: "main.tf:3:17"
  - name: provider-meta-with-a-plugin-resource
    config: |
      terraform {
        provider_meta "null" {}
      }
      resource "null_resource" "x" {}
    expect:
      error:
        summary: Provider registry.terraform.io/hashicorp/null doesn't support provider_meta
        phase: plan
        at: "main.tf:2:17"
      warnings: []
    differences:
      - targets: [opentofu]
        change: opentofu-names-itself
        expect:
          error:
            summary: Provider registry.opentofu.org/hashicorp/null doesn't support provider_meta
            phase: plan
            at: "main.tf:2:17"
