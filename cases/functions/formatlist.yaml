tags: [functions, format]
cases:
  - expr: formatlist("Hello, %s!", ["a", "b"])
    expect:
      value: ["Hello, a!", "Hello, b!"]
      type: list(string)
  - expr: formatlist("%s, %s!", "Hi", ["a", "b"])
    expect:
      value: ["Hi, a!", "Hi, b!"]
      type: list(string)
  - expr: formatlist("%s=%d", ["a", "b"], [1, 2])
    expect:
      value: [a=1, b=2]
      type: list(string)
  - expr: formatlist("%s", "a")
    expect:
      value: [a]
      type: list(string)
  - expr: formatlist("plain")
    expect:
      value: [plain]
      type: list(string)
  - expr: formatlist("%s")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"formatlist"']
  - expr: formatlist("%s", [])
    expect:
      value: []
      type: list(string)
  - expr: formatlist("%z %s", [], "a")
    expect:
      value: []
      type: list(string)
  - expr: formatlist("%s", toset(["b", "a"]))
    expect:
      value: [a, b]
      type: list(string)
  - expr: formatlist("%v", [[1], { a = 1 }, null])
    expect:
      value: ["[1]", '{"a":1}', "null"]
      type: list(string)
  - expr: formatlist("%v", { a = 1 })
    expect:
      value: ['{"a":1}']
      type: list(string)
  - expr: formatlist("%v", null)
    expect:
      value: ["null"]
      type: list(string)
    differences:
      - targets: ["terraform >= 1.7, < 1.13", "opentofu < 1.11"]
        change: [format-gives-up-on-null, format-is-always-typed]
        expect: {value: null, type: any, unknown: [result]}
  - expr: 'formatlist("%v", true ? null : ["a"])'
    expect:
      value: ["null"]
      type: list(string)
  - expr: formatlist("%s", ["a", null])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"formatlist"']
  - expr: formatlist("%s%s", ["a"], ["b", "c"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:27"
        mentions: ['"args"']
  - expr: formatlist("%s%s", ["a"], [])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:27"
        mentions: ['"args"']
  - expr: formatlist("%s", ["a"], ["b"])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"formatlist"']
  - expr: formatlist("%d", ["1", "a"])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"formatlist"']
  - expr: formatlist(null, ["a"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"format"']
  - expr: formatlist("%s", ["a", sensitive("b")])
    expect:
      value: [a, b]
      type: list(string)
      sensitive: true
  - expr: formatlist("%s", ["a", substr(uuid(), 0, 0)])
    expect:
      value: [a, ""]
      type: list(string)
      unknown: [result]
      planned_outputs:
        result: {unknown: [[1]]}
  - expr: formatlist("%s", ["a", uuid()])[0]
    expect:
      value: a
      unknown: []
  - expr: formatlist("%s", ["a", uuid()])[1] != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: length(formatlist("%s%s", ["a", "b"], uuid()))
    expect:
      value: 2
      unknown: []
  - expr: length(formatlist("%s", uuid()))
    expect:
      value: 1
      unknown: []
  - expr: length(formatlist("%s", split(",", uuid())))
    expect:
      value: 1
      unknown: [result]
  - expr: length(formatlist("%s", toset(["a", uuid()])))
    expect:
      value: 2
      unknown: [result]
  - expr: 'length(formatlist("%s", uuid() == "" ? ["a"] : ["b"]))'
    expect:
      value: 1
      unknown: [result]
  - expr: formatlist("%s%s%s", split(",", uuid()), ["a"], ["b", "c"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:49"
        mentions: ['"args"']
  - expr: formatlist("%s", split(",", uuid())) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'formatlist("%v", jsondecode(uuid() == "" ? "1" : "[1]"))'
    expect:
      value: ["1"]
      type: list(string)
      unknown: [result]
  - expr: 'formatlist("%v", jsondecode(uuid() == "" ? "1" : "[1]")) != null'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: format-is-always-typed
        expect: {unknown: [result]}
  - expr: formatlist("%v%v", [1, 2], regex("(-)", uuid()))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:28"
        mentions: ['"args"']
  - expr: formatlist("%v%v", toset([uuid(), "a"]), [1, 2, 3])
    expect:
      error:
        summary: Invalid function argument
        phase: apply
        at: "<expr>:1:42"
        mentions: ['"args"']
      unknown: [result]
  - expr: formatlist("%s%d", [uuid(), "a"], ["x", "y"])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"formatlist"']
  - name: an-unknown-member-makes-later-lists-fall-behind
    expr: 'formatlist("%s%s", [[0][uuid() != "" ? 0 : 1], 0], [1, 2])[1]'
    expect:
      value: "01"
      unknown: []
  - name: a-list-that-fell-behind-fails-early
    expr: 'formatlist("%s%s", [[0][uuid() != "" ? 0 : 1], 0], [null, 1])[1]'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"formatlist"']
