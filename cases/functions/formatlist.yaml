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
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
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
        reason: "With an untyped null among the arguments, the whole call gives null."
        expect: {value: null, type: any}
  - expr: 'formatlist("%v", true ? null : ["a"])'
    expect:
      value: ["null"]
      type: list(string)
  - expr: formatlist("%s", ["a", null])
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
  - expr: formatlist("%s%s", ["a"], ["b", "c"])
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:27"}
  - expr: formatlist("%s%s", ["a"], [])
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:27"}
  - expr: formatlist("%s", ["a"], ["b"])
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
  - expr: formatlist("%d", ["1", "a"])
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
  - expr: formatlist(null, ["a"])
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:12"}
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
        reason: "Keeps nothing but the type of an unknown value, such as that it is not null, so the result is unknown in the plan."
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
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:49"}
  - expr: formatlist("%s", split(",", uuid())) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        reason: "Keeps nothing but the type of an unknown value, such as that it is not null, so the result is unknown in the plan."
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
        reason: "Does not know `output.result` in the plan."
        expect: {unknown: [result]}
  - expr: formatlist("%v%v", [1, 2], regex("(-)", uuid()))
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:28"}
  - expr: formatlist("%v%v", toset([uuid(), "a"]), [1, 2, 3])
    expect:
      error: {summary: Invalid function argument, phase: apply, at: "<expr>:1:42"}
      unknown: [result]
  - expr: formatlist("%s%d", [uuid(), "a"], ["x", "y"])
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
  - name: an-unknown-member-makes-later-lists-fall-behind
    expr: 'formatlist("%s%s", [[0][uuid() != "" ? 0 : 1], 0], [1, 2])[1]'
    expect:
      value: "01"
      unknown: []
  - name: a-list-that-fell-behind-fails-early
    expr: 'formatlist("%s%s", [[0][uuid() != "" ? 0 : 1], 0], [null, 1])[1]'
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
