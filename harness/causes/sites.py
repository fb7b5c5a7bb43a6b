"""Where in a program a change has its effect, found by switching it at some expressions only."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from harness.causes.search import effective
from harness.causes.trials import Changes, Trial, Trials
from reference_impl.changes.model import Change
from reference_impl.config.model import ModuleTree
from reference_impl.observer import Observer
from reference_impl.results import Phase
from reference_impl.syntax.nodes import Expression
from reference_impl.values.value import Value

# The search is cut short by the work of a run and not by the clock, so that it always gives the same.
_EVALUATIONS = 500_000
_FEWEST_RUNS = 8


class Site(NamedTuple):
    """The line on which an expression starts."""

    file: str
    line: int


_ELSEWHERE = Site("", 0)
"""Stands for all that asks while no expression is evaluated: loading, planning a resource and so on."""


@dataclass(frozen=True, slots=True)
class Meeting:
    site: Site | None
    """None if the rule is not an expression's."""
    without: Trial
    within: Trial | None
    """The run with the change switched there. None if the search ended before it was tried."""
    visited: frozenset[str]
    """With no site: the objects that were last visited when the rule was met."""


class _Watcher(Observer):
    def __init__(self, trials: Trials) -> None:
        self._program = trials.program
        self._open: list[Expression] = []
        self.address = ""
        self.evaluations = 0
        self.is_loading = True

    def loaded(self, root: ModuleTree) -> None:
        self.is_loading = False

    def visiting(self, phase: Phase, address: str) -> None:
        self.address = address
        self._open.clear()

    def entered(self, node: Expression) -> None:
        self._open.append(node)
        self.evaluations += 1

    def evaluated(self, node: Expression, value: Value) -> None:
        self._open.pop()

    def site(self) -> Site:
        """The innermost expression that stands in a file, as one in a `templatestring` does not."""
        for node in reversed(self._open):
            path = posixpath.normpath(posixpath.join(self._program.root, node.range.filename))
            if any(path in files for files in self._program.steps):
                return Site(posixpath.normpath(node.range.filename), node.range.position[0])
        return _ELSEWHERE


def meetings(trials: Trials, change: Change, beside: Changes) -> list[Meeting]:
    """Of a change that has an effect when it is switched `beside` those others."""
    asking: set[Site] = set()
    visited: set[str] = set()

    def run(sites: frozenset[Site] | None) -> tuple[Trial, int]:
        watcher = _Watcher(trials)

        def switch(asked: Change) -> bool:
            if asked is not change:
                return asked in beside
            asking.add(site := watcher.site())
            if site == _ELSEWHERE:
                visited.add(watcher.address)
            return sites is None or site in sites

        return trials.run(switch, watcher), watcher.evaluations

    without = trials.switching(beside)
    everywhere, work = run(None)
    if not everywhere.is_whole:
        # An error cut that run short, so the other goes further.
        work = max(work, run(frozenset())[1])
    sites = sorted(asking)
    tried = {frozenset(sites): everywhere}
    most_runs = max(_EVALUATIONS // (work + 1000), _FEWEST_RUNS)

    def has_effect(some: frozenset[Site]) -> bool:
        if some and some not in tried and len(tried) <= most_runs:
            tried[some] = run(some)[0]
        return bool(some) and (some not in tried or bool(trials.spots(without, tried[some])))

    found = effective(sites, has_effect)

    def within(site: Site) -> Trial | None:
        alone = tried.get(frozenset({site}))
        return alone if alone is None or trials.spots(without, alone) else everywhere

    met = [
        Meeting(None if site == _ELSEWHERE else site, without, within(site), frozenset(visited))
        for site in found
    ]
    if _ELSEWHERE in found and without.is_whole and not everywhere.is_whole:
        met += [Meeting(None, without, each, frozenset()) for each in _later_refusals(trials, change, beside)]
    return met


def _later_refusals(trials: Trials, change: Change, beside: Changes) -> Iterator[Trial]:
    """Loading stops at a module in error. So each run lets pass all that the runs before it asked about."""
    passed = asks = 0

    def switch(asked: Change) -> bool:
        nonlocal asks
        asks += asked is change
        return watcher.is_loading and asks > passed if asked is change else asked in beside

    while True:
        watcher, asks = _Watcher(trials), 0
        trial = trials.run(switch, watcher)
        if not watcher.is_loading or asks <= passed:
            return
        if passed:
            yield trial
        passed = asks
