"""One recursive schema, for the blocks of every provider."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypeAlias

from reference_impl.values.types import DYNAMIC, STRING, ListOf, MapOf, ObjectOf, SetOf, Type
from reference_impl.values.value import Value, container, null, object_of, tuple_of

Nesting: TypeAlias = Literal["single", "group", "list", "set", "map"]
_COLLECTIONS: Mapping[Nesting, Callable[[Type], Type]] = {"list": ListOf, "set": SetOf, "map": MapOf}


@dataclass(frozen=True, eq=False)
class Nested:
    """The objects in a nested block type, or in an attribute with a nested type."""

    nesting: Nesting
    block: "Block"
    min_items: int = 0
    max_items: int = 0
    """0 is no limit."""

    @property
    def is_single(self) -> bool:
        return self.nesting not in _COLLECTIONS

    def holding(self, element: Type) -> Type:
        return element if self.is_single else _COLLECTIONS[self.nesting](element)


@dataclass(frozen=True, eq=False)
class Attribute:
    """An attribute of the object that a block stands for. A nested block type is one too."""

    type: Type = STRING
    required: bool = False
    optional: bool = False
    computed: bool = False
    sensitive: bool = False
    deprecated: bool = False
    write_only: bool = False
    nested: Nested | None = None
    is_block: bool = False

    @classmethod
    def of_blocks(cls, nested: Nested) -> "Attribute":
        """Blocks whose types may differ make a tuple or an object, which no one type describes."""
        is_uneven = nested.nesting in ("list", "map") and nested.block.has_dynamic
        of = DYNAMIC if is_uneven else nested.holding(nested.block.type)
        return cls(of, deprecated=nested.block.deprecated, nested=nested, is_block=True)

    @property
    def is_read_only(self) -> bool:
        return self.computed and not self.optional

    @cached_property
    def constraint(self) -> Type:
        """What an argument is converted to. It may leave out the optional parts of a nested type."""
        if self.nested is None:
            return self.type
        inner = self.nested.block.attributes
        optional = frozenset(name for name, each in inner.items() if not each.required)
        return self.nested.holding(
            ObjectOf({name: each.constraint for name, each in inner.items()}, optional)
        )

    @cached_property
    def empty(self) -> Value:
        """Its value where the configuration does not mention it."""
        if not (self.is_block and self.nested) or self.nested.nesting == "single":
            return null(self.type)
        if self.nested.nesting == "group":
            return self.nested.block.empty
        if self.type is DYNAMIC:
            return object_of({}) if self.nested.nesting == "map" else tuple_of([])
        return container(self.type, {} if self.nested.nesting == "map" else ())


@dataclass(frozen=True, eq=False)
class Block:
    attributes: Mapping[str, Attribute] = field(default_factory=dict)
    deprecated: bool = False

    @cached_property
    def type(self) -> ObjectOf:
        return ObjectOf({name: each.type for name, each in self.attributes.items()})

    @cached_property
    def has_dynamic(self) -> bool:
        return self.type.has_dynamic

    @cached_property
    def empty(self) -> Value:
        return self.object({name: each.empty for name, each in self.attributes.items()})

    def object(self, members: Mapping[str, Value]) -> Value:
        """From a value for each attribute. Objects that share one type are quick to compare."""
        if self.has_dynamic:
            return object_of(members)
        return container(self.type, {name: members[name] for name in self.type.attributes})

    @cached_property
    def sensitive_names(self) -> list[str]:
        """The attributes that are sensitive, or have such a one inside. The next is alike."""
        return [
            name
            for name, each in self.attributes.items()
            if each.sensitive or (each.nested and each.nested.block.sensitive_names)
        ]

    @cached_property
    def deprecated_names(self) -> list[str]:
        return [
            name
            for name, each in self.attributes.items()
            if each.deprecated or (each.nested and each.nested.block.deprecated_names)
        ]
