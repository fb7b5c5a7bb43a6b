"""One step: `init`, `validate`, `plan -out`, `show` and `apply`, or fewer commands to the same effect."""

import re
from dataclasses import dataclass, replace

from harness.observation import Diagnostic, Step
from harness.readings import settle_diagnostics
from harness.sandbox.base import Exhausted
from harness.targets.terraform import reading, sections
from harness.targets.terraform.commands import MISSING_PROVIDER, Commands, Crashed, Report
from harness.targets.terraform.naming import INVALID_VARIABLE

_MISSING_MODULE = re.compile(r"Failed to download module|Error accessing remote module registry")
_MISFIT_MODULE = re.compile(r"Module (not installed|source has changed|version requirements have changed)")
_PLANNED_EVENTS = ("planned_change", "resource_drift")


@dataclass(frozen=True, slots=True)
class Route:
    """Which commands a step can do without. By default, none."""

    skip_init: bool = False
    validate_first: bool = True
    """Otherwise `validate` runs only when the plan, which includes it, has a diagnostic to place."""
    show_always: bool = True
    """Otherwise there is no condition, and `show` runs only for a plan with a change or an output."""
    single_apply: bool = False
    """There is no resource, condition, unknown or state, so one `apply` can stand for the rest."""


class Attempt:
    """One step on its route, with what the commands have shown so far."""

    def __init__(self, commands: Commands, route: Route) -> None:
        self.plan: sections.Document | None = None
        """What `show -json` gave for a plan that succeeded, if it was asked."""
        self.lacked: set[str] = set()
        """The real providers that it named as it failed for want of a package."""
        self._commands = commands
        self._dialect = commands.dialect
        self._route = route
        self._validated = False
        self._diagnostics: list[Diagnostic] = []
        self._planned_results: sections.Results = {}
        self._seen = Step("error", {}, {}, (), resources={}, state={})
        if self._dialect.events:
            self._seen = replace(self._seen, planned_outputs={}, plan_details={}, state_details={})
        if self._dialect.checks:
            self._seen = replace(self._seen, checks={})

    def step(self) -> Step:
        try:
            if not self._dialect.typed:
                return self._free_text_step()
            succeeded = self._succeeds()
            step = replace(self._seen, status="ok" if succeeded else "error")
        except (Crashed, Exhausted) as error:
            known = self._seen if self._dialect.typed else Step("error", {})
            step = replace(
                known, status="crash" if isinstance(error, Crashed) else "exhausted", detail=str(error)
            )
        if limit := self._limit_met():
            return Step("unsupported", detail=limit)
        return (
            replace(step, diagnostics=settle_diagnostics(self._diagnostics)) if self._dialect.typed else step
        )

    def _free_text_step(self) -> Step:
        failure = self._commands.free_text_failure()
        if failure is None:
            state = self._commands.state() if self._commands.invocation.apply else {}
            return Step("ok", reading.untyped_state_outputs(state))
        if MISSING_PROVIDER.match(failure):
            return Step("unsupported", detail=self._lacking_provider(failure))
        return Step("error", {}, detail=failure)

    def _limit_met(self) -> str | None:
        """A failure that a machine with a network would not have."""
        for each in self._diagnostics:
            # A misfit that only the plan finds comes from its arguments, and no download would mend it.
            is_misfit = each.phase == "validate" and _MISFIT_MODULE.fullmatch(each.summary)
            if _MISSING_MODULE.fullmatch(each.summary) or (
                is_misfit and not self._commands.setting.may_install
            ):
                return f"it calls a remote module that is not among its files: {each.summary}"
            if each.phase == "validate" and MISSING_PROVIDER.match(each.summary):
                return self._lacking_provider(each.detail or each.summary)
        return None

    def _lacking_provider(self, said: str) -> str:
        everything = " ".join([said, *(f"{each.summary} {each.detail}" for each in self._diagnostics)])
        self.lacked = self._dialect.providers.keys() & re.findall(r"[a-z]+", everything.lower())
        offered = " and ".join(f"{name} {version}" for name, version in self._dialect.providers.items())
        problem = " ".join(said.partition("\n\n")[0].split())
        return (
            f"it needs a provider package that the sandbox lacks, which has {offered}: "
            f"list the provider under `providers` to play it from its schema. {problem}"
        )

    def _succeeds(self) -> bool:
        if not (self._route.skip_init or self._init()):
            return False
        if self._route.validate_first and not self._validate():
            return False
        if self._route.single_apply and (succeeded := self._apply_at_once()) is not None:
            return succeeded
        plan = self._commands.plan() if self._validated else self._unvalidated(False)
        if plan is None:
            return False
        if not self._keep(plan):
            self._read_failed_plan(plan)
            return False
        self._read_plan(plan)
        return self._apply(plan) if self._commands.invocation.apply else True

    def _init(self) -> bool:
        if not self._keep(self._commands.init()):
            return False
        if not self._route.validate_first:
            self._commands.drop_hashes()
        return True

    def _validate(self) -> bool:
        self._validated = True
        return self._keep(self._commands.validate())

    def _unvalidated(self, applying: bool) -> Report | None:
        """Plan first, and validate only if that has anything to say. None if validation fails."""
        try:
            report = self._commands.plan_and_apply() if applying else self._commands.plan()
        except Crashed:
            if self._validate():
                raise
            return None
        quiet = report.succeeded and not report.diagnostics
        return report if quiet or self._validate() else None

    def _apply_at_once(self) -> bool | None:
        """Whether it succeeded, or None if it takes a separate plan to tell what happened."""
        report = self._commands.plan_and_apply() if self._validated else self._unvalidated(True)
        if report is None:
            return False
        state = self._commands.state()
        if report.succeeded and not report.diagnostics:
            outputs = reading.state_outputs(state)
            self._seen = replace(
                self._seen, outputs=outputs, planned_outputs=sections.first_planned_outputs(outputs)
            )
            return True
        if not report.succeeded and not state and not _failed_conditions(report):
            return self._keep(report)
        # Applying had begun, so the phase of each diagnostic is in doubt; or only a plan names what failed.
        self._commands.discard_state()
        return None

    def _read_failed_plan(self, plan: Report) -> None:
        if not (self._dialect.checks and (failures := _failed_conditions(plan))):
            return
        shown = self._commands.show_plan()
        results = sections.planned_results(shown, failed=True)
        # Some releases keep no failed plan, and some record no variable.
        kinds = {each["address"]["kind"] for each in shown.get("checks") or ()}
        complete = shown and ("var" in kinds or INVALID_VARIABLE not in failures)
        self._seen = replace(
            self._seen, checks=sections.checks(results, {}, plan.diagnostics) if complete else None
        )

    def _read_plan(self, plan: Report) -> None:
        self._seen = replace(self._seen, changes=reading.event_changes(plan.events))
        has_content = any(each.get("outputs") or each.get("type") in _PLANNED_EVENTS for each in plan.events)
        if not (self._route.show_always or has_content):
            return
        if not (shown := self._commands.show_plan()):
            self._seen = replace(
                self._seen, unknown=None, resources=None, planned_outputs=None, plan_details=None, checks=None
            )
            return
        self.plan = shown
        seen = replace(self._seen, unknown=reading.plan_unknowns(shown), resources=sections.resources(shown))
        if self._dialect.events:
            seen = replace(
                seen,
                planned_outputs=sections.planned_outputs(shown),
                plan_details=sections.plan_details(shown),
            )
        else:
            seen = replace(seen, changes=reading.plan_changes(shown))
        if self._dialect.checks:
            self._planned_results = sections.planned_results(shown, failed=False)
            seen = replace(seen, checks=sections.checks(self._planned_results, {}, plan.diagnostics))
        self._seen = seen

    def _apply(self, plan: Report) -> bool:
        report = self._commands.apply_plan()
        succeeded = self._keep(report)
        state = self._commands.state()
        seen = replace(self._seen, state=reading.respelled(sections.objects(state), plan.events))
        if self._dialect.events:
            seen = replace(seen, state_details=reading.respelled(sections.state_details(state), plan.events))
        if seen.checks is not None:
            applied = sections.applied_results(state, failed=not succeeded)
            if not (succeeded or _tells_of(report, applied)):
                # An apply that is refused leaves the results of the one before it in the state.
                applied = {}
            kinds = {each["object_kind"] for each in state.get("check_results") or ()}
            complete = "var" in kinds or INVALID_VARIABLE not in _failed_conditions(report)
            seen = replace(
                seen,
                checks=sections.checks(self._planned_results, applied, self._diagnostics)
                if complete
                else None,
            )
        self._seen = replace(seen, outputs=reading.state_outputs(state)) if succeeded else seen
        return succeeded

    def _keep(self, report: Report) -> bool:
        self._diagnostics += report.diagnostics
        return report.succeeded


def _tells_of(report: Report, failures: sections.Results) -> bool:
    """A check whose data source fails has that diagnostic as its message."""
    messages = {message for _, given in failures.values() for message in given}
    told = {f"{each.summary}: {each.detail}" for each in report.diagnostics}
    return bool(_failed_conditions(report) or messages & told)


def _failed_conditions(report: Report) -> set[str]:
    return {each.summary for each in report.diagnostics if each.messages is not None}
