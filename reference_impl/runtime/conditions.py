"""Preconditions, postconditions and the assertions of check blocks."""

from collections.abc import Sequence

from reference_impl.changes.ephemeral import EPHEMERAL_RESOURCES_IN_PLAN
from reference_impl.config.addresses import ResourceName
from reference_impl.config.constants import NO_MESSAGE
from reference_impl.config.model import Check, Condition
from reference_impl.diagnostics import Diagnostic, error, warning
from reference_impl.expressions.scope import Scope
from reference_impl.runtime.checks import Checkable, CheckResult
from reference_impl.runtime.context import Context, Own
from reference_impl.syntax.nodes import Expression
from reference_impl.unicode.characters import SPACES
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.types import BOOL, STRING
from reference_impl.values.value import EPHEMERAL, SENSITIVE, Value

_ASSERTION_FAILED = "Check block assertion failed"


def all_hold(
    context: Context, owner: Checkable, conditions: Sequence[Condition], summary: str, own: Own = None
) -> bool:
    """Report each one that is false under `summary`. One that is not known yet holds for now."""
    together = context.part()
    is_ephemeral = isinstance(owner.name, ResourceName) and owner.name.mode == "ephemeral"
    only_warns = context.walk.conditions_only_warn and not (
        is_ephemeral and not context.has(EPHEMERAL_RESOURCES_IN_PLAN)
    )
    for condition in conditions:
        context.walk.checks.record(
            owner, condition, _judge(together.part(), condition, summary, own, only_warns)
        )
    return not together.failed


def validate(context: Context, conditions: Sequence[Condition], own: Own = None) -> None:
    """Find the errors in a resource's conditions, whose results matter only from the plan on."""
    for condition in conditions:
        for expression in (condition.condition, condition.error_message):
            context.value_in(expression, context.scope([expression], own))


def run_check(context: Context, check: Check) -> None:
    context.check = check.name
    context.announce(f"check.{check.name}")
    owner = Checkable("check", context.frame.address, check.name)
    context.walk.checks.expect(owner, check.asserts)
    if context.walk.phase == "validate":
        for assertion in check.asserts:
            _message(context, assertion.error_message, _scope(context, assertion, None))
    elif check.name not in context.frame.abandoned_checks:
        all_hold(context, owner, check.asserts, _ASSERTION_FAILED)
    else:
        context.walk.checks.record(
            owner, check.asserts[0], CheckResult.failing(context.frame.abandoned_checks[check.name])
        )


def truth(context: Context, result: Value, expression: Expression, summary: str) -> bool | None:
    """A known result as a bool, or None once it is reported under `summary` to be none."""
    try:
        if not result.is_null:
            return bool(convert(result, BOOL).raw)
        problem = "it is null"
    except ConversionError as failure:
        problem = str(failure)
    context.report(error(summary, f"A condition must be true or false, but {problem}.", expression.range))
    return None


def message_text(context: Context, message: Value, expression: Expression) -> Value | None:
    """The message as a string, or None once it is reported to be none."""
    try:
        return convert(message, STRING)
    except ConversionError as failure:
        context.report(invalid_message(str(failure), expression))
        return None


def invalid_message(problem: str, expression: Expression) -> Diagnostic:
    return error("Invalid error message", f"The error_message is unsuitable: {problem}.", expression.range)


def withheld(message: Value, expression: Expression) -> Diagnostic | None:
    """The warning for a message that must not be shown."""
    for mark in (SENSITIVE, EPHEMERAL):
        if mark in message.marks:
            detail = f"The error_message is made from {mark} values, so it is withheld."
            return warning(f"Error message refers to {mark} values", detail, expression.range)
    return None


def _scope(context: Context, condition: Condition, own: Own) -> Scope:
    return context.scope([condition.condition, condition.error_message], own)


def _judge(context: Context, condition: Condition, summary: str, own: Own, only_warns: bool) -> CheckResult:
    expression, is_assertion = condition.condition, summary == _ASSERTION_FAILED
    scope = _scope(context, condition, own)
    message = _message(context, condition.error_message, scope)
    result = context.value_in(expression, scope)
    if context.failed:
        return CheckResult("error")
    if not result.is_known:
        if is_assertion:
            detail = "The condition depends on values that are not known until the apply."
            context.report(warning("Check block assertion known after apply", detail, expression.range))
        return CheckResult("unknown")
    holds = truth(context, result, expression, "Invalid condition result")
    if holds is not None:
        context.used(result, expression)
    if holds is not False:
        return CheckResult("pass" if holds else "error")
    failure = (warning if is_assertion or only_warns else error)(
        summary, message or NO_MESSAGE, expression.range
    )
    context.report(failure._replace(message=message))
    return CheckResult.failing(message)


def _message(context: Context, expression: Expression, scope: Scope) -> str:
    evaluation = context.part()
    given = evaluation.value_in(expression, scope)
    message = None if evaluation.failed else message_text(context, given, expression)
    if message is None or not message.is_known:
        return ""
    if message.is_null:
        context.report(invalid_message("it is null", expression))
        return ""
    if reason := withheld(message, expression):
        context.report(reason)
        return ""
    return context.used(message, expression).text.strip(SPACES)
