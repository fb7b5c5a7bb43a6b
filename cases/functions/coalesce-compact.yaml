tags: [functions, collections]
cases:
  - expr: coalesce("a", "b")
    expect:
      value: a
  - expr: coalesce("", "b")
    expect:
      value: b
  - expr: coalesce(null, "", "c")
    expect:
      value: c
  - expr: coalesce(" ", "b")
    expect:
      value: " "
  - expr: coalesce(1, "b")
    expect:
      value: "1"
  - expr: coalesce("", 2)
    expect:
      value: "2"
  - expr: coalesce(0, 1)
    expect:
      value: 0
  - expr: coalesce(false, true)
    expect:
      value: false
  - expr: coalesce(true, "a")
    expect:
      value: "true"
  - expr: coalesce(1, true)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"coalesce"']
  - expr: coalesce(null, 1)
    expect:
      value: 1
  - expr: coalesce()
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"coalesce"']
  - expr: coalesce(null)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"coalesce"']
  - expr: coalesce("", null)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"coalesce"']
  - expr: coalesce(tostring(null), 1)
    expect:
      value: "1"
  - expr: coalesce([], ["a"])
    expect:
      value: []
      type: list(string)
  - expr: coalesce([1], ["a"])
    expect:
      value: ["1"]
      type: tuple([string])
  - expr: coalesce({}, { a = 1 })
    expect:
      value: {}
      type: map(number)
  - expr: coalesce(null, { a = 1 }, { a = "x" })
    expect:
      value: {a: 1}
      type: object({a = number})
  - expr: coalesce({ a = 1 }, { b = "x" })
    expect:
      value: {a: "1"}
      type: map(string)
  - expr: coalesce([], {})
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"coalesce"']
  - expr: coalesce("a", ["b"])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"coalesce"']
  - expr: 'coalesce(true ? null : tolist(["a"]), ["b"])'
    expect:
      value: [b]
      type: list(string)
  - expr: coalesce(toset(["a"]), tolist(["b"]))
    expect:
      value: [a]
      type: list(string)
  - expr: coalesce(["", "b"]...)
    expect:
      value: b
  - expr: coalesce("a", sensitive("b"))
    expect:
      value: a
      sensitive: true
  - expr: issensitive(coalesce([sensitive("b")]))
    expect:
      value: true
      sensitive: false
    needs: [issensitive-function]
  - expr: coalesce("a", substr(uuid(), 0, 0))
    expect:
      value: a
      unknown: []
  - expr: coalesce(substr(uuid(), 0, 0), "b")
    expect:
      value: b
      unknown: [result]
  - expr: coalesce(substr(uuid(), 0, 0), "b") != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'coalesce(jsondecode(uuid() == "" ? "0" : "1"), 2)'
    expect:
      value: 1
      unknown: [result]
  - expr: 'coalesce(1, jsondecode(uuid() == "" ? "0" : "1"))'
    expect:
      value: 1
      unknown: []
  - expr: coalesce([substr(uuid(), 0, 0)], ["b"])
    expect:
      value: [""]
      type: tuple([string])
      unknown: [result]
      planned_outputs:
        result: {unknown: [[0]]}
  - expr: coalesce(null, 1, "a")
    expect:
      value: "1"
  - expr: coalesce(null, "", 1)
    expect:
      value: "1"
  - expr: coalescelist(["a"], ["b"])
    expect:
      value: [a]
      type: tuple([string])
  - expr: coalescelist([], ["b", 1])
    expect:
      value: [b, 1]
      type: tuple([string, number])
  - expr: coalescelist(compact([]), tolist([1]))
    expect:
      value: [1]
      type: list(number)
  - expr: coalescelist([], [])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"coalescelist"']
  - expr: coalescelist()
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"coalescelist"']
  - expr: coalescelist(null, ["a"])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"coalescelist"']
  - expr: 'coalescelist(true ? null : tolist(["a"]), ["a"])'
    expect:
      value: [a]
      type: tuple([string])
  - expr: 'coalescelist(true ? null : tolist(["a"]))'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"coalescelist"']
  - expr: coalescelist(["a"], "b")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"coalescelist"']
  - expr: coalescelist(toset(["a"]))
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"coalescelist"']
  - expr: coalescelist({ a = 1 })
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"coalescelist"']
  - expr: coalescelist([null], [1])
    expect:
      value: [null]
      type: tuple([any])
  - expr: coalescelist([""], ["a"])
    expect:
      value: [""]
      type: tuple([string])
  - expr: coalescelist([[], ["a"]]...)
    expect:
      value: [a]
      type: tuple([string])
  - expr: coalescelist(["a"], sensitive(["b"]))
    expect:
      value: [a]
      type: tuple([string])
      sensitive: true
  - expr: 'coalescelist(["a"], uuid() == "" ? [] : ["b", "a"])'
    expect:
      value: [a]
      type: tuple([string])
      unknown: []
  - expr: 'coalescelist(uuid() == "" ? [] : ["b", "a"], ["a"])'
    expect:
      value: [b, a]
      type: list(string)
      unknown: [result]
  - expr: 'coalescelist(uuid() == "" ? [] : ["b", "a"], ["a"]) != null'
    expect:
      value: true
      unknown: [result]
  - expr: 'coalescelist(uuid() == "" ? [] : ["b", "a"], "a")'
    expect:
      error:
        summary: Error in function call
        phase: apply
        at: "<expr>:1:1"
        mentions: ['"coalescelist"']
      unknown: [result]
  - expr: coalescelist([], [substr(uuid(), 0, 0)])
    expect:
      value: [""]
      type: tuple([string])
      unknown: [result]
      planned_outputs:
        result: {unknown: [[0]]}
  - expr: 'coalescelist(jsondecode(uuid() == "" ? "0" : "[1]"), [2])'
    expect:
      value: [1]
      type: tuple([number])
      unknown: [result]
  - expr: 'coalescelist(["a"], uuid() == "" ? [] : ["b", "a"], 1)'
    expect:
      error:
        summary: Error in function call
        phase: apply
        at: "<expr>:1:1"
        mentions: ['"coalescelist"']
  - expr: compact(["a", "", "b", null])
    expect:
      value: [a, b]
      type: list(string)
  - expr: compact([])
    expect:
      value: []
      type: list(string)
  - expr: compact([""])
    expect:
      value: []
      type: list(string)
  - expr: compact([" ", "\n"])
    expect:
      value: [" ", "\n"]
      type: list(string)
  - expr: compact([0, false])
    expect:
      value: ["0", "false"]
      type: list(string)
  - expr: compact(toset(["b", "", "a"]))
    expect:
      value: [a, b]
      type: list(string)
  - expr: compact([["a"]])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"list"']
  - expr: compact(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"list"']
  - expr: compact("a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"list"']
  - expr: compact({ a = "" })
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"list"']
  - expr: compact(["a", sensitive("")])
    expect:
      value: [a]
      type: list(string)
      sensitive: true
  - expr: length(compact(["a", substr(uuid(), 0, 0)]))
    expect:
      value: 1
      unknown: [result]
  - expr: compact([substr(uuid(), 0, 0)]) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: coalesce([[0], [true], tolist([])], toset([]))
    expect:
      value: []
      type: set(any)
