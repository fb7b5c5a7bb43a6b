tags: [functions, regex]
cases:
  - expr: regex("[a-z]+", "53453453.345345aaabbbccc23454")
    expect:
      value: aaabbbccc
  - expr: regex("(\\d\\d\\d\\d)-(\\d\\d)-(\\d\\d)", "2019-02-01")
    expect:
      value: ["2019", "02", "01"]
      type: tuple([string, string, string])
  - expr: regex("^(?:(?P<scheme>[^:/?#]+):)?(?://(?P<authority>[^/?#]*))?", "https://example.com/docs/")
    expect:
      value: {authority: example.com, scheme: https}
      type: object({authority = string, scheme = string})
  - expr: regex("(?<word>\\w+)", "a b")
    expect:
      value: {word: a}
      type: object({word = string})
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Reports `Invalid function argument` while validating."
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:8"
            mentions: ['"pattern"']
  - expr: regex("(a)(b)?", "a")
    expect:
      value: [a, null]
      type: tuple([string, string])
  - expr: regex("(?P<a>a)(?P<b>b)?", "a")
    expect:
      value: {a: a, b: null}
      type: object({a = string, b = string})
  - expr: regex("(a)(b*)", "a")
    expect:
      value: [a, ""]
      type: tuple([string, string])
  - expr: regex("(?P<x>a)|(?P<x>b)", "a")
    expect:
      value: {x: null}
      type: object({x = string})
  - expr: regex("(?P<x>a)(?P<x>b)", "ab")
    expect:
      value: {x: b}
      type: object({x = string})
  - expr: regex("(?P<1>a)", "a")
    expect:
      value: {"1": a}
      type: object({"1" = string})
  - expr: regex("(?P<a>a)(b)", "ab")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regex("(a){0}b", "b")
    expect:
      value: [null]
      type: tuple([string])
  - expr: regex("(?:(a)|b)+", "ab")
    expect:
      value: [a]
      type: tuple([string])
  - expr: regex("", "")
    expect:
      value: ""
  - expr: regex("a|ab", "ab")
    expect:
      value: a
  - expr: regex("z", "abc")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"regex"']
  - expr: regex(1, 212)
    expect:
      value: "1"
  - expr: regex(null, "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"pattern"']
  - expr: regex("a", null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"string"']
  - expr: regex("a", ["a"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"string"']
  - expr: regex("(a)", sensitive("a"))
    expect:
      value: [a]
      type: tuple([string])
      sensitive: true
  - expr: regex(sensitive("a"), "a")
    expect:
      value: a
      sensitive: true
  - expr: regex("z", sensitive("a"))
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"regex"']
  - expr: regex("(-)", uuid())
    expect:
      value: ["-"]
      type: tuple([string])
      unknown: [result]
  - expr: regex("(-)", uuid())[1]
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:21"}
  - expr: length(regex("(-)(.)", uuid()))
    expect:
      value: 2
      unknown: []
  - expr: regex("(?P<a>-)", uuid()).b
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:26"}
  - expr: regex("(", uuid())
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regex("-", uuid()) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: regex("a${substr(uuid(), 0, 0)}", "a")
    expect:
      value: a
      unknown: [result]
  - expr: regex("a${substr(uuid(), 0, 0)}", "a") != null
    expect:
      value: true
      unknown: [result]
  - expr: can(regex("^[a-z]+$", "A"))
    expect:
      value: false
  - expr: regexall("[a-z]+", "1234abcd5678efgh9")
    expect:
      value: [abcd, efgh]
      type: list(string)
  - expr: regexall("[a-z]+", "123")
    expect:
      value: []
      type: list(string)
  - expr: regexall("(a)(b)?", "ab a")
    expect:
      value: [[a, b], [a, null]]
      type: list(tuple([string, string]))
  - expr: regexall("(a)", "b")
    expect:
      value: []
      type: list(tuple([string]))
  - expr: regexall("(?P<k>\\w)=(?P<v>\\w)", "a=1,b=2")
    expect:
      value: [{k: a, v: "1"}, {k: b, v: "2"}]
      type: list(object({k = string, v = string}))
  - expr: regexall("(?P<k>a)", "")
    expect:
      value: []
      type: list(object({k = string}))
  - expr: regexall("", "aé")
    expect:
      value: ["", "", ""]
      type: list(string)
  - expr: regexall("a*", "baaac")
    expect:
      value: ["", aaa, ""]
      type: list(string)
  - expr: regexall("aa", "aaaaa")
    expect:
      value: [aa, aa]
      type: list(string)
  - expr: regexall("^a", "aaa")
    expect:
      value: [a]
      type: list(string)
  - expr: regexall("\\Ba", "aaa")
    expect:
      value: [a, a]
      type: list(string)
  - expr: regexall(".", "q\u0301👍")
    expect:
      value: [q, "́", "👍"]
      type: list(string)
  - expr: regexall("(?P<a>a)(b)", "")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"pattern"']
  - expr: regexall("[", "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"pattern"']
  - expr: regexall("a", null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:15"
        mentions: ['"string"']
  - expr: regexall("a", sensitive("aa"))
    expect:
      value: [a, a]
      type: list(string)
      sensitive: true
  - expr: regexall("-", uuid())
    expect:
      value: ["-", "-", "-", "-"]
      type: list(string)
      unknown: [result]
  - expr: regexall("-", uuid()) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: regexall("(a)${substr(uuid(), 0, 0)}", "a")
    expect:
      value: [[a]]
      type: list(tuple([string]))
      unknown: [result]
  - expr: regexall("(a)${substr(uuid(), 0, 0)}", "a") != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
