tags: [lifecycle]
cases:
  - name: import-into-instances-and-modules-by-literal-keys
    config: |
      resource "terraform_data" "counted" { count = 2 }
      module "m" {
        source   = "./m"
        for_each = toset(["a", "b"])
      }
      import {
        to = terraform_data.counted[1]
        id = 7
      }
      import {
        to = module.m["b"].terraform_data.x
        id = sensitive("given")
      }
      output "ids" { value = [terraform_data.counted[1].id, module.m["b"].id] }
    files:
      m/main.tf: |
        resource "terraform_data" "x" {}
        output "id" { value = terraform_data.x.id }
    expect:
      outputs:
        ids: {value: ["7", given], type: "tuple([string, string])", sensitive: false}
      changes:
        module.m["a"].terraform_data.x: create
        module.m["b"].terraform_data.x: import
        terraform_data.counted[0]: create
        terraform_data.counted[1]: import
      unknown: []
      warnings: []
  - name: import-for-each-null
    config: |
      resource "terraform_data" "x" {}
      import {
        to       = terraform_data.x
        for_each = null
        id       = "a"
      }
    expect:
      outputs: {}
      changes: {terraform_data.x: create}
      warnings: []
  - name: import-for-each-a-string-at-plan
    config: |
      variable "v" { default = "a" }
      resource "terraform_data" "x" {}
      import {
        to       = terraform_data.x
        for_each = var.v
        id       = "a"
      }
    expect:
      error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:5:14"}
      warnings: []
  - name: import-for-each-sensitive
    config: |
      resource "terraform_data" "x" { count = 1 }
      import {
        to       = terraform_data.x[each.key]
        for_each = sensitive(["a"])
        id       = each.value
      }
    expect:
      outputs: {}
      changes: {"terraform_data.x[0]": import}
      warnings: []
  - name: import-for-each-with-sensitive-members
    config: |
      resource "terraform_data" "x" { count = 1 }
      import {
        to       = terraform_data.x[each.key]
        for_each = [sensitive("a")]
        id       = each.value
      }
    expect:
      outputs: {}
      changes: {"terraform_data.x[0]": import}
      warnings: []
  - name: import-for-each-ephemeral
    config: |
      resource "terraform_data" "x" { count = 1 }
      import {
        to       = terraform_data.x[each.key]
        for_each = [terraform.applying]
        id       = "a"
      }
    expect:
      outputs: {}
      changes: {"terraform_data.x[0]": import}
      warnings: []
  - name: import-key-null
    config: |
      resource "terraform_data" "x" { count = 1 }
      import {
        to       = terraform_data.x[each.value]
        for_each = [null]
        id       = "a"
      }
    expect:
      error: {summary: Invalid address, phase: validate, at: "main.tf:3:31"}
      warnings: []
  - name: import-key-sensitive
    config: |
      resource "terraform_data" "x" { count = 1 }
      import {
        to       = terraform_data.x[each.value]
        for_each = [sensitive(0)]
        id       = "a"
      }
    expect:
      error: {summary: Invalid index expression, phase: validate, at: "main.tf:3:31"}
      warnings: []
  - name: import-key-a-list
    config: |
      resource "terraform_data" "x" { count = 1 }
      import {
        to       = terraform_data.x[each.value]
        for_each = [[]]
        id       = "a"
      }
    expect:
      error: {summary: Invalid address, phase: validate, at: "main.tf:3:31"}
      warnings: []
  - name: import-key-a-fraction
    config: |
      resource "terraform_data" "x" { count = 1 }
      import {
        to       = terraform_data.x[each.value]
        for_each = [0.5]
        id       = "a"
      }
    expect:
      error: {summary: Invalid address, phase: validate, at: "main.tf:3:31"}
      warnings: []
  - name: import-key-cannot-read-a-variable
    config: |
      variable "i" { default = 0 }
      resource "terraform_data" "x" { count = 1 }
      import {
        to       = terraform_data.x[var.i]
        for_each = [1]
        id       = "a"
      }
    expect:
      error: {summary: Unknown variable, phase: validate, at: "main.tf:4:31"}
      warnings: []
  - name: import-key-of-the-wrong-kind
    config: |
      resource "terraform_data" "keyed" { for_each = toset(["0"]) }
      resource "terraform_data" "counted" { count = 1 }
      resource "terraform_data" "single" {}
      import {
        to = terraform_data.keyed[0]
        id = "a"
      }
      import {
        to = terraform_data.counted["0"]
        id = "a"
      }
      import {
        to = terraform_data.single[0]
        id = "a"
      }
    expect:
      errors:
        - {summary: "Invalid import 'to' expression", phase: validate, at: "main.tf:5:8"}
        - {summary: "Invalid import 'to' expression", phase: validate, at: "main.tf:9:8"}
        - {summary: "Invalid import 'to' expression", phase: validate, at: "main.tf:13:8"}
      warnings: []
  - name: import-without-a-key-into-for-each
    config: |
      resource "terraform_data" "keyed" { for_each = toset(["0"]) }
      import {
        to = terraform_data.keyed
        id = "a"
      }
    expect:
      error: {summary: "Invalid import 'to' expression", phase: validate, at: "main.tf:3:8"}
      warnings: []
  - name: import-for-each-with-keys-of-the-wrong-kind
    config: |
      resource "terraform_data" "x" { for_each = toset(["0"]) }
      import {
        to       = terraform_data.x[each.key]
        for_each = ["a"]
        id       = "a"
      }
    expect:
      error: {summary: "Invalid import 'to' expression", phase: validate, at: "main.tf:3:14"}
      warnings: []
  - name: import-for-each-with-keys-of-the-wrong-kind-at-plan
    config: |
      variable "v" { default = ["a"] }
      resource "terraform_data" "x" { for_each = toset(["0"]) }
      import {
        to       = terraform_data.x[each.key]
        for_each = var.v
        id       = "a"
      }
    expect:
      error: {summary: "Invalid import 'to' expression", phase: plan, at: "main.tf:4:14"}
      warnings: []
  - name: import-past-the-last-instance
    config: |
      resource "terraform_data" "x" { count = 1 }
      import {
        to = terraform_data.x[1]
        id = "a"
      }
    expect:
      error: {summary: Configuration for import target does not exist, phase: plan}
      warnings: []
  - name: import-past-the-last-instance-that-is-in-the-state
    steps:
      - config: |
          resource "terraform_data" "x" { count = 2 }
        expect:
          outputs: {}
          changes: {"terraform_data.x[0]": create, "terraform_data.x[1]": create}
          warnings: []
      - config: |
          resource "terraform_data" "x" { count = 1 }
          import {
            to = terraform_data.x[1]
            id = "a"
          }
        expect:
          outputs: {}
          changes: {"terraform_data.x[1]": delete}
          warnings: []
  - name: import-into-a-module-with-no-instances
    config: |
      module "m" {
        source = "./m"
        count  = 0
      }
      import {
        to = module.m[0].terraform_data.x
        id = "a"
      }
    files:
      m/main.tf: |
        resource "terraform_data" "x" {}
    expect:
      error: {summary: Configuration for import target does not exist, phase: plan}
      warnings: []
  - name: import-into-a-counted-module-without-a-key
    config: |
      module "m" {
        source = "./m"
        count  = 1
      }
      import {
        to = module.m.terraform_data.x
        id = "a"
      }
    files:
      m/main.tf: |
        resource "terraform_data" "x" {}
    expect:
      error: {summary: Configuration for import target does not exist, phase: plan}
      warnings: []
  - name: import-into-a-module-that-lacks-the-resource
    config: |
      module "m" { source = "./m" }
      import {
        to = module.m.terraform_data.y
        id = "a"
      }
    files:
      m/main.tf: |
        resource "terraform_data" "x" {}
    expect:
      error: {summary: Configuration for import target does not exist, phase: validate, at: "main.tf:3:8"}
      warnings: []
  - name: import-for-each-into-an-undeclared-resource
    config: |
      import {
        to       = terraform_data.x[each.key]
        for_each = ["a"]
        id       = "a"
      }
    expect:
      error: {summary: "Invalid import 'to' expression", phase: validate, at: "main.tf:2:14"}
      warnings: []
  - name: import-for-each-of-nothing-into-an-undeclared-resource
    config: |
      import {
        to       = terraform_data.x[each.key]
        for_each = []
        id       = "a"
      }
    expect:
      error: {summary: Resource has no configuration, phase: plan}
      warnings: []
  - name: bad-import-id-for-an-undeclared-resource
    config: |
      import {
        to = terraform_data.x
        id = ""
      }
    expect:
      error: {summary: Invalid import id argument, phase: validate, at: "main.tf:3:8"}
      warnings: []
  - name: import-for-each-with-a-bad-id
    config: |
      resource "terraform_data" "x" { count = 2 }
      import {
        to       = terraform_data.x[each.key]
        for_each = ["a", ""]
        id       = each.value
      }
    expect:
      error: {summary: Invalid import id argument, phase: validate, at: "main.tf:5:14"}
      warnings: []
  - name: import-for-each-from-the-resource-itself
    config: |
      resource "terraform_data" "x" { count = 1 }
      import {
        to       = terraform_data.x[each.key]
        for_each = terraform_data.x
        id       = "a"
      }
    expect:
      error: {summary: Invalid for_each argument, phase: validate, at: "main.tf:4:14"}
      warnings: []
  - name: import-id-from-a-known-argument-of-another-resource
    config: |
      resource "terraform_data" "source" { input = "given" }
      resource "terraform_data" "x" {}
      import {
        to = terraform_data.x
        id = terraform_data.source.input
      }
      output "id" { value = terraform_data.x.id }
    expect:
      outputs:
        id: {value: given}
      changes: {terraform_data.source: create, terraform_data.x: import}
      unknown: []
      warnings: []
  - name: import-identity-unknown-at-plan
    config: |
      resource "terraform_data" "source" {}
      resource "terraform_data" "x" {}
      import {
        to       = terraform_data.x
        identity = { id = terraform_data.source.id }
      }
    expect:
      error: {summary: Invalid import identity argument, phase: plan, at: "main.tf:5:14"}
      warnings: []
  - name: import-identity-for-something-in-the-state
    steps:
      - config: |
          resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
      - config: |
          resource "terraform_data" "x" {}
          import {
            to       = terraform_data.x
            identity = { id = "a" }
          }
        expect:
          outputs: {}
          changes: {}
          warnings: []
  - name: each-in-an-import-without-for-each
    config: |
      resource "terraform_data" "x" {}
      import {
        to = terraform_data.x
        id = each.key
      }
    expect:
      error: {summary: 'Reference to "each" in context without for_each', phase: validate, at: "main.tf:4:8"}
      warnings: []
  - name: import-key-cannot-read-a-local
    config: |
      variable "v" { default = ["a"] }
      locals { index = 0 }
      resource "terraform_data" "x" { count = 1 }
      import {
        to       = terraform_data.x[local.index]
        for_each = var.v
        id       = "a"
      }
    expect:
      error: {summary: Unknown variable, phase: plan, at: "main.tf:5:31"}
      warnings: []
  - name: import-key-cannot-call-a-function
    config: |
      resource "terraform_data" "x" { for_each = toset(["A"]) }
      import {
        to       = terraform_data.x[upper(each.key)]
        for_each = toset(["a"])
        id       = "a"
      }
    expect:
      error: {summary: Function calls not allowed, phase: validate, at: "main.tf:3:31"}
      warnings: []
  - name: import-for-each-without-keys-into-an-undeclared-resource
    config: |
      import {
        to       = terraform_data.x
        for_each = ["a"]
        id       = "a"
      }
    expect:
      error: {summary: Configuration for import target does not exist, phase: validate, at: "main.tf:2:14"}
      warnings: []
  - name: import-for-each-known-in-part-at-validate
    config: |
      variable "v" { default = "a" }
      resource "terraform_data" "x" { count = 2 }
      import {
        to       = terraform_data.x[each.key]
        for_each = [var.v, ""]
        id       = each.value
      }
    expect:
      error: {summary: Invalid import id argument, phase: plan, at: "main.tf:6:14"}
      warnings: []
  - name: a-bad-import-beside-a-bad-argument
    config: |
      resource "terraform_data" "x" { other = 1 }
      import {
        to = terraform_data.x
        id = ""
      }
    expect:
      errors:
        - {summary: Unsupported argument, phase: validate, at: "main.tf:1:33"}
        - {summary: Invalid import id argument, phase: validate, at: "main.tf:4:8"}
      warnings: []
  - name: import-of-an-unknown-type
    config: |
      import {
        to = terraform_thing.x
        id = "a"
      }
    expect:
      error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:2:8"}
      warnings: []
