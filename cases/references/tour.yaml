cases:
  - name: try-does-not-hide-an-undeclared-local
    tags: [locals-and-references]
    config: |
      locals { prefix = "a" }
      output "x" { value = try(local.prefx, "fallback") }
    expect:
      error: {summary: Reference to undeclared local value, phase: validate, at: "main.tf:2:26"}
      warnings: []
  - name: one-name-in-every-namespace-and-hyphens-in-names
    tags: [locals-and-references]
    config: |
      variable "n" { default = 10 }
      locals {
        n   = var.n + 1
        n-1 = "a name, not a subtraction"
      }
      resource "terraform_data" "n" { input = local.n + 1 }
      output "n" { value = [var.n, local.n, terraform_data.n.output, resource.terraform_data.n.input] }
      output "hyphen" { value = [local.n-1, local.n - 1, local.n -1] }
    expect:
      outputs:
        hyphen: {value: ["a name, not a subtraction", 10, 10], type: "tuple([string, number, number])"}
        "n": {value: [10, 11, 12, 12], type: "tuple([number, number, number, number])"}
      changes: {terraform_data.n: create}
      unknown: ["n"]
      warnings: []
      resources:
        terraform_data.n: {actions: [create], after: {input: 12}, unknown: [[id], [output]]}
      planned_outputs:
        "n": {unknown: [[2]]}
      state:
        terraform_data.n: {output: {value: 12, type: number}}
    needs: [terraform-data]
  - name: legacy-dot-index-and-the-two-splats-differ
    tags: [locals-and-references]
    config: |
      locals {
        hosts = [{ ips = ["a1", "a2"] }, { ips = ["b1", "b2"] }]
        none  = null
        solo  = { ips = ["s1"] }
      }
      output "dot_index" { value = local.hosts.1.ips.0 }
      output "full_splat" { value = local.hosts[*].ips[0] }
      output "attr_splat" { value = local.hosts.*.ips[0] }
      output "null_splat" { value = local.none[*] }
      output "solo_splat" { value = local.solo[*].ips }
      output "string_index" { value = local.hosts["0"].ips["1"] }
    expect:
      outputs:
        attr_splat: {value: [a1, a2], type: "tuple([string, string])"}
        dot_index: {value: b1}
        full_splat: {value: [a1, b1], type: "tuple([string, string])"}
        null_splat: {value: [], type: "tuple([])"}
        solo_splat: {value: [[s1]], type: "tuple([tuple([string])])"}
        string_index: {value: a2}
      warnings: []
  - name: count-from-an-output-is-legal-once-it-is-in-state
    tags: [unknowns]
    config: |
      resource "terraform_data" "size" { input = 2 }
      resource "terraform_data" "by_input" { count = terraform_data.size.input }
    steps:
      - {expect: {outputs: {}, changes: {"terraform_data.by_input[0]": create, "terraform_data.by_input[1]": create, terraform_data.size: create}, warnings: [], resources: {"terraform_data.by_input[0]": {actions: [create], unknown: [[id]]}, "terraform_data.by_input[1]": {actions: [create], unknown: [[id]]}, terraform_data.size: {actions: [create], after: {input: 2}, unknown: [[id], [output]]}}, state: {terraform_data.size: {output: {value: 2, type: number}}}}}
      - files:
          more.tf: |
            resource "terraform_data" "by_output" { count = terraform_data.size.output }
            output "n" { value = length(terraform_data.by_output) }
        expect:
          outputs:
            "n": {value: 2}
          changes: {"terraform_data.by_output[0]": create, "terraform_data.by_output[1]": create}
          unknown: []
          warnings: []
          resources:
            terraform_data.by_output[0]: {actions: [create], unknown: [[id]]}
            terraform_data.by_output[1]: {actions: [create], unknown: [[id]]}
    needs: [terraform-data]
  - name: bare-unknown-might-be-null-so-count-is-refused
    tags: [unknowns]
    config: |
      resource "terraform_data" "src" { input = "late" }
      resource "terraform_data" "use" { count = "${terraform_data.src.output}" != null ? 1 : 0 }
    expect:
      error: {summary: Invalid count argument, phase: plan, at: "main.tf:2:43"}
      warnings: []
    needs: [terraform-data]
  - name: try-over-an-unknown-picks-its-branch-at-apply
    tags: [unknowns]
    config: |
      resource "terraform_data" "src" { input = "not a number" }
      locals { cfg = { late = terraform_data.src.output, n = 1 } }
      resource "terraform_data" "known_part" { count = try(local.cfg.n, 0) }
      resource "terraform_data" "missing_part" { count = try(local.cfg.absent, 2) }
      output "parsed" { value = try(tonumber(terraform_data.src.output), -1) }
      output "can" { value = can(jsondecode(terraform_data.src.output)) }
    expect:
      outputs:
        can: {value: false}
        parsed: {value: -1}
      changes:
        terraform_data.known_part[0]: create
        terraform_data.missing_part[0]: create
        terraform_data.missing_part[1]: create
        terraform_data.src: create
      unknown: [can, parsed]
      warnings: []
      resources:
        terraform_data.known_part[0]: {actions: [create], unknown: [[id]]}
        terraform_data.missing_part[0]: {actions: [create], unknown: [[id]]}
        terraform_data.missing_part[1]: {actions: [create], unknown: [[id]]}
        terraform_data.src: {actions: [create], after: {input: not a number}, unknown: [[id], [output]]}
      state:
        terraform_data.src: {output: {value: not a number, type: string}}
    needs: [terraform-data]
  - name: unknown-filter-makes-the-whole-for-result-unknown
    tags: [unknowns]
    config: |
      resource "terraform_data" "skip" { input = "b" }
      module "m" {
        source   = "./m"
        for_each = { for k in ["a", "b"] : k => k if k != terraform_data.skip.output }
      }
    files:
      m/main.tf: 'output "x" { value = 1 }'
    expect:
      error: {summary: Invalid for_each argument, phase: plan, at: "main.tf:4:14"}
      warnings: []
    needs: [terraform-data]
