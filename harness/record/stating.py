"""The sections of a step as an `expect` states them: compactly, and with nothing that varies."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from harness.compare.sections import section_of
from harness.compare.spots import SECTION_KINDS, Spot
from harness.compare.values import exact, path_of, value_at, with_value, without_nulls
from harness.expectation import ABSENT, VARIES, MaybeJson
from harness.notation import ValuePath
from harness.observation import Json, Step

_MARKS = ("unknown", "sensitive")


def usual_sections(step: Step, before: Step | None, may_be_sensitive: bool) -> dict[str, Json]:
    """The plan, and of the state only what neither the plan nor the step `before` has told."""
    sections: dict[str, dict[str, Json]] = {
        "resources": {
            name: _change(entry, may_be_sensitive) for name, entry in (step.resources or {}).items()
        },
        "planned_outputs": {
            name: {"unknown": entry["unknown"]}
            for name, entry in (step.planned_outputs or {}).items()
            if entry.get("unknown") not in (None, [], [[]], VARIES)
        },
        "plan_details": {name: _compact(entry) for name, entry in (step.plan_details or {}).items()},
        "state": dict(_news(step, before)),
    }
    steady = {
        name: {key: each for key, each in section.items() if key is not VARIES}
        for name, section in sections.items()
    }
    return {name: section for name, section in steady.items() if section}


def _compact(value: Json) -> dict[str, Json]:
    plain = without_nulls(value)
    return {key: each for key, each in plain.items() if each is not VARIES} if isinstance(plain, dict) else {}


def _change(entry: Mapping[str, Json], may_be_sensitive: bool) -> Json:
    change = _compact({**entry, "after": _compact(entry.get("after")) or None})
    for label, is_telling in (("unknown", True), ("sensitive", may_be_sensitive)):
        if not change.get(label) and not (is_telling and entry.get("after") is not None):
            change.pop(label, None)
    return change


def _news(step: Step, before: Step | None) -> Iterator[tuple[str, Json]]:
    for address, attributes in (step.state or {}).items():
        change = (step.resources or {}).get(address)
        if change:
            listed = change.get("unknown")
            paths = map(path_of, listed) if isinstance(listed, list) else ()
            supplied = {path[0] for path in paths if path}
            news = {name: value for name, value in attributes.items() if name in supplied}
        else:
            earlier = ((before and before.state) or {}).get(address, {})
            news = {
                name: value for name, value in attributes.items() if exact(value) != exact(earlier.get(name))
            }
        if stated := _compact(news):
            yield address, stated


def departing_sections(step: Step, spots: Sequence[Spot]) -> dict[str, Json]:
    """The least that tells the step, which is the first side of the spots, from the other side."""
    written: dict[str, Any] = {}
    for kind in SECTION_KINDS:
        section: Json = dict(section_of(step, kind) or {})
        for spot in spots:
            if spot.kind == kind:
                for path in _telling_paths(spot):
                    _state(written.setdefault(kind, {}), section, path, is_state=kind == "state")
    return written


def _telling_paths(spot: Spot) -> list[ValuePath]:
    if spot.aspect == "key":
        return [spot.origin, (*spot.origin[:-1], spot.place[-1])]
    if spot.aspect in _MARKS:
        # An index may be that of a set, and then says nothing without the set's members.
        return [(spot.origin[0], spot.aspect), *([_up_to_a_list(spot.origin)] * _has_index(spot.origin))]
    return [spot.origin]


def _has_index(path: ValuePath) -> bool:
    return _up_to_a_list(path) != path


def _up_to_a_list(path: ValuePath) -> ValuePath:
    return next((path[:length] for length, key in enumerate(path) if isinstance(key, int)), path)


def _state(written: dict[str, Any], section: Json, path: ValuePath, *, is_state: bool) -> None:
    """A list cannot be stated in part, so it is stated whole, less its null attributes."""
    outer = _up_to_a_list(path)
    *owners, last = map(str, outer)
    for key in owners:
        written = written.setdefault(key, {})
        if not isinstance(written, dict):
            return
    whole = _plain(value_at(section, outer))
    if not owners and isinstance(whole, dict):
        whole = {} if is_state else _compact(whole)
    written.setdefault(last, whole)
    inner = path[len(outer) :]
    if inner and isinstance(inner[-1], str):
        written[last] = with_value(written[last], inner, _plain(value_at(section, path)))


def _plain(value: MaybeJson) -> Json:
    return None if value is ABSENT else without_nulls(value)
