tags: [references, provider-functions]
needs: [namespaced-functions]
cases:
  - name: values-are-encoded-as-fmt-would-lay-them-out
    config: |
      terraform {
        required_providers {
          terraform = { source = "terraform.io/builtin/terraform" }
        }
      }
      locals {
        v = { a = 1, long_name = "x\n\t\"$${a} %%{b} $ é \u0001", none = null, s = toset(["b", "a"]), m = tomap({}), t = true, l = [1, { k = [], "a b" = {}, z = { y = [{ q = 1.5, rr = -2 }, { "é" = 1, "for" = 2 }], yy = 1 }, zz = 2 }] }
      }
      output "tfvars" { value = provider::terraform::encode_tfvars(local.v) }
      output "expr" { value = provider::terraform::encode_expr(local.v) }
      output "small" { value = [provider::terraform::encode_tfvars({}), provider::terraform::encode_tfvars(tomap({ a = [[]] })), provider::terraform::encode_expr([1 / 3 > 0, "a", [{}], [[{ a = 1 }], 2]])] }
    expect:
      outputs:
        expr:
          value: |-
            {
              a = 1
              l = [1, {
                "a b" = {}
                k     = []
                z = {
                  y = [{
                    q  = 1.5
                    rr = -2
                    }, {
                    for = 2
                    é   = 1
                  }]
                  yy = 1
                }
                zz = 2
              }]
              long_name = "x\n\t\"$${a} %%{b} $ é \u0001"
              m         = {}
              none      = null
              s         = ["a", "b"]
              t         = true
            }
        small:
          value: ["", "a = [[]]\n", "[true, \"a\", [{}], [[{\n  a = 1\n}], 2]]"]
          type: tuple([string, string, string])
        tfvars:
          value: |
            a = 1
            l = [1, {
              "a b" = {}
              k     = []
              z = {
                y = [{
                  q  = 1.5
                  rr = -2
                  }, {
                  for = 2
                  é   = 1
                }]
                yy = 1
              }
              zz = 2
            }]
            long_name = "x\n\t\"$${a} %%{b} $ é \u0001"
            m         = {}
            none      = null
            s         = ["a", "b"]
            t         = true
      warnings: []
    differences:
      - targets: ["opentofu < 1.11"]
        reason: Crashes.
        expect: {crash: true}
      - targets: ["opentofu >= 1.11"]
        change: tfvars-functions-need-known-objects
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "main.tf:11:67"
            mentions: ['"provider::terraform::encode_tfvars"']
  - name: tfvars-are-decoded-under-any-local-name
    config: |
      terraform {
        required_providers {
          tf = { source = "terraform.io/builtin/terraform" }
        }
      }
      output "x" { value = provider::tf::decode_tfvars("a = 1 + 2\nb = [\"x\", null]\nc = null\n") }
      output "empty" { value = provider::tf::decode_tfvars("") }
    expect:
      outputs:
        empty: {value: {}, type: "object({})"}
        x:
          value: {a: 3, b: [x, null], c: null}
          type: object({a = number, b = tuple([string, any]), c = any})
      warnings: []
    differences:
      - targets: ["opentofu < 1.11"]
        reason: Crashes.
        expect: {crash: true}
  - name: marks-and-unknowns-pass-through
    config: |
      terraform {
        required_providers {
          tf = { source = "terraform.io/builtin/terraform" }
        }
      }
      output "marked" { value = issensitive(provider::tf::encode_expr([sensitive(1)])) }
      output "expr" { value = provider::tf::encode_expr([uuid() == ""]) }
      output "tfvars" { value = provider::tf::encode_tfvars({ a = uuid() == "" }) }
    expect:
      outputs:
        expr: {value: "[false]", sensitive: false}
        marked: {value: true, sensitive: false}
        tfvars: {value: "a = false\n", sensitive: false}
      unknown: [expr, tfvars]
      warnings: []
    differences:
      - targets: ["opentofu < 1.11"]
        reason: Crashes.
        expect: {crash: true}
      - targets: ["opentofu >= 1.11"]
        change: tfvars-functions-need-known-objects
        expect:
          errors:
            - summary: Error in function call
              phase: validate
              at: "main.tf:7:25"
              mentions: ['"provider::tf::encode_expr"']
            - summary: Error in function call
              phase: validate
              at: "main.tf:8:27"
              mentions: ['"provider::tf::encode_tfvars"']
  - name: what-cannot-be-encoded-or-decoded
    config: |
      terraform {
        required_providers {
          tf = { source = "terraform.io/builtin/terraform" }
        }
      }
      locals {
        list     = provider::tf::encode_tfvars([1])
        null     = provider::tf::encode_expr(null)
        name     = provider::tf::encode_tfvars({ "a b" = 1 })
        variable = provider::tf::decode_tfvars("a = b")
        block    = provider::tf::decode_tfvars("a {}")
        syntax   = provider::tf::decode_tfvars("a = ")
        unknown  = provider::tf::nope(1)
      }
    expect:
      errors:
        - summary: Error in function call
          phase: validate
          at: "main.tf:7:14"
          mentions: ['"provider::tf::encode_tfvars"']
        - {summary: Invalid function argument, phase: validate, at: "main.tf:8:40", mentions: ['"value"']}
        - summary: Error in function call
          phase: validate
          at: "main.tf:9:14"
          mentions: ['"provider::tf::encode_tfvars"']
        - summary: Error in function call
          phase: validate
          at: "main.tf:10:14"
          mentions: ['"provider::tf::decode_tfvars"']
        - summary: Error in function call
          phase: validate
          at: "main.tf:11:14"
          mentions: ['"provider::tf::decode_tfvars"']
        - summary: Error in function call
          phase: validate
          at: "main.tf:12:14"
          mentions: ['"provider::tf::decode_tfvars"']
        - {summary: Unknown provider function, phase: validate, at: "main.tf:13:14"}
      warnings: []
    differences:
      - targets: ["opentofu < 1.11"]
        reason: Crashes.
        expect: {crash: true}
      - targets: ["opentofu >= 1.11"]
        change: provider-functions-are-references
        expect:
          errors:
            - summary: Error in function call
              phase: validate
              at: "main.tf:7:14"
              mentions: ['"provider::tf::encode_tfvars"']
            - {summary: Invalid function argument, phase: validate, at: "main.tf:8:40", mentions: ['"expr"']}
            - summary: Error in function call
              phase: validate
              at: "main.tf:9:14"
              mentions: ['"provider::tf::encode_tfvars"']
            - summary: Error in function call
              phase: validate
              at: "main.tf:10:14"
              mentions: ['"provider::tf::decode_tfvars"']
            - summary: Error in function call
              phase: validate
              at: "main.tf:11:14"
              mentions: ['"provider::tf::decode_tfvars"']
            - summary: Error in function call
              phase: validate
              at: "main.tf:12:14"
              mentions: ['"provider::tf::decode_tfvars"']
  - name: a-provider-must-be-required-by-the-calling-module
    config: |
      terraform {
        required_providers {
          terraform = { source = "terraform.io/builtin/terraform" }
        }
      }
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        resource "terraform_data" "a" {}
        output "x" { value = provider::terraform::encode_expr(1) }
    expect:
      error: {summary: Unknown provider function, phase: validate, at: "m/main.tf:2:22"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-functions-are-references
        expect: {error: {summary: Unknown function provider, phase: validate, at: "m/main.tf:2:22"}}
  - name: a-template-can-call-a-provider-function
    config: |
      terraform {
        required_providers {
          tf = { source = "terraform.io/builtin/terraform" }
        }
      }
      output "x" { value = templatefile("t.tftpl", { v = ["a"] }) }
    files:
      t.tftpl: |
        v = ${provider::tf::encode_expr(v)}
    expect:
      outputs:
        x: {value: "v = [\"a\"]\n"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-functions-are-references
        expect:
          error:
            summary: Error in function call
            phase: validate
            at: "main.tf:6:22"
            mentions: ['"templatefile"']
