"""From an observed step to the `expect` that describes it."""

import posixpath
import re
from collections.abc import Mapping, Sequence

from harness.compare.diagnostics import fits, fitting_pairs, named_in_the_detail, of_severity, position_text
from harness.compare.masking import without_ids
from harness.compare.random_ids import with_named_ids
from harness.compare.spots import SECTION_KINDS, Spot
from harness.compare.values import matched_paths, value_at, without
from harness.expectation import VARIES, Expectation, ExpectedDiagnostic, Patterns
from harness.notation import path_text, type_text
from harness.observation import Diagnostic, Json, Output, Step
from harness.program import RESULT_FILE, RESULT_OUTPUT, Program
from harness.record.stating import departing_sections, usual_sections

_RESOURCES = re.compile(r'\b(resource|data)(\s+"|"\s*:|\s+\w+\s+\w+\s*\{)')
_EMPTY: dict[str, tuple[str, Json]] = {
    "changes": ("change", {}),
    "unknown": ("unknown", []),
    "warnings": ("warning", []),
}
"""The keys that a difference may leave out, each with its kind of divergence and its empty value."""
_OF_AN_OUTPUT = ("value", "type", "sensitivity")
_UNKNOWN_IN_THE_PLAN = re.compile(r"\b(timestamp|uuid|bcrypt)\s*\(")


def program_text(program: Program) -> str:
    """All that the case's author wrote."""
    generated = posixpath.normpath(f"{program.root}/{RESULT_FILE}") if program.expr is not None else None
    return "\n".join(text for files in program.steps for path, text in files.items() if path != generated)


def writable(steps: Sequence[Step]) -> tuple[Step, ...]:
    """With all that holds a random id blanked."""
    return tuple(map(without_ids, with_named_ids(steps)))


def draft_expect(
    program: Program, steps: Sequence[Step], index: int, previous: Expectation | None = None
) -> dict[str, Json]:
    """All of one of the `writable` steps, less the empty fields that nothing in the case could have filled.

    The `matches`, `mentions` and `detail` of the previous expectation stay where they still hold.
    """
    step = steps[index]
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
    return expect | usual_sections(step, steps[index - 1] if index else None, "sensitive" in text)


def draft_departure(
    program: Program,
    steps: Sequence[Step],
    index: int,
    departures: tuple[Sequence[Spot], Sequence[Spot]] | None,
    previous: Expectation | None,
) -> dict[str, Json]:
    """The `expect` of a difference: its errors, and those fields in which it departs from the usual step.

    `departures` are the spots at which it does, if known: the causes, and those that follow from them.
    """
    expect = draft_expect(program, steps, index, previous)
    if departures is None or any(spot.kind == "status" for spot in departures[0]):
        # Another status excuses the rest of the step, so the plan and the state need not be stated.
        unneeded = SECTION_KINDS if departures else ()
        told = {key: value for key, value in expect.items() if value or key not in _EMPTY}
        return {key: value for key, value in told.items() if key not in unneeded} or {"outputs": {}}
    kinds = {spot.kind for spots in departures for spot in spots}
    for key, (kind, empty) in _EMPTY.items():
        if kind in kinds:
            expect.setdefault(key, empty)
        else:
            expect.pop(key, None)
    apart = {spot.name for spots in departures for spot in spots if spot.kind in _OF_AN_OUTPUT}
    has_outputs = steps[index].status != "ok" or apart
    if isinstance(outputs := expect.get("outputs"), dict):
        expect["outputs"] = {
            name: each if _must_state(name, each, apart) else {} for name, each in outputs.items()
        }
    kept = {
        key: value
        for key, value in expect.items()
        if key in _EMPTY or (has_outputs and key not in SECTION_KINDS)
    }
    return kept | departing_sections(steps[index], departures[0])


def _must_state(name: str, written: Json, apart: set[str]) -> bool:
    return name in apart or (isinstance(written, dict) and "matches" in written)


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
    varying = [
        path
        for path in patterns
        if value_at(output.value, path) is VARIES or matched_paths(output.value, {path: patterns[path]})
    ]
    written: dict[str, Json]
    if varying == [()]:
        written = {"matches": patterns[()].pattern}
    else:
        written = {} if output.value is VARIES else {"value": without(output.value, varying)}
        if varying:
            written["matches"] = {path_text(path, output.type): patterns[path].pattern for path in varying}
    is_plain = output.value is not None and bool(written) and output.type in ("string", "number", "bool")
    if output.type is not None and not is_plain:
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
    return {"summary": error.summary, "phase": error.phase, **_checks(error, known)}


def _warning(warning: Diagnostic, known: tuple[ExpectedDiagnostic, ...]) -> Json:
    checks = _checks(warning, known)
    return {"summary": warning.summary, **checks} if checks else warning.summary


def _checks(seen: Diagnostic, known: tuple[ExpectedDiagnostic, ...]) -> Mapping[str, Json]:
    """Its position and all that it names, with the author's own words for its detail."""
    worded = (ExpectedDiagnostic(each.summary, mentions=each.mentions, detail=each.detail) for each in known)
    kept = next(
        (each for each in worded if (each.mentions or each.detail) and fits(each, seen, "terraform")), None
    )
    mentions = [*(kept.mentions if kept else ())]
    mentions += [name for name in named_in_the_detail(seen) if not any(name in each for each in mentions)]
    checks: dict[str, Json] = {
        "at": position_text(seen) if seen.file and seen.line is not None else None,
        "mentions": [*mentions],
        "detail": kept.detail if kept else None,
        "messages": list(seen.messages or ()),
        "instances": list(seen.instances or ()),
    }
    is_withheld = seen.messages == ()
    return {key: value for key, value in checks.items() if value or (key == "messages" and is_withheld)}


def says_less(stated: Sequence[ExpectedDiagnostic] | None, seen: Sequence[Diagnostic]) -> bool:
    """Whether diagnostics that meet their expectation name more than it checks."""
    return any(
        (each.messages is not None and expected.messages is None)
        or (each.instances and expected.instances is None)
        or (each.severity == "warning" and each.file and each.line is not None and expected.file is None)
        or any(name not in "\n".join(expected.mentions) for name in named_in_the_detail(each))
        for expected, each in fitting_pairs(stated or (), seen, "terraform")
    )
