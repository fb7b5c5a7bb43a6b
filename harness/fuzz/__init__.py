"""Differential fuzzing: generate cases, compare two targets on them, and shrink what diverges."""
