tags: [blocks]
providers:
  hashicorp/demo:
    schema: ../demo.json
  hashicorp/lab:
    schema: ../lab.json
cases:
  - name: nested-attributes-of-each-mode-are-filled
    config: |
      resource "lab_nested" "a" {
        items   = [{}, { made = "x" }]
        members = [{ value = "a" }]
        entries = { k = {} }
        one     = {}
      }
    expect:
      outputs: {}
      changes: {lab_nested.a: create}
      warnings: []
      resources:
        lab_nested.a:
          actions: [create]
          after: {entries: {k: {}}, items: [{}, {made: x}], members: [{value: a}], one: {}}
          unknown: [[entries, k, made], [items, 0, made], [members, 0, made], [one, made]]
      state:
        lab_nested.a:
          entries: {k: {made: lab_nested.entries.made-8bc2e5d4}}
          items: [{made: lab_nested.items.made-8bc2e5d4}, {made: x}]
          members: [{made: lab_nested.members.made-8bc2e5d4, value: a}]
          one: {made: lab_nested.one.made-8bc2e5d4}

  - name: absent-nested-attributes-are-null-and-typed
    config: |
      resource "lab_nested" "a" {}

      output "all" {
        value = lab_nested.a
      }
    expect:
      outputs:
        all:
          value: {entries: null, items: null, members: null, one: null, routes: null}
          type: object({entries = map(object({made = string, value = string})), items = list(object({made = string, value = string})), members = set(object({made = string, value = string})), one = object({made = string, value = string}), routes = list(object({to = string}))})
      changes: {lab_nested.a: create}
      unknown: []
      warnings: []
      resources: {lab_nested.a: {actions: [create], unknown: []}}

  - name: empty-nested-attributes-stay-empty
    config: |
      resource "lab_nested" "a" {
        items   = []
        members = []
        entries = {}
      }

      output "all" {
        value = lab_nested.a
      }
    expect:
      outputs:
        all:
          value: {entries: {}, items: [], members: [], one: null, routes: null}
          type: object({entries = map(object({made = string, value = string})), items = list(object({made = string, value = string})), members = set(object({made = string, value = string})), one = object({made = string, value = string}), routes = list(object({to = string}))})
      changes: {lab_nested.a: create}
      unknown: []
      warnings: []
      resources:
        lab_nested.a: {actions: [create], after: {entries: {}, items: [], members: []}, unknown: []}

  - name: a-nested-attribute-drops-a-member-that-the-schema-lacks
    apply: false
    config: |
      resource "lab_nested" "a" {
        one   = { value = "a", colour = "red" }
        items = [{ colour = "red" }]
      }
    expect:
      outputs: {}
      changes: {lab_nested.a: create}
      warnings: []
      resources:
        lab_nested.a:
          actions: [create]
          after: {items: [{}], one: {value: a}}
          unknown: [[items, 0, made], [one, made]]

  - name: a-nested-attribute-cannot-be-written-as-a-block
    apply: false
    config: |
      resource "lab_nested" "a" {
        one {}

        dynamic "items" {
          for_each = [1]
          content {}
        }
      }
    expect:
      errors:
        - {summary: Unsupported block type, phase: validate, at: "main.tf:2:3"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:4:11"}
      warnings: []

  - name: a-nested-attribute-refuses-the-wrong-shape
    apply: false
    config: |
      resource "lab_nested" "a" {
        items   = { value = "a" }
        entries = [{}]
        one     = "a"
        members = ["a"]
      }
    expect:
      errors:
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:2:13"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:3:13"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:4:13"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:5:13"}
      warnings: []

  - name: a-nested-list-may-hold-a-null
    config: |
      resource "lab_nested" "a" {
        items = [null, { value = "a" }]
      }
    expect:
      outputs: {}
      changes: {lab_nested.a: create}
      warnings: []
      resources:
        lab_nested.a: {actions: [create], after: {items: [null, {value: a}]}, unknown: [[items, 1, made]]}
      state: {lab_nested.a: {items: [null, {made: lab_nested.items.made-35ce7122, value: a}]}}
    differences:
      - targets: ["terraform < 1.8", opentofu]
        reason: Crashes.
        expect: {crash: true}

  - name: a-nested-map-and-set-may-hold-a-null
    config: |
      resource "lab_nested" "a" {
        entries = { k = null }
        members = [null]
      }
    expect:
      outputs: {}
      changes: {lab_nested.a: create}
      warnings: []
      resources: {lab_nested.a: {actions: [create], after: {entries: {}, members: [null]}, unknown: []}}

  - name: a-nested-list-may-hold-an-unknown-object
    config: |
      resource "demo_database" "later" {}

      resource "lab_nested" "a" {
        items = [demo_database.later.id == "" ? {} : { value = "a" }]
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_nested.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_nested.a: {actions: [create], after: {items: [null]}, unknown: [[items, 0]]}
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_nested.a: {items: [{made: lab_nested.items.made-213ed5be, value: a}]}

  - name: a-nested-map-may-hold-an-unknown-object
    config: |
      resource "demo_database" "later" {}

      resource "lab_nested" "a" {
        entries = { k = demo_database.later.id == "" ? {} : { value = "a" } }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_nested.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_nested.a: {actions: [create], after: {entries: {}}, unknown: [[entries, k]]}
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_nested.a: {entries: {k: {made: lab_nested.entries.made-5348b116, value: a}}}

  - name: a-nested-set-may-hold-an-unknown-object
    config: |
      resource "demo_database" "later" {}

      resource "lab_nested" "a" {
        members = [demo_database.later.id == "" ? {} : { value = "a" }, { value = "b" }]
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_nested.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_nested.a:
          actions: [create]
          after: {members: [{value: b}, null]}
          unknown: [[members, 0, made], [members, 1]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_nested.a:
          members:
            - {made: lab_nested.members.made-a45abb6e, value: a}
            - {made: lab_nested.members.made-a45abb6e, value: b}

  - name: an-unknown-nested-collection-is-filled-at-apply
    config: |
      resource "demo_database" "later" {}

      resource "lab_nested" "a" {
        items   = [for part in split("-", demo_database.later.id) : { value = part }]
        members = [for part in split("-", demo_database.later.id) : {}]
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_nested.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_nested.a: {actions: [create], unknown: [[items], [members]]}
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_nested.a:
          items:
            - {made: lab_nested.items.made-39a10abe, value: demo_database.id}
            - {made: lab_nested.items.made-39a10abe, value: bd958918}
          members: [{made: lab_nested.members.made-39a10abe}]

  - name: equal-members-of-a-nested-set-collapse-before-they-are-filled
    config: |
      resource "lab_nested" "a" {
        members = [{ value = "a" }, { value = "a", made = null }]
      }
    expect:
      outputs: {}
      changes: {lab_nested.a: create}
      warnings: []
      resources:
        lab_nested.a: {actions: [create], after: {members: [{value: a}]}, unknown: [[members, 0, made]]}
      state: {lab_nested.a: {members: [{made: lab_nested.members.made-d52b97aa, value: a}]}}

  - name: a-nested-attribute-two-levels-down-needs-its-required-member
    apply: false
    config: |
      resource "lab_deep" "a" {
        outer = { inner = [{}] }
      }
    expect:
      error: {summary: Incorrect attribute value type, phase: validate, at: "main.tf:2:11"}
      warnings: []

  - name: nested-attributes-two-levels-down-are-filled
    config: |
      resource "lab_deep" "a" {
        outer = { inner = [{ size = "1" }] }
      }

      output "all" {
        value = lab_deep.a
      }
    expect:
      outputs:
        all:
          value:
            chosen: [{made: lab_deep.chosen.made-d65a8500, value: lab_deep.chosen.value-d65a8500}]
            outer: {inner: [{made: lab_deep.outer.inner.made-d65a8500, size: 1}], name: null}
            status: {code: 0, text: lab_deep.status.text-d65a8500}
          type: object({chosen = list(object({made = string, value = string})), outer = object({inner = list(object({made = string, size = number})), name = string}), status = object({code = number, text = string})})
      changes: {lab_deep.a: create}
      unknown: [all]
      warnings: []
      resources:
        lab_deep.a:
          actions: [create]
          after: {outer: {inner: [{size: 1}]}}
          unknown: [[chosen], [outer, inner, 0, made], [status]]
      planned_outputs: {all: {unknown: [[chosen], [outer, inner, 0, made], [status]]}}
      state:
        lab_deep.a:
          chosen: [{made: lab_deep.chosen.made-d65a8500, value: lab_deep.chosen.value-d65a8500}]
          outer: {inner: [{made: lab_deep.outer.inner.made-d65a8500, size: 1}]}
          status: {code: 0, text: lab_deep.status.text-d65a8500}

  - name: a-read-only-nested-attribute-may-be-set-if-the-provider-does-not-object
    config: |
      resource "lab_deep" "a" {
        status = { code = 1 }
      }
    expect:
      outputs: {}
      changes: {lab_deep.a: create}
      warnings: []
      resources:
        lab_deep.a: {actions: [create], after: {status: {code: 1}}, unknown: [[chosen], [status, text]]}
      state:
        lab_deep.a:
          chosen: [{made: lab_deep.chosen.made-0744d16b, value: lab_deep.chosen.value-0744d16b}]
          status: {code: 1, text: lab_deep.status.text-0744d16b}

  - name: a-read-only-member-of-a-nested-attribute-may-be-set
    config: |
      resource "lab_deep" "a" {
        outer = { inner = [{ size = 1, made = "mine" }] }
      }
    expect:
      outputs: {}
      changes: {lab_deep.a: create}
      warnings: []
      resources:
        lab_deep.a:
          actions: [create]
          after: {outer: {inner: [{made: mine, size: 1}]}}
          unknown: [[chosen], [status]]
      state:
        lab_deep.a:
          chosen: [{made: lab_deep.chosen.made-d8345098, value: lab_deep.chosen.value-d8345098}]
          status: {code: 0, text: lab_deep.status.text-d8345098}

  - name: a-null-of-no-type-becomes-a-typed-nested-attribute
    config: |
      resource "lab_nested" "a" {
        one   = null
        items = tolist(null)
      }

      output "all" {
        value = [lab_nested.a.one, lab_nested.a.items]
      }
    expect:
      outputs:
        all:
          value: [null, null]
          type: tuple([object({made = string, value = string}), list(object({made = string, value = string}))])
      changes: {lab_nested.a: create}
      unknown: []
      warnings: []
      resources: {lab_nested.a: {actions: [create], unknown: []}}

  - name: a-nested-attribute-takes-a-variable-with-optional-members
    config: |
      variable "items" {
        type    = list(object({ value = optional(string, "d") }))
        default = [{}]
      }

      resource "lab_nested" "a" {
        items   = var.items
        members = var.items
      }
    expect:
      outputs: {}
      changes: {lab_nested.a: create}
      warnings: []
      resources:
        lab_nested.a:
          actions: [create]
          after: {items: [{value: d}], members: [{value: d}]}
          unknown: [[items, 0, made], [members, 0, made]]
      state:
        lab_nested.a:
          items: [{made: lab_nested.items.made-eaafb798, value: d}]
          members: [{made: lab_nested.members.made-eaafb798, value: d}]

  - name: a-nested-set-takes-a-set-of-objects-of-another-type
    config: |
      resource "demo_app" "a" {
        volumes = toset([{ path = 1 }, { path = 2 }])
        ports   = toset([{ number = "80" }])
      }
    expect:
      outputs: {}
      changes: {demo_app.a: create}
      warnings: []
      resources:
        demo_app.a:
          actions: [create]
          after: {ports: [{number: 80}], volumes: [{path: "1"}, {path: "2"}]}
          unknown: [[id], [volumes, 0, mode], [volumes, 1, mode]]
      state:
        demo_app.a:
          id: demo_app.id-d7c9c3ee
          volumes:
            - {mode: demo_app.volumes.mode-d7c9c3ee, path: "1"}
            - {mode: demo_app.volumes.mode-d7c9c3ee, path: "2"}

  - name: dropping-a-computed-nested-attribute-invents-it
    steps:
      - config: |
          resource "lab_deep" "a" {
            chosen = [{ value = "a" }]
          }
        expect:
          outputs: {}
          changes: {lab_deep.a: create}
          warnings: []
          resources:
            lab_deep.a:
              actions: [create]
              after: {chosen: [{value: a}]}
              unknown: [[chosen, 0, made], [status]]
          state:
            lab_deep.a:
              chosen: [{made: lab_deep.chosen.made-c0f02b4e, value: a}]
              status: {code: 0, text: lab_deep.status.text-c0f02b4e}
      - config: |
          resource "lab_deep" "a" {}
        expect:
          outputs: {}
          changes: {lab_deep.a: update}
          warnings: []
          resources:
            lab_deep.a:
              actions: [update]
              after:
                chosen: [{made: lab_deep.chosen.made-c0f02b4e, value: lab_deep.chosen.value-c0f02b4e}]
                status: {code: 0, text: lab_deep.status.text-c0f02b4e}
              unknown: []

  - name: a-required-member-of-a-nested-attribute-may-be-null
    config: |
      resource "demo_app" "a" {
        spec  = { image = null }
        ports = [{ number = null }]
      }
    expect:
      outputs: {}
      changes: {demo_app.a: create}
      warnings: []
      resources:
        demo_app.a:
          actions: [create]
          after: {ports: [{}], spec: {}}
          unknown: [[id], [spec, digest], [spec, replicas], [volumes]]
      state:
        demo_app.a:
          id: demo_app.id-b0bf744b
          spec: {digest: demo_app.spec.digest-b0bf744b, replicas: 0}
          volumes: [{mode: demo_app.volumes.mode-b0bf744b, path: demo_app.volumes.path-b0bf744b}]

  - name: a-nested-list-takes-unlike-objects-and-a-nested-map-takes-an-object
    config: |
      resource "demo_app" "a" {
        ports = [{ number = 1 }, { number = "2", name = 3 }]
        env   = { a = { value = 1 }, b = { from = true }, c = {} }
      }
    expect:
      outputs: {}
      changes: {demo_app.a: create}
      warnings: []
      resources:
        demo_app.a:
          actions: [create]
          after:
            env: {a: {value: "1"}, b: {from: "true"}, c: {}}
            ports: [{number: 1}, {name: "3", number: 2}]
          unknown: [[id], [volumes]]
          sensitive: [[env, a, value], [env, b, value], [env, c, value]]
      state:
        demo_app.a:
          id: demo_app.id-e7598127
          volumes: [{mode: demo_app.volumes.mode-e7598127, path: demo_app.volumes.path-e7598127}]

  - name: a-nested-attribute-takes-a-typed-null-and-an-empty-map
    config: |
      variable "spec" {
        type    = object({ image = string })
        default = null
      }

      resource "demo_app" "a" {
        spec  = var.spec
        env   = tomap({})
        ports = tolist([])
      }

      output "spec" {
        value = [demo_app.a.spec]
      }
    expect:
      outputs:
        spec: {value: [null], type: "tuple([object({digest = string, image = string, replicas = number})])"}
      changes: {demo_app.a: create}
      unknown: []
      warnings: []
      resources: {demo_app.a: {actions: [create], after: {env: {}, ports: []}, unknown: [[id], [volumes]]}}
      state:
        demo_app.a:
          id: demo_app.id-7d2a61d1
          volumes: [{mode: demo_app.volumes.mode-7d2a61d1, path: demo_app.volumes.path-7d2a61d1}]

  - name: a-nested-attribute-refuses-an-unknown-of-the-wrong-type-at-validation
    apply: false
    config: |
      resource "demo_database" "later" {}

      variable "spec" {
        type    = object({ tag = string })
        default = null
      }

      resource "demo_app" "a" {
        spec  = var.spec
        ports = split("-", demo_database.later.id)
      }
    expect:
      errors:
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:9:11"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:10:11"}
      warnings: []

  - name: a-nested-attribute-from-a-map-that-lacks-a-required-member-fails-at-plan
    apply: false
    config: |
      variable "spec" {
        type    = map(string)
        default = { replicas = 1 }
      }

      resource "demo_app" "a" {
        spec = var.spec
      }
    expect:
      error: {summary: Incorrect attribute value type, phase: plan, at: "main.tf:7:10"}
      warnings: []

  - name: a-nested-attribute-may-be-copied-from-another-resource
    config: |
      resource "demo_app" "a" {
        spec    = { image = "i" }
        volumes = [{ path = "/" }]
      }

      resource "demo_app" "b" {
        spec    = demo_app.a.spec
        volumes = demo_app.a.volumes
      }
    expect:
      outputs: {}
      changes: {demo_app.a: create, demo_app.b: create}
      warnings: []
      resources:
        demo_app.a:
          actions: [create]
          after: {spec: {image: i}, volumes: [{path: "/"}]}
          unknown: [[id], [spec, digest], [spec, replicas], [volumes, 0, mode]]
        demo_app.b:
          actions: [create]
          after: {spec: {image: i}, volumes: [{path: "/"}]}
          unknown: [[id], [spec, digest], [spec, replicas], [volumes, 0, mode]]
      state:
        demo_app.a:
          id: demo_app.id-2843ecb4
          spec: {digest: demo_app.spec.digest-2843ecb4, image: i, replicas: 0}
          volumes: [{mode: demo_app.volumes.mode-2843ecb4, path: "/"}]
        demo_app.b:
          id: demo_app.id-6dd9871c
          spec: {digest: demo_app.spec.digest-2843ecb4, image: i, replicas: 0}
          volumes: [{mode: demo_app.volumes.mode-2843ecb4, path: "/"}]

  - name: an-unknown-nested-set-may-turn-out-null-and-be-computed
    config: |
      resource "demo_database" "later" {}

      resource "demo_app" "a" {
        volumes = demo_database.later.id == "" ? [{ path = "/" }] : null
      }
    expect:
      outputs: {}
      changes: {demo_app.a: create, demo_database.later: create}
      warnings: []
      resources:
        demo_app.a: {actions: [create], unknown: [[id], [volumes]]}
        demo_database.later: {actions: [create], unknown: [[id]]}
      state:
        demo_app.a:
          id: demo_app.id-7d2a61d1
          volumes: [{mode: demo_app.volumes.mode-7d2a61d1, path: demo_app.volumes.path-7d2a61d1}]
        demo_database.later: {id: demo_database.id-bd958918}

  - name: a-nested-attribute-that-becomes-null-is-an-update
    steps:
      - config: |
          resource "demo_app" "a" {
            spec    = { image = "i" }
            env     = { a = {} }
            volumes = []
          }
        expect:
          outputs: {}
          changes: {demo_app.a: create}
          warnings: []
          resources:
            demo_app.a:
              actions: [create]
              after: {env: {a: {}}, spec: {image: i}, volumes: []}
              unknown: [[id], [spec, digest], [spec, replicas]]
              sensitive: [[env, a, value]]
          state:
            demo_app.a:
              id: demo_app.id-c65fb1c6
              spec: {digest: demo_app.spec.digest-c65fb1c6, image: i, replicas: 0}
      - config: |
          resource "demo_app" "a" {
            env = {}
          }
        expect:
          outputs: {}
          changes: {demo_app.a: update}
          warnings: []
          resources:
            demo_app.a:
              actions: [update]
              after:
                env: {}
                id: demo_app.id-c65fb1c6
                volumes: [{mode: demo_app.volumes.mode-c65fb1c6, path: demo_app.volumes.path-c65fb1c6}]
              unknown: []

  - name: an-unknown-member-of-a-nested-set-in-an-update
    steps:
      - config: |
          resource "demo_app" "a" {
            volumes = [{ path = "/" }]
          }
        expect:
          outputs: {}
          changes: {demo_app.a: create}
          warnings: []
          resources:
            demo_app.a:
              actions: [create]
              after: {volumes: [{path: "/"}]}
              unknown: [[id], [volumes, 0, mode]]
          state:
            demo_app.a:
              id: demo_app.id-ce66eaca
              volumes: [{mode: demo_app.volumes.mode-ce66eaca, path: "/"}]
      - config: |
          resource "demo_database" "later" {}

          resource "demo_app" "a" {
            volumes = [{ path = "/" }, { path = "/", mode = demo_database.later.id == "" ? "a" : null }]
          }
        expect:
          outputs: {}
          changes: {demo_app.a: update, demo_database.later: create}
          warnings: []
          resources:
            demo_app.a:
              actions: [update]
              after:
                id: demo_app.id-ce66eaca
                volumes: [{mode: demo_app.volumes.mode-ce66eaca, path: "/"}, {path: "/"}]
              unknown: [[volumes, 1, mode]]
            demo_database.later: {actions: [create], unknown: [[id]]}
          state:
            demo_app.a: {volumes: [{mode: demo_app.volumes.mode-ce66eaca, path: "/"}]}
            demo_database.later: {id: demo_database.id-bd958918}

  - name: a-nested-set-whose-members-became-equal-is-planned-as-it-was
    providers:
      hashicorp/lab:
        schema: ../lab.json
        values: {lab_nested: {members.made: same}}
    config: |
      resource "lab_nested" "a" {
        members = [{ made = "same" }, {}]
      }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {lab_nested.a: create}
          warnings: []
          resources:
            lab_nested.a:
              actions: [create]
              after: {members: [{made: same}, {}]}
              unknown: [[members, 1, made]]
          state: {lab_nested.a: {members: [{made: same}]}}
      - apply: true
        expect:
          outputs: {}
          changes: {}
          warnings: []
