"""Putting values in place of a format string's verbs."""

from collections.abc import Iterator, Sequence
from itertools import repeat, takewhile

from reference_impl import graphemes, limits
from reference_impl.changes.expressions import REFINED_UNKNOWNS
from reference_impl.changes.functions import FORMAT_IS_ALWAYS_TYPED, FORMAT_MINUS_BEATS_ZERO
from reference_impl.functions.declaration import ArgumentError, FunctionError, Param, function
from reference_impl.functions.encodings.json_text import quoted, to_json
from reference_impl.functions.formatting.numerals import (
    INTEGER_PREFIXES,
    general_text,
    integer_text,
    real_text,
)
from reference_impl.functions.formatting.verbs import Verb, parse_format
from reference_impl.releases import Release
from reference_impl.values import numbers, refinements
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.types import BOOL, DYNAMIC, NUMBER, SEQUENCES, STRING, ListOf
from reference_impl.values.value import Value, list_of, string, unknown

_FORMAT = Param("format", STRING)
_ARGS = Param("args", null=True, unknown=True, dynamic=FORMAT_IS_ALWAYS_TYPED)


@function(_FORMAT, variadic=_ARGS._replace(unknown=REFINED_UNKNOWNS), returns=STRING)
def format_(specification: str, *arguments: Value, release: Release) -> Value | str:
    if all(argument.is_wholly_known for argument in arguments):
        return _render(specification, arguments, release)
    return refinements.unknown_string(specification[: max(specification.find("%"), 0)])


@function(_FORMAT, variadic=_ARGS, returns=ListOf(STRING))
def formatlist(specification: str, *arguments: Value, release: Release) -> Value:
    count = _common_length(arguments)
    if count is None:
        return unknown(ListOf(STRING))
    limits.spend(count * (len(arguments) + len(specification) // limits.CHARACTERS_PER_STEP))
    columns = [iter(each.elements) if _is_sequence(each) else repeat(each) for each in arguments]
    return list_of([_next_row(specification, columns, release) for _ in range(count)], if_empty=STRING)


def _is_sequence(argument: Value) -> bool:
    return isinstance(argument.type, SEQUENCES) and not argument.is_null


def _common_length(arguments: Sequence[Value]) -> int | None:
    """How many strings `formatlist` makes, or None if that or their arguments are not known yet."""
    count, decided = None, True
    for position, argument in enumerate(arguments, 1):
        if not _is_sequence(argument):
            decided = decided and (argument.is_known or argument.type is not DYNAMIC)
            continue
        length = refinements.length(argument)
        decided = decided and argument.is_known and length.is_known
        if length.is_known:
            if count not in (None, length.number):
                raise ArgumentError(position, f"its length differs from that of the list before it, {count}")
            count = numbers.truncate(length.number)
    if not decided:
        return None
    return 1 if count is None else count


def _next_row(specification: str, columns: Sequence[Iterator[Value]], release: Release) -> Value:
    # Terraform gives up on a row at its first unknown, so the columns after it fall behind by one.
    row = list(takewhile(lambda argument: argument.is_wholly_known, map(next, columns)))
    if len(row) < len(columns):
        return unknown(STRING, not_null=True)
    try:
        return string(_render(specification, row, release))
    except ArgumentError:
        raise FunctionError("there are more arguments than the format string uses") from None


def _render(specification: str, arguments: Sequence[Value], release: Release) -> str:
    pieces, used = [], 0
    for piece in parse_format(specification):
        if isinstance(piece, str):
            pieces.append(piece)
            continue
        if piece.argument > len(arguments):
            raise FunctionError(f"{piece.text} needs value {piece.argument}, and {len(arguments)} are given")
        used = max(used, piece.argument)
        limits.spend(arguments[piece.argument - 1].size)
        try:
            pieces.append(_apply(piece, arguments[piece.argument - 1], release))
        except ConversionError as failure:
            raise FunctionError(f"value {piece.argument} does not suit {piece.text}: {failure}") from None
    if used < len(arguments):
        raise ArgumentError(used + 1, "no verb of the format string uses it")
    return "".join(pieces)


def _apply(verb: Verb, argument: Value, release: Release) -> str:
    if verb.letter == "v":
        return _padded(_default_text(argument, as_json="#" in verb.flags), verb, release)
    if argument.is_null:
        raise ConversionError("only %v can show a null")
    if verb.letter == "t":
        return to_json(convert(argument, BOOL))
    if verb.letter in "sq":
        text = convert(argument, STRING).text
        text = "".join(graphemes.clusters(text, release)[: verb.precision]) if verb.precision else text
        return _padded(quoted(text) if verb.letter == "q" else text, verb, release)
    if verb.letter in "eEfgG":
        if "-" in verb.flags and "0" in verb.flags and release.has(FORMAT_MINUS_BEATS_ZERO):
            verb = verb._replace(flags=verb.flags.replace("0", ""))
        return real_text(convert(argument, NUMBER).number, verb)
    if verb.letter not in INTEGER_PREFIXES:
        raise FunctionError(f"there is no verb %{verb.letter}")
    number = convert(argument, NUMBER).number
    if not numbers.is_whole(number):
        raise ConversionError("a whole number is needed")
    return integer_text(numbers.truncate(number), verb)


def _default_text(argument: Value, *, as_json: bool) -> str:
    if as_json or argument.is_null or argument.type not in (STRING, NUMBER):
        return to_json(argument)
    return argument.text if argument.type is STRING else general_text(argument.number)


def _padded(text: str, verb: Verb, release: Release) -> str:
    if not verb.width:
        return text
    padding = ("0" if "0" in verb.flags else " ") * (verb.width - len(graphemes.clusters(text, release)))
    return text + padding if "-" in verb.flags else padding + text
