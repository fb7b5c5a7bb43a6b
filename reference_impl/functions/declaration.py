"""Declaring a function, and the handling of null, unknown and marked arguments that all functions share."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from reference_impl import limits
from reference_impl.expressions.scope import ArgumentError, FunctionError, Param, Signature, Unevaluated
from reference_impl.functions.environment import Environment
from reference_impl.values import numbers, refinements
from reference_impl.values.conversion import ConversionError
from reference_impl.values.types import BOOL, DYNAMIC, NUMBER, PRIMITIVES, STRING, Type, conforms, kind_of
from reference_impl.values.value import (
    EPHEMERAL,
    NO_MARKS,
    SENSITIVE,
    MixedElements,
    Value,
    boolean,
    integer,
    number,
    string,
    unknown,
)

__all__ = ["ArgumentError", "Function", "FunctionError", "Param", "Unevaluated", "function", "whole"]

Body: TypeAlias = Callable[..., Any]


class Function(NamedTuple):
    name: str
    signature: Signature
    returns: Type | Callable[..., Type]
    body: Body
    extras: tuple[str, ...]
    may_give_null: bool
    impure: bool

    def call(self, given: Sequence[Value | Unevaluated], environment: Environment) -> Value:
        arguments: list[Any] = []
        plain: list[Any] = []
        marks, untyped, waiting = NO_MARKS, False, self.impure and environment.pure_only
        for index, argument in enumerate(given):
            param = self.signature.param_at(index)
            if isinstance(argument, Value):
                if not untyped:
                    self._check(argument, param, index)
                    untyped = argument.type is DYNAMIC and not param.dynamic
                if argument.deep_marks and not param.marked:
                    marks |= argument.deep_marks
                    argument = argument.deeply_unmarked()
                waiting = waiting or not (argument.is_known or param.unknown)
                is_plain = param.type in PRIMITIVES and not (param.null or param.unknown or param.marked)
                plain.append(argument.raw if is_plain else argument)
            else:
                plain.append(argument)
            arguments.append(argument)
        if untyped:
            return unknown().with_marks(marks)
        try:
            result_type = self.returns if isinstance(self.returns, Type) else self.returns(*arguments)
            result = unknown(result_type) if waiting else self._run(plain, result_type, environment)
        except (ConversionError, MixedElements, numbers.NotANumber) as failure:
            raise FunctionError(str(failure) or "these arguments give no result") from None
        except (ArgumentError, FunctionError) as failure:
            # The body never saw the marks, so it may have quoted a secret.
            if marks & {SENSITIVE, EPHEMERAL}:
                failure.args = ("the reason is withheld, since an argument is secret",)
            raise
        return (result if self.may_give_null else refinements.not_null(result)).with_marks(marks)

    def _check(self, argument: Value, param: Param, index: int) -> None:
        if argument.is_null and not param.null:
            raise ArgumentError(index, "it cannot be null")
        # A set of unknown length keeps its element type on the way to a list.
        if argument.type is not DYNAMIC and not conforms(argument.type, param.type):
            # Terraform counts from the first variadic argument here, and so blames an earlier one.
            blame = index - len(self.signature.params) if param is self.signature.variadic else index
            raise ArgumentError(blame, f"{kind_of(param.type)} is needed, not {kind_of(argument.type)}")

    def _run(self, arguments: list[Any], result_type: Type, environment: Environment) -> Value:
        offered = {"result_type": result_type, "environment": environment}
        result = self.body(*arguments, **{name: offered[name] for name in self.extras})
        if not isinstance(result, Value):
            result = _WRAP[result_type](result)
        if result.type is STRING:
            limits.spend(result.size)
        elif not conforms(result.type, result_type):
            raise FunctionError(f"the result is {kind_of(result.type)}, where {kind_of(result_type)} was due")
        return result


_WRAP: dict[Type, Callable[[Any], Value]] = {
    STRING: string,
    BOOL: boolean,
    NUMBER: lambda result: integer(result) if isinstance(result, int) else number(result),
}


def function(
    *params: Param,
    returns: Type | Callable[..., Type],
    variadic: Param | None = None,
    may_give_null: bool = False,
    impure: bool = False,
) -> Callable[[Body], Function]:
    """Declare the function that is named as the body is, less any trailing underscore.

    Arguments arrive converted to their parameters' types. A string, number or bool parameter that admits no
    null, unknown or mark is given as a str, Number or bool, and any other as a Value. The body may also take
    the keyword-only `result_type` and `environment`. It returns a Value, or plain data for a primitive type.

    `returns` may be a function of the arguments, all as Values. It runs even when they are unknown, so it is
    the place for errors that validation finds. Unless `may_give_null`, an unknown result is not null.
    """

    def declare(body: Body) -> Function:
        code = body.__code__
        extras = code.co_varnames[code.co_argcount : code.co_argcount + code.co_kwonlyargcount]
        signature = Signature(params, variadic)
        return Function(body.__name__.rstrip("_"), signature, returns, body, extras, may_give_null, impure)

    return declare


def whole(argument: numbers.Number, *, blame: int | None = None) -> int:
    """The number as a 64-bit integer, or an error that blames the given argument or else the call."""
    result = numbers.as_int64(argument)
    if result is None:
        problem = "a whole number that fits 64 bits is needed"
        raise FunctionError(problem) if blame is None else ArgumentError(blame, problem)
    return result
