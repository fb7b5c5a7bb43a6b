"""One expression, evaluated with no configuration around it."""

from collections.abc import Mapping
from decimal import Decimal

from reference_impl import limits
from reference_impl.diagnostics import Diagnostic, Source
from reference_impl.expressions import evaluator
from reference_impl.expressions.constraints import KEYWORDS
from reference_impl.expressions.references import Reference, references
from reference_impl.expressions.scope import Scope
from reference_impl.functions.dates.instants import now
from reference_impl.functions.environment import Environment
from reference_impl.functions.registry import Library
from reference_impl.results import EvaluationResult, Phase, published
from reference_impl.syntax.nodes import Attribute
from reference_impl.syntax.parsing import parse_expression
from reference_impl.values import numbers
from reference_impl.values.plain import to_plain, type_to_plain
from reference_impl.values.value import (
    NULL,
    SENSITIVE,
    UNKNOWN,
    Value,
    boolean,
    number,
    object_of,
    string,
    tuple_of,
)

_PHASES: tuple[Phase, ...] = ("validate", "plan", "apply")


def evaluate(
    source: str, variables: Mapping[str, object] | None = None, files: Mapping[str, str] | None = None
) -> EvaluationResult:
    """Evaluate one expression as Terraform 1.15.5 would.

    `variables` gives plain data for each `var.NAME`, and `files` the text at each relative path that a file
    function may read. A fault in the expression is a result with the status `error`.
    """
    contents = {path: text.encode(errors="surrogateescape") for path, text in (files or {}).items()}
    try:
        with limits.budget():
            given = {name: _from_plain(data) for name, data in (variables or {}).items()}
            return _result(source, given, Environment(contents))
    except limits.Exhausted as refusal:
        return EvaluationResult("exhausted", reason=str(refusal))
    except limits.Unsupported as refusal:
        return EvaluationResult("unsupported", reason=str(refusal))


def _from_plain(data: object) -> Value:
    """The value that the same data would have as JSON: lists are tuples, and dicts objects."""
    if data is None:
        return NULL
    if isinstance(data, bool):
        return boolean(data)
    if isinstance(data, str):
        return string(data)
    if isinstance(data, Mapping):
        return object_of({str(key): _from_plain(member) for key, member in data.items()})
    if isinstance(data, list | tuple):
        return tuple_of([_from_plain(member) for member in data])
    parsed = numbers.parse(str(data)) if isinstance(data, int | float | Decimal) else None
    if parsed is None:
        raise TypeError(f"Terraform has no value like {data!r}")
    return number(parsed)


def _result(source: str, given: Mapping[str, Value], environment: Environment) -> EvaluationResult:
    # A heredoc ends only with its line.
    expression, errors = parse_expression(Source("<expr>", source + "\n"))
    if errors:
        return _failed(errors, "validate")
    used = [_variable_name(each, given) for each in references(expression) if each.name not in KEYWORDS]
    for phase in _PHASES:
        environment.pure_only = phase != "apply"
        if phase == "plan":
            environment.plan_time = now()
        values = {name: UNKNOWN if phase == "validate" else given[name] for name in used}
        scope = Scope({"var": object_of(values)} if used else {}, Library(environment))
        value, errors = evaluator.evaluate(expression, scope)
        if errors:
            return _failed(errors, phase)
        # With no variable in it, an expression that is known has nothing to learn from a later phase.
        if value.is_wholly_known and not used:
            break
    return EvaluationResult("ok", to_plain(value), type_to_plain(value.type), SENSITIVE in value.deep_marks)


def _variable_name(reference: Reference, given: Mapping[str, Value]) -> str:
    match reference:
        case Reference("var", _, [Attribute(name=name), *_]) if name in given:
            return name
    raise limits.Unsupported(
        f"{reference.range.text} is not one of the given variables. Other references need a configuration: "
        "use reference_impl.run."
    )


def _failed(errors: list[Diagnostic], phase: Phase) -> EvaluationResult:
    return EvaluationResult(
        "error", diagnostics=tuple(published(each, phase) for each in dict.fromkeys(errors))
    )
