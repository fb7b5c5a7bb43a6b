"""A string's UTF-8 in base64, gzip and URLs."""

import binascii
import re
import struct
import zlib
from urllib.parse import quote_plus, unquote_to_bytes

from reference_impl import limits
from reference_impl.changes.functions import MORE_FUNCTIONS_MARK_UNKNOWNS
from reference_impl.functions.declaration import FunctionError, Param, function
from reference_impl.functions.encodings.deflate import deflate
from reference_impl.values.types import STRING

_STR = Param("str", STRING)
_BASE64 = re.compile("[A-Za-z0-9+/]*={0,2}")
_GZIP_HEADER = b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
_GZIP_FLAGS, _DEFINED_FLAGS = 3, 0x1F
_PIECE = 1 << 16
_BAD_ESCAPE = re.compile("%(?![0-9a-fA-F]{2})")

NOT_BASE64 = "the string is not base64 in the standard alphabet, with its padding"


def to_base64(data: bytes) -> str:
    return binascii.b2a_base64(data, newline=False).decode()


def from_base64(text: str) -> bytes | None:
    """None if it is not base64. Line breaks may stand anywhere."""
    text = text.replace("\r", "").replace("\n", "")
    return binascii.a2b_base64(text) if len(text) % 4 == 0 and _BASE64.fullmatch(text) else None


@function(_STR, returns=STRING)
def base64encode(text: str) -> str:
    return to_base64(text.encode())


@function(Param("str", STRING, marks_unknown=MORE_FUNCTIONS_MARK_UNKNOWNS), returns=STRING)
def base64decode(text: str) -> str:
    data = from_base64(text)
    if data is None:
        raise FunctionError(NOT_BASE64)
    try:
        return data.decode()
    except UnicodeDecodeError:
        raise FunctionError("the decoded bytes are not UTF-8") from None


@function(_STR, returns=STRING)
def base64gzip(text: str) -> str:
    data = text.encode()
    return to_base64(_GZIP_HEADER + deflate(data) + struct.pack("<II", binascii.crc32(data), len(data)))


@function(_STR, returns=STRING)
def base64gunzip(text: str) -> str:
    rest = from_base64(text)
    if rest is None:
        raise FunctionError(NOT_BASE64)
    members: list[bytes] = []
    while rest or not members:
        limits.spend_on_text(len(rest))
        member, rest = _first_member(rest)
        members.append(member)
    return _as_text(b"".join(members))


def _first_member(data: bytes) -> tuple[bytes, bytes]:
    """What it holds, and what follows it. It is inflated in pieces, so that the budget stops a huge one."""
    inflater, pieces, pending = zlib.decompressobj(wbits=16 + zlib.MAX_WBITS), [], bytearray(data)
    if len(pending) > _GZIP_FLAGS:
        # zlib refuses the reserved flags, which OpenTofu ignores.
        pending[_GZIP_FLAGS] &= _DEFINED_FLAGS
    try:
        while pending and not inflater.eof:
            pieces.append(inflater.decompress(pending, _PIECE))
            limits.spend(len(pieces[-1]))
            pending = bytearray(inflater.unconsumed_tail)
    except zlib.error as problem:
        raise FunctionError(f"the bytes are not gzip: {problem}") from None
    if not inflater.eof:
        raise FunctionError("the gzip data ends too soon")
    return b"".join(pieces), inflater.unused_data


def _as_text(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        raise limits.Unsupported("The reference does not model a string that is not UTF-8.") from None


@function(_STR, returns=STRING)
def urldecode(text: str) -> str:
    if _BAD_ESCAPE.search(text):
        raise FunctionError("a percent sign must be followed by two hexadecimal digits")
    return _as_text(unquote_to_bytes(text.replace("+", " ")))


@function(_STR, returns=STRING)
def urlencode(text: str) -> str:
    return quote_plus(text)
