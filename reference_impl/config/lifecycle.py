"""The `lifecycle` block of a managed, data or ephemeral resource."""

from reference_impl.changes.ephemeral import OPENTOFU_EPHEMERAL_ERRORS
from reference_impl.changes.lifecycle import JSON_TRIGGER_ERRORS_NAME_FILE, TRIGGERS_STOP_AT_FIRST_FAULT
from reference_impl.changes.opentofu import ENABLED_ARGUMENT
from reference_impl.config.bodies import blocks_of
from reference_impl.config.meta_arguments import read_conditions
from reference_impl.config.model import Condition, Lifecycle, Resource
from reference_impl.config.quoted import quoted_text
from reference_impl.config.reader import Reader, member_name
from reference_impl.config.referents import is_plain_type
from reference_impl.diagnostics import EmbeddedSource, has_errors
from reference_impl.expressions.references import references
from reference_impl.limits import Unsupported
from reference_impl.syntax import static
from reference_impl.syntax.body import Argument, Block, Content, Schema
from reference_impl.syntax.nodes import Attribute, Expression, JsonString
from reference_impl.syntax.parsing import parse_expression

_SCHEMA = Schema(
    optional=(
        "create_before_destroy",
        "prevent_destroy",
        "ignore_changes",
        "replace_triggered_by",
        "enabled",
    ),
    blocks={"precondition": (), "postcondition": (), "action_trigger": ()},
)
_INSTANCE_KEYS = {"count": "index", "each": "key"}
_NOT_RESOURCES = frozenset({"var", "local", "module", "path", "terraform", "tofu", "self", "action"})


def read_lifecycle(reader: Reader, block: Block, resource: Resource) -> Argument | None:
    """It gives `enabled`, which is read with `count` and `for_each`."""
    content = reader.content(block.body, _SCHEMA, {"enabled": ENABLED_ARGUMENT})
    enabled = content.arguments.pop("enabled", None)
    lifecycle = resource.lifecycle
    if blocks_of(content, "action_trigger"):
        raise Unsupported("The reference does not model actions.")
    lifecycle.preconditions += _read_conditions(reader, content, "precondition", resource)
    lifecycle.postconditions += _read_conditions(reader, content, "postcondition", resource)
    if resource.mode == "managed":
        _read_arguments(reader, content, lifecycle)
    elif resource.mode == "ephemeral" and content.arguments and reader.has(OPENTOFU_EPHEMERAL_ERRORS):
        detail = f"These are for managed resources: {', '.join(content.arguments)}."
        reader.error("Invalid lifecycle configuration for ephemeral resource", detail, block.definition_range)
    else:
        for name, argument in content.arguments.items():
            detail = f'"{name}" is for managed resources.'
            reader.error(f"Invalid {resource.mode} resource lifecycle argument", detail, argument.name_range)
    return enabled


def _read_arguments(reader: Reader, content: Content, lifecycle: Lifecycle) -> None:
    lifecycle.create_before_destroy = reader.flag(
        content, "create_before_destroy", lifecycle.create_before_destroy
    )
    lifecycle.prevent_destroy = reader.flag(content, "prevent_destroy", lifecycle.prevent_destroy)
    if "ignore_changes" in content.arguments:
        _read_ignore_changes(reader, content.arguments["ignore_changes"].expression, lifecycle)
    if "replace_triggered_by" in content.arguments:
        triggers = _read_triggers(reader, content.arguments["replace_triggered_by"].expression)
        if not reader.overriding:
            lifecycle.replace_triggered_by = triggers


def _read_conditions(
    reader: Reader, content: Content, block_type: str, resource: Resource
) -> list[Condition]:
    conditions = read_conditions(reader, content, block_type)
    for part in (part for each in conditions for part in (each.condition, each.error_message)):
        if _names(part, resource):
            detail = f"A {block_type} cannot refer to {resource.address}, its own block, by name."
            reader.error(f"Invalid reference in {block_type}", detail, part.range)
    return conditions


def _names(expression: Expression, resource: Resource) -> bool:
    address = resource.address
    for reference in references(expression):
        names = [
            reference.name,
            *(step.name if isinstance(step, Attribute) else "" for step in reference.steps),
        ]
        if names[:3] == [
            "resource" if address.mode == "managed" else address.mode,
            address.type,
            address.name,
        ]:
            return True
        if address.mode == "managed" and names[:2] == [address.type, address.name]:
            return True
    return False


def _read_ignore_changes(reader: Reader, expression: Expression, lifecycle: Lifecycle) -> None:
    if static.as_keyword(expression) == "all":
        lifecycle.ignore_all_changes = True
        return
    items = reader.items(expression)
    wildcards = [item for item in items if _is_wildcard(item)]
    paths = reader.traversals([item for item in items if item not in wildcards])
    lifecycle.ignore_changes = paths or lifecycle.ignore_changes
    if wildcards:
        reader.error("Invalid ignore_changes wildcard", "Write ignore_changes = all.", expression.range)
    if wildcards and paths:
        detail = "A wildcard leaves nothing else to name."
        reader.error("Invalid ignore_changes ruleset", detail, wildcards[-1].range)


def _is_wildcard(item: Expression) -> bool:
    return (item.text if isinstance(item, JsonString) else quoted_text(item)) == "*"


def _read_triggers(reader: Reader, expression: Expression) -> list[Expression]:
    own = reader.fresh()
    triggers = []
    for item in own.items(expression):
        if isinstance(item, JsonString) and not reader.has(JSON_TRIGGER_ERRORS_NAME_FILE):
            source = EmbeddedSource(item.text, item.range)
            source.filename = ""
            trigger, faults = parse_expression(source, reader.release)
            if faults:
                continue
        else:
            earlier = len(own.diagnostics)
            trigger = own.native(item)
            if has_errors(own.diagnostics[earlier:]):
                continue
        # After one bad item, Terraform looks no further than the syntax of the others.
        if not (own.failed and reader.has(TRIGGERS_STOP_AT_FIRST_FAULT)):
            _check_trigger(own, trigger)
        triggers.append(trigger)
    reader.diagnostics += own.diagnostics
    return triggers


def _check_trigger(reader: Reader, trigger: Expression) -> None:
    found = reader.references(trigger)
    if found is None:
        return
    resources = 0
    for reference in found:
        if reference.name in _NOT_RESOURCES and not is_plain_type(reference.name, reader.release):
            detail = "Only resources, count.index and each.key may be used here."
            reader.error("Invalid reference in replace_triggered_by expression", detail, trigger.range)
        elif reference.name not in _INSTANCE_KEYS:
            resources += 1
        elif member_name(reference) != _INSTANCE_KEYS[reference.name]:
            summary = f"Invalid {reference.name} reference in replace_triggered_by expression"
            reader.error(summary, f"Use {reference.name}.{_INSTANCE_KEYS[reference.name]}.", trigger.range)
    if resources != 1:
        detail = "Each item must refer to exactly one resource."
        reader.error("Invalid replace_triggered_by expression", detail, trigger.range)
