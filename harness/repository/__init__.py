"""Reading a root module as it lies on disk, for `plan`, `diff`, `explain` and `import`."""
