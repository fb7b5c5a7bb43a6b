"""A reference evaluator for the Terraform language."""
