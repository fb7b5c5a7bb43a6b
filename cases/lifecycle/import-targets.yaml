tags: [lifecycle]
cases:
  - name: import-into-instances-and-modules-by-literal-keys
    config: |
      resource "terraform_data" "counted" { count = 2 }
      module "m" {
        source   = "./m"
        for_each = toset(["a", "b"])
      }
      import {
        to = terraform_data.counted[1]
        id = 7
      }
      import {
        to = module.m["b"].terraform_data.x
        id = sensitive("given")
      }
      output "ids" { value = [terraform_data.counted[1].id, module.m["b"].id] }
    files:
      m/main.tf: |
        resource "terraform_data" "x" {}
        output "id" { value = terraform_data.x.id }
    expect:
      outputs:
        ids: {value: ["7", given], type: "tuple([string, string])", sensitive: false}
      changes:
        module.m["a"].terraform_data.x: create
        module.m["b"].terraform_data.x: import
        terraform_data.counted[0]: create
        terraform_data.counted[1]: import
      unknown: []
      warnings: []
      resources:
        terraform_data.counted[0]: {actions: [create], unknown: [[id]], sensitive: []}
        terraform_data.counted[1]: {actions: [no-op], after: {id: "7"}, unknown: [], sensitive: []}
        module.m["a"].terraform_data.x: {actions: [create], unknown: [[id]], sensitive: []}
        module.m["b"].terraform_data.x: {actions: [no-op], after: {id: given}, unknown: [], sensitive: []}
      plan_details:
        terraform_data.counted[1]: {importing: "7"}
        module.m["b"].terraform_data.x: {importing: given}
    needs: [import-id-expressions]
    differences:
      - targets: ["opentofu < 1.11"]
        change: [import-refuses-sensitive-id, validate-checks-import-arguments]
        expect: {error: {summary: Invalid import id argument, phase: plan, at: "main.tf:12:8"}}
      - targets: ["opentofu >= 1.11"]
        change: import-refuses-sensitive-id
        expect: {error: {summary: Invalid import id argument, phase: validate, at: "main.tf:12:8"}}
  - name: import-for-each-null
    config: |
      resource "terraform_data" "x" {}
      import {
        to       = terraform_data.x
        for_each = null
        id       = "a"
      }
    expect:
      outputs: {}
      changes: {terraform_data.x: create}
      warnings: []
      resources:
        terraform_data.x: {actions: [create], unknown: [[id]]}
    needs: [import-for-each]
    differences:
      - targets: ["opentofu < 1.11"]
        change: [import-for-each-like-resource, validate-checks-import-arguments]
        expect: {error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:4:14"}}
      - targets: ["opentofu >= 1.11"]
        change: import-for-each-like-resource
        expect: {error: {summary: Invalid for_each argument, phase: validate, at: "main.tf:4:14"}}
  - name: import-for-each-a-string-at-plan
    config: |
      variable "v" { default = "a" }
      resource "terraform_data" "x" {}
      import {
        to       = terraform_data.x
        for_each = var.v
        id       = "a"
      }
    expect:
      error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:5:14"}
      warnings: []
    needs: [import-for-each]
    differences:
      - targets: ["terraform < 1.10"]
        reason: Crashes.
        expect: {crash: true}
  - name: import-for-each-sensitive
    config: |
      resource "terraform_data" "x" { count = 1 }
      import {
        to       = terraform_data.x[each.key]
        for_each = sensitive(["a"])
        id       = each.value
      }
    expect:
      outputs: {}
      changes: {"terraform_data.x[0]": import}
      warnings: []
      resources:
        terraform_data.x[0]: {actions: [no-op], after: {id: a}, unknown: [], sensitive: []}
      plan_details:
        terraform_data.x[0]: {importing: a}
    needs: [import-for-each, import-id-expressions]
    differences:
      - targets: ["opentofu < 1.11"]
        change: [import-for-each-like-resource, validate-checks-import-arguments]
        expect: {error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:4:14"}}
      - targets: ["opentofu >= 1.11"]
        change: import-for-each-like-resource
        expect: {error: {summary: Invalid for_each argument, phase: validate, at: "main.tf:4:14"}}
  - name: import-for-each-with-sensitive-members
    config: |
      resource "terraform_data" "x" { count = 1 }
      import {
        to       = terraform_data.x[each.key]
        for_each = [sensitive("a")]
        id       = each.value
      }
    expect:
      outputs: {}
      changes: {"terraform_data.x[0]": import}
      warnings: []
      resources:
        terraform_data.x[0]: {actions: [no-op], after: {id: a}, unknown: [], sensitive: []}
      plan_details:
        terraform_data.x[0]: {importing: a}
    needs: [import-for-each, import-id-expressions]
    differences:
      - targets: ["opentofu < 1.11"]
        change: [import-refuses-sensitive-id, validate-checks-import-arguments]
        expect: {error: {summary: Invalid import id argument, phase: plan, at: "main.tf:5:14"}}
      - targets: ["opentofu >= 1.11"]
        change: import-refuses-sensitive-id
        expect: {error: {summary: Invalid import id argument, phase: validate, at: "main.tf:5:14"}}
  - name: import-for-each-ephemeral
    config: |
      resource "terraform_data" "x" { count = 1 }
      import {
        to       = terraform_data.x[each.key]
        for_each = [terraform.applying]
        id       = "a"
      }
    expect:
      outputs: {}
      changes: {"terraform_data.x[0]": import}
      warnings: []
      resources:
        terraform_data.x[0]: {actions: [no-op], after: {id: a}, unknown: []}
      plan_details:
        terraform_data.x[0]: {importing: a}
    needs: [ephemeral-values]
  - name: import-key-null
    config: |
      resource "terraform_data" "x" { count = 1 }
      import {
        to       = terraform_data.x[each.value]
        for_each = [null]
        id       = "a"
      }
    expect:
      error: {summary: Invalid address, phase: validate, at: "main.tf:3:31"}
      warnings: []
    needs: [import-for-each]
    differences:
      - targets: ["terraform < 1.10"]
        change: validate-checks-import-arguments
        expect: {error: {summary: Invalid address, phase: plan, at: "main.tf:3:31"}}
      - targets: [opentofu]
        change: [import-key-expressions, validate-checks-import-target]
        expect:
          error:
            summary: Import block 'to' address contains an invalid key
            phase: plan
            at: "main.tf:3:31"
  - name: import-key-sensitive
    config: |
      resource "terraform_data" "x" { count = 1 }
      import {
        to       = terraform_data.x[each.value]
        for_each = [sensitive(0)]
        id       = "a"
      }
    expect:
      error: {summary: Invalid index expression, phase: validate, at: "main.tf:3:31"}
      warnings: []
    needs: [import-for-each]
    differences:
      - targets: ["terraform < 1.10"]
        change: validate-checks-import-arguments
        expect: {error: {summary: Invalid index expression, phase: plan, at: "main.tf:3:31"}}
      - targets: [opentofu]
        change: [import-key-expressions, validate-checks-import-target]
        expect:
          error:
            summary: Import block 'to' address contains an invalid key
            phase: plan
            at: "main.tf:3:31"
  - name: import-key-a-list
    config: |
      resource "terraform_data" "x" { count = 1 }
      import {
        to       = terraform_data.x[each.value]
        for_each = [[]]
        id       = "a"
      }
    expect:
      error: {summary: Invalid address, phase: validate, at: "main.tf:3:31"}
      warnings: []
    needs: [import-for-each]
    differences:
      - targets: ["terraform < 1.10"]
        change: validate-checks-import-arguments
        expect: {error: {summary: Invalid address, phase: plan, at: "main.tf:3:31"}}
      - targets: [opentofu]
        change: [import-key-expressions, validate-checks-import-target]
        expect:
          error:
            summary: Import block 'to' address contains an invalid key
            phase: plan
            at: "main.tf:3:31"
  - name: import-key-a-fraction
    config: |
      resource "terraform_data" "x" { count = 1 }
      import {
        to       = terraform_data.x[each.value]
        for_each = [0.5]
        id       = "a"
      }
    expect:
      error: {summary: Invalid address, phase: validate, at: "main.tf:3:31"}
      warnings: []
    needs: [import-for-each]
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: validate-checks-import-target
        expect: {error: {summary: Invalid address, phase: plan, at: "main.tf:3:31"}}
  - name: import-key-cannot-read-a-variable
    config: |
      variable "i" { default = 0 }
      resource "terraform_data" "x" { count = 1 }
      import {
        to       = terraform_data.x[var.i]
        for_each = [1]
        id       = "a"
      }
    expect:
      error: {summary: Unknown variable, phase: validate, at: "main.tf:4:31"}
      warnings: []
    needs: [import-for-each]
    differences:
      - targets: ["terraform < 1.10"]
        change: validate-checks-import-arguments
        expect: {error: {summary: Unknown variable, phase: plan, at: "main.tf:4:31"}}
      - targets: [opentofu]
        change: [import-key-expressions, validate-checks-import-target]
        expect: {outputs: {}, changes: {"terraform_data.x[0]": import}}
  - name: import-key-of-the-wrong-kind
    config: |
      resource "terraform_data" "keyed" { for_each = toset(["0"]) }
      resource "terraform_data" "counted" { count = 1 }
      resource "terraform_data" "single" {}
      import {
        to = terraform_data.keyed[0]
        id = "a"
      }
      import {
        to = terraform_data.counted["0"]
        id = "a"
      }
      import {
        to = terraform_data.single[0]
        id = "a"
      }
    expect:
      errors:
        - {summary: "Invalid import 'to' expression", phase: validate, at: "main.tf:5:8"}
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
  - name: import-without-a-key-into-for-each
    config: |
      resource "terraform_data" "keyed" { for_each = toset(["0"]) }
      import {
        to = terraform_data.keyed
        id = "a"
      }
    expect:
      error: {summary: "Invalid import 'to' expression", phase: validate, at: "main.tf:3:8"}
      warnings: []
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.7"]
        change: [import-errors-point-at-address, import-target-must-exist, validate-checks-import-target]
        expect: {outputs: {}, changes: {'terraform_data.keyed["0"]': create}}
      - targets: ["terraform >= 1.7, < 1.10", opentofu]
        change: validate-checks-import-target
        expect: {error: {summary: Configuration for import target does not exist, phase: plan}}
  - name: import-for-each-with-keys-of-the-wrong-kind
    config: |
      resource "terraform_data" "x" { for_each = toset(["0"]) }
      import {
        to       = terraform_data.x[each.key]
        for_each = ["a"]
        id       = "a"
      }
    expect:
      error: {summary: "Invalid import 'to' expression", phase: validate, at: "main.tf:3:14"}
      warnings: []
    needs: [import-for-each]
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: validate-checks-import-target
        expect: {error: {summary: Configuration for import target does not exist, phase: plan}}
  - name: import-for-each-with-keys-of-the-wrong-kind-at-plan
    config: |
      variable "v" { default = ["a"] }
      resource "terraform_data" "x" { for_each = toset(["0"]) }
      import {
        to       = terraform_data.x[each.key]
        for_each = var.v
        id       = "a"
      }
    expect:
      error: {summary: "Invalid import 'to' expression", phase: plan, at: "main.tf:4:14"}
      warnings: []
    needs: [import-for-each]
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: validate-checks-import-target
        expect: {error: {summary: Configuration for import target does not exist, phase: plan}}
  - name: import-past-the-last-instance
    config: |
      resource "terraform_data" "x" { count = 1 }
      import {
        to = terraform_data.x[1]
        id = "a"
      }
    expect:
      error: {summary: Configuration for import target does not exist, phase: plan}
      warnings: []
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.7"]
        change: [import-errors-point-at-address, import-target-must-exist]
        expect: {error: {summary: Cannot import to non-existent resource address, phase: plan}}
  - name: import-past-the-last-instance-that-is-in-the-state
    steps:
      - config: |
          resource "terraform_data" "x" { count = 2 }
        expect:
          outputs: {}
          changes: {"terraform_data.x[0]": create, "terraform_data.x[1]": create}
          warnings: []
          resources:
            terraform_data.x[0]: {actions: [create], unknown: [[id]]}
            terraform_data.x[1]: {actions: [create], unknown: [[id]]}
      - config: |
          resource "terraform_data" "x" { count = 1 }
          import {
            to = terraform_data.x[1]
            id = "a"
          }
        expect:
          outputs: {}
          changes: {"terraform_data.x[1]": delete}
          warnings: []
          resources:
            terraform_data.x[1]: {actions: [delete], reason: delete_because_count_index}
    needs: [import-blocks, terraform-data]
    differences:
      - targets: ["terraform >= 1.7, < 1.9", opentofu]
        change: finished-import-needs-no-instance
        steps: [null, {error: {summary: Configuration for import target does not exist, phase: plan}}]
  - name: import-into-a-module-with-no-instances
    config: |
      module "m" {
        source = "./m"
        count  = 0
      }
      import {
        to = module.m[0].terraform_data.x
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
      - targets: ["terraform < 1.9"]
        change: import-target-module-must-exist
        expect: {outputs: {}}
  - name: import-into-a-counted-module-without-a-key
    config: |
      module "m" {
        source = "./m"
        count  = 1
      }
      import {
        to = module.m.terraform_data.x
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
  - name: import-into-a-module-that-lacks-the-resource
    config: |
      module "m" { source = "./m" }
      import {
        to = module.m.terraform_data.y
        id = "a"
      }
    files:
      m/main.tf: |
        resource "terraform_data" "x" {}
    expect:
      error: {summary: Configuration for import target does not exist, phase: validate, at: "main.tf:3:8"}
      warnings: []
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.7"]
        change: [import-errors-point-at-address, import-target-must-exist, validate-checks-import-target]
        expect: {error: {summary: Import block target does not exist, phase: plan, at: "main.tf:2:1"}}
      - targets: ["terraform >= 1.7, < 1.10"]
        change: validate-checks-import-target
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:3:8"}
      - targets: [opentofu]
        change: [import-errors-point-at-address, validate-checks-import-target]
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:2:1"}
  - name: import-for-each-into-an-undeclared-resource
    config: |
      import {
        to       = terraform_data.x[each.key]
        for_each = ["a"]
        id       = "a"
      }
    expect:
      error: {summary: "Invalid import 'to' expression", phase: validate, at: "main.tf:2:14"}
      warnings: []
    needs: [import-for-each]
    differences:
      - targets: ["terraform < 1.10"]
        change: validate-checks-import-target
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:2:14"}
      - targets: [opentofu]
        change: [import-errors-point-at-address, validate-checks-import-target]
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:1:1"}
  - name: import-for-each-of-nothing-into-an-undeclared-resource
    config: |
      import {
        to       = terraform_data.x[each.key]
        for_each = []
        id       = "a"
      }
    expect:
      error: {summary: Resource has no configuration, phase: plan}
      warnings: []
    needs: [import-for-each]
    differences:
      - targets: ["terraform < 1.10"]
        change: validate-checks-import-target
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:2:14"}
      - targets: [opentofu]
        change: [import-errors-point-at-address, validate-checks-import-target]
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:1:1"}
  - name: bad-import-id-for-an-undeclared-resource
    config: |
      import {
        to = terraform_data.x
        id = ""
      }
    expect:
      error: {summary: Invalid import id argument, phase: validate, at: "main.tf:3:8"}
      warnings: []
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.7"]
        change: import-refuses-empty-id
        expect: {error: {summary: Resource has no configuration, phase: plan}}
      - targets: ["terraform >= 1.7, < 1.10"]
        change: [validate-checks-import-arguments, validate-checks-import-target]
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:2:8"}
      - targets: [opentofu]
        change: [import-errors-point-at-address, import-refuses-empty-id, validate-checks-import-target]
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:1:1"}
  - name: import-for-each-with-a-bad-id
    config: |
      resource "terraform_data" "x" { count = 2 }
      import {
        to       = terraform_data.x[each.key]
        for_each = ["a", ""]
        id       = each.value
      }
    expect:
      error: {summary: Invalid import id argument, phase: validate, at: "main.tf:5:14"}
      warnings: []
    needs: [import-for-each, import-id-expressions]
    differences:
      - targets: ["terraform < 1.10"]
        change: validate-checks-import-arguments
        expect: {error: {summary: Invalid import id argument, phase: plan, at: "main.tf:5:14"}}
      - targets: [opentofu]
        change: import-refuses-empty-id
        expect: {outputs: {}, changes: {"terraform_data.x[0]": import, "terraform_data.x[1]": create}}
  - name: import-for-each-from-the-resource-itself
    config: |
      resource "terraform_data" "x" { count = 1 }
      import {
        to       = terraform_data.x[each.key]
        for_each = terraform_data.x
        id       = "a"
      }
    expect:
      error: {summary: Invalid for_each argument, phase: validate, at: "main.tf:4:14"}
      warnings: []
    needs: [import-for-each]
    differences:
      - targets: ["terraform < 1.9", opentofu]
        change: import-refuses-self-reference
        expect: {outputs: {}, changes: {"terraform_data.x[0]": create}}
      - targets: ["terraform >= 1.9, < 1.13"]
        reason: Crashes.
        expect: {crash: true}
  - name: import-id-from-a-known-argument-of-another-resource
    config: |
      resource "terraform_data" "source" { input = "given" }
      resource "terraform_data" "x" {}
      import {
        to = terraform_data.x
        id = terraform_data.source.input
      }
      output "id" { value = terraform_data.x.id }
    expect:
      outputs:
        id: {value: given}
      changes: {terraform_data.source: create, terraform_data.x: import}
      unknown: []
      warnings: []
      resources:
        terraform_data.source: {actions: [create], after: {input: given}, unknown: [[id], [output]]}
        terraform_data.x: {actions: [no-op], after: {id: given}, unknown: []}
      plan_details:
        terraform_data.x: {importing: given}
      state:
        terraform_data.source: {output: {value: given, type: string}}
    needs: [import-id-expressions]
  - name: import-identity-unknown-at-plan
    config: |
      resource "terraform_data" "source" {}
      resource "terraform_data" "x" {}
      import {
        to       = terraform_data.x
        identity = { id = terraform_data.source.id }
      }
    expect:
      error: {summary: Invalid import identity argument, phase: plan, at: "main.tf:5:14"}
      warnings: []
    needs: [import-by-identity]
  - name: import-identity-for-something-in-the-state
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
            to       = terraform_data.x
            identity = { id = "a" }
          }
        expect:
          outputs: {}
          changes: {}
          warnings: []
    needs: [import-by-identity]
  - name: each-in-an-import-without-for-each
    config: |
      resource "terraform_data" "x" {}
      import {
        to = terraform_data.x
        id = each.key
      }
    expect:
      error: {summary: 'Reference to "each" in context without for_each', phase: validate, at: "main.tf:4:8"}
      warnings: []
    needs: [import-id-expressions]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: validate-checks-import-arguments
        expect:
          errors:
            - {summary: Invalid import id argument, phase: plan, at: "main.tf:4:8"}
            - {summary: 'Reference to "each" in context without for_each', phase: plan, at: "main.tf:4:8"}
  - name: import-key-cannot-read-a-local
    config: |
      variable "v" { default = ["a"] }
      locals { index = 0 }
      resource "terraform_data" "x" { count = 1 }
      import {
        to       = terraform_data.x[local.index]
        for_each = var.v
        id       = "a"
      }
    expect:
      error: {summary: Unknown variable, phase: plan, at: "main.tf:5:31"}
      warnings: []
    needs: [import-for-each]
    differences:
      - targets: [opentofu]
        change: import-key-expressions
        expect: {outputs: {}, changes: {"terraform_data.x[0]": import}}
  - name: import-key-cannot-call-a-function
    config: |
      resource "terraform_data" "x" { for_each = toset(["A"]) }
      import {
        to       = terraform_data.x[upper(each.key)]
        for_each = toset(["a"])
        id       = "a"
      }
    expect:
      error:
        summary: Function calls not allowed
        phase: validate
        at: "main.tf:3:31"
        instances: ['["a"]']
      warnings: []
    needs: [import-for-each]
    differences:
      - targets: ["terraform < 1.10"]
        change: validate-checks-import-arguments
        expect:
          error: {summary: Function calls not allowed, phase: plan, at: "main.tf:3:31", instances: ['["a"]']}
      - targets: [opentofu]
        change: import-key-expressions
        expect: {outputs: {}, changes: {'terraform_data.x["A"]': import}}
  - name: import-for-each-without-keys-into-an-undeclared-resource
    config: |
      import {
        to       = terraform_data.x
        for_each = ["a"]
        id       = "a"
      }
    expect:
      error: {summary: Configuration for import target does not exist, phase: validate, at: "main.tf:2:14"}
      warnings: []
    needs: [import-for-each]
    differences:
      - targets: ["terraform < 1.10"]
        change: validate-checks-import-target
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:2:14"}
      - targets: [opentofu]
        change: [import-errors-point-at-address, validate-checks-import-target]
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:1:1"}
  - name: import-for-each-known-in-part-at-validate
    config: |
      variable "v" { default = "a" }
      resource "terraform_data" "x" { count = 2 }
      import {
        to       = terraform_data.x[each.key]
        for_each = [var.v, ""]
        id       = each.value
      }
    expect:
      error: {summary: Invalid import id argument, phase: plan, at: "main.tf:6:14"}
      warnings: []
    needs: [import-for-each, import-id-expressions]
    differences:
      - targets: [opentofu]
        change: import-refuses-empty-id
        expect: {outputs: {}, changes: {"terraform_data.x[0]": import, "terraform_data.x[1]": create}}
  - name: a-bad-import-beside-a-bad-argument
    config: |
      resource "terraform_data" "x" { other = 1 }
      import {
        to = terraform_data.x
        id = ""
      }
    expect:
      errors:
        - {summary: Unsupported argument, phase: validate, at: "main.tf:1:33"}
        - {summary: Invalid import id argument, phase: validate, at: "main.tf:4:8"}
      warnings: []
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: [import-refuses-empty-id, validate-checks-import-arguments]
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tf:1:33"}}
  - name: import-of-an-unknown-type
    config: |
      import {
        to = terraform_thing.x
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

  - name: imports-into-several-undeclared-resources
    config: |
      import {
        to = terraform_data.x[0]
        id = "a"
      }
      import {
        to = terraform_data.y
        id = "a"
      }
      import {
        to = module.m.terraform_data.y[0]
        id = "a"
      }
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        resource "terraform_data" "x" {}
    expect:
      errors:
        - {summary: Configuration for import target does not exist, phase: validate, at: "main.tf:2:8"}
        - {summary: Configuration for import target does not exist, phase: validate, at: "main.tf:10:8"}
      warnings: []
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.7"]
        change: [import-target-must-exist, validate-checks-import-target]
        expect:
          error:
            summary: |-
              Config generation for count and for_each resources not supported.

              Your configuration contains an import block with a "to" address of terraform_data.x[0]. This resource instance does not exist in configuration.

              If you intended to target a resource that exists in configuration, please double-check the address. Otherwise, please remove this import block or re-run the plan without the -generate-config-out flag to ignore the import block.
            phase: plan
      - targets: ["terraform >= 1.7, < 1.9"]
        change: [import-target-module-must-exist, validate-checks-import-target]
        expect:
          errors:
            - {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:2:8"}
            - {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:6:8"}
      - targets: ["terraform >= 1.9, < 1.10"]
        change: validate-checks-import-target
        expect:
          errors:
            - {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:2:8"}
            - {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:6:8"}
            - {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:10:8"}
      - targets: [opentofu]
        change: [import-errors-point-at-address, validate-checks-import-target]
        expect:
          errors:
            - {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:1:1"}
            - {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:5:1"}
            - {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:9:1"}

  - name: a-missing-import-target-hides-the-errors-of-its-resource
    config: |
      variable "v" { default = [] }
      resource "terraform_data" "z" {
        count = 1
        input = var.v[0]
      }
      import {
        to = terraform_data.z[3]
        id = "a"
      }
    expect:
      error: {summary: Configuration for import target does not exist, phase: plan}
      warnings: []
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.7"]
        change: [import-errors-point-at-address, import-target-must-exist]
        expect: {error: {summary: Cannot import to non-existent resource address, phase: plan}}

  - name: a-missing-import-target-beside-another-error
    config: |
      variable "v" { default = [] }
      output "o" { value = var.v[0] }
      resource "terraform_data" "z" { count = 1 }
      import {
        to = terraform_data.z[3]
        id = "a"
      }
    expect:
      errors:
        - {summary: Configuration for import target does not exist, phase: plan}
        - {summary: Invalid index, phase: plan, at: "main.tf:2:27"}
      warnings: []
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.7"]
        change: [import-errors-point-at-address, import-target-must-exist]
        expect: {error: {summary: Cannot import to non-existent resource address, phase: plan}}
      - targets: [opentofu]
        change: import-errors-point-at-address
        expect: {error: {summary: Configuration for import target does not exist, phase: plan}}

  - name: an-undeclared-import-target-beside-another-error
    config: |
      variable "v" { default = [] }
      output "o" { value = var.v[0] }
      import {
        to = terraform_data.x
        id = "a"
      }
    expect:
      errors:
        - {summary: Invalid index, phase: plan, at: "main.tf:2:27"}
        - {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:4:8"}
      warnings: []
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.7"]
        change: [import-errors-point-at-address, import-target-must-exist]
        expect:
          errors:
            - {summary: Invalid index, phase: plan, at: "main.tf:2:27"}
            - {summary: Import block target does not exist, phase: plan, at: "main.tf:3:1"}
      - targets: ["terraform >= 1.7, < 1.10"]
        change: validate-checks-import-target
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:4:8"}
      - targets: [opentofu]
        change: [import-errors-point-at-address, validate-checks-import-target]
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:3:1"}

  - name: an-import-into-an-undeclared-module-hides-other-errors
    config: |
      resource "terraform_data" "x" { other = 1 }
      import {
        to = module.m.terraform_data.x
        id = "a"
      }
    expect:
      error: {summary: Configuration for import target does not exist, phase: validate, at: "main.tf:3:8"}
      warnings: []
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: validate-checks-import-target
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tf:1:33"}}

  - name: an-undeclared-import-target-fails-a-destroy-but-no-refresh
    steps:
      - config: |
          resource "terraform_data" "x" {}
        expect:
          outputs: {}
          changes: {terraform_data.x: create}
          warnings: []
          resources: {terraform_data.x: {actions: [create], unknown: [[id]]}}
      - config: |
          resource "terraform_data" "x" {}
          resource "terraform_data" "y" {}
          import {
            to = terraform_data.y
            id = "a"
          }
          import {
            to = terraform_data.z
            id = "a"
          }
        args:
          - -refresh-only
        expect:
          outputs: {}
          changes: {}
          warnings: []
      - config: |
          resource "terraform_data" "x" {}
          resource "terraform_data" "y" {}
          import {
            to = terraform_data.y
            id = "a"
          }
          import {
            to = terraform_data.z
            id = "a"
          }
        args:
          - -destroy
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:8:8"}
          warnings: []
    needs: [import-blocks, terraform-data]
    differences:
      - targets: ["terraform < 1.7"]
        change: [import-errors-point-at-address, import-target-must-exist]
        steps:
          - null
          - null
          - {error: {summary: Import block target does not exist, phase: plan, at: "main.tf:7:1"}}
      - targets: [opentofu]
        change: import-errors-point-at-address
        steps:
          - null
          - null
          - {error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:7:1"}}

  - name: faulty-imports-that-are-not-targeted
    config: |
      resource "terraform_data" "x" {}
      resource "terraform_data" "y" { count = 1 }
      import {
        to = terraform_data.y[2]
        id = "a"
      }
      import {
        to = terraform_data.z
        id = "a"
      }
    args:
      - -target=terraform_data.x
    expect:
      outputs: {}
      changes: {terraform_data.x: create}
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
      resources: {terraform_data.x: {actions: [create], unknown: [[id]]}}
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.7"]
        change: [import-errors-point-at-address, import-target-must-exist]
        expect:
          error: {summary: Cannot import to non-existent resource address, phase: plan}
          warnings: [Resource targeting is in effect]
      - targets: ["terraform >= 1.7, < 1.10"]
        change: validate-checks-import-target
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:8:8"}
          warnings: [Resource targeting is in effect]
      - targets: [opentofu]
        change: [import-errors-point-at-address, validate-checks-import-target]
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:7:1"}
          warnings: [Resource targeting is in effect]

  - name: import-ids-that-fail-at-plan
    config: |
      variable "v" { default = { a = null } }
      resource "terraform_data" "a" { for_each = toset(["a"]) }
      import {
        for_each = var.v
        to = terraform_data.a[each.key]
        id = each.value
      }
      resource "terraform_data" "b" { for_each = toset(["a"]) }
      import {
        for_each = var.v
        to = terraform_data.b[each.key]
        id = each.value.x
      }
    expect:
      errors:
        - {summary: Invalid import id argument, phase: plan, at: "main.tf:6:8"}
        - {summary: Invalid import id argument, phase: plan, at: "main.tf:12:8"}
        - {summary: Attempt to get attribute from null value, phase: plan, at: "main.tf:12:18"}
      warnings: []
    needs: [import-for-each, import-id-expressions]
    differences:
      - targets: ["opentofu >= 1.11"]
        change: import-id-error-reported-once
        expect:
          errors:
            - {summary: Invalid import id argument, phase: plan, at: "main.tf:6:8"}
            - {summary: Attempt to get attribute from null value, phase: plan, at: "main.tf:12:18"}

  - name: an-import-that-does-not-validate-hides-the-errors-of-what-reads-its-resource
    config: |
      resource "terraform_data" "a" {}
      output "reader" { value = terraform_data.a.missing }
      output "other" { value = 1 + "x" }
      import {
        to = terraform_data.a["x"]
        id = "i"
      }
    expect:
      errors:
        - {summary: Invalid operand, phase: validate, at: "main.tf:3:30"}
        - {summary: "Invalid import 'to' expression", phase: validate, at: "main.tf:5:8"}
      warnings: []
    needs: [import-blocks]
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: validate-checks-import-target
        expect:
          errors:
            - {summary: Unsupported attribute, phase: validate, at: "main.tf:2:43"}
            - {summary: Invalid operand, phase: validate, at: "main.tf:3:30"}

  - name: an-import-whose-id-does-not-validate-hides-the-errors-of-what-reads-its-resource
    config: |
      resource "terraform_data" "a" {}
      output "reader" { value = [terraform_data.a.id, 1 + "y"] }
      import {
        to = terraform_data.a
        id = 1 + "x"
      }
    expect:
      error: {summary: Invalid operand, phase: validate, at: "main.tf:5:12"}
      warnings: []
    needs: [import-id-expressions]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: validate-checks-import-arguments
        expect: {error: {summary: Invalid operand, phase: validate, at: "main.tf:2:53"}}

  - name: an-import-and-its-resource-both-fail-to-validate
    config: |
      resource "terraform_data" "a" { input = 1 + "y" }
      import {
        to = terraform_data.a
        id = 1 + "x"
      }
    expect:
      errors:
        - {summary: Invalid operand, phase: validate, at: "main.tf:1:45"}
        - {summary: Invalid operand, phase: validate, at: "main.tf:4:12"}
      warnings: []
    needs: [import-id-expressions]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: validate-checks-import-arguments
        expect: {error: {summary: Invalid operand, phase: validate, at: "main.tf:1:45"}}

  - name: an-import-is-not-validated-when-its-resource-reads-what-failed
    config: |
      locals { bad = 1 + "y" }
      resource "terraform_data" "a" { input = local.bad }
      import {
        to = terraform_data.a
        id = 1 + "x"
      }
    expect:
      error: {summary: Invalid operand, phase: validate, at: "main.tf:1:20"}
      warnings: []
    needs: [import-id-expressions]
