"""A template's pieces, nested by their directives into a tree."""

from collections.abc import Iterator

from reference_impl.diagnostics import Range
from reference_impl.syntax import nodes, tokens
from reference_impl.syntax.cursor import Cursor
from reference_impl.syntax.nodes import Expression, Text
from reference_impl.syntax.template_pieces import (
    EndMarker,
    ForMarker,
    IfMarker,
    Interpolation,
    Piece,
    join_texts,
    read_pieces,
    remove_indentation,
)


def parse_delimited_template(cursor: Cursor) -> Expression:
    """A quoted string or a heredoc."""
    if plain := cursor.accept_plain_string():
        whole, inside = plain
        return nodes.Template(whole, [Text(inside, inside.text)])
    closer = tokens.CLOSE_QUOTE if cursor.read() == tokens.OPEN_QUOTE else tokens.CLOSE_HEREDOC
    start = cursor.last_range()
    pieces = read_pieces(cursor, closer)
    if closer == tokens.CLOSE_HEREDOC and start.text.startswith("<<-"):
        remove_indentation(pieces)
    return _template(cursor, start, pieces)


def parse_bare_template(cursor: Cursor) -> Expression:
    """A template that is the whole source."""
    start = cursor.next_range()
    return _template(cursor, start, read_pieces(cursor, tokens.END))


def _template(cursor: Cursor, start: Range, pieces: list[Piece]) -> Expression:
    whole = cursor.since(start)
    if len(pieces) == 1:
        if isinstance(pieces[0], Text):
            return nodes.Template(whole, [pieces[0]])
        if isinstance(pieces[0], Interpolation):
            return nodes.LoneInterpolation(whole, pieces[0].expression)
    remaining = iter(join_texts(pieces))
    parts, stray = _parts(cursor, remaining)
    while stray:
        parts.append(_mismatch(cursor, stray))
        more, stray = _parts(cursor, remaining)
        parts += more
    return nodes.Template(whole, parts)


def _parts(cursor: Cursor, pieces: Iterator[Piece]) -> tuple[list[Expression], EndMarker | None]:
    """The parts before the next end marker of this level, and that marker."""
    parts: list[Expression] = []
    for piece in pieces:
        if isinstance(piece, EndMarker):
            return parts, piece
        if isinstance(piece, Text):
            parts.append(piece)
        elif isinstance(piece, Interpolation):
            parts.append(piece.expression)
        else:
            cursor.descend()
            parts.append(
                _if(cursor, piece, pieces) if isinstance(piece, IfMarker) else _for(cursor, piece, pieces)
            )
            cursor.depth -= 1
    return parts, None


def _if(cursor: Cursor, marker: IfMarker, pieces: Iterator[Piece]) -> Expression:
    when_true, end = _parts(cursor, pieces)
    when_false: list[Expression] = []
    if end and end.word == "else":
        when_false, end = _parts(cursor, pieces)
    if not end or end.word != "endif":
        return _mismatch(cursor, end)
    arms = _body(when_true, marker.range, marker.range.end), _body(when_false, end.range, end.range.start)
    return nodes.Conditional(marker.range.through(end.range), marker.condition, *arms)


def _for(cursor: Cursor, marker: ForMarker, pieces: Iterator[Piece]) -> Expression:
    parts, end = _parts(cursor, pieces)
    if not end or end.word != "endfor":
        return _mismatch(cursor, end)
    whole, body = marker.range.through(end.range), _body(parts, marker.range, marker.range.end)
    loop = nodes.For(whole, marker.key_name, marker.value_name, marker.collection, None, body, None, False)
    return nodes.ForDirective(whole, loop)


def _body(parts: list[Expression], marker: Range, offset_if_empty: int) -> Expression:
    parts = parts or [Text(Range(marker.source, offset_if_empty, offset_if_empty), "")]
    return nodes.Template(parts[0].range.through(parts[-1].range), parts)


def _mismatch(cursor: Cursor, found: EndMarker | None) -> Expression:
    """Report the marker, or the template's end, that stands where it closes nothing."""
    if found:
        detail = f"No open directive takes an {found.word} here."
        cursor.report(f"Unexpected {found.word} directive", detail, found.range)
        return nodes.Invalid(found.range)
    cursor.report(
        "Unexpected end of template", "A directive still needs its endif or endfor.", cursor.last_range()
    )
    return nodes.Invalid(cursor.last_range())
