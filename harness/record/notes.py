"""What `record` has to tell about a case."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from harness.casefile.model import Case

Gravity: TypeAlias = Literal["remark", "unrecorded", "no-verdict"]


@dataclass(frozen=True, slots=True)
class Note:
    case: Case
    gravity: Gravity
    text: str
