"""Programs and observations as lines of JSON. One declaration serves the reader and the JSON Schema."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from decimal import Decimal
from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import UNSET, Meta, Raw, Struct, UnsetType

from harness.exact_json import dump_json, load_json
from harness.observation import (
    NAMING_FIELDS,
    SECTIONS,
    Diagnostic,
    Observation,
    Output,
    Phase,
    Section,
    Severity,
    Status,
    Step,
)
from harness.program import Invocation, Program, Provider

_PLACING_FIELDS = ("phase", "file", "line", "column")
_AnswerSection: TypeAlias = dict[str, dict[str, Raw]]


@dataclass(frozen=True, slots=True)
class PartialDiagnostic(Diagnostic):
    """From a command that leaves out the phase or the position. What is absent is not compared."""

    absent: frozenset[str] = frozenset()


class RequestProvider(Struct):
    """A provider to be played from its schema."""

    schema: Annotated[
        dict[str, Any],
        Meta(
            description="Its entry of `terraform providers schema -json`, with the types that the case uses."
        ),
    ]
    values: Annotated[
        dict[str, dict[str, Any]], Meta(description="By type and attribute: what a computed attribute gets.")
    ]
    replace: Annotated[
        dict[str, list[str]], Meta(description="By resource type: the members whose change replaces it.")
    ]


class RequestStep(Struct, omit_defaults=True):
    files: Annotated[dict[str, str], Meta(description="Every file of the step, path to text.")]
    apply: Annotated[bool, Meta(description="False stops after the plan.")] = True
    args: Annotated[list[str], Meta(description="More arguments for `plan`, in order.")] = []
    env: Annotated[dict[str, str], Meta(description="`TF_VAR_NAME` to text, for every command.")] = {}


class Request(Struct, omit_defaults=True):
    """The line that a command target reads for each case. A key that has its default is left out."""

    protocol: Literal[1]
    case: str
    expr: Annotated[str | None, Meta(description="The expression, when it is the case's only input.")]
    steps: list[RequestStep]
    root: Annotated[str, Meta(description="The folder of the files in which Terraform runs.")] = "."
    providers: Annotated[dict[str, RequestProvider], Meta(description="By source address with no host.")] = {}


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
    messages: Annotated[list[str] | None, Meta(description="Each evaluated `error_message`.")] = None
    instances: Annotated[list[str] | None, Meta(description="The keys of the instances, as `[1]`.")] = None
    parameter: str | None = None
    function: str | None = None


class AnswerStep(Struct):
    """One apply. Leave out what you cannot supply, but for `outputs` when the status is `ok`."""

    status: Status
    outputs: dict[str, AnswerOutput] | None = None
    changes: dict[str, str] | None = None
    unknown: list[str] | None = None
    diagnostics: list[AnswerDiagnostic] | None = None
    detail: str | None = None
    resources: _AnswerSection | None = None
    state: _AnswerSection | None = None
    planned_outputs: _AnswerSection | None = None
    checks: _AnswerSection | None = None
    plan_details: _AnswerSection | None = None
    state_details: _AnswerSection | None = None


class Answer(Struct):
    """An observation: the line that a command target writes for each case."""

    case: str
    steps: list[AnswerStep]
    target: str = ""


def request_line(program: Program) -> str:
    expr = program.expr if program.is_lone_expression else None
    steps = [_request_step(files, program.invocation(index)) for index, files in enumerate(program.steps)]
    providers = {source: _request_provider(each) for source, each in program.providers.items()}
    request = Request(1, program.name, expr, steps, program.root, providers)
    return dump_json(msgspec.to_builtins(request, builtin_types=(Decimal,)))


def _request_step(files: Mapping[str, str], invocation: Invocation) -> RequestStep:
    return RequestStep(dict(files), invocation.apply, list(invocation.args), dict(invocation.env))


def _request_provider(provider: Provider) -> RequestProvider:
    return RequestProvider(
        dict(provider.schema),
        {name: dict(each) for name, each in provider.values.items()},
        {name: list(each) for name, each in provider.replace.items()},
    )


def observation_line(observation: Observation) -> str:
    return dump_json(observation_json(observation))


def observation_json(observation: Observation) -> dict[str, object]:
    steps = [step_json(step) for step in observation.steps]
    return {"case": observation.case, "target": observation.target, "steps": steps}


def parse_observation(line: str | bytes) -> Observation:
    """Raises ValueError, naming the field at fault."""
    try:
        answer = msgspec.json.decode(line, type=Answer)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from None
    return Observation(answer.case, answer.target, tuple(_read_step(step) for step in answer.steps))


def step_json(step: Step) -> dict[str, object]:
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
    absent = absent_fields(diagnostic) | {name for name in NAMING_FIELDS if getattr(diagnostic, name) is None}
    return {
        each.name: getattr(diagnostic, each.name) for each in fields(Diagnostic) if each.name not in absent
    }


def _read_step(step: AnswerStep) -> Step:
    return Step(
        step.status,
        None if step.outputs is None else {name: _read_output(each) for name, each in step.outputs.items()},
        step.changes,
        _read_set(step.unknown),
        None if step.diagnostics is None else tuple(map(_read_diagnostic, step.diagnostics)),
        step.detail,
        **{name: _read_section(getattr(step, name)) for name in SECTIONS},
    )


def _read_set(texts: list[str] | None) -> tuple[str, ...] | None:
    return None if texts is None else tuple(sorted(set(texts)))


def _read_section(section: _AnswerSection | None) -> Section | None:
    if section is None:
        return None
    return {
        address: {name: load_json(bytes(value)) for name, value in entry.items()}
        for address, entry in section.items()
    }


def _read_output(output: AnswerOutput) -> Output:
    return Output(load_json(bytes(output.value)), load_json(bytes(output.type)), output.sensitive)


def _read_diagnostic(answer: AnswerDiagnostic) -> Diagnostic:
    given = {name: value for name in _PLACING_FIELDS if (value := getattr(answer, name)) is not UNSET}
    known = {"phase": "validate", "severity": answer.severity, "summary": answer.summary, **given}
    known |= {"messages": _read_set(answer.messages), "instances": _read_set(answer.instances)}
    known |= {"parameter": answer.parameter, "function": answer.function}
    if absent := frozenset(_PLACING_FIELDS) - given.keys():
        return PartialDiagnostic(**known, detail=answer.detail or "", absent=absent)
    return Diagnostic(**known, detail=answer.detail or "")
