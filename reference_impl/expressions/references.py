"""The names that an expression takes from its scope, found without evaluating it."""

from collections.abc import Iterator
from typing import NamedTuple

from reference_impl.diagnostics import Range
from reference_impl.expressions.constructors import is_bare_key
from reference_impl.syntax import nodes
from reference_impl.syntax.static import json_template


class Reference(NamedTuple):
    """A name, and the attributes and literal indexes that follow it directly."""

    name: str
    range: Range
    steps: list[nodes.Attribute | nodes.Index]


def references(expression: nodes.Expression) -> list[Reference]:
    """In the order written, less the names that a `for` binds."""
    found = []
    pending: list[tuple[nodes.Expression, frozenset[str]]] = [(expression, frozenset())]
    while pending:
        node, bound = pending.pop()
        if isinstance(node, nodes.For):
            inner = bound | {node.value_name, node.key_name or node.value_name}
            pending += [(part, inner) for part in (node.condition, node.value, node.key) if part is not None]
            pending.append((node.collection, bound))
            continue
        root = node.source if isinstance(node, nodes.Traversal) else node
        if isinstance(root, nodes.Variable) and root.name not in bound:
            steps = _static_steps(node.steps) if isinstance(node, nodes.Traversal) else []
            found.append(
                Reference(root.name, root.range.through(steps[-1].range) if steps else root.range, steps)
            )
        pending += [(child, bound) for child in reversed(subexpressions(node))]
    return found


def calls(expression: nodes.Expression) -> Iterator[nodes.Call]:
    pending = [expression]
    while pending:
        node = pending.pop()
        if isinstance(node, nodes.Call):
            yield node
        elif isinstance(node, nodes.For):
            pending += filter(None, (node.collection, node.key, node.value, node.condition))
        pending += subexpressions(node)


def _static_steps(steps: list[nodes.Step]) -> list[nodes.Attribute | nodes.Index]:
    static = []
    for step in steps:
        if not nodes.is_static(step):
            break
        static.append(step)
    return static


def subexpressions(node: nodes.Expression) -> list[nodes.Expression]:
    """Those directly within it. A `for` gives none, since its parts differ in scope."""
    match node:
        case nodes.Traversal(source=source):
            return [*([] if isinstance(source, nodes.Variable) else [source]), *_keys(node.steps)]
        case nodes.Template(parts=children) | nodes.Tuple(items=children) | nodes.Call(arguments=children):
            return children
        case nodes.Object() | nodes.JsonObject():
            return [
                part for key, value in node.items for part in ((value,) if is_bare_key(key) else (key, value))
            ]
        case nodes.Binary():
            return [node.left, node.right]
        case nodes.Conditional():
            return [node.condition, node.when_true, node.when_false]
        case (
            nodes.Parentheses(inner=only)
            | nodes.LoneInterpolation(inner=only)
            | nodes.Unary(operand=only)
            | nodes.ForDirective(loop=only)
        ):
            return [only]
        case nodes.JsonString():
            template, errors = json_template(node)
            return [] if errors else [template]
    return []


def _keys(steps: list[nodes.Step]) -> Iterator[nodes.Expression]:
    for step in steps:
        if isinstance(step, nodes.Index):
            yield step.key
        elif isinstance(step, nodes.Splat):
            yield from _keys(step.each)
