tags: [providers]
providers:
  hashicorp/demo:
    schema: ../demo.json
  hashicorp/gate:
    schema: gate.json
  hashicorp/fussy:
    schema: fussy.json
cases:
  - name: required-settings-need-a-provider-block
    apply: false
    config: |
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

  - name: an-empty-provider-block-misses-a-required-setting-at-plan
    apply: false
    config: |
      provider "gate" {}

      resource "gate_door" "a" {}
    expect:
      error: {summary: Missing required argument, phase: plan, at: "main.tf:1:17"}
      warnings: []

  - name: a-provider-block-with-other-settings-misses-a-required-one-at-validation
    apply: false
    config: |
      provider "gate" {
        token = "t"
      }

      resource "gate_door" "a" {}
    expect:
      error: {summary: Missing required argument, phase: validate, at: "main.tf:1:17"}
      warnings: []

  - name: a-required-block-of-settings-needs-a-provider-block
    apply: false
    config: |
      resource "fussy_thing" "a" {}
    expect:
      errors:
        - {summary: Invalid provider configuration, phase: plan}
        - {summary: Insufficient features blocks, phase: plan, at: "<empty>:0:0"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: missing-provider-block-named
        expect: {error: {summary: Insufficient features blocks, phase: plan, at: "<empty>:0:0"}}
      - targets: [opentofu]
        change: [missing-provider-block-named, missing-settings-name-the-provider, opentofu-names-itself]
        expect:
          error:
            summary: Insufficient features blocks
            phase: plan
            at: 'provider["registry.opentofu.org/hashicorp/fussy"] with no configuration:1:1'

  - name: an-empty-provider-block-misses-a-required-block
    apply: false
    config: |
      provider "fussy" {}

      resource "fussy_thing" "a" {}
    expect:
      error: {summary: Insufficient features blocks, phase: plan, at: "main.tf:1:18"}
      warnings: []

  - name: a-required-block-of-settings-may-be-empty
    config: |
      provider "fussy" {
        features {}
      }

      resource "fussy_thing" "a" {}
    expect:
      outputs: {}
      changes: {fussy_thing.a: create}
      warnings: []
      resources: {fussy_thing.a: {actions: [create], unknown: [[id]]}}
      state: {fussy_thing.a: {id: fussy_thing.id-4e543d37}}

  - name: an-unused-provider-needs-no-settings
    apply: false
    config: |
      terraform {
        required_providers {
          gate = { source = "hashicorp/gate" }
        }
      }

      resource "demo_database" "a" {}
    expect:
      outputs: {}
      changes: {demo_database.a: create}
      warnings: []
      resources: {demo_database.a: {actions: [create], unknown: [[id]]}}

  - name: an-unused-provider-block-is-not-checked
    apply: false
    config: |
      provider "gate" {
        colour = var.missing
      }

      resource "demo_database" "a" {}
    expect:
      outputs: {}
      changes: {demo_database.a: create}
      warnings: []
      resources: {demo_database.a: {actions: [create], unknown: [[id]]}}

  - name: an-unused-alias-is-not-checked
    apply: false
    config: |
      provider "gate" {
        endpoint = "e"
      }

      provider "gate" {
        alias  = "other"
        colour = "red"
      }

      resource "gate_door" "a" {}
    expect:
      outputs: {}
      changes: {gate_door.a: create}
      warnings: []
      resources: {gate_door.a: {actions: [create], unknown: [[id]]}}

  - name: an-unused-default-provider-needs-no-settings-beside-a-used-alias
    config: |
      provider "gate" {
        alias    = "other"
        endpoint = "e"
      }

      resource "gate_door" "a" {
        provider = gate.other
      }
    expect:
      outputs: {}
      changes: {gate_door.a: create}
      warnings: []
      resources: {gate_door.a: {actions: [create], unknown: [[id]]}}
      state: {gate_door.a: {id: gate_door.id-33047154}}

  - name: a-provider-of-a-resource-with-no-instances-needs-its-settings
    apply: false
    config: |
      resource "gate_door" "a" {
        count = 0
      }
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

  - name: a-provider-of-a-data-source-needs-its-settings
    apply: false
    config: |
      data "gate_key" "a" {}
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

  - name: an-alias-with-no-settings-misses-a-required-one
    apply: false
    config: |
      provider "gate" {
        alias = "other"
      }

      resource "gate_door" "a" {
        provider = gate.other
      }
    expect:
      error: {summary: Missing required argument, phase: plan, at: "main.tf:1:17"}
      warnings: []

  - name: a-required-setting-may-be-null-or-unknown
    config: |
      resource "demo_database" "later" {}

      provider "gate" {
        endpoint = null
      }

      provider "gate" {
        alias    = "late"
        endpoint = demo_database.later.id
      }

      resource "gate_door" "a" {}

      resource "gate_door" "b" {
        provider = gate.late
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, gate_door.a: create, gate_door.b: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        gate_door.a: {actions: [create], unknown: [[id]]}
        gate_door.b: {actions: [create], unknown: [[id]]}
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        gate_door.a: {id: gate_door.id-33047154}
        gate_door.b: {id: gate_door.id-33047154}

  - name: a-data-source-is-read-at-plan-with-unknown-settings
    config: |
      resource "demo_database" "later" {}

      provider "gate" {
        endpoint = demo_database.later.id
      }

      data "gate_key" "a" {}

      output "id" {
        value = data.gate_key.a.id
      }
    expect:
      outputs:
        id: {value: data.gate_key.id-a3e6bacb}
      changes: {demo_database.later: create}
      unknown: []
      warnings: []
      resources: {demo_database.later: {actions: [create], unknown: [[id]]}}
      state:
        data.gate_key.a: {id: data.gate_key.id-a3e6bacb}
        demo_database.later: {id: demo_database.id-bd958918}

  - name: an-import-goes-ahead-with-unknown-settings
    apply: false
    config: |
      resource "demo_database" "later" {}

      provider "gate" {
        endpoint = demo_database.later.id
      }

      resource "gate_door" "a" {}

      import {
        to = gate_door.a
        id = "x"
      }
    expect:
      outputs: {}
      changes: {demo_database.later: create, gate_door.a: import}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        gate_door.a: {actions: [no-op], after: {id: gate_door.id-1ce9a741}, unknown: []}
      plan_details: {gate_door.a: {importing: x}}
    needs: [import-blocks]

  - name: settings-may-be-sensitive-or-deprecated
    config: |
      provider "gate" {
        endpoint = sensitive("e")
        old      = "o"
        routes {
          to = "a"
        }
      }

      resource "gate_door" "a" {}
    expect:
      outputs: {}
      changes: {gate_door.a: create}
      warnings: []
      resources: {gate_door.a: {actions: [create], unknown: [[id]], sensitive: []}}
      state: {gate_door.a: {id: gate_door.id-33047154}}

  - name: settings-may-be-ephemeral
    config: |
      variable "passing" {
        default   = ["a"]
        ephemeral = true
      }

      provider "gate" {
        endpoint = var.passing[0]
        dynamic "retry" {
          for_each = var.passing
          content {
            times = 1
          }
        }
      }

      resource "gate_door" "a" {}
    expect:
      outputs: {}
      changes: {gate_door.a: create}
      warnings: []
      resources: {gate_door.a: {actions: [create], unknown: [[id]]}}
      state: {gate_door.a: {id: gate_door.id-33047154}}
    needs: [ephemeral-values]

  - name: a-setting-from-a-variable-is-converted-at-plan
    apply: false
    config: |
      variable "times" {
        default = "often"
      }

      provider "gate" {
        endpoint = "e"
        retry {
          times = var.times
        }
      }

      resource "gate_door" "a" {}
    expect:
      error: {summary: Incorrect attribute value type, phase: plan, at: "main.tf:8:13"}
      warnings: []

  - name: a-setting-that-turns-out-wrong-fails-the-apply
    config: |
      resource "demo_database" "later" {}

      provider "gate" {
        endpoint = "e"
        retry {
          times = demo_database.later.id
        }
      }

      resource "gate_door" "a" {}
    expect:
      error: {summary: Incorrect attribute value type, phase: apply, at: "main.tf:6:13"}
      changes: {demo_database.later: create, gate_door.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        gate_door.a: {actions: [create], unknown: [[id]]}
      state: {demo_database.later: {id: demo_database.id-bd958918}}

  - name: a-setting-that-turns-out-wrong-fails-the-apply-of-an-unchanged-resource
    steps:
      - config: |
          provider "gate" {
            endpoint = "e"
          }

          resource "gate_door" "a" {}
        expect:
          outputs: {}
          changes: {gate_door.a: create}
          warnings: []
          resources: {gate_door.a: {actions: [create], unknown: [[id]]}}
          state: {gate_door.a: {id: gate_door.id-33047154}}
      - config: |
          resource "demo_database" "later" {}

          provider "gate" {
            endpoint = "e"
            retry {
              times = demo_database.later.id
            }
          }

          resource "gate_door" "a" {}
        expect:
          error: {summary: Incorrect attribute value type, phase: apply, at: "main.tf:6:13"}
          changes: {demo_database.later: create}
          warnings: []
          resources: {demo_database.later: {actions: [create], unknown: [[id]]}}
          state: {demo_database.later: {id: demo_database.id-bd958918}}
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: apply-evaluates-unused-values
        steps: [null, {outputs: {}, changes: {demo_database.later: create}}]

  - name: a-setting-that-turns-out-wrong-stops-a-deletion
    steps:
      - config: |
          provider "gate" {
            endpoint = "e"
          }

          resource "gate_door" "a" {}
        expect:
          outputs: {}
          changes: {gate_door.a: create}
          warnings: []
          resources: {gate_door.a: {actions: [create], unknown: [[id]]}}
          state: {gate_door.a: {id: gate_door.id-33047154}}
      - config: |
          resource "demo_database" "later" {}

          provider "gate" {
            endpoint = "e"
            retry {
              times = demo_database.later.id
            }
          }
        expect:
          error: {summary: Incorrect attribute value type, phase: apply, at: "main.tf:6:13"}
          changes: {demo_database.later: create, gate_door.a: delete}
          warnings: []
          resources:
            demo_database.later: {actions: [create], unknown: [[id]]}
            gate_door.a: {actions: [delete], reason: delete_because_no_resource_config}
          state: {demo_database.later: {id: demo_database.id-bd958918}}

  - name: a-provider-cannot-be-set-from-its-own-resource
    apply: false
    config: |
      provider "gate" {
        endpoint = gate_door.a.id
      }

      resource "gate_door" "a" {}
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []

  - name: a-provider-cannot-be-set-from-its-own-data-source-through-a-local
    apply: false
    config: |
      locals {
        key = data.gate_key.a.id
      }

      provider "gate" {
        endpoint = "e"
        dynamic "retry" {
          for_each = [local.key]
          content {
            times = 1
          }
        }
      }

      data "gate_key" "a" {}
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []

  - name: a-provider-may-be-set-from-a-resource-of-its-alias
    config: |
      provider "gate" {
        alias    = "first"
        endpoint = "e"
      }

      resource "gate_door" "a" {
        provider = gate.first
      }

      provider "gate" {
        endpoint = gate_door.a.id
      }

      resource "gate_door" "b" {}
    expect:
      outputs: {}
      changes: {gate_door.a: create, gate_door.b: create}
      warnings: []
      resources:
        gate_door.a: {actions: [create], unknown: [[id]]}
        gate_door.b: {actions: [create], unknown: [[id]]}
      state: {gate_door.a: {id: gate_door.id-33047154}, gate_door.b: {id: gate_door.id-33047154}}

  - name: self-in-a-provider-block-hides-other-bad-references
    apply: false
    config: |
      provider "gate" {
        endpoint = count.index
        token    = each.key
        old      = self.id
      }

      resource "gate_door" "a" {}
    expect:
      error: {summary: 'Invalid "self" reference', phase: validate, at: "main.tf:4:14"}
      warnings: []

  - name: a-provider-block-refuses-reserved-arguments-and-blocks
    apply: false
    config: |
      provider "gate" {
        count      = 1
        for_each   = {}
        depends_on = []
        source     = "a"
        lifecycle {}

        locals {}
      }
    expect:
      errors:
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:2:3"}
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:3:3"}
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:4:3"}
        - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:5:3"}
        - {summary: Reserved block type name in provider block, phase: validate, at: "main.tf:6:3"}
        - {summary: Reserved block type name in provider block, phase: validate, at: "main.tf:8:3"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: provider-for-each
        expect:
          errors:
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:2:3"}
            - {summary: 'Alias required when using "for_each"', phase: validate, at: "main.tf:3:16"}
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:4:3"}
            - {summary: Reserved argument name in provider block, phase: validate, at: "main.tf:5:3"}
            - {summary: Reserved block type name in provider block, phase: validate, at: "main.tf:6:3"}
            - {summary: Reserved block type name in provider block, phase: validate, at: "main.tf:8:3"}

  - name: a-version-in-a-provider-block-is-deprecated
    apply: false
    config: |
      provider "demo" {
        version = "1.0.0"
      }

      resource "demo_database" "a" {}
    expect:
      outputs: {}
      changes: {demo_database.a: create}
      warnings:
        - summary: Version constraints inside provider configuration blocks are deprecated
          at: "main.tf:2:13"
      resources: {demo_database.a: {actions: [create], unknown: [[id]]}}

  - name: a-provider-block-has-an-escape-block
    apply: false
    config: |
      provider "gate" {
        _ {
          endpoint = "e"
        }
      }

      resource "gate_door" "a" {}
    expect:
      outputs: {}
      changes: {gate_door.a: create}
      warnings: []
      resources: {gate_door.a: {actions: [create], unknown: [[id]]}}

  - name: an-error-in-a-provider-block-hides-the-errors-of-its-resources
    apply: false
    config: |
      provider "gate" {
        endpoint = []
      }

      resource "gate_door" "a" {
        name = []
      }

      resource "demo_database" "a" {
        name = []
      }
    expect:
      errors:
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:2:14"}
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:10:10"}
      warnings: []

  - name: removing-a-provider-block-with-its-resource-misses-the-settings
    steps:
      - config: |
          provider "gate" {
            endpoint = "e"
          }

          resource "gate_door" "a" {}
        expect:
          outputs: {}
          changes: {gate_door.a: create}
          warnings: []
          resources: {gate_door.a: {actions: [create], unknown: [[id]]}}
          state: {gate_door.a: {id: gate_door.id-33047154}}
      - config: |
          locals {
            nothing = null
          }
        apply: false
        expect:
          errors:
            - {summary: Invalid provider configuration, phase: plan}
            - {summary: Missing required argument, phase: plan}
          warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: missing-provider-block-named
        steps: [null, {error: {summary: Missing required argument, phase: plan}}]
      - targets: [opentofu]
        change: [missing-provider-block-named, missing-settings-name-the-provider, opentofu-names-itself]
        steps:
          - null
          - error:
              summary: Missing required attribute
              phase: plan
              at: 'provider["registry.opentofu.org/hashicorp/gate"] with no configuration:1:1'

  - name: an-unused-provider-block-that-the-state-needs-is-checked
    steps:
      - config: |
          provider "gate" {
            endpoint = "e"
          }

          resource "gate_door" "a" {}
        expect:
          outputs: {}
          changes: {gate_door.a: create}
          warnings: []
          resources: {gate_door.a: {actions: [create], unknown: [[id]]}}
          state: {gate_door.a: {id: gate_door.id-33047154}}
      - config: |
          provider "gate" {
            endpoint = []
          }
        apply: false
        expect:
          error: {summary: Incorrect attribute value type, phase: plan, at: "main.tf:2:14"}
          warnings: []

  - name: json-gives-a-provider-an-alias-and-blocks
    config: |
      resource "gate_door" "a" {}

      resource "gate_door" "b" {
        provider = gate.other
      }
    files:
      providers.tf.json: |
        {
          "provider": {
            "gate": [{"endpoint": "e", "retry": {"times": 1}}, {"alias": "other", "endpoint": "${path.module}"}]
          }
        }
    expect:
      outputs: {}
      changes: {gate_door.a: create, gate_door.b: create}
      warnings: []
      resources:
        gate_door.a: {actions: [create], unknown: [[id]]}
        gate_door.b: {actions: [create], unknown: [[id]]}
      state: {gate_door.a: {id: gate_door.id-33047154}, gate_door.b: {id: gate_door.id-33047154}}

  - name: an-empty-json-provider-block-misses-a-required-setting
    apply: false
    config: |
      resource "gate_door" "a" {}
    files:
      providers.tf.json: |
        {"provider": {"gate": {}}}
    expect:
      error: {summary: Missing required argument, phase: plan, at: "providers.tf.json:1:24"}
      warnings: []

  - name: an-override-cannot-supply-a-required-setting-to-an-alias
    apply: false
    config: |
      provider "gate" {
        alias = "other"
      }

      resource "gate_door" "a" {
        provider = gate.other
      }
    files:
      override.tf: |
        provider "gate" {
          alias    = "other"
          endpoint = "e"
        }
    expect:
      error: {summary: Missing required argument, phase: plan, at: "main.tf:1:17"}
      warnings: []

  - name: an-override-may-add-a-default-provider-block-but-no-alias
    apply: false
    config: |
      resource "gate_door" "a" {}
    files:
      override.tf: |
        provider "gate" {
          endpoint = "e"
        }

        provider "gate" {
          alias = "other"
        }
    expect:
      error:
        summary: Missing base provider configuration for override
        phase: validate
        at: "override.tf:5:1"
      warnings: []

  - name: a-read-that-waits-on-a-provider-that-depends-on-a-changing-resource
    apply: false
    config: |
      resource "demo_database" "a" {
        name = "n"
      }

      provider "gate" {
        endpoint = demo_database.a.name
      }

      data "gate_key" "a" {
        lifecycle {
          postcondition {
            condition     = self.id != ""
            error_message = "It does not hold."
          }
        }
      }
    expect:
      outputs: {}
      changes: {data.gate_key.a: read, demo_database.a: create}
      warnings: []
      resources:
        data.gate_key.a: {actions: [read], reason: read_because_dependency_pending, unknown: [[id]]}
        demo_database.a: {actions: [create], after: {name: "n"}, unknown: [[id]]}

  - name: a-setting-that-turns-out-wrong-fails-the-apply-with-no-instances
    config: |
      resource "demo_database" "later" {}

      provider "gate" {
        endpoint = "e"
        retry {
          times = demo_database.later.id
        }
      }

      resource "gate_door" "a" {
        count = 0
      }
    expect:
      error: {summary: Incorrect attribute value type, phase: apply, at: "main.tf:6:13"}
      changes: {demo_database.later: create}
      warnings: []
      resources: {demo_database.later: {actions: [create], unknown: [[id]]}}
      state: {demo_database.later: {id: demo_database.id-bd958918}}
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: apply-evaluates-unused-values
        expect: {outputs: {}, changes: {demo_database.later: create}}

  - name: a-setting-that-turns-out-wrong-fails-the-apply-after-a-read
    config: |
      resource "demo_database" "later" {}

      provider "gate" {
        endpoint = "e"
        retry {
          times = demo_database.later.id
        }
      }

      data "gate_key" "a" {}
    expect:
      error: {summary: Incorrect attribute value type, phase: apply, at: "main.tf:6:13"}
      changes: {demo_database.later: create}
      warnings: []
      resources: {demo_database.later: {actions: [create], unknown: [[id]]}}
      state:
        data.gate_key.a: {id: data.gate_key.id-a3e6bacb}
        demo_database.later: {id: demo_database.id-bd958918}
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: apply-evaluates-unused-values
        expect: {outputs: {}, changes: {demo_database.later: create}}

  - name: a-setting-that-turns-out-wrong-stops-a-replacement
    steps:
      - config: |
          provider "gate" {
            endpoint = "e"
          }

          resource "gate_door" "a" {}
        expect:
          outputs: {}
          changes: {gate_door.a: create}
          warnings: []
          resources: {gate_door.a: {actions: [create], unknown: [[id]]}}
          state: {gate_door.a: {id: gate_door.id-33047154}}
      - args: [-replace=gate_door.a]
        config: |
          resource "demo_database" "later" {}

          provider "gate" {
            endpoint = "e"
            retry {
              times = demo_database.later.id
            }
          }

          resource "gate_door" "a" {}
        expect:
          error: {summary: Incorrect attribute value type, phase: apply, at: "main.tf:6:13"}
          changes: {demo_database.later: create, gate_door.a: replace}
          warnings: []
          resources:
            demo_database.later: {actions: [create], unknown: [[id]]}
            gate_door.a: {actions: [delete, create], reason: replace_by_request, unknown: [[id]]}
          state:
            demo_database.later: {id: demo_database.id-bd958918}
            gate_door.a: {id: gate_door.id-33047154}

  - name: a-provider-and-the-resource-that-sets-it-are-deleted-together
    steps:
      - config: |
          resource "demo_database" "a" {}

          provider "gate" {
            endpoint = demo_database.a.id
          }

          resource "gate_door" "a" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create, gate_door.a: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], unknown: [[id]]}
            gate_door.a: {actions: [create], unknown: [[id]]}
          state: {demo_database.a: {id: demo_database.id-bd958918}, gate_door.a: {id: gate_door.id-33047154}}
      - config: |
          provider "gate" {
            endpoint = "e"
          }
        expect:
          outputs: {}
          changes: {demo_database.a: delete, gate_door.a: delete}
          warnings: []
          resources:
            demo_database.a: {actions: [delete], reason: delete_because_no_resource_config}
            gate_door.a: {actions: [delete], reason: delete_because_no_resource_config}

  - name: a-replaced-resource-that-sets-a-provider-leaves-its-objects
    config: |
      resource "demo_database" "a" {}

      provider "gate" {
        endpoint = demo_database.a.id
      }

      resource "gate_door" "a" {}
    steps:
      - {expect: {outputs: {}, changes: {demo_database.a: create, gate_door.a: create}, warnings: [], resources: {demo_database.a: {actions: [create], unknown: [[id]]}, gate_door.a: {actions: [create], unknown: [[id]]}}, state: {demo_database.a: {id: demo_database.id-bd958918}, gate_door.a: {id: gate_door.id-33047154}}}}
      - args: [-replace=demo_database.a]
        expect:
          outputs: {}
          changes: {demo_database.a: replace}
          warnings: []
          resources:
            demo_database.a: {actions: [delete, create], reason: replace_by_request, unknown: [[id]]}
          state: {demo_database.a: {id: demo_database.id-bd958918}}

  - name: a-destroy-plan-sets-a-provider-from-the-state
    config: |
      resource "demo_database" "a" {}

      provider "gate" {
        endpoint = demo_database.a.id
      }

      resource "gate_door" "a" {}
    steps:
      - {expect: {outputs: {}, changes: {demo_database.a: create, gate_door.a: create}, warnings: [], resources: {demo_database.a: {actions: [create], unknown: [[id]]}, gate_door.a: {actions: [create], unknown: [[id]]}}, state: {demo_database.a: {id: demo_database.id-bd958918}, gate_door.a: {id: gate_door.id-33047154}}}}
      - args: [-destroy]
        expect:
          outputs: {}
          changes: {demo_database.a: delete, gate_door.a: delete}
          warnings: []
          resources: {demo_database.a: {actions: [delete]}, gate_door.a: {actions: [delete]}}

  - name: removing-a-provider-block-with-its-data-source-needs-no-settings
    steps:
      - config: |
          provider "gate" {
            endpoint = "e"
          }

          data "gate_key" "a" {}
        expect:
          outputs: {}
          changes: {}
          warnings: []
          state: {data.gate_key.a: {id: data.gate_key.id-a3e6bacb}}
      - config: |
          locals {
            nothing = null
          }
        apply: false
        expect:
          outputs: {}
          changes: {}
          warnings: []

  - name: a-provider-block-with-only-an-escape-block-or-a-dynamic-is-validated
    apply: false
    config: |
      provider "gate" {
        dynamic "retry" {
          for_each = []
          content {
            times = 1
          }
        }
      }

      resource "gate_door" "a" {}
    expect:
      error: {summary: Missing required argument, phase: validate, at: "main.tf:1:17"}
      warnings: []

  - name: a-provider-block-with-only-a-version-misses-a-setting-at-plan
    apply: false
    config: |
      provider "gate" {
        version = ">= 0"
      }

      resource "gate_door" "a" {}
    expect:
      error: {summary: Missing required argument, phase: plan, at: "main.tf:1:17"}
      warnings:
        - summary: Version constraints inside provider configuration blocks are deprecated
          at: "main.tf:2:13"

  - name: two-providers-without-their-settings-are-both-reported
    apply: false
    config: |
      resource "gate_door" "a" {}

      resource "fussy_thing" "a" {}

      resource "demo_server" "a" {
        name = "a"
        lifecycle {
          postcondition {
            condition     = self.name == ""
            error_message = "It does not hold."
          }
        }
      }
    expect:
      errors:
        - {summary: Invalid provider configuration, phase: plan}
        - {summary: Missing required argument, phase: plan}
        - {summary: Insufficient features blocks, phase: plan, at: "<empty>:0:0"}
        - summary: Resource postcondition failed
          phase: plan
          at: "main.tf:9:23"
          messages: [It does not hold.]
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: missing-provider-block-named
        expect:
          errors:
            - {summary: Missing required argument, phase: plan}
            - {summary: Insufficient features blocks, phase: plan, at: "<empty>:0:0"}
            - summary: Resource postcondition failed
              phase: plan
              at: "main.tf:9:23"
              messages: [It does not hold.]
      - targets: [opentofu]
        change: [missing-provider-block-named, missing-settings-name-the-provider, opentofu-names-itself]
        expect:
          errors:
            - summary: Resource postcondition failed
              phase: plan
              at: "main.tf:9:23"
              messages: [It does not hold.]
            - summary: Insufficient features blocks
              phase: plan
              at: 'provider["registry.opentofu.org/hashicorp/fussy"] with no configuration:1:1'
            - summary: Missing required attribute
              phase: plan
              at: 'provider["registry.opentofu.org/hashicorp/gate"] with no configuration:1:1'

  - name: a-target-leaves-out-a-provider-without-settings
    apply: false
    args: [-target=demo_database.a]
    config: |
      resource "gate_door" "a" {}

      resource "demo_database" "a" {}
    expect:
      outputs: {}
      changes: {demo_database.a: create}
      warnings: [Resource targeting is in effect]
      resources: {demo_database.a: {actions: [create], unknown: [[id]]}}

  - name: an-unused-provider-block-may-refer-to-a-resource
    apply: false
    config: |
      provider "gate" {
        endpoint = local.a
      }

      locals {
        a = demo_database.a.id
      }

      resource "demo_database" "a" {}
    expect:
      outputs: {}
      changes: {demo_database.a: create}
      warnings: []
      resources: {demo_database.a: {actions: [create], unknown: [[id]]}}

  - name: two-providers-that-set-each-other-are-a-cycle
    apply: false
    config: |
      provider "gate" {
        endpoint = demo_database.a.id
      }

      provider "demo" {
        region = gate_door.a.id
      }

      resource "demo_database" "a" {}

      resource "gate_door" "a" {}
    expect:
      error: {summary: Cycle, phase: validate}
      warnings: []

  - name: an-unknown-dynamic-in-a-provider-block-passes-its-limits
    config: |
      resource "demo_database" "later" {}

      provider "fussy" {
        dynamic "features" {
          for_each = demo_database.later.id == "" ? [] : [1]
          content {}
        }
      }

      resource "fussy_thing" "a" {}
    expect:
      outputs: {}
      changes: {demo_database.later: create, fussy_thing.a: create}
      warnings: []
      resources:
        demo_database.later: {actions: [create], unknown: [[id]]}
        fussy_thing.a: {actions: [create], unknown: [[id]]}
      state:
        demo_database.later: {id: demo_database.id-bd958918}
        fussy_thing.a: {id: fussy_thing.id-4e543d37}

  - name: a-provider-block-that-only-a-function-uses-is-not-checked
    apply: false
    config: |
      terraform {
        required_providers {
          gate = { source = "hashicorp/gate" }
        }
      }

      provider "gate" {
        colour = "red"
      }

      output "text" {
        value = provider::gate::open()
      }
    expect:
      outputs: {}
      warnings: []
    needs: [namespaced-functions]
    differences:
      - targets: [opentofu]
        change: provider-functions-are-references
        expect:
          errors:
            - {summary: Missing required argument, phase: validate, at: "main.tf:7:17"}
            - {summary: Unsupported argument, phase: validate, at: "main.tf:8:3"}

  - name: a-provider-cannot-be-set-from-the-data-source-of-a-check-block
    apply: false
    config: |
      provider "gate" {
        endpoint = data.demo_zones.a.id
      }

      resource "gate_door" "a" {}

      check "c" {
        data "demo_zones" "a" {}

        assert {
          condition     = data.demo_zones.a.id != ""
          error_message = "It is empty."
        }
      }
    expect:
      error: {summary: Reference to scoped resource, phase: validate, at: "main.tf:2:14"}
      warnings: []
    needs: [check-blocks]

  - name: a-provider-block-has-no-count-or-each
    apply: false
    config: |
      provider "gate" {
        endpoint = count.index
        token    = each.key
      }

      resource "gate_door" "a" {}
    expect:
      errors:
        - {summary: 'Reference to "count" in non-counted context', phase: validate, at: "main.tf:2:14"}
        - {summary: 'Reference to "each" in context without for_each', phase: validate, at: "main.tf:3:14"}
      warnings: []

  - name: a-provider-block-cannot-repeat-with-or-without-an-alias
    apply: false
    config: |
      provider "demo" {}

      provider "demo" {}

      provider "demo" {
        alias = "a"
      }

      provider "demo" {
        alias = "a"
      }
    expect:
      errors:
        - {summary: Duplicate provider configuration, phase: validate, at: "main.tf:3:1"}
        - {summary: Duplicate provider configuration, phase: validate, at: "main.tf:9:1"}
      warnings: []

  - name: an-alias-must-be-a-constant-name
    apply: false
    config: |
      variable "name" {
        default = "a"
      }

      provider "demo" {
        alias = var.name
      }

      provider "demo" {
        alias = "not a name"
      }
    expect:
      errors:
        - {summary: Invalid provider configuration alias, phase: validate}
        - {summary: Unsuitable value type, phase: validate, at: "main.tf:6:11"}
        - {summary: Variables not allowed, phase: validate, at: "main.tf:6:11"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: one-error-for-a-failed-setting
        expect:
          errors:
            - {summary: Invalid provider configuration alias, phase: validate}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:6:11"}

  - name: an-undeclared-name-in-a-provider-block-is-reported-at-validation
    apply: false
    config: |
      provider "gate" {
        endpoint = var.missing
      }

      resource "gate_door" "a" {
        name = []
      }
    expect:
      error: {summary: Reference to undeclared input variable, phase: validate, at: "main.tf:2:14"}
      warnings: []

  - name: a-provider-block-may-be-set-from-a-deferred-data-source
    config: |
      resource "demo_database" "later" {}

      data "demo_zones" "a" {
        state = demo_database.later.id
      }

      provider "gate" {
        endpoint = data.demo_zones.a.id
      }

      resource "gate_door" "a" {}

      data "gate_key" "a" {}
    expect:
      outputs: {}
      changes: {data.demo_zones.a: read, demo_database.later: create, gate_door.a: create}
      warnings: []
      resources:
        data.demo_zones.a:
          actions: [read]
          reason: read_because_config_unknown
          unknown: [[id], [names], [state]]
        demo_database.later: {actions: [create], unknown: [[id]]}
        gate_door.a: {actions: [create], unknown: [[id]]}
      state:
        data.demo_zones.a:
          id: data.demo_zones.id-fb15d5e0
          names: [data.demo_zones.names-fb15d5e0]
          state: demo_database.id-bd958918
        data.gate_key.a: {id: data.gate_key.id-a3e6bacb}
        demo_database.later: {id: demo_database.id-bd958918}
        gate_door.a: {id: gate_door.id-33047154}

  - name: a-failed-resource-that-sets-a-provider-stops-the-resources-of-that-provider
    config: |
      resource "demo_database" "a" {
        lifecycle {
          postcondition {
            condition     = self.id == ""
            error_message = "It does not hold."
          }
        }
      }

      provider "gate" {
        endpoint = demo_database.a.id
      }

      resource "gate_door" "a" {}
    expect:
      error:
        summary: Resource postcondition failed
        phase: apply
        at: "main.tf:4:23"
        messages: [It does not hold.]
      changes: {demo_database.a: create, gate_door.a: create}
      warnings: []
      resources:
        demo_database.a: {actions: [create], unknown: [[id]]}
        gate_door.a: {actions: [create], unknown: [[id]]}
      state: {demo_database.a: {id: demo_database.id-bd958918}}

  - name: a-resource-depends-on-what-sets-its-provider-when-it-is-replaced
    config: |
      resource "demo_database" "a" {}

      provider "gate" {
        endpoint = demo_database.a.id
      }

      resource "gate_door" "a" {
        lifecycle {
          create_before_destroy = true
        }
      }
    steps:
      - {expect: {outputs: {}, changes: {demo_database.a: create, gate_door.a: create}, warnings: [], resources: {demo_database.a: {actions: [create], unknown: [[id]]}, gate_door.a: {actions: [create], unknown: [[id]]}}, state: {demo_database.a: {id: demo_database.id-bd958918}, gate_door.a: {id: gate_door.id-33047154}}}}
      - args: [-replace=demo_database.a, -replace=gate_door.a]
        expect:
          outputs: {}
          changes: {demo_database.a: replace, gate_door.a: replace}
          warnings: []
          resources:
            demo_database.a: {actions: [create, delete], reason: replace_by_request, unknown: [[id]]}
            gate_door.a: {actions: [create, delete], reason: replace_by_request, unknown: [[id]]}
          state: {demo_database.a: {id: demo_database.id-bd958918}, gate_door.a: {id: gate_door.id-33047154}}

  - name: another-provider-reads-an-object-by-its-own-schema
    steps:
      - config: |
          resource "demo_database" "same" { name = "n" }
          resource "demo_database" "ignoring" { name = "n" }
        expect:
          outputs: {}
          changes: {demo_database.ignoring: create, demo_database.same: create}
          warnings: []
          resources:
            demo_database.ignoring: {actions: [create], after: {name: "n"}, unknown: [[id]]}
            demo_database.same: {actions: [create], after: {name: "n"}, unknown: [[id]]}
          state:
            demo_database.ignoring: {id: demo_database.id-9cdc0de5}
            demo_database.same: {id: demo_database.id-9cdc0de5}
      - config: |
          provider "gate" { endpoint = "e" }
          resource "demo_database" "same" { provider = gate }
          resource "demo_database" "ignoring" {
            provider = gate
            engine   = "e"
            lifecycle { ignore_changes = all }
          }
        expect:
          outputs: {}
          changes: {}
          warnings: []
