"""A type constraint, with the defaults of its optional attributes."""

from collections.abc import Mapping
from contextlib import suppress
from types import MappingProxyType
from typing import NamedTuple

from reference_impl.releases import DEFAULT_RELEASE, Release
from reference_impl.values import refinements
from reference_impl.values.conversion import ConversionError, convert, to_common_type
from reference_impl.values.sets import set_of
from reference_impl.values.types import MAPPINGS, Collection, ListOf, MapOf, SetOf, Type
from reference_impl.values.value import MixedElements, Value, list_of, map_of, object_of, tuple_of

ANY_MEMBER = None


class Constraint(NamedTuple):
    type: Type
    defaults: Mapping[str, Value] = MappingProxyType({})
    inner: Mapping[str | int | None, "Constraint"] = MappingProxyType({})
    """The members that have defaults further in: by name, by index, or ANY_MEMBER for a collection."""

    @property
    def has_defaults(self) -> bool:
        return bool(self.defaults or self.inner)

    def apply(self, value: Value, release: Release = DEFAULT_RELEASE) -> Value:
        """Raises ConversionError."""
        return self.converted(self.with_defaults(value), release)

    def converted(self, value: Value, release: Release) -> Value:
        """Raises ConversionError. A value that lacks only the `optional` markers is left as it is."""
        return value if value.type == self.type.without_optional() else convert(value, self.type, release)

    def with_defaults(self, value: Value) -> Value:
        """The value with its missing and null attributes filled in. One of the wrong shape stays wrong."""
        if not (self.has_defaults and value.has_members):
            return value
        if not isinstance(value.type, MAPPINGS):
            filled = [self._within(index, member) for index, member in enumerate(value.elements)]
            return _sequence_like(value.type, filled).with_marks(value.marks)
        members = {name: self._within(name, member) for name, member in value.attributes.items()}
        for name, default in self.defaults.items():
            if name not in members or members[name].is_null:
                members[name] = self._within(name, default)
            elif not default.is_null:
                members[name] = refinements.not_null(members[name])
        return _mapping_like(value.type, members).with_marks(value.marks)

    def _within(self, key: str | int, member: Value) -> Value:
        inner = self.inner.get(ANY_MEMBER if isinstance(self.type, Collection) else key)
        return member if inner is None else inner.with_defaults(member)


def _sequence_like(original: Type, members: list[Value]) -> Value:
    """A collection stays one if its filled members still share a type."""
    if isinstance(original, ListOf | SetOf):
        build = list_of if isinstance(original, ListOf) else set_of
        with suppress(ConversionError, MixedElements):
            return build(members and to_common_type(members), original.element)
    return tuple_of(members)


def _mapping_like(original: Type, members: dict[str, Value]) -> Value:
    if isinstance(original, MapOf):
        with suppress(ConversionError, MixedElements):
            unified = to_common_type(list(members.values())) if members else []
            return map_of(dict(zip(members, unified, strict=True)), original.element)
    return object_of(members)
