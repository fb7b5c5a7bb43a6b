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
      - config: |
          removed {
            from = terraform_data.forgotten
            lifecycle { destroy = false }
          }
          removed {
            from = terraform_data.destroyed
            lifecycle { destroy = true }
          }
  - name: removed-destroys-by-default-and-needs-no-state
    steps:
      - config: |
          resource "terraform_data" "x" {}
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
  - name: a-forgotten-resource-is-created-anew
    steps:
      - config: |
          resource "terraform_data" "x" {}
      - config: |
          removed {
            from = terraform_data.x
            lifecycle { destroy = false }
          }
      - config: |
          resource "terraform_data" "x" {}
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
      - config: |
          removed {
            from = module.m
            lifecycle { destroy = false }
          }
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
      - files:
          m/main.tf: |
            removed {
              from = terraform_data.x
              lifecycle { destroy = false }
            }
  - name: forgetting-wins-over-destroying
    steps:
      - config: |
          module "a" { source = "./m" }
          module "b" { source = "./m" }
        files:
          m/main.tf: |
            resource "terraform_data" "x" {}
            resource "terraform_data" "y" {}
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
  - name: two-removed-blocks-for-one-resource
    steps:
      - config: |
          resource "terraform_data" "x" {}
          resource "terraform_data" "y" {}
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
  - name: a-removed-resource-still-exists
    config: |
      resource "terraform_data" "x" { count = 0 }
      removed {
        from = terraform_data.x
        lifecycle { destroy = false }
      }
  - name: a-removed-module-still-exists
    config: |
      module "m" { source = "./m" }
      removed { from = module.m }
    files:
      m/main.tf: |
        resource "terraform_data" "x" {}
  - name: a-removed-resource-of-a-module-still-exists
    config: |
      module "m" { source = "./m" }
      removed { from = module.m.terraform_data.x }
    files:
      m/main.tf: |
        resource "terraform_data" "x" {}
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
  - name: moved-then-forgotten
    steps:
      - config: |
          resource "terraform_data" "a" {}
      - config: |
          moved {
            from = terraform_data.a
            to   = terraform_data.b
          }
          removed {
            from = terraform_data.b
            lifecycle { destroy = false }
          }
  - name: forgotten-under-the-name-that-it-moves-from
    steps:
      - config: |
          resource "terraform_data" "a" {}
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
      - config: |
          output "left" { value = fileset("out", "*") }
