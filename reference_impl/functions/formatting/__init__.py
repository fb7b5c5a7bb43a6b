"""`format` and `formatlist`."""
