"""The changes between two releases. These records are also what `--json` prints."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product

from harness.casefile.model import Case
from harness.catalogue import CHANGES, Change, can_break, has
from harness.changelog.examples import outcomes
from harness.changelog.places import Place, listed_line
from harness.targets.base import Identity


@dataclass(frozen=True, slots=True)
class Bounds:
    """Two neighbours among the listed releases. No binary shows where between them it happened."""

    product: str
    gained: bool
    after: str | None
    """None if the oldest listed release has the change."""
    by: str


@dataclass(frozen=True, slots=True)
class Conduct:
    release: str
    does: str
    gives: list[str]
    """What is recorded of the example on this release, as far as the other release differs."""
    lacks: list[str]
    """Other features for want of which the example fails here."""


@dataclass(frozen=True, slots=True)
class Example:
    file: str
    line: int
    inputs: Mapping[str, object]


@dataclass(frozen=True, slots=True)
class Listed:
    name: str
    kind: str
    gained: bool
    breaking: bool
    certain: bool
    """False where a release that is not listed may lie on either side of the change."""
    seen: list[Bounds]
    example: Example | None
    before: Conduct
    after: Conduct


def changes_from(start: Place, end: Place, examples: Mapping[str, Case]) -> list[Listed]:
    """Breaking ones first. Within a group, those come last whose example one side cannot even run."""
    if start.name.split(".")[:2] == end.name.split(".")[:2]:
        return []
    pairs = list(product(start.neighbours, end.neighbours))
    if start.neighbours == end.neighbours:
        pairs.sort(reverse=_minor(start) > _minor(end), key=lambda pair: start.neighbours.index(pair[0]))
    found = []
    for change in CHANGES.values():
        if apart := [pair for pair in pairs if has(pair[0], change) != has(pair[1], change)]:
            found.append(_listed(change, *apart[0], examples.get(change.name), certain=apart == pairs))
    return sorted(found, key=lambda each: (not each.breaking, bool(each.before.lacks), each.name))


def _minor(place: Place) -> int:
    return int(place.name.split(".")[1])


def _listed(change: Change, start: Identity, end: Identity, case: Case | None, *, certain: bool) -> Listed:
    gives = outcomes(case, start, end) if case else ([], [])
    before, after = (
        Conduct(
            release.name,
            change.after if has(release, change) else change.before,
            lines,
            _lacks(case, release),
        )
        for release, lines in zip((start, end), gives, strict=True)
    )
    gained = has(end, change)
    return Listed(
        change.name,
        change.kind,
        gained,
        can_break(change, gained),
        certain,
        [bounds for each in dict.fromkeys([start.product, end.product]) for bounds in _seen(change, each)],
        Example(case.file, case.line, case.inputs) if case else None,
        before,
        after,
    )


def _lacks(case: Case | None, release: Identity) -> list[str]:
    entry = case.difference_for(release) if case else None
    return [
        each.name
        for each in (entry.changes if entry else ())
        if case and each.name != case.name and each.kind == "feature" and not has(release, each)
    ]


def _seen(change: Change, product_name: str) -> list[Bounds]:
    line = listed_line(product_name)
    return [
        Bounds(product_name, has(release, change), earlier.version if earlier else None, str(release.version))
        for earlier, release in zip([None, *line], line, strict=False)
        if has(release, change) != bool(earlier and has(earlier, change))
    ]
