"""Declaring a function, and the handling of null, unknown and marked arguments that all functions share."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from reference_impl import limits
from reference_impl.changes.expressions import REFINED_UNKNOWNS, UNKNOWNS_KEEP_MARKS
from reference_impl.changes.functions import FORMAT_GIVES_UP_ON_NULL
from reference_impl.changes.model import Change
from reference_impl.expressions.scope import ArgumentError, FunctionError, Param, Signature, Unevaluated
from reference_impl.functions.environment import Environment
from reference_impl.releases import Release
from reference_impl.values import numbers, refinements
from reference_impl.values.conversion import ConversionError
from reference_impl.values.stored import unrefined
from reference_impl.values.types import BOOL, DYNAMIC, NUMBER, PRIMITIVES, STRING, Type, conforms, kind_of
from reference_impl.values.value import (
    EPHEMERAL,
    NO_MARKS,
    SENSITIVE,
    Marks,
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

_STEPS_PER_CALL = 1
_PASSES_PER_STEP = 8
"""Text is read, by one of Python's own methods, this many times as fast as it may be built."""


class Function(NamedTuple):
    name: str
    signature: Signature
    returns: Type | Callable[..., Type]
    body: Body
    extras: tuple[str, ...]
    may_give_null: bool
    impure: bool

    @property
    def reads_files(self) -> bool:
        return self.signature.reads_files

    def call(self, given: Sequence[Value | Unevaluated], environment: Environment) -> Value:
        arguments: list[Any] = []
        plain: list[Any] = []
        marks, untyped, waiting, release = NO_MARKS, False, False, environment.release
        steps = _STEPS_PER_CALL + len(given)
        for index, argument in enumerate(given):
            param = self.signature.param_at(index)
            if isinstance(argument, Value):
                if param.prepaid and argument.size > 1:
                    steps += len(argument.raw) if argument.has_members else argument.size // _PASSES_PER_STEP
                if not untyped:
                    self._check(argument, param, index)
                    untyped = argument.type is DYNAMIC and not _sees_untyped(param, argument, release)
                if argument.deep_marks and not param.marked:
                    marks |= argument.deep_marks
                    argument = argument.deeply_unmarked()
                if not argument.is_wholly_known:
                    waiting = waiting or not (argument.is_known or _holds(param.unknown, release))
                    argument = argument if release.has(REFINED_UNKNOWNS) else unrefined(argument)
                is_plain = param.type in PRIMITIVES and not (param.null or param.unknown or param.marked)
                plain.append(argument.raw if is_plain else argument)
            else:
                plain.append(argument)
            arguments.append(argument)
        limits.spend(steps)
        kept = self._marks_while_waiting(given, release) if marks and (untyped or waiting) else marks
        if untyped:
            return unknown().with_marks(kept)
        try:
            result_type = self._result_type(arguments, release)
            if waiting or (self.impure and environment.pure_only):
                result = unknown(result_type)
            else:
                result = self._run(plain, given, result_type, environment)
        except (ConversionError, MixedElements, numbers.NotANumber) as failure:
            raise FunctionError(str(failure) or "these arguments give no result") from None
        except (ArgumentError, FunctionError) as failure:
            # The body never saw the marks, so it may have quoted a secret.
            if marks & {SENSITIVE, EPHEMERAL}:
                failure.args = ("the reason is withheld, since an argument is secret",)
            raise
        if not (result.is_known or release.has(REFINED_UNKNOWNS)):
            return unrefined(result).with_marks(kept)
        return (result if self.may_give_null else refinements.not_null(result)).with_marks(kept)

    def _marks_while_waiting(self, given: Sequence[Value | Unevaluated], release: Release) -> Marks:
        marks = NO_MARKS
        for index, argument in enumerate(given):
            param = self.signature.param_at(index)
            if isinstance(argument, Value) and argument.deep_marks and not param.marked:
                marks |= argument.deep_marks if _holds(param.marks_unknown, release) else NO_MARKS
        return marks if release.has(UNKNOWNS_KEEP_MARKS) else NO_MARKS

    def _result_type(self, arguments: list[Any], release: Release) -> Type:
        if isinstance(self.returns, Type):
            return self.returns
        asks = self.returns.__code__.co_kwonlyargcount
        return self.returns(*arguments, release=release) if asks else self.returns(*arguments)

    def _check(self, argument: Value, param: Param, index: int) -> None:
        if argument.is_null and not param.null:
            raise ArgumentError(index, "it cannot be null")
        # A set of unknown length keeps its element type on the way to a list.
        if argument.type is not DYNAMIC and not conforms(argument.type, param.type):
            # Terraform counts from the first variadic argument here, and so blames an earlier one.
            blame = index - len(self.signature.params) if param is self.signature.variadic else index
            raise ArgumentError(blame, f"{kind_of(param.type)} is needed, not {kind_of(argument.type)}")

    def _run(
        self,
        arguments: list[Any],
        given: Sequence[Value | Unevaluated],
        result_type: Type,
        environment: Environment,
    ) -> Value:
        if self.extras:
            offered = {
                "result_type": result_type,
                "environment": environment,
                "indexes": environment.indexes,
                "release": environment.release,
                "given": given,
            }
            result = self.body(*arguments, **{name: offered[name] for name in self.extras})
        else:
            result = self.body(*arguments)
        if not isinstance(result, Value):
            result = (
                string(result, environment.release) if result_type is STRING else _WRAP[result_type](result)
            )
        if result.type is STRING:
            limits.spend(result.size)
        elif not conforms(result.type, result_type):
            raise FunctionError(f"the result is {kind_of(result.type)}, where {kind_of(result_type)} was due")
        return result


def _holds(flag: bool | Change, release: Release) -> bool:
    return flag if isinstance(flag, bool) else release.has(flag)


def _sees_untyped(param: Param, argument: Value, release: Release) -> bool:
    if isinstance(param.dynamic, bool):
        return param.dynamic
    return release.has(param.dynamic) or (argument.is_null and not release.has(FORMAT_GIVES_UP_ON_NULL))


_WRAP: dict[Type, Callable[[Any], Value]] = {
    BOOL: boolean,
    NUMBER: lambda result: integer(result) if isinstance(result, int) else number(result),
}


def function(
    *params: Param,
    returns: Type | Callable[..., Type],
    variadic: Param | None = None,
    may_give_null: bool = False,
    impure: bool = False,
    reads_files: bool = False,
) -> Callable[[Body], Function]:
    """Declare the function that is named as the body is, less any trailing underscore.

    Arguments arrive converted to their parameters' types. A string, number or bool parameter that admits no
    null, unknown or mark is given as a str, Number or bool, and any other as a Value. The body may also take
    the keyword-only `result_type`, `environment`, `indexes`, `release` and `given`, which is the arguments
    with their marks. It returns a Value, or a primitive as plain data.

    `returns` may be a function of the arguments, all as Values, and of the keyword-only `release`. It runs
    even when they are unknown, so it is the place for errors that validation finds.
    Unless `may_give_null`, an unknown result is not null.
    One that `reads_files` must answer in the apply as in the plan, and `templatestring` cannot call it.
    """

    def declare(body: Body) -> Function:
        code = body.__code__
        extras = code.co_varnames[code.co_argcount : code.co_argcount + code.co_kwonlyargcount]
        name, signature = body.__name__.rstrip("_"), Signature(params, variadic, reads_files)
        return Function(name, signature, returns, body, extras, may_give_null, impure)

    return declare


def whole(argument: numbers.Number, *, blame: int | None = None) -> int:
    """The number as a 64-bit integer, or an error that blames the given argument or else the call."""
    result = numbers.as_int64(argument)
    if result is None:
        problem = "a whole number that fits 64 bits is needed"
        raise FunctionError(problem) if blame is None else ArgumentError(blame, problem)
    return result
