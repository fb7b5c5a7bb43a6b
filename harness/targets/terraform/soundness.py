"""Telling a binary's own crash from a damaged binary, provider or image."""

import re
import threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing

from harness.program import Program
from harness.sandbox.base import Completed, Exhausted, Link, SandboxError, Variables, Workspace

# Every release since 0.11 applies these. A trial starts each real provider that the sandbox holds.
_TRIAL = 'output "a" { value = "${1 + 1}" }\n'
_PROVIDER_TRIALS = {
    "null": 'resource "null_resource" "a" {}\n',
    "local": 'resource "local_file" "a" {\n  filename = "a"\n  content = "a"\n}\n',
}
_TRIAL_RESULT = re.compile(r'^a = "?2"?$', re.MULTILINE)
_TRIAL_SECONDS = 120
_PROVIDER_FAILED = re.compile(
    r"Failed to load plugin schemas|Could not load plugin|[Ff]ailed to instantiate provider|Plugin error"
    r"|Plugin did not respond|Unrecognized remote plugin message|Failed to install provider"
)
_LEAST_STATUS_OF_A_SIGNAL = 129


class Soundness:
    """Opens workspaces in which a suspect failure counts only once a trial configuration has worked."""

    def __init__(self, open_workspace: Callable[[], Workspace], providers: Iterable[str]) -> None:
        self._trial = _TRIAL + "".join(_PROVIDER_TRIALS[name] for name in providers)
        self._open_workspace = open_workspace
        self._lock = threading.Lock()
        self._proven = False

    def open_workspace(self) -> Workspace:
        return _Watched(self._open_workspace(), self._check)

    def _check(self, done: Completed) -> None:
        if not _is_suspect(done):
            return
        # A panic is no signal. A binary that was cut short since the proof ends by one.
        by_signal = not 0 <= done.code < _LEAST_STATUS_OF_A_SIGNAL
        with self._lock:
            if (by_signal or not self._proven) and (failure := self._failure_of_trial()):
                self._proven = False
                raise SandboxError(
                    f"it fails even on `1 + 1`, so the binary, a provider or the image is damaged: {failure}"
                )
            self._proven = True

    def _failure_of_trial(self) -> str | None:
        with closing(self._open_workspace()) as workspace:
            workspace.clear()
            workspace.write({"main.tf": self._trial})
            for command in (("init", f"-plugin-dir={workspace.plugins}"), ("apply", "-auto-approve")):
                try:
                    done = workspace.run([*command, "-input=false", "-no-color"], _TRIAL_SECONDS)
                except Exhausted as error:
                    return str(error)
                if done.code:
                    said = " ".join(done.stderr.split())[:200]
                    return f"`{command[0]}` ended with status {done.code}. {said}".strip()
            return None if _TRIAL_RESULT.search(done.stdout) else "`apply` gave no 2"


def _is_suspect(done: Completed) -> bool:
    if done.code != 1:
        return done.code != 0
    said = done.stdout + done.stderr
    return "error" not in said.lower() or bool(_PROVIDER_FAILED.search(said))


class _Watched:
    def __init__(self, workspace: Workspace, check: Callable[[Completed], None]) -> None:
        self._workspace = workspace
        self._check = check
        self.plugins = workspace.plugins
        self.scratch = workspace.scratch

    def run(
        self, arguments: Iterable[str], seconds: float, folder: str = ".", variables: Variables | None = None
    ) -> Completed:
        done = self._workspace.run(arguments, seconds, folder, variables)
        self._check(done)
        return done

    def clear(self) -> None:
        self._workspace.clear()

    def serve(self, program: Program, version: str) -> None:
        self._workspace.serve(program, version)

    def write(self, files: Mapping[str, str | Link]) -> None:
        self._workspace.write(files)

    def remove(self, paths: Iterable[str]) -> None:
        self._workspace.remove(paths)

    def read(self, path: str) -> bytes | None:
        return self._workspace.read(path)

    def paths(self) -> list[str]:
        return self._workspace.paths()

    def close(self) -> None:
        self._workspace.close()
