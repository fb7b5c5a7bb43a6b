"""Where Terraform points for a problem that is known only by its path into a block's value.

It looks at the body as written, so it finds neither what a `dynamic` block generates nor a set's members.
"""

from collections.abc import Iterable

from reference_impl.diagnostics import Range
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.scope import CONSTANT
from reference_impl.syntax import nodes
from reference_impl.syntax.body import Body, Schema
from reference_impl.values.members import Key, member_at
from reference_impl.values.types import MapOf, SetOf
from reference_impl.values.value import Value


def range_of(body: Body, value: Value, path: tuple[Key, ...], *, into_items: bool = False) -> Range:
    """`value` is the body's. With `into_items` it goes on into the constructors of an argument."""
    while path:
        name, *rest = path
        # An argument that only an override sets is missed, since the base lacks it.
        content, _, missing = body.partial_content(Schema(required=(str(name),)))
        if not missing:
            return innermost_item(content.arguments[str(name)].expression, rest if into_items else ()).range
        member = member_at(value, name)
        found = _block(body, str(name), member, rest) if member and rest else None
        if found is None:
            break
        body, value, path = found
    return body.missing_item_range


def _block(
    body: Body, name: str, value: Value, rest: list[Key]
) -> tuple[Body, Value, tuple[Key, ...]] | None:
    key, is_map = rest[0], isinstance(value.type, MapOf)
    blocks = body.partial_content(Schema(blocks={name: ("key",) if is_map else ()}))[0].blocks
    if isinstance(value.type, SetOf) or not blocks:
        return None
    if isinstance(key, str) and not is_map:
        return blocks[0].body, value, tuple(rest)
    chosen = [each for each in blocks if each.labels == [key]] if isinstance(key, str) else blocks[key:]
    member = member_at(value, key)
    return (chosen[0].body, member, tuple(rest[1:])) if chosen and member else None


def innermost_item(expression: nodes.Expression, path: Iterable[Key]) -> nodes.Expression:
    """The innermost item of nested constructors that the path leads to."""
    for key in path:
        item = _item(expression, key)
        if item is None:
            break
        expression = item
    return expression


def _item(expression: nodes.Expression, key: Key) -> nodes.Expression | None:
    if isinstance(expression, nodes.Tuple) and isinstance(key, int):
        return next(iter(expression.items[key:]), None)
    if isinstance(expression, nodes.Object | nodes.JsonObject):
        return next((item for name, item in expression.items if _key_text(name) == key), None)
    return None


def _key_text(name: nodes.Expression) -> object:
    return name.name if isinstance(name, nodes.Variable) else evaluate(name, CONSTANT)[0].raw
