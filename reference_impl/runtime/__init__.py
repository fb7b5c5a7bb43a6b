"""Validate, plan and apply: the graph, the scope, resources and their state."""
