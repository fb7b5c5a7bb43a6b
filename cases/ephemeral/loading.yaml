providers:
  hashicorp/demo:
    schema: ../demo.json
cases:
  - name: a-token-takes-no-lifecycle-arguments-of-managed-resources
    config: |
      ephemeral "demo_token" "t" {
        lifecycle {
          create_before_destroy = true
          ignore_changes        = [scope]
        }
      }
    expect:
      errors:
        - {summary: Invalid ephemeral resource lifecycle argument, phase: validate, at: "main.tf:3:5"}
        - {summary: Invalid ephemeral resource lifecycle argument, phase: validate, at: "main.tf:4:5"}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error:
            summary: Invalid lifecycle configuration for ephemeral resource
            phase: validate
            at: "main.tf:2:3"
  - name: the-labels-of-an-ephemeral-block-must-be-names
    config: |
      ephemeral "demo token" "1st" {}
    expect:
      errors:
        - {summary: Invalid ephemeral resource type, phase: validate, at: "main.tf:1:11"}
        - {summary: Invalid ephemeral resource name, phase: validate, at: "main.tf:1:24"}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          errors:
            - {summary: Invalid ephemeral resource type name, phase: validate, at: "main.tf:1:11"}
            - {summary: Invalid ephemeral resource name, phase: validate, at: "main.tf:1:24"}
  - name: an-ephemeral-resource-is-declared-once
    config: |
      ephemeral "demo_token" "t" {}

      ephemeral "demo_token" "t" {}
    expect:
      error: {summary: 'Duplicate ephemeral "demo_token" configuration', phase: validate, at: "main.tf:3:1"}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          error:
            summary: Duplicate ephemeral resource "demo_token" configuration
            phase: validate
            at: "main.tf:3:1"
  - name: an-ephemeral-block-refuses-two-repetitions-two-lifecycles-and-locals
    config: |
      ephemeral "demo_token" "t" {
        count    = 1
        for_each = {}

        lifecycle {}

        lifecycle {}

        locals {}

        _ {}

        _ {}
      }
    expect:
      errors:
        - {summary: 'Invalid combination of "count" and "for_each"', phase: validate, at: "main.tf:3:3"}
        - {summary: Duplicate lifecycle block, phase: validate, at: "main.tf:7:3"}
        - {summary: Reserved block type name in ephemeral block, phase: validate, at: "main.tf:9:3"}
        - {summary: Duplicate escaping block, phase: validate, at: "main.tf:13:3"}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: repetition-errors-allow-for-enabled
        expect:
          errors:
            - {summary: 'Invalid combination of "count" and "for_each"', phase: validate, at: "main.tf:2:3"}
            - {summary: Duplicate lifecycle block, phase: validate, at: "main.tf:7:3"}
            - {summary: Reserved block type name in ephemeral block, phase: validate, at: "main.tf:9:3"}
            - {summary: Duplicate escaping block, phase: validate, at: "main.tf:13:3"}
  - name: an-ephemeral-block-has-no-provisioner-or-connection
    config: |
      ephemeral "demo_token" "t" {
        provisioner "local-exec" {
          command = "true"
        }

        connection {
          host = "h"
        }
      }
    apply: false
    expect:
      errors:
        - {summary: Unsupported block type, phase: validate, at: "main.tf:2:3"}
        - {summary: Unsupported block type, phase: validate, at: "main.tf:6:3"}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: opentofu-ephemeral-errors
        expect:
          errors:
            - summary: Invalid configuration block for ephemeral resource
              phase: validate
              at: "main.tf:2:3"
            - summary: Invalid configuration block for ephemeral resource
              phase: validate
              at: "main.tf:6:3"
  - name: an-ephemeral-lifecycle-has-no-triggers-or-destroy-guard
    config: |
      ephemeral "demo_token" "t" {
        lifecycle {
          prevent_destroy      = true
          replace_triggered_by = [demo_server.a]
          enabled              = true
        }
      }
    expect:
      errors:
        - {summary: Invalid ephemeral resource lifecycle argument, phase: validate, at: "main.tf:3:5"}
        - {summary: Invalid ephemeral resource lifecycle argument, phase: validate, at: "main.tf:4:5"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:5:5"}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: [enabled-argument, opentofu-ephemeral-errors]
        expect:
          error:
            summary: Invalid lifecycle configuration for ephemeral resource
            phase: validate
            at: "main.tf:2:3"
  - name: a-condition-cannot-name-its-own-ephemeral-block
    config: |
      ephemeral "demo_token" "t" {
        lifecycle {
          postcondition {
            condition     = ephemeral.demo_token.t.expires == 0
            error_message = "It does not hold."
          }
        }
      }
    expect:
      error: {summary: Invalid reference in postcondition, phase: validate, at: "main.tf:4:23"}
      warnings: []
    needs: [ephemeral-resources]
  - name: an-override-of-an-ephemeral-block-has-no-effect
    config: |
      ephemeral "demo_token" "t" {
        scope = "base"
      }

      check "c" {
        assert {
          condition     = ephemeral.demo_token.t[1].scope == "base"
          error_message = "It is overridden."
        }
      }
    files:
      override.tf: |
        ephemeral "demo_token" "t" {
          count = 2
          scope = "override"
        }
    expect:
      error: {summary: Unexpected resource instance key, phase: validate, at: "main.tf:7:21"}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: [ephemeral-blocks-can-be-overridden, ephemeral-resources-in-plan]
        expect:
          outputs: {}
          changes: {"ephemeral.demo_token.t[0]": open, "ephemeral.demo_token.t[1]": open}
          warnings:
            - {summary: Check block assertion failed, at: "main.tf:7:21", messages: [It is overridden.]}
  - name: an-overriding-ephemeral-block-needs-no-base
    files:
      override.tf: |
        ephemeral "demo_token" "t" {}
    expect:
      outputs: {}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: ephemeral-blocks-can-be-overridden
        expect:
          error: {summary: Missing ephemeral resource to override, phase: validate, at: "override.tf:1:1"}
  - name: an-overriding-ephemeral-block-may-have-dependencies-but-no-conditions
    config: |
      ephemeral "demo_token" "t" {}

      ephemeral "demo_token" "u" {}
    files:
      override.tf: |
        ephemeral "demo_token" "t" {
          depends_on = [ephemeral.demo_token.u]

          lifecycle {
            postcondition {
              condition     = self.expires == 0
              error_message = "It does not hold."
            }
          }
        }
    expect:
      error: {summary: "Can't override postcondition blocks", phase: validate, at: "override.tf:5:5"}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: ephemeral-blocks-can-be-overridden
        expect:
          errors:
            - {summary: Unsupported override, phase: validate, at: "override.tf:2:17"}
            - {summary: "Can't override postcondition blocks", phase: validate, at: "override.tf:5:5"}
  - name: an-ephemeral-block-may-be-written-in-json
    files:
      main.tf.json: |
        {"ephemeral": {"demo_token": {"t": {
          "count": 2,
          "scope": "s${count.index}",
          "lifecycle": {"postcondition": {"condition": "${self.scope == \"s0\"}", "error_message": "Not the first."}}
        }}}}
    expect:
      error:
        summary: Resource postcondition failed
        phase: plan
        at: "main.tf.json:4:48"
        messages: [Not the first.]
      warnings: []
    needs: [ephemeral-resources]
  - name: an-unknown-ephemeral-type-is-refused
    config: |
      ephemeral "demo_server" "t" {
        name = "a"
      }

      ephemeral "terraform_data" "t" {}
    expect:
      errors:
        - {summary: Invalid ephemeral resource, phase: validate, at: "main.tf:1:11"}
        - {summary: Invalid ephemeral resource, phase: validate, at: "main.tf:5:11"}
      warnings: []
    needs: [ephemeral-resources]
  - name: a-check-block-holds-no-ephemeral-resource
    config: |
      check "c" {
        ephemeral "demo_token" "t" {}

        assert {
          condition     = path.module == "."
          error_message = "Elsewhere."
        }
      }
    expect:
      error: {summary: Unsupported block type, phase: validate, at: "main.tf:2:3"}
      warnings: []
    needs: [check-blocks]
  - name: an-ephemeral-body-is-held-to-its-schema
    config: |
      ephemeral "demo_token" "t" {
        scope  = ["a"]
        colour = "red"
      }

      ephemeral "demo_token" "u" {
        expires = 3
      }
    expect:
      errors:
        - {summary: Incorrect attribute value type, phase: validate, at: "main.tf:2:12"}
        - {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}
      warnings: []
    needs: [ephemeral-resources]
  - name: an-ephemeral-resource-needs-its-aliased-provider
    config: |
      ephemeral "demo_token" "t" {
        provider = demo.absent
      }
    expect:
      error: {summary: Provider configuration not present, phase: validate}
      warnings: []
    needs: [ephemeral-resources]
  - name: a-moved-block-may-name-ephemeral-resources
    config: |
      ephemeral "demo_token" "t" {}

      moved {
        from = ephemeral.demo_token.u
        to   = ephemeral.demo_token.t
      }
    expect:
      outputs: {}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: moved-and-removed-refuse-ephemeral
        expect: {error: {summary: 'Invalid "moved" address', phase: validate, at: "main.tf:3:1"}}
  - name: a-moved-block-may-pair-a-managed-and-an-ephemeral-address
    config: |
      ephemeral "demo_token" "t" {}

      moved {
        from = demo_server.a
        to   = ephemeral.demo_token.t
      }
    expect:
      outputs: {}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: moved-and-removed-refuse-ephemeral
        expect: {error: {summary: 'Invalid "moved" address', phase: validate, at: "main.tf:3:1"}}
  - name: an-ephemeral-resource-in-a-removed-block
    config: |
      removed {
        from = ephemeral.demo_token.t

        lifecycle {
          destroy = false
        }
      }
    expect:
      error: {summary: Resource instance keys not allowed, phase: validate, at: "main.tf:2:30"}
      warnings: []
    needs: [removed-lifecycle-block]
    differences:
      - targets: [opentofu]
        change: [moved-and-removed-refuse-ephemeral, removed-block-wording]
        expect:
          error: {summary: Ephemeral resource address is not allowed, phase: validate, at: "main.tf:2:10"}
  - name: an-ephemeral-resource-cannot-be-imported
    config: |
      ephemeral "demo_token" "t" {}

      import {
        to = ephemeral.demo_token.t
        id = "x"
      }
    expect:
      error: {summary: Invalid import address, phase: validate, at: "main.tf:4:3"}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: [import-errors-point-at-address, validate-checks-import-target]
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:3:1"}
  - name: an-ephemeral-resource-cannot-trigger-a-replacement
    config: |
      ephemeral "demo_token" "t" {}

      resource "demo_server" "a" {
        name = "a"

        lifecycle {
          replace_triggered_by = [ephemeral.demo_token.t]
        }
      }
    expect:
      error: {summary: no change found for ephemeral.demo_token.t in the root module, phase: plan}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: ephemeral-resources-in-plan
        expect: {outputs: {}, changes: {demo_server.a: create, ephemeral.demo_token.t: open}}
  - name: an-ephemeral-address-needs-a-type-and-a-name
    config: |
      moved {
        from = ephemeral.demo_token
        to   = demo_server.a
      }
    expect:
      error: {summary: Invalid address, phase: validate, at: "main.tf:2:19"}
      warnings: []
    needs: [move-between-types]
    differences:
      - targets: ["terraform < 1.10"]
        change: ephemeral-resources
        expect: {outputs: {}}
      - targets: [opentofu]
        change: moved-and-removed-refuse-ephemeral
        expect:
          errors:
            - {summary: 'Invalid "moved" address', phase: validate, at: "main.tf:1:1"}
            - {summary: Invalid address, phase: validate, at: "main.tf:2:19"}
  - name: a-list-address-in-a-moved-block
    config: |
      moved {
        from = list.demo_server.a
        to   = list.demo_server.b
      }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.13", "opentofu < 1.11"]
        change: list-is-reserved
        expect:
          errors:
            - {summary: Invalid address, phase: validate, at: "main.tf:2:26"}
            - {summary: Invalid address, phase: validate, at: "main.tf:3:26"}
      - targets: ["opentofu >= 1.11"]
        change: [list-is-reserved, moved-and-removed-refuse-ephemeral]
        expect:
          errors:
            - {summary: 'Invalid "moved" address', phase: validate, at: "main.tf:1:1"}
            - {summary: Invalid address, phase: validate, at: "main.tf:2:26"}
            - {summary: Invalid address, phase: validate, at: "main.tf:3:26"}
