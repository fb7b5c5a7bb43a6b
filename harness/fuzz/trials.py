"""Running drafts on both targets, and what it means when they part."""

from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from itertools import tee
from typing import NamedTuple

from harness.compare.diagnostics import of_severity
from harness.compare.steps import differences
from harness.fuzz.drafts import Draft
from harness.observation import Fault, Outcome
from harness.targets.base import Target, TargetUnavailable
from harness.verdicts import Side

Ending = tuple[str, frozenset[str]]
"""A step's status, and the summaries of its errors."""


class Symptom(NamedTuple):
    """What must stay the same while a case is shrunk: how the first step that diverges does so."""

    kinds: frozenset[str]
    subject: Ending
    oracle: Ending

    def shares_errors_with(self, other: "Symptom") -> bool:
        """Whether one target fails in the same way in both."""
        pairs = (self.subject, other.subject), (self.oracle, other.oracle)
        return any(ours == theirs and ours[0] == "error" for ours, theirs in pairs)


def endings(side: Side) -> list[Ending]:
    if not side.steps:
        return [("fault", frozenset())]
    return [
        (step.status, frozenset(error.summary for error in of_severity(step, "error"))) for step in side.steps
    ]


@dataclass(frozen=True)
class Trial:
    draft: Draft
    subject: Side
    oracle: Side

    @property
    def obstacle(self) -> str | None:
        """Why the two cannot be compared."""
        return (
            self.subject.explain("unsupported") or self.oracle.explain("unsupported") or self.oracle.breakdown
        )

    @property
    def is_crash(self) -> bool:
        return self.oracle.first_with("crash") is not None

    @cached_property
    def symptom(self) -> Symptom | None:
        if self.obstacle:
            return None
        ours, theirs = endings(self.subject), endings(self.oracle)
        if not self.subject.steps:
            return Symptom(frozenset({"status"}), ours[0], theirs[0])
        for index, steps in enumerate(zip(self.subject.steps, self.oracle.steps, strict=True)):
            if kinds := frozenset(spot.kind for spot in differences(*steps)):
                return Symptom(kinds, ours[index], theirs[index])
        return None


def sides(target: Target, drafts: Iterable[Draft]) -> Generator[Side, None, None]:
    """Raises TargetUnavailable if the target's sandbox is lost."""
    identity = target.prepare()
    with closing(target.observe(draft.program() for draft in drafts)) as outcomes:
        for outcome in outcomes:
            yield Side(identity, _had(outcome))


def _had(outcome: Outcome) -> Outcome:
    if isinstance(outcome, Fault) and outcome.blame == "environment":
        raise TargetUnavailable(outcome.message)
    return outcome


class Pair(NamedTuple):
    subject: Target
    oracle: Target

    def trials(self, drafts: Iterable[Draft]) -> Generator[Trial, None, None]:
        originals, for_subject, for_oracle = tee(drafts, 3)
        with (
            closing(sides(self.oracle, for_oracle)) as theirs,
            closing(sides(self.subject, for_subject)) as ours,
        ):
            for oracle, subject, draft in zip(theirs, ours, originals, strict=True):
                yield Trial(draft, subject, oracle)
