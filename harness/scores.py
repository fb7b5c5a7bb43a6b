"""How far a subject agrees, at four levels, each of which includes those before it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from harness.casefile.model import Case, Expectations
from harness.catalogue import DEFAULT, release_of
from harness.compare.diagnostics import of_severity
from harness.compare.parting import lens_for
from harness.compare.spots import Kind
from harness.compare.steps import misses
from harness.observation import NAMING_FIELDS, Status, Step
from harness.protocol import AnswerStep, absent_fields
from harness.targets.base import Identity
from harness.verdicts import Judgement, Side

LEVELS = {
    "values": "status and values",
    "types": "+ types and sensitivity",
    "diagnostics": "+ diagnostics",
    "plan": "+ changes and unknowns",
}
_LEVEL_OF: dict[Kind, int] = {
    "status": 0,
    "value": 0,
    "type": 1,
    "sensitivity": 1,
    "error": 2,
    "warning": 2,
}
"""Every other kind is of the last level."""
_PLACE = frozenset({"phase", "file", "line", "column"})
_REAL_PRODUCTS = ("terraform", "opentofu")
_PANICS = Judgement("unchecked", "unchecked: Terraform panics on this case, so nothing says what is right")
Group: TypeAlias = Literal["succeeding", "failing", "unanswered", "left-out"]
"""What the oracle did with a case. `unanswered` cases count against the score, and `left-out` ones do not."""


def without_oracle(case: Case, subject: Side, judgement: Judgement) -> Judgement:
    """What nothing has checked is no agreement."""
    if subject.breakdown or judgement.verdict not in ("agree", "subject-diverges"):
        return judgement
    expected = case.expectations_for(subject.identity)
    if judgement.verdict == "agree" and case.unplayed_from(subject.identity) is not None:
        return _PANICS
    if not any(expected):
        return Judgement("unchecked", "unchecked: there is no oracle, and the case has no `expect`")
    if subject.identity.product in _REAL_PRODUCTS:
        return judgement
    if _has_crash(expected) or (judgement.verdict == "agree" and _panics(case, subject.identity)):
        return _PANICS
    return judgement


def _has_crash(expectations: Expectations) -> bool:
    return any(each.status == "crash" for each in expectations if each)


def _panics(case: Case, subject: Identity) -> bool:
    return _has_crash(case.expectations_for(release_of(subject) or DEFAULT))


def recorded(case: Case, subject: Identity) -> Expectations:
    """What stands in for the oracle."""
    return case.expectations_for(subject.plays) if subject.plays else case.expectations


def group_of(case: Case, oracle: Side | None, subject: Identity = DEFAULT) -> Group:
    """With no oracle, the expectations stand in for it."""
    if oracle is None and _panics(case, subject):
        return "left-out"
    steps = oracle.steps if oracle else recorded(case, subject)
    statuses: set[Status] = {each.status for each in steps if each}
    if "crash" in statuses or not (statuses or oracle):
        return "left-out"
    if not statuses or statuses - {"ok", "error"}:
        return "unanswered"
    return "failing" if "error" in statuses else "succeeding"


def levels_passed(case: Case, subject: Side, oracle: Side | None, judgement: Judgement) -> int:
    verdict = judgement.verdict
    if verdict in ("skipped", "no-verdict") or subject.breakdown:
        return 0
    kinds = [kind for step in subject.steps for kind in _unsupplied(step)]
    if verdict != "agree" and oracle:
        kinds += judgement.apart
    elif verdict != "agree":
        pairs, lens = (
            zip(subject.steps, recorded(case, subject.identity), strict=True),
            lens_for(case.program),
        )
        kinds += [spot.kind for pair in pairs for spot in misses(*pair, subject.identity.product, lens=lens)]
    return min((_LEVEL_OF.get(kind, len(LEVELS) - 1) for kind in kinds), default=len(LEVELS))


def fields_left_out(subject: Side, oracle: Side | None) -> list[str]:
    """What the subject did not supply, and so was not compared."""
    names: set[str] = set()
    for step in subject.steps:
        if step.status in ("ok", "error"):
            names.update(name for name in AnswerStep.__struct_fields__ if getattr(step, name) is None)
            names.update(
                f"diagnostics.{name}" for each in step.diagnostics or () for name in absent_fields(each)
            )
        for output in (step.outputs or {}).values():
            names.update(f"outputs.{name}" for name in ("type", "sensitive") if getattr(output, name) is None)
    for ours, theirs in zip(subject.steps, oracle.steps if oracle else (), strict=False):
        if ours.diagnostics and ours.status == theirs.status:
            names.update(_named_by(theirs) - _named_by(ours))
    return sorted(names - {"detail", "outputs"})


def _named_by(step: Step) -> set[str]:
    """Less the instances, which Terraform does not tell every time."""
    return {
        f"diagnostics.{name}"
        for each in step.diagnostics or ()
        for name in NAMING_FIELDS
        if name != "instances" and getattr(each, name) is not None
    }


def _unsupplied(step: Step) -> Iterator[Kind]:
    """Only the fields of the first protocol count, so that an adapter's score stays what it was."""
    if any(output.type is None or output.sensitive is None for output in (step.outputs or {}).values()):
        yield "type"
    if step.diagnostics is None or any(absent_fields(each) & _PLACE for each in of_severity(step, "error")):
        yield "error"
    if step.changes is None or step.unknown is None:
        yield "change"


@dataclass(slots=True)
class Score:
    """Against one oracle."""

    _cases: Counter[tuple[Group, int]] = field(default_factory=Counter)

    def add(self, group: Group, levels: int) -> None:
        self._cases[group, levels] += 1

    @property
    def left_out(self) -> int:
        return sum(count for (group, _), count in self._cases.items() if group == "left-out")

    def table(self) -> dict[str, dict[str, int]]:
        """For all cases, and for each half: how many there are, and how many agree at each level."""
        return {
            "all": self._column("succeeding", "failing", "unanswered"),
            "succeeding": self._column("succeeding"),
            "failing": self._column("failing"),
        }

    def _column(self, *groups: Group) -> dict[str, int]:
        return {
            name: sum(
                count for (group, levels), count in self._cases.items() if group in groups and levels >= least
            )
            for least, name in enumerate(["cases", *LEVELS])
        }
