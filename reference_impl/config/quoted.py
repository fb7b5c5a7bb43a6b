"""References in quotes, as Terraform 0.11 wrote them. They still work, with a warning."""

from reference_impl.diagnostics import Diagnostic, EmbeddedSource, Range, Source, error, warning
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.scope import CONSTANT
from reference_impl.syntax import tokens
from reference_impl.syntax.nodes import Expression, Invalid, Template
from reference_impl.syntax.parsing import parse_expression
from reference_impl.syntax.scanner import scan

# What may follow each part of a reference, and the error for anything else.
_GRAMMAR = {
    "start": ({tokens.NAME: "step"}, "Variable name required"),
    "step": ({".": "attribute", "[": "key", tokens.END: "step"}, "Invalid character"),
    "attribute": ({tokens.NAME: "step"}, "Attribute name required"),
    "key": ({tokens.NUMBER: "close", tokens.OPEN_QUOTE: "text"}, "Index value required"),
    "text": ({tokens.QUOTED_TEXT: "text", tokens.CLOSE_QUOTE: "close"}, "Invalid string literal"),
    "close": ({"]": "step"}, "Unclosed index brackets"),
}


def quoted_text(expression: Expression) -> str | None:
    """The text of a native string that needs no scope."""
    if not isinstance(expression, Template):
        return None
    value, diagnostics = evaluate(expression, CONSTANT)
    return value.text if value.is_known and not diagnostics else None


def unquoted(expression: Expression, what: str = "references") -> tuple[Expression, list[Diagnostic]]:
    """The reference in a string, as far as it is one. Any other expression comes back as it is."""
    text = quoted_text(expression)
    if text is None:
        return expression, []
    file, start, end = expression.range
    inside = Range(file, start + 1, end)
    diagnostics = [
        warning(f"Quoted {what} are deprecated", f'Write "{text}" without quotes.', expression.range)
    ]
    length, faults = _leading_reference(EmbeddedSource(text, inside))
    if not length:
        return Invalid(expression.range), diagnostics + faults
    return parse_expression(EmbeddedSource(text[:length], inside))[0], diagnostics + faults


def _leading_reference(source: Source) -> tuple[int, list[Diagnostic]]:
    """How much of the text is a reference, and why the rest is not."""
    state, length = "start", 0
    found, diagnostics = scan(source)
    for kind, start, end in found:
        following, summary = _GRAMMAR[state]
        if kind not in following:
            summary = _GRAMMAR["attribute"][1] if (state, kind) == ("key", "*") else summary
            detail = "A reference is a name, then attributes and literal keys."
            return length, [*diagnostics, error(summary, detail, Range(source, start, end))]
        state = following[kind]
        if state == "step":
            length = end
    return length, []
