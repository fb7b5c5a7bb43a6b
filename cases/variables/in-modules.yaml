tags: [variables]
cases:
  - name: validate-shows-a-sensitive-variable-in-a-message
    config: |
      module "m" {
        source = "./m"
        a = "x"
      }
    files:
      m/main.tf: |
        variable "a" {
          sensitive = true
          validation {
            condition = var.a == ""
            error_message = "Not ${var.a}."
          }
        }
    expect:
      error: {summary: Invalid value for variable, phase: validate, at: "main.tf:3:7", messages: [Not x.]}
      warnings: []
    differences:
      - targets: [opentofu]
        change: validate-withholds-sensitive-message
        expect:
          errors:
            - {summary: Error message refers to sensitive values, phase: validate, at: "m/main.tf:5:21"}
            - {summary: Invalid value for variable, phase: validate, at: "main.tf:3:7", messages: []}

  - name: plan-withholds-a-sensitive-variable-from-a-message
    config: |
      variable "x" { default = "x" }
      module "m" {
        source = "./m"
        a = var.x
      }
    files:
      m/main.tf: |
        variable "a" {
          sensitive = true
          validation {
            condition = var.a == ""
            error_message = "Not ${var.a}."
          }
        }
    expect:
      errors:
        - {summary: Error message refers to sensitive values, phase: plan, at: "m/main.tf:5:21"}
        - {summary: Invalid value for variable, phase: plan, at: "main.tf:4:7", messages: []}
      warnings: []
    differences:
      - targets: ["terraform < 1.13"]
        change: validation-sees-sensitivity
        expect:
          error: {summary: Invalid value for variable, phase: plan, at: "main.tf:4:7", messages: [Not x.]}

  - name: a-variable-that-a-resource-uses-is-validated-at-apply
    config: |
      resource "terraform_data" "a" { input = "bad" }
      module "m" {
        source = "./m"
        n = terraform_data.a.output
      }
    files:
      m/main.tf: |
        variable "n" {
          validation {
            condition = var.n == "ok"
            error_message = "No."
          }
        }
        resource "terraform_data" "b" { input = var.n }
    expect:
      error: {summary: Invalid value for variable, phase: apply, at: "main.tf:4:7", messages: [No.]}
      changes: {module.m.terraform_data.b: create, terraform_data.a: create}
      warnings: []
      resources:
        terraform_data.a: {actions: [create], after: {input: bad}, unknown: [[id], [output]]}
        module.m.terraform_data.b: {actions: [create], unknown: [[id], [input], [output]]}
      state: {terraform_data.a: {output: {value: bad, type: string}}}
    needs: [terraform-data]

  - name: an-output-and-a-local-fail-at-apply-in-a-module-that-is-waited-for
    config: |
      module "m" { source = "./m" }
      resource "terraform_data" "z" { depends_on = [module.m] }
    files:
      m/main.tf: |
        resource "terraform_data" "a" { input = "word" }
        output "unused" { value = tonumber(terraform_data.a.output) }
        locals { unused = tobool(terraform_data.a.output) }
    expect:
      errors:
        - {summary: Invalid function argument, phase: apply, at: "m/main.tf:2:36", mentions: ['"v"']}
        - {summary: Invalid function argument, phase: apply, at: "m/main.tf:3:26", mentions: ['"v"']}
      changes: {module.m.terraform_data.a: create, terraform_data.z: create}
      warnings: []
      resources:
        terraform_data.z: {actions: [create], unknown: [[id]]}
        module.m.terraform_data.a: {actions: [create], after: {input: word}, unknown: [[id], [output]]}
      state: {module.m.terraform_data.a: {output: {value: word, type: string}}}
    needs: [terraform-data]
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: apply-evaluates-unused-values
        expect:
          error: {summary: Invalid function argument, phase: apply, at: "m/main.tf:2:36", mentions: ['"v"']}

  - name: surplus-attributes-are-dropped-however-they-are-written
    config: |
      variable "x" { default = {a = 1, z = 2} }
      variable "d" {
        type = object({a = number})
        default = {a = 1, q = 2}
      }
      variable "f" { type = object({a = number}) }
      module "m" {
        source = "./m"
        o = { a = 1, b = 2, "c" = 3, ("d") = 4, n = { k = 1, l = 2 } }
        l = [{ a = 1, b = 2 }]
        m = { k = { a = 1, b = 2 } }
        s = [{ a = 1, b = 2 }]
        t = [{ a = 1, b = 2 }]
        v = var.x
        w = merge({ a = 1, b = 2 })
        p = ({ a = 1, b = 2 })
        f = [for x in [1] : { a = x, b = 2 }]
        c = true ? { a = 1, b = 2 } : null
      }
    files:
      terraform.tfvars: |
        f = {a = 1, r = 3}
      m/main.tf: |
        variable "o" { type = object({ a = number, n = optional(object({ k = number })) }) }
        variable "l" { type = list(object({ a = number })) }
        variable "m" { type = map(object({ a = number })) }
        variable "s" { type = set(object({ a = number })) }
        variable "t" { type = tuple([object({ a = number })]) }
        variable "v" { type = object({ a = number }) }
        variable "w" { type = object({ a = number }) }
        variable "p" { type = object({ a = number }) }
        variable "f" { type = list(object({ a = number })) }
        variable "c" { type = object({ a = number }) }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: ignored-attributes-warn
        expect:
          warnings:
            - {summary: Object attribute is ignored, at: "main.tf:4:21"}
            - {summary: Object attribute is ignored, at: "main.tf:9:16"}
            - {summary: Object attribute is ignored, at: "main.tf:9:23"}
            - {summary: Object attribute is ignored, at: "main.tf:9:32"}
            - {summary: Object attribute is ignored, at: "main.tf:9:56"}
            - {summary: Object attribute is ignored, at: "main.tf:10:17"}
            - {summary: Object attribute is ignored, at: "main.tf:11:22"}
            - {summary: Object attribute is ignored, at: "main.tf:12:17"}
            - {summary: Object attribute is ignored, at: "main.tf:13:17"}
            - {summary: Object attribute is ignored, at: "main.tf:17:32"}

  - name: deprecated-variables-of-counted-modules-and-the-root
    config: |
      module "a" {
        source = "./m"
        count = 2
        v = 1
      }
      module "b" {
        source = "./m"
        count = 0
        v = 1
      }
      variable "r" {
        deprecated = "x"
      }
      variable "s" {
        deprecated = "x"
      }
    files:
      terraform.tfvars: |
        r = null
        s = 1
      m/main.tf: |
        variable "v" { deprecated = "Unused." }
    expect:
      outputs: {}
      warnings:
        - {summary: Deprecated variable got a value, at: "main.tf:4:7"}
        - {summary: Deprecated variable got a value, at: "main.tf:9:7"}
        - {summary: Deprecated variable got a value, at: "main.tf:15:3"}
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: deprecation-warns-at-first-use
        expect:
          warnings:
            - {summary: Variable marked as deprecated by the module author, at: "main.tf:4:7"}
            - {summary: Deprecated variable used from the root module, at: "main.tf:11:1"}
            - {summary: Deprecated variable used from the root module, at: "main.tf:14:1"}

  - name: a-validation-fails-in-some-instances
    config: |
      module "m" {
        source = "./m"
        count = 3
        port = count.index * 40000
      }
    files:
      m/main.tf: |
        variable "port" {
          type = number
          validation {
            condition = var.port > 0 && var.port < 65536
            error_message = "Port ${var.port} is out of range."
          }
        }
    expect:
      error:
        summary: Invalid value for variable
        phase: plan
        at: "main.tf:4:10"
        messages: [Port 0 is out of range., Port 80000 is out of range.]
      warnings: []

  - name: two-arguments-have-the-wrong-shape
    config: |
      module "m" {
        source = "./m"
        subnets = { a = { cidr = "x" }, b = { cdir = "y" } }
        names = "one"
      }
    files:
      m/main.tf: |
        variable "subnets" { type = map(object({ cidr = string })) }
        variable "names" { type = list(string) }
    expect:
      errors:
        - {summary: Invalid value for input variable, phase: validate, at: "main.tf:3:13"}
        - {summary: Invalid value for input variable, phase: validate, at: "main.tf:4:11"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: wrong-value-points-at-declaration
        expect:
          errors:
            - {summary: Invalid value for input variable, phase: validate, at: "m/main.tf:1:1"}
            - {summary: Invalid value for input variable, phase: validate, at: "m/main.tf:2:1"}

  - name: a-rule-that-cannot-be-evaluated-leaves-a-failed-one-as-the-result
    config: |
      variable "c" {
        default = null
        validation {
          condition     = var.c.n > 0
          error_message = "Positive."
        }
        validation {
          condition     = var.c != null
          error_message = "Needed."
        }
      }
    expect:
      errors:
        - {summary: Invalid value for variable, phase: plan, at: "main.tf:1:1", messages: [Needed.]}
        - {summary: Attempt to get attribute from null value, phase: plan, at: "main.tf:4:26"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: validation-stops-at-first-failure
        expect: {error: {summary: Attempt to get attribute from null value, phase: plan, at: "main.tf:4:26"}}
