# The founding reports in the syntax of Terraform 0.11, which every later release still reads.
tags: [legacy, founding]
cases:
  - name: mixed-map-into-a-variable-with-an-empty-default
    description: The default, and not a quoted type, tells 0.11 that the variable is a map.
    config: |
      module "site" {
        source = "./site"
        site = {
          network = { range = "10.1.0.0/16" }
          name    = "north"
        }
      }
      output "name" {
        value = "${module.site.name}"
      }
    files:
      site/main.tf: |
        variable "site" {
          default = {}
        }
        output "name" {
          value = "${var.site["name"]}"
        }
    expect:
      outputs:
        name: {value: north}
      warnings: []
    differences:
      - targets: ["terraform < 0.12"]
        reason: "Passes the map in, but cannot index one whose values have different types."
        expect: {errors: any}
      - targets: ["terraform >= 0.13, < 1.3"]
        reason: Warns about a string that is nothing but one interpolation.
        expect:
          warnings:
            - Interpolation-only expressions are deprecated
            - Interpolation-only expressions are deprecated
  - name: conditional-between-a-list-and-a-map-in-an-output
    description: 0.11 fails too, as the types of the arms must match. Only its status is compared.
    config: |
      variable "names" {
        default = ["x"]
      }
      variable "labels" {
        default = { k = "x" }
      }
      output "plain" {
        value = "here"
      }
      output "chosen" {
        value = "${2 > 1 ? var.names : var.labels}"
      }
    expect:
      error: {summary: Inconsistent conditional result types, phase: plan, at: "main.tf:11:22"}
      warnings: []
    differences:
      - targets: ["terraform >= 0.13, < 1.3"]
        reason: Warns about a string that is nothing but one interpolation.
        expect:
          error: {summary: Inconsistent conditional result types, phase: plan, at: "main.tf:11:22"}
          warnings: [Interpolation-only expressions are deprecated]
  - name: error-in-the-arm-that-an-output-does-not-take
    config: |
      variable "names" {
        default = []
      }
      output "first" {
        value = "${length(var.names) > 0 ? var.names[0] : "nobody"}"
      }
    expect:
      outputs:
        first: {value: nobody}
      warnings: []
    differences:
      - targets: ["terraform < 0.12"]
        reason: "Evaluates both arms, so indexing the empty list fails the run."
        expect: {errors: any}
      - targets: ["terraform >= 0.13, < 1.3"]
        reason: Warns about a string that is nothing but one interpolation.
        expect: {warnings: [Interpolation-only expressions are deprecated]}
  - name: missing-key-in-an-output
    description: The error fails the run in every era, 0.11.14 included. The output is not just dropped.
    config: |
      variable "labels" {
        default = { k = "x" }
      }
      output "plain" {
        value = "here"
      }
      output "missing" {
        value = "${var.labels["other"]}"
      }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:8:24"}
      warnings: []
    differences:
      - targets: ["terraform >= 0.13, < 1.3"]
        reason: Warns about a string that is nothing but one interpolation.
        expect:
          error: {summary: Invalid index, phase: plan, at: "main.tf:8:24"}
          warnings: [Interpolation-only expressions are deprecated]
