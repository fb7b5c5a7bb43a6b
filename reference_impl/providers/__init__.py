"""The providers that the reference models, and the stand-in that plays any other from its schema."""
