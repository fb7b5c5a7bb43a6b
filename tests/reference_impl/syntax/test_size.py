"""Long input parses, and deep input is refused."""

import pytest

from reference_impl import limits
from reference_impl.diagnostics import Source
from reference_impl.syntax.cursor import NESTING_LIMIT
from reference_impl.syntax.parsing import parse_file, parse_template

NESTS = {
    "parentheses": ("a.tf", "a = ", "(", "1", ")", ""),
    "tuples": ("a.tf", "a = ", "[", "1", "]", ""),
    "objects": ("a.tf", "a = ", "{a=", "1", "}", ""),
    "calls": ("a.tf", "a = ", "f(1+", "1", ")", ""),
    "loops": ("a.tf", "a = ", "[for a in ", "a", ":a]", ""),
    "indexes": ("a.tf", "a = ", "a[", "1", "]", ""),
    "splats": ("a.tf", "a = a", "[*]", "", "", ""),
    "negations": ("a.tf", "a = ", "!", "a", "", ""),
    "conditionals": ("a.tf", "a = ", "a ? 1 : ", "2", "", ""),
    "interpolations": ("a.tf", "a = ", '"${', "1", '}"', ""),
    "directives": ("a.tf", 'a = "', "%{if a}", "", "%{endif}", '"'),
    "blocks": ("a.tf", "", "a {\n", "", "}\n", ""),
    "json": ("a.json", "", '{"a":', "1", "}", ""),
}


def diagnostics_of(filename, text):
    return limits.within(limits.Limits(), lambda: parse_file(Source(filename, text))[1])


def nested(name, depth):
    filename, before, opener, core, closer, after = NESTS[name]
    return filename, before + opener * depth + core + closer * depth + after


@pytest.mark.parametrize("name", NESTS)
def test_nesting_up_to_the_limit_parses(name):
    assert diagnostics_of(*nested(name, NESTING_LIMIT - 1)) == []


@pytest.mark.parametrize("name", NESTS)
def test_nesting_past_the_limit_is_refused(name):
    with pytest.raises(limits.Exhausted, match="1,000 levels"):
        diagnostics_of(*nested(name, NESTING_LIMIT + 1))


def test_a_hundred_thousand_parentheses_are_refused():
    with pytest.raises(limits.Exhausted, match="1,000 levels"):
        diagnostics_of(*nested("parentheses", 100_000))


@pytest.mark.parametrize("link", [" + 1", ".a", "[0]", ", 1", ', "${a}"', " /* b */"])
def test_length_is_not_depth(link):
    assert diagnostics_of("a.tf", f"a = [a{link * 11_000}]") == []


def test_every_error_on_a_long_line_is_placed():
    diagnostics = diagnostics_of("a.tf", 'a = "' + "e\u0301\\q" * 10_000 + '"')
    assert [found.range.position for found in diagnostics] == [(1, 7 + 3 * n) for n in range(10_000)]


def test_tokens_are_paid_for_as_they_are_scanned():
    with limits.budget(), pytest.raises(limits.Exhausted, match="steps"):
        limits.spend(limits.STEPS - 100)
        parse_template(Source("a.tftpl", "$" * 50_000_000))
