tags: [references, cycles]
cases:
  - name: a-local-that-reads-itself
    config: |
      locals { a = local.a }
    expect:
      error: {summary: Self-referencing local value, phase: validate, at: "main.tf:1:14"}
      warnings: []
  - name: a-local-that-reads-its-own-attribute
    config: |
      locals { a = { x = 1, y = local.a.x } }
      output "x" { value = local.a }
    expect:
      error: {summary: Self-referencing local value, phase: validate, at: "main.tf:1:27"}
      warnings: []
  - name: two-locals
    config: |
      locals {
        a = local.b
        b = local.a
      }
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
  - name: a-cycle-through-an-untaken-branch
    config: |
      locals {
        a = true ? 1 : local.b
        b = local.a
      }
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
  - name: a-cycle-hides-every-other-error
    config: |
      locals {
        a = local.b
        b = local.a
        c = 1 + "x"
        d = var.nope
      }
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
  - name: two-separate-cycles
    config: |
      locals {
        a = local.b
        b = local.a
        c = local.d
        d = local.c
      }
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
  - name: two-resources
    config: |
      resource "terraform_data" "a" { input = terraform_data.b.id }
      resource "terraform_data" "b" { input = terraform_data.a.id }
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
    needs: [terraform-data]
  - name: a-resource-and-a-local
    config: |
      locals { first = terraform_data.a[0].id }
      resource "terraform_data" "a" {
        count = 2
        input = count.index == 1 ? local.first : null
      }
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
    needs: [terraform-data]
  - name: through-depends-on
    config: |
      resource "terraform_data" "a" { depends_on = [terraform_data.b] }
      resource "terraform_data" "b" { depends_on = [terraform_data.a] }
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
  - name: a-resource-that-depends-on-itself
    config: |
      resource "terraform_data" "a" { depends_on = [terraform_data.a] }
    expect:
      outputs: {}
      changes: {terraform_data.a: create}
      warnings: []
      resources:
        terraform_data.a: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]
  - name: a-resource-that-reads-itself
    config: |
      resource "terraform_data" "a" { input = terraform_data.a.id }
    expect:
      error: {summary: Self-referential block, phase: plan, at: "main.tf:1:41"}
      warnings: []
    needs: [terraform-data]
  - name: a-data-source-that-reads-itself
    config: |
      data "local_file" "a" { filename = data.local_file.a.content }
    expect:
      error: {summary: Self-referential block, phase: plan, at: "main.tf:1:36"}
      warnings: []
  - name: a-resource-that-reads-all-its-instances
    config: |
      resource "terraform_data" "a" {
        count = 2
        input = length(terraform_data.a)
      }
    expect:
      error: {summary: Cycle, phase: plan}
      warnings: []
    needs: [terraform-data]
  - name: a-resource-that-reads-its-previous-instance
    config: |
      resource "terraform_data" "a" {
        count = 2
        input = count.index == 0 ? null : terraform_data.a[count.index - 1].id
      }
    expect:
      error: {summary: Cycle, phase: plan}
      warnings: []
    needs: [terraform-data]
  - name: a-resource-that-reads-a-sibling-by-key
    config: |
      resource "terraform_data" "a" {
        for_each = toset(["x"])
        input    = try(terraform_data.a["y"].id, "none")
      }
    expect:
      outputs: {}
      changes: {'terraform_data.a["x"]': create}
      warnings: []
      resources:
        terraform_data.a["x"]: {actions: [create], after: {input: none}, unknown: [[id], [output]]}
      state:
        terraform_data.a["x"]: {output: {value: none, type: string}}
    needs: [terraform-data]
  - name: a-resource-with-no-instances-that-reads-itself
    config: |
      resource "terraform_data" "a" {
        count = 0
        input = terraform_data.a[0].id
      }
    expect:
      outputs: {}
      changes: {}
      warnings: []
    needs: [terraform-data]
  - name: a-precondition-that-reads-its-resource
    config: |
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = terraform_data.a.id != ""
            error_message = "No id."
          }
        }
      }
    expect:
      error: {summary: Invalid reference in precondition, phase: validate, at: "main.tf:4:23"}
      warnings: []
  - name: a-postcondition-that-reads-its-resource-by-name
    config: |
      resource "terraform_data" "a" {
        input = 1
        lifecycle {
          postcondition {
            condition     = terraform_data.a.input == 1
            error_message = "Wrong."
          }
        }
      }
    expect:
      error: {summary: Invalid reference in postcondition, phase: validate, at: "main.tf:5:23"}
      warnings: []
  - name: a-postcondition-that-reads-a-dependent
    config: |
      resource "terraform_data" "a" {
        lifecycle {
          postcondition {
            condition     = terraform_data.b.id != ""
            error_message = "No id."
          }
        }
      }
      resource "terraform_data" "b" { input = terraform_data.a.id }
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
    needs: [terraform-data]
  - name: a-module-fed-by-its-own-independent-output
    config: |
      module "m" {
        source = "./m"
        in     = module.m.constant
      }
      output "x" { value = module.m.echo }
    files:
      m/main.tf: |
        variable "in" {}
        output "constant" { value = "c" }
        output "echo" { value = var.in }
    expect:
      outputs:
        x: {value: c}
      warnings: []
  - name: a-module-fed-by-its-own-dependent-output
    config: |
      module "m" {
        source = "./m"
        in     = module.m.echo
      }
    files:
      m/main.tf: |
        variable "in" {}
        output "echo" { value = var.in }
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
  - name: a-module-fed-by-itself-whole
    config: |
      module "m" {
        source = "./m"
        in     = module.m
      }
    files:
      m/main.tf: |
        variable "in" {}
        output "constant" { value = "c" }
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
  - name: a-module-counted-by-its-own-output
    config: |
      module "m" {
        source = "./m"
        count  = module.m[0].n
      }
    files:
      m/main.tf: |
        output "n" { value = 1 }
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
  - name: a-module-that-depends-on-itself
    config: |
      module "m" {
        source     = "./m"
        depends_on = [module.m]
      }
    files:
      m/main.tf: |
        output "n" { value = 1 }
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
  - name: counted-modules-feed-each-other-by-literal-index
    config: |
      module "a" {
        source = "./m"
        count  = 1
        peer   = module.b[0].name
      }
      module "b" {
        source = "./m"
        count  = 1
        peer   = module.a[0].name
      }
      output "x" { value = [module.a[0].peer, module.b[0].peer] }
    files:
      m/main.tf: |
        variable "peer" {}
        output "name" { value = "n" }
        output "peer" { value = var.peer }
    expect:
      outputs:
        x: {value: ["n", "n"], type: "tuple([string, string])"}
      warnings: []
  - name: counted-modules-feed-each-other-by-computed-index
    config: |
      module "a" {
        source = "./m"
        count  = 1
        peer   = module.b[count.index].name
      }
      module "b" {
        source = "./m"
        count  = 1
        peer   = module.a[count.index].name
      }
    files:
      m/main.tf: |
        variable "peer" {}
        output "name" { value = "n" }
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
  - name: depends-on-turns-mutual-feeding-into-a-cycle
    config: |
      module "a" {
        source = "./m"
        peer   = module.b.name
      }
      module "b" {
        source     = "./m"
        peer       = "x"
        depends_on = [module.a]
      }
    files:
      m/main.tf: |
        variable "peer" {}
        output "name" { value = "n" }
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
  - name: two-validations-that-read-each-other
    config: |
      variable "a" {
        default = 1
        validation {
          condition     = var.a < var.b
          error_message = "Too big."
        }
      }
      variable "b" {
        default = 2
        validation {
          condition     = var.b > var.a
          error_message = "Too small."
        }
      }
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
    needs: [validation-refers-to-other-objects]
  - name: a-validation-that-reads-a-local-made-from-its-variable
    config: |
      variable "a" {
        default = "x"
        validation {
          condition     = var.a != "" && local.size < 3
          error_message = "Too long."
        }
      }
      locals { size = length(var.a) }
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
    needs: [validation-refers-to-other-objects]
  - name: an-output-depends-on-the-reader-of-that-output
    config: |
      module "m" {
        source = "./m"
        in     = module.m.out
      }
    files:
      m/main.tf: |
        variable "in" {}
        resource "terraform_data" "a" { input = var.in }
        output "out" {
          value      = 1
          depends_on = [terraform_data.a]
        }
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
    needs: [terraform-data]
  - name: conditions-name-their-own-block-in-every-spelling
    config: |
      variable "v" { default = true }
      data "local_file" "a" {
        count    = 1
        filename = "main.tf"
        lifecycle {
          postcondition {
            condition     = var.v && data.local_file.a[0].id != data.local_file.a[1].id
            error_message = "Not ${data.local_file.a[count.index].id}."
          }
        }
      }
      resource "terraform_data" "a" {
        input = local.not_reported_yet
        lifecycle {
          precondition {
            condition     = var.v || resource.terraform_data.a.id != ""
            error_message = "No."
          }
        }
      }
    expect:
      errors:
        - {summary: Invalid reference in postcondition, phase: validate, at: "main.tf:7:23"}
        - {summary: Invalid reference in postcondition, phase: validate, at: "main.tf:8:23"}
        - {summary: Invalid reference in precondition, phase: validate, at: "main.tf:16:23"}
      warnings: []
