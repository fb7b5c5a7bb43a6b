"""The stand-in provider, which plays any provider from its schema for the real binaries.

It runs as a process of its own inside the sandbox, so it imports nothing else of this project.
"""
