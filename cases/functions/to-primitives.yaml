tags: [functions, conversions]
cases:
  - expr: tobool(true)
    expect:
      value: true
  - expr: tobool("true")
    expect:
      value: true
  - expr: tobool("false")
    expect:
      value: false
  - expr: tobool("1")
    expect:
      value: true
  - expr: tobool("0")
    expect:
      value: false
  - expr: tobool("True")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"v"']
  - expr: tobool("no")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"v"']
  - expr: tobool("")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"v"']
  - expr: tobool(1)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"v"']
  - expr: tobool([])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"v"']
  - expr: tobool(null)
    expect:
      value: null
      type: bool
  - expr: tobool(tostring(null))
    expect:
      value: null
      type: bool
  - expr: tobool(tonumber(null))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"v"']
  - expr: tobool()
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:8"}
  - expr: tobool(sensitive("true"))
    expect:
      value: true
      sensitive: true
  - expr: tobool(sensitive("no"))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"v"']
  - expr: tobool("true${substr(uuid(), 0, 0)}")
    expect:
      value: true
      unknown: [result]
  - expr: tobool(uuid() != "") != null
    expect:
      value: true
      unknown: [result]
  - expr: tobool(length(uuid()))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"v"']
  - expr: 'tobool(jsondecode(uuid() == "" ? "0" : "1"))'
    expect:
      error:
        summary: Invalid function argument
        phase: apply
        at: "<expr>:1:8"
        mentions: ['"v"']
      unknown: [result]
  - expr: tonumber(1.5)
    expect:
      value: 1.5
  - expr: tonumber("1")
    expect:
      value: 1
  - expr: tonumber("-1.50")
    expect:
      value: -1.5
  - expr: tonumber("+1")
    expect:
      value: 1
  - expr: tonumber("1e3")
    expect:
      value: 1000
  - expr: tonumber(".5")
    expect:
      value: 0.5
  - expr: tonumber("5.")
    expect:
      value: 5
  - expr: tonumber("007")
    expect:
      value: 7
  - expr: tonumber("1p4")
    expect:
      value: 16
  - expr: tonumber("0x10")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"v"']
  - expr: tonumber("1_000")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"v"']
  - expr: tonumber(" 1")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"v"']
  - expr: tonumber("")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"v"']
  - expr: tonumber("1,5")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"v"']
  - expr: tonumber("١")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"v"']
  - expr: tonumber("NaN")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"v"']
  - expr: tonumber("Inf") > 0
    expect:
      value: true
  - expr: tonumber("infinity")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"v"']
  - expr: tonumber("123456789012345678901234567890.5")
    expect:
      value: 123456789012345678901234567890.5
  - expr: tonumber(true)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"v"']
  - expr: tonumber([1])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"v"']
  - expr: tonumber(null)
    expect:
      value: null
      type: number
  - expr: tonumber(tostring(null))
    expect:
      value: null
      type: number
  - expr: tonumber(sensitive("1"))
    expect:
      value: 1
      sensitive: true
  - expr: tonumber(sensitive("x"))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"v"']
  - expr: tonumber("1${substr(uuid(), 0, 0)}")
    expect:
      value: 1
      unknown: [result]
  - expr: tonumber("1${substr(uuid(), 0, 0)}") != null
    expect:
      value: true
      unknown: [result]
  - expr: tonumber(length(uuid())) != null
    expect:
      value: true
      unknown: [result]
  - expr: tonumber(uuid() != "")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"v"']
  - expr: issensitive(tonumber(sensitive(length(uuid()))))
    expect:
      value: true
      sensitive: false
      unknown: []
    needs: [issensitive-function]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: [issensitive-waits-for-unknown, more-functions-mark-unknowns]
        expect: {value: false, sensitive: false}
      - targets: ["opentofu >= 1.11"]
        change: more-functions-mark-unknowns
        expect: {unknown: [result]}
  - expr: tostring("a")
    expect:
      value: a
  - expr: tostring(1)
    expect:
      value: "1"
  - expr: tostring(1.50)
    expect:
      value: "1.5"
  - expr: tostring(1e21)
    expect:
      value: "1000000000000000000000"
  - expr: tostring(1e-7)
    expect:
      value: "0.0000001"
  - expr: tostring(1 / 3)
    expect:
      value: "0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335"
  - expr: tostring(-0)
    expect:
      value: "-0"
  - expr: tostring(1 / 0)
    expect:
      value: "+Inf"
  - expr: tostring(true)
    expect:
      value: "true"
  - expr: tostring(null)
    expect:
      value: null
      type: string
  - expr: tostring(tonumber(null))
    expect:
      value: null
      type: string
  - expr: 'tostring(true ? null : tolist(["a"]))'
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"v"']
  - expr: tostring([])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"v"']
  - expr: tostring({})
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"v"']
  - expr: tostring(1, 2)
    expect:
      error: {summary: Too many function arguments, phase: validate, at: "<expr>:1:13"}
  - expr: tostring(sensitive(1))
    expect:
      value: "1"
      sensitive: true
  - expr: tostring(sensitive(null))
    expect:
      value: null
      type: string
      sensitive: true
  - expr: tostring(length(uuid()))
    expect:
      value: "36"
      unknown: [result]
  - expr: tostring("a${substr(uuid(), 0, 0)}") == "b"
    expect:
      value: false
      unknown: [result]
  - expr: 'tostring(jsondecode(uuid() == "" ? "0" : "1"))'
    expect:
      value: "1"
      unknown: [result]
  - expr: 'tostring(uuid() == "" ? [] : ["b", "a"])'
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"v"']
