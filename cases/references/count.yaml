tags: [references, expansion]
cases:
  - name: count-converts-a-string
    config: |
      resource "terraform_data" "a" { count = "2" }
    expect:
      outputs: {}
      changes: {"terraform_data.a[0]": create, "terraform_data.a[1]": create}
      warnings: []
      resources:
        terraform_data.a[0]: {actions: [create], unknown: [[id]]}
        terraform_data.a[1]: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]
  - name: count-refuses-what-is-no-whole-number
    config: |
      resource "terraform_data" "negative" { count = -1 }
      resource "terraform_data" "fraction" { count = 1.5 }
      resource "terraform_data" "nothing" { count = null }
      resource "terraform_data" "huge" { count = 1e30 }
      resource "terraform_data" "infinite" { count = 1 / 0 }
    expect:
      errors:
        - {summary: Invalid count argument, phase: validate, at: "main.tf:1:48"}
        - {summary: Invalid count argument, phase: validate, at: "main.tf:2:48"}
        - {summary: Invalid count argument, phase: validate, at: "main.tf:3:47"}
        - {summary: Invalid count argument, phase: validate, at: "main.tf:4:44"}
        - {summary: Invalid count argument, phase: validate, at: "main.tf:5:48"}
      warnings: []
    needs: [terraform-data]
  - name: count-refuses-other-types
    config: |
      resource "terraform_data" "boolean" { count = true }
      resource "terraform_data" "word" { count = "two" }
      resource "terraform_data" "list" { count = ["a"] }
    expect:
      errors:
        - {summary: Incorrect value type, phase: validate, at: "main.tf:1:47"}
        - {summary: Incorrect value type, phase: validate, at: "main.tf:2:44"}
        - {summary: Incorrect value type, phase: validate, at: "main.tf:3:44"}
      warnings: []
    needs: [terraform-data]
  - name: a-count-of-the-wrong-type-fails-validate-while-unknown
    config: |
      variable "on" {
        type    = bool
        default = true
      }
      resource "terraform_data" "a" { count = var.on }
    expect:
      error: {summary: Incorrect value type, phase: validate, at: "main.tf:5:41"}
      warnings: []
    needs: [terraform-data]
  - name: a-negative-count-from-a-variable-fails-the-plan
    config: |
      variable "n" { default = -1 }
      resource "terraform_data" "a" { count = var.n }
    expect:
      error: {summary: Invalid count argument, phase: plan, at: "main.tf:2:41"}
      warnings: []
    needs: [terraform-data]
  - name: a-sensitive-count-is-allowed
    config: |
      variable "n" {
        default   = 2
        sensitive = true
      }
      resource "terraform_data" "a" {
        count = var.n
        input = count.index
      }
      output "x" { value = terraform_data.a[*].output }
    expect:
      outputs:
        x: {value: [0, 1], type: "tuple([number, number])", sensitive: false}
      changes: {"terraform_data.a[0]": create, "terraform_data.a[1]": create}
      unknown: [x]
      warnings: []
      resources:
        terraform_data.a[0]: {actions: [create], after: {input: 0}, unknown: [[id], [output]], sensitive: []}
        terraform_data.a[1]: {actions: [create], after: {input: 1}, unknown: [[id], [output]], sensitive: []}
      planned_outputs:
        x: {unknown: [[0], [1]]}
      state:
        terraform_data.a[0]: {output: {value: 0, type: number}}
        terraform_data.a[1]: {output: {value: 1, type: number}}
    needs: [terraform-data]
  - name: an-ephemeral-count-is-refused
    config: |
      variable "n" {
        default   = 2
        ephemeral = true
      }
      resource "terraform_data" "a" { count = var.n }
    expect:
      error: {summary: Invalid count argument, phase: validate, at: "main.tf:5:41"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: ephemeral-count
        expect: {outputs: {}, changes: {"terraform_data.a[0]": create, "terraform_data.a[1]": create}}
  - name: a-count-from-a-timestamp-is-unknown
    config: |
      resource "terraform_data" "a" { count = timestamp() == "" ? 0 : 1 }
    expect:
      error: {summary: Invalid count argument, phase: plan, at: "main.tf:1:41"}
      warnings: []
    needs: [terraform-data]
  - name: a-count-from-the-plan-timestamp-is-known
    config: |
      resource "terraform_data" "a" { count = plantimestamp() == "" ? 0 : 1 }
    expect:
      outputs: {}
      changes: {"terraform_data.a[0]": create}
      warnings: []
      resources:
        terraform_data.a[0]: {actions: [create], unknown: [[id]]}
    needs: [plantimestamp-function, terraform-data]
  - name: a-count-from-the-length-of-unknown-elements
    config: |
      resource "terraform_data" "a" { count = 2 }
      resource "terraform_data" "b" { count = length(terraform_data.a[*].id) }
    expect:
      outputs: {}
      changes:
        terraform_data.a[0]: create
        terraform_data.a[1]: create
        terraform_data.b[0]: create
        terraform_data.b[1]: create
      warnings: []
      resources:
        terraform_data.a[0]: {actions: [create], unknown: [[id]]}
        terraform_data.a[1]: {actions: [create], unknown: [[id]]}
        terraform_data.b[0]: {actions: [create], unknown: [[id]]}
        terraform_data.b[1]: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]
  - name: a-count-from-an-id-that-cannot-be-null
    config: |
      resource "terraform_data" "a" {}
      resource "terraform_data" "b" { count = terraform_data.a.id != null ? 1 : 0 }
    expect:
      outputs: {}
      changes: {terraform_data.a: create, "terraform_data.b[0]": create}
      warnings: []
      resources:
        terraform_data.a: {actions: [create], unknown: [[id]]}
        terraform_data.b[0]: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {error: {summary: Invalid count argument, phase: plan, at: "main.tf:2:41"}}
  - name: an-error-in-count-hides-the-errors-of-the-body-at-plan
    config: |
      variable "l" { default = [] }
      resource "terraform_data" "a" {
        count = var.l[0]
        input = var.l[1]
      }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:3:16"}
      warnings: []
    needs: [terraform-data]
  - name: errors-in-count-and-in-the-body-at-validate
    config: |
      resource "terraform_data" "a" {
        count = local.nope
        input = 1 + "a"
      }
    expect:
      errors:
        - {summary: Reference to undeclared local value, phase: validate, at: "main.tf:2:11"}
        - {summary: Invalid operand, phase: validate, at: "main.tf:3:15"}
      warnings: []
    needs: [terraform-data]
  - name: the-body-of-a-count-of-zero-is-validated
    config: |
      resource "terraform_data" "a" {
        count = 0
        input = count.index.nope
      }
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "main.tf:3:22"}
      warnings: []
    needs: [terraform-data]
  - name: the-body-of-a-count-of-zero-is-not-planned
    config: |
      variable "l" { default = [] }
      resource "terraform_data" "a" {
        count = 0
        input = var.l[0]
      }
    expect:
      outputs: {}
      changes: {}
      warnings: []
    needs: [terraform-data]
  - name: every-failing-instance-is-reported
    config: |
      locals { l = ["a"] }
      resource "terraform_data" "a" {
        count = 3
        input = [count.index == 1 ? local.l[count.index] : "", count.index == 2 ? local.l[count.index] : ""]
      }
    expect:
      errors:
        - {summary: Invalid index, phase: plan, at: "main.tf:4:38", instances: ["[1]"]}
        - {summary: Invalid index, phase: plan, at: "main.tf:4:84", instances: ["[2]"]}
      warnings: []
    needs: [terraform-data]
  - name: module-count-refuses-what-is-no-whole-number
    config: |
      module "negative" {
        source = "./m"
        count  = -1
      }
      module "nothing" {
        source = "./m"
        count  = null
      }
      module "word" {
        source = "./m"
        count  = "two"
      }
    files:
      m/main.tf: |
        output "x" { value = 1 }
    expect:
      errors:
        - {summary: Invalid count argument, phase: validate, at: "main.tf:3:12"}
        - {summary: Invalid count argument, phase: validate, at: "main.tf:7:12"}
        - {summary: Incorrect value type, phase: validate, at: "main.tf:11:12"}
      warnings: []
  - name: module-count-is-unknown
    config: |
      resource "terraform_data" "a" { input = 1 }
      module "m" {
        source = "./m"
        count  = terraform_data.a.output
      }
    files:
      m/main.tf: |
        output "x" { value = 1 }
    expect:
      error: {summary: Invalid count argument, phase: plan, at: "main.tf:4:12"}
      warnings: []
    needs: [terraform-data]
