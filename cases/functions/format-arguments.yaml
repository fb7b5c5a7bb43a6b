tags: [functions, format]
cases:
  - expr: format("%[2]s %[1]s", "a", "b")
    expect:
      value: b a
  - expr: format("%[1]s %[1]q", "a")
    expect:
      value: a "a"
  - expr: format("%[2]s %s", "a", "b", "c")
    expect:
      value: b c
  - expr: format("%[2]s", "a", "b")
    expect:
      value: b
  - expr: format("%[1]s", "a", "b")
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:23"}
  - expr: format("%[2]s %[1]s %s", "a", "b")
    expect:
      value: b a b
  - expr: format("%5.1[1]f", 2)
    expect:
      value: "  2.0"
  - expr: format("%[1]5d", 2)
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
  - expr: format("%[0]s", "a")
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
  - expr: format("%[01]s", "a")
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
  - expr: format("%[2]s", "a")
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
  - expr: format("%[a]s", "a")
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
  - expr: format("%[1", "a")
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
  - expr: format("%s %s", "a")
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
  - expr: format("%s", "a", "b")
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:20"}
  - expr: format("%s", "a", "b", "c")
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:20"}
  - expr: format("no verbs", "a")
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:21"}
  - expr: format("%%", "a")
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:15"}
  - expr: format("%s-%s", ["a", "b"]...)
    expect:
      value: a-b
  - expr: format("%s", ["a", "b"]...)
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:14"}
  - expr: format("%s", sensitive("a"))
    expect:
      value: a
      sensitive: true
  - expr: format(sensitive("%s"), "a")
    expect:
      value: a
      sensitive: true
  - expr: format("%v", { a = sensitive(1) })
    expect:
      value: '{"a":1}'
      sensitive: true
  - expr: format("%d", sensitive("a"))
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
  - expr: format("%v", sensitive(null))
    expect:
      value: "null"
      sensitive: true
  - expr: format("a%s", substr(uuid(), 0, 0))
    expect:
      value: a
      unknown: [result]
  - expr: format("%v", [substr(uuid(), 0, 0)])
    expect:
      value: '[""]'
      unknown: [result]
  - expr: format("%d", uuid())
    expect:
      error: {summary: Error in function call, phase: apply, at: "<expr>:1:1"}
      unknown: [result]
  - expr: format("%s %s", uuid())
    expect:
      error: {summary: Error in function call, phase: apply, at: "<expr>:1:1"}
      unknown: [result]
  - expr: format("%s", uuid()) != null
    expect:
      value: true
      unknown: []
  - expr: 'format("%v", jsondecode(uuid() == "" ? "1" : "[1]"))'
    expect:
      value: "[1]"
      unknown: [result]
  - expr: 'format("%v", jsondecode(uuid() == "" ? "1" : "[1]")) != null'
    expect:
      value: true
      unknown: []
  - expr: format("%v", null) != null
    expect:
      value: true
  - expr: format("%s${substr(uuid(), 0, 0)}", "a")
    expect:
      value: a
      unknown: [result]
  - expr: startswith(format("a-%s", uuid()), "a-")
    expect:
      value: true
      unknown: []
  - expr: startswith(format("ab%s", uuid()), "ab")
    expect:
      value: true
      unknown: [result]
  - expr: startswith(format("ab%s", uuid()), "a")
    expect:
      value: true
      unknown: []
  - expr: startswith(format("%s-%s", "a", uuid()), "a")
    expect:
      value: true
      unknown: [result]
  - expr: startswith(format("a-%%-%s", uuid()), "a-%")
    expect:
      value: true
      unknown: [result]
  - expr: startswith(format("a-%v", [uuid()]), "a-")
    expect:
      value: true
      unknown: []
  - expr: issensitive(format("%s%s", uuid(), sensitive("a")))
    expect:
      value: true
      sensitive: false
      unknown: []
  - expr: issensitive(format("%s", sensitive(uuid())))
    expect:
      value: true
      sensitive: false
      unknown: []
  - expr: format("%s %z", "a", "b", "c")
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
