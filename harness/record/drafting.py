"""From an observed step to the `expect` that describes it."""

import re
from collections.abc import Mapping

from harness.compare.diagnostics import fits, of_severity
from harness.compare.divergences import position_text
from harness.compare.steps import differences
from harness.compare.values import matched_paths, without
from harness.expectation import Expectation, ExpectedDiagnostic, Patterns
from harness.notation import path_text, type_text
from harness.observation import Diagnostic, Json, Output, Step
from harness.program import RESULT_FILE, RESULT_OUTPUT, Program

_RESOURCES = re.compile(r'\b(resource|data)(\s+"|"\s*:|\s+\w+\s+\w+\s*\{)')
_EMPTY: dict[str, tuple[str, Json]] = {
    "changes": ("change", {}),
    "unknown": ("unknown", []),
    "warnings": ("warning", []),
}
"""The keys that a difference may leave out, each with its kind of divergence and its empty value."""
_UNKNOWN_IN_THE_PLAN = re.compile(r"\b(timestamp|uuid|bcrypt)\s*\(")


def program_text(program: Program) -> str:
    """All that the case's author wrote."""
    generated = RESULT_FILE if program.expr is not None else None
    return "\n".join(text for files in program.steps for path, text in files.items() if path != generated)


def draft_expect(program: Program, step: Step, previous: Expectation | None = None) -> dict[str, Json]:
    """All of the step, less the empty fields that nothing in the case could have filled.

    The `matches`, `mentions` and `detail` of the previous expectation stay where they still hold.
    """
    if step.status == "crash":
        return {"crash": True}
    text = program_text(program)
    expect = _failure(step, previous) if step.status == "error" else _success(program, step, previous, text)
    planned = step.status == "ok" or any(each.phase == "apply" for each in of_severity(step, "error"))
    has_resources = _RESOURCES.search(text) is not None
    if step.changes is not None and (step.changes or (planned and has_resources)):
        expect["changes"] = dict(step.changes)
    may_be_unknown = bool(step.outputs) and (has_resources or _UNKNOWN_IN_THE_PLAN.search(text))
    if step.unknown is not None and (step.unknown or may_be_unknown):
        expect["unknown"] = list(step.unknown)
    warnings = of_severity(step, "warning")
    if step.diagnostics is not None and (warnings or not program.is_lone_expression):
        known = (previous and previous.warnings) or ()
        expect["warnings"] = [_warning(each, known) for each in warnings]
    return expect


def draft_departure(
    program: Program, step: Step, usual: Step | None, previous: Expectation | None
) -> dict[str, Json]:
    """The `expect` of a difference: its errors, and those fields in which it departs from the usual step."""
    expect = draft_expect(program, step, previous)
    if usual is None or usual.status != step.status:
        return {key: value for key, value in expect.items() if value or key not in _EMPTY} or {"outputs": {}}
    kinds = {spot.kind for spot in differences(step, usual, previous)}
    for key, (kind, empty) in _EMPTY.items():
        if kind in kinds:
            expect.setdefault(key, empty)
        else:
            expect.pop(key, None)
    if step.status == "ok" and not kinds & {"value", "type", "sensitivity"}:
        return {key: value for key, value in expect.items() if key in _EMPTY}
    return expect


def _success(program: Program, step: Step, previous: Expectation | None, text: str) -> dict[str, Json]:
    known = previous.outputs if previous else {}
    outputs = {
        name: _output(output, known[name].matches if name in known else {}, "sensitive" in text)
        for name, output in (step.outputs or {}).items()
    }
    if program.expr is not None and outputs.keys() == {RESULT_OUTPUT}:
        return outputs[RESULT_OUTPUT]
    return {"outputs": dict(outputs)}


def _output(output: Output, patterns: Patterns, may_be_sensitive: bool) -> dict[str, Json]:
    varying = matched_paths(output.value, patterns)
    written: dict[str, Json]
    if varying == [()]:
        written = {"matches": patterns[()].pattern}
    else:
        written = {"value": without(output.value, varying)}
        if varying:
            written["matches"] = {path_text(path, output.type): patterns[path].pattern for path in varying}
    if output.type is not None and (output.value is None or output.type not in ("string", "number", "bool")):
        written["type"] = type_text(output.type)
    if output.sensitive or (may_be_sensitive and output.sensitive is not None):
        written["sensitive"] = output.sensitive
    return written


def _failure(step: Step, previous: Expectation | None) -> dict[str, Json]:
    known = (previous and previous.errors) or ()
    errors: list[Json] = [_error(each, known) for each in of_severity(step, "error")]
    if len(errors) == 1:
        return {"error": errors[0]}
    return {"errors": errors or "any"}


def _error(error: Diagnostic, known: tuple[ExpectedDiagnostic, ...]) -> Json:
    position = {"at": position_text(error)} if error.file and error.line is not None else {}
    return {"summary": error.summary, "phase": error.phase, **position, **_kept_checks(error, known)}


def _warning(warning: Diagnostic, known: tuple[ExpectedDiagnostic, ...]) -> Json:
    checks = _kept_checks(warning, known)
    return {"summary": warning.summary, **checks} if checks else warning.summary


def _kept_checks(seen: Diagnostic, known: tuple[ExpectedDiagnostic, ...]) -> Mapping[str, Json]:
    for each in known:
        unplaced = ExpectedDiagnostic(each.summary, mentions=each.mentions, detail=each.detail)
        if (each.mentions or each.detail) and fits(unplaced, seen, "terraform"):
            checks: dict[str, Json] = {"mentions": list(each.mentions), "detail": each.detail}
            return {key: value for key, value in checks.items() if value}
    return {}
