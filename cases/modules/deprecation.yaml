tags: [modules, deprecation]
cases:
  - name: a-deprecated-output-warns-where-it-is-used
    config: |
      module "m" { source = "./m" }
      locals {
        first  = upper(module.m.old)
        second = local.first
      }
      output "x" { value = local.second }
      output "new" { value = module.m.new }
    files:
      m/main.tf: |
        output "old" {
          value      = "o"
          deprecated = "Use new."
        }
        output "new" { value = "n" }
    expect:
      outputs:
        new: {value: "n"}
        x: {value: O}
      warnings: [Deprecated value used]
    differences:
      - targets: ["terraform < 1.15", "opentofu < 1.11"]
        reason: "Does not accept the argument `deprecated` here."
        expect: {error: {summary: Unsupported argument, phase: validate, at: "m/main.tf:3:3"}}
      - targets: ["opentofu >= 1.11"]
        reason: "Warns `Value derived from a deprecated source`; does not warn `Deprecated value used`."
        expect: {warnings: [Value derived from a deprecated source]}
  - name: an-unused-deprecated-output-is-silent
    config: |
      module "m" { source = "./m" }
      output "x" { value = module.m.new }
    files:
      m/main.tf: |
        output "old" {
          value      = "o"
          deprecated = "Use new."
        }
        output "new" { value = "n" }
    expect:
      outputs:
        x: {value: "n"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", "opentofu < 1.11"]
        reason: "Has no `deprecated` on variables or outputs."
        skip: true
  - name: a-whole-module-warns-in-an-output-and-not-in-a-local
    config: |
      module "m" { source = "./m" }
      locals { whole = module.m }
      output "x" { value = local.whole }
    files:
      m/main.tf: |
        output "old" {
          value      = "o"
          deprecated = "Use new."
        }
    expect:
      outputs:
        x: {value: {old: o}, type: "object({old = string})"}
      warnings: [Deprecated value used]
    differences:
      - targets: ["terraform < 1.15", "opentofu < 1.11"]
        reason: "Has no `deprecated` on variables or outputs."
        skip: true
      - targets: ["opentofu >= 1.11"]
        reason: "Warns `Value derived from a deprecated source`; does not warn `Deprecated value used`."
        expect: {warnings: [Value derived from a deprecated source]}
  - name: a-deprecated-output-in-arguments
    config: |
      module "m" { source = "./m" }
      resource "terraform_data" "input" { input = [module.m.old] }
      resource "terraform_data" "count" { count = length(module.m.old) }
      resource "terraform_data" "each" { for_each = toset([module.m.old]) }
      module "n" {
        source = "./m"
        v      = module.m.old
      }
      output "x" { value = terraform_data.input.output }
    files:
      m/main.tf: |
        variable "v" { default = null }
        output "old" {
          value      = "o"
          deprecated = "Use new."
        }
    expect:
      outputs:
        x: {value: [o], type: "tuple([string])"}
      changes:
        terraform_data.count[0]: create
        terraform_data.each["o"]: create
        terraform_data.input: create
      unknown: [x]
      warnings: [Deprecated value used, Deprecated value used, Deprecated value used, Deprecated value used]
    differences:
      - targets: ["terraform < 1.15", "opentofu < 1.11"]
        reason: "Has no `deprecated` on variables or outputs."
        skip: true
      - targets: ["opentofu >= 1.11"]
        reason: "Warns `Value derived from a deprecated source`; does not warn `Deprecated value used`."
        expect:
          warnings: [Value derived from a deprecated source, Value derived from a deprecated source, Value derived from a deprecated source, Value derived from a deprecated source]
  - name: a-deprecated-output-in-conditions
    config: |
      module "m" { source = "./m" }
      check "c" {
        assert {
          condition     = module.m.old == "o"
          error_message = "Not ${module.m.old}."
        }
      }
      resource "terraform_data" "a" {
        lifecycle {
          precondition {
            condition     = module.m.old == "o"
            error_message = "Wrong."
          }
        }
      }
      variable "v" {
        default = "o"
        validation {
          condition     = var.v == module.m.old
          error_message = "Wrong."
        }
      }
    files:
      m/main.tf: |
        output "old" {
          value      = "o"
          deprecated = "Use new."
        }
    expect:
      outputs: {}
      changes: {terraform_data.a: create}
      warnings: [Deprecated value used, Deprecated value used, Deprecated value used]
    differences:
      - targets: ["terraform >= 1.9, < 1.15", "opentofu < 1.11"]
        reason: "Has no `deprecated` on variables or outputs."
        skip: true
      - targets: ["terraform < 1.5"]
        reason: "Has no `check` blocks."
        skip: true
      - targets: ["terraform >= 1.5, < 1.9"]
        reason: "Reports `Invalid reference in variable validation` while validating."
        expect:
          error: {summary: Invalid reference in variable validation, phase: validate, at: "main.tf:19:30"}
      - targets: ["opentofu >= 1.11"]
        reason: "Warns `Value derived from a deprecated source`; does not warn `Deprecated value used`."
        expect:
          warnings: [Value derived from a deprecated source, Value derived from a deprecated source, Value derived from a deprecated source, Value derived from a deprecated source]
  - name: a-deprecated-output-of-a-counted-module
    config: |
      module "m" {
        source = "./m"
        count  = 1
      }
      output "x" { value = module.m[0].old }
    files:
      m/main.tf: |
        output "old" {
          value      = "o"
          deprecated = "Use new."
        }
    expect:
      outputs:
        x: {value: o}
      warnings: [Deprecated value used]
    differences:
      - targets: ["terraform < 1.15", "opentofu < 1.11"]
        reason: "Has no `deprecated` on variables or outputs."
        skip: true
      - targets: ["opentofu >= 1.11"]
        reason: "Warns `Value derived from a deprecated source`; does not warn `Deprecated value used`."
        expect: {warnings: [Value derived from a deprecated source]}
  - name: a-deprecated-output-may-pass-on-another
    config: |
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        module "k" { source = "./k" }
        output "old" {
          value      = module.k.old
          deprecated = "Also going."
        }
      m/k/main.tf: |
        output "old" {
          value      = "o"
          deprecated = "Use new."
        }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", "opentofu < 1.11"]
        reason: "Has no `deprecated` on variables or outputs."
        skip: true
      - targets: ["opentofu >= 1.11"]
        reason: "Warns `Value derived from a deprecated source`."
        expect: {warnings: [Value derived from a deprecated source]}
  - name: nested-deprecations-warn-in-the-child
    config: |
      module "m" { source = "./m" }
      output "x" { value = module.m.pass }
    files:
      m/main.tf: |
        module "k" { source = "./k" }
        output "pass" { value = module.k.old }
      m/k/main.tf: |
        output "old" {
          value      = "o"
          deprecated = "Use new."
        }
    expect:
      outputs:
        x: {value: o}
      warnings: [Deprecated value used]
    differences:
      - targets: ["terraform < 1.15", "opentofu < 1.11"]
        reason: "Has no `deprecated` on variables or outputs."
        skip: true
      - targets: ["opentofu >= 1.11"]
        reason: "Warns `Value derived from a deprecated source`; does not warn `Deprecated value used`."
        expect: {warnings: [Value derived from a deprecated source]}
  - name: nested-deprecations-can-be-ignored
    config: |
      module "m" {
        source                     = "./m"
        ignore_nested_deprecations = true
      }
      output "x" { value = module.m.pass }
    files:
      m/main.tf: |
        module "k" {
          source = "./k"
          v      = 1
        }
        output "pass" { value = module.k.old }
      m/k/main.tf: |
        variable "v" { deprecated = "Unused." }
        output "old" {
          value      = "o"
          deprecated = "Use new."
        }
    expect:
      outputs:
        x: {value: o}
      warnings: [Deprecated variable got a value]
    differences:
      - targets: ["terraform < 1.15", "opentofu < 1.11"]
        reason: "Has no `deprecated` on variables or outputs."
        skip: true
      - targets: ["opentofu >= 1.11"]
        reason: "Does not accept the argument `ignore_nested_deprecations` here."
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}}
  - name: ignoring-nested-deprecations-leaves-those-of-the-call
    config: |
      module "m" {
        source                     = "./m"
        v                          = 1
        ignore_nested_deprecations = true
      }
    files:
      m/main.tf: |
        variable "v" { deprecated = "Unused." }
    expect:
      outputs: {}
      warnings: [Deprecated variable got a value]
    differences:
      - targets: ["terraform < 1.15", "opentofu < 1.11"]
        reason: "Has no `deprecated` on variables or outputs."
        skip: true
      - targets: ["opentofu >= 1.11"]
        reason: "Does not accept the argument `ignore_nested_deprecations` here."
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tf:4:3"}}
  - name: a-deprecated-variable-warns-when-given-a-value
    config: |
      module "m" {
        source = "./m"
        v      = 1
      }
    files:
      m/main.tf: |
        variable "v" {
          default    = 0
          deprecated = "Unused."
        }
    expect:
      outputs: {}
      warnings: [Deprecated variable got a value]
    differences:
      - targets: ["terraform < 1.15", "opentofu < 1.11"]
        reason: "Has no `deprecated` on variables or outputs."
        skip: true
      - targets: ["opentofu >= 1.11"]
        reason: "Warns `Variable marked as deprecated by the module author`; does not warn `Deprecated variable got a value`."
        expect: {warnings: [Variable marked as deprecated by the module author]}
  - name: a-deprecated-variable-is-silent-when-null-or-left-out
    config: |
      module "null" {
        source = "./m"
        v      = null
      }
      module "absent" { source = "./m" }
    files:
      m/main.tf: |
        variable "v" {
          default    = 0
          deprecated = "Unused."
        }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", "opentofu < 1.11"]
        reason: "Has no `deprecated` on variables or outputs."
        skip: true
      - targets: ["opentofu >= 1.11"]
        reason: "Warns `Variable marked as deprecated by the module author`."
        expect: {warnings: [Variable marked as deprecated by the module author]}
  - name: a-deprecated-variable-given-a-null-variable
    config: |
      variable "v" { default = null }
      module "m" {
        source = "./m"
        v      = var.v
      }
    files:
      m/main.tf: |
        variable "v" {
          default    = 0
          deprecated = "Unused."
        }
    expect:
      outputs: {}
      warnings: [Deprecated variable got a value]
    differences:
      - targets: ["terraform < 1.15", "opentofu < 1.11"]
        reason: "Has no `deprecated` on variables or outputs."
        skip: true
      - targets: ["opentofu >= 1.11"]
        reason: "Warns `Variable marked as deprecated by the module author`; does not warn `Deprecated variable got a value`."
        expect: {warnings: [Variable marked as deprecated by the module author]}
  - name: a-deprecated-root-variable-warns-when-set
    steps:
      - config: |
          variable "v" {
            default    = 0
            deprecated = "Unused."
          }
          output "x" { value = var.v }
        expect:
          outputs:
            x: {value: 0}
          warnings: []
      - vars: {v: 1}
        expect:
          outputs:
            x: {value: 1}
          warnings: [Deprecated variable got a value]
      - vars: {v: null}
        expect:
          outputs: {}
          warnings: []
    differences:
      - targets: ["terraform < 1.15", "opentofu < 1.11"]
        reason: "Has no `deprecated` on variables or outputs."
        skip: true
      - targets: ["opentofu >= 1.11"]
        reason: "In step 2, warns `Deprecated variable used from the root module`; does not warn `Deprecated variable got a value`. Later steps differ too."
        steps:
          - null
          - {warnings: [Deprecated variable used from the root module]}
          - {warnings: [Deprecated variable used from the root module]}
  - name: a-deprecated-attribute-warns-when-read
    config: |
      resource "local_file" "f" {
        filename = "f.txt"
        content  = "x"
      }
      locals { old = local_file.f.sensitive_content }
    expect:
      outputs: {}
      changes: {local_file.f: create}
      warnings: [Deprecated value used]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Warns `Deprecated attribute`; does not warn `Deprecated value used`."
        expect: {warnings: [Deprecated attribute]}
  - name: other-attributes-beside-a-deprecated-one-are-silent
    config: |
      resource "local_file" "f" {
        filename = "f.txt"
        content  = "x"
      }
      locals { whole = local_file.f }
      output "x" { value = local.whole.content }
    expect:
      outputs:
        x: {value: x}
      changes: {local_file.f: create}
      unknown: []
      warnings: []
  - name: a-deprecated-data-source-warns-when-read
    config: |
      data "null_data_source" "d" {
        count  = 1
        inputs = { a = 1 }
      }
      output "x" { value = data.null_data_source.d[0].outputs }
    expect:
      outputs:
        x: {value: {a: "1"}, type: map(string)}
      changes: {}
      unknown: []
      warnings: [Deprecated, Deprecated value used]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: Does not warn again where a value from something deprecated is used.
        expect: {warnings: [Deprecated]}
