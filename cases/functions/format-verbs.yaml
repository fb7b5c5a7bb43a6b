tags: [functions, format]
cases:
  - expr: format("Hello, %s!", "Ander")
    expect:
      value: "Hello, Ander!"
  - expr: format("")
    expect:
      value: ""
  - expr: format("100%%")
    expect:
      value: "100%"
  - expr: format("%s %s %s", 1.50, true, "a")
    expect:
      value: "1.5 true a"
  - expr: format("%s", 1e30)
    expect:
      value: "1000000000000000000000000000000"
  - expr: format("%s", ["a"])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%q", "a\"b\\c\n<é>\u2028")
    expect:
      value: '"a\"b\\c\n\u003cé\u003e\u2028"'
  - expr: format("%q", 1)
    expect:
      value: '"1"'
  - expr: format("%t %t", true, "false")
    expect:
      value: true false
  - expr: format("%t", "1")
    expect:
      value: "true"
  - expr: format("%t", 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%t", "yes")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%v %v %v", "a", 1.5, true)
    expect:
      value: a 1.5 true
  - expr: format("%v", [1, "a", null, { b = true }])
    expect:
      value: '[1,"a",null,{"b":true}]'
  - expr: format("%v", toset(["b", "a"]))
    expect:
      value: '["a","b"]'
  - expr: format("%v %#v", null, tostring(null))
    expect:
      value: null null
    differences:
      - targets: ["terraform >= 1.7, < 1.13", "opentofu < 1.11"]
        change: [format-gives-up-on-null, format-is-always-typed]
        expect: {value: null, type: any, unknown: [result]}
  - expr: format("%#v %#v %#v", "a<", 1.5, true)
    expect:
      value: '"a\u003c" 1.5 true'
  - expr: format("%v %v %v", 100000, 1000000, 123456789)
    expect:
      value: "100000 1e+06 1.23456789e+08"
  - expr: format("%v %v", 1e20, 1e21)
    expect:
      value: "1e+20 1e+21"
  - expr: format("%v %v", 0.0001, 0.00001)
    expect:
      value: "0.0001 1e-05"
  - expr: format("%v", 1 / 3)
    expect:
      value: "0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335"
  - expr: format("%v", pow(2, 0.5))
    expect:
      value: "1.4142135623730951"
  - expr: format("%#v", 1e30)
    expect:
      value: "1000000000000000000000000000000"
  - expr: format("%v %v", 1 / 0, -1 / 0)
    expect:
      value: "+Inf -Inf"
  - expr: format("%#v", 1 / 0)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%v", [1 / 0])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%v %d %f %s", -0, -0, -0, -0)
    expect:
      value: "-0 0 -0.000000 -0"
  - expr: format("%d %d", 42, "-7")
    expect:
      value: "42 -7"
  - expr: format("%d", 1e30)
    expect:
      value: "1000000000000000000000000000000"
  - expr: format("%d", 1.5)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%d", "a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%d", true)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%d", 1 / 0)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%b %o %x %X", 255, 255, 255, 255)
    expect:
      value: "11111111 377 ff FF"
  - expr: format("%b %o %x", -5, -8, -255)
    expect:
      value: "-101 -10 -ff"
  - expr: format("%x", 340282366920938463463374607431768211455)
    expect:
      value: ffffffffffffffffffffffffffffffff
  - expr: format("%x", "hello")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%f %f", 1.5, 3)
    expect:
      value: "1.500000 3.000000"
  - expr: format("%f", 1e30)
    expect:
      value: "1000000000000000000000000000000.000000"
  - expr: format("%f", 1e-7)
    expect:
      value: "0.000000"
  - expr: format("%f", "a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%f %e %g", 1 / 0, -1 / 0, 1 / 0)
    expect:
      value: "+Inf -Inf +Inf"
  - expr: format("%e %E", 1234.5678, 0.00012)
    expect:
      value: "1.234568e+03 1.200000E-04"
  - expr: format("%e %e", 0, 1e100)
    expect:
      value: "0.000000e+00 1.000000e+100"
  - expr: format("%g %G", 1e21, 1e-7)
    expect:
      value: "1e+21 1E-07"
  - expr: format("%g %g %g", 0, 100000, 1234567.5)
    expect:
      value: "0 100000 1.2345675e+06"
  - expr: format("%c", 65)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%F", 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%T", 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%é", 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%", 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("a%")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%5")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%5%")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%s", null)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
    differences:
      - targets: ["terraform >= 1.7, < 1.13", "opentofu < 1.11"]
        change: [format-gives-up-on-null, format-is-always-typed]
        expect: {value: null, type: any, unknown: [result]}
  - expr: format("%d", tonumber(null))
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
  - expr: format("%z", null)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"format"']
    differences:
      - targets: ["terraform >= 1.7, < 1.13", "opentofu < 1.11"]
        change: [format-gives-up-on-null, format-is-always-typed]
        expect: {value: null, type: any, unknown: [result]}
  - expr: format(12)
    expect:
      value: "12"
  - expr: format(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"format"']
  - expr: format(["%s"], "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"format"']
  - expr: format()
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:8"}
  - expr: format("e%s", "\u0301")
    expect:
      value: "é"
