"""`provider` blocks, and the references to them."""

from reference_impl.config.bodies import ESCAPING_BLOCK, refuse_reserved_blocks, with_escaped
from reference_impl.config.model import ProviderBlock, ProviderReference
from reference_impl.config.reader import Reader
from reference_impl.config.requirements import check_local_name
from reference_impl.config.versions import read_constraint
from reference_impl.syntax import static
from reference_impl.syntax.body import Block, Schema
from reference_impl.syntax.nodes import Attribute, Expression
from reference_impl.syntax.scanner import is_name

_RESERVED_ARGUMENTS = ("count", "depends_on", "for_each", "source")
_SCHEMA = Schema(
    optional=("alias", "version", *_RESERVED_ARGUMENTS),
    blocks={ESCAPING_BLOCK: (), "lifecycle": (), "locals": ()},
)


def read_provider_block(reader: Reader, block: Block) -> ProviderBlock | None:
    content, rest = reader.partial_content(block.body, _SCHEMA)
    if not check_local_name(reader, block.labels[0], block.definition_range):
        return None
    alias = reader.text(content, "alias")
    if alias is not None and not is_name(alias):
        reader.error("Invalid provider configuration alias", f'"{alias}" is not a name.', None)
    provider = ProviderBlock(
        block.labels[0], alias, block.definition_range, with_escaped(reader, rest, content)
    )
    if version := content.arguments.get("version"):
        summary = "Version constraints inside provider configuration blocks are deprecated"
        reader.warn(summary, "Move the constraint to required_providers.", version.expression.range)
        provider.versions = read_constraint(reader, version)
    for name in _RESERVED_ARGUMENTS:
        if name in content.arguments:
            detail = f'"{name}" is kept for a later release of Terraform.'
            reader.error(
                "Reserved argument name in provider block", detail, content.arguments[name].name_range
            )
    refuse_reserved_blocks(reader, content, "provider", "lifecycle", "locals")
    return provider


def read_provider_reference(reader: Reader, expression: Expression) -> ProviderReference | None:
    summary, detail = "Invalid provider configuration reference", "Write NAME or NAME.ALIAS, without quotes."
    traversal = static.as_traversal(reader.unquoted(expression))
    if traversal is None or len(traversal.steps) > 1:
        reader.error(summary, detail, expression.range)
        return None
    if not check_local_name(reader, traversal.root, traversal.root_range):
        return None
    match traversal.steps:
        case []:
            return ProviderReference(traversal.root, None, traversal.root_range)
        case [Attribute(name=alias)]:
            return ProviderReference(traversal.root, alias, traversal.root_range)
    reader.error(summary, detail, traversal.steps[0].range)
    return None
