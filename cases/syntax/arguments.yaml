tags: [syntax]
cases:
  - name: a-comma-after-an-argument
    config: |
      locals {
        a = 1,
        b = 2,
      }
    expect:
      error: {summary: Unexpected comma after argument, phase: validate, at: "main.tf:2:8"}
      warnings: []

  - name: a-quoted-name
    config: |
      locals {
        "a" = 1
      }
    expect:
      error: {summary: Invalid argument name, phase: validate, at: "main.tf:2:3"}
      warnings: []

  - name: a-colon-for-the-equals-sign
    config: |
      locals {
        a: 1
        b: 2
      }
    expect:
      errors:
        - {summary: Argument or block definition required, phase: validate, at: "main.tf:2:3"}
        - {summary: Argument or block definition required, phase: validate, at: "main.tf:3:3"}
      warnings: []

  - name: a-repeated-argument
    config: |
      locals {
        a = 1
        a = 2
      }
    expect:
      error: {summary: Attribute redefined, phase: validate, at: "main.tf:3:3"}
      warnings: []

  - name: an-argument-at-the-top
    config: |
      a = 1
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:1:1"}
      warnings: []

  - name: an-unknown-block-type
    config: |
      outputs "a" {}
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}
      warnings: []

  - name: an-unknown-argument
    config: |
      output "a" {
        value = 1
        values = 2
      }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}
      warnings: []

  - name: a-block-for-an-argument
    config: |
      output "a" {
        value {}
      }
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:1:12"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:2:3"}
      warnings: []

  - name: a-missing-argument
    config: |
      output "a" {
      }
    expect:
      error: {summary: Missing required argument, phase: validate, at: "main.tf:1:12"}
      warnings: []

  - name: a-missing-argument-in-a-one-line-block
    config: |
      output "a" { description = "b" }
    expect:
      error: {summary: Missing required argument, phase: validate, at: "main.tf:1:14"}
      warnings: []

  - name: only-the-first-block-among-locals-is-reported
    config: |
      locals {
        a {}
        b {}
      }
    expect:
      error: {summary: 'Unexpected "a" block', phase: validate, at: "main.tf:2:3"}
      warnings: []

  - name: later-syntax-errors-are-held-back
    config: |
      locals {
        a = [1 2]
        b = { c }
        d = 1 +
      }
    expect:
      error: {summary: Missing item separator, phase: validate, at: "main.tf:2:10"}
      warnings: []

  - name: some-later-errors-are-not-held-back
    config: |
      locals {
        a = [1 2]
        b = max(1 2)
        c = true ? 1
        d = (1 2)
        e = a.
      }
    expect:
      errors:
        - {summary: Missing item separator, phase: validate, at: "main.tf:2:10"}
        - {summary: Missing argument separator, phase: validate, at: "main.tf:3:13"}
        - {summary: Missing false expression in conditional, phase: validate, at: "main.tf:4:15"}
        - {summary: Unbalanced parentheses, phase: validate, at: "main.tf:5:10"}
        - {summary: Invalid attribute name, phase: validate, at: "main.tf:6:9"}
      warnings: []

  - name: a-bad-escape-holds-nothing-back
    config: |
      locals {
        a = "\q"
        b = [1 2]
      }
    expect:
      errors:
        - {summary: Invalid escape sequence, phase: validate, at: "main.tf:2:8"}
        - {summary: Missing item separator, phase: validate, at: "main.tf:3:10"}
      warnings: []

  - name: recovery-skips-whole-brackets
    config: |
      locals {
        a = 1 (
          b = [ "${1}" )
        c d
      }
    expect:
      errors:
        - {summary: Missing newline after argument, phase: validate, at: "main.tf:2:9"}
        - {summary: 'Unexpected "c" block', phase: validate, at: "main.tf:4:3"}
        - {summary: Invalid block definition, phase: validate, at: "main.tf:4:6"}
      warnings: []

  - name: a-bad-header-while-recovering
    config: |
      locals { a = ] }
      locals "b" 1 {}
    expect:
      error: {summary: Invalid expression, phase: validate, at: "main.tf:1:14"}
      warnings: []

  - name: blocks-after-an-error-are-still-decoded
    config: |
      locals {
        a = [1 2]
      }
      output "b" {
        c = 1
      }
    expect:
      errors:
        - {summary: Missing item separator, phase: validate, at: "main.tf:2:10"}
        - {summary: Missing required argument, phase: validate, at: "main.tf:4:12"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:5:3"}
      warnings: []

  - name: a-partial-expression-is-still-decoded
    config: |
      variable "a" {
        type    = number
        default = "b" +
      }
    expect:
      errors:
        - {summary: Invalid default value for variable, phase: validate, at: "main.tf:3:13"}
        - {summary: Invalid expression, phase: validate, at: "main.tf:3:18"}
      warnings: []

  - name: a-partial-tuple-is-still-decoded
    config: |
      variable "a" {
        type    = list(number)
        default = ["b" 1]
      }
    expect:
      errors:
        - {summary: Invalid default value for variable, phase: validate, at: "main.tf:3:13"}
        - {summary: Missing item separator, phase: validate, at: "main.tf:3:18"}
      warnings: []

  - name: merge-conflict-markers
    config: |
      locals {
      <<<<<<< HEAD
        a = 1
      =======
        a = 2
      >>>>>>> main
      }
    expect:
      error: {summary: Argument or block definition required, phase: validate, at: "main.tf:2:1"}
      warnings: []
