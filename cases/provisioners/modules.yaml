providers:
  hashicorp/demo:
    schema: ../demo.json
cases:
  - name: a-provisioner-of-a-child-reads-its-variables
    config: |
      module "m" {
        source   = "./m"
        for_each = toset(["a"])
        words    = [each.key]
      }
    files:
      m/main.tf: |
        variable "words" {
          type = list(string)
        }

        resource "demo_server" "a" {
          name = "a"

          provisioner "local-exec" {
            command = var.words
          }
        }
    apply: false
    expect:
      error: {summary: Incorrect attribute value type, phase: validate, at: "m/main.tf:9:15"}
      warnings: []
  - name: a-provisioner-reads-an-undeclared-module-output
    config: |
      module "m" {
        source = "./m"
      }

      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command = module.m.absent
        }
      }
    files:
      m/main.tf: |
        output "command" {
          value = "true"
        }
    apply: false
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "main.tf:9:23"}
      warnings: []
  - name: a-provisioner-makes-a-cycle-through-a-module
    config: |
      module "m" {
        source = "./m"
        id     = demo_server.a.id
      }

      resource "demo_server" "a" {
        name = "a"

        provisioner "file" {
          content     = module.m.id
          destination = "d"
        }
      }
    files:
      m/main.tf: |
        variable "id" {}

        output "id" {
          value = var.id
        }
    apply: false
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
  - name: a-provisioner-cannot-read-the-data-source-of-a-check
    config: |
      check "c" {
        data "demo_zones" "z" {}

        assert {
          condition     = data.demo_zones.z.id != ""
          error_message = "It is empty."
        }
      }

      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command = data.demo_zones.z.id
        }
      }
    apply: false
    expect:
      error: {summary: Reference to scoped resource, phase: validate, at: "main.tf:14:15"}
      warnings: []
    needs: [check-blocks]
  - name: a-data-source-with-a-condition-waits-for-what-a-provisioner-reads
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [], name: a}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-6b7e7b18]
              groups: [demo_server.groups-6b7e7b18]
              id: demo_server.id-6b7e7b18
              ip: demo_server.ip-6b7e7b18
              key: demo_server.key-6b7e7b18
              zone: demo_server.zone-6b7e7b18
      - config: |
          resource "demo_server" "a" {
            name = "a"

            provisioner "local-exec" {
              command = demo_server.b.id
            }
          }

          resource "demo_server" "b" {
            name = "b"
          }

          data "demo_image" "i" {
            owner = demo_server.a.name

            lifecycle {
              postcondition {
                condition     = self.size == 0
                error_message = "It does not hold."
              }
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {data.demo_image.i: read, demo_server.b: create}
          warnings: []
          resources:
            data.demo_image.i:
              actions: [read]
              reason: read_because_dependency_pending
              after: {filter: [], owner: a}
              unknown: [[id], [licence], [size], [tags]]
              sensitive: [[licence]]
            demo_server.b:
              actions: [create]
              after: {disk: [], name: b}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
  - name: provisioners-of-the-null-and-built-in-resources
    config: |
      resource "null_resource" "a" {
        triggers = { dir = "d" }

        provisioner "local-exec" {
          when    = destroy
          command = self.triggers.dir
        }
      }

      resource "terraform_data" "b" {
        input = ["x"]

        provisioner "local-exec" {
          command = self.output[3].name
        }
      }
    apply: false
    expect:
      outputs: {}
      changes: {null_resource.a: create, terraform_data.b: create}
      warnings: []
      resources:
        null_resource.a: {actions: [create], after: {triggers: {dir: d}}, unknown: [[id]]}
        terraform_data.b: {actions: [create], after: {input: [x]}, unknown: [[id], [output]]}
    needs: [terraform-data]
  - name: a-provisioner-with-a-template-and-functions
    config: |
      terraform {
        required_providers {
          demo = { source = "hashicorp/demo" }
        }
      }

      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command     = "%{for alias in self.aliases}${provider::demo::parse_id(alias).name}%{endfor}"
          working_dir = absent(1)
        }
      }
    apply: false
    expect:
      error: {summary: Call to unknown function, phase: validate, at: "main.tf:12:19"}
      warnings: []
    needs: [namespaced-functions]
  - name: a-provisioner-of-a-resource-with-no-instances-is-validated
    config: |
      resource "demo_server" "a" {
        count = 0
        name  = "a"

        provisioner "local-exec" {
          command = 1 + "one"
        }
      }
    apply: false
    expect:
      error: {summary: Invalid operand, phase: validate, at: "main.tf:6:19"}
      warnings: []
  - name: a-provisioner-argument-is-set-twice-through-an-escaping-block
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command = "true"

          _ {
            command = "false"
          }
        }
      }
    apply: false
    expect:
      error: {summary: Duplicate argument, phase: validate, at: "main.tf:8:7"}
      warnings: []
  - name: self-is-for-the-provisioner-and-not-for-the-body
    config: |
      resource "demo_server" "a" {
        name = self.id

        provisioner "local-exec" {
          command = self.id
        }
      }
    apply: false
    expect:
      error: {summary: 'Invalid "self" reference', phase: validate, at: "main.tf:2:10"}
      warnings: []
  - name: a-replacement-with-a-destroy-provisioner-is-planned
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [], name: a}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-6b7e7b18]
              groups: [demo_server.groups-6b7e7b18]
              id: demo_server.id-6b7e7b18
              ip: demo_server.ip-6b7e7b18
              key: demo_server.key-6b7e7b18
              zone: demo_server.zone-6b7e7b18
      - config: |
          resource "demo_server" "a" {
            name = "a"

            provisioner "local-exec" {
              when    = destroy
              command = self.aliases[9]
            }

            lifecycle {
              create_before_destroy = true
            }
          }
        apply: false
        args: ['-replace=demo_server.a']
        expect:
          outputs: {}
          changes: {demo_server.a: replace}
          warnings: []
          resources:
            demo_server.a:
              actions: [create, delete]
              reason: replace_by_request
              after: {disk: [], name: a}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
  - name: a-destroy-with-a-destroy-provisioner-is-planned
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [], name: a}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-6b7e7b18]
              groups: [demo_server.groups-6b7e7b18]
              id: demo_server.id-6b7e7b18
              ip: demo_server.ip-6b7e7b18
              key: demo_server.key-6b7e7b18
              zone: demo_server.zone-6b7e7b18
      - config: |
          resource "demo_server" "a" {
            name = "a"

            provisioner "remote-exec" {
              when   = destroy
              inline = [self.tags.absent]
            }
          }
        apply: false
        args: ['-destroy']
        expect:
          outputs: {}
          changes: {demo_server.a: delete}
          warnings: []
          resources: {demo_server.a: {actions: [delete]}}
  - name: a-json-override-replaces-a-connection-and-keeps-the-provisioners
    config: |
      resource "demo_server" "a" {
        name = "a"

        connection {
          host = "h"
        }

        provisioner "remote-exec" {
          scripts = ["a.sh"]
        }
      }
    files:
      override.tf.json: |
        {"resource": {"demo_server": {"a": {"connection": [{"host": "h", "port": "${self.aliases}", "tunnel": true}]}}}}
    apply: false
    expect:
      errors:
        - {summary: Incorrect attribute value type, phase: validate, at: "override.tf.json:1:74"}
        - {summary: Extraneous JSON object property, phase: validate, at: "override.tf.json:1:93"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: typed-resources-in-validation
        expect:
          error: {summary: Extraneous JSON object property, phase: validate, at: "override.tf.json:1:93"}
  - name: a-provisioner-type-is-case-sensitive
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "Local-Exec" {
          command = "true"
        }
      }
    apply: false
    expect:
      error: {summary: Missing required provisioner plugin, phase: validate}
      warnings: []
  - name: a-provisioner-outside-a-resource
    config: |
      provisioner "local-exec" {
        command = "true"
      }

      connection {
        host = "h"
      }

      module "m" {
        source = "./m"

        provisioner "local-exec" {
          command = "true"
        }
      }
    files:
      m/main.tf: |
        locals {}
    apply: false
    expect:
      errors:
        - {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:5:1"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:12:3"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: init-checks-module-calls
        expect:
          errors:
            - {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}
            - {summary: Unsupported block type, phase: validate, at: "main.tf:5:1"}
  - name: provisioner-and-connection-as-arguments
    config: |
      resource "demo_server" "a" {
        name        = "a"
        connection  = { host = "h" }
        provisioner = "local-exec"
      }
    apply: false
    expect:
      errors:
        - {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:4:3"}
      warnings: []
  - name: a-sensitive-value-in-a-faulty-provisioner-argument
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command     = sensitive(["a"])
          environment = sensitive({ A = self.key })
          interpreter = toset(["sh"])
        }
      }
    apply: false
    expect:
      error: {summary: Incorrect attribute value type, phase: validate, at: "main.tf:5:19"}
      warnings: []
  - name: a-deprecated-output-in-a-provisioner
    config: |
      module "m" {
        source = "./m"
      }

      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command     = "true"
          environment = { OLD = module.m.old }
        }
      }
    files:
      m/main.tf: |
        output "old" {
          value      = "o"
          deprecated = "Use another."
        }
    apply: false
    expect:
      outputs: {}
      changes: {demo_server.a: create}
      warnings: [{summary: Deprecated value used, at: "main.tf:10:27"}]
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: module-is-an-object-in-validation
        expect: {warnings: []}
