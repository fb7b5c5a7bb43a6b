tags: [arguments]
providers:
  hashicorp/demo:
    schema: ../demo.json
    replace: {demo_database: [password_version]}
cases:
  - name: a-target-that-names-nothing-plans-nothing
    config: |
      resource "demo_database" "a" {}
      output "constant" { value = 1 }
    args: [-target=demo_database.missing]
    expect:
      outputs: {}
      changes: {}
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]

  - name: one-instance-of-a-count-leaves-a-gap-in-the-output
    config: |
      resource "demo_database" "a" {
        count = 3
        name  = "n${count.index}"
      }
      output "names" { value = demo_database.a[*].name }
      output "many" { value = length(demo_database.a) }
    args: ['-target=demo_database.a[1]']
    expect:
      outputs:
        many: {value: 2}
        names: {value: [null, n1], type: "tuple([string, string])"}
      changes: {"demo_database.a[1]": create}
      unknown: [names]
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
      resources: {"demo_database.a[1]": {actions: [create], after: {name: n1}, unknown: [[id]]}}
      planned_outputs: {names: {unknown: [[0]]}}
      state: {"demo_database.a[1]": {id: demo_database.id-be60a77b}}

  - name: one-instance-of-a-for-each-is-all-that-the-output-sees
    config: |
      resource "demo_database" "a" {
        for_each = toset(["x", "y"])
        name     = each.key
      }
      output "keys" { value = keys(demo_database.a) }
    args: ['-target=demo_database.a["y"]']
    expect:
      outputs:
        keys: {value: ["y"], type: "tuple([string])"}
      changes: {'demo_database.a["y"]': create}
      unknown: []
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
      resources: {'demo_database.a["y"]': {actions: [create], after: {name: "y"}, unknown: [[id]]}}
      state: {'demo_database.a["y"]': {id: demo_database.id-49af25d3}}

  - name: a-needed-block-is-planned-whole-and-applied-by-the-key-that-is-read
    config: |
      resource "demo_database" "a" { count = 2 }
      resource "demo_database" "b" { name = demo_database.a[0].id }
    args: [-target=demo_database.b]
    expect:
      outputs: {}
      changes: {"demo_database.a[0]": create, "demo_database.a[1]": create, demo_database.b: create}
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
      resources:
        demo_database.a[0]: {actions: [create], unknown: [[id]]}
        demo_database.a[1]: {actions: [create], unknown: [[id]]}
        demo_database.b: {actions: [create], unknown: [[id], [name]]}
      state:
        demo_database.a[0]: {id: demo_database.id-bd958918}
        demo_database.b: {id: demo_database.id-4d82ec82, name: demo_database.id-bd958918}

  - name: an-update-that-only-an-unchanged-target-needs
    config: |
      variable "n" { default = "one" }
      resource "demo_database" "a" { name = var.n }
      resource "demo_database" "b" { name = demo_database.a.id }
    steps:
      - expect:
          outputs: {}
          changes: {demo_database.a: create, demo_database.b: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], after: {name: one}, unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id], [name]]}
          state:
            demo_database.a: {id: demo_database.id-cde7c11e}
            demo_database.b: {id: demo_database.id-18669208, name: demo_database.id-cde7c11e}
      - args: [-target=demo_database.b]
        vars: {"n": "two"}
        expect:
          outputs: {}
          changes: {demo_database.a: update}
          warnings: [Applied changes may be incomplete, Resource targeting is in effect]
          resources:
            demo_database.a:
              actions: [update]
              after: {id: demo_database.id-cde7c11e, name: two}
              unknown: []
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: apply-keeps-unchanged-resources
        steps: [null, {state: {demo_database.a: {name: one}}}]

  - name: a-needed-block-that-is-also-targeted-has-only-those-instances
    config: |
      resource "demo_database" "a" {
        count = 2
        name  = "n${count.index}"
      }
      resource "demo_database" "b" { name = demo_database.a[0].name }
    args: [-target=demo_database.b, '-target=demo_database.a[0]']
    expect:
      outputs: {}
      changes: {"demo_database.a[0]": create, demo_database.b: create}
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
      resources:
        demo_database.a[0]: {actions: [create], after: {name: n0}, unknown: [[id]]}
        demo_database.b: {actions: [create], after: {name: n0}, unknown: [[id]]}
      state:
        demo_database.a[0]: {id: demo_database.id-7ec8086c}
        demo_database.b: {id: demo_database.id-7ec8086c}

  - name: a-reference-past-the-targeted-instances-fails
    config: |
      resource "demo_database" "a" { count = 2 }
      resource "demo_database" "b" { name = demo_database.a[1].id }
    args: [-target=demo_database.b, '-target=demo_database.a[0]']
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:2:54"}
      warnings: [Resource targeting is in effect]

  - name: a-key-on-a-single-resource-targets-nothing
    config: |
      resource "demo_database" "a" {}
      output "id" { value = demo_database.a.id }
    args: ['-target=demo_database.a[0]']
    expect:
      outputs:
        id: {value: null, type: any}
      changes: {}
      unknown: [id]
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: apply-keeps-unchanged-resources
        expect: {outputs: {}}
      - targets: ["terraform >= 1.10, < 1.14"]
        change: missing-instance-has-no-type
        expect: {outputs: {id: {value: null, type: string}}}

  - name: an-output-of-two-resources-needs-both-targeted
    config: |
      resource "demo_database" "a" { name = "a" }
      resource "demo_database" "b" { name = "b" }
      output "both" { value = [demo_database.a.name, demo_database.b.name] }
      output "one" { value = demo_database.a.name }
    args: [-target=demo_database.a]
    expect:
      outputs:
        one: {value: a}
      changes: {demo_database.a: create}
      unknown: []
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
      resources: {demo_database.a: {actions: [create], after: {name: a}, unknown: [[id]]}}
      state: {demo_database.a: {id: demo_database.id-73986d3a}}
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: apply-keeps-unchanged-resources
        expect: {outputs: {both: {value: [a, null], type: "tuple([string, any])"}, one: {}}}

  - name: an-output-of-a-needed-resource-is-updated
    config: |
      resource "demo_database" "a" { name = "a" }
      resource "demo_database" "b" { name = demo_database.a.id }
      output "a" { value = demo_database.a.name }
    args: [-target=demo_database.b]
    expect:
      outputs:
        a: {value: a}
      changes: {demo_database.a: create, demo_database.b: create}
      unknown: []
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
      resources:
        demo_database.a: {actions: [create], after: {name: a}, unknown: [[id]]}
        demo_database.b: {actions: [create], unknown: [[id], [name]]}
      state:
        demo_database.a: {id: demo_database.id-73986d3a}
        demo_database.b: {id: demo_database.id-f62db000, name: demo_database.id-73986d3a}

  - name: a-module-with-no-key-takes-every-instance
    config: |
      module "m" {
        source = "./m"
        count  = 2
      }
      resource "demo_database" "outside" {}
      output "ids" { value = module.m[*].id }
    files:
      m/main.tf: |
        variable "name" { default = "m" }
        resource "demo_database" "inner" { name = var.name }
        output "id" { value = demo_database.inner.id }
    args: [-target=module.m]
    expect:
      outputs:
        ids: {value: [demo_database.id-95f4757c, demo_database.id-95f4757c], type: "tuple([string, string])"}
      changes: {"module.m[0].demo_database.inner": create, "module.m[1].demo_database.inner": create}
      unknown: [ids]
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
      resources:
        module.m[0].demo_database.inner: {actions: [create], after: {name: m}, unknown: [[id]]}
        module.m[1].demo_database.inner: {actions: [create], after: {name: m}, unknown: [[id]]}
      planned_outputs: {ids: {unknown: [[0], [1]]}}
      state:
        module.m[0].demo_database.inner: {id: demo_database.id-95f4757c}
        module.m[1].demo_database.inner: {id: demo_database.id-95f4757c}

  - name: a-module-instance-leaves-its-siblings
    config: |
      module "m" {
        source = "./m"
        for_each = toset(["x", "y"])
      }
      output "ids" { value = { for key, each in module.m : key => each.id } }
    files:
      m/main.tf: |
        variable "name" { default = "m" }
        resource "demo_database" "inner" { name = var.name }
        output "id" { value = demo_database.inner.id }
    args: ['-target=module.m["y"]']
    expect:
      outputs:
        ids: {value: {x: null, "y": demo_database.id-95f4757c}, type: "object({x = any, y = string})"}
      changes: {'module.m["y"].demo_database.inner': create}
      unknown: [ids]
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
      resources: {'module.m["y"].demo_database.inner': {actions: [create], after: {name: m}, unknown: [[id]]}}
      planned_outputs: {ids: {unknown: [[x], ["y"]]}}
      state: {'module.m["y"].demo_database.inner': {id: demo_database.id-95f4757c}}
    differences:
      - targets: ["terraform < 1.14", opentofu]
        change: missing-instance-has-no-type
        expect:
          outputs:
            ids: {value: {x: null, "y": demo_database.id-95f4757c}, type: "object({x = string, y = string})"}

  - name: a-resource-in-a-counted-module-needs-the-key
    config: |
      module "m" {
        source = "./m"
        count  = 1
      }
    files:
      m/main.tf: |
        variable "name" { default = "m" }
        resource "demo_database" "inner" { name = var.name }
        output "id" { value = demo_database.inner.id }
    args: [-target=module.m.demo_database.inner]
    expect:
      outputs: {}
      changes: {}
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]

  - name: a-module-brings-what-its-used-arguments-need
    config: |
      resource "demo_database" "used" { name = "u" }
      resource "demo_database" "other" {}
      module "m" {
        source = "./m"
        name   = demo_database.used.id
      }
    files:
      m/main.tf: |
        variable "name" { default = "m" }
        resource "demo_database" "inner" { name = var.name }
        output "id" { value = demo_database.inner.id }
    args: [-target=module.m]
    expect:
      outputs: {}
      changes: {demo_database.used: create, module.m.demo_database.inner: create}
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
      resources:
        demo_database.used: {actions: [create], after: {name: u}, unknown: [[id]]}
        module.m.demo_database.inner: {actions: [create], unknown: [[id], [name]]}
      state:
        demo_database.used: {id: demo_database.id-3f070c07}
        module.m.demo_database.inner: {id: demo_database.id-f3b9829d, name: demo_database.id-3f070c07}

  - name: depends-on-brings-a-resource
    config: |
      resource "demo_database" "a" {}
      resource "demo_database" "b" { depends_on = [demo_database.a] }
      resource "demo_database" "c" {}
    args: [-target=demo_database.b]
    expect:
      outputs: {}
      changes: {demo_database.a: create, demo_database.b: create}
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
      resources:
        demo_database.a: {actions: [create], unknown: [[id]]}
        demo_database.b: {actions: [create], unknown: [[id]]}
      state:
        demo_database.a: {id: demo_database.id-bd958918}
        demo_database.b: {id: demo_database.id-bd958918}

  - name: a-provider-block-brings-what-it-reads
    config: |
      provider "demo" { region = null_resource.first.id }
      resource "null_resource" "first" {}
      resource "demo_database" "a" {}
    args: [-target=demo_database.a]
    apply: false
    expect:
      outputs: {}
      changes: {demo_database.a: create, null_resource.first: create}
      warnings: [Resource targeting is in effect]
      resources:
        demo_database.a: {actions: [create], unknown: [[id]]}
        null_resource.first: {actions: [create], unknown: [[id]]}

  - name: a-data-source-can-be-targeted
    config: |
      data "demo_zones" "a" {}
      data "demo_zones" "b" { state = "up" }
      resource "demo_database" "a" {}
      output "zones" { value = data.demo_zones.a.names }
    args: [-target=data.demo_zones.a]
    expect:
      outputs:
        zones: {value: [data.demo_zones.names-a309cb1a], type: list(string)}
      changes: {}
      unknown: []
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
      state: {data.demo_zones.a: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}}

  - name: an-error-outside-the-targets-is-not-met
    config: |
      variable "n" { default = "one" }
      resource "demo_database" "a" {}
      resource "demo_database" "b" { count = length(var.n) - 9 }
      locals { bad = tonumber(var.n) }
    args: [-target=demo_database.a]
    expect:
      outputs: {}
      changes: {demo_database.a: create}
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
      resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
      state: {demo_database.a: {id: demo_database.id-bd958918}}

  - name: an-error-inside-the-targets-comes-with-the-warning
    config: |
      variable "n" { default = "one" }
      resource "demo_database" "a" { count = length(var.n) - 9 }
    args: [-target=demo_database.a]
    expect:
      error: {summary: Invalid count argument, phase: plan, at: "main.tf:2:40"}
      warnings: [Resource targeting is in effect]

  - name: an-unused-variable-is-not-validated
    config: |
      variable "n" {
        default = 1
        validation {
          condition     = var.n > 1
          error_message = "Too small."
        }
      }
      resource "demo_database" "a" {}
    args: [-target=demo_database.a]
    expect:
      outputs: {}
      changes: {demo_database.a: create}
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
      resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
      state: {demo_database.a: {id: demo_database.id-bd958918}}

  - name: a-check-block-is-left-out
    config: |
      resource "demo_database" "a" { name = "a" }
      check "c" {
        assert {
          condition     = demo_database.a.name == "b"
          error_message = "It does not hold."
        }
      }
    args: [-target=demo_database.a]
    expect:
      outputs: {}
      changes: {demo_database.a: create}
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
      resources: {demo_database.a: {actions: [create], after: {name: a}, unknown: [[id]]}}
      state: {demo_database.a: {id: demo_database.id-73986d3a}}
    needs: [check-blocks]

  - name: a-surplus-instance-goes-only-if-it-is-targeted
    config: |
      variable "n" { default = 3 }
      resource "demo_database" "a" { count = var.n }
      output "many" { value = length(demo_database.a) }
    steps:
      - expect:
          outputs: {many: {value: 3}}
          changes:
            demo_database.a[0]: create
            demo_database.a[1]: create
            demo_database.a[2]: create
          unknown: []
          warnings: []
          resources:
            demo_database.a[0]: {actions: [create], unknown: [[id]]}
            demo_database.a[1]: {actions: [create], unknown: [[id]]}
            demo_database.a[2]: {actions: [create], unknown: [[id]]}
          state:
            demo_database.a[0]: {id: demo_database.id-bd958918}
            demo_database.a[1]: {id: demo_database.id-bd958918}
            demo_database.a[2]: {id: demo_database.id-bd958918}
      - args: ['-target=demo_database.a[1]']
        vars: {"n": 1}
        expect:
          outputs:
            many: {value: 3}
          changes: {"demo_database.a[1]": delete}
          unknown: []
          warnings: [Applied changes may be incomplete, Resource targeting is in effect]
          resources: {"demo_database.a[1]": {actions: [delete], reason: delete_because_count_index}}

  - name: an-output-that-is-gone-stays
    steps:
      - config: |
          resource "demo_database" "a" {}
          output "old" { value = 1 }
        expect:
          outputs:
            old: {value: 1}
          changes: {demo_database.a: create}
          unknown: []
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - args: [-target=demo_database.a]
        config: |
          resource "demo_database" "a" { name = "a" }
        expect:
          outputs:
            old: {value: 1}
          changes: {demo_database.a: update}
          unknown: []
          warnings: [Applied changes may be incomplete, Resource targeting is in effect]
          resources:
            demo_database.a: {actions: [update], after: {id: demo_database.id-bd958918, name: a}, unknown: []}

  - name: a-targeted-orphan-and-the-orphan-that-needs-it
    steps:
      - config: |
          resource "demo_database" "a" { name = "a" }
          resource "demo_database" "b" { name = demo_database.a.id }
        expect:
          outputs: {}
          changes: {demo_database.a: create, demo_database.b: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], after: {name: a}, unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id], [name]]}
          state:
            demo_database.a: {id: demo_database.id-73986d3a}
            demo_database.b: {id: demo_database.id-f62db000, name: demo_database.id-73986d3a}
      - args: [-target=demo_database.a]
        config: |
          resource "demo_database" "c" {}
        expect:
          outputs: {}
          changes: {demo_database.a: delete}
          warnings: [Applied changes may be incomplete, Resource targeting is in effect]
          resources: {demo_database.a: {actions: [delete], reason: delete_because_no_resource_config}}

  - name: a-module-that-is-gone-can-be-targeted
    files:
      m/main.tf: |
        variable "name" { default = "m" }
        resource "demo_database" "inner" { name = var.name }
        output "id" { value = demo_database.inner.id }
    steps:
      - config: |
          module "m" {
            source = "./m"
          }
          resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create, module.m.demo_database.inner: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], unknown: [[id]]}
            module.m.demo_database.inner: {actions: [create], after: {name: m}, unknown: [[id]]}
          state:
            demo_database.a: {id: demo_database.id-bd958918}
            module.m.demo_database.inner: {id: demo_database.id-95f4757c}
      - args: [-target=module.m]
        config: |
          resource "demo_database" "b" {}
        expect:
          outputs: {}
          changes: {module.m.demo_database.inner: delete}
          warnings: [Applied changes may be incomplete, Resource targeting is in effect]
          resources:
            module.m.demo_database.inner: {actions: [delete], reason: delete_because_no_resource_config}

  - name: both-ends-of-a-move-must-be-targeted
    steps:
      - config: |
          resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - args: [-target=demo_database.b]
        config: |
          resource "demo_database" "b" {}
          moved {
            from = demo_database.a
            to   = demo_database.b
          }
        expect:
          error: {summary: Moved resource instances excluded by targeting, phase: plan}
          warnings: [Resource targeting is in effect]
      - args: [-target=demo_database.a, -target=demo_database.b]
        expect:
          outputs: {}
          changes: {demo_database.b: move}
          warnings: [Applied changes may be incomplete, Resource targeting is in effect]
          resources:
            demo_database.b:
              actions: [no-op]
              moved_from: demo_database.a
              after: {id: demo_database.id-bd958918}
              unknown: []

  - name: a-move-that-count-implies-must-be-targeted-too
    steps:
      - config: |
          resource "demo_database" "a" {}
          resource "demo_database" "b" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create, demo_database.b: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id]]}
          state:
            demo_database.a: {id: demo_database.id-bd958918}
            demo_database.b: {id: demo_database.id-bd958918}
      - args: [-target=demo_database.b]
        config: |
          resource "demo_database" "a" { count = 1 }
          resource "demo_database" "b" {}
        expect:
          error: {summary: Moved resource instances excluded by targeting, phase: plan}
          warnings: [Resource targeting is in effect]

  - name: an-import-outside-the-targets-waits
    config: |
      resource "demo_database" "a" {}
      resource "demo_database" "b" {}
      import {
        to = demo_database.b
        id = "b"
      }
    args: [-target=demo_database.a]
    expect:
      outputs: {}
      changes: {demo_database.a: create}
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
      resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
      state: {demo_database.a: {id: demo_database.id-bd958918}}
    needs: [import-blocks]

  - name: a-trigger-brings-what-it-names
    config: |
      variable "n" { default = "one" }
      resource "demo_database" "a" { name = var.n }
      resource "demo_database" "b" {
        lifecycle {
          replace_triggered_by = [demo_database.a]
        }
      }
    steps:
      - expect:
          outputs: {}
          changes: {demo_database.a: create, demo_database.b: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], after: {name: one}, unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id]]}
          state:
            demo_database.a: {id: demo_database.id-cde7c11e}
            demo_database.b: {id: demo_database.id-bd958918}
      - args: [-target=demo_database.b]
        vars: {"n": "two"}
        apply: false
        expect:
          outputs: {}
          changes: {demo_database.a: update, demo_database.b: replace}
          warnings: [Resource targeting is in effect]
          resources:
            demo_database.a:
              actions: [update]
              after: {id: demo_database.id-cde7c11e, name: two}
              unknown: []
            demo_database.b: {actions: [delete, create], reason: replace_by_triggers, unknown: [[id]]}

  - name: each-malformed-target-is-an-error
    config: |
      resource "demo_database" "a" {}
    args: [-target=demo_database, -target=module, -target=data.demo_zones, '-target=demo_database.a[x]', '-target=demo_database.a[*]', -target=demo_database.a.0, '-target=demo_database.a[1.5]', '-target=demo_database[0].a', -target=var.x, -target=local.x, -target=path.x, -target=self.x, -target=each.x, -target=count.x, -target=terraform.x, -target=template.x, -target=lazy.x, -target=arg.x, '-target=module.m[0][1]', '-target=demo_database.a["é"].id']
    expect:
      errors:
        - {summary: 'Invalid target "arg.x"', phase: plan}
        - {summary: 'Invalid target "count.x"', phase: plan}
        - {summary: 'Invalid target "data.demo_zones"', phase: plan}
        - {summary: 'Invalid target "demo_database"', phase: plan}
        - {summary: 'Invalid target "demo_database.a.0"', phase: plan}
        - {summary: 'Invalid target "demo_database.a[*]"', phase: plan}
        - {summary: 'Invalid target "demo_database.a[1.5]"', phase: plan}
        - {summary: 'Invalid target "demo_database.a[\"é\"].id"', phase: plan}
        - {summary: 'Invalid target "demo_database.a[x]"', phase: plan}
        - {summary: 'Invalid target "demo_database[0].a"', phase: plan}
        - {summary: 'Invalid target "each.x"', phase: plan}
        - {summary: 'Invalid target "lazy.x"', phase: plan}
        - {summary: 'Invalid target "local.x"', phase: plan}
        - {summary: 'Invalid target "module"', phase: plan}
        - {summary: 'Invalid target "module.m[0][1]"', phase: plan}
        - {summary: 'Invalid target "path.x"', phase: plan}
        - {summary: 'Invalid target "self.x"', phase: plan}
        - {summary: 'Invalid target "template.x"', phase: plan}
        - {summary: 'Invalid target "terraform.x"', phase: plan}
        - {summary: 'Invalid target "var.x"', phase: plan}
      warnings: []
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: addresses-refuse-reserved-words
        expect:
          errors:
            - {summary: 'Invalid target "data.demo_zones"', phase: plan}
            - {summary: 'Invalid target "demo_database"', phase: plan}
            - {summary: 'Invalid target "demo_database.a.0"', phase: plan}
            - {summary: 'Invalid target "demo_database.a[*]"', phase: plan}
            - {summary: 'Invalid target "demo_database.a[1.5]"', phase: plan}
            - {summary: 'Invalid target "demo_database.a[\"é\"].id"', phase: plan}
            - {summary: 'Invalid target "demo_database.a[x]"', phase: plan}
            - {summary: 'Invalid target "demo_database[0].a"', phase: plan}
            - {summary: 'Invalid target "module"', phase: plan}
            - {summary: 'Invalid target "module.m[0][1]"', phase: plan}

  - name: odd-but-well-formed-targets
    config: |
      resource "demo_database" "a" {}
      resource "demo_database" "b" {}
    args: [-target=resource.demo_database.a, '-target= demo_database . b ', -target=output.o, '-target=module.m.module.n["k"]']
    apply: false
    expect:
      outputs: {}
      changes: {demo_database.a: create, demo_database.b: create}
      warnings: [Resource targeting is in effect]
      resources:
        demo_database.a: {actions: [create], unknown: [[id]]}
        demo_database.b: {actions: [create], unknown: [[id]]}
    needs: [resource-prefix-in-addresses]
  - name: outputs-that-read-untargeted-resources-directly-and-indirectly
    args:
      - -target=demo_database.a
      - -target=module.m
    config: |
      resource "demo_database" "a" { name = "a" }
      resource "demo_database" "b" { name = "b" }
      resource "demo_database" "c" { count = 2 }
      resource "demo_database" "d" { name = "d" }
      locals { d = demo_database.d.name }
      module "m" { source = "./m" }
      module "n" { source = "./m" }
      output "ab" { value = [demo_database.a.name, demo_database.b.name] }
      output "ac" { value = [demo_database.a.name, demo_database.c[*].id] }
      output "ad" { value = [demo_database.a.name, local.d] }
      output "m" { value = module.m }
      output "an" { value = [demo_database.a.name, module.n.id] }
      output "ank" { value = [demo_database.a.name, module.n.k] }
      output "k" { value = 1 }
    files:
      m/main.tf: |
        resource "demo_database" "i" {}
        output "id" { value = demo_database.i.id }
        output "k" { value = 1 }
    expect:
      outputs:
        ank: {value: [a, 1], type: "tuple([string, number])"}
        m: {value: {id: demo_database.id-bd958918, k: 1}, type: "object({id = string, k = number})"}
      changes: {demo_database.a: create, module.m.demo_database.i: create}
      unknown: [m]
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
      resources:
        demo_database.a: {actions: [create], after: {name: a}, unknown: [[id]]}
        module.m.demo_database.i: {actions: [create], unknown: [[id]]}
      planned_outputs: {m: {unknown: [[id]]}}
      state:
        demo_database.a: {id: demo_database.id-73986d3a}
        module.m.demo_database.i: {id: demo_database.id-bd958918}
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: apply-keeps-unchanged-resources
        expect:
          outputs:
            ab: {value: [a, null], type: "tuple([string, any])"}
            ac: {value: [a, []], type: "tuple([string, tuple([])])"}
            ank: {}
            m: {}
  - name: outputs-of-a-targeted-orphan-and-an-unchanged-target
    steps:
      - config: |
          resource "demo_database" "a" { count = 2 }
          resource "demo_database" "b" {}
          output "a" { value = demo_database.a[*].id }
        expect:
          outputs:
            a:
              value: [demo_database.id-bd958918, demo_database.id-bd958918]
              type: tuple([string, string])
          changes: {"demo_database.a[0]": create, "demo_database.a[1]": create, demo_database.b: create}
          unknown: [a]
          warnings: []
          resources:
            demo_database.a[0]: {actions: [create], unknown: [[id]]}
            demo_database.a[1]: {actions: [create], unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id]]}
          planned_outputs: {a: {unknown: [[0], [1]]}}
          state:
            demo_database.a[0]: {id: demo_database.id-bd958918}
            demo_database.a[1]: {id: demo_database.id-bd958918}
            demo_database.b: {id: demo_database.id-bd958918}
      - args:
          - -target=demo_database.a[1]
          - -target=demo_database.b
        config: |
          resource "demo_database" "a" { count = 1 }
          resource "demo_database" "b" {}
          output "a" { value = demo_database.a[*].id }
          output "b" { value = demo_database.b.id }
          output "t" { value = [demo_database.b.id, timestamp() == ""] }
        expect:
          outputs:
            a: {value: [demo_database.id-bd958918], type: "tuple([string])"}
            b: {value: demo_database.id-bd958918}
            t: {value: [demo_database.id-bd958918, false], type: "tuple([string, bool])"}
          changes: {"demo_database.a[1]": delete}
          unknown: [t]
          warnings: [Applied changes may be incomplete, Resource targeting is in effect]
          resources: {"demo_database.a[1]": {actions: [delete], reason: delete_because_count_index}}
          planned_outputs: {t: {unknown: [[1]]}}
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: apply-keeps-unchanged-resources
        steps: [null, {outputs: {a: {}, b: {}}}]

  - name: an-output-of-a-whole-module-waits-for-the-blocks-that-are-gone-from-it
    config: |
      module "m" { source = "./m" }
      output "all" { value = module.m }
      output "one" { value = module.m.id }
    steps:
      - files:
          m/main.tf: |
            resource "demo_database" "old" {}
            output "id" { value = "none" }
        expect:
          outputs:
            all: {value: {id: none}, type: "object({id = string})"}
            one: {value: none}
          changes: {module.m.demo_database.old: create}
          unknown: []
          warnings: []
          resources: {module.m.demo_database.old: {actions: [create], unknown: [[id]]}}
          state: {module.m.demo_database.old: {id: demo_database.id-bd958918}}
      - args: [-target=module.m.demo_database.new]
        files:
          m/main.tf: |
            resource "demo_database" "new" {}
            output "id" { value = demo_database.new.id }
        expect:
          outputs:
            all: {value: {id: demo_database.id-bd958918}, type: "object({id = string})"}
            one: {value: demo_database.id-bd958918}
          changes: {module.m.demo_database.new: create}
          unknown: [one]
          warnings: [Applied changes may be incomplete, Resource targeting is in effect]
          resources: {module.m.demo_database.new: {actions: [create], unknown: [[id]]}}
          state: {module.m.demo_database.new: {id: demo_database.id-bd958918}}

  - name: an-output-of-a-whole-module-waits-for-a-data-source-that-is-gone-from-it
    config: |
      module "m" { source = "./m" }
      output "all" { value = module.m }
    steps:
      - files:
          m/main.tf: |
            data "demo_zones" "old" {}
            output "id" { value = "none" }
        expect:
          outputs:
            all: {value: {id: none}, type: "object({id = string})"}
          changes: {}
          unknown: []
          warnings: []
          state:
            module.m.data.demo_zones.old:
              id: data.demo_zones.id-a309cb1a
              names: [data.demo_zones.names-a309cb1a]
      - args: [-target=module.m.demo_database.new]
        files:
          m/main.tf: |
            resource "demo_database" "new" {}
            output "id" { value = demo_database.new.id }
        expect:
          outputs:
            all: {value: {id: demo_database.id-bd958918}, type: "object({id = string})"}
          changes: {module.m.demo_database.new: create}
          unknown: []
          warnings: [Applied changes may be incomplete, Resource targeting is in effect]
          resources: {module.m.demo_database.new: {actions: [create], unknown: [[id]]}}
          state: {module.m.demo_database.new: {id: demo_database.id-bd958918}}

  - name: a-needed-replacement-that-creates-first-leaves-its-old-object-deposed
    config: |
      variable "n" { default = 1 }
      resource "demo_database" "a" {
        password_version = var.n
        lifecycle { create_before_destroy = true }
      }
      resource "demo_database" "b" { name = demo_database.a.id }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {demo_database.a: create, demo_database.b: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], after: {password_version: 1}, unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id], [name]]}
          state:
            demo_database.a: {id: demo_database.id-2abce554}
            demo_database.b: {id: demo_database.id-0d3c7fa8, name: demo_database.id-2abce554}
      - args: [-target=demo_database.b, -var=n=2]
        expect:
          outputs: {}
          changes: {demo_database.a: replace, demo_database.b: update}
          warnings: [Applied changes may be incomplete, Resource targeting is in effect]
          resources:
            demo_database.a:
              actions: [create, delete]
              reason: replace_because_cannot_update
              after: {password_version: 2}
              unknown: [[id]]
            demo_database.b: {actions: [update], after: {id: demo_database.id-0d3c7fa8}, unknown: [[name]]}
          plan_details: {demo_database.a: {replace_paths: [[password_version]]}}
          state:
            demo_database.a: {id: demo_database.id-7469e305}
            demo_database.b: {name: demo_database.id-7469e305}

  - name: a-needed-block-that-creates-first-keeps-its-surplus-instance
    config: |
      variable "n" { default = 2 }
      resource "demo_database" "a" {
        count = var.n
        lifecycle { create_before_destroy = true }
      }
      resource "demo_database" "b" { name = length(demo_database.a) }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {"demo_database.a[0]": create, "demo_database.a[1]": create, demo_database.b: create}
          warnings: []
          resources:
            demo_database.a[0]: {actions: [create], unknown: [[id]]}
            demo_database.a[1]: {actions: [create], unknown: [[id]]}
            demo_database.b: {actions: [create], after: {name: "2"}, unknown: [[id]]}
          state:
            demo_database.a[0]: {id: demo_database.id-bd958918}
            demo_database.a[1]: {id: demo_database.id-bd958918}
            demo_database.b: {id: demo_database.id-b7576e82}
      - args: [-target=demo_database.b, -var=n=1]
        expect:
          outputs: {}
          changes: {"demo_database.a[1]": delete, demo_database.b: update}
          warnings: [Applied changes may be incomplete, Resource targeting is in effect]
          resources:
            demo_database.a[1]: {actions: [delete], reason: delete_because_count_index}
            demo_database.b:
              actions: [update]
              after: {id: demo_database.id-b7576e82, name: "1"}
              unknown: []

  - name: a-needed-block-that-deletes-first-loses-its-surplus-instance
    config: |
      variable "n" { default = 2 }
      resource "demo_database" "a" { count = var.n }
      resource "demo_database" "b" { name = length(demo_database.a) }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {"demo_database.a[0]": create, "demo_database.a[1]": create, demo_database.b: create}
          warnings: []
          resources:
            demo_database.a[0]: {actions: [create], unknown: [[id]]}
            demo_database.a[1]: {actions: [create], unknown: [[id]]}
            demo_database.b: {actions: [create], after: {name: "2"}, unknown: [[id]]}
          state:
            demo_database.a[0]: {id: demo_database.id-bd958918}
            demo_database.a[1]: {id: demo_database.id-bd958918}
            demo_database.b: {id: demo_database.id-b7576e82}
      - args: [-target=demo_database.b, -var=n=1]
        expect:
          outputs: {}
          changes: {"demo_database.a[1]": delete, demo_database.b: update}
          warnings: [Applied changes may be incomplete, Resource targeting is in effect]
          resources:
            demo_database.a[1]: {actions: [delete], reason: delete_because_count_index}
            demo_database.b:
              actions: [update]
              after: {id: demo_database.id-b7576e82, name: "1"}
              unknown: []

  - name: a-move-that-is-not-targeted-hides-a-removed-block-for-what-is-still-declared
    steps:
      - config: |
          resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - args: [-target=demo_database.c]
        config: |
          resource "demo_database" "b" {}
          resource "demo_database" "c" {}
          moved {
            from = demo_database.a
            to   = demo_database.b
          }
          removed { from = demo_database.c }
        expect:
          error: {summary: Moved resource instances excluded by targeting, phase: plan}
          warnings: [Resource targeting is in effect]
    needs: [removed-blocks]
    differences:
      - targets: ["opentofu < 1.11"]
        change: removed-block-wording
        steps: [null, {error: {summary: Removed resource block still exists, phase: plan, at: "main.tf:7:1"}}]
      - targets: ["opentofu >= 1.11"]
        change: [removed-block-wording, removed-expects-one-lifecycle]
        steps:
          - null
          - error: {summary: Removed resource block still exists, phase: plan, at: "main.tf:7:1"}
            warnings:
              - Resource targeting is in effect
              - {summary: Missing lifecycle from the removed block, at: "main.tf:7:1"}

  - name: create-before-destroy-does-not-spread-from-what-is-not-targeted
    config: |
      variable "n" { default = 1 }
      resource "demo_database" "a" { password_version = var.n }
      resource "demo_database" "b" {
        name = demo_database.a.id
        lifecycle { create_before_destroy = true }
      }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {demo_database.a: create, demo_database.b: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], after: {password_version: 1}, unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id], [name]]}
          state:
            demo_database.a: {id: demo_database.id-2abce554}
            demo_database.b: {id: demo_database.id-0d3c7fa8, name: demo_database.id-2abce554}
      - args: [-target=demo_database.a]
        expect:
          outputs: {}
          changes: {}
          warnings: [Applied changes may be incomplete, Resource targeting is in effect]
      - args: [-target=demo_database.a, -var=n=2]
        expect:
          outputs: {}
          changes: {demo_database.a: replace}
          warnings: [Applied changes may be incomplete, Resource targeting is in effect]
          resources:
            demo_database.a:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {password_version: 2}
              unknown: [[id]]
          plan_details: {demo_database.a: {replace_paths: [[password_version]]}}
          state: {demo_database.a: {id: demo_database.id-7469e305}}
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: create-before-destroy-stored-for-unchanged-dependents
        steps: [null, null, {state_details: {demo_database.a: {create_before_destroy: null}}}]
