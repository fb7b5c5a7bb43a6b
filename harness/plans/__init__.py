"""`tfconform plan` and `tfconform diff`. Both read Terraform's JSON plan, whichever target made it."""
