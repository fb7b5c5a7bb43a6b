tags: [blocks]
providers:
  hashicorp/demo:
    schema: ../demo.json
  hashicorp/lab:
    schema: ../lab.json
cases:
  - name: a-sensitive-for-each-marks-the-arguments-of-each-nesting-mode
    config: |
      locals {
        marked = sensitive(["a"])
      }

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = local.marked
          content {
            value = "x"
          }
        }

        dynamic "member" {
          for_each = local.marked
          content {
            value = "x"
          }
        }

        dynamic "only" {
          for_each = local.marked
          content {
            value = "x"
          }
        }

        dynamic "entry" {
          for_each = local.marked
          labels   = ["k"]
          content {
            value = "x"
          }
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
            entry: {k: {part: [], value: x}}
            item: [{part: [], value: x}]
            member: [{part: [], value: x}]
            only: {part: [], value: x}
          unknown: [[id]]
          sensitive: [[entry, k, value], [item, 0, value], [member], [only, value]]
      state: {lab_plain.a: {id: lab_plain.id-a0c6b0b0}}
    differences:
      - targets: ["terraform < 1.10"]
        change: sensitive-dynamic-for-each
        expect:
          errors:
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:7:16"}
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:14:16"}
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:21:16"}
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:28:16"}

  - name: a-sensitive-for-each-marks-whole-blocks-of-a-modern-schema
    config: |
      locals {
        marked = sensitive(["a"])
      }

      resource "lab_modern" "a" {
        dynamic "item" {
          for_each = local.marked
          content {
            value = "x"
          }
        }

        dynamic "member" {
          for_each = local.marked
          content {
            value = "x"
          }
        }

        dynamic "only" {
          for_each = local.marked
          content {
            value = "x"
          }
        }

        dynamic "entry" {
          for_each = local.marked
          labels   = ["k"]
          content {
            value = "x"
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_modern.a: create}
      warnings: []
      resources:
        lab_modern.a:
          actions: [create]
          after:
            always: {part: []}
            entry: {k: {part: [], value: x}}
            item: [{part: [], value: x}]
            member: [{part: [], value: x}]
            only: {part: [], value: x}
          unknown: [[id]]
          sensitive: [[entry, k], [item, 0], [member], [only, value]]
      state: {lab_modern.a: {id: lab_modern.id-92d4156b}}
    differences:
      - targets: ["terraform < 1.10"]
        change: sensitive-dynamic-for-each
        expect:
          errors:
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:7:16"}
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:14:16"}
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:21:16"}
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:28:16"}

  - name: a-sensitive-for-each-marks-an-empty-content-only-in-a-modern-schema
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = sensitive([1])
          content {}
        }
      }

      resource "lab_modern" "a" {
        dynamic "item" {
          for_each = sensitive([1])
          content {}
        }
      }
    expect:
      outputs: {}
      changes: {lab_modern.a: create, lab_plain.a: create}
      warnings: []
      resources:
        lab_modern.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: []}], member: []}
          unknown: [[id]]
          sensitive: [[item, 0]]
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: []}], member: []}
          unknown: [[id]]
          sensitive: []
    differences:
      - targets: ["terraform < 1.10"]
        change: sensitive-dynamic-for-each
        expect:
          errors:
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:3:16"}
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:10:16"}

  - name: an-empty-sensitive-for-each-marks-nothing
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = sensitive([])
          content {}
        }
      }

      resource "lab_modern" "a" {
        dynamic "item" {
          for_each = sensitive([])
          content {}
        }
      }
    expect:
      outputs: {}
      changes: {lab_modern.a: create, lab_plain.a: create}
      warnings: []
      resources:
        lab_modern.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: []}
          unknown: [[id]]
          sensitive: []
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: []}
          unknown: [[id]]
          sensitive: []
    differences:
      - targets: ["terraform < 1.10"]
        change: sensitive-dynamic-for-each
        expect:
          errors:
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:3:16"}
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:10:16"}

  - name: a-sensitive-for-each-and-the-blocks-inside-its-content
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = sensitive(["a"])
          content {
            part {
              value = "x"
            }

            dynamic "part" {
              for_each = [1]
              content {
                value = item.value
              }
            }
          }
        }
      }

      resource "lab_modern" "a" {
        dynamic "item" {
          for_each = sensitive(["a"])
          content {
            part {
              value = "x"
            }
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_modern.a: create, lab_plain.a: create}
      warnings: []
      resources:
        lab_modern.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: [{value: x}]}], member: []}
          unknown: [[id]]
          sensitive: [[item, 0]]
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: [{value: x}, {value: a}]}], member: []}
          unknown: [[id]]
          sensitive: []
    differences:
      - targets: ["terraform < 1.10"]
        change: sensitive-dynamic-for-each
        expect:
          errors:
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:3:16"}
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:21:16"}

  - name: an-unknown-sensitive-for-each-leaves-list-blocks-unmarked
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = sensitive(split("-", demo_database.later.id))
          content {
            value = "x"
          }
        }
      }

      resource "lab_modern" "a" {
        dynamic "item" {
          for_each = sensitive(split("-", demo_database.later.id))
          content {
            value = "x"
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_modern.a: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]], sensitive: []}
        lab_modern.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, member: []}
          unknown: [[id], [item]]
          sensitive: []
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, member: []}
          unknown: [[id], [item]]
          sensitive: []
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_modern.a: {id: lab_modern.id-ae27e4c0, item: [{part: [], value: x}, {part: [], value: x}]}
        lab_plain.a: {id: lab_plain.id-11c99dad, item: [{part: [], value: x}, {part: [], value: x}]}
    differences:
      - targets: ["terraform < 1.10"]
        change: sensitive-dynamic-for-each
        expect:
          errors:
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:5:16"}
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:14:16"}

  - name: an-unknown-sensitive-for-each-of-a-single-block-marks-its-arguments
    apply: false
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        dynamic "only" {
          for_each = sensitive(split("-", demo_database.later.id))
          content {
            value = "x"
            part {}
          }
        }
      }

      resource "lab_modern" "a" {
        dynamic "only" {
          for_each = sensitive(split("-", demo_database.later.id))
          content {
            value = "x"
            part {}
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_modern.a: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]], sensitive: []}
        lab_modern.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: [], only: {}}
          unknown: [[id], [only, part], [only, value]]
          sensitive: [[only, value]]
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: [], only: {}}
          unknown: [[id], [only, part], [only, value]]
          sensitive: [[only, value]]
    differences:
      - targets: ["terraform < 1.10"]
        change: sensitive-dynamic-for-each
        expect:
          errors:
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:5:16"}
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:15:16"}

  - name: the-key-of-a-sensitive-for-each-may-be-a-label
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "entry" {
          for_each = sensitive({ a = 1 })
          labels   = [entry.key]
          content {
            value = "x"
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {a: {part: [], value: x}}, item: [], member: []}
          unknown: [[id]]
          sensitive: [[entry, a, value]]
    differences:
      - targets: ["terraform < 1.10"]
        change: sensitive-dynamic-for-each
        expect: {error: {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:3:16"}}

  - name: a-sensitive-null-for-each-is-refused
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = sensitive(null)
          content {}
        }

        dynamic "member" {
          for_each = sensitive("a")
          content {}
        }
      }
    expect:
      errors:
        - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:3:16"}
        - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:8:16"}
      warnings: []

  - name: a-sensitive-for-each-marks-an-attribute-written-as-blocks
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "routes" {
          for_each = sensitive(["a"])
          content {
            to = routes.value
          }
        }
      }

      resource "demo_firewall" "a" {
        dynamic "egress" {
          for_each = sensitive([1])
          content {
            port = egress.value
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_firewall.a: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_firewall.a:
          actions: [create]
          after: {egress: [{port: 1}], rule: []}
          unknown: [[id]]
          sensitive: [[egress]]
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: [], routes: [{to: a}]}
          unknown: [[id]]
          sensitive: [[routes, 0, to]]
    differences:
      - targets: ["terraform < 1.10"]
        change: sensitive-dynamic-for-each
        expect:
          errors:
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:3:16"}
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:12:16"}

  - name: an-ephemeral-for-each-is-refused-where-it-marks-an-argument
    apply: false
    config: |
      variable "passing" {
        default   = ["a"]
        ephemeral = true
      }

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = var.passing
          content {
            value = "x"
          }
        }
      }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: plan, at: "main.tf:6:26"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Ephemeral value used in non-ephemeral context, phase: plan, at: "main.tf:6:26"}

  - name: an-ephemeral-for-each-with-an-empty-content-passes-in-a-plain-schema
    apply: false
    config: |
      variable "passing" {
        default   = ["a"]
        ephemeral = true
      }

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = var.passing
          content {}
        }
      }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: []}], member: []}
          unknown: [[id]]
    needs: [ephemeral-values]

  - name: an-ephemeral-for-each-marks-whole-blocks-of-a-modern-schema
    apply: false
    config: |
      variable "passing" {
        default   = ["a"]
        ephemeral = true
      }

      resource "lab_modern" "a" {
        dynamic "item" {
          for_each = var.passing
          content {}
        }
      }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: plan, at: "main.tf:6:27"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Ephemeral value used in non-ephemeral context, phase: plan, at: "main.tf:6:27"}

  - name: an-ephemeral-value-is-refused-in-each-nesting-mode
    apply: false
    config: |
      variable "passing" {
        default   = ["a"]
        ephemeral = true
      }

      resource "lab_plain" "a" {
        item {
          value = var.passing[0]
        }

        member {
          value = var.passing[0]
        }

        only {
          value = var.passing[0]
        }

        entry "k" {
          value = var.passing[0]
        }
      }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:6:26"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: ["terraform < 1.11"]
        change: ephemeral-error-at-argument
        expect:
          errors:
            - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:6:26"}
            - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:8:13"}
            - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:16:13"}
            - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:20:13"}
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          errors:
            - {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:6:26"}
            - {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:8:13"}
            - {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:16:13"}
            - {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:20:13"}

  - name: an-ephemeral-value-is-refused-in-a-nested-attribute
    apply: false
    config: |
      variable "passing" {
        default   = ["a"]
        ephemeral = true
      }

      resource "lab_nested" "a" {
        items = [{ value = var.passing[0] }]
        one   = { value = var.passing[0] }
      }
    expect:
      errors:
        - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:7:11"}
        - {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:8:11"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: ["terraform < 1.11"]
        change: ephemeral-error-at-argument
        expect: {error: {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:6:27"}}
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:6:27"}

  - name: a-dynamic-over-set-blocks-with-a-sensitive-attribute-is-sensitive
    apply: false
    config: |
      resource "demo_firewall" "a" {
        rule {
          port = 1
        }
      }

      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = demo_firewall.a.rule
          content {
            value = item.value.port
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_firewall.a: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_firewall.a:
          actions: [create]
          after: {rule: [{port: 1}]}
          unknown: [[egress], [id], [rule, 0, protocol]]
          sensitive: [[rule]]
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: [], value: "1"}], member: []}
          unknown: [[id]]
          sensitive: [[item, 0, value]]
    differences:
      - targets: ["terraform < 1.10"]
        change: sensitive-dynamic-for-each
        expect: {error: {summary: Invalid dynamic for_each value, phase: plan, at: "main.tf:9:16"}}

  - name: a-sensitive-for-each-over-blocks-with-a-dynamic-attribute-of-a-modern-schema
    apply: false
    config: |
      resource "lab_mixed" "a" {
        dynamic "item" {
          for_each = sensitive([1])
          content {
            value = 1
          }
        }

        dynamic "entry" {
          for_each = sensitive([1])
          labels   = ["k"]
          content {
            value = 1
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_mixed.a: create}
      warnings: []
      resources:
        lab_mixed.a:
          actions: [create]
          after: {entry: {k: {value: 1}}, item: [{value: 1}]}
          unknown: []
          sensitive: [[entry, k], [item, 0]]
    differences:
      - targets: ["terraform < 1.10"]
        change: sensitive-dynamic-for-each
        expect:
          errors:
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:3:16"}
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:10:16"}

  - name: a-sensitive-for-each-over-a-group-block-of-a-modern-schema
    apply: false
    config: |
      resource "lab_modern" "a" {
        dynamic "always" {
          for_each = sensitive([1])
          content {
            value = "a"
            part {
              value = "b"
            }
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_modern.a: create}
      warnings: []
      resources:
        lab_modern.a:
          actions: [create]
          after: {always: {part: [{value: b}], value: a}, entry: {}, item: [], member: []}
          unknown: [[id]]
          sensitive: [[always, value]]
    differences:
      - targets: ["terraform < 1.10"]
        change: sensitive-dynamic-for-each
        expect: {error: {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:3:16"}}

  - name: a-sensitive-inner-for-each-marks-only-the-inner-blocks
    apply: false
    config: |
      resource "lab_modern" "a" {
        item {
          value = "a"
          dynamic "part" {
            for_each = sensitive([1])
            content {
              value = "b"
            }
          }
        }
      }

      resource "lab_plain" "a" {
        item {
          value = "a"
          dynamic "part" {
            for_each = sensitive([1])
            content {
              value = "b"
            }
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_modern.a: create, lab_plain.a: create}
      warnings: []
      resources:
        lab_modern.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: [{value: b}], value: a}], member: []}
          unknown: [[id]]
          sensitive: [[item, 0, part, 0]]
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: [{value: b}], value: a}], member: []}
          unknown: [[id]]
          sensitive: [[item, 0, part, 0, value]]
    differences:
      - targets: ["terraform < 1.10"]
        change: sensitive-dynamic-for-each
        expect:
          errors:
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:5:18"}
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:17:18"}

  - name: a-sensitive-for-each-does-not-mark-the-arguments-that-are-left-out
    apply: false
    config: |
      resource "demo_server" "a" {
        name = "a"
        dynamic "disk" {
          for_each = sensitive([1])
          content {
            size  = 1
            label = null
          }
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
          sensitive: [[disk, 0, label], [disk, 0, size], [key], [password]]
    differences:
      - targets: ["terraform < 1.10"]
        change: sensitive-dynamic-for-each
        expect: {error: {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:4:16"}}

  - name: a-sensitive-set-as-for-each-gives-plain-keys-to-inner-blocks
    apply: false
    config: |
      resource "lab_plain" "a" {
        dynamic "item" {
          for_each = toset([sensitive("a")])
          content {
            part {
              value = item.key
            }
          }
        }
      }
    expect:
      outputs: {}
      changes: {lab_plain.a: create}
      warnings: []
      resources:
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: [{value: a}]}], member: []}
          unknown: [[id]]
          sensitive: []
    differences:
      - targets: ["terraform < 1.10"]
        change: sensitive-dynamic-for-each
        expect: {error: {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:3:16"}}

  - name: an-unknown-sensitive-for-each-over-an-attribute-as-blocks
    apply: false
    config: |
      resource "demo_database" "later" {}

      resource "lab_plain" "a" {
        dynamic "routes" {
          for_each = sensitive(split("-", demo_database.later.id))
          content {
            to = "a"
          }
        }
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, lab_plain.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]], sensitive: []}
        lab_plain.a:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [], member: [], routes: [{}]}
          unknown: [[id], [routes, 0, to]]
          sensitive: [[routes, 0, to]]
    differences:
      - targets: ["terraform < 1.10"]
        change: sensitive-dynamic-for-each
        expect: {error: {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:5:16"}}
