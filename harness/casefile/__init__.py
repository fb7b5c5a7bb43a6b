"""Case files: their format, reading them with line numbers, and writing expectations back."""
