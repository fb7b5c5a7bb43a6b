"""Terraform's commands in one dialect, each read into a common form, within the time of one step."""

import json
import re
import time
from dataclasses import dataclass, field

from harness.observation import Diagnostic, Output, Phase
from harness.sandbox.base import Completed, Exhausted, Workspace
from harness.targets.terraform import reading
from harness.targets.terraform.coloured_text import text_diagnostics, without_colour
from harness.targets.terraform.dialects import Dialect

STATE_FILE = "terraform.tfstate"
_PLAN_FILE = "../plan"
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


class Commands:
    """Methods raise Crashed, Exhausted and SandboxError, and ValueError for what cannot be read."""

    def __init__(self, workspace: Workspace, dialect: Dialect, seconds: float) -> None:
        self._workspace = workspace
        self._dialect = dialect
        self._deadline = time.monotonic() + seconds

    def init(self) -> Report:
        report = self._report("validate", self._dialect.init_events, *self._init_words())
        diagnostics = [each for each in report.diagnostics if not _INIT_BOILERPLATE.match(each.summary)]
        if self._dialect.init_events:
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
        return self._report("plan", self._dialect.events, "plan", "-input=false", f"-out={_PLAN_FILE}")

    def show_plan(self) -> reading.Event:
        """Empty where Terraform cannot write the plan as JSON, as when it holds an infinity."""
        done = self._run("show", "-json", _PLAN_FILE)
        return {} if done.code else json.loads(done.stdout, parse_int=str)

    def apply_plan(self) -> Report:
        return self._report("apply", self._dialect.events, "apply", "-input=false", _PLAN_FILE)

    def plan_and_apply(self) -> Report:
        """Its diagnostics are all put down to the plan."""
        return self._report("plan", self._dialect.events, "apply", "-input=false", "-auto-approve")

    def outputs(self) -> dict[str, Output]:
        state = self._workspace.read(STATE_FILE)
        if not state:
            return {}
        return reading.state_outputs(state) if self._dialect.typed else reading.untyped_state_outputs(state)

    def free_text_failure(self) -> str | None:
        """The whole sequence for a release that has only free text: what it said, if it failed."""
        plan = ("plan", "-input=false", f"-out={_PLAN_FILE}")
        for words in (self._init_words(), ("validate",), plan, ("apply", "-input=false", _PLAN_FILE)):
            done = self._run(*words)
            if done.code:
                return without_colour(done.stderr or done.stdout).strip()
        return None

    def _init_words(self) -> tuple[str, ...]:
        return ("init", "-input=false", "-backend=false", f"-plugin-dir={self._workspace.plugins}")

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
        done = self._workspace.run(arguments, seconds)
        if done.code:
            for resource, sign in _OUT_OF.items():
                if sign.search(done.stderr) or (resource == "output" and sign.search(done.stdout)):
                    raise Exhausted(resource)
        if done.code not in (0, 1):
            said = done.stderr[max(done.stderr.find("panic: "), 0) :][:_MOST_CRASH_TEXT]
            raise Crashed(f"`{arguments[0]}` ended with status {done.code}\n{without_colour(said)}".strip())
        return done
