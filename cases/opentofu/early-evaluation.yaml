cases:
  - name: a-source-from-variables-locals-and-functions
    config: |
      variable "kind" {
        default = "M"
      }

      locals {
        folder = lower(var.kind)
        source = "${path.module}/${local.folder}"
      }

      module "m" {
        source = local.source
      }

      output "a" {
        value = module.m.a
      }
    files:
      m/main.tf: |
        output "a" {
          value = 1
        }
    expect:
      error: {summary: Unknown module source, phase: validate, at: "main.tf:11:12"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: dynamic-module-sources
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:11:12"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:11:12"}
      - targets: [opentofu]
        change: early-evaluation
        expect: {outputs: {a: {value: 1}}}

  - name: a-source-from-the-argument-of-a-call
    config: |
      module "m" {
        source = "./m"
        kind   = tofu.workspace
        late   = terraform_data.a.id
      }

      resource "terraform_data" "a" {}
    files:
      m/main.tf: |
        variable "kind" {}

        variable "late" {}

        module "inner" {
          source = "./${var.kind}"
        }
      m/default/main.tf: |
        resource "terraform_data" "a" {}
    expect:
      error: {summary: Unknown module source, phase: validate, at: "m/main.tf:6:12"}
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
            - {summary: Unsuitable value type, phase: validate, at: "m/main.tf:6:13"}
            - {summary: Variables not allowed, phase: validate, at: "m/main.tf:6:17"}
      - targets: [opentofu]
        change: [early-evaluation, tofu-object]
        expect:
          outputs: {}
          changes: {module.m.module.inner.terraform_data.a: create, terraform_data.a: create}

  - name: a-source-from-a-variable-file-and-the-environment
    config: |
      variable "a" {
        default = "wrong"
      }

      variable "b" {}

      module "m" {
        source = "./${var.a}${var.b}"
      }
    files:
      mn/main.tf: |
        resource "terraform_data" "a" {}
    vars: {a: m}
    env: {TF_VAR_b: "n"}
    expect:
      error: {summary: Unknown module source, phase: validate, at: "main.tf:8:12"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: dynamic-module-sources
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:8:13"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:8:17"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:8:25"}
      - targets: [opentofu]
        change: early-evaluation
        expect: {outputs: {}, changes: {module.m.terraform_data.a: create}}

  - name: a-source-needs-the-value-of-its-variable
    config: |
      variable "kind" {}

      module "m" {
        source = "./${var.kind}"
      }
    files:
      m/main.tf: ""
    expect:
      error: {summary: Unknown module source, phase: validate, at: "main.tf:4:12"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: the-plan-is-given-another-source-than-init
    config: |
      variable "kind" {
        default = "m"
      }

      module "m" {
        source = "./${var.kind}"
      }
    files:
      m/main.tf: ""
      n/main.tf: ""
    args: [-var=kind=n]
    expect:
      error: {summary: Unknown module source, phase: validate, at: "main.tf:6:12"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-source-reads-nothing-that-the-plan-computes
    config: |
      resource "terraform_data" "a" {}

      module "a" {
        source = terraform_data.a.id
      }

      module "b" {
        source = module.a.x
      }

      module "c" {
        source = "./${count.index}"
        count  = 1
      }

      module "d" {
        source   = "./${each.key}"
        for_each = {}
      }

      module "e" {
        source = data.a_b.c.d
      }

      module "f" {
        source = self.a
      }
    expect:
      errors:
        - {summary: Invalid module source, phase: validate, at: "main.tf:4:12"}
        - {summary: Invalid module source, phase: validate, at: "main.tf:8:12"}
        - {summary: Invalid module source, phase: validate, at: "main.tf:12:17"}
        - {summary: Invalid module source, phase: validate, at: "main.tf:17:19"}
        - {summary: Invalid module source, phase: validate, at: "main.tf:22:12"}
        - {summary: Invalid module source, phase: validate, at: "main.tf:26:12"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-source-reads-a-resource-through-locals
    config: |
      resource "terraform_data" "a" {}

      locals {
        a      = terraform_data.a.id
        b      = "./${local.a}"
        unused = terraform_data.a.id
      }

      module "m" {
        source = local.b
      }
    expect:
      error: {summary: Unknown module source, phase: validate, at: "main.tf:10:12"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-source-reads-a-resource-through-an-argument
    config: |
      resource "terraform_data" "a" {}

      module "m" {
        source = "./m"
        kind   = terraform_data.a.id
      }
    files:
      m/main.tf: |
        variable "kind" {}

        module "inner" {
          source = "./${var.kind}"
        }
    expect:
      error: {summary: Unknown module source, phase: validate, at: "m/main.tf:4:12"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-source-reads-an-argument-that-is-not-given
    config: |
      module "m" {
        source = "./m"
      }
    files:
      m/main.tf: |
        variable "kind" {}

        module "inner" {
          source = "./${var.kind}"
        }
    expect:
      error: {summary: Missing required argument, phase: validate, at: "main.tf:1:12"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-source-reads-what-is-not-declared
    config: |
      module "a" {
        source = var.missing
      }

      module "b" {
        source = local.missing
      }

      module "c" {
        source = path.missing
      }

      module "d" {
        source = terraform.missing
      }

      module "e" {
        source = var
      }

      module "f" {
        source = missing("a")
      }

      module "g" {
        source = provider::terraform::encode_expr("a")
      }
    expect:
      errors:
        - {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:2:12"}
        - {summary: Reference to undeclared local value, phase: validate, at: "main.tf:6:12"}
        - {summary: 'Invalid "path" attribute', phase: validate, at: "main.tf:10:12"}
        - {summary: Invalid module source, phase: validate, at: "main.tf:14:12"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:18:12"}
        - {summary: Call to unknown function, phase: validate, at: "main.tf:22:12"}
        - {summary: Unknown module source, phase: validate, at: "main.tf:26:12"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-source-reads-a-local-that-fails
    config: |
      locals {
        a = 1 + "a"
      }

      module "a" {
        source = "./${local.a}"
      }

      module "b" {
        source = "./${1 + "b"}"
      }
    expect:
      errors:
        - {summary: Invalid operand, phase: validate, at: "main.tf:2:11"}
        - {summary: Invalid operand, phase: validate, at: "main.tf:10:21"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-source-cannot-be-sensitive
    config: |
      variable "kind" {
        default   = "m"
        sensitive = true
      }

      module "a" {
        source = "./${var.kind}"
      }

      module "b" {
        source = "./${nonsensitive(var.kind)}"
      }
    files:
      m/main.tf: ""
    expect:
      errors:
        - {summary: Unknown module source, phase: validate, at: "main.tf:7:12"}
        - {summary: Unknown module source, phase: validate, at: "main.tf:11:12"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-source-cannot-be-ephemeral
    config: |
      variable "kind" {
        default   = "m"
        ephemeral = true
      }

      module "a" {
        source = "./${var.kind}"
      }
    files:
      m/main.tf: ""
    expect:
      error: {summary: Unknown module source, phase: validate, at: "main.tf:7:12"}
      warnings: []
    needs: [ephemeral-values, dynamic-module-sources]

  - name: a-source-sees-its-variable-converted
    config: |
      variable "a" {
        type = object({ kind = optional(string, "m") })
      }

      variable "b" {
        type     = string
        default  = "n"
        nullable = false
      }

      module "m" {
        source = "./${var.a.kind}${var.b}"
      }
    files:
      mn/main.tf: ""
    vars: {a: {}, b: null}
    expect:
      error: {summary: Unknown module source, phase: validate, at: "main.tf:12:12"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: dynamic-module-sources
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:12:13"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:12:17"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:12:30"}
      - targets: [opentofu]
        change: early-evaluation
        expect: {outputs: {}}

  - name: a-source-reads-a-variable-of-the-wrong-type
    config: |
      variable "a" {
        type = number
      }

      module "m" {
        source = "./m${var.a}"
      }
    files:
      m/main.tf: ""
    vars: {a: x}
    expect:
      error: {summary: Unknown module source, phase: validate, at: "main.tf:6:12"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-source-is-read-before-the-validation-of-its-variable
    config: |
      variable "kind" {
        default = "m"

        validation {
          condition     = var.kind != "m"
          error_message = "Not m."
        }
      }

      module "m" {
        source = "./${var.kind}"
      }
    files:
      m/main.tf: ""
    expect:
      error: {summary: Unknown module source, phase: validate, at: "main.tf:11:12"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-source-from-a-file
    config: |
      module "m" {
        source = file("${path.root}/source.txt")
      }
    files:
      m/main.tf: ""
      source.txt: ./m
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: dynamic-module-sources
        expect:
          errors:
            - {summary: Function calls not allowed, phase: validate, at: "main.tf:2:12"}
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:2:12"}

  - name: one-module-has-another-source-in-each-call
    config: |
      module "a" {
        source = "./m"
        kind   = "x"
      }

      module "b" {
        source = "./m"
        kind   = "y"
      }
    files:
      m/main.tf: |
        variable "kind" {}

        module "inner" {
          source = "../${var.kind}"
        }
      x/main.tf: |
        resource "terraform_data" "x" {}
      y/main.tf: |
        resource "terraform_data" "y" {}
    expect:
      error: {summary: Unknown module source, phase: validate, at: "m/main.tf:4:12"}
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
            - {summary: Unsuitable value type, phase: validate, at: "m/main.tf:4:13"}
            - {summary: Variables not allowed, phase: validate, at: "m/main.tf:4:18"}
      - targets: [opentofu]
        change: early-evaluation
        expect:
          outputs: {}
          changes:
            module.a.module.inner.terraform_data.x: create
            module.b.module.inner.terraform_data.y: create

  - name: a-local-module-takes-only-a-null-version
    config: |
      variable "release" {
        default = null
      }

      module "a" {
        source  = "./m"
        version = var.release
      }
    files:
      m/main.tf: ""
    expect:
      error: {summary: Unknown module version, phase: validate, at: "main.tf:7:13"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: dynamic-module-sources
        expect:
          errors:
            - {summary: Invalid registry module source address, phase: validate, at: "main.tf:6:13"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:7:13"}
      - targets: ["opentofu < 1.11"]
        change: early-evaluation
        expect:
          error: {summary: Invalid registry module source address, phase: validate, at: "main.tf:6:13"}
      - targets: ["opentofu >= 1.11"]
        change: [early-evaluation, null-module-version]
        expect: {outputs: {}}

  - name: an-override-computes-a-source
    config: |
      locals {
        kind = "wrong"
      }

      module "m" {
        source = var.missing
      }
    files:
      override.tf: |
        locals {
          kind = "m"
        }

        module "m" {
          source = "./${local.kind}"
        }
      m/main.tf: ""
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: dynamic-module-sources
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:6:12"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:6:12"}
            - {summary: Unsuitable value type, phase: validate, at: "override.tf:6:13"}
            - {summary: Variables not allowed, phase: validate, at: "override.tf:6:17"}

  - name: a-source-computed-in-json
    files:
      main.tf.json: |
        {"locals": {"kind": "m"}, "module": {"m": {"source": "./${local.kind}"}}}
      m/main.tf: |
        resource "terraform_data" "a" {}
    expect:
      outputs: {}
      changes: {module.m.terraform_data.a: create}
      warnings: []
      resources: {module.m.terraform_data.a: {actions: [create], unknown: [[id]]}}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Reports `Failed to read module directory` while validating; reports `Unreadable module directory` while validating."
        expect:
          errors:
            - {summary: Failed to read module directory, phase: validate}
            - {summary: Unreadable module directory, phase: validate}
      - targets: ["terraform >= 1.5, < 1.15"]
        change: dynamic-module-sources
        expect: {error: {summary: Unreadable module directory, phase: validate}}

  - name: other-settings-stay-constant
    config: |
      variable "a" {
        default = true
      }

      resource "terraform_data" "a" {
        lifecycle {
          prevent_destroy = var.a
        }
      }

      output "a" {
        value     = 1
        sensitive = var.a
      }
    expect:
      errors:
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:7:23"}
        - {summary: Variables not allowed, phase: validate, at: "main.tf:7:23"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:13:15"}
        - {summary: Variables not allowed, phase: validate, at: "main.tf:13:15"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: one-error-for-a-failed-setting
        expect:
          errors:
            - {summary: Variables not allowed, phase: validate, at: "main.tf:7:23"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:13:15"}

  - name: a-source-reads-a-value-that-does-not-parse
    config: |
      variable "kinds" {
        type = list(string)
      }

      module "m" {
        source = "./m${var.kinds[0]}"
      }
    files:
      m/main.tf: ""
    env: {TF_VAR_kinds: "["}
    expect:
      error: {summary: Missing expression, phase: validate, at: "<value for var.kinds>:1:2"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-failed-source-does-not-stop-the-other-calls
    config: |
      module "a" {
        source = var.x
      }

      module "b" {
        source = "./b"
      }

      module "c" {
        source = "./missing"
      }
    files:
      b/main.tf: |
        wrong {}
    expect:
      errors:
        - {summary: Unreadable module directory, phase: validate}
        - {summary: Unsupported block type, phase: validate, at: "b/main.tf:1:1"}
        - {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:2:12"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-source-reads-locals-in-a-circle
    config: |
      locals {
        a = local.b
        b = local.a
      }

      module "a" {
        source = local.a
      }
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-source-reads-a-local-that-needs-itself
    config: |
      locals {
        a = local.a
      }

      module "a" {
        source = local.a
      }
    expect:
      error: {summary: Self-referencing local value, phase: validate, at: "main.tf:2:7"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-source-reads-arguments-that-do-not-fit
    config: |
      module "m" {
        source = "./m"
        a      = "x"
        b      = null
        c      = sensitive("m")
        d      = null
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
    expect:
      errors:
        - {summary: Unknown module source, phase: validate, at: "m/main.tf:16:12"}
        - {summary: Unknown module source, phase: validate, at: "m/main.tf:20:12"}
        - {summary: Unknown module source, phase: validate, at: "m/main.tf:24:12"}
        - {summary: Unknown module source, phase: validate, at: "m/main.tf:28:12"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-source-with-several-faults
    config: |
      resource "terraform_data" "a" {}

      locals {
        a = terraform_data.a.id
        b = var.x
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
        source = module.n
      }
    expect:
      errors:
        - {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:5:7"}
        - {summary: Invalid module source, phase: validate, at: "main.tf:13:17"}
        - {summary: Unknown module source, phase: validate, at: "main.tf:17:12"}
        - {summary: Invalid module source, phase: validate, at: "main.tf:21:12"}
      warnings: []
    needs: [ephemeral-values, dynamic-module-sources]

  - name: a-source-must-be-a-known-string
    config: |
      module "b" {
        source = []
      }

      module "c" {
        source = "./${timestamp()}"
      }

      module "d" {
        source = 1
      }

      module "e" {
        source = "./${plantimestamp()}"
      }
    expect:
      errors:
        - {summary: Incorrect value type, phase: validate, at: "main.tf:2:12"}
        - {summary: Unknown module source, phase: validate, at: "main.tf:6:12"}
        - {summary: Invalid module source address, phase: validate, at: "main.tf:10:12"}
        - {summary: Unknown module source, phase: validate, at: "main.tf:14:12"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-computed-version-is-checked
    config: |
      locals {
        good = "1.0"
        bad  = "one"
      }

      module "a" {
        source  = "./m"
        version = local.good
      }

      module "b" {
        source  = "./m"
        version = local.bad
      }

      module "c" {
        source  = "./m"
        version = [local.good]
      }

      module "e" {
        source  = "./m"
        version = terraform_data.a.id
      }

      module "f" {
        source  = "./m"
        version = timestamp()
      }
    files:
      m/main.tf: ""
    expect:
      errors:
        - {summary: Invalid registry module source address, phase: validate, at: "main.tf:7:13"}
        - {summary: Invalid version constraint, phase: validate, at: "main.tf:13:13"}
        - {summary: Incorrect value type, phase: validate, at: "main.tf:18:13"}
        - {summary: Invalid module version, phase: validate, at: "main.tf:23:13"}
        - {summary: Unknown module version, phase: validate, at: "main.tf:28:13"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-source-from-a-template-that-calls-functions
    config: |
      module "m" {
        source = trimspace(templatefile("source.tftpl", { kinds = ["M"] }))
      }
    files:
      source.tftpl: |
        ./%{ for kind in kinds }${lower(kind)}%{ endfor }
      m/main.tofu: |
        resource "terraform_data" "a" {}
    expect:
      outputs: {}
      changes: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: dynamic-module-sources
        expect:
          errors:
            - {summary: Function calls not allowed, phase: validate, at: "main.tf:2:12"}
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:2:12"}
      - targets: [opentofu]
        change: tofu-files
        expect: {changes: {module.m.terraform_data.a: create}}

  - name: a-source-reads-an-argument-that-uses-each
    config: |
      module "m" {
        source   = "./m"
        for_each = toset(["n"])
        kind     = each.key
      }
    files:
      m/main.tf: |
        variable "kind" {}

        module "n" {
          source = "./${var.kind}"
        }
    expect:
      error: {summary: Unknown module source, phase: validate, at: "m/main.tf:4:12"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-computed-source-below-a-test
    config: |
      output "a" {
        value = 1
      }
    files:
      a.tftest.hcl: |
        run "a" {
          module {
            source = "./m"
          }
        }
      m/main.tf: |
        locals {
          kind = "n"
        }

        module "n" {
          source = "./${local.kind}"
        }
      m/n/main.tf: ""
    expect:
      errors:
        - {summary: Unsuitable value type, phase: validate, at: "m/main.tf:6:13"}
        - {summary: Variables not allowed, phase: validate, at: "m/main.tf:6:17"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7", opentofu]
        change: [early-evaluation, test-files-are-loaded]
        expect: {outputs: {a: {value: 1}}}
