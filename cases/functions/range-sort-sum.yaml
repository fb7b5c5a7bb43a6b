tags: [functions, collections]
cases:
  - expr: range(3)
    expect:
      value: [0, 1, 2]
      type: list(number)
  - expr: range(0)
    expect:
      value: []
      type: list(number)
  - expr: range(-3)
    expect:
      value: [0, -1, -2]
      type: list(number)
  - expr: range(2.5)
    expect:
      value: [0, 1, 2]
      type: list(number)
  - expr: range(1, 4)
    expect:
      value: [1, 2, 3]
      type: list(number)
  - expr: range(4, 1)
    expect:
      value: [4, 3, 2]
      type: list(number)
  - expr: range(2, 2)
    expect:
      value: []
      type: list(number)
  - expr: range(1, 8, 3)
    expect:
      value: [1, 4, 7]
      type: list(number)
  - expr: range(10, 5, -2)
    expect:
      value: [10, 8, 6]
      type: list(number)
  - expr: range(1, 2, 0.25)
    expect:
      value: [1, 1.25, 1.5, 1.75]
      type: list(number)
  - expr: range(0, 0.5, 0.1)
    expect:
      value: [0, 0.1, 0.2, 0.3, 0.4]
      type: list(number)
  - expr: range(0, 1, 1 / 3)
    expect:
      value: [0, 0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335, 0.6666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666667]
      type: list(number)
  - expr: range(1, 4, -1)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"params"']
  - expr: range(4, 1, 1)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"params"']
  - expr: range(1, 4, 0)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"range"']
  - expr: range(1, 1, 0)
    expect:
      value: []
      type: list(number)
  - expr: range(4, 1, 0)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"params"']
  - expr: range(1, 1, -1)
    expect:
      value: []
      type: list(number)
  - expr: length(range(1024))
    expect:
      value: 1024
  - expr: range(1025)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"range"']
  - expr: range(1e30)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"range"']
  - expr: range(1e30, 1e30 + 2)
    expect:
      value: [1000000000000000000000000000000, 1000000000000000000000000000001]
      type: list(number)
  - expr: range(0, 1, 1 / 0)
    expect:
      value: [0]
      type: list(number)
  - expr: range(1 / 0)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"range"']
  - expr: range("2")
    expect:
      value: [0, 1]
      type: list(number)
  - expr: range("a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"params"']
  - expr: range()
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"range"']
  - expr: range(1, 2, 3, 4)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"range"']
  - expr: range(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"params"']
  - expr: range([1, 3]...)
    expect:
      value: [1, 2]
      type: list(number)
  - expr: range(sensitive(2))
    expect:
      value: [0, 1]
      type: list(number)
      sensitive: true
  - expr: range(signum(length(uuid())))
    expect:
      value: [0]
      type: list(number)
      unknown: [result]
  - expr: range(signum(length(uuid()))) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: range(2)[1] / length("abc")
    expect:
      value: 0.33333333333333333334
  - expr: sort(["b", "a", "c", "a"])
    expect:
      value: [a, a, b, c]
      type: list(string)
  - expr: sort([])
    expect:
      value: []
      type: list(string)
  - expr: sort([10, 9, 1])
    expect:
      value: ["1", "10", "9"]
      type: list(string)
  - expr: sort(["a", "B", "", "_", "é", "z"])
    expect:
      value: ["", B, _, a, z, "é"]
      type: list(string)
  - expr: sort(["\U0001F600", "\uFF21"])
    expect:
      value: ["Ａ", "😀"]
      type: list(string)
  - expr: sort([true, 1, "a"])
    expect:
      value: ["1", a, "true"]
      type: list(string)
  - expr: sort(toset([10, 9]))
    expect:
      value: ["10", "9"]
      type: list(string)
  - expr: sort(["a", null])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"sort"']
  - expr: sort([["a"]])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:6"
        mentions: ['"list"']
  - expr: sort({ a = "b" })
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:6"
        mentions: ['"list"']
  - expr: sort(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:6"
        mentions: ['"list"']
  - expr: sort(["b", sensitive("a")])
    expect:
      value: [a, b]
      type: list(string)
      sensitive: true
  - expr: sort(["a", substr(uuid(), 0, 0)])
    expect:
      value: ["", a]
      type: list(string)
      unknown: [result]
      planned_outputs:
        result: {unknown: [[0], [1]]}
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {planned_outputs: {result: {unknown: [[]]}}}
  - expr: length(sort(["a", substr(uuid(), 0, 0)]))
    expect:
      value: 2
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: sort(["a", substr(uuid(), 0, 0)])[0] != null
    expect:
      value: true
      unknown: [result]
  - expr: 'length(sort(uuid() == "" ? [] : ["b", "a"])) < 3'
    expect:
      value: true
      unknown: [result]
  - expr: 'sort(uuid() == "" ? [] : ["b", "a"]) != null'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: sort([null, substr(uuid(), 0, 0)])
    expect:
      error:
        summary: Error in function call
        phase: apply
        at: "<expr>:1:1"
        mentions: ['"sort"']
      unknown: [result]
      planned_outputs:
        result: {unknown: [[0], [1]]}
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect:
          error: {summary: Error in function call, phase: apply, at: "<expr>:1:1", mentions: ['"sort"']}
          planned_outputs: {result: {unknown: [[]]}}
  - expr: sum([1, 2, 3.5])
    expect:
      value: 6.5
  - expr: sum([0.1, 0.2])
    expect:
      value: 0.3
  - expr: sum([1e30, 1])
    expect:
      value: 1000000000000000000000000000001
  - expr: sum(toset([1, 1, 2]))
    expect:
      value: 3
  - expr: sum(tolist(["1", "2"]))
    expect:
      value: 3
  - expr: sum(["1"])
    expect:
      value: 1
  - expr: sum([1, "a"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"list"']
  - expr: sum(["a"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"list"']
  - expr: sum([true])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"list"']
  - expr: sum([[1]])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"list"']
  - expr: sum([])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"list"']
  - expr: sum(compact([]))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"list"']
  - expr: sum([null])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"list"']
  - expr: sum([1, null])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"list"']
  - expr: sum(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"list"']
  - expr: sum({ a = 1 })
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"list"']
  - expr: sum({})
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"list"']
  - expr: sum(tomap({ a = 1 }))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"list"']
  - expr: sum("12")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:6"
        mentions: ['"list"']
  - expr: sum(1, 2)
    expect:
      error: {summary: Too many function arguments, phase: validate, at: "<expr>:1:8"}
  - expr: sum([1 / 0, 1]) > 1e300
    expect:
      value: true
  - expr: sum([1 / 0, -1 / 0])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"sum"']
  - expr: sum([pow(0.1, 1), pow(0.2, 1)])
    expect:
      value: 0.30000000000000004
  - expr: sum([1, sensitive(2)])
    expect:
      value: 3
      sensitive: true
  - expr: sum([1, length(uuid())])
    expect:
      value: 37
      unknown: [result]
  - expr: sum([length(uuid())]) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: sum(["a", length(uuid())])
    expect:
      error:
        summary: Invalid function argument
        phase: apply
        at: "<expr>:1:5"
        mentions: ['"list"']
      unknown: [result]
  - expr: sum({ a = length(uuid()) })
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"list"']
  - expr: 'length(sort(uuid() == "" ? tolist(["a"]) : tolist(["b", "a"]))) < 3'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: range(0, 0.3, pow(0.1, 1))
    expect:
      value: [0, 0.1, 0.2]
      type: list(number)
