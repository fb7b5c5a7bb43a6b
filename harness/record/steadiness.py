"""Finding what changes from one run to the next, so that it is never recorded as a fixed value."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain
from typing import TypeVar

from harness.casefile.model import Case
from harness.compare.masking import Blank, blank_for, is_blankable, masked
from harness.compare.parting import Parting, lens_for
from harness.compare.sources import may_vary
from harness.compare.spots import Spots
from harness.compare.variation import ROUNDS, Coverage, Steps, wavering
from harness.observation import NAMING_FIELDS, SECTIONS, Observation, Step
from harness.record.drafting import program_text
from harness.targets.base import Target
from harness.verdicts import Side

_Key = TypeVar("_Key")
# Terraform works on several objects at once, so which of them fails first may be a race.
_MAY_RACE = re.compile(r"\b(resource|data|fileset)\b")


def second_runs(target: Target, cases: Mapping[_Key, Case]) -> dict[_Key, Side]:
    """For those of the cases that can vary."""
    again = {
        key: case.program
        for key, case in cases.items()
        if may_vary(case.program) or _MAY_RACE.search(program_text(case.program))
    }
    if not again:
        return {}
    identity = target.prepare()
    return {
        key: Side(identity, each) for key, each in zip(again, target.observe(again.values()), strict=True)
    }


class Steadying:
    """One side's run of a case, and the evidence so far of what varies in it."""

    def __init__(self, case: Case, side: Side) -> None:
        self._case, self._side, self._lens = case, side, lens_for(case.program)
        self._varying: Spots = []
        self._explained: Spots = []
        self._borrowed: list[Blank] = []
        self.is_confirmed = False
        """Whether the reference does just the same, so that a second run could add nothing."""

    def _contrast(self, steps: Steps, model: Steps | None = None) -> Spots:
        expectations = self._case.expectations_for(self._side.identity)
        return Parting(steps, model or self._side.steps, self._lens, expectations).spots

    def consult(self, reference: Target) -> None:
        """The reference is quick enough to show a leaf that seldom varies. No value is taken from it."""
        witness = Side(reference.prepare(), None, reference).witness(self._case.program)
        first = witness.run()
        if first is None or [step.status for step in first] != [step.status for step in self._side.steps]:
            return
        if self._lens.pairs_keys:
            self._varying += wavering(map(self._contrast, chain([first], witness.many_runs())))
        else:
            is_whole = all(map(_tells_as_much, first, self._side.steps))
            self.is_confirmed = is_whole and not self._contrast(first)

    def take(self, second: Side | None) -> None:
        """Adds the side's own second run, if any, and its runs on another day and host."""
        witness = self._side.witness(self._case.program)
        runs: Iterable[Steps] = [second.steps] if second and second.steps else []
        found = [each for steps in runs for each in self._contrast(steps)]
        if self._lens.pairs_keys:
            # Beside what varies, and the reference has not shown to, may lie a leaf that seldom does.
            shown = Coverage([*self._varying, *self._explained])
            more = 0 if all(each in shown for each in found) else ROUNDS
            runs = chain(
                witness.runs_elsewhere(self._side.steps), filter(None, (witness.run() for _ in range(more)))
            )
            found += [each for steps in runs for each in self._contrast(steps)]
        self._varying += found

    def borrow(self, model: "Steadying") -> None:
        """What varies on one release varies on another, as far as the two fail or succeed alike."""
        shown = Coverage(model._varying)
        spots = self._contrast(self._side.steps, model._side.steps)
        self._borrowed = [blank_for(*each, first=True) for each in spots if each in shown]
        placed = {blank_for(*each, first=False) for each in spots}
        self._borrowed += [
            blank
            for blank in model._blanks()
            if blank not in placed
            and self._side.steps[blank.step].status == model._side.steps[blank.step].status
        ]
        self._explained = [each for each in spots if each in shown] + model._varying

    def _blanks(self) -> list[Blank]:
        own = (blank_for(*each, first=False) for each in self._varying if self._lens.pairs_keys)
        return list(dict.fromkeys([*self._borrowed, *own]))

    @property
    def unsteady(self) -> Spots:
        """What varied and cannot be left out: a status, the errors, or anything that had no cause to."""
        return [
            each
            for each in dict.fromkeys(self._varying)
            if not (self._lens.pairs_keys and is_blankable(blank_for(*each, first=False)))
        ]

    @property
    def side(self) -> Side:
        """With the leaves that vary blanked."""
        outcome = self._side.outcome
        if not isinstance(outcome, Observation) or not (blanks := self._blanks()):
            return self._side
        return replace(self._side, outcome=replace(outcome, steps=masked(outcome.steps, blanks)))


def _tells_as_much(step: Step, other: Step) -> bool:
    pairs = [(step, other, name) for name in SECTIONS]
    named = zip(step.diagnostics or (), other.diagnostics or (), strict=False)
    return not any(
        getattr(ours, name) is None and getattr(theirs, name) is not None
        for ours, theirs, name in (*pairs, *((*pair, name) for pair in named for name in NAMING_FIELDS))
    )


def steadied(
    target: Target, reference: Target, runs: Mapping[_Key, tuple[Case, Side]]
) -> dict[_Key, Steadying | Side]:
    """With all the evidence. In place of that, a second run that broke down."""
    found = {key: Steadying(case, side) for key, (case, side) in runs.items()}
    for each in found.values():
        each.consult(reference)
    again = second_runs(target, {key: runs[key][0] for key, each in found.items() if not each.is_confirmed})
    for key, each in found.items():
        each.take(again.get(key))
    return {**found, **{key: side for key, side in again.items() if side.breakdown}}
