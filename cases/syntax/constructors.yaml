tags: [syntax]
cases:
  - expr: '[]'
    expect:
      value: []
      type: tuple([])

  - expr: '[1,]'
    expect:
      value: [1]
      type: tuple([number])

  - expr: '[[], [[]]]'
    expect:
      value: [[], [[]]]
      type: tuple([tuple([]), tuple([tuple([])])])

  - expr: '[,]'
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:2"}

  - expr: '[1,,2]'
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:4"}

  - expr: '[1 2]'
    expect:
      error: {summary: Missing item separator, phase: validate, at: "<expr>:1:4"}

  - name: tuple-items-need-commas-across-lines
    expr: |
      [
      1
      2
      ]
    expect:
      error: {summary: Missing item separator, phase: validate, at: "<expr>:3:1"}

  - expr: '[1'
    expect:
      error: {summary: Missing item separator, phase: validate, at: "<expr>:2:1"}

  - expr: '[1,'
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:2:1"}

  - expr: '[1)'
    expect:
      error: {summary: Missing item separator, phase: validate, at: "<expr>:1:3"}

  - expr: '[[1]...]'
    expect:
      error: {summary: Missing item separator, phase: validate, at: "<expr>:1:5"}

  - expr: '[1:2]'
    expect:
      error: {summary: Missing item separator, phase: validate, at: "<expr>:1:3"}

  - expr: '{}'
    expect:
      value: {}
      type: object({})

  - expr: '{ a = 1, }'
    expect:
      value: {a: 1}
      type: object({a = number})

  - expr: '{ a : 1, "b" : 2 }'
    expect:
      value: {a: 1, b: 2}
      type: object({a = number, b = number})

  - expr: '{a=1,b=2}'
    expect:
      value: {a: 1, b: 2}
      type: object({a = number, b = number})

  - expr: '{ 1 = 2 }'
    expect:
      value: {"1": 2}
      type: object({"1" = number})

  - expr: '{ 1 + 1 = 2 }'
    expect:
      value: {"2": 2}
      type: object({"2" = number})

  - expr: '{ ("a") = 1 }'
    expect:
      value: {a: 1}
      type: object({a = number})

  - expr: '{ "a${1}" = 1 }'
    expect:
      value: {a1: 1}
      type: object({a1 = number})

  - expr: '{ upper("a") = 1 }'
    expect:
      value: {A: 1}
      type: object({A = number})

  - expr: '{ true ? "a" : "b" : 1 }'
    expect:
      value: {a: 1}
      type: object({a = number})

  - name: commas-and-newlines-mix
    expr: |
      {
      a = 1,

      b = 2
      c = 3,
      }
    expect:
      value: {a: 1, b: 2, c: 3}
      type: object({a = number, b = number, c = number})

  - name: a-comma-cannot-start-a-line
    expr: |
      {
      a = 1
      , b = 2
      }
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:3:1"}

  - name: a-key-alone-on-its-line
    expr: |
      {
      a
      }
    expect:
      error: {summary: Missing attribute value, phase: validate, at: "<expr>:2:2"}

  - expr: '{ a, b }'
    expect:
      error: {summary: Missing attribute value, phase: validate, at: "<expr>:1:4"}

  - expr: '{ a }'
    expect:
      error: {summary: Missing key/value separator, phase: validate, at: "<expr>:1:5"}

  - expr: '{ a 1 }'
    expect:
      error: {summary: Missing key/value separator, phase: validate, at: "<expr>:1:5"}

  - expr: '{ a b = 1 }'
    expect:
      error: {summary: Missing key/value separator, phase: validate, at: "<expr>:1:5"}

  - expr: '{ a = }'
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:7"}

  - expr: '{ = 1 }'
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:3"}

  - expr: '{ a = 1 b = 2 }'
    expect:
      error: {summary: Missing attribute separator, phase: validate, at: "<expr>:1:9"}

  - expr: '{ a = 1; b = 2 }'
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "<expr>:1:8"}
        - {summary: Missing attribute separator, phase: validate, at: "<expr>:1:8"}

  - expr: '{ a => 1 }'
    expect:
      error: {summary: Missing key/value separator, phase: validate, at: "<expr>:1:5"}

  - expr: '{ a { b = 1 } }'
    expect:
      error: {summary: Missing key/value separator, phase: validate, at: "<expr>:1:5"}

  - expr: '{ a = 1'
    expect:
      error: {summary: Unclosed configuration block, phase: validate, at: "<expr>:0:8"}

  - expr: '{ a = { b = 1'
    expect:
      error: {summary: Missing expression, phase: validate, at: "<expr>:3:1"}

  - expr: '[for x in [1, 2] : x if x > 1]'
    expect:
      value: [2]
      type: tuple([number])

  - expr: '{ for x in ["a", "a"] : x => 1... }'
    expect:
      value: {a: [1, 1]}
      type: object({a = tuple([number, number])})

  - expr: '{ for x in ["a", "b"] : x => x... if x == "a" }'
    expect:
      value: {a: [a]}
      type: object({a = tuple([string])})

  - expr: '[for x in true ? [1] : [2] : x]'
    expect:
      value: [1]
      type: tuple([number])

  - expr: '[for 1 in [1] : 1]'
    expect:
      error: {summary: "Invalid 'for' expression", phase: validate, at: "<expr>:1:6"}

  - expr: '[for a, in [1] : a]'
    expect:
      error: {summary: "Invalid 'for' expression", phase: validate, at: "<expr>:1:12"}

  - expr: '[for a, 1 in [1] : a]'
    expect:
      error: {summary: "Invalid 'for' expression", phase: validate, at: "<expr>:1:9"}

  - expr: '[for a, b, c in [1] : a]'
    expect:
      error: {summary: "Invalid 'for' expression", phase: validate, at: "<expr>:1:10"}

  - expr: '[for x [1] : x]'
    expect:
      error: {summary: "Invalid 'for' expression", phase: validate, at: "<expr>:1:8"}

  - expr: '[for x in : x]'
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:11"}

  - expr: '[for x in [1] x]'
    expect:
      error: {summary: "Invalid 'for' expression", phase: validate, at: "<expr>:1:15"}

  - expr: '[for x in [1] : ]'
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:17"}

  - expr: '[for x in [1] : x if]'
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:21"}

  - expr: '[for x in [1] : x, 2]'
    expect:
      error: {summary: "Invalid 'for' expression", phase: validate, at: "<expr>:1:18"}

  - expr: '[for x in [1] : x if true else 2]'
    expect:
      error: {summary: "Invalid 'for' expression", phase: validate, at: "<expr>:1:27"}

  - expr: '[for x in [1] : x => x]'
    expect:
      error: {summary: "Invalid 'for' expression", phase: validate, at: "<expr>:1:17"}

  - expr: '[for x in [1] : x...]'
    expect:
      error: {summary: "Invalid 'for' expression", phase: validate, at: "<expr>:1:18"}

  - expr: '[for x in [1] : x => x...]'
    expect:
      errors:
        - {summary: "Invalid 'for' expression", phase: validate, at: "<expr>:1:17"}
        - {summary: "Invalid 'for' expression", phase: validate, at: "<expr>:1:23"}

  - expr: '{ for x in [1] : x }'
    expect:
      error: {summary: "Invalid 'for' expression", phase: validate, at: "<expr>:1:18"}

  - expr: '{ for x in [1] : x = x }'
    expect:
      errors:
        - {summary: "Invalid 'for' expression", phase: validate, at: "<expr>:1:18"}
        - {summary: "Invalid 'for' expression", phase: validate, at: "<expr>:1:20"}

  - expr: '{ for x in [1] : x => }'
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:23"}

  - expr: '[x for x in [1]]'
    expect:
      error: {summary: Missing item separator, phase: validate, at: "<expr>:1:4"}

  - expr: 'for x in [1] : x'
    expect:
      error: {summary: Missing newline after argument, phase: validate, at: "<expr>:1:5"}
