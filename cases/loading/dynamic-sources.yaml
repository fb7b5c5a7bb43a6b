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
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no `const` variables."
        skip: true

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
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no `const` variables."
        skip: true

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
    differences:
      - targets: ["terraform < 1.15"]
        reason: "A module's `source` must be a literal string."
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:2:24"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:2:28"}
      - targets: [opentofu]
        reason: "Succeeds, and does not report `Unknown module source`."
        expect: {outputs: {}}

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
    differences:
      - targets: ["terraform < 1.15"]
        reason: "A module's `source` must be a literal string."
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:3:23"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:3:23"}
      - targets: [opentofu]
        reason: "Succeeds, and does not report `Unknown module source`."
        expect: {outputs: {}}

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
    differences:
      - targets: ["terraform < 1.15"]
        reason: "A module's `source` must be a literal string."
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:2:23"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:2:23"}

  - name: a-source-from-path-module
    config: |
      module "m" { source = "${path.module}/a" }
    files:
      a/main.tf: |
        # empty
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        reason: "A module's `source` must be a literal string."
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:1:26"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:1:26"}

  - name: a-source-from-the-workspace
    config: |
      module "m" { source = "./${terraform.workspace}" }
    files:
      default/main.tf: |
        # empty
    expect:
      error: {summary: Invalid module source, phase: validate, at: "main.tf:1:28"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        reason: "A module's `source` must be a literal string."
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:1:24"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:1:28"}
      - targets: [opentofu]
        reason: "Succeeds, and does not report `Invalid module source`."
        expect: {outputs: {}}

  - name: a-source-from-a-resource
    config: |
      resource "terraform_data" "a" {}
      module "m" { source = terraform_data.a.id }
    expect:
      error: {summary: Invalid module source, phase: validate, at: "main.tf:2:23"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        reason: "A module's `source` must be a literal string."
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:2:23"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:2:23"}
      - targets: [opentofu]
        reason: "Reports `Dynamic value in static context` while validating, in place of `Invalid module source`."
        expect: {error: {summary: Dynamic value in static context, phase: validate, at: "main.tf:2:23"}}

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
    differences:
      - targets: ["terraform < 1.15"]
        reason: "A module's `source` must be a literal string."
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:3:23"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:3:23"}
      - targets: [opentofu]
        reason: "Reports `Dynamic value in static context` while validating; reports `Unable to compute static value` while validating, in place of `Unknown module source`."
        expect:
          errors:
            - {summary: Dynamic value in static context, phase: validate, at: "main.tf:2:19"}
            - {summary: Unable to compute static value, phase: validate, at: "main.tf:3:23"}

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
    differences:
      - targets: ["terraform < 1.15"]
        reason: "A module's `source` must be a literal string."
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:3:15"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:3:19"}
      - targets: [opentofu]
        reason: "Reports `Dynamic value in static context` while validating, in place of `Invalid module source`."
        expect: {error: {summary: Dynamic value in static context, phase: validate, at: "main.tf:3:19"}}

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
    differences:
      - targets: ["terraform < 1.15"]
        reason: "A module's `source` must be a literal string."
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:2:23"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:2:23"}
      - targets: [opentofu]
        reason: "Reports `Module output not supported in static context` while validating, in place of `Invalid module source`."
        expect:
          error: {summary: Module output not supported in static context, phase: validate, at: "main.tf:2:23"}

  - name: a-source-from-undeclared-names
    config: |
      module "a" { source = var.nope }
      module "b" { source = local.nope }
    expect:
      errors:
        - {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:1:23"}
        - {summary: Reference to undeclared local value, phase: validate, at: "main.tf:2:23"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        reason: "Reports `Unsuitable value type` while validating; reports `Variables not allowed` while validating, in place of `Reference to undeclared input variable` and `Reference to undeclared local value`."
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:1:23"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:1:23"}
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:2:23"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:2:23"}
      - targets: [opentofu]
        reason: "Reports `Undefined variable` while validating; reports `Undefined local` while validating, in place of `Reference to undeclared input variable` and `Reference to undeclared local value`."
        expect:
          errors:
            - {summary: Undefined variable, phase: validate, at: "main.tf:1:23"}
            - {summary: Undefined local, phase: validate, at: "main.tf:2:23"}

  - name: a-source-that-fails-to-evaluate
    config: |
      module "a" { source = "./${1 + "x"}" }
    expect:
      error: {summary: Invalid operand, phase: validate, at: "main.tf:1:32"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        reason: "Reports `Unsuitable value type` while validating."
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:1:24"}
            - {summary: Invalid operand, phase: validate, at: "main.tf:1:32"}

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
    differences:
      - targets: ["terraform < 1.15"]
        reason: "Reports `Function calls not allowed` while validating; reports `Unsuitable value type` while validating."
        expect:
          errors:
            - {summary: Function calls not allowed, phase: validate, at: "main.tf:1:23"}
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:1:23"}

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
      - targets: ["terraform < 1.15"]
        reason: "Reports `Function calls not allowed` while validating; reports `Unsuitable value type` while validating, in place of `Invalid module source`."
        expect:
          errors:
            - {summary: Function calls not allowed, phase: validate, at: "main.tf:1:23"}
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:1:23"}
      - targets: [opentofu]
        reason: "Reports `Sensitive value not allowed` while validating, in place of `Invalid module source`."
        expect: {error: {summary: Sensitive value not allowed, phase: validate, at: "main.tf:1:23"}}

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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Reports `Failed to read module directory` while validating; reports `Unreadable module directory` while validating, in place of `Unknown module source`."
        expect:
          errors:
            - {summary: Failed to read module directory, phase: validate}
            - {summary: Unreadable module directory, phase: validate}
      - targets: ["terraform >= 1.5, < 1.15"]
        reason: "Reports `Unsuitable value type` while validating; reports `Variables not allowed` while validating, in place of `Unknown module source`."
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "m/main.tf:2:28"}
            - {summary: Variables not allowed, phase: validate, at: "m/main.tf:2:33"}
      - targets: [opentofu]
        reason: "Succeeds, and does not report `Unknown module source`."
        expect: {outputs: {}}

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
    differences:
      - targets: ["terraform < 1.15"]
        reason: "Reports `Unsuitable value type` while validating; reports `Variables not allowed` while validating, in place of `Cycle`."
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:5:23"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:5:23"}
      - targets: [opentofu]
        reason: "Reports `Circular reference` while validating; reports `Unable to compute static value` while validating, in place of `Cycle`."
        expect:
          errors:
            - {summary: Circular reference, phase: validate, at: "main.tf:2:3"}
            - {summary: Unable to compute static value, phase: validate, at: "main.tf:2:3"}
            - {summary: Unable to compute static value, phase: validate, at: "main.tf:5:23"}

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
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no `const` variables."
        skip: true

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
    differences:
      - targets: ["terraform < 1.15"]
        reason: "Reports `Invalid registry module source address` while validating; reports `Variables not allowed` while validating, in place of `Unknown module version` and `Invalid module version` and `Incorrect value type`; reports `Invalid version constraint` in 2 places, not 1."
        expect:
          errors:
            - {summary: Invalid registry module source address, phase: validate, at: "main.tf:3:12"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:4:13"}
            - {summary: Invalid registry module source address, phase: validate, at: "main.tf:7:12"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:8:13"}
            - {summary: Invalid registry module source address, phase: validate, at: "main.tf:11:12"}
            - {summary: Invalid version constraint, phase: validate, at: "main.tf:12:13"}
            - {summary: Invalid registry module source address, phase: validate, at: "main.tf:15:12"}
            - {summary: Invalid version constraint, phase: validate, at: "main.tf:16:13"}
      - targets: [opentofu]
        reason: "Reports `Invalid registry module source address` while validating; reports `Dynamic value in static context` while validating, in place of `Unknown module version` and `Invalid module version` and `Incorrect value type`; reports `Invalid version constraint` in 2 places, not 1."
        expect:
          errors:
            - {summary: Invalid registry module source address, phase: validate, at: "main.tf:3:12"}
            - {summary: Invalid registry module source address, phase: validate, at: "main.tf:7:12"}
            - {summary: Dynamic value in static context, phase: validate, at: "main.tf:8:13"}
            - {summary: Invalid registry module source address, phase: validate, at: "main.tf:11:12"}
            - {summary: Invalid version constraint, phase: validate, at: "main.tf:12:13"}
            - {summary: Invalid registry module source address, phase: validate, at: "main.tf:15:12"}
            - {summary: Invalid version constraint, phase: validate, at: "main.tf:16:13"}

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
    differences:
      - targets: ["terraform < 1.15"]
        reason: 'Reports `Unsuitable value type` while validating; reports `Variables not allowed` while validating, in place of `Invalid "path" attribute` and `Invalid reference`.'
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:1:26"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:1:26"}
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:2:23"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:2:23"}
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:3:23"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:3:23"}
      - targets: [opentofu]
        reason: "Reports `Undefined variable` while validating."
        expect:
          errors:
            - {summary: Undefined variable, phase: validate}
            - {summary: 'Invalid "path" attribute', phase: validate, at: "main.tf:1:26"}
            - {summary: Invalid reference, phase: validate, at: "main.tf:2:23"}
            - {summary: Invalid reference, phase: validate, at: "main.tf:3:23"}
