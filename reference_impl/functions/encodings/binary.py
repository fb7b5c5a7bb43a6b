"""A string's UTF-8 in base64, gzip and URLs."""

import binascii
import re
import struct
from urllib.parse import quote_plus

from reference_impl.functions.declaration import FunctionError, Param, function
from reference_impl.functions.encodings.deflate import deflate
from reference_impl.values.types import STRING

_STR = Param("str", STRING)
_BASE64 = re.compile("[A-Za-z0-9+/]*={0,2}")
_GZIP_HEADER = b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"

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


@function(_STR, returns=STRING)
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
def urlencode(text: str) -> str:
    return quote_plus(text)
