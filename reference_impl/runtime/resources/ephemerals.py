"""Ephemeral resources. The plan and the apply each open them anew, and nothing of them is kept."""

from collections.abc import Iterable

from reference_impl.changes.ephemeral import (
    APPLY_SKIPS_EPHEMERAL_PRECONDITIONS,
    SENSITIVE_EPHEMERAL_ATTRIBUTES,
)
from reference_impl.config.addresses import ProviderAddress, ResourceInstance, path_of
from reference_impl.config.model import Resource
from reference_impl.providers.base import DataSource
from reference_impl.runtime.checks import CheckResults
from reference_impl.runtime.context import Context
from reference_impl.runtime.expansion import Instances, instances
from reference_impl.runtime.frames import gathered_so_far
from reference_impl.runtime.graph import Node, blocks_among, upstream
from reference_impl.runtime.plan import Plan
from reference_impl.runtime.resources import self_references
from reference_impl.runtime.resources.instance import Instance, bare
from reference_impl.runtime.state import BlockName
from reference_impl.runtime.wiring import Graph
from reference_impl.schemas.objects import deferred_read, with_sensitive_marks
from reference_impl.values.members import marked_like
from reference_impl.values.value import EPHEMERAL, UNKNOWN, Value

_MARKS = frozenset({EPHEMERAL})
UNOPENED = UNKNOWN.with_marks(_MARKS)
"""All that `validate` knows of an ephemeral resource, repeated or not."""


def open_ephemeral(context: Context, resource: Resource) -> Instances:
    """Whether or not anything reads it."""
    context.announce(str(resource.address))
    self_references.check_repetition(context, resource)
    expansion = {} if context.failed else instances(context, resource)
    if not context.failed:
        self_references.check_body(context, resource, expansion)
    if context.failed:
        return expansion
    configuration, frame = context.walk.configuration, context.frame
    values = {
        key: _opened(Instance(context, resource, key, repetition))
        for key, repetition in expansion.items()
        if configuration.selection.includes(ResourceInstance(frame.address, resource.address, key))
    }
    of = configuration.typed[resource].type.schema.type
    frame.resources[resource.address] = gathered_so_far(resource, values, of)
    return expansion


def _opened(instance: Instance) -> Value:
    """Only an unknown in its configuration makes it wait."""
    config = accepted_config(instance)
    if config is None:
        return UNOPENED
    value = result_of(instance, config, waits=not config.is_wholly_known)
    if config.is_wholly_known:
        instance.postconditions_hold(value)
    return instance.seen(value)


def accepted_config(instance: Instance) -> Value | None:
    """None after an error."""
    is_unchecked = (
        instance.walk.phase == "apply"
        and instance.resource.lifecycle.preconditions
        and instance.has(APPLY_SKIPS_EPHEMERAL_PRECONDITIONS)
    )
    config = (
        instance.config() if not instance.failed and (is_unchecked or instance.preconditions_hold()) else None
    )
    return config if config and instance.is_valid(config) else None


def result_of(instance: Instance, config: Value, *, waits: bool) -> Value:
    of = instance.type
    assert isinstance(of, DataSource)
    if waits:
        result = deferred_read(config.deeply_unmarked(), of.schema, instance.walk.release)
    else:
        result = of.schema.object(of.read(bare(config), instance.walk.calls.environment))
    value = marked_like(result, config)
    if instance.has(SENSITIVE_EPHEMERAL_ATTRIBUTES):
        value = with_sensitive_marks(value, of.schema)
    return value.with_marks(_MARKS)


def logins(graph: Graph, providers: Iterable[ProviderAddress]) -> dict[ProviderAddress, list[Node]]:
    """Those of the providers that wait for an ephemeral resource, each with all that it needs."""
    needs = {each: upstream([node]) for each in providers if (node := graph.provider_node(each))}
    return {
        provider: nodes
        for provider, nodes in needs.items()
        if any(name.mode == "ephemeral" for _, name in blocks_among(nodes))
    }


def blocks_of_logins(graph: Graph, providers: Iterable[ProviderAddress]) -> set[BlockName]:
    """A plan to destroy opens only these, the ephemeral resources that its providers need."""
    needed = {block for nodes in logins(graph, providers).values() for block in blocks_among(nodes)}
    return {block for block in needed if block[1].mode == "ephemeral"}


def checks_of_logins(graph: Graph, destruction: Plan | None, checks: CheckResults) -> CheckResults:
    providers = {change.provider for change in destruction.changes.values()} if destruction else ()
    opened = blocks_of_logins(graph, providers)
    return {
        owner: result for owner, result in checks.items() if (path_of(owner.module), owner.name) in opened
    }
