"""The merged matrix, as the page and data.json hold it. Whatever repeats is stored once and indexed."""

from collections import Counter
from typing import Literal, TypeAlias

from msgspec import Struct

from harness.verdicts import Verdict

NOT_RUN = -1
LAYOUT = 1
State: TypeAlias = Literal["ran", "lacks", "broke", "unanswered"]
"""A release `lacks` a feature that it skips, and a subject `broke` if it raised or answered nonsense."""


class Line(Struct, frozen=True, array_like=True):
    label: str
    text: str
    detail: str = ""
    """Shown, and never compared."""


class Reading(Struct, frozen=True):
    state: State
    lines: tuple[Line, ...]
    reason: str
    """Of the entry in `differences` that the target follows, less what the catalogue says."""
    changes: tuple[str, ...] = ()
    """The named changes that the entry cites, or the features that the target lacks."""
    theme: str = ""
    """What the reason shares with others of its sort, if it was generated."""
    works: bool = False

    @property
    def behaviour(self) -> list[tuple[str, str]]:
        return [(line.label, line.text) for line in self.lines]


class Ruling(Struct, frozen=True):
    verdict: Verdict
    reason: str
    expected: tuple[Line, ...]
    partings: tuple[Line, ...] = ()
    """The causes, each with the subject's reading and the oracle's."""


class Target(Struct):
    name: str
    product: str
    version: str | None
    plays: int | None = None
    """For the reference as a release that is a target too: that target, whose column it shares."""

    @property
    def played(self) -> str:
        return self.name.partition(":")[2] if self.product == "reference" else ""


class Cause(Struct):
    """A change of the catalogue."""

    kind: str
    before: str
    after: str
    holders: list[int]
    """The targets that have it."""
    breaks: tuple[bool, bool]
    """Whether losing it, and gaining it, can break a working configuration."""


class Pairing(Struct):
    subject: str
    oracle: str
    selection: str
    counts: dict[Verdict, int]
    score: dict[str, int]
    """`cases`, and how many of them agree at each level."""

    @property
    def title(self) -> str:
        return f"{self.subject} against {self.oracle}"


class Entry(Struct):
    """One case."""

    file: str
    line: int
    name: str
    description: str
    source: str
    tags: list[str]
    inputs: list[Line]
    topic: str = ""
    readings: list[int] = []
    """One for each target, or NOT_RUN."""
    rulings: list[int] = []
    """One for each pairing, or NOT_RUN."""
    apart: dict[str, list[str]] = {}
    """The kinds of divergence between two readings, under `pair_key`. Sameness is not transitive, since a
    field that a target cannot supply is not compared."""

    @property
    def id(self) -> str:
        return f"{self.file}::{self.name}"


def pair_key(one: int, other: int) -> str:
    return f"{min(one, other)},{max(one, other)}"


class Matrix(Struct):
    layout: int
    corpus: str
    started: str
    faults: list[str]
    targets: list[Target]
    baseline: int
    pairings: list[Pairing]
    readings: list[Reading]
    rulings: list[Ruling]
    cases: list[Entry]
    causes: dict[str, Cause] = {}

    @property
    def columns(self) -> list[int]:
        return [index for index, target in enumerate(self.targets) if target.plays is None]

    def answer(self, case: Entry, target: int) -> Reading | None:
        index = case.readings[target]
        return (
            None if index == NOT_RUN or self.readings[index].state == "unanswered" else self.readings[index]
        )

    def differs(self, case: Entry, one: int, other: int) -> bool | None:
        """None where one of the two targets gave no answer."""
        if not (self.answer(case, one) and self.answer(case, other)):
            return None
        return bool(case.apart) and pair_key(case.readings[one], case.readings[other]) in case.apart

    def differing(self, cases: list[Entry], target: int) -> tuple[int, int]:
        """How many cases differ from the baseline, of how many that both answered."""
        found = Counter(self.differs(case, self.baseline, target) for case in cases)
        return found[True], found[True] + found[False]
