"""Reading the parts that blocks have in common, and keeping what is wrong with them."""

from collections.abc import Mapping

from reference_impl.changes.functions import CONVERT_FUNCTION
from reference_impl.changes.lifecycle import JSON_REFERENCE_MUST_BE_STRING
from reference_impl.changes.loading import ONE_ERROR_FOR_A_FAILED_SETTING
from reference_impl.changes.model import Change
from reference_impl.config.quoted import unquoted
from reference_impl.diagnostics import Diagnostic, Range, error, has_errors, warning
from reference_impl.expressions.constraints import KEYWORDS
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.references import Reference, references
from reference_impl.expressions.scope import Scope
from reference_impl.releases import Release
from reference_impl.syntax import nodes, static
from reference_impl.syntax.body import Block, Body, Content, Schema
from reference_impl.syntax.nodes import Expression, JsonString
from reference_impl.syntax.scanner import is_name
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.types import BOOL, STRING, Type
from reference_impl.values.value import Value

_NAMES_AFTER_ROOT = {"self": 0, "data": 2, "resource": 2, "ephemeral": 2, "action": 2}


class Reader:
    """Each method reports its faults here and goes on, so that one run shows them all."""

    def __init__(self, release: Release) -> None:
        self.release = release
        self.constants = Scope(release=release)
        """Where an expression may use no variable and no function."""
        self.diagnostics: list[Diagnostic] = []
        self.overriding = False
        """Whether the blocks come from an override file, and so amend records that already exist."""

    def fresh(self) -> "Reader":
        """For a part whose faults must be told from the others."""
        return Reader(self.release)

    def has(self, change: Change) -> bool:
        return self.release.has(change)

    @property
    def failed(self) -> bool:
        return has_errors(self.diagnostics)

    def error(self, summary: str, detail: str, at: Range | None) -> None:
        self.diagnostics.append(error(summary, detail, at))

    def warn(self, summary: str, detail: str, at: Range | None) -> None:
        self.diagnostics.append(warning(summary, detail, at))

    def passes(self, diagnostics: list[Diagnostic]) -> bool:
        """Keep the diagnostics, and say whether they are free of errors."""
        self.diagnostics += diagnostics
        return not has_errors(diagnostics)

    def content(self, body: Body, schema: Schema, newer: Mapping[str, Change] | None = None) -> Content:
        """`newer` has the arguments and block types of the schema that exist only with a change."""
        content, diagnostics = body.content(self._narrowed(body, schema, newer))
        self.diagnostics += diagnostics
        return content

    def partial_content(
        self, body: Body, schema: Schema, newer: Mapping[str, Change] | None = None
    ) -> tuple[Content, Body]:
        content, rest, diagnostics = body.partial_content(self._narrowed(body, schema, newer))
        self.diagnostics += diagnostics
        return content, rest

    def _narrowed(self, body: Body, schema: Schema, newer: Mapping[str, Change] | None) -> Schema:
        lacking = newer and [name for name in body.uses(newer) if not self.has(newer[name])]
        return schema.without(lacking) if lacking else schema

    def required_unless_overriding(self, *names: str) -> tuple[str, ...]:
        return () if self.overriding else names

    def check_label(self, block: Block, index: int, what: str) -> None:
        self.check_name(block.labels[index], what, block.label_ranges[index])

    def check_name(self, name: str, what: str, at: Range) -> None:
        self.require_name(name, f"Invalid {what} name", at)

    def require_name(self, name: str, summary: str, at: Range) -> None:
        if not is_name(name):
            detail = (
                f'"{name}" must be letters, digits, underscores and dashes, led by a letter or underscore.'
            )
            self.error(summary, detail, at)

    def constant(self, expression: Expression) -> Value | None:
        """The value of an expression that may use no variable or function. None after an error."""
        value, diagnostics = evaluate(expression, self.constants)
        return value if self.passes(diagnostics) else None

    def flag(self, content: Content, name: str, otherwise: bool = False) -> bool:
        argument = content.arguments.get(name)
        value = self._setting(argument.expression, name, BOOL) if argument else None
        return otherwise if value is None else bool(value.raw)

    def text(self, content: Content, name: str) -> str | None:
        argument = content.arguments.get(name)
        return self.literal_text(argument.expression, name) if argument else None

    def literal_text(self, expression: Expression, name: str) -> str | None:
        value = self._setting(expression, name, STRING)
        return None if value is None else value.text

    def _setting(self, expression: Expression, name: str, wanted: Type) -> Value | None:
        value, diagnostics = evaluate(expression, self.constants)
        if not self.passes(diagnostics) and self.has(ONE_ERROR_FOR_A_FAILED_SETTING):
            return None
        try:
            value = convert(value, wanted)
            if value.is_known and not value.is_null:
                return value
        except ConversionError:
            pass
        self.error(
            "Unsuitable value type", f'"{name}" must be a constant {wanted}.', static.blamed(expression)
        )
        return None

    def items(self, expression: Expression) -> list[Expression]:
        items = static.as_list(expression)
        if items is None:
            self.diagnostics.append(static.required("a list", expression))
        return items or []

    def entries(self, expression: Expression) -> list[tuple[Expression, Expression]]:
        entries = static.as_map(expression)
        if entries is None:
            self.diagnostics.append(static.required("a map", expression))
        return entries or []

    def references(self, expression: Expression) -> list[Reference] | None:
        """The objects that an expression refers to. None where one of them lacks a name, as `var` does."""
        found = [
            reference
            for reference in references(expression)
            if not (reference.name in KEYWORDS and self.has(CONVERT_FUNCTION))
        ]
        incomplete = [reference for reference in found if not _is_complete(reference)]
        for reference in incomplete:
            self.error("Invalid reference", f'"{reference.name}" needs a name after it.', reference.range)
        return None if incomplete else found

    def traversal(self, expression: Expression) -> static.StaticTraversal | None:
        traversal = static.as_traversal(expression)
        if traversal is None:
            self.diagnostics.append(static.required("a reference", expression))
        return traversal

    def unquoted(self, expression: Expression) -> Expression:
        expression, diagnostics = unquoted(expression)
        self.diagnostics += diagnostics
        return expression

    def traversals(self, items: list[Expression]) -> list[Expression]:
        """Those that are static references, in native syntax and without the quotes of older releases."""
        found = filter(None, (self.traversal(self.unquoted(item)) for item in items))
        return [_as_expression(traversal) for traversal in found]

    def native(self, expression: Expression) -> Expression:
        """What a JSON string says, where it stands for an expression that is not evaluated."""
        if isinstance(expression, JsonString):
            expression, diagnostics = static.json_expression(expression)
            self.diagnostics += diagnostics
        elif expression.range.source.is_json:
            is_renamed = self.has(JSON_REFERENCE_MUST_BE_STRING)
            summary = "Expected string expression" if is_renamed else "Invalid reference expression"
            self.error(summary, "A reference in JSON is a string.", expression.range)
        return expression


def _as_expression(traversal: static.StaticTraversal) -> Expression:
    root = nodes.Variable(traversal.root_range, traversal.root)
    return nodes.Traversal(traversal.range, root, list(traversal.steps)) if traversal.steps else root


def member_name(reference: Reference) -> str | None:
    """The `x` of `var.x`."""
    first = reference.steps[0] if reference.steps else None
    return first.name if isinstance(first, nodes.Attribute) else None


def _is_complete(reference: Reference) -> bool:
    needed = _NAMES_AFTER_ROOT.get(reference.name, 1)
    return sum(isinstance(step, nodes.Attribute) for step in reference.steps[:needed]) == needed
