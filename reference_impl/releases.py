"""The release that a run behaves as. A rule asks it for a named change, and never for its version."""

from collections.abc import Set
from dataclasses import dataclass
from functools import cache

from reference_impl.changes.catalogue import CHANGES
from reference_impl.changes.model import Change, Product, parse_version

PLAYED: dict[Product, tuple[str, ...]] = {
    "terraform": ("1.5.7", "1.7.5", "1.8.5", "1.9.8", "1.10.3", "1.11.2", "1.13.5", "1.14.9", "1.15.5"),
    "opentofu": ("1.9.1", "1.11.5"),
}
"""The releases against whose binaries the reference is checked."""


@dataclass(frozen=True, eq=False)
class Release:
    product: Product
    version: str
    changes: Set[Change]

    def has(self, change: Change) -> bool:
        return change in self.changes


@cache
def release_named(spelling: str) -> Release:
    """For `terraform@1.5.7`, or `terraform@1.5` for the listed release of a series. Raises ValueError."""
    for product, versions in PLAYED.items():
        for version in versions:
            if spelling in (f"{product}@{version}", f"{product}@{version.rpartition('.')[0]}"):
                own = (each for each in CHANGES.values() if each.is_in(product, parse_version(version)))
                return Release(product, version, frozenset(own))
    listed = "; ".join(f"{product}@{', '.join(versions)}" for product, versions in PLAYED.items())
    raise ValueError(f"the reference cannot behave as {spelling!r}. It knows {listed}.")


DEFAULT_RELEASE = release_named("terraform@1.15.5")
