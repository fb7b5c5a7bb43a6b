"""The reference evaluator as a target. It runs in this process."""

import math
import traceback
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, TypeAlias

from harness.observation import Diagnostic, Fault, Observation, Outcome, Output, Phase, Step
from harness.program import Program
from harness.readings import (
    demands_sensitive_result,
    expression_step,
    settle_diagnostics,
    with_sensitive_result,
)
from harness.targets.base import Identity, TargetUnavailable, Transcript
from reference_impl import diagnostics, limits
from reference_impl.memo import SHARED_MEMO
from reference_impl.options import Options, PlanArguments, ProviderSpec
from reference_impl.releases import DEFAULT_RELEASE, Release, release_named
from reference_impl.results import published
from reference_impl.running import result_of
from reference_impl.runtime.operation import Operation, perform
from reference_impl.runtime.state import State
from reference_impl.views import sections
from reference_impl.views.json_plan import plan_json

NAME = "reference"
_Ending: TypeAlias = tuple[Step, State | None, Mapping[str, Any] | None]


class ReferenceTarget:
    def __init__(self, seconds: float = math.inf, release: Release | None = None) -> None:
        """`seconds` is for each step. With no `release` it is plain `reference`."""
        self._limits = limits.Limits(seconds=seconds)
        self._release = release or DEFAULT_RELEASE
        self._identity = Identity(NAME, "reference")
        if release:
            played = Identity(f"{release.product}@{release.version}", release.product, release.version)
            self._identity = Identity(f"{NAME}:{played.name}", "reference", plays=played)

    @classmethod
    def playing(cls, spelling: str, seconds: float = math.inf) -> "ReferenceTarget":
        """Raises ValueError for a release that the reference does not know."""
        return cls(seconds, release_named(spelling))

    def prepare(self) -> Identity:
        return self._identity

    def observe(self, programs: Iterable[Program]) -> Generator[Outcome, None, None]:
        for program in programs:
            yield self._outcome(program)

    def transcribe(self, program: Program, carried: State | None = None) -> Transcript:
        """Run one program, on what another transcript `carried`. Raises TargetUnavailable."""
        steps, plans = [], []
        try:
            for index, files in enumerate(program.steps):
                options = self._options(program, index)
                step, carried, plan = _run(files, carried, options, with_plan=True)
                steps.append(step)
                plans.append(plan)
        except Exception as error:
            raise TargetUnavailable(
                f"the reference raised an exception, which is our fault: {error!r}"
            ) from error
        return Transcript(tuple(steps), tuple(plans), carried)

    def close(self) -> None:
        """It starts nothing."""

    def _options(self, program: Program, step: int) -> Options:
        return replace(
            options_of(program, step), limits=self._limits, release=self._release, memo=SHARED_MEMO
        )

    def _outcome(self, program: Program) -> Outcome:
        try:
            steps, _ = run_steps(program, self._options)
            return Observation(program.name, self._identity.name, steps)
        except Exception:
            message = f"The reference raised an exception.\n{traceback.format_exc()}"
            return Fault(program.name, self._identity.name, "target", message)


def run_steps(
    program: Program, options: Callable[[Program, int], Options], carried: State | None = None
) -> tuple[tuple[Step, ...], State | None]:
    """The observed steps, and the state that they leave. `options` gives those of a step."""
    steps, state = [], carried
    for index, files in enumerate(program.steps):
        step, state, _ = _run(files, state, options(program, index))
        steps.append(step)
    if program.expr is None:
        return tuple(steps), state
    [step] = steps
    if demands_sensitive_result(step):
        files = with_sensitive_result(program.steps[0], program.root)
        step, state, _ = _run(files, carried, options(program, 0))
    return (expression_step(step),), state


def options_of(program: Program, step: int) -> Options:
    invocation = program.invocation(step)
    return Options(
        root=program.root,
        providers={
            name: ProviderSpec(each.schema, each.values, each.replace)
            for name, each in program.providers.items()
        },
        env=invocation.env,
        arguments=PlanArguments.parse(invocation.args),
        apply=invocation.apply,
    )


def _run(
    files: Mapping[str, str], state: State | None, options: Options, *, with_plan: bool = False
) -> _Ending:
    def work() -> _Ending:
        operation = perform(files, state, options)
        return step_of(operation), operation.state or state, plan_json(operation) if with_plan else None

    try:
        return limits.within(options.limits, work)
    except limits.Exhausted as refusal:
        return Step("exhausted", detail=str(refusal)), state, None
    except limits.Unsupported as refusal:
        return Step("unsupported", detail=str(refusal)), state, None


def step_of(operation: Operation) -> Step:
    """Call it within `limits.within`, since values may be deep."""
    result, plan = result_of(operation, None), operation.plan
    return Step(
        result.status,
        {name: Output(each.value, each.type, each.sensitive) for name, each in result.outputs.items()},
        result.changes,
        result.unknown,
        settle_diagnostics(_diagnostics(operation.diagnostics)),
        resources=result.resources,
        state=result.objects,
        planned_outputs=sections.planned_outputs(plan) if plan else {},
        checks=sections.checks(operation),
        plan_details=sections.plan_details(plan) if plan else {},
        state_details=sections.state_details(operation.state) if operation.state else {},
    )


def _diagnostics(found: Mapping[diagnostics.Diagnostic, Phase]) -> Iterator[Diagnostic]:
    """Of instances with the very same error Terraform may report any one, so none can be named."""
    mergeable = Counter(
        (each._replace(instance=None), phase) for each, phase in found.items() if _is_mergeable(each)
    )
    for each, phase in found.items():
        shown = _diagnostic(each, phase)
        yield replace(shown, instances=None) if mergeable[each._replace(instance=None), phase] > 1 else shown


def _is_mergeable(found: diagnostics.Diagnostic) -> bool:
    return found.severity == "error" and found.message is None and not (found.function or found.parameter)


def _diagnostic(found: diagnostics.Diagnostic, phase: Phase) -> Diagnostic:
    shown = published(found, phase)
    return Diagnostic(
        phase,
        shown.severity,
        shown.summary,
        shown.detail,
        shown.file,
        shown.line,
        shown.column,
        messages=None if found.message is None else tuple(filter(None, [found.message])),
        instances=tuple(filter(None, [found.instance])),
        parameter=found.parameter,
        function=found.function,
    )
