"""The catalogue of named changes, as the harness reads it. It is plain data: nothing here evaluates."""

from collections.abc import Iterable
from functools import cache

from packaging.version import InvalidVersion, Version

from harness.targets.base import Identity
from harness.targets.terraform.releases import DEFAULT_ORACLE, RELEASES
from reference_impl.changes.catalogue import CHANGES
from reference_impl.changes.model import Change, Product, parse_version
from reference_impl.releases import PLAYED

__all__ = ["CHANGES", "Change", "parse_version"]


def _identity(spelling: str) -> Identity:
    product, _, version = spelling.partition("@")
    return Identity(spelling, "opentofu" if product == "opentofu" else "terraform", version)


LISTED = {spelling: _identity(spelling) for spelling in RELEASES}
DEFAULT = LISTED[DEFAULT_ORACLE]
PLAYED_RELEASES = tuple(
    f"{product}@{version}" for product, versions in PLAYED.items() for version in versions
)
"""Those that the reference can behave as."""


def release_of(target: Identity) -> Identity | None:
    """The release that a target is or behaves as. A command has none."""
    if target.product == "reference":
        return target.plays or DEFAULT
    return target if target.version else None


def is_same_release(one: Identity, other: Identity) -> bool:
    ours, theirs = release_of(one), release_of(other)
    return bool(ours and theirs and (ours.product, ours.version) == (theirs.product, theirs.version))


@cache
def nearest_listed(release: Identity) -> Identity:
    """That of its own series, else the one before it, else the oldest. Ranges are recorded likewise."""
    line = [each for each in LISTED.values() if each.product == release.product]
    try:
        series = Version(release.version or "").release[:2]
    except InvalidVersion:
        return line[-1]
    return next((each for each in line[::-1] if parse_version(each.version or "")[:2] <= series), line[0])


def has(target: Identity, change: Change) -> bool:
    """A command is held to `expect`, so it counts as the release that `expect` usually comes from."""
    listed = nearest_listed(release_of(target) or DEFAULT)
    product: Product = "opentofu" if listed.product == "opentofu" else "terraform"
    return change.is_in(product, parse_version(listed.version or ""))


def sentence_on(target: Identity, change: Change) -> str:
    """What the target's release does, with that release's name."""
    return (
        f"On {(release_of(target) or DEFAULT).name}: {change.after if has(target, change) else change.before}"
    )


def contrast(changes: Iterable[Change], *targets: Identity) -> str:
    return " ".join(
        f"[{change.name}] {' '.join(dict.fromkeys(sentence_on(each, change) for each in targets))}"
        for change in changes
    )


def can_break(change: Change, gained: bool) -> bool:
    """Whether a configuration that works may fail or give something else, on gaining or losing it."""
    return change.kind in (("stricter", "result") if gained else ("feature", "looser", "result"))
