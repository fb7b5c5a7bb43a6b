tags: [syntax]
cases:
  - expr: '"${1}"'
    expect:
      value: 1

  - expr: '"${true}"'
    expect:
      value: true

  - expr: '"${null}"'
    expect:
      value: null
      type: any

  - expr: '"${[1]}"'
    expect:
      value: [1]
      type: tuple([number])

  - expr: '"${{ a = 1 }}"'
    expect:
      value: {a: 1}
      type: object({a = number})

  - expr: '"${ { a = { b = 1 } }.a.b }x"'
    expect:
      value: "1x"

  - expr: '"${1}${2}"'
    expect:
      value: "12"

  - expr: '"${""}${1}"'
    expect:
      value: "1"

  - expr: '" ${1}"'
    expect:
      value: " 1"

  - expr: '"${"${1}"}"'
    expect:
      value: 1

  - expr: '"${"a${"b${"c"}"}"}"'
    expect:
      value: abc

  - expr: '"${"}"}"'
    expect:
      value: "}"

  - expr: '"a${1 + 2}b${true}c"'
    expect:
      value: a3btruec

  - name: newlines-are-space-inside-a-sequence
    expr: |
      "a${
      1 +
      2
      }b"
    expect:
      value: a3b

  - name: a-comment-inside-a-sequence
    expr: |
      "a${1 # }
      }b"
    expect:
      value: a1b

  - expr: '"a${/* } */ 1}b"'
    expect:
      value: a1b

  - expr: '"$"'
    expect:
      value: "$"

  - expr: '"$$"'
    expect:
      value: "$$"

  - expr: '"$a"'
    expect:
      value: "$a"

  - expr: '"a$"'
    expect:
      value: "a$"

  - expr: '"$ {1}"'
    expect:
      value: "$ {1}"

  - expr: '"$${1}"'
    expect:
      value: "${1}"

  - expr: '"$$${1}"'
    expect:
      value: "$${1}"

  - expr: '"$$$${1}"'
    expect:
      value: "$$${1}"

  - expr: '"$${${1}}"'
    expect:
      value: "${1}"

  - expr: '"$${~ 1}"'
    expect:
      value: "${~ 1}"

  - expr: '"${"$"}{1}"'
    expect:
      value: "${1}"

  - expr: '"%"'
    expect:
      value: "%"

  - expr: '"%%"'
    expect:
      value: "%%"

  - expr: '"100%"'
    expect:
      value: "100%"

  - expr: '"%%{a}"'
    expect:
      value: "%{a}"

  - expr: '"%%%{a}"'
    expect:
      value: "%%{a}"

  - expr: '"%${1}"'
    expect:
      value: "%1"

  - expr: '"$%{ if true }a%{ endif }"'
    expect:
      value: "$a"

  - expr: '"{}"'
    expect:
      value: "{}"

  - expr: '"~}"'
    expect:
      value: "~}"

  - expr: '"a ${~ 1} b"'
    expect:
      value: a1 b

  - expr: '"a ${1 ~} b"'
    expect:
      value: a 1b

  - expr: '"a ${~1~} b"'
    expect:
      value: a1b

  - expr: '" ${~ 1 ~} "'
    expect:
      value: "1"

  - expr: '"${~ 1 ~}"'
    expect:
      value: 1

  - expr: '"a\n\t${~ 1 ~}\n\tb"'
    expect:
      value: a1b

  - expr: '"${" a "}${~ 1 ~}${" b "}"'
    expect:
      value: " a 1 b "

  - expr: '"a\u00a0\u3000${~ 1}"'
    expect:
      value: a1

  - expr: '"a\u200b${~ 1}"'
    expect:
      value: "a\u200b1"

  - expr: '"a\u001f${~ 1}"'
    expect:
      value: "a\u001f1"

  - expr: '"${1 ~} $ a"'
    expect:
      value: "1$ a"

  - expr: '"a${null}"'
    expect:
      error: {summary: Invalid template interpolation value, phase: validate, at: "<expr>:1:5"}

  - expr: '"a${[1]}"'
    expect:
      error: {summary: Invalid template interpolation value, phase: validate, at: "<expr>:1:5"}

  - expr: '"${}"'
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:4"}

  - expr: '"${ }"'
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:5"}

  - expr: '"${1"'
    expect:
      errors:
        - {summary: Unclosed template interpolation sequence, phase: validate, at: "<expr>:1:2"}
        - {summary: Invalid multi-line string, phase: validate, at: "<expr>:1:6"}
        - {summary: Invalid multi-line string, phase: validate, at: "<expr>:2:2"}

  - expr: '"a${1"'
    expect:
      errors:
        - {summary: Unclosed template interpolation sequence, phase: validate, at: "<expr>:1:2"}
        - {summary: Invalid multi-line string, phase: validate, at: "<expr>:1:7"}
        - {summary: Invalid multi-line string, phase: validate, at: "<expr>:2:2"}

  - expr: '"${1'
    expect:
      errors:
        - {summary: Invalid multi-line string, phase: validate, at: "<expr>:2:2"}
        - {summary: Unterminated template string, phase: validate, at: "<expr>:2:2"}

  - expr: '"${1 2}"'
    expect:
      error: {summary: Extra characters after interpolation expression, phase: validate, at: "<expr>:1:6"}

  - expr: '"${a:b}"'
    expect:
      error: {summary: Extra characters after interpolation expression, phase: validate, at: "<expr>:1:5"}

  - expr: '"${VAR:-default}"'
    expect:
      error: {summary: Extra characters after interpolation expression, phase: validate, at: "<expr>:1:7"}

  - expr: '"${1, 2}"'
    expect:
      error: {summary: Extra characters after interpolation expression, phase: validate, at: "<expr>:1:5"}

  - expr: '"${1 +}"'
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:7"}

  - expr: '"${1 ~ }"'
    expect:
      errors:
        - {summary: Extra characters after interpolation expression, phase: validate, at: "<expr>:1:6"}
        - {summary: Unsupported operator, phase: validate, at: "<expr>:1:6"}

  - expr: '"${ ~1}"'
    expect:
      errors:
        - {summary: Invalid expression, phase: validate, at: "<expr>:1:5"}
        - {summary: Unsupported operator, phase: validate, at: "<expr>:1:5"}

  - expr: '"${\"a\"}"'
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "<expr>:1:4"}
        - {summary: Invalid expression, phase: validate, at: "<expr>:1:4"}
        - {summary: Invalid multi-line string, phase: validate, at: "<expr>:2:2"}

  - expr: '"${1}}"'
    expect:
      value: "1}"

  - expr: '"${1 2} ${3 4}"'
    expect:
      error: {summary: Extra characters after interpolation expression, phase: validate, at: "<expr>:1:6"}
