tags: [loading]
cases:
  - name: required-providers-in-every-spelling
    config: |
      terraform {
        required_providers {
          null = "~> 3.0"
          local = {
            source  = "registry.terraform.io/HashiCorp/Local"
            version = ">= 2.0, < 3.0.0, != 2.1.0"
          }
          terraform = { source = "terraform.io/builtin/terraform" }
        }
      }
      output "a" { value = 1 }
    expect:
      outputs:
        a: {value: 1}
      warnings: []

  - name: a-provider-under-another-local-name
    config: |
      terraform {
        required_providers {
          nothing = { source = "hashicorp/null" }
        }
      }
      resource "null_resource" "a" { provider = nothing }
    expect:
      outputs: {}
      changes: {null_resource.a: create}
      warnings: []
      resources:
        null_resource.a: {actions: [create], unknown: [[id]]}

  - name: a-renamed-provider-still-serves-its-resources
    config: |
      terraform {
        required_providers {
          nothing = { source = "hashicorp/null" }
        }
      }
      resource "null_resource" "a" {}
    expect:
      outputs: {}
      changes: {null_resource.a: create}
      warnings:
        - {summary: Duplicate required provider, at: "main.tf:6:1"}
      resources:
        null_resource.a: {actions: [create], unknown: [[id]]}

  - name: two-required-providers-blocks
    config: |
      terraform {
        required_providers {
          null = {}
        }
      }
      terraform {
        required_providers {
          local = {}
        }
      }
    expect:
      error: {summary: Duplicate required providers configuration, phase: validate, at: "main.tf:7:3"}
      warnings: []

  - name: provider-requirements-of-the-wrong-shape
    config: |
      terraform {
        required_providers {
          null      = ["hashicorp/null"]
          local     = var.requirement
          terraform = "newest"
        }
      }
    expect:
      errors:
        - {summary: Invalid required_providers object, phase: validate, at: "main.tf:3:17"}
        - {summary: Invalid required_providers object, phase: validate, at: "main.tf:4:17"}
        - {summary: Invalid version constraint, phase: validate, at: "main.tf:5:17"}
      warnings: []

  - name: malformed-entries-in-provider-requirements
    config: |
      terraform {
        required_providers {
          a     = { source = "hashicorp/null", verson = "3.2.4", other = 1 }
          b     = { source = "hashicorp/null", version = 3 }
          c     = { source = "hashicorp/null", version = "newest" }
          d     = { source = "hashicorp/null", version = var.version }
          e     = { source = "hashicorp/null", 1 = "x" }
          f     = { source = "hashicorp/null", (var.key) = "x" }
          null  = { source = 1 }
          local = { source = var.source }
        }
      }
    expect:
      errors:
        - {summary: Invalid required_providers object, phase: validate, at: "main.tf:3:42"}
        - {summary: Invalid version constraint, phase: validate, at: "main.tf:4:52"}
        - {summary: Invalid version constraint, phase: validate, at: "main.tf:5:52"}
        - {summary: Invalid version constraint, phase: validate, at: "main.tf:6:52"}
        - {summary: Invalid Attribute, phase: validate, at: "main.tf:7:42"}
        - {summary: Variables not allowed, phase: validate, at: "main.tf:8:43"}
        - {summary: Invalid source, phase: validate, at: "main.tf:9:24"}
        - {summary: Invalid source, phase: validate, at: "main.tf:10:24"}
      warnings: []

  - name: malformed-provider-sources
    config: |
      terraform {
        required_providers {
          a = { source = "a/b/c/d" }
          b = { source = "hashicorp/" }
          c = { source = "hashi corp/null" }
          d = { source = "hashicorp/null.v3" }
          e = { source = "bad host/hashicorp/null" }
          f = { source = "" }
          g = { source = "https://example.com/null" }
        }
      }
    expect:
      errors:
        - {summary: Invalid provider source string, phase: validate, at: "main.tf:3:20"}
        - {summary: Invalid provider source string, phase: validate, at: "main.tf:4:20"}
        - {summary: Invalid provider namespace, phase: validate, at: "main.tf:5:20"}
        - {summary: Invalid provider type, phase: validate, at: "main.tf:6:20"}
        - {summary: Invalid provider source hostname, phase: validate, at: "main.tf:7:20"}
        - {summary: Invalid provider source string, phase: validate, at: "main.tf:8:20"}
        - {summary: Invalid provider source string, phase: validate, at: "main.tf:9:20"}
      warnings: []

  - name: a-provider-source-of-one-word
    config: |
      terraform {
        required_providers {
          nothing = { source = "null" }
        }
      }
      resource "null_resource" "a" { provider = nothing }
    expect:
      outputs: {}
      changes: {null_resource.a: create}
      warnings: []
      resources:
        null_resource.a: {actions: [create], unknown: [[id]]}

  - name: a-block-in-required-providers-hides-its-other-faults
    config: |
      terraform {
        required_providers {
          my_null = { source = "hashicorp/null" }
          Null    = { source = "hashicorp/null" }
          a--b    = "1.0"
          nested {}
        }
      }
    expect:
      error: {summary: 'Unexpected "nested" block', phase: validate, at: "main.tf:6:5"}
      warnings: []

  - name: malformed-configuration-aliases
    config: |
      terraform {
        required_providers {
          null  = { configuration_aliases = [local.other, "null.quoted", null.a.b, 1] }
          local = { configuration_aliases = local.a }
        }
      }
    expect:
      errors:
        - {summary: Invalid configuration_aliases value, phase: validate, at: "main.tf:3:39"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:3:53"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:3:78"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:4:39"}
      warnings: []

  - name: the-built-in-provider-takes-no-version
    config: |
      terraform {
        required_providers {
          terraform = { source = "terraform.io/builtin/terraform", version = ">= 1.0" }
        }
      }
    expect:
      error: {summary: Invalid dependency on built-in provider, phase: validate}
      warnings: []

  - name: invalid-local-names-of-providers
    config: |
      terraform {
        required_providers {
          my_null = { source = "hashicorp/null" }
          Null    = { source = "hashicorp/null" }
          a--b    = "1.0"
        }
      }
    expect:
      errors:
        - {summary: Invalid provider local name, phase: validate, at: "main.tf:3:15"}
        - {summary: Invalid provider local name, phase: validate, at: "main.tf:4:15"}
        - {summary: Invalid provider name, phase: validate, at: "main.tf:5:15"}
      warnings: []

  - name: provider-versions-are-read-more-strictly
    config: |
      terraform {
        required_providers {
          null = { version = ">= v2.0" }
          local = { version = ">= 2.0.0.0" }
        }
      }
    expect:
      errors:
        - {summary: Invalid version constraint, phase: validate, at: "main.tf:3:5"}
        - {summary: Invalid version constraint, phase: validate, at: "main.tf:4:5"}
      warnings: []

  - name: a-local-name-that-means-the-other-provider
    config: |
      terraform {
        required_providers {
          null = { source = "hashicorp/local" }
        }
      }
      resource "null_resource" "a" {}
    expect:
      error: {summary: Invalid resource type, phase: validate, at: "main.tf:6:10"}
      warnings: []
