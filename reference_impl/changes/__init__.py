"""The catalogue of named changes between releases. Each has a smallest case under `cases/changes/`."""
