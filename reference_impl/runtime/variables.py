"""Input variables and their validations, and local values."""

from reference_impl.changes.blocks import MODULE_ARGUMENT_WARNINGS
from reference_impl.changes.loading import (
    DEPRECATION_WARNS_AT_FIRST_USE,
    VALIDATE_REFUSES_UNKNOWN_MESSAGE,
    VALIDATE_WITHHOLDS_SENSITIVE_MESSAGE,
    VALIDATION_ERROR_POINTS_AT_VALUE,
    VALIDATION_NEEDS_ITS_MESSAGE,
    VALIDATION_SEES_SENSITIVITY,
    VALIDATION_STOPS_AT_FIRST_FAILURE,
    WRONG_VALUE_POINTS_AT_DECLARATION,
)
from reference_impl.config.constants import NO_MESSAGE
from reference_impl.config.ephemeral_wording import ephemeral_summary
from reference_impl.config.ignored_attributes import ignored_attributes
from reference_impl.config.inputs import WRONG_TYPE, final_value
from reference_impl.config.model import Condition, GivenValue, Local, Variable, declared_marks
from reference_impl.config.referents import Named
from reference_impl.diagnostics import NOWHERE, Range, error, warning
from reference_impl.expressions.scope import Scope
from reference_impl.runtime import conditions, deprecation
from reference_impl.runtime.checks import Checkable, CheckResult
from reference_impl.runtime.context import Context
from reference_impl.runtime.expansion import ANY_ENTRY, ANY_INDEX
from reference_impl.runtime.frames import Frame
from reference_impl.unicode.characters import SPACES
from reference_impl.values.stored import as_stored
from reference_impl.values.value import EPHEMERAL, SENSITIVE, Value, object_of, unknown


def set_local(context: Context, local: Local) -> None:
    context.announce(f"local.{local.name}")
    itself = Named("local", local.name)
    for use in context.walk.configuration.usages.of(local.expression).uses:
        if use.referent == itself:
            context.report(
                error("Self-referencing local value", f"local.{local.name} needs itself.", use.range)
            )
    if not context.failed:
        context.frame.locals[local.name] = context.used(context.value(local.expression), local.expression)


def set_variable(context: Context, variable: Variable) -> None:
    frame, validating = context.frame, context.walk.phase == "validate"
    context.announce(f"var.{variable.name}")
    given = _argument(context, variable) if frame.parent else _root_value(context, variable)
    if context.failed:
        return
    address = ".".join([*map(str, frame.address), f"var.{variable.name}"])
    value, diagnostics = final_value(variable, given, address, context.walk.release)
    if observer := context.walk.observer:
        observer.variable_set(variable, given, value)
    for each in diagnostics:
        if each.summary == WRONG_TYPE and context.has(WRONG_VALUE_POINTS_AT_DECLARATION):
            # There it shows no instance key.
            Context(context.walk, Frame(frame.tree), whole=context).report(
                each._replace(range=variable.range)
            )
        else:
            context.report(each)
    if given and not context.failed:
        _check_given(context, variable, given)
    marks = declared_marks(variable)
    is_exposed = variable.sensitive and variable.validations and not _rules_see_sensitivity(context)
    frame.arguments[variable.name] = value.with_marks(marks - {SENSITIVE} if is_exposed else marks)
    seen = unknown(variable.constraint.type.without_optional()) if validating else value
    frame.variables[variable.name] = seen.with_marks(marks)


def _rules_see_sensitivity(context: Context) -> bool:
    if context.walk.phase == "validate" and not context.has(VALIDATE_WITHHOLDS_SENSITIVE_MESSAGE):
        return False
    return context.has(VALIDATION_SEES_SENSITIVITY)


def _root_value(context: Context, variable: Variable) -> GivenValue | None:
    given = context.walk.variables.get(variable.name)
    if context.walk.phase == "validate":
        return GivenValue(unknown(), variable.range)
    if given and context.walk.phase == "apply":
        return given._replace(value=as_stored(given.value, context.walk.release))
    return given


def _argument(context: Context, variable: Variable) -> GivenValue | None:
    frame, walk = context.frame, context.walk
    argument = frame.tree.arguments.get(variable.name)
    if argument is None or frame.parent is None:
        return None
    caller = Context(
        walk,
        frame.parent,
        {**ANY_INDEX, **ANY_ENTRY} if walk.phase == "validate" else frame.repetition,
        context,
    )
    caller.key, caller.warns_with = frame.address[-1].key, (MODULE_ARGUMENT_WARNINGS,)
    value = caller.value(argument.expression)
    # A deprecated value warns here, and again where the module uses it.
    cleared = caller.used(value, argument.expression)
    if cleared is not value and context.has(DEPRECATION_WARNS_AT_FIRST_USE):
        value = cleared
    return GivenValue(value, argument.expression.range)


def _check_given(context: Context, variable: Variable, given: GivenValue) -> None:
    if EPHEMERAL in given.value.deep_marks and not variable.ephemeral:
        detail = f'The value is ephemeral, but the variable "{variable.name}" is not declared so.'
        context.report(error(ephemeral_summary("variable", context.walk.release), detail, given.range))
    if context.walk.phase == "validate" and (argument := context.frame.tree.arguments.get(variable.name)):
        context.report(
            *ignored_attributes(argument.expression, variable.constraint.type, context.walk.release)
        )
    if variable.deprecated is not None:
        _warn_of_deprecation(context, variable, given, variable.deprecated)


def _warn_of_deprecation(context: Context, variable: Variable, given: GivenValue, message: str) -> None:
    is_root = context.frame.parent is None
    if not context.has(DEPRECATION_WARNS_AT_FIRST_USE):
        if not given.value.is_null and (given.value.is_known or not is_root):
            at = variable.deprecated_range if is_root else given.range
            context.report(warning("Deprecated variable got a value", message, at))
    elif context.walk.phase == "plan" and is_root:
        context.report(warning("Deprecated variable used from the root module", message, variable.range))
    elif context.walk.phase == "plan":
        context.report(warning("Variable marked as deprecated by the module author", message, given.range))


def validate_variable(context: Context, variable: Variable) -> None:
    owner = Checkable("var", context.frame.address, variable.name)
    context.announce(f"var.{variable.name}")
    context.walk.checks.expect(owner, variable.validations)
    for rule in variable.validations:
        if context.failed and context.has(VALIDATION_STOPS_AT_FIRST_FAILURE):
            return
        attempt, parts = context.part(), (rule.condition, rule.error_message)
        for part in parts:
            attempt.report(*context.walk.configuration.usages.of(part).malformed)
        scope = attempt.scope(() if attempt.failed else parts)
        if not attempt.failed:
            result = _judge(attempt, variable, rule, _with_real_value(context, variable, scope))
            context.walk.checks.record(owner, rule, result)


def _with_real_value(context: Context, variable: Variable, scope: Scope) -> Scope:
    """A rule sees its own variable even in the validate walk, where a literal argument is known."""
    others = (scope.variables or {}).get("var", object_of({})).attributes
    return scope.child({"var": object_of({**others, variable.name: context.frame.arguments[variable.name]})})


def _judge(context: Context, variable: Variable, rule: Condition, scope: Scope) -> CheckResult:
    result = context.value_in(rule.condition, scope)
    if deprecation.is_held(result) and context.has(DEPRECATION_WARNS_AT_FIRST_USE):
        result = context.used(result, rule.condition)
    wording = context.part()
    message = wording.value_in(rule.error_message, scope)
    if not result.is_known:
        return CheckResult("unknown")
    holds = conditions.truth(context, result, rule.condition, "Invalid variable validation result")
    if holds is not False:
        return CheckResult("pass" if holds else "error")
    if not message.is_known and (not wording.failed or context.has(VALIDATION_NEEDS_ITS_MESSAGE)):
        if context.walk.phase != "validate" or context.has(VALIDATE_REFUSES_UNKNOWN_MESSAGE):
            context.report(conditions.invalid_message("its value is not known", rule.error_message))
        return CheckResult("error")
    shown = (None if wording.failed or message.is_null else _shown(context, rule, message)) or ""
    detail = f"{shown or NO_MESSAGE}\n\nvar.{variable.name} fails the rule at {rule.range}."
    context.report(
        error("Invalid value for variable", detail, _given_at(context, variable))._replace(message=shown)
    )
    return CheckResult.failing(shown)


def _shown(context: Context, rule: Condition, message: Value) -> str | None:
    text = conditions.message_text(context, message, rule.error_message)
    if text and (reason := conditions.withheld(text, rule.error_message)):
        context.report(reason._replace(severity="error"))
        return None
    return text.text.strip(SPACES) if text else None


def _given_at(context: Context, variable: Variable) -> Range:
    tree = context.frame.tree
    if argument := tree.arguments.get(variable.name):
        return argument.expression.range
    if not context.has(VALIDATION_ERROR_POINTS_AT_VALUE):
        return variable.range
    if tree.parent:
        return NOWHERE
    given = context.walk.variables.get(variable.name) if context.walk.phase == "plan" else None
    return given.range if given else variable.range
