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
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:23"
        mentions: ['"args"']
  - expr: format("%[2]s %[1]s %s", "a", "b")
    expect:
      value: b a b
  - expr: format("%5.1[1]f", 2)
    expect:
      value: "  2.0"
  - expr: format("%[1]5d", 2)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%[0]s", "a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%[01]s", "a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%[2]s", "a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%[a]s", "a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%[1", "a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%s %s", "a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%s", "a", "b")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:20"
        mentions: ['"args"']
  - expr: format("%s", "a", "b", "c")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:20"
        mentions: ['"args"']
  - expr: format("no verbs", "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:21"
        mentions: ['"args"']
  - expr: format("%%", "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:15"
        mentions: ['"args"']
  - expr: format("%s-%s", ["a", "b"]...)
    expect:
      value: a-b
  - expr: format("%s", ["a", "b"]...)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:14"
        mentions: ['"args"']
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
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%v", sensitive(null))
    expect:
      value: "null"
      sensitive: true
    differences:
      - targets: ["terraform >= 1.7, < 1.10", "opentofu < 1.11"]
        change: [format-gives-up-on-null, format-is-always-typed, unknowns-keep-marks]
        expect: {value: null, type: any, sensitive: false, unknown: [result]}
      - targets: ["terraform >= 1.10, < 1.13"]
        change: [format-gives-up-on-null, format-is-always-typed]
        expect: {value: null, type: any, sensitive: true, unknown: [result]}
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
      error:
        summary: Error in function call
        phase: apply
        at: "<expr>:1:1"
        mentions: ['"format"']
      unknown: [result]
  - expr: format("%s %s", uuid())
    expect:
      error:
        summary: Error in function call
        phase: apply
        at: "<expr>:1:1"
        mentions: ['"format"']
      unknown: [result]
  - expr: format("%s", uuid()) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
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
        change: format-is-always-typed
        expect: {unknown: [result]}
  - expr: format("%v", null) != null
    expect:
      value: true
    differences:
      - targets: ["terraform >= 1.7, < 1.13", "opentofu < 1.11"]
        change: [format-gives-up-on-null, format-is-always-typed]
        expect: {value: null, type: bool, unknown: [result]}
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
        change: refined-unknowns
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
        change: refined-unknowns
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
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: issensitive(format("%s%s", uuid(), sensitive("a")))
    expect:
      value: true
      sensitive: false
      unknown: []
    needs: [issensitive-function]
    differences:
      - targets: ["opentofu >= 1.11"]
        change: mark-functions-wait-for-unknown
        expect: {unknown: [result]}
  - expr: issensitive(format("%s", sensitive(uuid())))
    expect:
      value: true
      sensitive: false
      unknown: []
    needs: [issensitive-function]
    differences:
      - targets: ["opentofu >= 1.11"]
        change: mark-functions-wait-for-unknown
        expect: {unknown: [result]}
  - expr: format("%s %z", "a", "b", "c")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
