providers:
  hashicorp/demo:
    schema: ../demo.json
cases:
  - name: ephemeral-values
    config: |
      variable "token" {
        default   = "secret"
        ephemeral = true
      }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: ephemeral-values
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}}

  - name: ephemeral-resources
    config: |
      ephemeral "demo_token" "t" {
        scope = "read"
      }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: ephemeral-resources
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}}
      - targets: ["opentofu >= 1.11"]
        change: ephemeral-resources-in-plan
        expect: {changes: {ephemeral.demo_token.t: open}}

  - name: write-only-attributes
    config: |
      resource "demo_database" "d" {
        password_wo = "secret"
      }
    expect:
      outputs: {}
      changes: {demo_database.d: create}
      warnings: []
      resources: {demo_database.d: {actions: [create], unknown: [[id]]}}
      state: {demo_database.d: {id: demo_database.id-bd958918}}
    differences:
      - targets: ["terraform < 1.11", "opentofu < 1.11"]
        change: write-only-attributes
        expect: {resources: {demo_database.d: {after: {password_wo: secret}}}}

  - name: apply-skips-ephemeral-preconditions
    config: |
      ephemeral "demo_token" "t" {
        lifecycle {
          precondition {
            condition     = !terraform.applying
            error_message = "This is the apply."
          }
        }
      }
    expect:
      error:
        summary: Resource precondition failed
        phase: apply
        at: "main.tf:4:23"
        messages: [This is the apply.]
      warnings: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: ephemeral-resources
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}}
      - targets: ["opentofu >= 1.11"]
        change: [apply-skips-ephemeral-preconditions, ephemeral-resources-in-plan]
        expect: {outputs: {}, changes: {ephemeral.demo_token.t: open}}

  - name: sensitive-ephemeral-attributes
    config: |
      ephemeral "demo_token" "t" {}

      resource "demo_database" "d" {
        password_wo = ephemeral.demo_token.t.value
      }
    expect:
      outputs: {}
      changes: {demo_database.d: create}
      warnings: []
      resources: {demo_database.d: {actions: [create], unknown: [[id]]}}
      state: {demo_database.d: {id: demo_database.id-bd958918}}
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: ephemeral-resources
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}}
      - targets: ["terraform >= 1.10, < 1.11"]
        change: write-only-attributes
        expect: {error: {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:4:17"}}
      - targets: ["opentofu >= 1.11"]
        change: [ephemeral-resources-in-plan, sensitive-ephemeral-attributes]
        expect:
          changes: {demo_database.d: create, ephemeral.demo_token.t: open}
          resources: {demo_database.d: {sensitive: [[password_wo]]}}

  - name: ephemeral-count
    config: |
      variable "n" {
        default   = 1
        ephemeral = true
      }

      resource "demo_database" "d" {
        count = var.n
      }
    expect:
      error: {summary: Invalid count argument, phase: validate, at: "main.tf:7:11"}
      warnings: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: ephemeral-values
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}}
      - targets: ["opentofu >= 1.11"]
        change: ephemeral-count
        expect: {outputs: {}, changes: {"demo_database.d[0]": create}}

  - name: opentofu-ephemeral-errors
    config: |
      variable "name" {
        default   = "a"
        ephemeral = true
      }

      resource "demo_database" "d" {
        name = var.name
      }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:7:10"}
      warnings: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: ephemeral-values
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}}
      - targets: ["opentofu >= 1.11"]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:7:10"}

  - name: ephemeral-error-at-argument
    config: |
      variable "name" {
        default   = "a"
        ephemeral = true
      }

      resource "terraform_data" "a" {
        input = [var.name]
      }
    expect:
      error: {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:7:11"}
      warnings: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: ephemeral-values
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}}
      - targets: ["terraform >= 1.10, < 1.11"]
        change: ephemeral-error-at-argument
        expect: {error: {summary: Invalid use of ephemeral value, phase: validate, at: "main.tf:7:12"}}
      - targets: ["opentofu >= 1.11"]
        change: opentofu-ephemeral-errors
        expect:
          error: {summary: Ephemeral value used in non-ephemeral context, phase: validate, at: "main.tf:7:11"}

  - name: ephemeral-resources-in-plan
    config: |
      ephemeral "demo_token" "t" {}

      data "demo_zones" "z" {
        depends_on = [ephemeral.demo_token.t]
      }
    expect:
      outputs: {}
      changes: {}
      warnings: []
      state: {data.demo_zones.z: {id: data.demo_zones.id-a309cb1a, names: [data.demo_zones.names-a309cb1a]}}
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: ephemeral-resources
        expect: {error: {summary: Unsupported block type, phase: validate, at: "main.tf:1:1"}}
      - targets: ["opentofu >= 1.11"]
        change: ephemeral-resources-in-plan
        expect: {changes: {data.demo_zones.z: read, ephemeral.demo_token.t: open}}

  - name: ephemeral-blocks-can-be-overridden
    config: |
      output "a" {
        value = 1
      }
    files:
      override.tf: |
        ephemeral "demo_token" "t" {}
    expect:
      outputs:
        a: {value: 1}
      warnings: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: ephemeral-resources
        expect: {error: {summary: Unsupported block type, phase: validate, at: "override.tf:1:1"}}
      - targets: ["opentofu >= 1.11"]
        change: ephemeral-blocks-can-be-overridden
        expect:
          error: {summary: Missing ephemeral resource to override, phase: validate, at: "override.tf:1:1"}

  - name: ephemeral-output-takes-any-value
    config: |
      module "m" {
        source = "./m"
      }
    files:
      m/main.tf: |
        output "a" {
          value     = 1
          ephemeral = true
        }
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: ephemeral-values
        expect: {error: {summary: Unsupported argument, phase: validate, at: "m/main.tf:3:3"}}
      - targets: ["terraform >= 1.10, < 1.13"]
        change: ephemeral-output-takes-any-value
        expect:
          error: {summary: Value not allowed in ephemeral output, phase: validate, at: "m/main.tf:2:15"}

  - name: ephemeral-resource-in-empty-module
    config: |
      module "m" {
        source = "./m"
        count  = 0
      }
    files:
      m/main.tf: |
        ephemeral "demo_token" "t" {}
    expect:
      outputs: {}
      warnings: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: ephemeral-resources
        expect: {error: {summary: Unsupported block type, phase: validate, at: "m/main.tf:1:1"}}
      - targets: ["terraform >= 1.10, < 1.13"]
        change: ephemeral-resource-in-empty-module
        expect: {error: {summary: Graph node has invalid dynamic subgraph, phase: apply}}

  - name: ephemeral-variables-start-afresh-in-apply
    config: |
      variable "token" {
        default   = "none"
        ephemeral = true
      }
    args: [-var=token=secret]
    expect:
      error: {summary: No value for required variable, phase: apply}
      warnings: []
    differences:
      - targets: ["terraform < 1.10", "opentofu < 1.11"]
        change: ephemeral-values
        expect: {error: {summary: Unsupported argument, phase: validate, at: "main.tf:3:3"}}
      - targets: ["opentofu >= 1.11"]
        change: ephemeral-variables-start-afresh-in-apply
        expect: {outputs: {}}

  - name: write-only-fails-in-loose-map
    providers: {hashicorp/lab: {schema: {resource_schemas: {lab_odd: {block: {block_types: {m: {nesting_mode: map, block: {attributes: {any: {type: dynamic, optional: true}, key: {type: string, optional: true, write_only: true}}}}}}}}}}}
    config: |
      resource "lab_odd" "a" {
        m "x" {}
      }
    expect:
      error: {summary: Provider produced invalid plan, phase: plan}
      warnings: []
    differences:
      - targets: ["terraform < 1.11", opentofu]
        change: write-only-fails-in-loose-map
        expect: {outputs: {}, changes: {lab_odd.a: create}}
