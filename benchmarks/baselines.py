"""The oracle's time for some cases, and that of plainer ways to ask Terraform. All use every core."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import NamedTuple, cast

from benchmarks.figures import Workload, seconds
from harness.observation import Observation
from harness.program import Program
from harness.sandbox import images
from harness.sandbox.base import Completed, Variables, Workspace, environment
from harness.sandbox.local import LocalWorkspace
from harness.targets.base import Settings
from harness.targets.terraform import open_real
from harness.targets.terraform.dialects import PROVIDERS
from harness.targets.terraform.installation import Installation, install_release
from harness.targets.terraform.releases import DEFAULT_ORACLE
from harness.targets.terraform.sequence import Runner
from tools.samples import sample

TFCONFORM = (sys.executable, "-c", "from harness.cli import main; main()")
_VERSION = DEFAULT_ORACLE.partition("@")[2]
_LOCAL = Settings(sandbox="local")
_BYTES_IN_MAXRSS = 1 if sys.platform == "darwin" else 1024


def sample_configurations(workload: Workload) -> list[Program]:
    cases = sample("configs")
    return [case.program for case in cases[: workload.scaled(len(cases))]]


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_bytes: int


def command_cost(arguments: Sequence[str], folder: str) -> Cost:
    """Of a `tfconform` command, from its start."""
    began = time.perf_counter()
    with subprocess.Popen([*TFCONFORM, *arguments], cwd=folder, stdout=subprocess.DEVNULL) as run:
        _, status, usage = os.wait4(run.pid, 0)
    assert status == 0, f"`tfconform {arguments[0]}` failed"
    cpu_seconds = usage.ru_utime + usage.ru_stime
    return Cost(time.perf_counter() - began, cpu_seconds, usage.ru_maxrss * _BYTES_IN_MAXRSS)


def oracle_seconds(programs: Sequence[Program], repeats: int) -> float:
    """In Docker, with the starting of its containers, but not the building of its image."""

    def once() -> float:
        with closing(open_real(DEFAULT_ORACLE, Settings(sandbox="docker"))) as target:
            target.prepare()
            return seconds(lambda: _check(target.observe(programs)))

    return min(once() for _ in range(repeats))


def native_seconds(programs: Sequence[Program]) -> float:
    """Each case alone on the host, through every command."""
    return _alone_seconds(programs, _installed(_LOCAL).open_workspace)


def native_plan_seconds(program: Program) -> float:
    """Of `plan` and `show` alone, with the stand-in already running."""
    installation = _installed(_LOCAL)
    with closing(installation.open_workspace()) as workspace:
        timed = _Timed(workspace)
        [step] = Runner(installation, cast(Workspace, timed), _LOCAL.timeout_seconds, False).run(program)
    assert step.status == "ok", step.diagnostics
    return timed.seconds["plan"] + timed.seconds["show"]


def docker_run_seconds(programs: Sequence[Program]) -> float:
    """Each case alone, with a `docker run` for every command."""
    _installed(Settings(sandbox="docker"))
    return _alone_seconds(programs, _ColdContainers)


def single_apply_seconds(expressions: Sequence[str], repeats: int) -> float:
    """One `terraform apply` on the host, with an output for each expression and nothing else."""
    text = "".join(f'output "o{index}" {{ value = {each} }}\n' for index, each in enumerate(expressions))
    with closing(_installed(_LOCAL).open_workspace()) as workspace:

        def apply() -> None:
            workspace.clear()
            workspace.write({"main.tf": text})
            done = workspace.run(["apply", "-auto-approve", "-json"], _LOCAL.timeout_seconds)
            assert done.code == 0, done.stdout

        return seconds(apply, repeats)


def _alone_seconds(programs: Sequence[Program], open_workspace: Callable[[], Workspace]) -> float:
    installation = _installed(_LOCAL)

    def run(program: Program) -> Observation:
        with closing(open_workspace()) as workspace:
            runner = Runner(installation, workspace, _LOCAL.timeout_seconds, short_cuts=False)
            return Observation(program.name, DEFAULT_ORACLE, runner.run(program))

    with ThreadPoolExecutor(_LOCAL.workers) as executor:
        return seconds(lambda: _check(executor.map(run, programs)))


def _installed(settings: Settings) -> Installation:
    return install_release("terraform", _VERSION, settings).with_providers(PROVIDERS)


def _check(outcomes: Iterable[object]) -> None:
    """A failure is quick, and would flatter whatever is being timed."""
    for outcome in outcomes:
        assert isinstance(outcome, Observation), outcome
        assert all(step.status in ("ok", "error") for step in outcome.steps), outcome


class _Timed:
    """A workspace that times each command, and lets it use every core."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.seconds: dict[str, float] = {}

    def __getattr__(self, name: str) -> object:
        return getattr(self._workspace, name)

    def run(self, arguments: Sequence[str], limit: float, folder: str, variables: Variables) -> Completed:
        began = time.perf_counter()
        done = self._workspace.run(arguments, limit, folder, {**variables, "GOMAXPROCS": str(_LOCAL.workers)})
        self.seconds[arguments[0]] = time.perf_counter() - began
        return done


class _ColdContainers(LocalWorkspace):
    """Files on the host, mounted in a new container for each command."""

    def __init__(self) -> None:
        super().__init__(Path(), {}, _LOCAL.memory_bytes)
        self.plugins = images.PLUGINS
        self.scratch = "/s"

    def run(
        self, arguments: Iterable[str], seconds: float, folder: str = ".", variables: Variables | None = None
    ) -> Completed:
        variables = {**environment("/tmp", _LOCAL.memory_bytes), **(variables or {})}
        command = [
            *("docker", "run", "--rm", "--network=none", f"--user={os.getuid()}", "--tmpfs=/tmp"),
            *(f"--volume={self._scratch}:/s", f"--workdir=/s/case/{folder}"),
            *(f"--env={name}={value}" for name, value in variables.items()),
            # The tag may be on the image with the stand-in, which has an entry point of its own.
            *(f"--entrypoint={images.BINARY}", f"tfconform/terraform:{_VERSION}", *arguments),
        ]
        done = subprocess.run(command, capture_output=True, text=True, timeout=seconds)
        return Completed(done.returncode, done.stdout, done.stderr)
