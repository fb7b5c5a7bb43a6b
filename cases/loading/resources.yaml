tags: [loading]
cases:
  - name: count-and-for-each-on-one-resource
    config: |
      resource "terraform_data" "a" {
        for_each = {}
        count    = 1
      }
      data "null_data_source" "a" {
        count    = 1
        for_each = {}
      }
    expect:
      errors:
        - {summary: 'Invalid combination of "count" and "for_each"', phase: validate, at: "main.tf:2:3"}
        - {summary: 'Invalid combination of "count" and "for_each"', phase: validate, at: "main.tf:7:3"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: repetition-errors-allow-for-enabled
        expect:
          errors:
            - {summary: 'Invalid combination of "count" and "for_each"', phase: validate, at: "main.tf:2:3"}
            - {summary: 'Invalid combination of "count" and "for_each"', phase: validate, at: "main.tf:6:3"}

  - name: reserved-and-repeated-blocks-in-a-resource
    config: |
      resource "terraform_data" "a" {
        locals {}
        lifecycle {}
        lifecycle {}
        _ {}
        _ {}
      }
      data "null_data_source" "a" {
        locals {}
        lifecycle {}
        lifecycle {}
        _ {}
        _ {}
      }
    expect:
      errors:
        - {summary: Reserved block type name in resource block, phase: validate, at: "main.tf:2:3"}
        - {summary: Duplicate lifecycle block, phase: validate, at: "main.tf:4:3"}
        - {summary: Duplicate escaping block, phase: validate, at: "main.tf:6:3"}
        - {summary: Reserved block type name in data block, phase: validate, at: "main.tf:9:3"}
        - {summary: Duplicate lifecycle block, phase: validate, at: "main.tf:11:3"}
        - {summary: Duplicate escaping block, phase: validate, at: "main.tf:13:3"}
      warnings: []

  - name: the-escaping-block-of-a-resource
    config: |
      resource "terraform_data" "a" {
        _ {
          input = "escaped"
        }
      }
      output "a" { value = terraform_data.a.output }
    expect:
      outputs:
        a: {value: escaped}
      changes: {terraform_data.a: create}
      unknown: [a]
      warnings: []
      resources:
        terraform_data.a: {actions: [create], after: {input: escaped}, unknown: [[id], [output]]}
      state:
        terraform_data.a: {output: {value: escaped, type: string}}
    needs: [terraform-data]

  - name: an-escaped-meta-argument-goes-to-the-provider
    config: |
      resource "terraform_data" "a" {
        input = 1
        _ {
          count = 2
          input = 2
        }
      }
    expect:
      errors:
        - {summary: Unsupported argument, phase: validate, at: "main.tf:4:5"}
        - {summary: Duplicate argument, phase: validate, at: "main.tf:5:5"}
      warnings: []
    needs: [terraform-data]

  - name: lifecycle-written-as-an-argument
    config: |
      resource "terraform_data" "a" {
        lifecycle = { prevent_destroy = true }
      }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:2:3"}
      warnings: []
    needs: [terraform-data]

  - name: lifecycle-settings-must-be-constants
    config: |
      variable "protect" { default = true }
      resource "terraform_data" "a" {
        lifecycle {
          prevent_destroy       = var.protect
          create_before_destroy = "sometimes"
        }
      }
    expect:
      errors:
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:4:29"}
        - {summary: Variables not allowed, phase: validate, at: "main.tf:4:29"}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:5:30"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: one-error-for-a-failed-setting
        expect:
          errors:
            - {summary: Variables not allowed, phase: validate, at: "main.tf:4:29"}
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:5:30"}

  - name: unknown-lifecycle-settings
    config: |
      resource "terraform_data" "a" {
        lifecycle {
          ignore_change = [input]
          enabled       = true
          dynamic "precondition" {}
        }
      }
    expect:
      errors:
        - {summary: Unsupported argument, phase: validate, at: "main.tf:3:5"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:4:5"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:5:5"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect:
          errors:
            - {summary: Unsupported argument, phase: validate, at: "main.tf:3:5"}
            - {summary: Unsupported block type, phase: validate, at: "main.tf:5:5"}

  - name: a-data-source-has-no-lifecycle-settings
    config: |
      data "null_data_source" "a" {
        lifecycle {
          create_before_destroy = true
          prevent_destroy       = true
          ignore_changes        = all
          replace_triggered_by  = []
          other                 = 1
        }
      }
    expect:
      errors:
        - {summary: Invalid data resource lifecycle argument, phase: validate, at: "main.tf:3:5"}
        - {summary: Invalid data resource lifecycle argument, phase: validate, at: "main.tf:4:5"}
        - {summary: Invalid data resource lifecycle argument, phase: validate, at: "main.tf:5:5"}
        - {summary: Invalid data resource lifecycle argument, phase: validate, at: "main.tf:6:5"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:7:5"}
      warnings: []

  - name: ignore-changes-takes-static-paths
    config: |
      variable "names" { default = ["input"] }
      resource "terraform_data" "a" {
        lifecycle { ignore_changes = var.names }
      }
      resource "terraform_data" "b" {
        lifecycle { ignore_changes = [input[var.key], input[*].a, upper("x"), 1, "${input}"] }
      }
      resource "terraform_data" "c" {
        lifecycle { ignore_changes = "all" }
      }
      resource "terraform_data" "d" {
        lifecycle { ignore_changes = none }
      }
    expect:
      errors:
        - {summary: Invalid expression, phase: validate, at: "main.tf:3:32"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:6:33"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:6:49"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:6:61"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:6:73"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:6:76"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:9:33"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:12:32"}
      warnings: []

  - name: quoted-ignore-changes-are-deprecated
    config: |
      resource "terraform_data" "a" {
        lifecycle { ignore_changes = ["input"] }
      }
    expect:
      outputs: {}
      changes: {terraform_data.a: create}
      warnings:
        - {summary: Quoted references are deprecated, at: "main.tf:2:33"}
      resources:
        terraform_data.a: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]

  - name: the-old-ignore-changes-wildcard
    config: |
      resource "terraform_data" "a" {
        lifecycle { ignore_changes = ["*"] }
      }
      resource "terraform_data" "b" {
        lifecycle { ignore_changes = [input, "*"] }
      }
    expect:
      errors:
        - {summary: Invalid ignore_changes wildcard, phase: validate, at: "main.tf:2:32"}
        - {summary: Invalid ignore_changes wildcard, phase: validate, at: "main.tf:5:32"}
        - {summary: Invalid ignore_changes ruleset, phase: validate, at: "main.tf:5:40"}
      warnings: []

  - name: depends-on-takes-static-references
    config: |
      resource "terraform_data" "a" {}
      resource "terraform_data" "b" { depends_on = terraform_data.a }
      resource "terraform_data" "c" { depends_on = concat([terraform_data.a], []) }
      resource "terraform_data" "d" { depends_on = [terraform_data.a[count.index], terraform_data.a[*], [terraform_data.a], (terraform_data.a)] }
      output "o" {
        value      = 1
        depends_on = ["${terraform_data.a}", 1]
      }
    expect:
      errors:
        - {summary: Invalid expression, phase: validate, at: "main.tf:2:46"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:3:46"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:4:47"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:4:78"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:4:99"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:4:119"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:7:17"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:7:40"}
      warnings: []

  - name: quoted-depends-on-is-deprecated
    config: |
      resource "terraform_data" "a" {}
      resource "terraform_data" "b" { depends_on = ["terraform_data.a"] }
    expect:
      outputs: {}
      changes: {terraform_data.a: create, terraform_data.b: create}
      warnings:
        - {summary: Quoted references are deprecated, at: "main.tf:2:47"}
      resources:
        terraform_data.a: {actions: [create], unknown: [[id]]}
        terraform_data.b: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]

  - name: quoted-depends-on-that-is-no-reference
    config: |
      resource "terraform_data" "a" { depends_on = ["a b"] }
      resource "terraform_data" "b" { depends_on = [""] }
      resource "terraform_data" "c" { depends_on = ["a.b[*]"] }
      resource "terraform_data" "d" { depends_on = ["a.b.*.id"] }
      resource "terraform_data" "e" { depends_on = ["a.b[c]"] }
      resource "terraform_data" "f" { depends_on = ["a.b[0"] }
      resource "terraform_data" "g" { depends_on = ["a-${1}"] }
      resource "terraform_data" "h" { depends_on = ["a.b.0"] }
      resource "terraform_data" "i" { depends_on = ["a-${var.x}"] }
      resource "terraform_data" "j" { depends_on = ["1a"] }
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "main.tf:1:50"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:2:47"}
        - {summary: Variable name required, phase: validate, at: "main.tf:2:48"}
        - {summary: Attribute name required, phase: validate, at: "main.tf:3:52"}
        - {summary: Attribute name required, phase: validate, at: "main.tf:4:52"}
        - {summary: Index value required, phase: validate, at: "main.tf:5:52"}
        - {summary: Unclosed index brackets, phase: validate, at: "main.tf:6:53"}
        - {summary: Attribute name required, phase: validate, at: "main.tf:8:52"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:9:47"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:10:47"}
        - {summary: Variable name required, phase: validate, at: "main.tf:10:48"}
      warnings:
        - {summary: Quoted references are deprecated, at: "main.tf:1:47"}
        - {summary: Quoted references are deprecated, at: "main.tf:2:47"}
        - {summary: Quoted references are deprecated, at: "main.tf:3:47"}
        - {summary: Quoted references are deprecated, at: "main.tf:4:47"}
        - {summary: Quoted references are deprecated, at: "main.tf:5:47"}
        - {summary: Quoted references are deprecated, at: "main.tf:6:47"}
        - {summary: Quoted references are deprecated, at: "main.tf:7:47"}
        - {summary: Quoted references are deprecated, at: "main.tf:8:47"}
        - {summary: Quoted references are deprecated, at: "main.tf:10:47"}

  - name: a-quoted-dependency-that-is-not-declared
    config: |
      resource "terraform_data" "b" { depends_on = ["terraform_data.nope"] }
    expect:
      error: {summary: Reference to undeclared resource, phase: validate, at: "main.tf:1:48"}
      warnings:
        - {summary: Quoted references are deprecated, at: "main.tf:1:47"}
    needs: [terraform-data]

  - name: replace-triggered-by-reports-its-first-bad-item-only
    config: |
      resource "terraform_data" "a" {
        lifecycle {
          replace_triggered_by = [
            local.x,
            data.null_data_source.d,
            module.m.o,
            "terraform_data.b",
            terraform_data.b[var.key],
            terraform_data.b[each.value],
            terraform_data.b[count.other],
            [terraform_data.b, terraform_data.c],
            terraform_data,
            count.index,
          ]
        }
      }
    expect:
      errors:
        - {summary: Invalid reference in replace_triggered_by expression, phase: validate, at: "main.tf:4:7"}
        - {summary: Invalid replace_triggered_by expression, phase: validate, at: "main.tf:4:7"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7", opentofu]
        change: triggers-stop-at-first-fault
        expect:
          errors:
            - summary: Invalid reference in replace_triggered_by expression
              phase: validate
              at: "main.tf:4:7"
            - {summary: Invalid replace_triggered_by expression, phase: validate, at: "main.tf:4:7"}
            - summary: Invalid reference in replace_triggered_by expression
              phase: validate
              at: "main.tf:6:7"
            - {summary: Invalid replace_triggered_by expression, phase: validate, at: "main.tf:6:7"}
            - {summary: Invalid replace_triggered_by expression, phase: validate, at: "main.tf:7:7"}
            - summary: Invalid reference in replace_triggered_by expression
              phase: validate
              at: "main.tf:8:7"
            - summary: Invalid each reference in replace_triggered_by expression
              phase: validate
              at: "main.tf:9:7"
            - summary: Invalid count reference in replace_triggered_by expression
              phase: validate
              at: "main.tf:10:7"
            - {summary: Invalid replace_triggered_by expression, phase: validate, at: "main.tf:11:7"}
            - {summary: Invalid reference, phase: validate, at: "main.tf:12:7"}
            - {summary: Invalid replace_triggered_by expression, phase: validate, at: "main.tf:13:7"}

  - name: replace-triggered-by-must-be-a-list
    config: |
      resource "terraform_data" "a" {
        lifecycle { replace_triggered_by = terraform_data.b }
      }
    expect:
      error: {summary: Invalid expression, phase: validate, at: "main.tf:2:38"}
      warnings: []

  - name: conditions-need-both-arguments-and-a-reference
    config: |
      resource "terraform_data" "a" {
        lifecycle {
          precondition {}
          precondition {
            condition     = true
            error_message = "x"
          }
          postcondition {
            condition     = alltrue([for x in [true] : x])
            error_message = "x"
            severity      = "warning"
          }
        }
      }
      output "o" {
        value = 1
        precondition {
          condition     = 1 < 2
          error_message = "x"
        }
      }
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:3:18"}
        - {summary: Invalid precondition expression, phase: validate, at: "main.tf:5:23"}
        - {summary: Invalid postcondition expression, phase: validate, at: "main.tf:9:23"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:11:7"}
        - {summary: Invalid precondition expression, phase: validate, at: "main.tf:18:21"}
      warnings: []

  - name: a-check-needs-an-assertion
    config: |
      check "empty" {}
      check "constant" {
        assert {
          condition     = true
          error_message = "x"
        }
        precondition {}
      }
    expect:
      errors:
        - {summary: Zero assert blocks, phase: validate, at: "main.tf:1:1"}
        - {summary: Zero assert blocks, phase: validate, at: "main.tf:2:1"}
        - {summary: Invalid assert expression, phase: validate, at: "main.tf:4:21"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:7:3"}
      warnings: []
    needs: [check-blocks]

  - name: a-check-holds-one-plain-data-source
    config: |
      check "c" {
        data "null_data_source" "a" {
          count = 1
          lifecycle {}
        }
        data "null_data_source" "b" {
          for_each = {}
          locals {}
        }
        assert {
          condition     = path.module != ""
          error_message = "x"
        }
      }
    expect:
      errors:
        - {summary: 'Invalid "count" attribute', phase: validate, at: "main.tf:3:5"}
        - {summary: Invalid lifecycle block, phase: validate, at: "main.tf:4:5"}
        - {summary: 'Invalid "for_each" attribute', phase: validate, at: "main.tf:7:5"}
        - {summary: Reserved block type name in data block, phase: validate, at: "main.tf:8:5"}
      warnings: []
    needs: [check-blocks]

  - name: a-check-with-two-data-sources
    config: |
      check "c" {
        data "null_data_source" "a" {}
        data "null_data_source" "b" {}
        assert {
          condition     = path.module != ""
          error_message = "x"
        }
      }
    expect:
      error: {summary: Multiple data resource blocks, phase: validate, at: "main.tf:3:3"}
      warnings: []
    needs: [check-blocks]

  - name: duplicate-checks-and-scoped-data-sources
    config: |
      check "c" {
        data "null_data_source" "a" {}
        assert {
          condition     = path.module != ""
          error_message = "x"
        }
      }
      check "c" {
        assert {
          condition     = path.module != ""
          error_message = "x"
        }
      }
      data "null_data_source" "a" {}
    expect:
      error: {summary: 'Duplicate data "null_data_source" configuration', phase: validate, at: "main.tf:2:3"}
      warnings: []
    needs: [check-blocks]

  - name: a-duplicate-check-in-another-file
    config: |
      check "c" {
        assert {
          condition     = path.module != ""
          error_message = "x"
        }
      }
    files:
      second.tf: |
        check "c" {
          assert {
            condition     = path.module != ""
            error_message = "x"
          }
        }
    expect:
      error: {summary: 'Duplicate check "c" configuration', phase: validate, at: "second.tf:1:1"}
      warnings: []
    needs: [check-blocks]

  - name: replace-triggered-by-refuses-other-references
    config: |
      resource "terraform_data" "a" {
        lifecycle { replace_triggered_by = [data.null_data_source.d] }
      }
      resource "terraform_data" "b" {
        lifecycle { replace_triggered_by = [module.m.o] }
      }
      resource "terraform_data" "c" {
        lifecycle { replace_triggered_by = ["terraform_data.b"] }
      }
      resource "terraform_data" "d" {
        lifecycle { replace_triggered_by = [terraform_data.b[var.key]] }
      }
      resource "terraform_data" "e" {
        lifecycle { replace_triggered_by = [terraform_data.b[each.value]] }
      }
      resource "terraform_data" "f" {
        lifecycle { replace_triggered_by = [terraform_data.b[count.other]] }
      }
      resource "terraform_data" "g" {
        lifecycle { replace_triggered_by = [[terraform_data.b, terraform_data.c]] }
      }
      resource "terraform_data" "h" {
        lifecycle { replace_triggered_by = [terraform_data] }
      }
      resource "terraform_data" "i" {
        lifecycle { replace_triggered_by = [count.index, var.x] }
      }
      resource "terraform_data" "j" {
        lifecycle { replace_triggered_by = [var] }
      }
    expect:
      errors:
        - {summary: Invalid reference in replace_triggered_by expression, phase: validate, at: "main.tf:5:39"}
        - {summary: Invalid replace_triggered_by expression, phase: validate, at: "main.tf:5:39"}
        - {summary: Invalid replace_triggered_by expression, phase: validate, at: "main.tf:8:39"}
        - summary: Invalid reference in replace_triggered_by expression
          phase: validate
          at: "main.tf:11:39"
        - summary: Invalid each reference in replace_triggered_by expression
          phase: validate
          at: "main.tf:14:39"
        - summary: Invalid count reference in replace_triggered_by expression
          phase: validate
          at: "main.tf:17:39"
        - {summary: Invalid replace_triggered_by expression, phase: validate, at: "main.tf:20:39"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:23:39"}
        - {summary: Invalid replace_triggered_by expression, phase: validate, at: "main.tf:26:39"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:29:39"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7", opentofu]
        change: triggers-stop-at-first-fault
        expect:
          errors:
            - summary: Invalid reference in replace_triggered_by expression
              phase: validate
              at: "main.tf:5:39"
            - {summary: Invalid replace_triggered_by expression, phase: validate, at: "main.tf:5:39"}
            - {summary: Invalid replace_triggered_by expression, phase: validate, at: "main.tf:8:39"}
            - summary: Invalid reference in replace_triggered_by expression
              phase: validate
              at: "main.tf:11:39"
            - summary: Invalid each reference in replace_triggered_by expression
              phase: validate
              at: "main.tf:14:39"
            - summary: Invalid count reference in replace_triggered_by expression
              phase: validate
              at: "main.tf:17:39"
            - {summary: Invalid replace_triggered_by expression, phase: validate, at: "main.tf:20:39"}
            - {summary: Invalid reference, phase: validate, at: "main.tf:23:39"}
            - {summary: Invalid replace_triggered_by expression, phase: validate, at: "main.tf:26:39"}
            - summary: Invalid reference in replace_triggered_by expression
              phase: validate
              at: "main.tf:26:52"
            - {summary: Invalid replace_triggered_by expression, phase: validate, at: "main.tf:26:52"}
            - {summary: Invalid reference, phase: validate, at: "main.tf:29:39"}

  - name: replace-triggered-by-refuses-incomplete-references
    config: |
      resource "terraform_data" "a" {
        lifecycle { replace_triggered_by = [terraform_data["a"].b] }
      }
      resource "terraform_data" "b" {
        lifecycle { replace_triggered_by = [data.a] }
      }
      resource "terraform_data" "c" {
        lifecycle { replace_triggered_by = [self] }
      }
      resource "terraform_data" "d" {
        lifecycle { replace_triggered_by = [string] }
      }
    expect:
      errors:
        - {summary: Invalid reference, phase: validate, at: "main.tf:2:39"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:5:39"}
        - {summary: Invalid reference in replace_triggered_by expression, phase: validate, at: "main.tf:8:39"}
        - {summary: Invalid replace_triggered_by expression, phase: validate, at: "main.tf:8:39"}
        - {summary: Invalid replace_triggered_by expression, phase: validate, at: "main.tf:11:39"}
      warnings: []
    needs: [convert-function]

  - name: ignore-changes-takes-keys-and-the-legacy-index
    config: |
      resource "terraform_data" "a" {
        lifecycle {
          ignore_changes = [input["a"], input.b[0], input.0, triggers_replace]
          create_before_destroy = "true"
        }
      }
    expect:
      outputs: {}
      changes: {terraform_data.a: create}
      warnings: []
      resources:
        terraform_data.a: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]

  - name: null-in-depends-on-is-read-as-a-name
    config: |
      resource "terraform_data" "a" {
        depends_on = [null, true]
      }
    expect:
      errors:
        - {summary: Invalid reference, phase: validate, at: "main.tf:2:17"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:2:23"}
      warnings: []
    needs: [terraform-data]

  - name: lifecycle-cannot-be-dynamic
    config: |
      resource "terraform_data" "a" {
        dynamic "lifecycle" {
          for_each = [1]
          content { prevent_destroy = true }
        }
      }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:11"}
      warnings: []
    needs: [terraform-data]
