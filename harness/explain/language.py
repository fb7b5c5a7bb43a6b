"""The reference's words for syntax, types and values. Besides `trace`, nothing else here imports it."""

from collections.abc import Callable
from typing import TypeVar

from reference_impl import limits
from reference_impl.config.addresses import key_text
from reference_impl.config.model import GivenValue, ModuleTree, Output, Variable
from reference_impl.diagnostics import Range, Source
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.references import references
from reference_impl.expressions.scope import CONSTANT
from reference_impl.functions.registry import built_ins
from reference_impl.syntax import nodes, tokens
from reference_impl.syntax.body import Schema
from reference_impl.syntax.parsing import parse_file
from reference_impl.syntax.scanner import scan
from reference_impl.values import numbers, types
from reference_impl.values.constraint import Constraint
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.sets import identity
from reference_impl.values.types import Type
from reference_impl.values.unification import unify
from reference_impl.values.value import EPHEMERAL, SENSITIVE, Value, container, tuple_of

__all__ = [
    "SECRET_MARKS",
    "Constraint",
    "ConversionError",
    "GivenValue",
    "ModuleTree",
    "Output",
    "Range",
    "Source",
    "Type",
    "Value",
    "Variable",
    "container",
    "convert",
    "identity",
    "key_text",
    "nodes",
    "numbers",
    "references",
    "tokens",
    "tuple_of",
    "types",
    "unify",
]

SECRET_MARKS = frozenset({SENSITIVE, EPHEMERAL})
_LIMITS = limits.Limits(steps=10 * limits.STEPS)
_Result = TypeVar("_Result")


def within_limits(work: Callable[[], _Result]) -> _Result | None:
    """Work on the reference's values needs its stack and a budget. None if it runs out of either."""
    try:
        return limits.within(_LIMITS, work)
    except limits.Exhausted:
        return None


def tokens_of(source: Source) -> list[tokens.Token]:
    """Of a file in native syntax."""
    return source.tokens or scan(source)[0]


def parameter_type(function: str, index: int) -> Type | None:
    found = built_ins().get(function)
    return found and found.signature.param_at(index).type


def written_defaults(source: Source) -> dict[str, GivenValue]:
    """The loader keeps a variable's default only as converted, so this reads a file's defaults again."""
    defaults = {}
    for block in parse_file(source)[0].partial_content(Schema(blocks={"variable": ("name",)}))[0].blocks:
        for argument in block.body.partial_content(Schema(optional=("default",)))[0].arguments.values():
            value, _ = evaluate(argument.expression, CONSTANT)
            defaults[block.labels[0]] = GivenValue(value, argument.expression.range)
    return defaults
