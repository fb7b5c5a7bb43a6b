tags: [resources, sensitivity]
cases:
  - name: marks-on-input-and-output
    config: |
      resource "terraform_data" "whole" { input = sensitive("pw") }
      resource "terraform_data" "part" { input = { user = "u", password = sensitive("pw") } }
      output "whole" { value = [for a in ["input", "output", "id"] : issensitive(terraform_data.whole[a])] }
      output "resource" { value = issensitive(terraform_data.whole) }
      output "part_input" { value = [issensitive(terraform_data.part.input), issensitive(terraform_data.part.input.password)] }
      output "part_output" { value = [issensitive(terraform_data.part.output), issensitive(terraform_data.part.output.password)] }
    steps: [{}, {}]
  - name: output-launders-a-sensitive-input
    config: |
      resource "terraform_data" "x" { input = sensitive("pw") }
      output "x" { value = terraform_data.x.output }
  - name: sensitive-input-is-refused-in-an-output-at-plan
    config: |
      resource "terraform_data" "x" { input = { a = [sensitive("pw")] } }
      output "x" { value = terraform_data.x.input }
  - name: becoming-sensitive-is-an-update
    steps:
      - config: |
          resource "terraform_data" "input" { input = "pw" }
          resource "terraform_data" "trigger" { triggers_replace = "pw" }
      - config: |
          resource "terraform_data" "input" { input = sensitive("pw") }
          resource "terraform_data" "trigger" { triggers_replace = sensitive("pw") }
          output "output" { value = terraform_data.input.output }
          output "marked" { value = issensitive(terraform_data.input.input) }
      - {}
  - name: ceasing-to-be-sensitive-is-an-update
    steps:
      - config: resource "terraform_data" "x" { input = sensitive("pw") }
      - config: |
          resource "terraform_data" "x" { input = "pw" }
          output "marked" { value = issensitive(terraform_data.x.input) }
      - {}
  - name: a-mark-that-moves-inwards-is-an-update
    steps:
      - config: resource "terraform_data" "x" { input = sensitive({ a = 1, b = 2 }) }
      - config: |
          resource "terraform_data" "x" { input = { a = sensitive(1), b = 2 } }
          output "b" { value = terraform_data.x.input.b }
  - name: value-and-mark-change-together
    steps:
      - config: |
          resource "terraform_data" "updated" { input = sensitive("a") }
          resource "terraform_data" "replaced" { triggers_replace = sensitive("a") }
      - config: |
          resource "terraform_data" "updated" { input = "b" }
          resource "terraform_data" "replaced" { triggers_replace = "b" }
          output "x" { value = [terraform_data.updated.input, terraform_data.replaced.triggers_replace] }
  - name: marks-in-collections-survive-the-state
    config: |
      resource "terraform_data" "x" {
        input = {
          list = tolist(["a", sensitive("b")])
          map  = tomap({ a = "a", b = sensitive("b") })
          set  = toset(["a", sensitive("b")])
          both = sensitive([sensitive("a")])
          null = sensitive(null)
        }
      }
      locals { i = terraform_data.x.input }
      output "marks" {
        value = [for v in [local.i.list, local.i.list[0], local.i.list[1], local.i.map.a, local.i.map.b, local.i.set, local.i.null, nonsensitive(local.i.both)[0]] : issensitive(v)]
      }
    steps: [{}, {}]
  - name: a-sensitive-null-argument
    config: |
      resource "terraform_data" "x" { input = sensitive(null) }
      output "marked" { value = issensitive(terraform_data.x.input) }
    steps: [{}, {}]
  - name: a-sensitive-unknown-argument
    config: |
      resource "terraform_data" "a" { input = "pw" }
      resource "terraform_data" "b" { input = sensitive(terraform_data.a.output) }
      output "marked" { value = issensitive(terraform_data.b.input) }
    steps: [{}, {}]
  - name: a-mark-that-appears-only-at-apply
    config: |
      resource "terraform_data" "key" { input = "private" }
      locals { notes = { public = "hello", private = sensitive("hush") } }
      resource "terraform_data" "x" { input = local.notes[terraform_data.key.output] }
      output "marked" { value = issensitive(terraform_data.x.input) }
    steps: [{}, {}]
  - name: a-mark-that-is-gone-by-apply
    config: |
      resource "terraform_data" "key" { input = false }
      resource "terraform_data" "x" { input = [for v in [terraform_data.key.output ? sensitive("a") : "b"] : v] }
      resource "terraform_data" "y" { input = lookup({ "true" = sensitive("a"), "false" = "b" }, tostring(terraform_data.key.output)) }
      output "marked" { value = [issensitive(terraform_data.x.input[0]), issensitive(terraform_data.y.input)] }
    steps: [{}, {}]
  - name: ignored-attribute-keeps-its-old-mark
    steps:
      - config: resource "terraform_data" "x" { input = sensitive("a") }
      - config: |
          resource "terraform_data" "x" {
            input = "b"
            lifecycle { ignore_changes = [input] }
          }
          output "marked" { value = issensitive(terraform_data.x.input) }
          output "output" { value = terraform_data.x.output }
  - name: ignored-attribute-becomes-sensitive
    steps:
      - config: |
          resource "terraform_data" "x" { input = "a" }
          resource "terraform_data" "all" { input = "a" }
      - config: |
          resource "terraform_data" "x" {
            input = sensitive("b")
            lifecycle { ignore_changes = [input] }
          }
          resource "terraform_data" "all" {
            input = sensitive("b")
            lifecycle { ignore_changes = all }
          }
          output "marked" { value = [issensitive(terraform_data.x.input), issensitive(terraform_data.all.input)] }
          output "output" { value = terraform_data.x.output }
  - name: ignore-all-over-a-sensitive-state
    steps:
      - config: resource "terraform_data" "x" { input = sensitive("a") }
      - config: |
          resource "terraform_data" "x" {
            input = "b"
            lifecycle { ignore_changes = all }
          }
          output "marked" { value = issensitive(terraform_data.x.input) }
  - name: ephemeral-values-are-refused
    config: |
      variable "token" {
        default   = "t"
        ephemeral = true
      }
      resource "terraform_data" "whole" { input = var.token }
      resource "terraform_data" "part" {
        input            = { a = [var.token], b = var.token }
        triggers_replace = "${var.token}!"
      }
  - name: ephemeralasnull-makes-a-value-storable
    config: |
      variable "token" {
        type      = string
        default   = "t"
        ephemeral = true
      }
      resource "terraform_data" "x" { input = ephemeralasnull({ token = var.token, user = "u" }) }
      output "x" { value = terraform_data.x.output }
  - name: ephemeral-value-that-shows-only-at-plan
    config: |
      variable "token" {
        default   = "t"
        ephemeral = true
      }
      variable "key" { default = "a" }
      resource "terraform_data" "x" { input = { a = var.token, b = "plain" }[var.key] }
  - name: ephemeral-value-that-shows-only-at-apply
    config: |
      resource "terraform_data" "key" { input = "a" }
      resource "terraform_data" "x" { input = { a = terraform.applying, b = true }[terraform_data.key.output] }
  - name: ephemeral-value-in-a-data-source
    config: |
      data "null_data_source" "x" { inputs = { applying = terraform.applying } }
  - name: a-deprecated-output-in-an-argument
    config: |
      module "m" { source = "./m" }
      resource "terraform_data" "x" { input = { a = module.m.old } }
      output "x" { value = terraform_data.x.input }
    files:
      m/main.tf: |
        output "old" {
          value      = 1
          deprecated = "Use new."
        }
