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
    steps:
      - vars: {names: [a, b, c]}
        expect:
          outputs: {}
          changes: {"null_resource.by_index[0]": create, "null_resource.by_index[1]": create, "null_resource.by_index[2]": create, 'null_resource.by_key["a"]': create, 'null_resource.by_key["b"]': create, 'null_resource.by_key["c"]': create}
          warnings: []
      - vars: {names: [a, c]}
        expect:
          outputs: {}
          changes: {"null_resource.by_index[1]": replace, "null_resource.by_index[2]": delete, 'null_resource.by_key["b"]': delete}
          warnings: []
  - name: adding-and-removing-count-moves-the-first-instance
    steps:
      - config: &single |
          resource "terraform_data" "same" { input = 1 }
          resource "terraform_data" "updated" { input = 1 }
          resource "terraform_data" "none" { input = 1 }
        expect:
          outputs: {}
          changes: {terraform_data.none: create, terraform_data.same: create, terraform_data.updated: create}
          warnings: []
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
        expect:
          outputs: {}
          changes:
            terraform_data.none[0]: delete
            terraform_data.same[0]: move
            terraform_data.same[1]: create
            terraform_data.updated[0]: update
          warnings: []
      - config: *single
        expect:
          outputs: {}
          changes:
            terraform_data.none: create
            terraform_data.same: move
            terraform_data.same[1]: delete
            terraform_data.updated: update
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: for-each-implies-no-move
    steps:
      - config: |
          resource "terraform_data" "single" {}
          resource "terraform_data" "counted" { count = 1 }
          resource "terraform_data" "keyed" { for_each = { "0" = 1 } }
          resource "terraform_data" "unkeyed" { for_each = { "0" = 1 } }
        expect:
          outputs: {}
          changes:
            terraform_data.counted[0]: create
            terraform_data.keyed["0"]: create
            terraform_data.single: create
            terraform_data.unkeyed["0"]: create
          warnings: []
      - config: |
          resource "terraform_data" "single" { for_each = { "0" = 1 } }
          resource "terraform_data" "counted" { for_each = { "0" = 1 } }
          resource "terraform_data" "keyed" { count = 1 }
          resource "terraform_data" "unkeyed" {}
        expect:
          outputs: {}
          changes:
            terraform_data.counted["0"]: create
            terraform_data.counted[0]: delete
            terraform_data.keyed["0"]: delete
            terraform_data.keyed[0]: create
            terraform_data.single: delete
            terraform_data.single["0"]: create
            terraform_data.unkeyed: create
            terraform_data.unkeyed["0"]: delete
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: adding-count-to-a-module-call
    files: {m/main.tf: 'resource "terraform_data" "x" {}'}
    steps:
      - config: &plain module "m" { source = "./m" }
        expect:
          outputs: {}
          changes: {module.m.terraform_data.x: create}
          warnings: []
      - config: |
          module "m" {
            source = "./m"
            count  = 1
          }
        expect:
          outputs: {}
          changes: {module.m.terraform_data.x: delete, "module.m[0].terraform_data.x": create}
          warnings: []
      - config: *plain
        expect:
          outputs: {}
          changes: {module.m.terraform_data.x: create, "module.m[0].terraform_data.x": delete}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
      - targets: ["opentofu >= 1.11"]
        reason: "In step 2, plans no change for `module.m.terraform_data.x`, not `delete`; plans `move` for `module.m[0].terraform_data.x`, not `create`. Later steps differ too."
        steps:
          - null
          - {changes: {"module.m[0].terraform_data.x": move}}
          - {changes: {module.m.terraform_data.x: move}}
  - name: implied-move-in-each-module-instance
    config: |
      module "m" {
        source   = "./m"
        for_each = toset(["a", "b"])
      }
    steps:
      - files: {m/main.tf: 'resource "terraform_data" "x" {}'}
        expect:
          outputs: {}
          changes: {'module.m["a"].terraform_data.x': create, 'module.m["b"].terraform_data.x': create}
          warnings: []
      - files: {m/main.tf: 'resource "terraform_data" "x" { count = 1 }'}
        expect:
          outputs: {}
          changes: {'module.m["a"].terraform_data.x[0]': move, 'module.m["b"].terraform_data.x[0]': move}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: implied-move-in-a-module-instance-that-is-gone
    config: |
      variable "n" { default = 2 }
      module "m" {
        source = "./m"
        count  = var.n
      }
    steps:
      - files: {m/main.tf: 'resource "terraform_data" "x" {}'}
        expect:
          outputs: {}
          changes: {"module.m[0].terraform_data.x": create, "module.m[1].terraform_data.x": create}
          warnings: []
      - files: {m/main.tf: 'resource "terraform_data" "x" { count = 1 }'}
        vars: {n: 1}
        expect:
          outputs: {}
          changes: {"module.m[0].terraform_data.x[0]": move, "module.m[1].terraform_data.x[0]": delete}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
        expect:
          outputs: {}
          changes:
            module.fewer[0].module.inner["k"].terraform_data.y[0]: create
            module.fewer[0].module.inner["k"].terraform_data.y[1]: create
            module.fewer[0].terraform_data.x: create
            module.fewer[1].module.inner["k"].terraform_data.y[0]: create
            module.fewer[1].module.inner["k"].terraform_data.y[1]: create
            module.fewer[1].terraform_data.x: create
            module.gone.module.inner["k"].terraform_data.y[0]: create
            module.gone.module.inner["k"].terraform_data.y[1]: create
            module.gone.terraform_data.x: create
          warnings: []
      - config: |
          module "fewer" {
            source = "./outer"
            count  = 1
          }
        expect:
          outputs: {}
          changes:
            module.fewer[1].module.inner["k"].terraform_data.y[0]: delete
            module.fewer[1].module.inner["k"].terraform_data.y[1]: delete
            module.fewer[1].terraform_data.x: delete
            module.gone.module.inner["k"].terraform_data.y[0]: delete
            module.gone.module.inner["k"].terraform_data.y[1]: delete
            module.gone.terraform_data.x: delete
          warnings: []
      - {expect: {outputs: {}, changes: {}, warnings: []}}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-renamed-resource-is-deleted-and-created
    steps:
      - config: resource "terraform_data" "old" {}
        expect:
          outputs: {}
          changes: {terraform_data.old: create}
          warnings: []
      - config: resource "terraform_data" "new" {}
        expect:
          outputs: {}
          changes: {terraform_data.new: create, terraform_data.old: delete}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-deleted-instance-is-not-seen-by-references
    config: |
      variable "keys" { default = ["a", "b"] }
      resource "terraform_data" "x" {
        for_each = toset(var.keys)
        input    = each.key
      }
      output "x" { value = { for k, r in terraform_data.x : k => r.output } }
    steps:
      - expect:
          outputs: {x: {value: {a: a, b: b}, type: "object({a = string, b = string})"}}
          changes: {'terraform_data.x["a"]': create, 'terraform_data.x["b"]': create}
          unknown: [x]
          warnings: []
      - vars: {keys: [b]}
        expect:
          outputs: {x: {value: {b: b}, type: "object({b = string})"}}
          changes: {'terraform_data.x["a"]': delete}
          unknown: []
          warnings: []
      - vars: {keys: []}
        expect:
          outputs: {x: {value: {}, type: "object({})"}}
          changes: {'terraform_data.x["b"]': delete}
          unknown: []
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: an-orphan-of-a-provider-that-is-no-longer-named
    steps:
      - config: resource "null_resource" "x" {}
        expect:
          outputs: {}
          changes: {null_resource.x: create}
          warnings: []
      - config: ""
        expect:
          outputs: {}
          changes: {null_resource.x: delete}
          warnings: []
  - name: an-orphan-whose-provider-alias-is-gone
    steps:
      - config: |
          provider "terraform" { alias = "other" }
          resource "terraform_data" "x" { provider = terraform.other }
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
      - config: ""
        expect:
          error: {summary: Provider configuration not present, phase: plan}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: an-orphan-whose-provider-block-left-with-its-module
    files:
      m/main.tf: |
        provider "null" {}
        resource "null_resource" "x" {}
    steps:
      - config: module "m" { source = "./m" }
        expect:
          outputs: {}
          changes: {module.m.null_resource.x: create}
          warnings: [Redundant empty provider block]
      - config: ""
        expect:
          error: {summary: Provider configuration not present, phase: plan}
          warnings: []
  - name: a-failed-plan-leaves-the-state-alone
    steps:
      - config: resource "terraform_data" "a" {}
        expect:
          outputs: {}
          changes: {terraform_data.a: create}
          warnings: []
      - config: |
          resource "terraform_data" "b" {}
          resource "terraform_data" "bad" { input = terraform_data.b.input.missing }
          moved {
            from = terraform_data.a
            to   = terraform_data.b
          }
        expect:
          error: {summary: Attempt to get attribute from null value, phase: plan, at: "main.tf:2:65"}
          warnings: []
      - config: resource "terraform_data" "a" {}
        expect:
          outputs: {}
          changes: {}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
