tags: [blocks]
providers:
  hashicorp/demo:
    schema: ../demo.json
  hashicorp/lab:
    schema: ../lab.json
cases:
  - name: list-blocks-with-a-dynamic-attribute-make-a-tuple
    config: |
      resource "lab_loose" "a" {
        item {
          value = 1
        }

        item {
          value = ["a"]
        }
      }

      output "items" {
        value = lab_loose.a.item
      }
    expect:
      outputs:
        items:
          value: [{value: 1}, {value: [a]}]
          type: tuple([object({value = number}), object({value = tuple([string])})])
      changes: {lab_loose.a: create}
      unknown: []
      warnings: []
      resources:
        lab_loose.a: {actions: [create], after: {entry: {}, item: [{value: 1}, {value: [a]}]}, unknown: []}

  - name: list-blocks-whose-dynamic-attributes-agree-still-make-a-tuple
    config: |
      resource "lab_loose" "a" {
        item {
          value = 1
        }

        item {
          value = 2
        }
      }

      output "items" {
        value = lab_loose.a.item
      }
    expect:
      outputs:
        items:
          value: [{value: 1}, {value: 2}]
          type: tuple([object({value = number}), object({value = number})])
      changes: {lab_loose.a: create}
      unknown: []
      warnings: []
      resources:
        lab_loose.a: {actions: [create], after: {entry: {}, item: [{value: 1}, {value: 2}]}, unknown: []}

  - name: map-blocks-with-a-dynamic-attribute-make-an-object
    config: |
      resource "lab_loose" "a" {
        entry "a" {
          value = true
        }

        entry "b" {}
      }

      output "entries" {
        value = lab_loose.a.entry
      }
    expect:
      outputs:
        entries:
          value: {a: {value: true}, b: {value: null}}
          type: object({a = object({value = bool}), b = object({value = any})})
      changes: {lab_loose.a: create}
      unknown: []
      warnings: []
      resources:
        lab_loose.a: {actions: [create], after: {entry: {a: {value: true}, b: {}}, item: []}, unknown: []}

  - name: absent-blocks-with-a-dynamic-attribute-are-empty
    config: |
      resource "lab_loose" "a" {}

      output "all" {
        value = lab_loose.a
      }
    expect:
      outputs:
        all:
          value: {entry: {}, item: [], only: null}
          type: object({entry = object({}), item = tuple([]), only = object({value = any})})
      changes: {lab_loose.a: create}
      unknown: []
      warnings: []
      resources: {lab_loose.a: {actions: [create], after: {entry: {}, item: []}, unknown: []}}

  - name: a-single-block-keeps-the-type-of-its-dynamic-attribute
    config: |
      resource "lab_loose" "a" {
        only {
          value = toset([1])
        }
      }

      output "only" {
        value = lab_loose.a.only
      }
    expect:
      outputs:
        only: {value: {value: [1]}, type: "object({value = set(number)})"}
      changes: {lab_loose.a: create}
      unknown: []
      warnings: []
      resources:
        lab_loose.a: {actions: [create], after: {entry: {}, item: [], only: {value: [1]}}, unknown: []}

  - name: blocks-with-a-dynamic-attribute-are-held-to-the-maximum
    apply: false
    config: |
      resource "lab_loose" "a" {
        item {}

        item {}

        item {}
      }
    expect:
      error: {summary: Too many item blocks, phase: validate, at: "main.tf:6:8"}
      warnings: []

  - name: blocks-with-a-dynamic-attribute-cannot-repeat-a-label
    apply: false
    config: |
      resource "lab_loose" "a" {
        entry "a" {}

        entry "a" {}
      }
    expect:
      error: {summary: Duplicate entry block, phase: validate, at: "main.tf:4:3"}
      warnings: []

  - name: an-unknown-dynamic-over-blocks-with-a-dynamic-attribute-is-unknown
    config: |
      resource "demo_database" "later" {}

      resource "lab_loose" "a" {
        dynamic "item" {
          for_each = split("-", demo_database.later.id)
          content {
            value = item.key
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_loose.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_loose.a: {actions: [create], after: {entry: {}}, unknown: [[item]]}
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_loose.a:
          item:
            value: [{value: 0}, {value: 1}]
            type: [tuple, [[object, {value: number}], [object, {value: number}]]]

  - name: an-unknown-dynamic-over-map-blocks-with-a-dynamic-attribute-is-unknown
    config: |
      resource "demo_database" "later" {}

      resource "lab_loose" "a" {
        dynamic "entry" {
          for_each = demo_database.later.id == "" ? [] : [1]
          labels   = ["a"]
          content {
            value = 1
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_loose.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_loose.a: {actions: [create], after: {item: []}, unknown: [[entry]]}
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_loose.a: {entry: {value: {a: {value: 1}}, type: [object, {a: [object, {value: number}]}]}}

  - name: an-unknown-of-no-type-in-a-block-gets-its-type-at-apply
    config: |
      resource "demo_database" "later" {}

      resource "lab_loose" "a" {
        item {
          value = jsondecode(demo_database.later.id == "" ? "1" : "[]")
        }

        only {
          value = demo_database.later.id
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_loose.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_loose.a:
          actions: [create]
          after: {entry: {}, item: [{}], only: {}}
          unknown: [[item, 0, value], [only, value]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_loose.a:
          item: {value: [{value: []}], type: [tuple, [[object, {value: [tuple, []]}]]]}
          only: {value: {value: demo_database.id-bd958918, type: string}}

  - name: a-sensitive-for-each-marks-blocks-with-a-dynamic-attribute
    config: |
      resource "lab_loose" "a" {
        dynamic "item" {
          for_each = sensitive([1])
          content {
            value = [item.value]
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_loose.a: create}
      warnings: []
      resources:
        lab_loose.a:
          actions: [create]
          after: {entry: {}, item: [{value: [1]}]}
          unknown: []
          sensitive: [[item, 0, value]]
    differences:
      - targets: ["terraform < 1.10"]
        change: sensitive-dynamic-for-each
        expect: {error: {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:3:16"}}

  - name: a-list-of-any-type-unifies-its-elements
    config: |
      resource "lab_any" "a" {
        list = [1, "a"]
        map  = { a = true, b = "x" }
      }

      output "all" {
        value = lab_any.a
      }
    expect:
      outputs:
        all:
          value: {items: null, list: ["1", a], made: null, map: {a: "true", b: x}, one: null}
          type: object({items = list(object({value = any})), list = list(string), made = any, map = map(string), one = object({value = any})})
      changes: {lab_any.a: create}
      unknown: [all]
      warnings: []
      resources:
        lab_any.a: {actions: [create], after: {list: ["1", a], map: {a: "true", b: x}}, unknown: [[made]]}
      planned_outputs: {all: {unknown: [[made]]}}

  - name: a-list-of-any-type-refuses-unlike-elements
    apply: false
    config: |
      resource "lab_any" "a" {
        list = [1, []]
        map  = { a = {}, b = 1 }
      }
    expect:
      errors:
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:2:10"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:3:10"}
      warnings: []

  - name: an-empty-list-of-any-type-stays-untyped
    config: |
      resource "lab_any" "a" {
        list = []
        map  = {}
      }

      output "all" {
        value = lab_any.a
      }
    expect:
      outputs:
        all:
          value: {items: null, list: [], made: null, map: {}, one: null}
          type: object({items = list(object({value = any})), list = list(any), made = any, map = map(any), one = object({value = any})})
      changes: {lab_any.a: create}
      unknown: [all]
      warnings: []
      resources: {lab_any.a: {actions: [create], after: {list: [], map: {}}, unknown: [[made]]}}
      planned_outputs: {all: {unknown: [[made]]}}

  - name: a-nested-list-with-a-dynamic-member-unifies-it
    config: |
      resource "lab_any" "a" {
        items = [{ value = 1 }, { value = "a" }]
        one   = { value = [1] }
      }

      output "all" {
        value = lab_any.a
      }
    expect:
      outputs:
        all:
          value: {items: [{value: "1"}, {value: a}], list: null, made: null, map: null, one: {value: [1]}}
          type: object({items = list(object({value = string})), list = list(any), made = any, map = map(any), one = object({value = tuple([number])})})
      changes: {lab_any.a: create}
      unknown: [all]
      warnings: []
      resources:
        lab_any.a:
          actions: [create]
          after: {items: [{value: "1"}, {value: a}], one: {value: [1]}}
          unknown: [[made]]
      planned_outputs: {all: {unknown: [[made]]}}

  - name: a-nested-list-with-a-dynamic-member-may-leave-it-out
    config: |
      resource "lab_any" "a" {
        items = [{ value = 1 }, {}]
      }

      output "items" {
        value = lab_any.a.items
      }
    expect:
      outputs:
        items: {value: [{value: 1}, {value: null}], type: "list(object({value = number}))"}
      changes: {lab_any.a: create}
      unknown: []
      warnings: []
      resources: {lab_any.a: {actions: [create], after: {items: [{value: 1}, {}]}, unknown: [[made]]}}

  - name: a-typed-null-in-a-dynamic-attribute-keeps-its-type
    config: |
      resource "demo_server" "a" {
        name  = "a"
        extra = tostring(null)
      }

      output "extra" {
        value = [demo_server.a.extra]
      }
    expect:
      outputs:
        extra: {value: [null], type: "tuple([string])"}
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

  - name: a-typed-null-in-a-computed-dynamic-attribute-is-computed
    config: |
      resource "lab_any" "a" {
        made = tostring(null)
      }

      output "made" {
        value = [lab_any.a.made]
      }
    expect:
      outputs:
        made: {value: [null], type: "tuple([any])"}
      changes: {lab_any.a: create}
      unknown: [made]
      warnings: []
      resources: {lab_any.a: {actions: [create], unknown: [[made]]}}
      planned_outputs: {made: {unknown: [[0]]}}

  - name: a-change-of-type-in-a-block-with-a-dynamic-attribute-is-an-update
    steps:
      - config: |
          resource "lab_loose" "a" {
            item {
              value = ["a"]
            }

            entry "k" {
              value = 1
            }
          }
        expect:
          outputs: {}
          changes: {lab_loose.a: create}
          warnings: []
          resources:
            lab_loose.a:
              actions: [create]
              after: {entry: {k: {value: 1}}, item: [{value: [a]}]}
              unknown: []
      - config: |
          resource "lab_loose" "a" {
            item {
              value = tolist(["a"])
            }

            entry "k" {
              value = 1
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {lab_loose.a: update}
          warnings: []
          resources:
            lab_loose.a:
              actions: [update]
              after: {entry: {k: {value: 1}}, item: [{value: [a]}]}
              unknown: []

  - name: a-change-in-the-type-of-a-null-is-planned
    steps:
      - config: |
          resource "demo_server" "a" {
            name  = "a"
            extra = tostring(null)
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
          resource "demo_server" "a" {
            name  = "a"
            extra = tonumber(null)
          }

          output "extra" {
            value = [demo_server.a.extra]
          }
        expect:
          outputs:
            extra: {value: [null], type: "tuple([number])"}
          changes: {demo_server.a: update}
          unknown: []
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
                zone: demo_server.zone-6b7e7b18
              unknown: []
              sensitive: [[key], [password]]

  - name: references-into-blocks-with-a-dynamic-attribute-are-checked-by-the-schema
    apply: false
    config: |
      resource "lab_loose" "a" {}

      output "a" {
        value = lab_loose.a.item[0].missing
      }

      output "b" {
        value = lab_loose.a.item.value
      }

      output "c" {
        value = lab_loose.a.only.value.any.thing
      }
    expect:
      errors:
        - {summary: Unsupported attribute, phase: validate, at: "main.tf:4:30"}
        - {summary: Invalid operation, phase: validate, at: "main.tf:8:27"}
      warnings: []

  - name: a-sensitive-attribute-in-a-map-of-loose-blocks
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {block: {block_types: {m: {nesting_mode: map, block: {attributes: {any: {type: dynamic, optional: true}, key: {type: string, optional: true, sensitive: true}}}}, l: {nesting_mode: list, block: {attributes: {any: {type: dynamic, optional: true}, key: {type: string, optional: true, sensitive: true}}}}}, attributes: {n: {optional: true, nested_type: {nesting_mode: map, attributes: {any: {type: dynamic, optional: true}, key: {type: string, optional: true, sensitive: true}}}}}}}}}}}
    config: |
      resource "lab_odd" "a" {
        m "x" {
          any = 1
          key = "k"
        }
        l {
          any = 1
          key = "k"
        }
        n = { x = { any = 1, key = "k" } }
      }
      output "a" { value = [for each in [lab_odd.a.m.x, lab_odd.a.l[0], lab_odd.a.n.x] : issensitive(each.key)] }
    expect:
      outputs:
        a: {value: [false, true, true], type: "tuple([bool, bool, bool])", sensitive: false}
      changes: {lab_odd.a: create}
      unknown: []
      warnings: []
      resources:
        lab_odd.a:
          actions: [create]
          after: {l: [{any: 1, key: k}], m: {x: {any: 1, key: k}}, "n": {x: {any: 1, key: k}}}
          unknown: []
          sensitive: [[l, 0, key], ["n", x, key]]
    needs: [issensitive-function]

  - name: a-typed-null-in-a-collection-of-any-type
    config: |
      resource "lab_any" "a" { map = true ? null : { a = "x" } }
    expect:
      error: {summary: Provider produced invalid plan, phase: plan}
      warnings: []

  - name: a-typed-empty-collection-in-a-collection-of-any-type
    config: |
      resource "lab_any" "a" { list = slice(tolist(["x"]), 0, 0) }
    expect:
      error: {summary: Provider produced invalid plan, phase: plan}
      warnings: []

  - name: a-typed-unknown-in-a-collection-of-any-type
    config: |
      resource "lab_any" "a" { list = split("-", uuid() == "" ? "a" : "b") }
    expect:
      error: {summary: Provider produced invalid plan, phase: plan}
      warnings: []

  - name: a-typed-null-in-a-nested-list-with-a-dynamic-member
    config: |
      resource "lab_any" "a" { items = true ? null : [{ value = 1 }] }
    expect:
      outputs: {}
      changes: {lab_any.a: create}
      warnings: []
      resources: {lab_any.a: {actions: [create], unknown: [[made]]}}

  - name: a-typed-unknown-in-a-nested-list-with-a-dynamic-member
    config: |
      resource "lab_any" "a" { items = uuid() == "" ? null : [{ value = 1 }] }
    expect:
      error: {summary: Provider produced invalid plan, phase: plan}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: Crashes.
        expect: {crash: true}
