"""What `explain` finds, as plain data that holds no secret."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

Kind: TypeAlias = Literal["conversion", "loss", "comparison", "leading-zeros", "directive"]
KINDS: Mapping[Kind, str] = {
    "conversion": "A number or bool becomes a string, because values of several types must have one.",
    "loss": "A declared type drops an attribute, a repeated member of a set, or the spelling of a number.",
    "comparison": "Values of different types are compared, so they are never equal.",
    "leading-zeros": "A number is written with leading zeros, which it loses.",
    "directive": "A template has `{%` where `%{` starts a directive.",
}
Effect: TypeAlias = Literal["delete", "replace", "update", "create", "not-created"]


@dataclass(frozen=True, slots=True)
class Finding:
    """One surprise at one place, however many times it happens there."""

    kind: Kind
    file: str
    line: int
    column: int
    end_line: int
    end_column: int
    message: str
    details: tuple[str, ...] = ()
    addresses: tuple[str, ...] = ()
    """The instances of resources, variables, locals and outputs in which it happens."""
    loop_keys: tuple[str, ...] = ()
    """The keys of the loops and dynamic blocks at which it happens: `["a"]`, or `["a"][0]` if they nest."""
    effects: Mapping[str, Effect] = field(default_factory=dict)
    """What happens to resource instances that would not without it."""
