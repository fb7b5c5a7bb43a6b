cases:
  - name: a-folder-of-tofu-files-alone
    files:
      main.tofu: |
        output "a" {
          value = 1
        }
      more.tofu.json: |
        {"output": {"b": {"value": 2}}}
    expect:
      error: {summary: No configuration files, phase: plan}
      warnings: []
    differences:
      - targets: [opentofu]
        change: tofu-files
        expect: {outputs: {a: {value: 1}, b: {value: 2}}}

  - name: a-tofu-file-hides-only-its-namesake-in-the-same-syntax
    files:
      a.tf: |
        output "a" {
          value = "tf"
        }
      a.tofu.json: |
        {"output": {"a_json": {"value": "tofu"}}}
      b.tf.json: |
        {"output": {"b": {"value": "tf"}}}
      b.tofu.json: |
        {"output": {"b": {"value": "tofu"}}}
      c.tf.json: |
        {"output": {"c_json": {"value": "tf"}}}
      c.tofu: |
        output "c" {
          value = "tofu"
        }
    expect:
      outputs:
        a: {value: tf}
        b: {value: tf}
        c_json: {value: tf}
      warnings: []
    differences:
      - targets: [opentofu]
        change: tofu-files
        expect: {outputs: {a: {}, a_json: {value: tofu}, b: {value: tofu}, c: {value: tofu}, c_json: {}}}

  - name: a-hidden-file-is-not-parsed
    config: |
      this is not valid
    files:
      main.tofu: |
        output "a" {
          value = 1
        }
    expect:
      errors:
        - {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}
        - {summary: Invalid block definition, phase: validate, at: "main.tf:1:18"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: tofu-files
        expect: {outputs: {a: {value: 1}}}

  - name: overrides-of-both-kinds-apply-in-order-of-name
    config: |
      locals {
        a = "main"
        b = "main"
        c = "main"
      }

      output "all" {
        value = [local.a, local.b, local.c]
      }
    files:
      a_override.tofu: |
        locals {
          a = "a"
          b = "a"
        }
      b_override.tf: |
        locals {
          b = "b"
        }
      override.tf: |
        locals {
          a = "hidden"
        }
      override.tofu: |
        locals {
          c = "last"
        }
    expect:
      outputs:
        all: {value: [hidden, b, main], type: "tuple([string, string, string])"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: tofu-files
        expect: {outputs: {all: {value: [a, b, last], type: "tuple([string, string, string])"}}}

  - name: a-json-tofu-override
    config: |
      output "a" {
        value = "main"
      }
    files:
      x_override.tofu.json: |
        {"output": {"a": {"value": "override"}}}
    expect:
      outputs:
        a: {value: main}
      warnings: []
    differences:
      - targets: [opentofu]
        change: tofu-files
        expect: {outputs: {a: {value: override}}}

  - name: files-of-both-kinds-are-read-in-order-of-name
    files:
      a.tofu: |
        locals {
          a = 1
        }
      b.tf: |
        locals {
          a = 2
        }
      c.tf: |
        locals {
          c = 1
        }
      c.tf.json: |
        {"locals": {"c": 2}}
      c.tofu: |
        locals {
          c = 3
        }
    expect:
      error: {summary: Duplicate local value definition, phase: validate, at: "c.tf.json:1:13"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: tofu-files
        expect:
          errors:
            - {summary: Duplicate local value definition, phase: validate, at: "b.tf:2:3"}
            - {summary: Duplicate local value definition, phase: validate, at: "c.tofu:2:3"}

  - name: a-module-of-tofu-files
    config: |
      module "m" {
        source = "./m"
      }

      output "a" {
        value = module.m.a
      }
    files:
      m/main.tf: |
        output "a" {
          value = "tf"
        }
      m/main.tofu: |
        output "a" {
          value = "tofu"
        }
    expect:
      outputs:
        a: {value: tf}
      warnings: []
    differences:
      - targets: [opentofu]
        change: tofu-files
        expect: {outputs: {a: {value: tofu}}}

  - name: names-that-only-look-like-tofu-files
    config: |
      output "a" {
        value = 1
      }
    files:
      .main.tofu: |
        not valid
      main.TOFU: |
        not valid
      main.tofu~: |
        not valid
      x.tofuvars: |
        not valid
    expect:
      outputs:
        a: {value: 1}
      warnings: []
