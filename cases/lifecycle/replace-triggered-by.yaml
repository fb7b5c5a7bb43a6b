tags: [lifecycle]
cases:
  - name: replace-triggered-by-refuses-a-variable
    config: |
      variable "rev" { default = 1 }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [var.rev] }
      }
  - name: a-resource-or-an-attribute-as-the-trigger
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "t" { input = { changing = var.v, fixed = 1 } }
      resource "terraform_data" "resource" {
        lifecycle { replace_triggered_by = [terraform_data.t] }
      }
      resource "terraform_data" "id" {
        lifecycle { replace_triggered_by = [terraform_data.t.id] }
      }
      resource "terraform_data" "changing" {
        lifecycle { replace_triggered_by = [terraform_data.t.id, terraform_data.t.input.changing] }
      }
      resource "terraform_data" "fixed" {
        lifecycle { replace_triggered_by = [terraform_data.t.input["fixed"]] }
      }
      resource "terraform_data" "unknown" {
        lifecycle { replace_triggered_by = [terraform_data.t.output.fixed] }
      }
      resource "terraform_data" "chained" {
        lifecycle { replace_triggered_by = [terraform_data.resource] }
      }
    steps: [{}, {vars: {v: 2}}, {}]
  - name: instances-as-triggers
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "counted" {
        count = 2
        input = count.index * var.v
      }
      resource "terraform_data" "keyed" {
        for_each = { a = 1, b = var.v }
        input    = each.value
      }
      resource "terraform_data" "by_index" {
        count = 2
        lifecycle { replace_triggered_by = [terraform_data.counted[count.index]] }
      }
      resource "terraform_data" "by_key" {
        for_each = toset(["a", "b"])
        lifecycle { replace_triggered_by = [terraform_data.keyed[each.key].input] }
      }
      resource "terraform_data" "by_any" {
        lifecycle { replace_triggered_by = [terraform_data.counted] }
      }
      resource "terraform_data" "by_literal" {
        lifecycle { replace_triggered_by = [terraform_data.counted[0], terraform_data.keyed["a"]] }
      }
    steps: [{}, {vars: {v: 2}}]
  - name: creating-or-deleting-a-trigger-replaces-nothing
    config: |
      variable "keys" { default = ["a", "b"] }
      resource "terraform_data" "t" { for_each = toset(var.keys) }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.t] }
      }
    steps: [{}, {vars: {keys: [a, c]}}]
  - name: a-new-trigger-replaces-nothing
    steps:
      - config: resource "terraform_data" "x" {}
      - config: |
          resource "terraform_data" "t" { input = 1 }
          resource "terraform_data" "x" {
            lifecycle { replace_triggered_by = [terraform_data.t, terraform_data.t.input] }
          }
  - name: a-trigger-with-no-instances
    config: |
      resource "terraform_data" "t" { count = 0 }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.t] }
      }
  - name: a-trigger-whose-last-instance-is-deleted
    config: |
      variable "n" { default = 1 }
      resource "terraform_data" "t" { count = var.n }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.t, terraform_data.t[0]] }
      }
    steps: [{}, {vars: {n: 0}}]
  - name: a-trigger-instance-that-does-not-exist
    config: |
      resource "terraform_data" "t" { count = 1 }
      resource "terraform_data" "x" {
        count = 2
        lifecycle { replace_triggered_by = [terraform_data.t[count.index].id] }
      }
  - name: an-undeclared-trigger-is-found-only-at-plan
    config: |
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.missing] }
      }
  - name: a-trigger-attribute-that-does-not-exist
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "t" { input = var.v }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.t.missing] }
      }
    steps: [{}, {vars: {v: 2}}]
  - name: a-trigger-path-that-one-side-lacks
    config: |
      variable "v" { default = {} }
      resource "terraform_data" "t" { input = var.v }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.t.input.a] }
      }
    steps: [{}, {vars: {v: {b: 1}}}, {vars: {v: {a: 1}}}]
  - name: an-attribute-of-a-counted-trigger-without-a-key
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "t" {
        count = 1
        input = var.v
      }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.t.input] }
      }
  - name: a-change-of-sensitivity-as-the-trigger
    config: |
      variable "hide" { default = false }
      resource "terraform_data" "t" { input = [1, sensitive(1)][var.hide ? 1 : 0] }
      resource "terraform_data" "resource" {
        lifecycle { replace_triggered_by = [terraform_data.t] }
      }
      resource "terraform_data" "attribute" {
        lifecycle { replace_triggered_by = [terraform_data.t.input] }
      }
    steps: [{}, {vars: {hide: true}}]
  - name: a-data-source-as-the-trigger
    config: |
      data "local_file" "t" { filename = "main.tf" }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [data.local_file.t.content] }
      }
  - name: a-resource-that-triggers-itself
    config: |
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.x] }
      }
  - name: count-index-in-a-trigger-without-count
    config: |
      resource "terraform_data" "t" { count = 1 }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.t[count.index]] }
      }
  - name: a-trigger-index-cannot-be-computed
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "t" {
        count = 2
        input = count.index * var.v
      }
      resource "terraform_data" "x" {
        count = 1
        lifecycle { replace_triggered_by = [terraform_data.t[count.index + 1]] }
      }
  - name: triggers-stay-within-their-module-instance
    config: |
      variable "v" { default = 1 }
      module "m" {
        source = "./m"
        count  = 2
        v      = count.index * var.v
      }
    files:
      m/main.tf: |
        variable "v" {}
        resource "terraform_data" "t" { triggers_replace = var.v }
        resource "terraform_data" "x" {
          lifecycle { replace_triggered_by = [terraform_data.t.id] }
        }
    steps: [{}, {vars: {v: 2}}]
  - name: each-key-in-a-trigger-without-for-each
    config: |
      resource "terraform_data" "t" { for_each = toset(["a"]) }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.t[each.key]] }
      }
  - name: a-bad-trigger-beside-one-that-fires
    steps:
      - config: |
          variable "v" { default = 1 }
          resource "terraform_data" "t" { input = var.v }
          resource "terraform_data" "none" { count = 0 }
          resource "terraform_data" "x" {
            lifecycle { replace_triggered_by = [terraform_data.t] }
          }
      - config: |
          variable "v" { default = 2 }
          resource "terraform_data" "t" { input = var.v }
          resource "terraform_data" "none" { count = 0 }
          resource "terraform_data" "x" {
            lifecycle { replace_triggered_by = [terraform_data.t, terraform_data.none] }
          }
  - name: a-bad-trigger-in-a-module
    config: |
      module "m" {
        source = "./m"
        count  = 1
      }
    files:
      m/main.tf: |
        resource "terraform_data" "t" { count = 0 }
        resource "terraform_data" "x" {
          lifecycle { replace_triggered_by = [terraform_data.t["k"]] }
        }
  - name: a-trigger-with-the-resource-prefix-and-deep-keys
    steps:
      - config: |
          variable "v" { default = 1 }
          resource "terraform_data" "t" {
            count = 2
            input = [1, var.v]
          }
          resource "terraform_data" "x" {
            count = 2
            lifecycle { replace_triggered_by = [resource.terraform_data.t[0].input[count.index]] }
          }
      - vars: {v: 2}
  - name: a-map-key-triggers-only-in-brackets
    steps:
      - config: |
          variable "v" { default = 1 }
          resource "terraform_data" "t" { input = tomap({ a = var.v }) }
          resource "terraform_data" "by_attribute" {
            lifecycle { replace_triggered_by = [terraform_data.t.input.a] }
          }
          resource "terraform_data" "by_key" {
            lifecycle { replace_triggered_by = [terraform_data.t.input["a"]] }
          }
      - vars: {v: 2}
