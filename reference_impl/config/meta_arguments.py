"""What several kinds of block take alike: count, for_each, depends_on and conditions."""

from reference_impl.changes.loading import ACTION_BLOCKS
from reference_impl.changes.opentofu import REPETITION_ERRORS_ALLOW_FOR_ENABLED
from reference_impl.config.bodies import blocks_of
from reference_impl.config.model import Condition, ModuleCall, Output, Resource
from reference_impl.config.reader import Reader
from reference_impl.expressions.references import references
from reference_impl.syntax import static
from reference_impl.syntax.body import Argument, Content, Schema
from reference_impl.syntax.nodes import Expression, Invalid

_CONDITION = Schema(required=("condition", "error_message"))


def read_repetition(
    reader: Reader, content: Content, into: Resource | ModuleCall, enabled: Argument | None
) -> None:
    """`enabled` comes from the lifecycle block. That of an override has no effect."""
    count, for_each = content.arguments.get("count"), content.arguments.get("for_each")
    if count:
        into.count = count.expression
    if for_each:
        into.for_each = for_each.expression
    if enabled and not reader.overriding:
        into.enabled = enabled.expression
    if len(given := [each for each in (count, enabled, for_each) if each]) > 1:
        *others, last = given
        names = ", ".join(f'"{each.name}"' for each in others) + "," * (len(others) > 1)
        at = last.name_range
        if reader.has(REPETITION_ERRORS_ALLOW_FOR_ENABLED):
            at = min((each.name_range for each in given), key=lambda each: each.start)
        reader.error(
            f'Invalid combination of {names} and "{last.name}"', "A block takes only one of these.", at
        )


def read_depends_on(reader: Reader, content: Content, into: Resource | ModuleCall | Output) -> None:
    if "depends_on" not in content.arguments:
        return
    dependencies = read_dependencies(reader, content, "depends_on")
    if not reader.overriding:
        into.depends_on = dependencies
    elif dependencies:
        reader.error("Unsupported override", "depends_on cannot be overridden.", dependencies[0].range)


def read_dependencies(reader: Reader, content: Content, name: str) -> list[Expression]:
    """A list of static references, such as `depends_on`."""
    argument = content.arguments.get(name)
    dependencies = reader.traversals(reader.items(argument.expression)) if argument else []
    for dependency in dependencies:
        if (
            (traversal := static.as_traversal(dependency))
            and traversal.root == "action"
            and reader.has(ACTION_BLOCKS)
        ):
            reader.error(
                "Invalid depends_on Action Reference", "Nothing can wait for an action.", dependency.range
            )
    return dependencies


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
