"""Which named changes make a program behave otherwise on one release than on another."""

from collections.abc import Iterable

from harness.causes.search import effective, minimal
from harness.causes.trials import Changes, Trials
from harness.program import Program
from reference_impl.changes.model import Change
from reference_impl.releases import release_named


def causes_between(program: Program, one: str, other: str) -> tuple[str, ...] | None:
    """The fewest changes that turn what the reference observes as `one` into what it does as `other`.

    The releases are spelled as `terraform@1.5.7`. None if the reference does not play one of them, or
    declines the program. Whether the binaries do as the reference does is for the caller to check.
    """
    try:
        trials = Trials(program, release_named(one), release_named(other))
    except ValueError:
        return None
    if not trials.switching(trials.differing).is_answer:
        return None
    return tuple(each.name for each in _needed(trials, frozenset()))


def changes_met(trials: Trials) -> dict[Change, Changes]:
    """Every change that has an effect, even behind another's error, with the switches beside which it has.

    They are switched in the first release, where no new error hides it. Then come those that the
    second release needs as well, and those that act only together and behind an error.
    """
    first, second = trials.switching(frozenset()), trials.switching(trials.differing)
    if not trials.spots(first, second):
        return {}

    def has_effect(switched: Changes) -> bool:
        return bool(trials.spots(first, trials.switching(switched)))

    found = effective(_in_order(first.answers.keys() & trials.differing), has_effect)
    met: dict[Change, Changes] = {each: frozenset() for each in found if has_effect(frozenset({each}))}
    # Where the first release fails, the second is the side on which nothing is hidden.
    for change in () if first.is_whole else _in_order(second.answers.keys() - met.keys()):
        if trials.spots(second, trials.switching(trials.differing - {change})):
            met[change] = trials.differing - {change}
    alone = frozenset(met)
    together = frozenset(_needed(trials, alone))
    met |= {change: (alone | together) - {change} for change in together}
    while trials.spots(first, rest := trials.switching(trials.differing.difference(met))):
        suspects = _in_order(rest.answers.keys() - met.keys())
        hidden = frozenset(minimal(suspects, has_effect))
        met |= {change: hidden - {change} for change in hidden}
    return {change: met[change] for change in _in_order(met)}


def _needed(trials: Trials, given: Changes) -> list[Change]:
    """What must be switched besides, to observe what the second release does."""
    goal = trials.switching(trials.differing)
    # Where either of two will do, a missing feature is the better explanation, so it is spared last.
    suspects = sorted(_in_order(goal.answers.keys() - given), key=lambda each: each.kind == "feature")
    return _in_order(minimal(suspects, lambda some: not trials.spots(goal, trials.switching(given | some))))


def _in_order(changes: Iterable[Change]) -> list[Change]:
    return sorted(changes, key=lambda each: each.name)
