"""Finding the named changes behind a difference between two releases, by switching them in the reference."""
