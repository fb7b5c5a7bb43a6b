tags: [functions, encodings]
cases:
  - expr: jsonencode({ hello = "world" })
    expect:
      value: '{"hello":"world"}'
  - expr: jsonencode({ b = 1, a = [true, null], "" = {}, B = [] })
    expect:
      value: '{"":{},"B":[],"a":[true,null],"b":1}'
  - expr: jsonencode("<a href=\"x\">&\\/'")
    expect:
      value: '"\u003ca href=\"x\"\u003e\u0026\\/''"'
  - expr: jsonencode("\n\r\t\u0008\u000c\u0000\u001f\u007f")
    expect:
      value: "\"\\n\\r\\t\\b\\f\\u0000\\u001f\u007f\""
    differences:
      - targets: ["terraform < 1.5"]
        reason: 'Gives `output.result` the value `"\"\\n\\r\\t\\u0008\\u000c\\u0000\\u001f\u007f\""`, not `"\"\\n\\r\\t\\b\\f\\u0000\\u001f\u007f\""`.'
        expect: {value: "\"\\n\\r\\t\\u0008\\u000c\\u0000\\u001f\u007f\""}
  - expr: jsonencode("é👍\u2028\u2029\ufffd")
    expect:
      value: '"é👍\u2028\u2029�"'
  - expr: jsonencode({ "<" = 1, "\uffff" = 2, "👍" = 3 })
    expect:
      value: "{\"\\u003c\":1,\"\uffff\":2,\"👍\":3}"
  - expr: jsonencode([1.0, 1e30, 1e-10, -0, 0.1])
    expect:
      value: "[1,1000000000000000000000000000000,0.0000000001,-0,0.1]"
  - expr: jsonencode(1 / 3)
    expect:
      value: "0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335"
  - expr: jsonencode(pow(2, 0.5))
    expect:
      value: "1.4142135623730951"
  - expr: jsonencode(1 + 1 / 1073741824)
    expect:
      value: "1.000000000931322574615478515625"
  - expr: jsonencode(1 / 0)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"jsonencode"']
  - expr: jsonencode({ a = [-1 / 0] })
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"jsonencode"']
  - expr: jsonencode(null)
    expect:
      value: "null"
  - expr: jsonencode(tostring(null))
    expect:
      value: "null"
  - expr: jsonencode(toset([10, 9, 1]))
    expect:
      value: "[1,9,10]"
  - expr: jsonencode(tomap({ a = tolist([1, "b"]) }))
    expect:
      value: '{"a":["1","b"]}'
  - expr: jsonencode(tolist([null]))
    expect:
      value: "[null]"
  - expr: jsonencode(tolist([{ a = null }]))
    expect:
      value: '[{"a":null}]'
  - expr: jsonencode()
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:12"}
  - expr: jsonencode({ a = sensitive(1) })
    expect:
      value: '{"a":1}'
      sensitive: true
  - expr: jsonencode(sensitive(null))
    expect:
      value: "null"
      sensitive: true
  - expr: jsonencode([substr(uuid(), 0, 0)])
    expect:
      value: '[""]'
      unknown: [result]
  - expr: jsonencode(uuid()) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'jsonencode(jsondecode(uuid() == "" ? "1" : "[1]")) != null'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: startswith(jsonencode(uuid()), "\"")
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: startswith(jsonencode([uuid()]), "[")
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: startswith(jsonencode({ a = uuid() }), "{")
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: startswith(jsonencode({ a = uuid() }), "{\"")
    expect:
      value: true
      unknown: [result]
  - expr: startswith(jsonencode(split(",", uuid())), "[")
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: startswith(jsonencode(length(uuid())), "3")
    expect:
      value: true
      unknown: [result]
  - expr: 'startswith(jsonencode(yamldecode(uuid() == "" ? "a" : "b")), "\"")'
    expect:
      value: true
      unknown: [result]
  - expr: issensitive(jsonencode([uuid(), sensitive(1)]))
    expect:
      value: true
      sensitive: false
      unknown: []
    needs: [issensitive-function]
    differences:
      - targets: ["opentofu >= 1.11"]
        change: mark-functions-wait-for-unknown
        expect: {unknown: [result]}
  - expr: 'startswith(jsonencode(uuid() == "" ? null : "a"), "\"")'
    expect:
      value: true
      unknown: [result]
