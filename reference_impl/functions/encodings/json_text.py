"""`jsonencode` and `jsondecode`."""

import json
import re
from functools import partial
from typing import NoReturn

from reference_impl import limits
from reference_impl.changes.expressions import REFINED_UNKNOWNS
from reference_impl.changes.functions import JSONDECODE_CHECKS_REPEATED_KEYS
from reference_impl.functions.declaration import ArgumentError, FunctionError, Param, function
from reference_impl.releases import Release
from reference_impl.unicode.characters import SPACES
from reference_impl.unicode.normalization import normalized
from reference_impl.values import numbers, refinements
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.types import (
    BOOL,
    DYNAMIC,
    MAPPINGS,
    NUMBER,
    SEQUENCES,
    STRING,
    ObjectOf,
    TupleOf,
    Type,
)
from reference_impl.values.value import NULL, Value, boolean, number, object_of, string, tuple_of

_UNSAFE_IN_HTML = re.compile("[<>&\u2028\u2029]")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")
_JSON_SPACES = " \t\r\n"
_TYPE_BY_FIRST_CHARACTER = {
    **dict.fromkeys(("", "{", "[", "n"), DYNAMIC),
    **dict.fromkeys("-.0123456789", NUMBER),
    **dict.fromkeys("tf", BOOL),
    '"': STRING,
}


def quoted(text: str) -> str:
    return _UNSAFE_IN_HTML.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))


def to_json(value: Value) -> str:
    """Of a wholly known value."""
    if value.is_null:
        return "null"
    if value.type is STRING:
        return quoted(value.text)
    if value.type is BOOL:
        return "true" if value.raw else "false"
    if value.type is NUMBER:
        if numbers.is_infinite(value.number):
            raise FunctionError("JSON has no way to write infinity")
        return numbers.to_text(value.number)
    if isinstance(value.type, MAPPINGS):
        members = [f"{quoted(key)}:{to_json(member)}" for key, member in value.attributes.items()]
        return "{" + ",".join(members) + "}"
    return "[" + ",".join([to_json(element) for element in value.elements]) + "]"


@function(Param("val", null=True, unknown=REFINED_UNKNOWNS, dynamic=True), returns=STRING)
def jsonencode(value: Value) -> Value | str:
    if value.is_wholly_known:
        limits.spend(value.size)
        return to_json(value)
    return refinements.unknown_string(_opening(value.type) if refinements.is_never_null(value) else "")


def _opening(of: Type) -> str:
    if isinstance(of, MAPPINGS):
        return "{"
    if isinstance(of, SEQUENCES):
        return "["
    return '"' if of is STRING else ""


def _foreseen_type(source: Value) -> Type:
    """An unknown document's first character can tell its type."""
    if source.is_known:
        return DYNAMIC
    first = refinements.known_prefix(source).lstrip(SPACES)[:1]
    if first not in _TYPE_BY_FIRST_CHARACTER:
        raise ArgumentError(0, "no JSON value begins as this string does")
    return _TYPE_BY_FIRST_CHARACTER[first]


@function(Param("str", STRING), returns=_foreseen_type, may_give_null=True)
def jsondecode(source: str, *, release: Release) -> Value:
    limits.spend(source.count(","))
    decoder = json.JSONDecoder(
        object_pairs_hook=partial(_object, release),
        parse_float=_number,
        parse_int=_number,
        parse_constant=_refuse_constant,
    )
    try:
        data, end = decoder.raw_decode(source, len(source) - len(source.lstrip(_JSON_SPACES)))
    except json.JSONDecodeError as failure:
        place = f"line {failure.lineno}, column {failure.colno}"
        cause = (
            "a byte order mark" if source.startswith("\ufeff") else failure.msg.removesuffix(" at").lower()
        )
        raise FunctionError(f"the text is not JSON: {cause} at {place}") from None
    # Terraform stops reading at a closing bracket, even one that closes nothing.
    if source[end:].lstrip(_JSON_SPACES)[:1] not in ("", "]", "}"):
        raise FunctionError("more text follows the JSON value")
    return _to_value(data)


def _to_value(data: object) -> Value:
    match data:
        case Value():
            return data
        case list():
            return tuple_of([_to_value(element) for element in data])
        case str():
            return string(_LONE_SURROGATE.sub("\ufffd", data))
        case bool():
            return boolean(data)
    return NULL


def _object(release: Release, pairs: list[tuple[str, object]]) -> Value:
    members: dict[str, Value] = {}
    replaced: list[tuple[str, Value]] = []
    for written, data in pairs:
        key, member = _LONE_SURROGATE.sub("\ufffd", written), _to_value(data)
        if key != normalized(key):
            raise FunctionError("a property's name is not in Unicode's composed form, NFC")
        if key in members:
            replaced.append((key, members[key]))
        members[key] = member
    for key, earlier in replaced:
        wanted = members[key].type
        if earlier.type != wanted and (
            release.has(JSONDECODE_CHECKS_REPEATED_KEYS) or not _reads_as(earlier, wanted)
        ):
            raise FunctionError(f"the property {quoted(key)} is repeated with a value of another type")
    return object_of(members)


def _reads_as(value: Value, wanted: Type) -> bool:
    """Whether the JSON behind the value could be read as that type."""
    if value.is_null:
        return True
    if wanted is DYNAMIC:
        return isinstance(value.type, ObjectOf) and value.attributes.keys() == {"type", "value"}
    if isinstance(wanted, ObjectOf) and isinstance(value.type, ObjectOf):
        types = wanted.attributes
        return all(name in types and _reads_as(each, types[name]) for name, each in value.attributes.items())
    if isinstance(wanted, TupleOf) and isinstance(value.type, TupleOf):
        return len(value.raw) == len(wanted.elements) and all(map(_reads_as, value.elements, wanted.elements))
    try:
        convert(value, wanted)
    except ConversionError:
        return False
    return True


def _number(text: str) -> Value:
    parsed = numbers.parse(text)
    if parsed is None:
        raise FunctionError("a number's exponent is out of range")
    return number(parsed)


def _refuse_constant(name: str) -> NoReturn:
    raise FunctionError(f"JSON has no {name}")
