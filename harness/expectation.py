"""What a step should show, with the case format's shorthands spelled out. None is "not checked"."""

import enum
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final, TypeAlias

from harness.notation import ValuePath
from harness.observation import Json, Phase, Status


class Absent(enum.Enum):
    """No value at all, where null is a value."""

    ABSENT = enum.auto()


ABSENT: Final = Absent.ABSENT


class _Varies(str):
    """Its own type, so that no answer of a target can pass for it."""


VARIES: Final[str] = _Varies("(varies)")
"""Stands for a part of a value that changes from run to run. Anything matches it.

As a key, it stands for any further keys.
"""
MaybeJson: TypeAlias = "Json | Absent"
Patterns: TypeAlias = Mapping[ValuePath, re.Pattern[str]]


@dataclass(frozen=True, slots=True)
class ExpectedOutput:
    value: MaybeJson = ABSENT
    type: Json = None
    sensitive: bool | None = None
    matches: Patterns = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class ExpectedDiagnostic:
    summary: str | None = None
    phase: Phase | None = None
    file: str | None = None
    line: int | None = None
    column: int | None = None
    mentions: tuple[str, ...] = ()
    detail: str | None = None
    messages: tuple[str, ...] | None = None
    instances: tuple[str, ...] | None = None


@dataclass(frozen=True, slots=True)
class Expectation:
    status: Status
    outputs: Mapping[str, ExpectedOutput] = field(default_factory=dict)
    lists_every_output: bool = False
    changes: Mapping[str, str] | None = None
    unknown: tuple[str, ...] | None = None
    warnings: tuple[ExpectedDiagnostic, ...] | None = None
    errors: tuple[ExpectedDiagnostic, ...] | None = None
    sections: Mapping[str, Mapping[str, Json]] = field(default_factory=dict)
    """Any part of `resources`, `state` and the other sections of a step, by their names."""
