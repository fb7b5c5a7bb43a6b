# The one type that a conditional gives to two arms.
tags: [types, unification]
cases:
  # Primitives meet in string
  - expr: 'true ? 1 : "a"'
    expect:
      value: "1"
  - expr: 'true ? true : "a"'
    expect:
      value: "true"
  - expr: 'true ? 1 : true'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}
  - expr: 'true ? 1.50 : "a"'
    expect:
      value: "1.5"
  - expr: 'true ? "a" : []'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}
  - expr: 'true ? 1 : {}'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}

  # Tuples: by position if they have one length, and otherwise as a list
  - expr: 'true ? [1, "a"] : ["b", 2]'
    expect:
      value: ["1", a]
      type: tuple([string, string])
  - expr: 'true ? [1] : [1, 2]'
    expect:
      value: [1]
      type: list(number)
  - expr: 'true ? [1] : ["a", "b"]'
    expect:
      value: ["1"]
      type: list(string)
  - expr: 'true ? [] : [1]'
    expect:
      value: []
      type: list(number)
  - expr: 'true ? [] : []'
    expect:
      value: []
      type: tuple([])
  - expr: 'true ? [] : [1, true]'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}
  - expr: 'true ? [] : [1, true, "a"]'
    expect:
      value: []
      type: list(string)
  - expr: 'true ? [1] : [true]'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}
  - expr: 'true ? [[1]] : [[1, 2], []]'
    expect:
      value: [[1]]
      type: list(list(number))
  - expr: 'true ? [] : [{ a = 1 }, { b = 2 }]'
    expect:
      value: []
      type: list(map(number))
  - expr: 'true ? [{ a = 1 }] : [{ a = "x" }, { a = true }]'
    expect:
      value: [{a: "1"}]
      type: list(object({a = string}))
  - expr: 'true ? [] : [[], {}]'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}
  - expr: 'true ? [null] : [1]'
    expect:
      value: [null]
      type: tuple([number])
  - expr: 'true ? [null] : [1, 2]'
    expect:
      value: [null]
      type: list(number)
  - expr: 'false ? [] : [null]'
    expect:
      value: [null]
      type: list(any)
  - expr: 'false ? [] : [null, "a"]'
    expect:
      value: [null, a]
      type: list(string)
  - expr: 'false ? [] : [null, [1]]'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:9"}
  - expr: 'false ? [] : [null, { a = 1 }]'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:9"}
  - expr: 'true ? [[1]] : [null]'
    expect:
      value: [[1]]
      type: tuple([tuple([number])])
  - expr: 'true ? [1, null] : [true, null, null]'
    expect:
      value: [1, null]
      type: list(number)

  # Objects: by attribute if they have the same ones, and otherwise as a map
  - expr: 'true ? { a = 1 } : { a = "x" }'
    expect:
      value: {a: "1"}
      type: object({a = string})
  - expr: 'true ? { a = 1 } : { b = 2 }'
    expect:
      value: {a: 1}
      type: map(number)
  - expr: 'true ? { a = 1 } : { b = "x" }'
    expect:
      value: {a: "1"}
      type: map(string)
  - expr: 'true ? {} : { a = 1 }'
    expect:
      value: {}
      type: map(number)
  - expr: 'true ? {} : { a = 1, b = true }'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}
  - expr: 'false ? {} : { a = 1, b = true, c = "x" }'
    expect:
      value: {a: "1", b: "true", c: x}
      type: map(string)
  - expr: 'true ? { a = 1 } : { a = true }'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}
  - expr: 'true ? {} : { a = [1], b = "x" }'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}
  - expr: 'false ? {} : { a = [1], b = [1, 2] }'
    expect:
      value: {a: [1], b: [1, 2]}
      type: map(list(number))
  - expr: 'false ? {} : { a = { x = 1 }, b = { y = "z" } }'
    expect:
      value: {a: {x: "1"}, b: {"y": z}}
      type: map(map(string))
  - expr: 'false ? {} : { a = null }'
    expect:
      value: {a: null}
      type: map(any)
  - expr: 'false ? {} : { a = null, b = 1 }'
    expect:
      value: {a: null, b: 1}
      type: map(number)
  - expr: 'false ? {} : { a = null, b = [1] }'
    expect:
      value: {a: null, b: [1]}
      type: map(tuple([number]))
  - expr: 'false ? {} : { a = null, b = 1, c = true }'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:14"}
  - expr: 'true ? { a = null } : { a = [1] }'
    expect:
      value: {a: null}
      type: object({a = any})
  - expr: 'false ? { a = null } : { a = [1] }'
    expect:
      value: {a: [1]}
      type: object({a = tuple([number])})
  - expr: 'true ? { a = { b = 1 } } : { a = {} }'
    expect:
      value: {a: {b: 1}}
      type: object({a = map(number)})
  - expr: 'true ? {} : []'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}

  # Collections with each other
  - expr: 'true ? tolist([1]) : tolist(["a"])'
    expect:
      value: ["1"]
      type: list(string)
  - expr: 'true ? tolist([1]) : tolist([true])'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}
  - expr: 'true ? toset([1]) : toset(["a"])'
    expect:
      value: ["1"]
      type: set(string)
  - expr: 'true ? tomap({ a = 1 }) : tomap({ b = "x" })'
    expect:
      value: {a: "1"}
      type: map(string)
  - expr: 'true ? toset([2, 1]) : tolist([3])'
    expect:
      value: [1, 2]
      type: list(number)
  - expr: 'true ? toset([2, 1]) : tolist(["a"])'
    expect:
      value: ["1", "2"]
      type: list(string)
  - expr: 'true ? toset(["a"]) : tolist([1])'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}
  - expr: 'true ? tolist([]) : tolist([1])'
    expect:
      value: []
      type: list(number)
  - expr: 'false ? tolist([]) : tolist([[1]])'
    expect:
      value: [[1]]
      type: list(tuple([number]))
  - expr: 'true ? tolist([1]) : tomap({ a = 1 })'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}
  - expr: 'true ? tolist([1]) : "a"'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}

  # Collections with tuples and objects
  - expr: 'true ? [1] : tolist([2])'
    expect:
      value: [1]
      type: list(number)
  - expr: 'true ? [1] : tolist(["a"])'
    expect:
      value: ["1"]
      type: list(string)
  - expr: 'false ? ["a"] : tolist([1])'
    expect:
      value: ["1"]
      type: list(string)
  - expr: 'true ? [] : tolist([1])'
    expect:
      value: []
      type: list(number)
  - expr: 'true ? [1, true] : tolist(["a"])'
    expect:
      value: ["1", "true"]
      type: list(string)
  - expr: 'true ? [[1]] : tolist([1])'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}
  - expr: 'true ? [2, 1, 2] : toset([3])'
    expect:
      value: [1, 2]
      type: set(number)
  - expr: 'true ? [] : toset(["a"])'
    expect:
      value: []
      type: set(string)
  - expr: 'true ? ["a"] : toset([1])'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}
  - expr: 'true ? { a = 1 } : tomap({ b = 2 })'
    expect:
      value: {a: 1}
      type: map(number)
  - expr: 'true ? { a = 1 } : tomap({ b = "x" })'
    expect:
      value: {a: "1"}
      type: map(string)
  - expr: 'true ? {} : tomap({ b = true })'
    expect:
      value: {}
      type: map(bool)
  - expr: 'true ? { a = 1, b = true } : tomap({ c = "x" })'
    expect:
      value: {a: "1", b: "true"}
      type: map(string)
  - expr: 'true ? { a = [1] } : tomap({ c = 1 })'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}
  - expr: 'false ? { a = 1, b = true } : tomap({ a = 1 })'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:9"}
  - expr: 'true ? { a = 1 } : tolist([1])'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}
  - expr: 'true ? [1] : tomap({ a = 1 })'
    expect:
      error: {summary: Inconsistent conditional result types, phase: validate, at: "<expr>:1:8"}

  - name: objects-of-one-size-with-other-keys-unify-as-a-map
    expr: 'true ? { a = 1, b = "x" } : { c = true, d = "y" }'
    expect:
      value: {a: "1", b: x}
      type: map(string)
