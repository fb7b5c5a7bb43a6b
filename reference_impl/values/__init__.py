"""Types and values, with their marks and unknowns, and conversion between them."""
