tags: [variables]
cases:
  - name: reserved-variable-names
    config: |
      variable "source" {}
      variable "version" {}
      variable "providers" {}
      variable "count" {}
      variable "for_each" {}
      variable "lifecycle" {}
      variable "depends_on" {}
      variable "locals" {}
      variable "provider" {}
      variable "_" {}
      variable "ignore_nested_deprecations" {}
    expect:
      errors:
        - {summary: Invalid variable name, phase: validate, at: "main.tf:1:10"}
        - {summary: Invalid variable name, phase: validate, at: "main.tf:2:10"}
        - {summary: Invalid variable name, phase: validate, at: "main.tf:3:10"}
        - {summary: Invalid variable name, phase: validate, at: "main.tf:4:10"}
        - {summary: Invalid variable name, phase: validate, at: "main.tf:5:10"}
        - {summary: Invalid variable name, phase: validate, at: "main.tf:6:10"}
        - {summary: Invalid variable name, phase: validate, at: "main.tf:7:10"}
        - {summary: Invalid variable name, phase: validate, at: "main.tf:8:10"}
        - {summary: Invalid variable name, phase: validate, at: "main.tf:9:10"}
        - {summary: Invalid variable name, phase: validate, at: "main.tf:10:10"}
        - {summary: Invalid variable name, phase: validate, at: "main.tf:11:10"}
      warnings: []
    needs: [ignore-nested-deprecations]

  - name: variable-names-must-be-identifiers
    config: |
      variable "1st" {}
      variable "a.b" {}
      variable "" {}
      variable "-a" {}
    expect:
      errors:
        - {summary: Invalid variable name, phase: validate, at: "main.tf:1:10"}
        - {summary: Invalid variable name, phase: validate, at: "main.tf:2:10"}
        - {summary: Invalid variable name, phase: validate, at: "main.tf:3:10"}
        - {summary: Invalid variable name, phase: validate, at: "main.tf:4:10"}
      warnings: []

  - name: names-that-look-reserved-but-are-not
    config: |
      variable "type" { default = 1 }
      variable "default" { default = 2 }
      variable "größe-1" { default = 3 }
      variable "each" { default = 4 }
      output "o" { value = [var.type, var.default, var.größe-1, var.each] }
    expect:
      outputs:
        o: {value: [1, 2, 3, 4], type: "tuple([number, number, number, number])"}
      warnings: []

  - name: unknown-variable-arguments
    config: |
      variable "a" {
        value    = 1
        required = true
        validations {}
        default {}
      }
    expect:
      errors:
        - {summary: Unsupported argument, phase: validate, at: "main.tf:2:3"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:4:3"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:5:3"}
      warnings: []

  - name: variable-flags-must-be-constant-bools
    config: |
      variable "a" {
        sensitive   = "yes"
        nullable    = null
        ephemeral   = var.b
        const       = 1
        description = {}
        deprecated  = true
      }
    expect:
      errors:
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:2:18"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:3:17"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:4:17"}
        - {summary: Variables not allowed, phase: validate, at: "main.tf:4:17"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:5:17"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:6:17"}
      warnings: []
    needs: [const-variables]

  - name: quoted-types-are-refused
    config: |
      variable "a" { type = "string" }
      variable "b" { type = "list" }
      variable "c" { type = "map" }
      variable "d" { type = "number" }
      variable "e" { type = "list(string)" }
      variable "f" { type = "${string}" }
      variable "g" { type = "a${var.x}" }
      variable "h" { type = "" }
    expect:
      errors:
        - {summary: Invalid quoted type constraints, phase: validate, at: "main.tf:1:23"}
        - {summary: Invalid quoted type constraints, phase: validate, at: "main.tf:2:23"}
        - {summary: Invalid quoted type constraints, phase: validate, at: "main.tf:3:23"}
        - {summary: Invalid legacy variable type hint, phase: validate, at: "main.tf:4:23"}
        - {summary: Invalid legacy variable type hint, phase: validate, at: "main.tf:5:23"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf:6:23"}
        - {summary: Variables not allowed, phase: validate, at: "main.tf:7:27"}
        - {summary: Invalid legacy variable type hint, phase: validate, at: "main.tf:8:23"}
      warnings: []

  - name: unknown-and-incomplete-types
    config: |
      variable "a" { type = int }
      variable "b" { type = set }
      variable "c" { type = object }
      variable "d" { type = list(map) }
      variable "e" { type = list(string, number) }
      variable "f" { type = string() }
      variable "g" { type = [string] }
      variable "h" { type = { a = string } }
      variable "i" { type = tuple(string) }
      variable "j" { type = object([string]) }
      variable "k" { type = var.t }
      variable "l" { type = (string) }
    expect:
      errors:
        - {summary: Invalid type specification, phase: validate, at: "main.tf:1:23"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf:2:23"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf:3:23"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf:4:28"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf:5:36"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf:6:29"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf:7:23"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf:8:23"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf:9:29"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf:10:30"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf:11:23"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf:12:23"}
      warnings: []

  - name: optional-belongs-on-object-attributes
    config: |
      variable "a" { type = optional(string) }
      variable "b" { type = list(optional(string)) }
      variable "c" { type = object({ a = optional() }) }
      variable "d" { type = object({ a = optional(string, "x", "y") }) }
      variable "e" { type = object({ a = optional(number, "x") }) }
      variable "f" { type = object({ a = optional(string, var.a) }) }
      variable "g" { type = object({ a = optional(list(string), tolist([])) }) }
      variable "h" { type = object({ "a b" = string }) }
      variable "i" { type = object({ a = string, a = number }) }
    expect:
      errors:
        - {summary: Invalid type specification, phase: validate, at: "main.tf:1:23"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf:2:28"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf:3:44"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf:4:44"}
        - {summary: Invalid default value for optional attribute, phase: validate, at: "main.tf:5:53"}
        - {summary: Variables not allowed, phase: validate, at: "main.tf:6:53"}
        - {summary: Function calls not allowed, phase: validate, at: "main.tf:7:59"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf:8:32"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf:9:44"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: duplicate-type-attributes-refused
        expect:
          errors:
            - {summary: Invalid type specification, phase: validate, at: "main.tf:1:23"}
            - {summary: Invalid type specification, phase: validate, at: "main.tf:2:28"}
            - {summary: Invalid type specification, phase: validate, at: "main.tf:3:44"}
            - {summary: Invalid type specification, phase: validate, at: "main.tf:4:44"}
            - {summary: Invalid default value for optional attribute, phase: validate, at: "main.tf:5:53"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:6:53"}
            - {summary: Function calls not allowed, phase: validate, at: "main.tf:7:59"}
            - {summary: Invalid type specification, phase: validate, at: "main.tf:8:32"}

  - name: a-bad-type-and-its-default
    config: |
      variable "a" {
        type    = list(strng)
        default = "x"
      }
      variable "b" {
        type    = strng
        default = "x"
      }
      variable "c" {
        type    = object({ a = strng, b = number })
        default = { a = 1, b = "x" }
      }
    expect:
      errors:
        - {summary: Invalid type specification, phase: validate, at: "main.tf:2:18"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf:6:13"}
        - {summary: Invalid type specification, phase: validate, at: "main.tf:10:26"}
      warnings: []

  - name: defaults-must-be-constants
    config: |
      variable "a" { default = var.b }
      variable "b" { default = upper("x") }
      variable "c" { default = "${path.module}/x" }
      variable "d" {
        type    = list(string)
        default = [local.x]
      }
      variable "e" { default = 1 + "x" }
    expect:
      errors:
        - {summary: Variables not allowed, phase: validate, at: "main.tf:1:26"}
        - {summary: Function calls not allowed, phase: validate, at: "main.tf:2:26"}
        - {summary: Variables not allowed, phase: validate, at: "main.tf:3:29"}
        - {summary: Variables not allowed, phase: validate, at: "main.tf:6:14"}
        - {summary: Invalid operand, phase: validate, at: "main.tf:8:30"}
      warnings: []

  - name: defaults-may-compute-without-references
    config: |
      variable "a" { default = 60 * 60 }
      variable "b" { default = [for x in [1, 2] : "n${x}"] }
      variable "c" { default = true ? { a = 1 }.a : 2 }
      variable "d" {
        default = <<-EOT
          %{ if true }yes%{ endif }
        EOT
      }
      output "o" { value = [var.a, var.b, var.c, var.d] }
    expect:
      outputs:
        o:
          value: [3600, [n1, n2], 1, "yes\n"]
          type: tuple([number, tuple([string, string]), number, string])
      warnings: []

  - name: defaults-that-do-not-fit-their-type
    config: |
      variable "a" {
        type    = number
        default = "ten"
      }
      variable "b" {
        type    = list(string)
        default = {}
      }
      variable "c" {
        type    = object({ name = string })
        default = {}
      }
      variable "d" {
        type    = map(any)
        default = { a = 1, b = [] }
      }
      variable "e" {
        type    = tuple([string])
        default = []
      }
      variable "f" {
        type    = bool
        default = 1
      }
    expect:
      errors:
        - {summary: Invalid default value for variable, phase: validate, at: "main.tf:3:13"}
        - {summary: Invalid default value for variable, phase: validate, at: "main.tf:7:13"}
        - {summary: Invalid default value for variable, phase: validate, at: "main.tf:11:13"}
        - {summary: Invalid default value for variable, phase: validate, at: "main.tf:15:13"}
        - {summary: Invalid default value for variable, phase: validate, at: "main.tf:19:13"}
        - {summary: Invalid default value for variable, phase: validate, at: "main.tf:23:13"}
      warnings: []

  - name: defaults-are-converted
    config: |
      variable "a" {
        type    = string
        default = 1.50
      }
      variable "b" {
        type    = set(number)
        default = ["2", 1, 2]
      }
      variable "c" {
        type    = map(any)
        default = { a = 1, b = true, c = "x" }
      }
      variable "d" {
        type    = list(any)
        default = []
      }
      variable "e" {
        type    = object({ a = any })
        default = { a = [1], dropped = 2 }
      }
      output "o" { value = [var.a, var.b, var.c, var.d, var.e] }
    expect:
      outputs:
        o:
          value: ["1.5", [1, 2], {a: "1", b: "true", c: x}, [], {a: [1]}]
          type: tuple([string, set(number), map(string), list(any), object({a = tuple([number])})])
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: ignored-attributes-warn
        expect: {warnings: [{summary: Object attribute is ignored, at: "main.tf:19:24"}]}

  - name: a-null-default-is-typed
    config: |
      variable "a" {
        type    = list(object({ a = optional(string, "x") }))
        default = null
      }
      variable "b" { default = null }
      output "o" { value = [var.a, var.b] }
    expect:
      outputs:
        o: {value: [null, null], type: "tuple([list(object({a = string})), any])"}
      warnings: []

  - name: a-non-nullable-variable-refuses-a-null-default
    config: |
      variable "a" {
        nullable = false
        default  = null
      }
    expect:
      error: {summary: Invalid default value for variable, phase: validate, at: "main.tf:3:14"}
      warnings: []

  - name: a-validation-must-mention-its-variable
    config: |
      variable "other" { default = 1 }
      variable "a" {
        default = 1
        validation {
          condition     = var.other > 0
          error_message = "Bad."
        }
      }
    expect:
      error: {summary: Invalid variable validation condition, phase: validate, at: "main.tf:5:21"}
      warnings: []
    needs: [validation-refers-to-other-objects]

  - name: a-validation-that-mentions-its-variable-only-in-the-message
    config: |
      variable "other" { default = 1 }
      variable "a" {
        default = 1
        validation {
          condition     = var.other > 0
          error_message = "Bad ${var.a}."
        }
      }
    expect:
      error: {summary: Invalid variable validation condition, phase: validate, at: "main.tf:5:21"}
      warnings: []
    needs: [validation-refers-to-other-objects]

  - name: a-validation-with-a-constant-condition
    config: |
      variable "a" {
        default = 1
        validation {
          condition     = true
          error_message = "Bad."
        }
      }
    expect:
      errors:
        - {summary: Invalid validation expression, phase: validate, at: "main.tf:4:21"}
        - {summary: Invalid variable validation condition, phase: validate, at: "main.tf:4:21"}
      warnings: []

  - name: a-validation-needs-both-arguments
    config: |
      variable "a" {
        default = 1
        validation { condition = var.a > 0 }
        validation { error_message = "Bad." }
      }
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:3:16"}
        - {summary: Missing required argument, phase: validate, at: "main.tf:4:16"}
      warnings: []

  - name: a-validation-that-indexes-var
    config: |
      variable "a" {
        default = 1
        validation {
          condition     = var["a"] > 0
          error_message = "Bad."
        }
      }
    expect:
      error: {summary: Invalid variable validation condition, phase: validate, at: "main.tf:4:21"}
      warnings: []
    needs: [validation-refers-to-other-objects]

  - name: an-optional-default-must-have-the-required-attributes
    config: |
      variable "v" {
        type = object({ a = optional(object({ b = string }), {}) })
      }
    expect:
      error: {summary: Invalid default value for optional attribute, phase: validate, at: "main.tf:2:56"}
      warnings: []

  - name: a-loop-variable-named-var-is-no-mention
    config: |
      variable "v" {
        type = list(string)
        default = ["a"]
        validation {
          condition     = alltrue([for v in var.v : v != ""])
          error_message = "x"
        }
        validation {
          condition     = alltrue([for var in [{ v = 1 }] : var.v != ""])
          error_message = "x"
        }
      }
    expect:
      errors:
        - {summary: Invalid validation expression, phase: validate, at: "main.tf:9:21"}
        - {summary: Invalid variable validation condition, phase: validate, at: "main.tf:9:21"}
      warnings: []

  - name: keywords-and-colons-in-an-object-type
    config: |
      variable "v" {
        type = object({
          a = string,
          b = optional(number, 1 + 1),
          # comment
          c : optional(bool, "true")
          for = optional(string)
          null = optional(string, "n")
          true = optional(string, "t")
        })
        default = { a = "x" }
      }
      output "o" { value = var.v }
    expect:
      outputs:
        o:
          value: {a: x, b: 2, c: true, for: null, "null": "n", "true": t}
          type: object({a = string, b = number, c = bool, for = string, null = string, true = string})
      warnings: []
