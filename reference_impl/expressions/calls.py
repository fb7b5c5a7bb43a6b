"""Function calls: finding the function, preparing its arguments, and placing blame."""

from reference_impl import limits
from reference_impl.changes.expressions import UNKNOWN_FUNCTION_NAMESPACE
from reference_impl.expressions.evaluation import Computed, Evaluation
from reference_impl.expressions.scope import ArgumentError, FunctionError, Functions, Signature, Unevaluated
from reference_impl.syntax import nodes
from reference_impl.syntax.static import blamed
from reference_impl.values.types import DYNAMIC, SEQUENCES, kind_of
from reference_impl.values.value import UNKNOWN, Value

_BAD_ARGUMENT = "Invalid function argument"


def call(evaluation: Evaluation, node: nodes.Call) -> Value:
    functions = evaluation.scope.functions
    if functions is None:
        return evaluation.fail(
            "Function calls not allowed", "Only a constant can be written here.", node.range
        )
    signature = functions.signature(node.name)
    if signature is None:
        summary = _missing(evaluation, node.name)
        return evaluation.fail(summary, f'No function here is named "{node.name}".', node.name_range)
    arguments = _expanded(evaluation, node.arguments) if node.expand_last else node.arguments
    if arguments is None:
        return UNKNOWN
    required = len(signature.params)
    if len(arguments) < required:
        detail = f'"{node.name}" needs an argument for "{signature.params[len(arguments)].name}".'
        return evaluation.fail("Not enough function arguments", detail, node.close_range)
    if len(arguments) > required and signature.variadic is None:
        detail = f'"{node.name}" takes {required}, and is given {len(arguments)}.'
        return evaluation.fail("Too many function arguments", detail, blamed(arguments[required]))
    return _invoke(evaluation, node, functions, signature, arguments)


def _missing(evaluation: Evaluation, name: str) -> str:
    namespace, colons, _ = name.partition("::")
    if not colons:
        return "Call to unknown function"
    if namespace == "provider" or not evaluation.has(UNKNOWN_FUNCTION_NAMESPACE):
        return "Unknown provider function"
    return "Call to unknown function" if namespace == "core" else "Unknown function namespace"


def _expanded(evaluation: Evaluation, written: list[nodes.Expression]) -> list[nodes.Expression] | None:
    *leading, last = written
    count = len(evaluation.errors)
    value = evaluation.value(last)
    if len(evaluation.errors) > count:
        return None
    if value.is_null or not (value.type is DYNAMIC or isinstance(value.type, SEQUENCES)):
        found = "null" if value.is_null else kind_of(value.type)
        detail = f"Only a list, set or tuple can be expanded with ..., and this is {found}."
        evaluation.fail("Invalid expanding argument value", detail, last.range)
        return None
    if not value.is_known:
        return None
    limits.spend(len(value.raw))
    return [*leading, *[Computed(last.range, element.with_marks(value.marks)) for element in value.elements]]


def _invoke(
    evaluation: Evaluation,
    node: nodes.Call,
    functions: Functions,
    signature: Signature,
    arguments: list[nodes.Expression],
) -> Value:
    count = len(evaluation.errors)
    values: list[Value | Unevaluated] = []
    for index, argument in enumerate(arguments):
        param = signature.param_at(index)
        if param.unevaluated:
            values.append(written := Unevaluated(argument, evaluation.scope))
            evaluation.errors += param.errors_in(written) if param.errors_in else []
            continue
        value = evaluation.value(argument)
        if param.type is not DYNAMIC and value.type is not param.type:
            role = f'The "{param.name}" argument of "{node.name}"'
            value = evaluation.converted(
                value, param.type, _BAD_ARGUMENT, role, blamed(argument)
            ) or evaluation.blame(parameter=param.name)
        values.append(value)
    if len(evaluation.errors) > count:
        return UNKNOWN
    if (observer := evaluation.scope.observer) is not None:
        evaluated = [each for each in values if isinstance(each, Value)]
        if len(evaluated) == len(values):
            values = [*observer.arguments(node, evaluated)]
    try:
        return functions.call(node.name, values)
    except ArgumentError as failure:
        at = blamed(arguments[failure.index]) if failure.index < len(arguments) else node.range
        detail = f'"{node.name}" refuses its "{signature.param_at(failure.index).name}" argument: {failure}.'
        evaluation.fail(_BAD_ARGUMENT, detail, at)
        return evaluation.blame(parameter=signature.param_at(failure.index).name)
    except FunctionError as failure:
        evaluation.fail("Error in function call", f'"{node.name}" failed: {failure}.', node.range)
        return evaluation.blame(function=node.name)
