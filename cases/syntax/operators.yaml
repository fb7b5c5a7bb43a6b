tags: [syntax]
cases:
  - expr: 1 + 2 * 3
    expect:
      value: 7

  - expr: (1 + 2) * 3
    expect:
      value: 9

  - expr: 10 - 3 - 2
    expect:
      value: 5

  - expr: 24 / 4 / 2
    expect:
      value: 3

  - expr: 7 % 4 * 2
    expect:
      value: 6

  - expr: 2 * 7 % 4
    expect:
      value: 2

  - expr: 1 + 1 < 3
    expect:
      value: true

  - expr: 1 < 2 == 2 < 3
    expect:
      value: true

  - expr: 1 == 1 == true
    expect:
      value: true

  - expr: 1 != 2 && 2 >= 2
    expect:
      value: true

  - expr: true || false && false
    expect:
      value: true

  - expr: '!true || true'
    expect:
      value: true

  - expr: '!!true'
    expect:
      value: true

  - expr: '!1 == 2'
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:2"}

  - expr: '-2 * -3'
    expect:
      value: 6

  - expr: '-[1][0]'
    expect:
      value: -1

  - expr: '-(1 + 2)'
    expect:
      value: -3

  - expr: 1<=2
    expect:
      value: true

  - expr: 1 < 2 < 3
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}

  - expr: 'true ? 1 : false ? 2 : 3'
    expect:
      value: 1

  - expr: 'false ? 1 : false ? 2 : 3'
    expect:
      value: 3

  - expr: 'true ? false ? 1 : 2 : 3'
    expect:
      value: 2

  - expr: 'false || true ? 1 + 1 : 2 + 2'
    expect:
      value: 2

  - expr: true?1:2
    expect:
      value: 1

  - expr: (((1)))
    expect:
      value: 1

  - expr: ()
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:2"}

  - expr: (1
    expect:
      error: {summary: Unbalanced parentheses, phase: validate, at: "<expr>:2:1"}

  - expr: (1 2)
    expect:
      error: {summary: Unbalanced parentheses, phase: validate, at: "<expr>:1:4"}

  - expr: (1, 2)
    expect:
      error: {summary: Unbalanced parentheses, phase: validate, at: "<expr>:1:3"}

  - expr: 1)
    expect:
      error: {summary: Missing newline after argument, phase: validate, at: "<expr>:1:2"}

  - expr: (1 +)
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:5"}

  - expr: '("\q") + 1 +'
    expect:
      error: {summary: Invalid escape sequence, phase: validate, at: "<expr>:1:3"}

  - expr: 1 +
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:4"}

  - expr: 1 + * 2
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:5"}

  - expr: 1 + 2 * ]
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:9"}

  - expr: 2 ** 3
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:4"}

  - expr: 1 === 1
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:5"}

  - expr: 1 = 1
    expect:
      error: {summary: Missing newline after argument, phase: validate, at: "<expr>:1:3"}

  - expr: 1 <> 2
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:4"}

  - expr: 1 =< 2
    expect:
      error: {summary: Missing newline after argument, phase: validate, at: "<expr>:1:3"}

  - expr: 1 => 2
    expect:
      error: {summary: Missing newline after argument, phase: validate, at: "<expr>:1:3"}

  - expr: 1 << 2
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:4"}

  - expr: 1 & 2
    expect:
      errors:
        - {summary: Missing newline after argument, phase: validate, at: "<expr>:1:3"}
        - {summary: Unsupported operator, phase: validate, at: "<expr>:1:3"}

  - expr: 1 | 2
    expect:
      errors:
        - {summary: Missing newline after argument, phase: validate, at: "<expr>:1:3"}
        - {summary: Unsupported operator, phase: validate, at: "<expr>:1:3"}

  - expr: 1 ^ 2
    expect:
      errors:
        - {summary: Missing newline after argument, phase: validate, at: "<expr>:1:3"}
        - {summary: Unsupported operator, phase: validate, at: "<expr>:1:3"}

  - expr: '~1'
    expect:
      errors:
        - {summary: Invalid expression, phase: validate, at: "<expr>:1:1"}
        - {summary: Unsupported operator, phase: validate, at: "<expr>:1:1"}

  - expr: 1 & 2 | 3 ^ 4 & 5 | 6
    expect:
      errors:
        - {summary: Missing newline after argument, phase: validate, at: "<expr>:1:3"}
        - {summary: Unsupported operator, phase: validate, at: "<expr>:1:3"}
        - {summary: Unsupported operator, phase: validate, at: "<expr>:1:7"}
        - {summary: Unsupported operator, phase: validate, at: "<expr>:1:11"}
        - {summary: Unsupported operator, phase: validate, at: "<expr>:1:15"}

  - expr: true and false
    expect:
      error: {summary: Missing newline after argument, phase: validate, at: "<expr>:1:6"}

  - expr: not true
    expect:
      error: {summary: Missing newline after argument, phase: validate, at: "<expr>:1:5"}

  - expr: 1; 2; 3
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "<expr>:1:2"}
        - {summary: Missing newline after argument, phase: validate, at: "<expr>:1:2"}

  - expr: '!'
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:2"}

  - expr: true ? 1
    expect:
      error: {summary: Missing false expression in conditional, phase: validate, at: "<expr>:1:9"}

  - expr: 'true ? : 2'
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:8"}

  - expr: 'true ? 1 :'
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:11"}

  - expr: null ?? 1
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:7"}

  - expr: 1 if true else 2
    expect:
      error: {summary: Missing newline after argument, phase: validate, at: "<expr>:1:3"}

  - expr: 1 ~}
    expect:
      error: {summary: Missing newline after argument, phase: validate, at: "<expr>:1:3"}
