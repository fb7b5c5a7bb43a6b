"""Watching a run. `Options.observer` carries one, and a run with none pays nothing for it."""

from typing import TYPE_CHECKING, NamedTuple

from reference_impl.expressions.observer import ExpressionObserver

if TYPE_CHECKING:
    from reference_impl.config.model import GivenValue, ModuleTree, Output, Variable
    from reference_impl.results import Phase
    from reference_impl.syntax.nodes import Expression
    from reference_impl.values.types import Type
    from reference_impl.values.value import Value


class ResourceArgument(NamedTuple):
    name: str
    expression: "Expression"
    given: "Value"
    """Before it is converted to `wanted`, its type in the schema."""
    wanted: "Type"
    is_secret: bool
    """Whether the schema, or the `for_each` of a dynamic block around it, makes any of it secret."""
    dynamic_keys: "tuple[Value, ...]"
    """Of the dynamic blocks around it, the outermost first."""


class Observer(ExpressionObserver):
    def loaded(self, root: "ModuleTree") -> None:
        """A run begins. One that is too deep for its caller's stack begins again."""

    def visiting(self, phase: "Phase", address: str) -> None:
        """All until the next visit is done for this object, as in `module.a["x"].null_resource.b[0]`."""

    def variable_set(self, variable: "Variable", given: "GivenValue | None", value: "Value") -> None:
        """The visited variable has its value: what was given or else its default, converted to its type."""

    def output_set(self, output: "Output", given: "Value") -> None:
        """The visited output has this value, before it is converted to any type that it declares."""

    def argument_set(self, argument: ResourceArgument) -> None:
        """An argument of the visited resource or provider has its value."""
