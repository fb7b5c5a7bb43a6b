tags: [syntax]
cases:
  - name: bare-labels
    config: |
      output a { value = 1 }
    expect:
      outputs:
        a: {value: 1}
      warnings: []

  - name: no-spaces-in-the-header
    config: |
      output"a"{value=1}
    expect:
      outputs:
        a: {value: 1}
      warnings: []

  - name: an-escape-in-a-label
    config: |
      output "\u0061" { value = 1 }
    expect:
      outputs:
        a: {value: 1}
      warnings: []

  - name: comments-in-the-header
    config: |
      output /* a */ "a" /* b */ { # c
        value = 1
      } # d
    expect:
      outputs:
        a: {value: 1}
      warnings: []

  - name: empty-blocks
    config: |
      locals {}
      locals {
      }
    expect:
      outputs: {}
      warnings: []

  - name: an-object-may-span-lines-in-a-one-line-block
    config: |
      output "a" { value = {
        b = 1
      } }
    expect:
      outputs:
        a: {value: {b: 1}, type: "object({b = number})"}
      warnings: []

  - name: an-interpolation-in-a-label
    config: |
      output "a${1}" { value = 1 }
    expect:
      errors:
        - {summary: Invalid output name, phase: validate, at: "main.tf:1:8"}
        - {summary: Invalid string literal, phase: validate, at: "main.tf:1:10"}
      warnings: []

  - name: a-directive-in-a-label
    config: |
      locals "%{ if true }" {}
    expect:
      errors:
        - {summary: Extraneous label for locals, phase: validate, at: "main.tf:1:8"}
        - {summary: Invalid string literal, phase: validate, at: "main.tf:1:9"}
      warnings: []

  - name: a-newline-in-a-label
    config: |
      output "a
      " { value = 1 }
    expect:
      errors:
        - {summary: Invalid multi-line string, phase: validate, at: "main.tf:1:10"}
        - {summary: Invalid string literal, phase: validate, at: "main.tf:1:10"}
      warnings: []

  - name: a-number-as-a-label
    config: |
      resource "terraform_data" 1 {}
    expect:
      errors:
        - {summary: Missing name for resource, phase: validate, at: "main.tf:1:1"}
        - {summary: Invalid block definition, phase: validate, at: "main.tf:1:27"}
      warnings: []

  - name: a-dotted-label
    config: |
      resource terraform_data.a {}
    expect:
      errors:
        - {summary: Missing name for resource, phase: validate, at: "main.tf:1:1"}
        - {summary: Invalid block definition, phase: validate, at: "main.tf:1:24"}
      warnings: []

  - name: an-extra-label
    config: |
      output "a" "b" { value = 1 }
    expect:
      error: {summary: Extraneous label for output, phase: validate, at: "main.tf:1:12"}
      warnings: []

  - name: a-label-where-none-belongs
    config: |
      locals "a" {}
    expect:
      error: {summary: Extraneous label for locals, phase: validate, at: "main.tf:1:8"}
      warnings: []

  - name: a-missing-label
    config: |
      output { value = 1 }
    expect:
      error: {summary: Missing name for output, phase: validate, at: "main.tf:1:8"}
      warnings: []

  - name: a-missing-second-label
    config: |
      resource "terraform_data" {}
    expect:
      error: {summary: Missing name for resource, phase: validate, at: "main.tf:1:27"}
      warnings: []

  - name: the-brace-on-the-next-line
    config: |
      output "a"
      {
        value = 1
      }
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:1:1"}
        - {summary: Invalid block definition, phase: validate, at: "main.tf:1:11"}
      warnings: []

  - name: an-equals-sign-after-the-label
    config: |
      output "a" = {
        value = 1
      }
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:1:1"}
        - {summary: Invalid block definition, phase: validate, at: "main.tf:1:12"}
      warnings: []

  - name: two-arguments-on-one-line
    config: |
      locals { a = 1, b = 2 }
    expect:
      error: {summary: Invalid single-argument block definition, phase: validate, at: "main.tf:1:15"}
      warnings: []

  - name: two-arguments-with-no-separator
    config: |
      locals { a = 1 b = 2 }
    expect:
      error: {summary: Invalid single-argument block definition, phase: validate, at: "main.tf:1:16"}
      warnings: []

  - name: a-one-line-block-closed-on-the-next
    config: |
      locals { a = 1
      }
    expect:
      error: {summary: Invalid single-argument block definition, phase: validate, at: "main.tf:1:15"}
      warnings: []

  - name: a-block-inside-a-one-line-block
    config: |
      variable "a" { validation {} }
    expect:
      error: {summary: Argument definition required, phase: validate, at: "main.tf:1:16"}
      warnings: []

  - name: a-name-alone-in-a-one-line-block
    config: |
      locals { a }
    expect:
      error: {summary: Argument or block definition required, phase: validate, at: "main.tf:1:10"}
      warnings: []

  - name: a-string-in-a-one-line-block
    config: |
      locals { "a" = 1 }
    expect:
      error: {summary: Argument or block definition required, phase: validate, at: "main.tf:1:10"}
      warnings: []

  - name: the-closing-brace-after-the-last-argument
    config: |
      locals {
        a = 1 }
    expect:
      error: {summary: Missing newline after argument, phase: validate, at: "main.tf:2:9"}
      warnings: []

  - name: two-blocks-on-one-line
    config: |
      locals {} locals {}
    expect:
      error: {summary: Missing newline after block definition, phase: validate, at: "main.tf:1:11"}
      warnings: []

  - name: an-unclosed-block
    config: |
      locals {
        a = 1
    expect:
      error: {summary: Unclosed configuration block, phase: validate, at: "main.tf:1:8"}
      warnings: []

  - name: one-brace-too-many
    config: |
      locals {
      }
      }
    expect:
      error: {summary: Argument or block definition required, phase: validate, at: "main.tf:3:1"}
      warnings: []
