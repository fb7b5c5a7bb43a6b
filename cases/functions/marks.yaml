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
        reason: "Keeps nothing but the type of an unknown value, such as that it is not null, so the result is unknown in the plan."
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
        reason: "`nonsensitive` refuses a value that is not itself sensitive."
        expect: {error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:15"}}
  - expr: nonsensitive(null)
    expect:
      value: null
      type: any
      sensitive: false
    differences:
      - targets: ["terraform < 1.7"]
        reason: "`nonsensitive` refuses a value that is not itself sensitive."
        expect: {error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:14"}}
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
        reason: "`nonsensitive` refuses a value that is not itself sensitive."
        expect: {error: {summary: Invalid function argument, phase: validate, at: "<expr>:1:14"}}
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
        reason: "Reports `Invalid function argument` while applying."
        expect:
          error: {summary: Invalid function argument, phase: apply, at: "<expr>:1:14"}
          unknown: [result]
  - expr: nonsensitive()
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:14"}
  - expr: issensitive("a")
    expect:
      value: false
      sensitive: false
    differences:
      - targets: ["terraform < 1.8"]
        reason: "Has no function `issensitive`."
        expect: {error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}}
  - expr: issensitive(sensitive("a"))
    expect:
      value: true
      sensitive: false
    differences:
      - targets: ["terraform < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
  - expr: issensitive(null)
    expect:
      value: false
      sensitive: false
    differences:
      - targets: ["terraform < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
  - expr: issensitive(sensitive(null))
    expect:
      value: true
      sensitive: false
    differences:
      - targets: ["terraform < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
  - expr: issensitive([sensitive(1)])
    expect:
      value: false
      sensitive: false
    differences:
      - targets: ["terraform < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
  - expr: issensitive({ a = sensitive(1) }.a)
    expect:
      value: true
      sensitive: false
    differences:
      - targets: ["terraform < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
  - expr: issensitive(sensitive([1])[0])
    expect:
      value: true
      sensitive: false
    differences:
      - targets: ["terraform < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
  - expr: issensitive(nonsensitive(sensitive(1)))
    expect:
      value: false
      sensitive: false
    differences:
      - targets: ["terraform < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
  - expr: issensitive(issensitive(sensitive(1)))
    expect:
      value: false
      sensitive: false
    differences:
      - targets: ["terraform < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
  - expr: issensitive(substr(uuid(), 0, 0))
    expect:
      value: false
      sensitive: false
      unknown: [result]
    differences:
      - targets: ["terraform < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
      - targets: ["terraform >= 1.8, < 1.10", "opentofu < 1.11"]
        reason: "Knows `output.result` in the plan."
        expect: {unknown: []}
  - expr: issensitive(substr(uuid(), 0, 0)) != null
    expect:
      value: true
      sensitive: false
      unknown: [result]
    differences:
      - targets: ["terraform < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
      - targets: ["terraform >= 1.8, < 1.10", opentofu]
        reason: "Knows `output.result` in the plan."
        expect: {unknown: []}
  - expr: 'issensitive(jsondecode(uuid() == "" ? "0" : "1"))'
    expect:
      value: false
      sensitive: false
      unknown: [result]
    differences:
      - targets: ["terraform < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
      - targets: ["terraform >= 1.8, < 1.10", "opentofu < 1.11"]
        reason: "Knows `output.result` in the plan."
        expect: {unknown: []}
  - expr: issensitive([substr(uuid(), 0, 0)])
    expect:
      value: false
      sensitive: false
      unknown: []
    differences:
      - targets: ["terraform < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
  - expr: issensitive(sensitive(substr(uuid(), 0, 0)))
    expect:
      value: true
      sensitive: false
      unknown: []
    differences:
      - targets: ["terraform < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
      - targets: ["opentofu >= 1.11"]
        reason: "`issensitive` of an unknown value is unknown in the plan, even if it is already marked."
        expect: {unknown: [result]}
  - expr: 'issensitive(sensitive(jsondecode(uuid() == "" ? "0" : "1")))'
    expect:
      value: true
      sensitive: false
      unknown: []
    differences:
      - targets: ["terraform < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
      - targets: ["opentofu >= 1.11"]
        reason: "`issensitive` of an unknown value is unknown in the plan, even if it is already marked."
        expect: {unknown: [result]}
  - expr: issensitive(1, 2)
    expect:
      error: {summary: Too many function arguments, phase: validate, at: "<expr>:1:16"}
    differences:
      - targets: ["terraform < 1.8"]
        reason: "Has no function `issensitive`."
        skip: true
  - expr: ephemeralasnull("a")
    expect:
      value: a
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        reason: "Has no function `ephemeralasnull`."
        expect: {error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}}
  - expr: ephemeralasnull(null)
    expect:
      value: null
      type: any
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        reason: "Has no function `ephemeralasnull`."
        skip: true
  - expr: ephemeralasnull({ a = [1, null], b = toset(["x"]) })
    expect:
      value: {a: [1, null], b: [x]}
      type: object({a = tuple([number, any]), b = set(string)})
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        reason: "Has no function `ephemeralasnull`."
        skip: true
  - expr: ephemeralasnull(sensitive(1))
    expect:
      value: 1
      sensitive: true
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        reason: "Has no function `ephemeralasnull`."
        skip: true
  - expr: ephemeralasnull([1, sensitive(2)])[0]
    expect:
      value: 1
      sensitive: false
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        reason: "Has no function `ephemeralasnull`."
        skip: true
  - expr: ephemeralasnull(substr(uuid(), 0, 0))
    expect:
      value: ""
      unknown: [result]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        reason: "Has no function `ephemeralasnull`."
        skip: true
  - expr: ephemeralasnull(substr(uuid(), 0, 0)) != null
    expect:
      value: true
      unknown: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        reason: "Has no function `ephemeralasnull`."
        skip: true
      - targets: ["opentofu >= 1.11"]
        reason: "Does not know `output.result` in the plan."
        expect: {unknown: [result]}
  - expr: 'ephemeralasnull([1, jsondecode(uuid() == "" ? "0" : "1")])[0]'
    expect:
      value: 1
      unknown: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        reason: "Has no function `ephemeralasnull`."
        skip: true
  - expr: ephemeralasnull()
    expect:
      error: {summary: Not enough function arguments, phase: validate, at: "<expr>:1:17"}
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        reason: "Has no function `ephemeralasnull`."
        skip: true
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
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        reason: Has no ephemeral variables or outputs.
        skip: true
  - expr: ephemeralasnull({ a = [1, var.token], b = tomap({ c = var.token }), d = toset([var.token]) })
    config: *ephemeral
    expect:
      value: {a: [1, null], b: {c: null}, d: null}
      type: object({a = tuple([number, string]), b = map(string), d = set(string)})
      warnings: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        reason: Has no ephemeral variables or outputs.
        skip: true
  - expr: ephemeralasnull(sensitive(var.token))
    config: *ephemeral
    expect:
      value: null
      type: string
      sensitive: true
      warnings: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        reason: Has no ephemeral variables or outputs.
        skip: true
  - expr: ephemeralasnull([sensitive(1), nonsensitive(sensitive(var.token))])[1]
    config: *ephemeral
    expect:
      value: null
      type: string
      sensitive: false
      warnings: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        reason: Has no ephemeral variables or outputs.
        skip: true
  - expr: ephemeralasnull("${var.token}${uuid()}")
    config: *ephemeral
    expect:
      value: null
      type: string
      unknown: [result]
      warnings: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        reason: Has no ephemeral variables or outputs.
        skip: true
  - expr: issensitive(var.token)
    config: *ephemeral
    expect:
      value: false
      sensitive: false
      warnings: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        reason: Has no ephemeral variables or outputs.
        skip: true
  - expr: ephemeralasnull(length([var.token]))
    config: *ephemeral
    expect:
      value: 1
      warnings: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        reason: Has no ephemeral variables or outputs.
        skip: true
