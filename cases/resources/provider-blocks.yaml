tags: [resources]
cases:
  - name: provider-blocks-take-no-arguments
    config: |
      provider "terraform" { region = "x" }
      resource "terraform_data" "x" {}
  - name: an-unused-provider-block-with-arguments
    config: |
      provider "null" { region = "x" }
  - name: a-provider-block-with-a-nested-block
    config: |
      provider "null" {
        alias = "other"
        retry {}
      }
      resource "null_resource" "x" { provider = null.other }
  - name: a-provider-block-with-a-bad-argument-in-a-module
    config: |
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        provider "terraform" { region = var.missing }
        resource "terraform_data" "x" {}
  - name: an-undeclared-provider-alias
    config: |
      resource "terraform_data" "x" { provider = terraform.other }
  - name: an-undeclared-provider-alias-in-a-module
    config: |
      provider "terraform" { alias = "other" }
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        resource "terraform_data" "x" { provider = terraform.other }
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
      - config: |
          provider "terraform" { alias = "unrelated" }
      - config: |
          provider "terraform" { alias = "other" }
  - name: a-resource-changes-its-provider-alias
    steps:
      - config: |
          provider "terraform" { alias = "other" }
          resource "terraform_data" "x" {
            count    = 2
            provider = terraform.other
          }
      - config: |
          resource "terraform_data" "x" { count = 1 }
      - config: ""
  - name: a-module-is-given-an-undeclared-alias
    config: |
      module "m" {
        source    = "./m"
        providers = { terraform = terraform.other }
      }
    files:
      m/main.tf: |
        resource "terraform_data" "x" {}
  - name: provider-meta-is-not-supported
    config: |
      terraform {
        provider_meta "terraform" { team = "a" }
        provider_meta "local" {}
      }
      resource "terraform_data" "x" {}
      data "local_file" "x" { filename = "main.tf" }
  - name: provider-meta-with-a-plugin-resource
    config: |
      terraform {
        provider_meta "null" {}
      }
      resource "null_resource" "x" {}
