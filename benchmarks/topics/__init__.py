"""One module a topic. Each has `measure(workload: Workload) -> Iterator[Figure]`, and is found by itself."""
