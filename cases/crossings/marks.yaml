tags: [crossings]
providers:
  hashicorp/demo:
    schema: ../demo.json
    replace: {demo_database: [password_version]}
cases:
  - name: a-dynamic-block-over-a-sensitive-list
    config: |
      variable "s" {
        default = "x"
        sensitive = true
      }
      resource "demo_server" "a" {
        name = "a"
        dynamic "disk" {
          for_each = sensitive([1])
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
          after: {disk: [{mount: [], size: 1}], name: a}
          unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]]
          sensitive: [[disk, 0, size], [key], [password]]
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
      - targets: ["terraform < 1.10"]
        change: sensitive-dynamic-for-each
        expect: {error: {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:8:16"}}

  - name: a-sensitive-element-in-a-dynamic-set-block
    config: |
      variable "s" {
        default = "x"
        sensitive = true
      }
      resource "demo_firewall" "a" {
        dynamic "rule" {
          for_each = [var.s, "y"]
          content {
            port = rule.key
            from = [rule.value]
          }
        }
      }
      output "o" {
        value = length(demo_firewall.a.rule)
        sensitive = true
      }
    expect:
      outputs:
        o: {value: 2, sensitive: true}
      changes: {demo_firewall.a: create}
      unknown: [o]
      warnings: []
      resources:
        demo_firewall.a:
          actions: [create]
          after: {rule: [{from: [x], port: 0}, {from: ["y"], port: 1}]}
          unknown: [[egress], [id], [rule, 0, protocol], [rule, 1, protocol]]
          sensitive: [[rule]]
      state:
        demo_firewall.a:
          egress: [{port: 0, to: demo_firewall.egress.to-e78c9a86}]
          id: demo_firewall.id-e78c9a86
          rule:
            - {from: [x], port: 0, protocol: demo_firewall.rule.protocol-e78c9a86}
            - {from: ["y"], port: 1, protocol: demo_firewall.rule.protocol-e78c9a86}

  - name: a-sensitive-unknown-in-a-nested-attribute
    config: |
      resource "demo_server" "u" { name = "a" }
      resource "demo_app" "a" {
        spec = { image = demo_server.u.key }
        env = { a = { from = demo_server.u.key } }
      }
    expect:
      outputs: {}
      changes: {demo_app.a: create, demo_server.u: create}
      warnings: []
      resources:
        demo_app.a:
          actions: [create]
          after: {env: {a: {}}, spec: {}}
          unknown: [[env, a, from], [id], [spec, digest], [spec, image], [spec, replicas], [volumes]]
          sensitive: [[env, a, from], [env, a, value], [spec, image]]
        demo_server.u:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_app.a:
          env: {a: {from: demo_server.key-6b7e7b18}}
          id: demo_app.id-e2692230
          spec: {digest: demo_app.spec.digest-e2692230, image: demo_server.key-6b7e7b18, replicas: 0}
          volumes: [{mode: demo_app.volumes.mode-e2692230, path: demo_app.volumes.path-e2692230}]
        demo_server.u:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18

  - name: only-the-mark-changes-during-a-move
    steps:
      - config: |
          resource "demo_database" "a" { name = "x" }
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], after: {name: x}, unknown: [[id]], sensitive: []}}
          state: {demo_database.a: {id: demo_database.id-1ddbfcd7}}
      - config: |
          variable "s" {
            default = "x"
            sensitive = true
          }
          resource "demo_database" "b" { name = var.s }
          moved {
            from = demo_database.a
            to   = demo_database.b
          }
        expect:
          outputs: {}
          changes: {demo_database.b: update}
          warnings: []
          resources:
            demo_database.b:
              actions: [update]
              moved_from: demo_database.a
              after: {id: demo_database.id-1ddbfcd7, name: x}
              unknown: []
              sensitive: [[name]]

  - name: an-ignored-argument-becomes-sensitive
    steps:
      - config: |
          resource "demo_database" "a" { name = "a" }
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], after: {name: a}, unknown: [[id]], sensitive: []}}
          state: {demo_database.a: {id: demo_database.id-73986d3a}}
      - config: |
          variable "s" {
            default = "x"
            sensitive = true
          }
          resource "demo_database" "a" {
            name = var.s
            lifecycle { ignore_changes = [name] }
          }
          resource "demo_database" "b" { name = demo_database.a.name }
        expect:
          outputs: {}
          changes: {demo_database.b: create}
          warnings: []
          resources: {demo_database.b: {actions: [create], after: {name: a}, unknown: [[id]], sensitive: []}}
          state: {demo_database.b: {id: demo_database.id-73986d3a}}

  - name: a-changed-mark-triggers-a-replacement
    config: |
      variable "n" { default = 1 }
      resource "demo_database" "a" { name = [null, "x", sensitive("x")][var.n] }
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
            demo_database.a: {actions: [create], after: {name: x}, unknown: [[id]], sensitive: []}
            demo_database.b: {actions: [create], unknown: [[id]], sensitive: []}
          state:
            demo_database.a: {id: demo_database.id-1ddbfcd7}
            demo_database.b: {id: demo_database.id-bd958918}
      - vars: {"n": 2}
        expect:
          outputs: {}
          changes: {demo_database.a: update, demo_database.b: replace}
          warnings: []
          resources:
            demo_database.a:
              actions: [update]
              after: {id: demo_database.id-1ddbfcd7, name: x}
              unknown: []
              sensitive: [[name]]
            demo_database.b:
              actions: [delete, create]
              reason: replace_by_triggers
              unknown: [[id]]
              sensitive: []
          state: {demo_database.b: {id: demo_database.id-bd958918}}

  - name: a-refresh-only-plan-meets-a-new-mark
    steps:
      - config: |
          resource "demo_database" "a" { name = "x" }
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], after: {name: x}, unknown: [[id]], sensitive: []}}
          state: {demo_database.a: {id: demo_database.id-1ddbfcd7}}
      - config: |
          variable "s" {
            default = "x"
            sensitive = true
          }
          resource "demo_database" "a" { name = var.s }
          output "o" { value = demo_database.a.name }
        args: [-refresh-only]
        expect:
          outputs:
            o: {value: x, sensitive: false}
          changes: {}
          unknown: []
          warnings: []
    differences:
      - targets: ["terraform >= 1.8, < 1.10"]
        change: output-only-refresh-is-refused
        steps: [null, {error: {summary: Cannot apply non-applyable plan, phase: apply}}]

  - name: an-imported-object-has-its-schemas-marks
    config: |
      variable "s" {
        default = "x"
        sensitive = true
      }
      resource "demo_server" "a" { name = var.s }
      import {
        to = demo_server.a
        id = "i-1"
      }
      resource "demo_database" "b" { name = demo_server.a.key }
    expect:
      outputs: {}
      changes: {demo_database.b: create, demo_server.a: update}
      warnings: []
      resources:
        demo_database.b:
          actions: [create]
          after: {name: demo_server.key-6cc45198}
          unknown: [[id]]
          sensitive: [[name]]
        demo_server.a:
          actions: [update]
          after:
            aliases: [demo_server.aliases-6cc45198]
            disk: []
            groups: [demo_server.groups-6cc45198]
            id: demo_server.id-6cc45198
            ip: demo_server.ip-6cc45198
            key: demo_server.key-6cc45198
            name: x
            zone: demo_server.zone-6cc45198
          unknown: []
          sensitive: [[key], [name], [password]]
      plan_details: {demo_server.a: {importing: i-1}}
      state: {demo_database.b: {id: demo_database.id-6d0f9509}}
    needs: [import-blocks]

  - name: a-deferred-data-source-keeps-the-mark-of-its-argument
    config: |
      variable "s" {
        default = "x"
        sensitive = true
      }
      resource "demo_database" "u" {}
      data "demo_image" "i" {
        owner = var.s
        tags = { a = demo_database.u.id }
      }
      resource "demo_database" "a" { name = data.demo_image.i.owner }
    expect:
      outputs: {}
      changes: {data.demo_image.i: read, demo_database.a: create, demo_database.u: create}
      warnings: []
      resources:
        data.demo_image.i:
          actions: [read]
          reason: read_because_config_unknown
          after: {filter: [], owner: x, tags: {}}
          unknown: [[id], [licence], [size], [tags, a]]
          sensitive: [[licence], [owner]]
        demo_database.a: {actions: [create], after: {name: x}, unknown: [[id]], sensitive: [[name]]}
        demo_database.u: {actions: [create], unknown: [[id]], sensitive: []}
      state:
        data.demo_image.i:
          id: data.demo_image.id-a1e61246
          licence: data.demo_image.licence-a1e61246
          size: 0
          tags: {a: demo_database.id-bd958918}
        demo_database.a: {id: demo_database.id-1ddbfcd7}
        demo_database.u: {id: demo_database.id-bd958918}

  - name: a-sensitive-output-of-one-module-instance-in-a-splat
    config: |
      module "m" {
        source = "./m"
        count = 2
      }
      resource "demo_server" "a" {
        name = "a"
        extra = module.m[*]
      }
    files:
      m/main.tf: |
        output "secret" {
          value = 1
          sensitive = true
        }
        output "plain" { value = 2 }
    expect:
      outputs: {}
      changes: {demo_server.a: create}
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], extra: [{plain: 2, secret: 1}, {plain: 2, secret: 1}], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[extra, 0, secret], [extra, 1, secret], [key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-d8449210]
          groups: [demo_server.groups-d8449210]
          id: demo_server.id-d8449210
          ip: demo_server.ip-d8449210
          key: demo_server.key-d8449210
          zone: demo_server.zone-d8449210
    differences:
      - targets: ["terraform >= 1.8, < 1.13"]
        change: module-output-loses-sensitivity
        expect:
          resources:
            demo_server.a:
              sensitive: [[key], [password]]
              after: {extra: [{plain: 2, secret: 1}, {plain: 2, secret: 1}]}

  - name: a-sensitive-value-of-for-each-reaches-only-its-module-instance
    config: |
      variable "s" {
        default = "x"
        sensitive = true
      }
      module "m" {
        source = "./m"
        for_each = { a = var.s, b = "y" }
        v = each.value
      }
    files:
      m/main.tf: |
        variable "v" {}
        resource "demo_database" "a" { name = var.v }
    expect:
      outputs: {}
      changes: {'module.m["a"].demo_database.a': create, 'module.m["b"].demo_database.a': create}
      warnings: []
      resources:
        module.m["a"].demo_database.a:
          actions: [create]
          after: {name: x}
          unknown: [[id]]
          sensitive: [[name]]
        module.m["b"].demo_database.a: {actions: [create], after: {name: "y"}, unknown: [[id]], sensitive: []}
      state:
        module.m["a"].demo_database.a: {id: demo_database.id-1ddbfcd7}
        module.m["b"].demo_database.a: {id: demo_database.id-49af25d3}

  - name: a-sensitive-count-on-a-module
    config: |
      module "m" {
        source = "./m"
        count = sensitive(1)
        v = count.index
      }
      output "o" { value = module.m[0].o }
    files:
      m/main.tf: |
        variable "v" {}
        output "o" { value = var.v }
    expect:
      outputs:
        o: {value: 0, sensitive: false}
      warnings: []

  - name: a-postcondition-message-from-a-sensitive-attribute
    config: |
      resource "demo_server" "a" {
        name = "a"
        lifecycle {
          postcondition {
            condition     = self.ip == ""
            error_message = "Key ${self.key}."
          }
        }
      }
    expect:
      error: {summary: Resource postcondition failed, phase: apply, at: "main.tf:5:23", messages: []}
      changes: {demo_server.a: create}
      warnings: [{summary: Error message refers to sensitive values, at: "main.tf:6:23"}]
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

  - name: a-check-message-that-is-sensitive-and-unknown
    config: |
      resource "demo_server" "a" { name = "a" }
      check "c" {
        assert {
          condition     = demo_server.a.name == "b"
          error_message = "Key ${demo_server.a.key}."
        }
      }
    expect:
      outputs: {}
      changes: {demo_server.a: create}
      warnings:
        - {summary: Check block assertion failed, at: "main.tf:4:21", messages: []}
        - {summary: Error message refers to sensitive values, at: "main.tf:5:21"}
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
    needs: [check-blocks]

  - name: a-sensitive-argument-forces-a-replacement-with-a-new-order
    config: |
      variable "n" {
        default = 1
        sensitive = true
      }
      resource "demo_database" "a" {
        password_version = var.n
        lifecycle { create_before_destroy = true }
      }
      output "o" {
        value = demo_database.a
        sensitive = true
      }
    steps:
      - apply: true
        expect:
          outputs:
            o:
              value: {id: demo_database.id-2abce554, name: null, password_version: 1, password_wo: null}
              type: object({id = string, name = string, password_version = number, password_wo = string})
              sensitive: true
          changes: {demo_database.a: create}
          unknown: [o]
          warnings: []
          resources:
            demo_database.a:
              actions: [create]
              after: {password_version: 1}
              unknown: [[id]]
              sensitive: [[password_version]]
          planned_outputs: {o: {unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-2abce554}}
      - vars: {"n": 2}
        expect:
          outputs:
            o:
              value: {id: demo_database.id-7469e305, name: null, password_version: 2, password_wo: null}
              type: object({id = string, name = string, password_version = number, password_wo = string})
              sensitive: true
          changes: {demo_database.a: replace}
          unknown: [o]
          warnings: []
          resources:
            demo_database.a:
              actions: [create, delete]
              reason: replace_because_cannot_update
              after: {password_version: 2}
              unknown: [[id]]
              sensitive: [[password_version]]
          planned_outputs: {o: {unknown: [[id]]}}
          plan_details: {demo_database.a: {replace_paths: [[password_version]]}}
          state: {demo_database.a: {id: demo_database.id-7469e305}}

  - name: an-ephemeral-list-drives-a-dynamic-block
    config: |
      variable "e" {
        default = "x"
        ephemeral = true
      }
      resource "demo_server" "a" {
        name = "a"
        dynamic "disk" {
          for_each = split(",", var.e)
          content { size = 1 }
        }
      }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: plan, at: "main.tf:5:28"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Ephemeral value used in non-ephemeral context, phase: plan, at: "main.tf:5:28"}

  - name: an-ephemeral-output-of-a-counted-module-is-nulled-by-member
    config: |
      module "m" {
        source = "./m"
        count = 1
      }
      output "o" { value = ephemeralasnull(module.m) }
    files:
      m/main.tf: |
        ephemeral "demo_token" "t" {}
        output "token" {
          value = ephemeral.demo_token.t.expires
          ephemeral = true
        }
        output "plain" { value = 1 }
    expect:
      outputs:
        o: {value: [{plain: 1, token: null}], type: "tuple([object({plain = number, token = number})])"}
      warnings: []
    needs: [ephemeral-resources, ephemeral-values]
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect: {changes: {"module.m[0].ephemeral.demo_token.t": open}}

  - name: an-ephemeral-value-may-be-an-import-id
    config: |
      variable "e" {
        default = "x"
        ephemeral = true
      }
      resource "demo_database" "a" {}
      import {
        to = demo_database.a
        id = var.e
      }
    expect:
      outputs: {}
      changes: {demo_database.a: import}
      warnings: []
      resources: {demo_database.a: {actions: [no-op], after: {id: demo_database.id-387729da}, unknown: []}}
      plan_details: {demo_database.a: {importing: x}}
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: import-refuses-sensitive-id
        expect: {error: {summary: Invalid import id argument, phase: validate, at: "main.tf:8:8"}}

  - name: an-import-with-a-write-only-argument-changes-nothing
    config: |
      variable "e" {
        default = "x"
        ephemeral = true
      }
      resource "demo_database" "a" { password_wo = var.e }
      import {
        to = demo_database.a
        id = "i-1"
      }
    expect:
      outputs: {}
      changes: {demo_database.a: import}
      warnings: []
      resources: {demo_database.a: {actions: [no-op], after: {id: demo_database.id-23fd0174}, unknown: []}}
      plan_details: {demo_database.a: {importing: i-1}}
    needs: [ephemeral-values, write-only-attributes]

  - name: a-check-reads-an-ephemeral-resource-that-waits
    config: |
      resource "demo_database" "u" {}
      ephemeral "demo_token" "t" { scope = demo_database.u.id }
      check "c" {
        assert {
          condition     = ephemeral.demo_token.t.expires > 0
          error_message = "It does not hold."
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.u: create}
      warnings:
        - {summary: Check block assertion failed, at: "main.tf:5:21", messages: [It does not hold.]}
        - {summary: Check block assertion known after apply, at: "main.tf:5:21"}
      resources: {demo_database.u: {actions: [create], unknown: [[id]]}}
      state: {demo_database.u: {id: demo_database.id-bd958918}}
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect: {changes: {demo_database.u: create, ephemeral.demo_token.t: open}}

  - name: an-ephemeral-resource-configures-the-provider-of-a-destroy
    config: |
      ephemeral "demo_token" "t" {}
      provider "demo" {
        alias = "b"
        token = ephemeral.demo_token.t.value
      }
      resource "demo_database" "a" { provider = demo.b }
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
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        steps:
          - {changes: {demo_database.a: create, ephemeral.demo_token.t: open}}
          - {changes: {demo_database.a: delete, ephemeral.demo_token.t: open}}

  - name: a-deprecated-output-drives-a-dynamic-block
    config: |
      module "m" { source = "./m" }
      resource "demo_server" "a" {
        name = "a"
        dynamic "disk" {
          for_each = module.m.old
          content { size = disk.value }
        }
      }
    files:
      m/main.tf: |
        output "old" {
          value = [1, 2]
          deprecated = "Going away."
        }
    expect:
      outputs: {}
      changes: {demo_server.a: create}
      warnings: [{summary: Deprecated value used, at: "main.tf:2:28"}]
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [{mount: [], size: 1}, {mount: [], size: 2}], name: a}
          unknown: [[aliases], [disk, 0, serial], [disk, 1, serial], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-ad77009c]
          disk:
            - {mount: [], serial: demo_server.disk.serial-ad77009c, size: 1}
            - {mount: [], serial: demo_server.disk.serial-ad77009c, size: 2}
          groups: [demo_server.groups-ad77009c]
          id: demo_server.id-ad77009c
          ip: demo_server.ip-ad77009c
          key: demo_server.key-ad77009c
          zone: demo_server.zone-ad77009c
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: deprecation-warns-at-first-use
        expect: {warnings: [{summary: Value derived from a deprecated source, at: "main.tf:2:28"}]}

  - name: a-deprecated-and-sensitive-output-in-a-condition
    config: |
      module "m" {
        source = "./m"
        for_each = toset(["x"])
      }
      resource "demo_database" "a" {
        lifecycle {
          precondition {
            condition     = module.m["x"].old == 1
            error_message = "It does not hold."
          }
        }
      }
    files:
      m/main.tf: |
        output "old" {
          value = 1
          deprecated = "Going away."
          sensitive = true
        }
    expect:
      outputs: {}
      changes: {demo_database.a: create}
      warnings: [{summary: Deprecated value used, at: "main.tf:8:23"}]
      resources: {demo_database.a: {actions: [create], unknown: [[id]], sensitive: []}}
      state: {demo_database.a: {id: demo_database.id-bd958918}}
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: deprecation-warns-at-first-use
        expect: {warnings: [{summary: Value derived from a deprecated source, at: "main.tf:8:23"}]}

  - name: a-deprecated-variable-given-an-unknown-in-each-instance
    config: |
      resource "demo_database" "u" {}
      module "m" {
        source = "./m"
        count = 2
        v = demo_database.u.id
      }
    files:
      m/main.tf: |
        variable "v" {
          default = null
          deprecated = "Going away."
        }
    expect:
      outputs: {}
      changes: {demo_database.u: create}
      warnings: [{summary: Deprecated variable got a value, at: "main.tf:5:7"}]
      resources: {demo_database.u: {actions: [create], unknown: [[id]]}}
      state: {demo_database.u: {id: demo_database.id-bd958918}}
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: deprecation-warns-at-first-use
        expect: {warnings: [{summary: Variable marked as deprecated by the module author, at: "main.tf:5:7"}]}

  - name: a-deprecated-attribute-passes-through-a-module
    config: |
      resource "demo_server" "a" { name = "a" }
      module "m" {
        source = "./m"
        v = demo_server.a
      }
      output "o" { value = module.m.o }
    files:
      m/main.tf: |
        variable "v" {}
        output "o" { value = var.v.flavor }
    expect:
      outputs: {}
      changes: {demo_server.a: create}
      warnings: [{summary: Deprecated value used, at: "m/main.tf:2:22"}]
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
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: []}

  - name: optional-defaults-fill-a-partly-sensitive-unknown-object
    config: |
      resource "demo_server" "u" { name = "a" }
      module "m" {
        source = "./m"
        v = [{ a = demo_server.u.key }, { a = "p" }]
      }
    files:
      m/main.tf: |
        variable "v" { type = list(object({ a = string, b = optional(number, 3) })) }
        resource "demo_server" "a" {
          name = "a"
          dynamic "disk" {
            for_each = var.v
            content {
              label = disk.value.a
              size = disk.value.b
            }
          }
        }
    expect:
      outputs: {}
      changes: {demo_server.u: create, module.m.demo_server.a: create}
      warnings: []
      resources:
        demo_server.u:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
        module.m.demo_server.a:
          actions: [create]
          after: {disk: [{mount: [], size: 3}, {label: p, mount: [], size: 3}], name: a}
          unknown: [[aliases], [disk, 0, label], [disk, 0, serial], [disk, 1, serial], [groups], [id], [ip], [key], [zone]]
          sensitive: [[disk, 0, label], [key], [password]]
      state:
        demo_server.u:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18
        module.m.demo_server.a:
          aliases: [demo_server.aliases-65aac8ff]
          disk:
            - {label: demo_server.key-6b7e7b18, mount: [], serial: demo_server.disk.serial-65aac8ff, size: 3}
            - {label: p, mount: [], serial: demo_server.disk.serial-65aac8ff, size: 3}
          groups: [demo_server.groups-65aac8ff]
          id: demo_server.id-65aac8ff
          ip: demo_server.ip-65aac8ff
          key: demo_server.key-65aac8ff
          zone: demo_server.zone-65aac8ff
