tags: [lifecycle]
cases:
  - name: replace-triggered-by-refuses-a-variable
    config: |
      variable "rev" { default = 1 }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [var.rev] }
      }
    expect:
      errors:
        - {summary: Invalid reference in replace_triggered_by expression, phase: validate, at: "main.tf:3:39"}
        - {summary: Invalid replace_triggered_by expression, phase: validate, at: "main.tf:3:39"}
      warnings: []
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
    steps:
      - expect:
          outputs: {}
          changes: {terraform_data.chained: create, terraform_data.changing: create, terraform_data.fixed: create, terraform_data.id: create, terraform_data.resource: create, terraform_data.t: create, terraform_data.unknown: create}
          warnings: []
      - vars: {v: 2}
        expect:
          outputs: {}
          changes: {terraform_data.chained: replace, terraform_data.changing: replace, terraform_data.resource: replace, terraform_data.t: update, terraform_data.unknown: replace}
          warnings: []
      - expect: {outputs: {}, changes: {}, warnings: []}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    steps:
      - expect:
          outputs: {}
          changes: {terraform_data.by_any: create, "terraform_data.by_index[0]": create, "terraform_data.by_index[1]": create, 'terraform_data.by_key["a"]': create, 'terraform_data.by_key["b"]': create, terraform_data.by_literal: create, "terraform_data.counted[0]": create, "terraform_data.counted[1]": create, 'terraform_data.keyed["a"]': create, 'terraform_data.keyed["b"]': create}
          warnings: []
      - vars: {v: 2}
        expect:
          outputs: {}
          changes: {terraform_data.by_any: replace, "terraform_data.by_index[1]": replace, 'terraform_data.by_key["b"]': replace, "terraform_data.counted[1]": update, 'terraform_data.keyed["b"]': update}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: creating-or-deleting-a-trigger-replaces-nothing
    config: |
      variable "keys" { default = ["a", "b"] }
      resource "terraform_data" "t" { for_each = toset(var.keys) }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.t] }
      }
    steps:
      - expect:
          outputs: {}
          changes: {'terraform_data.t["a"]': create, 'terraform_data.t["b"]': create, terraform_data.x: create}
          warnings: []
      - vars: {keys: [a, c]}
        expect:
          outputs: {}
          changes: {'terraform_data.t["b"]': delete, 'terraform_data.t["c"]': create}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-new-trigger-replaces-nothing
    steps:
      - config: resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
      - config: |
          resource "terraform_data" "t" { input = 1 }
          resource "terraform_data" "x" {
            lifecycle { replace_triggered_by = [terraform_data.t, terraform_data.t.input] }
          }
        expect:
          outputs: {}
          changes: {terraform_data.t: create}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-trigger-with-no-instances
    config: |
      resource "terraform_data" "t" { count = 0 }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.t] }
      }
    expect:
      error: {summary: no change found for terraform_data.t in the root module, phase: plan}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-trigger-whose-last-instance-is-deleted
    config: |
      variable "n" { default = 1 }
      resource "terraform_data" "t" { count = var.n }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.t, terraform_data.t[0]] }
      }
    steps:
      - expect: {outputs: {}, changes: {"terraform_data.t[0]": create, terraform_data.x: create}, warnings: []}
      - vars: {n: 0}
        expect: {outputs: {}, changes: {"terraform_data.t[0]": delete}, warnings: []}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-trigger-instance-that-does-not-exist
    config: |
      resource "terraform_data" "t" { count = 1 }
      resource "terraform_data" "x" {
        count = 2
        lifecycle { replace_triggered_by = [terraform_data.t[count.index].id] }
      }
    expect:
      error: {summary: "no change found for terraform_data.t[1] in the root module", phase: plan}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: an-undeclared-trigger-is-found-only-at-plan
    config: |
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.missing] }
      }
    expect:
      error: {summary: Reference to undeclared resource, phase: plan, at: "main.tf:2:39"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-trigger-attribute-that-does-not-exist
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "t" { input = var.v }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.t.missing] }
      }
    steps:
      - expect: {outputs: {}, changes: {terraform_data.t: create, terraform_data.x: create}, warnings: []}
      - vars: {v: 2}
        expect: {error: {summary: Unsupported attribute, phase: plan, at: "main.tf:4:55"}, warnings: []}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
      - targets: ["terraform >= 1.5, < 1.15", opentofu]
        reason: "In step 2, succeeds, and does not report `Unsupported attribute`."
        steps: [null, {outputs: {}, changes: {terraform_data.t: update}}]
  - name: a-trigger-path-that-one-side-lacks
    config: |
      variable "v" { default = {} }
      resource "terraform_data" "t" { input = var.v }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.t.input.a] }
      }
    steps:
      - expect: {outputs: {}, changes: {terraform_data.t: create, terraform_data.x: create}, warnings: []}
      - vars: {v: {b: 1}}
        expect: {outputs: {}, changes: {terraform_data.t: update}, warnings: []}
      - vars: {v: {a: 1}}
        expect: {outputs: {}, changes: {terraform_data.t: update, terraform_data.x: replace}, warnings: []}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    expect:
      error: {summary: no change found for terraform_data.t in the root module, phase: plan}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    steps:
      - expect:
          outputs: {}
          changes: {terraform_data.attribute: create, terraform_data.resource: create, terraform_data.t: create}
          warnings: []
      - vars: {hide: true}
        expect:
          outputs: {}
          changes: {terraform_data.attribute: replace, terraform_data.resource: replace, terraform_data.t: update}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
      - targets: ["terraform >= 1.5, < 1.10", opentofu]
        reason: "In step 2, plans no change for `terraform_data.attribute`, not `replace`."
        steps: [null, {changes: {terraform_data.resource: replace, terraform_data.t: update}}]
  - name: a-data-source-as-the-trigger
    config: |
      data "local_file" "t" { filename = "main.tf" }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [data.local_file.t.content] }
      }
    expect:
      error: {summary: no change found for data.local_file.t in the root module, phase: plan}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-resource-that-triggers-itself
    config: |
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.x] }
      }
    expect:
      error: {summary: no change found for terraform_data.x in the root module, phase: plan}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: count-index-in-a-trigger-without-count
    config: |
      resource "terraform_data" "t" { count = 1 }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.t[count.index]] }
      }
    expect:
      error: {summary: 'Reference to "count" in non-counted context', phase: plan, at: "main.tf:3:56"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    expect:
      error: {summary: Invalid expression, phase: plan, at: "main.tf:8:56"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    steps:
      - expect:
          outputs: {}
          changes: {"module.m[0].terraform_data.t": create, "module.m[0].terraform_data.x": create, "module.m[1].terraform_data.t": create, "module.m[1].terraform_data.x": create}
          warnings: []
      - vars: {v: 2}
        expect:
          outputs: {}
          changes: {"module.m[1].terraform_data.t": replace, "module.m[1].terraform_data.x": replace}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: each-key-in-a-trigger-without-for-each
    config: |
      resource "terraform_data" "t" { for_each = toset(["a"]) }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.t[each.key]] }
      }
    expect:
      error: {summary: 'Reference to "each" in context without for_each', phase: plan, at: "main.tf:3:56"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-bad-trigger-beside-one-that-fires
    steps:
      - config: |
          variable "v" { default = 1 }
          resource "terraform_data" "t" { input = var.v }
          resource "terraform_data" "none" { count = 0 }
          resource "terraform_data" "x" {
            lifecycle { replace_triggered_by = [terraform_data.t] }
          }
        expect:
          outputs: {}
          changes: {terraform_data.t: create, terraform_data.x: create}
          warnings: []
      - config: |
          variable "v" { default = 2 }
          resource "terraform_data" "t" { input = var.v }
          resource "terraform_data" "none" { count = 0 }
          resource "terraform_data" "x" {
            lifecycle { replace_triggered_by = [terraform_data.t, terraform_data.none] }
          }
        expect:
          outputs: {}
          changes: {terraform_data.t: update, terraform_data.x: replace}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    expect:
      error: {summary: 'no change found for terraform_data.t["k"] in module.m[0]', phase: plan}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
        expect:
          outputs: {}
          changes:
            terraform_data.t[0]: create
            terraform_data.t[1]: create
            terraform_data.x[0]: create
            terraform_data.x[1]: create
          warnings: []
      - vars: {v: 2}
        expect:
          outputs: {}
          changes:
            terraform_data.t[0]: update
            terraform_data.t[1]: update
            terraform_data.x[1]: replace
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
        expect:
          outputs: {}
          changes:
            terraform_data.by_attribute: create
            terraform_data.by_key: create
            terraform_data.t: create
          warnings: []
      - vars: {v: 2}
        expect:
          outputs: {}
          changes: {terraform_data.by_key: replace, terraform_data.t: update}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-computed-key-is-blamed-whole
    config: |
      resource "terraform_data" "a" { count = 2 }
      resource "terraform_data" "b" {
        count = 1
        lifecycle { replace_triggered_by = [terraform_data.a[(count.index) + 1]] }
      }
    expect:
      error: {summary: Invalid expression, phase: plan, at: "main.tf:4:56"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
