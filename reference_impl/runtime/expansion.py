"""`count` and `for_each`: which instances a block has."""

from reference_impl import limits
from reference_impl.config.addresses import InstanceKey
from reference_impl.config.model import ModuleCall, Resource
from reference_impl.diagnostics import error
from reference_impl.runtime.context import Context
from reference_impl.runtime.frames import Repetition
from reference_impl.syntax.nodes import Expression
from reference_impl.values import numbers
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.types import DYNAMIC, MAPPINGS, NUMBER, STRING, SetOf, kind_of
from reference_impl.values.value import EPHEMERAL, SENSITIVE, UNKNOWN, Value, integer, unknown

Instances = dict[InstanceKey, Repetition]

ANY_INDEX: Repetition = {"count.index": unknown(NUMBER)}
ANY_ENTRY: Repetition = {"each.key": unknown(STRING), "each.value": UNKNOWN}
_STEPS_PER_INSTANCE = 20
_NOT_YET = "depends on values that are not known until the apply"


def instances(context: Context, block: Resource | ModuleCall) -> Instances:
    """Validation has one instance, with no key, that stands for them all."""
    validating = context.walk.phase == "validate"
    if block.count is not None:
        count = _count(context, block.count)
        limits.spend(0 if validating else count * _STEPS_PER_INSTANCE)
        return {None: ANY_INDEX} if validating else {i: {"count.index": integer(i)} for i in range(count)}
    if block.for_each is not None:
        entries = _entries(context, block.for_each)
        limits.spend(len(entries) * _STEPS_PER_INSTANCE)
        if validating:
            return {None: ANY_ENTRY}
        return {key.text: {"each.key": key, "each.value": value} for key, value in entries}
    return {None: {}}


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
    if EPHEMERAL in count.marks:
        problem = "is ephemeral, so the apply might not get the same number as the plan"
    elif not count.is_known:
        if context.walk.phase == "validate":
            return 0
        problem = _NOT_YET
    elif whole is None or whole < 0:
        problem = "must be a whole number, zero or more"
    else:
        return whole
    context.report(error("Invalid count argument", f'"count" {problem}.', expression.range))
    return 0


def _entries(context: Context, expression: Expression) -> list[tuple[Value, Value]]:
    given = context.used(context.value(expression), expression)
    if context.failed:
        return []
    decided = given.is_wholly_known if isinstance(given.type, SetOf) else given.is_known
    is_overdue = not decided and context.walk.phase != "validate"
    if problem := _unsuitable(given) or (_NOT_YET if is_overdue else None):
        context.report(error("Invalid for_each argument", f'"for_each" {problem}.', expression.range))
    elif decided and (problem := _unsuitable_members(given)):
        context.report(error("Invalid for_each set argument", f'"for_each" {problem}.', expression.range))
    return list(given.entries()) if decided and not context.failed else []


def _unsuitable(given: Value) -> str | None:
    if SENSITIVE in given.marks:
        return "is sensitive, and its keys would show in the addresses of the instances"
    if EPHEMERAL in given.marks:
        return "is ephemeral, so the apply might not get the same keys as the plan"
    if given.is_null:
        return "is null, where a map or a set of strings is needed"
    if given.type is not DYNAMIC and not isinstance(given.type, (*MAPPINGS, SetOf)):
        return f"is a {kind_of(given.type)}, where a map or a set of strings is needed"
    return None


def _unsuitable_members(given: Value) -> str | None:
    if not isinstance(given.type, SetOf) or not given.elements:
        return None
    if given.type.element is not STRING:
        return f"is a {kind_of(given.type)}, where only strings can be keys"
    return "has a null member" if any(member.is_null for member in given.elements) else None
