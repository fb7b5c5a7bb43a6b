"""What a YAML scalar means to Terraform: YAML 1.2's numbers, with YAML 1.1's booleans and timestamps."""

import re

from reference_impl.changes.functions import YAMLDECODE_PLAIN_INTEGERS
from reference_impl.functions.dates import instants
from reference_impl.functions.encodings.binary import from_base64
from reference_impl.releases import Release
from reference_impl.values import numbers
from reference_impl.values.conversion import convert
from reference_impl.values.types import STRING
from reference_impl.values.value import (
    FALSE,
    NULL,
    TRUE,
    Value,
    integer,
    number,
    string,
)

STANDARD_TAGS = "tag:yaml.org,2002:"

_SCALAR_TAGS = {
    STANDARD_TAGS + kind: kind for kind in ("str", "binary", "bool", "int", "float", "null", "timestamp")
}
_WORDS = {
    spelling: value
    for value, spellings in (
        (TRUE, "y Y yes Yes YES true True TRUE on On ON"),
        (FALSE, "n N no No NO false False FALSE off Off OFF"),
        (NULL, " ~ null Null NULL"),
        (number(numbers.NO_CEILING), ".inf .Inf .INF +.inf +.Inf +.INF"),
        (number(numbers.NO_FLOOR), "-.inf -.Inf -.INF"),
    )
    for spelling in spellings.split(" ")
}
_MAY_BEGIN_A_VALUE = "+-.0123456789~fFnNoOtTyY"
_NUMBER = re.compile(r"[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?|0o[0-7]+|0x[0-9a-fA-F]+")
_OLDER_INTEGER = re.compile("[-+]?(?:[0-9_]+|0o[0-7_]+|0x[0-9a-fA-F_]+)")
_IN_ANOTHER_BASE = re.compile("[-+]?0(?:b[01]+|o[0-7]+|x[0-9a-f]+)", re.IGNORECASE)


class InvalidScalar(Exception):
    pass


def resolve(text: str, tag: str | None, style: str, release: Release) -> Value:
    """`style` is the character that introduces the scalar, if any. Raises InvalidScalar."""
    if tag is not None and tag not in _SCALAR_TAGS:
        raise InvalidScalar(f"the tag {tag} is not supported")
    kind = _SCALAR_TAGS.get(tag or "")
    value = None
    # Terraform goes by the look of a scalar first, and heeds its tag only if that tells nothing.
    if kind not in ("str", "binary") and text[:1] in _MAY_BEGIN_A_VALUE:
        value = string(text) if style in ("'", '"') else _by_appearance(text, kind, release)
    value = value or _by_tag(text, kind)
    if value is None:
        raise InvalidScalar(f"a scalar does not suit its tag !!{kind}")
    # A block is read like any bare scalar and only then made a string, so `1.10` becomes "1.1".
    return convert(value, STRING) if style and tag is None else value


def _by_appearance(text: str, kind: str | None, release: Release) -> Value | None:
    if text in _WORDS:
        return _WORDS[text]
    if kind is None and text in (".nan", ".NaN", ".NAN"):
        raise InvalidScalar("Terraform has no NaN")
    if kind in (None, "timestamp") and (instant := instants.parse_yaml(text)):
        return string(str(instant))
    if not _NUMBER.fullmatch(text) and (
        not _OLDER_INTEGER.fullmatch(text) or release.has(YAMLDECODE_PLAIN_INTEGERS)
    ):
        return None
    value = _number(text.replace("_", ""))
    if value is None:
        raise InvalidScalar("a number is out of range")
    return value


def _by_tag(text: str, kind: str | None) -> Value | None:
    match kind:
        case None | "str":
            return string(text)
        case "binary" if from_base64(text) is not None:
            return string(text)
        case "int" | "float":
            return _number(text.replace("_", ""))
    return NULL if kind == "null" else None


def _number(text: str) -> Value | None:
    """A decimal of any size, or a 64-bit integer in another base."""
    if (parsed := numbers.parse(text)) is not None:
        return number(parsed)
    if not _IN_ANOTHER_BASE.fullmatch(text):
        return None
    whole = int(text, 0)
    fits = -(2**63) <= whole < 2**63 if text[0] in "+-" else whole < 2**64
    return integer(whole) if fits else None
