"""Objects that a `moved` block brings from another resource type, or whose block has another provider."""

from collections.abc import Mapping

from reference_impl.changes.lifecycle import (
    MOVE_BETWEEN_TYPES,
    MOVE_NULL_RESOURCE_TO_TERRAFORM_DATA,
    PROVIDER_REFUSES_MOVE_BETWEEN_TYPES,
)
from reference_impl.config.addresses import ResourceInstance
from reference_impl.config.requirements import BUILT_IN
from reference_impl.diagnostics import Diagnostic, Range, error, warning
from reference_impl.providers.base import Problem, ProviderError, ResourceType
from reference_impl.runtime.configuration import Configuration
from reference_impl.runtime.context import Context
from reference_impl.runtime.resources.instance import bare, completed
from reference_impl.runtime.state import Slots, StoredObject, block_of
from reference_impl.schemas.objects import attributes_that_fit
from reference_impl.schemas.positions import range_of


def retype_before_walk(context: Context, slots: Slots, moved_by: Mapping[ResourceInstance, Range]) -> None:
    """Those that a block leads from another type straight to a declared resource. The walk does the rest."""
    configuration, has = context.walk.configuration, context.has
    crossing = {
        (each.range, each.target.resource)
        for tree in configuration.trees.values()
        for each in tree.module.moved
        if each.source.resource
        and each.target.resource
        and each.source.resource.type != each.target.resource.type
    }
    if not crossing or not has(MOVE_BETWEEN_TYPES) or has(PROVIDER_REFUSES_MOVE_BETWEEN_TYPES):
        return
    for new, at in moved_by.items():
        if (at, new.resource) not in crossing or block_of(new) not in configuration.blocks:
            continue
        source, stored = configuration.provider_of(block_of(new)).source, slots.current(new)
        is_able = configuration.providers[source].moves_across_types
        if not is_able or (source == BUILT_IN and not has(MOVE_NULL_RESOURCE_TO_TERRAFORM_DATA)):
            detail = f"{source} cannot turn an object of another type into a {new.resource.type}."
            context.report(error("Unsupported `moved` across resource types", detail, at))
        elif stored and stored.type_name != new.resource.type:
            slots.put(new, retyped(context, stored, new))


def retyped(context: Context, stored: StoredObject, address: ResourceInstance) -> StoredObject | None:
    """None after an error, which for a release without such moves comes once the walk is over."""
    if not context.has(MOVE_BETWEEN_TYPES):
        return None
    configuration = context.walk.configuration
    home = configuration.provider_serving(block_of(address), stored)
    provider = configuration.providers[home.source]
    target = provider.type_of(address.resource)
    if not isinstance(target, ResourceType):
        _refuse_unknown_type(context, address)
        return None
    if not provider.moves_across_types and context.has(PROVIDER_REFUSES_MOVE_BETWEEN_TYPES):
        context.report(error("Unsupported plugin method", f"{home.source} converts no objects.", None))
        return None
    try:
        attributes = target.moved_from(configuration.managed_type(stored), bare(stored.value))
    except ProviderError as failure:
        context.report(_refusal(context, failure.problem, stored, target, address))
        return None
    value = completed(target.schema.empty, attributes, target)
    return StoredObject(value, target.name, stored.origin._replace(provider=home), stored.private)


def with_present_provider(
    configuration: Configuration, stored: StoredObject, address: ResourceInstance
) -> StoredObject:
    """A block that has turned to another provider reads its objects by that one's schema."""
    block = block_of(address)
    home = configuration.provider_serving(block, stored)
    if home.source == stored.origin.provider.source:
        return stored
    target = configuration.typed[configuration.blocks[block]].type
    value = completed(target.schema.empty, attributes_that_fit(bare(stored.value), target.schema), target)
    return stored._replace(value=value, origin=stored.origin._replace(provider=home))


def _refuse_unknown_type(context: Context, address: ResourceInstance) -> None:
    detail = f"The provider has no type {address.resource.type}."
    product = "OpenTofu" if context.has(PROVIDER_REFUSES_MOVE_BETWEEN_TYPES) else "Terraform"
    cause = f"this is a bug in {product} and should be reported"
    context.report(error(f"no schema available for {address} while reading state; {cause}", detail, None))
    if not context.has(PROVIDER_REFUSES_MOVE_BETWEEN_TYPES):
        context.report(warning("Missing resource schema from provider", detail, None))


def _refusal(
    context: Context, problem: Problem, stored: StoredObject, target: ResourceType, address: ResourceInstance
) -> Diagnostic:
    if not context.has(PROVIDER_REFUSES_MOVE_BETWEEN_TYPES):
        return error(problem.summary, problem.detail, None)
    if not target.is_plugin:
        hint = f"only move from null_resource to {target.name} is supported"
        return error(f"unsupported move: {stored.type_name} -> {target.name}; {hint}", problem.detail, None)
    resource = context.walk.configuration.blocks.get(block_of(address))
    at = range_of(resource.body, target.schema.empty, ()) if resource else None
    return error(problem.summary, problem.detail, at)
