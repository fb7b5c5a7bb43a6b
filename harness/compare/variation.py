"""Telling by evidence which leaves vary from run to run: nothing escapes for how it looks."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from harness.compare.diagnostics import of_severity
from harness.compare.random_ids import with_step_texts
from harness.compare.sources import experiments
from harness.compare.spots import Spot, Spots
from harness.compare.values import exact
from harness.expectation import ABSENT
from harness.observation import Observation, Step
from harness.program import Program
from harness.targets.base import Identity, Target

Steps: TypeAlias = tuple[Step, ...]
Contrast: TypeAlias = Callable[[Steps], Spots]
"""Where a run departs from the oracle's first."""

# A leaf that differs by chance stays hidden from N more runs of each side with odds below 1 in 4 ** N.
ROUNDS = 10
_MOST_ROUNDS = 100
_REFERENCE_RUNS = range(24, 200)
_ENOUGH_WORK_SECONDS = 0.5
"""Of this thread's own time, so that a busy machine gathers as much evidence as an idle one."""
_MOST_SECONDS = 5.0


class Inconclusive(Exception):
    """Without further runs, a difference can be put down neither to chance nor to the subject."""


@dataclass(frozen=True, slots=True)
class Witness:
    """A target that can be asked for further runs of a program."""

    identity: Identity
    target: Target | None
    program: Program

    def run(self, program: Program | None = None) -> Steps | None:
        """None if it gave no whole answer, which is evidence of nothing."""
        if self.target is None:
            return None
        [outcome] = self.target.observe([program or self.program])
        if not isinstance(outcome, Observation):
            return None
        return (
            None if {"unsupported", "exhausted"} & {step.status for step in outcome.steps} else outcome.steps
        )

    def many_runs(self) -> Iterator[Steps]:
        """Only the reference is quick enough for more than one."""
        started, worked = time.monotonic(), time.thread_time()
        for count in range(1, _REFERENCE_RUNS.stop):
            if (steps := self.run()) is None:
                return
            yield steps
            is_enough = count in _REFERENCE_RUNS and time.thread_time() - worked > _ENOUGH_WORK_SECONDS
            if (
                self.identity.product != "reference"
                or is_enough
                or time.monotonic() - started > _MOST_SECONDS
            ):
                return

    def runs_elsewhere(self, first: Steps) -> Iterator[Steps]:
        """On another day and host. The changed text moves positions, so diagnostics keep their first ones."""
        for program, undo in experiments(self.program):
            steps = self.run(program)
            if steps and not any(each.phase == "validate" for each in _errors(steps) - _errors(first)):
                yield tuple(
                    _placed_like(with_step_texts(step, undo), model)
                    for step, model in zip(steps, first, strict=True)
                )


class _Error(NamedTuple):
    phase: str
    summary: str


def _errors(steps: Steps) -> set[_Error]:
    return {_Error(each.phase, each.summary) for step in steps for each in of_severity(step, "error")}


def _placed_like(step: Step, model: Step) -> Step:
    ours, theirs = step.diagnostics or (), model.diagnostics or ()
    if not ours or [(each.summary, each.line) for each in ours] != [
        (each.summary, each.line) for each in theirs
    ]:
        return step
    placed = (
        replace(one, file=other.file, column=other.column) for one, other in zip(ours, theirs, strict=True)
    )
    return replace(step, diagnostics=tuple(placed))


class Coverage:
    """The spots at which some runs departed from one model, and all that lies within those."""

    def __init__(self, spots: Iterable[tuple[int, Spot]]) -> None:
        self._keys = {_key(index, spot) for index, spot in spots}

    def __contains__(self, item: tuple[int, Spot]) -> bool:
        index, spot = item
        outer = (
            (index, spot.kind, spot.place[:length], aspect)
            for length in range(1, len(spot.place) + 1)
            for aspect in ("shape", "unknown")
        )
        return _key(index, spot) in self._keys or not self._keys.isdisjoint(outer)


def _key(index: int, spot: Spot) -> tuple[object, ...]:
    # A member too many has no place in the model, so it is known by its collection.
    is_extra = spot.aspect == "extent" and spot.right is ABSENT
    return index, spot.kind, spot.place[:-1] if is_extra else spot.place, spot.aspect


def _reading(spot: Spot) -> object:
    return spot.left if spot.left is ABSENT else exact(spot.left)


def wavering(contrasts: Iterable[Spots]) -> Spots:
    """Of the spots at which several runs depart from one model, those at which they do not all read alike."""
    readings = [{each: _reading(each[1]) for each in spots} for spots in contrasts]
    every = dict.fromkeys(each for run in readings for each in run)
    return [each for each in every if len({run.get(each) for run in readings}) > 1]


def escaping(
    spots: Spots, subject: Witness, oracle: Witness, first: Steps, contrast: Contrast, rounds: int = ROUNDS
) -> Spots:
    """Those of the spots between two runs that are down to chance, the clock or the host.

    A spot escapes if the oracle departs from its own `first` run there. A rare value seldom comes twice,
    so it also escapes if the subject comes round to the oracle's value. A command's word is not taken for
    that: it only makes the oracle run more often.
    """
    pending = list(spots)

    def clear(steps: Steps) -> None:
        shown = Coverage(contrast(steps))
        pending[:] = [each for each in pending if each not in shown]

    for steps in oracle.runs_elsewhere(first):
        clear(steps)
        if not pending:
            break
    moving: set[tuple[int, Spot]] = set()
    reproduced: set[tuple[int, Spot]] = set()
    for count in range(1, _MOST_ROUNDS + 1):
        if not pending or oracle.target is None:
            break
        if (again := oracle.run()) is None:
            raise Inconclusive(
                f"{oracle.identity.name} gave no answer when it was run again to see what varies"
            )
        clear(again)
        for steps in (
            subject.many_runs() if pending and (count == 1 or _is_slow(subject, count, rounds)) else ()
        ):
            found = contrast(steps)
            still, readings = Coverage(found), {each: _reading(each[1]) for each in found}
            reproduced |= {
                each for each in pending if each not in still and (each[0], Spot("status")) not in still
            }
            moving |= {each for each in pending if readings.get(each) != _reading(each[1])}
            if subject.identity.product != "command":
                pending[:] = [each for each in pending if each not in reproduced]
            if not pending:
                break
        is_settled = subject.identity.product == "reference" and moving.isdisjoint(pending)
        if is_settled or (count >= rounds and reproduced.isdisjoint(pending)):
            break
    left = set(pending)
    return [each for each in spots if each not in left]


def _is_slow(subject: Witness, count: int, rounds: int) -> bool:
    """The reference has had all its runs in the first round."""
    return subject.identity.product != "reference" and count <= rounds
