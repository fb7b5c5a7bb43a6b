"""The mark on a deprecated value, which turns into a warning where the value is used."""

from collections.abc import Iterator
from typing import NamedTuple

from reference_impl.diagnostics import Diagnostic, warning
from reference_impl.syntax import nodes
from reference_impl.values.value import Marks, Value, container


class Deprecation(NamedTuple):
    message: str


def is_deprecated(marks: Marks) -> bool:
    return any(isinstance(mark, Deprecation) for mark in marks)


def cleared(value: Value, *, deep: bool) -> Value:
    """The value without its deprecation marks, and if `deep` without those of its members."""
    if not is_deprecated(value.deep_marks if deep else value.marks):
        return value
    bare = value.unmarked()
    if deep and isinstance(bare.raw, dict):
        bare = container(bare.type, {key: cleared(each, deep=True) for key, each in bare.raw.items()})
    elif deep and bare.has_members:
        bare = container(bare.type, tuple([cleared(each, deep=True) for each in bare.raw]))
    return bare.with_marks(frozenset(mark for mark in value.marks if not isinstance(mark, Deprecation)))


def warnings(value: Value, expression: nodes.Expression, *, deep: bool) -> Iterator[Diagnostic]:
    """One for each mark that `cleared` takes off, at the part of the expression that gave it."""
    for mark in value.marks:
        if isinstance(mark, Deprecation):
            yield warning("Deprecated value used", mark.message, expression.range)
    if deep and value.has_members and is_deprecated(value.deep_marks):
        for key, member in value.entries():
            yield from warnings(member, _part(expression, key), deep=True)


def _part(expression: nodes.Expression, key: Value) -> nodes.Expression:
    if isinstance(expression, nodes.Tuple):
        return expression.items[int(key.number)]
    if isinstance(expression, nodes.Object):
        return next(
            (item for name, item in expression.items if name.range.text.strip('"') == key.raw), expression
        )
    return expression
