"""What `evaluate` takes from a Python caller, which no case can give it."""

from decimal import Decimal

import pytest

from reference_impl import evaluate


def test_variables_have_the_types_of_their_json():
    result = evaluate("var.a", {"a": {"b": [None, True, "c", 1, 0.1, Decimal("1e30")]}})
    assert result.value == {"b": [None, True, "c", 1, Decimal("0.1"), 10**30]}
    assert result.type == ["object", {"b": ["tuple", ["dynamic", "bool", "string", *["number"] * 3]]}]


@pytest.mark.parametrize("data", [b"a", float("nan"), {1}])
def test_data_with_no_counterpart_is_refused(data):
    with pytest.raises(TypeError, match="no value like"):
        evaluate("var.a", {"a": data})


def test_a_variable_that_is_not_given_is_named():
    result = evaluate("var.b", {"a": 1})
    assert result.status == "unsupported"
    assert "var.b" in result.reason


def test_file_functions_read_the_given_files():
    assert evaluate('templatefile("t", { a = var.a })', {"a": 1}, {"t": "é${a}"}).value == "é1"
