tags: [blocks]
providers:
  hashicorp/demo:
    schema: ../demo.json
  hashicorp/lab:
    schema: ../lab.json
cases:
  - name: an-override-replaces-all-blocks-of-one-type-and-keeps-the-others
    apply: false
    config: |
      resource "lab_plain" "a" {
        item {
          value = "a"
        }

        item {
          value = "b"
        }

        member {
          value = "c"
        }

        entry "a" {}
      }
    files:
      override.tf: |
        resource "lab_plain" "a" {
          item {}

          entry "b" {}
        }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after:
            always: {part: []}
            entry: {b: {part: []}}
            item: [{part: []}]
            member: [{part: [], value: c}]
          unknown: [[id]]

  - name: a-static-override-replaces-a-dynamic-and-a-dynamic-only-its-own-type
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = [1, 2]
          content {}
        }

        dynamic "member" {
          for_each = [1]
          content {
            value = "kept"
          }
        }

        dynamic "only" {
          for_each = [1]
          content {
            value = "old"
          }
        }
      }
    files:
      override.tf: |
        resource "lab_plain" "a" {
          item {
            value = "new"
          }

          dynamic "only" {
            for_each = [1]
            content {
              value = "new"
            }
          }
        }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after:
            always: {part: []}
            entry: {}
            item: [{part: [], value: new}]
            member: [{part: [], value: kept}]
            only: {part: [], value: new}
          unknown: [[id]]

  - name: an-override-need-not-repeat-a-required-argument-but-its-blocks-must
    apply: false
    config: |
      resource "demo_server" "a" {
        name = "a"
        disk {
          size = 1
        }
      }
    files:
      override.tf: |
        resource "demo_server" "a" {
          disk {
            label = "l"
          }
        }
    expect:
      error: {summary: Missing required argument, phase: validate, at: "override.tf:2:8"}
      warnings: []

  - name: an-override-cannot-supply-a-required-argument
    apply: false
    config: |
      resource "demo_server" "a" {}

      resource "demo_cluster" "a" {}
    files:
      override.tf: |
        resource "demo_server" "a" {
          name = "a"
        }

        resource "demo_cluster" "a" {
          network {
            cidr = "a"
          }
        }
    expect:
      error: {summary: Missing required argument, phase: validate, at: "main.tf:1:28"}
      warnings: []

  - name: too-few-blocks-after-an-override-are-reported-in-the-original
    apply: false
    config: |
      resource "lab_pair" "a" {
        member {}

        member {}
      }
    files:
      override.tf: |
        resource "lab_pair" "a" {
          member {}
        }
    expect:
      error: {summary: Insufficient member blocks, phase: validate, at: "main.tf:1:25"}
      warnings: []

  - name: an-override-argument-meets-an-attribute-written-as-blocks
    apply: false
    config: |
      resource "lab_plain" "a" {
        routes {
          to = "a"
        }
      }
    files:
      override.tf: |
        resource "lab_plain" "a" {
          routes = []
        }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: [], routes: []}
          unknown: [[id]]

  - name: override-blocks-meet-an-attribute-written-as-an-argument
    apply: false
    config: |
      resource "lab_plain" "a" {
        routes = []
      }
    files:
      override.tf: |
        resource "lab_plain" "a" {
          routes {
            to = "a"
          }
        }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: [], routes: []}
          unknown: [[id]]

  - name: override-blocks-replace-an-attribute-written-as-blocks
    apply: false
    config: |
      resource "lab_plain" "a" {
        routes {
          to = "a"
        }
      }
    files:
      override.tf: |
        resource "lab_plain" "a" {
          dynamic "routes" {
            for_each = ["b"]
            content {
              to = routes.value
            }
          }
        }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: [], routes: [{to: b}]}
          unknown: [[id]]

  - name: an-override-replaces-a-nested-attribute-whole
    apply: false
    config: |
      resource "demo_app" "a" {
        spec = { image = "a", replicas = 2 }
      }
    files:
      override.tf: |
        resource "demo_app" "a" {
          spec = { image = "b" }
        }
    expect:
      outputs: {}
      changes: {demo_app.a: create}
      warnings: []
      resources:
        demo_app.a:
          actions: [create]
          after: {spec: {image: b}}
          unknown: [[id], [spec, digest], [spec, replicas], [volumes]]

  - name: an-overridden-block-no-longer-makes-a-dependency
    apply: false
    config: |
      resource "lab_plain" "a" {
        item {
          value = lab_plain.a.id
        }

        dynamic "member" {
          for_each = var.missing
          content {}
        }
      }
    files:
      override.tf: |
        resource "lab_plain" "a" {
          item {}

          member {}
        }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: []}], member: [{part: []}]}
          unknown: [[id]]

  - name: the-last-of-two-overrides-gives-the-blocks
    apply: false
    config: |
      resource "lab_plain" "a" {
        item {
          value = "base"
        }
      }
    files:
      a_override.tf: |
        resource "lab_plain" "a" {
          item {
            value = "a"
          }

          only {
            value = "a"
          }
        }
      b_override.tf.json: |
        {"resource": {"lab_plain": {"a": {"item": {"value": "b"}, "only": []}}}}
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after:
            always: {part: []}
            entry: {}
            item: [{part: [], value: b}]
            member: []
            only: {part: [], value: a}
          unknown: [[id]]

  - name: an-override-cannot-add-an-unknown-block
    apply: false
    config: |
      resource "lab_plain" "a" {}
    files:
      override.tf: |
        resource "lab_plain" "a" {
          missing {}

          dynamic "absent" {
            for_each = []
            content {}
          }
        }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "override.tf:4:11"}
      warnings: []

  - name: a-deprecated-value-warns-in-an-overriding-block-and-argument
    apply: false
    config: |
      resource "lab_aging" "a" {}

      resource "demo_server" "a" {
        name = "a"
        disk {
          size = 1
        }
      }
    files:
      override.tf: |
        resource "demo_server" "a" {
          name = lab_aging.a.old
          zone = lab_aging.a.old
          disk {
            size  = 1
            label = lab_aging.a.old
          }
        }
    expect:
      outputs: {}
      changes: {demo_server.a: create, lab_aging.a: create}
      warnings:
        - {summary: Deprecated value used, at: "main.tf:3:28"}
        - {summary: Deprecated value used, at: "override.tf:2:10"}
        - {summary: Deprecated value used, at: "override.tf:6:13"}
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [{mount: [], size: 1}]}
          unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
        lab_aging.a: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect:
          warnings:
            - {summary: Deprecated attribute, at: "override.tf:2:21"}
            - {summary: Deprecated attribute, at: "override.tf:3:21"}
            - {summary: Deprecated attribute, at: "override.tf:6:24"}

  - name: an-override-replaces-the-blocks-of-a-data-source-and-a-provider
    apply: false
    config: |
      provider "demo" {
        default_tags {
          tags = 1
        }
      }

      data "lab_filled" "a" {
        item {
          value = "a"
        }
      }

      data "demo_zones" "a" {}

      output "items" {
        value = data.lab_filled.a.item
      }
    files:
      override.tf: |
        provider "demo" {
          default_tags {}
        }

        data "lab_filled" "a" {
          item {
            value = "b"
          }
        }
    expect:
      outputs: {}
      changes: {}
      warnings: []

  - name: an-override-with-a-dynamic-reads-the-count-of-the-original
    apply: false
    config: |
      resource "lab_plain" "a" {
        count = 2
        item {
          value = "old"
        }
      }
    files:
      override.tf: |
        resource "lab_plain" "a" {
          dynamic "item" {
            for_each = range(count.index)
            content {
              value = "new"
            }
          }
        }
    expect:
      outputs: {}
      changes: {"lab_plain.a[0]": create, "lab_plain.a[1]": create}
      warnings: []
      resources:
        lab_plain.a[0]:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: []}
          unknown: [[id]]
        lab_plain.a[1]:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: [], value: new}], member: []}
          unknown: [[id]]

  - name: an-override-replaces-ignore-changes-on-blocks-whole
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
            disk {
              size = 1
            }
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [{mount: [], size: 1}], name: a}
              unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-9eef3140]
              disk: [{mount: [], serial: demo_server.disk.serial-9eef3140, size: 1}]
              groups: [demo_server.groups-9eef3140]
              id: demo_server.id-9eef3140
              ip: demo_server.ip-9eef3140
              key: demo_server.key-9eef3140
              zone: demo_server.zone-9eef3140
      - config: |
          resource "demo_server" "a" {
            name = "b"
            disk {
              size = 2
            }

            lifecycle {
              ignore_changes = [name]
            }
          }
        files:
          override.tf: |
            resource "demo_server" "a" {
              lifecycle {
                ignore_changes = [disk[0].size]
              }
            }
        apply: false
        expect:
          outputs: {}
          changes: {demo_server.a: update}
          warnings: []
          resources:
            demo_server.a:
              actions: [update]
              after:
                aliases: [demo_server.aliases-9eef3140]
                disk: [{mount: [], serial: demo_server.disk.serial-9eef3140, size: 1}]
                groups: [demo_server.groups-9eef3140]
                id: demo_server.id-9eef3140
                ip: demo_server.ip-9eef3140
                key: demo_server.key-9eef3140
                name: b
                zone: demo_server.zone-9eef3140
              unknown: []
              sensitive: [[key], [password]]

  - name: an-override-of-a-single-block-does-not-merge-its-arguments
    apply: false
    config: |
      resource "demo_server" "a" {
        name = "a"
        timeouts {
          create = "1m"
        }
      }
    files:
      override.tf: |
        resource "demo_server" "a" {
          timeouts {
            delete = "2m"
          }
        }
    expect:
      outputs: {}
      changes: {demo_server.a: create}
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a, timeouts: {delete: "2m"}}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]

  - name: a-malformed-dynamic-in-the-original-is-hidden-by-an-override
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {}

        dynamic "member" {}
      }
    files:
      override.tf: |
        resource "lab_plain" "a" {
          item {}
        }
    expect:
      error: {summary: Missing required argument, phase: validate, at: "main.tf:4:20"}
      warnings: []

  - name: a-json-override-with-a-dynamic-replaces-native-blocks
    apply: false
    config: |
      resource "lab_plain" "a" {
        item {
          value = "old"
        }

        dynamic "member" {
          for_each = [1]
          content {
            value = "old"
          }
        }
      }
    files:
      override.tf.json: |
        {
          "resource": {
            "lab_plain": {
              "a": {
                "dynamic": {"item": {"for_each": ["new"], "content": {"value": "${item.value}"}}}
              }
            }
          }
        }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after:
            always: {part: []}
            entry: {}
            item: [{part: [], value: new}]
            member: [{part: [], value: old}]
          unknown: [[id]]

  - name: an-override-may-change-the-provider-of-a-resource
    apply: false
    config: |
      provider "demo" {
        alias  = "other"
        colour = "red"
      }

      resource "demo_database" "a" {}
    files:
      override.tf: |
        resource "demo_database" "a" {
          provider = demo.other
        }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}
      warnings: []

  - name: an-override-may-supply-a-required-block
    apply: false
    config: |
      resource "demo_cluster" "a" {}
    files:
      override.tf: |
        resource "demo_cluster" "a" {
          network {
            cidr = "a"
          }
        }
    expect:
      outputs: {}
      changes: {demo_cluster.a: create}
      warnings: []
      resources:
        demo_cluster.a:
          actions: [create]
          after: {logging: {}, network: [{cidr: a}], pool: {}}
          unknown: [[id], [identity]]

  - name: an-override-cannot-hide-a-wrong-label-count-of-another-type
    apply: false
    config: |
      resource "lab_plain" "a" {
        entry {}

        item "a" {}
      }
    files:
      override.tf: |
        resource "lab_plain" "a" {
          item {}
        }
    expect:
      errors:
        - {summary: Missing key for entry, phase: validate, at: "main.tf:2:9"}
        - {summary: Extraneous label for item, phase: validate, at: "main.tf:4:8"}
      warnings: []
