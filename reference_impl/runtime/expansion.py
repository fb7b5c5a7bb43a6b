"""`count`, `for_each` and `enabled`: which instances a block has."""

from reference_impl import limits
from reference_impl.changes.blocks import (
    COUNT_WARNINGS_IN_VALIDATION,
    FOR_EACH_WARNINGS_IN_VALIDATION,
    MODULE_FOR_EACH_WARNINGS,
    RESOURCE_FOR_EACH_WARNINGS,
)
from reference_impl.changes.ephemeral import EPHEMERAL_COUNT
from reference_impl.changes.lifecycle import (
    FOR_EACH_JUDGED_DESPITE_ERRORS,
)
from reference_impl.changes.model import Change
from reference_impl.config.addresses import InstanceKey
from reference_impl.config.for_each import NOT_YET, for_each_faults, has_known_keys
from reference_impl.config.model import ModuleCall, Resource
from reference_impl.diagnostics import error, has_errors
from reference_impl.expressions.evaluator import evaluate
from reference_impl.runtime.context import Context
from reference_impl.runtime.frames import Repetition
from reference_impl.syntax.nodes import Expression
from reference_impl.values import numbers
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.types import BOOL, NUMBER, STRING
from reference_impl.values.value import EPHEMERAL, SENSITIVE, UNKNOWN, Value, integer, unknown

Instances = dict[InstanceKey, Repetition]

ANY_INDEX: Repetition = {"count.index": unknown(NUMBER)}
ANY_ENTRY: Repetition = {"each.key": unknown(STRING), "each.value": UNKNOWN}
_STEPS_PER_INSTANCE = 20


def instances(context: Context, block: Resource | ModuleCall) -> Instances:
    """Validation has one instance, with no key, that stands for them all."""
    validating = context.walk.phase == "validate"
    if block.count is not None:
        count = _count(context.part(warns_with=_warns_with(block, validating)), block.count)
        limits.spend(0 if validating else count * _STEPS_PER_INSTANCE)
        return {None: ANY_INDEX} if validating else {i: {"count.index": integer(i)} for i in range(count)}
    if block.for_each is not None:
        own = context.part(warns_with=_warns_with(block, validating))
        entries = for_each_entries(own, block.for_each, may_wait=validating and isinstance(block, Resource))
        limits.spend(len(entries) * _STEPS_PER_INSTANCE)
        if validating:
            return {None: ANY_ENTRY}
        return {key.text: {"each.key": key, "each.value": value} for key, value in entries}
    is_off = block.enabled is not None and not validating and not _is_enabled(context.part(), block.enabled)
    return {} if is_off else {None: {}}


def _is_enabled(context: Context, expression: Expression) -> bool:
    scope = context.scope([expression])
    if context.failed:
        return False
    given = context.used(context.value_in(expression, scope), expression)
    try:
        given = convert(given, BOOL)
        if given.marks & {SENSITIVE, EPHEMERAL}:
            problem = "can be neither sensitive nor ephemeral"
        elif given.is_known and not given.is_null:
            return bool(given.raw)
        else:
            problem = "is null" if given.is_null else NOT_YET
    except ConversionError as failure:
        problem = f"is unsuitable: {failure}"
    context.report(error("Invalid enabled argument", f'"enabled" {problem}.', expression.range))
    return False


def _warns_with(block: Resource | ModuleCall, validating: bool) -> tuple[Change, ...]:
    if isinstance(block, ModuleCall):
        return (MODULE_FOR_EACH_WARNINGS,) if block.count is None else ()
    if block.count is not None:
        return (COUNT_WARNINGS_IN_VALIDATION,) if validating else ()
    return (FOR_EACH_WARNINGS_IN_VALIDATION,) if validating else (RESOURCE_FOR_EACH_WARNINGS,)


def _count(context: Context, expression: Expression) -> int:
    given = context.used(context.value(expression), expression)
    try:
        count = convert(given, NUMBER)
    except ConversionError as failure:
        context.report(error("Incorrect value type", f'"count" is unsuitable: {failure}.', expression.range))
        return 0
    if context.failed:
        return 0
    whole = numbers.as_int64(count.number) if count.is_known and not count.is_null else None
    if EPHEMERAL in count.marks and not context.has(EPHEMERAL_COUNT):
        problem = "is ephemeral, so the apply might not get the same number as the plan"
    elif not count.is_known:
        if context.walk.phase == "validate":
            return 0
        problem = NOT_YET
    elif whole is None or whole < 0:
        problem = "must be a whole number, zero or more"
    else:
        return whole
    context.report(error("Invalid count argument", f'"count" {problem}.', expression.range))
    return 0


def for_each_entries(
    context: Context, expression: Expression, *, tuples: bool = False, may_wait: bool = False
) -> list[tuple[Value, Value]]:
    """With `may_wait`, some releases leave an error that makes the value unknown for the next walk."""
    scope = context.scope([expression])
    if context.failed:
        return []
    given, diagnostics = evaluate(expression, scope)
    goes_on = not has_errors(diagnostics) or context.has(FOR_EACH_JUDGED_DESPITE_ERRORS)
    if has_errors(diagnostics) and goes_on and not given.is_known and may_wait:
        return []
    context.report(*diagnostics)
    given = context.used(given, expression)
    if not goes_on:
        return []
    must_be_known = context.walk.phase != "validate"
    context.report(
        *for_each_faults(given, expression, context.walk.release, must_be_known=must_be_known, tuples=tuples)
    )
    return list(given.entries()) if has_known_keys(given) and not context.failed else []
