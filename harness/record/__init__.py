"""Writing what a real binary does into case files."""
