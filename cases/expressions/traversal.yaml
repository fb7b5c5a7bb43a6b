# Indexes and attributes.
tags: [expressions, traversal]
cases:
  - expr: '["a", "b"][1]'
    expect:
      value: b
  - expr: '["a", "b"]["1"]'
    expect:
      value: b
  - expr: '["a", "b"][1.0]'
    expect:
      value: b
  - expr: '["a", "b"][-0]'
    expect:
      value: a
  - expr: '["a", "b"][2]'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:11"}
  - expr: '["a", "b"][-1]'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:11"}
  - expr: '["a", "b"][0.5]'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:11"}
  - expr: '["a", "b"][1e30]'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:11"}
  - expr: '["a", "b"][1 / 0]'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:11"}
  - expr: '["a", "b"]["x"]'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:11"}
  - expr: '["a", "b"][true]'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:11"}
  - expr: '["a", "b"][null]'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:11"}
  - expr: '["a", "b"][[0]]'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:11"}
  - expr: '["a", "b"].1'
    expect:
      value: b
  - expr: '["a"].length'
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:6"}
  - expr: tolist(["a"])[0]
    expect:
      value: a
  - expr: tolist(["a"])[1]
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:14"}
  - expr: tolist([])[0]
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:11"}
  - expr: tolist([{ a = 1 }]).a
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:20"}
  - expr: toset(["a"])[0]
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:13"}
  - expr: toset(["a"])["a"]
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:13"}
  - expr: toset([{ a = 1 }]).a
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:19"}
  - expr: '{ a = 1 }.a'
    expect:
      value: 1
  - expr: '{ a = 1 }["a"]'
    expect:
      value: 1
  - expr: '{ a = 1 }.b'
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:10"}
  - expr: '{ a = 1 }["b"]'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:10"}
  - expr: '{ 1 = "x" }[1]'
    expect:
      value: x
  - expr: '{ 1 = "x" }.1'
    expect:
      value: x
  - expr: '{ true = "x" }[true]'
    expect:
      value: x
  - expr: '{ a = 1 }[[]]'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:10"}
  - expr: '{ "\u00e9" = 1 }["e\u0301"]'
    expect:
      value: 1
  - expr: tomap({ a = 1 }).a
    expect:
      value: 1
  - expr: tomap({ a = 1 })["a"]
    expect:
      value: 1
  - expr: tomap({ a = 1 }).b
    expect:
      error: {summary: Missing map element, phase: validate, at: "<expr>:1:17"}
  - expr: tomap({ a = 1 })["b"]
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:17"}
  - expr: '"abc"[0]'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:6"}
  - expr: '"abc".length'
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:6"}
  - expr: (1).a
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:4"}
  - expr: null.a
    expect:
      error: {summary: Attempt to get attribute from null value, phase: validate, at: "<expr>:1:5"}
  - expr: null[0]
    expect:
      error: {summary: Attempt to index null value, phase: validate, at: "<expr>:1:5"}
  - expr: tomap(null)["a"]
    expect:
      error: {summary: Attempt to index null value, phase: validate, at: "<expr>:1:12"}
  - expr: '{ a = null }.a.b'
    expect:
      error: {summary: Attempt to get attribute from null value, phase: validate, at: "<expr>:1:15"}
  - expr: '{ a = [{ b = 1 }] }.a[0].b'
    expect:
      value: 1
  - name: only-the-first-bad-step-is-reported
    expr: '{}.a.b[0]'
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:3"}
  - name: a-key-is-evaluated-after-a-bad-step
    expr: '{}.a[[][0]]'
    expect:
      errors:
        - {summary: Unsupported attribute, phase: validate, at: "<expr>:1:3"}
        - {summary: Invalid index, phase: validate, at: "<expr>:1:8"}

  # Unknowns
  - expr: '["a", "b"][length(uuid()) - 36]'
    expect:
      value: a
      unknown: [result]
  - expr: tolist(["a", "b"])[length(uuid()) - 36]
    expect:
      value: a
      unknown: [result]
  - expr: tolist(["a"])[length(uuid())]
    expect:
      error: {summary: Invalid index, phase: apply, at: "<expr>:1:14"}
      unknown: [result]
  - expr: '{ "" = 1 }[substr(uuid(), 0, 0)]'
    expect:
      value: 1
      unknown: [result]
  - expr: tomap({ "" = 1 })[substr(uuid(), 0, 0)]
    expect:
      value: 1
      unknown: [result]
  - expr: '["a", "b"][jsondecode(uuid() == "" ? "0" : "1")]'
    expect:
      value: b
      unknown: [result]
  - expr: '"abc"[jsondecode(uuid() == "" ? "0" : "1")]'
    expect:
      error: {summary: Invalid index, phase: apply, at: "<expr>:1:6"}
      unknown: [result]
  - expr: split("-", uuid())[9]
    expect:
      error: {summary: Invalid index, phase: apply, at: "<expr>:1:19"}
      unknown: [result]
  - expr: length(split("-", uuid())[0])
    expect:
      value: 8
      unknown: [result]
  - expr: split("-", uuid())["x"]
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:19"}
  - expr: '(uuid() != "" ? [1] : [2])[0]'
    expect:
      value: 1
      unknown: [result]
  - expr: '(uuid() != "" ? [1] : [2])[1]'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:27"}
  - expr: '(uuid() != "" ? { a = 1 } : { a = 2 }).a'
    expect:
      value: 1
      unknown: [result]
  - expr: '(uuid() != "" ? { a = 1 } : { a = 2 }).b'
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:39"}
  - expr: '(uuid() != "" ? { a = 1 } : { a = 2 })["b"]'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:39"}
    differences:
      - targets: ["terraform < 1.13", opentofu]
        change: index-checks-unknown-object
        expect: {error: {summary: Invalid index, phase: apply, at: "<expr>:1:39"}, unknown: [result]}
  - expr: '(uuid() != "" ? { a = 1 } : { b = 2 }).b'
    expect:
      error: {summary: Missing map element, phase: apply, at: "<expr>:1:39"}
      unknown: [result]
  - expr: uuid().a
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:7"}
  - expr: 'jsondecode(uuid() == "" ? "0" : "1").a'
    expect:
      error: {summary: Unsupported attribute, phase: apply, at: "<expr>:1:37"}
      unknown: [result]

  # Marks
  - expr: sensitive([1])[0]
    expect:
      value: 1
      sensitive: true
  - expr: sensitive({ a = 1 }).a
    expect:
      value: 1
      sensitive: true
  - expr: '[sensitive(1), 2][1]'
    expect:
      value: 2
      sensitive: false
  - expr: '{ a = sensitive(1), b = 2 }.b'
    expect:
      value: 2
      sensitive: false
  - expr: '[1][sensitive(0)]'
    expect:
      value: 1
      sensitive: true
  - expr: tomap({ a = 1 })[sensitive("a")]
    expect:
      value: 1
      sensitive: true
  - expr: '{ a = 1 }[sensitive("a")]'
    expect:
      value: 1
      sensitive: false
  - expr: '{ a = 1 }[sensitive("b")]'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:10"}
  - name: a-run-of-literal-steps-ends-at-its-first-error
    expr: 'null.b[null]'
    expect:
      error: {summary: Attempt to get attribute from null value, phase: validate, at: "<expr>:1:5"}
  - name: a-computed-key-starts-a-new-run-of-steps
    expr: '[][1 + 1][null]'
    expect:
      errors:
        - {summary: Invalid index, phase: validate, at: "<expr>:1:3"}
        - {summary: Invalid index, phase: validate, at: "<expr>:1:10"}
