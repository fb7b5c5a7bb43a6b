cases:
  - name: arguments-convert-at-the-module-boundary
    tags: [modules]
    config: |
      module "m" {
        source = "./m"
        ids    = [3, "1", 3, 20]
        limits = { cpu = "2", mem = 512 }
        opts   = tomap({ debug = "true", extra = "dropped" })
        strict = null
        loose  = null
      }
      output "m" { value = module.m }
    files:
      m/main.tf: |
        variable "ids" { type = set(number) }
        variable "limits" { type = map(number) }
        variable "opts" { type = object({ debug = bool, level = optional(string, "info") }) }
        variable "strict" {
          default  = "kept"
          nullable = false
        }
        variable "loose" { default = "lost" }
        output "ids" { value = var.ids }
        output "limits" { value = var.limits }
        output "opts" { value = var.opts }
        output "strict" { value = var.strict }
        output "loose" { value = var.loose }
    expect:
      outputs:
        m:
          value:
            ids: [1, 3, 20]
            limits: {cpu: 2, mem: 512}
            loose: null
            opts: {debug: true, level: info}
            strict: kept
          type: object({ids = set(number), limits = map(number), loose = any, opts = object({debug = bool, level = string}), strict = string})
      warnings: []
  - name: two-modules-may-feed-each-other-without-a-cycle
    tags: [modules]
    config: |
      module "left" {
        source = "./peer"
        name   = "left"
        peer   = module.right.name
      }
      module "right" {
        source = "./peer"
        name   = "right"
        peer   = module.left.name
      }
      output "links" { value = [module.left.link, module.right.link] }
    files:
      peer/main.tf: |
        variable "name" {}
        variable "peer" {}
        output "name" { value = upper(var.name) }
        output "link" { value = "${var.name}->${var.peer}" }
    expect:
      outputs:
        links: {value: ["left->RIGHT", "right->LEFT"], type: "tuple([string, string])"}
      warnings: []
  - name: child-does-not-inherit-root-variables
    tags: [modules]
    config: |
      variable "env" { default = "dev" }
      module "m" { source = "./m" }
    files:
      m/main.tf: 'output "env" { value = var.env }'
    expect:
      error: {summary: Reference to undeclared input variable, phase: validate, at: "m/main.tf:1:24"}
      warnings: []
  - name: child-validation-of-an-unknown-argument-fails-at-apply
    tags: [modules]
    config: |
      resource "terraform_data" "name" { input = "Not Valid" }
      module "m" {
        source = "./m"
        name   = terraform_data.name.output
      }
    files:
      m/main.tf: |
        variable "name" {
          type = string
          validation {
            condition     = can(regex("^[a-z]+$", var.name))
            error_message = "Lower-case letters only."
          }
        }
    expect:
      error:
        summary: Invalid value for variable
        phase: apply
        at: "main.tf:4:12"
        messages: [Lower-case letters only.]
      changes: {terraform_data.name: create}
      warnings: []
      resources:
        terraform_data.name: {actions: [create], after: {input: Not Valid}, unknown: [[id], [output]]}
      state:
        terraform_data.name: {output: {value: Not Valid, type: string}}
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.10"]
        change: [apply-evaluates-unused-values, apply-validates-unused-variables]
        expect: {outputs: {}, changes: {terraform_data.name: create}}
