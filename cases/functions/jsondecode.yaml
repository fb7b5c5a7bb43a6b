tags: [functions, encodings]
cases:
  - expr: 'jsondecode("{\"hello\": \"world\"}")'
    expect:
      value: {hello: world}
      type: object({hello = string})
  - expr: jsondecode(" [1, \"a\", true, null, {}, []]\r\n")
    expect:
      value: [1, a, true, null, {}, []]
      type: tuple([number, string, bool, any, object({}), tuple([])])
  - expr: jsondecode("null")
    expect:
      value: null
      type: any
  - expr: 'jsondecode("{\"a\": null}")'
    expect:
      value: {a: null}
      type: object({a = any})
  - expr: jsondecode("[1.0, 1E2, -0, 1e-2, 123456789012345678901234567890.5]")
    expect:
      value: [1, 100, 0, 0.01, 123456789012345678901234567890.5]
      type: tuple([number, number, number, number, number])
  - expr: jsondecode("0.1") == 0.1
    expect:
      value: true
  - expr: jsondecode("1e400") > 1e399
    expect:
      value: true
  - expr: jsondecode("1e99999999999999999999")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"jsondecode"']
  - expr: jsondecode("\"\\u00e9e\\u0301\\ud83d\\udc4d\\/\\b\"")
    expect:
      value: "éé👍/\b"
  - expr: jsondecode("\"\\ud83d \\udc4d\"")
    expect:
      value: "� �"
  - expr: 'jsondecode("{\"a\": 1, \"a\": 2}")'
    expect:
      value: {a: 2}
      type: object({a = number})
  - expr: 'jsondecode("{\"a\": 1, \"a\": \"b\"}")'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"jsondecode"']
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: jsondecode-checks-repeated-keys
        expect: {value: {a: b}, type: "object({a = string})"}
  - expr: 'jsondecode("{\"a\": [1], \"a\": [2]}")'
    expect:
      value: {a: [2]}
      type: object({a = tuple([number])})
  - expr: 'jsondecode("{\"a\": null, \"a\": 1}")'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"jsondecode"']
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: jsondecode-checks-repeated-keys
        expect: {value: {a: 1}, type: "object({a = number})"}
  - expr: 'jsondecode("{\"a\": {\"value\": 1, \"type\": \"string\"}, \"a\": null}")'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"jsondecode"']
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: jsondecode-checks-repeated-keys
        expect: {value: {a: null}, type: "object({a = any})"}
  - expr: 'jsondecode("{\"e\\u0301\": 1}")'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"jsondecode"']
  - expr: jsondecode("")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"jsondecode"']
  - expr: jsondecode("{")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"jsondecode"']
  - expr: jsondecode("[1,]")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"jsondecode"']
  - expr: 'jsondecode("{''a'': 1}")'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"jsondecode"']
  - expr: jsondecode("1 2")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"jsondecode"']
  - expr: jsondecode("{} x")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"jsondecode"']
  - expr: jsondecode("[1]]")
    expect:
      value: [1]
      type: tuple([number])
  - expr: jsondecode("1}")
    expect:
      value: 1
  - expr: jsondecode("01")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"jsondecode"']
  - expr: jsondecode("1.")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"jsondecode"']
  - expr: jsondecode("NaN")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"jsondecode"']
  - expr: jsondecode("[-Infinity]")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"jsondecode"']
  - expr: jsondecode("True")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"jsondecode"']
  - expr: jsondecode("\"a\nb\"")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"jsondecode"']
  - expr: jsondecode("\"\\x41\"")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"jsondecode"']
  - expr: jsondecode("\ufeff{}")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"jsondecode"']
  - expr: jsondecode("// note\n1")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"jsondecode"']
  - expr: jsondecode(1.50)
    expect:
      value: 1.5
  - expr: jsondecode(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"str"']
  - expr: jsondecode({})
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"str"']
  - expr: jsondecode(sensitive("[1]"))
    expect:
      value: [1]
      type: tuple([number])
      sensitive: true
  - expr: 'jsondecode(uuid() == "" ? "1" : "[1]")'
    expect:
      value: [1]
      type: tuple([number])
      unknown: [result]
  - expr: jsondecode("\"${uuid()}\"").a
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:28"}
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {error: {summary: Unsupported attribute, phase: apply, at: "<expr>:1:28"}, unknown: [result]}
  - expr: 'jsondecode(" {\"a\": \"${uuid()}\"}").a != ""'
    expect:
      value: true
      unknown: [result]
  - expr: jsondecode("true ${substr(uuid(), 0, 0)}") + 1
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {error: {summary: Invalid operand, phase: apply, at: "<expr>:1:1"}, unknown: [result]}
  - expr: jsondecode("1 ${substr(uuid(), 0, 0)}") && true
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {error: {summary: Invalid operand, phase: apply, at: "<expr>:1:1"}, unknown: [result]}
  - expr: jsondecode("null ${substr(uuid(), 0, 0)}")
    expect:
      value: null
      type: any
      unknown: [result]
  - expr: jsondecode("oops ${uuid()}")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:13"
        mentions: ['"str"']
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect:
          error: {summary: Error in function call, phase: apply, at: "<expr>:1:1", mentions: ['"jsondecode"']}
          unknown: [result]
  - expr: 'jsondecode("  ${uuid() == "" ? 1 : 2}")'
    expect:
      value: 2
      unknown: [result]
  - expr: 'jsondecode("{\"a\": [1], \"a\": [1, 2]}")'
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"jsondecode"']
  - expr: jsondecode("1 ] anything")
    expect:
      value: 1
  - expr: 'jsondecode("{\"a\": \"2\", \"a\": 1}")'
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1", mentions: ['"jsondecode"']}
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: jsondecode-checks-repeated-keys
        expect: {value: {a: 1}, type: "object({a = number})"}
  - expr: 'jsondecode("{\"a\": \"x\", \"a\": 1}")'
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1", mentions: ['"jsondecode"']}
