providers:
  hashicorp/demo:
    schema: ../demo.json
cases:
  - name: a-disabled-resource-is-null
    config: |
      resource "terraform_data" "on" {
        input = 1

        lifecycle {
          enabled = true
        }
      }

      resource "terraform_data" "off" {
        lifecycle {
          enabled = false
        }
      }

      output "all" {
        value = [terraform_data.on.input, terraform_data.off, try(terraform_data.off.id, "none"), terraform_data.off[*].id]
      }
    expect:
      errors:
        - {summary: Unsupported argument, phase: validate, at: "main.tf:5:5"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:11:5"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect:
          outputs:
            all:
              value: [1, null, none, []]
              type: tuple([number, object({id = string, input = any, output = any, triggers_replace = any}), string, tuple([])])
          changes: {terraform_data.on: create}

  - name: an-attribute-of-a-disabled-resource
    config: |
      resource "terraform_data" "a" {
        lifecycle {
          enabled = false
        }
      }

      output "a" {
        value = terraform_data.a.id
      }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:3:5"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect: {error: {summary: Attempt to get attribute from null value, phase: plan, at: "main.tf:8:27"}}

  - name: a-resource-is-switched-off-and-on
    config: |
      variable "on" {}

      resource "demo_server" "a" {
        name = "a"

        lifecycle {
          enabled = var.on
        }
      }

      output "a" {
        value = demo_server.a[*].name
      }
    steps:
      - vars: {"on": true}
        expect:
          error: {summary: Unsupported argument, phase: validate, at: "main.tf:7:5"}
          warnings: []
      - vars: {"on": false}
        expect:
          error: {summary: Unsupported argument, phase: validate, at: "main.tf:7:5"}
          warnings: []
      - vars: {"on": "true"}
        expect:
          error: {summary: Unsupported argument, phase: validate, at: "main.tf:7:5"}
          warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        steps:
          - {outputs: {a: {value: [a], type: "tuple([string])"}}, changes: {demo_server.a: create}}
          - {outputs: {a: {value: [], type: "tuple([])"}}, changes: {demo_server.a: delete}}
          - {outputs: {a: {value: [a], type: "tuple([string])"}}, changes: {demo_server.a: create}}

  - name: a-data-source-is-switched-off
    config: |
      variable "on" {}

      data "demo_zones" "z" {
        lifecycle {
          enabled = var.on
        }
      }

      output "z" {
        value = [data.demo_zones.z]
      }
    steps:
      - vars: {"on": true}
        expect:
          error: {summary: Unsupported argument, phase: validate, at: "main.tf:5:5"}
          warnings: []
      - vars: {"on": false}
        expect:
          error: {summary: Unsupported argument, phase: validate, at: "main.tf:5:5"}
          warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        steps:
          - outputs:
              z:
                value:
                  - {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a], state: null}
                type: tuple([object({id = string, names = list(string), state = string})])
          - outputs:
              z: {value: [null], type: "tuple([object({id = string, names = list(string), state = string})])"}

  - name: a-module-is-switched-off
    config: |
      variable "on" {}

      module "m" {
        source = "./m"

        lifecycle {
          enabled = var.on
        }
      }

      output "m" {
        value = [module.m, try(module.m.name, "none")]
      }
    files:
      m/main.tf: |
        resource "demo_server" "a" {
          name = "a"
        }

        output "name" {
          value = demo_server.a.name
        }
    steps:
      - vars: {"on": true}
        expect:
          error: {summary: Reserved block type name in module block, phase: validate, at: "main.tf:6:3"}
          warnings: []
      - vars: {"on": false}
        expect:
          error: {summary: Reserved block type name in module block, phase: validate, at: "main.tf:6:3"}
          warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        steps:
          - outputs:
              m: {value: [{name: a}, a], type: "tuple([object({name = string}), string])"}
            changes: {module.m.demo_server.a: create}
          - outputs:
              m: {value: [null, none], type: "tuple([any, string])"}
            changes: {module.m.demo_server.a: delete}

  - name: an-output-of-a-disabled-module
    config: |
      module "m" {
        source = "./m"

        lifecycle {
          enabled = false
        }
      }

      output "a" {
        value = module.m.a
      }
    files:
      m/main.tf: |
        output "a" {
          value = 1
        }
    expect:
      error: {summary: Reserved block type name in module block, phase: validate, at: "main.tf:4:3"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect: {error: {summary: Attempt to get attribute from null value, phase: plan, at: "main.tf:10:19"}}

  - name: a-disabled-token-is-not-opened
    config: |
      ephemeral "demo_token" "t" {
        lifecycle {
          enabled = false
        }
      }

      output "a" {
        value = [ephemeralasnull(ephemeral.demo_token.t)]
      }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:3:5"}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: enabled-argument
        expect:
          outputs:
            a: {value: [null], type: "tuple([object({expires = number, scope = string, value = string})])"}

  - name: enabled-excludes-count-and-for-each
    config: |
      resource "terraform_data" "a" {
        count = 1

        lifecycle {
          enabled = true
        }
      }

      resource "terraform_data" "b" {
        lifecycle {
          enabled = true
        }
        for_each = {}
      }

      data "demo_zones" "c" {
        for_each = {}
        count    = 1

        lifecycle {
          enabled = true
        }
      }

      module "m" {
        source = "./m"
        count  = 1

        lifecycle {
          enabled = true
        }
      }

      module "n" {
        source   = "./m"
        for_each = {}

        lifecycle {
          enabled = true
        }
      }
    files:
      m/main.tf: ""
    expect:
      errors:
        - {summary: Unsupported argument, phase: validate, at: "main.tf:5:5"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:11:5"}
        - {summary: 'Invalid combination of "count" and "for_each"', phase: validate, at: "main.tf:17:3"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:21:5"}
        - {summary: Reserved block type name in module block, phase: validate, at: "main.tf:29:3"}
        - {summary: Reserved block type name in module block, phase: validate, at: "main.tf:38:3"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: [enabled-argument, repetition-errors-allow-for-enabled]
        expect:
          errors:
            - {summary: 'Invalid combination of "count" and "enabled"', phase: validate, at: "main.tf:2:3"}
            - summary: Invalid combination of "enabled" and "for_each"
              phase: validate
              at: "main.tf:11:5"
            - summary: Invalid combination of "count", "enabled", and "for_each"
              phase: validate
              at: "main.tf:17:3"
            - {summary: 'Invalid combination of "count" and "enabled"', phase: validate, at: "main.tf:27:3"}
            - summary: Invalid combination of "enabled" and "for_each"
              phase: validate
              at: "main.tf:36:3"

  - name: enabled-takes-only-a-bool
    config: |
      resource "terraform_data" "a" {
        lifecycle {
          enabled = null
        }
      }

      resource "terraform_data" "b" {
        lifecycle {
          enabled = 1
        }
      }

      resource "terraform_data" "c" {
        lifecycle {
          enabled = "yes"
        }
      }

      resource "terraform_data" "d" {
        lifecycle {
          enabled = sensitive(true)
        }
      }

      resource "terraform_data" "e" {
        lifecycle {
          enabled = var.missing
        }
      }

      resource "terraform_data" "f" {
        lifecycle {
          enabled = count.index == 0
        }
      }

      module "m" {
        source = "./m"

        lifecycle {
          enabled = []
        }
      }
    files:
      m/main.tf: ""
    expect:
      errors:
        - {summary: Unsupported argument, phase: validate, at: "main.tf:3:5"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:9:5"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:15:5"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:21:5"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:27:5"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:33:5"}
        - {summary: Reserved block type name in module block, phase: validate, at: "main.tf:40:3"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect:
          errors:
            - {summary: Invalid enabled argument, phase: plan, at: "main.tf:3:15"}
            - {summary: Invalid enabled argument, phase: plan, at: "main.tf:9:15"}
            - {summary: Invalid enabled argument, phase: plan, at: "main.tf:15:15"}
            - {summary: Invalid enabled argument, phase: plan, at: "main.tf:21:15"}
            - {summary: Reference to undeclared input variable, phase: plan, at: "main.tf:27:15"}
            - {summary: 'Reference to "count" in non-counted context', phase: plan, at: "main.tf:33:15"}
            - {summary: Invalid enabled argument, phase: plan, at: "main.tf:41:15"}

  - name: enabled-is-checked-again-by-the-plan
    config: |
      variable "a" {
        default = null
      }

      variable "b" {
        default = "yes"
      }

      resource "terraform_data" "a" {
        lifecycle {
          enabled = var.a
        }
      }

      resource "terraform_data" "b" {
        lifecycle {
          enabled = var.b
        }
      }
    expect:
      errors:
        - {summary: Unsupported argument, phase: validate, at: "main.tf:11:5"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:17:5"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect:
          errors:
            - {summary: Invalid enabled argument, phase: plan, at: "main.tf:11:15"}
            - {summary: Invalid enabled argument, phase: plan, at: "main.tf:17:15"}

  - name: enabled-must-be-known-in-the-plan
    config: |
      resource "terraform_data" "a" {}

      resource "terraform_data" "b" {
        lifecycle {
          enabled = terraform_data.a.id == "x"
        }
      }

      module "m" {
        source = "./m"

        lifecycle {
          enabled = terraform_data.a.output
        }
      }
    files:
      m/main.tf: ""
    expect:
      errors:
        - {summary: Unsupported argument, phase: validate, at: "main.tf:5:5"}
        - {summary: Reserved block type name in module block, phase: validate, at: "main.tf:12:3"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect:
          errors:
            - {summary: Invalid enabled argument, phase: plan, at: "main.tf:5:15"}
            - {summary: Invalid enabled argument, phase: plan, at: "main.tf:13:15"}

  - name: enabled-by-a-sensitive-or-ephemeral-variable
    config: |
      variable "s" {
        default   = true
        sensitive = true
      }

      variable "e" {
        default   = true
        ephemeral = true
      }

      resource "terraform_data" "a" {
        lifecycle {
          enabled = var.s
        }
      }

      resource "terraform_data" "b" {
        lifecycle {
          enabled = var.e
        }
      }

      ephemeral "demo_token" "t" {
        lifecycle {
          enabled = var.e
        }
      }
    expect:
      errors:
        - {summary: Unsupported argument, phase: validate, at: "main.tf:13:5"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:19:5"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:25:5"}
      warnings: []
    needs: [ephemeral-resources, ephemeral-values]
    differences:
      - targets: [opentofu]
        change: enabled-argument
        expect:
          errors:
            - {summary: Invalid enabled argument, phase: plan, at: "main.tf:13:15"}
            - {summary: Invalid enabled argument, phase: plan, at: "main.tf:19:15"}
            - {summary: Invalid enabled argument, phase: plan, at: "main.tf:25:15"}

  - name: enabled-is-a-dependency
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      resource "demo_server" "b" {
        name = "b"

        lifecycle {
          enabled = demo_server.a.name == "a"
        }
      }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:9:5"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect: {outputs: {}, changes: {demo_server.a: create, demo_server.b: create}}

  - name: enabled-cannot-read-its-own-resource
    config: |
      resource "demo_server" "a" {
        name = "a"

        lifecycle {
          enabled = demo_server.a.name == "a"
        }
      }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:5:5"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: [enabled-argument, repetition-cannot-read-its-resource]
        expect:
          errors:
            - {summary: Invalid enabled argument, phase: plan, at: "main.tf:5:15"}
            - {summary: Attempt to get attribute from null value, phase: plan, at: "main.tf:5:28"}

  - name: the-body-of-a-disabled-resource-is-validated
    config: |
      resource "terraform_data" "a" {
        input = 1 + "a"

        lifecycle {
          enabled = false
        }
      }

      output "a" {
        value = terraform_data.a[0]
      }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:5:5"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect: {error: {summary: Invalid operand, phase: validate, at: "main.tf:2:15"}}

  - name: validate-does-not-know-the-type-of-what-may-be-disabled
    config: |
      resource "demo_server" "a" {
        name = "a"

        lifecycle {
          enabled = true
        }
      }

      module "m" {
        source = "./m"

        lifecycle {
          enabled = true
        }
      }

      locals {
        server = demo_server.a
        a      = local.server.missing
        b      = module.m.missing
      }
    files:
      m/main.tf: |
        output "a" {
          value = 1
        }
    expect:
      errors:
        - {summary: Unsupported argument, phase: validate, at: "main.tf:5:5"}
        - {summary: Reserved block type name in module block, phase: validate, at: "main.tf:12:3"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: [enabled-argument, typed-resources-in-validation]
        expect: {error: {summary: Unsupported attribute, phase: validate, at: "main.tf:20:20"}}

  - name: from-count-to-enabled
    steps:
      - config: |
          resource "demo_server" "a" {
            count = 1
            name  = "a"
          }

          resource "demo_server" "b" {
            count = 2
            name  = "b"
          }
        expect:
          outputs: {}
          changes: {"demo_server.a[0]": create, "demo_server.b[0]": create, "demo_server.b[1]": create}
          warnings: []
          resources:
            demo_server.a[0]:
              actions: [create]
              after: {disk: [], name: a}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
            demo_server.b[0]:
              actions: [create]
              after: {disk: [], name: b}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
            demo_server.b[1]:
              actions: [create]
              after: {disk: [], name: b}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_server.a[0]:
              aliases: [demo_server.aliases-6b7e7b18]
              groups: [demo_server.groups-6b7e7b18]
              id: demo_server.id-6b7e7b18
              ip: demo_server.ip-6b7e7b18
              key: demo_server.key-6b7e7b18
              zone: demo_server.zone-6b7e7b18
            demo_server.b[0]:
              aliases: [demo_server.aliases-0d8a5931]
              groups: [demo_server.groups-0d8a5931]
              id: demo_server.id-0d8a5931
              ip: demo_server.ip-0d8a5931
              key: demo_server.key-0d8a5931
              zone: demo_server.zone-0d8a5931
            demo_server.b[1]:
              aliases: [demo_server.aliases-0d8a5931]
              groups: [demo_server.groups-0d8a5931]
              id: demo_server.id-0d8a5931
              ip: demo_server.ip-0d8a5931
              key: demo_server.key-0d8a5931
              zone: demo_server.zone-0d8a5931
      - config: |
          resource "demo_server" "a" {
            name = "a"

            lifecycle {
              enabled = true
            }
          }

          resource "demo_server" "b" {
            name = "b"

            lifecycle {
              enabled = false
            }
          }
        expect:
          errors:
            - {summary: Unsupported argument, phase: validate, at: "main.tf:5:5"}
            - {summary: Unsupported argument, phase: validate, at: "main.tf:13:5"}
          warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        steps:
          - null
          - {outputs: {}, changes: {demo_server.a: move, demo_server.b: delete, "demo_server.b[1]": delete}}

  - name: a-module-from-count-to-enabled
    files:
      m/main.tf: |
        resource "demo_server" "a" {
          name = "a"
        }
    steps:
      - config: |
          module "m" {
            source = "./m"
            count  = 1
          }

          module "n" {
            source = "./m"
            count  = 1
          }
        expect:
          outputs: {}
          changes: {"module.m[0].demo_server.a": create, "module.n[0].demo_server.a": create}
          warnings: []
          resources:
            module.m[0].demo_server.a:
              actions: [create]
              after: {disk: [], name: a}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
            module.n[0].demo_server.a:
              actions: [create]
              after: {disk: [], name: a}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            module.m[0].demo_server.a:
              aliases: [demo_server.aliases-6b7e7b18]
              groups: [demo_server.groups-6b7e7b18]
              id: demo_server.id-6b7e7b18
              ip: demo_server.ip-6b7e7b18
              key: demo_server.key-6b7e7b18
              zone: demo_server.zone-6b7e7b18
            module.n[0].demo_server.a:
              aliases: [demo_server.aliases-6b7e7b18]
              groups: [demo_server.groups-6b7e7b18]
              id: demo_server.id-6b7e7b18
              ip: demo_server.ip-6b7e7b18
              key: demo_server.key-6b7e7b18
              zone: demo_server.zone-6b7e7b18
      - config: |
          module "m" {
            source = "./m"

            lifecycle {
              enabled = true
            }
          }

          module "n" {
            source = "./m"
          }
        expect:
          error: {summary: Reserved block type name in module block, phase: validate, at: "main.tf:4:3"}
          warnings: []
      - config: |
          module "m" {
            source = "./m"
            count  = 1
          }

          module "n" {
            source = "./m"
            count  = 1
          }
        expect:
          outputs: {}
          changes: {}
          warnings: []
          state:
            module.m[0].demo_server.a:
              aliases: [demo_server.aliases-6b7e7b18]
              disk: []
              groups: [demo_server.groups-6b7e7b18]
              id: demo_server.id-6b7e7b18
              ip: demo_server.ip-6b7e7b18
              key: demo_server.key-6b7e7b18
              name: a
              zone: demo_server.zone-6b7e7b18
            module.n[0].demo_server.a:
              aliases: [demo_server.aliases-6b7e7b18]
              disk: []
              groups: [demo_server.groups-6b7e7b18]
              id: demo_server.id-6b7e7b18
              ip: demo_server.ip-6b7e7b18
              key: demo_server.key-6b7e7b18
              name: a
              zone: demo_server.zone-6b7e7b18
    differences:
      - targets: ["opentofu >= 1.11"]
        change: [enabled-argument, implied-module-moves]
        steps:
          - null
          - {outputs: {}, changes: {module.m.demo_server.a: move, module.n.demo_server.a: move}}
          - {changes: {"module.m[0].demo_server.a": move, "module.n[0].demo_server.a": move}}

  - name: prevent-destroy-guards-a-disabled-resource
    config: |
      variable "on" {}

      resource "terraform_data" "a" {
        lifecycle {
          enabled         = var.on
          prevent_destroy = true
        }
      }
    steps:
      - vars: {"on": true}
        expect:
          error: {summary: Unsupported argument, phase: validate, at: "main.tf:5:5"}
          warnings: []
      - vars: {"on": false}
        expect:
          error: {summary: Unsupported argument, phase: validate, at: "main.tf:5:5"}
          warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        steps:
          - {outputs: {}, changes: {terraform_data.a: create}}
          - {error: {summary: Instance cannot be destroyed, phase: plan, at: "main.tf:3:1"}}

  - name: an-override-sets-enabled
    config: |
      resource "terraform_data" "a" {
        lifecycle {
          enabled = true
        }
      }

      resource "terraform_data" "b" {}

      resource "terraform_data" "c" {
        count = 2
      }

      module "m" {
        source = "./m"
      }

      output "m" {
        value = [module.m]
      }
    files:
      override.tf: |
        resource "terraform_data" "a" {
          lifecycle {
            enabled = false
          }
        }

        resource "terraform_data" "b" {
          lifecycle {
            enabled = false
          }
        }

        resource "terraform_data" "c" {
          lifecycle {
            enabled = false
          }
        }

        module "m" {
          lifecycle {
            enabled = false
          }
        }
      m/main.tf: ""
    expect:
      errors:
        - {summary: Unsupported argument, phase: validate, at: "main.tf:3:5"}
        - {summary: Unsupported argument, phase: validate, at: "override.tf:3:5"}
        - {summary: Unsupported argument, phase: validate, at: "override.tf:9:5"}
        - {summary: Unsupported argument, phase: validate, at: "override.tf:15:5"}
        - {summary: Reserved block type name in module block, phase: validate, at: "override.tf:20:3"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect:
          outputs:
            m: {value: [{}], type: "tuple([object({})])"}
          changes:
            terraform_data.a: create
            terraform_data.b: create
            terraform_data.c[0]: create
            terraform_data.c[1]: create

  - name: the-lifecycle-of-a-module-takes-nothing-else
    config: |
      module "m" {
        source = "./m"

        lifecycle {
          prevent_destroy = true

          precondition {}
        }

        lifecycle {}
      }
    files:
      m/main.tf: ""
    expect:
      errors:
        - {summary: Reserved block type name in module block, phase: validate, at: "main.tf:4:3"}
        - {summary: Reserved block type name in module block, phase: validate, at: "main.tf:10:3"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect:
          errors:
            - {summary: Unsupported argument, phase: validate, at: "main.tf:5:5"}
            - {summary: Unsupported block type, phase: validate, at: "main.tf:7:5"}
            - {summary: Duplicate lifecycle block, phase: validate, at: "main.tf:10:3"}

  - name: a-module-that-may-be-disabled-has-no-provider-of-its-own
    config: |
      module "m" {
        source = "./m"

        lifecycle {
          enabled = true
        }
      }
    files:
      m/main.tf: |
        provider "demo" {
          region = "a"
        }
    expect:
      error: {summary: Reserved block type name in module block, phase: validate, at: "main.tf:4:3"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: [enabled-argument, repetition-errors-allow-for-enabled]
        expect:
          error:
            summary: Module is incompatible with count, for_each, enabled and depends_on
            phase: validate
            at: "main.tf:5:15"

  - name: the-conditions-of-a-disabled-resource
    config: |
      variable "on" {
        default = false
      }

      resource "terraform_data" "a" {
        lifecycle {
          enabled = var.on

          precondition {
            condition     = var.on
            error_message = "Off."
          }
        }
      }

      resource "terraform_data" "b" {
        depends_on = [terraform_data.a]
      }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:7:5"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect: {outputs: {}, changes: {terraform_data.b: create}}

  - name: a-disabled-resource-as-a-trigger
    config: |
      resource "terraform_data" "a" {
        lifecycle {
          enabled = false
        }
      }

      resource "terraform_data" "b" {
        lifecycle {
          replace_triggered_by = [terraform_data.a]
        }
      }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:3:5"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect: {error: {summary: no change found for terraform_data.a in the root module, phase: plan}}

  - name: an-import-into-a-disabled-resource
    config: |
      resource "demo_server" "a" {
        name = "a"

        lifecycle {
          enabled = false
        }
      }

      import {
        to = demo_server.a
        id = "a"
      }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:5:5"}
      warnings: []
    needs: [import-blocks]
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect: {error: {summary: Configuration for import target does not exist, phase: plan}}

  - name: enabled-in-json
    files:
      main.tf.json: |
        {"resource": {"terraform_data": {"a": {"lifecycle": {"enabled": "${1 > 2}"}}, "b": {"lifecycle": {"enabled": true}}}}}
    expect:
      errors:
        - {summary: Extraneous JSON object property, phase: validate, at: "main.tf.json:1:54"}
        - {summary: Extraneous JSON object property, phase: validate, at: "main.tf.json:1:99"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect: {outputs: {}, changes: {terraform_data.b: create}}

  - name: a-target-leaves-an-enabled-resource-out
    config: |
      resource "demo_database" "a" {
        lifecycle {
          enabled = true
        }
      }

      resource "demo_database" "b" {
        lifecycle {
          enabled = false
        }
      }

      resource "demo_database" "c" {
        name = demo_database.b == null ? "none" : "some"
      }

      output "a" {
        value = [demo_database.a]
      }
    args: [-target=demo_database.c]
    expect:
      errors:
        - {summary: Unsupported argument, phase: validate, at: "main.tf:3:5"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:9:5"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect:
          outputs: {}
          changes: {demo_database.c: create}
          warnings: [Applied changes may be incomplete, Resource targeting is in effect]

  - name: a-refresh-before-an-enabled-resource-exists
    config: |
      resource "demo_database" "a" {
        lifecycle {
          enabled = true
        }
      }

      output "a" {
        value = [demo_database.a]
      }
    args: [-refresh-only]
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:3:5"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect:
          outputs:
            a:
              value: [null]
              type: tuple([object({id = string, name = string, password_version = number, password_wo = string})])

  - name: an-object-moves-to-a-disabled-resource
    steps:
      - config: |
          resource "demo_database" "a" {}

          resource "demo_database" "c" {
            for_each = { k = 1 }
          }
        expect:
          outputs: {}
          changes: {demo_database.a: create, 'demo_database.c["k"]': create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], unknown: [[id]]}
            demo_database.c["k"]: {actions: [create], unknown: [[id]]}
          state:
            demo_database.a: {id: demo_database.id-bd958918}
            demo_database.c["k"]: {id: demo_database.id-bd958918}
      - config: |
          resource "demo_database" "b" {
            lifecycle {
              enabled = false
            }
          }

          resource "demo_database" "c" {
            lifecycle {
              enabled = false
            }
          }

          moved {
            from = demo_database.a
            to   = demo_database.b
          }
        expect:
          errors:
            - {summary: Unsupported argument, phase: validate, at: "main.tf:3:5"}
            - {summary: Unsupported argument, phase: validate, at: "main.tf:9:5"}
          warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        steps: [null, {outputs: {}, changes: {demo_database.b: delete, 'demo_database.c["k"]': delete}}]

  - name: an-object-moves-from-a-disabled-resource
    steps:
      - config: |
          resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - config: |
          resource "demo_database" "a" {
            lifecycle {
              enabled = false
            }
          }

          resource "demo_database" "b" {}

          moved {
            from = demo_database.a
            to   = demo_database.b
          }
        expect:
          error: {summary: Unsupported argument, phase: validate, at: "main.tf:3:5"}
          warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        steps: [null, {error: {summary: Moved object still exists, phase: plan, at: "main.tf:9:1"}}]

  - name: a-disabled-module-inside-a-counted-one
    config: |
      module "m" {
        source = "./m"
        count  = 2
        on     = count.index == 0
      }

      output "m" {
        value = module.m
      }
    files:
      m/main.tf: |
        variable "on" {}

        module "n" {
          source = "./n"

          lifecycle {
            enabled = var.on
          }
        }

        output "n" {
          value = module.n[*].a
        }
      m/n/main.tf: |
        data "demo_zones" "z" {}

        output "a" {
          value = 1
        }
    expect:
      error: {summary: Reserved block type name in module block, phase: validate, at: "m/main.tf:6:3"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect:
          outputs:
            m:
              value: [{"n": [1]}, {"n": []}]
              type: tuple([object({n = tuple([number])}), object({n = tuple([])})])

  - name: a-disabled-module-has-no-errors-of-the-plan
    config: |
      module "m" {
        source = "./m"
        a      = 0

        lifecycle {
          enabled = false
        }
      }

      resource "demo_database" "d" {
        depends_on = [module.m]
        name       = module.m != null ? module.m.a : "none"
      }
    files:
      m/main.tf: |
        variable "a" {
          validation {
            condition     = var.a > 0
            error_message = "Too small."
          }
        }

        output "a" {
          value = var.a
        }
    expect:
      error: {summary: Reserved block type name in module block, phase: validate, at: "main.tf:5:3"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect:
          error:
            summary: Invalid value for variable
            phase: validate
            at: "main.tf:3:12"
            messages: [Too small.]

  - name: enabled-that-only-the-apply-changes
    config: |
      resource "demo_database" "a" {
        lifecycle {
          enabled = plantimestamp() != ""
        }
      }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:3:5"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect: {outputs: {}, changes: {demo_database.a: create}}

  - name: a-destroy-of-a-resource-that-is-now-disabled
    config: |
      variable "on" {}

      resource "demo_database" "a" {
        lifecycle {
          enabled               = var.on
          create_before_destroy = true
        }
      }

      output "a" {
        value = one(demo_database.a[*].id)
      }
    steps:
      - vars: {"on": true}
        expect:
          error: {summary: Unsupported argument, phase: validate, at: "main.tf:5:5"}
          warnings: []
      - vars: {"on": false}
        args: [-destroy]
        expect:
          error: {summary: Unsupported argument, phase: validate, at: "main.tf:5:5"}
          warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        steps:
          - outputs:
              a: {value: demo_database.id-bd958918}
            changes: {demo_database.a: create}
            unknown: [a]
          - {outputs: {}, changes: {demo_database.a: delete}}

  - name: enabled-in-the-data-source-of-a-check
    config: |
      check "c" {
        data "demo_zones" "z" {
          lifecycle {
            enabled = false
          }
        }

        assert {
          condition     = data.demo_zones.z == null
          error_message = "Some."
        }
      }
    expect:
      errors:
        - {summary: Invalid lifecycle block, phase: validate, at: "main.tf:3:5"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:4:7"}
      warnings: []
    needs: [check-blocks]
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect: {error: {summary: Invalid lifecycle block, phase: validate, at: "main.tf:3:5"}}

  - name: enabled-in-a-removed-block-and-at-the-top-of-a-resource
    config: |
      resource "demo_database" "a" {
        enabled = true
      }

      removed {
        from = demo_database.b

        lifecycle {
          destroy = true
          enabled = false
        }
      }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:10:5"}
      warnings: []
    needs: [removed-lifecycle-block]

  - name: a-data-source-waits-for-what-enables-it
    config: |
      resource "demo_database" "a" {
        name = "a"
      }

      data "demo_zones" "z" {
        lifecycle {
          enabled = demo_database.a.name == "a"
        }
      }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:7:5"}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: enabled-argument
        expect: {outputs: {}, changes: {data.demo_zones.z: read, demo_database.a: create}}

  - name: the-refused-lifecycle-in-a-check-is-still-read
    config: |
      check "c" {
        data "demo_zones" "z" {
          lifecycle {
            prevent_destroy = true

            precondition {}
          }

          lifecycle {
            wrong = 1
          }
        }

        assert {
          condition     = path.root == ""
          error_message = "Some."
        }
      }
    expect:
      errors:
        - {summary: Invalid lifecycle block, phase: validate, at: "main.tf:3:5"}
        - {summary: Invalid data resource lifecycle argument, phase: validate, at: "main.tf:4:7"}
        - {summary: Missing required argument, phase: validate, at: "main.tf:6:20"}
        - {summary: Duplicate lifecycle block, phase: validate, at: "main.tf:9:5"}
        - {summary: Invalid lifecycle block, phase: validate, at: "main.tf:9:5"}
      warnings: []
    needs: [check-blocks]
