# A founding report. A map whose values have different types, passed to a module.
tags: [reports, founding, legacy]
cases:
  - name: mixed-map-into-a-quoted-map-type
    description: Each era refuses this differently. 0.11 passes the map in and fails where the module indexes it,
      as its values are not of one type. Only its status is compared, so it has no entry below.
    config: |
      variable "sites" {
        default = {
          "north" = {
            "network" = { range = "10.1.0.0/16" }
            "subnets" = []
          }
        }
      }
      module "site" {
        source = "./site"
        site   = "${var.sites["north"]}"
      }
      output "network" {
        value = "${module.site.network}"
      }
    files:
      site/main.tf: |
        variable "site" {
          type = "map"
        }
        output "network" {
          value = "${var.site["network"]}"
        }
    expect:
      error: {summary: Invalid quoted type constraints, phase: validate, at: "site/main.tf:2:10"}
      warnings: []
    differences:
      - targets: ["terraform >= 0.12, < 0.13"]
        reason: "Reads the quoted type as `map(any)`, with a warning, and refuses the mixed map in the plan."
        expect:
          error: {summary: Invalid value for module argument, phase: plan, at: "main.tf:11:12"}
          warnings: [Quoted type constraints are deprecated]
      - targets: ["terraform >= 0.13, < 1.3"]
        reason: "As 0.12, and also warns about each string that is nothing but one interpolation."
        expect:
          error: {summary: Invalid value for module argument, phase: plan, at: "main.tf:11:12"}
          warnings:
            - Interpolation-only expressions are deprecated
            - Interpolation-only expressions are deprecated
            - Interpolation-only expressions are deprecated
            - Quoted type constraints are deprecated
  - name: mixed-map-into-map-of-any
    config: &mixed |
      module "site" {
        source = "./site"
        site   = { network = { range = "10.1.0.0/16" }, subnets = [] }
      }
      output "network" {
        value = module.site.network
      }
    files:
      site/main.tf: |
        variable "site" {
          type = map(any)
        }
        output "network" {
          value = var.site["network"]
        }
    expect:
      error: {summary: Invalid value for input variable, phase: validate, at: "main.tf:3:12"}
      warnings: []
    differences:
      - targets: ["terraform < 0.12"]
        reason: Has no type constraints but the quoted `string`, `list` and `map`.
        skip: true
      - targets: ["terraform >= 0.12, < 1.3"]
        reason: "Refuses the value too, but calls it a module argument and not an input variable."
        expect: {error: {summary: Invalid value for module argument, phase: validate, at: "main.tf:3:12"}}
      - targets: ["opentofu >= 1.11"]
        change: wrong-value-points-at-declaration
        expect: {error: {summary: Invalid value for input variable, phase: validate, at: "site/main.tf:1:1"}}
  - name: mixed-map-into-an-object-type
    config: *mixed
    files:
      site/main.tf: |
        variable "site" {
          type = object({ network = map(string), subnets = list(string) })
        }
        output "network" {
          value = var.site["network"]
        }
    expect:
      outputs:
        network: {value: {range: "10.1.0.0/16"}, type: map(string)}
      warnings: []
    differences:
      - targets: ["terraform < 0.12"]
        reason: Has no type constraints but the quoted `string`, `list` and `map`.
        skip: true
