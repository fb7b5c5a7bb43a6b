tags: [functions, collections]
cases:
  - expr: element(["a", "b", "c"], 1)
    expect:
      value: b
  - expr: element(["a", "b", "c"], 4)
    expect:
      value: b
  - expr: element(["a", "b", "c"], -1)
    expect:
      value: c
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: [element-negative-index, element-negative-tuple-index]
        expect:
          error: {summary: Error in function call, phase: validate, at: "<expr>:1:1", mentions: ['"element"']}
  - expr: element(["a", "b", "c"], -4)
    expect:
      value: c
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: [element-negative-index, element-negative-tuple-index]
        expect:
          error: {summary: Error in function call, phase: validate, at: "<expr>:1:1", mentions: ['"element"']}
  - expr: element(tolist(["a", "b"]), -3)
    expect:
      value: b
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: element-negative-index
        expect:
          error: {summary: Error in function call, phase: validate, at: "<expr>:1:1", mentions: ['"element"']}
  - expr: element([1, "a"], 2)
    expect:
      value: 1
  - expr: element(["a"], 0.5)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"element"']
  - expr: element(tolist(["a"]), 0.5)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"element"']
  - expr: element(["a"], 1e30)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"element"']
  - expr: element(["a", "b"], 9223372036854775807)
    expect:
      value: b
  - expr: element(["a", "b"], "1")
    expect:
      value: b
  - expr: element([], 0)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"element"']
  - expr: element(compact([]), 0)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"element"']
  - expr: element(toset(["a"]), 0)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"element"']
  - expr: element({ a = 1 }, 0)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"element"']
  - expr: element("a", 0)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"element"']
  - expr: element(null, 0)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"list"']
  - expr: element([null], 0)
    expect:
      value: null
      type: any
  - expr: element(["a"], null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:16"
        mentions: ['"index"']
  - expr: element(["a", sensitive("b")], 0)
    expect:
      value: a
      sensitive: false
  - expr: element(["a", sensitive("b")], 1)
    expect:
      value: b
      sensitive: true
  - expr: element(sensitive(["a"]), 0)
    expect:
      value: a
      sensitive: true
  - expr: element(["a"], sensitive(0))
    expect:
      value: a
      sensitive: true
  - expr: element(["a", substr(uuid(), 0, 0)], 0)
    expect:
      value: a
      unknown: []
  - expr: element(["a", "b"], signum(length(uuid())))
    expect:
      value: b
      unknown: [result]
  - expr: element(tolist(["a", "b"]), signum(length(uuid()))) != null
    expect:
      value: true
      unknown: [result]
  - expr: element([], signum(length(uuid())))
    expect:
      error:
        summary: Error in function call
        phase: apply
        at: "<expr>:1:1"
        mentions: ['"element"']
      unknown: [result]
  - expr: 'element(uuid() == "" ? [] : ["b", "a"], 0)'
    expect:
      value: b
      unknown: [result]
  - expr: 'element(uuid() == "" ? [0, "z"] : [1, "a"], 1).a'
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:47"}
  - expr: 'element(toset(uuid() == "" ? [] : ["b", "a"]), 0)'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"element"']
  - expr: one([])
    expect:
      value: null
      type: any
  - expr: one(["a"])
    expect:
      value: a
  - expr: one(["a", "b"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"list"']
  - expr: one(compact([]))
    expect:
      value: null
      type: string
  - expr: one(toset(compact([])))
    expect:
      value: null
      type: string
  - expr: one(tolist([1]))
    expect:
      value: 1
  - expr: one(tolist([1, 2]))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"list"']
  - expr: one(toset(["a", "a"]))
    expect:
      value: a
  - expr: one(toset(["a", "b"]))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"list"']
  - expr: one([null])
    expect:
      value: null
      type: any
  - expr: one([[1, 2]])
    expect:
      value: [1, 2]
      type: tuple([number, number])
  - expr: one(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"list"']
  - expr: one({ a = 1 })
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"list"']
  - expr: one("a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:6"
        mentions: ['"list"']
  - expr: one([sensitive("a")])
    expect:
      value: a
      sensitive: true
  - expr: one(sensitive([]))
    expect:
      value: null
      type: any
      sensitive: true
  - expr: issensitive(one([{ a = sensitive(1) }]))
    expect:
      value: true
      sensitive: false
    needs: [issensitive-function]
  - expr: one([substr(uuid(), 0, 0)])
    expect:
      value: ""
      unknown: [result]
  - expr: one(toset(["", substr(uuid(), 0, 0)]))
    expect:
      value: ""
      unknown: [result]
  - expr: one(tolist(["", substr(uuid(), 0, 0)]))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"list"']
  - expr: 'one(uuid() == "" ? [] : ["b", "a"])'
    expect:
      error:
        summary: Invalid function argument
        phase: apply
        at: "<expr>:1:5"
        mentions: ['"list"']
      unknown: [result]
  - expr: 'one(uuid() == "" ? [0, "z"] : [1, "a"])'
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"list"']
  - expr: 'one(jsondecode(uuid() == "" ? "0" : "[1]"))'
    expect:
      value: 1
      unknown: [result]
  - expr: reverse([1, "a", true])
    expect:
      value: [true, a, 1]
      type: tuple([bool, string, number])
  - expr: reverse(tolist([1, 2, 3]))
    expect:
      value: [3, 2, 1]
      type: list(number)
  - expr: reverse(toset(["a", "c", "b"]))
    expect:
      value: [c, b, a]
      type: list(string)
  - expr: reverse([])
    expect:
      value: []
      type: tuple([])
  - expr: reverse(compact([]))
    expect:
      value: []
      type: list(string)
  - expr: reverse(toset(compact([])))
    expect:
      value: []
      type: list(string)
  - expr: reverse([[1, 2], null])
    expect:
      value: [null, [1, 2]]
      type: tuple([any, tuple([number, number])])
  - expr: reverse("abc")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"list"']
  - expr: reverse({ a = 1 })
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"list"']
  - expr: reverse(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"list"']
  - expr: reverse(sensitive([1, 2]))
    expect:
      value: [2, 1]
      type: tuple([number, number])
      sensitive: true
  - expr: reverse([sensitive(1), 2])[0]
    expect:
      value: 2
      sensitive: false
  - expr: reverse([substr(uuid(), 0, 0), "a"])[0]
    expect:
      value: a
      unknown: []
  - expr: length(reverse(toset([substr(uuid(), 0, 0), ""])))
    expect:
      value: 2
      unknown: []
  - expr: 'reverse(uuid() == "" ? [] : ["b", "a"]) != null'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'reverse(uuid() == "" ? [0, "z"] : [1, "a"])[2]'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:44"}
  - expr: element(["a", "b"], -2)
    expect:
      value: a
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: element-negative-index
        expect:
          error: {summary: Error in function call, phase: validate, at: "<expr>:1:1", mentions: ['"element"']}
