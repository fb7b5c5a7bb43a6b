"""A body read against a schema, before anything is evaluated: its arguments, blocks and `dynamic` blocks."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from reference_impl import limits
from reference_impl.diagnostics import Diagnostic, error
from reference_impl.schemas.model import Attribute, Block, Nested
from reference_impl.syntax import body as syntax
from reference_impl.syntax import static
from reference_impl.syntax.body import Argument, Body, Content, Schema
from reference_impl.syntax.nodes import Expression
from reference_impl.values.types import PRIMITIVES, Collection, ListOf, MapOf, ObjectOf, SetOf, TupleOf

_DYNAMIC = "dynamic"


class Written(NamedTuple):
    """An expression, and the iterators that it sees."""

    expression: Expression
    iterators: frozenset[str] = frozenset()


@dataclass(slots=True, eq=False)
class Dynamic:
    """The arguments of a `dynamic` block."""

    iterator: str
    for_each: Expression
    labels: list[Expression] = field(default_factory=list)
    faults: list[Diagnostic] = field(default_factory=list)
    """Of the labels and the content. They show only if `for_each` is sound."""


@dataclass(slots=True, eq=False)
class WrittenBlock:
    name: str
    header: syntax.Block
    layout: "Layout | None"
    """None for a `dynamic` block that has no content."""
    dynamic: Dynamic | None = None


@dataclass(slots=True, eq=False)
class Layout:
    schema: Block
    body: Body
    iterators: frozenset[str]
    is_lenient: bool
    """Whether an attribute that holds objects may be written as blocks."""
    nested: dict[str, Nested]
    """What is to be written as blocks."""
    arguments: dict[str, Argument]
    diagnostics: list[Diagnostic]
    blocks: list[WrittenBlock] = field(default_factory=list)

    def expansion_expressions(self, *, in_attributes: bool = True) -> Iterator[Written]:
        """The `for_each` and labels of every `dynamic` block, at any depth.

        When Terraform gathers the values for these, it does not look inside an attribute written as blocks.
        """
        for block in self.blocks:
            if dynamic := block.dynamic:
                yield Written(dynamic.for_each, self.iterators)
                yield from (Written(each, self.iterators | {dynamic.iterator}) for each in dynamic.labels)
            if block.layout and (in_attributes or self.schema.attributes[block.name].is_block):
                yield from block.layout.expansion_expressions(in_attributes=in_attributes)

    def argument_expressions(self) -> Iterator[Written]:
        yield from (Written(each.expression, self.iterators) for each in self.arguments.values())
        for block in self.blocks:
            if block.layout:
                yield from block.layout.argument_expressions()


def layout_of(body: Body, schema: Block) -> Layout:
    return _read(body, schema, frozenset(), _is_of_the_old_sdk(schema))


def _read(body: Body, schema: Block, iterators: frozenset[str], is_lenient: bool) -> Layout:
    limits.spend(1 + len(schema.attributes) // 8)
    nested = {name: each.nested for name, each in schema.attributes.items() if each.is_block and each.nested}
    if is_lenient:
        nested |= _attributes_as_blocks(body, schema)
    arguments = {name: each for name, each in schema.attributes.items() if name not in nested}
    labels = {name: ("key",) if each.nesting == "map" else () for name, each in nested.items()}
    required = [name for name, each in arguments.items() if each.required]
    content, diagnostics = body.content(Schema(required, arguments.keys(), {**labels, _DYNAMIC: ("type",)}))
    layout = Layout(schema, body, iterators, is_lenient, nested, content.arguments, diagnostics)
    for block in content.blocks:
        if block.type != _DYNAMIC:
            inner = _read_nested(layout, block.type, block.body, iterators)
            layout.blocks.append(WrittenBlock(block.type, block, inner))
        elif (name := block.labels[0]) not in nested:
            detail = f'There is no block type "{name}" here for a dynamic block to generate.'
            diagnostics.append(error("Unsupported block type", detail, block.label_ranges[0]))
        elif written := _read_dynamic(layout, block, len(labels[name])):
            layout.blocks.append(written)
    return layout


def _read_nested(parent: Layout, name: str, body: Body, iterators: frozenset[str]) -> Layout:
    schema = parent.nested[name].block
    is_lenient = parent.is_lenient and (parent.schema.attributes[name].is_block or _is_of_the_old_sdk(schema))
    return _read(body, schema, iterators, is_lenient)


def _read_dynamic(parent: Layout, block: syntax.Block, label_count: int) -> WrittenBlock | None:
    name = block.labels[0]
    required = ("for_each", "labels") if label_count else ("for_each",)
    content, faults = block.body.content(Schema(required, ("iterator",), {"content": ()}))
    iterator = None if faults else _iterator(content, name, faults)
    parent.diagnostics += faults
    if iterator is None:
        return None
    dynamic = Dynamic(iterator, content.arguments["for_each"].expression)
    if label_count:
        _read_labels(dynamic, content.arguments["labels"].expression, name, label_count)
    if not dynamic.faults and not content.blocks:
        detail = f'A dynamic block needs a content block, for the body of each "{name}" block.'
        dynamic.faults.append(error("Missing dynamic content block", detail, content.missing_item_range))
    elif not dynamic.faults and len(content.blocks) > 1:
        at = content.blocks[1].definition_range
        dynamic.faults.append(error("Extraneous dynamic content block", "There may be one.", at))
    if not content.blocks:
        return WrittenBlock(name, block, None, dynamic)
    inner = _read_nested(parent, name, content.blocks[0].body, parent.iterators | {iterator})
    return WrittenBlock(name, block, inner, dynamic)


def _iterator(content: Content, default: str, faults: list[Diagnostic]) -> str | None:
    if "iterator" not in content.arguments:
        return default
    expression = content.arguments["iterator"].expression
    traversal = static.as_traversal(expression)
    if traversal is None:
        faults.append(static.required("a reference", expression))
    elif traversal.steps:
        faults.append(error("Invalid dynamic iterator name", "It must be one name.", expression.range))
    else:
        return traversal.root
    return None


def _read_labels(dynamic: Dynamic, expression: Expression, name: str, count: int) -> None:
    labels = static.as_list(expression)
    detail = f'A "{name}" block has {count} label.'
    if labels is None:
        dynamic.faults.append(static.required("a list", expression))
        return
    dynamic.labels = labels
    if len(labels) > count:
        dynamic.faults.append(error("Extraneous dynamic block label", detail, labels[count].range))
    elif len(labels) < count:
        dynamic.faults.append(error("Insufficient dynamic block labels", detail, expression.range))


def _attributes_as_blocks(body: Body, schema: Block) -> dict[str, Nested]:
    """Each list or set of objects that is not written as an argument. All of their parts are optional."""
    objects = {
        name: each.type.element
        for name, each in schema.attributes.items()
        if not each.is_block
        and isinstance(each.type, ListOf | SetOf)
        and isinstance(each.type.element, ObjectOf)
    }
    given = body.partial_content(Schema(optional=objects.keys()))[0].arguments if objects else {}
    return {
        name: Nested(
            "list", Block({key: Attribute(each, optional=True) for key, each in of.attributes.items()})
        )
        for name, of in objects.items()
        if name not in given
    }


def _is_of_the_old_sdk(schema: Block) -> bool:
    """Terraform takes attributes as blocks unless the schema has a type that its first plugin SDK lacked."""
    for attribute in schema.attributes.values():
        of = attribute.type
        if attribute.nested:
            if not (attribute.is_block and _is_of_the_old_sdk(attribute.nested.block)):
                return False
        elif (
            isinstance(of, ObjectOf | TupleOf)
            or (isinstance(of, MapOf) and isinstance(of.element, ObjectOf))
            or (
                isinstance(of, Collection)
                and isinstance(of.element, Collection)
                and of.element.element not in PRIMITIVES
            )
        ):
            return False
    return True
