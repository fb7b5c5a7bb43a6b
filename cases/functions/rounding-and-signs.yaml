tags: [functions, numbers]
cases:
  - expr: abs(-3)
    expect:
      value: 3
  - expr: abs(2.5)
    expect:
      value: 2.5
  - expr: abs(0)
    expect:
      value: 0
  - expr: tostring(abs(-0))
    expect:
      value: "0"
  - expr: abs("-1e3")
    expect:
      value: 1000
  - expr: abs(-1 / 3)
    expect:
      value: 0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335
  - expr: abs(-123456789012345678901234567890)
    expect:
      value: 123456789012345678901234567890
  - expr: abs(-1 / 0) > 0
    expect:
      value: true
  - expr: abs("a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:6"
        mentions: ['"num"']
  - expr: abs(true)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"num"']
  - expr: abs(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"num"']
  - expr: abs(sensitive(-1))
    expect:
      value: 1
      sensitive: true
  - expr: abs(length(uuid())) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: abs(length(uuid())) >= 0
    expect:
      value: true
      unknown: [result]
  - expr: issensitive(abs(sensitive(length(uuid()))))
    expect:
      value: true
      sensitive: false
      unknown: [result]
    needs: [issensitive-function]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: issensitive-waits-for-unknown
        expect: {value: false, sensitive: false, unknown: []}
  - expr: ceil(5)
    expect:
      value: 5
  - expr: ceil(5.1)
    expect:
      value: 6
  - expr: ceil(-5.9)
    expect:
      value: -5
  - expr: tostring(ceil(-0.5))
    expect:
      value: "0"
  - expr: ceil(1e-30)
    expect:
      value: 1
  - expr: ceil(123456789012345678901234567890.5)
    expect:
      value: 123456789012345678901234567891
  - expr: ceil("1.5")
    expect:
      value: 2
  - expr: ceil(1 / 0) > 0
    expect:
      value: true
  - expr: ceil(0.5) / length("abc")
    expect:
      value: 0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335
  - expr: ceil(pow(0.5, 1)) / pow(3, 1)
    expect:
      value: 0.3333333333333333
  - expr: ceil(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:6"
        mentions: ['"num"']
  - expr: ceil([1])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:6"
        mentions: ['"num"']
  - expr: ceil(sensitive(0.5))
    expect:
      value: 1
      sensitive: true
  - expr: ceil(length(uuid()) / 5) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: floor(5)
    expect:
      value: 5
  - expr: floor(4.9)
    expect:
      value: 4
  - expr: floor(-4.1)
    expect:
      value: -5
  - expr: tostring(floor(-0))
    expect:
      value: "0"
  - expr: floor(-1e-30)
    expect:
      value: -1
  - expr: floor(0.99999999999999999999999)
    expect:
      value: 0
  - expr: floor(1 / 3 * 3)
    expect:
      value: 1
  - expr: floor("2.5")
    expect:
      value: 2
  - expr: floor(-1 / 0) < 0
    expect:
      value: true
  - expr: floor(1.5) / length("abc")
    expect:
      value: 0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335
  - expr: floor("")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"num"']
  - expr: floor(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"num"']
  - expr: floor(sensitive(1.5))
    expect:
      value: 1
      sensitive: true
  - expr: floor(length(uuid()) / 5)
    expect:
      value: 7
      unknown: [result]
  - expr: signum(-13)
    expect:
      value: -1
  - expr: signum(0)
    expect:
      value: 0
  - expr: signum(344)
    expect:
      value: 1
  - expr: signum(0.5)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"signum"']
  - expr: signum(-1.5)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"signum"']
  - expr: signum(1e30)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"signum"']
  - expr: signum(9223372036854775807)
    expect:
      value: 1
  - expr: signum(9223372036854775808)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"signum"']
  - expr: signum(1 / 0)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"signum"']
  - expr: signum("-2")
    expect:
      value: -1
  - expr: signum(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"num"']
  - expr: signum(sensitive(2))
    expect:
      value: 1
      sensitive: true
  - expr: signum(length(uuid())) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: max(12, 54, 3)
    expect:
      value: 54
  - expr: max(-1)
    expect:
      value: -1
  - expr: max(1, "10", 9)
    expect:
      value: 10
  - expr: max(0.1, pow(0.1, 1))
    expect:
      value: 0.1
  - expr: max([1, 2]...)
    expect:
      value: 2
  - expr: max([1, 2])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"numbers"']
  - expr: max()
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"max"']
  - expr: max([]...)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"max"']
  - expr: max(1, null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"numbers"']
  - expr: max(1, "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"numbers"']
  - expr: max(-1 / 0, 1)
    expect:
      value: 1
  - expr: tostring(max(-0, 0))
    expect:
      value: "-0"
  - expr: max(2, sensitive(1))
    expect:
      value: 2
      sensitive: true
  - expr: max(1, length(uuid())) > 0
    expect:
      value: true
      unknown: [result]
  - expr: 'max(1, jsondecode(uuid() == "" ? "0" : "1")) != null'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: min(12, 54, 3)
    expect:
      value: 3
  - expr: min(1e30, 1e30 + 1)
    expect:
      value: 1000000000000000000000000000000
  - expr: min("2", "10")
    expect:
      value: 2
  - expr: min(toset([3, 2])...)
    expect:
      value: 2
  - expr: min()
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"min"']
  - expr: min(1, true)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"numbers"']
  - expr: min(null, 1)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"numbers"']
  - expr: min(1 / 0, 1)
    expect:
      value: 1
  - expr: tostring(min(0, -0))
    expect:
      value: "0"
  - expr: min(1, sensitive(2))
    expect:
      value: 1
      sensitive: true
  - expr: min(1, length(uuid()))
    expect:
      value: 1
      unknown: [result]
