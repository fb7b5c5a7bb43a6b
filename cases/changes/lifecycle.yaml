tags: [changes]
cases:
  - name: removed-blocks
    config: |
      removed { from = terraform_data.old }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: removed-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}}
      - targets: ["opentofu >= 1.11"]
        change: removed-expects-one-lifecycle
        expect: {warnings: [{summary: Missing lifecycle from the removed block, at: "main.tf:1:1"}]}

  - name: import-id-expressions
    config: |
      variable "id" { default = "a" }
      resource "terraform_data" "x" {}
      import {
        to = terraform_data.x
        id = var.id
      }
    expect:
      outputs: {}
      changes: {terraform_data.x: import}
      warnings: []
      resources: {terraform_data.x: {actions: [no-op], after: {id: a}, unknown: []}}
      plan_details: {terraform_data.x: {importing: a}}
    differences:
      - targets: ["terraform < 1.5"]
        change: import-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:3:1"}}
      - targets: ["terraform >= 1.5, < 1.7"]
        change: import-id-expressions
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:5:8"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:5:8"}

  - name: import-for-each
    config: |
      resource "terraform_data" "x" { count = 1 }
      import {
        for_each = ["a"]
        to = terraform_data.x[each.key]
        id = "a"
      }
    expect:
      outputs: {}
      changes: {"terraform_data.x[0]": import}
      warnings: []
      resources: {"terraform_data.x[0]": {actions: [no-op], after: {id: a}, unknown: []}}
      plan_details: {"terraform_data.x[0]": {importing: a}}
    differences:
      - targets: ["terraform < 1.5"]
        change: import-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:1"}}
      - targets: ["terraform >= 1.5, < 1.7"]
        change: import-for-each
        expect:
          errors:
            - {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}
            - {summary: Invalid expression, phase: validate, at: "main.tf:4:8"}

  - name: import-by-identity
    steps:
      - config: |
          resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
          resources: {terraform_data.x: {actions: [create], unknown: [[id]]}}
      - config: |
          resource "terraform_data" "x" {}
          import {
            to = terraform_data.x
            identity = { id = "a" }
          }
        expect:
          outputs: {}
          changes: {}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        change: [import-blocks, terraform-data]
        steps:
          - {error: {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}}
          - {error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:1"}}
      - targets: ["terraform >= 1.5, < 1.13", opentofu]
        change: import-by-identity
        steps:
          - null
          - errors:
              - {summary: Missing required argument, phase: validate, at: "main.tf:2:8"}
              - {summary: Unsupported argument, phase: validate, at: "main.tf:4:3"}

  - name: import-target-must-exist
    config: |
      resource "terraform_data" "x" { count = 1 }
      import {
        to = terraform_data.x
        id = "a"
      }
    expect:
      error: {summary: "Invalid import 'to' expression", phase: validate, at: "main.tf:3:8"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        change: import-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:1"}}
      - targets: ["terraform >= 1.5, < 1.7"]
        change: [import-errors-point-at-address, import-target-must-exist, validate-checks-import-target]
        expect: {outputs: {}, changes: {"terraform_data.x[0]": create}}
      - targets: ["terraform >= 1.7, < 1.10", opentofu]
        change: validate-checks-import-target
        expect: {error: {summary: Configuration for import target does not exist, phase: plan}}

  - name: import-target-module-must-exist
    config: |
      import {
        to = module.m.terraform_data.x
        id = "a"
      }
    expect:
      error: {summary: Configuration for import target does not exist, phase: validate, at: "main.tf:2:8"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        change: import-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}}
      - targets: ["terraform >= 1.5, < 1.9"]
        change: [import-target-module-must-exist, validate-checks-import-target]
        expect: {outputs: {}}
      - targets: ["terraform >= 1.9, < 1.10"]
        change: validate-checks-import-target
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:2:8"}
      - targets: [opentofu]
        change: [import-errors-point-at-address, validate-checks-import-target]
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:1:1"}

  - name: import-errors-point-at-address
    config: |
      resource "terraform_data" "x" {}
      import {
        to = terraform_data.x
        id = "a"
      }
      import {
        to = terraform_data.x
        id = "a"
      }
    expect:
      error:
        summary: Duplicate import configuration for "terraform_data.x"
        phase: validate
        at: "main.tf:7:8"
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        change: import-blocks
        expect:
          errors:
            - {summary: Unsupported block type, phase: validate, at: "main.tf:2:1"}
            - {summary: Unsupported block type, phase: validate, at: "main.tf:6:1"}
      - targets: ["terraform >= 1.5, < 1.7", opentofu]
        change: import-errors-point-at-address
        expect:
          error:
            summary: Duplicate import configuration for "terraform_data.x"
            phase: validate
            at: "main.tf:6:1"

  - name: finished-import-needs-no-instance
    steps:
      - config: |
          resource "terraform_data" "x" { count = 2 }
        expect:
          outputs: {}
          changes: {"terraform_data.x[0]": create, "terraform_data.x[1]": create}
          warnings: []
          resources:
            terraform_data.x[0]: {actions: [create], unknown: [[id]]}
            terraform_data.x[1]: {actions: [create], unknown: [[id]]}
      - config: |
          resource "terraform_data" "x" { count = 1 }
          import {
            to = terraform_data.x[1]
            id = "a"
          }
        expect:
          outputs: {}
          changes: {"terraform_data.x[1]": delete}
          warnings: []
          resources: {"terraform_data.x[1]": {actions: [delete], reason: delete_because_count_index}}
    differences:
      - targets: ["terraform < 1.5"]
        change: [import-blocks, terraform-data]
        steps:
          - {error: {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}}
          - {error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:1"}}
      - targets: ["terraform >= 1.7, < 1.9", opentofu]
        change: finished-import-needs-no-instance
        steps: [null, {error: {summary: Configuration for import target does not exist, phase: plan}}]

  - name: validate-checks-import-arguments
    config: |
      resource "terraform_data" "x" {}
      import {
        to = terraform_data.x
        id = var.missing
      }
    expect:
      error: {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:4:8"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        change: import-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:1"}}
      - targets: ["terraform >= 1.5, < 1.7"]
        change: import-id-expressions
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:4:8"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:4:8"}
      - targets: ["terraform >= 1.7, < 1.10", "opentofu < 1.11"]
        change: validate-checks-import-arguments
        expect:
          errors:
            - {summary: Invalid import id argument, phase: plan, at: "main.tf:4:8"}
            - {summary: Reference to undeclared input variable, phase: plan, at: "main.tf:4:8"}

  - name: validate-checks-import-target
    config: |
      resource "terraform_data" "x" {}
      import {
        to = terraform_data.x[0]
        id = "a"
      }
    expect:
      error: {summary: "Invalid import 'to' expression", phase: validate, at: "main.tf:3:8"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        change: import-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:1"}}
      - targets: ["terraform >= 1.5, < 1.7"]
        change: [import-errors-point-at-address, import-target-must-exist, validate-checks-import-target]
        expect: {error: {summary: Cannot import to non-existent resource address, phase: plan}}
      - targets: ["terraform >= 1.7, < 1.10", opentofu]
        change: validate-checks-import-target
        expect: {error: {summary: Configuration for import target does not exist, phase: plan}}

  - name: import-refuses-self-reference
    config: |
      resource "terraform_data" "x" { count = 1 }
      import {
        to = terraform_data.x[0]
        id = "after-${length(terraform_data.x)}"
      }
    expect:
      error: {summary: Invalid import id argument, phase: validate, at: "main.tf:4:24"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        change: import-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:1"}}
      - targets: ["terraform >= 1.5, < 1.7"]
        change: import-id-expressions
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:4:9"}
            - {summary: Function calls not allowed, phase: validate, at: "main.tf:4:17"}
      - targets: ["terraform >= 1.7, < 1.9", opentofu]
        change: import-refuses-self-reference
        expect: {outputs: {}, changes: {"terraform_data.x[0]": import}}
      - targets: ["terraform >= 1.9, < 1.10"]
        change: validate-checks-import-arguments
        expect: {error: {summary: Invalid import id argument, phase: plan, at: "main.tf:4:24"}}

  - name: import-refuses-empty-id
    config: |
      resource "terraform_data" "x" {}
      import {
        to = terraform_data.x
        id = ""
      }
    expect:
      error: {summary: Invalid import id argument, phase: validate, at: "main.tf:4:8"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        change: import-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:1"}}
      - targets: ["terraform >= 1.5, < 1.7", opentofu]
        change: import-refuses-empty-id
        expect: {outputs: {}, changes: {terraform_data.x: create}}
      - targets: ["terraform >= 1.7, < 1.10"]
        change: validate-checks-import-arguments
        expect: {error: {summary: Invalid import id argument, phase: plan, at: "main.tf:4:8"}}

  - name: import-refuses-sensitive-id
    config: |
      resource "terraform_data" "x" {}
      import {
        to = terraform_data.x
        id = sensitive("a")
      }
    expect:
      outputs: {}
      changes: {terraform_data.x: import}
      warnings: []
      resources: {terraform_data.x: {actions: [no-op], after: {id: a}, unknown: [], sensitive: []}}
      plan_details: {terraform_data.x: {importing: a}}
    differences:
      - targets: ["terraform < 1.5"]
        change: import-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:1"}}
      - targets: ["terraform >= 1.5, < 1.7"]
        change: import-id-expressions
        expect:
          errors:
            - {summary: Function calls not allowed, phase: validate, at: "main.tf:4:8"}
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:4:8"}
      - targets: ["opentofu < 1.11"]
        change: [import-refuses-sensitive-id, validate-checks-import-arguments]
        expect: {error: {summary: Invalid import id argument, phase: plan, at: "main.tf:4:8"}}
      - targets: ["opentofu >= 1.11"]
        change: import-refuses-sensitive-id
        expect: {error: {summary: Invalid import id argument, phase: validate, at: "main.tf:4:8"}}

  - name: import-refuses-repeated-instance
    config: |
      resource "terraform_data" "x" {}
      import {
        for_each = [1, 2]
        to = terraform_data.x
        id = "a"
      }
    expect:
      outputs: {}
      changes: {terraform_data.x: import}
      warnings: []
      resources: {terraform_data.x: {actions: [no-op], after: {id: a}, unknown: []}}
      plan_details: {terraform_data.x: {importing: a}}
    differences:
      - targets: ["terraform < 1.5"]
        change: import-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:1"}}
      - targets: ["terraform >= 1.5, < 1.7"]
        change: import-for-each
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}}
      - targets: [opentofu]
        change: import-refuses-repeated-instance
        expect:
          error:
            summary: Duplicate import configuration for "terraform_data.x"
            phase: plan
            at: "main.tf:2:1"

  - name: import-for-each-like-resource
    config: |
      resource "terraform_data" "x" {}
      import {
        for_each = tolist(["a"])
        to = terraform_data.x
        id = "a"
      }
    expect:
      outputs: {}
      changes: {terraform_data.x: import}
      warnings: []
      resources: {terraform_data.x: {actions: [no-op], after: {id: a}, unknown: []}}
      plan_details: {terraform_data.x: {importing: a}}
    differences:
      - targets: ["terraform < 1.5"]
        change: import-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:1"}}
      - targets: ["terraform >= 1.5, < 1.7"]
        change: import-for-each
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}}
      - targets: ["opentofu < 1.11"]
        change: [import-for-each-like-resource, validate-checks-import-arguments]
        expect: {error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:3:14"}}
      - targets: ["opentofu >= 1.11"]
        change: import-for-each-like-resource
        expect: {error: {summary: Invalid for_each argument, phase: validate, at: "main.tf:3:14"}}

  - name: import-key-expressions
    config: |
      locals { index = 0 }
      resource "terraform_data" "x" { count = 1 }
      import {
        to = terraform_data.x[local.index]
        id = "a"
      }
    expect:
      errors:
        - {summary: Invalid address, phase: validate}
        - {summary: Invalid expression, phase: validate, at: "main.tf:4:8"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        change: import-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:3:1"}}
      - targets: ["terraform >= 1.5, < 1.7"]
        change: import-for-each
        expect: {error: {summary: Invalid expression, phase: validate, at: "main.tf:4:8"}}
      - targets: ["terraform >= 1.7, < 1.10"]
        change: validate-checks-import-arguments
        expect:
          errors:
            - {summary: Invalid address, phase: plan}
            - {summary: Invalid expression, phase: plan, at: "main.tf:4:8"}
      - targets: [opentofu]
        change: import-key-expressions
        expect: {outputs: {}, changes: {"terraform_data.x[0]": import}}

  - name: import-yields-to-move
    steps:
      - config: |
          resource "terraform_data" "old" {}
        expect:
          outputs: {}
          changes: {terraform_data.old: create}
          warnings: []
          resources: {terraform_data.old: {actions: [create], unknown: [[id]]}}
      - config: |
          resource "terraform_data" "new" {}
          moved {
            from = terraform_data.old
            to = terraform_data.new
          }
          import {
            to = terraform_data.new
            id = "a"
          }
          output "imported" { value = terraform_data.new.id == "a" }
        expect:
          outputs:
            imported: {value: false}
          changes: {terraform_data.new: move}
          unknown: []
          warnings: []
          resources: {terraform_data.new: {actions: [no-op], moved_from: terraform_data.old, unknown: []}}
    differences:
      - targets: ["terraform < 1.5"]
        change: [import-blocks, terraform-data]
        steps:
          - {error: {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}}
          - {error: {summary: Unsupported block type, phase: validate, at: "main.tf:6:1"}}
      - targets: ["terraform >= 1.5, < 1.7"]
        change: import-yields-to-move
        steps:
          - null
          - outputs:
              imported: {value: true}
            resources: {terraform_data.new: {after: {id: a}}}
            plan_details: {terraform_data.new: {importing: a}}

  - name: destroy-skips-imports
    steps:
      - config: |
          resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
          resources: {terraform_data.x: {actions: [create], unknown: [[id]]}}
      - config: |
          resource "terraform_data" "x" {}
          resource "terraform_data" "y" {}
          import {
            to = terraform_data.y
            id = "a"
          }
        args:
          - -destroy
        expect:
          outputs: {}
          changes: {terraform_data.x: delete}
          warnings: []
          resources: {terraform_data.x: {actions: [delete]}}
    differences:
      - targets: ["terraform < 1.5"]
        change: [import-blocks, terraform-data]
        steps:
          - {error: {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}}
          - {error: {summary: Unsupported block type, phase: validate, at: "main.tf:3:1"}}
      - targets: ["terraform >= 1.5, < 1.9"]
        change: destroy-skips-imports
        steps: [null, {changes: {terraform_data.x: delete, terraform_data.y: delete}}]

  - name: removed-lifecycle-block
    config: |
      removed {
        from = terraform_data.old
        lifecycle { destroy = false }
      }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: removed-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}}
      - targets: ["opentofu < 1.11"]
        change: removed-lifecycle-block
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:3:3"}}

  - name: removed-provisioners
    config: |
      removed {
        from = terraform_data.old
        lifecycle { destroy = true }
        provisioner "local-exec" {
          when = destroy
          command = "true"
        }
      }
    apply: false
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: removed-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}}
      - targets: ["terraform >= 1.7, < 1.9"]
        change: removed-provisioners
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:4:3"}}
      - targets: ["opentofu < 1.11"]
        change: [removed-lifecycle-block, removed-provisioners]
        expect:
          errors:
            - {summary: Unsupported block type, phase: validate, at: "main.tf:3:3"}
            - {summary: Unsupported block type, phase: validate, at: "main.tf:4:3"}

  - name: removed-connection-block
    config: |
      removed {
        from = terraform_data.old
        lifecycle { destroy = true }
        connection { host = "a" }
      }
    apply: false
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: removed-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}}
      - targets: ["terraform >= 1.7, < 1.9", "opentofu >= 1.11"]
        change: removed-connection-block
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:4:3"}}
      - targets: ["opentofu < 1.11"]
        change: [removed-connection-block, removed-lifecycle-block]
        expect:
          errors:
            - {summary: Unsupported block type, phase: validate, at: "main.tf:3:3"}
            - {summary: Unsupported block type, phase: validate, at: "main.tf:4:3"}

  - name: removed-forgets-by-default
    steps:
      - config: |
          resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
          resources: {terraform_data.x: {actions: [create], unknown: [[id]]}}
      - config: |
          removed { from = terraform_data.x }
        expect:
          outputs: {}
          changes: {terraform_data.x: delete}
          warnings: []
          resources: {terraform_data.x: {actions: [delete], reason: delete_because_no_resource_config}}
    differences:
      - targets: ["terraform < 1.5"]
        change: terraform-data
        steps:
          - {error: {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}}
          - {error: {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}}
      - targets: ["terraform >= 1.5, < 1.7"]
        change: removed-blocks
        steps: [null, {error: {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}}]
      - targets: ["opentofu < 1.11"]
        change: [forgetting-warns, removed-forgets-by-default]
        steps: [null, {changes: {terraform_data.x: remove}}]
      - targets: ["opentofu >= 1.11"]
        change: [removed-block-wording, removed-expects-one-lifecycle, removed-forgets-by-default]
        steps:
          - null
          - changes: {terraform_data.x: remove}
            warnings:
              - Resource going to be removed from the state
              - {summary: Missing lifecycle from the removed block, at: "main.tf:1:1"}

  - name: removed-expects-one-lifecycle
    config: |
      removed {
        from = terraform_data.old
        lifecycle { destroy = true }
        lifecycle { destroy = false }
      }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: removed-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}}
      - targets: ["opentofu < 1.11"]
        change: removed-lifecycle-block
        expect:
          errors:
            - {summary: Unsupported block type, phase: validate, at: "main.tf:3:3"}
            - {summary: Unsupported block type, phase: validate, at: "main.tf:4:3"}
      - targets: ["opentofu >= 1.11"]
        change: removed-expects-one-lifecycle
        expect: {error: {summary: Duplicate lifecycle block, phase: validate, at: "main.tf:4:3"}}

  - name: last-removed-block-wins
    steps:
      - config: |
          resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
          resources: {terraform_data.x: {actions: [create], unknown: [[id]]}}
      - config: |
          removed {
            from = terraform_data.x
            lifecycle { destroy = false }
          }
          removed {
            from = terraform_data.x
            lifecycle { destroy = true }
          }
        expect:
          outputs: {}
          changes: {terraform_data.x: remove}
          warnings: [Some objects will no longer be managed by Terraform]
          resources: {terraform_data.x: {actions: [forget], reason: delete_because_no_resource_config}}
    differences:
      - targets: ["terraform < 1.5"]
        change: terraform-data
        steps:
          - {error: {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}}
          - errors:
              - {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}
              - {summary: Unsupported block type, phase: validate, at: "main.tf:5:1"}
      - targets: ["terraform >= 1.5, < 1.7"]
        change: removed-blocks
        steps:
          - null
          - errors:
              - {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}
              - {summary: Unsupported block type, phase: validate, at: "main.tf:5:1"}
      - targets: ["opentofu < 1.11"]
        change: removed-lifecycle-block
        steps:
          - null
          - errors:
              - {summary: Unsupported block type, phase: validate, at: "main.tf:3:3"}
              - {summary: Unsupported block type, phase: validate, at: "main.tf:7:3"}
      - targets: ["opentofu >= 1.11"]
        change: last-removed-block-wins
        steps: [null, {changes: {terraform_data.x: delete}, warnings: []}]

  - name: removed-block-wording
    config: |
      resource "terraform_data" "x" {}
      removed { from = terraform_data.x }
    expect:
      error: {summary: Removed resource still exists, phase: plan, at: "main.tf:1:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: removed-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:1"}}
      - targets: ["opentofu < 1.11"]
        change: removed-block-wording
        expect: {error: {summary: Removed resource block still exists, phase: plan, at: "main.tf:2:1"}}
      - targets: ["opentofu >= 1.11"]
        change: [removed-block-wording, removed-expects-one-lifecycle]
        expect:
          error: {summary: Removed resource block still exists, phase: plan, at: "main.tf:2:1"}
          warnings: [{summary: Missing lifecycle from the removed block, at: "main.tf:2:1"}]

  - name: override-refuses-removed
    config: |
      resource "terraform_data" "x" {}
    files:
      override.tf: |
        removed { from = terraform_data.old }
    expect:
      outputs: {}
      changes: {terraform_data.x: create}
      warnings: []
      resources: {terraform_data.x: {actions: [create], unknown: [[id]]}}
    differences:
      - targets: ["terraform < 1.7"]
        change: removed-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "override.tf:1:1"}}
      - targets: ["opentofu < 1.11"]
        change: override-refuses-removed
        expect: {error: {summary: "Cannot override 'Removed' blocks", phase: validate, at: "override.tf:1:1"}}
      - targets: ["opentofu >= 1.11"]
        change: [override-refuses-removed, removed-expects-one-lifecycle]
        expect:
          error: {summary: "Cannot override 'Removed' blocks", phase: validate, at: "override.tf:1:1"}
          warnings: [{summary: Missing lifecycle from the removed block, at: "override.tf:1:1"}]

  - name: forget-without-refresh
    steps:
      - config: |
          resource "local_file" "f" {
            filename = "f"
            content = "one"
          }
        expect:
          outputs: {}
          changes: {local_file.f: create}
          warnings: []
          resources:
            local_file.f:
              actions: [create]
              after: {content: one, directory_permission: "0777", file_permission: "0777", filename: f}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.f:
              content_base64sha256: dpLDrTVAu4A8Ags67mbNiIcSMjTqDG5xQ8Ct1z/0Me0=
              content_base64sha512: BfcDQQeKz2oG1CPSFyD5ZD1flTYm2IoCY23DqeeVgq6wyCCFf9P43FAqqDYNLI+pephf2ltim4CcrRj/ti04mQ==
              content_md5: f97c5d29941bfb1b2fdab0874906ab82
              content_sha1: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
              content_sha256: "7692c3ad3540bb803c020b3aee66cd8887123234ea0c6e7143c0add73ff431ed"
              content_sha512: "05f70341078acf6a06d423d21720f9643d5f953626d88a02636dc3a9e79582aeb0c820857fd3f8dc502aa8360d2c8fa97a985fda5b629b809cad18ffb62d3899"
              id: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
      - config: |
          provider "local" {}
          removed {
            from = local_file.f
            lifecycle { destroy = false }
          }
        files:
          f: |
            edited
        expect:
          outputs: {}
          changes: {local_file.f: remove}
          warnings: [Some objects will no longer be managed by Terraform]
          resources: {local_file.f: {actions: [forget], reason: delete_because_no_resource_config}}
    differences:
      - targets: ["terraform < 1.7"]
        change: removed-blocks
        steps: [null, {error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:1"}}]
      - targets: ["terraform >= 1.7, < 1.9", "opentofu >= 1.11"]
        change: forget-without-refresh
        steps: [null, {changes: {}, warnings: []}]
      - targets: ["opentofu < 1.11"]
        change: removed-lifecycle-block
        steps: [null, {error: {summary: Unsupported block type, phase: validate, at: "main.tf:4:3"}}]

  - name: move-between-types
    config: |
      moved {
        from = null_resource.old
        to = terraform_data.new
      }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.8", "opentofu < 1.11"]
        change: move-between-types
        expect: {error: {summary: Resource type mismatch, phase: plan}}

  - name: move-null-resource-to-terraform-data
    steps:
      - config: |
          resource "null_resource" "old" {}
        expect:
          outputs: {}
          changes: {null_resource.old: create}
          warnings: []
          resources: {null_resource.old: {actions: [create], unknown: [[id]]}}
      - config: |
          resource "terraform_data" "new" {}
          moved {
            from = null_resource.old
            to = terraform_data.new
          }
        expect:
          outputs: {}
          changes: {terraform_data.new: move}
          warnings: []
          resources: {terraform_data.new: {actions: [no-op], moved_from: null_resource.old, unknown: []}}
    differences:
      - targets: ["terraform < 1.5"]
        change: terraform-data
        steps: [null, {error: {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}}]
      - targets: ["terraform >= 1.5, < 1.8", "opentofu < 1.11"]
        change: move-between-types
        steps: [null, {error: {summary: Resource type mismatch, phase: plan}}]
      - targets: ["terraform >= 1.8, < 1.9"]
        change: move-null-resource-to-terraform-data
        steps:
          - null
          - {error: {summary: "Unsupported `moved` across resource types", phase: plan, at: "main.tf:2:1"}}

  - name: provider-refuses-move-between-types
    steps:
      - config: |
          resource "terraform_data" "old" {}
        expect:
          outputs: {}
          changes: {terraform_data.old: create}
          warnings: []
          resources: {terraform_data.old: {actions: [create], unknown: [[id]]}}
      - config: |
          resource "null_resource" "new" {}
          moved {
            from = terraform_data.old
            to = null_resource.new
          }
        expect:
          error: {summary: Unable to Move Resource State, phase: plan}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        change: terraform-data
        steps:
          - {error: {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}}
          - {error: {summary: Resource type mismatch, phase: plan}}
      - targets: ["terraform >= 1.5, < 1.8", "opentofu < 1.11"]
        change: move-between-types
        steps: [null, {error: {summary: Resource type mismatch, phase: plan}}]
      - targets: ["opentofu >= 1.11"]
        change: provider-refuses-move-between-types
        steps: [null, {error: {summary: Unable to Move Resource State, phase: plan, at: "main.tf:1:32"}}]

  - name: resource-prefix-in-addresses
    config: |
      moved {
        from = resource.terraform_data.old
        to = resource.terraform_data.new
      }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.9", "opentofu < 1.11"]
        change: resource-prefix-in-addresses
        expect:
          errors:
            - {summary: Invalid address, phase: validate, at: "main.tf:2:33"}
            - {summary: Invalid address, phase: validate, at: "main.tf:3:31"}
      - targets: ["opentofu >= 1.11"]
        change: [moved-and-removed-refuse-ephemeral, resource-prefix-in-addresses]
        expect:
          errors:
            - {summary: 'Invalid "moved" address', phase: validate, at: "main.tf:1:1"}
            - {summary: Invalid address, phase: validate, at: "main.tf:2:33"}
            - {summary: Invalid address, phase: validate, at: "main.tf:3:31"}

  - name: addresses-refuse-reserved-words
    config: |
      moved {
        from = local.old
        to = local.new
      }
    expect:
      errors:
        - {summary: Invalid address, phase: validate, at: "main.tf:2:10"}
        - {summary: Invalid address, phase: validate, at: "main.tf:3:8"}
      warnings: []
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: addresses-refuse-reserved-words
        expect: {outputs: {}}

  - name: moved-and-removed-refuse-ephemeral
    config: |
      moved {
        from = ephemeral.random_password.old
        to = ephemeral.random_password.new
      }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: ephemeral-resources
        expect:
          errors:
            - {summary: Invalid address, phase: validate, at: "main.tf:2:35"}
            - {summary: Invalid address, phase: validate, at: "main.tf:3:33"}
      - targets: ["opentofu >= 1.11"]
        change: moved-and-removed-refuse-ephemeral
        expect: {error: {summary: 'Invalid "moved" address', phase: validate, at: "main.tf:1:1"}}

  - name: implied-module-moves
    steps:
      - config: |
          module "m" { source = "./m" }
        files:
          m/main.tf: |
            resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {module.m.terraform_data.x: create}
          warnings: []
          resources: {module.m.terraform_data.x: {actions: [create], unknown: [[id]]}}
      - config: |
          module "m" {
            source = "./m"
            count = 1
          }
        files:
          m/main.tf: |
            resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {module.m.terraform_data.x: delete, "module.m[0].terraform_data.x": create}
          warnings: []
          resources:
            module.m.terraform_data.x: {actions: [delete], reason: delete_because_no_module}
            module.m[0].terraform_data.x: {actions: [create], unknown: [[id]]}
    differences:
      - targets: ["terraform < 1.5"]
        change: terraform-data
        steps:
          - {error: {summary: Invalid resource type, phase: validate, at: "m/main.tf:1:10"}}
          - {error: {summary: Invalid resource type, phase: validate, at: "m/main.tf:1:10"}}
      - targets: ["opentofu >= 1.11"]
        change: implied-module-moves
        steps: [null, {changes: {"module.m[0].terraform_data.x": move}}]

  - name: for-each-type-checked-while-unknown
    config: |
      variable "names" {
        type = list(string)
        default = ["a"]
      }
      resource "terraform_data" "x" { for_each = var.names }
    expect:
      error: {summary: Invalid for_each argument, phase: validate, at: "main.tf:5:44"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        change: terraform-data
        expect: {error: {summary: Invalid resource type, phase: validate, at: "main.tf:5:10"}}
      - targets: ["terraform >= 1.5, < 1.7", "opentofu < 1.11"]
        change: for-each-type-checked-while-unknown
        expect: {error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:5:44"}}

  - name: for-each-errors-share-a-summary
    config: |
      resource "terraform_data" "x" { for_each = toset([1]) }
    expect:
      error: {summary: Invalid for_each set argument, phase: validate, at: "main.tf:1:44"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        change: terraform-data
        expect:
          errors:
            - {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}
            - {summary: Invalid for_each set argument, phase: validate, at: "main.tf:1:44"}
      - targets: ["opentofu >= 1.11"]
        change: for-each-set-type-always-checked
        expect: {error: {summary: Invalid for_each argument, phase: validate, at: "main.tf:1:44"}}

  - name: import-id-error-reported-once
    config: |
      variable "ids" { default = [] }
      resource "terraform_data" "x" {}
      import {
        to = terraform_data.x
        id = var.ids[0]
      }
    expect:
      errors:
        - {summary: Invalid import id argument, phase: plan, at: "main.tf:5:8"}
        - {summary: Invalid index, phase: plan, at: "main.tf:5:15"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        change: import-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:3:1"}}
      - targets: ["terraform >= 1.5, < 1.7"]
        change: import-id-expressions
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:5:8"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:5:8"}
      - targets: ["opentofu >= 1.11"]
        change: import-id-error-reported-once
        expect: {error: {summary: Invalid index, phase: plan, at: "main.tf:5:15"}}

  - name: import-takes-configured-marks
    config: |
      resource "terraform_data" "x" { input = sensitive(null) }
      import {
        to = terraform_data.x
        id = "a"
      }
    expect:
      outputs: {}
      changes: {terraform_data.x: update}
      warnings: []
      resources: {terraform_data.x: {actions: [update], after: {id: a}, unknown: [], sensitive: [[input]]}}
      plan_details: {terraform_data.x: {importing: a}}
    differences:
      - targets: ["terraform < 1.5"]
        change: import-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:1"}}
      - targets: [opentofu]
        change: import-takes-configured-marks
        expect: {changes: {terraform_data.x: import}}

  - name: forgetting-warns
    steps:
      - config: |
          resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
          resources: {terraform_data.x: {actions: [create], unknown: [[id]]}}
      - config: |
          removed {
            from = terraform_data.x
            lifecycle { destroy = false }
          }
        expect:
          outputs: {}
          changes: {terraform_data.x: remove}
          warnings: [Some objects will no longer be managed by Terraform]
          resources: {terraform_data.x: {actions: [forget], reason: delete_because_no_resource_config}}
    differences:
      - targets: ["terraform < 1.5"]
        change: terraform-data
        steps:
          - {error: {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}}
          - {error: {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}}
      - targets: ["terraform >= 1.5, < 1.7"]
        change: removed-blocks
        steps: [null, {error: {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}}]
      - targets: ["opentofu < 1.11"]
        change: removed-lifecycle-block
        steps: [null, {error: {summary: Unsupported block type, phase: validate, at: "main.tf:3:3"}}]
      - targets: ["opentofu >= 1.11"]
        change: removed-block-wording
        steps: [null, {warnings: [Resource going to be removed from the state]}]

  - name: triggers-stop-at-first-fault
    config: |
      resource "terraform_data" "x" {
        lifecycle { replace_triggered_by = [var.a, var.b] }
      }
    expect:
      errors:
        - {summary: Invalid reference in replace_triggered_by expression, phase: validate, at: "main.tf:2:39"}
        - {summary: Invalid replace_triggered_by expression, phase: validate, at: "main.tf:2:39"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7", opentofu]
        change: triggers-stop-at-first-fault
        expect:
          errors:
            - summary: Invalid reference in replace_triggered_by expression
              phase: validate
              at: "main.tf:2:39"
            - {summary: Invalid replace_triggered_by expression, phase: validate, at: "main.tf:2:39"}
            - summary: Invalid reference in replace_triggered_by expression
              phase: validate
              at: "main.tf:2:46"
            - {summary: Invalid replace_triggered_by expression, phase: validate, at: "main.tf:2:46"}

  - name: json-trigger-errors-name-file
    files:
      main.tf.json: |
        {"resource": {"terraform_data": {"x": {"lifecycle": {"replace_triggered_by": ["var.a"]}}}}}
    expect:
      errors:
        - summary: Invalid reference in replace_triggered_by expression
          phase: validate
          at: "main.tf.json:1:79"
        - {summary: Invalid replace_triggered_by expression, phase: validate, at: "main.tf.json:1:79"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: json-trigger-errors-name-file
        expect:
          errors:
            - {summary: Invalid reference in replace_triggered_by expression, phase: validate}
            - {summary: Invalid replace_triggered_by expression, phase: validate}

  - name: file-results-held-to-plan
    config: |
      resource "local_file" "f" {
        filename = "f"
        content = "one"
      }
      resource "terraform_data" "x" { input = "${local_file.f.id} ${fileexists("f")}" }
    expect:
      error: {summary: Error in function call, phase: apply, at: "main.tf:5:63", mentions: ['"fileexists"']}
      changes: {local_file.f: create, terraform_data.x: create}
      warnings: []
      resources:
        local_file.f:
          actions: [create]
          after: {content: one, directory_permission: "0777", file_permission: "0777", filename: f}
          unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[sensitive_content]]
        terraform_data.x: {actions: [create], unknown: [[id], [input], [output]]}
      state:
        local_file.f:
          content_base64sha256: dpLDrTVAu4A8Ags67mbNiIcSMjTqDG5xQ8Ct1z/0Me0=
          content_base64sha512: BfcDQQeKz2oG1CPSFyD5ZD1flTYm2IoCY23DqeeVgq6wyCCFf9P43FAqqDYNLI+pephf2ltim4CcrRj/ti04mQ==
          content_md5: f97c5d29941bfb1b2fdab0874906ab82
          content_sha1: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
          content_sha256: "7692c3ad3540bb803c020b3aee66cd8887123234ea0c6e7143c0add73ff431ed"
          content_sha512: "05f70341078acf6a06d423d21720f9643d5f953626d88a02636dc3a9e79582aeb0c820857fd3f8dc502aa8360d2c8fa97a985fda5b629b809cad18ffb62d3899"
          id: fe05bcdcdc4928012781a5f1a2a77cbb5398e106
    differences:
      - targets: ["terraform < 1.5"]
        change: terraform-data
        expect: {error: {summary: Invalid resource type, phase: validate, at: "main.tf:5:10"}, changes: {}}
      - targets: ["terraform >= 1.5, < 1.13", opentofu]
        change: file-results-held-to-plan
        expect: {outputs: {}, changes: {local_file.f: create, terraform_data.x: create}}

  - name: create-before-destroy-stored-for-unchanged-dependents
    config: |
      resource "terraform_data" "a" {}
      resource "terraform_data" "b" {
        count = 0
        depends_on = [terraform_data.a]
        lifecycle { create_before_destroy = true }
      }
    expect:
      outputs: {}
      changes: {terraform_data.a: create}
      warnings: []
      resources: {terraform_data.a: {actions: [create], unknown: [[id]]}}
    differences:
      - targets: ["terraform < 1.5"]
        change: terraform-data
        expect: {error: {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}}
      - targets: ["terraform >= 1.5, < 1.10", opentofu]
        change: create-before-destroy-stored-for-unchanged-dependents
        expect: {state_details: {terraform_data.a: {create_before_destroy: null}}}

  - name: create-before-destroy-stored-on-replace
    steps:
      - config: |
          resource "terraform_data" "a" {
            count            = 2
            triggers_replace = 1
          }
        expect:
          outputs: {}
          changes: {"terraform_data.a[0]": create, "terraform_data.a[1]": create}
          warnings: []
          resources:
            terraform_data.a[0]: {actions: [create], after: {triggers_replace: 1}, unknown: [[id]]}
            terraform_data.a[1]: {actions: [create], after: {triggers_replace: 1}, unknown: [[id]]}
      - config: |
          resource "terraform_data" "a" {
            count            = 2
            triggers_replace = 2
          }
          resource "terraform_data" "b" {
            input = terraform_data.a[0].id
            lifecycle { create_before_destroy = true }
          }
        expect:
          outputs: {}
          changes: {"terraform_data.a[0]": replace, "terraform_data.a[1]": replace, terraform_data.b: create}
          warnings: []
          resources:
            terraform_data.a[0]:
              actions: [create, delete]
              reason: replace_because_cannot_update
              after: {triggers_replace: 2}
              unknown: [[id]]
            terraform_data.a[1]:
              actions: [create, delete]
              reason: replace_because_cannot_update
              after: {triggers_replace: 2}
              unknown: [[id]]
            terraform_data.b: {actions: [create], unknown: [[id], [input], [output]]}
          plan_details:
            terraform_data.a[0]: {replace_paths: [[triggers_replace]]}
            terraform_data.a[1]: {replace_paths: [[triggers_replace]]}
          state:
            terraform_data.b:
              input: {value: "(varies)", type: string}
              output: {value: "(varies)", type: string}
    differences:
      - targets: ["terraform < 1.5"]
        change: terraform-data
        steps:
          - {error: {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}}
          - errors:
              - {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}
              - {summary: Invalid resource type, phase: validate, at: "main.tf:5:10"}
      - targets: ["opentofu >= 1.11"]
        change: create-before-destroy-stored-on-replace
        steps: [null, {state_details: {"terraform_data.a[1]": {create_before_destroy: true}}}]

  - name: for-each-set-type-always-checked
    config: |
      resource "terraform_data" "x" { for_each = setsubtract([1], [1]) }
    expect:
      outputs: {}
      changes: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        change: terraform-data
        expect: {error: {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}}
      - targets: ["opentofu >= 1.11"]
        change: for-each-set-type-always-checked
        expect: {error: {summary: Invalid for_each argument, phase: validate, at: "main.tf:1:44"}}

  - name: for-each-judged-despite-errors
    config: |
      resource "terraform_data" "x" { for_each = [][0] }
    expect:
      error: {summary: Invalid index, phase: validate, at: "main.tf:1:46"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        change: terraform-data
        expect:
          errors:
            - {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}
            - {summary: Invalid index, phase: validate, at: "main.tf:1:46"}
      - targets: ["opentofu >= 1.11"]
        change: for-each-judged-despite-errors
        expect:
          errors:
            - {summary: Invalid for_each argument, phase: plan, at: "main.tf:1:44"}
            - {summary: Invalid index, phase: plan, at: "main.tf:1:46"}

  - name: json-reference-must-be-string
    files:
      main.tf.json: |
        {"import": {"to": 1, "id": "a"}}
    expect:
      error: {summary: Invalid reference expression, phase: validate, at: "main.tf.json:1:19"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Reports `Extraneous JSON object property` while validating, in place of `Invalid reference expression`."
        expect: {error: {summary: Extraneous JSON object property, phase: validate, at: "main.tf.json:1:2"}}
      - targets: ["terraform >= 1.5, < 1.7"]
        change: import-for-each
        expect: {error: {summary: Invalid expression, phase: validate, at: "main.tf.json:1:19"}}
      - targets: ["opentofu < 1.11"]
        reason: Crashes.
        expect: {crash: true}
      - targets: ["opentofu >= 1.11"]
        change: json-reference-must-be-string
        expect: {error: {summary: Expected string expression, phase: validate, at: "main.tf.json:1:19"}}

  - name: forgetting-is-ordered
    steps:
      - config: |
          resource "terraform_data" "a" {}
          resource "terraform_data" "b" {
            triggers_replace = terraform_data.a.id == "" ? 0 : 1
            lifecycle { create_before_destroy = true }
          }
        expect:
          outputs: {}
          changes: {terraform_data.a: create, terraform_data.b: create}
          warnings: []
          resources:
            terraform_data.a: {actions: [create], unknown: [[id]]}
            terraform_data.b: {actions: [create], unknown: [[id], [triggers_replace]]}
          state: {terraform_data.b: {triggers_replace: {value: 1, type: number}}}
      - config: |
          removed {
            from = terraform_data.a
            lifecycle { destroy = false }
          }
          resource "terraform_data" "b" {
            triggers_replace = 2
            lifecycle { create_before_destroy = true }
          }
        expect:
          error: {summary: Cycle, phase: plan}
          warnings: [Some objects will no longer be managed by Terraform]
    differences:
      - targets: ["terraform < 1.5"]
        change: terraform-data
        steps:
          - errors:
              - {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}
              - {summary: Invalid resource type, phase: validate, at: "main.tf:2:10"}
          - {error: {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}, warnings: []}
      - targets: ["terraform >= 1.5, < 1.7"]
        change: removed-blocks
        steps:
          - null
          - {error: {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}, warnings: []}
      - targets: ["terraform >= 1.7, < 1.10"]
        change: forgetting-is-ordered
        steps:
          - null
          - outputs: {}
            changes: {terraform_data.a: remove, terraform_data.b: replace}
            warnings: [Some objects will no longer be managed by Terraform]
      - targets: ["opentofu < 1.11"]
        change: removed-lifecycle-block
        steps:
          - null
          - {error: {summary: Unsupported block type, phase: validate, at: "main.tf:3:3"}, warnings: []}
      - targets: ["opentofu >= 1.11"]
        change: [forgetting-is-ordered, removed-block-wording]
        steps:
          - null
          - outputs: {}
            changes: {terraform_data.a: remove, terraform_data.b: replace}
            warnings: [Resource going to be removed from the state]
