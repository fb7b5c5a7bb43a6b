# Optional attributes and their defaults.
tags: [types, optional]
cases:
  - expr: convert({}, object({ a = optional(string) }))
    expect:
      value: {a: null}
      type: object({a = string})
    needs: [convert-function]
  - expr: convert({}, object({ a = optional(string, "x") }))
    expect:
      value: {a: x}
      type: object({a = string})
    needs: [convert-function]
  - expr: convert({ a = null }, object({ a = optional(string, "x") }))
    expect:
      value: {a: x}
      type: object({a = string})
    needs: [convert-function]
  - expr: convert({ a = 1 }, object({ a = optional(string, "x") }))
    expect:
      value: {a: "1"}
      type: object({a = string})
    needs: [convert-function]
  - expr: convert({}, object({ a = optional(string, 1) }))
    expect:
      value: {a: "1"}
      type: object({a = string})
    needs: [convert-function]
  - expr: convert({ a = "y" }, object({ a = optional(string, null) }))
    expect:
      value: {a: "y"}
      type: object({a = string})
    needs: [convert-function]
  - expr: convert({}, object({ a = optional(any) }))
    expect:
      value: {a: null}
      type: object({a = any})
    needs: [convert-function]
  - expr: convert({}, object({ a = optional(any, [1]) }))
    expect:
      value: {a: [1]}
      type: object({a = tuple([number])})
    needs: [convert-function]
  - expr: convert(null, object({ a = optional(string, "x") }))
    expect:
      value: null
      type: object({a = string})
    needs: [convert-function]
  - expr: convert("a", object({ a = optional(string, "x") }))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:10"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert([{}], object({ a = optional(string, "x") }))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]

  # Nested defaults apply only inside an object that is there
  - expr: convert({}, object({ o = optional(object({ a = optional(number, 1) })) }))
    expect:
      value: {o: null}
      type: object({o = object({a = number})})
    needs: [convert-function]
  - expr: convert({}, object({ o = optional(object({ a = optional(number, 1) }), {}) }))
    expect:
      value: {o: {a: 1}}
      type: object({o = object({a = number})})
    needs: [convert-function]
  - expr: convert({ o = {} }, object({ o = object({ a = optional(number, 1) }) }))
    expect:
      value: {o: {a: 1}}
      type: object({o = object({a = number})})
    needs: [convert-function]
  - expr: convert({}, object({ o = optional(list(object({ a = optional(number, 1) })), [{}]) }))
    expect:
      value: {o: [{a: 1}]}
      type: object({o = list(object({a = number}))})
    needs: [convert-function]
  - expr: convert({}, object({ o = optional(tuple([object({ a = optional(number) })])) }))
    expect:
      value: {o: null}
      type: object({o = tuple([object({a = number})])})
    needs: [convert-function]

  # Through collections
  - expr: convert([{}, { a = 2 }, null], list(object({ a = optional(number, 1) })))
    expect:
      value: [{a: 1}, {a: 2}, null]
      type: list(object({a = number}))
    needs: [convert-function]
  - expr: convert([{}, { a = 1 }], set(object({ a = optional(number, 1) })))
    expect:
      value: [{a: 1}]
      type: set(object({a = number}))
    needs: [convert-function]
  - expr: convert([], list(object({ a = optional(number, 1) })))
    expect:
      value: []
      type: list(object({a = number}))
    needs: [convert-function]
  - expr: convert({ k = {} }, map(object({ a = optional(number, 1) })))
    expect:
      value: {k: {a: 1}}
      type: map(object({a = number}))
    needs: [convert-function]
  - expr: convert([{}, {}], tuple([object({ a = optional(number, 1) }), any]))
    expect:
      value: [{a: 1}, {}]
      type: tuple([object({a = number}), object({})])
    needs: [convert-function]
  - expr: convert(tolist([{ b = 1 }]), list(object({ a = optional(number, 1) })))
    expect:
      value: [{a: 1}]
      type: list(object({a = number}))
    needs: [convert-function]
  - expr: convert(toset([{ b = 1 }]), set(object({ a = optional(number, 1) })))
    expect:
      value: [{a: 1}]
      type: set(object({a = number}))
    needs: [convert-function]
  - expr: convert(tolist([]), list(object({ a = optional(number, 1) })))
    expect:
      value: []
      type: list(object({a = number}))
    needs: [convert-function]
  - expr: convert(tomap({}), map(object({ a = optional(number, 1) })))
    expect:
      value: {}
      type: map(object({a = number}))
    needs: [convert-function]
  - expr: convert(tomap({ k = { b = 1 } }), map(object({ a = optional(number, 1) })))
    expect:
      value: {k: {a: 1}}
      type: map(object({a = number}))
    needs: [convert-function]
  - name: convert-applies-defaults-after-converting
    expr: convert(tomap({ b = "x" }), object({ a = optional(any, 1), b = string }))
    expect:
      value: {a: 1, b: x}
      type: object({a = number, b = string})
    needs: [convert-function]
  - expr: convert(tomap({ b = "x" }), object({ a = optional(list(number), [1]), b = string }))
    expect:
      value: {a: [1], b: x}
      type: object({a = list(number), b = string})
    needs: [convert-function]
  - expr: convert(tolist([tomap({ b = "x" }), tomap({ a = "y" })]), list(object({ a = optional(any, [1]) })))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert([{ a = "x" }, {}], list(object({ a = optional(any, 1) })))
    expect:
      value: [{a: x}, {a: "1"}]
      type: list(object({a = string}))
    needs: [convert-function]

  # Unknowns and marks
  - expr: 'convert({ a = uuid() != "" ? "y" : null }, object({ a = optional(string, "x") })).a != null'
    expect:
      value: true
      unknown: []
    needs: [convert-function]
  - expr: 'convert({ a = uuid() != "" ? "y" : null }, object({ a = optional(string) })).a != null'
    expect:
      value: true
      unknown: [result]
    needs: [convert-function]
  - expr: convert(sensitive({}), object({ a = optional(string, "x") }))
    expect:
      value: {a: x}
      type: object({a = string})
      sensitive: true
    needs: [convert-function]
  - expr: convert({ a = sensitive(null) }, object({ a = optional(string, "x") }))
    expect:
      value: {a: x}
      type: object({a = string})
      sensitive: true
    needs: [convert-function]
  - expr: convert(tolist([{ b = 1 }]), list(object({ a = optional(string, "x") })))
    expect:
      value: [{a: x}]
      type: list(object({a = string}))
    needs: [convert-function]
  - expr: convert(toset([{ b = 1 }, { b = 2 }]), set(object({ a = optional(string, "x") })))
    expect:
      value: [{a: x}]
      type: set(object({a = string}))
    needs: [convert-function]
  - expr: convert(tomap({ k = { b = 1 } }), map(object({ a = optional(string, "x") })))
    expect:
      value: {k: {a: x}}
      type: map(object({a = string}))
    needs: [convert-function]
  - expr: convert(tomap({ b = 1 }), object({ a = optional(list(string), []), b = number }))
    expect:
      value: {a: [], b: 1}
      type: object({a = list(string), b = number})
    needs: [convert-function]
  - expr: convert(tomap({ b = 1 }), object({ a = optional(any, "x"), b = any }))
    expect:
      value: {a: x, b: 1}
      type: object({a = string, b = number})
    needs: [convert-function]
  - expr: convert(tomap({ k = { a = "s" }, l = { a = null } }), map(object({ a = optional(any, 1) })))
    expect:
      value: {k: {a: s}, l: {a: "1"}}
      type: map(object({a = string}))
    needs: [convert-function]
  - expr: convert(tolist([tomap({ a = "s" }), {}]), list(object({ a = optional(any, 1) })))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert(tomap({ k = tomap({ a = "s" }), l = {} }), object({ k = object({ a = optional(any, 1) }), l = object({ a = optional(any, 1) }) }))
    expect:
      value: {k: {a: s}, l: {a: 1}}
      type: object({k = object({a = string}), l = object({a = number})})
    needs: [convert-function]
  - expr: convert(tomap({ k = tomap({ a = "s" }), l = {} }), map(object({ a = optional(any, 1) })))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert(tomap({ k = tomap({ a = "s" }), l = {} }), map(object({ a = optional(any) })))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: convert({ k = tomap({ a = "s" }), l = {} }, map(object({ a = optional(any) })))
    expect:
      value: {k: {a: s}, l: {a: null}}
      type: map(object({a = string}))
    needs: [convert-function]
  - expr: convert(tomap({ k = tolist(["s"]), l = [], m = null }), map(set(any)))
    expect:
      value: {k: [s], l: [], m: null}
      type: map(set(string))
    needs: [convert-function]
  - expr: convert(tomap({ k = { a = ["s"] }, l = { a = [] }, m = null }), map(object({ a = list(any) })))
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:15"
        mentions: ['"v"']
    needs: [convert-function]

  # From a map, a missing attribute keeps the `optional` markers in the type of its null, until it is converted again
  - expr: 'convert(tomap({}), object({ a = optional(object({ b = optional(string) })) }))'
    expect:
      value: {a: null}
      type: object({a = object({b = optional(string)})})
    needs: [convert-function]
  - expr: 'convert([tomap({})], list(object({ a = optional(object({ b = optional(string) })) })))'
    expect:
      value: [{a: null}]
      type: list(object({a = object({b = string})}))
    needs: [convert-function]
  - expr: 'convert(tomap({ p = tomap({ x = {} }), q = tomap({ a = {} }) }), map(object({ a = optional(object({ b = optional(string) })) })))'
    expect:
      value: {p: {a: null}, q: {a: {b: null}}}
      type: map(object({a = object({b = string})}))
    needs: [convert-function]
  - expr: 'convert(tolist([tomap({ x = {} }), tomap({ a = {} })]), list(object({ a = optional(object({ b = optional(string) })) })))'
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "<expr>:1:9"
        mentions: ['"value"']
    needs: [convert-function]
  - expr: 'convert(convert(tomap({}), object({ a = optional(object({ b = optional(string) })) })), object({ a = optional(any) }))'
    expect:
      value: {a: null}
      type: object({a = object({b = string})})
    needs: [convert-function]
  - name: a-value-that-already-has-the-type-keeps-the-mark-of-a-null
    config: |
      module "m" {
        source = "./m"
        v      = { a = sensitive(tostring(null)) }
      }
      output "o" { value = module.m.o }
    files:
      m/main.tf: |
        variable "v" { type = object({ a = optional(string) }) }
        output "o" { value = issensitive(var.v.a) }
    expect:
      outputs:
        o: {value: true, sensitive: false}
      warnings: []
    needs: [issensitive-function]
  - name: an-empty-map-of-no-type-given-to-a-map-with-optional-attributes
    config: |
      module "m" {
        source = "./m"
        v      = tomap({})
      }
      output "o" { value = module.m.o }
    files:
      m/main.tf: |
        variable "v" { type = map(object({ a = optional(string) })) }
        output "o" { value = var.v }
    expect:
      outputs:
        o: {value: {}, type: "map(object({a = string}))"}
      warnings: []
    differences:
      - targets: ["terraform < 1.11", "opentofu < 1.11"]
        change: empty-map-drops-optional
        expect: {outputs: {o: {value: {}, type: "map(object({a = optional(string)}))"}}}

  - name: a-null-map-whose-element-is-no-tuple-fails-an-optional-tuple
    expr: 'convert(true ? null : tomap({ a = 0 }), object({ b = optional(tuple([number])) }))'
    expect:
      error: {summary: Error in function call, phase: validate, at: "<expr>:1:1", mentions: ['"convert"']}
    needs: [convert-function]

  - name: a-null-map-whose-element-is-no-object-fails-an-optional-object
    config: |
      variable "v" {
        type    = object({ b = optional(object({ c = string })) })
        default = true ? null : (true ? { a = 0 } : {})
      }
      output "o" { value = [var.v] }
    expect:
      error: {summary: Invalid default value for module argument, phase: validate, at: "main.tf:1:1"}
      warnings: []

  - name: a-null-map-does-not-decide-an-optional-collection-of-another-kind
    config: |
      variable "v" {
        type    = object({ fits = optional(set(any)), unfit = optional(map(any)) })
        default = true ? null : (true ? { a = [0] } : {})
      }
      output "o" { value = [var.v] }
    expect:
      outputs:
        o: {value: [null], type: "tuple([object({fits = set(number), unfit = map(any)})])"}
      warnings: []
