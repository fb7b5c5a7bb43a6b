# Finding a function, passing arguments, and where an error points.
tags: [expressions, calls]
cases:
  - expr: core::upper("a")
    expect:
      value: A
    needs: [namespaced-functions]
  - expr: nosuchfunction(1)
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
  - expr: Upper("a")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
  - expr: core::nosuchfunction(1)
    expect:
      error: {summary: Unknown provider function, phase: validate, at: "<expr>:1:1"}
    needs: [namespaced-functions]
    differences:
      - targets: [opentofu]
        change: unknown-function-namespace
        expect: {error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}}
  - expr: other::upper("a")
    expect:
      error: {summary: Unknown provider function, phase: validate, at: "<expr>:1:1"}
    needs: [namespaced-functions]
    differences:
      - targets: [opentofu]
        change: unknown-function-namespace
        expect: {error: {summary: Unknown function namespace, phase: validate, at: "<expr>:1:1"}}
  - expr: provider::absent::f(1)
    expect:
      error: {summary: Unknown provider function, phase: validate, at: "<expr>:1:1"}
    needs: [namespaced-functions]
    differences:
      - targets: [opentofu]
        change: provider-functions-are-references
        expect: {error: {summary: Unknown function provider, phase: validate, at: "<expr>:1:1"}}
  - expr: upper()
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:7"}
  - expr: upper("a", "b")
    expect:
      error: {summary: Too many function arguments, phase: validate, at: "<expr>:1:13"}
  - expr: upper("a", ("b"))
    expect:
      error: {summary: Too many function arguments, phase: validate, at: "<expr>:1:14"}
  - expr: substr([], [], 1)
    expect:
      errors:
        - {summary: Invalid function argument, phase: validate, at: "<expr>:1:8", mentions: ['"str"']}
        - {summary: Invalid function argument, phase: validate, at: "<expr>:1:12", mentions: ['"offset"']}
  - expr: upper([][0])
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:9"}
  - expr: upper(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"str"']
  - expr: upper(1)
    expect:
      value: "1"

  # Expanding the last argument
  - expr: max([1, 3]...)
    expect:
      value: 3
  - expr: max(4, tolist([1, 3])...)
    expect:
      value: 4
  - expr: max(toset([1, 3])...)
    expect:
      value: 3
  - expr: upper(["a"]...)
    expect:
      value: A
  - expr: upper([]...)
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:12"}
  - expr: upper(["a", "b"]...)
    expect:
      error: {summary: Too many function arguments, phase: validate, at: "<expr>:1:7"}
  - expr: max([1, "x"]...)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"numbers"']
  - expr: max(1...)
    expect:
      error: {summary: Invalid expanding argument value, phase: validate, at: "<expr>:1:5"}
  - expr: max({ a = 1 }...)
    expect:
      error: {summary: Invalid expanding argument value, phase: validate, at: "<expr>:1:5"}
  - expr: max(null...)
    expect:
      error: {summary: Invalid expanding argument value, phase: validate, at: "<expr>:1:5"}
  - expr: 'max((true ? null : [1])...)'
    expect:
      error: {summary: Invalid expanding argument value, phase: validate, at: "<expr>:1:5"}
  - expr: max([][0]...)
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:7"}
  - expr: max(sensitive([1])...)
    expect:
      value: 1
      sensitive: true
  - expr: concat([1], sensitive([])...)
    expect:
      value: [1]
      type: tuple([number])
      sensitive: false
  - expr: max([length(uuid()), 1]...)
    expect:
      value: 36
      unknown: [result]
  - expr: max(range(length(uuid()))...)
    expect:
      value: 35
      unknown: [result]
  - expr: 'max(jsondecode(uuid() == "" ? "0" : "1")...)'
    expect:
      error: {summary: Invalid expanding argument value, phase: apply, at: "<expr>:1:5"}
      unknown: [result]
  - expr: max(uuid()...)
    expect:
      error: {summary: Invalid expanding argument value, phase: validate, at: "<expr>:1:5"}

  # An argument's error points at its first part, or at its last computed index or splat
  - expr: abs("a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:6"
        mentions: ['"num"']
  - expr: abs("")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"num"']
  - expr: abs("${"a"}")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"num"']
  - expr: abs("${"a"}b")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"num"']
  - expr: abs(("a"))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"num"']
  - expr: abs(1 == 2)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"num"']
  - expr: 'abs(true ? "a" : "b")'
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"num"']
  - expr: abs(!true)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"num"']
  - expr: abs(["a"][0])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"num"']
  - expr: abs(["a"][0 + 0])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"num"']
  - expr: abs([["a"]][0 + 0][0])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"num"']
  - expr: abs(["a"][*])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"num"']
  - expr: 'abs([for x in [] : x])'
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:5"
        mentions: ['"num"']
  - expr: abs("%{if true}a%{endif}")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"num"']
  - expr: abs("%{for x in [1]}a%{endfor}")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:6"
        mentions: ['"num"']
  - name: a-set-of-unknown-length-is-not-converted-for-a-list-parameter
    expr: 'compact(toset([uuid() != "" ? 1 : 2, 3]))'
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"list"']
  - name: a-variadic-set-of-unknown-length-is-blamed-on-an-earlier-argument
    expr: 'join("-", ["a"], toset([uuid() != "" ? 1 : 2, 3]))'
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:11"
        mentions: ['"lists"']
