cases:
  - name: data-source-inside-a-check-is-invisible-outside-it
    tags: [checks]
    config: |
      check "marker" {
        data "local_file" "marker" { filename = "marker.txt" }
        assert {
          condition     = data.local_file.marker.content == "ready"
          error_message = "Not ready."
        }
      }
      output "leak" { value = data.local_file.marker.content }
    files: {marker.txt: ready}
    expect:
      error: {summary: Reference to scoped resource, phase: validate, at: "main.tf:8:25"}
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no `check` blocks."
        skip: true
  - name: passing-conditions-never-surface-their-messages
    tags: [checks]
    config: |
      data "local_file" "cfg" {
        filename = "cfg.json"
        lifecycle {
          postcondition {
            condition     = can(jsondecode(self.content).port)
            error_message = "No port in ${self.filename}."
          }
        }
      }
      resource "terraform_data" "svc" {
        input = jsondecode(data.local_file.cfg.content).port
        lifecycle {
          precondition {
            condition     = data.local_file.cfg.content != "" ? "true" : "false"
            error_message = "A string that converts to bool is accepted."
          }
          postcondition {
            condition     = self.output > 1023
            error_message = "Privileged port."
          }
        }
      }
      output "port" { value = terraform_data.svc.output }
    files: {cfg.json: '{"port": 8443}'}
    expect:
      outputs:
        port: {value: 8443}
      changes: {terraform_data.svc: create}
      unknown: [port]
      warnings: []
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no resource type `terraform_data`."
        skip: true
  - name: check-in-a-counted-module-warns-per-failing-instance
    tags: [checks]
    config: |
      module "m" {
        source = "./m"
        count  = 3
        n      = count.index
      }
    files:
      m/main.tf: |
        variable "n" { type = number }
        check "odd" {
          assert {
            condition     = var.n % 2 == 1
            error_message = "${var.n} is even."
          }
        }
    expect:
      outputs: {}
      warnings: [Check block assertion failed]
    differences:
      - targets: ["terraform < 1.5"]
        reason: "Has no `check` blocks."
        skip: true
