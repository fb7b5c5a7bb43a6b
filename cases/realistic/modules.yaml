tags: [realistic]
cases:
  - name: a-naming-module-with-an-inherited-context
    description: Each label takes the context of the one before, overrides part of it, and shortens long ids with a hash.
    config: |
      module "base" {
        source     = "./label"
        namespace  = "Acme Corp"
        stage      = "prod"
        name       = "billing_api"
        attributes = ["blue", "", "blue", "v2"]
        tags       = { Team = "payments" }
      }
      module "queue" {
        source          = "./label"
        context         = module.base.context
        attributes      = ["dead-letters"]
        delimiter       = "."
        id_length_limit = 24
        value_case      = "upper"
      }
      module "off" {
        source  = "./label"
        context = module.queue.context
        enabled = false
      }
      output "base" { value = module.base }
      output "queue" { value = [module.queue.id, module.queue.tags] }
      output "off" { value = [module.off.id, module.off.tags, module.off.tag_list] }
    files:
      label/variables.tf: |
        variable "context" {
          type = any
          default = {
            enabled    = true, namespace = null, stage = null, name = null, delimiter = null
            attributes = [], tags = {}, id_length_limit = null, value_case = null
          }
          validation {
            condition     = lookup(var.context, "value_case", null) == null ? true : contains(["lower", "title", "upper", "none"], var.context["value_case"])
            error_message = "Unknown case."
          }
        }
        variable "enabled" {
          type    = bool
          default = null
        }
        variable "namespace" {
          type    = string
          default = null
        }
        variable "stage" {
          type    = string
          default = null
        }
        variable "name" {
          type    = string
          default = null
        }
        variable "delimiter" {
          type    = string
          default = null
        }
        variable "value_case" {
          type    = string
          default = null
        }
        variable "attributes" {
          type    = list(string)
          default = []
        }
        variable "tags" {
          type    = map(string)
          default = {}
        }
        variable "id_length_limit" {
          type    = number
          default = null
          validation {
            condition     = var.id_length_limit == null ? true : var.id_length_limit >= 6 || var.id_length_limit == 0
            error_message = "Too short for the hash."
          }
        }
      label/main.tf: |
        locals {
          input = {
            enabled         = var.enabled == null ? var.context.enabled : var.enabled
            namespace       = var.namespace == null ? var.context.namespace : var.namespace
            stage           = var.stage == null ? var.context.stage : var.stage
            name            = var.name == null ? var.context.name : var.name
            delimiter       = var.delimiter == null ? var.context.delimiter : var.delimiter
            attributes      = compact(distinct(concat(coalesce(var.context.attributes, []), coalesce(var.attributes, []))))
            tags            = merge(var.context.tags, var.tags)
            id_length_limit = var.id_length_limit == null ? var.context.id_length_limit : var.id_length_limit
            value_case      = var.value_case == null ? lookup(var.context, "value_case", null) : var.value_case
          }
          value_case = coalesce(local.input.value_case, "lower")
          delimiter  = local.input.delimiter == null ? "-" : local.input.delimiter
          limit      = coalesce(local.input.id_length_limit, 0)
          cleaned    = { for k in ["namespace", "stage", "name"] : k => local.input[k] == null ? "" : replace(local.input[k], "/[^-a-zA-Z0-9]/", "") }
          cased = { for k, v in merge(local.cleaned, { attributes = join(local.delimiter, local.input.attributes) }) :
            k => local.value_case == "none" ? v : local.value_case == "title" ? title(lower(v)) : local.value_case == "upper" ? upper(v) : lower(v)
          }
          full     = join(local.delimiter, [for k in ["namespace", "stage", "name", "attributes"] : local.cased[k] if length(local.cased[k]) > 0])
          room     = local.limit - (5 + length(local.delimiter))
          short    = substr("${local.room <= 0 ? "" : "${trimsuffix(substr(local.full, 0, local.room), local.delimiter)}${local.delimiter}"}${md5(local.full)}", 0, local.limit)
          id       = local.limit != 0 && length(local.full) > local.limit ? local.short : local.full
          tags     = merge({ for k in setintersection(keys(local.cased), ["namespace", "stage"]) : title(k) => local.cased[k] }, { Name = local.id }, local.input.tags)
          tag_list = flatten([for k in keys(local.tags) : merge({ key = k, value = local.tags[k] }, {})])
        }
        output "id" { value = local.input.enabled ? local.id : "" }
        output "tags" { value = local.input.enabled ? local.tags : {} }
        output "tag_list" { value = local.input.enabled ? local.tag_list : [] }
        output "context" { value = local.input }
    expect:
      outputs:
        base:
          value:
            context:
              attributes: [blue, v2]
              delimiter: null
              enabled: true
              id_length_limit: null
              name: billing_api
              namespace: Acme Corp
              stage: prod
              tags: {Team: payments}
              value_case: null
            id: acmecorp-prod-billingapi-blue-v2
            tag_list:
              - {key: Name, value: acmecorp-prod-billingapi-blue-v2}
              - {key: Namespace, value: acmecorp}
              - {key: Stage, value: prod}
              - {key: Team, value: payments}
            tags: {Name: acmecorp-prod-billingapi-blue-v2, Namespace: acmecorp, Stage: prod, Team: payments}
          type: object({context = object({attributes = list(string), delimiter = string, enabled = bool, id_length_limit = number, name = string, namespace = string, stage = string, tags = object({Team = string}), value_case = string}), id = string, tag_list = list(object({key = string, value = string})), tags = map(string)})
        "off":
          value: ["", {}, []]
          type: tuple([string, map(string), list(object({key = string, value = string}))])
        queue:
          value:
            - ACMECORP.PROD.BILL.de3e2
            - {Name: ACMECORP.PROD.BILL.de3e2, Namespace: ACMECORP, Stage: PROD, Team: payments}
          type: tuple([string, map(string)])
      warnings: []
  - name: a-subnet-planner-with-retired-ranges
    description: A null name keeps its range reserved, so that later ranges do not shift.
    config: |
      variable "zones" { default = ["a", "b", "c"] }
      module "tiers" {
        source   = "./subnets"
        base     = "10.20.0.0/16"
        networks = [{ name = "public", new_bits = 4 }, { name = null, new_bits = 4 }, { name = "private", new_bits = 2 }, { name = "data", new_bits = 6 }]
      }
      module "zones" {
        source   = "./subnets"
        for_each = module.tiers.ranges
        base     = each.value
        networks = [for z in var.zones : { name = "${each.key}-${z}", new_bits = ceil(log(length(var.zones), 2)) }]
      }
      output "tiers" { value = module.tiers.networks }
      output "subnets" { value = merge(values(module.zones)[*].ranges...) }
      output "gateways" { value = { for tier, m in module.zones : tier => [for n in m.networks : cidrhost(n.range, 1)] } }
    files:
      subnets/main.tf: |
        variable "base" {
          type = string
          validation {
            condition     = can(cidrnetmask(var.base))
            error_message = "Not an IPv4 range."
          }
        }
        variable "networks" { type = list(object({ name = string, new_bits = number })) }
        locals {
          by_index = cidrsubnets(var.base, var.networks[*].new_bits...)
          by_name  = { for i, n in var.networks : n.name => local.by_index[i] if n.name != null }
        }
        output "ranges" { value = tomap(local.by_name) }
        output "networks" { value = tolist([for i, n in var.networks : { name = n.name, new_bits = n.new_bits, range = n.name != null ? local.by_index[i] : tostring(null) }]) }
    expect:
      outputs:
        gateways:
          value:
            data: ["10.20.128.1", "10.20.129.1", "10.20.130.1"]
            private: ["10.20.64.1", "10.20.80.1", "10.20.96.1"]
            public: ["10.20.0.1", "10.20.4.1", "10.20.8.1"]
          type: object({data = tuple([string, string, string]), private = tuple([string, string, string]), public = tuple([string, string, string])})
        subnets:
          value:
            data-a: "10.20.128.0/24"
            data-b: "10.20.129.0/24"
            data-c: "10.20.130.0/24"
            private-a: "10.20.64.0/20"
            private-b: "10.20.80.0/20"
            private-c: "10.20.96.0/20"
            public-a: "10.20.0.0/22"
            public-b: "10.20.4.0/22"
            public-c: "10.20.8.0/22"
          type: map(string)
        tiers:
          value:
            - {name: public, new_bits: 4, range: "10.20.0.0/20"}
            - {name: null, new_bits: 4, range: null}
            - {name: private, new_bits: 2, range: "10.20.64.0/18"}
            - {name: data, new_bits: 6, range: "10.20.128.0/22"}
          type: list(object({name = string, new_bits = number, range = string}))
      warnings: []
  - name: a-deep-merge-unrolled-over-three-levels
    config: |
      module "merged" {
        source = "./merge"
        maps = [
          { app = { image = { name = "web", tag = 1 }, ports = [80], debug = true }, region = "eu", empty = {} },
          { app = { image = { tag = "2.0" }, ports = [443, 8443], debug = null }, extra = { a = { b = false } } },
          { region = { primary = "us" } },
        ]
      }
      output "merged" { value = module.merged.result }
      output "yaml" { value = yamlencode(module.merged.result) }
    files:
      merge/main.tf: |
        variable "maps" {
          type = any
          validation {
            condition     = alltrue([for m in var.maps : can(keys(m))])
            error_message = "Only maps can be merged."
          }
        }
        module "level" {
          source = "./group"
          maps   = var.maps
        }
        module "second" {
          source   = "./group"
          for_each = module.level.nested
          maps     = each.value
        }
        module "third" {
          source   = "./group"
          for_each = merge([for k, m in module.second : { for j, maps in m.nested : jsonencode([k, j]) => maps }]...)
          maps     = each.value
        }
        output "result" {
          value = merge(module.level.last, {
            for k, m in module.second : k => merge(m.last, { for j in keys(m.nested) : j => module.third[jsonencode([k, j])].last })
          })
        }
      merge/group/main.tf: |
        variable "maps" {}
        locals {
          grouped = { for pair in flatten([for m in var.maps : [for k, v in m : { key = k, value = v }]]) : pair.key => pair.value... }
        }
        output "last" { value = { for k, vs in local.grouped : k => vs[length(vs) - 1] } }
        output "nested" { value = { for k, vs in local.grouped : k => vs if alltrue([for v in vs : can(keys(v))]) } }
    expect:
      outputs:
        merged:
          value:
            app: {debug: null, image: {name: web, tag: "2.0"}, ports: [443, 8443]}
            empty: {}
            extra: {a: {b: false}}
            region: {primary: us}
          type: object({app = object({debug = any, image = object({name = string, tag = string}), ports = tuple([number, number])}), empty = object({}), extra = object({a = object({b = bool})}), region = object({primary = string})})
        yaml:
          value: |
            "app":
              "debug": null
              "image":
                "name": "web"
                "tag": "2.0"
              "ports":
              - 443
              - 8443
            "empty": {}
            "extra":
              "a":
                "b": false
            "region":
              "primary": "us"
      warnings: []
  - name: a-directory-of-files-and-templates
    config: |
      module "site" {
        source   = "./files"
        base_dir = "${path.module}/site"
        vars     = { title = "Hello", links = ["a", "b"] }
      }
      output "files" { value = module.site.files }
    files:
      files/main.tf: |
        variable "base_dir" { type = string }
        variable "vars" { type = any }
        variable "types" {
          type    = map(string)
          default = { ".html" = "text/html", ".css" = "text/css" }
        }
        locals {
          all      = fileset(var.base_dir, "**")
          static   = toset([for p in local.all : p if !endswith(p, ".tmpl")])
          rendered = { for p in setsubtract(local.all, local.static) : trimsuffix(p, ".tmpl") => templatefile("${var.base_dir}/${p}", var.vars) }
          suffixes = { for p in setunion(local.static, keys(local.rendered)) : p => regexall("\\.[^\\.]+\\z", p) }
          types    = { for p, found in local.suffixes : p => lookup(var.types, length(found) > 0 ? found[0] : "", "application/octet-stream") }
        }
        output "files" {
          value = merge(
            { for p in local.static : p => { type = local.types[p], path = "${var.base_dir}/${p}", content = tostring(null), md5 = filemd5("${var.base_dir}/${p}") } },
            { for p, text in local.rendered : p => { type = local.types[p], path = tostring(null), content = text, md5 = md5(text) } },
          )
        }
      site/index.html.tmpl: |
        <h1>${title}</h1>
        %{ for i, link in links ~}
        <a href="/${link}">${i + 1}</a>
        %{ endfor ~}
      site/css/main.css: |
        h1 { margin: 0 }
      site/LICENSE: |
        MIT
    expect:
      outputs:
        files:
          value:
            LICENSE:
              content: null
              md5: "477dfa54ede28e2f361e7db05941d7a7"
              path: "./site/LICENSE"
              type: application/octet-stream
            css/main.css:
              content: null
              md5: "6f46389523b6c274710f8f802c7f2c68"
              path: "./site/css/main.css"
              type: text/css
            index.html:
              content: |
                <h1>Hello</h1>
                <a href="/a">1</a>
                <a href="/b">2</a>
              md5: "33767295466ffb2211310bd4468c58e9"
              path: null
              type: text/html
          type: object({LICENSE = object({content = string, md5 = string, path = string, type = string}), "css/main.css" = object({content = string, md5 = string, path = string, type = string}), "index.html" = object({content = string, md5 = string, path = string, type = string})})
      warnings: []
  - name: role-bindings-flattened-from-a-yaml-file
    steps:
      - config: |
          locals {
            teams  = yamldecode(file("teams.yaml")).teams
            grants = flatten([for name, t in local.teams : [for pair in setproduct(t.members, try(t.roles, ["viewer"])) : { team = name, member = lower(pair[0]), role = pair[1] }]])
          }
          resource "terraform_data" "grant" {
            for_each = { for g in local.grants : "${g.member}/${g.role}" => g.team... }
            input    = each.value
          }
          output "by_role" { value = { for role, members in { for g in local.grants : g.role => g.member... } : role => sort(distinct(members)) } }
          output "teams_of" { value = transpose({ for name, t in local.teams : name => t.members }) }
          output "granted_twice" { value = [for k, g in terraform_data.grant : k if length(g.output) > 1] }
        files:
          teams.yaml: |
            teams:
              ops: {members: [Ann, bo], roles: [admin, viewer]}
              audit: {members: [bo, cy]}
        expect:
          outputs:
            by_role:
              value: {admin: [ann, bo], viewer: [ann, bo, cy]}
              type: object({admin = list(string), viewer = list(string)})
            granted_twice: {value: [bo/viewer], type: "tuple([string])"}
            teams_of: {value: {Ann: [ops], bo: [audit, ops], cy: [audit]}, type: map(list(string))}
          changes:
            terraform_data.grant["ann/admin"]: create
            terraform_data.grant["ann/viewer"]: create
            terraform_data.grant["bo/admin"]: create
            terraform_data.grant["bo/viewer"]: create
            terraform_data.grant["cy/viewer"]: create
          unknown: []
          warnings: []
          resources:
            terraform_data.grant["ann/admin"]:
              actions: [create]
              after: {input: [ops]}
              unknown: [[id], [output]]
            terraform_data.grant["ann/viewer"]:
              actions: [create]
              after: {input: [ops]}
              unknown: [[id], [output]]
            terraform_data.grant["bo/admin"]:
              actions: [create]
              after: {input: [ops]}
              unknown: [[id], [output]]
            terraform_data.grant["bo/viewer"]:
              actions: [create]
              after: {input: [audit, ops]}
              unknown: [[id], [output]]
            terraform_data.grant["cy/viewer"]:
              actions: [create]
              after: {input: [audit]}
              unknown: [[id], [output]]
          state:
            terraform_data.grant["ann/admin"]: {output: {value: [ops], type: [tuple, [string]]}}
            terraform_data.grant["ann/viewer"]: {output: {value: [ops], type: [tuple, [string]]}}
            terraform_data.grant["bo/admin"]: {output: {value: [ops], type: [tuple, [string]]}}
            terraform_data.grant["bo/viewer"]:
              output: {value: [audit, ops], type: [tuple, [string, string]]}
            terraform_data.grant["cy/viewer"]: {output: {value: [audit], type: [tuple, [string]]}}
      - files:
          teams.yaml: |
            teams:
              ops: {members: [Ann], roles: [admin]}
              audit: {members: [bo, cy]}
              empty: {members: []}
        expect:
          outputs:
            by_role:
              value: {admin: [ann], viewer: [bo, cy]}
              type: object({admin = list(string), viewer = list(string)})
            granted_twice: {value: [], type: "tuple([])"}
            teams_of: {value: {Ann: [ops], bo: [audit], cy: [audit]}, type: map(list(string))}
          changes:
            terraform_data.grant["ann/viewer"]: delete
            terraform_data.grant["bo/admin"]: delete
            terraform_data.grant["bo/viewer"]: update
          unknown: []
          warnings: []
          resources:
            terraform_data.grant["ann/viewer"]: {actions: [delete], reason: delete_because_each_key}
            terraform_data.grant["bo/admin"]: {actions: [delete], reason: delete_because_each_key}
            terraform_data.grant["bo/viewer"]:
              actions: [update]
              after: {input: [audit]}
              unknown: [[output]]
          state:
            terraform_data.grant["bo/viewer"]: {output: {value: [audit], type: [tuple, [string]]}}
    needs: [terraform-data]
  - name: a-create-flag-with-outputs-that-survive-it
    steps:
      - config: |
          variable "create" { default = true }
          module "bucket" {
            source = "./bucket"
            create = var.create
            name   = "logs"
            rules  = [{ id = "old", days = 30 }, { id = "tmp", enabled = false, filter = { prefix = "tmp/" } }]
          }
          output "bucket" { value = module.bucket }
        files:
          bucket/main.tf: |
            variable "create" { type = bool }
            variable "name" { type = string }
            variable "rules" {
              type    = any
              default = []
            }
            locals { rules = try(jsondecode(var.rules), var.rules) }
            resource "terraform_data" "this" {
              count = var.create ? 1 : 0
              input = { name = var.name, arn = "arn:bucket:${var.name}" }
            }
            resource "terraform_data" "rule" {
              for_each = { for i, r in local.rules : try(r.id, i) => r if var.create && try(r.enabled, true) }
              input    = { bucket = terraform_data.this[0].output.name, days = lookup(each.value, "days", null), prefix = try(each.value.filter.prefix, null) }
            }
            output "by_try" { value = try(terraform_data.this[0].output.arn, "") }
            output "by_one" { value = one(terraform_data.this[*].output.arn) }
            output "by_join" { value = join("", terraform_data.this.*.output.arn) }
            output "by_concat" { value = element(concat(terraform_data.this[*].output.arn, [""]), 0) }
            output "rules" { value = [for r in terraform_data.rule : r.output] }
        expect:
          outputs:
            bucket:
              value:
                by_concat: "arn:bucket:logs"
                by_join: "arn:bucket:logs"
                by_one: "arn:bucket:logs"
                by_try: "arn:bucket:logs"
                rules: [{bucket: logs, days: 30, prefix: null}]
              type: object({by_concat = string, by_join = string, by_one = string, by_try = string, rules = tuple([object({bucket = string, days = number, prefix = any})])})
          changes:
            module.bucket.terraform_data.rule["old"]: create
            module.bucket.terraform_data.this[0]: create
          unknown: [bucket]
          warnings: []
          resources:
            module.bucket.terraform_data.rule["old"]:
              actions: [create]
              after: {input: {days: 30}}
              unknown: [[id], [input, bucket], [output]]
            module.bucket.terraform_data.this[0]:
              actions: [create]
              after: {input: {arn: "arn:bucket:logs", name: logs}}
              unknown: [[id], [output]]
          planned_outputs:
            bucket: {unknown: [[by_concat], [by_join], [by_one], [by_try], [rules, 0]]}
          state:
            module.bucket.terraform_data.rule["old"]:
              input:
                value: {bucket: logs, days: 30}
                type: [object, {bucket: string, days: number, prefix: dynamic}]
              output:
                value: {bucket: logs, days: 30}
                type: [object, {bucket: string, days: number, prefix: dynamic}]
            module.bucket.terraform_data.this[0]:
              output:
                value: {arn: "arn:bucket:logs", name: logs}
                type: [object, {arn: string, name: string}]
      - vars: {create: false}
        expect:
          outputs:
            bucket:
              value: {by_concat: "", by_join: "", by_one: null, by_try: "", rules: []}
              type: object({by_concat = string, by_join = string, by_one = any, by_try = string, rules = tuple([])})
          changes:
            module.bucket.terraform_data.rule["old"]: delete
            module.bucket.terraform_data.this[0]: delete
          unknown: []
          warnings: []
          resources:
            module.bucket.terraform_data.rule["old"]: {actions: [delete], reason: delete_because_each_key}
            module.bucket.terraform_data.this[0]: {actions: [delete], reason: delete_because_count_index}
    needs: [terraform-data]
  - name: a-wrapper-that-fans-defaults-out-to-items
    config: |
      module "services" {
        source   = "./wrapper"
        defaults = { replicas = 2, env = { LOG = "info" } }
        items    = { web = { port = "8080", env = { MODE = "public" }, probe = { path = "/up" } }, worker = { replicas = 5 } }
      }
      output "services" { value = module.services.all }
    files:
      wrapper/main.tf: |
        variable "defaults" { type = any }
        variable "items" { type = any }
        module "service" {
          source   = "../service"
          for_each = var.items
          name     = each.key
          replicas = try(each.value.replicas, var.defaults.replicas, 1)
          port     = try(each.value.port, var.defaults.port, null)
          env      = merge(try(var.defaults.env, {}), try(each.value.env, {}))
          probe    = try(each.value.probe, var.defaults.probe, null)
        }
        output "all" { value = module.service }
      service/main.tf: |
        variable "name" { type = string }
        variable "replicas" { type = number }
        variable "port" { type = number }
        variable "env" { type = map(string) }
        variable "probe" {
          type     = object({ path = optional(string, "/"), every = optional(number, 10) })
          default  = { every = 60 }
          nullable = false
          validation {
            condition     = var.port != null || var.probe.path == "/"
            error_message = "A probe needs a port."
          }
        }
        output "manifest" {
          value = jsonencode({ for k, v in {
            name     = var.name
            replicas = var.replicas
            ports    = var.port == null ? null : [{ port = var.port }]
            env      = [for k in sort(keys(var.env)) : { name = k, value = var.env[k] }]
            probe    = var.probe
          } : k => v if v != null })
        }
    expect:
      outputs:
        services:
          value:
            web:
              manifest: '{"env":[{"name":"LOG","value":"info"},{"name":"MODE","value":"public"}],"name":"web","ports":[{"port":8080}],"probe":{"every":10,"path":"/up"},"replicas":2}'
            worker:
              manifest: '{"env":[{"name":"LOG","value":"info"}],"name":"worker","probe":{"every":60,"path":"/"},"replicas":5}'
          type: object({web = object({manifest = string}), worker = object({manifest = string})})
      warnings: []
    needs: [validation-refers-to-other-objects]
  - name: overlapping-ranges-are-found-by-arithmetic
    steps:
      - config: |
          variable "ranges" { type = map(string) }
          locals {
            bounds = { for name, r in var.ranges : name => [for end in [0, -1] : sum([for i, octet in split(".", cidrhost(r, end)) : octet * pow(256, 3 - i)])] }
            overlaps = [for p in setproduct(keys(var.ranges), keys(var.ranges)) : join(" and ", p)
              if index(keys(var.ranges), p[0]) < index(keys(var.ranges), p[1]) && local.bounds[p[0]][0] <= local.bounds[p[1]][1] && local.bounds[p[1]][0] <= local.bounds[p[0]][1]
            ]
          }
          output "sizes" {
            value = { for name, b in local.bounds : name => b[1] - b[0] + 1 }
            precondition {
              condition     = length(local.overlaps) == 0
              error_message = "Overlapping: ${join(", ", local.overlaps)}."
            }
          }
        vars: {ranges: {app: 10.0.0.0/20, db: 10.0.16.0/24}}
        expect:
          outputs:
            sizes: {value: {app: 4096, db: 256}, type: "object({app = number, db = number})"}
          warnings: []
      - vars: {ranges: {app: 10.0.0.0/19, db: 10.0.16.0/24}}
        expect:
          error:
            summary: Module output value precondition failed
            phase: plan
            at: "main.tf:11:21"
            messages: ["Overlapping: app and db."]
          warnings: []
  - name: secrets-beside-plain-settings-in-one-document
    config: |
      variable "password" {
        type      = string
        default   = "hunter2"
        sensitive = true
      }
      module "app" {
        source   = "./app"
        settings = { host = "db", password = var.password }
      }
      output "names" { value = module.app.names }
      output "host" { value = module.app.settings.host }
      output "digest" { value = nonsensitive(sha256(module.app.rendered)) }
      output "rendered" {
        value     = module.app.rendered
        sensitive = true
      }
    files:
      app/main.tf: |
        variable "settings" { type = map(string) }
        resource "terraform_data" "setting" {
          for_each = var.settings
          input    = each.value
        }
        output "names" { value = keys(terraform_data.setting) }
        output "settings" { value = var.settings }
        output "rendered" { value = join("\n", [for k, v in var.settings : "${upper(k)}=${v}"]) }
    expect:
      outputs:
        digest: {value: b044b1c680cb11774b0e6558c4cd4a4e45009abea4a0f84723029e8582661624, sensitive: false}
        host: {value: db, sensitive: false}
        names: {value: [host, password], type: "tuple([string, string])", sensitive: false}
        rendered: {value: "HOST=db\nPASSWORD=hunter2", sensitive: true}
      changes:
        module.app.terraform_data.setting["host"]: create
        module.app.terraform_data.setting["password"]: create
      unknown: []
      warnings: []
      resources:
        module.app.terraform_data.setting["host"]:
          actions: [create]
          after: {input: db}
          unknown: [[id], [output]]
          sensitive: []
        module.app.terraform_data.setting["password"]:
          actions: [create]
          after: {input: hunter2}
          unknown: [[id], [output]]
          sensitive: [[input]]
      state:
        module.app.terraform_data.setting["host"]: {output: {value: db, type: string}}
        module.app.terraform_data.setting["password"]: {output: {value: hunter2, type: string}}
    needs: [terraform-data]
  - name: a-hub-peers-with-every-spoke
    steps:
      - config: |
          variable "spokes" { default = ["dev", "prod"] }
          module "hub" {
            source = "./network"
            name   = "hub"
            range  = "10.0.0.0/16"
            peers  = { for k, m in module.spoke : k => m.range }
          }
          module "spoke" {
            source   = "./network"
            for_each = { for i, name in var.spokes : name => i + 1 }
            name     = each.key
            range    = cidrsubnet("10.0.0.0/8", 8, each.value)
            peers    = { hub = module.hub.range }
          }
          output "routes" { value = concat(module.hub.routes, flatten(values(module.spoke)[*].routes)) }
        files:
          network/main.tf: |
            variable "name" { type = string }
            variable "range" { type = string }
            variable "peers" { type = map(string) }
            resource "terraform_data" "network" { input = var.range }
            resource "terraform_data" "route" {
              for_each = var.peers
              input    = "${var.name} to ${each.key} at ${each.value}"
            }
            output "range" { value = terraform_data.network.output }
            output "routes" { value = [for r in terraform_data.route : r.output] }
        expect:
          outputs:
            routes:
              value: [hub to dev at 10.1.0.0/16, hub to prod at 10.2.0.0/16, dev to hub at 10.0.0.0/16, prod to hub at 10.0.0.0/16]
              type: tuple([string, string, string, string])
          changes:
            module.hub.terraform_data.network: create
            module.hub.terraform_data.route["dev"]: create
            module.hub.terraform_data.route["prod"]: create
            module.spoke["dev"].terraform_data.network: create
            module.spoke["dev"].terraform_data.route["hub"]: create
            module.spoke["prod"].terraform_data.network: create
            module.spoke["prod"].terraform_data.route["hub"]: create
          unknown: [routes]
          warnings: []
          resources:
            module.hub.terraform_data.network:
              actions: [create]
              after: {input: "10.0.0.0/16"}
              unknown: [[id], [output]]
            module.hub.terraform_data.route["dev"]: {actions: [create], unknown: [[id], [input], [output]]}
            module.hub.terraform_data.route["prod"]: {actions: [create], unknown: [[id], [input], [output]]}
            module.spoke["dev"].terraform_data.network:
              actions: [create]
              after: {input: "10.1.0.0/16"}
              unknown: [[id], [output]]
            module.spoke["dev"].terraform_data.route["hub"]:
              actions: [create]
              unknown: [[id], [input], [output]]
            module.spoke["prod"].terraform_data.network:
              actions: [create]
              after: {input: "10.2.0.0/16"}
              unknown: [[id], [output]]
            module.spoke["prod"].terraform_data.route["hub"]:
              actions: [create]
              unknown: [[id], [input], [output]]
          planned_outputs:
            routes: {unknown: [[0], [1], [2], [3]]}
          state:
            module.hub.terraform_data.network: {output: {value: "10.0.0.0/16", type: string}}
            module.hub.terraform_data.route["dev"]:
              input: {value: hub to dev at 10.1.0.0/16, type: string}
              output: {value: hub to dev at 10.1.0.0/16, type: string}
            module.hub.terraform_data.route["prod"]:
              input: {value: hub to prod at 10.2.0.0/16, type: string}
              output: {value: hub to prod at 10.2.0.0/16, type: string}
            module.spoke["dev"].terraform_data.network: {output: {value: "10.1.0.0/16", type: string}}
            module.spoke["dev"].terraform_data.route["hub"]:
              input: {value: dev to hub at 10.0.0.0/16, type: string}
              output: {value: dev to hub at 10.0.0.0/16, type: string}
            module.spoke["prod"].terraform_data.network: {output: {value: "10.2.0.0/16", type: string}}
            module.spoke["prod"].terraform_data.route["hub"]:
              input: {value: prod to hub at 10.0.0.0/16, type: string}
              output: {value: prod to hub at 10.0.0.0/16, type: string}
      - vars: {spokes: [test, prod]}
        expect:
          outputs:
            routes:
              value: [hub to prod at 10.2.0.0/16, hub to test at 10.1.0.0/16, prod to hub at 10.0.0.0/16, test to hub at 10.0.0.0/16]
              type: tuple([string, string, string, string])
          changes:
            module.hub.terraform_data.route["dev"]: delete
            module.hub.terraform_data.route["test"]: create
            module.spoke["dev"].terraform_data.network: delete
            module.spoke["dev"].terraform_data.route["hub"]: delete
            module.spoke["test"].terraform_data.network: create
            module.spoke["test"].terraform_data.route["hub"]: create
          unknown: [routes]
          warnings: []
          resources:
            module.hub.terraform_data.route["dev"]: {actions: [delete], reason: delete_because_each_key}
            module.hub.terraform_data.route["test"]: {actions: [create], unknown: [[id], [input], [output]]}
            module.spoke["dev"].terraform_data.network: {actions: [delete], reason: delete_because_no_module}
            module.spoke["dev"].terraform_data.route["hub"]:
              actions: [delete]
              reason: delete_because_no_module
            module.spoke["test"].terraform_data.network:
              actions: [create]
              after: {input: "10.1.0.0/16"}
              unknown: [[id], [output]]
            module.spoke["test"].terraform_data.route["hub"]:
              actions: [create]
              after: {input: test to hub at 10.0.0.0/16}
              unknown: [[id], [output]]
          planned_outputs:
            routes: {unknown: [[1], [3]]}
          state:
            module.hub.terraform_data.route["test"]:
              input: {value: hub to test at 10.1.0.0/16, type: string}
              output: {value: hub to test at 10.1.0.0/16, type: string}
            module.spoke["test"].terraform_data.network: {output: {value: "10.1.0.0/16", type: string}}
            module.spoke["test"].terraform_data.route["hub"]:
              output: {value: test to hub at 10.0.0.0/16, type: string}
    needs: [terraform-data]
  - name: semantic-versions-are-sorted-and-bumped
    config: |
      variable "tags" { default = ["v1.10.0", "1.9.12", "v2.0.0-rc.1", "latest", "v1.10.0+build5"] }
      module "version" {
        source   = "./semver"
        for_each = toset([for t in var.tags : t if can(regex("^v?\\d", t))])
        text     = each.key
      }
      locals { stable = { for k, v in module.version : v.order => v... if v.pre == null } }
      output "newest" { value = local.stable[reverse(keys(local.stable))[0]][*].next }
      output "parsed" { value = module.version }
    files:
      semver/main.tf: |
        variable "text" { type = string }
        locals {
          parts   = regex("^v?(?P<major>\\d+)\\.(?P<minor>\\d+)\\.(?P<patch>\\d+)(?:-(?P<pre>[^+]+))?", var.text)
          numbers = [for k in ["major", "minor", "patch"] : parseint(local.parts[k], 10)]
        }
        output "pre" { value = local.parts.pre }
        output "order" { value = join(".", formatlist("%05d", local.numbers)) }
        output "next" { value = format("v%d.%d.0", local.numbers[0], local.numbers[1] + 1) }
    expect:
      outputs:
        newest: {value: [v1.11.0, v1.11.0], type: "tuple([string, string])"}
        parsed:
          value:
            "1.9.12": {next: v1.10.0, order: "00001.00009.00012", pre: null}
            v1.10.0: {next: v1.11.0, order: "00001.00010.00000", pre: null}
            v1.10.0+build5: {next: v1.11.0, order: "00001.00010.00000", pre: null}
            v2.0.0-rc.1: {next: v2.1.0, order: "00002.00000.00000", pre: rc.1}
          type: object({"1.9.12" = object({next = string, order = string, pre = string}), "v1.10.0" = object({next = string, order = string, pre = string}), "v1.10.0+build5" = object({next = string, order = string, pre = string}), "v2.0.0-rc.1" = object({next = string, order = string, pre = string})})
      warnings: []
  - name: hosts-spread-over-zones-and-listed-in-a-file
    steps:
      - config: |
          variable "hosts" { default = 3 }
          locals { zones = ["a", "b"] }
          resource "terraform_data" "host" {
            count = var.hosts
            input = { name = format("web-%02d", count.index + 1), zone = element(local.zones, count.index), ip = cidrhost("10.1.0.0/24", 10 + count.index) }
          }
          resource "local_file" "inventory" {
            filename = "${path.root}/inventory.ini"
            content  = <<-EOT
            %{for zone, hosts in { for h in terraform_data.host[*].output : h.zone => h... } }[${zone}]
            ${join("\n", formatlist("%s address=%s", hosts[*].name, hosts[*].ip))}
            %{endfor}
          EOT
          }
          output "inventory" { value = local_file.inventory.content }
          output "addresses" { value = zipmap(terraform_data.host[*].input.name, terraform_data.host[*].output.ip) }
        expect:
          outputs:
            addresses:
              value: {web-01: "10.1.0.10", web-02: "10.1.0.11", web-03: "10.1.0.12"}
              type: object({web-01 = string, web-02 = string, web-03 = string})
            inventory:
              value: "[a]\nweb-01 address=10.1.0.10\nweb-03 address=10.1.0.12\n[b]\nweb-02 address=10.1.0.11\n\n"
          changes:
            local_file.inventory: create
            terraform_data.host[0]: create
            terraform_data.host[1]: create
            terraform_data.host[2]: create
          unknown: [addresses, inventory]
          warnings: []
          resources:
            local_file.inventory:
              actions: [create]
              after: {directory_permission: "0777", file_permission: "0777", filename: "./inventory.ini"}
              unknown: [[content], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
            terraform_data.host[0]:
              actions: [create]
              after: {input: {ip: "10.1.0.10", name: web-01, zone: a}}
              unknown: [[id], [output]]
            terraform_data.host[1]:
              actions: [create]
              after: {input: {ip: "10.1.0.11", name: web-02, zone: b}}
              unknown: [[id], [output]]
            terraform_data.host[2]:
              actions: [create]
              after: {input: {ip: "10.1.0.12", name: web-03, zone: a}}
              unknown: [[id], [output]]
          planned_outputs:
            addresses: {unknown: [[web-01], [web-02], [web-03]]}
          state:
            local_file.inventory:
              content: "[a]\nweb-01 address=10.1.0.10\nweb-03 address=10.1.0.12\n[b]\nweb-02 address=10.1.0.11\n\n"
              content_base64sha256: J7NhaB0xU9PF881BEZD0ev/povhYoznNDhCqmtsqPIk=
              content_base64sha512: h1gOcuMicTNNgz0JryPAlIQruUVfBbukg/wiDGlitGxBcLWAuZ6hJ6OM/MuyMOq9NPfoD0B1elkxUihdX0NnTA==
              content_md5: "51a45191093af44e88b4bfd53a76974b"
              content_sha1: c26e01413f9f277651796bba79691383d1fad362
              content_sha256: "27b361681d3153d3c5f3cd411190f47affe9a2f858a339cd0e10aa9adb2a3c89"
              content_sha512: "87580e72e32271334d833d09af23c094842bb9455f05bba483fc220c6962b46c4170b580b99ea127a38cfccbb230eabd34f7e80f40757a593152285d5f43674c"
              id: c26e01413f9f277651796bba79691383d1fad362
            terraform_data.host[0]:
              output:
                value: {ip: "10.1.0.10", name: web-01, zone: a}
                type: [object, {ip: string, name: string, zone: string}]
            terraform_data.host[1]:
              output:
                value: {ip: "10.1.0.11", name: web-02, zone: b}
                type: [object, {ip: string, name: string, zone: string}]
            terraform_data.host[2]:
              output:
                value: {ip: "10.1.0.12", name: web-03, zone: a}
                type: [object, {ip: string, name: string, zone: string}]
      - vars: {hosts: 4}
        expect:
          outputs:
            addresses:
              value: {web-01: "10.1.0.10", web-02: "10.1.0.11", web-03: "10.1.0.12", web-04: "10.1.0.13"}
              type: object({web-01 = string, web-02 = string, web-03 = string, web-04 = string})
            inventory:
              value: "[a]\nweb-01 address=10.1.0.10\nweb-03 address=10.1.0.12\n[b]\nweb-02 address=10.1.0.11\nweb-04 address=10.1.0.13\n\n"
          changes: {local_file.inventory: replace, "terraform_data.host[3]": create}
          unknown: [addresses, inventory]
          warnings: []
          resources:
            local_file.inventory:
              actions: [delete, create]
              reason: replace_because_cannot_update
              after: {directory_permission: "0777", file_permission: "0777", filename: "./inventory.ini"}
              unknown: [[content], [content_base64sha256], [content_base64sha512], [content_md5], [content_sha1], [content_sha256], [content_sha512], [id]]
              sensitive: [[sensitive_content]]
            terraform_data.host[3]:
              actions: [create]
              after: {input: {ip: "10.1.0.13", name: web-04, zone: b}}
              unknown: [[id], [output]]
          planned_outputs:
            addresses: {unknown: [[web-04]]}
          plan_details:
            local_file.inventory: {replace_paths: [[content]]}
          state:
            local_file.inventory:
              content: "[a]\nweb-01 address=10.1.0.10\nweb-03 address=10.1.0.12\n[b]\nweb-02 address=10.1.0.11\nweb-04 address=10.1.0.13\n\n"
              content_base64sha256: ubZ4RioGQfF1xuXgcFXceVcBxCt9WLIc1MYgKrKkiTU=
              content_base64sha512: AZ/XcSSVgcxz8yNK3AzuyXDGyqgJdx71IulZknC8PHiB+/tROZSzzBv76hCS2zADfZ9bJMNE/nfNuhyOve8/qQ==
              content_md5: ba561e5ec2a5e05a1f1174c9432a83f2
              content_sha1: "4083095e18c7066b686fc44c5c22bd51dab2c141"
              content_sha256: b9b678462a0641f175c6e5e07055dc795701c42b7d58b21cd4c6202ab2a48935
              content_sha512: "019fd771249581cc73f3234adc0ceec970c6caa809771ef522e9599270bc3c7881fbfb513994b3cc1bfbea1092db30037d9f5b24c344fe77cdba1c8ebdef3fa9"
              id: "4083095e18c7066b686fc44c5c22bd51dab2c141"
            terraform_data.host[3]:
              output:
                value: {ip: "10.1.0.13", name: web-04, zone: b}
                type: [object, {ip: string, name: string, zone: string}]
      - {expect: {outputs: {addresses: {value: {web-01: "10.1.0.10", web-02: "10.1.0.11", web-03: "10.1.0.12", web-04: "10.1.0.13"}, type: "object({web-01 = string, web-02 = string, web-03 = string, web-04 = string})"}, inventory: {value: "[a]\nweb-01 address=10.1.0.10\nweb-03 address=10.1.0.12\n[b]\nweb-02 address=10.1.0.11\nweb-04 address=10.1.0.13\n\n"}}, changes: {}, unknown: [], warnings: []}}
    needs: [terraform-data]
