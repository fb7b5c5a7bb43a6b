"""`resource`, `data`, `ephemeral` and `check` blocks, less what only a provider's schema can tell."""

from reference_impl.changes.ephemeral import EPHEMERAL_BLOCKS_CAN_BE_OVERRIDDEN, OPENTOFU_EPHEMERAL_ERRORS
from reference_impl.config.addresses import Mode, ResourceName
from reference_impl.config.bodies import (
    ESCAPING_BLOCK,
    OverriddenBody,
    blocks_of,
    only_block,
    refuse_reserved_blocks,
    with_escaped,
)
from reference_impl.config.ephemeral_wording import ephemeral_summary
from reference_impl.config.lifecycle import read_lifecycle
from reference_impl.config.meta_arguments import (
    read_conditions,
    read_dependencies,
    read_depends_on,
    read_repetition,
)
from reference_impl.config.model import Check, Resource
from reference_impl.config.provider_blocks import read_provider_reference
from reference_impl.config.provisioners import PROVISIONING_BLOCKS, read_provisioning
from reference_impl.config.reader import Reader
from reference_impl.syntax.body import Block, Content, Schema

_ARGUMENTS = ("count", "for_each", "provider", "depends_on")
_BLOCKS = {"lifecycle": (), "locals": (), ESCAPING_BLOCK: ()}
_SCHEMAS = {
    "resource": Schema(optional=_ARGUMENTS, blocks={**_BLOCKS, **PROVISIONING_BLOCKS}),
    "data": Schema(optional=_ARGUMENTS, blocks=_BLOCKS),
    "ephemeral": Schema(optional=_ARGUMENTS, blocks=_BLOCKS),
}
_MODES: dict[str, Mode] = {"resource": "managed", "data": "data", "ephemeral": "ephemeral"}
_BAD_LABELS = {
    "resource": ("Invalid resource type name", "Invalid resource name"),
    "data": ("Invalid data source name", "Invalid data resource name"),
}
_CHECK = Schema(blocks={"data": ("type", "name"), "assert": ()})


def resource_name(block: Block) -> ResourceName:
    return ResourceName(_MODES[block.type], *block.labels)


def read_resource(reader: Reader, block: Block, base: Resource | None, check: str | None = None) -> Resource:
    content, rest = reader.partial_content(block.body, _SCHEMAS[block.type])
    if block.type == "ephemeral" and rest.uses(PROVISIONING_BLOCKS) and reader.has(OPENTOFU_EPHEMERAL_ERRORS):
        for each in reader.partial_content(rest, Schema(blocks=PROVISIONING_BLOCKS))[0].blocks:
            detail = f"A {each.type} block is for managed resources."
            reader.error("Invalid configuration block for ephemeral resource", detail, each.definition_range)
    body = with_escaped(reader, rest, content)
    resource = base or Resource(
        resource_name(block), block.definition_range, block.label_ranges[0], body, check=check
    )
    if base:
        resource.body = OverriddenBody(base.body, body)
    for label, at, summary in zip(block.labels, block.label_ranges, _bad_labels(reader, block), strict=True):
        reader.require_name(label, summary, at)
    refuse_reserved_blocks(reader, content, block.type, "locals")
    if "provider" in content.arguments:
        resource.provider_reference = read_provider_reference(
            reader, content.arguments["provider"].expression
        )
    if is_idle_override(reader, block):
        read_dependencies(reader, content, "depends_on")
    else:
        read_depends_on(reader, content, resource)
    read_provisioning(reader, content, resource)
    lifecycle = only_block(reader, content, "lifecycle", "Duplicate lifecycle block")
    enabled = read_lifecycle(reader, lifecycle, resource) if lifecycle else None
    if check is None:
        read_repetition(reader, content, resource, enabled)
    else:
        _refuse_in_check(reader, content)
    return resource


def is_idle_override(reader: Reader, block: Block) -> bool:
    """Such a block is checked, but never takes effect."""
    return (
        block.type == "ephemeral" and reader.overriding and not reader.has(EPHEMERAL_BLOCKS_CAN_BE_OVERRIDDEN)
    )


def _bad_labels(reader: Reader, block: Block) -> tuple[str, str]:
    if block.type == "ephemeral":
        return ephemeral_summary("type", reader.release), "Invalid ephemeral resource name"
    return _BAD_LABELS[block.type]


def _refuse_in_check(reader: Reader, content: Content) -> None:
    for name in "count", "for_each":
        if name in content.arguments:
            detail = "The data source of a check does not repeat."
            reader.error(f'Invalid "{name}" attribute', detail, content.arguments[name].name_range)
    for block in blocks_of(content, "lifecycle"):
        reader.error(
            "Invalid lifecycle block", "The data source of a check has none.", block.definition_range
        )


def read_check(reader: Reader, block: Block) -> Check:
    content = reader.content(block.body, _CHECK)
    reader.check_label(block, 0, "check block")
    check = Check(block.labels[0], block.definition_range, [])
    for data in blocks_of(content, "data"):
        if check.data:
            reader.error("Multiple data resource blocks", "A check may have one.", data.definition_range)
            continue
        own = reader.fresh()
        resource = read_resource(own, data, None, check.name)
        if reader.passes(own.diagnostics):
            check.data = resource
    for assertion in blocks_of(content, "assert"):
        own = reader.fresh()
        conditions = read_conditions(own, Content({}, [assertion], content.missing_item_range), "assert")
        if reader.passes(own.diagnostics):
            check.asserts += conditions
    if not check.asserts:
        reader.error("Zero assert blocks", f'"{check.name}" needs a valid assert block.', check.range)
    return check
