"""Output values: their preconditions, types and marks, and how the root module's are stored."""

from reference_impl.config.model import Output
from reference_impl.diagnostics import error
from reference_impl.runtime import conditions, deprecation
from reference_impl.runtime.context import Context
from reference_impl.runtime.depends_on import check_depends_on
from reference_impl.runtime.frames import declared_marks, output_type
from reference_impl.values.conversion import ConversionError
from reference_impl.values.value import EPHEMERAL, SENSITIVE, UNKNOWN, Value, unknown


def set_output(context: Context, output: Output) -> None:
    if not conditions.all_hold(context, output.preconditions, "Module output value precondition failed"):
        return
    frame, walk = context.frame, context.walk
    is_root = frame.parent is None
    # A root output that the plan knew is taken from the plan, and not evaluated again.
    planned = walk.session.planned_outputs.get(output.name) if is_root else None
    if planned is not None and planned.is_wholly_known:
        frame.outputs[output.name] = planned
        return
    value = _evaluate(context, output)
    check_depends_on(context, output.depends_on)
    _check_marks(context, output, value, is_root=is_root)
    frame.outputs[output.name] = (
        value if is_root else _seen_by_caller(output, value, walk.phase == "validate")
    )


def _evaluate(context: Context, output: Output) -> Value:
    value = context.value(output.expression)
    if context.failed:
        return UNKNOWN
    if output.deprecated is None:
        value = context.used(value, output.expression, deep=True)
    try:
        return value if output.constraint is None else output.constraint.apply(value)
    except ConversionError as failure:
        detail = f'The value of the output "{output.name}" does not fit its type: {failure}.'
        context.report(error("Invalid output value", detail, output.expression.range))
        return UNKNOWN


def _check_marks(context: Context, output: Output, value: Value, *, is_root: bool) -> None:
    subject = f'The output "{output.name}"'
    if is_root and SENSITIVE in value.deep_marks and not output.sensitive:
        detail = f"{subject} holds sensitive values, so it needs `sensitive = true`."
        context.report(error("Output refers to sensitive values", detail, output.range))
    elif context.failed:
        return
    elif is_root and output.ephemeral:
        detail = f"{subject} is stored in the state, so it cannot be ephemeral."
        context.report(error("Ephemeral output not allowed", detail, output.range))
    elif is_root and output.deprecated is not None:
        detail = f"{subject} is in the root module, which has no caller to warn."
        context.report(error("Root module output deprecated", detail, output.deprecated_range))
    elif EPHEMERAL in value.deep_marks and not output.ephemeral:
        detail = f"{subject} holds ephemeral values, but is not declared ephemeral."
        context.report(error("Ephemeral value not allowed", detail, output.expression.range))


def _seen_by_caller(output: Output, value: Value, validating: bool) -> Value:
    value = unknown(output_type(output)) if validating else value.with_marks(declared_marks(output))
    if output.deprecated is None:
        return value
    mark = deprecation.Deprecation(output.deprecated)
    return deprecation.cleared(value, deep=True).with_marks(frozenset({mark}))
