"""The conversions that change a value: to a declared type, between a conditional's arms, and in a call."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from harness.explain import remedies
from harness.explain.changes import Cause, Change, cause_of, changes, members_of
from harness.explain.language import (
    ConversionError,
    Range,
    Type,
    Value,
    nodes,
    parameter_type,
    tuple_of,
    types,
    unify,
)
from harness.explain.secrecy import Secrecy
from harness.explain.showing import Path, a_kind, has_secret_shape, listed, path_text, type_text, value_text
from harness.explain.sightings import WITHHELD, Account, Sighting
from harness.explain.trace import Assignment, Operation, Place, Reading, Trace, function_name, place_of
from harness.wording import shorten

_ANY_LIST = types.ListOf(types.DYNAMIC)
_COLLECTING = ("tolist", "toset", "tomap")
_UNIFYING = ("coalesce", "concat", "setunion", "setintersection", "setsubtract")
_STRINGIFYING = ("tostring", "tonumber", "tobool", "join")
_CONVERTING = (nodes.Template, nodes.Conditional, nodes.Unary, nodes.Binary)
_LAST_NAME = re.compile(r'([\w-]+)(?:"\])?$')
_ONE_TYPE = "To prevent it, give them one type and the same attributes. A tuple or object needs neither."


class Miscompared:
    """The operands of hopeless comparisons, by which a conversion is tied to those that it spoils."""

    def __init__(self, comparisons: Iterable[Operation]) -> None:
        self._places: dict[object, set[Place]] = defaultdict(set)
        for comparison in comparisons:
            for node, value in comparison.parts:
                if isinstance(node, nodes.Keyword | nodes.Number | nodes.Template):
                    continue
                # A value that has been through a provider or a plan is a copy, and is known by its name.
                name = _LAST_NAME.search(node.range.text[-100:])
                members = value.elements if value.has_members else ()
                # Every true is one object, as is every false.
                objects = [id(each) for each in (value, *members) if each.type is not types.BOOL]
                for key in (*objects, (name and name[1], value.unmarked())):
                    self._places[key].add(place_of(comparison.node.range))

    def __bool__(self) -> bool:
        return bool(self._places)

    def by(self, value: Value | None, name: str | int | None = None) -> frozenset[Place]:
        if value is None or not self._places:
            return frozenset()
        return frozenset(
            {*self._places.get(id(value), ()), *self._places.get((name or "", value.unmarked()), ())}
        )

    def inside(self, value: Value | None, paths: Iterable[Path]) -> frozenset[Place]:
        return frozenset().union(*(self.by(_member_at(value, path), *path[-1:]) for path in paths))


def conversion_sightings(trace: Trace, secrecy: Secrecy, miscompared: Miscompared) -> Iterator[Sighting]:
    for assignment in trace.assignments:
        with suppress(ConversionError):
            yield from _in_assignment(assignment, secrecy, miscompared)
    run = {each.expression for each in trace.readings if each.visit.phase != "validate"}
    for reading in trace.readings:
        # Validation knows no values, so it speaks only of what the plan never came to.
        if reading.visit.phase != "validate" or reading.expression not in run:
            for operation in reading.operations:
                with suppress(ConversionError):
                    yield from _Unifying(operation, reading, secrecy, miscompared).sightings()


def _in_assignment(assignment: Assignment, secrecy: Secrecy, miscompared: Miscompared) -> Iterator[Sighting]:
    """A conversion to the declared type counts only if its result is miscompared."""
    given, constraint = assignment.given, assignment.constraint
    if constraint.type in (types.DYNAMIC, given.value.type) or not given.value.is_known:
        return
    after = assignment.result or constraint.apply(given.value)
    if not after.is_known:
        return
    before = secrecy.marked(given.value, secrecy.hides(assignment))
    found, spoilt = [], frozenset[Place]()
    for each in changes(before, after.type, constraint.type):
        compared = miscompared.by(_member_at(after, each.path), (assignment.name, *each.path)[-1])
        is_told_by_a_secret = each.kind in ("respelt", "merged") and each.before.deep_marks
        if (each.kind != "declared" or compared) and not is_told_by_a_secret:
            found.append(each)
            spoilt |= compared
    if found and (spoilt or not _is_own_table(assignment, found)):
        yield Sighting(
            "conversion" if any(each.kind in ("unified", "declared") for each in found) else "loss",
            given.range,
            partial(_assignment_account, assignment, before, after, found, secrecy),
            assignment.visit,
            tuple(secrecy.marked(key, secrecy.hides(assignment)) for key in assignment.loop_keys),
            near=assignment.declaration.range if assignment.declaration else None,
            comparisons=spoilt,
        )


def _is_own_table(assignment: Assignment, found: Sequence[Change]) -> bool:
    """A default of rows such as `[80, "tcp"]`, which its author has declared as `map(list(any))`."""
    declared = assignment.constraint.type
    is_table = isinstance(declared, types.Collection) and declared.element == _ANY_LIST
    return assignment.is_default and is_table and all(each.kind == "unified" for each in found)


def _assignment_account(
    assignment: Assignment, before: Value, after: Value, found: Sequence[Change], secrecy: Secrecy
) -> Account:
    name, declared, owner = assignment.name, assignment.constraint.type, assignment.visit.address
    if assignment.declaration:
        owner = ".".join(owner.split(".")[:-2])
    subject = f"{'output ' * (assignment.role == 'output')}`{name}`"
    subject += f" of {secrecy.address(owner)}" if owner else ""
    if before.marks or has_secret_shape(before):
        return f"{subject} was changed to fit {type_text(declared)}", [WITHHELD]
    because, details = _account(found, before, declared, lambda path: name + path_text(path))
    if not any(each.kind in ("unified", "declared") for each in found):
        return f"{subject} loses something to its type, {type_text(declared)}", details
    return f"{subject} became {type_text(after.type)}{because}", [
        *details,
        *remedies.for_declaration(assignment),
    ]


def _member_at(value: Value | None, path: Path) -> Value | None:
    for step in path:
        value = members_of(value).get(step) if value and value.has_members else None
    return value


class _Unifying:
    """A conditional or a call, which may give several values one type."""

    def __init__(
        self, operation: Operation, reading: Reading, secrecy: Secrecy, miscompared: Miscompared
    ) -> None:
        self._operation, self._reading = operation, reading
        self._secrecy, self._miscompared = secrecy, miscompared
        self._values = [part.value for part in operation.parts]
        self._name = function_name(operation.node)

    def sightings(self) -> Iterator[Sighting]:
        """One that is harmless as a rule counts only where it spoils a comparison."""
        is_harmless = self._is_converted_anyway() or self._is_a_fallback()
        if self._miscompared or not is_harmless:
            yield from (each for each in self._all_sightings() if each.comparisons or not is_harmless)

    def _all_sightings(self) -> Iterator[Sighting]:
        node, name = self._operation.node, self._name
        are_lists = all(isinstance(each.type, types.ListOf) for each in self._values)
        if isinstance(node, nodes.Binary):
            return
        if isinstance(node, nodes.Conditional):
            remedy = partial(self._conditional_remedy, node)
            yield from self._among(
                "this conditional turns an arm into strings", ["(true arm)", "(false arm)"], remedy
            )
        elif name in _UNIFYING and (name != "concat" or are_lists):
            labels = [f"(argument {number + 1})" for number in range(len(self._values))]
            yield from self._among(f"{name}() turns an argument into strings", labels, lambda: [_ONE_TYPE])
        elif name == "lookup":
            yield from self._default()
        else:
            yield from self._within_arguments()

    def _is_converted_anyway(self) -> bool:
        """In a string, a condition or a sum, or on its way to a type with no `any`, it ends the same."""
        consumer = self._operation.consumer
        if consumer is None:
            return not self._reading.wanted.has_dynamic
        return isinstance(consumer, _CONVERTING) or function_name(consumer) in _STRINGIFYING

    def _is_a_fallback(self) -> bool:
        """A value from elsewhere has its type, and the other yields to it as to a declared one."""
        parts, result, condition = self._operation.parts, self._operation.result, self._operation.condition
        if self._name == "coalesce":
            node, value = parts[0]
        elif condition is not None and type(condition.raw) is bool:
            node, value = parts[not condition.raw]
        else:
            return False
        is_flat = value.type in (types.STRING, types.ListOf(types.STRING), types.SetOf(types.STRING))
        is_from_elsewhere = isinstance(node, nodes.Traversal | nodes.Call)
        return is_flat and is_from_elsewhere and result is not None and result.type == value.type

    def _may_quote(self) -> bool:
        return not (
            self._secrecy.covers(self._reading) or self._secrecy.reveals(self._operation.node.range.text)
        )

    def _conditional_remedy(self, node: nodes.Conditional) -> list[str]:
        return remedies.for_conditional(node, self._values, may_quote=self._may_quote())

    def _hidden(self, value: Value) -> Value:
        return self._secrecy.marked(value, self._secrecy.covers(self._reading))

    def _among(self, message: str, labels: list[str], remedy: Callable[[], list[str]]) -> Iterator[Sighting]:
        given = {each.type for each in self._values} - {types.DYNAMIC}
        common = unify(each.type for each in self._values) if len(given) > 1 else None
        if common and _unified(tuple_of(self._values), common):
            before = tuple_of(map(self._hidden, self._values))
            found = _unified(before, common)
            account = partial(
                _unified_account,
                message,
                before,
                found,
                lambda at: labels[int(at[0])] + path_text(at[1:]),
                remedy,
            )
            yield self._sighting(self._operation.node.range, account, [each.path[1:] for each in found])

    def _within_arguments(self) -> Iterator[Sighting]:
        for index, (node, value) in enumerate(self._operation.parts):
            wanted = parameter_type(self._name or "", index)
            takes_any = isinstance(wanted, types.Collection) and wanted.element is types.DYNAMIC
            common = (takes_any or self._name in _COLLECTING) and unify(value.type.children)
            if common and _unified(value, common):
                before = self._hidden(value)
                found = _unified(before, common)
                message = f"{self._name}() turns members of this argument into strings"
                account = partial(
                    _unified_account,
                    message,
                    before,
                    found,
                    lambda at: f"(argument){path_text(at)}",
                    lambda: [_ONE_TYPE],
                )
                yield self._sighting(node.range, account, [each.path for each in found])

    def _default(self) -> Iterator[Sighting]:
        """In a map, unlike an object, a default that is taken gets the elements' type."""
        if len(self._values) != 3:
            return
        mapping, key, default = self._values
        if not (isinstance(mapping.type, types.MapOf) and mapping.has_members and key.is_known):
            return
        if key.type is types.STRING and key.raw in mapping.attributes:
            return
        before = self._hidden(default)
        found = [
            each for each in changes(before, mapping.type.element, types.DYNAMIC) if each.kind != "merged"
        ]
        if found and default.is_known:
            message = (
                f"lookup() converts its default to {a_kind(mapping.type.element)}, as the map's elements are"
            )
            lines = listed([f"(default){path_text(each.path)}: {_change_text(each)}" for each in found])
            arguments = [part.node for part in self._operation.parts]
            remedy = remedies.for_lookup(arguments, may_quote=self._may_quote())
            details = [WITHHELD] if before.deep_marks else [*lines, *remedy]
            at = self._operation.parts[2].node.range
            yield self._sighting(at, lambda: (message, details), [each.path for each in found])

    def _sighting(self, at: Range, account: Callable[[], Account], paths: list[Path]) -> Sighting:
        keys = tuple(map(self._hidden, (*self._reading.loop_keys, *self._operation.loop_keys)))
        spoilt = self._miscompared.inside(self._operation.result, paths)
        return Sighting(
            "conversion", at, account, self._reading.visit, keys, self._reading.expression.range, spoilt
        )


def _unified(members: Value, common: Type) -> list[Change]:
    if common is types.DYNAMIC:
        return []
    return [each for each in changes(members, types.ListOf(common), _ANY_LIST) if each.kind == "unified"]


def _unified_account(
    message: str,
    before: Value,
    found: Sequence[Change],
    label: Callable[[Path], str],
    remedy: Callable[[], list[str]],
) -> Account:
    if before.marks or has_secret_shape(before):
        return message, [WITHHELD]
    because, details = _account(found, before, _ANY_LIST, label)
    return message + because, [*details, *remedy()]


def _account(
    found: Sequence[Change], before: Value, declared: Type, label: Callable[[Path], str]
) -> tuple[str, list[str]]:
    """The end of a message, and the lines below it."""
    lines = listed([f"{label(each.path)}: {_change_text(each)}" for each in found])
    unified = [each.path for each in found if each.kind == "unified"]
    cause = cause_of(unified[0], before.type, declared) if unified else None
    if cause is None:
        return "" if unified else ", as declared", lines
    because, reasons = _cause_text(cause, label)
    return f" because of {because}", [*lines, *reasons]


def _cause_text(cause: Cause, label: Callable[[Path], str]) -> tuple[str, list[str]]:
    string = label(cause.string).replace('["*"]', "[*]")
    matching = f"{string} is a string, and all must have one type."
    if not cause.uneven:
        return string if string.startswith("(") else f"`{string}`", [matching]
    if isinstance(cause.uneven[0][-1], int):
        return "differing lengths", ["Tuples of different lengths can only become lists.", matching]
    names = ", ".join(
        listed(list(dict.fromkeys(f"`{path_text(path[-1:]).lstrip('.')}`" for path in cause.uneven)))
    )
    uneven = f"{label(cause.uneven[0])} is not in all the objects, so they can only become maps."
    return names, [uneven, matching]


def _change_text(change: Change) -> str:
    if change.after is None:
        return "dropped, since the type has no such attribute"
    return " became ".join(shorten(value_text(each), 120) for each in (change.before, change.after))
