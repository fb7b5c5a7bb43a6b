tags: [crossings]
cases:
  - name: a-trigger-is-the-reason-for-a-creation
    steps:
      - config: resource "terraform_data" "x" { input = 1 }
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
          resources: {terraform_data.x: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}}
          state: {terraform_data.x: {output: {value: 1, type: number}}}
      - config: |
          resource "terraform_data" "x" { input = 2 }
          resource "terraform_data" "y" {
            lifecycle { replace_triggered_by = [terraform_data.x] }
          }
        expect:
          outputs: {}
          changes: {terraform_data.x: update, terraform_data.y: create}
          warnings: []
          resources:
            terraform_data.x: {actions: [update], after: {input: 2}, unknown: [[output]]}
            terraform_data.y: {actions: [create], reason: replace_by_triggers, unknown: [[id]]}
          state: {terraform_data.x: {output: {value: 2, type: number}}}
    needs: [terraform-data]
  - name: an-output-of-an-instance-that-a-targeted-apply-leaves-out-is-not-set
    args: [-target=terraform_data.y]
    config: |
      resource "terraform_data" "x" {
        for_each = toset(["a", "b"])
        input    = each.key
      }
      resource "terraform_data" "y" { input = terraform_data.x["a"].output }
      output "all" { value = { for k, v in terraform_data.x : k => v.output } }
      output "a" { value = terraform_data.x["a"].output }
      output "b" { value = terraform_data.x["b"].output }
      output "y" { value = terraform_data.y.output }
    expect:
      outputs:
        a: {value: a}
        "y": {value: a}
      changes: {'terraform_data.x["a"]': create, 'terraform_data.x["b"]': create, terraform_data.y: create}
      unknown: [a, all, b, "y"]
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
      resources:
        terraform_data.x["a"]: {actions: [create], after: {input: a}, unknown: [[id], [output]]}
        terraform_data.x["b"]: {actions: [create], after: {input: b}, unknown: [[id], [output]]}
        terraform_data.y: {actions: [create], unknown: [[id], [input], [output]]}
      planned_outputs: {all: {unknown: [[a], [b]]}}
      state:
        terraform_data.x["a"]: {output: {value: a, type: string}}
        terraform_data.y: {input: {value: a, type: string}, output: {value: a, type: string}}
    needs: [terraform-data]
  - name: an-output-of-an-unchanged-instance-beside-one-that-is-left-out
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "x" {
        for_each = toset(["a", "b", "c"])
        input    = each.key == "c" ? 0 : var.v
      }
      resource "terraform_data" "y" { input = terraform_data.x["a"].output }
      locals { b = terraform_data.x["b"].output }
      output "b" { value = [local.b, var.v] }
      output "c" { value = [terraform_data.x["c"].output, var.v] }
      output "a" { value = [terraform_data.x["a"].output, var.v] }
    steps:
      - {expect: {outputs: {a: {value: [1, 1], type: "tuple([number, number])"}, b: {value: [1, 1], type: "tuple([number, number])"}, c: {value: [0, 1], type: "tuple([number, number])"}}, changes: {'terraform_data.x["a"]': create, 'terraform_data.x["b"]': create, 'terraform_data.x["c"]': create, terraform_data.y: create}, unknown: [a, b, c], warnings: [], resources: {'terraform_data.x["a"]': {actions: [create], after: {input: 1}, unknown: [[id], [output]]}, 'terraform_data.x["b"]': {actions: [create], after: {input: 1}, unknown: [[id], [output]]}, 'terraform_data.x["c"]': {actions: [create], after: {input: 0}, unknown: [[id], [output]]}, terraform_data.y: {actions: [create], unknown: [[id], [input], [output]]}}, planned_outputs: {a: {unknown: [[0]]}, b: {unknown: [[0]]}, c: {unknown: [[0]]}}, state: {'terraform_data.x["a"]': {output: {value: 1, type: number}}, 'terraform_data.x["b"]': {output: {value: 1, type: number}}, 'terraform_data.x["c"]': {output: {value: 0, type: number}}, terraform_data.y: {input: {value: 1, type: number}, output: {value: 1, type: number}}}}}
      - {vars: {v: 2}, args: [-target=terraform_data.y], expect: {outputs: {a: {value: [2, 2], type: "tuple([number, number])"}, b: {value: [1, 1], type: "tuple([number, number])"}, c: {value: [0, 2], type: "tuple([number, number])"}}, changes: {'terraform_data.x["a"]': update, 'terraform_data.x["b"]': update, terraform_data.y: update}, unknown: [a, b], warnings: [Applied changes may be incomplete, Resource targeting is in effect], resources: {'terraform_data.x["a"]': {actions: [update], after: {input: 2}, unknown: [[output]]}, 'terraform_data.x["b"]': {actions: [update], after: {input: 2}, unknown: [[output]]}, terraform_data.y: {actions: [update], unknown: [[input], [output]]}}, planned_outputs: {a: {unknown: [[0]]}, b: {unknown: [[0]]}}, state: {'terraform_data.x["a"]': {output: {value: 2, type: number}}, 'terraform_data.x["b"]': {output: {value: 1, type: number}}, terraform_data.y: {input: {value: 2, type: number}, output: {value: 2, type: number}}}}}
    needs: [terraform-data]
  - name: an-output-that-apply-finds-sensitive-is-not-stored
    steps:
      - config: 'output "x" { value = [sensitive([1])][uuid() != "" ? 0 : 1] }'
        expect:
          error: {summary: Output refers to sensitive values, phase: apply, at: "main.tf:1:1"}
          unknown: [x]
          warnings: []
      - args: [-refresh-only]
        expect:
          error: {summary: Cannot apply non-applyable plan, phase: apply}
          unknown: [x]
          warnings: []
    differences:
      - targets: ["terraform < 1.8", opentofu]
        change: empty-refresh-is-not-applyable
        steps: [null, {error: {summary: Output refers to sensitive values, phase: apply, at: "main.tf:1:1"}}]
  - name: an-output-that-apply-finds-sensitive-had-a-value
    steps:
      - config: output "x" { value = 1 }
        expect:
          outputs:
            x: {value: 1, sensitive: false}
          unknown: []
          warnings: []
      - config: 'output "x" { value = [sensitive([1])][uuid() != "" ? 0 : 1] }'
        expect:
          error: {summary: Output refers to sensitive values, phase: apply, at: "main.tf:1:1"}
          unknown: [x]
          warnings: []
      - config: output "x" { value = 1 }
        expect:
          outputs:
            x: {value: 1, sensitive: false}
          unknown: []
          warnings: []
  - name: an-output-that-fails-at-apply-is-not-stored
    steps:
      - config: 'output "x" { value = [1][uuid() != "" ? 1 : 0] }'
        expect:
          error: {summary: Invalid index, phase: apply, at: "main.tf:1:25"}
          unknown: [x]
          warnings: []
      - config: output "x" { value = 1 }
        expect:
          outputs:
            x: {value: 1}
          unknown: []
          warnings: []
  - name: an-output-that-fails-at-apply-had-a-value
    steps:
      - config: output "x" { value = 1 }
        expect:
          outputs:
            x: {value: 1}
          unknown: []
          warnings: []
      - config: 'output "x" { value = [1][uuid() != "" ? 1 : 0] }'
        expect:
          error: {summary: Invalid index, phase: apply, at: "main.tf:1:25"}
          unknown: [x]
          warnings: []
      - config: output "x" { value = 1 }
        expect:
          outputs:
            x: {value: 1}
          unknown: []
          warnings: []
