"""The explanation of a case or a folder, step by step."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from harness.explain.braces import brace_sightings
from harness.explain.comparisons import comparison_sighting, mismatches
from harness.explain.consequences import consequences
from harness.explain.conversions import Miscompared, conversion_sightings
from harness.explain.findings import Effect, Finding
from harness.explain.language import within_limits
from harness.explain.secrecy import Secrecy
from harness.explain.sightings import by_place, finding_of
from harness.explain.silencing import Silencer
from harness.explain.trace import Place, Trace
from harness.explain.variables import variable_lines
from harness.explain.zeros import zero_sightings
from harness.observation import Diagnostic, Step
from harness.program import Program
from harness.readings import expression_step

# The details of these name only what is declared, never a value.
_HARMLESS = re.compile(
    "Reference to undeclared .*|Unsupported (argument|block type)|Missing required argument|Cycle"
    "|No value for required variable|Call to unknown function|Unreadable module directory"
)
_TOO_LARGE = "The values are too large to look through (exhausted)."


@dataclass(frozen=True, slots=True)
class StepExplanation:
    findings: Sequence[Finding] = ()
    silenced: int = 0
    has_unknown_effects: bool = False
    """With the operands of its comparisons converted there is no plan, so their effects cannot be told."""
    errors: Sequence[Diagnostic] = ()
    """With details that are safe to show."""
    raw_errors: Sequence[Diagnostic] = field(default=(), repr=False)
    """The same as the reference gave them, which may hold secrets."""
    refusal: str | None = None
    """Why the reference could not run all of it."""
    last_phase: str = "validate"
    variables: Sequence[str] = ()
    """Lines that show what each variable received, if they were asked for."""
    hides: Callable[[str], bool] = field(default=lambda _: True, repr=False)
    """Whether a text holds a secret of this program."""

    @property
    def effects(self) -> dict[str, Effect]:
        return dict(sorted(pair for each in self.findings for pair in each.effects.items()))


def explain(program: Program, *, with_variables: bool = False) -> list[StepExplanation]:
    traces: list[Trace] = []
    for step in range(len(program.steps)):
        traces.append(Trace(program, step, traces[-1].result.state if traces else None))
    secrecy = within_limits(lambda: Secrecy(traces))
    if secrecy is None:
        return [StepExplanation(refusal=_TOO_LARGE) for _ in traces]
    steps = [_explained(trace, secrecy, with_variables=with_variables) for trace in traces]
    return steps if program.expr is None else list(map(_in_expression, steps))


@dataclass(frozen=True, slots=True)
class _Found:
    findings: list[tuple[Finding, frozenset[Place]]]
    """Each with the comparisons whose answer it changes."""
    silenced: int
    variables: Sequence[str]


def _explained(trace: Trace, secrecy: Secrecy, *, with_variables: bool) -> StepExplanation:
    found = within_limits(lambda: _found(trace, secrecy, with_variables=with_variables))
    if found is None:
        return StepExplanation(refusal=_TOO_LARGE)
    effects = consequences(trace, {place for _, places in found.findings for place in places})
    findings = [
        replace(finding, effects=_effects_of(places, effects or {}, secrecy))
        for finding, places in found.findings
    ]
    result = trace.result
    errors = [
        Diagnostic(each.phase, each.severity, each.summary, each.detail, each.file, each.line, each.column)
        for each in result.diagnostics
        if each.severity == "error"
    ]
    reason = result.reason and ("" if secrecy.reveals(result.reason) else f" {result.reason}")
    return StepExplanation(
        findings,
        found.silenced,
        effects is None,
        [_safe(each, secrecy) for each in errors],
        errors,
        None
        if reason is None
        else f"The reference cannot run this ({result.status}), so this is incomplete.{reason}",
        trace.last_phase,
        found.variables,
        secrecy.reveals,
    )


def _found(trace: Trace, secrecy: Secrecy, *, with_variables: bool) -> _Found:
    hopeless = list(mismatches(trace, secrecy))
    miscompared = Miscompared(each.operation for each in hopeless)
    comparisons = [comparison_sighting(each, secrecy) for each in hopeless]
    mendable = {place for each in comparisons for place in each.comparisons}
    sightings = [
        *brace_sightings(trace, secrecy),
        *zero_sightings(trace, secrecy),
        *conversion_sightings(trace, secrecy, miscompared),
        *comparisons,
    ]
    groups, silencer = list(by_place(sightings, trace.files)), Silencer(trace)
    findings = [
        (
            finding_of(group, secrecy),
            frozenset(mendable & {place for each in group for place in each.comparisons}),
        )
        for group in groups
        if not silencer.silences(group)
    ]
    # Causes come before the comparisons that they spoil.
    findings.sort(key=lambda pair: (pair[0].kind == "comparison", pair[0].file, pair[0].line, pair[0].column))
    return _Found(
        findings, len(groups) - len(findings), variable_lines(trace, secrecy) if with_variables else ()
    )


def _effects_of(
    places: frozenset[Place], effects: Mapping[Place, Mapping[str, Effect]], secrecy: Secrecy
) -> dict[str, Effect]:
    pairs = {pair for place in places for pair in effects.get(place, {}).items()}
    return {secrecy.address(address): effect for address, effect in sorted(pairs)}


def _safe(error: Diagnostic, secrecy: Secrecy) -> Diagnostic:
    is_safe = not secrecy.has_secrets or _HARMLESS.fullmatch(error.summary)
    detail = error.detail if is_safe else "The detail is withheld, since it could hold a sensitive value."
    return replace(error, detail=detail, file=error.file and secrecy.file(error.file))


def _in_expression(step: StepExplanation) -> StepExplanation:
    """With positions in `<expr>`, as every report of such a case has them."""
    findings = []
    for each in step.findings:
        start, end = (
            _moved(Diagnostic("plan", "warning", "", "", each.file, *position))
            for position in ((each.line, each.column), (each.end_line, each.end_column))
        )
        moved = replace(each, file=start.file or "", line=start.line or 1, column=start.column or 1)
        findings.append(replace(moved, end_line=end.line or 1, end_column=end.column or 1))
    return replace(step, findings=findings, errors=list(map(_moved, step.errors)))


def _moved(diagnostic: Diagnostic) -> Diagnostic:
    (moved,) = expression_step(Step("ok", diagnostics=(diagnostic,))).diagnostics or ()
    return moved
