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
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import psutil

from harness.sandbox.base import (
    MOST_OUTPUT_BYTES,
    MOST_TASKS,
    Completed,
    Exhausted,
    Link,
    Plugins,
    SandboxError,
    environment,
)

_WATCH_SECONDS = 0.1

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
            for path, source in plugins.items():
                _put(root / "plugins" / path, Link(str(source)))
            # Bound but never listening, so that a request through this "proxy" is refused at once.
            self._dead_end = socket.socket()
            self._dead_end.bind(("127.0.0.1", 0))
        self.plugins = str(root / "plugins")
        self._scratch = root / "s"
        self._case = self._scratch / "case"
        self._binary = binary
        self._memory_bytes = memory_bytes
        self._lock = threading.Lock()
        self._closed = False

    def clear(self) -> None:
        with self._while_open():
            for folder, children, _ in os.walk(self._scratch):
                for child in (Path(folder, name) for name in children):
                    if not child.is_symlink():
                        child.chmod(0o700)
            if self._scratch.exists():
                shutil.rmtree(self._scratch)
            self._case.mkdir(parents=True)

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

    def run(self, arguments: Iterable[str], seconds: float) -> Completed:
        deadline = time.monotonic() + seconds
        with self._while_open():
            process = self._start(arguments)
            self._tell_janitor(str(process.pid))
        with process:
            try:
                stdout, stderr = _gather(process, deadline, self._memory_bytes)
            finally:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)
                with self._while_open():
                    self._tell_janitor("")
        return Completed(process.returncode, stdout.decode(errors="replace"), stderr.decode(errors="replace"))

    def close(self) -> None:
        with self._lock:
            if not self._closed:
                self._closed = True
                self._janitor.communicate()
                self._dead_end.close()

    def _start(self, arguments: Iterable[str]) -> subprocess.Popen[bytes]:
        proxy = "http://{}:{}".format(*self._dead_end.getsockname())
        # A provider's socket lies there, and its path may have only about 100 bytes.
        variables = environment(str(self._scratch), self._memory_bytes) | {"TMPDIR": ".."}
        return subprocess.Popen(
            [*without_network(), self._binary, *arguments],
            cwd=self._case,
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


@contextmanager
def _host_failures() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SandboxError(f"the local sandbox failed: {error}") from error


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
