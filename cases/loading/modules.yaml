tags: [loading]
cases:
  - name: source-paths-are-cleaned
    config: |
      module "a" { source = "./m/" }
      module "b" { source = "./x/../m" }
      module "c" { source = ".\\m" }
      module "d" { source = ".//m//inner" }
      module "e" { source = "./${"m"}" }
      output "paths" { value = [module.a.path, module.b.path, module.c.path, module.d.path, module.e.path] }
    files:
      m/main.tf: |
        output "path" { value = path.module }
      m/inner/main.tf: |
        module "up" { source = "../" }
        output "path" { value = "${path.module} ${module.up.path}" }
    expect:
      outputs:
        paths: {value: [m, m, m, m/inner m, m], type: "tuple([string, string, string, string, string])"}
      warnings: []

  - name: a-missing-module-folder
    config: |
      module "m" { source = "./nope" }
    expect:
      error: {summary: Unreadable module directory, phase: validate}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Reports `Failed to read module directory` while validating."
        expect:
          errors:
            - {summary: Failed to read module directory, phase: validate}
            - {summary: Unreadable module directory, phase: validate}

  - name: a-missing-folder-in-a-nested-call
    config: |
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        module "inner" { source = "./nope" }
    expect:
      error: {summary: Unreadable module directory, phase: validate}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Reports `Failed to read module directory` while validating."
        expect:
          errors:
            - {summary: Failed to read module directory, phase: validate}
            - {summary: Unreadable module directory, phase: validate}

  - name: two-missing-folders
    config: |
      module "a" { source = "./nope" }
      module "b" { source = "./nada" }
    expect:
      error: {summary: Unreadable module directory, phase: validate}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Reports `Failed to read module directory` while validating."
        expect:
          errors:
            - {summary: Failed to read module directory, phase: validate}
            - {summary: Unreadable module directory, phase: validate}

  - name: a-module-folder-with-no-configuration
    config: |
      module "m" { source = "./m" }
      output "m" { value = module.m }
    files:
      m/README.md: |
        nothing
    expect:
      outputs:
        m: {value: {}, type: "object({})"}
      warnings: []

  - name: a-source-that-is-a-file
    config: |
      module "m" { source = "./m/main.tf" }
    files:
      m/main.tf: |
        # empty
    expect:
      error: {summary: Unreadable module directory, phase: validate}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Reports `Failed to read module directory` while validating, in place of `Unreadable module directory`."
        expect: {error: {summary: Failed to read module directory, phase: validate}}

  - name: a-source-without-its-dot-slash
    config: |
      module "m" { source = "modules/m" }
    files:
      modules/m/main.tf: |
        # empty
    expect:
      error: {summary: Invalid module source address, phase: validate, at: "main.tf:1:23"}
      warnings: []

  - name: a-source-of-one-word
    config: |
      module "m" { source = "network" }
    expect:
      error: {summary: Invalid module source address, phase: validate, at: "main.tf:1:23"}
      warnings: []

  - name: an-empty-source
    config: |
      module "m" { source = "" }
    expect:
      error: {summary: Invalid module source address, phase: validate, at: "main.tf:1:23"}
      warnings: []

  - name: a-module-without-a-source
    config: |
      module "m" { name = "x" }
    expect:
      error: {summary: Missing required argument, phase: validate, at: "main.tf:1:14"}
      warnings: []

  - name: a-source-that-is-not-a-string
    config: |
      module "m" { source = ["./m"] }
    expect:
      error: {summary: Incorrect value type, phase: validate, at: "main.tf:1:23"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-source-that-is-a-number
    config: |
      module "m" { source = 1 }
    expect:
      error: {summary: Invalid module source address, phase: validate, at: "main.tf:1:23"}
      warnings: []

  - name: a-null-source
    config: |
      module "m" { source = null }
    expect:
      error: {summary: Invalid module source, phase: validate, at: "main.tf:1:23"}
    needs: [dynamic-module-sources]
    differences:
      - targets: ["terraform == 1.15.5"]
        reason: "`init` panics where a source is null."
        expect: {crash: true}

  - name: a-local-module-takes-no-version
    config: |
      module "m" {
        source  = "./m"
        version = "1.0.0"
      }
    files:
      m/main.tf: |
        # empty
    expect:
      error: {summary: Invalid registry module source address, phase: validate, at: "main.tf:2:13"}
      warnings: []

  - name: a-malformed-module-version
    config: |
      module "m" {
        source  = "./m"
        version = "newest"
      }
    files:
      m/main.tf: |
        # empty
    expect:
      error: {summary: Invalid version constraint, phase: validate, at: "main.tf:3:13"}
      warnings: []
    needs: [dynamic-module-sources]

  - name: a-null-module-version
    config: |
      module "m" {
        source  = "./m"
        version = null
      }
    files:
      m/main.tf: |
        # empty
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", "opentofu < 1.11"]
        change: [dynamic-module-sources, early-evaluation]
        expect:
          error: {summary: Invalid registry module source address, phase: validate, at: "main.tf:2:13"}

  - name: reserved-blocks-in-a-module-call
    config: |
      module "m" {
        source = "./m"
        lifecycle {}
        locals {}
        provider "null" {}
      }
    files:
      m/main.tf: |
        # empty
    expect:
      errors:
        - {summary: Reserved block type name in module block, phase: validate, at: "main.tf:3:3"}
        - {summary: Reserved block type name in module block, phase: validate, at: "main.tf:4:3"}
        - {summary: Reserved block type name in module block, phase: validate, at: "main.tf:5:3"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect:
          errors:
            - {summary: Reserved block type name in module block, phase: validate, at: "main.tf:4:3"}
            - {summary: Reserved block type name in module block, phase: validate, at: "main.tf:5:3"}

  - name: a-block-in-a-module-call
    config: |
      module "m" {
        source = "./m"
        tags {
          a = 1
        }
      }
    files:
      m/main.tf: |
        variable "tags" { default = {} }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:3:3"}
      warnings: []

  - name: count-and-for-each-on-one-module
    config: |
      module "m" {
        source   = "./m"
        count    = 1
        for_each = {}
      }
    files:
      m/main.tf: |
        # empty
    expect:
      error: {summary: 'Invalid combination of "count" and "for_each"', phase: validate, at: "main.tf:4:3"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: repetition-errors-allow-for-enabled
        expect:
          error:
            summary: Invalid combination of "count" and "for_each"
            phase: validate
            at: "main.tf:3:3"

  - name: missing-and-undeclared-module-arguments
    config: |
      module "m" {
        source = "./m"
        nmae   = "x"
        extra  = 1
      }
    files:
      m/main.tf: |
        variable "name" {}
        variable "size" {}
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:1:12"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:4:3"}
      warnings: []

  - name: bad-arguments-in-two-calls-and-a-bad-reference
    config: |
      module "a" { source = "./m" }
      module "b" {
        source = "./m"
        name   = "x"
        extra  = 1
      }
      output "o" { value = var.nope }
    files:
      m/main.tf: |
        variable "name" {}
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:1:14"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:5:3"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: Stops at the first call with bad arguments, and which is first changes from run to run.
        skip: true

  - name: bad-arguments-at-two-depths
    config: |
      module "a" {
        source = "./m"
        extra  = 1
      }
    files:
      m/main.tf: |
        module "b" {
          source = "./inner"
          extra  = 1
        }
      m/inner/main.tf: |
        # empty
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: init-checks-module-calls
        expect: {error: {summary: Unsupported argument, phase: validate, at: "m/main.tf:3:3"}}

  - name: a-bad-argument-beside-a-broken-module
    config: |
      module "a" {
        source = "./good"
        extra  = 1
      }
      module "b" {
        source = "./bad"
        extra  = 1
      }
    files:
      good/main.tf: |
        # empty
      bad/main.tf: |
        output "o" {}
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "bad/main.tf:1:12"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: init-checks-module-calls
        expect: {error: {summary: Missing required argument, phase: validate, at: "bad/main.tf:1:12"}}

  - name: two-broken-children
    config: |
      module "a" { source = "./a" }
      module "b" { source = "./b" }
    files:
      a/main.tf: |
        locals { a = 1 + }
      b/main.tf: |
        output "o" {}
        module "c" { source = "../c" }
      c/main.tf: |
        output "o" {}
    expect:
      errors:
        - {summary: Invalid expression, phase: validate, at: "a/main.tf:1:18"}
        - {summary: Missing required argument, phase: validate, at: "b/main.tf:1:12"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: init-checks-module-calls
        expect:
          errors:
            - {summary: Invalid expression, phase: validate, at: "a/main.tf:1:18"}
            - {summary: Missing required argument, phase: validate, at: "b/main.tf:1:12"}
            - {summary: Missing required argument, phase: validate, at: "c/main.tf:1:12"}

  - name: a-broken-root-and-a-broken-child
    config: |
      module "a" { source = "./a" }
      output "o" {}
    files:
      a/main.tf: |
        output "o" {}
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "a/main.tf:1:12"}
        - {summary: Missing required argument, phase: validate, at: "main.tf:2:12"}
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: init-reports-in-json
        expect: {error: {summary: Missing required argument, phase: validate, at: "main.tf:2:12"}}

  - name: the-escaping-block-of-a-module-call
    config: |
      module "m" {
        source = "./m"
        _ {
          name = "x"
        }
      }
      output "o" { value = module.m.o }
    files:
      m/main.tf: |
        variable "name" {}
        output "o" { value = var.name }
    expect:
      outputs:
        o: {value: x}
      warnings: []

  - name: two-escaping-blocks-in-a-module-call
    config: |
      module "m" {
        source = "./m"
        _ {}
        _ {}
      }
    files:
      m/main.tf: |
        # empty
    expect:
      error: {summary: Duplicate escaping block, phase: validate, at: "main.tf:4:3"}
      warnings: []

  - name: an-argument-inside-and-outside-the-escaping-block
    config: |
      module "m" {
        source = "./m"
        name   = "x"
        _ {
          name = "y"
        }
      }
    files:
      m/main.tf: |
        variable "name" {}
    expect:
      error: {summary: Duplicate argument, phase: validate, at: "main.tf:5:5"}
      warnings: []

  - name: tfvars-in-a-child-are-ignored
    config: |
      module "m" { source = "./m" }
      output "o" { value = module.m.o }
    files:
      m/main.tf: |
        variable "v" { default = "default" }
        output "o" { value = var.v }
      m/terraform.tfvars: |
        v = "file"
    expect:
      outputs:
        o: {value: default}
      warnings: []

  - name: a-backend-in-a-child-is-ignored
    config: |
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        terraform {
          backend "local" {}
        }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: init-checks-module-calls
        expect: {warnings: [{summary: Backend configuration ignored, at: "m/main.tf:2:3"}]}

  - name: a-warning-in-a-sound-child-is-not-shown
    config: |
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        resource "terraform_data" "a" {}
        resource "terraform_data" "b" { depends_on = ["terraform_data.a"] }
    expect:
      outputs: {}
      changes: {module.m.terraform_data.a: create, module.m.terraform_data.b: create}
      warnings: []
      resources:
        module.m.terraform_data.a: {actions: [create], unknown: [[id]]}
        module.m.terraform_data.b: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: init-checks-module-calls
        expect: {warnings: [{summary: Quoted references are deprecated, at: "m/main.tf:2:47"}]}

  - name: an-invalid-module-name
    config: |
      module "my module" { source = "./m" }
    files:
      m/main.tf: |
        # empty
    expect:
      error: {summary: Invalid module instance name, phase: validate, at: "main.tf:1:8"}
    differences:
      - targets: ["terraform == 1.15.5"]
        reason: "`init` panics where a module's name is not an identifier."
        expect: {crash: true}

  - name: ignore-nested-deprecations-from-a-variable
    config: |
      module "a" {
        source                     = "./m"
        ignore_nested_deprecations = var.x
      }
    files:
      m/main.tf: |
        # empty
    expect:
      errors:
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:3:32"}
        - {summary: Variables not allowed, phase: validate, at: "main.tf:3:32"}
    needs: [ignore-nested-deprecations]
    differences:
      - targets: ["terraform == 1.15.5"]
        reason: "`init` panics where this argument is anything but a constant bool."
        expect: {crash: true}

  - name: modules-that-call-each-other
    config: |
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        module "n" { source = "../n" }
      n/main.tf: |
        module "m" { source = "../m" }
    expect:
      error: {summary: Failed to remove local module cache, phase: validate}
      warnings: []
