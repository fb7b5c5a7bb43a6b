tags: [resources]
cases:
  - name: null-resource-triggers-become-a-map-of-strings
    config: |
      resource "null_resource" "set" { triggers = { n = 1.50, b = true, gone = null } }
      resource "null_resource" "unset" {}
      resource "null_resource" "empty" { triggers = {} }
      output "triggers" { value = [null_resource.set.triggers, null_resource.unset.triggers, null_resource.empty.triggers] }
  - name: bad-null-resource-bodies
    config: |
      resource "null_resource" "nested" { triggers = { a = ["b"] } }
      resource "null_resource" "list" { triggers = ["a"] }
      resource "null_resource" "id" { id = "a" }
      resource "null_resource" "block" {
        triggers { a = "b" }
      }
      resource "null_thing" "x" {}
      data "null_resource" "x" {}
  - name: triggers-of-the-wrong-type-found-at-plan
    config: |
      variable "v" { default = ["a"] }
      resource "null_resource" "x" { triggers = { a = var.v } }
  - name: what-replaces-a-null-resource
    steps:
      - config: |
          resource "null_resource" "changed" { triggers = { a = 1 } }
          resource "null_resource" "same" { triggers = { a = 1 } }
          resource "null_resource" "emptied" { triggers = {} }
          resource "null_resource" "filled" {}
          resource "null_resource" "null_added" { triggers = { a = 1 } }
          resource "null_resource" "marked" { triggers = { a = 1 } }
          resource "null_resource" "unknown" { triggers = { a = 1 } }
      - config: |
          resource "null_resource" "changed" { triggers = { a = 2 } }
          resource "null_resource" "same" { triggers = { a = "1" } }
          resource "null_resource" "emptied" {}
          resource "null_resource" "filled" { triggers = {} }
          resource "null_resource" "null_added" { triggers = { a = 1, b = null } }
          resource "null_resource" "marked" { triggers = { a = sensitive(1) } }
          resource "null_resource" "unknown" { triggers = { a = null_resource.changed.id == "" ? 2 : 1 } }
          output "changed" { value = can(regex("^[0-9]+$", null_resource.changed.id)) }
          output "marked" { value = null_resource.marked.id != "" }
  - name: refinements-are-lost-in-a-plugin
    config: |
      resource "null_resource" "a" {}
      resource "null_resource" "b" { triggers = { id = "id-${null_resource.a.id}", known = "k" } }
      output "id_present" { value = null_resource.a.id != null }
      output "prefix" { value = startswith(null_resource.b.triggers.id, "id-") }
      output "known" { value = null_resource.b.triggers.known }
  - name: sensitive-triggers
    config: |
      resource "null_resource" "part" { triggers = { user = "u", password = sensitive(1) } }
      resource "null_resource" "whole" { triggers = sensitive({ user = "u" }) }
      output "part" { value = [for v in [null_resource.part.triggers, null_resource.part.triggers.user, null_resource.part.triggers.password] : issensitive(v)] }
      output "whole" { value = issensitive(null_resource.whole.triggers) }
    steps: [{}, {}]
  - name: null-data-source-attributes
    config: |
      data "null_data_source" "bare" {}
      data "null_data_source" "full" {
        inputs               = { a = 1, b = null }
        has_computed_default = "mine"
      }
      output "bare" { value = [data.null_data_source.bare.inputs, data.null_data_source.bare.outputs, data.null_data_source.bare.has_computed_default] }
      output "full" { value = [data.null_data_source.full.outputs, data.null_data_source.full.has_computed_default] }
      output "random" { value = can(regex("^[0-9]+$", data.null_data_source.bare.random)) }
  - name: deprecated-id-of-null-data-source
    config: |
      data "null_data_source" "x" {}
      locals { id = data.null_data_source.x.id }
      output "id" { value = data.null_data_source.x.id }
      output "through_local" { value = local.id }
      output "keys" { value = keys(data.null_data_source.x) }
  - name: computed-attributes-of-null-data-source-cannot-be-set
    config: |
      data "null_data_source" "x" {
        outputs = {}
        random  = "4"
      }
      data "null_data_source" "id" { id = "a" }
  - name: sensitive-inputs-of-a-data-source
    config: |
      data "null_data_source" "x" { inputs = { a = sensitive("pw") } }
      output "marks" { value = [issensitive(data.null_data_source.x.inputs.a), issensitive(data.null_data_source.x.outputs.a)] }
  - name: null-data-source-with-no-instances-still-warns
    config: |
      data "null_data_source" "x" { count = 0 }
  - name: explicit-provider-decides-the-schema
    config: |
      resource "terraform_data" "x" { provider = null }
  - name: unknown-triggers-where-there-were-none
    steps:
      - config: |
          resource "null_resource" "x" {}
          resource "null_resource" "same" {}
      - config: |
          resource "terraform_data" "source" { input = { some = tomap({ a = "1" }), none = tomap({}) } }
          resource "null_resource" "x" { triggers = terraform_data.source.output.some }
          resource "null_resource" "same" { triggers = terraform_data.source.output.none }
      - {}
  - name: triggers-that-appear-or-vanish
    steps:
      - config: |
          resource "null_resource" "added" {}
          resource "null_resource" "only_nulls" {}
          resource "null_resource" "dropped" { triggers = { a = null } }
          resource "null_resource" "nulled" { triggers = { a = "1" } }
      - config: |
          resource "null_resource" "added" { triggers = { a = "1" } }
          resource "null_resource" "only_nulls" { triggers = { a = null } }
          resource "null_resource" "dropped" { triggers = {} }
          resource "null_resource" "nulled" { triggers = { a = null } }
          resource "terraform_data" "follower" { input = null_resource.only_nulls.id }
          output "id" { value = null_resource.only_nulls.id == "" }
  - name: a-deprecated-value-in-a-resource
    config: |
      data "null_data_source" "x" { inputs = { a = "1" } }
      resource "terraform_data" "x" { input = [1, data.null_data_source.x.outputs.a] }
      resource "null_resource" "x" { triggers = { a = data.null_data_source.x.outputs.a } }
      output "x" { value = terraform_data.x.input }
