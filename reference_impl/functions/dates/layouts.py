"""`formatdate`."""

import re

from reference_impl import limits
from reference_impl.functions.dates import instants
from reference_impl.functions.declaration import ArgumentError, Param, function
from reference_impl.releases import Release
from reference_impl.values.types import STRING

# Spelled out, since strftime follows the host's locale.
_MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_STEPS_FOR_FIELDS = 10
_TOKEN = re.compile(r"''|'(?:[^']|'')*+'?|([a-zA-Z])\1*")


@function(Param("format", STRING), Param("time", STRING), returns=STRING)
def formatdate(layout: str, time: str, *, release: Release) -> str:
    instant = instants.parse_strictly(time, release)
    if instant is None:
        raise ArgumentError(1, instants.not_a_timestamp(time))
    limits.spend(_STEPS_FOR_FIELDS + len(layout) // 4)
    fields = _fields(instant)
    return _TOKEN.sub(lambda token: fields.get(token[0]) or _quoted_text(token[0]), layout)


def _fields(instant: instants.Instant) -> dict[str, str]:
    year, rest = instant.clock
    month, weekday = _MONTHS[rest.month - 1], _WEEKDAYS[rest.weekday()]
    half = "AM" if rest.hour < 12 else "PM"
    counts = {
        "M": rest.month,
        "D": rest.day,
        "h": rest.hour,
        "H": rest.hour % 12 or 12,
        "m": rest.minute,
        "s": rest.second,
    }
    return {
        **{letter * width: f"{count:0{width}}" for letter, count in counts.items() for width in (1, 2)},
        "YY": f"{year % 100:02}",
        "YYYY": f"{year:04}",
        "MMM": month[:3],
        "MMMM": month,
        "EEE": weekday[:3],
        "EEEE": weekday,
        "AA": half,
        "aa": half.lower(),
        "Z": instant.zone,
        "ZZZ": instant.offset_text("") if instant.offset else "UTC",
        "ZZZZ": instant.offset_text(""),
        "ZZZZZ": instant.offset_text(":"),
        "''": "'",
    }


def _quoted_text(token: str) -> str:
    if not token.startswith("'"):
        raise ArgumentError(0, f'"{token}" stands for no part of a date; plain letters go in single quotes')
    if not token[1:].endswith("'"):
        raise ArgumentError(0, "a single quote is never closed")
    return token[1:-1].replace("''", "'")
