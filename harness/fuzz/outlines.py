"""A file that a person wrote, as a tree of blocks and arguments with the very same text.

It goes by lines and brackets. What it cannot make out stays as one piece.
"""

import re
from collections.abc import Iterator

from harness.fuzz.terms import Body, Term, expression, plain

_HEADER = r'[ \t]*(?P<keyword>[\w-]+)(?:[ \t]+(?:"[^"\n]*"|[\w-]+))*[ \t]*\{'
_BLOCK = re.compile(rf"(?P<head>{_HEADER}\n)(?P<body>(?:.*\n)?)(?P<tail>[ \t]*\}}\n?)", re.DOTALL)
_ONE_LINE_BLOCK = re.compile(rf"(?P<head>{_HEADER})(?P<body>.*)(?P<tail>\}}\n?)")
_ARGUMENT = re.compile(
    r"(?P<head>[ \t]*(?P<name>[\w-]+)[ \t]*=[ \t]*)(?P<value>.*?\S)(?P<tail>\s*)", re.DOTALL
)
_STRING_OR_COMMENT = re.compile(r'"(?:[^"\\]|\\.)*"|(?:#|//).*')
_HEREDOC = re.compile(r"<<-?(\w+)$")
_TAKES_NO_EXPRESSION = frozenset(
    "source version type alias provider providers from to depends_on ignore_changes replace_triggered_by "
    "iterator default description sensitive ephemeral nullable destroy "
    "create_before_destroy prevent_destroy".split()
)
_SPECIAL = frozenset(
    "module provider data ephemeral moved removed import check dynamic validation precondition postcondition "
    "count for_each depends_on ignore_changes replace_triggered_by create_before_destroy nullable".split()
)


def outline(text: str) -> Term:
    return Body(tuple(map(_item, _pieces(text))), separator="")


def _pieces(text: str) -> Iterator[str]:
    piece, depth, terminator = "", 0, None
    for line in text.splitlines(keepends=True):
        piece += line
        if terminator:
            terminator = None if line.strip() == terminator else terminator
        else:
            code = _STRING_OR_COMMENT.sub("", line)
            depth += sum(map(code.count, "([{")) - sum(map(code.count, ")]}"))
            terminator = heredoc[1] if (heredoc := _HEREDOC.search(code)) else None
        if depth <= 0 and not terminator:
            yield piece
            piece, depth = "", 0
    if piece:
        yield piece


def _item(text: str) -> Term:
    if block := _BLOCK.fullmatch(text) or _ONE_LINE_BLOCK.fullmatch(text):
        if block["keyword"] == "terraform":
            return plain(text)
        return plain(block["head"], outline(block["body"]), block["tail"], label=_label(block["keyword"]))
    if found := _ARGUMENT.fullmatch(text):
        is_left = found["name"] in _TAKES_NO_EXPRESSION or re.search("<<|#|//", found["value"])
        value = found["value"] if is_left else expression(found["value"])
        return plain(found["head"], value, found["tail"], label=_label(found["name"]))
    return plain(text)


def _label(word: str) -> str:
    return word if word in _SPECIAL else ""
