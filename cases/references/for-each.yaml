tags: [references, expansion]
cases:
  - name: maps-objects-and-sets-of-strings
    config: |
      resource "terraform_data" "map" {
        for_each = tomap({ a = 1 })
        input    = [each.key, each.value]
      }
      resource "terraform_data" "object" {
        for_each = { a = 1, b = [true], c = null }
        input    = [each.key, each.value]
      }
      resource "terraform_data" "set" {
        for_each = toset(["b", "a", "b"])
        input    = [each.key, each.value]
      }
      output "x" { value = [for r in [terraform_data.map, terraform_data.object, terraform_data.set] : values(r)[*].output] }
    expect:
      outputs:
        x:
          value: [[[a, 1]], [[a, 1], [b, [true]], [c, null]], [[a, a], [b, b]]]
          type: tuple([tuple([tuple([string, number])]), tuple([tuple([string, number]), tuple([string, tuple([bool])]), tuple([string, any])]), tuple([tuple([string, string]), tuple([string, string])])])
      changes:
        terraform_data.map["a"]: create
        terraform_data.object["a"]: create
        terraform_data.object["b"]: create
        terraform_data.object["c"]: create
        terraform_data.set["a"]: create
        terraform_data.set["b"]: create
      unknown: [x]
      warnings: []
      resources:
        terraform_data.map["a"]: {actions: [create], after: {input: [a, 1]}, unknown: [[id], [output]]}
        terraform_data.object["a"]: {actions: [create], after: {input: [a, 1]}, unknown: [[id], [output]]}
        terraform_data.object["b"]:
          actions: [create]
          after: {input: [b, [true]]}
          unknown: [[id], [output]]
        terraform_data.object["c"]: {actions: [create], after: {input: [c, null]}, unknown: [[id], [output]]}
        terraform_data.set["a"]: {actions: [create], after: {input: [a, a]}, unknown: [[id], [output]]}
        terraform_data.set["b"]: {actions: [create], after: {input: [b, b]}, unknown: [[id], [output]]}
      planned_outputs:
        x: {unknown: [[0, 0], [1, 0], [1, 1], [1, 2], [2, 0], [2, 1]]}
      state:
        terraform_data.map["a"]: {output: {value: [a, 1], type: [tuple, [string, number]]}}
        terraform_data.object["a"]: {output: {value: [a, 1], type: [tuple, [string, number]]}}
        terraform_data.object["b"]: {output: {value: [b, [true]], type: [tuple, [string, [tuple, [bool]]]]}}
        terraform_data.object["c"]: {output: {value: [c, null], type: [tuple, [string, dynamic]]}}
        terraform_data.set["a"]: {output: {value: [a, a], type: [tuple, [string, string]]}}
        terraform_data.set["b"]: {output: {value: [b, b], type: [tuple, [string, string]]}}
    needs: [terraform-data]
  - name: keys-that-need-quoting
    config: |
      resource "terraform_data" "a" { for_each = toset(["", "a b", "q\"q", "back\\slash", "line\n", "$${x}", "é"]) }
    expect:
      outputs: {}
      changes:
        terraform_data.a[""]: create
        'terraform_data.a["$${x}"]': create
        terraform_data.a["a b"]: create
        'terraform_data.a["back\\slash"]': create
        'terraform_data.a["line\n"]': create
        'terraform_data.a["q\"q"]': create
        terraform_data.a["é"]: create
      warnings: []
      resources:
        terraform_data.a[""]: {actions: [create], unknown: [[id]]}
        'terraform_data.a["$${x}"]': {actions: [create], unknown: [[id]]}
        terraform_data.a["a b"]: {actions: [create], unknown: [[id]]}
        'terraform_data.a["back\\slash"]': {actions: [create], unknown: [[id]]}
        'terraform_data.a["line\n"]': {actions: [create], unknown: [[id]]}
        'terraform_data.a["q\"q"]': {actions: [create], unknown: [[id]]}
        terraform_data.a["é"]: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]
  - name: lists-tuples-and-primitives-are-refused
    config: |
      resource "terraform_data" "tuple" { for_each = ["a"] }
      resource "terraform_data" "list" { for_each = tolist(["a"]) }
      resource "terraform_data" "empty" { for_each = [] }
      resource "terraform_data" "string" { for_each = "a" }
    expect:
      errors:
        - {summary: Invalid for_each argument, phase: validate, at: "main.tf:1:48"}
        - {summary: Invalid for_each argument, phase: validate, at: "main.tf:2:47"}
        - {summary: Invalid for_each argument, phase: validate, at: "main.tf:3:48"}
        - {summary: Invalid for_each argument, phase: validate, at: "main.tf:4:49"}
      warnings: []
    needs: [terraform-data]
  - name: nulls-are-refused
    config: |
      resource "terraform_data" "untyped" { for_each = null }
      resource "terraform_data" "typed" { for_each = true ? null : toset(["a"]) }
      resource "terraform_data" "member" { for_each = toset(["a", null]) }
    expect:
      errors:
        - {summary: Invalid for_each argument, phase: validate, at: "main.tf:1:50"}
        - {summary: Invalid for_each argument, phase: validate, at: "main.tf:2:48"}
        - {summary: Invalid for_each set argument, phase: validate, at: "main.tf:3:49"}
      warnings: []
    needs: [terraform-data]
    differences:
      - targets: ["opentofu >= 1.11"]
        change: for-each-errors-share-a-summary
        expect:
          errors:
            - {summary: Invalid for_each argument, phase: validate, at: "main.tf:1:50"}
            - {summary: Invalid for_each argument, phase: validate, at: "main.tf:2:48"}
            - {summary: Invalid for_each argument, phase: validate, at: "main.tf:3:49"}
  - name: sets-of-other-types-are-refused
    config: |
      resource "terraform_data" "numbers" { for_each = toset([1, 2]) }
      resource "terraform_data" "objects" { for_each = toset([{ a = 1 }]) }
      resource "terraform_data" "null" { for_each = toset([null]) }
    expect:
      errors:
        - {summary: Invalid for_each set argument, phase: validate, at: "main.tf:1:50"}
        - {summary: Invalid for_each set argument, phase: validate, at: "main.tf:2:50"}
        - {summary: Invalid for_each set argument, phase: validate, at: "main.tf:3:47"}
      warnings: []
    needs: [terraform-data]
    differences:
      - targets: ["opentofu >= 1.11"]
        change: for-each-errors-share-a-summary
        expect:
          errors:
            - {summary: Invalid for_each argument, phase: validate, at: "main.tf:1:50"}
            - {summary: Invalid for_each argument, phase: validate, at: "main.tf:2:50"}
            - {summary: Invalid for_each argument, phase: validate, at: "main.tf:3:47"}
  - name: empty-sets-of-any-type-are-allowed
    config: |
      variable "numbers" {
        type    = set(number)
        default = []
      }
      resource "terraform_data" "untyped" { for_each = toset([]) }
      resource "terraform_data" "numbers" { for_each = var.numbers }
    expect:
      outputs: {}
      changes: {}
      warnings: []
    needs: [terraform-data]
    differences:
      - targets: ["opentofu >= 1.11"]
        change: for-each-set-type-always-checked
        expect: {error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:6:50"}}
  - name: a-list-variable-is-refused
    config: |
      variable "names" {
        type    = list(string)
        default = ["a"]
      }
      resource "terraform_data" "a" { for_each = var.names }
    expect:
      error: {summary: Invalid for_each argument, phase: validate, at: "main.tf:5:44"}
      warnings: []
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.7", "opentofu < 1.11"]
        change: for-each-type-checked-while-unknown
        expect: {error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:5:44"}}
  - name: a-set-of-numbers-variable-is-refused
    config: |
      variable "ports" {
        type    = set(number)
        default = [80]
      }
      resource "terraform_data" "a" { for_each = var.ports }
    expect:
      error: {summary: Invalid for_each set argument, phase: plan, at: "main.tf:5:44"}
      warnings: []
    needs: [terraform-data]
    differences:
      - targets: ["opentofu >= 1.11"]
        change: for-each-set-type-always-checked
        expect: {error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:5:44"}}
  - name: a-null-variable-is-refused
    config: |
      variable "names" {
        type    = map(string)
        default = null
      }
      resource "terraform_data" "a" { for_each = var.names }
    expect:
      error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:5:44"}
      warnings: []
    needs: [terraform-data]
  - name: a-set-with-an-unknown-member-is-refused
    config: |
      resource "terraform_data" "a" {}
      resource "terraform_data" "b" { for_each = toset(["x", terraform_data.a.id]) }
    expect:
      error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:2:44"}
      warnings: []
    needs: [terraform-data]
  - name: an-unknown-key-is-refused
    config: |
      resource "terraform_data" "a" {}
      resource "terraform_data" "b" { for_each = { (terraform_data.a.id) = 1 } }
    expect:
      error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:2:44"}
      warnings: []
    needs: [terraform-data]
  - name: an-unknown-list-is-refused
    config: |
      resource "terraform_data" "a" {}
      resource "terraform_data" "b" { for_each = split(",", terraform_data.a.id) }
    expect:
      error: {summary: Invalid for_each argument, phase: validate, at: "main.tf:2:44"}
      warnings: []
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.7", "opentofu < 1.11"]
        change: for-each-type-checked-while-unknown
        expect: {error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:2:44"}}
  - name: unknown-values-are-allowed-and-arrive-at-apply
    config: |
      resource "terraform_data" "a" { input = "late" }
      resource "terraform_data" "b" {
        for_each = { k = terraform_data.a.output }
        input    = each.value
      }
      output "x" { value = terraform_data.b["k"].output }
    expect:
      outputs:
        x: {value: late}
      changes: {terraform_data.a: create, 'terraform_data.b["k"]': create}
      unknown: [x]
      warnings: []
      resources:
        terraform_data.a: {actions: [create], after: {input: late}, unknown: [[id], [output]]}
        terraform_data.b["k"]: {actions: [create], unknown: [[id], [input], [output]]}
      state:
        terraform_data.a: {output: {value: late, type: string}}
        terraform_data.b["k"]: {input: {value: late, type: string}, output: {value: late, type: string}}
    needs: [terraform-data]
  - name: a-sensitive-map-is-refused
    config: |
      resource "terraform_data" "a" { for_each = sensitive({ k = 1 }) }
    expect:
      error: {summary: Invalid for_each argument, phase: validate, at: "main.tf:1:44"}
      warnings: []
    needs: [terraform-data]
  - name: a-sensitive-member-marks-the-whole-set
    config: |
      resource "terraform_data" "a" { for_each = toset(["a", sensitive("b")]) }
    expect:
      error: {summary: Invalid for_each argument, phase: validate, at: "main.tf:1:44"}
      warnings: []
    needs: [terraform-data]
  - name: a-sensitive-variable-is-refused
    config: |
      variable "m" {
        type      = map(string)
        default   = {}
        sensitive = true
      }
      resource "terraform_data" "a" { for_each = var.m }
    expect:
      error: {summary: Invalid for_each argument, phase: validate, at: "main.tf:6:44"}
      warnings: []
    needs: [terraform-data]
  - name: a-sensitive-list-is-refused
    config: |
      resource "terraform_data" "a" { for_each = sensitive(["a"]) }
    expect:
      error: {summary: Invalid for_each argument, phase: validate, at: "main.tf:1:44"}
      warnings: []
    needs: [terraform-data]
  - name: sensitive-values-keep-their-mark
    config: |
      resource "terraform_data" "a" {
        for_each = { k = sensitive("v") }
        input    = [issensitive(each.key), issensitive(each.value)]
      }
      output "x" { value = terraform_data.a["k"].output }
    expect:
      outputs:
        x: {value: [false, true], type: "tuple([bool, bool])", sensitive: false}
      changes: {'terraform_data.a["k"]': create}
      unknown: [x]
      warnings: []
      resources:
        terraform_data.a["k"]:
          actions: [create]
          after: {input: [false, true]}
          unknown: [[id], [output]]
          sensitive: []
      state:
        terraform_data.a["k"]: {output: {value: [false, true], type: [tuple, [bool, bool]]}}
    needs: [issensitive-function]
  - name: the-keys-of-a-sensitive-map-can-be-unmarked
    config: |
      variable "m" {
        default   = { a = "x" }
        sensitive = true
      }
      resource "terraform_data" "a" {
        for_each = nonsensitive(toset(keys(var.m)))
        input    = var.m[each.key]
      }
      output "x" { value = keys(terraform_data.a) }
    expect:
      outputs:
        x: {value: [a], type: "tuple([string])", sensitive: false}
      changes: {'terraform_data.a["a"]': create}
      unknown: []
      warnings: []
      resources:
        terraform_data.a["a"]:
          actions: [create]
          after: {input: x}
          unknown: [[id], [output]]
          sensitive: [[input]]
      state:
        terraform_data.a["a"]: {output: {value: x, type: string}}
    needs: [terraform-data]
  - name: an-ephemeral-map-is-refused
    config: |
      variable "m" {
        default   = { a = 1 }
        ephemeral = true
      }
      resource "terraform_data" "a" { for_each = var.m }
    expect:
      error: {summary: Invalid for_each argument, phase: validate, at: "main.tf:5:44"}
      warnings: []
    needs: [ephemeral-values]
  - name: an-ephemeral-value-inside-a-map
    config: |
      variable "v" {
        default   = 1
        ephemeral = true
      }
      resource "terraform_data" "a" { for_each = { k = var.v } }
    expect:
      outputs: {}
      changes: {'terraform_data.a["k"]': create}
      warnings: []
      resources:
        terraform_data.a["k"]: {actions: [create], unknown: [[id]]}
    needs: [ephemeral-values]
  - name: each-value-has-no-type-at-validate
    config: |
      resource "terraform_data" "a" {
        for_each = toset(["a"])
        input    = each.value.nope
      }
    expect:
      error: {summary: Unsupported attribute, phase: plan, at: "main.tf:3:24"}
      warnings: []
    needs: [terraform-data]
  - name: each-key-is-a-string-at-validate
    config: |
      resource "terraform_data" "a" {
        for_each = toset([])
        input    = each.key.nope
      }
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "main.tf:3:22"}
      warnings: []
    needs: [terraform-data]
  - name: an-error-in-the-expression
    config: |
      variable "m" { default = {} }
      resource "terraform_data" "a" { for_each = var.m.nope }
    expect:
      error: {summary: Unsupported attribute, phase: plan, at: "main.tf:2:49"}
      warnings: []
    needs: [terraform-data]
    differences:
      - targets: ["opentofu >= 1.11"]
        change: for-each-judged-despite-errors
        expect:
          errors:
            - {summary: Invalid for_each argument, phase: plan, at: "main.tf:2:44"}
            - {summary: Unsupported attribute, phase: plan, at: "main.tf:2:49"}
  - name: modules-refuse-the-same-values
    config: |
      module "tuple" {
        source   = "./m"
        for_each = ["a"]
      }
      module "null" {
        source   = "./m"
        for_each = null
      }
      module "numbers" {
        source   = "./m"
        for_each = toset([1])
      }
      module "sensitive" {
        source   = "./m"
        for_each = sensitive({})
      }
    files:
      m/main.tf: |
        output "x" { value = 1 }
    expect:
      errors:
        - {summary: Invalid for_each argument, phase: validate, at: "main.tf:3:14"}
        - {summary: Invalid for_each argument, phase: validate, at: "main.tf:7:14"}
        - {summary: Invalid for_each set argument, phase: validate, at: "main.tf:11:14"}
        - {summary: Invalid for_each argument, phase: validate, at: "main.tf:15:14"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: for-each-set-type-always-checked
        expect:
          errors:
            - {summary: Invalid for_each argument, phase: validate, at: "main.tf:3:14"}
            - {summary: Invalid for_each argument, phase: validate, at: "main.tf:7:14"}
            - {summary: Invalid for_each argument, phase: validate, at: "main.tf:11:14"}
            - {summary: Invalid for_each argument, phase: validate, at: "main.tf:15:14"}
  - name: keys-become-usable-once-they-are-in-the-state
    steps:
      - config: |
          resource "terraform_data" "a" { input = ["x", "y"] }
        expect:
          outputs: {}
          changes: {terraform_data.a: create}
          warnings: []
          resources:
            terraform_data.a: {actions: [create], after: {input: [x, "y"]}, unknown: [[id], [output]]}
          state:
            terraform_data.a: {output: {value: [x, "y"], type: [tuple, [string, string]]}}
      - files:
          more.tf: |
            resource "terraform_data" "b" { for_each = toset(terraform_data.a.output) }
        expect:
          outputs: {}
          changes: {'terraform_data.b["x"]': create, 'terraform_data.b["y"]': create}
          warnings: []
          resources:
            terraform_data.b["x"]: {actions: [create], unknown: [[id]]}
            terraform_data.b["y"]: {actions: [create], unknown: [[id]]}
      - config: |
          resource "terraform_data" "a" { input = ["x", "z"] }
        expect:
          error: {summary: Invalid for_each argument, phase: plan, at: "more.tf:1:44"}
          warnings: []
    needs: [terraform-data]
