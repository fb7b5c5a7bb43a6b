tags: [references]
cases:
  - name: an-index-on-a-single-resource
    config: |
      resource "terraform_data" "a" {}
      locals {
        by_number = terraform_data.a[0].id
        by_name   = terraform_data.a["id"]
      }
    expect:
      errors:
        - {summary: Unexpected resource instance key, phase: validate, at: "main.tf:3:15"}
        - {summary: Unexpected resource instance key, phase: validate, at: "main.tf:4:15"}
      warnings: []
    needs: [terraform-data]
  - name: a-computed-key-on-a-single-resource-reads-an-attribute
    config: |
      resource "terraform_data" "a" { input = "in" }
      locals { attribute = "input" }
      output "x" { value = terraform_data.a[local.attribute] }
    expect:
      outputs:
        x: {value: in}
      changes: {terraform_data.a: create}
      unknown: []
      warnings: []
      resources:
        terraform_data.a: {actions: [create], after: {input: in}, unknown: [[id], [output]]}
      state:
        terraform_data.a: {output: {value: in, type: string}}
    needs: [terraform-data]
  - name: a-missing-index-under-count-and-for-each
    config: |
      resource "terraform_data" "c" { count = 1 }
      resource "terraform_data" "e" { for_each = { a = 1 } }
      locals {
        c = terraform_data.c.id
        e = terraform_data.e.id
      }
    expect:
      errors:
        - {summary: Missing resource instance key, phase: validate, at: "main.tf:4:7"}
        - {summary: Missing resource instance key, phase: validate, at: "main.tf:5:7"}
      warnings: []
    needs: [terraform-data]
  - name: a-key-written-as-an-attribute
    config: |
      resource "terraform_data" "e" { for_each = { a = 1 } }
      output "x" { value = terraform_data.e.a.id }
    expect:
      errors:
        - {summary: Missing resource instance key, phase: validate, at: "main.tf:2:22"}
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:2:38"}
      warnings: []
    needs: [terraform-data]
  - name: a-key-written-as-an-attribute-works-through-parentheses
    config: |
      resource "terraform_data" "e" {
        for_each = { a = 1 }
        input    = each.value
      }
      output "x" { value = (terraform_data.e).a.input }
    expect:
      outputs:
        x: {value: 1}
      changes: {'terraform_data.e["a"]': create}
      unknown: []
      warnings: []
      resources:
        terraform_data.e["a"]: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
      state:
        terraform_data.e["a"]: {output: {value: 1, type: number}}
    needs: [terraform-data]
  - name: the-old-count-attribute
    config: |
      resource "terraform_data" "a" { count = 2 }
      resource "terraform_data" "b" {}
      locals {
        a = terraform_data.a.count
        b = terraform_data.b.count
        c = terraform_data.a[0].count
      }
    expect:
      errors:
        - {summary: Invalid resource count attribute, phase: validate, at: "main.tf:4:7"}
        - {summary: Missing resource instance key, phase: validate, at: "main.tf:4:7"}
        - {summary: Invalid resource count attribute, phase: validate, at: "main.tf:5:7"}
        - {summary: Invalid resource count attribute, phase: validate, at: "main.tf:6:7"}
      warnings: []
    needs: [terraform-data]
  - name: an-index-past-the-count-fails-the-plan
    config: |
      resource "terraform_data" "a" { count = 1 }
      output "x" { value = terraform_data.a[1].id }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:2:38"}
      warnings: []
    needs: [terraform-data]
  - name: an-index-into-a-count-of-zero
    config: |
      resource "terraform_data" "a" { count = 0 }
      output "x" { value = terraform_data.a[0].id }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:2:38"}
      warnings: []
    needs: [terraform-data]
  - name: an-absent-key-fails-the-plan
    config: |
      resource "terraform_data" "a" { for_each = toset(["x"]) }
      output "x" { value = terraform_data.a["y"].id }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:2:38"}
      warnings: []
    needs: [terraform-data]
  - name: keys-that-no-instance-can-have
    config: |
      resource "terraform_data" "a" { count = 1 }
      locals {
        fraction = terraform_data.a[0.5]
        boolean  = terraform_data.a[true]
        nothing  = terraform_data.a[null]
      }
    expect:
      errors:
        - {summary: Invalid index key, phase: validate, at: "main.tf:3:30"}
        - {summary: Invalid index key, phase: validate, at: "main.tf:4:30"}
        - {summary: Invalid index key, phase: validate, at: "main.tf:5:30"}
      warnings: []
    needs: [terraform-data]
  - name: keys-convert-between-strings-and-numbers
    config: |
      resource "terraform_data" "c" {
        count = 2
        input = count.index
      }
      resource "terraform_data" "e" {
        for_each = toset(["0", "1"])
        input    = each.key
      }
      output "x" { value = [terraform_data.c["1"].input, terraform_data.e[1].input, terraform_data.c.0.input] }
    expect:
      outputs:
        x: {value: [1, "1", 0], type: "tuple([number, string, number])"}
      changes:
        terraform_data.c[0]: create
        terraform_data.c[1]: create
        terraform_data.e["0"]: create
        terraform_data.e["1"]: create
      unknown: []
      warnings: []
      resources:
        terraform_data.c[0]: {actions: [create], after: {input: 0}, unknown: [[id], [output]]}
        terraform_data.c[1]: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
        terraform_data.e["0"]: {actions: [create], after: {input: "0"}, unknown: [[id], [output]]}
        terraform_data.e["1"]: {actions: [create], after: {input: "1"}, unknown: [[id], [output]]}
      state:
        terraform_data.c[0]: {output: {value: 0, type: number}}
        terraform_data.c[1]: {output: {value: 1, type: number}}
        terraform_data.e["0"]: {output: {value: "0", type: string}}
        terraform_data.e["1"]: {output: {value: "1", type: string}}
    needs: [terraform-data]
  - name: no-instances-give-an-empty-tuple-and-an-empty-object
    config: |
      resource "terraform_data" "c" { count = 0 }
      resource "terraform_data" "e" { for_each = {} }
      output "x" { value = [terraform_data.c, terraform_data.e, terraform_data.c[*].id, one(terraform_data.c[*].id)] }
    expect:
      outputs:
        x: {value: [[], {}, [], null], type: "tuple([tuple([]), object({}), tuple([]), any])"}
      changes: {}
      unknown: []
      warnings: []
    needs: [terraform-data]
  - name: a-splat-over-for-each-wraps-the-whole-map
    config: |
      resource "terraform_data" "e" { for_each = toset(["a"]) }
      output "x" { value = terraform_data.e[*].id }
    expect:
      error: {summary: Unsupported attribute, phase: plan, at: "main.tf:2:41"}
      warnings: []
    needs: [terraform-data]
  - name: a-splat-over-a-single-resource
    config: |
      resource "terraform_data" "a" { input = 1 }
      output "x" { value = terraform_data.a[*].output }
    expect:
      outputs:
        x: {value: [1], type: "tuple([number])"}
      changes: {terraform_data.a: create}
      unknown: [x]
      warnings: []
      resources:
        terraform_data.a: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
      planned_outputs:
        x: {unknown: [[0]]}
      state:
        terraform_data.a: {output: {value: 1, type: number}}
    needs: [terraform-data]
  - name: a-wrong-attribute-under-a-splat-fails-the-plan
    config: |
      resource "terraform_data" "a" { count = 1 }
      output "x" { value = terraform_data.a[*].nope }
    expect:
      error: {summary: Unsupported attribute, phase: plan, at: "main.tf:2:41"}
      warnings: []
    needs: [terraform-data]
  - name: a-wrong-attribute-under-a-splat-of-nothing-passes
    config: |
      resource "terraform_data" "a" { count = 0 }
      output "x" { value = terraform_data.a[*].nope }
    expect:
      outputs:
        x: {value: [], type: "tuple([])"}
      changes: {}
      unknown: []
      warnings: []
    needs: [terraform-data]
  - name: a-single-resource-has-its-type-at-validate
    config: |
      resource "terraform_data" "a" {}
      output "x" { value = upper(terraform_data.a) }
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "main.tf:2:28"
        mentions: ['"str"']
      warnings: []
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: typed-resources-in-validation
        expect:
          error: {summary: Invalid function argument, phase: plan, at: "main.tf:2:28", mentions: ['"str"']}
  - name: a-counted-resource-has-no-type-at-validate
    config: |
      resource "terraform_data" "a" { count = 1 }
      output "x" { value = upper(terraform_data.a) }
    expect:
      error:
        summary: Invalid function argument
        phase: plan
        at: "main.tf:2:28"
        mentions: ['"str"']
      warnings: []
    needs: [terraform-data]
  - name: steps-into-a-string-attribute
    config: |
      resource "terraform_data" "a" { count = 1 }
      locals {
        attribute = terraform_data.a[0].id.length
        index     = terraform_data.a[0].id[0]
      }
    expect:
      errors:
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:3:37"}
        - {summary: Invalid index, phase: validate, at: "main.tf:4:37"}
      warnings: []
    needs: [terraform-data]
  - name: one-resource-feeds-the-for-each-of-another
    config: |
      resource "terraform_data" "a" {
        for_each = { x = 1, y = 2 }
        input    = each.value
      }
      resource "terraform_data" "b" {
        for_each = terraform_data.a
        input    = "${each.key}=${each.value.output}"
      }
      output "x" { value = { for k, b in terraform_data.b : k => b.output } }
    expect:
      outputs:
        x: {value: {x: x=1, "y": y=2}, type: "object({x = string, y = string})"}
      changes:
        terraform_data.a["x"]: create
        terraform_data.a["y"]: create
        terraform_data.b["x"]: create
        terraform_data.b["y"]: create
      unknown: [x]
      warnings: []
      resources:
        terraform_data.a["x"]: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
        terraform_data.a["y"]: {actions: [create], after: {input: 2}, unknown: [[id], [output]]}
        terraform_data.b["x"]: {actions: [create], unknown: [[id], [input], [output]]}
        terraform_data.b["y"]: {actions: [create], unknown: [[id], [input], [output]]}
      planned_outputs:
        x: {unknown: [[x], ["y"]]}
      state:
        terraform_data.a["x"]: {output: {value: 1, type: number}}
        terraform_data.a["y"]: {output: {value: 2, type: number}}
        terraform_data.b["x"]: {input: {value: x=1, type: string}, output: {value: x=1, type: string}}
        terraform_data.b["y"]: {input: {value: y=2, type: string}, output: {value: y=2, type: string}}
    needs: [terraform-data]
  - name: a-shrunken-count-hides-the-instances-being-deleted
    steps:
      - config: |
          variable "n" { default = 3 }
          resource "terraform_data" "a" {
            count = var.n
            input = count.index
          }
          output "x" { value = terraform_data.a[*].output }
        expect:
          outputs:
            x: {value: [0, 1, 2], type: "tuple([number, number, number])"}
          changes:
            terraform_data.a[0]: create
            terraform_data.a[1]: create
            terraform_data.a[2]: create
          unknown: [x]
          warnings: []
          resources:
            terraform_data.a[0]: {actions: [create], after: {input: 0}, unknown: [[id], [output]]}
            terraform_data.a[1]: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            terraform_data.a[2]: {actions: [create], after: {input: 2}, unknown: [[id], [output]]}
          planned_outputs:
            x: {unknown: [[0], [1], [2]]}
          state:
            terraform_data.a[0]: {output: {value: 0, type: number}}
            terraform_data.a[1]: {output: {value: 1, type: number}}
            terraform_data.a[2]: {output: {value: 2, type: number}}
      - vars: {n: 1}
        expect:
          outputs:
            x: {value: [0], type: "tuple([number])"}
          changes: {"terraform_data.a[1]": delete, "terraform_data.a[2]": delete}
          unknown: []
          warnings: []
          resources:
            terraform_data.a[1]: {actions: [delete], reason: delete_because_count_index}
            terraform_data.a[2]: {actions: [delete], reason: delete_because_count_index}
      - vars: {n: 0}
        expect:
          outputs:
            x: {value: [], type: "tuple([])"}
          changes: {"terraform_data.a[0]": delete}
          unknown: []
          warnings: []
          resources:
            terraform_data.a[0]: {actions: [delete], reason: delete_because_count_index}
    needs: [terraform-data]
  - name: a-reference-to-a-key-that-was-dropped
    steps:
      - config: |
          variable "keys" { default = ["a", "b"] }
          resource "terraform_data" "a" {
            for_each = toset(var.keys)
            input    = each.key
          }
          output "x" { value = terraform_data.a["b"].output }
        expect:
          outputs:
            x: {value: b}
          changes: {'terraform_data.a["a"]': create, 'terraform_data.a["b"]': create}
          unknown: [x]
          warnings: []
          resources:
            terraform_data.a["a"]: {actions: [create], after: {input: a}, unknown: [[id], [output]]}
            terraform_data.a["b"]: {actions: [create], after: {input: b}, unknown: [[id], [output]]}
          state:
            terraform_data.a["a"]: {output: {value: a, type: string}}
            terraform_data.a["b"]: {output: {value: b, type: string}}
      - vars: {keys: [a]}
        expect:
          error: {summary: Invalid index, phase: plan, at: "main.tf:6:38"}
          warnings: []
    needs: [terraform-data]
  - name: depends-on-takes-whole-objects-of-any-kind
    config: |
      variable "v" { default = 1 }
      locals { l = 1 }
      resource "terraform_data" "a" { count = 1 }
      resource "terraform_data" "b" { depends_on = [terraform_data.a, terraform_data.a[0], terraform_data.a[7], var.v, local.l, path.module] }
    expect:
      outputs: {}
      changes: {"terraform_data.a[0]": create, terraform_data.b: create}
      warnings: []
      resources:
        terraform_data.a[0]: {actions: [create], unknown: [[id]]}
        terraform_data.b: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]
  - name: depends-on-refuses-an-attribute
    config: |
      resource "terraform_data" "a" {}
      resource "terraform_data" "b" { depends_on = [terraform_data.a.id] }
      output "x" {
        value      = 1
        depends_on = [terraform_data.a.id]
      }
    expect:
      errors:
        - {summary: Invalid depends_on reference, phase: validate, at: "main.tf:2:63"}
        - {summary: Invalid depends_on reference, phase: validate, at: "main.tf:5:33"}
      warnings: []
    needs: [terraform-data]
  - name: depends-on-an-undeclared-object
    config: |
      resource "terraform_data" "b" { depends_on = [terraform_data.nope, module.nope, var.nope, local.nope] }
    expect:
      error: {summary: Reference to undeclared resource, phase: validate, at: "main.tf:1:47"}
      warnings: []
    needs: [terraform-data]
  - name: depends-on-a-malformed-reference
    config: |
      resource "terraform_data" "b" { depends_on = [lonely] }
      output "x" {
        value      = 1
        depends_on = [data.local_file]
      }
    expect:
      errors:
        - {summary: Invalid reference, phase: validate, at: "main.tf:1:47"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:4:17"}
      warnings: []
    needs: [terraform-data]
  - name: depends-on-an-undeclared-object-from-an-output
    config: |
      output "x" {
        value      = 1
        depends_on = [terraform_data.nope]
      }
    expect:
      error: {summary: Reference to undeclared resource, phase: validate, at: "main.tf:3:17"}
      warnings: []
  - name: depends-on-count-index
    config: |
      resource "terraform_data" "b" {
        count      = 1
        depends_on = [count.index]
      }
    expect:
      error: {summary: 'Reference to "count" in non-counted context', phase: validate, at: "main.tf:3:17"}
      warnings: []
    needs: [terraform-data]
  - name: an-index-where-an-attribute-is-due
    config: |
      resource "terraform_data" "a" { count = 1 }
      module "m" {
        source = "./m"
        count  = 1
      }
      locals {
        resource = terraform_data.a[0]["id"]
        module   = module.m[0]["x"]
      }
    files:
      m/main.tf: |
        output "x" { value = 1 }
    expect:
      errors:
        - {summary: Invalid index operation, phase: validate, at: "main.tf:7:33"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:8:25"}
      warnings: []
    needs: [terraform-data]
