# Removed in 0.15, yet still known by name.
tags: [functions, collections]
cases:
  - expr: list("a", "b")
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
  - expr: list()
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
  - expr: core::list(1)
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: ["terraform < 1.8"]
        reason: "Has no `::` in the names of functions, so this is a syntax error."
        expect: {error: {summary: Missing newline after argument, phase: validate, at: "<expr>:1:5"}}
  - expr: list(any)
    expect:
      error: {summary: Unknown variable, phase: validate, at: "<expr>:1:6"}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        reason: "Reports `Invalid reference` while validating, in place of `Unknown variable`."
        expect: {error: {summary: Invalid reference, phase: validate, at: "<expr>:1:6"}}
  - expr: map("a", 1)
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
  - expr: map(uuid(), null)
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1"}
  - expr: can(list(1))
    expect:
      value: false
