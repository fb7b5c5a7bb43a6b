"""Where a release that someone names lies among the listed ones."""

import re
from typing import NamedTuple

from harness.catalogue import DEFAULT, LISTED, PLAYED_RELEASES, parse_version
from harness.targets.base import Identity
from harness.targets.terraform.releases import MATRIX_RELEASES
from harness.wording import shorten, suggest

_SPELLING = re.compile(
    r"(?:reference:)?(?:([a-z]+)@)?(?:v?([0-9]{1,9}(?:\.[0-9]{1,9}){1,2})(?:-[\w.]+)?|latest)"
)
_PRODUCTS = ("terraform", "opentofu")


class Place(NamedTuple):
    name: str
    neighbours: tuple[Identity, ...]
    """The listed release of its series, or else the two on either side of it."""
    note: str | None = None


def listed_line(product: str) -> list[Identity]:
    """The releases of one product that the catalogue covers, from the oldest."""
    return [LISTED[each] for each in MATRIX_RELEASES if LISTED[each].product == product]


def series_of(version: str | None) -> tuple[int, ...]:
    return parse_version(version or "")[:2]


def place_of(spelling: str) -> Place:
    """A bare version is Terraform's. Raises ValueError, with a message for the user."""
    found = _SPELLING.fullmatch(DEFAULT.name if spelling == "reference" else spelling)
    if found is None:
        raise ValueError(f"`{shorten(spelling, 60)}` is not a release. {_choices()}")
    product, version = found[1] or _PRODUCTS[0], found[2]
    if product not in _PRODUCTS:
        raise ValueError(f"unknown product `{shorten(product, 60)}`. {suggest(product, _PRODUCTS)}")
    line, name = listed_line(product), f"{product}@{version}"
    if version is None:
        return Place(line[-1].name, (line[-1],), f"{line[-1].name} is the newest release that is listed.")
    below = [each for each in line if series_of(each.version) <= series_of(version)]
    above = [each for each in line if series_of(each.version) >= series_of(version)]
    if not (below and above):
        side = "newer" if below else "older"
        raise ValueError(f"{name} is {side} than all that the catalogue covers. {_choices()}")
    if below[-1] != above[0]:
        note = f"{name} is not listed. It lies between {below[-1].version} and {above[0].version}."
        return Place(name, (below[-1], above[0]), note)
    if above[0].name not in PLAYED_RELEASES:
        return Place(
            above[0].name, (above[0],), f"Of {above[0].name}, little but its missing features is known."
        )
    if version.count(".") == 1 or version == above[0].version:
        return Place(above[0].name, (above[0],))
    return Place(above[0].name, (above[0],), f"{name} is not listed, so {above[0].version} stands for it.")


def _choices() -> str:
    lines = (f"{each}@{', '.join(str(one.version) for one in listed_line(each))}" for each in _PRODUCTS)
    return f"The listed releases are {'; '.join(lines)}."
