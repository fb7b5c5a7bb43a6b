"""The parts of planning and applying that concern resources: instances, changes, moves and imports."""
