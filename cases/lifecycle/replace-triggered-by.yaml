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
          resources:
            terraform_data.chained: {actions: [create], unknown: [[id]]}
            terraform_data.changing: {actions: [create], unknown: [[id]]}
            terraform_data.fixed: {actions: [create], unknown: [[id]]}
            terraform_data.id: {actions: [create], unknown: [[id]]}
            terraform_data.resource: {actions: [create], unknown: [[id]]}
            terraform_data.t:
              actions: [create]
              after: {input: {changing: 1, fixed: 1}}
              unknown: [[id], [output]]
            terraform_data.unknown: {actions: [create], unknown: [[id]]}
          state:
            terraform_data.t:
              output: {value: {changing: 1, fixed: 1}, type: [object, {changing: number, fixed: number}]}
      - vars: {v: 2}
        expect:
          outputs: {}
          changes: {terraform_data.chained: replace, terraform_data.changing: replace, terraform_data.resource: replace, terraform_data.t: update, terraform_data.unknown: replace}
          warnings: []
          resources:
            terraform_data.chained: {actions: [delete, create], reason: replace_by_triggers, unknown: [[id]]}
            terraform_data.changing: {actions: [delete, create], reason: replace_by_triggers, unknown: [[id]]}
            terraform_data.resource: {actions: [delete, create], reason: replace_by_triggers, unknown: [[id]]}
            terraform_data.t:
              actions: [update]
              after: {input: {changing: 2, fixed: 1}}
              unknown: [[output]]
            terraform_data.unknown: {actions: [delete, create], reason: replace_by_triggers, unknown: [[id]]}
          state:
            terraform_data.t:
              output: {value: {changing: 2, fixed: 1}, type: [object, {changing: number, fixed: number}]}
      - expect: {outputs: {}, changes: {}, warnings: []}
    needs: [terraform-data]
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
          resources:
            terraform_data.by_any: {actions: [create], unknown: [[id]]}
            terraform_data.by_index[0]: {actions: [create], unknown: [[id]]}
            terraform_data.by_index[1]: {actions: [create], unknown: [[id]]}
            terraform_data.by_key["a"]: {actions: [create], unknown: [[id]]}
            terraform_data.by_key["b"]: {actions: [create], unknown: [[id]]}
            terraform_data.by_literal: {actions: [create], unknown: [[id]]}
            terraform_data.counted[0]: {actions: [create], after: {input: 0}, unknown: [[id], [output]]}
            terraform_data.counted[1]: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            terraform_data.keyed["a"]: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            terraform_data.keyed["b"]: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
          state:
            terraform_data.counted[0]: {output: {value: 0, type: number}}
            terraform_data.counted[1]: {output: {value: 1, type: number}}
            terraform_data.keyed["a"]: {output: {value: 1, type: number}}
            terraform_data.keyed["b"]: {output: {value: 1, type: number}}
      - vars: {v: 2}
        expect:
          outputs: {}
          changes: {terraform_data.by_any: replace, "terraform_data.by_index[1]": replace, 'terraform_data.by_key["b"]': replace, "terraform_data.counted[1]": update, 'terraform_data.keyed["b"]': update}
          warnings: []
          resources:
            terraform_data.by_any: {actions: [delete, create], reason: replace_by_triggers, unknown: [[id]]}
            terraform_data.by_index[1]:
              actions: [delete, create]
              reason: replace_by_triggers
              unknown: [[id]]
            terraform_data.by_key["b"]:
              actions: [delete, create]
              reason: replace_by_triggers
              unknown: [[id]]
            terraform_data.counted[1]: {actions: [update], after: {input: 2}, unknown: [[output]]}
            terraform_data.keyed["b"]: {actions: [update], after: {input: 2}, unknown: [[output]]}
          state:
            terraform_data.counted[1]: {output: {value: 2, type: number}}
            terraform_data.keyed["b"]: {output: {value: 2, type: number}}
    needs: [terraform-data]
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
          resources:
            terraform_data.t["a"]: {actions: [create], unknown: [[id]]}
            terraform_data.t["b"]: {actions: [create], unknown: [[id]]}
            terraform_data.x: {actions: [create], unknown: [[id]]}
      - vars: {keys: [a, c]}
        expect:
          outputs: {}
          changes: {'terraform_data.t["b"]': delete, 'terraform_data.t["c"]': create}
          warnings: []
          resources:
            terraform_data.t["b"]: {actions: [delete], reason: delete_because_each_key}
            terraform_data.t["c"]: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]
  - name: a-new-trigger-replaces-nothing
    steps:
      - config: resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
          resources:
            terraform_data.x: {actions: [create], unknown: [[id]]}
      - config: |
          resource "terraform_data" "t" { input = 1 }
          resource "terraform_data" "x" {
            lifecycle { replace_triggered_by = [terraform_data.t, terraform_data.t.input] }
          }
        expect:
          outputs: {}
          changes: {terraform_data.t: create}
          warnings: []
          resources:
            terraform_data.t: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
          state:
            terraform_data.t: {output: {value: 1, type: number}}
    needs: [terraform-data]
  - name: a-trigger-with-no-instances
    config: |
      resource "terraform_data" "t" { count = 0 }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.t] }
      }
    expect:
      error: {summary: no change found for terraform_data.t in the root module, phase: plan}
      warnings: []
    needs: [terraform-data]
  - name: a-trigger-whose-last-instance-is-deleted
    config: |
      variable "n" { default = 1 }
      resource "terraform_data" "t" { count = var.n }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.t, terraform_data.t[0]] }
      }
    steps:
      - expect:
          outputs: {}
          changes: {"terraform_data.t[0]": create, terraform_data.x: create}
          warnings: []
          resources:
            terraform_data.t[0]: {actions: [create], unknown: [[id]]}
            terraform_data.x: {actions: [create], unknown: [[id]]}
      - vars: {n: 0}
        expect:
          outputs: {}
          changes: {"terraform_data.t[0]": delete}
          warnings: []
          resources: {"terraform_data.t[0]": {actions: [delete], reason: delete_because_count_index}}
    needs: [terraform-data]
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
    needs: [terraform-data]
  - name: an-undeclared-trigger-is-found-only-at-plan
    config: |
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.missing] }
      }
    expect:
      error: {summary: Reference to undeclared resource, phase: plan, at: "main.tf:2:39"}
      warnings: []
    needs: [terraform-data]
  - name: a-trigger-attribute-that-does-not-exist
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "t" { input = var.v }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.t.missing] }
      }
    steps:
      - expect:
          outputs: {}
          changes: {terraform_data.t: create, terraform_data.x: create}
          warnings: []
          resources:
            terraform_data.t: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            terraform_data.x: {actions: [create], unknown: [[id]]}
          state: {terraform_data.t: {output: {value: 1, type: number}}}
      - vars: {v: 2}
        expect: {error: {summary: Unsupported attribute, phase: plan, at: "main.tf:4:55"}, warnings: []}
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: trigger-attributes-are-checked
        steps: [null, {outputs: {}, changes: {terraform_data.t: update}}]
  - name: a-trigger-path-that-one-side-lacks
    config: |
      variable "v" { default = {} }
      resource "terraform_data" "t" { input = var.v }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.t.input.a] }
      }
    steps:
      - expect:
          outputs: {}
          changes: {terraform_data.t: create, terraform_data.x: create}
          warnings: []
          resources:
            terraform_data.t: {actions: [create], after: {input: {}}, unknown: [[id], [output]]}
            terraform_data.x: {actions: [create], unknown: [[id]]}
          state: {terraform_data.t: {output: {value: {}, type: [object, {}]}}}
      - vars: {v: {b: 1}}
        expect:
          outputs: {}
          changes: {terraform_data.t: update}
          warnings: []
          resources: {terraform_data.t: {actions: [update], after: {input: {b: 1}}, unknown: [[output]]}}
          state: {terraform_data.t: {output: {value: {b: 1}, type: [object, {b: number}]}}}
      - vars: {v: {a: 1}}
        expect:
          outputs: {}
          changes: {terraform_data.t: update, terraform_data.x: replace}
          warnings: []
          resources:
            terraform_data.t: {actions: [update], after: {input: {a: 1}}, unknown: [[output]]}
            terraform_data.x: {actions: [delete, create], reason: replace_by_triggers, unknown: [[id]]}
          state: {terraform_data.t: {output: {value: {a: 1}, type: [object, {a: number}]}}}
    needs: [terraform-data]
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
    needs: [terraform-data]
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
          resources:
            terraform_data.attribute: {actions: [create], unknown: [[id]], sensitive: []}
            terraform_data.resource: {actions: [create], unknown: [[id]], sensitive: []}
            terraform_data.t: {actions: [create], after: {input: 1}, unknown: [[id], [output]], sensitive: []}
          state:
            terraform_data.t: {output: {value: 1, type: number}}
      - vars: {hide: true}
        expect:
          outputs: {}
          changes: {terraform_data.attribute: replace, terraform_data.resource: replace, terraform_data.t: update}
          warnings: []
          resources:
            terraform_data.attribute:
              actions: [delete, create]
              reason: replace_by_triggers
              unknown: [[id]]
              sensitive: []
            terraform_data.resource:
              actions: [delete, create]
              reason: replace_by_triggers
              unknown: [[id]]
              sensitive: []
            terraform_data.t:
              actions: [update]
              after: {input: 1, output: 1}
              unknown: []
              sensitive: [[input]]
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: trigger-fires-on-sensitivity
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
    needs: [terraform-data]
  - name: a-resource-that-triggers-itself
    config: |
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.x] }
      }
    expect:
      error: {summary: no change found for terraform_data.x in the root module, phase: plan}
      warnings: []
    needs: [terraform-data]
  - name: count-index-in-a-trigger-without-count
    config: |
      resource "terraform_data" "t" { count = 1 }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.t[count.index]] }
      }
    expect:
      error: {summary: 'Reference to "count" in non-counted context', phase: plan, at: "main.tf:3:56"}
      warnings: []
    needs: [terraform-data]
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
    needs: [terraform-data]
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
          resources:
            module.m[0].terraform_data.t: {actions: [create], after: {triggers_replace: 0}, unknown: [[id]]}
            module.m[0].terraform_data.x: {actions: [create], unknown: [[id]]}
            module.m[1].terraform_data.t: {actions: [create], after: {triggers_replace: 1}, unknown: [[id]]}
            module.m[1].terraform_data.x: {actions: [create], unknown: [[id]]}
      - vars: {v: 2}
        expect:
          outputs: {}
          changes: {"module.m[1].terraform_data.t": replace, "module.m[1].terraform_data.x": replace}
          warnings: []
          resources:
            module.m[1].terraform_data.t:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {triggers_replace: 2}
              unknown: [[id]]
            module.m[1].terraform_data.x:
              actions: [delete, create]
              reason: replace_by_triggers
              unknown: [[id]]
          plan_details:
            module.m[1].terraform_data.t: {replace_paths: [[triggers_replace]]}
    needs: [terraform-data]
  - name: each-key-in-a-trigger-without-for-each
    config: |
      resource "terraform_data" "t" { for_each = toset(["a"]) }
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [terraform_data.t[each.key]] }
      }
    expect:
      error: {summary: 'Reference to "each" in context without for_each', phase: plan, at: "main.tf:3:56"}
      warnings: []
    needs: [terraform-data]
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
          resources:
            terraform_data.t: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            terraform_data.x: {actions: [create], unknown: [[id]]}
          state:
            terraform_data.t: {output: {value: 1, type: number}}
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
          resources:
            terraform_data.t: {actions: [update], after: {input: 2}, unknown: [[output]]}
            terraform_data.x: {actions: [delete, create], reason: replace_by_triggers, unknown: [[id]]}
          state:
            terraform_data.t: {output: {value: 2, type: number}}
    needs: [terraform-data]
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
    needs: [terraform-data]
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
          resources:
            terraform_data.t[0]: {actions: [create], after: {input: [1, 1]}, unknown: [[id], [output]]}
            terraform_data.t[1]: {actions: [create], after: {input: [1, 1]}, unknown: [[id], [output]]}
            terraform_data.x[0]: {actions: [create], unknown: [[id]]}
            terraform_data.x[1]: {actions: [create], unknown: [[id]]}
          state:
            terraform_data.t[0]: {output: {value: [1, 1], type: [tuple, [number, number]]}}
            terraform_data.t[1]: {output: {value: [1, 1], type: [tuple, [number, number]]}}
      - vars: {v: 2}
        expect:
          outputs: {}
          changes:
            terraform_data.t[0]: update
            terraform_data.t[1]: update
            terraform_data.x[1]: replace
          warnings: []
          resources:
            terraform_data.t[0]: {actions: [update], after: {input: [1, 2]}, unknown: [[output]]}
            terraform_data.t[1]: {actions: [update], after: {input: [1, 2]}, unknown: [[output]]}
            terraform_data.x[1]: {actions: [delete, create], reason: replace_by_triggers, unknown: [[id]]}
          state:
            terraform_data.t[0]: {output: {value: [1, 2], type: [tuple, [number, number]]}}
            terraform_data.t[1]: {output: {value: [1, 2], type: [tuple, [number, number]]}}
    needs: [terraform-data]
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
          resources:
            terraform_data.by_attribute: {actions: [create], unknown: [[id]]}
            terraform_data.by_key: {actions: [create], unknown: [[id]]}
            terraform_data.t: {actions: [create], after: {input: {a: 1}}, unknown: [[id], [output]]}
          state:
            terraform_data.t: {output: {value: {a: 1}, type: [map, number]}}
      - vars: {v: 2}
        expect:
          outputs: {}
          changes: {terraform_data.by_key: replace, terraform_data.t: update}
          warnings: []
          resources:
            terraform_data.by_key: {actions: [delete, create], reason: replace_by_triggers, unknown: [[id]]}
            terraform_data.t: {actions: [update], after: {input: {a: 2}}, unknown: [[output]]}
          state:
            terraform_data.t: {output: {value: {a: 2}, type: [map, number]}}
    needs: [terraform-data]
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
    needs: [terraform-data]

  - name: a-member-that-was-missing-from-a-value-now-wholly-unknown
    config: |
      variable "v" { default = {} }
      resource "terraform_data" "t" { input = jsondecode(uuid() == "" ? "1" : jsonencode(var.v)) }
      resource "terraform_data" "by_name" {
        lifecycle { replace_triggered_by = [terraform_data.t.input.a] }
      }
      resource "terraform_data" "by_index" {
        lifecycle { replace_triggered_by = [terraform_data.t.input[0]] }
      }
      resource "terraform_data" "by_key" {
        lifecycle { replace_triggered_by = [terraform_data.t.input["a"]] }
      }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes:
            terraform_data.by_index: create
            terraform_data.by_key: create
            terraform_data.by_name: create
            terraform_data.t: create
          warnings: []
          resources:
            terraform_data.by_index: {actions: [create], unknown: [[id]]}
            terraform_data.by_key: {actions: [create], unknown: [[id]]}
            terraform_data.by_name: {actions: [create], unknown: [[id]]}
            terraform_data.t: {actions: [create], unknown: [[id], [input], [output]]}
          state:
            terraform_data.t:
              input: {value: {}, type: [object, {}]}
              output: {value: {}, type: [object, {}]}
      - files: {terraform.tfvars: "v = { a = 1 }\n"}
        expect:
          outputs: {}
          changes: {terraform_data.t: update}
          warnings: []
          resources: {terraform_data.t: {actions: [update], unknown: [[input], [output]]}}
          state:
            terraform_data.t:
              input: {value: {a: 1}, type: [object, {a: number}]}
              output: {value: {a: 1}, type: [object, {a: number}]}
      - apply: true
        expect:
          outputs: {}
          changes: {terraform_data.by_name: replace, terraform_data.t: update}
          warnings: []
          resources:
            terraform_data.by_name: {actions: [delete, create], reason: replace_by_triggers, unknown: [[id]]}
            terraform_data.t: {actions: [update], unknown: [[input], [output]]}
          state:
            terraform_data.t:
              input: {value: {a: 1}, type: [object, {a: number}]}
              output: {value: {a: 1}, type: [object, {a: number}]}
    needs: [terraform-data]
