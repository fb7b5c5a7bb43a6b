tags: [resources]
cases:
  - name: unknown-arguments-and-blocks
    config: |
      resource "terraform_data" "x" {
        inptu    = 1
        triggers = {}
        timeouts {}
      }
    expect:
      errors:
        - {summary: Unsupported argument, phase: validate, at: "main.tf:2:3"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:4:3"}
      warnings: []
    needs: [terraform-data]
  - name: an-argument-written-as-a-block
    config: |
      resource "terraform_data" "x" {
        input { a = 1 }
      }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:3"}
      warnings: []
    needs: [terraform-data]
  - name: computed-attributes-of-terraform-data-cannot-be-set
    config: |
      resource "terraform_data" "id" { id = "a" }
      resource "terraform_data" "output" { output = "a" }
      resource "terraform_data" "both" {
        id     = "a"
        output = "a"
      }
    expect:
      errors:
        - {summary: '"id" attribute is read-only', phase: validate}
        - {summary: '"output" attribute is read-only', phase: validate}
      warnings: []
    needs: [terraform-data]
  - name: computed-attributes-may-be-set-to-null
    config: |
      resource "terraform_data" "x" {
        id     = null
        output = null
      }
    expect:
      outputs: {}
      changes: {terraform_data.x: create}
      warnings: []
      resources:
        terraform_data.x: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]
  - name: computed-attribute-set-to-an-unknown
    config: |
      variable "v" { default = null }
      resource "terraform_data" "x" { output = var.v }
    expect:
      error: {summary: '"output" attribute is read-only', phase: validate}
      warnings: []
    needs: [terraform-data]
  - name: a-bad-value-and-a-bad-argument-are-both-reported
    config: |
      resource "terraform_data" "x" {
        input            = 1 + "a"
        triggers_replace = [][0]
        other            = 1
      }
    expect:
      errors:
        - {summary: Invalid operand, phase: validate, at: "main.tf:2:26"}
        - {summary: Invalid index, phase: validate, at: "main.tf:3:24"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:4:3"}
      warnings: []
    needs: [terraform-data]
  - name: a-bad-reference-hides-a-bad-argument
    config: |
      resource "terraform_data" "x" {
        input = local.missing
        other = 1
      }
    expect:
      error: {summary: Reference to undeclared local value, phase: validate, at: "main.tf:2:11"}
      warnings: []
    needs: [terraform-data]
  - name: references-in-an-unknown-argument-are-not-read
    config: |
      resource "terraform_data" "x" { other = local.missing }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:1:33"}
      warnings: []
    needs: [terraform-data]
  - name: body-is-validated-with-no-instances
    config: |
      resource "terraform_data" "x" {
        count = 0
        input = upper([])
      }
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "main.tf:3:17"
        mentions: ['"str"']
      warnings: []
    needs: [terraform-data]
  - name: unknown-resource-type
    config: |
      resource "terraform_dat" "x" {}
    expect:
      error: {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}
      warnings: []
  - name: unknown-data-source
    config: |
      data "terraform_data" "x" {}
    expect:
      error: {summary: Invalid data source, phase: validate, at: "main.tf:1:6"}
      warnings: []
  - name: a-data-source-used-as-a-resource
    config: |
      resource "terraform_remote_state" "x" {}
    expect:
      error: {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}
      warnings: []
  - name: unknown-resource-type-that-is-referred-to
    config: |
      resource "terraform_thing" "x" {}
      output "x" { value = terraform_thing.x.id }
    expect:
      error: {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}
      warnings: []
  - name: unknown-ephemeral-resource-type
    config: |
      ephemeral "terraform_data" "x" {}
    expect:
      error: {summary: Invalid ephemeral resource, phase: validate, at: "main.tf:1:11"}
      warnings: []
    needs: [ephemeral-resources]
  - name: dynamic-block-of-an-unknown-type
    config: |
      resource "terraform_data" "x" {
        dynamic "rule" {
          for_each = [1]
          content { port = rule.value }
        }
      }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:11"}
      warnings: []
    needs: [terraform-data]
  - name: dynamic-block-for-an-argument
    config: |
      resource "terraform_data" "x" {
        dynamic "input" {
          for_each = []
          content {}
        }
      }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:11"}
      warnings: []
    needs: [terraform-data]
  - name: dynamic-lifecycle-block
    config: |
      resource "terraform_data" "x" {
        dynamic "lifecycle" {
          for_each = [1]
          content { prevent_destroy = true }
        }
      }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:11"}
      warnings: []
    needs: [terraform-data]
  - name: dynamic-block-with-wrong-labels
    config: |
      resource "terraform_data" "none" {
        dynamic {}
      }
      resource "terraform_data" "two" {
        dynamic "a" "b" {}
      }
    expect:
      errors:
        - {summary: Missing type for dynamic, phase: validate, at: "main.tf:2:11"}
        - {summary: Extraneous label for dynamic, phase: validate, at: "main.tf:5:15"}
      warnings: []
    needs: [terraform-data]
  - name: dynamic-as-an-argument
    config: |
      resource "terraform_data" "x" { dynamic = 1 }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:1:33"}
      warnings: []
    needs: [terraform-data]
  - name: escaping-block-holds-ordinary-arguments
    config: |
      resource "terraform_data" "x" {
        _ { input = "escaped" }
      }
      output "x" { value = terraform_data.x.output }
    expect:
      outputs:
        x: {value: escaped}
      changes: {terraform_data.x: create}
      unknown: [x]
      warnings: []
      resources:
        terraform_data.x: {actions: [create], after: {input: escaped}, unknown: [[id], [output]]}
      state:
        terraform_data.x: {output: {value: escaped, type: string}}
    needs: [terraform-data]
  - name: escaping-block-repeats-an-argument
    config: |
      resource "terraform_data" "x" {
        input = 1
        _ { input = 2 }
      }
    expect:
      error: {summary: Duplicate argument, phase: validate, at: "main.tf:3:7"}
      warnings: []
    needs: [terraform-data]
  - name: escaped-meta-argument-goes-to-the-provider
    config: |
      resource "terraform_data" "x" {
        _ { count = 2 }
      }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:2:7"}
      warnings: []
    needs: [terraform-data]
  - name: json-body
    files:
      main.tf.json: |
        {"resource": {"terraform_data": {"x": {"//": "note", "input": {"n": "${1 + 1}", "l": [1, null]}}}},
         "output": {"x": {"value": "${terraform_data.x.output}"}}}
    expect:
      outputs:
        x: {value: {l: [1, null], "n": 2}, type: "object({l = tuple([number, any]), n = number})"}
      changes: {terraform_data.x: create}
      unknown: [x]
      warnings: []
      resources:
        terraform_data.x:
          actions: [create]
          after: {input: {l: [1, null], "n": 2}}
          unknown: [[id], [output]]
      state:
        terraform_data.x:
          output:
            value: {l: [1, null], "n": 2}
            type: [object, {l: [tuple, [number, dynamic]], "n": number}]
    needs: [terraform-data]
  - name: json-body-with-an-unknown-argument
    files:
      main.tf.json: |
        {"resource": {"terraform_data": {"x": {"inptu": 1}}}}
    expect:
      error: {summary: Extraneous JSON object property, phase: validate, at: "main.tf.json:1:40"}
      warnings: []
    needs: [terraform-data]
  - name: json-body-with-a-dynamic-block
    files:
      main.tf.json: |
        {"resource": {"terraform_data": {"x": {"dynamic": {"rule": {"for_each": [], "content": {}}}}}}}
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf.json:1:52"}
      warnings: []
    needs: [terraform-data]
  - name: override-replaces-one-argument
    config: |
      resource "terraform_data" "x" {
        input            = local.never_read
        triggers_replace = "kept"
      }
      output "x" { value = [terraform_data.x.input, terraform_data.x.triggers_replace] }
    files:
      override.tf: resource "terraform_data" "x" { input = "overridden" }
    expect:
      outputs:
        x: {value: [overridden, kept], type: "tuple([string, string])"}
      changes: {terraform_data.x: create}
      unknown: []
      warnings: []
      resources:
        terraform_data.x:
          actions: [create]
          after: {input: overridden, triggers_replace: kept}
          unknown: [[id], [output]]
      state:
        terraform_data.x: {output: {value: overridden, type: string}}
    needs: [terraform-data]
  - name: an-error-that-needs-a-variable-is-found-at-plan
    config: |
      variable "l" { default = [] }
      resource "terraform_data" "x" { input = var.l[0] }
      resource "terraform_data" "y" { input = [terraform_data.x.output, var.l[1]] }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:2:46"}
      warnings: []
    needs: [terraform-data]
  - name: one-instance-fails-at-plan
    config: |
      resource "terraform_data" "x" {
        for_each = toset(["1", "two"])
        input    = tonumber(each.key)
      }
    expect:
      error:
        summary: Invalid function argument
        phase: plan
        at: "main.tf:3:23"
        mentions: ['"v"']
        instances: ['["two"]']
      warnings: []
    needs: [terraform-data]
