tags: [lifecycle]
cases:
  - name: count-to-for-each-keeps-only-the-instance-with-a-moved-block
    steps:
      - config: |
          resource "terraform_data" "n" {
            count = 2
            input = ["a", "b"][count.index]
          }
      - config: |
          resource "terraform_data" "n" {
            for_each = toset(["a", "b"])
            input    = each.key
          }
          moved {
            from = terraform_data.n[0]
            to   = terraform_data.n["a"]
          }
  - name: a-move-with-each-other-action
    steps:
      - config: |
          resource "terraform_data" "same" { input = 1 }
          resource "terraform_data" "updated" { input = 1 }
          resource "terraform_data" "replaced" { triggers_replace = 1 }
          resource "terraform_data" "deleted" {}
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
      - {}
  - name: a-whole-resource-moves-with-its-keys
    steps:
      - config: |
          resource "terraform_data" "old" { count = 3 }
      - config: |
          resource "terraform_data" "new" { count = 2 }
          moved {
            from = terraform_data.old
            to   = terraform_data.new
          }
  - name: a-chain-is-followed-in-any-order
    steps:
      - config: |
          resource "terraform_data" "a" {}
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
  - name: single-instances-in-and-out-of-a-resource
    steps:
      - config: |
          resource "terraform_data" "a" {}
          resource "terraform_data" "b" {}
          resource "terraform_data" "keyed" { for_each = { x = 1, y = 2 } }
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
  - name: an-explicit-move-overrides-the-implied-one
    steps:
      - config: |
          resource "terraform_data" "x" {}
          resource "terraform_data" "y" { count = 2 }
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
  - name: a-rename-that-also-adds-or-removes-count
    steps:
      - config: |
          resource "terraform_data" "a" {}
          resource "terraform_data" "b" { count = 1 }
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
      - {}
  - name: a-rename-then-a-change-of-key
    steps:
      - config: |
          resource "terraform_data" "a" { count = 2 }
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
  - name: a-change-of-key-then-a-rename
    steps:
      - config: |
          resource "terraform_data" "a" { count = 2 }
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
  - name: the-destination-is-taken
    steps:
      - config: |
          resource "terraform_data" "a" { input = "a" }
          resource "terraform_data" "b" { input = "b" }
          resource "terraform_data" "c" { count = 2 }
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
  - name: a-resource-does-not-merge-into-another
    steps:
      - config: |
          resource "terraform_data" "a" { for_each = { x = 1 } }
          resource "terraform_data" "b" { for_each = { y = 1 } }
      - config: |
          resource "terraform_data" "b" { for_each = { x = 1, y = 1 } }
          moved {
            from = terraform_data.a
            to   = terraform_data.b
          }
  - name: into-and-out-of-a-module
    steps:
      - config: |
          resource "terraform_data" "in" {}
          module "m" { source = "./m" }
        files:
          m/main.tf: |
            resource "terraform_data" "out" {}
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
      - config: |
          module "new" {
            source = "./m"
            count  = 2
          }
          moved {
            from = module.old
            to   = module.new
          }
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
      - files:
          m/main.tf: |
            resource "terraform_data" "new" {}
            moved {
              from = terraform_data.old
              to   = terraform_data.new
            }
  - name: a-module-and-its-contents-move-together
    steps:
      - config: |
          module "old" { source = "./m" }
        files:
          m/main.tf: |
            resource "terraform_data" "a" {}
            resource "terraform_data" "counted" {}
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
  - name: a-module-moves-into-another
    steps:
      - config: |
          module "leaf" { source = "./m" }
        files:
          m/main.tf: |
            resource "terraform_data" "x" {}
          wrapper/main.tf: |
            module "leaf" { source = "../m" }
      - config: |
          module "wrapper" { source = "./wrapper" }
          moved {
            from = module.leaf
            to   = module.wrapper.module.leaf
          }
      - config: |
          module "leaf" { source = "./m" }
          moved {
            from = module.wrapper.module.leaf
            to   = module.leaf
          }
  - name: a-module-moves-into-itself
    steps:
      - config: |
          module "a" { source = "./m" }
        files:
          m/main.tf: |
            resource "terraform_data" "x" {}
          wrapper/main.tf: |
            module "leaf" { source = "../m" }
      - config: |
          module "a" { source = "./wrapper" }
          moved {
            from = module.a
            to   = module.a.module.leaf
          }
  - name: a-resource-leaves-a-module-that-is-renamed
    steps:
      - config: |
          module "old" { source = "./m" }
        files:
          m/main.tf: |
            resource "terraform_data" "stays" {}
            resource "terraform_data" "leaves" {}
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
  - name: a-resource-leaves-by-the-old-name-of-a-module
    steps:
      - config: |
          module "old" { source = "./m" }
        files:
          m/main.tf: |
            resource "terraform_data" "stays" {}
            resource "terraform_data" "leaves" {}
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
  - name: resources-gather-in-instances-of-a-module
    steps:
      - config: |
          resource "terraform_data" "a" {}
          resource "terraform_data" "b" {}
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
  - name: a-move-into-a-counted-module-without-a-key
    steps:
      - config: |
          resource "terraform_data" "a" {}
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
  - name: a-moved-instance-triggers-no-replacement
    steps:
      - config: |
          resource "terraform_data" "a" {}
          resource "terraform_data" "x" {
            lifecycle { replace_triggered_by = [terraform_data.a] }
          }
      - config: |
          resource "terraform_data" "b" {}
          resource "terraform_data" "x" {
            lifecycle { replace_triggered_by = [terraform_data.b] }
          }
          moved {
            from = terraform_data.a
            to   = terraform_data.b
          }
  - name: null-resource-becomes-terraform-data
    steps:
      - config: |
          resource "null_resource" "with" { triggers = { a = "1" } }
          resource "null_resource" "without" {}
          resource "null_resource" "counted" {
            count    = 1
            triggers = { a = sensitive("1") }
          }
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
  - name: terraform-data-cannot-become-null-resource
    steps:
      - config: |
          resource "terraform_data" "x" {}
      - config: |
          resource "null_resource" "x" {}
          moved {
            from = terraform_data.x
            to   = null_resource.x
          }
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
  - name: a-moved-file-that-has-changed
    steps:
      - config: |
          resource "local_file" "a" {
            filename = "a"
            content  = "a"
          }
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
