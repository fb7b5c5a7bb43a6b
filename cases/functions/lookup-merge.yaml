tags: [functions, collections]
cases:
  - expr: lookup({ a = "x" }, "a", "d")
    expect:
      value: x
  - expr: lookup({ a = "x" }, "b", "d")
    expect:
      value: d
  - expr: lookup({ a = "x" }, "a")
    expect:
      value: x
  - expr: lookup({ a = "x" }, "b")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"inputMap"']
  - expr: lookup(tomap({ a = "x" }), "a")
    expect:
      value: x
  - expr: lookup(tomap({ a = "x" }), "b")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"lookup"']
  - expr: lookup(tomap({ a = "x" }), "b", 1)
    expect:
      value: "1"
  - expr: lookup(tomap({ a = 1 }), "b", "2")
    expect:
      value: 2
  - expr: lookup(tomap({ a = 1 }), "a", "x")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:32"
        mentions: ['"default"']
  - expr: lookup(tomap({ a = 1 }), "b", [])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:31"
        mentions: ['"default"']
  - expr: lookup(tomap({ a = 1 }), "b", null)
    expect:
      value: null
      type: number
  - expr: lookup(tomap({}), "b", 1)
    expect:
      value: 1
  - expr: lookup({ a = 1 }, "b", [])
    expect:
      value: []
      type: tuple([])
  - expr: lookup({ a = 1 }, "b", null)
    expect:
      value: null
      type: any
  - expr: lookup({ a = null }, "a", 1)
    expect:
      value: null
      type: any
  - expr: lookup({ "1" = "x" }, 1, "d")
    expect:
      value: x
  - expr: lookup({ "é" = 1 }, "e\u0301", 0)
    expect:
      value: 1
  - expr: lookup({}, "a", 1, 2)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"lookup"']
  - expr: lookup({})
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:10"}
  - expr: lookup({}, null, 1)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"key"']
  - expr: lookup(null, "a", 1)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"inputMap"']
  - expr: lookup(["a"], "0", 1)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"inputMap"']
  - expr: lookup({ a = 1, b = sensitive(2) }, "a", 0)
    expect:
      value: 1
      sensitive: false
  - expr: lookup({ a = 1 }, "a", sensitive(0))
    expect:
      value: 1
      sensitive: false
  - expr: lookup({ a = 1 }, "b", sensitive(0))
    expect:
      value: 0
      sensitive: true
  - expr: lookup({ a = 1 }, sensitive("a"), 0)
    expect:
      value: 1
      sensitive: true
  - expr: lookup(sensitive({ a = 1 }), "b", 0)
    expect:
      value: 0
      sensitive: true
  - expr: lookup(tomap({ a = 1 }), sensitive("b"))
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"lookup"']
  - expr: lookup({ a = 1 }, sensitive("b"))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"inputMap"']
  - expr: lookup({ a = 1, b = substr(uuid(), 0, 0) }, "a", 0)
    expect:
      value: 1
      unknown: []
  - expr: lookup({ a = 1 }, "a", substr(uuid(), 0, 0))
    expect:
      value: 1
      unknown: []
  - expr: 'lookup({ a = 1 }, "a", jsondecode(uuid() == "" ? "0" : "1"))'
    expect:
      value: 1
      unknown: []
  - expr: lookup({ a = 1 }, substr(uuid(), 0, 0), 0)
    expect:
      value: 0
      unknown: [result]
  - expr: 'lookup(uuid() == "" ? {} : { a = "x" }, "a", "d")'
    expect:
      value: x
      unknown: [result]
  - expr: 'lookup(uuid() == "" ? { a = 0 } : { a = 1 }, "b")'
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"inputMap"']
  - expr: 'lookup(uuid() == "" ? { a = 0 } : { a = 1 }, "b", 2)'
    expect:
      value: 2
      unknown: [result]
  - expr: 'lookup(jsondecode(uuid() == "" ? "0" : "{}"), "b", 2)'
    expect:
      value: 2
      unknown: [result]
  - expr: 'issensitive(lookup(sensitive(uuid() == "" ? {} : { a = "x" }), "a", "d"))'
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
  - expr: merge({ a = 1, b = 2 }, { b = "x", c = 3 })
    expect:
      value: {a: 1, b: x, c: 3}
      type: object({a = number, b = string, c = number})
  - expr: merge()
    expect:
      value: {}
      type: object({})
  - expr: merge({})
    expect:
      value: {}
      type: object({})
  - expr: merge({ a = { x = 1 } }, { a = { y = 2 } })
    expect:
      value: {a: {"y": 2}}
      type: object({a = object({y = number})})
  - expr: merge({ a = 1 }, { a = null })
    expect:
      value: {a: null}
      type: object({a = any})
  - expr: merge(tomap({ a = 1 }), tomap({ b = 2 }))
    expect:
      value: {a: 1, b: 2}
      type: map(number)
  - expr: merge(tomap({ a = 1 }), tomap({ b = "x" }))
    expect:
      value: {a: 1, b: x}
      type: object({a = number, b = string})
  - expr: merge(tomap({ a = 1 }), {})
    expect:
      value: {a: 1}
      type: object({a = number})
  - expr: merge(zipmap(compact([]), compact([])), zipmap(compact([]), compact([])))
    expect:
      value: {}
      type: map(string)
  - expr: merge(zipmap(compact([]), compact([])), { a = 1 })
    expect:
      value: {a: 1}
      type: object({a = number})
  - expr: merge(null)
    expect:
      value: {}
      type: object({})
  - expr: merge(null, null)
    expect:
      value: {}
      type: object({})
  - expr: merge(null, { a = 1 })
    expect:
      value: {a: 1}
      type: object({a = number})
  - expr: merge(tomap({ a = 1 }), null)
    expect:
      value: {a: 1}
      type: object({a = number})
  - expr: 'merge(true ? null : tomap({ a = "x" }))'
    expect:
      value: {}
      type: map(string)
  - expr: 'merge(true ? null : tomap({ a = "x" }), tomap({ a = "y" }))'
    expect:
      value: {a: "y"}
      type: map(string)
  - expr: 'merge(true ? null : tomap({ a = "x" }), { a = 1 })'
    expect:
      value: {a: 1}
      type: object({a = number})
  - expr: 'merge(true ? null : { a = 1 })'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"merge"']
  - expr: 'merge(true ? null : { a = 1 }, { b = 2 })'
    expect:
      value: {b: 2}
      type: object({b = number})
  - expr: 'merge(true ? null : { a = 1 }, { a = 2 })'
    expect:
      value: {a: 2}
      type: object({a = number})
  - expr: merge(tostring(null), { a = 1 })
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"merge"']
  - expr: merge({ a = 1 }, "b")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"merge"']
  - expr: merge([{ a = 1 }, { b = 2 }])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"merge"']
  - expr: merge(null, "b")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"merge"']
  - expr: merge(null, [])
    expect:
      value: {}
      type: object({})
  - expr: merge(null, ["a"])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"merge"']
  - expr: merge([{ a = 1 }, { b = 2 }]...)
    expect:
      value: {a: 1, b: 2}
      type: object({a = number, b = number})
  - expr: merge([]...)
    expect:
      value: {}
      type: object({})
  - expr: merge({ a = 1 }, { b = sensitive(2) }).a
    expect:
      value: 1
      sensitive: false
  - expr: merge({ a = 1 }, sensitive({})).a
    expect:
      value: 1
      sensitive: true
  - expr: merge({ a = sensitive(1) }, { a = 2 })
    expect:
      value: {a: 2}
      type: object({a = number})
      sensitive: false
  - expr: merge({ a = 1 }, sensitive(null))
    expect:
      value: {a: 1}
      type: object({a = number})
      sensitive: false
  - expr: merge({ a = 1 }, { b = substr(uuid(), 0, 0) }).a
    expect:
      value: 1
      unknown: []
  - expr: 'merge({ b = 1 }, uuid() == "" ? {} : { a = "x" }).b'
    expect:
      value: 1
      unknown: [result]
  - expr: 'merge({ b = 1 }, uuid() == "" ? { a = 0 } : { a = 1 }).c'
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:55"}
  - expr: 'merge(uuid() == "" ? {} : { a = "x" }, uuid() == "" ? {} : { a = "x" }) != null'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'merge({ b = 1 }, uuid() == "" ? {} : { a = "x" }) != null'
    expect:
      value: true
      unknown: [result]
  - expr: 'merge({ b = 1 }, jsondecode(uuid() == "" ? "0" : "{}"))'
    expect:
      value: {b: 1}
      type: object({b = number})
      unknown: [result]
  - expr: 'merge(jsondecode(uuid() == "" ? "0" : "{}"), "b")'
    expect:
      error:
        summary: Error in function call
        phase: apply
        at: "<expr>:1:1"
        mentions: ['"merge"']
      unknown: [result]
  - expr: merge(null, toset(["a"]))
    expect:
      value: {a: a}
      type: object({a = string})
  - expr: merge(null, toset([1]))
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"merge"']
  - expr: merge(tomap({}), tomap({}))
    expect:
      value: {}
      type: map(any)
