"""A case as it is once loaded and checked."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from packaging.specifiers import SpecifierSet

from harness.casefile.providers import Listing
from harness.catalogue import DEFAULT, Change, contrast, has, is_same_release, release_of
from harness.expectation import Expectation
from harness.program import Program
from harness.targets.base import Identity

Expectations: TypeAlias = tuple[Expectation | None, ...]
"""One for each step. An absent one is met."""


@dataclass(frozen=True, slots=True)
class Selector:
    product: str
    versions: SpecifierSet
    is_played: bool = False
    """It names the reference as these releases, and not their binaries."""

    @property
    def names_reference(self) -> bool:
        return self.is_played or self.product == "reference"

    def matches(self, target: Identity) -> bool:
        if self.is_played:
            if target.product != "reference":
                return False
            target = target.plays or DEFAULT
        if target.product != self.product:
            return False
        if not self.versions:
            return True
        return target.version is not None and self.versions.contains(target.version, prereleases=True)


@dataclass(frozen=True, slots=True)
class Difference:
    selectors: tuple[Selector, ...]
    reason: str
    """It may be empty where there are `changes`."""
    skip: bool
    expectations: Expectations
    changes: tuple[Change, ...] = ()

    def words_on(self, target: Identity) -> str:
        """Its reason, after what the catalogue says of a target that follows it."""
        cited = [each for each in self.changes if has(target, each) != has(DEFAULT, each)]
        return f"{contrast(cited or (() if self.reason else self.changes), target)} {self.reason}".strip()


@dataclass(frozen=True, slots=True)
class Case:
    file: str
    """As it is shown to people."""
    line: int
    description: str
    source: str
    tags: tuple[str, ...]
    inputs: Mapping[str, object]
    """The keys that say what to run, as they were written, for reports."""
    program: Program
    expectations: Expectations
    differences: tuple[Difference, ...]
    needs: tuple[Change, ...] = ()
    """Nothing is expected of a release that lacks one of these features."""
    listings: tuple[Listing, ...] = field(default=(), compare=False, repr=False)
    """Its providers, with their whole schemas."""
    notices: tuple[str, ...] = field(default=(), compare=False)
    """`FILE:LINE: text` for each key that checks nothing."""

    @property
    def schema_digests(self) -> list[str]:
        return [listing.file_digest for listing in self.listings if listing.file_digest]

    @property
    def name(self) -> str:
        return self.program.name

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"

    def lacked_by(self, target: Identity) -> tuple[Change, ...]:
        """A command is meant to have every feature."""
        return tuple(each for each in self.needs if release_of(target) and not has(target, each))

    def difference_for(self, target: Identity) -> Difference | None:
        """The reference as a release follows its own gap, else that release, else plain `reference`."""
        if target.plays:
            own = self._first(lambda each: each.is_played and each.matches(target))
            if entry := own or self.difference_for(target.plays):
                return entry
        entry = self._first(lambda each: each.matches(target))
        is_plain_reference = target.product == "reference" and not target.plays
        return entry if entry and (entry.skip or is_plain_reference or not self.lacked_by(target)) else None

    def _first(self, is_wanted: Callable[[Selector], bool]) -> Difference | None:
        return next((each for each in self.differences if any(map(is_wanted, each.selectors))), None)

    def expectations_for(self, target: Identity) -> Expectations:
        entry, usual = self.difference_for(target), self.expectations
        if target.plays:
            usual = self.expectations_for(target.plays)[: self.unplayed_from(target)]
            usual += (None,) * (len(self.expectations) - len(usual))
            if entry is self.difference_for(target.plays):
                return usual
        elif self.lacked_by(target):
            usual = (None,) * len(usual)
        if entry is None:
            return usual
        rows = zip(entry.expectations, self.expectations, usual, strict=True)
        return tuple(otherwise if own is unchanged else own for own, unchanged, otherwise in rows)

    def unplayed_from(self, target: Identity) -> int | None:
        """The index of the step at which the release that the reference plays panics, as it never does."""
        steps = enumerate(self.expectations_for(target.plays) if target.plays else ())
        return next((index for index, each in steps if each and each.status == "crash"), None)

    def is_skipped_on(self, target: Identity) -> bool:
        """By `skip`, or by `needs`. Only the latter still runs against the same release."""
        return self.why_skipped(target) is not None

    def why_skipped(self, target: Identity, peer: Identity | None = None) -> str | None:
        entry = self.difference_for(target)
        if entry and entry.skip:
            return entry.words_on(target)
        if (lacked := self.lacked_by(target)) and not (peer and is_same_release(target, peer)):
            return f"lacks {' and '.join(f'`{each.name}`' for each in lacked)}, which the case needs."
        return None
