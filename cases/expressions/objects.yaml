# The keys of an object that is written out.
tags: [expressions, objects]
cases:
  - expr: '{ a = 1, "b" = 2, ("c") = 3, "${"d"}" = 4 }'
    expect:
      value: {a: 1, b: 2, c: 3, d: 4}
      type: object({a = number, b = number, c = number, d = number})
  - expr: '{ 1 = "a", 1.50 = "b" }'
    expect:
      value: {"1": a, "1.5": b}
      type: object({"1" = string, "1.5" = string})
  - expr: '{ true = 1, null = 2, if = 3 }'
    expect:
      value: {if: 3, "null": 2, "true": 1}
      type: object({if = number, null = number, true = number})
  - expr: '{ a = 1, a = 2 }'
    expect:
      value: {a: 2}
      type: object({a = number})
  - expr: '{ 1 + 1 = "a" }'
    expect:
      value: {"2": a}
      type: object({"2" = string})
  - expr: '{ upper("a") = 1 }'
    expect:
      value: {A: 1}
      type: object({A = number})
  - expr: '{ "" = 1 }'
    expect:
      value: {"": 1}
      type: object({"" = number})
  - expr: '{ "e\u0301" = 1, "\u00e9" = 2 }'
    expect:
      value: {"é": 2}
      type: object({é = number})
  - expr: '{ (null) = 1 }'
    expect:
      error: {summary: Null value as key, phase: validate, at: "<expr>:1:12"}
  - expr: '{ (tostring(null)) = 1 }'
    expect:
      error: {summary: Null value as key, phase: validate, at: "<expr>:1:22"}
  - expr: '{ [] = 1 }'
    expect:
      error: {summary: Incorrect key type, phase: validate, at: "<expr>:1:3"}
  - expr: '{ ([][0]) = {}.a }'
    expect:
      errors:
        - {summary: Invalid index, phase: validate, at: "<expr>:1:6"}
        - {summary: Unsupported attribute, phase: validate, at: "<expr>:1:15"}
  - expr: '{ path.module = 1 }'
    expect:
      error: {summary: Ambiguous attribute key, phase: validate, at: "<expr>:1:3"}
  - expr: '{ (path.module) = 1 }'
    expect:
      value: {".": 1}
      type: object({"." = number})
  - expr: '{ a.b = 1 }'
    expect:
      error: {summary: Reference to undeclared resource, phase: validate, at: "<expr>:1:3"}
  - expr: '{ (substr(uuid(), 0, 0)) = 1, b = 2 }.b'
    expect:
      value: 2
      unknown: [result]
  - expr: '{ (jsondecode(uuid() == "" ? "0" : "1")) = 1 }'
    expect:
      value: {"1": 1}
      type: object({"1" = number})
      unknown: [result]
  - expr: '{ a = uuid(), b = 2 }.b'
    expect:
      value: 2
      unknown: []
  - expr: '{ (sensitive("a")) = 1 }'
    expect:
      value: {a: 1}
      type: object({a = number})
      sensitive: true
  - expr: '{ (sensitive("a")) = 1, b = 2 }.b'
    expect:
      value: 2
      sensitive: true
