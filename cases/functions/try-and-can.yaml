# try and can hide the errors of evaluation, and no others.
tags: [functions, try]
cases:
  - expr: try(1)
    expect:
      value: 1
  - expr: try([][0], "fallback")
    expect:
      value: fallback
  - expr: try({}.a, [][0], null)
    expect:
      value: null
      type: any
  - expr: try(null, 1)
    expect:
      value: null
      type: any
  - expr: try(1, [][0])
    expect:
      value: 1
  - expr: try(tonumber("x"), 0)
    expect:
      value: 0
  - expr: try(nosuchfunction(), 0)
    expect:
      value: 0
  - expr: try(upper(), 0)
    expect:
      value: 0
  - expr: 'try(true ? [] : 1, 0)'
    expect:
      value: 0
  - expr: try(0 / 0, 0)
    expect:
      value: 0
  - expr: try([][0])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"try"']
  - expr: try()
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"try"']
  - expr: try(local.absent, 0)
    expect:
      error: {summary: Reference to undeclared local value, phase: validate, at: "<expr>:1:5"}
  - expr: try([1, 2]...)
    expect:
      value: 1
  - expr: try([]...)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"try"']
  - expr: core::try({}.a, 1)
    expect:
      value: 1
    needs: [namespaced-functions]
  - expr: '[for x in [{ a = 1 }, {}] : try(x.a, 0)]'
    expect:
      value: [1, 0]
      type: tuple([number, number])
  - expr: try(length(uuid()), 0)
    expect:
      value: 36
      unknown: [result]
  - expr: length(try([uuid()], []))
    expect:
      value: 1
      unknown: [result]
    differences:
      - targets: ["terraform < 1.7"]
        change: try-waits-for-its-result
        expect: {unknown: []}
  - expr: try(1, uuid())
    expect:
      value: 1
      unknown: []
  - expr: try(tonumber(uuid()), 0)
    expect:
      value: 0
      unknown: [result]
  - expr: try(sensitive(1), 2)
    expect:
      value: 1
      sensitive: true
  - expr: try(sensitive({}).a, 2)
    expect:
      value: 2
      sensitive: false
  - expr: try([sensitive(1), 2], 0)[1]
    expect:
      value: 2
      sensitive: false
  - expr: try(sensitive(length(uuid())), 0)
    expect:
      value: 36
      sensitive: true
      unknown: [result]
  - expr: can(1)
    expect:
      value: true
  - expr: can(null)
    expect:
      value: true
  - expr: can([][0])
    expect:
      value: false
  - expr: can(regex("^a", "b"))
    expect:
      value: false
  - expr: can(local.absent)
    expect:
      error: {summary: Reference to undeclared local value, phase: validate, at: "<expr>:1:5"}
  - expr: can()
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:5"}
  - expr: can(1, 2)
    expect:
      error: {summary: Too many function arguments, phase: validate, at: "<expr>:1:8"}
  - expr: can([1]...)
    expect:
      value: true
  - expr: can(uuid())
    expect:
      value: true
      unknown: [result]
    differences:
      - targets: ["terraform < 1.7"]
        change: try-waits-for-its-result
        expect: {unknown: []}
  - expr: can([uuid()])
    expect:
      value: true
      unknown: [result]
    differences:
      - targets: ["terraform < 1.7"]
        change: try-waits-for-its-result
        expect: {unknown: []}
  - expr: can(uuid()) != null
    expect:
      value: true
      unknown: [result]
    differences:
      - targets: ["terraform < 1.7"]
        change: try-waits-for-its-result
        expect: {unknown: []}
  - expr: can(uuid().a)
    expect:
      value: false
      unknown: []
  - expr: can(sensitive(1))
    expect:
      value: true
      sensitive: false
  - expr: can(sensitive({}).a)
    expect:
      value: false
      sensitive: false
  - expr: convert()
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:9"}
    needs: [convert-function]
  - expr: convert(1)
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:10"}
    needs: [convert-function]
  - expr: convert(sensitive(1), string)
    expect:
      value: "1"
      sensitive: true
    needs: [convert-function]
  - expr: convert([1, 2]...)
    expect:
      error: {summary: Invalid type specification, phase: validate, at: "<expr>:1:9"}
    needs: [convert-function]
  - expr: '[for x in [[1, uuid()]] : try(x[0], 2)]'
    expect:
      value: [1]
      type: tuple([number])
      unknown: []
  - expr: '[for x in [[1, uuid()]] : try(x[0 + 0], 2)]'
    expect:
      value: [1]
      type: tuple([number])
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: try-waits-for-its-result
        expect: {unknown: [result]}
