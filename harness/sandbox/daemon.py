"""Reaching Docker."""

import os
import shutil
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace

import docker
from docker.context import ContextAPI
from docker.errors import DockerException

from harness.sandbox.base import SandboxError
from harness.sandbox.cache import Platform

_FIRST_ANSWER_SECONDS = 10
_ANSWER_SECONDS = 300
_EMULATED = Platform("linux", "amd64")
_HOW_TO_START = "Start it (`sudo systemctl start docker`, or open Docker Desktop) or set DOCKER_HOST"


@dataclass(frozen=True, slots=True)
class Daemon:
    api: docker.APIClient
    platform: Platform

    def emulating(self) -> "Daemon | None":
        """The same daemon, given binaries for the platform that has every package."""
        return None if self.platform == _EMULATED else replace(self, platform=_EMULATED)


class NoDocker(SandboxError):
    """None answers, and the user does not insist on one."""


def connect() -> Daemon:
    try:
        if not os.environ.get("DOCKER_HOST") and (context := os.environ.get("DOCKER_CONTEXT")):
            # The SDK would take the default in place of one that does not exist.
            ContextAPI.inspect_context(context)
        # As for the `docker` command, the user's own ssh knows their hosts, keys and jumps.
        api = docker.from_env(timeout=_FIRST_ANSWER_SECONDS, use_ssh_client=bool(shutil.which("ssh"))).api
        version = api.version()
    except Exception as error:  # With ssh, the SDK lets through errors of any class.
        cause = _first_cause(error)
        # The SDK leaves open a socket that did not connect. Left for later, it fails a test under `-W error`.
        with warnings.catch_warnings(action="ignore", category=ResourceWarning):
            for each in _chain(error):
                traceback.clear_frames(each.__traceback__)
        raise SandboxError(f"no Docker answers ({cause})") from error
    api.timeout = _ANSWER_SECONDS
    return Daemon(api, Platform.named(version["Os"], version["Arch"]))


def chosen_daemon(sandbox: str) -> Daemon:
    """Raises NoDocker where the work may go to the host instead, and otherwise SandboxError."""
    try:
        return connect()
    except SandboxError as error:
        if may_use_host(sandbox):
            raise NoDocker(str(error)) from error
        naming = _what_names_a_daemon()
        advice = f"Check the daemon that {naming} names" if naming else _HOW_TO_START
        raise SandboxError(f"{error}. {advice}; `local` as the sandbox runs without it") from error


def may_use_host(sandbox: str) -> bool:
    """Whoever names a daemon counts on cases running there."""
    return sandbox != "docker" and _what_names_a_daemon() is None


def _what_names_a_daemon() -> str | None:
    for variable in ("DOCKER_HOST", "DOCKER_CONTEXT"):
        if os.environ.get(variable):
            return variable
    with suppress(DockerException, OSError):
        context = ContextAPI.get_current_context()
        # Docker Desktop and its like choose a context on this machine without being asked.
        if context and context.Host and "unix://" not in context.Host:
            return f"the Docker context `{context.Name}`"
    return None


@contextmanager
def docker_failures() -> Iterator[None]:
    try:
        yield
    except (DockerException, OSError) as error:
        raise SandboxError(
            f"Docker failed: {getattr(error, 'explanation', None) or _first_cause(error)}"
        ) from error


def _first_cause(error: BaseException) -> str:
    """The SDK wraps the one line that matters in three layers of others."""
    *_, first = _chain(error)
    return str(getattr(first, "strerror", None) or first)


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__
