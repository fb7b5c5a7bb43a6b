# Equality never converts: values of different types differ.
tags: [expressions, equality]
cases:
  - expr: 1 == 1.0
    expect:
      value: true
  - expr: 1 == "1"
    expect:
      value: false
  - expr: true == "true"
    expect:
      value: false
  - expr: '"a" != "A"'
    expect:
      value: true
  - expr: '"e\u0301" == "\u00e9"'
    expect:
      value: true
  - expr: 0.1 + 0.2 == 0.3
    expect:
      value: true
  - expr: 1 / 3 * 3 == 1
    expect:
      value: true
  - expr: pow(0.1, 1) == 0.1
    expect:
      value: true
  - expr: pow(2, 70) == 1180591620717411303424
    expect:
      value: true
    differences:
      - targets: ["terraform < 1.8"]
        change: whole-numbers-compare-exactly
        expect: {value: false}
  - expr: length("ab") / length("abc") == 2 / 3
    expect:
      value: false
  - expr: 1 / 0 == 2 / 0
    expect:
      value: true

  # Nulls of any type are equal
  - expr: null == null
    expect:
      value: true
  - expr: tostring(null) == tonumber(null)
    expect:
      value: true
  - expr: null == ""
    expect:
      value: false
  - expr: 0 != null
    expect:
      value: true
  - expr: '[] == null'
    expect:
      value: false
  - expr: '[null] == [null]'
    expect:
      value: true
  - expr: '[tostring(null)] == [null]'
    expect:
      value: false
  - expr: '[tostring(null)] == [tonumber(null)]'
    expect:
      value: false
  - expr: '{ a = null } == {}'
    expect:
      value: false

  # Collections
  - expr: '[1, 2] == [1, 2]'
    expect:
      value: true
  - expr: '[1, 2] == [2, 1]'
    expect:
      value: false
  - expr: '[1] == tolist([1])'
    expect:
      value: false
  - expr: tolist([1]) == tolist([1])
    expect:
      value: true
  - expr: tolist([1]) == tolist([1, 1])
    expect:
      value: false
  - expr: tolist([]) == []
    expect:
      value: false
  - expr: tolist([]) == tolist([])
    expect:
      value: true
  - expr: tolist([]) == slice(tolist(["a"]), 0, 0)
    expect:
      value: false
  - expr: toset([1, 2]) == toset([2, 1, 1])
    expect:
      value: true
  - expr: toset([1]) == toset([2])
    expect:
      value: false
  - expr: toset(["a"]) == tolist(["a"])
    expect:
      value: false
  - expr: toset([{ a = 0.5 }]) == toset([{ a = 0.50 }])
    expect:
      value: true
  - expr: '{ a = 1, b = 2 } == { b = 2, a = 1 }'
    expect:
      value: true
  - expr: '{ a = 1 } == tomap({ a = 1 })'
    expect:
      value: false
  - expr: tomap({ a = 1 }) == tomap({ b = 1 })
    expect:
      value: false
  - expr: tomap({ a = 1 }) == tomap({ a = 1 })
    expect:
      value: true
  - expr: '{ a = [1, { b = true }] } == { a = [1, { b = true }] }'
    expect:
      value: true

  # What is decided although a part is unknown
  - expr: uuid() == 1
    expect:
      value: false
      unknown: []
  - expr: uuid() == null
    expect:
      value: false
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: uuid() == uuid()
    expect:
      value: false
      unknown: [result]
  - expr: 'jsondecode(uuid() == "" ? "0" : "1") == null'
    expect:
      value: false
      unknown: [result]
  - expr: 'jsondecode(uuid() == "" ? "0" : "1") == 1'
    expect:
      value: true
      unknown: [result]
  - expr: '[uuid()] == ["a", "b"]'
    expect:
      value: false
      unknown: []
  - expr: '[1, uuid()] == [2, "a"]'
    expect:
      value: false
      unknown: []
  - expr: '[uuid(), 1] == ["a", 2]'
    expect:
      value: false
      unknown: [result]
  - expr: '[jsondecode(uuid() == "" ? "0" : "1")] == [1]'
    expect:
      value: true
      unknown: [result]
  - expr: '[jsondecode(uuid() == "" ? "0" : "1")] == [1, 2]'
    expect:
      value: false
      unknown: []
  - expr: '[jsondecode(uuid() == "" ? "0" : "1"), null] == [1, 2]'
    expect:
      value: false
      unknown: [result]
  - expr: '{ a = jsondecode(uuid() == "" ? "0" : "1") } == { b = 1 }'
    expect:
      value: false
      unknown: []
  - expr: toset([uuid()]) == toset(["a"])
    expect:
      value: false
      unknown: [result]
  - expr: toset([[uuid()]]) == toset([["a"]])
    expect:
      value: false
      unknown: []
  - expr: split("-", uuid()) == []
    expect:
      value: false
      unknown: []
  - expr: split("-", uuid()) == tolist(["a"])
    expect:
      value: false
      unknown: [result]

  # A mark at any depth marks the answer
  - expr: sensitive(1) == 1
    expect:
      value: true
      sensitive: true
  - expr: '[sensitive(1)] == [2]'
    expect:
      value: false
      sensitive: true
  - expr: '{ a = { b = sensitive(1) } } != null'
    expect:
      value: true
      sensitive: true
  - name: the-plan-takes-an-unknown-quotient-to-be-finite
    expr: '1 / (uuid() != "" ? 0 : 1) == 1 / 0'
    expect:
      value: false
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {value: true, unknown: [result]}
  - name: an-infinite-arm-lets-an-unknown-be-infinite
    expr: '(uuid() != "" ? 1 / 0 : 1) == 1 / 0'
    expect:
      value: true
      unknown: [result]
  - name: a-conditional-with-no-bounds-is-taken-to-be-finite
    expr: '(uuid() != "" ? tonumber(uuid() != "" ? 0 : 1) : 1) == 1 / 0'
    expect:
      value: false
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - name: the-infinity-of-yaml-is-no-bound
    expr: '(uuid() != "" ? yamldecode(".inf") : 1) == 1 / 0'
    expect:
      value: false
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {value: true, unknown: [result]}
  - expr: contains([pow(2, 70)], 1180591620717411300000)
    expect:
      value: false
    differences:
      - targets: ["terraform < 1.8"]
        change: whole-numbers-compare-exactly
        expect: {value: true}
  - expr: 'tomap(uuid() != "" ? {} : {}) == 0'
    expect:
      value: false
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - name: a-set-with-an-unknown-member-is-too-short-for-an-unknown-set
    expr: 'toset([uuid(), "a"]) == (uuid() != "" ? toset(["a", "b", "c"]) : toset(["a", "b", "d"]))'
    expect:
      value: false
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - name: a-set-with-an-unknown-member-may-shrink-to-an-unknown-set
    expr: 'toset([uuid(), "a", "b"]) == (uuid() != "" ? toset(["a", "b"]) : toset(["a", "d"]))'
    expect:
      value: false
      unknown: [result]
