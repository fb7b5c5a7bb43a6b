"""Output values: their preconditions, types and marks, and how the root module's are stored."""

from reference_impl.changes.ephemeral import EPHEMERAL_OUTPUT_TAKES_ANY_VALUE, OPENTOFU_EPHEMERAL_ERRORS
from reference_impl.changes.loading import (
    DEPRECATION_WARNS_AT_FIRST_USE,
    MODULE_OUTPUT_LOSES_SENSITIVITY,
    ROOT_OUTPUT_MAY_BE_DEPRECATED,
)
from reference_impl.config.ephemeral_wording import ephemeral_summary
from reference_impl.config.model import Output, declared_marks
from reference_impl.diagnostics import error
from reference_impl.runtime import conditions, deprecation
from reference_impl.runtime.checks import Checkable
from reference_impl.runtime.context import Context
from reference_impl.runtime.depends_on import check_depends_on
from reference_impl.runtime.frames import output_type
from reference_impl.values.conversion import ConversionError
from reference_impl.values.value import EPHEMERAL, SENSITIVE, UNKNOWN, Value, unknown


def set_output(context: Context, output: Output, planned: Value | None = None) -> None:
    """A root output that the plan knew is taken from there, and not evaluated again."""
    frame, walk = context.frame, context.walk
    is_root = frame.parent is None
    context.announce(f"output.{output.name}")
    owner = Checkable("output", frame.address, output.name)
    walk.checks.expect(owner, output.preconditions)
    if not conditions.all_hold(
        context, owner, output.preconditions, "Module output value precondition failed"
    ):
        return
    if planned is not None:
        frame.outputs[output.name] = planned
        return
    if is_root and output.ephemeral:
        detail = f'The output "{output.name}" is stored in the state, so it cannot be ephemeral.'
        context.report(error(ephemeral_summary("root output", walk.release), detail, output.range))
        if not context.has(OPENTOFU_EPHEMERAL_ERRORS):
            return
    value = _evaluate(context, output)
    check_depends_on(context, output.depends_on)
    _check_marks(context, output, value, is_root=is_root)
    if output.deprecated is None and not context.failed:
        value = context.used(value, output.expression, deep=True)
    if is_root and context.failed and walk.phase == "apply":
        return
    frame.outputs[output.name] = value if is_root else _seen_by_caller(context, output, value)


def _evaluate(context: Context, output: Output) -> Value:
    value = context.value(output.expression)
    if context.failed:
        return UNKNOWN
    if observer := context.walk.observer:
        observer.output_set(output, value)
    try:
        value = value if output.constraint is None else output.constraint.apply(value)
    except ConversionError as failure:
        detail = f'The value of the output "{output.name}" does not fit its type: {failure}.'
        context.report(error("Invalid output value", detail, output.expression.range))
        return UNKNOWN
    if context.has(DEPRECATION_WARNS_AT_FIRST_USE):
        return context.used(value, output.expression, deep=True)
    return value


def _check_marks(context: Context, output: Output, value: Value, *, is_root: bool) -> None:
    subject = f'The output "{output.name}"'
    is_exposed = is_root and SENSITIVE in value.deep_marks and not output.sensitive
    if is_exposed and not (_holds_ephemeral(context, value) and context.has(OPENTOFU_EPHEMERAL_ERRORS)):
        detail = f"{subject} holds sensitive values, so it needs `sensitive = true`."
        context.report(error("Output refers to sensitive values", detail, output.range))
    elif context.failed:
        return
    elif is_root and output.deprecated is not None and not context.has(ROOT_OUTPUT_MAY_BE_DEPRECATED):
        detail = f"{subject} is in the root module, which has no caller to warn."
        context.report(error("Root module output deprecated", detail, output.deprecated_range))
    elif (
        output.ephemeral
        and EPHEMERAL not in value.marks
        and not context.has(EPHEMERAL_OUTPUT_TAKES_ANY_VALUE)
    ):
        detail = f"{subject} is declared ephemeral, so its whole value must be so."
        context.report(error("Value not allowed in ephemeral output", detail, output.expression.range))
    elif not output.ephemeral and _holds_ephemeral(context, value):
        detail = f"{subject} holds ephemeral values, but is not declared ephemeral."
        context.report(
            error(ephemeral_summary("output", context.walk.release), detail, output.expression.range)
        )


def _holds_ephemeral(context: Context, value: Value) -> bool:
    """Some releases look inside the value only from the plan on."""
    if EPHEMERAL in value.marks or context.walk.phase != "validate":
        return EPHEMERAL in value.deep_marks
    return EPHEMERAL in value.deep_marks and not context.has(OPENTOFU_EPHEMERAL_ERRORS)


def _seen_by_caller(context: Context, output: Output, value: Value) -> Value:
    marks = declared_marks(output)
    if output.sensitive and context.has(MODULE_OUTPUT_LOSES_SENSITIVITY):
        marks -= {SENSITIVE}
    value = unknown(output_type(output)) if context.walk.phase == "validate" else value.with_marks(marks)
    if output.deprecated is None:
        return value
    mark = deprecation.Deprecation(output.deprecated)
    return deprecation.cleared(value, deep=True).with_marks(frozenset({mark}))
