providers:
  hashicorp/demo:
    schema: ../demo.json
cases:
  - name: a-destroy-provisioner-may-use-self-each-key-and-path
    config: |
      resource "demo_server" "a" {
        for_each = toset(["x"])
        name     = each.key

        provisioner "local-exec" {
          when    = destroy
          command = "echo ${self.id} ${each.key} ${path.module} ${terraform.workspace}"
        }
      }
    apply: false
    expect:
      outputs: {}
      changes: {'demo_server.a["x"]': create}
      warnings: []
      resources:
        demo_server.a["x"]:
          actions: [create]
          after: {disk: [], name: x}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
  - name: a-destroy-provisioner-restricts-the-connection-of-its-resource
    config: |
      variable "user" {
        default = "u"
      }

      resource "demo_server" "a" {
        name = "a"

        connection {
          host = self.ip
          user = var.user
        }

        provisioner "local-exec" {
          when    = destroy
          command = "true"
        }
      }
    apply: false
    expect:
      error: {summary: Invalid reference from destroy provisioner, phase: validate, at: "main.tf:10:12"}
      warnings: []
  - name: a-destroy-provisioner-refers-to-nothing-outside
    config: |
      resource "demo_server" "a" {
        for_each = { a = 1 }
        name     = "a"

        provisioner "local-exec" {
          when    = destroy
          command = "${var.v} ${local.l} ${each.value} ${demo_server.b.id} ${count.index} ${count.other} ${each["key"]} ${path.absent} ${terraform.absent} ${each}"
        }
      }
    apply: false
    expect:
      error: {summary: Invalid reference from destroy provisioner, phase: validate, at: "main.tf:7:15"}
      warnings: []
  - name: a-destroy-provisioner-restricts-its-own-connection
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "remote-exec" {
          when   = destroy
          inline = [for each in self.aliases : each]

          connection {
            host = var.host
          }
        }
      }
    apply: false
    expect:
      error: {summary: Invalid reference from destroy provisioner, phase: validate, at: "main.tf:9:14"}
      warnings: []
  - name: a-creation-provisioner-beside-a-destroy-one-is-free
    config: |
      variable "v" {
        default = "v"
      }

      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command = var.v

          connection {
            host = var.v
          }
        }

        provisioner "local-exec" {
          when    = destroy
          command = self.id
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
  - name: a-destroy-provisioner-is-validated
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          when    = destroy
          command = "${self.absent} ${count.index}"
        }
      }
    apply: false
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "main.tf:6:22"}
      warnings: []
  - name: an-escaped-argument-of-a-destroy-provisioner
    config: |
      variable "v" {
        default = "v"
      }

      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          when = destroy

          _ {
            command = var.v
          }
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
  - name: a-removed-block-takes-a-destroy-provisioner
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
          removed {
            from = demo_server.a

            connection {
              host = self.ip
            }

            provisioner "local-exec" {
              when    = destroy
              command = self.id
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {demo_server.a: delete}
          warnings: []
          resources: {demo_server.a: {actions: [delete], reason: delete_because_no_resource_config}}
    needs: [removed-connection-block]
  - name: a-removed-block-takes-no-creation-provisioner
    config: |
      removed {
        from = demo_server.a

        provisioner "local-exec" {
          command = "true"
        }

        provisioner "local-exec" {
          when    = create
          command = "true"
        }
      }
    apply: false
    expect:
      errors:
        - {summary: Invalid provisioner block, phase: validate, at: "main.tf:4:3"}
        - {summary: Invalid provisioner block, phase: validate, at: "main.tf:8:3"}
      warnings: []
    needs: [removed-provisioners]
    differences:
      - targets: [opentofu]
        change: removed-block-wording
        expect:
          errors:
            - {summary: 'Invalid "removed.provisioner" block', phase: validate, at: "main.tf:4:3"}
            - {summary: 'Invalid "removed.provisioner" block', phase: validate, at: "main.tf:8:3"}
  - name: a-removed-module-takes-no-provisioner-or-connection
    config: |
      removed {
        from = module.m

        connection {
          host = "h"
        }

        provisioner "local-exec" {
          when    = destroy
          command = "true"
        }
      }
    apply: false
    expect:
      errors:
        - {summary: Invalid connection block, phase: validate, at: "main.tf:4:3"}
        - {summary: Invalid provisioner block, phase: validate, at: "main.tf:8:3"}
      warnings: []
    needs: [removed-connection-block]
  - name: a-removed-block-has-one-connection-and-refers-to-nothing-outside
    config: |
      removed {
        from = demo_server.a

        connection {
          host = var.host
        }

        connection {
          host = "h"
        }

        provisioner "local-exec" {
          when    = destroy
          command = var.command
        }
      }
    apply: false
    expect:
      errors:
        - {summary: Duplicate connection block, phase: validate, at: "main.tf:8:3"}
        - {summary: Invalid reference from destroy provisioner, phase: validate, at: "main.tf:14:15"}
      warnings: []
    needs: [removed-connection-block]
  - name: the-connection-of-a-removed-block-with-an-outside-reference
    config: |
      removed {
        from = demo_server.a

        connection {
          host = var.host
        }

        provisioner "local-exec" {
          when    = destroy
          command = "true"
        }
      }
    apply: false
    expect:
      outputs: {}
      warnings: []
    needs: [removed-connection-block]
  - name: the-arguments-of-a-provisioner-in-a-removed-block
    config: |
      removed {
        from = demo_server.a

        provisioner "local-exec" {
          when   = destroy
          colour = self.absent
        }
      }
    apply: false
    expect:
      outputs: {}
      warnings: []
    needs: [removed-provisioners]
    differences:
      - targets: [opentofu]
        change: removed-expects-one-lifecycle
        expect: {warnings: [{summary: Missing lifecycle from the removed block, at: "main.tf:1:1"}]}
  - name: an-unknown-provisioner-in-a-removed-block
    config: |
      removed {
        from = demo_server.a

        provisioner "telegraph" {
          when = destroy
        }
      }
    apply: false
    expect:
      outputs: {}
      warnings: []
    needs: [removed-provisioners]
    differences:
      - targets: [opentofu]
        change: removed-expects-one-lifecycle
        expect: {warnings: [{summary: Missing lifecycle from the removed block, at: "main.tf:1:1"}]}
  - name: a-provisioner-in-a-removed-block-that-forgets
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
          removed {
            from = demo_server.a

            lifecycle {
              destroy = false
            }

            provisioner "local-exec" {
              when    = destroy
              command = self.absent
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {demo_server.a: remove}
          warnings: [Some objects will no longer be managed by Terraform]
          resources: {demo_server.a: {actions: [forget], reason: delete_because_no_resource_config}}
    needs: [removed-lifecycle-block, removed-provisioners]
    differences:
      - targets: [opentofu]
        change: removed-block-wording
        steps:
          - null
          - warnings:
              - Resource going to be removed from the state
              - {summary: Removed block provisioners will not be executed, at: "main.tf:1:1"}
