"""Naming the changes behind what a release does. Only a name comes from the reference, never an answer."""

from collections.abc import Sequence
from functools import cached_property

from harness.casefile.model import Case
from harness.catalogue import CHANGES, LISTED, PLAYED_RELEASES, Change, has, release_of
from harness.causes.finding import causes_between
from harness.compare.diagnostics import of_severity
from harness.record.reasons import refused_name
from harness.targets.base import Identity
from harness.targets.reference import ReferenceTarget
from harness.verdicts import Side, parted

_REFUSED = {
    ("Invalid resource type", "terraform_data"): "terraform-data",
    ("Unsupported block type", "import"): "import-blocks",
    ("Unsupported block type", "check"): "check-blocks",
    ("Call to unknown function", "strcontains"): "strcontains-function",
    ("Call to unknown function", "plantimestamp"): "plantimestamp-function",
}
"""The features that only unplayed releases lack, by the error in which such a binary names them."""


class Citer:
    def __init__(self, case: Case, usual: Side) -> None:
        """`usual` does as the case expects."""
        self._case, self._usual = case, usual
        self._source = release_of(usual.identity) or usual.identity
        self._found: dict[Identity, tuple[Change, ...]] = {}

    def needs(self, sides: Sequence[Side], departing: Sequence[Side]) -> list[Change]:
        """The features for want of which some fail. Each of `sides` that lacks one must be among those.

        A change's own example needs nothing, since it is there to show the release's error.
        """
        failing = [each for each in departing if each.first_with("error") and not each.first_with("crash")]
        names = {each.identity for each in failing}
        needed: list[Change] = []
        for side in () if self._case.name in CHANGES else failing:
            if all(has(side.identity, each) for each in needed):
                needed += [
                    change
                    for change in self._causes_of(side)
                    if change.kind == "feature"
                    and has(self._source, change)
                    and all(each.identity in names or has(each.identity, change) for each in sides)
                ]
        return needed

    def causes(self, alike: Sequence[Side]) -> tuple[list[Change], bool]:
        """Those of releases that behave alike, and whether they account for every one of the releases."""
        sets: list[tuple[Change, ...]] = []

        def is_explained(side: Side) -> bool:
            return any(all(self._parts(side, change) for change in each) for each in sets)

        for side in alike:
            if not is_explained(side) and (found := self._causes_of(side)):
                sets.append(found)
        cited = {change.name: change for each in sets for change in each}
        return [cited[name] for name in sorted(cited)], all(map(is_explained, alike))

    def _parts(self, side: Side, change: Change) -> bool:
        return has(side.identity, change) != has(self._source, change)

    def _causes_of(self, side: Side) -> tuple[Change, ...]:
        if side.identity not in self._found:
            found = (CHANGES[name] for name in self._switched(side) or self._early(side))
            self._found[side.identity] = tuple(each for each in found if self._parts(side, each))
        return self._found[side.identity]

    def _switched(self, side: Side) -> Sequence[str]:
        """The reference's causes are the binaries' only if it does just what both of them did."""
        if not (self._reproduces(side, side.identity) and self._reproduces_usual):
            return ()
        return causes_between(self._case.program, _spelled(self._source), _spelled(side.identity)) or ()

    @cached_property
    def _reproduces_usual(self) -> bool:
        return self._reproduces(self._usual, self._source)

    def _reproduces(self, side: Side, release: Identity) -> bool:
        if _spelled(release) not in PLAYED_RELEASES:
            return False
        target = ReferenceTarget.playing(_spelled(release))
        [outcome] = target.observe([self._case.program])
        played = Side(target.prepare(), outcome)
        return bool(played.steps) and not parted(self._case, played, side)

    def _early(self, side: Side) -> Sequence[str]:
        """The features that the binary's own errors name, or else the change whose example this is."""
        if refused := _refusals(side) - _refusals(self._usual):
            return sorted(_REFUSED[each] for each in refused)
        own = CHANGES.get(self._case.name)
        return [own.name] if own and all(has(LISTED[each], own) for each in PLAYED_RELEASES) else []


def _spelled(release: Identity) -> str:
    return f"{release.product}@{release.version}"


def _refusals(side: Side) -> set[tuple[str, str]]:
    errors = (each for step in side.steps for each in of_severity(step, "error"))
    return {(each.summary, refused_name(each) or "") for each in errors} & _REFUSED.keys()
