providers:
  hashicorp/demo:
    schema: ../demo.json
  hashicorp/lab:
    schema: ../lab.json
cases:
  - name: plan-despite-bad-variable-argument
    args: [-var-file=missing.tfvars]
    config: |
      variable "size" {}
    expect:
      errors:
        - {summary: Failed to read variables file, phase: plan}
        - {summary: No value for required variable, phase: plan, at: "main.tf:1:1"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: plan-despite-bad-variable-argument
        expect: {error: {summary: Failed to read variables file, phase: plan}}

  - name: typed-resources-in-validation
    config: |
      resource "demo_database" "a" {}
      resource "demo_database" "b" {
        count = 0
        name  = demo_database.a.id[*].name
      }
    expect:
      error: {summary: Unsupported attribute, phase: validate, at: "main.tf:4:32"}
      warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: typed-resources-in-validation
        expect: {outputs: {}, changes: {demo_database.a: create}}

  - name: deprecation-follows-values
    config: |
      resource "lab_aging" "a" {}
      output "old" {
        value = lab_aging.a.old
      }
    expect:
      outputs: {}
      changes: {lab_aging.a: create}
      warnings: [{summary: Deprecated value used, at: "main.tf:3:11"}]
      resources:
        lab_aging.a: {actions: [create], after: {former: [], item: [], member: []}, unknown: [[stale]]}
      state: {lab_aging.a: {stale: {key: lab_aging.stale-53fec78f}}}
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:3:22"}]}

  - name: sensitive-dynamic-for-each
    config: |
      resource "demo_server" "a" {
        name = "a"
        dynamic "disk" {
          for_each = sensitive([10])
          content {
            size = disk.value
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
          after: {disk: [{mount: [], size: 10}], name: a}
          unknown: [[aliases], [disk, 0, serial], [groups], [id], [ip], [key], [zone]]
          sensitive: [[disk, 0, size], [key], [password]]
      state:
        demo_server.a:
          aliases: [demo_server.aliases-04717a10]
          disk: [{mount: [], serial: demo_server.disk.serial-04717a10, size: 10}]
          groups: [demo_server.groups-04717a10]
          id: demo_server.id-04717a10
          ip: demo_server.ip-04717a10
          key: demo_server.key-04717a10
          zone: demo_server.zone-04717a10
    differences:
      - targets: ["terraform < 1.10"]
        change: sensitive-dynamic-for-each
        expect: {error: {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:4:16"}}

  - name: dynamic-stops-at-for-each-error
    config: |
      resource "demo_server" "a" {
        name = "a"
        dynamic "disk" {
          for_each = 1 + "a"
          content {
            size = 10
          }
        }
      }
    expect:
      error: {summary: Invalid operand, phase: validate, at: "main.tf:4:20"}
      warnings: []
    differences:
      - targets: ["terraform < 1.7"]
        change: dynamic-stops-at-for-each-error
        expect:
          errors:
            - {summary: Invalid dynamic for_each value, phase: validate, at: "main.tf:4:16"}
            - {summary: Invalid operand, phase: validate, at: "main.tf:4:20"}

  - name: module-argument-warnings
    config: |
      data "lab_aging" "a" {}
      module "m" {
        source = "./m"
        given  = data.lab_aging.a.old
      }
    files:
      m/main.tf: |
        variable "given" {}
    expect:
      outputs: {}
      changes: {}
      warnings: [{summary: Deprecated value used, at: "main.tf:4:12"}]
      state: {data.lab_aging.a: {old: data.lab_aging.old-d1e506ab}}
    differences:
      - targets: ["terraform < 1.7"]
        change: module-argument-warnings
        expect: {warnings: []}
      - targets: ["terraform >= 1.7, < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:4:28"}]}

  - name: module-for-each-warnings
    config: |
      data "lab_aging" "a" {}
      module "m" {
        source   = "./m"
        for_each = toset([data.lab_aging.a.old])
      }
    files:
      m/main.tf: |
        locals {}
    expect:
      outputs: {}
      changes: {}
      warnings: [{summary: Deprecated value used, at: "main.tf:4:14"}]
      state: {data.lab_aging.a: {old: data.lab_aging.old-d1e506ab}}
    differences:
      - targets: ["terraform < 1.15", "opentofu >= 1.11"]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:4:37"}]}
      - targets: ["opentofu < 1.11"]
        change: module-for-each-warnings
        expect: {warnings: []}

  - name: resource-for-each-warnings
    config: |
      data "lab_aging" "a" {}
      resource "demo_database" "a" {
        for_each = toset([data.lab_aging.a.old])
      }
    expect:
      outputs: {}
      changes: {'demo_database.a["data.lab_aging.old-d1e506ab"]': create}
      warnings: [{summary: Deprecated value used, at: "main.tf:3:14"}]
      resources: {'demo_database.a["data.lab_aging.old-d1e506ab"]': {actions: [create], unknown: [[id]]}}
      state:
        data.lab_aging.a: {old: data.lab_aging.old-d1e506ab}
        demo_database.a["data.lab_aging.old-d1e506ab"]: {id: demo_database.id-bd958918}
    differences:
      - targets: ["terraform < 1.7", "opentofu < 1.11"]
        change: [resource-for-each-warnings, typed-resources-in-validation]
        expect: {warnings: []}
      - targets: ["terraform >= 1.7, < 1.15", "opentofu >= 1.11"]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:3:37"}]}

  - name: for-each-warnings-in-validation
    config: |
      module "unused" {
        source = "./m"
        count  = 0
      }
    files:
      m/main.tf: |
        data "lab_aging" "a" {}
        resource "demo_database" "a" {
          for_each = toset([data.lab_aging.a.old])
        }
    expect:
      outputs: {}
      changes: {}
      warnings: [{summary: Deprecated value used, at: "m/main.tf:3:14"}]
    differences:
      - targets: ["terraform < 1.7", opentofu]
        change: typed-resources-in-validation
        expect: {warnings: []}
      - targets: ["terraform >= 1.7, < 1.15"]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "m/main.tf:3:37"}]}

  - name: count-warnings-in-validation
    config: |
      module "unused" {
        source = "./m"
        count  = 0
      }
    files:
      m/main.tf: |
        data "lab_aging" "a" {}
        resource "demo_database" "a" {
          count = length(data.lab_aging.a.old)
        }
    expect:
      outputs: {}
      changes: {}
      warnings: [{summary: Deprecated value used, at: "m/main.tf:3:11"}]
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: typed-resources-in-validation
        expect: {warnings: []}
      - targets: ["terraform >= 1.10, < 1.15"]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "m/main.tf:3:34"}]}

  - name: apply-depends-through-unchanged-resources
    config: |
      variable "version_of_password" {
        default = 1
      }
      resource "demo_database" "a" {}
      resource "demo_database" "b" {
        name = demo_database.a.id
      }
      resource "demo_database" "c" {
        name             = demo_database.b.id
        password_version = var.version_of_password
      }
    steps:
      - {expect: {outputs: {}, changes: {demo_database.a: create, demo_database.b: create, demo_database.c: create}, warnings: [], resources: {demo_database.a: {actions: [create], unknown: [[id]]}, demo_database.b: {actions: [create], unknown: [[id], [name]]}, demo_database.c: {actions: [create], after: {password_version: 1}, unknown: [[id], [name]]}}, state: {demo_database.a: {id: demo_database.id-bd958918}, demo_database.b: {id: demo_database.id-4d82ec82, name: demo_database.id-bd958918}, demo_database.c: {id: demo_database.id-05ed21b6, name: demo_database.id-4d82ec82}}}}
      - vars: {version_of_password: 2}
        expect:
          outputs: {}
          changes: {demo_database.c: update}
          warnings: []
          resources:
            demo_database.c:
              actions: [update]
              after: {id: demo_database.id-05ed21b6, name: demo_database.id-4d82ec82, password_version: 2}
              unknown: []
    differences:
      - targets: ["terraform < 1.7"]
        change: apply-depends-through-unchanged-resources
        steps: [null, {state_details: {demo_database.c: {dependencies: [demo_database.b]}}}]

  - name: apply-keeps-unchanged-resources
    args: [-target=demo_database.a]
    config: |
      resource "demo_database" "a" {}
      resource "demo_database" "b" {}
      output "ids" {
        value = [demo_database.a.id, demo_database.b.id]
      }
    expect:
      outputs: {}
      changes: {demo_database.a: create}
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
      resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
      state: {demo_database.a: {id: demo_database.id-bd958918}}
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: apply-keeps-unchanged-resources
        expect: {outputs: {ids: {value: [demo_database.id-bd958918, null], type: "tuple([string, any])"}}}

  - name: missing-instance-has-no-type
    args: ["-target=module.m[0]"]
    config: |
      module "m" {
        source = "./m"
        count  = 2
      }
      output "ids" {
        value = module.m[*].id
      }
    files:
      m/main.tf: |
        resource "demo_database" "a" {}
        output "id" {
          value = demo_database.a.id
        }
    expect:
      outputs:
        ids: {value: [demo_database.id-bd958918, null], type: "tuple([string, any])"}
      changes: {"module.m[0].demo_database.a": create}
      unknown: [ids]
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
      resources: {"module.m[0].demo_database.a": {actions: [create], unknown: [[id]]}}
      planned_outputs: {ids: {unknown: [[0], [1]]}}
      state: {"module.m[0].demo_database.a": {id: demo_database.id-bd958918}}
    differences:
      - targets: ["terraform < 1.14", opentofu]
        change: missing-instance-has-no-type
        expect: {outputs: {ids: {value: [demo_database.id-bd958918, null], type: "tuple([string, string])"}}}

  - name: destroy-skips-unused-variables
    args: [-destroy, -var=size=large]
    config: |
      variable "size" {
        type = number
      }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: destroy-skips-unused-variables
        expect: {error: {summary: Invalid value for input variable, phase: plan, at: "main.tf:1:1"}}

  - name: destroy-skips-unused-validations
    args: [-destroy]
    config: |
      variable "size" {
        default = 0
        validation {
          condition     = var.size > 0
          error_message = "It is too small."
        }
      }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.9", "opentofu < 1.11"]
        change: [destroy-skips-unused-validations, destroy-skips-unused-variables]
        expect:
          error:
            summary: Invalid value for variable
            phase: plan
            at: "main.tf:1:1"
            messages: [It is too small.]

  - name: empty-refresh-is-not-applyable
    args: [-refresh-only]
    config: |
      resource "demo_database" "a" {}
      output "id" {
        value = demo_database.a.id
      }
    expect:
      error: {summary: Cannot apply non-applyable plan, phase: apply}
      changes: {}
      unknown: [id]
      warnings: []
    differences:
      - targets: ["terraform < 1.8", opentofu]
        change: empty-refresh-is-not-applyable
        expect: {outputs: {id: {value: null, type: any}}, unknown: [id]}

  - name: trigger-attributes-are-checked
    config: |
      variable "name" {
        default = "old"
      }
      resource "demo_database" "a" {
        name = var.name
      }
      resource "demo_database" "b" {
        lifecycle {
          replace_triggered_by = [demo_database.a.nmae]
        }
      }
    steps:
      - {expect: {outputs: {}, changes: {demo_database.a: create, demo_database.b: create}, warnings: [], resources: {demo_database.a: {actions: [create], after: {name: old}, unknown: [[id]]}, demo_database.b: {actions: [create], unknown: [[id]]}}, state: {demo_database.a: {id: demo_database.id-f799fa28}, demo_database.b: {id: demo_database.id-bd958918}}}}
      - vars: {name: new}
        expect:
          error: {summary: Unsupported attribute, phase: plan, at: "main.tf:9:44"}
          warnings: []
    differences:
      - targets: ["terraform < 1.15", opentofu]
        change: trigger-attributes-are-checked
        steps: [null, {outputs: {}, changes: {demo_database.a: update}}]

  - name: trigger-fires-on-sensitivity
    steps:
      - config: |
          resource "demo_database" "a" {
            name = "a"
          }
          resource "demo_database" "b" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create, demo_database.b: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], after: {name: a}, unknown: [[id]], sensitive: []}
            demo_database.b: {actions: [create], unknown: [[id]], sensitive: []}
          state:
            demo_database.a: {id: demo_database.id-73986d3a}
            demo_database.b: {id: demo_database.id-bd958918}
      - config: |
          resource "demo_database" "a" {
            name = sensitive("a")
          }
          resource "demo_database" "b" {
            lifecycle {
              replace_triggered_by = [demo_database.a.name]
            }
          }
        expect:
          outputs: {}
          changes: {demo_database.a: update, demo_database.b: replace}
          warnings: []
          resources:
            demo_database.a:
              actions: [update]
              after: {id: demo_database.id-73986d3a, name: a}
              unknown: []
              sensitive: [[name]]
            demo_database.b:
              actions: [delete, create]
              reason: replace_by_triggers
              unknown: [[id]]
              sensitive: []
          state: {demo_database.b: {id: demo_database.id-bd958918}}
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: trigger-fires-on-sensitivity
        steps: [null, {changes: {demo_database.a: update}}]

  - name: deferred-read-computes-map-members
    config: |
      resource "demo_database" "later" {}
      data "lab_nested" "a" {
        name    = demo_database.later.id
        entries = { key = {} }
      }
    expect:
      outputs: {}
      changes: {data.lab_nested.a: read, demo_database.later: create}
      warnings: []
      resources:
        data.lab_nested.a:
          actions: [read]
          reason: read_because_config_unknown
          after: {entries: {key: {}}}
          unknown: [[entries, key, made], [name], [status]]
        demo_database.later: {actions: [create], unknown: [[id]]}
      state:
        data.lab_nested.a:
          entries: {key: {made: data.lab_nested.entries.made-5c76d4f4}}
          name: demo_database.id-bd958918
          status: {text: data.lab_nested.status.text-5c76d4f4}
        demo_database.later: {id: demo_database.id-bd958918}
    differences:
      - targets: ["terraform >= 1.5, < 1.13", opentofu]
        change: deferred-read-computes-map-members
        expect: {resources: {data.lab_nested.a: {unknown: [[name], [status]]}}}

  - name: state-keeps-schema-sensitivity
    steps:
      - config: |
          resource "demo_server" "a" {
            name     = "a"
            password = "secret"
          }
        expect:
          outputs: {}
          changes: {demo_server.a: create}
          warnings: []
          resources:
            demo_server.a:
              actions: [create]
              after: {disk: [], name: a, password: secret}
              unknown: [[aliases], [groups], [id], [ip], [key], [zone]]
              sensitive: [[key], [password]]
          state:
            demo_server.a:
              aliases: [demo_server.aliases-5c9c863b]
              groups: [demo_server.groups-5c9c863b]
              id: demo_server.id-5c9c863b
              ip: demo_server.ip-5c9c863b
              key: demo_server.key-5c9c863b
              zone: demo_server.zone-5c9c863b
      - config: |
          resource "demo_server" "a" {
            name     = "a"
            password = sensitive("secret")
          }
        expect:
          outputs: {}
          changes: {}
          warnings: []
    differences:
      - targets: ["terraform < 1.8"]
        change: state-keeps-schema-sensitivity
        steps: [null, {changes: {demo_server.a: update}}]

  - name: infinity-refused-in-dynamic-attribute
    config: |
      resource "demo_server" "a" {
        name  = "a"
        extra = 1 / 0
      }
    expect:
      error:
        summary: "failed to encode demo_server.a in state: failed to serialize value: cannot serialize infinity as JSON"
        phase: plan
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: infinity-refused-in-dynamic-attribute
        expect:
          errors:
            - {summary: Failed to create local state file, phase: apply}
            - {summary: Failed to persist state to backend, phase: apply}
            - {summary: Failed to save state, phase: apply}
            - {summary: Failed to serialize state, phase: apply}
          changes: {demo_server.a: create}

  - name: big-integers-stored-exactly
    config: |
      output "big" {
        value = 18446744073709551616
      }
    expect:
      outputs:
        big: {value: 18446744073709551616}
      warnings: []
    differences:
      - targets: ["terraform < 1.9"]
        change: big-integers-stored-exactly
        expect: {outputs: {big: {value: 18446744073709550000}}}

  - name: output-only-refresh-is-refused
    args: [-refresh-only]
    config: |
      output "a" {
        value = 1
      }
    expect:
      outputs:
        a: {value: 1}
      warnings: []
    differences:
      - targets: ["terraform >= 1.8, < 1.10"]
        change: output-only-refresh-is-refused
        expect: {error: {summary: Cannot apply non-applyable plan, phase: apply}}

  - name: unready-local-is-refused
    apply: false
    config: |
      locals {
        id = demo_database.a.id
      }
      resource "demo_database" "a" {
        provisioner "local-exec" {
          when = destroy
          _ {
            command = "echo ${local.id}"
          }
        }
      }
    expect:
      error: {summary: Reference to uninitialized local value, phase: validate, at: "main.tf:8:25"}
      warnings: []
    differences:
      - targets: ["terraform < 1.8", "terraform >= 1.13, < 1.14", opentofu]
        change: unready-local-is-refused
        expect: {outputs: {}, changes: {demo_database.a: create}}
      - targets: ["terraform >= 1.8, < 1.13"]
        reason: Crashes.
        expect: {crash: true}

  - name: refresh-overlooks-new-dependencies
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
      - args: [-refresh-only]
        config: |
          resource "demo_database" "a" {}
          resource "demo_database" "b" { depends_on = [demo_database.a] }
          resource "demo_database" "c" {}
          output "c" { value = demo_database.c.id }
        expect:
          error: {summary: Cannot apply non-applyable plan, phase: apply}
          changes: {}
          unknown: [c]
          warnings: []
    differences:
      - targets: ["terraform < 1.10", "terraform >= 1.14, < 1.15", opentofu]
        change: refresh-overlooks-new-dependencies
        steps: [null, {outputs: {c: {value: null, type: any}}, unknown: [c]}]
      - targets: ["terraform >= 1.10, < 1.14"]
        change: [missing-instance-has-no-type, refresh-overlooks-new-dependencies]
        steps: [null, {outputs: {c: {value: null, type: string}}, unknown: [c]}]

  - name: refresh-counts-data-sources
    args: [-refresh-only]
    config: |
      data "demo_zones" "z" {}
      resource "demo_database" "c" {}
      output "c" { value = demo_database.c.id }
    expect:
      outputs:
        c: {value: null, type: any}
      changes: {}
      unknown: [c]
      warnings: []
      state: {data.demo_zones.z: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}}
    differences:
      - targets: ["terraform >= 1.8, < 1.15"]
        change: refresh-counts-data-sources
        expect: {error: {summary: Cannot apply non-applyable plan, phase: apply}, unknown: [c]}

  - name: import-id-warnings
    apply: false
    config: |
      data "lab_aging" "a" {}
      resource "demo_database" "a" {}
      import {
        to = demo_database.a
        id = data.lab_aging.a.old
      }
    expect:
      outputs: {}
      changes: {demo_database.a: import}
      warnings: []
      resources: {demo_database.a: {actions: [no-op], after: {id: demo_database.id-e2a7f016}, unknown: []}}
      plan_details: {demo_database.a: {importing: data.lab_aging.old-d1e506ab}}
    differences:
      - targets: ["terraform < 1.5"]
        change: import-blocks
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:3:1"}}
      - targets: ["terraform >= 1.5, < 1.7"]
        change: import-id-expressions
        expect:
          errors:
            - {summary: Unsuitable value type, phase: validate, at: "main.tf:5:8"}
            - {summary: Variables not allowed, phase: validate, at: "main.tf:5:8"}
      - targets: ["terraform >= 1.9, < 1.15", opentofu]
        change: deprecation-follows-values
        expect: {warnings: [{summary: Deprecated attribute, at: "main.tf:5:24"}]}

  - name: refresh-refuses-self-without-object
    args: [-refresh-only]
    config: |
      data "demo_zones" "a" {
        count = 1
        state = uuid()
        lifecycle {
          postcondition {
            condition     = self.id != ""
            error_message = "No."
          }
        }
      }
    expect:
      error: {summary: Invalid index, phase: plan, at: "main.tf:6:23"}
      warnings: []
    differences:
      - targets: [opentofu]
        change: refresh-refuses-self-without-object
        expect: {outputs: {}}

  - name: replacement-hides-schema-sensitivity
    config: |
      variable "n" { default = 1 }
      resource "demo_app" "a" {
        env = { x = { value = "v" } }
      }
      resource "demo_database" "b" { name = "${demo_app.a.env.x.value}${var.n}" }
    steps:
      - apply: true
        expect:
          outputs: {}
          changes: {demo_app.a: create, demo_database.b: create}
          warnings: []
          resources:
            demo_app.a:
              actions: [create]
              after: {env: {x: {value: v}}}
              unknown: [[id], [volumes]]
              sensitive: [[env, x, value]]
            demo_database.b: {actions: [create], after: {name: v1}, unknown: [[id]], sensitive: [[name]]}
          state:
            demo_app.a:
              id: demo_app.id-e18a9715
              volumes: [{mode: demo_app.volumes.mode-e18a9715, path: demo_app.volumes.path-e18a9715}]
            demo_database.b: {id: demo_database.id-196a3374}
      - args: [-replace=demo_app.a, -var=n=2]
        expect:
          outputs: {}
          changes: {demo_app.a: replace, demo_database.b: update}
          warnings: []
          resources:
            demo_app.a:
              actions: [delete, create]
              reason: replace_by_request
              after: {env: {x: {value: v}}}
              unknown: [[id], [volumes]]
              sensitive: [[env, x, value]]
            demo_database.b:
              actions: [update]
              after: {id: demo_database.id-196a3374, name: v2}
              unknown: []
          state:
            demo_app.a:
              id: demo_app.id-e18a9715
              volumes: [{mode: demo_app.volumes.mode-e18a9715, path: demo_app.volumes.path-e18a9715}]
    differences:
      - targets: ["terraform < 1.9", opentofu]
        change: replacement-hides-schema-sensitivity
        steps: [null, {resources: {demo_database.b: {sensitive: [[name]]}}}]
