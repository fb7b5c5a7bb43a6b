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
    expect:
      outputs: {}
      changes: {terraform_data.b: create}
      warnings: []
      resources:
        terraform_data.b: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]
  - name: the-source-resource-still-exists
    config: |
      resource "terraform_data" "a" {}
      resource "terraform_data" "b" {}
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
    expect:
      error: {summary: Moved object still exists, phase: plan, at: "main.tf:3:1"}
      warnings: []
    needs: [terraform-data]
  - name: the-source-exists-with-no-instances
    config: |
      resource "terraform_data" "a" { count = 0 }
      moved {
        from = terraform_data.a
        to   = terraform_data.b
      }
    expect:
      error: {summary: Moved object still exists, phase: plan, at: "main.tf:2:1"}
      warnings: []
    needs: [terraform-data]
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
    expect:
      error: {summary: Moved object still exists, phase: plan, at: "main.tf:2:1"}
      warnings: []
    needs: [terraform-data]
  - name: the-unkeyed-source-instance-still-exists
    config: |
      resource "terraform_data" "a" {}
      moved {
        from = terraform_data.a
        to   = terraform_data.b[0]
      }
    expect:
      error: {summary: Moved object still exists, phase: plan, at: "main.tf:2:1"}
      warnings: []
    needs: [terraform-data]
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
    expect:
      errors:
        - {summary: Moved object still exists, phase: plan, at: "main.tf:10:1"}
        - {summary: Moved object still exists, phase: plan, at: "main.tf:14:1"}
        - {summary: Moved object still exists, phase: plan, at: "main.tf:18:1"}
      warnings: []
    needs: [terraform-data]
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
    expect:
      error: {summary: Moved object still exists, phase: plan, at: "main.tf:2:1"}
      warnings: []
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
    expect:
      error: {summary: Moved object still exists, phase: plan, at: "main.tf:5:1"}
      warnings: []
    needs: [terraform-data]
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
    expect:
      outputs: {}
      changes: {}
      warnings: []
    needs: [terraform-data]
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
    expect:
      error: {summary: Moved object still exists, phase: plan, at: "m/main.tf:2:1"}
      warnings: []
    needs: [terraform-data]
  - name: the-source-still-exists-and-is-in-the-state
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
          resource "terraform_data" "a" {}
          resource "terraform_data" "b" {}
          moved {
            from = terraform_data.a
            to   = terraform_data.b
          }
        expect:
          error: {summary: Moved object still exists, phase: plan, at: "main.tf:3:1"}
          warnings: []
    needs: [terraform-data]
  - name: a-move-to-itself
    config: |
      moved {
        from = terraform_data.a
        to   = terraform_data.a
      }
    expect:
      error: {summary: Redundant move statement, phase: plan, at: "main.tf:1:1"}
      warnings: []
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
    expect:
      errors:
        - {summary: Redundant move statement, phase: plan, at: "main.tf:3:1"}
        - {summary: Redundant move statement, phase: plan, at: "main.tf:7:1"}
      warnings: []
    needs: [terraform-data]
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
    expect:
      error: {summary: Ambiguous move statements, phase: plan, at: "main.tf:5:1"}
      warnings: []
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
    expect:
      error: {summary: Ambiguous move statements, phase: plan, at: "main.tf:5:1"}
      warnings: []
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
    expect:
      outputs: {}
      warnings: []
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
    expect:
      outputs: {}
      warnings: []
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
    expect:
      errors:
        - {summary: Ambiguous move statements, phase: plan, at: "main.tf:5:1"}
        - {summary: Ambiguous move statements, phase: plan, at: "main.tf:13:1"}
      warnings: []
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
    expect:
      error: {summary: Ambiguous move statements, phase: plan, at: "m/main.tf:1:1"}
      warnings: []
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
    expect:
      error: {summary: Cyclic dependency in move statements, phase: plan}
      warnings: []
  - name: a-swap-of-declared-resources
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
        expect:
          errors:
            - {summary: Moved object still exists, phase: plan, at: "main.tf:3:1"}
            - {summary: Moved object still exists, phase: plan, at: "main.tf:7:1"}
          warnings: []
    needs: [terraform-data]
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
    expect:
      error: {summary: Cyclic dependency in move statements, phase: plan}
      warnings: []
  - name: shifting-indexes-down
    steps:
      - config: |
          resource "terraform_data" "a" { count = 3 }
        expect:
          outputs: {}
          changes:
            terraform_data.a[0]: create
            terraform_data.a[1]: create
            terraform_data.a[2]: create
          warnings: []
          resources:
            terraform_data.a[0]: {actions: [create], unknown: [[id]]}
            terraform_data.a[1]: {actions: [create], unknown: [[id]]}
            terraform_data.a[2]: {actions: [create], unknown: [[id]]}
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
        expect:
          error: {summary: Moved object still exists, phase: plan, at: "main.tf:2:1"}
          warnings: []
    needs: [terraform-data]
  - name: a-bad-move-beside-a-failed-plan
    config: |
      variable "l" { default = [] }
      resource "terraform_data" "a" {}
      resource "terraform_data" "b" { input = var.l[0] }
      moved {
        from = terraform_data.a
        to   = terraform_data.c
      }
    expect:
      error: {summary: Moved object still exists, phase: plan, at: "main.tf:4:1"}
      warnings: []
    needs: [terraform-data]
  - name: moves-between-data-sources
    config: |
      moved {
        from = data.local_file.a
        to   = data.local_file.b
      }
    expect:
      outputs: {}
      warnings: []
  - name: a-move-to-another-type-with-no-state
    config: |
      resource "terraform_data" "x" {}
      moved {
        from = null_resource.x
        to   = terraform_data.x
      }
    expect:
      outputs: {}
      changes: {terraform_data.x: create}
      warnings: []
      resources:
        terraform_data.x: {actions: [create], unknown: [[id]]}
    needs: [move-between-types]
  - name: a-move-to-an-unknown-type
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
          moved {
            from = terraform_data.x
            to   = terraform_other.x
          }
        expect:
          error:
            summary: "no schema available for terraform_other.x while reading state; this is a bug in Terraform and should be reported"
            phase: plan
          warnings: [Missing resource schema from provider]
    needs: [move-between-types]
    differences:
      - targets: [opentofu]
        change: provider-refuses-move-between-types
        steps:
          - null
          - error:
              summary: "no schema available for terraform_other.x while reading state; this is a bug in OpenTofu and should be reported"
              phase: plan
            warnings: []
