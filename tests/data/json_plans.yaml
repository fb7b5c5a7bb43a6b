# Inputs that reach every part of the JSON plan. The first is also planned as a folder.
cases:
  - name: pins-provisioners-modules-and-checks
    apply: false
    vars: {req: {b: 1}, t: 1.0}
    config: |
      terraform {
        required_version = ">= 1.0"
        required_providers {
          null = { source = "hashicorp/null", version = ">=3.0,   < 4, ~> 3.2" }
          loc = { source = "hashicorp/local" }
        }
      }
      provider "null" {}
      provider "null" {
        alias = "b"
        version = "!= 3.1"
      }
      variable "a" {
        type = list(string)
        default = [1]
        description = "d"
        validation {
          condition = length(var.a) > 0
          error_message = "x"
        }
      }
      variable "s" {
        sensitive = true
        default = null
        nullable = true
      }
      variable "req" { type = object({a=optional(number, 1), b=string}) }
      variable "e" {
        ephemeral = true
        default = "eee"
      }
      variable "t" { type = number }
      locals { l = {a=[1]} }
      resource "null_resource" "a" {
        count = 2
        provider = null.b
        triggers = { a = var.a[0], b = local.l.a[0], c = "${count.index}${path.module}${terraform.workspace}", d = module.m["x"].o.k, e = var.a[0] }
        provisioner "local-exec" {
          command = "echo ${self.id}"
          when = create
          environment = { a = "b" }
          connection { host = "x" }
        }
        provisioner "file" {
          source = "a"
          destination = "b"
        }
        connection { host = "y" }
        depends_on = [module.m, terraform_data.b]
        lifecycle {
          postcondition {
            condition = self.id != ""
            error_message = "no"
          }
        }
      }
      resource "terraform_data" "b" {
        for_each = toset(["a"])
        input = sensitive({a = [1, timestamp()]})
        triggers_replace = [1+1, "a", null]
      }
      resource "terraform_data" "c" { input = null }
      resource "terraform_data" "d" { input = upper("a") }
      resource "terraform_data" "e" { input = [for x in [1]: x] }
      resource "terraform_data" "f" { input = "${"a"}<" }
      data "null_data_source" "d" { inputs = {a = null_resource.a[0].id} }
      data "null_data_source" "e" { inputs = {a = "b"} }
      data "local_file" "f" {
        provider = loc
        filename = "m/n/main.tf"
      }
      module "m" {
        source = "./m"
        for_each = {x=1}
        v = each.value
        w = {a=1}
        depends_on = [terraform_data.c]
        providers = { null = null.b, null.z = null }
      }
      module "k" { source = "./m/n" }
      module "z" {
        source = "./m/n"
        count = 0
      }
      output "o" {
        value = [module.m, module.k.o, module.m["x"], data.null_data_source.e.outputs["a"], null_resource.a[*].id, null_resource.a[0].triggers.a]
        description = "dd"
        depends_on = [null_resource.a[0]]
      }
      output "s" {
        value = {a=1}
        sensitive = true
        precondition {
          condition = var.t > 0
          error_message = "x"
        }
      }
      output "n" { value = null }
      output "u" { value = null_resource.a[0].id }
      output "ty" {
        value = [1]
        type = set(string)
      }
      check "c" {
        data "null_data_source" "in" {}
        assert {
          condition = var.t == 0
          error_message = "bad ${var.t}"
        }
      }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            null = { source = "hashicorp/null", version = "3.2.4", configuration_aliases=[null.z] }
          }
        }
        variable "v" {
          validation {
            condition = var.v > 0
            error_message = "x"
          }
        }
        variable "w" { deprecated = "old" }
        resource "null_resource" "x" {}
        resource "null_resource" "y" { provider = null.z }
        resource "local_file" "y" {
         filename = "a"
         sensitive_content = "b"
        }
        module "n" { source = "./n" }
        output "o" {
          value = {k=var.v}
          deprecated = "no"
        }
      m/n/main.tf: |
        resource "null_resource" "x" {
          lifecycle {
            precondition {
              condition = path.module != ""
              error_message = "no"
            }
          }
        }
        resource "terraform_data" "x" {}
        output "o" { value = 1 }

  - name: every-action-on-an-earlier-state
    providers:
      hashicorp/demo:
        schema: ../../cases/demo.json
        replace: {demo_database: [name]}
    steps:
      - config: |
          resource "demo_server" "a" {
            count    = 11
            name     = "a"
            password = "p"
          }
          resource "demo_database" "b" { name = demo_server.a[0].ip }
          resource "demo_app" "moving" {}
          resource "demo_app" "leaving" {}
          output "id" { value = demo_database.b.id }
          output "both" { value = [1, demo_database.b.id] }
          output "gone" { value = 1 }
          output "opened" {
            value     = 1
            sensitive = true
          }
      - apply: false
        config: |
          resource "demo_server" "a" {
            count = 10
            name  = count.index == 0 ? "b" : "a"
          }
          resource "demo_database" "b" {
            name = "b"
          }
          resource "demo_app" "moved" {}
          resource "demo_app" "imported" {}
          moved {
            from = demo_app.moving
            to   = demo_app.moved
          }
          removed {
            from = demo_app.leaving
            lifecycle { destroy = false }
          }
          import {
            to = demo_app.imported
            id = "x"
          }
          output "opened" { value = 1 }
          output "never" { value = tostring(null) }
          output "id" { value = demo_database.b.id }
          output "both" { value = [1, demo_database.b.id] }

  - name: blocks-in-both-syntaxes
    apply: false
    providers:
      hashicorp/demo: {schema: ../../cases/demo.json}
      hashicorp/aws: {schema: 6.46.0}
    args: ["-var=port=80", "-var=token=t"]
    config: |
      variable "port" { type = number }
      variable "token" { ephemeral = true }
      provider "demo" {
        region = "north"
        default_tags { tags = { port = var.port } }
      }
      resource "aws_instance" "versioned" {}
      resource "demo_cluster" "a" {
        network { cidr = "10.0.0.0/8" }
        pool "web" { nodes = var.port }
        logging {}
      }
      resource "demo_firewall" "a" {
        egress { port = "22" }
        routes { to = resource.demo_cluster.a.identity.0.issuer }
        rule { port = 1 }
        dynamic "rule" {
          for_each = [var.port]
          content { port = rule.value }
        }
        depends_on = [demo_cluster.a]
      }
    files:
      more.tf.json: |
        {"resource": {"demo_server": {"a": {"name": "${var.port}", "size": 1, "disk": [{"size": "${1 + 1}"}],
                                            "count": 1, "depends_on": ["demo_cluster.a"]}}}}
