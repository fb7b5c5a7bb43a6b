"""How far a subject agrees, at four levels, each of which includes those before it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from harness.casefile.model import Case
from harness.compare.diagnostics import of_severity
from harness.compare.steps import Kind, misses
from harness.observation import Status, Step
from harness.protocol import absent_fields
from harness.verdicts import Side, Verdict, parted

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
    "change": 3,
    "unknown": 3,
}
Group: TypeAlias = Literal["succeeding", "failing", "unanswered", "left-out"]
"""What the oracle did with a case. `unanswered` cases count against the score, and `left-out` ones do not."""


def group_of(case: Case, oracle: Side | None) -> Group:
    """With no oracle, the expectations stand in for it."""
    statuses: set[Status] = {each.status for each in (oracle.steps if oracle else case.expectations) if each}
    if "crash" in statuses or not (statuses or oracle):
        return "left-out"
    if not statuses or statuses - {"ok", "error"}:
        return "unanswered"
    return "failing" if "error" in statuses else "succeeding"


def levels_passed(case: Case, subject: Side, oracle: Side | None, verdict: Verdict) -> int:
    if verdict in ("skipped", "no-verdict") or subject.breakdown:
        return 0
    kinds = [kind for step in subject.steps for kind in _unsupplied(step)]
    if verdict != "agree" and oracle:
        kinds += [spot.kind for _, spot in parted(case, subject, oracle)]
    elif verdict != "agree":
        pairs = zip(subject.steps, case.expectations, strict=True)
        kinds += [spot.kind for pair in pairs for spot in misses(*pair, subject.identity.product)]
    return min((_LEVEL_OF[kind] for kind in kinds), default=len(LEVELS))


def _unsupplied(step: Step) -> Iterator[Kind]:
    if any(output.type is None or output.sensitive is None for output in (step.outputs or {}).values()):
        yield "type"
    if step.diagnostics is None or any(map(absent_fields, of_severity(step, "error"))):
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
