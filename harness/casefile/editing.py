"""Changing a mapping or a list in a file's text, with every other byte left as it is."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from harness.casefile.rendering import entry_lines, flow_text, item_lines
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
    is_row = isinstance(value, list) and not any(isinstance(item, dict) for item in value)
    if existing and is_row and isinstance(existing[1], Sequence) and existing[1].is_flow:
        return Edit(existing[1].start, existing[1].end, flow_text(value))
    column = mapping.written[0][0].column
    block = _BlockEditor(text, column)
    if existing:
        end = block.content_end(existing[1])
        rest = block.rest_of_line(end)
        lines = entry_lines(key, value, column, literals=not rest[1] and bool(rest[2]))
        return Edit(existing[0].start, end, block.joined(lines))
    others = [entry for entry in mapping.written if entry[0].text != "differences"]
    last_key, last_value = (others or mapping.written)[-1]
    return block.add_after(last_key.start, last_value, entry_lines(key, value, column))


def change_items(
    text: str, mapping: Mapping, key: str, removed: Collection[int], added: list[Json]
) -> list[Edit]:
    """Takes items out of the block list at this key, and adds others at its end."""
    key_node, listed = mapping.entries[key]
    assert isinstance(listed, Sequence)
    starts = [text.rfind("- ", 0, item.start) for item in listed.items]
    column = starts[0] - _line_start(text, starts[0])
    block = _BlockEditor(text, column)
    ends = [block.rest_of_line(block.content_end(item)).end() for item in listed.items]
    if len(removed) == len(listed.items) and not added:
        if key_node is mapping.written[0][0]:
            # Its line may also hold the dash of the mapping.
            return [set_entry(text, mapping, key, [])]
        return [Edit(_line_start(text, key_node.start), ends[-1], "")]
    edits = [Edit(_line_start(text, starts[index]), ends[index], "") for index in removed]
    if added:
        lines = [line for item in added for line in item_lines(item, column)]
        edits.append(block.add_after(starts[-1], listed.items[-1], lines))
    return edits


def _line_start(text: str, position: int) -> int:
    return max(text.rfind(mark, 0, position) for mark in "\r\n") + 1


class _BlockEditor:
    def __init__(self, text: str, column: int) -> None:
        self._text = text
        first_break = _NEWLINE.search(text)
        self._newline = first_break[0] if first_break else "\n"
        self._indent = " " * column

    def joined(self, lines: list[str]) -> str:
        first, *rest = lines
        return self._newline.join([first, *(self._indent + line if line else "" for line in rest)])

    def rest_of_line(self, position: int) -> re.Match[str]:
        rest = _REST_OF_LINE.match(self._text, position)
        assert rest is not None
        return rest

    def content_end(self, value: Node) -> int:
        """Where a value's last line of content ends. The parser counts the blank lines after a `|`."""
        last, end = _last_leaf(value), value.end
        if isinstance(last, Scalar) and last.style == "block" and not last.is_alias:
            if last.text.endswith("\n\n") or last.text == "\n":
                return end - (2 if self._text.endswith("\r\n", 0, end) else 1)
            return last.start + len(self._text[last.start : end].rstrip("\r\n"))
        return end

    def add_after(self, start: int, value: Node, lines: list[str]) -> Edit:
        """Adds lines after the entry or item that begins at `start` and has this value."""
        rest = self.rest_of_line(self.content_end(value))
        entry = self.joined(lines) + self._newline
        if rest[2]:
            return Edit(rest.end(), rest.end(), self._indent + entry)
        last = _last_leaf(value)
        if isinstance(last, Scalar) and last.style == "block":
            # A newline at the end of the file would become part of that text.
            return Edit(start, start, entry + self._indent)
        return Edit(rest.end(), rest.end(), self._newline + self._indent + entry)


def _last_leaf(node: Node) -> Node:
    while isinstance(node, Mapping | Sequence) and not (node.is_flow or node.is_alias):
        node = node.written[-1][1] if isinstance(node, Mapping) else node.items[-1]
    return node
