"""Where real binaries come from and where they run: the cache, Docker and the host."""
