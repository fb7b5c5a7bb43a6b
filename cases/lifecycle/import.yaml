tags: [lifecycle]
differences:
  - targets: ["terraform < 1.5"]
    reason: "Has no `import` blocks."
    skip: true
cases:
  - name: import-keeps-the-id
    steps:
      - config: |
          resource "terraform_data" "x" {}
          import {
            to = terraform_data.x
            id = "given"
          }
          output "x" { value = terraform_data.x }
        expect:
          outputs:
            x:
              value: {id: given, input: null, output: null, triggers_replace: null}
              type: object({id = string, input = any, output = any, triggers_replace = any})
          changes: {terraform_data.x: import}
          unknown: []
          warnings: []
      - {expect: {outputs: {x: {value: {id: given, input: null, output: null, triggers_replace: null}, type: "object({id = string, input = any, output = any, triggers_replace = any})"}}, changes: {}, unknown: [], warnings: []}}
  - name: import-with-each-other-action
    config: |
      resource "terraform_data" "updated" { input = 1 }
      resource "terraform_data" "replaced" { triggers_replace = 1 }
      resource "terraform_data" "marked" { input = sensitive(null) }
      resource "terraform_data" "ignored" {
        input = 1
        lifecycle { ignore_changes = all }
      }
      import {
        to = terraform_data.updated
        id = "a"
      }
      import {
        to = terraform_data.replaced
        id = "b"
      }
      import {
        to = terraform_data.marked
        id = "c"
      }
      import {
        to = terraform_data.ignored
        id = "d"
      }
      output "updated" { value = [terraform_data.updated.id, terraform_data.updated.output] }
      output "replaced" { value = terraform_data.replaced.id == "b" }
    expect:
      outputs:
        replaced: {value: false, sensitive: false}
        updated: {value: [a, 1], type: "tuple([string, number])", sensitive: false}
      changes:
        terraform_data.ignored: import
        terraform_data.marked: update
        terraform_data.replaced: replace
        terraform_data.updated: update
      unknown: [replaced, updated]
      warnings: []
    differences:
      - targets: [opentofu]
        reason: "Plans `import` for `terraform_data.marked`, not `update`."
        expect:
          changes:
            terraform_data.ignored: import
            terraform_data.marked: import
            terraform_data.replaced: replace
            terraform_data.updated: update
  - name: import-of-something-in-the-state-does-nothing
    steps:
      - config: |
          resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
      - config: |
          resource "terraform_data" "x" {}
          import {
            to = terraform_data.x
            id = "given"
          }
          output "x" { value = terraform_data.x.id == "given" }
        expect:
          outputs:
            x: {value: false}
          changes: {}
          unknown: []
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: import-keys-are-literal-without-for-each
    config: |
      resource "terraform_data" "counted" { count = 2 }
      module "m" {
        source   = "./m"
        for_each = toset(["a", "b"])
      }
      locals { key = "b" }
      import {
        to = terraform_data.counted[1]
        id = 7
      }
      import {
        to = module.m[local.key].terraform_data.x
        id = "id-${local.key}"
      }
      output "ids" { value = [terraform_data.counted[1].id, module.m["b"].id] }
    files:
      m/main.tf: |
        resource "terraform_data" "x" {}
        output "id" { value = terraform_data.x.id }
    expect:
      errors:
        - {summary: Invalid address, phase: validate}
        - {summary: Invalid expression, phase: validate, at: "main.tf:12:8"}
      warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Reports `Unsuitable value type` while validating; reports `Variables not allowed` while validating, in place of `Invalid address`."
        expect:
          errors:
            - {summary: Invalid expression, phase: validate, at: "main.tf:12:8"}
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:13:9"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:13:14"}
      - targets: ["terraform >= 1.7, < 1.10"]
        reason: "Reports `Invalid address` while planning, not while validating; reports `Invalid expression` while planning, not while validating."
        expect:
          errors:
            - {summary: Invalid address, phase: plan}
            - {summary: Invalid expression, phase: plan, at: "main.tf:12:8"}
      - targets: [opentofu]
        reason: "Succeeds, and does not report `Invalid address` and `Invalid expression`."
        expect:
          outputs:
            ids: {value: ["7", id-b], type: "tuple([string, string])"}
          changes:
            module.m["a"].terraform_data.x: create
            module.m["b"].terraform_data.x: import
            terraform_data.counted[0]: create
            terraform_data.counted[1]: import
  - name: import-for-each-over-a-map-a-set-and-a-tuple
    config: |
      resource "terraform_data" "map" { for_each = { a = 1, b = 2 } }
      resource "terraform_data" "set" { for_each = toset(["a"]) }
      resource "terraform_data" "tuple" { count = 2 }
      import {
        to       = terraform_data.map[each.key]
        for_each = { a = "one", b = "two" }
        id       = each.value
      }
      import {
        to       = terraform_data.set[each.key]
        for_each = toset(["a"])
        id       = each.value
      }
      import {
        to       = terraform_data.tuple[each.key]
        for_each = ["x", "y"]
        id       = each.value
      }
      output "ids" { value = [values(terraform_data.map)[*].id, terraform_data.set["a"].id, terraform_data.tuple[*].id] }
    expect:
      outputs:
        ids:
          value: [[one, two], a, [x, "y"]]
          type: tuple([tuple([string, string]), string, tuple([string, string])])
      changes:
        terraform_data.map["a"]: import
        terraform_data.map["b"]: import
        terraform_data.set["a"]: import
        terraform_data.tuple[0]: import
        terraform_data.tuple[1]: import
      unknown: []
      warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
  - name: import-for-each-over-objects
    config: |
      resource "terraform_data" "x" { for_each = toset(["a"]) }
      import {
        to       = terraform_data.x[each.value.key]
        for_each = toset([{ key = "a", id = "one" }])
        id       = each.key.id
      }
      output "id" { value = terraform_data.x["a"].id }
    expect:
      outputs:
        id: {value: one}
      changes: {'terraform_data.x["a"]': import}
      unknown: []
      warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
      - targets: ["opentofu < 1.11"]
        reason: "Reports `Invalid for_each set argument` while planning."
        expect: {error: {summary: Invalid for_each set argument, phase: plan, at: "main.tf:4:14"}}
      - targets: ["opentofu >= 1.11"]
        reason: "Reports `Invalid for_each argument` while validating."
        expect: {error: {summary: Invalid for_each argument, phase: validate, at: "main.tf:4:14"}}
  - name: import-for-each-over-nothing
    config: |
      resource "terraform_data" "x" {}
      import {
        to       = terraform_data.x
        for_each = []
        id       = each.value
      }
    expect:
      outputs: {}
      changes: {terraform_data.x: create}
      warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
  - name: import-for-each-refuses-a-string-but-not-null-or-sensitive
    config: |
      resource "terraform_data" "a" {}
      resource "terraform_data" "b" {}
      resource "terraform_data" "c" {}
      import {
        to       = terraform_data.a
        for_each = "a"
        id       = "a"
      }
      import {
        to       = terraform_data.b
        for_each = null
        id       = "a"
      }
      import {
        to       = terraform_data.c
        for_each = sensitive(["a"])
        id       = "a"
      }
    expect:
      error: {summary: Invalid for_each argument, phase: validate, at: "main.tf:6:14"}
      warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
      - targets: ["terraform >= 1.7, < 1.10"]
        reason: Crashes.
        expect: {crash: true}
      - targets: ["opentofu < 1.11"]
        reason: "Reports `Invalid for_each argument` while planning, not while validating."
        expect:
          errors:
            - {summary: Invalid for_each argument, phase: plan, at: "main.tf:6:14"}
            - {summary: Invalid for_each argument, phase: plan, at: "main.tf:11:14"}
            - {summary: Invalid for_each argument, phase: plan, at: "main.tf:16:14"}
      - targets: ["opentofu >= 1.11"]
        reason: "Reports `Invalid for_each argument` in 3 places, not 1."
        expect:
          errors:
            - {summary: Invalid for_each argument, phase: validate, at: "main.tf:6:14"}
            - {summary: Invalid for_each argument, phase: validate, at: "main.tf:11:14"}
            - {summary: Invalid for_each argument, phase: validate, at: "main.tf:16:14"}
  - name: import-for-each-unknown
    config: |
      resource "terraform_data" "source" { input = ["a"] }
      resource "terraform_data" "x" { count = 1 }
      import {
        to       = terraform_data.x[each.key]
        for_each = terraform_data.source.output
        id       = each.value
      }
    expect:
      error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:5:14"}
      warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
  - name: import-for-each-partly-unknown
    config: |
      resource "terraform_data" "source" {}
      resource "terraform_data" "x" { count = 1 }
      import {
        to       = terraform_data.x[each.key]
        for_each = [terraform_data.source.id]
        id       = "a"
      }
    expect:
      error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:5:14"}
      warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
      - targets: [opentofu]
        reason: "Succeeds, and does not report `Invalid for_each argument`."
        expect: {outputs: {}, changes: {terraform_data.source: create, "terraform_data.x[0]": import}}
  - name: import-for-each-names-one-instance-twice
    config: |
      resource "terraform_data" "x" {}
      import {
        to       = terraform_data.x
        for_each = ["a", "b"]
        id       = each.value
      }
      output "id" { value = contains(["a", "b"], terraform_data.x.id) }
    expect:
      outputs:
        id: {value: true}
      changes: {terraform_data.x: import}
      unknown: []
      warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
      - targets: [opentofu]
        reason: 'Reports `Duplicate import configuration for "terraform_data.x"` while planning.'
        expect:
          error:
            summary: Duplicate import configuration for "terraform_data.x"
            phase: plan
            at: "main.tf:2:1"
  - name: import-id-may-be-sensitive-but-not-null-empty-or-a-list
    config: |
      resource "terraform_data" "null" {}
      resource "terraform_data" "empty" {}
      resource "terraform_data" "sensitive" {}
      resource "terraform_data" "list" {}
      import {
        to = terraform_data.null
        id = null
      }
      import {
        to = terraform_data.empty
        id = ""
      }
      import {
        to = terraform_data.sensitive
        id = sensitive("a")
      }
      import {
        to = terraform_data.list
        id = ["a"]
      }
    expect:
      errors:
        - {summary: Invalid import id argument, phase: validate, at: "main.tf:7:8"}
        - {summary: Invalid import id argument, phase: validate, at: "main.tf:11:8"}
        - {summary: Incorrect value type, phase: validate, at: "main.tf:19:8"}
      warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Reports `Unsuitable value type` while validating; reports `Function calls not allowed` while validating, in place of `Invalid import id argument` and `Incorrect value type`."
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:7:8"}
            - {summary: Function calls not allowed, phase: validate, at: "main.tf:15:8"}
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:15:8"}
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:19:8"}
      - targets: ["terraform >= 1.7, < 1.10"]
        reason: "Reports `Incorrect value type` while planning, not while validating; reports `Invalid import id argument` while planning, not while validating."
        expect:
          errors:
            - {summary: Invalid import id argument, phase: plan, at: "main.tf:7:8"}
            - {summary: Invalid import id argument, phase: plan, at: "main.tf:11:8"}
            - {summary: Incorrect value type, phase: plan, at: "main.tf:19:8"}
            - {summary: Invalid import id argument, phase: plan, at: "main.tf:19:8"}
      - targets: ["opentofu < 1.11"]
        reason: "Reports `Incorrect value type` while planning, not while validating; reports `Invalid import id argument` while planning, not while validating."
        expect:
          errors:
            - {summary: Invalid import id argument, phase: plan, at: "main.tf:7:8"}
            - {summary: Invalid import id argument, phase: plan, at: "main.tf:15:8"}
            - {summary: Incorrect value type, phase: plan, at: "main.tf:19:8"}
            - {summary: Invalid import id argument, phase: plan, at: "main.tf:19:8"}
      - targets: ["opentofu >= 1.11"]
        reason: "Reports `Invalid import id argument` at main.tf:7:8 and at main.tf:15:8, not at main.tf:7:8 and at main.tf:11:8."
        expect:
          errors:
            - {summary: Invalid import id argument, phase: validate, at: "main.tf:7:8"}
            - {summary: Invalid import id argument, phase: validate, at: "main.tf:15:8"}
            - {summary: Incorrect value type, phase: validate, at: "main.tf:19:8"}
  - name: import-id-unknown-at-plan
    config: |
      resource "terraform_data" "source" {}
      resource "terraform_data" "x" {}
      import {
        to = terraform_data.x
        id = terraform_data.source.id
      }
    expect:
      error: {summary: Invalid import id argument, phase: plan, at: "main.tf:5:8"}
      warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "The `id` of an import must be a literal string."
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:5:8"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:5:8"}
  - name: import-id-null-at-plan
    config: |
      variable "id" { default = null }
      resource "terraform_data" "x" {}
      import {
        to = terraform_data.x
        id = var.id
      }
    expect:
      error: {summary: Invalid import id argument, phase: plan, at: "main.tf:5:8"}
      warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "The `id` of an import must be a literal string."
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:5:8"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:5:8"}
  - name: import-id-may-be-ephemeral
    config: |
      resource "terraform_data" "x" {}
      import {
        to = terraform_data.x
        id = "${terraform.applying}!"
      }
    expect:
      outputs: {}
      changes: {terraform_data.x: import}
      warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "The `id` of an import must be a literal string."
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:4:11"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:4:11"}
      - targets: ["terraform >= 1.7, < 1.10", "opentofu < 1.11"]
        reason: 'Reports `Invalid import id argument` while planning; reports `Invalid "terraform" attribute` while planning.'
        expect:
          errors:
            - {summary: Invalid import id argument, phase: plan, at: "main.tf:4:8"}
            - {summary: 'Invalid "terraform" attribute', phase: plan, at: "main.tf:4:11"}
      - targets: ["opentofu >= 1.11"]
        reason: "Reports `Invalid import id argument` while validating."
        expect: {error: {summary: Invalid import id argument, phase: validate, at: "main.tf:4:8"}}
  - name: import-id-from-the-resource-itself
    config: |
      resource "terraform_data" "x" { input = "a" }
      import {
        to = terraform_data.x
        id = terraform_data.x.input
      }
    expect:
      error: {summary: Invalid import id argument, phase: validate, at: "main.tf:4:8"}
      warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "The `id` of an import must be a literal string."
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:4:8"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:4:8"}
      - targets: ["terraform >= 1.7, < 1.10", opentofu]
        reason: "Reports `Invalid import id argument` while planning, not while validating."
        expect: {error: {summary: Invalid import id argument, phase: plan, at: "main.tf:4:8"}}
  - name: import-id-from-an-undeclared-variable
    config: |
      resource "terraform_data" "x" {}
      import {
        to = terraform_data.x
        id = var.missing
      }
    expect:
      error: {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:4:8"}
      warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Reports `Unsuitable value type` while validating; reports `Variables not allowed` while validating, in place of `Reference to undeclared input variable`."
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:4:8"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:4:8"}
      - targets: ["terraform >= 1.7, < 1.10", "opentofu < 1.11"]
        reason: "Reports `Invalid import id argument` while planning; reports `Reference to undeclared input variable` while planning, not while validating."
        expect:
          errors:
            - {summary: Invalid import id argument, phase: plan, at: "main.tf:4:8"}
            - {summary: Reference to undeclared input variable, phase: plan, at: "main.tf:4:8"}
  - name: a-bad-import-id-for-something-in-the-state
    steps:
      - config: |
          resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
      - config: |
          variable "id" { default = "" }
          resource "terraform_data" "x" {}
          import {
            to = terraform_data.x
            id = var.id
          }
        expect:
          error: {summary: Invalid import id argument, phase: plan, at: "main.tf:5:8"}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "In step 2, reports `Unsuitable value type` while validating; reports `Variables not allowed` while validating, in place of `Invalid import id argument`."
        steps:
          - null
          - errors:
              - {summary: Unsuitable value type, phase: validate, at: "main.tf:5:8"}
              - {summary: Variables not allowed, phase: validate, at: "main.tf:5:8"}
      - targets: [opentofu]
        reason: "In step 2, succeeds, and does not report `Invalid import id argument`."
        steps: [null, {outputs: {}}]
  - name: import-target-is-not-declared
    config: |
      import {
        to = terraform_data.x
        id = "a"
      }
    expect:
      error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:2:8"}
      warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Reports `Import block target does not exist` while planning, in place of `Configuration for import target does not exist`."
        expect: {error: {summary: Import block target does not exist, phase: plan, at: "main.tf:1:1"}}
      - targets: [opentofu]
        reason: "Reports `Configuration for import target does not exist` at main.tf:1:1, not at main.tf:2:8."
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:1:1"}
  - name: import-target-module-is-not-declared
    config: |
      import {
        to = module.m.terraform_data.x
        id = "a"
      }
    expect:
      error: {summary: Configuration for import target does not exist, phase: validate, at: "main.tf:2:8"}
      warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.9"]
        reason: "Succeeds, and does not report `Configuration for import target does not exist`."
        expect: {outputs: {}}
      - targets: ["terraform >= 1.9, < 1.10"]
        reason: "Reports `Configuration for import target does not exist` while planning, not while validating."
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:2:8"}
      - targets: [opentofu]
        reason: "Reports `Configuration for import target does not exist` while planning, not while validating."
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:1:1"}
  - name: import-key-must-suit-count
    config: |
      resource "terraform_data" "counted" { count = 1 }
      resource "terraform_data" "unkeyed" { count = 1 }
      resource "terraform_data" "single" {}
      import {
        to = terraform_data.counted[1]
        id = "a"
      }
      import {
        to = terraform_data.unkeyed
        id = "a"
      }
      import {
        to = terraform_data.single["k"]
        id = "a"
      }
    expect:
      errors:
        - {summary: "Invalid import 'to' expression", phase: validate, at: "main.tf:9:8"}
        - {summary: "Invalid import 'to' expression", phase: validate, at: "main.tf:13:8"}
      warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Reports `Cannot import to non-existent resource address` while planning, in place of `Invalid import 'to' expression`."
        expect: {error: {summary: Cannot import to non-existent resource address, phase: plan}}
      - targets: ["terraform >= 1.7, < 1.10", opentofu]
        reason: "Reports `Configuration for import target does not exist` while planning, in place of `Invalid import 'to' expression`."
        expect: {error: {summary: Configuration for import target does not exist, phase: plan}}
  - name: import-target-module-instance-does-not-exist
    config: |
      module "m" {
        source = "./m"
        count  = 1
      }
      module "none" {
        source = "./m"
        count  = 0
      }
      import {
        to = module.m[1].terraform_data.x
        id = "a"
      }
      import {
        to = module.none[0].terraform_data.x
        id = "a"
      }
    files:
      m/main.tf: |
        resource "terraform_data" "x" {}
    expect:
      error: {summary: Configuration for import target does not exist, phase: plan}
      warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Succeeds, and does not report `Configuration for import target does not exist`."
        expect: {outputs: {}, changes: {"module.m[0].terraform_data.x": create}}
  - name: import-by-identity-fails-in-the-provider
    config: |
      resource "terraform_data" "x" {}
      import {
        to       = terraform_data.x
        identity = { id = "given" }
      }
      output "id" { value = terraform_data.x.id }
    expect:
      error: {summary: "import of terraform_data.x didn't return an identity", phase: plan}
      warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.13", opentofu]
        reason: "Has no `identity` in `import` blocks."
        skip: true
  - name: import-identities-that-are-refused
    config: |
      resource "terraform_data" "a" {}
      resource "terraform_data" "b" {}
      resource "terraform_data" "c" {}
      resource "terraform_data" "d" {}
      import {
        to       = terraform_data.a
        identity = { name = "given" }
      }
      import {
        to       = terraform_data.b
        identity = "given"
      }
      import {
        to       = terraform_data.c
        identity = null
      }
      import {
        to       = terraform_data.d
        identity = { id = sensitive("given") }
      }
    expect:
      errors:
        - {summary: Incorrect value type, phase: validate, at: "main.tf:7:14"}
        - {summary: Incorrect value type, phase: validate, at: "main.tf:11:14"}
        - {summary: Invalid import identity argument, phase: validate, at: "main.tf:15:14"}
      warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.13", opentofu]
        reason: "Has no `identity` in `import` blocks."
        skip: true
  - name: import-and-prevent-destroy
    config: |
      resource "terraform_data" "x" {
        triggers_replace = 1
        lifecycle { prevent_destroy = true }
      }
      import {
        to = terraform_data.x
        id = "a"
      }
    expect:
      error: {summary: Instance cannot be destroyed, phase: plan, at: "main.tf:1:1"}
      warnings: []
  - name: import-onto-the-target-of-a-move
    steps:
      - config: |
          resource "terraform_data" "a" {}
        expect:
          outputs: {}
          changes: {terraform_data.a: create}
          warnings: []
      - config: |
          resource "terraform_data" "b" {}
          moved {
            from = terraform_data.a
            to   = terraform_data.b
          }
          import {
            to = terraform_data.b
            id = "given"
          }
          output "id" { value = terraform_data.b.id == "given" }
        expect:
          outputs:
            id: {value: false}
          changes: {terraform_data.b: move}
          unknown: []
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "In step 2, gives `output.id` the value `true`, not `false`."
        steps: [null, {outputs: {id: {value: true}}}]
  - name: plugins-that-cannot-import
    config: |
      resource "null_resource" "x" {}
      resource "local_file" "x" {
        filename = "a"
        content  = "a"
      }
      import {
        to = null_resource.x
        id = "a"
      }
      import {
        to = local_file.x
        id = "a"
      }
    expect:
      error: {summary: Resource Import Not Implemented, phase: plan}
      warnings: []
  - name: identity-for-a-type-that-has-none
    config: |
      resource "null_resource" "x" {}
      import {
        to       = null_resource.x
        identity = { id = "a" }
      }
    expect:
      error: {summary: 'unknown identity type "null_resource"', phase: plan}
      warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.13", opentofu]
        reason: "Has no `identity` in `import` blocks."
        skip: true
