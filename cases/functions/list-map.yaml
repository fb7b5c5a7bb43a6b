# Removed in 0.15, yet still known by name.
tags: [functions, collections]
cases:
  - expr: list("a", "b")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"list"']
  - expr: list()
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"list"']
  - expr: core::list(1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"core::list"']
    needs: [namespaced-functions]
  - expr: list(any)
    expect:
      error: {summary: Unknown variable, phase: validate, at: "<expr>:1:6"}
    needs: [convert-function]
  - expr: map("a", 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"map"']
  - expr: map(uuid(), null)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"map"']
  - expr: can(list(1))
    expect:
      value: false
