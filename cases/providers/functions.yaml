tags: [providers]
providers:
  hashicorp/demo:
    schema: ../demo.json
  hashicorp/lab:
    schema: ../lab.json
  hashicorp/gate:
    schema: gate.json
cases:
  - name: a-variadic-function-takes-none-or-many-and-converts-them
    apply: false
    config: |
      terraform {
        required_providers {
          lab = { source = "hashicorp/lab" }
        }
      }

      output "all" {
        value = [provider::lab::join("-"), provider::lab::join(1, "2", 0.1), provider::lab::join("1", [2, 0.1]...)]
      }
    expect:
      outputs: {}
      warnings: []
    needs: [namespaced-functions]

  - name: a-provider-function-counts-its-arguments
    apply: false
    config: |
      terraform {
        required_providers {
          lab = { source = "hashicorp/lab" }
        }
      }

      output "few" {
        value = provider::lab::join()
      }

      output "many" {
        value = provider::lab::maybe("a", "b")
      }
    expect:
      errors:
        - {summary: Not enough function arguments, phase: validate, at: "main.tf:8:31"}
        - {summary: Too many function arguments, phase: validate, at: "main.tf:12:38"}
      warnings: []
    needs: [namespaced-functions]

  - name: a-provider-function-names-the-argument-of-a-wrong-type
    apply: false
    config: |
      terraform {
        required_providers {
          lab = { source = "hashicorp/lab" }
        }
      }

      output "part" {
        value = provider::lab::join("-", 1, "x")
      }

      output "from" {
        value = provider::lab::pick({})
      }

      output "null" {
        value = provider::lab::join("-", null)
      }
    expect:
      errors:
        - {summary: Invalid function argument, phase: validate, at: "main.tf:8:40", mentions: ['"parts"']}
        - {summary: Invalid function argument, phase: validate, at: "main.tf:12:31", mentions: ['"from"']}
        - {summary: Invalid function argument, phase: validate, at: "main.tf:16:36", mentions: ['"parts"']}
      warnings: []
    needs: [namespaced-functions]

  - name: a-nullable-parameter-takes-null
    apply: false
    config: |
      terraform {
        required_providers {
          lab = { source = "hashicorp/lab" }
        }
      }

      output "all" {
        value = [provider::lab::maybe(null), provider::lab::describe(null), provider::lab::describe(tostring(null))]
      }
    expect:
      outputs: {}
      warnings: []
    needs: [namespaced-functions]
    differences:
      - targets: [opentofu]
        change: provider-functions-are-references
        expect: {unknown: [all]}

  - name: a-parameter-of-any-type-refuses-null-unless-it-is-nullable
    apply: false
    config: |
      terraform {
        required_providers {
          lab = { source = "hashicorp/lab" }
        }
      }

      output "none" {
        value = provider::lab::anything(null)
      }
    expect:
      error: {summary: Invalid function argument, phase: validate, at: "main.tf:8:35", mentions: ['"value"']}
      warnings: []
    needs: [namespaced-functions]

  - name: a-function-that-returns-any-type-gives-null
    config: |
      terraform {
        required_providers {
          lab = { source = "hashicorp/lab" }
        }
      }

      output "none" {
        value = [provider::lab::anything(1)]
      }
    expect:
      outputs:
        none: {value: [null], type: "tuple([any])"}
      warnings: []
    needs: [namespaced-functions]

  - name: a-function-gives-an-invented-object
    apply: false
    config: |
      terraform {
        required_providers {
          lab = { source = "hashicorp/lab" }
        }
      }

      output "all" {
        value = provider::lab::constants()
      }

      output "picked" {
        value = provider::lab::pick({ names = ["b", "a", "b"], extra = 1 })
      }
    expect:
      outputs: {}
      warnings: []
    needs: [namespaced-functions]

  - name: an-unknown-argument-makes-the-result-unknown
    config: |
      resource "demo_database" "later" {}

      terraform {
        required_providers {
          lab = { source = "hashicorp/lab" }
        }
      }

      output "text" {
        value = provider::lab::maybe(demo_database.later.id)
      }

      output "set" {
        value = provider::lab::maybe(demo_database.later.id) != null
      }

      output "any" {
        value = [provider::lab::anything(demo_database.later.id)]
      }
    expect:
      outputs:
        any: {value: [null], type: "tuple([any])"}
        set: {value: true}
        text: {value: maybe-b0ffea43}
      changes: {demo_database.later: create}
      unknown: [any, set, text]
      warnings: []
      resources: {demo_database.later: {actions: [create], unknown: [[id]]}}
      planned_outputs: {any: {unknown: [[0]]}}
      state: {demo_database.later: {id: demo_database.id-bd958918}}
    needs: [namespaced-functions]

  - name: a-partly-unknown-argument-makes-the-result-unknown
    config: |
      resource "demo_database" "later" {}

      terraform {
        required_providers {
          lab = { source = "hashicorp/lab" }
        }
      }

      output "text" {
        value = provider::lab::describe([demo_database.later.id])
      }

      output "picked" {
        value = provider::lab::pick({ names = [demo_database.later.id] })
      }
    expect:
      outputs:
        picked: {value: [pick-f28d6cac], type: set(string)}
        text: {value: describe-229bcaa2}
      changes: {demo_database.later: create}
      unknown: [picked, text]
      warnings: []
      resources: {demo_database.later: {actions: [create], unknown: [[id]]}}
      state: {demo_database.later: {id: demo_database.id-bd958918}}
    needs: [namespaced-functions]

  - name: an-unknown-of-no-type-gives-a-result-of-the-declared-type
    apply: false
    config: |
      terraform {
        required_providers {
          lab = { source = "hashicorp/lab" }
        }
      }

      variable "given" {
        default = 1
      }

      output "text" {
        value = provider::lab::describe(var.given).length
      }
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "main.tf:12:45"}
      warnings: []
    needs: [namespaced-functions]
    differences:
      - targets: [opentofu]
        change: provider-functions-are-references
        expect: {error: {summary: Unsupported attribute, phase: plan, at: "main.tf:12:45"}}

  - name: a-sensitive-argument-marks-the-result
    config: |
      terraform {
        required_providers {
          lab = { source = "hashicorp/lab" }
        }
      }

      output "all" {
        value     = [provider::lab::maybe(sensitive("a")), provider::lab::describe({ a = sensitive(1) })]
        sensitive = true
      }

      resource "demo_database" "a" {
        name = provider::lab::describe([sensitive(1)])
      }
    expect:
      outputs:
        all: {value: [maybe-d27f3000, describe-8a660370], type: "tuple([string, string])", sensitive: true}
      changes: {demo_database.a: create}
      unknown: []
      warnings: []
      resources:
        demo_database.a:
          actions: [create]
          after: {name: describe-73fef1c5}
          unknown: [[id]]
          sensitive: [[name]]
      state: {demo_database.a: {id: demo_database.id-4f4a91a8}}
    needs: [namespaced-functions]

  - name: an-unknown-sensitive-argument-marks-the-result
    config: |
      resource "demo_database" "later" {}

      terraform {
        required_providers {
          lab = { source = "hashicorp/lab" }
        }
      }

      resource "lab_plain" "a" {
        item {
          value = provider::lab::maybe(sensitive(demo_database.later.id))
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
          after: {always: {part: []}, entry: {}, item: [{part: []}], member: []}
          unknown: [[id], [item, 0, value]]
          sensitive: [[item, 0, value]]
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        lab_plain.a: {id: lab_plain.id-afc55197, item: [{part: [], value: maybe-b0ffea43}]}
    needs: [namespaced-functions]
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: unknowns-keep-marks
        expect: {resources: {lab_plain.a: {sensitive: [], after: {item: [{part: []}]}}}}

  - name: an-ephemeral-argument-marks-the-result
    apply: false
    config: |
      variable "passing" {
        default   = ["a"]
        ephemeral = true
      }

      terraform {
        required_providers {
          lab = { source = "hashicorp/lab" }
        }
      }

      output "text" {
        value = provider::lab::describe(var.passing)
      }
    expect:
      error: {summary: Ephemeral value not allowed, phase: validate, at: "main.tf:13:11"}
      warnings: []
    needs: [ephemeral-values]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Output does not allow ephemeral value, phase: validate, at: "main.tf:13:11"}

  - name: a-deprecated-function-is-called
    apply: false
    config: |
      terraform {
        required_providers {
          lab = { source = "hashicorp/lab" }
        }
      }

      output "text" {
        value = provider::lab::former()
      }
    expect:
      outputs: {}
      warnings: []
    needs: [namespaced-functions]

  - name: a-function-that-the-provider-lacks-is-unknown
    apply: false
    config: |
      terraform {
        required_providers {
          lab = { source = "hashicorp/lab" }
        }
      }

      output "text" {
        value = provider::lab::jion("a")
      }

      output "tried" {
        value = try(provider::lab::absent(), 1)
      }
    expect:
      error: {summary: Unknown provider function, phase: validate, at: "main.tf:8:11"}
      warnings: []
    needs: [namespaced-functions]
    differences:
      - targets: [opentofu]
        change: provider-functions-are-references
        expect:
          errors:
            - {summary: Function not found in provider, phase: plan, at: "main.tf:8:11"}
            - {summary: Function not found in provider, phase: plan, at: "main.tf:12:15"}

  - name: a-function-needs-its-provider-in-required-providers
    apply: false
    config: |
      resource "lab_plain" "a" {}

      output "text" {
        value = provider::lab::maybe("a")
      }
    expect:
      error: {summary: Unknown provider function, phase: validate, at: "main.tf:4:11"}
      warnings: []
    needs: [namespaced-functions]
    differences:
      - targets: [opentofu]
        change: provider-functions-are-references
        expect: {error: {summary: Unknown function provider, phase: validate, at: "main.tf:4:11"}}

  - name: a-module-does-not-inherit-the-functions-of-a-provider
    apply: false
    config: |
      terraform {
        required_providers {
          lab = { source = "hashicorp/lab" }
        }
      }

      module "m" {
        source = "./m"
      }
    files:
      m/main.tf: |
        output "text" {
          value = provider::lab::maybe("a")
        }
    expect:
      error: {summary: Unknown provider function, phase: validate, at: "m/main.tf:2:11"}
      warnings: []
    needs: [namespaced-functions]
    differences:
      - targets: [opentofu]
        change: provider-functions-are-references
        expect: {error: {summary: Unknown function provider, phase: validate, at: "m/main.tf:2:11"}}

  - name: a-function-goes-by-the-local-name-of-its-provider
    apply: false
    config: |
      terraform {
        required_providers {
          tools = { source = "hashicorp/lab" }
        }
      }

      output "text" {
        value = provider::tools::maybe("a")
      }
    expect:
      outputs: {}
      warnings: []
    needs: [namespaced-functions]

  - name: a-function-needs-no-settings-of-its-provider
    config: |
      terraform {
        required_providers {
          gate = { source = "hashicorp/gate" }
        }
      }

      output "text" {
        value = provider::gate::open()
      }
    expect:
      outputs:
        text: {value: open-fd15cfe7}
      warnings: []
    needs: [namespaced-functions]
    differences:
      - targets: ["opentofu < 1.11"]
        change: [missing-provider-block-named, missing-settings-name-the-provider, opentofu-names-itself, provider-function-needs-settings, provider-functions-are-references]
        expect:
          error:
            summary: Missing required attribute
            phase: plan
            at: 'provider["registry.opentofu.org/hashicorp/gate"] with no configuration:1:1'

  - name: a-provider-block-may-call-its-own-function
    config: |
      terraform {
        required_providers {
          gate = { source = "hashicorp/gate" }
        }
      }

      provider "gate" {
        endpoint = provider::gate::open()
      }

      resource "gate_door" "a" {}
    expect:
      outputs: {}
      changes: {gate_door.a: create}
      warnings: []
      resources: {gate_door.a: {actions: [create], unknown: [[id]]}}
      state: {gate_door.a: {id: gate_door.id-33047154}}
    needs: [namespaced-functions]
    differences:
      - targets: [opentofu]
        change: [opentofu-names-itself, provider-functions-are-references]
        expect:
          error:
            summary: 'Self reference: provider["registry.opentofu.org/hashicorp/gate"]'
            phase: validate

  - name: a-function-feeds-for-each-a-dynamic-and-a-validation
    apply: false
    config: |
      terraform {
        required_providers {
          lab = { source = "hashicorp/lab" }
        }
      }

      variable "name" {
        default = "a"
        validation {
          condition     = provider::lab::maybe(var.name) != ""
          error_message = "It is empty."
        }
      }

      resource "lab_plain" "a" {
        for_each = provider::lab::pick({ names = [] })
        dynamic "item" {
          for_each = provider::lab::constants().map
          content {
            value = item.key
          }
        }
      }
    expect:
      outputs: {}
      changes: {'lab_plain.a["pick-0a986ec6"]': create}
      warnings: []
      resources:
        lab_plain.a["pick-0a986ec6"]:
          actions: [create]
          after: {always: {part: []}, entry: {}, item: [{part: [], value: key}], member: []}
          unknown: [[id]]
    needs: [namespaced-functions]
    differences:
      - targets: ["opentofu < 1.11"]
        change: dynamic-lacks-provider-functions
        expect: {error: {summary: Call to unknown function, phase: validate, at: "main.tf:18:16"}}

  - name: a-template-may-call-a-provider-function
    apply: false
    config: |
      terraform {
        required_providers {
          lab = { source = "hashicorp/lab" }
        }
      }

      variable "page" {
        default = "$${provider::lab::maybe(\"a\")}"
      }

      output "text" {
        value = templatestring(var.page, {})
      }
    expect:
      outputs: {}
      warnings: []
    needs: [templatestring-function]
    differences:
      - targets: [opentofu]
        change: provider-functions-are-references
        expect:
          error:
            summary: Error in function call
            phase: plan
            at: "main.tf:12:11"
            mentions: ['"templatestring"']

  - name: a-function-takes-numbers-that-a-float-cannot-hold
    apply: false
    config: |
      terraform {
        required_providers {
          lab = { source = "hashicorp/lab" }
        }
      }

      output "all" {
        value = [provider::lab::join("", 1 / 3, 1e400, -0), provider::lab::join("", 1 / 0), provider::lab::describe(9007199254740993)]
      }
    expect:
      outputs: {}
      warnings: []
    needs: [namespaced-functions]
