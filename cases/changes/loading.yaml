cases:
  - name: const-variables
    config: |
      variable "a" {
        const   = true
        default = 1
      }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: const-variables
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tf:2:3"}}

  - name: output-types
    config: |
      output "a" {
        type  = string
        value = 1
      }
    expect:
      outputs:
        a: {value: "1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: output-types
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tf:2:3"}}

  - name: deprecated-variables-and-outputs
    config: |
      variable "a" {
        default    = 1
        deprecated = "Use b."
      }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", "opentofu < 1.11"]
        change: deprecated-variables-and-outputs
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}}

  - name: ignore-nested-deprecations
    config: |
      module "m" {
        source = "./m"

        ignore_nested_deprecations = true
      }
    files:
      m/main.tf: |
        locals {}
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: ignore-nested-deprecations
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tf:4:3"}}

  - name: dynamic-module-sources
    config: |
      locals { name = "m" }
      module "m" { source = "./${local.name}" }
    files:
      m/main.tf: |
        locals {}
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: dynamic-module-sources
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:2:24"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:2:28"}

  - name: init-checks-module-calls
    config: |
      module "m" {
        source = "./m"
        extra  = 1
      }
    files:
      m/main.tf: |
        module "n" { source = "../n" }
      n/main.tf: |
        output "o" {}
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: init-checks-module-calls
        expect: {error: {summary: Missing required argument, phase: validate, at: "n/main.tf:1:12"}}

  - name: init-reads-variable-files
    config: |
      variable "a" {}
    files:
      terraform.tfvars: |
        a = [
    expect:
      error: {summary: Missing expression, phase: validate, at: "terraform.tfvars:2:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: [init-reads-variable-files, plan-despite-bad-variable-argument]
        expect: {error: {summary: Missing expression, phase: plan, at: "terraform.tfvars:2:1"}}

  - name: init-evaluates-variable-values
    config: |
      variable "a" { default = "a" }
    files:
      terraform.tfvars: |
        a = upper("b")
    args:
      - -var=a=c
    apply: false
    expect:
      error: {summary: Function calls not allowed, phase: validate, at: "terraform.tfvars:1:5"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: init-evaluates-variable-values
        expect: {outputs: {}}

  - name: init-reports-in-json
    config: |
      module "m" { source = "./m" }
      output "a" {}
    files:
      m/main.tf: |
        output "b" {}
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "m/main.tf:1:12"}
        - {summary: Missing required argument, phase: validate, at: "main.tf:2:12"}
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: init-reports-in-json
        expect: {error: {summary: Missing required argument, phase: validate, at: "main.tf:2:12"}}

  - name: import-in-child-module-ignored
    config: |
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        resource "terraform_data" "a" {}
        import {
          to = terraform_data.a
          id = "a"
        }
    expect:
      outputs: {}
      changes: {module.m.terraform_data.a: create}
      warnings: []
      resources: {module.m.terraform_data.a: {actions: [create], unknown: [[id]]}}
    differences:
      - targets: ["terraform < 1.5"]
        change: import-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "m/main.tf:2:1"}}
      - targets: ["terraform >= 1.5, < 1.15", opentofu]
        change: import-in-child-module-ignored
        expect: {error: {summary: Invalid import configuration, phase: validate, at: "m/main.tf:2:1"}}

  - name: cloud-block-in-child-warns
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        run "a" {
          module { source = "./m" }
        }
      m/main.tf: |
        terraform {
          cloud {}
        }
    expect:
      outputs: {}
      warnings: [{summary: Cloud configuration ignored, at: "m/main.tf:2:3"}]
    differences:
      - targets: ["terraform < 1.13", opentofu]
        change: cloud-block-in-child-warns
        expect: {warnings: []}

  - name: opentofu-names-itself
    config: |
      terraform { required_version = ">= 99" }
    expect:
      error: {summary: Unsupported Terraform Core version, phase: validate, at: "main.tf:1:13"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: opentofu-names-itself
        expect: {error: {summary: Unsupported OpenTofu Core version, phase: validate, at: "main.tf:1:13"}}

  - name: one-error-for-experiments
    config: |
      terraform { experiments = [module_variable_optional_attrs] }
    expect:
      error: {summary: Module uses experimental features, phase: validate, at: "main.tf:1:13"}
      warnings: []
    differences:
      - targets: ["terraform < 1.8", opentofu]
        change: one-error-for-experiments
        expect: {error: {summary: Experiment has concluded, phase: validate, at: "main.tf:1:28"}}

  - name: validation-refers-to-other-objects
    config: |
      locals { most = 3 }
      variable "a" {
        default = 1
        validation {
          condition     = var.a <= local.most
          error_message = "It is wrong."
        }
      }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: validation-refers-to-other-objects
        expect:
          error: {summary: Invalid reference in variable validation, phase: validate, at: "main.tf:5:30"}

  - name: validation-error-points-at-value
    config: |
      variable "a" {
        validation {
          condition     = var.a > 0
          error_message = "It is wrong."
        }
      }
    files:
      terraform.tfvars: |
        a = 0
    expect:
      error:
        summary: Invalid value for variable
        phase: plan
        at: "terraform.tfvars:1:5"
        messages: [It is wrong.]
      warnings: []
    differences:
      - targets: ["terraform < 1.9", opentofu]
        change: validation-error-points-at-value
        expect:
          error:
            summary: Invalid value for variable
            phase: plan
            at: "main.tf:1:1"
            messages: [It is wrong.]

  - name: validation-needs-its-message
    config: |
      variable "a" {
        default = []
        validation {
          condition     = length(var.a) > 0
          error_message = "It starts with ${var.a[0]}."
        }
      }
    expect:
      errors:
        - {summary: Invalid error message, phase: plan, at: "main.tf:5:21"}
        - {summary: Invalid index, phase: plan, at: "main.tf:5:44"}
      warnings: []
    differences:
      - targets: ["terraform < 1.9", opentofu]
        change: validation-needs-its-message
        expect:
          errors:
            - {summary: Invalid value for variable, phase: plan, at: "main.tf:1:1", messages: []}
            - {summary: Invalid index, phase: plan, at: "main.tf:5:44"}

  - name: validation-stops-at-first-failure
    config: |
      variable "a" {
        default = 0
        validation {
          condition     = var.a > 1
          error_message = "One."
        }
        validation {
          condition     = var.a > 2
          error_message = "Two."
        }
      }
    expect:
      error: {summary: Invalid value for variable, phase: plan, at: "main.tf:1:1", messages: [One., Two.]}
      warnings: []
    differences:
      - targets: [opentofu]
        change: validation-stops-at-first-failure
        expect:
          error: {summary: Invalid value for variable, phase: plan, at: "main.tf:1:1", messages: [One.]}

  - name: validation-sees-sensitivity
    config: |
      variable "a" {
        default   = "secret"
        sensitive = true
        validation {
          condition     = length(var.a) > 8
          error_message = "${var.a} is short."
        }
      }
    expect:
      errors:
        - {summary: Invalid value for variable, phase: plan, at: "main.tf:1:1", messages: []}
        - {summary: Error message refers to sensitive values, phase: plan, at: "main.tf:6:21"}
      warnings: []
    differences:
      - targets: ["terraform < 1.13"]
        change: validation-sees-sensitivity
        expect:
          error:
            summary: Invalid value for variable
            phase: plan
            at: "main.tf:1:1"
            messages: [secret is short.]

  - name: validate-withholds-sensitive-message
    config: |
      module "m" {
        source = "./m"
        a      = "secret"
      }
    files:
      m/main.tf: |
        variable "a" {
          sensitive = true
          validation {
            condition     = length(var.a) > 8
            error_message = "${var.a} is short."
          }
        }
    expect:
      error:
        summary: Invalid value for variable
        phase: validate
        at: "main.tf:3:12"
        messages: [secret is short.]
      warnings: []
    differences:
      - targets: [opentofu]
        change: validate-withholds-sensitive-message
        expect:
          errors:
            - {summary: Error message refers to sensitive values, phase: validate, at: "m/main.tf:5:21"}
            - {summary: Invalid value for variable, phase: validate, at: "main.tf:3:12", messages: []}

  - name: apply-evaluates-unused-values
    config: |
      resource "terraform_data" "a" { input = "word" }
      locals { unused = tonumber(terraform_data.a.output) }
    expect:
      error: {summary: Invalid function argument, phase: apply, at: "main.tf:2:28", mentions: ['"v"']}
      changes: {terraform_data.a: create}
      warnings: []
      resources: {terraform_data.a: {actions: [create], after: {input: word}, unknown: [[id], [output]]}}
      state: {terraform_data.a: {output: {value: word, type: string}}}
    differences:
      - targets: ["terraform < 1.5"]
        change: terraform-data
        expect: {error: {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}, changes: {}}
      - targets: ["terraform >= 1.5, < 1.10", opentofu]
        change: apply-evaluates-unused-values
        expect: {outputs: {}, changes: {terraform_data.a: create}}

  - name: apply-validates-unused-variables
    config: |
      resource "terraform_data" "a" { input = "word" }
      module "m" {
        source = "./m"
        a      = terraform_data.a.output
      }
    files:
      m/main.tf: |
        variable "a" {
          validation {
            condition     = var.a != "word"
            error_message = "It is wrong."
          }
        }
    expect:
      error: {summary: Invalid value for variable, phase: apply, at: "main.tf:4:12", messages: [It is wrong.]}
      changes: {terraform_data.a: create}
      warnings: []
      resources: {terraform_data.a: {actions: [create], after: {input: word}, unknown: [[id], [output]]}}
      state: {terraform_data.a: {output: {value: word, type: string}}}
    differences:
      - targets: ["terraform < 1.5"]
        change: terraform-data
        expect: {error: {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}, changes: {}}
      - targets: ["terraform >= 1.5, < 1.10"]
        change: [apply-evaluates-unused-values, apply-validates-unused-variables]
        expect: {outputs: {}, changes: {terraform_data.a: create}}

  - name: module-is-an-object-in-validation
    config: |
      module "m" { source = "./m" }
      resource "terraform_data" "a" {
        count = 0
        input = [for each in module.m : each][1]
      }
    files:
      m/main.tf: |
        output "a" { value = 1 }
    expect:
      error: {summary: Invalid index, phase: validate, at: "main.tf:4:40"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        change: terraform-data
        expect: {error: {summary: Invalid resource type, phase: validate, at: "main.tf:2:10"}}
      - targets: ["terraform >= 1.5, < 1.15", opentofu]
        change: module-is-an-object-in-validation
        expect: {outputs: {}}

  - name: module-without-outputs-has-instances
    config: |
      module "m" {
        source = "./m"
        count  = 2
      }
      output "instances" { value = length(module.m) }
    files:
      m/main.tf: |
        locals {}
    expect:
      outputs:
        instances: {value: 2}
      warnings: []
    differences:
      - targets: ["terraform < 1.8", opentofu]
        change: module-without-outputs-has-instances
        expect: {outputs: {instances: {value: 0}}}

  - name: module-instances-as-list-or-map
    config: |
      module "m" {
        source = "./m"
        count  = 2
      }
      output "instances" { value = module.m }
    files:
      m/main.tf: |
        locals {}
    expect:
      outputs:
        instances: {value: [{}, {}], type: "list(object({}))"}
      warnings: []
    differences:
      - targets: ["terraform < 1.8", opentofu]
        change: [module-instances-as-list-or-map, module-without-outputs-has-instances]
        expect: {outputs: {instances: {value: [], type: "tuple([])"}}}
      - targets: ["terraform >= 1.8, < 1.15"]
        change: module-instances-as-list-or-map
        expect: {outputs: {instances: {value: [{}, {}], type: "tuple([object({}), object({})])"}}}

  - name: module-output-loses-sensitivity
    config: |
      module "m" { source = "./m" }
      output "a" { value = module.m.password }
    files:
      m/main.tf: |
        output "password" {
          value     = "secret"
          sensitive = true
        }
    expect:
      error: {summary: Output refers to sensitive values, phase: plan, at: "main.tf:2:1"}
      warnings: []
    differences:
      - targets: ["terraform >= 1.8, < 1.13"]
        change: module-output-loses-sensitivity
        expect: {outputs: {a: {value: secret, sensitive: false}}}

  - name: missing-provider-block-named
    config: |
      resource "gate_door" "a" {}
    providers:
      hashicorp/gate:
        schema: ../providers/gate.json
    expect:
      errors:
        - {summary: Invalid provider configuration, phase: plan}
        - {summary: Missing required argument, phase: plan}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: missing-provider-block-named
        expect: {error: {summary: Missing required argument, phase: plan}}
      - targets: [opentofu]
        change: [missing-provider-block-named, missing-settings-name-the-provider, opentofu-names-itself]
        expect:
          error:
            summary: Missing required attribute
            phase: plan
            at: 'provider["registry.opentofu.org/hashicorp/gate"] with no configuration:1:1'

  - name: missing-settings-name-the-provider
    config: |
      data "gate_key" "a" {}
    providers:
      hashicorp/gate:
        schema: ../providers/gate.json
    expect:
      errors:
        - {summary: Invalid provider configuration, phase: plan}
        - {summary: Missing required argument, phase: plan}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: missing-provider-block-named
        expect: {error: {summary: Missing required argument, phase: plan}}
      - targets: [opentofu]
        change: [missing-provider-block-named, missing-settings-name-the-provider, opentofu-names-itself]
        expect:
          error:
            summary: Missing required attribute
            phase: plan
            at: 'provider["registry.opentofu.org/hashicorp/gate"] with no configuration:1:1'

  - name: action-blocks
    config: |
      locals { a = action.kind.name }
    expect:
      error: {summary: Invalid reference, phase: validate, at: "main.tf:1:14"}
      warnings: []
    differences:
      - targets: ["terraform < 1.13", opentofu]
        change: action-blocks
        expect: {error: {summary: Reference to undeclared resource, phase: validate, at: "main.tf:1:14"}}
      - targets: ["terraform >= 1.13, < 1.14"]
        reason: Crashes.
        expect: {crash: true}

  - name: list-is-reserved
    config: |
      locals { a = list.name }
    expect:
      error: {summary: Invalid reference, phase: validate, at: "main.tf:1:14"}
      warnings: []
    differences:
      - targets: ["terraform < 1.13", opentofu]
        change: list-is-reserved
        expect: {error: {summary: Reference to undeclared resource, phase: validate, at: "main.tf:1:14"}}

  - name: test-files-are-loaded
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        run "a" { command = destroy }
    expect:
      error: {summary: 'Invalid "command" keyword', phase: validate, at: "main.tftest.hcl:1:21"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}

  - name: tofutest-files
    config: |
      locals {}
    files:
      main.tofutest.hcl: |
        run "a" { command = destroy }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: [opentofu]
        change: tofutest-files
        expect: {error: {summary: 'Invalid "command" keyword', phase: validate, at: "main.tofutest.hcl:1:21"}}

  - name: parallel-tests
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        run "a" { parallel = true }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform >= 1.7, < 1.13", opentofu]
        change: parallel-tests
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tftest.hcl:1:11"}}

  - name: test-state-keys
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        run "a" { state_key = "main" }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform >= 1.7, < 1.11", opentofu]
        change: test-state-keys
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tftest.hcl:1:11"}}

  - name: test-override-during
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        mock_provider "null" { override_during = plan }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform >= 1.7, < 1.11", opentofu]
        change: test-override-during
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tftest.hcl:1:24"}}

  - name: test-variable-blocks
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        variable "a" { type = string }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform >= 1.7, < 1.13", opentofu]
        change: test-variable-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tftest.hcl:1:1"}}

  - name: test-cleanup-is-experimental
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        run "a" { skip_cleanup = true }
    expect:
      error: {summary: Invalid attribute, phase: validate, at: "main.tftest.hcl:1:11"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}
      - targets: ["terraform >= 1.7, < 1.14", opentofu]
        change: test-cleanup-is-experimental
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tftest.hcl:1:11"}}

  - name: test-providers-must-be-defined
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        run "a" { providers = { null = null } }
    expect:
      error: {summary: Missing provider definition for null, phase: validate, at: "main.tftest.hcl:1:32"}
      warnings: []
    differences:
      - targets: ["terraform < 1.13", opentofu]
        change: test-providers-must-be-defined
        expect: {outputs: {}}

  - name: test-provider-has-no-version
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        provider "null" { version = "~> 3.0" }
    expect:
      error:
        summary: Version constraints are not allowed in test files
        phase: validate
        at: "main.tftest.hcl:1:29"
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}
      - targets: ["terraform >= 1.7, < 1.9", opentofu]
        change: test-provider-has-no-version
        expect:
          outputs: {}
          warnings:
            - summary: Version constraints inside provider configuration blocks are deprecated
              at: "main.tftest.hcl:1:29"

  - name: mock-data-files
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        mock_provider "null" { source = "./mocks" }
      mocks/null.tfmock.hcl: |
        mock_resource "null_resource" {}
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: [opentofu]
        change: mock-data-files
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tftest.hcl:1:24"}}

  - name: mock-provider-for-each
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        mock_provider "null" {
          alias    = "each"
          for_each = { a = 1 }
        }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tftest.hcl:3:3"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7", "opentofu >= 1.11"]
        change: [mock-provider-for-each, test-files-are-loaded]
        expect: {outputs: {}}

  - name: mock-values-are-expressions
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        mock_provider "null" {
          mock_resource "null_resource" { defaults = { id = upper("a") } }
        }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform >= 1.7, < 1.15", opentofu]
        change: mock-values-are-expressions
        expect: {error: {summary: Function calls not allowed, phase: validate, at: "main.tftest.hcl:2:53"}}

  - name: duplicate-run-points-at-name
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        run "a" {}
        run "a" {}
    expect:
      error: {summary: 'Duplicate "run" block names', phase: validate, at: "main.tftest.hcl:2:5"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7", opentofu]
        change: test-files-checked-for-consistency
        expect: {outputs: {}}
      - targets: ["terraform >= 1.7, < 1.14"]
        change: duplicate-run-points-at-name
        expect: {error: {summary: 'Duplicate "run" block names', phase: validate, at: "main.tftest.hcl:2:1"}}

  - name: test-files-checked-for-consistency
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        provider "null" {}
        mock_provider "null" {}
    expect:
      error: {summary: Duplicate provider block, phase: validate, at: "main.tftest.hcl:2:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7", opentofu]
        change: test-files-checked-for-consistency
        expect: {outputs: {}}

  - name: overrides-name-whole-blocks
    config: |
      resource "terraform_data" "a" { count = 1 }
    files:
      main.tftest.hcl: |
        override_resource { target = terraform_data.a[0] }
    expect:
      outputs: {}
      changes: {"terraform_data.a[0]": create}
      warnings: []
      resources: {"terraform_data.a[0]": {actions: [create], unknown: [[id]]}}
    differences:
      - targets: ["terraform < 1.5"]
        change: terraform-data
        expect: {error: {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}}
      - targets: [opentofu]
        change: [overrides-name-whole-blocks, removed-block-wording]
        expect:
          error:
            summary: Resource instance address with keys is not allowed
            phase: validate
            at: "main.tftest.hcl:1:46"

  - name: tfvars-functions-need-known-objects
    config: |
      terraform {
        required_providers {
          terraform = { source = "terraform.io/builtin/terraform" }
        }
      }
      variable "a" { default = 1 }
      output "a" { value = provider::terraform::encode_expr([var.a]) }
    expect:
      outputs:
        a: {value: "[1]"}
      warnings: []
    differences:
      - targets: ["terraform < 1.8"]
        change: namespaced-functions
        expect:
          error: {summary: Invalid single-argument block definition, phase: validate, at: "main.tf:7:30"}
      - targets: ["opentofu < 1.11"]
        reason: Crashes.
        expect: {crash: true}
      - targets: ["opentofu >= 1.11"]
        change: tfvars-functions-need-known-objects
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "main.tf:7:22"
            mentions: ['"provider::terraform::encode_expr"']

  - name: root-configuration-aliases-validate
    config: |
      terraform {
        required_providers {
          null = { configuration_aliases = [null.a] }
        }
      }
      resource "null_resource" "a" { provider = null.a }
    expect:
      error: {summary: Provider configuration not present, phase: validate}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: root-configuration-aliases-validate
        expect: {error: {summary: Provider configuration not present, phase: plan}}

  - name: duplicate-type-attributes-refused
    config: |
      variable "a" {
        type    = object({ a = string, a = number })
        default = { a = "1" }
      }
      output "a" { value = var.a }
    expect:
      error: {summary: Invalid type specification, phase: validate, at: "main.tf:2:34"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: duplicate-type-attributes-refused
        expect: {outputs: {a: {value: {a: 1}, type: "object({a = number})"}}}

  - name: ignored-attributes-warn
    config: |
      variable "a" {
        type    = object({ name = string })
        default = { name = "a", size = 1 }
      }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: ignored-attributes-warn
        expect: {warnings: [{summary: Object attribute is ignored, at: "main.tf:3:27"}]}

  - name: wrong-value-points-at-declaration
    config: |
      variable "a" { type = number }
    files:
      terraform.tfvars: |
        a = "word"
    expect:
      error: {summary: Invalid value for input variable, phase: plan, at: "terraform.tfvars:1:5"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: wrong-value-points-at-declaration
        expect: {error: {summary: Invalid value for input variable, phase: plan, at: "main.tf:1:1"}}

  - name: deprecation-warns-at-first-use
    config: |
      module "m" { source = "./m" }
      locals { all = [module.m.old] }
    files:
      m/main.tf: |
        output "old" {
          value      = 1
          deprecated = "Use new."
        }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", "opentofu < 1.11"]
        change: deprecated-variables-and-outputs
        expect: {error: {summary: Unsupported argument, phase: validate, at: "m/main.tf:3:3"}}
      - targets: ["opentofu >= 1.11"]
        change: deprecation-warns-at-first-use
        expect: {warnings: [{summary: Value derived from a deprecated source, at: "main.tf:2:16"}]}

  - name: deprecation-needs-a-message
    config: |
      variable "a" {
        default    = 1
        deprecated = ""
      }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", "opentofu < 1.11"]
        change: deprecated-variables-and-outputs
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}}
      - targets: ["opentofu >= 1.11"]
        change: deprecation-needs-a-message
        expect: {error: {summary: "Invalid `deprecated` value", phase: validate, at: "main.tf:1:10"}}

  - name: root-output-may-be-deprecated
    config: |
      output "a" {
        value      = 1
        deprecated = "Use b."
      }
    expect:
      error: {summary: Root module output deprecated, phase: validate, at: "main.tf:3:3"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", "opentofu < 1.11"]
        change: deprecated-variables-and-outputs
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}}
      - targets: ["opentofu >= 1.11"]
        change: root-output-may-be-deprecated
        expect: {outputs: {a: {value: 1}}}

  - name: one-error-for-a-failed-setting
    config: |
      variable "a" { description = upper("a") }
    expect:
      errors:
        - {summary: Function calls not allowed, phase: validate, at: "main.tf:1:30"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:1:30"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: one-error-for-a-failed-setting
        expect: {error: {summary: Function calls not allowed, phase: validate, at: "main.tf:1:30"}}

  - name: apply-warns-of-ignored-variables
    config: |
      variable "a" {}
      output "a" { value = var.a }
    env:
      TF_VAR_a: one
    args:
      - -var=a=two
    expect:
      outputs:
        a: {value: two}
      warnings: [Ignoring variable when applying a saved plan]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: apply-warns-of-ignored-variables
        expect: {warnings: []}
      - targets: ["terraform >= 1.10, < 1.11"]
        change: apply-refuses-changed-variables
        expect: {error: {summary: "Can't change variable when applying a saved plan", phase: apply}}
      - targets: ["opentofu >= 1.11"]
        change: apply-compares-all-variables
        expect: {error: {summary: Mismatch between input and plan variable value, phase: apply}}

  - name: provider-functions-are-references
    config: |
      terraform {
        required_providers {
          null = { source = "hashicorp/null" }
        }
      }
      output "a" { value = try(provider::null::absent(), 1) }
    expect:
      outputs:
        a: {value: 1}
      warnings: []
    differences:
      - targets: ["terraform < 1.8"]
        change: namespaced-functions
        expect: {error: {summary: Missing argument separator, phase: validate, at: "main.tf:6:34"}}
      - targets: [opentofu]
        change: provider-functions-are-references
        expect: {error: {summary: Function not found in provider, phase: plan, at: "main.tf:6:26"}}

  - name: provider-function-needs-settings
    config: |
      terraform {
        required_providers {
          gate = { source = "hashicorp/gate" }
        }
      }
      output "a" { value = provider::gate::open() }
    providers:
      hashicorp/gate:
        schema: ../providers/gate.json
    expect:
      outputs:
        a: {value: open-fd15cfe7}
      warnings: []
    differences:
      - targets: ["terraform < 1.8"]
        change: namespaced-functions
        expect:
          error: {summary: Invalid single-argument block definition, phase: validate, at: "main.tf:6:30"}
      - targets: ["opentofu < 1.11"]
        change: [missing-provider-block-named, missing-settings-name-the-provider, opentofu-names-itself, provider-function-needs-settings, provider-functions-are-references]
        expect:
          error:
            summary: Missing required attribute
            phase: plan
            at: 'provider["registry.opentofu.org/hashicorp/gate"] with no configuration:1:1'

  - name: apply-refuses-changed-variables
    config: |
      variable "a" {}
      output "a" { value = var.a }
    env:
      TF_VAR_a: one
    args:
      - -var=a=two
    expect:
      outputs:
        a: {value: two}
      warnings: [Ignoring variable when applying a saved plan]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: apply-warns-of-ignored-variables
        expect: {warnings: []}
      - targets: ["terraform >= 1.10, < 1.11"]
        change: apply-refuses-changed-variables
        expect: {error: {summary: "Can't change variable when applying a saved plan", phase: apply}}
      - targets: ["opentofu >= 1.11"]
        change: apply-compares-all-variables
        expect: {error: {summary: Mismatch between input and plan variable value, phase: apply}}

  - name: repetition-cannot-read-its-resource
    config: |
      resource "terraform_data" "a" { count = length(terraform_data.a) }
    expect:
      error: {summary: Self-referential block, phase: plan, at: "main.tf:1:48"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        change: terraform-data
        expect:
          errors:
            - {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}
            - {summary: Invalid resource type, phase: validate, at: "main.tf:1:48"}
      - targets: ["terraform >= 1.5, < 1.8", opentofu]
        change: repetition-cannot-read-its-resource
        expect: {outputs: {}}

  - name: apply-compares-all-variables
    config: |
      variable "a" {}
      output "a" { value = var.a }
    files:
      terraform.tfvars: |
        a = 1
    args:
      - -var=a=2
    expect:
      outputs:
        a: {value: "2"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: apply-compares-all-variables
        expect: {error: {summary: Mismatch between input and plan variable value, phase: apply}}

  - name: variable-file-json-by-content
    config: |
      variable "a" { default = 1 }
      output "a" { value = var.a }
    files:
      values.txt: |
        {"a": 2}
    args:
      - -var-file=values.txt
    expect:
      outputs:
        a: {value: 1}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: plan-despite-bad-variable-argument
        expect: {error: {summary: Argument or block definition required, phase: plan, at: "values.txt:1:1"}}
      - targets: [opentofu]
        change: variable-file-json-by-content
        expect: {outputs: {a: {value: 2}}}

  - name: apply-fails-on-replaced-values
    config: |
      variable "a" {}
      resource "terraform_data" "a" { input = var.a }
    files:
      terraform.tfvars: |
        a = local.a
    args:
      - -var=a=2
    expect:
      error: {summary: Variables not allowed, phase: validate, at: "terraform.tfvars:1:5"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        change: terraform-data
        expect: {error: {summary: Invalid resource type, phase: validate, at: "main.tf:2:10"}}
      - targets: ["terraform >= 1.5, < 1.10", "opentofu < 1.11"]
        change: init-evaluates-variable-values
        expect: {outputs: {}, changes: {terraform_data.a: create}}
      - targets: ["terraform >= 1.10, < 1.15"]
        reason: Crashes.
        expect: {crash: true}
      - targets: ["opentofu >= 1.11"]
        change: [apply-compares-all-variables, init-evaluates-variable-values]
        expect:
          error: {summary: Variables not allowed, phase: apply, at: "terraform.tfvars:1:5"}
          changes: {terraform_data.a: create}

  - name: folders-are-read-as-test-files
    config: |
      output "a" { value = 1 }
    files:
      tests/x.tftest.hcl/notes.txt: ""
    expect:
      error: {summary: Failed to read file, phase: validate}
      warnings: []
    differences:
      - targets: ["terraform < 1.13", opentofu]
        change: folders-are-read-as-test-files
        expect: {outputs: {a: {value: 1}}}

  - name: dynamic-lacks-provider-functions
    config: |
      terraform {
        required_providers {
          lab = { source = "hashicorp/lab" }
        }
      }
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = provider::lab::constants().map
          content { value = item.key }
        }
      }
    providers:
      hashicorp/lab:
        schema: ../lab.json
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: [], value: key}], member: []}
          unknown: [[id]]
      state: {lab_plain.a: {id: lab_plain.id-9541456a}}
    differences:
      - targets: ["terraform < 1.8"]
        change: namespaced-functions
        expect: {error: {summary: Missing newline after argument, phase: validate, at: "main.tf:8:24"}}
      - targets: ["opentofu < 1.11"]
        change: dynamic-lacks-provider-functions
        expect: {error: {summary: Call to unknown function, phase: validate, at: "main.tf:8:16"}}

  - name: validate-refuses-unknown-message
    config: |
      module "m" {
        source = "./m"
        a      = 1
      }
    files:
      m/main.tf: |
        variable "message" { default = "No." }
        variable "a" {
          validation {
            condition     = var.a > 1
            error_message = var.message
          }
        }
    expect:
      error: {summary: Invalid value for variable, phase: plan, at: "main.tf:3:12", messages: [No.]}
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: validation-refers-to-other-objects
        expect:
          error: {summary: Invalid reference in variable validation, phase: validate, at: "m/main.tf:5:21"}
      - targets: ["terraform >= 1.9, < 1.10"]
        change: validate-refuses-unknown-message
        expect: {error: {summary: Invalid error message, phase: validate, at: "m/main.tf:5:21"}}
