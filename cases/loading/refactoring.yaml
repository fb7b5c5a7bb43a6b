tags: [loading]
cases:
  - name: moved-needs-both-ends
    config: |
      moved { from = terraform_data.a }
      moved {
        to   = terraform_data.a
        note = "x"
      }
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:1:9"}
        - {summary: Missing required argument, phase: validate, at: "main.tf:2:7"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:4:3"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: moved-and-removed-refuse-ephemeral
        expect:
          errors:
            - {summary: 'Invalid "moved" address', phase: validate, at: "main.tf:1:1"}
            - {summary: Missing required argument, phase: validate, at: "main.tf:1:9"}
            - {summary: 'Invalid "moved" address', phase: validate, at: "main.tf:2:1"}
            - {summary: Missing required argument, phase: validate, at: "main.tf:2:7"}
            - {summary: Unsupported argument, phase: validate, at: "main.tf:4:3"}

  - name: moved-takes-static-addresses
    config: |
      moved {
        from = "terraform_data.a"
        to   = terraform_data.b[var.key]
      }
    expect:
      errors:
        - {summary: Invalid expression, phase: validate, at: "main.tf:2:10"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:3:10"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: moved-and-removed-refuse-ephemeral
        expect:
          errors:
            - {summary: 'Invalid "moved" address', phase: validate, at: "main.tf:1:1"}
            - {summary: Invalid expression, phase: validate, at: "main.tf:2:10"}
            - {summary: Invalid expression, phase: validate, at: "main.tf:3:10"}

  - name: moved-refuses-incomplete-addresses
    config: |
      moved {
        from = terraform_data
        to   = module
      }
      moved {
        from = data.null_data_source
        to   = module.m.terraform_data
      }
      moved {
        from = module["m"]
        to   = terraform_data["a"]
      }
      moved {
        from = data["x"].y
        to   = module.m[0][1].a
      }
    expect:
      errors:
        - {summary: Invalid address, phase: validate, at: "main.tf:2:10"}
        - {summary: Invalid address operator, phase: validate, at: "main.tf:3:10"}
        - {summary: Invalid address, phase: validate, at: "main.tf:6:14"}
        - {summary: Invalid address, phase: validate, at: "main.tf:7:18"}
        - {summary: Invalid address operator, phase: validate, at: "main.tf:10:16"}
        - {summary: Invalid address, phase: validate, at: "main.tf:11:24"}
        - {summary: Invalid address, phase: validate, at: "main.tf:14:14"}
        - {summary: Invalid address operator, phase: validate, at: "main.tf:15:21"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: moved-and-removed-refuse-ephemeral
        expect:
          errors:
            - {summary: 'Invalid "moved" address', phase: validate, at: "main.tf:1:1"}
            - {summary: Invalid address, phase: validate, at: "main.tf:2:10"}
            - {summary: Invalid address operator, phase: validate, at: "main.tf:3:10"}
            - {summary: 'Invalid "moved" address', phase: validate, at: "main.tf:5:1"}
            - {summary: Invalid address, phase: validate, at: "main.tf:6:14"}
            - {summary: Invalid address, phase: validate, at: "main.tf:7:18"}
            - {summary: 'Invalid "moved" address', phase: validate, at: "main.tf:9:1"}
            - {summary: Invalid address operator, phase: validate, at: "main.tf:10:16"}
            - {summary: Invalid address, phase: validate, at: "main.tf:11:24"}
            - {summary: 'Invalid "moved" address', phase: validate, at: "main.tf:13:1"}
            - {summary: Invalid address, phase: validate, at: "main.tf:14:14"}
            - {summary: Invalid address operator, phase: validate, at: "main.tf:15:21"}

  - name: moved-refuses-attributes-and-odd-keys
    config: |
      moved {
        from = terraform_data.a.id
        to   = terraform_data.b[0].id
      }
      moved {
        from = terraform_data.a[1.5]
        to   = terraform_data.b[true]
      }
      moved {
        from = module.a[1.5]
        to   = module.b[null]
      }
    expect:
      errors:
        - {summary: Invalid address, phase: validate, at: "main.tf:2:26"}
        - {summary: Invalid address, phase: validate, at: "main.tf:3:29"}
        - {summary: Invalid address, phase: validate, at: "main.tf:6:26"}
        - {summary: Invalid address, phase: validate, at: "main.tf:7:26"}
        - {summary: Invalid address operator, phase: validate, at: "main.tf:10:18"}
        - {summary: Invalid address operator, phase: validate, at: "main.tf:11:18"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: moved-and-removed-refuse-ephemeral
        expect:
          errors:
            - {summary: 'Invalid "moved" address', phase: validate, at: "main.tf:1:1"}
            - {summary: Invalid address, phase: validate, at: "main.tf:2:26"}
            - {summary: Invalid address, phase: validate, at: "main.tf:3:29"}
            - {summary: 'Invalid "moved" address', phase: validate, at: "main.tf:5:1"}
            - {summary: Invalid address, phase: validate, at: "main.tf:6:26"}
            - {summary: Invalid address, phase: validate, at: "main.tf:7:26"}
            - {summary: 'Invalid "moved" address', phase: validate, at: "main.tf:9:1"}
            - {summary: Invalid address operator, phase: validate, at: "main.tf:10:18"}
            - {summary: Invalid address operator, phase: validate, at: "main.tf:11:18"}

  - name: moved-between-a-module-and-a-resource
    config: |
      moved {
        from = module.a
        to   = terraform_data.a
      }
    expect:
      error: {summary: 'Invalid "moved" addresses', phase: validate, at: "main.tf:1:1"}
      warnings: []

  - name: moved-between-a-data-source-and-a-resource
    config: |
      moved {
        from = data.null_data_source.a
        to   = terraform_data.a
      }
    expect:
      outputs: {}
      warnings: []
    needs: [move-between-types]

  - name: moved-with-reserved-roots
    config: |
      moved {
        from = var.a
        to   = local.b
      }
    expect:
      errors:
        - {summary: Invalid address, phase: validate, at: "main.tf:2:10"}
        - {summary: Invalid address, phase: validate, at: "main.tf:3:10"}
      warnings: []
    needs: [move-between-types]
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: addresses-refuse-reserved-words
        expect: {outputs: {}}

  - name: moved-with-the-resource-prefix
    config: |
      moved {
        from = resource.terraform_data.a
        to   = resource.terraform_data.b[0]
      }
      resource "terraform_data" "b" { count = 1 }
    expect:
      outputs: {}
      changes: {"terraform_data.b[0]": create}
      warnings: []
      resources:
        terraform_data.b[0]: {actions: [create], unknown: [[id]]}
    needs: [resource-prefix-in-addresses]

  - name: removed-needs-a-whole-resource-or-module
    config: |
      removed {}
      removed { from = terraform_data.a[0] }
      removed { from = module.m["a"] }
      removed { from = module.m[0].terraform_data.a }
      removed { from = data.null_data_source.a }
      removed { from = terraform_data.a.id }
      removed { from = "terraform_data.a" }
      removed { from = terraform_data }
      removed { from = module }
      removed { from = terraform_data["a"] }
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:1:9"}
        - {summary: Resource instance keys not allowed, phase: validate, at: "main.tf:2:34"}
        - {summary: Module instance keys not allowed, phase: validate, at: "main.tf:3:26"}
        - {summary: Module instance keys not allowed, phase: validate, at: "main.tf:4:26"}
        - {summary: Data source address not allowed, phase: validate, at: "main.tf:5:18"}
        - {summary: Resource instance keys not allowed, phase: validate, at: "main.tf:6:34"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:7:18"}
        - {summary: Invalid address, phase: validate, at: "main.tf:8:18"}
        - {summary: Invalid address operator, phase: validate, at: "main.tf:9:18"}
        - {summary: Invalid address, phase: validate, at: "main.tf:10:32"}
      warnings: []
    needs: [removed-blocks]
    differences:
      - targets: [opentofu]
        change: removed-block-wording
        expect:
          errors:
            - {summary: Missing required argument, phase: validate, at: "main.tf:1:9"}
            - summary: Resource instance address with keys is not allowed
              phase: validate
              at: "main.tf:2:34"
            - {summary: Module instance address with keys is not allowed, phase: validate, at: "main.tf:3:26"}
            - {summary: Module instance address with keys is not allowed, phase: validate, at: "main.tf:4:26"}
            - {summary: Data source address is not allowed, phase: validate, at: "main.tf:5:18"}
            - summary: Resource instance address with keys is not allowed
              phase: validate
              at: "main.tf:6:34"
            - {summary: Invalid expression, phase: validate, at: "main.tf:7:18"}
            - {summary: Invalid address, phase: validate, at: "main.tf:8:18"}
            - {summary: Invalid address operator, phase: validate, at: "main.tf:9:18"}
            - {summary: Invalid address, phase: validate, at: "main.tf:10:32"}

  - name: the-lifecycle-of-a-removed-block
    config: |
      removed {
        from = terraform_data.a
        lifecycle {}
      }
      removed {
        from = terraform_data.b
        lifecycle {
          destroy         = var.destroy
          prevent_destroy = true
        }
      }
      removed {
        from = terraform_data.c
        lifecycle { destroy = true }
        lifecycle { destroy = false }
      }
    expect:
      errors:
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:8:23"}
        - {summary: Variables not allowed, phase: validate, at: "main.tf:8:23"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:9:5"}
      warnings: []
    needs: [removed-lifecycle-block]
    differences:
      - targets: [opentofu]
        change: [one-error-for-a-failed-setting, removed-expects-one-lifecycle]
        expect:
          errors:
            - {summary: Variables not allowed, phase: validate, at: "main.tf:8:23"}
            - {summary: Unsupported argument, phase: validate, at: "main.tf:9:5"}
            - {summary: Duplicate lifecycle block, phase: validate, at: "main.tf:15:3"}
          warnings: [{summary: Missing lifecycle from the removed block, at: "main.tf:1:1"}]

  - name: removed-blocks-for-what-never-existed
    config: |
      removed { from = terraform_data.a }
      removed {
        from = module.m
        lifecycle { destroy = false }
      }
      removed {
        from = module.n.terraform_data.a
        lifecycle {}
      }
    expect:
      outputs: {}
      warnings: []
    needs: [removed-lifecycle-block]
    differences:
      - targets: [opentofu]
        change: removed-expects-one-lifecycle
        expect:
          warnings:
            - {summary: Missing lifecycle from the removed block, at: "main.tf:1:1"}
            - {summary: Missing lifecycle from the removed block, at: "main.tf:6:1"}

  - name: import-needs-a-target-and-one-identifier
    config: |
      resource "terraform_data" "a" {}
      import { id = "x" }
      import { to = terraform_data.a }
      import {
        to       = terraform_data.b
        id       = "x"
        identity = {}
      }
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:2:10"}
        - {summary: Invalid import block, phase: validate, at: "main.tf:3:1"}
        - {summary: Invalid import block, phase: validate, at: "main.tf:4:1"}
      warnings: []
    needs: [import-by-identity]

  - name: import-targets-must-be-managed-resources
    config: |
      import {
        to = data.null_data_source.a
        id = "x"
      }
      import {
        to = module.m
        id = "x"
      }
      import {
        to = "terraform_data.a"
        id = "x"
      }
      import {
        to = terraform_data.a.id
        id = "x"
      }
      import {
        to = terraform_data
        id = "x"
      }
      import {
        to = terraform_data.a[*]
        id = "x"
      }
      import {
        to = lookup(local.targets, "a")
        id = "x"
      }
      import {
        to = terraform_data.a[each.key].id
        id = "x"
      }
      import {
        to = terraform_data.a[1.5]
        id = "x"
      }
    expect:
      errors:
        - {summary: Invalid import address, phase: validate, at: "main.tf:2:3"}
        - {summary: Invalid import address, phase: validate, at: "main.tf:6:3"}
        - {summary: Invalid address, phase: validate, at: "main.tf:6:8"}
        - {summary: Invalid import address, phase: validate, at: "main.tf:10:3"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:10:8"}
        - {summary: Invalid import address, phase: validate, at: "main.tf:14:3"}
        - {summary: Invalid address, phase: validate, at: "main.tf:14:24"}
        - {summary: Invalid import address, phase: validate, at: "main.tf:18:3"}
        - {summary: Invalid address, phase: validate, at: "main.tf:18:8"}
        - {summary: Invalid import address, phase: validate, at: "main.tf:22:3"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:22:8"}
        - {summary: Invalid import address, phase: validate, at: "main.tf:26:3"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:26:8"}
        - {summary: Invalid import address, phase: validate, at: "main.tf:30:3"}
        - {summary: Invalid address, phase: validate, at: "main.tf:30:34"}
        - {summary: Invalid import address, phase: validate, at: "main.tf:34:3"}
        - {summary: Invalid address, phase: validate, at: "main.tf:34:24"}
      warnings: []
    needs: [import-for-each]
    differences:
      - targets: [opentofu]
        change: [import-errors-point-at-address, import-key-expressions]
        expect:
          errors:
            - {summary: Invalid address, phase: validate, at: "main.tf:6:8"}
            - {summary: Invalid import address expression, phase: validate, at: "main.tf:10:8"}
            - {summary: Invalid address, phase: validate, at: "main.tf:14:24"}
            - {summary: Invalid address, phase: validate, at: "main.tf:18:8"}
            - {summary: Invalid import address expression, phase: validate, at: "main.tf:22:8"}
            - {summary: Invalid import address expression, phase: validate, at: "main.tf:26:8"}
            - {summary: Invalid address, phase: validate, at: "main.tf:30:34"}
            - {summary: Invalid address, phase: validate, at: "main.tf:34:24"}

  - name: two-imports-to-one-address
    config: |
      resource "terraform_data" "a" {}
      import {
        to = terraform_data.a
        id = "x"
      }
      import {
        to = terraform_data.a
        id = "y"
      }
    expect:
      error:
        summary: Duplicate import configuration for "terraform_data.a"
        phase: validate
        at: "main.tf:7:8"
      warnings: []
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.7", opentofu]
        change: import-errors-point-at-address
        expect:
          error:
            summary: Duplicate import configuration for "terraform_data.a"
            phase: validate
            at: "main.tf:6:1"

  - name: an-import-in-a-child-is-ignored
    config: |
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        resource "terraform_data" "a" {}
        import {
          to = terraform_data.a
          id = "x"
        }
    expect:
      outputs: {}
      changes: {module.m.terraform_data.a: create}
      warnings: []
      resources:
        module.m.terraform_data.a: {actions: [create], unknown: [[id]]}
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: import-in-child-module-ignored
        expect: {error: {summary: Invalid import configuration, phase: validate, at: "m/main.tf:2:1"}}

  - name: import-into-a-module-takes-no-provider
    config: |
      import {
        to       = module.m.terraform_data.a
        id       = "x"
        provider = terraform
      }
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        resource "terraform_data" "a" {}
    expect:
      error: {summary: Invalid import provider argument, phase: validate, at: "main.tf:4:3"}
      warnings: []
    needs: [import-blocks]

  - name: import-names-another-provider-than-its-resource
    config: |
      provider "terraform" { alias = "other" }
      resource "terraform_data" "a" {}
      resource "terraform_data" "b" { provider = terraform }
      import {
        to       = terraform_data.a
        id       = "x"
        provider = terraform.other
      }
      import {
        to       = terraform_data.b
        id       = "x"
        provider = terraform.other
      }
    expect:
      errors:
        - {summary: Invalid import provider argument, phase: validate, at: "main.tf:7:3"}
        - {summary: Invalid import provider argument, phase: validate, at: "main.tf:12:3"}
      warnings: []
    needs: [import-blocks]

  - name: import-to-the-source-of-a-move
    config: |
      resource "terraform_data" "b" {}
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
      import {
        to = terraform_data.a
        id = "x"
      }
    expect:
      error: {summary: Moved object still exists, phase: plan, at: "main.tf:2:1"}
      warnings: []
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.7"]
        change: import-target-must-exist
        expect: {error: {summary: Cannot import to a move source, phase: validate, at: "main.tf:6:1"}}
      - targets: ["terraform >= 1.7, < 1.10"]
        change: validate-checks-import-target
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:7:8"}
      - targets: [opentofu]
        change: [import-errors-point-at-address, validate-checks-import-target]
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:6:1"}

  - name: import-with-a-computed-key
    config: |
      resource "terraform_data" "a" { for_each = toset(["k"]) }
      import {
        for_each = toset(["k"])
        to       = terraform_data.a[each.key]
        id       = each.key
      }
      output "id" { value = terraform_data.a["k"].id }
    expect:
      outputs:
        id: {value: k}
      changes: {'terraform_data.a["k"]': import}
      unknown: []
      warnings: []
      resources:
        terraform_data.a["k"]: {actions: [no-op], after: {id: k}, unknown: []}
      plan_details:
        terraform_data.a["k"]: {importing: k}
    needs: [import-for-each, import-id-expressions]

  - name: two-imports-to-one-instance
    config: |
      resource "terraform_data" "a" { count = 2 }
      import {
        to = terraform_data.a[0]
        id = "x"
      }
      import {
        to = terraform_data.a[0]
        id = "y"
      }
    expect:
      error:
        summary: Duplicate import configuration for "terraform_data.a"
        phase: validate
        at: "main.tf:7:8"
      warnings: []
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.7", opentofu]
        change: import-errors-point-at-address
        expect:
          error:
            summary: Duplicate import configuration for "terraform_data.a[0]"
            phase: validate
            at: "main.tf:6:1"
