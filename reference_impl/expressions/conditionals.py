"""The conditional operator. Both arms decide its type and marks, but only the chosen one can fail it."""

from reference_impl.expressions.evaluation import Evaluation
from reference_impl.syntax import nodes
from reference_impl.values import refinements
from reference_impl.values.conversion import null_unmarked
from reference_impl.values.types import (
    BOOL,
    DYNAMIC,
    NUMBER,
    PRIMITIVES,
    Collection,
    ListOf,
    MapOf,
    ObjectOf,
    TupleOf,
    Type,
)
from reference_impl.values.unification import can_convert, element_for, unify
from reference_impl.values.value import Refinement, Value, null, tuple_of, unknown

_INCONSISTENT = "Inconsistent conditional result types"


def conditional(evaluation: Evaluation, node: nodes.Conditional) -> Value:
    (yes, yes_errors), (no, no_errors) = map(evaluation.tentative, (node.when_true, node.when_false))
    common = _result_type(yes, no)
    if common is None:
        detail = f"The two results have no type in common: one is {yes.type}, and the other {no.type}."
        return evaluation.fail(_INCONSISTENT, detail, node.when_true.range.through(node.when_false.range))
    condition = evaluation.value(node.condition)
    if condition.is_null:
        evaluation.fail(
            "Null condition", "The condition must be true or false, not null.", node.condition.range
        )
        return unknown(common)
    marks = condition.marks | yes.marks | no.marks
    if not condition.is_known:
        return _either(yes, no, common).with_marks(marks)
    truth = evaluation.converted(
        condition, BOOL, "Incorrect condition type", "The condition", node.condition.range
    )
    if truth is None:
        return unknown(common)
    chosen, errors, arm = (yes, yes_errors, node.when_true) if truth.raw else (no, no_errors, node.when_false)
    evaluation.errors += errors
    if common is DYNAMIC and DYNAMIC not in (yes.type, no.type):
        return unknown().with_marks(marks)
    other = (no if truth.raw else yes).type
    if _stays_uneven(chosen.type, other, common) and chosen.has_members:
        evaluation.fail(_INCONSISTENT, "The elements of the chosen result must have one type.", arm.range)
        return unknown(common).with_marks(marks)
    if (interim := _interim_type(chosen.type, other, common)) and chosen.has_members:
        if evaluation.converted(chosen, interim, _INCONSISTENT, "The chosen result", arm.range) is None:
            return unknown(common).with_marks(marks)
        if isinstance(interim, ListOf):
            # Going on from there, its nulls lose their marks, as those of a list do.
            chosen = tuple_of(map(null_unmarked, chosen.elements)).with_marks(chosen.marks)
    result = evaluation.converted(chosen, common, _INCONSISTENT, "The chosen result", arm.range)
    return (result or unknown(common)).with_marks(marks)


def _result_type(yes: Value, no: Value) -> Type | None:
    for arm, other in (yes, no), (no, yes):
        if arm.type is DYNAMIC and arm.is_null and not arm.marks:
            return other.type
    return DYNAMIC if DYNAMIC in (yes.type, no.type) else unify((yes.type, no.type))


def _interim_type(chosen: Type, other: Type, common: Type) -> Type | None:
    """Beside a list or map, a tuple or object is first converted to one of its own, if that differs."""
    kinds = type(chosen), type(other)
    if kinds not in ((TupleOf, ListOf), (ObjectOf, MapOf)) or not isinstance(common, Collection):
        return None
    element = element_for(chosen, type(common)(DYNAMIC))
    if element is None or element == common.element:
        return None
    return type(common)(element) if can_convert(chosen, type(common)(element)) else None


def _stays_uneven(chosen: Type, other: Type, common: Type) -> bool:
    """Beside a list or map, Terraform converts a tuple's or object's members as if already unified."""
    if not (isinstance(chosen, TupleOf | ObjectOf) and isinstance(other, ListOf | MapOf)):
        return False
    if not isinstance(common, Collection):
        return False
    assumed, wanted = unify(chosen.children), common.element
    unified_afterwards = isinstance(other, MapOf) and isinstance(wanted, Collection | ObjectOf)
    if assumed in (None, DYNAMIC, wanted) or unified_afterwards:
        return False
    return len({_misconverted(member, assumed, wanted) for member in chosen.children}) > 1


def _misconverted(given: Type, assumed: Type | None, wanted: Type) -> Type:
    """What becomes of the given type. Nothing is done where the assumed type would need nothing."""
    if wanted is DYNAMIC or assumed == wanted:
        return given
    if assumed is None or wanted in PRIMITIVES:
        return wanted
    if not isinstance(wanted, Collection):
        # Only the types of the members matter here, and not their names.
        return TupleOf(map(_misconverted, given.children, assumed.children, wanted.children))
    inner = unify(assumed.children)
    elements = {_misconverted(child, inner, wanted.element) for child in given.children}
    return type(wanted)(elements.pop()) if len(elements) == 1 else wanted


def _either(yes: Value, no: Value, common: Type) -> Value:
    """What is certain of the result whichever arm is chosen."""
    if yes.is_null and no.is_null:
        return null(common)
    not_null = refinements.is_never_null(yes) and refinements.is_never_null(no)
    if yes.type != no.type or not (common is NUMBER or isinstance(common, Collection)):
        return unknown(common, not_null=not_null)
    bounds = refinements.number_bounds if common is NUMBER else refinements.length_bounds
    lows, highs = zip(bounds(yes), bounds(no), strict=True)
    return refinements.refined(common, Refinement(not_null, "", min(lows), max(highs)))
