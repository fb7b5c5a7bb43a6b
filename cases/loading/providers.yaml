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
        reason: 'Reports `Alias required when using "for_each"` while validating; reports `Reserved argument name in provider block` in 3 places, not 4.'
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
        reason: "Does not report `Unsuitable value type`."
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
      warnings: [Version constraints inside provider configuration blocks are deprecated]

  - name: version-in-a-provider-block-still-constrains
    config: |
      provider "null" { version = "1.0.0" }
    expect:
      error: {summary: Failed to query available provider packages, phase: validate}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        reason: "Warns `Version constraints inside provider configuration blocks are deprecat…`."
        expect:
          error: {summary: Failed to query available provider packages, phase: validate}
          warnings: [Version constraints inside provider configuration blocks are deprecated]
      - targets: [opentofu]
        reason: "Reports `Failed to resolve provider packages` while validating, in place of `Failed to query available provider packages`; warns `Version constraints inside provider configuration blocks are deprecat…`."
        expect:
          error: {summary: Failed to resolve provider packages, phase: validate}
          warnings: [Version constraints inside provider configuration blocks are deprecated]

  - name: a-malformed-version-in-a-provider-block
    config: |
      provider "null" { version = "new" }
    expect:
      error: {summary: Invalid version constraint, phase: validate, at: "main.tf:1:29"}
      warnings: [Version constraints inside provider configuration blocks are deprecated]

  - name: a-quoted-provider-reference-is-deprecated
    config: |
      provider "null" { alias = "other" }
      resource "null_resource" "a" { provider = "null.other" }
    expect:
      outputs: {}
      changes: {null_resource.a: create}
      warnings: [Quoted references are deprecated]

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
      warnings: [Quoted references are deprecated]
    differences:
      - targets: [opentofu]
        reason: "Reports `Invalid provider configuration reference` at main.tf:1:49 and at main.tf:2:47 and at main.tf:3:43 and at main.tf:5:43, not at main.tf:1:43 and at main.tf:2:47 and at main.tf:3:43 and at main.tf:5:43."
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
      warnings: [Reference to undefined provider]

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
      warnings: [Reference to undefined provider]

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
        reason: 'Reports `missing provider provider["registry.opentofu.org/hashicorp/null"].nope` while validating, in place of `missing provider provider["registry.terraform.io/hashicorp/null"].nope`.'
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
      warnings: [Reference to undefined provider]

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
      warnings: [Reference to undefined provider, Quoted references are deprecated, Reference to undefined provider, Quoted references are deprecated]
    differences:
      - targets: ["terraform < 1.9"]
        reason: "Does not warn `Reference to undefined provider`."
        expect:
          errors:
            - {summary: Invalid expression, phase: validate, at: "main.tf:3:15"}
            - {summary: Duplicate provider address, phase: validate, at: "main.tf:7:39"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:11:45"}
          warnings: [Quoted references are deprecated, Quoted references are deprecated]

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
      warnings: [Redundant empty provider block, Reference to undefined provider]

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
      warnings: [Redundant empty provider block]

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
        reason: "Reports `Module is incompatible with count, for_each, enabled and depends_on` while validating, in place of `Module is incompatible with count, for_each, and depends_on`."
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
      warnings: [Reference to undefined provider, Reference to undefined provider]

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
      warnings: [Missing required provider configuration, Reference to undefined provider]
    differences:
      - targets: [opentofu]
        reason: 'Reports `missing provider module.outer.provider["registry.opentofu.org/hashico…` while validating, in place of `missing provider module.outer.provider["registry.terraform.io/hashico…`.'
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
        reason: "Reports `Provider configuration not present` while planning, not while validating."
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
      warnings: [Duplicate required provider]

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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true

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
      warnings: [Missing required provider configuration]
    differences:
      - targets: [opentofu]
        reason: 'Reports `missing provider module.o.provider["registry.opentofu.org/hashicorp/n…` while validating, in place of `missing provider module.o.provider["registry.terraform.io/hashicorp/n…`.'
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
      warnings: [Redundant empty provider block]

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
      warnings: [Reference to undefined provider, Reference to undefined provider]
