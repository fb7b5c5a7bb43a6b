"""A JSON value read as the body of a file or block."""

from dataclasses import dataclass

from reference_impl.diagnostics import Diagnostic, Range, error
from reference_impl.syntax.body import Argument, Block, Body, Content, Schema, missing_arguments
from reference_impl.syntax.nodes import Expression, JsonObject, JsonString, Keyword, Tuple

_COMMENT = "//"


@dataclass(slots=True, eq=False)
class JsonBody(Body):
    value: Expression
    taken: frozenset[str] = frozenset()
    """The properties that an earlier schema has named."""

    def __post_init__(self) -> None:
        source, start, end = self.value.range
        at = end - 1 if isinstance(self.value, JsonObject) else start
        self.missing_item_range = Range(source, at, at + 1)

    def partial_content(self, schema: Schema) -> tuple[Content, Body, list[Diagnostic]]:
        content = Content({}, [], self.missing_item_range)
        diagnostics: list[Diagnostic] = []
        for key, value in _properties(self.value, diagnostics):
            if key.text in self.taken:
                continue
            if schema.has_argument(key.text):
                diagnostics += _add_argument(content.arguments, key, value, "Duplicate argument")
            elif key.text in schema.blocks:
                content.blocks += _blocks([key], schema.blocks[key.text], value, diagnostics)
        rest = JsonBody(self.value, self.taken | schema.names())
        return content, rest, diagnostics + missing_arguments(schema, content)

    def just_attributes(self) -> tuple[dict[str, Argument], list[Diagnostic]]:
        if not isinstance(self.value, JsonObject):
            return {}, [_wrong_type(self.value, "an object of arguments")]
        arguments: dict[str, Argument] = {}
        diagnostics = []
        for key, value in self._remaining():
            diagnostics += _add_argument(arguments, key, value, "Duplicate attribute definition")
        return arguments, diagnostics

    def refuse_all(self) -> list[Diagnostic]:
        summary = "Extraneous JSON object property"
        return [
            error(summary, f'There is no argument or block type "{key.text}" here.', key.range)
            for key, _ in self._remaining()
        ]

    def _remaining(self) -> list[tuple[JsonString, Expression]]:
        return [
            (key, value)
            for key, value in _properties(self.value, [])
            if key.text != _COMMENT and key.text not in self.taken
        ]


def _is_null(value: Expression) -> bool:
    return isinstance(value, Keyword) and value.value is None


def _wrong_type(value: Expression, wanted: str) -> Diagnostic:
    return error("Incorrect JSON value type", f"This must be {wanted}.", value.range)


def _properties(value: Expression, diagnostics: list[Diagnostic]) -> list[tuple[JsonString, Expression]]:
    """The properties of an object, or of each object in an array."""
    if _is_null(value):
        return []
    properties = []
    for member in value.items if isinstance(value, Tuple) else [value]:
        if isinstance(member, JsonObject):
            properties += member.items
        else:
            diagnostics.append(_wrong_type(member, "an object of arguments, blocks or labels"))
    return properties


def _add_argument(
    arguments: dict[str, Argument], key: JsonString, value: Expression, duplicate_summary: str
) -> list[Diagnostic]:
    if first := arguments.get(key.text):
        return [error(duplicate_summary, f'"{key.text}" is already set at {first.range}.', key.range)]
    arguments[key.text] = Argument(key.text, value, key.range, key.range.through(value.range))
    return []


def _blocks(
    header: list[JsonString], label_names: tuple[str, ...], value: Expression, diagnostics: list[Diagnostic]
) -> list[Block]:
    """The blocks under a type and the labels read so far. Each label is one more level of objects."""
    if label_names:
        properties = _properties(value, diagnostics)
        if not properties:
            detail = f"This needs a property, whose name is the {label_names[0]} of the block."
            diagnostics.append(error("Missing block label", detail, value.range))
        return [
            block
            for label, inner in properties
            for block in _blocks([*header, label], label_names[1:], inner, diagnostics)
        ]
    if not isinstance(value, JsonObject | Tuple):
        if not _is_null(value):
            diagnostics.append(_wrong_type(value, f'a "{header[0].text}" block or an array of them'))
        return []
    kind, *labels = header
    opener = value.range._replace(end=value.range.start + 1)
    names, ranges = [label.text for label in labels], [label.range for label in labels]
    bodies = value.items if isinstance(value, Tuple) else [value]
    return [Block(kind.text, names, JsonBody(body), kind.range, ranges, opener, opener) for body in bodies]
