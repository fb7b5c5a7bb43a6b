"""What several kinds of block take alike: count, for_each, depends_on and conditions."""

from reference_impl.config.bodies import blocks_of
from reference_impl.config.model import Condition, ModuleCall, Output, Resource
from reference_impl.config.reader import Reader
from reference_impl.expressions.references import references
from reference_impl.syntax.body import Content, Schema
from reference_impl.syntax.nodes import Invalid

_CONDITION = Schema(required=("condition", "error_message"))


def read_repetition(reader: Reader, content: Content, into: Resource | ModuleCall) -> None:
    count, for_each = content.arguments.get("count"), content.arguments.get("for_each")
    if count:
        into.count = count.expression
    if for_each:
        into.for_each = for_each.expression
    if count and for_each:
        detail = "A block repeats by one of the two."
        reader.error('Invalid combination of "count" and "for_each"', detail, for_each.name_range)


def read_depends_on(reader: Reader, content: Content, into: Resource | ModuleCall | Output) -> None:
    if "depends_on" not in content.arguments:
        return
    dependencies = reader.traversals(reader.items(content.arguments["depends_on"].expression))
    if not reader.overriding:
        into.depends_on = dependencies
    elif dependencies:
        reader.error("Unsupported override", "depends_on cannot be overridden.", dependencies[0].range)


def read_conditions(reader: Reader, content: Content, block_type: str) -> list[Condition]:
    conditions = []
    for block in blocks_of(content, block_type):
        if reader.overriding:
            detail = f"An override file cannot hold a {block_type} block."
            reader.error(f"Can't override {block_type} blocks", detail, block.definition_range)
            continue
        arguments = reader.content(block.body, _CONDITION).arguments
        if "condition" not in arguments:
            continue
        condition = arguments["condition"].expression
        if not references(condition):
            detail = "A condition that refers to nothing checks nothing."
            reader.error(f"Invalid {block_type} expression", detail, condition.range)
        message = arguments.get("error_message")
        conditions.append(
            Condition(
                block.definition_range,
                condition,
                message.expression if message else Invalid(block.definition_range),
            )
        )
    return conditions
