"""What an entry of `differences` excuses: what it states, and what must follow from that."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from harness.compare.consequences import Trail
from harness.compare.spots import Lens, Spot, Spots
from harness.compare.steps import misses
from harness.compare.values import is_within, value_at
from harness.expectation import Expectation
from harness.observation import Step


class Party(NamedTuple):
    steps: Sequence[Step]
    product: str
    stated: Sequence[Expectation | None]
    """For each step, what its entry says. None where it has no entry, or that leaves the step unchanged."""


def unexcused(
    spots: Spots, subject: Party, oracle: Party, usual: Sequence[Expectation | None], lens: Lens
) -> Spots:
    trail, rest = Trail(subject.steps, oracle.steps, lens), []
    for index in sorted({index for index, _ in spots}):
        here = [spot for at, spot in spots if at == index]
        stated = {
            *_stated(here, index, oracle, subject, usual[index], lens, other_is_first=True),
            *_stated(here, index, subject, oracle, usual[index], lens, other_is_first=False),
        }
        for spot in here:
            if spot in stated:
                trail.add(index, spot)
            else:
                rest.append((index, spot))
    return trail.spread(rest)


def _stated(
    spots: list[Spot],
    index: int,
    owner: Party,
    other: Party,
    usual: Expectation | None,
    lens: Lens,
    *,
    other_is_first: bool,
) -> Iterator[Spot]:
    """An entry states a spot if it tells the sides apart there: the other side would not meet it."""
    entry, step = owner.stated[index], other.steps[index]
    if entry is None:
        return
    told = list(misses(step, entry, other.product, owner.steps[index], lens))
    # Where the other side's own entry is silent, that side must still do as `expect` says.
    strayed = [each for each in misses(step, usual, other.product, owner.steps[index], lens) if each.name]
    for spot in spots:
        if spot.kind in ("error", "warning") and spot.name:
            is_stated = _names(entry, spot)
        elif _is_stated_loosely(entry, spot, owner.steps[index], not other_is_first):
            is_stated = True
        else:
            is_stated = _among(spot, told, other_is_first) and not _among(spot, strayed, other_is_first)
        if is_stated:
            yield spot


def _is_stated_loosely(entry: Expectation, spot: Spot, step: Step, is_first: bool) -> bool:
    """The entry says all that the format lets it, though the other side would meet that too."""
    if spot.kind == "error" and entry.errors is None:
        return True
    if spot.kind in ("error", "warning"):
        is_listed = spot.kind == "error" or entry.warnings is not None
        return is_listed and any(
            each.severity == spot.kind and not each.file for each in step.diagnostics or ()
        )
    # A null stands for an absent key too.
    stated = value_at(dict(entry.sections.get(spot.kind, {})), spot.origin if is_first else spot.place)
    return stated is None and spot.aspect == "extent" and None in (spot.left, spot.right)


def _among(spot: Spot, missed: list[Spot], is_first: bool) -> bool:
    own = spot.origin if is_first else spot.place
    for each in missed:
        if each.kind != spot.kind:
            continue
        if each.aspect == "extent" and any(
            is_within(path, each.origin) for path in (spot.origin, spot.place)
        ):
            return True
        if each.aspect == "shape" and is_within(own, each.origin):
            return True
        # Of two kinds of mark on one leaf, or its mark and its value, each is stated by itself.
        if own == each.origin and (spot.aspect == "sensitive") == (each.aspect == "sensitive"):
            return True
    return False


def _names(entry: Expectation, spot: Spot) -> bool:
    field = {"messages": "messages", "instances": "instances"}.get(str(spot.path[0]), "mentions")
    return any(
        spot.name.startswith(each.summary or "")
        and getattr(each, field) not in ((None, ()) if field == "mentions" else (None,))
        for each in (entry.errors if spot.kind == "error" else entry.warnings) or ()
    )
