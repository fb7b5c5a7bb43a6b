"""Input variables and their validations, and local values."""

from reference_impl import tracing
from reference_impl.config.inputs import final_value
from reference_impl.config.model import Condition, GivenValue, Local, Variable
from reference_impl.diagnostics import Range, error, warning
from reference_impl.expressions.scope import Scope
from reference_impl.runtime import conditions
from reference_impl.runtime.context import Context
from reference_impl.runtime.expansion import ANY_ENTRY, ANY_INDEX
from reference_impl.runtime.frames import declared_marks
from reference_impl.runtime.referents import Named
from reference_impl.runtime.stored import as_stored
from reference_impl.runtime.usage import NOWHERE
from reference_impl.values.value import EPHEMERAL, Value, object_of, unknown


def set_local(context: Context, local: Local) -> None:
    itself = Named("local", local.name)
    for use in context.walk.session.usages.of(local.expression).uses:
        if use.referent == itself:
            context.report(
                error("Self-referencing local value", f"local.{local.name} needs itself.", use.range)
            )
    if not context.failed:
        context.frame.locals[local.name] = context.used(context.value(local.expression), local.expression)


def set_variable(context: Context, variable: Variable) -> None:
    frame, validating = context.frame, context.walk.phase == "validate"
    given = _argument(context, variable) if frame.parent else _root_value(context, variable)
    if context.failed:
        return
    address = ".".join([*map(str, frame.address), f"var.{variable.name}"])
    value, diagnostics = final_value(variable, given, address)
    tracing.report("received", context.walk.phase, frame.address, variable, given, value)
    context.report(*diagnostics)
    if given and not context.failed:
        _check_given(context, variable, given)
    marks = declared_marks(variable)
    frame.arguments[variable.name] = value.with_marks(marks)
    seen = unknown(variable.constraint.type.without_optional()) if validating else value
    frame.variables[variable.name] = seen.with_marks(marks)


def _root_value(context: Context, variable: Variable) -> GivenValue | None:
    given = context.frame.tree.given.get(variable.name)
    if context.walk.phase == "validate":
        return GivenValue(unknown(), variable.range)
    if given and context.walk.phase == "apply":
        return given._replace(value=as_stored(given.value))
    return given


def _argument(context: Context, variable: Variable) -> GivenValue | None:
    frame, walk = context.frame, context.walk
    argument = frame.tree.arguments.get(variable.name)
    if argument is None or frame.parent is None:
        return None
    caller = Context(
        walk, frame.parent, {**ANY_INDEX, **ANY_ENTRY} if walk.phase == "validate" else frame.repetition
    )
    value = caller.used(caller.value(argument.expression), argument.expression)
    context.errors += caller.errors
    return GivenValue(value, argument.expression.range)


def _check_given(context: Context, variable: Variable, given: GivenValue) -> None:
    is_root = context.frame.parent is None
    if EPHEMERAL in given.value.deep_marks and not variable.ephemeral:
        detail = f'The value is ephemeral, but the variable "{variable.name}" is not declared so.'
        context.report(error("Ephemeral value not allowed", detail, given.range))
    if variable.deprecated is not None and not given.value.is_null and (given.value.is_known or not is_root):
        at = variable.deprecated_range if is_root else given.range
        context.report(warning("Deprecated variable got a value", variable.deprecated, at))


def validate_variable(context: Context, variable: Variable) -> None:
    for rule in variable.validations:
        before = context.errors
        parts = (rule.condition, rule.error_message)
        for part in parts:
            context.report(*context.walk.session.usages.of(part).malformed)
        scope = context.scope(parts if context.errors == before else ())
        if context.errors == before:
            _judge(context, variable, rule, _with_real_value(context, variable, scope))


def _with_real_value(context: Context, variable: Variable, scope: Scope) -> Scope:
    """A rule sees its own variable even in the validate walk, where a literal argument is known."""
    others = (scope.variables or {}).get("var", object_of({})).attributes
    return scope.child({"var": object_of({**others, variable.name: context.frame.arguments[variable.name]})})


def _judge(context: Context, variable: Variable, rule: Condition, scope: Scope) -> None:
    result = context.value_in(rule.condition, scope)
    before = context.errors
    message = context.value_in(rule.error_message, scope)
    summary = "Invalid variable validation result"
    if not result.is_known or conditions.truth(context, result, rule.condition, summary) is not False:
        return
    if message.is_known:
        shown = _shown(context, rule, message) if context.errors == before and not message.is_null else None
        detail = f"{shown or conditions.NO_MESSAGE}\n\nvar.{variable.name} fails the rule at {rule.range}."
        context.report(error("Invalid value for variable", detail, _given_at(context, variable)))
    elif context.walk.phase != "validate":
        context.report(conditions.invalid_message("its value is not known", rule.error_message))


def _shown(context: Context, rule: Condition, message: Value) -> str | None:
    text = conditions.message_text(context, message, rule.error_message)
    if text and (reason := conditions.withheld(text, rule.error_message)):
        context.report(reason._replace(severity="error"))
        return None
    return text.text.strip() if text else None


def _given_at(context: Context, variable: Variable) -> Range:
    tree = context.frame.tree
    if tree.parent:
        argument = tree.arguments.get(variable.name)
        return argument.expression.range if argument else NOWHERE
    given = tree.given.get(variable.name) if context.walk.phase == "plan" else None
    return given.range if given else variable.range
