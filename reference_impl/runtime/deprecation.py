"""The mark on a deprecated value, which turns into a warning where the value is used."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from reference_impl.changes.blocks import DEPRECATION_FOLLOWS_VALUES
from reference_impl.diagnostics import Diagnostic, Range, warning
from reference_impl.releases import Release
from reference_impl.schemas.model import Block
from reference_impl.schemas.objects import is_object_of_blocks, opened, with_attributes, with_objects_changed
from reference_impl.schemas.positions import innermost_item
from reference_impl.syntax import nodes
from reference_impl.values.members import Path, marked_parts, with_members_changed
from reference_impl.values.value import Value, unknown


class Deprecation(NamedTuple):
    message: str


def _is_deprecation(mark: object) -> bool:
    return isinstance(mark, Deprecation)


def marked_by_schema(value: Value, block: Block, type_name: str, release: Release) -> Value:
    """An instance as references see it. An unknown one is opened up, so that its attributes can be marked."""
    if not ((block.deprecated or block.deprecated_names) and release.has(DEPRECATION_FOLLOWS_VALUES)):
        return value
    if block.deprecated_names and not value.is_known:
        value = opened(unknown(block.type))
    value = _marked_attributes(value, block, type_name)
    return (
        value.with_marks(frozenset({Deprecation(f"{type_name} is deprecated.")}))
        if block.deprecated
        else value
    )


def _marked_attributes(value: Value, block: Block, type_name: str) -> Value:
    marked = {}
    for name in block.deprecated_names:
        attribute, member = block.attributes[name], value.attributes[name]
        if attribute.nested and not is_object_of_blocks(attribute):
            member = with_objects_changed(
                member, attribute.nested, lambda each, inner: _marked_attributes(each, inner, type_name)
            )
        mark = Deprecation(f'The attribute "{name}" of {type_name} is deprecated.')
        marked[name] = member.with_marks(frozenset({mark})) if attribute.deprecated else member
    return with_attributes(value, block, marked)


def is_held(value: Value) -> bool:
    return any(map(_is_deprecation, value.deep_marks))


def cleared(value: Value, *, deep: bool) -> Value:
    """The value without its deprecation marks, and if `deep` without those of its members."""
    if not any(map(_is_deprecation, value.deep_marks if deep else value.marks)):
        return value
    bare = value.unmarked()
    if deep and bare.has_members:
        bare = with_members_changed(bare, lambda _, each: cleared(each, deep=True))
    return bare.with_marks(frozenset(mark for mark in value.marks if not _is_deprecation(mark)))


def warnings(value: Value, expression: nodes.Expression, *, deep: bool) -> Iterator[Diagnostic]:
    """One for each mark that `cleared` takes off, at the part of the expression that gave it."""
    if deep:
        return warnings_by_path(value, lambda path: innermost_item(expression, path).range)
    return _own_warnings(value, expression.range)


def warnings_by_path(value: Value, place: Callable[[Path], Range]) -> Iterator[Diagnostic]:
    for path, part in marked_parts(value, _is_deprecation):
        yield from _own_warnings(part, place(path))


def derived(value: Value, place: Callable[[Path], Range]) -> Iterator[Diagnostic]:
    """The same warnings, as a release words them that warns at the first use."""
    summary = "Value derived from a deprecated source"
    return (each._replace(summary=summary) for each in warnings_by_path(value, place))


def _own_warnings(value: Value, at: Range) -> Iterator[Diagnostic]:
    marks = sorted(mark for mark in value.marks if isinstance(mark, Deprecation))
    return (warning("Deprecated value used", mark.message, at) for mark in marks)
