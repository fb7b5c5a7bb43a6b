"""The blocks and arguments of a configuration file, in one form for native and JSON syntax.

Nothing is checked: what is malformed is for the target to report.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Literal, NamedTuple

from reference_impl.diagnostics import Range, Source
from reference_impl.expressions.references import subexpressions
from reference_impl.limits import Exhausted, budget
from reference_impl.memo import SHARED_MEMO
from reference_impl.releases import DEFAULT_RELEASE
from reference_impl.syntax import body, nodes
from reference_impl.syntax.json_body import JsonBody
from reference_impl.syntax.parsing import recall_file

RESOURCE_MODES = ("resource", "data", "ephemeral")

_OVERRIDE = re.compile(r"(.*[_/])?override\.(tf|tofu)(\.json)?", re.DOTALL)
_WITHIN_RESOURCE = {"lifecycle": 0, "provisioner": 1, "connection": 0, "dynamic": 1}
# JSON does not tell blocks from arguments: these are the blocks that matter here, with how many labels.
_JSON_BLOCKS: dict[str, dict[str, int]] = {
    "configuration": dict.fromkeys(RESOURCE_MODES, 2)
    | dict.fromkeys(("module", "provider", "check", "variable", "output"), 1)
    | dict.fromkeys(("terraform", "locals", "moved", "removed", "import"), 0),
    "terraform": {"required_providers": 0, "backend": 1, "cloud": 0, "state_store": 1, "encryption": 0},
    "check": {"data": 2},
    "dynamic": {"content": 0},
    "provider": {"dynamic": 1},
    "content": {"dynamic": 1},
    **dict.fromkeys((*RESOURCE_MODES, "removed"), _WITHIN_RESOURCE),
}


class Argument(NamedTuple):
    expression: nodes.Expression
    range: Range
    """From the name to the end of the value."""


@dataclass(slots=True, eq=False)
class Block:
    type: str
    labels: tuple[str, ...]
    range: Range
    """All of it. In JSON, the whole property, which may hold other blocks of the same type."""
    arguments: dict[str, Argument] = field(default_factory=dict)
    blocks: list["Block"] = field(default_factory=list)
    is_sound: bool = False
    """For a file: whether it has no syntax error."""

    def children(self, *types: str) -> list["Block"]:
        return [each for each in self.blocks if each.type in types]

    def expression(self, name: str) -> nodes.Expression | None:
        return self.arguments[name].expression if name in self.arguments else None

    def walk(self) -> Iterator["Block"]:
        yield self
        for block in self.blocks:
            yield from block.walk()


def is_configuration(name: str) -> bool:
    return name.endswith((".tf", ".tf.json", ".tofu", ".tofu.json")) and not name.startswith(".")


def is_override(path: str) -> bool:
    return _OVERRIDE.fullmatch(path) is not None


def parse(path: str, text: str, kind: Literal["configuration", "variables"] = "configuration") -> Block:
    """The file as one block."""
    file = Block(kind, (), Range(Source(path, text), 0, len(text)))
    try:
        with budget():
            source, parsed, diagnostics = recall_file(file.range.source, DEFAULT_RELEASE, SHARED_MEMO)
            file.range, file.is_sound = Range(source, 0, len(text)), not diagnostics
            match parsed:
                case body.NativeBody() as native:
                    _fill_from_native(file, native)
                case JsonBody(value=value):
                    _fill_from_json(file, value)
    except Exhausted:
        pass  # The reference will say the same of it, and a real binary may do better.
    return file


def _fill_from_native(block: Block, native: body.NativeBody) -> None:
    block.arguments = {name: Argument(each.expression, each.range) for name, each in native.arguments.items()}
    for each in native.blocks:
        child = Block(each.type, tuple(each.labels), each.type_range._replace(end=_end_of(each)))
        assert isinstance(each.body, body.NativeBody)
        _fill_from_native(child, each.body)
        block.blocks.append(child)


def _end_of(block: body.Block) -> int:
    """Past its closing brace. A block that is never closed is given no extent, so that it is left alone."""
    tokens, depth = block.open_range.source.tokens, 0
    for index in range(bisect_left(tokens, block.open_range.start, key=itemgetter(1)), len(tokens)):
        kind, _, end = tokens[index]
        depth += (kind == "{") - (kind == "}")
        if depth == 0:
            return end if kind == "}" else block.type_range.start
    return block.type_range.start


def _fill_from_json(block: Block, value: nodes.Expression) -> None:
    for key, member in _properties(value):
        whole = key.range.through(member.range)
        label_count = _JSON_BLOCKS.get(block.type, {}).get(key.text)
        if label_count is not None:
            for labels, inner in _json_bodies((), label_count, member):
                block.blocks.append(Block(key.text, labels, whole))
                _fill_from_json(block.blocks[-1], inner)
        elif key.text != "//":
            block.arguments[key.text] = Argument(member, whole)


def _json_bodies(
    labels: tuple[str, ...], label_count: int, value: nodes.Expression
) -> Iterator[tuple[tuple[str, ...], nodes.Expression]]:
    if len(labels) < label_count:
        for label, inner in _properties(value):
            yield from _json_bodies((*labels, label.text), label_count, inner)
    else:
        yield from ((labels, each) for each in _objects(value))


def _objects(value: nodes.Expression) -> list[nodes.JsonObject]:
    items = value.items if isinstance(value, nodes.Tuple) else [value]
    return [each for each in items if isinstance(each, nodes.JsonObject)]


def _properties(value: nodes.Expression) -> list[tuple[nodes.JsonString, nodes.Expression]]:
    return [item for each in _objects(value) for item in each.items]


def literal(expression: nodes.Expression | None) -> str | None:
    """The text of a string in which nothing is computed."""
    match expression:
        case nodes.JsonString(text=text) if "${" not in text and "%{" not in text:
            return text
        case nodes.Template(parts=parts) if all(isinstance(part, nodes.Text) for part in parts):
            return "".join(part.text for part in parts if isinstance(part, nodes.Text))
        case _:
            return None


def key_name(key: nodes.Expression) -> str | None:
    return key.name if isinstance(key, nodes.Variable) else literal(key)


def members(expression: nodes.Expression | None) -> dict[str, Argument]:
    """Those of an object that have a constant name."""
    items = expression.items if isinstance(expression, nodes.Object | nodes.JsonObject) else []
    named = ((key_name(key), Argument(value, key.range.through(value.range))) for key, value in items)
    return {name: member for name, member in named if name is not None}


def parts_of(expression: nodes.Expression) -> list[nodes.Expression]:
    """The expressions directly within one. Those of a `for` have its names in scope, but for the first."""
    match expression:
        case nodes.Object() | nodes.JsonObject():
            return [part for item in expression.items for part in item[key_name(item[0]) is not None :]]
        case nodes.For(collection=collection, key=key, value=value, condition=condition):
            return [collection, *filter(None, (key, value, condition))]
        case nodes.JsonString() if literal(expression) is not None:
            return []
        case _:
            return subexpressions(expression)


def descendants(expression: nodes.Expression) -> Iterator[nodes.Expression]:
    pending = [expression]
    while pending:
        yield (node := pending.pop())
        pending += reversed(parts_of(node))
