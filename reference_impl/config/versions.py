"""Version constraints, such as `>= 1.2, < 2.0`."""

import operator
import re
from typing import NamedTuple

from reference_impl.config.reader import Reader
from reference_impl.diagnostics import Range
from reference_impl.syntax.body import Argument
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.types import STRING

Release = tuple[int, ...]

_LABELS = r"[-~0-9A-Za-z]++(?:\.[-~0-9A-Za-z]++)*+"
_BOUND = re.compile(
    rf"""\s*+(?P<operator>[<>!]=|~>|[<>=]|)\s*+v?(?P<numbers>[0-9]{{1,18}}+(?:\.[0-9]{{1,18}}+)*+)
         (?P<prerelease>(?=[-~A-Za-z]){_LABELS})?(?P<build>\+{_LABELS})?\s*""",
    re.VERBOSE | re.ASCII,
)
_PROVIDER_BOUND = re.compile(r"\s*+(?:[<>!=~]++ ?)?[0-9]++(?:\.[0-9]++){0,2}(?:[-+]\S*+)?\s*")
_COMPARISONS = {
    "": operator.eq,
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "~>": operator.ge,
}


class _Bound(NamedTuple):
    operator: str
    numbers: Release
    prerelease: str
    has_build: bool

    def allows(self, release: Release, fixed_by_tilde: int, prerelease: str = "") -> bool:
        width = max(len(release), len(self.numbers))
        given, bound = ((*each, *[0] * (width - len(each))) for each in (release, self.numbers))
        if prerelease and self.operator not in ("", "=", "!=") and not (self.prerelease and given == bound):
            return False
        if self.operator == "~>":
            fixed = max(len(self.numbers) - 1, fixed_by_tilde)
            if len(self.numbers) > len(release) or release[:fixed] != self.numbers[:fixed]:
                return False
        compare = _COMPARISONS[self.operator]
        return bool(compare((given, _rank(prerelease)), (bound, _rank(self.prerelease))))


def _rank(prerelease: str) -> tuple[bool, list[tuple[bool, int, str]]]:
    """A release follows its prereleases, and among their labels words follow numbers."""
    labels = prerelease.removeprefix("-").split(".")
    return not prerelease, [
        (False, len(each), each) if each.isdigit() else (True, 0, each) for each in labels
    ]


class VersionConstraint(NamedTuple):
    text: str
    bounds: list[_Bound]
    range: Range

    @property
    def names_a_prerelease(self) -> bool:
        return any(bound.prerelease for bound in self.bounds)

    @property
    def suits_a_provider(self) -> bool:
        """Installing a provider reads the text again, more strictly."""
        return all(_PROVIDER_BOUND.fullmatch(bound) for bound in self.text.split(","))

    def allows_terraform(self, release: Release) -> bool:
        return all(bound.allows(release, fixed_by_tilde=0) for bound in self.bounds)

    def allows_module(self, version: str) -> bool:
        """A prerelease meets only a bound that names a prerelease of the same numbers."""
        installed = _parse_bound(version)
        return installed is not None and all(
            bound.allows(
                (*installed.numbers, 0, 0)[: max(len(installed.numbers), 3)], 0, installed.prerelease
            )
            for bound in self.bounds
        )

    def allows_provider(self, release: Release) -> bool:
        """Here `~> 2` keeps the major number and `= 2.0.0+build` the build, unlike for Terraform itself."""
        if any(bound.has_build and bound.operator in ("", "=") for bound in self.bounds):
            return False
        return all(bound.allows(release, fixed_by_tilde=1) for bound in self.bounds)


def _parse_bound(text: str) -> _Bound | None:
    found = _BOUND.fullmatch(text)
    if found is None:
        return None
    numbers = tuple(map(int, found["numbers"].split(".")))
    return _Bound(found["operator"], numbers, found["prerelease"] or "", bool(found["build"]))


def is_version(text: str) -> bool:
    bound = _parse_bound(text)
    return bound is not None and not bound.operator


def parse_constraint(reader: Reader, text: str, whole: Range, value: Range) -> VersionConstraint | None:
    bounds = []
    for part in text.split(","):
        bound = _parse_bound(part)
        if bound is None:
            reader.error("Invalid version constraint", f'"{part}" is not an operator and a version.', value)
            return None
        bounds.append(bound)
    return VersionConstraint(text, bounds, whole)


def read_constraint(reader: Reader, argument: Argument) -> VersionConstraint | None:
    value = reader.constant(argument.expression)
    if value is None or value.is_null or not value.is_known:
        return None
    try:
        text = convert(value, STRING).text
    except ConversionError:
        reader.error(
            "Invalid version constraint", f'"{argument.name}" must be a string.', argument.expression.range
        )
        return None
    return parse_constraint(reader, text, argument.range, argument.expression.range)


def release_text(release: Release) -> str:
    return ".".join(map(str, release))
