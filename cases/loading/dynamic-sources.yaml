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
    needs: [const-variables]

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
    needs: [const-variables]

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
        change: dynamic-module-sources
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:2:24"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:2:28"}
      - targets: [opentofu]
        change: early-evaluation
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
        change: dynamic-module-sources
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:3:23"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:3:23"}
      - targets: [opentofu]
        change: early-evaluation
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
        change: dynamic-module-sources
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
        change: dynamic-module-sources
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
        change: dynamic-module-sources
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:1:24"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:1:28"}
      - targets: [opentofu]
        change: early-evaluation
        expect: {outputs: {}}

  - name: a-source-from-a-resource
    config: |
      resource "terraform_data" "a" {}
      module "m" { source = terraform_data.a.id }
    expect:
      error: {summary: Invalid module source, phase: validate, at: "main.tf:2:23"}
      warnings: []
    needs: [dynamic-module-sources]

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
    needs: [dynamic-module-sources]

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
    needs: [dynamic-module-sources]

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
    needs: [dynamic-module-sources]

  - name: a-source-from-undeclared-names
    config: |
      module "a" { source = var.nope }
      module "b" { source = local.nope }
    expect:
      errors:
        - {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:1:23"}
        - {summary: Reference to undeclared local value, phase: validate, at: "main.tf:2:23"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-source-that-fails-to-evaluate
    config: |
      module "a" { source = "./${1 + "x"}" }
    expect:
      error: {summary: Invalid operand, phase: validate, at: "main.tf:1:32"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: dynamic-module-sources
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
        change: dynamic-module-sources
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
    needs: [dynamic-module-sources]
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Reports `Failed to read module directory` while validating; reports `Unreadable module directory` while validating, in place of `Unknown module source`."
        expect:
          errors:
            - {summary: Failed to read module directory, phase: validate}
            - {summary: Unreadable module directory, phase: validate}
      - targets: ["terraform >= 1.5, < 1.15"]
        change: dynamic-module-sources
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "m/main.tf:2:28"}
            - {summary: Variables not allowed, phase: validate, at: "m/main.tf:2:33"}
      - targets: [opentofu]
        change: early-evaluation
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
    needs: [dynamic-module-sources]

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
    needs: [const-variables]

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
    needs: [dynamic-module-sources]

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
    needs: [dynamic-module-sources]

  - name: a-cycle-of-locals-hides-a-local-that-needs-itself
    config: |
      locals {
        a = local.b
        b = local.a
        c = local.c
      }

      module "a" {
        source = local.a
      }

      module "c" {
        source = local.c
      }
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-failed-local-in-an-argument-hides-the-faults-of-the-called-module
    config: |
      locals {
        e = 1 + "e"
      }

      module "m" {
        source = "./m"
        a      = "x"
        b      = null
        c      = sensitive("m")
        d      = null
        e      = local.e
      }
    files:
      m/main.tf: |
        variable "a" {
          type = number
        }

        variable "b" {
          nullable = false
        }

        variable "c" {}

        variable "d" {
          default = "x"
        }

        variable "e" {}

        module "a" {
          source = "./m${var.a}"
        }

        module "b" {
          source = "./m${var.b}"
        }

        module "c" {
          source = "./m${var.c}"
        }

        module "d" {
          source = "./m${var.d}"
        }

        module "e" {
          source = "./m${var.e}"
        }
    expect:
      error: {summary: Invalid operand, phase: validate, at: "main.tf:2:11"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-source-with-failed-locals-is-not-looked-at
    config: |
      locals {
        a = terraform_data.a.id
        b = var.x
      }

      module "m" {
        source = "${local.a}${local.b}${data.a_b.c.d}${var.y}"
      }

      module "n" {
        source = "${local.a}${local.b}"
      }

      module "o" {
        source = "./${terraform.applying}"
      }

      module "p" {
        source = try(local.a, "./x")
      }

      module "q" {
        source = module.m
      }
    expect:
      errors:
        - {summary: Reference to undeclared resource, phase: validate, at: "main.tf:2:7"}
        - {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:3:7"}
        - {summary: Invalid module source, phase: validate, at: "main.tf:15:17"}
        - {summary: Invalid module source, phase: validate, at: "main.tf:23:12"}
      warnings: []
    needs: [ephemeral-values, dynamic-module-sources]

  - name: a-local-behind-a-source-names-only-declared-blocks
    config: |
      resource "terraform_data" "a" {}
      locals {
        a = module.missing.a
        b = data.a_b.c.d
        c = self.a
        d = terraform_data.a.missing
      }
      module "a" { source = local.a }
      module "b" { source = local.b }
      module "c" { source = local.c }
      module "d" { source = local.d }
    expect:
      errors:
        - {summary: Reference to undeclared module, phase: validate, at: "main.tf:3:7"}
        - {summary: Reference to undeclared resource, phase: validate, at: "main.tf:4:7"}
        - {summary: 'Invalid "self" reference', phase: validate, at: "main.tf:5:7"}
        - {summary: Unknown module source, phase: validate, at: "main.tf:11:23"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-cycle-behind-one-call-stops-the-other-calls-of-its-module
    config: |
      locals {
        a = local.b
        b = local.a
      }
      module "a" {
        source = "./m"
        a      = local.a
      }
      module "b" { source = "./missing" }
    files:
      m/main.tf: |
        variable "a" {}
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-call-waits-for-the-locals-of-its-arguments-but-not-of-its-count
    config: |
      variable "text" {
        type    = string
        default = "a"
      }
      locals {
        argument = var.text.missing
        count    = 1 + "a"
      }
      module "a" {
        source = "./m"
        a      = local.argument
      }
      module "b" {
        source = "./missing"
        count  = local.count
      }
    files:
      m/main.tf: |
        wrong {}
    expect:
      errors:
        - {summary: Unreadable module directory, phase: validate}
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:6:22"}
      warnings: []
    needs: [dynamic-module-sources]

  # The validation races with the local. The chain holds the local back, so that it loses on a busy machine too.
  - name: a-const-validation-misses-a-local-that-a-source-uses
    config: |
      variable "kind" {
        const   = true
        default = "m"
        validation {
          condition     = local.folder == "./m"
          error_message = "It must be m."
        }
      }
      locals {
        a      = var.kind
        b      = local.a
        c      = local.b
        d      = local.c
        e      = local.d
        f      = local.e
        g      = local.f
        h      = local.g
        i      = local.h
        j      = local.i
        k      = local.j
        l      = local.k
        folder = "./${local.l}"
      }
      module "m" { source = local.folder }
    files:
      m/main.tf: ""
    expect:
      errors:
        - {summary: Invalid variable validation condition, phase: validate, at: "main.tf:5:21"}
        - {summary: Reference to uninitialized local value, phase: validate, at: "main.tf:5:21"}
      warnings: []
    needs: [const-variables]

  - name: a-const-validation-misses-a-local-in-its-message
    config: |
      variable "kind" {
        const   = true
        default = "m"
        validation {
          condition     = var.kind == "m"
          error_message = local.message
        }
      }
      locals { message = "It must be m." }
    expect:
      error: {summary: Reference to uninitialized local value, phase: validate, at: "main.tf:6:21"}
      warnings: []
    needs: [const-variables]
