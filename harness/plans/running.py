"""Running a configuration on any target, for its observation and its JSON plan."""

from dataclasses import dataclass, replace
from typing import Any, Protocol, runtime_checkable

from harness.observation import Diagnostic, Fault, Step
from harness.plans.changes import Document
from harness.plans.observed import plan_of_observation
from harness.program import Program
from harness.targets.base import Target, TargetUnavailable, Transcript


@runtime_checkable
class _Transcribing(Protocol):
    """The reference and the real binaries, which also give their JSON plans and their state."""

    def transcribe(self, program: Program, carried: Any = None) -> Transcript: ...


@dataclass(frozen=True, slots=True)
class Run:
    target: str
    step: Step
    plan: Document | None

    def diagnostics(self, severity: str) -> list[Diagnostic]:
        return [each for each in self.step.diagnostics or () if each.severity == severity]


def plan_alone(target: Target, program: Program) -> Run:
    """Raises TargetUnavailable, as does the next."""
    return _runs(target, program)[0][0]


def apply_then_plan(first: Target, old: Program, second: Target, new: Program) -> tuple[Run, Run | None]:
    """There is no second run if the first fails."""
    if first is second:
        before, after = _runs(first, in_two_steps(old, new))[0]
        return before, after if before.step.status == "ok" else None
    [before], carried = _runs(first, old)
    if before.step.status != "ok":
        return before, None
    return before, _runs(second, planned_only(new), carried)[0][0]


def planned_only(program: Program) -> Program:
    return replace(program, invocations={0: replace(program.invocation(0), apply=False)})


def in_two_steps(old: Program, new: Program) -> Program:
    invocations = {0: old.invocation(0), 1: replace(new.invocation(0), apply=False)}
    return replace(new, steps=old.steps + new.steps, invocations=invocations)


def _runs(target: Target, program: Program, carried: object = None) -> tuple[list[Run], object]:
    name = target.prepare().name
    if isinstance(target, _Transcribing):
        transcript = target.transcribe(program, carried)
        return [
            Run(name, *each) for each in zip(transcript.steps, transcript.plans, strict=True)
        ], transcript.carried
    [outcome] = target.observe([program])
    if isinstance(outcome, Fault):
        raise TargetUnavailable(f"{name} gave no answer: {outcome.message}")
    runs = []
    for step, earlier in zip(outcome.steps, (None, *outcome.steps), strict=False):
        try:
            plan = plan_of_observation(step, earlier) if step.status == "ok" else None
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise TargetUnavailable(f"{name} gave a plan that cannot be read: {error!r}") from error
        runs.append(Run(name, step, plan))
    return runs, None
