tags: [lifecycle]
cases:
  - name: ignored-on-update-but-not-on-create
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "input" {
        input = var.v
        lifecycle { ignore_changes = [input] }
      }
      resource "terraform_data" "trigger" {
        input            = var.v
        triggers_replace = var.v
        lifecycle { ignore_changes = [triggers_replace] }
      }
      resource "terraform_data" "all" {
        input            = var.v
        triggers_replace = var.v
        lifecycle { ignore_changes = all }
      }
      output "x" { value = [terraform_data.input.input, terraform_data.trigger.triggers_replace, terraform_data.all.output] }
    steps: [{}, {vars: {v: 2}}]
  - name: a-replacement-takes-the-ignored-value-from-the-configuration
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "x" {
        input            = var.v
        triggers_replace = var.v
        lifecycle { ignore_changes = [input] }
      }
      output "x" { value = terraform_data.x.output }
    steps: [{}, {vars: {v: 2}}]
  - name: ignore-all-with-replace-triggered-by
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "rev" { input = var.v }
      resource "terraform_data" "x" {
        input = var.v
        lifecycle {
          ignore_changes       = all
          replace_triggered_by = [terraform_data.rev]
        }
      }
      output "x" { value = terraform_data.x.output }
    steps: [{}, {vars: {v: 2}}]
  - name: ignored-unknown-values
    config: |
      resource "terraform_data" "x" {
        input = { stamp = timestamp(), n = 1 }
        lifecycle { ignore_changes = [input.stamp] }
      }
      resource "terraform_data" "y" {
        triggers_replace = uuid()
        lifecycle { ignore_changes = [triggers_replace] }
      }
    steps: [{}, {}]
  - name: paths-into-objects-and-tuples
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "attribute" {
        input = { a = var.v, b = var.v }
        lifecycle { ignore_changes = [input.a] }
      }
      resource "terraform_data" "attribute_by_key" {
        input = { a = var.v }
        lifecycle { ignore_changes = [input["a"]] }
      }
      resource "terraform_data" "tuple" {
        input = [var.v, { deep = var.v, other = var.v }]
        lifecycle { ignore_changes = [input[0], input[1].deep] }
      }
      resource "terraform_data" "list" {
        input = tolist([var.v, var.v])
        lifecycle { ignore_changes = [input[1], input[5]] }
      }
      resource "terraform_data" "set" {
        input = toset([var.v])
        lifecycle { ignore_changes = [input[0]] }
      }
      output "x" {
        value = [for r in [terraform_data.attribute, terraform_data.attribute_by_key, terraform_data.tuple, terraform_data.list, terraform_data.set] : r.output]
      }
    steps: [{}, {vars: {v: 2}}]
  - name: keys-of-a-map
    config: |
      variable "m" { type = map(string) }
      resource "terraform_data" "x" {
        input = var.m
        lifecycle { ignore_changes = [input["changed"], input["added"], input["removed"], input["never"]] }
      }
      resource "terraform_data" "by_attribute" {
        input = var.m
        lifecycle { ignore_changes = [input.changed] }
      }
      output "x" { value = [terraform_data.x.output, terraform_data.by_attribute.output] }
    steps:
      - vars: {m: {changed: a, removed: a, other: a}}
      - vars: {m: {changed: b, added: b, other: b}}
  - name: keys-of-a-null-or-empty-map
    steps:
      - config: |
          resource "terraform_data" "was_null" { input = true ? null : tomap({ a = "a" }) }
          resource "terraform_data" "becomes_null" { input = tomap({ a = "a" }) }
          resource "terraform_data" "becomes_empty" { input = tomap({ a = "a" }) }
          resource "terraform_data" "stays_null" { input = true ? null : tomap({ a = "a" }) }
      - config: |
          resource "terraform_data" "was_null" {
            input = tomap({ a = "a" })
            lifecycle { ignore_changes = [input["a"]] }
          }
          resource "terraform_data" "becomes_null" {
            input = true ? null : tomap({ a = "a" })
            lifecycle { ignore_changes = [input["a"]] }
          }
          resource "terraform_data" "becomes_empty" {
            input = true ? {} : tomap({ a = "a" })
            lifecycle { ignore_changes = [input["a"]] }
          }
          resource "terraform_data" "stays_null" {
            input = true ? null : tomap({ a = "a" })
            lifecycle { ignore_changes = [input["a"]] }
          }
          output "x" { value = [terraform_data.was_null.input, terraform_data.becomes_null.input, terraform_data.becomes_empty.input] }
  - name: key-of-a-wholly-unknown-map-is-ignored-only-at-apply
    config: |
      variable "v" { default = "a" }
      resource "terraform_data" "source" { input = tomap({ k = var.v, other = "o" }) }
      resource "terraform_data" "x" {
        input = terraform_data.source.output
        lifecycle { ignore_changes = [input["k"]] }
      }
      output "x" { value = terraform_data.x.output }
    steps: [{}, {vars: {v: b}}]
  - name: attribute-of-a-wholly-unknown-object
    config: |
      variable "v" { default = "a" }
      resource "terraform_data" "source" { input = { k = var.v, other = "o" } }
      resource "terraform_data" "x" {
        input = terraform_data.source.output
        lifecycle { ignore_changes = [input.k] }
      }
      output "x" { value = terraform_data.x.output }
    steps: [{}, {vars: {v: b}}]
  - name: an-attribute-on-one-side-only-is-not-ignored
    config: |
      variable "v" {}
      resource "terraform_data" "x" {
        input = var.v
        lifecycle { ignore_changes = [input.a] }
      }
      output "x" { value = terraform_data.x.output }
    steps: [{vars: {v: {b: 1}}}, {vars: {v: {a: 1, b: 1}}}, {vars: {v: text}}]
  - name: the-ignored-value-keeps-its-old-type
    config: |
      variable "v" {}
      resource "terraform_data" "x" {
        input = { a = var.v, b = var.v }
        lifecycle { ignore_changes = [input.a] }
      }
      output "x" { value = terraform_data.x.output }
    steps: [{vars: {v: 1}}, {vars: {v: [x]}}]
  - name: ignoring-an-argument-that-is-added-or-removed
    steps:
      - config: |
          resource "terraform_data" "added" {}
          resource "terraform_data" "removed" { input = 1 }
      - config: |
          resource "terraform_data" "added" {
            input = 1
            lifecycle { ignore_changes = [input] }
          }
          resource "terraform_data" "removed" {
            lifecycle { ignore_changes = [input] }
          }
          output "x" { value = [terraform_data.added.output, terraform_data.removed.output] }
  - name: whole-and-part-ignored-together
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "x" {
        input = tomap({ a = var.v, b = var.v })
        lifecycle { ignore_changes = [input["a"], input] }
      }
      resource "terraform_data" "y" {
        input = tomap({ a = var.v, b = var.v })
        lifecycle { ignore_changes = [input, input["a"]] }
      }
    steps: [{}, {vars: {v: 2}}]
  - name: keys-of-null-resource-triggers
    config: |
      variable "v" { default = 1 }
      resource "null_resource" "key" {
        triggers = { a = var.v }
        lifecycle { ignore_changes = [triggers["a"]] }
      }
      resource "null_resource" "attribute" {
        triggers = { a = var.v }
        lifecycle { ignore_changes = [triggers.a] }
      }
      resource "null_resource" "number" {
        triggers = { "0" = var.v }
        lifecycle { ignore_changes = [triggers[0]] }
      }
      resource "null_resource" "other_key" {
        triggers = { a = var.v, b = var.v }
        lifecycle { ignore_changes = [triggers["a"]] }
      }
      output "x" { value = null_resource.other_key.triggers }
    steps: [{}, {vars: {v: 2}}]
  - name: ignored-content-of-a-file
    config: |
      variable "v" { default = "one" }
      resource "local_file" "content" {
        filename = "a"
        content  = var.v
        lifecycle { ignore_changes = [content] }
      }
      resource "local_file" "all" {
        filename        = "b"
        content         = var.v
        file_permission = "0600"
        lifecycle { ignore_changes = all }
      }
      resource "local_file" "permission" {
        filename        = "c"
        content         = "c"
        file_permission = var.v == "one" ? "0600" : null
        lifecycle { ignore_changes = [file_permission] }
      }
      output "x" { value = [local_file.content.content, local_file.all.content, local_file.permission.file_permission] }
    steps: [{}, {vars: {v: two}}]
  - name: ignoring-one-source-of-content-while-adding-another
    steps:
      - config: |
          resource "local_file" "x" {
            filename = "a"
            content  = "a"
          }
      - config: |
          resource "local_file" "x" {
            filename       = "a"
            content_base64 = "YQ=="
            lifecycle { ignore_changes = [content] }
          }
  - name: ignoring-an-unknown-attribute
    config: |
      resource "terraform_data" "x" {
        lifecycle { ignore_changes = [tags, input.anything[0], inputs["a"]] }
      }
  - name: ignoring-a-computed-attribute-is-redundant
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "x" {
        input = { a = var.v }
        lifecycle { ignore_changes = [id, output, output.a] }
      }
      output "x" { value = terraform_data.x.output }
    steps: [{}, {vars: {v: 2}}]
  - name: ignoring-a-part-of-a-string
    config: |
      resource "terraform_data" "x" {
        lifecycle { ignore_changes = [id.part, id[0]] }
      }
      resource "null_resource" "x" {
        lifecycle { ignore_changes = [triggers.a.b] }
      }
  - name: quoted-attribute-is-still-ignored
    config: |
      variable "v" { default = 1 }
      resource "terraform_data" "x" {
        input = var.v
        lifecycle { ignore_changes = ["input"] }
      }
    steps: [{}, {vars: {v: 2}}]
  - name: an-ignored-argument-is-still-evaluated
    config: |
      variable "v" { default = "1" }
      resource "terraform_data" "x" {
        input = tonumber(var.v)
        lifecycle { ignore_changes = all }
      }
    steps: [{}, {vars: {v: x}}]
  - name: a-key-of-an-object-ignores-the-whole-object
    steps:
      - config: |
          variable "v" { default = 1 }
          resource "terraform_data" "x" {
            input = { a = var.v, b = var.v }
            lifecycle { ignore_changes = [input["a"]] }
          }
          resource "terraform_data" "nested" {
            input = tomap({ k = { a = var.v, b = var.v } })
            lifecycle { ignore_changes = [input["k"].a] }
          }
          resource "terraform_data" "nested_object" {
            input = { k = { a = var.v } }
            lifecycle { ignore_changes = [input["k"].a] }
          }
          resource "terraform_data" "marked" {
            input = sensitive({ a = var.v, b = 1 })
            lifecycle { ignore_changes = [input.a] }
          }
          resource "terraform_data" "marked_map" {
            input = sensitive(tomap({ a = var.v }))
            lifecycle { ignore_changes = [input["a"]] }
          }
          resource "terraform_data" "odd_keys" {
            input = [var.v]
            lifecycle { ignore_changes = [input[0.5], input[true]] }
          }
          output "x" { value = [terraform_data.x.output, terraform_data.nested.output, terraform_data.nested_object.output] }
      - vars: {v: 2}
  - name: an-unknown-map-is-not-ignored-at-plan
    steps:
      - config: |
          variable "v" { default = "a" }
          resource "terraform_data" "source" { input = tomap({ k = var.v }) }
          resource "terraform_data" "x" {
            triggers_replace = terraform_data.source.output
            lifecycle { ignore_changes = [triggers_replace] }
          }
          resource "terraform_data" "y" {
            input = terraform_data.source.output
            lifecycle { ignore_changes = [input] }
          }
          output "x" { value = [terraform_data.x.triggers_replace, terraform_data.y.output] }
      - vars: {v: b}
  - name: an-ignored-key-of-what-was-not-a-map
    steps:
      - config: |
          resource "terraform_data" "x" { input = { a = "old" } }
          resource "terraform_data" "y" {}
      - config: |
          resource "terraform_data" "x" {
            input = tomap({ a = "new", b = "new" })
            lifecycle { ignore_changes = [input["a"]] }
          }
          resource "terraform_data" "y" {
            input = tomap({ a = "new", b = "new" })
            lifecycle { ignore_changes = [input["a"]] }
          }
          output "x" { value = [terraform_data.x.output, terraform_data.y.output] }
  - name: an-ignored-key-of-another-element-type
    steps:
      - config: |
          resource "terraform_data" "x" { input = tomap({ a = 1, b = 1 }) }
      - config: |
          resource "terraform_data" "x" {
            input = tomap({ a = "new", b = "new" })
            lifecycle { ignore_changes = [input["a"]] }
          }
  - name: ignoring-deprecated-attributes
    config: |
      resource "local_file" "x" {
        filename = "a"
        content  = "a"
        lifecycle { ignore_changes = [sensitive_content, content_md5] }
      }
