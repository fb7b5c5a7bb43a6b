"""Values. Any of them may be null, unknown or marked, at any depth."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

from reference_impl import limits
from reference_impl.releases import DEFAULT_RELEASE, Release
from reference_impl.unicode.normalization import normalized
from reference_impl.values import numbers
from reference_impl.values.numbers import NO_CEILING, NO_FLOOR, Number
from reference_impl.values.types import (
    BOOL,
    DYNAMIC,
    MAPPINGS,
    NUMBER,
    STRING,
    ListOf,
    MapOf,
    ObjectOf,
    SetOf,
    TupleOf,
    Type,
)

Marks: TypeAlias = frozenset[Hashable]
NO_MARKS: Marks = frozenset()
SENSITIVE = "sensitive"
EPHEMERAL = "ephemeral"


class Refinement(NamedTuple):
    """What is certain about an unknown value."""

    not_null: bool = False
    prefix: str = ""
    low: Number = NO_FLOOR
    """The bounds, both inclusive, of a number or of a collection's length."""
    high: Number = NO_CEILING
    is_worked_out: bool = True
    """Terraform tells a refinement that came to nothing from having none."""


class Value:
    """Immutable. Build one with the functions below, which keep its summary of its members right.

    `raw` is None for a null, a Refinement for an unknown, a tuple of values for a list, set or tuple, a dict
    in key order for a map or object, and otherwise the str, Number or bool. Members do not inherit their
    container's marks: whoever takes one out passes them on.
    """

    __slots__ = ("deep_marks", "is_wholly_known", "marks", "raw", "size", "type")

    def __init__(
        self,
        type: Type,
        raw: Any,
        marks: Marks = NO_MARKS,
        deep_marks: Marks = NO_MARKS,
        is_wholly_known: bool = True,
        size: int = 1,
    ) -> None:
        self.type = type
        self.raw = raw
        self.marks = marks
        self.deep_marks = deep_marks
        self.is_wholly_known = is_wholly_known
        self.size = size

    @property
    def is_null(self) -> bool:
        return self.raw is None

    @property
    def is_known(self) -> bool:
        return type(self.raw) is not Refinement

    @property
    def has_members(self) -> bool:
        """Whether it is a collection, tuple or object that is known and not null."""
        return type(self.raw) in (tuple, dict)

    @property
    def text(self) -> str:
        text: str = self.raw
        return text

    @property
    def number(self) -> Number:
        return self.raw

    @property
    def elements(self) -> tuple["Value", ...]:
        """The members in Terraform's order: for a map or an object, the values by key."""
        raw = self.raw
        return tuple(raw.values()) if type(raw) is dict else raw

    @property
    def attributes(self) -> Mapping[str, "Value"]:
        attributes: dict[str, Value] = self.raw
        return attributes

    def entries(self) -> Iterator[tuple["Value", "Value"]]:
        """Each member with its key, as `for` sees them."""
        if isinstance(self.type, MAPPINGS):
            return ((Value(STRING, key), member) for key, member in self.raw.items())
        if isinstance(self.type, SetOf):
            return ((member, member) for member in self.raw)
        return ((integer(index), member) for index, member in enumerate(self.raw))

    def with_marks(self, marks: Marks) -> "Value":
        if marks <= self.marks:
            return self
        return Value(
            self.type, self.raw, self.marks | marks, self.deep_marks | marks, self.is_wholly_known, self.size
        )

    def unmarked(self) -> "Value":
        """Without its own marks. Its members keep theirs."""
        if not self.marks:
            return self
        if self.has_members:
            return container(self.type, self.raw)
        return Value(self.type, self.raw, is_wholly_known=self.is_wholly_known, size=self.size)

    def deeply_unmarked(self) -> "Value":
        if not self.deep_marks:
            return self
        if not self.has_members:
            return self.unmarked()
        if type(self.raw) is dict:
            return container(self.type, {key: each.deeply_unmarked() for key, each in self.raw.items()})
        return container(self.type, tuple([each.deeply_unmarked() for each in self.raw]))

    def __eq__(self, other: object) -> bool:
        """The same type, marks and content. For the language's own `==`, see `equality`."""
        if not isinstance(other, Value):
            return NotImplemented
        return (self.type, self.marks, self.raw) == (other.type, other.marks, other.raw)

    def __hash__(self) -> int:
        return hash((self.marks, tuple(self.raw.items()) if type(self.raw) is dict else self.raw))

    def __repr__(self) -> str:
        return f"Value({self.type}, {self.raw!r}, {set(self.marks) or ''})"


TRUE = Value(BOOL, True)
FALSE = Value(BOOL, False)
UNREFINED = Refinement(is_worked_out=False)
_NOT_NULL = Refinement(not_null=True)


def null(of: Type = DYNAMIC) -> Value:
    return Value(of, None)


def unknown(of: Type = DYNAMIC, *, not_null: bool = False) -> Value:
    """An unknown of no type may always turn out null. See `refinements` for what else can be certain."""
    return Value(of, _NOT_NULL if not_null and of is not DYNAMIC else UNREFINED, is_wholly_known=False)


NULL = null()
UNKNOWN = unknown()


def boolean(truth: bool) -> Value:
    return TRUE if truth else FALSE


def string(text: str, release: Release = DEFAULT_RELEASE) -> Value:
    return Value(STRING, normalized(text, release), size=1 + len(text) // limits.CHARACTERS_PER_STEP)


def number(exact: Number) -> Value:
    return Value(NUMBER, exact)


def integer(whole: int) -> Value:
    return Value(NUMBER, numbers.from_int(whole))


def container(of: Type, members: tuple[Value, ...] | dict[str, Value]) -> Value:
    """Members that are already in order and of the right types."""
    limits.spend(len(members))
    marks, wholly_known, size = NO_MARKS, True, 1
    for member in members.values() if isinstance(members, dict) else members:
        size += member.size
        if member.deep_marks:
            marks |= member.deep_marks
        if not member.is_wholly_known:
            wholly_known = False
    # Shared members make a value cheap to build at any size, but not to compare, convert or print.
    if size > limits.STEPS:
        raise limits.Exhausted(f"A value would have more than {limits.STEPS:,} parts.")
    return Value(of, members, NO_MARKS, marks, wholly_known, size)


def _by_key(members: Mapping[str, Value]) -> dict[str, Value]:
    if not all(map(str.isascii, members)):
        members = {normalized(key): member for key, member in members.items()}
    return {key: members[key] for key in sorted(members)}


def tuple_of(members: Iterable[Value]) -> Value:
    members = tuple(members)
    return container(TupleOf([member.type for member in members]), members)


def object_of(members: Mapping[str, Value]) -> Value:
    members = _by_key(members)
    return container(ObjectOf({key: member.type for key, member in members.items()}), members)


class MixedElements(Exception):
    """The members of a collection do not have one type."""


def alike(members: Iterable[Value], if_empty: Type) -> tuple[Type, tuple[Value, ...]]:
    """The members' one type, and the members with those of no type given it. Raises MixedElements."""
    members = tuple(members)
    types = {member.type for member in members} or {if_empty}
    if len(types) == 1:
        return types.pop(), members
    types.discard(DYNAMIC)
    if len(types) > 1:
        raise MixedElements
    element = types.pop()
    return element, tuple(
        Value(element, each.raw, each.marks, each.marks, each.is_known) if each.type is DYNAMIC else each
        for each in members
    )


def list_of(members: Iterable[Value], if_empty: Type = DYNAMIC) -> Value:
    element, members = alike(members, if_empty)
    return container(ListOf(element), members)


def map_of(members: Mapping[str, Value], if_empty: Type = DYNAMIC) -> Value:
    members = _by_key(members)
    element, typed = alike(members.values(), if_empty)
    return container(MapOf(element), dict(zip(members, typed, strict=True)))


def strings(texts: Iterable[str]) -> Value:
    return container(ListOf(STRING), tuple(map(string, texts)))


def marks_of(values: Iterable[Value]) -> Marks:
    """The values' own marks, together."""
    return NO_MARKS.union(*[value.marks for value in values])
