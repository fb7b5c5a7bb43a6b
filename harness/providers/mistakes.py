"""What is wrong with a schema, or with what a user wrote beside it."""

import difflib
from collections.abc import Collection, Mapping
from typing import TypeAlias

from harness.exact_json import dump_json
from harness.wording import shorten, suggest

Keys: TypeAlias = tuple[str | int, ...]
"""The way down to a part of a JSON value."""

_MOST_CHOICES = 20


class Mistake(Exception):
    """The caller knows the file, and finds the line from the keys."""

    def __init__(self, keys: Keys, message: str) -> None:
        super().__init__(message)
        self.keys = keys


def nearest(name: str, choices: Collection[str]) -> str:
    """A sentence that names the nearest choice. A provider has too many types to list them all."""
    if len(choices) <= _MOST_CHOICES:
        return suggest(name, choices)
    return f"Did you mean `{difflib.get_close_matches(name[:100].lower(), choices, n=1, cutoff=0)[0]}`?"


def quoted(name: object) -> str:
    return f"`{shorten(str(name), 80)}`"


def described(value: object) -> str:
    if isinstance(value, Mapping | list):
        return "a list" if isinstance(value, list) else "a mapping"
    return quoted(dump_json(value, ascii_only=False))
