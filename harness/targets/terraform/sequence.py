"""One case, alone: `init`, `validate`, `plan -out` and `apply`, or fewer commands to the same effect."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from harness.observation import Diagnostic, Output, Step
from harness.program import Program
from harness.readings import (
    demands_sensitive_result,
    expression_step,
    settle_diagnostics,
    with_sensitive_result,
)
from harness.sandbox.base import Exhausted, Link, Workspace
from harness.targets.terraform import reading
from harness.targets.terraform.commands import STATE_FILE, Commands, Crashed, Report
from harness.targets.terraform.installation import Installation, provider_folder
from harness.targets.terraform.survey import Survey, survey_of

_LOCK_FILE = ".terraform.lock.hcl"
_HASHES = re.compile(r"hashes = \[[^\]]*\]")
# What `init` says where the survey missed a remote module. It has no network to try.
_UNREACHABLE = re.compile(r"Failed to download module|Error accessing remote module registry")


@dataclass(frozen=True, slots=True)
class Route:
    """Which commands a step can do without. By default, none."""

    skip_init: bool = False
    validate_first: bool = True
    """Otherwise `validate` runs only when the plan, which includes it, has a diagnostic to place."""
    known_unless_changing: bool = False
    """A plan that changes no resource has no unknown output."""
    single_apply: bool = False
    """There is no resource and no state, so one `apply` can stand for `plan` and `apply`."""


@dataclass(frozen=True, slots=True)
class Runner:
    installation: Installation
    workspace: Workspace
    seconds: float
    short_cuts: bool = True

    def run(self, program: Program) -> tuple[Step, ...]:
        if program.expr is None:
            return self._run_steps(program.steps)
        if not self.installation.dialect.typed:
            return (Step("unsupported", detail="`expr` cases need Terraform 0.12 or later"),)
        [step] = self._run_steps(program.steps)
        if demands_sensitive_result(step):
            [step] = self._run_steps((with_sensitive_result(program.steps[0]),))
        return (expression_step(step),)

    def run_afresh(self, files: Mapping[str, str], route: Route) -> Step:
        self.workspace.clear()
        self.workspace.write(files)
        return self._apply(route)

    def _run_steps(self, trees: tuple[Mapping[str, str], ...]) -> tuple[Step, ...]:
        surveys = [survey_of(files) for files in trees]
        if refusal := next((each.refusal for each in surveys if each.refusal), None):
            return (Step("unsupported", detail=refusal),) * len(trees)
        route = self._route(surveys)
        self.workspace.clear()
        if route.skip_init and (providers := {name for each in surveys for name in each.providers}):
            self.workspace.write(self._as_if_initialised(providers))
        steps = []
        before: Mapping[str, str] = {}
        for files in trees:
            if deleted := before.keys() - files.keys():
                self.workspace.remove(deleted)
            # What a step leaves alone stays as it is, even if a resource has rewritten it.
            self.workspace.write({path: text for path, text in files.items() if before.get(path) != text})
            steps.append(self._apply(route))
            before = files
        return tuple(steps)

    def _route(self, surveys: list[Survey]) -> Route:
        dialect = self.installation.dialect
        if not self.short_cuts or not dialect.events or any(each.unusual for each in surveys):
            return Route()
        known = not any(each.unknown_functions for each in surveys)
        return Route(
            skip_init=dialect.lock_file and not any(each.needs_init for each in surveys),
            validate_first=False,
            known_unless_changing=known,
            single_apply=known and len(surveys) == 1 and not surveys[0].has_resources,
        )

    def _as_if_initialised(self, providers: set[str]) -> dict[str, str | Link]:
        """What `init` would write, less the hashes, which each command would check against 25 MB."""
        dialect = self.installation.dialect
        files: dict[str, str | Link] = {}
        locks = []
        for name in providers:
            version = dialect.providers[name]
            folder = provider_folder(dialect.registry, name, version, self.installation.platform)
            files[f".terraform/providers/{folder}"] = Link(f"{self.workspace.plugins}/{folder}")
            locks.append(f'provider "{dialect.registry}/hashicorp/{name}" {{\n  version = "{version}"\n}}\n')
        return {**files, _LOCK_FILE: "".join(locks)}

    def _apply(self, route: Route) -> Step:
        commands = Commands(self.workspace, self.installation.dialect, self.seconds)
        if self.installation.dialect.typed:
            return _Attempt(commands, self.workspace, route).step()
        try:
            failure = commands.free_text_failure()
            return Step("ok", commands.outputs()) if failure is None else Step("error", {}, detail=failure)
        except (Crashed, Exhausted) as error:
            return Step("crash" if isinstance(error, Crashed) else "exhausted", {}, detail=str(error))


class _Attempt:
    """One step on its route, with what the commands have shown so far."""

    def __init__(self, commands: Commands, workspace: Workspace, route: Route) -> None:
        self._commands = commands
        self._workspace = workspace
        self._route = route
        self._validated = False
        self._diagnostics: list[Diagnostic] = []
        self._seen = Step("error", {}, {}, ())

    def step(self) -> Step:
        try:
            outputs = self._outputs()
            step = self._seen if outputs is None else replace(self._seen, status="ok", outputs=outputs)
        except Crashed as error:
            step = replace(self._seen, status="crash", detail=str(error))
        except Exhausted as error:
            step = replace(self._seen, status="exhausted", detail=str(error))
        if any(_UNREACHABLE.fullmatch(each.summary) for each in self._diagnostics):
            return Step("unsupported", detail="it calls a remote module, which the sandbox does not allow")
        return replace(step, diagnostics=settle_diagnostics(self._diagnostics))

    def _outputs(self) -> dict[str, Output] | None:
        """None if a command failed."""
        if not (self._route.skip_init or self._init()):
            return None
        if self._route.validate_first and not self._validate():
            return None
        if self._route.single_apply:
            report = self._commands.plan_and_apply() if self._validated else self._unvalidated(True)
            if report is None:
                return None
            if report.succeeded and not report.diagnostics:
                return self._commands.outputs()
            if not report.succeeded and not self._workspace.read(STATE_FILE):
                self._keep(report)
                return None
            # Applying had begun, so the phase of each diagnostic is in doubt.
            self._workspace.remove([STATE_FILE, "errored.tfstate"])
        plan = self._commands.plan() if self._validated else self._unvalidated(False)
        if plan is None or not self._keep(plan):
            return None
        self._read_plan(plan)
        return self._commands.outputs() if self._keep(self._commands.apply_plan()) else None

    def _init(self) -> bool:
        if not self._keep(self._commands.init()):
            return False
        if not self._route.validate_first and (lock := self._workspace.read(_LOCK_FILE)):
            self._workspace.write({_LOCK_FILE: _HASHES.sub("", lock.decode())})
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

    def _read_plan(self, plan: Report) -> None:
        changes = reading.event_changes(plan.events)
        has_outputs = any(event.get("outputs") for event in plan.events)
        known = self._route.known_unless_changing and not (changes and has_outputs)
        self._seen = replace(self._seen, changes=changes)
        if not known:
            shown = self._commands.show_plan()
            changes = changes if plan.events else reading.plan_changes(shown)
            unknown = reading.plan_unknowns(shown) if shown else None
            self._seen = replace(self._seen, changes=changes, unknown=unknown)

    def _keep(self, report: Report) -> bool:
        self._diagnostics += report.diagnostics
        return report.succeeded
