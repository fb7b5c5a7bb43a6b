tags: [lifecycle]
cases:
  - name: removing-a-middle-item-shifts-count-but-not-for-each
    config: |
      variable "names" { type = list(string) }
      resource "null_resource" "by_index" {
        count    = length(var.names)
        triggers = { name = var.names[count.index] }
      }
      resource "null_resource" "by_key" {
        for_each = toset(var.names)
        triggers = { name = each.key }
      }
    steps:
      - vars: {names: [a, b, c]}
        expect:
          outputs: {}
          changes: {"null_resource.by_index[0]": create, "null_resource.by_index[1]": create, "null_resource.by_index[2]": create, 'null_resource.by_key["a"]': create, 'null_resource.by_key["b"]': create, 'null_resource.by_key["c"]': create}
          warnings: []
          resources:
            null_resource.by_index[0]: {actions: [create], after: {triggers: {name: a}}, unknown: [[id]]}
            null_resource.by_index[1]: {actions: [create], after: {triggers: {name: b}}, unknown: [[id]]}
            null_resource.by_index[2]: {actions: [create], after: {triggers: {name: c}}, unknown: [[id]]}
            null_resource.by_key["a"]: {actions: [create], after: {triggers: {name: a}}, unknown: [[id]]}
            null_resource.by_key["b"]: {actions: [create], after: {triggers: {name: b}}, unknown: [[id]]}
            null_resource.by_key["c"]: {actions: [create], after: {triggers: {name: c}}, unknown: [[id]]}
      - vars: {names: [a, c]}
        expect:
          outputs: {}
          changes: {"null_resource.by_index[1]": replace, "null_resource.by_index[2]": delete, 'null_resource.by_key["b"]': delete}
          warnings: []
          resources:
            null_resource.by_index[1]:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {triggers: {name: c}}
              unknown: [[id]]
            null_resource.by_index[2]: {actions: [delete], reason: delete_because_count_index}
            null_resource.by_key["b"]: {actions: [delete], reason: delete_because_each_key}
          plan_details:
            null_resource.by_index[1]: {replace_paths: [[triggers]]}
  - name: adding-and-removing-count-moves-the-first-instance
    steps:
      - config: &single |
          resource "terraform_data" "same" { input = 1 }
          resource "terraform_data" "updated" { input = 1 }
          resource "terraform_data" "none" { input = 1 }
        expect:
          outputs: {}
          changes: {terraform_data.none: create, terraform_data.same: create, terraform_data.updated: create}
          warnings: []
          resources:
            terraform_data.none: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            terraform_data.same: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            terraform_data.updated: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
          state:
            terraform_data.none: {output: {value: 1, type: number}}
            terraform_data.same: {output: {value: 1, type: number}}
            terraform_data.updated: {output: {value: 1, type: number}}
      - config: |
          resource "terraform_data" "same" {
            count = 2
            input = 1
          }
          resource "terraform_data" "updated" {
            count = 1
            input = 2
          }
          resource "terraform_data" "none" { count = 0 }
        expect:
          outputs: {}
          changes:
            terraform_data.none[0]: delete
            terraform_data.same[0]: move
            terraform_data.same[1]: create
            terraform_data.updated[0]: update
          warnings: []
          resources:
            terraform_data.none[0]:
              actions: [delete]
              reason: delete_because_count_index
              moved_from: terraform_data.none
            terraform_data.same[0]:
              actions: [no-op]
              moved_from: terraform_data.same
              after: {input: 1, output: 1}
              unknown: []
            terraform_data.same[1]: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            terraform_data.updated[0]:
              actions: [update]
              moved_from: terraform_data.updated
              after: {input: 2}
              unknown: [[output]]
          state:
            terraform_data.same[1]: {output: {value: 1, type: number}}
            terraform_data.updated[0]: {output: {value: 2, type: number}}
      - config: *single
        expect:
          outputs: {}
          changes:
            terraform_data.none: create
            terraform_data.same: move
            terraform_data.same[1]: delete
            terraform_data.updated: update
          warnings: []
          resources:
            terraform_data.none: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            terraform_data.same:
              actions: [no-op]
              moved_from: terraform_data.same[0]
              after: {input: 1, output: 1}
              unknown: []
            terraform_data.same[1]: {actions: [delete], reason: delete_because_wrong_repetition}
            terraform_data.updated:
              actions: [update]
              moved_from: terraform_data.updated[0]
              after: {input: 1}
              unknown: [[output]]
          state:
            terraform_data.none: {output: {value: 1, type: number}}
            terraform_data.updated: {output: {value: 1, type: number}}
    needs: [terraform-data]
  - name: for-each-implies-no-move
    steps:
      - config: |
          resource "terraform_data" "single" {}
          resource "terraform_data" "counted" { count = 1 }
          resource "terraform_data" "keyed" { for_each = { "0" = 1 } }
          resource "terraform_data" "unkeyed" { for_each = { "0" = 1 } }
        expect:
          outputs: {}
          changes:
            terraform_data.counted[0]: create
            terraform_data.keyed["0"]: create
            terraform_data.single: create
            terraform_data.unkeyed["0"]: create
          warnings: []
          resources:
            terraform_data.counted[0]: {actions: [create], unknown: [[id]]}
            terraform_data.keyed["0"]: {actions: [create], unknown: [[id]]}
            terraform_data.single: {actions: [create], unknown: [[id]]}
            terraform_data.unkeyed["0"]: {actions: [create], unknown: [[id]]}
      - config: |
          resource "terraform_data" "single" { for_each = { "0" = 1 } }
          resource "terraform_data" "counted" { for_each = { "0" = 1 } }
          resource "terraform_data" "keyed" { count = 1 }
          resource "terraform_data" "unkeyed" {}
        expect:
          outputs: {}
          changes:
            terraform_data.counted["0"]: create
            terraform_data.counted[0]: delete
            terraform_data.keyed["0"]: delete
            terraform_data.keyed[0]: create
            terraform_data.single: delete
            terraform_data.single["0"]: create
            terraform_data.unkeyed: create
            terraform_data.unkeyed["0"]: delete
          warnings: []
          resources:
            terraform_data.counted[0]: {actions: [delete], reason: delete_because_wrong_repetition}
            terraform_data.counted["0"]: {actions: [create], unknown: [[id]]}
            terraform_data.keyed[0]: {actions: [create], unknown: [[id]]}
            terraform_data.keyed["0"]: {actions: [delete], reason: delete_because_wrong_repetition}
            terraform_data.single: {actions: [delete], reason: delete_because_wrong_repetition}
            terraform_data.single["0"]: {actions: [create], unknown: [[id]]}
            terraform_data.unkeyed: {actions: [create], unknown: [[id]]}
            terraform_data.unkeyed["0"]: {actions: [delete], reason: delete_because_wrong_repetition}
    needs: [terraform-data]
  - name: adding-count-to-a-module-call
    files: {m/main.tf: 'resource "terraform_data" "x" {}'}
    steps:
      - config: &plain module "m" { source = "./m" }
        expect:
          outputs: {}
          changes: {module.m.terraform_data.x: create}
          warnings: []
          resources:
            module.m.terraform_data.x: {actions: [create], unknown: [[id]]}
      - config: |
          module "m" {
            source = "./m"
            count  = 1
          }
        expect:
          outputs: {}
          changes: {module.m.terraform_data.x: delete, "module.m[0].terraform_data.x": create}
          warnings: []
          resources:
            module.m.terraform_data.x: {actions: [delete], reason: delete_because_no_module}
            module.m[0].terraform_data.x: {actions: [create], unknown: [[id]]}
      - config: *plain
        expect:
          outputs: {}
          changes: {module.m.terraform_data.x: create, "module.m[0].terraform_data.x": delete}
          warnings: []
          resources:
            module.m.terraform_data.x: {actions: [create], unknown: [[id]]}
            module.m[0].terraform_data.x: {actions: [delete], reason: delete_because_no_module}
    needs: [terraform-data]
    differences:
      - targets: ["opentofu >= 1.11"]
        change: implied-module-moves
        steps:
          - null
          - {changes: {"module.m[0].terraform_data.x": move}}
          - {changes: {module.m.terraform_data.x: move}}
  - name: implied-move-in-each-module-instance
    config: |
      module "m" {
        source   = "./m"
        for_each = toset(["a", "b"])
      }
    steps:
      - files: {m/main.tf: 'resource "terraform_data" "x" {}'}
        expect:
          outputs: {}
          changes: {'module.m["a"].terraform_data.x': create, 'module.m["b"].terraform_data.x': create}
          warnings: []
          resources:
            module.m["a"].terraform_data.x: {actions: [create], unknown: [[id]]}
            module.m["b"].terraform_data.x: {actions: [create], unknown: [[id]]}
      - files: {m/main.tf: 'resource "terraform_data" "x" { count = 1 }'}
        expect:
          outputs: {}
          changes: {'module.m["a"].terraform_data.x[0]': move, 'module.m["b"].terraform_data.x[0]': move}
          warnings: []
          resources:
            module.m["a"].terraform_data.x[0]:
              actions: [no-op]
              moved_from: module.m["a"].terraform_data.x
              unknown: []
            module.m["b"].terraform_data.x[0]:
              actions: [no-op]
              moved_from: module.m["b"].terraform_data.x
              unknown: []
    needs: [terraform-data]
  - name: implied-move-in-a-module-instance-that-is-gone
    config: |
      variable "n" { default = 2 }
      module "m" {
        source = "./m"
        count  = var.n
      }
    steps:
      - files: {m/main.tf: 'resource "terraform_data" "x" {}'}
        expect:
          outputs: {}
          changes: {"module.m[0].terraform_data.x": create, "module.m[1].terraform_data.x": create}
          warnings: []
          resources:
            module.m[0].terraform_data.x: {actions: [create], unknown: [[id]]}
            module.m[1].terraform_data.x: {actions: [create], unknown: [[id]]}
      - files: {m/main.tf: 'resource "terraform_data" "x" { count = 1 }'}
        vars: {n: 1}
        expect:
          outputs: {}
          changes: {"module.m[0].terraform_data.x[0]": move, "module.m[1].terraform_data.x[0]": delete}
          warnings: []
          resources:
            module.m[0].terraform_data.x[0]:
              actions: [no-op]
              moved_from: module.m[0].terraform_data.x
              unknown: []
            module.m[1].terraform_data.x[0]:
              actions: [delete]
              reason: delete_because_no_module
              moved_from: module.m[1].terraform_data.x
    needs: [terraform-data]
  - name: orphans-of-nested-modules
    files:
      outer/main.tf: |
        resource "terraform_data" "x" {}
        module "inner" {
          source   = "./inner"
          for_each = toset(["k"])
        }
      outer/inner/main.tf: resource "terraform_data" "y" { count = 2 }
    steps:
      - config: |
          module "fewer" {
            source = "./outer"
            count  = 2
          }
          module "gone" { source = "./outer" }
        expect:
          outputs: {}
          changes:
            module.fewer[0].module.inner["k"].terraform_data.y[0]: create
            module.fewer[0].module.inner["k"].terraform_data.y[1]: create
            module.fewer[0].terraform_data.x: create
            module.fewer[1].module.inner["k"].terraform_data.y[0]: create
            module.fewer[1].module.inner["k"].terraform_data.y[1]: create
            module.fewer[1].terraform_data.x: create
            module.gone.module.inner["k"].terraform_data.y[0]: create
            module.gone.module.inner["k"].terraform_data.y[1]: create
            module.gone.terraform_data.x: create
          warnings: []
          resources:
            module.fewer[0].terraform_data.x: {actions: [create], unknown: [[id]]}
            module.fewer[1].terraform_data.x: {actions: [create], unknown: [[id]]}
            module.gone.terraform_data.x: {actions: [create], unknown: [[id]]}
            module.fewer[0].module.inner["k"].terraform_data.y[0]: {actions: [create], unknown: [[id]]}
            module.fewer[0].module.inner["k"].terraform_data.y[1]: {actions: [create], unknown: [[id]]}
            module.fewer[1].module.inner["k"].terraform_data.y[0]: {actions: [create], unknown: [[id]]}
            module.fewer[1].module.inner["k"].terraform_data.y[1]: {actions: [create], unknown: [[id]]}
            module.gone.module.inner["k"].terraform_data.y[0]: {actions: [create], unknown: [[id]]}
            module.gone.module.inner["k"].terraform_data.y[1]: {actions: [create], unknown: [[id]]}
      - config: |
          module "fewer" {
            source = "./outer"
            count  = 1
          }
        expect:
          outputs: {}
          changes:
            module.fewer[1].module.inner["k"].terraform_data.y[0]: delete
            module.fewer[1].module.inner["k"].terraform_data.y[1]: delete
            module.fewer[1].terraform_data.x: delete
            module.gone.module.inner["k"].terraform_data.y[0]: delete
            module.gone.module.inner["k"].terraform_data.y[1]: delete
            module.gone.terraform_data.x: delete
          warnings: []
          resources:
            module.fewer[1].terraform_data.x: {actions: [delete], reason: delete_because_no_module}
            module.gone.terraform_data.x: {actions: [delete], reason: delete_because_no_resource_config}
            module.fewer[1].module.inner["k"].terraform_data.y[0]:
              actions: [delete]
              reason: delete_because_no_module
            module.fewer[1].module.inner["k"].terraform_data.y[1]:
              actions: [delete]
              reason: delete_because_no_module
            module.gone.module.inner["k"].terraform_data.y[0]:
              actions: [delete]
              reason: delete_because_no_resource_config
            module.gone.module.inner["k"].terraform_data.y[1]:
              actions: [delete]
              reason: delete_because_no_resource_config
      - {expect: {outputs: {}, changes: {}, warnings: []}}
    needs: [terraform-data]
  - name: a-renamed-resource-is-deleted-and-created
    steps:
      - config: resource "terraform_data" "old" {}
        expect:
          outputs: {}
          changes: {terraform_data.old: create}
          warnings: []
          resources:
            terraform_data.old: {actions: [create], unknown: [[id]]}
      - config: resource "terraform_data" "new" {}
        expect:
          outputs: {}
          changes: {terraform_data.new: create, terraform_data.old: delete}
          warnings: []
          resources:
            terraform_data.new: {actions: [create], unknown: [[id]]}
            terraform_data.old: {actions: [delete], reason: delete_because_no_resource_config}
    needs: [terraform-data]
  - name: a-deleted-instance-is-not-seen-by-references
    config: |
      variable "keys" { default = ["a", "b"] }
      resource "terraform_data" "x" {
        for_each = toset(var.keys)
        input    = each.key
      }
      output "x" { value = { for k, r in terraform_data.x : k => r.output } }
    steps:
      - expect:
          outputs: {x: {value: {a: a, b: b}, type: "object({a = string, b = string})"}}
          changes: {'terraform_data.x["a"]': create, 'terraform_data.x["b"]': create}
          unknown: [x]
          warnings: []
          resources:
            terraform_data.x["a"]: {actions: [create], after: {input: a}, unknown: [[id], [output]]}
            terraform_data.x["b"]: {actions: [create], after: {input: b}, unknown: [[id], [output]]}
          planned_outputs:
            x: {unknown: [[a], [b]]}
          state:
            terraform_data.x["a"]: {output: {value: a, type: string}}
            terraform_data.x["b"]: {output: {value: b, type: string}}
      - vars: {keys: [b]}
        expect:
          outputs: {x: {value: {b: b}, type: "object({b = string})"}}
          changes: {'terraform_data.x["a"]': delete}
          unknown: []
          warnings: []
          resources:
            terraform_data.x["a"]: {actions: [delete], reason: delete_because_each_key}
      - vars: {keys: []}
        expect:
          outputs: {x: {value: {}, type: "object({})"}}
          changes: {'terraform_data.x["b"]': delete}
          unknown: []
          warnings: []
          resources:
            terraform_data.x["b"]: {actions: [delete], reason: delete_because_each_key}
    needs: [terraform-data]
  - name: an-orphan-of-a-provider-that-is-no-longer-named
    steps:
      - config: resource "null_resource" "x" {}
        expect:
          outputs: {}
          changes: {null_resource.x: create}
          warnings: []
          resources:
            null_resource.x: {actions: [create], unknown: [[id]]}
      - config: ""
        expect:
          outputs: {}
          changes: {null_resource.x: delete}
          warnings: []
          resources:
            null_resource.x: {actions: [delete], reason: delete_because_no_resource_config}
  - name: an-orphan-whose-provider-alias-is-gone
    steps:
      - config: |
          provider "terraform" { alias = "other" }
          resource "terraform_data" "x" { provider = terraform.other }
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
          resources:
            terraform_data.x: {actions: [create], unknown: [[id]]}
      - config: ""
        expect:
          error: {summary: Provider configuration not present, phase: plan}
          warnings: []
    needs: [terraform-data]
  - name: an-orphan-whose-provider-block-left-with-its-module
    files:
      m/main.tf: |
        provider "null" {}
        resource "null_resource" "x" {}
    steps:
      - config: module "m" { source = "./m" }
        expect:
          outputs: {}
          changes: {module.m.null_resource.x: create}
          warnings:
            - {summary: Redundant empty provider block, at: "m/main.tf:1:1"}
          resources:
            module.m.null_resource.x: {actions: [create], unknown: [[id]]}
      - config: ""
        expect:
          error: {summary: Provider configuration not present, phase: plan}
          warnings: []
  - name: a-failed-plan-leaves-the-state-alone
    steps:
      - config: resource "terraform_data" "a" {}
        expect:
          outputs: {}
          changes: {terraform_data.a: create}
          warnings: []
          resources:
            terraform_data.a: {actions: [create], unknown: [[id]]}
      - config: |
          resource "terraform_data" "b" {}
          resource "terraform_data" "bad" { input = terraform_data.b.input.missing }
          moved {
            from = terraform_data.a
            to   = terraform_data.b
          }
        expect:
          error: {summary: Attempt to get attribute from null value, phase: plan, at: "main.tf:2:65"}
          warnings: []
      - config: resource "terraform_data" "a" {}
        expect:
          outputs: {}
          changes: {}
          warnings: []
    needs: [terraform-data]

  - name: a-file-that-is-gone-with-the-last-block-of-its-provider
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
          resource "terraform_data" "other" {}
        files:
          f: |
            edited
        expect:
          outputs: {}
          changes: {terraform_data.other: create}
          warnings: [Missing resource schema from provider]
          resources: {terraform_data.other: {actions: [create], unknown: [[id]]}}
    needs: [terraform-data]

  - name: adding-count-to-a-module-with-no-objects-of-its-own
    steps:
      - config: |
          module "a" { source = "./m" }
        files:
          m/main.tf: |
            module "n" { source = "./n" }
          m/n/main.tf: |
            resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {module.a.module.n.terraform_data.x: create}
          warnings: []
          resources: {module.a.module.n.terraform_data.x: {actions: [create], unknown: [[id]]}}
      - config: |
          module "a" {
            source = "./m"
            count = 1
          }
        files:
          m/main.tf: |
            module "n" { source = "./n" }
          m/n/main.tf: |
            resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes:
            module.a.module.n.terraform_data.x: delete
            module.a[0].module.n.terraform_data.x: create
          warnings: []
          resources:
            module.a.module.n.terraform_data.x: {actions: [delete], reason: delete_because_no_module}
            module.a[0].module.n.terraform_data.x: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]
