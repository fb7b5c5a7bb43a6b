tags: [crossings]
providers:
  hashicorp/demo:
    schema: ../demo.json
    replace: {demo_database: [password_version]}
cases:
  - name: a-failed-postcondition-leaves-its-dependant-for-the-next-step
    steps:
      - config: |
          resource "demo_database" "a" {
            lifecycle {
              postcondition {
                condition     = self.id == ""
                error_message = "It does not hold."
              }
            }
          }
          resource "demo_database" "b" { name = demo_database.a.id }
          output "o" { value = demo_database.a.id }
        expect:
          error:
            summary: Resource postcondition failed
            phase: apply
            at: "main.tf:4:23"
            messages: [It does not hold.]
          changes: {demo_database.a: create, demo_database.b: create}
          unknown: [o]
          warnings: []
          resources:
            demo_database.a: {actions: [create], unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id], [name]]}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - config: |
          resource "demo_database" "a" {}
          resource "demo_database" "b" { name = demo_database.a.id }
        expect:
          outputs: {}
          changes: {demo_database.b: create}
          warnings: []
          resources:
            demo_database.b: {actions: [create], after: {name: demo_database.id-bd958918}, unknown: [[id]]}
          state: {demo_database.b: {id: demo_database.id-4d82ec82}}

  - name: a-failed-postcondition-leaves-a-deposed-object
    steps:
      - config: |
          resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - config: |
          resource "demo_database" "a" {
            password_version = 1
            lifecycle {
              create_before_destroy = true
              postcondition {
                condition     = self.id == ""
                error_message = "It does not hold."
              }
            }
          }
        expect:
          error:
            summary: Resource postcondition failed
            phase: apply
            at: "main.tf:6:23"
            messages: [It does not hold.]
          changes: {demo_database.a: replace}
          warnings: []
          resources:
            demo_database.a:
              actions: [create, delete]
              reason: replace_because_cannot_update
              after: {password_version: 1}
              unknown: [[id]]
          plan_details: {demo_database.a: {replace_paths: [[password_version]]}}
          state: {demo_database.a: {id: demo_database.id-2abce554}}
      - config: |
          resource "demo_database" "a" {
            password_version = 1
            lifecycle { create_before_destroy = true }
          }
        expect:
          outputs: {}
          changes: {demo_database.a: delete}
          warnings: []
          plan_details: {demo_database.a: {deposed: 1}}

  - name: a-deposed-object-moves-with-its-resource
    steps:
      - config: |
          resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - config: |
          resource "demo_database" "a" {
            password_version = 1
            lifecycle {
              create_before_destroy = true
              postcondition {
                condition     = self.id == ""
                error_message = "It does not hold."
              }
            }
          }
        expect:
          error:
            summary: Resource postcondition failed
            phase: apply
            at: "main.tf:6:23"
            messages: [It does not hold.]
          changes: {demo_database.a: replace}
          warnings: []
          resources:
            demo_database.a:
              actions: [create, delete]
              reason: replace_because_cannot_update
              after: {password_version: 1}
              unknown: [[id]]
          plan_details: {demo_database.a: {replace_paths: [[password_version]]}}
          state: {demo_database.a: {id: demo_database.id-2abce554}}
      - config: |
          resource "demo_database" "b" { password_version = 1 }
          moved {
            from = demo_database.a
            to   = demo_database.b
          }
        expect:
          outputs: {}
          changes: {demo_database.b: move}
          warnings: []
          resources:
            demo_database.b:
              actions: [no-op]
              moved_from: demo_database.a
              after: {id: demo_database.id-2abce554, password_version: 1}
              unknown: []
          plan_details: {demo_database.b: {deposed: 1}}

  - name: a-deposed-object-is-forgotten
    steps:
      - config: |
          resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - config: |
          resource "demo_database" "a" {
            password_version = 1
            lifecycle {
              create_before_destroy = true
              postcondition {
                condition     = self.id == ""
                error_message = "It does not hold."
              }
            }
          }
        expect:
          error:
            summary: Resource postcondition failed
            phase: apply
            at: "main.tf:6:23"
            messages: [It does not hold.]
          changes: {demo_database.a: replace}
          warnings: []
          resources:
            demo_database.a:
              actions: [create, delete]
              reason: replace_because_cannot_update
              after: {password_version: 1}
              unknown: [[id]]
          plan_details: {demo_database.a: {replace_paths: [[password_version]]}}
          state: {demo_database.a: {id: demo_database.id-2abce554}}
      - config: |
          removed {
            from = demo_database.a
            lifecycle { destroy = false }
          }
        expect:
          outputs: {}
          changes: {demo_database.a: remove}
          warnings: [Some objects will no longer be managed by Terraform]
          resources: {demo_database.a: {actions: [forget], reason: delete_because_no_resource_config}}
          plan_details: {demo_database.a: {deposed: 1}}
    needs: [removed-lifecycle-block]
    differences:
      - targets: [opentofu]
        change: removed-block-wording
        steps: [null, null, {warnings: [Resource going to be removed from the state]}]

  - name: a-deposed-object-in-a-destroy-plan
    steps:
      - config: |
          resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - config: |
          resource "demo_database" "a" {
            password_version = 1
            lifecycle {
              create_before_destroy = true
              postcondition {
                condition     = self.id == ""
                error_message = "It does not hold."
              }
            }
          }
        expect:
          error:
            summary: Resource postcondition failed
            phase: apply
            at: "main.tf:6:23"
            messages: [It does not hold.]
          changes: {demo_database.a: replace}
          warnings: []
          resources:
            demo_database.a:
              actions: [create, delete]
              reason: replace_because_cannot_update
              after: {password_version: 1}
              unknown: [[id]]
          plan_details: {demo_database.a: {replace_paths: [[password_version]]}}
          state: {demo_database.a: {id: demo_database.id-2abce554}}
      - args: [-destroy]
        expect:
          outputs: {}
          changes: {demo_database.a: delete}
          warnings: []
          resources: {demo_database.a: {actions: [delete]}}
          plan_details: {demo_database.a: {deposed: 1}}

  - name: a-late-precondition-fails-after-the-old-object-is-gone
    steps:
      - config: |
          resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - config: |
          resource "demo_database" "u" {}
          resource "demo_database" "a" {
            password_version = 1
            lifecycle {
              precondition {
                condition     = demo_database.u.id == ""
                error_message = "It does not hold."
              }
            }
          }
        expect:
          error:
            summary: Resource precondition failed
            phase: apply
            at: "main.tf:6:23"
            messages: [It does not hold.]
          changes: {demo_database.a: replace, demo_database.u: create}
          warnings: []
          resources:
            demo_database.a:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {password_version: 1}
              unknown: [[id]]
            demo_database.u: {actions: [create], unknown: [[id]]}
          plan_details: {demo_database.a: {replace_paths: [[password_version]]}}
          state: {demo_database.u: {id: demo_database.id-bd958918}}

  - name: a-late-precondition-keeps-the-object-that-is-replaced-last
    steps:
      - config: |
          resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - config: |
          resource "demo_database" "u" {}
          resource "demo_database" "a" {
            password_version = 1
            lifecycle {
              create_before_destroy = true
              precondition {
                condition     = demo_database.u.id == ""
                error_message = "It does not hold."
              }
            }
          }
        expect:
          error:
            summary: Resource precondition failed
            phase: apply
            at: "main.tf:7:23"
            messages: [It does not hold.]
          changes: {demo_database.a: replace, demo_database.u: create}
          warnings: []
          resources:
            demo_database.a:
              actions: [create, delete]
              reason: replace_because_cannot_update
              after: {password_version: 1}
              unknown: [[id]]
            demo_database.u: {actions: [create], unknown: [[id]]}
          plan_details: {demo_database.a: {replace_paths: [[password_version]]}}
          state: {demo_database.u: {id: demo_database.id-bd958918}}

  - name: a-late-validation-stops-every-module-instance
    config: |
      resource "demo_database" "u" {}
      module "m" {
        source = "./m"
        count = 2
        v = count.index == 0 ? "ok" : demo_database.u.id
      }
    files:
      m/main.tf: |
        variable "v" {
          validation {
            condition     = var.v == "ok"
            error_message = "It does not hold."
          }
        }
        resource "demo_database" "a" { name = var.v }
        resource "demo_database" "free" {}
    expect:
      error:
        summary: Invalid value for variable
        phase: apply
        at: "main.tf:5:7"
        messages: [It does not hold.]
      changes:
        demo_database.u: create
        module.m[0].demo_database.a: create
        module.m[0].demo_database.free: create
        module.m[1].demo_database.a: create
        module.m[1].demo_database.free: create
      warnings: []
      resources:
        demo_database.u: {actions: [create], unknown: [[id]]}
        module.m[0].demo_database.a: {actions: [create], after: {name: ok}, unknown: [[id]]}
        module.m[0].demo_database.free: {actions: [create], unknown: [[id]]}
        module.m[1].demo_database.a: {actions: [create], unknown: [[id], [name]]}
        module.m[1].demo_database.free: {actions: [create], unknown: [[id]]}
      state:
        demo_database.u: {id: demo_database.id-bd958918}
        module.m[0].demo_database.free: {id: demo_database.id-bd958918}
        module.m[1].demo_database.free: {id: demo_database.id-bd958918}

  - name: an-unknown-block-count-passes-the-limit-at-apply
    config: |
      resource "demo_database" "u" {}
      resource "demo_server" "a" {
        name = "a"
        dynamic "disk" {
          for_each = split("a", demo_database.u.id)
          content { size = 1 }
        }
      }
    expect:
      error: {summary: Too many disk blocks, phase: apply, at: "main.tf:6:15"}
      changes: {demo_database.u: create, demo_server.a: create}
      warnings: []
      resources:
        demo_database.u: {actions: [create], unknown: [[id]]}
        demo_server.a:
          actions: [create]
          after: {name: a}
          unknown: [[aliases], [disk], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state: {demo_database.u: {id: demo_database.id-bd958918}}

  - name: an-unknown-becomes-a-null-required-argument
    config: |
      resource "demo_database" "u" {}
      resource "demo_server" "a" {
        name = "a"
        disk { size = demo_database.u.id == "" ? 1 : null }
      }
    expect:
      outputs: {}
      changes: {demo_database.u: create, demo_server.a: create}
      warnings: []
      resources:
        demo_database.u: {actions: [create], unknown: [[id]]}
        demo_server.a:
          actions: [create]
          after: {disk: [{mount: []}], name: a}
          unknown: [[aliases], [disk, 0, serial], [disk, 0, size], [groups], [id], [ip], [key], [zone]]
          sensitive: [[key], [password]]
      state:
        demo_database.u: {id: demo_database.id-bd958918}
        demo_server.a:
          aliases: [demo_server.aliases-93b5c561]
          disk: [{mount: [], serial: demo_server.disk.serial-93b5c561}]
          groups: [demo_server.groups-93b5c561]
          id: demo_server.id-93b5c561
          ip: demo_server.ip-93b5c561
          key: demo_server.key-93b5c561
          zone: demo_server.zone-93b5c561

  - name: an-unknown-for-each-of-a-dynamic-block-becomes-null
    config: |
      resource "demo_database" "u" {}
      resource "demo_firewall" "a" {
        dynamic "rule" {
          for_each = demo_database.u.id == "" ? [1] : null
          content { port = 1 }
        }
      }
    expect:
      error: {summary: Invalid dynamic for_each value, phase: apply, at: "main.tf:4:16"}
      changes: {demo_database.u: create, demo_firewall.a: create}
      warnings: []
      resources:
        demo_database.u: {actions: [create], unknown: [[id]]}
        demo_firewall.a: {actions: [create], unknown: [[egress], [id], [rule]]}
      state: {demo_database.u: {id: demo_database.id-bd958918}}

  - name: a-conversion-fails-at-apply-and-then-in-the-plan
    config: |
      resource "demo_database" "u" {}
      resource "demo_server" "a" {
        name = "a"
        size = demo_database.u.id
      }
      output "o" { value = 1 }
    steps:
      - apply: true
        expect:
          error: {summary: Incorrect attribute value type, phase: apply, at: "main.tf:4:10"}
          changes: {demo_database.u: create, demo_server.a: create}
          warnings: []
          resources:
            demo_database.u: {actions: [create], unknown: [[id]]}
            demo_server.a:
              actions: [create]
              after: {disk: [], name: a}
              unknown: [[aliases], [groups], [id], [ip], [key], [size], [zone]]
              sensitive: [[key], [password]]
          state: {demo_database.u: {id: demo_database.id-bd958918}}
      - apply: true
        expect:
          error: {summary: Incorrect attribute value type, phase: plan, at: "main.tf:4:10"}
          warnings: []

  - name: a-deferred-data-source-fails-its-postcondition
    config: |
      resource "demo_database" "u" {}
      data "demo_zones" "z" {
        state = demo_database.u.id
        lifecycle {
          postcondition {
            condition     = length(self.names) > 1
            error_message = "It does not hold."
          }
        }
      }
      resource "demo_database" "a" { name = data.demo_zones.z.id }
    steps:
      - apply: true
        expect:
          error:
            summary: Resource postcondition failed
            phase: apply
            at: "main.tf:6:23"
            messages: [It does not hold.]
          changes: {data.demo_zones.z: read, demo_database.a: create, demo_database.u: create}
          warnings: []
          resources:
            data.demo_zones.z:
              actions: [read]
              reason: read_because_config_unknown
              unknown: [[id], [names], [state]]
            demo_database.a: {actions: [create], unknown: [[id], [name]]}
            demo_database.u: {actions: [create], unknown: [[id]]}
          state:
            data.demo_zones.z:
              id: data.demo_zones.id-fb15d5e0
              names: [data.demo_zones.names-fb15d5e0]
              state: demo_database.id-bd958918
            demo_database.u: {id: demo_database.id-bd958918}
      - args: [-destroy]
        expect:
          outputs: {}
          changes: {demo_database.u: delete}
          warnings: []
          resources: {demo_database.u: {actions: [delete]}}

  - name: a-late-output-precondition-keeps-the-old-output
    steps:
      - config: |
          output "o" { value = "old" }
          output "gone" { value = 1 }
        expect:
          outputs:
            gone: {value: 1}
            o: {value: old}
          changes: {}
          unknown: []
          warnings: []
      - config: |
          resource "demo_database" "u" {}
          output "o" {
            value = "new"
            precondition {
              condition     = demo_database.u.id == ""
              error_message = "It does not hold."
            }
          }
        expect:
          error:
            summary: Module output value precondition failed
            phase: apply
            at: "main.tf:5:21"
            messages: [It does not hold.]
          changes: {demo_database.u: create}
          warnings: []
          resources: {demo_database.u: {actions: [create], unknown: [[id]]}}
          state: {demo_database.u: {id: demo_database.id-bd958918}}

  - name: a-failed-module-output-stops-what-depends-on-the-module
    config: |
      module "m" { source = "./m" }
      resource "demo_database" "a" { depends_on = [module.m] }
      resource "demo_database" "b" { name = module.m.fine }
    files:
      m/main.tf: |
        resource "demo_database" "u" {}
        output "fine" { value = "x" }
        output "bad" {
          value = 1
          precondition {
            condition     = demo_database.u.id == ""
            error_message = "It does not hold."
          }
        }
    expect:
      error:
        summary: Module output value precondition failed
        phase: apply
        at: "m/main.tf:6:21"
        messages: [It does not hold.]
      changes: {demo_database.a: create, demo_database.b: create, module.m.demo_database.u: create}
      warnings: []
      resources:
        demo_database.a: {actions: [create], unknown: [[id]]}
        demo_database.b: {actions: [create], after: {name: x}, unknown: [[id]]}
        module.m.demo_database.u: {actions: [create], unknown: [[id]]}
      state:
        demo_database.b: {id: demo_database.id-1ddbfcd7}
        module.m.demo_database.u: {id: demo_database.id-bd958918}

  - name: a-check-with-a-data-source-after-a-failure
    config: |
      resource "demo_database" "a" {
        lifecycle {
          postcondition {
            condition     = self.id == ""
            error_message = "It does not hold."
          }
        }
      }
      check "c" {
        data "demo_zones" "z" { state = demo_database.a.id }
        assert {
          condition     = data.demo_zones.z.id == ""
          error_message = "It does not hold."
        }
      }
    expect:
      error:
        summary: Resource postcondition failed
        phase: apply
        at: "main.tf:4:23"
        messages: [It does not hold.]
      changes: {data.demo_zones.z: read, demo_database.a: create}
      warnings: [{summary: Check block assertion known after apply, at: "main.tf:12:21"}]
      resources:
        data.demo_zones.z:
          actions: [read]
          reason: read_because_config_unknown
          unknown: [[id], [names], [state]]
        demo_database.a: {actions: [create], unknown: [[id]]}
      state: {demo_database.a: {id: demo_database.id-bd958918}}
    needs: [check-blocks]

  - name: a-move-and-an-import-are-kept-when-the-apply-fails
    steps:
      - config: |
          resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - config: |
          resource "demo_database" "u" {
            lifecycle {
              postcondition {
                condition     = self.id == ""
                error_message = "It does not hold."
              }
            }
          }
          resource "demo_database" "b" { name = demo_database.u.id }
          moved {
            from = demo_database.a
            to   = demo_database.b
          }
          resource "demo_database" "c" { name = demo_database.u.id }
          import {
            to = demo_database.c
            id = "i-1"
          }
        expect:
          error:
            summary: Resource postcondition failed
            phase: apply
            at: "main.tf:4:23"
            messages: [It does not hold.]
          changes: {demo_database.b: update, demo_database.c: update, demo_database.u: create}
          warnings: []
          resources:
            demo_database.b:
              actions: [update]
              moved_from: demo_database.a
              after: {id: demo_database.id-bd958918}
              unknown: [[name]]
            demo_database.c: {actions: [update], after: {id: demo_database.id-23fd0174}, unknown: [[name]]}
            demo_database.u: {actions: [create], unknown: [[id]]}
          plan_details: {demo_database.c: {importing: i-1}}
          state: {demo_database.u: {id: demo_database.id-bd958918}}
    needs: [import-blocks]

  - name: an-orphan-goes-though-its-old-dependant-fails
    steps:
      - config: |
          resource "demo_database" "a" {}
          resource "demo_database" "b" { name = demo_database.a.id }
        expect:
          outputs: {}
          changes: {demo_database.a: create, demo_database.b: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id], [name]]}
          state:
            demo_database.a: {id: demo_database.id-bd958918}
            demo_database.b: {id: demo_database.id-4d82ec82, name: demo_database.id-bd958918}
      - config: |
          resource "demo_database" "u" {}
          resource "demo_database" "b" { name = tonumber(demo_database.u.id) }
        expect:
          error: {summary: Invalid function argument, phase: apply, at: "main.tf:2:48", mentions: ['"v"']}
          changes: {demo_database.a: delete, demo_database.b: update, demo_database.u: create}
          warnings: []
          resources:
            demo_database.a: {actions: [delete], reason: delete_because_no_resource_config}
            demo_database.b: {actions: [update], after: {id: demo_database.id-4d82ec82}, unknown: [[name]]}
            demo_database.u: {actions: [create], unknown: [[id]]}
          state:
            demo_database.b: {name: demo_database.id-bd958918}
            demo_database.u: {id: demo_database.id-bd958918}

  - name: an-orphan-that-goes-last-waits-for-its-failed-dependant
    steps:
      - config: |
          resource "demo_database" "a" {
            lifecycle { create_before_destroy = true }
          }
          resource "demo_database" "b" { name = demo_database.a.id }
        expect:
          outputs: {}
          changes: {demo_database.a: create, demo_database.b: create}
          warnings: []
          resources:
            demo_database.a: {actions: [create], unknown: [[id]]}
            demo_database.b: {actions: [create], unknown: [[id], [name]]}
          state:
            demo_database.a: {id: demo_database.id-bd958918}
            demo_database.b: {id: demo_database.id-4d82ec82, name: demo_database.id-bd958918}
      - config: |
          resource "demo_database" "u" {}
          resource "demo_database" "b" { name = tonumber(demo_database.u.id) }
        expect:
          error: {summary: Invalid function argument, phase: apply, at: "main.tf:2:48", mentions: ['"v"']}
          changes: {demo_database.a: delete, demo_database.b: update, demo_database.u: create}
          warnings: []
          resources:
            demo_database.a: {actions: [delete], reason: delete_because_no_resource_config}
            demo_database.b: {actions: [update], after: {id: demo_database.id-4d82ec82}, unknown: [[name]]}
            demo_database.u: {actions: [create], unknown: [[id]]}
          state:
            demo_database.b: {name: demo_database.id-bd958918}
            demo_database.u: {id: demo_database.id-bd958918}

  - name: an-unchanged-resource-fails-a-late-precondition
    steps:
      - config: |
          resource "demo_database" "a" {}
        expect:
          outputs: {}
          changes: {demo_database.a: create}
          warnings: []
          resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
          state: {demo_database.a: {id: demo_database.id-bd958918}}
      - config: |
          resource "demo_database" "u" {}
          resource "demo_database" "a" {
            lifecycle {
              precondition {
                condition     = demo_database.u.id == ""
                error_message = "It does not hold."
              }
            }
          }
          resource "demo_database" "b" { depends_on = [demo_database.a] }
        expect:
          error:
            summary: Resource precondition failed
            phase: apply
            at: "main.tf:5:23"
            messages: [It does not hold.]
          changes: {demo_database.b: create, demo_database.u: create}
          warnings: []
          resources:
            demo_database.b: {actions: [create], unknown: [[id]]}
            demo_database.u: {actions: [create], unknown: [[id]]}
          state: {demo_database.u: {id: demo_database.id-bd958918}}

  - name: a-targeted-apply-fails-with-its-warnings
    config: |
      resource "demo_database" "a" {
        lifecycle {
          postcondition {
            condition     = self.id == ""
            error_message = "It does not hold."
          }
        }
      }
      resource "demo_database" "b" {}
    args: [-target=demo_database.a]
    expect:
      error:
        summary: Resource postcondition failed
        phase: apply
        at: "main.tf:4:23"
        messages: [It does not hold.]
      changes: {demo_database.a: create}
      warnings: [Applied changes may be incomplete, Resource targeting is in effect]
      resources: {demo_database.a: {actions: [create], unknown: [[id]]}}
      state: {demo_database.a: {id: demo_database.id-bd958918}}

  - name: a-local-that-nothing-reads-fails-at-apply
    config: |
      module "m" {
        source = "./m"
        count = 1
      }
      resource "demo_database" "a" { depends_on = [module.m] }
    files:
      m/main.tf: |
        resource "demo_database" "u" {}
        locals { bad = tonumber(demo_database.u.id) }
    expect:
      error: {summary: Invalid function argument, phase: apply, at: "m/main.tf:2:25", mentions: ['"v"']}
      changes: {demo_database.a: create, "module.m[0].demo_database.u": create}
      warnings: []
      resources:
        demo_database.a: {actions: [create], unknown: [[id]]}
        module.m[0].demo_database.u: {actions: [create], unknown: [[id]]}
      state: {"module.m[0].demo_database.u": {id: demo_database.id-bd958918}}
    differences:
      - targets: ["terraform < 1.10", opentofu]
        change: apply-evaluates-unused-values
        expect: {outputs: {}, changes: {demo_database.a: create, "module.m[0].demo_database.u": create}}

  - name: a-provider-block-fails-at-apply
    config: |
      resource "demo_database" "u" {}
      provider "demo" {
        alias = "b"
        region = tonumber(demo_database.u.id)
      }
      resource "demo_database" "a" { provider = demo.b }
    expect:
      error: {summary: Invalid function argument, phase: apply, at: "main.tf:4:21", mentions: ['"v"']}
      changes: {demo_database.a: create, demo_database.u: create}
      warnings: []
      resources:
        demo_database.a: {actions: [create], unknown: [[id]]}
        demo_database.u: {actions: [create], unknown: [[id]]}
      state: {demo_database.u: {id: demo_database.id-bd958918}}

  - name: a-try-that-fails-only-at-apply-changes-a-set-of-blocks
    config: |
      resource "demo_database" "u" {}
      resource "demo_firewall" "a" {
        rule { port = try(tonumber(demo_database.u.id), 1) }
        rule { port = 1 }
      }
    expect:
      outputs: {}
      changes: {demo_database.u: create, demo_firewall.a: create}
      warnings: []
      resources:
        demo_database.u: {actions: [create], unknown: [[id]]}
        demo_firewall.a:
          actions: [create]
          after: {rule: [{port: 1}, {}]}
          unknown: [[egress], [id], [rule, 0, protocol], [rule, 1, port], [rule, 1, protocol]]
          sensitive: [[rule]]
      state:
        demo_database.u: {id: demo_database.id-bd958918}
        demo_firewall.a:
          egress: [{port: 0, to: demo_firewall.egress.to-924ff29e}]
          id: demo_firewall.id-924ff29e
          rule: [{port: 1, protocol: demo_firewall.rule.protocol-924ff29e}]

  - name: imports-that-the-apply-does-not-reach-keep-nothing-of-their-blocks
    config: |
      resource "demo_database" "u" {
        lifecycle {
          postcondition {
            condition     = self.id == ""
            error_message = "It does not hold."
          }
        }
      }
      resource "demo_database" "same" {
        depends_on = [demo_database.u]
        lifecycle { create_before_destroy = true }
      }
      resource "demo_database" "changed" {
        name = demo_database.u.id
        lifecycle { create_before_destroy = true }
      }
      resource "demo_database" "replaced" { password_version = length(demo_database.u.id) }
      import {
        to = demo_database.same
        id = "i-1"
      }
      import {
        to = demo_database.changed
        id = "i-1"
      }
      import {
        to = demo_database.replaced
        id = "i-1"
      }
    expect:
      error:
        summary: Resource postcondition failed
        phase: apply
        at: "main.tf:4:23"
        messages: [It does not hold.]
      changes:
        demo_database.changed: update
        demo_database.replaced: replace
        demo_database.same: import
        demo_database.u: create
      warnings: []
      resources:
        demo_database.changed: {actions: [update], after: {id: demo_database.id-23fd0174}, unknown: [[name]]}
        demo_database.replaced:
          actions: [delete, create]
          reason: replace_because_cannot_update
          unknown: [[id], [password_version]]
        demo_database.same: {actions: [no-op], after: {id: demo_database.id-23fd0174}, unknown: []}
        demo_database.u: {actions: [create], unknown: [[id]]}
      plan_details:
        demo_database.changed: {importing: i-1}
        demo_database.replaced: {replace_paths: [[password_version]], importing: i-1}
        demo_database.same: {importing: i-1}
      state: {demo_database.u: {id: demo_database.id-bd958918}}
    needs: [import-blocks]

  - name: an-imported-object-is-deposed-by-a-failed-replacement
    config: |
      resource "demo_database" "u" {}
      resource "demo_database" "a" {
        name = demo_database.u.id
        password_version = 1
        lifecycle {
          create_before_destroy = true
          postcondition {
            condition     = self.id == ""
            error_message = "It does not hold."
          }
        }
      }
      import {
        to = demo_database.a
        id = "i-1"
      }
    expect:
      error:
        summary: Resource postcondition failed
        phase: apply
        at: "main.tf:8:23"
        messages: [It does not hold.]
      changes: {demo_database.a: replace, demo_database.u: create}
      warnings: []
      resources:
        demo_database.a:
          actions: [create, delete]
          reason: replace_because_cannot_update
          after: {password_version: 1}
          unknown: [[id], [name]]
        demo_database.u: {actions: [create], unknown: [[id]]}
      plan_details: {demo_database.a: {replace_paths: [[password_version]], importing: i-1}}
      state:
        demo_database.a: {id: demo_database.id-6126db7b, name: demo_database.id-bd958918}
        demo_database.u: {id: demo_database.id-bd958918}
    needs: [import-blocks]

  - name: outputs-that-a-failed-apply-leaves-unknown-are-planned-again
    steps:
      - config: |
          output "whole" { value = 1 }
          output "part" { value = 1 }
        expect:
          outputs:
            part: {value: 1}
            whole: {value: 1}
          changes: {}
          unknown: []
          warnings: []
      - config: |
          resource "demo_database" "u" {
            lifecycle {
              postcondition {
                condition     = self.id == ""
                error_message = "It does not hold."
              }
            }
          }
          output "whole" { value = demo_database.u.id }
          output "part" { value = [demo_database.u.id] }
          output "fresh" { value = [demo_database.u.id] }
        expect:
          error:
            summary: Resource postcondition failed
            phase: apply
            at: "main.tf:4:23"
            messages: [It does not hold.]
          changes: {demo_database.u: create}
          unknown: [fresh, part, whole]
          warnings: []
          resources: {demo_database.u: {actions: [create], unknown: [[id]]}}
          planned_outputs: {fresh: {unknown: [[0]]}, part: {unknown: [[0]]}}
          state: {demo_database.u: {id: demo_database.id-bd958918}}
      - config: |
          resource "demo_database" "u" {}
          output "whole" { value = 1 }
          output "part" { value = 1 }
          output "fresh" { value = 1 }
        apply: false
        expect:
          outputs: {}
          changes: {}
          warnings: []

  - name: a-failed-apply-deletes-and-nulls-outputs
    steps:
      - config: |
          output "gone" { value = 1 }
          output "nulled" { value = 1 }
          output "known" { value = 1 }
        expect:
          outputs:
            gone: {value: 1}
            known: {value: 1}
            nulled: {value: 1}
          changes: {}
          unknown: []
          warnings: []
      - config: |
          resource "demo_database" "u" {
            lifecycle {
              postcondition {
                condition     = self.id == ""
                error_message = "It does not hold."
              }
            }
          }
          output "nulled" {
            value = null
            depends_on = [demo_database.u]
          }
          output "known" {
            value = 2
            depends_on = [demo_database.u]
          }
        expect:
          error:
            summary: Resource postcondition failed
            phase: apply
            at: "main.tf:4:23"
            messages: [It does not hold.]
          changes: {demo_database.u: create}
          warnings: []
          resources: {demo_database.u: {actions: [create], unknown: [[id]]}}
          state: {demo_database.u: {id: demo_database.id-bd958918}}
      - config: |
          output "gone" { value = 1 }
          output "nulled" { value = 1 }
          output "known" { value = 1 }
        apply: false
        expect:
          outputs: {}
          changes: {demo_database.u: delete}
          warnings: []
          resources: {demo_database.u: {actions: [delete], reason: delete_because_no_resource_config}}

  - name: a-failed-apply-keeps-the-old-data-of-a-deferred-read
    steps:
      - config: |
          data "demo_zones" "z" {}
          data "demo_zones" "gone" { state = "x" }
        expect:
          outputs: {}
          changes: {}
          warnings: []
          state:
            data.demo_zones.gone:
              id: data.demo_zones.id-ba87b9ca
              names: [data.demo_zones.names-ba87b9ca]
              state: x
            data.demo_zones.z: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}
      - config: |
          resource "demo_database" "u" {
            lifecycle {
              postcondition {
                condition     = self.id == ""
                error_message = "It does not hold."
              }
            }
          }
          data "demo_zones" "z" { state = demo_database.u.id }
        expect:
          error:
            summary: Resource postcondition failed
            phase: apply
            at: "main.tf:4:23"
            messages: [It does not hold.]
          changes: {data.demo_zones.z: read, demo_database.u: create}
          warnings: []
          resources:
            data.demo_zones.z:
              actions: [read]
              reason: read_because_config_unknown
              unknown: [[id], [names], [state]]
            demo_database.u: {actions: [create], unknown: [[id]]}
          state: {demo_database.u: {id: demo_database.id-bd958918}}

  - name: an-apply-that-is-refused-has-no-check-results-of-its-own
    steps:
      - config: &checked |
          variable "token" {
            default   = "t"
            ephemeral = true
          }
          check "c" {
            assert {
              condition     = uuid() == ""
              error_message = "No."
            }
          }
        expect:
          errors:
            - {summary: Zero assert blocks, phase: validate, at: "main.tf:5:1"}
            - {summary: Invalid assert expression, phase: validate, at: "main.tf:7:21"}
          warnings: []
      - config: *checked
        args: [-var=token=u]
        expect:
          errors:
            - {summary: Zero assert blocks, phase: validate, at: "main.tf:5:1"}
            - {summary: Invalid assert expression, phase: validate, at: "main.tf:7:21"}
          warnings: []
    needs: [ephemeral-values]
