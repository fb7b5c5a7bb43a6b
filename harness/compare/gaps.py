"""Where two values differ, exactly: with sets in any order, and with the marks that follow their members."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias

from harness.compare.matching import nearest_pairs
from harness.compare.values import exact, is_open, is_within, is_wrapper, leaves, value_at, without_nulls
from harness.expectation import ABSENT, VARIES, MaybeJson
from harness.notation import ValuePath, member_type, type_kind
from harness.observation import Json

Label: TypeAlias = Literal["unknown", "sensitive"]
Marks: TypeAlias = frozenset[tuple[Label, ValuePath]]
Aspect: TypeAlias = Literal["value", "shape", "extent", "key", "unknown", "sensitive"]
"""A `shape` is another kind of value, or a set of another size. An `extent` is a member of one side alone."""
WHOLE: Json = "whole"
"""In place of a type: a value that is compared, and shown, in one piece."""
UNKNOWN = "(known after apply)"
_NO_MARKS: Marks = frozenset()


class Gap(NamedTuple):
    path: ValuePath
    """In the right value."""
    origin: ValuePath
    """In the left value, whose sets may be in another order."""
    aspect: Aspect
    left: MaybeJson
    right: MaybeJson


@dataclass(frozen=True, slots=True)
class Rules:
    partial: bool = False
    """The right value states only a part: its objects may leave keys out, and its null is also "absent"."""
    pairs_keys: bool = False
    """Keys of one side alone may be random, so what they hold is compared with what the other's hold."""


def gaps(
    left: Json, right: Json, type_: Json, rules: Rules, marks: tuple[Marks, Marks] = (_NO_MARKS, _NO_MARKS)
) -> list[Gap]:
    if marks[0] == marks[1] and exact(left) == exact(right):
        return []
    aligner = _Aligner(rules, *marks)
    aligned = aligner.follow(left, right, type_, (), ())
    found = [*aligner.gaps]
    for path in _differing_paths(aligned, right):
        ours, theirs = value_at(aligned, path), value_at(right, path)
        aspect: Aspect = "value" if type(ours) is type(theirs) else "shape"
        found.append(Gap(path, aligner.origin_of(path), aspect, ours, theirs))
    found += aligner.mark_gaps(left, right)
    return sorted(_outermost(found), key=lambda gap: [(isinstance(key, str), key) for key in gap.path])


def _outermost(found: list[Gap]) -> list[Gap]:
    """Nothing is said of what lies in a part that one side lacks, or does not know."""
    unknown = {gap.path for gap in found if gap.aspect == "unknown"}
    closed = unknown | {gap.path for gap in found if gap.aspect in ("shape", "extent")}
    return [
        gap
        for gap in found
        if not any(gap.path[:length] in closed for length in range(len(gap.path)))
        and (gap.aspect in ("unknown", "sensitive", "key") or gap.path not in unknown)
    ]


def _differing_paths(aligned: Json, right: Json) -> list[ValuePath]:
    if exact(aligned) == exact(right):
        return []
    placed = dict.fromkeys(_deep_paths(aligned, right))
    # deepdiff places the differences. Its silence is never taken for equality.
    for path in _unlike_leaves(aligned, right):
        if not any(path[:length] in placed for length in range(len(path) + 1)):
            placed[path] = None
    return list(placed) or [()]


def _unlike_leaves(aligned: Json, right: Json) -> Iterator[ValuePath]:
    for path, theirs in leaves(right):
        ours = value_at(aligned, path)
        if type(ours) is not type(theirs) or ours != theirs:
            yield path


def _deep_paths(left: Json, right: Json) -> Iterator[ValuePath]:
    from deepdiff import DeepDiff

    try:
        tree: Any = DeepDiff(
            left,
            right,
            view="tree",
            ignore_private_variables=False,
            zip_ordered_iterables=True,
            threshold_to_diff_deeper=0,
        )
    except RecursionError:
        return
    for levels in tree.values():
        for level in levels:
            yield tuple(level.path(output_format="list"))


class _Aligner:
    """Lays the left value out like the right one, and notes where that cannot be done."""

    def __init__(self, rules: Rules, ours: Marks, theirs: Marks) -> None:
        self._rules, self._ours, self._theirs = rules, ours, theirs
        self._origins: dict[ValuePath, ValuePath] = {}
        self._destinations: dict[ValuePath, ValuePath] = {}
        self._holes: set[ValuePath] = set()
        self.gaps: list[Gap] = []

    def follow(self, left: Json, right: Json, type_: Json, origin: ValuePath, path: ValuePath) -> Json:
        if origin[-1:] != path[-1:]:
            self._origins[path], self._destinations[origin] = origin, path
        if left is VARIES or right is VARIES:
            self._holes.add(path)
            return right
        if type_ == WHOLE:
            return self._gap(path, origin, "value", left, right) if exact(left) != exact(right) else right
        if isinstance(left, dict) and isinstance(right, dict):
            if is_wrapper(left) and type_kind(type_) != "object":
                type_ = ["object", {"value": left["type"], "type": WHOLE}]
            return self._objects(left, right, type_, origin, path)
        if isinstance(left, list) and isinstance(right, list):
            return self._sequences(left, right, type_, origin, path)
        return left

    def _gap(self, path: ValuePath, origin: ValuePath, aspect: Aspect, left: MaybeJson, right: Json) -> Json:
        self.gaps.append(Gap(path, origin, aspect, left, right))
        return right

    def _objects(
        self, left: dict[str, Json], right: dict[str, Json], type_: Json, origin: ValuePath, path: ValuePath
    ) -> Json:
        ours, theirs = [key for key in left if key not in right], [key for key in right if key not in left]
        if is_open(left) or is_open(right):
            ours = [key for key in ours if key is not VARIES and not is_open(right)]
            theirs = [key for key in theirs if key is not VARIES and not is_open(left)]
            self._holes.update((*path, key) for key in left.keys() ^ right.keys())
        if self._rules.partial:
            # An empty map has no part to state, so it states the whole.
            is_whole = not right and type_kind(type_) == "map"
            ours = [key for key in ours if is_whole and left[key] is not None]
            theirs = [key for key in theirs if right[key] is not None]
        renamed: dict[str, str] = {}
        if self._rules.pairs_keys and ours and theirs:
            pairs = self._pairs(left, ours, right, theirs, type_, origin, path)
            renamed = {theirs[at]: ours[partner] for at, partner in pairs.items()}
        aligned = dict(right)
        for key, member in right.items():
            own = renamed.get(key, key)
            here, there = (*origin, own), (*path, key)
            if own != key:
                self.gaps.append(Gap(there, here, "key", own, key))
            if own in left:
                aligned[key] = self.follow(
                    left[own], member, member_type(type_, own) or member_type(type_, key), here, there
                )
            elif key in theirs:
                self._gap(there, here, "extent", ABSENT, member)
        for key in set(ours) - set(renamed.values()):
            self.gaps.append(Gap((*path, key), (*origin, key), "extent", left[key], ABSENT))
        return aligned

    def _sequences(
        self, left: list[Json], right: list[Json], type_: Json, origin: ValuePath, path: ValuePath
    ) -> Json:
        shared = min(len(left), len(right))
        partners = {index: index for index in range(shared)}
        if type_kind(type_) == "set":
            if len(left) != len(right):
                return self._gap(path, origin, "shape", left, right)
            partners = self._pairs(left, range(shared), right, range(shared), type_, origin, path)
        for index in range(shared, max(len(left), len(right))):
            sides = value_at(left, (index,)), value_at(right, (index,))
            self.gaps.append(Gap((*path, index), (*origin, index), "extent", *sides))
        aligned = [
            self.follow(left[own], right[index], member_type(type_, index), (*origin, own), (*path, index))
            for index, own in sorted(partners.items())
        ]
        return aligned + right[shared:]

    def _pairs(
        self,
        left: Any,
        our_keys: Sequence[str | int],
        right: Any,
        their_keys: Sequence[str | int],
        type_: Json,
        origin: ValuePath,
        path: ValuePath,
    ) -> dict[int, int]:
        """From a place among their keys to one among ours. Equal members are paired first."""
        our_marks, their_marks = _by_member(self._ours, origin), _by_member(self._theirs, path)
        ours = [(left[key], frozenset(our_marks[key])) for key in our_keys]
        theirs = [(right[key], frozenset(their_marks[key])) for key in their_keys]
        waiting: defaultdict[object, list[int]] = defaultdict(list)
        for index, member in reversed(list(enumerate(ours))):
            waiting[self._likeness(*member)].append(index)
        partners = {
            index: twins.pop()
            for index, member in enumerate(theirs)
            if (twins := waiting[self._likeness(*member)])
        }
        our_rest = sorted(index for twins in waiting.values() for index in twins)
        their_rest = [index for index in range(len(theirs)) if index not in partners]
        if not any(isinstance(each, dict | list) for each, _ in theirs):
            return partners | dict(zip(their_rest, our_rest, strict=False))

        def distance(one: int, other: int) -> int:
            trial = _Aligner(self._rules, ours[one][1], theirs[other][1])
            own, their = ours[one][0], theirs[other][0]
            aligned = trial.follow(own, their, member_type(type_, their_keys[other]), (), ())
            return len([*trial.gaps, *trial.mark_gaps(own, their), *_unlike_leaves(aligned, their)])

        partners |= nearest_pairs(our_rest, their_rest, distance)
        if self._rules.partial and our_rest and any(distance(*pair[::-1]) for pair in partners.items()):
            # A member that states little may have taken the only partner of one that states more.
            return nearest_pairs(range(len(ours)), range(len(theirs)), distance)
        return partners

    def _likeness(self, value: Json, marks: Marks) -> object:
        return exact(without_nulls(value) if self._rules.partial else value), marks

    def origin_of(self, path: ValuePath) -> ValuePath:
        return _moved(path, self._origins)

    def mark_gaps(self, left: Json, right: Json) -> Iterator[Gap]:
        ours = {(label, _moved(origin, self._destinations)) for label, origin in self._ours}
        for label, path in sorted(ours ^ self._theirs, key=repr):
            if any(is_within(path, hole) for hole in self._holes):
                continue
            origin, is_ours = self.origin_of(path), (label, path) in ours
            if label == "sensitive":
                yield Gap(path, origin, label, is_ours, not is_ours)
            elif is_ours:
                yield Gap(path, origin, label, UNKNOWN, value_at(right, path))
            else:
                yield Gap(path, origin, label, value_at(left, origin), UNKNOWN)


def _moved(path: ValuePath, moves: dict[ValuePath, ValuePath]) -> ValuePath:
    for length in range(len(path), 0, -1):
        if path[:length] in moves:
            return (*moves[path[:length]], *path[length:])
    return path


def _by_member(marks: Marks, owner: ValuePath) -> defaultdict[str | int, set[tuple[Label, ValuePath]]]:
    found: defaultdict[str | int, set[tuple[Label, ValuePath]]] = defaultdict(set)
    for label, path in marks:
        if len(path) > len(owner) and is_within(path, owner):
            found[path[len(owner)]].add((label, path[len(owner) + 1 :]))
    return found
