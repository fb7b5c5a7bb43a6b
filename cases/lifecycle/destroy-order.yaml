tags: [lifecycle]
needs: [terraform-data]
cases:
  - name: two-replaced-resources-reverse-their-dependency
    description: Deletions follow the dependencies of the state and of the configuration together.
    steps:
      - config: |
          resource "terraform_data" "a" { triggers_replace = 1 }
          resource "terraform_data" "b" { triggers_replace = terraform_data.a.triggers_replace }
        expect:
          outputs: {}
          changes: {terraform_data.a: create, terraform_data.b: create}
          warnings: []
          resources:
            terraform_data.a: {actions: [create], after: {triggers_replace: 1}, unknown: [[id]]}
            terraform_data.b: {actions: [create], after: {triggers_replace: 1}, unknown: [[id]]}
      - config: |
          resource "terraform_data" "a" { triggers_replace = terraform_data.b.triggers_replace }
          resource "terraform_data" "b" { triggers_replace = 2 }
        expect:
          error: {summary: Cycle, phase: plan}
          warnings: []

  - name: a-reversed-dependency-between-two-providers-is-no-cycle
    steps:
      - config: |
          resource "terraform_data" "a" { triggers_replace = 1 }
          resource "null_resource" "b" { triggers = { v = terraform_data.a.triggers_replace } }
        expect:
          outputs: {}
          changes: {null_resource.b: create, terraform_data.a: create}
          warnings: []
          resources:
            null_resource.b: {actions: [create], after: {triggers: {v: "1"}}, unknown: [[id]]}
            terraform_data.a: {actions: [create], after: {triggers_replace: 1}, unknown: [[id]]}
      - config: |
          resource "terraform_data" "a" { triggers_replace = null_resource.b.triggers.v }
          resource "null_resource" "b" { triggers = { v = 2 } }
        expect:
          outputs: {}
          changes: {null_resource.b: replace, terraform_data.a: replace}
          warnings: []
          resources:
            null_resource.b:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {triggers: {v: "2"}}
              unknown: [[id]]
            terraform_data.a:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {triggers_replace: "2"}
              unknown: [[id]]
          plan_details:
            null_resource.b: {replace_paths: [[triggers]]}
            terraform_data.a: {replace_paths: [[triggers_replace]]}

  - name: a-dependency-reversed-in-an-earlier-apply-is-no-cycle
    steps:
      - config: |
          resource "terraform_data" "a" { triggers_replace = 1 }
          resource "terraform_data" "b" { triggers_replace = terraform_data.a.triggers_replace }
        expect:
          outputs: {}
          changes: {terraform_data.a: create, terraform_data.b: create}
          warnings: []
          resources:
            terraform_data.a: {actions: [create], after: {triggers_replace: 1}, unknown: [[id]]}
            terraform_data.b: {actions: [create], after: {triggers_replace: 1}, unknown: [[id]]}
      - config: |
          resource "terraform_data" "a" { triggers_replace = terraform_data.b.triggers_replace }
          resource "terraform_data" "b" { triggers_replace = 1 }
        expect:
          outputs: {}
          changes: {}
          warnings: []
      - config: |
          resource "terraform_data" "a" { triggers_replace = terraform_data.b.triggers_replace }
          resource "terraform_data" "b" { triggers_replace = 2 }
        expect:
          outputs: {}
          changes: {terraform_data.a: replace, terraform_data.b: replace}
          warnings: []
          resources:
            terraform_data.a:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {triggers_replace: 2}
              unknown: [[id]]
            terraform_data.b:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {triggers_replace: 2}
              unknown: [[id]]
          plan_details:
            terraform_data.a: {replace_paths: [[triggers_replace]]}
            terraform_data.b: {replace_paths: [[triggers_replace]]}

  - name: a-replacement-that-creates-first-drops-a-dependency-that-shrinks
    steps:
      - config: |
          resource "terraform_data" "a" { count = 2 }
          resource "terraform_data" "b" { triggers_replace = terraform_data.a[*].id }
        expect:
          outputs: {}
          changes: {"terraform_data.a[0]": create, "terraform_data.a[1]": create, terraform_data.b: create}
          warnings: []
          resources:
            terraform_data.a[0]: {actions: [create], unknown: [[id]]}
            terraform_data.a[1]: {actions: [create], unknown: [[id]]}
            terraform_data.b:
              actions: [create]
              after: {triggers_replace: [null, null]}
              unknown: [[id], [triggers_replace, 0], [triggers_replace, 1]]
          state:
            terraform_data.b:
              triggers_replace: {value: ["(varies)", "(varies)"], type: [tuple, [string, string]]}
      - config: |
          resource "terraform_data" "a" { count = 1 }
          resource "terraform_data" "b" {
            triggers_replace = 0
            lifecycle { create_before_destroy = true }
          }
        expect:
          error: {summary: Cycle, phase: plan}
          warnings: []

  - name: a-shrinking-dependency-that-was-stored-as-creating-first-is-no-cycle
    steps:
      - config: |
          resource "terraform_data" "a" { count = 2 }
          resource "terraform_data" "b" {
            triggers_replace = terraform_data.a[*].id
            lifecycle { create_before_destroy = true }
          }
        expect:
          outputs: {}
          changes: {"terraform_data.a[0]": create, "terraform_data.a[1]": create, terraform_data.b: create}
          warnings: []
          resources:
            terraform_data.a[0]: {actions: [create], unknown: [[id]]}
            terraform_data.a[1]: {actions: [create], unknown: [[id]]}
            terraform_data.b:
              actions: [create]
              after: {triggers_replace: [null, null]}
              unknown: [[id], [triggers_replace, 0], [triggers_replace, 1]]
          state:
            terraform_data.b:
              triggers_replace: {value: ["(varies)", "(varies)"], type: [tuple, [string, string]]}
      - config: |
          resource "terraform_data" "a" { count = 1 }
          resource "terraform_data" "b" {
            triggers_replace = 0
            lifecycle { create_before_destroy = true }
          }
        expect:
          outputs: {}
          changes: {"terraform_data.a[1]": delete, terraform_data.b: replace}
          warnings: []
          resources:
            terraform_data.a[1]: {actions: [delete], reason: delete_because_count_index}
            terraform_data.b:
              actions: [create, delete]
              reason: replace_because_cannot_update
              after: {triggers_replace: 0}
              unknown: [[id]]
          plan_details: {terraform_data.b: {replace_paths: [[triggers_replace]]}}

  - name: create-before-destroy-makes-a-cycle-between-two-providers
    steps:
      - config: |
          resource "null_resource" "a" {}
          resource "terraform_data" "b" { triggers_replace = null_resource.a.id }
        expect:
          outputs: {}
          changes: {null_resource.a: create, terraform_data.b: create}
          warnings: []
          resources:
            null_resource.a: {actions: [create], unknown: [[id]]}
            terraform_data.b: {actions: [create], unknown: [[id], [triggers_replace]]}
          state: {terraform_data.b: {triggers_replace: {value: "(varies)", type: string}}}
      - config: |
          resource "terraform_data" "b" {
            triggers_replace = 0
            lifecycle { create_before_destroy = true }
          }
        expect:
          error: {summary: Cycle, phase: plan}
          warnings: []
