tags: [functions, conversions]
cases:
  - expr: tolist(["a", "b"])
    expect:
      value: [a, b]
      type: list(string)
  - expr: tolist(["a", 1, true])
    expect:
      value: [a, "1", "true"]
      type: list(string)
  - expr: tolist([1, true])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"v"']
  - expr: tolist([])
    expect:
      value: []
      type: list(any)
  - expr: tolist([null])
    expect:
      value: [null]
      type: list(any)
  - expr: tolist([null, 1])
    expect:
      value: [null, 1]
      type: list(number)
  - expr: tolist(toset(["b", "a"]))
    expect:
      value: [a, b]
      type: list(string)
  - expr: tolist([[1], ["a"]])
    expect:
      value: [["1"], [a]]
      type: list(tuple([string]))
  - expr: tolist([[1], []])
    expect:
      value: [[1], []]
      type: list(list(number))
  - expr: tolist([{ a = 1 }, { b = "x" }])
    expect:
      value: [{a: "1"}, {b: x}]
      type: list(map(string))
  - expr: tolist([{ a = 1 }, { a = [] }])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"v"']
  - expr: tolist([[], {}])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"v"']
  - expr: tolist(["a", ["b"]])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"v"']
  - expr: tolist({ a = 1 })
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"v"']
  - expr: tolist("a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"v"']
  - expr: tolist(null)
    expect:
      value: null
      type: list(any)
  - expr: 'tolist(true ? null : toset(["a"]))'
    expect:
      value: null
      type: list(string)
  - expr: 'tolist(true ? null : [1])'
    expect:
      value: null
      type: list(number)
  - expr: tolist(tostring(null))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"v"']
  - expr: tolist(sensitive(["a"]))
    expect:
      value: [a]
      type: list(string)
      sensitive: true
  - expr: issensitive(tolist(["a", sensitive("b")]))
    expect:
      value: false
      sensitive: false
    needs: [issensitive-function]
  - expr: tolist(["a", sensitive("b")])[0]
    expect:
      value: a
      sensitive: false
  - expr: tolist(["a", substr(uuid(), 0, 0)])[0]
    expect:
      value: a
      unknown: []
  - expr: 'tolist([1, jsondecode(uuid() == "" ? "0" : "1")])[0]'
    expect:
      value: 1
      unknown: []
  - expr: length(tolist(toset(["a", substr(uuid(), 0, 0)])))
    expect:
      value: 2
      unknown: [result]
  - expr: 'length(tolist(uuid() == "" ? [0, "z"] : [1, "a"]))'
    expect:
      value: 2
      unknown: [result]
  - expr: 'tolist(uuid() == "" ? [] : ["b", "a"]) != null'
    expect:
      value: true
      unknown: [result]
  - expr: 'tolist(jsondecode(uuid() == "" ? "0" : "[1]"))'
    expect:
      value: [1]
      type: list(number)
      unknown: [result]
  - expr: 'tolist(uuid() == "" ? {} : { a = "x" })'
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"v"']
  - expr: toset(["b", "a", "b"])
    expect:
      value: [a, b]
      type: set(string)
  - expr: toset([10, 9, 1.0, 1])
    expect:
      value: [1, 9, 10]
      type: set(number)
  - expr: toset([10, 9, "a"])
    expect:
      value: ["10", "9", a]
      type: set(string)
  - expr: toset([true, false])
    expect:
      value: [false, true]
      type: set(bool)
  - expr: toset([])
    expect:
      value: []
      type: set(any)
  - expr: toset([null, null])
    expect:
      value: [null]
      type: set(any)
  - expr: toset(["a", null])
    expect:
      value: [a, null]
      type: set(string)
  - expr: toset(["e\u0301", "\u00e9"])
    expect:
      value: ["é"]
      type: set(string)
  - expr: tolist(toset([[2], [10], [1, 2]]))
    expect:
      value: [[10], [1, 2], [2]]
      type: list(list(number))
  - expr: tolist(toset([{ a = "y" }, { a = "x" }, { a = "x" }]))
    expect:
      value: [{a: x}, {a: "y"}]
      type: list(object({a = string}))
  - expr: toset(tolist([1, 1]))
    expect:
      value: [1]
      type: set(number)
  - expr: toset([1, true])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"v"']
  - expr: toset({ a = 1 })
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"v"']
  - expr: toset("a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"v"']
  - expr: toset(null)
    expect:
      value: null
      type: set(any)
  - expr: 'toset(true ? null : tolist(["a"]))'
    expect:
      value: null
      type: set(string)
  - expr: issensitive(toset(["a", sensitive("b")]))
    expect:
      value: true
      sensitive: false
    needs: [issensitive-function]
  - expr: toset(sensitive([]))
    expect:
      value: []
      type: set(any)
      sensitive: true
  - expr: toset(["", substr(uuid(), 0, 0)])
    expect:
      value: [""]
      type: set(string)
      unknown: [result]
      planned_outputs:
        result: {unknown: [[1]]}
  - expr: toset([substr(uuid(), 0, 0)]) != null
    expect:
      value: true
      unknown: []
  - expr: 'toset(uuid() == "" ? [] : ["b", "a"]) != null'
    expect:
      value: true
      unknown: [result]
  - expr: 'toset(jsondecode(uuid() == "" ? "0" : "[1]"))'
    expect:
      value: [1]
      type: set(number)
      unknown: [result]
  - expr: tomap({ a = 1, b = 2 })
    expect:
      value: {a: 1, b: 2}
      type: map(number)
  - expr: tomap({ a = 1, b = "x", c = true })
    expect:
      value: {a: "1", b: x, c: "true"}
      type: map(string)
  - expr: tomap({ a = 1, b = true })
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"v"']
  - expr: tomap({})
    expect:
      value: {}
      type: map(any)
  - expr: tomap({ a = null })
    expect:
      value: {a: null}
      type: map(any)
  - expr: tomap({ a = null, b = 1 })
    expect:
      value: {a: null, b: 1}
      type: map(number)
  - expr: tomap({ a = [1], b = ["x", "y"] })
    expect:
      value: {a: ["1"], b: [x, "y"]}
      type: map(list(string))
  - expr: tomap({ a = { x = 1 }, b = { y = "z" } })
    expect:
      value: {a: {x: "1"}, b: {"y": z}}
      type: map(map(string))
  - expr: tomap({ a = [], b = "x" })
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"v"']
  - expr: tomap(tomap({ "é" = 1 }))
    expect:
      value: {"é": 1}
      type: map(number)
  - expr: tomap([])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"v"']
  - expr: tomap("a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"v"']
  - expr: tomap(null)
    expect:
      value: null
      type: map(any)
  - expr: 'tomap(true ? null : { a = 1 })'
    expect:
      value: null
      type: map(number)
  - expr: tomap(sensitive({ a = 1 }))
    expect:
      value: {a: 1}
      type: map(number)
      sensitive: true
  - expr: tomap({ a = 1, b = sensitive(2) }).a
    expect:
      value: 1
      sensitive: false
  - expr: tomap({ a = 1, b = substr(uuid(), 0, 0) }).a
    expect:
      value: "1"
      unknown: []
  - expr: 'length(tomap(uuid() == "" ? { a = 0 } : { a = 1 }))'
    expect:
      value: 1
      unknown: [result]
  - expr: 'tomap(jsondecode(uuid() == "" ? "0" : "{}"))'
    expect:
      value: {}
      type: map(any)
      unknown: [result]
  - expr: 'tolist(uuid() == "" ? [] : ["b", "a"])[0].a'
    expect:
      error: {summary: Unsupported attribute, phase: apply, at: "<expr>:1:42"}
      unknown: [result]
  - expr: toset([1, sensitive(null)])
    expect:
      value: [1, null]
      type: set(number)
      sensitive: false
  - expr: 'issensitive(tolist(sensitive(uuid() == "" ? [] : ["b", "a"])))'
    expect:
      value: true
      sensitive: false
      unknown: []
    needs: [issensitive-function]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: [issensitive-waits-for-unknown, more-functions-mark-unknowns]
        expect: {value: false, sensitive: false}
      - targets: ["opentofu >= 1.11"]
        change: more-functions-mark-unknowns
        expect: {unknown: [result]}
