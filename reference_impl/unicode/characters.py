"""What Go says of single characters: their case, and whether they are space or print."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from typing import Literal

from reference_impl.unicode.ranges import Ranges, class_text, contains, merged
from reference_impl.unicode.tables import categories, mapping

SPACES = (
    "\t\n\v\f\r \x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u2028\u2029\u202f\u205f\u3000"
)
"""Go's white space. Python's also has the separators U+001C to U+001F."""


def recased(text: str, case: Literal["upper", "lower", "title"]) -> str:
    """Go maps one character to one, whatever stands around it: ß has no upper case."""
    if text.isascii():
        return text.lower() if case == "lower" else text.upper()
    return text.translate(_case_table(case))


@cache
def _case_table(case: Literal["upper", "lower", "title"]) -> dict[int, int]:
    return {point: mapped for point, (mapped,) in mapping(case).items()}


def is_printable(text: str) -> bool:
    """Whether Go quotes all of it with no escape but those of `"` and `\\`."""
    return text.isprintable() if text.isascii() else _printable().fullmatch(text) is not None


@cache
def _printable() -> re.Pattern[str]:
    return re.compile(f"[ {class_text(categories(*'LMNPS'))}]*+")


def word_class(text: str) -> str:
    """A pattern for a letter or a decimal digit, as many of them as the text could hold."""
    return "[0-9A-Za-z]" if text.isascii() else _word_class()


@cache
def _word_class() -> str:
    return f"[{class_text(categories('L', 'Nd'))}]"


def with_other_cases(ranges: Ranges) -> Ranges:
    """Add every character that equals one of these when case is ignored."""
    cases = _case_classes()
    if sum(high - low + 1 for low, high in ranges) < len(cases):
        present = [point for low, high in ranges for point in range(low, high + 1) if point in cases]
    else:
        present = [point for point in cases if contains(ranges, point)]
    return merged([*ranges, *((other, other) for point in present for other in cases[point])])


@cache
def _case_classes() -> Mapping[int, set[int]]:
    classes: dict[int, set[int]] = defaultdict(set)
    for point, (folded,) in mapping("fold").items():
        classes[folded] |= {point, folded}
    return {point: alike for alike in classes.values() for point in alike}
