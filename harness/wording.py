"""Pieces of messages for people."""

import difflib
import re
from collections.abc import Iterable

# Controls, the marks that reorder text, and what UTF-8 or XML cannot hold.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Text that cannot drive a terminal. Newlines and tabs stay."""
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def encodable(text: str) -> str:
    """A file's name or an argument, with an escape for each byte that is not UTF-8."""
    return text.encode(errors="backslashreplace").decode()


def shorten(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def one_line(text: str, most: int) -> str:
    return shorten(" ".join(text.split()), most)


def indented(lines: Iterable[str], width: int = 2) -> list[str]:
    return [line and " " * width + line for line in lines]


def suggest(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """A sentence that names the nearest choice, or else all of them, unless told what to say `otherwise`."""
    known = sorted(choices)
    if nearest := difflib.get_close_matches(word[:100].lower(), known, n=1):
        return f"Did you mean `{nearest[0]}`?"
    return otherwise or f"The choices are: {', '.join(known) or 'none'}."


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
