"""The binary in a warm container, with no network, mounts, capabilities or root.

`docker exec` costs more than a run of Terraform, so each container runs serve.sh, which takes requests
on stdin. Files travel both ways as archives in that stream, which works with a remote daemon too.
"""

import io
import os
import posixpath
import shlex
import socket
import struct
import tarfile
import threading
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from docker import APIClient
from docker.types import LogConfig

from harness.program import Program
from harness.sandbox import images
from harness.sandbox.base import (
    MOST_OUTPUT_BYTES,
    MOST_TASKS,
    Completed,
    Exhausted,
    Link,
    SandboxError,
    Variables,
    environment,
)
from harness.sandbox.daemon import Daemon, docker_failures
from harness.sandbox.standins import (
    ANSWER_SECONDS,
    CONTAINER_FOLDER,
    CONTAINER_PID,
    StandInLost,
    attachment,
    providers_text,
)

USER = "65534:65534"
SCRATCH = "/tmp/s"
TMPFS = {"/tmp": "size=512m,mode=1777"}

_GRACE_SECONDS = 60
_IDLE_SECONDS = 600
_MOST_WORD_BYTES = 128 * 1024
_KILLED = 137
_FRAME_HEADER = struct.Struct(">BxxxL")
_STDOUT = 1


class Container:
    plugins = images.PLUGINS
    scratch = SCRATCH

    def __init__(
        self,
        daemon: Daemon,
        image: str,
        command: Sequence[str],
        memory_bytes: int,
        standin_image: Callable[[], str] | None = None,
    ) -> None:
        """`command` runs the binary, and may begin with `NAME=VALUE` words.

        At the first program with providers, a container of `standin_image` takes this one's place for good.
        """
        self._api = daemon.api
        self._command = command
        self._memory_bytes = memory_bytes
        self._standin_image = standin_image
        self._attachment: Variables = {}
        self._lock = threading.Lock()
        self._closed = False
        self._breaches: dict[str, str] = {}
        self._start(image)

    def clear(self) -> None:
        self._attachment = {}
        # It ends itself when it has long heard nothing, in case we were killed.
        if time.time() - self._last_heard > _IDLE_SECONDS / 2:
            self._restart(self._image)
        self._ask(["clear"])

    def serve(self, program: Program, version: str) -> None:
        if not program.providers:
            return
        if self._standin_image:
            self._restart(self._standin_image())
            self._standin_image = None
            self.clear()
        providers = providers_text(program).encode()
        self._ask(["play", str(len(providers)), version], providers, ANSWER_SECONDS)
        self._attachment = attachment(program.providers, CONTAINER_FOLDER, CONTAINER_PID)

    def write(self, files: Mapping[str, str | Link]) -> None:
        archive = _pack(files)
        self._ask(["write", str(len(archive))], archive)

    def remove(self, paths: Iterable[str]) -> None:
        self._ask(["remove", *paths])

    def read(self, path: str) -> bytes | None:
        return self._ask(["read_file", path]).get("file")

    def paths(self) -> list[str]:
        found = self._ask(["list_files"])["file"].decode(errors="surrogateescape").split("\0")[:-1]
        return [posixpath.relpath(path, f"{SCRATCH}/case") for path in found]

    def run(
        self, arguments: Iterable[str], seconds: float, folder: str = ".", variables: Variables | None = None
    ) -> Completed:
        variables = {**environment(SCRATCH, self._memory_bytes), **self._attachment, **(variables or {})}
        words = [*(f"{name}={value}" for name, value in variables.items()), *self._command, *arguments]
        if any(len(word.encode(errors="surrogateescape")) >= _MOST_WORD_BYTES for word in words):
            raise SandboxError(
                f"Linux passes no argument or variable of {_MOST_WORD_BYTES // 1024} KiB or more"
            )
        deadline = time.monotonic() + seconds
        # To `timeout`, zero means no limit.
        request = "run_attached" if self._attachment else "run"
        reply = self._ask([request, f"{seconds + 0.001:.3f}", folder, *words], seconds=seconds)
        earlier = self._breaches
        self._breaches = dict(line.split() for line in reply["breaches"].decode().splitlines())
        for resource, count in self._breaches.items():
            if count != earlier.get(resource, "0"):
                raise Exhausted(resource)
        code = int(reply["code"])
        if code == _KILLED and time.monotonic() >= deadline:
            raise Exhausted("time")
        if code == _KILLED and "memory" not in self._breaches:
            raise Exhausted("memory")
        return Completed(code, *(reply[name].decode(errors="replace") for name in ("stdout", "stderr")))

    def close(self) -> None:
        with self._lock:
            if not self._closed:
                self._closed = True
                self._stop()

    def _start(self, image: str) -> None:
        self._image, self._last_heard = image, time.time()
        with docker_failures():
            self.id: str = _create(self._api, image, self._memory_bytes)["Id"]
            try:
                streams = {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1}
                self._stream = _Stream(self._api.attach_socket(self.id, streams))
                self._api.start(self.id)
            except BaseException:
                self._api.remove_container(self.id, force=True)
                raise

    def _stop(self) -> None:
        self._stream.close()
        # The end of its input ends and removes it, but not on every daemon.
        with suppress(SandboxError), docker_failures():
            self._api.remove_container(self.id, force=True)
            return
        # It is going already. Waiting means that none outlives a run.
        with suppress(SandboxError), docker_failures():
            self._api.wait(self.id, timeout=10, condition="removed")

    def _restart(self, image: str) -> None:
        with self._lock:
            if self._closed:
                raise SandboxError("the sandbox was closed")
            self._stop()
            self._start(image)
            self._breaches = {}

    def _ask(self, words: Sequence[str], archive: bytes = b"", seconds: float = 0) -> dict[str, bytes]:
        request = shlex.join(words).replace("\n", "'$'\\n''").encode(errors="surrogateescape")
        try:
            self._stream.send(request + b"\n" + archive, seconds + _GRACE_SECONDS)
            reply = _unpack(self._stream)
        except (OSError, ValueError, tarfile.TarError) as error:
            said = self._stream.complaints.decode(errors="replace").strip()
            raise SandboxError(f"the container was lost: {said or error}") from error
        self._last_heard = time.time()
        if "failure" in reply:
            raise SandboxError(f"the container failed: {reply['failure'].decode(errors='replace').strip()}")
        if "standin" in reply:
            raise StandInLost(reply["standin"])
        if any(len(content) >= MOST_OUTPUT_BYTES for content in reply.values()):
            raise Exhausted("output")
        return reply


def limit_warnings(daemon: Daemon, image: str, memory_bytes: int) -> list[str]:
    """A daemon drops a limit that it cannot enforce, and says so only as it creates a container."""
    with docker_failures():
        created = _create(daemon.api, image, memory_bytes)
        daemon.api.remove_container(created["Id"], force=True)
    return list(created.get("Warnings") or ())


def _create(api: APIClient, image: str, memory_bytes: int) -> Any:
    limits = api.create_host_config(
        network_mode="none",
        ipc_mode="none",
        cap_drop=["ALL"],
        security_opt=["no-new-privileges"],
        read_only=True,
        tmpfs=TMPFS,
        mem_limit=memory_bytes,
        memswap_limit=memory_bytes,
        pids_limit=MOST_TASKS,
        auto_remove=True,
        log_config=LogConfig(type="none"),
    )
    return api.create_container(
        image,
        entrypoint=[*images.LOADER, f"{images.HOME}/bin/bash", f"{images.HOME}/serve.sh"],
        command=[str(MOST_OUTPUT_BYTES), str(_IDLE_SECONDS)],
        user=USER,
        working_dir="/",
        stdin_open=True,
        labels={"tfconform.pid": str(os.getpid())},
        use_config_proxy=False,
        host_config=limits,
    )


class _Stream:
    """The container's stdin, and its stdout out of Docker's frames."""

    def __init__(self, attached: Any) -> None:
        self._attached = attached
        # Over a Unix socket or plain TCP the SDK hands out a read-only wrapper.
        self._socket: socket.socket = getattr(attached, "_sock", attached)
        self._frames = self._socket.makefile("rb")
        self._frame = io.BytesIO()
        self.complaints = b""

    def send(self, data: bytes, patience_seconds: float) -> None:
        self._socket.settimeout(patience_seconds)
        self._socket.sendall(data)

    def read(self, count: int) -> bytes:
        data = bytearray(self._frame.read(count))
        while len(data) < count:
            stream, size = _FRAME_HEADER.unpack(self._receive(_FRAME_HEADER.size))
            if stream == _STDOUT:
                self._frame = io.BytesIO(self._receive(size))
                data += self._frame.read(count - len(data))
            else:
                self.complaints = self._receive(size)
        return bytes(data)

    def close(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        # The socket stays open for as long as the response or a reader of it does.
        for part in (self._socket, getattr(self._attached, "_response", self._socket), self._frames):
            with suppress(OSError, ValueError):
                part.close()

    def _receive(self, count: int) -> bytes:
        data: bytes = self._frames.read(count)
        if len(data) < count:
            raise ConnectionError("it was killed, or Docker stopped")
        return data


def _pack(files: Mapping[str, str | Link]) -> bytes:
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w", format=tarfile.GNU_FORMAT, encoding="utf-8") as tar:
        for path, content in files.items():
            member = tarfile.TarInfo(path)
            if isinstance(content, Link):
                member.type, member.linkname = tarfile.SYMTYPE, content.target
                tar.addfile(member)
            else:
                data = content.encode(errors="surrogateescape")
                member.size = len(data)
                tar.addfile(member, io.BytesIO(data))
    return archive.getvalue()


def _unpack(stream: _Stream) -> dict[str, bytes]:
    """tarfile would read past the archive's end, and wait there for ever."""
    files = {}
    while any(header := stream.read(tarfile.BLOCKSIZE)):
        member = tarfile.TarInfo.frombuf(header, "utf-8", "strict")
        files[member.name] = stream.read(member.size)
        stream.read(-member.size % tarfile.BLOCKSIZE)
    stream.read(tarfile.BLOCKSIZE)
    return files
