"""One evaluation in progress: its scope, and the errors found so far."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from reference_impl import limits
from reference_impl.changes.expressions import REFINED_UNKNOWNS, UNKNOWNS_KEEP_MARKS
from reference_impl.changes.model import Change
from reference_impl.diagnostics import Diagnostic, Range, error
from reference_impl.expressions.scope import Scope
from reference_impl.syntax.nodes import Expression
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.stored import unrefined
from reference_impl.values.types import Type
from reference_impl.values.value import UNKNOWN, Marks, Value

_STEPS_PER_ERROR = 2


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

    def has(self, change: Change) -> bool:
        return self.scope.release.has(change)

    def as_certain(self, value: Value) -> Value:
        """The value, with as much known about its unknown parts as the release keeps."""
        return value if value.is_wholly_known or self.has(REFINED_UNKNOWNS) else unrefined(value)

    def marked(self, result: Value, marks: Marks, change: Change = UNKNOWNS_KEEP_MARKS) -> Value:
        """The result with marks that it takes only in a release with the change."""
        return result.with_marks(marks) if marks and self.has(change) else result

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
        limits.spend(_STEPS_PER_ERROR + len(detail) // limits.CHARACTERS_PER_STEP)
        self.errors.append(error(summary, detail, at))
        return UNKNOWN

    def blame(self, *, parameter: str | None = None, function: str | None = None) -> Value:
        """Name what the error that was just reported is about."""
        self.errors[-1] = self.errors[-1]._replace(parameter=parameter, function=function)
        return UNKNOWN

    def converted(self, value: Value, target: Type, summary: str, role: str, at: Range) -> Value | None:
        """The value as the type that its role needs, or None once that is reported to be impossible."""
        try:
            return convert(value, target)
        except ConversionError as failure:
            self.fail(summary, f"{role} has the wrong type: {failure}.", at)
            return None
