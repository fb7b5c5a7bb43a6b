tags: [syntax]
cases:
  - expr: '[1, 2].0'
    expect:
      value: 1

  - expr: '[1, 2].01'
    expect:
      value: 2

  - expr: '[1, 2].1e0'
    expect:
      value: 2

  - expr: '[[1]].0[0]'
    expect:
      value: 1

  - expr: '[[1]].0 .0'
    expect:
      value: 1

  - expr: '[[1]].0.0'
    expect:
      error: {summary: Invalid legacy index syntax, phase: validate, at: "<expr>:1:7"}

  - expr: '[{ a = 1 }].0.a'
    expect:
      value: 1

  - expr: '[1].1'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:4"}

  - expr: '[1].1e1e1'
    expect:
      error: {summary: Invalid number literal, phase: validate, at: "<expr>:1:5"}

  - expr: '[1].-1'
    expect:
      error: {summary: Invalid attribute name, phase: validate, at: "<expr>:1:5"}

  - expr: '{ a = 1 } . a'
    expect:
      value: 1

  - expr: '{ a = 1 }["a"]'
    expect:
      value: 1

  - expr: '{ a = 1 }["${"a"}"]'
    expect:
      value: 1

  - expr: '{ true = 1 }[true]'
    expect:
      value: 1

  - expr: '[1] [0]'
    expect:
      value: 1

  - expr: '"a".b'
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:4"}

  - expr: 1[0]
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:2"}

  - expr: '{ a = 1 }.'
    expect:
      error: {summary: Invalid attribute name, phase: validate, at: "<expr>:1:11"}

  - expr: '{ a = 1 }."a"'
    expect:
      error: {summary: Invalid attribute name, phase: validate, at: "<expr>:1:11"}

  - expr: '{ a = 1 }..a'
    expect:
      error: {summary: Invalid attribute name, phase: validate, at: "<expr>:1:11"}

  - expr: '[1].[0]'
    expect:
      error: {summary: Invalid attribute name, phase: validate, at: "<expr>:1:5"}

  - expr: '[1][]'
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:5"}

  - expr: '[1][0'
    expect:
      error: {summary: Missing close bracket on index, phase: validate, at: "<expr>:3:1"}

  - expr: '[1][0, 1]'
    expect:
      error: {summary: Missing close bracket on index, phase: validate, at: "<expr>:1:9"}

  - expr: '[1, 2][0:1]'
    expect:
      error: {summary: Missing close bracket on index, phase: validate, at: "<expr>:1:11"}

  - expr: '[{ a = 1 }, { a = 2 }][*].a'
    expect:
      value: [1, 2]
      type: tuple([number, number])

  - expr: '[{ a = 1 }, { a = 2 }].*.a'
    expect:
      value: [1, 2]
      type: tuple([number, number])

  - expr: '[{ a = [1, 2] }, { a = [3, 4] }][*].a[0]'
    expect:
      value: [1, 3]
      type: tuple([number, number])

  - expr: '[{ a = [1, 2] }, { a = [3, 4] }].*.a[0]'
    expect:
      value: [1, 2]
      type: tuple([number, number])

  - expr: '[{ a = [1, 2] }, { a = [3, 4] }].*.a.0'
    expect:
      value: [1, 3]
      type: tuple([number, number])

  - expr: ([{ a = [1, 2] }, { a = [3, 4] }][*].a)[0]
    expect:
      value: [1, 2]
      type: tuple([number, number])

  - expr: '[{ a = [{ b = 1 }] }][*].a[*].b'
    expect:
      value: [[1]]
      type: tuple([tuple([number])])

  - expr: '[{ a = [{ b = 1 }] }][*].a.*.b'
    expect:
      value: [[1]]
      type: tuple([tuple([number])])

  - expr: '[{ a = [{ b = 1 }] }].*.a[*][0].b'
    expect:
      value: [1]
      type: tuple([number])

  - expr: '[1][*]'
    expect:
      value: [1]
      type: tuple([number])

  - expr: '[1].*'
    expect:
      value: [1]
      type: tuple([number])

  - expr: '[1][ * ]'
    expect:
      value: [1]
      type: tuple([number])

  - expr: '[1][*][*]'
    expect:
      value: [[1]]
      type: tuple([tuple([number])])

  - expr: '[1].* * 2'
    expect:
      error: {summary: Invalid operand, phase: validate, at: "<expr>:1:1"}

  - expr: '[{ a = 1 }][*].b'
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:15"}

  - expr: '[{ a = 1 }].*.b'
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:14"}

  - expr: '[[1]].*.*'
    expect:
      error: {summary: Nested splat expression not allowed, phase: validate, at: "<expr>:1:9"}

  - expr: '[{ a = [1] }].*.a.*.b'
    expect:
      error: {summary: Nested splat expression not allowed, phase: validate, at: "<expr>:1:19"}

  - expr: '[[[1]]].*.0.0'
    expect:
      error: {summary: Invalid legacy index syntax, phase: validate, at: "<expr>:1:9"}

  - expr: '[1].*."a"'
    expect:
      error: {summary: Invalid attribute name, phase: validate, at: "<expr>:1:5"}

  - expr: '[1][*].'
    expect:
      error: {summary: Invalid attribute name, phase: validate, at: "<expr>:1:8"}

  - expr: '[1][* 1]'
    expect:
      error: {summary: Missing close bracket on splat index, phase: validate, at: "<expr>:1:8"}

  - name: a-newline-before-the-star
    expr: |
      [1][
      *]
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:2:1"}

  - expr: max(1, 2,)
    expect:
      value: 2

  - expr: max ([1, 2]...)
    expect:
      value: 2

  - expr: max(3, [1, 2] ...)
    expect:
      value: 3

  - expr: core::max(1, 2)
    expect:
      value: 2
    needs: [namespaced-functions]

  - expr: 'core :: max(1, 2)'
    expect:
      value: 2
    needs: [namespaced-functions]

  - expr: a::b::c()
    expect:
      error: {summary: Unknown provider function, phase: validate, at: "<expr>:1:1"}
    needs: [namespaced-functions]
    differences:
      - targets: [opentofu]
        change: unknown-function-namespace
        expect: {error: {summary: Unknown function namespace, phase: validate, at: "<expr>:1:1"}}

  - expr: max(,)
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:5"}

  - expr: max(1 2)
    expect:
      error: {summary: Missing argument separator, phase: validate, at: "<expr>:1:7"}

  - expr: max(1,,2)
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:7"}

  - expr: max(1
    expect:
      error: {summary: Missing argument separator, phase: validate, at: "<expr>:2:1"}

  - expr: max(a = 1)
    expect:
      error: {summary: Missing argument separator, phase: validate, at: "<expr>:1:7"}

  - expr: max([1]..., 2)
    expect:
      error: {summary: Missing closing parenthesis, phase: validate, at: "<expr>:1:8"}

  - expr: max([1]...,)
    expect:
      error: {summary: Missing closing parenthesis, phase: validate, at: "<expr>:1:8"}

  - expr: max(...[1])
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:5"}

  - expr: max(1)(2)
    expect:
      error: {summary: Missing newline after argument, phase: validate, at: "<expr>:1:7"}

  - expr: '"a".upper()'
    expect:
      error: {summary: Missing newline after argument, phase: validate, at: "<expr>:1:10"}

  - expr: core::max
    expect:
      error: {summary: Missing open parenthesis, phase: validate, at: "<expr>:1:10"}
    needs: [namespaced-functions]

  - expr: core::(1)
    expect:
      error: {summary: Missing function name, phase: validate, at: "<expr>:1:7"}
    needs: [namespaced-functions]

  - expr: core::1(2)
    expect:
      error: {summary: Missing function name, phase: validate, at: "<expr>:1:7"}
    needs: [namespaced-functions]

  - expr: core:max(1)
    expect:
      error: {summary: Missing newline after argument, phase: validate, at: "<expr>:1:5"}

  - expr: '::max(1)'
    expect:
      error: {summary: Invalid expression, phase: validate, at: "<expr>:1:1"}

  - name: an-unclosed-index-is-reported-where-it-ends
    expr: '[1][0 1 [2] 3]'
    expect:
      error: {summary: Missing close bracket on index, phase: validate, at: "<expr>:1:14"}
