"""Reading the limits of a step from the command line. Both raise ValueError."""

import re

_UNITS = {"": 1, "k": 1024, "m": 1024**2, "g": 1024**3}
_LONGEST_TIMEOUT = 86_400
_LEAST_MEMORY = 6 * 1024**2


def parse_seconds(text: str) -> float:
    found = re.fullmatch(r"([0-9]*\.?[0-9]+) ?s?", text)
    if found is None or not 0 < float(found[1]) <= _LONGEST_TIMEOUT:
        raise ValueError(f"`{text}` is not a time limit. Give seconds, above 0 and up to a day, as in 60.")
    return float(found[1])


def parse_bytes(text: str) -> int:
    found = re.fullmatch(r"([0-9]{1,15}(?:\.[0-9]+)?) ?([kmg]?)i?b?", text.lower())
    size = int(float(found[1]) * _UNITS[found[2]]) if found else 0
    if size < _LEAST_MEMORY:
        raise ValueError(
            f"`{text}` is not a memory limit. Give 6MiB or more, with a unit, as in 512MiB or 2GiB."
        )
    return size
