"""`resource`, `data` and `check` blocks, less what only a provider's schema can tell."""

from reference_impl.config.addresses import ResourceName
from reference_impl.config.bodies import (
    ESCAPING_BLOCK,
    OverriddenBody,
    blocks_of,
    only_block,
    refuse_reserved_blocks,
    with_escaped,
)
from reference_impl.config.lifecycle import read_lifecycle
from reference_impl.config.meta_arguments import read_conditions, read_depends_on, read_repetition
from reference_impl.config.model import Check, Resource
from reference_impl.config.provider_blocks import read_provider_reference
from reference_impl.config.reader import Reader
from reference_impl.limits import Unsupported
from reference_impl.syntax.body import Block, Content, Schema

PROVISIONING_BLOCKS = {"connection": (), "provisioner": ("type",)}

_ARGUMENTS = ("count", "for_each", "provider", "depends_on")
_BLOCKS = {"lifecycle": (), "locals": (), ESCAPING_BLOCK: ()}
_SCHEMAS = {
    "resource": Schema(optional=_ARGUMENTS, blocks={**_BLOCKS, **PROVISIONING_BLOCKS}),
    "data": Schema(optional=_ARGUMENTS, blocks=_BLOCKS),
}
_LABELS = {"resource": ("resource type", "resource"), "data": ("data source", "data resource")}
_CHECK = Schema(blocks={"data": ("type", "name"), "assert": ()})


def resource_name(block: Block) -> ResourceName:
    return ResourceName("data" if block.type == "data" else "managed", *block.labels)


def read_resource(reader: Reader, block: Block, base: Resource | None, check: str | None = None) -> Resource:
    content, rest = reader.partial_content(block.body, _SCHEMAS[block.type])
    refuse_provisioning(content)
    body = with_escaped(reader, rest, content)
    resource = base or Resource(
        resource_name(block), block.definition_range, block.label_ranges[0], body, check=check
    )
    if base:
        resource.body = OverriddenBody(base.body, body)
    for index, what in enumerate(_LABELS[block.type]):
        reader.check_label(block, index, what)
    refuse_reserved_blocks(reader, content, block.type, "locals")
    if "provider" in content.arguments:
        resource.provider_reference = read_provider_reference(
            reader, content.arguments["provider"].expression
        )
    read_depends_on(reader, content, resource)
    if check is not None:
        _refuse_in_check(reader, content)
        return resource
    read_repetition(reader, content, resource)
    if lifecycle := only_block(reader, content, "lifecycle", "Duplicate lifecycle block"):
        read_lifecycle(reader, lifecycle, resource)
    return resource


def refuse_provisioning(content: Content) -> None:
    if blocks_of(content, *PROVISIONING_BLOCKS):
        raise Unsupported("The reference does not model provisioners or their connections.")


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
        own = Reader()
        resource = read_resource(own, data, None, check.name)
        if reader.passes(own.diagnostics):
            check.data = resource
    for assertion in blocks_of(content, "assert"):
        own = Reader()
        conditions = read_conditions(own, Content({}, [assertion], content.missing_item_range), "assert")
        if reader.passes(own.diagnostics):
            check.asserts += conditions
    if not check.asserts:
        reader.error("Zero assert blocks", f'"{check.name}" needs a valid assert block.', check.range)
    return check
