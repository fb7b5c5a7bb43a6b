"""Character classes as Go reads them, spelled out so that RE2's own version of Unicode plays no part."""

import re
import sys

from reference_impl import limits
from reference_impl.unicode.characters import with_other_cases
from reference_impl.unicode.ranges import Ranges, complement, merged
from reference_impl.unicode.tables import categories, members, names_of

ESCAPE = r"\\(?:[pPx]\{[^}]*\}?|[pP].|x..|[0-7]{1,3}|.)"
_ITEM = re.compile(
    rf"(?P<named>\[:.*?:\]|(?=\\[pPdDsSwW]){ESCAPE})|(?P<low>{ESCAPE}|.)(?:-(?P<high>{ESCAPE}|.))?", re.DOTALL
)
_PROPERTY = re.compile(r"\\([pP])(?:\{(\^?)([\w -]*)\}|(\w))", re.ASCII)
_CODE = re.compile(r"\\(?:x(?:([0-9A-Fa-f]{2})|\{([0-9A-Fa-f]+)\})|(0[0-7]{0,2}|[1-7][0-7]{1,2}))")
_CONTROLS = dict(zip("afnrtv", "\a\f\n\r\t\v", strict=True))
# Each is the ends of its ranges, two by two.
_ASCII_CLASSES = {
    "alnum": "09AZaz", "alpha": "AZaz", "ascii": "\0\x7f", "blank": "\t\t  ", "cntrl": "\0\x1f\x7f\x7f",
    "digit": "09", "graph": "!~", "lower": "az", "print": " ~", "punct": "!/:@[`{~", "space": "\t\r  ",
    "upper": "AZ", "word": "09AZ__az", "xdigit": "09AFaf",
}  # fmt: skip
_CASED = ("Lu", "Ll", "Lt")
_PERL_CLASSES = {"d": "09", "s": "\t\n\f\r  ", "w": "09AZ__az"}
_CATEGORY_ALIASES = {
    "C": "Other", "Cc": "Control Cntrl", "Cf": "Format", "Cn": "Unassigned", "Co": "Privateuse",
    "Cs": "Surrogate", "L": "Letter", "Lc": "Casedletter", "Ll": "Lowercaseletter", "Lm": "Modifierletter",
    "Lo": "Otherletter", "Lt": "Titlecaseletter", "Lu": "Uppercaseletter", "M": "Mark Combiningmark",
    "Mc": "Spacingmark", "Me": "Enclosingmark", "Mn": "Nonspacingmark", "N": "Number",
    "Nd": "Decimalnumber Digit", "Nl": "Letternumber", "No": "Othernumber", "P": "Punctuation Punct",
    "Pc": "Connectorpunctuation", "Pd": "Dashpunctuation", "Pe": "Closepunctuation",
    "Pf": "Finalpunctuation", "Pi": "Initialpunctuation", "Po": "Otherpunctuation", "Ps": "Openpunctuation",
    "S": "Symbol", "Sc": "Currencysymbol", "Sk": "Modifiersymbol", "Sm": "Mathsymbol", "So": "Othersymbol",
    "Z": "Separator", "Zl": "Lineseparator", "Zp": "Paragraphseparator", "Zs": "Spaceseparator",
}  # fmt: skip
_CATEGORIES = {alias: name for name, aliases in _CATEGORY_ALIASES.items() for alias in aliases.split()}


class InvalidPattern(Exception):
    """Go would not compile the pattern."""


def spelled_out(written: str, *, ignore_case: bool, exact_names: bool = False) -> str:
    """A set in brackets, an escape or one character, as a set of plain ranges."""
    is_set = len(written) > 1 and written.startswith("[")
    negated = is_set and written[1] == "^"
    inside = written[1 + negated : -1] if is_set else written
    if is_set and not (inside and written.endswith("]")):
        raise InvalidPattern("missing ]")
    ranges = merged(
        each for item in _ITEM.finditer(inside) for each in _item_members(item, ignore_case, exact_names)
    )
    ranges = complement(ranges) if negated else ranges
    text = "".join(rf"\x{{{low:x}}}-\x{{{high:x}}}" for low, high in ranges)
    return f"[{text}]" if text else rf"[^\x00-\x{{{sys.maxunicode:x}}}]"


def _item_members(item: re.Match[str], ignore_case: bool, exact_names: bool) -> Ranges:
    if item["named"]:
        ranges, negated = _named(item["named"], exact_names)
        # Go has no table of other cases for this one class.
        ignore_case = ignore_case and ranges != categories(*_CASED)
    else:
        ranges, negated = ((_code_point(item["low"]), _code_point(item["high"] or item["low"])),), False
        if ranges[0][0] > ranges[0][1]:
            raise InvalidPattern("invalid character class range")
    limits.spend(len(ranges) + (min(ranges[-1][1] - ranges[0][0], 3000) if ignore_case else 0))
    # The other cases are added first, so `(?i)\W` leaves out the Kelvin sign with K.
    ranges = with_other_cases(ranges) if ignore_case else ranges
    return complement(ranges) if negated else ranges


def _named(written: str, exact_names: bool) -> tuple[Ranges, bool]:
    """The members of the class that is named, and whether the others are meant."""
    if found := _PROPERTY.fullmatch(written):
        look_up = _exact_property if exact_names else _property
        return look_up(found[3] or found[4] or ""), (found[1] == "P") != bool(found[2])
    if written.startswith("[") and (ends := _ASCII_CLASSES.get(written[2:-2].removeprefix("^"))):
        return _paired(ends), written[2] == "^"
    if ends := _PERL_CLASSES.get(written[1].lower()):
        return _paired(ends), written[1].isupper()
    raise InvalidPattern("invalid character class range")


def _paired(ends: str) -> Ranges:
    return tuple(zip(map(ord, ends[::2]), map(ord, ends[1::2]), strict=True))


def _exact_property(name: str) -> Ranges:
    if name in names_of("script"):
        return members("script", name)
    if name == "C":
        return categories("Cc", "Cf", "Co", "Cs")
    if name == "Any" or (name in _CATEGORY_ALIASES and name not in ("Cn", "Lc")):
        return _property(name)
    raise InvalidPattern("invalid character class range")


def _property(written: str) -> Ranges:
    # Go ignores case and separators when it looks a name up, and so never finds Old_Italic.
    name = re.sub("[ _-]", "", written).capitalize()
    match _CATEGORIES.get(name, name):
        case "Any":
            return complement(())
        case "Ascii":
            return _paired(_ASCII_CLASSES["ascii"])
        case "Assigned":
            return complement(categories("Cn"))
        case "Lc":
            return categories(*_CASED)
        case category if category in _CATEGORY_ALIASES:
            return categories(category)
        case script if script in names_of("script"):
            return members("script", script)
    raise InvalidPattern("invalid character class range")


def _code_point(written: str) -> int:
    if len(written) == 1:
        return ord(written)
    if found := _CODE.fullmatch(written):
        point = int(found[3], 8) if found[3] else int(found[1] or found[2], 16)
        if point <= sys.maxunicode:
            return point
    elif written[1] in _CONTROLS or (written[1].isascii() and not written[1].isalnum()):
        return ord(_CONTROLS.get(written[1], written[1]))
    raise InvalidPattern("invalid escape sequence")
