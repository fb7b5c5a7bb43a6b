"""Terraform's types: immutable, and equal by structure. `str` gives a `type` argument's notation."""

from collections.abc import Iterable, Mapping
from typing import ClassVar


class Type:
    __slots__ = ("_hash",)
    _hash: int

    @property
    def children(self) -> Iterable["Type"]:
        return ()

    @property
    def has_dynamic(self) -> bool:
        return self is DYNAMIC or any(child.has_dynamic for child in self.children)

    def without_optional(self) -> "Type":
        """The type that a value has once it is converted to this constraint."""
        return self

    def __repr__(self) -> str:
        return str(self)


class _Named(Type):
    __slots__ = ("name",)

    def __init__(self, name: str) -> None:
        self.name = name

    def __str__(self) -> str:
        return self.name


STRING: Type = _Named("string")
NUMBER: Type = _Named("number")
BOOL: Type = _Named("bool")
DYNAMIC: Type = _Named("any")
"""As a constraint, any type. As a value's type, not decided yet: only a null or an unknown has it."""
PRIMITIVES = (STRING, NUMBER, BOOL)


class _Compound(Type):
    __slots__ = ()
    keyword: ClassVar[str]

    def _structure(self) -> object:
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        return self is other or (type(other) is type(self) and self._structure() == other._structure())

    def __hash__(self) -> int:
        # Hashed on first use, since most types are built for one value and never looked at.
        try:
            return self._hash
        except AttributeError:
            self._hash = hash((self.keyword, self._structure()))
            return self._hash


class Collection(_Compound):
    __slots__ = ("element",)

    def __init__(self, element: Type) -> None:
        self.element = element

    def _structure(self) -> object:
        return self.element

    @property
    def children(self) -> Iterable[Type]:
        return (self.element,)

    def without_optional(self) -> Type:
        return type(self)(self.element.without_optional())

    def __str__(self) -> str:
        return f"{self.keyword}({self.element})"


class ListOf(Collection):
    __slots__ = ()
    keyword = "list"


class SetOf(Collection):
    __slots__ = ()
    keyword = "set"


class MapOf(Collection):
    __slots__ = ()
    keyword = "map"


class TupleOf(_Compound):
    __slots__ = ("elements",)
    keyword = "tuple"

    def __init__(self, elements: Iterable[Type]) -> None:
        self.elements = tuple(elements)

    def _structure(self) -> object:
        return self.elements

    @property
    def children(self) -> Iterable[Type]:
        return self.elements

    def without_optional(self) -> Type:
        return TupleOf([element.without_optional() for element in self.elements])

    def __str__(self) -> str:
        return f"tuple([{', '.join(map(str, self.elements))}])"


class ObjectOf(_Compound):
    __slots__ = ("attributes", "optional")
    keyword = "object"

    def __init__(self, attributes: Mapping[str, Type], optional: frozenset[str] = frozenset()) -> None:
        self.attributes = {name: attributes[name] for name in sorted(attributes)}
        self.optional = optional

    def _structure(self) -> object:
        return tuple(self.attributes.items()), self.optional

    @property
    def children(self) -> Iterable[Type]:
        return self.attributes.values()

    def without_optional(self) -> Type:
        return ObjectOf({name: each.without_optional() for name, each in self.attributes.items()})

    def __str__(self) -> str:
        attributes = (
            f"{name} = optional({each})" if name in self.optional else f"{name} = {each}"
            for name, each in self.attributes.items()
        )
        return f"object({{{', '.join(attributes)}}})"


SEQUENCES = (ListOf, SetOf, TupleOf)
MAPPINGS = (MapOf, ObjectOf)


def kind_of(described: Type) -> str:
    """A type in a word or three, for messages."""
    if isinstance(described, Collection):
        return f"{described.keyword} of {kind_of(described.element)}"
    return described.keyword if isinstance(described, _Compound) else str(described)


def conforms(given: Type, wanted: Type) -> bool:
    """Whether the types are the same, but for the places where `wanted` says any."""
    if wanted is DYNAMIC or given is wanted:
        return True
    if not isinstance(wanted, _Compound) or type(given) is not type(wanted):
        return False
    if isinstance(given, ObjectOf) and isinstance(wanted, ObjectOf):
        alike = given.attributes.keys() == wanted.attributes.keys()
    else:
        alike = len(tuple(given.children)) == len(tuple(wanted.children))
    return alike and all(map(conforms, given.children, wanted.children))
