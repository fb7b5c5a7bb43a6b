"""The binary on the host, in a temporary folder. This is no security boundary."""

import os
import selectors
import shutil
import signal
import socket
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cache
from pathlib import Path

import psutil

from harness.program import Program
from harness.sandbox.base import (
    MOST_OUTPUT_BYTES,
    MOST_TASKS,
    Completed,
    Exhausted,
    Link,
    Plugins,
    SandboxError,
    Variables,
    environment,
    host_failures,
)
from harness.sandbox.local_standin import LocalStandIn
from harness.sandbox.standins import attachment, providers_text

_WATCH_SECONDS = 0.1
_LEAST_FREE_BYTES = 1024**2
_LEAST_FREE_FILES = 64

# It is told each process group that starts, and cleans up when its input ends, even if we were killed.
_JANITOR = """
while read -r line; do group=$line; done
[ -z "$group" ] || kill -s KILL -- "-$group"
chmod -R u+rwx "$1"; rm -rf "$1"
"""


class LocalWorkspace:
    def __init__(self, binary: Path, plugins: Plugins, memory_bytes: int) -> None:
        with _host_failures():
            root = Path(tempfile.mkdtemp(prefix="tfconform-")).resolve()
            self._janitor = subprocess.Popen(
                ["/bin/sh", "-c", _JANITOR, "janitor", root],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
            (root / "plugins").mkdir()
            for path, source in plugins.items():
                _put(root / "plugins" / path, Link(str(source)))
            # Bound but never listening, so that a request through this "proxy" is refused at once.
            self._dead_end = socket.socket()
            self._dead_end.bind(("127.0.0.1", 0))
        self.plugins = str(root / "plugins")
        self._scratch = root / "s"
        self.scratch = str(self._scratch)
        self._case = self._scratch / "case"
        self._binary = binary
        self._memory_bytes = memory_bytes
        self._lock = threading.Lock()
        self._closed = False
        self._standin: LocalStandIn | None = None
        self._attached: tuple[str, ...] = ()

    def clear(self) -> None:
        self._attached = ()
        with self._while_open():
            for folder, children, _ in os.walk(self._scratch):
                for child in (Path(folder, name) for name in children):
                    if not child.is_symlink():
                        child.chmod(0o700)
            if self._scratch.exists():
                shutil.rmtree(self._scratch)
            self._case.mkdir(parents=True)

    def serve(self, program: Program, version: str) -> None:
        if program.providers:
            providers = providers_text(program)
            with self._while_open():
                standin = self._standin
                if standin is None or not standin.is_alive():
                    if standin:
                        standin.close()
                    standin = self._standin = LocalStandIn(self._scratch.with_name("standin"), version)
            with _host_failures():
                standin.play(providers)
            self._attached = tuple(program.providers)

    def write(self, files: Mapping[str, str | Link]) -> None:
        with self._while_open():
            for path, content in files.items():
                _put(self._case / path, content)

    def remove(self, paths: Iterable[str]) -> None:
        with self._while_open():
            for path in paths:
                (self._case / path).unlink(missing_ok=True)

    def read(self, path: str) -> bytes | None:
        file = self._case / path
        with self._while_open():
            if not file.is_file():
                return None
            if file.stat().st_size >= MOST_OUTPUT_BYTES:
                raise Exhausted("output")
            return file.read_bytes()

    def paths(self) -> list[str]:
        with self._while_open():
            found = (Path(folder, name) for folder, _, names in os.walk(self._scratch) for name in names)
            return [
                os.path.relpath(each, self._case)
                for each in found
                if each.is_file() and not each.is_symlink()
            ]

    def run(
        self, arguments: Iterable[str], seconds: float, folder: str = ".", variables: Variables | None = None
    ) -> Completed:
        deadline = time.monotonic() + seconds
        with self._while_open():
            process = self._start(arguments, self._case / folder, variables or {})
            self._tell_janitor(str(process.pid))
        with process:
            try:
                stdout, stderr = _gather(process, deadline, self._memory_bytes)
            finally:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)
                with self._while_open():
                    self._tell_janitor("")
                    if self._standin and self._attached:
                        self._standin.check()
        if process.returncode:
            with self._while_open():
                # The binary does not always say so, and it may since have removed what it could not finish.
                said_so = b"no space left on device" in stdout + stderr
                if not _has_room(self._scratch, MOST_OUTPUT_BYTES if said_so else _LEAST_FREE_BYTES):
                    raise SandboxError(f"the temporary folder {self._scratch.parents[1]} is full")
        return Completed(process.returncode, stdout.decode(errors="replace"), stderr.decode(errors="replace"))

    def close(self) -> None:
        with self._lock:
            if not self._closed:
                self._closed = True
                if self._standin:
                    self._standin.close()
                self._janitor.communicate()
                self._dead_end.close()

    def _start(self, arguments: Iterable[str], folder: Path, further: Variables) -> subprocess.Popen[bytes]:
        folder.mkdir(parents=True, exist_ok=True)
        proxy = "http://{}:{}".format(*self._dead_end.getsockname())
        # A provider's socket lies there, and its path may have only about 100 bytes.
        scratch = os.path.relpath(self._scratch, folder.resolve())
        variables = {**environment(self.scratch, self._memory_bytes), "TMPDIR": scratch, **further}
        if self._standin:
            sockets = os.path.relpath(self._standin.folder, folder.resolve())
            variables |= attachment(self._attached, sockets, self._standin.pid)
        return subprocess.Popen(
            [*without_network(), self._binary, *arguments],
            cwd=folder,
            env={**variables, "HTTP_PROXY": proxy, "HTTPS_PROXY": proxy},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
            umask=0o022,
        )

    def _tell_janitor(self, group: str) -> None:
        assert self._janitor.stdin
        self._janitor.stdin.write(f"{group}\n".encode())

    @contextmanager
    def _while_open(self) -> Iterator[None]:
        with self._lock, _host_failures():
            if self._closed:
                raise SandboxError("the sandbox was closed")
            yield


@cache
def without_network() -> tuple[str, ...]:
    """The words that put a command in an empty network namespace, where the host allows one."""
    if unshare := shutil.which("unshare"):
        words = (unshare, "--map-current-user", "--net")
        if subprocess.run([*words, "true"], capture_output=True).returncode == 0:
            return words
    return ()


def _host_failures() -> AbstractContextManager[None]:
    return host_failures("the local sandbox failed in the temporary folder")


def _has_room(folder: Path, byte_count: int) -> bool:
    disk = os.statvfs(folder)
    # Some file systems count no files.
    return disk.f_bavail * disk.f_frsize >= byte_count and not (
        disk.f_files and disk.f_favail < _LEAST_FREE_FILES
    )


def _put(path: Path, content: str | Link) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    if isinstance(content, Link):
        path.symlink_to(content.target)
    else:
        path.write_bytes(content.encode(errors="surrogateescape"))


def _gather(process: subprocess.Popen[bytes], deadline: float, memory_bytes: int) -> list[bytearray]:
    """Its stdout and stderr, once it has ended within its limits."""
    assert process.stdout and process.stderr
    received = {process.stdout.fileno(): bytearray(), process.stderr.fileno(): bytearray()}
    next_watch = time.monotonic() + _WATCH_SECONDS
    with selectors.DefaultSelector() as selector:
        for descriptor in received:
            selector.register(descriptor, selectors.EVENT_READ)
        while True:
            ready = selector.select(_WATCH_SECONDS if selector.get_map() else 0.001)
            for key, _ in ready:
                if chunk := os.read(key.fd, 1 << 20):
                    received[key.fd] += chunk
                else:
                    selector.unregister(key.fd)
                if len(received[key.fd]) >= MOST_OUTPUT_BYTES:
                    raise Exhausted("output")
            if not ready and process.poll() is not None and not selector.select(0):
                return list(received.values())
            if time.monotonic() > deadline:
                raise Exhausted("time")
            if time.monotonic() > next_watch:
                _check_usage(process.pid, memory_bytes)
                next_watch = time.monotonic() + _WATCH_SECONDS


def _check_usage(pid: int, memory_bytes: int) -> None:
    memory = tasks = 0
    with suppress(psutil.Error):
        leader = psutil.Process(pid)
        for member in (leader, *leader.children(recursive=True)):
            with suppress(psutil.Error):
                usage = member.memory_info()
                # As in a container, the pages of the binaries themselves do not count.
                memory += usage.rss - getattr(usage, "shared", 0)
                tasks += member.num_threads()
    if memory > memory_bytes:
        raise Exhausted("memory")
    if tasks > MOST_TASKS:
        raise Exhausted("processes")
