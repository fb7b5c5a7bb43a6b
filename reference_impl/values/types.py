"""Terraform's types: immutable, and equal by structure. `str` gives a `type` argument's notation."""

from collections import abc
from collections.abc import Iterable, Mapping
from typing import ClassVar, Self

from reference_impl import limits

_CHILDREN_PER_STEP = 8


class Type:
    __slots__ = ("_hash",)
    _hash: int

    @property
    def children(self) -> abc.Collection["Type"]:
        return ()

    @property
    def has_dynamic(self) -> bool:
        return self is DYNAMIC or any(child.has_dynamic for child in self._pay().children)

    def _pay(self) -> Self:
        """For a pass over the children. They may be shared, so a type can be far larger than it cost."""
        if count := len(self.children):
            limits.spend(1 + count // _CHILDREN_PER_STEP)
        return self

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

    def __reduce__(self) -> str:
        """There is one of each, which a copy or a pickle names."""
        return "DYNAMIC" if self is DYNAMIC else self.name.upper()


STRING: Type = _Named("string")
NUMBER: Type = _Named("number")
BOOL: Type = _Named("bool")
DYNAMIC: Type = _Named("any")
"""As a constraint, any type. As a value's type, not decided yet: only a null or an unknown has it."""
PRIMITIVES = (STRING, NUMBER, BOOL)


class _Compound(Type):
    __slots__ = ("_plain",)
    _plain: Type
    keyword: ClassVar[str]

    def without_optional(self) -> Type:
        try:
            return self._plain
        except AttributeError:
            self._plain = self._without_optional()
            return self._plain

    def _without_optional(self) -> Type:
        raise NotImplementedError

    def _structure(self) -> object:
        raise NotImplementedError

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        """The stored hash would be wrong in another process."""
        return type(self), (self._structure(),)

    def __eq__(self, other: object) -> bool:
        if self is other or type(other) is not type(self):
            return self is other
        return hash(self) == hash(other) and self._pay()._structure() == other._structure()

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
    def children(self) -> abc.Collection[Type]:
        return (self.element,)

    def _without_optional(self) -> Type:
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
    def children(self) -> abc.Collection[Type]:
        return self.elements

    def _without_optional(self) -> Type:
        return TupleOf([element.without_optional() for element in self._pay().elements])

    def __str__(self) -> str:
        return f"tuple([{', '.join(map(str, self._pay().elements))}])"


class ObjectOf(_Compound):
    __slots__ = ("attributes", "optional")
    keyword = "object"

    def __init__(self, attributes: Mapping[str, Type], optional: frozenset[str] = frozenset()) -> None:
        self.attributes = {name: attributes[name] for name in sorted(attributes)}
        self.optional = optional

    def _structure(self) -> object:
        return tuple(self.attributes.items()), self.optional

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return ObjectOf, (self.attributes, self.optional)

    @property
    def children(self) -> abc.Collection[Type]:
        return self.attributes.values()

    def _without_optional(self) -> Type:
        return ObjectOf({name: each.without_optional() for name, each in self._pay().attributes.items()})

    def __str__(self) -> str:
        attributes = (
            f"{name} = optional({each})" if name in self.optional else f"{name} = {each}"
            for name, each in self._pay().attributes.items()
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
    return alike and all(map(conforms, given._pay().children, wanted.children))
