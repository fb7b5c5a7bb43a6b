"""Whether the literal steps of a reference can lead anywhere in an object of a schema."""

from collections.abc import Sequence

from reference_impl.changes.blocks import DEPRECATION_FOLLOWS_VALUES
from reference_impl.diagnostics import Diagnostic, error, warning
from reference_impl.expressions.evaluation import Computed
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.scope import CONSTANT
from reference_impl.releases import Release
from reference_impl.schemas.model import Block, Nested
from reference_impl.syntax import nodes
from reference_impl.values.value import unknown


def check_steps(block: Block, steps: Sequence[nodes.Step], release: Release) -> list[Diagnostic]:
    if not steps:
        return []
    first, *rest = steps
    if not isinstance(first, nodes.Attribute):
        return [error("Invalid index operation", "A block's attributes are reached with a dot.", first.range)]
    attribute = block.attributes.get(first.name)
    if attribute is None:
        detail = f'There is no argument, block or attribute named "{first.name}" here.'
        return [error("Unsupported attribute", detail, first.range)]
    if attribute.is_block and attribute.nested:
        return _check_nested(first.name, attribute.nested, rest, release)
    start = Computed(first.range, unknown(attribute.type))
    found = evaluate(nodes.Traversal(first.range, start, rest), CONSTANT)[1] if rest else []
    if attribute.deprecated and not release.has(DEPRECATION_FOLLOWS_VALUES):
        detail = f'The provider has deprecated the attribute "{first.name}".'
        return [warning("Deprecated attribute", detail, first.range), *found]
    return found


def _check_nested(
    name: str, nested: Nested, steps: Sequence[nodes.Step], release: Release
) -> list[Diagnostic]:
    if nested.is_single or not steps:
        return check_steps(nested.block, steps, release)
    if nested.nesting == "set":
        detail = f'The "{name}" blocks are a set, whose members have no keys. Use a for expression.'
        return [error("Cannot index a set value", detail, steps[0].range)]
    if nested.nesting == "list" and isinstance(steps[0], nodes.Attribute):
        detail = f'The "{name}" blocks are a list, so an index comes first, as in {name}[0].'
        return [error("Invalid operation", detail, steps[0].range)]
    return check_steps(nested.block, steps[1:], release)
