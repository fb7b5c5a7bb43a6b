"""Converting a value to a type or a type constraint."""

from collections.abc import Iterable, Sequence

from reference_impl.changes.expressions import EMPTY_MAP_DROPS_OPTIONAL
from reference_impl.releases import DEFAULT_RELEASE, Release
from reference_impl.values import numbers, refinements
from reference_impl.values.sets import set_of
from reference_impl.values.types import (
    BOOL,
    DYNAMIC,
    MAPPINGS,
    NUMBER,
    STRING,
    Collection,
    ListOf,
    MapOf,
    ObjectOf,
    SetOf,
    TupleOf,
    Type,
    kind_of,
)
from reference_impl.values.unification import can_convert, element_for, unify
from reference_impl.values.value import (
    MixedElements,
    Refinement,
    Value,
    boolean,
    list_of,
    map_of,
    null,
    number,
    object_of,
    string,
    tuple_of,
    unknown,
)

_TRUTHS = {"true": True, "1": True, "false": False, "0": False}


class ConversionError(Exception):
    """`path` holds the keys and indexes that lead to the member at fault. The text never shows a value."""

    def __init__(self, problem: str, path: tuple[str | int, ...] = ()) -> None:
        super().__init__(problem, path)
        self.problem = problem
        self.path = path

    def __str__(self) -> str:
        steps = "".join(f'["{step}"]' if isinstance(step, str) else f"[{step}]" for step in self.path)
        return f"at {steps}, {self.problem}" if steps else self.problem


def convert(value: Value, target: Type, release: Release = DEFAULT_RELEASE) -> Value:
    """Raises ConversionError. Marks stay where they are, but those inside a set move to the set."""
    if target is DYNAMIC or value.type == target:
        return value
    if not can_convert(value.type, target):
        raise _mismatch(value.type, target)
    return _converted(value, value.type, target, release)


def convert_through(value: Value, interim: Type, target: Type) -> Value:
    """Terraform's two steps, the second of which is given the original value and not the first's result.

    So nothing is done wherever the interim type needs nothing, and members may stay uneven, which fails.
    """
    halfway = convert(value, interim)
    return halfway if interim == target else _converted(value, interim, target, DEFAULT_RELEASE)


def to_common_type(values: Sequence[Value]) -> list[Value]:
    """The values, each converted to their unified type. Raises ConversionError."""
    common = unify(value.type for value in values)
    if common is None:
        raise ConversionError("the elements have no type in common")
    common = common.without_optional()
    return [convert(value, common) for value in values]


def _mismatch(source: Type, target: Type, path: tuple[str | int, ...] = ()) -> ConversionError:
    members: Iterable[tuple[str | int, Type, Type]] = ()
    if isinstance(source, ObjectOf) and isinstance(target, ObjectOf):
        if missing := sorted(target.attributes.keys() - source.attributes.keys() - target.optional):
            return _missing(missing, path)
        members = (
            (name, each, target.attributes.get(name, DYNAMIC)) for name, each in source.attributes.items()
        )
    elif isinstance(source, ObjectOf) and isinstance(target, MapOf):
        members = ((name, each, target.element) for name, each in source.attributes.items())
    elif isinstance(source, TupleOf) and isinstance(target, ListOf | SetOf):
        members = ((index, each, target.element) for index, each in enumerate(source.elements))
    for key, given, wanted in members:
        if not can_convert(given, wanted):
            return _mismatch(given, wanted, (*path, key))
    return ConversionError(f"{kind_of(source)} cannot be converted to {kind_of(target)}", path)


def _missing(names: Iterable[str], path: tuple[str | int, ...] = ()) -> ConversionError:
    return ConversionError("required but missing: " + ", ".join(f'"{name}"' for name in names), path)


def _converted(value: Value, source: Type, target: Type, release: Release) -> Value:
    """`source` decides what is done. It is the value's type, but for `convert_through`."""
    if target is DYNAMIC or source == target:
        return value
    if value.is_null:
        result = null(_resolved(value.type, target.without_optional()))
    elif not value.is_known:
        result = _converted_unknown(value, _resolved(value.type, target.without_optional()))
    elif source is DYNAMIC:
        result = convert(value, target, release)
    elif isinstance(target, Collection):
        result = _to_collection(value, source, target, release)
    elif isinstance(target, ObjectOf):
        result = _to_object(value, source, target, release)
    elif isinstance(target, TupleOf):
        result = tuple_of(
            _member(index, member, source, wanted, release)
            for index, (member, wanted) in enumerate(zip(value.raw, target.elements, strict=True))
        )
    else:
        result = _to_primitive(value, target)
    return result.with_marks(value.marks)


def _member(key: str | int, member: Value, container: Type, target: Type, release: Release) -> Value:
    match container, key:
        case TupleOf(), int():
            source = container.elements[key]
        case ObjectOf(), str():
            # An attribute that the interim type of `convert_through` has dropped is left as it is.
            source = container.attributes.get(key, target)
        case _:
            (source,) = container.children
    try:
        return _converted(member, source, target, release)
    except ConversionError as failure:
        raise ConversionError(failure.problem, (key, *failure.path)) from None


def _to_primitive(value: Value, target: Type) -> Value:
    if target is STRING:
        return string(numbers.to_text(value.number) if value.type is NUMBER else str(value.raw).lower())
    if target is BOOL:
        if value.text not in _TRUTHS:
            raise ConversionError('a bool is needed, and the string is not "true" or "false"')
        return boolean(_TRUTHS[value.text])
    parsed = numbers.parse(value.text)
    if parsed is None:
        raise ConversionError("a number is needed, and the string does not spell one")
    return number(parsed)


def _to_collection(value: Value, source: Type, target: Collection, release: Release) -> Value:
    own = value.type
    if isinstance(own, SetOf) and isinstance(target, ListOf) and not refinements.length(value).is_known:
        return unknown(ListOf(own.element))
    element = target.element
    if element is DYNAMIC and not isinstance(source, Collection):
        element = (element_for(source, target) or DYNAMIC).without_optional()
    keyed = value.attributes.items() if isinstance(target, MapOf) else enumerate(value.elements)
    members = [_member(key, each, source, element, release) for key, each in keyed] if source.children else []
    if isinstance(target, MapOf):
        members = _evened(members, source) if isinstance(element, Collection | ObjectOf) else members
    elif isinstance(source, TupleOf) and isinstance(target, ListOf):
        members = _evened(members, source)
    else:
        members = [_rebuilt_if_null(member) for member in members]
    if_empty = (
        own.element if isinstance(own, Collection) and element is DYNAMIC else element.without_optional()
    )
    if (
        isinstance(source, MapOf)
        and not members
        and element is not DYNAMIC
        and element != if_empty
        and not release.has(EMPTY_MAP_DROPS_OPTIONAL)
    ):
        if_empty = element
    try:
        if isinstance(target, MapOf):
            return map_of(dict(zip(value.raw, members, strict=False)), if_empty)
        return set_of(members, if_empty) if isinstance(target, SetOf) else list_of(members, if_empty)
    except MixedElements:
        raise ConversionError(f"the elements of a {target.keyword} must have one type") from None


def _evened(members: list[Value], source: Type) -> list[Value]:
    """Where the constraint says `any` further in, each member has settled it in its own way."""
    # Out of a map, one member's type does not decide what another has left undecided.
    if isinstance(source, MapOf) and len({member.type.has_dynamic for member in members}) > 1:
        return members
    return members and to_common_type(members)


def _to_object(value: Value, source: Type, target: ObjectOf, release: Release) -> Value:
    members = {}
    for name, wanted in target.attributes.items():
        given = value.attributes.get(name)
        if given is None:
            if name not in target.optional:
                raise _missing([name])
            # From a map, Terraform leaves the `optional` markers in the type of the null.
            members[name] = null(wanted if isinstance(source, MapOf) else wanted.without_optional())
        elif isinstance(source, MapOf) and not can_convert(given.type, wanted):
            raise _mismatch(given.type, wanted, (name,))
        else:
            members[name] = _rebuilt_if_null(_member(name, given, source, wanted, release))
    return object_of(members)


def _rebuilt_if_null(member: Value) -> Value:
    """Terraform rebuilds a null member in most conversions, without its marks or `optional` markers."""
    return null(member.type.without_optional()) if member.is_null else member


def _resolved(source: Type | None, target: Type) -> Type:
    """The target, with each `any` in it replaced by what the source has in that place.

    A map's element need not fit an optional attribute, whose object or tuple type then loses its members.
    """
    if source is None or source is DYNAMIC:
        return target
    if target is DYNAMIC:
        return source
    if isinstance(target, Collection) and isinstance(source, MAPPINGS) == isinstance(target, MapOf):
        return type(target)(_resolved(unify(source.children), target.element))
    if isinstance(target, TupleOf):
        # Terraform panics here if the source lacks an element.
        elements = source.elements if isinstance(source, TupleOf) else ()
        return TupleOf(map(_resolved, elements, target.elements))
    if isinstance(target, ObjectOf):
        if not isinstance(source, MAPPINGS):
            return ObjectOf({})
        given = (
            source.attributes
            if isinstance(source, ObjectOf)
            else dict.fromkeys(target.attributes, source.element)
        )
        return ObjectOf({name: _resolved(given.get(name), each) for name, each in target.attributes.items()})
    return target


def _converted_unknown(value: Value, target: Type) -> Value:
    if not isinstance(target, Collection) or value.type is DYNAMIC:
        return unknown(target, not_null=value.raw.not_null)
    if isinstance(value.type, Collection):
        low, high = refinements.length_bounds(value)
    else:
        low = high = numbers.from_int(len(tuple(value.type.children)))
    if isinstance(target, SetOf):
        low = min(low, numbers.from_int(1))
    return refinements.refined(target, Refinement(value.raw.not_null, "", low, high))
