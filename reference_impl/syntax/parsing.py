"""The parser's entry points. Each gives a tree even after errors, as far as Terraform's goes.

Nesting past `cursor.NESTING_LIMIT` raises `limits.Exhausted`. Call them inside `limits.within`,
which provides the stack for that depth.
"""

from reference_impl.diagnostics import Diagnostic, Range, Source, error
from reference_impl.memo import Memo
from reference_impl.releases import DEFAULT_RELEASE, Release
from reference_impl.syntax.body import Body
from reference_impl.syntax.body_parser import parse_body
from reference_impl.syntax.expression_parser import ExpressionParser
from reference_impl.syntax.json_body import JsonBody
from reference_impl.syntax.json_parser import parse_json
from reference_impl.syntax.nodes import Expression, JsonObject, Tuple
from reference_impl.syntax.templates import parse_bare_template
from reference_impl.syntax.tokens import END

_ROOM_OF_A_FILE = 400
"""In characters, for what even an empty file leaves in a memo."""


def parse_file(source: Source, release: Release = DEFAULT_RELEASE) -> tuple[Body, list[Diagnostic]]:
    """A configuration or variables file: JSON if its name ends in `.json`, and native syntax otherwise."""
    if not source.is_json:
        parser = ExpressionParser(source, release)
        return parse_body(parser, END), parser.diagnostics
    root, diagnostics = parse_json(source, release)
    if not isinstance(root, JsonObject | Tuple):
        detail = "The file must hold an object, or an array of objects."
        diagnostics.append(error("Root value must be object", detail, root.range))
        root = JsonObject(Range(source, 0, 1), [])
    return JsonBody(root), diagnostics


def recall_file(source: Source, release: Release, memo: Memo) -> tuple[Source, Body, list[Diagnostic]]:
    """As `parse_file`, once for each name and text. The ranges are in the source that it gives."""
    key = source.filename, source.text, release
    return memo.recall(
        key, lambda: (source, *parse_file(source, release)), _ROOM_OF_A_FILE + len(source.text)
    )


def parse_expression(
    source: Source, release: Release = DEFAULT_RELEASE
) -> tuple[Expression, list[Diagnostic]]:
    """One expression, in which newlines are white space, as they are in parentheses."""
    parser = ExpressionParser(source, release)
    parser.set_newlines(False)
    expression = parser.expression()
    if parser.peek() != END:
        parser.report_unless_recovering("Extra characters after expression", "The text must end here.")
    return expression, parser.diagnostics


def parse_template(source: Source, release: Release = DEFAULT_RELEASE) -> tuple[Expression, list[Diagnostic]]:
    """A template with no quotes around it, such as a template file."""
    parser = ExpressionParser(source, release, as_template=True)
    return parse_bare_template(parser), parser.diagnostics
