"""From a set of releases to the selectors that name it."""

from collections.abc import Collection, Iterable
from itertools import groupby
from typing import NamedTuple

from packaging.version import Version

from harness.casefile.model import Case
from harness.targets.base import Identity
from harness.targets.terraform.releases import DEFAULT_ORACLE, LEGACY_RELEASES, RELEASES

LEGACY_TAG = "legacy"


class Release(NamedTuple):
    product: str
    version: Version

    @classmethod
    def of(cls, identity: Identity) -> "Release":
        return cls.spelled(f"{identity.product}@{identity.version}")

    @classmethod
    def spelled(cls, spelling: str) -> "Release":
        product, _, version = spelling.partition("@")
        return cls(product, Version(version))

    @property
    def identity(self) -> Identity:
        return Identity(
            f"{self.product}@{self.version}",
            "opentofu" if self.product == "opentofu" else "terraform",
            str(self.version),
        )

    def runs(self, case: Case) -> bool:
        return LEGACY_TAG in case.tags or self not in _LEGACY


DEFAULT_RELEASE = Release.spelled(DEFAULT_ORACLE)
_LEGACY = frozenset(map(Release.spelled, LEGACY_RELEASES))
_KNOWN = frozenset(map(Release.spelled, RELEASES))


def in_order(releases: Iterable[Release]) -> list[Release]:
    """Terraform and then OpenTofu, each from the oldest."""
    return sorted(releases, key=lambda each: (each.product != "terraform", each.version))


def ladder_for(case: Case, observed: Iterable[Release]) -> list[Release]:
    """The releases that a range must tell apart. It never takes in a listed one that was not seen."""
    listed = (each for each in _KNOWN if each.runs(case) and not case.lacked_by(each.identity))
    return in_order({*observed, *listed})


def selectors_for(members: Collection[Release], ladder: list[Release]) -> list[str]:
    """One for each run of neighbours. A run at an end of the ladder is open on that side."""
    selectors = []
    for product, line in groupby(ladder, key=lambda each: each.product):
        rungs = list(line)
        for is_member, run in groupby(range(len(rungs)), key=lambda index: rungs[index] in members):
            if is_member:
                indexes = list(run)
                edges = ((">=", indexes[0]), ("<", indexes[-1] + 1))
                bounds = [f"{sign} {_bound(rungs, at)}" for sign, at in edges if 0 < at < len(rungs)]
                selectors.append(f"{product} {', '.join(bounds)}".strip())
    return selectors


def _bound(rungs: list[Release], index: int) -> str:
    """The start of a release's series, unless the release below is of the same series."""
    below, version = rungs[index - 1].version, rungs[index].version
    if below.release[:2] == version.release[:2] or version.is_prerelease:
        return str(version)
    return f"{version.major}.{version.minor}"
