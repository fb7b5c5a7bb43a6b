tags: [functions, collections]
cases:
  - expr: contains(["a", "b"], "a")
    expect:
      value: true
  - expr: contains(["a"], "A")
    expect:
      value: false
  - expr: contains([], "a")
    expect:
      value: false
  - expr: contains([1], "1")
    expect:
      value: false
  - expr: contains(["1"], 1)
    expect:
      value: false
  - expr: contains([1], 1.0)
    expect:
      value: true
  - expr: contains(toset(["a"]), "a")
    expect:
      value: true
  - expr: contains(tolist([1, "a"]), 1)
    expect:
      value: false
  - expr: contains([[1]], [1])
    expect:
      value: true
  - expr: contains([[1]], tolist([1]))
    expect:
      value: false
  - expr: contains([{ a = 1 }], { a = 1 })
    expect:
      value: true
  - expr: contains(["e\u0301"], "\u00e9")
    expect:
      value: true
  - expr: contains([null], null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:18"
        mentions: ['"value"']
  - expr: contains([null], tostring(null))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:18"
        mentions: ['"value"']
  - expr: contains([null, "a"], "a")
    expect:
      value: true
  - expr: contains(null, "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"list"']
  - expr: contains({ a = 1 }, "a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"contains"']
  - expr: contains("abc", "a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"contains"']
  - expr: contains(["a", sensitive("b")], "a")
    expect:
      value: true
      sensitive: true
  - expr: contains(["a"], sensitive("a"))
    expect:
      value: true
      sensitive: true
  - expr: contains([substr(uuid(), 0, 0), "a"], "a")
    expect:
      value: true
      unknown: []
  - expr: contains([substr(uuid(), 0, 0), "b"], "a")
    expect:
      value: false
      unknown: [result]
  - expr: contains([length(uuid())], "a")
    expect:
      value: false
      unknown: []
  - expr: contains([], substr(uuid(), 0, 0))
    expect:
      value: false
      unknown: [result]
  - expr: contains(["a"], substr(uuid(), 0, 0)) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'contains(uuid() == "" ? [] : ["b", "a"], "a")'
    expect:
      value: true
      unknown: [result]
  - expr: contains(["x${substr(uuid(), 0, 0)}"], "a")
    expect:
      value: false
      unknown: [result]
  - expr: contains(substr(uuid(), 0, 0), "a")
    expect:
      error:
        summary: Error in function call
        phase: apply
        at: "<expr>:1:1"
        mentions: ['"contains"']
      unknown: [result]
  - expr: 'contains([1], jsondecode(uuid() == "" ? "0" : "1"))'
    expect:
      value: true
      unknown: [result]
  - expr: index(["a", "b", "b"], "b")
    expect:
      value: 1
  - expr: index(["a"], "z")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"index"']
  - expr: index([], "a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"index"']
  - expr: index([1, "1"], "1")
    expect:
      value: 1
  - expr: index(tolist([1, "a"]), 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"index"']
  - expr: index([[1], [2]], [2])
    expect:
      value: 1
  - expr: index([null, "a"], "a")
    expect:
      value: 1
  - expr: index([null], null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:15"
        mentions: ['"value"']
  - expr: index(toset(["a"]), "a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"index"']
  - expr: index({ a = 1 }, 1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"index"']
  - expr: index("abc", "a")
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"index"']
  - expr: index(null, "a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"list"']
  - expr: index(["a", sensitive("b")], "a")
    expect:
      value: 0
      sensitive: true
  - expr: index(["a", substr(uuid(), 0, 0)], "a")
    expect:
      value: 0
      unknown: []
  - expr: index([substr(uuid(), 0, 0), "a"], "a")
    expect:
      value: 1
      unknown: [result]
  - expr: index([length(uuid()), "a"], "a")
    expect:
      value: 1
      unknown: []
  - expr: index([""], substr(uuid(), 0, 0)) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'index(uuid() == "" ? [] : ["b", "a"], "a") + 1'
    expect:
      value: 2
      unknown: [result]
  - expr: index(["a", "b"], "b") / 3
    expect:
      value: 0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335
  - expr: distinct(["a", "b", "a", "c", "b"])
    expect:
      value: [a, b, c]
      type: list(string)
  - expr: distinct([])
    expect:
      value: []
      type: list(any)
  - expr: distinct(compact([]))
    expect:
      value: []
      type: list(string)
  - expr: distinct([1, "1", 1.0])
    expect:
      value: ["1"]
      type: list(string)
  - expr: distinct([2, 1, 2.0])
    expect:
      value: [2, 1]
      type: list(number)
  - expr: distinct([0, -0])
    expect:
      value: [0]
      type: list(number)
  - expr: distinct([null, null])
    expect:
      value: [null]
      type: list(any)
  - expr: distinct(["a", null, null])
    expect:
      value: [a, null]
      type: list(string)
  - expr: distinct([[1], [1], [1, 2]])
    expect:
      value: [[1], [1, 2]]
      type: list(list(number))
  - expr: distinct([{ a = 1 }, { a = "1" }])
    expect:
      value: [{a: "1"}]
      type: list(object({a = string}))
  - expr: distinct([toset([1, 2]), toset([2, 1])])
    expect:
      value: [[1, 2]]
      type: list(set(number))
  - expr: distinct(["e\u0301", "\u00e9", "É"])
    expect:
      value: ["é", "É"]
      type: list(string)
  - expr: distinct([0.1, pow(0.1, 1)])
    expect:
      value: [0.1]
      type: list(number)
  - expr: distinct(toset(["b", "a"]))
    expect:
      value: [a, b]
      type: list(string)
  - expr: distinct([1, true])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"list"']
  - expr: distinct(["a", ["a"]])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"list"']
  - expr: distinct({ a = 1 })
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"list"']
  - expr: distinct(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"list"']
  - expr: distinct(["a", sensitive("a")])
    expect:
      value: [a]
      type: list(string)
      sensitive: true
  - expr: length(distinct(["a", substr(uuid(), 0, 0)]))
    expect:
      value: 2
      unknown: [result]
  - expr: 'distinct(uuid() == "" ? [] : ["b", "a"]) != null'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - name: one-long-list-is-searched-for-many-values
    expr: '[for names in [concat(range(20), [3])] : [for n in [3, 3, 25, 19, "3"] : [contains(names, n), try(index(names, n), -1)]]]'
    expect:
      value: [[[true, 3], [true, 3], [false, -1], [true, 19], [false, -1]]]
      type: tuple([tuple([tuple([bool, number]), tuple([bool, number]), tuple([bool, number]), tuple([bool, number]), tuple([bool, number])])])
  - name: many-long-lists-are-searched-in-turn
    expr: '[for lists in [[for i in range(70) : range(i, i + 20)]] : [for n in [5, 40, 88] : length([for l in lists : l if contains(l, n)])]]'
    expect:
      value: [[6, 20, 1]]
      type: tuple([tuple([number, number, number])])
