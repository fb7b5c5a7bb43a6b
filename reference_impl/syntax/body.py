"""The structure of a file, as one interface over native and JSON syntax, and its native form."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from reference_impl.diagnostics import Diagnostic, Range, error
from reference_impl.syntax.nodes import Expression


@dataclass(frozen=True, slots=True)
class Schema:
    """What a body may hold."""

    required: Collection[str] = ()
    optional: Collection[str] = ()
    blocks: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Each block type, with the names of its labels."""

    def has_argument(self, name: str) -> bool:
        return name in self.optional or name in self.required

    def names(self) -> set[str]:
        return {*self.required, *self.optional, *self.blocks}

    def without(self, names: Collection[str]) -> "Schema":
        return Schema(
            [name for name in self.required if name not in names],
            [name for name in self.optional if name not in names],
            {name: labels for name, labels in self.blocks.items() if name not in names},
        )


@dataclass(slots=True, eq=False)
class Argument:
    name: str
    expression: Expression
    name_range: Range
    range: Range


@dataclass(slots=True, eq=False)
class Block:
    type: str
    labels: list[str]
    body: "Body"
    type_range: Range
    label_ranges: list[Range]
    definition_range: Range
    """The header in native syntax; the opening brace or bracket in JSON."""
    open_range: Range


@dataclass(slots=True, eq=False)
class Content:
    """The part of a body that fits a schema, in source order."""

    arguments: dict[str, Argument]
    blocks: list[Block]
    missing_item_range: Range


class Body(ABC):
    """The inside of a file or block. Only a schema can tell arguments from blocks in JSON."""

    missing_item_range: Range
    """Where something absent is reported."""

    @abstractmethod
    def partial_content(self, schema: Schema) -> "tuple[Content, Body, list[Diagnostic]]":
        """What fits the schema, and a body of all that the schema does not name."""

    @abstractmethod
    def just_attributes(self) -> tuple[dict[str, Argument], list[Diagnostic]]:
        """Every argument of a body that allows any names, and no blocks."""

    @abstractmethod
    def refuse_all(self) -> list[Diagnostic]:
        """An error for each item, for a body that is left over once every schema has had its share."""

    def content(self, schema: Schema) -> tuple[Content, list[Diagnostic]]:
        """What fits the schema. Anything else is an error."""
        content, rest, diagnostics = self.partial_content(schema)
        return content, diagnostics + rest.refuse_all()

    def uses(self, names: Collection[str]) -> Collection[str]:
        """Those of the names that are written here, as arguments or as block types."""
        return self.partial_content(Schema(optional=names))[0].arguments


def missing_arguments(schema: Schema, content: Content) -> list[Diagnostic]:
    return [
        error("Missing required argument", f'"{name}" must be set here.', content.missing_item_range)
        for name in schema.required
        if name not in content.arguments
    ]


@dataclass(slots=True, eq=False)
class NativeBody(Body):
    arguments: dict[str, Argument]
    blocks: list[Block]
    missing_item_range: Range
    first_block: Block | None
    """Outlives `partial_content`: `just_attributes` refuses even a block that a schema has taken."""

    def partial_content(self, schema: Schema) -> tuple[Content, Body, list[Diagnostic]]:
        content = Content({}, [], self.missing_item_range)
        rest = NativeBody({}, [], self.missing_item_range, self.first_block)
        for name, argument in self.arguments.items():
            (content if schema.has_argument(name) else rest).arguments[name] = argument
        diagnostics = missing_arguments(schema, content)
        for block in self.blocks:
            if block.type not in schema.blocks:
                rest.blocks.append(block)
            elif len(block.labels) == len(schema.blocks[block.type]):
                content.blocks.append(block)
            else:
                diagnostics.append(_wrong_labels(block, schema.blocks[block.type]))
        return content, rest, diagnostics

    def uses(self, names: Collection[str]) -> Collection[str]:
        types = {block.type for block in self.blocks}
        return [name for name in names if name in self.arguments or name in types]

    def just_attributes(self) -> tuple[dict[str, Argument], list[Diagnostic]]:
        diagnostics = []
        if block := self.first_block:
            detail = "Only arguments can be written here."
            diagnostics.append(error(f'Unexpected "{block.type}" block', detail, block.type_range))
        return dict(self.arguments), diagnostics

    def refuse_all(self) -> list[Diagnostic]:
        return [
            error("Unsupported argument", f'There is no argument "{name}" here.', argument.name_range)
            for name, argument in self.arguments.items()
        ] + [
            error("Unsupported block type", f'There is no block type "{block.type}" here.', block.type_range)
            for block in self.blocks
        ]


def _wrong_labels(block: Block, names: tuple[str, ...]) -> Diagnostic:
    detail = f"The labels of a {block.type} block are: {', '.join(names) or 'none'}."
    if len(block.labels) > len(names):
        return error(f"Extraneous label for {block.type}", detail, block.label_ranges[len(names)])
    return error(f"Missing {names[len(block.labels)]} for {block.type}", detail, block.open_range)
