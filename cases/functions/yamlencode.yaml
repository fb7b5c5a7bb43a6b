tags: [functions, encodings]
cases:
  - expr: yamlencode({ a = "b", c = "d" })
    expect:
      value: "\"a\": \"b\"\n\"c\": \"d\"\n"
  - expr: yamlencode({ foo = [1, { a = "b", c = "d" }, 3], bar = "baz" })
    expect:
      value: |
        "bar": "baz"
        "foo":
        - 1
        - "a": "b"
          "c": "d"
        - 3
  - expr: yamlencode([[1, [2]], [], {}, { a = {}, b = [] }])
    expect:
      value: |
        - - 1
          - - 2
        - []
        - {}
        - "a": {}
          "b": []
  - expr: yamlencode("a")
    expect:
      value: "\"a\"\n"
  - expr: yamlencode("")
    expect:
      value: "\"\"\n"
  - expr: yamlencode(1)
    expect:
      value: "1\n...\n"
  - expr: yamlencode(true)
    expect:
      value: "true\n...\n"
  - expr: yamlencode(null)
    expect:
      value: "null\n...\n"
  - expr: yamlencode([])
    expect:
      value: "[]\n"
  - expr: yamlencode({})
    expect:
      value: "{}\n"
  - expr: yamlencode([null, tostring(null), "null", "true", "1"])
    expect:
      value: "- null\n- null\n- \"null\"\n- \"true\"\n- \"1\"\n"
  - expr: yamlencode([1.50, -0, 1e30, 1e-10, 1 / 3, pow(2, 0.5)])
    expect:
      value: |
        - 1.5
        - -0
        - 1000000000000000000000000000000
        - 0.0000000001
        - 0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335
        - 1.4142135623730951
  - expr: yamlencode([1 / 0, -1 / 0])
    expect:
      value: "- +Inf\n- -Inf\n"
  - expr: yamlencode(toset(["b", "a"]))
    expect:
      value: "- \"a\"\n- \"b\"\n"
  - expr: yamlencode(tomap({ b = 1, a = 2, "" = 3 }))
    expect:
      value: "\"\": 3\n\"a\": 2\n\"b\": 1\n"
  - expr: yamlencode("a\nb")
    expect:
      value: "|-\n  a\n  b\n"
  - expr: yamlencode("a\nb\n")
    expect:
      value: "|\n  a\n  b\n"
  - expr: yamlencode("a\n\n")
    expect:
      value: "|+\n  a\n\n"
  - expr: yamlencode("\n")
    expect:
      value: "|2+\n\n"
  - expr: yamlencode(["a\n\n", "b"])
    expect:
      value: "- |+\n  a\n\n- \"b\"\n"
  - expr: yamlencode({ a = " b\nc", d = "\ne" })
    expect:
      value: "\"a\": |2-\n   b\n  c\n\"d\": |2-\n\n  e\n"
  - expr: yamlencode({ a = "b \nc" })
    expect:
      value: "\"a\": \"b \\nc\"\n"
  - expr: yamlencode({ a = "b\nc " })
    expect:
      value: "\"a\": \"b\\nc \"\n"
  - expr: yamlencode({ a = "b\r\nc" })
    expect:
      value: "\"a\": \"b\\r\\nc\"\n"
  - expr: yamlencode({ a = "b\n\tc" })
    expect:
      value: "\"a\": \"b\\n\\tc\"\n"
  - expr: yamlencode({ a = "é\n👍" })
    expect:
      value: "\"a\": \"é\\n\\U0001F44D\"\n"
  - expr: yamlencode({ a = "b\nc\u2028d" })
    expect:
      value: "\"a\": |-\n  b\n  c\u2028  d\n"
  - expr: yamlencode({ "a\nb" = 1 })
    expect:
      value: "? |-\n  a\n  b\n: 1\n"
  - expr: yamlencode({ (format("%0130d", 1)) = [1] })
    expect:
      value: |
        ? "0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001"
        : - 1
  - expr: yamlencode("é日本👍")
    expect:
      value: "\"é日本\\U0001F44D\"\n"
  - expr: yamlencode("\"\\\t\u0000\u001b\u007f\u0085\u00a0\u2028\ufeff")
    expect:
      value: "\"\\\"\\\\\\t\\0\\e\\x7F\\N\u00a0\\L\\uFEFF\"\n"
  - expr: yamlencode({ a = join(" ", range(60)) })
    expect:
      value: |
        "a": "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28
          29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55
          56 57 58 59"
  - expr: yamlencode({ a = join("  ", range(40)) })
    expect:
      value: |
        "a": "0  1  2  3  4  5  6  7  8  9  10  11  12  13  14  15  16  17  18  19  20  21
          \ 22  23  24  25  26  27  28  29  30  31  32  33  34  35  36  37  38  39"
  - expr: yamlencode({ a = format("%0100d", 1) })
    expect:
      value: "\"a\": \"0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001\"\n"
  - expr: yamlencode({ a = sensitive(1) })
    expect:
      value: "\"a\": 1\n"
      sensitive: true
  - expr: yamlencode([substr(uuid(), 0, 0)])
    expect:
      value: "- \"\"\n"
      unknown: [result]
  - expr: yamlencode([uuid()]) != null
    expect:
      value: true
      unknown: [result]
  - expr: yamlencode(uuid()) != null
    expect:
      value: true
      unknown: [result]
  - expr: yamlencode()
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:12"}
