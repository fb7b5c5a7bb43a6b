"""The time now, and adding to and comparing timestamps."""

import re

from reference_impl import limits
from reference_impl.changes.functions import PLANTIMESTAMP_UNKNOWN_IN_VALIDATION
from reference_impl.functions.dates import instants
from reference_impl.functions.dates.instants import NANOSECONDS
from reference_impl.functions.declaration import ArgumentError, FunctionError, Param, function
from reference_impl.functions.environment import Environment
from reference_impl.releases import Release
from reference_impl.values.types import NUMBER, STRING
from reference_impl.values.value import Value, unknown

_UNITS = {
    "ns": 1,
    **dict.fromkeys(("us", "\N{MICRO SIGN}s", "\N{GREEK SMALL LETTER MU}s"), 1000),
    "ms": 1_000_000,
    "s": NANOSECONDS,
    "m": 60 * NANOSECONDS,
    "h": 3600 * NANOSECONDS,
}
_TERM = rf"(?=\.?[0-9])0*+([0-9]{{0,19}}+)(?:\.([0-9]*+))?({'|'.join(_UNITS)})"
_DURATION = rf"[-+]?(?:0|(?:{_TERM})++)"
_FRACTION_DIGITS = 40
_FIRST_MOMENT = "0001-01-01T00:00:00Z"


@function(returns=STRING, impure=True)
def timestamp(*, environment: Environment) -> str:
    return environment.chance.now()


@function(returns=STRING, may_give_null=True)
def plantimestamp(*, environment: Environment) -> Value | str:
    if environment.plan_time:
        return environment.plan_time
    return unknown(STRING) if environment.release.has(PLANTIMESTAMP_UNKNOWN_IN_VALIDATION) else _FIRST_MOMENT


@function(Param("timestamp", STRING), Param("duration", STRING), returns=STRING, may_give_null=True)
def timeadd(start: str, duration: str, *, release: Release) -> str:
    instant = instants.parse_strictly(start, release)
    if instant is None:
        raise FunctionError(instants.not_a_timestamp(start))
    return str(instant._replace(nanoseconds=instant.nanoseconds + _nanoseconds(duration)))


def _nanoseconds(duration: str) -> int:
    limits.spend(len(duration) // 2)
    if not re.fullmatch(_DURATION, duration):
        raise FunctionError(f'"{duration}" is not a duration such as 1h30m, in ns, us, ms, s, m and h')
    total = sum(
        int(whole or 0) * _UNITS[unit] + _fraction_of(_UNITS[unit], fraction)
        for whole, fraction, unit in re.findall(_TERM, duration)
    )
    total = -total if duration.startswith("-") else total
    if not -(2**63) <= total < 2**63:
        raise FunctionError("a duration cannot be longer than about 292 years")
    return total


def _fraction_of(unit: int, digits: str) -> int:
    """Go keeps the digits that fit 63 bits, and scales them in floating point."""
    digits = digits[:_FRACTION_DIGITS]
    while int(digits or 0) > 2**63:
        digits = digits[:-1]
    return int(int(digits or 0) * (unit / 10.0 ** len(digits)))


@function(Param("timestamp_a", STRING), Param("timestamp_b", STRING), returns=NUMBER)
def timecmp(first: str, second: str, *, release: Release) -> int:
    a, b = _moment(first, release, blame=0), _moment(second, release, blame=1)
    return (a > b) - (a < b)


def _moment(text: str, release: Release, blame: int) -> int:
    instant = instants.parse_loosely(text, release)
    if instant is None:
        raise ArgumentError(blame, instants.not_a_timestamp(text))
    return instant.nanoseconds
