tags: [lifecycle]
differences:
  - targets: ["terraform < 1.7"]
    reason: "Has no `removed` blocks."
    skip: true
cases:
  - name: removed-block-forgets-or-destroys
    steps:
      - config: |
          resource "terraform_data" "forgotten" { count = 2 }
          resource "terraform_data" "destroyed" {}
          resource "terraform_data" "guard_deleted_with_block" {
            lifecycle { prevent_destroy = true }
          }
        expect:
          outputs: {}
          changes:
            terraform_data.destroyed: create
            terraform_data.forgotten[0]: create
            terraform_data.forgotten[1]: create
            terraform_data.guard_deleted_with_block: create
          warnings: []
      - config: |
          removed {
            from = terraform_data.forgotten
            lifecycle { destroy = false }
          }
          removed {
            from = terraform_data.destroyed
            lifecycle { destroy = true }
          }
        expect:
          outputs: {}
          changes:
            terraform_data.destroyed: delete
            terraform_data.forgotten[0]: remove
            terraform_data.forgotten[1]: remove
            terraform_data.guard_deleted_with_block: delete
          warnings: [Some objects will no longer be managed by Terraform]
    differences:
      - targets: ["opentofu < 1.11"]
        reason: "A `removed` block takes no `lifecycle` block."
        steps:
          - null
          - errors:
              - {summary: Unsupported block type, phase: validate, at: "main.tf:3:3"}
              - {summary: Unsupported block type, phase: validate, at: "main.tf:7:3"}
      - targets: ["opentofu >= 1.11"]
        reason: "In step 2, warns `Resource going to be removed from the state`; does not warn `Some objects will no longer be managed by Terraform`."
        steps: [null, {warnings: [Resource going to be removed from the state]}]
  - name: removed-destroys-by-default-and-needs-no-state
    steps:
      - config: |
          resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
      - config: |
          removed { from = terraform_data.x }
          removed {
            from = terraform_data.never
            lifecycle { destroy = false }
          }
          removed {
            from = module.never
            lifecycle { destroy = false }
          }
        expect:
          outputs: {}
          changes: {terraform_data.x: delete}
          warnings: []
    differences:
      - targets: ["opentofu < 1.11"]
        reason: "A `removed` block takes no `lifecycle` block."
        steps:
          - null
          - errors:
              - {summary: Unsupported block type, phase: validate, at: "main.tf:4:3"}
              - {summary: Unsupported block type, phase: validate, at: "main.tf:8:3"}
      - targets: ["opentofu >= 1.11"]
        reason: "In step 2, plans `remove` for `terraform_data.x`, not `delete`; warns `Resource going to be removed from the state`; warns `Missing lifecycle from the removed block`."
        steps:
          - null
          - changes: {terraform_data.x: remove}
            warnings: [Resource going to be removed from the state, Missing lifecycle from the removed block]
  - name: a-forgotten-resource-is-created-anew
    steps:
      - config: |
          resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
      - config: |
          removed {
            from = terraform_data.x
            lifecycle { destroy = false }
          }
        expect:
          outputs: {}
          changes: {terraform_data.x: remove}
          warnings: [Some objects will no longer be managed by Terraform]
      - config: |
          resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
    differences:
      - targets: ["opentofu < 1.11"]
        reason: "A `removed` block takes no `lifecycle` block."
        steps:
          - null
          - {error: {summary: Unsupported block type, phase: validate, at: "main.tf:3:3"}}
          - {changes: {}}
      - targets: ["opentofu >= 1.11"]
        reason: "In step 2, warns `Resource going to be removed from the state`; does not warn `Some objects will no longer be managed by Terraform`."
        steps: [null, {warnings: [Resource going to be removed from the state]}, null]
  - name: a-whole-module-is-forgotten
    steps:
      - config: |
          module "m" {
            source = "./m"
            count  = 2
          }
        files:
          m/main.tf: |
            resource "terraform_data" "x" {}
            module "inner" { source = "./inner" }
          m/inner/main.tf: |
            resource "terraform_data" "y" {}
        expect:
          outputs: {}
          changes:
            module.m[0].module.inner.terraform_data.y: create
            module.m[0].terraform_data.x: create
            module.m[1].module.inner.terraform_data.y: create
            module.m[1].terraform_data.x: create
          warnings: []
      - config: |
          removed {
            from = module.m
            lifecycle { destroy = false }
          }
        expect:
          outputs: {}
          changes:
            module.m[0].module.inner.terraform_data.y: remove
            module.m[0].terraform_data.x: remove
            module.m[1].module.inner.terraform_data.y: remove
            module.m[1].terraform_data.x: remove
          warnings: [Some objects will no longer be managed by Terraform]
    differences:
      - targets: ["opentofu < 1.11"]
        reason: "A `removed` block takes no `lifecycle` block."
        steps: [null, {error: {summary: Unsupported block type, phase: validate, at: "main.tf:3:3"}}]
      - targets: ["opentofu >= 1.11"]
        reason: "In step 2, warns `Resource going to be removed from the state`; does not warn `Some objects will no longer be managed by Terraform`."
        steps: [null, {warnings: [Resource going to be removed from the state]}]
  - name: a-resource-of-a-module-is-forgotten-from-above
    steps:
      - config: |
          module "m" {
            source = "./m"
            count  = 2
          }
        files:
          m/main.tf: |
            resource "terraform_data" "x" {}
            resource "terraform_data" "y" {}
        expect:
          outputs: {}
          changes:
            module.m[0].terraform_data.x: create
            module.m[0].terraform_data.y: create
            module.m[1].terraform_data.x: create
            module.m[1].terraform_data.y: create
          warnings: []
      - config: |
          module "m" {
            source = "./m"
            count  = 1
          }
          removed {
            from = module.m.terraform_data.x
            lifecycle { destroy = false }
          }
        files:
          m/main.tf: |
            resource "terraform_data" "y" {}
        expect:
          outputs: {}
          changes:
            module.m[0].terraform_data.x: remove
            module.m[1].terraform_data.x: remove
            module.m[1].terraform_data.y: delete
          warnings: [Some objects will no longer be managed by Terraform]
    differences:
      - targets: ["opentofu < 1.11"]
        reason: "A `removed` block takes no `lifecycle` block."
        steps: [null, {error: {summary: Unsupported block type, phase: validate, at: "main.tf:7:3"}}]
      - targets: ["opentofu >= 1.11"]
        reason: "In step 2, warns `Resource going to be removed from the state`; does not warn `Some objects will no longer be managed by Terraform`."
        steps: [null, {warnings: [Resource going to be removed from the state]}]
  - name: a-module-forgets-its-own-resource
    steps:
      - config: |
          module "m" {
            source   = "./m"
            for_each = toset(["a", "b"])
          }
        files:
          m/main.tf: |
            resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {'module.m["a"].terraform_data.x': create, 'module.m["b"].terraform_data.x': create}
          warnings: []
      - files:
          m/main.tf: |
            removed {
              from = terraform_data.x
              lifecycle { destroy = false }
            }
        expect:
          outputs: {}
          changes: {'module.m["a"].terraform_data.x': remove, 'module.m["b"].terraform_data.x': remove}
          warnings: [Some objects will no longer be managed by Terraform]
    differences:
      - targets: ["opentofu < 1.11"]
        reason: "A `removed` block takes no `lifecycle` block."
        steps: [null, {error: {summary: Unsupported block type, phase: validate, at: "m/main.tf:3:3"}}]
      - targets: ["opentofu >= 1.11"]
        reason: "In step 2, warns `Resource going to be removed from the state`; does not warn `Some objects will no longer be managed by Terraform`."
        steps: [null, {warnings: [Resource going to be removed from the state]}]
  - name: forgetting-wins-over-destroying
    steps:
      - config: |
          module "a" { source = "./m" }
          module "b" { source = "./m" }
        files:
          m/main.tf: |
            resource "terraform_data" "x" {}
            resource "terraform_data" "y" {}
        expect:
          outputs: {}
          changes:
            module.a.terraform_data.x: create
            module.a.terraform_data.y: create
            module.b.terraform_data.x: create
            module.b.terraform_data.y: create
          warnings: []
      - config: |
          removed {
            from = module.a
            lifecycle { destroy = false }
          }
          removed {
            from = module.a.terraform_data.x
            lifecycle { destroy = true }
          }
          removed {
            from = module.b
            lifecycle { destroy = true }
          }
          removed {
            from = module.b.terraform_data.x
            lifecycle { destroy = false }
          }
        expect:
          outputs: {}
          changes:
            module.a.terraform_data.x: remove
            module.a.terraform_data.y: remove
            module.b.terraform_data.x: remove
            module.b.terraform_data.y: delete
          warnings: [Some objects will no longer be managed by Terraform]
    differences:
      - targets: ["opentofu < 1.11"]
        reason: "A `removed` block takes no `lifecycle` block."
        steps:
          - null
          - errors:
              - {summary: Unsupported block type, phase: validate, at: "main.tf:3:3"}
              - {summary: Unsupported block type, phase: validate, at: "main.tf:7:3"}
              - {summary: Unsupported block type, phase: validate, at: "main.tf:11:3"}
              - {summary: Unsupported block type, phase: validate, at: "main.tf:15:3"}
      - targets: ["opentofu >= 1.11"]
        reason: "In step 2, plans `delete` for `module.a.terraform_data.x`, not `remove`; warns `Resource going to be removed from the state`; does not warn `Some objects will no longer be managed by Terraform`."
        steps:
          - null
          - changes:
              module.a.terraform_data.x: delete
              module.a.terraform_data.y: remove
              module.b.terraform_data.x: remove
              module.b.terraform_data.y: delete
            warnings: [Resource going to be removed from the state]
  - name: two-removed-blocks-for-one-resource
    steps:
      - config: |
          resource "terraform_data" "x" {}
          resource "terraform_data" "y" {}
        expect:
          outputs: {}
          changes: {terraform_data.x: create, terraform_data.y: create}
          warnings: []
      - config: |
          removed {
            from = terraform_data.x
            lifecycle { destroy = false }
          }
          removed {
            from = terraform_data.x
            lifecycle { destroy = true }
          }
          removed {
            from = terraform_data.y
            lifecycle { destroy = true }
          }
          removed {
            from = terraform_data.y
            lifecycle { destroy = false }
          }
        expect:
          outputs: {}
          changes: {terraform_data.x: remove, terraform_data.y: delete}
          warnings: [Some objects will no longer be managed by Terraform]
    differences:
      - targets: ["opentofu < 1.11"]
        reason: "A `removed` block takes no `lifecycle` block."
        steps:
          - null
          - errors:
              - {summary: Unsupported block type, phase: validate, at: "main.tf:3:3"}
              - {summary: Unsupported block type, phase: validate, at: "main.tf:7:3"}
              - {summary: Unsupported block type, phase: validate, at: "main.tf:11:3"}
              - {summary: Unsupported block type, phase: validate, at: "main.tf:15:3"}
      - targets: ["opentofu >= 1.11"]
        reason: "In step 2, plans `delete` for `terraform_data.x`, not `remove`; plans `remove` for `terraform_data.y`, not `delete`; warns `Resource going to be removed from the state`; differs in 1 more way."
        steps:
          - null
          - changes: {terraform_data.x: delete, terraform_data.y: remove}
            warnings: [Resource going to be removed from the state]
  - name: a-removed-resource-still-exists
    config: |
      resource "terraform_data" "x" { count = 0 }
      removed {
        from = terraform_data.x
        lifecycle { destroy = false }
      }
    expect:
      error: {summary: Removed resource still exists, phase: plan, at: "main.tf:1:1"}
      warnings: []
    differences:
      - targets: ["opentofu < 1.11"]
        reason: "A `removed` block takes no `lifecycle` block."
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:4:3"}}
      - targets: ["opentofu >= 1.11"]
        reason: "Reports `Removed resource block still exists` while planning, in place of `Removed resource still exists`."
        expect: {error: {summary: Removed resource block still exists, phase: plan, at: "main.tf:2:1"}}
  - name: a-removed-module-still-exists
    config: |
      module "m" { source = "./m" }
      removed { from = module.m }
    files:
      m/main.tf: |
        resource "terraform_data" "x" {}
    expect:
      error: {summary: Removed module still exists, phase: plan, at: "main.tf:1:1"}
      warnings: []
    differences:
      - targets: ["opentofu < 1.11"]
        reason: "Reports `Removed module block still exists` while planning, in place of `Removed module still exists`."
        expect: {error: {summary: Removed module block still exists, phase: plan, at: "main.tf:2:1"}}
      - targets: ["opentofu >= 1.11"]
        reason: "Reports `Removed module block still exists` while planning, in place of `Removed module still exists`; warns `Missing lifecycle from the removed block`."
        expect:
          error: {summary: Removed module block still exists, phase: plan, at: "main.tf:2:1"}
          warnings: [Missing lifecycle from the removed block]
  - name: a-removed-resource-of-a-module-still-exists
    config: |
      module "m" { source = "./m" }
      removed { from = module.m.terraform_data.x }
    files:
      m/main.tf: |
        resource "terraform_data" "x" {}
    expect:
      error: {summary: Removed resource still exists, phase: plan, at: "m/main.tf:1:1"}
      warnings: []
    differences:
      - targets: ["opentofu < 1.11"]
        reason: "Reports `Removed resource block still exists` while planning, in place of `Removed resource still exists`."
        expect: {error: {summary: Removed resource block still exists, phase: plan, at: "main.tf:2:1"}}
      - targets: ["opentofu >= 1.11"]
        reason: "Reports `Removed resource block still exists` while planning, in place of `Removed resource still exists`; warns `Missing lifecycle from the removed block`."
        expect:
          error: {summary: Removed resource block still exists, phase: plan, at: "main.tf:2:1"}
          warnings: [Missing lifecycle from the removed block]
  - name: a-module-removes-what-it-still-declares
    config: |
      module "m" {
        source = "./m"
        count  = 0
      }
    files:
      m/main.tf: |
        resource "terraform_data" "x" {}
        removed { from = terraform_data.x }
    expect:
      error: {summary: Removed resource still exists, phase: plan, at: "m/main.tf:1:1"}
      warnings: []
    differences:
      - targets: ["opentofu < 1.11"]
        reason: "Reports `Removed resource block still exists` while planning, in place of `Removed resource still exists`."
        expect: {error: {summary: Removed resource block still exists, phase: plan, at: "m/main.tf:2:1"}}
      - targets: ["opentofu >= 1.11"]
        reason: "Reports `Removed resource block still exists` while planning, in place of `Removed resource still exists`; warns `Missing lifecycle from the removed block`."
        expect:
          error: {summary: Removed resource block still exists, phase: plan, at: "m/main.tf:2:1"}
          warnings: [Missing lifecycle from the removed block]
  - name: moved-then-forgotten
    steps:
      - config: |
          resource "terraform_data" "a" {}
        expect:
          outputs: {}
          changes: {terraform_data.a: create}
          warnings: []
      - config: |
          moved {
            from = terraform_data.a
            to   = terraform_data.b
          }
          removed {
            from = terraform_data.b
            lifecycle { destroy = false }
          }
        expect:
          outputs: {}
          changes: {terraform_data.b: remove}
          warnings: [Some objects will no longer be managed by Terraform]
    differences:
      - targets: ["opentofu < 1.11"]
        reason: "A `removed` block takes no `lifecycle` block."
        steps: [null, {error: {summary: Unsupported block type, phase: validate, at: "main.tf:7:3"}}]
      - targets: ["opentofu >= 1.11"]
        reason: "In step 2, warns `Resource going to be removed from the state`; does not warn `Some objects will no longer be managed by Terraform`."
        steps: [null, {warnings: [Resource going to be removed from the state]}]
  - name: forgotten-under-the-name-that-it-moves-from
    steps:
      - config: |
          resource "terraform_data" "a" {}
        expect:
          outputs: {}
          changes: {terraform_data.a: create}
          warnings: []
      - config: |
          resource "terraform_data" "b" {}
          moved {
            from = terraform_data.a
            to   = terraform_data.b
          }
          removed {
            from = terraform_data.a
            lifecycle { destroy = false }
          }
        expect:
          outputs: {}
          changes: {terraform_data.b: move}
          warnings: []
    differences:
      - targets: ["opentofu < 1.11"]
        reason: "A `removed` block takes no `lifecycle` block."
        steps: [null, {error: {summary: Unsupported block type, phase: validate, at: "main.tf:8:3"}}]
  - name: a-forgotten-file-stays
    steps:
      - config: |
          resource "local_file" "kept" {
            filename = "out/kept"
            content  = "a"
          }
          resource "local_file" "deleted" {
            filename = "out/deleted"
            content  = "a"
          }
          resource "local_file" "edited" {
            filename = "out/edited"
            content  = "a"
          }
        expect:
          outputs: {}
          changes: {local_file.deleted: create, local_file.edited: create, local_file.kept: create}
          warnings: []
      - config: |
          removed {
            from = local_file.kept
            lifecycle { destroy = false }
          }
          removed {
            from = local_file.edited
            lifecycle { destroy = false }
          }
        files:
          out/edited: |
            other
        expect:
          outputs: {}
          changes: {local_file.deleted: delete, local_file.edited: remove, local_file.kept: remove}
          warnings: [Some objects will no longer be managed by Terraform]
      - config: |
          output "left" { value = fileset("out", "*") }
        expect:
          outputs:
            left: {value: [edited, kept], type: set(string)}
          changes: {}
          unknown: []
          warnings: []
    differences:
      - targets: ["terraform >= 1.7, < 1.9"]
        reason: "In step 2, plans no change for `local_file.edited`, not `remove`."
        steps: [null, {changes: {local_file.deleted: delete, local_file.kept: remove}}, null]
      - targets: ["opentofu < 1.11"]
        reason: "A `removed` block takes no `lifecycle` block."
        steps:
          - null
          - errors:
              - {summary: Unsupported block type, phase: validate, at: "main.tf:3:3"}
              - {summary: Unsupported block type, phase: validate, at: "main.tf:7:3"}
          - outputs:
              left: {value: [deleted, edited, kept], type: set(string)}
            changes: {local_file.deleted: delete, local_file.kept: delete}
      - targets: ["opentofu >= 1.11"]
        reason: "In step 2, plans no change for `local_file.edited`, not `remove`; warns `Resource going to be removed from the state`; does not warn `Some objects will no longer be managed by Terraform`."
        steps:
          - null
          - changes: {local_file.deleted: delete, local_file.kept: remove}
            warnings: [Resource going to be removed from the state]
          - null
