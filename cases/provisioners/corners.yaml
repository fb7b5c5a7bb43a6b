providers:
  hashicorp/demo:
    schema: ../demo.json
cases:
  - name: an-unknown-script-counts-as-given
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "remote-exec" {
          script = self.id
        }

        provisioner "file" {
          source      = self.id
          destination = "d"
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
  - name: an-unknown-script-clashes-with-a-known-one
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "remote-exec" {
          script  = self.id
          scripts = ["b.sh"]
        }
      }

      resource "demo_server" "b" {
        name = "a"

        provisioner "file" {
          source      = self.id
          content     = "c"
          destination = "d"
        }
      }
    apply: false
    expect:
      errors:
        - {summary: "Cannot set both 'source' and 'content'", phase: validate}
        - {summary: Invalid remote-exec provisioner configuration, phase: validate}
      warnings: []
  - name: a-bad-reference-makes-all-arguments-of-a-file-provisioner-count-as-given
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "file" {
          content     = var.absent
          destination = "d"
        }
      }
    apply: false
    expect:
      errors:
        - {summary: "Cannot set both 'source' and 'content'", phase: validate}
        - {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:5:19"}
      warnings: []
  - name: an-argument-that-fails-counts-as-given
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "file" {
          content     = [][0]
          destination = "d"
        }
      }

      resource "demo_server" "b" {
        name = "a"

        provisioner "remote-exec" {
          inline = "true"
        }
      }
    apply: false
    expect:
      errors:
        - {summary: Invalid index, phase: validate, at: "main.tf:5:21"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:14:14"}
      warnings: []
  - name: a-provisioner-is-judged-despite-an-unsupported-argument
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "file" {
          colour      = "red"
          destination = "d"
        }
      }
    apply: false
    expect:
      errors:
        - {summary: "Must provide one of 'source' or 'content'", phase: validate}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:5:5"}
      warnings: []
  - name: a-fault-in-the-resource-hides-its-second-provisioner
    config: |
      resource "demo_server" "a" {
        provisioner "local-exec" {
          command = "true"
        }

        provisioner "local-exec" {}
      }
    apply: false
    expect:
      error: {summary: Missing required argument, phase: validate, at: "main.tf:1:28"}
      warnings: []
  - name: self-has-the-types-of-an-unrepeated-resource
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command = self.aliases
        }
      }
    apply: false
    expect:
      error: {summary: Incorrect attribute value type, phase: validate, at: "main.tf:5:15"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: typed-resources-in-validation
        expect: {outputs: {}, changes: {demo_server.a: create}}
  - name: a-destroy-provisioner-reads-only-the-index-and-the-key
    config: |
      resource "demo_server" "a" {
        for_each = { a = "a" }
        name     = "a"

        provisioner "local-exec" {
          when        = destroy
          command     = each.value
          working_dir = each["key"]
          interpreter = [count.other]
          environment = each
          quiet       = path.absent
        }
      }
    apply: false
    expect:
      errors:
        - {summary: Invalid reference from destroy provisioner, phase: validate, at: "main.tf:7:19"}
        - {summary: Invalid reference from destroy provisioner, phase: validate, at: "main.tf:8:19"}
        - {summary: Invalid reference from destroy provisioner, phase: validate, at: "main.tf:9:19"}
        - {summary: Invalid reference from destroy provisioner, phase: validate, at: "main.tf:10:19"}
      warnings: []
  - name: a-destroy-provisioner-may-name-anything-under-path-and-terraform
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          when        = destroy
          command     = terraform.applying
          working_dir = path.absent
          environment = self
        }
      }
    apply: false
    expect:
      error: {summary: 'Invalid "path" attribute', phase: validate, at: "main.tf:7:19"}
      warnings: []
    needs: [ephemeral-values]
  - name: a-destroy-provisioner-cannot-name-its-own-resource
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          when    = destroy
          command = demo_server.a.id
        }
      }
    apply: false
    expect:
      error: {summary: Invalid reference from destroy provisioner, phase: validate, at: "main.tf:6:15"}
      warnings: []
  - name: an-escaped-reference-of-a-destroy-provisioner-and-a-cycle
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          when = destroy

          _ {
            command = demo_server.b.id
          }
        }
      }

      resource "demo_server" "b" {
        name = demo_server.a.id
      }
    apply: false
    expect:
      outputs: {}
      changes: {demo_server.a: create, demo_server.b: create}
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
        demo_server.b:
          actions: [create]
          after: {disk: []}
          unknown: [[aliases], [groups], [id], [ip], [key], [name], [zone]]
          sensitive: [[key], [password]]
  - name: only-the-provisioner-connection-has-a-host
    config: |
      resource "demo_server" "a" {
        name = "a"

        connection {
          user = "u"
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
      error: {summary: Missing required argument, phase: validate, at: "main.tf:4:14"}
      warnings: []
  - name: a-connection-that-names-all-instances-of-its-resource
    config: |
      resource "demo_server" "a" {
        count = 2
        name  = "a"

        connection {
          host = demo_server.a[count.index].ip
        }
      }
    apply: false
    expect:
      error: {summary: Cycle, phase: plan}
      warnings: []
  - name: a-connection-argument-that-is-hidden-still-closes-a-cycle
    config: |
      resource "demo_server" "a" {
        name = "a"

        connection {
          host = demo_server.b.ip
        }

        provisioner "local-exec" {
          command = "true"

          connection {
            host = "h"
          }
        }
      }

      resource "demo_server" "b" {
        name = demo_server.a.id
      }
    apply: false
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []
  - name: a-malformed-reference-in-an-unused-connection
    config: |
      resource "demo_server" "a" {
        name = "a"

        connection {
          host = var
          user = var.absent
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
  - name: an-unknown-provisioner-and-a-missing-provider-configuration
    config: |
      resource "demo_server" "a" {
        provider = demo.absent
        name     = "a"

        provisioner "telegraph" {}
      }
    apply: false
    expect:
      error: {summary: Missing required provisioner plugin, phase: validate}
      warnings: []
  - name: an-unknown-provisioner-and-a-cycle
    config: |
      resource "demo_server" "a" {
        name = demo_server.b.id

        provisioner "telegraph" {}
      }

      resource "demo_server" "b" {
        name = demo_server.a.id
      }
    apply: false
    expect:
      error: {summary: Missing required provisioner plugin, phase: validate}
      warnings: []
  - name: provisioner-keywords-in-json-are-strings
    files:
      main.tf.json: |
        {"resource": {"demo_server": {"a": {
          "name": "a",
          "provisioner": {"local-exec": {"command": "true", "when": "${destroy}", "on_failure": true}}
        }}}}
    apply: false
    expect:
      errors:
        - {summary: 'Invalid "when" keyword', phase: validate, at: "main.tf.json:3:61"}
        - {summary: 'Invalid "on_failure" keyword', phase: validate, at: "main.tf.json:3:89"}
      warnings: []
  - name: a-keyword-in-parentheses-or-an-interpolation
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command    = "true"
          when       = (destroy)
          on_failure = "${continue}"
        }
      }
    apply: false
    expect:
      errors:
        - {summary: 'Invalid "when" keyword', phase: validate, at: "main.tf:6:18"}
        - {summary: 'Invalid "on_failure" keyword', phase: validate, at: "main.tf:7:18"}
      warnings: []
  - name: the-own-resource-in-a-provisioner-has-its-types
    config: |
      resource "demo_server" "a" {
        name = "a"

        provisioner "local-exec" {
          command = demo_server.a.aliases
        }
      }
    apply: false
    expect:
      error: {summary: Incorrect attribute value type, phase: validate, at: "main.tf:5:15"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: typed-resources-in-validation
        expect: {outputs: {}, changes: {demo_server.a: create}}
  - name: an-orphan-with-an-unknown-provisioner-in-a-removed-block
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

            provisioner "telegraph" {
              when = destroy
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {demo_server.a: delete}
          warnings: []
          resources: {demo_server.a: {actions: [delete], reason: delete_because_no_resource_config}}
    needs: [removed-provisioners]
    differences:
      - targets: [opentofu]
        change: [removed-block-wording, removed-expects-one-lifecycle, removed-forgets-by-default]
        steps:
          - null
          - changes: {demo_server.a: remove}
            warnings:
              - Resource going to be removed from the state
              - {summary: Missing lifecycle from the removed block, at: "main.tf:1:1"}
  - name: an-orphan-with-a-faulty-provisioner-in-a-removed-block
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
              host = var.absent
            }

            provisioner "local-exec" {
              when   = destroy
              colour = self.absent
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {demo_server.a: delete}
          warnings: []
          resources: {demo_server.a: {actions: [delete], reason: delete_because_no_resource_config}}
    needs: [removed-connection-block]
  - name: a-removed-data-source-with-a-provisioner
    config: |
      removed {
        from = data.demo_zones.z

        provisioner "local-exec" {
          command = "true"
        }
      }
    apply: false
    expect:
      errors:
        - {summary: Data source address not allowed, phase: validate, at: "main.tf:2:10"}
        - {summary: Invalid provisioner block, phase: validate, at: "main.tf:4:3"}
      warnings: []
    needs: [removed-provisioners]
    differences:
      - targets: [opentofu]
        change: removed-block-wording
        expect:
          errors:
            - {summary: Data source address is not allowed, phase: validate, at: "main.tf:2:10"}
            - {summary: 'Invalid "removed.provisioner" block', phase: validate, at: "main.tf:4:3"}
  - name: a-removed-block-with-a-bad-address-and-a-provisioner
    config: |
      removed {
        from = demo_server.a[0]

        connection {}

        provisioner "local-exec" {
          command = "true"
        }
      }
    apply: false
    expect:
      errors:
        - {summary: Resource instance keys not allowed, phase: validate, at: "main.tf:2:23"}
        - {summary: Invalid connection block, phase: validate, at: "main.tf:4:3"}
        - {summary: Invalid provisioner block, phase: validate, at: "main.tf:6:3"}
      warnings: []
    needs: [removed-connection-block]
