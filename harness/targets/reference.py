"""The reference evaluator as a target. It runs in this process."""

import traceback
from collections.abc import Generator, Iterable, Iterator, Mapping

import reference_impl
from harness.observation import Diagnostic, Fault, Observation, Outcome, Output, Step
from harness.program import Program
from harness.readings import (
    demands_sensitive_result,
    expression_step,
    settle_diagnostics,
    with_sensitive_result,
)
from harness.targets.base import Identity

NAME = "reference"


class ReferenceTarget:
    def prepare(self) -> Identity:
        return Identity(NAME, "reference")

    def observe(self, programs: Iterable[Program]) -> Generator[Outcome, None, None]:
        for program in programs:
            yield _outcome(program)

    def close(self) -> None:
        """It starts nothing."""


def _outcome(program: Program) -> Outcome:
    try:
        steps = _applies(program.steps) if program.expr is None else [_expression(program.steps[0])]
        return Observation(program.name, NAME, tuple(steps))
    except Exception:
        return Fault(
            program.name, NAME, "target", f"The reference raised an exception.\n{traceback.format_exc()}"
        )


def _applies(trees: Iterable[Mapping[str, str]]) -> Iterator[Step]:
    state = None
    for files in trees:
        result = reference_impl.run(files, state)
        state = result.state
        yield _step(result)


def _expression(files: Mapping[str, str]) -> Step:
    step = _step(reference_impl.run(files))
    if demands_sensitive_result(step):
        step = _step(reference_impl.run(with_sensitive_result(files)))
    return expression_step(step)


def _step(result: reference_impl.RunResult) -> Step:
    if result.reason is not None:
        return Step(result.status, detail=result.reason)
    outputs = {name: Output(each.value, each.type, each.sensitive) for name, each in result.outputs.items()}
    diagnostics = settle_diagnostics(
        Diagnostic(each.phase, each.severity, each.summary, each.detail, each.file, each.line, each.column)
        for each in result.diagnostics
    )
    return Step(result.status, outputs, result.changes, result.unknown, diagnostics)
