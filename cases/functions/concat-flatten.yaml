tags: [functions, collections]
cases:
  - expr: concat(["a"], ["b", "c"])
    expect:
      value: [a, b, c]
      type: tuple([string, string, string])
  - expr: concat(["a"], [1], [true])
    expect:
      value: [a, 1, true]
      type: tuple([string, number, bool])
  - expr: concat(tolist(["a"]), tolist(["b"]))
    expect:
      value: [a, b]
      type: list(string)
  - expr: concat(tolist(["a"]), tolist([1]))
    expect:
      value: [a, "1"]
      type: list(string)
  - expr: concat(tolist([1]), tolist([true]))
    expect:
      value: [1, true]
      type: tuple([number, bool])
  - expr: concat(tolist([1]), ["a"])
    expect:
      value: [1, a]
      type: tuple([number, string])
  - expr: concat(tolist([]), tolist([1]))
    expect:
      value: [1]
      type: list(number)
  - expr: concat(tolist([]), tolist([]))
    expect:
      value: []
      type: list(any)
  - expr: concat(compact([]), compact([]))
    expect:
      value: []
      type: list(string)
  - expr: concat(compact([]), tolist([1]))
    expect:
      value: ["1"]
      type: list(string)
  - expr: concat(compact([]), [])
    expect:
      value: []
      type: tuple([])
  - expr: concat([])
    expect:
      value: []
      type: tuple([])
  - expr: concat()
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"concat"']
  - expr: concat(["a"], null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:15"
        mentions: ['"seqs"']
  - expr: 'concat(["a"], true ? null : tolist(["a"]))'
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:15"
        mentions: ['"seqs"']
  - expr: concat([null], [null])
    expect:
      value: [null, null]
      type: tuple([any, any])
  - expr: concat(["a"], toset(["b"]))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:15"
        mentions: ['"seqs"']
  - expr: concat(["a"], "b")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:16"
        mentions: ['"seqs"']
  - expr: concat({ a = 1 }, ["a"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"seqs"']
  - expr: concat([["a"]], [["b"], "c"])
    expect:
      value: [[a], [b], c]
      type: tuple([tuple([string]), tuple([string]), string])
  - expr: concat(tolist([{ a = 1 }]), tolist([{ b = "x" }]))
    expect:
      value: [{a: "1"}, {b: x}]
      type: list(map(string))
  - expr: concat(tolist([[1]]), tolist(["a"]))
    expect:
      value: [[1], a]
      type: tuple([tuple([number]), string])
  - expr: concat(tolist([null]), tolist(["a"]))
    expect:
      value: [null, a]
      type: list(string)
  - expr: concat([[1], [2]]...)
    expect:
      value: [1, 2]
      type: tuple([number, number])
  - expr: issensitive(concat(["a"], sensitive(["b"])))
    expect:
      value: true
      sensitive: false
    needs: [issensitive-function]
  - expr: concat(["a"], [sensitive("b")])[0]
    expect:
      value: a
      sensitive: false
  - expr: concat(tolist(["a"]), sensitive(compact([])))
    expect:
      value: [a]
      type: list(string)
      sensitive: true
  - expr: concat(["a"], [substr(uuid(), 0, 0)])[0]
    expect:
      value: a
      unknown: []
  - expr: 'concat(["a"], uuid() == "" ? [] : ["b", "a"])'
    expect:
      value: [a, b, a]
      type: tuple([string, string, string])
      unknown: [result]
  - expr: 'concat(["a"], uuid() == "" ? [] : ["b", "a"]) != null'
    expect:
      value: true
      unknown: [result]
  - expr: 'concat(tolist(["a"]), uuid() == "" ? [] : ["b", "a"]) != null'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'concat(["a"], uuid() == "" ? [0, "z"] : [1, "a"])[5]'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:50"}
  - expr: 'concat(uuid() == "" ? [] : ["b", "a"], "a")'
    expect:
      error:
        summary: Invalid function argument
        phase: apply
        at: "<expr>:1:41"
        mentions: ['"seqs"']
      unknown: [result]
  - expr: 'concat(["a"], uuid() == "" ? [] : ["b", "a"], "a")'
    expect:
      error:
        summary: Invalid function argument
        phase: apply
        at: "<expr>:1:48"
        mentions: ['"seqs"']
      unknown: [result]
  - expr: 'concat(["a"], jsondecode(uuid() == "" ? "0" : "[1]"))'
    expect:
      value: [a, 1]
      type: tuple([string, number])
      unknown: [result]
  - expr: flatten([["a", "b"], [], ["c"]])
    expect:
      value: [a, b, c]
      type: tuple([string, string, string])
  - expr: flatten([[["a"], [["b"]]], "c"])
    expect:
      value: [a, b, c]
      type: tuple([string, string, string])
  - expr: flatten([])
    expect:
      value: []
      type: tuple([])
  - expr: flatten([[], [[]]])
    expect:
      value: []
      type: tuple([])
  - expr: flatten(compact([]))
    expect:
      value: []
      type: tuple([])
  - expr: flatten(tolist([tolist(["a"]), tolist(["b"])]))
    expect:
      value: [a, b]
      type: tuple([string, string])
  - expr: flatten(toset([["b"], ["a"]]))
    expect:
      value: [a, b]
      type: tuple([string, string])
  - expr: flatten([toset([2, 1]), "a"])
    expect:
      value: [1, 2, a]
      type: tuple([number, number, string])
  - expr: flatten([{ a = [1, [2]] }])
    expect:
      value: [{a: [1, [2]]}]
      type: tuple([object({a = tuple([number, tuple([number])])})])
  - expr: flatten([null, [null]])
    expect:
      value: [null, null]
      type: tuple([any, any])
  - expr: 'flatten([(true ? null : tolist(["a"])), ["a"]])'
    expect:
      value: [null, a]
      type: tuple([list(string), string])
  - expr: 'flatten([(true ? null : [1])])'
    expect:
      value: [null]
      type: tuple([tuple([number])])
  - expr: flatten([tostring(null)])
    expect:
      value: [null]
      type: tuple([string])
  - expr: flatten(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"list"']
  - expr: flatten("a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"flatten"']
  - expr: flatten({ a = [1] })
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"flatten"']
  - expr: flatten([1], [2])
    expect:
      error: {summary: Too many function arguments, phase: validate, at: "<expr>:1:14"}
  - expr: issensitive(flatten([["a"], sensitive(["b"])]))
    expect:
      value: true
      sensitive: false
    needs: [issensitive-function]
  - expr: flatten([["a"], [sensitive("b")]])[0]
    expect:
      value: a
      sensitive: false
  - expr: flatten([["a"], sensitive([])])
    expect:
      value: [a]
      type: tuple([string])
      sensitive: true
  - expr: flatten(sensitive([]))
    expect:
      value: []
      type: tuple([])
      sensitive: true
  - expr: flatten([["a"], [substr(uuid(), 0, 0)]])[0]
    expect:
      value: a
      unknown: []
  - expr: 'flatten([["a"], (uuid() == "" ? [] : ["b", "a"])])[0]'
    expect:
      value: a
      unknown: [result]
  - expr: 'flatten([["a"], (uuid() == "" ? [0, "z"] : [1, "a"])])[0]'
    expect:
      value: a
      unknown: [result]
  - expr: 'flatten([["a"], jsondecode(uuid() == "" ? "0" : "1")])[0]'
    expect:
      value: a
      unknown: [result]
  - expr: 'flatten([["a"], (uuid() == "" ? {} : { a = "x" })])[0]'
    expect:
      value: a
      unknown: []
  - expr: 'flatten(uuid() == "" ? [] : ["b", "a"]) != null'
    expect:
      value: true
      unknown: [result]
  - expr: length(flatten([toset(["a", substr(uuid(), 0, 0)])]))
    expect:
      value: 2
      unknown: [result]
  - expr: length(flatten(toset(["a", substr(uuid(), 0, 0)])))
    expect:
      value: 2
      unknown: [result]
  - expr: flatten(substr(uuid(), 0, 0))
    expect:
      error:
        summary: Error in function call
        phase: apply
        at: "<expr>:1:1"
        mentions: ['"flatten"']
      unknown: [result]
  - expr: flatten({ a = substr(uuid(), 0, 0) })
    expect:
      error:
        summary: Error in function call
        phase: apply
        at: "<expr>:1:1"
        mentions: ['"flatten"']
      unknown: [result]
      planned_outputs:
        result: {unknown: [[0]]}
  - expr: 'issensitive(flatten([sensitive(uuid() == "" ? [] : ["b", "a"])]))'
    expect:
      value: true
      sensitive: false
      unknown: []
    needs: [issensitive-function]
    differences:
      - targets: ["opentofu >= 1.11"]
        change: mark-functions-wait-for-unknown
        expect: {unknown: [result]}
