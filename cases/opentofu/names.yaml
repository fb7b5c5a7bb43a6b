cases:
  - name: tofu-has-no-other-attributes
    config: |
      locals {
        a = tofu.env
        b = tofu.other
        c = tofu
        d = tofu["workspace"]
        e = terraform.env
      }
    expect:
      errors:
        - {summary: Reference to undeclared resource, phase: validate, at: "main.tf:2:7"}
        - {summary: Reference to undeclared resource, phase: validate, at: "main.tf:3:7"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:4:7"}
        - {summary: Invalid reference, phase: validate, at: "main.tf:5:11"}
        - {summary: 'Invalid "terraform" attribute', phase: validate, at: "main.tf:6:7"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: tofu-object
        expect:
          errors:
            - {summary: 'Invalid "tofu" attribute', phase: validate}
            - {summary: 'Invalid "tofu" attribute', phase: validate, at: "main.tf:2:7"}
            - {summary: 'Invalid "tofu" attribute', phase: validate, at: "main.tf:3:7"}
            - {summary: Invalid reference, phase: validate, at: "main.tf:4:7"}
            - {summary: Invalid reference, phase: validate, at: "main.tf:5:11"}
            - {summary: 'Invalid "terraform" attribute', phase: validate, at: "main.tf:6:7"}

  - name: tofu-applying
    config: |
      locals {
        a = tofu.applying
      }

      output "a" {
        value = ephemeralasnull(local.a)
      }
    expect:
      error: {summary: Reference to undeclared resource, phase: validate, at: "main.tf:2:7"}
      warnings: []
    differences:
      - targets: ["opentofu < 1.11"]
        change: [ephemeral-values, tofu-object]
        expect: {error: {summary: 'Invalid "tofu" attribute', phase: validate, at: "main.tf:2:7"}}
      - targets: ["opentofu >= 1.11"]
        change: tofu-object
        expect: {outputs: {}}

  - name: tofu-as-the-name-of-an-iterator
    config: |
      output "a" {
        value = [for tofu in [{ workspace = 1 }] : tofu.workspace]
      }
    expect:
      outputs:
        a: {value: [1], type: "tuple([number])"}
      warnings: []

  - name: tofu-in-an-address
    config: |
      moved {
        from = tofu.a
        to   = tofu.b
      }
    expect:
      outputs: {}
      warnings: []

  - name: tofu-in-a-trigger-and-a-dependency
    config: |
      resource "terraform_data" "a" {
        depends_on = [tofu.workspace]

        lifecycle {
          replace_triggered_by = [tofu.workspace]
        }
      }
    expect:
      error: {summary: Reference to undeclared resource, phase: validate, at: "main.tf:2:17"}
      warnings: []
    needs: [terraform-data]
    differences:
      - targets: [opentofu]
        change: tofu-object
        expect:
          errors:
            - summary: Invalid reference in replace_triggered_by expression
              phase: validate
              at: "main.tf:5:29"
            - {summary: Invalid replace_triggered_by expression, phase: validate, at: "main.tf:5:29"}

  - name: a-top-level-tofu-block
    config: |
      tofu {
        required_version = ">= 1"
      }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}
      warnings: []

  - name: a-variable-named-enabled
    config: |
      module "m" {
        source  = "./m"
        enabled = false
      }

      output "a" {
        value = module.m.a
      }
    files:
      m/main.tf: |
        variable "enabled" {}

        output "a" {
          value = var.enabled
        }
    expect:
      outputs:
        a: {value: false}
      warnings: []
