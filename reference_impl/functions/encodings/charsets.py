"""`textencodebase64` and `textdecodebase64`: Python's codecs, corrected where Go's tables differ."""

import codecs
import re
from functools import cache

from reference_impl import limits
from reference_impl.functions.declaration import ArgumentError, Param, function
from reference_impl.functions.encodings.binary import NOT_BASE64, from_base64, to_base64
from reference_impl.functions.encodings.charset_names import CODECS
from reference_impl.unicode.characters import SPACES
from reference_impl.values.types import STRING

_ENCODING = Param("encoding", STRING)
_UNDEFINED = "\ufffd"
_CORRECTIONS = {
    "cp1047": {0x5F: "^", 0xAD: "[", 0xB0: "¬", 0xBA: "Ý", 0xBB: "¨", 0xBD: "]"},
    "koi8_u": {0xAE: "ў", 0xBE: "Ў"},
    "cp1255": {0xCA: "\u05ba"},
}
_PRIVATE_USE = "[\ue000-\uf8ff]"
_JAPANESE_VARIANTS = "¢£¥¬‖‾−〜№"
# For each East Asian codec, the characters that it has and Go's table places elsewhere or lacks.
_DISPUTED = {
    "cp932": f"\x80|{_PRIVATE_USE}",
    "cp949": "(?!)",
    "gb18030": f"\u1e3f|{_PRIVATE_USE}",
    "gbk": "(?!)",
    "euc_jp": f"[{_JAPANESE_VARIANTS}]",
    "iso2022_jp": f"[\x1b{_JAPANESE_VARIANTS}]",
    "cp950": "[^\x00-\x7f\u3000-\u3002\u4e00-\u9fff\uff01\uff08\uff09\uff0c\uff1a\uff1b\uff1f]",
    "hz": "[^\x00-\x7d]",
}
_INCOMPLETE = ("gbk", "euc_jp", "iso2022_jp", "cp950", "hz")
"""Go's tables have characters that these codecs lack, so their refusal proves nothing."""


@function(Param("string", STRING), _ENCODING, returns=STRING)
def textencodebase64(text: str, encoding: str) -> str:
    codec = _codec(encoding)
    try:
        data = _encode(text, codec)
    except UnicodeError:
        _require_agreement(codec not in _INCOMPLETE, encoding)
        raise ArgumentError(0, f"it has a character that {encoding} cannot represent") from None
    _require_agreement(_is_undisputed(text, data, codec), encoding)
    return to_base64(data)


@function(Param("source", STRING), _ENCODING, returns=STRING)
def textdecodebase64(source: str, encoding: str) -> str:
    codec = _codec(encoding)
    data = from_base64(source)
    if data is None:
        raise ArgumentError(0, NOT_BASE64)
    text = _decode(data, codec)
    # Terraform cannot tell a replacement character that was encoded from one that marks a fault.
    if _UNDEFINED in text:
        _require_agreement(codec not in _INCOMPLETE, encoding)
        raise ArgumentError(0, f"it has bytes that mean nothing in {encoding}")
    _require_agreement(_is_undisputed(text, data, codec), encoding)
    return text


def _codec(encoding: str) -> str:
    codec = CODECS.get(encoding.strip(SPACES).lower())
    if codec is None:
        raise ArgumentError(1, f'"{encoding}" is not the IANA name of a character set that Terraform has')
    return codec


def _encode(text: str, codec: str) -> bytes:
    if codec == "utf_16":
        return codecs.BOM_UTF16_BE + text.encode("utf_16_be")
    if codec.startswith("utf") or codec in _DISPUTED:
        return text.encode(codec)
    table = {ord(each): byte for byte, each in enumerate(_characters(codec)) if each != _UNDEFINED}
    return codecs.charmap_encode(text, "strict", table)[0]


def _decode(data: bytes, codec: str) -> str:
    if codec == "utf_16" and not data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF16_LE)):
        codec = "utf_16_be"
    if codec.startswith("utf") or codec in _DISPUTED:
        return data.decode(codec, "replace")
    return data.decode("latin_1").translate(_characters(codec))


@cache
def _characters(codec: str) -> str:
    """Of a single-byte character set, by byte."""
    characters = list(bytes(range(256)).decode("cp037" if codec == "cp1047" else codec, "replace"))
    if codec.startswith("iso8859") and codec != "iso8859_9":
        characters[0x80:0xA0] = _UNDEFINED * 0x20
    for byte, character in _CORRECTIONS.get(codec, {}).items():
        characters[byte] = character
    return "".join(characters)


def _is_undisputed(text: str, data: bytes, codec: str) -> bool:
    # Go writes many characters of the supplementary Japanese set, which 0x8F begins, in the main one.
    supplementary = codec == "euc_jp" and b"\x8f" in data
    return not (supplementary or (codec in _DISPUTED and re.search(_DISPUTED[codec], text)))


def _require_agreement(agreed: bool, encoding: str) -> None:
    if not agreed:
        raise limits.Unsupported(f"The reference has only the common characters of {encoding}.")
