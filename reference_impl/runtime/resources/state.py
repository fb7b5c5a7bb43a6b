"""What one run leaves for the next."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple, TypeAlias

from reference_impl.config.addresses import ModulePath, ResourceInstance, ResourceName, path_of
from reference_impl.runtime.graph import Node, blocks_among, upstream
from reference_impl.runtime.providers.schema import ResourceType
from reference_impl.runtime.resources.configurations import Configuration
from reference_impl.values.value import Value

BlockName: TypeAlias = tuple[ModulePath, ResourceName]


def block_of(address: ResourceInstance) -> BlockName:
    return path_of(address.module), address.resource


class Dependencies:
    """All that a block depends on. Few runs ask, and for a chain of blocks the answers grow as its square."""

    def __init__(self, node: Node) -> None:
        self._node = node

    @cached_property
    def blocks(self) -> frozenset[BlockName]:
        return frozenset((path, each.address) for path, each in blocks_among(upstream(self._node.needs)))


class Origin(NamedTuple):
    """What must be remembered of a block in order to delete its objects once it is gone."""

    configuration: Configuration
    create_before_destroy: bool
    dependencies: Dependencies


class StoredObject(NamedTuple):
    value: Value
    schema: ResourceType
    origin: Origin


class Slot(NamedTuple):
    """The objects at one address."""

    current: StoredObject | None = None
    deposed: tuple[StoredObject, ...] = ()
    """Those that create_before_destroy set aside, and has yet to delete."""


class State(NamedTuple):
    slots: Mapping[ResourceInstance, Slot]
    given_files: Mapping[str, bytes]
    final_files: Mapping[str, bytes]

    def carry_over(self, files: dict[str, bytes]) -> None:
        """Repeat in a run's files what providers did to the last run's, but for those edited since."""
        for path in self.given_files.keys() | self.final_files.keys():
            if files.get(path) == self.given_files.get(path):
                if path in self.final_files:
                    files[path] = self.final_files[path]
                else:
                    del files[path]


EMPTY = State({}, {}, {})
