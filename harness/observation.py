"""What a target saw when it ran a case. Every target returns this same record."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, TypeAlias

Json: TypeAlias = "bool | Decimal | str | list[Json] | dict[str, Json] | None"
"""JSON in which every number, integers too, is an exact Decimal."""

Status: TypeAlias = Literal["ok", "error", "crash", "exhausted", "unsupported"]
Phase: TypeAlias = Literal["validate", "plan", "apply"]
Severity: TypeAlias = Literal["error", "warning"]


@dataclass(frozen=True, slots=True)
class Output:
    """`type` is in Terraform's JSON notation. It and `sensitive` are None where the target cannot tell."""

    value: Json
    type: Json = None
    sensitive: bool | None = None


@dataclass(frozen=True, slots=True)
class Diagnostic:
    phase: Phase
    severity: Severity
    summary: str
    detail: str = ""
    file: str | None = None
    line: int | None = None
    column: int | None = None


@dataclass(frozen=True, slots=True)
class Step:
    """One apply. A field that the target cannot supply is None, and is not compared."""

    status: Status
    outputs: Mapping[str, Output] | None = None
    changes: Mapping[str, str] | None = None
    unknown: tuple[str, ...] | None = None
    diagnostics: tuple[Diagnostic, ...] | None = None
    detail: str | None = None
    """Free text: why the step is unsupported, exhausted or crashed, or all that an old release says."""


@dataclass(frozen=True, slots=True)
class Observation:
    case: str
    target: str
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Fault:
    """No observation was had.

    The `environment` is to blame for a failed download or a lost sandbox, which is no verdict. The `target`
    is to blame when it raises, dies, hangs or answers nonsense.
    """

    case: str
    target: str
    blame: Literal["environment", "target"]
    message: str


Outcome: TypeAlias = Observation | Fault
