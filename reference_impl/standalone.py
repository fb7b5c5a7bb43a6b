"""One expression, evaluated with no configuration around it."""

from collections.abc import Mapping

from reference_impl import limits
from reference_impl.changes.functions import CONVERT_FUNCTION
from reference_impl.diagnostics import Diagnostic, Source
from reference_impl.expressions import evaluator
from reference_impl.expressions.constraints import KEYWORDS
from reference_impl.expressions.references import Reference, references
from reference_impl.expressions.scope import Scope
from reference_impl.functions.environment import Environment
from reference_impl.functions.registry import Library
from reference_impl.given import checked_text, file_contents, variable_values
from reference_impl.releases import release_named
from reference_impl.results import EvaluationResult, Phase, published
from reference_impl.syntax.nodes import Attribute
from reference_impl.syntax.parsing import parse_expression
from reference_impl.values.plain import to_plain, type_to_plain
from reference_impl.values.value import SENSITIVE, UNKNOWN, Value, object_of

_PHASES: tuple[Phase, ...] = ("validate", "plan", "apply")


def evaluate(
    source: str,
    variables: Mapping[str, object] | None = None,
    files: Mapping[str, str] | None = None,
    *,
    release: str = "terraform@1.15.5",
) -> EvaluationResult:
    """Evaluate one expression as that release of Terraform or OpenTofu would.

    `variables` gives plain data for each `var.NAME`, and `files` the text at each relative path that a file
    function may read. A fault in the expression is a result with the status `error`.
    """
    checked_text(source, "source", may_hold_bytes=True)
    contents = file_contents({} if files is None else files)
    played = release_named(checked_text(release, "release"))

    def work() -> EvaluationResult:
        return _result(
            source,
            variable_values({} if variables is None else variables),
            Environment(contents, release=played),
        )

    try:
        return limits.within(limits.Limits(), work)
    except limits.Exhausted as refusal:
        return EvaluationResult("exhausted", reason=str(refusal))
    except limits.Unsupported as refusal:
        return EvaluationResult("unsupported", reason=str(refusal))


def _result(source: str, given: Mapping[str, Value], environment: Environment) -> EvaluationResult:
    # A heredoc ends only with its line.
    expression, errors = parse_expression(Source("<expr>", source + "\n"), environment.release)
    if errors:
        return _failed(errors, "validate")
    used = [
        _variable_name(each, given)
        for each in references(expression)
        if not (each.name in KEYWORDS and environment.release.has(CONVERT_FUNCTION))
    ]
    for phase in _PHASES:
        environment.pure_only = phase != "apply"
        if phase == "plan":
            environment.plan_time = environment.chance.now()
        values = {name: UNKNOWN if phase == "validate" else given[name] for name in used}
        scope = Scope(
            {"var": object_of(values)} if used else {}, Library(environment), release=environment.release
        )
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
