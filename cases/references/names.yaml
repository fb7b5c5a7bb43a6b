tags: [references]
cases:
  - name: namespaces-cannot-be-used-whole
    config: |
      locals {
        a = var
        b = local
        c = module
        d = path
        e = terraform
        f = count
        g = each
      }
    expect:
      errors:
        - {summary: 'Invalid "count" attribute', phase: validate}
        - {summary: 'Invalid "each" attribute', phase: validate}
        - {summary: 'Invalid "path" attribute', phase: validate}
        - {summary: 'Invalid "terraform" attribute', phase: validate}
        - {summary: Reference to undeclared input variable, phase: validate}
        - {summary: Reference to undeclared local value, phase: validate}
        - {summary: Invalid reference, phase: validate, at: "main.tf:2:7"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:3:7"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:4:7"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:5:7"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:6:7"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:7:7"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:8:7"}
      warnings: []
  - name: namespaces-cannot-be-indexed
    config: |
      variable "a" { default = 1 }
      locals {
        a = var["a"]
        b = local["a"]
        c = module["m"]
        d = path["root"]
      }
    expect:
      errors:
        - {summary: 'Invalid "path" attribute', phase: validate}
        - {summary: Reference to undeclared input variable, phase: validate}
        - {summary: Reference to undeclared local value, phase: validate}
        - {summary: Invalid reference, phase: validate, at: "main.tf:3:10"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:4:12"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:5:13"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:6:11"}
      warnings: []
  - name: a-computed-key-into-a-namespace-leaves-it-bare
    config: |
      variable "which" { default = "a" }
      output "x" { value = local[var.which] }
    expect:
      errors:
        - {summary: Reference to undeclared local value, phase: validate}
        - {summary: Invalid reference, phase: validate, at: "main.tf:2:22"}
      warnings: []
  - name: resource-references-need-a-type-and-a-name
    config: |
      locals {
        a = lonely
        b = lonely[0]
        c = data
        d = data.local_file
        e = data.local_file[0]
        f = data[0].name
        g = resource.terraform_data
        h = resource[0].name
      }
    expect:
      errors:
        - {summary: Invalid reference, phase: validate, at: "main.tf:2:7"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:3:13"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:4:7"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:5:7"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:6:22"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:7:11"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:8:7"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:9:15"}
      warnings: []
  - name: reserved-words-are-no-resource-types
    config: |
      locals {
        a = template.x
        b = lazy.x
        c = arg.x
      }
    expect:
      errors:
        - {summary: Reserved symbol name, phase: validate, at: "main.tf:2:7"}
        - {summary: Reserved symbol name, phase: validate, at: "main.tf:3:7"}
        - {summary: Reserved symbol name, phase: validate, at: "main.tf:4:7"}
      warnings: []
  - name: ephemeral-list-and-action-references
    config: |
      locals {
        a = ephemeral.kind
        b = ephemeral.kind.name
        c = list.kind
        d = list.kind.name
        e = action.kind
        f = action.kind.name
      }
    expect:
      errors:
        - {summary: Invalid reference, phase: validate, at: "main.tf:2:7"}
        - {summary: Reference to undeclared resource, phase: validate, at: "main.tf:3:7"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:4:7"}
        - {summary: Reference to undeclared resource, phase: validate, at: "main.tf:5:7"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:6:7"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:7:7"}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: ["terraform < 1.13", opentofu]
        change: [action-blocks, list-is-reserved]
        expect:
          errors:
            - {summary: Invalid reference, phase: validate, at: "main.tf:2:7"}
            - {summary: Reference to undeclared resource, phase: validate, at: "main.tf:3:7"}
            - {summary: Reference to undeclared resource, phase: validate, at: "main.tf:4:7"}
            - {summary: Reference to undeclared resource, phase: validate, at: "main.tf:5:7"}
            - {summary: Reference to undeclared resource, phase: validate, at: "main.tf:6:7"}
            - {summary: Reference to undeclared resource, phase: validate, at: "main.tf:7:7"}
      - targets: ["terraform >= 1.13, < 1.14"]
        reason: Crashes.
        expect: {crash: true}
  - name: outputs-and-checks-cannot-be-referenced
    config: |
      output "a" { value = 1 }
      output "b" { value = output.a }
      check "c" {
        assert {
          condition     = check.c.status == "pass"
          error_message = "Failed."
        }
      }
    expect:
      errors:
        - {summary: Reference to undeclared resource, phase: validate, at: "main.tf:2:22"}
        - {summary: Reference to undeclared resource, phase: validate, at: "main.tf:5:21"}
      warnings: []
    needs: [check-blocks]
  - name: undeclared-objects-of-each-kind
    config: |
      locals {
        a = var.nope
        b = local.nope
        c = module.nope.x
        d = terraform_data.nope.id
        e = data.local_file.nope.content
        f = resource.terraform_data.nope
      }
    expect:
      errors:
        - {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:2:7"}
        - {summary: Reference to undeclared local value, phase: validate, at: "main.tf:3:7"}
        - {summary: Reference to undeclared module, phase: validate, at: "main.tf:4:7"}
        - {summary: Reference to undeclared resource, phase: validate, at: "main.tf:5:7"}
        - {summary: Reference to undeclared resource, phase: validate, at: "main.tf:6:7"}
        - {summary: Reference to undeclared resource, phase: validate, at: "main.tf:7:7"}
      warnings: []
  - name: a-data-source-named-without-its-prefix
    config: |
      data "local_file" "f" { filename = "main.tf" }
      output "x" { value = local_file.f.content }
    expect:
      error: {summary: Reference to undeclared resource, phase: validate, at: "main.tf:2:22"}
      warnings: []
  - name: two-undeclared-variables-in-one-expression-are-both-reported
    config: |
      output "x" { value = [var.a, var.b, local.c] }
    expect:
      errors:
        - {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:1:23"}
        - {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:1:30"}
        - {summary: Reference to undeclared local value, phase: validate, at: "main.tf:1:37"}
      warnings: []
  - name: static-errors-hide-undeclared-variables-in-the-same-expression
    config: |
      output "x" { value = [var.a, terraform_data.b.id, module.c] }
    expect:
      errors:
        - {summary: Reference to undeclared resource, phase: validate, at: "main.tf:1:30"}
        - {summary: Reference to undeclared module, phase: validate, at: "main.tf:1:51"}
      warnings: []
  - name: malformed-references-hide-static-errors-in-the-same-expression
    config: |
      output "x" { value = [lonely, terraform_data.b.id, var.c] }
    expect:
      errors:
        - {summary: Invalid reference, phase: validate, at: "main.tf:1:23"}
        - {summary: Reference to undeclared resource, phase: validate, at: "main.tf:1:31"}
      warnings: []
  - name: a-bad-reference-hides-the-other-errors-of-its-expression
    config: |
      output "x" { value = [1 + "a", local.nope] }
    expect:
      error: {summary: Reference to undeclared local value, phase: validate, at: "main.tf:1:32"}
      warnings: []
  - name: a-bad-reference-in-an-untaken-branch-is-still-an-error
    config: |
      output "x" { value = true ? 1 : var.nope }
    expect:
      error: {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:1:33"}
      warnings: []
  - name: can-does-not-hide-an-undeclared-resource
    config: |
      output "x" { value = can(terraform_data.nope.id) }
    expect:
      error: {summary: Reference to undeclared resource, phase: validate, at: "main.tf:1:26"}
      warnings: []
  - name: try-does-not-hide-an-attribute-that-the-schema-lacks
    config: |
      resource "terraform_data" "a" {}
      output "x" { value = try(terraform_data.a.nope, "fallback") }
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "main.tf:2:42"}
      warnings: []
    needs: [terraform-data]
  - name: try-hides-an-attribute-reached-through-a-local
    config: |
      resource "terraform_data" "a" {}
      locals { a = terraform_data.a }
      output "x" { value = try(local.a.nope, "fallback") }
    expect:
      outputs:
        x: {value: fallback}
      changes: {terraform_data.a: create}
      unknown: []
      warnings: []
      resources:
        terraform_data.a: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]
  - name: loop-names-shadow-the-namespaces
    config: |
      variable "v" { default = "outer" }
      output "x" { value = [for var in [{ v = "inner" }] : var.v] }
      output "y" { value = [for each, count in { k = { index = 7 } } : "${each}${count.index}"] }
      output "z" { value = [for local in [var.v] : local] }
    expect:
      outputs:
        x: {value: [inner], type: "tuple([string])"}
        "y": {value: [k7], type: "tuple([string])"}
        z: {value: [outer], type: "tuple([string])"}
      warnings: []
  - name: path-and-workspace-in-the-root-and-below
    config: |
      module "m" { source = "./a/../mods/outer" }
      output "root" { value = [path.module, path.root, terraform.workspace] }
      output "below" { value = module.m.paths }
      output "cwd" { value = [path.cwd == abspath(path.root), startswith(path.cwd, "/")] }
    files:
      mods/outer/main.tf: |
        module "inner" { source = "../inner/" }
        output "paths" { value = [path.module, path.root, module.inner.path] }
      mods/inner/main.tf: |
        output "path" { value = path.module }
    expect:
      outputs:
        below: {value: [mods/outer, ".", mods/inner], type: "tuple([string, string, string])"}
        cwd: {value: [true, true], type: "tuple([bool, bool])"}
        root: {value: [".", ".", default], type: "tuple([string, string, string])"}
      warnings: []
  - name: unknown-attributes-of-path-terraform-count-and-each
    config: |
      locals {
        a = path.modules
        b = terraform.version
        c = terraform.env
        d = count.value
        e = each.index
      }
    expect:
      errors:
        - {summary: 'Invalid "path" attribute', phase: validate, at: "main.tf:2:7"}
        - {summary: 'Invalid "terraform" attribute', phase: validate, at: "main.tf:3:7"}
        - {summary: 'Invalid "terraform" attribute', phase: validate, at: "main.tf:4:7"}
        - {summary: 'Invalid "count" attribute', phase: validate, at: "main.tf:5:7"}
        - {summary: 'Invalid "each" attribute', phase: validate, at: "main.tf:6:7"}
      warnings: []
  - name: count-each-and-self-outside-their-blocks
    config: |
      locals {
        a = count.index
        b = each.key
        c = each.value
        d = self.id
      }
    expect:
      errors:
        - {summary: 'Reference to "count" in non-counted context', phase: validate, at: "main.tf:2:7"}
        - {summary: 'Reference to "each" in context without for_each', phase: validate, at: "main.tf:3:7"}
        - {summary: each.value cannot be used in this context, phase: validate, at: "main.tf:4:7"}
        - {summary: 'Invalid "self" reference', phase: validate, at: "main.tf:5:7"}
      warnings: []
  - name: count-under-for-each-and-each-under-count
    config: |
      resource "terraform_data" "a" {
        for_each = toset(["k"])
        input    = count.index
      }
      resource "terraform_data" "b" {
        count = 1
        input = each.key
      }
      resource "terraform_data" "c" {
        count = 1
        input = each.value
      }
    expect:
      errors:
        - {summary: 'Reference to "count" in non-counted context', phase: validate, at: "main.tf:3:14"}
        - {summary: 'Reference to "each" in context without for_each', phase: validate, at: "main.tf:7:11"}
        - {summary: each.value cannot be used in this context, phase: validate, at: "main.tf:11:11"}
      warnings: []
    needs: [terraform-data]
  - name: count-and-each-in-their-own-arguments
    config: |
      resource "terraform_data" "a" { count = count.index }
      resource "terraform_data" "b" { for_each = each.value }
    expect:
      errors:
        - {summary: 'Reference to "count" in non-counted context', phase: validate, at: "main.tf:1:41"}
        - {summary: each.value cannot be used in this context, phase: validate, at: "main.tf:2:44"}
      warnings: []
    needs: [terraform-data]
  - name: self-in-a-resource-argument
    config: |
      resource "terraform_data" "a" { input = self.id }
    expect:
      error: {summary: 'Invalid "self" reference', phase: validate, at: "main.tf:1:41"}
      warnings: []
    needs: [terraform-data]
  - name: applying-is-ephemeral
    config: |
      output "x" { value = terraform.applying }
    expect:
      error: {summary: Ephemeral value not allowed, phase: validate, at: "main.tf:1:22"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect: {error: {summary: Output does not allow ephemeral value, phase: validate, at: "main.tf:1:22"}}
  - name: applying-is-false-at-plan-and-true-at-apply
    config: |
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = !terraform.applying
            error_message = "Now applying."
          }
        }
      }
    expect:
      error:
        summary: Resource precondition failed
        phase: apply
        at: "main.tf:4:23"
        messages: [Now applying.]
      changes: {terraform_data.a: create}
      warnings: []
      resources:
        terraform_data.a: {actions: [create], unknown: [[id]]}
    needs: [ephemeral-values]
  - name: resource-prefix-reaches-instances
    config: |
      resource "terraform_data" "a" {
        count = 2
        input = count.index
      }
      output "x" { value = [resource.terraform_data.a[1].input, resource.terraform_data.a[*].input] }
    expect:
      outputs:
        x: {value: [1, [0, 1]], type: "tuple([number, tuple([number, number])])"}
      changes: {"terraform_data.a[0]": create, "terraform_data.a[1]": create}
      unknown: []
      warnings: []
      resources:
        terraform_data.a[0]: {actions: [create], after: {input: 0}, unknown: [[id], [output]]}
        terraform_data.a[1]: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
      state:
        terraform_data.a[0]: {output: {value: 0, type: number}}
        terraform_data.a[1]: {output: {value: 1, type: number}}
    needs: [terraform-data]
  - name: references-in-json-strings
    files:
      main.tf.json: |
        {
          "variable": {"n": {"default": 2}},
          "locals": {"twice": "${var.n * 2}", "keyed": {"${var.n}": ["${local.twice}"]}},
          "resource": {"terraform_data": {"a": {"count": "${var.n}", "input": "${count.index}"}}},
          "output": {"x": {"value": ["${local.keyed}", "${terraform_data.a[*].output}"], "depends_on": ["terraform_data.a"]}}
        }
    expect:
      outputs:
        x:
          value: [{"2": [4]}, [0, 1]]
          type: tuple([object({"2" = tuple([number])}), tuple([number, number])])
      changes: {"terraform_data.a[0]": create, "terraform_data.a[1]": create}
      unknown: [x]
      warnings: []
      resources:
        terraform_data.a[0]: {actions: [create], after: {input: 0}, unknown: [[id], [output]]}
        terraform_data.a[1]: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
      planned_outputs:
        x: {unknown: [[1, 0], [1, 1]]}
      state:
        terraform_data.a[0]: {output: {value: 0, type: number}}
        terraform_data.a[1]: {output: {value: 1, type: number}}
    needs: [terraform-data]
  - name: an-unused-local-is-still-evaluated
    config: |
      variable "n" { default = 5 }
      locals { unused = ["a"][var.n] }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:2:24"}
      warnings: []
  - name: a-failed-local-silences-all-that-read-it
    config: |
      locals {
        broken = 1 + "a"
        after  = local.broken + "b"
        apart  = 2 + "c"
      }
      output "x" { value = upper(local.after, 1) }
    expect:
      errors:
        - {summary: Invalid operand, phase: validate, at: "main.tf:2:16"}
        - {summary: Invalid operand, phase: validate, at: "main.tf:4:16"}
      warnings: []
