tags: [variables]
cases:
  - name: optional-attributes-are-null-or-defaulted
    config: |
      variable "v" {
        type = object({ a = optional(string), b = optional(number, 1), c = optional(bool, true) })
      }
      output "o" { value = var.v }
    files:
      terraform.tfvars: |
        v = { c = null }
    expect:
      outputs:
        o: {value: {a: null, b: 1, c: true}, type: "object({a = string, b = number, c = bool})"}
      warnings: []

  - name: nested-defaults-apply-only-under-a-present-parent
    config: |
      variable "v" {
        type = object({
          absent    = optional(object({ a = optional(number, 1) }))
          defaulted = optional(object({ a = optional(number, 2) }), {})
          given     = optional(object({ a = optional(number, 3) }))
        })
        default = { given = {} }
      }
      output "o" { value = var.v }
    expect:
      outputs:
        o:
          value: {absent: null, defaulted: {a: 2}, given: {a: 3}}
          type: object({absent = object({a = number}), defaulted = object({a = number}), given = object({a = number})})
      warnings: []

  - name: defaults-reach-into-every-collection
    config: |
      variable "v" {
        type = object({
          list  = list(object({ a = optional(number, 1) }))
          set   = set(object({ a = optional(number, 1) }))
          map   = map(object({ a = optional(number, 1) }))
          tuple = tuple([string, object({ a = optional(number, 1) })])
        })
      }
      output "o" { value = var.v }
    files:
      terraform.tfvars: |
        v = { list = [{}, null], set = [{}, { a = 1 }], map = { k = {}, n = null }, tuple = ["x", {}] }
    expect:
      outputs:
        o:
          value: {list: [{a: 1}, null], map: {k: {a: 1}, "n": null}, set: [{a: 1}], tuple: [x, {a: 1}]}
          type: object({list = list(object({a = number})), map = map(object({a = number})), set = set(object({a = number})), tuple = tuple([string, object({a = number})])})
      warnings: []

  - name: optional-any-unifies-across-elements
    config: |
      variable "v" {
        type    = list(object({ a = optional(any, 1) }))
        default = [{}, { a = "x" }]
      }
      output "o" { value = var.v }
    expect:
      outputs:
        o: {value: [{a: "1"}, {a: x}], type: "list(object({a = string}))"}
      warnings: []

  - name: optional-any-that-cannot-unify
    config: |
      variable "v" { type = map(object({ a = optional(any, {}) })) }
    files:
      terraform.tfvars: |
        v = { x = {}, y = { a = "text" } }
    expect:
      error: {summary: Invalid value for input variable, phase: plan, at: "terraform.tfvars:1:5"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: wrong-value-points-at-declaration
        expect: {error: {summary: Invalid value for input variable, phase: plan, at: "main.tf:1:1"}}

  - name: optional-any-left-out-everywhere
    config: |
      variable "v" {
        type    = map(object({ a = optional(any), b = optional(list(any)) }))
        default = { x = {}, y = {} }
      }
      output "o" { value = var.v }
    expect:
      outputs:
        o:
          value: {x: {a: null, b: null}, "y": {a: null, b: null}}
          type: map(object({a = any, b = list(any)}))
      warnings: []

  - name: a-misspelt-optional-attribute-is-dropped-silently
    config: |
      variable "v" { type = object({ enabled = optional(bool, false) }) }
      output "o" { value = var.v }
    files:
      terraform.tfvars: |
        v = { enable = true }
    expect:
      outputs:
        o: {value: {enabled: false}, type: "object({enabled = bool})"}
      warnings: []

  - name: a-map-fills-an-object-with-defaults
    config: |
      module "m" {
        source = "./m"
        v      = tomap({ a = "1" })
      }
      output "o" { value = module.m.o }
    files:
      m/main.tf: |
        variable "v" { type = object({ a = number, b = optional(list(string), ["x"]) }) }
        output "o" { value = var.v }
    expect:
      outputs:
        o: {value: {a: 1, b: [x]}, type: "object({a = number, b = list(string)})"}
      warnings: []

  - name: null-passed-to-a-child
    config: |
      module "m" {
        source = "./m"
        a      = null
        b      = null
        c      = { x = null }
      }
      output "o" { value = module.m.o }
    files:
      m/main.tf: |
        variable "a" {
          type    = object({ x = optional(number, 1) })
          default = {}
        }
        variable "b" {
          type     = object({ x = optional(number, 1) })
          default  = {}
          nullable = false
        }
        variable "c" {
          type     = object({ x = number })
          nullable = false
        }
        output "o" { value = [var.a, var.b, var.c] }
    expect:
      outputs:
        o:
          value: [null, {x: 1}, {x: null}]
          type: tuple([object({x = number}), object({x = number}), object({x = number})])
      warnings: []

  - name: null-passed-to-a-required-non-nullable-variable
    config: |
      module "m" {
        source = "./m"
        a      = null
      }
    files:
      m/main.tf: |
        variable "a" { nullable = false }
    expect:
      error: {summary: Required variable not set, phase: validate, at: "main.tf:3:12"}
      warnings: []

  - name: a-typed-null-of-the-wrong-type
    config: |
      module "m" {
        source = "./m"
        a      = tostring(null)
      }
    files:
      m/main.tf: |
        variable "a" {
          type     = list(string)
          default  = []
          nullable = false
        }
    expect:
      error: {summary: Invalid value for input variable, phase: validate, at: "main.tf:3:12"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: wrong-value-points-at-declaration
        expect: {error: {summary: Invalid value for input variable, phase: validate, at: "m/main.tf:1:1"}}

  - name: a-sensitive-wrong-value-passed-to-a-child
    config: |
      module "m" {
        source = "./m"
        a      = sensitive("hunter2")
        b      = "hunter2"
      }
    files:
      m/main.tf: |
        variable "a" { type = number }
        variable "b" {
          type      = number
          sensitive = true
        }
    expect:
      errors:
        - {summary: Invalid value for input variable, phase: validate, at: "m/main.tf:2:1"}
        - {summary: Invalid value for input variable, phase: validate, at: "main.tf:3:12"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: wrong-value-points-at-declaration
        expect:
          errors:
            - {summary: Invalid value for input variable, phase: validate, at: "m/main.tf:1:1"}
            - {summary: Invalid value for input variable, phase: validate, at: "m/main.tf:2:1"}

  - name: a-sensitive-null-takes-the-default
    config: |
      module "m" {
        source = "./m"
        a      = sensitive(null)
      }
      output "o" { value = module.m.o }
    files:
      m/main.tf: |
        variable "a" {
          default  = "x"
          nullable = false
        }
        output "o" { value = [issensitive(var.a), var.a == "x"] }
    expect:
      outputs:
        o: {value: [false, true], type: "tuple([bool, bool])", sensitive: false}
      warnings: []
    needs: [issensitive-function]

  - name: defaults-keep-sensitive-parts-sensitive
    config: |
      module "m" {
        source = "./m"
        v      = { a = sensitive("x") }
      }
      output "o" { value = module.m.o }
    files:
      m/main.tf: |
        variable "v" { type = object({ a = string, b = optional(string, "y") }) }
        output "o" { value = [issensitive(var.v), issensitive(var.v.a), issensitive(var.v.b)] }
    expect:
      outputs:
        o: {value: [false, true, false], type: "tuple([bool, bool, bool])", sensitive: false}
      warnings: []
    needs: [issensitive-function]

  - name: an-unknown-value-takes-its-defaults-at-apply
    config: |
      resource "terraform_data" "a" { input = { a = null } }
      module "m" {
        source = "./m"
        v      = terraform_data.a.output
      }
      output "o" { value = module.m.o }
    files:
      m/main.tf: |
        variable "v" { type = object({ a = optional(number, 1) }) }
        output "o" { value = var.v }
    expect:
      outputs:
        o: {value: {a: 1}, type: "object({a = number})"}
      changes: {terraform_data.a: create}
      unknown: [o]
      warnings: []
      resources:
        terraform_data.a: {actions: [create], after: {input: {}}, unknown: [[id], [output]]}
      state:
        terraform_data.a: {output: {value: {}, type: [object, {a: dynamic}]}}
    needs: [terraform-data]

  - name: a-wrong-value-found-only-at-plan
    config: |
      variable "v" { default = "x" }
      module "m" {
        source = "./m"
        count  = 2
        v      = var.v
      }
    files:
      m/main.tf: |
        variable "v" { type = number }
    expect:
      error: {summary: Invalid value for input variable, phase: plan, at: "main.tf:5:12"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: wrong-value-points-at-declaration
        expect: {error: {summary: Invalid value for input variable, phase: plan, at: "m/main.tf:1:1"}}

  - name: strings-convert-to-numbers-and-bools-strictly
    config: |
      variable "a" { type = bool }
      variable "b" { type = bool }
      variable "c" { type = number }
      variable "d" { type = number }
      variable "e" { type = number }
    files:
      terraform.tfvars: |
        a = "True"
        b = "1"
        c = " 1"
        d = "0x10"
        e = "1e2"
    expect:
      errors:
        - {summary: Invalid value for input variable, phase: plan, at: "terraform.tfvars:1:5"}
        - {summary: Invalid value for input variable, phase: plan, at: "terraform.tfvars:3:5"}
        - {summary: Invalid value for input variable, phase: plan, at: "terraform.tfvars:4:5"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: wrong-value-points-at-declaration
        expect:
          errors:
            - {summary: Invalid value for input variable, phase: plan, at: "main.tf:1:1"}
            - {summary: Invalid value for input variable, phase: plan, at: "main.tf:3:1"}
            - {summary: Invalid value for input variable, phase: plan, at: "main.tf:4:1"}

  - name: a-string-is-not-parsed-into-a-list
    config: |
      variable "a" { type = list(string) }
    files:
      terraform.tfvars.json: |
        {"a": "[\"x\"]"}
    expect:
      error: {summary: Invalid value for input variable, phase: plan, at: "terraform.tfvars.json:1:7"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: wrong-value-points-at-declaration
        expect: {error: {summary: Invalid value for input variable, phase: plan, at: "main.tf:1:1"}}

  - name: an-untyped-variable-ignores-its-defaults-type
    config: |
      variable "a" { default = "text" }
      output "o" { value = var.a }
    files:
      terraform.tfvars: |
        a = [1, { b = true }]
    expect:
      outputs:
        o: {value: [1, {b: true}], type: "tuple([number, object({b = bool})])"}
      warnings: []

  - name: nested-optional-defaults-in-a-map-of-services
    config: |
      variable "v" {
        type = map(object({
          name  = string
          rules = optional(list(object({ port = optional(number, 80), cidrs = optional(set(string), []) })), [{}])
          tags  = optional(map(any), {})
        }))
      }
      output "o" { value = var.v }
    files:
      terraform.tfvars: |
        v = { a = { name = 1, tags = { x = 1 } }, b = { name = "b", rules = null, tags = { y = "s" } }, c = { name = "c", rules = [{ cidrs = null }, null] } }
    expect:
      outputs:
        o:
          value:
            a: {name: "1", rules: [{cidrs: [], port: 80}], tags: {x: "1"}}
            b: {name: b, rules: [{cidrs: [], port: 80}], tags: {"y": s}}
            c: {name: c, rules: [{cidrs: [], port: 80}, null], tags: {}}
          type: map(object({name = string, rules = list(object({cidrs = set(string), port = number})), tags = map(string)}))
      warnings: []

  - name: optional-any-with-empty-defaults-of-another-shape
    config: |
      variable "v" {
        type    = list(object({ a = optional(any, []), b = optional(any, {}) }))
        default = [{ a = ["x"] }, { b = { k = 1 } }]
      }
      output "o" { value = var.v }
    expect:
      outputs:
        o:
          value: [{a: [x], b: {}}, {a: [], b: {k: 1}}]
          type: list(object({a = list(string), b = map(number)}))
      warnings: []

  - name: optional-any-in-a-set
    config: |
      variable "v" {
        type    = set(object({ a = optional(any), b = optional(string, "x") }))
        default = [{ a = 1 }, {}]
      }
      output "o" { value = var.v }
    expect:
      error: {summary: Invalid default value for variable, phase: validate, at: "main.tf:3:13"}
      warnings: []

  - name: optional-any-inside-empty-collections
    config: |
      variable "v" {
        type    = object({ a = optional(map(object({ b = optional(any, "x") })), {}) })
        default = {}
      }
      variable "w" {
        type    = map(object({ b = optional(list(any), []) }))
        default = {}
      }
      variable "x" {
        type    = list(map(object({ b = optional(any) })))
        default = [{}, { k = {} }]
      }
      output "o" { value = [var.v, var.w, var.x] }
    expect:
      outputs:
        o:
          value: [{a: {}}, {}, [{}, {k: {b: null}}]]
          type: tuple([object({a = map(object({b = any}))}), map(object({b = list(any)})), list(map(object({b = any})))])
      warnings: []

  - name: defaults-fill-typed-collections-from-a-caller
    config: |
      module "m" {
        source = "./m"
        v      = tolist([{ a = "1" }, { a = null }])
        w      = tomap({ x = { a = null }, y = { a = null } })
        x      = toset([{ a = "" }])
        y      = [for i in [] : { a = i }]
      }
      output "o" { value = module.m.o }
    files:
      m/main.tf: |
        variable "v" { type = list(object({ a = optional(number, 5), b = optional(bool, true) })) }
        variable "w" { type = map(object({ a = optional(list(string), ["z"]) })) }
        variable "x" { type = list(object({ a = optional(string, "d"), c = optional(object({ d = optional(number, 1) }), {}) })) }
        variable "y" { type = set(object({ a = optional(string, "d") })) }
        output "o" { value = [var.v, var.w, var.x, var.y] }
    expect:
      outputs:
        o:
          value: [[{a: 1, b: true}, {a: 5, b: true}], {x: {a: [z]}, "y": {a: [z]}}, [{a: "", c: {d: 1}}], []]
          type: tuple([list(object({a = number, b = bool})), map(object({a = list(string)})), list(object({a = string, c = object({d = number})})), set(object({a = string}))])
      warnings: []

  - name: an-explicit-null-default-stays-null
    config: |
      variable "v" {
        type     = object({ a = optional(string, null), b = optional(object({ c = optional(number, 1) }), null) })
        default  = { b = null }
        nullable = false
      }
      output "o" { value = var.v }
    files:
      terraform.tfvars: |
        v = null
    expect:
      outputs:
        o: {value: {a: null, b: null}, type: "object({a = string, b = object({c = number})})"}
      warnings: []

  - name: nulls-in-collections-of-any
    config: |
      variable "v" {
        type = any
        default = {
          a = null
          b = [null]
        }
      }
      variable "w" {
        type    = map(any)
        default = { a = null, b = [1] }
      }
      variable "x" {
        type    = set(any)
        default = [null, 1, "a"]
      }
      variable "y" {
        type    = list(any)
        default = [null]
      }
      output "o" { value = [var.v, var.w, var.x, var.y] }
    expect:
      outputs:
        o:
          value: [{a: null, b: [null]}, {a: null, b: [1]}, ["1", a, null], [null]]
          type: tuple([object({a = any, b = tuple([any])}), map(tuple([number])), set(string), list(any)])
      warnings: []

  - name: empty-object-types-drop-everything
    config: |
      variable "v" {
        type = object({})
        default = { a = 1 }
      }
      variable "w" {
        type = tuple([])
        default = []
      }
      variable "x" {
        type = map(object({}))
        default = { a = { b = 1 } }
      }
      output "o" { value = [var.v, var.w, var.x] }
    expect:
      outputs:
        o: {value: [{}, [], {a: {}}], type: "tuple([object({}), tuple([]), map(object({}))])"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: ignored-attributes-warn
        expect:
          warnings:
            - {summary: Object attribute is ignored, at: "main.tf:3:15"}
            - {summary: Object attribute is ignored, at: "main.tf:11:21"}
  - name: defaults-fill-a-map-given-for-an-object
    config: |
      module "m" {
        source = "./m"
        a = tomap({ name = "a" })
        b = tomap({ size = 1 })
        c = tomap({ inner = { n = 1 } })
        d = tomap({ name = "a" })
        e = tomap({ on = true })
      }
      output "x" { value = module.m.all }
    files:
      m/main.tf: |
        variable "a" { type = object({ name = string, size = optional(any, 3) }) }
        variable "b" { type = object({ size = any, label = optional(string, "l") }) }
        variable "c" { type = object({ inner = object({ n = any, m = optional(number, 2) }), other = optional(any, { n = "x" }) }) }
        variable "d" { type = object({ name = string, list = optional(list(string), []) }) }
        variable "e" { type = object({ on = bool, n = optional(number, 1), s = optional(string, "s") }) }
        output "all" { value = [var.a, var.b, var.c, var.d, var.e] }
    expect:
      outputs:
        x:
          value:
            - {name: a, size: "3"}
            - {label: l, size: "1"}
            - {inner: {m: 2, "n": "1"}, other: {"n": x}}
            - {list: [], name: a}
            - {"n": 1, "on": true, s: s}
          type: tuple([object({name = string, size = string}), object({label = string, size = string}), object({inner = object({m = number, n = string}), other = map(string)}), object({list = list(string), name = string}), object({n = number, on = bool, s = string})])
      warnings: []
  - name: maps-of-strings-into-objects-with-optional-parts
    config: |
      variable "in" {
        type = list(map(string))
        default = [{ port = 80, name = "a" }, { port = 81, on = false }]
      }
      variable "any" {
        type = map(any)
        default = { a = { size = 1 }, b = { size = 2 } }
      }
      module "m" {
        source = "./m"
        rules = var.in
        both = var.any
      }
      output "o" { value = module.m }
    files:
      m/main.tf: |
        variable "rules" { type = list(object({ port = number, name = optional(string), on = optional(bool, true), cidrs = optional(list(string), []) })) }
        variable "both" { type = object({ a = object({ size = number, t = optional(string, "x") }), c = optional(object({ size = optional(number, 4) }), {}) }) }
        output "r" { value = var.rules }
        output "b" { value = var.both }
    expect:
      outputs:
        o:
          value:
            b: {a: {size: 1, t: x}, c: {size: 4}}
            r: [{cidrs: [], name: a, "on": true, port: 80}, {cidrs: [], name: null, "on": false, port: 81}]
          type: object({b = object({a = object({size = number, t = string}), c = object({size = number})}), r = list(object({cidrs = list(string), name = string, on = bool, port = number}))})
      warnings: []
  - name: a-default-is-converted-again-and-an-empty-set-then-fails
    config: |
      variable "v" {
        type    = list(set(object({ a = optional(any) })))
        default = [[{ a = 0 }], []]
      }
    expect:
      error: {summary: Invalid default value for module argument, phase: validate, at: "main.tf:1:1"}
      warnings: []
  - name: an-unknown-map-for-an-object-with-an-optional-tuple
    config: |
      module "child" {
        source = "./child"
        passed = uuid() != "" ? tomap({ a = 1 }) : tomap({ a = 2 })
      }
    files:
      child/main.tf: |
        variable "passed" { type = object({ id = number, c = optional(tuple([string])) }) }
    description: The map lacks `id`, so it could not succeed.
    expect: {errors: any}
    differences:
      - targets: [terraform == 1.15.5, "terraform < 1.15", opentofu]
        reason: Panics on taking the element of the unknown map for a tuple.
        expect: {crash: true}
