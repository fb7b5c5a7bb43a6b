"""Which types convert to which, and the one type that several can share. No value is looked at."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from reference_impl import limits
from reference_impl.values.types import (
    DYNAMIC,
    PRIMITIVES,
    STRING,
    Collection,
    ListOf,
    MapOf,
    ObjectOf,
    SetOf,
    TupleOf,
    Type,
)

_TYPES_PER_STEP = 4


def can_convert(source: Type, target: Type) -> bool:
    """Whether some value of the source type converts. A given one may still fail, as "x" does to number."""
    if target is DYNAMIC or source is DYNAMIC or source == target:
        return True
    if source in PRIMITIVES and target in PRIMITIVES:
        return STRING in (source, target)
    limits.spend(1 + len(source.children) // _TYPES_PER_STEP)
    match source, target:
        case Collection(), Collection():
            keyed_alike = isinstance(source, MapOf) == isinstance(target, MapOf)
            return keyed_alike and can_convert(source.element, target.element)
        case TupleOf() | ObjectOf(), Collection() if isinstance(source, ObjectOf) == isinstance(
            target, MapOf
        ):
            element = element_for(source, target)
            return element is not None and _all_convert(source.children, element)
        case TupleOf(), TupleOf():
            same_length = len(source.elements) == len(target.elements)
            return same_length and all(map(can_convert, source.elements, target.elements))
        case ObjectOf(), ObjectOf():
            return all(
                can_convert(source.attributes[name], wanted)
                if name in source.attributes
                else name in target.optional
                for name, wanted in target.attributes.items()
            )
        case MapOf(), ObjectOf():
            return all(
                name in target.optional or can_convert(source.element, wanted)
                for name, wanted in target.attributes.items()
            )
    return False


def element_for(source: Type, target: Collection) -> Type | None:
    """The type that the members of a tuple or object convert to on their way into a collection."""
    members = list(source.children)
    if target.element is not DYNAMIC or not members:
        return target.element
    element = unify(members)
    if element is DYNAMIC and isinstance(source, TupleOf) and any(each is not DYNAMIC for each in members):
        return None
    return element


def _all_convert(sources: Iterable[Type], target: Type) -> bool:
    return all(can_convert(source, target) for source in dict.fromkeys(sources))


def unify(candidates: Iterable[Type]) -> Type | None:
    """The type that Terraform picks for values that must have one type, or None if there is none."""
    given = list(candidates)
    limits.spend(len(given) // _TYPES_PER_STEP)
    types = list(dict.fromkeys(given))
    if len(types) <= 1:
        return types[0] if types else None
    limits.spend(len(types))
    kinds = {type(each) for each in types if each is not DYNAMIC}
    if len(kinds) == 1 and not any(each in PRIMITIVES for each in types):
        return DYNAMIC if DYNAMIC in types else _unify_one_kind(types)
    if TupleOf in kinds and ObjectOf in kinds:
        return None
    if steps := unify_in_two_steps(types):
        return steps[1]
    return next((wanted for wanted in _by_preference(types) if _all_convert(types, wanted)), None)


def unify_in_two_steps(types: Sequence[Type]) -> tuple[Type, Type] | None:
    """Beside lists, the list that the tuples make on their own, then the common one. So too beside maps."""
    kinds = {type(each) for each in types if each is not DYNAMIC}
    for structure, collection in (TupleOf, ListOf), (ObjectOf, MapOf):
        if kinds == {structure, collection}:
            interim = _as_collection([each for each in types if isinstance(each, structure)], collection)
            common = interim and unify(interim if isinstance(each, structure) else each for each in types)
            if interim and isinstance(common, collection):
                return interim, common
    return None


def _unify_one_kind(types: list[Type]) -> Type | None:
    first = types[0]
    if isinstance(first, Collection):
        return _as_collection(types, type(first))
    if _have_one_shape(types):
        columns = [unify(column) for column in zip(*[each.children for each in types], strict=True)]
        members = [column for column in columns if column is not None]
        if len(members) < len(columns):
            return None
        unified = (
            ObjectOf(dict(zip(first.attributes, members, strict=True)))
            if isinstance(first, ObjectOf)
            else TupleOf(members)
        )
        if _all_convert(types, unified):
            return unified
    return _as_collection(types, MapOf if isinstance(first, ObjectOf) else ListOf)


def _have_one_shape(types: Sequence[Type]) -> bool:
    shapes = {
        tuple(each.attributes) if isinstance(each, ObjectOf) else len(tuple(each.children)) for each in types
    }
    return len(shapes) == 1


def _as_collection(types: list[Type], collection: type[Collection]) -> Type | None:
    element = unify(child for each in types for child in each.children)
    return collection(element) if element is not None and _all_convert(types, collection(element)) else None


def _by_preference(types: list[Type]) -> list[Type]:
    """Each type before those that it is more general than, and otherwise in the order given."""
    limits.spend(len(types) ** 2)
    below: dict[Type, list[Type]] = {each: [] for each in types}
    above = dict.fromkeys(types, 0)
    for a, b in combinations(types, 2):
        for general, special in (a, b), (b, a):
            if _is_more_general(general, special):
                below[general].append(special)
                above[special] += 1
    ordered = [each for each in types if not above[each]]
    for general in ordered:
        for special in below[general]:
            above[special] -= 1
            if not above[special]:
                ordered.append(special)
    return ordered


def _is_more_general(a: Type, b: Type) -> bool:
    if a is DYNAMIC or b is DYNAMIC:
        return a is not DYNAMIC
    if a in PRIMITIVES or b in PRIMITIVES:
        return a is STRING and b is not STRING and b in PRIMITIVES
    if type(a) is not type(b):
        return (type(a), type(b)) in {(ListOf, TupleOf), (ListOf, SetOf), (TupleOf, SetOf), (MapOf, ObjectOf)}
    return (
        _have_one_shape((a, b))
        and any(map(_is_more_general, a.children, b.children))
        and not any(map(_is_more_general, b.children, a.children))
    )
