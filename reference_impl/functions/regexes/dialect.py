"""Go's pattern syntax, rewritten for RE2. The two differ in group names, `\\C` and Unicode classes."""

import re
import sys
from functools import cache

_ESCAPE = r"\\[pP](?:\{[^}]*\}?|.)|\\."
_TOKEN = re.compile(
    rf"""
      \\Q.*?(?:\\E|\Z)
    | (?P<escape>{_ESCAPE})
    | (?P<set>\[\^?\]?(?:\[:\^?[a-z]*:\]|\\.|[^\]])*+\]?)
    | \(\?P?<(?P<name>[^>]*)>?
    | (?P<unnamed>\((?!\?))
    """,
    re.VERBOSE | re.DOTALL,
)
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
# The classes that RE2 lacks: a set of those that it has, and whether to take that set's complement.
_COMPOSED = {
    "Ascii": ("[:ascii:]", False),
    "Lc": (r"\p{Lu}\p{Ll}\p{Lt}", False),
    "Assigned": (r"\pL\pM\pN\pP\pS\pZ\pC", False),
    "Cn": (r"\pL\pM\pN\pP\pS\pZ\pC", True),
    "C": (r"\pL\pM\pN\pP\pS\pZ", True),
}


class InvalidPattern(Exception):
    """Go would not compile the pattern."""


def to_re2(pattern: str) -> tuple[str, list[str]]:
    """The pattern with no named groups, and each group's name or "". Raises InvalidPattern."""
    names: list[str] = []

    def rewrite(token: re.Match[str]) -> str:
        match token.lastgroup:
            case "escape":
                return _escape(token[0], around="[{}]")
            case "set":
                return re.sub(_ESCAPE, lambda escape: _escape(escape[0], around="{}"), token[0])
            case "name":
                if not re.fullmatch(r"\w+", token["name"], re.ASCII) or not token[0].endswith(">"):
                    raise InvalidPattern("a group's name must be ASCII letters, digits and underscores")
                names.append(token["name"])
                # The empty flag group keeps a `?` that follows from changing what the bracket means.
                return "((?)"
            case "unnamed":
                names.append("")
        return token[0]

    return _TOKEN.sub(rewrite, pattern), names


def _escape(escape: str, around: str) -> str:
    if escape == r"\C":
        raise InvalidPattern(r"there is no escape \C")
    written = re.fullmatch(r"\\([pP])(?:\{(\^?)([\w -]*)\}|(\w))", escape, re.ASCII)
    if written is None:
        return escape
    negated = (written[1] == "P") != bool(written[2])
    # Go ignores case and separators when it looks a name up, and so never finds Old_Italic.
    name = re.sub("[ _-]", "", written[3] or written[4] or "").capitalize()
    name = _CATEGORIES.get(name, name)
    if name not in _COMPOSED:
        return rf"\{'P' if negated else 'p'}{{{name}}}"
    members, complement = _COMPOSED[name]
    return around.format(members if negated == complement else _ranges_outside(members))


@cache
def _ranges_outside(members: str) -> str:
    """A set cannot hold another set's complement, so this spells one out."""
    import re2

    every_character = "".join(map(chr, [*range(0xD800), *range(0xE000, sys.maxunicode + 1)]))
    runs = [run.decode() for run in re2.findall(f"[^{members}]+".encode(), every_character.encode())]
    return "".join(rf"\x{{{ord(run[0]):x}}}-\x{{{ord(run[-1]):x}}}" for run in runs)
