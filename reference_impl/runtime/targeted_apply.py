"""What `-target` leaves of the apply, which chooses afresh from the plan's changes."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from reference_impl.changes.blocks import APPLY_KEEPS_UNCHANGED_RESOURCES
from reference_impl.config.addresses import ResourceInstance
from reference_impl.runtime.configuration import Configuration
from reference_impl.runtime.graph import Node, blocks_among, upstream
from reference_impl.runtime.plan import Change
from reference_impl.runtime.state import block_of
from reference_impl.runtime.targeting import Selection, is_root_output
from reference_impl.runtime.workload import Workload


class Targeted(NamedTuple):
    changes: Mapping[ResourceInstance, Change]
    nodes: set[Node] | None
    """None where there are no targets."""


def targeted(configuration: Configuration, changes: Mapping[ResourceInstance, Change]) -> Targeted:
    nodes = configuration.selection.nodes
    if nodes is None or configuration.options.arguments.destroy:
        return Targeted(changes, nodes)
    workload = Workload(configuration, changes)
    selection = Selection(
        configuration.graph,
        configuration.addresses.targets,
        lambda node: {} if workload.overlooks(node) else workload.needs_of(node),
    )
    outputs = list(filter(is_root_output, configuration.graph.nodes))
    if outputs and not configuration.options.release.has(APPLY_KEEPS_UNCHANGED_RESOURCES):
        chosen = [output for output in outputs if _is_made_from_selected(output, workload, selection)]
        nodes = nodes.difference(outputs).union(upstream(chosen, _needs_of_value))
    applied = {address: each for address, each in changes.items() if selection.applies(address)}
    if left_out := [each for each in changes if each not in applied and changes[each].action != "no-op"]:
        nodes = nodes.difference(output for output in outputs if _reads_any(output, left_out, workload))
    return Targeted(applied, nodes)


def _reads_any(output: Node, instances: Iterable[ResourceInstance], workload: Workload) -> bool:
    """A reference with no literal key reads every instance of its block."""
    read = {
        (block, key)
        for node in upstream([output], workload.needs_of)
        for need, keys in workload.needs_of(node).items()
        for block in blocks_among([need])
        for key in keys
    }
    return any((block_of(each), key) in read for each in instances for key in (None, each.key))


def _is_made_from_selected(output: Node, workload: Workload, selection: Selection) -> bool:
    sources = blocks_among(
        upstream([output], lambda node: workload.in_use.intersection(workload.needs_of(node)))
    )
    return bool(sources) and selection.blocks.issuperset(sources)


def _needs_of_value(node: Node) -> list[Node]:
    """A resource that the plan left out is read from the state, wherever its module has instances."""
    return [need for need in node.needs if node.kind != "resource" or need.kind == "expand"]
