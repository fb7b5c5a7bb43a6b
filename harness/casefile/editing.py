"""Setting a key of a mapping in a file's text, with every other byte left as it is."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from harness.casefile.rendering import entry_lines, flow_text
from harness.casefile.tree import Mapping, Node, Scalar, Sequence
from harness.observation import Json

_REST_OF_LINE = re.compile(r"([^\r\n]*)(\r\n?|\n|)")
_NEWLINE = re.compile(r"\r\n?|\n")


@dataclass(frozen=True, slots=True)
class Edit:
    start: int
    end: int
    text: str


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    pieces = []
    position = 0
    for edit in sorted(edits, key=lambda each: each.start):
        pieces += [text[position : edit.start], edit.text]
        position = edit.end
    return "".join([*pieces, text[position:]])


def own_mapping(root: Node, *path: str | int) -> Mapping | None:
    """The mapping at this path, unless it is reached through an alias and so is shared with another."""
    node = root
    for key in path:
        parent, node = node, node.child(key)
        is_merged = isinstance(parent, Mapping) and all(node is not value for _, value in parent.written)
        if node.is_alias or is_merged:
            return None
    return node if isinstance(node, Mapping) else None


def set_entry(text: str, mapping: Mapping, key: str, value: Json) -> Edit:
    """Replaces the entry, or adds it after the others but before `differences`."""
    existing = next((entry for entry in mapping.written if entry[0].text == key), None)
    if mapping.is_flow:
        entry = f"{key}: {flow_text(value)}"
        if existing:
            return Edit(existing[0].start, existing[1].end, entry)
        if mapping.written:
            return Edit(mapping.written[-1][1].end, mapping.written[-1][1].end, f", {entry}")
        return Edit(mapping.end - 1, mapping.end - 1, entry)
    block = _BlockEditor(text, mapping.written[0][0].column, key, value)
    if existing:
        return block.replace(*existing)
    others = [entry for entry in mapping.written if entry[0].text != "differences"]
    return block.add_after(*(others or mapping.written)[-1])


class _BlockEditor:
    def __init__(self, text: str, column: int, key: str, value: Json) -> None:
        self._text, self._column, self._key, self._value = text, column, key, value
        first_break = _NEWLINE.search(text)
        self._newline = first_break[0] if first_break else "\n"
        self._indent = " " * column

    def _entry(self, *, literals: bool = True) -> str:
        first, *rest = entry_lines(self._key, self._value, self._column, literals=literals)
        return self._newline.join([first, *(self._indent + line if line else "" for line in rest)])

    def _rest_of_line(self, position: int) -> re.Match[str]:
        rest = _REST_OF_LINE.match(self._text, position)
        assert rest is not None
        return rest

    def _end(self, value: Node) -> int:
        """Where a value's last line of content ends. The parser counts the blank lines after a `|`."""
        last, end = _last_leaf(value), value.end
        if isinstance(last, Scalar) and last.style == "block" and not last.is_alias:
            if last.text.endswith("\n\n") or last.text == "\n":
                return end - (2 if self._text.endswith("\r\n", 0, end) else 1)
            return last.start + len(self._text[last.start : end].rstrip("\r\n"))
        return end

    def replace(self, key: Scalar, value: Node) -> Edit:
        end = self._end(value)
        rest = self._rest_of_line(end)
        return Edit(key.start, end, self._entry(literals=not rest[1] and bool(rest[2])))

    def add_after(self, key: Scalar, value: Node) -> Edit:
        rest = self._rest_of_line(self._end(value))
        entry = self._entry() + self._newline
        if rest[2]:
            return Edit(rest.end(), rest.end(), self._indent + entry)
        last = _last_leaf(value)
        if isinstance(last, Scalar) and last.style == "block":
            # A newline at the end of the file would become part of that text.
            return Edit(key.start, key.start, entry + self._indent)
        return Edit(rest.end(), rest.end(), self._newline + self._indent + entry)


def _last_leaf(node: Node) -> Node:
    while isinstance(node, Mapping | Sequence) and not (node.is_flow or node.is_alias):
        node = node.written[-1][1] if isinstance(node, Mapping) else node.items[-1]
    return node
