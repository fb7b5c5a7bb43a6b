cases:
  - name: output-precondition-fails-before-its-broken-value-is-evaluated
    tags: [outputs]
    config: |
      variable "zones" { type = list(string) }
      output "first" {
        value = var.zones[0]
        precondition {
          condition     = length(var.zones) > 0
          error_message = "Give at least one zone."
        }
      }
    vars: {zones: []}
    expect:
      error:
        summary: Module output value precondition failed
        phase: plan
        at: "main.tf:5:21"
        messages: [Give at least one zone.]
      warnings: []
  - name: value-derived-from-ephemeral-variable-cannot-be-output
    tags: [outputs]
    config: |
      variable "token" {
        type      = string
        default   = "t0"
        ephemeral = true
      }
      locals { size = length(var.token) }
      output "size" { value = local.size }
    expect:
      error: {summary: Ephemeral value not allowed, phase: validate, at: "main.tf:7:25"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect: {error: {summary: Output does not allow ephemeral value, phase: validate, at: "main.tf:7:25"}}
  - name: output-numbers-keep-arbitrary-precision
    tags: [outputs]
    config: |
      output "big" { value = 9007199254740993 * 1000 }
      output "sum" { value = 0.1 + 0.2 }
      output "sum_equal" { value = 0.1 + 0.2 == 0.3 }
      output "third" { value = 1 / 3 }
      output "exponent" { value = [1e3, 25e-3, 2.50] }
      output "modulo" { value = [-7 % 3, 7.5 % 2] }
    expect:
      outputs:
        big: {value: 9007199254740993000}
        exponent: {value: [1000, 0.025, 2.5], type: "tuple([number, number, number])"}
        modulo: {value: [-1, 1.5], type: "tuple([number, number])"}
        sum: {value: 0.3}
        sum_equal: {value: true}
        third:
          value: 0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335
      warnings: []
  - name: templatefile-is-sensitive-even-for-unused-vars-unlike-inline-loops
    tags: [sensitivity]
    config: |
      locals { s = sensitive("pw") }
      output "marks" {
        value = {
          interpolation = issensitive("x${local.s}")
          if_condition  = issensitive("%{if local.s != ""}set%{endif}")
          empty_loop    = issensitive("a%{for v in []}${local.s}%{endfor}")
          file_used     = issensitive(templatefile("used.tftpl", { v = local.s }))
          file_unused   = issensitive(templatefile("unused.tftpl", { v = local.s }))
        }
      }
    files: {used.tftpl: "v=${v}\n", unused.tftpl: "static\n"}
    expect:
      outputs:
        marks:
          value:
            empty_loop: false
            file_unused: true
            file_used: true
            if_condition: true
            interpolation: true
          type: object({empty_loop = bool, file_unused = bool, file_used = bool, if_condition = bool, interpolation = bool})
          sensitive: false
      warnings: []
    needs: [issensitive-function]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: conditional-takes-all-marks
        expect:
          outputs:
            marks:
              value:
                empty_loop: false
                file_unused: true
                file_used: true
                if_condition: false
                interpolation: true
              type: object({empty_loop = bool, file_unused = bool, file_used = bool, if_condition = bool, interpolation = bool})
              sensitive: false
  - name: nonsensitive-strips-only-the-outer-mark
    tags: [sensitivity]
    config: |
      locals { cfg = sensitive({ user = "u", password = sensitive("pw") }) }
      output "user" { value = nonsensitive(local.cfg).user }
      output "redundant" { value = nonsensitive("already plain") }
      output "password" { value = nonsensitive(local.cfg).password }
    expect:
      error: {summary: Output refers to sensitive values, phase: validate, at: "main.tf:4:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: nonsensitive-takes-any-value
        expect:
          errors:
            - {summary: Invalid function argument, phase: validate, at: "main.tf:3:44", mentions: ['"value"']}
            - {summary: Output refers to sensitive values, phase: validate, at: "main.tf:4:1"}
  - name: sensitive-error-message-is-withheld
    tags: [sensitivity]
    config: |
      variable "password" {
        type      = string
        sensitive = true
        validation {
          condition     = length(var.password) >= 8
          error_message = "${var.password} is too short."
        }
      }
    vars: {password: abc}
    expect:
      errors:
        - {summary: Error message refers to sensitive values, phase: plan, at: "main.tf:6:21"}
        - {summary: Invalid value for variable, phase: plan, at: "terraform.tfvars.json:1:14", messages: []}
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: [validation-error-points-at-value, validation-sees-sensitivity]
        expect:
          error:
            summary: Invalid value for variable
            phase: plan
            at: "main.tf:1:1"
            messages: [abc is too short.]
      - targets: ["terraform >= 1.9, < 1.13"]
        change: validation-sees-sensitivity
        expect:
          error:
            summary: Invalid value for variable
            phase: plan
            at: "terraform.tfvars.json:1:14"
            messages: [abc is too short.]
      - targets: [opentofu]
        change: validation-error-points-at-value
        expect:
          errors:
            - {summary: Invalid value for variable, phase: plan, at: "main.tf:1:1", messages: []}
            - {summary: Error message refers to sensitive values, phase: plan, at: "main.tf:6:21"}
