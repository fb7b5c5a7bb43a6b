tags: [functions, regex]
cases:
  - expr: regexall("\\d", "1٢３")
    expect:
      value: ["1"]
      type: list(string)
  - expr: regexall("\\w+", "naïve_1")
    expect:
      value: [na, ve_1]
      type: list(string)
  - expr: regexall("\\s", " \u000b\u00a0\t")
    expect:
      value: [" ", "\t"]
      type: list(string)
  - expr: regexall("[[:space:]]", " \u000b")
    expect:
      value: [" ", "\u000b"]
      type: list(string)
  - expr: regexall("[[:^alpha:][:upper:]]", "aB1")
    expect:
      value: [B, "1"]
      type: list(string)
  - expr: regexall("[:alpha:]", "a:z")
    expect:
      value: [a, ":"]
      type: list(string)
  - expr: regex("[[:nope:]]", "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regexall("\\pL+", "naïve 日本1")
    expect:
      value: [naïve, "日本"]
      type: list(string)
  - expr: regexall("\\p{Greek}", "aβ")
    expect:
      value: ["β"]
      type: list(string)
  - expr: regexall("\\P{Lu}", "aB")
    expect:
      value: [a]
      type: list(string)
  - expr: regexall("\\p{^Lu}", "aB")
    expect:
      value: [a]
      type: list(string)
  - expr: regexall("\\p{Letter}", "a1")
    expect:
      value: [a]
      type: list(string)
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: regex-unicode-class-names
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:11"
            mentions: ['"pattern"']
  - expr: regexall("\\p{uppercase letter}", "aB")
    expect:
      value: [B]
      type: list(string)
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: regex-unicode-class-names
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:11"
            mentions: ['"pattern"']
  - expr: regexall("\\p{greek}", "aβ")
    expect:
      value: ["β"]
      type: list(string)
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: regex-unicode-class-names
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:11"
            mentions: ['"pattern"']
  - expr: regexall("\\pl", "a1")
    expect:
      value: [a]
      type: list(string)
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: regex-unicode-class-names
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:11"
            mentions: ['"pattern"']
  - expr: regexall("[\\p{ASCII}]", "aé")
    expect:
      value: [a]
      type: list(string)
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: regex-unicode-class-names
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:11"
            mentions: ['"pattern"']
  - expr: regexall("\\P{ASCII}", "aé")
    expect:
      value: ["é"]
      type: list(string)
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: regex-unicode-class-names
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:11"
            mentions: ['"pattern"']
  - expr: regexall("\\p{Any}", "a\n")
    expect:
      value: [a, "\n"]
      type: list(string)
  - expr: regexall("\\p{LC}", "aB日")
    expect:
      value: [a, B]
      type: list(string)
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: regex-unicode-class-names
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:11"
            mentions: ['"pattern"']
  - expr: regexall("\\p{Cn}", "a\u0378")
    expect:
      value: ["\u0378"]
      type: list(string)
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: regex-unicode-class-names
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:11"
            mentions: ['"pattern"']
  - expr: regexall("\\p{Assigned}", "a\u0378")
    expect:
      value: [a]
      type: list(string)
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: regex-unicode-class-names
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:11"
            mentions: ['"pattern"']
  - expr: regexall("\\pC", "a\u0378\u0001")
    expect:
      value: ["\u0378", "\u0001"]
      type: list(string)
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: regex-unicode-class-names
        expect: {value: ["\u0001"], type: list(string)}
  - expr: regexall("\\p{Old_Italic}", "a𐌀")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"pattern"']
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: regex-unicode-class-names
        expect: {value: ["𐌀"], type: list(string)}
  - expr: regex("\\p{Nope}", "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regex("\\p{L", "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regexall("(?i)k", "kK\u212a")
    expect:
      value: [k, K, K]
      type: list(string)
  - expr: regexall("(?i)straße", "STRASSE STRAẞE")
    expect:
      value: [STRAẞE]
      type: list(string)
  - expr: regex("(?s)a.b", "a\nb")
    expect:
      value: "a\nb"
  - expr: regex("a.b", "a\nb")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"regex"']
  - expr: regex("a$", "a\n")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"regex"']
  - expr: regexall("(?m)^\\w$", "a\nb\r\nc")
    expect:
      value: [a, c]
      type: list(string)
  - expr: regex("(?U)a+", "aaa")
    expect:
      value: a
  - expr: regex("a+?", "aaa")
    expect:
      value: a
  - expr: regex("(?i:a)(?-i)b", "Ab")
    expect:
      value: Ab
  - expr: regex("\\Aa\\z", "a")
    expect:
      value: a
  - expr: regex("a\\Z", "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regex("\\Qa.b\\E+", "a.bb")
    expect:
      value: a.bb
  - expr: regex("\\Q\\C(", "\\C(")
    expect:
      value: '\C('
  - expr: regex("\\x41\\x{1F44D}\\101\\0?", "A👍A")
    expect:
      value: "A👍A"
  - expr: regex("\\u0041", "A")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regex("\\-\\_\\ \\/", "-_ /")
    expect:
      value: "-_ /"
  - expr: regex("\\é", "é")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regex("\\C", "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regex("\\", "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regex("(a)\\1", "aa")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regex("(?!a)", "b")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regex("(?<=a)b", "ab")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regex("(?x)a", "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regex("(?#note)a", "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regex("(?P<é>a)", "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regex("(?P<>a)", "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regex("(?P<a-b>a)", "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regex("a{2,3}", "aaaa")
    expect:
      value: aaa
  - expr: regex("a{,2}", "a{,2}")
    expect:
      value: a{,2}
  - expr: regex("a{3,2}", "aaa")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regex("a{1001}", "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regexall("(?:a{100}){11}", "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"pattern"']
  - expr: regexall("\\pL{1,256}", "ab")
    expect:
      value: [ab]
      type: list(string)
  - expr: regex("a**", "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regex("a++", "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regex("*a", "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regex("a)", "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regex("[]a]+", "a]")
    expect:
      value: a]
  - expr: regex("[(?P<a>]+", "(a>")
    expect:
      value: "(a>"
  - expr: regex("[z-a]", "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regex("[\\w-.]+", "a-b.c")
    expect:
      value: a-b.c
  - expr: regex("[a-\\d]", "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regex("[\\b]", "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regexall("(a*)*b", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa")
    expect:
      value: []
      type: list(tuple([string]))
  - expr: regexall("\\p{Cn}|[\\P{LC}]", "a1")
    expect:
      value: ["1"]
      type: list(string)
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: regex-unicode-class-names
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:11"
            mentions: ['"pattern"']
  - expr: regex("(?P<a>?:b)", "b")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"pattern"']
  - expr: regexall("\\B", "aéé b")
    expect:
      value: ["", ""]
      type: list(string)
  - expr: regexall("(?i)[\\x41-\\x{43}]", "abcd")
    expect:
      value: [a, b, c]
      type: list(string)
  - expr: regexall("(?i)[\\101\\t\\.]", "a\tb.")
    expect:
      value: [a, "\t", "."]
      type: list(string)
  - expr: regexall("(?i)[\\x{110000}]", "a")
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:11", mentions: ['"pattern"']}
  - expr: regexall("(?i)[\\q]", "q")
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:11", mentions: ['"pattern"']}
  - expr: regexall("(?i)[z-a]", "m")
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:11", mentions: ['"pattern"']}
  - expr: regexall("(?i)[a", "a")
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:11", mentions: ['"pattern"']}
  - expr: regexall("[\\p{Greek}\\x30-\\x32\\n]", "α13\n")
    expect:
      value: ["α", "1", "\n"]
      type: list(string)
