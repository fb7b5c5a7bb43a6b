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
    steps:
      - expect:
          outputs: {part_input: {value: [false, true], type: "tuple([bool, bool])", sensitive: false}, part_output: {value: [false, false], type: "tuple([bool, bool])", sensitive: false}, resource: {value: false, sensitive: false}, whole: {value: [true, false, false], type: "tuple([bool, bool, bool])", sensitive: false}}
          changes: {terraform_data.part: create, terraform_data.whole: create}
          unknown: [part_output, whole]
          warnings: []
          resources:
            terraform_data.part:
              actions: [create]
              after: {input: {password: pw, user: u}}
              unknown: [[id], [output]]
              sensitive: [[input, password]]
            terraform_data.whole:
              actions: [create]
              after: {input: pw}
              unknown: [[id], [output]]
              sensitive: [[input]]
          planned_outputs:
            part_output: {unknown: [[0], [1]]}
            whole: {unknown: [[1], [2]]}
          state:
            terraform_data.part:
              output: {value: {password: pw, user: u}, type: [object, {password: string, user: string}]}
            terraform_data.whole: {output: {value: pw, type: string}}
      - expect:
          outputs: {part_input: {value: [false, true], type: "tuple([bool, bool])", sensitive: false}, part_output: {value: [false, false], type: "tuple([bool, bool])", sensitive: false}, resource: {value: false, sensitive: false}, whole: {value: [true, false, false], type: "tuple([bool, bool, bool])", sensitive: false}}
          changes: {}
          unknown: []
          warnings: []
    needs: [issensitive-function]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: issensitive-waits-for-unknown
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
      resources:
        terraform_data.x:
          actions: [create]
          after: {input: pw}
          unknown: [[id], [output]]
          sensitive: [[input]]
      state:
        terraform_data.x: {output: {value: pw, type: string}}
    needs: [terraform-data]
  - name: sensitive-input-is-refused-in-an-output-at-plan
    config: |
      resource "terraform_data" "x" { input = { a = [sensitive("pw")] } }
      output "x" { value = terraform_data.x.input }
    expect:
      error: {summary: Output refers to sensitive values, phase: plan, at: "main.tf:2:1"}
      warnings: []
    needs: [terraform-data]
  - name: becoming-sensitive-is-an-update
    steps:
      - config: |
          resource "terraform_data" "input" { input = "pw" }
          resource "terraform_data" "trigger" { triggers_replace = "pw" }
        expect:
          outputs: {}
          changes: {terraform_data.input: create, terraform_data.trigger: create}
          warnings: []
          resources:
            terraform_data.input:
              actions: [create]
              after: {input: pw}
              unknown: [[id], [output]]
              sensitive: []
            terraform_data.trigger:
              actions: [create]
              after: {triggers_replace: pw}
              unknown: [[id]]
              sensitive: []
          state:
            terraform_data.input: {output: {value: pw, type: string}}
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
          resources:
            terraform_data.input:
              actions: [update]
              after: {input: pw, output: pw}
              unknown: []
              sensitive: [[input]]
            terraform_data.trigger:
              actions: [update]
              after: {triggers_replace: pw}
              unknown: []
              sensitive: [[triggers_replace]]
      - {expect: {outputs: {marked: {value: true, sensitive: false}, output: {value: pw, sensitive: false}}, changes: {}, unknown: [], warnings: []}}
    needs: [issensitive-function]
  - name: ceasing-to-be-sensitive-is-an-update
    steps:
      - config: resource "terraform_data" "x" { input = sensitive("pw") }
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
          resources:
            terraform_data.x:
              actions: [create]
              after: {input: pw}
              unknown: [[id], [output]]
              sensitive: [[input]]
          state:
            terraform_data.x: {output: {value: pw, type: string}}
      - config: |
          resource "terraform_data" "x" { input = "pw" }
          output "marked" { value = issensitive(terraform_data.x.input) }
        expect:
          outputs:
            marked: {value: false, sensitive: false}
          changes: {terraform_data.x: update}
          unknown: []
          warnings: []
          resources:
            terraform_data.x: {actions: [update], after: {input: pw, output: pw}, unknown: [], sensitive: []}
      - {expect: {outputs: {marked: {value: false, sensitive: false}}, changes: {}, unknown: [], warnings: []}}
    needs: [issensitive-function]
  - name: a-mark-that-moves-inwards-is-an-update
    steps:
      - config: resource "terraform_data" "x" { input = sensitive({ a = 1, b = 2 }) }
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
          resources:
            terraform_data.x:
              actions: [create]
              after: {input: {a: 1, b: 2}}
              unknown: [[id], [output]]
              sensitive: [[input]]
          state:
            terraform_data.x: {output: {value: {a: 1, b: 2}, type: [object, {a: number, b: number}]}}
      - config: |
          resource "terraform_data" "x" { input = { a = sensitive(1), b = 2 } }
          output "b" { value = terraform_data.x.input.b }
        expect:
          outputs:
            b: {value: 2, sensitive: false}
          changes: {terraform_data.x: update}
          unknown: []
          warnings: []
          resources:
            terraform_data.x:
              actions: [update]
              after: {input: {a: 1, b: 2}, output: {a: 1, b: 2}}
              unknown: []
              sensitive: [[input, a]]
    needs: [terraform-data]
  - name: value-and-mark-change-together
    steps:
      - config: |
          resource "terraform_data" "updated" { input = sensitive("a") }
          resource "terraform_data" "replaced" { triggers_replace = sensitive("a") }
        expect:
          outputs: {}
          changes: {terraform_data.replaced: create, terraform_data.updated: create}
          warnings: []
          resources:
            terraform_data.replaced:
              actions: [create]
              after: {triggers_replace: a}
              unknown: [[id]]
              sensitive: [[triggers_replace]]
            terraform_data.updated:
              actions: [create]
              after: {input: a}
              unknown: [[id], [output]]
              sensitive: [[input]]
          state:
            terraform_data.updated: {output: {value: a, type: string}}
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
          resources:
            terraform_data.replaced:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {triggers_replace: b}
              unknown: [[id]]
              sensitive: []
            terraform_data.updated: {actions: [update], after: {input: b}, unknown: [[output]], sensitive: []}
          plan_details:
            terraform_data.replaced: {replace_paths: [[triggers_replace]]}
          state:
            terraform_data.updated: {output: {value: b, type: string}}
    needs: [terraform-data]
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
          resources:
            terraform_data.x:
              actions: [create]
              after: {input: {both: [a], list: [a, b], map: {a: a, b: b}, set: [a, b]}}
              unknown: [[id], [output]]
              sensitive: [[input, both], [input, list, 1], [input, map, b], [input, "null"], [input, set]]
          state:
            terraform_data.x:
              output:
                value: {both: [a], list: [a, b], map: {a: a, b: b}, set: [a, b]}
                type:
                  - object
                  - both: [tuple, [string]]
                    list: [list, string]
                    map: [map, string]
                    "null": dynamic
                    set: [set, string]
      - expect:
          outputs: {marks: {value: [false, false, true, false, true, true, true, true], type: "tuple([bool, bool, bool, bool, bool, bool, bool, bool])", sensitive: false}}
          changes: {}
          unknown: []
          warnings: []
    needs: [issensitive-function]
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
          resources:
            terraform_data.x: {actions: [create], unknown: [[id]], sensitive: [[input]]}
      - expect: {outputs: {marked: {value: true, sensitive: false}}, changes: {}, unknown: [], warnings: []}
    needs: [issensitive-function]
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
          resources:
            terraform_data.a:
              actions: [create]
              after: {input: pw}
              unknown: [[id], [output]]
              sensitive: []
            terraform_data.b: {actions: [create], unknown: [[id], [input], [output]], sensitive: [[input]]}
          state:
            terraform_data.a: {output: {value: pw, type: string}}
            terraform_data.b: {input: {value: pw, type: string}, output: {value: pw, type: string}}
      - expect: {outputs: {marked: {value: true, sensitive: false}}, changes: {}, unknown: [], warnings: []}
    needs: [issensitive-function]
    differences:
      - targets: ["opentofu >= 1.11"]
        change: mark-functions-wait-for-unknown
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
          resources:
            terraform_data.key:
              actions: [create]
              after: {input: private}
              unknown: [[id], [output]]
              sensitive: []
            terraform_data.x: {actions: [create], unknown: [[id], [input], [output]], sensitive: []}
          state:
            terraform_data.key: {output: {value: private, type: string}}
            terraform_data.x: {input: {value: hush, type: string}, output: {value: hush, type: string}}
      - expect: {outputs: {marked: {value: true, sensitive: false}}, changes: {}, unknown: [], warnings: []}
    needs: [issensitive-function]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: issensitive-waits-for-unknown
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
          resources:
            terraform_data.key:
              actions: [create]
              after: {input: false}
              unknown: [[id], [output]]
              sensitive: []
            terraform_data.x:
              actions: [create]
              after: {input: [null]}
              unknown: [[id], [input, 0], [output]]
              sensitive: [[input, 0]]
            terraform_data.y: {actions: [create], unknown: [[id], [input], [output]], sensitive: []}
          planned_outputs:
            marked: {unknown: [[1]]}
          state:
            terraform_data.key: {output: {value: false, type: bool}}
            terraform_data.x:
              input: {value: [b], type: [tuple, [string]]}
              output: {value: [b], type: [tuple, [string]]}
            terraform_data.y: {input: {value: b, type: string}, output: {value: b, type: string}}
      - expect:
          outputs: {marked: {value: [true, false], type: "tuple([bool, bool])", sensitive: false}}
          changes: {}
          unknown: []
          warnings: []
    needs: [issensitive-function]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: [conditional-takes-all-marks, issensitive-waits-for-unknown]
        steps:
          - {unknown: []}
          - {outputs: {marked: {value: [false, false], type: "tuple([bool, bool])", sensitive: false}}}
      - targets: ["opentofu >= 1.11"]
        change: mark-functions-wait-for-unknown
        steps: [{planned_outputs: {marked: {unknown: [[0], [1]], after: [null, null]}}}, null]
  - name: ignored-attribute-keeps-its-old-mark
    steps:
      - config: resource "terraform_data" "x" { input = sensitive("a") }
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
          resources:
            terraform_data.x:
              actions: [create]
              after: {input: a}
              unknown: [[id], [output]]
              sensitive: [[input]]
          state:
            terraform_data.x: {output: {value: a, type: string}}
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
    needs: [issensitive-function]
  - name: ignored-attribute-becomes-sensitive
    steps:
      - config: |
          resource "terraform_data" "x" { input = "a" }
          resource "terraform_data" "all" { input = "a" }
        expect:
          outputs: {}
          changes: {terraform_data.all: create, terraform_data.x: create}
          warnings: []
          resources:
            terraform_data.all:
              actions: [create]
              after: {input: a}
              unknown: [[id], [output]]
              sensitive: []
            terraform_data.x: {actions: [create], after: {input: a}, unknown: [[id], [output]], sensitive: []}
          state:
            terraform_data.all: {output: {value: a, type: string}}
            terraform_data.x: {output: {value: a, type: string}}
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
    needs: [issensitive-function]
  - name: ignore-all-over-a-sensitive-state
    steps:
      - config: resource "terraform_data" "x" { input = sensitive("a") }
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
          resources:
            terraform_data.x:
              actions: [create]
              after: {input: a}
              unknown: [[id], [output]]
              sensitive: [[input]]
          state:
            terraform_data.x: {output: {value: a, type: string}}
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
    needs: [issensitive-function]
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
    needs: [ephemeral-values]
    differences:
      - targets: ["terraform < 1.11"]
        change: ephemeral-error-at-argument
        expect:
          errors:
            - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:5:45"}
            - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:6:34"}
            - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:8:22"}
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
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
      resources:
        terraform_data.x: {actions: [create], after: {input: {user: u}}, unknown: [[id], [output]]}
      state:
        terraform_data.x: {output: {value: {user: u}, type: [object, {token: string, user: string}]}}
    needs: [ephemeral-values]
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
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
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
      resources:
        terraform_data.key: {actions: [create], after: {input: a}, unknown: [[id], [output]]}
        terraform_data.x: {actions: [create], unknown: [[id], [input], [output]]}
      state:
        terraform_data.key: {output: {value: a, type: string}}
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Ephemeral value used in non-ephemeral context, phase: apply, at: "main.tf:2:41"}
  - name: ephemeral-value-in-a-data-source
    config: |
      data "null_data_source" "x" { inputs = { applying = terraform.applying } }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:1:40"}
      warnings:
        - {summary: Deprecated, at: "main.tf:1:31"}
    needs: [ephemeral-values]
    differences:
      - targets: ["terraform < 1.11"]
        change: ephemeral-error-at-argument
        expect: {error: {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:1:53"}}
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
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
      warnings:
        - {summary: Deprecated value used, at: "main.tf:2:47"}
      resources:
        terraform_data.x: {actions: [create], after: {input: {a: 1}}, unknown: [[id], [output]]}
      state:
        terraform_data.x: {output: {value: {a: 1}, type: [object, {a: number}]}}
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: deprecation-warns-at-first-use
        expect: {warnings: [{summary: Value derived from a deprecated source, at: "main.tf:2:33"}]}
