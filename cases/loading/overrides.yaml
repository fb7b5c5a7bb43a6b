tags: [loading]
cases:
  - name: overrides-apply-in-name-order
    config: |
      locals {
        a = "main"
        b = "main"
        c = "main"
      }
      output "o" { value = [local.a, local.b, local.c] }
    files:
      a_override.tf: |
        locals {
          a = "a_override"
          b = "a_override"
        }
      override.tf.json: |
        {"locals": {"b": "override"}}
    expect:
      outputs:
        o: {value: [a_override, override, main], type: "tuple([string, string, string])"}
      warnings: []

  - name: a-name-that-merely-ends-in-override-is-no-override
    config: |
      locals { a = 1 }
    files:
      myoverride.tf: |
        locals { a = 2 }
    expect:
      error: {summary: Duplicate local value definition, phase: validate, at: "myoverride.tf:1:10"}
      warnings: []

  - name: overrides-need-a-base
    config: |
      # empty
    files:
      override.tf: |
        variable "v" {}
        locals { l = 1 }
        output "o" { value = 1 }
        module "m" { source = "./m" }
        resource "terraform_data" "r" {}
        data "null_data_source" "d" {}
        provider "null" { alias = "a" }
    expect:
      errors:
        - {summary: Missing base variable declaration to override, phase: validate, at: "override.tf:1:1"}
        - {summary: Missing base local value definition to override, phase: validate, at: "override.tf:2:10"}
        - {summary: Missing base output definition to override, phase: validate, at: "override.tf:3:1"}
        - {summary: Missing module call to override, phase: validate, at: "override.tf:4:1"}
        - {summary: Missing resource to override, phase: validate, at: "override.tf:5:1"}
        - {summary: Missing data resource to override, phase: validate, at: "override.tf:6:1"}
        - {summary: Missing base provider configuration for override, phase: validate, at: "override.tf:7:1"}
      warnings: []

  - name: an-override-may-add-a-default-provider-block
    config: |
      resource "null_resource" "a" {}
    files:
      override.tf: |
        provider "null" {}
    expect:
      outputs: {}
      changes: {null_resource.a: create}
      warnings: []
      resources:
        null_resource.a: {actions: [create], unknown: [[id]]}

  - name: an-override-merges-provider-blocks
    config: |
      provider "null" { version = "1.0.0" }
      provider "null" { alias = "a" }
    files:
      override.tf: |
        provider "null" { version = ">= 3.0" }
        provider "null" { alias = "a" }
    expect:
      outputs: {}
      warnings:
        - summary: Version constraints inside provider configuration blocks are deprecated
          at: "main.tf:1:29"
        - summary: Version constraints inside provider configuration blocks are deprecated
          at: "override.tf:1:29"

  - name: an-overriding-type-converts-the-old-default
    config: |
      variable "v" { default = "12" }
      output "o" { value = var.v }
    files:
      override.tf: |
        variable "v" { type = number }
    expect:
      outputs:
        o: {value: 12}
      warnings: []

  - name: an-overriding-default-takes-the-old-type
    config: |
      variable "v" {
        type    = set(string)
        default = []
      }
      output "o" { value = var.v }
    files:
      override.tf: |
        variable "v" { default = [2, 1, 1] }
    expect:
      outputs:
        o: {value: ["1", "2"], type: set(string)}
      warnings: []

  - name: overrides-that-break-a-default
    config: |
      variable "a" { default = "x" }
      variable "b" { type = number }
      variable "c" {}
      variable "d" { default = null }
    files:
      override.tf: |
        variable "a" { type = number }
        variable "b" { default = "x" }
        variable "c" {
          type    = number
          default = "x"
        }
        variable "d" { nullable = false }
    expect:
      errors:
        - {summary: Invalid default value for variable, phase: validate, at: "override.tf:1:1"}
        - {summary: Invalid default value for variable, phase: validate, at: "override.tf:2:1"}
        - {summary: Invalid default value for variable, phase: validate, at: "override.tf:5:13"}
        - {summary: Invalid default value for variable, phase: validate, at: "override.tf:7:1"}
      warnings: []

  - name: optional-defaults-through-an-override
    config: |
      variable "a" {
        type = object({ x = optional(number, 1) })
      }
      variable "b" {
        type    = object({ x = optional(number, 1) })
        default = {}
      }
      variable "c" { default = {} }
      output "o" { value = [var.a, var.b, var.c] }
    files:
      override.tf: |
        variable "a" { default = {} }
        variable "b" { type = object({ x = optional(number, 2), y = optional(number, 3) }) }
        variable "c" { type = object({ x = optional(number, 4) }) }
    expect:
      outputs:
        o:
          value: [{x: 1}, {x: 1, "y": null}, {x: null}]
          type: tuple([object({x = number}), object({x = number, y = number}), object({x = number})])
      warnings: []

  - name: an-override-changes-only-the-flags-that-it-sets
    config: |
      variable "a" {
        default   = 1
        sensitive = true
      }
      variable "b" {
        default   = 2
        sensitive = true
      }
      variable "c" {
        default   = 3
        ephemeral = true
      }
      output "o" { value = [issensitive(var.a), issensitive(var.b), var.c] }
    files:
      override.tf: |
        variable "a" { sensitive = false }
        variable "b" { description = "still sensitive" }
        variable "c" { ephemeral = false }
    expect:
      outputs:
        o: {value: [false, true, 3], type: "tuple([bool, bool, number])", sensitive: false}
      warnings: []
    needs: [ephemeral-values]

  - name: an-override-merges-outputs
    config: |
      output "a" { value = 1 }
      output "b" { value = 2 }
      output "c" {
        value     = 3
        sensitive = true
      }
      output "d" { value = 4 }
    files:
      override.tf: |
        output "a" { value = "new" }
        output "b" { sensitive = true }
        output "c" { sensitive = false }
        output "d" { type = string }
    expect:
      outputs:
        a: {value: new, sensitive: false}
        b: {value: 2, sensitive: true}
        c: {value: 3, sensitive: false}
        d: {value: "4", sensitive: false}
      warnings: []
    needs: [output-types]

  - name: an-override-and-a-typed-output
    config: |
      output "a" {
        value = 1
        type  = string
      }
    files:
      override.tf: |
        output "a" { value = 2 }
    expect:
      outputs:
        a: {value: "2"}
      warnings: []
    needs: [output-types]

  - name: an-override-merges-a-resource
    config: |
      resource "terraform_data" "a" {
        count            = 1
        input            = "main"
        triggers_replace = "main"
      }
      output "o" { value = terraform_data.a[*].output }
      output "t" { value = terraform_data.a[*].triggers_replace }
    files:
      override.tf: |
        resource "terraform_data" "a" {
          count = 2
          input = "override"
        }
    expect:
      outputs:
        o: {value: [override, override], type: "tuple([string, string])"}
        t: {value: [main, main], type: "tuple([string, string])"}
      changes: {"terraform_data.a[0]": create, "terraform_data.a[1]": create}
      unknown: [o]
      warnings: []
      resources:
        terraform_data.a[0]:
          actions: [create]
          after: {input: override, triggers_replace: main}
          unknown: [[id], [output]]
        terraform_data.a[1]:
          actions: [create]
          after: {input: override, triggers_replace: main}
          unknown: [[id], [output]]
      planned_outputs:
        o: {unknown: [[0], [1]]}
      state:
        terraform_data.a[0]: {output: {value: override, type: string}}
        terraform_data.a[1]: {output: {value: override, type: string}}
    needs: [terraform-data]

  - name: an-overridden-expression-is-never-checked
    config: |
      locals { a = var.nope }
      resource "terraform_data" "a" { input = local.nope }
      output "o" { value = local.a }
    files:
      override.tf: |
        locals { a = 1 }
        resource "terraform_data" "a" { input = 2 }
    expect:
      outputs:
        o: {value: 1}
      changes: {terraform_data.a: create}
      unknown: []
      warnings: []
      resources:
        terraform_data.a: {actions: [create], after: {input: 2}, unknown: [[id], [output]]}
      state:
        terraform_data.a: {output: {value: 2, type: number}}
    needs: [terraform-data]

  - name: an-override-adds-for-each-to-count
    config: |
      resource "terraform_data" "a" { count = 1 }
    files:
      override.tf: |
        resource "terraform_data" "a" { for_each = toset(["k"]) }
    expect:
      outputs: {}
      changes: {"terraform_data.a[0]": create}
      warnings: []
      resources:
        terraform_data.a[0]: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]

  - name: depends-on-cannot-be-overridden
    config: |
      resource "terraform_data" "a" {}
      resource "terraform_data" "b" {}
      output "o" { value = 1 }
      module "m" { source = "./m" }
    files:
      override.tf: |
        resource "terraform_data" "b" { depends_on = [terraform_data.a] }
        output "o" { depends_on = [terraform_data.a] }
        module "m" { depends_on = [terraform_data.a] }
      m/main.tf: |
        # empty
    expect:
      errors:
        - {summary: Unsupported override, phase: validate, at: "override.tf:1:47"}
        - {summary: Unsupported override, phase: validate, at: "override.tf:2:28"}
        - {summary: Unsupported override, phase: validate, at: "override.tf:3:28"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Reports `Unsupported override` in 2 places, not 3."
        expect:
          errors:
            - {summary: Unsupported override, phase: validate, at: "override.tf:1:47"}
            - {summary: Unsupported override, phase: validate, at: "override.tf:2:28"}

  - name: conditions-cannot-be-overridden
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "a" {}
      output "o" { value = 1 }
    files:
      override.tf: |
        variable "v" {
          validation {
            condition     = var.v > 0
            error_message = "x"
          }
        }
        resource "terraform_data" "a" {
          lifecycle {
            postcondition {
              condition     = var.v > 0
              error_message = "x"
            }
          }
        }
        output "o" {
          precondition {
            condition     = var.v > 0
            error_message = "x"
          }
        }
    expect:
      errors:
        - {summary: "Can't override validation blocks", phase: validate, at: "override.tf:2:3"}
        - {summary: "Can't override postcondition blocks", phase: validate, at: "override.tf:9:5"}
        - {summary: "Can't override precondition blocks", phase: validate, at: "override.tf:16:3"}
      warnings: []

  - name: blocks-that-an-override-file-cannot-hold
    config: |
      resource "terraform_data" "b" {}
    files:
      override.tf: |
        moved {
          from = terraform_data.a
          to   = terraform_data.b
        }
        import {
          to = terraform_data.b
          id = "x"
        }
        removed { from = terraform_data.c }
        check "c" {
          assert {
            condition     = path.module != ""
            error_message = "x"
          }
        }
    expect:
      errors:
        - {summary: "Cannot override 'moved' blocks", phase: validate, at: "override.tf:1:1"}
        - {summary: "Cannot override 'import' blocks", phase: validate, at: "override.tf:5:1"}
        - {summary: "Can't override check blocks", phase: validate, at: "override.tf:10:1"}
      warnings: []
    needs: [removed-blocks]
    differences:
      - targets: ["opentofu < 1.11"]
        change: override-refuses-removed
        expect:
          errors:
            - {summary: "Cannot override 'moved' blocks", phase: validate, at: "override.tf:1:1"}
            - {summary: "Cannot override 'import' blocks", phase: validate, at: "override.tf:5:1"}
            - {summary: "Cannot override 'Removed' blocks", phase: validate, at: "override.tf:9:1"}
            - {summary: "Can't override check blocks", phase: validate, at: "override.tf:10:1"}
      - targets: ["opentofu >= 1.11"]
        change: [override-refuses-removed, removed-expects-one-lifecycle]
        expect:
          errors:
            - {summary: "Cannot override 'moved' blocks", phase: validate, at: "override.tf:1:1"}
            - {summary: "Cannot override 'import' blocks", phase: validate, at: "override.tf:5:1"}
            - {summary: "Cannot override 'Removed' blocks", phase: validate, at: "override.tf:9:1"}
            - {summary: "Can't override check blocks", phase: validate, at: "override.tf:10:1"}
          warnings: [{summary: Missing lifecycle from the removed block, at: "override.tf:9:1"}]

  - name: a-removed-block-in-an-override-file-is-ignored
    config: |
      resource "terraform_data" "b" {}
    files:
      override.tf: |
        removed { from = terraform_data.b }
    expect:
      outputs: {}
      changes: {terraform_data.b: create}
      warnings: []
      resources:
        terraform_data.b: {actions: [create], unknown: [[id]]}
    needs: [removed-blocks]
    differences:
      - targets: ["opentofu < 1.11"]
        change: override-refuses-removed
        expect: {error: {summary: "Cannot override 'Removed' blocks", phase: validate, at: "override.tf:1:1"}}
      - targets: ["opentofu >= 1.11"]
        change: [override-refuses-removed, removed-expects-one-lifecycle]
        expect:
          error: {summary: "Cannot override 'Removed' blocks", phase: validate, at: "override.tf:1:1"}
          warnings: [{summary: Missing lifecycle from the removed block, at: "override.tf:1:1"}]

  - name: an-override-replaces-required-version
    config: |
      terraform { required_version = ">= 99" }
      output "o" { value = 1 }
    files:
      override.tf: |
        terraform { required_version = ">= 0.12" }
    expect:
      outputs:
        o: {value: 1}
      warnings: []

  - name: an-override-replaces-required-providers-by-name
    config: |
      terraform {
        required_providers {
          null = { version = "1.0.0" }
        }
      }
    files:
      override.tf: |
        terraform {
          required_providers {
            null = { version = ">= 3.0" }
          }
        }
    expect:
      outputs: {}
      warnings: []

  - name: an-override-changes-a-resources-provider
    config: |
      resource "null_resource" "a" { provider = null.nope }
    files:
      override.tf: |
        resource "null_resource" "a" { provider = null }
    expect:
      outputs: {}
      changes: {null_resource.a: create}
      warnings: []
      resources:
        null_resource.a: {actions: [create], unknown: [[id]]}

  - name: an-override-redirects-a-module-call
    config: |
      module "m" {
        source = "./m"
        a = 1
      }
      output "o" { value = module.m }
    files:
      override.tf: |
        module "m" {
          source = "./n"
          a = 2
          count = 1
        }
      n/main.tf: |
        variable "a" {}
        output "o" { value = var.a }
    expect:
      outputs:
        o: {value: [{o: 2}], type: "tuple([object({o = number})])"}
      warnings: []

  - name: an-override-hides-undeclared-module-arguments
    config: |
      module "m" {
        source = "./m"
        a = 1
        x = 1
      }
    files:
      override.tf: |
        module "m" {
          b = 2
          y = 1
        }
      m/main.tf: |
        variable "a" {}
        variable "b" { default = 1 }
    expect:
      outputs: {}
      warnings: []

  - name: an-override-hides-unknown-resource-arguments
    config: |
      resource "local_file" "a" {
        filename = "x"
        content = "a"
        x = 1
      }
    files:
      override.tf: |
        resource "local_file" "a" {
          x = 1
          y = 1
        }
    expect:
      outputs: {}
      changes: {local_file.a: create}
      warnings: []
      resources:
        local_file.a:
          actions: [create]
          after: {content: a, directory_permission: "0777", file_permission: "0777", filename: x}
          unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[sensitive_content]]
      state:
        local_file.a:
          content_base64sha256: ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs=
          content_base64sha512: H0D8ktokFpR1CXnubPWC8tXX0o4YM13gWrxU0FYOD1MChgxlK/CNVgJSql50IQVG82n7u86MEs/HlXsmUv6adQ==
          content_md5: "0cc175b9c0f1b6a831c399e269772661"
          content_sha1: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"
          content_sha256: ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb
          content_sha512: "1f40fc92da241694750979ee6cf582f2d5d7d28e18335de05abc54d0560e0f5302860c652bf08d560252aa5e74210546f369fbbbce8c12cfc7957b2652fe9a75"
          id: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"

  - name: an-override-cannot-supply-a-required-argument
    config: |
      resource "local_file" "a" { content = "x" }
    files:
      override.tf: |
        resource "local_file" "a" { filename = "a.txt" }
    expect:
      error: {summary: Missing required argument, phase: validate, at: "main.tf:1:29"}
      warnings: []

  - name: an-override-sets-const-but-not-deprecated
    config: |
      variable "v" { default = "a" }
      module "m" {
        source = "./${var.v}"
        x = 1
      }
      output "o" { value = module.m.o }
    files:
      override.tf: |
        variable "v" { const = true }
      a/main.tf: |
        variable "x" {}
        output "o" { value = 1 }
      a/override.tf: |
        variable "x" { deprecated = "no" }
        output "o" { deprecated = "no" }
    expect:
      outputs:
        o: {value: 1}
      warnings: []
    needs: [const-variables]

  - name: an-override-of-replace-triggered-by-is-ignored
    config: |
      resource "terraform_data" "a" {}
    files:
      override.tf: |
        resource "terraform_data" "a" {
          lifecycle { replace_triggered_by = [terraform_data.nope] }
        }
    expect:
      outputs: {}
      changes: {terraform_data.a: create}
      warnings: []
      resources:
        terraform_data.a: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]

  - name: an-override-with-a-forbidden-null-default
    config: |
      variable "a" { default = 1 }
    files:
      override.tf: |
        variable "a" {
          nullable = false
          default = null
        }
    expect:
      errors:
        - {summary: Invalid default value for variable, phase: validate, at: "override.tf:1:1"}
        - {summary: Invalid default value for variable, phase: validate, at: "override.tf:3:13"}
      warnings: []
