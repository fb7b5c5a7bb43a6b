tags: [functions, numbers]
cases:
  - expr: log(50, 10)
    expect:
      value: 1.6989700043360185
  - expr: log(16, 2)
    expect:
      value: 4
  - expr: log(1000, 10)
    expect:
      value: 2.9999999999999996
  - expr: log(8, 2)
    expect:
      value: 3
  - expr: log(125, 5)
    expect:
      value: 3.0000000000000004
  - expr: log(1, 10)
    expect:
      value: 0
  - expr: log(0.001, 10)
    expect:
      value: -2.9999999999999996
  - expr: log(7, 0.5)
    expect:
      value: -2.807354922057604
  - expr: log(1e300, 3)
    expect:
      value: 628.7709822868154
  - expr: log(1e-310, 2)
    expect:
      value: -1022.9935307189364
  - expr: log(0, 10) < 0
    expect:
      value: true
  - expr: log(10, 1) > 0
    expect:
      value: true
  - expr: log(1, 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"log"']
  - expr: log(-1, 10)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"log"']
  - expr: log(10, -1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"log"']
  - expr: tostring(log(10, 0))
    expect:
      value: "-0"
  - expr: log(1e400, 10)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"log"']
  - expr: log(1 / 0, 10) > 0
    expect:
      value: true
  - expr: log("4", "2")
    expect:
      value: 2
  - expr: log(null, 2)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"num"']
  - expr: log(2)
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:6"}
  - expr: log(sensitive(4), 2)
    expect:
      value: 2
      sensitive: true
  - expr: log(length(uuid()), 6) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: pow(3, 2)
    expect:
      value: 9
  - expr: pow(4, 0)
    expect:
      value: 1
  - expr: pow(0, 0)
    expect:
      value: 1
  - expr: pow(2, -2)
    expect:
      value: 0.25
  - expr: pow(2, 0.5)
    expect:
      value: 1.4142135623730951
  - expr: pow(2, -0.5)
    expect:
      value: 0.7071067811865475
  - expr: pow(-8, 1 / 3)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"pow"']
  - expr: pow(-2, 3)
    expect:
      value: -8
  - expr: pow(2, 64)
    expect:
      value: 18446744073709550000
  - expr: pow(3, 40)
    expect:
      value: 12157665459056929000
  - expr: pow(10, 23)
    expect:
      value: 100000000000000000000000
  - expr: pow(10, -5)
    expect:
      value: 0.00001
  - expr: pow(1.1, 10)
    expect:
      value: 2.593742460100002
  - expr: pow(1.05, 30)
    expect:
      value: 4.3219423751506625
  - expr: pow(27, 1 / 3)
    expect:
      value: 2.9999999999999996
  - expr: pow(7, 2.7)
    expect:
      value: 191.32191007901343
  - expr: pow(0.3, -1.9)
    expect:
      value: 9.85075722850237
  - expr: tostring(pow(2, 100) + 1)
    expect:
      value: "1267650600228229401496703205377"
  - expr: tostring(pow(10, 400))
    expect:
      value: "+Inf"
  - expr: tostring(pow(-10, 401))
    expect:
      value: "-Inf"
  - expr: pow(10, -400)
    expect:
      value: 0
  - expr: tostring(pow(0, -1))
    expect:
      value: "+Inf"
  - expr: tostring(pow(-0, -1))
    expect:
      value: "-Inf"
  - expr: pow(0.5, 1 / 0)
    expect:
      value: 0
  - expr: pow(1 / 0, -1)
    expect:
      value: 0
  - expr: pow(-1, 1e300)
    expect:
      value: 1
  - expr: pow(0.5, 1e18)
    expect:
      value: 0
  - expr: pow(1e400, 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"pow"']
  - expr: pow(1, 1e400)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"pow"']
  - expr: pow("2", "3")
    expect:
      value: 8
  - expr: pow(2, null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"power"']
  - expr: pow(2, sensitive(3))
    expect:
      value: 8
      sensitive: true
  - expr: pow(length(uuid()), 2)
    expect:
      value: 1296
      unknown: [result]
  - expr: parseint("100", 10)
    expect:
      value: 100
  - expr: parseint("FF", 16)
    expect:
      value: 255
  - expr: parseint("ff", 16)
    expect:
      value: 255
  - expr: parseint("-10", 16)
    expect:
      value: -16
  - expr: parseint("+7", 8)
    expect:
      value: 7
  - expr: parseint("1011111011101111", 2)
    expect:
      value: 48879
  - expr: parseint("zZ", 36)
    expect:
      value: 1295
  - expr: parseint("aA", 37)
    expect:
      value: 406
  - expr: parseint("aA", 62)
    expect:
      value: 656
  - expr: parseint("Z", 61)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"number"']
  - expr: parseint("007", 10)
    expect:
      value: 7
  - expr: tostring(parseint("-0", 10))
    expect:
      value: "0"
  - expr: parseint("123456789012345678901234567890", 10) + 1
    expect:
      value: 123456789012345678901234567891
  - expr: parseint("1", 10) / parseint("3", 10)
    expect:
      value: 0.33333333333333333334
  - expr: parseint("12", 2)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"number"']
  - expr: parseint("0x1f", 16)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"number"']
  - expr: parseint("1_000", 10)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"number"']
  - expr: parseint(" 1", 10)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"number"']
  - expr: parseint("1.0", 10)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"number"']
  - expr: parseint("", 10)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"number"']
  - expr: parseint("-", 10)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"number"']
  - expr: parseint("١٢", 10)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"number"']
  - expr: parseint("1", 1)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:15"
        mentions: ['"base"']
  - expr: parseint("1", 63)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:15"
        mentions: ['"base"']
  - expr: parseint("1", 2.5)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:15"
        mentions: ['"base"']
  - expr: parseint(10, 10)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"number"']
  - expr: parseint(["1"], 10)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"number"']
  - expr: parseint(null, 10)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"number"']
  - expr: parseint("10", "2")
    expect:
      value: 2
  - expr: parseint(sensitive("10"), 2)
    expect:
      value: 2
      sensitive: true
  - expr: parseint(sensitive("zz"), 2)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"number"']
  - expr: parseint("1${substr(uuid(), 0, 0)}", 2) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: parseint(length(uuid()), 10)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"number"']
  - expr: pow(1e-310, 0.3)
    expect:
      value: 0.000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004116030317769531
  - expr: parseint("\u017f", 36)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"number"']
