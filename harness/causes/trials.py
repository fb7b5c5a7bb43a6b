"""Runs of one program on the reference, as mixes of two releases."""

from collections.abc import Callable, Set
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from harness.compare.parting import Parting, lens_for
from harness.compare.spots import Spots
from harness.compare.variation import Steps
from harness.observation import Step
from harness.program import Program
from harness.targets.reference import options_of, run_steps
from reference_impl.chance import TRUE_CHANCE, RepeatedChance
from reference_impl.changes.model import Change
from reference_impl.observer import Observer
from reference_impl.options import Options
from reference_impl.releases import Release
from reference_impl.runtime.state import State

Changes: TypeAlias = frozenset[Change]
Switch: TypeAlias = Callable[[Change], bool]
"""Whether to answer as the second release does. It is asked only of a change in which the two differ."""


@dataclass(frozen=True, eq=False)
class _Mix(Release):
    differing: Set[Change]
    switch: Switch

    def has(self, change: Change) -> bool:
        return (change in self.changes) != (change in self.differing and self.switch(change))


@dataclass(frozen=True, slots=True)
class Trial:
    steps: Steps
    state: State | None
    answers: dict[Change, bool] = field(default_factory=dict)
    """For each differing change that the run asked for, whether it was switched."""

    @property
    def is_answer(self) -> bool:
        return all(step.status in ("ok", "error") for step in self.steps)

    @property
    def is_whole(self) -> bool:
        return all(step.status == "ok" for step in self.steps)


class Trials:
    """Each run is the `first` release with some changes switched to how the `second` has them.

    All runs see one clock and draw the same random values, so only a switch can make them differ.
    """

    def __init__(self, program: Program, first: Release, second: Release) -> None:
        self.program = program
        self.differing: Changes = frozenset(first.changes ^ second.changes)
        self._first, self._second = first, second
        self._carried: State | None = None
        self._lens = lens_for(program)
        self._instant = TRUE_CHANCE.now()
        self._done: list[Trial] = []

    def going_on(self, program: Program, earlier: Trial) -> "Trials":
        """Of another program, on the state that a run left."""
        later = Trials(program, self._first, self._second)
        later._carried = earlier.state
        return later

    def leave_out(self, changes: Set[Change]) -> None:
        """From now on they stay as the first release has them."""
        self.differing = self.differing.difference(changes)

    def switching(self, switched: Set[Change]) -> Trial:
        """A run follows from the answers that it got, so an earlier one that would get the same will do."""
        for trial in self._done:
            if all((change in switched) == answer for change, answer in trial.answers.items()):
                return trial
        self._done.append(self.run(switched.__contains__))
        return self._done[-1]

    def run(self, switch: Switch, observer: Observer | None = None) -> Trial:
        answers: dict[Change, bool] = {}

        def noted(change: Change) -> bool:
            answers[change] = switch(change)
            return answers[change]

        mix = _Mix(self._second.product, self._second.version, self._first.changes, self.differing, noted)

        def options(program: Program, step: int) -> Options:
            chance = RepeatedChance(step, self._instant)
            return replace(options_of(program, step), release=mix, observer=observer, chance=chance)

        try:
            return Trial(*run_steps(self.program, options, self._carried), answers)
        except Exception as error:
            # No binary is such a mix, so there is nothing to report. It is only unlike either release.
            return Trial((Step("crash", detail=repr(error)),) * len(self.program.steps), None, answers)

    def spots(self, one: Trial, other: Trial) -> Spots:
        """Where they part, as a subject would from its oracle."""
        return [] if one.steps == other.steps else Parting(one.steps, other.steps, self._lens).spots
