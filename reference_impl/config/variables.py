"""`variable` blocks."""

from reference_impl.changes.ephemeral import EPHEMERAL_VALUES
from reference_impl.changes.loading import (
    CONST_VARIABLES,
    DEPRECATED_VARIABLES_AND_OUTPUTS,
    DEPRECATION_NEEDS_A_MESSAGE,
    DEPRECATION_WARNS_AT_FIRST_USE,
    VALIDATION_REFERS_TO_OTHER_OBJECTS,
)
from reference_impl.config.calls import is_reserved
from reference_impl.config.ignored_attributes import ignored_attributes
from reference_impl.config.meta_arguments import read_conditions
from reference_impl.config.model import Condition, Variable
from reference_impl.config.reader import Reader, member_name
from reference_impl.expressions.constraints import type_constraint
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.references import references
from reference_impl.syntax import static
from reference_impl.syntax.body import Block, Content, Schema
from reference_impl.syntax.nodes import Expression, Template
from reference_impl.values.constraint import Constraint
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.types import BOOL, DYNAMIC, NUMBER, STRING, ListOf, MapOf
from reference_impl.values.value import Value, unknown

_SCHEMA = Schema(
    optional=("description", "default", "type", "sensitive", "ephemeral", "nullable", "const", "deprecated"),
    blocks={"validation": ()},
)
_NEWER = {
    "const": CONST_VARIABLES,
    "deprecated": DEPRECATED_VARIABLES_AND_OUTPUTS,
    "ephemeral": EPHEMERAL_VALUES,
}
_ANY = Constraint(DYNAMIC)
_BARE_TYPES = {"list": ListOf(DYNAMIC), "map": MapOf(DYNAMIC)}
_INVALID_DEFAULT = "Invalid default value for variable"


def read_variable(reader: Reader, block: Block, base: Variable | None) -> Variable:
    variable = base or Variable(block.labels[0], block.definition_range, _ANY)
    content = reader.content(block.body, _SCHEMA, _NEWER)
    reader.check_label(block, 0, "variable")
    if is_reserved(reader, variable.name):
        detail = f'"{variable.name}" has a meaning of its own in a module block.'
        reader.error("Invalid variable name", detail, block.label_ranges[0])
    _read_settings(reader, block, content, variable)
    constraint = (
        _read_type(reader, content.arguments["type"].expression) if "type" in content.arguments else None
    )
    if constraint:
        variable.reads_expressions = constraint.type not in (STRING, NUMBER, BOOL)
    default = _read_default(reader, content, constraint or _ANY)
    if base:
        _override(reader, block, variable, constraint, default)
    else:
        variable.constraint, variable.default = constraint or _ANY, default
    if "nullable" in content.arguments and default is not None and _has_forbidden_null(variable):
        detail = f'"{variable.name}" is not nullable, so its default cannot be null.'
        reader.error(_INVALID_DEFAULT, detail, content.arguments["default"].expression.range)
    for validation in read_conditions(reader, content, "validation"):
        _check_subject(reader, variable, validation)
        variable.validations.append(validation)
    return variable


def _read_settings(reader: Reader, block: Block, content: Content, variable: Variable) -> None:
    if (description := reader.text(content, "description")) is not None:
        variable.description = description
    deprecated = reader.text(content, "deprecated")
    variable.sensitive = reader.flag(content, "sensitive", variable.sensitive)
    variable.ephemeral = reader.flag(content, "ephemeral", variable.ephemeral)
    variable.nullable = reader.flag(content, "nullable", variable.nullable)
    variable.const = reader.flag(content, "const", variable.const)
    if deprecated is not None and not deprecated.strip() and reader.has(DEPRECATION_NEEDS_A_MESSAGE):
        reader.error("Invalid `deprecated` value", "It must say what to use instead.", block.label_ranges[0])
    if deprecated is not None and (not reader.overriding or reader.has(DEPRECATION_WARNS_AT_FIRST_USE)):
        variable.deprecated, variable.deprecated_range = deprecated, content.arguments["deprecated"].range
    if reader.overriding:
        return
    for quality, applies in ("sensitive", variable.sensitive), ("ephemeral", variable.ephemeral):
        if variable.const and applies:
            detail = f'"{variable.name}" may end up in a module source, which is shown and stored.'
            reader.error(f"Const variable cannot be {quality}", detail, variable.range)


def _read_type(reader: Reader, expression: Expression) -> Constraint:
    if isinstance(expression, Template):
        if (name := reader.constant(expression)) is not None and name.is_known:
            was_valid = name.text in ("string", *_BARE_TYPES)
            summary = "Invalid quoted type constraints" if was_valid else "Invalid legacy variable type hint"
            reader.error(
                summary, f'A type is written without quotes, unlike "{name.text}".', expression.range
            )
        return _ANY
    if bare := _BARE_TYPES.get(static.as_keyword(expression) or ""):
        return Constraint(bare)
    constraint, diagnostics = type_constraint(expression, reader.release)
    return constraint if reader.passes(diagnostics) else _ANY


def _read_default(reader: Reader, content: Content, constraint: Constraint) -> Value | None:
    if "default" not in content.arguments:
        return None
    expression = content.arguments["default"].expression
    value, diagnostics = evaluate(expression, reader.constants)
    reader.diagnostics += diagnostics
    try:
        default = constraint.apply(value, reader.release)
    except ConversionError as problem:
        reader.error(_INVALID_DEFAULT, f"The default does not fit the type: {problem}.", expression.range)
        return unknown()
    reader.diagnostics += ignored_attributes(expression, constraint.type, reader.release)
    return default


def _has_forbidden_null(variable: Variable) -> bool:
    return not variable.nullable and variable.default is not None and variable.default.is_null


def _override(
    reader: Reader, block: Block, variable: Variable, constraint: Constraint | None, default: Value | None
) -> None:
    if constraint:
        # Terraform keeps the defaults that optional() had in the first type.
        variable.constraint = variable.constraint._replace(type=constraint.type)
    if default is not None:
        variable.default = default
    try:
        if variable.default is not None:
            variable.default = convert(variable.default, variable.constraint.type)
    except ConversionError as problem:
        detail = f'After this override, the default of "{variable.name}" does not fit its type: {problem}.'
        reader.error(_INVALID_DEFAULT, detail, block.definition_range)
    if _has_forbidden_null(variable):
        detail = f'After this override, "{variable.name}" is not nullable, yet its default is null.'
        reader.error(_INVALID_DEFAULT, detail, block.definition_range)


def _check_subject(reader: Reader, variable: Variable, validation: Condition) -> None:
    named = {(each.name, member_name(each)) for each in references(validation.condition)}
    for reference in references(validation.condition) + references(validation.error_message):
        is_own = (reference.name, member_name(reference)) == ("var", variable.name)
        if not is_own and not reader.has(VALIDATION_REFERS_TO_OTHER_OBJECTS):
            detail = f"A validation may refer to var.{variable.name} only."
            reader.error("Invalid reference in variable validation", detail, reference.range)
    if ("var", variable.name) in named:
        return
    detail = f"The condition must refer to var.{variable.name}."
    reader.error("Invalid variable validation condition", detail, validation.condition.range)
