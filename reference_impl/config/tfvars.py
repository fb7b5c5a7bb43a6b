"""The values that tfvars files give to the root module's variables."""

from collections.abc import Mapping

from reference_impl.config.model import GivenValue, Module
from reference_impl.config.reader import Reader
from reference_impl.diagnostics import Diagnostic, Source, error, warning
from reference_impl.syntax.body import Argument, Schema
from reference_impl.syntax.parsing import parse_file

_FIRST_FILES = ("terraform.tfvars", "terraform.tfvars.json")
_AUTOMATIC = (".auto.tfvars", ".auto.tfvars.json")
_DECLARATIONS = Schema(blocks={"variable": ("name",)})
_UNDECLARED_NAMED = 2
"""How many undeclared values get a warning each. The rest share one."""


def read_assignments(reader: Reader, files: Mapping[str, Source]) -> dict[str, Argument]:
    """The last assignment to each name, from the files of the root folder. The others are never evaluated."""
    names = [name for name in _FIRST_FILES if name in files]
    names += sorted(name for name in files if name.endswith(_AUTOMATIC))
    assignments: dict[str, Argument] = {}
    for name in names:
        body, diagnostics = parse_file(files[name])
        reader.diagnostics += diagnostics
        declarations = [] if files[name].is_json else body.partial_content(_DECLARATIONS)[0].blocks
        for block in declarations:
            detail = f"This file gives values, as in {block.labels[0]} = VALUE. Declare it in a .tf file."
            reader.error("Variable declaration in .tfvars file", detail, block.type_range)
        if not declarations:
            arguments, diagnostics = body.just_attributes()
            reader.diagnostics += diagnostics
            assignments.update(arguments)
    return assignments


def given_values(reader: Reader, assignments: Mapping[str, Argument], root: Module) -> dict[str, GivenValue]:
    given = {}
    for name, assignment in assignments.items():
        if name in root.variables and (value := reader.constant(assignment.expression)) is not None:
            given[name] = GivenValue(value, assignment.expression.range)
    return given


def undeclared_values(assignments: Mapping[str, Argument], root: Module) -> list[Diagnostic]:
    undeclared = [
        assignment
        for name, assignment in assignments.items()
        if name not in root.variables and Reader().constant(assignment.expression) is not None
    ]
    diagnostics = [
        warning("Value for undeclared variable", f'{each.range.filename} sets "{each.name}" in vain.', None)
        for each in undeclared[:_UNDECLARED_NAMED]
    ]
    if others := undeclared[_UNDECLARED_NAMED:]:
        detail = f"{len(others)} more values have no variable either."
        diagnostics.append(warning("Values for undeclared variables", detail, None))
    return diagnostics


def missing_values(root: Module, assigned: Mapping[str, object], *, const_only: bool) -> list[Diagnostic]:
    return [
        error("No value for required variable", f'"{name}" has no default and no value.', variable.range)
        for name, variable in root.variables.items()
        if variable.default is None and name not in assigned and (variable.const or not const_only)
    ]
