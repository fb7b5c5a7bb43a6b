tags: [resources]
needs: [terraform-data]
cases:
  - name: every-attribute-of-an-empty-resource
    config: |
      resource "terraform_data" "x" {}
      output "whole" { value = merge(terraform_data.x, { id = length(terraform_data.x.id) }) }
      output "output" { value = [terraform_data.x.output] }
    expect:
      outputs:
        output: {value: [null], type: "tuple([any])"}
        whole:
          value: {id: 36, input: null, output: null, triggers_replace: null}
          type: object({id = number, input = any, output = any, triggers_replace = any})
      changes: {terraform_data.x: create}
      unknown: [whole]
      warnings: []
      resources:
        terraform_data.x: {actions: [create], unknown: [[id]]}
      planned_outputs:
        whole: {unknown: [[id]]}
  - name: output-keeps-the-type-of-input
    config: |
      resource "terraform_data" "x" {
        input = { l = tolist([1]), s = toset(["b", "a"]), m = tomap({ k = true }), t = [1, "a", null], n = tostring(null) }
      }
      output "input" { value = terraform_data.x.input }
      output "output" { value = terraform_data.x.output }
    expect:
      outputs:
        input:
          value: {l: [1], m: {k: true}, "n": null, s: [a, b], t: [1, a, null]}
          type: object({l = list(number), m = map(bool), n = string, s = set(string), t = tuple([number, string, any])})
        output:
          value: {l: [1], m: {k: true}, "n": null, s: [a, b], t: [1, a, null]}
          type: object({l = list(number), m = map(bool), n = string, s = set(string), t = tuple([number, string, any])})
      changes: {terraform_data.x: create}
      unknown: [output]
      warnings: []
      resources:
        terraform_data.x:
          actions: [create]
          after: {input: {l: [1], m: {k: true}, s: [a, b], t: [1, a, null]}}
          unknown: [[id], [output]]
      state:
        terraform_data.x:
          output:
            value: {l: [1], m: {k: true}, s: [a, b], t: [1, a, null]}
            type:
              - object
              - l: [list, number]
                m: [map, bool]
                "n": string
                s: [set, string]
                t: [tuple, [number, string, dynamic]]
  - name: typed-null-input
    config: |
      resource "terraform_data" "x" {
        input            = tostring(null)
        triggers_replace = tonumber(null)
      }
      output "input" { value = [terraform_data.x.input] }
      output "output" { value = [terraform_data.x.output] }
      output "triggers" { value = [terraform_data.x.triggers_replace] }
    steps:
      - expect:
          outputs: {input: {value: [null], type: "tuple([string])"}, output: {value: [null], type: "tuple([string])"}, triggers: {value: [null], type: "tuple([number])"}}
          changes: {terraform_data.x: create}
          unknown: []
          warnings: []
          resources:
            terraform_data.x: {actions: [create], unknown: [[id]]}
      - expect:
          outputs: {input: {value: [null], type: "tuple([string])"}, output: {value: [null], type: "tuple([string])"}, triggers: {value: [null], type: "tuple([number])"}}
          changes: {}
          unknown: []
          warnings: []
  - name: planned-output-already-has-the-type-of-input
    config: |
      resource "terraform_data" "x" { input = { a = 1 } }
      output "b" { value = terraform_data.x.output.b }
    expect:
      error: {summary: Unsupported attribute, phase: plan, at: "main.tf:2:45"}
      warnings: []
  - name: length-of-a-planned-tuple-output-is-known
    config: |
      resource "terraform_data" "x" { input = ["a", "b"] }
      resource "terraform_data" "y" { count = length(terraform_data.x.output) }
    expect:
      outputs: {}
      changes: {terraform_data.x: create, "terraform_data.y[0]": create, "terraform_data.y[1]": create}
      warnings: []
      resources:
        terraform_data.x: {actions: [create], after: {input: [a, b]}, unknown: [[id], [output]]}
        terraform_data.y[0]: {actions: [create], unknown: [[id]]}
        terraform_data.y[1]: {actions: [create], unknown: [[id]]}
      state:
        terraform_data.x: {output: {value: [a, b], type: [tuple, [string, string]]}}
  - name: length-of-a-planned-list-output-is-unknown
    config: |
      resource "terraform_data" "x" { input = tolist(["a", "b"]) }
      resource "terraform_data" "y" { count = length(terraform_data.x.output) }
    expect:
      error: {summary: Invalid count argument, phase: plan, at: "main.tf:2:41"}
      warnings: []
  - name: planned-id-is-not-null
    config: |
      resource "terraform_data" "x" {}
      output "present" { value = terraform_data.x.id != null }
      output "length" { value = length(terraform_data.x.id) }
      output "shape" { value = can(regex("^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$", terraform_data.x.id)) }
    expect:
      outputs:
        length: {value: 36}
        present: {value: true}
        shape: {value: true}
      changes: {terraform_data.x: create}
      unknown: [length, shape]
      warnings: []
      resources:
        terraform_data.x: {actions: [create], unknown: [[id]]}
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [length, present, shape]}
  - name: ids-differ-between-instances
    config: |
      resource "terraform_data" "x" { count = 3 }
      output "distinct" { value = length(distinct(terraform_data.x[*].id)) }
    expect:
      outputs:
        distinct: {value: 3}
      changes: {"terraform_data.x[0]": create, "terraform_data.x[1]": create, "terraform_data.x[2]": create}
      unknown: [distinct]
      warnings: []
      resources:
        terraform_data.x[0]: {actions: [create], unknown: [[id]]}
        terraform_data.x[1]: {actions: [create], unknown: [[id]]}
        terraform_data.x[2]: {actions: [create], unknown: [[id]]}
  - name: refinements-of-an-unknown-input-survive-planning
    config: |
      resource "terraform_data" "a" {}
      resource "terraform_data" "b" { input = "id-${terraform_data.a.id}" }
      output "input_prefix" { value = startswith(terraform_data.b.input, "id-") }
      output "input_present" { value = terraform_data.b.input != null }
      output "output_present" { value = terraform_data.b.output != null }
    expect:
      outputs:
        input_prefix: {value: true}
        input_present: {value: true}
        output_present: {value: true}
      changes: {terraform_data.a: create, terraform_data.b: create}
      unknown: [output_present]
      warnings: []
      resources:
        terraform_data.a: {actions: [create], unknown: [[id]]}
        terraform_data.b: {actions: [create], unknown: [[id], [input], [output]]}
      state:
        terraform_data.b:
          input: {value: "(varies)", type: string}
          output: {value: "(varies)", type: string}
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [input_prefix, input_present, output_present]}
  - name: known-parts-of-a-partly-unknown-input
    config: |
      resource "terraform_data" "a" { input = "late" }
      resource "terraform_data" "b" { input = { early = 1, late = terraform_data.a.output } }
      output "early" { value = terraform_data.b.input.early }
      output "late" { value = terraform_data.b.input.late }
    expect:
      outputs:
        early: {value: 1}
        late: {value: late}
      changes: {terraform_data.a: create, terraform_data.b: create}
      unknown: [late]
      warnings: []
      resources:
        terraform_data.a: {actions: [create], after: {input: late}, unknown: [[id], [output]]}
        terraform_data.b:
          actions: [create]
          after: {input: {early: 1}}
          unknown: [[id], [input, late], [output]]
      state:
        terraform_data.a: {output: {value: late, type: string}}
        terraform_data.b:
          input: {value: {early: 1, late: late}, type: [object, {early: number, late: string}]}
          output: {value: {early: 1, late: late}, type: [object, {early: number, late: string}]}
  - name: update-keeps-the-id-and-forgets-the-output
    config: |
      variable "v" { default = "a" }
      resource "terraform_data" "x" { input = var.v }
      resource "terraform_data" "follower" { triggers_replace = terraform_data.x.id }
      output "id_length" { value = length(terraform_data.x.id) }
      output "output" { value = terraform_data.x.output }
    steps:
      - expect:
          outputs: {id_length: {value: 36}, output: {value: a}}
          changes: {terraform_data.follower: create, terraform_data.x: create}
          unknown: [id_length, output]
          warnings: []
          resources:
            terraform_data.follower: {actions: [create], unknown: [[id], [triggers_replace]]}
            terraform_data.x: {actions: [create], after: {input: a}, unknown: [[id], [output]]}
          state:
            terraform_data.follower: {triggers_replace: {value: "(varies)", type: string}}
            terraform_data.x: {output: {value: a, type: string}}
      - vars: {v: b}
        expect:
          outputs: {id_length: {value: 36}, output: {value: b}}
          changes: {terraform_data.x: update}
          unknown: [output]
          warnings: []
          resources:
            terraform_data.x: {actions: [update], after: {input: b}, unknown: [[output]]}
          state:
            terraform_data.x: {output: {value: b, type: string}}
      - expect: {outputs: {id_length: {value: 36}, output: {value: b}}, changes: {}, unknown: [], warnings: []}
  - name: triggers-replace-makes-a-new-id
    config: |
      variable "v" { default = "a" }
      resource "terraform_data" "x" {
        input            = "same"
        triggers_replace = [var.v]
      }
      resource "terraform_data" "follower" { input = terraform_data.x.id }
      output "output" { value = terraform_data.x.output }
    steps:
      - expect:
          outputs: {output: {value: same}}
          changes: {terraform_data.follower: create, terraform_data.x: create}
          unknown: [output]
          warnings: []
          resources:
            terraform_data.follower: {actions: [create], unknown: [[id], [input], [output]]}
            terraform_data.x:
              actions: [create]
              after: {input: same, triggers_replace: [a]}
              unknown: [[id], [output]]
          state:
            terraform_data.follower:
              input: {value: "(varies)", type: string}
              output: {value: "(varies)", type: string}
            terraform_data.x: {output: {value: same, type: string}}
      - vars: {v: b}
        expect:
          outputs: {output: {value: same}}
          changes: {terraform_data.follower: update, terraform_data.x: replace}
          unknown: [output]
          warnings: []
          resources:
            terraform_data.follower: {actions: [update], unknown: [[input], [output]]}
            terraform_data.x:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {input: same, triggers_replace: [b]}
              unknown: [[id], [output]]
          plan_details:
            terraform_data.x: {replace_paths: [[triggers_replace]]}
          state:
            terraform_data.follower:
              input: {value: "(varies)", type: string}
              output: {value: "(varies)", type: string}
            terraform_data.x: {output: {value: same, type: string}}
  - name: a-change-of-type-alone-is-a-change
    steps:
      - config: |
          resource "terraform_data" "number" { input = 1 }
          resource "terraform_data" "tuple" { input = ["a"] }
          resource "terraform_data" "object" { triggers_replace = { a = "b" } }
          resource "terraform_data" "empty" { triggers_replace = [] }
          resource "terraform_data" "nested_null" { input = [null] }
        expect:
          outputs: {}
          changes:
            terraform_data.empty: create
            terraform_data.nested_null: create
            terraform_data.number: create
            terraform_data.object: create
            terraform_data.tuple: create
          warnings: []
          resources:
            terraform_data.empty: {actions: [create], after: {triggers_replace: []}, unknown: [[id]]}
            terraform_data.nested_null: {actions: [create], after: {input: [null]}, unknown: [[id], [output]]}
            terraform_data.number: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            terraform_data.object: {actions: [create], after: {triggers_replace: {a: b}}, unknown: [[id]]}
            terraform_data.tuple: {actions: [create], after: {input: [a]}, unknown: [[id], [output]]}
          state:
            terraform_data.nested_null: {output: {value: [null], type: [tuple, [dynamic]]}}
            terraform_data.number: {output: {value: 1, type: number}}
            terraform_data.tuple: {output: {value: [a], type: [tuple, [string]]}}
      - config: |
          resource "terraform_data" "number" { input = "1" }
          resource "terraform_data" "tuple" { input = tolist(["a"]) }
          resource "terraform_data" "object" { triggers_replace = tomap({ a = "b" }) }
          resource "terraform_data" "empty" { triggers_replace = toset([]) }
          resource "terraform_data" "nested_null" { input = [tostring(null)] }
        expect:
          outputs: {}
          changes:
            terraform_data.empty: replace
            terraform_data.nested_null: update
            terraform_data.number: update
            terraform_data.object: replace
            terraform_data.tuple: update
          warnings: []
          resources:
            terraform_data.empty:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {triggers_replace: []}
              unknown: [[id]]
            terraform_data.nested_null: {actions: [update], after: {input: [null]}, unknown: [[output]]}
            terraform_data.number: {actions: [update], after: {input: "1"}, unknown: [[output]]}
            terraform_data.object:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {triggers_replace: {a: b}}
              unknown: [[id]]
            terraform_data.tuple: {actions: [update], after: {input: [a]}, unknown: [[output]]}
          plan_details:
            terraform_data.empty: {replace_paths: [[triggers_replace]]}
            terraform_data.object: {replace_paths: [[triggers_replace]]}
          state:
            terraform_data.nested_null: {output: {value: [null], type: [tuple, [string]]}}
            terraform_data.number: {output: {value: "1", type: string}}
            terraform_data.tuple: {output: {value: [a], type: [list, string]}}
  - name: nulls-of-different-types
    steps:
      - config: |
          resource "terraform_data" "input" { input = null }
          resource "terraform_data" "trigger" { triggers_replace = null }
          resource "terraform_data" "retyped" { input = tonumber(null) }
          resource "terraform_data" "retyped_trigger" { triggers_replace = tonumber(null) }
        expect:
          outputs: {}
          changes:
            terraform_data.input: create
            terraform_data.retyped: create
            terraform_data.retyped_trigger: create
            terraform_data.trigger: create
          warnings: []
          resources:
            terraform_data.input: {actions: [create], unknown: [[id]]}
            terraform_data.retyped: {actions: [create], unknown: [[id]]}
            terraform_data.retyped_trigger: {actions: [create], unknown: [[id]]}
            terraform_data.trigger: {actions: [create], unknown: [[id]]}
      - config: |
          resource "terraform_data" "input" { input = tostring(null) }
          resource "terraform_data" "trigger" { triggers_replace = tostring(null) }
          resource "terraform_data" "retyped" { input = tostring(null) }
          resource "terraform_data" "retyped_trigger" { triggers_replace = tostring(null) }
          output "inputs" { value = [terraform_data.input.input, terraform_data.retyped.input] }
          output "outputs" { value = [terraform_data.input.output, terraform_data.retyped.output] }
        expect:
          outputs:
            inputs: {value: [null, null], type: "tuple([string, string])"}
            outputs:
              value: [null, null]
              type: tuple([string, string])
          changes:
            terraform_data.input: update
            terraform_data.retyped: update
            terraform_data.retyped_trigger: update
            terraform_data.trigger: update
          unknown: [outputs]
          warnings: []
          resources:
            terraform_data.input: {actions: [update], unknown: [[output]]}
            terraform_data.retyped: {actions: [update], unknown: [[output]]}
            terraform_data.retyped_trigger: {actions: [update], unknown: [[id]]}
            terraform_data.trigger: {actions: [update], unknown: [[id]]}
          planned_outputs:
            outputs:
              unknown: [[0], [1]]
          state:
            terraform_data.input: {output: {type: string}}
            terraform_data.retyped: {output: {type: string}}
  - name: equal-values-written-differently-are-no-change
    steps:
      - config: |
          resource "terraform_data" "x" { input = [1.0, toset(["a", "b"]), { a = 1, b = 2 }, 1 / 3, 0.1, pow(2, 0.5), 1e30] }
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
          resources:
            terraform_data.x:
              actions: [create]
              after:
                input:
                  - 1
                  - [a, b]
                  - {a: 1, b: 2}
                  - 0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335
                  - 0.1
                  - 1.4142135623730951
                  - 1000000000000000000000000000000
              unknown: [[id], [output]]
          state:
            terraform_data.x:
              output:
                value:
                  - 1
                  - [a, b]
                  - {a: 1, b: 2}
                  - 0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335
                  - 0.1
                  - 1.4142135623730951
                  - 1000000000000000000000000000000
                type:
                  - tuple
                  - [number, [set, string], [object, {a: number, b: number}], number, number, number, number]
      - config: |
          resource "terraform_data" "x" { input = [1, toset(["b", "a", "b"]), { b = 2, a = 1 }, 2 / 6, 1 / 10, pow(2, 0.5), 1e15 * 1e15] }
        expect:
          outputs: {}
          changes: {}
          warnings: []
  - name: a-number-that-the-plan-file-shortens-is-inconsistent
    config: |
      resource "terraform_data" "x" { input = 1 + 1 / 1073741824 }
    expect:
      error: {summary: Provider produced inconsistent final plan, phase: apply}
      changes: {terraform_data.x: create}
      warnings: []
      resources:
        terraform_data.x: {actions: [create], after: {input: 1.0000000009313226}, unknown: [[id], [output]]}
  - name: infinity-cannot-be-stored
    config: |
      resource "terraform_data" "x" { input = 1 / 0 }
    expect:
      error:
        summary: "failed to encode terraform_data.x in state: failed to serialize value: cannot serialize infinity as JSON"
        phase: plan
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: infinity-refused-in-dynamic-attribute
        expect:
          errors:
            - {summary: Failed to create local state file, phase: apply}
            - {summary: Failed to persist state to backend, phase: apply}
            - {summary: Failed to save state, phase: apply}
            - {summary: Failed to serialize state, phase: apply}
          changes: {terraform_data.x: create}
  - name: removing-input-nulls-the-output
    steps:
      - config: resource "terraform_data" "x" { input = "a" }
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
          resources:
            terraform_data.x: {actions: [create], after: {input: a}, unknown: [[id], [output]]}
          state:
            terraform_data.x: {output: {value: a, type: string}}
      - config: |
          resource "terraform_data" "x" {}
          output "output" { value = [terraform_data.x.output] }
        expect:
          outputs:
            output: {value: [null], type: "tuple([any])"}
          changes: {terraform_data.x: update}
          unknown: [output]
          warnings: []
          resources:
            terraform_data.x: {actions: [update], unknown: [[output]]}
          planned_outputs:
            output: {unknown: [[0]]}
  - name: replacement-without-input-has-a-null-output
    steps:
      - config: resource "terraform_data" "x" { input = "a" }
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
          resources:
            terraform_data.x: {actions: [create], after: {input: a}, unknown: [[id], [output]]}
          state:
            terraform_data.x: {output: {value: a, type: string}}
      - config: |
          resource "terraform_data" "x" { triggers_replace = 1 }
          output "output" { value = [terraform_data.x.output] }
        expect:
          outputs:
            output: {value: [null], type: "tuple([any])"}
          changes: {terraform_data.x: replace}
          unknown: []
          warnings: []
          resources:
            terraform_data.x:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {triggers_replace: 1}
              unknown: [[id]]
          plan_details:
            terraform_data.x: {replace_paths: [[triggers_replace]]}
  - name: an-unknown-that-ends-up-equal-still-updates-and-replaces
    config: |
      variable "v" { default = "a" }
      resource "terraform_data" "source" { input = { changing = var.v, fixed = 1 } }
      resource "terraform_data" "updated" { input = terraform_data.source.output.fixed }
      resource "terraform_data" "replaced" { triggers_replace = terraform_data.source.output.fixed }
      resource "terraform_data" "untouched" { triggers_replace = terraform_data.source.input.fixed }
      output "updated" { value = terraform_data.updated.output }
    steps:
      - expect:
          outputs: {updated: {value: 1}}
          changes: {terraform_data.replaced: create, terraform_data.source: create, terraform_data.untouched: create, terraform_data.updated: create}
          unknown: [updated]
          warnings: []
          resources:
            terraform_data.replaced: {actions: [create], unknown: [[id], [triggers_replace]]}
            terraform_data.source:
              actions: [create]
              after: {input: {changing: a, fixed: 1}}
              unknown: [[id], [output]]
            terraform_data.untouched: {actions: [create], after: {triggers_replace: 1}, unknown: [[id]]}
            terraform_data.updated: {actions: [create], unknown: [[id], [input], [output]]}
          state:
            terraform_data.replaced: {triggers_replace: {value: 1, type: number}}
            terraform_data.source:
              output: {value: {changing: a, fixed: 1}, type: [object, {changing: string, fixed: number}]}
            terraform_data.updated: {input: {value: 1, type: number}, output: {value: 1, type: number}}
      - vars: {v: b}
        expect:
          outputs: {updated: {value: 1}}
          changes: {terraform_data.replaced: replace, terraform_data.source: update, terraform_data.updated: update}
          unknown: [updated]
          warnings: []
          resources:
            terraform_data.replaced:
              actions: [delete, create]
              reason: replace_because_cannot_update
              unknown: [[id], [triggers_replace]]
            terraform_data.source:
              actions: [update]
              after: {input: {changing: b, fixed: 1}}
              unknown: [[output]]
            terraform_data.updated: {actions: [update], unknown: [[input], [output]]}
          plan_details:
            terraform_data.replaced: {replace_paths: [[triggers_replace]]}
          state:
            terraform_data.replaced: {triggers_replace: {value: 1, type: number}}
            terraform_data.source:
              output: {value: {changing: b, fixed: 1}, type: [object, {changing: string, fixed: number}]}
            terraform_data.updated: {input: {value: 1, type: number}, output: {value: 1, type: number}}
  - name: an-unknown-input-that-turns-out-null
    config: |
      resource "terraform_data" "a" { input = { n = null, s = tostring(null) } }
      resource "terraform_data" "untyped" { input = terraform_data.a.output.n }
      resource "terraform_data" "typed" { input = terraform_data.a.output.s }
      output "outputs" { value = [terraform_data.untyped.output, terraform_data.typed.output] }
    steps:
      - expect:
          outputs: {outputs: {value: [null, null], type: "tuple([any, string])"}}
          changes: {terraform_data.a: create, terraform_data.typed: create, terraform_data.untyped: create}
          unknown: [outputs]
          warnings: []
          resources:
            terraform_data.a: {actions: [create], after: {input: {}}, unknown: [[id], [output]]}
            terraform_data.typed: {actions: [create], unknown: [[id], [input], [output]]}
            terraform_data.untyped: {actions: [create], unknown: [[id], [input], [output]]}
          planned_outputs:
            outputs:
              unknown: [[0], [1]]
          state:
            terraform_data.a: {output: {value: {}, type: [object, {"n": dynamic, s: string}]}}
            terraform_data.typed: {input: {type: string}, output: {type: string}}
      - expect:
          outputs: {outputs: {value: [null, null], type: "tuple([any, string])"}}
          changes: {}
          unknown: []
          warnings: []
  - name: an-unknown-of-no-type-gets-one-at-apply
    config: |
      resource "terraform_data" "text" { input = "{\"a\": [1]}" }
      resource "terraform_data" "whole" { input = jsondecode(terraform_data.text.output) }
      resource "terraform_data" "part" { input = { doc = jsondecode(terraform_data.text.output) } }
      output "outputs" { value = [terraform_data.whole.output, terraform_data.part.output] }
    expect:
      outputs:
        outputs:
          value: [{a: [1]}, {doc: {a: [1]}}]
          type: tuple([object({a = tuple([number])}), object({doc = object({a = tuple([number])})})])
      changes: {terraform_data.part: create, terraform_data.text: create, terraform_data.whole: create}
      unknown: [outputs]
      warnings: []
      resources:
        terraform_data.part: {actions: [create], after: {input: {}}, unknown: [[id], [input, doc], [output]]}
        terraform_data.text: {actions: [create], after: {input: '{"a": [1]}'}, unknown: [[id], [output]]}
        terraform_data.whole: {actions: [create], unknown: [[id], [input], [output]]}
      planned_outputs:
        outputs:
          unknown: [[0], [1]]
      state:
        terraform_data.part:
          input: {value: {doc: {a: [1]}}, type: [object, {doc: [object, {a: [tuple, [number]]}]}]}
          output: {value: {doc: {a: [1]}}, type: [object, {doc: [object, {a: [tuple, [number]]}]}]}
        terraform_data.text: {output: {value: '{"a": [1]}', type: string}}
        terraform_data.whole:
          input: {value: {a: [1]}, type: [object, {a: [tuple, [number]]}]}
          output: {value: {a: [1]}, type: [object, {a: [tuple, [number]]}]}
  - name: timestamp-and-uuid-change-on-every-run
    config: |
      resource "terraform_data" "updated" { input = uuid() }
      resource "terraform_data" "replaced" { triggers_replace = timestamp() }
    steps:
      - expect:
          outputs: {}
          changes: {terraform_data.replaced: create, terraform_data.updated: create}
          warnings: []
          resources:
            terraform_data.replaced: {actions: [create], unknown: [[id], [triggers_replace]]}
            terraform_data.updated: {actions: [create], unknown: [[id], [input], [output]]}
          state:
            terraform_data.replaced: {triggers_replace: {value: "(varies)", type: string}}
            terraform_data.updated:
              input: {value: "(varies)", type: string}
              output: {value: "(varies)", type: string}
      - expect:
          outputs: {}
          changes: {terraform_data.replaced: replace, terraform_data.updated: update}
          warnings: []
          resources:
            terraform_data.replaced:
              actions: [delete, create]
              reason: replace_because_cannot_update
              unknown: [[id], [triggers_replace]]
            terraform_data.updated: {actions: [update], unknown: [[input], [output]]}
          plan_details:
            terraform_data.replaced: {replace_paths: [[triggers_replace]]}
          state:
            terraform_data.replaced: {triggers_replace: {value: "(varies)", type: string}}
            terraform_data.updated:
              input: {value: "(varies)", type: string}
              output: {value: "(varies)", type: string}
  - name: empty-collections-of-no-element-type
    config: |
      resource "terraform_data" "x" { input = [tolist([]), toset([]), tomap({}), tolist([null])] }
      output "output" { value = terraform_data.x.output }
    steps:
      - expect:
          outputs: {output: {value: [[], [], {}, [null]], type: "tuple([list(any), set(any), map(any), list(any)])"}}
          changes: {terraform_data.x: create}
          unknown: [output]
          warnings: []
          resources:
            terraform_data.x:
              actions: [create]
              after: {input: [[], [], {}, [null]]}
              unknown: [[id], [output]]
          state:
            terraform_data.x:
              output:
                value: [[], [], {}, [null]]
                type: [tuple, [[list, dynamic], [set, dynamic], [map, dynamic], [list, dynamic]]]
      - expect:
          outputs: {output: {value: [[], [], {}, [null]], type: "tuple([list(any), set(any), map(any), list(any)])"}}
          changes: {}
          unknown: []
          warnings: []
  - name: a-whole-resource-as-input
    config: |
      resource "terraform_data" "a" { input = 1 }
      resource "terraform_data" "b" { input = terraform_data.a }
      output "keys" { value = keys(terraform_data.b.output) }
      output "inner" { value = terraform_data.b.output.output }
    steps:
      - expect:
          outputs: {inner: {value: 1}, keys: {value: [id, input, output, triggers_replace], type: "tuple([string, string, string, string])"}}
          changes: {terraform_data.a: create, terraform_data.b: create}
          unknown: [inner]
          warnings: []
          resources:
            terraform_data.a: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
            terraform_data.b:
              actions: [create]
              after: {input: {input: 1}}
              unknown: [[id], [input, id], [input, output], [output]]
          state:
            terraform_data.a: {output: {value: 1, type: number}}
            terraform_data.b:
              input:
                value: {id: "(varies)", input: 1, output: 1}
                type: [object, {id: string, input: number, output: number, triggers_replace: dynamic}]
              output:
                value: {id: "(varies)", input: 1, output: 1}
                type: [object, {id: string, input: number, output: number, triggers_replace: dynamic}]
      - expect:
          outputs: {inner: {value: 1}, keys: {value: [id, input, output, triggers_replace], type: "tuple([string, string, string, string])"}}
          changes: {}
          unknown: []
          warnings: []
  - name: set-with-unknown-members-that-coalesce
    config: |
      resource "terraform_data" "a" { input = "x" }
      resource "terraform_data" "b" { input = toset(["x", terraform_data.a.output]) }
      output "output" { value = terraform_data.b.output }
    expect:
      outputs:
        output: {value: [x], type: set(string)}
      changes: {terraform_data.a: create, terraform_data.b: create}
      unknown: [output]
      warnings: []
      resources:
        terraform_data.a: {actions: [create], after: {input: x}, unknown: [[id], [output]]}
        terraform_data.b:
          actions: [create]
          after: {input: [x, null]}
          unknown: [[id], [input, 1], [output]]
      state:
        terraform_data.a: {output: {value: x, type: string}}
        terraform_data.b:
          input: {value: [x], type: [set, string]}
          output: {value: [x], type: [set, string]}
  - name: counted-resource-cannot-refer-to-its-own-instances
    config: |
      resource "terraform_data" "link" {
        count = 2
        input = count.index == 0 ? "head" : terraform_data.link[0].output
      }
    expect:
      error: {summary: Self-referential block, phase: plan, at: "main.tf:3:39"}
      warnings: []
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
    expect:
      outputs:
        counted: {value: [1, a], type: "tuple([number, string])"}
        keyed: {value: {l: [a], "n": 1}, type: "object({l = tuple([string]), n = number})"}
      changes:
        terraform_data.counted[0]: create
        terraform_data.counted[1]: create
        terraform_data.keyed["l"]: create
        terraform_data.keyed["n"]: create
      unknown: [counted, keyed]
      warnings: []
      resources:
        terraform_data.counted[0]: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
        terraform_data.counted[1]: {actions: [create], after: {input: a}, unknown: [[id], [output]]}
        terraform_data.keyed["l"]: {actions: [create], after: {input: [a]}, unknown: [[id], [output]]}
        terraform_data.keyed["n"]: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
      planned_outputs:
        counted: {unknown: [[0], [1]]}
        keyed: {unknown: [[l], ["n"]]}
      state:
        terraform_data.counted[0]: {output: {value: 1, type: number}}
        terraform_data.counted[1]: {output: {value: a, type: string}}
        terraform_data.keyed["l"]: {output: {value: [a], type: [tuple, [string]]}}
        terraform_data.keyed["n"]: {output: {value: 1, type: number}}
  - name: keys-are-quoted-in-addresses
    config: |
      resource "terraform_data" "x" {
        for_each = toset(["", "a\"b", "a\\b", "a\nb\t\r", "é😀", "$${x}", "%%{x}", "$x", "\u0001", "\u00a0", "0"])
      }
    expect:
      outputs: {}
      changes:
        terraform_data.x[""]: create
        'terraform_data.x["$${x}"]': create
        'terraform_data.x["$x"]': create
        'terraform_data.x["%%{x}"]': create
        terraform_data.x["0"]: create
        'terraform_data.x["\u0001"]': create
        'terraform_data.x["\u00a0"]': create
        'terraform_data.x["a\"b"]': create
        'terraform_data.x["a\\b"]': create
        'terraform_data.x["a\nb\t\r"]': create
        'terraform_data.x["é😀"]': create
      warnings: []
      resources:
        terraform_data.x[""]: {actions: [create], unknown: [[id]]}
        'terraform_data.x["\u0001"]': {actions: [create], unknown: [[id]]}
        'terraform_data.x["$x"]': {actions: [create], unknown: [[id]]}
        'terraform_data.x["$${x}"]': {actions: [create], unknown: [[id]]}
        'terraform_data.x["%%{x}"]': {actions: [create], unknown: [[id]]}
        terraform_data.x["0"]: {actions: [create], unknown: [[id]]}
        'terraform_data.x["a\nb\t\r"]': {actions: [create], unknown: [[id]]}
        'terraform_data.x["a\"b"]': {actions: [create], unknown: [[id]]}
        'terraform_data.x["a\\b"]': {actions: [create], unknown: [[id]]}
        'terraform_data.x["\u00a0"]': {actions: [create], unknown: [[id]]}
        'terraform_data.x["é😀"]': {actions: [create], unknown: [[id]]}
  - name: numbers-that-survive-plan-and-state
    steps:
      - config: |
          resource "terraform_data" "x" { input = [1 / 3, 0.1, 9007199254740993, pow(2, 0.5), 1e40, length("abc")] }
          output "text" { value = [for n in terraform_data.x.output : tostring(n)] }
          output "thirds" { value = [for n in terraform_data.x.input : n / 7] }
        expect:
          outputs:
            text:
              value: ["0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335", "0.1", "9007199254740993", "1.4142135623730951", "10000000000000000000000000000000000000000", "3"]
              type: tuple([string, string, string, string, string, string])
            thirds:
              value: [0.04761904761904761904761904761904761904761904761904761904761904761904761904761904761904761904761904761904761904761904761904761904761904761904761904761904762, 0.014285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714286, 1286742750677284.7142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857, 0.20203050891044216, 1428571428571428571428571428571428571428.5714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714287, 0.42857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142856]
              type: tuple([number, number, number, number, number, number])
          changes: {terraform_data.x: create}
          unknown: [text]
          warnings: []
          resources:
            terraform_data.x:
              actions: [create]
              after:
                input: [0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335, 0.1, 9007199254740993, 1.4142135623730951, 10000000000000000000000000000000000000000, 3]
              unknown: [[id], [output]]
          state:
            terraform_data.x:
              output:
                value: [0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335, 0.1, 9007199254740993, 1.4142135623730951, 10000000000000000000000000000000000000000, 3]
                type: [tuple, [number, number, number, number, number, number]]
      - {expect: {outputs: {text: {value: ["0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335", "0.1", "9007199254740993", "1.4142135623730951", "10000000000000000000000000000000000000000", "3"], type: "tuple([string, string, string, string, string, string])"}, thirds: {value: [0.04761904761904761904761904761904761904761904761904761904761904761904761904761904761904761904761904761904761904761904761904761904761904761904761904761904762, 0.014285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714286, 1286742750677284.7142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857, 0.20203050891044216, 1428571428571428571428571428571428571428.5714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714285714287, 0.42857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142857142856], type: "tuple([number, number, number, number, number, number])"}}, changes: {}, unknown: [], warnings: []}}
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
    expect:
      errors:
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:3:38"}
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:4:44"}
        - {summary: Unexpected resource instance key, phase: validate, at: "main.tf:5:22"}
        - {summary: Invalid resource count attribute, phase: validate, at: "main.tf:7:22"}
        - {summary: Invalid index, phase: validate, at: "main.tf:8:45"}
        - {summary: Invalid index operation, phase: validate, at: "main.tf:9:41"}
        - {summary: Invalid index operation, phase: validate, at: "main.tf:10:41"}
      warnings: []
  - name: infinity-inside-an-unknown-list
    config: |
      resource "terraform_data" "zero" { input = tolist([0]) }
      resource "terraform_data" "x" { input = [for n in terraform_data.zero.output : -1 / n] }
    expect:
      error:
        summary: "failed to encode terraform_data.x in state: failed to serialize value: cannot serialize infinity as JSON"
        phase: apply
      changes: {terraform_data.x: create, terraform_data.zero: create}
      warnings: []
      resources:
        terraform_data.x: {actions: [create], unknown: [[id], [input], [output]]}
        terraform_data.zero: {actions: [create], after: {input: [0]}, unknown: [[id], [output]]}
      state:
        terraform_data.zero: {output: {value: [0], type: [list, number]}}
    differences:
      - targets: ["terraform < 1.9"]
        reason: Crashes.
        expect: {crash: true}
  - name: infinity-that-shows-only-at-apply
    steps:
      - config: |
          resource "terraform_data" "zero" { input = 0 }
          resource "terraform_data" "x" { input = 1 / terraform_data.zero.output }
        expect:
          error: {summary: Provider produced inconsistent final plan, phase: apply}
          changes: {terraform_data.x: create, terraform_data.zero: create}
          warnings: []
          resources:
            terraform_data.x: {actions: [create], unknown: [[id], [input], [output]]}
            terraform_data.zero: {actions: [create], after: {input: 0}, unknown: [[id], [output]]}
          state:
            terraform_data.zero: {output: {value: 0, type: number}}
      - {expect: {error: {summary: "failed to encode terraform_data.x in state: failed to serialize value: cannot serialize infinity as JSON", phase: plan}, warnings: []}}
    differences:
      - targets: ["terraform < 1.7"]
        reason: In step 1, crashes. Later steps differ too.
        steps: [{crash: true}, {crash: true}]
      - targets: ["terraform >= 1.7, < 1.9"]
        reason: In step 2, crashes.
        steps: [null, {crash: true}]

  - name: a-set-element-that-the-plan-file-rounds
    description: The power has 53 bits and comes back from the plan file with more, so the two sets differ.
    config: |
      resource "terraform_data" "x" { input = toset([pow(10, 25)]) }
    expect:
      error: {summary: Provider produced inconsistent final plan, phase: apply}
      changes: {terraform_data.x: create}
      warnings: []
      resources:
        terraform_data.x:
          actions: [create]
          after: {input: [10000000000000000000000000]}
          unknown: [[id], [output]]
    differences:
      - targets: ["terraform < 1.9"]
        change: big-integers-stored-exactly
        expect: {outputs: {}, changes: {terraform_data.x: create}}
  - name: a-negative-zero-in-a-set-keeps-the-plans-promise
    config: |
      resource "terraform_data" "a" { input = toset([-0]) }
    expect:
      outputs: {}
      changes: {terraform_data.a: create}
      warnings: []
      resources:
        terraform_data.a: {actions: [create], after: {input: [0]}, unknown: [[id], [output]]}
      state:
        terraform_data.a: {output: {value: [-0], type: [set, number]}}
  - name: a-known-member-of-a-partly-unknown-set-must-survive-the-plan-file
    config: |
      resource "terraform_data" "a" {
        input = toset([pow(10, 25), uuid() != "" ? 0 : 1])
      }
    expect:
      error: {summary: Provider produced inconsistent final plan, phase: apply}
      changes: {terraform_data.a: create}
      warnings: []
      resources:
        terraform_data.a:
          actions: [create]
          after: {input: [10000000000000000000000000, null]}
          unknown: [[id], [input, 1], [output]]
    differences:
      - targets: ["terraform < 1.9"]
        change: big-integers-stored-exactly
        expect: {outputs: {}, changes: {terraform_data.a: create}}
  - name: an-infinite-arm-keeps-the-plans-promise-and-fails-in-the-state
    config: |
      resource "terraform_data" "a" { input = uuid() != "" ? 1 / 0 : 1 }
    expect:
      error:
        summary: "failed to encode terraform_data.a in state: failed to serialize value: cannot serialize infinity as JSON"
        phase: apply
      changes: {terraform_data.a: create}
      warnings: []
      resources:
        terraform_data.a: {actions: [create], unknown: [[id], [input], [output]]}
    differences:
      - targets: ["terraform < 1.9"]
        change: infinity-refused-in-dynamic-attribute
        expect:
          errors:
            - {summary: Failed to create local state file, phase: apply}
            - {summary: Failed to persist state to backend, phase: apply}
            - {summary: Failed to save state, phase: apply}
            - {summary: Failed to serialize state, phase: apply}
  - name: a-number-of-which-nothing-is-certain-may-become-infinite
    config: |
      resource "terraform_data" "a" { input = tonumber(uuid() != "" ? 1 / 0 : 1) }
    expect:
      error:
        summary: "failed to encode terraform_data.a in state: failed to serialize value: cannot serialize infinity as JSON"
        phase: apply
      changes: {terraform_data.a: create}
      warnings: []
      resources:
        terraform_data.a: {actions: [create], unknown: [[id], [input], [output]]}
    differences:
      - targets: ["terraform < 1.9"]
        change: infinity-refused-in-dynamic-attribute
        expect:
          errors:
            - {summary: Failed to create local state file, phase: apply}
            - {summary: Failed to persist state to backend, phase: apply}
            - {summary: Failed to save state, phase: apply}
            - {summary: Failed to serialize state, phase: apply}
  - name: the-plan-file-rounds-a-bound-and-the-value-falls-outside
    config: |
      resource "terraform_data" "a" { input = uuid() != "" ? pow(10, 25) : 7 }
    expect:
      error: {summary: Provider produced inconsistent final plan, phase: apply}
      changes: {terraform_data.a: create}
      warnings: []
      resources:
        terraform_data.a: {actions: [create], unknown: [[id], [input], [output]]}
    differences:
      - targets: ["terraform < 1.9"]
        change: big-integers-stored-exactly
        expect: {outputs: {}, changes: {terraform_data.a: create}}
  - name: a-value-that-prints-as-its-stored-bound-is-within-it
    config: |
      resource "terraform_data" "a" { input = uuid() != "" ? length("ab") / length("abc") : 1 }
    expect:
      outputs: {}
      changes: {terraform_data.a: create}
      warnings: []
      resources:
        terraform_data.a: {actions: [create], unknown: [[id], [input], [output]]}
      state:
        terraform_data.a:
          input: {value: 0.6666666666666666667, type: number}
          output: {value: 0.6666666666666666667, type: number}
  - name: the-plan-file-drops-a-refinement-that-says-nothing
    config: |
      resource "terraform_data" "a" { input = uuid() != "" ? 1 / 0 : tonumber(uuid() != "" ? 0 : 1) }
    expect:
      error:
        summary: "failed to encode terraform_data.a in state: failed to serialize value: cannot serialize infinity as JSON"
        phase: apply
      changes: {terraform_data.a: create}
      warnings: []
      resources:
        terraform_data.a: {actions: [create], unknown: [[id], [input], [output]]}
    differences:
      - targets: ["terraform < 1.9"]
        change: infinity-refused-in-dynamic-attribute
        expect:
          errors:
            - {summary: Failed to create local state file, phase: apply}
            - {summary: Failed to persist state to backend, phase: apply}
            - {summary: Failed to save state, phase: apply}
            - {summary: Failed to serialize state, phase: apply}
