"""Values and types as plain Python data, for callers and for JSON."""

from decimal import Decimal
from typing import TypeAlias

from reference_impl import limits
from reference_impl.values import numbers
from reference_impl.values.types import DYNAMIC, NUMBER, Collection, ObjectOf, TupleOf, Type
from reference_impl.values.value import Value

Plain: TypeAlias = "bool | Decimal | str | list[Plain] | dict[str, Plain] | None"


def to_plain(value: Value) -> Plain:
    """Of a wholly known value. Marks are ignored, and numbers are Decimal."""
    limits.spend(1)
    raw = value.raw
    if type(raw) is dict:
        return {key: to_plain(member) for key, member in raw.items()}
    if type(raw) is tuple:
        return [to_plain(member) for member in raw]
    plain: Plain = Decimal(numbers.to_text(raw)) if value.type is NUMBER and raw is not None else raw
    return plain


def type_to_plain(described: Type) -> Plain:
    """In Terraform's JSON notation for types."""
    if isinstance(described, Collection):
        return [described.keyword, type_to_plain(described.element)]
    if isinstance(described, TupleOf):
        return ["tuple", [type_to_plain(each) for each in described.elements]]
    if isinstance(described, ObjectOf):
        attributes = {name: type_to_plain(each) for name, each in described.attributes.items()}
        optional: list[Plain] = [*sorted(described.optional)]
        return ["object", attributes, optional] if optional else ["object", attributes]
    return "dynamic" if described is DYNAMIC else str(described)
