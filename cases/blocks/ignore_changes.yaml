tags: [blocks]
providers:
  hashicorp/demo:
    schema: ../demo.json
  hashicorp/lab:
    schema: ../lab.json
cases:
  - name: ignoring-a-block-type-keeps-each-nesting-mode
    steps:
      - config: |
          resource "lab_filled" "a" {
            item {
              value = "a"
            }

            member {
              value = "a"
            }

            entry "k" {}

            only {}
          }
        expect:
          outputs: {}
          changes: {lab_filled.a: create}
          warnings: []
          resources:
            lab_filled.a:
              actions: [create]
              after: {always: {}, entry: {k: {}}, item: [{value: a}], member: [{value: a}], only: {}}
              unknown: [[always, made], [entry, k, made], [item, 0, made], [member, 0, made], [only, made]]
          state:
            lab_filled.a:
              always: {made: lab_filled.always.made-35e73eff}
              entry: {k: {made: lab_filled.entry.made-35e73eff}}
              item: [{made: lab_filled.item.made-35e73eff, value: a}]
              member: [{made: lab_filled.member.made-35e73eff, value: a}]
              only: {made: lab_filled.only.made-35e73eff}
      - config: |
          resource "lab_filled" "a" {
            always {
              value = "b"
            }

            member {
              value = "b"
            }

            lifecycle {
              ignore_changes = [item, member, entry, only, always]
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {}
          warnings: []

  - name: ignoring-one-attribute-of-a-block-lets-its-sibling-change
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
            disk {
              size  = 1
              label = "a"
            }
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [{label: a, mount: [], size: 1}], name: a}
              unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-3a33cf09]
              disk: [{label: a, mount: [], serial: demo_server.disk.serial-3a33cf09, size: 1}]
              groups: [demo_server.groups-3a33cf09]
              id: demo_server.id-3a33cf09
              ip: demo_server.ip-3a33cf09
              key: demo_server.key-3a33cf09
              zone: demo_server.zone-3a33cf09
      - config: |
          resource "demo_server" "a" {
            name = "a"
            disk {
              size  = 2
              label = "b"
            }

            disk {
              size = 3
            }

            lifecycle {
              ignore_changes = [disk[0].size, disk[1].size]
            }
          }
        expect:
          outputs: {}
          changes: {demo_server.a: update}
          warnings: []
          resources:
            demo_server.a:
              actions: [update]
              after:
                aliases: [demo_server.aliases-3a33cf09]
                disk:
                  - {label: b, mount: [], serial: demo_server.disk.serial-3a33cf09, size: 1}
                  - {mount: [], serial: demo_server.disk.serial-3a33cf09, size: 3}
                groups: [demo_server.groups-3a33cf09]
                id: demo_server.id-3a33cf09
                ip: demo_server.ip-3a33cf09
                key: demo_server.key-3a33cf09
                name: a
                zone: demo_server.zone-3a33cf09
              unknown: []
              sensitive: [[key], [password]]

  - name: ignoring-one-list-block-keeps-it-while-others-come
    steps:
      - config: |
          resource "lab_filled" "a" {
            item {
              value = "a"
            }
          }
        expect:
          outputs: {}
          changes: {lab_filled.a: create}
          warnings: []
          resources:
            lab_filled.a:
              actions: [create]
              after: {always: {}, entry: {}, item: [{value: a}], member: []}
              unknown: [[always, made], [item, 0, made]]
          state:
            lab_filled.a:
              always: {made: lab_filled.always.made-84112eaf}
              item: [{made: lab_filled.item.made-84112eaf, value: a}]
      - config: |
          resource "lab_filled" "a" {
            item {
              value = "b"
            }

            item {
              value = "c"
            }

            lifecycle {
              ignore_changes = [item[0]]
            }
          }
        expect:
          outputs: {}
          changes: {lab_filled.a: update}
          warnings: []
          resources:
            lab_filled.a:
              actions: [update]
              after:
                always: {made: lab_filled.always.made-84112eaf}
                entry: {}
                item:
                  - {made: lab_filled.item.made-84112eaf, value: a}
                  - {made: lab_filled.item.made-84112eaf, value: c}
                member: []
              unknown: []

  - name: ignoring-a-whole-block-with-a-read-only-attribute
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
            disk {
              size = 1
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
      - config: |
          resource "demo_server" "a" {
            name = "b"
            disk {
              size = 2
            }

            lifecycle {
              ignore_changes = [disk]
            }
          }
        expect:
          outputs: {}
          changes: {demo_server.a: update}
          warnings: []
          resources:
            demo_server.a:
              actions: [update]
              after:
                aliases: [demo_server.aliases-9eef3140]
                disk: [{mount: [], serial: demo_server.disk.serial-9eef3140, size: 1}]
                groups: [demo_server.groups-9eef3140]
                id: demo_server.id-9eef3140
                ip: demo_server.ip-9eef3140
                key: demo_server.key-9eef3140
                name: b
                zone: demo_server.zone-9eef3140
              unknown: []
              sensitive: [[key], [password]]

  - name: ignoring-a-map-block-by-its-label-keeps-or-drops-it
    steps:
      - config: |
          resource "lab_plain" "a" {
            entry "gone" {
              value = "a"
            }

            entry "kept" {
              value = "a"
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
                entry: {gone: {part: [], value: a}, kept: {part: [], value: a}}
                item: []
                member: []
              unknown: [[id]]
          state: {lab_plain.a: {id: lab_plain.id-f9038413}}
      - config: |
          resource "lab_plain" "a" {
            entry "new" {}

            entry "kept" {
              value = "b"
            }

            lifecycle {
              ignore_changes = [entry["gone"], entry["new"]]
            }
          }
        expect:
          outputs: {}
          changes: {lab_plain.a: update}
          warnings: []
          resources:
            lab_plain.a:
              actions: [update]
              after:
                always: {part: []}
                entry: {gone: {part: [], value: a}, kept: {part: [], value: b}}
                id: lab_plain.id-f9038413
                item: []
                member: []
              unknown: []

  - name: ignoring-inside-a-map-block-by-index-and-by-dot
    steps:
      - config: |
          resource "lab_plain" "a" {
            entry "a" {
              value = "old"
            }

            entry "b" {
              value = "old"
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
                entry: {a: {part: [], value: old}, b: {part: [], value: old}}
                item: []
                member: []
              unknown: [[id]]
          state: {lab_plain.a: {id: lab_plain.id-8664d4b7}}
      - config: |
          resource "lab_plain" "a" {
            entry "a" {
              value = "new"
            }

            entry "b" {
              value = "new"
            }

            lifecycle {
              ignore_changes = [entry["a"].value, entry.b.value]
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {lab_plain.a: update}
          warnings: []
          resources:
            lab_plain.a:
              actions: [update]
              after:
                always: {part: []}
                entry: {a: {part: [], value: old}, b: {part: [], value: new}}
                id: lab_plain.id-8664d4b7
                item: []
                member: []
              unknown: []

  - name: ignoring-inside-a-single-block-that-comes-or-goes
    steps:
      - config: |
          resource "lab_plain" "a" {
            only {
              value = "a"
            }
          }

          resource "lab_plain" "b" {}

          resource "lab_plain" "c" {
            only {
              value = "a"
            }
          }
        expect:
          outputs: {}
          changes: {lab_plain.a: create, lab_plain.b: create, lab_plain.c: create}
          warnings: []
          resources:
            lab_plain.a:
              actions: [create]
              after: {always: {part: []}, entry: {}, item: [], member: [], only: {part: [], value: a}}
              unknown: [[id]]
            lab_plain.b:
              actions: [create]
              after: {always: {part: []}, entry: {}, item: [], member: []}
              unknown: [[id]]
            lab_plain.c:
              actions: [create]
              after: {always: {part: []}, entry: {}, item: [], member: [], only: {part: [], value: a}}
              unknown: [[id]]
          state:
            lab_plain.a: {id: lab_plain.id-1092b924}
            lab_plain.b: {id: lab_plain.id-73984725}
            lab_plain.c: {id: lab_plain.id-1092b924}
      - config: |
          resource "lab_plain" "a" {
            lifecycle {
              ignore_changes = [only.value]
            }
          }

          resource "lab_plain" "b" {
            only {
              value = "b"
            }

            lifecycle {
              ignore_changes = [only.value]
            }
          }

          resource "lab_plain" "c" {
            only {
              value = "b"
            }

            lifecycle {
              ignore_changes = [only.value]
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {lab_plain.a: update, lab_plain.b: update}
          warnings: []
          resources:
            lab_plain.a:
              actions: [update]
              after: {always: {part: []}, entry: {}, id: lab_plain.id-1092b924, item: [], member: []}
              unknown: []
            lab_plain.b:
              actions: [update]
              after:
                always: {part: []}
                entry: {}
                id: lab_plain.id-73984725
                item: []
                member: []
                only: {part: [], value: b}
              unknown: []

  - name: ignoring-inside-a-set-block-is-refused
    apply: false
    config: |
      resource "lab_plain" "a" {
        lifecycle {
          ignore_changes = [member[0].value, member.value, item.value, only[0], item[0].valu]
        }
      }
    expect:
      errors:
        - {summary: Cannot index a set value, phase: validate, at: "main.tf:3:29"}
        - {summary: Cannot index a set value, phase: validate, at: "main.tf:3:46"}
        - {summary: Invalid operation, phase: validate, at: "main.tf:3:58"}
        - {summary: Invalid index operation, phase: validate, at: "main.tf:3:70"}
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:3:82"}
      warnings: []

  - name: ignoring-a-read-only-attribute-is-redundant-at-any-depth
    apply: false
    config: |
      resource "demo_server" "a" {
        name = "a"
        lifecycle {
          ignore_changes = [disk[0].serial]
        }
      }

      resource "demo_server" "b" {
        name = "a"
        lifecycle {
          ignore_changes = [aliases[0]]
        }
      }

      resource "demo_server" "c" {
        name = "a"
        lifecycle {
          ignore_changes = [zone, disk]
        }
      }

      resource "lab_deep" "a" {
        lifecycle {
          ignore_changes = [outer.inner[0].made]
        }
      }

      resource "lab_deep" "b" {
        lifecycle {
          ignore_changes = [status.text]
        }
      }

      resource "demo_cluster" "a" {
        network {
          cidr = "a"
        }

        lifecycle {
          ignore_changes = [identity[0].issuer]
        }
      }
    expect:
      outputs: {}
      changes:
        demo_cluster.a: create
        demo_server.a: create
        demo_server.b: create
        demo_server.c: create
        lab_deep.a: create
        lab_deep.b: create
      warnings:
        - {summary: Redundant ignore_changes element, at: "main.tf:1:10"}
        - {summary: Redundant ignore_changes element, at: "main.tf:22:10"}
        - {summary: Redundant ignore_changes element, at: "main.tf:28:10"}
      resources:
        demo_cluster.a:
          actions: [create]
          after: {logging: {}, network: [{cidr: a}], pool: {}}
          unknown: [[id], [identity]]
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
        demo_server.b:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
        demo_server.c:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
        lab_deep.a: {actions: [create], unknown: [[chosen], [status]]}
        lab_deep.b: {actions: [create], unknown: [[chosen], [status]]}

  - name: ignoring-inside-nested-attributes
    steps:
      - config: |
          resource "lab_nested" "a" {
            items   = [{ value = "a" }]
            entries = { k = { value = "a" } }
            one     = { value = "a" }
          }
        expect:
          outputs: {}
          changes: {lab_nested.a: create}
          warnings: []
          resources:
            lab_nested.a:
              actions: [create]
              after: {entries: {k: {value: a}}, items: [{value: a}], one: {value: a}}
              unknown: [[entries, k, made], [items, 0, made], [one, made]]
          state:
            lab_nested.a:
              entries: {k: {made: lab_nested.entries.made-8154f308, value: a}}
              items: [{made: lab_nested.items.made-8154f308, value: a}]
              one: {made: lab_nested.one.made-8154f308, value: a}
      - config: |
          resource "lab_nested" "a" {
            items   = [{ value = "b" }, {}]
            entries = { k = { value = "b" }, l = {} }
            one     = { value = "b" }
            lifecycle {
              ignore_changes = [items[0].value, entries["k"], one.value]
            }
          }
        expect:
          outputs: {}
          changes: {lab_nested.a: update}
          warnings: []
          resources:
            lab_nested.a:
              actions: [update]
              after:
                entries:
                  k: {made: lab_nested.entries.made-8154f308, value: a}
                  l: {made: lab_nested.entries.made-8154f308}
                items:
                  - {made: lab_nested.items.made-8154f308, value: a}
                  - {made: lab_nested.items.made-8154f308}
                one: {made: lab_nested.one.made-8154f308, value: a}
              unknown: []

  - name: ignoring-an-object-member-by-a-key-in-brackets
    steps:
      - config: |
          resource "lab_nested" "a" {
            one = { value = "a", made = "a" }
          }
        expect:
          outputs: {}
          changes: {lab_nested.a: create}
          warnings: []
          resources: {lab_nested.a: {actions: [create], after: {one: {made: a, value: a}}, unknown: []}}
      - config: |
          resource "lab_nested" "a" {
            one = { value = "b", made = "b" }
            lifecycle {
              ignore_changes = [one["value"]]
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {}
          warnings: []

  - name: ignoring-a-tag-by-key-when-the-map-is-null-on-either-side
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
          }

          resource "demo_server" "b" {
            name = "b"
            tags = { k = "old", l = "old" }
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create, demo_server.b: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [], name: a}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
            demo_server.b:
              actions: [create]
              after: {disk: [], name: b, tags: {k: old, l: old}}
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
            demo_server.b:
              aliases: [demo_server.aliases-627ca423]
              groups: [demo_server.groups-627ca423]
              id: demo_server.id-627ca423
              ip: demo_server.ip-627ca423
              key: demo_server.key-627ca423
              zone: demo_server.zone-627ca423
      - config: |
          resource "demo_server" "a" {
            name = "a"
            tags = { k = "new" }
            lifecycle {
              ignore_changes = [tags["k"]]
            }
          }

          resource "demo_server" "b" {
            name = "b"
            lifecycle {
              ignore_changes = [tags["k"]]
            }
          }
        expect:
          outputs: {}
          changes: {demo_server.a: update, demo_server.b: update}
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
                tags: {}
                zone: demo_server.zone-6b7e7b18
              unknown: []
              sensitive: [[key], [password]]
            demo_server.b:
              actions: [update]
              after:
                aliases: [demo_server.aliases-627ca423]
                disk: []
                groups: [demo_server.groups-627ca423]
                id: demo_server.id-627ca423
                ip: demo_server.ip-627ca423
                key: demo_server.key-627ca423
                name: b
                tags: {k: old}
                zone: demo_server.zone-627ca423
              unknown: []
              sensitive: [[key], [password]]

  - name: ignoring-a-tag-by-dot
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
            tags = { k = "old", l = "old" }
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [], name: a, tags: {k: old, l: old}}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-2b1cb876]
              groups: [demo_server.groups-2b1cb876]
              id: demo_server.id-2b1cb876
              ip: demo_server.ip-2b1cb876
              key: demo_server.key-2b1cb876
              zone: demo_server.zone-2b1cb876
      - config: |
          resource "demo_server" "a" {
            name = "a"
            tags = { k = "new", m = "new" }
            lifecycle {
              ignore_changes = [tags.k, tags.l]
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {demo_server.a: update}
          warnings: []
          resources:
            demo_server.a:
              actions: [update]
              after:
                aliases: [demo_server.aliases-2b1cb876]
                disk: []
                groups: [demo_server.groups-2b1cb876]
                id: demo_server.id-2b1cb876
                ip: demo_server.ip-2b1cb876
                key: demo_server.key-2b1cb876
                name: a
                tags: {k: new, m: new}
                zone: demo_server.zone-2b1cb876
              unknown: []
              sensitive: [[key], [password]]

  - name: ignoring-an-unknown-dynamic-keeps-the-old-blocks
    steps:
      - config: |
          resource "lab_plain" "a" {
            item {
              value = "a"
            }

            entry "k" {}
          }
        expect:
          outputs: {}
          changes: {lab_plain.a: create}
          warnings: []
          resources:
            lab_plain.a:
              actions: [create]
              after: {always: {part: []}, entry: {k: {part: []}}, item: [{part: [], value: a}], member: []}
              unknown: [[id]]
          state: {lab_plain.a: {id: lab_plain.id-be939338}}
      - config: |
          resource "demo_database" "later" {}

          resource "lab_plain" "a" {
            dynamic "item" {
              for_each = split("-", demo_database.later.id)
              content {}
            }

            dynamic "entry" {
              for_each = demo_database.later.id == "" ? [] : [1]
              labels   = ["l"]
              content {}
            }

            lifecycle {
              ignore_changes = [item, entry]
            }
          }
        expect:
          outputs: {}
          changes: {demo_database.later: create, lab_plain.a: update}
          warnings: []
          resources:
            demo_database.later: {actions: [create], unknown: [[id]]}
            lab_plain.a:
              actions: [update]
              after: {always: {part: []}, id: lab_plain.id-be939338, item: [{part: [], value: a}], member: []}
              unknown: [[entry]]
          state: {demo_database.later: {id: demo_database.id-bd958918}, lab_plain.a: {entry: {k: {part: []}}}}

  - name: ignoring-a-path-under-an-unknown-dynamic
    steps:
      - config: |
          resource "lab_plain" "a" {
            item {
              value = "a"
            }
          }
        expect:
          outputs: {}
          changes: {lab_plain.a: create}
          warnings: []
          resources:
            lab_plain.a:
              actions: [create]
              after: {always: {part: []}, entry: {}, item: [{part: [], value: a}], member: []}
              unknown: [[id]]
          state: {lab_plain.a: {id: lab_plain.id-5b213896}}
      - config: |
          resource "demo_database" "later" {}

          resource "lab_plain" "a" {
            dynamic "item" {
              for_each = split("-", demo_database.later.id)
              content {
                value = "b"
              }
            }

            lifecycle {
              ignore_changes = [item[0].value]
            }
          }
        expect:
          outputs: {}
          changes: {demo_database.later: create, lab_plain.a: update}
          warnings: []
          resources:
            demo_database.later: {actions: [create], unknown: [[id]]}
            lab_plain.a:
              actions: [update]
              after: {always: {part: []}, entry: {}, id: lab_plain.id-5b213896, member: []}
              unknown: [[item]]
          state:
            demo_database.later: {id: demo_database.id-bd958918}
            lab_plain.a: {item: [{part: [], value: a}, {part: [], value: b}]}

  - name: ignoring-a-tag-of-an-unknown-map
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
            tags = { k = "old" }
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [], name: a, tags: {k: old}}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-c65bb910]
              groups: [demo_server.groups-c65bb910]
              id: demo_server.id-c65bb910
              ip: demo_server.ip-c65bb910
              key: demo_server.key-c65bb910
              zone: demo_server.zone-c65bb910
      - config: |
          resource "demo_database" "later" {}

          resource "demo_server" "a" {
            name = "a"
            tags = { k = "new", (demo_database.later.id) = "x" }
            lifecycle {
              ignore_changes = [tags["k"]]
            }
          }
        expect:
          outputs: {}
          changes: {demo_database.later: create, demo_server.a: update}
          warnings: []
          resources:
            demo_database.later: {actions: [create], unknown: [[id]]}
            demo_server.a:
              actions: [update]
              after:
                aliases: [demo_server.aliases-c65bb910]
                disk: []
                groups: [demo_server.groups-c65bb910]
                id: demo_server.id-c65bb910
                ip: demo_server.ip-c65bb910
                key: demo_server.key-c65bb910
                name: a
                zone: demo_server.zone-c65bb910
              unknown: [[tags]]
              sensitive: [[key], [password]]
          state:
            demo_database.later: {id: demo_database.id-bd958918}
            demo_server.a: {tags: {demo_database.id-bd958918: x, k: old}}

  - name: ignoring-a-computed-attribute-keeps-what-was-once-set
    steps:
      - config: |
          resource "lab_filled" "a" {
            item {
              made = "mine"
            }
          }

          resource "demo_firewall" "a" {
            egress {
              port = 1
            }
          }
        expect:
          outputs: {}
          changes: {demo_firewall.a: create, lab_filled.a: create}
          warnings: []
          resources:
            demo_firewall.a: {actions: [create], after: {egress: [{port: 1}], rule: []}, unknown: [[id]]}
            lab_filled.a:
              actions: [create]
              after: {always: {}, entry: {}, item: [{made: mine}], member: []}
              unknown: [[always, made]]
          state:
            demo_firewall.a: {id: demo_firewall.id-f998edd9}
            lab_filled.a: {always: {made: lab_filled.always.made-7cc6598e}}
      - config: |
          resource "lab_filled" "a" {
            item {}

            lifecycle {
              ignore_changes = [item[0].made]
            }
          }

          resource "demo_firewall" "a" {
            lifecycle {
              ignore_changes = [egress]
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {}
          warnings: []

  - name: ignoring-a-sensitive-value-in-a-block-and-its-mark
    steps:
      - config: |
          resource "lab_plain" "a" {
            item {
              value = sensitive("a")
            }
          }

          resource "lab_plain" "b" {
            item {
              value = "a"
            }
          }
        expect:
          outputs: {}
          changes: {lab_plain.a: create, lab_plain.b: create}
          warnings: []
          resources:
            lab_plain.a:
              actions: [create]
              after: {always: {part: []}, entry: {}, item: [{part: [], value: a}], member: []}
              unknown: [[id]]
              sensitive: [[item, 0, value]]
            lab_plain.b:
              actions: [create]
              after: {always: {part: []}, entry: {}, item: [{part: [], value: a}], member: []}
              unknown: [[id]]
              sensitive: []
          state: {lab_plain.a: {id: lab_plain.id-5b213896}, lab_plain.b: {id: lab_plain.id-5b213896}}
      - config: |
          resource "lab_plain" "a" {
            item {
              value = "b"
            }

            lifecycle {
              ignore_changes = [item]
            }
          }

          resource "lab_plain" "b" {
            item {
              value = sensitive("b")
            }

            lifecycle {
              ignore_changes = [item[0].value]
            }
          }
        expect:
          outputs: {}
          changes: {}
          warnings: []

  - name: ignoring-all-with-sensitive-and-computed-parts
    steps:
      - config: |
          resource "demo_server" "a" {
            name = sensitive("a")
            disk {
              size = 1
            }
          }

          resource "lab_deep" "a" {
            outer = { inner = [{ size = 1 }] }
          }

          resource "demo_firewall" "a" {
            rule {
              port = 1
            }
          }
        expect:
          outputs: {}
          changes: {demo_firewall.a: create, demo_server.a: create, lab_deep.a: create}
          warnings: []
          resources:
            demo_firewall.a:
              actions: [create]
              after: {rule: [{port: 1}]}
              unknown: [[egress], [id], [rule, 0, protocol]]
              sensitive: [[rule]]
            demo_server.a:
              actions: [create]
              after: {disk: [{mount: [], size: 1}], name: a}
              unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [name], [password]]
            lab_deep.a:
              actions: [create]
              after: {outer: {inner: [{size: 1}]}}
              unknown: [[chosen], [outer, inner, 0, made], [status]]
              sensitive: []
          state:
            demo_firewall.a:
              egress: [{port: 0, to: demo_firewall.egress.to-924ff29e}]
              id: demo_firewall.id-924ff29e
              rule: [{port: 1, protocol: demo_firewall.rule.protocol-924ff29e}]
            demo_server.a:
              aliases: [demo_server.aliases-9eef3140]
              disk: [{mount: [], serial: demo_server.disk.serial-9eef3140, size: 1}]
              groups: [demo_server.groups-9eef3140]
              id: demo_server.id-9eef3140
              ip: demo_server.ip-9eef3140
              key: demo_server.key-9eef3140
              zone: demo_server.zone-9eef3140
            lab_deep.a:
              chosen: [{made: lab_deep.chosen.made-d65a8500, value: lab_deep.chosen.value-d65a8500}]
              outer: {inner: [{made: lab_deep.outer.inner.made-d65a8500, size: 1}]}
              status: {code: 0, text: lab_deep.status.text-d65a8500}
      - config: |
          resource "demo_server" "a" {
            name = "b"
            size = sensitive(1)
            lifecycle {
              ignore_changes = all
            }
          }

          resource "lab_deep" "a" {
            lifecycle {
              ignore_changes = all
            }
          }

          resource "demo_firewall" "a" {
            lifecycle {
              ignore_changes = all
            }
          }
        expect:
          outputs: {}
          changes: {}
          warnings: []

  - name: ignoring-all-when-a-read-only-attribute-was-set
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
            ip   = "mine"
            disk {
              size   = 1
              serial = "mine"
            }
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [{mount: [], serial: mine, size: 1}], ip: mine, name: a}
              unknown: [[aliases], [groups], [id], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-30cd5936]
              groups: [demo_server.groups-30cd5936]
              id: demo_server.id-30cd5936
              key: demo_server.key-30cd5936
              zone: demo_server.zone-30cd5936
      - config: |
          resource "demo_server" "a" {
            name = "a"
            lifecycle {
              ignore_changes = all
            }
          }
        expect:
          outputs: {}
          changes: {demo_server.a: update}
          warnings: []
          resources:
            demo_server.a:
              actions: [update]
              after:
                aliases: [demo_server.aliases-30cd5936]
                disk: [{mount: [], serial: demo_server.disk.serial-30cd5936, size: 1}]
                groups: [demo_server.groups-30cd5936]
                id: demo_server.id-30cd5936
                ip: demo_server.ip-30cd5936
                key: demo_server.key-30cd5936
                name: a
                zone: demo_server.zone-30cd5936
              unknown: []
              sensitive: [[key], [password]]

  - name: ignoring-inside-blocks-with-a-dynamic-attribute
    steps:
      - config: |
          resource "lab_loose" "a" {
            item {
              value = 1
            }

            entry "k" {
              value = 1
            }

            only {
              value = { a = 1, b = 1 }
            }
          }
        expect:
          outputs: {}
          changes: {lab_loose.a: create}
          warnings: []
          resources:
            lab_loose.a:
              actions: [create]
              after: {entry: {k: {value: 1}}, item: [{value: 1}], only: {value: {a: 1, b: 1}}}
              unknown: []
      - config: |
          resource "lab_loose" "a" {
            item {
              value = "b"
            }

            item {}

            entry "k" {
              value = []
            }

            entry "l" {}

            only {
              value = { a = "x", b = 2 }
            }

            lifecycle {
              ignore_changes = [item[0].value, entry["k"], only.value.a]
            }
          }
        expect:
          outputs: {}
          changes: {lab_loose.a: update}
          warnings: []
          resources:
            lab_loose.a:
              actions: [update]
              after: {entry: {k: {value: 1}}, item: [{value: 1}, {}], only: {value: {a: 1, b: 2}}}
              unknown: []

  - name: a-replacement-takes-the-ignored-blocks-from-the-configuration
    providers: {hashicorp/demo: {replace: {demo_server: [name]}}}
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
            disk {
              size = 1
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
      - config: |
          resource "demo_server" "a" {
            name = "b"
            disk {
              size = 2
            }

            lifecycle {
              ignore_changes = [disk]
            }
          }
        expect:
          outputs: {}
          changes: {demo_server.a: replace}
          warnings: []
          resources:
            demo_server.a:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {disk: [{mount: [], size: 2}], name: b}
              unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          plan_details: {demo_server.a: {replace_paths: [[name]]}}
          state:
            demo_server.a:
              aliases: [demo_server.aliases-296f3c4b]
              disk: [{mount: [], serial: demo_server.disk.serial-296f3c4b, size: 2}]
              groups: [demo_server.groups-296f3c4b]
              id: demo_server.id-296f3c4b
              ip: demo_server.ip-296f3c4b
              key: demo_server.key-296f3c4b
              zone: demo_server.zone-296f3c4b

  - name: ignoring-inside-an-attribute-written-as-blocks-and-a-tuple
    steps:
      - config: |
          resource "lab_tuple" "a" {
            pair = ["a", 1]
          }

          resource "lab_plain" "a" {
            routes {
              to = "a"
            }
          }
        expect:
          outputs: {}
          changes: {lab_plain.a: create, lab_tuple.a: create}
          warnings: []
          resources:
            lab_plain.a:
              actions: [create]
              after: {always: {part: []}, entry: {}, item: [], member: [], routes: [{to: a}]}
              unknown: [[id]]
            lab_tuple.a: {actions: [create], after: {pair: [a, 1]}, unknown: []}
          state: {lab_plain.a: {id: lab_plain.id-8fe3b021}}
      - config: |
          resource "lab_tuple" "a" {
            pair = ["b", 2]
            lifecycle {
              ignore_changes = [pair[1]]
            }
          }

          resource "lab_plain" "a" {
            routes {
              to = "b"
            }

            routes {}

            lifecycle {
              ignore_changes = [routes[0].to]
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {lab_plain.a: update, lab_tuple.a: update}
          warnings: []
          resources:
            lab_plain.a:
              actions: [update]
              after:
                always: {part: []}
                entry: {}
                id: lab_plain.id-8fe3b021
                item: []
                member: []
                routes: [{to: a}, {}]
              unknown: []
            lab_tuple.a: {actions: [update], after: {pair: [b, 1]}, unknown: []}

  - name: ignoring-a-list-block-by-a-legacy-or-quoted-index
    steps:
      - config: |
          resource "lab_plain" "a" {
            item {
              value = "a"
            }

            item {
              value = "a"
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
                item: [{part: [], value: a}, {part: [], value: a}]
                member: []
              unknown: [[id]]
          state: {lab_plain.a: {id: lab_plain.id-417b45bf}}
      - config: |
          resource "lab_plain" "a" {
            item {
              value = "b"
            }

            item {
              value = "b"
            }

            lifecycle {
              ignore_changes = [item.0.value, item["1"].value]
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {lab_plain.a: update}
          warnings: []
          resources:
            lab_plain.a:
              actions: [update]
              after:
                always: {part: []}
                entry: {}
                id: lab_plain.id-417b45bf
                item: [{part: [], value: a}, {part: [], value: b}]
                member: []
              unknown: []

  - name: json-ignores-a-path-into-a-block
    steps:
      - files:
          main.tf.json: |
            {"resource": {"lab_plain": {"a": {"item": {"value": "a"}}}}}
        expect:
          outputs: {}
          changes: {lab_plain.a: create}
          warnings: []
          resources:
            lab_plain.a:
              actions: [create]
              after: {always: {part: []}, entry: {}, item: [{part: [], value: a}], member: []}
              unknown: [[id]]
          state: {lab_plain.a: {id: lab_plain.id-5b213896}}
      - files:
          main.tf.json: |
            {
              "resource": {
                "lab_plain": {
                  "a": {
                    "item": {"value": "b"},
                    "lifecycle": {"ignore_changes": ["item[0].value"]}
                  }
                }
              }
            }
        apply: false
        expect:
          outputs: {}
          changes: {}
          warnings: []

  - name: ignoring-a-read-only-attribute-that-is-set-keeps-the-old-value
    steps:
      - config: |
          resource "demo_server" "a" {
            name    = "a"
            ip      = "old"
            aliases = ["old"]
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {aliases: [old], disk: [], ip: old, name: a}
              unknown: [[groups], [id], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_server.a:
              groups: [demo_server.groups-37bea504]
              id: demo_server.id-37bea504
              key: demo_server.key-37bea504
              zone: demo_server.zone-37bea504
      - config: |
          resource "demo_server" "a" {
            name    = "a"
            ip      = "new"
            aliases = ["new"]
            lifecycle {
              ignore_changes = [ip, aliases[0]]
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {}
          warnings: [{summary: Redundant ignore_changes element, at: "main.tf:1:10"}]

  - name: ignoring-a-whole-block-where-a-read-only-attribute-was-set
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
            disk {
              size   = 1
              serial = "mine"
            }
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create}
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
      - config: |
          resource "demo_server" "a" {
            name = "a"
            disk {
              size = 2
            }

            lifecycle {
              ignore_changes = [disk]
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {}
          warnings: []

  - name: ignoring-a-set-block-with-sensitive-and-computed-attributes
    steps:
      - config: |
          resource "demo_firewall" "a" {
            rule {
              port   = 1
              secret = sensitive("s")
            }
          }
        expect:
          outputs: {}
          changes: {demo_firewall.a: create}
          warnings: []
          resources:
            demo_firewall.a:
              actions: [create]
              after: {rule: [{port: 1, secret: s}]}
              unknown: [[egress], [id], [rule, 0, protocol]]
              sensitive: [[rule]]
          state:
            demo_firewall.a:
              egress: [{port: 0, to: demo_firewall.egress.to-9015a799}]
              id: demo_firewall.id-9015a799
              rule: [{port: 1, protocol: demo_firewall.rule.protocol-9015a799, secret: s}]
      - config: |
          resource "demo_firewall" "a" {
            name = "n"
            rule {
              port = 2
            }

            lifecycle {
              ignore_changes = [rule]
            }
          }
        expect:
          outputs: {}
          changes: {demo_firewall.a: update}
          warnings: []
          resources:
            demo_firewall.a:
              actions: [update]
              after:
                egress: [{port: 0, to: demo_firewall.egress.to-9015a799}]
                id: demo_firewall.id-9015a799
                name: "n"
                rule: [{port: 1, protocol: demo_firewall.rule.protocol-9015a799, secret: s}]
              unknown: []
              sensitive: [[rule]]

  - name: ignoring-an-unknown-value-in-a-block-at-creation-and-after
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        item {
          value = demo_database.later.id
        }

        lifecycle {
          ignore_changes = [item[0].value]
        }
      }
    steps:
      - {expect: {outputs: {}, changes: {demo_database.later: create, lab_plain.a: create}, warnings: [], resources: {demo_database.later: {actions: [create], unknown: [[id]]}, lab_plain.a: {actions: [create], after: {always: {part: []}, entry: {}, item: [{part: []}], member: []}, unknown: [[id], [item, 0, value]]}}, state: {demo_database.later: {id: demo_database.id-bd958918}, lab_plain.a: {id: lab_plain.id-53fb1659, item: [{part: [], value: demo_database.id-bd958918}]}}}}
      - args: [-replace=demo_database.later]
        expect:
          outputs: {}
          changes: {demo_database.later: replace}
          warnings: []
          resources:
            demo_database.later: {actions: [delete, create], reason: replace_by_request, unknown: [[id]]}
          state: {demo_database.later: {id: demo_database.id-bd958918}}

  - name: ignoring-a-tag-of-a-sensitive-map
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
            tags = sensitive({ k = "old" })
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [], name: a, tags: {k: old}}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password], [tags]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-c65bb910]
              groups: [demo_server.groups-c65bb910]
              id: demo_server.id-c65bb910
              ip: demo_server.ip-c65bb910
              key: demo_server.key-c65bb910
              zone: demo_server.zone-c65bb910
      - config: |
          resource "demo_server" "a" {
            name = "a"
            tags = sensitive({ k = "new", l = "new" })
            lifecycle {
              ignore_changes = [tags["k"]]
            }
          }
        expect:
          outputs: {}
          changes: {demo_server.a: update}
          warnings: []
          resources:
            demo_server.a:
              actions: [update]
              after:
                aliases: [demo_server.aliases-c65bb910]
                disk: []
                groups: [demo_server.groups-c65bb910]
                id: demo_server.id-c65bb910
                ip: demo_server.ip-c65bb910
                key: demo_server.key-c65bb910
                name: a
                tags: {k: old, l: new}
                zone: demo_server.zone-c65bb910
              unknown: []
              sensitive: [[key], [password], [tags]]

  - name: ignoring-a-member-of-a-nested-attribute-that-becomes-null-or-unknown
    steps:
      - config: |
          resource "lab_nested" "a" {
            one = { value = "a" }
          }

          resource "lab_nested" "b" {
            one = { value = "a" }
          }
        expect:
          outputs: {}
          changes: {lab_nested.a: create, lab_nested.b: create}
          warnings: []
          resources:
            lab_nested.a: {actions: [create], after: {one: {value: a}}, unknown: [[one, made]]}
            lab_nested.b: {actions: [create], after: {one: {value: a}}, unknown: [[one, made]]}
          state:
            lab_nested.a: {one: {made: lab_nested.one.made-84c352aa, value: a}}
            lab_nested.b: {one: {made: lab_nested.one.made-84c352aa, value: a}}
      - config: |
          resource "demo_database" "later" {}

          resource "lab_nested" "a" {
            lifecycle {
              ignore_changes = [one.value]
            }
          }

          resource "lab_nested" "b" {
            one = demo_database.later.id == "" ? null : { value = "b" }
            lifecycle {
              ignore_changes = [one.value]
            }
          }
        expect:
          outputs: {}
          changes: {demo_database.later: create, lab_nested.a: update, lab_nested.b: update}
          warnings: []
          resources:
            demo_database.later: {actions: [create], unknown: [[id]]}
            lab_nested.a: {actions: [update], unknown: []}
            lab_nested.b: {actions: [update], unknown: [[one]]}
          state:
            demo_database.later: {id: demo_database.id-bd958918}
            lab_nested.b: {one: {made: lab_nested.one.made-84c352aa, value: a}}

  - name: ignoring-a-read-only-member-by-way-of-a-map-key-or-a-nested-attribute
    apply: false
    config: |
      resource "lab_deep" "a" {
        lifecycle {
          ignore_changes = [status]
        }
      }

      resource "lab_deep" "b" {
        lifecycle {
          ignore_changes = [status["text"]]
        }
      }

      resource "lab_deep" "c" {
        lifecycle {
          ignore_changes = [chosen[0].made]
        }
      }

      resource "lab_deep" "d" {
        lifecycle {
          ignore_changes = [chosen[0]]
        }
      }
    expect:
      outputs: {}
      changes: {lab_deep.a: create, lab_deep.b: create, lab_deep.c: create, lab_deep.d: create}
      warnings:
        - {summary: Redundant ignore_changes element, at: "main.tf:1:10"}
        - {summary: Redundant ignore_changes element, at: "main.tf:13:10"}
      resources:
        lab_deep.a: {actions: [create], unknown: [[chosen], [status]]}
        lab_deep.b: {actions: [create], unknown: [[chosen], [status]]}
        lab_deep.c: {actions: [create], unknown: [[chosen], [status]]}
        lab_deep.d: {actions: [create], unknown: [[chosen], [status]]}

  - name: an-ignored-key-of-a-map-that-is-now-absent
    config: |
      resource "demo_server" "a" {
        name = "a"
        tags = { other = "x" }
        lifecycle { ignore_changes = [tags["kept"]] }
      }
    steps:
      - {expect: {outputs: {}, changes: {demo_server.a: create}, warnings: [], resources: {demo_server.a: {actions: [create], after: {disk: [], name: a, tags: {other: x}}, unknown: [[aliases], [groups], [id], [ip], [key], [zone]], sensitive: [[key], [password]]}}, state: {demo_server.a: {aliases: [demo_server.aliases-26ec325a], groups: [demo_server.groups-26ec325a], id: demo_server.id-26ec325a, ip: demo_server.ip-26ec325a, key: demo_server.key-26ec325a, zone: demo_server.zone-26ec325a}}}}
      - config: |
          resource "demo_server" "a" {
            name = "a"
            lifecycle { ignore_changes = [tags["kept"]] }
          }
        expect:
          outputs: {}
          changes: {demo_server.a: update}
          warnings: []
          resources:
            demo_server.a:
              actions: [update]
              after:
                aliases: [demo_server.aliases-26ec325a]
                disk: []
                groups: [demo_server.groups-26ec325a]
                id: demo_server.id-26ec325a
                ip: demo_server.ip-26ec325a
                key: demo_server.key-26ec325a
                name: a
                zone: demo_server.zone-26ec325a
              unknown: []
              sensitive: [[key], [password]]

  - name: a-replacement-keeps-the-old-marks-when-all-is-ignored
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
            size = sensitive(1)
            zone = "z"
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [], name: a, size: 1, zone: z}
              unknown: [[aliases], [groups], [id], [ip], [key]]
              sensitive: [[key], [password], [size]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-15705c21]
              groups: [demo_server.groups-15705c21]
              id: demo_server.id-15705c21
              ip: demo_server.ip-15705c21
              key: demo_server.key-15705c21
      - args: [-replace=demo_server.a]
        config: |
          resource "demo_server" "a" {
            name = "a"
            size = 2
            zone = sensitive("y")
            lifecycle { ignore_changes = all }
          }
        expect:
          outputs: {}
          changes: {demo_server.a: replace}
          warnings: []
          resources:
            demo_server.a:
              actions: [delete, create]
              reason: replace_by_request
              after: {disk: [], name: a, size: 2, zone: "y"}
              unknown: [[aliases], [groups], [id], [ip], [key]]
              sensitive: [[key], [password], [size]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-6332a438]
              groups: [demo_server.groups-6332a438]
              id: demo_server.id-6332a438
              ip: demo_server.ip-6332a438
              key: demo_server.key-6332a438

  - name: a-replacement-is-applied-with-the-new-marks-of-what-is-ignored
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
            size = sensitive(1)
            zone = "z"
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [], name: a, size: 1, zone: z}
              unknown: [[aliases], [groups], [id], [ip], [key]]
              sensitive: [[key], [password], [size]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-15705c21]
              groups: [demo_server.groups-15705c21]
              id: demo_server.id-15705c21
              ip: demo_server.ip-15705c21
              key: demo_server.key-15705c21
      - args: [-replace=demo_server.a]
        config: &marked |
          resource "demo_server" "a" {
            name = "a"
            size = 2
            zone = sensitive("y")
            lifecycle { ignore_changes = [size, zone] }
          }
          resource "terraform_data" "b" { input = [demo_server.a.size, demo_server.a.zone] }
        expect:
          outputs: {}
          changes: {demo_server.a: replace, terraform_data.b: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [delete, create]
              reason: replace_by_request
              after: {disk: [], name: a, size: 2, zone: "y"}
              unknown: [[aliases], [groups], [id], [ip], [key]]
              sensitive: [[key], [password], [size]]
            terraform_data.b:
              actions: [create]
              after: {input: [2, "y"]}
              unknown: [[id], [output]]
              sensitive: [[input, 0]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-6332a438]
              groups: [demo_server.groups-6332a438]
              id: demo_server.id-6332a438
              ip: demo_server.ip-6332a438
              key: demo_server.key-6332a438
            terraform_data.b: {output: {value: [2, "y"], type: [tuple, [number, string]]}}
      - config: *marked
        expect:
          outputs: {}
          changes: {}
          warnings: []
    needs: [terraform-data]
