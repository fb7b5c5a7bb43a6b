tags: [resources, sensitivity]
differences:
  - targets: ["terraform < 1.5"]
    reason: "Has no resource type `terraform_data`."
    skip: true
cases:
  - name: marks-on-input-and-output
    config: |
      resource "terraform_data" "whole" { input = sensitive("pw") }
      resource "terraform_data" "part" { input = { user = "u", password = sensitive("pw") } }
      output "whole" { value = [for a in ["input", "output", "id"] : issensitive(terraform_data.whole[a])] }
      output "resource" { value = issensitive(terraform_data.whole) }
      output "part_input" { value = [issensitive(terraform_data.part.input), issensitive(terraform_data.part.input.password)] }
      output "part_output" { value = [issensitive(terraform_data.part.output), issensitive(terraform_data.part.output.password)] }
    steps:
      - expect:
          outputs: {part_input: {value: [false, true], type: "tuple([bool, bool])", sensitive: false}, part_output: {value: [false, false], type: "tuple([bool, bool])", sensitive: false}, resource: {value: false, sensitive: false}, whole: {value: [true, false, false], type: "tuple([bool, bool, bool])", sensitive: false}}
          changes: {terraform_data.part: create, terraform_data.whole: create}
          unknown: [part_output, whole]
          warnings: []
      - expect:
          outputs: {part_input: {value: [false, true], type: "tuple([bool, bool])", sensitive: false}, part_output: {value: [false, false], type: "tuple([bool, bool])", sensitive: false}, resource: {value: false, sensitive: false}, whole: {value: [true, false, false], type: "tuple([bool, bool, bool])", sensitive: false}}
          changes: {}
          unknown: []
          warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
      - targets: ["terraform >= 1.8, < 1.10", "opentofu < 1.11"]
        reason: "In step 1, knows `output.part_output` in the plan; knows `output.whole` in the plan."
        steps: [{unknown: []}, null]
  - name: output-launders-a-sensitive-input
    config: |
      resource "terraform_data" "x" { input = sensitive("pw") }
      output "x" { value = terraform_data.x.output }
    expect:
      outputs:
        x: {value: pw, sensitive: false}
      changes: {terraform_data.x: create}
      unknown: [x]
      warnings: []
  - name: sensitive-input-is-refused-in-an-output-at-plan
    config: |
      resource "terraform_data" "x" { input = { a = [sensitive("pw")] } }
      output "x" { value = terraform_data.x.input }
    expect:
      error: {summary: Output refers to sensitive values, phase: plan, at: "main.tf:2:1"}
      warnings: []
  - name: becoming-sensitive-is-an-update
    steps:
      - config: |
          resource "terraform_data" "input" { input = "pw" }
          resource "terraform_data" "trigger" { triggers_replace = "pw" }
        expect:
          outputs: {}
          changes: {terraform_data.input: create, terraform_data.trigger: create}
          warnings: []
      - config: |
          resource "terraform_data" "input" { input = sensitive("pw") }
          resource "terraform_data" "trigger" { triggers_replace = sensitive("pw") }
          output "output" { value = terraform_data.input.output }
          output "marked" { value = issensitive(terraform_data.input.input) }
        expect:
          outputs:
            marked: {value: true, sensitive: false}
            output: {value: pw, sensitive: false}
          changes: {terraform_data.input: update, terraform_data.trigger: update}
          unknown: []
          warnings: []
      - {expect: {outputs: {marked: {value: true, sensitive: false}, output: {value: pw, sensitive: false}}, changes: {}, unknown: [], warnings: []}}
    differences:
      - targets: ["terraform >= 1.5, < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
  - name: ceasing-to-be-sensitive-is-an-update
    steps:
      - config: resource "terraform_data" "x" { input = sensitive("pw") }
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
      - config: |
          resource "terraform_data" "x" { input = "pw" }
          output "marked" { value = issensitive(terraform_data.x.input) }
        expect:
          outputs:
            marked: {value: false, sensitive: false}
          changes: {terraform_data.x: update}
          unknown: []
          warnings: []
      - {expect: {outputs: {marked: {value: false, sensitive: false}}, changes: {}, unknown: [], warnings: []}}
    differences:
      - targets: ["terraform >= 1.5, < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
  - name: a-mark-that-moves-inwards-is-an-update
    steps:
      - config: resource "terraform_data" "x" { input = sensitive({ a = 1, b = 2 }) }
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
      - config: |
          resource "terraform_data" "x" { input = { a = sensitive(1), b = 2 } }
          output "b" { value = terraform_data.x.input.b }
        expect:
          outputs:
            b: {value: 2, sensitive: false}
          changes: {terraform_data.x: update}
          unknown: []
          warnings: []
  - name: value-and-mark-change-together
    steps:
      - config: |
          resource "terraform_data" "updated" { input = sensitive("a") }
          resource "terraform_data" "replaced" { triggers_replace = sensitive("a") }
        expect:
          outputs: {}
          changes: {terraform_data.replaced: create, terraform_data.updated: create}
          warnings: []
      - config: |
          resource "terraform_data" "updated" { input = "b" }
          resource "terraform_data" "replaced" { triggers_replace = "b" }
          output "x" { value = [terraform_data.updated.input, terraform_data.replaced.triggers_replace] }
        expect:
          outputs:
            x: {value: [b, b], type: "tuple([string, string])", sensitive: false}
          changes: {terraform_data.replaced: replace, terraform_data.updated: update}
          unknown: []
          warnings: []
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
    steps:
      - expect:
          outputs: {marks: {value: [false, false, true, false, true, true, true, true], type: "tuple([bool, bool, bool, bool, bool, bool, bool, bool])", sensitive: false}}
          changes: {terraform_data.x: create}
          unknown: []
          warnings: []
      - expect:
          outputs: {marks: {value: [false, false, true, false, true, true, true, true], type: "tuple([bool, bool, bool, bool, bool, bool, bool, bool])", sensitive: false}}
          changes: {}
          unknown: []
          warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
  - name: a-sensitive-null-argument
    config: |
      resource "terraform_data" "x" { input = sensitive(null) }
      output "marked" { value = issensitive(terraform_data.x.input) }
    steps:
      - expect:
          outputs: {marked: {value: true, sensitive: false}}
          changes: {terraform_data.x: create}
          unknown: []
          warnings: []
      - expect: {outputs: {marked: {value: true, sensitive: false}}, changes: {}, unknown: [], warnings: []}
    differences:
      - targets: ["terraform >= 1.5, < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
  - name: a-sensitive-unknown-argument
    config: |
      resource "terraform_data" "a" { input = "pw" }
      resource "terraform_data" "b" { input = sensitive(terraform_data.a.output) }
      output "marked" { value = issensitive(terraform_data.b.input) }
    steps:
      - expect:
          outputs: {marked: {value: true, sensitive: false}}
          changes: {terraform_data.a: create, terraform_data.b: create}
          unknown: []
          warnings: []
      - expect: {outputs: {marked: {value: true, sensitive: false}}, changes: {}, unknown: [], warnings: []}
    differences:
      - targets: ["terraform >= 1.5, < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
      - targets: ["opentofu >= 1.11"]
        reason: "In step 1, does not know `output.marked` in the plan."
        steps: [{unknown: [marked]}, null]
  - name: a-mark-that-appears-only-at-apply
    config: |
      resource "terraform_data" "key" { input = "private" }
      locals { notes = { public = "hello", private = sensitive("hush") } }
      resource "terraform_data" "x" { input = local.notes[terraform_data.key.output] }
      output "marked" { value = issensitive(terraform_data.x.input) }
    steps:
      - expect:
          outputs: {marked: {value: true, sensitive: false}}
          changes: {terraform_data.key: create, terraform_data.x: create}
          unknown: [marked]
          warnings: []
      - expect: {outputs: {marked: {value: true, sensitive: false}}, changes: {}, unknown: [], warnings: []}
    differences:
      - targets: ["terraform >= 1.5, < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
      - targets: ["terraform >= 1.8, < 1.10", "opentofu < 1.11"]
        reason: "In step 1, gives `output.marked` the value `false`, not `true`; knows `output.marked` in the plan."
        steps: [{outputs: {marked: {value: false, sensitive: false}}, unknown: []}, null]
  - name: a-mark-that-is-gone-by-apply
    config: |
      resource "terraform_data" "key" { input = false }
      resource "terraform_data" "x" { input = [for v in [terraform_data.key.output ? sensitive("a") : "b"] : v] }
      resource "terraform_data" "y" { input = lookup({ "true" = sensitive("a"), "false" = "b" }, tostring(terraform_data.key.output)) }
      output "marked" { value = [issensitive(terraform_data.x.input[0]), issensitive(terraform_data.y.input)] }
    steps:
      - expect:
          outputs: {marked: {value: [true, false], type: "tuple([bool, bool])", sensitive: false}}
          changes: {terraform_data.key: create, terraform_data.x: create, terraform_data.y: create}
          unknown: [marked]
          warnings: []
      - expect:
          outputs: {marked: {value: [true, false], type: "tuple([bool, bool])", sensitive: false}}
          changes: {}
          unknown: []
          warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
      - targets: ["terraform >= 1.8, < 1.10", "opentofu < 1.11"]
        reason: "In step 1, knows `output.marked` in the plan. Later steps differ too."
        steps:
          - {unknown: []}
          - {outputs: {marked: {value: [false, false], type: "tuple([bool, bool])", sensitive: false}}}
  - name: ignored-attribute-keeps-its-old-mark
    steps:
      - config: resource "terraform_data" "x" { input = sensitive("a") }
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
      - config: |
          resource "terraform_data" "x" {
            input = "b"
            lifecycle { ignore_changes = [input] }
          }
          output "marked" { value = issensitive(terraform_data.x.input) }
          output "output" { value = terraform_data.x.output }
        expect:
          outputs:
            marked: {value: true, sensitive: false}
            output: {value: a, sensitive: false}
          changes: {}
          unknown: []
          warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
  - name: ignored-attribute-becomes-sensitive
    steps:
      - config: |
          resource "terraform_data" "x" { input = "a" }
          resource "terraform_data" "all" { input = "a" }
        expect:
          outputs: {}
          changes: {terraform_data.all: create, terraform_data.x: create}
          warnings: []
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
        expect:
          outputs:
            marked: {value: [false, false], type: "tuple([bool, bool])", sensitive: false}
            output: {value: a, sensitive: false}
          changes: {}
          unknown: []
          warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
  - name: ignore-all-over-a-sensitive-state
    steps:
      - config: resource "terraform_data" "x" { input = sensitive("a") }
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
      - config: |
          resource "terraform_data" "x" {
            input = "b"
            lifecycle { ignore_changes = all }
          }
          output "marked" { value = issensitive(terraform_data.x.input) }
        expect:
          outputs:
            marked: {value: true, sensitive: false}
          changes: {}
          unknown: []
          warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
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
    expect:
      errors:
        - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:5:45"}
        - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:7:22"}
        - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:8:22"}
      warnings: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        reason: Has no ephemeral variables or outputs.
        skip: true
      - targets: ["terraform >= 1.10, < 1.11"]
        reason: "Reports `Invalid use of ephemeral value` at main.tf:5:45 and at main.tf:6:34 and at main.tf:8:22, not at main.tf:5:45 and at main.tf:7:22 and at main.tf:8:22."
        expect:
          errors:
            - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:5:45"}
            - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:6:34"}
            - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:8:22"}
      - targets: ["opentofu >= 1.11"]
        reason: "Reports `Ephemeral value used in non-ephemeral context` while validating, in place of `Invalid use of ephemeral value`."
        expect:
          errors:
            - {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:5:45"}
            - {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:7:22"}
            - {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:8:22"}
  - name: ephemeralasnull-makes-a-value-storable
    config: |
      variable "token" {
        type      = string
        default   = "t"
        ephemeral = true
      }
      resource "terraform_data" "x" { input = ephemeralasnull({ token = var.token, user = "u" }) }
      output "x" { value = terraform_data.x.output }
    expect:
      outputs:
        x: {value: {token: null, user: u}, type: "object({token = string, user = string})"}
      changes: {terraform_data.x: create}
      unknown: [x]
      warnings: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        reason: Has no ephemeral variables or outputs.
        skip: true
  - name: ephemeral-value-that-shows-only-at-plan
    config: |
      variable "token" {
        default   = "t"
        ephemeral = true
      }
      variable "key" { default = "a" }
      resource "terraform_data" "x" { input = { a = var.token, b = "plain" }[var.key] }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: plan, at: "main.tf:6:41"}
      warnings: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        reason: Has no ephemeral variables or outputs.
        skip: true
      - targets: ["opentofu >= 1.11"]
        reason: "Reports `Ephemeral value used in non-ephemeral context` while planning, in place of `Invalid use of ephemeral value`."
        expect:
          error: {summary: Ephemeral value used in non-ephemeral context, phase: plan, at: "main.tf:6:41"}
  - name: ephemeral-value-that-shows-only-at-apply
    config: |
      resource "terraform_data" "key" { input = "a" }
      resource "terraform_data" "x" { input = { a = terraform.applying, b = true }[terraform_data.key.output] }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: apply, at: "main.tf:2:41"}
      changes: {terraform_data.key: create, terraform_data.x: create}
      warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.10", "opentofu < 1.11"]
        reason: 'Reports `Invalid "terraform" attribute` while validating, in place of `Invalid use of ephemeral value`.'
        expect:
          error: {summary: 'Invalid "terraform" attribute', phase: validate, at: "main.tf:2:47"}
          changes: {}
      - targets: ["opentofu >= 1.11"]
        reason: "Reports `Ephemeral value used in non-ephemeral context` while applying, in place of `Invalid use of ephemeral value`."
        expect:
          error: {summary: Ephemeral value used in non-ephemeral context, phase: apply, at: "main.tf:2:41"}
  - name: ephemeral-value-in-a-data-source
    config: |
      data "null_data_source" "x" { inputs = { applying = terraform.applying } }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:1:40"}
      warnings: [Deprecated]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        reason: 'Reports `Invalid "terraform" attribute` while validating, in place of `Invalid use of ephemeral value`; does not warn `Deprecated`.'
        expect:
          error: {summary: 'Invalid "terraform" attribute', phase: validate, at: "main.tf:1:53"}
          warnings: []
      - targets: ["terraform >= 1.10, < 1.11"]
        reason: "Reports `Invalid use of ephemeral value` at main.tf:1:53, not at main.tf:1:40."
        expect: {error: {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:1:53"}}
      - targets: ["opentofu >= 1.11"]
        reason: "Reports `Ephemeral value used in non-ephemeral context` while validating, in place of `Invalid use of ephemeral value`; does not warn `Deprecated`."
        expect:
          error: {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:1:40"}
          warnings: []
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
    expect:
      outputs:
        x: {value: {a: 1}, type: "object({a = number})"}
      changes: {terraform_data.x: create}
      unknown: []
      warnings: [Deprecated value used]
    differences:
      - targets: ["terraform < 1.15", "opentofu < 1.11"]
        reason: "Has no `deprecated` on variables or outputs."
        skip: true
      - targets: ["opentofu >= 1.11"]
        reason: "Warns `Value derived from a deprecated source`; does not warn `Deprecated value used`."
        expect: {warnings: [Value derived from a deprecated source]}
