import pytest

from reference_impl.graphemes import clusters


@pytest.mark.parametrize(
    "expected",
    [
        pytest.param([], id="empty"),
        pytest.param(["a", "\r\n", "\n", "\r"], id="line ends"),
        pytest.param(["e\u0301", "\n", "\u0301"], id="accents"),
        pytest.param(["🇩🇪", "🇫🇷", "🇩"], id="flags"),
        pytest.param(["👨\u200d👩\u200d👧", "👍🏽", "a\u200d", "👧"], id="emoji"),
        pytest.param(["\u1112\u1161\u11ab", "글"], id="hangul"),
        pytest.param(["\u0600a", "\u0600", "\n"], id="prepended sign"),
        pytest.param(["क्", "षि"], id="conjunct, joined only since Unicode 15.1"),
        pytest.param(["a", "\u0897"], id="mark added in Unicode 16"),
        pytest.param(["😀\u200d★"], id="pictograph dropped in Unicode 17"),
    ],
)
def test_clusters(expected):
    assert clusters("".join(expected)) == expected
