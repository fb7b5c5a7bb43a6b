tags: [modules]
cases:
  - name: instances-form-an-object-a-tuple-or-an-object-of-objects
    config: |
      module "one" {
        source = "./m"
        v      = 1
      }
      module "count" {
        source = "./m"
        count  = 2
        v      = count.index
      }
      module "each" {
        source   = "./m"
        for_each = { a = 1, b = "x" }
        v        = [each.key, each.value]
      }
      output "x" { value = [module.one, module.count, module.each] }
    files:
      m/main.tf: |
        variable "v" {}
        output "v" { value = var.v }
    expect:
      outputs:
        x:
          value: [{v: 1}, [{v: 0}, {v: 1}], {a: {v: [a, 1]}, b: {v: [b, x]}}]
          type: tuple([object({v = number}), tuple([object({v = number}), object({v = number})]), object({a = object({v = tuple([string, number])}), b = object({v = tuple([string, string])})})])
      warnings: []
  - name: no-instances
    config: |
      module "count" {
        source = "./m"
        count  = 0
      }
      module "each" {
        source   = "./m"
        for_each = {}
      }
      output "x" { value = [module.count, module.each, module.count[*].v, try(module.count[0].v, "off")] }
    files:
      m/main.tf: |
        output "v" { value = 1 }
    expect:
      outputs:
        x: {value: [[], {}, [], "off"], type: "tuple([tuple([]), object({}), tuple([]), string])"}
      warnings: []
  - name: a-module-with-no-outputs
    config: |
      module "one" { source = "./m" }
      module "count" {
        source = "./m"
        count  = 2
      }
      module "each" {
        source   = "./m"
        for_each = toset(["a"])
      }
      output "x" { value = [module.one, module.count, module.each] }
    files:
      m/main.tf: |
        locals { a = 1 }
    expect:
      outputs:
        x: {value: [{}, [{}, {}], {a: {}}], type: "tuple([object({}), list(object({})), map(object({}))])"}
      warnings: []
    differences:
      - targets: ["terraform < 1.8", opentofu]
        change: [module-instances-as-list-or-map, module-without-outputs-has-instances]
        expect: {outputs: {x: {value: [{}, [], {}], type: "tuple([object({}), tuple([]), object({})])"}}}
      - targets: ["terraform >= 1.8, < 1.15"]
        change: module-instances-as-list-or-map
        expect:
          outputs:
            x:
              value: [{}, [{}, {}], {a: {}}]
              type: tuple([object({}), tuple([object({}), object({})]), object({a = object({})})])
  - name: a-null-output-stays-in-the-module-object
    config: |
      module "m" { source = "./m" }
      output "x" { value = module.m }
    files:
      m/main.tf: |
        output "untyped" { value = null }
        output "typed" { value = tostring(null) }
    expect:
      outputs:
        x: {value: {typed: null, untyped: null}, type: "object({typed = string, untyped = any})"}
      warnings: []
  - name: typed-outputs-make-lists-and-maps-of-instances
    config: |
      module "count" {
        source = "./m"
        count  = 2
      }
      module "each" {
        source   = "./m"
        for_each = toset(["a"])
      }
      module "no_count" {
        source = "./m"
        count  = 0
      }
      module "no_each" {
        source   = "./m"
        for_each = {}
      }
      output "x" { value = [module.count, module.each, module.no_count, module.no_each] }
    files:
      m/main.tf: |
        output "v" {
          type  = string
          value = 1
        }
    expect:
      outputs:
        x:
          value: [[{v: "1"}, {v: "1"}], {a: {v: "1"}}, [], {}]
          type: tuple([list(object({v = string})), map(object({v = string})), list(object({v = string})), map(object({v = string}))])
      warnings: []
    needs: [output-types]
  - name: one-loosely-typed-output-keeps-the-tuple
    config: |
      module "m" {
        source = "./m"
        count  = 1
      }
      output "x" { value = module.m }
    files:
      m/main.tf: |
        output "a" {
          type  = string
          value = 1
        }
        output "b" {
          type  = list(any)
          value = [1]
        }
    expect:
      outputs:
        x: {value: [{a: "1", b: [1]}], type: "tuple([object({a = string, b = list(number)})])"}
      warnings: []
    needs: [output-types]
  - name: a-typed-output-is-checked-at-validate
    config: |
      module "m" { source = "./m" }
      output "x" { value = module.m.v.nope }
    files:
      m/main.tf: |
        output "v" {
          type  = object({ a = string })
          value = { a = 1 }
        }
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "main.tf:2:32"}
      warnings: []
    needs: [output-types]
  - name: an-untyped-output-is-checked-at-plan
    config: |
      module "m" { source = "./m" }
      output "x" { value = module.m.v.nope }
    files:
      m/main.tf: |
        output "v" { value = { a = 1 } }
    expect:
      error: {summary: Unsupported attribute, phase: plan, at: "main.tf:2:32"}
      warnings: []
  - name: undeclared-outputs-fail-validate
    config: |
      module "one" { source = "./m" }
      module "count" {
        source = "./m"
        count  = 1
      }
      module "each" {
        source   = "./m"
        for_each = { a = 1 }
      }
      locals {
        a = module.one.nope
        b = module.count[0].nope
        c = module.each["a"].nope
        d = module.count[*].nope
      }
    files:
      m/main.tf: |
        output "v" { value = 1 }
    expect:
      errors:
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:11:17"}
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:12:22"}
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:13:23"}
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:14:22"}
      warnings: []
  - name: try-hides-an-undeclared-output
    config: |
      module "m" { source = "./m" }
      output "x" { value = try(module.m.nope, "fallback") }
    files:
      m/main.tf: |
        output "v" { value = 1 }
    expect:
      outputs:
        x: {value: fallback}
      warnings: []
  - name: missing-and-surplus-instance-keys
    config: |
      module "one" { source = "./m" }
      module "count" {
        source = "./m"
        count  = 1
      }
      locals {
        a = module.one[0].v
        b = module.count.v
        c = module.count["a"].v
        d = module.count[0.5].v
        e = module.count[true]
      }
    files:
      m/main.tf: |
        output "v" { value = 1 }
    expect:
      errors:
        - {summary: Invalid index, phase: validate, at: "main.tf:7:17"}
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:8:19"}
        - {summary: Invalid index, phase: validate, at: "main.tf:9:19"}
        - {summary: Invalid index key, phase: validate, at: "main.tf:10:19"}
        - {summary: Invalid index key, phase: validate, at: "main.tf:11:19"}
      warnings: []
    differences:
      - targets: ["terraform < 1.13", opentofu]
        change: [index-checks-unknown-object, module-is-an-object-in-validation]
        expect:
          errors:
            - {summary: Unsupported attribute, phase: validate, at: "main.tf:8:19"}
            - {summary: Invalid index, phase: validate, at: "main.tf:9:19"}
            - {summary: Invalid index key, phase: validate, at: "main.tf:10:19"}
            - {summary: Invalid index key, phase: validate, at: "main.tf:11:19"}
  - name: an-output-read-without-its-for-each-key
    config: |
      module "m" {
        source   = "./m"
        for_each = { a = 1 }
      }
      output "x" { value = module.m.v }
    files:
      m/main.tf: |
        output "v" { value = 1 }
    expect:
      error: {summary: Unsupported attribute, phase: plan, at: "main.tf:5:30"}
      warnings: []
  - name: keys-and-outputs-by-dot-and-by-bracket
    config: |
      module "one" { source = "./m" }
      module "each" {
        source   = "./m"
        for_each = { a = 1 }
      }
      output "x" { value = [module.one["v"], module.each.a.v, module.each["a"].w, module.each.a["w"]] }
    files:
      m/main.tf: |
        output "v" { value = 1 }
        output "w" { value = 2 }
    expect:
      outputs:
        x: {value: [1, 1, 2, 2], type: "tuple([number, number, number, number])"}
      warnings: []
  - name: the-arguments-of-a-module-are-not-its-attributes
    config: |
      module "m" {
        source = "./m"
        v      = 1
      }
      output "x" { value = module.m.v }
    files:
      m/main.tf: |
        variable "v" {}
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "main.tf:5:30"}
      warnings: []
  - name: nested-expansion-addresses-every-instance
    config: |
      module "region" {
        source   = "./region"
        for_each = { eu = 2, us = 0 }
        name     = each.key
        zones    = each.value
      }
      output "x" { value = { for k, r in module.region : k => r.hosts } }
    files:
      region/main.tf: |
        variable "name" {}
        variable "zones" {}
        module "zone" {
          source = "../zone"
          count  = var.zones
          name   = "${var.name}-${count.index}"
        }
        output "hosts" { value = flatten(module.zone[*].hosts) }
      zone/main.tf: |
        variable "name" {}
        resource "terraform_data" "host" {
          for_each = toset(["a", "b"])
          input    = "${var.name}${each.key}"
        }
        output "hosts" { value = values(terraform_data.host)[*].output }
    expect:
      outputs:
        x:
          value: {eu: [eu-0a, eu-0b, eu-1a, eu-1b], us: []}
          type: object({eu = tuple([string, string, string, string]), us = tuple([])})
      changes:
        module.region["eu"].module.zone[0].terraform_data.host["a"]: create
        module.region["eu"].module.zone[0].terraform_data.host["b"]: create
        module.region["eu"].module.zone[1].terraform_data.host["a"]: create
        module.region["eu"].module.zone[1].terraform_data.host["b"]: create
      unknown: [x]
      warnings: []
      resources:
        module.region["eu"].module.zone[0].terraform_data.host["a"]:
          actions: [create]
          after: {input: eu-0a}
          unknown: [[id], [output]]
        module.region["eu"].module.zone[0].terraform_data.host["b"]:
          actions: [create]
          after: {input: eu-0b}
          unknown: [[id], [output]]
        module.region["eu"].module.zone[1].terraform_data.host["a"]:
          actions: [create]
          after: {input: eu-1a}
          unknown: [[id], [output]]
        module.region["eu"].module.zone[1].terraform_data.host["b"]:
          actions: [create]
          after: {input: eu-1b}
          unknown: [[id], [output]]
      planned_outputs:
        x: {unknown: [[eu, 0], [eu, 1], [eu, 2], [eu, 3]]}
      state:
        module.region["eu"].module.zone[0].terraform_data.host["a"]: {output: {value: eu-0a, type: string}}
        module.region["eu"].module.zone[0].terraform_data.host["b"]: {output: {value: eu-0b, type: string}}
        module.region["eu"].module.zone[1].terraform_data.host["a"]: {output: {value: eu-1a, type: string}}
        module.region["eu"].module.zone[1].terraform_data.host["b"]: {output: {value: eu-1b, type: string}}
    needs: [terraform-data]
  - name: count-and-each-do-not-reach-into-the-child
    config: |
      module "m" {
        source = "./m"
        count  = 1
      }
    files:
      m/main.tf: |
        output "x" { value = count.index }
    expect:
      error: {summary: 'Reference to "count" in non-counted context', phase: validate, at: "m/main.tf:1:22"}
      warnings: []
  - name: count-index-in-a-call-without-count
    config: |
      module "m" {
        source = "./m"
        a      = count.index
        b      = each.key
      }
    files:
      m/main.tf: |
        variable "a" {}
        variable "b" {}
    expect:
      errors:
        - {summary: 'Reference to "count" in non-counted context', phase: plan, at: "main.tf:3:12"}
        - {summary: 'Reference to "each" in context without for_each', phase: plan, at: "main.tf:4:12"}
      warnings: []
  - name: a-module-with-no-instances-is-validated
    config: |
      module "m" {
        source = "./m"
        count  = 0
      }
    files:
      m/main.tf: |
        output "x" { value = 1 + "a" }
    expect:
      error: {summary: Invalid operand, phase: validate, at: "m/main.tf:1:26"}
      warnings: []
  - name: a-module-with-no-instances-is-not-planned
    config: |
      module "m" {
        source = "./m"
        count  = 0
        l      = []
      }
    files:
      m/main.tf: |
        variable "l" {
          validation {
            condition     = length(var.l) > 0
            error_message = "Empty."
          }
        }
        output "x" { value = var.l[0] }
    expect:
      error:
        summary: Invalid value for variable
        phase: validate
        at: "main.tf:4:12"
        messages: [Empty.]
      warnings: []
  - name: literal-arguments-are-unknown-inside-at-validate
    config: |
      module "m" {
        source = "./m"
        l      = []
      }
    files:
      m/main.tf: |
        variable "l" {}
        output "x" { value = var.l[0] }
    expect:
      error: {summary: Invalid index, phase: plan, at: "m/main.tf:2:27"}
      warnings: []
  - name: the-type-of-a-variable-is-known-inside-at-validate
    config: |
      module "m" {
        source = "./m"
        o      = { a = 1, b = 2 }
      }
    files:
      m/main.tf: |
        variable "o" { type = object({ a = number }) }
        output "x" { value = var.o.b }
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "m/main.tf:2:27"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: ignored-attributes-warn
        expect:
          error: {summary: Unsupported attribute, phase: validate, at: "m/main.tf:2:27"}
          warnings: [{summary: Object attribute is ignored, at: "main.tf:3:21"}]
  - name: an-argument-of-the-wrong-type-fails-validate-while-unknown
    config: |
      variable "l" {
        type    = list(string)
        default = []
      }
      module "m" {
        source = "./m"
        count  = 0
        s      = var.l
      }
    files:
      m/main.tf: |
        variable "s" { type = string }
    expect:
      error: {summary: Invalid value for input variable, phase: validate, at: "main.tf:8:12"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: wrong-value-points-at-declaration
        expect: {error: {summary: Invalid value for input variable, phase: validate, at: "m/main.tf:1:1"}}
  - name: an-argument-fails-to-convert-in-one-instance
    config: |
      module "m" {
        source   = "./m"
        for_each = { a = "1", b = "two" }
        n        = each.value
      }
    files:
      m/main.tf: |
        variable "n" { type = number }
    expect:
      error: {summary: Invalid value for input variable, phase: plan, at: "main.tf:4:14"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: wrong-value-points-at-declaration
        expect: {error: {summary: Invalid value for input variable, phase: plan, at: "m/main.tf:1:1"}}
  - name: an-argument-fails-to-convert-at-apply
    config: |
      resource "terraform_data" "a" { input = "word" }
      module "m" {
        source = "./m"
        n      = terraform_data.a.output
      }
    files:
      m/main.tf: |
        variable "n" { type = number }
    expect:
      error: {summary: Invalid value for input variable, phase: apply, at: "main.tf:4:12"}
      changes: {terraform_data.a: create}
      warnings: []
      resources:
        terraform_data.a: {actions: [create], after: {input: word}, unknown: [[id], [output]]}
      state:
        terraform_data.a: {output: {value: word, type: string}}
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: apply-evaluates-unused-values
        expect: {outputs: {}, changes: {terraform_data.a: create}}
  - name: null-for-a-required-non-nullable-variable
    config: |
      module "m" {
        source = "./m"
        v      = null
      }
    files:
      m/main.tf: |
        variable "v" { nullable = false }
    expect:
      error: {summary: Required variable not set, phase: validate, at: "main.tf:3:12"}
      warnings: []
  - name: an-unknown-that-turns-out-null-takes-the-default
    config: |
      resource "terraform_data" "a" { input = "x" }
      module "m" {
        source = "./m"
        v      = terraform_data.a.output == "x" ? null : "other"
      }
      output "x" { value = module.m.v }
    files:
      m/main.tf: |
        variable "v" {
          default  = "d"
          nullable = false
        }
        output "v" { value = var.v }
    expect:
      outputs:
        x: {value: d}
      changes: {terraform_data.a: create}
      unknown: [x]
      warnings: []
      resources:
        terraform_data.a: {actions: [create], after: {input: x}, unknown: [[id], [output]]}
      state:
        terraform_data.a: {output: {value: x, type: string}}
    needs: [terraform-data]
  - name: an-unknown-non-nullable-variable-compared-with-null
    config: |
      resource "terraform_data" "a" { input = "x" }
      module "m" {
        source = "./m"
        v      = terraform_data.a.output
      }
    files:
      m/main.tf: |
        variable "v" {
          type     = string
          nullable = false
        }
        resource "terraform_data" "b" { count = var.v == null ? 0 : 1 }
    expect:
      error: {summary: Invalid count argument, phase: plan, at: "m/main.tf:5:41"}
      warnings: []
    needs: [terraform-data]
  - name: wrapping-an-unknown-in-an-object-makes-the-count-known
    config: |
      resource "terraform_data" "a" { input = "x" }
      module "m" {
        source  = "./m"
        network = { id = terraform_data.a.output }
      }
      output "x" { value = module.m.ids }
    files:
      m/main.tf: |
        variable "network" {
          type    = object({ id = string })
          default = null
        }
        resource "terraform_data" "b" {
          count = length(var.network[*])
          input = var.network.id
        }
        output "ids" { value = terraform_data.b[*].output }
    expect:
      outputs:
        x: {value: [x], type: "tuple([string])"}
      changes: {"module.m.terraform_data.b[0]": create, terraform_data.a: create}
      unknown: [x]
      warnings: []
      resources:
        terraform_data.a: {actions: [create], after: {input: x}, unknown: [[id], [output]]}
        module.m.terraform_data.b[0]: {actions: [create], unknown: [[id], [input], [output]]}
      planned_outputs:
        x: {unknown: [[0]]}
      state:
        terraform_data.a: {output: {value: x, type: string}}
        module.m.terraform_data.b[0]: {input: {value: x, type: string}, output: {value: x, type: string}}
    needs: [terraform-data]
  - name: a-resource-is-narrowed-to-an-object-type
    config: |
      resource "terraform_data" "a" { input = 1 }
      module "m" {
        source = "./m"
        r      = terraform_data.a
      }
      output "x" { value = module.m.r }
    files:
      m/main.tf: |
        variable "r" { type = object({ input = string, output = string }) }
        output "r" { value = var.r }
    expect:
      outputs:
        x: {value: {input: "1", output: "1"}, type: "object({input = string, output = string})"}
      changes: {terraform_data.a: create}
      unknown: [x]
      warnings: []
      resources:
        terraform_data.a: {actions: [create], after: {input: 1}, unknown: [[id], [output]]}
      planned_outputs:
        x: {unknown: [[output]]}
      state:
        terraform_data.a: {output: {value: 1, type: number}}
    needs: [terraform-data]
