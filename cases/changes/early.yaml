tags: [changes]
cases:
  - name: terraform-data
    config: |
      resource "terraform_data" "size" { input = 10 }
    expect:
      outputs: {}
      changes: {terraform_data.size: create}
      warnings: []
      resources: {terraform_data.size: {actions: [create], after: {input: 10}, unknown: [[id], [output]]}}
      state: {terraform_data.size: {output: {value: 10, type: number}}}
    differences:
      - targets: ["terraform < 1.5"]
        change: terraform-data
        expect: {error: {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}}

  - name: import-blocks
    config: |
      import {
        to = terraform_data.old
        id = "old"
      }
      resource "terraform_data" "old" {}
    expect:
      outputs: {}
      changes: {terraform_data.old: import}
      warnings: []
      resources: {terraform_data.old: {actions: [no-op], after: {id: old}, unknown: []}}
      plan_details: {terraform_data.old: {importing: old}}
    differences:
      - targets: ["terraform < 1.5"]
        change: import-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}}

  - name: check-blocks
    config: |
      variable "size" { default = 10 }
      check "size" {
        assert {
          condition     = var.size > 20
          error_message = "The disk is small."
        }
      }
    expect:
      outputs: {}
      warnings: [{summary: Check block assertion failed, at: "main.tf:4:21", messages: [The disk is small.]}]
    differences:
      - targets: ["terraform < 1.5"]
        change: check-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:1"}}

  - name: strcontains-function
    expr: strcontains("hello", "ell")
    expect:
      value: true
    differences:
      - targets: ["terraform < 1.5"]
        change: strcontains-function
        expect: {error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}}

  - name: plantimestamp-function
    expr: length(plantimestamp())
    expect:
      value: 20
    differences:
      - targets: ["terraform < 1.5"]
        change: plantimestamp-function
        expect: {error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:8"}}
