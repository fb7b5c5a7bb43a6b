"""Rendering a template that is read from a file or held in a string."""

from collections.abc import Sequence
from typing import NamedTuple

from reference_impl import limits
from reference_impl.changes.functions import (
    MORE_FUNCTIONS_MARK_UNKNOWNS,
    TEMPLATE_REFUSES_NULL_RESULT,
    TEMPLATEFILE_SENSITIVE_PATH,
    TEMPLATES_NEST,
)
from reference_impl.diagnostics import Diagnostic, Source
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.references import references
from reference_impl.expressions.scope import Functions, Scope, Signature
from reference_impl.functions.arguments import wrong_kind
from reference_impl.functions.declaration import ArgumentError, FunctionError, Param, Unevaluated, function
from reference_impl.functions.environment import Environment
from reference_impl.functions.files import read_text
from reference_impl.releases import Release
from reference_impl.syntax import nodes
from reference_impl.syntax.parsing import parse_template
from reference_impl.syntax.scanner import is_name
from reference_impl.unicode.normalization import normalized
from reference_impl.values.conversion import convert
from reference_impl.values.types import DYNAMIC, MAPPINGS, STRING
from reference_impl.values.value import Value, unknown

_DEEPEST = 1024
_LONGEST_INNER_PROBLEM = 400
_NULL_RESULT = "the template's result is null"
_RENDERING = ("templatefile", "templatestring")
"""Where templates do not nest, refusing these is what keeps them from recursing."""


class _InsideTemplate(NamedTuple):
    outside: Functions
    may_read_files: bool
    """A string may come from anywhere, so a template held in one is not trusted with files."""
    release: Release

    def signature(self, name: str) -> Signature | None:
        return self.outside.signature(name)

    def call(self, name: str, arguments: Sequence[Value | Unevaluated]) -> Value:
        signature = self.outside.signature(name)
        is_untrusted = signature and signature.reads_files and not self.may_read_files
        nests = name.removeprefix("core::") in _RENDERING
        if (is_untrusted or nests) and not self.release.has(TEMPLATES_NEST):
            raise FunctionError("it cannot be called from this template")
        return self.outside.call(name, arguments)


def _summarised(diagnostics: list[Diagnostic], *, secret: bool) -> str:
    if secret:
        return "the template is at fault; the details could give away a sensitive value"
    return "; ".join(f"{each.range}: {each.summary}: {each.detail.removesuffix('.')}" for each in diagnostics)


def _check_variables(template: nodes.Expression, variables: Value, *, secret: bool) -> None:
    if not isinstance(variables.type, MAPPINGS):
        raise wrong_kind(variables, "a map or object", blame=1)
    for name in variables.attributes:
        if not is_name(name):
            raise ArgumentError(1, f'"{name}" cannot be the name of a variable')
    for reference in references(template):
        if reference.name not in variables.attributes:
            wanted = (
                "a name that the template uses"
                if secret
                else f'"{reference.name}", used at {reference.range}'
            )
            raise ArgumentError(1, f"it lacks {wanted}")


def _rendered(
    template: nodes.Expression,
    variables: Value,
    environment: Environment,
    *,
    may_read_files: bool,
    secret: bool,
) -> Value:
    _check_variables(template, variables, secret=secret)
    assert environment.caller is not None
    functions = _InsideTemplate(environment.caller, may_read_files, environment.release)
    scope = Scope(variables.attributes, functions, observer=environment.observer, release=environment.release)
    rendering = template.range.source.text, variables
    # One that has come back to where it was would go on until it is too deep.
    if len(environment.open_templates) >= _DEEPEST or rendering in environment.open_templates:
        raise FunctionError(f"templates cannot nest more than {_DEEPEST:,} deep")
    environment.open_templates.append(rendering)
    try:
        result, diagnostics = evaluate(template, scope)
    finally:
        environment.open_templates.pop()
    if diagnostics:
        # The outermost call says where the fault was met. The others would only repeat the way there.
        problem = _summarised(diagnostics, secret=secret)
        raise FunctionError(problem[-_LONGEST_INNER_PROBLEM:] if environment.open_templates else problem)
    return result


@function(
    Param("path", STRING, marks_unknown=MORE_FUNCTIONS_MARK_UNKNOWNS),
    Param("vars"),
    returns=DYNAMIC,
    may_give_null=True,
    reads_files=True,
)
def templatefile(path: str, variables: Value, *, environment: Environment, given: Sequence[Value]) -> Value:
    if given[0].marks and not environment.release.has(TEMPLATEFILE_SENSITIVE_PATH):
        raise FunctionError("the path cannot be sensitive")
    template, diagnostics = parse_template(
        Source(path, normalized(read_text(path, environment), environment.release)), environment.release
    )
    if diagnostics:
        raise FunctionError(_summarised(diagnostics, secret=False))
    result = _rendered(template, variables, environment, may_read_files=True, secret=False)
    if result.is_null and environment.release.has(TEMPLATE_REFUSES_NULL_RESULT):
        raise FunctionError(_NULL_RESULT)
    return result


def _referenced_text(template: Unevaluated) -> Value:
    """Only a reference will do, since a template written in place would already have been rendered."""
    root = template.expression
    while isinstance(root, nodes.Traversal):
        root = root.source
    if not isinstance(root, nodes.Variable):
        raise ArgumentError(0, "it must be a plain reference to a string that is defined elsewhere")
    text, diagnostics = evaluate(*template)
    if diagnostics:
        raise ArgumentError(0, _summarised(diagnostics, secret=False))
    if text.is_known and (text.is_null or text.type is not STRING):
        raise ArgumentError(0, "it must refer to a string that is not null")
    return text


@function(Param("template", STRING, unevaluated=True), Param("vars"), returns=STRING)
def templatestring(template: Unevaluated, variables: Value, *, environment: Environment) -> Value:
    text = _referenced_text(template)
    if not text.is_known:
        return unknown(STRING)
    limits.spend(text.size)
    parsed, diagnostics = parse_template(Source("<template>", text.text), environment.release)
    if diagnostics:
        raise ArgumentError(0, _summarised(diagnostics, secret=bool(text.marks)))
    result = _rendered(parsed, variables, environment, may_read_files=False, secret=bool(text.marks))
    if result.is_null:
        raise FunctionError(_NULL_RESULT)
    return convert(result, STRING).with_marks(text.marks)


@function(
    Param("data", STRING, marks_unknown=MORE_FUNCTIONS_MARK_UNKNOWNS),
    Param("vars", marked=True),
    returns=DYNAMIC,
    may_give_null=True,
)
def _render_argument(text: str, variables: Value, *, environment: Environment) -> Value:
    if variables.marks:
        raise FunctionError("the map of variables cannot be sensitive as a whole")
    parsed, diagnostics = parse_template(Source("<template>", text), environment.release)
    if diagnostics:
        raise FunctionError(_summarised(diagnostics, secret=False))
    return _rendered(parsed, variables, environment, may_read_files=True, secret=False)


templatestring_of_any_expression = _render_argument._replace(name="templatestring")
