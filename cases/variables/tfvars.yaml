tags: [variables]
cases:
  - name: every-missing-value-is-reported
    config: |
      variable "a" {}
      variable "b" { type = number }
      variable "c" { nullable = false }
    expect:
      errors:
        - {summary: No value for required variable, phase: plan, at: "main.tf:1:1"}
        - {summary: No value for required variable, phase: plan, at: "main.tf:2:1"}
        - {summary: No value for required variable, phase: plan, at: "main.tf:3:1"}
      warnings: []

  - name: a-missing-value-hides-a-wrong-one
    config: |
      variable "a" {}
      variable "b" { type = number }
    files:
      terraform.tfvars: |
        b = "x"
    expect:
      error: {summary: No value for required variable, phase: plan, at: "main.tf:1:1"}
      warnings: []

  - name: a-validate-error-hides-a-missing-value
    config: |
      variable "a" {}
      output "o" { value = local.nope }
    expect:
      error: {summary: Reference to undeclared local value, phase: validate, at: "main.tf:2:22"}
      warnings: []

  - name: only-automatic-files-are-read
    config: |
      variable "a" { default = "default" }
      output "o" { value = var.a }
    files:
      prod.tfvars: |
        a = "prod"
      auto.tfvars: |
        a = "auto"
      sub/terraform.tfvars: |
        a = "sub"
    expect:
      outputs:
        o: {value: default}
      warnings: []

  - name: a-hidden-auto-file-is-read
    config: |
      variable "a" { default = "default" }
      output "o" { value = var.a }
    files:
      .auto.tfvars: |
        a = "hidden"
    expect:
      outputs:
        o: {value: hidden}
      warnings: []

  - name: later-files-replace-maps-whole
    config: |
      variable "tags" { type = map(string) }
      output "o" { value = var.tags }
    files:
      terraform.tfvars: |
        tags = { a = 1 }
      B.auto.tfvars: |
        tags = { b = 2 }
      a.auto.tfvars.json: |
        {"tags": {"c": 3}}
    expect:
      outputs:
        o: {value: {c: "3"}, type: map(string)}
      warnings: []

  - name: a-replaced-value-is-never-evaluated
    config: |
      variable "a" { type = number }
      output "o" { value = var.a }
    files:
      terraform.tfvars: |
        a = upper("x")
      z.auto.tfvars: |
        a = 2
    expect:
      outputs:
        o: {value: 2}
      warnings: []

  - name: tfvars-take-no-references-or-calls
    config: |
      variable "a" {}
      variable "b" {}
      variable "c" {}
    files:
      terraform.tfvars: |
        a = var.b
        b = upper("x")
        c = unquoted
    expect:
      errors:
        - {summary: Variables not allowed, phase: validate, at: "terraform.tfvars:1:5"}
        - {summary: Function calls not allowed, phase: validate, at: "terraform.tfvars:2:5"}
        - {summary: Variables not allowed, phase: validate, at: "terraform.tfvars:3:5"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: init-evaluates-variable-values
        expect:
          errors:
            - {summary: No value for required variable, phase: plan, at: "main.tf:1:1"}
            - {summary: No value for required variable, phase: plan, at: "main.tf:2:1"}
            - {summary: No value for required variable, phase: plan, at: "main.tf:3:1"}
            - {summary: Variables not allowed, phase: plan, at: "terraform.tfvars:1:5"}
            - {summary: Function calls not allowed, phase: plan, at: "terraform.tfvars:2:5"}
            - {summary: Variables not allowed, phase: plan, at: "terraform.tfvars:3:5"}

  - name: tfvars-may-compute-without-references
    config: |
      variable "a" {}
      output "o" { value = var.a }
    files:
      terraform.tfvars: |
        # A comment.
        a = { for k in ["x", "y"] : k => "${k}${1 + 1}" }
    expect:
      outputs:
        o: {value: {x: x2, "y": y2}, type: "object({x = string, y = string})"}
      warnings: []

  - name: json-tfvars-are-not-templates
    config: |
      variable "a" {}
      output "o" { value = var.a }
    files:
      terraform.tfvars.json: |
        {"//": "A comment.", "a": {"${k}": ["${var.b}", 1e3, null], "//": "kept"}}
    expect:
      outputs:
        o:
          value: {"${k}": ["${var.b}", 1000, null], "//": kept}
          type: 'object({"${k}" = tuple([string, number, any]), "//" = string})'
      warnings: []

  - name: a-syntax-error-in-tfvars
    config: |
      variable "a" {}
      variable "b" {}
    files:
      terraform.tfvars: |
        a = [1
    expect:
      error: {summary: Unterminated tuple constructor expression, phase: validate, at: "terraform.tfvars:1:5"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: [init-reads-variable-files, plan-despite-bad-variable-argument]
        expect:
          error: {summary: Unterminated tuple constructor expression, phase: plan, at: "terraform.tfvars:1:5"}

  - name: a-syntax-error-in-json-tfvars
    config: |
      variable "a" {}
    files:
      terraform.tfvars.json: |
        {"a": 1,}
    expect:
      errors:
        - {summary: Root value must be object, phase: validate, at: "terraform.tfvars.json:1:1"}
        - {summary: Trailing comma in object, phase: validate, at: "terraform.tfvars.json:1:8"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: [init-reads-variable-files, plan-despite-bad-variable-argument]
        expect:
          errors:
            - {summary: Root value must be object, phase: plan, at: "terraform.tfvars.json:1:1"}
            - {summary: Trailing comma in object, phase: plan, at: "terraform.tfvars.json:1:8"}

  - name: json-tfvars-must-be-an-object
    config: |
      variable "a" { default = 1 }
    files:
      terraform.tfvars.json: |
        [{"a": 2}]
    expect:
      error: {summary: Incorrect JSON value type, phase: validate, at: "terraform.tfvars.json:1:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: [init-reads-variable-files, plan-despite-bad-variable-argument]
        expect: {error: {summary: Incorrect JSON value type, phase: plan, at: "terraform.tfvars.json:1:1"}}

  - name: a-value-given-twice-in-one-file
    config: |
      variable "a" {}
    files:
      terraform.tfvars: |
        a = 1
        a = 2
      terraform.tfvars.json: |
        {"a": 1, "a": 2}
    expect:
      errors:
        - {summary: Attribute redefined, phase: validate, at: "terraform.tfvars:2:1"}
        - {summary: Duplicate attribute definition, phase: validate, at: "terraform.tfvars.json:1:10"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: [init-reads-variable-files, plan-despite-bad-variable-argument]
        expect:
          errors:
            - {summary: Attribute redefined, phase: plan, at: "terraform.tfvars:2:1"}
            - {summary: Duplicate attribute definition, phase: plan, at: "terraform.tfvars.json:1:10"}

  - name: a-declaration-in-tfvars
    config: |
      variable "a" {}
    files:
      terraform.tfvars: |
        variable "a" {
          default = 1
        }
        variable "b" {}
    expect:
      errors:
        - {summary: Variable declaration in .tfvars file, phase: validate, at: "terraform.tfvars:1:1"}
        - {summary: Variable declaration in .tfvars file, phase: validate, at: "terraform.tfvars:4:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: [init-reads-variable-files, plan-despite-bad-variable-argument]
        expect:
          errors:
            - {summary: Variable declaration in .tfvars file, phase: plan, at: "terraform.tfvars:1:1"}
            - {summary: Variable declaration in .tfvars file, phase: plan, at: "terraform.tfvars:4:1"}

  - name: a-block-in-tfvars
    config: |
      variable "tags" {}
    files:
      terraform.tfvars: |
        tags {
          a = 1
        }
    expect:
      error: {summary: 'Unexpected "tags" block', phase: validate, at: "terraform.tfvars:1:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: [init-reads-variable-files, plan-despite-bad-variable-argument]
        expect: {error: {summary: 'Unexpected "tags" block', phase: plan, at: "terraform.tfvars:1:1"}}

  - name: a-broken-tfvars-file-and-a-bad-reference
    config: |
      output "o" { value = local.nope }
    files:
      terraform.tfvars: |
        a = [
    expect:
      error: {summary: Missing expression, phase: validate, at: "terraform.tfvars:2:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: init-reads-variable-files
        expect: {error: {summary: Reference to undeclared local value, phase: validate, at: "main.tf:1:22"}}

  - name: a-broken-tfvars-file-and-a-loading-error
    config: |
      output "o" {}
    files:
      terraform.tfvars: |
        a = [
    expect:
      error: {summary: Missing expression, phase: validate, at: "terraform.tfvars:2:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: init-reads-variable-files
        expect: {error: {summary: Missing required argument, phase: validate, at: "main.tf:1:12"}}

  - name: one-undeclared-value
    config: |
      output "o" { value = 1 }
    files:
      terraform.tfvars: |
        a = 1
    expect:
      outputs:
        o: {value: 1}
      warnings: [Value for undeclared variable]

  - name: many-undeclared-values
    config: |
      output "o" { value = 1 }
    files:
      terraform.tfvars: |
        a = 1
        b = 2
        c = 3
    expect:
      outputs:
        o: {value: 1}
      warnings: [Value for undeclared variable, Values for undeclared variables]

  - name: an-undeclared-value-that-fails-to-evaluate
    config: |
      output "o" { value = 1 }
    files:
      terraform.tfvars: |
        a = upper("x")
    expect:
      outputs:
        o: {value: 1}
      warnings: []

  - name: a-misspelt-value-warns-and-is-missing
    config: |
      variable "name" {}
    files:
      terraform.tfvars: |
        Name = "x"
    expect:
      error: {summary: No value for required variable, phase: plan, at: "main.tf:1:1"}
      warnings: [Value for undeclared variable]

  - name: wrong-values-are-reported-where-they-are-given
    config: |
      variable "a" { type = number }
      variable "b" { type = list(object({ port = number })) }
      variable "c" { type = string }
    files:
      terraform.tfvars: |
        a = "ten"
        b = [{ port = 1 }, { prot = 2 }]
      terraform.tfvars.json: |
        {"c": ["x"]}
    expect:
      errors:
        - {summary: Invalid value for input variable, phase: plan, at: "terraform.tfvars:1:5"}
        - {summary: Invalid value for input variable, phase: plan, at: "terraform.tfvars:2:5"}
        - {summary: Invalid value for input variable, phase: plan, at: "terraform.tfvars.json:1:7"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: wrong-value-points-at-declaration
        expect:
          errors:
            - {summary: Invalid value for input variable, phase: plan, at: "main.tf:1:1"}
            - {summary: Invalid value for input variable, phase: plan, at: "main.tf:2:1"}
            - {summary: Invalid value for input variable, phase: plan, at: "main.tf:3:1"}

  - name: a-wrong-value-for-a-sensitive-variable
    config: |
      variable "a" {
        type      = map(number)
        sensitive = true
      }
    files:
      terraform.tfvars: |
        a = { key = "hunter2" }
    expect:
      error: {summary: Invalid value for input variable, phase: plan, at: "main.tf:1:1"}
      warnings: []

  - name: a-wrong-value-for-an-ephemeral-variable
    config: |
      variable "a" {
        type      = number
        ephemeral = true
      }
    files:
      terraform.tfvars: |
        a = "hunter2"
    expect:
      error: {summary: Invalid value for input variable, phase: plan, at: "terraform.tfvars:1:5"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: wrong-value-points-at-declaration
        expect: {error: {summary: Invalid value for input variable, phase: plan, at: "main.tf:1:1"}}

  - name: null-in-tfvars-beats-a-default-unless-not-nullable
    config: |
      variable "a" { default = "x" }
      variable "b" {
        default  = "y"
        nullable = false
      }
      variable "c" { type = string }
      output "o" { value = [var.a, var.b, var.c] }
    files:
      terraform.tfvars: |
        a = null
        b = null
        c = null
    expect:
      outputs:
        o: {value: [null, "y", null], type: "tuple([any, string, string])"}
      warnings: []

  - name: null-for-a-required-non-nullable-variable
    config: |
      variable "a" { nullable = false }
      variable "b" {
        nullable  = false
        sensitive = true
      }
    files:
      terraform.tfvars: |
        a = null
        b = null
    expect:
      errors:
        - {summary: Required variable not set, phase: plan, at: "terraform.tfvars:1:5"}
        - {summary: Required variable not set, phase: plan, at: "terraform.tfvars:2:5"}
      warnings: []

  - name: empty-tfvars-files
    config: |
      variable "a" { default = 1 }
      output "o" { value = var.a }
    files:
      terraform.tfvars: ""
      terraform.tfvars.json: |
        {}
    expect:
      outputs:
        o: {value: 1}
      warnings: []

  - name: a-value-for-a-deprecated-root-variable
    config: |
      variable "a" {
        default    = 1
        deprecated = "Use b."
      }
      output "o" { value = var.a }
    files:
      terraform.tfvars: |
        a = 2
    expect:
      outputs:
        o: {value: 2}
      warnings:
        - {summary: Deprecated variable got a value, at: "main.tf:3:3"}
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: deprecation-warns-at-first-use
        expect: {warnings: [{summary: Deprecated variable used from the root module, at: "main.tf:1:1"}]}

  - name: json-numbers-keep-their-digits
    config: |
      variable "n" { type = number }
      variable "s" { type = string }
      variable "t" {}
      output "o" { value = [var.n, var.s, var.t, tostring(var.t)] }
    files:
      terraform.tfvars.json: |
        {"n": 12345678901234567890.123456789, "s": 1.10, "t": 0.1}
    expect:
      outputs:
        o:
          value: [12345678901234567890.123456789, "1.1", 0.1, "0.1"]
          type: tuple([number, string, number, string])
      warnings: []

  - name: a-repeated-key-inside-a-json-value
    config: |
      variable "v" { type = map(string) }
      output "o" { value = var.v }
    files:
      terraform.tfvars.json: |
        {"v": {"a": 1, "a": 2}}
    expect:
      error: {summary: Duplicate object attribute, phase: validate, at: "terraform.tfvars.json:1:16"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: init-evaluates-variable-values
        expect:
          errors:
            - {summary: No value for required variable, phase: plan, at: "main.tf:1:1"}
            - {summary: Duplicate object attribute, phase: plan, at: "terraform.tfvars.json:1:16"}

  - name: a-quoted-name-in-tfvars
    config: |
      variable "a" {}
    files:
      terraform.tfvars: |
        "a" = 1
    expect:
      error: {summary: Invalid argument name, phase: validate, at: "terraform.tfvars:1:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: [init-reads-variable-files, plan-despite-bad-variable-argument]
        expect: {error: {summary: Invalid argument name, phase: plan, at: "terraform.tfvars:1:1"}}

  - name: json-in-a-native-tfvars-file
    config: |
      variable "a" {}
    files:
      terraform.tfvars: |
        {"a": 1}
    expect:
      error: {summary: Argument or block definition required, phase: validate, at: "terraform.tfvars:1:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: [init-reads-variable-files, plan-despite-bad-variable-argument]
        expect:
          error: {summary: Argument or block definition required, phase: plan, at: "terraform.tfvars:1:1"}

  - name: a-byte-order-mark-in-json-tfvars
    config: |
      variable "a" {}
      output "o" { value = var.a }
    files:
      terraform.tfvars.json: "\ufeff{\"a\": 1}\n"
    expect:
      errors:
        - {summary: Invalid start of value, phase: validate, at: "terraform.tfvars.json:1:1"}
        - {summary: Root value must be object, phase: validate, at: "terraform.tfvars.json:1:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: [init-reads-variable-files, plan-despite-bad-variable-argument]
        expect:
          errors:
            - {summary: Invalid start of value, phase: plan, at: "terraform.tfvars.json:1:1"}
            - {summary: Root value must be object, phase: plan, at: "terraform.tfvars.json:1:1"}
