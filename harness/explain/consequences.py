"""What hopeless comparisons do to the plan, found by planning again with each one converting its operands."""

from collections.abc import Set
from typing import cast

from harness.explain.findings import Effect
from harness.explain.trace import Changes, Place, Trace

_MOST_TOLD_APART = 6
"""Each costs a plan."""


def consequences(trace: Trace, comparisons: Set[Place]) -> dict[Place, dict[str, Effect]] | None:
    """None if there is no plan with the operands converted."""
    if not comparisons or trace.plan is None:
        return {}
    effects = _effects(trace, comparisons)
    if not effects:
        return None if effects is None else {}
    if not 1 < len(comparisons) <= _MOST_TOLD_APART:
        return dict.fromkeys(comparisons, effects)
    # An effect is a comparison's if mending all the others does not undo it. One that is nobody's is shared.
    mended = {each: _effects(trace, comparisons - {each}) or {} for each in comparisons}
    shared = {address for address in effects if all(address in each for each in mended.values())}
    return {
        place: {
            address: effect
            for address, effect in effects.items()
            if address in shared or address not in undone
        }
        for place, undone in mended.items()
    }


def _effects(trace: Trace, comparisons: Set[Place]) -> dict[str, Effect] | None:
    meant = trace.plan_converting(comparisons)
    return None if trace.plan is None or meant is None else _differences(trace.plan, meant)


def _differences(actual: Changes, meant: Changes) -> dict[str, Effect]:
    effects: dict[str, Effect] = {}
    for address in sorted({*actual, *meant}):
        action = actual.get(address)
        if action in ("delete", "replace", "update", "create") and action != meant.get(address):
            effects[address] = cast(Effect, action)
        elif action is None and meant[address] == "create":
            effects[address] = "not-created"
    return effects
