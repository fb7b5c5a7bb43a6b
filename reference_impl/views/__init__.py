"""Reading a plan and a state out as plain data, in the forms that Terraform prints and stores."""
