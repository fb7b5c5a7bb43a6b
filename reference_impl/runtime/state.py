"""What one run leaves for the next. It is plain data, which compares by content and can be pickled."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from reference_impl.config.addresses import (
    InstanceKey,
    ModulePath,
    ProviderAddress,
    ResourceInstance,
    ResourceName,
    path_of,
)
from reference_impl.values.value import Value

BlockName: TypeAlias = tuple[ModulePath, ResourceName]
"""A resource or data block, standing for all of its instances in all instances of its module."""


def block_of(address: ResourceInstance) -> BlockName:
    return path_of(address.module), address.resource


class Dependencies(NamedTuple):
    """All that a block depends on. It is kept as a graph, since the lists of a chain grow as its square."""

    nearest: frozenset[BlockName] = frozenset()
    graph: Mapping[BlockName, frozenset[BlockName]] = {}
    """The nearest ones of every block of the configuration."""

    def blocks(self) -> set[BlockName]:
        found, fresh = set(self.nearest), set(self.nearest)
        while fresh:
            fresh = {need for block in fresh for need in self.graph.get(block, ())} - found
            found |= fresh
        return found

    def joined(self, other: "Dependencies") -> "Dependencies":
        return self if self == other else Dependencies(frozenset(self.blocks() | other.blocks()))


class Origin(NamedTuple):
    """What must be remembered of a block in order to delete its objects once it is gone."""

    provider: ProviderAddress
    create_before_destroy: bool = False
    dependencies: Dependencies = Dependencies()
    provider_key: InstanceKey = None


class StoredObject(NamedTuple):
    value: Value
    """Its only marks are sensitive ones."""
    type_name: str
    """Until the plan has refreshed it, a moved object still has the type of its old address."""
    origin: Origin
    private: str = ""
    configured_marks: frozenset[tuple[object, ...]] = frozenset()
    """The paths that its configuration made sensitive, whatever its schema says."""


class Slot(NamedTuple):
    """The objects at one address."""

    current: StoredObject | None = None
    deposed: tuple[StoredObject, ...] = ()
    """Those that create_before_destroy set aside, and has yet to delete."""


class StoredOutput(NamedTuple):
    value: Value
    sensitive: bool


@dataclass(frozen=True)
class State:
    slots: Mapping[ResourceInstance, Slot] = field(default_factory=dict)
    """Of managed resources and data sources."""
    outputs: Mapping[str, StoredOutput] = field(default_factory=dict)
    """The root module's. A null one is left out, unless it was still unknown after the apply."""
    given_files: Mapping[str, str] = field(default_factory=dict)
    final_files: Mapping[str, str] = field(default_factory=dict)

    def current(self, address: ResourceInstance) -> StoredObject | None:
        return self.slots.get(address, Slot()).current

    def carried_over(self, given: Mapping[str, str]) -> dict[str, str]:
        """A run's files, with what providers did to the last run's, but for those edited since."""
        files = dict(given)
        for path in self.given_files.keys() | self.final_files.keys():
            if given.get(path) == self.given_files.get(path):
                if path in self.final_files:
                    files[path] = self.final_files[path]
                else:
                    del files[path]
        return files


class Slots(dict[ResourceInstance, Slot]):
    """A state's objects while a walk changes them."""

    def current(self, address: ResourceInstance) -> StoredObject | None:
        return self.get(address, Slot()).current

    def put(self, address: ResourceInstance, current: StoredObject | None) -> None:
        self[address] = self.get(address, Slot())._replace(current=current)

    def occupied(self) -> dict[ResourceInstance, Slot]:
        return {address: slot for address, slot in self.items() if slot.current or slot.deposed}
