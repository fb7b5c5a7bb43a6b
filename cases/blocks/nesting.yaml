tags: [blocks]
providers:
  hashicorp/demo:
    schema: ../demo.json
  hashicorp/lab:
    schema: ../lab.json
cases:
  - name: a-required-single-block-must-be-there
    apply: false
    config: |
      resource "lab_needy" "a" {}
    expect:
      error: {summary: Missing only block, phase: validate, at: "main.tf:1:26"}
      warnings: []

  - name: an-empty-dynamic-does-not-stand-for-a-required-single-block
    apply: false
    config: |
      resource "lab_needy" "a" {
        dynamic "only" {
          for_each = []
          content {}
        }
      }
    expect:
      error: {summary: Missing only block, phase: validate, at: "main.tf:1:26"}
      warnings: []

  - name: an-absent-group-block-with-a-required-argument-is-planned-with-a-null
    apply: false
    config: |
      resource "lab_strict" "a" {}

      output "always" {
        value = lab_strict.a.always
      }
    expect:
      outputs: {}
      changes: {lab_strict.a: create}
      warnings: []
      resources: {lab_strict.a: {actions: [create], after: {always: {}}, unknown: []}}

  - name: a-written-group-block-needs-its-required-argument
    apply: false
    config: |
      resource "lab_strict" "a" {
        always {}
      }
    expect:
      error: {summary: Missing required argument, phase: validate, at: "main.tf:2:10"}
      warnings: []

  - name: equal-set-blocks-meet-the-minimum-before-they-collapse
    config: |
      resource "lab_pair" "a" {
        member {
          value = "a"
        }

        member {
          value = "a"
        }
      }

      output "members" {
        value = lab_pair.a.member
      }
    expect:
      outputs:
        members: {value: [{value: a}], type: "set(object({value = string}))"}
      changes: {lab_pair.a: create}
      unknown: []
      warnings: []
      resources: {lab_pair.a: {actions: [create], after: {member: [{value: a}]}, unknown: []}}

  - name: equal-set-blocks-exceed-the-maximum-before-they-collapse
    apply: false
    config: |
      resource "lab_pair" "a" {
        member {}

        member {}

        member {}
      }
    expect:
      error: {summary: Too many member blocks, phase: validate, at: "main.tf:6:10"}
      warnings: []

  - name: one-set-block-is-too-few
    apply: false
    config: |
      resource "lab_pair" "a" {
        member {}
      }
    expect:
      error: {summary: Insufficient member blocks, phase: validate, at: "main.tf:1:25"}
      warnings: []

  - name: three-single-blocks-give-one-error
    apply: false
    config: |
      resource "lab_plain" "a" {
        only {}

        only {}

        only {
          value = []
        }
      }
    expect:
      error: {summary: Duplicate only block, phase: validate, at: "main.tf:4:3"}
      warnings: []

  - name: a-map-block-needs-a-label-and-a-list-block-takes-none
    apply: false
    config: |
      resource "lab_plain" "a" {
        entry {}

        item "a" {}

        entry "a" "b" {}
      }
    expect:
      errors:
        - {summary: Missing key for entry, phase: validate, at: "main.tf:2:9"}
        - {summary: Extraneous label for item, phase: validate, at: "main.tf:4:8"}
        - {summary: Extraneous label for entry, phase: validate, at: "main.tf:6:13"}
      warnings: []

  - name: a-block-cannot-be-written-as-an-argument
    apply: false
    config: |
      resource "lab_plain" "a" {
        item = [{ value = "a" }]
        only = {}
      }
    expect:
      errors:
        - {summary: Unsupported argument, phase: validate, at: "main.tf:2:3"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}
      warnings: []

  - name: a-string-cannot-be-written-as-a-block
    apply: false
    config: |
      resource "demo_server" "a" {
        name = "a"
        tags {
          a = "b"
        }

        zone {}
      }
    expect:
      errors:
        - {summary: Unsupported block type, phase: validate, at: "main.tf:3:3"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:7:3"}
      warnings: []

  - name: errors-in-several-blocks-are-all-reported
    apply: false
    config: |
      resource "demo_server" "a" {
        name = []
        disk {
          size = "big"
        }

        disk {
          colour = "red"
        }

        timeouts {
          create = {}
        }
      }
    expect:
      errors:
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:2:10"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:4:12"}
        - {summary: Missing required argument, phase: validate, at: "main.tf:7:8"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:8:5"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:12:14"}
      warnings: []

  - name: the-body-of-a-repeated-map-label-is-still-checked
    apply: false
    config: |
      resource "lab_plain" "a" {
        entry "a" {}

        entry "a" {
          value = []
        }

        entry "a" {}
      }
    expect:
      errors:
        - {summary: Duplicate entry block, phase: validate, at: "main.tf:4:3"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:5:13"}
        - {summary: Duplicate entry block, phase: validate, at: "main.tf:8:3"}
      warnings: []

  - name: a-map-label-may-be-any-text
    config: |
      resource "lab_plain" "a" {
        entry "" {
          value = "empty"
        }

        entry "a b.c" {}

        entry bare {}
      }

      output "keys" {
        value = keys(lab_plain.a.entry)
      }
    expect:
      outputs:
        keys: {value: ["", a b.c, bare], type: list(string)}
      changes: {lab_plain.a: create}
      unknown: []
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after:
            always: {part: []}
            entry: {"": {part: [], value: empty}, a b.c: {part: []}, bare: {part: []}}
            item: []
            member: []
          unknown: [[id]]
      state: {lab_plain.a: {id: lab_plain.id-6456fc24}}

  - name: a-required-argument-may-be-null-if-the-provider-does-not-object
    config: |
      resource "demo_server" "a" {
        name = null
        disk {
          size = null
        }
      }
    expect:
      outputs: {}
      changes: {demo_server.a: create}
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [{mount: []}]}
          unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-ccca3caf]
          disk: [{mount: [], serial: demo_server.disk.serial-ccca3caf}]
          groups: [demo_server.groups-ccca3caf]
          id: demo_server.id-ccca3caf
          ip: demo_server.ip-ccca3caf
          key: demo_server.key-ccca3caf
          zone: demo_server.zone-ccca3caf

  - name: meta-arguments-have-no-meaning-in-a-nested-block
    apply: false
    config: |
      resource "lab_plain" "a" {
        item {
          count = 2
          lifecycle {}
        }
      }
    expect:
      errors:
        - {summary: Unsupported argument, phase: validate, at: "main.tf:3:5"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:4:5"}
      warnings: []

  - name: too-many-blocks-are-reported-with-the-errors-inside-them
    apply: false
    config: |
      resource "demo_cluster" "a" {
        network {
          cidr = "a"
        }

        network {}
      }
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:6:11"}
        - {summary: Too many network blocks, phase: validate, at: "main.tf:6:11"}
      warnings: []

  - name: a-bad-reference-hides-a-wrong-block-count
    apply: false
    config: |
      resource "lab_pair" "a" {
        member {
          value = var.missing
        }
      }
    expect:
      error: {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:3:13"}
      warnings: []

  - name: an-escape-block-sets-arguments-that-are-named-like-meta-arguments
    apply: false
    config: |
      resource "lab_clash" "a" {
        count = 1
        _ {
          count    = 5
          provider = "p"
        }
      }
    expect:
      outputs: {}
      changes: {"lab_clash.a[0]": create}
      warnings: []
      resources:
        lab_clash.a[0]: {actions: [create], after: {content: [], count: 5, provider: p}, unknown: []}

  - name: blocks-inside-and-outside-an-escape-block-add-up
    apply: false
    config: |
      resource "lab_plain" "a" {
        item {
          value = "outer"
        }

        _ {
          item {
            value = "inner"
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
            item: [{part: [], value: outer}, {part: [], value: inner}]
            member: []
          unknown: [[id]]

  - name: an-argument-may-be-named-dynamic-and-a-block-content
    apply: false
    config: |
      resource "lab_clash" "a" {
        dynamic = "a"
        dynamic "content" {
          for_each = ["b"]
          content {
            value = content.value
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_clash.a: create}
      warnings: []
      resources: {lab_clash.a: {actions: [create], after: {content: [{value: b}], dynamic: a}, unknown: []}}

  - name: a-bad-reference-in-an-unsupported-argument-is-not-reported
    apply: false
    config: |
      resource "lab_plain" "a" {
        colour = var.missing
        item {
          shade = local.missing
        }
      }
    expect:
      errors:
        - {summary: Unsupported argument, phase: validate, at: "main.tf:2:3"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:4:5"}
      warnings: []
