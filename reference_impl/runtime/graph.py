"""The dependency graph. A node stands for one declaration in all the instances of its module."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from operator import attrgetter
from typing import Literal, NamedTuple, TypeAlias

from reference_impl import limits
from reference_impl.config.addresses import InstanceKey, ProviderAddress, ResourceName
from reference_impl.config.model import (
    Check,
    Local,
    ModuleCall,
    ModuleTree,
    Output,
    ProviderBlock,
    Resource,
    Variable,
)
from reference_impl.runtime.state import BlockName

Kind: TypeAlias = Literal[
    "expand", "close", "var", "validation", "local", "output", "resource", "check", "provider"
]
Name: TypeAlias = str | ResourceName | ProviderAddress
Declaration: TypeAlias = ModuleCall | Variable | Local | Output | Resource | Check | ProviderBlock


@dataclass(slots=True, eq=False)
class Node:
    """A module's `expand` node comes before all that is in it, and its `close` node after."""

    kind: Kind
    tree: ModuleTree
    name: Name
    declaration: Declaration | None
    needs: dict["Node", set[InstanceKey]] = field(default_factory=dict)
    """With the keys by which it reads each: None for a reference to the whole."""

    def need(self, other: "Node", key: InstanceKey = None) -> None:
        if other is not self:
            self.needs.setdefault(other, set()).add(key)

    def __str__(self) -> str:
        if self.kind == "provider":
            return str(self.name)
        module = [f"module.{name}" for name in self.tree.path]
        if self.kind in ("expand", "close"):
            return f"{'.'.join(module)} ({self.kind})"
        own = str(self.name) if self.kind == "resource" else f"{self.kind}.{self.name}"
        return ".".join([*module, own])


NeedsOf: TypeAlias = Callable[[Node], Mapping[Node, set[InstanceKey]]]
ALL_NEEDS: NeedsOf = attrgetter("needs")


class Ordering(NamedTuple):
    nodes: list[Node]
    """Each after all that it needs."""
    cycles: list[list[Node]]


def ordered(nodes: Iterable[Node], more_needs: Mapping[Node, Sequence[Node]]) -> Ordering:
    """Tarjan's algorithm, with a stack of its own so that a long chain needs no recursion."""

    def all_needs(node: Node) -> Iterator[Node]:
        return chain(node.needs, more_needs.get(node, ()))

    ordering = Ordering([], [])
    lowest: dict[Node, float] = {}
    unplaced: list[Node] = []
    for start in nodes:
        path: list[tuple[Node, int, Iterator[Node]]] = []
        entering = None if start in lowest else start
        while entering or path:
            if entering:
                lowest[entering] = len(unplaced)
                path.append((entering, len(unplaced), all_needs(entering)))
                unplaced.append(entering)
            node, depth, needs = path[-1]
            entering = next((need for need in needs if need not in lowest), None)
            if entering is None:
                path.pop()
                lowest[node] = min([depth, *map(lowest.__getitem__, all_needs(node))])
                if lowest[node] == depth:
                    _place(unplaced[depth:], lowest, ordering)
                    del unplaced[depth:]
    return ordering


def _place(component: list[Node], lowest: dict[Node, float], ordering: Ordering) -> None:
    lowest.update(dict.fromkeys(component, float("inf")))
    ordering.nodes.extend(component)
    if len(component) > 1:
        ordering.cycles.append(component)


def upstream(starts: Iterable[Node], needs_of: Callable[[Node], Iterable[Node]] = ALL_NEEDS) -> list[Node]:
    """These nodes and all that they need, directly or not."""
    found = list(dict.fromkeys(starts))
    seen = set(found)
    for node in found:
        limits.spend(1)
        fresh = [need for need in needs_of(node) if need not in seen]
        seen.update(fresh)
        found += fresh
    return found


def blocks_among(nodes: Iterable[Node]) -> list[BlockName]:
    return [(node.tree.path, node.name) for node in nodes if isinstance(node.name, ResourceName)]
