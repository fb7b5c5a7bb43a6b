"""Reading `tables.json`, each part when it is first needed. Text in ASCII needs none."""

import json
from collections.abc import Collection, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, Literal, TypeAlias

from reference_impl.unicode.ranges import Ranges, merged

SetKind: TypeAlias = Literal["category", "script", "cluster", "name", "normal", "age"]
MappingName: TypeAlias = Literal[
    "upper", "lower", "title", "fold", "combining class", "decomposition", "accent counts"
]


@cache
def _tables() -> Any:
    return json.loads(files(__package__).joinpath("tables.json").read_bytes())


def names_of(kind: SetKind) -> Collection[str]:
    return frozenset(_tables()["sets"][kind])


@cache
def members(kind: SetKind, *names: str) -> Ranges:
    """The code points that are in any of the named sets."""
    spans = (span.split("-") for name in names for span in _tables()["sets"][kind][name].split())
    return merged((int(ends[0], 16), int(ends[-1], 16)) for ends in spans)


def categories(*starts: str) -> Ranges:
    """A general category such as `Lu`, or with one letter all that begin with it."""
    return members("category", *sorted(name for name in names_of("category") if name.startswith(starts)))


@cache
def mapping(name: MappingName) -> Mapping[int, tuple[int, ...]]:
    entries = ([int(each, 16) for each in entry.split(",")] for entry in _tables()["mappings"][name].split())
    return {key: tuple(values) for key, *values in entries}
