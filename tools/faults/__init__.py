"""Whether the corpus and the fuzzer notice faults that are planted in a copy of the reference."""
