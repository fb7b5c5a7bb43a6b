"""What both sandboxes offer: a folder, and one binary to run in it under limits."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from harness.program import Program

MOST_OUTPUT_BYTES = 64 * 1024**2
MOST_TASKS = 512
"""Processes and threads together."""


class SandboxError(Exception):
    """The environment failed, which says nothing about the case."""


@contextmanager
def host_failures(what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SandboxError(f"{what}: {error}") from error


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


Variables = Mapping[str, str]


class Workspace(Protocol):
    """One thread works in it at a time; any thread may close it. Methods raise SandboxError.

    Paths start at the case's folder. In text, a surrogate escape stands for its byte.
    """

    plugins: str
    """The folder of providers, as the binary sees it."""
    scratch: str
    """A folder outside the case's, as the binary sees it. `clear` empties it."""

    def clear(self) -> None:
        """Forget all that earlier cases left."""

    def serve(self, program: Program, version: str) -> None:
        """Attach a stand-in for each of the program's providers, until `clear`.

        It comes straight after `clear`, and `version` is the binary's. If a stand-in then dies, `run` raises.
        """

    def write(self, files: Mapping[str, str | Link]) -> None: ...

    def remove(self, paths: Iterable[str]) -> None: ...

    def read(self, path: str) -> bytes | None:
        """None if there is no such file. Raises Exhausted."""

    def paths(self) -> list[str]:
        """Every regular file in the case's folder or beside it in `scratch`. Links are not followed."""

    def run(
        self, arguments: Iterable[str], seconds: float, folder: str = ".", variables: Variables | None = None
    ) -> Completed:
        """Run the binary in `folder` with more `variables`, then end what it started. Raises Exhausted."""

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
