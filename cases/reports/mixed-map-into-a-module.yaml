# A founding report. A map whose values have different types, passed to a module.
tags: [reports, founding]
cases:
  - name: mixed-map-into-a-quoted-map-type
    description: Each era refuses this differently; run it on 0.11, 0.12 and 1.x.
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
