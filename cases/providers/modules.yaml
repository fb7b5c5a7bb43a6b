tags: [providers]
providers:
  hashicorp/demo:
    schema: ../demo.json
  hashicorp/lab:
    schema: ../lab.json
  hashicorp/gate:
    schema: gate.json
cases:
  - name: a-module-inherits-the-default-provider-two-levels-down
    config: |
      provider "gate" {
        endpoint = "e"
      }

      module "m" {
        source = "./m"
      }
    files:
      m/main.tf: |
        module "n" {
          source = "./n"
        }
      m/n/main.tf: |
        resource "gate_door" "a" {}
    expect:
      outputs: {}
      changes: {module.m.module.n.gate_door.a: create}
      warnings: []
      resources: {module.m.module.n.gate_door.a: {actions: [create], unknown: [[id]]}}
      state: {module.m.module.n.gate_door.a: {id: gate_door.id-33047154}}

  - name: a-module-does-not-inherit-an-alias
    apply: false
    config: |
      provider "gate" {
        alias    = "other"
        endpoint = "e"
      }

      module "m" {
        source = "./m"
      }
    files:
      m/main.tf: |
        resource "gate_door" "a" {
          provider = gate.other
        }
    expect:
      error: {summary: Provider configuration not present, phase: validate}
      warnings: []

  - name: an-alias-passed-as-the-default-is-inherited-below
    config: |
      provider "gate" {
        alias    = "other"
        endpoint = "e"
      }

      module "m" {
        source    = "./m"
        providers = { gate = gate.other }
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            gate = { source = "hashicorp/gate" }
          }
        }

        module "n" {
          source = "./n"
        }
      m/n/main.tf: |
        resource "gate_door" "a" {}
    expect:
      outputs: {}
      changes: {module.m.module.n.gate_door.a: create}
      warnings: []
      resources: {module.m.module.n.gate_door.a: {actions: [create], unknown: [[id]]}}
      state: {module.m.module.n.gate_door.a: {id: gate_door.id-33047154}}

  - name: passing-one-provider-still-lets-a-module-inherit-another
    apply: false
    config: |
      provider "gate" {
        endpoint = "e"
      }

      provider "demo" {
        alias = "other"
      }

      module "m" {
        source    = "./m"
        providers = { demo = demo.other }
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            demo = { source = "hashicorp/demo" }
            gate = { source = "hashicorp/gate" }
          }
        }

        resource "gate_door" "a" {}

        resource "demo_database" "a" {}
    expect:
      outputs: {}
      changes: {module.m.demo_database.a: create, module.m.gate_door.a: create}
      warnings: []
      resources:
        module.m.demo_database.a: {actions: [create], unknown: [[id]]}
        module.m.gate_door.a: {actions: [create], unknown: [[id]]}

  - name: passing-a-provider-that-the-module-does-not-declare-warns
    apply: false
    config: |
      provider "gate" {
        endpoint = "e"
      }

      module "m" {
        source    = "./m"
        providers = { gate = gate }
      }
    files:
      m/main.tf: |
        resource "gate_door" "a" {}
    expect:
      outputs: {}
      changes: {module.m.gate_door.a: create}
      warnings: [{summary: Reference to undefined provider, at: "main.tf:7:17"}]
      resources: {module.m.gate_door.a: {actions: [create], unknown: [[id]]}}

  - name: a-module-with-required-settings-and-no-provider-block-anywhere
    apply: false
    config: |
      module "m" {
        source = "./m"
      }
    files:
      m/main.tf: |
        resource "gate_door" "a" {}
    expect:
      errors:
        - {summary: Invalid provider configuration, phase: plan}
        - {summary: Missing required argument, phase: plan}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: missing-provider-block-named
        expect: {error: {summary: Missing required argument, phase: plan}}
      - targets: [opentofu]
        change: [missing-provider-block-named, missing-settings-name-the-provider, opentofu-names-itself]
        expect:
          error:
            summary: Missing required attribute
            phase: plan
            at: 'provider["registry.opentofu.org/hashicorp/gate"] with no configuration:1:1'

  - name: a-module-may-configure-its-own-provider-from-a-variable
    config: |
      resource "demo_database" "later" {}

      module "m" {
        source   = "./m"
        endpoint = demo_database.later.id
      }
    files:
      m/main.tf: |
        variable "endpoint" {}

        provider "gate" {
          endpoint = var.endpoint
        }

        resource "gate_door" "a" {}
    expect:
      outputs: {}
      changes: {demo_database.later: create, module.m.gate_door.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        module.m.gate_door.a: {actions: [create], unknown: [[id]]}
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        module.m.gate_door.a: {id: gate_door.id-33047154}

  - name: a-provider-block-in-a-module-does-not-merge-with-the-callers
    apply: false
    config: |
      provider "gate" {
        endpoint = "e"
      }

      module "m" {
        source = "./m"
      }
    files:
      m/main.tf: |
        provider "gate" {
          token = "t"
        }

        resource "gate_door" "a" {}
    expect:
      error: {summary: Missing required argument, phase: validate, at: "m/main.tf:1:17"}
      warnings: []

  - name: an-empty-provider-block-in-a-module-takes-the-passed-one
    apply: false
    config: |
      provider "gate" {
        endpoint = "e"
      }

      module "m" {
        source    = "./m"
        providers = { gate = gate }
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            gate = { source = "hashicorp/gate" }
          }
        }

        provider "gate" {}

        resource "gate_door" "a" {}
    expect:
      outputs: {}
      changes: {module.m.gate_door.a: create}
      warnings: [{summary: Redundant empty provider block, at: "m/main.tf:7:1"}]
      resources: {module.m.gate_door.a: {actions: [create], unknown: [[id]]}}

  - name: an-empty-provider-block-in-a-module-with-nothing-passed
    apply: false
    config: |
      provider "gate" {
        endpoint = "e"
      }

      module "m" {
        source = "./m"
      }
    files:
      m/main.tf: |
        provider "gate" {}

        resource "gate_door" "a" {}
    expect:
      error: {summary: Missing required argument, phase: plan, at: "m/main.tf:1:17"}
      warnings: [{summary: Redundant empty provider block, at: "m/main.tf:1:1"}]

  - name: a-provider-cannot-be-passed-over-one-that-the-module-configures
    apply: false
    config: |
      provider "gate" {
        endpoint = "e"
      }

      module "m" {
        source    = "./m"
        providers = { gate = gate }
      }
    files:
      m/main.tf: |
        provider "gate" {
          endpoint = "mine"
        }

        resource "gate_door" "a" {}
    expect:
      error: {summary: Cannot override provider configuration, phase: validate, at: "main.tf:7:17"}
      warnings: [{summary: Reference to undefined provider, at: "main.tf:7:17"}]

  - name: a-provider-cannot-be-passed-as-one-of-another-type
    apply: false
    config: |
      provider "demo" {}

      module "m" {
        source    = "./m"
        providers = { gate = demo }
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            gate = { source = "hashicorp/gate" }
          }
        }

        resource "gate_door" "a" {}
    expect:
      error: {summary: Provider type mismatch, phase: validate, at: "main.tf:5:24"}
      warnings: [{summary: Reference to undefined provider, at: "main.tf:5:24"}]

  - name: an-undeclared-alias-cannot-be-passed
    apply: false
    config: |
      module "m" {
        source    = "./m"
        providers = { demo = demo.missing }
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            demo = { source = "hashicorp/demo" }
          }
        }

        resource "demo_database" "a" {}
    expect:
      error:
        summary: missing provider provider["registry.terraform.io/hashicorp/demo"].missing
        phase: validate
      warnings: []
    differences:
      - targets: [opentofu]
        change: opentofu-names-itself
        expect:
          error:
            summary: missing provider provider["registry.opentofu.org/hashicorp/demo"].missing
            phase: validate

  - name: configuration-aliases-pass-through-a-counted-module
    config: |
      provider "gate" {
        alias    = "east"
        endpoint = "e"
      }

      module "m" {
        source    = "./m"
        count     = 2
        providers = { gate.near = gate.east }
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            gate = { source = "hashicorp/gate", configuration_aliases = [gate.near] }
          }
        }

        resource "gate_door" "a" {
          provider = gate.near
        }
    expect:
      outputs: {}
      changes: {"module.m[0].gate_door.a": create, "module.m[1].gate_door.a": create}
      warnings: []
      resources:
        module.m[0].gate_door.a: {actions: [create], unknown: [[id]]}
        module.m[1].gate_door.a: {actions: [create], unknown: [[id]]}
      state:
        module.m[0].gate_door.a: {id: gate_door.id-33047154}
        module.m[1].gate_door.a: {id: gate_door.id-33047154}

  - name: a-configuration-alias-in-the-root-module-has-no-settings
    apply: false
    config: |
      terraform {
        required_providers {
          gate = { source = "hashicorp/gate", configuration_aliases = [gate.near] }
        }
      }

      resource "gate_door" "a" {
        provider = gate.near
      }
    expect:
      error: {summary: Provider configuration not present, phase: validate}
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: root-configuration-aliases-validate
        expect: {error: {summary: Provider configuration not present, phase: plan}}

  - name: a-provider-set-from-the-output-of-a-module-that-uses-it-is-a-cycle
    apply: false
    config: |
      provider "gate" {
        endpoint = module.m.id
      }

      module "m" {
        source = "./m"
      }
    files:
      m/main.tf: |
        resource "gate_door" "a" {}

        output "id" {
          value = gate_door.a.id
        }
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []

  - name: a-provider-may-be-set-from-another-output-of-a-module-that-uses-it
    config: |
      provider "gate" {
        endpoint = module.m.id
      }

      module "m" {
        source = "./m"
      }
    files:
      m/main.tf: |
        resource "gate_door" "a" {}

        resource "demo_database" "a" {}

        output "id" {
          value = demo_database.a.id
        }
    expect:
      outputs: {}
      changes: {module.m.demo_database.a: create, module.m.gate_door.a: create}
      warnings: []
      resources:
        module.m.demo_database.a: {actions: [create], unknown: [[id]]}
        module.m.gate_door.a: {actions: [create], unknown: [[id]]}
      state:
        module.m.demo_database.a: {id: demo_database.id-bd958918}
        module.m.gate_door.a: {id: gate_door.id-33047154}

  - name: removing-a-module-with-its-own-provider-strands-its-objects
    files:
      m/main.tf: |
        provider "gate" {
          endpoint = "e"
        }

        resource "gate_door" "a" {}
    steps:
      - config: |
          module "m" {
            source = "./m"
          }
        expect:
          outputs: {}
          changes: {module.m.gate_door.a: create}
          warnings: []
          resources: {module.m.gate_door.a: {actions: [create], unknown: [[id]]}}
          state: {module.m.gate_door.a: {id: gate_door.id-33047154}}
      - config: |
          locals {
            nothing = null
          }
        apply: false
        expect:
          error: {summary: Provider configuration not present, phase: plan}
          warnings: []

  - name: a-module-knows-a-provider-by-another-local-name
    config: |
      provider "gate" {
        endpoint = "e"
      }

      module "m" {
        source = "./m"
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            portal = { source = "hashicorp/gate" }
          }
        }

        resource "gate_door" "a" {
          provider = portal
        }
    expect:
      outputs: {}
      changes: {module.m.gate_door.a: create}
      warnings: []
      resources: {module.m.gate_door.a: {actions: [create], unknown: [[id]]}}
      state: {module.m.gate_door.a: {id: gate_door.id-33047154}}

  - name: two-providers-may-have-a-type-of-one-name
    config: |
      provider "gate" {
        endpoint = "e"
      }

      resource "demo_database" "a" {
        name = "n"
      }

      resource "demo_database" "b" {
        provider = gate
        engine   = "e"
      }

      output "all" {
        value = [demo_database.a, demo_database.b]
      }
    expect:
      outputs:
        all:
          value:
            - {id: demo_database.id-9cdc0de5, name: "n", password_version: null, password_wo: null}
            - {engine: e, id: demo_database.id-52eb5fc8}
          type: tuple([object({id = string, name = string, password_version = number, password_wo = string}), object({engine = string, id = string})])
      changes: {demo_database.a: create, demo_database.b: create}
      unknown: [all]
      warnings: []
      resources:
        demo_database.a: {actions: [create], after: {name: "n"}, unknown: [[id]]}
        demo_database.b: {actions: [create], after: {engine: e}, unknown: [[id]]}
      planned_outputs: {all: {unknown: [[0, id], [1, id]]}}
      state:
        demo_database.a: {id: demo_database.id-9cdc0de5}
        demo_database.b: {id: demo_database.id-52eb5fc8}

  - name: a-reference-is-checked-against-the-provider-of-its-resource
    apply: false
    config: |
      provider "gate" {
        endpoint = "e"
      }

      resource "demo_database" "a" {
        provider = gate
      }

      output "name" {
        value = try(demo_database.a.name, null)
      }
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "main.tf:10:30"}
      warnings: []

  - name: a-local-name-decides-which-provider-a-type-belongs-to
    apply: false
    config: |
      terraform {
        required_providers {
          demo = { source = "hashicorp/gate" }
        }
      }

      provider "demo" {
        endpoint = "e"
      }

      resource "demo_database" "a" {
        engine = "e"
      }
    expect:
      outputs: {}
      changes: {demo_database.a: create}
      warnings: []
      resources: {demo_database.a: {actions: [create], after: {engine: e}, unknown: [[id]]}}

  - name: changing-the-provider-of-a-type-keeps-the-object
    steps:
      - config: |
          provider "gate" {
            endpoint = "e"
          }

          resource "demo_database" "a" {
            name = "n"
          }
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], after: {name: "n"}, unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-9cdc0de5}}
      - config: |
          provider "gate" {
            endpoint = "e"
          }

          resource "demo_database" "a" {
            provider = gate
            engine   = "e"
          }
        expect:
          outputs: {}
          changes: {demo_database.a: update}
          warnings: []
          resources:
            demo_database.a:
              actions: [update]
              after: {engine: e, id: demo_database.id-9cdc0de5}
              unknown: []

  - name: changing-the-alias-of-a-resource-is-no-change
    steps:
      - config: |
          provider "demo" {
            alias = "a"
          }

          resource "demo_database" "a" {
            provider = demo.a
          }
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - config: |
          provider "demo" {
            alias = "b"
          }

          resource "demo_database" "a" {
            provider = demo.b
          }
        expect:
          outputs: {}
          changes: {}
          warnings: []

  - name: a-type-that-its-provider-lacks-is-refused
    apply: false
    config: |
      resource "demo_database" "a" {
        provider = lab
      }

      data "demo_zones" "a" {
        provider = lab
      }

      resource "lab_plain" "a" {}
    expect:
      errors:
        - {summary: Invalid resource type, phase: validate, at: "main.tf:1:10"}
        - {summary: Invalid data source, phase: validate, at: "main.tf:5:6"}
      warnings: []

  - name: an-empty-provider-block-in-a-module-with-no-block-above-misses-its-settings
    apply: false
    config: |
      module "m" {
        source = "./m"
      }
    files:
      m/main.tf: |
        provider "gate" {}

        resource "gate_door" "a" {}
    expect:
      error: {summary: Missing required argument, phase: plan, at: "m/main.tf:1:17"}
      warnings: [{summary: Redundant empty provider block, at: "m/main.tf:1:1"}]

  - name: a-passed-default-provider-with-no-block-misses-its-settings
    apply: false
    config: |
      module "m" {
        source    = "./m"
        providers = { gate = gate }
      }

      terraform {
        required_providers {
          gate = { source = "hashicorp/gate" }
        }
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            gate = { source = "hashicorp/gate" }
          }
        }

        resource "gate_door" "a" {}
    expect:
      errors:
        - {summary: Invalid provider configuration, phase: plan}
        - {summary: Missing required argument, phase: plan}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: missing-provider-block-named
        expect: {error: {summary: Missing required argument, phase: plan}}
      - targets: [opentofu]
        change: [missing-provider-block-named, missing-settings-name-the-provider, opentofu-names-itself]
        expect:
          error:
            summary: Missing required attribute
            phase: plan
            at: 'provider["registry.opentofu.org/hashicorp/gate"] with no configuration:1:1'

  - name: a-provider-block-that-is-passed-and-never-used-is-not-checked
    apply: false
    config: |
      provider "gate" {
        colour = "red"
      }

      module "m" {
        source    = "./m"
        providers = { gate = gate }
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            gate = { source = "hashicorp/gate" }
          }
        }

        resource "demo_database" "a" {}
    expect:
      outputs: {}
      changes: {module.m.demo_database.a: create}
      warnings: []
      resources: {module.m.demo_database.a: {actions: [create], unknown: [[id]]}}

  - name: a-provider-block-in-a-module-sees-the-path-and-variables-of-the-module
    apply: false
    config: |
      module "m" {
        source = "./m"
      }
    files:
      m/main.tf: |
        variable "times" {
          default = "often"
        }

        provider "gate" {
          endpoint = path.module
          retry {
            times = var.times
          }
        }

        resource "gate_door" "a" {}
    expect:
      error: {summary: Incorrect attribute value type, phase: plan, at: "m/main.tf:8:13"}
      warnings: []

  - name: a-module-with-no-instances-still-needs-the-settings-of-its-provider
    apply: false
    config: |
      module "m" {
        source = "./m"
        count  = 0
      }
    files:
      m/main.tf: |
        resource "gate_door" "a" {}
    expect:
      errors:
        - {summary: Invalid provider configuration, phase: plan}
        - {summary: Missing required argument, phase: plan}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: missing-provider-block-named
        expect: {error: {summary: Missing required argument, phase: plan}}
      - targets: [opentofu]
        change: [missing-provider-block-named, missing-settings-name-the-provider, opentofu-names-itself]
        expect:
          error:
            summary: Missing required attribute
            phase: plan
            at: 'provider["registry.opentofu.org/hashicorp/gate"] with no configuration:1:1'

  - name: a-module-below-one-with-its-own-provider-inherits-that-one
    config: |
      module "m" {
        source = "./m"
      }
    files:
      m/main.tf: |
        provider "gate" {
          endpoint = "e"
        }

        module "n" {
          source = "./n"
        }
      m/n/main.tf: |
        resource "gate_door" "a" {}
    expect:
      outputs: {}
      changes: {module.m.module.n.gate_door.a: create}
      warnings: []
      resources: {module.m.module.n.gate_door.a: {actions: [create], unknown: [[id]]}}
      state: {module.m.module.n.gate_door.a: {id: gate_door.id-33047154}}

  - name: two-aliases-may-be-swapped-for-a-module
    config: |
      provider "demo" {
        alias  = "a"
        region = "a"
      }

      provider "demo" {
        alias  = "b"
        region = "b"
      }

      module "m" {
        source    = "./m"
        providers = { demo.a = demo.b, demo.b = demo.a }
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            demo = { source = "hashicorp/demo", configuration_aliases = [demo.a, demo.b] }
          }
        }

        resource "demo_database" "a" {
          provider = demo.a
        }

        resource "demo_database" "b" {
          provider = demo.b
        }

        resource "demo_database" "c" {}
    expect:
      outputs: {}
      changes:
        module.m.demo_database.a: create
        module.m.demo_database.b: create
        module.m.demo_database.c: create
      warnings: []
      resources:
        module.m.demo_database.a: {actions: [create], unknown: [[id]]}
        module.m.demo_database.b: {actions: [create], unknown: [[id]]}
        module.m.demo_database.c: {actions: [create], unknown: [[id]]}
      state:
        module.m.demo_database.a: {id: demo_database.id-bd958918}
        module.m.demo_database.b: {id: demo_database.id-bd958918}
        module.m.demo_database.c: {id: demo_database.id-bd958918}

  - name: a-module-with-its-own-provider-cannot-have-depends-on
    apply: false
    config: |
      resource "demo_database" "a" {}

      module "m" {
        source     = "./m"
        depends_on = [demo_database.a]
      }
    files:
      m/main.tf: |
        provider "demo" {
          region = "r"
        }

        resource "demo_database" "a" {}
    expect:
      error:
        summary: Module is incompatible with count, for_each, and depends_on
        phase: validate
        at: "main.tf:5:17"
      warnings: []
    differences:
      - targets: ["opentofu >= 1.11"]
        change: repetition-errors-allow-for-enabled
        expect:
          error:
            summary: Module is incompatible with count, for_each, enabled and depends_on
            phase: validate
            at: "main.tf:5:17"

  - name: an-empty-provider-block-does-not-stop-a-module-from-being-counted
    config: |
      module "m" {
        source = "./m"
        count  = 1
      }
    files:
      m/main.tf: |
        provider "demo" {}

        resource "demo_database" "a" {}
    expect:
      outputs: {}
      changes: {"module.m[0].demo_database.a": create}
      warnings: [{summary: Redundant empty provider block, at: "m/main.tf:1:1"}]
      resources: {"module.m[0].demo_database.a": {actions: [create], unknown: [[id]]}}
      state: {"module.m[0].demo_database.a": {id: demo_database.id-bd958918}}
