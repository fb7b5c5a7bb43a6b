"""Where a module call leads."""

import posixpath
import re

from reference_impl.config.constants import KNOWN_AT_INIT, Constants
from reference_impl.config.model import ModuleCall
from reference_impl.config.reader import Reader
from reference_impl.config.versions import parse_constraint
from reference_impl.diagnostics import Range
from reference_impl.limits import Unsupported
from reference_impl.syntax.nodes import Expression
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.types import STRING
from reference_impl.values.value import Value

_LOCAL = ("./", "../", ".\\", "..\\")
_REMOTE = re.compile(
    r"""^/ | :: | ^[a-z][-+.a-z0-9]*: | ^[^/]*@[^/]*: | ^(?:github\.com|bitbucket\.org)/
      | \.(?:amazonaws|googleapis)\.com/
      | ^(?:[^/]*\.[^/]*/)?[-\w]+/[-\w]+/[0-9a-z]+(?://|$)""",
    re.VERBOSE,
)


def called_directory(reader: Reader, call: ModuleCall, constants: Constants) -> str | None:
    """The folder that a call names, from the root's. None after an error."""
    if call.source is None or (source := _text(reader, call.source, "source", constants)) is None:
        return None
    at = call.source.range
    if source.is_null:
        reader.error("Invalid module source", "A source cannot be null.", at)
        return None
    if not source.text.startswith(_LOCAL) and _REMOTE.search(source.text):
        raise Unsupported(f'The reference loads local modules only, and "{source.text}" is not one.')
    if call.version and not _lacks_version(reader, call.version, at, constants):
        return None
    if not source.text.startswith(_LOCAL):
        reader.error("Invalid module source address", f'For a folder, write "./{source.text}".', at)
        return None
    return posixpath.normpath(posixpath.join(constants.tree.module.directory, source.text.replace("\\", "/")))


def _lacks_version(reader: Reader, expression: Expression, source: Range, constants: Constants) -> bool:
    version = _text(reader, expression, "version", constants)
    if version is None or version.is_null:
        return version is not None
    if parse_constraint(reader, version.text, expression.range, expression.range):
        detail = "Only a module from a registry has a version."
        reader.error("Invalid registry module source address", detail, source)
    return False


def _text(reader: Reader, expression: Expression, argument: str, constants: Constants) -> Value | None:
    """A known string, or null."""
    invalid = f"Invalid module {argument}"
    found = reader.references(expression)
    if found is None:
        return None
    for reference in found:
        if reference.name not in KNOWN_AT_INIT:
            reader.error(invalid, f"The {argument} may use const variables and locals only.", reference.range)
            return None
    value = constants.evaluate(expression)
    if value is None:
        return None
    try:
        value = convert(value, STRING)
    except ConversionError:
        reader.error("Incorrect value type", f"The {argument} must be a string.", expression.range)
        return None
    if not value.is_known:
        detail = f"The {argument} is needed before anything runs, so its variables must be const."
        reader.error(f"Unknown module {argument}", detail, expression.range)
    elif value.marks:
        reader.error(invalid, f"The {argument} cannot be sensitive or ephemeral.", expression.range)
    else:
        return value
    return None
