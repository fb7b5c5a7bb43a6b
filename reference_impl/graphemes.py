"""What Terraform counts as one character: the extended grapheme clusters of Unicode 15.0."""

import re
from collections.abc import Callable
from functools import cache
from itertools import accumulate, pairwise

from reference_impl.changes.expressions import UNICODE_15
from reference_impl.releases import DEFAULT_RELEASE, Release
from reference_impl.unicode.normalization import recent_character, takes_accent
from reference_impl.unicode.ranges import class_text, contains
from reference_impl.unicode.tables import members, names_of

PREPENDED = (
    r"\u0600-\u0605\u06dd\u070f\u0890\u0891\u08e2\u0d4e\U000110bd\U000110cd\U000111c2\U000111c3\U0001193f"
    r"\U00011941\U00011a3a\U00011a84-\U00011a89\U00011d46\U00011f02"
)
"""The signs that join the character after them, for a class in a pattern that cannot wait for the tables."""

# Terraform also lets a joiner tie a pictograph to a syllable or a flag.
_CLUSTER = r"""
    \r\n
  | [{Control}\r\n]
  | [{Prepend}]*
    (?: (?: [{L}]* (?: [{V}]+ | [{LV}] [{V}]* | [{LVT}] ) [{T}]* | [{L}]+ | [{T}]+
          | [{Regional_Indicator}]{{1,2}}
          | [{Pictograph}]
        )
        (?: [{ZWJ}] [{Pictograph}] | [{Extend}{SpacingMark}{ZWJ}] )*
      | [^{Control}\r\n] [{Extend}{SpacingMark}{ZWJ}]*
    )
"""
_NEVER_COMBINES = frozenset("-_:;/\\,.(){}[]|?!~ \t@#$%^&*+\"'")


def clusters(text: str, release: Release = DEFAULT_RELEASE) -> list[str]:
    if text.isascii() and "\r\n" not in text:
        return list(text)
    if recent_character().search(text) and not release.has(UNICODE_15):
        lengths = map(len, _splitter()(recent_character().sub(_as_unassigned, text)))
        return [text[start:end] for start, end in pairwise(accumulate(lengths, initial=0))]
    return _splitter()(text)


def _as_unassigned(found: re.Match[str]) -> str:
    """Places for pictographs were set aside long before they were filled."""
    return found[0] if contains(members("cluster", "Pictograph"), ord(found[0])) else "?"


def settled_start(text: str) -> str:
    """As much of the text as Terraform counts on, whatever is put after it."""
    characters = clusters(text)
    # Its search for the last character gives up at a line break, but an accentable end spares it the search.
    if not (text and takes_accent(text[-1])):
        for index, character in enumerate(characters):
            if character in ("\n", "\r"):
                return "".join(characters[:index])
    return text if text[-1:] in _NEVER_COMBINES else "".join(characters[:-1])


@cache
def _splitter() -> Callable[[str], list[str]]:
    classes = {name: class_text(members("cluster", name)) for name in names_of("cluster")}
    classes["Control"] += "\ufffd"  # Terraform cannot tell it from a byte that is not UTF-8.
    return re.compile(_CLUSTER.format_map(classes), re.VERBOSE).findall
