from harness.report.columns import side_by_side


def test_a_word_too_long_for_its_column_is_wrapped_in_order():
    """rich before 13.7 gave the pieces backwards."""
    number = "0." + "1234567890" * 4
    assert "".join(side_by_side([[number]], 20)) == number
