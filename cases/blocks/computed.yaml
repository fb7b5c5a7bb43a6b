tags: [blocks]
providers:
  hashicorp/demo:
    schema: ../demo.json
  hashicorp/lab:
    schema: ../lab.json
cases:
  - name: each-type-is-invented
    config: |
      resource "lab_typed" "a" {}

      output "all" {
        value = lab_typed.a
      }
    expect:
      outputs:
        all:
          value:
            flag: false
            list: [lab_typed.list-56c5f442]
            map: {key: 0}
            number: 0
            object: {a: lab_typed.object.a-56c5f442, b: [false]}
            set: [0]
            text: lab_typed.text-56c5f442
            tuple: [lab_typed.tuple-56c5f442, 0]
          type: object({flag = bool, list = list(string), map = map(number), number = number, object = object({a = string, b = list(bool)}), set = set(number), text = string, tuple = tuple([string, number])})
      changes: {lab_typed.a: create}
      unknown: [all]
      warnings: []
      resources:
        lab_typed.a:
          actions: [create]
          unknown: [[flag], [list], [map], [number], [object], [set], [text], [tuple]]
      planned_outputs: {all: {unknown: [[flag], [list], [map], [number], [object], [set], [text], [tuple]]}}
      state:
        lab_typed.a:
          flag: false
          list: [lab_typed.list-56c5f442]
          map: {key: 0}
          number: 0
          object: {a: lab_typed.object.a-56c5f442, b: [false]}
          set: [0]
          text: lab_typed.text-56c5f442
          tuple: [lab_typed.tuple-56c5f442, 0]

  - name: computed-attributes-of-each-nesting-mode-are-filled
    config: |
      resource "lab_filled" "a" {
        item {}

        member {}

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
          after: {always: {}, entry: {k: {}}, item: [{}], member: [{}], only: {}}
          unknown: [[always, made], [entry, k, made], [item, 0, made], [member, 0, made], [only, made]]
      state:
        lab_filled.a:
          always: {made: lab_filled.always.made-ffd8665c}
          entry: {k: {made: lab_filled.entry.made-ffd8665c}}
          item: [{made: lab_filled.item.made-ffd8665c}]
          member: [{made: lab_filled.member.made-ffd8665c}]
          only: {made: lab_filled.only.made-ffd8665c}

  - name: an-unknown-that-turns-out-null-is-computed
    config: |
      resource "demo_database" "later" {}

      resource "demo_server" "a" {
        name = "a"
        zone = demo_database.later.id == "" ? "z" : null
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, demo_server.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        demo_server.a:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18

  - name: an-unknown-that-cannot-be-null-keeps-that-through-the-stand-in
    apply: false
    config: |
      resource "demo_database" "later" {}

      resource "demo_database" "a" {
        name = "n-${demo_database.later.id}"
      }

      output "set" {
        value = demo_database.a.name != null
      }

      output "starts" {
        value = startswith(demo_database.a.name, "n-")
      }
    expect:
      outputs: {}
      changes: {demo_database.a: create, demo_database.later: create}
      warnings: []
      resources:
        demo_database.a: {actions: [create], unknown: [[id], [name]]}
        demo_database.later: {actions: [create], unknown: [[id]]}
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [set, starts]}

  - name: a-computed-attribute-may-be-null-for-all-that-the-plan-knows
    apply: false
    config: |
      resource "demo_database" "a" {}

      output "set" {
        value = demo_database.a.id != null
      }
    expect:
      outputs: {}
      changes: {demo_database.a: create}
      unknown: [set]
      warnings: []
      resources: {demo_database.a: {actions: [create], unknown: [[id]]}}

  - name: the-bounds-of-an-unknown-number-and-list-through-the-stand-in
    apply: false
    config: |
      resource "demo_database" "later" {}

      resource "lab_typed" "a" {
        number = demo_database.later.id == "" ? 1 : 2
        list   = demo_database.later.id == "" ? ["a"] : ["a", "b"]
      }

      output "small" {
        value = lab_typed.a.number < 3
      }

      output "some" {
        value = length(lab_typed.a.list) > 0
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_typed.a: create}
      unknown: [some]
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_typed.a:
          actions: [create]
          unknown: [[flag], [list], [map], [number], [object], [set], [text], [tuple]]
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [small, some]}

  - name: what-is-certain-of-an-unknown-in-a-block-through-the-stand-in
    apply: false
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        item {
          value = "n-${demo_database.later.id}"
        }
      }

      resource "lab_nested" "a" {
        one = { value = "n-${demo_database.later.id}" }
      }

      output "set" {
        value = [lab_plain.a.item[0].value != null, lab_nested.a.one.value != null]
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_nested.a: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_nested.a: {actions: [create], after: {one: {}}, unknown: [[one, made], [one, value]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: []}], member: []}
          unknown: [[id], [item, 0, value]]
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [set]}

  - name: what-is-certain-of-an-unknown-in-a-deferred-data-source
    apply: false
    config: |
      resource "demo_database" "later" {}

      data "demo_zones" "a" {
        state = "n-${demo_database.later.id}"
      }

      output "set" {
        value = data.demo_zones.a.state != null
      }
    expect:
      outputs: {}
      changes: {data.demo_zones.a: read, demo_database.later: create}
      warnings: []
      resources:
        data.demo_zones.a:
          actions: [read]
          reason: read_because_config_unknown
          unknown: [[id], [names], [state]]
        demo_database.later: {actions: [create], unknown: [[id]]}
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [set]}

  - name: a-decimal-fraction-keeps-its-digits-through-the-stand-in
    config: |
      resource "lab_typed" "a" {
        number = 0.1
        map    = { third = 1 / 3, big = 12345678901234567890123, tiny = 1e-400 }
      }

      output "same" {
        value = lab_typed.a.number == 0.1
      }

      output "map" {
        value = lab_typed.a.map
      }

      output "triple" {
        value = lab_typed.a.map.third * 3
      }
    expect:
      outputs:
        map:
          value:
            big: 12345678901234567890123
            third: 0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335
            tiny: 0.0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001
          type: map(number)
        same: {value: true}
        triple: {value: 1}
      changes: {lab_typed.a: create}
      unknown: []
      warnings: []
      resources:
        lab_typed.a:
          actions: [create]
          after:
            map:
              big: 12345678901234567890123
              third: 0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335
              tiny: 0.0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001
            number: 0.1
          unknown: [[flag], [list], [object], [set], [text], [tuple]]
      state:
        lab_typed.a:
          flag: false
          list: [lab_typed.list-e12e226b]
          object: {a: lab_typed.object.a-e12e226b, b: [false]}
          set: [0]
          text: lab_typed.text-e12e226b
          tuple: [lab_typed.tuple-e12e226b, 0]

  - name: numbers-at-the-edge-of-64-bits-pass-the-stand-in
    config: |
      resource "lab_typed" "a" {
        set = [9223372036854775807, 9223372036854775808, 18446744073709551616, -9223372036854775809, -0]
      }

      output "set" {
        value = lab_typed.a.set
      }
    expect:
      outputs:
        set:
          value: [-9223372036854775809, 0, 9223372036854775807, 9223372036854775808, 18446744073709551616]
          type: set(number)
      changes: {lab_typed.a: create}
      unknown: []
      warnings: []
      resources:
        lab_typed.a:
          actions: [create]
          after:
            set: [-9223372036854775809, 0, 9223372036854775807, 9223372036854775808, 18446744073709551616]
          unknown: [[flag], [list], [map], [number], [object], [text], [tuple]]
      state:
        lab_typed.a:
          flag: false
          list: [lab_typed.list-438bb28f]
          map: {key: 0}
          number: 0
          object: {a: lab_typed.object.a-438bb28f, b: [false]}
          text: lab_typed.text-438bb28f
          tuple: [lab_typed.tuple-438bb28f, 0]
    differences:
      - targets: ["terraform < 1.8"]
        change: [big-integers-stored-exactly, whole-numbers-compare-exactly]
        expect: {error: {summary: Provider produced invalid plan, phase: plan}}
      - targets: ["terraform >= 1.8, < 1.9"]
        change: big-integers-stored-exactly
        expect:
          outputs:
            set:
              value: [-9223372036854775809, 0, 9223372036854775807, 9223372036854776000, 18446744073709550000]
              type: set(number)
          resources:
            lab_typed.a:
              after:
                set: [-9223372036854775809, 0, 9223372036854775807, 9223372036854776000, 18446744073709550000]

  - name: a-number-past-the-range-of-a-float-has-a-token
    config: |
      resource "demo_server" "a" {
        name = "a"
        size = 1e400
      }

      output "id" {
        value = demo_server.a.id
      }
    expect:
      outputs:
        id: {value: demo_server.id-aaf52ad4}
      changes: {demo_server.a: create}
      unknown: [id]
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after:
            disk: []
            name: a
            size: 10000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-aaf52ad4]
          groups: [demo_server.groups-aaf52ad4]
          id: demo_server.id-aaf52ad4
          ip: demo_server.ip-aaf52ad4
          key: demo_server.key-aaf52ad4
          zone: demo_server.zone-aaf52ad4

  - name: a-whole-number-past-its-precision-is-an-invalid-plan-in-a-dynamic-attribute
    config: |
      resource "demo_server" "a" {
        name  = "a"
        size  = pow(2, 0.5)
        extra = [log(10, 3), pow(10, 25)]
      }

      output "square" {
        value = demo_server.a.size * demo_server.a.size
      }

      output "extra" {
        value = demo_server.a.extra
      }
    expect:
      error: {summary: Provider produced invalid plan, phase: plan}
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: big-integers-stored-exactly
        expect:
          outputs:
            extra: {value: [2.095903274289385, 10000000000000000000000000], type: "tuple([number, number])"}
            square: {value: 2.00000000000000027343234630647693}
          changes: {demo_server.a: create}

  - name: a-whole-number-past-its-precision-fails-every-plan
    config: |
      resource "lab_typed" "a" {
        number = 1 / 3
      }

      resource "lab_typed" "b" {
        number = pow(2, 0.5)
      }

      resource "lab_typed" "c" {
        number = 0.1 + 0.2
      }

      resource "lab_typed" "d" {
        number = pow(10, 25)
      }
    steps:
      - {expect: {error: {summary: Provider produced invalid plan, phase: plan}, warnings: []}}
      - apply: false
        expect:
          error: {summary: Provider produced invalid plan, phase: plan}
          warnings: []
    differences:
      - targets: ["terraform < 1.8"]
        change: whole-numbers-compare-exactly
        steps:
          - outputs: {}
            changes: {lab_typed.a: create, lab_typed.b: create, lab_typed.c: create, lab_typed.d: create}
          - {outputs: {}}
      - targets: ["terraform >= 1.8, < 1.9"]
        change: big-integers-stored-exactly
        steps:
          - outputs: {}
            changes: {lab_typed.a: create, lab_typed.b: create, lab_typed.c: create, lab_typed.d: create}
          - {outputs: {}, changes: {lab_typed.d: update}}

  - name: infinity-cannot-be-stored-through-the-stand-in
    config: |
      resource "lab_typed" "a" {
        number = 1 / 0
      }
    expect:
      error:
        summary: "failed to encode lab_typed.a in state: cannot serialize infinity as JSON"
        phase: plan
      warnings: []

  - name: a-token-escapes-text-of-any-script
    config: |
      resource "demo_server" "a" {
        name = "é \"😀\" <\u007f\t"
        tags = { "é" = "", "😀" = "", "\uffee" = "", Z = null }
      }

      output "id" {
        value = demo_server.a.id
      }
    expect:
      outputs:
        id: {value: demo_server.id-8fb92e78}
      changes: {demo_server.a: create}
      unknown: [id]
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], name: "é \"😀\" <\u007f\t", tags: {"é": "", "￮": "", "😀": ""}}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-8fb92e78]
          groups: [demo_server.groups-8fb92e78]
          id: demo_server.id-8fb92e78
          ip: demo_server.ip-8fb92e78
          key: demo_server.key-8fb92e78
          zone: demo_server.zone-8fb92e78

  - name: a-token-leaves-out-empty-attributes-but-not-empty-map-entries
    config: |
      resource "demo_server" "a" {
        name = "a"
        tags = {}
        timeouts {}
      }

      resource "demo_server" "b" {
        name = "a"
      }

      resource "demo_server" "c" {
        name  = "a"
        extra = tomap({ k = [] })
      }

      output "same" {
        value = [demo_server.a.id == demo_server.b.id, demo_server.a.id == demo_server.c.id]
      }
    expect:
      outputs:
        same: {value: [true, false], type: "tuple([bool, bool])"}
      changes: {demo_server.a: create, demo_server.b: create, demo_server.c: create}
      unknown: [same]
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a, tags: {}, timeouts: {}}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
        demo_server.b:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
        demo_server.c:
          actions: [create]
          after: {disk: [], extra: {k: []}, name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      planned_outputs: {same: {unknown: [[0], [1]]}}
      state:
        demo_server.a:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18
        demo_server.b:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18
        demo_server.c:
          aliases: [demo_server.aliases-9768821b]
          groups: [demo_server.groups-9768821b]
          id: demo_server.id-9768821b
          ip: demo_server.ip-9768821b
          key: demo_server.key-9768821b
          zone: demo_server.zone-9768821b

  - name: a-token-sorts-a-set-by-its-text
    config: |
      resource "demo_server" "a" {
        name   = "a"
        extra  = toset([10, 9, -1, 0.5])
        groups = ["b", "a\"", "a"]
      }

      output "id" {
        value = demo_server.a.id
      }
    expect:
      outputs:
        id: {value: demo_server.id-d5d2bb8a}
      changes: {demo_server.a: create}
      unknown: [id]
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], extra: [-1, 0.5, 9, 10], groups: [a, 'a"', b], name: a}
          unknown: [[aliases], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-d5d2bb8a]
          id: demo_server.id-d5d2bb8a
          ip: demo_server.ip-d5d2bb8a
          key: demo_server.key-d5d2bb8a
          zone: demo_server.zone-d5d2bb8a

  - name: an-update-keeps-the-token-and-fills-a-new-block
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
            zone = "z"
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [], name: a, zone: z}
              unknown: [[aliases], [groups], [id], [ip], [key]]
              sensitive: [[key], [password]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-65c4ba40]
              groups: [demo_server.groups-65c4ba40]
              id: demo_server.id-65c4ba40
              ip: demo_server.ip-65c4ba40
              key: demo_server.key-65c4ba40
      - config: |
          resource "demo_server" "a" {
            name = "b"
            disk {
              size = 1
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
                aliases: [demo_server.aliases-65c4ba40]
                disk: [{mount: [], serial: demo_server.disk.serial-65c4ba40, size: 1}]
                groups: [demo_server.groups-65c4ba40]
                id: demo_server.id-65c4ba40
                ip: demo_server.ip-65c4ba40
                key: demo_server.key-65c4ba40
                name: b
                zone: demo_server.zone-65c4ba40
              unknown: []
              sensitive: [[key], [password]]

  - name: an-update-with-an-unknown-that-turns-out-null-is-computed
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
            zone = "z"
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [], name: a, zone: z}
              unknown: [[aliases], [groups], [id], [ip], [key]]
              sensitive: [[key], [password]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-65c4ba40]
              groups: [demo_server.groups-65c4ba40]
              id: demo_server.id-65c4ba40
              ip: demo_server.ip-65c4ba40
              key: demo_server.key-65c4ba40
      - config: |
          resource "demo_database" "later" {}

          resource "demo_server" "a" {
            name = "a"
            zone = demo_database.later.id == "" ? "z" : null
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
                aliases: [demo_server.aliases-65c4ba40]
                disk: []
                groups: [demo_server.groups-65c4ba40]
                id: demo_server.id-65c4ba40
                ip: demo_server.ip-65c4ba40
                key: demo_server.key-65c4ba40
                name: a
              unknown: [[zone]]
              sensitive: [[key], [password]]
          state:
            demo_database.later: {id: demo_database.id-bd958918}
            demo_server.a: {zone: demo_server.zone-65c4ba40}

  - name: setting-an-attribute-to-what-was-computed-is-no-change
    steps:
      - config: |
          resource "lab_typed" "a" {}
        expect:
          outputs: {}
          changes: {lab_typed.a: create}
          warnings: []
          resources:
            lab_typed.a:
              actions: [create]
              unknown: [[flag], [list], [map], [number], [object], [set], [text], [tuple]]
          state:
            lab_typed.a:
              flag: false
              list: [lab_typed.list-56c5f442]
              map: {key: 0}
              number: 0
              object: {a: lab_typed.object.a-56c5f442, b: [false]}
              set: [0]
              text: lab_typed.text-56c5f442
              tuple: [lab_typed.tuple-56c5f442, 0]
      - config: |
          resource "lab_typed" "a" {
            number = 0
            flag   = false
            map    = { key = 0 }
          }
        apply: false
        expect:
          outputs: {}
          changes: {}
          warnings: []

  - name: reordering-list-blocks-is-an-update-and-set-blocks-is-none
    steps:
      - config: |
          resource "lab_filled" "a" {
            item {
              value = "a"
            }

            item {
              value = "b"
            }
          }

          resource "lab_filled" "b" {
            member {
              value = "a"
            }

            member {
              value = "b"
            }
          }
        expect:
          outputs: {}
          changes: {lab_filled.a: create, lab_filled.b: create}
          warnings: []
          resources:
            lab_filled.a:
              actions: [create]
              after: {always: {}, entry: {}, item: [{value: a}, {value: b}], member: []}
              unknown: [[always, made], [item, 0, made], [item, 1, made]]
            lab_filled.b:
              actions: [create]
              after: {always: {}, entry: {}, item: [], member: [{value: a}, {value: b}]}
              unknown: [[always, made], [member, 0, made], [member, 1, made]]
          state:
            lab_filled.a:
              always: {made: lab_filled.always.made-ebc0ec82}
              item:
                - {made: lab_filled.item.made-ebc0ec82, value: a}
                - {made: lab_filled.item.made-ebc0ec82, value: b}
            lab_filled.b:
              always: {made: lab_filled.always.made-938bd4e9}
              member:
                - {made: lab_filled.member.made-938bd4e9, value: a}
                - {made: lab_filled.member.made-938bd4e9, value: b}
      - config: |
          resource "lab_filled" "a" {
            item {
              value = "b"
            }

            item {
              value = "a"
            }
          }

          resource "lab_filled" "b" {
            member {
              value = "b"
            }

            member {
              value = "a"
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {lab_filled.a: update}
          warnings: []
          resources:
            lab_filled.a:
              actions: [update]
              after:
                always: {made: lab_filled.always.made-ebc0ec82}
                entry: {}
                item:
                  - {made: lab_filled.item.made-ebc0ec82, value: b}
                  - {made: lab_filled.item.made-ebc0ec82, value: a}
                member: []
              unknown: []

  - name: values-give-computed-attributes-at-any-depth
    providers: {hashicorp/lab: {values: {lab_filled: {item.made: i, member.made: m, entry.made: e, only.made: o, always.made: null}, lab_nested: {items.made: i, one.made: o}}}}
    config: |
      resource "lab_filled" "a" {
        item {}

        item {
          made = "mine"
        }

        member {}

        entry "k" {}
      }

      resource "lab_nested" "a" {
        items = [{}]
        one   = {}
      }
    expect:
      outputs: {}
      changes: {lab_filled.a: create, lab_nested.a: create}
      warnings: []
      resources:
        lab_filled.a:
          actions: [create]
          after: {always: {}, entry: {k: {}}, item: [{}, {made: mine}], member: [{}]}
          unknown: [[always, made], [entry, k, made], [item, 0, made], [member, 0, made]]
        lab_nested.a:
          actions: [create]
          after: {items: [{}], one: {}}
          unknown: [[items, 0, made], [one, made]]
      state:
        lab_filled.a:
          always: {}
          entry: {k: {made: e}}
          item: [{made: i}, {made: mine}]
          member: [{made: m}]
        lab_nested.a: {items: [{made: i}], one: {made: o}}

  - name: values-of-each-type-are-read-as-a-state-file-holds-them
    providers: {hashicorp/lab: {values: {lab_typed: {number: 0.1, set: [2, 1, 2], map: {}, list: [a, null], object: {a: x}, tuple: [a, 12345678901234567890123]}, lab_any: {made: {value: [1], type: [set, number]}}}}}
    config: |
      resource "lab_typed" "a" {}

      resource "lab_any" "a" {}

      output "all" {
        value = [lab_typed.a, lab_any.a.made]
      }
    expect:
      outputs:
        all:
          value:
            - flag: false
              list: [a, null]
              map: {}
              number: 0.1
              object: {a: x, b: null}
              set: [1, 2]
              text: lab_typed.text-56c5f442
              tuple: [a, 12345678901234567890123]
            - [1]
          type: tuple([object({flag = bool, list = list(string), map = map(number), number = number, object = object({a = string, b = list(bool)}), set = set(number), text = string, tuple = tuple([string, number])}), set(number)])
      changes: {lab_any.a: create, lab_typed.a: create}
      unknown: [all]
      warnings: []
      resources:
        lab_any.a: {actions: [create], unknown: [[made]]}
        lab_typed.a:
          actions: [create]
          unknown: [[flag], [list], [map], [number], [object], [set], [text], [tuple]]
      planned_outputs:
        all:
          unknown: [[0, flag], [0, list], [0, map], [0, number], [0, object], [0, set], [0, text], [0, tuple], [1]]
      state:
        lab_any.a: {made: {value: [1], type: [set, number]}}
        lab_typed.a:
          flag: false
          list: [a, null]
          map: {}
          number: 0.1
          object: {a: x}
          set: [1, 2]
          text: lab_typed.text-56c5f442
          tuple: [a, 12345678901234567890123]

  - name: values-give-a-whole-computed-nested-attribute
    providers: {hashicorp/lab: {values: {lab_deep: {status: {code: 7}, chosen: [{value: a}]}}}}
    config: |
      resource "lab_deep" "a" {}
    steps:
      - {expect: {outputs: {}, changes: {lab_deep.a: create}, warnings: [], resources: {lab_deep.a: {actions: [create], unknown: [[chosen], [status]]}}, state: {lab_deep.a: {chosen: [{value: a}], status: {code: 7}}}}}
      - {expect: {outputs: {}, changes: {}, warnings: []}}

  - name: values-for-a-member-of-a-nested-attribute-that-is-not-written
    providers: {hashicorp/lab: {values: {lab_deep: {status.text: fine, chosen.made: mine}}}}
    config: |
      resource "lab_deep" "a" {}
    expect:
      outputs: {}
      changes: {lab_deep.a: create}
      warnings: []
      resources: {lab_deep.a: {actions: [create], unknown: [[chosen], [status]]}}
      state:
        lab_deep.a:
          chosen: [{made: lab_deep.chosen.made-cfa620b5, value: lab_deep.chosen.value-cfa620b5}]
          status: {code: 0, text: lab_deep.status.text-cfa620b5}

  - name: replace-follows-a-set-block-and-a-nested-attribute
    providers: {hashicorp/lab: {replace: {lab_filled: [member], lab_nested: [one, items]}}}
    steps:
      - config: |
          resource "lab_filled" "a" {
            member {
              value = "a"
            }
          }

          resource "lab_nested" "a" {
            one   = { value = "a" }
            items = [{}]
          }
        expect:
          outputs: {}
          changes: {lab_filled.a: create, lab_nested.a: create}
          warnings: []
          resources:
            lab_filled.a:
              actions: [create]
              after: {always: {}, entry: {}, item: [], member: [{value: a}]}
              unknown: [[always, made], [member, 0, made]]
            lab_nested.a:
              actions: [create]
              after: {items: [{}], one: {value: a}}
              unknown: [[items, 0, made], [one, made]]
          state:
            lab_filled.a:
              always: {made: lab_filled.always.made-7d5fcc32}
              member: [{made: lab_filled.member.made-7d5fcc32, value: a}]
            lab_nested.a:
              items: [{made: lab_nested.items.made-ce206b31}]
              one: {made: lab_nested.one.made-ce206b31, value: a}
      - config: |
          resource "lab_filled" "a" {
            member {
              value = "b"
            }
          }

          resource "lab_nested" "a" {
            one   = { value = "b" }
            items = [{}]
          }
        apply: false
        expect:
          outputs: {}
          changes: {lab_filled.a: replace, lab_nested.a: replace}
          warnings: []
          resources:
            lab_filled.a:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {always: {}, entry: {}, item: [], member: [{value: b}]}
              unknown: [[always, made], [member, 0, made]]
            lab_nested.a:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {items: [{}], one: {value: b}}
              unknown: [[items, 0, made], [one, made]]
          plan_details: {lab_filled.a: {replace_paths: [[member]]}, lab_nested.a: {replace_paths: [[one]]}}

  - name: replace-tells-a-null-from-an-empty-collection-except-inside-a-block
    providers: {hashicorp/demo: {replace: {demo_server: [tags, disk]}}}
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
          }

          resource "demo_server" "b" {
            name = "b"
            disk {
              size = 1
              mount {
                path = "/"
              }
            }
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
              after: {disk: [{mount: [{path: "/"}], size: 1}], name: b}
              unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]]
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
              aliases: [demo_server.aliases-bd622ad9]
              disk: [{mount: [{path: "/"}], serial: demo_server.disk.serial-bd622ad9, size: 1}]
              groups: [demo_server.groups-bd622ad9]
              id: demo_server.id-bd622ad9
              ip: demo_server.ip-bd622ad9
              key: demo_server.key-bd622ad9
              zone: demo_server.zone-bd622ad9
      - config: |
          resource "demo_server" "a" {
            name = "a"
            tags = {}
          }

          resource "demo_server" "b" {
            name = "b"
            disk {
              size = 1
              mount {
                path    = "/"
                options = []
              }
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {demo_server.a: replace, demo_server.b: update}
          warnings: []
          resources:
            demo_server.a:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {disk: [], name: a, tags: {}}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
            demo_server.b:
              actions: [update]
              after:
                aliases: [demo_server.aliases-bd622ad9]
                disk: [{mount: [{options: [], path: "/"}], serial: demo_server.disk.serial-bd622ad9, size: 1}]
                groups: [demo_server.groups-bd622ad9]
                id: demo_server.id-bd622ad9
                ip: demo_server.ip-bd622ad9
                key: demo_server.key-bd622ad9
                name: b
                zone: demo_server.zone-bd622ad9
              unknown: []
              sensitive: [[key], [password]]
          plan_details: {demo_server.a: {replace_paths: [[tags]]}}

  - name: replace-is-forced-by-an-unknown-that-turns-out-the-same
    providers: {hashicorp/demo: {replace: {demo_server: [name]}}}
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create}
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
      - config: |
          resource "demo_database" "later" {}

          resource "demo_server" "a" {
            name = demo_database.later.id == "" ? "b" : "a"
          }
        expect:
          outputs: {}
          changes: {demo_database.later: create, demo_server.a: replace}
          warnings: []
          resources:
            demo_database.later: {actions: [create], unknown: [[id]]}
            demo_server.a:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {disk: []}
              unknown: [[aliases], [groups], [id], [ip], [key], [name], [zone]]
              sensitive: [[key], [password]]
          plan_details: {demo_server.a: {replace_paths: [[name]]}}
          state:
            demo_database.later: {id: demo_database.id-bd958918}
            demo_server.a:
              aliases: [demo_server.aliases-6b7e7b18]
              groups: [demo_server.groups-6b7e7b18]
              id: demo_server.id-6b7e7b18
              ip: demo_server.ip-6b7e7b18
              key: demo_server.key-6b7e7b18
              name: a
              zone: demo_server.zone-6b7e7b18

  - name: replace-ignores-a-change-of-type-or-mark-or-distant-digits
    providers: {hashicorp/demo: {replace: {demo_server: [name, extra, size]}}}
    steps:
      - config: |
          resource "demo_server" "a" {
            name  = "a"
            extra = ["a"]
            size  = 0.1
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [], extra: [a], name: a, size: 0.1}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-9faf8d01]
              groups: [demo_server.groups-9faf8d01]
              id: demo_server.id-9faf8d01
              ip: demo_server.ip-9faf8d01
              key: demo_server.key-9faf8d01
              zone: demo_server.zone-9faf8d01
      - config: |
          resource "demo_server" "a" {
            name  = sensitive("a")
            extra = toset(["a"])
            size  = 0.10000000000000000001
          }
        expect:
          outputs: {}
          changes: {demo_server.a: update}
          warnings: []
          resources:
            demo_server.a:
              actions: [update]
              after:
                aliases: [demo_server.aliases-9faf8d01]
                disk: []
                extra: [a]
                groups: [demo_server.groups-9faf8d01]
                id: demo_server.id-9faf8d01
                ip: demo_server.ip-9faf8d01
                key: demo_server.key-9faf8d01
                name: a
                size: 0.10000000000000000001
                zone: demo_server.zone-9faf8d01
              unknown: []
              sensitive: [[key], [name], [password]]

  - name: replace-is-forced-by-dropping-a-computed-attribute
    providers: {hashicorp/demo: {replace: {demo_server: [zone, id]}}}
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
            zone = "z"
            lifecycle {
              create_before_destroy = true
            }
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [], name: a, zone: z}
              unknown: [[aliases], [groups], [id], [ip], [key]]
              sensitive: [[key], [password]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-65c4ba40]
              groups: [demo_server.groups-65c4ba40]
              id: demo_server.id-65c4ba40
              ip: demo_server.ip-65c4ba40
              key: demo_server.key-65c4ba40
      - config: |
          resource "demo_server" "a" {
            name = "a"
            lifecycle {
              create_before_destroy = true
            }
          }
        expect:
          outputs: {}
          changes: {demo_server.a: replace}
          warnings: []
          resources:
            demo_server.a:
              actions: [create, delete]
              reason: replace_because_cannot_update
              after: {disk: [], name: a}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          plan_details: {demo_server.a: {replace_paths: [[zone]]}}
          state:
            demo_server.a:
              aliases: [demo_server.aliases-6b7e7b18]
              groups: [demo_server.groups-6b7e7b18]
              id: demo_server.id-6b7e7b18
              ip: demo_server.ip-6b7e7b18
              key: demo_server.key-6b7e7b18
              zone: demo_server.zone-6b7e7b18

  - name: replace-is-forced-by-an-unknown-dynamic-and-a-changed-type
    providers: {hashicorp/lab: {replace: {lab_plain: [item], lab_loose: [item]}}}
    steps:
      - config: |
          resource "lab_plain" "a" {}

          resource "lab_loose" "a" {
            item {
              value = 1
            }
          }
        expect:
          outputs: {}
          changes: {lab_loose.a: create, lab_plain.a: create}
          warnings: []
          resources:
            lab_loose.a: {actions: [create], after: {entry: {}, item: [{value: 1}]}, unknown: []}
            lab_plain.a:
              actions: [create]
              after: {always: {part: []}, entry: {}, item: [], member: []}
              unknown: [[id]]
          state: {lab_plain.a: {id: lab_plain.id-73984725}}
      - config: |
          resource "demo_database" "later" {}

          resource "lab_plain" "a" {
            dynamic "item" {
              for_each = split("-", demo_database.later.id)
              content {}
            }
          }

          resource "lab_loose" "a" {
            item {
              value = "1"
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {demo_database.later: create, lab_loose.a: replace, lab_plain.a: replace}
          warnings: []
          resources:
            demo_database.later: {actions: [create], unknown: [[id]]}
            lab_loose.a:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {entry: {}, item: [{value: "1"}]}
              unknown: []
            lab_plain.a:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {always: {part: []}, entry: {}, member: []}
              unknown: [[id], [item]]
          plan_details: {lab_loose.a: {replace_paths: [[item]]}, lab_plain.a: {replace_paths: [[item]]}}

  - name: a-long-prefix-of-an-unknown-string-passes-the-stand-in
    config: |
      resource "demo_database" "later" {}

      locals {
        long = join("", [for each in range(100) : "abc"])
      }

      resource "demo_database" "a" {
        name = "${local.long}-${demo_database.later.id}"
      }

      output "starts" {
        value = startswith(demo_database.a.name, local.long)
      }

      output "short" {
        value = startswith(demo_database.a.name, "abc")
      }
    expect:
      outputs:
        short: {value: true}
        starts: {value: true}
      changes: {demo_database.a: create, demo_database.later: create}
      unknown: [starts]
      warnings: []
      resources:
        demo_database.a: {actions: [create], unknown: [[id], [name]]}
        demo_database.later: {actions: [create], unknown: [[id]]}
      state:
        demo_database.a:
          id: demo_database.id-06556637
          name: abcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabcabc-demo_database.id-bd958918
        demo_database.later: {id: demo_database.id-bd958918}
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [short, starts]}

  - name: awkward-bounds-of-an-unknown-number-pass-the-stand-in
    config: |
      resource "demo_database" "later" {}

      resource "lab_typed" "a" {
        number = demo_database.later.id == "" ? 0.1 : 1 / 3
      }

      output "small" {
        value = lab_typed.a.number < 1
      }
    expect:
      outputs:
        small: {value: true}
      changes: {demo_database.later: create, lab_typed.a: create}
      unknown: []
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_typed.a:
          actions: [create]
          unknown: [[flag], [list], [map], [number], [object], [set], [text], [tuple]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_typed.a:
          flag: false
          list: [lab_typed.list-dabc77d5]
          map: {key: 0}
          number: 0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335
          object: {a: lab_typed.object.a-dabc77d5, b: [false]}
          set: [0]
          text: lab_typed.text-dabc77d5
          tuple: [lab_typed.tuple-dabc77d5, 0]
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [small]}

  - name: a-whole-number-past-its-precision-is-an-invalid-plan-in-a-list-block
    apply: false
    config: |
      resource "demo_server" "a" {
        name = "a"
        disk {
          size = pow(10, 25)
        }
      }
    expect:
      error: {summary: Provider produced invalid plan, phase: plan}
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: big-integers-stored-exactly
        expect: {outputs: {}, changes: {demo_server.a: create}}

  - name: a-whole-number-past-its-precision-passes-in-a-set-block
    config: |
      resource "demo_firewall" "a" {
        rule {
          port = pow(10, 25)
        }
      }
    expect:
      outputs: {}
      changes: {demo_firewall.a: create}
      warnings: []
      resources:
        demo_firewall.a:
          actions: [create]
          after: {rule: [{port: 10000000000000000000000000}]}
          unknown: [[egress], [id], [rule, 0, protocol]]
          sensitive: [[rule]]
      state:
        demo_firewall.a:
          egress: [{port: 0, to: demo_firewall.egress.to-11cf7082}]
          id: demo_firewall.id-11cf7082
          rule: [{port: 10000000000000000000000000, protocol: demo_firewall.rule.protocol-11cf7082}]

  - name: a-whole-number-past-its-precision-passes-in-a-data-source
    apply: false
    config: |
      data "lab_loose" "a" {
        item {
          value = pow(10, 25)
        }
      }

      output "all" {
        value = data.lab_loose.a
      }
    expect:
      outputs: {}
      changes: {}
      warnings: []

  - name: a-whole-number-past-its-precision-passes-if-the-state-has-it
    steps:
      - config: |
          resource "lab_typed" "a" {
            number = 1e25
          }
        expect:
          outputs: {}
          changes: {lab_typed.a: create}
          warnings: []
          resources:
            lab_typed.a:
              actions: [create]
              after: {number: 10000000000000000000000000}
              unknown: [[flag], [list], [map], [object], [set], [text], [tuple]]
          state:
            lab_typed.a:
              flag: false
              list: [lab_typed.list-0c854f04]
              map: {key: 0}
              object: {a: lab_typed.object.a-0c854f04, b: [false]}
              set: [0]
              text: lab_typed.text-0c854f04
              tuple: [lab_typed.tuple-0c854f04, 0]
      - config: |
          resource "lab_typed" "a" {
            number = pow(10, 25)
          }
        apply: false
        expect:
          outputs: {}
          changes: {}
          warnings: []
    differences:
      - targets: ["terraform >= 1.8, < 1.9"]
        change: big-integers-stored-exactly
        steps: [null, {changes: {lab_typed.a: update}}]

  - name: a-whole-number-past-its-precision-is-an-invalid-plan-in-a-set-attribute
    config: |
      resource "lab_typed" "a" {
        number = 1 / 3
      }

      resource "lab_typed" "b" {
        number = pow(2, 0.5)
      }

      resource "lab_typed" "c" {
        number = 0.1 + 0.2
      }

      resource "lab_typed" "d" {
        set = [pow(2, 70), log(10, 3)]
      }
    steps:
      - {expect: {error: {summary: Provider produced invalid plan, phase: plan}, warnings: []}}
      - apply: false
        expect:
          error: {summary: Provider produced invalid plan, phase: plan}
          warnings: []
    differences:
      - targets: ["terraform < 1.8"]
        change: whole-numbers-compare-exactly
        steps:
          - outputs: {}
            changes: {lab_typed.a: create, lab_typed.b: create, lab_typed.c: create, lab_typed.d: create}
          - {outputs: {}}
      - targets: ["terraform >= 1.8, < 1.9"]
        change: big-integers-stored-exactly
        steps:
          - outputs: {}
            changes: {lab_typed.a: create, lab_typed.b: create, lab_typed.c: create, lab_typed.d: create}
          - {outputs: {}, changes: {lab_typed.d: update}}

  - name: infinity-cannot-be-stored-in-a-dynamic-attribute-of-a-stand-in
    apply: false
    config: |
      resource "demo_server" "a" {
        name  = "a"
        extra = [1 / 0]
      }
    expect:
      error:
        summary: "failed to encode demo_server.a in state: failed to serialize value: cannot serialize infinity as JSON"
        phase: plan
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: infinity-refused-in-dynamic-attribute
        expect: {outputs: {}, changes: {demo_server.a: create}}

  - name: infinity-cannot-be-stored-in-blocks-with-a-dynamic-attribute
    apply: false
    config: |
      resource "lab_loose" "a" {
        item {
          value = 1 / 0
        }
      }
    expect:
      error:
        summary: "failed to encode lab_loose.a in state: failed to serialize value: cannot serialize infinity as JSON"
        phase: plan
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: infinity-refused-in-dynamic-attribute
        expect: {outputs: {}, changes: {lab_loose.a: create}}

  - name: an-unknown-that-cannot-be-null-feeds-a-count-through-the-stand-in
    config: |
      resource "demo_database" "later" {}

      resource "demo_database" "a" {
        name = "n-${demo_database.later.id}"
      }

      resource "lab_plain" "a" {
        count = demo_database.a.name != null ? 1 : 0
      }

      resource "lab_modern" "a" {
        count = demo_database.a.name != "" ? 1 : 0
      }
    expect:
      outputs: {}
      changes:
        demo_database.a: create
        demo_database.later: create
        lab_modern.a[0]: create
        lab_plain.a[0]: create
      warnings: []
      resources:
        demo_database.a: {actions: [create], unknown: [[id], [name]]}
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_modern.a[0]:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: []}
          unknown: [[id]]
        lab_plain.a[0]:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: []}
          unknown: [[id]]
      state:
        demo_database.a: {id: demo_database.id-f9ca2e6b, name: n-demo_database.id-bd958918}
        demo_database.later: {id: demo_database.id-bd958918}
        lab_modern.a[0]: {id: lab_modern.id-70f5167d}
        lab_plain.a[0]: {id: lab_plain.id-73984725}
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect:
          errors:
            - {summary: Invalid count argument, phase: plan, at: "main.tf:8:11"}
            - {summary: Invalid count argument, phase: plan, at: "main.tf:12:11"}

  - name: an-unknown-list-of-known-length-passes-the-stand-in
    config: |
      resource "demo_database" "later" {}

      resource "lab_typed" "a" {
        list = demo_database.later.id == "" ? ["a"] : ["b"]
        map  = { for part in split("-", demo_database.later.id) : part => 1 }
      }

      output "many" {
        value = length(lab_typed.a.list)
      }

      output "set" {
        value = lab_typed.a.map != null
      }
    expect:
      outputs:
        many: {value: 1}
        set: {value: true}
      changes: {demo_database.later: create, lab_typed.a: create}
      unknown: [set]
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_typed.a:
          actions: [create]
          after: {list: [null]}
          unknown: [[flag], [list, 0], [map], [number], [object], [set], [text], [tuple]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_typed.a:
          flag: false
          list: [b]
          map: {bd958918: 1, demo_database.id: 1}
          number: 0
          object: {a: lab_typed.object.a-27503990, b: [false]}
          set: [0]
          text: lab_typed.text-27503990
          tuple: [lab_typed.tuple-27503990, 0]
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect:
          unknown: [many, set]
          resources:
            lab_typed.a: {unknown: [[flag], [list], [map], [number], [object], [set], [text], [tuple]]}

  - name: an-update-keeps-what-is-certain-of-an-unknown
    steps:
      - config: |
          resource "demo_database" "a" {
            name = "a"
          }
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], after: {name: a}, unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-73986d3a}}
      - config: |
          resource "demo_database" "later" {}

          resource "demo_database" "a" {
            name = "n-${demo_database.later.id}"
          }

          output "starts" {
            value = startswith(demo_database.a.name, "n-")
          }
        apply: false
        expect:
          outputs: {}
          changes: {demo_database.a: update, demo_database.later: create}
          warnings: []
          resources:
            demo_database.a: {actions: [update], after: {id: demo_database.id-73986d3a}, unknown: [[name]]}
            demo_database.later: {actions: [create], unknown: [[id]]}
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        steps: [null, {unknown: [starts]}]

  - name: fractions-from-float-functions-give-no-change-in-a-second-plan
    config: |
      resource "lab_typed" "a" {
        number = 1 / 3
      }

      resource "lab_typed" "b" {
        number = pow(2, 0.5)
      }

      resource "lab_typed" "c" {
        number = 0.1 + 0.2
        set    = [pow(2, 40), log(10, 3)]
      }

      output "square" {
        value = lab_typed.b.number * lab_typed.b.number
      }
    steps:
      - {expect: {outputs: {square: {value: 2.00000000000000027343234630647693}}, changes: {lab_typed.a: create, lab_typed.b: create, lab_typed.c: create}, unknown: [], warnings: [], resources: {lab_typed.a: {actions: [create], after: {number: 0.33333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333333335}, unknown: [[flag], [list], [map], [object], [set], [text], [tuple]]}, lab_typed.b: {actions: [create], after: {number: 1.4142135623730951}, unknown: [[flag], [list], [map], [object], [set], [text], [tuple]]}, lab_typed.c: {actions: [create], after: {number: 0.3, set: [2.095903274289385, 1099511627776]}, unknown: [[flag], [list], [map], [object], [text], [tuple]]}}, state: {lab_typed.a: {flag: false, list: [lab_typed.list-dabc77d5], map: {key: 0}, object: {a: lab_typed.object.a-dabc77d5, b: [false]}, set: [0], text: lab_typed.text-dabc77d5, tuple: [lab_typed.tuple-dabc77d5, 0]}, lab_typed.b: {flag: false, list: [lab_typed.list-b12c032e], map: {key: 0}, object: {a: lab_typed.object.a-b12c032e, b: [false]}, set: [0], text: lab_typed.text-b12c032e, tuple: [lab_typed.tuple-b12c032e, 0]}, lab_typed.c: {flag: false, list: [lab_typed.list-57d0514a], map: {key: 0}, object: {a: lab_typed.object.a-57d0514a, b: [false]}, text: lab_typed.text-57d0514a, tuple: [lab_typed.tuple-57d0514a, 0]}}}}
      - apply: false
        expect:
          outputs: {}
          changes: {}
          warnings: []

  - name: a-whole-number-past-its-precision-that-is-learnt-late-is-an-invalid-plan
    config: |
      resource "demo_database" "later" {}

      resource "lab_typed" "a" {
        number = pow(10, length(demo_database.later.id))
      }
    expect:
      error: {summary: Provider produced invalid plan, phase: apply}
      changes: {demo_database.later: create, lab_typed.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_typed.a:
          actions: [create]
          unknown: [[flag], [list], [map], [number], [object], [set], [text], [tuple]]
      state: {demo_database.later: {id: demo_database.id-bd958918}}
    differences:
      - targets: ["terraform < 1.9"]
        change: big-integers-stored-exactly
        expect: {outputs: {}, changes: {demo_database.later: create, lab_typed.a: create}}

  - name: a-failed-postcondition-after-a-creation-with-blocks-leaves-the-object
    config: |
      resource "demo_server" "a" {
        name = "a"
        disk {
          size = 1
        }

        lifecycle {
          postcondition {
            condition     = self.disk[0].serial == ""
            error_message = "It does not hold."
          }
        }
      }
    steps:
      - {expect: {error: {summary: Resource postcondition failed, phase: apply, at: "main.tf:9:23", messages: [It does not hold.]}, changes: {demo_server.a: create}, warnings: [], resources: {demo_server.a: {actions: [create], after: {disk: [{mount: [], size: 1}], name: a}, unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]], sensitive: [[key], [password]]}}, state: {demo_server.a: {aliases: [demo_server.aliases-9eef3140], disk: [{mount: [], serial: demo_server.disk.serial-9eef3140, size: 1}], groups: [demo_server.groups-9eef3140], id: demo_server.id-9eef3140, ip: demo_server.ip-9eef3140, key: demo_server.key-9eef3140, zone: demo_server.zone-9eef3140}}}}
      - apply: false
        expect:
          error:
            summary: Resource postcondition failed
            phase: plan
            at: "main.tf:9:23"
            messages: [It does not hold.]
          warnings: []

  - name: a-string-that-is-not-normalised-has-the-token-of-its-normal-form
    config: |
      resource "demo_database" "a" {
        name = "e\u0301"
      }

      resource "demo_database" "b" {
        name = "\u00e9"
      }

      output "same" {
        value = demo_database.a.id == demo_database.b.id
      }
    expect:
      outputs:
        same: {value: true}
      changes: {demo_database.a: create, demo_database.b: create}
      unknown: [same]
      warnings: []
      resources:
        demo_database.a: {actions: [create], after: {name: "é"}, unknown: [[id]]}
        demo_database.b: {actions: [create], after: {name: "é"}, unknown: [[id]]}
      state:
        demo_database.a: {id: demo_database.id-2bbf1bbf}
        demo_database.b: {id: demo_database.id-2bbf1bbf}
