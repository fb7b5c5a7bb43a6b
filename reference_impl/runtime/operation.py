"""One `terraform apply`, from the files to the result: load, validate, plan and apply."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from reference_impl.config.loader import load
from reference_impl.diagnostics import Diagnostic, has_errors
from reference_impl.functions.environment import from_root
from reference_impl.options import Options
from reference_impl.results import Phase
from reference_impl.runtime.applying import apply
from reference_impl.runtime.checks import CheckResults
from reference_impl.runtime.configuration import Configuration
from reference_impl.runtime.plan import Plan
from reference_impl.runtime.planning import plan
from reference_impl.runtime.state import State
from reference_impl.runtime.validating import validate


@dataclass(frozen=True)
class Operation:
    """All that a run came to. A part is None where the run stopped before it."""

    status: Literal["ok", "error"] = "error"
    diagnostics: Mapping[Diagnostic, Phase] = field(default_factory=dict)
    """Each under the first phase that showed it."""
    configuration: Configuration | None = None
    plan: Plan | None = None
    state: State | None = None
    """After the apply, even a failed one."""
    plan_checks: CheckResults = field(default_factory=dict)
    apply_checks: CheckResults = field(default_factory=dict)

    def reporting(self, phase: Phase, diagnostics: Iterable[Diagnostic]) -> "Operation":
        fresh = {each: phase for each in diagnostics if each not in self.diagnostics}
        return replace(self, diagnostics={**self.diagnostics, **fresh}) if fresh else self


def perform(files: Mapping[str, str], state: State | None, options: Options) -> Operation:
    """Call it within `limits.within`. Raises Exhausted and Unsupported."""
    state, given = state or State(), from_root(files, options.root)
    files = state.carried_over(given)
    root, diagnostics = load(files, options)
    operation = Operation().reporting("validate", diagnostics)
    if root is None or has_errors(diagnostics):
        return operation
    if options.observer:
        options.observer.loaded(root)
    configuration = Configuration(root, files, options)
    diagnostics = validate(configuration)
    operation = replace(operation.reporting("validate", diagnostics), configuration=configuration)
    if has_errors(diagnostics):
        return operation
    planning = plan(configuration, state)
    operation = replace(
        operation.reporting("plan", planning.diagnostics), plan=planning.plan, plan_checks=planning.checks
    )
    if planning.plan is None or not options.apply:
        return replace(operation, status="ok" if planning.plan else "error")
    applying = apply(configuration, planning.plan)
    final = replace(applying.state, given_files=given) if applying.state else state
    return replace(
        operation.reporting("apply", applying.diagnostics),
        status="error" if applying.failed else "ok",
        state=final,
        # A refresh stores the results of its plan.
        apply_checks=planning.checks
        if options.arguments.refresh_only and applying.state
        else applying.checks,
    )
