tags: [variables]
cases:
  - name: text-for-a-map-of-objects-takes-its-optional-defaults
    config: |
      variable "pools" { type = map(object({ size = number, zone = optional(string, "a") })) }
      output "pools" { value = var.pools }
    args: ['-var=pools={web = {size = "2"}, db = {size = 1, zone = "b"}}']
    expect:
      outputs:
        pools:
          value: {db: {size: 1, zone: b}, web: {size: 2, zone: a}}
          type: map(object({size = number, zone = string}))
      warnings: []

  - name: type-any-makes-text-an-expression-and-no-type-does-not
    config: |
      variable "typed" { type = any }
      variable "bare" {}
      output "both" { value = [var.typed, var.bare] }
    env: {TF_VAR_typed: '{ port = 80 }', TF_VAR_bare: '{ port = 80 }'}
    expect:
      outputs:
        both: {value: [{port: 80}, "{ port = 80 }"], type: "tuple([object({port = number}), string])"}
      warnings: []

  - name: a-list-default-does-not-make-text-an-expression
    config: |
      variable "zones" { default = ["a"] }
      output "zones" { value = var.zones }
    args: ['-var=zones=["b"]']
    expect:
      outputs:
        zones: {value: '["b"]'}
      warnings: []

  - name: a-bare-word-for-type-any-is-a-reference
    config: |
      variable "name" { type = any }
    args: ['-var=name=web']
    expect:
      errors:
        - {summary: Variables not allowed, phase: plan, at: "<value for var.name>:1:1"}
        - {summary: No value for required variable, phase: plan, at: "main.tf:1:1"}
      warnings: []

  - name: text-for-a-collection-cannot-call-a-function
    config: |
      variable "zones" { type = set(string) }
    env: {TF_VAR_zones: 'toset(["a"])'}
    expect:
      error: {summary: Function calls not allowed, phase: validate, at: "<value for var.zones>:1:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: init-evaluates-variable-values
        expect:
          errors:
            - {summary: Function calls not allowed, phase: plan, at: "<value for var.zones>:1:1"}
            - {summary: No value for required variable, phase: plan, at: "main.tf:1:1"}

  - name: text-for-a-collection-may-loop-and-compute
    config: |
      variable "ports" { type = list(number) }
      output "ports" { value = var.ports }
    args: ['-var=ports=[for n in [1, 2, 3] : n * 1000 if n != 2]']
    expect:
      outputs:
        ports: {value: [1000, 3000], type: list(number)}
      warnings: []

  - name: json-text-is-an-object-expression-whose-strings-are-templates
    config: |
      variable "tags" { type = map(string) }
      output "tags" { value = var.tags }
    env: {TF_VAR_tags: '{"sum": "${1 + 1}", "kept": "$${x}"}'}
    expect:
      outputs:
        tags: {value: {kept: "${x}", sum: "2"}, type: map(string)}
      warnings: []

  - name: text-may-span-lines-and-hold-comments
    config: |
      variable "zones" { type = list(string) }
      output "zones" { value = var.zones }
    args: ["-var=zones=[\n  \"a\", # first\n  \"b\",\n]\n"]
    expect:
      outputs:
        zones: {value: [a, b], type: list(string)}
      warnings: []

  - name: an-error-on-a-later-line-of-text-is-placed-there
    config: |
      variable "zones" {
        type    = list(string)
        default = []
      }
    args: ["-var=zones=[\n  \"a\"\n  \"b\"\n]"]
    expect:
      error: {summary: Missing item separator, phase: plan, at: "<value for var.zones>:3:3"}
      warnings: []

  - name: words-after-an-expression-in-text-are-an-error
    config: |
      variable "tags" {
        type    = map(string)
        default = {}
      }
    args: ['-var=tags={} {}']
    expect:
      error: {summary: Extra characters after expression, phase: plan, at: "<value for var.tags>:1:4"}
      warnings: []

  - name: text-that-does-not-parse-also-leaves-a-required-variable-unset
    config: |
      variable "zones" { type = list(string) }
    args: ['-var=zones=a,b']
    expect:
      errors:
        - {summary: Extra characters after expression, phase: plan, at: "<value for var.zones>:1:2"}
        - {summary: No value for required variable, phase: plan, at: "main.tf:1:1"}
      warnings: []

  - name: only-the-first-equals-sign-ends-the-name
    config: |
      variable "query" { type = string }
      output "query" { value = var.query }
    args: ['-var=query==a=b=']
    expect:
      outputs:
        query: {value: "=a=b="}
      warnings: []

  - name: empty-text-is-an-empty-string-and-not-the-default
    config: |
      variable "suffix" { default = "-dev" }
      output "suffix" { value = var.suffix }
    env: {TF_VAR_suffix: ''}
    expect:
      outputs:
        suffix: {value: ""}
      warnings: []

  - name: empty-text-is-not-a-number
    config: |
      variable "size" {
        type    = number
        default = 1
      }
    env: {TF_VAR_size: ''}
    expect:
      error: {summary: Invalid value for input variable, phase: plan, at: "main.tf:1:1"}
      warnings: []

  - name: a-number-in-text-cannot-have-spaces-around-it
    config: |
      variable "size" { type = number }
    args: ['-var=size= 2']
    expect:
      error: {summary: Invalid value for input variable, phase: plan, at: "main.tf:1:1"}
      warnings: []

  - name: a-bool-in-text-must-be-in-lower-case
    config: |
      variable "on" { type = bool }
    env: {TF_VAR_on: 'True'}
    expect:
      error: {summary: Invalid value for input variable, phase: plan, at: "main.tf:1:1"}
      warnings: []

  - name: null-as-text-is-a-string-for-a-string-and-null-for-a-list
    config: |
      variable "name" { type = string }
      variable "zones" { type = list(string) }
      output "both" { value = [var.name, var.zones] }
    args: ['-var=name=null', '-var=zones=null']
    expect:
      outputs:
        both: {value: ["null", null], type: "tuple([string, list(string)])"}
      warnings: []

  - name: null-in-text-takes-the-default-of-a-variable-that-is-not-nullable
    config: |
      variable "zones" {
        type     = list(string)
        default  = ["a"]
        nullable = false
      }
      output "zones" { value = var.zones }
    env: {TF_VAR_zones: 'null'}
    expect:
      outputs:
        zones: {value: [a], type: list(string)}
      warnings: []

  - name: null-in-text-cannot-set-a-required-variable-that-is-not-nullable
    config: |
      variable "zones" {
        type     = list(string)
        nullable = false
      }
    args: ['-var=zones=null']
    expect:
      error: {summary: Required variable not set, phase: plan, at: "main.tf:1:1"}
      warnings: []

  - name: text-of-the-wrong-shape-is-reported-at-the-declaration
    config: |
      locals {}
      variable "owner" { type = object({ name = string, team = string }) }
    args: ['-var=owner={ name = "a" }']
    expect:
      error: {summary: Invalid value for input variable, phase: plan, at: "main.tf:2:1"}
      warnings: []

  - name: a-failed-validation-of-text-is-reported-at-the-declaration
    config: |
      variable "stage" {
        validation {
          condition     = contains(["dev", "prod"], var.stage)
          error_message = "There is no stage ${var.stage}."
        }
      }
    env: {TF_VAR_stage: 'qa'}
    expect:
      error:
        summary: Invalid value for variable
        phase: plan
        at: "main.tf:1:1"
        messages: [There is no stage qa.]
      warnings: []

  - name: the-type-in-an-override-decides-how-text-is-read
    config: |
      variable "zones" { type = string }
      variable "name" { type = list(string) }
      output "both" { value = [var.zones, var.name] }
    files:
      override.tf: |
        variable "zones" { type = set(string) }
        variable "name" { type = string }
    args: ['-var=zones=["b", "a"]', '-var=name=["b", "a"]']
    expect:
      outputs:
        both: {value: [[a, b], '["b", "a"]'], type: "tuple([set(string), string])"}
      warnings: []

  - name: a-type-in-json-syntax-decides-how-text-is-read
    files:
      main.tf.json: |
        {
          "variable": {"sizes": {"type": "tuple([number, bool])"}},
          "output": {"sizes": {"value": "${var.sizes}"}}
        }
    env: {TF_VAR_sizes: '["1", "true"]'}
    expect:
      outputs:
        sizes: {value: [1, true], type: "tuple([number, bool])"}
      warnings: []

  - name: text-is-normalised-like-any-string
    config: |
      variable "name" {}
      output "bytes" { value = base64encode(var.name) }
    args: ["-var=name=caf\u00e9"]
    expect:
      outputs:
        bytes: {value: Y2Fmw6k=}
      warnings: []

  - name: a-sensitive-variable-given-as-text-marks-what-is-made-from-it
    config: |
      variable "token" { sensitive = true }
      resource "terraform_data" "login" { input = { token = var.token, user = "root" } }
    env: {TF_VAR_token: 'open sesame'}
    expect:
      outputs: {}
      changes: {terraform_data.login: create}
      warnings: []
      resources:
        terraform_data.login:
          actions: [create]
          after: {input: {token: open sesame, user: root}}
          unknown: [[id], [output]]
          sensitive: [[input, token]]
      state:
        terraform_data.login:
          output: {value: {token: open sesame, user: root}, type: [object, {token: string, user: string}]}
    needs: [terraform-data]

  - name: text-for-a-deprecated-variable-gets-the-warning
    config: |
      variable "old" {
        default    = null
        deprecated = "Use new."
      }
    args: ['-var=old=1']
    expect:
      outputs: {}
      warnings: [{summary: Deprecated variable got a value, at: "main.tf:3:3"}]
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: deprecation-warns-at-first-use
        expect: {warnings: [{summary: Deprecated variable used from the root module, at: "main.tf:1:1"}]}

  - name: text-decides-the-instances-of-a-resource
    config: |
      variable "names" { type = set(string) }
      resource "terraform_data" "host" { for_each = var.names }
    steps:
      - env: {TF_VAR_names: '["a", "b"]'}
        expect:
          outputs: {}
          changes: {'terraform_data.host["a"]': create, 'terraform_data.host["b"]': create}
          warnings: []
          resources:
            terraform_data.host["a"]: {actions: [create], unknown: [[id]]}
            terraform_data.host["b"]: {actions: [create], unknown: [[id]]}
      - args: ['-var=names=["b", 3]']
        expect:
          outputs: {}
          changes: {'terraform_data.host["3"]': create, 'terraform_data.host["a"]': delete}
          warnings: []
          resources:
            terraform_data.host["3"]: {actions: [create], unknown: [[id]]}
            terraform_data.host["a"]: {actions: [delete], reason: delete_because_each_key}
      - {expect: {error: {summary: No value for required variable, phase: plan, at: "main.tf:1:1"}, warnings: []}}
    needs: [terraform-data]
