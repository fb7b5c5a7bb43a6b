"""The attributes that a value for a variable spells out, and that the variable's type then drops."""

from collections.abc import Iterator

from reference_impl.changes.loading import IGNORED_ATTRIBUTES_WARN
from reference_impl.diagnostics import Diagnostic, warning
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.scope import CONSTANT
from reference_impl.releases import Release
from reference_impl.syntax import nodes, static
from reference_impl.values.conversion import convert
from reference_impl.values.types import PRIMITIVES, STRING, Collection, ObjectOf, TupleOf, Type


def ignored_attributes(expression: nodes.Expression, wanted: Type, release: Release) -> list[Diagnostic]:
    found = list(_ignored(expression, wanted))
    return found if found and release.has(IGNORED_ATTRIBUTES_WARN) else []


def _ignored(expression: nodes.Expression, wanted: Type) -> Iterator[Diagnostic]:
    """It looks through constructors and `for` only, and not even into parentheses."""
    match expression, wanted:
        case nodes.Object(items=entries), ObjectOf(attributes=attributes):
            for key, item in entries:
                if (name := _name(key)) in attributes:
                    yield from _ignored(item, attributes[name])
                elif name is not None:
                    yield warning(
                        "Object attribute is ignored", f'The type has no attribute "{name}".', key.range
                    )
        case nodes.Object(items=entries), Collection(element=element):
            for _, item in entries:
                yield from _ignored(item, element)
        case nodes.Tuple(items=items), Collection(element=element):
            for item in items:
                yield from _ignored(item, element)
        case nodes.Tuple(items=items), TupleOf(elements=elements):
            for item, element in zip(items, elements, strict=False):
                yield from _ignored(item, element)
        case nodes.For(value=item), Collection(element=element):
            yield from _ignored(item, element)


def _name(key: nodes.Expression) -> str | None:
    if keyword := static.as_keyword(key):
        return keyword
    value, errors = evaluate(key, CONSTANT)
    return None if errors or value.is_null or value.type not in PRIMITIVES else convert(value, STRING).text
