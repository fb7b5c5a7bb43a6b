variable "password" {
  default   = "correct horse"
  sensitive = true
}

variable "proxy" {
  default = null
}

resource "terraform_data" "route" {
  triggers_replace = try(var.proxy != null && var.proxy.enabled, "direct")
}

output "has_password" {
  value = var.password != "" ? "yes" : "no"
}
