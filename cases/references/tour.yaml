cases:
  - name: try-does-not-hide-an-undeclared-local
    tags: [locals-and-references]
    config: |
      locals { prefix = "a" }
      output "x" { value = try(local.prefx, "fallback") }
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
  - name: count-from-an-output-is-legal-once-it-is-in-state
    tags: [unknowns]
    config: |
      resource "terraform_data" "size" { input = 2 }
      resource "terraform_data" "by_input" { count = terraform_data.size.input }
    steps:
      - {}
      - files:
          more.tf: |
            resource "terraform_data" "by_output" { count = terraform_data.size.output }
            output "n" { value = length(terraform_data.by_output) }
  - name: bare-unknown-might-be-null-so-count-is-refused
    tags: [unknowns]
    config: |
      resource "terraform_data" "src" { input = "late" }
      resource "terraform_data" "use" { count = "${terraform_data.src.output}" != null ? 1 : 0 }
  - name: try-over-an-unknown-picks-its-branch-at-apply
    tags: [unknowns]
    config: |
      resource "terraform_data" "src" { input = "not a number" }
      locals { cfg = { late = terraform_data.src.output, n = 1 } }
      resource "terraform_data" "known_part" { count = try(local.cfg.n, 0) }
      resource "terraform_data" "missing_part" { count = try(local.cfg.absent, 2) }
      output "parsed" { value = try(tonumber(terraform_data.src.output), -1) }
      output "can" { value = can(jsondecode(terraform_data.src.output)) }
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
