"""Which `provider` block serves a resource. It must outlast the objects that it made."""

from typing import NamedTuple

from reference_impl.config.addresses import ModulePath, ResourceInstance
from reference_impl.config.model import Module, ModuleTree, Resource
from reference_impl.config.requirements import source_of
from reference_impl.diagnostics import Diagnostic, error


class Configuration(NamedTuple):
    module: ModulePath
    provider: str
    alias: str | None

    def exists(self, root: ModuleTree) -> bool:
        if not self.module and self.alias is None:
            return True
        tree = root.descendant(self.module)
        blocks = tree.module.provider_blocks.values() if tree else ()
        return any((block.provider, block.alias) == (self.provider, self.alias) for block in blocks)

    def absent_for(self, user: ResourceInstance) -> Diagnostic:
        name = self.provider if self.alias is None else f"{self.provider}.{self.alias}"
        where = "".join(f"module.{call}." for call in self.module)
        detail = f"{user} needs the provider configuration {where}{name}, which is not declared."
        return error("Provider configuration not present", detail, None)


def configuration_of(resource: Resource, tree: ModuleTree) -> Configuration:
    """The nearest one that is declared, following what callers pass and what modules inherit."""
    chosen = resource.provider_reference
    name, alias = resource.provider_name, chosen.alias if chosen else None
    while tree.parent and tree.call:
        passed = {(inner.name, inner.alias): outer for inner, outer in tree.call.providers}
        if (name, alias) in passed:
            name, alias, _ = passed[name, alias]
        elif alias is not None or (name, alias) in tree.module.provider_blocks:
            break
        tree = tree.parent
    return Configuration(tree.path, resource.provider, alias)


def refused_metadata(resource: Resource, module: Module) -> list[Diagnostic]:
    """None of the providers on offer takes a `provider_meta` block."""
    return [
        error(f"Provider {source} doesn't support provider_meta", f"{resource.address} uses it.", at)
        for name, at in module.provider_meta.items()
        if (source := source_of(module, name)) == source_of(module, resource.provider_name)
    ]
