"""Moments in time, in any year: Python's calendar runs only from 1 to 9999."""

import re
from datetime import datetime, timedelta
from typing import NamedTuple

from reference_impl.changes.functions import STRICT_TIMESTAMPS, TIMECMP_TAKES_ANY_OFFSET
from reference_impl.releases import Release

NANOSECONDS = 10**9

# The calendar repeats every 400 years, weekdays included, so any date has a twin in the years from 2000.
_CYCLE_YEARS, _CYCLE_SECONDS = 400, 146_097 * 86_400
_CYCLE_START = datetime(2000, 1, 1)

_STRICT = r"(\d{4})-(\d\d)-(\d\d)T(\d\d):(\d\d):(\d\d)(?:\.(\d+))?(Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)"
_LOOSE_FRACTION = r"(?:[.,](\d+))?"
_LOOSE_OFFSET = r"Z|[+-](?:[01]\d|2[0-4]):(?:[0-5]\d|60)"
_LOOSE_LOCAL = rf"(\d{{4}})-(\d\d)-(\d\d)T(\d\d?):(\d\d):(\d\d){_LOOSE_FRACTION}"
_LOOSE = rf"{_LOOSE_LOCAL}({_LOOSE_OFFSET})"
_ANY_OFFSET = rf"{_LOOSE_LOCAL}([+-]\d\d:\d\d)"
_YAML_DATE = r"(\d{4})-(\d\d?)-(\d\d?)"
_YAML_TIME = rf"(\d\d?):(\d\d?):(\d\d?){_LOOSE_FRACTION}"
_YAML_ZONED = rf"{_YAML_DATE}[Tt]{_YAML_TIME}({_LOOSE_OFFSET})"
_YAML_UTC = rf"{_YAML_DATE}(?: +{_YAML_TIME})?()"


class Clock(NamedTuple):
    """What a calendar and a clock show."""

    year: int
    rest: datetime
    """Right in everything but the year."""


class Instant(NamedTuple):
    nanoseconds: int
    """Since the year 0 began in UTC."""
    offset: int
    """Minutes ahead of UTC."""

    @property
    def clock(self) -> Clock:
        cycles, seconds = divmod(self.nanoseconds // NANOSECONDS + self.offset * 60, _CYCLE_SECONDS)
        twin = _CYCLE_START + timedelta(seconds=seconds)
        return Clock(cycles * _CYCLE_YEARS + twin.year - _CYCLE_START.year, twin)

    def offset_text(self, separator: str) -> str:
        hours, minutes = divmod(abs(self.offset), 60)
        return f"{'-' if self.offset < 0 else '+'}{hours:02}{separator}{minutes:02}"

    @property
    def zone(self) -> str:
        return self.offset_text(":") if self.offset else "Z"

    def __str__(self) -> str:
        year, rest = self.clock
        return f"{'-' if year < 0 else ''}{abs(year):04}-{rest:%m-%dT%H:%M:%S}{self.zone}"


def not_a_timestamp(text: str) -> str:
    return f'"{text}" is not an RFC 3339 timestamp such as 2006-01-02T15:04:05Z'


def parse_strictly(text: str, release: Release) -> Instant | None:
    return _parse(_STRICT, text) or (None if release.has(STRICT_TIMESTAMPS) else _parse(_LOOSE, text))


def parse_loosely(text: str, release: Release) -> Instant | None:
    """As Go reads RFC 3339: with a one-digit hour, a decimal comma or an offset of 24:60."""
    return _parse(_LOOSE, text) or (
        _parse(_ANY_OFFSET, text) if release.has(TIMECMP_TAKES_ANY_OFFSET) else None
    )


def parse_yaml(text: str) -> Instant | None:
    return _parse(_YAML_ZONED, text) or _parse(_YAML_UTC, text)


def _parse(layout: str, text: str) -> Instant | None:
    match = re.fullmatch(layout, text, re.ASCII)
    if match is None:
        return None
    *fields, fraction, zone = match.groups("0")
    year, month, day, hour, minute, second = map(int, fields)
    cycles, year = divmod(year, _CYCLE_YEARS)
    try:
        twin = datetime(_CYCLE_START.year + year, month, day, hour, minute, second)
    except ValueError:
        return None
    offset = 0 if zone in ("", "Z") else int(zone[:3]) * 60 + int(zone[0] + zone[4:])
    seconds = cycles * _CYCLE_SECONDS + (twin - _CYCLE_START) // timedelta(seconds=1) - offset * 60
    return Instant(seconds * NANOSECONDS + int(fraction[:9].ljust(9, "0")), offset)
