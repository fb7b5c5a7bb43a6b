providers:
  hashicorp/demo:
    schema: ../../cases/demo.json
cases:
  - name: var-text-is-literal-for-primitive-and-untyped-variables
    config: |
      variable "bare" {}

      variable "text" {
        type = string
      }

      variable "size" {
        type = number
      }

      variable "on" {
        type = bool
      }

      output "bare" {
        value = var.bare
      }

      output "text" {
        value = var.text
      }

      output "size" {
        value = var.size
      }

      output "on" {
        value = var.on
      }
    args: ['-var=bare=[1, 2]', '-var=text="a=${b}" ', '-var=size=1e3', '-var=on=1']

  - name: bad-text-in-the-environment-fails-validate-even-when-var-overrides-it
    config: |
      variable "zones" {
        type = list(string)
      }

      output "zones" {
        value = var.zones
      }
    env: {TF_VAR_zones: '[1,'}
    args: ['-var=zones=["a"]']

  - name: null-as-text-is-not-a-number
    source: https://github.com/gruntwork-io/terragrunt/issues/892
    config: |
      variable "size" {
        type    = number
        default = null
      }
    env: {TF_VAR_size: 'null'}

  - name: var-and-var-file-share-one-order-and-maps-are-not-merged
    config: |
      variable "a" {}

      variable "b" {}

      variable "tags" {
        type = map(string)
      }

      output "a" {
        value = var.a
      }

      output "b" {
        value = var.b
      }

      output "tags" {
        value = var.tags
      }
    files:
      one.tfvars: |
        a    = "file"
        b    = "file"
        tags = { x = "1" }
      env/two.json: |
        {"tags": {"y": "${2}"}}
    args: ['-var=a=before', '-var-file=one.tfvars', '-var=b=after', '-var-file=env/two.json']

  - name: an-undeclared-name-in-var-is-an-error
    config: |
      variable "size" {
        default = 1
      }
    args: ['-var=sise=2']

  - name: empty-text-is-a-syntax-error-for-a-list
    config: |
      variable "zones" {
        type    = list(string)
        default = []
      }
    args: ['-var=zones=']

  - name: a-space-before-the-equals-sign-of-var-leaves-the-variable-unset
    config: |
      variable "size" {}
    args: ['-var=size =2']

  - name: validation-sees-var-text-after-conversion
    config: |
      variable "size" {
        type = number

        validation {
          condition     = var.size == 10
          error_message = "The size must be ten."
        }
      }

      output "size" {
        value = var.size
      }
    args: ['-var=size=10.0']

  - name: a-target-brings-its-dependencies-and-not-its-dependents
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      locals {
        upstream = demo_server.a.id
      }

      resource "demo_server" "b" {
        name = local.upstream
      }

      resource "demo_server" "c" {
        name = demo_server.b.id
      }

      output "a" {
        value = demo_server.a.id
      }

      output "c" {
        value = demo_server.c.id
      }

      output "fixed" {
        value = "x"
      }
    steps:
      - args: ['-target=demo_server.b']
      - {}

  - name: an-output-of-an-untargeted-resource-keeps-its-old-value
    config: |
      variable "n" {}

      resource "demo_server" "a" {
        name = "a${var.n}"
      }

      resource "demo_server" "b" {
        name = "b${var.n}"
      }

      output "a" {
        value = demo_server.a.name
      }

      output "b" {
        value = demo_server.b.name
      }

      output "both" {
        value = [demo_server.a.name, demo_server.b.name]
      }

      output "n" {
        value = var.n
      }
    steps:
      - vars: {"n": 1}
      - vars: {"n": 2}
        args: ['-target=demo_server.a']

  - name: an-orphan-is-deleted-only-when-it-is-targeted
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
          }

          resource "demo_server" "b" {
            name = "b"
          }

          resource "demo_server" "c" {
            name = "c"
          }
      - config: |
          resource "demo_server" "a" {
            name = "a"
          }
        args: ['-target=demo_server.a']
      - args: ['-target=demo_server.b']

  - name: a-target-cannot-name-an-attribute
    config: |
      resource "demo_server" "a" {
        name = "a"
      }
    args: ['-target=demo_server.a.id']

  - name: replace-without-a-key-on-a-counted-resource-only-warns
    config: |
      resource "demo_server" "a" {
        count = 2
        name  = "a${count.index}"
      }
    steps:
      - {}
      - args: ['-replace=demo_server.a', '-replace=demo_server.absent']

  - name: replace-follows-create-before-destroy-and-is-a-plain-create-for-a-new-object
    config: |
      resource "demo_server" "a" {
        name = "a"

        lifecycle {
          create_before_destroy = true
        }
      }
    steps:
      - args: ['-replace=demo_server.a']
      - args: ['-replace=demo_server.a']

  - name: prevent-destroy-stops-a-destroy-only-once-the-object-exists
    config: |
      resource "demo_server" "a" {
        name = "a"

        lifecycle {
          prevent_destroy = true
        }
      }
    steps:
      - args: ['-destroy']
      - {}
      - args: ['-destroy']

  - name: refresh-only-records-a-move-and-keeps-an-orphan
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
          }

          resource "demo_server" "b" {
            name = "b"
          }
      - config: |
          resource "demo_server" "c" {
            name = "a"
          }

          moved {
            from = demo_server.a
            to   = demo_server.c
          }
        args: ['-refresh-only']
      - {}

  - name: replace-is-refused-with-destroy-and-with-refresh-only
    config: |
      resource "demo_server" "a" {
        name = "a"
      }
    steps:
      - {}
      - args: ['-destroy', '-replace=demo_server.a']
      - args: ['-refresh-only', '-replace=demo_server.a']

  - name: a-step-that-only-plans-leaves-the-state-as-it-was
    config: |
      resource "demo_server" "a" {
        name = "a"
      }
    steps:
      - {}
      - apply: false
        args: ['-destroy']
      - {}

  - name: a-repeated-run-name-in-a-test-file-stops-the-run
    config: |
      variable "name" {
        default = "a"
      }

      resource "demo_server" "a" {
        name = var.name
      }

      output "name" {
        value = demo_server.a.name
      }
    files:
      tests/a.tftest.hcl: |
        run "one" {
          command = plan
        }

        run "one" {
          command = plan
        }

  - name: a-broken-test-file-in-a-child-module-is-not-read
    config: |
      module "m" {
        source = "./m"
      }

      output "name" {
        value = module.m.name
      }
    files:
      m/main.tf: |
        variable "name" {
          default = "a"
        }

        resource "demo_server" "a" {
          name = var.name
        }

        output "name" {
          value = demo_server.a.name
        }
      m/tests/a.tftest.hcl: |
        run "one" {
          command =
        }
