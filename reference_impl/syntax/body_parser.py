"""The arguments and blocks of a native file."""

from reference_impl.diagnostics import Range
from reference_impl.syntax.body import Argument, Block, NativeBody
from reference_impl.syntax.cursor import Cursor
from reference_impl.syntax.literals import quoted_text
from reference_impl.syntax.tokens import (
    CLOSE_QUOTE,
    CLOSE_SEQUENCE,
    END,
    NAME,
    NEWLINE,
    OPEN_QUOTE,
    QUOTED_TEXT,
)

_AFTER_BLOCK_TYPE = (OPEN_QUOTE, "{", NAME)
_ITEM_REQUIRED = ("Argument or block definition required", "Write either `name = value` or a block here.")
_UNCLOSED_BLOCK = ("Unclosed configuration block", "This brace is never closed.")
_NOT_ONE_LINE = (
    "Invalid single-argument block definition",
    "A block that starts with an argument on its first line must close right after it.",
)


def parse_body(cursor: Cursor, closer: str) -> NativeBody:
    start = cursor.last_range()
    body = _empty_body(start)
    while not cursor.accept(closer):
        kind = cursor.read()
        if kind == NAME:
            _add_item(cursor, body)
        elif kind != NEWLINE:
            if kind == END:
                cursor.abandon(closer, *_UNCLOSED_BLOCK, start)
            elif kind == OPEN_QUOTE:
                cursor.abandon(closer, "Invalid argument name", "Names are not quoted.", cursor.last_range())
            else:
                cursor.abandon(closer, *_ITEM_REQUIRED, cursor.last_range())
            break
    return body


def _empty_body(start: Range) -> NativeBody:
    return NativeBody({}, [], start._replace(end=start.start), None)


def _add_item(cursor: Cursor, body: NativeBody) -> None:
    name = cursor.last_range()
    if cursor.accept("="):
        argument = _argument(cursor, name, ends_line=True)
        first = body.arguments.setdefault(argument.name, argument)
        if first is not argument:
            cursor.report(
                "Attribute redefined", f'"{first.name}" is already set at {first.name_range}.', name
            )
    elif cursor.peek() in _AFTER_BLOCK_TYPE:
        body.blocks.append(_block(cursor, name))
        body.first_block = body.blocks[0]
    else:
        cursor.report(*_ITEM_REQUIRED, name)
        cursor.skip_item()


def _argument(cursor: Cursor, name: Range, *, ends_line: bool) -> Argument:
    mark = cursor.mark()
    expression = cursor.expression()
    argument = Argument(name.text, expression, name, cursor.since(name))
    if cursor.lost_since(mark):
        cursor.skip_item()
    elif ends_line:
        is_comma = cursor.peek() == ","
        _end_line(cursor, "Unexpected comma after argument" if is_comma else "Missing newline after argument")
    return argument


def _end_line(cursor: Cursor, summary: str) -> None:
    if not (cursor.accept(NEWLINE) or cursor.accept(END)):
        cursor.report_unless_recovering(summary, "The line must end here.")
        cursor.skip_item()


def _block(cursor: Cursor, kind: Range) -> Block:
    block = Block(kind.text, [], _empty_body(kind), kind, [], kind, kind)
    while cursor.peek() in (NAME, OPEN_QUOTE):
        is_quoted, start = cursor.read() == OPEN_QUOTE, cursor.last_range()
        block.labels.append(_quoted_label(cursor) if is_quoted else start.text)
        block.label_ranges.append(cursor.since(start))
        block.definition_range = cursor.since(kind)
    if not cursor.accept("{"):
        if cursor.peek() in ("=", NEWLINE) or not cursor.recovering:
            cursor.report("Invalid block definition", "A label or an opening brace belongs here.")
        cursor.skip_item()
        return block
    block.open_range = cursor.last_range()
    cursor.descend()
    block.body = parse_body(cursor, "}") if cursor.peek() in (NEWLINE, END, "}") else _one_line_body(cursor)
    cursor.depth -= 1
    _end_line(cursor, "Missing newline after block definition")
    return block


def _quoted_label(cursor: Cursor) -> str:
    texts = []
    while (kind := cursor.read()) != CLOSE_QUOTE:
        if kind == QUOTED_TEXT:
            texts.append(quoted_text(cursor))
            continue
        summary = "Unterminated string literal" if kind == END else "Invalid string literal"
        cursor.report(summary, "A label is plain text between two quotes on one line.", cursor.last_range())
        if kind in ("${", "%{"):
            texts.append(kind + " ... }")
            cursor.skip_past(CLOSE_SEQUENCE)
            continue
        if kind != END:
            cursor.skip_past(CLOSE_QUOTE)
        break
    return "".join(texts)


def _one_line_body(cursor: Cursor) -> NativeBody:
    brace = cursor.last_range()
    argument = _lone_argument(cursor)
    if cursor.peek() in (",", NEWLINE):
        cursor.report(*_NOT_ONE_LINE)
        cursor.skip_past("}")
    elif cursor.peek() == END:
        cursor.abandon("}", *_UNCLOSED_BLOCK, brace)
    elif not cursor.accept("}"):
        cursor.abandon("}", *_NOT_ONE_LINE)
    body = _empty_body(argument.range if argument else brace)
    if argument:
        body.arguments[argument.name] = argument
    return body


def _lone_argument(cursor: Cursor) -> Argument | None:
    named, start = cursor.read() == NAME, cursor.last_range()
    if named and cursor.accept("="):
        return _argument(cursor, start, ends_line=False)
    if named and cursor.peek() in _AFTER_BLOCK_TYPE:
        cursor.report("Argument definition required", "A block on one line cannot hold another block.", start)
    else:
        cursor.report(*_ITEM_REQUIRED, start)
    cursor.skip_item()
    return None
