tags: [resources]
cases:
  - name: every-attribute-of-an-empty-resource
    config: |
      resource "terraform_data" "x" {}
      output "whole" { value = merge(terraform_data.x, { id = length(terraform_data.x.id) }) }
      output "output" { value = [terraform_data.x.output] }
  - name: output-keeps-the-type-of-input
    config: |
      resource "terraform_data" "x" {
        input = { l = tolist([1]), s = toset(["b", "a"]), m = tomap({ k = true }), t = [1, "a", null], n = tostring(null) }
      }
      output "input" { value = terraform_data.x.input }
      output "output" { value = terraform_data.x.output }
  - name: typed-null-input
    config: |
      resource "terraform_data" "x" {
        input            = tostring(null)
        triggers_replace = tonumber(null)
      }
      output "input" { value = [terraform_data.x.input] }
      output "output" { value = [terraform_data.x.output] }
      output "triggers" { value = [terraform_data.x.triggers_replace] }
    steps: [{}, {}]
  - name: planned-output-already-has-the-type-of-input
    config: |
      resource "terraform_data" "x" { input = { a = 1 } }
      output "b" { value = terraform_data.x.output.b }
  - name: length-of-a-planned-tuple-output-is-known
    config: |
      resource "terraform_data" "x" { input = ["a", "b"] }
      resource "terraform_data" "y" { count = length(terraform_data.x.output) }
  - name: length-of-a-planned-list-output-is-unknown
    config: |
      resource "terraform_data" "x" { input = tolist(["a", "b"]) }
      resource "terraform_data" "y" { count = length(terraform_data.x.output) }
  - name: planned-id-is-not-null
    config: |
      resource "terraform_data" "x" {}
      output "present" { value = terraform_data.x.id != null }
      output "length" { value = length(terraform_data.x.id) }
      output "shape" { value = can(regex("^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$", terraform_data.x.id)) }
  - name: ids-differ-between-instances
    config: |
      resource "terraform_data" "x" { count = 3 }
      output "distinct" { value = length(distinct(terraform_data.x[*].id)) }
  - name: refinements-of-an-unknown-input-survive-planning
    config: |
      resource "terraform_data" "a" {}
      resource "terraform_data" "b" { input = "id-${terraform_data.a.id}" }
      output "input_prefix" { value = startswith(terraform_data.b.input, "id-") }
      output "input_present" { value = terraform_data.b.input != null }
      output "output_present" { value = terraform_data.b.output != null }
  - name: known-parts-of-a-partly-unknown-input
    config: |
      resource "terraform_data" "a" { input = "late" }
      resource "terraform_data" "b" { input = { early = 1, late = terraform_data.a.output } }
      output "early" { value = terraform_data.b.input.early }
      output "late" { value = terraform_data.b.input.late }
  - name: update-keeps-the-id-and-forgets-the-output
    config: |
      variable "v" { default = "a" }
      resource "terraform_data" "x" { input = var.v }
      resource "terraform_data" "follower" { triggers_replace = terraform_data.x.id }
      output "id_length" { value = length(terraform_data.x.id) }
      output "output" { value = terraform_data.x.output }
    steps: [{}, {vars: {v: b}}, {}]
  - name: triggers-replace-makes-a-new-id
    config: |
      variable "v" { default = "a" }
      resource "terraform_data" "x" {
        input            = "same"
        triggers_replace = [var.v]
      }
      resource "terraform_data" "follower" { input = terraform_data.x.id }
      output "output" { value = terraform_data.x.output }
    steps: [{}, {vars: {v: b}}]
  - name: a-change-of-type-alone-is-a-change
    steps:
      - config: |
          resource "terraform_data" "number" { input = 1 }
          resource "terraform_data" "tuple" { input = ["a"] }
          resource "terraform_data" "object" { triggers_replace = { a = "b" } }
          resource "terraform_data" "empty" { triggers_replace = [] }
          resource "terraform_data" "nested_null" { input = [null] }
      - config: |
          resource "terraform_data" "number" { input = "1" }
          resource "terraform_data" "tuple" { input = tolist(["a"]) }
          resource "terraform_data" "object" { triggers_replace = tomap({ a = "b" }) }
          resource "terraform_data" "empty" { triggers_replace = toset([]) }
          resource "terraform_data" "nested_null" { input = [tostring(null)] }
  - name: nulls-of-different-types
    steps:
      - config: |
          resource "terraform_data" "input" { input = null }
          resource "terraform_data" "trigger" { triggers_replace = null }
          resource "terraform_data" "retyped" { input = tonumber(null) }
          resource "terraform_data" "retyped_trigger" { triggers_replace = tonumber(null) }
      - config: |
          resource "terraform_data" "input" { input = tostring(null) }
          resource "terraform_data" "trigger" { triggers_replace = tostring(null) }
          resource "terraform_data" "retyped" { input = tostring(null) }
          resource "terraform_data" "retyped_trigger" { triggers_replace = tostring(null) }
          output "inputs" { value = [terraform_data.input.input, terraform_data.retyped.input] }
          output "outputs" { value = [terraform_data.input.output, terraform_data.retyped.output] }
  - name: equal-values-written-differently-are-no-change
    steps:
      - config: |
          resource "terraform_data" "x" { input = [1.0, toset(["a", "b"]), { a = 1, b = 2 }, 1 / 3, 0.1, pow(2, 0.5), 1e30] }
      - config: |
          resource "terraform_data" "x" { input = [1, toset(["b", "a", "b"]), { b = 2, a = 1 }, 2 / 6, 1 / 10, pow(2, 0.5), 1e15 * 1e15] }
  - name: a-number-that-the-plan-file-shortens-is-inconsistent
    config: |
      resource "terraform_data" "x" { input = 1 + 1 / 1073741824 }
  - name: infinity-cannot-be-stored
    config: |
      resource "terraform_data" "x" { input = 1 / 0 }
  - name: removing-input-nulls-the-output
    steps:
      - config: resource "terraform_data" "x" { input = "a" }
      - config: |
          resource "terraform_data" "x" {}
          output "output" { value = [terraform_data.x.output] }
  - name: replacement-without-input-has-a-null-output
    steps:
      - config: resource "terraform_data" "x" { input = "a" }
      - config: |
          resource "terraform_data" "x" { triggers_replace = 1 }
          output "output" { value = [terraform_data.x.output] }
  - name: an-unknown-that-ends-up-equal-still-updates-and-replaces
    config: |
      variable "v" { default = "a" }
      resource "terraform_data" "source" { input = { changing = var.v, fixed = 1 } }
      resource "terraform_data" "updated" { input = terraform_data.source.output.fixed }
      resource "terraform_data" "replaced" { triggers_replace = terraform_data.source.output.fixed }
      resource "terraform_data" "untouched" { triggers_replace = terraform_data.source.input.fixed }
      output "updated" { value = terraform_data.updated.output }
    steps: [{}, {vars: {v: b}}]
  - name: an-unknown-input-that-turns-out-null
    config: |
      resource "terraform_data" "a" { input = { n = null, s = tostring(null) } }
      resource "terraform_data" "untyped" { input = terraform_data.a.output.n }
      resource "terraform_data" "typed" { input = terraform_data.a.output.s }
      output "outputs" { value = [terraform_data.untyped.output, terraform_data.typed.output] }
    steps: [{}, {}]
  - name: an-unknown-of-no-type-gets-one-at-apply
    config: |
      resource "terraform_data" "text" { input = "{\"a\": [1]}" }
      resource "terraform_data" "whole" { input = jsondecode(terraform_data.text.output) }
      resource "terraform_data" "part" { input = { doc = jsondecode(terraform_data.text.output) } }
      output "outputs" { value = [terraform_data.whole.output, terraform_data.part.output] }
  - name: timestamp-and-uuid-change-on-every-run
    config: |
      resource "terraform_data" "updated" { input = uuid() }
      resource "terraform_data" "replaced" { triggers_replace = timestamp() }
    steps: [{}, {}]
  - name: empty-collections-of-no-element-type
    config: |
      resource "terraform_data" "x" { input = [tolist([]), toset([]), tomap({}), tolist([null])] }
      output "output" { value = terraform_data.x.output }
    steps: [{}, {}]
  - name: a-whole-resource-as-input
    config: |
      resource "terraform_data" "a" { input = 1 }
      resource "terraform_data" "b" { input = terraform_data.a }
      output "keys" { value = keys(terraform_data.b.output) }
      output "inner" { value = terraform_data.b.output.output }
    steps: [{}, {}]
  - name: set-with-unknown-members-that-coalesce
    config: |
      resource "terraform_data" "a" { input = "x" }
      resource "terraform_data" "b" { input = toset(["x", terraform_data.a.output]) }
      output "output" { value = terraform_data.b.output }
  - name: counted-resource-cannot-refer-to-its-own-instances
    config: |
      resource "terraform_data" "link" {
        count = 2
        input = count.index == 0 ? "head" : terraform_data.link[0].output
      }
  - name: instances-of-different-types
    config: |
      resource "terraform_data" "counted" {
        count = 2
        input = [1, "a"][count.index]
      }
      resource "terraform_data" "keyed" {
        for_each = { n = 1, l = ["a"] }
        input    = each.value
      }
      output "counted" { value = terraform_data.counted[*].output }
      output "keyed" { value = { for k, r in terraform_data.keyed : k => r.output } }
  - name: keys-are-quoted-in-addresses
    config: |
      resource "terraform_data" "x" {
        for_each = toset(["", "a\"b", "a\\b", "a\nb\t\r", "é😀", "$${x}", "%%{x}", "$x", "\u0001", "\u00a0", "0"])
      }
  - name: numbers-that-survive-plan-and-state
    steps:
      - config: |
          resource "terraform_data" "x" { input = [1 / 3, 0.1, 9007199254740993, pow(2, 0.5), 1e40, length("abc")] }
          output "text" { value = [for n in terraform_data.x.output : tostring(n)] }
          output "thirds" { value = [for n in terraform_data.x.input : n / 7] }
      - {}
  - name: attributes-that-the-schema-lacks
    config: |
      resource "terraform_data" "x" {}
      resource "terraform_data" "y" { count = 1 }
      output "a" { value = terraform_data.x.missing }
      output "b" { value = terraform_data.y[0].id.part }
      output "c" { value = terraform_data.x["id"] }
      output "d" { value = terraform_data.x.input.anything[0] }
      output "e" { value = terraform_data.x.count }
      output "f" { value = try(terraform_data.x.id[0], 1) }
      output "g" { value = terraform_data.y[0]["missing"] }
      output "h" { value = terraform_data.y[0][0] }
  - name: infinity-that-shows-only-at-apply
    steps:
      - config: |
          resource "terraform_data" "zero" { input = 0 }
          resource "terraform_data" "x" { input = 1 / terraform_data.zero.output }
      - {}
