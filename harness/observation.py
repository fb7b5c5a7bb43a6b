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
Section: TypeAlias = Mapping[str, dict[str, Json]]
"""A part of a step that holds one JSON object for each address or name."""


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
    messages: tuple[str, ...] | None = None
    """Of a failed validation, condition or assertion: each distinct `error_message`, evaluated and sorted."""
    instances: tuple[str, ...] | None = None
    """The keys of the `count` or `for_each` instances that it is about, sorted as text: `[1]`, `["a"]`."""
    parameter: str | None = None
    """The one that an "Invalid function argument" names."""
    function: str | None = None
    """The one that an "Error in function call" names."""


NAMING_FIELDS = ("messages", "instances", "parameter", "function")
"""What a diagnostic names. Each is None where the target does not say, and is then not compared."""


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
    resources: Section | None = None
    """Each planned change: `actions`, `reason`, `moved_from`, `after`, `unknown` and `sensitive`."""
    state: Section | None = None
    """Each current object's attributes after the apply, as the state file holds them."""
    planned_outputs: Section | None = None
    """Each root output in the plan, unless it stays null: `actions`, `after`, `unknown` and `sensitive`."""
    checks: Section | None = None
    """Each instance with conditions: its result in the `plan` and the `apply`, and its `messages`."""
    plan_details: Section | None = None
    """Only where there are any: an instance's `replace_paths`, `importing`, `deposed` and `gone`."""
    state_details: Section | None = None
    """An instance's `provider`, and any `dependencies`, `tainted`, `create_before_destroy` and `deposed`."""


SECTIONS = ("resources", "state", "planned_outputs", "checks", "plan_details", "state_details")
"""The fields of a step that are sections."""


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
