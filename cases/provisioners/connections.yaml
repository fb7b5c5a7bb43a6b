providers:
  hashicorp/demo:
    schema: ../demo.json
cases:
  - name: a-connection-takes-all-of-its-arguments
    config: |
      resource "demo_server" "a" {
        name = "a"

        connection {
          type                = "ssh"
          host                = self.ip
          user                = "u"
          password            = "p"
          port                = 22
          timeout             = "1m"
          script_path         = "s"
          target_platform     = "unix"
          private_key         = "k"
          certificate         = "c"
          host_key            = "k"
          agent               = false
          agent_identity      = "i"
          proxy_scheme        = "http"
          proxy_host          = "p"
          proxy_port          = 1
          proxy_user_name     = "u"
          proxy_user_password = "p"
          bastion_host        = "b"
          bastion_host_key    = "k"
          bastion_port        = 2
          bastion_user        = "u"
          bastion_password    = "p"
          bastion_private_key = "k"
          bastion_certificate = "c"
          https               = true
          insecure            = true
          cacert              = "c"
          use_ntlm            = true
        }

        provisioner "remote-exec" {
          inline = ["true"]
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
  - name: connection-arguments-have-types
    config: |
      resource "demo_server" "a" {
        name = "a"

        connection {
          type         = "pigeon"
          host         = []
          port         = "x"
          timeout      = 5
          agent        = "x"
          proxy_port   = "x"
          bastion_port = "x"
          https        = "x"
          insecure     = "x"
          use_ntlm     = "x"
        }

        provisioner "remote-exec" {
          inline = ["true"]
        }
      }
    apply: false
    expect:
      errors:
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:6:20"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:7:20"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:9:20"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:10:20"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:11:20"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:12:20"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:13:20"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:14:20"}
      warnings: []
  - name: a-connection-needs-a-host-and-takes-nothing-else
    config: |
      resource "demo_server" "a" {
        name = "a"

        connection {
          hostname = "h"

          bastion {}
        }

        provisioner "local-exec" {
          command = "true"
        }
      }
    apply: false
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:4:14"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:5:5"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:7:5"}
      warnings: []
  - name: a-connection-without-a-provisioner
    config: |
      resource "demo_server" "a" {
        name = "a"

        connection {
          colour = var.absent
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
  - name: a-connection-without-a-provisioner-is-applied
    config: |
      resource "demo_server" "b" {
        name = "b"
      }

      resource "demo_server" "a" {
        name = "a"

        connection {
          host = demo_server.b.ip
        }
      }
    steps:
      - {expect: {outputs: {}, changes: {demo_server.a: create, demo_server.b: create}, warnings: [], resources: {demo_server.a: {actions: [create], after: {disk: [], name: a}, unknown: [[aliases], [groups], [id], [ip], [key], [zone]], sensitive: [[key], [password]]}, demo_server.b: {actions: [create], after: {disk: [], name: b}, unknown: [[aliases], [groups], [id], [ip], [key], [zone]], sensitive: [[key], [password]]}}, state: {demo_server.a: {aliases: [demo_server.aliases-6b7e7b18], groups: [demo_server.groups-6b7e7b18], id: demo_server.id-6b7e7b18, ip: demo_server.ip-6b7e7b18, key: demo_server.key-6b7e7b18, zone: demo_server.zone-6b7e7b18}, demo_server.b: {aliases: [demo_server.aliases-0d8a5931], groups: [demo_server.groups-0d8a5931], id: demo_server.id-0d8a5931, ip: demo_server.ip-0d8a5931, key: demo_server.key-0d8a5931, zone: demo_server.zone-0d8a5931}}}}
  - name: a-provisioner-connection-takes-its-host-from-the-resource
    config: |
      resource "demo_server" "a" {
        name = "a"

        connection {
          host = self.ip
        }

        provisioner "remote-exec" {
          inline = ["true"]

          connection {
            user = "u"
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
  - name: a-provisioner-connection-is-laid-over-the-resource-connection
    config: |
      resource "demo_server" "a" {
        name = "a"

        connection {
          host   = var.absent
          port   = "x"
          colour = "red"
        }

        provisioner "remote-exec" {
          inline = ["true"]

          connection {
            host = "h"
          }
        }
      }
    apply: false
    expect:
      error: {summary: Incorrect attribute value type, phase: validate, at: "main.tf:6:14"}
      warnings: []
  - name: neither-connection-has-a-host
    config: |
      resource "demo_server" "a" {
        name = "a"

        connection {
          port = 22
        }

        provisioner "remote-exec" {
          inline = ["true"]

          connection {
            user   = "u"
            colour = "red"
          }
        }
      }
    apply: false
    expect:
      error: {summary: Missing required argument, phase: validate, at: "main.tf:4:14"}
      warnings: []
  - name: a-remote-provisioner-without-a-connection-is-planned
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "remote-exec" {
          script = "absent.sh"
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
  - name: a-null-host-is-planned
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "remote-exec" {
          inline = []

          connection {
            host = null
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
  - name: faults-in-a-provisioner-and-in-its-connection
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          connection {
            port = "x"
          }
        }
      }

      resource "demo_server" "b" {
        name = "a"

        provisioner "file" {
          destination = "d"

          connection {
            port = "x"
          }
        }
      }
    apply: false
    expect:
      errors:
        - {summary: "Must provide one of 'source' or 'content'", phase: validate}
        - {summary: Missing required argument, phase: validate, at: "main.tf:4:28"}
        - {summary: Missing required argument, phase: validate, at: "main.tf:5:16"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:6:14"}
        - {summary: Missing required argument, phase: validate, at: "main.tf:17:16"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:18:14"}
      warnings: []
