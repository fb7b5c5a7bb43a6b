tags: [modules]
cases:
  - name: a-failed-output-leaves-readers-of-other-outputs
    config: |
      variable "l" { default = [] }
      module "m" {
        source = "./m"
        l      = var.l
      }
      output "reads_broken" { value = var.l[module.m.broken] }
      output "reads_fine" { value = var.l[module.m.fine] }
      output "reads_whole" { value = var.l[length(module.m)] }
    files:
      m/main.tf: |
        variable "l" {}
        output "broken" { value = var.l[0] }
        output "fine" { value = 0 }
    expect:
      errors:
        - {summary: Invalid index, phase: plan, at: "m/main.tf:2:32"}
        - {summary: Invalid index, phase: plan, at: "main.tf:7:36"}
      warnings: []
  - name: a-failed-local-silences-readers-of-the-whole-module
    config: |
      variable "l" { default = [] }
      module "m" {
        source = "./m"
        l      = var.l
      }
      output "reads_whole" { value = var.l[length(module.m)] }
    files:
      m/main.tf: |
        variable "l" {}
        locals { broken = var.l[0] }
        output "fine" { value = 0 }
    expect:
      error: {summary: Invalid index, phase: plan, at: "m/main.tf:2:24"}
      warnings: []
  - name: a-failed-resource-silences-readers-of-the-whole-counted-module
    config: |
      variable "l" { default = [] }
      module "m" {
        source = "./m"
        count  = 1
        l      = var.l
      }
      output "reads_whole" { value = var.l[length(module.m)] }
      output "reads_instance" { value = var.l[length(module.m[0])] }
      output "reads_output" { value = var.l[module.m[0].fine] }
    files:
      m/main.tf: |
        variable "l" {}
        resource "terraform_data" "broken" { input = var.l[0] }
        output "fine" { value = 0 }
    expect:
      errors:
        - {summary: Invalid index, phase: plan, at: "m/main.tf:2:51"}
        - {summary: Invalid index, phase: plan, at: "main.tf:9:38"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: one-failed-instance-silences-the-dependents-in-all
    config: |
      module "m" {
        source   = "./m"
        for_each = { a = [], b = ["word"] }
        l        = each.value
      }
    files:
      m/main.tf: |
        variable "l" {}
        locals { first = var.l[0] }
        output "x" { value = local.first + 1 }
    expect:
      error: {summary: Invalid index, phase: plan, at: "m/main.tf:2:23"}
      warnings: []
  - name: a-failed-argument-leaves-the-rest-of-the-module
    config: |
      variable "l" { default = [] }
      module "m" {
        source = "./m"
        a      = var.l[0]
        b      = var.l
      }
    files:
      m/main.tf: |
        variable "a" {}
        variable "b" {}
        output "a" { value = var.b[var.a] }
        output "b" { value = var.b[1] }
    expect:
      errors:
        - {summary: Invalid index, phase: plan, at: "m/main.tf:4:27"}
        - {summary: Invalid index, phase: plan, at: "main.tf:4:17"}
      warnings: []
  - name: a-failed-count-silences-the-whole-module
    config: |
      module "m" {
        source = "./m"
        count  = local.nope
      }
    files:
      m/main.tf: |
        output "x" { value = 1 + "a" }
    expect:
      error: {summary: Reference to undeclared local value, phase: validate, at: "main.tf:3:12"}
      warnings: []
  - name: a-failed-dependency-silences-the-whole-module
    config: |
      resource "terraform_data" "a" { input = 1 + "a" }
      module "m" {
        source     = "./m"
        depends_on = [terraform_data.a]
      }
    files:
      m/main.tf: |
        output "x" { value = 1 + "b" }
    expect:
      error: {summary: Invalid operand, phase: validate, at: "main.tf:1:45"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: depends-on-a-module-or-one-of-its-outputs
    config: |
      module "m" {
        source = "./m"
        count  = 1
      }
      resource "terraform_data" "a" { depends_on = [module.m, module.m[0], module.m[0].x] }
    files:
      m/main.tf: |
        output "x" { value = 1 }
    expect:
      outputs: {}
      changes: {terraform_data.a: create}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-call-depends-on-something-undeclared
    config: |
      module "m" {
        source     = "./m"
        depends_on = [terraform_data.nope]
      }
    files:
      m/main.tf: |
        output "x" { value = 1 }
    expect:
      error: {summary: Reference to undeclared resource, phase: validate, at: "main.tf:3:17"}
      warnings: []
  - name: a-call-depends-on-an-attribute
    config: |
      resource "terraform_data" "a" {}
      module "m" {
        source     = "./m"
        depends_on = [terraform_data.a.id]
      }
    files:
      m/main.tf: |
        output "x" { value = 1 }
    expect:
      error: {summary: Invalid depends_on reference, phase: validate, at: "main.tf:4:33"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: depends-on-a-call-defers-the-reads-inside
    steps:
      - config: |
          resource "terraform_data" "a" {}
          module "m" {
            source     = "./m"
            depends_on = [terraform_data.a]
          }
          output "x" { value = module.m.text }
        files:
          m/main.tf: |
            module "k" { source = "./k" }
            output "text" { value = module.k.text }
          m/k/main.tf: |
            data "local_file" "f" { filename = "note.txt" }
            output "text" { value = data.local_file.f.content }
          note.txt: |
            hello
        expect:
          outputs:
            x: {value: "hello\n"}
          changes: {module.m.module.k.data.local_file.f: read, terraform_data.a: create}
          unknown: [x]
          warnings: []
      - {expect: {outputs: {x: {value: "hello\n"}}, changes: {}, unknown: [], warnings: []}}
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-read-that-depends-on-a-module-waits-for-all-of-it
    steps:
      - config: |
          module "m" { source = "./m" }
          data "local_file" "f" {
            filename   = "made.txt"
            depends_on = [module.m]
          }
          output "x" { value = data.local_file.f.content }
        files:
          m/main.tf: |
            module "k" { source = "./k" }
          m/k/main.tf: |
            resource "local_file" "f" {
              filename = "made.txt"
              content  = "made"
            }
        expect:
          outputs:
            x: {value: made}
          changes: {data.local_file.f: read, module.m.module.k.local_file.f: create}
          unknown: [x]
          warnings: []
      - {expect: {outputs: {x: {value: made}}, changes: {}, unknown: [], warnings: []}}
  - name: a-read-that-depends-on-one-output-waits-for-what-feeds-it
    config: |
      module "m" { source = "./m" }
      data "local_file" "fed" {
        filename   = "note.txt"
        depends_on = [module.m.fed]
      }
      data "local_file" "constant" {
        filename   = "note.txt"
        depends_on = [module.m.constant]
      }
    files:
      m/main.tf: |
        resource "terraform_data" "a" {}
        output "fed" { value = terraform_data.a.id }
        output "constant" { value = 1 }
      note.txt: |
        hello
    expect:
      outputs: {}
      changes: {data.local_file.fed: read, module.m.terraform_data.a: create}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-read-named-through-a-local-is-not-deferred
    config: |
      resource "terraform_data" "name" { input = "note.txt" }
      locals { name = terraform_data.name.input }
      data "local_file" "direct" { filename = terraform_data.name.input }
      data "local_file" "indirect" { filename = local.name }
      data "local_file" "awaits_local" {
        filename   = "note.txt"
        depends_on = [local.name]
      }
      data "local_file" "awaits_data" {
        filename   = "note.txt"
        depends_on = [data.local_file.direct]
      }
      data "local_file" "reads_data" { filename = data.local_file.direct.filename }
    files:
      note.txt: |
        hello
    expect:
      outputs: {}
      changes: {data.local_file.awaits_local: read, data.local_file.direct: read, terraform_data.name: create}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: depends-on-between-modules-breaks-a-count-from-a-read
    config: |
      module "first" { source = "./first" }
      module "second" {
        source     = "./second"
        depends_on = [module.first]
      }
    files:
      first/main.tf: |
        resource "terraform_data" "a" {}
      second/main.tf: |
        data "local_file" "f" { filename = "note.txt" }
        resource "terraform_data" "b" { count = length(data.local_file.f.content) }
      note.txt: |
        hi
    expect:
      error: {summary: Invalid count argument, phase: plan, at: "second/main.tf:2:41"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-failed-apply-keeps-what-was-independent
    steps:
      - config: |
          variable "word" { default = "word" }
          resource "terraform_data" "source" { input = var.word }
          module "m" {
            source = "./m"
            n      = tonumber(terraform_data.source.output)
          }
          resource "terraform_data" "after" { depends_on = [module.m] }
        files:
          m/main.tf: |
            variable "n" {}
            resource "terraform_data" "reads" { input = var.n }
            resource "terraform_data" "apart" {}
        expect:
          error: {summary: Invalid function argument, phase: apply, at: "main.tf:5:21"}
          changes:
            module.m.terraform_data.apart: create
            module.m.terraform_data.reads: create
            terraform_data.after: create
            terraform_data.source: create
          warnings: []
      - vars: {word: "1"}
        expect:
          outputs: {}
          changes:
            module.m.terraform_data.reads: create
            terraform_data.after: create
            terraform_data.source: update
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: a-dependency-through-an-unchanged-resource-still-orders-the-apply
    steps:
      - config: |
          variable "word" { default = "1" }
          resource "terraform_data" "first" {
            input = var.word
            lifecycle {
              postcondition {
                condition     = can(tonumber(self.output))
                error_message = "No number."
              }
            }
          }
          resource "terraform_data" "middle" { depends_on = [terraform_data.first] }
          resource "terraform_data" "last" {
            input      = var.word
            depends_on = [terraform_data.middle]
          }
        expect:
          outputs: {}
          changes: {terraform_data.first: create, terraform_data.last: create, terraform_data.middle: create}
          warnings: []
      - vars: {word: word}
        expect:
          error: {summary: Resource postcondition failed, phase: apply, at: "main.tf:6:23"}
          changes: {terraform_data.first: update, terraform_data.last: update}
          warnings: []
      - vars: {word: "1"}
        expect:
          outputs: {}
          changes: {terraform_data.first: update}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "In step 3, plans `update` for `terraform_data.last`, not no change."
        steps: [null, null, {changes: {terraform_data.first: update, terraform_data.last: update}}]
  - name: module-instances-come-and-go
    steps:
      - config: |
          variable "keys" { default = ["a", "b"] }
          module "m" {
            source   = "./m"
            for_each = toset(var.keys)
            name     = each.key
          }
          output "x" { value = module.m }
        files:
          m/main.tf: |
            variable "name" {}
            resource "terraform_data" "a" { input = var.name }
            output "name" { value = terraform_data.a.output }
        expect:
          outputs:
            x:
              value: {a: {name: a}, b: {name: b}}
              type: object({a = object({name = string}), b = object({name = string})})
          changes: {'module.m["a"].terraform_data.a': create, 'module.m["b"].terraform_data.a': create}
          unknown: [x]
          warnings: []
      - vars: {keys: [b, c]}
        expect:
          outputs:
            x:
              value: {b: {name: b}, c: {name: c}}
              type: object({b = object({name = string}), c = object({name = string})})
          changes: {'module.m["a"].terraform_data.a': delete, 'module.m["c"].terraform_data.a': create}
          unknown: [x]
          warnings: []
      - vars: {keys: []}
        expect:
          outputs:
            x: {value: {}, type: "object({})"}
          changes: {'module.m["b"].terraform_data.a': delete, 'module.m["c"].terraform_data.a': delete}
          unknown: []
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: adding-count-to-a-call-replaces-its-resources
    steps:
      - config: |
          module "m" { source = "./m" }
        files:
          m/main.tf: |
            resource "terraform_data" "a" {}
        expect:
          outputs: {}
          changes: {module.m.terraform_data.a: create}
          warnings: []
      - config: |
          module "m" {
            source = "./m"
            count  = 1
          }
        expect:
          outputs: {}
          changes: {module.m.terraform_data.a: delete, "module.m[0].terraform_data.a": create}
          warnings: []
      - config: |
          # The call is gone.
        expect:
          outputs: {}
          changes: {"module.m[0].terraform_data.a": delete}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
      - targets: ["opentofu >= 1.11"]
        reason: "In step 2, plans no change for `module.m.terraform_data.a`, not `delete`; plans `move` for `module.m[0].terraform_data.a`, not `create`."
        steps: [null, {changes: {"module.m[0].terraform_data.a": move}}, null]
  - name: a-changed-argument-makes-only-its-instance-unknown
    steps:
      - config: |
          variable "b" { default = 1 }
          module "m" {
            source   = "./m"
            for_each = { a = 1, b = var.b }
            v        = each.value
          }
          output "a" { value = module.m["a"].v }
          output "b" { value = module.m["b"].v }
        files:
          m/main.tf: |
            variable "v" {}
            resource "terraform_data" "a" { input = var.v }
            output "v" { value = terraform_data.a.output }
        expect:
          outputs:
            a: {value: 1}
            b: {value: 1}
          changes: {'module.m["a"].terraform_data.a': create, 'module.m["b"].terraform_data.a': create}
          unknown: [a, b]
          warnings: []
      - vars: {b: 2}
        expect:
          outputs:
            a: {value: 1}
            b: {value: 2}
          changes: {'module.m["b"].terraform_data.a': update}
          unknown: [b]
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: each-value-of-a-call-arrives-at-apply
    config: |
      resource "terraform_data" "a" { input = "late" }
      module "m" {
        source   = "./m"
        for_each = { k = terraform_data.a.output }
        v        = each.value
      }
      module "n" {
        source   = "./m"
        for_each = module.m
        v        = upper(each.value.v)
      }
      output "x" { value = module.n }
    files:
      m/main.tf: |
        variable "v" {}
        output "v" { value = var.v }
    expect:
      outputs:
        x: {value: {k: {v: LATE}}, type: "object({k = object({v = string})})"}
      changes: {terraform_data.a: create}
      unknown: [x]
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: an-unused-child-output-that-fails-at-apply
    config: |
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        resource "terraform_data" "a" { input = "word" }
        output "unused" { value = tonumber(terraform_data.a.output) }
    expect:
      error: {summary: Invalid function argument, phase: apply, at: "m/main.tf:2:36"}
      changes: {module.m.terraform_data.a: create}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
      - targets: ["terraform >= 1.5, < 1.10", opentofu]
        reason: "Succeeds, and does not report `Invalid function argument`."
        expect: {outputs: {}, changes: {module.m.terraform_data.a: create}}
