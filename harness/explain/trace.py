"""One run of the reference, with what it reported on the way."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import reference_impl
from reference_impl import tracing
from reference_impl.config.addresses import ModuleInstance
from reference_impl.config.model import GivenValue, ModuleTree, Variable
from reference_impl.syntax import nodes
from reference_impl.values.value import EPHEMERAL, SENSITIVE, Value

SECRET_MARKS = frozenset({SENSITIVE, EPHEMERAL})


class Part(NamedTuple):
    node: nodes.Expression
    value: Value


class Operation(NamedTuple):
    """A comparison, a conditional or a call, with its operands, arms or arguments."""

    node: nodes.Expression
    parts: list[Part]
    parent: nodes.Expression | None = None


@dataclass(slots=True, eq=False)
class Reading:
    """One evaluation of one whole expression, with the templates that it renders."""

    expression: nodes.Expression
    value: Value | None = None
    operations: list[Operation] = field(default_factory=list)
    secrets: list[Value] = field(default_factory=list)
    """The marked values that it met. Inside a loop or a template, their members have no marks."""


class Receipt(NamedTuple):
    phase: str
    module: ModuleInstance
    variable: Variable
    given: GivenValue | None
    value: Value


class Trace:
    def __init__(self, files: Mapping[str, str], prior: object) -> None:
        self.files = files
        self.prior = prior
        self.root: ModuleTree | None = None
        self.readings: list[Reading] = []
        self.receipts: list[Receipt] = []
        self._open: list[tuple[nodes.Expression, list[Part]]] = []
        with tracing.listening(lambda event, *details: getattr(self, f"_{event}")(*details)):
            self.result = reference_impl.run(files, prior)

    def _loaded(self, root: ModuleTree) -> None:
        self.root = root

    def _received(
        self, phase: str, module: ModuleInstance, variable: Variable, given: GivenValue | None, value: Value
    ) -> None:
        self.receipts.append(Receipt(phase, module, variable, given, value))

    def _entered(self, node: nodes.Expression) -> None:
        if not self._open:
            self.readings.append(Reading(node))
        self._open.append((node, []))

    def _evaluated(self, node: nodes.Expression, value: Value) -> None:
        reading, (_, parts) = self.readings[-1], self._open.pop()
        if value.deep_marks & SECRET_MARKS:
            reading.secrets.append(value)
        if isinstance(node, nodes.Conditional | nodes.Call):
            parents = (each for each, _ in reversed(self._open) if not isinstance(each, nodes.Parentheses))
            reading.operations.append(Operation(node, _own(node, parts), next(parents, None)))
        if self._open:
            self._open[-1][1].append(Part(node, value))
        else:
            reading.value = value

    def _operated(self, node: nodes.Binary, left: Value, right: Value) -> None:
        if node.operator in ("==", "!="):
            self.readings[-1].operations.append(
                Operation(node, [Part(node.left, left), Part(node.right, right)])
            )


def _own(node: nodes.Conditional | nodes.Call, parts: list[Part]) -> list[Part]:
    """The arms or the arguments, less whatever else was evaluated for the node."""
    if isinstance(node, nodes.Conditional):
        return [part for part in parts if part.node in (node.when_true, node.when_false)]
    if node.expand_last:
        return [part for part in parts if part.node is not node.arguments[-1]]
    return [part for part in parts if part.node in node.arguments]


def function_name(node: nodes.Expression) -> str | None:
    return node.name.removeprefix("core::") if isinstance(node, nodes.Call) else None
