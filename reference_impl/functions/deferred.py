"""Functions that are given an argument's expression, not its value."""

from reference_impl.changes.functions import TRY_WAITS_FOR_ITS_RESULT
from reference_impl.diagnostics import Diagnostic
from reference_impl.expressions.constraints import type_constraint
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.references import references
from reference_impl.functions.declaration import ArgumentError, FunctionError, Param, Unevaluated, function
from reference_impl.syntax import nodes
from reference_impl.values import conversion
from reference_impl.values.constraint import Constraint
from reference_impl.values.types import BOOL, DYNAMIC
from reference_impl.values.value import UNKNOWN, Value, boolean, unknown


def _attempt(candidate: Unevaluated) -> tuple[Value, list[Diagnostic]] | None:
    """None while an unknown could still turn into an error."""
    if not candidate.scope.release.has(TRY_WAITS_FOR_ITS_RESULT):
        return None if _refers_to_unknown(candidate) else evaluate(*candidate)
    value, errors = evaluate(*candidate)
    return (value, errors) if errors or value.is_wholly_known else None


def _refers_to_unknown(candidate: Unevaluated) -> bool:
    scope = candidate.scope._replace(observer=None)
    for name, at, steps in references(candidate.expression):
        value, errors = evaluate(nodes.Traversal(at, nodes.Variable(at, name), list(steps)), scope)
        if not (errors or value.is_wholly_known):
            return True
    return False


@function(variadic=Param("expressions", unevaluated=True), returns=DYNAMIC, may_give_null=True)
def try_(*candidates: Unevaluated) -> Value:
    problems = []
    for candidate in candidates:
        outcome = _attempt(candidate)
        if outcome is None:
            return UNKNOWN
        value, errors = outcome
        if not errors:
            return value
        problems += [f"{problem.summary}: {problem.detail}" for problem in errors]
    raise FunctionError(f"no expression succeeded ({' '.join(problems)})")


@function(Param("expression", unevaluated=True), returns=BOOL, may_give_null=True)
def can(candidate: Unevaluated) -> Value:
    outcome = _attempt(candidate)
    return unknown(BOOL) if outcome is None else boolean(not outcome[1])


def _constraint(written: Unevaluated) -> Constraint:
    return type_constraint(written.expression, written.scope.release)[0]


def _type_errors(written: Unevaluated) -> list[Diagnostic]:
    return type_constraint(written.expression, written.scope.release)[1]


@function(
    Param("value", null=True, dynamic=True),
    Param("type", unevaluated=True, errors_in=_type_errors),
    returns=lambda _, written: _constraint(written).type.without_optional(),
    may_give_null=True,
)
def convert(value: Value, written: Unevaluated) -> Value:
    constraint = _constraint(written)
    try:
        # A variable takes its defaults before it is converted; here they come afterwards.
        return constraint.with_defaults(conversion.convert(value, constraint.type))
    except conversion.ConversionError as failure:
        raise ArgumentError(0, str(failure)) from None
