"""`output` blocks."""

from reference_impl.changes.ephemeral import EPHEMERAL_VALUES
from reference_impl.changes.loading import (
    DEPRECATED_VARIABLES_AND_OUTPUTS,
    DEPRECATION_NEEDS_A_MESSAGE,
    DEPRECATION_WARNS_AT_FIRST_USE,
    OUTPUT_TYPES,
)
from reference_impl.config.bodies import blocks_of
from reference_impl.config.meta_arguments import read_conditions, read_depends_on
from reference_impl.config.model import Output
from reference_impl.config.reader import Reader
from reference_impl.expressions.constraints import type_constraint
from reference_impl.syntax.body import Block, Schema
from reference_impl.syntax.nodes import Invalid

_ARGUMENTS = ("value", "type", "description", "sensitive", "ephemeral", "deprecated", "depends_on")
_NEWER = {"type": OUTPUT_TYPES, "deprecated": DEPRECATED_VARIABLES_AND_OUTPUTS, "ephemeral": EPHEMERAL_VALUES}
_BLOCKS = {"precondition": (), "postcondition": ()}


def read_output(reader: Reader, block: Block, base: Output | None) -> Output:
    output = base or Output(block.labels[0], block.definition_range, Invalid(block.definition_range))
    content = reader.content(
        block.body, Schema(reader.required_unless_overriding("value"), _ARGUMENTS, _BLOCKS), _NEWER
    )
    reader.check_label(block, 0, "output")
    if "value" in content.arguments:
        output.expression = content.arguments["value"].expression
    if "type" in content.arguments:
        output.constraint, diagnostics = type_constraint(content.arguments["type"].expression, reader.release)
        reader.diagnostics += diagnostics
    if (description := reader.text(content, "description")) is not None:
        output.description = description
    output.sensitive = reader.flag(content, "sensitive", output.sensitive)
    output.ephemeral = reader.flag(content, "ephemeral", output.ephemeral)
    deprecated = reader.text(content, "deprecated")
    if deprecated is not None and not deprecated.strip() and reader.has(DEPRECATION_NEEDS_A_MESSAGE):
        reader.error(
            "Invalid `deprecated` attribute",
            "It must say what to use instead.",
            content.arguments["deprecated"].expression.range,
        )
    if deprecated is not None and (not reader.overriding or reader.has(DEPRECATION_WARNS_AT_FIRST_USE)):
        output.deprecated, output.deprecated_range = deprecated, content.arguments["deprecated"].range
    read_depends_on(reader, content, output)
    output.preconditions += read_conditions(reader, content, "precondition")
    for postcondition in blocks_of(content, "postcondition"):
        detail = "An output takes preconditions only."
        reader.error("Postconditions are not allowed", detail, postcondition.type_range)
    return output
