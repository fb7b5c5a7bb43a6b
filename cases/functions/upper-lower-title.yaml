tags: [functions, strings]
cases:
  - expr: upper("hello")
    expect:
      value: HELLO
  - expr: upper("")
    expect:
      value: ""
  - expr: upper("straße")
    expect:
      value: STRAßE
  - expr: upper("ǆ ǅ ŉ ǰ ﬁ")
    expect:
      value: "Ǆ Ǆ ŉ ǰ ﬁ"
  - expr: upper("ᾀ ᾳ ᾈ ῃ")
    expect:
      value: "ᾈ ᾼ ᾈ ῌ"
  - expr: upper("ıi ÿ µ ſ")
    expect:
      value: II Ÿ Μ S
  - expr: upper("привет, ნახვამდის")
    expect:
      value: "ПРИВЕТ, ᲜᲐᲮᲕᲐᲛᲓᲘᲡ"
  - expr: upper("\U00010428")
    expect:
      value: "𐐀"
  - expr: upper(true)
    expect:
      value: "TRUE"
  - expr: upper(1e3)
    expect:
      value: "1000"
  - expr: upper(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"str"']
  - expr: upper(["a"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"str"']
  - expr: upper()
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:7"}
  - expr: upper("a", "b")
    expect:
      error: {summary: Too many function arguments, phase: validate, at: "<expr>:1:13"}
  - expr: upper(sensitive("a"))
    expect:
      value: A
      sensitive: true
  - expr: upper(substr(uuid(), 0, 0)) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: core::upper("a")
    expect:
      value: A
    needs: [namespaced-functions]
  - expr: lower("HeLLo 123")
    expect:
      value: hello 123
  - expr: lower("")
    expect:
      value: ""
  - expr: lower("İSTANBUL")
    expect:
      value: istanbul
  - expr: lower("ΟΔΟΣ ΟΔΟΣ.")
    expect:
      value: "οδοσ οδοσ."
  - expr: lower("ẞ ǅ Ⅷ Ⓐ \u212a")
    expect:
      value: "ß ǆ ⅷ ⓐ k"
  - expr: lower("J\u030c")
    expect:
      value: "ǰ"
  - expr: lower("\ua7cb \u1c89")
    expect:
      value: "\ua7cb \u1c89"
  - expr: lower({})
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"str"']
  - expr: lower(tostring(null))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"str"']
  - expr: lower(sensitive("A"))
    expect:
      value: a
      sensitive: true
  - expr: lower("A${substr(uuid(), 0, 0)}")
    expect:
      value: a
      unknown: [result]
  - expr: title("hello world")
    expect:
      value: Hello World
  - expr: title("")
    expect:
      value: ""
  - expr: title("hELLO wORLD")
    expect:
      value: HELLO WORLD
  - expr: title("it's o'neil's")
    expect:
      value: It'S O'Neil'S
  - expr: title("snake_case kebab-case dotted.name a/b")
    expect:
      value: Snake_case Kebab-Case Dotted.Name A/B
  - expr: title("1st 2nd x1y")
    expect:
      value: "1st 2nd X1y"
  - expr: title("élan über ßeta ǆ ﬁn ᾳ")
    expect:
      value: "Élan Über ßeta ǅ ﬁn ᾼ"
  - expr: title("a\tb\nc\u00a0d\u2003e\u200bf")
    expect:
      value: "A\tB\nC\u00a0D\u2003E\u200bf"
  - expr: title("«a» a—b a·b 日本a")
    expect:
      value: "«a» A—b A·b 日本a"
  - expr: title("ნახვამდის")
    expect:
      value: "ნახვამდის"
  - expr: title(false)
    expect:
      value: "False"
  - expr: title(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"str"']
  - expr: title(sensitive("a b"))
    expect:
      value: A B
      sensitive: true
