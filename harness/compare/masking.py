"""Blanking the parts of a run that vary, so that it can be written down, or compared with no more runs."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from harness.compare.diagnostics import diagnostic_name, naming
from harness.compare.random_ids import NAMED, drawn_ids
from harness.compare.spots import SECTION_KINDS, Kind, Spot
from harness.compare.values import value_at, with_value
from harness.expectation import ABSENT, VARIES
from harness.notation import ValuePath
from harness.observation import NAMING_FIELDS, Diagnostic, Json, Step


class Blank(NamedTuple):
    step: int
    """Counted from 0."""
    kind: Kind
    place: ValuePath
    is_member: bool = False
    """What varies is the last key of the place, or whether the collection has it."""


def blank_for(index: int, spot: Spot, *, first: bool) -> Blank:
    """On the first or the second side of the spot."""
    place = spot.origin if first else spot.place
    if spot.aspect in ("unknown", "sensitive"):
        place = (spot.name, spot.aspect)
    return Blank(index, spot.kind, place, spot.aspect in ("key", "extent"))


def is_blankable(blank: Blank) -> bool:
    """A step whose very status or errors vary has no steady part."""
    return blank.kind != "status" and (blank.kind not in ("error", "warning") or len(blank.place) > 1)


def masked(steps: Sequence[Step], blanks: Iterable[Blank]) -> tuple[Step, ...]:
    result, ids = list(steps), drawn_ids(steps)

    def as_drawn(key: str | int) -> str | int:
        """A place is found where ids go by their names."""
        for name in ids if isinstance(key, str) and NAMED in key else ():
            key = str(key).replace(name, ids[name])
        return key

    for blank in filter(is_blankable, blanks):
        if 0 <= blank.step < len(result):
            place = tuple(map(as_drawn, blank.place))
            result[blank.step] = _masked(result[blank.step], blank._replace(place=place))
    return tuple(result)


def _masked(step: Step, blank: Blank) -> Step:
    _, kind, place, is_member = blank
    if kind == "unknown":
        return replace(step, unknown=None)
    if kind == "change" or kind in SECTION_KINDS:
        field = "changes" if kind == "change" else kind
        table = _blanked(getattr(step, field), place, is_member)
        changed: dict[str, Any] = {field: _as_section(table) if kind in SECTION_KINDS else table}
        return replace(step, **changed)
    if kind in ("error", "warning"):
        listed = step.diagnostics and tuple(_masked_diagnostic(each, place) for each in step.diagnostics)
        return replace(step, diagnostics=listed)
    if len(place) <= is_member:
        return replace(step, outputs=None)
    output = (step.outputs or {}).get(str(place[0]))
    if output is None:
        return step
    if kind == "value":
        output = replace(output, value=_blanked(output.value, place[1:], is_member))
    else:
        output = replace(output, type=None) if kind == "type" else replace(output, sensitive=None)
    return replace(step, outputs={**(step.outputs or {}), str(place[0]): output})


def _blanked(value: Json, path: ValuePath, is_member: bool = False) -> Json:
    owner = value_at(value, path[:-1])
    if is_member and isinstance(owner, dict):
        kept = {key: member for key, member in owner.items() if key != path[-1]}
        return with_value(value, path[:-1], {**kept, VARIES: VARIES})
    path = path[:-1] if is_member else path
    return value if value_at(value, path) is ABSENT else with_value(value, path, VARIES)


def _as_section(table: Json) -> Json:
    """Each entry of a section is an object, that of the addresses that vary too."""
    if not isinstance(table, dict):
        return None
    return {name: entry if isinstance(entry, dict) else {} for name, entry in table.items()}


def _masked_diagnostic(diagnostic: Diagnostic, place: ValuePath) -> Diagnostic:
    name, field, *path = place
    if diagnostic_name(diagnostic) != name or field not in NAMING_FIELDS:
        return diagnostic
    texts = _blanked(naming(diagnostic, str(field)), tuple(path))
    changed: dict[str, Any] = {str(field): tuple(texts) if isinstance(texts, list) else None}
    return replace(diagnostic, **changed)


def without_ids(step: Step) -> Step:
    """Blanks each text and key that holds the name of a random id."""

    def diagnostic(each: Diagnostic) -> Diagnostic:
        messages, instances = (
            texts and tuple(map(_text, texts)) for texts in (each.messages, each.instances)
        )
        return replace(each, messages=messages, instances=instances)

    tables: dict[str, Any] = {name: _as_section(_value(getattr(step, name))) for name in SECTION_KINDS}
    tables["changes"] = None if step.changes is None else _value({**step.changes})
    outputs = step.outputs and {
        name: replace(each, value=_value(each.value), type=None if NAMED in repr(each.type) else each.type)
        for name, each in step.outputs.items()
    }
    return replace(
        step,
        outputs=outputs,
        diagnostics=step.diagnostics and tuple(map(diagnostic, step.diagnostics)),
        **tables,
    )


def _text(text: str) -> str:
    return VARIES if NAMED in text else text


def _value(value: Json) -> Json:
    if isinstance(value, dict):
        return {_text(key): VARIES if NAMED in key else _value(member) for key, member in value.items()}
    if isinstance(value, list):
        return list(map(_value, value))
    return _text(value) if isinstance(value, str) else value
