"""The verdict table: from what the subject and the oracle did with a case to what that means."""

from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from harness.casefile.model import Case, Difference
from harness.catalogue import DEFAULT, Change, contrast, has, is_same_release
from harness.compare.consequences import Trail, causes_first
from harness.compare.divergences import Divergence, Sighting, describe, spot_path
from harness.compare.excuses import Party, unexcused
from harness.compare.masking import Blank, blank_for
from harness.compare.parting import Parting, lens_for
from harness.compare.spots import Kind, Lens, Spots
from harness.compare.steps import misses
from harness.compare.values import SlowPattern, patterns_held_to
from harness.compare.variation import Inconclusive, Witness
from harness.observation import Fault, Observation, Outcome, Status, Step
from harness.program import Program
from harness.targets.base import Identity, Target

Verdict: TypeAlias = Literal[
    "agree",
    "known",
    "skipped",
    "unchecked",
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
_MOST_DIVERGENCES = 200


@dataclass(frozen=True, slots=True)
class Side:
    """The outcome is None when the case was not run, since one of the two targets skips it."""

    identity: Identity
    outcome: Outcome | None
    target: Target | None = field(default=None, compare=False)
    """For further runs, which alone can show that a leaf varies."""
    is_stored: bool = False
    """Whether the outcome is that of an earlier run, from the store."""

    def witness(self, program: Program) -> Witness:
        return Witness(self.identity, self.target, program)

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
class Escape:
    """A leaf that was let off, as it cannot agree."""

    step: int
    """Counted from 1."""
    kind: Kind
    path: str
    cause: Literal["random id", "varies"]
    """It holds the same object's id on both sides, or else further runs showed it to vary."""


@dataclass(frozen=True, slots=True)
class Judgement:
    verdict: Verdict
    reason: str = ""
    divergences: tuple[Divergence, ...] = ()
    escaped: tuple[Escape, ...] = ()
    apart: frozenset[Kind] = frozenset()
    """The kinds in which the two sides differ, whether or not an entry excuses it."""
    blanks: tuple[tuple[Blank, ...], tuple[Blank, ...]] = ((), ())
    """Where the leaves that vary lie in the subject's run, and in the oracle's."""


def judge(case: Case, subject: Side, oracle: Side | None, timeout: float = 60) -> Judgement:
    """With no oracle, the subject is held to the expectations alone. `timeout` is for a pattern."""
    try:
        with patterns_held_to(timeout):
            return _judge(case, subject, oracle)
    except RecursionError:
        return Judgement("no-verdict", "a value is nested too deeply to compare")
    except (SlowPattern, Inconclusive) as obstacle:
        return Judgement("no-verdict", str(obstacle))


def _judge(case: Case, subject: Side, oracle: Side | None) -> Judgement:
    sides = [oracle, subject] if oracle else [subject]
    for side in sides:
        is_environment = isinstance(side.outcome, Fault) and side.outcome.blame == "environment"
        if side.breakdown and (side is oracle or is_environment):
            return Judgement("no-verdict", side.breakdown)
    for side in sides:
        peer = oracle if side is subject else subject
        if reason := _why_skipped(case, side, peer):
            return Judgement("skipped", f"{side.identity.name}: {reason}")
        if reason := side.explain("unsupported"):
            alone = _oracle_alone(case, oracle) if oracle and side is subject else None
            return alone or Judgement("skipped", reason)
    return _weigh(case, subject, oracle, lens_for(case.program))


def _why_skipped(case: Case, side: Side, peer: Side | None) -> str | None:
    if reason := case.why_skipped(side.identity, peer.identity if peer else None):
        return reason
    if peer is None or case.unplayed_from(side.identity) is None:
        return None
    is_its_binary = peer.identity.version and is_same_release(side.identity, peer.identity)
    return None if is_its_binary else "its release panics on this case, which the reference does not model."


def _oracle_alone(case: Case, oracle: Side) -> Judgement | None:
    lens = lens_for(case.program)
    if not (oracle.steps and (spots := missed(case, oracle, lens=lens))):
        return None
    sightings = [(index, Sighting(spot, "oracle", "expected")) for index, spot in spots]
    found = _described(case, sightings, oracle, ((), oracle.steps), lens)
    return Judgement("oracle-diverges", f"{oracle.identity.name} does not do what the case expects", found)


def _weigh(case: Case, subject: Side, oracle: Side | None, lens: Lens) -> Judgement:
    oracle_missed = missed(case, oracle, subject, lens) if oracle else []
    subject_missed = [] if subject.breakdown else missed(case, subject, oracle, lens)
    sightings = [(index, Sighting(spot, "oracle", "expected")) for index, spot in oracle_missed]
    sightings += [(index, Sighting(spot, "subject", "expected")) for index, spot in subject_missed]
    held = oracle if oracle and (oracle_missed or not subject_missed) else subject
    if oracle is None or subject.breakdown:
        verdict, reason = _row(case, subject, oracle, bool(subject_missed), bool(oracle_missed), [], [])
        steps = subject.steps, oracle.steps if oracle else ()
        return Judgement(verdict, reason, _described(case, sightings, held, steps, lens))
    parting = parting_of(case, subject, oracle, lens)
    suspects = not_excused(case, parting, subject, oracle, lens)
    varying = parting.escaping(suspects, subject.witness(case.program), oracle.witness(case.program))
    let_off = set(varying)
    apart, left = ([each for each in spots if each not in let_off] for spots in (parting.spots, suspects))
    verdict, reason = _row(case, subject, oracle, bool(subject_missed), bool(oracle_missed), apart, left)
    # Sides that follow different entries are meant to differ, so a failure shows only what is not excused.
    sightings += [(index, Sighting(spot)) for index, spot in (apart if verdict == "known" else left)]
    steps = parting.ours, parting.theirs
    causes: dict[Literal["random id", "varies"], Spots] = {
        "random id": [*parting.id_spots()],
        "varies": varying,
    }
    escaped = (
        Escape(index + 1, spot.kind, spot_path(spot, [parting.theirs[index]], lens), cause)
        for cause, spots in causes.items()
        for index, spot in spots
    )
    ours, theirs = (tuple(blank_for(*each, first=first) for each in varying) for first in (True, False))
    return Judgement(
        verdict,
        reason,
        _described(case, sightings, held, steps, lens),
        tuple(dict.fromkeys(escaped)),
        frozenset(spot.kind for _, spot in apart),
        (ours, theirs),
    )


def _entries(case: Case, subject: Side, oracle: Side | None) -> tuple[Difference | None, Difference | None]:
    """With no oracle, the reference as a release stands against what is recorded of that release."""
    other = oracle.identity if oracle else subject.identity.plays
    return case.difference_for(subject.identity), case.difference_for(other) if other else None


def _panic_between(case: Case, subject: Side, oracle: Side | None) -> int | None:
    """The index of the step from which a binary's panic parts it from the reference as that release."""
    if oracle is None:
        return None
    return case.unplayed_from(subject.identity if subject.identity.plays else oracle.identity)


def changes_between(case: Case, subject: Side, oracle: Side | None) -> list[Change]:
    """Those that the case names for either side, and that only one of the two has."""
    ours, theirs = _identities(subject, oracle)
    named = [*case.lacked_by(ours), *case.lacked_by(theirs)]
    named = named or [each for entry in _entries(case, subject, oracle) if entry for each in entry.changes]
    is_alone = oracle is None and bool(case.lacked_by(ours))
    return [each for each in dict.fromkeys(named) if is_alone or has(ours, each) != has(theirs, each)]


def _identities(subject: Side, oracle: Side | None) -> tuple[Identity, Identity]:
    return subject.identity, oracle.identity if oracle else subject.identity.plays or DEFAULT


def _reasons(case: Case, subject: Side, oracle: Side | None) -> str:
    sides, entries = _identities(subject, oracle), _entries(case, subject, oracle)
    if changes := changes_between(case, subject, oracle):
        words = [contrast(changes, *sides), *(entry.reason for entry in entries if entry)]
    else:
        words = [entry.words_on(side) for entry, side in zip(entries, sides, strict=True) if entry]
    return " ".join(filter(None, dict.fromkeys(words)))


def _row(
    case: Case,
    subject: Side,
    oracle: Side | None,
    subject_missed: bool,
    oracle_missed: bool,
    apart: Spots,
    left: Spots,
) -> tuple[Verdict, str]:
    """Of the spots at which the sides are `apart`, no entry excuses those that are `left`."""
    ours, theirs = subject.identity.name, oracle.identity.name if oracle else "none"
    if oracle_missed and subject_missed:
        return "expectation-wrong", f"neither {ours} nor {theirs} does what the case expects"
    if oracle_missed:
        return "oracle-diverges", f"{theirs} does not do what the case expects"
    if subject_missed or subject.breakdown:
        return "subject-diverges", subject.breakdown or f"{ours} does not do what the case expects"
    entries = _entries(case, subject, oracle)
    if entries[0] is entries[1] and _panic_between(case, subject, oracle) is None:
        return ("subject-diverges", f"{ours} and {theirs} differ") if apart else ("agree", "")
    reasons = _reasons(case, subject, oracle) or "The release panics."
    if oracle and not apart:
        return "stale-difference", f"{ours} and {theirs} agree, yet a difference says: {reasons}"
    if left:
        return "subject-diverges", f"{ours} and {theirs} differ in more than the case's difference states"
    return "known", reasons


def missed(case: Case, side: Side, peer: Side | None = None, lens: Lens | None = None) -> Spots:
    """Where a side departs from its own expectation."""
    peers, lens = peer.steps if peer else (), lens or lens_for(case.program)
    pairs = zip(side.steps, case.expectations_for(side.identity), strict=True)
    return [
        (index, spot)
        for index, (step, expected) in enumerate(pairs)
        for spot in misses(step, expected, side.identity.product, peers[index] if peers else None, lens)
    ]


def parting_of(case: Case, subject: Side, oracle: Side, lens: Lens | None = None) -> Parting:
    expectations = case.expectations_for(subject.identity), case.expectations_for(oracle.identity)
    return Parting(subject.steps, oracle.steps, lens or lens_for(case.program), *expectations)


def parted(case: Case, subject: Side, oracle: Side) -> Spots:
    """Where two observations differ in more than their random ids. Nothing is run."""
    return parting_of(case, subject, oracle).spots


def not_excused(case: Case, parting: Parting, subject: Side, oracle: Side, lens: Lens) -> Spots:
    ours, theirs = _entries(case, subject, oracle)
    if ours is theirs:
        panic = _panic_between(case, subject, oracle)
        return [each for each in parting.spots if panic is None or each[0] < panic]
    # Between the reference and the release that it plays, that release's entry excuses nothing.
    played = subject.identity.plays or oracle.identity.plays
    is_own_release = played and is_same_release(subject.identity, oracle.identity)
    usual = case.expectations_for(played) if played and is_own_release else case.expectations

    def party(side: Side, steps: tuple[Step, ...]) -> Party:
        pairs = zip(case.expectations_for(side.identity), usual, strict=True)
        return Party(steps, side.identity.product, [None if own is rule else own for own, rule in pairs])

    parties = party(subject, parting.ours), party(oracle, parting.theirs)
    return unexcused(parting.spots, *parties, usual, lens)


def _described(
    case: Case,
    sightings: list[tuple[int, Sighting]],
    held: Side,
    steps: tuple[tuple[Step, ...], tuple[Step, ...]],
    lens: Lens,
) -> tuple[Divergence, ...]:
    """Causes first. `held` is the side whose expectation is shown."""
    spots = list(dict.fromkeys((index, each.spot) for index, each in sightings))
    # A side that stands alone is held against itself, to trace what follows.
    trail = Trail(steps[0] or steps[1], steps[1] or steps[0], lens)
    found: dict[tuple[int, Kind, str, str | None], Divergence] = {}
    for follows, group in enumerate(causes_first(spots, trail)):
        ranks = {each: rank for rank, each in enumerate(group[:_MOST_DIVERGENCES])}
        ranked = [(at, each) for at, each in sightings if (at, each.spot) in ranks]
        ranked.sort(key=lambda each: ranks[each[0], each[1].spot])
        for index in sorted({index for index, _ in ranks}):
            here = [each for at, each in ranked if at == index]
            ours, theirs = (side[index] if side else None for side in steps)
            for each in describe(
                index + 1, here, case.expectations_for(held.identity)[index], ours, theirs, lens
            ):
                found.setdefault(
                    (each.step, each.kind, each.path, each.note), replace(each, follows=bool(follows))
                )
    return tuple(found.values())
