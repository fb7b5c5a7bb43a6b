tags: [lifecycle]
cases:
  - name: removing-a-middle-item-shifts-count-but-not-for-each
    config: |
      variable "names" { type = list(string) }
      resource "null_resource" "by_index" {
        count    = length(var.names)
        triggers = { name = var.names[count.index] }
      }
      resource "null_resource" "by_key" {
        for_each = toset(var.names)
        triggers = { name = each.key }
      }
    steps: [{vars: {names: [a, b, c]}}, {vars: {names: [a, c]}}]
  - name: adding-and-removing-count-moves-the-first-instance
    steps:
      - config: &single |
          resource "terraform_data" "same" { input = 1 }
          resource "terraform_data" "updated" { input = 1 }
          resource "terraform_data" "none" { input = 1 }
      - config: |
          resource "terraform_data" "same" {
            count = 2
            input = 1
          }
          resource "terraform_data" "updated" {
            count = 1
            input = 2
          }
          resource "terraform_data" "none" { count = 0 }
      - config: *single
  - name: for-each-implies-no-move
    steps:
      - config: |
          resource "terraform_data" "single" {}
          resource "terraform_data" "counted" { count = 1 }
          resource "terraform_data" "keyed" { for_each = { "0" = 1 } }
          resource "terraform_data" "unkeyed" { for_each = { "0" = 1 } }
      - config: |
          resource "terraform_data" "single" { for_each = { "0" = 1 } }
          resource "terraform_data" "counted" { for_each = { "0" = 1 } }
          resource "terraform_data" "keyed" { count = 1 }
          resource "terraform_data" "unkeyed" {}
  - name: adding-count-to-a-module-call
    files: {m/main.tf: 'resource "terraform_data" "x" {}'}
    steps:
      - config: &plain module "m" { source = "./m" }
      - config: |
          module "m" {
            source = "./m"
            count  = 1
          }
      - config: *plain
  - name: implied-move-in-each-module-instance
    config: |
      module "m" {
        source   = "./m"
        for_each = toset(["a", "b"])
      }
    steps:
      - files: {m/main.tf: 'resource "terraform_data" "x" {}'}
      - files: {m/main.tf: 'resource "terraform_data" "x" { count = 1 }'}
  - name: implied-move-in-a-module-instance-that-is-gone
    config: |
      variable "n" { default = 2 }
      module "m" {
        source = "./m"
        count  = var.n
      }
    steps:
      - files: {m/main.tf: 'resource "terraform_data" "x" {}'}
      - files: {m/main.tf: 'resource "terraform_data" "x" { count = 1 }'}
        vars: {n: 1}
  - name: orphans-of-nested-modules
    files:
      outer/main.tf: |
        resource "terraform_data" "x" {}
        module "inner" {
          source   = "./inner"
          for_each = toset(["k"])
        }
      outer/inner/main.tf: resource "terraform_data" "y" { count = 2 }
    steps:
      - config: |
          module "fewer" {
            source = "./outer"
            count  = 2
          }
          module "gone" { source = "./outer" }
      - config: |
          module "fewer" {
            source = "./outer"
            count  = 1
          }
      - {}
  - name: a-renamed-resource-is-deleted-and-created
    steps:
      - config: resource "terraform_data" "old" {}
      - config: resource "terraform_data" "new" {}
  - name: a-deleted-instance-is-not-seen-by-references
    config: |
      variable "keys" { default = ["a", "b"] }
      resource "terraform_data" "x" {
        for_each = toset(var.keys)
        input    = each.key
      }
      output "x" { value = { for k, r in terraform_data.x : k => r.output } }
    steps: [{}, {vars: {keys: [b]}}, {vars: {keys: []}}]
  - name: an-orphan-of-a-provider-that-is-no-longer-named
    steps:
      - config: resource "null_resource" "x" {}
      - config: ""
  - name: an-orphan-whose-provider-alias-is-gone
    steps:
      - config: |
          provider "terraform" { alias = "other" }
          resource "terraform_data" "x" { provider = terraform.other }
      - config: ""
  - name: an-orphan-whose-provider-block-left-with-its-module
    files:
      m/main.tf: |
        provider "null" {}
        resource "null_resource" "x" {}
    steps:
      - config: module "m" { source = "./m" }
      - config: ""
  - name: a-failed-plan-leaves-the-state-alone
    steps:
      - config: resource "terraform_data" "a" {}
      - config: |
          resource "terraform_data" "b" {}
          resource "terraform_data" "bad" { input = terraform_data.b.input.missing }
          moved {
            from = terraform_data.a
            to   = terraform_data.b
          }
      - config: resource "terraform_data" "a" {}
