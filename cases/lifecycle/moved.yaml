tags: [lifecycle]
cases:
  - name: count-to-for-each-keeps-only-the-instance-with-a-moved-block
    steps:
      - config: |
          resource "terraform_data" "n" {
            count = 2
            input = ["a", "b"][count.index]
          }
        expect:
          outputs: {}
          changes: {"terraform_data.n[0]": create, "terraform_data.n[1]": create}
          warnings: []
          resources:
            terraform_data.n[0]: {actions: [create], after: {input: a}, unknown: [[id], [output]]}
            terraform_data.n[1]: {actions: [create], after: {input: b}, unknown: [[id], [output]]}
          state:
            terraform_data.n[0]: {output: {value: a, type: string}}
            terraform_data.n[1]: {output: {value: b, type: string}}
      - config: |
          resource "terraform_data" "n" {
            for_each = toset(["a", "b"])
            input    = each.key
          }
          moved {
            from = terraform_data.n[0]
            to   = terraform_data.n["a"]
          }
        expect:
          outputs: {}
          changes:
            terraform_data.n["a"]: move
            terraform_data.n["b"]: create
            terraform_data.n[1]: delete
          warnings: []
          resources:
            terraform_data.n[1]: {actions: [delete], reason: delete_because_wrong_repetition}
            terraform_data.n["a"]:
              actions: [no-op]
              moved_from: terraform_data.n[0]
              after: {input: a, output: a}
              unknown: []
            terraform_data.n["b"]: {actions: [create], after: {input: b}, unknown: [[id], [output]]}
          state:
            terraform_data.n["b"]: {output: {value: b, type: string}}
    needs: [terraform-data]
  - name: a-move-with-each-other-action
    steps:
      - config: |
          resource "terraform_data" "same" { input = 1 }
          resource "terraform_data" "updated" { input = 1 }
          resource "terraform_data" "replaced" { triggers_replace = 1 }
          resource "terraform_data" "deleted" {}
        expect:
          outputs: {}
          changes:
            terraform_data.deleted: create
            terraform_data.replaced: create
            terraform_data.same: create
            terraform_data.updated: create
          warnings: []
          resources:
            terraform_data.deleted: {actions: [create], unknown: [[id]]}
            terraform_data.replaced: {actions: [create], after: {triggers_replace: 1}, unknown: [[id]]}
            terraform_data.same: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            terraform_data.updated: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
          state:
            terraform_data.same: {output: {value: 1, type: number}}
            terraform_data.updated: {output: {value: 1, type: number}}
      - config: |
          resource "terraform_data" "same2" { input = 1 }
          resource "terraform_data" "updated2" { input = 2 }
          resource "terraform_data" "replaced2" { triggers_replace = 2 }
          moved {
            from = terraform_data.same
            to   = terraform_data.same2
          }
          moved {
            from = terraform_data.updated
            to   = terraform_data.updated2
          }
          moved {
            from = terraform_data.replaced
            to   = terraform_data.replaced2
          }
          moved {
            from = terraform_data.deleted
            to   = terraform_data.deleted2
          }
          output "same" { value = terraform_data.same2.output }
        expect:
          outputs:
            same: {value: 1}
          changes:
            terraform_data.deleted2: delete
            terraform_data.replaced2: replace
            terraform_data.same2: move
            terraform_data.updated2: update
          unknown: []
          warnings: []
          resources:
            terraform_data.deleted2:
              actions: [delete]
              reason: delete_because_no_move_target
              moved_from: terraform_data.deleted
            terraform_data.replaced2:
              actions: [delete, create]
              reason: replace_because_cannot_update
              moved_from: terraform_data.replaced
              after: {triggers_replace: 2}
              unknown: [[id]]
            terraform_data.same2:
              actions: [no-op]
              moved_from: terraform_data.same
              after: {input: 1, output: 1}
              unknown: []
            terraform_data.updated2:
              actions: [update]
              moved_from: terraform_data.updated
              after: {input: 2}
              unknown: [[output]]
          plan_details:
            terraform_data.replaced2: {replace_paths: [[triggers_replace]]}
          state:
            terraform_data.updated2: {output: {value: 2, type: number}}
      - {expect: {outputs: {same: {value: 1}}, changes: {}, unknown: [], warnings: []}}
    needs: [terraform-data]
  - name: a-whole-resource-moves-with-its-keys
    steps:
      - config: |
          resource "terraform_data" "old" { count = 3 }
        expect:
          outputs: {}
          changes:
            terraform_data.old[0]: create
            terraform_data.old[1]: create
            terraform_data.old[2]: create
          warnings: []
          resources:
            terraform_data.old[0]: {actions: [create], unknown: [[id]]}
            terraform_data.old[1]: {actions: [create], unknown: [[id]]}
            terraform_data.old[2]: {actions: [create], unknown: [[id]]}
      - config: |
          resource "terraform_data" "new" { count = 2 }
          moved {
            from = terraform_data.old
            to   = terraform_data.new
          }
        expect:
          outputs: {}
          changes:
            terraform_data.new[0]: move
            terraform_data.new[1]: move
            terraform_data.new[2]: delete
          warnings: []
          resources:
            terraform_data.new[0]: {actions: [no-op], moved_from: "terraform_data.old[0]", unknown: []}
            terraform_data.new[1]: {actions: [no-op], moved_from: "terraform_data.old[1]", unknown: []}
            terraform_data.new[2]:
              actions: [delete]
              reason: delete_because_count_index
              moved_from: terraform_data.old[2]
    needs: [terraform-data]
  - name: a-chain-is-followed-in-any-order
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
          resource "terraform_data" "d" {}
          moved {
            from = terraform_data.c
            to   = terraform_data.d
          }
          moved {
            from = terraform_data.a
            to   = terraform_data.b
          }
          moved {
            from = terraform_data.b
            to   = terraform_data.c
          }
        expect:
          outputs: {}
          changes: {terraform_data.d: move}
          warnings: []
          resources:
            terraform_data.d: {actions: [no-op], moved_from: terraform_data.a, unknown: []}
    needs: [terraform-data]
  - name: single-instances-in-and-out-of-a-resource
    steps:
      - config: |
          resource "terraform_data" "a" {}
          resource "terraform_data" "b" {}
          resource "terraform_data" "keyed" { for_each = { x = 1, y = 2 } }
        expect:
          outputs: {}
          changes:
            terraform_data.a: create
            terraform_data.b: create
            terraform_data.keyed["x"]: create
            terraform_data.keyed["y"]: create
          warnings: []
          resources:
            terraform_data.a: {actions: [create], unknown: [[id]]}
            terraform_data.b: {actions: [create], unknown: [[id]]}
            terraform_data.keyed["x"]: {actions: [create], unknown: [[id]]}
            terraform_data.keyed["y"]: {actions: [create], unknown: [[id]]}
      - config: |
          resource "terraform_data" "all" { for_each = { a = 1, b = 2 } }
          resource "terraform_data" "x" {}
          resource "terraform_data" "keyed" { for_each = { y = 2 } }
          moved {
            from = terraform_data.a
            to   = terraform_data.all["a"]
          }
          moved {
            from = terraform_data.b
            to   = terraform_data.all["b"]
          }
          moved {
            from = terraform_data.keyed["x"]
            to   = terraform_data.x
          }
        expect:
          outputs: {}
          changes: {'terraform_data.all["a"]': move, 'terraform_data.all["b"]': move, terraform_data.x: move}
          warnings: []
          resources:
            terraform_data.all["a"]: {actions: [no-op], moved_from: terraform_data.a, unknown: []}
            terraform_data.all["b"]: {actions: [no-op], moved_from: terraform_data.b, unknown: []}
            terraform_data.x: {actions: [no-op], moved_from: 'terraform_data.keyed["x"]', unknown: []}
    needs: [terraform-data]
  - name: an-explicit-move-overrides-the-implied-one
    steps:
      - config: |
          resource "terraform_data" "x" {}
          resource "terraform_data" "y" { count = 2 }
        expect:
          outputs: {}
          changes: {terraform_data.x: create, "terraform_data.y[0]": create, "terraform_data.y[1]": create}
          warnings: []
          resources:
            terraform_data.x: {actions: [create], unknown: [[id]]}
            terraform_data.y[0]: {actions: [create], unknown: [[id]]}
            terraform_data.y[1]: {actions: [create], unknown: [[id]]}
      - config: |
          resource "terraform_data" "x" { count = 2 }
          resource "terraform_data" "y" {}
          moved {
            from = terraform_data.x
            to   = terraform_data.x[1]
          }
          moved {
            from = terraform_data.y[1]
            to   = terraform_data.y
          }
        expect:
          outputs: {}
          changes:
            terraform_data.x[0]: create
            terraform_data.x[1]: move
            terraform_data.y: move
            terraform_data.y[0]: delete
          warnings: []
          resources:
            terraform_data.x[0]: {actions: [create], unknown: [[id]]}
            terraform_data.x[1]: {actions: [no-op], moved_from: terraform_data.x, unknown: []}
            terraform_data.y: {actions: [no-op], moved_from: "terraform_data.y[1]", unknown: []}
            terraform_data.y[0]: {actions: [delete], reason: delete_because_wrong_repetition}
    needs: [terraform-data]
  - name: a-rename-that-also-adds-or-removes-count
    steps:
      - config: |
          resource "terraform_data" "a" {}
          resource "terraform_data" "b" { count = 1 }
        expect:
          outputs: {}
          changes: {terraform_data.a: create, "terraform_data.b[0]": create}
          warnings: []
          resources:
            terraform_data.a: {actions: [create], unknown: [[id]]}
            terraform_data.b[0]: {actions: [create], unknown: [[id]]}
      - config: |
          resource "terraform_data" "a2" { count = 1 }
          resource "terraform_data" "b2" {}
          moved {
            from = terraform_data.a
            to   = terraform_data.a2
          }
          moved {
            from = terraform_data.b
            to   = terraform_data.b2
          }
        expect:
          outputs: {}
          changes:
            terraform_data.a2: delete
            terraform_data.a2[0]: create
            terraform_data.b2: create
            terraform_data.b2[0]: delete
          warnings: []
          resources:
            terraform_data.a2:
              actions: [delete]
              reason: delete_because_wrong_repetition
              moved_from: terraform_data.a
            terraform_data.a2[0]: {actions: [create], unknown: [[id]]}
            terraform_data.b2: {actions: [create], unknown: [[id]]}
            terraform_data.b2[0]:
              actions: [delete]
              reason: delete_because_wrong_repetition
              moved_from: terraform_data.b[0]
      - {expect: {outputs: {}, changes: {}, warnings: []}}
    needs: [terraform-data]
  - name: a-rename-then-a-change-of-key
    steps:
      - config: |
          resource "terraform_data" "a" { count = 2 }
        expect:
          outputs: {}
          changes: {"terraform_data.a[0]": create, "terraform_data.a[1]": create}
          warnings: []
          resources:
            terraform_data.a[0]: {actions: [create], unknown: [[id]]}
            terraform_data.a[1]: {actions: [create], unknown: [[id]]}
      - config: |
          resource "terraform_data" "b" { for_each = toset(["x", "y"]) }
          moved {
            from = terraform_data.b[0]
            to   = terraform_data.b["x"]
          }
          moved {
            from = terraform_data.a
            to   = terraform_data.b
          }
          moved {
            from = terraform_data.b[1]
            to   = terraform_data.b["y"]
          }
        expect:
          outputs: {}
          changes: {'terraform_data.b["x"]': move, 'terraform_data.b["y"]': move}
          warnings: []
          resources:
            terraform_data.b["x"]: {actions: [no-op], moved_from: "terraform_data.a[0]", unknown: []}
            terraform_data.b["y"]: {actions: [no-op], moved_from: "terraform_data.a[1]", unknown: []}
    needs: [terraform-data]
  - name: a-change-of-key-then-a-rename
    steps:
      - config: |
          resource "terraform_data" "a" { count = 2 }
        expect:
          outputs: {}
          changes: {"terraform_data.a[0]": create, "terraform_data.a[1]": create}
          warnings: []
          resources:
            terraform_data.a[0]: {actions: [create], unknown: [[id]]}
            terraform_data.a[1]: {actions: [create], unknown: [[id]]}
      - config: |
          resource "terraform_data" "b" { for_each = toset(["x", "y"]) }
          moved {
            from = terraform_data.a
            to   = terraform_data.b
          }
          moved {
            from = terraform_data.a[0]
            to   = terraform_data.a["x"]
          }
        expect:
          outputs: {}
          changes:
            terraform_data.b["x"]: move
            terraform_data.b["y"]: create
            terraform_data.b[1]: delete
          warnings: []
          resources:
            terraform_data.b[1]:
              actions: [delete]
              reason: delete_because_wrong_repetition
              moved_from: terraform_data.a[1]
            terraform_data.b["x"]: {actions: [no-op], moved_from: "terraform_data.a[0]", unknown: []}
            terraform_data.b["y"]: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]
  - name: the-destination-is-taken
    steps:
      - config: |
          resource "terraform_data" "a" { input = "a" }
          resource "terraform_data" "b" { input = "b" }
          resource "terraform_data" "c" { count = 2 }
        expect:
          outputs: {}
          changes:
            terraform_data.a: create
            terraform_data.b: create
            terraform_data.c[0]: create
            terraform_data.c[1]: create
          warnings: []
          resources:
            terraform_data.a: {actions: [create], after: {input: a}, unknown: [[id], [output]]}
            terraform_data.b: {actions: [create], after: {input: b}, unknown: [[id], [output]]}
            terraform_data.c[0]: {actions: [create], unknown: [[id]]}
            terraform_data.c[1]: {actions: [create], unknown: [[id]]}
          state:
            terraform_data.a: {output: {value: a, type: string}}
            terraform_data.b: {output: {value: b, type: string}}
      - config: |
          resource "terraform_data" "b" { input = "b" }
          resource "terraform_data" "c" { count = 1 }
          moved {
            from = terraform_data.a
            to   = terraform_data.b
          }
          moved {
            from = terraform_data.c[1]
            to   = terraform_data.c[0]
          }
        expect:
          outputs: {}
          changes: {terraform_data.a: delete, "terraform_data.c[1]": delete}
          warnings: [Unresolved resource instance address changes]
          resources:
            terraform_data.a: {actions: [delete], reason: delete_because_no_resource_config}
            terraform_data.c[1]: {actions: [delete], reason: delete_because_count_index}
    needs: [terraform-data]
  - name: a-resource-does-not-merge-into-another
    steps:
      - config: |
          resource "terraform_data" "a" { for_each = { x = 1 } }
          resource "terraform_data" "b" { for_each = { y = 1 } }
        expect:
          outputs: {}
          changes: {'terraform_data.a["x"]': create, 'terraform_data.b["y"]': create}
          warnings: []
          resources:
            terraform_data.a["x"]: {actions: [create], unknown: [[id]]}
            terraform_data.b["y"]: {actions: [create], unknown: [[id]]}
      - config: |
          resource "terraform_data" "b" { for_each = { x = 1, y = 1 } }
          moved {
            from = terraform_data.a
            to   = terraform_data.b
          }
        expect:
          outputs: {}
          changes: {'terraform_data.a["x"]': delete, 'terraform_data.b["x"]': create}
          warnings: [Unresolved resource instance address changes]
          resources:
            terraform_data.a["x"]: {actions: [delete], reason: delete_because_no_resource_config}
            terraform_data.b["x"]: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]
  - name: into-and-out-of-a-module
    steps:
      - config: |
          resource "terraform_data" "in" {}
          module "m" { source = "./m" }
        files:
          m/main.tf: |
            resource "terraform_data" "out" {}
        expect:
          outputs: {}
          changes: {module.m.terraform_data.out: create, terraform_data.in: create}
          warnings: []
          resources:
            terraform_data.in: {actions: [create], unknown: [[id]]}
            module.m.terraform_data.out: {actions: [create], unknown: [[id]]}
      - config: |
          resource "terraform_data" "out" {}
          module "m" { source = "./m" }
          moved {
            from = terraform_data.in
            to   = module.m.terraform_data.in
          }
          moved {
            from = module.m.terraform_data.out
            to   = terraform_data.out
          }
        files:
          m/main.tf: |
            resource "terraform_data" "in" {}
        expect:
          outputs: {}
          changes: {module.m.terraform_data.in: move, terraform_data.out: move}
          warnings: []
          resources:
            terraform_data.out: {actions: [no-op], moved_from: module.m.terraform_data.out, unknown: []}
            module.m.terraform_data.in: {actions: [no-op], moved_from: terraform_data.in, unknown: []}
    needs: [terraform-data]
  - name: a-renamed-module-takes-everything-with-it
    steps:
      - config: |
          module "old" {
            source = "./m"
            count  = 2
          }
        files:
          m/main.tf: |
            resource "terraform_data" "x" {}
            module "inner" { source = "./inner" }
          m/inner/main.tf: |
            resource "terraform_data" "y" { count = 1 }
        expect:
          outputs: {}
          changes:
            module.old[0].module.inner.terraform_data.y[0]: create
            module.old[0].terraform_data.x: create
            module.old[1].module.inner.terraform_data.y[0]: create
            module.old[1].terraform_data.x: create
          warnings: []
          resources:
            module.old[0].terraform_data.x: {actions: [create], unknown: [[id]]}
            module.old[1].terraform_data.x: {actions: [create], unknown: [[id]]}
            module.old[0].module.inner.terraform_data.y[0]: {actions: [create], unknown: [[id]]}
            module.old[1].module.inner.terraform_data.y[0]: {actions: [create], unknown: [[id]]}
      - config: |
          module "new" {
            source = "./m"
            count  = 2
          }
          moved {
            from = module.old
            to   = module.new
          }
        expect:
          outputs: {}
          changes:
            module.new[0].module.inner.terraform_data.y[0]: move
            module.new[0].terraform_data.x: move
            module.new[1].module.inner.terraform_data.y[0]: move
            module.new[1].terraform_data.x: move
          warnings: []
          resources:
            module.new[0].terraform_data.x:
              actions: [no-op]
              moved_from: module.old[0].terraform_data.x
              unknown: []
            module.new[1].terraform_data.x:
              actions: [no-op]
              moved_from: module.old[1].terraform_data.x
              unknown: []
            module.new[0].module.inner.terraform_data.y[0]:
              actions: [no-op]
              moved_from: module.old[0].module.inner.terraform_data.y[0]
              unknown: []
            module.new[1].module.inner.terraform_data.y[0]:
              actions: [no-op]
              moved_from: module.old[1].module.inner.terraform_data.y[0]
              unknown: []
    needs: [terraform-data]
  - name: module-instances-change-keys
    steps:
      - config: |
          module "single" { source = "./m" }
          module "counted" {
            source = "./m"
            count  = 2
          }
        files:
          m/main.tf: |
            resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes:
            module.counted[0].terraform_data.x: create
            module.counted[1].terraform_data.x: create
            module.single.terraform_data.x: create
          warnings: []
          resources:
            module.counted[0].terraform_data.x: {actions: [create], unknown: [[id]]}
            module.counted[1].terraform_data.x: {actions: [create], unknown: [[id]]}
            module.single.terraform_data.x: {actions: [create], unknown: [[id]]}
      - config: |
          module "single" {
            source   = "./m"
            for_each = toset(["k"])
          }
          module "counted" { source = "./m" }
          module "other" { source = "./m" }
          moved {
            from = module.single
            to   = module.single["k"]
          }
          moved {
            from = module.counted[0]
            to   = module.counted
          }
          moved {
            from = module.counted[1]
            to   = module.other
          }
        expect:
          outputs: {}
          changes:
            module.counted.terraform_data.x: move
            module.other.terraform_data.x: move
            module.single["k"].terraform_data.x: move
          warnings: []
          resources:
            module.counted.terraform_data.x:
              actions: [no-op]
              moved_from: module.counted[0].terraform_data.x
              unknown: []
            module.other.terraform_data.x:
              actions: [no-op]
              moved_from: module.counted[1].terraform_data.x
              unknown: []
            module.single["k"].terraform_data.x:
              actions: [no-op]
              moved_from: module.single.terraform_data.x
              unknown: []
    needs: [terraform-data]
  - name: a-move-in-a-module-applies-to-each-instance
    steps:
      - config: |
          module "m" {
            source   = "./m"
            for_each = toset(["a", "b"])
          }
        files:
          m/main.tf: |
            resource "terraform_data" "old" {}
        expect:
          outputs: {}
          changes: {'module.m["a"].terraform_data.old': create, 'module.m["b"].terraform_data.old': create}
          warnings: []
          resources:
            module.m["a"].terraform_data.old: {actions: [create], unknown: [[id]]}
            module.m["b"].terraform_data.old: {actions: [create], unknown: [[id]]}
      - files:
          m/main.tf: |
            resource "terraform_data" "new" {}
            moved {
              from = terraform_data.old
              to   = terraform_data.new
            }
        expect:
          outputs: {}
          changes: {'module.m["a"].terraform_data.new': move, 'module.m["b"].terraform_data.new': move}
          warnings: []
          resources:
            module.m["a"].terraform_data.new:
              actions: [no-op]
              moved_from: module.m["a"].terraform_data.old
              unknown: []
            module.m["b"].terraform_data.new:
              actions: [no-op]
              moved_from: module.m["b"].terraform_data.old
              unknown: []
    needs: [terraform-data]
  - name: a-module-and-its-contents-move-together
    steps:
      - config: |
          module "old" { source = "./m" }
        files:
          m/main.tf: |
            resource "terraform_data" "a" {}
            resource "terraform_data" "counted" {}
        expect:
          outputs: {}
          changes: {module.old.terraform_data.a: create, module.old.terraform_data.counted: create}
          warnings: []
          resources:
            module.old.terraform_data.a: {actions: [create], unknown: [[id]]}
            module.old.terraform_data.counted: {actions: [create], unknown: [[id]]}
      - config: |
          module "new" { source = "./m" }
          moved {
            from = module.old
            to   = module.new
          }
        files:
          m/main.tf: |
            resource "terraform_data" "b" {}
            resource "terraform_data" "counted" { count = 1 }
            moved {
              from = terraform_data.a
              to   = terraform_data.b
            }
        expect:
          outputs: {}
          changes:
            module.new.terraform_data.b: move
            module.new.terraform_data.counted: delete
            module.new.terraform_data.counted[0]: create
          warnings: []
          resources:
            module.new.terraform_data.b:
              actions: [no-op]
              moved_from: module.old.terraform_data.a
              unknown: []
            module.new.terraform_data.counted:
              actions: [delete]
              reason: delete_because_wrong_repetition
              moved_from: module.old.terraform_data.counted
            module.new.terraform_data.counted[0]: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]
  - name: a-module-moves-into-another
    steps:
      - config: |
          module "leaf" { source = "./m" }
        files:
          m/main.tf: |
            resource "terraform_data" "x" {}
          wrapper/main.tf: |
            module "leaf" { source = "../m" }
        expect:
          outputs: {}
          changes: {module.leaf.terraform_data.x: create}
          warnings: []
          resources:
            module.leaf.terraform_data.x: {actions: [create], unknown: [[id]]}
      - config: |
          module "wrapper" { source = "./wrapper" }
          moved {
            from = module.leaf
            to   = module.wrapper.module.leaf
          }
        expect:
          outputs: {}
          changes: {module.wrapper.module.leaf.terraform_data.x: move}
          warnings: []
          resources:
            module.wrapper.module.leaf.terraform_data.x:
              actions: [no-op]
              moved_from: module.leaf.terraform_data.x
              unknown: []
      - config: |
          module "leaf" { source = "./m" }
          moved {
            from = module.wrapper.module.leaf
            to   = module.leaf
          }
        expect:
          outputs: {}
          changes: {module.leaf.terraform_data.x: move}
          warnings: []
          resources:
            module.leaf.terraform_data.x:
              actions: [no-op]
              moved_from: module.wrapper.module.leaf.terraform_data.x
              unknown: []
    needs: [terraform-data]
  - name: a-module-moves-into-itself
    steps:
      - config: |
          module "a" { source = "./m" }
        files:
          m/main.tf: |
            resource "terraform_data" "x" {}
          wrapper/main.tf: |
            module "leaf" { source = "../m" }
        expect:
          outputs: {}
          changes: {module.a.terraform_data.x: create}
          warnings: []
          resources:
            module.a.terraform_data.x: {actions: [create], unknown: [[id]]}
      - config: |
          module "a" { source = "./wrapper" }
          moved {
            from = module.a
            to   = module.a.module.leaf
          }
        expect:
          error: {summary: Moved object still exists, phase: plan, at: "main.tf:2:1"}
          warnings: []
    needs: [terraform-data]
  - name: a-resource-leaves-a-module-that-is-renamed
    steps:
      - config: |
          module "old" { source = "./m" }
        files:
          m/main.tf: |
            resource "terraform_data" "stays" {}
            resource "terraform_data" "leaves" {}
        expect:
          outputs: {}
          changes: {module.old.terraform_data.leaves: create, module.old.terraform_data.stays: create}
          warnings: []
          resources:
            module.old.terraform_data.leaves: {actions: [create], unknown: [[id]]}
            module.old.terraform_data.stays: {actions: [create], unknown: [[id]]}
      - config: |
          module "new" { source = "./m" }
          resource "terraform_data" "left" {}
          moved {
            from = module.new.terraform_data.leaves
            to   = terraform_data.left
          }
          moved {
            from = module.old
            to   = module.new
          }
        files:
          m/main.tf: |
            resource "terraform_data" "stays" {}
        expect:
          outputs: {}
          changes: {module.new.terraform_data.stays: move, terraform_data.left: move}
          warnings: []
          resources:
            terraform_data.left: {actions: [no-op], moved_from: module.old.terraform_data.leaves, unknown: []}
            module.new.terraform_data.stays:
              actions: [no-op]
              moved_from: module.old.terraform_data.stays
              unknown: []
    needs: [terraform-data]
  - name: a-resource-leaves-by-the-old-name-of-a-module
    steps:
      - config: |
          module "old" { source = "./m" }
        files:
          m/main.tf: |
            resource "terraform_data" "stays" {}
            resource "terraform_data" "leaves" {}
        expect:
          outputs: {}
          changes: {module.old.terraform_data.leaves: create, module.old.terraform_data.stays: create}
          warnings: []
          resources:
            module.old.terraform_data.leaves: {actions: [create], unknown: [[id]]}
            module.old.terraform_data.stays: {actions: [create], unknown: [[id]]}
      - config: |
          module "new" { source = "./m" }
          resource "terraform_data" "left" {}
          moved {
            from = module.old
            to   = module.new
          }
          moved {
            from = module.old.terraform_data.leaves
            to   = terraform_data.left
          }
        files:
          m/main.tf: |
            resource "terraform_data" "stays" {}
        expect:
          outputs: {}
          changes: {module.new.terraform_data.stays: move, terraform_data.left: move}
          warnings: []
          resources:
            terraform_data.left: {actions: [no-op], moved_from: module.old.terraform_data.leaves, unknown: []}
            module.new.terraform_data.stays:
              actions: [no-op]
              moved_from: module.old.terraform_data.stays
              unknown: []
    needs: [terraform-data]
  - name: the-destination-module-is-taken
    steps:
      - config: |
          module "a" { source = "./m" }
          module "b" { source = "./m" }
          module "c" {
            source = "./m"
            count  = 2
          }
        files:
          m/main.tf: |
            resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes:
            module.a.terraform_data.x: create
            module.b.terraform_data.x: create
            module.c[0].terraform_data.x: create
            module.c[1].terraform_data.x: create
          warnings: []
          resources:
            module.a.terraform_data.x: {actions: [create], unknown: [[id]]}
            module.b.terraform_data.x: {actions: [create], unknown: [[id]]}
            module.c[0].terraform_data.x: {actions: [create], unknown: [[id]]}
            module.c[1].terraform_data.x: {actions: [create], unknown: [[id]]}
      - config: |
          module "b" { source = "./m" }
          module "c" {
            source = "./m"
            count  = 1
          }
          moved {
            from = module.a
            to   = module.b
          }
          moved {
            from = module.c[1]
            to   = module.c[0]
          }
        expect:
          outputs: {}
          changes: {module.a.terraform_data.x: delete, "module.c[1].terraform_data.x": delete}
          warnings: [Unresolved resource instance address changes]
          resources:
            module.a.terraform_data.x: {actions: [delete], reason: delete_because_no_resource_config}
            module.c[1].terraform_data.x: {actions: [delete], reason: delete_because_no_module}
    needs: [terraform-data]
  - name: resources-gather-in-instances-of-a-module
    steps:
      - config: |
          resource "terraform_data" "a" {}
          resource "terraform_data" "b" {}
        expect:
          outputs: {}
          changes: {terraform_data.a: create, terraform_data.b: create}
          warnings: []
          resources:
            terraform_data.a: {actions: [create], unknown: [[id]]}
            terraform_data.b: {actions: [create], unknown: [[id]]}
      - config: |
          module "m" {
            source   = "./m"
            for_each = toset(["a", "b"])
          }
          moved {
            from = terraform_data.a
            to   = module.m["a"].terraform_data.x
          }
          moved {
            from = terraform_data.b
            to   = module.m["b"].terraform_data.x
          }
        files:
          m/main.tf: |
            resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {'module.m["a"].terraform_data.x': move, 'module.m["b"].terraform_data.x': move}
          warnings: []
          resources:
            module.m["a"].terraform_data.x: {actions: [no-op], moved_from: terraform_data.a, unknown: []}
            module.m["b"].terraform_data.x: {actions: [no-op], moved_from: terraform_data.b, unknown: []}
    needs: [terraform-data]
  - name: a-move-into-a-counted-module-without-a-key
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
          module "m" {
            source = "./m"
            count  = 1
          }
          moved {
            from = terraform_data.a
            to   = module.m.terraform_data.x
          }
        files:
          m/main.tf: |
            resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {module.m.terraform_data.x: delete, "module.m[0].terraform_data.x": create}
          warnings: []
          resources:
            module.m.terraform_data.x:
              actions: [delete]
              reason: delete_because_no_module
              moved_from: terraform_data.a
            module.m[0].terraform_data.x: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]
  - name: a-moved-instance-triggers-no-replacement
    steps:
      - config: |
          resource "terraform_data" "a" {}
          resource "terraform_data" "x" {
            lifecycle { replace_triggered_by = [terraform_data.a] }
          }
        expect:
          outputs: {}
          changes: {terraform_data.a: create, terraform_data.x: create}
          warnings: []
          resources:
            terraform_data.a: {actions: [create], unknown: [[id]]}
            terraform_data.x: {actions: [create], unknown: [[id]]}
      - config: |
          resource "terraform_data" "b" {}
          resource "terraform_data" "x" {
            lifecycle { replace_triggered_by = [terraform_data.b] }
          }
          moved {
            from = terraform_data.a
            to   = terraform_data.b
          }
        expect:
          outputs: {}
          changes: {terraform_data.b: move}
          warnings: []
          resources:
            terraform_data.b: {actions: [no-op], moved_from: terraform_data.a, unknown: []}
    needs: [terraform-data]
  - name: null-resource-becomes-terraform-data
    steps:
      - config: |
          resource "null_resource" "with" { triggers = { a = "1" } }
          resource "null_resource" "without" {}
          resource "null_resource" "counted" {
            count    = 1
            triggers = { a = sensitive("1") }
          }
        expect:
          outputs: {}
          changes:
            null_resource.counted[0]: create
            null_resource.with: create
            null_resource.without: create
          warnings: []
          resources:
            null_resource.counted[0]:
              actions: [create]
              after: {triggers: {a: "1"}}
              unknown: [[id]]
              sensitive: [[triggers, a]]
            null_resource.with:
              actions: [create]
              after: {triggers: {a: "1"}}
              unknown: [[id]]
              sensitive: []
            null_resource.without: {actions: [create], unknown: [[id]], sensitive: []}
      - config: |
          resource "terraform_data" "with" { triggers_replace = tomap({ a = "1" }) }
          resource "terraform_data" "without" {}
          resource "terraform_data" "counted" {
            count            = 1
            triggers_replace = { a = "1" }
          }
          moved {
            from = null_resource.with
            to   = terraform_data.with
          }
          moved {
            from = null_resource.without
            to   = terraform_data.without
          }
          moved {
            from = null_resource.counted
            to   = terraform_data.counted
          }
          output "kept_id" { value = can(regex("^[0-9]+$", terraform_data.without.id)) }
        expect:
          outputs:
            kept_id: {value: true, sensitive: false}
          changes:
            terraform_data.counted[0]: move
            terraform_data.with: replace
            terraform_data.without: move
          unknown: []
          warnings: []
          resources:
            terraform_data.counted[0]:
              actions: [no-op]
              moved_from: null_resource.counted[0]
              after: {triggers_replace: {a: "1"}}
              unknown: []
              sensitive: []
            terraform_data.with:
              actions: [delete, create]
              reason: replace_because_cannot_update
              moved_from: null_resource.with
              after: {triggers_replace: {a: "1"}}
              unknown: [[id]]
              sensitive: []
            terraform_data.without:
              actions: [no-op]
              moved_from: null_resource.without
              unknown: []
              sensitive: []
          plan_details:
            terraform_data.with: {replace_paths: [[triggers_replace]]}
    needs: [move-between-types, move-null-resource-to-terraform-data]
  - name: terraform-data-cannot-become-null-resource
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
          resource "null_resource" "x" {}
          moved {
            from = terraform_data.x
            to   = null_resource.x
          }
        expect:
          error: {summary: Unable to Move Resource State, phase: plan}
          warnings: []
    needs: [move-between-types]
    differences:
      - targets: [opentofu]
        change: provider-refuses-move-between-types
        steps: [null, {error: {summary: Unable to Move Resource State, phase: plan, at: "main.tf:1:30"}}]
  - name: a-file-cannot-become-another-type
    steps:
      - config: |
          resource "local_file" "a" {
            filename = "a"
            content  = "a"
          }
          resource "local_file" "b" {
            filename = "b"
            content  = "b"
          }
        expect:
          outputs: {}
          changes: {local_file.a: create, local_file.b: create}
          warnings: []
          resources:
            local_file.a:
              actions: [create]
              after: {content: a, directory_permission: "0777", file_permission: "0777", filename: a}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
            local_file.b:
              actions: [create]
              after: {content: b, directory_permission: "0777", file_permission: "0777", filename: b}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.a:
              content_base64sha256: ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs=
              content_base64sha512: H0D8ktokFpR1CXnubPWC8tXX0o4YM13gWrxU0FYOD1MChgxlK/CNVgJSql50IQVG82n7u86MEs/HlXsmUv6adQ==
              content_md5: "0cc175b9c0f1b6a831c399e269772661"
              content_sha1: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"
              content_sha256: ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb
              content_sha512: "1f40fc92da241694750979ee6cf582f2d5d7d28e18335de05abc54d0560e0f5302860c652bf08d560252aa5e74210546f369fbbbce8c12cfc7957b2652fe9a75"
              id: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"
            local_file.b:
              content_base64sha256: PiPoFgA5WUoziU9lZOGxNIu9egCI1CxKy3PurtWcAJ0=
              content_base64sha512: Umd2iCLuYk1I/OFexcp5y9YCy39MIVelFlVpkfIu+Me173sY0f9BxZNw77CFhlHUSpNsEbexRMSP4E3zxqPo2g==
              content_md5: "92eb5ffee6ae2fec3ad71c777531578f"
              content_sha1: e9d71f5ee7c92d6dc9e92ffdad17b8bd49418f98
              content_sha256: "3e23e8160039594a33894f6564e1b1348bbd7a0088d42c4acb73eeaed59c009d"
              content_sha512: "5267768822ee624d48fce15ec5ca79cbd602cb7f4c2157a516556991f22ef8c7b5ef7b18d1ff41c59370efb0858651d44a936c11b7b144c48fe04df3c6a3e8da"
              id: e9d71f5ee7c92d6dc9e92ffdad17b8bd49418f98
      - config: |
          resource "terraform_data" "a" {}
          resource "local_sensitive_file" "b" {
            filename = "b"
            content  = "b"
          }
          moved {
            from = local_file.a
            to   = terraform_data.a
          }
          moved {
            from = local_file.b
            to   = local_sensitive_file.b
          }
        expect:
          errors:
            - {summary: Unable to Move Resource State, phase: plan}
            - {summary: Unsupported source provider for move operation, phase: plan}
          warnings: []
    needs: [move-between-types, move-null-resource-to-terraform-data]
    differences:
      - targets: [opentofu]
        change: provider-refuses-move-between-types
        steps:
          - null
          - errors:
              - summary: "unsupported move: local_file -> terraform_data; only move from null_resource to terraform_data is supported"
                phase: plan
              - {summary: Unable to Move Resource State, phase: plan, at: "main.tf:2:37"}
  - name: a-moved-file-that-has-changed
    steps:
      - config: |
          resource "local_file" "a" {
            filename = "a"
            content  = "a"
          }
        expect:
          outputs: {}
          changes: {local_file.a: create}
          warnings: []
          resources:
            local_file.a:
              actions: [create]
              after: {content: a, directory_permission: "0777", file_permission: "0777", filename: a}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.a:
              content_base64sha256: ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs=
              content_base64sha512: H0D8ktokFpR1CXnubPWC8tXX0o4YM13gWrxU0FYOD1MChgxlK/CNVgJSql50IQVG82n7u86MEs/HlXsmUv6adQ==
              content_md5: "0cc175b9c0f1b6a831c399e269772661"
              content_sha1: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"
              content_sha256: ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb
              content_sha512: "1f40fc92da241694750979ee6cf582f2d5d7d28e18335de05abc54d0560e0f5302860c652bf08d560252aa5e74210546f369fbbbce8c12cfc7957b2652fe9a75"
              id: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"
      - config: |
          resource "local_file" "b" {
            filename = "a"
            content  = "a"
          }
          moved {
            from = local_file.a
            to   = local_file.b
          }
        files:
          a: |
            edited
        expect:
          outputs: {}
          changes: {local_file.b: create}
          warnings: []
          resources:
            local_file.b:
              actions: [create]
              moved_from: local_file.a
              after: {content: a, directory_permission: "0777", file_permission: "0777", filename: a}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          plan_details:
            local_file.b: {gone: true}
          state:
            local_file.b:
              content_base64sha256: ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs=
              content_base64sha512: H0D8ktokFpR1CXnubPWC8tXX0o4YM13gWrxU0FYOD1MChgxlK/CNVgJSql50IQVG82n7u86MEs/HlXsmUv6adQ==
              content_md5: "0cc175b9c0f1b6a831c399e269772661"
              content_sha1: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"
              content_sha256: ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb
              content_sha512: "1f40fc92da241694750979ee6cf582f2d5d7d28e18335de05abc54d0560e0f5302860c652bf08d560252aa5e74210546f369fbbbce8c12cfc7957b2652fe9a75"
              id: "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"

  - name: a-plan-that-fails-does-not-warn-of-a-blocked-move
    steps:
      - config: |
          resource "terraform_data" "a" {}
          resource "terraform_data" "b" {}
        expect:
          outputs: {}
          changes: {terraform_data.a: create, terraform_data.b: create}
          warnings: []
          resources:
            terraform_data.a: {actions: [create], unknown: [[id]]}
            terraform_data.b: {actions: [create], unknown: [[id]]}
      - config: |
          variable "n" { default = "x" }
          resource "terraform_data" "b" {}
          moved {
            from = terraform_data.a
            to   = terraform_data.b
          }
          output "o" { value = var.n + 1 }
        expect:
          error: {summary: Invalid operand, phase: plan, at: "main.tf:7:22"}
          warnings: []
    needs: [terraform-data]
