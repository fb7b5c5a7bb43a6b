"""Watching expressions as they are evaluated. `reference_impl.observer` adds the events of a whole run."""

from reference_impl.syntax import nodes
from reference_impl.values.value import Value


class ExpressionObserver:
    """A method does nothing until it is overridden. Only `operands` and `arguments` can change a result."""

    def entered(self, node: nodes.Expression) -> None:
        """Before the node's parts are evaluated."""

    def evaluated(self, node: nodes.Expression, value: Value) -> None:
        """After them. Of a chain such as `a + b + c`, only the whole is entered and evaluated."""

    def next_element(self, node: nodes.For, key: Value, element: Value) -> None:
        """A loop has bound its names, for all that is evaluated until its next element or its end."""

    def operands(self, node: nodes.Binary, left: Value, right: Value) -> tuple[Value, Value]:
        """What the operator is to work on."""
        return left, right

    def arguments(self, node: nodes.Call, values: list[Value]) -> list[Value]:
        """What the function is to be given. It is not asked for one that takes expressions, such as `try`."""
        return values
