variable "jobs" {
  type = map(any)
}

resource "aws_sqs_queue" "job" {
  for_each = { for name, job in var.jobs : name => job if job.on == true }

  name = each.key
  tags = { owner = each.value.owner }
}
