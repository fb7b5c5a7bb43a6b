"""The schemas of the providers that are played, and the `values` and `replace` that go with them."""
