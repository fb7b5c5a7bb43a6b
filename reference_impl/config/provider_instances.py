"""OpenTofu's `for_each` in provider blocks, and the keys by which resources and calls choose an instance."""

from dataclasses import fields, is_dataclass

from reference_impl.config.early_evaluation import EarlyScope
from reference_impl.config.for_each import for_each_faults
from reference_impl.config.model import Module, ModuleCall, ProviderBlock, ProviderReference, Resource
from reference_impl.config.reader import Reader
from reference_impl.diagnostics import Range
from reference_impl.expressions.references import references
from reference_impl.syntax import nodes
from reference_impl.values.value import Value

_NEVER_ALIKE = (nodes.Splat, nodes.LoneInterpolation, nodes.ForDirective, nodes.JsonString, nodes.JsonObject)


def provider_instances(reader: Reader, block: ProviderBlock, scope: EarlyScope) -> dict[str, Value]:
    """The `each.value` of each key. Empty after an error, or with no `for_each`."""
    given = scope.evaluate(reader, block.for_each) if block.for_each else None
    if block.for_each is None or given is None:
        return {}
    is_sound = reader.passes(for_each_faults(given, block.for_each, reader.release, must_be_known=True))
    return {key.text: value for key, value in given.entries()} if is_sound else {}


def check_provider_instances(reader: Reader, module: Module, scope: EarlyScope) -> None:
    for block in module.provider_blocks.values():
        provider_instances(reader, block, scope)


def check_instance_keys(reader: Reader, module: Module) -> None:
    """A reference has a key just where it names a block of the same module that has `for_each`."""
    for resource in module.resources.values():
        if resource.provider_reference:
            _check_key(reader, module, resource, resource.provider_reference)
    for call in module.calls.values():
        for inside, outside in call.providers:
            _check_key(reader, module, call, outside)
            if inside.key:
                detail = "A module is passed one instance, so the name on the left takes no key."
                reader.error("Invalid module provider configuration", detail, inside.range)


def _check_key(
    reader: Reader, module: Module, user: Resource | ModuleCall, reference: ProviderReference
) -> None:
    block = module.provider_blocks.get((reference.name, reference.alias))
    for_each, kind = block and block.for_each, "resource" if isinstance(user, Resource) else "module"
    if (for_each is None) != (reference.key is None):
        detail = f"{reference} needs a key if this module gives it for_each, and takes none otherwise."
        reader.error(f"Invalid {kind} provider configuration", detail, reference.range)
    has_objects = isinstance(user, ModuleCall) or user.mode == "managed"
    if for_each and user.for_each and has_objects and _are_alike(for_each, user.for_each):
        detail = f"An instance of {reference} must outlive its objects, so both cannot lose a key at once."
        reader.warn(f"Provider configuration for_each matches {kind}", detail, user.for_each.range)


def _are_alike(first: nodes.Expression, second: nodes.Expression) -> bool:
    return bool(references(first)) and _shape(first) == _shape(second)


def _shape(part: object) -> object:
    """Equal for expressions that differ only in layout and parentheses."""
    if isinstance(part, _NEVER_ALIKE):
        return part
    if isinstance(part, nodes.Parentheses):
        return _shape(part.inner)
    if isinstance(part, list | tuple) and not isinstance(part, Range):
        return tuple(map(_shape, part))
    if is_dataclass(part):
        return type(part), _shape([getattr(part, each.name) for each in fields(part)])
    return part if isinstance(part, str | bool) else None
