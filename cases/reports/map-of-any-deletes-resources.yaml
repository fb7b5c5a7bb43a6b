# A founding report. map(any) turns true into "true", and a resource is deleted.
tags: [reports, founding, legacy]
differences:
  - targets: ["terraform < 0.12"]
    reason: Has no type constraints such as `map(any)`, and no `for_each`.
    skip: true
cases:
  - name: map-of-any-stringifies-a-bool-and-deletes-resources
    description: One extra attribute makes the elements unify to map(string), so `on == true` is false for all.
    source: https://github.com/hashicorp/terraform/issues/29939
    files:
      jobs/main.tf: |
        variable "jobs" {
          type = map(any)
        }
        resource "null_resource" "compared" {
          for_each = { for k, job in var.jobs : k => job if job.on == true }
        }
        resource "null_resource" "tested" {
          for_each = { for k, job in var.jobs : k => job if job.on }
        }
        output "received" {
          value = var.jobs
        }
    steps:
      - config: |
          module "jobs" {
            source = "./jobs"
            jobs = {
              lint = { on = true, owner = "ops" }
              scan = { on = true, owner = "sec" }
            }
          }
          output "received" {
            value = module.jobs.received
          }
        expect:
          outputs:
            received:
              value: {lint: {"on": true, owner: ops}, scan: {"on": true, owner: sec}}
              type: map(object({on = bool, owner = string}))
          changes:
            module.jobs.null_resource.compared["lint"]: create
            module.jobs.null_resource.compared["scan"]: create
            module.jobs.null_resource.tested["lint"]: create
            module.jobs.null_resource.tested["scan"]: create
          unknown: []
          warnings: []
          resources:
            module.jobs.null_resource.compared["lint"]: {actions: [create], unknown: [[id]]}
            module.jobs.null_resource.compared["scan"]: {actions: [create], unknown: [[id]]}
            module.jobs.null_resource.tested["lint"]: {actions: [create], unknown: [[id]]}
            module.jobs.null_resource.tested["scan"]: {actions: [create], unknown: [[id]]}
      - config: &uneven |
          module "jobs" {
            source = "./jobs"
            jobs = {
              lint = { on = true, owner = "ops", retries = 3 }
              scan = { on = true, owner = "sec" }
            }
          }
          output "received" {
            value = module.jobs.received
          }
        expect:
          outputs:
            received:
              value: {lint: {"on": "true", owner: ops, retries: "3"}, scan: {"on": "true", owner: sec}}
              type: map(map(string))
          changes:
            module.jobs.null_resource.compared["lint"]: delete
            module.jobs.null_resource.compared["scan"]: delete
          unknown: []
          warnings: []
          resources:
            module.jobs.null_resource.compared["lint"]: {actions: [delete], reason: delete_because_each_key}
            module.jobs.null_resource.compared["scan"]: {actions: [delete], reason: delete_because_each_key}
    differences:
      - targets: ["terraform >= 0.12, < 1.3"]
        reason: 'In step 2, gives `module.jobs.null_resource.compared["lint"] (reason)` in the plan the value `null`, not `"delete_because_each_key"`; gives `module.jobs.null_resource.compared["scan"] (reason)` in the plan the value `null`, not `"delete_because_each_key"`.'
        steps:
          - null
          - resources:
              module.jobs.null_resource.compared["lint"]: {reason: null}
              module.jobs.null_resource.compared["scan"]: {reason: null}
  - name: optional-attribute-keeps-the-bool
    source: https://github.com/hashicorp/terraform/issues/29939
    config: *uneven
    files:
      jobs/main.tf: |
        variable "jobs" {
          type = map(object({ on = bool, owner = string, retries = optional(number) }))
        }
        resource "null_resource" "compared" {
          for_each = { for k, job in var.jobs : k => job if job.on == true }
        }
        output "received" {
          value = var.jobs
        }
    expect:
      outputs:
        received:
          value: {lint: {"on": true, owner: ops, retries: 3}, scan: {"on": true, owner: sec, retries: null}}
          type: map(object({on = bool, owner = string, retries = number}))
      changes:
        module.jobs.null_resource.compared["lint"]: create
        module.jobs.null_resource.compared["scan"]: create
      unknown: []
      warnings: []
      resources:
        module.jobs.null_resource.compared["lint"]: {actions: [create], unknown: [[id]]}
        module.jobs.null_resource.compared["scan"]: {actions: [create], unknown: [[id]]}
    differences:
      - targets: ["terraform >= 0.12, < 1.3"]
        reason: "Does not know `optional` in an object type."
        expect: {error: {summary: Invalid type specification, phase: validate, at: "jobs/main.tf:2:60"}}
  - name: bool-and-number-alone-have-no-common-type
    source: https://github.com/hashicorp/terraform/issues/29939
    config: |
      module "jobs" {
        source = "./jobs"
        jobs   = { lint = { on = true, retries = 3 }, scan = { on = true } }
      }
    files:
      jobs/main.tf: |
        variable "jobs" {
          type = map(any)
        }
    expect:
      error: {summary: Invalid value for input variable, phase: validate, at: "main.tf:3:12"}
      warnings: []
    differences:
      - targets: ["terraform >= 0.12, < 1.3"]
        reason: "Refuses the value too, but calls it a module argument and not an input variable."
        expect: {error: {summary: Invalid value for module argument, phase: validate, at: "main.tf:3:12"}}
      - targets: ["opentofu >= 1.11"]
        change: wrong-value-points-at-declaration
        expect: {error: {summary: Invalid value for input variable, phase: validate, at: "jobs/main.tf:1:1"}}
  - name: tomap-stringifies-in-the-same-way
    source: https://github.com/hashicorp/terraform/issues/29939
    expr: 'tomap({ lint = { on = true, owner = "ops", retries = 3 }, scan = { on = true, owner = "sec" } })'
    expect:
      value: {lint: {"on": "true", owner: ops, retries: "3"}, scan: {"on": "true", owner: sec}}
      type: map(map(string))
