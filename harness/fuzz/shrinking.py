"""Making diverging cases minimal. All of them take each step together, so the oracle gets full batches."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import islice

from harness.fuzz.drafts import Draft
from harness.fuzz.trials import Pair, Trial, endings, sides

_TRIES_FOR_AN_EXPRESSION = 600
_TRIES_FOR_A_CONFIGURATION = 150
_STRIDE_FOR_AN_EXPRESSION = 20
_STRIDE_FOR_A_CONFIGURATION = 5
"""Configurations cannot be batched, so fewer are tried before the best is taken."""

_Cut = frozenset[tuple[str, int]]
"""How many times each line is added, or taken away."""


@dataclass(eq=False)
class Shrinking:
    best: Trial
    tried: set[tuple[str, ...]] = field(default_factory=set)
    oracle_runs: int = 0
    refuted: set[_Cut] = field(default_factory=set)
    """Cuts that lost the symptom of a configuration. They would most likely lose it again."""
    _source: Draft | None = None
    _pending: list[Draft] = field(default_factory=list)

    def candidates(self) -> list[Draft]:
        """The boldest of the reductions not yet tried."""
        draft = self.best.draft
        tries, stride = (
            (_TRIES_FOR_AN_EXPRESSION, _STRIDE_FOR_AN_EXPRESSION)
            if draft.is_expression
            else (_TRIES_FOR_A_CONFIGURATION, _STRIDE_FOR_A_CONFIGURATION)
        )
        if self.oracle_runs >= tries:
            return []
        if self._source is not draft:
            distinct = {each.texts: each for each in draft.reductions()}
            self._source, self._pending = draft, sorted(distinct.values(), key=lambda each: each.size)
        untried = (each for each in self._pending if each.texts not in self.tried)
        chosen = list(islice((each for each in untried if not self._is_refuted(each)), stride))
        self.tried.update(each.texts for each in chosen)
        return chosen

    def consider(self, trial: Trial) -> None:
        self.oracle_runs += 1
        if trial.symptom != self.best.symptom:
            if not trial.draft.is_expression:
                self.refuted.add(self._cut(trial.draft))
        elif trial.draft.size < self.best.draft.size:
            self.best = trial

    def _is_refuted(self, smaller: Draft) -> bool:
        return bool(self.refuted) and self._cut(smaller) in self.refuted

    def _cut(self, smaller: Draft) -> _Cut:
        assert self._source is not None
        lines = Counter("\n".join(smaller.texts).splitlines())
        lines.subtract("\n".join(self._source.texts).splitlines())
        return frozenset(each for each in lines.items() if each[1])


def shrink(pair: Pair, shrinkings: list[Shrinking]) -> None:
    """Each one's `best` is a case with its symptom all along, so an interruption loses nothing."""
    while attempts := [(each, draft) for each in shrinkings for draft in each.candidates()]:
        ours = sides(pair.subject, [draft for _, draft in attempts])
        # The oracle is the slow side, so it is asked only where the subject still behaves as it did.
        hopeful = [
            (each, draft, subject)
            for (each, draft), subject in zip(attempts, ours, strict=True)
            if each.best.symptom and each.best.symptom.subject in endings(subject)
        ]
        theirs = sides(pair.oracle, [draft for _, draft, _ in hopeful])
        for (each, draft, subject), oracle in zip(hopeful, theirs, strict=True):
            each.consider(Trial(draft, subject, oracle))
