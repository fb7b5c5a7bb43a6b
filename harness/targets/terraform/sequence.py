"""One case, alone: its steps in turn, in one folder and on one state."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from harness.observation import Step
from harness.program import Program
from harness.readings import demands_sensitive_result, expression_step, with_sensitive_result
from harness.sandbox.base import Link, Workspace
from harness.targets.base import Transcript
from harness.targets.terraform.attempt import Attempt, Route
from harness.targets.terraform.commands import LOCK_FILE, STATE_FILE, Commands, Setting
from harness.targets.terraform.dialects import REGISTRIES
from harness.targets.terraform.installation import Installation
from harness.targets.terraform.module_tree import MANIFEST, is_loaded, within
from harness.targets.terraform.provider_packages import ProvidersWanted, provider_folder
from harness.targets.terraform.sections import Document
from harness.targets.terraform.survey import Survey, survey_of


@dataclass(frozen=True, slots=True)
class Runner:
    """Its methods raise ProvidersWanted."""

    installation: Installation
    workspace: Workspace
    seconds: float
    short_cuts: bool = True

    def run(self, program: Program) -> tuple[Step, ...]:
        if program.expr is None:
            return self._run_steps(program).steps
        if not self.installation.dialect.typed:
            return (Step("unsupported", detail="`expr` cases need Terraform 0.12 or later"),)
        [step] = self._run_steps(program).steps
        if demands_sensitive_result(step):
            files = with_sensitive_result(program.steps[0], program.root)
            [step] = self._run_steps(replace(program, steps=(files,))).steps
        return (expression_step(step),)

    def run_afresh(self, files: Mapping[str, str], route: Route) -> Step:
        self.workspace.clear()
        self.workspace.write(files)
        return self._attempt(Setting(), route).step()

    def transcribe(self, program: Program, carried: Mapping[str, str]) -> Transcript:
        state = within(program.root, STATE_FILE)
        carried = {path: self._own_state(text) if path == state else text for path, text in carried.items()}
        transcript = self._run_steps(program, carried)
        if any(step.status == "unsupported" for step in transcript.steps):
            return transcript
        written = (
            path
            for path in self.workspace.paths()
            if path not in program.steps[-1]
            and not path.startswith("../")
            and "/.terraform" not in f"/{path}"
        )
        return replace(transcript, carried={path: self._text(path) for path in written})

    def _own_state(self, state: str) -> str:
        """Each product knows a provider by its own registry's host."""
        for host in REGISTRIES.values():
            state = state.replace(
                f'provider[\\"{host}/', f'provider[\\"{self.installation.dialect.registry}/'
            )
        return state

    def _run_steps(self, program: Program, carried: Mapping[str, str] | None = None) -> Transcript:
        """With `carried`, even an empty one, every plan is shown."""
        surveys = [self._survey(program, index, files) for index, files in enumerate(program.steps)]
        if refusal := next((each.refusal for each in surveys if each.refusal), None):
            return _ended([], [], program, Step("unsupported", detail=refusal))
        route = self._route(program, surveys) if carried is None else Route()
        providers = {name for each in surveys for name in each.providers}
        self._demand(providers)
        self.workspace.clear()
        self.workspace.serve(program, self.installation.identity.version or "")
        if route.skip_init and providers:
            self.workspace.write(self._as_if_initialised(providers, program.root))
        if carried:
            self.workspace.write(carried)
        steps: list[Step] = []
        plans: list[Document | None] = []
        for index, (files, survey) in enumerate(zip(program.steps, surveys, strict=True)):
            self._lay_out(files, program.steps[index - 1] if index else {})
            if (carried or (index and "local" in providers)) and (written := self._written(files)):
                survey = self._survey(program, index, {**files, **written})
                route = route if all(map(_is_installed, written)) else Route()
                providers |= survey.providers
            if survey.refusal:
                return _ended(steps, plans, program, Step("unsupported", detail=survey.refusal))
            if survey.manifest:
                self.workspace.write({within(program.root, MANIFEST): survey.manifest})
            setting = Setting(program.root, program.invocation(index), index, survey.may_install)
            attempt = self._attempt(setting, route)
            steps.append(attempt.step())
            plans.append(attempt.plan)
            # A state or a written file can need a provider that no survey sees.
            self._demand(attempt.lacked)
            if steps[-1].status == "unsupported":
                return _ended(steps, plans, program, steps[-1])
        return Transcript(tuple(steps), tuple(plans))

    def _demand(self, providers: set[str]) -> None:
        if wanted := providers - self.installation.providers:
            raise ProvidersWanted(wanted)

    def _survey(self, program: Program, index: int, files: Mapping[str, str]) -> Survey:
        if program.providers and not self.installation.dialect.stand_ins:
            return Survey(["a provider is played from its schema only from Terraform 1.3 on"])
        listed, has_network = program.providers.keys(), self.installation.has_network
        return survey_of(files, program.root, listed, program.invocation(index), has_network=has_network)

    def _lay_out(self, files: Mapping[str, str], before: Mapping[str, str]) -> None:
        if deleted := before.keys() - files.keys():
            self.workspace.remove(deleted)
        # What a step leaves alone stays as it is, even if a resource has rewritten it. But `init` tidies
        # the installed modules.
        self.workspace.write(
            {path: text for path, text in files.items() if before.get(path) != text or _is_installed(path)}
        )

    def _written(self, files: Mapping[str, str]) -> dict[str, str]:
        """The configuration that resources have written or changed, which Terraform will load too."""
        found = {path: self._text(path) for path in self.workspace.paths() if is_loaded(path)}
        return {path: text for path, text in found.items() if text != files.get(path)}

    def _text(self, path: str) -> str:
        return (self.workspace.read(path) or b"").decode(errors="surrogateescape")

    def _route(self, program: Program, surveys: list[Survey]) -> Route:
        dialect = self.installation.dialect
        if not self.short_cuts or not dialect.events or any(each.unusual for each in surveys):
            return Route()
        conditions = any(each.has_conditions for each in surveys)
        first = surveys[0]
        is_static = not (conditions or first.has_resources or first.has_ephemerals or first.unknown_functions)
        return Route(
            skip_init=dialect.lock_file and not any(each.needs_init for each in surveys),
            # An argument can hide from the plan what `validate` would refuse.
            validate_first=any(each.args or each.env for each in program.invocations.values()),
            show_always=conditions,
            single_apply=is_static and len(surveys) == 1 and not program.invocations,
        )

    def _as_if_initialised(self, providers: set[str], root: str) -> dict[str, str | Link]:
        """What `init` would write, less the hashes, which each command would check against 25 MB."""
        dialect = self.installation.dialect
        files: dict[str, str | Link] = {}
        locks = []
        for name in providers:
            version = dialect.providers[name]
            folder = provider_folder(dialect.registry, name, version, self.installation.platform)
            files[within(root, f".terraform/providers/{folder}")] = Link(f"{self.workspace.plugins}/{folder}")
            locks.append(f'provider "{dialect.registry}/hashicorp/{name}" {{\n  version = "{version}"\n}}\n')
        return {**files, within(root, LOCK_FILE): "".join(locks)}

    def _attempt(self, setting: Setting, route: Route) -> Attempt:
        return Attempt(Commands(self.workspace, self.installation.dialect, self.seconds, setting), route)


def _is_installed(path: str) -> bool:
    return "/.terraform/modules/" in f"/{path}"


def _ended(steps: list[Step], plans: list[Document | None], program: Program, refusal: Step) -> Transcript:
    """The steps after one that could not run would start from the wrong state."""
    left = len(program.steps) - len(steps)
    return Transcript((*steps, *[refusal] * left), (*plans, *[None] * left))
