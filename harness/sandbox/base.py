"""What both sandboxes offer: a folder, and one binary to run in it under limits."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

MOST_OUTPUT_BYTES = 64 * 1024**2
MOST_TASKS = 512
"""Processes and threads together."""


class SandboxError(Exception):
    """The environment failed, which says nothing about the case."""


class Exhausted(Exception):
    """A command passed a limit, and was ended."""

    def __init__(self, resource: str) -> None:
        super().__init__(f"it passed the limit on {resource}")


@dataclass(frozen=True, slots=True)
class Link:
    """A symbolic link, in place of a file's text."""

    target: str


@dataclass(frozen=True, slots=True)
class Completed:
    code: int
    stdout: str
    stderr: str


class Workspace(Protocol):
    """One thread works in it at a time; any thread may close it. Methods raise SandboxError."""

    plugins: str
    """The folder of providers, as the binary sees it."""

    def clear(self) -> None:
        """Forget all that earlier cases left."""

    def write(self, files: Mapping[str, str | Link]) -> None: ...

    def remove(self, paths: Iterable[str]) -> None: ...

    def read(self, path: str) -> bytes | None:
        """None if there is no such file. Raises Exhausted."""

    def run(self, arguments: Iterable[str], seconds: float) -> Completed:
        """Run the binary, then end whatever it started. Raises Exhausted."""

    def close(self) -> None: ...


Plugins = Mapping[str, Path]
"""Path within the folder of providers, to the file on this host."""


def environment(scratch: str, memory_bytes: int) -> dict[str, str]:
    """All that the binary gets. With no PATH it finds no git, hg or ssh."""
    return {
        "CHECKPOINT_DISABLE": "1",
        "TF_CLI_CONFIG_FILE": "/dev/null",
        "TZ": "UTC",
        "HOME": f"{scratch}/home",
        "TMPDIR": scratch,
        # Providers listen on a socket in the private scratch folder, and making keys would double their cost.
        "TF_DISABLE_PLUGIN_TLS": "1",
        # Cases already fill the cores, and Go's idle threads and collector would cost a third more.
        "GOMAXPROCS": "1",
        "GOGC": "400",
        "GOMEMLIMIT": str(memory_bytes * 3 // 4),
    }
