tags: [reports]
providers:
  hashicorp/demo: {schema: ../demo.json}
cases:
  - name: typed-output-drops-the-deprecated-attribute
    source: "https://github.com/hashicorp/terraform/issues/38554"
    config: |
      resource "local_file" "f" {
        filename = "a.txt"
        content  = "x"
      }
      output "o" {
        type  = object({ filename = string })
        value = local_file.f
      }
    expect:
      outputs:
        o: {value: {filename: a.txt}, type: "object({filename = string})"}
      changes: {local_file.f: create}
      unknown: []
      warnings: []
      resources:
        local_file.f:
          actions: [create]
          after: {content: x, directory_permission: "0777", file_permission: "0777", filename: a.txt}
          unknown: [[content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
          sensitive: [[sensitive_content]]
      state:
        local_file.f:
          content_base64sha256: LXEWQrcmsEQBYnyp+6wy9chTD7GQPMTbAiWHF5IaSIE=
          content_base64sha512: pKvURIxJVi2CgRXROh/M6pJ/UrTVRZKX+LQ+QtqJI4vBNibkPcs43bCCSIkn7JBPtCBXRDmD6IWFF51QVRr+Yg==
          content_md5: "9dd4e461268c8034f5c8564e155c67a6"
          content_sha1: "11f6ad8ec52a2984abaafd7c3b516503785c2072"
          content_sha256: "2d711642b726b04401627ca9fbac32f5c8530fb1903cc4db02258717921a4881"
          content_sha512: a4abd4448c49562d828115d13a1fccea927f52b4d5459297f8b43e42da89238bc13626e43dcb38ddb082488927ec904fb42057443983e88585179d50551afe62
          id: "11f6ad8ec52a2984abaafd7c3b516503785c2072"
    needs: [output-types]

  - name: import-id-alone-is-deprecated
    source: "https://github.com/hashicorp/terraform/issues/39137"
    config: |
      module "m" { source = "./m" }
      resource "terraform_data" "r" { for_each = toset(["a"]) }
      import {
        to = terraform_data.r["a"]
        id = module.m.old
      }
    files:
      m/main.tf: |
        output "old" {
          value      = "a"
          deprecated = "Going away."
        }
        output "new" { value = "b" }
        output "map" {
          value      = { a = "id-a" }
          deprecated = "Going away."
        }
    expect:
      outputs: {}
      changes: {'terraform_data.r["a"]': import}
      warnings: []
      resources: {'terraform_data.r["a"]': {actions: [no-op], after: {id: a}, unknown: []}}
      plan_details: {'terraform_data.r["a"]': {importing: a}}
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: deprecation-warns-at-first-use
        expect: {warnings: [{summary: Value derived from a deprecated source, at: "main.tf:5:8"}]}

  - name: import-for-each-over-a-deprecated-tuple
    source: "https://github.com/hashicorp/terraform/issues/39137"
    config: |
      module "m" { source = "./m" }
      resource "terraform_data" "r" { for_each = toset(["a"]) }
      import {
        for_each = keys(module.m.map)
        to       = terraform_data.r[each.value]
        id       = each.value
      }
    files:
      m/main.tf: |
        output "old" {
          value      = "a"
          deprecated = "Going away."
        }
        output "new" { value = "b" }
        output "map" {
          value      = { a = "id-a" }
          deprecated = "Going away."
        }
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: ["terraform == 1.15.5"]
        reason: "`plan` panics where the `for_each` of an import is a deprecated tuple."
        expect: {crash: true}
      - targets: [opentofu]
        change: [deprecation-warns-at-first-use, import-for-each-like-resource]
        expect: {warnings: [{summary: Value derived from a deprecated source, at: "main.tf:4:14"}]}

  - name: a-typed-output-keeps-the-deprecated-attribute
    config: |
      resource "demo_server" "a" { name = "a" }
      output "o" {
        value = demo_server.a
        type  = object({ flavor = string })
      }
    expect:
      outputs:
        o: {value: {flavor: null}, type: "object({flavor = string})"}
      changes: {demo_server.a: create}
      unknown: []
      warnings: [{summary: Deprecated value used, at: "main.tf:3:11"}]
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
    needs: [output-types]

  - name: a-typed-output-drops-the-attribute-from-each-element
    config: |
      resource "demo_server" "a" {
        count = 2
        name = "a"
      }
      output "o" {
        value = demo_server.a
        type  = list(object({ name = string }))
      }
    expect:
      outputs:
        o: {value: [{name: a}, {name: a}], type: "list(object({name = string}))"}
      changes: {"demo_server.a[0]": create, "demo_server.a[1]": create}
      unknown: []
      warnings: []
      resources:
        demo_server.a[0]:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
        demo_server.a[1]:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a[0]:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18
        demo_server.a[1]:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18
    needs: [output-types]

  - name: a-typed-output-of-a-module-drops-a-deprecated-output
    config: |
      module "m" { source = "./m" }
      output "o" { value = module.m.o }
    files:
      m/main.tf: |
        module "inner" { source = "./inner" }
        output "o" {
          value = module.inner
          type  = object({ new = string })
        }
      m/inner/main.tf: |
        output "old" {
          value = "a"
          deprecated = "Going away."
        }
        output "new" { value = "b" }
    expect:
      outputs:
        o: {value: {new: b}, type: "object({new = string})"}
      warnings: []
    needs: [output-types]

  - name: a-typed-output-converts-a-deprecated-value-into-a-set
    config: |
      module "m" { source = "./m" }
      output "o" {
        value = [module.m.old, "b"]
        type  = set(string)
      }
    files:
      m/main.tf: |
        output "old" {
          value = "a"
          deprecated = "Going away."
        }
    expect:
      outputs:
        o: {value: [a, b], type: set(string)}
      warnings: [{summary: Deprecated value used, at: "main.tf:3:11"}]
    needs: [output-types]

  - name: a-typed-output-that-fails-to-convert-a-deprecated-value
    config: |
      module "m" { source = "./m" }
      output "o" {
        value = module.m.old
        type  = number
      }
    files:
      m/main.tf: |
        output "old" {
          value = "a"
          deprecated = "Going away."
        }
    expect:
      error: {summary: Invalid output value, phase: plan, at: "main.tf:3:11"}
      warnings: [{summary: Deprecated value used, at: "main.tf:3:11"}]
    needs: [output-types]

  - name: a-default-takes-the-place-of-a-deprecated-null
    config: |
      resource "demo_server" "a" { name = "a" }
      output "o" {
        value = demo_server.a
        type  = object({ flavor = optional(string, "plain") })
      }
    expect:
      outputs:
        o: {value: {flavor: plain}, type: "object({flavor = string})"}
      changes: {demo_server.a: create}
      unknown: []
      warnings: [{summary: Deprecated value used, at: "main.tf:3:11"}]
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
    needs: [output-types]

  - name: a-typed-variable-drops-the-deprecated-attribute
    config: |
      resource "demo_server" "a" { name = "a" }
      module "m" {
        source = "./m"
        v = demo_server.a
      }
    files:
      m/main.tf: |
        variable "v" { type = object({ name = string }) }
        resource "demo_database" "a" { name = var.v.name }
    expect:
      outputs: {}
      changes: {demo_server.a: create, module.m.demo_database.a: create}
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
        module.m.demo_database.a: {actions: [create], after: {name: a}, unknown: [[id]]}
      state:
        demo_server.a:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18
        module.m.demo_database.a: {id: demo_database.id-73986d3a}

  - name: an-import-id-from-a-local-that-is-deprecated
    config: |
      module "m" { source = "./m" }
      locals { id = module.m.old }
      resource "demo_database" "a" {}
      import {
        to = demo_database.a
        id = "i-${local.id}"
      }
    files:
      m/main.tf: |
        output "old" {
          value = "a"
          deprecated = "Going away."
        }
    expect:
      outputs: {}
      changes: {demo_database.a: import}
      warnings: [{summary: Deprecated value used, at: "main.tf:2:15"}]
      resources: {demo_database.a: {actions: [no-op], after: {id: demo_database.id-c57caa88}, unknown: []}}
      plan_details: {demo_database.a: {importing: i-a}}
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: deprecation-warns-at-first-use
        expect: {warnings: [{summary: Value derived from a deprecated source, at: "main.tf:2:15"}]}

  - name: an-import-id-from-a-deprecated-attribute
    config: |
      resource "demo_server" "a" {
        name = "a"
        flavor = "old"
      }
      resource "demo_database" "a" {}
      import {
        to = demo_database.a
        id = demo_server.a.flavor
      }
    expect:
      outputs: {}
      changes: {demo_database.a: import, demo_server.a: create}
      warnings: []
      resources:
        demo_database.a: {actions: [no-op], after: {id: demo_database.id-f8146908}, unknown: []}
        demo_server.a:
          actions: [create]
          after: {disk: [], flavor: old, name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      plan_details: {demo_database.a: {importing: old}}
      state:
        demo_server.a:
          aliases: [demo_server.aliases-b79d14ce]
          groups: [demo_server.groups-b79d14ce]
          id: demo_server.id-b79d14ce
          ip: demo_server.ip-b79d14ce
          key: demo_server.key-b79d14ce
          zone: demo_server.zone-b79d14ce
    needs: [import-id-expressions]
    differences:
      - targets: ["terraform >= 1.9, < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:8:21"}]}

  - name: an-import-for-each-over-a-deprecated-map
    config: |
      module "m" { source = "./m" }
      resource "demo_database" "a" { for_each = toset(["a"]) }
      import {
        for_each = module.m.old
        to = demo_database.a[each.key]
        id = each.value
      }
    files:
      m/main.tf: |
        output "old" {
          value = { a = "i-1" }
          deprecated = "Going away."
        }
    expect:
      outputs: {}
      changes: {'demo_database.a["a"]': import}
      warnings: []
      resources:
        demo_database.a["a"]: {actions: [no-op], after: {id: demo_database.id-23fd0174}, unknown: []}
      plan_details: {'demo_database.a["a"]': {importing: i-1}}
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: [deprecation-warns-at-first-use, import-for-each-like-resource]
        expect: {warnings: [{summary: Value derived from a deprecated source, at: "main.tf:4:14"}]}

  - name: an-import-for-each-with-a-deprecated-element
    config: |
      module "m" { source = "./m" }
      resource "demo_database" "a" { count = 1 }
      import {
        for_each = [module.m.old]
        to = demo_database.a[each.key]
        id = each.value
      }
    files:
      m/main.tf: |
        output "old" {
          value = "a"
          deprecated = "Going away."
        }
    expect:
      outputs: {}
      changes: {"demo_database.a[0]": import}
      warnings: []
      resources:
        demo_database.a[0]: {actions: [no-op], after: {id: demo_database.id-32ac51e8}, unknown: []}
      plan_details: {"demo_database.a[0]": {importing: a}}
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: [deprecation-warns-at-first-use, import-for-each-like-resource]
        expect: {warnings: [{summary: Value derived from a deprecated source, at: "main.tf:4:14"}]}

  - name: an-import-key-cannot-read-a-deprecated-output
    config: |
      module "m" { source = "./m" }
      resource "demo_database" "a" { for_each = toset(["a"]) }
      import {
        to = demo_database.a[module.m.old]
        id = "i-1"
      }
    files:
      m/main.tf: |
        output "old" {
          value = "a"
          deprecated = "Going away."
        }
    expect:
      errors:
        - {summary: Invalid address, phase: validate}
        - {summary: Invalid expression, phase: validate, at: "main.tf:4:8"}
      warnings: []
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: [import-key-expressions, validate-checks-import-target]
        expect: {outputs: {}, changes: {'demo_database.a["a"]': import}}

  - name: an-import-for-each-over-a-deprecated-set
    config: |
      module "m" { source = "./m" }
      resource "demo_database" "a" { for_each = toset(["a"]) }
      import {
        for_each = toset([module.m.old])
        to = demo_database.a[each.key]
        id = each.value
      }
    files:
      m/main.tf: |
        output "old" {
          value = "a"
          deprecated = "Going away."
        }
    expect:
      outputs: {}
      changes: {'demo_database.a["a"]': import}
      warnings: []
      resources:
        demo_database.a["a"]: {actions: [no-op], after: {id: demo_database.id-32ac51e8}, unknown: []}
      plan_details: {'demo_database.a["a"]': {importing: a}}
    needs: [deprecated-variables-and-outputs]
    differences:
      - targets: [opentofu]
        change: [deprecation-warns-at-first-use, import-for-each-like-resource]
        expect: {warnings: [{summary: Value derived from a deprecated source, at: "main.tf:4:14"}]}

  - name: an-override-gives-an-output-a-type-that-drops-a-deprecation
    config: |
      resource "demo_server" "a" { name = "a" }
      output "o" { value = demo_server.a }
    files:
      override.tf: |
        output "o" { type = object({ name = string }) }
    expect:
      outputs:
        o: {value: {name: a}, type: "object({name = string})"}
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
    needs: [output-types]
