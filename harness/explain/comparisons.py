"""Comparisons whose answer is settled by the types alone."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from harness.explain.language import Type, Value, nodes, types, unify
from harness.explain.secrecy import Secrecy
from harness.explain.showing import a_kind, source_text, value_text
from harness.explain.sightings import Account, Sighting
from harness.explain.trace import Operation, Reading, Trace, function_name, place_of
from harness.wording import shorten


class Mismatch(NamedTuple):
    operation: Operation
    reading: Reading
    clash: tuple[Type, Type]
    """The first that differ, which may be those of members."""
    is_secret: bool


def mismatches(trace: Trace, secrecy: Secrecy) -> Iterator[Mismatch]:
    for reading in trace.readings:
        for operation, clash in _hopeless(reading):
            is_marked = any(secrecy.marked(part.value).deep_marks for part in operation.parts)
            is_secret = secrecy.covers(reading) or is_marked or secrecy.reveals(operation.node.range.text)
            yield Mismatch(operation, reading, clash, is_secret)


def _hopeless(reading: Reading) -> Iterator[tuple[Operation, tuple[Type, Type]]]:
    """Less those that match for some element of a loop, or have a twin, as in `x == true || x == "true"`."""
    clashes = defaultdict(list)
    matched = set()
    for operation in reading.operations:
        if pairs := _compared(operation):
            found = [_clash(*pair) for pair in pairs]
            if found[0] and all(found):
                clashes[operation.node].append((operation, found[0]))
            else:
                matched.add(operation.node)
    for node, seen in clashes.items():
        if not any(other is node or _are_twins(node, other) for other in matched):
            yield from seen


def _compared(operation: Operation) -> list[tuple[Type, Type]]:
    if len(operation.parts) != 2:
        return []
    left, right = (part.value.type for part in operation.parts)
    if isinstance(operation.node, nodes.Binary):
        pairs = [(left, right)]
    elif function_name(operation.node) == "contains" and isinstance(left, types.SEQUENCES):
        pairs = [(member, right) for member in dict.fromkeys(left.children)]
    else:
        return []
    both_null = all(part.value.is_null for part in operation.parts)
    return [] if both_null or any(types.DYNAMIC in pair for pair in pairs) else pairs


def _clash(a: Type, b: Type) -> tuple[Type, Type] | None:
    """Tuples of different lengths, or objects with different names, may be equal for other inputs."""
    if a == b or types.DYNAMIC in (a, b):
        return None
    if a in types.PRIMITIVES or type(a) is not type(b):
        return a, b
    if (
        isinstance(a, types.ObjectOf)
        and isinstance(b, types.ObjectOf)
        and a.attributes.keys() != b.attributes.keys()
    ):
        return None
    if len(tuple(a.children)) != len(tuple(b.children)):
        return None
    inner = next(filter(None, map(_clash, a.children, b.children)), None)
    return (a, b) if inner and isinstance(a, types.Collection) else inner


def _are_twins(a: nodes.Expression, b: nodes.Expression) -> bool:
    if not (isinstance(a, nodes.Binary) and isinstance(b, nodes.Binary)):
        return False
    spelt = [{side.range.text.strip('"') for side in (each.left, each.right)} for each in (a, b)]
    return spelt[0] == spelt[1]


def comparison_sighting(mismatch: Mismatch, secrecy: Secrecy) -> Sighting:
    operation, reading = mismatch.operation, mismatch.reading
    # A secret comparison is never mended, since what hangs on it would tell its operand.
    is_mendable = unify(mismatch.clash) and not mismatch.is_secret
    return Sighting(
        "comparison",
        operation.node.range,
        partial(_account, mismatch),
        reading.visit,
        tuple(secrecy.marked(key, mismatch.is_secret) for key in (*reading.loop_keys, *operation.loop_keys)),
        reading.expression.range,
        frozenset([place_of(operation.node.range)] if is_mendable else []),
    )


def _account(mismatch: Mismatch) -> Account:
    node, parts, (a, b) = mismatch.operation.node, mismatch.operation.parts, mismatch.clash
    subject = "this" if mismatch.is_secret else f"`{source_text(node.range)}`"
    outcome = (
        "is always true" if isinstance(node, nodes.Binary) and node.operator == "!=" else "can never be true"
    )
    details = [
        f"{source_text(part.node.range)} is {shorten(value_text(part.value), 80)}"
        for part in parts
        if not mismatch.is_secret and _is_worth_showing(part.value, part.node)
    ]
    if a in types.PRIMITIVES and b in types.PRIMITIVES:
        advice = "Convert one side with tobool(), tonumber() or tostring()."
    elif a in types.PRIMITIVES or b in types.PRIMITIVES:
        advice = "Perhaps a member was meant, or a test for null."
    else:
        advice = "Convert both sides with tolist(), toset() or tomap(), or test length() for emptiness."
    return (
        f"{subject} compares {a_kind(a)} with {a_kind(b)}, so it {outcome}",
        [*details, f"Values of different types are never equal. {advice}"],
    )


def _is_worth_showing(value: Value, node: nodes.Expression) -> bool:
    return value.is_known and value_text(value) != source_text(node.range)
