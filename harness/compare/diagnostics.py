"""Pairing errors and warnings one to one, and comparing what they name."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from typing import TypeVar

from harness.compare.gaps import WHOLE, Gap, Rules, gaps
from harness.compare.matching import best_matching
from harness.compare.spots import Spot
from harness.expectation import ExpectedDiagnostic
from harness.observation import NAMING_FIELDS, Diagnostic, Json, Severity, Step
from harness.protocol import absent_fields

_COMPARED = ("summary", "phase", "file", "line", "column")
_Left = TypeVar("_Left")


def of_severity(step: Step, severity: Severity) -> list[Diagnostic]:
    return [each for each in step.diagnostics or () if each.severity == severity]


def position_text(diagnostic: Diagnostic | ExpectedDiagnostic) -> str:
    parts = (diagnostic.file, diagnostic.line, diagnostic.column)
    return ":".join(str(part) for part in parts if part is not None)


def diagnostic_name(diagnostic: Diagnostic) -> str:
    """No two diagnostics of one severity in a step share it."""
    position = position_text(diagnostic)
    return f"{diagnostic.summary} ({position})" if position else diagnostic.summary


def diagnostic_spots(subject: Step, oracle: Step, severity: Severity) -> Iterator[Spot]:
    """One with no name if they cannot all be paired, and one for each thing that a pair names differently."""
    ours, theirs = of_severity(subject, severity), of_severity(oracle, severity)
    # The phase in which a warning is first given says nothing of the configuration.
    compared = [name for name in _COMPARED if severity == "error" or name != "phase"]
    key = attrgetter(*compared)

    def same(left: Diagnostic, right: Diagnostic) -> bool:
        absent = absent_fields(left) | absent_fields(right)
        return all(name in absent or getattr(left, name) == getattr(right, name) for name in compared)

    if Counter(map(key, ours)) == Counter(map(key, theirs)):
        pairs = list(zip(*(sorted(side, key=diagnostic_name) for side in (ours, theirs)), strict=True))
    else:
        pairs = _pairs(ours, theirs, same)
    if not len(pairs) == len(ours) == len(theirs):
        yield Spot(severity)
    for left, right in pairs:
        for name in NAMING_FIELDS:
            for gap in _naming_gaps(left, right, name):
                yield Spot.of_gap(severity, gap, (diagnostic_name(right), name))


def naming(diagnostic: Diagnostic | ExpectedDiagnostic, name: str) -> Json:
    named = getattr(diagnostic, name, None)
    return list(named) if isinstance(named, tuple) else named


def _naming_gaps(left: Diagnostic, right: Diagnostic | ExpectedDiagnostic, name: str) -> list[Gap]:
    ours, theirs = naming(left, name), naming(right, name)
    if ours is None or theirs is None:
        return []
    return gaps(ours, theirs, ["set", "string"] if isinstance(ours, list) else WHOLE, Rules())


def all_fit(expected: Sequence[ExpectedDiagnostic], seen: Sequence[Diagnostic], product: str) -> bool:
    return len(expected) == len(seen) == len(fitting_pairs(expected, seen, product))


def fitting_pairs(
    expected: Sequence[ExpectedDiagnostic], seen: Sequence[Diagnostic], product: str
) -> list[tuple[ExpectedDiagnostic, Diagnostic]]:
    return _pairs(expected, seen, lambda wanted, diagnostic: fits(wanted, diagnostic, product))


def fits(expected: ExpectedDiagnostic, seen: Diagnostic, product: str) -> bool:
    for name in _COMPARED:
        if getattr(expected, name) not in (None, getattr(seen, name)) and name not in absent_fields(seen):
            return False
    if any(_naming_gaps(seen, expected, name) for name in NAMING_FIELDS):
        return False
    if product == "command":
        return True
    quoted = [] if expected.detail is None or product == "reference" else [expected.detail]
    said = "\n".join([seen.detail, *named_in_the_detail(seen)])
    return all(text in said for text in [*expected.mentions, *quoted])


def named_in_the_detail(diagnostic: Diagnostic) -> list[str]:
    """The parameter or function, as `mentions` has it."""
    return [f'"{name}"' for name in (diagnostic.parameter, diagnostic.function) if name]


def _pairs(
    left: Sequence[_Left], right: Sequence[Diagnostic], fit: Callable[[_Left, Diagnostic], bool]
) -> list[tuple[_Left, Diagnostic]]:
    partners = best_matching(range(len(left)), range(len(right)), lambda a, b: fit(left[a], right[b]))
    return [(left[ours], right[theirs]) for theirs, ours in sorted(partners.items())]
