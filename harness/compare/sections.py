"""Comparing the sections of a step: `resources`, `state` and the others that hold an object by address."""

from collections.abc import Iterator, Mapping, Sequence

from harness.compare.gaps import UNKNOWN, WHOLE, Label, Marks, Rules, gaps
from harness.compare.resource_types import planned_type, type_of
from harness.compare.spots import Lens, SectionKind, Spot
from harness.compare.values import path_of, up_to_a_set, value_at, with_value
from harness.expectation import ABSENT
from harness.notation import ValuePath
from harness.observation import Json, Step

_LABELS: dict[SectionKind, tuple[Label, ...]] = {
    "resources": ("unknown", "sensitive"),
    "planned_outputs": ("unknown",),
}
_TEXTS: Json = ["set", "string"]
_FACTS: dict[str, Json] = {
    "actions": WHOLE,
    "messages": _TEXTS,
    "replace_paths": WHOLE,
    "dependencies": WHOLE,
}


def section_of(step: Step, kind: SectionKind) -> Mapping[str, Json] | None:
    section: Mapping[str, Json] | None = getattr(step, kind)
    return section


def entry_type(kind: SectionKind, name: str, steps: Sequence[Step], lens: Lens) -> Json:
    """The first of the steps that knows a dynamic value's type gives it."""
    if kind == "state":
        return type_of(name, lens.types)
    after: Json = None
    if kind == "resources":
        stored = next((step.state[name] for step in steps if step.state and name in step.state), None)
        after = planned_type(type_of(name, lens.types), stored)
    elif kind == "planned_outputs":
        outputs = (step.outputs[name] for step in steps if step.outputs and name in step.outputs)
        after = next((output.type for output in outputs if output.type), None)
    return ["object", {**_FACTS, "after": after}]


def section_spots(
    kind: SectionKind,
    ours: Mapping[str, Json],
    theirs: Mapping[str, Json],
    steps: Sequence[Step],
    lens: Lens,
    *,
    partial: bool = False,
) -> Iterator[Spot]:
    """With `partial`, theirs is an expectation."""
    if not (ours or theirs):
        return
    types = {name: entry_type(kind, name, steps, lens) for name in (*ours, *theirs)}
    labels = _LABELS.get(kind, ())
    left, right = dict(ours), dict(theirs)
    marks: tuple[set[tuple[Label, ValuePath]], ...] = set(), set()
    for name in types if labels else ():
        for label in labels:
            found = [_take_marks(side, name, label, partial and side is right) for side in (left, right)]
            if None in found and (partial or (name in ours and name in theirs)):
                continue
            for paths, taken in zip(found, marks, strict=True):
                stated = (
                    [_unplaced(path, right.get(name), types[name]) for path in paths or ()]
                    if partial
                    else paths
                )
                taken.update((label, (name, *path)) for path in stated or ())
    # An expectation that lists nothing says that there is nothing.
    type_: Json = ["object", types] if theirs else ["map", None]
    both: tuple[Marks, Marks] = frozenset(marks[0]), frozenset(marks[1])
    for gap in gaps(left, right, type_, Rules(partial, lens.pairs_keys and not partial), both):
        yield Spot.of_gap(kind, gap)


def _take_marks(section: dict[str, Json], name: str, label: Label, is_stated: bool) -> list[ValuePath] | None:
    """Takes a list of paths out of its entry. None if there is none; a malformed one is left to differ."""
    entry = section.get(name)
    written = value_at(entry, (label,))
    read = list(map(path_of, written)) if isinstance(written, list) else [None]
    if None in read:
        return None
    paths = [("after", *path) for path in read if path is not None]
    entry = with_value(entry, (label,), [])
    for path in paths if label == "unknown" else ():
        # A stated `{}` would say that the map is empty, though its unknown entries are listed.
        is_wanted = not is_stated or value_at(entry, path[:-1]) == {}
        if is_wanted and value_at(entry, path) is ABSENT:
            entry = with_value(entry, path, UNKNOWN)
    section[name] = entry
    return paths


def _unplaced(path: ValuePath, stated: Json, type_: Json) -> ValuePath:
    """An index into a set means nothing unless the expectation lists the set's members."""
    to_the_set = up_to_a_set(path, type_)
    if to_the_set == path or isinstance(value_at(stated, to_the_set), list):
        return path
    return (*to_the_set, *(0 if isinstance(key, int) else key for key in path[len(to_the_set) :]))
