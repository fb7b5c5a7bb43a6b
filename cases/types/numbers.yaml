# Each number has a precision of its own: 512 bits for a literal, 64 for a length, 53 for a power.
tags: [types, numbers]
cases:
  - expr: 1 / 3
    expect:
      value: 0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335
  - expr: 2 / 3
    expect:
      value: 0.6666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666666667
  - expr: 0.1 + 0.2
    expect:
      value: 0.3
  - expr: 0.1 * 3
    expect:
      value: 0.3
  - expr: 1 - 0.9
    expect:
      value: 0.10000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003
  - expr: 100 * 1.1
    expect:
      value: 110
  - expr: 9007199254740993
    expect:
      value: 9007199254740993
  - expr: 9223372036854775807 + 1
    expect:
      value: 9223372036854775808
    differences:
      - targets: ["terraform < 1.9"]
        change: big-integers-stored-exactly
        expect: {value: 9223372036854776000}
  - expr: 18446744073709551616 * 18446744073709551616
    expect:
      value: 340282366920938463463374607431768211456
    differences:
      - targets: ["terraform < 1.9"]
        change: big-integers-stored-exactly
        expect: {value: 340282366920938500000000000000000000000}
  - expr: 1e154 + 1
    expect:
      value: 10000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001
  - expr: 1e160 + 1 - 1e160
    expect:
      value: 0
  - expr: 1e-20
    expect:
      value: 0.00000000000000000001
  - expr: length("a") / length("abc")
    expect:
      value: 0.33333333333333333334
  - expr: length("a") / 3
    expect:
      value: 0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335
  - expr: length("ab") / length("abc") * length("abc")
    expect:
      value: 2.00000000000000000005
  - expr: length("ab") / length("abc") * (length("a") / length("abcdefg"))
    expect:
      value: 0.095238095238095238096528812110101790993
  - expr: length("abcde") % 0.3
    expect:
      value: 0.19999999999999999983
  - expr: pow(2, 0.5)
    expect:
      value: 1.4142135623730951
  - expr: pow(2, 0.5) + 0
    expect:
      value: 1.4142135623730951
  - expr: pow(2, 0.5) * pow(2, 0.5)
    expect:
      value: 2.00000000000000027343234630647693
  - expr: pow(0.1, 1) * 1
    expect:
      value: 0.1
  - expr: pow(0.1, 1) + pow(0.2, 1)
    expect:
      value: 0.30000000000000004
  - expr: tostring(pow(2, 62))
    expect:
      value: "4611686018427388000"
  - expr: tostring(pow(2, 64))
    expect:
      value: "18446744073709550000"
  - expr: tostring(pow(10, 23))
    expect:
      value: "100000000000000000000000"
  - expr: tostring(pow(2, -44))
    expect:
      value: "0.00000000000005684341886080801"
  - expr: tostring(pow(2, 70) + 1)
    expect:
      value: "1180591620717411303425"

  # The state keeps a number as a machine integer or float where one holds it exactly
  - expr: 1 + 1 / 1073741824
    expect:
      value: 1.0000000009313226
  - expr: tostring(1 + 1 / 1073741824)
    expect:
      value: "1.000000000931322574615478515625"
  - expr: pow(2, 62)
    expect:
      value: 4611686018427387904
  - expr: pow(2, 63)
    expect:
      value: 9223372036854776000
  - expr: '-0'
    expect:
      value: 0
  - expr: '[1 / 0]'
    expect:
      error: {summary: Failed to write plan file, phase: plan}

  # Strings that spell a number
  - expr: '"+1" + 0'
    expect:
      value: 1
  - expr: '".5" + 0'
    expect:
      value: 0.5
  - expr: '"5." + 0'
    expect:
      value: 5
  - expr: '"1E+2" + 0'
    expect:
      value: 100
  - expr: '"1p4" + 0'
    expect:
      value: 16
  - expr: '"3p-1" + 0'
    expect:
      value: 1.5
  - expr: '"0x10" + 0'
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
  - expr: '"1_000" + 0'
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
  - expr: '"1e" + 0'
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
  - expr: '"." + 0'
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
  - expr: '"NaN" + 0'
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
  - expr: '"Inf" > 0'
    expect:
      value: true
  - expr: '"-inf" < 0'
    expect:
      value: true
  - expr: '"Infinity" > 0'
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
  - expr: '"١" + 0'
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
  - expr: '"1e99999999999" > 0'
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
  - expr: '"0e99999999999" > 0'
    expect:
      value: false
  - expr: '"0e99999999999999999999" > 0'
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
  - expr: 1e99999999999 > 0
    expect:
      error: {summary: Invalid number literal, phase: validate, at: "<expr>:1:1"}

  # Printing never uses an exponent
  - expr: '"${1e21} "'
    expect:
      value: "1000000000000000000000 "
  - expr: '"${1e-7} "'
    expect:
      value: "0.0000001 "
  - expr: '"${1.10} "'
    expect:
      value: "1.1 "
  - expr: '"${-0.0} "'
    expect:
      value: "-0 "
  - expr: '"${1 / 0} "'
    expect:
      value: "+Inf "
