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
    differences:
      - targets: ["terraform >= 1.7, < 1.10", "opentofu < 1.11"]
        reason: "With an untyped null among the arguments, the whole call gives null."
        expect: {value: null, type: any, sensitive: false}
      - targets: ["terraform >= 1.10, < 1.13"]
        reason: "With an untyped null among the arguments, the whole call gives null."
        expect: {value: null, type: any, sensitive: true}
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
    differences:
      - targets: ["terraform < 1.7"]
        reason: "Keeps nothing but the type of an unknown value, such as that it is not null, so the result is unknown in the plan."
        expect: {unknown: [result]}
  - expr: 'format("%v", jsondecode(uuid() == "" ? "1" : "[1]"))'
    expect:
      value: "[1]"
      unknown: [result]
  - expr: 'format("%v", jsondecode(uuid() == "" ? "1" : "[1]")) != null'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        reason: "Does not know `output.result` in the plan."
        expect: {unknown: [result]}
  - expr: format("%v", null) != null
    expect:
      value: true
    differences:
      - targets: ["terraform >= 1.7, < 1.13", "opentofu < 1.11"]
        reason: "Gives `output.result` the value `null`, not `true`."
        expect: {value: null, type: bool}
  - expr: format("%s${substr(uuid(), 0, 0)}", "a")
    expect:
      value: a
      unknown: [result]
  - expr: startswith(format("a-%s", uuid()), "a-")
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        reason: "Keeps nothing but the type of an unknown value, such as that it is not null, so the result is unknown in the plan."
        expect: {unknown: [result]}
  - expr: startswith(format("ab%s", uuid()), "ab")
    expect:
      value: true
      unknown: [result]
  - expr: startswith(format("ab%s", uuid()), "a")
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        reason: "Keeps nothing but the type of an unknown value, such as that it is not null, so the result is unknown in the plan."
        expect: {unknown: [result]}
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
    differences:
      - targets: ["terraform < 1.7"]
        reason: "Keeps nothing but the type of an unknown value, such as that it is not null, so the result is unknown in the plan."
        expect: {unknown: [result]}
  - expr: issensitive(format("%s%s", uuid(), sensitive("a")))
    expect:
      value: true
      sensitive: false
      unknown: []
    differences:
      - targets: ["terraform < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
      - targets: ["opentofu >= 1.11"]
        reason: "`issensitive` of an unknown value is unknown in the plan, even if it is already marked."
        expect: {unknown: [result]}
  - expr: issensitive(format("%s", sensitive(uuid())))
    expect:
      value: true
      sensitive: false
      unknown: []
    differences:
      - targets: ["terraform < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
      - targets: ["opentofu >= 1.11"]
        reason: "`issensitive` of an unknown value is unknown in the plan, even if it is already marked."
        expect: {unknown: [result]}
  - expr: format("%s %z", "a", "b", "c")
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
