"""Whatever the text, the parsers answer with a tree and diagnostics."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from reference_impl.diagnostics import Source
from reference_impl.syntax import nodes, tokens
from reference_impl.syntax.body import Schema
from reference_impl.syntax.json_parser import parse_json
from reference_impl.syntax.parsing import parse_expression, parse_file, parse_template
from reference_impl.syntax.scanner import scan

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)

NATIVE = [
    *"()[]{}\",.:?=*-!$%~\\#'`;& \t\r\na1é\u0301\ufeff\udcff",
    *("${", "%{", "~}", "$${", "...", "=>", "::", "/*", "*/", "[*]", ".*", "1.2", "\\u", "a = ", "a {\n"),
    *("for a in ", " if ", "%{if a}", "%{for a in a}", "%{else}", "%{endif}", "%{endfor}"),
    *("<<A\n", "<<-A\n", "\nA\n"),
]
JSON = [*'{}[],:="\\ \t\r\n-1.e\u0600\udcff', '"a"', '{"a":', '{"b":', "null", "nil", "\\u", "\\ud800"]
SCHEMA = Schema(required=["b"], blocks={"a": ("name",)})


def soup(fragments):
    return st.lists(st.sampled_from(fragments) | st.characters(), max_size=30).map("".join)


def assert_placed_within(text, diagnostics):
    for diagnostic in diagnostics:
        line, column = diagnostic.range.position
        assert 1 <= line <= text.count("\n") + 1
        assert column >= 1


def assert_decodes(filename, text):
    body, diagnostics = parse_file(Source(filename, text))
    assert_placed_within(text, diagnostics + body.content(SCHEMA)[1] + body.just_attributes()[1])


@seeded
@given(soup(NATIVE), st.booleans())
def test_tokens_are_in_order_and_only_space_and_comments_lie_between(text, as_template):
    found, _ = scan(Source("a.tf", text), as_template=as_template)
    reached = int(text.startswith("\ufeff"))
    for _, start, end in found:
        assert reached <= start <= end
        assert text[reached:start].lstrip(" \t")[:1] in ("", "#", "/")
        reached = end
    assert found[-1] == (tokens.END, len(text), len(text))


@seeded
@given(soup(NATIVE))
def test_any_text_as_an_expression_or_template(text):
    for parse in (parse_expression, parse_template):
        expression, diagnostics = parse(Source("a.tf", text))
        assert diagnostics or not isinstance(expression, nodes.Invalid)
        assert_placed_within(text, diagnostics)


@seeded
@given(st.sampled_from(["", "a = ", "a b {\n", 'a "']), soup(NATIVE))
def test_any_text_as_a_native_file(start, text):
    assert_decodes("a.tf", start + text)


@seeded
@given(st.sampled_from(["", "[", '{"a":']), soup(JSON))
def test_any_text_as_a_json_file(start, text):
    assert_decodes("a.tf.json", start + text)


def plain(node):
    if isinstance(node, nodes.JsonObject):
        return {key.text: plain(value) for key, value in node.items}
    if isinstance(node, nodes.Tuple):
        return [plain(item) for item in node.items]
    if isinstance(node, nodes.Number):
        return json.loads(node.text)
    return node.value if isinstance(node, nodes.Keyword) else node.text


@settings(seeded, max_examples=100)
@given(
    st.recursive(
        st.none() | st.booleans() | st.integers() | st.floats(-1e300, 1e300) | st.text(),
        lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
        max_leaves=10,
    )
)
def test_valid_json_reads_back(value):
    node, diagnostics = parse_json(Source("a.json", json.dumps(value, indent=1)))
    assert (plain(node), diagnostics) == (value, [])
