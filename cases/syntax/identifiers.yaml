tags: [syntax]
cases:
  - expr: '{ a-b = 1 }.a-b'
    expect:
      value: 1

  - expr: '{ a- = 1 }.a-'
    expect:
      value: 1

  - expr: '{ _ = 1 }._'
    expect:
      value: 1

  - expr: '{ _1 = 1 }._1'
    expect:
      value: 1

  - expr: '{ a1 = 1 }.a1'
    expect:
      value: 1

  - expr: '{ größe = 1 }.größe'
    expect:
      value: 1

  - expr: '{ 名前 = 1 }.名前'
    expect:
      value: 1

  - expr: '{ имя = 1 }.имя'
    expect:
      value: 1

  - expr: '{ नाम = 1 }.नाम'
    expect:
      value: 1

  - expr: '{ a·b = 1 }'
    expect:
      value: {"a·b": 1}
      type: 'object({"a·b" = number})'

  - name: a-decomposed-name-finds-the-composed-one
    expr: "{ é = 1 }.e\u0301"
    expect:
      value: 1

  - expr: '{ A = 1, a = 2 }'
    expect:
      value: {A: 1, a: 2}
      type: object({A = number, a = number})

  - expr: '{ true = 1, false = 2, null = 3 }'
    expect:
      value: {"false": 2, "null": 3, "true": 1}
      type: object({false = number, null = number, true = number})

  - expr: '{ null = 1 }.null'
    expect:
      value: 1

  - expr: '{ if = 1, in = 2, else = 3, for = 4 }'
    expect:
      value: {else: 3, for: 4, if: 1, in: 2}
      type: object({else = number, for = number, if = number, in = number})

  - expr: '{ "for" = 1 }.for'
    expect:
      value: 1

  - expr: '{ for = 1 }'
    expect:
      error: {summary: "Invalid 'for' expression", phase: validate, at: "<expr>:1:7"}

  - expr: '[for]'
    expect:
      error: {summary: "Invalid 'for' expression", phase: validate, at: "<expr>:1:5"}

  - expr: '[for for in [1] : for]'
    expect:
      value: [1]
      type: tuple([number])

  - expr: '[for if in [true] : if if if]'
    expect:
      value: [true]
      type: tuple([bool])

  - expr: '[for true in [1] : true]'
    expect:
      value: [true]
      type: tuple([bool])

  - expr: '[for é in [1] : é]'
    expect:
      value: [1]
      type: tuple([number])

  - expr: '[for a in [3] : a-1]'
    expect:
      error: {summary: Invalid reference, phase: validate, at: "<expr>:1:17"}

  - expr: '[for a in [3] : a - 1]'
    expect:
      value: [2]
      type: tuple([number])

  - expr: '[for a in [3] : a -1]'
    expect:
      value: [2]
      type: tuple([number])

  - expr: True
    expect:
      error: {summary: Invalid reference, phase: validate, at: "<expr>:1:1"}

  - expr: 'NULL'
    expect:
      error: {summary: Invalid reference, phase: validate, at: "<expr>:1:1"}

  - expr: nil
    expect:
      error: {summary: Invalid reference, phase: validate, at: "<expr>:1:1"}

  - expr: true.a
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:5"}

  - expr: true()
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}

  - expr: '{ 1a = 1 }'
    expect:
      error: {summary: Missing key/value separator, phase: validate, at: "<expr>:1:4"}

  - expr: '{ -a = 1 }'
    expect:
      error: {summary: Invalid reference, phase: validate, at: "<expr>:1:4"}

  - expr: '{ a.b = 1 }'
    expect:
      error: {summary: Reference to undeclared resource, phase: validate, at: "<expr>:1:3"}

  - expr: '{ a/b = 1 }'
    expect:
      errors:
        - {summary: Invalid reference, phase: validate, at: "<expr>:1:3"}
        - {summary: Invalid reference, phase: validate, at: "<expr>:1:5"}

  - expr: '{ 😀 = 1 }'
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "<expr>:1:3"}
        - {summary: Invalid expression, phase: validate, at: "<expr>:1:3"}

  - expr: '{ a€ = 1 }'
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "<expr>:1:4"}
        - {summary: Missing key/value separator, phase: validate, at: "<expr>:1:4"}

  - expr: '{ $a = 1 }'
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "<expr>:1:3"}
        - {summary: Invalid expression, phase: validate, at: "<expr>:1:3"}

  - expr: '${1}'
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "<expr>:1:1"}
        - {summary: Invalid expression, phase: validate, at: "<expr>:1:1"}

  - expr: '@a'
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "<expr>:1:1"}
        - {summary: Invalid expression, phase: validate, at: "<expr>:1:1"}

  - name: a-letter-of-unicode-9
    expr: '{ aࢶ = 1 }'
    expect:
      value: {aࢶ: 1}
      type: object({aࢶ = number})

  - name: a-letter-of-unicode-11-is-too-new
    expr: '{ aა = 1, aᲐ = 2 }'
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "<expr>:1:12"}
        - {summary: Missing key/value separator, phase: validate, at: "<expr>:1:12"}

  - name: a-katakana-middle-dot
    expr: '{ ア・イ = 1 }'
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "<expr>:1:4"}
        - {summary: Missing key/value separator, phase: validate, at: "<expr>:1:4"}
