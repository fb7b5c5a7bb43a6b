"""The judge: loads cases, runs them on targets and compares what they saw. Every module is private."""
