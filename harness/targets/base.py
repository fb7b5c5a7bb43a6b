"""What every target offers."""

import os
from collections.abc import Generator, Iterable
from dataclasses import dataclass, field
from typing import Literal, Protocol, TypeAlias

from harness.observation import Outcome
from harness.program import Program

SandboxChoice: TypeAlias = Literal["auto", "docker", "local"]


@dataclass(frozen=True, slots=True)
class Settings:
    sandbox: SandboxChoice = "auto"
    timeout_seconds: float = 60
    memory_bytes: int = 2 * 1024**3
    workers: int = field(default_factory=lambda: os.cpu_count() or 1)


@dataclass(frozen=True, slots=True)
class Identity:
    """What really runs, for headers, results files and the selectors of `differences`."""

    name: str
    """The resolved spelling: `terraform@1.9.8` for `terraform@1.9`."""
    product: Literal["reference", "terraform", "opentofu", "command"]
    version: str | None = None
    digest: str | None = None
    sandbox: str | None = None
    """For people: `docker`, or `local` and why."""


class TargetUnavailable(Exception):
    """The target cannot be had here. The message says why and what to do about it."""


class Target(Protocol):
    """Making one is cheap and starts nothing."""

    def prepare(self) -> Identity:
        """Fetch, build and start what is needed, once. Raises TargetUnavailable."""

    def observe(self, programs: Iterable[Program]) -> Generator[Outcome, None, None]:
        """One outcome for each program, in order, as if each had run alone.

        It is lazy and reads a bounded way ahead, so closing it early saves the rest of the work. It never
        raises for a case or for the environment: it gives a Fault.
        """

    def close(self) -> None:
        """End every process and container that it started."""
