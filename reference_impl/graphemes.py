"""What Terraform counts as one character: the extended grapheme clusters of Unicode 15.0."""

import unicodedata
from collections.abc import Callable
from functools import cache

# Unicode 15.0, whichever version `regex` has: the marks added since, and the symbols dropped since.
_LATER_MARKS = (
    r"\u05c8-\u05c9\u0897\u0b53-\u0b54\u1acf-\u1af0\U00010d69-\U00010d6d\U00010ecb-\U00010efc"
    r"\U000113b8-\U000113e2\U00011b60-\U00011b67\U00011df0\U00011f5a\U0001611e-\U0001612f"
    r"\U0001d127-\U0001d128\U0001d250-\U0001d281\U0001e5ee-\U0001e6f5"
)
_FORMER_PICTOGRAPHS = (
    r"\u2388\u2605\u2607-\u2612\u2616-\u2685\u2690-\u2704\u270e-\u2711\u2765-\u2767\U0001f000-\U0001f0f5"
    r"\U0001f10d-\U0001f10f\U0001f12f\U0001f16c-\U0001f16f\U0001f1ad-\U0001f1ae\U0001f260-\U0001f3f6"
    r"\U0001f4fe\U0001f546-\U0001f5f9\U0001f6c6-\U0001f6f2\U0001f774-\U0001f77f\U0001f7d5-\U0001f7ff"
    r"\U0001f8b0-\U0001f8d8\U0001fa00-\U0001fa6d"
)
PREPENDED = (
    r"\u0600-\u0605\u06dd\u070f\u0890\u0891\u08e2\u0d4e\U000110bd\U000110cd\U000111c2\U000111c3\U0001193f"
    r"\U00011941\U00011a3a\U00011a84-\U00011a89\U00011d46\U00011f02"
)
"""The signs that join the character after them, as the inside of a character class."""

_MARK = rf"(?:(?![{_LATER_MARKS}])[\p{{GCB=Extend}}\p{{GCB=SpacingMark}}\p{{GCB=ZWJ}}])"
_PICTOGRAPH = rf"[\p{{Extended_Pictographic}}{_FORMER_PICTOGRAPHS}]"
_SYLLABLE = r"""(?![\U00016d63-\U00016d6a]) (?:
    \p{GCB=L}* (?: \p{GCB=V}+ | \p{GCB=LV} \p{GCB=V}* | \p{GCB=LVT} ) \p{GCB=T}* | \p{GCB=L}+ | \p{GCB=T}+
)"""

# Not `\X`, which joins Indic conjuncts and does not let a joiner tie a pictograph to a syllable or flag.
_CLUSTER = rf"""
    \r\n
  | [\p{{GCB=Control}}\r\n]
  | [{PREPENDED}]*
    (?: (?: {_SYLLABLE} | \p{{GCB=Regional_Indicator}}{{1,2}} | {_PICTOGRAPH} )
        (?: \p{{GCB=ZWJ}} {_PICTOGRAPH} | {_MARK} )*
      | [^\p{{GCB=Control}}\r\n] {_MARK}*
    )
"""
_NEVER_COMBINES = frozenset("-_:;/\\,.(){}[]|?!~ \t@#$%^&*+\"'")
_ACCENTS = [*map(chr, range(0x300, 0x339)), "\u3099"]


def clusters(text: str) -> list[str]:
    if text.isascii() and "\r\n" not in text:
        return list(text)
    return _splitter()(text)


def settled_start(text: str) -> str:
    """As much of the text as Terraform counts on, whatever is put after it."""
    characters = clusters(text)
    # Its search for the last character gives up at a line break, but an accentable end spares it the search.
    if not (text and _is_accentable(text[-1])):
        for index, character in enumerate(characters):
            if character in ("\n", "\r"):
                return "".join(characters[:index])
    return text if text[-1:] in _NEVER_COMBINES else "".join(characters[:-1])


def _is_accentable(code_point: str) -> bool:
    """Whether normalisation could join it to an accent, or it has or is one already."""
    if unicodedata.combining(code_point) or not unicodedata.is_normalized("NFD", code_point):
        return True
    return not all(unicodedata.is_normalized("NFC", code_point + accent) for accent in _ACCENTS)


@cache
def _splitter() -> Callable[[str], list[str]]:
    import regex

    return regex.compile(_CLUSTER, regex.VERBOSE).findall
