"""The conditional operator. Both arms decide its type and marks, but only the chosen one can fail it."""

from reference_impl.changes.expressions import (
    CONDITIONAL_TAKES_ALL_MARKS,
    REFINED_UNKNOWNS,
    UNKNOWN_CONDITION_KEEPS_MARKS,
)
from reference_impl.expressions.evaluation import Evaluation
from reference_impl.syntax import nodes
from reference_impl.values import refinements
from reference_impl.values.conversion import ConversionError, convert, convert_through
from reference_impl.values.types import BOOL, DYNAMIC, NUMBER, Collection, Type
from reference_impl.values.unification import unify, unify_in_two_steps
from reference_impl.values.value import Refinement, Value, null, unknown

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
        result = _either(yes, no, common) if evaluation.has(REFINED_UNKNOWNS) else unknown(common)
        return evaluation.marked(result, marks, UNKNOWN_CONDITION_KEEPS_MARKS)
    truth = evaluation.converted(
        condition, BOOL, "Incorrect condition type", "The condition", node.condition.range
    )
    if truth is None:
        return unknown(common)
    chosen, errors, arm = (yes, yes_errors, node.when_true) if truth.raw else (no, no_errors, node.when_false)
    evaluation.errors += errors
    if marks != chosen.marks and not evaluation.has(CONDITIONAL_TAKES_ALL_MARKS):
        marks = chosen.marks
    if common is DYNAMIC and DYNAMIC not in (yes.type, no.type):
        return unknown().with_marks(marks)
    steps = None if isinstance(chosen.type, Collection) else unify_in_two_steps((yes.type, no.type))
    try:
        result = convert_through(chosen, *steps) if steps else convert(chosen, common)
    except ConversionError as failure:
        evaluation.fail(_INCONSISTENT, f"The chosen result has the wrong type: {failure}.", arm.range)
        result = unknown(common)
    return result.with_marks(marks)


def _result_type(yes: Value, no: Value) -> Type | None:
    for arm, other in (yes, no), (no, yes):
        if arm.type is DYNAMIC and arm.is_null and not arm.marks:
            return other.type
    return DYNAMIC if DYNAMIC in (yes.type, no.type) else unify((yes.type, no.type))


def _either(yes: Value, no: Value, common: Type) -> Value:
    """What is certain of the result whichever arm is chosen."""
    if yes.is_null and no.is_null:
        return null(common)
    not_null = refinements.is_never_null(yes) and refinements.is_never_null(no)
    if yes.type != no.type or not (common is NUMBER or isinstance(common, Collection)):
        return unknown(common, not_null=not_null)
    bounds = refinements.number_bounds if common is NUMBER else refinements.length_bounds
    # Of equal bounds the false arm's is taken, which shows in its precision and in the sign of a zero.
    lows, highs = zip(bounds(no), bounds(yes), strict=True)
    return refinements.refined(common, Refinement(not_null, "", min(lows), max(highs)))
