"""One evaluation in progress: its scope, and the errors found so far."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from reference_impl.diagnostics import Diagnostic, Range, error
from reference_impl.expressions.scope import Scope
from reference_impl.syntax.nodes import Expression
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.types import Type
from reference_impl.values.value import UNKNOWN, Value


@dataclass(slots=True, eq=False)
class Computed(Expression):
    """A value that stands where an expression is due, as each element of an expanded argument does."""

    value: Value


Rules = Mapping[type[Expression], Callable[["Evaluation", Any], Value]]


class Evaluation:
    """After an error it goes on with an unknown value, so that independent errors are all found."""

    __slots__ = ("errors", "rules", "scope")

    def __init__(self, rules: Rules, scope: Scope, errors: list[Diagnostic]) -> None:
        self.rules = rules
        self.scope = scope
        self.errors = errors

    def value(self, expression: Expression) -> Value:
        return self.rules[type(expression)](self, expression)

    def errors_since(self, count: int) -> list[Diagnostic]:
        """Take back the errors after the first `count`, for a caller that may not want them."""
        taken = self.errors[count:]
        del self.errors[count:]
        return taken

    def tentative(self, expression: Expression) -> tuple[Value, list[Diagnostic]]:
        """The value and its errors, which are not reported."""
        count = len(self.errors)
        return self.value(expression), self.errors_since(count)

    def within(self, variables: Mapping[str, Value]) -> "Evaluation":
        return Evaluation(self.rules, self.scope.child(variables), self.errors)

    def fail(self, summary: str, detail: str, at: Range) -> Value:
        self.errors.append(error(summary, detail, at))
        return UNKNOWN

    def converted(self, value: Value, target: Type, summary: str, role: str, at: Range) -> Value | None:
        """The value as the type that its role needs, or None once that is reported to be impossible."""
        try:
            return convert(value, target)
        except ConversionError as failure:
            self.fail(summary, f"{role} has the wrong type: {failure}.", at)
            return None
