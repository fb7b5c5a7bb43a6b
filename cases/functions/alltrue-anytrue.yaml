tags: [functions, collections]
cases:
  - expr: alltrue([])
    expect:
      value: true
  - expr: alltrue([true, true])
    expect:
      value: true
  - expr: alltrue([true, false])
    expect:
      value: false
  - expr: alltrue(["true", true])
    expect:
      value: true
  - expr: alltrue(["1"])
    expect:
      value: true
  - expr: alltrue(["yes"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"list"']
  - expr: alltrue([1])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"list"']
  - expr: alltrue([null])
    expect:
      value: false
  - expr: alltrue([true, null])
    expect:
      value: false
  - expr: alltrue(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"list"']
  - expr: alltrue(toset([true]))
    expect:
      value: true
  - expr: alltrue({ a = true })
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"list"']
  - expr: alltrue(true)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"list"']
  - expr: alltrue()
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:9"}
  - expr: alltrue([true], [true])
    expect:
      error: {summary: Too many function arguments, phase: validate, at: "<expr>:1:17"}
  - expr: alltrue([[true]])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"list"']
  - expr: alltrue([uuid() != "", false])
    expect:
      value: false
      unknown: [result]
  - expr: alltrue([false, uuid() != ""])
    expect:
      value: false
      unknown: []
  - expr: alltrue([uuid() != ""]) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: alltrue([true, sensitive(true)])
    expect:
      value: true
      sensitive: true
  - expr: alltrue(sensitive([]))
    expect:
      value: true
      sensitive: true
  - expr: anytrue([])
    expect:
      value: false
  - expr: anytrue([false, true])
    expect:
      value: true
  - expr: anytrue([false, false])
    expect:
      value: false
  - expr: anytrue(["false", "true"])
    expect:
      value: true
  - expr: anytrue([null])
    expect:
      value: false
  - expr: anytrue([null, true])
    expect:
      value: true
  - expr: anytrue(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"list"']
  - expr: anytrue([""])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"list"']
  - expr: anytrue(toset([false, true]))
    expect:
      value: true
  - expr: anytrue([uuid() == "", true])
    expect:
      value: true
      unknown: []
  - expr: anytrue([uuid() == "", false])
    expect:
      value: false
      unknown: [result]
  - expr: anytrue([uuid() == ""]) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: anytrue([true, sensitive(false)])
    expect:
      value: true
      sensitive: true
  - expr: 'anytrue(uuid() == "" ? [] : ["b", "a"])'
    expect:
      error:
        summary: Invalid function argument
        phase: apply
        at: "<expr>:1:9"
        mentions: ['"list"']
      unknown: [result]
  - expr: anytrue(tomap({ a = true }))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"list"']
