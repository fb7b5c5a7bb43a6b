tags: [arguments]
providers:
  hashicorp/demo:
    schema: ../demo.json
    replace: {demo_database: [password_version]}
cases:
  - name: a-replacement-spreads-through-an-unknown-id
    config: |
      resource "demo_database" "a" { name = "a" }
      resource "demo_database" "b" { name = demo_database.a.id }
    steps:
      - expect:
          outputs: {}
          changes: {demo_database.a: create, demo_database.b: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], after: {name: a}, unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id], [name]]}
          state:
            demo_database.a: {id: demo_database.id-73986d3a}
            demo_database.b: {id: demo_database.id-f62db000, name: demo_database.id-73986d3a}
      - args: [-replace=demo_database.a]
        expect:
          outputs: {}
          changes: {demo_database.a: replace, demo_database.b: update}
          warnings: []
          resources:
            demo_database.a:
              actions: [delete, create]
              reason: replace_by_request
              after: {name: a}
              unknown: [[id]]
            demo_database.b: {actions: [update], after: {id: demo_database.id-f62db000}, unknown: [[name]]}
          state:
            demo_database.a: {id: demo_database.id-73986d3a}
            demo_database.b: {name: demo_database.id-73986d3a}

  - name: one-instance-of-each-kind
    config: |
      resource "demo_database" "a" { count = 2 }
      resource "demo_database" "b" { for_each = toset(["x", "y"]) }
    steps:
      - expect:
          outputs: {}
          changes:
            demo_database.a[0]: create
            demo_database.a[1]: create
            demo_database.b["x"]: create
            demo_database.b["y"]: create
          warnings: []
          resources:
            demo_database.a[0]: {actions: [create], unknown: [[id]]}
            demo_database.a[1]: {actions: [create], unknown: [[id]]}
            demo_database.b["x"]: {actions: [create], unknown: [[id]]}
            demo_database.b["y"]: {actions: [create], unknown: [[id]]}
          state:
            demo_database.a[0]: {id: demo_database.id-bd958918}
            demo_database.a[1]: {id: demo_database.id-bd958918}
            demo_database.b["x"]: {id: demo_database.id-bd958918}
            demo_database.b["y"]: {id: demo_database.id-bd958918}
      - args: ['-replace=demo_database.a[1]', '-replace=demo_database.b["x"]']
        apply: false
        expect:
          outputs: {}
          changes: {"demo_database.a[1]": replace, 'demo_database.b["x"]': replace}
          warnings: []
          resources:
            demo_database.a[1]: {actions: [delete, create], reason: replace_by_request, unknown: [[id]]}
            demo_database.b["x"]: {actions: [delete, create], reason: replace_by_request, unknown: [[id]]}

  - name: a-request-outranks-the-providers-reason
    config: |
      variable "n" { default = 1 }
      resource "demo_database" "a" { password_version = var.n }
    steps:
      - expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], after: {password_version: 1}, unknown: [[id]]}
          state: {demo_database.a: {id: demo_database.id-2abce554}}
      - args: [-replace=demo_database.a]
        vars: {"n": 2}
        apply: false
        expect:
          outputs: {}
          changes: {demo_database.a: replace}
          warnings: []
          resources:
            demo_database.a:
              actions: [delete, create]
              reason: replace_by_request
              after: {password_version: 2}
              unknown: [[id]]
          plan_details: {demo_database.a: {replace_paths: [[password_version]]}}

  - name: a-request-sets-off-a-trigger-which-outranks-it
    config: |
      resource "demo_database" "a" {}
      resource "demo_database" "b" {
        lifecycle {
          replace_triggered_by = [demo_database.a]
        }
      }
    steps:
      - expect:
          outputs: {}
          changes: {demo_database.a: create, demo_database.b: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id]]}
          state:
            demo_database.a: {id: demo_database.id-bd958918}
            demo_database.b: {id: demo_database.id-bd958918}
      - args: [-replace=demo_database.a, -replace=demo_database.b]
        apply: false
        expect:
          outputs: {}
          changes: {demo_database.a: replace, demo_database.b: replace}
          warnings: []
          resources:
            demo_database.a: {actions: [delete, create], reason: replace_by_request, unknown: [[id]]}
            demo_database.b: {actions: [delete, create], reason: replace_by_triggers, unknown: [[id]]}

  - name: prevent-destroy-refuses-a-request
    config: |
      resource "demo_database" "a" {
        lifecycle {
          prevent_destroy = true
        }
      }
    steps:
      - expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - args: [-replace=demo_database.a]
        expect:
          error: {summary: Instance cannot be destroyed, phase: plan, at: "main.tf:1:1"}
          warnings: []

  - name: a-request-drops-what-was-ignored
    config: |
      variable "n" { default = "one" }
      resource "demo_database" "a" {
        name = var.n
        lifecycle {
          ignore_changes = [name]
        }
      }
    steps:
      - expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], after: {name: one}, unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-cde7c11e}}
      - args: [-replace=demo_database.a]
        vars: {"n": "two"}
        expect:
          outputs: {}
          changes: {demo_database.a: replace}
          warnings: []
          resources:
            demo_database.a:
              actions: [delete, create]
              reason: replace_by_request
              after: {name: two}
              unknown: [[id]]
          state: {demo_database.a: {id: demo_database.id-22f9e7d6}}

  - name: an-instance-in-a-module
    config: |
      module "m" {
        source = "./m"
        count  = 2
      }
    files:
      m/main.tf: |
        variable "name" { default = "m" }
        resource "demo_database" "inner" { name = var.name }
        output "id" { value = demo_database.inner.id }
    steps:
      - expect:
          outputs: {}
          changes:
            module.m[0].demo_database.inner: create
            module.m[1].demo_database.inner: create
          warnings: []
          resources:
            module.m[0].demo_database.inner: {actions: [create], after: {name: m}, unknown: [[id]]}
            module.m[1].demo_database.inner: {actions: [create], after: {name: m}, unknown: [[id]]}
          state:
            module.m[0].demo_database.inner: {id: demo_database.id-95f4757c}
            module.m[1].demo_database.inner: {id: demo_database.id-95f4757c}
      - args: ['-replace=module.m[1].demo_database.inner', -replace=module.m.demo_database.inner]
        apply: false
        expect:
          outputs: {}
          changes: {"module.m[1].demo_database.inner": replace}
          warnings: []
          resources:
            module.m[1].demo_database.inner:
              actions: [delete, create]
              reason: replace_by_request
              after: {name: m}
              unknown: [[id]]

  - name: a-block-with-no-instances
    config: |
      resource "demo_database" "a" { count = 0 }
    args: [-replace=demo_database.a]
    apply: false
    expect:
      outputs: {}
      changes: {}
      warnings: [Incompletely-matched force-replace resource instance]

  - name: a-block-of-the-same-name-in-a-module
    config: |
      module "m" {
        source = "./m"
      }
    files:
      m/main.tf: |
        resource "demo_database" "a" { for_each = toset(["x"]) }
    args: [-replace=demo_database.a]
    apply: false
    expect:
      outputs: {}
      changes: {'module.m.demo_database.a["x"]': create}
      warnings: [Incompletely-matched force-replace resource instance]
      resources: {'module.m.demo_database.a["x"]': {actions: [create], unknown: [[id]]}}

  - name: a-request-names-the-new-address-of-a-move
    steps:
      - config: |
          resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - args: [-replace=demo_database.b]
        config: |
          resource "demo_database" "b" {}
          moved {
            from = demo_database.a
            to   = demo_database.b
          }
        apply: false
        expect:
          outputs: {}
          changes: {demo_database.b: replace}
          warnings: []
          resources:
            demo_database.b:
              actions: [delete, create]
              reason: replace_by_request
              moved_from: demo_database.a
              unknown: [[id]]

  - name: an-import-is-replaced-at-once
    config: |
      resource "demo_database" "a" {}
      import {
        to = demo_database.a
        id = "a"
      }
    args: [-replace=demo_database.a]
    expect:
      outputs: {}
      changes: {demo_database.a: replace}
      warnings: []
      resources: {demo_database.a: {actions: [delete, create], reason: replace_by_request, unknown: [[id]]}}
      plan_details: {demo_database.a: {importing: a}}
      state: {demo_database.a: {id: demo_database.id-bd958918}}
    needs: [import-blocks]

  - name: a-request-outside-the-targets-does-nothing
    config: |
      resource "demo_database" "a" {}
      resource "demo_database" "b" {}
    steps:
      - expect:
          outputs: {}
          changes: {demo_database.a: create, demo_database.b: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id]]}
          state:
            demo_database.a: {id: demo_database.id-bd958918}
            demo_database.b: {id: demo_database.id-bd958918}
      - args: [-replace=demo_database.a, -target=demo_database.b]
        apply: false
        expect:
          outputs: {}
          changes: {}
          warnings: [Resource targeting is in effect]

  - name: only-a-managed-instance-can-be-named
    config: |
      resource "demo_database" "a" {}
    args: [-replace=data.demo_zones.z, -replace=module.m, -replace=demo_database.a.id]
    expect:
      errors:
        - {summary: 'Invalid force-replace address "data.demo_zones.z"', phase: plan}
        - {summary: 'Invalid force-replace address "demo_database.a.id"', phase: plan}
        - {summary: 'Invalid force-replace address "module.m"', phase: plan}
      warnings: []

  - name: references-to-a-replaced-object-and-the-sensitivity-of-its-schema
    config: |
      variable "n" { default = 1 }
      resource "demo_server" "a" {
        name     = sensitive("a")
        password = "p"
      }
      resource "demo_database" "written" { name = "${demo_server.a.password}${var.n}" }
      resource "demo_database" "computed" { name = "${demo_server.a.key}${var.n}" }
      resource "demo_database" "marked" { name = "${demo_server.a.name}${var.n}" }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes:
            demo_database.computed: create
            demo_database.marked: create
            demo_database.written: create
            demo_server.a: create
          warnings: []
          resources:
            demo_database.computed: {actions: [create], unknown: [[id], [name]], sensitive: [[name]]}
            demo_database.marked: {actions: [create], after: {name: a1}, unknown: [[id]], sensitive: [[name]]}
            demo_database.written:
              actions: [create]
              after: {name: p1}
              unknown: [[id]]
              sensitive: [[name]]
            demo_server.a:
              actions: [create]
              after: {disk: [], name: a, password: p}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [name], [password]]
          state:
            demo_database.computed: {id: demo_database.id-0523dcf7, name: demo_server.key-03dd6f6a1}
            demo_database.marked: {id: demo_database.id-356d5a45}
            demo_database.written: {id: demo_database.id-bb6cef61}
            demo_server.a:
              aliases: [demo_server.aliases-03dd6f6a]
              groups: [demo_server.groups-03dd6f6a]
              id: demo_server.id-03dd6f6a
              ip: demo_server.ip-03dd6f6a
              key: demo_server.key-03dd6f6a
              zone: demo_server.zone-03dd6f6a
      - args: [-replace=demo_server.a, -var=n=2]
        expect:
          outputs: {}
          changes:
            demo_database.computed: update
            demo_database.marked: update
            demo_database.written: update
            demo_server.a: replace
          warnings: []
          resources:
            demo_database.computed:
              actions: [update]
              after: {id: demo_database.id-0523dcf7}
              unknown: [[name]]
              sensitive: []
            demo_database.marked:
              actions: [update]
              after: {id: demo_database.id-356d5a45, name: a2}
              unknown: []
              sensitive: [[name]]
            demo_database.written:
              actions: [update]
              after: {id: demo_database.id-bb6cef61, name: p2}
              unknown: []
              sensitive: []
            demo_server.a:
              actions: [delete, create]
              reason: replace_by_request
              after: {disk: [], name: a, password: p}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [name], [password]]
          state:
            demo_database.computed: {name: demo_server.key-03dd6f6a2}
            demo_server.a:
              aliases: [demo_server.aliases-03dd6f6a]
              groups: [demo_server.groups-03dd6f6a]
              id: demo_server.id-03dd6f6a
              ip: demo_server.ip-03dd6f6a
              key: demo_server.key-03dd6f6a
              zone: demo_server.zone-03dd6f6a
      - args: [-var=n=2]
        expect:
          outputs: {}
          changes: {}
          warnings: []
    differences:
      - targets: ["terraform < 1.9", opentofu]
        change: replacement-hides-schema-sensitivity
        steps:
          - null
          - resources:
              demo_database.computed: {sensitive: [[name]]}
              demo_database.written: {sensitive: [[name]]}
          - null

  - name: an-ignored-attribute-of-a-replaced-object-keeps-its-sensitivity
    config: |
      variable "n" { default = 1 }
      resource "demo_server" "listed" {
        name     = "a"
        password = "p"
        lifecycle { ignore_changes = [key, password] }
      }
      resource "demo_server" "all" {
        name     = "a"
        password = "p"
        lifecycle { ignore_changes = all }
      }
      resource "demo_server" "reader" {
        name = var.n
        tags = {
          listed_key      = demo_server.listed.key
          listed_password = demo_server.listed.password
          all_key         = demo_server.all.key
          all_password    = demo_server.all.password
        }
      }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {demo_server.all: create, demo_server.listed: create, demo_server.reader: create}
          warnings: [{summary: Redundant ignore_changes element, at: "main.tf:2:10"}]
          resources:
            demo_server.all:
              actions: [create]
              after: {disk: [], name: a, password: p}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
            demo_server.listed:
              actions: [create]
              after: {disk: [], name: a, password: p}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
            demo_server.reader:
              actions: [create]
              after: {disk: [], name: "1", tags: {all_password: p, listed_password: p}}
              unknown: [[aliases], [groups], [id], [ip], [key], [tags, all_key], [tags, listed_key], [zone]]
              sensitive: [[key], [password], [tags, all_key], [tags, all_password], [tags, listed_key], [tags, listed_password]]
          state:
            demo_server.all:
              aliases: [demo_server.aliases-03dd6f6a]
              groups: [demo_server.groups-03dd6f6a]
              id: demo_server.id-03dd6f6a
              ip: demo_server.ip-03dd6f6a
              key: demo_server.key-03dd6f6a
              zone: demo_server.zone-03dd6f6a
            demo_server.listed:
              aliases: [demo_server.aliases-03dd6f6a]
              groups: [demo_server.groups-03dd6f6a]
              id: demo_server.id-03dd6f6a
              ip: demo_server.ip-03dd6f6a
              key: demo_server.key-03dd6f6a
              zone: demo_server.zone-03dd6f6a
            demo_server.reader:
              aliases: [demo_server.aliases-6e65df43]
              groups: [demo_server.groups-6e65df43]
              id: demo_server.id-6e65df43
              ip: demo_server.ip-6e65df43
              key: demo_server.key-6e65df43
              tags:
                all_key: demo_server.key-03dd6f6a
                all_password: p
                listed_key: demo_server.key-03dd6f6a
                listed_password: p
              zone: demo_server.zone-6e65df43
      - args: [-replace=demo_server.listed, -replace=demo_server.all, -var=n=2]
        apply: false
        expect:
          outputs: {}
          changes: {demo_server.all: replace, demo_server.listed: replace, demo_server.reader: update}
          warnings: [{summary: Redundant ignore_changes element, at: "main.tf:2:10"}]
          resources:
            demo_server.all:
              actions: [delete, create]
              reason: replace_by_request
              after: {disk: [], name: a, password: p}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
            demo_server.listed:
              actions: [delete, create]
              reason: replace_by_request
              after: {disk: [], name: a, password: p}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
            demo_server.reader:
              actions: [update]
              after:
                aliases: [demo_server.aliases-6e65df43]
                disk: []
                groups: [demo_server.groups-6e65df43]
                id: demo_server.id-6e65df43
                ip: demo_server.ip-6e65df43
                key: demo_server.key-6e65df43
                name: "2"
                tags: {all_password: p, listed_password: p}
                zone: demo_server.zone-6e65df43
              unknown: [[tags, all_key], [tags, listed_key]]
              sensitive: [[key], [password], [tags, all_password], [tags, listed_key], [tags, listed_password]]
    differences:
      - targets: ["terraform < 1.9", opentofu]
        change: replacement-hides-schema-sensitivity
        steps:
          - null
          - resources:
              demo_server.reader:
                sensitive: [[key], [password], [tags, all_key], [tags, all_password], [tags, listed_key], [tags, listed_password]]
