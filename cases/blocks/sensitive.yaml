tags: [blocks]
providers:
  hashicorp/demo:
    schema: ../demo.json
  hashicorp/lab:
    schema: ../lab.json
cases:
  - name: a-sensitive-attribute-is-marked-in-each-nesting-mode
    config: |
      resource "lab_secret" "a" {
        item {
          secret = "a"
        }

        member {
          secret = "a"
        }

        entry "k" {
          secret = "a"
        }

        only {
          secret = "a"
        }
      }
    expect:
      outputs: {}
      changes: {lab_secret.a: create}
      warnings: []
      resources:
        lab_secret.a:
          actions: [create]
          after:
            always: {}
            entry: {k: {secret: a}}
            item: [{secret: a}]
            member: [{secret: a}]
            only: {secret: a}
          unknown: []
          sensitive: [[always, secret], [entry, k, secret], [item, 0, secret], [member], [only, secret]]

  - name: absent-blocks-with-a-sensitive-attribute-are-marked-only-in-a-group
    config: |
      resource "lab_secret" "a" {}

      output "plain" {
        value = [lab_secret.a.item, lab_secret.a.entry, lab_secret.a.only]
      }

      output "set" {
        value = issensitive(lab_secret.a.member)
      }
    expect:
      outputs:
        plain:
          value: [[], {}, null]
          type: tuple([list(object({secret = string, value = string})), map(object({secret = string, value = string})), object({secret = string, value = string})])
          sensitive: false
        set: {value: false, sensitive: false}
      changes: {lab_secret.a: create}
      unknown: []
      warnings: []
      resources:
        lab_secret.a:
          actions: [create]
          after: {always: {}, entry: {}, item: [], member: []}
          unknown: []
          sensitive: [[always, secret]]
    needs: [issensitive-function]

  - name: a-sensitive-member-is-marked-in-each-mode-of-nested-attribute
    config: |
      resource "lab_vault" "a" {
        whole   = {}
        items   = [{}]
        members = [{}]
        entries = { k = {} }
        one     = {}
      }
    expect:
      outputs: {}
      changes: {lab_vault.a: create}
      warnings: []
      resources:
        lab_vault.a:
          actions: [create]
          after: {entries: {k: {}}, items: [{}], members: [{}], one: {}, whole: {}}
          unknown: [[keys]]
          sensitive: [[entries, k, secret], [items, 0, secret], [keys], [members], [one, secret], [whole]]
      state: {lab_vault.a: {keys: [lab_vault.keys-08c5ba63]}}

  - name: absent-nested-attributes-with-a-sensitive-member-are-not-marked
    config: |
      resource "lab_vault" "a" {}

      output "plain" {
        value = [lab_vault.a.items, lab_vault.a.members, lab_vault.a.entries, lab_vault.a.one]
      }
    expect:
      outputs:
        plain:
          value: [null, null, null, null]
          type: tuple([list(object({secret = string, value = string})), set(object({secret = string, value = string})), map(object({secret = string, value = string})), object({secret = string, value = string})])
      changes: {lab_vault.a: create}
      unknown: []
      warnings: []
      resources: {lab_vault.a: {actions: [create], unknown: [[keys]], sensitive: [[keys], [whole]]}}
      state: {lab_vault.a: {keys: [lab_vault.keys-4373c29d]}}

  - name: unknown-blocks-with-a-sensitive-attribute-are-marked-only-at-apply
    config: |
      resource "demo_database" "later" {}

      resource "lab_secret" "a" {
        dynamic "item" {
          for_each = split("-", demo_database.later.id)
          content {
            secret = "a"
          }
        }

        dynamic "member" {
          for_each = split("-", demo_database.later.id)
          content {
            secret = "a"
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_secret.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_secret.a:
          actions: [create]
          after: {always: {}, entry: {}}
          unknown: [[item], [member]]
          sensitive: [[always, secret]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_secret.a: {item: [{secret: a}, {secret: a}], member: [{secret: a}]}

  - name: an-output-of-blocks-that-turn-out-sensitive-fails-at-apply
    config: |
      resource "demo_database" "later" {}

      resource "lab_secret" "a" {
        dynamic "item" {
          for_each = split("-", demo_database.later.id)
          content {
            secret = "a"
          }
        }
      }

      output "items" {
        value = lab_secret.a.item
      }
    expect:
      error: {summary: Output refers to sensitive values, phase: apply, at: "main.tf:12:1"}
      changes: {demo_database.later: create, lab_secret.a: create}
      unknown: [items]
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_secret.a:
          actions: [create]
          after: {always: {}, entry: {}, member: []}
          unknown: [[item]]
          sensitive: [[always, secret]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_secret.a: {item: [{secret: a}, {secret: a}]}

  - name: unknown-nested-attributes-with-a-sensitive-member-are-marked-at-apply
    config: |
      resource "demo_database" "later" {}

      resource "lab_vault" "a" {
        one   = demo_database.later.id == "" ? null : {}
        items = [demo_database.later.id == "" ? null : {}]
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_vault.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_vault.a:
          actions: [create]
          after: {items: [null]}
          unknown: [[items, 0], [keys], [one]]
          sensitive: [[keys], [whole]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_vault.a: {items: [{}], keys: [lab_vault.keys-b534f9aa], one: {}}

  - name: the-sibling-of-a-sensitive-attribute-is-plain-except-in-a-set
    apply: false
    config: |
      resource "lab_secret" "a" {
        item {
          value = "a"
        }

        member {
          value = "a"
        }
      }

      output "item" {
        value = lab_secret.a.item[0].value
      }

      output "member" {
        value = one(lab_secret.a.member).value
      }
    expect:
      error: {summary: Output refers to sensitive values, phase: plan, at: "main.tf:15:1"}
      warnings: []

  - name: a-whole-resource-with-a-sensitive-attribute-needs-a-sensitive-output
    apply: false
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      output "server" {
        value = demo_server.a
      }
    expect:
      error: {summary: Output refers to sensitive values, phase: plan, at: "main.tf:5:1"}
      warnings: [{summary: Deprecated value used, at: "main.tf:6:11"}]
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect:
          error: {summary: Output refers to sensitive values, phase: plan, at: "main.tf:5:1"}
          warnings: []

  - name: a-sensitive-attribute-cannot-feed-for-each
    apply: false
    config: |
      resource "lab_vault" "a" {
        keys = ["a"]
      }

      resource "demo_database" "a" {
        for_each = toset(lab_vault.a.keys)
      }
    expect:
      error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:6:14"}
      warnings: []

  - name: nonsensitive-takes-off-the-mark-of-the-schema
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      output "key" {
        value = nonsensitive(demo_server.a.key)
      }
    expect:
      outputs:
        key: {value: demo_server.key-6b7e7b18, sensitive: false}
      changes: {demo_server.a: create}
      unknown: [key]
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

  - name: a-sensitive-attribute-marks-the-argument-that-reads-it
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      resource "lab_plain" "a" {
        item {
          value = demo_server.a.key
        }

        member {
          value = demo_server.a.key
        }
      }
    expect:
      outputs: {}
      changes: {demo_server.a: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: []}], member: [{part: []}]}
          unknown: [[id], [item, 0, value], [member, 0, value]]
          sensitive: [[item, 0, value], [member]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18
        lab_plain.a:
          id: lab_plain.id-e73fee8b
          item: [{part: [], value: demo_server.key-6b7e7b18}]
          member: [{part: [], value: demo_server.key-6b7e7b18}]

  - name: a-sensitive-nested-attribute-and-its-sensitive-member-are-both-marked
    config: |
      resource "lab_vault" "a" {
        items = sensitive([{ value = "a" }])
        one   = { value = sensitive("a") }
      }
    expect:
      outputs: {}
      changes: {lab_vault.a: create}
      warnings: []
      resources:
        lab_vault.a:
          actions: [create]
          after: {items: [{value: a}], one: {value: a}}
          unknown: [[keys]]
          sensitive: [[items], [keys], [one, secret], [one, value], [whole]]
      state: {lab_vault.a: {keys: [lab_vault.keys-c6ca50a2]}}

  - name: a-sensitive-null-argument-is-marked-even-where-it-is-computed
    config: |
      resource "demo_server" "a" {
        name = "a"
        size = sensitive(null)
        zone = sensitive(null)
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
          sensitive: [[key], [password], [size], [zone]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18

  - name: a-sensitive-element-marks-its-set-but-not-its-list-or-map
    config: |
      resource "lab_typed" "a" {
        list = [sensitive("a")]
        set  = [sensitive(1)]
        map  = { a = sensitive(1) }
      }
    expect:
      outputs: {}
      changes: {lab_typed.a: create}
      warnings: []
      resources:
        lab_typed.a:
          actions: [create]
          after: {list: [a], map: {a: 1}, set: [1]}
          unknown: [[flag], [number], [object], [text], [tuple]]
          sensitive: [[list, 0], [map, a], [set]]
      state:
        lab_typed.a:
          flag: false
          number: 0
          object: {a: lab_typed.object.a-fe9a0cd5, b: [false]}
          text: lab_typed.text-fe9a0cd5
          tuple: [lab_typed.tuple-fe9a0cd5, 0]

  - name: the-mark-of-the-schema-can-decide-a-count
    apply: false
    config: |
      resource "demo_server" "a" {
        name = "a"
      }

      resource "lab_plain" "a" {
        count = issensitive(demo_server.a.key) ? 1 : 0
      }

      output "marked" {
        value = issensitive(demo_server.a.password)
      }
    expect:
      outputs: {}
      changes: {demo_server.a: create, "lab_plain.a[0]": create}
      warnings: []
      resources:
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
        lab_plain.a[0]:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: []}
          unknown: [[id]]
          sensitive: []
    needs: [issensitive-function]
    differences:
      - targets: ["opentofu >= 1.11"]
        change: mark-functions-wait-for-unknown
        expect: {error: {summary: Invalid count argument, phase: plan, at: "main.tf:6:11"}}

  - name: a-sensitive-attribute-of-a-data-source-is-marked-read-or-deferred
    config: |
      resource "demo_database" "later" {}

      data "lab_secret" "now" {
        item {}
      }

      data "lab_secret" "later" {
        name = demo_database.later.id
        item {}
      }
    expect:
      outputs: {}
      changes: {data.lab_secret.later: read, demo_database.later: create}
      warnings: []
      resources:
        data.lab_secret.later:
          actions: [read]
          reason: read_because_config_unknown
          after: {item: [{}]}
          unknown: [[item, 0, secret], [name]]
          sensitive: [[item, 0, secret]]
        demo_database.later: {actions: [create], unknown: [[id]]}
      state:
        data.lab_secret.later:
          item: [{secret: data.lab_secret.item.secret-d3ef537f}]
          name: demo_database.id-bd958918
        data.lab_secret.now: {item: [{secret: data.lab_secret.item.secret-33b5df5a}]}
        demo_database.later: {id: demo_database.id-bd958918}

  - name: a-sensitive-argument-of-a-data-source-stays-marked
    config: |
      resource "demo_database" "later" {}

      data "demo_image" "a" {
        owner = sensitive("me")
        filter {
          name   = sensitive("n")
          values = []
        }
      }

      data "demo_zones" "a" {
        state = sensitive(demo_database.later.id)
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
          sensitive: [[state]]
        demo_database.later: {actions: [create], unknown: [[id]], sensitive: []}
      state:
        data.demo_image.a:
          filter: [{name: "n", values: []}]
          id: data.demo_image.id-77e6f608
          licence: data.demo_image.licence-77e6f608
          owner: me
          size: 0
          tags: {key: data.demo_image.tags-77e6f608}
        data.demo_zones.a:
          id: data.demo_zones.id-fb15d5e0
          names: [data.demo_zones.names-fb15d5e0]
          state: demo_database.id-bd958918
        demo_database.later: {id: demo_database.id-bd958918}

  - name: sensitive-attributes-give-no-change-in-a-second-plan
    config: |
      resource "lab_secret" "a" {
        item {
          secret = sensitive("a")
        }

        member {
          value = sensitive("a")
        }
      }

      resource "lab_vault" "a" {
        one = sensitive({})
      }
    steps:
      - {expect: {outputs: {}, changes: {lab_secret.a: create, lab_vault.a: create}, warnings: [], resources: {lab_secret.a: {actions: [create], after: {always: {}, entry: {}, item: [{secret: a}], member: [{value: a}]}, unknown: [], sensitive: [[always, secret], [item, 0, secret], [member]]}, lab_vault.a: {actions: [create], after: {one: {}}, unknown: [[keys]], sensitive: [[keys], [one], [whole]]}}, state: {lab_vault.a: {keys: [lab_vault.keys-4373c29d]}}}}
      - apply: false
        expect:
          outputs: {}
          changes: {}
          warnings: []

  - name: marking-an-attribute-that-the-schema-marks-is-no-change
    steps:
      - config: |
          resource "demo_server" "a" {
            name     = "a"
            password = "p"
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [], name: a, password: p}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-03dd6f6a]
              groups: [demo_server.groups-03dd6f6a]
              id: demo_server.id-03dd6f6a
              ip: demo_server.ip-03dd6f6a
              key: demo_server.key-03dd6f6a
              zone: demo_server.zone-03dd6f6a
      - config: |
          resource "demo_server" "a" {
            name     = "a"
            password = sensitive("p")
          }
        apply: false
        expect:
          outputs: {}
          changes: {}
          warnings: []
    differences:
      - targets: ["terraform < 1.8"]
        change: state-keeps-schema-sensitivity
        steps: [null, {changes: {demo_server.a: update}}]

  - name: taking-the-mark-off-a-set-block-is-an-update
    steps:
      - config: |
          resource "lab_plain" "a" {
            member {
              value = sensitive("a")
            }
          }
        expect:
          outputs: {}
          changes: {lab_plain.a: create}
          warnings: []
          resources:
            lab_plain.a:
              actions: [create]
              after: {always: {part: []}, entry: {}, item: [], member: [{part: [], value: a}]}
              unknown: [[id]]
              sensitive: [[member]]
          state: {lab_plain.a: {id: lab_plain.id-fb97e593}}
      - config: |
          resource "lab_plain" "a" {
            member {
              value = "a"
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
                entry: {}
                id: lab_plain.id-fb97e593
                item: []
                member: [{part: [], value: a}]
              unknown: []
              sensitive: []

  - name: a-sensitive-attribute-passes-through-a-module-output
    config: |
      module "m" {
        source = "./m"
      }

      resource "demo_database" "a" {
        name = module.m.server.key
      }

      output "name" {
        value = module.m.server.name
      }
    files:
      m/main.tf: |
        resource "demo_server" "a" {
          name = "a"
        }

        output "server" {
          value = demo_server.a
        }
    expect:
      outputs:
        name: {value: a}
      changes: {demo_database.a: create, module.m.demo_server.a: create}
      unknown: []
      warnings: [{summary: Deprecated value used, at: "m/main.tf:6:11"}]
      resources:
        demo_database.a: {actions: [create], unknown: [[id], [name]], sensitive: [[name]]}
        module.m.demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_database.a: {id: demo_database.id-66f1f72f, name: demo_server.key-6b7e7b18}
        module.m.demo_server.a:
          aliases: [demo_server.aliases-6b7e7b18]
          groups: [demo_server.groups-6b7e7b18]
          id: demo_server.id-6b7e7b18
          ip: demo_server.ip-6b7e7b18
          key: demo_server.key-6b7e7b18
          zone: demo_server.zone-6b7e7b18
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: []}

  - name: a-postcondition-cannot-show-a-sensitive-attribute-of-self
    apply: false
    config: |
      resource "demo_server" "a" {
        name     = "a"
        password = "p"
        lifecycle {
          postcondition {
            condition     = self.password == ""
            error_message = "It is ${self.password}."
          }
        }
      }
    expect:
      error: {summary: Resource postcondition failed, phase: plan, at: "main.tf:6:23", messages: []}
      warnings: [{summary: Error message refers to sensitive values, at: "main.tf:7:23"}]

  - name: a-set-block-that-loses-its-last-member-is-no-longer-marked
    steps:
      - config: |
          resource "demo_firewall" "a" {
            rule {
              port = 1
            }
          }
        expect:
          outputs: {}
          changes: {demo_firewall.a: create}
          warnings: []
          resources:
            demo_firewall.a:
              actions: [create]
              after: {rule: [{port: 1}]}
              unknown: [[egress], [id], [rule, 0, protocol]]
              sensitive: [[rule]]
          state:
            demo_firewall.a:
              egress: [{port: 0, to: demo_firewall.egress.to-924ff29e}]
              id: demo_firewall.id-924ff29e
              rule: [{port: 1, protocol: demo_firewall.rule.protocol-924ff29e}]
      - config: |
          resource "demo_firewall" "a" {}

          output "rules" {
            value = demo_firewall.a.rule
          }
        expect:
          outputs:
            rules:
              value: []
              type: set(object({from = list(string), port = number, protocol = string, secret = string}))
          changes: {demo_firewall.a: update}
          unknown: []
          warnings: []
          resources:
            demo_firewall.a:
              actions: [update]
              after:
                egress: [{port: 0, to: demo_firewall.egress.to-924ff29e}]
                id: demo_firewall.id-924ff29e
                rule: []
              unknown: []

  - name: a-replacement-keeps-the-marks-of-the-new-configuration
    providers: {hashicorp/demo: {replace: {demo_server: [name]}}}
    steps:
      - config: |
          resource "demo_server" "a" {
            name = sensitive("a")
            disk {
              size = sensitive(1)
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
              sensitive: [[disk, 0, size], [key], [name], [password]]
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
              size  = 1
              label = sensitive("l")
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
              after: {disk: [{label: l, mount: [], size: 1}], name: b}
              unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]]
              sensitive: [[disk, 0, label], [key], [password]]
          plan_details: {demo_server.a: {replace_paths: [[name]]}}
          state:
            demo_server.a:
              aliases: [demo_server.aliases-5c737f0b]
              disk: [{label: l, mount: [], serial: demo_server.disk.serial-5c737f0b, size: 1}]
              groups: [demo_server.groups-5c737f0b]
              id: demo_server.id-5c737f0b
              ip: demo_server.ip-5c737f0b
              key: demo_server.key-5c737f0b
              zone: demo_server.zone-5c737f0b

  - name: an-ignored-attribute-that-becomes-sensitive
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
            tags = { k = "a" }
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [], name: a, tags: {k: a}}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-51b6270f]
              groups: [demo_server.groups-51b6270f]
              id: demo_server.id-51b6270f
              ip: demo_server.ip-51b6270f
              key: demo_server.key-51b6270f
              zone: demo_server.zone-51b6270f
      - config: |
          resource "demo_server" "a" {
            name = sensitive("a")
            tags = { k = sensitive("b") }
            lifecycle {
              ignore_changes = [name, tags["k"]]
            }
          }
        apply: false
        expect:
          outputs: {}
          changes: {}
          warnings: []

  - name: a-mark-inside-an-unknown-value-appears-at-apply
    config: |
      resource "demo_database" "later" {}

      resource "demo_server" "a" {
        name  = "a"
        tags  = demo_database.later.id == "" ? {} : { k = sensitive("a") }
        extra = [for part in split("-", demo_database.later.id) : sensitive(part)]
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, demo_server.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]], sensitive: []}
        demo_server.a:
          actions: [create]
          after: {disk: [], name: a}
          unknown: [[aliases], [extra], [groups], [id], [ip], [key], [tags], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        demo_server.a:
          aliases: [demo_server.aliases-24c79087]
          extra: {value: [demo_database.id, bd958918], type: [tuple, [string, string]]}
          groups: [demo_server.groups-24c79087]
          id: demo_server.id-24c79087
          ip: demo_server.ip-24c79087
          key: demo_server.key-24c79087
          tags: {k: a}
          zone: demo_server.zone-24c79087

  - name: a-sensitive-computed-attribute-from-values-gives-a-count
    apply: false
    providers: {hashicorp/demo: {values: {data.demo_image: {licence: ab}}}}
    config: |
      data "demo_image" "a" {
        owner = "me"
      }

      resource "demo_database" "a" {
        count = length(data.demo_image.a.licence)
      }
    expect:
      outputs: {}
      changes: {"demo_database.a[0]": create, "demo_database.a[1]": create}
      warnings: []
      resources:
        demo_database.a[0]: {actions: [create], unknown: [[id]]}
        demo_database.a[1]: {actions: [create], unknown: [[id]]}

  - name: a-marked-attribute-of-a-data-source-is-read-again-without-change
    config: |
      data "lab_filled" "a" {
        item {
          value = sensitive("a")
        }
      }

      resource "lab_plain" "a" {
        item {
          value = data.lab_filled.a.item[0].value
        }
      }
    steps:
      - {expect: {outputs: {}, changes: {lab_plain.a: create}, warnings: [], resources: {lab_plain.a: {actions: [create], after: {always: {part: []}, entry: {}, item: [{part: [], value: a}], member: []}, unknown: [[id]], sensitive: [[item, 0, value]]}}, state: {data.lab_filled.a: {always: {made: data.lab_filled.always.made-97d0f979}, entry: {}, item: [{made: data.lab_filled.item.made-97d0f979, value: a}], member: []}, lab_plain.a: {id: lab_plain.id-5b213896}}}}
      - apply: false
        expect:
          outputs: {}
          changes: {}
          warnings: []

  - name: a-splat-over-resources-with-a-sensitive-attribute-marks-only-that-one
    config: |
      resource "lab_secret" "a" {
        count = 2
        item {
          value = "a"
        }
      }

      output "values" {
        value = lab_secret.a[*].item[0].value
      }

      output "secrets" {
        value     = lab_secret.a[*].item[*].secret
        sensitive = true
      }
    expect:
      outputs:
        secrets: {value: [[null], [null]], type: "tuple([list(string), list(string)])", sensitive: true}
        values: {value: [a, a], type: "tuple([string, string])", sensitive: false}
      changes: {"lab_secret.a[0]": create, "lab_secret.a[1]": create}
      unknown: []
      warnings: []
      resources:
        lab_secret.a[0]:
          actions: [create]
          after: {always: {}, entry: {}, item: [{value: a}], member: []}
          unknown: []
          sensitive: [[always, secret], [item, 0, secret]]
        lab_secret.a[1]:
          actions: [create]
          after: {always: {}, entry: {}, item: [{value: a}], member: []}
          unknown: []
          sensitive: [[always, secret], [item, 0, secret]]

  - name: a-for-each-over-resources-with-sensitive-attributes-is-allowed
    apply: false
    config: |
      resource "demo_firewall" "a" {
        for_each = toset(["a"])
        rule {
          port = 1
        }
      }

      resource "demo_database" "a" {
        for_each = demo_firewall.a
        name     = length(each.value.rule)
      }
    expect:
      outputs: {}
      changes: {'demo_database.a["a"]': create, 'demo_firewall.a["a"]': create}
      warnings: []
      resources:
        demo_database.a["a"]: {actions: [create], after: {name: "1"}, unknown: [[id]], sensitive: [[name]]}
        demo_firewall.a["a"]:
          actions: [create]
          after: {rule: [{port: 1}]}
          unknown: [[egress], [id], [rule, 0, protocol]]
          sensitive: [[rule]]

  - name: a-sensitive-value-in-a-wrong-argument-is-still-a-type-error
    apply: false
    config: |
      variable "size" {
        default   = "big"
        sensitive = true
      }

      resource "demo_server" "a" {
        name = "a"
        disk {
          size = var.size
        }
      }
    expect:
      error: {summary: Incorrect attribute value type, phase: plan, at: "main.tf:9:12"}
      warnings: []
  - name: marks-that-the-schema-also-gives-come-and-go-under-ignore-changes
    steps:
      - config: |
          resource "demo_server" "a" {
            name = "a"
            password = sensitive("p")
          }
          resource "demo_server" "b" {
            name = "a"
            password = "p"
            lifecycle { ignore_changes = [password] }
          }
          resource "demo_server" "c" {
            name = "a"
            password = sensitive("p")
            lifecycle { ignore_changes = [password] }
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create, demo_server.b: create, demo_server.c: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [], name: a, password: p}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
            demo_server.b:
              actions: [create]
              after: {disk: [], name: a, password: p}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
            demo_server.c:
              actions: [create]
              after: {disk: [], name: a, password: p}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-03dd6f6a]
              groups: [demo_server.groups-03dd6f6a]
              id: demo_server.id-03dd6f6a
              ip: demo_server.ip-03dd6f6a
              key: demo_server.key-03dd6f6a
              zone: demo_server.zone-03dd6f6a
            demo_server.b:
              aliases: [demo_server.aliases-03dd6f6a]
              groups: [demo_server.groups-03dd6f6a]
              id: demo_server.id-03dd6f6a
              ip: demo_server.ip-03dd6f6a
              key: demo_server.key-03dd6f6a
              zone: demo_server.zone-03dd6f6a
            demo_server.c:
              aliases: [demo_server.aliases-03dd6f6a]
              groups: [demo_server.groups-03dd6f6a]
              id: demo_server.id-03dd6f6a
              ip: demo_server.ip-03dd6f6a
              key: demo_server.key-03dd6f6a
              zone: demo_server.zone-03dd6f6a
      - config: |
          resource "demo_server" "a" {
            name = "a"
            password = "p"
          }
          resource "demo_server" "b" {
            name = "a"
            password = sensitive("p")
            lifecycle { ignore_changes = [password] }
          }
          resource "demo_server" "c" {
            name = "a"
            password = "q"
            lifecycle { ignore_changes = [password] }
          }
        expect:
          outputs: {}
          changes: {}
          warnings: []
    differences:
      - targets: ["terraform < 1.8"]
        change: state-keeps-schema-sensitivity
        steps: [null, {changes: {demo_server.a: update}}]
