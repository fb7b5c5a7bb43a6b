tags: [syntax]
cases:
  - name: a-reference-with-literal-keys
    config: |
      resource "terraform_data" "a" {
        lifecycle { ignore_changes = [input["b"][0].c.1] }
      }
    expect:
      outputs: {}
      changes: {terraform_data.a: create}
      warnings: []
      resources:
        terraform_data.a: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]

  - name: a-computed-key-is-no-reference
    config: |
      resource "terraform_data" "a" {
        lifecycle { ignore_changes = [input["${"b"}"], input[1 + 1], input[*]] }
      }
    expect:
      errors:
        - {summary: Invalid expression, phase: validate, at: "main.tf:2:33"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:2:50"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:2:64"}
      warnings: []

  - name: a-keyword-reads-as-a-reference
    config: |
      output "a" {
        value      = 1
        depends_on = [null.b]
      }
    expect:
      error: {summary: Reference to undeclared resource, phase: validate, at: "main.tf:3:17"}
      warnings: []

  - name: parentheses-hide-a-list
    config: |
      output "a" {
        value      = 1
        depends_on = ([])
      }
    expect:
      error: {summary: Invalid expression, phase: validate, at: "main.tf:3:17"}
      warnings: []

  - name: a-conditional-is-no-list
    config: |
      output "a" {
        value      = 1
        depends_on = "b" == "c" ? [] : []
      }
    expect:
      error: {summary: Invalid expression, phase: validate, at: "main.tf:3:17"}
      warnings: []

  - name: a-splat-is-no-list
    config: |
      output "a" {
        value      = 1
        depends_on = local.b[*].c
      }
    expect:
      error: {summary: Invalid expression, phase: validate, at: "main.tf:3:23"}
      warnings: []

  - name: an-index-is-no-list
    config: |
      output "a" {
        value      = 1
        depends_on = local.b[1 + 1]
      }
    expect:
      error: {summary: Invalid expression, phase: validate, at: "main.tf:3:23"}
      warnings: []

  - name: a-missing-key-still-makes-a-reference
    config: |
      output "a" {
        value      = 1
        depends_on = [local.b[]]
      }
    expect:
      error: {summary: Invalid expression, phase: validate, at: "main.tf:3:25"}
      warnings: []

  - name: steps-go-on-after-a-dot-without-a-name
    config: |
      output "a" {
        value      = 1
        depends_on = local.[b]
      }
    expect:
      errors:
        - {summary: Invalid attribute name, phase: validate, at: "main.tf:3:22"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:3:22"}
      warnings: []
