tags: [functions, collections, sets]
cases:
  - expr: setunion(["a", "b"], ["b", "c"], ["d"])
    expect:
      value: [a, b, c, d]
      type: set(string)
  - expr: setunion(["b", "a", "b"])
    expect:
      value: [a, b]
      type: set(string)
  - expr: setunion([], [])
    expect:
      value: []
      type: set(any)
  - expr: setunion([], [1])
    expect:
      value: [1]
      type: set(number)
  - expr: setunion(compact([]), [1])
    expect:
      value: ["1"]
      type: set(string)
  - expr: setunion([1], ["1", "a"])
    expect:
      value: ["1", a]
      type: set(string)
  - expr: setunion([10], [9])
    expect:
      value: [9, 10]
      type: set(number)
  - expr: setunion([1], [true])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"setunion"']
  - expr: setunion([1], [true], ["a"])
    expect:
      value: ["1", a, "true"]
      type: set(string)
  - expr: setunion([[1]], [[1, 2]])
    expect:
      value: [[1, 2], [1]]
      type: set(list(number))
  - expr: setunion([{ a = 1 }], [{ a = "1" }])
    expect:
      value: [{a: "1"}]
      type: set(object({a = string}))
  - expr: setunion([{ a = 1 }], [{ b = 2 }])
    expect:
      value: [{a: 1}, {b: 2}]
      type: set(map(number))
  - expr: setunion([null], ["a"])
    expect:
      value: [a, null]
      type: set(string)
  - expr: setunion(["a", null], ["b"])
    expect:
      value: [a, b, null]
      type: set(string)
  - expr: setunion([null], [null])
    expect:
      value: [null]
      type: set(any)
  - expr: setunion(["a"], [["a"]])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"setunion"']
  - expr: setunion()
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:10"}
  - expr: setunion(["a"], null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:17"
        mentions: ['"other_sets"']
  - expr: setunion(["a"], "b")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:18"
        mentions: ['"other_sets"']
  - expr: setunion({ a = 1 })
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"first_set"']
  - expr: setunion([["a"], ["b"]]...)
    expect:
      value: [a, b]
      type: set(string)
  - expr: setunion(["a"], [sensitive("b")])
    expect:
      value: [a, b]
      type: set(string)
      sensitive: true
  - expr: setunion(["a"], [substr(uuid(), 0, 0)])
    expect:
      value: ["", a]
      type: set(string)
      unknown: [result]
      planned_outputs:
        result: {unknown: [[1]]}
  - expr: length(setunion(["a"], [substr(uuid(), 0, 0)])) > 0
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'setunion(["a"], uuid() == "" ? [] : ["b", "a"]) != null'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'setunion(["a"], jsondecode(uuid() == "" ? "0" : "[1]"))'
    expect:
      value: ["1", a]
      type: set(string)
      unknown: [result]
  - expr: setintersection(["a", "b"], ["b", "c"], ["b", "d"])
    expect:
      value: [b]
      type: set(string)
  - expr: setintersection(["a"], ["b"])
    expect:
      value: []
      type: set(string)
  - expr: setintersection(["b", "a"])
    expect:
      value: [a, b]
      type: set(string)
  - expr: setintersection(["a"], [])
    expect:
      value: []
      type: set(string)
  - expr: setintersection([], [])
    expect:
      value: []
      type: set(any)
  - expr: setintersection([1, 2], ["2"])
    expect:
      value: ["2"]
      type: set(string)
  - expr: setintersection([1], [true])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"setintersection"']
  - expr: setintersection(["a", null], ["b", null])
    expect:
      value: [null]
      type: set(string)
  - expr: setintersection(["e\u0301"], ["\u00e9"])
    expect:
      value: ["é"]
      type: set(string)
  - expr: setintersection([[1], [2]], [[2]])
    expect:
      value: [[2]]
      type: set(tuple([number]))
  - expr: setintersection(null, ["a"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:17"
        mentions: ['"first_set"']
  - expr: setintersection()
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:17"}
  - expr: setintersection(sensitive(["a"]), ["a"])
    expect:
      value: [a]
      type: set(string)
      sensitive: true
  - expr: setintersection(["a"], ["a", substr(uuid(), 0, 0)])
    expect:
      value: [a]
      type: set(string)
      unknown: [result]
  - expr: setintersection([], [substr(uuid(), 0, 0)])
    expect:
      value: []
      type: set(string)
      unknown: [result]
  - expr: 'setintersection(["a"], uuid() == "" ? [] : ["b", "a"]) != null'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: setsubtract(["a", "b", "c"], ["a", "c", "z"])
    expect:
      value: [b]
      type: set(string)
  - expr: setsubtract(["a"], ["a"])
    expect:
      value: []
      type: set(string)
  - expr: setsubtract(["a"], [])
    expect:
      value: [a]
      type: set(string)
  - expr: setsubtract([], ["a"])
    expect:
      value: []
      type: set(string)
  - expr: setsubtract([], [])
    expect:
      value: []
      type: set(any)
  - expr: setsubtract([1, 2], ["1"])
    expect:
      value: ["2"]
      type: set(string)
  - expr: setsubtract([1], [true])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"setsubtract"']
  - expr: setsubtract(["a", null], [null])
    expect:
      value: [a]
      type: set(string)
  - expr: setsubtract([{ a = 1 }, { a = 2 }], [{ a = 1 }])
    expect:
      value: [{a: 2}]
      type: set(object({a = number}))
  - expr: setsubtract(["a"])
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:18"}
  - expr: setsubtract(["a"], ["b"], ["c"])
    expect:
      error: {summary: Too many function arguments, phase: validate, at: "<expr>:1:27"}
  - expr: setsubtract(["a"], null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:20"
        mentions: ['"b"']
  - expr: setsubtract(["a"], [sensitive("b")])
    expect:
      value: [a]
      type: set(string)
      sensitive: true
  - expr: setsubtract(["a"], [substr(uuid(), 0, 0)])
    expect:
      value: [a]
      type: set(string)
      unknown: [result]
  - expr: setsubtract([substr(uuid(), 0, 0)], []) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'setsubtract(jsondecode(uuid() == "" ? "0" : "[1]"), [2]) != null'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: setunion([{ a = null }], [{ a = 1 }])
    expect:
      value: [{a: 1}, {a: null}]
      type: set(object({a = number}))
  - expr: setunion([null], [[1]])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"setunion"']
  - expr: setsubtract([0.1], [pow(0.1, 1)])
    expect:
      value: []
      type: set(number)
  - expr: setsubtract([0], [-0])
    expect:
      value: [0]
      type: set(number)
  - expr: setintersection([0], [-0])
    expect:
      value: []
      type: set(number)
  - expr: setsubtract([0, -0], [0])
    expect:
      value: [0]
      type: set(number)
  - expr: toset([0]) == toset([-0])
    expect:
      value: false
  - expr: length(distinct([toset([0]), toset([-0])]))
    expect:
      value: 2

  - expr: 'setintersection([], [{}], [[{}][uuid() != "" ? 0 : 1]])'
    description: Sets are combined from the left, so two that clash fail before an unknown one is reached.
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"setintersection"']
  - expr: 'setintersection([[{}][uuid() != "" ? 0 : 1]], [], [{}])'
    expect:
      value: []
      type: set(object({}))
      unknown: [result]

  - name: setsubtract-knows-an-unknown-empty-tuple-once-it-is-a-list
    expr: 'setsubtract([uuid() != "" ? [] : []], [tolist([])])'
    expect:
      value: []
      type: set(list(any))
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
