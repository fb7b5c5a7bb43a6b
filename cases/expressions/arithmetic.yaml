# Arithmetic and comparison operators.
tags: [expressions, operators]
cases:
  # Precedence and grouping
  - expr: 1 + 2 * 3
    expect:
      value: 7
  - expr: (1 + 2) * 3
    expect:
      value: 9
  - expr: 10 - 4 - 3
    expect:
      value: 3
  - expr: 64 / 4 / 2
    expect:
      value: 8
  - expr: 2 * 7 % 4
    expect:
      value: 2
  - expr: '-2 * -3'
    expect:
      value: 6
  - expr: '- - 4'
    expect:
      value: 4
  - expr: 1 + 2 < 4 == true
    expect:
      value: true
  - expr: 1 < 2 < 3
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}

  # Remainders take the sign of the dividend
  - expr: 7 % 3
    expect:
      value: 1
  - expr: '-7 % 3'
    expect:
      value: -1
  - expr: 7 % -3
    expect:
      value: 1
  - expr: 7.5 % 2
    expect:
      value: 1.5
  - expr: 0.3 % 0.1
    expect:
      value: 0
  - expr: 5 % 0
    expect:
      value: 5
  - expr: '-6 % 3'
    expect:
      value: 0
  - expr: tostring(-6 % 3)
    expect:
      value: "0"
  - expr: 1e40 % 7
    expect:
      value: 4

  # Zero and infinity
  - expr: 1 / 0
    expect:
      error: {summary: Failed to write plan file, phase: plan}
  - expr: 1 / 0 > 1e300
    expect:
      value: true
  - expr: '-1 / 0 < 0'
    expect:
      value: true
  - expr: 0 / 0
    expect:
      error: {summary: Operation failed, phase: validate, at: "<expr>:1:1"}
  - expr: 1 / 0 - 1 / 0
    expect:
      error: {summary: Operation failed, phase: validate, at: "<expr>:1:1"}
  - expr: 1 / 0 * 0
    expect:
      error: {summary: Operation failed, phase: validate, at: "<expr>:1:1"}
  - expr: (1 / 0) / (1 / 0)
    expect:
      error: {summary: Operation failed, phase: validate, at: "<expr>:1:1"}
  - expr: 1 / (1 / 0)
    expect:
      value: 0
  - expr: tostring(1 / 0 % 2)
    expect:
      error: {summary: Operation failed, phase: validate, at: "<expr>:1:10"}
  - expr: tostring(2 % (-1 / 0))
    expect:
      error: {summary: Operation failed, phase: validate, at: "<expr>:1:10"}
  - expr: 0 % (1 / 0)
    expect:
      error: {summary: Operation failed, phase: validate, at: "<expr>:1:1"}
  - expr: tostring(0 * -1)
    expect:
      value: "-0"
  - expr: '-0 == 0'
    expect:
      value: true

  # Operands convert from strings only
  - expr: '"2" + "3"'
    expect:
      value: 5
  - expr: '"1e2" * 2'
    expect:
      value: 200
  - expr: '-"5"'
    expect:
      value: -5
  - expr: '"a" + 1'
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
  - expr: 1 + "a"
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:5"}
  - expr: '"a" * "b"'
    expect:
      errors:
        - {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
        - {summary: Invalid operand, phase: validate, at: "<expr>:1:7"}
  - expr: true + 1
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
  - expr: '-true'
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:2"}
  - expr: '[1] + [2]'
    expect:
      errors:
        - {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
        - {summary: Invalid operand, phase: validate, at: "<expr>:1:7"}
  - expr: '" 1" + 1'
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
  - expr: '"" + 1'
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
  - expr: null + 1
    expect:
      error: {summary: Operation failed, phase: validate, at: "<expr>:1:1"}
  - expr: 1 - null
    expect:
      error: {summary: Operation failed, phase: validate, at: "<expr>:1:1"}
  - expr: '-null'
    expect:
      error: {summary: Operation failed, phase: validate, at: "<expr>:1:1"}
  - expr: tonumber(null) * 2
    expect:
      error: {summary: Operation failed, phase: validate, at: "<expr>:1:1"}
  - expr: '-[][0]'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:4"}
  - expr: '[][0] + {}.a'
    expect:
      errors:
        - {summary: Invalid index, phase: validate, at: "<expr>:1:3"}
        - {summary: Unsupported attribute, phase: validate, at: "<expr>:1:11"}
  - expr: '"a" + [][0]'
    expect:
      errors:
        - {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
        - {summary: Invalid index, phase: validate, at: "<expr>:1:9"}

  # Comparison is for numbers
  - expr: 2 > 1
    expect:
      value: true
  - expr: 2 >= 2
    expect:
      value: true
  - expr: 2 < 2
    expect:
      value: false
  - expr: 3 <= 2
    expect:
      value: false
  - expr: '"10" > "9"'
    expect:
      value: true
  - expr: '"b" > "a"'
    expect:
      errors:
        - {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
        - {summary: Invalid operand, phase: validate, at: "<expr>:1:7"}
  - expr: true > false
    expect:
      errors:
        - {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
        - {summary: Invalid operand, phase: validate, at: "<expr>:1:8"}
  - expr: null < 1
    expect:
      error: {summary: Operation failed, phase: validate, at: "<expr>:1:1"}
  - expr: 1 >= tonumber(null)
    expect:
      error: {summary: Operation failed, phase: validate, at: "<expr>:1:1"}
  - expr: 1 + 1e-200 > 1
    expect:
      value: false
  - expr: pow(0.1, 1) <= 0.1
    expect:
      value: true
  - expr: pow(0.1, 1) > 0.1
    expect:
      value: true

  # Marks pass to the result
  - expr: sensitive(1) + 1
    expect:
      value: 2
      sensitive: true
  - expr: 2 > sensitive(1)
    expect:
      value: true
      sensitive: true
  - expr: '-sensitive(3)'
    expect:
      value: -3
      sensitive: true

  - expr: |
      tostring((1 / 0) % 0)
    description: "A zero divisor leaves even infinity as it is."
    expect:
      value: "+Inf"

  - name: minus-drops-the-mark-of-an-unknown
    expr: issensitive(-sensitive(length(uuid())))
    expect:
      value: true
      sensitive: false
      unknown: [result]
    needs: [issensitive-function]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: issensitive-waits-for-unknown
        expect: {value: false, sensitive: false, unknown: []}

  - name: a-failed-operation-keeps-the-marks-of-its-operands
    expr: 'true ? null : [][0] + sensitive(2)'
    expect:
      value: null
      type: number
      sensitive: true
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: short-circuit-operators
        expect: {value: null, type: number, sensitive: false}

  - name: the-infinity-that-max-and-min-start-from-has-a-remainder
    expr: "[for n in [max(-1 / 0) % 2, max(-1 / 0) % -2, min(1 / 0, 1 / 0) % 2, 2 % max(-1 / 0), -2 % min(1 / 0)] : tostring(n)]"
    expect:
      value: ["-Inf", "+Inf", "+Inf", "-Inf", "-Inf"]
      type: tuple([string, string, string, string, string])

  - name: the-infinity-that-max-starts-from-has-no-remainder-by-zero
    expr: tostring(max(-1 / 0) % 0)
    expect:
      error: {summary: Operation failed, phase: validate, at: "<expr>:1:10"}

  - name: the-infinity-that-max-starts-from-has-no-remainder-once-it-is-computed-with
    expr: tostring((max(-1 / 0) + 0) % 2)
    expect:
      error: {summary: Operation failed, phase: validate, at: "<expr>:1:10"}
