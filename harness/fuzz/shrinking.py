"""Making diverging cases minimal. All of them take each step together, so the oracle gets full batches."""

from dataclasses import dataclass, field

from harness.fuzz.drafts import Draft
from harness.fuzz.trials import Pair, Trial, endings, sides

_TRIES_FOR_AN_EXPRESSION = 600
_TRIES_FOR_A_CONFIGURATION = 150
_STRIDE_FOR_AN_EXPRESSION = 20
_STRIDE_FOR_A_CONFIGURATION = 5
"""Configurations cannot be batched, so fewer are tried before the best is taken."""


@dataclass(eq=False)
class Shrinking:
    best: Trial
    tried: set[tuple[str, ...]] = field(default_factory=set)
    oracle_runs: int = 0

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
        untried = {each.texts: each for each in draft.reductions() if each.texts not in self.tried}
        chosen = sorted(untried.values(), key=lambda each: each.size)[:stride]
        self.tried.update(each.texts for each in chosen)
        return chosen

    def consider(self, trial: Trial) -> None:
        self.oracle_runs += 1
        if trial.symptom == self.best.symptom and trial.draft.size < self.best.draft.size:
            self.best = trial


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
