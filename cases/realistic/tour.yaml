cases:
  - name: indented-heredoc-trimming-is-defeated-by-margin-text-and-strip-markers
    tags: [templates]
    config: |
      locals {
        multi  = "x\ny"
        simple = <<-EOT
            four

          two ${local.multi}
              six \n stays literal
        EOT
        flush  = <<-EOT
          indented
      ${"at the margin"}
        EOT
        looped = <<-EOT
          list:
          %{for v in ["a", "b"]~}
            - ${v}
          %{endfor~}
          end
        EOT
        empty  = <<-EOT
        EOT
      }
      output "all" { value = [local.simple, local.flush, local.looped, local.empty] }
    expect:
      outputs:
        all:
          value: ["  four\n\ntwo x\ny\n    six \\n stays literal\n", "    indented\nat the margin\n", "list:\n      - a\n      - b\n    end\n", ""]
          type: tuple([string, string, string, string])
      warnings: []
  - name: fileset-globs-with-double-star-braces-and-classes
    tags: [templates]
    config: |
      output "top" { value = fileset("site", "*") }
      output "deep" { value = fileset("site", "**/*.{html,css}") }
      output "class" { value = fileset(path.module, "site/v[0-9]/?.js") }
      output "missing_dir" { value = fileset("nowhere", "*") }
      output "sizes" { value = { for f in fileset("site", "v1/**") : f => length(file("site/${f}")) } }
      output "exists" { value = [fileexists("site/index.html"), fileexists("site/nope")] }
    files: {site/index.html: i, site/.keep: "", site/css/main.css: c, site/v1/a.js: aa, site/v1/ab.js: bbb, site/v1/x/y.html: "é"}
    expect:
      outputs:
        class: {value: [site/v1/a.js], type: set(string)}
        deep: {value: [css/main.css, index.html, v1/x/y.html], type: set(string)}
        exists: {value: [true, false], type: "tuple([bool, bool])"}
        missing_dir: {value: [], type: set(string)}
        sizes:
          value: {v1/a.js: 2, v1/ab.js: 3, v1/x/y.html: 1}
          type: object({"v1/a.js" = number, "v1/ab.js" = number, "v1/x/y.html" = number})
        top: {value: [".keep", index.html], type: set(string)}
      warnings: []
  - name: file-in-a-child-module-is-relative-to-the-root
    tags: [templates]
    config: |
      module "m" { source = "./m" }
      output "x" { value = module.m }
    files:
      m/motd.txt: hello
      m/main.tf: |
        output "right" { value = file("${path.module}/motd.txt") }
        output "wrong" { value = file("motd.txt") }
    expect:
      error:
        summary: Invalid function argument
        phase: validate
        at: "m/main.tf:2:32"
        mentions: ['"path"']
      warnings: []
  - name: tags-merge-in-layers-with-null-removing-a-key
    tags: [realistic]
    config: |
      variable "org_tags" {
        type    = map(string)
        default = { CostCentre = 4100, Owner = "Platform Team", Backup = true }
      }
      variable "env_tags" {
        type    = map(string)
        default = null
      }
      variable "buckets" {
        type = map(object({ tags = optional(map(string), {}), inherit = optional(bool, true) }))
      }
      locals {
        forced = { ManagedBy = "terraform", Workspace = terraform.workspace }
        merged = {
          for name, b in var.buckets : name => merge(
            b.inherit ? merge(var.org_tags, var.env_tags) : {},
            b.tags,
            local.forced,
            { Name = title(replace(name, "_", " ")) },
          )
        }
        tags = {
          for name, t in local.merged : name => {
            for k, v in t : k => trimspace(v) if v != null && !startswith(lower(k), "sys:")
          }
        }
        labels = {
          for k, v in local.tags["audit_logs"] :
          lower(replace(k, "/([a-z])([A-Z])/", "$${1}_$2")) => substr(replace(lower(v), "/[^a-z0-9_-]+/", "-"), 0, 10)
        }
      }
      output "tags" { value = local.tags }
      output "labels" { value = local.labels }
      output "query" { value = join("&", [for k, v in local.tags["scratch"] : "${urlencode(k)}=${urlencode(v)}"]) }
    vars:
      buckets:
        audit_logs: {tags: {Backup: null, Owner: " Security & Risk ", "SYS:internal": x}}
        scratch: {inherit: false, tags: {ManagedBy: me, Note: "a+b c/d"}}
    expect:
      outputs:
        labels:
          value:
            cost_centre: "4100"
            managed_by: terraform
            name: audit-logs
            owner: security-r
            workspace: default
          type: object({cost_centre = string, managed_by = string, name = string, owner = string, workspace = string})
        query: {value: "ManagedBy=terraform&Name=Scratch&Note=a%2Bb+c%2Fd&Workspace=default"}
        tags:
          value:
            audit_logs:
              CostCentre: "4100"
              ManagedBy: terraform
              Name: Audit Logs
              Owner: "Security & Risk"
              Workspace: default
            scratch: {ManagedBy: terraform, Name: Scratch, Note: a+b c/d, Workspace: default}
          type: object({audit_logs = object({CostCentre = string, ManagedBy = string, Name = string, Owner = string, Workspace = string}), scratch = object({ManagedBy = string, Name = string, Note = string, Workspace = string})})
      warnings: []
  - name: firewall-rules-from-csv-get-stable-keys-and-priorities
    tags: [realistic]
    config: |
      variable "networks" {
        type    = map(list(string))
        default = { office = ["192.0.2.0/25", "192.0.2.128/25"], vpn = ["198.51.100.0/24"] }
      }
      locals {
        well_known = { ssh = "22/tcp", dns = "53/udp" }
        rows       = [for r in csvdecode(file("rules.csv")) : r if r.action != "skip"]
        parsed = [
          for r in local.rows : merge(r, regex(
            "^(?P<from>\\d+)(?:-(?P<to>\\d+))?/(?P<proto>tcp|udp)$",
            lookup(local.well_known, r.service, r.service),
          ))
        ]
        rules = merge([
          for i, r in local.parsed : {
            for j, cidr in try(var.networks[r.source], [r.source]) :
            "${r.proto}:${r.from}:${cidr}" => {
              priority = 100 * (i + 1) + j
              ports    = [tonumber(r.from), tonumber(coalesce(r.to, r.from))]
              allow    = r.action == "allow"
              note     = r.note == "" ? null : r.note
            }
          }
        ]...)
      }
      resource "terraform_data" "rule" {
        for_each = local.rules
        input    = each.value
      }
      output "table" {
        value = sort([for k, r in local.rules : format("%04d %-24s %5d-%-5d %t", r.priority, k, r.ports[0], r.ports[1], r.allow)])
      }
      output "notes" { value = distinct(compact([for r in terraform_data.rule : r.output.note])) }
    files:
      rules.csv: |
        service,source,action,note
        ssh,office,allow,"admins, on site"
        dns,vpn,allow,
        telnet,office,skip,retired
        8000-8099/tcp,203.0.113.7/32,deny,"the ""test"" range"
    expect:
      outputs:
        notes: {value: ["admins, on site", 'the "test" range'], type: list(string)}
        table:
          value: ["0100 tcp:22:192.0.2.0/25         22-22    true", "0101 tcp:22:192.0.2.128/25       22-22    true", "0200 udp:53:198.51.100.0/24      53-53    true", "0300 tcp:8000:203.0.113.7/32   8000-8099  false"]
          type: list(string)
      changes:
        'terraform_data.rule["tcp:22:192.0.2.0/25"]': create
        'terraform_data.rule["tcp:22:192.0.2.128/25"]': create
        'terraform_data.rule["tcp:8000:203.0.113.7/32"]': create
        'terraform_data.rule["udp:53:198.51.100.0/24"]': create
      unknown: [notes]
      warnings: []
      resources:
        'terraform_data.rule["tcp:22:192.0.2.0/25"]':
          actions: [create]
          after: {input: {allow: true, note: "admins, on site", ports: [22, 22], priority: 100}}
          unknown: [[id], [output]]
        'terraform_data.rule["tcp:22:192.0.2.128/25"]':
          actions: [create]
          after: {input: {allow: true, note: "admins, on site", ports: [22, 22], priority: 101}}
          unknown: [[id], [output]]
        'terraform_data.rule["tcp:8000:203.0.113.7/32"]':
          actions: [create]
          after: {input: {allow: false, note: 'the "test" range', ports: [8000, 8099], priority: 300}}
          unknown: [[id], [output]]
        'terraform_data.rule["udp:53:198.51.100.0/24"]':
          actions: [create]
          after: {input: {allow: true, ports: [53, 53], priority: 200}}
          unknown: [[id], [output]]
      state:
        'terraform_data.rule["tcp:22:192.0.2.0/25"]':
          output:
            value: {allow: true, note: "admins, on site", ports: [22, 22], priority: 100}
            type: [object, {allow: bool, note: string, ports: [tuple, [number, number]], priority: number}]
        'terraform_data.rule["tcp:22:192.0.2.128/25"]':
          output:
            value: {allow: true, note: "admins, on site", ports: [22, 22], priority: 101}
            type: [object, {allow: bool, note: string, ports: [tuple, [number, number]], priority: number}]
        'terraform_data.rule["tcp:8000:203.0.113.7/32"]':
          output:
            value: {allow: false, note: 'the "test" range', ports: [8000, 8099], priority: 300}
            type: [object, {allow: bool, note: string, ports: [tuple, [number, number]], priority: number}]
        'terraform_data.rule["udp:53:198.51.100.0/24"]':
          output:
            value: {allow: true, ports: [53, 53], priority: 200}
            type: [object, {allow: bool, note: string, ports: [tuple, [number, number]], priority: number}]
    needs: [terraform-data]
