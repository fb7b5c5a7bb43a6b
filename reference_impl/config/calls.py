"""`module` blocks."""

from reference_impl.config.bodies import ESCAPING_BLOCK, OverriddenBody, refuse_reserved_blocks, with_escaped
from reference_impl.config.meta_arguments import read_depends_on, read_repetition
from reference_impl.config.model import Module, ModuleCall, ProviderReference
from reference_impl.config.provider_blocks import read_provider_reference
from reference_impl.config.reader import Reader
from reference_impl.diagnostics import Diagnostic
from reference_impl.syntax.body import Argument, Block, Schema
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
_RESERVED_BLOCKS = {"lifecycle": (), "locals": (), "provider": ("type",)}
_BLOCKS = {ESCAPING_BLOCK: (), **_RESERVED_BLOCKS}
RESERVED_NAMES = frozenset((*_ARGUMENTS, *_BLOCKS))
"""No variable may have one of these, since no call could set it."""


def read_call(reader: Reader, block: Block, base: ModuleCall | None) -> ModuleCall:
    schema = Schema(reader.required_unless_overriding("source"), _ARGUMENTS, _BLOCKS)
    content, rest = reader.partial_content(block.body, schema)
    body = with_escaped(reader, rest, content)
    call = base or ModuleCall(block.labels[0], block.definition_range, None, body)
    ignore_nested_deprecations = reader.flag(content, "ignore_nested_deprecations")
    if base:
        call.body = OverriddenBody(base.body, body)
    else:
        call.ignore_nested_deprecations = ignore_nested_deprecations
    reader.check_label(block, 0, "module instance")
    refuse_reserved_blocks(reader, content, "module", *_RESERVED_BLOCKS)
    if "source" in content.arguments:
        call.source = content.arguments["source"].expression
    if "version" in content.arguments:
        call.version = content.arguments["version"].expression
    if "providers" in content.arguments:
        call.providers = _read_providers(reader, content.arguments["providers"].expression) or call.providers
    read_repetition(reader, content, call)
    read_depends_on(reader, content, call)
    return call


def _read_providers(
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
