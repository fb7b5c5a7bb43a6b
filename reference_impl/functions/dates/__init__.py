"""Timestamps and durations, and the functions that use them."""
