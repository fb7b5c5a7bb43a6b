"""What the public calls return: plain, frozen data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from reference_impl import diagnostics
from reference_impl.values.plain import Plain

Phase: TypeAlias = Literal["validate", "plan", "apply"]
Status: TypeAlias = Literal["ok", "error", "exhausted", "unsupported"]


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """An error or a warning. The summary is Terraform's, and the position, if any, counts from 1."""

    phase: Phase
    severity: Literal["error", "warning"]
    summary: str
    detail: str
    file: str | None = None
    line: int | None = None
    column: int | None = None


@dataclass(frozen=True, slots=True)
class Output:
    """Numbers are Decimal, and `type` is in Terraform's JSON notation for types."""

    value: Plain
    type: Plain
    sensitive: bool


@dataclass(frozen=True, slots=True)
class RunResult:
    status: Status
    outputs: Mapping[str, Output] = field(default_factory=dict)
    """The root module's, less the null ones, when the status is `ok`."""
    changes: Mapping[str, str] = field(default_factory=dict)
    """Each address with its planned action, once the plan has succeeded."""
    unknown: tuple[str, ...] = ()
    """The sorted names of the outputs that the plan did not wholly know."""
    diagnostics: tuple[Diagnostic, ...] = ()
    """Each under the first phase that showed it."""
    reason: str | None = None
    """Why the status is `exhausted` or `unsupported`."""
    state: object = field(default=None, repr=False, compare=False)
    """Opaque and immutable. Give it to the next `run` to go on from here."""
    resources: Mapping[str, dict[str, Plain]] = field(default_factory=dict, compare=False)
    """Each planned change in full, once the plan has succeeded."""
    objects: Mapping[str, dict[str, Plain]] = field(default_factory=dict, compare=False)
    """Each current object's attributes after the apply, as a state file holds them."""


@dataclass(frozen=True, slots=True)
class EvaluationResult:
    status: Status
    value: Plain = None
    """As in an Output, when the status is `ok`. So are `type` and `sensitive`."""
    type: Plain = None
    sensitive: bool = False
    diagnostics: tuple[Diagnostic, ...] = ()
    reason: str | None = None
    """Why the status is `exhausted` or `unsupported`."""


def published(diagnostic: diagnostics.Diagnostic, phase: Phase) -> Diagnostic:
    at = diagnostic.range
    position = (at.filename, *at.position) if at else ()
    return Diagnostic(phase, diagnostic.severity, diagnostic.summary, diagnostic.detail, *position)
