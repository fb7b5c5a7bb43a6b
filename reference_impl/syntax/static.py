"""Expressions read for their shape and never evaluated: keywords, addresses, lists, maps and calls.

Each function gives None for another shape. `required` turns that into Terraform's error.
"""

from typing import Literal, NamedTuple

from reference_impl.diagnostics import Diagnostic, EmbeddedSource, Range, Source, error
from reference_impl.syntax import nodes
from reference_impl.syntax.nodes import Attribute, Expression, Index, JsonString
from reference_impl.syntax.parsing import parse_expression, parse_template


class StaticTraversal(NamedTuple):
    """A name, then attributes and literal indexes only."""

    root: str
    root_range: Range
    steps: list[Attribute | Index]
    range: Range


def json_template(string: JsonString) -> tuple[Expression, list[Diagnostic]]:
    """A JSON string as the template that it is wherever it is evaluated with a scope."""
    source, start, end = string.range
    return parse_template(EmbeddedSource(string.text, Range(source, start + 1, end)), string.release)


def json_expression(string: JsonString) -> tuple[Expression, list[Diagnostic]]:
    """A JSON string as native syntax with no `${`. Terraform's positions then ignore the opening quote."""
    return parse_expression(EmbeddedSource(string.text, string.range), string.release)


def as_traversal(expression: Expression) -> StaticTraversal | None:
    if isinstance(expression, JsonString):
        return parse_traversal(EmbeddedSource(expression.text, expression.range))
    steps: list[nodes.Step] = []
    root = expression
    if isinstance(expression, nodes.Traversal):
        root, steps = expression.source, expression.steps
    is_native_keyword = isinstance(root, nodes.Keyword) and not root.range.source.is_json
    if not (isinstance(root, nodes.Variable) or is_native_keyword):
        return None
    static = [step for step in steps if nodes.is_static(step)]
    if len(static) < len(steps):
        return None
    return StaticTraversal(root.range.text, root.range, static, expression.range)


def parse_traversal(source: Source) -> StaticTraversal | None:
    """Text that is an address alone, as in a JSON string or on the command line."""
    expression, diagnostics = parse_expression(source)
    traversal = None if diagnostics else as_traversal(expression)
    if traversal is None or any(_is_native_only(step) for step in traversal.steps):
        return None
    return traversal


def _is_native_only(step: Attribute | Index) -> bool:
    return isinstance(step, Index) and (step.range.text[0] == "." or isinstance(step.key, nodes.Keyword))


def as_keyword(expression: Expression) -> str | None:
    traversal = as_traversal(expression)
    return traversal.root if traversal and not traversal.steps else None


def as_list(expression: Expression) -> list[Expression] | None:
    return expression.items if isinstance(expression, nodes.Tuple) else None


def as_map(expression: Expression) -> list[tuple[Expression, Expression]] | None:
    return list(expression.items) if isinstance(expression, nodes.Object | nodes.JsonObject) else None


def as_call(expression: Expression) -> nodes.Call | None:
    if isinstance(expression, JsonString):
        expression, diagnostics = json_expression(expression)
        if diagnostics:
            return None
    return expression if isinstance(expression, nodes.Call) else None


def required(shape: Literal["a list", "a map", "a reference"], expression: Expression) -> Diagnostic:
    """The error for an expression that lacks the shape."""
    at = expression.range if shape == "a reference" else blamed(expression)
    return error("Invalid expression", f"This must be {shape}, written out literally.", at)


def blamed(expression: nodes.Expression) -> Range:
    """The part of an expression that Terraform points at, which is often not its first character."""
    while True:
        match expression:
            case (
                nodes.Parentheses(inner=first) | nodes.Binary(left=first) | nodes.Conditional(condition=first)
            ):
                expression = first
            case nodes.Template(parts=[first, *_]) | nodes.ForDirective(loop=first):
                expression = first
            case nodes.Traversal(steps=[*_, nodes.Splat() as splat]):
                return splat.range
            case nodes.Traversal(steps=[*_, nodes.Index(is_literal=False) as index]):
                return index.range
            case _:
                return expression.range
