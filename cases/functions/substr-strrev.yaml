tags: [functions, strings]
cases:
  - expr: substr("hello world", 1, 4)
    expect:
      value: ello
  - expr: substr("hello", 0, 0)
    expect:
      value: ""
  - expr: substr("hello", 2, 0)
    expect:
      value: ""
  - expr: substr("hello", -2, 0)
    expect:
      value: lo
  - expr: substr("hello", -5, 0)
    expect:
      value: hello
  - expr: substr("hello", 1, -1)
    expect:
      value: ello
  - expr: substr("hello", 1, -3)
    expect:
      value: ello
  - expr: substr("hello", -3, 2)
    expect:
      value: ll
  - expr: substr("hello", -3, -1)
    expect:
      value: llo
  - expr: substr("hello", -10, 2)
    expect:
      value: he
  - expr: substr("hello", -10, -1)
    expect:
      value: hello
  - expr: substr("hello", 5, 1)
    expect:
      value: ""
  - expr: substr("hello", 9, -1)
    expect:
      value: ""
  - expr: substr("hello", 3, 100)
    expect:
      value: lo
  - expr: substr("", 0, 1)
    expect:
      value: ""
  - expr: substr("🤔🤷", 0, 1)
    expect:
      value: "🤔"
  - expr: substr("a👨‍👩‍👧b", 1, 1)
    expect:
      value: "👨\u200d👩\u200d👧"
  - expr: substr("🇫🇷🇩🇪🇯", -2, 1)
    expect:
      value: "🇩🇪"
  - expr: substr("a\r\nb", 1, 1)
    expect:
      value: "\r\n"
  - expr: substr("क्षि", 1, 1)
    expect:
      value: "षि"
  - expr: substr(12345, "1", "2")
    expect:
      value: "23"
  - expr: substr("hello", 1.5, 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"substr"']
  - expr: substr("hello", 1, 0.5)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"substr"']
  - expr: substr("hello", 1e19, 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"substr"']
  - expr: substr("hello", 1, 9223372036854775807)
    expect:
      value: ello
  - expr: substr("hello", -9223372036854775808, 2)
    expect:
      value: he
  - expr: substr("hello", 0, 1 / 0)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"substr"']
  - expr: substr("hello", "a", 1)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:18"
        mentions: ['"offset"']
  - expr: substr("hello", 1, null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:20"
        mentions: ['"length"']
  - expr: substr("hello", 1)
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:18"}
  - expr: substr("hello", sensitive(1), 2)
    expect:
      value: el
      sensitive: true
  - expr: substr(uuid(), 0, 0)
    expect:
      value: ""
      unknown: [result]
  - expr: substr(uuid(), 0, 0) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: strrev("hello")
    expect:
      value: olleh
  - expr: strrev("")
    expect:
      value: ""
  - expr: strrev("a ☃")
    expect:
      value: "☃ a"
  - expr: strrev("q\u0301x")
    expect:
      value: "xq́"
  - expr: strrev("a\r\nb")
    expect:
      value: "b\r\na"
  - expr: strrev("\n\r")
    expect:
      value: "\r\n"
  - expr: strrev("🇫🇷🇩🇪")
    expect:
      value: "🇩🇪🇫🇷"
  - expr: strrev("👩🏽‍💻!")
    expect:
      value: "!👩🏽\u200d💻"
  - expr: strrev("\u0301e")
    expect:
      value: "é"
  - expr: strrev(120)
    expect:
      value: "021"
  - expr: strrev(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"str"']
  - expr: strrev(sensitive("ab"))
    expect:
      value: ba
      sensitive: true
