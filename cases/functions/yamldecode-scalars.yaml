tags: [functions, encodings]
cases:
  - expr: yamldecode("hello")
    expect:
      value: hello
  - expr: yamldecode("[true, True, TRUE, tRUE, false, False]")
    expect:
      value: [true, true, true, "tRUE", false, false]
      type: tuple([bool, bool, bool, string, bool, bool])
  - expr: yamldecode("[y, Y, yes, Yes, YES, on, On, ON, yEs]")
    expect:
      value: [true, true, true, true, true, true, true, true, "yEs"]
      type: tuple([bool, bool, bool, bool, bool, bool, bool, bool, string])
  - expr: yamldecode("[n, N, no, No, NO, off, Off, OFF]")
    expect:
      value: [false, false, false, false, false, false, false, false]
      type: tuple([bool, bool, bool, bool, bool, bool, bool, bool])
  - expr: yamldecode("[~, null, Null, NULL, nULL]")
    expect:
      value: [null, null, null, null, "nULL"]
      type: tuple([any, any, any, any, string])
  - expr: yamldecode("a:")
    expect:
      value: {a: null}
      type: object({a = any})
  - expr: yamldecode("['true', \"1\", '~', '']")
    expect:
      value: ["true", "1", "~", ""]
      type: tuple([string, string, string, string])
  - expr: yamldecode("[1, -1, +1, 0, -0, 010, 089]")
    expect:
      value: [1, -1, 1, 0, 0, 10, 89]
      type: tuple([number, number, number, number, number, number, number])
  - expr: yamldecode("[0x1F, 0X1f, -0x1F, 0o17, 0b11, -0b11]")
    expect:
      value: [31, "0X1f", "-0x1F", 15, "0b11", "-0b11"]
      type: tuple([number, string, string, number, string, string])
    differences:
      - targets: ["terraform < 1.10"]
        change: yamldecode-plain-integers
        expect:
          value: [31, "0X1f", -31, 15, "0b11", "-0b11"]
          type: tuple([number, string, number, number, string, string])
  - expr: yamldecode("[1_000, 1_0.5, 1:30, 1,000]")
    expect:
      value: ["1_000", "1_0.5", "1:30", 1, 0]
      type: tuple([string, string, string, number, number])
    differences:
      - targets: ["terraform < 1.10"]
        change: yamldecode-plain-integers
        expect:
          value: [1000, "1_0.5", "1:30", 1, 0]
          type: tuple([number, string, string, number, number])
  - expr: yamldecode("[1.5, .5, 5., -.5, 1e3, 1E-3, 1.e3, 1e, .]")
    expect:
      value: [1.5, 0.5, 5, -0.5, 1000, 0.001, 1000, "1e", "."]
      type: tuple([number, number, number, number, number, number, number, string, string])
  - expr: yamldecode("123456789012345678901234567890.123456789")
    expect:
      value: 123456789012345678901234567890.123456789
  - expr: yamldecode("0xFFFFFFFFFFFFFFFF")
    expect:
      value: 18446744073709551615
  - expr: yamldecode("0xFFFFFFFFFFFFFFFFF")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("0.1") == 0.1
    expect:
      value: true
  - expr: yamldecode("[.inf, -.Inf, +.INF]")[*] == [1 / 0, -1 / 0, 1 / 0]
    expect:
      value: true
  - expr: yamldecode(".nan")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("[inf, NaN, 1.2.3, 1.10]")
    expect:
      value: [inf, NaN, "1.2.3", 1.1]
      type: tuple([string, string, string, number])
  - expr: yamldecode("2001-12-14")
    expect:
      value: "2001-12-14T00:00:00Z"
  - expr: yamldecode("2001-1-2")
    expect:
      value: "2001-01-02T00:00:00Z"
  - expr: yamldecode("2001-12-14t21:59:43.10-05:00")
    expect:
      value: "2001-12-14T21:59:43-05:00"
  - expr: yamldecode("2001-12-14T21:59:43Z")
    expect:
      value: "2001-12-14T21:59:43Z"
  - expr: yamldecode("2001-12-14 21:59:43.10")
    expect:
      value: "2001-12-14T21:59:43Z"
  - expr: yamldecode("2001-12-14T21:59:43")
    expect:
      value: "2001-12-14T21:59:43"
  - expr: yamldecode("2001-02-30")
    expect:
      value: "2001-02-30"
  - expr: yamldecode("'2001-12-14'")
    expect:
      value: "2001-12-14"
  - expr: 'yamldecode("a: |\n  1\nb: >-\n  2\nc: |-\n  true")'
    expect:
      value: {a: "1\n", b: "2", c: "true"}
      type: object({a = string, b = string, c = string})
  - expr: 'yamldecode("a: >\n  b\n  c\n\n  d\ne: |+\n  f\n\n")'
    expect:
      value: {a: "b c\nd\n", e: "f\n\n"}
      type: object({a = string, e = string})
  - expr: yamldecode("\"\\u00e9\\x41\\n\\/\\U0001F44D\"")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("\"\\'\"")
    expect:
      value: "'"
  - expr: yamldecode("\"\\q\"")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("\"e\\u0301\"")
    expect:
      value: "é"
  - expr: yamldecode("👍")
    expect:
      value: "👍"
  - expr: yamldecode("a\u0001")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("<<")
    expect:
      value: "<<"
  - expr: yamldecode("=")
    expect:
      value: "="
  - expr: 'yamldecode("version: >-\n  1.10\nanswer: |-\n  y\nmask: |-\n  0xff")'
    expect:
      value: {answer: "true", mask: "255", version: "1.1"}
      type: object({answer = string, mask = string, version = string})
  - expr: 'yamldecode("a: |\nb: |-\n  ~")'
    expect:
      value: {a: null, b: null}
      type: object({a = string, b = string})
  - expr: yamldecode("|-\n  2001-12-14")
    expect:
      value: "2001-12-14T00:00:00Z"
  - expr: yamldecode("2001-1-2t3:4:5+24:60")
    expect:
      value: "2001-01-02T03:04:05+25:00"
  - expr: yamldecode("1e99999999999999999999")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"yamldecode"']
  - expr: yamldecode("0x1") / yamldecode("0x3")
    expect:
      value: 0.33333333333333333334
  - expr: yamldecode("\"\\u00e9\\x41\\n\\\\/\\U0001F44D\"")
    expect:
      value: "éA\n\\/👍"
  - expr: yamldecode("[-_1, 0x_F, -0o17, 1_.5]")
    expect:
      value: ["-_1", "0x_F", "-0o17", "1_.5"]
      type: tuple([string, string, string, string])
    differences:
      - targets: ["terraform < 1.10"]
        change: yamldecode-plain-integers
        expect: {value: [-1, 15, -15, "1_.5"], type: "tuple([number, number, number, string])"}
