tags: [lifecycle]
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
      - config: |
          resource "terraform_data" "a" { triggers_replace = terraform_data.b.triggers_replace }
          resource "terraform_data" "b" { triggers_replace = 2 }
        expect:
          error: {summary: Cycle, phase: plan}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true

  - name: a-reversed-dependency-between-two-providers-is-no-cycle
    steps:
      - config: |
          resource "terraform_data" "a" { triggers_replace = 1 }
          resource "null_resource" "b" { triggers = { v = terraform_data.a.triggers_replace } }
        expect:
          outputs: {}
          changes: {null_resource.b: create, terraform_data.a: create}
          warnings: []
      - config: |
          resource "terraform_data" "a" { triggers_replace = null_resource.b.triggers.v }
          resource "null_resource" "b" { triggers = { v = 2 } }
        expect:
          outputs: {}
          changes: {null_resource.b: replace, terraform_data.a: replace}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true

  - name: a-dependency-reversed-in-an-earlier-apply-is-no-cycle
    steps:
      - config: |
          resource "terraform_data" "a" { triggers_replace = 1 }
          resource "terraform_data" "b" { triggers_replace = terraform_data.a.triggers_replace }
        expect:
          outputs: {}
          changes: {terraform_data.a: create, terraform_data.b: create}
          warnings: []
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
