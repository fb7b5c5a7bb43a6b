# A founding report. A conditional between maps, and errors in outputs.
tags: [reports, founding]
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
      warnings: [Deprecated, Deprecated value used]
