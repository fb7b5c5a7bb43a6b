tags: [functions, strings]
cases:
  - expr: chomp("hello\n")
    expect:
      value: hello
  - expr: chomp("hello\r\n")
    expect:
      value: hello
  - expr: chomp("hello\n\n\r\r\n")
    expect:
      value: hello
  - expr: chomp("\na\nb\n ")
    expect:
      value: "\na\nb\n "
  - expr: chomp("\n")
    expect:
      value: ""
  - expr: chomp("")
    expect:
      value: ""
  - expr: chomp("a\u2028")
    expect:
      value: "a\u2028"
  - expr: chomp(12)
    expect:
      value: "12"
  - expr: chomp(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"str"']
  - expr: chomp(sensitive("a\n"))
    expect:
      value: a
      sensitive: true
  - expr: chomp(uuid()) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: trimspace("  hello\n\n")
    expect:
      value: hello
  - expr: trimspace(" a  b ")
    expect:
      value: a  b
  - expr: trimspace("\t\r\n\u000b\u000c ")
    expect:
      value: ""
  - expr: trimspace("\u0085\u00a0\u1680\u2000\u2028\u2029\u202f\u205f\u3000a")
    expect:
      value: a
  - expr: trimspace("\u001ca\u001f")
    expect:
      value: "\u001ca\u001f"
  - expr: trimspace("\u200ba\ufeff")
    expect:
      value: "\u200ba\ufeff"
  - expr: trimspace("\u180ea\u0000")
    expect:
      value: "\u180ea\u0000"
  - expr: trimspace(" \u0301a")
    expect:
      value: "́a"
  - expr: trimspace([])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"str"']
  - expr: trimspace(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"str"']
  - expr: trimspace(sensitive(" a "))
    expect:
      value: a
      sensitive: true
  - expr: trim("?!hello?!", "!?")
    expect:
      value: hello
  - expr: trim("foobar", "far")
    expect:
      value: oob
  - expr: trim("  a  ", "")
    expect:
      value: "  a  "
  - expr: trim("", "a")
    expect:
      value: ""
  - expr: trim("aaa", "a")
    expect:
      value: ""
  - expr: trim("a-c b", "a-c")
    expect:
      value: " b"
  - expr: trim("ééaé", "é")
    expect:
      value: a
  - expr: trim("ée", "e")
    expect:
      value: "é"
  - expr: trim("q\u0301x", "q")
    expect:
      value: "́x"
  - expr: trim("👍🏽a👍", "👍")
    expect:
      value: "🏽a"
  - expr: trim(1001, 1)
    expect:
      value: "00"
  - expr: trim("a")
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:9"}
  - expr: trim("a", null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"cutset"']
  - expr: trim("abc", sensitive("a"))
    expect:
      value: bc
      sensitive: true
  - expr: trim("abc", substr(uuid(), 0, 0))
    expect:
      value: abc
      unknown: [result]
  - expr: trimprefix("helloworld", "hello")
    expect:
      value: world
  - expr: trimprefix("aaa", "a")
    expect:
      value: aa
  - expr: trimprefix("hello", "world")
    expect:
      value: hello
  - expr: trimprefix("a", "")
    expect:
      value: a
  - expr: trimprefix("a", "abc")
    expect:
      value: a
  - expr: trimprefix("é", "e")
    expect:
      value: "é"
  - expr: trimprefix(123, 1)
    expect:
      value: "23"
  - expr: trimprefix(null, "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"str"']
  - expr: trimprefix(sensitive("ab"), "a")
    expect:
      value: b
      sensitive: true
  - expr: trimprefix("ab${substr(uuid(), 0, 0)}", "a")
    expect:
      value: b
      unknown: [result]
  - expr: trimsuffix("helloworld", "world")
    expect:
      value: hello
  - expr: trimsuffix("a.tf.tf", ".tf")
    expect:
      value: a.tf
  - expr: trimsuffix("a", "")
    expect:
      value: a
  - expr: trimsuffix("a", "a")
    expect:
      value: ""
  - expr: trimsuffix("👍🏽", "🏽")
    expect:
      value: "👍"
  - expr: trimsuffix(true, "e")
    expect:
      value: tru
  - expr: trimsuffix("a", ["a"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:17"
        mentions: ['"suffix"']
  - expr: trimsuffix("ab", sensitive("b"))
    expect:
      value: a
      sensitive: true
