"""Functions that are given an argument's expression, not its value."""

from reference_impl.expressions.constraints import type_constraint
from reference_impl.expressions.evaluator import evaluate
from reference_impl.functions.declaration import ArgumentError, FunctionError, Param, Unevaluated, function
from reference_impl.values import conversion
from reference_impl.values.constraint import Constraint
from reference_impl.values.types import BOOL, DYNAMIC
from reference_impl.values.value import UNKNOWN, Value, boolean, unknown


@function(variadic=Param("expressions", unevaluated=True), returns=DYNAMIC)
def try_(*candidates: Unevaluated) -> Value:
    problems = []
    for candidate in candidates:
        value, errors = evaluate(*candidate)
        if not errors:
            # An unknown part could still turn into an error, and a later candidate be chosen.
            return value if value.is_wholly_known else UNKNOWN
        problems += [f"{problem.summary}: {problem.detail}" for problem in errors]
    raise FunctionError(f"no expression succeeded ({' '.join(problems)})")


@function(Param("expression", unevaluated=True), returns=BOOL, may_give_null=True)
def can(candidate: Unevaluated) -> Value:
    value, errors = evaluate(*candidate)
    return boolean(not errors) if errors or value.is_wholly_known else unknown(BOOL)


def _constraint(written: Unevaluated) -> Constraint:
    constraint, errors = type_constraint(written.expression)
    if errors:
        raise FunctionError("the type is not valid", errors)
    return constraint


@function(
    Param("value", null=True, dynamic=True),
    Param("type", unevaluated=True),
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
