"""`moved` and `removed` blocks, as written. Whether they fit the state is for the plan to say."""

from reference_impl.changes.lifecycle import (
    MOVED_AND_REMOVED_REFUSE_EPHEMERAL,
    REMOVED_BLOCK_WORDING,
    REMOVED_CONNECTION_BLOCK,
    REMOVED_EXPECTS_ONE_LIFECYCLE,
    REMOVED_FORGETS_BY_DEFAULT,
    REMOVED_LIFECYCLE_BLOCK,
    REMOVED_PROVISIONERS,
)
from reference_impl.config.bodies import blocks_of, only_block
from reference_impl.config.endpoints import BadAddress, parse_endpoint
from reference_impl.config.model import Endpoint, Moved, Removed
from reference_impl.config.provisioners import PROVISIONING_BLOCKS, check_removed_provisioning
from reference_impl.config.reader import Reader
from reference_impl.syntax.body import Block, Content, Schema
from reference_impl.syntax.nodes import Attribute

_MOVED = Schema(required=("from", "to"))
_REMOVED = Schema(required=("from",), blocks={"lifecycle": (), **PROVISIONING_BLOCKS})
_NEWER_IN_REMOVED = {
    "lifecycle": REMOVED_LIFECYCLE_BLOCK,
    "provisioner": REMOVED_PROVISIONERS,
    "connection": REMOVED_CONNECTION_BLOCK,
}
_REMOVED_LIFECYCLE = Schema(optional=("destroy",))


def read_moved(reader: Reader, block: Block) -> Moved | None:
    content = reader.content(block.body, _MOVED)
    source, target = _endpoint(reader, content, "from"), _endpoint(reader, content, "to")
    unmovable = (
        end is None or (end.resource and end.resource.mode == "ephemeral") for end in (source, target)
    )
    if any(unmovable) and reader.has(MOVED_AND_REMOVED_REFUSE_EPHEMERAL):
        detail = "Both must be addresses of modules, managed resources or data sources."
        reader.error('Invalid "moved" address', detail, block.definition_range)
    if source is None or target is None:
        return None
    if (source.resource is None) != (target.resource is None):
        detail = "Both must be resources, or both modules."
        reader.error('Invalid "moved" addresses', detail, block.definition_range)
    return Moved(block.definition_range, source, target)


def read_removed(reader: Reader, block: Block) -> Removed | None:
    own, at = reader.fresh(), block.definition_range
    content = own.content(block.body, _REMOVED, _NEWER_IN_REMOVED)
    source = _endpoint(own, content, "from", keys_allowed=False)
    check_removed_provisioning(own, content, source, at)
    said = _says_destroy(own, content)
    if source and source.resource and source.resource.mode != "managed":
        what = "Data source" if source.resource.mode == "data" else "Ephemeral resource"
        summary = f"{what} address {'is ' if own.has(REMOVED_BLOCK_WORDING) else ''}not allowed"
        own.error(summary, "Only a managed resource has objects to destroy or forget.", source.range)
    if not reader.passes(own.diagnostics) or source is None:
        return None
    has_provisioners = bool(blocks_of(content, "provisioner"))
    if said is None and reader.has(REMOVED_EXPECTS_ONE_LIFECYCLE):
        detail = "Say `destroy = false` or `destroy = true` in a lifecycle block."
        reader.warn("Missing lifecycle from the removed block", detail, at)
    elif said is False and has_provisioners and reader.has(REMOVED_BLOCK_WORDING):
        reader.warn("Removed block provisioners will not be executed", "The objects are not destroyed.", at)
    return Removed(at, source, not reader.has(REMOVED_FORGETS_BY_DEFAULT) if said is None else said)


def _says_destroy(reader: Reader, content: Content) -> bool | None:
    """None where the block does not say."""
    blocks, destroy = blocks_of(content, "lifecycle"), None
    if blocks[1:] and reader.has(REMOVED_EXPECTS_ONE_LIFECYCLE):
        only_block(reader, content, "lifecycle", "Duplicate lifecycle block")
        blocks = blocks[:1]
    for block in blocks:
        lifecycle = reader.content(block.body, _REMOVED_LIFECYCLE)
        if "destroy" in lifecycle.arguments:
            destroy = reader.flag(lifecycle, "destroy")
    return destroy


def _endpoint(reader: Reader, content: Content, name: str, *, keys_allowed: bool = True) -> Endpoint | None:
    argument = content.arguments.get(name)
    traversal = argument and reader.traversal(argument.expression)
    if not traversal:
        return None
    steps = [Attribute(traversal.root_range, traversal.root), *traversal.steps]
    try:
        return parse_endpoint(steps, traversal.range, reader.release, keys_allowed=keys_allowed)
    except BadAddress as problem:
        reader.diagnostics.append(problem.diagnostic)
        return None
