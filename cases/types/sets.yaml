# Which members of a set are the same, and the order in which they are visited.
tags: [types, sets]
cases:
  - expr: tolist(toset(["b", "a", "B", "é", "aa", ""]))
    expect:
      value: ["", B, a, aa, b, "é"]
      type: list(string)
  - expr: tolist(toset([10, 9, -1, 2.5]))
    expect:
      value: [-1, 2.5, 9, 10]
      type: list(number)
  - expr: tolist(toset([10, 9, "8"]))
    expect:
      value: ["10", "8", "9"]
      type: list(string)
  - expr: tolist(toset([true, false]))
    expect:
      value: [false, true]
      type: list(bool)
  - expr: tolist(toset(["b", null, "a", null]))
    expect:
      value: [a, b, null]
      type: list(string)
  - expr: toset([1, 1.0, 1e0])
    expect:
      value: [1]
      type: set(number)
  - expr: toset([0.1, pow(0.1, 1)])
    expect:
      value: [0.1]
      type: set(number)
  - name: minus-zero-comes-before-zero
    expr: '[for members in [[1, 0, -0, -1], [-0, 0]] : [for n in toset(members) : tostring(n)]]'
    expect:
      value: [["-1", "-0", "0", "1"], ["-0", "0"]]
      type: tuple([tuple([string, string, string, string]), tuple([string, string])])
  - expr: length(toset([0, -0]))
    expect:
      value: 2
  - expr: toset(["e\u0301", "\u00e9"])
    expect:
      value: ["é"]
      type: set(string)

  # Other members sort by a spelling of their own
  - expr: tolist(toset([[2], [10], [1]]))
    expect:
      value: [[10], [1], [2]]
      type: list(tuple([number]))
  - expr: tolist(toset([[0.5], [0.00001], [0], [-1], [1e10], [12.5], [0.05]]))
    expect:
      value: [[-1], [0.05], [0.5], [0], [12.5], [10000000000], [0.00001]]
      type: list(tuple([number]))
  - expr: tolist(toset([[12345678902], [12345678901], [123456789]]))
    expect:
      value: [[12345678902], [12345678901], [123456789]]
      type: list(tuple([number]))
  - expr: tolist(toset([["a"], ["a b"], ["a#"], ["a\n"], ["a\""], ["a\u0001"], ["a\u00a0"], ["aé"], ["a\U000E0001"]]))
    expect:
      value: [[a b], [a], ["a#"], ['a"'], ["a\U000e0001"], ["a\n"], ["a\u00a0"], ["a\u0001"], [aé]]
      type: list(tuple([string]))
  - expr: tolist(toset([[true], [false]]))
    expect:
      value: [[false], [true]]
      type: list(tuple([bool]))
  - expr: tolist(toset([["a", "b"], ["a"], [], ["b"]]))
    expect:
      value: [[a, b], [a], [b], []]
      type: list(list(string))
  - expr: tolist(toset([{ n = 2, s = "a" }, { n = 1, s = "b" }]))
    expect:
      value: [{"n": 1, s: b}, {"n": 2, s: a}]
      type: list(object({n = number, s = string}))
  - expr: tolist(toset([{ s = tostring(null) }, { s = "z" }]))
    expect:
      value: [{s: z}, {s: null}]
      type: list(object({s = string}))
  - expr: tolist(toset([{ b = 1 }, { a = 2 }, {}]))
    expect:
      value: [{a: 2}, {b: 1}, {}]
      type: list(map(number))
  - expr: tolist(toset([toset([2, 1]), toset([1]), toset([1, 2])]))
    expect:
      value: [[1, 2], [1]]
      type: list(set(number))
  - expr: 'tolist(toset([true ? null : [1], [2]]))'
    expect:
      value: [[2], null]
      type: list(tuple([number]))

  # Unknown members may turn out equal
  - expr: length(toset([uuid()]))
    expect:
      value: 1
      unknown: []
  - expr: length(toset([substr(uuid(), 0, 0), ""]))
    expect:
      value: 1
      unknown: [result]
  - expr: length(toset([substr(uuid(), 0, 0), ""])) > 0
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: length(toset([substr(uuid(), 0, 0), ""])) < 3
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: length(toset([[substr(uuid(), 0, 0)], [""]]))
    expect:
      value: 1
      unknown: [result]
  - expr: '[for s in toset([substr(uuid(), 0, 0), "a"]) : s][0]'
    expect:
      value: a
      unknown: []
