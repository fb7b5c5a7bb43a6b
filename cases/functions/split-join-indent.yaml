tags: [functions, strings]
cases:
  - expr: split(",", "a,b,c")
    expect:
      value: [a, b, c]
      type: list(string)
  - expr: split(",", "a")
    expect:
      value: [a]
      type: list(string)
  - expr: split(",", "")
    expect:
      value: [""]
      type: list(string)
  - expr: split("", "")
    expect:
      value: []
      type: list(string)
  - expr: split("", "abc")
    expect:
      value: [a, b, c]
      type: list(string)
  - expr: split("", "q\u0301👍🏽")
    expect:
      value: [q, "́", "👍", "🏽"]
      type: list(string)
  - expr: split(",", ",a,,")
    expect:
      value: ["", a, "", ""]
      type: list(string)
  - expr: split("aa", "aaaaa")
    expect:
      value: ["", "", a]
      type: list(string)
  - expr: split(" ", " a  b")
    expect:
      value: ["", a, "", b]
      type: list(string)
  - expr: split("/,/", "a,b")
    expect:
      value: ["a,b"]
      type: list(string)
  - expr: split(0, 10203)
    expect:
      value: ["1", "2", "3"]
      type: list(string)
  - expr: split(null, "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"separator"']
  - expr: split(",", null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"str"']
  - expr: split(",", ["a"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"str"']
  - expr: split(",", sensitive("a,b"))
    expect:
      value: [a, b]
      type: list(string)
      sensitive: true
  - expr: issensitive(split(sensitive(","), "a,b")[0])
    expect:
      value: true
      sensitive: false
    needs: [issensitive-function]
  - expr: split(",", substr(uuid(), 0, 0))
    expect:
      value: [""]
      type: list(string)
      unknown: [result]
  - expr: split(",", uuid()) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: length(split(",", uuid())) > 0
    expect:
      value: true
      unknown: [result]
  - expr: join(", ", ["a", "b", "c"])
    expect:
      value: a, b, c
  - expr: join(", ", ["a"])
    expect:
      value: a
  - expr: join(", ", [])
    expect:
      value: ""
  - expr: join("", ["e", "\u0301"])
    expect:
      value: "é"
  - expr: join("-", ["a"], [], ["b", "c"])
    expect:
      value: a-b-c
  - expr: join("-")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"join"']
  - expr: join("-", [1, true, "a"])
    expect:
      value: "1-true-a"
  - expr: join("-", [1, true])
    expect:
      value: "1-true"
  - expr: join("-", toset(["b", "a"]))
    expect:
      value: a-b
  - expr: join(0, [1.50, 2])
    expect:
      value: "1.502"
  - expr: join("-", ["a", null])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"lists"']
  - expr: join("-", ["a"], [null])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:18"
        mentions: ['"lists"']
  - expr: join("-", ["a"], ["b"], ["c", null])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:25"
        mentions: ['"lists"']
  - expr: join("-", null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"lists"']
  - expr: join(null, ["a"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:6"
        mentions: ['"separator"']
  - expr: join("-", "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"lists"']
  - expr: join("-", [["a"]])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"lists"']
  - expr: join("-", { a = "b" })
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"lists"']
  - expr: join("-", [["a"], ["b"]]...)
    expect:
      value: a-b
  - expr: join("-", [["a"], [null]]...)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"lists"']
  - expr: join("-", ["a", sensitive("b")])
    expect:
      value: a-b
      sensitive: true
  - expr: join(sensitive("-"), [])
    expect:
      value: ""
      sensitive: true
  - expr: join("-", ["a", substr(uuid(), 0, 0)])
    expect:
      value: a-
      unknown: [result]
  - expr: join("-", [null, uuid()])
    expect:
      error:
        summary: Invalid function argument
        phase: apply
        at: "<expr>:1:11"
        mentions: ['"lists"']
      unknown: [result]
  - expr: join("-", ["a", uuid()]) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: startswith(join("-", ["a", uuid()]), "a")
    expect:
      value: true
      unknown: [result]
  - expr: indent(2, "a\nb\nc")
    expect:
      value: "a\n  b\n  c"
  - expr: indent(2, "a\n\nb\n")
    expect:
      value: "a\n  \n  b\n  "
  - expr: indent(0, "a\nb")
    expect:
      value: "a\nb"
  - expr: indent(2, "")
    expect:
      value: ""
  - expr: indent(1, "a\r\nb\rc")
    expect:
      value: "a\r\n b\rc"
  - expr: indent("2", 5)
    expect:
      value: "5"
  - expr: indent(-1, "a\nb")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"indent"']
  - expr: indent(-1, "a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"indent"']
  - expr: indent(1.5, "a\nb")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"indent"']
  - expr: indent(1e30, "a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"indent"']
  - expr: indent(null, "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"spaces"']
  - expr: indent("a\nb", 2)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"spaces"']
  - expr: indent(2, sensitive("a\nb"))
    expect:
      value: "a\n  b"
      sensitive: true
  - expr: indent(2, uuid()) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
