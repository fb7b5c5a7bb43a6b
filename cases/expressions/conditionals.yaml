# The condition, the arms' errors and their marks.
tags: [expressions, conditionals]
cases:
  - expr: 'true ? "a" : "b"'
    expect:
      value: a
  - expr: 'false ? "a" : "b"'
    expect:
      value: b
  - expr: 'false ? 1 : false ? 2 : 3'
    expect:
      value: 3
  - expr: 'true ? false ? 1 : 2 : 3'
    expect:
      value: 2
  - expr: '"true" ? 1 : 2'
    expect:
      value: 1
  - expr: '"0" ? 1 : 2'
    expect:
      value: 2
  - expr: '"yes" ? 1 : 2'
    expect:
      error: {summary: Incorrect condition type, phase: validate, at: "<expr>:1:1"}
  - expr: '1 ? 1 : 2'
    expect:
      error: {summary: Incorrect condition type, phase: validate, at: "<expr>:1:1"}
  - expr: '[] ? 1 : 2'
    expect:
      error: {summary: Incorrect condition type, phase: validate, at: "<expr>:1:1"}
  - expr: 'null ? 1 : 2'
    expect:
      error: {summary: Null condition, phase: validate, at: "<expr>:1:1"}
  - expr: 'tobool(null) ? 1 : 2'
    expect:
      error: {summary: Null condition, phase: validate, at: "<expr>:1:1"}
  - expr: '[][0] ? 1 : 2'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:3"}
  - name: arms-are-checked-before-the-condition
    expr: 'null ? [] : 1'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}

  # Only the chosen arm's errors count
  - expr: 'true ? 1 : [][0]'
    expect:
      value: 1
  - expr: 'false ? 1 : [][0]'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:15"}
  - expr: 'true ? 1 : upper([])'
    expect:
      value: 1
  - expr: 'true ? 1 : nosuchfunction()'
    expect:
      value: 1
  - expr: 'true ? 1 : local.absent'
    expect:
      error: {summary: Reference to undeclared local value, phase: validate, at: "<expr>:1:12"}
  - name: a-failed-template-still-has-a-type
    expr: 'true ? 1 : "a${[][0]}"'
    expect:
      value: "1"
  - name: a-failed-sum-still-has-a-type
    expr: 'true ? [] : 1 + "a"'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}
  - name: a-failed-element-leaves-the-tuple-its-shape
    expr: 'true ? [1] : [[][0], 2]'
    expect:
      value: [1]
      type: list(number)
  - name: a-failed-attribute-leaves-the-object-its-shape
    expr: 'true ? { a = 1 } : { a = "x", b = [][0] }'
    expect:
      value: {a: "1"}
      type: map(string)
  - expr: 'uuid() != "" ? 1 : [][0]'
    expect:
      value: 1
      unknown: [result]
  - expr: 'uuid() != "" ? [][0] : 1'
    expect:
      error: {summary: Invalid index, phase: apply, at: "<expr>:1:18"}
      unknown: [result]

  # A null arm takes the other's type
  - expr: 'true ? null : 1'
    expect:
      value: null
      type: number
  - expr: 'false ? "a" : null'
    expect:
      value: null
      type: string
  - expr: 'true ? null : null'
    expect:
      value: null
      type: any
  - expr: 'true ? null : [1, "a"]'
    expect:
      value: null
      type: tuple([number, string])
  - expr: 'true ? null : { a = null }'
    expect:
      value: null
      type: object({a = any})
  - expr: 'true ? tostring(null) : 1'
    expect:
      value: null
      type: string
  - expr: 'false ? tostring(null) : 1'
    expect:
      value: "1"
  - expr: 'true ? sensitive(null) : 1'
    expect:
      value: null
      type: any
      sensitive: true

  # An arm of unknown type leaves the other unconverted until it is known
  - expr: 'true ? 1 : jsondecode(uuid() != "" ? "\"a\"" : "")'
    expect:
      value: 1
      unknown: []
  - expr: 'true ? [1] : jsondecode(uuid() == "" ? "0" : "1")'
    expect:
      error: {summary: Inconsistent conditional result types, phase: apply, at: "<expr>:1:8"}

  # The result has the outer marks of the condition and of both arms
  - expr: 'sensitive(true) ? 1 : 2'
    expect:
      value: 1
      sensitive: true
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: conditional-takes-all-marks
        expect: {value: 1, sensitive: false}
  - expr: 'true ? 1 : sensitive(2)'
    expect:
      value: 1
      sensitive: true
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: conditional-takes-all-marks
        expect: {value: 1, sensitive: false}
  - expr: 'false ? sensitive("a") : "b"'
    expect:
      value: b
      sensitive: true
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: conditional-takes-all-marks
        expect: {value: b, sensitive: false}
  - expr: 'true ? [1] : [sensitive(2)]'
    expect:
      value: [1]
      type: tuple([number])
      sensitive: false
  - expr: 'true ? [sensitive(1)] : [2]'
    expect:
      value: [1]
      type: tuple([number])
      sensitive: true
  - expr: 'issensitive(true ? { a = sensitive(1) } : { a = "b" })'
    expect:
      value: false
      sensitive: false
    needs: [issensitive-function]
  - expr: 'uuid() != "" ? sensitive(1) : 2'
    expect:
      value: 1
      sensitive: true
      unknown: [result]
  - expr: 'true ? [sensitive(tonumber(null))] : tolist(["a"])'
    description: Beside a list, a null that changes type loses its mark.
    expect:
      value: [null]
      type: list(string)
      sensitive: false
  - expr: 'true ? [sensitive(tonumber(null)), "b"] : tolist(["a"])'
    description: It keeps it if the tuple alone already has the list's element type.
    expect:
      value: [null, b]
      type: list(string)
      sensitive: true
  - expr: 'true ? [sensitive(null), [1]] : tolist([[1]])'
    expect:
      value: [null, [1]]
      type: list(tuple([number]))
      sensitive: true

  # What is certain under an unknown condition
  - expr: 'uuid() != "" ? null : null'
    expect:
      value: null
      type: any
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'uuid() != "" ? 1 : 1'
    expect:
      value: 1
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'uuid() != "" ? "a" : "a"'
    expect:
      value: a
      unknown: [result]
  - expr: '(uuid() != "" ? 1 : 2) > 0'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: '(uuid() != "" ? 1 : 2) < 2'
    expect:
      value: true
      unknown: [result]
  - expr: '(uuid() != "" ? 1 : 2) >= 1'
    expect:
      value: true
      unknown: [result]
  - expr: '(uuid() != "" ? 1 : 2) <= 0'
    expect:
      value: false
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: '(uuid() != "" ? 1 : 2) == 3'
    expect:
      value: false
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: '(uuid() != "" ? 1 : 2) + 1 > 0'
    expect:
      value: true
      unknown: [result]
  - expr: '(uuid() != "" ? 1 : tonumber(null)) > 0'
    expect:
      value: true
      unknown: [result]
  - expr: '(uuid() != "" ? "a" : "b") != null'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: '(uuid() != "" ? "a" : null) != null'
    expect:
      value: true
      unknown: [result]
  - expr: '(uuid() != "" ? 1 : "b") != null'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'length(uuid() != "" ? [1] : [2])'
    expect:
      value: 1
      unknown: []
  - expr: 'length(uuid() != "" ? [1] : [2, 3]) > 0'
    expect:
      value: true
      unknown: [result]
  - expr: 'length(uuid() != "" ? tolist([1]) : tolist([2, 3])) > 0'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'length(uuid() != "" ? tolist([1]) : tolist([2]))'
    expect:
      value: 1
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'length(uuid() != "" ? toset([1]) : toset([2]))'
    expect:
      value: 1
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'length(uuid() != "" ? toset([1, 2]) : toset([2, 3]))'
    expect:
      value: 2
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'length(uuid() != "" ? tomap({ a = 1 }) : tomap({ b = 2 }))'
    expect:
      value: 1
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'uuid() != "" ? tomap({}) : tomap({})'
    expect:
      value: {}
      type: map(any)
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'uuid() != "" ? tolist([]) : tolist([])'
    expect:
      value: []
      type: list(any)
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: '(uuid() != "" ? tolist([1]) : tolist([2, 3])) == tolist([1, 2, 3])'
    expect:
      value: false
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'length(uuid() != "" ? tolist([1]) : (true ? null : tolist([2]))) < 2'
    expect:
      value: true
      unknown: [result]

  - expr: |
      true ? { a = [], b = [7] } : tomap({})
    description: "Beside a map of no type, the members of an object are not unified."
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}

  - expr: |
      true ? [[7], []] : tolist([])
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}

  - expr: |
      true ? [[[1]], [[1, 2]]] : tolist([tolist([])])
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}

  - expr: |
      true ? [{ a = 1, b = 1 }, { a = "x", b = 1 }] : tolist([{ a = true, b = "1" }])
    description: "The members would unify to the element type, so Terraform leaves `a` as it is in each."
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}

  - expr: |
      true ? { p = [1], q = ["x"] } : tomap({ r = tolist(["a"]) })
    description: "A map unifies its elements once more, where a list would fail."
    expect:
      value: {p: ["1"], q: [x]}
      type: map(list(string))

  - expr: |
      true ? [[1], [1, 2]] : tolist([tolist(["a"])])
    expect:
      value: [["1"], ["1", "2"]]
      type: list(list(string))

  - expr: |
      (uuid() != "" ? pow(0.1, 1) : 0.1) * 3
    description: "Arms that print alike leave one possible value, the lower, even at apply."
    expect:
      value: 0.3
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {value: 0.3000000000000000166533453693773481063544750213623046875, unknown: [result]}

  - expr: 'true ? { a = 0, b = true } : tomap({})'
    description: An object whose attributes have no type in common keeps its own type beside an empty map.
    expect:
      value: {a: 0, b: true}
      type: object({a = number, b = bool})
  - expr: 'false ? { a = 0, b = true } : tomap({})'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:31"}
  - expr: 'true ? { a = {}, b = { c = [] } } : tomap({ d = tomap({}) })'
    expect: {errors: any}
    differences:
      - targets: [terraform == 1.15.5, "terraform < 1.15", opentofu]
        reason: Panics on converting objects of two shapes beside a map of maps of no type.
        expect: {crash: true}
  - expr: 'true ? { c = [[]], b = [] } : tomap({ c = tolist([]) })'
    expect: {errors: any}
    differences:
      - targets: [terraform == 1.15.5, "terraform < 1.15", opentofu]
        reason: Panics on converting tuples of two depths beside a map of lists of no type.
        expect: {crash: true}
  - name: an-object-beside-a-map-must-first-become-a-map-by-itself
    expr: 'true ? { a = { id = 0 }, b = { a = true, id = null } } : tomap({ b = { a = "" } })'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}

  - name: an-empty-set-beside-a-list-takes-the-common-element
    expr: 'true ? [toset([]), toset([0])] : tolist([[], [0]])'
    expect:
      value: [[], [0]]
      type: list(list(number))

  - name: beside-a-map-an-empty-set-is-not-decided-by-its-sibling
    expr: 'true ? { a = [0], c = toset([]) } : tomap({ a = tolist([]) })'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}

  - name: beside-a-list-a-member-may-fail-only-in-the-second-step
    expr: 'true ? [[true, true], [true], toset([])] : tolist([[1, 0], []])'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}

  - name: an-attribute-that-the-first-step-drops-is-not-converted-in-the-second
    expr: 'true ? [[{ id = 0, size = 1 }], tolist([{ id = 0 }]), null] : tolist([[{ name = "" }]])'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}

  - name: an-attribute-that-the-first-step-drops-comes-back-if-it-fits
    expr: 'true ? [[{ id = 0, size = "x" }], tolist([{ id = 0 }]), null] : tolist([[{ name = "" }]])'
    expect:
      value: [[{id: "0", size: x}], [{id: "0"}], null]
      type: list(list(map(string)))

  - name: beside-a-map-a-member-is-emptied-by-its-empty-sibling
    expr: 'true ? { a = tomap({}), b = {}, c = { b = true, c = 1 } } : tomap({ c = tomap({ a = true }) })'
    expect:
      value: {a: {}, b: {}, c: {}}
      type: map(map(bool))

  - name: beside-a-list-a-null-takes-any-common-type
    expr: 'true ? [[true ? null : { b = true }, { a = true, b = true }], [{ a = true, b = true }], toset([])] : tolist([tolist([{ a = "1", b = "1" }]), []])'
    expect:
      value: [[null, {a: "true", b: "true"}], [{a: "true", b: "true"}], []]
      type: list(list(object({a = string, b = string})))

  - name: an-empty-tuple-and-a-set-beside-a-list-of-any
    expr: 'true ? [toset([true]), []] : tolist([tolist([])])'
    expect: {errors: any}
    differences:
      - targets: [terraform == 1.15.5, "terraform < 1.15", opentofu]
        reason: Panics on converting an empty tuple as if it were a set.
        expect: {crash: true}

  - name: a-null-whose-type-holds-an-empty-tuple
    expr: 'true ? (true ? null : { a = [] }) : { b = [] }'
    expect:
      value: null
      type: map(tuple([]))

  - name: between-equal-numbers-the-plan-takes-the-false-arm
    expr: 'tostring(uuid() != "" ? -0 : 0)'
    expect:
      value: "0"
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {value: "-0", unknown: [result]}

  - name: between-equal-numbers-the-plan-takes-the-false-arms-precision
    expr: '(uuid() != "" ? 1 : length("a")) / length("abc")'
    expect:
      value: 0.33333333333333333334
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect:
          value: 0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335
          unknown: [result]
