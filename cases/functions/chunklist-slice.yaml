tags: [functions, collections]
cases:
  - expr: chunklist(["a", "b", "c", "d", "e"], 2)
    expect:
      value: [[a, b], [c, d], [e]]
      type: list(list(string))
  - expr: chunklist(["a", "b"], 1)
    expect:
      value: [[a], [b]]
      type: list(list(string))
  - expr: chunklist(["a", "b"], 5)
    expect:
      value: [[a, b]]
      type: list(list(string))
  - expr: chunklist(["a", "b"], 0)
    expect:
      value: [[a, b]]
      type: list(list(string))
  - expr: chunklist([], 2)
    expect:
      value: []
      type: list(list(any))
  - expr: chunklist([], 0)
    expect:
      value: []
      type: list(list(any))
  - expr: chunklist(compact([]), 2)
    expect:
      value: []
      type: list(list(string))
  - expr: chunklist([], -1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"chunklist"']
  - expr: chunklist(["a"], -1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"chunklist"']
  - expr: chunklist(["a"], 1.5)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"chunklist"']
  - expr: chunklist(["a"], 1e30)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"chunklist"']
  - expr: chunklist(["a", "b"], "1")
    expect:
      value: [[a], [b]]
      type: list(list(string))
  - expr: chunklist([1, "a", true], 2)
    expect:
      value: [["1", a], ["true"]]
      type: list(list(string))
  - expr: chunklist([1, true], 1)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"list"']
  - expr: chunklist([null, null], 1)
    expect:
      value: [[null], [null]]
      type: list(list(any))
  - expr: chunklist(["a", null], 1)
    expect:
      value: [[a], [null]]
      type: list(list(string))
  - expr: chunklist(toset(["b", "a", "c"]), 2)
    expect:
      value: [[a, b], [c]]
      type: list(list(string))
  - expr: chunklist(null, 1)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"list"']
  - expr: chunklist(["a"], null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:18"
        mentions: ['"size"']
  - expr: chunklist("ab", 1)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"list"']
  - expr: chunklist([[1], [2, 3]], 1)
    expect:
      value: [[[1]], [[2, 3]]]
      type: list(list(list(number)))
  - expr: chunklist(sensitive(["a", "b"]), 1)
    expect:
      value: [[a], [b]]
      type: list(list(string))
      sensitive: true
  - expr: issensitive(chunklist(["a", sensitive("b")], 1)[0])
    expect:
      value: false
      sensitive: false
    needs: [issensitive-function]
  - expr: issensitive(chunklist(["a", "b"], sensitive(1)))
    expect:
      value: true
      sensitive: false
    needs: [issensitive-function]
  - expr: chunklist(["a", substr(uuid(), 0, 0)], 1)[0]
    expect:
      value: [a]
      type: list(string)
      unknown: []
  - expr: 'chunklist(uuid() == "" ? [] : ["b", "a"], 1) != null'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: chunklist(["a"], signum(length(uuid())))
    expect:
      value: [[a]]
      type: list(list(string))
      unknown: [result]
  - expr: 'issensitive(chunklist(sensitive(uuid() == "" ? [] : ["b", "a"]), 1))'
    expect:
      value: true
      sensitive: false
      unknown: [result]
    needs: [issensitive-function]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: issensitive-waits-for-unknown
        expect: {value: false, sensitive: false, unknown: []}
  - expr: slice(["a", "b", "c", "d"], 1, 3)
    expect:
      value: [b, c]
      type: tuple([string, string])
  - expr: slice(tolist(["a", "b", "c"]), 0, 2)
    expect:
      value: [a, b]
      type: list(string)
  - expr: slice([1, "a", true], 1, 3)
    expect:
      value: [a, true]
      type: tuple([string, bool])
  - expr: slice(["a"], 1, 1)
    expect:
      value: []
      type: tuple([])
  - expr: slice(tolist(["a"]), 0, 0)
    expect:
      value: []
      type: list(string)
  - expr: slice([], 0, 0)
    expect:
      value: []
      type: tuple([])
  - expr: slice(["a"], -1, 1)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:14"
        mentions: ['"start_index"']
  - expr: slice(["a"], 0, -1)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:17"
        mentions: ['"end_index"']
  - expr: slice(["a"], 0, 2)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:17"
        mentions: ['"end_index"']
  - expr: slice(["a"], 2, 2)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:14"
        mentions: ['"start_index"']
  - expr: slice(["a", "b"], 2, 1)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:19"
        mentions: ['"start_index"']
  - expr: slice(["a", "b"], 0.5, 1)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:19"
        mentions: ['"start_index"']
  - expr: slice(["a", "b"], 0, 1.5)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:22"
        mentions: ['"end_index"']
  - expr: slice(["a", "b"], "0", "1")
    expect:
      value: [a]
      type: tuple([string])
  - expr: slice(toset(["a"]), 0, 1)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"list"']
  - expr: slice({ a = 1 }, 0, 1)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"list"']
  - expr: slice("abc", 0, 1)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"list"']
  - expr: slice(null, 0, 0)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"list"']
  - expr: slice([null, 1], 0, 1)
    expect:
      value: [null]
      type: tuple([any])
  - expr: slice(["a"], 0, null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:17"
        mentions: ['"end_index"']
  - expr: slice(sensitive(["a", "b"]), 0, 1)
    expect:
      value: [a]
      type: tuple([string])
      sensitive: true
  - expr: slice(["a", sensitive("b")], 0, 1)
    expect:
      value: [a]
      type: tuple([string])
      sensitive: false
  - expr: slice(tolist(["a", sensitive("b")]), 0, 1)
    expect:
      value: [a]
      type: list(string)
      sensitive: false
  - expr: slice(["a", "b"], sensitive(0), 1)
    expect:
      value: [a]
      type: tuple([string])
      sensitive: true
  - expr: slice(["a", substr(uuid(), 0, 0)], 0, 1)
    expect:
      value: [a]
      type: tuple([string])
      unknown: []
  - expr: slice(["a", "b"], 0, signum(length(uuid())))
    expect:
      value: [a]
      type: tuple([string])
      unknown: [result]
  - expr: slice(["a", "b"], signum(length(uuid())), 3)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:43"
        mentions: ['"end_index"']
  - expr: slice(tolist(["a", "b"]), signum(length(uuid())), 2) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'slice(uuid() == "" ? [] : ["b", "a"], 0, 5)'
    expect:
      error:
        summary: Invalid function argument
        phase: apply
        at: "<expr>:1:42"
        mentions: ['"end_index"']
      unknown: [result]
  - expr: 'slice(uuid() == "" ? [] : ["b", "a"], 2, 1)'
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:39"
        mentions: ['"start_index"']
  - expr: 'slice(uuid() == "" ? [0, "z"] : [1, "a"], 0, 5)'
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:46"
        mentions: ['"end_index"']
  - expr: 'slice(uuid() == "" ? [0, "z"] : [1, "a"], 0, 1) != null'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'slice(jsondecode(uuid() == "" ? "0" : "[1]"), 0, 1)'
    expect:
      value: [1]
      type: tuple([number])
      unknown: [result]
  - expr: slice(["a"], 0, 1e30)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:17"
        mentions: ['"end_index"']
