"""The values that a stand-in makes up, and the token that tells one object's from another's."""

import hashlib
import json
from collections.abc import Iterable

from reference_impl import limits
from reference_impl.values.sets import set_of
from reference_impl.values.types import (
    BOOL,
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
from reference_impl.values.value import (
    FALSE,
    NULL,
    Value,
    integer,
    list_of,
    map_of,
    object_of,
    string,
    tuple_of,
)

_EMPTY = ("null", "[]", "{}")


def invented(of: Type, path: str, token: str) -> Value:
    match of:
        case ListOf(element=element):
            return list_of([invented(element, path, token)])
        case SetOf(element=element):
            return set_of([invented(element, path, token)])
        case MapOf(element=element):
            return map_of({"key": invented(element, path, token)})
        case TupleOf(elements=elements):
            return tuple_of([invented(each, path, token) for each in elements])
        case ObjectOf(attributes=types):
            return object_of({name: invented(each, f"{path}.{name}", token) for name, each in types.items()})
    if of is STRING:
        return string(f"{path}-{token}")
    return integer(0) if of is NUMBER else FALSE if of is BOOL else NULL


def token_of(name: str, subject: Value) -> str:
    text = _array([json.dumps(name), canonical_text(subject)])
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def canonical_text(value: Value) -> str:
    if value.is_null or not value.is_known:
        return "null"
    if value.type is NUMBER:
        return f"{float(value.number):.17g}"
    if not value.has_members:
        limits.spend(value.size)
        return json.dumps(value.raw)
    if not isinstance(value.type, MAPPINGS):
        members = map(canonical_text, value.elements)
        return _array(sorted(members) if isinstance(value.type, SetOf) else members)
    entries = ((key, canonical_text(member)) for key, member in value.attributes.items())
    is_map = isinstance(value.type, MapOf)
    return (
        "{"
        + ",".join(f"{json.dumps(key)}:{text}" for key, text in entries if is_map or text not in _EMPTY)
        + "}"
    )


def _array(members: Iterable[str]) -> str:
    return f"[{','.join(members)}]"
