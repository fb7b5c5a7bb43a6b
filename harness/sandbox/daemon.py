"""Reaching Docker."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import docker
from docker.errors import DockerException

from harness.sandbox.base import SandboxError
from harness.sandbox.cache import Platform

_FIRST_ANSWER_SECONDS = 10
_ANSWER_SECONDS = 300


@dataclass(frozen=True, slots=True)
class Daemon:
    api: docker.APIClient
    platform: Platform


def connect() -> Daemon:
    try:
        api = docker.from_env(timeout=_FIRST_ANSWER_SECONDS).api
        version = api.version()
    except (DockerException, OSError) as error:
        raise SandboxError(f"no Docker answers ({_first_cause(error)})") from error
    api.timeout = _ANSWER_SECONDS
    return Daemon(api, Platform.named(version["Os"], version["Arch"]))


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
    while cause := error.__cause__ or error.__context__:
        error = cause
    return str(getattr(error, "strerror", None) or error)
