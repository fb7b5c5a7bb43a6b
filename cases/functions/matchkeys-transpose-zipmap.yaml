tags: [functions, collections]
cases:
  - expr: matchkeys(["i-1", "i-2", "i-3"], ["a", "b", "a"], ["a"])
    expect:
      value: [i-1, i-3]
      type: list(string)
  - expr: matchkeys([1, 2], ["a", "b"], ["b", "a", "b"])
    expect:
      value: [1, 2]
      type: list(number)
  - expr: matchkeys([1], ["a"], ["z"])
    expect:
      value: []
      type: list(number)
  - expr: matchkeys([1], ["a"], [])
    expect:
      value: []
      type: list(number)
  - expr: matchkeys([], [], [])
    expect:
      value: []
      type: list(any)
  - expr: matchkeys([1, 2], ["a"], ["a"])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"matchkeys"']
  - expr: matchkeys(["x", "y"], [1, 2], ["2"])
    expect:
      value: ["y"]
      type: list(string)
  - expr: matchkeys(["x"], [1], [true])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"matchkeys"']
  - expr: matchkeys(["x"], [[1]], ["a"])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"matchkeys"']
  - expr: matchkeys(["x", "y"], [[1], [2]], [[2]])
    expect:
      value: ["y"]
      type: list(string)
  - expr: matchkeys(["x", "y"], ["a", null], [null])
    expect:
      value: ["y"]
      type: list(string)
  - expr: matchkeys([null, "y"], ["a", "b"], ["a"])
    expect:
      value: [null]
      type: list(string)
  - expr: matchkeys(toset(["y", "x"]), ["a", "b"], toset(["a"]))
    expect:
      value: [x]
      type: list(string)
  - expr: matchkeys(null, [], [])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"values"']
  - expr: matchkeys({ a = 1 }, ["a"], ["a"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"values"']
  - expr: matchkeys(["x"], ["a"], [sensitive("a")])
    expect:
      value: [x]
      type: list(string)
      sensitive: true
  - expr: matchkeys([substr(uuid(), 0, 0), "y"], ["a", "b"], ["b"])
    expect:
      value: ["y"]
      type: list(string)
      unknown: [result]
  - expr: matchkeys(["x", "y"], [substr(uuid(), 0, 0), "b"], ["b"])
    expect:
      value: ["y"]
      type: list(string)
      unknown: [result]
  - expr: matchkeys(["x"], ["a"], ["a", substr(uuid(), 0, 0)])
    expect:
      value: [x]
      type: list(string)
      unknown: []
  - expr: matchkeys(["x"], ["a"], [substr(uuid(), 0, 0), "a"])
    expect:
      value: []
      type: list(string)
      unknown: []
  - expr: matchkeys([substr(uuid(), 0, 0)], ["a"], [])
    expect:
      value: []
      type: list(string)
      unknown: []
  - expr: 'matchkeys(["x"], ["a"], uuid() == "" ? [] : ["b", "a"]) != null'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: transpose({ a = ["1", "2"], b = ["2", "3"] })
    expect:
      value: {"1": [a], "2": [a, b], "3": [b]}
      type: map(list(string))
  - expr: transpose({})
    expect:
      value: {}
      type: map(list(string))
  - expr: transpose({ a = [] })
    expect:
      value: {}
      type: map(list(string))
  - expr: transpose({ a = ["x", "x"] })
    expect:
      value: {x: [a, a]}
      type: map(list(string))
  - expr: transpose({ b = [1], a = [1, true] })
    expect:
      value: {"1": [a, b], "true": [a]}
      type: map(list(string))
  - expr: transpose({ a = toset(["y", "x"]) })
    expect:
      value: {x: [a], "y": [a]}
      type: map(list(string))
  - expr: transpose({ "é" = ["e\u0301"], z = ["\u00e9"] })
    expect:
      value: {"é": [z, "é"]}
      type: map(list(string))
  - expr: transpose({ a = null })
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"transpose"']
    differences:
      - targets: ["opentofu >= 1.11"]
        change: transpose-blames-its-argument
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:11"
            mentions: ['"values"']
  - expr: transpose({ a = [null] })
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"transpose"']
    differences:
      - targets: ["opentofu >= 1.11"]
        change: transpose-blames-its-argument
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:11"
            mentions: ['"values"']
  - expr: transpose({ a = "x" })
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"values"']
  - expr: transpose({ a = [["x"]] })
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"values"']
  - expr: transpose([["a"]])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"values"']
  - expr: transpose(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"values"']
  - expr: transpose({ a = [sensitive("x")] })
    expect:
      value: {x: [a]}
      type: map(list(string))
      sensitive: true
  - expr: transpose({ a = [substr(uuid(), 0, 0)] })
    expect:
      value: {"": [a]}
      type: map(list(string))
      unknown: [result]
  - expr: 'transpose({ a = (uuid() == "" ? [] : ["b", "a"]) }) != null'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: zipmap(["a", "b"], [1, "x"])
    expect:
      value: {a: 1, b: x}
      type: object({a = number, b = string})
  - expr: zipmap(["a", "b"], tolist([1, 2]))
    expect:
      value: {a: 1, b: 2}
      type: map(number)
  - expr: zipmap([], [])
    expect:
      value: {}
      type: object({})
  - expr: zipmap([], compact([]))
    expect:
      value: {}
      type: map(string)
  - expr: zipmap(["a", "a"], [1, "x"])
    expect:
      value: {a: x}
      type: object({a = string})
  - expr: zipmap([1, true], ["a", "b"])
    expect:
      value: {"1": a, "true": b}
      type: object({"1" = string, true = string})
  - expr: zipmap(toset(["b", "a"]), [1, 2])
    expect:
      value: {a: 1, b: 2}
      type: object({a = number, b = number})
  - expr: zipmap(["a"], toset([1]))
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"zipmap"']
  - expr: zipmap(["a"], { a = 1 })
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"zipmap"']
  - expr: zipmap(["a"], [1, 2])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"zipmap"']
  - expr: zipmap(["a", "b"], tolist([1]))
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"zipmap"']
  - expr: zipmap([null], [1])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"zipmap"']
  - expr: zipmap([null], tolist([1]))
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"zipmap"']
  - expr: zipmap(["a"], [null])
    expect:
      value: {a: null}
      type: object({a = any})
  - expr: zipmap(null, [])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"keys"']
  - expr: zipmap([], null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"values"']
  - expr: zipmap([["a"]], [1])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"keys"']
  - expr: zipmap(["e\u0301", "\u00e9"], [1, 2])
    expect:
      value: {"é": 2}
      type: object({é = number})
  - expr: issensitive(zipmap([sensitive("a")], [1]))
    expect:
      value: true
      sensitive: false
    needs: [issensitive-function]
  - expr: zipmap(["a", "b"], [1, sensitive(2)]).a
    expect:
      value: 1
      sensitive: false
  - expr: zipmap(["a"], sensitive([1]))
    expect:
      value: {a: 1}
      type: object({a = number})
      sensitive: true
  - expr: zipmap(sensitive(["a"]), tolist([1]))
    expect:
      value: {a: 1}
      type: map(number)
      sensitive: true
  - expr: zipmap(["a", "b"], [1, substr(uuid(), 0, 0)]).a
    expect:
      value: 1
      unknown: []
  - expr: zipmap(["a", substr(uuid(), 0, 0)], [1, 2]).a
    expect:
      value: 1
      unknown: [result]
  - expr: zipmap([substr(uuid(), 0, 0)], tolist([1])) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: zipmap([substr(uuid(), 0, 0)], [1, 2])
    expect:
      error:
        summary: Error in function call
        phase: apply
        at: "<expr>:1:1"
        mentions: ['"zipmap"']
      unknown: [result]
  - expr: 'zipmap(uuid() == "" ? [] : ["b", "a"], [1, 2])'
    expect:
      value: {a: 2, b: 1}
      type: object({a = number, b = number})
      unknown: [result]
  - expr: 'zipmap(["a", "b"], uuid() == "" ? [] : ["b", "a"])'
    expect:
      value: {a: b, b: a}
      type: map(string)
      unknown: [result]
  - expr: 'zipmap(["a"], uuid() == "" ? [0, "z"] : [1, "a"])'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"zipmap"']
  - expr: 'zipmap(["a"], jsondecode(uuid() == "" ? "0" : "[1]"))'
    expect:
      value: {a: 1}
      type: object({a = number})
      unknown: [result]
