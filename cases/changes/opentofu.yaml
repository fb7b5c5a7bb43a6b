cases:
  - name: tofu-files
    config: |
      output "product" {
        value = "terraform"
      }
    files:
      main.tofu: |
        output "product" {
          value = "opentofu"
        }
    expect:
      outputs:
        product: {value: terraform}
      warnings: []
    differences:
      - targets: [opentofu]
        change: tofu-files
        expect: {outputs: {product: {value: opentofu}}}

  - name: tofu-object
    config: |
      output "workspace" {
        value = tofu.workspace
      }
    expect:
      error: {summary: Reference to undeclared resource, phase: validate, at: "main.tf:2:11"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: tofu-object
        expect: {outputs: {workspace: {value: default}}}

  - name: base64gunzip-function
    expr: base64gunzip(base64gzip("text"))
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: base64gunzip-function
        expect: {value: text}

  - name: urldecode-function
    expr: urldecode("a%20b")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: urldecode-function
        expect: {value: a b}

  - name: cidrcontains-function
    expr: cidrcontains("10.0.0.0/8", "10.1.2.3")
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
    differences:
      - targets: [opentofu]
        change: cidrcontains-function
        expect: {value: true}

  - name: early-evaluation
    config: |
      variable "kind" {
        default = "m"
      }

      module "m" {
        source = "./${var.kind}"
      }
    files:
      m/main.tf: ""
    expect:
      error: {summary: Unknown module source, phase: validate, at: "main.tf:6:12"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15"]
        change: dynamic-module-sources
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:6:13"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:6:17"}
      - targets: [opentofu]
        change: early-evaluation
        expect: {outputs: {}}

  - name: null-module-version
    config: |
      module "m" {
        source  = "./m"
        version = null
      }
    files:
      m/main.tf: ""
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", "opentofu < 1.11"]
        change: [dynamic-module-sources, early-evaluation]
        expect:
          error: {summary: Invalid registry module source address, phase: validate, at: "main.tf:2:13"}

  - name: enabled-argument
    config: |
      resource "terraform_data" "a" {
        lifecycle {
          enabled = false
        }
      }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:3:5"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect: {outputs: {}}

  - name: repetition-errors-allow-for-enabled
    config: |
      resource "terraform_data" "a" {
        count    = 1
        for_each = {}
      }
    expect:
      error: {summary: 'Invalid combination of "count" and "for_each"', phase: validate, at: "main.tf:3:3"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: repetition-errors-allow-for-enabled
        expect:
          error:
            summary: Invalid combination of "count" and "for_each"
            phase: validate
            at: "main.tf:2:3"

  - name: provider-for-each
    config: |
      provider "null" {
        alias    = "by_region"
        for_each = toset(["east"])
      }
    expect:
      error: {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect: {outputs: {}}

  - name: provider-key-converted-to-string
    config: |
      provider "null" {
        alias    = "by_number"
        for_each = toset(["1"])
      }

      resource "null_resource" "a" {
        provider = null.by_number[1]
      }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "main.tf:7:14"}
      warnings: []
    differences:
      - targets: ["opentofu < 1.11"]
        change: provider-for-each
        expect: {error: {summary: Provider instance not present, phase: plan}}
      - targets: ["opentofu >= 1.11"]
        change: [provider-for-each, provider-key-converted-to-string]
        expect: {outputs: {}, changes: {null_resource.a: create}}

  - name: provider-key-expression-in-json
    config: |
      provider "null" {
        alias    = "by_region"
        for_each = toset(["east"])
      }
    files:
      more.tf.json: |
        {"resource": {"null_resource": {"a": {"provider": "null.by_region[lower(\"EAST\")]"}}}}
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
        - {summary: Invalid provider configuration reference, phase: validate, at: "more.tf.json:1:51"}
      warnings: []
    differences:
      - targets: ["opentofu < 1.11"]
        change: provider-for-each
        expect:
          error: {summary: Invalid provider configuration reference, phase: validate, at: "more.tf.json:1:51"}
      - targets: ["opentofu >= 1.11"]
        change: [provider-for-each, provider-key-expression-in-json]
        expect: {outputs: {}, changes: {null_resource.a: create}}

  - name: state-encryption
    config: |
      terraform {
        encryption {}
      }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:3"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: state-encryption
        expect: {outputs: {}}
