"""Bodies made of two others: one laid over by an override file, and one with an escaping block."""

from dataclasses import replace

from reference_impl.config.reader import Reader
from reference_impl.diagnostics import Diagnostic, error
from reference_impl.syntax.body import Argument, Block, Body, Content, Schema, missing_arguments

ESCAPING_BLOCK = "_"
"""What stands in it goes to the provider or the module, even under a meta-argument's name."""


class _Pair(Body):
    def __init__(self, first: Body, second: Body) -> None:
        self.first = first
        self.second = second
        self.missing_item_range = first.missing_item_range

    def just_attributes(self) -> tuple[dict[str, Argument], list[Diagnostic]]:
        first, first_diagnostics = self.first.just_attributes()
        second, second_diagnostics = self.second.just_attributes()
        return first | second, first_diagnostics + second_diagnostics


class OverriddenBody(_Pair):
    """The first must be complete by itself, and Terraform overlooks what neither should hold."""

    def partial_content(self, schema: Schema) -> tuple[Content, Body, list[Diagnostic]]:
        base, base_rest, base_diagnostics = self.first.partial_content(schema)
        override, override_rest, diagnostics = self.second.partial_content(_all_optional(schema))
        replaced = set(map(_generated_type, override.blocks))
        blocks = [block for block in base.blocks if _generated_type(block) not in replaced] + override.blocks
        content = Content(base.arguments | override.arguments, blocks, self.missing_item_range)
        return content, OverriddenBody(base_rest, override_rest), base_diagnostics + diagnostics

    def refuse_all(self) -> list[Diagnostic]:
        return []


class _JoinedBody(_Pair):
    def partial_content(self, schema: Schema) -> tuple[Content, Body, list[Diagnostic]]:
        first, first_rest, diagnostics = self.first.partial_content(_all_optional(schema))
        second, second_rest, second_diagnostics = self.second.partial_content(_all_optional(schema))
        content = Content(
            second.arguments | first.arguments, first.blocks + second.blocks, self.missing_item_range
        )
        diagnostics += second_diagnostics + missing_arguments(schema, content)
        diagnostics += [
            error("Duplicate argument", f'"{name}" is also set outside this block.', argument.name_range)
            for name, argument in second.arguments.items()
            if name in first.arguments
        ]
        return content, _JoinedBody(first_rest, second_rest), diagnostics

    def refuse_all(self) -> list[Diagnostic]:
        return self.first.refuse_all() + self.second.refuse_all()


def _generated_type(block: Block) -> str:
    return block.labels[0] if block.type == "dynamic" else block.type


def _all_optional(schema: Schema) -> Schema:
    return replace(schema, required=(), optional=(*schema.required, *schema.optional))


def with_escaped(reader: Reader, rest: Body, content: Content) -> Body:
    """What meta-arguments leave of a body, with the contents of its escaping block."""
    escaping = only_block(reader, content, ESCAPING_BLOCK, "Duplicate escaping block")
    return _JoinedBody(rest, escaping.body) if escaping else rest


def only_block(reader: Reader, content: Content, block_type: str, summary: str) -> Block | None:
    """The first block of a type. Any further one is an error."""
    blocks = blocks_of(content, block_type)
    for extra in blocks[1:]:
        reader.error(summary, f'There may be one "{block_type}" block here.', extra.definition_range)
    return blocks[0] if blocks else None


def blocks_of(content: Content, *block_types: str) -> list[Block]:
    return [block for block in content.blocks if block.type in block_types]


def refuse_reserved_blocks(reader: Reader, content: Content, holder: str, *block_types: str) -> None:
    for block in blocks_of(content, *block_types):
        detail = f'"{block.type}" is kept for a later release of Terraform.'
        reader.error(f"Reserved block type name in {holder} block", detail, block.type_range)
