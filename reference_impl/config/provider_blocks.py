"""`provider` blocks, and the references to them."""

from dataclasses import replace

from reference_impl.changes.loading import TEST_PROVIDER_HAS_NO_VERSION
from reference_impl.changes.opentofu import PROVIDER_FOR_EACH, PROVIDER_KEY_EXPRESSION_IN_JSON
from reference_impl.config.bodies import ESCAPING_BLOCK, refuse_reserved_blocks, with_escaped
from reference_impl.config.model import ProviderBlock, ProviderReference
from reference_impl.config.reader import Reader
from reference_impl.config.requirements import check_local_name
from reference_impl.config.versions import read_constraint
from reference_impl.syntax import static
from reference_impl.syntax.body import Block, Content, Schema
from reference_impl.syntax.nodes import Attribute, Expression, Index, JsonString, Traversal
from reference_impl.syntax.scanner import is_name

_RESERVED_ARGUMENTS = ("count", "depends_on", "for_each", "source")
_SCHEMA = Schema(
    optional=("alias", "version", *_RESERVED_ARGUMENTS),
    blocks={ESCAPING_BLOCK: (), "lifecycle": (), "locals": ()},
)


def read_provider_block(reader: Reader, block: Block, *, in_test_file: bool = False) -> ProviderBlock | None:
    content, rest = reader.partial_content(block.body, _SCHEMA)
    if not check_local_name(reader, block.labels[0], block.definition_range):
        return None
    alias = read_alias(reader, content)
    provider = ProviderBlock(
        block.labels[0], alias, block.definition_range, with_escaped(reader, rest, content)
    )
    version = content.arguments.get("version")
    if version and in_test_file and reader.has(TEST_PROVIDER_HAS_NO_VERSION):
        summary = "Version constraints are not allowed in test files"
        reader.error(summary, "The configuration chooses the version.", version.expression.range)
    elif version:
        summary = "Version constraints inside provider configuration blocks are deprecated"
        reader.warn(summary, "Move the constraint to required_providers.", version.expression.range)
        provider.versions = read_constraint(reader, version)
    if "for_each" in content.arguments and reader.has(PROVIDER_FOR_EACH):
        provider.for_each = content.arguments.pop("for_each").expression
        if alias is None and not in_test_file:
            detail = "A default configuration has just one instance."
            reader.error('Alias required when using "for_each"', detail, provider.for_each.range)
    for name in _RESERVED_ARGUMENTS:
        if name in content.arguments:
            detail = f'"{name}" is kept for a later release of Terraform.'
            reader.error(
                "Reserved argument name in provider block", detail, content.arguments[name].name_range
            )
    refuse_reserved_blocks(reader, content, "provider", "lifecycle", "locals")
    return provider


def read_alias(reader: Reader, content: Content) -> str | None:
    alias = reader.text(content, "alias")
    if "alias" in content.arguments and not is_name(alias or ""):
        reader.error("Invalid provider configuration alias", "An alias must be a name.", None)
    return alias


def read_provider_reference(reader: Reader, expression: Expression) -> ProviderReference | None:
    summary, detail = "Invalid provider configuration reference", "Write NAME or NAME.ALIAS, without quotes."
    is_odd_json = expression.range.source.is_json and static.as_traversal(expression) is None
    if is_odd_json and reader.has(PROVIDER_KEY_EXPRESSION_IN_JSON):
        parsing = reader.fresh()
        parsing.native(expression)
        if not reader.passes(parsing.diagnostics):
            return None
    unquoted = reader.unquoted(expression)
    traversal, key = static.as_traversal(unquoted), None
    if (traversal is None or len(traversal.steps) > 1) and (split := _split_key(reader, unquoted)):
        traversal, last = split
        if isinstance(last, Attribute):
            reader.error(summary, "Only a key in brackets may follow the alias.", last.range)
            return None
        # A literal key has no position of its own.
        key = replace(last.key, range=expression.range) if last.is_literal else last.key
    if traversal is None or len(traversal.steps) > 1:
        reader.error(summary, detail, expression.range)
        return None
    if not check_local_name(reader, traversal.root, traversal.root_range):
        return None
    match traversal.steps:
        case []:
            return ProviderReference(traversal.root, None, traversal.root_range)
        case [Attribute(name=alias)]:
            return ProviderReference(traversal.root, alias, traversal.root_range, key)
    reader.error(summary, detail, traversal.steps[0].range)
    return None


def _split_key(
    reader: Reader, expression: Expression
) -> tuple[static.StaticTraversal, Attribute | Index] | None:
    """`NAME.ALIAS`, and the one step that follows it."""
    is_computed_json = isinstance(expression, JsonString) and static.as_traversal(expression) is None
    if isinstance(expression, JsonString):
        expression, faults = static.json_expression(expression)
        if faults:
            return None
    match expression:
        case Traversal(steps=[Attribute() as alias, Attribute() | Index() as last]):
            if reader.has(PROVIDER_FOR_EACH) and (
                not is_computed_json or reader.has(PROVIDER_KEY_EXPRESSION_IN_JSON)
            ):
                traversal = static.as_traversal(replace(expression, steps=[alias]))
                return traversal and (traversal, last)
    return None
