tags: [outputs]
cases:
  - name: null-outputs-are-absent-and-nested-nulls-stay
    config: |
      output "untyped" { value = null }
      output "typed" { value = tostring(null) }
      output "nested" { value = { a = null, b = tostring(null) } }
    expect:
      outputs:
        nested: {value: {a: null, b: null}, type: "object({a = any, b = string})"}
      warnings: []
  - name: empty-collections-keep-their-types
    config: |
      output "x" { value = [[], {}, tolist([]), toset([]), tomap({}), compact([])] }
    expect:
      outputs:
        x:
          value: [[], {}, [], [], {}, []]
          type: tuple([tuple([]), object({}), list(any), set(any), map(any), list(string)])
      warnings: []
  - name: the-state-shortens-numbers-that-fit-a-float
    config: |
      output "short" { value = 1 + 1 / 1073741824 }
      output "text" { value = tostring(1 + 1 / 1073741824) }
      output "whole" { value = [pow(2, 70), 1e30, 9007199254740993, -0] }
      output "nested" { value = { third = [1 / 3], root = pow(2, 0.5) } }
    expect:
      outputs:
        nested:
          value:
            root: 1.4142135623730951
            third: [0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335]
          type: object({root = number, third = tuple([number])})
        short: {value: 1.0000000009313226}
        text: {value: "1.000000000931322574615478515625"}
        whole:
          value: [1180591620717411300000, 1000000000000000000000000000000, 9007199254740993, 0]
          type: tuple([number, number, number, number])
      warnings: []
  - name: infinity-cannot-be-stored
    config: |
      output "x" { value = 1 / 0 }
    expect:
      error: {summary: Failed to write plan file, phase: plan}
      warnings: []
  - name: infinity-inside-a-collection-cannot-be-stored
    config: |
      output "x" { value = { a = [-1 / 0] } }
    expect:
      error: {summary: Failed to write plan file, phase: plan}
      warnings: []
  - name: infinity-may-pass-through-a-module
    config: |
      module "m" { source = "./m" }
      output "x" { value = module.m.limit > 1e100 }
    files:
      m/main.tf: |
        output "limit" { value = 1 / 0 }
    expect:
      outputs:
        x: {value: true}
      warnings: []
  - name: infinity-that-arrives-at-apply
    config: |
      resource "terraform_data" "zero" { input = 0 }
      output "x" { value = 1 / terraform_data.zero.output }
    expect:
      errors:
        - {summary: Failed to create local state file, phase: apply}
        - {summary: Failed to persist state to backend, phase: apply}
        - {summary: Failed to save state, phase: apply}
        - {summary: Failed to serialize state, phase: apply}
    needs: [terraform-data]
    differences:
      - targets: [terraform == 1.15.5, "terraform >= 1.5, < 1.15"]
        reason: Panics on comparing the new state with one that it has already written. With no resource, it gives these errors.
        expect: {crash: true}
  - name: infinity-beside-an-unknown-in-the-output-of-a-module
    config: |
      module "child" { source = "./child" }
      resource "terraform_data" "x" {}
      output "child" { value = module.child }
    files:
      child/main.tf: |
        output "known" { value = -1 / 0 }
        output "unknown" { value = uuid() != "" ? 0 : 1 }
    expect: {errors: any}
    needs: [terraform-data]
    differences:
      - targets: [terraform == 1.15.5, "terraform >= 1.5, < 1.15"]
        reason: Panics on comparing the new state with one that it has already written.
        expect: {crash: true}
  - name: infinity-that-arrives-at-apply-with-no-resource
    config: |
      output "x" { value = 1 / (uuid() == "" ? 1 : 0) }
    expect:
      errors:
        - {summary: Failed to create local state file, phase: apply}
        - {summary: Failed to persist state to backend, phase: apply}
        - {summary: Failed to save state, phase: apply}
        - {summary: Failed to serialize state, phase: apply}
      unknown: [x]
      warnings: []
  - name: a-variable-keeps-its-precision-from-plan-to-apply
    config: |
      variable "n" { default = 0.1 }
      variable "half" { default = 0.5 }
      resource "terraform_data" "late" { input = 3 }
      output "x" { value = [var.n / terraform_data.late.output, var.half / terraform_data.late.output, var.half / 3] }
    expect:
      outputs:
        x:
          value: [0.033333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333336, 0.16666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666667, 0.16666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666667]
          type: tuple([number, number, number])
      changes: {terraform_data.late: create}
      unknown: [x]
      warnings: []
      resources:
        terraform_data.late: {actions: [create], after: {input: 3}, unknown: [[id], [output]]}
      planned_outputs:
        x: {unknown: [[0], [1]]}
      state:
        terraform_data.late: {output: {value: 3, type: number}}
    needs: [terraform-data]
  - name: unknown-at-plan-only-where-a-part-is-unknown
    steps:
      - config: |
          resource "terraform_data" "a" { input = "in" }
          output "argument" { value = terraform_data.a.input }
          output "computed" { value = terraform_data.a.output }
          output "part" { value = { known = 1, late = terraform_data.a.output } }
          output "length" { value = length([terraform_data.a.id]) }
          output "untaken" { value = true ? "known" : terraform_data.a.id }
          output "prefix" { value = startswith("id-${terraform_data.a.id}", "id-") }
        expect:
          outputs:
            argument: {value: in}
            computed: {value: in}
            length: {value: 1}
            part: {value: {known: 1, late: in}, type: "object({known = number, late = string})"}
            prefix: {value: true}
            untaken: {value: known}
          changes: {terraform_data.a: create}
          unknown: [computed, part]
          warnings: []
          resources:
            terraform_data.a: {actions: [create], after: {input: in}, unknown: [[id], [output]]}
          planned_outputs:
            part: {unknown: [[late]]}
          state:
            terraform_data.a: {output: {value: in, type: string}}
      - {expect: {outputs: {argument: {value: in}, computed: {value: in}, length: {value: 1}, part: {value: {known: 1, late: in}, type: "object({known = number, late = string})"}, prefix: {value: true}, untaken: {value: known}}, changes: {}, unknown: [], warnings: []}}
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        steps: [{unknown: [computed, part, prefix]}, null]
  - name: impure-functions-are-unknown-at-plan
    config: |
      locals { id = uuid() }
      output "uuid" { value = length(local.id) }
      output "same" { value = local.id == local.id }
      output "fresh" { value = uuid() == uuid() }
      output "time" { value = timecmp(timestamp(), plantimestamp()) >= 0 }
      output "plan" { value = length(plantimestamp()) }
    expect:
      outputs:
        fresh: {value: false}
        plan: {value: 20}
        same: {value: true}
        time: {value: true}
        uuid: {value: 36}
      unknown: [fresh, same, time, uuid]
      warnings: []
    needs: [plantimestamp-function]
  - name: a-timestamp-argument-changes-at-every-plan
    steps:
      - config: |
          resource "terraform_data" "a" { triggers_replace = timestamp() }
        expect:
          outputs: {}
          changes: {terraform_data.a: create}
          warnings: []
          resources:
            terraform_data.a: {actions: [create], unknown: [[id], [triggers_replace]]}
          state:
            terraform_data.a: {triggers_replace: {value: "(varies)", type: string}}
      - {expect: {outputs: {}, changes: {terraform_data.a: replace}, warnings: [], resources: {terraform_data.a: {actions: [delete, create], reason: replace_because_cannot_update, unknown: [[id], [triggers_replace]]}}, plan_details: {terraform_data.a: {replace_paths: [[triggers_replace]]}}, state: {terraform_data.a: {triggers_replace: {value: "(varies)", type: string}}}}}
    needs: [terraform-data]
  - name: an-unknown-that-turns-out-null-is-absent
    config: |
      resource "terraform_data" "a" { input = "x" }
      output "x" { value = terraform_data.a.output == "x" ? null : "other" }
    expect:
      outputs: {}
      changes: {terraform_data.a: create}
      unknown: [x]
      warnings: []
      resources:
        terraform_data.a: {actions: [create], after: {input: x}, unknown: [[id], [output]]}
      state:
        terraform_data.a: {output: {value: x, type: string}}
    needs: [terraform-data]
  - name: an-error-that-waits-for-apply
    steps:
      - config: |
          resource "terraform_data" "a" { input = "word" }
          output "fine" { value = 1 }
          output "x" { value = terraform_data.a.output + 1 }
        expect:
          error: {summary: Invalid operand, phase: apply, at: "main.tf:3:22"}
          changes: {terraform_data.a: create}
          unknown: [x]
          warnings: []
          resources:
            terraform_data.a: {actions: [create], after: {input: word}, unknown: [[id], [output]]}
          state:
            terraform_data.a: {output: {value: word, type: string}}
      - {expect: {error: {summary: Invalid operand, phase: plan, at: "main.tf:3:22"}, warnings: []}}
    needs: [terraform-data]
  - name: an-unused-local-that-fails-at-apply
    config: |
      resource "terraform_data" "a" { input = "word" }
      locals { unused = tonumber(terraform_data.a.output) }
    expect:
      error:
        summary: Invalid function argument
        phase: apply
        at: "main.tf:2:28"
        mentions: ['"v"']
      changes: {terraform_data.a: create}
      warnings: []
      resources:
        terraform_data.a: {actions: [create], after: {input: word}, unknown: [[id], [output]]}
      state:
        terraform_data.a: {output: {value: word, type: string}}
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: apply-evaluates-unused-values
        expect: {outputs: {}, changes: {terraform_data.a: create}}
  - name: removed-and-nulled-outputs-leave-the-state
    steps:
      - config: |
          output "kept" { value = 1 }
          output "removed" { value = 2 }
          output "nulled" { value = 3 }
        expect:
          outputs:
            kept: {value: 1}
            nulled: {value: 3}
            removed: {value: 2}
          warnings: []
      - config: |
          output "kept" { value = "one" }
          output "nulled" { value = null }
        expect:
          outputs:
            kept: {value: one}
          warnings: []
      - config: |
          # Nothing is left.
        expect:
          outputs: {}
          warnings: []
  - name: independent-errors-are-all-reported
    config: |
      variable "l" { default = [] }
      output "a" { value = var.l[0] }
      output "b" { value = var.l.name }
    expect:
      errors:
        - {summary: Invalid index, phase: plan, at: "main.tf:2:27"}
        - {summary: Unsupported attribute, phase: plan, at: "main.tf:3:27"}
      warnings: []
  - name: validate-errors-hide-plan-errors
    config: |
      variable "l" { default = [] }
      output "a" { value = var.l[0] }
      output "b" { value = [][0] }
    expect:
      error: {summary: Invalid index, phase: validate, at: "main.tf:3:24"}
      warnings: []
  - name: a-missing-variable-hides-other-plan-errors
    config: |
      variable "required" {}
      variable "l" { default = [] }
      output "a" { value = var.l[0] }
    expect:
      error: {summary: No value for required variable, phase: plan, at: "main.tf:1:1"}
      warnings: []
  - name: a-mistyped-variable-leaves-other-plan-errors
    config: |
      variable "n" { type = number }
      variable "l" { default = [] }
      output "a" { value = var.l[0] }
      output "b" { value = var.l[var.n] }
    vars: {n: word}
    expect:
      errors:
        - {summary: Invalid index, phase: plan, at: "main.tf:3:27"}
        - {summary: Invalid value for input variable, phase: plan, at: "terraform.tfvars.json:1:7"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: wrong-value-points-at-declaration
        expect:
          errors:
            - {summary: Invalid value for input variable, phase: plan, at: "main.tf:1:1"}
            - {summary: Invalid index, phase: plan, at: "main.tf:3:27"}
  - name: a-type-converts-the-value
    config: |
      output "list" {
        type  = list(string)
        value = [1, true]
      }
      output "set" {
        type  = set(number)
        value = ["2", 1, 2]
      }
      output "defaults" {
        type  = object({ a = optional(number, 2), b = optional(string) })
        value = { extra = 1 }
      }
      output "any" {
        type  = map(any)
        value = { a = 1, b = "x" }
      }
      output "null" {
        type  = string
        value = null
      }
    expect:
      outputs:
        any: {value: {a: "1", b: x}, type: map(string)}
        defaults: {value: {a: 2, b: null}, type: "object({a = number, b = string})"}
        list: {value: ["1", "true"], type: list(string)}
        set: {value: [1, 2], type: set(number)}
      warnings: []
    needs: [output-types]
  - name: a-type-refuses-the-value
    config: |
      output "x" {
        type  = map(number)
        value = { a = "word" }
      }
    expect:
      error: {summary: Invalid output value, phase: validate, at: "main.tf:3:11"}
      warnings: []
    needs: [output-types]
  - name: a-type-refuses-a-variable-at-plan
    config: |
      variable "v" { default = "word" }
      output "x" {
        type  = number
        value = var.v
      }
    expect:
      error: {summary: Invalid output value, phase: plan, at: "main.tf:4:11"}
      warnings: []
    needs: [output-types]
  - name: a-type-refuses-a-result-at-apply
    config: |
      resource "terraform_data" "a" { input = "word" }
      output "x" {
        type  = number
        value = terraform_data.a.output
      }
    expect:
      error: {summary: Invalid output value, phase: apply, at: "main.tf:4:11"}
      changes: {terraform_data.a: create}
      unknown: [x]
      warnings: []
      resources:
        terraform_data.a: {actions: [create], after: {input: word}, unknown: [[id], [output]]}
      state:
        terraform_data.a: {output: {value: word, type: string}}
    needs: [output-types]
  - name: a-type-and-an-error-in-the-value
    config: |
      output "x" {
        type  = number
        value = [local.nope]
      }
    expect:
      error: {summary: Reference to undeclared local value, phase: validate, at: "main.tf:3:12"}
      warnings: []
    needs: [output-types]
  - name: a-file-written-by-the-apply-cannot-be-read-by-a-function-at-plan
    config: |
      resource "local_file" "f" {
        filename = "made.txt"
        content  = "x"
      }
      output "x" { value = file(local_file.f.filename) }
    expect:
      error:
        summary: Invalid function argument
        phase: plan
        at: "main.tf:5:27"
        mentions: ['"path"']
      warnings: []
  - name: a-file-written-by-the-apply-is-read-through-an-unknown-path
    steps:
      - config: |
          resource "local_file" "f" {
            filename = "made.txt"
            content  = "x"
          }
          output "x" { value = file(local_file.f.id == "" ? "" : "made.txt") }
        expect:
          outputs:
            x: {value: x}
          changes: {local_file.f: create}
          unknown: [x]
          warnings: []
          resources:
            local_file.f:
              actions: [create]
              after: {content: x, directory_permission: "0777", file_permission: "0777", filename: made.txt}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.f:
              content_base64sha256: LXEWQrcmsEQBYnyp+6wy9chTD7GQPMTbAiWHF5IaSIE=
              content_base64sha512: pKvURIxJVi2CgRXROh/M6pJ/UrTVRZKX+LQ+QtqJI4vBNibkPcs43bCCSIkn7JBPtCBXRDmD6IWFF51QVRr+Yg==
              content_md5: "9dd4e461268c8034f5c8564e155c67a6"
              content_sha1: "11f6ad8ec52a2984abaafd7c3b516503785c2072"
              content_sha256: "2d711642b726b04401627ca9fbac32f5c8530fb1903cc4db02258717921a4881"
              content_sha512: a4abd4448c49562d828115d13a1fccea927f52b4d5459297f8b43e42da89238bc13626e43dcb38ddb082488927ec904fb42057443983e88585179d50551afe62
              id: "11f6ad8ec52a2984abaafd7c3b516503785c2072"
      - config: |
          output "x" { value = fileexists("made.txt") ? "still there at plan" : "gone" }
          resource "local_file" "f" {
            filename = "made.txt"
            content  = "x"
          }
        expect:
          outputs:
            x: {value: still there at plan}
          changes: {}
          unknown: []
          warnings: []
  - name: a-file-function-may-not-change-its-answer-at-apply
    steps:
      - config: |
          resource "local_file" "f" {
            filename = "made.txt"
            content  = "x"
          }
          output "x" { value = fileexists(local_file.f.filename) }
        expect:
          outputs:
            x: {value: false}
          changes: {local_file.f: create}
          unknown: []
          warnings: []
          resources:
            local_file.f:
              actions: [create]
              after: {content: x, directory_permission: "0777", file_permission: "0777", filename: made.txt}
              unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
          state:
            local_file.f:
              content_base64sha256: LXEWQrcmsEQBYnyp+6wy9chTD7GQPMTbAiWHF5IaSIE=
              content_base64sha512: pKvURIxJVi2CgRXROh/M6pJ/UrTVRZKX+LQ+QtqJI4vBNibkPcs43bCCSIkn7JBPtCBXRDmD6IWFF51QVRr+Yg==
              content_md5: "9dd4e461268c8034f5c8564e155c67a6"
              content_sha1: "11f6ad8ec52a2984abaafd7c3b516503785c2072"
              content_sha256: "2d711642b726b04401627ca9fbac32f5c8530fb1903cc4db02258717921a4881"
              content_sha512: a4abd4448c49562d828115d13a1fccea927f52b4d5459297f8b43e42da89238bc13626e43dcb38ddb082488927ec904fb42057443983e88585179d50551afe62
              id: "11f6ad8ec52a2984abaafd7c3b516503785c2072"
      - {expect: {outputs: {x: {value: true}}, changes: {}, unknown: [], warnings: []}}
  - name: a-file-read-at-plan-is-overwritten-by-the-apply
    config: |
      resource "local_file" "f" {
        filename = "note.txt"
        content  = "new"
      }
      output "x" { value = file(local_file.f.filename) }
    files:
      note.txt: |
        old
    expect:
      outputs:
        x: {value: "old\n"}
      changes: {local_file.f: create}
      unknown: []
      warnings: []
      resources:
        local_file.f:
          actions: [create]
          after: {content: new, directory_permission: "0777", file_permission: "0777", filename: note.txt}
          unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[sensitive_content]]
      state:
        local_file.f:
          content_base64sha256: EVB6Di9eadXfpApiob17buV+a82FxnybhDGzb/8hxDc=
          content_base64sha512: qlTe+eC7EcHrv8l6nuY6+elcT98dAysd3MDyFmH3SGUdKyuPuU6a4EF4BVTbKYFdqhwP6ZHdrlTv8MTCjNnSDA==
          content_md5: "22af645d1859cb5ca6da0c484f1f37ea"
          content_sha1: c2a6b03f190dfb2b4aa91f8af8d477a9bc3401dc
          content_sha256: "11507a0e2f5e69d5dfa40a62a1bd7b6ee57e6bcd85c67c9b8431b36fff21c437"
          content_sha512: aa54def9e0bb11c1ebbfc97a9ee63af9e95c4fdf1d032b1ddcc0f21661f748651d2b2b8fb94e9ae041780554db29815daa1c0fe991ddae54eff0c4c28cd9d20c
          id: c2a6b03f190dfb2b4aa91f8af8d477a9bc3401dc
  - name: infinity-that-arrives-at-apply-in-a-second-step
    steps:
      - config: output "x" { value = 1 }
        expect:
          outputs:
            x: {value: 1}
          unknown: []
          warnings: []
      - config: 'output "x" { value = [uuid() != "" ? 0 : 1, 1 / 0] }'
        expect: {errors: any}
    differences:
      - targets: [terraform == 1.15.5, "terraform < 1.15", opentofu]
        reason: Panics on comparing the new state with the earlier one.
        steps: [null, {crash: true}]
