# One element type, found among many values.
tags: [types, conversion]
cases:
  - expr: tolist([1, "a", true])
    expect:
      value: ["1", a, "true"]
      type: list(string)
  - expr: tolist([1, true])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"v"']
  - expr: tolist([1, null])
    expect:
      value: [1, null]
      type: list(number)
  - expr: tolist([null, null])
    expect:
      value: [null, null]
      type: list(any)
  - expr: tolist([1, true, null])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"v"']
  - expr: tolist([[1], null])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"v"']
  - expr: tolist([[1], [1, 2], []])
    expect:
      value: [[1], [1, 2], []]
      type: list(list(number))
  - expr: tolist([[1], ["a"]])
    expect:
      value: [["1"], [a]]
      type: list(tuple([string]))
  - expr: tolist([[1, true], ["a"]])
    expect:
      value: [["1", "true"], [a]]
      type: list(list(string))
  - expr: tolist([{ a = 1 }, { a = "x" }])
    expect:
      value: [{a: "1"}, {a: x}]
      type: list(object({a = string}))
  - expr: tolist([{ a = 1 }, { b = "x" }])
    expect:
      value: [{a: "1"}, {b: x}]
      type: list(map(string))
  - expr: tolist([{ a = 1 }, {}])
    expect:
      value: [{a: 1}, {}]
      type: list(map(number))
  - expr: tolist([{ a = 1, b = true }, { a = 2 }])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"v"']
  - expr: tolist([{ a = 1, b = [] }, { a = 2, b = ["x"] }])
    expect:
      value: [{a: 1, b: []}, {a: 2, b: [x]}]
      type: list(object({a = number, b = list(string)}))
  - expr: tolist([{ a = null }, { a = 1 }])
    expect:
      value: [{a: null}, {a: 1}]
      type: list(object({a = number}))
  - expr: tolist([{ a = null }, { a = [1] }])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"v"']
  - expr: tolist([{ a = [null] }, { a = [1, 2] }])
    expect:
      value: [{a: [null]}, {a: [1, 2]}]
      type: list(object({a = list(number)}))
  - expr: tolist([tolist([1]), toset([2]), [3]])
    expect:
      value: [[1], [2], [3]]
      type: list(list(number))
  - expr: tolist([toset(["a"]), toset([1]), tolist([true]), tolist(["b"])])
    expect:
      value: [[a], ["1"], ["true"], [b]]
      type: list(list(string))
  - expr: tolist([toset([1]), [2], ["a", 3]])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"v"']
  - expr: tolist([toset(["a"]), [1, "b"], ["c", 2], ["d", "e"]])
    expect:
      value: [[a], ["1", b], ["2", c], [d, e]]
      type: list(set(string))
  - expr: tolist([tomap({ a = 1 }), { b = "x" }, {}])
    expect:
      value: [{a: "1"}, {b: x}, {}]
      type: list(map(string))
  - expr: tolist([tomap({ a = 1 }), { b = 2 }, null])
    expect:
      value: [{a: 1}, {b: 2}, null]
      type: list(map(number))
  - expr: tolist([tolist([1]), [2], null])
    expect:
      value: [[1], [2], null]
      type: list(list(number))
  - expr: tolist([[], {}])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"v"']
  - expr: tolist([[], "a"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"v"']
  - expr: tolist([[], "a", null])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"v"']
  - expr: toset([[1], ["1"]])
    expect:
      value: [["1"]]
      type: set(tuple([string]))
  - expr: toset([{ a = null }, { a = [1] }])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"v"']
  - expr: tomap({ a = 1, b = "x" })
    expect:
      value: {a: "1", b: x}
      type: map(string)
  - expr: tomap({ a = 1, b = null })
    expect:
      value: {a: 1, b: null}
      type: map(number)
  - expr: tomap({ a = [1], b = null })
    expect:
      value: {a: [1], b: null}
      type: map(tuple([number]))
  - expr: tomap({ a = 1, b = true, c = null })
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"v"']
  - expr: tomap({ a = [], b = [1] })
    expect:
      value: {a: [], b: [1]}
      type: map(list(number))
  - expr: tomap({ a = { on = true }, b = { on = true, n = "x" } })
    expect:
      value: {a: {"on": "true"}, b: {"n": x, "on": "true"}}
      type: map(map(string))
  - expr: tomap({ a = { x = null }, b = { x = { y = 1 } } })
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"v"']

  # Members of unknown type
  - expr: 'tolist([jsondecode(uuid() == "" ? "0" : "1"), "a"])'
    expect:
      value: ["1", a]
      type: list(string)
      unknown: [result]
      planned_outputs:
        result: {unknown: [[0]]}
  - expr: 'length(tolist([jsondecode(uuid() == "" ? "0" : "1"), "a"]))'
    expect:
      value: 2
      unknown: []
  - expr: 'tolist([[jsondecode(uuid() == "" ? "0" : "1")], [2, 3]])'
    expect:
      value: [[1], [2, 3]]
      type: list(list(number))
      unknown: [result]
      planned_outputs:
        result: {unknown: [[0, 0]]}
  - expr: 'tomap({ a = jsondecode(uuid() == "" ? "0" : "1"), b = 2 }).b'
    expect:
      value: 2
      unknown: []
  - expr: 'toset([jsondecode(uuid() == "" ? "0" : "1"), 1])'
    expect:
      value: [1]
      type: set(number)
      unknown: [result]
      planned_outputs:
        result: {unknown: [[1]]}
