"""The implementations that a case can be run on."""
