"""Pairing errors and warnings one to one."""

from collections import Counter
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import TypeVar

from harness.expectation import ExpectedDiagnostic
from harness.observation import Diagnostic, Severity, Step
from harness.protocol import absent_fields

_COMPARED = ("summary", "phase", "file", "line", "column")
_Left = TypeVar("_Left")


def of_severity(step: Step, severity: Severity) -> list[Diagnostic]:
    return [each for each in step.diagnostics or () if each.severity == severity]


def same_warnings(left: Sequence[Diagnostic], right: Sequence[Diagnostic]) -> bool:
    return Counter(each.summary for each in left) == Counter(each.summary for each in right)


def same_errors(left: Sequence[Diagnostic], right: Sequence[Diagnostic]) -> bool:
    compared = attrgetter(*_COMPARED)
    return Counter(map(compared, left)) == Counter(map(compared, right)) or _pair_up(left, right, _same_error)


def _same_error(left: Diagnostic, right: Diagnostic) -> bool:
    absent = absent_fields(left) | absent_fields(right)
    return all(name in absent or getattr(left, name) == getattr(right, name) for name in _COMPARED)


def all_fit(expected: Sequence[ExpectedDiagnostic], seen: Sequence[Diagnostic], product: str) -> bool:
    return _pair_up(expected, seen, lambda wanted, diagnostic: fits(wanted, diagnostic, product))


def fits(expected: ExpectedDiagnostic, seen: Diagnostic, product: str) -> bool:
    for name in _COMPARED:
        if getattr(expected, name) not in (None, getattr(seen, name)) and name not in absent_fields(seen):
            return False
    if product == "command":
        return True
    quoted = [] if expected.detail is None or product == "reference" else [expected.detail]
    return all(text in seen.detail for text in [*expected.mentions, *quoted])


def _pair_up(
    left: Sequence[_Left], right: Sequence[Diagnostic], fit: Callable[[_Left, Diagnostic], bool]
) -> bool:
    """A full matching, by augmenting paths: a loose entry may have to give up its first choice."""
    if len(left) != len(right):
        return False
    partners: dict[int, _Left] = {}

    def place(item: _Left, tried: set[int]) -> bool:
        options = [index for index, each in enumerate(right) if fit(item, each)]
        for index in sorted(options, key=partners.__contains__):
            if index not in tried:
                tried.add(index)
                if index not in partners or place(partners[index], tried):
                    partners[index] = item
                    return True
        return False

    return all(place(item, set()) for item in left)
