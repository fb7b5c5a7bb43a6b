"""Any other implementation, spoken to in lines of JSON."""

import contextlib
import fcntl
import hashlib
import os
import selectors
import shlex
import shutil
import signal
import subprocess
import sys
import termios
import time
from collections.abc import Generator, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Literal

from harness.notation import is_type
from harness.observation import SECTIONS, Fault, Json, Observation, Outcome, Step
from harness.program import Program
from harness.protocol import absent_fields, parse_observation, request_line
from harness.readings import settle_diagnostics
from harness.targets.base import Identity, Settings, StartupFault, TargetUnavailable
from harness.wording import counted, shorten

_LONGEST_ANSWER = 16 * 1024**2
_DEEPEST_VALUE = 200
_WRAPPING_LEVELS = 2
_STDERR_KEPT = 2000
_CHUNK = 64 * 1024
_SECONDS_TO_LEAVE = 2
_SECONDS_TO_DIE = 1
# Its input ends when this process does, even by SIGKILL, and it then kills the command's group.
_JANITOR = 'read -r _; kill -s KILL -- "-$1"'


class _Misbehaved(Exception):
    """Its text says what the command did."""


class CommandTarget:
    def __init__(self, spelling: str, settings: Settings) -> None:
        """Raises ValueError."""
        try:
            self._arguments = shlex.split(spelling.removeprefix("command:"))
        except ValueError as error:
            raise ValueError(f"`{spelling}` cannot be split into words: {error}.") from None
        if not self._arguments:
            raise ValueError("`command:` needs a program, as in 'command:python adapter.py'.")
        self._name, self._timeout = spelling, settings.timeout_seconds
        self._process: _Process | None = None
        self._has_read_a_request = False
        self._startup_failure: str | None = None

    def prepare(self) -> Identity:
        program = shutil.which(self._arguments[0])
        if program is None:
            raise TargetUnavailable(f"there is no program `{self._arguments[0]}`, or it is not executable.")
        digest = hashlib.sha256()
        # An interpreter says little about what runs, so the files among its arguments count too.
        for file in filter(os.path.isfile, [program, *self._arguments[1:]]):
            with contextlib.suppress(OSError), Path(file).open("rb") as stream:
                digest.update(hashlib.file_digest(stream, "sha256").digest())
        return Identity(self._name, "command", digest=f"sha256:{digest.hexdigest()}")

    def observe(self, programs: Iterable[Program]) -> Generator[Outcome, None, None]:
        for program in programs:
            yield self._observe(program)

    def _observe(self, program: Program) -> Outcome:
        if self._startup_failure:
            return StartupFault(program.name, self._name, "environment", self._startup_failure)
        try:
            self._process = self._process or _Process(self._arguments)
        except OSError as error:
            return self._failed(program, f"it cannot be started: {error.strerror}", "environment")
        try:
            answer = self._process.ask(request_line(program), self._timeout * len(program.steps))
            observation = replace(_checked(answer, program), target=self._name)
        except _Misbehaved as misbehaviour:
            return self._misbehaved(program, str(misbehaviour))
        self._has_read_a_request = True
        return observation

    def _misbehaved(self, program: Program, what: str) -> Outcome:
        process, self._process = self._process, None
        assert process
        if not self._has_read_a_request and (status := process.status_if_it_left_unasked()) is not None:
            printed = f", and {what}" if process.has_printed else ""
            what = f"it {_ending(status)} before it read a request{printed}"
        else:
            self._has_read_a_request = True
        said = process.end(patience=0)
        return self._failed(program, what + (f"\nIts stderr ends with:\n{said}" if said else ""), "target")

    def _failed(self, program: Program, message: str, blame: Literal["environment", "target"]) -> Outcome:
        if self._has_read_a_request:
            return Fault(program.name, self._name, blame, message)
        self._startup_failure = message
        return self._observe(program)

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.end(patience=_SECONDS_TO_LEAVE)


class _Process:
    """No pipe is ever waited on alone, so the command cannot block the harness by filling or ignoring one."""

    def __init__(self, arguments: list[str]) -> None:
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        # The command's end of its input is held here too, to see later whether it has read any.
        its_end, our_end = os.pipe()
        unread, requests = os.fdopen(its_end, "rb"), os.fdopen(our_end, "wb")
        with contextlib.ExitStack() as on_failure:
            on_failure.enter_context(unread)
            on_failure.enter_context(requests)
            self._child = subprocess.Popen(
                arguments, stdin=unread, stdout=pipe, stderr=pipe, start_new_session=True
            )
            on_failure.callback(self._child.kill)
            janitor = ["/bin/sh", "-c", _JANITOR, "janitor", str(self._child.pid)]
            self._janitor = subprocess.Popen(
                janitor, stdin=pipe, stdout=nowhere, stderr=nowhere, start_new_session=True
            )
            on_failure.pop_all()
        assert self._child.stdout and self._child.stderr
        self._pipes = (requests, self._child.stdout, self._child.stderr, unread)
        self._stdin, self._stdout, self._stderr, self._unread = (each.fileno() for each in self._pipes)
        for each in (self._stdin, self._stdout, self._stderr):
            os.set_blocking(each, False)
        self._said, self._sent = b"", 0
        self.has_printed = False

    def ask(self, request: str, seconds: float) -> bytes:
        unsent, answer = memoryview(f"{request}\n".encode()), bytearray()
        deadline = time.monotonic() + seconds
        with selectors.DefaultSelector() as selector:
            selector.register(self._stdin, selectors.EVENT_WRITE)
            selector.register(self._stdout, selectors.EVENT_READ)
            selector.register(self._stderr, selectors.EVENT_READ)
            while (left := deadline - time.monotonic()) > 0:
                ready = [key.fd for key, _ in selector.select(min(left, 0.5))]
                if self._stdin in ready and not (unsent := self._send(unsent)):
                    selector.unregister(self._stdin)
                if self._stderr in ready and not self._listen():
                    selector.unregister(self._stderr)
                if self._stdout in ready and self._receive(answer):
                    return bytes(answer)
                # A process that it started may hold the pipes open after it has died.
                if not ready and self._child.poll() is not None:
                    raise self._death()
        raise _Misbehaved(f"it gave no answer in {seconds:g} s")

    def _send(self, unsent: memoryview) -> memoryview:
        written = os.write(self._stdin, unsent[:_CHUNK])
        self._sent += written
        return unsent[written:]

    def status_if_it_left_unasked(self) -> int | None:
        """None if it has read any of its input, or still runs."""

        def has_read() -> bool:
            waiting = fcntl.ioctl(self._unread, termios.FIONREAD, bytes(4))
            return int.from_bytes(waiting, sys.byteorder) < self._sent

        if not has_read():
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._child.wait(_SECONDS_TO_DIE)
        return None if has_read() else self._child.poll()

    def _listen(self) -> bool:
        chunk = os.read(self._stderr, _CHUNK)
        self._said = (self._said + chunk)[-_STDERR_KEPT:]
        return bool(chunk)

    def _receive(self, answer: bytearray) -> bool:
        """Whether the line is now whole."""
        chunk = os.read(self._stdout, _CHUNK)
        if not chunk:
            raise self._death()
        answer += chunk
        self.has_printed = True
        if len(answer) > _LONGEST_ANSWER:
            raise _Misbehaved("it wrote more than 16 MiB for one answer")
        return b"\n" in chunk

    def _death(self) -> _Misbehaved:
        try:
            status = self._child.wait(_SECONDS_TO_DIE)
        except subprocess.TimeoutExpired:
            return _Misbehaved("it closed its input or output before it answered")
        return _Misbehaved(f"it {_ending(status)} before it answered")

    def end(self, patience: float) -> str:
        """Ends its input, then all its processes. Gives the last of its stderr."""
        self._pipes[0].close()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._child.wait(patience)
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self._child.pid, signal.SIGKILL)
        self._janitor.kill()
        self._janitor.communicate()
        self._child.wait()
        with contextlib.suppress(BlockingIOError):
            self._listen()
        for pipe in self._pipes:
            pipe.close()
        return self._said.decode(errors="replace").strip()


def _ending(status: int) -> str:
    return f"exited with status {status}" if status >= 0 else f"was killed by signal {-status}"


def _checked(answer: bytes, program: Program) -> Observation:
    try:
        observation = parse_observation(answer)
        if observation.case != program.name:
            raise ValueError(f"it is for the case `{shorten(observation.case, 60)}`")
        if len(observation.steps) != len(program.steps):
            raise ValueError(f"it has {counted(len(observation.steps), 'step')}, not {len(program.steps)}")
        return replace(observation, steps=tuple(map(_checked_step, observation.steps)))
    except ValueError as error:
        excerpt = shorten(answer[:1000].decode(errors="replace").strip(), 200)
        raise _Misbehaved(f"its answer is not a valid observation ({error}): {excerpt}") from None


def _checked_step(step: Step) -> Step:
    if step.status == "ok" and step.outputs is None:
        raise ValueError("a step that is `ok` has no `outputs`")
    for name, output in (step.outputs or {}).items():
        if _is_deeper([output.value], _DEEPEST_VALUE) or _is_deeper([output.type], 2 * _DEEPEST_VALUE):
            raise ValueError(f"the output `{name}` is more than {_DEEPEST_VALUE} levels deep")
        if output.type is not None and not is_type(output.type):
            raise ValueError(f"the type of `{name}` is not in Terraform's JSON type notation")
    for name in SECTIONS:
        if _is_deeper(list((getattr(step, name) or {}).values()), _DEEPEST_VALUE + _WRAPPING_LEVELS):
            raise ValueError(f"`{name}` holds a value that is more than {_DEEPEST_VALUE} levels deep")
    # Without their positions, it cannot be told which diagnostics are one and the same.
    if step.diagnostics and not any(map(absent_fields, step.diagnostics)):
        return replace(step, diagnostics=settle_diagnostics(step.diagnostics))
    return step


def _is_deeper(level: list[Json], most: int) -> bool:
    for _ in range(most + 1):
        nested = (
            each.values() if isinstance(each, dict) else each
            for each in level
            if isinstance(each, dict | list)
        )
        if not (level := [member for members in nested for member in members]):
            return False
    return True
