tags: [syntax]
cases:
  - expr: 0
    expect:
      value: 0

  - expr: 007
    expect:
      value: 7

  - expr: 1.50
    expect:
      value: 1.5

  - expr: 00.5
    expect:
      value: 0.5

  - expr: 1e3
    expect:
      value: 1000

  - expr: 1E3
    expect:
      value: 1000

  - expr: 1e+3
    expect:
      value: 1000

  - expr: 1e-3
    expect:
      value: 0.001

  - expr: 1e003
    expect:
      value: 1000

  - expr: 1.5e2
    expect:
      value: 150

  - expr: 1.e2
    expect:
      value: 100

  - expr: 0e0
    expect:
      value: 0

  - expr: 0e9999999999
    expect:
      value: 0

  - expr: 123456789012345678901234567890
    expect:
      value: 123456789012345678901234567890

  - expr: 0.000000000000000000000000000001
    expect:
      value: 0.000000000000000000000000000001

  - expr: '-0'
    expect:
      value: 0

  - expr: '- 1'
    expect:
      value: -1

  - expr: '--1'
    expect:
      value: 1

  - expr: 1-1
    expect:
      value: 0

  - expr: 1 -1
    expect:
      value: 0

  - expr: 1e1-1
    expect:
      value: 9

  - expr: 1.2.3
    expect:
      error: {summary: Invalid number literal, phase: validate, at: "<expr>:1:1"}

  - expr: 1..2
    expect:
      error: {summary: Invalid number literal, phase: validate, at: "<expr>:1:1"}

  - expr: 1e2e3
    expect:
      error: {summary: Invalid number literal, phase: validate, at: "<expr>:1:1"}

  - expr: 1e2.5
    expect:
      error: {summary: Invalid number literal, phase: validate, at: "<expr>:1:1"}

  - expr: 1e9999999999
    expect:
      error: {summary: Invalid number literal, phase: validate, at: "<expr>:1:1"}

  - expr: 1e-9999999999
    expect:
      error: {summary: Invalid number literal, phase: validate, at: "<expr>:1:1"}

  - expr: 0e99999999999999999999
    expect:
      error: {summary: Invalid number literal, phase: validate, at: "<expr>:1:1"}

  - expr: 1.
    expect:
      error: {summary: Invalid attribute name, phase: validate, at: "<expr>:1:3"}

  - expr: '.5'
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:1"}

  - expr: '+1'
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:1"}

  - expr: 1e
    expect:
      error: {summary: Missing newline after argument, phase: validate, at: "<expr>:1:2"}

  - expr: 1e+
    expect:
      error: {summary: Missing newline after argument, phase: validate, at: "<expr>:1:2"}

  - expr: 0x1F
    expect:
      error: {summary: Missing newline after argument, phase: validate, at: "<expr>:1:2"}

  - expr: 0b1
    expect:
      error: {summary: Missing newline after argument, phase: validate, at: "<expr>:1:2"}

  - expr: 1_000
    expect:
      error: {summary: Missing newline after argument, phase: validate, at: "<expr>:1:2"}

  - expr: 1,000
    expect:
      error: {summary: Unexpected comma after argument, phase: validate, at: "<expr>:1:2"}

  - expr: 1f
    expect:
      error: {summary: Missing newline after argument, phase: validate, at: "<expr>:1:2"}

  - expr: ١٢٣
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "<expr>:1:1"}
        - {summary: Invalid expression, phase: validate, at: "<expr>:1:1"}
        - {summary: Invalid character, phase: validate, at: "<expr>:1:2"}
        - {summary: Invalid character, phase: validate, at: "<expr>:1:3"}

  - expr: １
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "<expr>:1:1"}
        - {summary: Invalid expression, phase: validate, at: "<expr>:1:1"}
