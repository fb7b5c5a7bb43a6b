"""A real binary as a target: warm workspaces, threads and batches behind one ordered stream."""

import re
import threading
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from harness.observation import Fault, Observation, Outcome, Step
from harness.program import Program
from harness.sandbox.base import SandboxError, Workspace
from harness.sandbox.standins import StandInLost
from harness.targets.base import Identity, Settings, TargetUnavailable, Transcript
from harness.targets.terraform.batching import can_batch, run_batch
from harness.targets.terraform.installation import (
    Installation,
    install_binary,
    install_image,
    install_release,
)
from harness.targets.terraform.scheduling import in_order
from harness.targets.terraform.sequence import Runner
from harness.targets.terraform.workshop import Workshop

_VERSION = re.compile(r"latest|\d+(\.\d+){0,2}", re.ASCII)
_UNREADABLE = (ValueError, LookupError, TypeError, RecursionError)


class RealTarget:
    def __init__(self, spelling: str, settings: Settings, *, short_cuts: bool = True) -> None:
        """Without `short_cuts`, every case runs alone through every command."""
        self._spelling = spelling
        self._install = _installer(spelling)
        self._settings = settings
        self._short_cuts = short_cuts and settings.short_cuts
        self._lock = threading.Lock()
        self._ready: Workshop | None = None

    def prepare(self) -> Identity:
        return self._prepared().installation.identity

    def observe(self, programs: Iterable[Program]) -> Generator[Outcome, None, None]:
        try:
            workshop = self._prepared()
        except TargetUnavailable as error:
            yield from (Fault(each.name, self._spelling, "environment", str(error)) for each in programs)
            return
        batching = self._short_cuts and workshop.installation.dialect.typed
        recalled = threading.Event()
        work = partial(self._observe_job, workshop, recalled)
        workers = self._settings.workers
        executor = ThreadPoolExecutor(workers, thread_name_prefix="tfconform")
        try:
            yield from in_order(programs, lambda each: batching and can_batch(each), work, executor, workers)
        finally:
            executor.shutdown(wait=False, cancel_futures=True)
            workshop.recall(recalled)

    def transcribe(self, program: Program, carried: Mapping[str, str] | None = None) -> Transcript:
        """Run one program, on what another transcript `carried`. Raises TargetUnavailable."""
        workshop = self._prepared()
        try:
            return workshop.run(
                lambda *place: self._runner(*place).transcribe(program, carried or {}), threading.Event()
            )
        except (SandboxError, *_UNREADABLE) as error:
            raise TargetUnavailable(f"{self._spelling} gave no answer: {error}") from error

    def close(self) -> None:
        with self._lock:
            ready, self._ready = self._ready, None
        if ready:
            ready.close()

    def _prepared(self) -> Workshop:
        with self._lock:
            if self._ready is None:
                try:
                    installation = self._install(self._settings)
                except (SandboxError, OSError) as error:
                    raise TargetUnavailable(f"{self._spelling} is unavailable: {error}") from error
                self._ready = Workshop(installation)
            return self._ready

    def _runner(self, installation: Installation, workspace: Workspace) -> Runner:
        return Runner(installation, workspace, self._settings.timeout_seconds, self._short_cuts)

    def _observe_job(
        self,
        workshop: Workshop,
        recalled: threading.Event,
        programs: Sequence[Program],
        retries: int = 1,
    ) -> list[Outcome]:
        def work(installation: Installation, workspace: Workspace) -> Sequence[tuple[Step, ...]]:
            runner = self._runner(installation, workspace)
            return run_batch(runner, programs) if len(programs) > 1 else [runner.run(programs[0])]

        name = workshop.installation.identity.name
        try:
            results = workshop.run(work, recalled)
        except SandboxError as error:
            if retries and not isinstance(error, StandInLost):
                return self._observe_job(workshop, recalled, programs, retries - 1)
            return [Fault(each.name, name, "environment", str(error)) for each in programs]
        except _UNREADABLE as error:
            if len(programs) > 1:
                return [self._observe_job(workshop, recalled, [each])[0] for each in programs]
            return [Fault(programs[0].name, name, "target", f"what it printed cannot be read: {error!r}")]
        return [Observation(each.name, name, steps) for each, steps in zip(programs, results, strict=True)]


def _installer(spelling: str) -> Callable[[Settings], Installation]:
    kind, _, location = spelling.partition(":")
    if kind in ("binary", "image") and location:
        return partial(install_binary if kind == "binary" else install_image, location)
    product, _, version = spelling.partition("@")
    if product in ("terraform", "opentofu") and _VERSION.fullmatch(version):
        return partial(install_release, "terraform" if product == "terraform" else "opentofu", version)
    raise ValueError(
        f"{spelling!r} is not a real binary: write terraform@1.15.5, terraform@1.9, opentofu@latest, "
        "binary:PATH or image:NAME"
    )
