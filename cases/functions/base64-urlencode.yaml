tags: [functions, encodings]
cases:
  - expr: base64encode("Hello World")
    expect:
      value: SGVsbG8gV29ybGQ=
  - expr: base64encode("")
    expect:
      value: ""
  - expr: base64encode("e\u0301👍")
    expect:
      value: w6nwn5GN
  - expr: base64encode("???>>>")
    expect:
      value: Pz8/Pj4+
  - expr: base64encode(1.0)
    expect:
      value: MQ==
  - expr: base64encode(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:14"
        mentions: ['"str"']
  - expr: base64encode(["a"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:14"
        mentions: ['"str"']
  - expr: base64encode(sensitive("a"))
    expect:
      value: YQ==
      sensitive: true
  - expr: base64encode(uuid()) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: base64decode("SGVsbG8gV29ybGQ=")
    expect:
      value: Hello World
  - expr: base64decode("")
    expect:
      value: ""
  - expr: base64decode("ZcyB")
    expect:
      value: "é"
  - expr: base64decode("77u/YQ==")
    expect:
      value: "\ufeffa"
  - expr: base64decode("AA==")
    expect:
      value: "\u0000"
  - expr: base64decode("YW\r\nJj\nYQ=\n=\n")
    expect:
      value: abca
  - expr: base64decode("YWJj YQ==")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"base64decode"']
  - expr: base64decode("YQ")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"base64decode"']
  - expr: base64decode("YQ=")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"base64decode"']
  - expr: base64decode("YQ===")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"base64decode"']
  - expr: base64decode("YWJj====")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"base64decode"']
  - expr: base64decode("YR==")
    expect:
      value: a
  - expr: base64decode("YQ==YQ==")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"base64decode"']
  - expr: base64decode("Pz8_")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"base64decode"']
  - expr: base64decode("éééé")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"base64decode"']
  - expr: base64decode("/w==")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"base64decode"']
  - expr: base64decode("7aCA")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"base64decode"']
  - expr: base64decode(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:14"
        mentions: ['"str"']
  - expr: base64decode(sensitive("YQ=="))
    expect:
      value: a
      sensitive: true
  - expr: base64decode(sensitive("!"))
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"base64decode"']
  - expr: base64decode(base64encode(substr(uuid(), 0, 0)))
    expect:
      value: ""
      unknown: [result]
  - expr: base64decode(base64encode(uuid())) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: issensitive(base64decode(sensitive(base64encode(uuid()))))
    expect:
      value: true
      sensitive: false
      unknown: []
    needs: [issensitive-function]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: [issensitive-waits-for-unknown, unknowns-keep-marks]
        expect: {value: false, sensitive: false}
      - targets: ["opentofu >= 1.11"]
        change: more-functions-mark-unknowns
        expect: {unknown: [result]}
  - expr: base64gzip("")
    expect:
      value: H4sIAAAAAAAA/wAAAP//AQAA//8AAAAAAAAAAA==
  - expr: base64gzip("a")
    expect:
      value: H4sIAAAAAAAA/0oEAAAA//8BAAD//0O+t+gBAAAA
  - expr: base64gzip("test")
    expect:
      value: H4sIAAAAAAAA/ypJLS4BAAAA//8BAAD//wx+f9gEAAAA
  - expr: base64gzip("Hello World")
    expect:
      value: H4sIAAAAAAAA//JIzcnJVwjPL8pJAQAAAP//AQAA//9WsRdKCwAAAA==
  - expr: base64gzip("abcabcabcabcabcabcabc")
    expect:
      value: H4sIAAAAAAAA/0pMSsZEAAAAAP//AQAA//9xu9orFQAAAA==
  - expr: base64gzip("日本語のテキスト")
    expect:
      value: H4sIAAAAAAAA/3o2femzOWterJr3uHHd4+a2x01rHzftfNzcAQAAAP//AQAA///smt4wGAAAAA==
  - expr: base64gzip("#!/bin/bash\napt-get update\napt-get install -y nginx\nsystemctl enable nginx\nsystemctl start nginx\n")
    expect:
      value: H4sIAAAAAAAA/2TIsQqFMAwF0L1fkcebS7/pVkMtxFDMFezfu4iL4zn/X6ndS0VsCYO5KeUcK6gvuwdhJnmKt+5XihnUfaGJOqrpp4M4+OwNAAD//wEAAP//L0XuWGEAAAA=
  - expr: base64gzip(format("%1000s", ""))
    expect:
      value: H4sIAAAAAAAA/1IYBaNgFAx7AAAAAP//AQAA//+C45PN6AMAAA==
  - expr: base64gzip(join(",", range(100)))
    expect:
      value: H4sIAAAAAAAA/wTAOQEAIBADQUNbcH/i3xjzCJKiGZZDmHhEEEkU0cQQSxwhwuQjg0yyyCaHXPJIkaYeFVRSRTU11FJHiTL96KCTLrrpoZc+WrSZxwSTTDHNDLPMMWLMPjbYZIttdthljxVr7nHBJVdcc8Mtd5w4o4cCJSrUaNCiQ0LGDwdOXLjx4MWHhf0BAAD//wEAAP//U7LMNyEBAAA=
  - expr: base64gzip(sha512("a"))
    expect:
      value: H4sIAAAAAAAA/wTABwHAIAwEQEvhy2fIIcu/hN7ZK1uBfrhH4xolLGa0lo5Fs63hc/z72CN8WbwtVBlZfgJXKSVyxZsqIN7j2MURXt1PYzOzxuugtixoCSV24hl/AAAA//8BAAD//68rdpuAAAAA
  - expr: 'md5(base64gzip(join("\n", [for i in range(1000) : base64sha512(i)])))'
    expect:
      value: "0b830f8911594f82223a7c7c349c110a"
  - expr: 'md5(base64gzip(join("", [for i in range(700) : "line ${i * i} of ${format("%0${i % 300 + 1}d", i)}\n"])))'
    expect:
      value: e5417764c4c0a84f5fab5350b277cc64
  - expr: base64gzip(12)
    expect:
      value: H4sIAAAAAAAA/zI0AgAAAP//AQAA///NRFNPAgAAAA==
  - expr: base64gzip(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"str"']
  - expr: base64gzip(sensitive("a"))
    expect:
      value: H4sIAAAAAAAA/0oEAAAA//8BAAD//0O+t+gBAAAA
      sensitive: true
  - expr: base64gzip(uuid()) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: urlencode("Hello World!")
    expect:
      value: "Hello+World%21"
  - expr: urlencode("")
    expect:
      value: ""
  - expr: urlencode("a-b_c.d~e")
    expect:
      value: "a-b_c.d~e"
  - expr: urlencode("*+/?&=:@$,;'()%#")
    expect:
      value: "%2A%2B%2F%3F%26%3D%3A%40%24%2C%3B%27%28%29%25%23"
  - expr: urlencode("☃é\n")
    expect:
      value: "%E2%98%83%C3%A9%0A"
  - expr: urlencode(-1.5)
    expect:
      value: "-1.5"
  - expr: urlencode(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"str"']
  - expr: urlencode(sensitive("a b"))
    expect:
      value: a+b
      sensitive: true
  - expr: urlencode(uuid()) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'md5(base64gzip(join("", [for i in range(300) : textdecodebase64(base64sha512(i), "latin1")])))'
    expect:
      value: "03790332e82f60cad17548b01f18c093"
  - expr: 'base64gzip(join("", [for i in range(33, 127) : jsondecode(format("\"\\u%04x\"", 256 * i + 255 - i))]))'
    expect:
      value: H4sIAAAAAAAA/wTADWKBYBgA4KtPKIqiKIrPli1btmzZsmXLXd7fa+wBx4C3hWADUQZJCtkadivYJ3CI4biE0wLOEVxCuM7hNsN+gI6P3hSDCUYeJi5mY9yNcO/gwcbjEE8DPPfxYuG1h7c7sm5kd+T+kf9L4ZXiltIfMt+UX6hoqPyi6pPqMzU1tR/UvbN1Yrti9439Vw6PHJecvrB55vzARcHlE1ePXO+5ybl94O5erJ3YRtyt+BsJM4lTSddiVpInUsRSLqVaSB1JE0o7l26mVqC2r+5U/YmGnsaupmM1I80dLWwth1oNtO5rY2nb+wcAAP//AQAA//9Xzl0RGgEAAA==
