tags: [syntax]
cases:
  - name: a-hash-comment
    expr: '1 # one'
    expect:
      value: 1

  - name: a-slash-comment
    expr: 1 // one
    expect:
      value: 1

  - expr: '/* a */ 1 /* b */ + /* c */ 2'
    expect:
      value: 3

  - expr: 1 /**/ + /***/ 2
    expect:
      value: 3

  - expr: 1 /*/ 2 */
    expect:
      value: 1

  - expr: 1 /* a /* b */
    expect:
      value: 1

  - expr: 1 /* a /* b */ c */
    expect:
      error: {summary: Missing newline after argument, phase: validate, at: "<expr>:1:16"}

  - expr: 1 /* a
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:4"}

  - expr: 4 / /* a */ 2
    expect:
      value: 2

  - expr: 'upper/* a */("b")'
    expect:
      value: B

  - name: a-block-comment-hides-its-newline
    expr: |
      1 + /* a
      b */ 2
    expect:
      value: 3

  - name: a-line-comment-ends-the-expression
    expr: |
      1 + # a
      2
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:5"}

  - name: comments-in-a-tuple
    expr: |
      [ # a
      1, // b
      /* c */ 2, # d
      ]
    expect:
      value: [1, 2]
      type: tuple([number, number])

  - name: a-comment-separates-attributes
    expr: |
      { a = 1 # b
      c = 2 }
    expect:
      value: {a: 1, c: 2}
      type: object({a = number, c = number})

  - name: a-block-comment-does-not-separate-attributes
    expr: |
      { a = 1 /*
      */ c = 2 }
    expect:
      error: {summary: Missing attribute separator, phase: validate, at: "<expr>:2:4"}

  - name: anything-goes-in-a-comment
    expr: '1 # "a ${ <<EOT ` ; é'
    expect:
      value: 1

  - name: tabs-are-space
    expr: "1\t+\t2"
    expect:
      value: 3

  - name: a-tab-is-one-column
    expr: "1\t+\t\"a\""
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:5"}

  - name: newlines-in-parentheses
    expr: |
      (
      1
      +
      2
      )
    expect:
      value: 3

  - name: newlines-in-a-call
    expr: |
      max(
      1
      ,
      2
      )
    expect:
      value: 2

  - name: newlines-in-an-index
    expr: |
      [1, 2][
      1
      ]
    expect:
      value: 2

  - name: newlines-in-a-traversal
    expr: |
      ({ a = [1] }
      .a
      [0])
    expect:
      value: 1

  - name: a-newline-before-a-calls-parenthesis
    expr: |
      (upper
      ("a"))
    expect:
      value: A

  - name: newlines-in-a-conditional
    expr: |
      (true
      ? 1
      : 2)
    expect:
      value: 1

  - name: newlines-in-an-object-for
    expr: |
      {
      for x in ["a"] :
      x =>
      1
      if true
      }
    expect:
      value: {a: 1}
      type: object({a = number})

  - name: a-newline-after-an-operator
    expr: |
      1 +
      2
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:4"}

  - name: a-newline-before-an-operator
    expr: |
      1
      + 2
    expect:
      error: {summary: Argument or block definition required, phase: validate, at: "<expr>:2:1"}

  - name: a-newline-before-the-colon
    expr: |
      true ? 1
      : 2
    expect:
      errors:
        - {summary: Missing false expression in conditional, phase: validate, at: "<expr>:1:9"}
        - {summary: Argument or block definition required, phase: validate, at: "<expr>:2:1"}

  - name: a-newline-before-the-value
    expr: "\n1"
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:1"}

  - name: newlines-count-again-in-an-object
    expr: |
      ({ a = 1 +
      2 })
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:11"}

  - name: a-backslash-does-not-join-lines
    expr: |
      1 + \
      2
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "<expr>:1:5"}
        - {summary: Invalid expression, phase: validate, at: "<expr>:1:5"}

  - name: crlf-in-a-tuple
    expr: "[\r\n1,\r\n2\r\n]"
    expect:
      value: [1, 2]
      type: tuple([number, number])

  - name: crlf-in-an-object
    expr: "{\r\na = 1 # b\r\nc = 2\r\n}"
    expect:
      value: {a: 1, c: 2}
      type: object({a = number, c = number})

  - name: crlf-stays-in-a-heredoc
    expr: "<<EOT\r\na\r\nb\r\nEOT"
    expect:
      value: "a\r\nb\r\n"

  - name: crlf-in-a-flush-heredoc
    expr: "[<<-EOT\r\n  a\r\n\r\n   b\r\n  EOT\r\n]"
    expect:
      value: ["a\r\n\r\n b\r\n"]
      type: tuple([string])

  - name: crlf-is-stripped-whole
    expr: "<<EOT\r\n${1 ~}\r\na\r\nEOT"
    expect:
      value: "1a\r\n"

  - name: crlf-counts-as-one-line
    expr: "[\r\n\r\n1 + \"a\"]"
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:3:5"}

  - name: a-lone-carriage-return
    expr: "[1,\r2]"
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "<expr>:1:4"}
        - {summary: Invalid expression, phase: validate, at: "<expr>:1:4"}

  - name: a-lone-carriage-return-in-a-heredoc
    expr: "<<EOT\na\rb\nEOT"
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "<expr>:2:2"}
        - {summary: Unterminated template string, phase: validate, at: "<expr>:2:2"}

  - name: a-no-break-space
    expr: "1 +\u00a02"
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "<expr>:1:4"}
        - {summary: Invalid expression, phase: validate, at: "<expr>:1:4"}

  - name: a-byte-order-mark-in-the-middle
    expr: "1 + \ufeff2"
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "<expr>:1:5"}
        - {summary: Invalid expression, phase: validate, at: "<expr>:1:5"}

  - name: an-accented-letter-is-one-column
    expr: "[\"e\u0301\", 1 + \"a\"]"
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:11"}

  - name: an-accent-after-a-quote-is-its-own-column
    expr: "[\"\u0301\", 1 + \"a\"]"
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:11"}

  - name: an-emoji-family-is-one-column
    expr: "[\"👨\u200d👩\u200d👧\", 1 + \"a\"]"
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:11"}

  - name: each-flag-is-one-column
    expr: '["🇩🇪🇫🇷", 1 + "a"]'
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:12"}

  - name: a-wide-letter-is-one-column
    expr: '["日本", 1 + "a"]'
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:12"}

  - name: a-conjunct-is-two-columns
    expr: '["क्षि", 1 + "a"]'
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:12"}

  - name: an-accent-after-a-space-is-its-own-column
    expr: "[ \u0301, @]"
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "<expr>:1:3"}
        - {summary: Invalid expression, phase: validate, at: "<expr>:1:3"}
        - {summary: Invalid character, phase: validate, at: "<expr>:1:6"}
