tags: [blocks]
providers:
  hashicorp/demo:
    schema: ../demo.json
  hashicorp/lab:
    schema: ../lab.json
cases:
  - name: set-blocks-that-turn-out-equal-collapse-at-apply
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        member {
          value = substr(demo_database.later.id, 0, 1)
        }

        member {
          value = "d"
        }
      }

      output "many" {
        value = length(lab_plain.a.member)
      }
    expect:
      outputs:
        many: {value: 1}
      changes: {demo_database.later: create, lab_plain.a: create}
      unknown: [many]
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: [{part: [], value: d}, {part: []}]}
          unknown: [[id], [member, 1, value]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_plain.a: {id: lab_plain.id-b0a06f1d, member: [{part: [], value: d}]}

  - name: set-blocks-with-the-same-unknown-collapse-at-apply
    config: |
      resource "demo_database" "later" {}

      resource "lab_filled" "a" {
        member {
          value = demo_database.later.id
        }

        member {
          value = demo_database.later.id
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_filled.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_filled.a:
          actions: [create]
          after: {always: {}, entry: {}, item: [], member: [{}, {}]}
          unknown: [[always, made], [member, 0, made], [member, 0, value], [member, 1, made], [member, 1, value]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_filled.a:
          always: {made: lab_filled.always.made-4089dd9a}
          member: [{made: lab_filled.member.made-4089dd9a, value: demo_database.id-bd958918}]

  - name: a-set-block-that-matches-a-computed-one-collapses-at-apply
    providers: {hashicorp/demo: {values: {demo_firewall: {rule.protocol: tcp}}}}
    config: |
      resource "demo_firewall" "a" {
        rule {
          port = 1
        }

        rule {
          port     = 1
          protocol = "tcp"
        }
      }
    expect:
      outputs: {}
      changes: {demo_firewall.a: create}
      warnings: []
      resources:
        demo_firewall.a:
          actions: [create]
          after: {rule: [{port: 1, protocol: tcp}, {port: 1}]}
          unknown: [[egress], [id], [rule, 1, protocol]]
          sensitive: [[rule]]
      state:
        demo_firewall.a:
          egress: [{port: 0, to: demo_firewall.egress.to-03aac3d9}]
          id: demo_firewall.id-03aac3d9
          rule: [{port: 1, protocol: tcp}]

  - name: a-set-block-that-matches-a-computed-one-collapses-in-an-update
    providers: {hashicorp/lab: {values: {lab_filled: {member.made: m}}}}
    steps:
      - config: |
          resource "lab_filled" "a" {}
        expect:
          outputs: {}
          changes: {lab_filled.a: create}
          warnings: []
          resources:
            lab_filled.a:
              actions: [create]
              after: {always: {}, entry: {}, item: [], member: []}
              unknown: [[always, made]]
          state: {lab_filled.a: {always: {made: lab_filled.always.made-1339dd3d}}}
      - config: |
          resource "lab_filled" "a" {
            member {}

            member {
              made = "m"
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
                always: {made: lab_filled.always.made-1339dd3d}
                entry: {}
                item: []
                member: [{made: m}]
              unknown: []

  - name: members-of-a-nested-set-that-collapse-in-an-update-are-an-invalid-plan
    providers: {hashicorp/lab: {values: {lab_nested: {members.made: m}}}}
    steps:
      - config: |
          resource "lab_nested" "a" {}
        expect:
          outputs: {}
          changes: {lab_nested.a: create}
          warnings: []
          resources: {lab_nested.a: {actions: [create], unknown: []}}
      - config: |
          resource "lab_nested" "a" {
            members = [{}, { made = "m" }]
          }
        expect:
          error: {summary: Provider produced invalid plan, phase: plan}
          warnings: []

  - name: members-of-a-nested-set-collapse-at-apply
    config: |
      resource "demo_database" "later" {}

      resource "lab_nested" "a" {
        members = [{ value = substr(demo_database.later.id, 0, 1) }, { value = "d" }]
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_nested.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_nested.a:
          actions: [create]
          after: {members: [{value: d}, {}]}
          unknown: [[members, 0, made], [members, 1, made], [members, 1, value]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_nested.a: {members: [{made: lab_nested.members.made-ea8168a6, value: d}]}

  - name: set-blocks-that-differ-only-in-a-mark-collapse
    config: |
      resource "lab_plain" "a" {
        member {
          value = "a"
        }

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

  - name: set-blocks-that-are-equal-after-conversion-collapse
    apply: false
    config: |
      resource "demo_firewall" "a" {
        rule {
          port = 1
        }

        rule {
          port = "1.0"
        }

        rule {
          port = 1
          from = []
        }
      }
    expect:
      outputs: {}
      changes: {demo_firewall.a: create}
      warnings: []
      resources:
        demo_firewall.a:
          actions: [create]
          after: {rule: [{from: [], port: 1}, {port: 1}]}
          unknown: [[egress], [id], [rule, 0, protocol], [rule, 1, protocol]]
          sensitive: [[rule]]

  - name: a-set-attribute-with-unknown-members-collapses-at-apply
    config: |
      resource "demo_database" "later" {}

      resource "demo_server" "a" {
        name   = "a"
        groups = [demo_database.later.id, demo_database.later.id, "a"]
      }

      output "many" {
        value = length(demo_server.a.groups)
      }
    expect:
      outputs:
        many: {value: 2}
      changes: {demo_database.later: create, demo_server.a: create}
      unknown: [many]
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        demo_server.a:
          actions: [create]
          after: {disk: [], groups: [a, null, null], name: a}
          unknown: [[aliases], [groups, 1], [groups, 2], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        demo_server.a:
          aliases: [demo_server.aliases-c1102f99]
          groups: [a, demo_database.id-bd958918]
          id: demo_server.id-c1102f99
          ip: demo_server.ip-c1102f99
          key: demo_server.key-c1102f99
          zone: demo_server.zone-c1102f99

  - name: one-set-block-with-a-computed-attribute-has-a-known-count
    apply: false
    config: |
      resource "lab_filled" "a" {
        member {}
      }

      output "many" {
        value = length(lab_filled.a.member)
      }

      output "values" {
        value = [for each in lab_filled.a.member : each.value]
      }
    expect:
      outputs: {}
      changes: {lab_filled.a: create}
      warnings: []
      resources:
        lab_filled.a:
          actions: [create]
          after: {always: {}, entry: {}, item: [], member: [{}]}
          unknown: [[always, made], [member, 0, made]]

  - name: set-blocks-with-computed-attributes-give-known-keys-to-for-each
    config: |
      resource "lab_filled" "a" {
        member {
          value = "b"
        }

        member {
          value = "a"
        }
      }

      resource "demo_database" "a" {
        for_each = { for each in lab_filled.a.member : each.value => each }
        name     = each.value.made
      }
    expect:
      outputs: {}
      changes: {'demo_database.a["a"]': create, 'demo_database.a["b"]': create, lab_filled.a: create}
      warnings: []
      resources:
        demo_database.a["a"]: {actions: [create], unknown: [[id], [name]]}
        demo_database.a["b"]: {actions: [create], unknown: [[id], [name]]}
        lab_filled.a:
          actions: [create]
          after: {always: {}, entry: {}, item: [], member: [{value: a}, {value: b}]}
          unknown: [[always, made], [member, 0, made], [member, 1, made]]
      state:
        demo_database.a["a"]: {id: demo_database.id-363d025a, name: lab_filled.member.made-938bd4e9}
        demo_database.a["b"]: {id: demo_database.id-363d025a, name: lab_filled.member.made-938bd4e9}
        lab_filled.a:
          always: {made: lab_filled.always.made-938bd4e9}
          member:
            - {made: lab_filled.member.made-938bd4e9, value: a}
            - {made: lab_filled.member.made-938bd4e9, value: b}

  - name: a-list-of-set-blocks-with-computed-attributes-waits-for-the-apply
    config: |
      resource "lab_filled" "a" {
        member {
          value = "b"
        }

        member {
          value = "a"
        }
      }

      output "list" {
        value = tolist(lab_filled.a.member)
      }

      output "splat" {
        value = lab_filled.a.member[*].value
      }
    expect:
      outputs:
        list:
          value:
            - {made: lab_filled.member.made-938bd4e9, value: a}
            - {made: lab_filled.member.made-938bd4e9, value: b}
          type: list(object({made = string, value = string}))
        splat: {value: [a, b], type: list(string)}
      changes: {lab_filled.a: create}
      unknown: [list]
      warnings: []
      resources:
        lab_filled.a:
          actions: [create]
          after: {always: {}, entry: {}, item: [], member: [{value: a}, {value: b}]}
          unknown: [[always, made], [member, 0, made], [member, 1, made]]
      state:
        lab_filled.a:
          always: {made: lab_filled.always.made-938bd4e9}
          member:
            - {made: lab_filled.member.made-938bd4e9, value: a}
            - {made: lab_filled.member.made-938bd4e9, value: b}

  - name: a-dynamic-breaks-the-plan-if-set-blocks-change-their-order-at-apply
    config: |
      resource "lab_filled" "a" {
        member {
          value = "a"
        }

        member {
          value = "b"
          made  = "z"
        }
      }

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = [for each in lab_filled.a.member : each.value]
          content {
            value = item.value
          }
        }
      }
    expect:
      error: {summary: Provider produced inconsistent final plan, phase: apply}
      changes: {lab_filled.a: create, lab_plain.a: create}
      warnings: []
      resources:
        lab_filled.a:
          actions: [create]
          after: {always: {}, entry: {}, item: [], member: [{made: z, value: b}, {value: a}]}
          unknown: [[always, made], [member, 1, made]]
        lab_plain.a:
          actions: [create]
          after:
            always: {part: []}
            entry: {}
            item: [{part: [], value: b}, {part: [], value: a}]
            member: []
          unknown: [[id]]
      state:
        lab_filled.a:
          always: {made: lab_filled.always.made-0c5ac45e}
          member: [{made: lab_filled.member.made-0c5ac45e, value: a}, {made: z, value: b}]

  - name: a-dynamic-over-set-blocks-with-computed-attributes-feeds-a-set
    config: |
      resource "lab_filled" "a" {
        member {
          value = "a"
        }

        member {
          value = "b"
        }
      }

      resource "lab_plain" "a" {
        dynamic "member" {
          for_each = lab_filled.a.member
          content {
            value = member.value.value
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_filled.a: create, lab_plain.a: create}
      warnings: []
      resources:
        lab_filled.a:
          actions: [create]
          after: {always: {}, entry: {}, item: [], member: [{value: a}, {value: b}]}
          unknown: [[always, made], [member, 0, made], [member, 1, made]]
        lab_plain.a:
          actions: [create]
          after:
            always: {part: []}
            entry: {}
            item: []
            member: [{part: [], value: a}, {part: [], value: b}]
          unknown: [[id]]
      state:
        lab_filled.a:
          always: {made: lab_filled.always.made-938bd4e9}
          member:
            - {made: lab_filled.member.made-938bd4e9, value: a}
            - {made: lab_filled.member.made-938bd4e9, value: b}
        lab_plain.a: {id: lab_plain.id-77a5cc2d}

  - name: set-blocks-with-inner-blocks-are-ordered-and-compared-whole
    config: |
      resource "lab_plain" "a" {
        member {
          part {
            value = "b"
          }
        }

        member {
          part {
            value = "a"
          }

          part {}
        }

        member {
          part {
            value = "b"
          }
        }
      }

      output "parts" {
        value = lab_plain.a.member[*].part
      }
    expect:
      outputs:
        parts:
          value: [[{value: a}, {value: null}], [{value: b}]]
          type: list(list(object({value = string})))
      changes: {lab_plain.a: create}
      unknown: []
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after:
            always: {part: []}
            entry: {}
            item: []
            member: [{part: [{value: a}, {}]}, {part: [{value: b}]}]
          unknown: [[id]]
      state: {lab_plain.a: {id: lab_plain.id-7a7d135c}}

  - name: an-attribute-as-blocks-with-unknown-members-collapses-at-apply
    config: |
      resource "demo_database" "later" {}

      resource "demo_firewall" "a" {
        egress {
          to = demo_database.later.id
        }

        egress {
          to = demo_database.later.id
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, demo_firewall.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        demo_firewall.a:
          actions: [create]
          after: {egress: [{}, {}], rule: []}
          unknown: [[egress, 0, to], [egress, 1, to], [id]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        demo_firewall.a: {egress: [{to: demo_database.id-bd958918}], id: demo_firewall.id-7b7ccbaf}

  - name: a-clock-in-a-set-block-keeps-to-the-plan
    config: |
      resource "lab_plain" "a" {
        member {
          value = substr(timestamp(), 0, 1)
        }

        member {
          value = "2"
        }
      }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: [{part: [], value: "2"}, {part: []}]}
          unknown: [[id], [member, 1, value]]
      state: {lab_plain.a: {id: lab_plain.id-98c7460d, member: [{part: [], value: "2"}]}}

  - name: a-set-block-with-an-unknown-that-turns-out-null-is-filled
    config: |
      resource "demo_database" "later" {}

      resource "demo_firewall" "a" {
        rule {
          port     = 1
          protocol = demo_database.later.id == "" ? "a" : null
        }

        rule {
          port = 1
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, demo_firewall.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        demo_firewall.a:
          actions: [create]
          after: {rule: [{port: 1}, {port: 1}]}
          unknown: [[egress], [id], [rule, 0, protocol], [rule, 1, protocol]]
          sensitive: [[rule]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        demo_firewall.a:
          egress: [{port: 0, to: demo_firewall.egress.to-924ff29e}]
          id: demo_firewall.id-924ff29e
          rule: [{port: 1, protocol: demo_firewall.rule.protocol-924ff29e}]

  - name: an-unknown-set-block-in-an-update-may-equal-the-old-one
    steps:
      - config: |
          resource "lab_filled" "a" {
            member {
              value = "d"
            }
          }
        expect:
          outputs: {}
          changes: {lab_filled.a: create}
          warnings: []
          resources:
            lab_filled.a:
              actions: [create]
              after: {always: {}, entry: {}, item: [], member: [{value: d}]}
              unknown: [[always, made], [member, 0, made]]
          state:
            lab_filled.a:
              always: {made: lab_filled.always.made-ee16f4f0}
              member: [{made: lab_filled.member.made-ee16f4f0, value: d}]
      - config: |
          resource "demo_database" "later" {}

          resource "lab_filled" "a" {
            member {
              value = "d"
            }

            member {
              value = substr(demo_database.later.id, 0, 1)
            }
          }
        expect:
          outputs: {}
          changes: {demo_database.later: create, lab_filled.a: update}
          warnings: []
          resources:
            demo_database.later: {actions: [create], unknown: [[id]]}
            lab_filled.a:
              actions: [update]
              after:
                always: {made: lab_filled.always.made-ee16f4f0}
                entry: {}
                item: []
                member:
                  - {made: lab_filled.member.made-ee16f4f0, value: d}
                  - {made: lab_filled.member.made-ee16f4f0}
              unknown: [[member, 1, value]]
          state:
            demo_database.later: {id: demo_database.id-bd958918}
            lab_filled.a: {member: [{made: lab_filled.member.made-ee16f4f0, value: d}]}

  - name: a-set-of-blocks-with-unknown-members-cannot-give-a-count
    apply: false
    config: |
      resource "lab_filled" "a" {
        member {
          value = "a"
        }

        member {
          value = "b"
        }
      }

      resource "demo_database" "a" {
        count = length(lab_filled.a.member)
      }
    expect:
      error: {summary: Invalid count argument, phase: plan, at: "main.tf:12:11"}
      warnings: []

  - name: set-functions-on-blocks-with-unknown-members
    config: |
      resource "lab_filled" "a" {
        member {
          value = "a"
        }

        member {
          value = "b"
        }
      }

      output "has" {
        value = contains(lab_filled.a.member[*].value, "a")
      }

      output "some" {
        value = length(lab_filled.a.member) > 0
      }

      output "json" {
        value = jsonencode(lab_filled.a.member)
      }
    expect:
      outputs:
        has: {value: true}
        json:
          value: '[{"made":"lab_filled.member.made-938bd4e9","value":"a"},{"made":"lab_filled.member.made-938bd4e9","value":"b"}]'
        some: {value: true}
      changes: {lab_filled.a: create}
      unknown: [json]
      warnings: []
      resources:
        lab_filled.a:
          actions: [create]
          after: {always: {}, entry: {}, item: [], member: [{value: a}, {value: b}]}
          unknown: [[always, made], [member, 0, made], [member, 1, made]]
      state:
        lab_filled.a:
          always: {made: lab_filled.always.made-938bd4e9}
          member:
            - {made: lab_filled.member.made-938bd4e9, value: a}
            - {made: lab_filled.member.made-938bd4e9, value: b}
    differences:
      - targets: ["terraform < 1.7"]
        change: refined-unknowns
        expect: {unknown: [json, some]}
