"""The tables against Python's own, where every version of Unicode must agree. Cases hold the rest."""

import re
import unicodedata

from hypothesis import given, settings
from hypothesis import strategies as st

from reference_impl.graphemes import PREPENDED
from reference_impl.unicode.normalization import normalized
from reference_impl.unicode.ranges import complement, contains, merged
from reference_impl.unicode.tables import members

OLD = unicodedata.ucd_3_2_0
TOUCHED = [
    character
    for character in map(chr, range(0x3100))
    if OLD.combining(character) or OLD.decomposition(character) or character in "aeoEOcs\u1100\u1161\u11a8"
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text(st.sampled_from([*TOUCHED, "가", "각"]), max_size=8))
def test_short_text_of_old_characters_is_normalised_as_python_does(text):
    assert normalized(text) == unicodedata.normalize("NFC", text)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 20), st.integers(0, 20)).map(sorted).map(tuple)))
def test_ranges_and_their_complement_share_out_the_code_points(spans):
    ranges = merged(spans)
    for point in range(22):
        is_inside = any(low <= point <= high for low, high in spans)
        assert (contains(ranges, point), contains(complement(ranges), point)) == (is_inside, not is_inside)


def test_the_prepended_signs_are_those_of_the_tables():
    signs = [chr(point) for low, high in members("cluster", "Prepend") for point in range(low, high + 1)]
    assert re.findall(f"[{PREPENDED}]", "".join(map(chr, range(0x12000)))) == signs
