"""Test files, as far as `init` and `validate` look into them. No test is ever run."""
