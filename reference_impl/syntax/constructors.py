"""What stands in brackets: tuples, objects, `for` expressions and the arguments of calls."""

from reference_impl.diagnostics import Range
from reference_impl.syntax import nodes
from reference_impl.syntax.cursor import Cursor
from reference_impl.syntax.nodes import Expression
from reference_impl.syntax.tokens import END, NAME, NEWLINE

_INVALID_FOR = "Invalid 'for' expression"


def parse_collection(cursor: Cursor) -> Expression:
    opener, start = cursor.read(), cursor.last_range()
    outer = cursor.set_newlines(False)
    collection: Expression
    if cursor.accept_word("for"):
        collection = _for(cursor, start, "]" if opener == "[" else "}") or nodes.Invalid(cursor.since(start))
    elif opener == "[":
        items = _tuple_items(cursor, start)
        collection = nodes.Tuple(cursor.since(start), items)
    else:
        cursor.set_newlines(True)
        pairs = _object_items(cursor, start)
        collection = nodes.Object(cursor.since(start), pairs)
    cursor.set_newlines(outer)
    return collection


def _member(cursor: Cursor, closer: str) -> Expression | None:
    """An expression, or None once its failure has cost the rest of the brackets."""
    mark = cursor.mark()
    expression = cursor.expression()
    if cursor.lost_since(mark):
        cursor.skip_past(closer)
        return None
    return expression


def _tuple_items(cursor: Cursor, start: Range) -> list[Expression]:
    items = []
    while not cursor.accept("]"):
        mark = cursor.mark()
        items.append(cursor.expression())
        if cursor.lost_since(mark):
            cursor.skip_past("]")
            break
        if cursor.accept(",") or cursor.peek() == "]":
            continue
        if cursor.peek() == END:
            cursor.abandon("]", "Unterminated tuple constructor expression", "This is never closed.", start)
        else:
            cursor.abandon("]", "Missing item separator", "A comma or a closing bracket belongs here.")
        break
    return items


def _object_items(cursor: Cursor, start: Range) -> list[tuple[Expression, Expression]]:
    items = []
    while not cursor.accept("}"):
        if cursor.accept(NEWLINE):
            continue
        if (key := _member(cursor, "}")) is None:
            break
        if not (cursor.accept("=") or cursor.accept(":")):
            ended = cursor.peek() in (NEWLINE, ",")
            summary = "Missing attribute value" if ended else "Missing key/value separator"
            _abandon_object(cursor, start, summary, "An equals sign and a value must follow the key.")
            break
        if (value := _member(cursor, "}")) is None:
            break
        items.append((key, value))
        if cursor.peek() not in ("}", NEWLINE) and not cursor.accept(","):
            _abandon_object(
                cursor, start, "Missing attribute separator", "A comma or a newline belongs here."
            )
            break
    return items


def _abandon_object(cursor: Cursor, start: Range, summary: str, detail: str) -> None:
    if cursor.peek() == END:
        cursor.abandon("}", "Unterminated object constructor expression", "This is never closed.", start)
    else:
        cursor.abandon("}", summary, detail)


def parse_loop_names(cursor: Cursor, closer: str, summary: str) -> tuple[str | None, str] | None:
    """The `key, value in` after `for`, in an expression or a directive."""
    key_name = None
    found = cursor.accept(NAME)
    value_name = cursor.last_text()
    if found and cursor.accept(","):
        found = cursor.accept(NAME)
        key_name, value_name = value_name, cursor.last_text()
    if found and cursor.accept_word("in"):
        return key_name, value_name
    cursor.abandon(closer, summary, "One or two names and then `in` must follow `for`.")
    return None


def _for(cursor: Cursor, start: Range, closer: str) -> Expression | None:
    names = parse_loop_names(cursor, closer, _INVALID_FOR)
    if names is None or (collection := _member(cursor, closer)) is None:
        return None
    if not cursor.accept(":"):
        cursor.abandon(closer, _INVALID_FOR, "A colon must follow the collection.")
        return None
    mark = cursor.mark()
    key, value = None, cursor.expression()
    if cursor.accept("=>"):
        key, value = value, cursor.expression()
    if cursor.lost_since(mark):
        cursor.skip_past(closer)
        return None
    ellipsis = cursor.last_range() if cursor.accept("...") else None
    condition = None
    if cursor.accept_word("if") and (condition := _member(cursor, closer)) is None:
        return None
    if not cursor.accept(closer):
        cursor.abandon(closer, _INVALID_FOR, f"The expression must end here, with {closer}.")
    loop = nodes.For(cursor.since(start), *names, collection, key, value, condition, ellipsis is not None)
    _check_result_kind(cursor, loop, closer, ellipsis)
    return loop


def _check_result_kind(cursor: Cursor, loop: nodes.For, closer: str, ellipsis: Range | None) -> None:
    if closer == "}":
        if loop.key is None:
            cursor.report(_INVALID_FOR, "An object is built from `key => value`.", loop.value.range)
        return
    if loop.key:
        cursor.report(_INVALID_FOR, "A tuple has no keys; braces would build an object.", loop.key.range)
    if ellipsis:
        cursor.report(_INVALID_FOR, "Only an object can be grouped by key.", ellipsis)


def parse_call(cursor: Cursor) -> Expression:
    """A call, whose first name has been read."""
    start = name_range = cursor.last_range()
    names = [cursor.last_text()]
    while (kind := cursor.read()) == "::":
        if cursor.read() != NAME:
            return _abandon_call(cursor, start, "Missing function name", "A name must follow `::`.")
        names.append(cursor.last_text())
        name_range = cursor.since(start)
    if kind != "(":
        return _abandon_call(
            cursor, start, "Missing open parenthesis", "A name with `::` can only be called."
        )
    open_range = cursor.last_range()
    outer = cursor.set_newlines(False)
    arguments, expand_last = _arguments(cursor, start)
    cursor.set_newlines(outer)
    name, close_range = "::".join(names), cursor.last_range()
    return nodes.Call(cursor.since(start), name, name_range, open_range, close_range, arguments, expand_last)


def _abandon_call(cursor: Cursor, start: Range, summary: str, detail: str) -> Expression:
    cursor.report(summary, detail, cursor.last_range())
    invalid = nodes.Invalid(cursor.since(start))
    while cursor.read() not in ("(", END):
        pass
    cursor.skip_past(")")
    return invalid


def _arguments(cursor: Cursor, start: Range) -> tuple[list[Expression], bool]:
    """The arguments, and whether `...` follows the last."""
    arguments = []
    while not cursor.accept(")"):
        mark = cursor.mark()
        arguments.append(cursor.expression())
        if cursor.lost_since(mark):
            cursor.skip_past(")")
            break
        separator = cursor.read()
        if separator != ",":
            if separator != ")":
                _end_arguments(cursor, start, separator)
            return arguments, separator == "..."
    return arguments, False


def _end_arguments(cursor: Cursor, start: Range, separator: str) -> None:
    at = cursor.last_range()
    if separator == "...":
        if not cursor.accept(")"):
            cursor.abandon(")", "Missing closing parenthesis", "Only the last argument can be expanded.", at)
        return
    if separator == END:
        cursor.report("Unterminated function call", "This call's parenthesis is never closed.", start)
    else:
        cursor.report("Missing argument separator", "A comma or a closing parenthesis belongs here.", at)
    cursor.skip_past(")")
