"""A file tree decoded into a tree of modules."""
