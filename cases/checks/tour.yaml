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
    needs: [check-blocks]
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
      resources:
        terraform_data.svc: {actions: [create], after: {input: 8443}, unknown: [[id], [output]]}
      state:
        data.local_file.cfg:
          content: '{"port": 8443}'
          content_base64: eyJwb3J0IjogODQ0M30=
          content_base64sha256: dUXrig+BpjAQPcW90bTymq+NZOGgDMKDNJ0UQAEAEDA=
          content_base64sha512: TzTUd5BSvGoHZ/fYmPFhe8iVpnn90o64cCNQziZDpOotzDNN0LaZIngR7n5OWD0r1LG4EmvphwVwSjQOLqVHdg==
          content_md5: c57f5f5d25601f5f6effee5b0786fae5
          content_sha1: "76ae7153eeaaa744609e1efd8943ab4abe851cc5"
          content_sha256: "7545eb8a0f81a630103dc5bdd1b4f29aaf8d64e1a00cc283349d144001001030"
          content_sha512: "4f34d4779052bc6a0767f7d898f1617bc895a679fdd28eb8702350ce2643a4ea2dcc334dd0b699227811ee7e4e583d2bd4b1b8126be98705704a340e2ea54776"
          filename: cfg.json
          id: "76ae7153eeaaa744609e1efd8943ab4abe851cc5"
        terraform_data.svc: {output: {value: 8443, type: number}}
    needs: [terraform-data]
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
      warnings:
        - summary: Check block assertion failed
          at: "m/main.tf:4:21"
          messages: ["0 is even.", "2 is even."]
    needs: [check-blocks]
