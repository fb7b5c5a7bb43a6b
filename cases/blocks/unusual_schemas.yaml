tags: [blocks]
cases:
  - name: attributes-as-blocks-beside-a-map-of-lists
    apply: false
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {block: {attributes: {routes: {type: [list, [object, {to: string}]], optional: true}, other: {type: [map, [list, string]], optional: true}}}}}}}}
    config: |
      resource "lab_odd" "a" {
        routes {
          to = "a"
        }
      }
    expect:
      outputs: {}
      changes: {lab_odd.a: create}
      warnings: []
      resources: {lab_odd.a: {actions: [create], after: {routes: [{to: a}]}, unknown: []}}

  - name: attributes-as-blocks-beside-a-set-of-maps
    apply: false
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {block: {attributes: {routes: {type: [list, [object, {to: string}]], optional: true}, other: {type: [set, [map, string]], optional: true}}}}}}}}
    config: |
      resource "lab_odd" "a" {
        routes {
          to = "a"
        }
      }
    expect:
      outputs: {}
      changes: {lab_odd.a: create}
      warnings: []
      resources: {lab_odd.a: {actions: [create], after: {routes: [{to: a}]}, unknown: []}}

  - name: attributes-as-blocks-beside-a-list-of-maps-of-objects
    apply: false
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {block: {attributes: {routes: {type: [list, [object, {to: string}]], optional: true}, other: {type: [list, [map, [object, {a: string}]]], optional: true}}}}}}}}
    config: |
      resource "lab_odd" "a" {
        routes {
          to = "a"
        }
      }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:3"}
      warnings: []

  - name: attributes-as-blocks-beside-a-list-of-lists-of-lists
    apply: false
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {block: {attributes: {routes: {type: [list, [object, {to: string}]], optional: true}, other: {type: [list, [list, [list, string]]], optional: true}}}}}}}}
    config: |
      resource "lab_odd" "a" {
        routes {
          to = "a"
        }
      }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:3"}
      warnings: []

  - name: attributes-as-blocks-beside-a-list-of-tuples
    apply: false
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {block: {attributes: {routes: {type: [list, [object, {to: string}]], optional: true}, other: {type: [list, [tuple, [string]]], optional: true}}}}}}}}
    config: |
      resource "lab_odd" "a" {
        routes {
          to = "a"
        }
      }
    expect:
      outputs: {}
      changes: {lab_odd.a: create}
      warnings: []
      resources: {lab_odd.a: {actions: [create], after: {routes: [{to: a}]}, unknown: []}}

  - name: attributes-as-blocks-beside-a-list-of-lists-of-any-type
    apply: false
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {block: {attributes: {routes: {type: [list, [object, {to: string}]], optional: true}, other: {type: [list, [list, dynamic]], optional: true}}}}}}}}
    config: |
      resource "lab_odd" "a" {
        routes {
          to = "a"
        }
      }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:3"}
      warnings: []

  - name: attributes-as-blocks-beside-a-map-of-any-type
    apply: false
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {block: {attributes: {routes: {type: [list, [object, {to: string}]], optional: true}, other: {type: [map, dynamic], optional: true}}}}}}}}
    config: |
      resource "lab_odd" "a" {
        routes {
          to = "a"
        }
      }
    expect:
      outputs: {}
      changes: {lab_odd.a: create}
      warnings: []
      resources: {lab_odd.a: {actions: [create], after: {routes: [{to: a}]}, unknown: []}}

  - name: attributes-as-blocks-beside-a-list-of-objects-that-hold-objects
    apply: false
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {block: {attributes: {routes: {type: [list, [object, {to: string}]], optional: true}, other: {type: [list, [object, {a: [object, {b: string}]}]], optional: true}}}}}}}}
    config: |
      resource "lab_odd" "a" {
        routes {
          to = "a"
        }
      }
    expect:
      outputs: {}
      changes: {lab_odd.a: create}
      warnings: []
      resources: {lab_odd.a: {actions: [create], after: {routes: [{to: a}]}, unknown: []}}

  - name: an-inner-list-of-objects-beside-an-object-member
    apply: false
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {block: {attributes: {rule: {type: [list, [object, {owner: [object, {a: string}], match: [list, [object, {host: string}]]}]], optional: true}}}}}}}}
    config: |
      resource "lab_odd" "a" {
        rule {
          match {
            host = "h"
          }
        }
      }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:3:5"}
      warnings: []

  - name: a-required-attribute-that-may-be-written-as-blocks-may-be-left-out
    apply: false
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {block: {attributes: {routes: {type: [list, [object, {to: string}]], required: true}}}}}}}}
    config: |
      resource "lab_odd" "a" {
        routes {
          to = "a"
        }
      }

      resource "lab_odd" "b" {}

      resource "lab_odd" "c" {
        dynamic "routes" {
          for_each = []
          content {}
        }
      }
    expect:
      outputs: {}
      changes: {lab_odd.a: create, lab_odd.b: create, lab_odd.c: create}
      warnings: []
      resources:
        lab_odd.a: {actions: [create], after: {routes: [{to: a}]}, unknown: []}
        lab_odd.b: {actions: [create], unknown: []}
        lab_odd.c: {actions: [create], unknown: []}

  - name: a-sensitive-attribute-may-be-written-as-blocks
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {block: {attributes: {routes: {type: [list, [object, {to: string}]], sensitive: true, optional: true}}}}}}}}
    config: |
      resource "lab_odd" "a" {
        routes {
          to = "a"
        }
      }
    expect:
      outputs: {}
      changes: {lab_odd.a: create}
      warnings: []
      resources:
        lab_odd.a: {actions: [create], after: {routes: [{to: a}]}, unknown: [], sensitive: [[routes]]}

  - name: an-attribute-as-blocks-may-have-a-member-of-any-type
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {block: {attributes: {rule: {type: [list, [object, {value: dynamic}]], optional: true}}}}}}}}
    config: |
      resource "lab_odd" "a" {
        rule {
          value = 1
        }

        rule {
          value = 2
        }
      }

      output "rule" {
        value = lab_odd.a.rule
      }
    expect:
      outputs:
        rule: {value: [{value: 1}, {value: 2}], type: "list(object({value = number}))"}
      changes: {lab_odd.a: create}
      unknown: []
      warnings: []
      resources: {lab_odd.a: {actions: [create], after: {rule: [{value: 1}, {value: 2}]}, unknown: []}}

  - name: an-attribute-as-blocks-with-unlike-members-of-any-type
    apply: false
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {block: {attributes: {rule: {type: [list, [object, {value: dynamic}]], optional: true}}}}}}}}
    config: |
      resource "lab_odd" "a" {
        rule {
          value = 1
        }

        rule {
          value = "a"
        }
      }
    differences:
      - targets: [terraform == 1.15.5, "terraform < 1.15", opentofu]
        reason: Panics on making one list of blocks whose types differ.
        expect: {crash: true}

  - name: collections-of-any-type-are-invented-with-a-null
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {block: {attributes: {list: {type: [list, dynamic], computed: true}, object: {type: [object, {any: dynamic}], computed: true}}}}}}}}
    config: |
      resource "lab_odd" "a" {}

      output "all" {
        value = lab_odd.a
      }
    expect:
      outputs:
        all:
          value: {list: [null], object: {any: null}}
          type: object({list = list(any), object = object({any = any})})
      changes: {lab_odd.a: create}
      unknown: [all]
      warnings: []
      resources: {lab_odd.a: {actions: [create], unknown: [[list], [object]]}}
      planned_outputs: {all: {unknown: [[list], [object]]}}
      state: {lab_odd.a: {list: [null], object: {}}}

  - name: empty-objects-and-tuples-are-invented
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {block: {attributes: {object: {type: [object, {}], computed: true}, tuple: {type: [tuple, []], computed: true}, deep: {type: [map, [set, [list, bool]]], computed: true}}}}}}}}
    config: |
      resource "lab_odd" "a" {}

      output "all" {
        value = lab_odd.a
      }
    expect:
      outputs:
        all:
          value: {deep: {key: [[false]]}, object: {}, tuple: []}
          type: object({deep = map(set(list(bool))), object = object({}), tuple = tuple([])})
      changes: {lab_odd.a: create}
      unknown: [all]
      warnings: []
      resources: {lab_odd.a: {actions: [create], unknown: [[deep], [object], [tuple]]}}
      planned_outputs: {all: {unknown: [[deep], [object], [tuple]]}}
      state: {lab_odd.a: {deep: {key: [[false]]}, object: {}, tuple: []}}

  - name: a-schema-version-is-kept-in-the-state
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {version: 3, block: {attributes: {id: {type: string, computed: true}}}}}}}}
    config: |
      resource "lab_odd" "a" {}
    steps:
      - {expect: {outputs: {}, changes: {lab_odd.a: create}, warnings: [], resources: {lab_odd.a: {actions: [create], unknown: [[id]]}}, state: {lab_odd.a: {id: lab_odd.id-6e4ad416}}}}
      - apply: false
        expect:
          outputs: {}
          changes: {}
          warnings: []

  - name: a-resource-may-have-no-attributes
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {block: {attributes: {}}}}}}}
    config: |
      resource "lab_odd" "a" {}

      output "all" {
        value = lab_odd.a
      }
    steps:
      - {expect: {outputs: {all: {value: {}, type: "object({})"}}, changes: {lab_odd.a: create}, unknown: [], warnings: [], resources: {lab_odd.a: {actions: [create], unknown: []}}}}
      - apply: false
        expect:
          outputs: {}
          changes: {}
          warnings: []

  - name: an-absent-group-block-has-the-empty-blocks-inside-it
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {block: {attributes: {}, block_types: {always: {nesting_mode: group, block: {block_types: {item: {nesting_mode: list, min_items: 1, block: {}}, inner: {nesting_mode: group, block: {attributes: {made: {type: string, computed: true}}}}}}}}}}}}}}
    config: |
      resource "lab_odd" "a" {}
    expect:
      outputs: {}
      changes: {lab_odd.a: create}
      warnings: []
      resources:
        lab_odd.a:
          actions: [create]
          after: {always: {inner: {}, item: []}}
          unknown: [[always, inner, made]]
      state: {lab_odd.a: {always: {inner: {made: lab_odd.always.inner.made-6e4ad416}, item: []}}}

  - name: a-block-type-may-be-named-dynamic
    apply: false
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {block: {attributes: {}, block_types: {dynamic: {nesting_mode: list, block: {}}}}}}}}}
    config: |
      resource "lab_odd" "a" {
        dynamic {}
      }
    expect:
      error: {summary: Missing type for dynamic, phase: validate, at: "main.tf:2:11"}
      warnings: []

  - name: a-required-nested-attribute-must-be-set
    apply: false
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {block: {attributes: {spec: {required: true, nested_type: {nesting_mode: single, attributes: {a: {type: string, optional: true}}}}}}}}}}}
    config: |
      resource "lab_odd" "a" {}
    expect:
      error: {summary: Missing required argument, phase: validate, at: "main.tf:1:24"}
      warnings: []

  - name: a-set-block-with-a-deep-sensitive-attribute-is-marked-whole
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {block: {attributes: {}, block_types: {member: {nesting_mode: set, block: {block_types: {part: {nesting_mode: list, block: {attributes: {secret: {type: string, optional: true, sensitive: true}}}}}}}}}}}}}}
    config: |
      resource "lab_odd" "a" {
        member {}
      }

      resource "lab_odd" "b" {
        member {
          part {}
        }
      }
    expect:
      outputs: {}
      changes: {lab_odd.a: create, lab_odd.b: create}
      warnings: []
      resources:
        lab_odd.a: {actions: [create], after: {member: [{part: []}]}, unknown: []}
        lab_odd.b: {actions: [create], after: {member: [{part: [{}]}]}, unknown: [], sensitive: [[member]]}

  - name: a-computed-nested-attribute-with-a-sensitive-member-is-marked-at-apply
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {block: {attributes: {status: {computed: true, nested_type: {nesting_mode: list, attributes: {key: {type: string, computed: true, sensitive: true}}}}}}}}}}}
    config: |
      resource "lab_odd" "a" {}
    steps:
      - {expect: {outputs: {}, changes: {lab_odd.a: create}, warnings: [], resources: {lab_odd.a: {actions: [create], unknown: [[status]]}}, state: {lab_odd.a: {status: [{key: lab_odd.status.key-6e4ad416}]}}}}
      - {expect: {outputs: {}, changes: {}, warnings: []}}
