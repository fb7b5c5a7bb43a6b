"""Reading a format string."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from reference_impl import limits
from reference_impl.functions.declaration import FunctionError

_PIECE = re.compile(
    r"""
      (?P<literal>[^%]+) | %(?P<percent>%)
    | %(?P<flags>[-+ #0]*+) (?P<width>[0-9]+)? (?:\.(?P<precision>[0-9]*))?
       (?:\[(?P<index>[1-9][0-9]*)\])? (?P<letter>[a-zA-Z])?
    """,
    re.VERBOSE,
)


class Verb(NamedTuple):
    text: str
    flags: str
    width: int
    precision: int | None
    argument: int
    """Counted from 1."""
    letter: str


def parse_format(specification: str) -> Iterator[str | Verb]:
    """The literal text and the verbs, in order."""
    argument = 0
    for piece in _PIECE.finditer(specification):
        if literal := piece["literal"] or piece["percent"]:
            limits.spend(1)
            yield literal
            continue
        if not piece["letter"]:
            raise FunctionError(
                f"the % at offset {piece.start()} begins no verb; a percent sign is written %%"
            )
        argument = _count(piece["index"]) if piece["index"] else argument + 1
        width = _count(piece["width"] or "")
        precision = None if piece["precision"] is None else _count(piece["precision"])
        limits.spend(1 + width // limits.CHARACTERS_PER_STEP)
        yield Verb(piece[0], piece["flags"], width, precision, argument, piece["letter"])


def _count(digits: str) -> int:
    # Eighteen digits are already past every limit.
    return int(digits.lstrip("0")[:18] or 0)
