tags: [loading]
cases:
  - name: a-move-between-ephemeral-resources-does-nothing
    config: |
      moved {
        from = ephemeral.demo_token.old
        to   = ephemeral.demo_token.new
      }
    expect:
      outputs: {}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: moved-and-removed-refuse-ephemeral
        expect: {error: {summary: 'Invalid "moved" address', phase: validate, at: "main.tf:1:1"}}

  - name: a-removed-block-reads-ephemeral-as-a-type
    config: |
      removed { from = ephemeral.demo_token.old }
    expect:
      error: {summary: Resource instance keys not allowed, phase: validate, at: "main.tf:1:38"}
      warnings: []
    needs: [removed-blocks]
    differences:
      - targets: ["opentofu < 1.11"]
        change: removed-block-wording
        expect:
          error:
            summary: Resource instance address with keys is not allowed
            phase: validate
            at: "main.tf:1:38"
      - targets: ["opentofu >= 1.11"]
        change: [moved-and-removed-refuse-ephemeral, removed-block-wording]
        expect:
          error: {summary: Ephemeral resource address is not allowed, phase: validate, at: "main.tf:1:18"}

  - name: an-ephemeral-resource-cannot-be-imported
    providers:
      hashicorp/demo:
        schema: ../demo.json
    config: |
      import {
        to = ephemeral.demo_token.a
        id = "a"
      }
    expect:
      error: {summary: Invalid import address, phase: validate, at: "main.tf:2:3"}
      warnings: []
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: import-errors-point-at-address
        expect:
          error: {summary: Configuration for import target does not exist, phase: plan, at: "main.tf:1:1"}

  - name: a-move-from-an-ephemeral-address-finds-no-object
    config: |
      resource "terraform_data" "a" {}
    steps:
      - {expect: {outputs: {}, changes: {terraform_data.a: create}, warnings: [], resources: {terraform_data.a: {actions: [create], unknown: [[id]]}}}}
      - config: |
          resource "terraform_data" "b" {}
          moved {
            from = ephemeral.terraform_data.a
            to   = terraform_data.b
          }
        expect:
          outputs: {}
          changes: {terraform_data.a: delete, terraform_data.b: create}
          warnings: []
          resources:
            terraform_data.a: {actions: [delete], reason: delete_because_no_resource_config}
            terraform_data.b: {actions: [create], unknown: [[id]]}
    needs: [ephemeral-resources]
    differences:
      - targets: [opentofu]
        change: moved-and-removed-refuse-ephemeral
        steps: [null, {error: {summary: 'Invalid "moved" address', phase: validate, at: "main.tf:2:1"}}]

  - name: a-move-to-an-ephemeral-address-panics
    config: |
      resource "terraform_data" "a" {}
    steps:
      - {expect: {outputs: {}, changes: {terraform_data.a: create}, warnings: [], resources: {terraform_data.a: {actions: [create], unknown: [[id]]}}}}
      - config: |
          moved {
            from = terraform_data.a
            to   = ephemeral.terraform_data.a
          }
    needs: [ephemeral-resources]
    differences:
      - targets: [terraform == 1.15.5, "terraform < 1.15"]
        reason: Panics on a move to an ephemeral address.
        steps: [null, {crash: true}]
      - targets: [opentofu]
        change: moved-and-removed-refuse-ephemeral
        steps: [null, {error: {summary: 'Invalid "moved" address', phase: validate, at: "main.tf:1:1"}}]
