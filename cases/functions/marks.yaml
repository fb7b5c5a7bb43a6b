tags: [functions, sensitivity]
cases:
  - expr: sensitive("a")
    expect:
      value: a
      sensitive: true
  - expr: sensitive(null)
    expect:
      value: null
      type: any
      sensitive: true
  - expr: sensitive(tostring(null))
    expect:
      value: null
      type: string
      sensitive: true
  - expr: sensitive([])
    expect:
      value: []
      type: tuple([])
      sensitive: true
  - expr: sensitive({ a = 1 }).a
    expect:
      value: 1
      sensitive: true
  - expr: sensitive(sensitive(1))
    expect:
      value: 1
      sensitive: true
  - expr: sensitive()
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:11"}
  - expr: sensitive(1, 2)
    expect:
      error: {summary: Too many function arguments, phase: validate, at: "<expr>:1:14"}
  - expr: sensitive(substr(uuid(), 0, 0))
    expect:
      value: ""
      sensitive: true
      unknown: [result]
  - expr: 'sensitive(jsondecode(uuid() == "" ? "0" : "1"))'
    expect:
      value: 1
      sensitive: true
      unknown: [result]
  - expr: sensitive(substr(uuid(), 0, 0)) != null
    expect:
      value: true
      sensitive: true
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [result]}
  - expr: sensitive("a${substr(uuid(), 0, 0)}") == "b"
    expect:
      value: false
      sensitive: true
      unknown: [result]
  - expr: nonsensitive(sensitive("a"))
    expect:
      value: a
      sensitive: false
  - expr: nonsensitive("a")
    expect:
      value: a
      sensitive: false
    differences:
      - targets: ["terraform < 1.7"]
        change: nonsensitive-takes-any-value
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:15"
            mentions: ['"value"']
  - expr: nonsensitive(null)
    expect:
      value: null
      type: any
      sensitive: false
    differences:
      - targets: ["terraform < 1.7"]
        change: nonsensitive-takes-any-value
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:14"
            mentions: ['"value"']
  - expr: nonsensitive(sensitive(null))
    expect:
      value: null
      type: any
      sensitive: false
  - expr: nonsensitive(sensitive(sensitive(1)))
    expect:
      value: 1
      sensitive: false
  - expr: nonsensitive([sensitive(1)])
    expect:
      value: [1]
      type: tuple([number])
      sensitive: true
    differences:
      - targets: ["terraform < 1.7"]
        change: nonsensitive-takes-any-value
        expect:
          error:
            summary: Invalid function argument
            phase: validate
            at: "<expr>:1:14"
            mentions: ['"value"']
  - expr: nonsensitive(sensitive([sensitive(1), 2]))[1]
    expect:
      value: 2
      sensitive: false
  - expr: nonsensitive(sensitive([sensitive(1), 2]))[0]
    expect:
      value: 1
      sensitive: true
  - expr: nonsensitive(toset([sensitive(1)]))
    expect:
      value: [1]
      type: set(number)
      sensitive: false
  - expr: nonsensitive(sensitive(substr(uuid(), 0, 0)))
    expect:
      value: ""
      sensitive: false
      unknown: [result]
  - expr: 'nonsensitive(sensitive(jsondecode(uuid() == "" ? "0" : "1")))'
    expect:
      value: 1
      sensitive: false
      unknown: [result]
  - expr: nonsensitive(substr(uuid(), 0, 0)) != null
    expect:
      value: true
      sensitive: false
      unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: [nonsensitive-takes-any-value, refined-unknowns]
        expect:
          error: {summary: Invalid function argument, phase: apply, at: "<expr>:1:14", mentions: ['"value"']}
          unknown: [result]
  - expr: nonsensitive()
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:14"}
  - expr: issensitive("a")
    expect:
      value: false
      sensitive: false
    needs: [issensitive-function]
  - expr: issensitive(sensitive("a"))
    expect:
      value: true
      sensitive: false
    needs: [issensitive-function]
  - expr: issensitive(null)
    expect:
      value: false
      sensitive: false
    needs: [issensitive-function]
  - expr: issensitive(sensitive(null))
    expect:
      value: true
      sensitive: false
    needs: [issensitive-function]
  - expr: issensitive([sensitive(1)])
    expect:
      value: false
      sensitive: false
    needs: [issensitive-function]
  - expr: issensitive({ a = sensitive(1) }.a)
    expect:
      value: true
      sensitive: false
    needs: [issensitive-function]
  - expr: issensitive(sensitive([1])[0])
    expect:
      value: true
      sensitive: false
    needs: [issensitive-function]
  - expr: issensitive(nonsensitive(sensitive(1)))
    expect:
      value: false
      sensitive: false
    needs: [issensitive-function]
  - expr: issensitive(issensitive(sensitive(1)))
    expect:
      value: false
      sensitive: false
    needs: [issensitive-function]
  - expr: issensitive(substr(uuid(), 0, 0))
    expect:
      value: false
      sensitive: false
      unknown: [result]
    needs: [issensitive-function]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: issensitive-waits-for-unknown
        expect: {unknown: []}
  - expr: issensitive(substr(uuid(), 0, 0)) != null
    expect:
      value: true
      sensitive: false
      unknown: [result]
    needs: [issensitive-function]
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: [issensitive-waits-for-unknown, mark-functions-wait-for-unknown]
        expect: {unknown: []}
  - expr: 'issensitive(jsondecode(uuid() == "" ? "0" : "1"))'
    expect:
      value: false
      sensitive: false
      unknown: [result]
    needs: [issensitive-function]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: issensitive-waits-for-unknown
        expect: {unknown: []}
  - expr: issensitive([substr(uuid(), 0, 0)])
    expect:
      value: false
      sensitive: false
      unknown: []
    needs: [issensitive-function]
  - expr: issensitive(sensitive(substr(uuid(), 0, 0)))
    expect:
      value: true
      sensitive: false
      unknown: []
    needs: [issensitive-function]
    differences:
      - targets: ["opentofu >= 1.11"]
        change: mark-functions-wait-for-unknown
        expect: {unknown: [result]}
  - expr: 'issensitive(sensitive(jsondecode(uuid() == "" ? "0" : "1")))'
    expect:
      value: true
      sensitive: false
      unknown: []
    needs: [issensitive-function]
    differences:
      - targets: ["opentofu >= 1.11"]
        change: mark-functions-wait-for-unknown
        expect: {unknown: [result]}
  - expr: issensitive(1, 2)
    expect:
      error: {summary: Too many function arguments, phase: validate, at: "<expr>:1:16"}
    needs: [issensitive-function]
  - expr: ephemeralasnull("a")
    expect:
      value: a
    needs: [ephemeralasnull-function]
  - expr: ephemeralasnull(null)
    expect:
      value: null
      type: any
    needs: [ephemeralasnull-function]
  - expr: ephemeralasnull({ a = [1, null], b = toset(["x"]) })
    expect:
      value: {a: [1, null], b: [x]}
      type: object({a = tuple([number, any]), b = set(string)})
    needs: [ephemeralasnull-function]
  - expr: ephemeralasnull(sensitive(1))
    expect:
      value: 1
      sensitive: true
    needs: [ephemeralasnull-function]
  - expr: ephemeralasnull([1, sensitive(2)])[0]
    expect:
      value: 1
      sensitive: false
    needs: [ephemeralasnull-function]
  - expr: ephemeralasnull(substr(uuid(), 0, 0))
    expect:
      value: ""
      unknown: [result]
    needs: [ephemeralasnull-function]
  - expr: ephemeralasnull(substr(uuid(), 0, 0)) != null
    expect:
      value: true
      unknown: []
    needs: [ephemeralasnull-function]
    differences:
      - targets: [opentofu]
        change: mark-functions-wait-for-unknown
        expect: {unknown: [result]}
  - expr: 'ephemeralasnull([1, jsondecode(uuid() == "" ? "0" : "1")])[0]'
    expect:
      value: 1
      unknown: []
    needs: [ephemeralasnull-function]
  - expr: ephemeralasnull()
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:17"}
    needs: [ephemeralasnull-function]
  - expr: ephemeralasnull(var.token)
    config: &ephemeral |
      variable "token" {
        type      = string
        default   = "t"
        ephemeral = true
      }
    expect:
      value: null
      type: string
      warnings: []
    needs: [ephemeral-values]
  - expr: ephemeralasnull({ a = [1, var.token], b = tomap({ c = var.token }), d = toset([var.token]) })
    config: *ephemeral
    expect:
      value: {a: [1, null], b: {c: null}, d: null}
      type: object({a = tuple([number, string]), b = map(string), d = set(string)})
      warnings: []
    needs: [ephemeral-values]
  - expr: ephemeralasnull(sensitive(var.token))
    config: *ephemeral
    expect:
      value: null
      type: string
      sensitive: true
      warnings: []
    needs: [ephemeral-values]
  - expr: ephemeralasnull([sensitive(1), nonsensitive(sensitive(var.token))])[1]
    config: *ephemeral
    expect:
      value: null
      type: string
      sensitive: false
      warnings: []
    needs: [ephemeral-values]
  - expr: ephemeralasnull("${var.token}${uuid()}")
    config: *ephemeral
    expect:
      value: null
      type: string
      unknown: [result]
      warnings: []
    needs: [ephemeral-values]
  - expr: issensitive(var.token)
    config: *ephemeral
    expect:
      value: false
      sensitive: false
      warnings: []
    needs: [ephemeral-values]
  - expr: ephemeralasnull(length([var.token]))
    config: *ephemeral
    expect:
      value: 1
      warnings: []
    needs: [ephemeral-values]
