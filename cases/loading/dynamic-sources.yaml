tags: [loading]
cases:
  - name: a-source-from-a-const-variable
    config: |
      variable "flavour" {
        const   = true
        default = "a"
      }
      module "m" { source = "./${var.flavour}" }
      output "o" { value = module.m.o }
    files:
      a/main.tf: |
        output "o" { value = "a" }
    expect:
      outputs:
        o: {value: a}
      warnings: []

  - name: a-source-from-tfvars-through-a-local-and-a-function
    config: |
      variable "flavour" {
        const   = true
        type    = string
        default = "a"
      }
      locals { source = format("./%s", lower(var.flavour)) }
      module "m" { source = local.source }
      output "o" { value = module.m.o }
    files:
      terraform.tfvars: |
        flavour = "B"
      b/main.tf: |
        output "o" { value = "b" }
    expect:
      outputs:
        o: {value: b}
      warnings: []

  - name: a-source-from-an-ordinary-variable
    config: |
      variable "flavour" { default = "a" }
      module "m" { source = "./${var.flavour}" }
    files:
      a/main.tf: |
        # empty
    expect:
      error: {summary: Unknown module source, phase: validate, at: "main.tf:2:23"}
      warnings: []

  - name: a-source-from-a-local-of-an-ordinary-variable
    config: |
      variable "flavour" { default = "a" }
      locals { source = "./${var.flavour}" }
      module "m" { source = local.source }
    files:
      a/main.tf: |
        # empty
    expect:
      error: {summary: Unknown module source, phase: validate, at: "main.tf:3:23"}
      warnings: []

  - name: a-source-from-a-constant-local
    config: |
      locals { source = "./a" }
      module "m" { source = local.source }
    files:
      a/main.tf: |
        # empty
    expect:
      outputs: {}
      warnings: []

  - name: a-source-from-path-module
    config: |
      module "m" { source = "${path.module}/a" }
    files:
      a/main.tf: |
        # empty
    expect:
      outputs: {}
      warnings: []

  - name: a-source-from-the-workspace
    config: |
      module "m" { source = "./${terraform.workspace}" }
    files:
      default/main.tf: |
        # empty
    expect:
      error: {summary: Invalid module source, phase: validate, at: "main.tf:1:28"}
      warnings: []

  - name: a-source-from-a-resource
    config: |
      resource "terraform_data" "a" {}
      module "m" { source = terraform_data.a.id }
    expect:
      error: {summary: Invalid module source, phase: validate, at: "main.tf:2:23"}
      warnings: []

  - name: a-source-from-a-local-of-a-resource
    config: |
      resource "terraform_data" "a" { input = "./a" }
      locals { source = terraform_data.a.input }
      module "m" { source = local.source }
    files:
      a/main.tf: |
        # empty
    expect:
      error: {summary: Unknown module source, phase: validate, at: "main.tf:3:23"}
      warnings: []

  - name: a-source-from-each-key
    config: |
      module "m" {
        for_each = toset(["a"])
        source   = "./${each.key}"
      }
    files:
      a/main.tf: |
        # empty
    expect:
      error: {summary: Invalid module source, phase: validate, at: "main.tf:3:19"}
      warnings: []

  - name: a-source-from-another-module
    config: |
      module "a" { source = "./a" }
      module "m" { source = module.a.o }
    files:
      a/main.tf: |
        output "o" { value = "./a" }
    expect:
      error: {summary: Invalid module source, phase: validate, at: "main.tf:2:23"}
      warnings: []

  - name: a-source-from-undeclared-names
    config: |
      module "a" { source = var.nope }
      module "b" { source = local.nope }
    expect:
      errors:
        - {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:1:23"}
        - {summary: Reference to undeclared local value, phase: validate, at: "main.tf:2:23"}
      warnings: []

  - name: a-source-that-fails-to-evaluate
    config: |
      module "a" { source = "./${1 + "x"}" }
    expect:
      error: {summary: Invalid operand, phase: validate, at: "main.tf:1:32"}
      warnings: []

  - name: a-source-from-a-file
    config: |
      module "a" { source = trimspace(file("source.txt")) }
    files:
      source.txt: |
        ./a
      a/main.tf: |
        # empty
    expect:
      outputs: {}
      warnings: []

  - name: a-sensitive-source
    config: |
      module "a" { source = sensitive("./a") }
    files:
      a/main.tf: |
        # empty
    expect:
      error: {summary: Invalid module source, phase: validate, at: "main.tf:1:23"}
    differences:
      - targets: ["terraform == 1.15.5"]
        reason: "`init` panics where a source is sensitive."
        expect: {crash: true}

  - name: an-ordinary-child-variable-in-a-source
    config: |
      module "m" {
        source  = "./m"
        flavour = "a"
      }
    files:
      m/main.tf: |
        variable "flavour" {}
        module "inner" { source = "../${var.flavour}" }
      a/main.tf: |
        # empty
    expect:
      error: {summary: Unknown module source, phase: validate, at: "m/main.tf:2:27"}
      warnings: []

  - name: locals-in-a-cycle-behind-a-source
    config: |
      locals {
        a = local.b
        b = local.a
      }
      module "m" { source = local.a }
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []

  - name: a-version-from-a-const-variable
    config: |
      variable "v" {
        const   = true
        default = "1.0.0"
      }
      module "m" {
        source  = "./m"
        version = var.v
      }
    files:
      m/main.tf: |
        # empty
    expect:
      error: {summary: Invalid registry module source address, phase: validate, at: "main.tf:6:13"}
      warnings: []

  - name: module-versions-that-are-not-constant-strings
    config: |
      variable "v" { default = "1.0.0" }
      module "m" {
        source = "./m"
        version = var.v
      }
      module "n" {
        source = "./m"
        version = terraform_data.a.id
      }
      module "o" {
        source = "./m"
        version = []
      }
      module "p" {
        source = "./m"
        version = ""
      }
    files:
      m/main.tf: |
        # empty
    expect:
      errors:
        - {summary: Unknown module version, phase: validate, at: "main.tf:4:13"}
        - {summary: Invalid module version, phase: validate, at: "main.tf:8:13"}
        - {summary: Incorrect value type, phase: validate, at: "main.tf:12:13"}
        - {summary: Invalid version constraint, phase: validate, at: "main.tf:16:13"}
      warnings: []

  - name: a-source-from-malformed-references
    config: |
      module "m" { source = "${path.nope}/n" }
      module "n" { source = var }
      module "o" { source = m }
    expect:
      errors:
        - {summary: 'Invalid "path" attribute', phase: validate, at: "main.tf:1:26"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:2:23"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:3:23"}
      warnings: []
