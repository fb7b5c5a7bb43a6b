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
      warnings:
        - {summary: Deprecated value used, at: "main.tf:3:12"}
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: deprecation-warns-at-first-use
        expect: {warnings: [{summary: Value derived from a deprecated source, at: "main.tf:3:12"}]}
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
    needs: [deprecated-variables-and-outputs]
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
      warnings:
        - {summary: Deprecated value used, at: "main.tf:3:22"}
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: deprecation-warns-at-first-use
        expect: {warnings: [{summary: Value derived from a deprecated source, at: "main.tf:2:18"}]}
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
      warnings:
        - {summary: Deprecated value used, at: "main.tf:2:46"}
        - {summary: Deprecated value used, at: "main.tf:3:45"}
        - {summary: Deprecated value used, at: "main.tf:4:47"}
        - {summary: Deprecated value used, at: "main.tf:7:12"}
      resources:
        terraform_data.count[0]: {actions: [create], unknown: [[id]]}
        terraform_data.each["o"]: {actions: [create], unknown: [[id]]}
        terraform_data.input: {actions: [create], after: {input: [o]}, unknown: [[id], [output]]}
      state:
        terraform_data.input: {output: {value: [o], type: [tuple, [string]]}}
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: deprecation-warns-at-first-use
        expect:
          warnings:
            - {summary: Value derived from a deprecated source, at: "main.tf:2:37"}
            - {summary: Value derived from a deprecated source, at: "main.tf:3:45"}
            - {summary: Value derived from a deprecated source, at: "main.tf:4:47"}
            - {summary: Value derived from a deprecated source, at: "main.tf:7:12"}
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
      warnings:
        - {summary: Deprecated value used, at: "main.tf:4:21"}
        - {summary: Deprecated value used, at: "main.tf:5:21"}
        - {summary: Deprecated value used, at: "main.tf:11:23"}
      resources:
        terraform_data.a: {actions: [create], unknown: [[id]]}
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: deprecation-warns-at-first-use
        expect:
          warnings:
            - {summary: Value derived from a deprecated source, at: "main.tf:4:21"}
            - {summary: Value derived from a deprecated source, at: "main.tf:5:21"}
            - {summary: Value derived from a deprecated source, at: "main.tf:11:23"}
            - {summary: Value derived from a deprecated source, at: "main.tf:19:21"}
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
      warnings:
        - {summary: Deprecated value used, at: "main.tf:5:22"}
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: deprecation-warns-at-first-use
        expect: {warnings: [{summary: Value derived from a deprecated source, at: "main.tf:5:22"}]}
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
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: deprecation-warns-at-first-use
        expect: {warnings: [{summary: Value derived from a deprecated source, at: "m/main.tf:3:16"}]}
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
      warnings:
        - {summary: Deprecated value used, at: "m/main.tf:2:25"}
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: deprecation-warns-at-first-use
        expect: {warnings: [{summary: Value derived from a deprecated source, at: "m/main.tf:2:25"}]}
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
      warnings:
        - {summary: Deprecated variable got a value, at: "m/main.tf:3:12"}
    needs: [ignore-nested-deprecations]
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
      warnings:
        - {summary: Deprecated variable got a value, at: "main.tf:3:32"}
    needs: [ignore-nested-deprecations]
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
      warnings:
        - {summary: Deprecated variable got a value, at: "main.tf:3:12"}
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: deprecation-warns-at-first-use
        expect:
          warnings: [{summary: Variable marked as deprecated by the module author, at: "main.tf:3:12"}]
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
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: deprecation-warns-at-first-use
        expect:
          warnings: [{summary: Variable marked as deprecated by the module author, at: "main.tf:3:12"}]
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
      warnings:
        - {summary: Deprecated variable got a value, at: "main.tf:4:12"}
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: deprecation-warns-at-first-use
        expect:
          warnings: [{summary: Variable marked as deprecated by the module author, at: "main.tf:4:12"}]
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
          warnings:
            - {summary: Deprecated variable got a value, at: "main.tf:3:3"}
      - vars: {v: null}
        expect:
          outputs: {}
          warnings: []
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: deprecation-warns-at-first-use
        steps:
          - null
          - {warnings: [{summary: Deprecated variable used from the root module, at: "main.tf:1:1"}]}
          - {warnings: [{summary: Deprecated variable used from the root module, at: "main.tf:1:1"}]}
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
      warnings:
        - {summary: Deprecated value used, at: "main.tf:5:16"}
      resources:
        local_file.f:
          actions: [create]
          after: {content: x, directory_permission: "0777", file_permission: "0777", filename: f.txt}
          unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[sensitive_content]]
      state:
        local_file.f:
          content_base64sha256: LXEWQrcmsEQBYnyp+6wy9chTD7GQPMTbAiWHF5IaSIE=
          content_base64sha512: pKvURIxJVi2CgRXROh/M6pJ/UrTVRZKX+LQ+QtqJI4vBNibkPcs43bCCSIkn7JBPtCBXRDmD6IWFF51QVRr+Yg==
          content_md5: "9dd4e461268c8034f5c8564e155c67a6"
          content_sha1: "11f6ad8ec52a2984abaafd7c3b516503785c2072"
          content_sha256: "2d711642b726b04401627ca9fbac32f5c8530fb1903cc4db02258717921a4881"
          content_sha512: a4abd4448c49562d828115d13a1fccea927f52b4d5459297f8b43e42da89238bc13626e43dcb38ddb082488927ec904fb42057443983e88585179d50551afe62
          id: "11f6ad8ec52a2984abaafd7c3b516503785c2072"
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:5:28"}]}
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
      resources:
        local_file.f:
          actions: [create]
          after: {content: x, directory_permission: "0777", file_permission: "0777", filename: f.txt}
          unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[sensitive_content]]
      state:
        local_file.f:
          content_base64sha256: LXEWQrcmsEQBYnyp+6wy9chTD7GQPMTbAiWHF5IaSIE=
          content_base64sha512: pKvURIxJVi2CgRXROh/M6pJ/UrTVRZKX+LQ+QtqJI4vBNibkPcs43bCCSIkn7JBPtCBXRDmD6IWFF51QVRr+Yg==
          content_md5: "9dd4e461268c8034f5c8564e155c67a6"
          content_sha1: "11f6ad8ec52a2984abaafd7c3b516503785c2072"
          content_sha256: "2d711642b726b04401627ca9fbac32f5c8530fb1903cc4db02258717921a4881"
          content_sha512: a4abd4448c49562d828115d13a1fccea927f52b4d5459297f8b43e42da89238bc13626e43dcb38ddb082488927ec904fb42057443983e88585179d50551afe62
          id: "11f6ad8ec52a2984abaafd7c3b516503785c2072"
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
      warnings:
        - {summary: Deprecated, at: "main.tf:1:29"}
        - {summary: Deprecated value used, at: "main.tf:5:22"}
      state:
        data.null_data_source.d[0]:
          has_computed_default: default
          id: static
          inputs: {a: "1"}
          outputs:
            a: "1"
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated, at: "main.tf:1:29"}]}
