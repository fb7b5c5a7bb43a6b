"""One module a topic. Each has `measure(scale: float) -> Iterator[Figure]`, and is found by itself."""
