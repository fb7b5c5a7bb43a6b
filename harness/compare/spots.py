"""A place at which two readings of a step part, and what a comparison must know of the program."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias, get_args

from harness.compare.gaps import Aspect, Gap
from harness.expectation import ABSENT, MaybeJson
from harness.notation import ValuePath
from harness.observation import Json

SectionKind: TypeAlias = Literal[
    "resources", "state", "planned_outputs", "checks", "plan_details", "state_details"
]
Kind: TypeAlias = (
    Literal["status", "value", "type", "sensitivity", "unknown", "change", "error", "warning"] | SectionKind
)
SECTION_KINDS: tuple[SectionKind, ...] = get_args(SectionKind)


@dataclass(frozen=True, slots=True)
class Spot:
    kind: Kind
    name: str = ""
    """An output's name, an address, or the summary and position of one diagnostic."""
    path: ValuePath = ()
    aspect: Aspect = "value"
    left: MaybeJson = field(default=ABSENT, compare=False)
    """What the first side has there, for the kinds that are found in a value."""
    right: MaybeJson = field(default=ABSENT, compare=False)
    moved_from: ValuePath | None = field(default=None, compare=False)

    @classmethod
    def of_gap(cls, kind: Kind, gap: Gap, owner: ValuePath = ()) -> "Spot":
        name, *path = *owner, *gap.path
        return cls(kind, str(name), tuple(path), gap.aspect, gap.left, gap.right, (*owner, *gap.origin))

    @property
    def place(self) -> ValuePath:
        """The name and the path on the second side."""
        return (self.name, *self.path)

    @property
    def origin(self) -> ValuePath:
        """The same on the first side, whose sets may be in another order."""
        return self.moved_from or self.place


Spots: TypeAlias = list[tuple[int, Spot]]
"""Each with the index of its step."""


@dataclass(frozen=True, slots=True)
class Lens:
    types: Mapping[str, Json] = field(default_factory=dict)
    """The object type of a resource type, such as `aws_vpc` or `data.aws_vpc`. It says where the sets are."""
    pairs_keys: bool = False
    """Whether a key may be random."""
