"""Programs and observations as lines of JSON. One declaration serves the reader and the JSON Schema."""

from dataclasses import dataclass, fields
from typing import Annotated, Literal

import msgspec
from msgspec import UNSET, Meta, Raw, Struct, UnsetType

from harness.exact_json import dump_json, load_json
from harness.observation import Diagnostic, Observation, Output, Phase, Severity, Status, Step
from harness.program import Program

_PLACING_FIELDS = ("phase", "file", "line", "column")


@dataclass(frozen=True, slots=True)
class PartialDiagnostic(Diagnostic):
    """From a command that leaves out the phase or the position. What is absent is not compared."""

    absent: frozenset[str] = frozenset()


class RequestStep(Struct):
    files: Annotated[dict[str, str], Meta(description="Every file of the step, path to text.")]


class Request(Struct):
    """The line that a command target reads for each case."""

    protocol: Literal[1]
    case: str
    expr: Annotated[str | None, Meta(description="The expression, when it is the case's only input.")]
    steps: list[RequestStep]


class AnswerOutput(Struct):
    value: Raw
    type: Annotated[Raw, Meta(description="In Terraform's JSON type notation.")] = msgspec.field(
        default_factory=lambda: Raw(b"null")
    )
    sensitive: bool | None = None


class AnswerDiagnostic(Struct):
    severity: Severity
    summary: str
    detail: str | None = None
    phase: Phase | UnsetType = UNSET
    file: str | UnsetType | None = UNSET
    line: int | UnsetType | None = UNSET
    column: int | UnsetType | None = UNSET


class AnswerStep(Struct):
    """One apply. Leave out what you cannot supply, but for `outputs` when the status is `ok`."""

    status: Status
    outputs: dict[str, AnswerOutput] | None = None
    changes: dict[str, str] | None = None
    unknown: list[str] | None = None
    diagnostics: list[AnswerDiagnostic] | None = None
    detail: str | None = None


class Answer(Struct):
    """An observation: the line that a command target writes for each case."""

    case: str
    steps: list[AnswerStep]
    target: str = ""


def request_line(program: Program) -> str:
    expr = program.expr if program.is_lone_expression else None
    steps = [RequestStep(dict(files)) for files in program.steps]
    return dump_json(msgspec.to_builtins(Request(1, program.name, expr, steps)))


def observation_line(observation: Observation) -> str:
    return dump_json(observation_json(observation))


def observation_json(observation: Observation) -> dict[str, object]:
    steps = [_step_json(step) for step in observation.steps]
    return {"case": observation.case, "target": observation.target, "steps": steps}


def parse_observation(line: str | bytes) -> Observation:
    """Raises ValueError, naming the field at fault."""
    try:
        answer = msgspec.json.decode(line, type=Answer)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from None
    return Observation(answer.case, answer.target, tuple(_read_step(step) for step in answer.steps))


def _step_json(step: Step) -> dict[str, object]:
    supplied = {each.name: getattr(step, each.name) for each in fields(Step)}
    if step.outputs is not None:
        supplied["outputs"] = {name: _output_json(output) for name, output in step.outputs.items()}
    if step.diagnostics is not None:
        supplied["diagnostics"] = [_diagnostic_json(each) for each in step.diagnostics]
    return {name: value for name, value in supplied.items() if value is not None}


def _output_json(output: Output) -> dict[str, object]:
    optional = {"type": output.type, "sensitive": output.sensitive}
    return {"value": output.value, **{name: value for name, value in optional.items() if value is not None}}


def absent_fields(diagnostic: Diagnostic) -> frozenset[str]:
    return diagnostic.absent if isinstance(diagnostic, PartialDiagnostic) else frozenset()


def _diagnostic_json(diagnostic: Diagnostic) -> dict[str, object]:
    absent = absent_fields(diagnostic)
    return {
        each.name: getattr(diagnostic, each.name) for each in fields(Diagnostic) if each.name not in absent
    }


def _read_step(step: AnswerStep) -> Step:
    return Step(
        step.status,
        None if step.outputs is None else {name: _read_output(each) for name, each in step.outputs.items()},
        step.changes,
        None if step.unknown is None else tuple(sorted(set(step.unknown))),
        None if step.diagnostics is None else tuple(map(_read_diagnostic, step.diagnostics)),
        step.detail,
    )


def _read_output(output: AnswerOutput) -> Output:
    return Output(load_json(bytes(output.value)), load_json(bytes(output.type)), output.sensitive)


def _read_diagnostic(answer: AnswerDiagnostic) -> Diagnostic:
    given = {name: value for name in _PLACING_FIELDS if (value := getattr(answer, name)) is not UNSET}
    known = {"phase": "validate", "severity": answer.severity, "summary": answer.summary, **given}
    if absent := frozenset(_PLACING_FIELDS) - given.keys():
        return PartialDiagnostic(**known, detail=answer.detail or "", absent=absent)
    return Diagnostic(**known, detail=answer.detail or "")
