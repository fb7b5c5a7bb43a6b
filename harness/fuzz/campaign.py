"""A run of the fuzzer: rounds of generating and comparing, each followed by shrinking what diverged."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path

from harness.fuzz.drafts import Draft
from harness.fuzz.findings import Finding, write_finding
from harness.fuzz.shrinking import Shrinking, shrink
from harness.fuzz.trials import Pair, Symptom, Trial

_ROUND = 5000
_AT_ONCE_FOR_A_SYMPTOM = 3
_REPEATS = 8


@dataclass
class Campaign:
    pair: Pair
    folder: Path
    on_progress: Callable[["Campaign"], None]
    counts: Counter[str] = field(default_factory=Counter)
    """Of the `cases`, how many `succeeded`, `crashed` the oracle, `diverged` or were `unsteady`."""
    by_function: Counter[tuple[str, bool]] = field(default_factory=Counter)
    """How often the oracle gave a value (True) or an error for the cases that are meant to try a function."""
    by_kind: Counter[tuple[str, bool]] = field(default_factory=Counter)
    """The same for each kind of case."""
    declined: Counter[str] = field(default_factory=Counter)
    """Why cases were not compared."""
    findings: list[Finding] = field(default_factory=list)
    suspects: list[Shrinking] = field(default_factory=list)

    def run(self, drafts: Iterator[Draft]) -> None:
        """However it ends, what has diverged is written out, shrunk as far as it got."""
        try:
            for first in drafts:
                self._compare(chain([first], islice(drafts, _ROUND - 1)))
                while wave := self._next_wave():
                    shrink(self.pair, wave)
                    self._settle(wave, self._steady(wave))
        finally:
            while wave := self._next_wave():
                self._settle(wave, wave)

    def _compare(self, drafts: Iterable[Draft]) -> None:
        with closing(self.pair.trials(drafts)) as trials:
            for trial in trials:
                succeeded = trial.oracle.steps != () and all(
                    step.status == "ok" for step in trial.oracle.steps
                )
                self.counts.update(cases=1, succeeded=succeeded)
                self.by_kind[trial.draft.kind, succeeded] += 1
                if trial.obstacle:
                    self.declined[trial.obstacle] += 1
                if trial.draft.function:
                    self.by_function[trial.draft.function, succeeded] += 1
                if trial.symptom:
                    self.counts[_heading(trial)] += 1
                    self.suspects.append(Shrinking(trial))
                self.on_progress(self)

    def _next_wave(self) -> list[Shrinking]:
        """The smallest few of each symptom. What they turn out to be may explain the rest."""
        self.suspects = [each for each in self.suspects if not self._is_known(each.best, shrunk=False)]
        by_symptom: defaultdict[Symptom | None, list[Shrinking]] = defaultdict(list)
        for suspect in sorted(self.suspects, key=lambda each: each.best.draft.size):
            by_symptom[suspect.best.symptom].append(suspect)
        return [each for alike in by_symptom.values() for each in alike[:_AT_ONCE_FOR_A_SYMPTOM]]

    def _steady(self, wave: list[Shrinking]) -> list[Shrinking]:
        """Those that diverge every time. Terraform visits maps in random order, and sometimes that shows."""
        repeats = list(self.pair.trials(each.best.draft for each in wave for _ in range(_REPEATS)))
        runs = (repeats[start : start + _REPEATS] for start in range(0, len(repeats), _REPEATS))
        return [each for each, again in zip(wave, runs, strict=True) if not _only_sometimes(each.best, again)]

    def _settle(self, wave: list[Shrinking], confirmed: list[Shrinking]) -> None:
        for each in sorted(confirmed, key=lambda each: (len(each.best.draft.labels()), each.best.draft.size)):
            if not self._is_known(each.best, shrunk=True):
                self.findings.append(write_finding(each.best, self.folder))
        for each in wave:
            if each not in confirmed:
                self.counts.update({"unsteady": 1, _heading(each.best): -1})
        self.suspects = [each for each in self.suspects if each not in wave]
        self.on_progress(self)

    def _is_known(self, trial: Trial, *, shrunk: bool) -> bool:
        finding = next((each for each in self.findings if each.explains(trial, shrunk=shrunk)), None)
        if finding is not None:
            finding.cases += 1
        return finding is not None


def _heading(trial: Trial) -> str:
    return "crashed" if trial.is_crash else "diverged"


def _only_sometimes(first: Trial, repeats: list[Trial]) -> bool:
    """Whether the oracle also gives the subject's first answer. A subject that wavers is still at fault."""
    return any(
        not again.obstacle and Trial(first.draft, first.subject, again.oracle).symptom is None
        for again in repeats
    )
