terraform {
  backend "s3" {}
}

module "queues" {
  source = "../queues"
  jobs = {
    lint = { on = true, owner = "ops", retries = 3 }
    scan = { on = true, owner = "sec" }
  }
}
