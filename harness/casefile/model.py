"""A case as it is once loaded and checked."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from packaging.specifiers import SpecifierSet

from harness.expectation import Expectation
from harness.program import Program
from harness.targets.base import Identity

Expectations: TypeAlias = tuple[Expectation | None, ...]
"""One for each step. An absent one is met."""


@dataclass(frozen=True, slots=True)
class Selector:
    product: str
    versions: SpecifierSet

    def matches(self, target: Identity) -> bool:
        if target.product != self.product:
            return False
        if not self.versions:
            return True
        return target.version is not None and self.versions.contains(target.version, prereleases=True)


@dataclass(frozen=True, slots=True)
class Difference:
    selectors: tuple[Selector, ...]
    reason: str
    skip: bool
    expectations: Expectations


@dataclass(frozen=True, slots=True)
class Case:
    file: str
    """As it is shown to people."""
    line: int
    description: str
    source: str
    tags: tuple[str, ...]
    inputs: Mapping[str, object]
    """`expr`, `config`, `files`, `vars` and `steps` as they were written, for reports."""
    program: Program
    expectations: Expectations
    differences: tuple[Difference, ...]

    @property
    def name(self) -> str:
        return self.program.name

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"

    def difference_for(self, target: Identity) -> Difference | None:
        for difference in self.differences:
            if any(selector.matches(target) for selector in difference.selectors):
                return difference
        return None

    def expectations_for(self, target: Identity) -> Expectations:
        return (self.difference_for(target) or self).expectations

    def is_skipped_on(self, target: Identity) -> bool:
        difference = self.difference_for(target)
        return difference is not None and difference.skip
