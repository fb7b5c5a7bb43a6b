"""Functions of Terraform 0.11 that remain only to name their replacements."""

from reference_impl.functions.declaration import FunctionError, Param, function
from reference_impl.values.types import DYNAMIC
from reference_impl.values.value import Value

_ANYTHING = Param("vals", null=True, unknown=True, dynamic=True)


@function(variadic=_ANYTHING, returns=DYNAMIC)
def list_(*_: Value) -> Value:
    raise FunctionError("it has been removed; write tolist([...])")


@function(variadic=_ANYTHING, returns=DYNAMIC)
def map_(*_: Value) -> Value:
    raise FunctionError("it has been removed; write tomap({...})")
