terraform {
  backend "s3" {}
}

module "queues" {
  source = "../queues"
  jobs = {
    lint = { on = true, owner = "ops" }
    scan = { on = true, owner = "sec" }
  }
}
