"""The `provider_config` of a JSON plan, and the key by which each resource names an entry of it.

Terraform makes an entry for every provider name of every module, and then drops those that stand for an
entry of the calling module. This is close to how providers are really inherited, but not the same.
"""

from dataclasses import dataclass, field

from reference_impl.config.model import ModuleTree, Resource
from reference_impl.config.provider_choice import shown
from reference_impl.config.requirements import source_of
from reference_impl.runtime.configuration import Configuration
from reference_impl.views.expressions import layout_json
from reference_impl.views.json_objects import Json, without_empty


@dataclass(frozen=True, slots=True)
class _Entry:
    name: str
    source: str
    module: str
    alias: str | None = None
    expressions: Json = field(default_factory=dict)
    stands_for: str | None = None


class ProviderKeys:
    def __init__(self, configuration: Configuration) -> None:
        self._configuration = configuration
        self._entries: dict[str, _Entry] = {}
        for tree in configuration.root.walk():
            self._add_passed(tree)
            self._add_own(tree)

    def as_json(self) -> Json:
        return {
            key: without_empty(
                name=each.name,
                full_name=shown(each.source, self._configuration.options.release),
                alias=each.alias,
                module_address=each.module,
                expressions=each.expressions,
            )
            for key, each in sorted(self._entries.items())
            if each.stands_for is None
        }

    def of_resource(self, tree: ModuleTree, resource: Resource) -> str:
        key = _key(tree, str(resource.provider_reference or resource.provider_name))
        return (key in self._entries and self._entries[key].stands_for) or key

    def _add_passed(self, tree: ModuleTree) -> None:
        for inside, outside in tree.call.providers if tree.call and tree.parent else ():
            source = source_of(tree.module, inside.name)
            stands_for = self._in_caller(tree, str(outside), source)
            self._entries[_key(tree, str(inside))] = _Entry(
                str(inside), source, _address(tree), stands_for=stands_for
            )

    def _add_own(self, tree: ModuleTree) -> None:
        module, address = tree.module, _address(tree)
        for block in module.provider_blocks.values():
            name = ".".join(filter(None, [block.name, block.alias]))
            expressions = layout_json(self._configuration.layouts[block])
            entry = _Entry(block.name, source_of(module, block.name), address, block.alias, expressions)
            self._entries[_key(tree, name)] = entry
        for name, requirement in module.required_providers.items():
            for alias in filter(None, requirement.aliases):
                self._entries.setdefault(
                    _key(tree, f"{name}.{alias}"), _Entry(name, requirement.source, address)
                )
            self._add_inherited(tree, name, requirement.source)
        sources = {each.source for each in module.required_providers.values()}
        sources |= {each.provider for each in module.resources.values()}
        sources |= {source_of(module, block.name) for block in module.provider_blocks.values()}
        for source in sorted(sources):
            self._add_inherited(tree, source.rpartition("/")[2], source)

    def _add_inherited(self, tree: ModuleTree, name: str, source: str) -> None:
        entry = _Entry(name, source, _address(tree), stands_for=self._in_caller(tree, name, source))
        self._entries.setdefault(_key(tree, name), entry)

    def _in_caller(self, tree: ModuleTree, name: str, source: str) -> str | None:
        key = _key(tree.parent, name) if tree.parent else ""
        entry = self._entries.get(key)
        return (entry.stands_for or key) if entry and entry.source == source else None


def _address(tree: ModuleTree) -> str:
    return ".".join(f"module.{name}" for name in tree.path)


def _key(tree: ModuleTree, name: str) -> str:
    return f"{_address(tree)}:{name}" if tree.path else name
