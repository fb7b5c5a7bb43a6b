providers:
  hashicorp/demo:
    schema: ../demo.json
cases:
  - name: an-unknown-provisioner-type-is-refused
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "telegraph" {
          message = "hello"
        }
      }
    apply: false
    expect:
      error: {summary: Missing required provisioner plugin, phase: validate}
      warnings: []
  - name: a-provisioner-block-cannot-be-dynamic
    config: |
      resource "demo_server" "a" {
        name = "a"

        dynamic "provisioner" {
          for_each = ["a"]
          labels   = ["local-exec"]

          content {
            command = "true"
          }
        }
      }
    apply: false
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:4:11"}
      warnings: []
  - name: a-provisioner-needs-exactly-one-label
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner {
          command = "true"
        }

        provisioner "local-exec" "x" {
          command = "true"
        }

        connection "ssh" {}
      }
    apply: false
    expect:
      errors:
        - {summary: Missing type for provisioner, phase: validate, at: "main.tf:4:15"}
        - {summary: Extraneous label for provisioner, phase: validate, at: "main.tf:8:28"}
        - {summary: Extraneous label for connection, phase: validate, at: "main.tf:12:14"}
      warnings: []
  - name: when-and-on-failure-take-only-their-keywords
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command    = "true"
          when       = update
          on_failure = retry
        }

        provisioner "local-exec" {
          command    = "true"
          when       = var.when
          on_failure = true
        }
      }
    apply: false
    expect:
      errors:
        - {summary: 'Invalid "when" keyword', phase: validate, at: "main.tf:6:18"}
        - {summary: 'Invalid "on_failure" keyword', phase: validate, at: "main.tf:7:18"}
        - {summary: 'Invalid "when" keyword', phase: validate, at: "main.tf:12:18"}
        - {summary: 'Invalid "on_failure" keyword', phase: validate, at: "main.tf:13:18"}
      warnings: []
  - name: quoted-provisioner-keywords-are-deprecated
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command    = "true"
          when       = "destroy"
          on_failure = "continue"
        }
      }
    apply: false
    expect:
      outputs: {}
      changes: {demo_server.a: create}
      warnings:
        - {summary: Quoted keywords are deprecated, at: "main.tf:6:18"}
        - {summary: Quoted keywords are deprecated, at: "main.tf:7:18"}
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
  - name: a-quoted-word-that-is-no-keyword
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command    = "true"
          when       = "later"
          on_failure = "a b"
        }
      }
    apply: false
    expect:
      errors:
        - {summary: 'Invalid "when" keyword', phase: validate, at: "main.tf:6:18"}
        - {summary: 'Invalid "on_failure" keyword', phase: validate, at: "main.tf:7:18"}
        - {summary: Invalid character, phase: validate, at: "main.tf:7:21"}
      warnings:
        - {summary: Quoted keywords are deprecated, at: "main.tf:6:18"}
        - {summary: Quoted keywords are deprecated, at: "main.tf:7:18"}
  - name: the-vendor-provisioners-are-gone
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "chef" {
          when = never
        }

        provisioner "habitat" {}

        provisioner "puppet" {}

        provisioner "salt-masterless" {}
      }
    apply: false
    expect:
      errors:
        - {summary: 'The "chef" provisioner has been removed', phase: validate, at: "main.tf:4:15"}
        - {summary: 'The "habitat" provisioner has been removed', phase: validate, at: "main.tf:8:15"}
        - {summary: 'The "puppet" provisioner has been removed', phase: validate, at: "main.tf:10:15"}
        - summary: The "salt-masterless" provisioner has been removed
          phase: validate
          at: "main.tf:12:15"
      warnings: []
  - name: a-resource-and-a-provisioner-have-one-connection-each
    config: |
      resource "demo_server" "a" {
        name = "a"

        connection {
          host = "a"
        }

        connection {
          host = "b"
        }

        provisioner "local-exec" {
          command = "true"

          connection {
            host = "c"
          }

          connection {
            host = "d"
          }
        }
      }
    apply: false
    expect:
      errors:
        - {summary: Duplicate connection block, phase: validate, at: "main.tf:8:3"}
        - {summary: Duplicate connection block, phase: validate, at: "main.tf:19:5"}
      warnings: []
  - name: a-provisioner-has-no-lifecycle-and-one-escaping-block
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          lifecycle {}

          _ {
            command = "true"
          }

          _ {}
        }
      }
    apply: false
    expect:
      errors:
        - {summary: Reserved block type name in provisioner block, phase: validate, at: "main.tf:5:5"}
        - {summary: Duplicate escaping block, phase: validate, at: "main.tf:11:5"}
      warnings: []
  - name: an-escaping-block-gives-a-provisioner-its-arguments
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          _ {
            command = "true"
            when    = "now"
          }
        }
      }
    apply: false
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:7:7"}
      warnings: []
  - name: a-data-source-has-no-provisioner
    config: |
      data "demo_zones" "z" {
        provisioner "local-exec" {
          command = "true"
        }

        connection {
          host = "h"
        }
      }
    apply: false
    expect:
      errors:
        - {summary: Unsupported block type, phase: validate, at: "main.tf:2:3"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:6:3"}
      warnings: []
  - name: an-override-replaces-all-provisioners
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command = var.absent
        }

        provisioner "telegraph" {}
      }
    files:
      override.tf: |
        resource "demo_server" "a" {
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
  - name: an-override-without-provisioners-keeps-them
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command = var.absent
        }
      }
    files:
      override.tf: |
        resource "demo_server" "a" {
          name = "b"
        }
    apply: false
    expect:
      error: {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:5:15"}
      warnings: []
  - name: an-override-replaces-the-whole-connection
    config: |
      resource "demo_server" "a" {
        name = "a"

        connection {
          host = "h"
          user = var.absent
        }

        provisioner "remote-exec" {
          inline = ["true"]
        }
      }
    files:
      override.tf: |
        resource "demo_server" "a" {
          connection {
            port = local.absent
          }
        }
    apply: false
    expect:
      error: {summary: Reference to undeclared local value, phase: validate, at: "override.tf:3:12"}
      warnings: []
  - name: an-overriding-destroy-provisioner-does-not-restrict-the-base-connection
    config: |
      variable "host" {
        default = "h"
      }

      resource "demo_server" "a" {
        name = "a"

        connection {
          host = var.host
        }
      }
    files:
      override.tf: |
        resource "demo_server" "a" {
          provisioner "local-exec" {
            when    = destroy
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
  - name: provisioners-may-be-written-in-json
    files:
      main.tf.json: |
        {"resource": {"demo_server": {"a": {
          "name": "a",
          "connection": {"host": "${self.ip}"},
          "provisioner": [
            {"local-exec": {"command": "echo ${self.id}", "when": "destroy", "on_failure": "continue"}},
            {"remote-exec": {"inline": ["${self.absent}"]}}
          ]
        }}}}
    apply: false
    expect:
      errors:
        - {summary: Invalid remote-exec provisioner configuration, phase: validate}
        - {summary: Unsupported attribute, phase: validate, at: "main.tf.json:6:40"}
      warnings: []
  - name: a-destroy-provisioner-in-json-is-restricted
    files:
      main.tf.json: |
        {"variable": {"v": {"default": "v"}},
         "resource": {"demo_server": {"a": {
          "name": "a",
          "provisioner": {"local-exec": {"when": "destroy", "command": "${var.v}", "connection": {"host": "${var.v}"}}}
        }}}}
    apply: false
    expect:
      errors:
        - {summary: Invalid reference from destroy provisioner, phase: validate, at: "main.tf.json:4:64"}
        - {summary: Invalid reference from destroy provisioner, phase: validate, at: "main.tf.json:4:99"}
      warnings: []
  - name: an-unknown-provisioner-in-a-child-hides-other-errors
    config: |
      module "m" {
        source = "./m"
      }

      output "o" {
        value = var.absent
      }
    files:
      m/main.tf: |
        resource "demo_server" "a" {
          count = 0
          name  = "a"

          provisioner "telegraph" {}

          provisioner "pigeon" {}
        }
    apply: false
    expect:
      error: {summary: Missing required provisioner plugin, phase: validate}
      warnings: []
