tags: [syntax]
cases:
  - name: an-empty-file
    config: ""
    expect:
      outputs: {}
      warnings: []

  - name: only-comments
    config: |-
      # a
      /* b */
      // c
    expect:
      outputs: {}
      warnings: []

  - name: no-final-newline
    config: 'output "a" { value = 1 }'
    expect:
      outputs:
        a: {value: 1}
      warnings: []

  - name: a-byte-order-mark
    config: "\ufeffoutput \"a\" { value = 1 }\n"
    expect:
      outputs:
        a: {value: 1}
      warnings: []

  - name: a-byte-order-mark-takes-no-column
    config: "\ufeffoutput \"a\" { value = 1 + \"b\" }\n"
    expect:
      error: {summary: Invalid operand, phase: validate, at: "main.tf:1:26"}
      warnings: []

  - name: two-byte-order-marks
    config: "\ufeff\ufeffoutput \"a\" { value = 1 }\n"
    expect:
      errors:
        - {summary: Argument or block definition required, phase: validate, at: "main.tf:1:1"}
        - {summary: Invalid character, phase: validate, at: "main.tf:1:1"}
      warnings: []

  - name: crlf-throughout
    config: "# a\r\noutput \"a\" {\r\n  value = 1 # b\r\n}\r\n"
    expect:
      outputs:
        a: {value: 1}
      warnings: []

  - name: carriage-returns-alone
    config: "output \"a\" {\r  value = 1\r}\r"
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:1:12"}
        - {summary: Argument or block definition required, phase: validate, at: "main.tf:1:13"}
        - {summary: Invalid character, phase: validate, at: "main.tf:1:13"}
        - {summary: Invalid character, phase: validate, at: "main.tf:1:25"}
        - {summary: Invalid character, phase: validate, at: "main.tf:1:27"}
      warnings: []

  - name: a-heredoc-at-the-end-of-a-variables-file-needs-its-newline
    config: |
      variable "a" {}
    files:
      terraform.tfvars: |-
        a = <<EOT
        b
        EOT
    expect:
      error: {summary: Unterminated template string, phase: validate, at: "terraform.tfvars:3:4"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: [init-reads-variable-files, plan-despite-bad-variable-argument]
        expect: {error: {summary: Unterminated template string, phase: plan, at: "terraform.tfvars:3:4"}}

  - name: a-block-in-a-variables-file
    config: |
      variable "a" { default = 1 }
    files:
      terraform.tfvars: |
        a {
        }
    expect:
      error: {summary: 'Unexpected "a" block', phase: validate, at: "terraform.tfvars:1:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: [init-reads-variable-files, plan-despite-bad-variable-argument]
        expect: {error: {summary: 'Unexpected "a" block', phase: plan, at: "terraform.tfvars:1:1"}}

  - name: the-file-ends-after-the-equals-sign
    config: |-
      locals {
        a =
    expect:
      error: {summary: Missing expression, phase: validate, at: "main.tf:2:6"}
      warnings: []

  - name: the-file-ends-in-a-tuple
    config: |
      locals {
        a = [1
    expect:
      error: {summary: Unterminated tuple constructor expression, phase: validate, at: "main.tf:2:7"}
      warnings: []

  - name: the-file-ends-after-an-objects-key
    config: |-
      locals {
        a = { b
    expect:
      error: {summary: Unterminated object constructor expression, phase: validate, at: "main.tf:2:7"}
      warnings: []

  - name: the-file-ends-after-an-objects-value
    config: |-
      locals {
        a = { b = 1
    expect:
      error: {summary: Unterminated object constructor expression, phase: validate, at: "main.tf:2:7"}
      warnings: []

  - name: the-file-ends-in-a-call
    config: |
      locals {
        a = max(1
    expect:
      error: {summary: Unterminated function call, phase: validate, at: "main.tf:2:7"}
      warnings: []

  - name: the-file-ends-in-an-interpolation
    config: |
      locals {
        a = "b${1
    expect:
      error: {summary: Unclosed template interpolation sequence, phase: validate, at: "main.tf:2:8"}
      warnings: []

  - name: the-file-ends-in-a-string
    config: |-
      locals {
        a = "b
    expect:
      error: {summary: Unterminated template string, phase: validate, at: "main.tf:2:9"}
      warnings: []

  - name: the-file-ends-in-a-label
    config: 'output "a'
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:1:1"}
        - {summary: Invalid block definition, phase: validate, at: "main.tf:1:10"}
        - {summary: Unterminated string literal, phase: validate, at: "main.tf:1:10"}
      warnings: []

  - name: the-file-ends-in-a-one-line-block
    config: locals { a = 1
    expect:
      error: {summary: Unclosed configuration block, phase: validate, at: "main.tf:1:8"}
      warnings: []

  - name: each-file-recovers-alone
    config: |
      locals { a = }
    files:
      other.tf: |
        locals { b = [1 2] }
    expect:
      errors:
        - {summary: Invalid expression, phase: validate, at: "main.tf:1:14"}
        - {summary: Missing item separator, phase: validate, at: "other.tf:1:17"}
      warnings: []

  - name: a-template-file-with-crlf
    expr: 'templatefile("a.tftpl", { xs = [1, 2] })'
    files:
      a.tftpl: "%{ for x in xs ~}\r\n${x}\r\n%{ endfor ~}\r\n"
    expect:
      value: "1\r\n2\r\n"
      warnings: []

  - name: a-template-file-loses-its-byte-order-mark
    expr: 'templatefile("a.tftpl", {})'
    files:
      a.tftpl: "\ufeffa\\n\"b\"\n"
    expect:
      value: "a\\n\"b\"\n"
      warnings: []

  - name: a-template-file-of-one-interpolation
    expr: 'templatefile("a.tftpl", {})'
    files:
      a.tftpl: '${[1]}'
    expect:
      value: [1]
      type: tuple([number])
      warnings: []

  - name: an-empty-template-file
    expr: 'templatefile("a.tftpl", {})'
    files:
      a.tftpl: ""
    expect:
      value: ""
      warnings: []

  - name: a-template-file-with-a-lone-carriage-return
    expr: 'templatefile("a.tftpl", {})'
    files:
      a.tftpl: "${1}a\rb ${2} $${3}\n"
    expect:
      value: "1a\rb ${2} ${3}\n"
      warnings: []

  - name: a-template-file-with-an-unclosed-directive
    expr: 'templatefile("a.tftpl", {})'
    files:
      a.tftpl: |
        %{ if true }a
    expect:
      error:
        summary: Error in function call
        phase: validate
        at: "<expr>:1:1"
        mentions: ['"templatefile"']
      warnings: []

  - name: the-file-ends-after-a-dollar-in-a-string
    config: |-
      locals {
        a = "b$
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "main.tf:2:9"}
        - {summary: Unterminated template string, phase: validate, at: "main.tf:2:9"}
      warnings: []

  - name: the-file-ends-after-a-percent-in-a-heredoc
    config: |-
      locals {
        a = <<EOT
      b%
    expect:
      errors:
        - {summary: Invalid character, phase: validate, at: "main.tf:3:2"}
        - {summary: Unterminated template string, phase: validate, at: "main.tf:3:2"}
      warnings: []

  - name: a-template-file-ends-after-a-dollar
    expr: 'templatefile("a.tftpl", {})'
    files:
      a.tftpl: a$
    expect:
      value: "a$"
      warnings: []

  - name: doubled-signs-pair-up-after-a-lone-carriage-return
    expr: 'templatefile("a.tftpl", {})'
    files:
      a.tftpl: "\r$${ $$${ %%%%{\n"
    expect:
      value: "\r${ $$${ %%%{\n"
      warnings: []
