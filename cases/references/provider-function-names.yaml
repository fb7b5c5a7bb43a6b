tags: [references]
needs: [namespaced-functions]
cases:
  - name: a-provider-function-with-an-alias
    config: |
      terraform {
        required_providers {
          tf = { source = "terraform.io/builtin/terraform" }
          null = { source = "hashicorp/null" }
        }
      }
      provider "tf" { alias = "a" }
      output "a" { value = provider::tf::a::encode_expr(1) }
    expect:
      error: {summary: Unknown provider function, phase: validate, at: "main.tf:8:22"}
      warnings: []
    differences:
      - targets: ["opentofu < 1.11"]
        reason: Crashes.
        expect: {crash: true}
      - targets: ["opentofu >= 1.11"]
        change: provider-functions-are-references
        expect: {outputs: {a: {value: "1"}}}

  - name: functions-of-providers-that-are-not-required
    config: |
      terraform {
        required_providers {
          tf = { source = "terraform.io/builtin/terraform" }
          null = { source = "hashicorp/null" }
        }
      }
      locals {
        a = try(provider::zz::f(1), 1)
        b = provider::yy::f(1)
        c = var.nope
      }
    expect:
      errors:
        - {summary: Unknown provider function, phase: validate, at: "main.tf:9:7"}
        - {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:10:7"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-functions-are-references
        expect:
          errors:
            - {summary: Unknown function provider, phase: validate, at: "main.tf:8:11"}
            - {summary: Unknown function provider, phase: validate, at: "main.tf:9:7"}

  - name: a-function-name-has-too-few-or-too-many-parts
    config: |
      terraform {
        required_providers {
          tf = { source = "terraform.io/builtin/terraform" }
          null = { source = "hashicorp/null" }
        }
      }
      locals {
        a = provider::tf(1)
        b = provider::tf::a::b::c(1)
        d = foo::bar(1)
      }
    expect:
      errors:
        - {summary: Unknown provider function, phase: validate, at: "main.tf:8:7"}
        - {summary: Unknown provider function, phase: validate, at: "main.tf:9:7"}
        - {summary: Unknown provider function, phase: validate, at: "main.tf:10:7"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: [provider-functions-are-references, unknown-function-namespace]
        expect:
          errors:
            - {summary: Unable to parse provider function, phase: validate, at: "main.tf:8:7"}
            - {summary: Unable to parse provider function, phase: validate, at: "main.tf:9:7"}
            - {summary: Unknown function namespace, phase: validate, at: "main.tf:10:7"}
