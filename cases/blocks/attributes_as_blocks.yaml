tags: [blocks]
providers:
  hashicorp/demo:
    schema: ../demo.json
  hashicorp/lab:
    schema: ../lab.json
cases:
  - name: an-attribute-cannot-be-both-an-argument-and-blocks
    apply: false
    config: |
      resource "lab_plain" "a" {
        routes = []
        routes {
          to = "a"
        }
      }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:3:3"}
      warnings: []

  - name: an-attribute-cannot-be-both-an-argument-and-a-dynamic
    apply: false
    config: |
      resource "lab_plain" "a" {
        routes = []
        dynamic "routes" {
          for_each = [1]
          content {
            to = "a"
          }
        }
      }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:3:11"}
      warnings: []

  - name: an-attribute-written-as-an-argument-needs-every-member
    apply: false
    config: |
      resource "demo_firewall" "a" {
        routes = [{ to = "a" }]
      }
    expect:
      error: {summary: Incorrect attribute value type, phase: validate, at: "main.tf:2:12"}
      warnings: []

  - name: an-attribute-written-as-blocks-refuses-an-unknown-member-and-a-label
    apply: false
    config: |
      resource "lab_plain" "a" {
        routes {
          via = "a"
        }

        routes "b" {}
      }
    expect:
      errors:
        - {summary: Unsupported argument, phase: validate, at: "main.tf:3:5"}
        - {summary: Extraneous label for routes, phase: validate, at: "main.tf:6:10"}
      warnings: []

  - name: an-attribute-written-as-blocks-converts-its-members
    apply: false
    config: |
      resource "demo_firewall" "a" {
        egress {
          port = "1"
          to   = 2
        }

        egress {
          port = 1
          to   = "2"
        }

        routes {}
      }
    expect:
      outputs: {}
      changes: {demo_firewall.a: create}
      warnings: []
      resources:
        demo_firewall.a:
          actions: [create]
          after: {egress: [{port: 1, to: "2"}], routes: [{}], rule: []}
          unknown: [[id]]

  - name: an-attribute-written-as-blocks-reports-a-wrong-type-at-the-member
    apply: false
    config: |
      resource "demo_firewall" "a" {
        egress {
          port = "many"
        }
      }
    expect:
      error: {summary: Incorrect attribute value type, phase: validate, at: "main.tf:3:12"}
      warnings: []

  - name: an-empty-dynamic-leaves-an-attribute-as-blocks-null
    config: |
      resource "demo_firewall" "a" {
        dynamic "routes" {
          for_each = []
          content {}
        }

        dynamic "egress" {
          for_each = []
          content {}
        }
      }
    expect:
      outputs: {}
      changes: {demo_firewall.a: create}
      warnings: []
      resources: {demo_firewall.a: {actions: [create], after: {rule: []}, unknown: [[egress], [id]]}}
      state:
        demo_firewall.a:
          egress: [{port: 0, to: demo_firewall.egress.to-5bb9566c}]
          id: demo_firewall.id-5bb9566c

  - name: attributes-as-blocks-nest
    config: |
      resource "lab_rules" "a" {
        rule {
          name = "a"
          match {
            host = "h"
          }

          match {
            host = "h"
          }
        }

        rule {
          match = []
        }

        rule {
          ports = [1]
        }
      }
    expect:
      outputs: {}
      changes: {lab_rules.a: create}
      warnings: []
      resources:
        lab_rules.a:
          actions: [create]
          after: {group: [], rule: [{match: [{host: h}], name: a}, {match: []}, {ports: [1]}]}
          unknown: []

  - name: an-attribute-as-blocks-may-stand-in-a-real-block
    apply: false
    config: |
      resource "lab_rules" "a" {
        group {
          routes {
            to = "a"
          }
        }

        group {
          routes = [{ to = "b" }]
        }

        group {}
      }
    expect:
      outputs: {}
      changes: {lab_rules.a: create}
      warnings: []
      resources:
        lab_rules.a:
          actions: [create]
          after: {group: [{routes: [{to: a}]}, {routes: [{to: b}]}, {}]}
          unknown: []

  - name: dynamics-nest-in-attributes-as-blocks
    apply: false
    config: |
      variable "hosts" {
        default = { a = ["x", "y"], b = [] }
      }

      resource "lab_rules" "a" {
        dynamic "rule" {
          for_each = var.hosts
          content {
            name = rule.key
            dynamic "match" {
              for_each = rule.value
              content {
                host = match.value
              }
            }
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_rules.a: create}
      warnings: []
      resources:
        lab_rules.a:
          actions: [create]
          after: {group: [], rule: [{match: [{host: x}, {host: "y"}], name: a}, {name: b}]}
          unknown: []

  - name: an-attribute-as-blocks-waits-for-what-it-refers-to
    config: |
      resource "demo_database" "later" {}

      resource "lab_rules" "a" {
        rule {
          match {
            host = demo_database.later.id
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_rules.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_rules.a:
          actions: [create]
          after: {group: [], rule: [{match: [{}]}]}
          unknown: [[rule, 0, match, 0, host]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_rules.a: {rule: [{match: [{host: demo_database.id-bd958918}]}]}

  - name: a-dynamic-attribute-as-blocks-waits-for-its-for-each
    config: |
      resource "demo_database" "later" {}

      resource "lab_rules" "a" {
        group {
          dynamic "routes" {
            for_each = [demo_database.later.id]
            content {
              to = routes.value
            }
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_rules.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_rules.a:
          actions: [create]
          after: {group: [{routes: [{}]}]}
          unknown: [[group, 0, routes, 0, to]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_rules.a: {group: [{routes: [{to: demo_database.id-bd958918}]}]}

  - name: an-object-attribute-in-the-schema-rules-out-attributes-as-blocks
    apply: false
    config: |
      resource "lab_modern" "a" {
        routes {
          to = "a"
        }
      }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:3"}
      warnings: []

  - name: an-object-attribute-in-the-schema-rules-out-a-dynamic-attribute-as-blocks
    apply: false
    config: |
      resource "lab_modern" "a" {
        dynamic "routes" {
          for_each = [1]
          content {
            to = "a"
          }
        }
      }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:11"}
      warnings: []

  - name: a-nested-attribute-in-the-schema-rules-out-attributes-as-blocks
    apply: false
    config: |
      resource "lab_nested" "a" {
        routes {
          to = "a"
        }
      }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:3"}
      warnings: []

  - name: a-map-of-objects-in-the-schema-rules-out-attributes-as-blocks
    apply: false
    config: |
      resource "lab_table" "a" {
        routes {
          to = "a"
        }
      }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:3"}
      warnings: []

  - name: a-list-of-lists-in-the-schema-allows-attributes-as-blocks
    apply: false
    config: |
      resource "lab_grid" "a" {
        routes {
          to = "a"
        }
      }
    expect:
      outputs: {}
      changes: {lab_grid.a: create}
      warnings: []
      resources: {lab_grid.a: {actions: [create], after: {routes: [{to: a}]}, unknown: []}}

  - name: a-list-of-lists-of-objects-rules-out-attributes-as-blocks
    apply: false
    config: |
      resource "lab_cube" "a" {
        routes {
          to = "a"
        }
      }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:3"}
      warnings: []

  - name: a-tuple-in-the-schema-rules-out-attributes-as-blocks
    apply: false
    config: |
      resource "lab_tuple" "a" {
        routes {
          to = "a"
        }
      }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:3"}
      warnings: []

  - name: an-object-attribute-in-an-inner-block-rules-out-attributes-as-blocks
    apply: false
    config: |
      resource "lab_inner" "a" {
        routes {
          to = "a"
        }
      }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:3"}
      warnings: []

  - name: a-computed-list-of-objects-may-be-written-as-blocks
    apply: false
    config: |
      resource "demo_cluster" "a" {
        network {
          cidr = "a"
        }

        identity {
          issuer = "me"
        }
      }
    expect:
      outputs: {}
      changes: {demo_cluster.a: create}
      warnings: []
      resources:
        demo_cluster.a:
          actions: [create]
          after: {identity: [{issuer: me}], logging: {}, network: [{cidr: a}], pool: {}}
          unknown: [[id]]

  - name: a-bad-reference-in-an-attribute-as-blocks-is-reported
    apply: false
    config: |
      resource "lab_plain" "a" {
        routes {
          to = var.missing
        }

        dynamic "routes" {
          for_each = [1]
          content {
            to = local.missing
          }
        }
      }
    expect:
      errors:
        - {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:3:10"}
        - {summary: Reference to undeclared local value, phase: validate, at: "main.tf:9:12"}
      warnings: []

  - name: an-attribute-as-blocks-is-read-like-an-attribute
    apply: false
    config: |
      resource "demo_firewall" "a" {
        egress {
          port = 1
        }
      }

      output "first" {
        value = demo_firewall.a.egress[0]
      }

      output "to" {
        value = demo_firewall.a.routes.to
      }
    expect:
      errors:
        - {summary: Invalid index, phase: validate, at: "main.tf:8:33"}
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:12:33"}
      warnings: []

  - name: a-for-each-inside-an-attribute-as-blocks-sees-no-variable
    apply: false
    config: |
      variable "hosts" {
        default = ["a"]
      }

      resource "lab_rules" "a" {
        rule {
          dynamic "match" {
            for_each = var.hosts
            content {
              host = match.value
            }
          }
        }
      }
    expect:
      error: {summary: Unknown variable, phase: validate, at: "main.tf:8:18"}
      warnings: []

  - name: a-for-each-inside-an-attribute-as-blocks-sees-what-an-outer-one-names
    apply: false
    config: |
      variable "hosts" {
        default = ["a"]
      }

      resource "lab_rules" "a" {
        dynamic "rule" {
          for_each = var.hosts
          content {
            dynamic "match" {
              for_each = var.hosts
              content {
                host = match.value
              }
            }
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_rules.a: create}
      warnings: []
      resources:
        lab_rules.a: {actions: [create], after: {group: [], rule: [{match: [{host: a}]}]}, unknown: []}

  - name: a-for-each-inside-an-attribute-as-blocks-sees-no-each-or-local
    apply: false
    config: |
      locals {
        hosts = ["a"]
      }

      resource "lab_rules" "a" {
        for_each = { k = ["a"] }
        rule {
          dynamic "match" {
            for_each = each.value
            content {}
          }

          dynamic "match" {
            for_each = local.hosts
            content {}
          }
        }
      }
    expect:
      errors:
        - {summary: Unknown variable, phase: validate, at: "main.tf:9:18"}
        - {summary: Unknown variable, phase: validate, at: "main.tf:14:18"}
      warnings: []

  - name: a-for-each-inside-an-attribute-as-blocks-may-be-caught-by-try
    apply: false
    config: |
      variable "hosts" {
        default = ["a"]
      }

      resource "lab_rules" "a" {
        dynamic "rule" {
          for_each = [{ hosts = ["b"] }]
          content {
            dynamic "match" {
              for_each = try(rule.value.hosts, var.hosts, [])
              content {
                host = match.value
              }
            }
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_rules.a: create}
      warnings: []
      resources:
        lab_rules.a: {actions: [create], after: {group: [], rule: [{match: [{host: b}]}]}, unknown: []}

  - name: an-unknown-dynamic-over-an-iterator-inside-an-attribute-as-blocks
    config: |
      resource "demo_database" "later" {}

      resource "lab_rules" "a" {
        dynamic "rule" {
          for_each = [demo_database.later.id == "" ? [] : [1]]
          content {
            dynamic "match" {
              for_each = rule.value
              content {
                host = "h"
              }
            }
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_rules.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_rules.a:
          actions: [create]
          after: {group: [], rule: [{match: [{}]}]}
          unknown: [[rule, 0, match, 0, host]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_rules.a: {rule: [{match: [{host: h}]}]}

  - name: a-reference-to-an-attribute-as-blocks-defers-a-data-source
    apply: false
    config: |
      resource "demo_database" "a" {
        name = "n"
      }

      resource "lab_rules" "a" {
        rule {
          dynamic "match" {
            for_each = [1]
            content {
              host = demo_database.a.name
            }
          }
        }
      }

      data "demo_zones" "a" {
        state = lab_rules.a.rule[0].name
      }
    expect:
      outputs: {}
      changes: {data.demo_zones.a: read, demo_database.a: create, lab_rules.a: create}
      warnings: []
      resources:
        data.demo_zones.a:
          actions: [read]
          reason: read_because_dependency_pending
          unknown: [[id], [names]]
        demo_database.a: {actions: [create], after: {name: "n"}, unknown: [[id]]}
        lab_rules.a: {actions: [create], after: {group: [], rule: [{match: [{host: "n"}]}]}, unknown: []}
