"""Whether callers and their modules agree on the providers that pass between them."""

from reference_impl.changes.opentofu import REPETITION_ERRORS_ALLOW_FOR_ENABLED
from reference_impl.config.model import Module, ModuleCall, ModuleTree, ProviderBlock, ProviderRequirement
from reference_impl.config.provider_instances import check_instance_keys
from reference_impl.config.reader import Reader
from reference_impl.config.requirements import implied_source, source_of
from reference_impl.diagnostics import Range

_UNDEFINED = "Reference to undefined provider"
_MISSING = "Missing required provider configuration"


def check_provider_passing(reader: Reader, root: ModuleTree) -> None:
    for tree in root.walk():
        _check_one_name_each(reader, tree.module)
        _check_passed_on(reader, tree)
        check_instance_keys(reader, tree.module)
        if tree.call and tree.parent:
            _check_own_blocks(reader, tree, tree.call)
            _check_received(reader, tree.module, tree.call, tree.parent.module)


def _is_configured(block: ProviderBlock | None) -> bool:
    """An empty block only says that the module expects a configuration."""
    return block is not None and bool(block.versions or block.body.refuse_all())


def _check_one_name_each(reader: Reader, module: Module) -> None:
    def warn(name: str, source: str, at: Range) -> None:
        reader.warn("Duplicate required provider", f'{source} is also called "{name}" in this module.', at)

    first: dict[str, ProviderRequirement] = {}
    for required in module.required_providers.values():
        if first.setdefault(required.source, required) is not required:
            warn(first[required.source].name, required.source, required.range)
    for name, _ in module.provider_blocks:
        if name not in module.required_providers and (other := first.get(implied_source(name))):
            warn(name, other.source, other.range)
    for resource in module.resources.values():
        name = resource.provider_name
        is_implied = resource.provider_reference is None and name not in module.required_providers
        if is_implied and (other := first.get(implied_source(name))):
            warn(other.name, other.source, resource.range)


def _check_passed_on(reader: Reader, tree: ModuleTree) -> None:
    module = tree.module
    received = {str(inside) for inside, _ in tree.call.providers} if tree.call else set()
    for call in module.calls.values():
        for _, passed in call.providers:
            if passed.alias or _is_configured(module.provider_blocks.get((passed.name, None))):
                continue
            if passed.name not in module.required_providers:
                reader.warn(
                    _UNDEFINED, f'"{passed}" is not in this module\'s required_providers.', passed.range
                )
            elif tree.call and passed.name not in received:
                reader.warn(
                    _MISSING, f'The module passes on "{passed}", but is not given it.', tree.call.range
                )


def _check_own_blocks(reader: Reader, tree: ModuleTree, call: ModuleCall) -> None:
    blocks = sorted(tree.module.provider_blocks.values(), key=lambda block: (block.name, block.alias or ""))
    if empty := [block for block in blocks if not _is_configured(block)]:
        detail = "Declare the provider in required_providers, with configuration_aliases for any alias."
        reader.warn("Redundant empty provider block", detail, empty[0].range)
    if len(empty) < len(blocks) and (at := _forbids_own_providers(tree)):
        enabled = "enabled " if reader.has(REPETITION_ERRORS_ALLOW_FOR_ENABLED) else ""
        summary = f"Module is incompatible with count, for_each, {enabled}and depends_on"
        reader.error(summary, f'The module "{call.name}" configures a provider of its own.', at)


def _forbids_own_providers(tree: ModuleTree) -> Range | None:
    """The nearest count, for_each, enabled or depends_on among the calls that lead to a module."""
    while tree.call and tree.parent:
        call = tree.call
        if found := call.count or call.for_each or call.enabled or next(iter(call.depends_on), None):
            return found.range
        tree = tree.parent
    return None


def _check_received(reader: Reader, module: Module, call: ModuleCall, caller: Module) -> None:
    expected = {(each.name, alias) for each in module.required_providers.values() for alias in each.aliases}
    configured = {key for key, block in module.provider_blocks.items() if _is_configured(block)}
    declared = expected | {(name, None) for name in module.required_providers}
    declared |= module.provider_blocks.keys() - configured
    received = {(inside.name, inside.alias) for inside, _ in call.providers}
    for name, alias in sorted(expected - configured - received, key=str):
        reader.error(_MISSING, f'The module "{call.name}" must be passed {name}.{alias}.', call.range)
    for inside, outside in call.providers:
        wanted = source_of(module, inside.name)
        if (inside.name, inside.alias) in configured:
            detail = f'The module "{call.name}" configures {inside} itself.'
            reader.error("Cannot override provider configuration", detail, inside.range)
        if (inside.name, inside.alias) not in declared:
            report = reader.warn if wanted == implied_source(inside.name) else reader.error
            report(_UNDEFINED, f'The module "{call.name}" does not declare {inside}.', inside.range)
        elif (given := source_of(caller, outside.name)) != wanted:
            reader.error("Provider type mismatch", f"{outside} is {given}, not {wanted}.", outside.range)
