"""Checks on arguments whose parameter takes any type, so that the function must look for itself."""

from reference_impl.functions.declaration import ArgumentError, FunctionError
from reference_impl.values import refinements
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.types import Type, kind_of
from reference_impl.values.value import Value


def wrong_kind(argument: Value, wanted: str, *, blame: int | None = None) -> Exception:
    """An error that blames the given argument, or else the call."""
    problem = f"{wanted} is needed, not {kind_of(argument.type)}"
    return FunctionError(problem) if blame is None else ArgumentError(blame, problem)


def converted(argument: Value, target: Type, *, blame: int) -> Value:
    try:
        return convert(argument, target)
    except ConversionError as failure:
        raise ArgumentError(blame, str(failure)) from None


def type_of_first(first: Value) -> Type:
    return first.type


def has_known_length(collection: Value) -> bool:
    """A known set may still lack one, since its unknown members may turn out equal."""
    return collection.is_known and refinements.length(collection).is_known
