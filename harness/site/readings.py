"""The distinct readings of a matrix, and where any two of them part."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from msgspec.structs import replace as amended

from harness.compare.masking import Blank, blank_for, is_blankable, masked
from harness.compare.random_ids import with_named_ids
from harness.compare.spots import Lens, Spots
from harness.compare.steps import differences
from harness.exact_json import load_json
from harness.expectation import Expectation, ExpectedOutput
from harness.notation import ValuePath
from harness.observation import Step
from harness.protocol import parse_observation
from harness.site.causes import lack_the_same, reading_of
from harness.site.display import line, step_lines
from harness.site.model import NOT_RUN, Reading, State
from harness.site.runs import Match, Record, SideRecord


@dataclass(frozen=True, slots=True)
class _Observed:
    steps: tuple[Step, ...] = ()
    expectations: tuple[Expectation, ...] = ()
    """These hold only `matches`."""
    lens: Lens = field(default_factory=Lens)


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
        blanks = _own_blanks(record, side)
        key = (state, hashlib.sha256(steps).digest(), side.matches, side.difference, trouble, blanks)
        if key not in self._indexes:
            blank = reading_of(state, side.difference)
            if steps:
                observed = _observed(steps, record, side, blanks)
                is_unsupported = any(step.status == "unsupported" for step in observed.steps)
                blank = amended(blank, state="unanswered") if is_unsupported else blank
                self._indexes[key] = self._add(blank, observed)
            else:
                words = {
                    "lacks": "lacks the feature",
                    "broke": "gave no observation",
                    "unanswered": "no verdict",
                }
                told = amended(blank, lines=(line("status", words[state], trouble),))
                self._indexes[key] = self._add(told, _Observed())
        return self._indexes[key]

    def _add(self, blank: Reading, observed: _Observed) -> int:
        """Runs that differed only in what varies come to share one reading."""
        key = (blank, hashlib.sha256(ascii(observed).encode()).digest())
        if key not in self._indexes:
            self._indexes[key] = len(self.shown)
            lines = blank.lines or tuple(step_lines(observed.steps, observed.expectations, observed.lens))
            self._observed.append(observed)
            works = bool(observed.steps) and all(step.status == "ok" for step in observed.steps)
            self.shown.append(amended(blank, lines=lines, works=works))
        return self._indexes[key]

    def blanked(self, index: int, blanks: Collection[Blank]) -> int:
        """The reading without the leaves that other runs of its case showed to vary."""
        if not (blanks and self.is_answer(index) and self._observed[index].steps):
            return index
        observed, reading = self._observed[index], self.shown[index]
        blank = amended(reading, lines=(), works=False)
        return self._add(blank, replace(observed, steps=masked(observed.steps, blanks)))

    def unsteady(self, one: int, other: int) -> list[Blank]:
        """The leaves at which two runs of one target differ."""
        blanks = (blank_for(*each, first=False) for each in self._spots(one, other))
        return list(filter(is_blankable, blanks))

    def is_answer(self, index: int) -> bool:
        return index != NOT_RUN and self.shown[index].state != "unanswered"

    def kinds_apart(self, one: int, other: int) -> list[str]:
        """By the comparison that gives verdicts. Empty where the two behave alike."""
        if (one, other) not in self._kinds:
            self._kinds[one, other] = self._compare(one, other)
        return self._kinds[one, other]

    def _compare(self, one: int, other: int) -> list[str]:
        states = {self.shown[one].state, self.shown[other].state}
        if "lacks" in states and lack_the_same(self.shown[one], self.shown[other]):
            return []
        if len(states) > 1:
            return ["feature" if "lacks" in states else "status"]
        return sorted({spot.kind for _, spot in self._spots(one, other)})

    def _spots(self, one: int, other: int) -> Spots:
        ours, theirs = self._observed[one], self._observed[other]
        rows = enumerate(zip(ours.steps, theirs.steps, ours.expectations, theirs.expectations, strict=False))
        return [(index, spot) for index, row in rows for spot in differences(*row, lens=theirs.lens)]


def _own_blanks(record: Record, side: SideRecord) -> tuple[Blank, ...]:
    if record.varying is None:
        return ()
    return record.varying.subject if side is record.sides.subject else record.varying.oracle


def _observed(steps: bytes, record: Record, side: SideRecord, blanks: tuple[Blank, ...]) -> _Observed:
    parsed = masked(with_named_ids(_parsed(steps)), blanks)
    sets = load_json(bytes(record.sets))
    patterns = tuple(_varying(side.matches, index + 1) for index in range(len(parsed)))
    return _Observed(parsed, patterns, Lens(sets if isinstance(sets, dict) else {}))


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
