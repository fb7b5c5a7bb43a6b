"""Go's regular expressions, and the functions that use them."""
