providers:
  hashicorp/demo:
    schema: ../demo.json
cases:
  - name: resources-choose-their-provider-instance
    config: |
      provider "demo" {
        alias    = "r"
        for_each = { a = "east", b = "west" }
        region   = "${each.key}-${each.value}"
      }

      resource "demo_server" "s" {
        for_each = toset(["a", "b"])
        provider = demo.r[each.key]
        name     = each.key
      }

      data "demo_zones" "z" {
        provider = demo.r["a"]
      }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:9:14"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:14:14"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect: {outputs: {}, changes: {'demo_server.s["a"]': create, 'demo_server.s["b"]': create}}

  - name: modules-are-passed-an-instance-each
    config: |
      variable "regions" {
        default = ["a", "b"]
      }

      locals {
        regions = toset(var.regions)
      }

      provider "demo" {
        alias    = "r"
        for_each = local.regions
      }

      module "m" {
        source    = "./m"
        for_each  = toset(["a"])
        providers = { demo = demo.r[each.key] }
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            demo = { source = "hashicorp/demo" }
          }
        }

        resource "demo_server" "s" {
          name = "s"
        }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:11:3"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:17:24"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect: {outputs: {}, changes: {'module.m["a"].demo_server.s': create}}

  - name: the-same-for-each-on-a-provider-and-its-users-is-warned-of
    config: |
      variable "regions" {
        default = { a = 1 }
      }

      provider "demo" {
        alias    = "r"
        for_each = var.regions
      }

      resource "demo_server" "s" {
        for_each = var.regions
        provider = demo.r[each.key]
        name     = each.key
      }

      data "demo_zones" "z" {
        for_each = (var.regions)
        provider = demo.r["a"]
      }

      module "m" {
        source    = "./m"
        for_each  = var.regions
        providers = { demo = demo.r[each.key] }
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            demo = { source = "hashicorp/demo" }
          }
        }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:7:3"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:12:14"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:18:14"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:24:24"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect:
          outputs: {}
          changes: {'demo_server.s["a"]': create}
          warnings:
            - {summary: Provider configuration for_each matches resource, at: "main.tf:11:14"}
            - {summary: Provider configuration for_each matches module, at: "main.tf:23:15"}

  - name: a-repeated-provider-needs-an-alias
    config: |
      provider "demo" {
        for_each = toset(["a"])
      }
    expect:
      error: {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:2:3"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect:
          error: {summary: 'Alias required when using "for_each"', phase: validate, at: "main.tf:2:14"}

  - name: a-provider-still-has-no-count
    config: |
      provider "demo" {
        alias = "r"
        count = 1
      }
    expect:
      error: {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
      warnings: []

  - name: the-for-each-of-a-provider-is-a-map-or-a-set-of-strings
    config: |
      provider "demo" {
        alias    = "a"
        for_each = ["a"]
      }

      provider "demo" {
        alias    = "b"
        for_each = null
      }

      provider "demo" {
        alias    = "c"
        for_each = toset([1])
      }

      provider "demo" {
        alias    = "d"
        for_each = sensitive({ a = 1 })
      }

      provider "demo" {
        alias    = "e"
        for_each = toset(["a", null])
      }

      provider "demo" {
        alias    = "f"
        for_each = toset([timestamp()])
      }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:8:3"}
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:13:3"}
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:18:3"}
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:23:3"}
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:28:3"}
      warnings: []
    differences:
      - targets: ["opentofu < 1.11"]
        change: provider-for-each
        expect:
          errors:
            - {summary: Invalid for_each argument, phase: validate, at: "main.tf:3:14"}
            - {summary: Invalid for_each argument, phase: validate, at: "main.tf:8:14"}
            - {summary: Invalid for_each set argument, phase: validate, at: "main.tf:13:14"}
            - {summary: Invalid for_each argument, phase: validate, at: "main.tf:18:14"}
            - {summary: Invalid for_each set argument, phase: validate, at: "main.tf:23:14"}
      - targets: ["opentofu >= 1.11"]
        change: [for-each-errors-share-a-summary, provider-for-each]
        expect:
          errors:
            - {summary: Invalid for_each argument, phase: validate, at: "main.tf:3:14"}
            - {summary: Invalid for_each argument, phase: validate, at: "main.tf:8:14"}
            - {summary: Invalid for_each argument, phase: validate, at: "main.tf:13:14"}
            - {summary: Invalid for_each argument, phase: validate, at: "main.tf:18:14"}
            - {summary: Invalid for_each argument, phase: validate, at: "main.tf:23:14"}

  - name: the-for-each-of-a-provider-reads-no-resource
    config: |
      resource "terraform_data" "a" {
        input = {}
      }

      locals {
        a = terraform_data.a.input
      }

      provider "demo" {
        alias    = "a"
        for_each = terraform_data.a.input
      }

      provider "demo" {
        alias    = "b"
        for_each = local.a
      }

      provider "demo" {
        alias    = "c"
        for_each = each.value
      }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:11:3"}
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:16:3"}
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:21:3"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect:
          errors:
            - {summary: Dynamic value in static context, phase: validate, at: "main.tf:6:7"}
            - {summary: Dynamic value in static context, phase: validate, at: "main.tf:11:14"}
            - {summary: Unable to compute static value, phase: validate, at: "main.tf:16:14"}
            - {summary: Dynamic value in static context, phase: validate, at: "main.tf:21:14"}

  - name: the-for-each-of-a-provider-needs-its-variable
    config: |
      variable "regions" {}

      provider "demo" {
        alias    = "r"
        for_each = var.regions
      }
    expect:
      error: {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:5:3"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect:
          errors:
            - summary: Failed to request input from user for variable var.regions
              phase: validate
              at: "main.tf:1:1"
            - {summary: Unable to compute static value, phase: validate, at: "main.tf:5:14"}

  - name: the-for-each-of-a-provider-is-given-only-to-the-plan
    config: |
      variable "regions" {
        type    = set(string)
        default = ["a"]
      }

      provider "demo" {
        alias    = "r"
        for_each = var.regions
      }

      resource "demo_server" "s" {
        provider = demo.r["b"]
        name     = "s"
      }
    args: ['-var=regions=["b"]']
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:8:3"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:12:14"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect: {outputs: {}, changes: {demo_server.s: create}}

  - name: a-repeated-provider-needs-a-key-and-another-takes-none
    config: |
      provider "demo" {
        alias    = "many"
        for_each = toset(["a"])
      }

      provider "demo" {
        alias = "one"
      }

      resource "demo_server" "a" {
        provider = demo.many
        name     = "a"
      }

      resource "demo_server" "b" {
        provider = demo.one["a"]
        name     = "b"
      }

      module "m" {
        source    = "./m"
        providers = { demo = demo.many }
      }

      module "n" {
        source    = "./m"
        providers = { demo = demo.one["a"] }
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            demo = { source = "hashicorp/demo" }
          }
        }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:16:14"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:27:24"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect:
          errors:
            - {summary: Invalid resource provider configuration, phase: validate, at: "main.tf:11:14"}
            - {summary: Invalid resource provider configuration, phase: validate, at: "main.tf:16:14"}
            - {summary: Invalid module provider configuration, phase: validate, at: "main.tf:22:24"}
            - {summary: Invalid module provider configuration, phase: validate, at: "main.tf:27:24"}

  - name: malformed-references-to-instances
    config: |
      data "demo_zones" "a" {
        provider = demo["a"]
      }

      data "demo_zones" "b" {
        provider = demo[local.k]
      }

      data "demo_zones" "c" {
        provider = demo.r.a
      }

      data "demo_zones" "d" {
        provider = demo.r["a"]["b"]
      }

      data "demo_zones" "e" {
        provider = demo.r[local.k].b
      }

      data "demo_zones" "f" {
        provider = demo.r["a"][local.k]
      }

      data "demo_zones" "g" {
        provider = demo.r[*]
      }

      data "demo_zones" "h" {
        provider = demo.r[local.k][local.k]
      }
    expect:
      errors:
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:2:18"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:6:14"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:10:14"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:14:14"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:18:14"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:22:14"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:26:14"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:30:14"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect:
          errors:
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:2:18"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:6:14"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:10:20"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:14:14"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:18:14"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:22:14"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:26:14"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:30:14"}

  - name: keys-that-name-no-instance
    config: |
      provider "demo" {
        alias    = "r"
        for_each = toset(["a", "1", "true"])
      }

      resource "terraform_data" "d" {}

      data "demo_zones" "a" {
        provider = demo.r["b"]
      }

      data "demo_zones" "b" {
        provider = demo.r[null]
      }

      data "demo_zones" "c" {
        provider = demo.r[sensitive("a")]
      }

      data "demo_zones" "d" {
        provider = demo.r[terraform_data.d.id]
      }

      data "demo_zones" "e" {
        provider = demo.r[{}]
      }

      data "demo_zones" "f" {
        provider = demo.r[1]
      }

      data "demo_zones" "g" {
        provider = demo.r[true]
      }

      data "demo_zones" "h" {
        provider = demo.r[var.missing]
      }

      data "demo_zones" "i" {
        provider = demo.r[each.key]
      }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:9:14"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:13:14"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:17:14"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:21:14"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:25:14"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:29:14"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:33:14"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:37:14"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:41:14"}
      warnings: []
    differences:
      - targets: ["opentofu < 1.11"]
        change: provider-for-each
        expect:
          errors:
            - {summary: Provider instance not present, phase: plan}
            - {summary: Invalid provider instance key, phase: plan, at: "main.tf:13:14"}
            - {summary: Invalid provider instance key, phase: plan, at: "main.tf:17:21"}
            - {summary: Invalid provider instance key, phase: plan, at: "main.tf:21:21"}
            - {summary: Invalid provider instance key, phase: plan, at: "main.tf:25:21"}
            - {summary: Invalid provider instance key, phase: plan, at: "main.tf:33:14"}
            - {summary: Reference to undeclared input variable, phase: plan, at: "main.tf:37:21"}
            - {summary: 'Reference to "each" in context without for_each', phase: plan, at: "main.tf:41:21"}
      - targets: ["opentofu >= 1.11"]
        change: [provider-for-each, provider-key-converted-to-string]
        expect:
          errors:
            - {summary: Provider instance not present, phase: plan}
            - {summary: Invalid provider instance key, phase: plan, at: "main.tf:13:14"}
            - {summary: Invalid provider instance key, phase: plan, at: "main.tf:17:21"}
            - {summary: Invalid provider instance key, phase: plan, at: "main.tf:21:21"}
            - {summary: Invalid provider instance key, phase: plan, at: "main.tf:25:21"}
            - {summary: Reference to undeclared input variable, phase: plan, at: "main.tf:37:21"}
            - {summary: 'Reference to "each" in context without for_each', phase: plan, at: "main.tf:41:21"}

  - name: a-module-is-passed-a-key-that-names-no-instance
    config: |
      provider "demo" {
        alias    = "r"
        for_each = toset(["a"])
      }

      module "m" {
        source    = "./m"
        count     = 2
        providers = { demo = demo.r[element(["a", "b"], count.index)] }
      }

      module "unused" {
        source    = "./empty"
        providers = { demo = demo.r["c"] }
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            demo = { source = "hashicorp/demo" }
          }
        }

        module "inner" {
          source = "../inner"
        }
      inner/main.tf: |
        data "demo_zones" "z" {}
      empty/main.tf: |
        terraform {
          required_providers {
            demo = { source = "hashicorp/demo" }
          }
        }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:9:24"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:14:24"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect: {error: {summary: Provider instance not present, phase: plan}}

  - name: a-key-may-come-from-a-resource
    config: |
      provider "demo" {
        alias    = "r"
        for_each = toset(["a"])
      }

      resource "demo_server" "a" {
        name = "a"
      }

      resource "demo_server" "b" {
        provider = demo.r[demo_server.a.name]
        name     = "b"
      }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:11:14"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect: {outputs: {}, changes: {demo_server.a: create, demo_server.b: create}}

  - name: each-instance-of-a-provider-is-configured
    config: |
      provider "demo" {
        alias    = "r"
        for_each = { a = "x", b = [], c = [] }
        region   = each.value
      }

      data "demo_zones" "z" {
        provider = demo.r["a"]
      }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:8:14"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect: {error: {summary: Incorrect attribute value type, phase: validate, at: "main.tf:4:14"}}

  - name: a-provider-with-no-instances
    config: |
      provider "demo" {
        alias    = "r"
        for_each = {}
        region   = each.value.missing
        wrong    = 1
      }

      data "demo_zones" "z" {
        count    = 0
        provider = demo.r["a"]
      }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:10:14"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect: {outputs: {}}

  - name: an-instance-must-outlive-its-objects
    config: |
      variable "providers_for" {
        type = set(string)
      }

      variable "servers_in" {
        type = set(string)
      }

      provider "demo" {
        alias    = "r"
        for_each = var.providers_for
      }

      resource "demo_server" "s" {
        for_each = var.servers_in
        provider = demo.r[each.key]
        name     = each.key
      }
    steps:
      - vars: {providers_for: [a, b], servers_in: [a, b]}
        expect:
          errors:
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:11:3"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:16:14"}
          warnings: []
      - vars: {providers_for: [a], servers_in: [a]}
        expect:
          errors:
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:11:3"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:16:14"}
          warnings: []
      - vars: {providers_for: [a, b], servers_in: [a]}
        expect:
          errors:
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:11:3"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:16:14"}
          warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        steps:
          - {outputs: {}, changes: {'demo_server.s["a"]': create, 'demo_server.s["b"]': create}}
          - {error: {summary: Provider instance not present, phase: plan}}
          - {outputs: {}, changes: {'demo_server.s["b"]': delete}}

  - name: an-object-passes-from-one-configuration-to-an-instance-and-back
    steps:
      - config: |
          resource "demo_server" "s" {
            name = "s"
          }
        expect:
          outputs: {}
          changes: {demo_server.s: create}
          warnings: []
          resources:
            demo_server.s:
              actions: [create]
              after: {disk: [], name: s}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_server.s:
              aliases: [demo_server.aliases-b08363de]
              groups: [demo_server.groups-b08363de]
              id: demo_server.id-b08363de
              ip: demo_server.ip-b08363de
              key: demo_server.key-b08363de
              zone: demo_server.zone-b08363de
      - config: |
          provider "demo" {
            alias    = "r"
            for_each = toset(["a"])
          }

          resource "demo_server" "s" {
            provider = demo.r["a"]
            name     = "s"
          }
        expect:
          errors:
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:7:14"}
          warnings: []
      - config: |
          provider "demo" {
            alias = "r"
          }
        expect:
          outputs: {}
          changes: {demo_server.s: delete}
          warnings: []
          resources: {demo_server.s: {actions: [delete], reason: delete_because_no_resource_config}}
      - config: |
          provider "demo" {
            alias    = "r"
            for_each = toset(["a"])
          }
        expect:
          error: {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
          warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        steps:
          - null
          - {outputs: {}}
          - {error: {summary: Provider instance not present, phase: plan}}
          - {outputs: {}, changes: {demo_server.s: delete}}

  - name: an-orphan-of-a-provider-that-now-repeats
    steps:
      - config: |
          provider "demo" {
            alias = "r"
          }

          resource "demo_server" "s" {
            provider = demo.r
            name     = "s"
          }
        expect:
          outputs: {}
          changes: {demo_server.s: create}
          warnings: []
          resources:
            demo_server.s:
              actions: [create]
              after: {disk: [], name: s}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_server.s:
              aliases: [demo_server.aliases-b08363de]
              groups: [demo_server.groups-b08363de]
              id: demo_server.id-b08363de
              ip: demo_server.ip-b08363de
              key: demo_server.key-b08363de
              zone: demo_server.zone-b08363de
      - config: |
          provider "demo" {
            alias    = "r"
            for_each = toset(["a"])
          }
        expect:
          error: {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
          warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        steps: [null, {error: {summary: Provider instance not present, phase: plan}}]

  - name: an-import-through-an-instance
    config: |
      provider "demo" {
        alias    = "r"
        for_each = toset(["a"])
      }

      resource "demo_server" "s" {
        provider = demo.r["a"]
        name     = "s"
      }

      import {
        to       = demo_server.s
        id       = "s"
        provider = demo.r["a"]
      }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:7:14"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:14:14"}
      warnings: []
    needs: [import-blocks]
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect: {outputs: {}, changes: {demo_server.s: update}}

  - name: a-key-on-the-left-of-providers
    config: |
      provider "demo" {
        alias    = "r"
        for_each = toset(["a"])
      }

      module "m" {
        source    = "./m"
        providers = { demo.x["a"] = demo.r["a"] }
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            demo = { source = "hashicorp/demo", configuration_aliases = [demo.x] }
          }
        }

        data "demo_zones" "z" {
          provider = demo.x
        }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
        - {summary: Missing required provider configuration, phase: validate, at: "main.tf:6:1"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:8:17"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:8:31"}
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: init-reports-in-json
        expect:
          errors:
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:8:17"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:8:31"}
      - targets: [opentofu]
        change: provider-for-each
        expect: {error: {summary: Invalid module provider configuration, phase: validate, at: "main.tf:8:17"}}

  - name: a-module-cannot-index-what-it-is-passed
    config: |
      provider "demo" {
        alias    = "r"
        for_each = toset(["a"])
      }

      module "m" {
        source    = "./m"
        providers = { demo.x = demo.r["a"] }
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            demo = { source = "hashicorp/demo", configuration_aliases = [demo.x] }
          }
        }

        data "demo_zones" "z" {
          provider = demo.x["a"]
        }
    expect:
      errors:
        - {summary: Invalid provider configuration reference, phase: validate, at: "m/main.tf:8:14"}
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:8:26"}
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: init-reports-in-json
        expect:
          errors:
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:8:26"}
      - targets: ["terraform >= 1.9, < 1.15"]
        change: init-checks-module-calls
        expect:
          errors:
            - {summary: Invalid provider configuration reference, phase: validate, at: "m/main.tf:8:14"}
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
            - {summary: Missing required provider configuration, phase: validate, at: "main.tf:6:1"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:8:26"}
      - targets: [opentofu]
        change: provider-for-each
        expect:
          error: {summary: Invalid resource provider configuration, phase: validate, at: "m/main.tf:8:14"}

  - name: a-module-repeats-a-provider-of-its-own
    config: |
      module "m" {
        source  = "./m"
        regions = { a = 1 }
      }
    files:
      m/main.tf: |
        variable "regions" {}

        provider "demo" {
          alias    = "r"
          for_each = var.regions
        }

        resource "demo_server" "s" {
          provider = demo.r["a"]
          name     = "s"
        }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "m/main.tf:5:3"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "m/main.tf:9:14"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: init-checks-module-calls
        expect:
          errors:
            - {summary: Reserved argument name in provider block, phase: validate, at: "m/main.tf:5:3"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "m/main.tf:9:14"}
          warnings: [{summary: Redundant empty provider block, at: "m/main.tf:3:1"}]
      - targets: [opentofu]
        change: provider-for-each
        expect:
          outputs: {}
          changes: {module.m.demo_server.s: create}
          warnings: [{summary: Redundant empty provider block, at: "m/main.tf:3:1"}]

  - name: an-override-changes-the-instances-of-a-provider
    config: |
      provider "demo" {
        alias    = "r"
        for_each = toset(["a"])
      }

      data "demo_zones" "z" {
        provider = demo.r["b"]
      }
    files:
      override.tf: |
        provider "demo" {
          alias    = "r"
          for_each = toset(["b"])
        }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:7:14"}
        - {summary: Reserved argument name in provider block, phase: validate, at: "override.tf:3:3"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect: {error: {summary: Provider instance not present, phase: plan}}

  - name: instances-in-json
    files:
      main.tf.json: |
        {
          "provider": {"demo": {"alias": "r", "for_each": {"a": 1}}},
          "data": {"demo_zones": {
            "y": {"provider": "demo.r[\"a\"]"},
            "z": {"for_each": {"a": 2}, "provider": "demo.r[each.key]"}
          }}
        }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf.json:2:39"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf.json:4:23"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf.json:5:45"}
      warnings: []
    differences:
      - targets: ["opentofu < 1.11"]
        change: provider-for-each
        expect:
          error: {summary: Invalid provider configuration reference, phase: validate, at: "main.tf.json:5:45"}
      - targets: ["opentofu >= 1.11"]
        change: [provider-for-each, provider-key-expression-in-json]
        expect: {outputs: {}}

  - name: which-for-each-expressions-count-as-the-same
    config: |
      locals {
        a = { k = 1 }
        o = { a = { k = 1 } }
      }

      provider "demo" {
        alias    = "literal"
        for_each = toset(["k"])
      }

      provider "demo" {
        alias    = "loop"
        for_each = { for k, v in local.a : k => v if v > 0 }
      }

      provider "demo" {
        alias    = "splat"
        for_each = toset(keys(local.a)[*])
      }

      provider "demo" {
        alias    = "index"
        for_each = local.o["a"]
      }

      resource "demo_database" "literal" {
        for_each = toset(["k"])
        provider = demo.literal["k"]
      }

      resource "demo_database" "loop" {
        for_each = { for k, v in local.a : k => v if(v > 0) }
        provider = demo.loop["k"]
      }

      resource "demo_database" "renamed" {
        for_each = { for j, v in local.a : j => v if v > 0 }
        provider = demo.loop["k"]
      }

      resource "demo_database" "splat" {
        for_each = toset(keys(local.a)[*])
        provider = demo.splat["k"]
      }

      resource "demo_database" "dotted" {
        for_each = local.o.a
        provider = demo.index["k"]
      }
    apply: false
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:8:3"}
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:13:3"}
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:18:3"}
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:23:3"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:28:14"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:33:14"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:38:14"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:43:14"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:48:14"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect:
          outputs: {}
          changes:
            demo_database.dotted["k"]: create
            demo_database.literal["k"]: create
            demo_database.loop["k"]: create
            demo_database.renamed["k"]: create
            demo_database.splat["k"]: create
          warnings: [{summary: Provider configuration for_each matches resource, at: "main.tf:32:14"}]

  - name: the-key-of-a-call-comes-from-a-resource
    config: |
      provider "demo" {
        alias    = "r"
        for_each = { a = 1 }
      }

      resource "demo_server" "a" {
        name = "a"
      }

      module "m" {
        source    = "./m"
        providers = { demo = demo.r[demo_server.a.name] }
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            demo = { source = "hashicorp/demo" }
          }
        }

        resource "demo_database" "s" {}
    steps:
      - {expect: {errors: [{summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}, {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:12:24"}], warnings: []}}
      - args: [-destroy]
        expect:
          errors:
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:12:24"}
          warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        steps:
          - {outputs: {}, changes: {demo_server.a: create, module.m.demo_database.s: create}}
          - {outputs: {}, changes: {demo_server.a: delete, module.m.demo_database.s: delete}}

  - name: an-instance-must-outlive-the-objects-of-a-module
    config: |
      variable "p" {
        type = set(string)
      }

      provider "demo" {
        alias    = "r"
        for_each = var.p
      }

      module "m" {
        source    = "./m"
        for_each  = var.p
        providers = { demo = demo.r[each.key] }
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            demo = { source = "hashicorp/demo" }
          }
        }

        resource "demo_database" "s" {}
    steps:
      - vars: {p: [a, b]}
        expect:
          errors:
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:7:3"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:13:24"}
          warnings: []
      - vars: {p: [a]}
        expect:
          errors:
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:7:3"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:13:24"}
          warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        steps:
          - outputs: {}
            changes: {'module.m["a"].demo_database.s': create, 'module.m["b"].demo_database.s': create}
            warnings: [{summary: Provider configuration for_each matches module, at: "main.tf:12:15"}]
          - error: {summary: Provider instance not present, phase: plan}
            warnings: [{summary: Provider configuration for_each matches module, at: "main.tf:12:15"}]

  - name: a-data-source-may-go-with-its-instance
    config: |
      variable "p" {
        type = set(string)
      }

      provider "demo" {
        alias    = "r"
        for_each = var.p
      }

      data "demo_zones" "z" {
        for_each = var.p
        provider = demo.r[each.key]
      }
    steps:
      - vars: {p: [a, b]}
        expect:
          errors:
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:7:3"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:12:14"}
          warnings: []
      - vars: {p: [a]}
        expect:
          errors:
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:7:3"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:12:14"}
          warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        steps: [{outputs: {}}, {outputs: {}}]

  - name: an-object-follows-its-key-to-another-instance
    config: |
      variable "p" {}

      provider "demo" {
        alias    = "r"
        for_each = toset([var.p])
      }

      resource "demo_database" "z" {
        provider = demo.r[var.p]
      }
    steps:
      - vars: {p: a}
        expect:
          errors:
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:5:3"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:9:14"}
          warnings: []
      - vars: {p: b}
        expect:
          errors:
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:5:3"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:9:14"}
          warnings: []
      - vars: {p: c}
        args: [-destroy]
        expect:
          errors:
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:5:3"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:9:14"}
          warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        steps:
          - {outputs: {}, changes: {demo_database.z: create}}
          - {outputs: {}}
          - {outputs: {}, changes: {demo_database.z: delete}}

  - name: the-plan-is-given-an-unsuitable-for-each
    config: |
      variable "regions" {
        type    = any
        default = { a = 1 }
      }

      provider "demo" {
        alias    = "r"
        for_each = var.regions
      }
    args: [-var=regions=1]
    expect:
      error: {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:8:3"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect: {error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:8:14"}}

  - name: a-data-source-waits-for-what-chooses-its-provider
    config: |
      provider "demo" {
        alias    = "r"
        for_each = { a = 1 }
      }

      resource "demo_database" "a" {
        name = "a"
      }

      data "demo_zones" "z" {
        provider = demo.r[demo_database.a.name]
      }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:11:14"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect: {outputs: {}, changes: {data.demo_zones.z: read, demo_database.a: create}}

  - name: an-instance-is-passed-down-two-modules
    config: |
      provider "demo" {
        alias    = "r"
        for_each = toset(["a", "b"])
      }

      module "m" {
        source    = "./m"
        for_each  = { x = "b" }
        providers = { demo.in = demo.r[each.value] }
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            demo = { source = "hashicorp/demo", configuration_aliases = [demo.in] }
          }
        }

        module "n" {
          source    = "./n"
          count     = 1
          providers = { demo = demo.in }
        }
      m/n/main.tf: |
        terraform {
          required_providers {
            demo = { source = "hashicorp/demo" }
          }
        }

        resource "demo_database" "d" {}
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
        - {summary: Missing required provider configuration, phase: validate, at: "main.tf:6:1"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:9:27"}
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: init-reports-in-json
        expect:
          errors:
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:9:27"}
      - targets: [opentofu]
        change: provider-for-each
        expect: {outputs: {}, changes: {'module.m["x"].module.n[0].demo_database.d': create}}

  - name: a-surplus-object-keeps-the-key-of-its-old-provider
    steps:
      - config: |
          provider "demo" {
            alias    = "r"
            for_each = toset(["a"])
          }

          resource "demo_database" "d" {
            count    = 2
            provider = demo.r["a"]
          }
        expect:
          errors:
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:8:14"}
          warnings: []
      - config: |
          resource "demo_database" "d" {
            count = 1
          }
        expect:
          outputs: {}
          changes: {"demo_database.d[0]": create}
          warnings: []
          resources: {"demo_database.d[0]": {actions: [create], unknown: [[id]]}}
          state: {"demo_database.d[0]": {id: demo_database.id-bd958918}}
    differences:
      - targets: [opentofu]
        change: provider-for-each
        steps:
          - {outputs: {}, changes: {"demo_database.d[0]": create, "demo_database.d[1]": create}}
          - {changes: {"demo_database.d[1]": delete}}

  - name: a-surplus-object-from-before-its-provider-repeated
    steps:
      - config: |
          resource "demo_database" "d" {
            count = 2
          }
        expect:
          outputs: {}
          changes: {"demo_database.d[0]": create, "demo_database.d[1]": create}
          warnings: []
          resources:
            demo_database.d[0]: {actions: [create], unknown: [[id]]}
            demo_database.d[1]: {actions: [create], unknown: [[id]]}
          state:
            demo_database.d[0]: {id: demo_database.id-bd958918}
            demo_database.d[1]: {id: demo_database.id-bd958918}
      - config: |
          provider "demo" {
            alias    = "r"
            for_each = toset(["a"])
          }

          resource "demo_database" "d" {
            count    = 1
            provider = demo.r["a"]
          }
        expect:
          errors:
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:8:14"}
          warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        steps: [null, {error: {summary: Provider instance not present, phase: plan}}]

  - name: an-object-is-forgotten-with-its-instance
    steps:
      - config: |
          provider "demo" {
            alias    = "r"
            for_each = toset(["a"])
          }

          resource "demo_database" "d" {
            provider = demo.r["a"]
          }
        expect:
          errors:
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
            - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:7:14"}
          warnings: []
      - config: |
          provider "demo" {
            alias    = "r"
            for_each = toset(["b"])
          }

          removed {
            from = demo_database.d
          }
        expect:
          error: {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
          warnings: []
    needs: [removed-blocks]
    differences:
      - targets: ["opentofu < 1.11"]
        change: provider-for-each
        steps:
          - {outputs: {}, changes: {demo_database.d: create}}
          - {error: {summary: Provider instance not present, phase: plan}}
      - targets: ["opentofu >= 1.11"]
        change: [provider-for-each, removed-expects-one-lifecycle]
        steps:
          - {outputs: {}, changes: {demo_database.d: create}}
          - error: {summary: Provider instance not present, phase: plan}
            warnings: [{summary: Missing lifecycle from the removed block, at: "main.tf:6:1"}]

  - name: a-quoted-reference-to-an-instance
    config: |
      provider "demo" {
        alias    = "r"
        for_each = toset(["a"])
      }

      resource "demo_database" "d" {
        provider = "demo.r[\"a\"]"
      }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:7:14"}
      warnings: [{summary: Quoted references are deprecated, at: "main.tf:7:14"}]
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect:
          outputs: {}
          changes: {demo_database.d: create}
          warnings: [{summary: Quoted references are deprecated, at: "main.tf:7:14"}]

  - name: a-provider-repeats-over-a-sensitive-or-ephemeral-variable
    config: |
      variable "s" {
        default   = { a = 1 }
        sensitive = true
      }

      provider "demo" {
        alias    = "s"
        for_each = var.s
      }

      provider "demo" {
        alias    = "k"
        for_each = nonsensitive(toset(keys(var.s)))
      }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:8:3"}
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:13:3"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect: {error: {summary: Invalid for_each argument, phase: validate, at: "main.tf:8:14"}}

  - name: a-fault-in-the-file-and-in-a-for-each
    config: |
      wrong {}

      provider "demo" {
        alias    = "r"
        for_each = local.missing
      }
    expect:
      errors:
        - {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:5:3"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect:
          errors:
            - {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}
            - {summary: Undefined local, phase: validate, at: "main.tf:5:14"}

  - name: a-provider-in-a-test-file-repeats
    config: |
      output "a" {
        value = 1
      }
    files:
      a.tftest.hcl: |
        provider "null" {
          alias    = "r"
          for_each = toset(["a"])
        }

        mock_provider "null" {
          alias    = "m"
          for_each = toset(["a"])
        }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "a.tftest.hcl:3:3"}
        - {summary: Unsupported argument, phase: validate, at: "a.tftest.hcl:8:3"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7", "opentofu >= 1.11"]
        change: [mock-provider-for-each, provider-for-each, test-files-are-loaded]
        expect: {outputs: {a: {value: 1}}}
      - targets: ["opentofu < 1.11"]
        change: provider-for-each
        expect: {error: {summary: Unsupported argument, phase: validate, at: "a.tftest.hcl:8:3"}}

  - name: an-instance-is-configured-from-a-resource-and-a-token
    config: |
      resource "terraform_data" "a" {}

      ephemeral "demo_token" "t" {}

      provider "demo" {
        alias    = "r"
        for_each = { a = sensitive("x") }
        region   = "${each.value}${terraform_data.a.id}"
        token    = ephemeral.demo_token.t.value
      }

      ephemeral "demo_token" "u" {
        provider = demo.r["a"]
      }

      resource "demo_database" "d" {
        provider = demo.r["a"]
      }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:7:3"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:13:14"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:17:14"}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: [ephemeral-resources-in-plan, provider-for-each]
        expect:
          outputs: {}
          changes:
            demo_database.d: create
            ephemeral.demo_token.t: open
            ephemeral.demo_token.u: open
            terraform_data.a: create

  - name: a-key-reads-its-own-resource
    config: |
      provider "demo" {
        alias    = "r"
        for_each = toset(["a"])
      }

      resource "demo_database" "d" {
        provider = demo.r[demo_database.d.name]
      }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:7:14"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect: {error: {summary: Invalid provider instance key, phase: plan, at: "main.tf:7:21"}}

  - name: a-fault-in-the-file-and-in-a-source
    config: |
      wrong {}

      module "m" {
        source = var.missing
      }

      provider "demo" {
        alias    = "r"
        for_each = local.missing
      }
    expect:
      errors:
        - {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}
        - {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:4:12"}
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:9:3"}
      warnings: []
    needs: [dynamic-module-sources]
