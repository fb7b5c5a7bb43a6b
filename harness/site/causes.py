"""Why a target reads as it does: named changes, or else a reason in free text."""

import re
from collections.abc import Iterable, Sequence

from harness.catalogue import CHANGES, LISTED, can_break, has
from harness.site.model import Cause, Reading, State, Target
from harness.site.runs import Difference
from harness.targets.base import Identity
from harness.wording import printable

# A reason that `record` wrote names its case's own values and places, so hardly two are the same.
_THEMES = {
    r"reports (`[^`]+`) (at|with|in \d)\b": r"Reports \1 at another place, or naming something else.",
    r"reports (`[^`]+`)": r"Reports \1.",
    r"(?:succeeds, and )?does not report (`[^`]+`)": r"Does not report \1.",
    r"warns (`[^`]+`) (at|with|in \d)\b": r"Warns \1 at another place.",
    r"warns (`[^`]+`)": r"Warns \1.",
    r"does not warn (`[^`]+`)": r"Does not warn \1.",
    r"has no (function|resource type) (`[^`]+`)[.;]": r"Has no \1 \2.",
    r"gives (no )?`": "Gives another value or type.",
    r"(knows|does not know) `": "Knows other values in the plan.",
    r"(marks|leaves) `": "Marks other values as sensitive.",
    r"plans (`|no change for `)": "Plans other actions.",
    r"fails: `": "Fails.",
}


def reading_of(state: State, difference: Difference | None) -> Reading:
    """With no lines yet. A change that this version does not know stays as the reason's words."""
    if difference is None:
        return Reading(state, (), "")
    known = tuple(name for name in difference.changes if name in CHANGES)
    reason = difference.reason
    for change in map(CHANGES.__getitem__, known):
        sentences = "|".join(map(re.escape, (change.before, change.after)))
        reason = re.sub(rf"\[{change.name}\] On \S+: ({sentences}) ?", "", reason)
    reason = printable(reason.strip())
    return Reading(state, (), reason, known, _theme(reason))


def _theme(reason: str) -> str:
    for pattern, words in _THEMES.items():
        if found := re.match(rf"(?i)(?:In step \d+, )?{pattern}", reason):
            return found.expand(words)
    return ""


def lack_the_same(one: Reading, other: Reading) -> bool:
    """One may have skipped the case, where the other ran it to its error."""
    return any(name in other.changes and CHANGES[name].kind == "feature" for name in one.changes)


def cited_causes(readings: Iterable[Reading], targets: Sequence[Target]) -> dict[str, Cause]:
    identities = list(map(_identity, targets))
    names = sorted({name for reading in readings for name in reading.changes})
    return {
        change.name: Cause(
            change.kind,
            change.before,
            change.after,
            [place for place, each in enumerate(identities) if has(each, change)],
            (can_break(change, gained=False), can_break(change, gained=True)),
        )
        for change in map(CHANGES.__getitem__, names)
    }


def _identity(target: Target) -> Identity:
    if target.product == "reference":
        return Identity(target.name, "reference", plays=LISTED.get(target.played))
    if target.product == "opentofu":
        return Identity(target.name, "opentofu", target.version)
    return Identity(target.name, "terraform" if target.product == "terraform" else "command", target.version)
