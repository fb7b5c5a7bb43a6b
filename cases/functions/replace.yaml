tags: [functions, strings]
cases:
  - expr: replace("1 + 2 + 3", "+", "-")
    expect:
      value: "1 - 2 - 3"
  - expr: replace("aaa", "aa", "b")
    expect:
      value: ba
  - expr: replace("abc", "", "-")
    expect:
      value: "-a-b-c-"
  - expr: replace("", "", "-")
    expect:
      value: "-"
  - expr: replace("q\u0301", "", "-")
    expect:
      value: "-q-́-"
  - expr: replace("a/b", "/", "-")
    expect:
      value: a-b
  - expr: replace("a//b", "//", "-")
    expect:
      value: "-a-/-/-b-"
  - expr: replace("a/b/c", "/b", "-")
    expect:
      value: a-/c
  - expr: replace("a/b/c", "/b/", "-")
    expect:
      value: a/-/c
  - expr: replace("a/b/c", "///", "-")
    expect:
      value: a-b-c
  - expr: replace("a.b", ".", "$1")
    expect:
      value: "a$1b"
  - expr: replace("ax", "x", "\u0301")
    expect:
      value: "á"
  - expr: replace(100, 0, 1)
    expect:
      value: "111"
  - expr: replace("hello world", "/w.*d/", "everybody")
    expect:
      value: hello everybody
  - expr: replace("abc", "/x*/", "-")
    expect:
      value: "-a-b-c-"
  - expr: replace("baaac", "/a*/", "-")
    expect:
      value: "-b-c-"
  - expr: replace("é日", "/x?/", "-")
    expect:
      value: "-é-日-"
  - expr: replace("a b", "/\\b/", "|")
    expect:
      value: "|a| |b|"
  - expr: replace("a\nb", "/^/", ">")
    expect:
      value: ">a\nb"
  - expr: replace("a\nb\n", "/(?m)^/", ">")
    expect:
      value: ">a\n>b\n>"
  - expr: replace("a\nb\n", "/$/", "<")
    expect:
      value: "a\nb\n<"
  - expr: replace("aaa", "/^a/", "b")
    expect:
      value: baa
  - expr: replace("ab", "/(a)(b)/", "$2$1")
    expect:
      value: ba
  - expr: replace("ab", "/(a)/", "[$0]")
    expect:
      value: "[a]b"
  - expr: replace("ab", "/(a)/", "$1x")
    expect:
      value: b
  - expr: replace("ab", "/(a)/", "$1_")
    expect:
      value: b
  - expr: replace("ab", "/(a)/", "$1é")
    expect:
      value: b
  - expr: replace("ab", "/(a)/", "$1-")
    expect:
      value: a-b
  - expr: replace("ab", "/(a)/", "$${1}x")
    expect:
      value: axb
  - expr: replace("ab", "/(a)/", "$01")
    expect:
      value: b
  - expr: replace("ab", "/(a)/", "$9")
    expect:
      value: b
  - expr: replace("ab", "/(a)/", "$$1")
    expect:
      value: "$1b"
  - expr: replace("ab", "/(a)/", "$")
    expect:
      value: "$b"
  - expr: replace("ab", "/(a)/", "$-")
    expect:
      value: "$-b"
  - expr: replace("ab", "/(a)/", "$${1")
    expect:
      value: "${1b"
  - expr: replace("ab", "/(a)/", "$${}")
    expect:
      value: "${}b"
  - expr: replace("ab", "/(a)/", "\\1")
    expect:
      value: '\1b'
  - expr: replace("ab", "/(?P<first>a)(b)/", "$first-$${first}x-$1-$2")
    expect:
      value: a-ax-a-b
  - expr: replace("ab", "/(?P<x>a)|(?P<x>b)/", "[$x]")
    expect:
      value: "[a][b]"
  - expr: replace("ab", "/(?P<2>a)(b)/", "$2")
    expect:
      value: b
  - expr: replace("ab", "/(a)|(b)/", "[$1|$2]")
    expect:
      value: "[a|][|b]"
  - expr: replace("Ab", "/(?i)a/", "-")
    expect:
      value: "-b"
  - expr: replace("Ab", "/a/i", "-")
    expect:
      value: Ab
  - expr: replace("a", "/(/", "")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"replace"']
  - expr: replace("a", "/(?=a)/", "")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"replace"']
  - expr: replace(null, "a", "b")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"str"']
  - expr: replace("a", "a", null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:19"
        mentions: ['"replace"']
  - expr: replace("a", ["a"], "b")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:14"
        mentions: ['"substr"']
  - expr: replace("a", "a")
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:17"}
  - expr: replace("a", "b", sensitive("c"))
    expect:
      value: a
      sensitive: true
  - expr: replace(uuid(), "/.*/", "x")
    expect:
      value: x
      unknown: [result]
  - expr: replace(uuid(), "/(/", "x")
    expect:
      error:
        summary: Error in function call
        phase: apply
        at: "<expr>:1:1"
        mentions: ['"replace"']
      unknown: [result]
  - expr: replace(uuid(), "a", "b") != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
