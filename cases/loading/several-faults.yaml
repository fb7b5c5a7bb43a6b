tags: [loading]
cases:
  - name: a-broken-child-beside-a-syntax-error-in-the-root
    config: |
      module "a" { source = "./a" }
      locals { a = 1 + }
    files:
      a/main.tf: |
        output "o" {}
    expect:
      error: {summary: Missing required argument, phase: validate, at: "a/main.tf:1:12"}
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: init-reports-in-json
        expect: {error: {summary: Invalid expression, phase: validate, at: "main.tf:2:18"}}

  - name: unmet-versions-beside-broken-modules
    config: |
      terraform { required_version = ">= 99" }
      module "a" { source = "./a" }
      module "b" { source = "./b" }
    files:
      a/main.tf: |
        terraform { required_version = ">= 98" }
        module "c" { source = "../c" }
      b/main.tf: |
        output "o" {}
      c/main.tf: |
        output "o" {}
    expect:
      errors:
        - {summary: Unsupported Terraform Core version, phase: validate, at: "a/main.tf:1:13"}
        - {summary: Missing required argument, phase: validate, at: "b/main.tf:1:12"}
        - {summary: Unsupported Terraform Core version, phase: validate, at: "main.tf:1:13"}
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: [init-checks-module-calls, init-reports-in-json]
        expect:
          errors:
            - {summary: Missing required argument, phase: validate, at: "b/main.tf:1:12"}
            - {summary: Missing required argument, phase: validate, at: "c/main.tf:1:12"}
      - targets: ["terraform >= 1.9, < 1.15"]
        change: init-checks-module-calls
        expect:
          errors:
            - {summary: Unsupported Terraform Core version, phase: validate, at: "a/main.tf:1:13"}
            - {summary: Missing required argument, phase: validate, at: "b/main.tf:1:12"}
            - {summary: Missing required argument, phase: validate, at: "c/main.tf:1:12"}
            - {summary: Unsupported Terraform Core version, phase: validate, at: "main.tf:1:13"}
      - targets: [opentofu]
        change: [init-checks-module-calls, opentofu-names-itself]
        expect:
          errors:
            - {summary: Unsupported OpenTofu Core version, phase: validate, at: "a/main.tf:1:13"}
            - {summary: Missing required argument, phase: validate, at: "b/main.tf:1:12"}
            - {summary: Missing required argument, phase: validate, at: "c/main.tf:1:12"}
            - {summary: Unsupported OpenTofu Core version, phase: validate, at: "main.tf:1:13"}

  - name: the-calls-of-a-broken-child
    config: |
      module "a" { source = "./a" }
    files:
      a/main.tf: |
        output "o" {}
        module "c" { source = "./c" }
        module "d" { source = "d" }
        module "e" {}
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "a/main.tf:1:12"}
        - {summary: Missing required argument, phase: validate, at: "a/main.tf:4:12"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Reports `Failed to read module directory` while validating; reports `Invalid module source address` while validating; reports `Unreadable module directory` while validating, in place of `Missing required argument`."
        expect:
          errors:
            - {summary: Failed to read module directory, phase: validate}
            - {summary: Invalid module source address, phase: validate}
            - {summary: Unreadable module directory, phase: validate}
      - targets: ["terraform >= 1.5, < 1.15", opentofu]
        change: init-checks-module-calls
        expect:
          errors:
            - {summary: Unreadable module directory, phase: validate}
            - {summary: Missing required argument, phase: validate, at: "a/main.tf:1:12"}
            - {summary: Invalid module source address, phase: validate, at: "a/main.tf:3:23"}
            - {summary: Missing required argument, phase: validate, at: "a/main.tf:4:12"}

  - name: a-child-requires-the-release-whose-syntax-it-uses
    config: |
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        terraform { required_version = ">= 1.9" }
        variable "a" { default = 1 }
        variable "b" {
          default = 2
          validation {
            condition = var.b > var.a
            error_message = "x"
          }
        }
    expect:
      outputs: {}
      warnings: []
    needs: [validation-refers-to-other-objects]

  - name: a-test-file-repeats-providers-mocks-and-runs
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        mock_provider "null" {}
        mock_provider "null" {}
        provider "local" {}
        provider "local" {}
        mock_provider "local" {
          mock_data "local_file" {}
          mock_data "local_file" {}
        }
        run "a" {}
        run "a" {}
    expect:
      errors:
        - {summary: Duplicate provider block, phase: validate, at: "main.tftest.hcl:2:1"}
        - {summary: Duplicate provider block, phase: validate, at: "main.tftest.hcl:4:1"}
        - {summary: Duplicate provider block, phase: validate, at: "main.tftest.hcl:5:1"}
        - {summary: Duplicate mock_data block, phase: validate, at: "main.tftest.hcl:7:13"}
        - {summary: 'Duplicate "run" block names', phase: validate, at: "main.tftest.hcl:10:5"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}
      - targets: ["terraform >= 1.7, < 1.14"]
        change: duplicate-run-points-at-name
        expect:
          errors:
            - {summary: Duplicate provider block, phase: validate, at: "main.tftest.hcl:2:1"}
            - {summary: Duplicate provider block, phase: validate, at: "main.tftest.hcl:4:1"}
            - {summary: Duplicate provider block, phase: validate, at: "main.tftest.hcl:5:1"}
            - {summary: Duplicate mock_data block, phase: validate, at: "main.tftest.hcl:7:13"}
            - {summary: 'Duplicate "run" block names', phase: validate, at: "main.tftest.hcl:10:1"}
      - targets: [opentofu]
        change: [overrides-name-whole-blocks, test-files-checked-for-consistency]
        expect:
          errors:
            - {summary: "Duplicated `mock_provider` block", phase: validate, at: "main.tftest.hcl:2:1"}
            - {summary: "Duplicated `mock_data` block", phase: validate, at: "main.tftest.hcl:5:1"}

  - name: the-values-of-mocks-are-not-constants
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        mock_provider "null" {
          mock_resource "null_resource" { defaults = { id = var.x } }
          mock_resource "b" { defaults = 1 }
        }
        override_resource {
          target = null_resource.a
          values = { id = upper("x") }
        }
        override_module {
          target = module.a
          outputs = { id = local.x }
        }
    expect:
      outputs: {}
      warnings:
        - {summary: Invalid override target, at: "main.tftest.hcl:6:3"}
        - {summary: Invalid override target, at: "main.tftest.hcl:10:3"}
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {warnings: []}
      - targets: ["terraform >= 1.7, < 1.15"]
        change: mock-values-are-expressions
        expect:
          errors:
            - {summary: Variables not allowed, phase: validate, at: "main.tftest.hcl:2:53"}
            - {summary: Function calls not allowed, phase: validate, at: "main.tftest.hcl:7:19"}
            - {summary: Variables not allowed, phase: validate, at: "main.tftest.hcl:11:20"}
      - targets: [opentofu]
        change: [mock-values-are-expressions, overrides-name-whole-blocks]
        expect:
          errors:
            - {summary: Variables not allowed, phase: validate, at: "main.tftest.hcl:2:53"}
            - {summary: Object expected, phase: validate, at: "main.tftest.hcl:3:23"}
            - {summary: Function calls not allowed, phase: validate, at: "main.tftest.hcl:7:19"}
            - {summary: Variables not allowed, phase: validate, at: "main.tftest.hcl:11:20"}

  - name: a-test-file-repeats-each-kind-of-override
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        override_resource { target = null_resource.a }
        override_resource { target = null_resource.a }
        override_module { target = module.a }
        override_module { target = module.a }
        run "a" {
          override_data { target = data.a.b }
          override_data { target = data.a.b }
        }
    expect:
      errors:
        - {summary: Duplicate override_resource block, phase: validate, at: "main.tftest.hcl:2:1"}
        - {summary: Duplicate override_module block, phase: validate, at: "main.tftest.hcl:4:1"}
        - {summary: Duplicate override_data block, phase: validate, at: "main.tftest.hcl:7:3"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}
      - targets: [opentofu]
        change: overrides-name-whole-blocks
        expect:
          errors:
            - {summary: "Duplicated `override_resource` block", phase: validate, at: "main.tftest.hcl:2:30"}
            - {summary: "Duplicated `override_module` block", phase: validate, at: "main.tftest.hcl:4:28"}
            - {summary: "Duplicated `override_data` block", phase: validate, at: "main.tftest.hcl:7:28"}

  - name: test-files-of-both-products-are-broken
    config: |
      locals {}
    files:
      a.tftest.hcl: |
        bad {}
      a.tofutest.hcl: |
        worse {}
      tests/b.tftest.json: |
        {"bad": 1}
      tests/c.tofutest.json: |
        {"bad": 1}
    expect:
      errors:
        - {summary: Unsupported block type, phase: validate, at: "a.tftest.hcl:1:1"}
        - {summary: Extraneous JSON object property, phase: validate, at: "tests/b.tftest.json:1:2"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}
      - targets: [opentofu]
        change: tofutest-files
        expect:
          errors:
            - {summary: Unsupported block type, phase: validate, at: "a.tofutest.hcl:1:1"}
            - {summary: Extraneous JSON object property, phase: validate, at: "tests/b.tftest.json:1:2"}
            - {summary: Extraneous JSON object property, phase: validate, at: "tests/c.tofutest.json:1:2"}
