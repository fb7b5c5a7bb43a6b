providers:
  hashicorp/demo:
    schema: ../demo.json
cases:
  - name: a-plan-does-not-evaluate-provisioner-arguments
    config: |
      variable "words" {
        type    = list(string)
        default = []
      }

      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command = var.words[3]
        }
      }
    apply: false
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
  - name: adding-a-provisioner-to-an-existing-object-plans-nothing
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
              command = "true"
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {}
          warnings: []
  - name: self-is-held-to-the-schema-of-the-resource
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command     = self.absent
          working_dir = self[0].id
        }
      }

      resource "demo_server" "b" {
        count = 1
        name  = "a"

        provisioner "local-exec" {
          command = self.aliases
        }
      }
    apply: false
    expect:
      errors:
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:5:23"}
        - {summary: Invalid index operation, phase: validate, at: "main.tf:6:23"}
      warnings: []
  - name: count-and-each-exist-only-where-the-resource-repeats
    config: |
      resource "demo_server" "a" {
        count = 1
        name  = "a"

        provisioner "local-exec" {
          command = "${count.index} ${each.key}"
        }
      }

      resource "demo_server" "b" {
        for_each = { a = 1 }
        name     = "a"

        provisioner "local-exec" {
          command = "${count.index} ${each.value}"
        }
      }
    apply: false
    expect:
      errors:
        - {summary: 'Reference to "each" in context without for_each', phase: validate, at: "main.tf:6:33"}
        - {summary: 'Reference to "count" in non-counted context', phase: validate, at: "main.tf:15:18"}
      warnings: []
  - name: a-provisioner-may-name-its-own-resource
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command = demo_server.a.id
        }
      }
    apply: false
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
  - name: a-connection-that-names-its-own-resource
    config: |
      resource "demo_server" "a" {
        name = "a"

        connection {
          host = demo_server.a.ip
        }

        provisioner "local-exec" {
          command = "true"
        }
      }
    apply: false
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
  - name: a-provisioner-that-names-all-instances-of-its-resource
    config: |
      resource "demo_server" "a" {
        count = 2
        name  = "a"

        provisioner "local-exec" {
          command = demo_server.a[count.index].id
        }
      }
    apply: false
    expect:
      error: {summary: Cycle, phase: plan}
      warnings: []
  - name: a-provisioner-that-names-the-first-instance-of-its-resource
    config: |
      resource "demo_server" "a" {
        count = 2
        name  = "a"

        provisioner "local-exec" {
          command = demo_server.a[0].id
        }
      }
    apply: false
    expect:
      outputs: {}
      changes: {"demo_server.a[0]": create, "demo_server.a[1]": create}
      warnings: []
      resources:
        demo_server.a[0]:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
        demo_server.a[1]:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
  - name: a-provisioner-closes-a-cycle
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command = demo_server.b.id
        }
      }

      resource "demo_server" "b" {
        name = demo_server.a.id
      }
    apply: false
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
  - name: a-connection-closes-a-cycle
    config: |
      resource "demo_server" "a" {
        name = "a"

        connection {
          host = demo_server.b.ip
        }

        provisioner "local-exec" {
          command = "true"
        }
      }

      resource "demo_server" "b" {
        name = demo_server.a.id
      }
    apply: false
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
  - name: a-connection-without-a-provisioner-closes-a-cycle
    config: |
      resource "demo_server" "a" {
        name = "a"

        connection {
          host = demo_server.b.ip
        }
      }

      resource "demo_server" "b" {
        name = demo_server.a.id
      }
    apply: false
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
  - name: a-target-brings-what-a-provisioner-refers-to
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "remote-exec" {
          inline = ["true"]

          connection {
            host = demo_server.b.ip
          }
        }
      }

      resource "demo_server" "b" {
        name = "b"
      }

      resource "demo_database" "d" {}
    args: ['-target=demo_server.a']
    apply: false
    expect:
      outputs: {}
      changes: {demo_server.a: create, demo_server.b: create}
      warnings: [Resource targeting is in effect]
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
        demo_server.b:
          actions: [create]
          after: {disk: [], name: b}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
  - name: validate-evaluates-the-locals-that-a-provisioner-reads
    config: |
      module "m" {
        source = "./m"
      }

      locals {
        words = ["a"]
      }

      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command     = module.m.command
          working_dir = local.words[1]
        }
      }
    files:
      m/main.tf: |
        output "command" {
          value = "true"
        }
    apply: false
    expect:
      error: {summary: Invalid index, phase: validate, at: "main.tf:14:30"}
      warnings: []
