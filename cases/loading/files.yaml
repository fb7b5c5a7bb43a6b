tags: [loading]
cases:
  - name: declarations-are-shared-between-files
    config: |
      output "greeting" { value = "${local.word}, ${var.who}" }
    files:
      locals.tf: |
        locals { word = "hello" }
      variables.tf.json: |
        {"variable": {"who": {"default": "world"}}}
    expect:
      outputs:
        greeting: {value: "hello, world"}
      warnings: []

  - name: hidden-backup-and-other-files-are-ignored
    config: |
      output "a" { value = 1 }
    files:
      .hidden.tf: |
        not hcl {
      "main.tf~": |
        not hcl {
      "#main.tf#": |
        not hcl {
      main.tf.bak: |
        not hcl {
      UPPER.TF: |
        not hcl {
      other.json: |
        not json
      main.tofu: |
        not hcl {
      sub/main.tf: |
        not hcl {
    expect:
      outputs:
        a: {value: 1}
      warnings: []
    differences:
      - targets: [opentofu]
        change: tofu-files
        expect:
          errors:
            - {summary: Unsupported block type, phase: validate, at: "main.tofu:1:1"}
            - {summary: Unclosed configuration block, phase: validate, at: "main.tofu:1:9"}

  - name: a-name-that-only-starts-with-a-hash-is-loaded
    files:
      "#a.tf": |
        output "a" { value = 1 }
    expect:
      outputs:
        a: {value: 1}
      warnings: []

  - name: a-folder-named-like-a-file-is-skipped
    config: |
      output "a" { value = 1 }
    files:
      extra.tf/main.tf: |
        not hcl {
    expect:
      outputs:
        a: {value: 1}
      warnings: []

  - name: only-comments
    config: |
      # nothing here
    expect:
      outputs: {}
      warnings: []

  - name: no-configuration-files
    files:
      README.md: |
        nothing
    expect:
      error: {summary: No configuration files, phase: plan}
      warnings: []

  - name: crlf-and-a-byte-order-mark
    config: "\ufeffvariable \"a\" {\r\n  default = \"x\"\r\n}\r\noutput \"a\" { value = var.a }\r\n"
    files:
      terraform.tfvars: "\ufeffa = \"y\"\r\n"
    expect:
      outputs:
        a: {value: "y"}
      warnings: []

  - name: syntax-errors-of-every-file-are-reported
    config: |
      output "a" { value = }
    files:
      second.tf: |
        locals { a = 1 + }
    expect:
      errors:
        - {summary: Invalid expression, phase: validate, at: "main.tf:1:22"}
        - {summary: Invalid expression, phase: validate, at: "second.tf:1:18"}
      warnings: []

  - name: a-syntax-error-beside-a-bad-block-in-another-file
    config: |
      output "a" { value = }
    files:
      second.tf: |
        outptu "b" { value = 1 }
        variable "c" { typ = string }
    expect:
      errors:
        - {summary: Invalid expression, phase: validate, at: "main.tf:1:22"}
        - {summary: Unsupported block type, phase: validate, at: "second.tf:1:1"}
        - {summary: Unsupported argument, phase: validate, at: "second.tf:2:16"}
      warnings: []

  - name: a-syntax-error-beside-a-bad-block-in-the-same-file
    config: |
      outptu "b" { value = 1 }
      variable "c" { typ = string }
      output "a" {
        value = 1 +
      }
      variable "d" { typ = string }
    expect:
      errors:
        - {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:2:16"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:4:14"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:6:16"}
      warnings: []

  - name: a-syntax-error-beside-a-duplicate
    config: |
      output "a" { value = 1 }
      output "a" { value = 2 }
    files:
      second.tf: |
        locals { a = 1 + }
    expect:
      errors:
        - {summary: Duplicate output definition, phase: validate, at: "main.tf:2:1"}
        - {summary: Invalid expression, phase: validate, at: "second.tf:1:18"}
      warnings: []

  - name: a-bad-argument-beside-a-duplicate
    config: |
      output "a" { value = 1 }
      output "a" { value = 2 }
      output "b" { valu = 2 }
    expect:
      errors:
        - {summary: Duplicate output definition, phase: validate, at: "main.tf:2:1"}
        - {summary: Missing required argument, phase: validate, at: "main.tf:3:14"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:3:14"}
      warnings: []

  - name: a-loading-error-hides-a-bad-reference
    config: |
      output "a" { value = var.nope }
      output "b" {}
    expect:
      error: {summary: Missing required argument, phase: validate, at: "main.tf:2:12"}
      warnings: []

  - name: unknown-top-level-blocks-and-arguments
    config: |
      region = "eu"
      resources "terraform_data" "a" {}
      local { a = 1 }
      variable = 1
    expect:
      errors:
        - {summary: Unsupported argument, phase: validate, at: "main.tf:1:1"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:2:1"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:3:1"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:4:1"}
      warnings: []

  - name: wrong-number-of-labels
    config: |
      variable {}
      variable "a" "b" {}
      resource "terraform_data" {}
      resource "terraform_data" "a" "b" {}
      data "null_data_source" {}
      locals "named" {}
      output {}
      module {}
      terraform "x" {}
      provider {}
      check {}
      moved "x" {}
    expect:
      errors:
        - {summary: Missing name for variable, phase: validate, at: "main.tf:1:10"}
        - {summary: Extraneous label for variable, phase: validate, at: "main.tf:2:14"}
        - {summary: Missing name for resource, phase: validate, at: "main.tf:3:27"}
        - {summary: Extraneous label for resource, phase: validate, at: "main.tf:4:31"}
        - {summary: Missing name for data, phase: validate, at: "main.tf:5:25"}
        - {summary: Extraneous label for locals, phase: validate, at: "main.tf:6:8"}
        - {summary: Missing name for output, phase: validate, at: "main.tf:7:8"}
        - {summary: Missing name for module, phase: validate, at: "main.tf:8:8"}
        - {summary: Extraneous label for terraform, phase: validate, at: "main.tf:9:11"}
        - {summary: Missing name for provider, phase: validate, at: "main.tf:10:10"}
        - {summary: Missing name for check, phase: validate, at: "main.tf:11:7"}
        - {summary: Extraneous label for moved, phase: validate, at: "main.tf:12:7"}
      warnings: []
    needs: [check-blocks]

  - name: duplicates-of-every-kind
    config: |
      variable "v" { default = 1 }
      locals { l = 1 }
      output "o" { value = 1 }
      resource "terraform_data" "r" {}
      data "null_data_source" "d" {}
      module "m" { source = "./m" }
    files:
      second.tf: |
        variable "v" { default = 2 }
        locals { l = 2 }
        output "o" { value = 2 }
        resource "terraform_data" "r" {}
        data "null_data_source" "d" {}
        module "m" { source = "./m" }
      m/main.tf: |
        # empty
    expect:
      errors:
        - {summary: Duplicate variable declaration, phase: validate, at: "second.tf:1:1"}
        - {summary: Duplicate local value definition, phase: validate, at: "second.tf:2:10"}
        - {summary: Duplicate output definition, phase: validate, at: "second.tf:3:1"}
        - {summary: 'Duplicate resource "terraform_data" configuration', phase: validate, at: "second.tf:4:1"}
        - {summary: 'Duplicate data "null_data_source" configuration', phase: validate, at: "second.tf:5:1"}
        - {summary: Duplicate module call, phase: validate, at: "second.tf:6:1"}
      warnings: []

  - name: duplicates-are-blamed-on-the-later-file-by-byte-order
    files:
      a.tf: |
        locals { x = 1 }
      B.tf: |
        locals { x = 2 }
      a.tf.json: |
        {"locals": {"x": 3}}
    expect:
      errors:
        - {summary: Duplicate local value definition, phase: validate, at: "a.tf:1:10"}
        - {summary: Duplicate local value definition, phase: validate, at: "a.tf.json:1:13"}
      warnings: []

  - name: locals-take-no-blocks
    config: |
      locals {
        a = 1
        tags {
          b = 2
        }
        more {}
      }
    expect:
      error: {summary: 'Unexpected "tags" block', phase: validate, at: "main.tf:3:3"}
      warnings: []

  - name: output-arguments-are-checked
    config: |
      output "a" {}
      output "b" {
        value       = 1
        sensitive   = "maybe"
        description = ["x"]
        default     = 2
      }
      output "c" {
        value     = 1
        ephemeral = 3
        postcondition {
          condition     = path.module != ""
          error_message = "x"
        }
        lifecycle {}
      }
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:1:12"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:4:18"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:5:17"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:6:3"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:10:15"}
        - {summary: Postconditions are not allowed, phase: validate, at: "main.tf:11:3"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:15:3"}
      warnings: []
    needs: [ephemeral-values]

  - name: output-settings-must-be-constants
    config: |
      variable "hide" { default = true }
      output "a" {
        value       = 1
        sensitive   = var.hide
        description = upper("x")
      }
      output "b" {
        value       = 1
        description = "about ${var.hide}"
      }
    expect:
      errors:
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:4:17"}
        - {summary: Variables not allowed, phase: validate, at: "main.tf:4:17"}
        - {summary: Function calls not allowed, phase: validate, at: "main.tf:5:17"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:5:17"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:9:18"}
        - {summary: Variables not allowed, phase: validate, at: "main.tf:9:26"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: one-error-for-a-failed-setting
        expect:
          errors:
            - {summary: Variables not allowed, phase: validate, at: "main.tf:4:17"}
            - {summary: Function calls not allowed, phase: validate, at: "main.tf:5:17"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:9:26"}

  - name: output-settings-convert
    config: |
      output "a" {
        value       = 1
        sensitive   = "true"
        description = 12
      }
      output "b" {
        value     = 2
        sensitive = 1 > 2
      }
    expect:
      outputs:
        a: {value: 1, sensitive: true}
        b: {value: 2, sensitive: false}
      warnings: []

  - name: null-output-settings
    config: |
      output "a" {
        value       = 1
        sensitive   = null
        description = null
        ephemeral   = null
        deprecated  = null
      }
    expect:
      errors:
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:3:17"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:4:17"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:5:17"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:6:17"}
      warnings: []
    needs: [deprecated-variables-and-outputs, ephemeral-values]

  - name: output-types-are-checked-as-written
    config: |
      output "a" {
        value = 1
        type  = "string"
      }
      output "b" {
        value = []
        type  = list
      }
      output "c" {
        value = 1
        type  = integer
      }
      output "d" {
        value = {}
        type  = object({ a = optional(string, "x") })
      }
    expect:
      errors:
        - {summary: Invalid type specification, phase: validate, at: "main.tf:3:11"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf:7:11"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf:11:11"}
      warnings: []
    needs: [output-types]

  - name: an-empty-deprecation-message
    config: |
      module "m" {
        source = "./m"
        v      = 1
      }
      output "o" { value = module.m.o }
    files:
      m/main.tf: |
        variable "v" { deprecated = "" }
        output "o" {
          value      = var.v
          deprecated = ""
        }
    expect:
      outputs:
        o: {value: 1}
      warnings:
        - {summary: Deprecated variable got a value, at: "main.tf:3:12"}
        - {summary: Deprecated value used, at: "main.tf:5:22"}
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: deprecation-needs-a-message
        expect:
          errors:
            - {summary: "Invalid `deprecated` value", phase: validate, at: "m/main.tf:1:10"}
            - {summary: "Invalid `deprecated` attribute", phase: validate, at: "m/main.tf:4:16"}

  - name: a-root-output-cannot-be-deprecated
    config: |
      output "a" {
        value      = 1
        deprecated = "Use b."
      }
    expect:
      error: {summary: Root module output deprecated, phase: validate, at: "main.tf:3:3"}
      warnings: []
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: root-output-may-be-deprecated
        expect: {outputs: {a: {value: 1}}}

  - name: a-root-output-cannot-be-ephemeral
    config: |
      output "a" {
        value     = 1
        ephemeral = true
      }
    expect:
      error: {summary: Ephemeral output not allowed, phase: validate, at: "main.tf:1:1"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect: {error: {summary: Invalid output configuration, phase: validate, at: "main.tf:1:1"}}

  - name: a-query-file-is-not-loaded
    config: |
      output "a" { value = 1 }
    files:
      main.tfquery.hcl: |
        list {
    expect:
      outputs:
        a: {value: 1}
      warnings: []

  - name: invalid-names-of-blocks
    config: |
      output "1st" { value = 1 }
      resource "terraform_data" "my.thing" {}
      data "null_data_source" "9" {}
      check "a b" {
        assert {
          condition     = path.module != ""
          error_message = "x"
        }
      }
    expect:
      errors:
        - {summary: Invalid output name, phase: validate, at: "main.tf:1:8"}
        - {summary: Invalid resource name, phase: validate, at: "main.tf:2:27"}
        - {summary: Invalid data resource name, phase: validate, at: "main.tf:3:25"}
        - {summary: Invalid check block name, phase: validate, at: "main.tf:4:7"}
      warnings: []
    needs: [check-blocks]

  - name: invalid-names-of-resource-types
    config: |
      data "null_x y" "a" {}
      resource "null_x.y" "a" {}
    expect:
      errors:
        - {summary: Invalid data source name, phase: validate, at: "main.tf:1:6"}
        - {summary: Invalid resource type name, phase: validate, at: "main.tf:2:10"}
      warnings: []

  - name: a-constant-of-the-wrong-kind-is-blamed-on-its-first-token
    config: |
      variable "a" { sensitive = ("x") }
      variable "b" { sensitive = "" }
      variable "c" { sensitive = true ? "x" : "y" }
      variable "d" { sensitive = "${"x"}" }
      variable "e" { sensitive = "a"[0] }
      variable "f" {
        sensitive = <<E
      x
      E
      }
      variable "g" { sensitive = "%{ if true }x%{ endif }" }
      variable "h" { description = "${path.module} x" }
      resource "terraform_data" "a" { depends_on = "x" }
      module "m" {
        source = "./m"
        providers = "x"
      }
    files:
      m/main.tf: |
        # empty
    expect:
      errors:
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:1:30"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:2:30"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:3:28"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:4:28"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:5:28"}
        - {summary: Invalid index, phase: validate, at: "main.tf:5:31"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:8:1"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:11:35"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:12:33"}
        - {summary: Variables not allowed, phase: validate, at: "main.tf:12:33"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:13:47"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:16:16"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: one-error-for-a-failed-setting
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:1:30"}
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:2:30"}
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:3:28"}
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:4:28"}
            - {summary: Invalid index, phase: validate, at: "main.tf:5:31"}
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:8:1"}
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:11:35"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:12:33"}
            - {summary: Invalid expression, phase: validate, at: "main.tf:13:47"}
            - {summary: Invalid expression, phase: validate, at: "main.tf:16:16"}
