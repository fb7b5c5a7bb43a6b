"""What an expression can see: named values, and functions with their signatures."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from reference_impl.changes.model import Change
from reference_impl.diagnostics import Diagnostic
from reference_impl.expressions.observer import ExpressionObserver
from reference_impl.releases import DEFAULT_RELEASE, Release
from reference_impl.syntax.nodes import Expression
from reference_impl.values.types import DYNAMIC, Type
from reference_impl.values.value import Value


class Param(NamedTuple):
    """One parameter, and which awkward arguments the function's body wants to see for itself.

    A Change stands for true in the releases that have it.
    """

    name: str
    type: Type = DYNAMIC
    null: bool = False
    """Otherwise a null is an error."""
    unknown: bool | Change = False
    """Otherwise an unknown makes the result unknown. Unknown members of a known value always get through."""
    dynamic: bool | Change = False
    """Otherwise a null or an unknown of no type makes the result an unknown of no type."""
    marked: bool = False
    """Otherwise all marks, at any depth, move from the argument to the result."""
    marks_unknown: bool | Change = True
    """Otherwise the marks that move do not reach a result that waits for an unknown argument."""
    unevaluated: bool = False
    """The body is given an Unevaluated."""
    errors_in: "Callable[[Unevaluated], list[Diagnostic]] | None" = None
    """Checks an unevaluated argument before the call, so its errors stand beside those of the others."""
    prepaid: bool = True
    """Each call pays for one pass over its members or its text. Otherwise the body pays for what it reads."""


class Signature(NamedTuple):
    params: tuple[Param, ...]
    variadic: Param | None
    reads_files: bool = False

    def param_at(self, index: int) -> Param:
        return self.params[index] if index < len(self.params) or self.variadic is None else self.variadic


class FunctionError(Exception):
    """A call failed, and no one argument is blamed."""


class ArgumentError(Exception):
    """A call failed, and the argument at this index is blamed."""

    def __init__(self, index: int, problem: str) -> None:
        super().__init__(problem)
        self.index = index


class Unevaluated(NamedTuple):
    expression: Expression
    scope: "Scope"


class Functions(Protocol):
    def signature(self, name: str) -> Signature | None: ...

    def call(self, name: str, arguments: Sequence[Value | Unevaluated]) -> Value:
        """Raises FunctionError or ArgumentError."""


class Scope(NamedTuple):
    """Where `variables` or `functions` is None, none may be used, as in a variable's default."""

    variables: Mapping[str, Value] | None = None
    functions: Functions | None = None
    parent: "Scope | None" = None
    observer: ExpressionObserver | None = None
    release: Release = DEFAULT_RELEASE

    @property
    def is_constant(self) -> bool:
        """No variables and no functions. In it a JSON string is plain text, not a template."""
        return self.variables is None and self.functions is None

    def child(self, variables: Mapping[str, Value]) -> "Scope":
        return Scope(variables, self.functions, self, self.observer, self.release)


CONSTANT = Scope()
"""For a literal, which every release reads alike."""
