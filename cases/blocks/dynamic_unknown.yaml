tags: [blocks]
providers:
  hashicorp/demo:
    schema: ../demo.json
  hashicorp/lab:
    schema: ../lab.json
cases:
  - name: an-unknown-dynamic-makes-a-set-of-blocks-unknown
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        member {
          value = "kept"
        }

        dynamic "member" {
          for_each = split("-", demo_database.later.id)
          content {
            value = member.value
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: []}
          unknown: [[id], [member]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_plain.a:
          id: lab_plain.id-6cee5074
          member: [{part: [], value: bd958918}, {part: [], value: demo_database.id}, {part: [], value: kept}]

  - name: an-unknown-dynamic-single-block-is-an-object-of-unknowns
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        dynamic "only" {
          for_each = demo_database.later.id == "" ? [] : [1]
          content {
            value = "a"
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: [], only: {part: []}}
          unknown: [[id], [only, value]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_plain.a: {id: lab_plain.id-1092b924, only: {part: [], value: a}}

  - name: an-unknown-dynamic-single-block-breaks-the-plan-if-it-turns-out-absent
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        dynamic "only" {
          for_each = demo_database.later.id == "" ? [1] : []
          content {
            value = "a"
          }
        }
      }
    expect:
      error: {summary: Provider produced inconsistent final plan, phase: apply}
      changes: {demo_database.later: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: [], only: {part: []}}
          unknown: [[id], [only, value]]
      state: {demo_database.later: {id: demo_database.id-bd958918}}

  - name: an-unknown-single-block-of-a-modern-schema-breaks-the-plan-if-it-turns-out-absent
    config: |
      resource "demo_database" "later" {}

      resource "lab_modern" "a" {
        dynamic "only" {
          for_each = demo_database.later.id == "" ? [1] : []
          content {
            value = "a"
          }
        }
      }
    expect:
      error: {summary: Provider produced inconsistent final plan, phase: apply}
      changes: {demo_database.later: create, lab_modern.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_modern.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: [], only: {part: []}}
          unknown: [[id], [only, value]]
      state: {demo_database.later: {id: demo_database.id-bd958918}}

  - name: an-unknown-dynamic-single-block-has-unknown-inner-blocks
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        dynamic "only" {
          for_each = demo_database.later.id == "" ? [] : [1]
          content {
            part {
              value = "a"
            }
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: [], only: {}}
          unknown: [[id], [only, part]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_plain.a: {id: lab_plain.id-c25de43a, only: {part: [{value: a}]}}

  - name: an-unknown-dynamic-group-block-may-turn-out-empty
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        dynamic "always" {
          for_each = demo_database.later.id == "" ? [1] : []
          content {
            value = "a"
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: []}
          unknown: [[always, value], [id]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_plain.a: {always: {part: []}, id: lab_plain.id-73984725}

  - name: an-unknown-dynamic-map-block-with-a-constant-label-is-unknown
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        dynamic "entry" {
          for_each = demo_database.later.id == "" ? [] : [1]
          labels   = ["a"]
          content {
            value = "a"
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, item: [], member: []}
          unknown: [[entry], [id]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_plain.a: {entry: {a: {part: [], value: a}}, id: lab_plain.id-5428934b}

  - name: an-unknown-dynamic-list-block-of-a-modern-schema-is-unknown
    config: |
      resource "demo_database" "later" {}

      resource "lab_modern" "a" {
        dynamic "item" {
          for_each = split("-", demo_database.later.id)
          content {
            value = item.value
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_modern.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_modern.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, member: []}
          unknown: [[id], [item]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_modern.a:
          id: lab_modern.id-f9b8c611
          item: [{part: [], value: demo_database.id}, {part: [], value: bd958918}]

  - name: an-unknown-dynamic-passes-the-maximum-until-the-apply
    config: |
      resource "demo_database" "later" {}

      resource "demo_cluster" "a" {
        dynamic "network" {
          for_each = split("-", demo_database.later.id)
          content {
            cidr = network.value
          }
        }
      }
    expect:
      error: {summary: Too many network blocks, phase: apply, at: "main.tf:6:13"}
      changes: {demo_cluster.a: create, demo_database.later: create}
      warnings: []
      resources:
        demo_cluster.a:
          actions: [create]
          after: {logging: {}, pool: {}}
          unknown: [[id], [identity], [network]]
        demo_database.later: {actions: [create], unknown: [[id]]}
      state: {demo_database.later: {id: demo_database.id-bd958918}}

  - name: an-unknown-dynamic-fills-computed-attributes-at-apply
    config: |
      resource "demo_database" "later" {}

      resource "lab_filled" "a" {
        dynamic "item" {
          for_each = split("-", demo_database.later.id)
          content {
            value = item.key
          }
        }

        dynamic "member" {
          for_each = split("-", demo_database.later.id)
          content {
            value = member.key
          }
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
          after: {always: {}, entry: {}}
          unknown: [[always, made], [item], [member]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_filled.a:
          always: {made: lab_filled.always.made-a70b64da}
          item:
            - {made: lab_filled.item.made-a70b64da, value: "0"}
            - {made: lab_filled.item.made-a70b64da, value: "1"}
          member:
            - {made: lab_filled.member.made-a70b64da, value: "0"}
            - {made: lab_filled.member.made-a70b64da, value: "1"}

  - name: the-content-of-an-unknown-list-dynamic-is-checked-for-names-but-not-types
    apply: false
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = split("-", demo_database.later.id)
          content {
            colour = "red"
            value  = []
          }
        }
      }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:7:7"}
      warnings: []

  - name: the-content-of-an-unknown-single-dynamic-is-checked-against-the-schema
    apply: false
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        dynamic "only" {
          for_each = split("-", demo_database.later.id)
          content {
            colour = "red"
          }
        }
      }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:7:7"}
      warnings: []

  - name: a-block-before-an-unknown-dynamic-is-checked-and-one-after-it-is-not
    apply: false
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        item {
          value = []
        }

        dynamic "item" {
          for_each = split("-", demo_database.later.id)
          content {}
        }

        item {
          value = {}
        }
      }
    expect:
      error: {summary: Incorrect attribute value type, phase: validate, at: "main.tf:5:13"}
      warnings: []

  - name: a-bad-reference-after-an-unknown-dynamic-is-still-reported
    apply: false
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = split("-", demo_database.later.id)
          content {}
        }

        item {
          value = var.missing
        }
      }
    expect:
      error: {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:10:13"}
      warnings: []

  - name: a-static-and-an-unknown-dynamic-single-block-clash
    apply: false
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        only {}

        dynamic "only" {
          for_each = split("-", demo_database.later.id)
          content {}
        }
      }
    expect:
      error: {summary: Duplicate only block, phase: validate, at: "main.tf:6:3"}
      warnings: []

  - name: a-dynamic-over-a-list-with-unknown-elements-has-a-known-length
    apply: false
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = [demo_database.later.id, "b"]
          content {
            value = item.value
          }
        }
      }

      output "many" {
        value = length(lab_plain.a.item)
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: []}, {part: [], value: b}], member: []}
          unknown: [[id], [item, 0, value]]

  - name: a-dynamic-over-a-set-with-unknown-members-expands-each
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = toset([demo_database.later.id, "a"])
          content {
            value = item.key
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: [], value: a}, {part: []}], member: []}
          unknown: [[id], [item, 1, value]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_plain.a:
          id: lab_plain.id-32e93abf
          item: [{part: [], value: a}, {part: [], value: demo_database.id-bd958918}]

  - name: a-dynamic-over-a-set-whose-members-collapse-breaks-the-plan
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = toset([substr(demo_database.later.id, 0, 1), "d"])
          content {
            value = item.key
          }
        }
      }
    expect:
      error: {summary: Provider produced inconsistent final plan, phase: apply}
      changes: {demo_database.later: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: [], value: d}, {part: []}], member: []}
          unknown: [[id], [item, 1, value]]
      state: {demo_database.later: {id: demo_database.id-bd958918}}

  - name: an-unknown-dynamic-inside-a-set-block-leaves-one-member
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        member {
          value = "a"
          dynamic "part" {
            for_each = split("-", demo_database.later.id)
            content {
              value = part.key
            }
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: [{value: a}]}
          unknown: [[id], [member, 0, part]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_plain.a: {id: lab_plain.id-e499a2d3, member: [{part: [{value: "0"}, {value: "1"}], value: a}]}

  - name: a-dynamic-over-an-unknown-of-no-type-is-unknown
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = jsondecode(demo_database.later.id == "" ? "[]" : "[1]")
          content {
            value = item.value
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, member: []}
          unknown: [[id], [item]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_plain.a: {id: lab_plain.id-7222bd89, item: [{part: [], value: "1"}]}

  - name: an-unknown-dynamic-that-turns-out-null-fails-the-apply
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = demo_database.later.id == "" ? ["a"] : null
          content {}
        }
      }
    expect:
      error: {summary: Invalid dynamic for_each value, phase: apply, at: "main.tf:5:16"}
      changes: {demo_database.later: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, member: []}
          unknown: [[id], [item]]
      state: {demo_database.later: {id: demo_database.id-bd958918}}

  - name: an-unknown-dynamic-defers-a-data-source
    config: |
      resource "demo_database" "later" {}

      data "demo_image" "a" {
        owner = "me"
        dynamic "filter" {
          for_each = split("-", demo_database.later.id)
          content {
            name   = filter.value
            values = []
          }
        }
      }
    expect:
      outputs: {}
      changes: {data.demo_image.a: read, demo_database.later: create}
      warnings: []
      resources:
        data.demo_image.a:
          actions: [read]
          reason: read_because_config_unknown
          after: {owner: me}
          unknown: [[filter], [id], [licence], [size], [tags]]
          sensitive: [[licence]]
        demo_database.later: {actions: [create], unknown: [[id]]}
      state:
        data.demo_image.a:
          filter: [{name: bd958918, values: []}, {name: demo_database.id, values: []}]
          id: data.demo_image.id-15548341
          licence: data.demo_image.licence-15548341
          size: 0
          tags: {key: data.demo_image.tags-15548341}
        demo_database.later: {id: demo_database.id-bd958918}

  - name: an-unknown-dynamic-that-gives-the-same-blocks-is-still-an-update
    steps:
      - config: |
          resource "lab_plain" "a" {
            item {
              value = "0"
            }
          }
        expect:
          outputs: {}
          changes: {lab_plain.a: create}
          warnings: []
          resources:
            lab_plain.a:
              actions: [create]
              after: {always: {part: []}, entry: {}, item: [{part: [], value: "0"}], member: []}
              unknown: [[id]]
          state: {lab_plain.a: {id: lab_plain.id-70200dc9}}
      - config: |
          resource "demo_database" "later" {}

          resource "lab_plain" "a" {
            dynamic "item" {
              for_each = demo_database.later.id == "" ? [] : [1]
              content {
                value = item.key
              }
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
              after: {always: {part: []}, entry: {}, id: lab_plain.id-70200dc9, member: []}
              unknown: [[item]]
          state:
            demo_database.later: {id: demo_database.id-bd958918}
            lab_plain.a: {item: [{part: [], value: "0"}]}

  - name: an-unknown-dynamic-single-block-with-a-computed-attribute-is-filled
    config: |
      resource "demo_database" "later" {}

      resource "lab_filled" "a" {
        dynamic "only" {
          for_each = demo_database.later.id == "" ? [] : [1]
          content {
            value = "a"
          }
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
          after: {always: {}, entry: {}, item: [], member: [], only: {}}
          unknown: [[always, made], [only, made], [only, value]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_filled.a:
          always: {made: lab_filled.always.made-5ce541be}
          only: {made: lab_filled.only.made-5ce541be, value: a}

  - name: an-unknown-attribute-as-blocks-breaks-the-plan-if-it-turns-out-longer
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        dynamic "routes" {
          for_each = split("-", demo_database.later.id)
          content {
            to = routes.value
          }
        }
      }
    expect:
      error: {summary: Provider produced inconsistent final plan, phase: apply}
      changes: {demo_database.later: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: [], routes: [{}]}
          unknown: [[id], [routes, 0, to]]
      state: {demo_database.later: {id: demo_database.id-bd958918}}

  - name: an-unknown-set-attribute-as-blocks-breaks-the-plan-if-it-turns-out-empty
    config: |
      resource "demo_database" "later" {}

      resource "demo_firewall" "a" {
        dynamic "egress" {
          for_each = demo_database.later.id == "" ? [1] : []
          content {
            port = 1
          }
        }
      }
    expect:
      error: {summary: Provider produced inconsistent final plan, phase: apply}
      changes: {demo_database.later: create, demo_firewall.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        demo_firewall.a:
          actions: [create]
          after: {egress: [{}], rule: []}
          unknown: [[egress, 0, port], [id]]
      state: {demo_database.later: {id: demo_database.id-bd958918}}

  - name: the-content-of-an-unknown-dynamic-is-checked-for-a-set-and-not-for-a-map
    apply: false
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        dynamic "member" {
          for_each = split("-", demo_database.later.id)
          content {
            colour = "red"
          }
        }

        dynamic "entry" {
          for_each = split("-", demo_database.later.id)
          labels   = ["a"]
          content {
            part {
              shade = 1
            }
          }
        }
      }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:7:7"}
      warnings: []

  - name: the-content-of-an-unknown-dynamic-needs-its-required-arguments
    apply: false
    config: |
      resource "demo_database" "later" {}

      resource "demo_server" "a" {
        name = "a"
        dynamic "disk" {
          for_each = split("-", demo_database.later.id)
          content {
            mount {}
          }
        }
      }
    expect:
      errors:
        - {summary: Missing required argument, phase: validate, at: "main.tf:7:13"}
        - {summary: Missing required argument, phase: validate, at: "main.tf:8:13"}
      warnings: []

  - name: only-the-first-of-two-unknown-dynamics-is-checked
    apply: false
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = split("-", demo_database.later.id)
          content {
            colour = "red"
          }
        }

        dynamic "item" {
          for_each = split("-", demo_database.later.id)
          content {
            shade = "dark"
          }
        }
      }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:7:7"}
      warnings: []

  - name: an-inner-for-each-is-evaluated-inside-an-unknown-dynamic
    apply: false
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = split("-", demo_database.later.id)
          content {
            dynamic "part" {
              for_each = null
              content {}
            }
          }
        }
      }
    expect:
      error: {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:8:20"}
      warnings: []

  - name: an-inner-dynamic-over-an-unknown-iterator-is-unknown
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = split("-", demo_database.later.id)
          content {
            dynamic "part" {
              for_each = [item.value]
              content {
                value = part.value
              }
            }
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, member: []}
          unknown: [[id], [item]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_plain.a:
          id: lab_plain.id-caf36f8b
          item: [{part: [{value: demo_database.id}]}, {part: [{value: bd958918}]}]

  - name: an-unknown-dynamic-is-held-to-the-limits-of-its-inner-blocks
    apply: false
    config: |
      resource "demo_database" "later" {}

      resource "lab_tower" "a" {
        dynamic "floor" {
          for_each = split("-", demo_database.later.id)
          content {}
        }
      }
    expect:
      errors:
        - {summary: Insufficient room blocks, phase: validate, at: "main.tf:6:13"}
        - {summary: Missing door block, phase: validate, at: "main.tf:6:13"}
      warnings: []

  - name: written-inner-blocks-of-an-unknown-dynamic-pass-any-limit
    apply: false
    config: |
      resource "demo_database" "later" {}

      resource "lab_tower" "a" {
        dynamic "floor" {
          for_each = split("-", demo_database.later.id)
          content {
            room {}

            room {}

            room {}

            door {}
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_tower.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_tower.a: {actions: [create], unknown: [[floor]]}

  - name: inner-single-blocks-of-an-unknown-dynamic-cannot-repeat
    apply: false
    config: |
      resource "demo_database" "later" {}

      resource "lab_tower" "a" {
        dynamic "floor" {
          for_each = split("-", demo_database.later.id)
          content {
            room {}

            door {}

            door {}
          }
        }
      }
    expect:
      error: {summary: Duplicate door block, phase: validate, at: "main.tf:11:7"}
      warnings: []

  - name: an-empty-inner-dynamic-of-an-unknown-dynamic-is-too-few-blocks
    apply: false
    config: |
      resource "demo_database" "later" {}

      resource "lab_tower" "a" {
        dynamic "floor" {
          for_each = split("-", demo_database.later.id)
          content {
            dynamic "room" {
              for_each = []
              content {}
            }

            door {}
          }
        }
      }
    expect:
      error: {summary: Insufficient room blocks, phase: validate, at: "main.tf:6:13"}
      warnings: []

  - name: a-dynamic-over-a-variable-is-checked-even-if-it-turns-out-empty
    apply: false
    config: |
      variable "items" {
        default = []
      }

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = var.items
          content {
            colour = "red"
          }
        }
      }
    expect:
      error: {summary: Unsupported argument, phase: validate, at: "main.tf:9:7"}
      warnings: []

  - name: an-unknown-dynamic-beside-a-static-attribute-as-blocks
    config: |
      resource "demo_database" "later" {}

      resource "lab_rules" "a" {
        rule {
          name = "a"
        }

        dynamic "rule" {
          for_each = demo_database.later.id == "" ? [] : [1]
          content {
            name = "b"
            match {
              host = "h"
            }
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_rules.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_rules.a:
          actions: [create]
          after: {group: [], rule: [{name: a}, {match: [{}]}]}
          unknown: [[rule, 1, match, 0, host], [rule, 1, name]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_rules.a: {rule: [{name: a}, {match: [{host: h}], name: b}]}

  - name: a-for-each-inside-an-attribute-as-blocks-sees-no-resource
    config: |
      resource "demo_database" "later" {}

      resource "lab_rules" "a" {
        rule {
          dynamic "match" {
            for_each = demo_database.later.id == "" ? [] : [1]
            content {
              host = "h"
            }
          }
        }
      }
    expect:
      error: {summary: Unknown variable, phase: validate, at: "main.tf:6:18"}
      warnings: []

  - name: a-reference-inside-an-unknown-single-dynamic-is-not-evaluated-at-plan
    apply: false
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        dynamic "only" {
          for_each = split("-", demo_database.later.id)
          content {
            value = var.missing
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: [], only: {part: []}}
          unknown: [[id], [only, value]]

  - name: a-repeated-label-before-an-unknown-dynamic-is-reported
    apply: false
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        entry "a" {}

        entry "a" {}

        dynamic "entry" {
          for_each = split("-", demo_database.later.id)
          labels   = ["b"]
          content {}
        }
      }
    expect:
      error: {summary: Duplicate entry block, phase: validate, at: "main.tf:6:3"}
      warnings: []

  - name: a-repeated-label-of-an-unknown-dynamic-is-not-reported
    apply: false
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        entry "a" {}

        dynamic "entry" {
          for_each = split("-", demo_database.later.id)
          labels   = ["a"]
          content {}
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, item: [], member: []}
          unknown: [[entry], [id]]

  - name: blocks-missing-from-an-unknown-dynamic-have-no-position-in-a-newer-schema
    providers:
      hashicorp/lab:
        schema:
          resource_schemas:
            lab_house:
              block:
                attributes: {owner: {type: [object, {}], optional: true}}
                block_types:
                  attic:
                    nesting_mode: single
                    block:
                      block_types:
                        room: {nesting_mode: list, block: {}, min_items: 1, max_items: 1}
                        door: {nesting_mode: single, block: {}, min_items: 1, max_items: 1}
    config: |
      resource "lab_house" "a" {
        dynamic "attic" {
          for_each = uuid() == "" ? [1] : [2]
          content {}
        }
      }
    expect:
      errors:
        - {summary: Insufficient room blocks, phase: validate}
        - {summary: Missing door block, phase: validate}
      warnings: []
