"""The text of number and string tokens."""

import re
import sys

from reference_impl.diagnostics import Range
from reference_impl.syntax.cursor import Cursor
from reference_impl.syntax.nodes import Expression, Invalid, Number

_NUMBER = re.compile(r"-?([0-9]+\.?[0-9]*)(?:[eE][-+]?0*([0-9]{1,19}))?")
_LARGEST_EXPONENT = 2**31 - 2

_DOUBLED_SIGN = re.compile(r"(?:\$\$|%%)\{?")
_ESCAPE = re.compile(r"\\(?:u[0-9A-Fa-f]{0,4}|U[0-9A-Fa-f]{0,8}|.)")
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", '"': '"', "\\": "\\"}
_HEX_DIGITS = {"u": 4, "U": 8}
_SURROGATES = range(0xD800, 0xE000)


def is_number(text: str) -> bool:
    match = _NUMBER.fullmatch(text)
    if match is None:
        return False
    digits, exponent = match.groups("0")
    return int(exponent) <= _LARGEST_EXPONENT or (not digits.strip("0.") and int(exponent) < 2**63)


def number(cursor: Cursor) -> Expression:
    """The number just read. The scanner lets through such tokens as `1.2.3`."""
    text = cursor.last_text()
    if text.isdigit() or is_number(text):
        return Number(cursor.last_range(), text)
    cursor.report("Invalid number literal", f"{text} cannot be read as a number.", cursor.last_range())
    return Invalid(cursor.last_range())


def raw_text(cursor: Cursor) -> str:
    """The text just read, with `$${` and `%%{` unescaped."""
    text = cursor.last_text()
    if "{" not in text:
        return text
    return _DOUBLED_SIGN.sub(lambda pair: pair[0][1:] if pair[0].endswith("{") else pair[0], text)


def quoted_text(cursor: Cursor) -> str:
    """The text just read, with its backslash escapes applied."""
    text = raw_text(cursor)
    if "\\" not in text:
        return text
    start = cursor.last_range().start

    def replace(escape: re.Match[str]) -> str:
        if character := _unescape(escape[0]):
            return character
        at = Range(cursor.source, start + escape.start(), start + escape.end())
        cursor.report("Invalid escape sequence", f"{escape[0]} does not stand for a character.", at)
        return escape[0] if escape[0][1] in _HEX_DIGITS else escape[0][1:]

    return _ESCAPE.sub(replace, text)


def _unescape(escape: str) -> str | None:
    selector, digits = escape[1], escape[2:]
    if len(digits) != _HEX_DIGITS.get(selector):
        return _ESCAPED.get(selector)
    code = int(digits, 16)
    return chr(code) if code <= sys.maxunicode and code not in _SURROGATES else None
