# The full splat `[*]` and the attribute splat `.*`.
tags: [expressions, splat]
cases:
  - expr: '[{ a = 1 }, { a = "x" }][*].a'
    expect:
      value: [1, x]
      type: tuple([number, string])
  - expr: tolist([{ a = 1 }, { a = 2 }])[*].a
    expect:
      value: [1, 2]
      type: list(number)
  - expr: toset([{ a = 2 }, { a = 1 }])[*].a
    expect:
      value: [1, 2]
      type: list(number)
  - expr: toset(["b", "a"])[*]
    expect:
      value: [a, b]
      type: list(string)
  - expr: '[{ a = [1, 2] }, { a = [3] }][*].a[0]'
    expect:
      value: [1, 3]
      type: tuple([number, number])
  - expr: '[{ a = [1, 2] }, { a = [3] }].*.a[0]'
    expect:
      value: [1, 2]
      type: tuple([number, number])
  - expr: '[{ a = [1, 2] }, { a = [3] }].*.a.0'
    expect:
      value: [1, 3]
      type: tuple([number, number])
  - expr: '[{ a = [{ b = 1 }] }][*].a[*].b'
    expect:
      value: [[1]]
      type: tuple([tuple([number])])
  - expr: '[[1, 2], [3, 4]][*][0 + 1]'
    expect:
      value: [2, 4]
      type: tuple([number, number])
  - expr: ([{ a = 1 }][*].a)[0]
    expect:
      value: 1
  - expr: '[][*].a'
    expect:
      value: []
      type: tuple([])
  - expr: tolist([])[*].a
    expect:
      value: []
      type: list(any)
  - expr: slice(tolist([{ a = 1 }]), 0, 0)[*].a
    expect:
      value: []
      type: list(number)
  - expr: slice(tolist([{ a = 1 }]), 0, 0)[*].b
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:36"}

  # Anything else is wrapped first, and a null gives nothing
  - expr: '"a"[*]'
    expect:
      value: [a]
      type: tuple([string])
  - expr: '{ a = 1 }[*].a'
    expect:
      value: [1]
      type: tuple([number])
  - expr: tomap({ a = 1 })[*].a
    expect:
      value: [1]
      type: tuple([number])
  - expr: '{ x = { a = 1 } }[*].a'
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:21"}
  - expr: null[*]
    expect:
      value: []
      type: tuple([])
  - expr: tostring(null)[*].a
    expect:
      value: []
      type: tuple([])
  - expr: '(true ? null : tolist([1]))[*]'
    expect:
      error: {summary: Splat of null value, phase: validate, at: "<expr>:1:1"}
  - expr: '(true ? null : [1])[*]'
    expect:
      error: {summary: Splat of null value, phase: validate, at: "<expr>:1:1"}

  # Errors
  - expr: '[{ a = 1 }, {}][*].a'
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:19"}
  - expr: '[{ a = 1 }, null][*].a'
    expect:
      error: {summary: Attempt to get attribute from null value, phase: validate, at: "<expr>:1:21"}
  - expr: tolist([{ a = 1 }])[*].b
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:23"}
  - expr: '[][0][*].a'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:3"}
  - expr: 'true ? [] : tolist([tomap({ a = 1 })])[*].b'
    expect:
      value: []
      type: list(number)

  # Unknowns
  - expr: length(uuid()[*])
    expect:
      value: 1
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'length((uuid() != "" ? "a" : null)[*])'
    expect:
      value: 1
      unknown: [result]
  - expr: 'jsondecode(uuid() == "" ? "0" : "1")[*]'
    expect:
      value: [1]
      type: tuple([number])
      unknown: [result]
  - expr: length([{ a = uuid() }][*].a)
    expect:
      value: 1
      unknown: []
  - expr: 'length((uuid() != "" ? [{ a = 1 }] : [{ a = 2 }])[*].a)'
    expect:
      value: 1
      unknown: []
  - expr: '(uuid() != "" ? [{ a = 1 }] : [])[*].a'
    expect:
      value: [1]
      type: list(number)
      unknown: [result]
  - expr: '(uuid() != "" ? [{ a = 1 }] : [])[*].b'
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "<expr>:1:37"}
  - expr: 'length((uuid() != "" ? tolist([1]) : tolist([1, 2]))[*]) > 0'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}

  # Marks
  - expr: sensitive([{ a = 1 }])[*].a
    expect:
      value: [1]
      type: tuple([number])
      sensitive: true
  - expr: sensitive(null)[*]
    expect:
      value: []
      type: tuple([])
      sensitive: true
    differences:
      - targets: ["terraform < 1.10"]
        change: splat-keeps-marks
        expect: {value: [], type: "tuple([])", sensitive: false}
  - expr: sensitive("a")[*]
    expect:
      value: [a]
      type: tuple([string])
      sensitive: true
  - expr: '[{ a = 1, b = sensitive(2) }][*].a'
    expect:
      value: [1]
      type: tuple([number])
      sensitive: false
  - expr: issensitive([{ a = sensitive(1) }][*].a)
    expect:
      value: false
      sensitive: false
    needs: [issensitive-function]
  - expr: sensitive(tolist([]))[*]
    expect:
      value: []
      type: list(any)
      sensitive: true
    differences:
      - targets: ["terraform < 1.10"]
        change: splat-keeps-marks
        expect: {value: [], type: list(any), sensitive: false}
