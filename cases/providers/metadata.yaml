tags: [providers]
providers:
  hashicorp/demo:
    schema: ../demo.json
cases:
  - name: provider-meta-takes-constants-of-any-type
    config: |
      terraform {
        provider_meta "demo" {
          name  = "m"
          sizes = [1, { a = true }]
        }
      }

      resource "demo_database" "a" {}

      data "demo_zones" "a" {}
    expect:
      outputs: {}
      changes: {demo_database.a: create}
      warnings: []
      resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
      state:
        data.demo_zones.a: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}
        demo_database.a: {id: demo_database.id-bd958918}

  - name: provider-meta-refuses-a-function-call
    apply: false
    config: |
      terraform {
        provider_meta "demo" {
          name = upper("m")
        }
      }

      resource "demo_database" "a" {}
    expect:
      error: {summary: Function calls not allowed, phase: validate, at: "main.tf:3:12"}
      warnings: []

  - name: provider-meta-refuses-a-block
    apply: false
    config: |
      terraform {
        provider_meta "demo" {
          inner {}
        }
      }

      resource "demo_database" "a" {}
    expect:
      error: {summary: 'Unexpected "inner" block', phase: validate, at: "main.tf:3:5"}
      warnings: []

  - name: provider-meta-cannot-repeat
    apply: false
    config: |
      terraform {
        provider_meta "demo" {}

        provider_meta "demo" {}
      }

      resource "demo_database" "a" {}
    expect:
      error: {summary: Duplicate provider_meta block, phase: validate, at: "main.tf:4:3"}
      warnings: []

  - name: provider-meta-differs-from-module-to-module
    config: |
      terraform {
        provider_meta "demo" {
          name = "root"
        }
      }

      resource "demo_database" "a" {}

      module "m" {
        source = "./m"
      }
    files:
      m/main.tf: |
        terraform {
          provider_meta "demo" {
            other = 1
          }
        }

        resource "demo_database" "a" {}
    expect:
      outputs: {}
      changes: {demo_database.a: create, module.m.demo_database.a: create}
      warnings: []
      resources:
        demo_database.a: {actions: [create], unknown: [[id]]}
        module.m.demo_database.a: {actions: [create], unknown: [[id]]}
      state:
        demo_database.a: {id: demo_database.id-bd958918}
        module.m.demo_database.a: {id: demo_database.id-bd958918}

  - name: provider-meta-for-an-unused-provider-is-ignored
    apply: false
    config: |
      terraform {
        provider_meta "absent" {
          name = "m"
        }
      }

      resource "demo_database" "a" {}
    expect:
      outputs: {}
      changes: {demo_database.a: create}
      warnings: []
      resources: {demo_database.a: {actions: [create], unknown: [[id]]}}

  - name: provider-meta-may-be-json
    config: |
      resource "demo_database" "a" {}
    files:
      meta.tf.json: |
        {"terraform": {"provider_meta": {"demo": {"name": "plain"}}}}
    expect:
      outputs: {}
      changes: {demo_database.a: create}
      warnings: []
      resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
      state: {demo_database.a: {id: demo_database.id-bd958918}}

  - name: a-json-provider-meta-that-holds-a-reference
    config: |
      variable "name" {
        default = "n"
      }

      resource "demo_database" "a" {}
    files:
      meta.tf.json: |
        {"terraform": {"provider_meta": {"demo": {"name": "${var.name}", "other": "${var.missing}"}}}}
    expect:
      error: {summary: Reference to undeclared input variable, phase: plan, at: "meta.tf.json:1:78"}
      warnings: []
