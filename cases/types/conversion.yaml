# Converting to a stated type.
tags: [types, conversion]
cases:
  # Primitives
  - expr: convert(1.50, string)
    expect:
      value: "1.5"
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Reports `Invalid reference` while validating."
        expect: {error: {summary: Invalid reference, phase: validate, at: "<expr>:1:15"}}
  - expr: convert(true, string)
    expect:
      value: "true"
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert("007", number)
    expect:
      value: 7
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert("1e3", number)
    expect:
      value: 1000
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert("1", bool)
    expect:
      value: true
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert("True", bool)
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:10"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert(1, bool)
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:9"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert(true, number)
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:9"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert([], string)
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:9"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert("a", list(string))
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:10"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert(1, any)
    expect:
      value: 1
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true

  # To lists and sets
  - expr: convert([1, true], list(string))
    expect:
      value: ["1", "true"]
      type: list(string)
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert(["2", 1, 2], set(number))
    expect:
      value: [1, 2]
      type: set(number)
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert(["a"], list(number))
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:9"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert([[1]], list(string))
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:9"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert([], list(number))
    expect:
      value: []
      type: list(number)
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert([], set(any))
    expect:
      value: []
      type: set(any)
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert(tolist([1]), set(string))
    expect:
      value: ["1"]
      type: set(string)
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert(toset([10, 9]), list(string))
    expect:
      value: ["9", "10"]
      type: list(string)
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert(toset([10, 9]), set(string))
    expect:
      value: ["10", "9"]
      type: set(string)
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert(toset(["1", "01"]), set(number))
    expect:
      value: [1]
      type: set(number)
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert(tolist([1]), list(bool))
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:9"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert(tolist([]), list(string))
    expect:
      value: []
      type: list(string)
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert(slice(tolist([1]), 0, 0), set(any))
    expect:
      value: []
      type: set(number)
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert({ a = 1 }, list(number))
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:9"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert([[1], ["a"]], list(list(any)))
    expect:
      value: [["1"], [a]]
      type: list(list(string))
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert([[1], ["a"]], set(list(any)))
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:9"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert([[1], [true]], list(list(any)))
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:9"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert([{ a = 1 }, { a = "x" }], list(object({ a = any })))
    expect:
      value: [{a: "1"}, {a: x}]
      type: list(object({a = string}))
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert([{ a = 1 }, { a = "x" }], set(object({ a = any })))
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:9"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert([{ a = 1 }, { a = [] }], list(object({ a = any })))
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:9"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true

  # To tuples
  - expr: convert([1, "2"], tuple([string, number]))
    expect:
      value: ["1", 2]
      type: tuple([string, number])
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert([1], tuple([number, number]))
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:9"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert([1, "a"], tuple([any, any]))
    expect:
      value: [1, a]
      type: tuple([number, string])
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert(tolist([1]), tuple([number]))
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:9"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true

  # To maps
  - expr: convert({ a = 1, b = true }, map(string))
    expect:
      value: {a: "1", b: "true"}
      type: map(string)
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert({ a = "x" }, map(number))
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:9"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert({ a = [] }, map(string))
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:9"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert({}, map(bool))
    expect:
      value: {}
      type: map(bool)
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert([], map(bool))
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:9"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert(tomap({ a = 1 }), map(string))
    expect:
      value: {a: "1"}
      type: map(string)
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert({ a = [1], b = ["x"] }, map(list(any)))
    expect:
      value: {a: ["1"], b: [x]}
      type: map(list(string))
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert({ a = [1], b = ["x"] }, map(tuple([any])))
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:9"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert({ a = { v = 1 }, b = { v = true } }, map(object({ v = any })))
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:9"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true

  # To objects
  - expr: convert({ a = 1, b = 2 }, object({ a = string }))
    expect:
      value: {a: "1"}
      type: object({a = string})
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert({ a = 1 }, object({ a = number, b = number }))
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:9"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert({ a = { b = [] } }, object({ a = object({ b = string }) }))
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:9"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert({ a = 1 }, object({}))
    expect:
      value: {}
      type: object({})
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert(tomap({ a = 1, b = 2 }), object({ a = string }))
    expect:
      value: {a: "1"}
      type: object({a = string})
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert(tomap({ a = 1 }), object({ b = number }))
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:9"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert(tomap({ a = 1 }), object({ a = bool }))
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:9"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert(tomap({ a = 1 }), object({ a = number, b = optional(bool) }))
    expect:
      value: {a: 1, b: null}
      type: object({a = number, b = bool})
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert(tomap({ a = 1 }), object({ a = optional(bool) }))
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:9"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true

  # Nulls keep what is known of their type
  - expr: convert(null, string)
    expect:
      value: null
      type: string
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert(null, list(any))
    expect:
      value: null
      type: list(any)
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert(tonumber(null), string)
    expect:
      value: null
      type: string
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert(tonumber(null), bool)
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:9"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert([null], list(number))
    expect:
      value: [null]
      type: list(number)
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: 'convert(true ? null : [1, "a"], list(any))'
    expect:
      value: null
      type: list(string)
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: 'convert(true ? null : [1, "a"], tuple([any, number]))'
    expect:
      value: null
      type: tuple([number, number])
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: 'convert(true ? null : { a = 1 }, map(any))'
    expect:
      value: null
      type: map(number)
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: 'convert(true ? null : { a = 1 }, object({ a = any, b = optional(any) }))'
    expect:
      value: null
      type: object({a = number, b = any})
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: 'convert(true ? null : tomap({ a = 1 }), object({ a = any }))'
    expect:
      value: null
      type: object({a = number})
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: 'convert(true ? null : tolist([1]), set(any))'
    expect:
      value: null
      type: set(number)
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true

  # Unknowns keep their refinements
  - expr: convert(length(uuid()), string) != null
    expect:
      value: true
      unknown: [result]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: 'convert(jsondecode(uuid() == "" ? "0" : "1"), string) != null'
    expect:
      value: true
      unknown: [result]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: 'length(convert(uuid() != "" ? [1, 2] : [3, 4], list(string)))'
    expect:
      value: 2
      unknown: [result]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: 'length(convert(uuid() != "" ? [1, 2] : [3, 4], set(string))) > 0'
    expect:
      value: true
      unknown: [result]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: 'length(convert(uuid() != "" ? { a = 1 } : { a = 2 }, map(string)))'
    expect:
      value: 1
      unknown: [result]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: 'length(convert(uuid() != "" ? tolist([1]) : tolist([1, 2]), set(string))) < 3'
    expect:
      value: true
      unknown: [result]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: length(convert(toset([uuid(), "a"]), list(string))) > 0
    expect:
      value: true
      unknown: [result]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert(uuid(), list(string))
    expect:
      error: {summary: Invalid function argument, phase: apply, at: "<expr>:1:9"}
      unknown: [result]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert(uuid(), number)
    expect:
      error: {summary: Invalid function argument, phase: apply, at: "<expr>:1:9"}
      unknown: [result]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true

  # Marks stay on members, but for a set's
  - expr: issensitive(convert([sensitive(1), 2], list(string)))
    expect:
      value: true
      sensitive: false
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: issensitive(convert([sensitive(1), 2], list(string))[0])
    expect:
      value: true
      sensitive: false
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert([sensitive(1), 2], list(string))[1]
    expect:
      value: "2"
      sensitive: true
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: issensitive(convert([sensitive(1), 2], set(string)))
    expect:
      value: true
      sensitive: false
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert({ a = 1, b = sensitive(2) }, object({ a = number }))
    expect:
      value: {a: 1}
      type: object({a = number})
      sensitive: true
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert([sensitive(null)], list(string))
    expect:
      value: [null]
      type: list(string)
      sensitive: true
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - expr: convert({ a = sensitive(null) }, object({ a = string }))
    expect:
      value: {a: null}
      type: object({a = string})
      sensitive: true
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Has no function `convert`."
        skip: true
  - name: an-unknown-tuple-keeps-its-length-as-a-list
    expr: 'length(true ? (uuid() == "" ? ["a", 1] : ["b", 2]) : tolist(["c"])) == 2 ? [][0] : 1'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:78"}
    differences:
      - targets: ["terraform < 1.7"]
        reason: "Reports `Invalid index` while applying, not while validating."
        expect: {error: {summary: Invalid index, phase: apply, at: "<expr>:1:78"}, unknown: [result]}
