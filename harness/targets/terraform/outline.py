"""The blocks and arguments of a configuration file, found without understanding its expressions.

It never fails: what is malformed is for Terraform to report.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple


class Token(NamedTuple):
    kind: str
    """`word`, `string`, `newline`, or the punctuation itself."""
    text: str
    """A string's text stops at its first interpolation, which is left as `${`."""


@dataclass(slots=True)
class Block:
    type: str = ""
    labels: tuple[str, ...] = ()
    arguments: dict[str, list[Token]] = field(default_factory=dict)
    blocks: list["Block"] = field(default_factory=list)
    regular: bool = True
    """For a file: whether all of it had the shape of blocks and arguments."""

    def children(self, block_type: str) -> list["Block"]:
        return [each for each in self.blocks if each.type == block_type]


_CODE = re.compile(
    r"""(?P<blank>[ \t\r\ufeff]+|(?:\#|//)[^\n]*|/\*.*?\*/)|(?P<newline>\n)|(?P<word>\w[\w-]*)
    |(?P<quote>")|<<-?(?P<heredoc>[\w-]+)\r?\n|(?P<mark>.)""",
    re.VERBOSE | re.DOTALL,
)
_QUOTED = re.compile(r'\\.|\$\$\{|%%\{|(?P<open>[$%]\{)|(?P<end>")|(?P<broken>\n)')
_HEREDOC = re.compile(r"\$\$\{|%%\{|(?P<open>[$%]\{)|^[ \t]*(?P<end>[\w-]+)[ \t]*\r?$", re.MULTILINE)
_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})|\\U(000[0-9a-fA-F]{5})")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_BROKEN = Token("broken", "")


def outline_of(path: str, text: str) -> Block:
    return _json_outline(text) if path.endswith(".json") else _native_outline(text)


def tokens_of(text: str) -> Iterator[Token]:
    """A template is one token, with all that is nested in it."""
    # Each open template is its closing text, and each open brace within one is "}".
    nesting: list[str] = []
    position = 0
    while position < len(text):
        if nesting and nesting[-1] != "}":
            outermost = len(nesting) == 1 and text[position - 1] != "}"
            start, (position, stop) = position, _scan_template(text, position, nesting[-1])
            if outermost:
                literal = _ESCAPE.sub(lambda found: chr(int(found[1] or found[2], 16)), text[start:position])
                yield Token("string", literal if stop == "open" else literal.removesuffix(nesting[0]))
            if stop == "open":
                nesting.append("}")
            else:
                nesting.pop()
                yield from [_BROKEN, Token("newline", "")] if stop == "broken" else []
            continue
        found = _CODE.match(text, position)
        assert found and found.lastgroup
        kind, word, position = found.lastgroup, found[found.lastgroup], found.end()
        if kind in ("quote", "heredoc"):
            nesting.append(word)
        elif nesting and word == "{":
            nesting.append("}")
        elif nesting and word == "}":
            nesting.pop()
        elif not nesting and kind != "blank":
            yield Token(word if kind == "mark" else kind, word)
    if nesting:
        yield _BROKEN


def _scan_template(text: str, position: int, closing: str) -> tuple[int, str]:
    """Where its literal text stops, and whether at an interpolation (`open`), its `end`, or `broken`."""
    for found in (_QUOTED if closing == '"' else _HEREDOC).finditer(text, position):
        if found.lastgroup and (found.lastgroup != "end" or found["end"] == closing):
            return found.end(), found.lastgroup
    return len(text), "broken"


def _native_outline(text: str) -> Block:
    file = Block()
    open_blocks = [file]
    for statement in _statements(tokens_of(text), file):
        match [token.kind for token in statement]:
            case ["word", "=", *_]:
                open_blocks[-1].arguments[statement[0].text] = statement[2:]
            case ["word", *labels, "{"] if set(labels) <= {"word", "string"}:
                block = Block(statement[0].text, tuple(token.text for token in statement[1:-1]))
                open_blocks[-1].blocks.append(block)
                open_blocks.append(block)
            case ["}"] if len(open_blocks) > 1:
                open_blocks.pop()
            case _:
                file.regular = False
    file.regular &= len(open_blocks) == 1
    return file


def _statements(tokens: Iterator[Token], file: Block) -> Iterator[list[Token]]:
    """Each argument, each block's header with its brace, and each block's closing brace."""
    statement: list[Token] = []
    awaited: list[str] = []
    for token in tokens:
        file.regular &= token is not _BROKEN
        if not awaited and token.kind in ("newline", "}"):
            yield from filter(None, [statement, [token] if token.kind == "}" else []])
            statement = []
            continue
        statement.append(token)
        if token.kind == "{" and not awaited and statement[1:2] != [Token("=", "=")]:
            yield statement
            statement = []
        elif token.kind in _CLOSERS:
            awaited.append(_CLOSERS[token.kind])
        elif token.kind in _CLOSERS.values():
            file.regular &= bool(awaited) and awaited.pop() == token.kind
    file.regular &= not awaited
    yield from filter(None, [statement])


class _Members(list[tuple[str, object]]):
    """A JSON object, in which a name may repeat."""


# JSON does not tell blocks from arguments: these are the blocks that matter here, with their labels.
_JSON_BLOCKS: dict[str, dict[str, int]] = {
    "": {"resource": 2, "data": 2, "ephemeral": 2, "action": 2, "module": 1, "provider": 1, "check": 1}
    | {"variable": 1, "output": 1, "terraform": 0, "locals": 0, "moved": 0, "removed": 0, "import": 0}
    | {"run": 1},
    "run": {"module": 0},
    "terraform": {"required_providers": 0, "backend": 1, "cloud": 0, "state_store": 1, "encryption": 0},
    "resource": {"provisioner": 1},
    "removed": {"provisioner": 1},
    "check": {"data": 2},
}


def _json_outline(text: str) -> Block:
    try:
        document = json.loads(text.removeprefix("\ufeff"), object_pairs_hook=_Members, parse_int=float)
        return _json_block("", (), _members(document))
    except (ValueError, RecursionError):
        return Block(regular=False)


def _json_block(block_type: str, labels: tuple[str, ...], members: Sequence[tuple[str, object]]) -> Block:
    block = Block(block_type, labels)
    for name, value in members:
        label_count = _JSON_BLOCKS.get(block_type, {}).get(name)
        if label_count is not None:
            block.blocks.extend(_json_blocks(name, (), label_count, value))
        elif name != "//":
            block.arguments[name] = list(_json_tokens(value))
    return block


def _json_blocks(
    block_type: str, labels: tuple[str, ...], label_count: int, value: object
) -> Iterator[Block]:
    if len(labels) < label_count:
        for label, inner in _members(value):
            yield from _json_blocks(block_type, (*labels, label), label_count, inner)
    elif isinstance(value, list):
        for body in [value] if isinstance(value, _Members) else value:
            yield _json_block(block_type, labels, _members(body))


def _members(value: object) -> list[tuple[str, object]]:
    """Those of an object, or of an array of objects."""
    if isinstance(value, _Members):
        return value
    return [member for item in value for member in _members(item)] if isinstance(value, list) else []


def _json_tokens(value: object) -> Iterator[Token]:
    if isinstance(value, str):
        yield Token("string", value)
    for name, inner in _members(value):
        yield from [Token("word", name), Token("=", "="), *_json_tokens(inner)]
