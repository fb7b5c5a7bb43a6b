"""What every target offers."""

from collections.abc import Generator, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol, TypeAlias

from harness.observation import Fault, Outcome, Step
from harness.processors import usable_cpus
from harness.program import Program

SandboxChoice: TypeAlias = Literal["auto", "docker", "local"]


@dataclass(frozen=True, slots=True)
class Settings:
    sandbox: SandboxChoice = "auto"
    timeout_seconds: float = 60
    memory_bytes: int = 2 * 1024**3
    workers: int = field(default_factory=usable_cpus)
    short_cuts: bool = True
    """Without them, a real binary runs every case alone through every command."""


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
    plays: "Identity | None" = None
    """The release that a `reference:` target behaves as, and whose `differences` it follows."""


class TargetUnavailable(Exception):
    """The target cannot be had here. The message says why and what to do about it."""


class StartupFault(Fault):
    """The target turned out not to run at all, so every case would get the same."""


@dataclass(frozen=True, slots=True)
class Transcript:
    """What the reference and the real binaries give of one program, beyond its observation."""

    steps: tuple[Step, ...]
    plans: tuple[Mapping[str, Any] | None, ...]
    """For each step whose plan succeeded, Terraform's JSON plan."""
    carried: Any = None
    """The state and the files that resources wrote, from which a target of the same kind can go on."""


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
