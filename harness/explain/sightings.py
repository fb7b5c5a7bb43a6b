"""Each time that a surprise is seen, and the one finding that all those at a place make."""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from harness.explain.findings import Finding, Kind
from harness.explain.language import Range, Value
from harness.explain.secrecy import Secrecy
from harness.explain.showing import value_text
from harness.explain.trace import Place, Visit, place_of
from harness.wording import shorten

Account: TypeAlias = tuple[str, Sequence[str]]
"""A message, and the lines below it."""
WITHHELD = "The details are withheld, since they could give away a sensitive value."
_PHASES = ("validate", "plan", "apply")
_LONGEST_LINE = 400


class Sighting(NamedTuple):
    kind: Kind
    at: Range
    account: Callable[[], Account]
    """It is called for only one sighting of a place."""
    visit: Visit | None = None
    loop_keys: tuple[Value, ...] = ()
    near: Range | None = None
    """The place to name if `at` lies in no file, as with --var and templatestring."""
    comparisons: frozenset[Place] = frozenset()
    """The comparisons whose answer it changes."""


def by_place(sightings: Iterable[Sighting], files: Container[str]) -> Iterator[list[Sighting]]:
    """Each place's sightings, with those of the latest phase first, since it knows the most."""
    groups: dict[tuple[Place, Kind], list[Sighting]] = defaultdict(list)
    for each in sightings:
        if each.near and posixpath.normpath(each.at.filename) not in files:
            each = each._replace(at=each.near)
        groups[place_of(each.at), each.kind].append(each)
    for group in groups.values():
        run = [each for each in group if _phase(each)] or group
        yield sorted(run, key=_phase, reverse=True)


def _phase(sighting: Sighting) -> int:
    return _PHASES.index(sighting.visit.phase) if sighting.visit else 0


def finding_of(group: Sequence[Sighting], secrecy: Secrecy) -> Finding:
    at, (message, details) = group[0].at, group[0].account()
    file = posixpath.normpath(at.filename)
    addresses = (secrecy.address(each.visit.address) for each in group if each.visit and each.visit.address)
    keys = ("".join(f"[{_key_text(key, secrecy)}]" for key in each.loop_keys) for each in group)
    return Finding(
        group[0].kind,
        secrecy.file(file),
        *at.position,
        *at.source.position(at.end),
        shorten(message, _LONGEST_LINE),
        tuple(shorten(line, _LONGEST_LINE) for line in details),
        tuple(dict.fromkeys(addresses)),
        tuple(dict.fromkeys(filter(None, keys))),
    )


def _key_text(key: Value, secrecy: Secrecy) -> str:
    return shorten(value_text(secrecy.marked(key)), 60)
