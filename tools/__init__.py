"""The project's own chores, behind its make targets. They are not installed."""
