"""Which spots follow from others: to show the cause first, and to tell what a difference excuses."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from harness.compare.diagnostics import of_severity
from harness.compare.random_ids import NAMED
from harness.compare.resource_types import resource_type
from harness.compare.sections import section_spots
from harness.compare.spots import SECTION_KINDS, Lens, SectionKind, Spot, Spots
from harness.compare.values import exact, is_within, is_wrapper, leaves, path_of, value_at
from harness.expectation import ABSENT, MaybeJson
from harness.observation import Step

# What a provider makes of a configuration: a stand-in's token, a file's hash, or a new id.
_DIGEST = re.compile(
    rf"{re.escape(NAMED)}.*?\)"
    r"|(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{40,}+=+"
    r"|(?<![0-9a-f])[0-9a-f]{8,}(?:(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})?"
)
_OF_OUTPUTS = ("value", "type", "sensitivity", "unknown", "planned_outputs")
_OF_STATE: tuple[SectionKind, ...] = ("state", "state_details")
_OF_CHECKS = ((("apply",), ("plan",)), (("messages",), ("messages",)))
_MOST_TRACED = 20


class Trail:
    """The causes met so far in the steps of two sides."""

    def __init__(self, ours: Sequence[Step], theirs: Sequence[Step], lens: Lens) -> None:
        self._sides, self._lens = (ours, theirs), lens
        self._by_name: defaultdict[tuple[bool, str], Spots] = defaultdict(list)
        self._digests: set[tuple[str, str]] = set()
        self._failures: set[int] = set()

    def add(self, index: int, spot: Spot) -> None:
        self._by_name[spot.kind in _OF_OUTPUTS, spot.name].append((index, spot))
        if spot.kind == "state":
            self._digests.update(_digest_pairs(spot) or ())
        if spot.kind in ("status", "error") and not spot.name:
            self._failures.add(index)
        if spot.kind == "status":
            # Nothing else of this step is compared, but the next one starts from what it left.
            steps = [side[index] for side in self._sides]
            for kind in _OF_STATE:
                ours, theirs = (getattr(step, kind) or {} for step in steps)
                for each in section_spots(kind, ours, theirs, steps, self._lens):
                    self.add(index, each)

    def spread(self, spots: Iterable[tuple[int, Spot]]) -> Spots:
        """Adds all that follows, at any remove, and returns the rest."""
        rest, count = list(spots), -1
        while len(rest) != count:
            count, waiting, rest = len(rest), rest, []
            for each in waiting:
                if self.explains(*each):
                    self.add(*each)
                else:
                    rest.append(each)
        return rest

    def explains(self, index: int, spot: Spot) -> bool:
        if spot.kind == "status":
            return False
        pairs = _digest_pairs(spot)
        if pairs and self._digests.issuperset(pairs):
            return True
        if spot.kind in ("error", "warning"):
            return False
        if self._follows_a_failure(index, spot):
            return True
        causes = self._by_name[spot.kind in _OF_OUTPUTS, spot.name]
        if spot.kind in _OF_OUTPUTS:
            return any(_of_one_output(spot, cause, index - at) for at, cause in causes if at <= index)
        if spot.kind == "state" and pairs and self._was_invented(index, spot):
            return any(at <= index and cause.kind != "checks" for at, cause in causes)
        if spot.kind == "checks" and spot.path[:1] == ("messages",):
            causes = [
                each
                for listed in self._by_name.values()
                for each in listed
                if each[1].path[:1] == ("messages",)
            ]
        return any(_of_one_object(spot, cause, index - at) for at, cause in causes if at <= index)

    def _follows_a_failure(self, index: int, spot: Spot) -> bool:
        if spot.kind == "planned_outputs" and spot.path == ("actions",):
            return any(at < index for at in self._failures)
        if index not in self._failures:
            return False
        planned = [
            all(each.phase == "apply" for each in of_severity(side[index], "error")) for side in self._sides
        ]
        if planned[0] != planned[1]:
            return spot.kind in ("change", "unknown", *SECTION_KINDS)
        return spot.kind in ("checks", "state_details") or (spot.kind == "state" and not spot.path)

    def _was_invented(self, index: int, spot: Spot) -> bool:
        """Whether the provider supplied the leaf: no plan of this step gave it a value."""
        for side, path in zip(self._sides, (spot.origin[1:], spot.path), strict=True):
            entry = (side[index].resources or {}).get(spot.name)
            unknown = value_at(entry, ("unknown",))
            paths = map(path_of, unknown) if isinstance(unknown, list) else ()
            if entry is None or any(each and each[:1] == path[:1] for each in paths):
                return True
        return False


def _digest_pairs(spot: Spot) -> list[tuple[str, str]] | None:
    """None unless digests are all that tells the two readings apart."""
    if spot.left is ABSENT or spot.right is ABSENT:
        return None
    pairs = []
    ours, theirs = dict(leaves(spot.left)), dict(leaves(spot.right))
    for path in ours.keys() | theirs.keys():
        left, right = ours.get(path), theirs.get(path)
        if isinstance(left, str) and isinstance(right, str) and _DIGEST.split(left) == _DIGEST.split(right):
            pairs += [
                (a, b) for a, b in zip(_DIGEST.findall(left), _DIGEST.findall(right), strict=True) if a != b
            ]
        elif exact(left) != exact(right):
            return None
    return pairs


def _same_readings(one: Spot, other: Spot) -> bool:
    def plain(value: MaybeJson) -> object:
        inner = value_at(value, ("value",)) if is_wrapper(value) else value
        return exact(None if inner is ABSENT else inner)

    is_mark = "sensitive" in (one.aspect, other.aspect)
    return not is_mark and (plain(one.left), plain(one.right)) == (plain(other.left), plain(other.right))


def _of_one_output(spot: Spot, cause: Spot, steps_later: int) -> bool:
    if spot.kind == "planned_outputs" and spot.path == ("actions",):
        return steps_later <= 1 and cause.kind in ("value", "type", "sensitivity", "unknown")
    if steps_later:
        return False
    match spot.kind, cause.kind:
        case "type", "value":
            is_related = is_within(spot.path, cause.path) or is_within(cause.path, spot.path)
            return is_related and cause.aspect != "value"
        case "planned_outputs", "value" if not spot.path:
            return not cause.path and cause.aspect == "extent"
        case ("planned_outputs", "value") | ("value", "planned_outputs"):
            return (
                spot.aspect != "unknown"
                and _attribute(spot) == _attribute(cause)
                and _same_readings(spot, cause)
            )
        case "planned_outputs", "sensitivity":
            return spot.path == ("sensitive",)
        case "planned_outputs", "unknown":
            return spot.aspect == "unknown"
        case "unknown", "planned_outputs":
            return cause.aspect == "unknown"
        case "unknown", "value":
            return not cause.path and cause.aspect == "extent"
    return False


def _is_action(spot: Spot) -> bool:
    return spot.kind == "change" or (spot.kind == "resources" and spot.path in ((), ("actions",)))


def _of_one_object(spot: Spot, cause: Spot, steps_later: int) -> bool:
    if steps_later and cause.kind in _OF_STATE:
        # An object that differed when the step began is planned in another way, and may still differ.
        is_lone = not cause.path and steps_later == 1
        if is_lone and not spot.path:
            return True
        if steps_later == 1 and _is_action(spot):
            return True
    if not steps_later and _is_action(cause):
        is_how = spot.path[:1] != ("after",) or spot.aspect == "unknown" or (len(spot.path) == 1)
        if spot.kind in ("change", "plan_details") or (spot.kind == "resources" and is_how):
            return True
        if not spot.path:
            return True
    if spot.kind == "state" and "type" in spot.path[1:] and cause.kind == "state":
        wrapper = spot.path[: len(spot.path) - spot.path[::-1].index("type") - 1]
        if cause.aspect != "value" and is_within(cause.path, (*wrapper, "value")):
            return True
    if spot.kind == "checks":
        return (spot.path[:1], cause.path[:1]) in _OF_CHECKS and _same_readings(spot, cause)
    is_carried = spot.kind in ("resources", *_OF_STATE) and spot.aspect != "unknown" and bool(spot.path)
    return is_carried and _attribute(spot) == _attribute(cause) and _same_readings(spot, cause)


def _attribute(spot: Spot) -> list[str]:
    """The names down to a leaf, alike in the plan and the state, and in an `input` and its `output`."""
    names = [key for key in spot.path if isinstance(key, str) and key != "value"]
    names = names[1:] if spot.kind in ("resources", "planned_outputs") and names[:1] == ["after"] else names
    if resource_type(spot.name) in ("terraform_data", "data.null_data_source") and names:
        names[0] = names[0].replace("output", "input")
    return names


def _is_derived(spot: Spot) -> bool:
    """Whether it looks like an effect, which never explains its cause."""
    is_second = spot.kind in ("state", "checks") and spot.path[-1:] in (("type",), ("apply",))
    return is_second or bool(_digest_pairs(spot))


def causes_first(spots: Spots, trail: Trail) -> tuple[Spots, Spots]:
    """The spots that follow from no other, and then those that do."""
    causes: Spots = []
    for index in sorted({index for index, _ in spots}):
        here = [each for each in spots if each[0] == index]
        derived: Spots = []
        for each in here:
            if _is_derived(each[1]):
                derived.append(each)
                continue
            if not trail.explains(*each):
                causes.append(each)
            trail.add(*each)
        for _ in range(_MOST_TRACED):
            if derived := trail.spread(derived):
                causes.append(derived.pop(0))
                trail.add(*causes[-1])
        causes += derived
    leading = set(causes)
    return causes, [each for each in spots if each not in leading]
