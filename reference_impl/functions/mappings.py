"""Functions on maps and objects."""

from reference_impl import limits
from reference_impl.changes.functions import MORE_FUNCTIONS_MARK_UNKNOWNS, TRANSPOSE_BLAMES_ITS_ARGUMENT
from reference_impl.functions.arguments import converted, wrong_kind
from reference_impl.functions.declaration import ArgumentError, FunctionError, Param, function
from reference_impl.releases import Release
from reference_impl.values.conversion import convert
from reference_impl.values.types import (
    DYNAMIC,
    MAPPINGS,
    STRING,
    ListOf,
    MapOf,
    ObjectOf,
    SetOf,
    TupleOf,
    Type,
)
from reference_impl.values.value import (
    Value,
    container,
    map_of,
    marks_of,
    object_of,
    string,
    strings,
    tuple_of,
    unknown,
)


def _mapping_of(members: dict[str, Value], result_type: Type) -> Value:
    return map_of(members, result_type.element) if isinstance(result_type, MapOf) else object_of(members)


def _keys_type(mapping: Value) -> Type:
    if isinstance(mapping.type, ObjectOf):
        return TupleOf([STRING] * len(mapping.type.attributes))
    if isinstance(mapping.type, MapOf):
        return ListOf(STRING)
    raise wrong_kind(mapping, "a map or object", blame=0)


@function(Param("inputMap", unknown=True, marked=True), returns=_keys_type)
def keys(mapping: Value, *, result_type: Type) -> Value:
    if isinstance(mapping.type, ObjectOf):
        return tuple_of(map(string, mapping.type.attributes)).with_marks(mapping.marks)
    return (strings(mapping.attributes) if mapping.is_known else unknown(result_type)).with_marks(
        mapping.marks
    )


def _values_type(mapping: Value) -> Type:
    if isinstance(mapping.type, ObjectOf):
        return TupleOf(mapping.type.children)
    if isinstance(mapping.type, MapOf):
        return ListOf(mapping.type.element)
    raise wrong_kind(mapping, "a map or object")


@function(Param("mapping", marked=True), returns=_values_type)
def values(mapping: Value, *, result_type: Type) -> Value:
    return container(result_type, mapping.elements).with_marks(mapping.marks)


def _missing(key: Value) -> str:
    name = "the sensitive key" if key.marks else f'"{key.text}"'
    return f"{name} is not there, and no default is given"


def _lookup_type(mapping: Value, key: Value, *defaults: Value) -> Type:
    if len(defaults) > 1:
        raise FunctionError("there can be only one default")
    if isinstance(mapping.type, MapOf):
        if defaults:
            converted(defaults[0], mapping.type.element, blame=2)
        return mapping.type.element
    if not isinstance(mapping.type, ObjectOf):
        raise wrong_kind(mapping, "a map or object", blame=0)
    if not key.is_known:
        return DYNAMIC
    if key.text in mapping.type.attributes:
        return mapping.type.attributes[key.text]
    if not defaults:
        raise ArgumentError(0, _missing(key))
    return defaults[0].type


@function(
    Param("inputMap", unknown=MORE_FUNCTIONS_MARK_UNKNOWNS, marked=True, prepaid=False),
    Param("key", STRING, unknown=MORE_FUNCTIONS_MARK_UNKNOWNS, marked=True),
    variadic=Param("default", null=True, unknown=True, dynamic=True, marked=True, prepaid=False),
    returns=_lookup_type,
    may_give_null=True,
)
def lookup(mapping: Value, key: Value, *defaults: Value, result_type: Type) -> Value:
    if not (mapping.is_known and key.is_known):
        found = unknown(result_type)
    elif key.text in mapping.attributes:
        found = mapping.attributes[key.text]
    elif defaults:
        found = convert(defaults[0], result_type)
    else:
        raise FunctionError(_missing(key))
    return found.with_marks(mapping.marks | key.marks)


def _merge_type(*mappings: Value) -> Type:
    for mapping in mappings:
        if mapping.type is DYNAMIC:
            return DYNAMIC
        if not isinstance(mapping.type, MAPPINGS):
            raise wrong_kind(mapping, "a map or object")
    if len({mapping.type for mapping in mappings}) == 1:
        return mappings[0].type
    attributes: dict[str, Type] = {}
    for mapping in mappings:
        limits.spend(len(mapping.type.children) // 4)
        if mapping.has_members:
            attributes |= {key: member.type for key, member in mapping.attributes.items()}
        elif isinstance(mapping.type, ObjectOf) and not mapping.is_null:
            attributes |= mapping.type.attributes
        elif not mapping.is_null:
            return DYNAMIC
    return ObjectOf(attributes)


@function(variadic=Param("maps", null=True, dynamic=True, marked=True, prepaid=False), returns=_merge_type)
def merge(*mappings: Value, result_type: Type) -> Value:
    given = [mapping for mapping in mappings if not mapping.is_null]
    members: dict[str, Value] = {}
    for mapping in given:
        if isinstance(mapping.type, MAPPINGS):
            limits.spend(len(mapping.attributes))
            members |= mapping.attributes
        elif not mapping.has_members or mapping.elements:
            members |= _as_keys(mapping)
    return _mapping_of(members, result_type).with_marks(marks_of(given))


def _as_keys(stray: Value) -> dict[str, Value]:
    """After an untyped null no argument's type is checked, and a set of strings passes for a map."""
    if stray.type != SetOf(STRING) or not all(type(member.raw) is str for member in stray.elements):
        raise wrong_kind(stray, "a map or object")
    return {member.text: member for member in stray.elements}


@function(Param("values", MapOf(ListOf(STRING))), returns=MapOf(ListOf(STRING)))
def transpose(mapping: Value, *, release: Release) -> Value:
    if not mapping.is_wholly_known:
        return unknown(mapping.type)
    owners: dict[str, list[str]] = {}
    for key, items in mapping.attributes.items():
        if items.is_null or any(item.is_null for item in items.elements):
            problem = "neither a list nor a string in one can be null"
            raise (
                ArgumentError(0, problem)
                if release.has(TRANSPOSE_BLAMES_ITS_ARGUMENT)
                else FunctionError(problem)
            )
        for item in items.elements:
            owners.setdefault(item.text, []).append(key)
    return map_of({text: strings(found) for text, found in owners.items()}, ListOf(STRING))


def _paired_names(names: Value, count: int) -> list[str]:
    if len(names.elements) != count:
        raise FunctionError("there must be as many keys as values")
    if any(name.is_null for name in names.elements):
        raise FunctionError("a key cannot be null")
    return [name.text for name in names.elements]


def _zipmap_type(names: Value, members: Value) -> Type:
    if isinstance(members.type, ListOf):
        return MapOf(members.type.element)
    if not isinstance(members.type, TupleOf):
        raise wrong_kind(members, "a list or tuple of values")
    if not names.is_wholly_known:
        return DYNAMIC
    types = members.type.elements
    return ObjectOf(dict(zip(_paired_names(names, len(types)), types, strict=True)))


@function(Param("keys", ListOf(STRING), marked=True), Param("values", marked=True), returns=_zipmap_type)
def zipmap(names: Value, members: Value, *, result_type: Type) -> Value:
    if not names.is_wholly_known:
        return unknown(result_type).with_marks(names.marks | members.marks)
    pairs = zip(_paired_names(names, len(members.elements)), members.elements, strict=True)
    return _mapping_of(dict(pairs), result_type).with_marks(names.deep_marks | members.marks)
