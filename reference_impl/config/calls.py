"""`module` blocks."""

from reference_impl.changes.loading import DYNAMIC_MODULE_SOURCES, IGNORE_NESTED_DEPRECATIONS
from reference_impl.changes.opentofu import EARLY_EVALUATION, ENABLED_ARGUMENT
from reference_impl.config.bodies import (
    ESCAPING_BLOCK,
    OverriddenBody,
    blocks_of,
    only_block,
    refuse_reserved_blocks,
    with_escaped,
)
from reference_impl.config.meta_arguments import read_depends_on, read_repetition
from reference_impl.config.model import Module, ModuleCall, ProviderReference
from reference_impl.config.provider_blocks import read_provider_reference
from reference_impl.config.reader import Reader
from reference_impl.config.sources import literal_request, literal_versions
from reference_impl.diagnostics import Diagnostic
from reference_impl.syntax.body import Argument, Block, Content, Schema
from reference_impl.syntax.nodes import Expression

_ARGUMENTS = (
    "source",
    "version",
    "count",
    "for_each",
    "depends_on",
    "providers",
    "ignore_nested_deprecations",
)
_BLOCKS = {ESCAPING_BLOCK: (), "lifecycle": (), "locals": (), "provider": ("type",)}
_LIFECYCLE = Schema(optional=("enabled",))
_NEWER = {"ignore_nested_deprecations": IGNORE_NESTED_DEPRECATIONS}


def is_reserved(reader: Reader, name: str) -> bool:
    """No variable may have such a name, since no call could set it."""
    return reader.has(_NEWER[name]) if name in _NEWER else name in _ARGUMENTS or name in _BLOCKS


def read_call(reader: Reader, block: Block, base: ModuleCall | None) -> ModuleCall:
    schema = Schema(reader.required_unless_overriding("source"), _ARGUMENTS, _BLOCKS)
    content, rest = reader.partial_content(block.body, schema, _NEWER)
    body = with_escaped(reader, rest, content)
    call = base or ModuleCall(block.labels[0], block.definition_range, None, body)
    ignore_nested_deprecations = reader.flag(content, "ignore_nested_deprecations")
    if base:
        call.body = OverriddenBody(base.body, body)
    else:
        call.ignore_nested_deprecations = ignore_nested_deprecations
    reader.check_label(block, 0, "module instance")
    refuse_reserved_blocks(reader, content, "module", "locals", "provider")
    if "source" in content.arguments:
        call.source = content.arguments["source"].expression
    if "version" in content.arguments:
        call.version = content.arguments["version"].expression
    if not (reader.has(DYNAMIC_MODULE_SOURCES) or reader.has(EARLY_EVALUATION)):
        _read_literal_source(reader, content, call)
    if "providers" in content.arguments:
        call.providers = (
            read_passed_providers(reader, content.arguments["providers"].expression) or call.providers
        )
    read_repetition(reader, content, call, _read_lifecycle(reader, content))
    read_depends_on(reader, content, call)
    return call


def _read_lifecycle(reader: Reader, content: Content) -> Argument | None:
    """It gives `enabled`, which is all that the block may hold."""
    if blocks_of(content, "lifecycle") and not reader.has(ENABLED_ARGUMENT):
        refuse_reserved_blocks(reader, content, "module", "lifecycle")
    elif lifecycle := only_block(reader, content, "lifecycle", "Duplicate lifecycle block"):
        return reader.content(lifecycle.body, _LIFECYCLE).arguments.get("enabled")
    return None


def _read_literal_source(reader: Reader, content: Content, call: ModuleCall) -> None:
    """An override's source is judged without the version that it inherits, and the other way round."""
    source, version = content.arguments.get("source"), content.arguments.get("version")
    versions = literal_versions(reader, version.expression if version else None)
    inherited = call.request and call.request.versions
    if source:
        call.request = literal_request(reader, source.expression, versions, source.expression.range)
    if call.request:
        call.request = call.request._replace(versions=versions or inherited)


def read_passed_providers(
    reader: Reader, expression: Expression
) -> list[tuple[ProviderReference, ProviderReference]]:
    passed: dict[str, tuple[ProviderReference, ProviderReference]] = {}
    for key, value in reader.entries(expression):
        inside, outside = read_provider_reference(reader, key), read_provider_reference(reader, value)
        if inside is None or outside is None:
            continue
        if str(inside) in passed:
            reader.error("Duplicate provider address", f"{inside} is passed twice.", value.range)
        else:
            passed[str(inside)] = inside, outside
    return list(passed.values())


def call_arguments(call: ModuleCall, called: Module) -> tuple[dict[str, Argument], list[Diagnostic]]:
    """The values that a call gives to a module's variables."""
    required = [name for name, variable in called.variables.items() if variable.default is None]
    content, diagnostics = call.body.content(Schema(required, called.variables))
    return content.arguments, diagnostics
