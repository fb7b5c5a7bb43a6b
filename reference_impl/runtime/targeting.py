"""What `-target` leaves of the graph."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from reference_impl.config.addresses import InstanceKey, ResourceInstance, ResourceName
from reference_impl.config.plan_addresses import Target
from reference_impl.diagnostics import Diagnostic, error
from reference_impl.runtime.graph import ALL_NEEDS, NeedsOf, Node, blocks_among, upstream
from reference_impl.runtime.state import BlockName, block_of
from reference_impl.runtime.wiring import Graph


def is_root_output(node: Node) -> bool:
    return node.kind == "output" and node.tree.parent is None


class Selection:
    """The targeted blocks, all that they need, and the root outputs that are made from nothing else."""

    def __init__(self, graph: Graph, targets: Sequence[Target], needs_of: NeedsOf = ALL_NEEDS) -> None:
        self._targets = targets
        self.nodes: set[Node] | None = None
        """None where there are no targets."""
        self.blocks: set[BlockName] = set()
        if not targets:
            return
        named = [
            node
            for node in graph.nodes
            if isinstance(node.name, ResourceName)
            and any(each.touches(node.tree.path, node.name) for each in targets)
        ]
        self.nodes = set(upstream(named, needs_of))
        self.blocks = set(blocks_among(self.nodes))
        self._needed = self.blocks.difference(blocks_among(named))
        self._read_keys: dict[BlockName, set[InstanceKey]] = {block: set() for block in self._needed}
        for node in self.nodes:
            for need, keys in needs_of(node).items():
                for block in self._needed.intersection(blocks_among([need])):
                    self._read_keys[block] |= keys
        self._upstream_of_targets = frozenset(self.nodes)
        self._outputs = [
            node
            for node in filter(is_root_output, graph.nodes)
            if (sources := graph.dependencies(node)) and self.blocks.issuperset(sources)
        ]
        self.nodes.update(upstream(self._outputs))

    def nodes_beside(self, undeclared_among: Callable[[Iterable[Node]], list[BlockName]]) -> set[Node]:
        """An output of a whole module is also made from the blocks that are gone from it."""
        needed = set(undeclared_among(self._upstream_of_targets))

        def is_selected(block: BlockName) -> bool:
            return block in needed or any(each.touches(*block) for each in self._targets)

        outputs = (
            each for each in self._outputs if all(map(is_selected, undeclared_among(upstream([each]))))
        )
        return {*self._upstream_of_targets, *upstream(outputs)}

    def names(self, address: ResourceInstance) -> bool:
        return not self._targets or any(each.contains(address) for each in self._targets)

    def includes(self, address: ResourceInstance) -> bool:
        """A block that is needed has all of its instances, unless a target names some of them."""
        return self.names(address) or block_of(address) in self._needed

    def applies(self, address: ResourceInstance) -> bool:
        """The apply leaves out the planned instances that no reference with a literal key reaches."""
        return self.names(address) or not self._read_keys.get(block_of(address), set()).isdisjoint(
            (None, address.key)
        )

    def excluded_moves(self, moved_from: Mapping[ResourceInstance, ResourceInstance]) -> list[Diagnostic]:
        excluded = [str(end) for move in moved_from.items() for end in move if not self.names(end)]
        detail = f"Both ends of a move must be targeted, and these are not: {', '.join(excluded)}."
        return [error("Moved resource instances excluded by targeting", detail, None)] if excluded else []
