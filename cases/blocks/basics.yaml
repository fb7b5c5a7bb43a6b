tags: [blocks]
providers:
  hashicorp/demo:
    schema: ../demo.json
cases:
  - name: absent-blocks-are-empty-or-null-by-nesting-mode
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      resource "demo_firewall" "a" {}

      resource "demo_cluster" "a" {
        network {
          cidr = "10.0.0.0/16"
        }
      }

      output "list" {
        value = demo_server.a.disk
      }

      output "single" {
        value = [demo_server.a.timeouts]
      }

      output "map" {
        value = demo_cluster.a.pool
      }

      output "group" {
        value = demo_cluster.a.logging
      }

      output "set" {
        value     = demo_firewall.a.rule
        sensitive = true
      }
    expect:
      outputs:
        group: {value: {level: null}, type: "object({level = string})", sensitive: false}
        list:
          value: []
          type: list(object({label = string, mount = list(object({options = list(string), path = string})), serial = string, size = number}))
          sensitive: false
        map: {value: {}, type: "map(object({nodes = number, version = string}))", sensitive: false}
        set:
          value: []
          type: set(object({from = list(string), port = number, protocol = string, secret = string}))
          sensitive: true
        single: {value: [null], type: "tuple([object({create = string, delete = string})])", sensitive: false}
      changes: {demo_cluster.a: create, demo_firewall.a: create, demo_server.a: create}
      unknown: []
      warnings: []
      resources:
        demo_cluster.a:
          actions: [create]
          after: {logging: {}, network: [{cidr: "10.0.0.0/16"}], pool: {}}
          unknown: [[id], [identity]]
          sensitive: []
        demo_firewall.a: {actions: [create], after: {rule: []}, unknown: [[egress], [id]], sensitive: []}
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_cluster.a:
          id: demo_cluster.id-b6b65abc
          identity: [{issuer: demo_cluster.identity.issuer-b6b65abc, ports: [0]}]
        demo_firewall.a:
          egress: [{port: 0, to: demo_firewall.egress.to-5bb9566c}]
          id: demo_firewall.id-5bb9566c
        demo_server.a:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18

  - name: an-empty-single-block-is-an-object-of-nulls
    config: |
      resource "demo_server" "a" {
        name = "a"

        timeouts {}
      }

      output "timeouts" {
        value = demo_server.a.timeouts
      }
    expect:
      outputs:
        timeouts: {value: {create: null, delete: null}, type: "object({create = string, delete = string})"}
      changes: {demo_server.a: create}
      unknown: []
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a, timeouts: {}}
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

  - name: single-and-group-blocks-cannot-repeat
    config: |
      resource "demo_server" "a" {
        name = "a"

        timeouts {
          create = "1m"
        }

        timeouts {
          delete = "2m"
        }
      }

      resource "demo_cluster" "a" {
        network {
          cidr = "x"
        }

        logging {}

        logging {}
      }
    expect:
      errors:
        - {summary: Duplicate timeouts block, phase: validate, at: "main.tf:8:3"}
        - {summary: Duplicate logging block, phase: validate, at: "main.tf:20:3"}
      warnings: []

  - name: map-block-labels-cannot-repeat
    config: |
      resource "demo_cluster" "a" {
        network {
          cidr = "x"
        }

        pool "web" {
          nodes = 1
        }

        pool "web" {
          nodes = 1
        }
      }
    expect:
      error: {summary: Duplicate pool block, phase: validate, at: "main.tf:10:3"}
      warnings: []

  - name: a-required-argument-is-enforced-two-blocks-down
    config: |
      resource "demo_server" "a" {
        name = "a"

        disk {
          size = 1

          mount {
            options = ["ro"]
          }
        }
      }
    expect:
      error: {summary: Missing required argument, phase: validate, at: "main.tf:7:11"}
      warnings: []

  - name: a-computed-only-block-attribute-can-be-set-if-the-provider-does-not-object
    config: |
      resource "demo_server" "a" {
        name = "a"

        disk {
          size   = 1
          serial = "mine"
        }
      }

      output "serial" {
        value = demo_server.a.disk[0].serial
      }
    expect:
      outputs:
        serial: {value: mine}
      changes: {demo_server.a: create}
      unknown: []
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [{mount: [], serial: mine, size: 1}], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-4655d38a]
          groups: [demo_server.groups-4655d38a]
          id: demo_server.id-4655d38a
          ip: demo_server.ip-4655d38a
          key: demo_server.key-4655d38a
          zone: demo_server.zone-4655d38a

  - name: a-dynamic-over-a-set-of-numbers-has-its-values-as-keys
    config: |
      resource "demo_server" "a" {
        name = "a"

        dynamic "disk" {
          for_each = toset([100, 9, 20, 9])

          content {
            size  = disk.key
            label = disk.key == disk.value
          }
        }
      }

      output "disks" {
        value = [for d in demo_server.a.disk : [d.size, d.label]]
      }
    expect:
      outputs:
        disks:
          value: [[9, "true"], [20, "true"], [100, "true"]]
          type: tuple([tuple([number, string]), tuple([number, string]), tuple([number, string])])
      changes: {demo_server.a: create}
      unknown: []
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after:
            disk:
              - {label: "true", mount: [], size: 9}
              - {label: "true", mount: [], size: 20}
              - {label: "true", mount: [], size: 100}
            name: a
          unknown: [[aliases], [disk, 0, serial], [disk, 1, serial], [disk, 2, serial], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-4bd94fd1]
          disk:
            - {label: "true", mount: [], serial: demo_server.disk.serial-4bd94fd1, size: 9}
            - {label: "true", mount: [], serial: demo_server.disk.serial-4bd94fd1, size: 20}
            - {label: "true", mount: [], serial: demo_server.disk.serial-4bd94fd1, size: 100}
          groups: [demo_server.groups-4bd94fd1]
          id: demo_server.id-4bd94fd1
          ip: demo_server.ip-4bd94fd1
          key: demo_server.key-4bd94fd1
          zone: demo_server.zone-4bd94fd1

  - name: an-iterator-named-each-shadows-the-resources-each-only-in-content
    config: |
      resource "demo_server" "a" {
        for_each = { web = [5, 6] }
        name     = each.key

        dynamic "disk" {
          for_each = each.value
          iterator = each

          content {
            size  = each.value
            label = each.key
          }
        }
      }

      output "disks" {
        value = [for d in demo_server.a["web"].disk : [d.label, d.size]]
      }
    expect:
      outputs:
        disks:
          value: [["0", 5], ["1", 6]]
          type: tuple([tuple([string, number]), tuple([string, number])])
      changes: {'demo_server.a["web"]': create}
      unknown: []
      warnings: []
      resources:
        demo_server.a["web"]:
          actions: [create]
          after: {disk: [{label: "0", mount: [], size: 5}, {label: "1", mount: [], size: 6}], name: web}
          unknown: [[aliases], [disk, 0, serial], [disk, 1, serial], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a["web"]:
          aliases: [demo_server.aliases-cfe3cad7]
          disk:
            - {label: "0", mount: [], serial: demo_server.disk.serial-cfe3cad7, size: 5}
            - {label: "1", mount: [], serial: demo_server.disk.serial-cfe3cad7, size: 6}
          groups: [demo_server.groups-cfe3cad7]
          id: demo_server.id-cfe3cad7
          ip: demo_server.ip-cfe3cad7
          key: demo_server.key-cfe3cad7
          zone: demo_server.zone-cfe3cad7

  - name: an-iterator-is-not-in-scope-in-its-own-for-each
    config: |
      resource "demo_server" "a" {
        name = "a"

        dynamic "disk" {
          for_each = disk.value

          content {
            size = 1
          }
        }
      }
    expect:
      errors:
        - {summary: Reference to undeclared resource, phase: validate, at: "main.tf:5:16"}
        - {summary: Unknown variable, phase: validate, at: "main.tf:5:16"}
      warnings: []

  - name: a-static-block-inside-content-sees-the-iterator
    config: |
      resource "demo_server" "a" {
        name = "a"

        dynamic "disk" {
          for_each = ["logs", "data"]

          content {
            size = 1

            mount {
              path = "/${disk.value}/${disk.key}"
            }
          }
        }
      }

      output "paths" {
        value = demo_server.a.disk[*].mount[0].path
      }
    expect:
      outputs:
        paths: {value: ["/logs/0", "/data/1"], type: list(string)}
      changes: {demo_server.a: create}
      unknown: []
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after:
            disk: [{mount: [{path: "/logs/0"}], size: 1}, {mount: [{path: "/data/1"}], size: 1}]
            name: a
          unknown: [[aliases], [disk, 0, serial], [disk, 1, serial], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-75eb2b57]
          disk:
            - {mount: [{path: "/logs/0"}], serial: demo_server.disk.serial-75eb2b57, size: 1}
            - {mount: [{path: "/data/1"}], serial: demo_server.disk.serial-75eb2b57, size: 1}
          groups: [demo_server.groups-75eb2b57]
          id: demo_server.id-75eb2b57
          ip: demo_server.ip-75eb2b57
          key: demo_server.key-75eb2b57
          zone: demo_server.zone-75eb2b57

  - name: dynamic-labels-must-be-written-as-a-list
    config: |
      resource "demo_cluster" "a" {
        network {
          cidr = "x"
        }

        dynamic "pool" {
          for_each = ["web"]
          labels   = tolist([pool.value])

          content {}
        }
      }
    expect:
      error: {summary: Invalid expression, phase: validate, at: "main.tf:8:16"}
      warnings: []

  - name: a-dynamic-label-cannot-be-sensitive
    config: |
      resource "demo_cluster" "a" {
        network {
          cidr = "x"
        }

        dynamic "pool" {
          for_each = [1]
          labels   = [sensitive("web")]

          content {}
        }
      }
    expect:
      error: {summary: Invalid dynamic block label, phase: validate, at: "main.tf:8:17"}
      warnings: []
    differences:
      - targets: ["terraform < 1.10"]
        reason: Crashes.
        expect: {crash: true}

  - name: a-splat-turns-a-nullable-object-into-zero-or-one-block
    config: |
      variable "limits" {
        type    = map(object({ create = string }))
        default = { none = null, some = { create = "5m" } }
      }

      resource "demo_server" "a" {
        for_each = var.limits
        name     = "a"

        dynamic "timeouts" {
          for_each = each.value[*]

          content {
            create = timeouts.value.create
          }
        }
      }

      output "timeouts" {
        value = { for k, s in demo_server.a : k => s.timeouts }
      }
    expect:
      outputs:
        timeouts:
          value: {none: null, some: {create: "5m", delete: null}}
          type: object({none = object({create = string, delete = string}), some = object({create = string, delete = string})})
      changes: {'demo_server.a["none"]': create, 'demo_server.a["some"]': create}
      unknown: []
      warnings: []
      resources:
        demo_server.a["none"]:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
        demo_server.a["some"]:
          actions: [create]
          after: {disk: [], name: a, timeouts: {create: "5m"}}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a["none"]:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18
        demo_server.a["some"]:
          aliases: [demo_server.aliases-502bb10f]
          groups: [demo_server.groups-502bb10f]
          id: demo_server.id-502bb10f
          ip: demo_server.ip-502bb10f
          key: demo_server.key-502bb10f
          zone: demo_server.zone-502bb10f

  - name: an-empty-dynamic-does-not-meet-min-items
    config: |
      variable "cidrs" {
        default = []
      }

      resource "demo_cluster" "a" {
        dynamic "network" {
          for_each = var.cidrs

          content {
            cidr = network.value
          }
        }
      }
    expect:
      error: {summary: Insufficient network blocks, phase: plan, at: "main.tf:5:29"}
      warnings: []

  - name: an-unknown-inner-dynamic-leaves-the-outer-block-known
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      resource "demo_server" "b" {
        name = "b"

        disk {
          size = 7

          dynamic "mount" {
            for_each = demo_server.a.aliases

            content {
              path = mount.value
            }
          }
        }
      }

      output "size" {
        value = demo_server.b.disk[0].size
      }

      output "mounts" {
        value = length(demo_server.b.disk[0].mount)
      }
    expect:
      outputs:
        mounts: {value: 1}
        size: {value: 7}
      changes: {demo_server.a: create, demo_server.b: create}
      unknown: [mounts]
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
        demo_server.b:
          actions: [create]
          after: {disk: [{size: 7}], name: b}
          unknown: [[aliases], [disk, 0, mount], [disk, 0, serial], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18
        demo_server.b:
          aliases: [demo_server.aliases-34131f02]
          disk:
            - mount: [{path: demo_server.aliases-6b7e7b18}]
              serial: demo_server.disk.serial-34131f02
              size: 7
          groups: [demo_server.groups-34131f02]
          id: demo_server.id-34131f02
          ip: demo_server.ip-34131f02
          key: demo_server.key-34131f02
          zone: demo_server.zone-34131f02

  - name: an-unknown-dynamic-cannot-take-its-labels-from-the-iterator
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      resource "demo_cluster" "a" {
        network {
          cidr = "x"
        }

        dynamic "pool" {
          for_each = demo_server.a.aliases
          labels   = [pool.value]

          content {
            nodes = 1
          }
        }
      }

      output "pools" {
        value = keys(demo_cluster.a.pool)
      }
    expect:
      error: {summary: Invalid dynamic block label, phase: validate, at: "main.tf:12:17"}
      warnings: []

  - name: the-content-of-an-empty-dynamic-is-not-checked-against-the-schema
    config: |
      resource "demo_server" "a" {
        name = "a"

        dynamic "disk" {
          for_each = []

          content {
            colour = 1 + "x"
          }
        }
      }

      output "disks" {
        value = demo_server.a.disk
      }
    expect:
      outputs:
        disks:
          value: []
          type: list(object({label = string, mount = list(object({options = list(string), path = string})), serial = string, size = number}))
      changes: {demo_server.a: create}
      unknown: []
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

  - name: an-undeclared-variable-in-a-dynamic-over-a-variable-is-reported-only-at-plan
    config: |
      variable "sizes" {
        type    = list(number)
        default = [1]
      }

      resource "demo_server" "a" {
        name = "a"

        dynamic "disk" {
          for_each = var.sizes

          content {
            size = var.missing
          }
        }
      }
    expect:
      error: {summary: Reference to undeclared input variable, phase: plan, at: "main.tf:13:14"}
      warnings: []

  - name: sensitive-elements-of-a-dynamic-mark-only-the-arguments-that-use-them
    config: |
      resource "demo_server" "a" {
        name = "a"

        dynamic "disk" {
          for_each = [sensitive("x"), "y"]

          content {
            size  = 1
            label = disk.value
          }
        }
      }

      output "marks" {
        value = [issensitive(demo_server.a.disk), issensitive(demo_server.a.disk[0].size), issensitive(demo_server.a.disk[0].label), issensitive(demo_server.a.disk[1].label)]
      }
    expect:
      outputs:
        marks: {value: [false, false, true, false], type: "tuple([bool, bool, bool, bool])", sensitive: false}
      changes: {demo_server.a: create}
      unknown: []
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [{label: x, mount: [], size: 1}, {label: "y", mount: [], size: 1}], name: a}
          unknown: [[aliases], [disk, 0, serial], [disk, 1, serial], [groups], [id], [ip], [key], [zone]]
          sensitive: [[disk, 0, label], [key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-ce25207b]
          disk:
            - {label: x, mount: [], serial: demo_server.disk.serial-ce25207b, size: 1}
            - {label: "y", mount: [], serial: demo_server.disk.serial-ce25207b, size: 1}
          groups: [demo_server.groups-ce25207b]
          id: demo_server.id-ce25207b
          ip: demo_server.ip-ce25207b
          key: demo_server.key-ce25207b
          zone: demo_server.zone-ce25207b
    needs: [issensitive-function]

  - name: a-dynamic-in-a-provider-block-is-held-to-max-items
    config: |
      provider "demo" {
        dynamic "default_tags" {
          for_each = ["a", "b"]

          content {
            tags = { team = default_tags.value }
          }
        }
      }

      resource "demo_server" "a" {
        name = "a"
      }
    expect:
      error: {summary: Too many default_tags blocks, phase: validate, at: "main.tf:5:13"}
      warnings: []

  - name: json-blocks-are-objects-arrays-or-label-maps
    files:
      main.tf.json: |
        {
          "resource": {
            "demo_cluster": {
              "a": {
                "network": {
                  "//": "a comment",
                  "cidr": "x"
                },
                "pool": {
                  "web": {
                    "nodes": 2
                  },
                  "db": {}
                },
                "logging": [
                  {
                    "level": "info"
                  }
                ]
              }
            }
          },
          "output": {
            "cluster": {
              "value": "${demo_cluster.a}"
            }
          }
        }
    expect:
      outputs:
        cluster:
          value:
            id: demo_cluster.id-f32d1648
            identity: [{issuer: demo_cluster.identity.issuer-f32d1648, ports: [0]}]
            logging: {level: info}
            network: [{cidr: x}]
            pool:
              db: {nodes: null, version: demo_cluster.pool.version-f32d1648}
              web: {nodes: 2, version: demo_cluster.pool.version-f32d1648}
          type: object({id = string, identity = list(object({issuer = string, ports = set(number)})), logging = object({level = string}), network = list(object({cidr = string})), pool = map(object({nodes = number, version = string}))})
      changes: {demo_cluster.a: create}
      unknown: [cluster]
      warnings: []
      resources:
        demo_cluster.a:
          actions: [create]
          after: {logging: {level: info}, network: [{cidr: x}], pool: {db: {}, web: {nodes: 2}}}
          unknown: [[id], [identity], [pool, db, version], [pool, web, version]]
      planned_outputs: {cluster: {unknown: [[id], [identity], [pool, db, version], [pool, web, version]]}}
      state:
        demo_cluster.a:
          id: demo_cluster.id-f32d1648
          identity: [{issuer: demo_cluster.identity.issuer-f32d1648, ports: [0]}]
          pool:
            db: {version: demo_cluster.pool.version-f32d1648}
            web: {nodes: 2, version: demo_cluster.pool.version-f32d1648}

  - name: a-json-block-cannot-be-given-by-an-expression
    files:
      main.tf.json: |
        {
          "resource": {
            "demo_server": {
              "a": {
                "name": "a",
                "disk": "${[{ size = 1 }]}"
              }
            }
          }
        }
    expect:
      error: {summary: Incorrect JSON value type, phase: validate, at: "main.tf.json:6:17"}
      warnings: []

  - name: an-empty-dynamic-in-an-override-removes-the-static-blocks-of-its-type
    config: |
      resource "demo_server" "a" {
        name = "a"

        disk {
          size = 1
        }

        timeouts {
          create = "1m"
        }
      }

      output "blocks" {
        value = [demo_server.a.disk, demo_server.a.timeouts]
      }
    files:
      override.tf: |
        resource "demo_server" "a" {
          dynamic "disk" {
            for_each = []

            content {
              size = 2
            }
          }
        }
    expect:
      outputs:
        blocks:
          value: [[], {create: "1m", delete: null}]
          type: tuple([list(object({label = string, mount = list(object({options = list(string), path = string})), serial = string, size = number})), object({create = string, delete = string})])
      changes: {demo_server.a: create}
      unknown: []
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a, timeouts: {create: "1m"}}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-1b0b65a5]
          groups: [demo_server.groups-1b0b65a5]
          id: demo_server.id-1b0b65a5
          ip: demo_server.ip-1b0b65a5
          key: demo_server.key-1b0b65a5
          zone: demo_server.zone-1b0b65a5

  - name: an-attribute-written-as-blocks-has-null-for-what-is-left-out
    config: |
      resource "demo_firewall" "a" {
        routes {
          to = "b"
        }

        routes {
          to  = "a"
          via = "gw"
        }

        egress {
          port = 1
        }

        egress {
          port = "1"
        }
      }

      output "routes" {
        value = demo_firewall.a.routes
      }

      output "egress" {
        value = demo_firewall.a.egress
      }
    expect:
      outputs:
        egress: {value: [{port: 1, to: null}], type: "set(object({port = number, to = string}))"}
        routes:
          value: [{to: b, via: null}, {to: a, via: gw}]
          type: list(object({to = string, via = string}))
      changes: {demo_firewall.a: create}
      unknown: []
      warnings: []
      resources:
        demo_firewall.a:
          actions: [create]
          after: {egress: [{port: 1}], routes: [{to: b}, {to: a, via: gw}], rule: []}
          unknown: [[id]]
      state: {demo_firewall.a: {id: demo_firewall.id-c4674175}}

  - name: an-empty-list-clears-a-computed-attribute-and-null-leaves-it-to-the-provider
    config: |
      resource "demo_firewall" "empty" {
        egress = []
      }

      resource "demo_firewall" "unset" {
        egress = null
      }

      output "empty" {
        value = demo_firewall.empty.egress
      }

      output "unset" {
        value = demo_firewall.unset.egress
      }
    expect:
      outputs:
        empty: {value: [], type: "set(object({port = number, to = string}))"}
        unset:
          value: [{port: 0, to: demo_firewall.egress.to-5bb9566c}]
          type: set(object({port = number, to = string}))
      changes: {demo_firewall.empty: create, demo_firewall.unset: create}
      unknown: [unset]
      warnings: []
      resources:
        demo_firewall.empty: {actions: [create], after: {egress: [], rule: []}, unknown: [[id]]}
        demo_firewall.unset: {actions: [create], after: {rule: []}, unknown: [[egress], [id]]}
      state:
        demo_firewall.empty: {id: demo_firewall.id-5bb9566c}
        demo_firewall.unset:
          egress: [{port: 0, to: demo_firewall.egress.to-5bb9566c}]
          id: demo_firewall.id-5bb9566c

  - name: an-unknown-dynamic-over-an-attribute-written-as-blocks-is-planned-as-one-element
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      resource "demo_firewall" "a" {
        dynamic "routes" {
          for_each = demo_server.a.aliases

          content {
            to  = routes.value
            via = "gw"
          }
        }
      }

      output "count" {
        value = length(demo_firewall.a.routes)
      }

      output "via" {
        value = demo_firewall.a.routes[0].via
      }
    expect:
      outputs:
        count: {value: 1}
        via: {value: gw}
      changes: {demo_firewall.a: create, demo_server.a: create}
      unknown: [via]
      warnings: []
      resources:
        demo_firewall.a:
          actions: [create]
          after: {routes: [{}], rule: []}
          unknown: [[egress], [id], [routes, 0, to], [routes, 0, via]]
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_firewall.a:
          egress: [{port: 0, to: demo_firewall.egress.to-0629fefd}]
          id: demo_firewall.id-0629fefd
          routes: [{to: demo_server.aliases-6b7e7b18, via: gw}]
        demo_server.a:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18

  - name: a-nested-attribute-needs-its-required-members
    config: |
      resource "demo_app" "a" {
        ports = [{ number = 80 }, { name = "tls" }]
      }
    expect:
      error: {summary: Incorrect attribute value type, phase: validate, at: "main.tf:2:11"}
      warnings: []

  - name: a-nested-attribute-accepts-a-map-of-strings-as-its-object
    config: |
      resource "demo_app" "a" {
        spec = tomap({ image = "web", replicas = "3" })
      }

      output "replicas" {
        value = demo_app.a.spec.replicas
      }
    expect:
      outputs:
        replicas: {value: 3}
      changes: {demo_app.a: create}
      unknown: []
      warnings: []
      resources:
        demo_app.a:
          actions: [create]
          after: {spec: {image: web, replicas: 3}}
          unknown: [[id], [spec, digest], [volumes]]
      state:
        demo_app.a:
          id: demo_app.id-a0d4f7ab
          spec: {digest: demo_app.spec.digest-a0d4f7ab, image: web, replicas: 3}
          volumes: [{mode: demo_app.volumes.mode-a0d4f7ab, path: demo_app.volumes.path-a0d4f7ab}]

  - name: a-nested-attribute-can-be-wholly-unknown
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      resource "demo_app" "a" {
        spec = demo_server.a.ip == "" ? null : { image = "web" }
      }

      output "image" {
        value = demo_app.a.spec.image
      }
    expect:
      outputs:
        image: {value: web}
      changes: {demo_app.a: create, demo_server.a: create}
      unknown: [image]
      warnings: []
      resources:
        demo_app.a: {actions: [create], unknown: [[id], [spec], [volumes]]}
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_app.a:
          id: demo_app.id-57938376
          spec: {digest: demo_app.spec.digest-57938376, image: web, replicas: 0}
          volumes: [{mode: demo_app.volumes.mode-57938376, path: demo_app.volumes.path-57938376}]
        demo_server.a:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18

  - name: set-blocks-with-unknown-members-have-an-unknown-count
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      data "demo_image" "a" {
        owner = "me"

        filter {
          name   = demo_server.a.ip
          values = ["x"]
        }

        filter {
          name   = demo_server.a.ip
          values = ["x"]
        }
      }

      output "count" {
        value = length(data.demo_image.a.filter)
      }
    expect:
      outputs:
        count: {value: 1}
      changes: {data.demo_image.a: read, demo_server.a: create}
      unknown: [count]
      warnings: []
      resources:
        data.demo_image.a:
          actions: [read]
          reason: read_because_config_unknown
          after: {filter: [{values: [x]}, {values: [x]}], owner: me}
          unknown: [[filter, 0, name], [filter, 1, name], [id], [licence], [size], [tags]]
          sensitive: [[licence]]
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        data.demo_image.a:
          filter: [{name: demo_server.ip-6b7e7b18, values: [x]}]
          id: data.demo_image.id-855373f9
          licence: data.demo_image.licence-855373f9
          size: 0
          tags: {key: data.demo_image.tags-855373f9}
        demo_server.a:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18

  - name: a-set-block-cannot-be-indexed
    config: |
      data "demo_image" "a" {
        owner = "me"

        filter {
          name   = "os"
          values = ["linux"]
        }
      }

      output "name" {
        value = data.demo_image.a.filter[0].name
      }
    expect:
      error: {summary: Cannot index a set value, phase: validate, at: "main.tf:11:35"}
      warnings: []

  - name: an-optional-computed-attribute-is-unknown-only-when-null
    config: |
      resource "demo_server" "given" {
        name   = "given"
        zone   = ""
        groups = []
      }

      resource "demo_server" "unset" {
        name = "unset"
        zone = null
      }

      output "given" {
        value = [demo_server.given.zone, demo_server.given.groups]
      }

      output "zone" {
        value = demo_server.unset.zone
      }

      output "size" {
        value = [demo_server.unset.size]
      }
    expect:
      outputs:
        given: {value: ["", []], type: "tuple([string, set(string)])"}
        size: {value: [null], type: "tuple([number])"}
        zone: {value: demo_server.zone-dfff875c}
      changes: {demo_server.given: create, demo_server.unset: create}
      unknown: [zone]
      warnings: []
      resources:
        demo_server.given:
          actions: [create]
          after: {disk: [], groups: [], name: given, zone: ""}
          unknown: [[aliases], [id], [ip], [key]]
          sensitive: [[key], [password]]
        demo_server.unset:
          actions: [create]
          after: {disk: [], name: unset}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.given:
          aliases: [demo_server.aliases-8d71d9d7]
          id: demo_server.id-8d71d9d7
          ip: demo_server.ip-8d71d9d7
          key: demo_server.key-8d71d9d7
        demo_server.unset:
          aliases: [demo_server.aliases-dfff875c]
          groups: [demo_server.groups-dfff875c]
          id: demo_server.id-dfff875c
          ip: demo_server.ip-dfff875c
          key: demo_server.key-dfff875c
          zone: demo_server.zone-dfff875c

  - name: an-unset-sensitive-attribute-is-still-sensitive
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      output "has_password" {
        value = demo_server.a.password != null
      }
    expect:
      error: {summary: Output refers to sensitive values, phase: plan, at: "main.tf:5:1"}
      warnings: []

  - name: a-sensitive-attribute-needs-a-sensitive-output-only-in-the-root-module
    config: |
      module "m" {
        source = "./m"
      }

      output "licence" {
        value = module.m.licence
      }
    files:
      m/main.tf: |
        data "demo_image" "a" {
          owner = "me"
        }

        output "licence" {
          value = data.demo_image.a.licence
        }
    expect:
      error: {summary: Output refers to sensitive values, phase: plan, at: "main.tf:5:1"}
      warnings: []

  - name: marking-a-block-argument-sensitive-is-an-update
    config: |
      variable "hide" {
        type = bool
      }

      resource "demo_server" "a" {
        name = "a"

        disk {
          size  = 1
          label = [sensitive("x"), "x"][var.hide ? 0 : 1]
        }
      }
    steps:
      - vars: {hide: false}
        expect:
          outputs: {}
          changes: {demo_server.a: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [{label: x, mount: [], size: 1}], name: a}
              unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-60741bb4]
              disk: [{label: x, mount: [], serial: demo_server.disk.serial-60741bb4, size: 1}]
              groups: [demo_server.groups-60741bb4]
              id: demo_server.id-60741bb4
              ip: demo_server.ip-60741bb4
              key: demo_server.key-60741bb4
              zone: demo_server.zone-60741bb4
      - vars: {hide: true}
        expect:
          outputs: {}
          changes: {demo_server.a: update}
          warnings: []
          resources:
            demo_server.a:
              actions: [update]
              after:
                aliases: [demo_server.aliases-60741bb4]
                disk: [{label: x, mount: [], serial: demo_server.disk.serial-60741bb4, size: 1}]
                groups: [demo_server.groups-60741bb4]
                id: demo_server.id-60741bb4
                ip: demo_server.ip-60741bb4
                key: demo_server.key-60741bb4
                name: a
                zone: demo_server.zone-60741bb4
              unknown: []
              sensitive: [[disk, 0, label], [key], [password]]
      - {expect: {outputs: {}, changes: {}, warnings: []}}

  - name: a-deprecated-attribute-warns-at-the-local-that-reads-it-and-not-downstream
    config: |
      resource "demo_server" "a" {
        name   = "a"
        flavor = "small"
      }

      locals {
        flavor = upper(demo_server.a.flavor)
      }

      resource "demo_database" "b" {
        name = local.flavor
      }
    expect:
      outputs: {}
      changes: {demo_database.b: create, demo_server.a: create}
      warnings: [{summary: Deprecated value used, at: "main.tf:7:12"}]
      resources:
        demo_database.b: {actions: [create], after: {name: SMALL}, unknown: [[id]]}
        demo_server.a:
          actions: [create]
          after: {disk: [], flavor: small, name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_database.b: {id: demo_database.id-df5932cd}
        demo_server.a:
          aliases: [demo_server.aliases-907937c1]
          groups: [demo_server.groups-907937c1]
          id: demo_server.id-907937c1
          ip: demo_server.ip-907937c1
          key: demo_server.key-907937c1
          zone: demo_server.zone-907937c1
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:7:31"}]}

  - name: changing-only-the-type-of-a-dynamic-attribute-is-an-update
    config: |
      variable "convert" {
        type = string
      }

      resource "demo_server" "a" {
        name  = "a"
        extra = { tuple = ["a"], list = tolist(["a"]) }[var.convert]
      }

      output "extra" {
        value = demo_server.a.extra
      }
    steps:
      - vars: {convert: tuple}
        expect:
          outputs:
            extra: {value: [a], type: "tuple([string])"}
          changes: {demo_server.a: create}
          unknown: []
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [], extra: [a], name: a}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-8a7d48ca]
              groups: [demo_server.groups-8a7d48ca]
              id: demo_server.id-8a7d48ca
              ip: demo_server.ip-8a7d48ca
              key: demo_server.key-8a7d48ca
              zone: demo_server.zone-8a7d48ca
      - vars: {convert: list}
        expect:
          outputs:
            extra: {value: [a], type: list(string)}
          changes: {demo_server.a: update}
          unknown: []
          warnings: []
          resources:
            demo_server.a:
              actions: [update]
              after:
                aliases: [demo_server.aliases-8a7d48ca]
                disk: []
                extra: [a]
                groups: [demo_server.groups-8a7d48ca]
                id: demo_server.id-8a7d48ca
                ip: demo_server.ip-8a7d48ca
                key: demo_server.key-8a7d48ca
                name: a
                zone: demo_server.zone-8a7d48ca
              unknown: []
              sensitive: [[key], [password]]

  - name: a-dynamic-attribute-keeps-unknown-and-sensitive-leaves-apart
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      resource "demo_server" "b" {
        name  = "b"
        extra = { ip = demo_server.a.ip, pin = sensitive(1), plain = [true] }
      }

      output "ip" {
        value = demo_server.b.extra.ip
      }

      output "plain" {
        value = demo_server.b.extra.plain
      }

      output "pin" {
        value     = demo_server.b.extra.pin
        sensitive = true
      }
    expect:
      outputs:
        ip: {value: demo_server.ip-6b7e7b18, sensitive: false}
        pin: {value: 1, sensitive: true}
        plain: {value: [true], type: "tuple([bool])", sensitive: false}
      changes: {demo_server.a: create, demo_server.b: create}
      unknown: [ip]
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
        demo_server.b:
          actions: [create]
          after: {disk: [], extra: {pin: 1, plain: [true]}, name: b}
          unknown: [[aliases], [extra, ip], [groups], [id], [ip], [key], [zone]]
          sensitive: [[extra, pin], [key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18
        demo_server.b:
          aliases: [demo_server.aliases-1a16e922]
          extra:
            value: {ip: demo_server.ip-6b7e7b18, pin: 1, plain: [true]}
            type: [object, {ip: string, pin: number, plain: [tuple, [bool]]}]
          groups: [demo_server.groups-1a16e922]
          id: demo_server.id-1a16e922
          ip: demo_server.ip-1a16e922
          key: demo_server.key-1a16e922
          zone: demo_server.zone-1a16e922

  - name: a-misspelt-attribute-after-a-splat-is-caught-by-try
    config: |
      resource "demo_server" "a" {
        name = "a"

        disk {
          size = 1
        }
      }

      output "sizes" {
        value = try(demo_server.a.disk[*].sise, "none")
      }
    expect:
      outputs:
        sizes: {value: none}
      changes: {demo_server.a: create}
      unknown: []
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
    differences:
      - targets: ["terraform < 1.7"]
        change: try-waits-for-its-result
        expect: {unknown: [sizes]}

  - name: an-index-past-the-last-block-fails-at-plan
    config: |
      resource "demo_server" "a" {
        name = "a"

        disk {
          size = 1
        }
      }

      output "size" {
        value = demo_server.a.disk[1].size
      }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:10:29"}
      warnings: []

  - name: a-splat-over-map-blocks-wraps-the-map
    config: |
      resource "demo_cluster" "a" {
        network {
          cidr = "x"
        }

        pool "web" {
          nodes = 2
        }
      }

      output "wrapped" {
        value = demo_cluster.a.pool[*].web.nodes
      }

      output "nodes" {
        value = values(demo_cluster.a.pool)[*].nodes
      }
    expect:
      outputs:
        nodes: {value: [2], type: list(number)}
        wrapped: {value: [2], type: "tuple([number])"}
      changes: {demo_cluster.a: create}
      unknown: []
      warnings: []
      resources:
        demo_cluster.a:
          actions: [create]
          after: {logging: {}, network: [{cidr: x}], pool: {web: {nodes: 2}}}
          unknown: [[id], [identity], [pool, web, version]]
      state:
        demo_cluster.a:
          id: demo_cluster.id-9fe5208a
          identity: [{issuer: demo_cluster.identity.issuer-9fe5208a, ports: [0]}]
          pool: {web: {nodes: 2, version: demo_cluster.pool.version-9fe5208a}}

  - name: a-block-cannot-refer-to-its-own-resource
    config: |
      resource "demo_server" "a" {
        name = "a"

        disk {
          size = 1
        }

        disk {
          size = demo_server.a.disk[0].size
        }
      }
    expect:
      error: {summary: Self-referential block, phase: plan, at: "main.tf:9:12"}
      warnings: []

  - name: a-direct-reference-to-a-changing-resource-defers-a-data-source-but-a-local-does-not
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      locals {
        name = demo_server.a.name
      }

      data "demo_zones" "direct" {
        state = demo_server.a.name
      }

      data "demo_zones" "indirect" {
        state = local.name
      }

      output "direct" {
        value = data.demo_zones.direct.id
      }

      output "indirect" {
        value = data.demo_zones.indirect.id
      }
    expect:
      outputs:
        direct: {value: data.demo_zones.id-bed41ccb}
        indirect: {value: data.demo_zones.id-bed41ccb}
      changes: {data.demo_zones.direct: read, demo_server.a: create}
      unknown: [direct]
      warnings: []
      resources:
        data.demo_zones.direct:
          actions: [read]
          reason: read_because_dependency_pending
          after: {state: a}
          unknown: [[id], [names]]
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        data.demo_zones.direct: {id: data.demo_zones.id-bed41ccb, names: [data.demo_zones.names-bed41ccb]}
        data.demo_zones.indirect:
          id: data.demo_zones.id-bed41ccb
          names: [data.demo_zones.names-bed41ccb]
          state: a
        demo_server.a:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18

  - name: a-data-source-read-at-plan-can-feed-for-each
    config: |
      data "demo_zones" "a" {}

      resource "demo_server" "a" {
        for_each = toset(data.demo_zones.a.names)
        name     = "a"
        zone     = each.key
      }

      output "zones" {
        value = values(demo_server.a)[*].zone
      }
    providers:
      hashicorp/demo: {values: {data.demo_zones: {names: [west, east]}}}
    expect:
      outputs:
        zones: {value: [east, west], type: "tuple([string, string])"}
      changes: {'demo_server.a["east"]': create, 'demo_server.a["west"]': create}
      unknown: []
      warnings: []
      resources:
        demo_server.a["east"]:
          actions: [create]
          after: {disk: [], name: a, zone: east}
          unknown: [[aliases], [groups], [id], [ip], [key]]
          sensitive: [[key], [password]]
        demo_server.a["west"]:
          actions: [create]
          after: {disk: [], name: a, zone: west}
          unknown: [[aliases], [groups], [id], [ip], [key]]
          sensitive: [[key], [password]]
      state:
        data.demo_zones.a: {id: data.demo_zones.id-a309cb1a, names: [west, east]}
        demo_server.a["east"]:
          aliases: [demo_server.aliases-ea6030ff]
          groups: [demo_server.groups-ea6030ff]
          id: demo_server.id-ea6030ff
          ip: demo_server.ip-ea6030ff
          key: demo_server.key-ea6030ff
        demo_server.a["west"]:
          aliases: [demo_server.aliases-c6458ef8]
          groups: [demo_server.groups-c6458ef8]
          id: demo_server.id-c6458ef8
          ip: demo_server.ip-c6458ef8
          key: demo_server.key-c6458ef8

  - name: a-provider-block-is-checked-against-its-schema
    config: |
      provider "demo" {
        regoin = "west"
      }

      resource "demo_server" "a" {
        name = "a"
      }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:2:3"}
      warnings: []

  - name: a-resource-cannot-use-an-undeclared-alias
    config: |
      resource "demo_server" "a" {
        provider = demo.west
        name     = "a"
      }
    expect:
      error: {summary: Provider configuration not present, phase: validate}
      warnings: []

  - name: a-configuration-alias-must-be-passed
    config: |
      module "m" {
        source = "./m"
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            demo = { source = "hashicorp/demo", configuration_aliases = [demo.peer] }
          }
        }

        resource "demo_server" "a" {
          provider = demo.peer
          name     = "a"
        }
    expect:
      error: {summary: Missing required provider configuration, phase: validate, at: "main.tf:1:1"}
      warnings: []

  - name: a-module-with-its-own-provider-configuration-cannot-be-counted
    config: |
      module "m" {
        source = "./m"
        count  = 1
      }
    files:
      m/main.tf: |
        provider "demo" {
          region = "west"
        }

        resource "demo_server" "a" {
          name = "a"
        }
    expect:
      error:
        summary: Module is incompatible with count, for_each, and depends_on
        phase: validate
        at: "main.tf:3:12"
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: repetition-errors-allow-for-enabled
        expect:
          error:
            summary: Module is incompatible with count, for_each, enabled and depends_on
            phase: validate
            at: "main.tf:3:12"

  - name: removing-an-alias-with-its-resource-strands-the-object
    steps:
      - config: |
          provider "demo" {
            alias = "west"
          }

          resource "demo_server" "a" {
            provider = demo.west
            name     = "a"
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
          resource "demo_database" "b" {}
        expect:
          error: {summary: Provider configuration not present, phase: plan}
          warnings: []

  - name: provider-meta-refuses-variables
    config: |
      terraform {
        required_providers {
          demo = { source = "hashicorp/demo" }
        }

        provider_meta "demo" {
          module_name = var.name
        }
      }

      variable "name" {
        default = "network"
      }

      resource "demo_server" "a" {
        name = "a"
      }
    expect:
      error: {summary: Variables not allowed, phase: validate, at: "main.tf:7:19"}
      warnings: []

  - name: a-provider-function-refuses-null
    config: |
      terraform {
        required_providers {
          demo = { source = "hashicorp/demo" }
        }
      }

      output "parsed" {
        value = provider::demo::parse_id(null)
      }
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "main.tf:8:36", mentions: ['"id"']}
      warnings: []
    needs: [namespaced-functions]

  - name: ignoring-a-path-into-a-block-does-not-stop-its-addition-or-removal
    config: |
      variable "sizes" {}

      resource "demo_server" "a" {
        name = "a"

        dynamic "disk" {
          for_each = var.sizes

          content {
            size = disk.value
          }
        }

        lifecycle {
          ignore_changes = [disk[0].size]
        }
      }

      output "sizes" {
        value = demo_server.a.disk[*].size
      }
    steps:
      - vars: {sizes: []}
        expect:
          outputs:
            sizes: {value: [], type: list(number)}
          changes: {demo_server.a: create}
          unknown: []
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
      - vars: {sizes: [5]}
        expect:
          outputs:
            sizes: {value: [5], type: list(number)}
          changes: {demo_server.a: update}
          unknown: []
          warnings: []
          resources:
            demo_server.a:
              actions: [update]
              after:
                aliases: [demo_server.aliases-6b7e7b18]
                disk: [{mount: [], serial: demo_server.disk.serial-6b7e7b18, size: 5}]
                groups: [demo_server.groups-6b7e7b18]
                id: demo_server.id-6b7e7b18
                ip: demo_server.ip-6b7e7b18
                key: demo_server.key-6b7e7b18
                name: a
                zone: demo_server.zone-6b7e7b18
              unknown: []
              sensitive: [[key], [password]]
      - vars: {sizes: []}
        expect:
          outputs:
            sizes: {value: [], type: list(number)}
          changes: {demo_server.a: update}
          unknown: []
          warnings: []
          resources:
            demo_server.a:
              actions: [update]
              after:
                aliases: [demo_server.aliases-6b7e7b18]
                disk: []
                groups: [demo_server.groups-6b7e7b18]
                id: demo_server.id-6b7e7b18
                ip: demo_server.ip-6b7e7b18
                key: demo_server.key-6b7e7b18
                name: a
                zone: demo_server.zone-6b7e7b18
              unknown: []
              sensitive: [[key], [password]]

  - name: ignore-changes-all-covers-blocks-and-forced-replacement
    config: |
      variable "n" {}

      resource "demo_server" "a" {
        name = "v${var.n}"

        dynamic "disk" {
          for_each = range(var.n)

          content {
            size = 1
          }
        }

        lifecycle {
          ignore_changes = all
        }
      }

      output "server" {
        value = [demo_server.a.name, length(demo_server.a.disk)]
      }
    providers:
      hashicorp/demo: {replace: {demo_server: [name]}}
    steps:
      - vars: {n: 1}
        expect:
          outputs:
            server: {value: [v1, 1], type: "tuple([string, number])"}
          changes: {demo_server.a: create}
          unknown: []
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [{mount: [], size: 1}], name: v1}
              unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-99aab0a1]
              disk: [{mount: [], serial: demo_server.disk.serial-99aab0a1, size: 1}]
              groups: [demo_server.groups-99aab0a1]
              id: demo_server.id-99aab0a1
              ip: demo_server.ip-99aab0a1
              key: demo_server.key-99aab0a1
              zone: demo_server.zone-99aab0a1
      - vars: {n: 2}
        expect:
          outputs:
            server: {value: [v1, 1], type: "tuple([string, number])"}
          changes: {}
          unknown: []
          warnings: []

  - name: ignore-changes-refuses-a-splat
    config: |
      resource "demo_server" "a" {
        name = "a"

        lifecycle {
          ignore_changes = [disk[*].size]
        }
      }
    expect:
      error: {summary: Invalid expression, phase: validate, at: "main.tf:5:23"}
      warnings: []

  - name: replace-triggered-by-a-whole-block-type-follows-each-key
    config: |
      variable "ports" {}

      resource "demo_firewall" "a" {
        for_each = var.ports

        rule {
          port = each.value
        }
      }

      resource "demo_database" "b" {
        for_each = var.ports

        lifecycle {
          replace_triggered_by = [demo_firewall.a[each.key].rule]
        }
      }
    steps:
      - vars: {ports: {x: 1, y: 1}}
        expect:
          outputs: {}
          changes:
            demo_database.b["x"]: create
            demo_database.b["y"]: create
            demo_firewall.a["x"]: create
            demo_firewall.a["y"]: create
          warnings: []
          resources:
            demo_database.b["x"]: {actions: [create], unknown: [[id]]}
            demo_database.b["y"]: {actions: [create], unknown: [[id]]}
            demo_firewall.a["x"]:
              actions: [create]
              after: {rule: [{port: 1}]}
              unknown: [[egress], [id], [rule, 0, protocol]]
              sensitive: [[rule]]
            demo_firewall.a["y"]:
              actions: [create]
              after: {rule: [{port: 1}]}
              unknown: [[egress], [id], [rule, 0, protocol]]
              sensitive: [[rule]]
          state:
            demo_database.b["x"]: {id: demo_database.id-bd958918}
            demo_database.b["y"]: {id: demo_database.id-bd958918}
            demo_firewall.a["x"]:
              egress: [{port: 0, to: demo_firewall.egress.to-924ff29e}]
              id: demo_firewall.id-924ff29e
              rule: [{port: 1, protocol: demo_firewall.rule.protocol-924ff29e}]
            demo_firewall.a["y"]:
              egress: [{port: 0, to: demo_firewall.egress.to-924ff29e}]
              id: demo_firewall.id-924ff29e
              rule: [{port: 1, protocol: demo_firewall.rule.protocol-924ff29e}]
      - vars: {ports: {x: 1, y: 2}}
        expect:
          outputs: {}
          changes: {'demo_database.b["y"]': replace, 'demo_firewall.a["y"]': update}
          warnings: []
          resources:
            demo_database.b["y"]: {actions: [delete, create], reason: replace_by_triggers, unknown: [[id]]}
            demo_firewall.a["y"]:
              actions: [update]
              after:
                egress: [{port: 0, to: demo_firewall.egress.to-924ff29e}]
                id: demo_firewall.id-924ff29e
                rule: [{port: 2, protocol: demo_firewall.rule.protocol-924ff29e}]
              unknown: []
              sensitive: [[rule]]
          state: {'demo_database.b["y"]': {id: demo_database.id-bd958918}}

  - name: prevent-destroy-blocks-a-replacement-forced-by-a-block
    config: |
      variable "cidr" {}

      resource "demo_cluster" "a" {
        network {
          cidr = var.cidr
        }

        lifecycle {
          prevent_destroy = true
        }
      }
    providers:
      hashicorp/demo: {replace: {demo_cluster: [network]}}
    steps:
      - vars: {cidr: a}
        expect:
          outputs: {}
          changes: {demo_cluster.a: create}
          warnings: []
          resources:
            demo_cluster.a:
              actions: [create]
              after: {logging: {}, network: [{cidr: a}], pool: {}}
              unknown: [[id], [identity]]
          state:
            demo_cluster.a:
              id: demo_cluster.id-50fd9838
              identity: [{issuer: demo_cluster.identity.issuer-50fd9838, ports: [0]}]
      - vars: {cidr: b}
        expect:
          error: {summary: Instance cannot be destroyed, phase: plan, at: "main.tf:3:1"}
          warnings: []

  - name: an-import-under-ignore-changes-keeps-the-imported-blocks
    config: |
      import {
        for_each = { x = "fw-1" }
        to       = demo_firewall.a[each.key]
        id       = each.value
      }

      resource "demo_firewall" "a" {
        for_each = toset(["x"])

        routes {
          to = "a"
        }

        lifecycle {
          ignore_changes = [routes]
        }
      }

      output "routes" {
        value = [demo_firewall.a["x"].routes]
      }
    expect:
      outputs:
        routes: {value: [null], type: "tuple([list(object({to = string, via = string}))])"}
      changes: {'demo_firewall.a["x"]': import}
      unknown: []
      warnings: []
      resources:
        demo_firewall.a["x"]:
          actions: [no-op]
          after:
            egress: [{port: 0, to: demo_firewall.egress.to-96caa2c9}]
            id: demo_firewall.id-96caa2c9
            rule: []
          unknown: []
      plan_details: {'demo_firewall.a["x"]': {importing: fw-1}}
    needs: [import-for-each, import-id-expressions]

  - name: a-postcondition-on-configured-blocks-fails-at-plan
    config: |
      resource "demo_server" "a" {
        name = "a"

        disk {
          size = 50
        }

        disk {
          size = 5
        }

        lifecycle {
          postcondition {
            condition     = alltrue([for d in self.disk : d.size >= 10])
            error_message = "Smallest disk is ${min(self.disk[*].size...)}."
          }
        }
      }
    expect:
      error:
        summary: Resource postcondition failed
        phase: plan
        at: "main.tf:14:23"
        messages: [Smallest disk is 5.]
      warnings: []

  - name: merged-tags-become-strings-and-keep-nulls
    config: |
      variable "tags" {
        default = { Name = "mine", Cost = 12, Public = false, Owner = null }
      }

      resource "demo_server" "a" {
        count = 1
        name  = "a"
        tags  = merge({ Name = format("web-%02d", count.index) }, var.tags, null)
      }

      output "tags" {
        value = demo_server.a[0].tags
      }
    expect:
      outputs:
        tags: {value: {Cost: "12", Name: mine, Owner: null, Public: "false"}, type: map(string)}
      changes: {"demo_server.a[0]": create}
      unknown: []
      warnings: []
      resources:
        demo_server.a[0]:
          actions: [create]
          after: {disk: [], name: a, tags: {Cost: "12", Name: mine, Public: "false"}}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a[0]:
          aliases: [demo_server.aliases-9e96326a]
          groups: [demo_server.groups-9e96326a]
          id: demo_server.id-9e96326a
          ip: demo_server.ip-9e96326a
          key: demo_server.key-9e96326a
          zone: demo_server.zone-9e96326a

  - name: try-and-lookup-read-unlike-objects-in-a-dynamic
    config: |
      variable "disks" {
        type    = any
        default = [{ size = 8, mount = { path = "/" } }, { label = "spare" }]
      }

      resource "demo_server" "a" {
        name = "a"

        dynamic "disk" {
          for_each = var.disks

          content {
            size  = try(disk.value.size, 20)
            label = lookup(disk.value, "label", null)

            dynamic "mount" {
              for_each = try([disk.value.mount], [])

              content {
                path = mount.value.path
              }
            }
          }
        }
      }

      output "disks" {
        value = [for d in demo_server.a.disk : [d.size, d.label, d.mount[*].path]]
      }
    expect:
      outputs:
        disks:
          value: [[8, null, ["/"]], [20, spare, []]]
          type: tuple([tuple([number, string, list(string)]), tuple([number, string, list(string)])])
      changes: {demo_server.a: create}
      unknown: []
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [{mount: [{path: "/"}], size: 8}, {label: spare, mount: [], size: 20}], name: a}
          unknown: [[aliases], [disk, 0, serial], [disk, 1, serial], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-c2f89704]
          disk:
            - {mount: [{path: "/"}], serial: demo_server.disk.serial-c2f89704, size: 8}
            - {label: spare, mount: [], serial: demo_server.disk.serial-c2f89704, size: 20}
          groups: [demo_server.groups-c2f89704]
          id: demo_server.id-c2f89704
          ip: demo_server.ip-c2f89704
          key: demo_server.key-c2f89704
          zone: demo_server.zone-c2f89704

  - name: an-inner-dynamic-can-iterate-over-the-outer-iterator
    source: https://github.com/hashicorp/terraform/issues/19543
    config: |
      variable "layout" {
        default = [{ gb = 10, dirs = ["/a", "/b"] }, { gb = 20, dirs = [] }]
      }

      resource "demo_server" "a" {
        name = "a"

        dynamic "disk" {
          for_each = var.layout

          content {
            size = disk.value.gb

            dynamic "mount" {
              for_each = disk.value.dirs

              content {
                path    = mount.value
                options = [disk.key, mount.key]
              }
            }
          }
        }
      }

      output "mounts" {
        value = demo_server.a.disk[*].mount
      }
    expect:
      outputs:
        mounts:
          value: [[{options: ["0", "0"], path: "/a"}, {options: ["0", "1"], path: "/b"}], []]
          type: list(list(object({options = list(string), path = string})))
      changes: {demo_server.a: create}
      unknown: []
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after:
            disk:
              - {mount: [{options: ["0", "0"], path: "/a"}, {options: ["0", "1"], path: "/b"}], size: 10}
              - {mount: [], size: 20}
            name: a
          unknown: [[aliases], [disk, 0, serial], [disk, 1, serial], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-da28c840]
          disk:
            - mount: [{options: ["0", "0"], path: "/a"}, {options: ["0", "1"], path: "/b"}]
              serial: demo_server.disk.serial-da28c840
              size: 10
            - {mount: [], serial: demo_server.disk.serial-da28c840, size: 20}
          groups: [demo_server.groups-da28c840]
          id: demo_server.id-da28c840
          ip: demo_server.ip-da28c840
          key: demo_server.key-da28c840
          zone: demo_server.zone-da28c840

  - name: a-dynamic-accepts-a-list-chosen-by-a-sensitive-condition
    source: https://github.com/hashicorp/terraform/issues/34097
    config: |
      variable "admin" {
        type      = object({ login = string })
        default   = { login = "root" }
        sensitive = true
      }

      resource "demo_server" "a" {
        name = "a"

        dynamic "disk" {
          for_each = var.admin != null ? range(1) : []

          content {
            size  = 1
            label = var.admin.login
          }
        }
      }

      output "disks" {
        value     = demo_server.a.disk
        sensitive = true
      }

      output "marks" {
        value = [issensitive(demo_server.a.disk), issensitive(demo_server.a.disk[0])]
      }
    expect:
      outputs:
        disks:
          value: [{label: root, mount: [], serial: demo_server.disk.serial-fd9c1070, size: 1}]
          type: list(object({label = string, mount = list(object({options = list(string), path = string})), serial = string, size = number}))
          sensitive: true
        marks: {value: [false, false], type: "tuple([bool, bool])", sensitive: false}
      changes: {demo_server.a: create}
      unknown: [disks]
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [{label: root, mount: [], size: 1}], name: a}
          unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]]
          sensitive: [[disk, 0, label], [disk, 0, size], [key], [password]]
      planned_outputs: {disks: {unknown: [[0, serial]]}}
      state:
        demo_server.a:
          aliases: [demo_server.aliases-fd9c1070]
          disk: [{label: root, mount: [], serial: demo_server.disk.serial-fd9c1070, size: 1}]
          groups: [demo_server.groups-fd9c1070]
          id: demo_server.id-fd9c1070
          ip: demo_server.ip-fd9c1070
          key: demo_server.key-fd9c1070
          zone: demo_server.zone-fd9c1070
    needs: [issensitive-function]
    differences:
      - targets: ["terraform < 1.10"]
        change: sensitive-dynamic-for-each
        expect: {error: {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:11:16"}}
      - targets: ["opentofu < 1.11"]
        change: conditional-takes-all-marks
        expect:
          resources:
            demo_server.a:
              sensitive: [[disk, 0, label], [key], [password]]
              after: {disk: [{label: root, mount: [], size: 1}]}

  - name: a-dynamic-over-an-unknown-list-is-expanded-at-apply
    source: https://github.com/aquasecurity/trivy/issues/8805
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      resource "demo_server" "b" {
        name = "b"

        dynamic "disk" {
          for_each = demo_server.a.aliases

          content {
            size  = disk.key + 1
            label = disk.value
          }
        }
      }

      output "labels" {
        value = demo_server.b.disk[*].label
      }
    providers:
      hashicorp/demo: {values: {demo_server: {aliases: [www, api]}}}
    expect:
      outputs:
        labels: {value: [www, api], type: list(string)}
      changes: {demo_server.a: create, demo_server.b: create}
      unknown: [labels]
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
        demo_server.b:
          actions: [create]
          after: {name: b}
          unknown: [[aliases], [disk], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [www, api]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18
        demo_server.b:
          aliases: [www, api]
          disk:
            - {label: www, mount: [], serial: demo_server.disk.serial-97e9e811, size: 1}
            - {label: api, mount: [], serial: demo_server.disk.serial-97e9e811, size: 2}
          groups: [demo_server.groups-97e9e811]
          id: demo_server.id-97e9e811
          ip: demo_server.ip-97e9e811
          key: demo_server.key-97e9e811
          zone: demo_server.zone-97e9e811

  - name: an-inner-iterator-shadows-an-outer-one-of-the-same-name
    source: https://github.com/hashicorp/terraform/issues/22817
    config: |
      resource "demo_server" "a" {
        name = "a"

        dynamic "disk" {
          for_each = [{ dirs = ["/a", "/b"] }]
          iterator = it

          content {
            size = length(it.value.dirs)

            dynamic "mount" {
              for_each = it.value.dirs
              iterator = it

              content {
                path = it.value
              }
            }
          }
        }
      }

      output "paths" {
        value = demo_server.a.disk[0].mount[*].path
      }
    expect:
      outputs:
        paths: {value: ["/a", "/b"], type: list(string)}
      changes: {demo_server.a: create}
      unknown: []
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [{mount: [{path: "/a"}, {path: "/b"}], size: 2}], name: a}
          unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-4e6c2311]
          disk: [{mount: [{path: "/a"}, {path: "/b"}], serial: demo_server.disk.serial-4e6c2311, size: 2}]
          groups: [demo_server.groups-4e6c2311]
          id: demo_server.id-4e6c2311
          ip: demo_server.ip-4e6c2311
          key: demo_server.key-4e6c2311
          zone: demo_server.zone-4e6c2311

  - name: an-unknown-dynamic-meets-min-items-until-it-is-known
    source: https://github.com/hashicorp/terraform/issues/21436
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      resource "demo_cluster" "a" {
        dynamic "network" {
          for_each = demo_server.a.aliases

          content {
            cidr = network.value
          }
        }
      }

      output "cidr" {
        value = demo_cluster.a.network[0].cidr
      }
    expect:
      outputs:
        cidr: {value: demo_server.aliases-6b7e7b18}
      changes: {demo_cluster.a: create, demo_server.a: create}
      unknown: [cidr]
      warnings: []
      resources:
        demo_cluster.a:
          actions: [create]
          after: {logging: {}, pool: {}}
          unknown: [[id], [identity], [network]]
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_cluster.a:
          id: demo_cluster.id-918e97b0
          identity: [{issuer: demo_cluster.identity.issuer-918e97b0, ports: [0]}]
          network: [{cidr: demo_server.aliases-6b7e7b18}]
        demo_server.a:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18

  - name: an-override-hides-an-unsupported-block-in-the-original
    source: https://github.com/hashicorp/terraform/issues/26523
    config: |
      resource "demo_server" "a" {
        name = "a"

        gadget {
          on = true
        }
      }
    files:
      a_override.tf: |
        resource "demo_server" "a" {}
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

  - name: an-inner-for-each-is-not-evaluated-when-the-outer-dynamic-is-empty
    source: https://github.com/aquasecurity/trivy/issues/7586
    config: |
      variable "disk" {
        type    = object({ dirs = list(string) })
        default = null
      }

      resource "demo_server" "a" {
        name = "a"

        dynamic "disk" {
          for_each = var.disk == null ? [] : [1]

          content {
            size = 1

            dynamic "mount" {
              for_each = var.disk.dirs

              content {
                path = mount.value
              }
            }
          }
        }
      }

      output "disks" {
        value = demo_server.a.disk
      }
    expect:
      outputs:
        disks:
          value: []
          type: list(object({label = string, mount = list(object({options = list(string), path = string})), serial = string, size = number}))
      changes: {demo_server.a: create}
      unknown: []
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
