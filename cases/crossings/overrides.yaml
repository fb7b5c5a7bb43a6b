tags: [crossings]
providers:
  hashicorp/demo:
    schema: ../demo.json
    replace: {demo_database: [password_version]}
cases:
  - name: a-dynamic-block-in-an-override-replaces-static-blocks
    config: |
      resource "demo_server" "a" {
        name = "a"
        disk { size = 1 }
        disk { size = 2 }
      }
    files:
      override.tf: |
        resource "demo_server" "a" {
          dynamic "disk" {
            for_each = [7]
            content { size = disk.value }
          }
        }
    expect:
      outputs: {}
      changes: {demo_server.a: create}
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [{mount: [], size: 7}], name: a}
          unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-77954c2e]
          disk: [{mount: [], serial: demo_server.disk.serial-77954c2e, size: 7}]
          groups: [demo_server.groups-77954c2e]
          id: demo_server.id-77954c2e
          ip: demo_server.ip-77954c2e
          key: demo_server.key-77954c2e
          zone: demo_server.zone-77954c2e

  - name: an-empty-dynamic-block-in-an-override-removes-the-blocks
    config: |
      resource "demo_server" "a" {
        name = "a"
        disk { size = 1 }
        timeouts { create = "1m" }
      }
    files:
      override.tf: |
        resource "demo_server" "a" {
          dynamic "disk" {
            for_each = []
            content { size = 1 }
          }
        }
    expect:
      outputs: {}
      changes: {demo_server.a: create}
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

  - name: a-static-block-in-an-override-hides-a-broken-dynamic-one
    config: |
      resource "demo_server" "a" {
        name = "a"
        dynamic "disk" {
          for_each = var.missing
          content { size = 1 }
        }
      }
    files:
      override.tf: |
        resource "demo_server" "a" {
          disk { size = 3 }
        }
    expect:
      outputs: {}
      changes: {demo_server.a: create}
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [{mount: [], size: 3}], name: a}
          unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-faeab0e9]
          disk: [{mount: [], serial: demo_server.disk.serial-faeab0e9, size: 3}]
          groups: [demo_server.groups-faeab0e9]
          id: demo_server.id-faeab0e9
          ip: demo_server.ip-faeab0e9
          key: demo_server.key-faeab0e9
          zone: demo_server.zone-faeab0e9

  - name: an-override-breaks-a-cycle
    config: |
      resource "demo_database" "a" { name = demo_database.b.id }
      resource "demo_database" "b" { name = demo_database.a.id }
    files:
      override.tf: |
        resource "demo_database" "a" { name = "a" }
    expect:
      outputs: {}
      changes: {demo_database.a: create, demo_database.b: create}
      warnings: []
      resources:
        demo_database.a: {actions: [create], after: {name: a}, unknown: [[id]]}
        demo_database.b: {actions: [create], unknown: [[id], [name]]}
      state:
        demo_database.a: {id: demo_database.id-73986d3a}
        demo_database.b: {id: demo_database.id-f62db000, name: demo_database.id-73986d3a}

  - name: an-override-adds-for-each-to-a-counted-resource
    config: |
      resource "demo_database" "a" { count = 1 }
    files:
      override.tf: |
        resource "demo_database" "a" { for_each = toset(["x"]) }
    expect:
      outputs: {}
      changes: {"demo_database.a[0]": create}
      warnings: []
      resources: {"demo_database.a[0]": {actions: [create], unknown: [[id]]}}
      state: {"demo_database.a[0]": {id: demo_database.id-bd958918}}

  - name: an-override-that-adds-count-moves-the-object
    config: |
      resource "demo_database" "a" { name = "a" }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], after: {name: a}, unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-73986d3a}}
      - files:
          override.tf: |
            resource "demo_database" "a" { count = 2 }
        expect:
          outputs: {}
          changes: {"demo_database.a[0]": move, "demo_database.a[1]": create}
          warnings: []
          resources:
            demo_database.a[0]:
              actions: [no-op]
              moved_from: demo_database.a
              after: {id: demo_database.id-73986d3a, name: a}
              unknown: []
            demo_database.a[1]: {actions: [create], after: {name: a}, unknown: [[id]]}
          state: {"demo_database.a[1]": {id: demo_database.id-73986d3a}}

  - name: a-lifecycle-override-keeps-ignore-changes-and-adds-an-order
    config: |
      variable "n" { default = 1 }
      resource "demo_database" "a" {
        name = "n${var.n}"
        password_version = var.n
        lifecycle { ignore_changes = [name] }
      }
    files:
      override.tf: |
        resource "demo_database" "a" {
          lifecycle { create_before_destroy = true }
        }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], after: {name: n1, password_version: 1}, unknown: [[id]]}
          state: {demo_database.a: {id: demo_database.id-f5b734ef}}
      - vars: {"n": 2}
        expect:
          outputs: {}
          changes: {demo_database.a: replace}
          warnings: []
          resources:
            demo_database.a:
              actions: [create, delete]
              reason: replace_because_cannot_update
              after: {name: n2, password_version: 2}
              unknown: [[id]]
          plan_details: {demo_database.a: {replace_paths: [[password_version]]}}
          state: {demo_database.a: {id: demo_database.id-7a4d22a6}}

  - name: an-empty-ignore-changes-in-an-override-clears-nothing
    config: |
      variable "n" { default = 1 }
      resource "demo_database" "a" {
        name = "n${var.n}"
        lifecycle { ignore_changes = [name] }
      }
    files:
      override.tf: |
        resource "demo_database" "a" {
          lifecycle { ignore_changes = [] }
        }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], after: {name: n1}, unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-be60a77b}}
      - vars: {"n": 2}
        expect:
          outputs: {}
          changes: {}
          warnings: []

  - name: an-override-lifts-prevent-destroy-for-a-destroy-plan
    config: |
      resource "demo_database" "a" {
        lifecycle { prevent_destroy = true }
      }
    files:
      override.tf: |
        resource "demo_database" "a" {
          lifecycle { prevent_destroy = false }
        }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - args: [-destroy]
        expect:
          outputs: {}
          changes: {demo_database.a: delete}
          warnings: []
          resources: {demo_database.a: {actions: [delete]}}

  - name: an-override-makes-a-module-variable-sensitive
    config: |
      module "m" {
        source = "./m"
        v = "x"
      }
    files:
      m/main.tf: |
        variable "v" {}
        resource "demo_database" "a" { name = var.v }
      m/a_override.tf: |
        variable "v" { sensitive = true }
    expect:
      outputs: {}
      changes: {module.m.demo_database.a: create}
      warnings: []
      resources:
        module.m.demo_database.a: {actions: [create], after: {name: x}, unknown: [[id]], sensitive: [[name]]}
      state: {module.m.demo_database.a: {id: demo_database.id-1ddbfcd7}}

  - name: an-override-of-an-output-value-keeps-it-sensitive
    config: |
      output "o" {
        value = 1
        sensitive = true
      }
    files:
      override.tf.json: |
        {
          "output": {"o": {"value": "${2}"}}
        }
    expect:
      outputs:
        o: {value: 2, sensitive: true}
      warnings: []

  - name: an-override-of-a-value-keeps-the-precondition
    config: |
      variable "n" { default = 1 }
      output "o" {
        value = 1
        precondition {
          condition     = var.n > 1
          error_message = "It does not hold."
        }
      }
    files:
      override.tf: |
        output "o" { value = 2 }
    expect:
      error:
        summary: Module output value precondition failed
        phase: plan
        at: "main.tf:5:21"
        messages: [It does not hold.]
      warnings: []

  - name: an-override-type-gives-defaults-to-the-old-default
    config: |
      variable "v" { default = { a = 1 } }
      output "o" { value = var.v }
    files:
      override.tf: |
        variable "v" { type = object({ a = string, b = optional(number, 5) }) }
    expect:
      outputs:
        o: {value: {a: "1", b: null}, type: "object({a = string, b = number})"}
      warnings: []

  - name: an-override-default-fails-the-original-validation
    config: |
      variable "v" {
        default = 2
        validation {
          condition     = var.v > 1
          error_message = "Got ${var.v}."
        }
      }
    files:
      override.tf: |
        variable "v" { default = 0 }
    expect:
      error: {summary: Invalid value for variable, phase: plan, at: "main.tf:1:1", messages: [Got 0.]}
      warnings: []

  - name: a-json-override-replaces-a-set-of-blocks
    config: |
      resource "demo_firewall" "a" {
        rule { port = 1 }
        rule { port = 2 }
      }
    files:
      override.tf.json: |
        {
          "resource": {"demo_firewall": {"a": {"rule": [{"port": "${1 + 2}"}, {"port": 3}]}}}
        }
    expect:
      outputs: {}
      changes: {demo_firewall.a: create}
      warnings: []
      resources:
        demo_firewall.a:
          actions: [create]
          after: {rule: [{port: 3}]}
          unknown: [[egress], [id], [rule, 0, protocol]]
          sensitive: [[rule]]
      state:
        demo_firewall.a:
          egress: [{port: 0, to: demo_firewall.egress.to-3edbcca0}]
          id: demo_firewall.id-3edbcca0
          rule: [{port: 3, protocol: demo_firewall.rule.protocol-3edbcca0}]

  - name: an-empty-json-list-in-an-override-is-no-block
    config: |
      resource "demo_server" "a" {
        name = "a"
        disk { size = 1 }
      }
    files:
      override.tf.json: |
        {
          "resource": {"demo_server": {"a": {"disk": []}}}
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

  - name: an-override-cannot-give-json-its-required-argument
    files:
      main.tf.json: |
        {
          "resource": {"demo_server": {"a": {"size": 1}}}
        }
      override.tf: |
        resource "demo_server" "a" { name = "a" }
    expect:
      error: {summary: Missing required argument, phase: validate, at: "main.tf.json:2:47"}
      warnings: []

  - name: an-override-puts-an-ephemeral-value-in-a-stored-argument
    config: |
      variable "e" {
        default = "x"
        ephemeral = true
      }
      resource "demo_database" "a" { name = "a" }
    files:
      override.tf: |
        resource "demo_database" "a" { name = var.e }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: validate, at: "override.tf:1:39"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error:
            summary: Ephemeral value used in non-ephemeral context
            phase: validate
            at: "override.tf:1:39"

  - name: an-override-of-a-module-call-adds-for-each-and-an-argument
    config: |
      module "m" {
        source = "./m"
        v = "base"
      }
      output "o" { value = module.m }
    files:
      m/main.tf: |
        variable "v" {}
        variable "w" { default = 0 }
        output "o" { value = "${var.v}-${var.w}" }
      override.tf: |
        module "m" {
          for_each = toset(["x"])
          w = each.key
        }
    expect:
      outputs:
        o: {value: {x: {o: base-x}}, type: "object({x = object({o = string})})"}
      warnings: []

  - name: an-override-defers-a-data-source
    config: |
      resource "demo_database" "u" {}
      data "demo_zones" "z" { state = "up" }
      output "o" { value = data.demo_zones.z.names }
    files:
      override.tf: |
        data "demo_zones" "z" { state = demo_database.u.id }
    expect:
      outputs:
        o: {value: [data.demo_zones.names-fb15d5e0], type: list(string)}
      changes: {data.demo_zones.z: read, demo_database.u: create}
      unknown: [o]
      warnings: []
      resources:
        data.demo_zones.z:
          actions: [read]
          reason: read_because_config_unknown
          unknown: [[id], [names], [state]]
        demo_database.u: {actions: [create], unknown: [[id]]}
      state:
        data.demo_zones.z:
          id: data.demo_zones.id-fb15d5e0
          names: [data.demo_zones.names-fb15d5e0]
          state: demo_database.id-bd958918
        demo_database.u: {id: demo_database.id-bd958918}

  - name: an-override-sends-an-imported-resource-to-another-provider
    config: |
      provider "demo" { alias = "b" }
      resource "demo_database" "a" {}
      import {
        to = demo_database.a
        id = "i-1"
      }
    files:
      override.tf: |
        resource "demo_database" "a" { provider = demo.b }
    expect:
      outputs: {}
      changes: {demo_database.a: import}
      warnings: []
      resources: {demo_database.a: {actions: [no-op], after: {id: demo_database.id-23fd0174}, unknown: []}}
      plan_details: {demo_database.a: {importing: i-1}}
    needs: [import-blocks]

  - name: an-override-turns-attribute-blocks-into-an-empty-list
    config: |
      resource "demo_firewall" "a" {
        routes {
          to = "a"
          via = "b"
        }
      }
    files:
      override.tf: |
        resource "demo_firewall" "a" { routes = [] }
    expect:
      outputs: {}
      changes: {demo_firewall.a: create}
      warnings: []
      resources:
        demo_firewall.a: {actions: [create], after: {routes: [], rule: []}, unknown: [[egress], [id]]}
      state:
        demo_firewall.a:
          egress: [{port: 0, to: demo_firewall.egress.to-5bb9566c}]
          id: demo_firewall.id-5bb9566c

  - name: an-override-sets-a-deprecated-argument
    config: |
      resource "demo_server" "a" { name = "a" }
      output "o" { value = demo_server.a.flavor }
    files:
      override.tf: |
        resource "demo_server" "a" { flavor = "old" }
    expect:
      outputs:
        o: {value: old}
      changes: {demo_server.a: create}
      unknown: []
      warnings: [{summary: Deprecated value used, at: "main.tf:2:22"}]
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], flavor: old, name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-b79d14ce]
          groups: [demo_server.groups-b79d14ce]
          id: demo_server.id-b79d14ce
          ip: demo_server.ip-b79d14ce
          key: demo_server.key-b79d14ce
          zone: demo_server.zone-b79d14ce
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:2:35"}]}

  - name: replace-triggered-by-in-an-override-is-ignored
    config: |
      variable "n" { default = 1 }
      resource "demo_database" "a" { name = var.n }
      resource "demo_database" "b" {}
    files:
      override.tf: |
        resource "demo_database" "b" {
          lifecycle { replace_triggered_by = [demo_database.a] }
        }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {demo_database.a: create, demo_database.b: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], after: {name: "1"}, unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id]]}
          state:
            demo_database.a: {id: demo_database.id-d38fb31f}
            demo_database.b: {id: demo_database.id-bd958918}
      - vars: {"n": 2}
        expect:
          outputs: {}
          changes: {demo_database.a: update}
          warnings: []
          resources:
            demo_database.a:
              actions: [update]
              after: {id: demo_database.id-d38fb31f, name: "2"}
              unknown: []

  - name: an-overridden-local-frees-a-target-from-its-dependency
    config: |
      resource "demo_database" "u" {}
      locals { v = demo_database.u.id }
      resource "demo_database" "a" { name = local.v }
    files:
      override.tf: |
        locals { v = "fixed" }
    args: [-target=demo_database.a]
    expect:
      outputs: {}
      changes: {demo_database.a: create}
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
      resources: {demo_database.a: {actions: [create], after: {name: fixed}, unknown: [[id]]}}
      state: {demo_database.a: {id: demo_database.id-b78ec90f}}
