tags: [loading]
cases:
  - name: a-sound-test-file-changes-nothing-and-is-not-run
    config: |
      variable "name" { default = "a" }
      resource "terraform_data" "host" { input = var.name }
    files:
      tests/main.tftest.hcl: |
        test { parallel = true }
        variables { name = "b" }
        mock_provider "null" {
          mock_resource "null_resource" {
            defaults = { id = "1" }
          }
        }
        override_resource {
          target          = terraform_data.host
          override_during = plan
          values          = { output = "c" }
        }
        run "fails" {
          command = plan
          plan_options { target = [terraform_data.host] }
          assert {
            condition     = var.name == "never"
            error_message = "It fails when it is run."
          }
          expect_failures = [var.name]
        }
    expect:
      outputs: {}
      changes: {terraform_data.host: create}
      warnings: []
      resources: {terraform_data.host: {actions: [create], after: {input: a}, unknown: [[id], [output]]}}
      state: {terraform_data.host: {output: {value: a, type: string}}}
    needs: [terraform-data]
    differences:
      - targets: ["terraform >= 1.7, < 1.11", opentofu]
        change: [parallel-tests, test-override-during]
        expect:
          errors:
            - {summary: Unsupported block type, phase: validate, at: "tests/main.tftest.hcl:1:1"}
            - {summary: Unsupported argument, phase: validate, at: "tests/main.tftest.hcl:10:3"}
      - targets: ["terraform >= 1.11, < 1.13"]
        change: parallel-tests
        expect: {error: {summary: Unsupported block type, phase: validate, at: "tests/main.tftest.hcl:1:1"}}

  - name: expressions-in-a-test-file-are-not-looked-into
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        variables { size = nowhere(local.nothing) }
        provider "null" { colour = var.nothing }
        run "one" {
          variables { size = run.later.size }
          assert {
            condition     = demo_server.none.id == 1 + "a"
            error_message = output.none
          }
        }
    expect:
      outputs: {}
      warnings: []

  - name: test-files-are-read-from-the-root-and-the-tests-folder-only
    config: |
      locals {}
    files:
      a.tftest.hcl: |
        root {}
      .hidden.tftest.hcl: |
        hidden {}
      tests/b.tftest.hcl: |
        tests {}
      tests/unit/c.tftest.hcl: |
        deeper {}
      test/d.tftest.hcl: |
        elsewhere {}
    expect:
      errors:
        - {summary: Unsupported block type, phase: validate, at: "a.tftest.hcl:1:1"}
        - {summary: Unsupported block type, phase: validate, at: "tests/b.tftest.hcl:1:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}

  - name: a-test-file-holds-no-blocks-of-a-configuration
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        locals { size = 1 }
        resource "terraform_data" "a" {}
        size = 1
    expect:
      errors:
        - {summary: Unsupported block type, phase: validate, at: "main.tftest.hcl:1:1"}
        - {summary: Unsupported block type, phase: validate, at: "main.tftest.hcl:2:1"}
        - {summary: Unsupported argument, phase: validate, at: "main.tftest.hcl:3:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}

  - name: a-syntax-error-in-a-test-file-stops-init
    config: |
      locals {}
    files:
      tests/main.tftest.hcl: |
        run "one" {
          command = plan
    expect:
      error: {summary: Unclosed configuration block, phase: validate, at: "tests/main.tftest.hcl:1:11"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}

  - name: a-fault-in-a-test-file-hides-a-syntax-error-in-a-root-that-calls-a-module
    config: |
      module "disk" { source = "./disk" }
      locals { size = }
    files:
      disk/main.tf: ""
      main.tftest.hcl: |
        run "one" { command = destroy }
    expect:
      error: {summary: 'Invalid "command" keyword', phase: validate, at: "main.tftest.hcl:1:23"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {error: {summary: Invalid expression, phase: validate, at: "main.tf:2:17"}}
      - targets: ["terraform >= 1.7, < 1.9"]
        change: init-reports-in-json
        expect:
          errors:
            - {summary: Invalid expression, phase: validate, at: "main.tf:2:17"}
            - {summary: 'Invalid "command" keyword', phase: validate, at: "main.tftest.hcl:1:23"}

  - name: a-run-is-named-like-any-block
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        run "first try" {}
        run {}
    expect:
      errors:
        - {summary: Invalid run block name, phase: validate, at: "main.tftest.hcl:1:5"}
        - {summary: Missing name for run, phase: validate, at: "main.tftest.hcl:2:5"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}

  - name: two-files-may-use-one-run-name
    config: |
      locals {}
    files:
      a.tftest.hcl: |
        run "one" {}
      b.tftest.hcl: |
        run "one" {}
    expect:
      outputs: {}
      warnings: []

  - name: the-keywords-of-a-run-take-no-quotes
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        run "one" {
          command = "apply"
          plan_options { mode = "refresh-only" }
        }
    expect:
      errors:
        - {summary: 'Invalid "command" keyword', phase: validate, at: "main.tftest.hcl:2:13"}
        - {summary: 'Invalid "mode" keyword', phase: validate, at: "main.tftest.hcl:3:25"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}

  - name: the-settings-of-a-run-are-constants
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        run "one" {
          parallel  = var.parallel
          state_key = ["a"]
        }
    expect:
      errors:
        - {summary: Unsuitable value type, phase: validate, at: "main.tftest.hcl:2:15"}
        - {summary: Variables not allowed, phase: validate, at: "main.tftest.hcl:2:15"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tftest.hcl:3:15"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}
      - targets: ["terraform >= 1.7, < 1.11", opentofu]
        change: [parallel-tests, test-state-keys]
        expect:
          errors:
            - {summary: Unsupported argument, phase: validate, at: "main.tftest.hcl:2:3"}
            - {summary: Unsupported argument, phase: validate, at: "main.tftest.hcl:3:3"}
      - targets: ["terraform >= 1.11, < 1.13"]
        change: parallel-tests
        expect:
          errors:
            - {summary: Unsupported argument, phase: validate, at: "main.tftest.hcl:2:3"}
            - {summary: Unsuitable value type, phase: validate, at: "main.tftest.hcl:3:15"}

  - name: a-run-has-one-block-of-each-kind
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        run "one" {
          variables {}
          variables {}
          plan_options {}
          plan_options {}
        }
    expect:
      errors:
        - {summary: 'Multiple "variables" blocks', phase: validate, at: "main.tftest.hcl:3:3"}
        - {summary: 'Multiple "plan_options" blocks', phase: validate, at: "main.tftest.hcl:5:3"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}

  - name: a-refresh-only-run-must-refresh
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        run "one" {
          plan_options {
            refresh = false
            mode    = refresh-only
          }
        }
    expect:
      error: {summary: Incompatible plan options, phase: validate, at: "main.tftest.hcl:3:5"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}

  - name: targets-of-a-run-are-static-references
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        run "one" {
          plan_options {
            target  = [terraform_data.a[var.index]]
            replace = concat([], [])
          }
        }
    expect:
      errors:
        - {summary: Invalid expression, phase: validate, at: "main.tftest.hcl:3:16"}
        - {summary: Invalid expression, phase: validate, at: "main.tftest.hcl:4:15"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}

  - name: an-assertion-must-refer-to-something-and-have-a-message
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        run "one" {
          assert { condition = 1 < 2 }
        }
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tftest.hcl:2:12"}
        - {summary: Invalid assert expression, phase: validate, at: "main.tftest.hcl:2:24"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}

  - name: a-second-test-block-hides-the-other-faults-of-its-file
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        test {}
        test {}
        run "one" { command = destroy }
    expect:
      error: {summary: 'Multiple "test" blocks', phase: validate, at: "main.tftest.hcl:2:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}
      - targets: ["terraform >= 1.7, < 1.13", opentofu]
        change: parallel-tests
        expect:
          errors:
            - {summary: Unsupported block type, phase: validate, at: "main.tftest.hcl:1:1"}
            - {summary: Unsupported block type, phase: validate, at: "main.tftest.hcl:2:1"}
            - {summary: 'Invalid "command" keyword', phase: validate, at: "main.tftest.hcl:3:23"}

  - name: cleanup-and-backends-in-a-run-are-experimental
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        run "one" {
          skip_cleanup = true
          backend "local" {}
        }
    expect:
      errors:
        - {summary: Invalid attribute, phase: validate, at: "main.tftest.hcl:2:3"}
        - {summary: Invalid block, phase: validate, at: "main.tftest.hcl:3:3"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}
      - targets: ["terraform >= 1.7, < 1.14", opentofu]
        change: test-cleanup-is-experimental
        expect:
          errors:
            - {summary: Unsupported argument, phase: validate, at: "main.tftest.hcl:2:3"}
            - {summary: Unsupported block type, phase: validate, at: "main.tftest.hcl:3:3"}

  - name: a-test-file-declares-or-sets-a-variable-but-not-both
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        variable "size" { type = number }
        variable "zone" {
          type    = list(string)
          default = "a"
        }
        variables { size = 1 }
    expect:
      errors:
        - {summary: 'Duplicate "variable" block names', phase: validate, at: "main.tftest.hcl:1:1"}
        - {summary: Invalid default value for variable, phase: validate, at: "main.tftest.hcl:4:13"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}
      - targets: ["terraform >= 1.7, < 1.13", opentofu]
        change: test-variable-blocks
        expect:
          errors:
            - {summary: Unsupported block type, phase: validate, at: "main.tftest.hcl:1:1"}
            - {summary: Unsupported block type, phase: validate, at: "main.tftest.hcl:2:1"}

  - name: only-checkable-things-can-be-expected-to-fail
    config: |
      locals { size = 1 }
    files:
      main.tftest.hcl: |
        run "one" {
          expect_failures = [check.absent, output.absent, data.a.b, local.size, module.disk, var]
        }
    expect:
      errors:
        - {summary: "Invalid `expect_failures` reference", phase: validate, at: "main.tftest.hcl:2:61"}
        - {summary: "Invalid `expect_failures` reference", phase: validate, at: "main.tftest.hcl:2:73"}
        - {summary: Invalid reference, phase: validate, at: "main.tftest.hcl:2:86"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}

  - name: a-bad-expected-failure-is-reported-with-the-faults-of-the-root
    config: |
      output "size" { value = var.size }
    files:
      main.tftest.hcl: |
        run "one" { expect_failures = [path.module] }
    expect:
      errors:
        - {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:1:25"}
        - {summary: "Invalid `expect_failures` reference", phase: validate, at: "main.tftest.hcl:1:32"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect:
          error: {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:1:25"}

  - name: a-quoted-expected-failure-warns
    config: |
      variable "size" { default = 1 }
    files:
      main.tftest.hcl: |
        run "one" { expect_failures = ["var.size"] }
    expect:
      outputs: {}
      warnings: [{summary: Quoted references are deprecated, at: "main.tftest.hcl:1:32"}]
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {warnings: []}

  - name: a-run-passes-only-providers-that-its-file-defines
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        mock_provider "null" { alias = "fake" }
        run "one" { providers = { null = null.fake } }
        run "two" { providers = { null = null } }
    expect:
      error: {summary: Missing provider definition for null, phase: validate, at: "main.tftest.hcl:3:34"}
      warnings: []
    differences:
      - targets: ["terraform < 1.13", opentofu]
        change: test-providers-must-be-defined
        expect: {outputs: {}}

  - name: a-real-and-a-mocked-provider-cannot-share-a-name
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        mock_provider "local" {}
        provider "local" {}
        provider "local" { alias = "real" }
    expect:
      error: {summary: Duplicate provider block, phase: validate, at: "main.tftest.hcl:2:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7", opentofu]
        change: test-files-checked-for-consistency
        expect: {outputs: {}}

  - name: a-provider-in-a-test-file-has-no-version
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

  - name: one-provider-of-a-test-file-cannot-stand-for-two-kinds
    config: |
      terraform {
        required_providers {
          null = { source = "hashicorp/null" }
        }
      }
    files:
      main.tftest.hcl: |
        mock_provider "null" {}
        run "implied" {}
        run "passed" { providers = { local = null } }
    expect:
      error: {summary: Provider type mismatch, phase: validate, at: "main.tftest.hcl:3:38"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7", opentofu]
        change: test-files-checked-for-consistency
        expect: {outputs: {}}

  - name: a-kind-of-provider-that-a-run-has-passed-binds-the-later-runs
    config: |
      terraform {
        required_providers {
          null = { source = "hashicorp/null" }
        }
      }
    files:
      main.tftest.hcl: |
        mock_provider "null" {}
        run "passed" { providers = { local = null } }
        run "implied" {}
    expect:
      error: {summary: Provider type mismatch, phase: validate, at: "main.tftest.hcl:1:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7", opentofu]
        change: test-files-checked-for-consistency
        expect: {outputs: {}}

  - name: a-type-is-mocked-once-and-with-a-known-timing
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        mock_provider "local" {
          mock_data "local_file" { override_during = never }
          mock_data "local_file" {}
          mock_resource "local_file" {}
        }
    expect:
      errors:
        - {summary: Invalid override_during value, phase: validate, at: "main.tftest.hcl:2:28"}
        - {summary: Duplicate mock_data block, phase: validate, at: "main.tftest.hcl:3:13"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}
      - targets: ["terraform >= 1.7, < 1.11"]
        change: test-override-during
        expect:
          errors:
            - {summary: Unsupported argument, phase: validate, at: "main.tftest.hcl:2:28"}
            - {summary: Duplicate mock_data block, phase: validate, at: "main.tftest.hcl:3:13"}
      - targets: [opentofu]
        change: [overrides-name-whole-blocks, test-override-during]
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tftest.hcl:2:28"}}

  - name: mock-data-is-found-from-the-root-and-not-from-the-test-file
    config: |
      locals {}
    files:
      tests/main.tftest.hcl: |
        mock_provider "null" { source = "./mocks" }
      tests/mocks/null.tfmock.hcl: ""
    expect:
      error: {summary: Failed to read mock data directory, phase: validate, at: "tests/main.tftest.hcl:1:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}
      - targets: [opentofu]
        change: mock-data-files
        expect: {error: {summary: Unsupported argument, phase: validate, at: "tests/main.tftest.hcl:1:24"}}

  - name: two-files-of-mock-data-cannot-mock-one-type
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        mock_provider "null" { source = "./mocks" }
      mocks/a.tfmock.hcl: |
        mock_resource "null_resource" {}
      mocks/b.tfmock.json: |
        {"mock_resource": {"null_resource": {}}}
    expect:
      error: {summary: Duplicate mock resource block, phase: validate, at: "mocks/b.tfmock.json:1:20"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}
      - targets: [opentofu]
        change: mock-data-files
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tftest.hcl:1:24"}}

  - name: an-override-names-its-own-kind-of-thing
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        override_resource { target = data.local_file.a }
        override_data { target = module.a }
        override_module { target = local_file.a }
        override_resource { target = ephemeral.demo_token.a }
        override_module { outputs = {} }
    expect:
      errors:
        - {summary: Invalid override target, phase: validate, at: "main.tftest.hcl:1:21"}
        - {summary: Invalid override target, phase: validate, at: "main.tftest.hcl:2:17"}
        - {summary: Invalid override target, phase: validate, at: "main.tftest.hcl:3:19"}
        - {summary: Invalid override target, phase: validate, at: "main.tftest.hcl:4:21"}
        - {summary: Missing target attribute, phase: validate, at: "main.tftest.hcl:5:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}
      - targets: ["terraform >= 1.7, < 1.10"]
        change: ephemeral-resources
        expect:
          errors:
            - {summary: Invalid override target, phase: validate, at: "main.tftest.hcl:1:21"}
            - {summary: Invalid override target, phase: validate, at: "main.tftest.hcl:2:17"}
            - {summary: Invalid override target, phase: validate, at: "main.tftest.hcl:3:19"}
            - {summary: Invalid address, phase: validate, at: "main.tftest.hcl:4:50"}
            - {summary: Missing target attribute, phase: validate, at: "main.tftest.hcl:5:1"}
      - targets: ["opentofu < 1.11"]
        change: [overrides-name-whole-blocks, removed-block-wording, test-files-checked-for-consistency]
        expect:
          errors:
            - {summary: Module address is not allowed, phase: validate, at: "main.tftest.hcl:2:26"}
            - {summary: Module address expected, phase: validate, at: "main.tftest.hcl:3:28"}
            - summary: Resource instance address with keys is not allowed
              phase: validate
              at: "main.tftest.hcl:4:50"
            - {summary: Missing required argument, phase: validate, at: "main.tftest.hcl:5:19"}
      - targets: ["opentofu >= 1.11"]
        change: [moved-and-removed-refuse-ephemeral, overrides-name-whole-blocks, test-files-checked-for-consistency]
        expect:
          errors:
            - {summary: Module address is not allowed, phase: validate, at: "main.tftest.hcl:2:26"}
            - {summary: Module address expected, phase: validate, at: "main.tftest.hcl:3:28"}
            - {summary: Missing required argument, phase: validate, at: "main.tftest.hcl:5:19"}

  - name: an-override-of-nothing-only-warns
    config: |
      module "disk" { source = "./disk" }
    files:
      disk/main.tf: |
        resource "terraform_data" "disk" {}
      main.tftest.hcl: |
        override_resource { target = module.disk[4].terraform_data.disk }
        override_resource { target = module.disk.terraform_data.dusk }
        override_module { target = module.dusk }
    expect:
      outputs: {}
      changes: {module.disk.terraform_data.disk: create}
      warnings:
        - {summary: Invalid override target, at: "main.tftest.hcl:2:21"}
        - {summary: Invalid override target, at: "main.tftest.hcl:3:19"}
      resources: {module.disk.terraform_data.disk: {actions: [create], unknown: [[id]]}}
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {warnings: []}
      - targets: [opentofu]
        change: [overrides-name-whole-blocks, removed-block-wording]
        expect:
          error:
            summary: Module instance address with keys is not allowed
            phase: validate
            at: "main.tftest.hcl:1:41"

  - name: one-address-is-overridden-once-in-each-place
    config: |
      resource "terraform_data" "a" {}
    files:
      main.tftest.hcl: |
        override_resource { target = terraform_data.a }
        run "one" {
          override_resource { target = terraform_data.a }
          override_resource { target = resource.terraform_data.a }
        }
    expect:
      error: {summary: Duplicate override_resource block, phase: validate, at: "main.tftest.hcl:4:3"}
      warnings: []
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}, changes: {terraform_data.a: create}}
      - targets: ["terraform >= 1.7, < 1.9"]
        change: resource-prefix-in-addresses
        expect: {error: {summary: Invalid address, phase: validate, at: "main.tftest.hcl:4:55"}}
      - targets: [opentofu]
        change: [overrides-name-whole-blocks, removed-block-wording]
        expect:
          error:
            summary: Resource instance address with keys is not allowed
            phase: validate
            at: "main.tftest.hcl:4:55"

  - name: the-override-of-a-run-must-be-in-the-module-of-that-run
    config: |
      resource "terraform_data" "app" {}
    files:
      setup/main.tf: |
        resource "terraform_data" "seed" {}
      main.tftest.hcl: |
        override_resource { target = terraform_data.seed }
        run "setup" {
          module { source = "./setup" }
          override_resource { target = terraform_data.app }
        }
    expect:
      outputs: {}
      changes: {terraform_data.app: create}
      warnings: [{summary: Invalid override target, at: "main.tftest.hcl:4:23"}]
      resources: {terraform_data.app: {actions: [create], unknown: [[id]]}}
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.7", opentofu]
        change: test-files-checked-for-consistency
        expect: {warnings: []}

  - name: a-module-under-test-is-validated-as-a-root
    config: |
      locals {}
    files:
      tests/setup/main.tf: |
        variable "unset" {}
        output "secret" { value = sensitive(var.unset) }
      tests/main.tftest.hcl: |
        run "setup" {
          module { source = "./tests/setup" }
        }
    expect:
      error: {summary: Output refers to sensitive values, phase: validate, at: "tests/setup/main.tf:2:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}

  - name: a-module-under-test-is-not-planned
    config: |
      resource "terraform_data" "app" {}
    files:
      setup/main.tf: |
        variable "size" { default = -1 }
        resource "null_resource" "seed" { count = var.size }
      main.tftest.hcl: |
        run "setup" {
          module { source = "./setup" }
        }
    expect:
      outputs: {}
      changes: {terraform_data.app: create}
      warnings: []
      resources: {terraform_data.app: {actions: [create], unknown: [[id]]}}
    needs: [terraform-data]

  - name: a-module-under-test-is-found-from-the-root-and-not-from-the-test-file
    config: |
      locals {}
    files:
      tests/setup/main.tf: ""
      tests/main.tftest.hcl: |
        run "setup" {
          module { source = "./setup" }
        }
    expect:
      error: {summary: Unreadable module directory, phase: validate}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}

  - name: a-module-under-test-needs-a-literal-source-and-no-version
    config: |
      locals {}
    files:
      setup/main.tf: ""
      main.tftest.hcl: |
        run "none" {
          module {}
        }
        run "versioned" {
          module {
            source  = "./setup"
            version = "1.0.0"
          }
        }
    expect:
      errors:
        - {summary: 'Missing "source" attribute for module block', phase: validate, at: "main.tftest.hcl:2:3"}
        - {summary: Invalid registry module source address, phase: validate, at: "main.tftest.hcl:6:5"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}

  - name: a-module-under-test-cannot-choose-a-source-by-a-const-variable
    config: |
      locals {}
    files:
      setup/main.tf: |
        variable "kind" {
          const   = true
          default = "disk"
        }
        module "part" { source = "../${var.kind}" }
      disk/main.tf: ""
      main.tftest.hcl: |
        run "setup" {
          module { source = "./setup" }
        }
    expect:
      errors:
        - {summary: Unsuitable value type, phase: validate, at: "setup/main.tf:5:27"}
        - {summary: Variables not allowed, phase: validate, at: "setup/main.tf:5:32"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}
      - targets: ["terraform >= 1.7, < 1.15"]
        change: [const-variables, dynamic-module-sources]
        expect:
          errors:
            - {summary: Unsupported argument, phase: validate, at: "setup/main.tf:2:3"}
            - {summary: Unsuitable value type, phase: validate, at: "setup/main.tf:5:27"}
            - {summary: Variables not allowed, phase: validate, at: "setup/main.tf:5:32"}
      - targets: [opentofu]
        reason: Crashes.
        expect: {crash: true}

  - name: a-module-under-test-cannot-import
    config: |
      locals {}
    files:
      setup/main.tf: |
        resource "terraform_data" "seed" {}
        import {
          to = terraform_data.seed
          id = "a"
        }
      main.tftest.hcl: |
        run "setup" {
          module { source = "./setup" }
        }
    expect:
      error: {summary: Invalid import configuration, phase: validate, at: "setup/main.tf:2:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}

  - name: the-calls-of-a-module-under-test-are-checked
    config: |
      locals {}
    files:
      setup/main.tf: |
        module "disk" { source = "../disk" }
      disk/main.tf: |
        variable "size" {}
      main.tftest.hcl: |
        run "setup" {
          module { source = "./setup" }
        }
    expect:
      error: {summary: Missing required argument, phase: validate, at: "setup/main.tf:1:17"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}

  - name: a-registry-module-under-test-is-loaded-but-not-validated
    config: |
      locals {}
    files:
      .terraform/modules/modules.json: |
        {"Modules": [{"Key": "test.tests.main.setup", "Source": "registry.terraform.io/acme/seed/demo", "Version": "1.0.0", "Dir": ".terraform/modules/seed"}]}
      .terraform/modules/seed/main.tf: |
        output "name" { value = var.undeclared }
      tests/main.tftest.hcl: |
        run "setup" {
          module {
            source  = "acme/seed/demo"
            version = "1.0.0"
          }
        }
    expect:
      outputs: {}
      warnings: []

  - name: a-test-file-in-json-is-checked-alike
    config: |
      locals {}
    files:
      tests/main.tftest.json: |
        {
          "run": {"one": {"command": "destroy", "plan_options": {"target": ["a b"]}}},
          "locals": {}
        }
    expect:
      errors:
        - {summary: 'Invalid "command" keyword', phase: validate, at: "tests/main.tftest.json:2:30"}
        - {summary: Invalid expression, phase: validate, at: "tests/main.tftest.json:2:69"}
        - {summary: Extraneous JSON object property, phase: validate, at: "tests/main.tftest.json:3:3"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}

  - name: depends-on-cannot-name-an-action
    config: |
      resource "terraform_data" "a" { depends_on = [action.demo_restart.a] }
    expect:
      error: {summary: Invalid depends_on Action Reference, phase: validate, at: "main.tf:1:47"}
      warnings: []
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.13", opentofu]
        change: action-blocks
        expect: {error: {summary: Invalid depends_on reference, phase: validate, at: "main.tf:1:66"}}
      - targets: ["terraform >= 1.13, < 1.14"]
        reason: Crashes.
        expect: {crash: true}

  - name: a-folder-named-like-a-test-file-is-ignored-in-the-root
    config: |
      output "a" { value = 1 }
    files:
      x.tftest.hcl/notes.txt: ""
    expect:
      outputs:
        a: {value: 1}
      warnings: []

  - name: a-folder-named-like-a-test-file-is-read-in-the-tests-folder
    config: |
      wrong {}
    files:
      tests/x.tftest.hcl/notes.txt: ""
    expect:
      errors:
        - {summary: Failed to read file, phase: validate}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.13", opentofu]
        change: folders-are-read-as-test-files
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}}

  - name: a-folder-named-like-a-json-test-file-fails-a-root-that-calls-a-module
    config: |
      module "m" { source = "./m" }
    files:
      m/main.tf: ""
      tests/x.tftest.json/notes.txt: ""
    expect:
      error: {summary: Failed to read file, phase: validate}
      warnings: []
    differences:
      - targets: ["terraform < 1.13", opentofu]
        change: folders-are-read-as-test-files
        expect: {outputs: {}}

  - name: two-files-of-mock-data-cannot-override-one-resource
    config: |
      resource "null_resource" "a" {}
    files:
      main.tftest.hcl: |
        mock_provider "null" { source = "./mocks" }
      mocks/a.tfmock.hcl: |
        override_resource { target = null_resource.a }
      mocks/b.tfmock.hcl: |
        override_resource { target = null_resource.a }
      mocks/notes.txt: |
        This is no mock data.
    expect:
      error: {summary: Duplicate override block, phase: validate, at: "mocks/b.tfmock.hcl:1:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}, changes: {null_resource.a: create}}
      - targets: [opentofu]
        change: mock-data-files
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tftest.hcl:1:24"}}

  - name: a-mock-provider-needs-a-valid-name
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        mock_provider "no_such" {}
    expect:
      error: {summary: Invalid provider local name, phase: validate, at: "main.tftest.hcl:1:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}

  - name: an-override-cannot-target-a-string
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        override_resource { target = upper("a") }
    expect:
      error: {summary: Invalid expression, phase: validate, at: "main.tftest.hcl:1:30"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}

  - name: an-expected-failure-cannot-name-a-reserved-word
    config: |
      locals {}
    files:
      main.tftest.hcl: |
        run "a" { expect_failures = [template.a] }
    expect:
      error: {summary: Reserved symbol name, phase: validate, at: "main.tftest.hcl:1:30"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: test-files-are-loaded
        expect: {outputs: {}}
