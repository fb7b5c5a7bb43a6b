"""Version constraints, such as `>= 1.2, < 2.0`, and the releases that the reference stands for."""

import operator
import re
from typing import NamedTuple

from reference_impl.config.reader import Reader
from reference_impl.diagnostics import Range
from reference_impl.syntax.body import Argument
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.types import STRING

Release = tuple[int, ...]
TERRAFORM_RELEASE = (1, 15, 5)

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
    is_prerelease: bool
    has_build: bool

    def allows(self, release: Release, fixed_by_tilde: int) -> bool:
        if self.operator == "~>":
            fixed = max(len(self.numbers) - 1, fixed_by_tilde)
            if len(self.numbers) > len(release) or release[:fixed] != self.numbers[:fixed]:
                return False
        given = (*release, *[0] * (len(self.numbers) - len(release)), 0)
        bound = (*self.numbers, *[0] * (len(release) - len(self.numbers)), -self.is_prerelease)
        return bool(_COMPARISONS[self.operator](given, bound))


class VersionConstraint(NamedTuple):
    text: str
    bounds: list[_Bound]
    range: Range

    @property
    def names_a_prerelease(self) -> bool:
        return any(bound.is_prerelease for bound in self.bounds)

    @property
    def suits_a_provider(self) -> bool:
        """Installing a provider reads the text again, more strictly."""
        return all(_PROVIDER_BOUND.fullmatch(bound) for bound in self.text.split(","))

    def allows_terraform(self) -> bool:
        return all(bound.allows(TERRAFORM_RELEASE, fixed_by_tilde=0) for bound in self.bounds)

    def allows_provider(self, release: Release) -> bool:
        """Here `~> 2` keeps the major number and `= 2.0.0+build` the build, unlike for Terraform itself."""
        if any(bound.has_build and bound.operator in ("", "=") for bound in self.bounds):
            return False
        return all(bound.allows(release, fixed_by_tilde=1) for bound in self.bounds)


def parse_constraint(reader: Reader, text: str, whole: Range, value: Range) -> VersionConstraint | None:
    bounds = []
    for part in text.split(","):
        found = _BOUND.fullmatch(part)
        if found is None:
            reader.error("Invalid version constraint", f'"{part}" is not an operator and a version.', value)
            return None
        numbers = tuple(map(int, found["numbers"].split(".")))
        bounds.append(_Bound(found["operator"], numbers, bool(found["prerelease"]), bool(found["build"])))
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
