"""A spot at which readings part, put into words for each side."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from harness.compare.diagnostics import of_severity, position_text
from harness.compare.gaps import UNKNOWN
from harness.compare.sections import entry_type, section_of
from harness.compare.spots import SECTION_KINDS, Kind, Lens, Spot
from harness.compare.values import type_at, up_to_a_set, value_at
from harness.expectation import ABSENT, VARIES, Expectation, ExpectedDiagnostic, ExpectedOutput, MaybeJson
from harness.notation import ValuePath, path_text, type_text, value_text
from harness.observation import Diagnostic, Json, Output, Step
from harness.protocol import absent_fields

ONLY_THE_TYPE = "only the type differs"
_MISSING = "(absent)"
_NOTES = {"key": "the keys differ", "sensitive": "only one is sensitive"}
_PLAIN = Lens()


@dataclass(frozen=True, slots=True)
class Divergence:
    """A reading is None where that side has nothing to say."""

    step: int
    """Counted from 1."""
    kind: Kind
    path: str
    expected: str | None
    subject: str | None
    oracle: str | None
    note: str | None = None
    follows: bool = False
    """Whether it only follows from another divergence."""


@dataclass(frozen=True, slots=True)
class Sighting:
    """A spot, and which of `expected`, `subject` and `oracle` were its first side and its second."""

    spot: Spot
    first: str = "subject"
    second: str = "oracle"


def describe(
    number: int,
    sightings: Sequence[Sighting],
    expected: Expectation | None,
    subject: Step | None,
    oracle: Step | None,
    lens: Lens = _PLAIN,
) -> list[Divergence]:
    sides = (expected, subject, oracle)
    steps = [step for step in (oracle, subject) if step]
    found: dict[Spot, dict[str, MaybeJson]] = {}
    for each in sightings:
        spot = _shown_spot(each.spot, [oracle, expected, subject])
        for name, value in ((each.first, each.spot.left), (each.second, each.spot.right)):
            found.setdefault(spot, {}).setdefault(name, value)
    notes = {spot: _value_note(spot, sides) for spot in found if spot.kind == "value"}
    revalued = {spot.name for spot, note in notes.items() if note is None}
    notes |= {spot: ONLY_THE_TYPE for spot in found if spot.kind == "type" and spot.name not in revalued}

    def reading(spot: Spot, name: str, side: Step | Expectation | None) -> str | None:
        if spot.kind not in SECTION_KINDS and spot.aspect != "key" and not _is_naming(spot):
            return _reading(spot, side)
        value = found[spot][name] if name in found[spot] else _third_reading(spot, side, steps, lens)
        if spot.aspect == "sensitive" and isinstance(value, bool):
            return "sensitive" if value else "not sensitive"
        return None if value is ABSENT and name not in found[spot] else shown_value(value)

    return [
        Divergence(
            number,
            spot.kind,
            spot_path(spot, [oracle, expected, subject], lens),
            reading(spot, "expected", expected),
            reading(spot, "subject", subject),
            reading(spot, "oracle", oracle),
            notes.get(spot) or _NOTES.get(spot.aspect),
        )
        for spot in found
    ]


def shown_value(value: MaybeJson) -> str:
    if value is ABSENT:
        return _MISSING
    return str(value) if value is VARIES or value == UNKNOWN else value_text(value)


def _is_naming(spot: Spot) -> bool:
    return spot.kind in ("error", "warning") and bool(spot.name)


def _shown_spot(spot: Spot, sides: Sequence[Step | Expectation | None]) -> Spot:
    """An output's set is shown whole."""
    if spot.kind != "value" or spot.aspect == "key":
        return spot
    return Spot("value", spot.name, up_to_a_set(spot.path, _output_type(spot.name, sides)))


def _third_reading(
    spot: Spot, side: Step | Expectation | None, steps: Sequence[Step], lens: Lens
) -> MaybeJson:
    """Of a side that took no part in finding the spot. Its sets may be in any order, so none is entered."""
    for kind in SECTION_KINDS:
        if kind == spot.kind and side and spot.aspect not in ("key", "sensitive"):
            section = side.sections.get(kind) if isinstance(side, Expectation) else section_of(side, kind)
            if up_to_a_set(spot.path, entry_type(kind, spot.name, steps, lens)) == spot.path:
                return value_at(dict(section or {}), spot.place)
    return ABSENT


def _output(side: Step | Expectation | None, name: str) -> Output | ExpectedOutput | None:
    return side.outputs.get(name) if side and side.outputs else None


def _output_type(name: str, sides: Sequence[Step | Expectation | None]) -> Json:
    return next((output.type for side in sides if (output := _output(side, name)) and output.type), None)


def spot_path(spot: Spot, sides: Sequence[Step | Expectation | None], lens: Lens) -> str:
    """As in `demo_server.a.disk[0].size`. What is no attribute is in brackets: `a.b (actions)`."""
    for kind in SECTION_KINDS:
        if kind == spot.kind:
            type_ = entry_type(kind, spot.name, [side for side in sides if isinstance(side, Step)], lens)
            return section_path(kind, spot.name, spot.path, type_)
    match spot.kind:
        case "status":
            return "status"
        case "error" | "warning":
            return f"{spot.name} ({spot.path[0]})" if spot.name else f"{spot.kind}s"
        case "change":
            return spot.name
        case _:
            return f"output{path_text((spot.name,))}{path_text(spot.path, _output_type(spot.name, sides))}"


def section_path(kind: Kind, name: str, path: ValuePath, type_: Json) -> str:
    owner = f"output{path_text((name,))}" if kind == "planned_outputs" else name
    if kind == "state" or not path:
        return owner + path_text(path, type_)
    if path[0] == "after":
        return owner + path_text(path[1:], type_at(type_, path[:1]))
    return f"{owner} ({path[0]})"


def _value_note(spot: Spot, sides: Sequence[Step | Expectation | None]) -> str | None:
    """Says so when the readings are one value in two types, as "1" and 1 are."""
    outputs = [(side, _output(side, spot.name)) for side in sides if side]
    leaves = [
        value_at(output.value, spot.path) if output else ABSENT
        for side, output in outputs
        if isinstance(side, Step) or (output and output.value is not ABSENT)
    ]
    scalars = [leaf for leaf in leaves if isinstance(leaf, str | bool | Decimal)]
    texts = {leaf if isinstance(leaf, str) else value_text(leaf) for leaf in scalars}
    retyped = len(scalars) == len(leaves) and len(texts) == 1 and len(set(map(type, scalars))) > 1
    return ONLY_THE_TYPE if retyped else None


def _reading(spot: Spot, side: Step | Expectation | None) -> str | None:
    if side is None:
        return None
    match spot.kind:
        case "status":
            return step_text(side)
        case "error" | "warning":
            return _diagnostics_text(side, spot.kind)
        case "change":
            return None if side.changes is None else side.changes.get(spot.name, "no change")
        case "unknown" if side.unknown is not None:
            return "known after apply" if spot.name in side.unknown else "known in the plan"
        case "unknown":
            return None
        case _:
            return _output_reading(spot, side)


def _output_reading(spot: Spot, side: Step | Expectation) -> str | None:
    output = _output(side, spot.name)
    if output is None:
        return None if isinstance(side, Expectation) and not side.lists_every_output else _MISSING
    if spot.kind == "type":
        type_: Json = type_at(output.type, spot.path)
        return None if type_ is None else type_text(type_)
    if spot.kind == "sensitivity":
        return {None: None, True: "sensitive", False: "not sensitive"}[output.sensitive]
    if isinstance(output, ExpectedOutput) and spot.path in output.matches:
        stated = value_at(output.value, spot.path)
        also = "" if stated is ABSENT else f"{shown_value(stated)}, and "
        return f"{also}a string matching {output.matches[spot.path].pattern}"
    if output.value is ABSENT:
        return None
    value = value_at(output.value, spot.path)
    return shown_value(value)


def step_text(side: Step | Expectation) -> str:
    """The status, and below it the outputs or the errors."""
    lines: list[str | None] = [side.status]
    if side.status == "error":
        lines.append(_diagnostics_text(side, "error"))
    for name, output in (side.outputs or {}).items():
        if output.value is not ABSENT:
            lines.append(f"{name} = {shown_value(output.value)}")
    return "\n".join(filter(None, lines))


def _diagnostics_text(side: Step | Expectation, severity: Kind) -> str | None:
    listed: Sequence[Diagnostic | ExpectedDiagnostic] | None
    if isinstance(side, Expectation):
        listed = side.errors if severity == "error" else side.warnings
    elif side.diagnostics is None:
        listed = None
    else:
        listed = of_severity(side, "error" if severity == "error" else "warning")
    return None if listed is None else "\n".join(map(diagnostic_text, listed)) or "(none)"


def diagnostic_text(diagnostic: Diagnostic | ExpectedDiagnostic) -> str:
    facts = [diagnostic.phase, position_text(diagnostic)]
    if isinstance(diagnostic, ExpectedDiagnostic):
        facts += [f"mentions {text}" for text in diagnostic.mentions]
        facts.append(diagnostic.detail and f"detail has {diagnostic.detail}")
    elif "phase" in absent_fields(diagnostic):
        del facts[0]
    facts += [f"says {shown_value(text)}" for text in diagnostic.messages or ()]
    facts.append(f"for {' '.join(diagnostic.instances)}" if diagnostic.instances else None)
    known = ", ".join(filter(None, facts))
    summary = diagnostic.summary or "any summary"
    return f"{summary} ({known})" if known else summary
