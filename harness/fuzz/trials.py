"""Running drafts on both targets, and what it means when they part."""

from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from itertools import tee
from typing import NamedTuple

from harness.compare.diagnostics import of_severity
from harness.compare.masking import blank_for, masked
from harness.compare.parting import Parting, lens_for
from harness.compare.spots import Spots
from harness.compare.variation import Coverage, Steps, wavering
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

    @property
    def unshared_errors(self) -> tuple[frozenset[str], frozenset[str]]:
        """Those of the subject alone, and those of the oracle alone."""
        return self.subject[1] - self.oracle[1], self.oracle[1] - self.subject[1]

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
        spots = self._contrast(self.subject.steps)
        if spots:
            shown = Coverage(self._varying)
            spots = [each for each in spots if each not in shown]
        if not spots:
            return None
        index = spots[0][0]
        return Symptom(frozenset(spot.kind for at, spot in spots if at == index), ours[index], theirs[index])

    def _contrast(self, steps: Steps) -> Spots:
        return Parting(steps, self.oracle.steps, lens_for(self.draft.program())).spots

    @cached_property
    def _varying(self) -> Spots:
        """The generators draw only long random texts, so that one more run shows them all."""
        program = self.draft.program()
        side = self.subject if self.subject.identity.product == "reference" else self.oracle
        again = side.witness(program).run() if side.steps and lens_for(program).pairs_keys else None
        return wavering(map(self._contrast, (side.steps, again))) if again else []

    @property
    def steady_steps(self) -> Steps:
        """The oracle's, with the leaves that vary blanked."""
        return masked(self.oracle.steps, (blank_for(*each, first=False) for each in self._varying))


def sides(target: Target, drafts: Iterable[Draft]) -> Generator[Side, None, None]:
    """Raises TargetUnavailable if the target's sandbox is lost."""
    identity = target.prepare()
    with closing(target.observe(draft.program() for draft in drafts)) as outcomes:
        for outcome in outcomes:
            yield Side(identity, _had(outcome), target)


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
