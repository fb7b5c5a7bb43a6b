tags: [functions, collections, sets]
cases:
  - expr: setproduct(["a", "b"], [1, 2])
    expect:
      value: [[a, 1], [a, 2], [b, 1], [b, 2]]
      type: list(tuple([string, number]))
  - expr: setproduct(["b", "a", "b"], [true])
    expect:
      value: [[b, true], [a, true], [b, true]]
      type: list(tuple([string, bool]))
  - expr: setproduct(toset(["b", "a"]), [2, 1])
    expect:
      value: [[a, 1], [a, 2], [b, 1], [b, 2]]
      type: set(tuple([string, number]))
  - expr: setproduct(tolist(["a"]), tolist([1]), [true, false])
    expect:
      value: [[a, 1, true], [a, 1, false]]
      type: list(tuple([string, number, bool]))
  - expr: setproduct(toset(["a"]), [1, 1])
    expect:
      value: [[a, 1]]
      type: set(tuple([string, number]))
  - expr: setproduct(["a", 1], [2])
    expect:
      value: [[a, 2], ["1", 2]]
      type: list(tuple([string, number]))
  - expr: setproduct([1, true], [2])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"sets"']
  - expr: setproduct([2], [[1], "a"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:17"
        mentions: ['"sets"']
  - expr: setproduct([], ["a"])
    expect:
      value: []
      type: list(tuple([any, string]))
  - expr: setproduct(compact([]), [1])
    expect:
      value: []
      type: list(tuple([string, number]))
  - expr: setproduct(toset(compact([])), [1])
    expect:
      value: []
      type: set(tuple([string, number]))
  - expr: setproduct([], [])
    expect:
      value: []
      type: list(tuple([any, any]))
  - expr: setproduct([null], ["a"])
    expect:
      value: [[null, a]]
      type: list(tuple([any, string]))
  - expr: setproduct([null, "a"], [1])
    expect:
      value: [[null, 1], [a, 1]]
      type: list(tuple([string, number]))
  - expr: setproduct([[1], [2, 3]], ["a"])
    expect:
      value: [[[1], a], [[2, 3], a]]
      type: list(tuple([list(number), string]))
  - expr: setproduct([{ a = 1 }, { b = 2 }], ["a"])
    expect:
      value: [[{a: 1}, a], [{b: 2}, a]]
      type: list(tuple([map(number), string]))
  - expr: setproduct(["a"])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"setproduct"']
  - expr: setproduct()
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"setproduct"']
  - expr: setproduct(["a"], "b")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:20"
        mentions: ['"sets"']
  - expr: setproduct({ a = 1 }, ["b"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:12"
        mentions: ['"sets"']
  - expr: setproduct(["a"], null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:19"
        mentions: ['"sets"']
  - expr: setproduct([["a"], ["b"]]...)
    expect:
      value: [[a, b]]
      type: list(tuple([string, string]))
  - expr: length(setproduct(range(30), range(30)))
    expect:
      value: 900
  - expr: setproduct(["a", sensitive("b")], [1])[0]
    expect:
      value: [a, 1]
      type: tuple([string, number])
      sensitive: false
  - expr: issensitive(setproduct(sensitive(["a"]), [1]))
    expect:
      value: true
      sensitive: false
    needs: [issensitive-function]
  - expr: issensitive(setproduct([sensitive("a")], toset([1])))
    expect:
      value: true
      sensitive: false
    needs: [issensitive-function]
  - expr: setproduct(sensitive([]), [1])
    expect:
      value: []
      type: list(tuple([any, number]))
      sensitive: true
  - expr: setproduct(["a", substr(uuid(), 0, 0)], [1])[0]
    expect:
      value: [a, 1]
      type: tuple([string, number])
      unknown: []
  - expr: setproduct(toset(["a", substr(uuid(), 0, 0)]), [1])
    expect:
      value: [["", 1], [a, 1]]
      type: set(tuple([string, number]))
      unknown: [result]
  - expr: length(setproduct(toset(["a", substr(uuid(), 0, 0)]), [1])) > 0
    expect:
      value: true
      unknown: [result]
  - expr: 'length(setproduct(uuid() == "" ? [] : ["b", "a"], [1, 2])) <= 4'
    expect:
      value: true
      unknown: [result]
  - expr: 'length(setproduct(uuid() == "" ? [] : ["b", "a"], [1, 2])) > 0'
    expect:
      value: true
      unknown: [result]
  - expr: 'setproduct(uuid() == "" ? [] : ["b", "a"], [])'
    expect:
      value: []
      type: list(tuple([string, any]))
      unknown: [result]
  - expr: 'setproduct(uuid() == "" ? [] : ["b", "a"], [1]) != null'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'length(setproduct(uuid() == "" ? [0, "z"] : [1, "a"], [1]))'
    expect:
      value: 2
      unknown: [result]
  - expr: length(setproduct(split(",", substr(uuid(), 0, 0)), [1])) > 0
    expect:
      value: true
      unknown: [result]
  - expr: 'length(setproduct(toset(uuid() == "" ? [] : ["b", "a"]), toset([1]))) <= 2'
    expect:
      value: true
      unknown: [result]
  - expr: 'setproduct(jsondecode(uuid() == "" ? "0" : "[1]"), [1])'
    expect:
      value: [[1, 1]]
      type: list(tuple([number, number]))
      unknown: [result]
  - expr: 'length(setproduct(uuid() == "" ? tolist(["a"]) : tolist(["b", "a"]), [1, 2])) < 5'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'length(setproduct(uuid() == "" ? tolist(["a"]) : tolist(["b", "a"]), [1])) > 0'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'setproduct(uuid() == "" ? tolist(["a"]) : tolist(["b", "a"]), [])'
    expect:
      value: []
      type: list(tuple([string, any]))
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'length(setproduct(uuid() == "" ? tolist(["a"]) : tolist(["b", "a"]), range(1000), [1, 2])) < 5000'
    expect:
      value: true
      unknown: [result]
  - expr: length(setproduct(toset(["a", substr(uuid(), 0, 0)]), [1])) < 3
    expect:
      value: true
      unknown: [result]
  - expr: setproduct([{ a = null }, { a = 1 }], [1])
    expect:
      value: [[{a: null}, 1], [{a: 1}, 1]]
      type: list(tuple([object({a = number}), number]))
