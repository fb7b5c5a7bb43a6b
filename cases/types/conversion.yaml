# Converting to a stated type.
tags: [types, conversion]
cases:
  # Primitives
  - expr: convert(1.50, string)
    expect:
      value: "1.5"
    needs: [convert-function]
  - expr: convert(true, string)
    expect:
      value: "true"
    needs: [convert-function]
  - expr: convert("007", number)
    expect:
      value: 7
    needs: [convert-function]
  - expr: convert("1e3", number)
    expect:
      value: 1000
    needs: [convert-function]
  - expr: convert("1", bool)
    expect:
      value: true
    needs: [convert-function]
  - expr: convert("True", bool)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert(1, bool)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert(true, number)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert([], string)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert("a", list(string))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert(1, any)
    expect:
      value: 1
    needs: [convert-function]

  # To lists and sets
  - expr: convert([1, true], list(string))
    expect:
      value: ["1", "true"]
      type: list(string)
    needs: [convert-function]
  - expr: convert(["2", 1, 2], set(number))
    expect:
      value: [1, 2]
      type: set(number)
    needs: [convert-function]
  - expr: convert(["a"], list(number))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert([[1]], list(string))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert([], list(number))
    expect:
      value: []
      type: list(number)
    needs: [convert-function]
  - expr: convert([], set(any))
    expect:
      value: []
      type: set(any)
    needs: [convert-function]
  - expr: convert(tolist([1]), set(string))
    expect:
      value: ["1"]
      type: set(string)
    needs: [convert-function]
  - expr: convert(toset([10, 9]), list(string))
    expect:
      value: ["9", "10"]
      type: list(string)
    needs: [convert-function]
  - expr: convert(toset([10, 9]), set(string))
    expect:
      value: ["10", "9"]
      type: set(string)
    needs: [convert-function]
  - expr: convert(toset(["1", "01"]), set(number))
    expect:
      value: [1]
      type: set(number)
    needs: [convert-function]
  - expr: convert(tolist([1]), list(bool))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert(tolist([]), list(string))
    expect:
      value: []
      type: list(string)
    needs: [convert-function]
  - expr: convert(slice(tolist([1]), 0, 0), set(any))
    expect:
      value: []
      type: set(number)
    needs: [convert-function]
  - expr: convert({ a = 1 }, list(number))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert([[1], ["a"]], list(list(any)))
    expect:
      value: [["1"], [a]]
      type: list(list(string))
    needs: [convert-function]
  - expr: convert([[1], ["a"]], set(list(any)))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert([[1], [true]], list(list(any)))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert([{ a = 1 }, { a = "x" }], list(object({ a = any })))
    expect:
      value: [{a: "1"}, {a: x}]
      type: list(object({a = string}))
    needs: [convert-function]
  - expr: convert([{ a = 1 }, { a = "x" }], set(object({ a = any })))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert([{ a = 1 }, { a = [] }], list(object({ a = any })))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]

  # To tuples
  - expr: convert([1, "2"], tuple([string, number]))
    expect:
      value: ["1", 2]
      type: tuple([string, number])
    needs: [convert-function]
  - expr: convert([1], tuple([number, number]))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert([1, "a"], tuple([any, any]))
    expect:
      value: [1, a]
      type: tuple([number, string])
    needs: [convert-function]
  - expr: convert(tolist([1]), tuple([number]))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]

  # To maps
  - expr: convert({ a = 1, b = true }, map(string))
    expect:
      value: {a: "1", b: "true"}
      type: map(string)
    needs: [convert-function]
  - expr: convert({ a = "x" }, map(number))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert({ a = [] }, map(string))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert({}, map(bool))
    expect:
      value: {}
      type: map(bool)
    needs: [convert-function]
  - expr: convert([], map(bool))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert(tomap({ a = 1 }), map(string))
    expect:
      value: {a: "1"}
      type: map(string)
    needs: [convert-function]
  - expr: convert({ a = [1], b = ["x"] }, map(list(any)))
    expect:
      value: {a: ["1"], b: [x]}
      type: map(list(string))
    needs: [convert-function]
  - expr: convert({ a = [1], b = ["x"] }, map(tuple([any])))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert({ a = { v = 1 }, b = { v = true } }, map(object({ v = any })))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]

  # To objects
  - expr: convert({ a = 1, b = 2 }, object({ a = string }))
    expect:
      value: {a: "1"}
      type: object({a = string})
    needs: [convert-function]
  - expr: convert({ a = 1 }, object({ a = number, b = number }))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert({ a = { b = [] } }, object({ a = object({ b = string }) }))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert({ a = 1 }, object({}))
    expect:
      value: {}
      type: object({})
    needs: [convert-function]
  - expr: convert(tomap({ a = 1, b = 2 }), object({ a = string }))
    expect:
      value: {a: "1"}
      type: object({a = string})
    needs: [convert-function]
  - expr: convert(tomap({ a = 1 }), object({ b = number }))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert(tomap({ a = 1 }), object({ a = bool }))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert(tomap({ a = 1 }), object({ a = number, b = optional(bool) }))
    expect:
      value: {a: 1, b: null}
      type: object({a = number, b = bool})
    needs: [convert-function]
  - expr: convert(tomap({ a = 1 }), object({ a = optional(bool) }))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]

  # Nulls keep what is known of their type
  - expr: convert(null, string)
    expect:
      value: null
      type: string
    needs: [convert-function]
  - expr: convert(null, list(any))
    expect:
      value: null
      type: list(any)
    needs: [convert-function]
  - expr: convert(tonumber(null), string)
    expect:
      value: null
      type: string
    needs: [convert-function]
  - expr: convert(tonumber(null), bool)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert([null], list(number))
    expect:
      value: [null]
      type: list(number)
    needs: [convert-function]
  - expr: 'convert(true ? null : [1, "a"], list(any))'
    expect:
      value: null
      type: list(string)
    needs: [convert-function]
  - expr: 'convert(true ? null : [1, "a"], tuple([any, number]))'
    expect:
      value: null
      type: tuple([number, number])
    needs: [convert-function]
  - expr: 'convert(true ? null : { a = 1 }, map(any))'
    expect:
      value: null
      type: map(number)
    needs: [convert-function]
  - expr: 'convert(true ? null : { a = 1 }, object({ a = any, b = optional(any) }))'
    expect:
      value: null
      type: object({a = number, b = any})
    needs: [convert-function]
  - expr: 'convert(true ? null : tomap({ a = 1 }), object({ a = any }))'
    expect:
      value: null
      type: object({a = number})
    needs: [convert-function]
  - expr: 'convert(true ? null : tolist([1]), set(any))'
    expect:
      value: null
      type: set(number)
    needs: [convert-function]

  # Unknowns keep their refinements
  - expr: convert(length(uuid()), string) != null
    expect:
      value: true
      unknown: [result]
    needs: [convert-function]
  - expr: 'convert(jsondecode(uuid() == "" ? "0" : "1"), string) != null'
    expect:
      value: true
      unknown: [result]
    needs: [convert-function]
  - expr: 'length(convert(uuid() != "" ? [1, 2] : [3, 4], list(string)))'
    expect:
      value: 2
      unknown: [result]
    needs: [convert-function]
  - expr: 'length(convert(uuid() != "" ? [1, 2] : [3, 4], set(string))) > 0'
    expect:
      value: true
      unknown: [result]
    needs: [convert-function]
  - expr: 'length(convert(uuid() != "" ? { a = 1 } : { a = 2 }, map(string)))'
    expect:
      value: 1
      unknown: [result]
    needs: [convert-function]
  - expr: 'length(convert(uuid() != "" ? tolist([1]) : tolist([1, 2]), set(string))) < 3'
    expect:
      value: true
      unknown: [result]
    needs: [convert-function]
  - expr: length(convert(toset([uuid(), "a"]), list(string))) > 0
    expect:
      value: true
      unknown: [result]
    needs: [convert-function]
  - expr: convert(uuid(), list(string))
    expect:
      error:
        summary: Invalid function argument
        phase: apply
        at: "<expr>:1:9"
        mentions: ['"value"']
      unknown: [result]
    needs: [convert-function]
  - expr: convert(uuid(), number)
    expect:
      error:
        summary: Invalid function argument
        phase: apply
        at: "<expr>:1:9"
        mentions: ['"value"']
      unknown: [result]
    needs: [convert-function]

  # Marks stay on members, but for a set's
  - expr: issensitive(convert([sensitive(1), 2], list(string)))
    expect:
      value: true
      sensitive: false
    needs: [convert-function]
  - expr: issensitive(convert([sensitive(1), 2], list(string))[0])
    expect:
      value: true
      sensitive: false
    needs: [convert-function]
  - expr: convert([sensitive(1), 2], list(string))[1]
    expect:
      value: "2"
      sensitive: true
    needs: [convert-function]
  - expr: issensitive(convert([sensitive(1), 2], set(string)))
    expect:
      value: true
      sensitive: false
    needs: [convert-function]
  - expr: convert({ a = 1, b = sensitive(2) }, object({ a = number }))
    expect:
      value: {a: 1}
      type: object({a = number})
      sensitive: true
    needs: [convert-function]
  - expr: convert([sensitive(null)], list(string))
    expect:
      value: [null]
      type: list(string)
      sensitive: true
    needs: [convert-function]
  - expr: convert({ a = sensitive(null) }, object({ a = string }))
    expect:
      value: {a: null}
      type: object({a = string})
      sensitive: true
    needs: [convert-function]
  - name: an-unknown-tuple-keeps-its-length-as-a-list
    expr: 'length(true ? (uuid() == "" ? ["a", 1] : ["b", 2]) : tolist(["c"])) == 2 ? [][0] : 1'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:78"}
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {error: {summary: Invalid index, phase: apply, at: "<expr>:1:78"}, unknown: [result]}
