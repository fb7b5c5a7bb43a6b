tags: [blocks]
providers:
  hashicorp/demo:
    schema: ../demo.json
  hashicorp/lab:
    schema: ../lab.json
cases:
  - name: a-read-fills-each-nesting-mode
    apply: false
    config: |
      data "lab_filled" "a" {
        item {}

        member {}

        entry "k" {}

        only {}
      }

      output "all" {
        value = data.lab_filled.a
      }
    expect:
      outputs: {}
      changes: {}
      warnings: []

  - name: a-deferred-read-leaves-computed-attributes-unknown-in-each-nesting-mode
    config: |
      resource "demo_database" "later" {}

      data "lab_filled" "a" {
        name = demo_database.later.id
        item {}

        member {}

        entry "k" {}

        only {}
      }
    expect:
      outputs: {}
      changes: {data.lab_filled.a: read, demo_database.later: create}
      warnings: []
      resources:
        data.lab_filled.a:
          actions: [read]
          reason: read_because_config_unknown
          after: {always: {}, entry: {k: {}}, item: [{}], member: [{}], only: {}}
          unknown: [[always, made], [entry, k, made], [item, 0, made], [name], [only, made]]
        demo_database.later: {actions: [create], unknown: [[id]]}
      state:
        data.lab_filled.a:
          always: {made: data.lab_filled.always.made-bd18faf2}
          entry: {k: {made: data.lab_filled.entry.made-bd18faf2}}
          item: [{made: data.lab_filled.item.made-bd18faf2}]
          name: demo_database.id-bd958918
          only: {made: data.lab_filled.only.made-bd18faf2}
        demo_database.later: {id: demo_database.id-bd958918}
    differences:
      - targets: ["terraform >= 1.5, < 1.13", opentofu]
        change: deferred-read-computes-map-members
        expect:
          resources: {data.lab_filled.a: {unknown: [[always, made], [item, 0, made], [name], [only, made]]}}

  - name: a-deferred-read-of-nested-attributes-leaves-computed-members-unknown
    config: |
      resource "demo_database" "later" {}

      data "lab_nested" "a" {
        name    = demo_database.later.id
        items   = [{}]
        members = [{}]
        entries = { k = {} }
        one     = {}
      }
    expect:
      outputs: {}
      changes: {data.lab_nested.a: read, demo_database.later: create}
      warnings: []
      resources:
        data.lab_nested.a:
          actions: [read]
          reason: read_because_config_unknown
          after: {entries: {k: {}}, items: [{}], members: [{}], one: {}}
          unknown: [[entries, k, made], [items, 0, made], [name], [one, made], [status]]
        demo_database.later: {actions: [create], unknown: [[id]]}
      state:
        data.lab_nested.a:
          entries: {k: {made: data.lab_nested.entries.made-a20f8660}}
          items: [{made: data.lab_nested.items.made-a20f8660}]
          name: demo_database.id-bd958918
          one: {made: data.lab_nested.one.made-a20f8660}
          status: {text: data.lab_nested.status.text-a20f8660}
        demo_database.later: {id: demo_database.id-bd958918}
    differences:
      - targets: ["terraform >= 1.5, < 1.13", opentofu]
        change: deferred-read-computes-map-members
        expect: {resources: {data.lab_nested.a: {unknown: [[items, 0, made], [name], [one, made], [status]]}}}

  - name: a-deferred-read-of-absent-blocks-and-nested-attributes
    config: |
      resource "demo_database" "later" {}

      data "lab_nested" "a" {
        name = demo_database.later.id
      }

      data "lab_filled" "a" {
        name = demo_database.later.id
      }

      output "all" {
        value = [data.lab_nested.a, data.lab_filled.a]
      }
    expect:
      outputs:
        all:
          value:
            - entries: null
              items: null
              members: null
              name: demo_database.id-bd958918
              one: null
              status: {text: data.lab_nested.status.text-a92ec010}
            - always: {made: data.lab_filled.always.made-fd081a45, value: null}
              entry: {}
              item: []
              member: []
              name: demo_database.id-bd958918
              only: null
          type: tuple([object({entries = map(object({made = string, value = string})), items = list(object({made = string, value = string})), members = set(object({made = string, value = string})), name = string, one = object({made = string, value = string}), status = object({text = string})}), object({always = object({made = string, value = string}), entry = map(object({made = string, value = string})), item = list(object({made = string, value = string})), member = set(object({made = string, value = string})), name = string, only = object({made = string, value = string})})])
      changes: {data.lab_filled.a: read, data.lab_nested.a: read, demo_database.later: create}
      unknown: [all]
      warnings: []
      resources:
        data.lab_filled.a:
          actions: [read]
          reason: read_because_config_unknown
          after: {always: {}, entry: {}, item: [], member: []}
          unknown: [[always, made], [name]]
        data.lab_nested.a: {actions: [read], reason: read_because_config_unknown, unknown: [[name], [status]]}
        demo_database.later: {actions: [create], unknown: [[id]]}
      planned_outputs: {all: {unknown: [[0, name], [0, status], [1, always, made], [1, name]]}}
      state:
        data.lab_filled.a:
          always: {made: data.lab_filled.always.made-fd081a45}
          name: demo_database.id-bd958918
        data.lab_nested.a:
          name: demo_database.id-bd958918
          status: {text: data.lab_nested.status.text-a92ec010}
        demo_database.later: {id: demo_database.id-bd958918}

  - name: a-deferred-read-of-unknown-blocks-and-nested-attributes
    config: |
      resource "demo_database" "later" {}

      data "lab_nested" "a" {
        items = [demo_database.later.id == "" ? null : {}]
        one   = demo_database.later.id == "" ? null : {}
      }

      data "lab_filled" "a" {
        dynamic "item" {
          for_each = split("-", demo_database.later.id)
          content {}
        }

        dynamic "only" {
          for_each = demo_database.later.id == "" ? [] : [1]
          content {}
        }
      }
    expect:
      outputs: {}
      changes: {data.lab_filled.a: read, data.lab_nested.a: read, demo_database.later: create}
      warnings: []
      resources:
        data.lab_filled.a:
          actions: [read]
          reason: read_because_config_unknown
          after: {always: {}, entry: {}, member: [], only: {}}
          unknown: [[always, made], [item], [only, made]]
        data.lab_nested.a:
          actions: [read]
          reason: read_because_config_unknown
          after: {items: [{}]}
          unknown: [[items, 0, made], [items, 0, value], [one], [status]]
        demo_database.later: {actions: [create], unknown: [[id]]}
      state:
        data.lab_filled.a:
          always: {made: data.lab_filled.always.made-acb23ff6}
          item: [{made: data.lab_filled.item.made-acb23ff6}, {made: data.lab_filled.item.made-acb23ff6}]
          only: {made: data.lab_filled.only.made-acb23ff6}
        data.lab_nested.a:
          items: [{made: data.lab_nested.items.made-f60ea3d5}]
          one: {made: data.lab_nested.one.made-f60ea3d5}
          status: {text: data.lab_nested.status.text-f60ea3d5}
        demo_database.later: {id: demo_database.id-bd958918}

  - name: a-deferred-read-of-a-null-in-a-nested-list
    config: |
      resource "demo_database" "later" {}

      data "lab_nested" "a" {
        name    = demo_database.later.id
        items   = [null]
        entries = { k = null }
      }
    expect:
      outputs: {}
      changes: {data.lab_nested.a: read, demo_database.later: create}
      warnings: []
      resources:
        data.lab_nested.a:
          actions: [read]
          reason: read_because_config_unknown
          after: {entries: {}, items: [null]}
          unknown: [[name], [status]]
        demo_database.later: {actions: [create], unknown: [[id]]}
      state:
        data.lab_nested.a:
          name: demo_database.id-bd958918
          status: {text: data.lab_nested.status.text-c166d48b}
        demo_database.later: {id: demo_database.id-bd958918}
    differences:
      - targets: ["terraform < 1.5"]
        reason: Crashes.
        expect: {crash: true}

  - name: a-deferred-read-of-blocks-with-a-dynamic-attribute
    config: |
      resource "demo_database" "later" {}

      data "lab_loose" "a" {
        name = demo_database.later.id
        item {
          value = 1
        }

        item {
          value = []
        }
      }

      output "all" {
        value = data.lab_loose.a
      }
    differences:
      - targets: [terraform == 1.15.5, "terraform < 1.15", opentofu]
        reason: Panics on deferring the read of list blocks that have a `dynamic` attribute.
        expect: {crash: true}

  - name: a-deferred-set-block-that-is-filled-later-breaks-its-reader
    config: |
      resource "demo_database" "later" {}

      data "lab_filled" "a" {
        name = demo_database.later.id
        member {}
      }

      resource "demo_database" "a" {
        name = one(data.lab_filled.a.member).made
      }
    expect:
      error: {summary: Provider produced inconsistent final plan, phase: apply}
      changes: {data.lab_filled.a: read, demo_database.a: create, demo_database.later: create}
      warnings: []
      resources:
        data.lab_filled.a:
          actions: [read]
          reason: read_because_config_unknown
          after: {always: {}, entry: {}, item: [], member: [{}]}
          unknown: [[always, made], [name]]
        demo_database.a: {actions: [create], unknown: [[id]]}
        demo_database.later: {actions: [create], unknown: [[id]]}
      state:
        data.lab_filled.a:
          always: {made: data.lab_filled.always.made-cdd1c094}
          name: demo_database.id-bd958918
        demo_database.later: {id: demo_database.id-bd958918}

  - name: a-deferred-read-of-several-set-blocks
    config: |
      resource "demo_database" "later" {}

      data "lab_filled" "a" {
        name = demo_database.later.id
        member {
          value = "a"
        }

        member {
          value = demo_database.later.id
        }
      }

      output "many" {
        value = length(data.lab_filled.a.member)
      }
    expect:
      outputs:
        many: {value: 2}
      changes: {data.lab_filled.a: read, demo_database.later: create}
      unknown: [many]
      warnings: []
      resources:
        data.lab_filled.a:
          actions: [read]
          reason: read_because_config_unknown
          after: {always: {}, entry: {}, item: [], member: [{value: a}, {}]}
          unknown: [[always, made], [member, 1, value], [name]]
        demo_database.later: {actions: [create], unknown: [[id]]}
      state:
        data.lab_filled.a:
          always: {made: data.lab_filled.always.made-bc46157c}
          member:
            - {made: data.lab_filled.member.made-bc46157c, value: a}
            - {made: data.lab_filled.member.made-bc46157c, value: demo_database.id-bd958918}
          name: demo_database.id-bd958918
        demo_database.later: {id: demo_database.id-bd958918}

  - name: a-deferred-read-keeps-a-computed-attribute-that-is-set
    config: |
      resource "demo_database" "later" {}

      data "demo_image" "a" {
        owner = demo_database.later.id
        tags  = {}
      }

      data "lab_nested" "a" {
        name   = demo_database.later.id
        status = {}
      }
    expect:
      outputs: {}
      changes: {data.demo_image.a: read, data.lab_nested.a: read, demo_database.later: create}
      warnings: []
      resources:
        data.demo_image.a:
          actions: [read]
          reason: read_because_config_unknown
          after: {filter: [], tags: {}}
          unknown: [[id], [licence], [owner], [size]]
          sensitive: [[licence]]
        data.lab_nested.a:
          actions: [read]
          reason: read_because_config_unknown
          after: {status: {}}
          unknown: [[name], [status, text]]
        demo_database.later: {actions: [create], unknown: [[id]]}
      state:
        data.demo_image.a:
          id: data.demo_image.id-726ef3ea
          licence: data.demo_image.licence-726ef3ea
          owner: demo_database.id-bd958918
          size: 0
        data.lab_nested.a:
          name: demo_database.id-bd958918
          status: {text: data.lab_nested.status.text-a92ec010}
        demo_database.later: {id: demo_database.id-bd958918}
    differences:
      - targets: ["terraform < 1.5"]
        reason: 'Gives `data.lab_nested.a.status` in the plan the value `(known after apply)`, not `{ text = "(known after apply)" }`.'
        expect: {resources: {data.lab_nested.a: {unknown: [[name], [status]]}}}

  - name: a-data-source-has-no-ignore-changes
    apply: false
    config: |
      data "demo_zones" "a" {
        lifecycle {
          ignore_changes = [state]
        }
      }
    expect:
      error: {summary: Invalid data resource lifecycle argument, phase: validate, at: "main.tf:3:5"}
      warnings: []

  - name: a-data-source-is-checked-against-its-own-schema
    apply: false
    config: |
      data "demo_image" "a" {
        filter {
          name = "a"
        }
      }

      data "demo_server" "a" {}
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:1:23"}
        - {summary: Missing required argument, phase: validate, at: "main.tf:2:10"}
        - {summary: Invalid data source, phase: validate, at: "main.tf:7:6"}
      warnings: []

  - name: a-data-source-in-a-check-block-is-filled
    config: |
      check "zones" {
        data "demo_zones" "a" {}

        assert {
          condition     = length(data.demo_zones.a.names) == 2
          error_message = data.demo_zones.a.names[0]
        }
      }
    expect:
      outputs: {}
      changes: {data.demo_zones.a: read}
      warnings:
        - summary: Check block assertion failed
          at: "main.tf:5:21"
          messages: [data.demo_zones.names-a309cb1a]
      resources:
        data.demo_zones.a:
          actions: [read]
          reason: read_because_check_nested
          after: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}
          unknown: []
    needs: [check-blocks]

  - name: a-data-source-with-a-count-has-a-token-for-each-configuration
    apply: false
    config: |
      data "demo_zones" "a" {
        count = 3
        state = count.index == 0 ? "a" : "b"
      }

      output "ids" {
        value = data.demo_zones.a[*].id
      }
    expect:
      outputs: {}
      changes: {}
      warnings: []

  - name: depends-on-defers-a-read-only-while-the-resource-changes
    config: |
      resource "demo_database" "a" {}

      data "demo_zones" "a" {
        depends_on = [demo_database.a]
      }

      output "names" {
        value = data.demo_zones.a.names
      }
    steps:
      - {expect: {outputs: {names: {value: [data.demo_zones.names-a309cb1a], type: list(string)}}, changes: {data.demo_zones.a: read, demo_database.a: create}, unknown: [names], warnings: [], resources: {data.demo_zones.a: {actions: [read], reason: read_because_dependency_pending, unknown: [[id], [names]]}, demo_database.a: {actions: [create], unknown: [[id]]}}, state: {data.demo_zones.a: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}, demo_database.a: {id: demo_database.id-bd958918}}}}
      - apply: false
        expect:
          outputs: {}
          changes: {}
          warnings: []

  - name: a-reference-in-a-nested-block-defers-a-read
    apply: false
    config: |
      resource "demo_database" "a" {
        name = "n"
      }

      data "lab_filled" "a" {
        item {
          value = demo_database.a.name
        }
      }

      data "lab_filled" "b" {
        dynamic "item" {
          for_each = [demo_database.a.name]
          content {}
        }
      }

      data "lab_filled" "c" {
        dynamic "item" {
          for_each = []
          content {
            value = demo_database.a.name
          }
        }
      }
    expect:
      outputs: {}
      changes:
        data.lab_filled.a: read
        data.lab_filled.b: read
        data.lab_filled.c: read
        demo_database.a: create
      warnings: []
      resources:
        data.lab_filled.a:
          actions: [read]
          reason: read_because_dependency_pending
          after: {always: {}, entry: {}, item: [{value: "n"}], member: []}
          unknown: [[always, made], [item, 0, made]]
        data.lab_filled.b:
          actions: [read]
          reason: read_because_dependency_pending
          after: {always: {}, entry: {}, item: [{}], member: []}
          unknown: [[always, made], [item, 0, made]]
        data.lab_filled.c:
          actions: [read]
          reason: read_because_dependency_pending
          after: {always: {}, entry: {}, item: [], member: []}
          unknown: [[always, made]]
        demo_database.a: {actions: [create], after: {name: "n"}, unknown: [[id]]}

  - name: a-data-source-postcondition-reads-filled-blocks
    apply: false
    config: |
      data "lab_filled" "a" {
        item {}

        lifecycle {
          postcondition {
            condition     = self.item[0].made == ""
            error_message = "It does not hold."
          }
        }
      }
    expect:
      error:
        summary: Resource postcondition failed
        phase: plan
        at: "main.tf:6:23"
        messages: [It does not hold.]
      warnings: []

  - name: a-deferred-read-of-an-unknown-object-in-a-nested-map-and-set
    config: |
      resource "demo_database" "later" {}

      data "lab_nested" "a" {
        entries = { k = demo_database.later.id == "" ? null : {} }
        members = [demo_database.later.id == "" ? null : {}]
      }
    expect:
      outputs: {}
      changes: {data.lab_nested.a: read, demo_database.later: create}
      warnings: []
      resources:
        data.lab_nested.a:
          actions: [read]
          reason: read_because_config_unknown
          after: {entries: {k: {}}, members: [{}]}
          unknown: [[entries, k, made], [entries, k, value], [members, 0, made], [members, 0, value], [status]]
        demo_database.later: {actions: [create], unknown: [[id]]}
      state:
        data.lab_nested.a:
          entries: {k: {made: data.lab_nested.entries.made-20554e91}}
          members: [{made: data.lab_nested.members.made-20554e91}]
          status: {text: data.lab_nested.status.text-20554e91}
        demo_database.later: {id: demo_database.id-bd958918}
    differences:
      - targets: ["terraform < 1.5"]
        reason: 'Gives `data.lab_nested.a.members[0]` in the plan the value `(known after apply)`, not `{ made = "(known after apply)", value = "(known after apply)" }`.'
        expect:
          resources:
            data.lab_nested.a:
              unknown: [[entries, k, made], [entries, k, value], [members, 0], [status]]
              after: {members: [null]}
      - targets: ["terraform >= 1.5, < 1.13", opentofu]
        change: deferred-read-computes-map-members
        expect:
          resources:
            data.lab_nested.a: {unknown: [[entries, k], [members, 0, made], [members, 0, value], [status]]}

  - name: an-unknown-object-in-a-deferred-read-may-turn-out-null
    config: |
      resource "demo_database" "later" {}

      data "lab_nested" "a" {
        items = [demo_database.later.id == "" ? {} : null]
      }

      resource "demo_database" "a" {
        name = jsonencode(data.lab_nested.a.items)
      }
    expect:
      outputs: {}
      changes: {data.lab_nested.a: read, demo_database.a: create, demo_database.later: create}
      warnings: []
      resources:
        data.lab_nested.a:
          actions: [read]
          reason: read_because_config_unknown
          after: {items: [{}]}
          unknown: [[items, 0, made], [items, 0, value], [status]]
        demo_database.a: {actions: [create], unknown: [[id], [name]]}
        demo_database.later: {actions: [create], unknown: [[id]]}
      state:
        data.lab_nested.a: {items: [null], status: {text: data.lab_nested.status.text-00fa8773}}
        demo_database.a: {id: demo_database.id-01edb64d, name: "[null]"}
        demo_database.later: {id: demo_database.id-bd958918}

  - name: a-deferred-read-of-absent-blocks-with-a-dynamic-attribute
    config: |
      resource "demo_database" "later" {}

      data "lab_loose" "a" {
        name = demo_database.later.id
      }
    expect:
      outputs: {}
      changes: {data.lab_loose.a: read, demo_database.later: create}
      warnings: []
      resources:
        data.lab_loose.a:
          actions: [read]
          reason: read_because_config_unknown
          after: {item: []}
          unknown: [[made], [name]]
        demo_database.later: {actions: [create], unknown: [[id]]}
      state:
        data.lab_loose.a: {name: demo_database.id-bd958918}
        demo_database.later: {id: demo_database.id-bd958918}

  - name: a-deferred-read-marks-what-is-sensitive-in-its-blocks
    config: |
      resource "demo_database" "later" {}

      data "lab_filled" "a" {
        name = demo_database.later.id
        item {
          value = sensitive("a")
        }

        member {
          value = sensitive("a")
        }

        dynamic "only" {
          for_each = sensitive([1])
          content {
            value = "a"
          }
        }
      }
    expect:
      outputs: {}
      changes: {data.lab_filled.a: read, demo_database.later: create}
      warnings: []
      resources:
        data.lab_filled.a:
          actions: [read]
          reason: read_because_config_unknown
          after: {always: {}, entry: {}, item: [{value: a}], member: [{value: a}], only: {value: a}}
          unknown: [[always, made], [item, 0, made], [name], [only, made]]
          sensitive: [[item, 0, value], [member], [only, value]]
        demo_database.later: {actions: [create], unknown: [[id]], sensitive: []}
      state:
        data.lab_filled.a:
          always: {made: data.lab_filled.always.made-8f850fa7}
          item: [{made: data.lab_filled.item.made-8f850fa7, value: a}]
          name: demo_database.id-bd958918
          only: {made: data.lab_filled.only.made-8f850fa7, value: a}
        demo_database.later: {id: demo_database.id-bd958918}
    differences:
      - targets: ["terraform < 1.10"]
        change: sensitive-dynamic-for-each
        expect: {error: {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:14:16"}}

  - name: a-read-that-holds-an-infinity-cannot-be-stored
    providers: &measured
      hashicorp/lab:
        schema: {data_source_schemas: {lab_gauge: {block: {attributes: {size: {type: number, optional: true}, name: {type: string, optional: true}}}}}}
    config: |
      data "lab_gauge" "a" { size = 1 / 0 }
    expect:
      error:
        summary: "failed to encode data.lab_gauge.a in state: cannot serialize infinity as JSON"
        phase: plan
      warnings: []

  - name: a-deferred-read-that-holds-an-infinity-cannot-be-stored
    providers: *measured
    config: |
      data "lab_gauge" "a" {
        size = 1 / 0
        name = uuid() == "" ? "a" : "b"
      }
    expect:
      error:
        summary: "failed to encode data.lab_gauge.a in state: cannot serialize infinity as JSON"
        phase: plan
      warnings: []

  - name: a-read-that-comes-to-hold-an-infinity-fails-the-apply
    providers: *measured
    config: |
      data "lab_gauge" "a" { size = 1 / (uuid() == "" ? 1 : 0) }
    expect:
      error:
        summary: "failed to encode data.lab_gauge.a in state: cannot serialize infinity as JSON"
        phase: apply
      changes: {data.lab_gauge.a: read}
      warnings: []
      resources: {data.lab_gauge.a: {actions: [read], reason: read_because_config_unknown, unknown: [[size]]}}

  - name: a-read-that-holds-an-infinity-in-a-dynamic-attribute
    config: |
      data "lab_loose" "a" {
        item { value = 1 / 0 }
      }
    expect:
      error:
        summary: "failed to encode data.lab_loose.a in state: failed to serialize value: cannot serialize infinity as JSON"
        phase: plan
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: infinity-refused-in-dynamic-attribute
        expect: {error: {summary: Failed to write plan file, phase: plan}}

  - name: the-data-source-of-a-check-does-not-wait-for-other-reads
    config: |
      data "demo_zones" "late" {
        state = uuid() == "" ? "a" : "b"
        lifecycle {
          postcondition {
            condition     = self.state == "a"
            error_message = "Not a."
          }
        }
      }
      check "c" {
        data "demo_zones" "scoped" {}
        assert {
          condition     = data.demo_zones.scoped.id == ""
          error_message = "Not empty."
        }
      }
    expect:
      error: {summary: Resource postcondition failed, phase: apply, at: "main.tf:5:23", messages: [Not a.]}
      changes: {data.demo_zones.late: read, data.demo_zones.scoped: read}
      warnings: [{summary: Check block assertion failed, at: "main.tf:13:21", messages: [Not empty.]}]
      resources:
        data.demo_zones.late:
          actions: [read]
          reason: read_because_config_unknown
          unknown: [[id], [names], [state]]
        data.demo_zones.scoped:
          actions: [read]
          reason: read_because_check_nested
          after: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}
          unknown: []
      state:
        data.demo_zones.late:
          id: data.demo_zones.id-3e6be9e7
          names: [data.demo_zones.names-3e6be9e7]
          state: b
    needs: [check-blocks]
