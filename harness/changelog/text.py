"""The changes between two releases, for a terminal."""

import textwrap
from collections.abc import Iterator, Sequence

from harness.changelog.examples import input_lines
from harness.changelog.listing import Bounds, Listed
from harness.changelog.places import Place
from harness.wording import counted, shorten

_WIDTH = 110
_LONGEST_LINE = 200
_TITLES = {True: "Can break a working configuration", False: "Cannot break a working configuration"}
_PRODUCTS = {"terraform": "Terraform", "opentofu": "OpenTofu"}


def changes_lines(start: Place, end: Place, changes: Sequence[Listed]) -> Iterator[str]:
    breaking = sum(each.breaking for each in changes)
    count = f"{counted(len(changes), 'change')}, {breaking} breaking" if changes else "no known change"
    yield f"{start.name} to {end.name}: {count}"
    yield from filter(None, dict.fromkeys([start.note, end.note]))
    for is_breaking, title in _TITLES.items():
        if group := [each for each in changes if each.breaking == is_breaking]:
            yield from ("", f"== {title} ({len(group)}) ==")
            for each in group:
                yield ""
                yield from _change_lines(each)


def _change_lines(change: Listed) -> Iterator[str]:
    doubt = "" if change.certain else ", and may lie outside your two releases"
    yield f"{change.name} ({'; '.join(map(_bounds_text, change.seen))}{doubt})"
    sides = change.before, change.after
    for side in sides:
        yield from textwrap.wrap(
            f"{side.release}: {side.does}",
            _WIDTH,
            initial_indent="  ",
            subsequent_indent="    ",
            break_on_hyphens=False,
        )
    if change.example is None:
        return
    yield f"  example, {change.example.file}:{change.example.line}"
    yield from (f"    | {line}".rstrip() for line in input_lines(change.example.inputs))
    if not any(side.gives for side in sides):
        yield "    Its recording does not tell these two releases apart. It shows the change between others."
    for side in sides:
        if side.gives:
            lack = f", which lacks {' and '.join(side.lacks)}" if side.lacks else ""
            yield f"    on {side.release}{lack}:"
            yield from (f"      {shorten(line, _LONGEST_LINE)}" for line in side.gives)


def _bounds_text(bounds: Bounds) -> str:
    name = _PRODUCTS[bounds.product]
    if bounds.after is None:
        return f"in {name} by {bounds.by}"
    return f"{'in' if bounds.gained else 'gone from'} {name} after {bounds.after}, by {bounds.by}"
