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
  - name: output-numbers-keep-arbitrary-precision
    tags: [outputs]
    config: |
      output "big" { value = 9007199254740993 * 1000 }
      output "sum" { value = 0.1 + 0.2 }
      output "sum_equal" { value = 0.1 + 0.2 == 0.3 }
      output "third" { value = 1 / 3 }
      output "exponent" { value = [1e3, 25e-3, 2.50] }
      output "modulo" { value = [-7 % 3, 7.5 % 2] }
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
  - name: nonsensitive-strips-only-the-outer-mark
    tags: [sensitivity]
    config: |
      locals { cfg = sensitive({ user = "u", password = sensitive("pw") }) }
      output "user" { value = nonsensitive(local.cfg).user }
      output "redundant" { value = nonsensitive("already plain") }
      output "password" { value = nonsensitive(local.cfg).password }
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
