"""Evaluating an expression: the rule for each kind of node, and the rules for the simplest."""

from functools import lru_cache

from reference_impl import limits
from reference_impl.diagnostics import Diagnostic
from reference_impl.expressions import (
    calls,
    conditionals,
    constructors,
    loops,
    operators,
    templates,
    traversals,
)
from reference_impl.expressions.evaluation import Computed, Evaluation, Rules
from reference_impl.expressions.scope import Scope
from reference_impl.syntax import nodes
from reference_impl.values import numbers
from reference_impl.values.value import NULL, UNKNOWN, Value, boolean, number, string


def evaluate(expression: nodes.Expression, scope: Scope) -> tuple[Value, list[Diagnostic]]:
    """The value, and the errors. With errors the value is a stand-in, usually unknown."""
    limits.spend(1 + (expression.range.end - expression.range.start) // limits.CHARACTERS_PER_STEP)
    evaluation = Evaluation(_RULES if scope.observer is None else _OBSERVED_RULES, scope, [])
    return evaluation.value(expression), evaluation.errors


def _observed(evaluation: Evaluation, node: nodes.Expression) -> Value:
    observer = evaluation.scope.observer
    assert observer is not None
    observer.entered(node)
    value = _RULES[type(node)](evaluation, node)
    observer.evaluated(node, value)
    return value


@lru_cache(maxsize=1024)
def _literal(text: str) -> Value | None:
    parsed = numbers.parse(text)
    return None if parsed is None else number(parsed)


def _number(evaluation: Evaluation, node: nodes.Number) -> Value:
    return _literal(node.text) or evaluation.fail(
        "Invalid number literal", "This number's exponent is out of range.", node.range
    )


def _variable(evaluation: Evaluation, node: nodes.Variable) -> Value:
    scope: Scope | None = evaluation.scope
    allowed = False
    while scope is not None:
        if scope.variables is not None:
            allowed = True
            if (found := scope.variables.get(node.name)) is not None:
                return found
        scope = scope.parent
    if not allowed:
        return evaluation.fail("Variables not allowed", "Only a constant can be written here.", node.range)
    return evaluation.fail("Unknown variable", f'Nothing here is named "{node.name}".', node.range)


_RULES: Rules = {
    Computed: lambda _, node: node.value,
    nodes.Invalid: lambda _, node: UNKNOWN,
    nodes.Keyword: lambda _, node: NULL if node.value is None else boolean(node.value),
    nodes.Text: lambda evaluation, node: string(node.text, evaluation.scope.release),
    nodes.Parentheses: lambda evaluation, node: evaluation.value(node.inner),
    nodes.LoneInterpolation: lambda evaluation, node: evaluation.value(node.inner),
    nodes.Number: _number,
    nodes.Variable: _variable,
    nodes.Template: templates.template,
    nodes.ForDirective: templates.for_directive,
    nodes.JsonString: templates.json_string,
    nodes.Traversal: traversals.traversal,
    nodes.Unary: operators.unary,
    nodes.Binary: operators.binary,
    nodes.Conditional: conditionals.conditional,
    nodes.Tuple: constructors.tuple_constructor,
    nodes.Object: constructors.object_constructor,
    nodes.JsonObject: constructors.json_object,
    nodes.For: loops.for_expression,
    nodes.Call: calls.call,
}
_OBSERVED_RULES: Rules = dict.fromkeys(_RULES, _observed)
