tags: [crossings]
providers:
  hashicorp/demo:
    schema: ../demo.json
    replace: {demo_database: [password_version]}
cases:
  - name: an-unknown-inner-dynamic-block-in-a-known-outer-one
    config: |
      resource "demo_server" "u" { name = "a" }
      resource "demo_server" "a" {
        name = "a"
        dynamic "disk" {
          for_each = [1, 2]
          content {
            size = disk.value
            dynamic "mount" {
              for_each = disk.key == 0 ? ["/"] : demo_server.u.aliases
              content { path = mount.value }
            }
          }
        }
      }
      output "o" { value = demo_server.a.disk[*].mount }
    expect:
      outputs:
        o:
          value: [[{options: null, path: "/"}], [{options: null, path: demo_server.aliases-6b7e7b18}]]
          type: list(list(object({options = list(string), path = string})))
      changes: {demo_server.a: create, demo_server.u: create}
      unknown: [o]
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [{mount: [{path: "/"}], size: 1}, {size: 2}], name: a}
          unknown: [[aliases], [disk, 0, serial], [disk, 1, mount], [disk, 1, serial], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
        demo_server.u:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      planned_outputs: {o: {unknown: [[1]]}}
      state:
        demo_server.a:
          aliases: [demo_server.aliases-06931bae]
          disk:
            - {mount: [{path: "/"}], serial: demo_server.disk.serial-06931bae, size: 1}
            - mount: [{path: demo_server.aliases-6b7e7b18}]
              serial: demo_server.disk.serial-06931bae
              size: 2
          groups: [demo_server.groups-06931bae]
          id: demo_server.id-06931bae
          ip: demo_server.ip-06931bae
          key: demo_server.key-06931bae
          zone: demo_server.zone-06931bae
        demo_server.u:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18

  - name: a-static-block-beside-an-unknown-dynamic-one
    config: |
      resource "demo_server" "u" { name = "a" }
      resource "demo_server" "a" {
        name = "a"
        disk { size = 1 }
        dynamic "disk" {
          for_each = demo_server.u.aliases
          content { size = 2 }
        }
      }
      output "o" { value = demo_server.a.disk[0].size }
    expect:
      outputs:
        o: {value: 1}
      changes: {demo_server.a: create, demo_server.u: create}
      unknown: [o]
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {name: a}
          unknown: [[aliases], [disk], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
        demo_server.u:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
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
        demo_server.u:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18

  - name: an-unknown-dynamic-single-block
    config: |
      resource "demo_database" "u" {}
      resource "demo_server" "a" {
        name = "a"
        dynamic "timeouts" {
          for_each = demo_database.u.id == "" ? [1] : []
          content { create = "1m" }
        }
      }
    expect:
      error: {summary: Provider produced inconsistent final plan, phase: apply}
      changes: {demo_database.u: create, demo_server.a: create}
      warnings: []
      resources:
        demo_database.u: {actions: [create], unknown: [[id]]}
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a, timeouts: {}}
          unknown: [[aliases], [groups], [id], [ip], [key], [timeouts, create], [zone]]
          sensitive: [[key], [password]]
      state: {demo_database.u: {id: demo_database.id-bd958918}}

  - name: an-unknown-label-of-a-dynamic-block
    config: |
      resource "demo_database" "u" {}
      resource "demo_cluster" "a" {
        network { cidr = "c" }
        dynamic "pool" {
          for_each = [1]
          labels = [demo_database.u.id]
          content {}
        }
      }
    expect:
      error: {summary: Invalid dynamic block label, phase: validate, at: "main.tf:6:15"}
      warnings: []

  - name: a-dynamic-block-over-a-set-with-an-unknown-member
    config: |
      resource "demo_database" "u" {}
      resource "demo_firewall" "a" {
        dynamic "rule" {
          for_each = toset(["x", demo_database.u.id])
          content {
            port = 1
            from = [rule.key]
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.u: create, demo_firewall.a: create}
      warnings: []
      resources:
        demo_database.u: {actions: [create], unknown: [[id]]}
        demo_firewall.a:
          actions: [create]
          after: {rule: [{from: [x], port: 1}, {from: [null], port: 1}]}
          unknown: [[egress], [id], [rule, 0, protocol], [rule, 1, from, 0], [rule, 1, protocol]]
          sensitive: [[rule]]
      state:
        demo_database.u: {id: demo_database.id-bd958918}
        demo_firewall.a:
          egress: [{port: 0, to: demo_firewall.egress.to-20e2bdf6}]
          id: demo_firewall.id-20e2bdf6
          rule:
            - {from: [demo_database.id-bd958918], port: 1, protocol: demo_firewall.rule.protocol-20e2bdf6}
            - {from: [x], port: 1, protocol: demo_firewall.rule.protocol-20e2bdf6}

  - name: a-dynamic-filter-defers-a-data-source-in-one-instance
    config: |
      resource "demo_database" "u" {}
      data "demo_image" "i" {
        for_each = { a = "x", b = demo_database.u.id }
        owner = "me"
        dynamic "filter" {
          for_each = [each.value]
          content {
            name = "n"
            values = [filter.value]
          }
        }
      }
      output "o" { value = [for image in data.demo_image.i : image.size] }
    expect:
      outputs:
        o: {value: [0, 0], type: "tuple([number, number])"}
      changes: {'data.demo_image.i["a"]': read, 'data.demo_image.i["b"]': read, demo_database.u: create}
      unknown: [o]
      warnings: []
      resources:
        data.demo_image.i["a"]:
          actions: [read]
          reason: read_because_dependency_pending
          after: {filter: [{name: "n", values: [x]}], owner: me}
          unknown: [[id], [licence], [size], [tags]]
          sensitive: [[licence]]
        data.demo_image.i["b"]:
          actions: [read]
          reason: read_because_config_unknown
          after: {filter: [{name: "n", values: [null]}], owner: me}
          unknown: [[filter, 0, values, 0], [id], [licence], [size], [tags]]
          sensitive: [[licence]]
        demo_database.u: {actions: [create], unknown: [[id]]}
      planned_outputs: {o: {unknown: [[0], [1]]}}
      state:
        data.demo_image.i["a"]:
          id: data.demo_image.id-7e409521
          licence: data.demo_image.licence-7e409521
          size: 0
          tags: {key: data.demo_image.tags-7e409521}
        data.demo_image.i["b"]:
          filter: [{name: "n", values: [demo_database.id-bd958918]}]
          id: data.demo_image.id-c50f685a
          licence: data.demo_image.licence-c50f685a
          size: 0
          tags: {key: data.demo_image.tags-c50f685a}
        demo_database.u: {id: demo_database.id-bd958918}

  - name: module-instances-of-different-types-with-an-unknown
    config: |
      resource "demo_database" "u" {}
      module "m" {
        source = "./m"
        count = 2
        v = [1, [demo_database.u.id]][count.index]
      }
      output "o" { value = module.m[*].o }
    files:
      m/main.tf: |
        variable "v" { default = null }
        output "o" { value = var.v }
    expect:
      outputs:
        o: {value: [1, [demo_database.id-bd958918]], type: "tuple([number, tuple([string])])"}
      changes: {demo_database.u: create}
      unknown: [o]
      warnings: []
      resources: {demo_database.u: {actions: [create], unknown: [[id]]}}
      planned_outputs: {o: {unknown: [[1, 0]]}}
      state: {demo_database.u: {id: demo_database.id-bd958918}}

  - name: an-unknown-turns-null-and-takes-a-non-nullable-default
    config: |
      resource "demo_database" "u" {}
      module "m" {
        source = "./m"
        v = demo_database.u.id == "" ? "x" : null
      }
    files:
      m/main.tf: |
        variable "v" {
          type = string
          default = "d"
          nullable = false
        }
        resource "demo_database" "a" { name = var.v }
    expect:
      outputs: {}
      changes: {demo_database.u: create, module.m.demo_database.a: create}
      warnings: []
      resources:
        demo_database.u: {actions: [create], unknown: [[id]]}
        module.m.demo_database.a: {actions: [create], unknown: [[id], [name]]}
      state:
        demo_database.u: {id: demo_database.id-bd958918}
        module.m.demo_database.a: {id: demo_database.id-26935002, name: d}

  - name: an-unknown-turns-null-in-an-optional-computed-argument
    config: |
      resource "demo_database" "u" {}
      resource "demo_server" "a" {
        name = "a"
        zone = demo_database.u.id == "" ? "x" : null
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
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_database.u: {id: demo_database.id-bd958918}
        demo_server.a:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18

  - name: a-count-from-a-refined-unknown-across-a-module
    config: |
      resource "demo_database" "u" {}
      module "m" {
        source = "./m"
        v = "id-${demo_database.u.id}"
      }
    files:
      m/main.tf: |
        variable "v" { type = string }
        resource "demo_database" "a" { count = var.v != null ? 1 : 0 }
    expect:
      outputs: {}
      changes: {demo_database.u: create, "module.m.demo_database.a[0]": create}
      warnings: []
      resources:
        demo_database.u: {actions: [create], unknown: [[id]]}
        module.m.demo_database.a[0]: {actions: [create], unknown: [[id]]}
      state:
        demo_database.u: {id: demo_database.id-bd958918}
        module.m.demo_database.a[0]: {id: demo_database.id-bd958918}
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {error: {summary: Invalid count argument, phase: plan, at: "m/main.tf:2:40"}}

  - name: a-refinement-passes-through-a-resource
    config: |
      resource "demo_database" "u" {}
      resource "demo_database" "a" { name = "id-${demo_database.u.id}" }
      resource "demo_database" "b" { count = demo_database.a.name != null ? 1 : 0 }
    expect:
      outputs: {}
      changes: {demo_database.a: create, "demo_database.b[0]": create, demo_database.u: create}
      warnings: []
      resources:
        demo_database.a: {actions: [create], unknown: [[id], [name]]}
        demo_database.b[0]: {actions: [create], unknown: [[id]]}
        demo_database.u: {actions: [create], unknown: [[id]]}
      state:
        demo_database.a: {id: demo_database.id-c28dc1b8, name: id-demo_database.id-bd958918}
        demo_database.b[0]: {id: demo_database.id-bd958918}
        demo_database.u: {id: demo_database.id-bd958918}
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {error: {summary: Invalid count argument, phase: plan, at: "main.tf:3:40"}}

  - name: a-for-each-over-a-set-of-blocks-with-computed-members
    config: |
      resource "demo_firewall" "a" {
        rule { port = 1 }
        rule { port = 2 }
      }
      resource "demo_database" "b" { for_each = { for rule in demo_firewall.a.rule : rule.port => rule } }
    expect:
      error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:5:43"}
      warnings: []

  - name: an-unknown-that-turns-out-unchanged-still-replaces
    steps:
      - config: |
          resource "demo_database" "a" { password_version = 1 }
          resource "demo_database" "b" { name = "x" }
        expect:
          outputs: {}
          changes: {demo_database.a: create, demo_database.b: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], after: {password_version: 1}, unknown: [[id]]}
            demo_database.b: {actions: [create], after: {name: x}, unknown: [[id]]}
          state:
            demo_database.a: {id: demo_database.id-2abce554}
            demo_database.b: {id: demo_database.id-1ddbfcd7}
      - config: |
          resource "demo_database" "u" {}
          resource "demo_database" "a" { password_version = min(1, length(demo_database.u.id)) }
          resource "demo_database" "b" { name = demo_database.u.id == "" ? "y" : "x" }
        expect:
          outputs: {}
          changes: {demo_database.a: replace, demo_database.b: update, demo_database.u: create}
          warnings: []
          resources:
            demo_database.a:
              actions: [delete, create]
              reason: replace_because_cannot_update
              unknown: [[id], [password_version]]
            demo_database.b: {actions: [update], after: {id: demo_database.id-1ddbfcd7}, unknown: [[name]]}
            demo_database.u: {actions: [create], unknown: [[id]]}
          plan_details: {demo_database.a: {replace_paths: [[password_version]]}}
          state:
            demo_database.a: {id: demo_database.id-2abce554, password_version: 1}
            demo_database.b: {name: x}
            demo_database.u: {id: demo_database.id-bd958918}

  - name: a-typed-output-converts-an-unknown-in-each-instance
    config: |
      module "m" {
        source = "./m"
        for_each = toset(["x"])
      }
      output "o" { value = module.m }
    files:
      m/main.tf: |
        resource "demo_database" "u" {}
        output "o" {
          value = { id = demo_database.u.id, size = "1", more = 2 }
          type = object({ id = string, size = number, zone = optional(string, "z") })
        }
    expect:
      outputs:
        o:
          value: {x: {o: {id: demo_database.id-bd958918, size: 1, zone: z}}}
          type: map(object({o = object({id = string, size = number, zone = string})}))
      changes: {'module.m["x"].demo_database.u': create}
      unknown: [o]
      warnings: []
      resources: {'module.m["x"].demo_database.u': {actions: [create], unknown: [[id]]}}
      planned_outputs: {o: {unknown: [[x, o, id]]}}
      state: {'module.m["x"].demo_database.u': {id: demo_database.id-bd958918}}
    needs: [output-types]
