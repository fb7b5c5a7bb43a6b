"""Values as a state file holds them: JSON that is read by a type, and names its own where that is `any`."""

from typing import Any

from reference_impl import limits
from reference_impl.values import numbers
from reference_impl.values.conversion import convert
from reference_impl.values.plain import Plain, to_plain, type_to_plain
from reference_impl.values.sets import set_of
from reference_impl.values.types import (
    BOOL,
    DYNAMIC,
    NUMBER,
    STRING,
    Collection,
    ListOf,
    MapOf,
    ObjectOf,
    SetOf,
    TupleOf,
    Type,
)
from reference_impl.values.value import (
    Value,
    boolean,
    list_of,
    map_of,
    null,
    number,
    object_of,
    string,
    tuple_of,
)

_NAMED = {"string": STRING, "number": NUMBER, "bool": BOOL, "dynamic": DYNAMIC}
_COLLECTIONS = {each.keyword: each for each in (ListOf, SetOf, MapOf)}


def type_from_plain(written: Any) -> Type:
    """From Terraform's JSON notation for types. Raises ValueError."""
    match written:
        case str() if written in _NAMED:
            return _NAMED[written]
        case [str(keyword), element] if keyword in _COLLECTIONS:
            return _COLLECTIONS[keyword](type_from_plain(element))
        case ["tuple", elements]:
            return TupleOf(map(type_from_plain, elements or ()))
        case ["object", dict(attributes), *optional]:
            types = {name: type_from_plain(each) for name, each in attributes.items()}
            return ObjectOf(types, frozenset(*optional))
    raise ValueError(f"{written!r} is not a type")


def to_state(value: Value, declared: Type) -> Plain:
    """Of a wholly known value."""
    if declared is DYNAMIC and value.type is not DYNAMIC:
        return {"value": to_state(value, value.type), "type": type_to_plain(value.type)}
    if not (value.has_members and declared.has_dynamic):
        return to_plain(value)
    limits.spend(1)
    if isinstance(declared, ObjectOf):
        return {name: to_state(each, declared.attributes[name]) for name, each in value.attributes.items()}
    if isinstance(declared, MapOf):
        return {name: to_state(each, declared.element) for name, each in value.attributes.items()}
    types = (
        [declared.element] * len(value.elements) if isinstance(declared, Collection) else declared.children
    )
    return [to_state(each, of) for each, of in zip(value.elements, types, strict=True)]


def from_state(data: Any, declared: Type) -> Value:
    """Raises ValueError or ConversionError for data of another shape."""
    limits.spend(1)
    match declared, data:
        case _, None:
            return null(declared.without_optional())
        case _, {"value": inner, "type": written} if declared is DYNAMIC:
            return from_state(inner, type_from_plain(written))
        case ObjectOf(attributes=types), dict() if data.keys() <= types.keys():
            return object_of({name: from_state(data.get(name), of) for name, of in types.items()})
        case MapOf(element=of), dict():
            return map_of({name: from_state(each, of) for name, each in data.items()}, of)
        case ListOf(element=of), list() | tuple():
            return list_of([from_state(each, of) for each in data], of)
        case SetOf(element=of), list() | tuple():
            return set_of([from_state(each, of) for each in data], of)
        case TupleOf(elements=types), list() | tuple():
            return tuple_of([from_state(each, of) for each, of in zip(data, types, strict=True)])
        case _, bool():
            return convert(boolean(data), declared)
        case _, str():
            return convert(string(data), declared)
    if (parsed := numbers.parse(str(data))) is None:
        raise ValueError(f"{data!r} is not of the type {declared}")
    return convert(number(parsed), declared)
