tags: [functions, strings]
cases:
  - expr: startswith("hello world", "hello")
    expect:
      value: true
  - expr: startswith("hello", "Hello")
    expect:
      value: false
  - expr: startswith("", "")
    expect:
      value: true
  - expr: startswith("a", "ab")
    expect:
      value: false
  - expr: startswith("é", "e")
    expect:
      value: false
  - expr: startswith("q\u0301", "q")
    expect:
      value: true
  - expr: startswith(123, 1)
    expect:
      value: true
  - expr: startswith(null, "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"str"']
  - expr: startswith("a", null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:17"
        mentions: ['"prefix"']
  - expr: startswith(["a"], "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"str"']
  - expr: startswith(sensitive("ab"), "a")
    expect:
      value: true
      sensitive: true
  - expr: startswith("ab", sensitive("a"))
    expect:
      value: true
      sensitive: true
  - expr: startswith(uuid(), "")
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: startswith(uuid(), "z")
    expect:
      value: false
      unknown: [result]
  - expr: startswith("web-${uuid()}", "web")
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: startswith("web-${uuid()}", "web-")
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: startswith("web-${uuid()}", "db")
    expect:
      value: false
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: startswith("web-${uuid()}", "database")
    expect:
      value: false
      unknown: [result]
  - expr: startswith("web-${uuid()}", "web-z")
    expect:
      value: false
      unknown: [result]
  - expr: startswith("web${uuid()}", "web")
    expect:
      value: true
      unknown: [result]
  - expr: startswith("web-${uuid()}", sensitive("web"))
    expect:
      value: true
      sensitive: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: startswith(sensitive("web-${uuid()}"), "web")
    expect:
      value: true
      sensitive: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: startswith("abc", substr(uuid(), 0, 0))
    expect:
      value: true
      unknown: [result]
  - expr: startswith(uuid(), "z") != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'startswith(jsondecode(uuid() == "" ? "1" : "2"), "")'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: endswith("hello world", "world")
    expect:
      value: true
  - expr: endswith("hello", "hell")
    expect:
      value: false
  - expr: endswith("a", "")
    expect:
      value: true
  - expr: endswith("é", "\u0301")
    expect:
      value: false
  - expr: endswith(1.5, 5)
    expect:
      value: true
  - expr: endswith("a", null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:15"
        mentions: ['"suffix"']
  - expr: endswith("a")
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:13"}
  - expr: endswith(sensitive("ab"), "b")
    expect:
      value: true
      sensitive: true
  - expr: endswith(uuid(), "")
    expect:
      value: true
      unknown: [result]
  - expr: endswith("${uuid()}-z", "-z")
    expect:
      value: true
      unknown: [result]
  - expr: endswith(uuid(), "z") != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: strcontains("hello world", "o w")
    expect:
      value: true
    needs: [strcontains-function]
  - expr: strcontains("hello", "L")
    expect:
      value: false
    needs: [strcontains-function]
  - expr: strcontains("", "")
    expect:
      value: true
    needs: [strcontains-function]
  - expr: strcontains("a.c", "/./")
    expect:
      value: false
    needs: [strcontains-function]
  - expr: strcontains("caf\u00e9", "e\u0301")
    expect:
      value: true
    needs: [strcontains-function]
  - expr: strcontains(true, "ru")
    expect:
      value: true
    needs: [strcontains-function]
  - expr: strcontains(null, "")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:13"
        mentions: ['"str"']
    needs: [strcontains-function]
  - expr: strcontains("a", {})
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:18"
        mentions: ['"substr"']
    needs: [strcontains-function]
  - expr: strcontains("ab", sensitive("b"))
    expect:
      value: true
      sensitive: true
    needs: [strcontains-function]
  - expr: strcontains("web-${uuid()}", "web")
    expect:
      value: true
      unknown: [result]
    needs: [strcontains-function]
  - expr: strcontains(uuid(), "")
    expect:
      value: true
      unknown: [result]
    needs: [strcontains-function]
  - expr: strcontains(uuid(), "z") != null
    expect:
      value: true
      unknown: [result]
    needs: [strcontains-function]
