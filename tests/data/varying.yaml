# In each case some leaves cannot agree, and stand beside leaves that must.
cases:
  - name: ids-and-text-that-holds-them
    config: |
      resource "terraform_data" "a" { input = "steady" }
      resource "null_resource" "n" { triggers = { of = "id ${terraform_data.a.id}", steady = "steady" } }
      output "o" { value = { (terraform_data.a.id) = null_resource.n.id, steady = "steady" } }
  - name: made-from-an-id
    config: |
      resource "terraform_data" "a" {}
      locals { id = terraform_data.a.id }
      resource "terraform_data" "b" { input = toset([upper(local.id), "steady"]) }
      resource "local_file" "f" {
        filename = "steady"
        content  = md5(local.id)
      }
      output "o" {
        value = {
          (upper(local.id)) = "steady"
          digit             = substr(local.id, 0, 1)
          is_early          = substr(local.id, 0, 1) == "0"
          digits            = distinct(split("", local.id))
          sorted            = sort([local.id, "8"])
          length            = length(local.id)
          steady            = "steady"
        }
      }
  - name: the-clock-and-the-host
    config: |
      resource "terraform_data" "a" {
        input = { now = timestamp(), year = formatdate("YYYY", timestamp()), here = path.cwd, steady = "steady" }
      }
      output "o" { value = { hash = bcrypt("a", 4), looks_like_a_time = "2020-01-01T00:00:00Z", steady = "steady" } }
  - name: an-error-message
    config: |
      resource "terraform_data" "a" {
        input = "steady"
        lifecycle {
          postcondition {
            condition     = self.id == ""
            error_message = "It is ${upper(self.id)}."
          }
        }
      }
  - name: carried-into-a-later-step
    config: |
      resource "terraform_data" "a" { input = uuid() }
      output "o" { value = [terraform_data.a.output, "steady"] }
    steps:
      - {}
      - files:
          more.tf: |
            resource "terraform_data" "b" {
              for_each = toset([terraform_data.a.id, "steady"])
              input    = sha1(each.key)
            }
  - name: a-token-made-from-an-id
    providers:
      hashicorp/demo: {schema: ../../cases/demo.json}
    config: |
      resource "terraform_data" "a" {}
      resource "demo_server" "s" { name = terraform_data.a.id }
      resource "demo_server" "t" { name = "steady" }
      output "o" { value = [demo_server.s.ip, demo_server.t.ip] }
