"""`variable` blocks."""

from reference_impl.config.calls import RESERVED_NAMES
from reference_impl.config.meta_arguments import read_conditions
from reference_impl.config.model import Condition, Variable
from reference_impl.config.reader import Reader, member_name
from reference_impl.expressions.constraints import type_constraint
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.references import references
from reference_impl.expressions.scope import CONSTANT
from reference_impl.syntax import static
from reference_impl.syntax.body import Block, Content, Schema
from reference_impl.syntax.nodes import Expression, Template
from reference_impl.values.constraint import Constraint
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.types import DYNAMIC, ListOf, MapOf
from reference_impl.values.value import Value, unknown

_SCHEMA = Schema(
    optional=("description", "default", "type", "sensitive", "ephemeral", "nullable", "const", "deprecated"),
    blocks={"validation": ()},
)
_ANY = Constraint(DYNAMIC)
_BARE_TYPES = {"list": ListOf(DYNAMIC), "map": MapOf(DYNAMIC)}
_INVALID_DEFAULT = "Invalid default value for variable"


def read_variable(reader: Reader, block: Block, base: Variable | None) -> Variable:
    variable = base or Variable(block.labels[0], block.definition_range, _ANY)
    content = reader.content(block.body, _SCHEMA)
    reader.check_label(block, 0, "variable")
    if variable.name in RESERVED_NAMES:
        detail = f'"{variable.name}" has a meaning of its own in a module block.'
        reader.error("Invalid variable name", detail, block.label_ranges[0])
    _read_settings(reader, content, variable)
    constraint = (
        _read_type(reader, content.arguments["type"].expression) if "type" in content.arguments else None
    )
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


def _read_settings(reader: Reader, content: Content, variable: Variable) -> None:
    reader.text(content, "description")
    deprecated = reader.text(content, "deprecated")
    variable.sensitive = reader.flag(content, "sensitive", variable.sensitive)
    variable.ephemeral = reader.flag(content, "ephemeral", variable.ephemeral)
    variable.nullable = reader.flag(content, "nullable", variable.nullable)
    variable.const = reader.flag(content, "const", variable.const)
    if reader.overriding:
        return
    variable.deprecated = deprecated
    if deprecated is not None:
        variable.deprecated_range = content.arguments["deprecated"].range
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
    constraint, diagnostics = type_constraint(expression)
    return constraint if reader.passes(diagnostics) else _ANY


def _read_default(reader: Reader, content: Content, constraint: Constraint) -> Value | None:
    if "default" not in content.arguments:
        return None
    expression = content.arguments["default"].expression
    value, diagnostics = evaluate(expression, CONSTANT)
    reader.diagnostics += diagnostics
    try:
        return constraint.apply(value)
    except ConversionError as problem:
        reader.error(_INVALID_DEFAULT, f"The default does not fit the type: {problem}.", expression.range)
        return unknown()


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
    if ("var", variable.name) in named:
        return
    detail = f"The condition must refer to var.{variable.name}."
    reader.error("Invalid variable validation condition", detail, validation.condition.range)
