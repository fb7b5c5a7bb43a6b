"""Searching, cutting, joining and recasing strings."""

import re
from collections.abc import Sequence
from typing import Literal

from reference_impl import graphemes, limits
from reference_impl.changes.expressions import REFINED_UNKNOWNS
from reference_impl.functions.declaration import ArgumentError, FunctionError, Param, function, whole
from reference_impl.releases import Release
from reference_impl.unicode.characters import SPACES, recased
from reference_impl.values import refinements
from reference_impl.values.numbers import Number
from reference_impl.values.types import BOOL, NUMBER, STRING, ListOf
from reference_impl.values.value import Value, strings, unknown

_STR = Param("str", STRING)
# Outside ASCII only white space ends a word: dashes and quotation marks do not.
_WORD_START = re.compile(rf"(?:^|(?<=[\x00-/:-@\[-^`{{-\x7f{SPACES}])).")


def characters(text: str, release: Release) -> Sequence[str]:
    if text.isascii() and "\r\n" not in text:
        return text
    limits.spend(len(text) // 2)
    return graphemes.clusters(text, release)


def _recased(text: str, case: Literal["upper", "lower"]) -> str:
    limits.spend(0 if text.isascii() else len(text) // 4)
    return recased(text, case)


@function(_STR, returns=STRING)
def upper(text: str) -> str:
    return _recased(text, "upper")


@function(_STR, returns=STRING)
def lower(text: str) -> str:
    return _recased(text, "lower")


@function(_STR, returns=STRING)
def title(text: str) -> str:
    limits.spend(len(text) // 2)
    return _WORD_START.sub(lambda first: recased(first[0], "title"), text)


@function(_STR, returns=STRING)
def chomp(text: str) -> str:
    return text.rstrip("\r\n")


@function(_STR, returns=STRING)
def trimspace(text: str) -> str:
    return text.strip(SPACES)


@function(_STR, Param("cutset", STRING), returns=STRING)
def trim(text: str, cutset: str) -> str:
    limits.spend(len(cutset) // 16 + len(text) * len(cutset) // 2**14)
    return text.strip("".join(set(cutset)))


@function(_STR, Param("prefix", STRING), returns=STRING)
def trimprefix(text: str, prefix: str) -> str:
    return text.removeprefix(prefix)


@function(_STR, Param("suffix", STRING), returns=STRING)
def trimsuffix(text: str, suffix: str) -> str:
    return text.removesuffix(suffix)


@function(Param("str", STRING, unknown=REFINED_UNKNOWNS), Param("prefix", STRING), returns=BOOL)
def startswith(text: Value, prefix: str) -> Value | bool:
    start = refinements.known_prefix(text)
    if text.is_known or len(start.encode()) >= len(prefix.encode()):
        return start.startswith(prefix)
    return unknown(BOOL)


@function(_STR, Param("suffix", STRING), returns=BOOL)
def endswith(text: str, suffix: str) -> bool:
    return text.endswith(suffix)


@function(_STR, Param("substr", STRING), returns=BOOL, may_give_null=True)
def strcontains(text: str, part: str) -> bool:
    return part in text


@function(_STR, returns=STRING)
def strrev(text: str, *, release: Release) -> str:
    return "".join(reversed(characters(text, release)))


@function(_STR, Param("offset", NUMBER), Param("length", NUMBER), returns=STRING)
def substr(text: str, offset: Number, length: Number, *, release: Release) -> str:
    start, count = whole(offset), whole(length)
    rest = characters(text, release)[start:]
    # After a negative offset, a length of zero means the rest too.
    return "".join(rest if count < 0 or (count == 0 and start < 0) else rest[:count])


@function(Param("separator", STRING), _STR, returns=ListOf(STRING))
def split(separator: str, text: str) -> Value:
    limits.spend(text.count(separator))
    return strings(text.split(separator) if separator else text)


@function(Param("separator", STRING), variadic=Param("lists", ListOf(STRING)), returns=STRING)
def join(separator: str, *lists: Value) -> Value | str:
    if not lists:
        raise FunctionError("there is no list to join")
    if not all(each.is_wholly_known for each in lists):
        return unknown(STRING)
    parts = []
    for position, each in enumerate(lists, 1):
        for index, element in enumerate(each.elements):
            if element.is_null:
                raise ArgumentError(position, f"element {index} is null, and only strings can be joined")
            parts.append(element.text)
    limits.spend_on_text(len(separator) * len(parts) + sum(map(len, parts)))
    return separator.join(parts)


@function(Param("spaces", NUMBER), _STR, returns=STRING)
def indent(spaces: Number, text: str) -> str:
    width = whole(spaces)
    if width < 0:
        raise FunctionError("the number of spaces cannot be negative")
    limits.spend_on_text(width * (text.count("\n") + 1))
    return text.replace("\n", "\n" + " " * width)
