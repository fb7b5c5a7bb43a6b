"""What a module call asks for: its `source` and `version`, evaluated."""

from typing import NamedTuple

from reference_impl.changes.loading import DYNAMIC_MODULE_SOURCES
from reference_impl.changes.opentofu import EARLY_EVALUATION, NULL_MODULE_VERSION
from reference_impl.config.constants import KNOWN_AT_INIT, Constants
from reference_impl.config.early_evaluation import EarlyScope
from reference_impl.config.model import ModuleCall
from reference_impl.config.reader import Reader
from reference_impl.config.source_addresses import BadSource, SourceAddress, parse_source
from reference_impl.config.versions import VersionConstraint, parse_constraint, read_constraint
from reference_impl.diagnostics import Range
from reference_impl.syntax import static
from reference_impl.syntax.body import Argument
from reference_impl.syntax.nodes import Expression
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.types import STRING
from reference_impl.values.value import EPHEMERAL, SENSITIVE, Value


class Request(NamedTuple):
    source: SourceAddress
    versions: VersionConstraint | None
    range: Range
    """That of the source."""

    def allows(self, version: str | None) -> bool:
        return self.versions is None or self.versions.allows_module(version or "")


def requested(reader: Reader, call: ModuleCall, constants: Constants, early: EarlyScope) -> Request | None:
    """None after an error."""
    if reader.has(EARLY_EVALUATION):
        return early_request(reader, call, early)
    if not reader.has(DYNAMIC_MODULE_SOURCES):
        return call.request
    if not constants.is_ready(call):
        return None
    if call.source is None or (source := _text(reader, call.source, "source", constants)) is None:
        return None
    if source.is_null:
        reader.error("Invalid module source", "A source cannot be null.", call.source.range)
        return None
    versions = None
    if call.version:
        version, at = _text(reader, call.version, "version", constants), call.version.range
        if version is None:
            return None
        if not version.is_null and (versions := parse_constraint(reader, version.text, at, at)) is None:
            return None
    return _checked(reader, source.text, versions, call.source.range)


def early_request(reader: Reader, call: ModuleCall, scope: EarlyScope) -> Request | None:
    """The source is still followed if only the version is wrong."""
    versions = _early_versions(reader, call.version, scope) if call.version else None
    source = scope.evaluate(reader, call.source) if call.source else None
    if call.source is None or source is None:
        return None
    if withheld := [mark for mark in (SENSITIVE, EPHEMERAL) if mark in source.deep_marks]:
        detail = "The source of a module is shown and stored."
        reader.error(f"{withheld[0].title()} value not allowed", detail, call.source.range)
        return None
    if (text := _as_text(source)) is None:
        reader.error(
            "Unsuitable value type", "The source must be a known string.", static.blamed(call.source)
        )
        return None
    return _checked(reader, text, versions, call.source.range)


def _early_versions(reader: Reader, expression: Expression, scope: EarlyScope) -> VersionConstraint | None:
    version, at, constraint = scope.evaluate(reader, expression), expression.range, None
    if version and version.is_null and reader.has(NULL_MODULE_VERSION):
        return None
    if version and version.is_known and not version.is_null:
        if version.deep_marks or (text := _as_text(version)) is None:
            reader.error("Invalid version constraint", "The version must be a string that is no secret.", at)
        else:
            constraint = parse_constraint(reader, text, at, at)
    return constraint or VersionConstraint("", [], at)


def _as_text(value: Value) -> str | None:
    try:
        return convert(value, STRING).text if value.is_known and not value.is_null else None
    except ConversionError:
        return None


def literal_request(
    reader: Reader, source: Expression, versions: VersionConstraint | None, at: Range
) -> Request | None:
    """Where no variable may be used: in a test file, and in the modules that only tests call."""
    text = reader.literal_text(source, "source")
    return None if text is None else _checked(reader, text, versions, at)


def literal_versions(reader: Reader, version: Expression | None) -> VersionConstraint | None:
    """Even one that is null or malformed says that the source is meant to be a registry's."""
    if version is None:
        return None
    argument = Argument("version", version, version.range, version.range)
    return read_constraint(reader, argument) or VersionConstraint("", [], version.range)


def _checked(reader: Reader, text: str, versions: VersionConstraint | None, at: Range) -> Request | None:
    try:
        source = parse_source(text)
        if versions is None or source.kind == "registry":
            return Request(source, versions, at)
    except BadSource as problem:
        if versions is None:
            reader.error("Invalid module source address", str(problem), at)
            return None
    reader.error("Invalid registry module source address", "Only a module from a registry has a version.", at)
    return None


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
