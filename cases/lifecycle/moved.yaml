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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
      - {expect: {outputs: {same: {value: 1}}, changes: {}, unknown: [], warnings: []}}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-chain-is-followed-in-any-order
    steps:
      - config: |
          resource "terraform_data" "a" {}
        expect:
          outputs: {}
          changes: {terraform_data.a: create}
          warnings: []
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: an-explicit-move-overrides-the-implied-one
    steps:
      - config: |
          resource "terraform_data" "x" {}
          resource "terraform_data" "y" { count = 2 }
        expect:
          outputs: {}
          changes: {terraform_data.x: create, "terraform_data.y[0]": create, "terraform_data.y[1]": create}
          warnings: []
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-rename-that-also-adds-or-removes-count
    steps:
      - config: |
          resource "terraform_data" "a" {}
          resource "terraform_data" "b" { count = 1 }
        expect:
          outputs: {}
          changes: {terraform_data.a: create, "terraform_data.b[0]": create}
          warnings: []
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
      - {expect: {outputs: {}, changes: {}, warnings: []}}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-rename-then-a-change-of-key
    steps:
      - config: |
          resource "terraform_data" "a" { count = 2 }
        expect:
          outputs: {}
          changes: {"terraform_data.a[0]": create, "terraform_data.a[1]": create}
          warnings: []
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-change-of-key-then-a-rename
    steps:
      - config: |
          resource "terraform_data" "a" { count = 2 }
        expect:
          outputs: {}
          changes: {"terraform_data.a[0]": create, "terraform_data.a[1]": create}
          warnings: []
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-resource-does-not-merge-into-another
    steps:
      - config: |
          resource "terraform_data" "a" { for_each = { x = 1 } }
          resource "terraform_data" "b" { for_each = { y = 1 } }
        expect:
          outputs: {}
          changes: {'terraform_data.a["x"]': create, 'terraform_data.b["y"]': create}
          warnings: []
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
      - config: |
          module "a" { source = "./wrapper" }
          moved {
            from = module.a
            to   = module.a.module.leaf
          }
        expect:
          error: {summary: Moved object still exists, phase: plan, at: "main.tf:2:1"}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: resources-gather-in-instances-of-a-module
    steps:
      - config: |
          resource "terraform_data" "a" {}
          resource "terraform_data" "b" {}
        expect:
          outputs: {}
          changes: {terraform_data.a: create, terraform_data.b: create}
          warnings: []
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-move-into-a-counted-module-without-a-key
    steps:
      - config: |
          resource "terraform_data" "a" {}
        expect:
          outputs: {}
          changes: {terraform_data.a: create}
          warnings: []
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
      - targets: ["terraform >= 1.5, < 1.8", "opentofu < 1.11"]
        reason: "In step 2, reports `Resource type mismatch` while planning."
        steps: [null, {error: {summary: Resource type mismatch, phase: plan}}]
      - targets: ["terraform >= 1.8, < 1.9"]
        reason: "In step 2, reports `Unsupported `moved` across resource types` while planning."
        steps:
          - null
          - errors:
              - {summary: "Unsupported `moved` across resource types", phase: plan, at: "main.tf:7:1"}
              - {summary: "Unsupported `moved` across resource types", phase: plan, at: "main.tf:11:1"}
              - {summary: "Unsupported `moved` across resource types", phase: plan, at: "main.tf:15:1"}
  - name: terraform-data-cannot-become-null-resource
    steps:
      - config: |
          resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
      - config: |
          resource "null_resource" "x" {}
          moved {
            from = terraform_data.x
            to   = null_resource.x
          }
        expect:
          error: {summary: Unable to Move Resource State, phase: plan}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
      - targets: ["terraform >= 1.5, < 1.8", "opentofu < 1.11"]
        reason: "In step 2, reports `Resource type mismatch` while planning, in place of `Unable to Move Resource State`."
        steps: [null, {error: {summary: Resource type mismatch, phase: plan}}]
      - targets: ["opentofu >= 1.11"]
        reason: "In step 2, reports `Unable to Move Resource State` at main.tf:1:30, not without a position."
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
      - targets: ["terraform >= 1.5, < 1.8", "opentofu < 1.11"]
        reason: "In step 2, reports `Resource type mismatch` while planning, in place of `Unable to Move Resource State` and `Unsupported source provider for move operation`."
        steps: [null, {error: {summary: Resource type mismatch, phase: plan}}]
      - targets: ["terraform >= 1.8, < 1.9"]
        reason: "In step 2, reports `Unsupported `moved` across resource types` while planning, in place of `Unsupported source provider for move operation`."
        steps:
          - null
          - errors:
              - {summary: Unable to Move Resource State, phase: plan}
              - {summary: "Unsupported `moved` across resource types", phase: plan, at: "main.tf:6:1"}
      - targets: ["opentofu >= 1.11"]
        reason: "In step 2, reports `unsupported move: local_file -> terraform_data; only move from null_r…` while planning, in place of `Unsupported source provider for move operation`; reports `Unable to Move Resource State` at main.tf:2:37, not without a position."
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
