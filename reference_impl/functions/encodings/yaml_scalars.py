"""What a YAML scalar means to Terraform: YAML 1.2's numbers, with YAML 1.1's booleans and timestamps."""

import re

from reference_impl.functions.dates import instants
from reference_impl.functions.encodings.binary import from_base64
from reference_impl.values import numbers
from reference_impl.values.value import FALSE, NULL, TRUE, Value, integer, number, string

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
        (number(numbers.INFINITY), ".inf .Inf .INF +.inf +.Inf +.INF"),
        (number(numbers.negate(numbers.INFINITY)), "-.inf -.Inf -.INF"),
    )
    for spelling in spellings.split(" ")
}
_MAY_BEGIN_A_VALUE = "+-.0123456789~fFnNoOtTyY"
_DECIMAL = re.compile(r"[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?")
_OCTAL_OR_HEXADECIMAL = re.compile("0o[0-7]+|0x[0-9a-fA-F]+")


class InvalidScalar(Exception):
    pass


def resolve(text: str, tag: str | None, style: str) -> Value:
    """`style` is the character that introduces the scalar, if any. Raises InvalidScalar."""
    if tag is not None and tag not in _SCALAR_TAGS:
        raise InvalidScalar(f"the tag {tag} is not supported")
    kind = _SCALAR_TAGS[tag] if tag else "str" if style else None
    if kind == "str" or (kind == "binary" and from_base64(text) is not None):
        return string(text)
    # Terraform goes by the look of a scalar first, and heeds its tag only if that tells nothing.
    if kind != "binary" and text[:1] in _MAY_BEGIN_A_VALUE:
        value = string(text) if style in ("'", '"') else _by_appearance(text, kind)
        if value is not None:
            return value
    if kind == "null":
        return NULL
    if kind is not None:
        raise InvalidScalar(f"a scalar does not suit its tag !!{kind}")
    if text in (".nan", ".NaN", ".NAN"):
        raise InvalidScalar("Terraform has no NaN")
    return string(text)


def _by_appearance(text: str, kind: str | None) -> Value | None:
    if text in _WORDS:
        return _WORDS[text]
    if kind in (None, "timestamp") and (instant := instants.parse_yaml(text)):
        return string(str(instant))
    digits = text.replace("_", "") if kind in ("int", "float") else text
    if _OCTAL_OR_HEXADECIMAL.fullmatch(digits):
        if int(digits, 0).bit_length() > numbers.INTEGER_BITS:
            raise InvalidScalar("an octal or hexadecimal number has more than 64 bits")
        return integer(int(digits, 0))
    if not _DECIMAL.fullmatch(digits):
        return None
    parsed = numbers.parse(digits)
    if parsed is None:
        raise InvalidScalar("a number's exponent is out of range")
    return number(parsed)
