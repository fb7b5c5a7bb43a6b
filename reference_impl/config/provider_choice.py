"""Which provider, at which release and under which configuration, serves each resource."""

from collections import defaultdict
from collections.abc import Container

from reference_impl.changes.loading import OPENTOFU_NAMES_ITSELF, ROOT_CONFIGURATION_ALIASES_VALIDATE
from reference_impl.config.addresses import ProviderAddress
from reference_impl.config.model import Module, ModuleTree, ProviderKey
from reference_impl.config.requirements import (
    BUILT_IN,
    DEFAULT_HOST,
    OPENTOFU_HOST,
    implied_source,
    listed_name,
    source_of,
)
from reference_impl.config.versions import VersionConstraint, release_text
from reference_impl.diagnostics import Diagnostic, error
from reference_impl.limits import Unsupported
from reference_impl.releases import Release

_ON_OFFER = {implied_source("null"): (3, 2, 4), implied_source("local"): (2, 5, 3)}

_Wanted = tuple[str, str | None]
"""A provider's source address, and an alias."""


def install_providers(modules: list[Module], listed: Container[str | None]) -> list[Diagnostic]:
    """Name the provider of every resource. Raises Unsupported for one, or a release, that is not on offer."""
    wanted: dict[str, list[VersionConstraint]] = defaultdict(list)
    for module in modules:
        for required in module.required_providers.values():
            wanted[required.source] += filter(None, [required.versions])
        for block in module.provider_blocks.values():
            wanted[source_of(module, block.name)] += filter(None, [block.versions])
        for resource in module.resources.values():
            resource.provider = source_of(module, resource.provider_name)
            wanted.setdefault(resource.provider, [])
    malformed = [
        error(
            "Invalid version constraint", f'"{constraint.text}" cannot select a provider.', constraint.range
        )
        for constraints in wanted.values()
        for constraint in constraints
        if not constraint.suits_a_provider
    ]
    for source, constraints in wanted.items():
        if source != BUILT_IN and listed_name(source) not in listed:
            _require(source, [] if malformed else constraints)
    if wanted[BUILT_IN] and not malformed:
        detail = "The terraform provider has no version of its own."
        return [error("Invalid dependency on built-in provider", detail, None)]
    return malformed


def _require(source: str, constraints: list[VersionConstraint]) -> None:
    name = listed_name(source) or source
    remedy = f"List it under `providers`, as in `{name}: {{schema: VERSION or FILE.json}}`."
    if source not in _ON_OFFER:
        raise Unsupported(f"The reference has no schema for the provider {name}. {remedy}")
    for constraint in constraints:
        if not constraint.allows_provider(_ON_OFFER[source]):
            release = release_text(_ON_OFFER[source])
            raise Unsupported(
                f'The reference models {name} {release}, which does not meet "{constraint.text}".'
            )


def shown(address: ProviderAddress | str, release: Release) -> str:
    """A configuration's address or a source address, as the product spells it."""
    text = str(address)
    return text.replace(DEFAULT_HOST, OPENTOFU_HOST) if release.has(OPENTOFU_NAMES_ITSELF) else text


def connect_providers(root: ModuleTree, release: Release) -> list[Diagnostic]:
    """Find the configuration that serves each resource: one that is passed, declared or inherited."""
    available: dict[ModuleTree, dict[_Wanted, ProviderAddress]] = {}
    keys: dict[tuple[ModuleTree, _Wanted], ProviderKey | None] = {}
    for tree in root.walk():
        available[tree] = {each: ProviderAddress(tree.path, *each) for each in _declared(tree)}
        for inside, outside in tree.call.providers if tree.call else ():
            assert tree.parent
            passed = source_of(tree.parent.module, outside.name), outside.alias
            if passed not in available[tree.parent]:
                summary = f"missing provider {shown(ProviderAddress(tree.parent.path, *passed), release)}"
                return [error(summary, f"There is no configuration {outside} to pass.", None)]
            received = source_of(tree.module, inside.name), inside.alias
            available[tree][received] = available[tree.parent][passed]
            keys[tree, received] = (
                ProviderKey(outside.key, tree) if outside.key else keys.get((tree.parent, passed))
            )
    diagnostics: list[Diagnostic] = []
    for tree in root.walk():
        for resource in tree.module.resources.values():
            reference = resource.provider_reference
            source, alias = needed = resource.provider, reference.alias if reference else None
            holder = tree
            while needed not in available[holder] and alias is None and holder.parent:
                holder = holder.parent
            address = available[holder].get(needed, ProviderAddress(holder.path, source, alias))
            tree.providers[resource.address] = address
            own_key = reference and reference.key and ProviderKey(reference.key, None)
            if key := own_key or keys.get((holder, needed)):
                tree.provider_keys[resource.address] = key
            if alias and needed not in available[holder]:
                detail = f"{resource.address} needs {address}, which no block configures."
                is_expected = any(
                    each.source == source and alias in each.aliases
                    for each in holder.module.required_providers.values()
                )
                waits = is_expected and release.has(ROOT_CONFIGURATION_ALIASES_VALIDATE)
                (root.plan_errors if waits else diagnostics).append(
                    error("Provider configuration not present", detail, None)
                )
    return diagnostics


def _declared(tree: ModuleTree) -> list[_Wanted]:
    module = tree.module
    implied = () if tree.parent else module.required_providers.values()
    return [
        *((required.source, None) for required in implied),
        *((source_of(module, block.name), block.alias) for block in module.provider_blocks.values()),
    ]
