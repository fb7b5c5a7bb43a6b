# What is, and is not, a type.
tags: [types]
needs: [convert-function]
cases:
  - expr: convert(1, "string")
    expect:
      error: {summary: Invalid type specification, phase: validate, at: "<expr>:1:12"}
  - expr: convert(1, 1)
    expect:
      error: {summary: Invalid type specification, phase: validate, at: "<expr>:1:12"}
  - expr: convert(1, (string))
    expect:
      error: {summary: Invalid type specification, phase: validate, at: "<expr>:1:12"}
  - expr: convert(1, path.module)
    expect:
      error: {summary: Invalid type specification, phase: validate, at: "<expr>:1:12"}
  - expr: convert(1, string())
    expect:
      error: {summary: Invalid type specification, phase: validate, at: "<expr>:1:18"}
  - expr: convert(1, any(string))
    expect:
      error: {summary: Invalid type specification, phase: validate, at: "<expr>:1:15"}
  - expr: convert(1, vector(string))
    expect:
      error: {summary: Invalid type specification, phase: validate, at: "<expr>:1:12"}
  - expr: convert(1, optional(string))
    expect:
      error: {summary: Invalid type specification, phase: validate, at: "<expr>:1:12"}
  - expr: convert([], list())
    expect:
      error: {summary: Invalid type specification, phase: validate, at: "<expr>:1:17"}
  - expr: convert([], list(string, number))
    expect:
      error: {summary: Invalid type specification, phase: validate, at: "<expr>:1:26"}
  - expr: convert([], list(optional(string)))
    expect:
      error: {summary: Invalid type specification, phase: validate, at: "<expr>:1:18"}
  - expr: convert([], tuple(string))
    expect:
      error: {summary: Invalid type specification, phase: validate, at: "<expr>:1:19"}
  - expr: convert([], tuple([]))
    expect:
      value: []
      type: tuple([])
  - expr: convert([], tuple(["a", 1]))
    expect:
      errors:
        - {summary: Invalid type specification, phase: validate, at: "<expr>:1:20"}
        - {summary: Invalid type specification, phase: validate, at: "<expr>:1:25"}
  - expr: convert({}, object(string))
    expect:
      error: {summary: Invalid type specification, phase: validate, at: "<expr>:1:20"}
  - expr: convert({}, object([]))
    expect:
      error: {summary: Invalid type specification, phase: validate, at: "<expr>:1:20"}
  - expr: convert({}, object({ "a" = string }))
    expect:
      error: {summary: Invalid type specification, phase: validate, at: "<expr>:1:22"}
  - expr: convert({ a = 1 }, object({ a = string, a = number }))
    expect:
      error: {summary: Invalid type specification, phase: validate, at: "<expr>:1:41"}
  - expr: 'convert({ a = 1 }, object({ a : string }))'
    expect:
      value: {a: "1"}
      type: object({a = string})
  - expr: convert({ true = 1, null = 2 }, object({ true = string, null = string }))
    expect:
      value: {"null": "2", "true": "1"}
      type: object({null = string, true = string})
  - expr: convert({}, object({ a = optional() }))
    expect:
      error: {summary: Invalid type specification, phase: validate, at: "<expr>:1:34"}
  - expr: convert({}, object({ a = optional(string, "x", "y") }))
    expect:
      error: {summary: Invalid type specification, phase: validate, at: "<expr>:1:34"}
  - expr: convert({}, object({ a = optional(number, "x") }))
    expect:
      error: {summary: Invalid default value for optional attribute, phase: validate, at: "<expr>:1:43"}
  - expr: convert({}, object({ a = optional(string, upper("x")) }))
    expect:
      error: {summary: Function calls not allowed, phase: validate, at: "<expr>:1:43"}
  - expr: convert({}, object({ a = optional(string, path.module) }))
    expect:
      error: {summary: Variables not allowed, phase: validate, at: "<expr>:1:43"}
  - expr: 'convert({}, object({ a = optional(list(number), [for n in [1] : n + 1]) }))'
    expect:
      value: {a: [2]}
      type: object({a = list(number)})
  - name: a-bad-type-is-reported-beside-a-bad-value
    expr: convert(1 + "a", 0)
    expect:
      errors:
        - {summary: Invalid operand, phase: validate, at: "<expr>:1:13"}
        - {summary: Invalid type specification, phase: validate, at: "<expr>:1:18"}
  - name: a-bad-default-is-reported-beside-a-bad-value
    expr: convert(1 + "a", object({ a = optional(number, "x") }))
    expect:
      errors:
        - {summary: Invalid operand, phase: validate, at: "<expr>:1:13"}
        - {summary: Invalid default value for optional attribute, phase: validate, at: "<expr>:1:48"}
  - name: a-type-keyword-is-no-variable
    expr: '[string]'
    expect:
      error: {summary: Unknown variable, phase: validate, at: "<expr>:1:2"}
  - expr: try(number, 1)
    expect:
      value: 1
