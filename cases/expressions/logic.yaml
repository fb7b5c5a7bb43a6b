# Logical operators, and which errors a short circuit hides.
tags: [expressions, operators]
cases:
  - expr: true && true
    expect:
      value: true
  - expr: true && false
    expect:
      value: false
  - expr: false || true
    expect:
      value: true
  - expr: false || false
    expect:
      value: false
  - expr: '!true'
    expect:
      value: false
  - expr: '!!true'
    expect:
      value: true
  - expr: true || false && false
    expect:
      value: true
  - expr: '!false && false'
    expect:
      value: false

  # Strings convert, and numbers do not
  - expr: '"true" && "1"'
    expect:
      value: true
  - expr: '"0" || "false"'
    expect:
      value: false
  - expr: '!"false"'
    expect:
      value: true
  - expr: '"yes" && true'
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
  - expr: '"TRUE" || false'
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
  - expr: 1 && true
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}
  - expr: '!0'
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:2"}
  - expr: '![]'
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:2"}

  # Either operand can settle the result, and the other's errors are dropped
  - expr: false && [][0]
    expect:
      value: false
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: short-circuit-operators
        expect: {error: {summary: Invalid index, phase: validate, at: "<expr>:1:12"}}
  - expr: true || [][0]
    expect:
      value: true
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: short-circuit-operators
        expect: {error: {summary: Invalid index, phase: validate, at: "<expr>:1:11"}}
  - expr: '[][0] && false'
    expect:
      value: false
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: short-circuit-operators
        expect: {error: {summary: Invalid index, phase: validate, at: "<expr>:1:3"}}
  - expr: '[][0] || true'
    expect:
      value: true
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: short-circuit-operators
        expect: {error: {summary: Invalid index, phase: validate, at: "<expr>:1:3"}}
  - expr: true && [][0]
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:11"}
  - expr: false || [][0]
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:12"}
  - expr: '[][0] && true'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:3"}
  - expr: '[][0] && {}.a'
    expect:
      errors:
        - {summary: Invalid index, phase: validate, at: "<expr>:1:3"}
        - {summary: Unsupported attribute, phase: validate, at: "<expr>:1:12"}
  - expr: '![][0]'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:4"}
  - name: a-short-circuit-still-checks-the-type
    expr: false && "maybe"
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:10"}
  - name: a-short-circuit-does-not-hide-a-missing-local
    expr: false && local.absent
    expect:
      error: {summary: Reference to undeclared local value, phase: validate, at: "<expr>:1:10"}

  # A null counts as false wherever it short-circuits
  - expr: null && true
    expect:
      value: false
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: short-circuit-operators
        expect: {error: {summary: Operation failed, phase: validate, at: "<expr>:1:1"}}
  - expr: true && null
    expect:
      value: false
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: short-circuit-operators
        expect: {error: {summary: Operation failed, phase: validate, at: "<expr>:1:1"}}
  - expr: null || true
    expect:
      value: true
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: short-circuit-operators
        expect: {error: {summary: Operation failed, phase: validate, at: "<expr>:1:1"}}
  - expr: null || false
    expect:
      error: {summary: Operation failed, phase: validate, at: "<expr>:1:1"}
  - expr: null || null
    expect:
      error: {summary: Operation failed, phase: validate, at: "<expr>:1:1"}
  - expr: '!null'
    expect:
      error: {summary: Operation failed, phase: validate, at: "<expr>:1:1"}

  # Unknown operands
  - expr: false && uuid() != ""
    expect:
      value: false
      unknown: []
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: short-circuit-operators
        expect: {unknown: [result]}
  - expr: uuid() != "" && false
    expect:
      value: false
      unknown: []
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: short-circuit-operators
        expect: {unknown: [result]}
  - expr: uuid() != "" && true
    expect:
      value: true
      unknown: [result]
  - expr: true && uuid() != ""
    expect:
      value: true
      unknown: [result]
  - expr: uuid() != "" || true
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: short-circuit-operators
        expect: {unknown: [result]}
  - expr: false || uuid() != ""
    expect:
      value: true
      unknown: [result]
  - expr: uuid() != "" && uuid() != ""
    expect:
      value: true
      unknown: [result]
  - expr: '!(uuid() != "")'
    expect:
      value: false
      unknown: [result]
  - name: an-unknown-left-operand-defers-the-right-error
    expr: uuid() != "" && [][0]
    expect:
      error: {summary: Invalid index, phase: apply, at: "<expr>:1:19"}
      unknown: [result]
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: short-circuit-operators
        expect: {error: {summary: Invalid index, phase: validate, at: "<expr>:1:19"}, unknown: []}
  - name: an-unknown-left-operand-may-hide-the-right-error
    expr: uuid() != "" || [][0]
    expect:
      value: true
      unknown: [result]
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: short-circuit-operators
        expect: {error: {summary: Invalid index, phase: validate, at: "<expr>:1:19"}}
  - expr: '[][0] || uuid() != ""'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:3"}
  - expr: (uuid() != "" && true) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}

  # Marks come from both operands, used or not
  - expr: false && sensitive(true)
    expect:
      value: false
      sensitive: true
  - expr: sensitive(true) || false
    expect:
      value: true
      sensitive: true
  - expr: '!sensitive(true)'
    expect:
      value: false
      sensitive: true

  - name: negation-drops-the-mark-of-an-unknown
    expr: 'issensitive(!sensitive(uuid() != ""))'
    expect:
      value: true
      sensitive: false
      unknown: [result]
    needs: [issensitive-function]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: issensitive-waits-for-unknown
        expect: {value: false, sensitive: false, unknown: []}
