"""The sections of a step as lines, one for each leaf, by path."""

from collections.abc import Iterator

from harness.compare.divergences import section_path, shown_value
from harness.compare.gaps import UNKNOWN
from harness.compare.sections import entry_type, section_of
from harness.compare.spots import SECTION_KINDS, Lens, SectionKind
from harness.compare.values import exact, is_wrapper, members, path_of, value_at, with_value
from harness.notation import ValuePath, member_type, type_kind, type_text
from harness.observation import Json, Step

LABELS: dict[SectionKind, str] = {
    "resources": "planned",
    "planned_outputs": "planned",
    "plan_details": "planned",
    "state": "state",
    "state_details": "state",
    "checks": "check",
}


class _Shown(str):
    """A leaf that is already in words."""


def section_lines(step: Step, lens: Lens) -> Iterator[tuple[str, str]]:
    """Labels and texts. Nulls are left out, and so is what another line has told."""
    told: set[str] = set()
    for kind in sorted(SECTION_KINDS, key=list(LABELS).index):
        for name, entry in sorted((section_of(step, kind) or {}).items()):
            type_ = entry_type(kind, name, [step], lens)
            for path, text in _texts(_in_order(_marked(kind, name, entry, step), type_), (), kind):
                whole = f"{section_path(kind, name, path, type_)} = {text}"
                if whole not in told:
                    told.add(whole)
                    yield LABELS[kind], whole


def _marked(kind: SectionKind, name: str, entry: Json, step: Step) -> Json:
    if kind not in ("resources", "planned_outputs") or not isinstance(entry, dict):
        return entry
    if kind == "planned_outputs" and _is_plain(name, entry, step):
        return None
    marked: Json = {key: value for key, value in entry.items() if key not in ("unknown", "sensitive")}
    for label in ("unknown", "sensitive"):
        listed = entry.get(label)
        for path in map(path_of, listed) if isinstance(listed, list) else ():
            if path is not None:
                old = value_at(marked, ("after", *path))
                text = UNKNOWN if label == "unknown" else f"{shown_value(old)} (sensitive)"
                marked = with_value(marked, ("after", *path), _Shown(text))
    return marked


def _is_plain(name: str, entry: dict[str, Json], step: Step) -> bool:
    """Whether the lines of the output itself say as much."""
    output = (step.outputs or {}).get(name)
    is_as_applied = output is not None and exact(entry.get("after")) == exact(output.value)
    return entry.get("actions") == ["create"] and (is_as_applied or entry.get("unknown") == [[]])


def _in_order(value: Json, type_: Json) -> Json:
    if isinstance(value, dict) and is_wrapper(value) and type_kind(type_) != "object":
        return {"value": _in_order(value["value"], value["type"]), "type": _Shown(type_text(value["type"]))}
    if isinstance(value, dict):
        return {key: _in_order(value[key], member_type(type_, key)) for key in sorted(value)}
    if isinstance(value, list):
        items = [_in_order(each, member_type(type_, index)) for index, each in enumerate(value)]
        return sorted(items, key=exact) if type_kind(type_) == "set" else items
    return value


def _texts(value: Json, path: ValuePath, kind: SectionKind) -> Iterator[tuple[ValuePath, str]]:
    is_fact = kind != "state" and len(path) == 1 and path != ("after",)
    if isinstance(value, dict | list) and value and not is_fact:
        for key, member in members(value):
            yield from _texts(member, (*path, key), kind)
    elif value not in (None, [], {}) or (path and isinstance(path[-1], int)):
        yield path, value if isinstance(value, _Shown) else shown_value(value)
