tags: [functions, collections]
cases:
  - expr: keys({ b = 1, a = 2 })
    expect:
      value: [a, b]
      type: tuple([string, string])
  - expr: keys(tomap({ b = 1, a = 2 }))
    expect:
      value: [a, b]
      type: list(string)
  - expr: keys({})
    expect:
      value: []
      type: tuple([])
  - expr: keys(zipmap(compact([]), compact([])))
    expect:
      value: []
      type: list(string)
  - expr: keys({ "é" = 1, z = 2, Z = 3, "10" = 4, "9" = 5, "" = 6 })
    expect:
      value: ["", "10", "9", Z, z, "é"]
      type: tuple([string, string, string, string, string, string])
  - expr: keys({ "\U0001F600" = 1, "\uFF21" = 2 })
    expect:
      value: ["Ａ", "😀"]
      type: tuple([string, string])
  - expr: keys({ a = null })
    expect:
      value: [a]
      type: tuple([string])
  - expr: keys(["a"])
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:6"
        mentions: ['"inputMap"']
  - expr: keys("a")
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:7"
        mentions: ['"inputMap"']
  - expr: keys(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:6"
        mentions: ['"inputMap"']
  - expr: 'keys(true ? null : tomap({ a = "x" }))'
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:6"
        mentions: ['"inputMap"']
  - expr: keys({ a = sensitive(1) })
    expect:
      value: [a]
      type: tuple([string])
      sensitive: false
  - expr: keys(sensitive({ a = 1 }))
    expect:
      value: [a]
      type: tuple([string])
      sensitive: true
  - expr: keys(tomap({ a = sensitive(1) }))
    expect:
      value: [a]
      type: list(string)
      sensitive: false
  - expr: keys({ a = substr(uuid(), 0, 0) })
    expect:
      value: [a]
      type: tuple([string])
      unknown: []
  - expr: 'keys(uuid() == "" ? { a = 0 } : { a = 1 })'
    expect:
      value: [a]
      type: tuple([string])
      unknown: []
  - expr: 'keys(uuid() == "" ? {} : { a = "x" })'
    expect:
      value: [a]
      type: list(string)
      unknown: [result]
  - expr: 'keys(uuid() == "" ? {} : { a = "x" }) != null'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'keys(jsondecode(uuid() == "" ? "0" : "{}"))'
    expect:
      value: []
      type: tuple([])
      unknown: [result]
  - expr: 'keys(uuid() == "" ? [] : ["b", "a"])'
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:6"
        mentions: ['"inputMap"']
  - expr: 'issensitive(keys(sensitive(uuid() == "" ? {} : { a = "x" })))'
    expect:
      value: true
      sensitive: false
      unknown: []
    needs: [issensitive-function]
    differences:
      - targets: ["opentofu >= 1.11"]
        change: mark-functions-wait-for-unknown
        expect: {unknown: [result]}
  - expr: values({ b = 1, a = "x" })
    expect:
      value: [x, 1]
      type: tuple([string, number])
  - expr: values(tomap({ b = 1, a = 2 }))
    expect:
      value: [2, 1]
      type: list(number)
  - expr: values({})
    expect:
      value: []
      type: tuple([])
  - expr: values(zipmap(compact([]), compact([])))
    expect:
      value: []
      type: list(string)
  - expr: values({ a = null })
    expect:
      value: [null]
      type: tuple([any])
  - expr: values({ "é" = 1, z = 2 })
    expect:
      value: [2, 1]
      type: tuple([number, number])
  - expr: values([1])
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"values"']
  - expr: values(1)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"values"']
  - expr: values(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"mapping"']
  - expr: values({ a = 1, b = sensitive(2) })[0]
    expect:
      value: 1
      sensitive: false
  - expr: values(sensitive({ a = 1 }))
    expect:
      value: [1]
      type: tuple([number])
      sensitive: true
  - expr: values({ a = 1, b = substr(uuid(), 0, 0) })[0]
    expect:
      value: 1
      unknown: []
  - expr: 'values(uuid() == "" ? { a = 0 } : { a = 1 })'
    expect:
      value: [1]
      type: tuple([number])
      unknown: [result]
  - expr: 'values(uuid() == "" ? { a = 0 } : { a = 1 })[1]'
    expect:
      error: {summary: Invalid index, phase: validate, at: "<expr>:1:45"}
  - expr: 'values(uuid() == "" ? {} : { a = "x" }) != null'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'values(jsondecode(uuid() == "" ? "0" : "{}"))'
    expect:
      value: []
      type: tuple([])
      unknown: [result]
  - expr: length([])
    expect:
      value: 0
  - expr: length([1, [2, 3]])
    expect:
      value: 2
  - expr: length({ a = 1, b = null })
    expect:
      value: 2
  - expr: length(tomap({ a = 1 }))
    expect:
      value: 1
  - expr: length(toset([1, 1, 2]))
    expect:
      value: 2
  - expr: length(tolist([null]))
    expect:
      value: 1
  - expr: length("")
    expect:
      value: 0
  - expr: length("hello")
    expect:
      value: 5
  - expr: length("e\u0301")
    expect:
      value: 1
  - expr: length("👾🕹️")
    expect:
      value: 2
  - expr: length("👨‍👩‍👧")
    expect:
      value: 1
  - expr: length("🇫🇷🇩🇪")
    expect:
      value: 2
  - expr: length("a\r\nb")
    expect:
      value: 3
  - expr: length("क्षि")
    expect:
      value: 2
  - expr: length(12)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"length"']
  - expr: length(true)
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"length"']
  - expr: length(null)
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"value"']
  - expr: 'length(true ? null : tolist(["a"]))'
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"value"']
  - expr: length(tostring(null))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:8"
        mentions: ['"value"']
  - expr: length([1], [2])
    expect:
      error: {summary: Too many function arguments, phase: validate, at: "<expr>:1:13"}
  - expr: length([1]) / 3
    expect:
      value: 0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335
  - expr: length([1]) / length([1, 2, 3])
    expect:
      value: 0.33333333333333333334
  - expr: length("a") / length("abc")
    expect:
      value: 0.33333333333333333334
  - expr: length(sensitive("abc"))
    expect:
      value: 3
      sensitive: true
  - expr: length(sensitive([1]))
    expect:
      value: 1
      sensitive: true
  - expr: length([sensitive(1)])
    expect:
      value: 1
      sensitive: false
  - expr: length(tolist([sensitive(1)]))
    expect:
      value: 1
      sensitive: false
  - expr: length([substr(uuid(), 0, 0)])
    expect:
      value: 1
      unknown: []
  - expr: length(toset([substr(uuid(), 0, 0)]))
    expect:
      value: 1
      unknown: []
  - expr: length(toset(["a", substr(uuid(), 0, 0)]))
    expect:
      value: 2
      unknown: [result]
  - expr: length(toset(["a", substr(uuid(), 0, 0)])) > 0
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: length(toset(["a", substr(uuid(), 0, 0)])) <= 2
    expect:
      value: true
      unknown: [result]
  - expr: 'length(uuid() == "" ? [0, "z"] : [1, "a"])'
    expect:
      value: 2
      unknown: []
  - expr: 'length(uuid() == "" ? { a = 0 } : { a = 1 })'
    expect:
      value: 1
      unknown: []
  - expr: 'length(uuid() == "" ? [] : ["b", "a"]) < 3'
    expect:
      value: true
      unknown: [result]
  - expr: 'length(uuid() == "" ? [] : ["b", "a"]) >= 0'
    expect:
      value: true
      unknown: [result]
  - expr: 'length(uuid() == "" ? {} : { a = "x" }) > 0'
    expect:
      value: true
      unknown: [result]
  - expr: 'length(jsondecode(uuid() == "" ? "0" : "[1]")) != null'
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: 'length(jsondecode(uuid() == "" ? "0" : "[1]")) >= 0'
    expect:
      value: true
      unknown: [result]
  - expr: length("abc${substr(uuid(), 0, 0)}") > 1
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: length(substr(uuid(), 0, 0)) >= 0
    expect:
      value: true
      unknown: [result]
  - expr: length(length(uuid()))
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"length"']
  - expr: 'issensitive(length(sensitive(uuid() == "" ? [] : ["b", "a"])))'
    expect:
      value: true
      sensitive: false
      unknown: []
    needs: [issensitive-function]
    differences:
      - targets: ["opentofu >= 1.11"]
        change: mark-functions-wait-for-unknown
        expect: {unknown: [result]}
