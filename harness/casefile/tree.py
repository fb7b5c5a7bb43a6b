"""YAML 1.2 as a tree that knows where each of its parts stands in the text.

It is built from the C parser's events, with no recursion: PyYAML's own composer overflows the C stack on deep
input, and expands aliases without limit.
"""

import json
import re
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any, Literal

import yaml

from harness.observation import Json
from harness.wording import shorten

LARGEST_FILE = 8 * 1024**2
DEEPEST = 200
QUOTING_HINT = (
    "Put the expression in single quotes, as in expr: '[\"a\", 1]', or on the lines after `expr: |`."
)
BLOCK_HINT = "Write `|` after the key, and the text on the lines below it."

_TOO_DEEP = f"the file is nested more than {DEEPEST} levels deep."
_WORDS: dict[str, Json] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_DECIMAL = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_RADIX = re.compile(r"0o[0-7]+|0x[0-9a-fA-F]+")
_NOT_FINITE = re.compile(r"[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)")
_COMMENT = re.compile(r"[ \t]+#")
_CORE_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq")}
_BINARY_TAG = "tag:yaml.org,2002:binary"
# The parser follows YAML 1.1 in ending lines at these, so it is shown noncharacters in their place.
_OLD_BREAKS, _STAND_INS = "\x85\u2028\u2029", "\ufdd0\ufdd1\ufdd2"
# JSON may write one character as two escapes, which the parser refuses. It is shown another noncharacter in
# place of their backslashes, so that every position stays.
_ESCAPE = re.compile(r"(\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2})|\\.")
_HIDDEN_BACKSLASH = "\ufdd3"
_HIDDEN_PAIR = re.compile(f"(?:{_HIDDEN_BACKSLASH}u[dD][89a-fA-F][0-9a-fA-F]{{2}}){{2}}")


class Problem(Exception):
    """A mistake in a case file, at a line counted from 1."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


class Problems(Problem):
    """Several, each of which is worth telling."""

    def __init__(self, each: list[Problem]) -> None:
        super().__init__(each[0].line, str(each[0]))
        self.each = each


class Mistakes:
    """Notes a Problem that ends a `with` block, so that the search for others can go on."""

    def __init__(self) -> None:
        self.found: list[Problem] = []

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, Problem):
            self.found += error.each if isinstance(error, Problems) else [error]
        return isinstance(error, Problem)

    def check(self) -> None:
        if self.found:
            raise Problems(self.found)


@dataclass(slots=True)
class Node:
    line: int
    column: int
    start: int
    end: int
    is_alias: bool = False
    size: int = 1
    """In bytes, with aliases expanded."""
    height: int = 0

    def find(self, *path: str | int) -> "Node":
        node = self
        for key in path:
            node = node.child(key)
        return node

    def child(self, key: str | int) -> "Node":
        raise KeyError(key)

    def line_of(self, key: str) -> int:
        return self.line


@dataclass(slots=True)
class Scalar(Node):
    text: str = ""
    style: Literal["plain", "quoted", "block"] = "plain"
    before_comment: bool = False
    is_binary: bool = False
    """The text is base64."""

    @property
    def is_null(self) -> bool:
        return self.style == "plain" and _WORDS.get(self.text, False) is None

    def value(self) -> Json:
        if self.style != "plain":
            return self.text
        if self.text[:1].isalpha():
            return _WORDS.get(self.text, self.text)
        if _RADIX.fullmatch(self.text):
            return Decimal(int(self.text, 0))
        if _DECIMAL.fullmatch(self.text):
            try:
                return Decimal(self.text)
            except ArithmeticError:
                raise Problem(self.line, "this number's exponent is out of range.") from None
        if _NOT_FINITE.fullmatch(self.text):
            raise Problem(self.line, f"Terraform's JSON has no `{self.text}`. Quote it if you mean the text.")
        return _WORDS.get(self.text, self.text)


@dataclass(slots=True)
class Sequence(Node):
    is_flow: bool = False
    items: list[Node] = field(default_factory=list)

    def child(self, key: str | int) -> Node:
        return self.items[int(key)]


@dataclass(slots=True)
class Mapping(Node):
    is_flow: bool = False
    written: list[tuple[Scalar, Node]] = field(default_factory=list)
    """The entries as they stand in the text, merge keys included."""
    entries: dict[str, tuple[Scalar, Node]] = field(default_factory=dict)
    """The entries after merging."""

    def child(self, key: str | int) -> Node:
        return self.entries[str(key)][1]

    def line_of(self, key: str) -> int:
        return self.entries[key][0].line if key in self.entries else self.line


def items_at(owner: Node, key: str) -> list[Node]:
    """Those of the list at this key, or else its one value."""
    if not (isinstance(owner, Mapping) and key in owner.entries):
        return []
    value = owner.child(key)
    return list(value.items) if isinstance(value, Sequence) else [value]


def parse_tree(text: str, content: str = "a list of `cases`", mistakes: Mistakes | None = None) -> Node:
    """Raises Problem. Those that leave a tree to be read are noted in `mistakes` instead, if it is given."""
    builder = _Builder(text, mistakes or nullcontext())
    parser = yaml.CBaseLoader(builder.text)
    try:
        while (event := parser.get_event()) is not None:
            builder.take(event)
    except yaml.reader.ReaderError as error:
        line = builder.text.encode().count(b"\n", 0, error.position) + 1
        if error.character == 0:
            raise Problem(
                line, "this line has a NUL, as UTF-16 with no BOM does. Save the file as UTF-8."
            ) from None
        raise Problem(line, 'a control character cannot stand in YAML. Write it as in "\\u001b".') from None
    except yaml.MarkedYAMLError as error:
        raise _syntax_problem(error, text) from None
    if not builder.document:
        raise Problem(1, f"the file is empty. It should have {content}.")
    return builder.document[0]


def _syntax_problem(error: Any, text: str) -> Problem:
    lines = re.split(r"\r\n?|\n", text)
    line = min(error.problem_mark.line, len(lines) - 1)
    if re.match(r" *(- +)*-?\t", lines[line]):
        return Problem(line + 1, "this line is indented with a tab. YAML allows only spaces.")
    if "nesting depth" in error.problem:
        # The parser's own limit, which it can reach while it looks ahead.
        return Problem(line + 1, _TOO_DEEP)
    if lines[line].startswith("```"):
        return Problem(line + 1, "this line is a Markdown fence. Keep only the YAML between the fences.")
    for number in (line, max(line - 1, 0)):
        if re.search(r"(^ *-?|:)\xa0", lines[number]):
            return Problem(number + 1, "this line has a no-break space (U+00A0) where YAML needs a space.")
    message = f"this is not valid YAML: {error.problem}"
    began = min(error.context_mark.line, line) if error.context_mark else line
    if began != line:
        message += f" ({error.context} from line {began + 1})"
    if any("expr:" in lines[number] for number in (began, line)):
        return Problem(line + 1, f"{message}. {QUOTING_HINT}")
    if _is_in_bare_text(lines, line):
        return Problem(line + 1, f"{message}. {BLOCK_HINT}")
    return Problem(line + 1, f"{message}.")


def _is_in_bare_text(lines: list[str], line: int) -> bool:
    """Whether the nearest key at or above the line is a `config` or a Terraform file with no `|`."""
    keys = (re.match(r" *(?:- +)*([\w./-]+):(?: +(.?)|$)", each) for each in reversed(lines[: line + 1]))
    key = next(filter(None, keys), None)
    return key is not None and (key[1] == "config" or key[1].endswith(".tf")) and key[2] != "|"


class _Builder:
    def __init__(self, text: str, noting: AbstractContextManager[None]) -> None:
        self._noting = noting
        self._has_pairs = "\\ud" in text or "\\uD" in text
        if self._has_pairs:
            text = _ESCAPE.sub(
                lambda found: found[1].replace("\\", _HIDDEN_BACKSLASH) if found[1] else found[0], text
            )
        self._has_old_breaks = any(each in text for each in _OLD_BREAKS)
        self.text = text.translate(str.maketrans(_OLD_BREAKS, _STAND_INS)) if self._has_old_breaks else text
        self.document: list[Node] = []
        self._open: list[tuple[Sequence | Mapping, list[Node]]] = []
        self._anchors: dict[str, Node] = {}
        self._size = len(text.encode())

    def take(self, event: Any) -> None:
        match event:
            case yaml.ScalarEvent():
                self._add(self._begin(self._scalar(event), event))
            case yaml.MappingStartEvent() | yaml.SequenceStartEvent():
                kind = Mapping if isinstance(event, yaml.MappingStartEvent) else Sequence
                node = kind(*_place(event), height=1, is_flow=bool(event.flow_style))
                self._begin(node, event)
                self._open.append((node, []))
            case yaml.CollectionEndEvent():
                self._add(self._close(_place(event)[3]))
            case yaml.AliasEvent():
                self._add(self._alias(event))
            case yaml.DocumentStartEvent() if self.document:
                raise Problem(_place(event)[0], "a second YAML document begins here. A case file holds one.")

    def _scalar(self, event: Any) -> Scalar:
        text = (
            event.value.translate(str.maketrans(_STAND_INS, _OLD_BREAKS))
            if self._has_old_breaks
            else event.value
        )
        if self._has_pairs:
            text = _HIDDEN_PAIR.sub(lambda found: _read_pair(found[0], event.style), text)
        scalar = Scalar(*_place(event), size=len(text.encode()) + 1, text=text)
        scalar.is_binary = event.tag == _BINARY_TAG and self._is_in_files()
        if event.style in ("|", ">"):
            scalar.style = "block"
        elif event.tag == "tag:yaml.org,2002:str" or (event.style and not event.tag):
            scalar.style = "quoted"
        else:
            scalar.before_comment = _COMMENT.match(self.text, scalar.end) is not None
        return scalar

    def _is_in_files(self) -> bool:
        keys = self._open[-2][1] if len(self._open) > 1 else []
        return bool(keys) and isinstance(keys[-1], Scalar) and keys[-1].text == "files"

    def _begin(self, node: Node, event: Any) -> Node:
        if event.tag and event.tag not in _CORE_TAGS and not (isinstance(node, Scalar) and node.is_binary):
            if isinstance(node, Scalar):
                # So that it is not called empty too.
                node.style = "quoted"
                node.text = f"{event.tag} {node.text}"
            with self._noting:
                raise Problem(node.line, f"YAML reads `{shorten(event.tag, 40)}` as a tag. {QUOTING_HINT}")
        self._check_depth(node)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _check_depth(self, node: Node) -> None:
        if len(self._open) + node.height > DEEPEST:
            raise Problem(node.line, _TOO_DEEP)

    def _add(self, node: Node) -> None:
        (self._open[-1][1] if self._open else self.document).append(node)

    def _alias(self, event: Any) -> Node:
        line, column, start, end = _place(event)
        original = self._anchors.get(event.anchor)
        if original is None:
            raise Problem(line, f"the alias `*{event.anchor}` has no anchor `&{event.anchor}` before it.")
        if any(original is node for node, _ in self._open):
            raise Problem(line, f"the alias `*{event.anchor}` is inside its own anchor.")
        self._size += original.size
        if self._size > LARGEST_FILE:
            raise Problem(line, "with its aliases expanded, the file is over the limit of 8 MiB.")
        alias = replace(original, line=line, column=column, start=start, end=end, is_alias=True)
        self._check_depth(alias)
        return alias

    def _close(self, end: int) -> Node:
        node, children = self._open.pop()
        node.size += sum(child.size for child in children)
        node.height += max((child.height for child in children), default=0)
        # The parser ends a block at the next token, past any comments.
        node.end = end if node.is_flow else children[-1].end
        if isinstance(node, Sequence):
            node.items = children
        else:
            _fill_mapping(node, children, self._noting)
        return node


def _read_pair(hidden: str, style: str) -> str:
    """Only between double quotes is it an escape."""
    written = hidden.replace(_HIDDEN_BACKSLASH, "\\")
    return json.loads(f'"{written}"') if style == '"' else written


def _place(event: Any) -> tuple[int, int, int, int]:
    start = event.start_mark
    return start.line + 1, start.column, start.index, event.end_mark.index


def _fill_mapping(mapping: Mapping, children: list[Node], noting: AbstractContextManager[None]) -> None:
    own: dict[str, tuple[Scalar, Node]] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Scalar):
            raise Problem(key.line, "a key must be text, not a list or a mapping.")
        if key.text in own:
            first = own[key.text][0].line
            with noting:
                raise Problem(
                    key.line, f"the key `{shorten(key.text, 60)}` is repeated: it is also on line {first}."
                )
        own[key.text] = key, value
    mapping.written = list(own.values())
    if "<<" in own and own["<<"][0].style == "plain":
        _, merged = own.pop("<<")
        for source in merged.items if isinstance(merged, Sequence) else [merged]:
            if not isinstance(source, Mapping):
                raise Problem(source.line, "`<<` merges a mapping or a list of mappings.")
            for name, entry in source.entries.items():
                mapping.entries.setdefault(name, entry)
    mapping.entries.update(own)
