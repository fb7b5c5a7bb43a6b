"""A template as a flat run of text, interpolations and directives, with its white space settled."""

from dataclasses import dataclass
from itertools import groupby

from reference_impl.diagnostics import Range
from reference_impl.graphemes import clusters
from reference_impl.syntax import tokens
from reference_impl.syntax.constructors import parse_loop_names
from reference_impl.syntax.cursor import Cursor
from reference_impl.syntax.literals import quoted_text, raw_text
from reference_impl.syntax.nodes import Expression, Text
from reference_impl.syntax.tokens import CLOSE_SEQUENCE, WHITESPACE


@dataclass(slots=True)
class Interpolation:
    expression: Expression


@dataclass(slots=True)
class IfMarker:
    range: Range
    condition: Expression


@dataclass(slots=True)
class ForMarker:
    range: Range
    key_name: str | None
    value_name: str
    collection: Expression


@dataclass(slots=True)
class EndMarker:
    """`else`, `endif` or `endfor`."""

    range: Range
    word: str


Piece = Text | Interpolation | IfMarker | ForMarker | EndMarker


def read_pieces(cursor: Cursor, closer: str) -> list[Piece]:
    """Read through the closer, and apply strip markers."""
    pieces: list[Piece] = []
    first = cursor.next_range()
    text_before: Text | None = None
    strip_next = False
    while (kind := cursor.read()) != closer:
        if kind in (tokens.QUOTED_TEXT, tokens.RAW_TEXT):
            text = quoted_text(cursor) if kind == tokens.QUOTED_TEXT else raw_text(cursor)
            text_before = Text(cursor.last_range(), text.lstrip(WHITESPACE) if strip_next else text)
            pieces.append(text_before)
            strip_next = False
        elif kind in ("${", "%{"):
            if text_before and cursor.last_text().endswith("~"):
                text_before.text = text_before.text.rstrip(WHITESPACE)
            outer = cursor.set_newlines(False)
            piece = _interpolation(cursor, closer, first) if kind == "${" else _directive(cursor)
            cursor.set_newlines(outer)
            pieces += [piece] if piece else []
            text_before, strip_next = None, cursor.last_text() == "~}"
        else:
            detail = "The template has no closing delimiter before this point."
            cursor.abandon(closer, "Unterminated template string", detail, cursor.last_range())
            break
    # Terraform places the text of an empty template after its closer.
    return pieces or [Text(first._replace(start=first.end), "")]


def _interpolation(cursor: Cursor, closer: str, first: Range) -> Piece:
    expression = cursor.expression()
    kind = cursor.peek()
    if kind == tokens.END or (kind == tokens.OPEN_QUOTE and closer == tokens.CLOSE_QUOTE):
        summary = "Unclosed template interpolation sequence"
        cursor.abandon(CLOSE_SEQUENCE, summary, "A `${` in this template has no closing brace.", first)
    elif not cursor.accept(CLOSE_SEQUENCE):
        detail = "A closing brace belongs here. To write `${` as plain text, double the dollar sign."
        cursor.abandon(CLOSE_SEQUENCE, "Extra characters after interpolation expression", detail)
    return Interpolation(expression)


def _directive(cursor: Cursor) -> Piece | None:
    start = cursor.last_range()
    detail = "A directive is one of if, else, endif, for and endfor."
    if not cursor.accept(tokens.NAME):
        cursor.abandon(CLOSE_SEQUENCE, "Invalid template directive", detail)
        return None
    word = cursor.last_text()
    marker: IfMarker | ForMarker | EndMarker
    if word == "if":
        marker = IfMarker(start, cursor.expression())
    elif word == "for":
        if (names := parse_loop_names(cursor, CLOSE_SEQUENCE, "Invalid 'for' directive")) is None:
            return None
        marker = ForMarker(start, *names, cursor.expression())
    elif word in ("else", "endif", "endfor"):
        marker = EndMarker(start, word)
    else:
        cursor.abandon(CLOSE_SEQUENCE, "Invalid template control keyword", detail, cursor.last_range())
        return None
    marker.range = start.through(cursor.next_range())
    if not cursor.accept(CLOSE_SEQUENCE):
        cursor.abandon(CLOSE_SEQUENCE, f"Extra characters in {word} marker", "A closing brace belongs here.")
    return marker


def remove_indentation(pieces: list[Piece]) -> None:
    """Take from each line of a `<<-` heredoc the indentation that all share. Blank lines keep theirs."""
    lines: list[Text] = []
    at_line_start = True
    for piece in pieces:
        if not isinstance(piece, Text):
            if at_line_start:
                return
            continue
        ends_line = piece.text.endswith("\n")
        if at_line_start and (piece.text.strip(WHITESPACE) or not ends_line):
            lines.append(piece)
        at_line_start = ends_line
    shared = min((len(line.text) - len(line.text.lstrip(WHITESPACE)) for line in lines), default=0)
    for line in lines:
        # An accent on the last space goes with it.
        cut = shared if line.text.isascii() else len("".join(clusters(line.text)[:shared]))
        line.text = line.text[cut:]
        line.range = line.range._replace(start=line.range.start + cut)


def join_texts(pieces: list[Piece]) -> list[Piece]:
    joined: list[Piece] = []
    for _, run in groupby(pieces, type):
        alike = list(run)
        if texts := [piece for piece in alike if isinstance(piece, Text)]:
            joined.append(Text(texts[0].range.through(texts[-1].range), "".join(t.text for t in texts)))
        else:
            joined += alike
    return joined
