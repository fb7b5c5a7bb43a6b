"""How each case stood in an earlier results file, and whether it has lost ground since."""

from collections.abc import Collection
from pathlib import Path
from typing import Literal, TypeAlias, TypedDict

from msgspec import Struct

from harness.report.results import read_results
from harness.scores import LEVELS
from harness.verdicts import FAILURES

Conduct: TypeAlias = Literal["answered", "unsupported", "broke"]
Key: TypeAlias = tuple[str, str, str]
"""File, name and oracle."""


class Standing(TypedDict):
    """In plain data that can travel to a pytest-xdist worker. None is what was not run, or not written."""

    verdict: str
    conduct: Conduct | None
    levels: int | None
    absent: list[str] | None


def conduct_of(statuses: Collection[str], verdict: str) -> Conduct | None:
    """From the statuses of the subject's steps. A subject that died or answered nonsense has none."""
    if not statuses:
        return "broke" if verdict in FAILURES else None
    if "crash" in statuses or "exhausted" in statuses:
        return "broke"
    return "unsupported" if "unsupported" in statuses else "answered"


def lost_ground(before: Standing, now: Standing) -> str | None:
    """How the subject does worse than it did, whatever the verdict."""
    if before["conduct"] == "answered" and now["conduct"] == "unsupported":
        return "the subject answered before, and now it is unsupported"
    if before["conduct"] == "answered" and now["conduct"] == "broke":
        return "the subject answered before, and now it crashes, hangs or answers nonsense"
    if before["levels"] is None or now["levels"] is None or now["levels"] > before["levels"]:
        return None
    dropped = sorted({*(now["absent"] or ())} - {*before["absent"]}) if before["absent"] is not None else []
    cause = f"the subject now leaves out {', '.join(dropped)}" if dropped else None
    if now["levels"] == before["levels"]:
        return cause
    fall = f"it agreed at {before['levels']} of the {len(LEVELS)} levels, and now at {now['levels']}"
    return f"{fall}, as {cause}" if cause else fall


class _Step(Struct):
    status: str


class _Observation(Struct):
    steps: list[_Step]


class _Side(Struct):
    observation: _Observation | None


class _Sides(Struct):
    subject: _Side


class _Entry(Struct):
    file: str
    name: str
    oracle: str
    verdict: str
    sides: _Sides | None = None
    levels: int | None = None
    absent: list[str] | None = None

    def standing(self) -> Standing:
        conduct: Conduct | None = "answered" if self.verdict == "agree" else None
        if self.sides:
            seen = self.sides.subject.observation
            conduct = conduct_of([step.status for step in seen.steps] if seen else [], self.verdict)
        absent = self.absent if conduct == "answered" else None
        return Standing(verdict=self.verdict, conduct=conduct, levels=self.levels, absent=absent)


class _Entries(Struct):
    results: list[_Entry]


def read_baseline(path: Path) -> dict[Key, Standing]:
    """Raises ValueError, with a message for the user."""
    entries = read_results(path, _Entries).results
    return {(each.file, each.name, each.oracle): each.standing() for each in entries}
