"""Turning a folder of Terraform into a case."""
