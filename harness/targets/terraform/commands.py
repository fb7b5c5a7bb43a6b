"""Terraform's commands in one dialect, each read into a common form, within the time of one step."""

import re
import time
from dataclasses import dataclass, field
from typing import Any

from harness.exact_json import load_json
from harness.observation import Diagnostic, Phase
from harness.program import Invocation
from harness.sandbox.base import Completed, Exhausted, Workspace
from harness.targets.terraform import reading
from harness.targets.terraform.coloured_text import text_diagnostics, without_colour
from harness.targets.terraform.dialects import Dialect
from harness.targets.terraform.module_tree import within
from harness.targets.terraform.sections import Document

STATE_FILE = "terraform.tfstate"
LOCK_FILE = ".terraform.lock.hcl"
MISSING_PROVIDER = re.compile(
    r"Failed to (query available|resolve) provider packages|Failed to install provider"
    r"|Could not satisfy plugin requirements|Missing required providers\."
)
_HASHES = re.compile(r"hashes = \[[^\]]*\]")
_INIT_BOILERPLATE = re.compile(
    r"\w+ encountered problems during initiali|There are some problems with the configuration"
    r"|Incomplete lock file information"
)
_SEQUELS_OF_FAILED_INIT = re.compile(r"Module not installed|Missing required provider|Could not load plugin")
_OUT_OF = {
    "memory": re.compile(r"^(fatal error|runtime): .*(out of memory|cannot allocate memory)", re.MULTILINE),
    "output": re.compile(r"write [^\n]*: (file too large|no space left on device)"),
}
_MOST_CRASH_TEXT = 2000


class Crashed(Exception):
    """It ended with a status other than 0 or 1."""


@dataclass(frozen=True, slots=True)
class Report:
    """What one command said."""

    succeeded: bool
    diagnostics: list[Diagnostic]
    events: list[reading.Event] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Setting:
    """Where and how the commands of one step run."""

    root: str = "."
    invocation: Invocation = field(default_factory=Invocation)
    index: int = 0
    may_install: bool = True
    """Otherwise `init` must take the modules as they are listed."""


class Commands:
    """Methods raise Crashed, Exhausted and SandboxError, and ValueError for what cannot be read."""

    def __init__(self, workspace: Workspace, dialect: Dialect, seconds: float, setting: Setting) -> None:
        self.dialect = dialect
        self.invocation = setting.invocation
        self._workspace = workspace
        self.setting = setting
        self._deadline = time.monotonic() + seconds
        # One for each step, so that a failed plan is never taken for the one before.
        self._plan_file = f"{workspace.scratch}/plan-{setting.index}"

    def init(self) -> Report:
        report = self._report("validate", self.dialect.init_events, *self._init_words())
        diagnostics = [each for each in report.diagnostics if not _INIT_BOILERPLATE.match(each.summary)]
        if self.dialect.init_events or any(MISSING_PROVIDER.match(each.summary) for each in diagnostics):
            return Report(report.succeeded, diagnostics)
        if report.succeeded:
            return Report(True, [])
        # `validate` repeats the errors with exact positions, unless it only sees that `init` failed.
        repeated = self.validate()
        if repeated.succeeded or any(
            _SEQUELS_OF_FAILED_INIT.search(each.summary) for each in repeated.diagnostics
        ):
            return Report(False, diagnostics or repeated.diagnostics)
        return repeated

    def validate(self) -> Report:
        done = self._run("validate", "-json")
        if "{" not in done.stdout and done.code:
            return Report(False, text_diagnostics(done.stderr, "validate"))
        return Report(done.code == 0, reading.validate_diagnostics(done.stdout))

    def plan(self) -> Report:
        return self._report("plan", self.dialect.events, *self._plan_words())

    def show_plan(self) -> Document:
        """Empty where there is no plan, or it cannot be written as JSON, as when it holds an infinity."""
        try:
            done = self._run("show", "-json", self._plan_file)
        except Crashed:
            # Some releases panic here on a plan that they can apply.
            return {}
        return {} if done.code else _document(done.stdout)

    def apply_plan(self) -> Report:
        return self._report("apply", self.dialect.events, "apply", "-input=false", self._plan_file)

    def plan_and_apply(self) -> Report:
        """Its diagnostics are all put down to the plan."""
        return self._report("plan", self.dialect.events, "apply", "-input=false", "-auto-approve")

    def state(self) -> Document:
        """Empty where there is none."""
        text = self._workspace.read(within(self.setting.root, STATE_FILE))
        return _document(text) if text else {}

    def discard_state(self) -> None:
        self._workspace.remove(within(self.setting.root, name) for name in (STATE_FILE, "errored.tfstate"))

    def drop_hashes(self) -> None:
        """Each command would check them against 25 MB."""
        path = within(self.setting.root, LOCK_FILE)
        if lock := self._workspace.read(path):
            self._workspace.write({path: _HASHES.sub("", lock.decode())})

    def free_text_failure(self) -> str | None:
        """The whole sequence for a release that has only free text: what it said, if it failed."""
        apply = [("apply", "-input=false", self._plan_file)] if self.invocation.apply else []
        for words in (self._init_words(), ("validate", *self._variable_words()), self._plan_words(), *apply):
            done = self._run(*words)
            if done.code:
                return without_colour(done.stderr or done.stdout).strip()
        return None

    def _init_words(self) -> tuple[str, ...]:
        modules = () if self.setting.may_install else ("-get=false",)
        return ("init", "-input=false", "-backend=false", f"-plugin-dir={self._workspace.plugins}", *modules)

    def _variable_words(self) -> tuple[str, ...]:
        """Before 0.12, `validate` would fail for a variable that only the plan is given."""
        return ("-check-variables=false",) if self.invocation.args else ()

    def _plan_words(self) -> tuple[str, ...]:
        return ("plan", "-input=false", f"-out={self._plan_file}", *self.invocation.args)

    def _report(self, phase: Phase, as_events: bool, command: str, *arguments: str) -> Report:
        done = self._run(command, *(["-json"] if as_events else []), *arguments)
        events = reading.events_in(done.stdout) if as_events else []
        text = done.stderr if as_events else done.stdout + done.stderr
        diagnostics = reading.event_diagnostics(events, phase) + text_diagnostics(text, phase)
        if done.code and not diagnostics and done.stderr.strip():
            summary, _, detail = without_colour(done.stderr).strip().partition("\n")
            diagnostics = [Diagnostic(phase, "error", summary, detail.strip())]
        return Report(done.code == 0, diagnostics, events)

    def _run(self, *arguments: str) -> Completed:
        seconds = self._deadline - time.monotonic()
        if seconds <= 0:
            raise Exhausted("time")
        done = self._workspace.run(arguments, seconds, self.setting.root, self.invocation.env)
        if done.code:
            for resource, sign in _OUT_OF.items():
                if sign.search(done.stderr) or (resource == "output" and sign.search(done.stdout)):
                    raise Exhausted(resource)
        if done.code not in (0, 1):
            said = done.stderr[max(done.stderr.find("panic: "), 0) :][:_MOST_CRASH_TEXT]
            raise Crashed(f"`{arguments[0]}` ended with status {done.code}\n{without_colour(said)}".strip())
        return done


def _document(text: str | bytes) -> Document:
    document: Any = load_json(text)
    if not isinstance(document, dict):
        raise ValueError("a plan or a state is not a JSON object")
    return document
