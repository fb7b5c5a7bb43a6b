"""The verdict table: from what the subject and the oracle did with a case to what that means."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from harness.casefile.model import Case, Difference
from harness.compare.divergences import Divergence, describe
from harness.compare.steps import Spot, differences, misses
from harness.observation import Fault, Observation, Outcome, Status, Step
from harness.targets.base import Identity

Verdict: TypeAlias = Literal[
    "agree",
    "known",
    "skipped",
    "subject-diverges",
    "oracle-diverges",
    "expectation-wrong",
    "stale-difference",
    "no-verdict",
]
FAILURES: tuple[Verdict, ...] = (
    "subject-diverges",
    "oracle-diverges",
    "expectation-wrong",
    "stale-difference",
)
Spots: TypeAlias = list[tuple[int, Spot]]
"""Each with the index of its step."""


@dataclass(frozen=True, slots=True)
class Side:
    """The outcome is None when the case was not run, since one of the two targets skips it."""

    identity: Identity
    outcome: Outcome | None

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.outcome.steps if isinstance(self.outcome, Observation) else ()

    def first_with(self, status: Status) -> Step | None:
        return next((step for step in self.steps if step.status == status), None)

    def explain(self, status: Status) -> str | None:
        step = self.first_with(status)
        if step is None:
            return None
        what = "cannot run this" if status == "unsupported" else "ran out of time or memory"
        return f"{self.identity.name} {what}" + (f": {step.detail}" if step.detail else "")

    @property
    def breakdown(self) -> str | None:
        """Why there is nothing to compare, though the case was run."""
        if isinstance(self.outcome, Fault):
            return f"{self.identity.name}: {self.outcome.message}"
        return self.explain("exhausted")


@dataclass(frozen=True, slots=True)
class Judgement:
    verdict: Verdict
    reason: str = ""
    divergences: tuple[Divergence, ...] = ()


def judge(case: Case, subject: Side, oracle: Side | None) -> Judgement:
    """With no oracle, the subject is held to the expectations alone."""
    sides = [oracle, subject] if oracle else [subject]
    for side in sides:
        is_environment = isinstance(side.outcome, Fault) and side.outcome.blame == "environment"
        if side.breakdown and (side is oracle or is_environment):
            return Judgement("no-verdict", side.breakdown)
    for side in sides:
        difference = case.difference_for(side.identity)
        if difference and difference.skip:
            return Judgement("skipped", f"{side.identity.name}: {difference.reason}")
        if reason := side.explain("unsupported"):
            return Judgement("skipped", reason)
    try:
        return _weigh(case, subject, oracle)
    except RecursionError:
        return Judgement("no-verdict", "a value is nested too deeply to compare")


def _weigh(case: Case, subject: Side, oracle: Side | None) -> Judgement:
    oracle_missed = missed(case, oracle, subject) if oracle else []
    subject_missed = [] if subject.breakdown else missed(case, subject, oracle)
    apart = parted(case, subject, oracle) if oracle and not subject.breakdown else []
    verdict, reason = _row(case, subject, oracle, bool(subject_missed), bool(oracle_missed), bool(apart))
    ours, theirs = _entries(case, subject, oracle)
    spots = [*oracle_missed, *subject_missed]
    # Sides that follow different entries are meant to differ, so a miss is all that is shown of them.
    if ours is theirs or not spots:
        spots += apart
    held = oracle if oracle and (oracle_missed or not subject_missed) else subject
    return Judgement(verdict, reason, _described(case, spots, held, subject, oracle))


def _entries(case: Case, subject: Side, oracle: Side | None) -> tuple[Difference | None, Difference | None]:
    return case.difference_for(subject.identity), case.difference_for(oracle.identity) if oracle else None


def _row(
    case: Case, subject: Side, oracle: Side | None, subject_missed: bool, oracle_missed: bool, apart: bool
) -> tuple[Verdict, str]:
    ours, theirs = subject.identity.name, oracle.identity.name if oracle else "none"
    if oracle_missed and subject_missed:
        return "expectation-wrong", f"neither {ours} nor {theirs} does what the case expects"
    if oracle_missed:
        return "oracle-diverges", f"{theirs} does not do what the case expects"
    if subject_missed or subject.breakdown:
        return "subject-diverges", subject.breakdown or f"{ours} does not do what the case expects"
    entries = _entries(case, subject, oracle)
    if entries[0] is not entries[1]:
        reasons = " ".join(entry.reason for entry in entries if entry)
        if oracle and not apart:
            return "stale-difference", f"{ours} and {theirs} agree, yet a difference says: {reasons}"
        return "known", reasons
    if apart:
        return "subject-diverges", f"{ours} and {theirs} differ"
    return "agree", ""


def missed(case: Case, side: Side, peer: Side | None = None) -> Spots:
    """Where a side departs from its own expectation."""
    peers = peer.steps if peer else ()
    pairs = zip(side.steps, case.expectations_for(side.identity), strict=True)
    return [
        (index, spot)
        for index, (step, expected) in enumerate(pairs)
        for spot in misses(step, expected, side.identity.product, peers[index] if peers else None)
    ]


def parted(case: Case, subject: Side, oracle: Side) -> Spots:
    """Where two observations differ."""
    expectations = case.expectations_for(subject.identity), case.expectations_for(oracle.identity)
    rows = zip(subject.steps, oracle.steps, *expectations, strict=True)
    return [(index, spot) for index, row in enumerate(rows) for spot in differences(*row)]


def _described(
    case: Case, spots: Spots, held: Side, subject: Side, oracle: Side | None
) -> tuple[Divergence, ...]:
    """`held` is the side whose expectation is shown."""
    found: list[Divergence] = []
    for index in sorted({index for index, _ in spots}):
        here = list(dict.fromkeys(spot for step, spot in spots if step == index))
        ours, theirs = (side.steps[index] if side and side.steps else None for side in (subject, oracle))
        found += describe(index + 1, here, case.expectations_for(held.identity)[index], ours, theirs)
    return tuple(found)
