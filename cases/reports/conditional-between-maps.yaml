# A founding report. A conditional between maps, and errors in outputs.
tags: [reports, founding, legacy]
cases:
  - name: conditional-between-maps-with-a-string-condition
    description: Early versions dropped this output or refused it; the arms now unify to a map.
    config: |
      variable "full" {
        default = { greeting = "hi", subject = "you" }
      }
      variable "none" {
        default = {}
      }
      output "plain" {
        value = "here"
      }
      output "chosen" {
        value = "${"true" ? var.full : var.none}"
      }
    expect:
      outputs:
        chosen: {value: {greeting: hi, subject: you}, type: map(string)}
        plain: {value: here}
      warnings: []
    differences:
      - targets: ["terraform < 0.12"]
        reason: "A conditional cannot choose between maps, and the error in the output fails the run."
        expect: {errors: any}
      - targets: ["terraform >= 0.13, < 1.3"]
        reason: Warns about a string that is nothing but one interpolation.
        expect: {warnings: [Interpolation-only expressions are deprecated]}
  - name: conditional-error-in-an-output-is-never-swallowed
    config: |
      output "plain" {
        value = "here"
      }
      output "chosen" {
        value = 2 > 1 ? ["x"] : { k = "x" }
      }
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "main.tf:5:19"}
      warnings: []
    differences:
      - targets: ["terraform < 0.12"]
        reason: Has no expressions outside strings. See cases/legacy for the old syntax.
        skip: true
  - name: conditional-map-into-a-string-attribute
    config: |
      variable "nested" {
        default = { inner = { k = "v" } }
      }
      data "null_data_source" "probe" {
        inputs = { picked = 2 > 1 ? var.nested["inner"] : {} }
      }
      output "picked" {
        value = data.null_data_source.probe.inputs.picked
      }
    expect:
      error: {summary: Incorrect attribute value type, phase: plan, at: "main.tf:5:12"}
      warnings:
        - {summary: Deprecated, at: "main.tf:4:33"}
        - {summary: Deprecated value used, at: "main.tf:8:11"}
    differences:
      - targets: ["terraform < 0.12"]
        reason: Has no expressions outside strings. See cases/legacy for the old syntax.
        skip: true
      - targets: ["terraform >= 0.12, < 1.15", opentofu]
        change: typed-resources-in-validation
        expect:
          error: {summary: Incorrect attribute value type, phase: plan, at: "main.tf:5:12"}
          warnings: [{summary: Deprecated, at: "main.tf:4:33"}]
