providers:
  hashicorp/demo:
    schema: ../demo.json
cases:
  - name: a-file-provisioner-needs-source-or-content
    config: |
      resource "demo_server" "a" {
        name = "a"

        connection {
          host = self.ip
        }

        provisioner "file" {
          destination = "note.txt"
        }
      }
    apply: false
    expect:
      error: {summary: "Must provide one of 'source' or 'content'", phase: validate}
      warnings: []
  - name: local-exec-takes-all-of-its-arguments
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command     = 1
          working_dir = path.module
          interpreter = ["sh", "-c"]
          environment = { PORT = 80 }
          quiet       = "true"
          when        = create
          on_failure  = fail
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
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Does not accept the argument `quiet` here."
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tf:9:5"}}
  - name: local-exec-needs-a-command-and-takes-nothing-else
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          inline = ["true"]

          environment {}
        }
      }
    apply: false
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:4:28"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:5:5"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:7:5"}
      warnings: []
  - name: provisioner-arguments-have-types
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command     = ["true"]
          interpreter = "sh"
          environment = { A = [] }
          quiet       = "very"
        }
      }
    apply: false
    expect:
      errors:
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:5:19"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:6:19"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:7:19"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:8:19"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Does not accept the argument `quiet` here; reports `Incorrect attribute value type` in 3 places, not 4."
        expect:
          errors:
            - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:5:19"}
            - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:6:19"}
            - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:7:19"}
            - {summary: Unsupported argument, phase: validate, at: "main.tf:8:5"}
  - name: a-null-command
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command = null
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
  - name: null-members-of-provisioner-arguments
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command     = ""
          interpreter = [null]
          environment = { A = null }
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
  - name: remote-exec-needs-something-to-run
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "remote-exec" {}
      }
    apply: false
    expect:
      error: {summary: Invalid remote-exec provisioner configuration, phase: validate}
      warnings: []
  - name: remote-exec-takes-one-way-to-run
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "remote-exec" {
          inline = ["true"]
          script = "a.sh"
        }
      }

      resource "demo_server" "b" {
        name = "a"

        provisioner "remote-exec" {
          script  = self.id
          scripts = ["b.sh"]
        }
      }
    apply: false
    expect:
      error: {summary: Invalid remote-exec provisioner configuration, phase: validate}
      warnings: []
  - name: a-file-provisioner-takes-source-or-content-but-not-both
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "file" {
          source      = "a"
          content     = "b"
          destination = "c"
        }
      }

      resource "demo_server" "b" {
        name = "a"

        provisioner "file" {
          source      = self.id
          content     = self.ip
          destination = "c"
        }
      }
    apply: false
    expect:
      error: {summary: "Cannot set both 'source' and 'content'", phase: validate}
      warnings: []
  - name: a-file-provisioner-needs-a-destination
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "file" {
          content = "b"
        }
      }

      resource "demo_server" "b" {
        name = "a"

        provisioner "file" {
          destination = null
        }
      }
    apply: false
    expect:
      errors:
        - {summary: "Must provide one of 'source' or 'content'", phase: validate}
        - {summary: Missing required argument, phase: validate, at: "main.tf:4:22"}
      warnings: []
  - name: a-file-provisioner-with-a-null-source-and-a-content
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "file" {
          source      = null
          content     = sensitive("")
          destination = "c"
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
  - name: faults-in-several-provisioners-of-one-resource
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "file" {
          destination = "c"
        }

        provisioner "local-exec" {}

        provisioner "local-exec" {
          command = var.absent
        }
      }
    apply: false
    expect:
      error: {summary: "Must provide one of 'source' or 'content'", phase: validate}
      warnings: []
  - name: faults-in-a-resource-and-in-its-provisioner
    config: |
      resource "demo_server" "a" {
        provisioner "local-exec" {
          command = var.absent
        }

        lifecycle {
          postcondition {
            condition     = self.absent
            error_message = "It does not hold."
          }
        }
      }
    apply: false
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:1:28"}
        - {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:3:15"}
        - {summary: Unknown variable, phase: validate, at: "main.tf:8:23"}
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:8:27"}
      warnings: []
  - name: the-provisioner-of-an-unknown-resource-type
    config: |
      resource "demo_absent" "a" {
        provisioner "local-exec" {
          command = self.id
          colour  = "red"
        }
      }
    apply: false
    expect:
      errors:
        - {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}
        - {summary: Invalid resource type, phase: validate, at: "main.tf:3:15"}
      warnings: []
  - name: validate-calls-the-functions-of-a-provisioner
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command = file("absent.sh")
        }
      }
    apply: false
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "main.tf:5:21", mentions: ['"path"']}
      warnings: []
  - name: a-provisioner-takes-ephemeral-and-sensitive-values
    config: |
      ephemeral "demo_token" "t" {}

      resource "demo_server" "a" {
        name = "a"

        connection {
          host     = self.ip
          password = ephemeral.demo_token.t.value
        }

        provisioner "local-exec" {
          command     = ephemeral.demo_token.t.value
          environment = { KEY = self.key }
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
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect: {changes: {demo_server.a: create, ephemeral.demo_token.t: open}}
  - name: a-deprecated-attribute-in-a-provisioner
    config: |
      resource "demo_server" "b" {
        name = "b"
      }

      resource "demo_server" "a" {
        name = "a"

        connection {
          host = demo_server.b.flavor
        }

        provisioner "local-exec" {
          command     = demo_server.b.flavor
          working_dir = self.flavor
        }
      }
    apply: false
    expect:
      outputs: {}
      changes: {demo_server.a: create, demo_server.b: create}
      warnings:
        - {summary: Deprecated value used, at: "main.tf:9:12"}
        - {summary: Deprecated value used, at: "main.tf:13:19"}
        - {summary: Deprecated value used, at: "main.tf:14:19"}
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
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect:
          warnings:
            - {summary: Deprecated attribute, at: "main.tf:9:25"}
            - {summary: Deprecated attribute, at: "main.tf:13:32"}
            - {summary: Deprecated attribute, at: "main.tf:14:23"}
  - name: a-provisioner-has-no-dynamic-blocks
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command = "true"

          dynamic "connection" {
            for_each = [1]

            content {
              host = "h"
            }
          }
        }
      }
    apply: false
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:7:13"}
      warnings: []
