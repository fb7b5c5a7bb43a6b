tags: [syntax]
cases:
  - name: one-line
    expr: |
      <<EOT
      a
      EOT
    expect:
      value: "a\n"

  - name: empty
    expr: |
      <<EOT
      EOT
    expect:
      value: ""

  - name: one-blank-line
    expr: |
      <<EOT

      EOT
    expect:
      value: "\n"

  - name: indentation-is-kept
    expr: |
      <<EOT
        a
          b
      EOT
    expect:
      value: "  a\n    b\n"

  - name: the-marker-may-be-indented
    expr: |
      <<EOT
        a
        EOT
    expect:
      value: "  a\n"

  - name: space-after-the-closing-marker
    expr: "[<<EOT\na\nEOT  \n]"
    expect:
      value: ["a\n"]
      type: tuple([string])

  - name: a-marker-with-a-dash-and-digit
    expr: |
      <<END-1
      a
      END-1
    expect:
      value: "a\n"

  - name: a-marker-in-another-script
    expr: |
      <<終
      a
      終
    expect:
      value: "a\n"

  - name: the-marker-is-case-sensitive
    expr: |
      <<EOT
      eot
      EOT
    expect:
      value: "eot\n"

  - name: the-marker-within-a-line-is-text
    expr: |
      <<EOT
      EOT a
      a EOT
      EOTT
      EOT
    expect:
      value: "EOT a\na EOT\nEOTT\n"

  - name: the-marker-after-an-interpolation-is-text
    expr: |
      <<EOT
      ${1}EOT
      EOT
    expect:
      value: "1EOT\n"

  - name: the-marker-after-a-dollar-is-text
    expr: |
      <<EOT
      $EOT
      EOT
    expect:
      value: "$EOT\n"

  - name: backslashes-are-text
    expr: |
      <<EOT
      a\nb\"\u00e9\
      EOT
    expect:
      value: "a\\nb\\\"\\u00e9\\\n"

  - name: quotes-and-comments-are-text
    expr: |
      <<EOT
      "a" # b /* c
      EOT
    expect:
      value: "\"a\" # b /* c\n"

  - name: escaped-sequences
    expr: |
      <<EOT
      $${a} %%{b} $$ %% $${
      EOT
    expect:
      value: "${a} %{b} $$ %% ${\n"

  - name: dollars-at-line-ends
    expr: |
      <<EOT
      a$
      %
      $b
      EOT
    expect:
      value: "a$\n%\n$b\n"

  - name: a-lone-interpolation-keeps-its-newline
    expr: |
      <<EOT
      ${1}
      EOT
    expect:
      value: "1\n"

  - name: a-stripped-lone-interpolation-is-a-string
    expr: |
      <<EOT
      ${1 ~}
      EOT
    expect:
      value: "1"

  - name: nested-in-an-interpolation
    expr: |
      <<A
      a${<<B
      b
      B
      }c
      A
    expect:
      value: "ab\nc\n"

  - name: nested-with-the-same-marker
    expr: |
      <<A
      ${<<A
      b
      A
      }
      A
    expect:
      value: "b\n\n"

  - name: inside-a-quoted-string
    expr: |
      "a${<<EOT
      b
      EOT
      }c"
    expect:
      value: "ab\nc"

  - name: as-an-argument
    expr: |
      upper(<<EOT
      a
      EOT
      )
    expect:
      value: "A\n"

  - name: as-tuple-items
    expr: |
      [<<A
      a
      A
      , <<B
      b
      B
      ]
    expect:
      value: ["a\n", "b\n"]
      type: tuple([string, string])

  - name: as-object-values
    expr: |
      {
      a = <<A
      1
      A
      b = 2
      }
    expect:
      value: {a: "1\n", b: 2}
      type: object({a = string, b = number})

  - name: as-an-operand
    expr: |
      (<<A
      a
      A
      == "a\n")
    expect:
      value: true

  - name: flush
    expr: |
      <<-EOT
          a
            b
          EOT
    expect:
      value: "a\n  b\n"

  - name: flush-follows-the-least-indented-line
    expr: |
      <<-EOT
            a
          b
      EOT
    expect:
      value: "  a\nb\n"

  - name: flush-ignores-the-markers-indentation
    expr: |
      <<-EOT
          a
              EOT
    expect:
      value: "a\n"

  - name: flush-with-an-unindented-line
    expr: |
      <<-EOT
        a
      b
        EOT
    expect:
      value: "  a\nb\n"

  - name: flush-empty
    expr: |
      <<-EOT
        EOT
    expect:
      value: ""

  - name: flush-ignores-empty-lines
    expr: |
      <<-EOT
        a

        b
        EOT
    expect:
      value: "a\n\nb\n"

  - name: flush-leaves-blank-lines-whole
    expr: "<<-EOT\n  a\n     \n \n  b\n  EOT"
    expect:
      value: "a\n     \n \nb\n"

  - name: flush-of-only-blank-lines
    expr: "<<-EOT\n   \n  EOT"
    expect:
      value: "   \n"

  - name: flush-counts-a-tab-as-one
    expr: "<<-EOT\n\ta\n    b\nEOT"
    expect:
      value: "a\n   b\n"

  - name: flush-takes-unicode-spaces
    expr: "<<-EOT\n\u3000\u3000a\n  b\nEOT"
    expect:
      value: "a\nb\n"

  - name: flush-takes-an-accent-with-its-space
    expr: "<<-EOT\n  \u0301a\n  b\nEOT"
    expect:
      value: "a\nb\n"

  - name: flush-before-an-interpolation
    expr: |
      <<-EOT
          a
        ${1}
      EOT
    expect:
      value: "  a\n1\n"

  - name: flush-stops-at-an-unindented-interpolation
    expr: |
      <<-EOT
        a
      ${1}
      EOT
    expect:
      value: "  a\n1\n"

  - name: flush-leaves-interpolated-text
    expr: |
      <<-EOT
        ${"a\n  b"}
        c
      EOT
    expect:
      value: "a\n  b\nc\n"

  - name: flush-before-a-dollar
    expr: |
      <<-EOT
          a
        $b
      EOT
    expect:
      value: "  a\n$b\n"

  - name: flush-with-directives
    expr: |
      <<-EOT
        %{ if true }
          a
        %{ endif }
      EOT
    expect:
      value: "\n  a\n\n"

  - name: flush-with-right-strips
    expr: |
      <<-EOT
        %{ for x in [1, 2] ~}
        - ${x}
        %{ endfor ~}
      EOT
    expect:
      value: "  - 1\n  - 2\n"

  - name: flush-with-both-strips
    expr: |
      <<-EOT
        a
        %{~ for x in [1, 2] ~}
        - ${x}
        %{~ endfor ~}
        b
      EOT
    expect:
      value: "  a\n  - 1\n  - 2\n  b\n"

  - name: flush-with-left-strips
    expr: |
      <<-EOT
        a
        %{~ if true }
        b
        %{~ endif }
      EOT
    expect:
      value: "  a\n\n  b\n\n"

  - name: a-right-strip-takes-one-line
    expr: |
      <<EOT
      ${1 ~}

        a
      EOT
    expect:
      value: "1\n  a\n"

  - name: a-left-strip-takes-one-line
    expr: |
      <<EOT
      a

        ${~ 1}
      EOT
    expect:
      value: "a\n\n1\n"

  - name: a-left-strip-at-the-line-start-takes-the-newline
    expr: "<<EOT\na  \n${~ 1}\nEOT"
    expect:
      value: "a1\n"

  - name: a-left-strip-after-a-dollar-line
    expr: "<<EOT\n$ \n${~ 1}\nEOT"
    expect:
      value: "$ 1\n"

  - name: a-left-strip-after-an-escape
    expr: |
      <<EOT
      $${
      ${~ 1}
      EOT
    expect:
      value: "${1\n"

  - name: a-loop-over-lines
    expr: |
      <<EOT
      %{ for x in ["a", "b"] ~}
      server ${x}
      %{ endfor ~}
      EOT
    expect:
      value: "server a\nserver b\n"

  - name: an-error-on-a-later-line
    expr: |
      <<-EOT
        a
        b ${null}
        EOT
    expect:
      error: {summary: Invalid template interpolation value, phase: validate, at: "<expr>:3:7"}

  - name: a-shell-variable
    expr: |
      <<EOT
      echo ${HOME:-/root}
      EOT
    expect:
      error: {summary: Extra characters after interpolation expression, phase: validate, at: "<expr>:2:12"}

  - name: never-closed
    expr: |
      <<EOT
      a
    expect:
      error: {summary: Unterminated template string, phase: validate, at: "<expr>:4:1"}

  - name: closed-by-another-marker
    expr: |
      <<EOT
      a
      EOF
    expect:
      error: {summary: Unterminated template string, phase: validate, at: "<expr>:5:1"}

  - name: a-bracket-after-the-closing-marker
    expr: |
      upper(<<EOT
      a
      EOT)
    expect:
      error: {summary: Unterminated template string, phase: validate, at: "<expr>:5:1"}

  - name: a-comma-after-the-closing-marker
    expr: |
      [<<EOT
      a
      EOT,
      ]
    expect:
      error: {summary: Unterminated template string, phase: validate, at: "<expr>:6:1"}

  - name: space-after-the-opening-marker
    expr: "<<EOT \na\nEOT"
    expect:
      errors:
        - {summary: Invalid expression, phase: validate, at: "<expr>:1:1"}
        - {summary: Argument or block definition required, phase: validate, at: "<expr>:2:1"}
        - {summary: Argument or block definition required, phase: validate, at: "<expr>:3:1"}

  - name: space-before-the-opening-marker
    expr: |
      << EOT
      a
      EOT
    expect:
      errors:
        - {summary: Invalid expression, phase: validate, at: "<expr>:1:1"}
        - {summary: Argument or block definition required, phase: validate, at: "<expr>:2:1"}
        - {summary: Argument or block definition required, phase: validate, at: "<expr>:3:1"}

  - name: a-quoted-marker
    expr: |
      <<"EOT"
      a
      EOT
    expect:
      errors:
        - {summary: Invalid expression, phase: validate, at: "<expr>:1:1"}
        - {summary: Argument or block definition required, phase: validate, at: "<expr>:2:1"}
        - {summary: Argument or block definition required, phase: validate, at: "<expr>:3:1"}

  - name: a-tilde-marker
    expr: |
      <<~EOT
      a
      EOT
    expect:
      errors:
        - {summary: Invalid expression, phase: validate, at: "<expr>:1:1"}
        - {summary: Unsupported operator, phase: validate, at: "<expr>:1:3"}
        - {summary: Argument or block definition required, phase: validate, at: "<expr>:2:1"}
        - {summary: Argument or block definition required, phase: validate, at: "<expr>:3:1"}

  - name: a-comment-after-the-opening-marker
    expr: |
      <<EOT # c
      a
      EOT
    expect:
      errors:
        - {summary: Invalid expression, phase: validate, at: "<expr>:1:1"}
        - {summary: Argument or block definition required, phase: validate, at: "<expr>:2:1"}
        - {summary: Argument or block definition required, phase: validate, at: "<expr>:3:1"}

  - name: an-unclosed-interpolation
    expr: |
      <<EOT
      a ${1
      EOT
    expect:
      error: {summary: Extra characters after interpolation expression, phase: validate, at: "<expr>:3:1"}

  - name: an-unclosed-directive
    expr: |
      <<EOT
      %{ if true }
      a
        EOT
    expect:
      error: {summary: Unexpected end of template, phase: validate, at: "<expr>:4:1"}

  - name: a-quote-after-an-interpolated-value
    expr: |
      <<EOT
      ${1 "a"}
      EOT
    expect:
      error: {summary: Extra characters after interpolation expression, phase: validate, at: "<expr>:2:5"}

  - name: a-left-strip-after-a-dollar-line-with-crlf
    expr: "<<EOT\n$ \r\n${~ 1}\nEOT"
    expect:
      value: "$ 1\n"

  - name: a-left-strip-leaves-the-carriage-return-after-a-percent
    expr: "<<EOT\n100%\r\n${~ 1}\nEOT"
    expect:
      value: "100%\r1\n"

  - name: a-doubled-sign-at-the-end-of-a-heredoc-line-stays-doubled
    expr: |
      <<EOT
      echo $$
      100%%
      EOT
    expect:
      value: "echo $$\n100%%\n"
