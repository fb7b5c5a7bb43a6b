tags: [lifecycle]
differences:
  - targets: ["terraform < 1.5"]
    reason: "Has no `import` blocks."
    skip: true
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Does not accept `import` blocks here."
        expect:
          errors:
            - {summary: Unsupported block type, phase: validate, at: "main.tf:6:1"}
            - {summary: Unsupported block type, phase: validate, at: "main.tf:10:1"}
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Reports `Function calls not allowed` while validating; reports `Unsuitable value type` while validating."
        expect:
          errors:
            - {summary: Function calls not allowed, phase: validate, at: "main.tf:12:8"}
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:12:8"}
      - targets: ["opentofu < 1.11"]
        reason: "Reports `Invalid import id argument` while planning."
        expect: {error: {summary: Invalid import id argument, phase: plan, at: "main.tf:12:8"}}
      - targets: ["opentofu >= 1.11"]
        reason: "Reports `Invalid import id argument` while validating."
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Does not accept `import` blocks here."
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:1"}}
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Does not accept the argument `for_each` here."
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tf:4:3"}}
      - targets: ["opentofu < 1.11"]
        reason: "Reports `Invalid for_each argument` while planning."
        expect: {error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:4:14"}}
      - targets: ["opentofu >= 1.11"]
        reason: "Reports `Invalid for_each argument` while validating."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
      - targets: ["terraform >= 1.7, < 1.10"]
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
      - targets: ["opentofu < 1.11"]
        reason: "Reports `Invalid for_each argument` while planning."
        expect: {error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:4:14"}}
      - targets: ["opentofu >= 1.11"]
        reason: "Reports `Invalid for_each argument` while validating."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
      - targets: ["opentofu < 1.11"]
        reason: "Reports `Invalid import id argument` while planning."
        expect: {error: {summary: Invalid import id argument, phase: plan, at: "main.tf:5:14"}}
      - targets: ["opentofu >= 1.11"]
        reason: "Reports `Invalid import id argument` while validating."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
      - targets: ["terraform >= 1.7, < 1.10", "opentofu < 1.11"]
        reason: 'Reports `Invalid "terraform" attribute` while planning.'
        expect: {error: {summary: 'Invalid "terraform" attribute', phase: plan, at: "main.tf:4:15"}}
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
      - targets: ["terraform >= 1.7, < 1.10"]
        reason: "Reports `Invalid address` while planning, not while validating."
        expect: {error: {summary: Invalid address, phase: plan, at: "main.tf:3:31"}}
      - targets: [opentofu]
        reason: "Reports `Import block 'to' address contains an invalid key` while planning, in place of `Invalid address`."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
      - targets: ["terraform >= 1.7, < 1.10"]
        reason: "Reports `Invalid index expression` while planning, not while validating."
        expect: {error: {summary: Invalid index expression, phase: plan, at: "main.tf:3:31"}}
      - targets: [opentofu]
        reason: "Reports `Import block 'to' address contains an invalid key` while planning, in place of `Invalid index expression`."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
      - targets: ["terraform >= 1.7, < 1.10"]
        reason: "Reports `Invalid address` while planning, not while validating."
        expect: {error: {summary: Invalid address, phase: plan, at: "main.tf:3:31"}}
      - targets: [opentofu]
        reason: "Reports `Import block 'to' address contains an invalid key` while planning, in place of `Invalid address`."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
      - targets: ["terraform >= 1.7, < 1.10", opentofu]
        reason: "Reports `Invalid address` while planning, not while validating."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
      - targets: ["terraform >= 1.7, < 1.10"]
        reason: "Reports `Unknown variable` while planning, not while validating."
        expect: {error: {summary: Unknown variable, phase: plan, at: "main.tf:4:31"}}
      - targets: [opentofu]
        reason: "Succeeds, and does not report `Unknown variable`."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Reports `Cannot import to non-existent resource address` while planning, in place of `Invalid import 'to' expression`."
        expect: {error: {summary: Cannot import to non-existent resource address, phase: plan}}
      - targets: ["terraform >= 1.7, < 1.10", opentofu]
        reason: "Reports `Configuration for import target does not exist` while planning, in place of `Invalid import 'to' expression`."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Succeeds, and does not report `Invalid import 'to' expression`."
        expect: {outputs: {}, changes: {'terraform_data.keyed["0"]': create}}
      - targets: ["terraform >= 1.7, < 1.10", opentofu]
        reason: "Reports `Configuration for import target does not exist` while planning, in place of `Invalid import 'to' expression`."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
      - targets: ["terraform >= 1.7, < 1.10", opentofu]
        reason: "Reports `Configuration for import target does not exist` while planning, in place of `Invalid import 'to' expression`."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
      - targets: ["terraform >= 1.7, < 1.10", opentofu]
        reason: "Reports `Configuration for import target does not exist` while planning, in place of `Invalid import 'to' expression`."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Reports `Cannot import to non-existent resource address` while planning, in place of `Configuration for import target does not exist`."
        expect: {error: {summary: Cannot import to non-existent resource address, phase: plan}}
  - name: import-past-the-last-instance-that-is-in-the-state
    steps:
      - config: |
          resource "terraform_data" "x" { count = 2 }
        expect:
          outputs: {}
          changes: {"terraform_data.x[0]": create, "terraform_data.x[1]": create}
          warnings: []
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
      - targets: ["terraform >= 1.7, < 1.9", opentofu]
        reason: "In step 2, reports `Configuration for import target does not exist` while planning."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.9"]
        reason: "Succeeds, and does not report `Configuration for import target does not exist`."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Succeeds, and does not report `Configuration for import target does not exist`."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Reports `Import block target does not exist` while planning, in place of `Configuration for import target does not exist`."
        expect: {error: {summary: Import block target does not exist, phase: plan, at: "main.tf:2:1"}}
      - targets: ["terraform >= 1.7, < 1.10"]
        reason: "Reports `Configuration for import target does not exist` while planning, not while validating."
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:3:8"}
      - targets: [opentofu]
        reason: "Reports `Configuration for import target does not exist` while planning, not while validating."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
      - targets: ["terraform >= 1.7, < 1.10"]
        reason: "Reports `Configuration for import target does not exist` while planning, in place of `Invalid import 'to' expression`."
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:2:14"}
      - targets: [opentofu]
        reason: "Reports `Configuration for import target does not exist` while planning, in place of `Invalid import 'to' expression`."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
      - targets: ["terraform >= 1.7, < 1.10"]
        reason: "Reports `Configuration for import target does not exist` while planning, in place of `Resource has no configuration`."
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:2:14"}
      - targets: [opentofu]
        reason: "Reports `Configuration for import target does not exist` while planning, in place of `Resource has no configuration`."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Reports `Resource has no configuration` while planning, in place of `Invalid import id argument`."
        expect: {error: {summary: Resource has no configuration, phase: plan}}
      - targets: ["terraform >= 1.7, < 1.10"]
        reason: "Reports `Configuration for import target does not exist` while planning, in place of `Invalid import id argument`."
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:2:8"}
      - targets: [opentofu]
        reason: "Reports `Configuration for import target does not exist` while planning, in place of `Invalid import id argument`."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
      - targets: ["terraform >= 1.7, < 1.10"]
        reason: "Reports `Invalid import id argument` while planning, not while validating."
        expect: {error: {summary: Invalid import id argument, phase: plan, at: "main.tf:5:14"}}
      - targets: [opentofu]
        reason: "Succeeds, and does not report `Invalid import id argument`."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
      - targets: ["terraform >= 1.7, < 1.9", opentofu]
        reason: "Succeeds, and does not report `Invalid for_each argument`."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "The `id` of an import must be a literal string."
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:5:8"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:5:8"}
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
    differences:
      - targets: ["terraform >= 1.5, < 1.13", opentofu]
        reason: "Has no `identity` in `import` blocks."
        skip: true
  - name: import-identity-for-something-in-the-state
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
            to       = terraform_data.x
            identity = { id = "a" }
          }
        expect:
          outputs: {}
          changes: {}
          warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "In step 1, has no resource type `terraform_data`. Later steps differ too."
        steps:
          - {error: {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}}
          - {error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:1"}}
      - targets: ["terraform >= 1.5, < 1.13", opentofu]
        reason: "In step 2, reports `Missing required argument` while validating; does not accept the argument `identity` here."
        steps:
          - null
          - errors:
              - {summary: Missing required argument, phase: validate, at: "main.tf:2:8"}
              - {summary: Unsupported argument, phase: validate, at: "main.tf:4:3"}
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: 'Reports `Unsuitable value type` while validating; reports `Variables not allowed` while validating, in place of `Reference to "each" in context without for_each`.'
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:4:8"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:4:8"}
      - targets: ["terraform >= 1.7, < 1.10", "opentofu < 1.11"]
        reason: 'Reports `Invalid import id argument` while planning; reports `Reference to "each" in context without for_each` while planning, not while validating.'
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
      - targets: [opentofu]
        reason: "Succeeds, and does not report `Unknown variable`."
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
      error: {summary: Function calls not allowed, phase: validate, at: "main.tf:3:31"}
      warnings: []
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
      - targets: ["terraform >= 1.7, < 1.10"]
        reason: "Reports `Function calls not allowed` while planning, not while validating."
        expect: {error: {summary: Function calls not allowed, phase: plan, at: "main.tf:3:31"}}
      - targets: [opentofu]
        reason: "Succeeds, and does not report `Function calls not allowed`."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
      - targets: ["terraform >= 1.7, < 1.10"]
        reason: "Reports `Configuration for import target does not exist` while planning, not while validating."
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:2:14"}
      - targets: [opentofu]
        reason: "Reports `Configuration for import target does not exist` while planning, not while validating."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Has no `for_each` in `import` blocks."
        skip: true
      - targets: [opentofu]
        reason: "Succeeds, and does not report `Invalid import id argument`."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.10", opentofu]
        reason: "Does not report `Invalid import id argument`."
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
    differences:
      - targets: ["terraform >= 1.5, < 1.7"]
        reason: "Reports `Import block target does not exist` while planning, in place of `Configuration for import target does not exist`."
        expect: {error: {summary: Import block target does not exist, phase: plan, at: "main.tf:1:1"}}
      - targets: [opentofu]
        reason: "Reports `Configuration for import target does not exist` at main.tf:1:1, not at main.tf:2:8."
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:1:1"}
