"""The root module's variables for `plan` and for `apply`, each of which gathers them afresh."""

from collections.abc import Mapping
from typing import NamedTuple

from reference_impl.changes.blocks import PLAN_DESPITE_BAD_VARIABLE_ARGUMENT
from reference_impl.changes.ephemeral import EPHEMERAL_VARIABLES_START_AFRESH_IN_APPLY
from reference_impl.changes.loading import (
    APPLY_COMPARES_ALL_VARIABLES,
    APPLY_FAILS_ON_REPLACED_VALUES,
    APPLY_REFUSES_CHANGED_VARIABLES,
    APPLY_WARNS_OF_IGNORED_VARIABLES,
)
from reference_impl.config.assignments import (
    given_values,
    missing_values,
    read_assignments,
    undeclared_values,
)
from reference_impl.config.folder import configuration_files
from reference_impl.config.installer import changed_calls
from reference_impl.config.model import GivenValue, ModuleTree
from reference_impl.config.reader import Reader
from reference_impl.diagnostics import Diagnostic, error
from reference_impl.functions.environment import Environment
from reference_impl.options import Options
from reference_impl.values.equality import are_equal


class RootValues(NamedTuple):
    given: dict[str, GivenValue]
    diagnostics: list[Diagnostic]
    stops: bool
    """Not every error does: `plan` reports a malformed `-var` or `-var-file`, and goes on without it."""


def plan_values(files: Mapping[str, str], options: Options, root: ModuleTree) -> RootValues:
    """With what `init` and `validate` let pass, but `plan` refuses before it walks anything."""
    gathering, reader, module = Reader(options.release), Reader(options.release), root.module
    assignments = read_assignments(gathering, files, options, options.arguments.variables)
    if gathering.failed and not options.release.has(PLAN_DESPITE_BAD_VARIABLE_ARGUMENT):
        return RootValues({}, gathering.diagnostics, True)
    given = given_values(reader, assignments, module)
    names = [path for path in files if "/" not in path]
    if not (options.arguments.destroy or configuration_files(names, options.release)):
        reader.error("No configuration files", "The root folder has no .tf or .tf.json file.", None)
    else:
        reader.diagnostics += undeclared_values(assignments, module)
        reader.diagnostics += missing_values(module, given, const_only=False)
    if not reader.failed and options.arguments.variables:
        reader.diagnostics += changed_calls(
            root, given, Environment.for_run(files, options.root, options.release)
        )
    if not reader.failed:
        reader.diagnostics += root.plan_errors
    return RootValues(given, gathering.diagnostics + reader.diagnostics, reader.failed)


def apply_values(
    files: Mapping[str, str], options: Options, root: ModuleTree, planned: Mapping[str, GivenValue]
) -> RootValues:
    """The plan's values hold. It keeps no ephemeral one, so `apply` must find those without the arguments."""
    reader, given = Reader(options.release), dict(planned)
    if root.faulty_values and reader.has(APPLY_FAILS_ON_REPLACED_VALUES):
        # Terraform panics here.
        return RootValues(given, [each for faults in root.faulty_values.values() for each in faults], True)
    assignments = read_assignments(Reader(options.release), files, options)
    compares_all = bool(assignments) and reader.has(APPLY_COMPARES_ALL_VARIABLES)
    fresh = given_values(reader, assignments, root.module) if compares_all else root.given
    for name, variable in root.module.variables.items():
        before, now = planned.get(name), fresh.get(name)
        origin = assignments[name].origin if now else None
        is_forgotten = variable.ephemeral and origin != "caller"
        if is_forgotten and reader.has(EPHEMERAL_VARIABLES_START_AFRESH_IN_APPLY):
            given.pop(name, None)
            given |= {name: now} if now else {}
        elif is_forgotten:
            reader.diagnostics += _ephemeral_faults(name, before, now, is_in_file=origin == "file")
            given |= {name: now} if now else {}
        elif origin == "caller" or not (before and now) or are_equal(before.value, now.value) is not False:
            continue
        elif compares_all:
            detail = f'"{name}" is now given another value than it has in the plan.'
            reader.error("Mismatch between input and plan variable value", detail, None)
        elif origin == "environment":
            detail = f"TF_VAR_{name} differs from the value in the plan, which holds."
            if reader.has(APPLY_REFUSES_CHANGED_VARIABLES):
                reader.error("Can't change variable when applying a saved plan", detail, None)
            elif reader.has(APPLY_WARNS_OF_IGNORED_VARIABLES):
                reader.warn("Ignoring variable when applying a saved plan", detail, None)
    if not reader.failed:
        reader.diagnostics += missing_values(root.module, given, const_only=False)
    return RootValues(given, reader.diagnostics, reader.failed)


def _ephemeral_faults(
    name: str, planned: GivenValue | None, now: GivenValue | None, *, is_in_file: bool
) -> list[Diagnostic]:
    if planned is None or planned.value.is_null:
        detail = f'"{name}" was null for the plan, so it cannot be given to the apply.'
        at = now.range if now and is_in_file else None
        return [error("Ephemeral variable was not set during planning", detail, at)] if now else []
    detail = f'"{name}" is ephemeral and had a value for the plan, so the apply needs one too.'
    if now is None:
        return [error("No value for required variable", detail, None)]
    return [error("Ephemeral variable must be set for apply", detail, None)] if now.value.is_null else []
