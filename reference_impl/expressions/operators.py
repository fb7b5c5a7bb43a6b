"""Unary and binary operators."""

from collections.abc import Callable
from typing import NamedTuple

from reference_impl.changes.expressions import REFINED_UNKNOWNS, SHORT_CIRCUIT_OPERATORS, UNKNOWNS_KEEP_MARKS
from reference_impl.diagnostics import Diagnostic
from reference_impl.expressions.evaluation import Evaluation
from reference_impl.releases import Release
from reference_impl.syntax import nodes
from reference_impl.values import numbers
from reference_impl.values.equality import are_equal
from reference_impl.values.numbers import Number
from reference_impl.values.refinements import number_bounds
from reference_impl.values.types import BOOL, DYNAMIC, NUMBER, Type
from reference_impl.values.value import NO_MARKS, Value, boolean, number, unknown

_UNKNOWN_BOOL = unknown(BOOL, not_null=True)
_UNKNOWN_NUMBER = unknown(NUMBER, not_null=True)


class _Operator(NamedTuple):
    operand: Type
    result: Type
    apply: Callable[[Value, Value, Release], Value]


def _arithmetic(operation: Callable[[Number, Number], Number]) -> _Operator:
    def apply(a: Value, b: Value, _: Release) -> Value:
        return number(operation(a.raw, b.raw)) if a.is_known and b.is_known else _UNKNOWN_NUMBER

    return _Operator(NUMBER, NUMBER, apply)


def _test(operand: Type, test: Callable[[Value, Value, Release], bool | None]) -> _Operator:
    def apply(a: Value, b: Value, release: Release) -> Value:
        answer = test(a, b, release)
        return _UNKNOWN_BOOL if answer is None else boolean(answer)

    return _Operator(operand, BOOL, apply)


def _less(a: Value, b: Value) -> bool | None:
    if a.is_known and b.is_known:
        return bool(a.raw < b.raw)
    (a_low, a_high), (b_low, b_high) = number_bounds(a), number_bounds(b)
    return True if a_high < b_low else False if a_low > b_high else None


def _at_most(a: Value, b: Value, release: Release) -> bool | None:
    answers = _less(a, b), are_equal(a, b, release)
    return True if True in answers else None if None in answers else False


def _differ(a: Value, b: Value, release: Release) -> bool | None:
    same = are_equal(a, b, release)
    return None if same is None else not same


_BINARY = {
    "+": _arithmetic(numbers.add),
    "-": _arithmetic(numbers.subtract),
    "*": _arithmetic(numbers.multiply),
    "/": _arithmetic(numbers.divide),
    "%": _arithmetic(numbers.modulo),
    "<": _test(NUMBER, lambda a, b, _: _less(a, b)),
    ">": _test(NUMBER, lambda a, b, _: _less(b, a)),
    "<=": _test(NUMBER, _at_most),
    ">=": _test(NUMBER, lambda a, b, release: _at_most(b, a, release)),
    "==": _test(DYNAMIC, are_equal),
    "!=": _test(DYNAMIC, _differ),
    # Every other known outcome of these two is settled by one operand.
    "&&": _test(BOOL, lambda a, b, _: True if a.is_known and b.is_known else None),
    "||": _test(BOOL, lambda a, b, _: False if a.is_known and b.is_known else None),
}

_Operand = tuple[Value, list[Diagnostic]]


def unary(evaluation: Evaluation, node: nodes.Unary) -> Value:
    wanted = BOOL if node.operator == "!" else NUMBER
    count = len(evaluation.errors)
    given = evaluation.value(node.operand)
    operand = evaluation.converted(given, wanted, "Invalid operand", "The operand", node.operand.range)
    if operand is None or len(evaluation.errors) > count:
        return unknown(wanted)
    if operand.is_null:
        evaluation.fail("Operation failed", f"The operand of {node.operator} is null.", node.range)
        return unknown(wanted)
    if not operand.is_known:
        # Unlike a binary operator, this drops the marks of an unknown.
        return unknown(wanted, not_null=True)
    result = boolean(not operand.raw) if wanted is BOOL else number(numbers.negate(operand.number))
    return result.with_marks(operand.marks)


def binary(evaluation: Evaluation, node: nodes.Binary) -> Value:
    # A long sum is a tree that is deep on its left, so that side is a loop.
    chain = [node]
    while isinstance(left := chain[-1].left, nodes.Binary):
        chain.append(left)
    count = len(evaluation.errors)
    result = evaluation.value(left)
    for link in reversed(chain):
        so_far = result, evaluation.errors_since(count)
        result = _operate(evaluation, link, so_far, evaluation.tentative(link.right))
    return result


def _operate(evaluation: Evaluation, node: nodes.Binary, left: _Operand, right: _Operand) -> Value:
    if (observer := evaluation.scope.observer) is not None:
        chosen = observer.operands(node, left[0], right[0])
        left, right = (chosen[0], left[1]), (chosen[1], right[1])
    operator = _BINARY[node.operator]
    a = evaluation.converted(
        left[0], operator.operand, "Invalid operand", "The left operand", node.left.range
    )
    b = evaluation.converted(
        right[0], operator.operand, "Invalid operand", "The right operand", node.right.range
    )
    if a is not None and b is not None and operator.operand is BOOL:
        decided = _short_circuit(node.operator == "||", (a, left[1]), (b, right[1]))
        is_plain = type(a.raw) is type(b.raw) is bool and not (left[1] or right[1])
        if decided is not None and (is_plain or evaluation.has(SHORT_CIRCUIT_OPERATORS)):
            evaluation.errors += decided[1]
            return decided[0].with_marks(a.marks | b.marks)
    if a is None or b is None or left[1] or right[1]:
        evaluation.errors += left[1] + right[1]
        marks = a.marks | b.marks if a and b else NO_MARKS
        return evaluation.marked(unknown(operator.result), marks, SHORT_CIRCUIT_OPERATORS)
    if operator.operand is not DYNAMIC and (a.is_null or b.is_null):
        problem = f"An operand of {node.operator} is null."
    else:
        marks = a.deep_marks | b.deep_marks
        if not (a.is_wholly_known and b.is_wholly_known):
            a, b = evaluation.as_certain(a), evaluation.as_certain(b)
            marks = marks if marks and _keeps_marks_of_unknowns(evaluation, operator) else NO_MARKS
        try:
            return operator.apply(a, b, evaluation.scope.release).with_marks(marks)
        except numbers.NotANumber:
            problem = f"This use of {node.operator} on zero or infinity has no result."
    evaluation.fail("Operation failed", problem, node.range)
    return unknown(operator.result)


def _keeps_marks_of_unknowns(evaluation: Evaluation, operator: _Operator) -> bool:
    if operator.operand is not NUMBER:
        return operator.operand is DYNAMIC
    # A comparison looks at the bounds of an unknown, and so sees its marks.
    return evaluation.has(UNKNOWNS_KEEP_MARKS) or (
        operator.result is BOOL and evaluation.has(REFINED_UNKNOWNS)
    )


def _short_circuit(decisive: bool, left: _Operand, right: _Operand) -> _Operand | None:
    """The result, and the errors of the one operand that settles it: either can. Null counts as false."""
    for value, errors in left, right:
        if value.is_known and bool(value.raw) is decisive:
            return boolean(decisive), errors
    if not left[0].is_known and not right[0].is_known and left[1]:
        return None
    return next(((_UNKNOWN_BOOL, errors) for value, errors in (left, right) if not value.is_known), None)
