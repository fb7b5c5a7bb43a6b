"""The functions that convert to a type."""

from reference_impl.changes.functions import MORE_FUNCTIONS_MARK_UNKNOWNS
from reference_impl.functions.arguments import converted, wrong_kind
from reference_impl.functions.declaration import Function, Param, function
from reference_impl.values.types import BOOL, DYNAMIC, NUMBER, STRING, ListOf, MapOf, SetOf, Type, kind_of
from reference_impl.values.unification import can_convert
from reference_impl.values.value import Value, unknown


def _conversion(name: str, target: Type) -> Function:
    def result_type(value: Value) -> Type:
        if not can_convert(value.type, target):
            raise wrong_kind(value, f"something that converts to {kind_of(target)}", blame=0)
        return target

    @function(
        Param("v", null=True, unknown=MORE_FUNCTIONS_MARK_UNKNOWNS, dynamic=True, marked=True, prepaid=False),
        returns=result_type,
        may_give_null=True,
    )
    def to_target(value: Value) -> Value:
        return (
            converted(value, target, blame=0) if value.is_known else unknown(target).with_marks(value.marks)
        )

    return to_target._replace(name=name)


tobool = _conversion("tobool", BOOL)
tolist = _conversion("tolist", ListOf(DYNAMIC))
tomap = _conversion("tomap", MapOf(DYNAMIC))
tonumber = _conversion("tonumber", NUMBER)
toset = _conversion("toset", SetOf(DYNAMIC))
tostring = _conversion("tostring", STRING)
