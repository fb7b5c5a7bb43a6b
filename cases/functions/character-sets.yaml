tags: [functions, encodings]
cases:
  - expr: textencodebase64("Hello World", "UTF-16LE")
    expect:
      value: SABlAGwAbABvACAAVwBvAHIAbABkAA==
  - expr: textencodebase64("a👍", "UTF-16BE")
    expect:
      value: AGHYPdxN
  - expr: textencodebase64("a", "UTF-16")
    expect:
      value: "/v8AYQ=="
  - expr: textencodebase64("", "UTF-16")
    expect:
      value: "/v8="
  - expr: textencodebase64("é", "utf-8")
    expect:
      value: w6k=
  - expr: textencodebase64("é", " latin1 ")
    expect:
      value: "6Q=="
  - expr: textencodebase64("€", "ISO-8859-1")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:19"
        mentions: ['"string"']
  - expr: textencodebase64("€", "ISO-8859-15")
    expect:
      value: pA==
  - expr: textencodebase64("€", "windows-1252")
    expect:
      value: gA==
  - expr: textencodebase64("a", "US-ASCII")
    expect:
      value: YQ==
  - expr: textencodebase64("é", "US-ASCII")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:19"
        mentions: ['"string"']
  - expr: textencodebase64("привет", "KOI8-R")
    expect:
      value: "0NLJ18XU"
  - expr: textencodebase64("Hello", "IBM037")
    expect:
      value: yIWTk5Y=
  - expr: textencodebase64("░é", "cp437")
    expect:
      value: sII=
  - expr: textencodebase64("日本語", "Shift_JIS")
    expect:
      value: k/qWe4zq
  - expr: textencodebase64("日本語", "EUC-JP")
    expect:
      value: xvzL3Ljs
  - expr: textencodebase64("a日本語b", "ISO-2022-JP")
    expect:
      value: YRskQkZ8S1w4bBsoQmI=
  - expr: textencodebase64("한국어", "EUC-KR")
    expect:
      value: x9Gxub7u
  - expr: textencodebase64("中文", "GBK")
    expect:
      value: "1tDOxA=="
  - expr: textencodebase64("中文👍", "GB18030")
    expect:
      value: "1tDOxJQ50TE="
  - expr: textencodebase64("中文", "Big5")
    expect:
      value: pKSk5Q==
  - expr: textencodebase64("a", "utf8")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:24"
        mentions: ['"encoding"']
  - expr: textencodebase64("a", "ascii")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:24"
        mentions: ['"encoding"']
  - expr: textencodebase64("a", "cp1252")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:24"
        mentions: ['"encoding"']
  - expr: textencodebase64("a", "UTF-32")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:24"
        mentions: ['"encoding"']
  - expr: textencodebase64("a", "")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:25"
        mentions: ['"encoding"']
  - expr: textencodebase64(null, "UTF-8")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:18"
        mentions: ['"string"']
  - expr: textencodebase64("a", null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:23"
        mentions: ['"encoding"']
  - expr: textencodebase64(sensitive("a"), "UTF-8")
    expect:
      value: YQ==
      sensitive: true
  - expr: textencodebase64(uuid(), "nope")
    expect:
      error:
        summary: Invalid function argument
        phase: apply
        at: "<expr>:1:27"
        mentions: ['"encoding"']
      unknown: [result]
  - expr: textencodebase64(uuid(), "UTF-8") != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: textdecodebase64("SABlAGwAbABvACAAVwBvAHIAbABkAA==", "UTF-16LE")
    expect:
      value: Hello World
  - expr: textdecodebase64("", "UTF-16")
    expect:
      value: ""
  - expr: textdecodebase64("AGE=", "UTF-16")
    expect:
      value: a
  - expr: textdecodebase64("//5hAA==", "UTF-16")
    expect:
      value: a
  - expr: textdecodebase64("/v8AYQ==", "UTF-16")
    expect:
      value: a
  - expr: textdecodebase64("//5hAA==", "UTF-16LE")
    expect:
      value: "\ufeffa"
  - expr: textdecodebase64("YQ==", "UTF-16LE")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:19"
        mentions: ['"source"']
  - expr: textdecodebase64("ANg=", "UTF-16LE")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:19"
        mentions: ['"source"']
  - expr: textdecodebase64("77u/YQ==", "UTF-8")
    expect:
      value: "\ufeffa"
  - expr: textdecodebase64("/w==", "UTF-8")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:19"
        mentions: ['"source"']
  - expr: textdecodebase64("77+9", "UTF-8")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:19"
        mentions: ['"source"']
  - expr: textdecodebase64("6YA=", "ISO-8859-1")
    expect:
      value: "é\u0080"
  - expr: textdecodebase64("gA==", "ISO-8859-2")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:19"
        mentions: ['"source"']
  - expr: textdecodebase64("gA==", "windows-1252")
    expect:
      value: "€"
  - expr: textdecodebase64("gQ==", "windows-1252")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:19"
        mentions: ['"source"']
  - expr: textdecodebase64("gA==", "US-ASCII")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:19"
        mentions: ['"source"']
  - expr: textdecodebase64("k/qWe4zq", "Shift_JIS")
    expect:
      value: "日本語"
  - expr: textdecodebase64("!", "UTF-8")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:19"
        mentions: ['"source"']
  - expr: textdecodebase64("!", "nope")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:24"
        mentions: ['"encoding"']
  - expr: textdecodebase64("YQ==", "UTF-7")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:27"
        mentions: ['"encoding"']
  - expr: textdecodebase64("YQ==", sensitive("UTF-8"))
    expect:
      value: a
      sensitive: true
  - expr: textdecodebase64(base64encode(uuid()), "UTF-8") != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: textencodebase64("[^]", "IBM1047")
    expect:
      value: rV+9
  - expr: textencodebase64("\u0080", "ISO-8859-9")
    expect:
      value: gA==
  - expr: textencodebase64("é", "Shift_JIS")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:19"
        mentions: ['"string"']
