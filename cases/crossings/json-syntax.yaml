tags: [crossings]
providers:
  hashicorp/demo:
    schema: ../demo.json
    replace: {demo_database: [password_version]}
cases:
  - name: nested-dynamic-blocks-with-an-iterator
    files:
      main.tf.json: |
        {
          "resource": {"demo_server": {"a": {"name": "a", "dynamic": {"disk": {"for_each": {"x": ["/a", "/b"]}, "iterator": "d", "content": {"size": 1, "label": "${d.key}", "dynamic": {"mount": {"for_each": "${d.value}", "content": {"path": "${d.key}${mount.value}"}}}}}}}}}
        }
    expect:
      outputs: {}
      changes: {demo_server.a: create}
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [{label: x, mount: [{path: x/a}, {path: x/b}], size: 1}], name: a}
          unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-25001ae4]
          disk:
            - {label: x, mount: [{path: x/a}, {path: x/b}], serial: demo_server.disk.serial-25001ae4, size: 1}
          groups: [demo_server.groups-25001ae4]
          id: demo_server.id-25001ae4
          ip: demo_server.ip-25001ae4
          key: demo_server.key-25001ae4
          zone: demo_server.zone-25001ae4

  - name: a-dynamic-block-over-an-unknown-list
    config: |
      data "demo_zones" "z" { depends_on = [demo_database.u] }
      resource "demo_database" "u" {}
    files:
      main.tf.json: |
        {
          "resource": {"demo_firewall": {"a": {"dynamic": {"rule": {"for_each": "${data.demo_zones.z.names}", "content": {"port": "${rule.key}"}}}}}}
        }
    expect:
      outputs: {}
      changes: {data.demo_zones.z: read, demo_database.u: create, demo_firewall.a: create}
      warnings: []
      resources:
        data.demo_zones.z:
          actions: [read]
          reason: read_because_dependency_pending
          unknown: [[id], [names]]
        demo_database.u: {actions: [create], unknown: [[id]]}
        demo_firewall.a: {actions: [create], unknown: [[egress], [id], [rule]]}
      state:
        data.demo_zones.z: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}
        demo_database.u: {id: demo_database.id-bd958918}
        demo_firewall.a:
          egress: [{port: 0, to: demo_firewall.egress.to-93a68181}]
          id: demo_firewall.id-93a68181
          rule: [{port: 0, protocol: demo_firewall.rule.protocol-93a68181}]

  - name: labelled-blocks-static-and-dynamic
    files:
      main.tf.json: |
        {
          "resource": {"demo_cluster": {"a": {"network": {"cidr": "c"}, "pool": {"one": {"nodes": 1}}, "dynamic": {"pool": {"for_each": ["two"], "labels": ["${pool.value}"], "content": {"nodes": 2}}}}}}
        }
    expect:
      outputs: {}
      changes: {demo_cluster.a: create}
      warnings: []
      resources:
        demo_cluster.a:
          actions: [create]
          after: {logging: {}, network: [{cidr: c}], pool: {one: {nodes: 1}, two: {nodes: 2}}}
          unknown: [[id], [identity], [pool, one, version], [pool, two, version]]
      state:
        demo_cluster.a:
          id: demo_cluster.id-e290b500
          identity: [{issuer: demo_cluster.identity.issuer-e290b500, ports: [0]}]
          pool:
            one: {nodes: 1, version: demo_cluster.pool.version-e290b500}
            two: {nodes: 2, version: demo_cluster.pool.version-e290b500}

  - name: a-comment-key-in-a-block-and-in-a-map
    files:
      main.tf.json: |
        {
          "resource": {"demo_server": {"a": {"//": "note", "name": "a", "tags": {"//": "kept"}, "disk": {"//": "note", "size": 1}}}}
        }
    expect:
      outputs: {}
      changes: {demo_server.a: create}
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [{mount: [], size: 1}], name: a, tags: {"//": kept}}
          unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-f51895fa]
          disk: [{mount: [], serial: demo_server.disk.serial-f51895fa, size: 1}]
          groups: [demo_server.groups-f51895fa]
          id: demo_server.id-f51895fa
          ip: demo_server.ip-f51895fa
          key: demo_server.key-f51895fa
          zone: demo_server.zone-f51895fa

  - name: a-sensitive-key-in-a-json-object
    config: |
      variable "s" {
        default = "x"
        sensitive = true
      }
    files:
      main.tf.json: |
        {
          "resource": {"demo_server": {"a": {"name": "a", "tags": {"${var.s}": "v"}}}}
        }
    differences:
      - targets: [terraform == 1.15.5, "terraform < 1.15", opentofu]
        reason: "`plan` panics where the key of a JSON object is sensitive."
        expect: {crash: true}

  - name: an-unknown-key-makes-a-json-object-unknown
    config: |
      resource "demo_database" "u" {}
    files:
      main.tf.json: |
        {
          "resource": {"demo_server": {"a": {"name": "a", "tags": {"${demo_database.u.id}": "v", "k": "w"}}}}
        }
    expect:
      outputs: {}
      changes: {demo_database.u: create, demo_server.a: create}
      warnings: []
      resources:
        demo_database.u: {actions: [create], unknown: [[id]]}
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [tags], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_database.u: {id: demo_database.id-bd958918}
        demo_server.a:
          aliases: [demo_server.aliases-a1346ceb]
          groups: [demo_server.groups-a1346ceb]
          id: demo_server.id-a1346ceb
          ip: demo_server.ip-a1346ceb
          key: demo_server.key-a1346ceb
          tags: {demo_database.id-bd958918: v, k: w}
          zone: demo_server.zone-a1346ceb

  - name: a-move-to-a-quoted-key
    steps:
      - config: |
          resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - config: |
          # In JSON now.
        files:
          main.tf.json: |
            {
              "resource": {"demo_database": {"a": {"for_each": {"x": 1}}}},
              "moved": [{"from": "demo_database.a", "to": "demo_database.a[\"x\"]"}]
            }
        expect:
          outputs: {}
          changes: {'demo_database.a["x"]': move}
          warnings: []
          resources:
            demo_database.a["x"]:
              actions: [no-op]
              moved_from: demo_database.a
              after: {id: demo_database.id-bd958918}
              unknown: []

  - name: an-import-with-for-each
    files:
      main.tf.json: |
        {
          "import": [{"for_each": {"x": "i-1"}, "to": "demo_database.a[each.key]", "id": "${each.value}"}],
          "resource": {"demo_database": {"a": {"for_each": {"x": 1, "y": 2}}}}
        }
    expect:
      outputs: {}
      changes: {'demo_database.a["x"]': import, 'demo_database.a["y"]': create}
      warnings: []
      resources:
        demo_database.a["x"]: {actions: [no-op], after: {id: demo_database.id-23fd0174}, unknown: []}
        demo_database.a["y"]: {actions: [create], unknown: [[id]]}
      plan_details: {'demo_database.a["x"]': {importing: i-1}}
      state: {'demo_database.a["y"]': {id: demo_database.id-bd958918}}
    needs: [import-for-each]

  - name: a-removed-block-forgets-a-module
    files:
      m/main.tf: |
        resource "demo_database" "a" {}
    steps:
      - config: |
          module "m" { source = "./m" }
        expect:
          outputs: {}
          changes: {module.m.demo_database.a: create}
          warnings: []
          resources: {module.m.demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {module.m.demo_database.a: {id: demo_database.id-bd958918}}
      - config: |
          # In JSON now.
        files:
          main.tf.json: |
            {
              "removed": {"from": "module.m", "lifecycle": {"destroy": false}}
            }
        expect:
          outputs: {}
          changes: {module.m.demo_database.a: remove}
          warnings: [Some objects will no longer be managed by Terraform]
          resources:
            module.m.demo_database.a: {actions: [forget], reason: delete_because_no_resource_config}
    needs: [removed-lifecycle-block]
    differences:
      - targets: [opentofu]
        change: removed-block-wording
        steps: [null, {warnings: [Resource going to be removed from the state]}]

  - name: a-check-with-its-own-data-source
    files:
      main.tf.json: |
        {
          "check": {"c": {"data": {"demo_zones": {"z": {}}}, "assert": [{"condition": "${length(data.demo_zones.z.names) > 1}", "error_message": "Only ${length(data.demo_zones.z.names)}."}]}}
        }
    expect:
      outputs: {}
      changes: {data.demo_zones.z: read}
      warnings: [{summary: Check block assertion failed, at: "main.tf.json:2:79", messages: [Only 1.]}]
      resources:
        data.demo_zones.z:
          actions: [read]
          reason: read_because_check_nested
          after: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}
          unknown: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Reports `Extraneous JSON object property` while validating."
        expect: {error: {summary: Extraneous JSON object property, phase: validate, at: "main.tf.json:2:3"}}

  - name: a-postcondition-fails-one-instance-at-apply
    files:
      main.tf.json: |
        {
          "resource": {"demo_database": {"a": {"count": "2", "lifecycle": {"postcondition": {"condition": "${self.id == \"\" || count.index == 0}", "error_message": "Number ${count.index}."}}}}}
        }
    expect:
      error:
        summary: Resource postcondition failed
        phase: apply
        at: "main.tf.json:2:99"
        messages: [Number 1.]
        instances: ["[1]"]
      changes: {"demo_database.a[0]": create, "demo_database.a[1]": create}
      warnings: []
      resources:
        demo_database.a[0]: {actions: [create], unknown: [[id]]}
        demo_database.a[1]: {actions: [create], unknown: [[id]]}
      state:
        demo_database.a[0]: {id: demo_database.id-bd958918}
        demo_database.a[1]: {id: demo_database.id-bd958918}
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: short-circuit-operators
        expect:
          error:
            summary: Resource postcondition failed
            phase: apply
            at: "main.tf.json:2:99"
            messages: [Number 1.]
            instances: ["[1]"]
          checks: {"demo_database.a[0]": null}

  - name: ignore-changes-names-a-map-key-and-a-block
    config: |
      variable "n" { default = 1 }
    files:
      main.tf.json: |
        {
          "resource": {"demo_server": {"a": {"name": "a", "tags": {"a": "${var.n}", "b": "${var.n}"}, "disk": {"size": "${var.n}"}, "lifecycle": {"ignore_changes": ["tags[\"a\"]", "disk[0].size"]}}}}
        }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {demo_server.a: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [{mount: [], size: 1}], name: a, tags: {a: "1", b: "1"}}
              unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-685d59e6]
              disk: [{mount: [], serial: demo_server.disk.serial-685d59e6, size: 1}]
              groups: [demo_server.groups-685d59e6]
              id: demo_server.id-685d59e6
              ip: demo_server.ip-685d59e6
              key: demo_server.key-685d59e6
              zone: demo_server.zone-685d59e6
      - vars: {"n": 2}
        expect:
          outputs: {}
          changes: {demo_server.a: update}
          warnings: []
          resources:
            demo_server.a:
              actions: [update]
              after:
                aliases: [demo_server.aliases-685d59e6]
                disk: [{mount: [], serial: demo_server.disk.serial-685d59e6, size: 1}]
                groups: [demo_server.groups-685d59e6]
                id: demo_server.id-685d59e6
                ip: demo_server.ip-685d59e6
                key: demo_server.key-685d59e6
                name: a
                tags: {a: "1", b: "2"}
                zone: demo_server.zone-685d59e6
              unknown: []
              sensitive: [[key], [password]]

  - name: replace-triggered-by-with-a-count-index
    config: |
      variable "n" { default = 1 }
    files:
      main.tf.json: |
        {
          "resource": {"demo_database": {"a": {"count": 2, "name": "${count.index * var.n}"}, "b": {"count": 2, "lifecycle": {"replace_triggered_by": ["demo_database.a[count.index].name"]}}}}
        }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes:
            demo_database.a[0]: create
            demo_database.a[1]: create
            demo_database.b[0]: create
            demo_database.b[1]: create
          warnings: []
          resources:
            demo_database.a[0]: {actions: [create], after: {name: "0"}, unknown: [[id]]}
            demo_database.a[1]: {actions: [create], after: {name: "1"}, unknown: [[id]]}
            demo_database.b[0]: {actions: [create], unknown: [[id]]}
            demo_database.b[1]: {actions: [create], unknown: [[id]]}
          state:
            demo_database.a[0]: {id: demo_database.id-6909c5b8}
            demo_database.a[1]: {id: demo_database.id-d38fb31f}
            demo_database.b[0]: {id: demo_database.id-bd958918}
            demo_database.b[1]: {id: demo_database.id-bd958918}
      - vars: {"n": 2}
        expect:
          outputs: {}
          changes: {"demo_database.a[1]": update, "demo_database.b[1]": replace}
          warnings: []
          resources:
            demo_database.a[1]:
              actions: [update]
              after: {id: demo_database.id-d38fb31f, name: "2"}
              unknown: []
            demo_database.b[1]: {actions: [delete, create], reason: replace_by_triggers, unknown: [[id]]}
          state: {"demo_database.b[1]": {id: demo_database.id-bd958918}}

  - name: a-module-call-with-providers-and-depends-on
    config: |
      resource "demo_database" "u" {}
      provider "demo" { alias = "b" }
    files:
      m/main.tf: |
        terraform {
          required_providers { demo = { source = "hashicorp/demo" } }
        }
        data "demo_zones" "z" {}
      main.tf.json: |
        {
          "module": {"m": {"source": "./m", "count": 1, "providers": {"demo": "demo.b"}, "depends_on": ["demo_database.u"]}}
        }
    expect:
      outputs: {}
      changes: {demo_database.u: create, "module.m[0].data.demo_zones.z": read}
      warnings: []
      resources:
        demo_database.u: {actions: [create], unknown: [[id]]}
        module.m[0].data.demo_zones.z:
          actions: [read]
          reason: read_because_dependency_pending
          unknown: [[id], [names]]
      state:
        demo_database.u: {id: demo_database.id-bd958918}
        module.m[0].data.demo_zones.z:
          id: data.demo_zones.id-a309cb1a
          names: [data.demo_zones.names-a309cb1a]

  - name: a-default-is-no-template-but-an-optional-default-is-native
    files:
      main.tf.json: |
        {
          "variable": {"v": {"type": "object({a = string, b = optional(list(string), [1])})", "default": {"a": "${x}"}, "sensitive": "true"}},
          "resource": {"demo_server": {"a": {"name": "${var.v.a}", "groups": "${var.v.b}"}}}
        }
    expect:
      outputs: {}
      changes: {demo_server.a: create}
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], groups: ["1"], name: "${x}"}
          unknown: [[aliases], [id], [ip], [key], [zone]]
          sensitive: [[groups], [key], [name], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-09b13f48]
          id: demo_server.id-09b13f48
          ip: demo_server.ip-09b13f48
          key: demo_server.key-09b13f48
          zone: demo_server.zone-09b13f48

  - name: an-ephemeral-resource-feeds-a-write-only-argument
    files:
      main.tf.json: |
        {
          "ephemeral": {"demo_token": {"t": {"count": 1}}},
          "resource": {"demo_database": {"a": {"password_wo": "${ephemeral.demo_token.t[0].value}"}}}
        }
    expect:
      outputs: {}
      changes: {demo_database.a: create}
      warnings: []
      resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
      state: {demo_database.a: {id: demo_database.id-bd958918}}
    needs: [ephemeral-resources, write-only-attributes]
    differences:
      - targets: [opentofu]
        change: [ephemeral-resources-in-plan, sensitive-ephemeral-attributes]
        expect:
          changes: {demo_database.a: create, "ephemeral.demo_token.t[0]": open}
          resources: {demo_database.a: {sensitive: [[password_wo]]}}

  - name: a-json-attribute-of-objects-needs-every-member
    files:
      main.tf.json: |
        {
          "resource": {"demo_firewall": {"a": {"routes": [{"to": "a"}]}}}
        }
    expect:
      error: {summary: Incorrect attribute value type, phase: validate, at: "main.tf.json:2:50"}
      warnings: []

  - name: a-null-block-and-a-null-nested-attribute
    files:
      main.tf.json: |
        {
          "resource": {"demo_server": {"a": {"name": "a", "disk": null, "timeouts": null}}, "demo_app": {"a": {"spec": null, "ports": [{"number": "80"}]}}}
        }
    expect:
      outputs: {}
      changes: {demo_app.a: create, demo_server.a: create}
      warnings: []
      resources:
        demo_app.a: {actions: [create], after: {ports: [{number: 80}]}, unknown: [[id], [volumes]]}
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_app.a:
          id: demo_app.id-d618ada5
          volumes: [{mode: demo_app.volumes.mode-d618ada5, path: demo_app.volumes.path-d618ada5}]
        demo_server.a:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18

  - name: a-block-given-as-an-expression-is-refused
    config: |
      locals { disks = [{ size = 1 }] }
    files:
      main.tf.json: |
        {
          "resource": {"demo_server": {"a": {"name": "a", "disk": "${local.disks}"}}}
        }
    expect:
      error: {summary: Incorrect JSON value type, phase: validate, at: "main.tf.json:2:59"}
      warnings: []

  - name: a-deprecated-output-is-read-from-json
    config: |
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        output "old" {
          value = "x"
          deprecated = "Going away."
        }
      main.tf.json: |
        {
          "resource": {"demo_server": {"a": {"name": "a", "disk": [{"size": 1, "label": "v-${module.m.old}"}]}}}
        }
    expect:
      outputs: {}
      changes: {demo_server.a: create}
      warnings: [{summary: Deprecated value used, at: "main.tf.json:2:81"}]
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [{label: v-x, mount: [], size: 1}], name: a}
          unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-d4073579]
          disk: [{label: v-x, mount: [], serial: demo_server.disk.serial-d4073579, size: 1}]
          groups: [demo_server.groups-d4073579]
          id: demo_server.id-d4073579
          ip: demo_server.ip-d4073579
          key: demo_server.key-d4073579
          zone: demo_server.zone-d4073579
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: deprecation-warns-at-first-use
        expect: {warnings: [{summary: Value derived from a deprecated source, at: "main.tf.json:2:102"}]}

  - name: a-wrong-type-inside-a-json-block-of-a-counted-module
    config: |
      module "m" {
        source = "./m"
        count = 2
        v = ["1", "big"][count.index]
      }
    files:
      m/main.tf.json: |
        {
          "variable": {"v": {}},
          "resource": {"demo_server": {"a": {"name": "a", "disk": [{"size": "${var.v}"}]}}}
        }
    expect:
      error: {summary: Incorrect attribute value type, phase: plan, at: "m/main.tf.json:3:69"}
      warnings: []

  - name: depends-on-written-as-a-template-is-refused
    config: |
      resource "demo_database" "u" {}
    files:
      main.tf.json: |
        {
          "output": {"o": {"value": 1, "depends_on": ["${demo_database.u}"]}}
        }
    expect:
      error: {summary: Invalid expression, phase: validate, at: "main.tf.json:2:47"}
      warnings: []
