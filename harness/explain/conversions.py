"""The conversions that change a value: into a variable, between a conditional's arms, and in a call."""

from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import suppress
from functools import cache

from harness.explain.changes import Cause, Change, cause_of, changes, members_of, preserving_type
from harness.explain.secrecy import Secrecy
from harness.explain.showing import (
    Finding,
    Path,
    has_secret_shape,
    listed,
    path_text,
    type_text,
    value_text,
)
from harness.explain.trace import Operation, Reading, Receipt, Trace, function_name
from reference_impl.config.model import GivenValue
from reference_impl.diagnostics import Range, Source
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.scope import CONSTANT
from reference_impl.functions.registry import built_ins
from reference_impl.syntax import nodes
from reference_impl.syntax.body import Schema
from reference_impl.syntax.parsing import parse_file
from reference_impl.values.conversion import ConversionError
from reference_impl.values.types import DYNAMIC, Collection, ListOf, Type
from reference_impl.values.unification import unify
from reference_impl.values.value import Value, tuple_of

_ANY_LIST = ListOf(DYNAMIC)
_COLLECTING = ("tolist", "toset", "tomap")
_UNIFYING = ("coalesce", "concat", "setunion", "setintersection", "setsubtract")
_WITHHELD = "The details are withheld, since they could give away a sensitive value."


def conversion_findings(trace: Trace, secrecy: Secrecy, miscompared: Container[Value]) -> list[Finding]:
    """One for each place. A conversion to the declared type counts only if its result is miscompared."""
    found: dict[tuple[Range, str], Finding] = {}
    defaults_in = cache(_written_defaults)
    for receipt in trace.receipts:
        given = receipt.given or defaults_in(receipt.variable.range.source).get(receipt.variable.name)
        with suppress(ConversionError):
            if given and (finding := _into_variable(receipt, given, secrecy, miscompared)):
                found[finding.at, "variable"] = finding
    for reading in trace.readings:
        for operation in reading.operations:
            with suppress(ConversionError):
                found.update({(each.at, "operation"): each for each in _in(operation, reading, secrecy)})
    return list(found.values())


def _written_defaults(source: Source) -> dict[str, GivenValue]:
    """The loader keeps a default only as converted, so they are read again."""
    defaults = {}
    for block in parse_file(source)[0].partial_content(Schema(blocks={"variable": ("name",)}))[0].blocks:
        for argument in block.body.partial_content(Schema(optional=("default",)))[0].arguments.values():
            value, _ = evaluate(argument.expression, CONSTANT)
            defaults[block.labels[0]] = GivenValue(value, argument.expression.range)
    return defaults


def _into_variable(
    receipt: Receipt, given: GivenValue, secrecy: Secrecy, miscompared: Container[Value]
) -> Finding | None:
    name, constraint = receipt.variable.name, receipt.variable.constraint
    if constraint.type is DYNAMIC or not receipt.value.is_known:
        return None
    before = secrecy.marked(given.value, secrecy.hides(receipt))
    found = [
        each
        for each in changes(before, constraint.apply(given.value).type, constraint.type)
        if (each.kind != "declared" or _member_at(receipt.value, each.path) in miscompared)
        and not (each.kind in ("respelt", "merged") and each.before.deep_marks)
    ]
    if not found:
        return None
    owner = secrecy.address(".".join(map(str, receipt.module)))
    subject = f"`{name}` of {owner}" if owner else f"`{name}`"
    if before.marks or has_secret_shape(before):
        return Finding(given.range, f"{subject} was changed to fit {constraint.type}", [_WITHHELD])
    because, details = _account(found, before, constraint.type, lambda path: name + path_text(path))
    if any(each.kind in ("unified", "declared") for each in found):
        kept = ", with the defaults that optional() has now" if constraint.has_defaults else ""
        details.append(f"To prevent it, change {constraint.type} at {receipt.variable.range} to this{kept}:")
        details.append(f"  type = {preserving_type(given.value, constraint.type)}")
    return Finding(given.range, f"{subject} became {type_text(receipt.value)}{because}", details)


def _member_at(value: Value, path: Path) -> Value | None:
    for step in path:
        if not value.has_members or step not in members_of(value):
            return None
        value = members_of(value)[step]
    return value


def _in(operation: Operation, reading: Reading, secrecy: Secrecy) -> Iterator[Finding]:
    node, name = operation.node, function_name(operation.node)
    values = [part.value for part in operation.parts]
    # Within a string, the result would have become one anyway.
    if isinstance(node, nodes.Conditional) and not isinstance(operation.parent, nodes.Template):
        headline, labels = "this conditional turns an arm into strings", ["(true arm)", "(false arm)"]
    elif name in _UNIFYING and (name != "concat" or all(isinstance(each.type, ListOf) for each in values)):
        headline = f"{name}() turns an argument into strings"
        labels = [f"(argument {number + 1})" for number in range(len(values))]
    else:
        yield from _in_arguments(operation, reading, secrecy)
        return
    if (common := unify(each.type for each in values)) and common is not DYNAMIC:
        before = tuple_of(secrecy.marked(each, secrecy.covers(reading)) for each in values)
        yield from _unified(
            node.range, headline, before, ListOf(common), lambda at: labels[int(at[0])] + path_text(at[1:])
        )


def _in_arguments(operation: Operation, reading: Reading, secrecy: Secrecy) -> Iterator[Finding]:
    name = function_name(operation.node)
    function = built_ins().get(name or "")
    if function is None:
        return
    for index, (node, value) in enumerate(operation.parts):
        wanted = function.signature.param_at(index).type
        collects = name in _COLLECTING or (isinstance(wanted, Collection) and wanted.element is DYNAMIC)
        if collects and (common := unify(value.type.children)):
            before = secrecy.marked(value, secrecy.covers(reading))
            headline = f"{name}() turns members of this argument into strings"
            yield from _unified(
                node.range, headline, before, ListOf(common), lambda at: f"(argument){path_text(at)}"
            )


def _unified(
    at: Range, headline: str, before: Value, actual: Type, label: Callable[[Path], str]
) -> Iterator[Finding]:
    found = [each for each in changes(before, actual, _ANY_LIST) if each.kind == "unified"]
    if found and (before.marks or has_secret_shape(before)):
        yield Finding(at, headline, [_WITHHELD])
    elif found:
        because, details = _account(found, before, _ANY_LIST, label)
        advice = "To prevent it, give them one type and the same attributes, or convert with tostring()."
        yield Finding(at, headline + because, [*details, advice])


def _account(
    found: Sequence[Change], before: Value, declared: Type, label: Callable[[Path], str]
) -> tuple[str, list[str]]:
    """The end of a headline, and the lines below it."""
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
    return f"{value_text(change.before)} became {value_text(change.after)}"
