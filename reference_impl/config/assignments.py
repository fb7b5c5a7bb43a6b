"""What the environment, variable files and `-var` say about the root module's variables."""

import posixpath
from collections.abc import Mapping
from typing import Literal, NamedTuple

from reference_impl.changes.loading import VARIABLE_FILE_JSON_BY_CONTENT
from reference_impl.config.model import GivenValue, Module, Variable
from reference_impl.config.reader import Reader
from reference_impl.diagnostics import Diagnostic, Source, error, has_errors, warning
from reference_impl.functions.environment import Environment
from reference_impl.given import variable_values
from reference_impl.options import Options, VariableArgument
from reference_impl.releases import DEFAULT_RELEASE, Release
from reference_impl.syntax.body import Schema
from reference_impl.syntax.nodes import Expression
from reference_impl.syntax.parsing import parse_expression, parse_file
from reference_impl.values.value import Value, string

_PREFIX = "TF_VAR_"
_FIRST_FILES = ("terraform.tfvars", "terraform.tfvars.json")
_AUTOMATIC = (".auto.tfvars", ".auto.tfvars.json")
_DECLARATIONS = Schema(blocks={"variable": ("name",)})
_UNDECLARED = "Value for undeclared variable"
_UNDECLARED_NAMED = 2
"""How many undeclared values get a warning each. The rest share one."""


class Assignment(NamedTuple):
    origin: Literal["environment", "file", "argument", "caller"]
    content: str | Expression | Value
    """Text from the environment or `-var`, an expression from a file, or a value from `Options.variables`."""


class _JsonSource(Source):
    __slots__ = ()

    @property
    def is_json(self) -> bool:
        return True


def read_assignments(
    reader: Reader, files: Mapping[str, str], options: Options, arguments: tuple[VariableArgument, ...] = ()
) -> dict[str, Assignment]:
    """The assignment to each name that takes precedence. The others are never evaluated."""
    assignments = {
        name.removeprefix(_PREFIX): Assignment("environment", text)
        for name, text in options.env.items()
        if name.startswith(_PREFIX)
    }
    names = {path.partition("/")[0] for path in files}
    automatic = [name for name in _FIRST_FILES if name in names]
    automatic += sorted(name for name in names if name.endswith(_AUTOMATIC))
    for option, text in (*(VariableArgument("var-file", name) for name in automatic), *arguments):
        if option == "var":
            assignments |= _from_argument(reader, text)
        elif source := _named_file(files, options.root, text):
            assignments |= _from_file(reader, source)
        else:
            reader.error("Failed to read variables file", f'There is no file at "{text}".', None)
    supplied = variable_values(options.variables)
    return assignments | {name: Assignment("caller", value) for name, value in supplied.items()}


def _named_file(files: Mapping[str, str], root: str, path: str) -> Source | None:
    """The system opens the path as it is written, so every folder on the way must exist."""
    if path in files:
        return Source(path, files[path])
    environment = Environment.for_run(files, root)
    folders, folder = environment.folders(), path
    while (folder := posixpath.dirname(folder)).strip("/"):
        if environment.absolute(folder) not in folders:
            return None
    text = files.get(environment.tree_path(path))
    return None if text is None else Source(path, text)


def _from_argument(reader: Reader, text: str) -> dict[str, Assignment]:
    name, equals, value = text.partition("=")
    if not equals:
        reader.error("Invalid -var option", f'"{text}" must be a name, an equals sign and a value.', None)
    elif name.endswith(" "):
        reader.error("Invalid -var option", f'The name "{name}" ends with a space.', None)
    else:
        return {name: Assignment("argument", value)}
    return {}


def _from_file(reader: Reader, source: Source) -> dict[str, Assignment]:
    seems_json = source.text.lstrip().startswith("{") and not source.filename.endswith((".tfvars", ".json"))
    if seems_json and reader.has(VARIABLE_FILE_JSON_BY_CONTENT):
        source = _JsonSource(source.filename, source.text)
    body, diagnostics = parse_file(source, reader.release)
    if not reader.passes(diagnostics):
        return {}
    declarations = [] if source.is_json else body.partial_content(_DECLARATIONS)[0].blocks
    for block in declarations:
        detail = f"This file gives values, as in {block.labels[0]} = VALUE. Declare it in a .tf file."
        reader.error("Variable declaration in .tfvars file", detail, block.type_range)
    if declarations:
        return {}
    arguments, diagnostics = body.just_attributes()
    reader.diagnostics += diagnostics
    return {name: Assignment("file", argument.expression) for name, argument in arguments.items()}


def given_values(
    reader: Reader, assignments: Mapping[str, Assignment], root: Module
) -> dict[str, GivenValue]:
    """Those of the declared variables, less any that is in error."""
    given = {}
    for name, (_, content) in assignments.items():
        variable = root.variables.get(name)
        if variable and (value := _value(reader, variable, content)) is not None:
            at = content.range if isinstance(content, Expression) else variable.range
            given[name] = GivenValue(value, at)
    return given


def faulty_values(
    release: Release, assignments: Mapping[str, Assignment], root: Module
) -> dict[str, list[Diagnostic]]:
    """The errors of `given_values`, by variable."""
    readers = {name: Reader(release) for name in assignments.keys() & root.variables.keys()}
    for name, reader in readers.items():
        _value(reader, root.variables[name], assignments[name].content)
    return {name: reader.diagnostics for name, reader in readers.items() if reader.failed}


def _value(reader: Reader, variable: Variable, content: str | Expression | Value) -> Value | None:
    if isinstance(content, Value):
        return content
    if not isinstance(content, str):
        return reader.constant(content)
    if not variable.reads_expressions:
        return string(content)
    expression, diagnostics = parse_expression(
        Source(f"<value for var.{variable.name}>", content), reader.release
    )
    reader.diagnostics += diagnostics
    return None if has_errors(diagnostics) else reader.constant(expression)


def undeclared_values(assignments: Mapping[str, Assignment], root: Module) -> list[Diagnostic]:
    """A file may serve several configurations, so it gets a warning, and the environment not even that."""
    undeclared = {name: each for name, each in assignments.items() if name not in root.variables}
    in_files = [
        f'{content.range.filename} sets "{name}" in vain.'
        for name, (_, content) in undeclared.items()
        if isinstance(content, Expression) and Reader(DEFAULT_RELEASE).constant(content) is not None
    ]
    diagnostics = [warning(_UNDECLARED, detail, None) for detail in in_files[:_UNDECLARED_NAMED]]
    if others := in_files[_UNDECLARED_NAMED:]:
        detail = f"{len(others)} more values have no variable either."
        diagnostics.append(warning("Values for undeclared variables", detail, None))
    return diagnostics + [
        error(_UNDECLARED, f'"{name}" is given a value, but the root module has no such variable.', None)
        for name, each in undeclared.items()
        if each.origin in ("argument", "caller")
    ]


def missing_values(root: Module, given: Mapping[str, GivenValue], *, const_only: bool) -> list[Diagnostic]:
    return [
        error("No value for required variable", f'"{name}" has no default and no value.', variable.range)
        for name, variable in root.variables.items()
        if variable.default is None and name not in given and (variable.const or not const_only)
    ]
