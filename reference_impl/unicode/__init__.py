"""Unicode 15.0, as Terraform has it. Python and RE2 have versions of their own, so neither is asked."""
