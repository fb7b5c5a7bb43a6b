tags: [lifecycle]
cases:
  - name: nothing-to-move
    config: |
      resource "terraform_data" "b" {}
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
      moved {
        from = terraform_data.never
        to   = terraform_data.nowhere
      }
      moved {
        from = module.never
        to   = module.nowhere
      }
      moved {
        from = null_resource.a
        to   = null_resource.b
      }
  - name: the-source-resource-still-exists
    config: |
      resource "terraform_data" "a" {}
      resource "terraform_data" "b" {}
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
  - name: the-source-exists-with-no-instances
    config: |
      resource "terraform_data" "a" { count = 0 }
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
  - name: the-source-instance-still-exists
    config: |
      resource "terraform_data" "a" { count = 2 }
      moved {
        from = terraform_data.a[1]
        to   = terraform_data.a[2]
      }
      moved {
        from = terraform_data.a[5]
        to   = terraform_data.a[6]
      }
  - name: the-unkeyed-source-instance-still-exists
    config: |
      resource "terraform_data" "a" {}
      moved {
        from = terraform_data.a
        to   = terraform_data.b[0]
      }
  - name: the-source-module-still-exists
    config: |
      module "a" { source = "./m" }
      module "none" {
        source = "./m"
        count  = 0
      }
      module "counted" {
        source = "./m"
        count  = 1
      }
      moved {
        from = module.a
        to   = module.b
      }
      moved {
        from = module.none
        to   = module.c
      }
      moved {
        from = module.counted[0]
        to   = module.d
      }
      moved {
        from = module.counted[1]
        to   = module.e
      }
    files:
      m/main.tf: |
        resource "terraform_data" "x" {}
  - name: a-source-module-with-no-resources-still-exists
    config: |
      module "a" { source = "./m" }
      moved {
        from = module.a
        to   = module.b["k"]
      }
    files:
      m/main.tf: |
        output "x" { value = 1 }
  - name: the-source-in-a-module-still-exists
    config: |
      module "m" {
        source = "./m"
        count  = 1
      }
      moved {
        from = module.m[0].terraform_data.x
        to   = terraform_data.a
      }
      moved {
        from = module.m[1].terraform_data.x
        to   = terraform_data.b
      }
      moved {
        from = module.m.terraform_data.x
        to   = terraform_data.c
      }
    files:
      m/main.tf: |
        resource "terraform_data" "x" {}
  - name: a-bad-move-in-a-module-with-no-instances
    config: |
      module "m" {
        source = "./m"
        count  = 0
      }
    files:
      m/main.tf: |
        resource "terraform_data" "x" {}
        moved {
          from = terraform_data.x
          to   = terraform_data.y
        }
  - name: a-bad-move-in-a-module-with-instances
    config: |
      module "m" {
        source = "./m"
        count  = 2
      }
    files:
      m/main.tf: |
        resource "terraform_data" "x" {}
        moved {
          from = terraform_data.x
          to   = terraform_data.y
        }
  - name: the-source-still-exists-and-is-in-the-state
    steps:
      - config: |
          resource "terraform_data" "a" {}
      - config: |
          resource "terraform_data" "a" {}
          resource "terraform_data" "b" {}
          moved {
            from = terraform_data.a
            to   = terraform_data.b
          }
  - name: a-move-to-itself
    config: |
      moved {
        from = terraform_data.a
        to   = terraform_data.a
      }
  - name: a-move-to-itself-of-something-declared
    config: |
      resource "terraform_data" "a" {}
      module "m" { source = "./m" }
      moved {
        from = terraform_data.a
        to   = terraform_data.a
      }
      moved {
        from = module.m
        to   = module.m
      }
    files:
      m/main.tf: |
        resource "terraform_data" "x" {}
  - name: one-source-with-two-destinations
    config: |
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
      moved {
        from = terraform_data.a
        to   = terraform_data.c
      }
  - name: two-sources-with-one-destination
    config: |
      moved {
        from = terraform_data.a
        to   = terraform_data.c
      }
      moved {
        from = terraform_data.b
        to   = terraform_data.c
      }
  - name: the-same-move-twice
    config: |
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
  - name: a-resource-and-its-instance-go-different-ways
    config: |
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
      moved {
        from = terraform_data.a[0]
        to   = terraform_data.c[0]
      }
  - name: ambiguous-module-moves
    config: |
      moved {
        from = module.a
        to   = module.b
      }
      moved {
        from = module.a
        to   = module.c
      }
      moved {
        from = module.d[0]
        to   = module.f[0]
      }
      moved {
        from = module.e[0]
        to   = module.f[0]
      }
  - name: parent-and-child-disagree-on-a-move
    config: |
      module "m" { source = "./m" }
      moved {
        from = module.m.terraform_data.a
        to   = module.m.terraform_data.c
      }
    files:
      m/main.tf: |
        moved {
          from = terraform_data.a
          to   = terraform_data.b
        }
  - name: a-cycle-of-moves
    config: |
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
      moved {
        from = terraform_data.b
        to   = terraform_data.c
      }
      moved {
        from = terraform_data.c
        to   = terraform_data.a
      }
  - name: a-swap-of-declared-resources
    steps:
      - config: |
          resource "terraform_data" "a" {}
          resource "terraform_data" "b" {}
      - config: |
          resource "terraform_data" "a" {}
          resource "terraform_data" "b" {}
          moved {
            from = terraform_data.a
            to   = terraform_data.b
          }
          moved {
            from = terraform_data.b
            to   = terraform_data.a
          }
  - name: a-cycle-of-module-moves
    config: |
      moved {
        from = module.a
        to   = module.b
      }
      moved {
        from = module.b
        to   = module.a
      }
  - name: shifting-indexes-down
    steps:
      - config: |
          resource "terraform_data" "a" { count = 3 }
      - config: |
          resource "terraform_data" "a" { count = 2 }
          moved {
            from = terraform_data.a[1]
            to   = terraform_data.a[0]
          }
          moved {
            from = terraform_data.a[2]
            to   = terraform_data.a[1]
          }
  - name: a-bad-move-beside-a-failed-plan
    config: |
      variable "l" { default = [] }
      resource "terraform_data" "a" {}
      resource "terraform_data" "b" { input = var.l[0] }
      moved {
        from = terraform_data.a
        to   = terraform_data.c
      }
  - name: moves-between-data-sources
    config: |
      moved {
        from = data.local_file.a
        to   = data.local_file.b
      }
  - name: a-move-to-another-type-with-no-state
    config: |
      resource "terraform_data" "x" {}
      moved {
        from = null_resource.x
        to   = terraform_data.x
      }
  - name: a-move-to-an-unknown-type
    steps:
      - config: |
          resource "terraform_data" "x" {}
      - config: |
          moved {
            from = terraform_data.x
            to   = terraform_other.x
          }
