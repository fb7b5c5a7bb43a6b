"""Evaluating the body of a resource or a provider block to an object of its schema."""

from itertools import takewhile

from reference_impl.changes.loading import DEPRECATION_WARNS_AT_FIRST_USE
from reference_impl.diagnostics import NOWHERE, Range, error
from reference_impl.expressions.scope import Scope
from reference_impl.observer import ResourceArgument
from reference_impl.runtime import deprecation
from reference_impl.runtime.context import Context, Own
from reference_impl.runtime.dynamic_blocks import Expanded, expand
from reference_impl.schemas.layout import Layout
from reference_impl.schemas.model import Attribute, Nested
from reference_impl.schemas.positions import range_of
from reference_impl.syntax.body import Argument, Schema
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.members import Path
from reference_impl.values.sets import set_of
from reference_impl.values.types import DYNAMIC, ObjectOf
from reference_impl.values.value import (
    UNKNOWN,
    MixedElements,
    Value,
    list_of,
    map_of,
    object_of,
    tuple_of,
    unknown,
)


def decode(context: Context, layout: Layout, *, is_quiet: bool = False) -> Value | None:
    """None once its errors are reported."""
    whole = context.part()
    value = decode_despite_errors(whole, layout, is_quiet=is_quiet)
    return None if whole.failed else value


def decode_despite_errors(
    context: Context, layout: Layout, own: Own = None, *, is_quiet: bool = False
) -> Value:
    """What fails is unknown. `is_quiet` drops the warnings of deprecated values."""
    whole = context.part()
    expanded = expand(layout, whole.scope_of(layout.expansion_expressions(in_attributes=False), own))
    # One bad reference hides every other error of the body.
    references = whole.part()
    scope = references.scope_of(dict.fromkeys(expanded.expressions()), own)
    if references.failed:
        return unknown(layout.schema.type)
    value = _Decoder(whole, scope).object(expanded)
    if deprecation.is_held(value) and context.has(DEPRECATION_WARNS_AT_FIRST_USE):
        context.report(*deprecation.derived(value, lambda path: _argument_range(layout, value, path)))
    elif not (whole.failed or is_quiet or context.frame.ignores_deprecations):
        context.report(
            *deprecation.warnings_by_path(
                value, lambda path: range_of(layout.body, value, path, into_items=True)
            )
        )
    return deprecation.cleared(value, deep=True)


def _argument_range(layout: Layout, value: Value, path: Path) -> Range:
    """An element of an argument is placed at the argument's name, and anything deeper at the block."""
    argument = (
        layout.body.partial_content(Schema(optional=(str(path[0]),)))[0].arguments.get(str(path[0]))
        if path
        else None
    )
    if argument is None or len(path) == 1:
        return range_of(layout.body, value, path)
    is_element = len(path) == 2 and not isinstance(value.attributes[argument.name].type, ObjectOf)
    return argument.name_range if is_element else layout.body.missing_item_range


def _place_of_missing(body: Expanded) -> Range:
    is_lost = body.is_unknown and not body.layout.is_lenient
    return NOWHERE if is_lost else body.layout.body.missing_item_range


def _holds_secret(attribute: Attribute) -> bool:
    inner = attribute.nested.block.attributes.values() if attribute.nested else ()
    return attribute.sensitive or attribute.write_only or any(map(_holds_secret, inner))


class _Decoder:
    def __init__(self, context: Context, scope: Scope) -> None:
        self._context = context
        self._scope = scope

    def object(self, body: Expanded) -> Value:
        layout, schema = body.layout, body.layout.schema
        self._context.report(*body.diagnostics)
        members = dict(schema.empty.attributes)
        for name, argument in layout.arguments.items():
            members[name] = self._argument(body, argument, schema.attributes[name])
        for name, nested in layout.nested.items():
            blocks = body.blocks.get(name, [])
            if not schema.attributes[name].is_block:
                if blocks:
                    members[name] = self._attribute_from_blocks(blocks, schema.attributes[name])
            elif blocks or nested.min_items:
                members[name] = self._blocks(body, name, nested, blocks)
        return schema.object(members)

    def _argument(self, body: Expanded, argument: Argument, attribute: Attribute) -> Value:
        expression, context = argument.expression, self._context
        if body.is_unknown:
            value = UNKNOWN
        elif context.walk.configuration.usages.is_closed(expression):
            value = context.value(expression)
        else:
            value = context.value_in(expression, self._scope.child(body.iterators))
        if (observer := context.walk.observer) and not body.is_unknown:
            keys = tuple(each.attributes["key"] for each in body.iterators.values())
            is_secret = bool(body.marks) or _holds_secret(attribute)
            observer.argument_set(
                ResourceArgument(argument.name, expression, value, attribute.constraint, is_secret, keys)
            )
        try:
            return convert(value.with_marks(body.marks), attribute.constraint)
        except ConversionError as failure:
            detail = f'The value of "{argument.name}" has the wrong type: {failure}.'
            context.report(error("Incorrect attribute value type", detail, expression.range))
            return unknown(attribute.type)

    def _attribute_from_blocks(self, blocks: list[Expanded], attribute: Attribute) -> Value:
        try:
            return convert(list_of([self.object(each) for each in blocks]), attribute.type)
        except MixedElements:
            # Terraform panics here.
            detail = "These blocks make one attribute, so their arguments must be of the same types."
            self._context.report(error("Incorrect attribute value type", detail, blocks[0].header))
            return unknown(attribute.type)

    def _block(self, body: Expanded) -> Value:
        """Where attributes may be written as blocks, Terraform loses the marks of a member as a whole."""
        value = self.object(body)
        return value if body.layout.is_lenient else value.with_marks(body.marks)

    def _blocks(self, parent: Expanded, name: str, nested: Nested, blocks: list[Expanded]) -> Value:
        attribute = parent.layout.schema.attributes[name]
        if nested.is_single:
            return self._single(parent, name, nested, blocks) or attribute.empty
        if nested.nesting == "map":
            labelled = self._labelled(name, list(takewhile(lambda each: not each.is_unknown, blocks)))
            if any(each.is_unknown for each in blocks):
                return unknown(attribute.type)
            return object_of(labelled) if attribute.type is DYNAMIC else map_of(labelled, nested.block.type)
        values = []
        for block in blocks:
            values.append(self._block(block))
            if block.is_unknown:
                return unknown(attribute.type)
        self._check_count(parent, name, nested, blocks)
        if attribute.type is DYNAMIC:
            return tuple_of(values)
        return (set_of if nested.nesting == "set" else list_of)(values, nested.block.type)

    def _single(self, parent: Expanded, name: str, nested: Nested, blocks: list[Expanded]) -> Value | None:
        if len(blocks) > 1:
            detail = f'There may be one "{name}" block here.'
            self._context.report(error(f"Duplicate {name} block", detail, blocks[1].header))
        if not blocks and nested.min_items == 1:
            at = _place_of_missing(parent)
            self._context.report(error(f"Missing {name} block", f'A "{name}" block is needed here.', at))
        return self.object(blocks[0]) if blocks else None

    def _labelled(self, name: str, blocks: list[Expanded]) -> dict[str, Value]:
        labelled: dict[str, Value] = {}
        for block in blocks:
            value = self._block(block)
            if block.label in labelled:
                detail = f'There is already a "{name}" block with the label "{block.label}".'
                self._context.report(error(f"Duplicate {name} block", detail, block.header))
            labelled.setdefault(block.label, value)
        return labelled

    def _check_count(self, parent: Expanded, name: str, nested: Nested, blocks: list[Expanded]) -> None:
        if len(blocks) < nested.min_items:
            detail = f'At least {nested.min_items} "{name}" blocks are needed.'
            self._context.report(error(f"Insufficient {name} blocks", detail, _place_of_missing(parent)))
        elif 0 < nested.max_items < len(blocks):
            detail = f'At most {nested.max_items} "{name}" blocks are allowed.'
            at = blocks[nested.max_items].layout.body.missing_item_range
            self._context.report(error(f"Too many {name} blocks", detail, at))
