tags: [blocks]
providers:
  hashicorp/demo:
    schema: ../demo.json
  hashicorp/lab:
    schema: ../lab.json
cases:
  - name: a-trigger-on-one-attribute-of-a-block-ignores-its-sibling
    config: |
      variable "label" {
        default = "a"
      }

      resource "demo_server" "a" {
        name = "a"
        disk {
          size  = 1
          label = var.label
        }
      }

      resource "lab_plain" "a" {
        lifecycle {
          replace_triggered_by = [demo_server.a.disk[0].size]
        }
      }

      resource "lab_plain" "b" {
        lifecycle {
          replace_triggered_by = [demo_server.a.disk[0].label]
        }
      }

      resource "lab_plain" "c" {
        lifecycle {
          replace_triggered_by = [demo_server.a.disk]
        }
      }
    steps:
      - {expect: {outputs: {}, changes: {demo_server.a: create, lab_plain.a: create, lab_plain.b: create, lab_plain.c: create}, warnings: [], resources: {demo_server.a: {actions: [create], after: {disk: [{label: a, mount: [], size: 1}], name: a}, unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]], sensitive: [[key], [password]]}, lab_plain.a: {actions: [create], after: {always: {part: []}, entry: {}, item: [], member: []}, unknown: [[id]]}, lab_plain.b: {actions: [create], after: {always: {part: []}, entry: {}, item: [], member: []}, unknown: [[id]]}, lab_plain.c: {actions: [create], after: {always: {part: []}, entry: {}, item: [], member: []}, unknown: [[id]]}}, state: {demo_server.a: {aliases: [demo_server.aliases-3a33cf09], disk: [{label: a, mount: [], serial: demo_server.disk.serial-3a33cf09, size: 1}], groups: [demo_server.groups-3a33cf09], id: demo_server.id-3a33cf09, ip: demo_server.ip-3a33cf09, key: demo_server.key-3a33cf09, zone: demo_server.zone-3a33cf09}, lab_plain.a: {id: lab_plain.id-73984725}, lab_plain.b: {id: lab_plain.id-73984725}, lab_plain.c: {id: lab_plain.id-73984725}}}}
      - vars: {label: b}
        apply: false
        expect:
          outputs: {}
          changes: {demo_server.a: update, lab_plain.b: replace, lab_plain.c: replace}
          warnings: []
          resources:
            demo_server.a:
              actions: [update]
              after:
                aliases: [demo_server.aliases-3a33cf09]
                disk: [{label: b, mount: [], serial: demo_server.disk.serial-3a33cf09, size: 1}]
                groups: [demo_server.groups-3a33cf09]
                id: demo_server.id-3a33cf09
                ip: demo_server.ip-3a33cf09
                key: demo_server.key-3a33cf09
                name: a
                zone: demo_server.zone-3a33cf09
              unknown: []
              sensitive: [[key], [password]]
            lab_plain.b:
              actions: [delete, create]
              reason: replace_by_triggers
              after: {always: {part: []}, entry: {}, item: [], member: []}
              unknown: [[id]]
            lab_plain.c:
              actions: [delete, create]
              reason: replace_by_triggers
              after: {always: {part: []}, entry: {}, item: [], member: []}
              unknown: [[id]]

  - name: a-trigger-cannot-reach-map-blocks-that-take-their-labels-from-a-variable
    config: |
      variable "keys" {
        default = ["old"]
      }

      resource "lab_plain" "a" {
        dynamic "entry" {
          for_each = var.keys
          labels   = [entry.value]
          content {}
        }
      }

      resource "demo_database" "a" {
        lifecycle {
          replace_triggered_by = [lab_plain.a.entry["old"]]
        }
      }

      resource "demo_database" "b" {
        lifecycle {
          replace_triggered_by = [lab_plain.a.entry["new"].value]
        }
      }

      resource "demo_database" "c" {
        lifecycle {
          replace_triggered_by = [lab_plain.a.entry["never"]]
        }
      }
    steps:
      - {expect: {error: {summary: Invalid dynamic block label, phase: validate, at: "main.tf:8:17"}, warnings: []}}
      - vars: {keys: [new]}
        apply: false
        expect:
          error: {summary: Invalid dynamic block label, phase: validate, at: "main.tf:8:17"}
          warnings: []

  - name: a-trigger-on-a-misspelt-attribute-of-a-block
    config: |
      variable "text" {
        default = "a"
      }

      resource "lab_plain" "a" {
        item {
          value = var.text
        }
      }

      resource "demo_database" "a" {
        lifecycle {
          replace_triggered_by = [lab_plain.a.item[0].valu]
        }
      }
    steps:
      - {expect: {outputs: {}, changes: {demo_database.a: create, lab_plain.a: create}, warnings: [], resources: {demo_database.a: {actions: [create], unknown: [[id]]}, lab_plain.a: {actions: [create], after: {always: {part: []}, entry: {}, item: [{part: [], value: a}], member: []}, unknown: [[id]]}}, state: {demo_database.a: {id: demo_database.id-bd958918}, lab_plain.a: {id: lab_plain.id-5b213896}}}}
      - vars: {text: b}
        apply: false
        expect:
          error: {summary: Unsupported attribute, phase: plan, at: "main.tf:13:48"}
          warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: trigger-attributes-are-checked
        steps: [null, {outputs: {}, changes: {lab_plain.a: update}}]

  - name: a-trigger-into-a-set-block
    config: |
      variable "text" {
        default = "a"
      }

      resource "lab_plain" "a" {
        member {
          value = var.text
        }
      }

      resource "demo_database" "a" {
        lifecycle {
          replace_triggered_by = [lab_plain.a.member[0].value]
        }
      }
    steps:
      - {expect: {outputs: {}, changes: {demo_database.a: create, lab_plain.a: create}, warnings: [], resources: {demo_database.a: {actions: [create], unknown: [[id]]}, lab_plain.a: {actions: [create], after: {always: {part: []}, entry: {}, item: [], member: [{part: [], value: a}]}, unknown: [[id]]}}, state: {demo_database.a: {id: demo_database.id-bd958918}, lab_plain.a: {id: lab_plain.id-fb97e593}}}}
      - vars: {text: b}
        apply: false
        expect:
          error: {summary: Cannot index a set value, phase: plan, at: "main.tf:13:47"}
          warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: trigger-attributes-are-checked
        steps: [null, {outputs: {}, changes: {lab_plain.a: update}}]

  - name: a-trigger-on-a-list-block-without-an-index
    config: |
      variable "text" {
        default = "a"
      }

      resource "lab_plain" "a" {
        item {
          value = var.text
        }
      }

      resource "demo_database" "a" {
        lifecycle {
          replace_triggered_by = [lab_plain.a.item.value]
        }
      }
    steps:
      - {expect: {outputs: {}, changes: {demo_database.a: create, lab_plain.a: create}, warnings: [], resources: {demo_database.a: {actions: [create], unknown: [[id]]}, lab_plain.a: {actions: [create], after: {always: {part: []}, entry: {}, item: [{part: [], value: a}], member: []}, unknown: [[id]]}}, state: {demo_database.a: {id: demo_database.id-bd958918}, lab_plain.a: {id: lab_plain.id-5b213896}}}}
      - vars: {text: b}
        apply: false
        expect:
          error: {summary: Invalid operation, phase: plan, at: "main.tf:13:45"}
          warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: trigger-attributes-are-checked
        steps: [null, {outputs: {}, changes: {lab_plain.a: update}}]

  - name: a-trigger-on-a-block-by-count-index
    config: |
      variable "last" {
        default = "a"
      }

      resource "lab_plain" "a" {
        item {
          value = "a"
        }

        item {
          value = var.last
        }
      }

      resource "demo_database" "a" {
        count = 2
        lifecycle {
          replace_triggered_by = [lab_plain.a.item[count.index].value]
        }
      }
    steps:
      - {expect: {outputs: {}, changes: {"demo_database.a[0]": create, "demo_database.a[1]": create, lab_plain.a: create}, warnings: [], resources: {"demo_database.a[0]": {actions: [create], unknown: [[id]]}, "demo_database.a[1]": {actions: [create], unknown: [[id]]}, lab_plain.a: {actions: [create], after: {always: {part: []}, entry: {}, item: [{part: [], value: a}, {part: [], value: a}], member: []}, unknown: [[id]]}}, state: {"demo_database.a[0]": {id: demo_database.id-bd958918}, "demo_database.a[1]": {id: demo_database.id-bd958918}, lab_plain.a: {id: lab_plain.id-417b45bf}}}}
      - vars: {last: b}
        apply: false
        expect:
          outputs: {}
          changes: {"demo_database.a[1]": replace, lab_plain.a: update}
          warnings: []
          resources:
            demo_database.a[1]: {actions: [delete, create], reason: replace_by_triggers, unknown: [[id]]}
            lab_plain.a:
              actions: [update]
              after:
                always: {part: []}
                entry: {}
                id: lab_plain.id-417b45bf
                item: [{part: [], value: a}, {part: [], value: b}]
                member: []
              unknown: []

  - name: a-trigger-on-nested-attributes-and-a-map-key
    config: |
      variable "text" {
        default = "a"
      }

      resource "lab_nested" "a" {
        one     = { value = var.text }
        entries = { k = { value = var.text } }
      }

      resource "demo_database" "a" {
        lifecycle {
          replace_triggered_by = [lab_nested.a.one.value]
        }
      }

      resource "demo_database" "b" {
        lifecycle {
          replace_triggered_by = [lab_nested.a.one.made]
        }
      }

      resource "demo_database" "c" {
        lifecycle {
          replace_triggered_by = [lab_nested.a.entries.k]
        }
      }

      resource "demo_database" "d" {
        lifecycle {
          replace_triggered_by = [lab_nested.a.one["value"]]
        }
      }
    steps:
      - {expect: {outputs: {}, changes: {demo_database.a: create, demo_database.b: create, demo_database.c: create, demo_database.d: create, lab_nested.a: create}, warnings: [], resources: {demo_database.a: {actions: [create], unknown: [[id]]}, demo_database.b: {actions: [create], unknown: [[id]]}, demo_database.c: {actions: [create], unknown: [[id]]}, demo_database.d: {actions: [create], unknown: [[id]]}, lab_nested.a: {actions: [create], after: {entries: {k: {value: a}}, one: {value: a}}, unknown: [[entries, k, made], [one, made]]}}, state: {demo_database.a: {id: demo_database.id-bd958918}, demo_database.b: {id: demo_database.id-bd958918}, demo_database.c: {id: demo_database.id-bd958918}, demo_database.d: {id: demo_database.id-bd958918}, lab_nested.a: {entries: {k: {made: lab_nested.entries.made-da698dc3, value: a}}, one: {made: lab_nested.one.made-da698dc3, value: a}}}}}
      - vars: {text: b}
        apply: false
        expect:
          outputs: {}
          changes: {demo_database.a: replace, lab_nested.a: update}
          warnings: []
          resources:
            demo_database.a: {actions: [delete, create], reason: replace_by_triggers, unknown: [[id]]}
            lab_nested.a:
              actions: [update]
              after:
                entries: {k: {made: lab_nested.entries.made-da698dc3, value: b}}
                one: {made: lab_nested.one.made-da698dc3, value: b}
              unknown: []

  - name: a-trigger-under-an-unknown-dynamic-fires
    steps:
      - config: |
          resource "lab_plain" "a" {
            item {
              value = "a"
            }
          }

          resource "lab_modern" "a" {}
        expect:
          outputs: {}
          changes: {lab_modern.a: create, lab_plain.a: create}
          warnings: []
          resources:
            lab_modern.a:
              actions: [create]
              after: {always: {part: []}, entry: {}, item: [], member: []}
              unknown: [[id]]
            lab_plain.a:
              actions: [create]
              after: {always: {part: []}, entry: {}, item: [{part: [], value: a}], member: []}
              unknown: [[id]]
          state: {lab_modern.a: {id: lab_modern.id-70f5167d}, lab_plain.a: {id: lab_plain.id-5b213896}}
      - config: |
          resource "demo_database" "later" {}

          resource "lab_plain" "a" {
            dynamic "item" {
              for_each = split("-", demo_database.later.id)
              content {
                value = "a"
              }
            }
          }

          resource "lab_modern" "a" {
            lifecycle {
              replace_triggered_by = [lab_plain.a.item[0].value]
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {demo_database.later: create, lab_modern.a: replace, lab_plain.a: update}
          warnings: []
          resources:
            demo_database.later: {actions: [create], unknown: [[id]]}
            lab_modern.a:
              actions: [delete, create]
              reason: replace_by_triggers
              after: {always: {part: []}, entry: {}, item: [], member: []}
              unknown: [[id]]
            lab_plain.a:
              actions: [update]
              after: {always: {part: []}, entry: {}, id: lab_plain.id-5b213896, member: []}
              unknown: [[item]]

  - name: a-trigger-on-an-unchanged-sensitive-attribute-or-set
    config: |
      variable "name" {
        default = "a"
      }

      resource "demo_firewall" "a" {
        name = var.name
        rule {
          port = 1
        }
      }

      resource "demo_server" "a" {
        name     = var.name
        password = "p"
      }

      resource "demo_database" "a" {
        lifecycle {
          replace_triggered_by = [demo_firewall.a.rule]
        }
      }

      resource "demo_database" "b" {
        lifecycle {
          replace_triggered_by = [demo_server.a.password, demo_server.a.key]
        }
      }
    steps:
      - {expect: {outputs: {}, changes: {demo_database.a: create, demo_database.b: create, demo_firewall.a: create, demo_server.a: create}, warnings: [], resources: {demo_database.a: {actions: [create], unknown: [[id]]}, demo_database.b: {actions: [create], unknown: [[id]]}, demo_firewall.a: {actions: [create], after: {name: a, rule: [{port: 1}]}, unknown: [[egress], [id], [rule, 0, protocol]], sensitive: [[rule]]}, demo_server.a: {actions: [create], after: {disk: [], name: a, password: p}, unknown: [[aliases], [groups], [id], [ip], [key], [zone]], sensitive: [[key], [password]]}}, state: {demo_database.a: {id: demo_database.id-bd958918}, demo_database.b: {id: demo_database.id-bd958918}, demo_firewall.a: {egress: [{port: 0, to: demo_firewall.egress.to-b24d23df}], id: demo_firewall.id-b24d23df, rule: [{port: 1, protocol: demo_firewall.rule.protocol-b24d23df}]}, demo_server.a: {aliases: [demo_server.aliases-03dd6f6a], groups: [demo_server.groups-03dd6f6a], id: demo_server.id-03dd6f6a, ip: demo_server.ip-03dd6f6a, key: demo_server.key-03dd6f6a, zone: demo_server.zone-03dd6f6a}}}}
      - vars: {name: b}
        apply: false
        expect:
          outputs: {}
          changes: {demo_firewall.a: update, demo_server.a: update}
          warnings: []
          resources:
            demo_firewall.a:
              actions: [update]
              after:
                egress: [{port: 0, to: demo_firewall.egress.to-b24d23df}]
                id: demo_firewall.id-b24d23df
                name: b
                rule: [{port: 1, protocol: demo_firewall.rule.protocol-b24d23df}]
              unknown: []
              sensitive: [[rule]]
            demo_server.a:
              actions: [update]
              after:
                aliases: [demo_server.aliases-03dd6f6a]
                disk: []
                groups: [demo_server.groups-03dd6f6a]
                id: demo_server.id-03dd6f6a
                ip: demo_server.ip-03dd6f6a
                key: demo_server.key-03dd6f6a
                name: b
                password: p
                zone: demo_server.zone-03dd6f6a
              unknown: []
              sensitive: [[key], [password]]

  - name: a-trigger-on-a-block-that-only-gains-a-mark
    steps:
      - config: |
          resource "lab_plain" "a" {
            item {
              value = "a"
            }
          }

          resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create, lab_plain.a: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], unknown: [[id]], sensitive: []}
            lab_plain.a:
              actions: [create]
              after: {always: {part: []}, entry: {}, item: [{part: [], value: a}], member: []}
              unknown: [[id]]
              sensitive: []
          state: {demo_database.a: {id: demo_database.id-bd958918}, lab_plain.a: {id: lab_plain.id-5b213896}}
      - config: |
          resource "lab_plain" "a" {
            item {
              value = sensitive("a")
            }
          }

          resource "demo_database" "a" {
            lifecycle {
              replace_triggered_by = [lab_plain.a.item]
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {demo_database.a: replace, lab_plain.a: update}
          warnings: []
          resources:
            demo_database.a:
              actions: [delete, create]
              reason: replace_by_triggers
              unknown: [[id]]
              sensitive: []
            lab_plain.a:
              actions: [update]
              after:
                always: {part: []}
                entry: {}
                id: lab_plain.id-5b213896
                item: [{part: [], value: a}]
                member: []
              unknown: []
              sensitive: [[item, 0, value]]
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: trigger-fires-on-sensitivity
        steps: [null, {changes: {lab_plain.a: update}}]

  - name: a-trigger-on-a-computed-attribute-of-a-replaced-resource
    providers: {hashicorp/demo: {replace: {demo_server: [name]}}}
    config: |
      variable "name" {
        default = "a"
      }

      resource "demo_server" "a" {
        name = var.name
        disk {
          size = 1
        }
      }

      resource "demo_database" "a" {
        lifecycle {
          replace_triggered_by = [demo_server.a.disk[0].serial]
        }
      }

      resource "demo_database" "b" {
        lifecycle {
          replace_triggered_by = [demo_server.a.disk[0].size]
        }
      }
    steps:
      - {expect: {outputs: {}, changes: {demo_database.a: create, demo_database.b: create, demo_server.a: create}, warnings: [], resources: {demo_database.a: {actions: [create], unknown: [[id]]}, demo_database.b: {actions: [create], unknown: [[id]]}, demo_server.a: {actions: [create], after: {disk: [{mount: [], size: 1}], name: a}, unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]], sensitive: [[key], [password]]}}, state: {demo_database.a: {id: demo_database.id-bd958918}, demo_database.b: {id: demo_database.id-bd958918}, demo_server.a: {aliases: [demo_server.aliases-9eef3140], disk: [{mount: [], serial: demo_server.disk.serial-9eef3140, size: 1}], groups: [demo_server.groups-9eef3140], id: demo_server.id-9eef3140, ip: demo_server.ip-9eef3140, key: demo_server.key-9eef3140, zone: demo_server.zone-9eef3140}}}}
      - vars: {name: b}
        apply: false
        expect:
          outputs: {}
          changes: {demo_database.a: replace, demo_server.a: replace}
          warnings: []
          resources:
            demo_database.a: {actions: [delete, create], reason: replace_by_triggers, unknown: [[id]]}
            demo_server.a:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {disk: [{mount: [], size: 1}], name: b}
              unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          plan_details: {demo_server.a: {replace_paths: [[name]]}}

  - name: a-trigger-on-an-element-of-a-list-attribute-by-key
    config: |
      variable "text" {
        default = "a"
      }

      resource "lab_typed" "a" {
        list = ["a", var.text]
        map  = { a = 1, b = length(var.text) }
      }

      resource "demo_database" "a" {
        for_each = toset(["a", "b"])
        lifecycle {
          replace_triggered_by = [lab_typed.a.map[each.key]]
        }
      }

      resource "demo_database" "b" {
        lifecycle {
          replace_triggered_by = [lab_typed.a.list[0], lab_typed.a.list[5]]
        }
      }
    steps:
      - {expect: {outputs: {}, changes: {'demo_database.a["a"]': create, 'demo_database.a["b"]': create, demo_database.b: create, lab_typed.a: create}, warnings: [], resources: {'demo_database.a["a"]': {actions: [create], unknown: [[id]]}, 'demo_database.a["b"]': {actions: [create], unknown: [[id]]}, demo_database.b: {actions: [create], unknown: [[id]]}, lab_typed.a: {actions: [create], after: {list: [a, a], map: {a: 1, b: 1}}, unknown: [[flag], [number], [object], [set], [text], [tuple]]}}, state: {'demo_database.a["a"]': {id: demo_database.id-bd958918}, 'demo_database.a["b"]': {id: demo_database.id-bd958918}, demo_database.b: {id: demo_database.id-bd958918}, lab_typed.a: {flag: false, number: 0, object: {a: lab_typed.object.a-235f3915, b: [false]}, set: [0], text: lab_typed.text-235f3915, tuple: [lab_typed.tuple-235f3915, 0]}}}}
      - vars: {text: bb}
        apply: false
        expect:
          outputs: {}
          changes: {'demo_database.a["b"]': replace, lab_typed.a: update}
          warnings: []
          resources:
            demo_database.a["b"]: {actions: [delete, create], reason: replace_by_triggers, unknown: [[id]]}
            lab_typed.a:
              actions: [update]
              after:
                flag: false
                list: [a, bb]
                map: {a: 1, b: 2}
                number: 0
                object: {a: lab_typed.object.a-235f3915, b: [false]}
                set: [0]
                text: lab_typed.text-235f3915
                tuple: [lab_typed.tuple-235f3915, 0]
              unknown: []

  - name: a-trigger-on-an-element-of-a-set-attribute-is-refused
    config: |
      variable "size" {
        default = 1
      }

      resource "lab_typed" "a" {
        set = [var.size]
      }

      resource "demo_database" "a" {
        lifecycle {
          replace_triggered_by = [lab_typed.a.set[0]]
        }
      }
    steps:
      - {expect: {outputs: {}, changes: {demo_database.a: create, lab_typed.a: create}, warnings: [], resources: {demo_database.a: {actions: [create], unknown: [[id]]}, lab_typed.a: {actions: [create], after: {set: [1]}, unknown: [[flag], [list], [map], [number], [object], [text], [tuple]]}}, state: {demo_database.a: {id: demo_database.id-bd958918}, lab_typed.a: {flag: false, list: [lab_typed.list-7ea5f5a6], map: {key: 0}, number: 0, object: {a: lab_typed.object.a-7ea5f5a6, b: [false]}, text: lab_typed.text-7ea5f5a6, tuple: [lab_typed.tuple-7ea5f5a6, 0]}}}}
      - vars: {size: 2}
        apply: false
        expect:
          error: {summary: Invalid index, phase: plan, at: "main.tf:11:44"}
          warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: trigger-attributes-are-checked
        steps: [null, {outputs: {}, changes: {lab_typed.a: update}}]

  - name: a-trigger-on-a-map-block-that-comes-or-goes
    steps:
      - config: |
          resource "lab_plain" "a" {
            entry "old" {}
          }

          resource "demo_database" "a" {}

          resource "demo_database" "b" {}

          resource "demo_database" "c" {}
        expect:
          outputs: {}
          changes:
            demo_database.a: create
            demo_database.b: create
            demo_database.c: create
            lab_plain.a: create
          warnings: []
          resources:
            demo_database.a: {actions: [create], unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id]]}
            demo_database.c: {actions: [create], unknown: [[id]]}
            lab_plain.a:
              actions: [create]
              after: {always: {part: []}, entry: {old: {part: []}}, item: [], member: []}
              unknown: [[id]]
          state:
            demo_database.a: {id: demo_database.id-bd958918}
            demo_database.b: {id: demo_database.id-bd958918}
            demo_database.c: {id: demo_database.id-bd958918}
            lab_plain.a: {id: lab_plain.id-b520f218}
      - config: |
          resource "lab_plain" "a" {
            entry "new" {}
          }

          resource "demo_database" "a" {
            lifecycle {
              replace_triggered_by = [lab_plain.a.entry["old"]]
            }
          }

          resource "demo_database" "b" {
            lifecycle {
              replace_triggered_by = [lab_plain.a.entry["new"].value]
            }
          }

          resource "demo_database" "c" {
            lifecycle {
              replace_triggered_by = [lab_plain.a.entry["never"]]
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {demo_database.a: replace, demo_database.b: replace, lab_plain.a: update}
          warnings: []
          resources:
            demo_database.a: {actions: [delete, create], reason: replace_by_triggers, unknown: [[id]]}
            demo_database.b: {actions: [delete, create], reason: replace_by_triggers, unknown: [[id]]}
            lab_plain.a:
              actions: [update]
              after:
                always: {part: []}
                entry: {new: {part: []}}
                id: lab_plain.id-b520f218
                item: []
                member: []
              unknown: []

  - name: a-trigger-on-an-ignored-block-does-not-fire
    config: |
      variable "text" {
        default = "a"
      }

      resource "demo_server" "a" {
        name = var.text
        disk {
          size  = 1
          label = var.text
        }

        lifecycle {
          ignore_changes = [disk]
        }
      }

      resource "demo_database" "a" {
        lifecycle {
          replace_triggered_by = [demo_server.a.disk]
        }
      }
    steps:
      - {expect: {outputs: {}, changes: {demo_database.a: create, demo_server.a: create}, warnings: [], resources: {demo_database.a: {actions: [create], unknown: [[id]]}, demo_server.a: {actions: [create], after: {disk: [{label: a, mount: [], size: 1}], name: a}, unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]], sensitive: [[key], [password]]}}, state: {demo_database.a: {id: demo_database.id-bd958918}, demo_server.a: {aliases: [demo_server.aliases-3a33cf09], disk: [{label: a, mount: [], serial: demo_server.disk.serial-3a33cf09, size: 1}], groups: [demo_server.groups-3a33cf09], id: demo_server.id-3a33cf09, ip: demo_server.ip-3a33cf09, key: demo_server.key-3a33cf09, zone: demo_server.zone-3a33cf09}}}}
      - vars: {text: b}
        apply: false
        expect:
          outputs: {}
          changes: {demo_server.a: update}
          warnings: []
          resources:
            demo_server.a:
              actions: [update]
              after:
                aliases: [demo_server.aliases-3a33cf09]
                disk: [{label: a, mount: [], serial: demo_server.disk.serial-3a33cf09, size: 1}]
                groups: [demo_server.groups-3a33cf09]
                id: demo_server.id-3a33cf09
                ip: demo_server.ip-3a33cf09
                key: demo_server.key-3a33cf09
                name: b
                zone: demo_server.zone-3a33cf09
              unknown: []
              sensitive: [[key], [password]]

  - name: a-trigger-on-a-dynamic-attribute-follows-its-type
    steps:
      - config: |
          resource "demo_server" "a" {
            name  = "a"
            extra = { k = ["a"] }
          }

          resource "demo_database" "a" {}

          resource "demo_database" "b" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create, demo_database.b: create, demo_server.a: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id]]}
            demo_server.a:
              actions: [create]
              after: {disk: [], extra: {k: [a]}, name: a}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_database.a: {id: demo_database.id-bd958918}
            demo_database.b: {id: demo_database.id-bd958918}
            demo_server.a:
              aliases: [demo_server.aliases-c7a3b7f9]
              groups: [demo_server.groups-c7a3b7f9]
              id: demo_server.id-c7a3b7f9
              ip: demo_server.ip-c7a3b7f9
              key: demo_server.key-c7a3b7f9
              zone: demo_server.zone-c7a3b7f9
      - config: |
          resource "demo_server" "a" {
            name  = "a"
            extra = { k = tolist(["a"]) }
          }

          resource "demo_database" "a" {
            lifecycle {
              replace_triggered_by = [demo_server.a.extra.k]
            }
          }

          resource "demo_database" "b" {
            lifecycle {
              replace_triggered_by = [demo_server.a.extra.k[0]]
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {demo_database.a: replace, demo_server.a: update}
          warnings: []
          resources:
            demo_database.a: {actions: [delete, create], reason: replace_by_triggers, unknown: [[id]]}
            demo_server.a:
              actions: [update]
              after:
                aliases: [demo_server.aliases-c7a3b7f9]
                disk: []
                extra: {k: [a]}
                groups: [demo_server.groups-c7a3b7f9]
                id: demo_server.id-c7a3b7f9
                ip: demo_server.ip-c7a3b7f9
                key: demo_server.key-c7a3b7f9
                name: a
                zone: demo_server.zone-c7a3b7f9
              unknown: []
              sensitive: [[key], [password]]

  - name: a-trigger-on-a-block-of-a-resource-that-is-imported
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
          resource "lab_plain" "a" {
            item {}
          }

          import {
            to = lab_plain.a
            id = "x"
          }

          resource "demo_database" "a" {
            lifecycle {
              replace_triggered_by = [lab_plain.a.item]
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {demo_database.a: replace, lab_plain.a: update}
          warnings: []
          resources:
            demo_database.a: {actions: [delete, create], reason: replace_by_triggers, unknown: [[id]]}
            lab_plain.a:
              actions: [update]
              after:
                always: {part: []}
                entry: {}
                id: lab_plain.id-36d306b3
                item: [{part: []}]
                member: []
              unknown: []
          plan_details: {lab_plain.a: {importing: x}}
    needs: [import-blocks]
