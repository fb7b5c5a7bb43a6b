tags: [loading]
cases:
  - name: empty-and-aliased-provider-blocks
    config: |
      provider "null" {}
      provider "null" { alias = "other" }
      resource "null_resource" "a" { provider = null.other }
    expect:
      outputs: {}
      changes: {null_resource.a: create}
      warnings: []
      resources:
        null_resource.a: {actions: [create], unknown: [[id]]}

  - name: duplicate-provider-blocks
    config: |
      provider "null" {}
      provider "null" {}
      provider "null" { alias = "a" }
      provider "null" { alias = "a" }
    expect:
      errors:
        - {summary: Duplicate provider configuration, phase: validate, at: "main.tf:2:1"}
        - {summary: Duplicate provider configuration, phase: validate, at: "main.tf:4:1"}
      warnings: []

  - name: reserved-names-in-a-provider-block
    config: |
      provider "null" {
        count      = 1
        for_each   = {}
        depends_on = []
        source     = "hashicorp/null"
        lifecycle {}
        locals {}
        _ {}
        _ {}
      }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:2:3"}
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:4:3"}
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:5:3"}
        - {summary: Reserved block type name in provider block, phase: validate, at: "main.tf:6:3"}
        - {summary: Reserved block type name in provider block, phase: validate, at: "main.tf:7:3"}
        - {summary: Duplicate escaping block, phase: validate, at: "main.tf:9:3"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect:
          errors:
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:2:3"}
            - {summary: 'Alias required when using "for_each"', phase: validate, at: "main.tf:3:16"}
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:4:3"}
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:5:3"}
            - {summary: Reserved block type name in provider block, phase: validate, at: "main.tf:6:3"}
            - {summary: Reserved block type name in provider block, phase: validate, at: "main.tf:7:3"}
            - {summary: Duplicate escaping block, phase: validate, at: "main.tf:9:3"}

  - name: invalid-provider-names-and-aliases
    config: |
      provider "Null" {}
      provider "my_null" { count = 1 }
      provider "null" { alias = "1st" }
      provider "local" { alias = var.name }
    expect:
      errors:
        - {summary: Invalid provider configuration alias, phase: validate}
        - {summary: Invalid provider local name, phase: validate, at: "main.tf:1:1"}
        - {summary: Invalid provider local name, phase: validate, at: "main.tf:2:1"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:4:28"}
        - {summary: Variables not allowed, phase: validate, at: "main.tf:4:28"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: one-error-for-a-failed-setting
        expect:
          errors:
            - {summary: Invalid provider configuration alias, phase: validate}
            - {summary: Invalid provider local name, phase: validate, at: "main.tf:1:1"}
            - {summary: Invalid provider local name, phase: validate, at: "main.tf:2:1"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:4:28"}

  - name: version-in-a-provider-block-is-deprecated
    config: |
      provider "null" { version = "~> 3.0" }
      output "a" { value = 1 }
    expect:
      outputs:
        a: {value: 1}
      warnings:
        - summary: Version constraints inside provider configuration blocks are deprecated
          at: "main.tf:1:29"

  - name: a-malformed-version-in-a-provider-block
    config: |
      provider "null" { version = "new" }
    expect:
      error: {summary: Invalid version constraint, phase: validate, at: "main.tf:1:29"}
      warnings:
        - summary: Version constraints inside provider configuration blocks are deprecated
          at: "main.tf:1:29"

  - name: a-quoted-provider-reference-is-deprecated
    config: |
      provider "null" { alias = "other" }
      resource "null_resource" "a" { provider = "null.other" }
    expect:
      outputs: {}
      changes: {null_resource.a: create}
      warnings:
        - {summary: Quoted references are deprecated, at: "main.tf:2:43"}
      resources:
        null_resource.a: {actions: [create], unknown: [[id]]}

  - name: malformed-provider-references
    config: |
      resource "null_resource" "a" { provider = null.a.b }
      resource "null_resource" "b" { provider = null["a"] }
      resource "null_resource" "c" { provider = null[var.alias] }
      resource "null_resource" "d" { provider = Null }
      resource "null_resource" "e" { provider = "${null.a}" }
      resource "null_resource" "f" { provider = "not a name" }
      resource "null_resource" "g" { provider = my_null }
    expect:
      errors:
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:1:43"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:2:47"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:3:43"}
        - {summary: Invalid provider local name, phase: validate, at: "main.tf:4:43"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:5:43"}
        - {summary: Invalid character, phase: validate, at: "main.tf:6:48"}
        - {summary: Invalid provider local name, phase: validate, at: "main.tf:7:43"}
      warnings:
        - {summary: Quoted references are deprecated, at: "main.tf:6:43"}
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect:
          errors:
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:1:49"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:2:47"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:3:43"}
            - {summary: Invalid provider local name, phase: validate, at: "main.tf:4:43"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:5:43"}
            - {summary: Invalid character, phase: validate, at: "main.tf:6:48"}
            - {summary: Invalid provider local name, phase: validate, at: "main.tf:7:43"}

  - name: an-alias-that-is-not-declared
    config: |
      resource "null_resource" "a" { provider = null.nope }
    expect:
      error: {summary: Provider configuration not present, phase: validate}
      warnings: []

  - name: an-aliased-provider-is-passed-to-a-child
    config: |
      provider "null" { alias = "east" }
      module "m" {
        source    = "./m"
        providers = { null = null.east, null.second = null.east }
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            null = { source = "hashicorp/null", configuration_aliases = [null.second] }
          }
        }
        resource "null_resource" "a" { provider = null.second }
    expect:
      outputs: {}
      changes: {module.m.null_resource.a: create}
      warnings: []
      resources:
        module.m.null_resource.a: {actions: [create], unknown: [[id]]}

  - name: a-required-alias-is-not-passed
    config: |
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            null = { source = "hashicorp/null", configuration_aliases = [null.second] }
          }
        }
    expect:
      error: {summary: Missing required provider configuration, phase: validate, at: "main.tf:1:1"}
      warnings: []

  - name: passing-a-provider-that-the-child-does-not-declare
    config: |
      provider "null" { alias = "east" }
      module "m" {
        source    = "./m"
        providers = { null = null.east }
      }
    files:
      m/main.tf: |
        resource "null_resource" "a" {}
    expect:
      outputs: {}
      changes: {module.m.null_resource.a: create}
      warnings:
        - {summary: Reference to undefined provider, at: "main.tf:4:17"}
      resources:
        module.m.null_resource.a: {actions: [create], unknown: [[id]]}

  - name: passing-an-alias-that-the-child-does-not-declare
    config: |
      provider "null" { alias = "east" }
      module "m" {
        source    = "./m"
        providers = { null.west = null.east }
      }
    files:
      m/main.tf: |
        # empty
    expect:
      outputs: {}
      warnings:
        - {summary: Reference to undefined provider, at: "main.tf:4:17"}

  - name: passing-an-alias-that-the-caller-does-not-declare
    config: |
      module "m" {
        source    = "./m"
        providers = { null = null.nope }
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            null = { source = "hashicorp/null" }
          }
        }
        resource "null_resource" "a" {}
    expect:
      error:
        summary: missing provider provider["registry.terraform.io/hashicorp/null"].nope
        phase: validate
      warnings: []
    differences:
      - targets: [opentofu]
        change: opentofu-names-itself
        expect:
          error:
            summary: missing provider provider["registry.opentofu.org/hashicorp/null"].nope
            phase: validate

  - name: passing-a-provider-of-another-type
    config: |
      provider "local" {}
      module "m" {
        source    = "./m"
        providers = { null = local }
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            null = { source = "hashicorp/null" }
          }
        }
    expect:
      error: {summary: Provider type mismatch, phase: validate, at: "main.tf:4:24"}
      warnings:
        - {summary: Reference to undefined provider, at: "main.tf:4:24"}

  - name: malformed-providers-arguments
    config: |
      module "a" {
        source    = "./m"
        providers = [null]
      }
      module "b" {
        source    = "./m"
        providers = { null = null.a, null = null.b }
      }
      module "c" {
        source    = "./m"
        providers = { "null" = "null.a", null.b = 1 }
      }
    files:
      m/main.tf: |
        # empty
    expect:
      errors:
        - {summary: Invalid expression, phase: validate, at: "main.tf:3:15"}
        - {summary: Duplicate provider address, phase: validate, at: "main.tf:7:39"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:11:45"}
      warnings:
        - {summary: Reference to undefined provider, at: "main.tf:7:17"}
        - {summary: Quoted references are deprecated, at: "main.tf:11:17"}
        - {summary: Reference to undefined provider, at: "main.tf:11:18"}
        - {summary: Quoted references are deprecated, at: "main.tf:11:26"}
    differences:
      - targets: ["terraform < 1.9"]
        change: init-reports-in-json
        expect:
          errors:
            - {summary: Invalid expression, phase: validate, at: "main.tf:3:15"}
            - {summary: Duplicate provider address, phase: validate, at: "main.tf:7:39"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:11:45"}
          warnings:
            - {summary: Quoted references are deprecated, at: "main.tf:11:17"}
            - {summary: Quoted references are deprecated, at: "main.tf:11:26"}

  - name: an-empty-provider-block-in-a-child-is-redundant
    config: |
      provider "null" {}
      module "m" {
        source    = "./m"
        providers = { null = null }
      }
    files:
      m/main.tf: |
        provider "null" {}
    expect:
      outputs: {}
      warnings:
        - {summary: Redundant empty provider block, at: "m/main.tf:1:1"}
        - {summary: Reference to undefined provider, at: "main.tf:4:24"}

  - name: an-empty-provider-block-in-a-counted-child
    config: |
      module "m" {
        source = "./m"
        count  = 1
      }
    files:
      m/main.tf: |
        provider "null" {}
        provider "null" { alias = "other" }
    expect:
      outputs: {}
      warnings:
        - {summary: Redundant empty provider block, at: "m/main.tf:1:1"}

  - name: a-configured-provider-forbids-count-for-each-and-depends-on
    config: |
      module "a" {
        source = "./m"
        count  = 1
      }
      module "b" {
        source   = "./outer"
        for_each = {}
      }
      module "c" {
        source     = "./m"
        depends_on = [module.a]
      }
    files:
      outer/main.tf: |
        module "inner" { source = "../m" }
      m/main.tf: |
        provider "null" { setting = 1 }
    expect:
      errors:
        - summary: Module is incompatible with count, for_each, and depends_on
          phase: validate
          at: "main.tf:3:12"
        - summary: Module is incompatible with count, for_each, and depends_on
          phase: validate
          at: "main.tf:7:14"
        - summary: Module is incompatible with count, for_each, and depends_on
          phase: validate
          at: "main.tf:11:17"
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: repetition-errors-allow-for-enabled
        expect:
          errors:
            - summary: Module is incompatible with count, for_each, enabled and depends_on
              phase: validate
              at: "main.tf:3:12"
            - summary: Module is incompatible with count, for_each, enabled and depends_on
              phase: validate
              at: "main.tf:7:14"
            - summary: Module is incompatible with count, for_each, enabled and depends_on
              phase: validate
              at: "main.tf:11:17"

  - name: a-configured-provider-cannot-be-overridden-by-the-caller
    config: |
      module "m" {
        source    = "./m"
        providers = { null = null }
      }
    files:
      m/main.tf: |
        provider "null" { setting = 1 }
    expect:
      error: {summary: Cannot override provider configuration, phase: validate, at: "main.tf:3:17"}
      warnings:
        - {summary: Reference to undefined provider, at: "main.tf:3:17"}
        - {summary: Reference to undefined provider, at: "main.tf:3:24"}

  - name: a-child-passes-on-a-provider-that-it-was-not-given
    config: |
      provider "null" {}
      module "outer" {
        source    = "./outer"
        providers = { null = null }
      }
    files:
      outer/main.tf: |
        terraform {
          required_providers {
            null  = { source = "hashicorp/null" }
            local = { source = "hashicorp/local" }
          }
        }
        module "inner" {
          source    = "../inner"
          providers = { local = local }
        }
      inner/main.tf: |
        terraform {
          required_providers {
            local = { source = "hashicorp/local" }
          }
        }
    expect:
      error:
        summary: missing provider module.outer.provider["registry.terraform.io/hashicorp/local"]
        phase: validate
      warnings:
        - {summary: Missing required provider configuration, at: "main.tf:2:1"}
        - {summary: Reference to undefined provider, at: "main.tf:4:24"}
    differences:
      - targets: [opentofu]
        change: opentofu-names-itself
        expect:
          error:
            summary: missing provider module.outer.provider["registry.opentofu.org/hashicorp/local"]
            phase: validate

  - name: aliases-are-not-inherited
    config: |
      provider "null" { alias = "east" }
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        resource "null_resource" "a" { provider = null.east }
    expect:
      error: {summary: Provider configuration not present, phase: validate}
      warnings: []

  - name: an-empty-providers-argument-still-inherits
    config: |
      module "m" {
        source    = "./m"
        providers = {}
      }
    files:
      m/main.tf: |
        resource "null_resource" "a" {}
    expect:
      outputs: {}
      changes: {module.m.null_resource.a: create}
      warnings: []
      resources:
        module.m.null_resource.a: {actions: [create], unknown: [[id]]}

  - name: configuration-aliases-in-the-root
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

  - name: a-provider-block-for-a-renamed-provider
    config: |
      terraform {
        required_providers {
          nothing = { source = "hashicorp/null" }
        }
      }
      provider "null" {}
    expect:
      outputs: {}
      warnings:
        - {summary: Duplicate required provider, at: "main.tf:3:15"}

  - name: a-resource-served-by-the-wrong-provider
    config: |
      resource "null_resource" "a" { provider = local }
    expect:
      error: {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}
      warnings: []

  - name: an-argument-that-the-provider-does-not-take
    config: |
      provider "null" { region = "eu" }
      resource "null_resource" "a" {}
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:1:19"}
      warnings: []

  - name: an-unused-provider-block-is-not-checked
    config: |
      provider "null" { region = "eu" }
    expect:
      outputs: {}
      warnings: []

  - name: a-block-for-the-built-in-provider
    config: |
      provider "terraform" { alias = "a" }
      resource "terraform_data" "a" { provider = terraform.a }
    expect:
      outputs: {}
      changes: {terraform_data.a: create}
      warnings: []
      resources:
        terraform_data.a: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]

  - name: a-child-passes-on-an-inherited-provider
    config: |
      provider "null" {}
      module "o" { source = "./o" }
    files:
      o/main.tf: |
        terraform {
          required_providers {
            null = { source = "hashicorp/null" }
          }
        }
        module "m" {
          source    = "../m"
          providers = { null = null }
        }
      m/main.tf: |
        terraform {
          required_providers {
            null = { source = "hashicorp/null" }
          }
        }
        resource "null_resource" "a" {}
    expect:
      error:
        summary: missing provider module.o.provider["registry.terraform.io/hashicorp/null"]
        phase: validate
      warnings:
        - {summary: Missing required provider configuration, at: "main.tf:2:1"}
    differences:
      - targets: [opentofu]
        change: opentofu-names-itself
        expect:
          error:
            summary: missing provider module.o.provider["registry.opentofu.org/hashicorp/null"]
            phase: validate

  - name: an-empty-aliased-block-in-a-child-serves-its-resources
    config: |
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        provider "null" { alias = "a" }
        resource "null_resource" "a" { provider = null.a }
    expect:
      outputs: {}
      changes: {module.m.null_resource.a: create}
      warnings:
        - {summary: Redundant empty provider block, at: "m/main.tf:1:1"}
      resources:
        module.m.null_resource.a: {actions: [create], unknown: [[id]]}

  - name: passing-the-built-in-provider-needs-a-declaration
    config: |
      module "m" {
        source = "./m"
        providers = { terraform = terraform }
      }
    files:
      m/main.tf: |
        resource "terraform_data" "a" {}
    expect:
      error: {summary: 'missing provider provider["terraform.io/builtin/terraform"]', phase: validate}
      warnings:
        - {summary: Reference to undefined provider, at: "main.tf:3:17"}
        - {summary: Reference to undefined provider, at: "main.tf:3:29"}
