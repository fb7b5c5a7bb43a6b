tags: [lifecycle]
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
          resources:
            terraform_data.x: {actions: [no-op], after: {id: given}, unknown: []}
          plan_details:
            terraform_data.x: {importing: given}
      - {expect: {outputs: {x: {value: {id: given, input: null, output: null, triggers_replace: null}, type: "object({id = string, input = any, output = any, triggers_replace = any})"}}, changes: {}, unknown: [], warnings: []}}
    needs: [import-blocks]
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
      resources:
        terraform_data.ignored: {actions: [no-op], after: {id: d}, unknown: [], sensitive: []}
        terraform_data.marked: {actions: [update], after: {id: c}, unknown: [], sensitive: [[input]]}
        terraform_data.replaced:
          actions: [delete, create]
          reason: replace_because_cannot_update
          after: {triggers_replace: 1}
          unknown: [[id]]
          sensitive: []
        terraform_data.updated:
          actions: [update]
          after: {id: a, input: 1}
          unknown: [[output]]
          sensitive: []
      planned_outputs:
        updated: {unknown: [[1]]}
      plan_details:
        terraform_data.ignored: {importing: d}
        terraform_data.marked: {importing: c}
        terraform_data.replaced: {replace_paths: [[triggers_replace]], importing: b}
        terraform_data.updated: {importing: a}
      state:
        terraform_data.updated: {output: {value: 1, type: number}}
    needs: [import-blocks]
    differences:
      - targets: [opentofu]
        change: import-takes-configured-marks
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
          resources:
            terraform_data.x: {actions: [create], unknown: [[id]]}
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
    needs: [import-blocks, terraform-data]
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
    needs: [import-for-each, import-id-expressions]
    differences:
      - targets: ["terraform < 1.10"]
        change: validate-checks-import-target
        expect:
          errors:
            - {summary: Invalid address, phase: plan}
            - {summary: Invalid expression, phase: plan, at: "main.tf:12:8"}
      - targets: [opentofu]
        change: import-key-expressions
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
      resources:
        terraform_data.map["a"]: {actions: [no-op], after: {id: one}, unknown: []}
        terraform_data.map["b"]: {actions: [no-op], after: {id: two}, unknown: []}
        terraform_data.set["a"]: {actions: [no-op], after: {id: a}, unknown: []}
        terraform_data.tuple[0]: {actions: [no-op], after: {id: x}, unknown: []}
        terraform_data.tuple[1]: {actions: [no-op], after: {id: "y"}, unknown: []}
      plan_details:
        terraform_data.map["a"]: {importing: one}
        terraform_data.map["b"]: {importing: two}
        terraform_data.set["a"]: {importing: a}
        terraform_data.tuple[0]: {importing: x}
        terraform_data.tuple[1]: {importing: "y"}
    needs: [import-for-each, import-id-expressions]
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
      resources:
        terraform_data.x["a"]: {actions: [no-op], after: {id: one}, unknown: []}
      plan_details:
        terraform_data.x["a"]: {importing: one}
    needs: [import-for-each, import-id-expressions]
    differences:
      - targets: ["opentofu < 1.11"]
        change: [import-for-each-like-resource, validate-checks-import-arguments]
        expect: {error: {summary: Invalid for_each set argument, phase: plan, at: "main.tf:4:14"}}
      - targets: ["opentofu >= 1.11"]
        change: [for-each-set-type-always-checked, import-for-each-like-resource]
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
      resources:
        terraform_data.x: {actions: [create], unknown: [[id]]}
    needs: [import-for-each, import-id-expressions]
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
    needs: [import-for-each]
    differences:
      - targets: ["terraform < 1.10"]
        reason: Crashes.
        expect: {crash: true}
      - targets: ["opentofu < 1.11"]
        change: [import-for-each-like-resource, validate-checks-import-arguments]
        expect:
          errors:
            - {summary: Invalid for_each argument, phase: plan, at: "main.tf:6:14"}
            - {summary: Invalid for_each argument, phase: plan, at: "main.tf:11:14"}
            - {summary: Invalid for_each argument, phase: plan, at: "main.tf:16:14"}
      - targets: ["opentofu >= 1.11"]
        change: import-for-each-like-resource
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
    needs: [import-for-each, import-id-expressions]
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
    needs: [import-for-each]
    differences:
      - targets: [opentofu]
        change: import-for-each-like-resource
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
      resources:
        terraform_data.x: {actions: [no-op], after: {id: b}, unknown: []}
      plan_details:
        terraform_data.x: {importing: b}
    needs: [import-for-each, import-id-expressions]
    differences:
      - targets: [opentofu]
        change: import-refuses-repeated-instance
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
    needs: [import-id-expressions]
    differences:
      - targets: ["terraform < 1.10"]
        change: validate-checks-import-arguments
        expect:
          errors:
            - {summary: Invalid import id argument, phase: plan, at: "main.tf:7:8"}
            - {summary: Invalid import id argument, phase: plan, at: "main.tf:11:8"}
            - {summary: Incorrect value type, phase: plan, at: "main.tf:19:8"}
            - {summary: Invalid import id argument, phase: plan, at: "main.tf:19:8"}
      - targets: ["opentofu < 1.11"]
        change: [import-refuses-empty-id, import-refuses-sensitive-id, validate-checks-import-arguments]
        expect:
          errors:
            - {summary: Invalid import id argument, phase: plan, at: "main.tf:7:8"}
            - {summary: Invalid import id argument, phase: plan, at: "main.tf:15:8"}
            - {summary: Incorrect value type, phase: plan, at: "main.tf:19:8"}
            - {summary: Invalid import id argument, phase: plan, at: "main.tf:19:8"}
      - targets: ["opentofu >= 1.11"]
        change: [import-refuses-empty-id, import-refuses-sensitive-id]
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
    needs: [import-id-expressions]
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
    needs: [import-id-expressions]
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
      resources:
        terraform_data.x: {actions: [no-op], after: {id: "false!"}, unknown: []}
      plan_details:
        terraform_data.x: {importing: "false!"}
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: import-refuses-sensitive-id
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
    needs: [import-id-expressions]
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: [import-refuses-self-reference, validate-checks-import-arguments]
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
    needs: [import-id-expressions]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: validate-checks-import-arguments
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
          resources:
            terraform_data.x: {actions: [create], unknown: [[id]]}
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
    needs: [import-id-expressions]
    differences:
      - targets: [opentofu]
        change: import-refuses-empty-id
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
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.7"]
        change: [import-errors-point-at-address, import-target-must-exist]
        expect: {error: {summary: Import block target does not exist, phase: plan, at: "main.tf:1:1"}}
      - targets: [opentofu]
        change: import-errors-point-at-address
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
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.9"]
        change: [import-target-module-must-exist, validate-checks-import-target]
        expect: {outputs: {}}
      - targets: ["terraform >= 1.9, < 1.10"]
        change: validate-checks-import-target
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:2:8"}
      - targets: [opentofu]
        change: [import-errors-point-at-address, validate-checks-import-target]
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
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.7"]
        change: [import-errors-point-at-address, import-target-must-exist, validate-checks-import-target]
        expect: {error: {summary: Cannot import to non-existent resource address, phase: plan}}
      - targets: ["terraform >= 1.7, < 1.10", opentofu]
        change: validate-checks-import-target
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
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.7"]
        change: [import-errors-point-at-address, import-target-must-exist]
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
    needs: [import-by-identity]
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
    needs: [import-by-identity]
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
    needs: [import-blocks]
  - name: import-onto-the-target-of-a-move
    steps:
      - config: |
          resource "terraform_data" "a" {}
        expect:
          outputs: {}
          changes: {terraform_data.a: create}
          warnings: []
          resources:
            terraform_data.a: {actions: [create], unknown: [[id]]}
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
          resources:
            terraform_data.b: {actions: [no-op], moved_from: terraform_data.a, unknown: []}
    needs: [import-blocks, terraform-data]
    differences:
      - targets: ["terraform < 1.7"]
        change: import-yields-to-move
        steps:
          - null
          - outputs:
              id: {value: true}
            resources: {terraform_data.b: {after: {id: given}}}
            plan_details: {terraform_data.b: {importing: given}}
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
    needs: [import-blocks]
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
    needs: [import-by-identity]
