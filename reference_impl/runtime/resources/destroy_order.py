"""Objects are deleted before those that they depend on, which a reversed dependency makes impossible."""

from collections import defaultdict
from graphlib import CycleError, TopologicalSorter

from reference_impl.diagnostics import Diagnostic, error
from reference_impl.runtime.resources.state import BlockName, Origin, block_of
from reference_impl.runtime.resources.workspace import Workspace


def cycle_errors(workspace: Workspace) -> list[Diagnostic]:
    """A replaced object has the dependencies of its state and of its block, within one provider."""
    origins: defaultdict[BlockName, set[Origin]] = defaultdict(set)
    for address, change in workspace.changes.by_address.items():
        if change.action in ("delete", "replace") and (stored := workspace.current(address)):
            block = block_of(address)
            origins[block].add(stored.origin)
            if change.action == "replace":
                origins[block].add(workspace.origin(block))
    if len(origins) < 2:
        return []
    providers = {block: next(iter(its)).configuration for block, its in origins.items()}
    needs = {
        block: {
            other
            for origin in its
            for other in origin.dependencies.blocks
            if other != block and providers.get(other) == providers[block]
        }
        for block, its in origins.items()
    }
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as cycle:
        names = sorted(f"{name} (destroy)" for _, name in cycle.args[1][1:])
        return [error("Cycle", ", ".join(names), None)]
    return []
