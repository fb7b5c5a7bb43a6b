"""`tfconform changes`: what the catalogue and its recorded examples say of two releases. Nothing is run."""
