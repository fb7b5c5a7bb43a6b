"""The distinct readings of a matrix, and where any two of them part."""

import re
from collections import defaultdict
from dataclasses import dataclass

from harness.compare.steps import differences
from harness.expectation import Expectation, ExpectedOutput
from harness.notation import ValuePath
from harness.observation import Step
from harness.protocol import parse_observation
from harness.site.display import line, step_lines
from harness.site.model import NOT_RUN, Line, Reading, State
from harness.site.runs import Match, Record, SideRecord
from harness.wording import printable


@dataclass(frozen=True, slots=True)
class _Observed:
    steps: tuple[Step, ...] = ()
    expectations: tuple[Expectation, ...] = ()
    """These hold only `matches`."""


class Readings:
    def __init__(self) -> None:
        self.shown: list[Reading] = []
        self._observed: list[_Observed] = []
        self._indexes: dict[tuple[object, ...], int] = {}
        self._kinds: dict[tuple[int, int], list[str]] = {}

    def index_of(self, record: Record, side: SideRecord) -> int:
        """Raises ValueError if the observation is malformed."""
        steps = bytes(side.observation.steps) if side.observation else b""
        state = _state(record, side, steps)
        if state is None:
            return NOT_RUN
        trouble = record.reason if not steps and state != "lacks" else ""
        key = (state, steps, side.matches, side.difference, trouble)
        if key not in self._indexes:
            self._indexes[key] = len(self.shown)
            self._add(state, steps, side, trouble)
        return self._indexes[key]

    def _add(self, state: State, steps: bytes, side: SideRecord, trouble: str) -> None:
        lines: tuple[Line, ...]
        if steps:
            parsed = _parsed(steps)
            observed = _Observed(parsed, tuple(_varying(side.matches, n + 1) for n in range(len(parsed))))
            lines = tuple(step_lines(observed.steps, observed.expectations))
            if any(step.status == "unsupported" for step in parsed):
                state = "unanswered"
        else:
            words = {"lacks": "lacks the feature", "broke": "gave no observation", "unanswered": "no verdict"}
            observed, lines = _Observed(), (line("status", words[state], trouble),)
        self._observed.append(observed)
        self.shown.append(Reading(state, lines, printable(side.difference.reason) if side.difference else ""))

    def is_answer(self, index: int) -> bool:
        return index != NOT_RUN and self.shown[index].state != "unanswered"

    def kinds_apart(self, one: int, other: int) -> list[str]:
        """By the comparison that gives verdicts. Empty where the two behave alike."""
        if (one, other) not in self._kinds:
            self._kinds[one, other] = self._compare(one, other)
        return self._kinds[one, other]

    def _compare(self, one: int, other: int) -> list[str]:
        states = {self.shown[one].state, self.shown[other].state}
        if len(states) > 1:
            return ["feature" if "lacks" in states else "status"]
        ours, theirs = self._observed[one], self._observed[other]
        rows = zip(ours.steps, theirs.steps, ours.expectations, theirs.expectations, strict=True)
        return sorted({spot.kind for row in rows for spot in differences(*row)})


def _state(record: Record, side: SideRecord, steps: bytes) -> State | None:
    """None where this side was not run, for the other's sake."""
    if side.difference and side.difference.skip:
        return "lacks"
    if record.verdict == "no-verdict":
        return "unanswered" if not steps or _is_exhausted(steps) else "ran"
    if steps:
        return "ran"
    return None if record.verdict == "skipped" else "broke"


def _is_exhausted(steps: bytes) -> bool:
    return any(step.status == "exhausted" for step in _parsed(steps))


def _parsed(steps: bytes) -> tuple[Step, ...]:
    return parse_observation(b'{"case": "", "steps": %b}' % steps).steps


def _varying(matches: tuple[Match, ...], step: int) -> Expectation:
    patterns: defaultdict[str, dict[ValuePath, re.Pattern[str]]] = defaultdict(dict)
    for each in matches:
        if each.step == step:
            patterns[each.output][each.path] = re.compile(each.pattern)
    return Expectation("ok", {name: ExpectedOutput(matches=each) for name, each in patterns.items()})
