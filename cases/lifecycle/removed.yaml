tags: [lifecycle]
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
          resources:
            terraform_data.destroyed: {actions: [create], unknown: [[id]]}
            terraform_data.forgotten[0]: {actions: [create], unknown: [[id]]}
            terraform_data.forgotten[1]: {actions: [create], unknown: [[id]]}
            terraform_data.guard_deleted_with_block: {actions: [create], unknown: [[id]]}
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
          resources:
            terraform_data.destroyed: {actions: [delete], reason: delete_because_no_resource_config}
            terraform_data.forgotten[0]: {actions: [forget], reason: delete_because_no_resource_config}
            terraform_data.forgotten[1]: {actions: [forget], reason: delete_because_no_resource_config}
            terraform_data.guard_deleted_with_block:
              actions: [delete]
              reason: delete_because_no_resource_config
    needs: [removed-lifecycle-block]
    differences:
      - targets: [opentofu]
        change: removed-block-wording
        steps: [null, {warnings: [Resource going to be removed from the state]}]
  - name: removed-destroys-by-default-and-needs-no-state
    steps:
      - config: |
          resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
          resources:
            terraform_data.x: {actions: [create], unknown: [[id]]}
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
          resources:
            terraform_data.x: {actions: [delete], reason: delete_because_no_resource_config}
    needs: [removed-lifecycle-block]
    differences:
      - targets: [opentofu]
        change: [removed-block-wording, removed-expects-one-lifecycle, removed-forgets-by-default]
        steps:
          - null
          - changes: {terraform_data.x: remove}
            warnings:
              - Resource going to be removed from the state
              - {summary: Missing lifecycle from the removed block, at: "main.tf:1:1"}
  - name: a-forgotten-resource-is-created-anew
    steps:
      - config: |
          resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
          resources:
            terraform_data.x: {actions: [create], unknown: [[id]]}
      - config: |
          removed {
            from = terraform_data.x
            lifecycle { destroy = false }
          }
        expect:
          outputs: {}
          changes: {terraform_data.x: remove}
          warnings: [Some objects will no longer be managed by Terraform]
          resources:
            terraform_data.x: {actions: [forget], reason: delete_because_no_resource_config}
      - config: |
          resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
          resources:
            terraform_data.x: {actions: [create], unknown: [[id]]}
    needs: [removed-lifecycle-block]
    differences:
      - targets: [opentofu]
        change: removed-block-wording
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
          resources:
            module.m[0].terraform_data.x: {actions: [create], unknown: [[id]]}
            module.m[1].terraform_data.x: {actions: [create], unknown: [[id]]}
            module.m[0].module.inner.terraform_data.y: {actions: [create], unknown: [[id]]}
            module.m[1].module.inner.terraform_data.y: {actions: [create], unknown: [[id]]}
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
          resources:
            module.m[0].terraform_data.x: {actions: [forget], reason: delete_because_no_resource_config}
            module.m[1].terraform_data.x: {actions: [forget], reason: delete_because_no_resource_config}
            module.m[0].module.inner.terraform_data.y:
              actions: [forget]
              reason: delete_because_no_resource_config
            module.m[1].module.inner.terraform_data.y:
              actions: [forget]
              reason: delete_because_no_resource_config
    needs: [removed-lifecycle-block]
    differences:
      - targets: [opentofu]
        change: removed-block-wording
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
          resources:
            module.m[0].terraform_data.x: {actions: [create], unknown: [[id]]}
            module.m[0].terraform_data.y: {actions: [create], unknown: [[id]]}
            module.m[1].terraform_data.x: {actions: [create], unknown: [[id]]}
            module.m[1].terraform_data.y: {actions: [create], unknown: [[id]]}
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
          resources:
            module.m[0].terraform_data.x: {actions: [forget], reason: delete_because_no_resource_config}
            module.m[1].terraform_data.x: {actions: [forget], reason: delete_because_no_resource_config}
            module.m[1].terraform_data.y: {actions: [delete], reason: delete_because_no_module}
    needs: [removed-lifecycle-block]
    differences:
      - targets: [opentofu]
        change: removed-block-wording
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
          resources:
            module.m["a"].terraform_data.x: {actions: [create], unknown: [[id]]}
            module.m["b"].terraform_data.x: {actions: [create], unknown: [[id]]}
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
          resources:
            module.m["a"].terraform_data.x: {actions: [forget], reason: delete_because_no_resource_config}
            module.m["b"].terraform_data.x: {actions: [forget], reason: delete_because_no_resource_config}
    needs: [removed-lifecycle-block]
    differences:
      - targets: [opentofu]
        change: removed-block-wording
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
          resources:
            module.a.terraform_data.x: {actions: [create], unknown: [[id]]}
            module.a.terraform_data.y: {actions: [create], unknown: [[id]]}
            module.b.terraform_data.x: {actions: [create], unknown: [[id]]}
            module.b.terraform_data.y: {actions: [create], unknown: [[id]]}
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
          resources:
            module.a.terraform_data.x: {actions: [forget], reason: delete_because_no_resource_config}
            module.a.terraform_data.y: {actions: [forget], reason: delete_because_no_resource_config}
            module.b.terraform_data.x: {actions: [forget], reason: delete_because_no_resource_config}
            module.b.terraform_data.y: {actions: [delete], reason: delete_because_no_resource_config}
    needs: [removed-lifecycle-block]
    differences:
      - targets: [opentofu]
        change: [last-removed-block-wins, removed-block-wording]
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
          resources:
            terraform_data.x: {actions: [create], unknown: [[id]]}
            terraform_data.y: {actions: [create], unknown: [[id]]}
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
          resources:
            terraform_data.x: {actions: [forget], reason: delete_because_no_resource_config}
            terraform_data.y: {actions: [delete], reason: delete_because_no_resource_config}
    needs: [removed-lifecycle-block]
    differences:
      - targets: [opentofu]
        change: [last-removed-block-wins, removed-block-wording]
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
    needs: [removed-lifecycle-block]
    differences:
      - targets: [opentofu]
        change: removed-block-wording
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
    needs: [removed-blocks]
    differences:
      - targets: ["opentofu < 1.11"]
        change: removed-block-wording
        expect: {error: {summary: Removed module block still exists, phase: plan, at: "main.tf:2:1"}}
      - targets: ["opentofu >= 1.11"]
        change: [removed-block-wording, removed-expects-one-lifecycle]
        expect:
          error: {summary: Removed module block still exists, phase: plan, at: "main.tf:2:1"}
          warnings: [{summary: Missing lifecycle from the removed block, at: "main.tf:2:1"}]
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
    needs: [removed-blocks]
    differences:
      - targets: ["opentofu < 1.11"]
        change: removed-block-wording
        expect: {error: {summary: Removed resource block still exists, phase: plan, at: "main.tf:2:1"}}
      - targets: ["opentofu >= 1.11"]
        change: [removed-block-wording, removed-expects-one-lifecycle]
        expect:
          error: {summary: Removed resource block still exists, phase: plan, at: "main.tf:2:1"}
          warnings: [{summary: Missing lifecycle from the removed block, at: "main.tf:2:1"}]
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
    needs: [removed-blocks]
    differences:
      - targets: ["opentofu < 1.11"]
        change: removed-block-wording
        expect: {error: {summary: Removed resource block still exists, phase: plan, at: "m/main.tf:2:1"}}
      - targets: ["opentofu >= 1.11"]
        change: [init-checks-module-calls, removed-block-wording, removed-expects-one-lifecycle]
        expect:
          error: {summary: Removed resource block still exists, phase: plan, at: "m/main.tf:2:1"}
          warnings: [{summary: Missing lifecycle from the removed block, at: "m/main.tf:2:1"}]
  - name: moved-then-forgotten
    steps:
      - config: |
          resource "terraform_data" "a" {}
        expect:
          outputs: {}
          changes: {terraform_data.a: create}
          warnings: []
          resources:
            terraform_data.a: {actions: [create], unknown: [[id]]}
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
          resources:
            terraform_data.b:
              actions: [forget]
              reason: delete_because_no_move_target
              moved_from: terraform_data.a
    needs: [removed-lifecycle-block]
    differences:
      - targets: [opentofu]
        change: removed-block-wording
        steps: [null, {warnings: [Resource going to be removed from the state]}]
  - name: forgotten-under-the-name-that-it-moves-from
    steps:
      - config: |
          resource "terraform_data" "a" {}
        expect:
          outputs: {}
          changes: {terraform_data.a: create}
          warnings: []
          resources:
            terraform_data.a: {actions: [create], unknown: [[id]]}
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
          resources:
            terraform_data.b: {actions: [no-op], moved_from: terraform_data.a, unknown: []}
    needs: [removed-lifecycle-block]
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
          resources:
            local_file.deleted:
              actions: [create]
              after:
                content: a
                directory_permission: "0777"
                file_permission: "0777"
                filename: out/deleted
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
            local_file.edited:
              actions: [create]
              after: {content: a, directory_permission: "0777", file_permission: "0777", filename: out/edited}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
            local_file.kept:
              actions: [create]
              after: {content: a, directory_permission: "0777", file_permission: "0777", filename: out/kept}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.deleted:
              content_base64sha256: ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs=
              content_base64sha512: H0D8ktokFpR1CXnubPWC8tXX0o4YM13gWrxU0FYOD1MChgxlK/CNVgJSql50IQVG82n7u86MEs/HlXsmUv6adQ==
              content_md5: "0cc175b9c0f1b6a831c399e269772661"
              content_sha1: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"
              content_sha256: ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb
              content_sha512: "1f40fc92da241694750979ee6cf582f2d5d7d28e18335de05abc54d0560e0f5302860c652bf08d560252aa5e74210546f369fbbbce8c12cfc7957b2652fe9a75"
              id: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"
            local_file.edited:
              content_base64sha256: ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs=
              content_base64sha512: H0D8ktokFpR1CXnubPWC8tXX0o4YM13gWrxU0FYOD1MChgxlK/CNVgJSql50IQVG82n7u86MEs/HlXsmUv6adQ==
              content_md5: "0cc175b9c0f1b6a831c399e269772661"
              content_sha1: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"
              content_sha256: ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb
              content_sha512: "1f40fc92da241694750979ee6cf582f2d5d7d28e18335de05abc54d0560e0f5302860c652bf08d560252aa5e74210546f369fbbbce8c12cfc7957b2652fe9a75"
              id: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"
            local_file.kept:
              content_base64sha256: ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs=
              content_base64sha512: H0D8ktokFpR1CXnubPWC8tXX0o4YM13gWrxU0FYOD1MChgxlK/CNVgJSql50IQVG82n7u86MEs/HlXsmUv6adQ==
              content_md5: "0cc175b9c0f1b6a831c399e269772661"
              content_sha1: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"
              content_sha256: ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb
              content_sha512: "1f40fc92da241694750979ee6cf582f2d5d7d28e18335de05abc54d0560e0f5302860c652bf08d560252aa5e74210546f369fbbbce8c12cfc7957b2652fe9a75"
              id: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"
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
          resources:
            local_file.deleted: {actions: [delete], reason: delete_because_no_resource_config}
            local_file.edited: {actions: [forget], reason: delete_because_no_resource_config}
            local_file.kept: {actions: [forget], reason: delete_because_no_resource_config}
      - config: |
          output "left" { value = fileset("out", "*") }
        expect:
          outputs:
            left: {value: [edited, kept], type: set(string)}
          changes: {}
          unknown: []
          warnings: []
    needs: [removed-lifecycle-block]
    differences:
      - targets: ["terraform < 1.9"]
        change: forget-without-refresh
        steps: [null, {changes: {local_file.deleted: delete, local_file.kept: remove}}, null]
      - targets: [opentofu]
        change: [forget-without-refresh, removed-block-wording]
        steps:
          - null
          - changes: {local_file.deleted: delete, local_file.kept: remove}
            warnings: [Resource going to be removed from the state]
          - null

  - name: a-removed-block-takes-any-word-for-a-type
    config: |
      removed { from = resource.terraform_data.x }
      removed { from = var.a }
      import {
        to = resource.terraform_data.y
        id = "a"
      }
      resource "terraform_data" "y" {}
    expect:
      error: {summary: Resource instance keys not allowed, phase: validate, at: "main.tf:1:41"}
      warnings: []
    needs: [resource-prefix-in-addresses]

  - name: forgetting-is-announced-though-the-plan-fails
    steps:
      - config: |
          resource "terraform_data" "a" {}
        expect:
          outputs: {}
          changes: {terraform_data.a: create}
          warnings: []
          resources: {terraform_data.a: {actions: [create], unknown: [[id]]}}
      - config: |
          removed {
            from = terraform_data.a
            lifecycle { destroy = false }
          }
          variable "n" { default = "x" }
          output "n" { value = var.n + 1 }
        expect:
          error: {summary: Invalid operand, phase: plan, at: "main.tf:6:22"}
          warnings: [Some objects will no longer be managed by Terraform]
    needs: [removed-lifecycle-block]
    differences:
      - targets: [opentofu]
        change: removed-block-wording
        steps:
          - null
          - error: {summary: Invalid operand, phase: plan, at: "main.tf:6:22"}
            warnings: [Resource going to be removed from the state]
