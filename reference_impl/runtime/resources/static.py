"""What can be told about a resource from its schema alone."""

from collections.abc import Iterator, Sequence

from reference_impl.config.model import Resource
from reference_impl.diagnostics import Diagnostic, error, warning
from reference_impl.expressions.evaluation import Computed
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.scope import CONSTANT
from reference_impl.runtime.providers.schema import BlockType
from reference_impl.runtime.resources.ignoring import ignored_steps
from reference_impl.syntax import nodes
from reference_impl.values.value import unknown


def unknown_type(resource: Resource) -> Diagnostic:
    what = "data source" if resource.mode == "data" else "resource type"
    detail = f'The provider {resource.provider} has no {what} "{resource.address.type}".'
    return error(f"Invalid {what}", detail, resource.type_range)


def check_steps(schema: BlockType, steps: Sequence[nodes.Step]) -> list[Diagnostic]:
    """Whether literal steps into an instance can lead anywhere."""
    if not steps:
        return []
    at = steps[0].range
    if isinstance(steps[0], nodes.Index):
        return [error("Invalid index operation", "A resource's attributes are reached with a dot.", at)]
    return evaluate(nodes.Traversal(at, Computed(at, unknown(schema.object_type)), list(steps)), CONSTANT)[1]


def check_ignore_changes(resource: Resource, schema: BlockType) -> Iterator[Diagnostic]:
    for steps in ignored_steps(resource.lifecycle):
        if errors := check_steps(schema, steps):
            yield from errors
        elif schema.attributes[name := steps[0].range.text].is_read_only:
            detail = f'Only the provider sets "{name}", so there is no change in it to ignore.'
            yield warning("Redundant ignore_changes element", detail, resource.type_range)
