"""Which provider, at which release and under which configuration, serves each resource."""

from collections import defaultdict

from reference_impl.config.model import Module, ModuleTree, ProviderBlock
from reference_impl.config.requirements import BUILT_IN, implied_source, source_of
from reference_impl.config.versions import VersionConstraint, release_text
from reference_impl.diagnostics import Diagnostic, error
from reference_impl.limits import Unsupported

_ON_OFFER = {implied_source("null"): (3, 2, 4), implied_source("local"): (2, 5, 3)}

_Configuration = tuple[str, str | None]
"""A provider's source address, and an alias."""


def install_providers(modules: list[Module]) -> list[Diagnostic]:
    """Name the provider of every block, and check that the releases on offer will do."""
    wanted: dict[str, list[VersionConstraint]] = defaultdict(list)
    for module in modules:
        for required in module.required_providers.values():
            wanted[required.source] += filter(None, [required.versions])
        for block in module.provider_blocks.values():
            block.provider = _short_name(source_of(module, block.name))
            wanted[source_of(module, block.name)] += filter(None, [block.versions])
        for resource in module.resources.values():
            resource.provider = _short_name(source_of(module, resource.provider_name))
    malformed = [
        error(
            "Invalid version constraint", f'"{constraint.text}" cannot select a provider.', constraint.range
        )
        for constraints in wanted.values()
        for constraint in constraints
        if not constraint.suits_a_provider
    ]
    return malformed or [fault for source in wanted for fault in _unavailable(source, wanted[source])]


def _short_name(source: str) -> str:
    if source != BUILT_IN and source not in _ON_OFFER:
        raise Unsupported(f"The reference does not model the provider {source}.")
    return source.rpartition("/")[2]


def _unavailable(source: str, constraints: list[VersionConstraint]) -> list[Diagnostic]:
    name = _short_name(source)
    if source == BUILT_IN:
        detail = "The terraform provider has no version of its own."
        return [error("Invalid dependency on built-in provider", detail, None)] if constraints else []
    summary = "Failed to query available provider packages"
    return [
        error(summary, f'{name} {release_text(_ON_OFFER[source])} does not meet "{constraint.text}".', None)
        for constraint in constraints
        if not constraint.allows_provider(_ON_OFFER[source])
    ]


def connect_providers(root: ModuleTree) -> list[Diagnostic]:
    """Find the configuration of each resource's provider, and note which provider blocks are in use."""
    available: dict[ModuleTree, dict[_Configuration, ProviderBlock | None]] = {}
    for tree in root.walk():
        available[tree] = _own_configurations(tree)
        for inside, outside in tree.call.providers if tree.call else ():
            assert tree.parent
            passed = source_of(tree.parent.module, outside.name), outside.alias
            if passed not in available[tree.parent]:
                summary = f"missing provider {_address(tree.parent, passed)}"
                return [error(summary, f"There is no configuration {outside} to pass.", None)]
            available[tree][source_of(tree.module, inside.name), inside.alias] = available[tree.parent][
                passed
            ]
    diagnostics = []
    for tree in root.walk():
        for resource in tree.module.resources.values():
            reference = resource.provider_reference
            needed = source_of(tree.module, resource.provider_name), reference and reference.alias
            holder = tree
            while needed not in available[holder] and needed[1] is None and holder.parent:
                holder = holder.parent
            if block := available[holder].get(needed):
                block.is_used = True
            elif needed[1] and needed not in available[holder]:
                detail = f"{resource.address} needs {_address(tree, needed)}, which no block configures."
                diagnostics.append(error("Provider configuration not present", detail, None))
    return diagnostics


def _own_configurations(tree: ModuleTree) -> dict[_Configuration, ProviderBlock | None]:
    module = tree.module
    own: dict[_Configuration, ProviderBlock | None] = {}
    if tree.parent is None:
        own = {(required.source, None): None for required in module.required_providers.values()}
    for block in module.provider_blocks.values():
        own[source_of(module, block.name), block.alias] = block
    return own


def _address(tree: ModuleTree, configuration: _Configuration) -> str:
    source, alias = configuration
    return ".".join(
        [*(f"module.{name}" for name in tree.path), f'provider["{source}"]', *filter(None, [alias])]
    )
