# A founding report. Expanding an argument that is unknown while validating.
tags: [reports, founding, legacy]
differences:
  - targets: ["terraform < 0.12"]
    reason: Has no `...` to expand arguments, and no `for` expressions.
    skip: true
cases:
  - name: expanding-a-list-that-is-unknown-at-validate
    description: Variables are unknown during validation, so `...` must accept a value of unknown type.
    config: |
      variable "members" {
        default = { ops = ["ann", "bo"] }
      }
      locals {
        pairs = [for team, names in var.members : [for n in names : { (n) = team }]]
      }
      output "team_of" {
        value = merge(flatten(local.pairs)...)
      }
    expect:
      outputs:
        team_of: {value: {ann: ops, bo: ops}, type: "object({ann = string, bo = string})"}
      warnings: []
    differences:
      - targets: ["terraform >= 0.12, < 0.13"]
        reason: "While validating, refuses to expand a value whose type is not yet known."
        expect: {error: {summary: Invalid expanding argument value, phase: validate, at: "main.tf:8:17"}}
  - name: expanding-a-non-list-passes-validate-and-fails-the-plan
    config: |
      variable "members" {
        default = { ops = "ann" }
      }
      output "merged" {
        value = merge(var.members...)
      }
    expect:
      error: {summary: Invalid expanding argument value, phase: plan, at: "main.tf:5:17"}
      warnings: []
    differences:
      - targets: ["terraform >= 0.12, < 0.13"]
        reason: "Refuses the argument already while validating, where the variable is unknown."
        expect: {error: {summary: Invalid expanding argument value, phase: validate, at: "main.tf:5:17"}}
  - name: expanding-a-literal-non-list-fails-validate
    expr: merge({ ops = "ann" }...)
    expect:
      error: {summary: Invalid expanding argument value, phase: validate, at: "<expr>:1:7"}
