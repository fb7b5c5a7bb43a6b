"""Running the reference under an observer: once to see what it does, and again to ask what if."""

import posixpath
from collections.abc import Container, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from harness.explain.language import (
    SECRET_MARKS,
    Constraint,
    ConversionError,
    GivenValue,
    ModuleTree,
    Output,
    Range,
    Type,
    Value,
    Variable,
    convert,
    nodes,
    types,
    unify,
    written_defaults,
)
from harness.program import RESULT_FILE, Program
from harness.targets.reference import options_of
from reference_impl.observer import Observer, ResourceArgument
from reference_impl.results import RunResult
from reference_impl.running import run_with

Changes: TypeAlias = Mapping[str, str]
Place: TypeAlias = tuple[str, int]
"""Where a piece of source starts, and its length. Unlike its node, it is the same in another run."""

_PASSING_FUNCTIONS = ("try", "merge", "concat", "flatten", "compact", "coalesce", "coalescelist", "distinct")


class Visit(NamedTuple):
    phase: str
    address: str


class Part(NamedTuple):
    node: nodes.Expression
    value: Value


class Operation(NamedTuple):
    """A comparison, a conditional or a call, with its operands, arms or arguments."""

    node: nodes.Expression
    parts: list[Part]
    loop_keys: tuple[Value, ...]
    """Of the loops around it, the outermost first."""
    result: Value | None = None
    consumer: nodes.Expression | None = None
    """The nearest expression around it that does more with its result than pass it on."""
    condition: Value | None = None
    """Of a conditional."""


@dataclass(slots=True, eq=False)
class Reading:
    """One evaluation of one whole expression, with the templates that it renders."""

    visit: Visit
    expression: nodes.Expression
    value: Value | None = None
    wanted: Type = types.DYNAMIC
    """The type of the variable, output or argument that it is for."""
    loop_keys: tuple[Value, ...] = ()
    """Of the dynamic blocks around it."""
    operations: list[Operation] = field(default_factory=list)
    numbers: list[nodes.Number] = field(default_factory=list)
    """Those that are written with a leading zero."""
    secrets: list[Value] = field(default_factory=list)
    """The marked values that it met. Inside a loop or a template, their members have no marks."""


class Assignment(NamedTuple):
    """A value on its way to a declared type."""

    visit: Visit
    role: Literal["variable", "output", "argument"]
    name: str
    given: GivenValue
    constraint: Constraint
    declaration: Variable | Output | None = None
    result: Value | None = None
    """Of a variable."""
    reading: Reading | None = None
    is_default: bool = False
    is_sensitive: bool = False
    """Whether the provider's schema says so."""
    loop_keys: tuple[Value, ...] = ()
    """Of the dynamic blocks around it."""


class Trace:
    """One step of a program. Paths start in the root module's folder, as those of ranges do."""

    def __init__(self, program: Program, step: int, prior: object) -> None:
        # An expression needs no output, which would fail if it were sensitive.
        needless = program.expr is not None and posixpath.normpath(f"{program.root}/{RESULT_FILE}")
        self._tree = {path: text for path, text in program.steps[step].items() if path != needless}
        self._options, self._prior = options_of(program, step), prior
        self.files: Mapping[str, str] = {
            posixpath.relpath(f"/{path}", f"/{program.root}"): text for path, text in self._tree.items()
        }
        recorder = _Recorder()
        self.result = run_with(self._tree, prior, replace(self._options, observer=recorder))
        self.root, self.readings, self.assignments = recorder.root, recorder.readings, recorder.assignments
        self.plan = _planned(self.result)
        self.has_providers = bool(program.providers)
        self.last_phase = recorder.visit.phase

    def plan_converting(self, comparisons: Container[Place]) -> Changes | None:
        """The plan, if any, as it would be if these comparisons converted their operands to one type."""
        options = replace(self._options, observer=_Converter(comparisons), apply=False)
        return _planned(run_with(self._tree, self._prior, options))


def _planned(result: RunResult) -> Changes | None:
    errors = [each for each in result.diagnostics if each.severity == "error"]
    return result.changes if result.reason is None and all(each.phase == "apply" for each in errors) else None


def place_of(at: Range) -> Place:
    return str(at), at.end - at.start


def function_name(node: nodes.Expression | None) -> str | None:
    return node.name.removeprefix("core::") if isinstance(node, nodes.Call) else None


class _Recorder(Observer):
    def __init__(self) -> None:
        self._begin(None)

    def loaded(self, root: ModuleTree) -> None:
        self._begin(root)

    def _begin(self, root: ModuleTree | None) -> None:
        self.root = root
        self.visit = Visit("validate", "")
        self.readings: list[Reading] = []
        self.assignments: list[Assignment] = []
        self._latest: dict[Range, Reading] = {}
        self._open: list[tuple[nodes.Expression, list[Part]]] = []
        self._keys: dict[nodes.Expression, Value] = {}
        self._defaults_in = cache(written_defaults)

    def visiting(self, phase: str, address: str) -> None:
        self.visit = Visit(phase, address)

    def variable_set(self, variable: Variable, given: GivenValue | None, value: Value) -> None:
        # A default that an override file gives is known only as converted.
        default = None if given else self._defaults_in(variable.range.source).get(variable.name)
        written = given or default or GivenValue(value, variable.range)
        assignment = Assignment(self.visit, "variable", variable.name, written, variable.constraint, variable)
        self._assign(assignment._replace(result=value, is_default=given is None))

    def output_set(self, output: Output, given: Value) -> None:
        if output.constraint:
            written = GivenValue(given, output.expression.range)
            self._assign(Assignment(self.visit, "output", output.name, written, output.constraint, output))

    def argument_set(self, argument: ResourceArgument) -> None:
        if argument.given.is_null:
            return
        given = GivenValue(argument.given, argument.expression.range)
        assignment = Assignment(self.visit, "argument", argument.name, given, Constraint(argument.wanted))
        self._assign(assignment._replace(is_sensitive=argument.is_secret, loop_keys=argument.dynamic_keys))

    def _assign(self, assignment: Assignment) -> None:
        if reading := self._latest.get(assignment.given.range):
            reading.wanted, reading.loop_keys = assignment.constraint.type, assignment.loop_keys
        self.assignments.append(assignment._replace(reading=reading))

    def entered(self, node: nodes.Expression) -> None:
        if not self._open:
            self._latest[node.range] = reading = Reading(self.visit, node)
            self.readings.append(reading)
        self._open.append((node, []))

    def next_element(self, node: nodes.For, key: Value, element: Value) -> None:
        self._keys[node] = key

    def evaluated(self, node: nodes.Expression, value: Value) -> None:
        reading, (_, parts) = self.readings[-1], self._open.pop()
        if value.deep_marks & SECRET_MARKS:
            reading.secrets.append(value)
        if isinstance(node, nodes.For):
            self._keys.pop(node, None)
        elif isinstance(node, nodes.Number) and node.text.startswith("0") and len(node.text) > 1:
            reading.numbers.append(node)
        elif isinstance(node, nodes.Conditional | nodes.Call):
            own = _own(node, parts)
            if _may_surprise(node, own):
                condition = (
                    parts[-1].value if isinstance(node, nodes.Conditional) and len(parts) == 3 else None
                )
                keys = tuple(self._keys.values())
                operation = Operation(node, own, keys, value, self._consumer(node), condition)
                reading.operations.append(operation)
        if not self._open:
            reading.value = value
        elif isinstance(self._open[-1][0], nodes.Conditional | nodes.Call):
            self._open[-1][1].append(Part(node, value))

    def operands(self, node: nodes.Binary, left: Value, right: Value) -> tuple[Value, Value]:
        if node.operator in ("==", "!="):
            parts = [Part(node.left, left), Part(node.right, right)]
            self.readings[-1].operations.append(Operation(node, parts, tuple(self._keys.values())))
        return left, right

    def _consumer(self, inner: nodes.Expression) -> nodes.Expression | None:
        for outer, _ in reversed(self._open):
            if not _passes_on(outer, inner):
                return outer
            inner = outer
        return None


def _own(node: nodes.Conditional | nodes.Call, parts: list[Part]) -> list[Part]:
    """The arms or the arguments, less whatever else was evaluated for the node."""
    if isinstance(node, nodes.Conditional):
        return [part for part in parts if part.node in (node.when_true, node.when_false)]
    if node.expand_last:
        return [part for part in parts if part.node is not node.arguments[-1]]
    return [part for part in parts if part.node in node.arguments]


def _may_surprise(node: nodes.Expression, parts: list[Part]) -> bool:
    """Most of what a run does is on strings alone, and need not be kept."""
    return function_name(node) == "templatefile" or any(
        part.value.type not in (types.STRING, types.DYNAMIC) for part in parts
    )


def _passes_on(outer: nodes.Expression, inner: nodes.Expression) -> bool:
    match outer:
        case nodes.Conditional():
            return inner is not outer.condition
        case nodes.For():
            return inner is outer.value
        case nodes.Call():
            return function_name(outer) in _PASSING_FUNCTIONS
    containers = (nodes.Tuple, nodes.Object, nodes.JsonObject)
    return isinstance(outer, (nodes.Parentheses, nodes.LoneInterpolation, nodes.JsonString, *containers))


class _Converter(Observer):
    def __init__(self, comparisons: Container[Place]) -> None:
        self._comparisons = comparisons

    def operands(self, node: nodes.Binary, left: Value, right: Value) -> tuple[Value, Value]:
        is_chosen = left.type != right.type and place_of(node.range) in self._comparisons
        if is_chosen and (common := unify((left.type, right.type))):
            with suppress(ConversionError):
                return convert(left, common), convert(right, common)
        return left, right

    def arguments(self, node: nodes.Call, values: list[Value]) -> list[Value]:
        if function_name(node) == "contains" and place_of(node.range) in self._comparisons:
            items, wanted = values
            if common := unify((*items.type.children, wanted.type)):
                with suppress(ConversionError):
                    return [convert(items, types.ListOf(common)), convert(wanted, common)]
        return values
