# For expressions.
tags: [expressions, for]
cases:
  - expr: '[for n in [1, 2] : n * 2]'
    expect:
      value: [2, 4]
      type: tuple([number, number])
  - expr: '[for i, s in ["a", "b"] : "${i}${s}"]'
    expect:
      value: ["0a", "1b"]
      type: tuple([string, string])
  - expr: '[for k, v in { b = 1, a = 2 } : [k, v]]'
    expect:
      value: [[a, 2], [b, 1]]
      type: tuple([tuple([string, number]), tuple([string, number])])
  - expr: '[for k, v in toset(["b", "a"]) : [k, v]]'
    expect:
      value: [[a, a], [b, b]]
      type: tuple([tuple([string, string]), tuple([string, string])])
  - expr: '[for v in tomap({ b = 1, a = 2 }) : v]'
    expect:
      value: [2, 1]
      type: tuple([number, number])
  - expr: '[for n in tolist([1, 2]) : n]'
    expect:
      value: [1, 2]
      type: tuple([number, number])
  - expr: '[for n in [] : n]'
    expect:
      value: []
      type: tuple([])
  - expr: '[for n in [1, 2, 3] : n if n != 2]'
    expect:
      value: [1, 3]
      type: tuple([number, number])
  - expr: '[for n in [1, null] : n]'
    expect:
      value: [1, null]
      type: tuple([number, any])
  - name: an-index-has-64-bits
    expr: '[for i, n in [0, 0, 0, 0] : length("a") / i if i == 3]'
    expect:
      value: [0.33333333333333333334]
      type: tuple([number])
  - expr: '{ for s in ["a", "b"] : s => upper(s) }'
    expect:
      value: {a: A, b: B}
      type: object({a = string, b = string})
  - expr: '{ for n in [1, true] : n => n }'
    expect:
      value: {"1": 1, "true": true}
      type: object({"1" = number, true = bool})
  - expr: '{ for s in [] : s => s }'
    expect:
      value: {}
      type: object({})
  - expr: '{ for k, v in { a = 1, b = 2 } : k => v if v > 1 }'
    expect:
      value: {b: 2}
      type: object({b = number})

  # Grouping
  - expr: '{ for s in ["ax", "b", "ay"] : substr(s, 0, 1) => s... }'
    expect:
      value: {a: [ax, ay], b: [b]}
      type: object({a = tuple([string, string]), b = tuple([string])})
  - expr: '{ for v in [1, "a"] : "k" => v... }'
    expect:
      value: {k: [1, a]}
      type: object({k = tuple([number, string])})
  - expr: '{ for n in [1, 2, 3] : n % 2 => n... if n > 1 }'
    expect:
      value: {"0": [2], "1": [3]}
      type: object({"0" = tuple([number]), "1" = tuple([number])})
  - expr: '{ for s in ["a", "a"] : s => 1 }'
    expect:
      error: {summary: Duplicate object key, phase: validate, at: "<expr>:1:25"}
  - expr: '{ for s in [1, "1"] : s => 1 }'
    expect:
      error: {summary: Duplicate object key, phase: validate, at: "<expr>:1:23"}
  - expr: '{ for s in ["e\u0301", "\u00e9"] : s => 1 }'
    expect:
      error: {summary: Duplicate object key, phase: validate, at: "<expr>:1:36"}

  # Scope
  - expr: '[for x in [1, 2] : [for x in [x, 10] : x]]'
    expect:
      value: [[1, 10], [2, 10]]
      type: tuple([tuple([number, number]), tuple([number, number])])
  - expr: '[for x in [1, 2] : [for y in [10] : x + y]]'
    expect:
      value: [[11], [12]]
      type: tuple([tuple([number]), tuple([number])])
  - expr: '[for x, x in ["a"] : x]'
    expect:
      value: [a]
      type: tuple([string])
  - expr: '[for path in ["a"] : path]'
    expect:
      value: [a]
      type: tuple([string])
  - expr: '[[for x in [1] : x], x]'
    expect:
      error: {summary: Invalid reference, phase: validate, at: "<expr>:1:22"}
  - expr: '[for x in x : 1]'
    expect:
      error: {summary: Invalid reference, phase: validate, at: "<expr>:1:11"}
  - expr: '[for k in ["a"] : { k = 1, (k) = 2 }]'
    expect:
      value: [{a: 2, k: 1}]
      type: tuple([object({a = number, k = number})])

  # What cannot be iterated
  - expr: '[for x in null : x]'
    expect:
      error: {summary: Iteration over null value, phase: validate, at: "<expr>:1:11"}
  - expr: '[for x in tolist(null) : x]'
    expect:
      error: {summary: Iteration over null value, phase: validate, at: "<expr>:1:11"}
  - expr: '[for x in "abc" : x]'
    expect:
      error: {summary: Iteration over non-iterable value, phase: validate, at: "<expr>:1:11"}
  - expr: '[for x in 3 : x]'
    expect:
      error: {summary: Iteration over non-iterable value, phase: validate, at: "<expr>:1:11"}
  - expr: '[for x in uuid() : x]'
    expect:
      error: {summary: Iteration over non-iterable value, phase: validate, at: "<expr>:1:11"}
  - expr: '[for x in [][0] : x]'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:13"}

  # Conditions
  - expr: '[for x in [1] : x if "true"]'
    expect:
      value: [1]
      type: tuple([number])
  - expr: '[for x in [1] : x if x]'
    expect:
      error: {summary: "Invalid 'for' condition", phase: validate, at: "<expr>:1:22"}
  - expr: '[for x in ["true", "no", "never"] : x if x]'
    expect:
      error: {summary: "Invalid 'for' condition", phase: validate, at: "<expr>:1:42"}
  - expr: '[for x in [null] : x if x]'
    expect:
      error: {summary: "Invalid 'for' condition", phase: validate, at: "<expr>:1:25"}
  - expr: '[for x in [] : x if null]'
    expect:
      error: {summary: Condition is null, phase: validate, at: "<expr>:1:21"}
  - expr: '[for x in [] : x if 1]'
    expect:
      error: {summary: "Invalid 'for' condition", phase: validate, at: "<expr>:1:21"}
  - expr: '[for x in [] : x if [][0]]'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:23"}
  - expr: '[for x in [] : [][0]]'
    expect:
      value: []
      type: tuple([])
  - expr: '[for x in [{}] : x.a if false]'
    expect:
      value: []
      type: tuple([])
  - expr: '{ for x in [null] : "k" => x if x }'
    expect:
      error: {summary: "Invalid 'for' condition", phase: validate, at: "<expr>:1:33"}

  # Keys
  - expr: '{ for x in [null] : x => 1 }'
    expect:
      error: {summary: Invalid object key, phase: validate, at: "<expr>:1:21"}
  - expr: '{ for x in [[1]] : x => 1 }'
    expect:
      error: {summary: Invalid object key, phase: validate, at: "<expr>:1:20"}
  - expr: '{ for x in [null, []] : x => [][0] }'
    expect:
      error: {summary: Invalid object key, phase: validate, at: "<expr>:1:25"}
  - expr: '[for x in [{}, { b = 1 }] : x.a]'
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:30"}

  # Unknowns
  - expr: '[for s in split("-", uuid()) : length(s)]'
    expect:
      value: [8, 4, 4, 4, 12]
      type: tuple([number, number, number, number, number])
      unknown: [result]
  - expr: 'length([for x in [uuid(), 1] : x])'
    expect:
      value: 2
      unknown: []
  - expr: 'length([for x in [1, 2] : x if uuid() != ""])'
    expect:
      value: 2
      unknown: [result]
  - expr: 'length({ for x in [substr(uuid(), 0, 0)] : x => 1 })'
    expect:
      value: 1
      unknown: [result]
  - expr: '{ for x in [substr(uuid(), 0, 0), null] : x => 1 }'
    expect:
      error: {summary: Invalid object key, phase: apply, at: "<expr>:1:43"}
      unknown: [result]
  - expr: 'length([for x in (uuid() != "" ? [1] : [2]) : x])'
    expect:
      value: 1
      unknown: [result]
  - expr: '[for x in jsondecode(uuid() != "" ? "[1]" : "") : x]'
    expect:
      value: [1]
      type: tuple([number])
      unknown: [result]
  - expr: '[for x in jsondecode(uuid() == "" ? "0" : "1") : x]'
    expect:
      error: {summary: Iteration over non-iterable value, phase: apply, at: "<expr>:1:11"}
      unknown: [result]

  # Marks
  - expr: '[for x in sensitive([1]) : x]'
    expect:
      value: [1]
      type: tuple([number])
      sensitive: true
  - expr: '[for x in sensitive([]) : x]'
    expect:
      value: []
      type: tuple([])
      sensitive: true
  - expr: '[for x in sensitive([1]) : issensitive(x)]'
    expect:
      value: [false]
      type: tuple([bool])
      sensitive: true
    needs: [issensitive-function]
  - expr: '[for x in [sensitive(1), 2] : x][1]'
    expect:
      value: 2
      sensitive: false
  - expr: '[for x in [1] : x if sensitive(false)]'
    expect:
      value: []
      type: tuple([])
      sensitive: true
  - expr: '{ for x in [sensitive("k")] : x => 1 }'
    expect:
      value: {k: 1}
      type: object({k = number})
      sensitive: true
  - expr: '{ for x in ["a", "a"] : sensitive(x) => 1 }'
    expect:
      error: {summary: Duplicate object key, phase: validate, at: "<expr>:1:25"}
  - expr: 'issensitive({ for x in ["k"] : x => sensitive(1) })'
    expect:
      value: false
      sensitive: false
    needs: [issensitive-function]

  - expr: |
      [for v in split(",", uuid()) : 0 if null]
    description: "The condition is tried even on an unknown collection, if its type is known."
    expect:
      error: {summary: Condition is null, phase: validate, at: "<expr>:1:37"}
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: for-checks-condition-early
        expect: {error: {summary: Condition is null, phase: apply, at: "<expr>:1:37"}, unknown: [result]}

  - expr: |
      issensitive([for v in split(",", uuid()) : 0 if sensitive(true)])
    expect:
      value: true
      sensitive: false
      unknown: []
    needs: [issensitive-function]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: [for-checks-condition-early, issensitive-waits-for-unknown]
        expect: {value: false, sensitive: false}
      - targets: ["opentofu >= 1.11"]
        change: mark-functions-wait-for-unknown
        expect: {unknown: [result]}

  - expr: |
      issensitive([for v in [] : 0 if sensitive(true)])
    expect:
      value: false
      sensitive: false
    needs: [issensitive-function]

  - expr: |
      false ? { for v in [sensitive([])] : v => 0 } : 0
    description: "A key that cannot be used still marks the result."
    expect:
      value: 0
      sensitive: true
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: unknowns-keep-marks
        expect: {value: 0, sensitive: false}

  - expr: |
      issensitive({ for v in [sensitive(uuid())] : v => 0 })
    expect:
      value: true
      sensitive: false
      unknown: []
    needs: [issensitive-function]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: [issensitive-waits-for-unknown, unknowns-keep-marks]
        expect: {value: false, sensitive: false}
      - targets: ["opentofu >= 1.11"]
        change: mark-functions-wait-for-unknown
        expect: {unknown: [result]}

  - name: the-marks-of-an-unknown-of-no-type-are-dropped
    expr: 'issensitive([for each in sensitive([[], []][uuid() != "" ? 0 : 1]) : 1])'
    expect:
      value: true
      sensitive: false
      unknown: [result]
    needs: [issensitive-function]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: issensitive-waits-for-unknown
        expect: {value: false, sensitive: false, unknown: []}

  - name: a-tuple-waits-for-an-unknown-condition-of-the-wrong-type
    expr: '[for v in [uuid() != "" ? 0 : 1] : 0 if v]'
    expect:
      error: {summary: "Invalid 'for' condition", phase: apply, at: "<expr>:1:41"}
      unknown: [result]

  - name: an-object-refuses-an-unknown-condition-of-the-wrong-type
    expr: '{ for v in [uuid() != "" ? 0 : 1] : "a" => 0 if v }'
    expect:
      error: {summary: "Invalid 'for' condition", phase: validate, at: "<expr>:1:49"}
