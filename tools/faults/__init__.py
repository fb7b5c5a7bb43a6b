"""Whether faults are noticed: in the reference by the corpus and the fuzzer, in the harness by its tests."""
