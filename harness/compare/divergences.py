"""A spot at which readings part, put into words for each side."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from harness.compare.diagnostics import of_severity
from harness.compare.steps import Kind, Spot
from harness.compare.values import type_at, value_at
from harness.expectation import ABSENT, Expectation, ExpectedDiagnostic, ExpectedOutput
from harness.notation import path_text, type_text, value_text
from harness.observation import Diagnostic, Json, Output, Step
from harness.protocol import absent_fields

ONLY_THE_TYPE = "only the type differs"
_MISSING = "(absent)"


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


def describe(
    number: int,
    spots: Sequence[Spot],
    expected: Expectation | None,
    subject: Step | None,
    oracle: Step | None,
) -> list[Divergence]:
    sides = (expected, subject, oracle)
    notes = {spot: _value_note(spot, sides) for spot in spots if spot.kind == "value"}
    revalued = {spot.name for spot, note in notes.items() if note is None}
    notes |= {spot: ONLY_THE_TYPE for spot in spots if spot.kind == "type" and spot.name not in revalued}
    return [
        Divergence(
            number,
            spot.kind,
            _path(spot, [oracle, expected, subject]),
            _reading(spot, expected),
            _reading(spot, subject),
            _reading(spot, oracle),
            notes.get(spot),
        )
        for spot in spots
    ]


def _output(side: Step | Expectation | None, name: str) -> Output | ExpectedOutput | None:
    return side.outputs.get(name) if side and side.outputs else None


def _path(spot: Spot, sides: Sequence[Step | Expectation | None]) -> str:
    match spot.kind:
        case "status":
            return "status"
        case "error" | "warning":
            return f"{spot.kind}s"
        case "change":
            return spot.name
        case _:
            types = (output.type for side in sides if (output := _output(side, spot.name)) and output.type)
            return f"output{path_text((spot.name,))}{path_text(spot.path, next(types, None))}"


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
        return f"a string matching {output.matches[spot.path].pattern}"
    if output.value is ABSENT:
        return None
    value = value_at(output.value, spot.path)
    return _MISSING if value is ABSENT else value_text(value)


def step_text(side: Step | Expectation) -> str:
    """The status, and below it the outputs or the errors."""
    lines: list[str | None] = [side.status]
    if side.status == "error":
        lines.append(_diagnostics_text(side, "error"))
    for name, output in (side.outputs or {}).items():
        if output.value is not ABSENT:
            lines.append(f"{name} = {value_text(output.value)}")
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


def position_text(diagnostic: Diagnostic | ExpectedDiagnostic) -> str:
    parts = (diagnostic.file, diagnostic.line, diagnostic.column)
    return ":".join(str(part) for part in parts if part is not None)


def diagnostic_text(diagnostic: Diagnostic | ExpectedDiagnostic) -> str:
    facts = [diagnostic.phase, position_text(diagnostic)]
    if isinstance(diagnostic, ExpectedDiagnostic):
        facts += [f"mentions {text}" for text in diagnostic.mentions]
        facts.append(diagnostic.detail and f"detail has {diagnostic.detail}")
    elif "phase" in absent_fields(diagnostic):
        del facts[0]
    known = ", ".join(filter(None, facts))
    summary = diagnostic.summary or "any summary"
    return f"{summary} ({known})" if known else summary
