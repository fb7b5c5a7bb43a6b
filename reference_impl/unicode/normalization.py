"""Normal form C, in which Terraform keeps every string."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache

from reference_impl import limits
from reference_impl.changes.expressions import UNICODE_15
from reference_impl.releases import DEFAULT_RELEASE, Release
from reference_impl.unicode.ranges import class_text, contains
from reference_impl.unicode.tables import mapping, members

_MOST_ACCENTS = 30
_JOINER = "\u034f"
_SYLLABLES = range(0xAC00, 0xD7A4)
_INITIALS, _VOWELS, _FINALS = range(0x1100, 0x1113), range(0x1161, 0x1176), range(0x11A7, 0x11C3)
"""The first of the finals stands for none."""


def normalized(text: str, release: Release = DEFAULT_RELEASE) -> str:
    if text.isascii():
        return text
    unsettled, stretch = _patterns()
    if not unsettled.search(text):
        return text
    if len(pieces := recent_character().split(text)) > 1 and not release.has(UNICODE_15):
        return "".join(map(normalized, pieces))
    return stretch.sub(lambda found: _stretch_normalized(found[0]), text)


@cache
def recent_character() -> re.Pattern[str]:
    """One that Unicode 13 lacks, in a group."""
    return re.compile(f"([{class_text(members('age', '14.0', '15.0'))}])")


def takes_accent(character: str) -> bool:
    """Whether normalisation could join it to an accent, or it has or is one already."""
    point = ord(character)
    return point in _accented() or point in _SYLLABLES


@cache
def _accented() -> frozenset[int]:
    classes = mapping("combining class")
    bases = (first for first, second in _compositions() if second in range(0x300, 0x339) or second == 0x3099)
    return frozenset((*classes, *mapping("decomposition"), *bases))


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """A character that normalisation may touch, and a run of them with the character before it."""
    unsettled = f"[{class_text(members('normal', 'unsettled'))}]"
    return re.compile(unsettled), re.compile(f".?{unsettled}++", re.DOTALL)


def _stretch_normalized(stretch: str) -> str:
    limits.spend(len(stretch) // 2)
    return _JOINER.join(map(_piece_normalized, _pieces(stretch)))


def _pieces(stretch: str) -> Iterator[str]:
    """Go breaks a run of more than 30 accents with a joiner, which then stays in the string."""
    start = count = 0
    for index, point in enumerate(map(ord, stretch)):
        leading, trailing = _accent_counts(point)
        if count + leading > _MOST_ACCENTS:
            yield stretch[start:index]
            start, count = index, 0
        count = count + leading if leading else trailing
    yield stretch[start:]


def _accent_counts(point: int) -> tuple[int, ...]:
    if point in _SYLLABLES:
        return 0, 2 if (point - _SYLLABLES.start) % len(_FINALS) else 1
    return mapping("accent counts").get(point, (0, 0))


@lru_cache(maxsize=1024)
def _piece_normalized(piece: str) -> str:
    result: list[int] = []
    base = 0
    for point in _in_order([part for character in piece for part in _decomposed(ord(character))]):
        if result and point in _seconds():
            before = _combining_class(result[-1])
            base = base if before else len(result) - 1
            is_reachable = base == len(result) - 1 or before < _combining_class(point)
            if is_reachable and (composed := _composed(result[base], point)):
                result[base] = composed
                continue
        # Unlike the standard, Go lets a later accent reach past a sign that it counts among the accents.
        if not _accent_counts(point)[0] or point in _VOWELS or point in _FINALS:
            base = len(result)
        result.append(point)
    return "".join(map(chr, result))


def _combining_class(point: int) -> int:
    return mapping("combining class").get(point, (0,))[0]


def _decomposed(point: int) -> list[int]:
    parts = mapping("decomposition").get(point)
    return [each for part in parts for each in _decomposed(part)] if parts else [point]


def _in_order(points: list[int]) -> list[int]:
    """Each run of accents is sorted by combining class, and otherwise keeps its order."""
    keyed: list[tuple[int, int, int, int]] = []
    runs = 0
    for point in points:
        runs += not _combining_class(point)
        keyed.append((runs, _combining_class(point), len(keyed), point))
    return [point for *_, point in sorted(keyed)]


def _composed(first: int, second: int) -> int | None:
    if first in _INITIALS and second in _VOWELS:
        return _SYLLABLES[(_INITIALS.index(first) * len(_VOWELS) + _VOWELS.index(second)) * len(_FINALS)]
    if first in _SYLLABLES[:: len(_FINALS)] and second in _FINALS[1:]:
        return first + _FINALS.index(second)
    return _compositions().get(_pair(first, second))


def _pair(first: int, second: int) -> tuple[int, int]:
    """Go keeps the low 16 bits of each, so U+10041 takes an acute accent as A does, and becomes Á."""
    return first & 0xFFFF, second & 0xFFFF


@cache
def _seconds() -> frozenset[int]:
    """The characters that can join an earlier one."""
    accents = (mapping("decomposition")[point][1] for point in _compositions().values())
    return frozenset((*accents, *_VOWELS, *_FINALS[1:]))


@cache
def _compositions() -> Mapping[tuple[int, int], int]:
    excluded, decompositions = members("normal", "excluded"), mapping("decomposition")
    return {_pair(*parts): point for point, parts in decompositions.items() if not contains(excluded, point)}
