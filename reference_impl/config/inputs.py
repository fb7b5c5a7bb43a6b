"""From the value given to a variable to the value that it has."""

from reference_impl.config.model import GivenValue, Variable
from reference_impl.diagnostics import Diagnostic, error
from reference_impl.releases import DEFAULT_RELEASE, Release
from reference_impl.values.conversion import ConversionError
from reference_impl.values.value import Value, unknown

WRONG_TYPE = "Invalid value for input variable"


def final_value(
    variable: Variable, given: GivenValue | None, address: str, release: Release = DEFAULT_RELEASE
) -> tuple[Value, list[Diagnostic]]:
    """Apply the default, optional() defaults, the type and `nullable`. After an error the value is unknown.

    A required variable must be given a value: the loader has reported those that are not.
    """
    try:
        # The loader has converted it once, but with `any` and an empty collection a second time can fail.
        default = variable.default and variable.constraint.converted(variable.default, release)
    except ConversionError as problem:
        detail = f"The default of {address} does not fit its type: {problem.problem}."
        return unknown(), [error("Invalid default value for module argument", detail, variable.range)]
    value = given.value if given else default
    assert value is not None
    at = given.range if given else variable.range
    try:
        value = variable.constraint.apply(value, release)
    except ConversionError as problem:
        # Terraform quotes the line that it points at, and keys may be as secret as values.
        if variable.sensitive:
            at = variable.range
        reason = problem.problem if variable.sensitive or value.deep_marks else problem
        detail = f"The value for {address} does not fit its type: {reason}."
        return unknown(), [error(WRONG_TYPE, detail, at)]
    if variable.nullable or not value.is_null:
        return value, []
    if default is None:
        detail = f"{address} is not nullable and has no default, so it cannot be given null."
        return unknown(), [error("Required variable not set", detail, at)]
    return default, []
