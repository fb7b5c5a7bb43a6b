"""Searching, cutting, joining and recasing strings."""

import re
from collections.abc import Callable

from reference_impl import graphemes, limits
from reference_impl.functions.declaration import ArgumentError, FunctionError, Param, function, whole
from reference_impl.values import refinements
from reference_impl.values.numbers import Number
from reference_impl.values.types import BOOL, NUMBER, STRING, ListOf
from reference_impl.values.value import Value, strings, unknown

SPACES = (
    "\t\n\v\f\r \x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u2028\u2029\u202f\u205f\u3000"
)
"""Go's white space. Python's also has the separators U+001C to U+001F."""

_STR = Param("str", STRING)
# Outside ASCII only white space ends a word: dashes and quotation marks do not.
_WORD_START = re.compile(rf"(?:^|(?<=[\x00-/:-@\[-^`{{-\x7f{SPACES}])).")
# Newer versions of Python know these letters. Terraform follows Unicode 15.0, which does not.
_TOO_NEW = re.compile("[\u1c89\u1c8a\ua7cb-\ua7cf\ua7d2\ua7d4\ua7da-\ua7dc\U00010d50-\U00010d85]")


def _recased(character: str, *mappings: Callable[[str], str]) -> str:
    """Go maps one character to one, whatever stands around it: ß has no upper case."""
    for mapping in mappings:
        mapped = mapping(character)
        if len(mapped) == 1 and not _TOO_NEW.search(character + mapped):
            return mapped
    return character


def _each_recased(text: str, *mappings: Callable[[str], str]) -> str:
    return text.translate({ord(character): _recased(character, *mappings) for character in set(text)})


@function(_STR, returns=STRING)
def upper(text: str) -> str:
    return text.upper() if text.isascii() else _each_recased(text, str.upper, str.title)


@function(_STR, returns=STRING)
def lower(text: str) -> str:
    return text.lower() if text.isascii() else _each_recased(text.replace("İ", "i"), str.lower)


@function(_STR, returns=STRING)
def title(text: str) -> str:
    return _WORD_START.sub(lambda first: _recased(first[0], str.title), text)


@function(_STR, returns=STRING)
def chomp(text: str) -> str:
    return text.rstrip("\r\n")


@function(_STR, returns=STRING)
def trimspace(text: str) -> str:
    return text.strip(SPACES)


@function(_STR, Param("cutset", STRING), returns=STRING)
def trim(text: str, cutset: str) -> str:
    return text.strip("".join(set(cutset)))


@function(_STR, Param("prefix", STRING), returns=STRING)
def trimprefix(text: str, prefix: str) -> str:
    return text.removeprefix(prefix)


@function(_STR, Param("suffix", STRING), returns=STRING)
def trimsuffix(text: str, suffix: str) -> str:
    return text.removesuffix(suffix)


@function(Param("str", STRING, unknown=True), Param("prefix", STRING), returns=BOOL)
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
def strrev(text: str) -> str:
    return "".join(reversed(graphemes.clusters(text)))


@function(_STR, Param("offset", NUMBER), Param("length", NUMBER), returns=STRING)
def substr(text: str, offset: Number, length: Number) -> str:
    start, count = whole(offset), whole(length)
    rest = graphemes.clusters(text)[start:]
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
