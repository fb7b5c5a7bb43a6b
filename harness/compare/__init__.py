"""Where an observation departs from another, or from an expectation."""
