"""From what an implementation printed to the observation that the contract describes."""

import posixpath
from collections.abc import Iterable, Mapping
from dataclasses import replace

from harness.observation import Diagnostic, Json, Output, Step
from harness.program import EXPR_FILE, RESULT_FILE, RESULT_OUTPUT, expression_files

EXPR_POSITION_FILE = "<expr>"
_EXPR_LINE = 2
_EXPR_INDENT = len("  result__ = ")
_PHASES = ("validate", "plan", "apply")


def settle_diagnostics(diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    """Merge those with one severity, summary and position under their first phase, and sort by position."""
    groups: dict[tuple[str, int, int, str, str], list[Diagnostic]] = {}
    for each in diagnostics:
        if each.summary.startswith("Cycle: "):
            # The order of a cycle's members varies from run to run.
            each = replace(each, summary="Cycle", detail=each.detail or each.summary.removeprefix("Cycle: "))
        key = (each.file or "", each.line or 0, each.column or 0, each.severity, each.summary)
        groups.setdefault(key, []).append(each)
    return tuple(_merge(groups[key]) for key in sorted(groups))


def _merge(group: list[Diagnostic]) -> Diagnostic:
    first = min(group, key=lambda each: _PHASES.index(each.phase))
    return replace(
        first,
        detail="\n".join(sorted({each.detail for each in group if each.detail})),
        messages=_united([each.messages for each in group]),
        instances=_united([each.instances for each in group if each.phase == first.phase]),
        parameter=min((each.parameter for each in group if each.parameter), default=None),
        function=min((each.function for each in group if each.function), default=None),
    )


def _united(parts: list[tuple[str, ...] | None]) -> tuple[str, ...] | None:
    """None unless all of them tell, since a part of the list would pass for the whole."""
    return None if None in parts else tuple(sorted({each for part in parts for each in part or ()}))


def demands_sensitive_result(step: Step) -> bool:
    """Whether an `expr` case must be run again, with the files of `with_sensitive_result`."""
    return any(
        each.file == RESULT_FILE and each.summary == "Output refers to sensitive values"
        for each in step.diagnostics or ()
    )


def with_sensitive_result(files: Mapping[str, str], root: str = ".") -> dict[str, str]:
    path = posixpath.normpath(posixpath.join(root, RESULT_FILE))
    return {**files, path: expression_files("", sensitive=True)[RESULT_FILE]}


def expression_step(step: Step) -> Step:
    """The step of an `expr` case as it is reported: `result` out of its tuple, positions in `<expr>`."""
    if step.outputs and RESULT_OUTPUT in step.outputs:
        step = replace(step, outputs={**step.outputs, RESULT_OUTPUT: _unwrap(step.outputs[RESULT_OUTPUT])})
    if step.planned_outputs and RESULT_OUTPUT in step.planned_outputs:
        result = _unwrap_planned(step.planned_outputs[RESULT_OUTPUT])
        step = replace(step, planned_outputs={**step.planned_outputs, RESULT_OUTPUT: result})
    if step.diagnostics:
        step = replace(step, diagnostics=settle_diagnostics(map(_relocate, step.diagnostics)))
    return step


def _unwrap(output: Output) -> Output:
    match output.value, output.type:
        case [value], ["tuple", [element_type]]:
            return replace(output, value=value, type=element_type)
        case _:
            # An override file has given the output another value.
            return output


def _unwrap_planned(planned: dict[str, Json]) -> dict[str, Json]:
    match planned:
        case {"after": [value], "unknown": list(paths)}:
            inner: list[Json] = [path[1:] for path in paths if isinstance(path, list)]
            return {**planned, "after": value, "unknown": inner}
        case _:
            return planned


def _relocate(diagnostic: Diagnostic) -> Diagnostic:
    """A place in the wrapper, before the expression, gets a line or column below 1."""
    if diagnostic.file != EXPR_FILE or diagnostic.line is None:
        return diagnostic
    column = diagnostic.column
    if diagnostic.line == _EXPR_LINE and column is not None:
        column -= _EXPR_INDENT
    return replace(diagnostic, file=EXPR_POSITION_FILE, line=diagnostic.line - _EXPR_LINE + 1, column=column)
