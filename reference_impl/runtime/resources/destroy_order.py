"""The order of a plan's deletions and writes, which the dependencies of the state can make impossible."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from reference_impl import limits
from reference_impl.changes.lifecycle import FORGETTING_IS_ORDERED
from reference_impl.config.addresses import ProviderAddress, ResourceInstance
from reference_impl.diagnostics import Diagnostic, error
from reference_impl.runtime.configuration import Configuration
from reference_impl.runtime.plan import WRITES, Change
from reference_impl.runtime.state import BlockName, Dependencies, Slots, block_of


class _Step(NamedTuple):
    """What the apply does alike to some instances of a block."""

    block: BlockName
    provider: ProviderAddress
    replaces: bool
    deletes: bool = False
    is_last: bool = False
    """A deletion that create_before_destroy puts after the writes that would have waited for it."""


_Edge: TypeAlias = tuple[_Step, _Step]
"""A step, and one that it waits for."""


def cycle_errors(
    configuration: Configuration, changes: Mapping[ResourceInstance, Change], slots: Slots
) -> list[Diagnostic]:
    steps = _steps(configuration, changes, slots)
    if not any(step.deletes for step in steps):
        return []
    edges = list(_edges(configuration, steps))
    # Between two providers, Terraform gives up the order of a deletion before it allows a cycle.
    while crossing := next(filter(_is_between_providers, pairwise(_cycle(edges))), None):
        edges = [edge for edge in edges if edge != crossing]
    # It looks for those before create_before_destroy has turned any edge round.
    turned = [(other, step) if other.is_last and not step.deletes else (step, other) for step, other in edges]
    names = sorted(f"{step.block[1]}{' (destroy)' * step.deletes}" for step in _cycle(turned)[1:])
    return [error("Cycle", ", ".join(names), None)] if names else []


def _is_between_providers(edge: _Edge) -> bool:
    step, other = edge
    return other.deletes and step.provider != other.provider


def _cycle(edges: Sequence[_Edge]) -> list[_Step]:
    """Steps that each wait for the next, of which the last is the first. Empty if there are none."""
    limits.spend(len(edges))
    order: TopologicalSorter[_Step] = TopologicalSorter()
    for edge in edges:
        order.add(*edge)
    try:
        order.prepare()
    except CycleError as cycle:
        return list(reversed(cycle.args[1]))
    return []


def _steps(
    configuration: Configuration, changes: Mapping[ResourceInstance, Change], slots: Slots
) -> dict[_Step, list[Dependencies]]:
    """With what their objects depend on, which for one that stays is its old dependencies and its block's."""
    steps: defaultdict[_Step, list[Dependencies]] = defaultdict(list)
    for address, change in changes.items():
        block, stored = block_of(address), slots.current(address)
        write = _Step(block, change.provider, change.action == "replace")
        own = [write] if change.action in WRITES else []
        if stored and change.action in ("delete", "replace"):
            is_last = change.creates_first if write.replaces else stored.origin.create_before_destroy
            own.append(write._replace(deletes=True, is_last=is_last))
        elif (
            stored and change.action == "remove" and configuration.options.release.has(FORGETTING_IS_ORDERED)
        ):
            # Forgetting is ordered like a deletion, but create_before_destroy never puts it last.
            own.append(write._replace(deletes=True))
        for step in own:
            dependencies = stored.origin.dependencies if stored else configuration.dependencies(block)
            if dependencies not in steps[step]:
                steps[step].append(dependencies)
    return steps


def _edges(configuration: Configuration, steps: Mapping[_Step, list[Dependencies]]) -> Iterator[_Edge]:
    by_block: defaultdict[BlockName, list[_Step]] = defaultdict(list)
    for step in steps:
        by_block[step.block].append(step)
    for step, dependencies in steps.items():
        needed = {block for each in dependencies for block in each.blocks()} - {step.block}
        read = set() if step.deletes else configuration.dependencies(step.block).blocks()
        limits.spend(len(needed))
        if step.deletes and step.replaces:
            yield step._replace(deletes=False, is_last=False), step
        for other in (each for block in sorted(needed) for each in by_block.get(block, ())):
            if step.deletes:
                yield other, step
            elif other.deletes or other.block in read:
                yield step, other
