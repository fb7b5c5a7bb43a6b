"""Rendering a template that is read from a file or held in a string."""

from collections.abc import Sequence
from typing import NamedTuple

from reference_impl.diagnostics import Diagnostic, Source
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.references import references
from reference_impl.expressions.scope import Functions, Scope, Signature
from reference_impl.functions.arguments import wrong_kind
from reference_impl.functions.declaration import ArgumentError, FunctionError, Param, Unevaluated, function
from reference_impl.functions.environment import Environment
from reference_impl.functions.files import read_text
from reference_impl.functions.registry import Library
from reference_impl.syntax import nodes
from reference_impl.syntax.parsing import parse_template
from reference_impl.syntax.scanner import is_name
from reference_impl.values.conversion import convert
from reference_impl.values.types import DYNAMIC, MAPPINGS, STRING
from reference_impl.values.value import Value, unknown

# Templates do not nest, which is what keeps them from recursing.
_BARRED_IN_FILES = ("templatefile", "templatestring")
# A string may come from anywhere, so it is not trusted with files either.
_BARRED_IN_STRINGS = (*_BARRED_IN_FILES, "file")


class _InsideTemplate(NamedTuple):
    outside: Functions
    barred: tuple[str, ...]
    """How the names of the functions that it may not call begin."""

    def signature(self, name: str) -> Signature | None:
        return self.outside.signature(name)

    def call(self, name: str, arguments: Sequence[Value | Unevaluated]) -> Value:
        if name.removeprefix("core::").startswith(self.barred):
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
    barred: tuple[str, ...],
    *,
    secret: bool,
) -> Value:
    _check_variables(template, variables, secret=secret)
    functions = _InsideTemplate(environment.caller or Library(environment), barred)
    result, diagnostics = evaluate(template, Scope(variables.attributes, functions))
    if diagnostics:
        raise FunctionError(_summarised(diagnostics, secret=secret))
    if result.is_null:
        raise FunctionError("the template's result is null")
    return result


@function(Param("path", STRING), Param("vars"), returns=DYNAMIC, may_give_null=True)
def templatefile(path: str, variables: Value, *, environment: Environment) -> Value:
    template, diagnostics = parse_template(Source(path, read_text(path, environment)))
    if diagnostics:
        raise FunctionError(_summarised(diagnostics, secret=False))
    return _rendered(template, variables, environment, _BARRED_IN_FILES, secret=False)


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
    parsed, diagnostics = parse_template(Source("<template>", text.text))
    if diagnostics:
        raise ArgumentError(0, _summarised(diagnostics, secret=bool(text.marks)))
    result = _rendered(parsed, variables, environment, _BARRED_IN_STRINGS, secret=bool(text.marks))
    return convert(result, STRING).with_marks(text.marks)
