"""What a walk offers to the code that validates, plans and applies resources."""

from collections.abc import Iterable, Mapping
from typing import Protocol, TypeAlias

from reference_impl.config.addresses import InstanceKey, ModuleInstance, ModulePath
from reference_impl.config.model import Resource
from reference_impl.diagnostics import Diagnostic
from reference_impl.runtime.graph import Node
from reference_impl.syntax.nodes import Expression
from reference_impl.values.value import Value

Block: TypeAlias = tuple[ModulePath, Resource]
"""A resource or data block, standing for all of its instances in all instances of its module."""


class Place(Protocol):
    """Somewhere to evaluate expressions and report problems."""

    @property
    def failed(self) -> bool:
        """Whether an error was reported here. The walk then skips all that depends on it."""

    def evaluate(self, expression: Expression, names: Mapping[str, Value] | None = None) -> Value:
        """The value, or an unknown once its errors are reported. `names` adds an `each`."""

    def report(self, *diagnostics: Diagnostic) -> None: ...


class Site(Place, Protocol):
    """One instance of a resource or data block. Validation has one site a block, and every key is None."""

    node: Node
    resource: Resource
    module_instance: ModuleInstance
    key: InstanceKey

    def preconditions_hold(self) -> bool: ...

    def postconditions_hold(self, value: Value) -> bool: ...

    def abandon_check(self) -> None:
        """Skip the assertions of the check block whose data source this is."""

    def dependencies(self) -> Iterable[Block]:
        """Every block that this one depends on, directly or not."""

    def awaited(self) -> Iterable[Block]:
        """The blocks whose changes defer a read: those named directly, or by a `depends_on` here or above."""
