"""A tree of modules joined with its providers' schemas: all that is worked out once for the three walks."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from reference_impl import limits
from reference_impl.config.addresses import Mode, ProviderAddress
from reference_impl.config.model import ModuleTree, ProviderBlock, Resource
from reference_impl.config.plan_addresses import plan_addresses
from reference_impl.config.requirements import source_of
from reference_impl.functions.environment import Environment
from reference_impl.options import Options
from reference_impl.providers.base import BlockType, ResourceType
from reference_impl.providers.registry import Providers
from reference_impl.runtime.state import BlockName, Dependencies, Origin, StoredObject
from reference_impl.runtime.targeting import Selection
from reference_impl.runtime.usage import Usages
from reference_impl.runtime.wiring import Graph
from reference_impl.schemas.layout import Layout, layout_of
from reference_impl.syntax.nodes import Expression
from reference_impl.values.value import Value


@dataclass(frozen=True, slots=True, eq=False)
class TypedResource:
    """A resource block whose provider has its type."""

    type: BlockType
    layout: Layout


class Configuration:
    def __init__(self, root: ModuleTree, files: Mapping[str, str], options: Options) -> None:
        self.root = root
        self.files = files
        """By path from the root module's folder."""
        self.options = options
        self.providers = Providers(options.providers, options.release)
        self.usages = Usages(options.release, options.memo)
        self.trees = {tree.path: tree for tree in root.walk()}
        self.blocks: dict[BlockName, Resource] = {
            (path, name): resource
            for path, tree in self.trees.items()
            for name, resource in tree.module.resources.items()
        }
        self.typed: dict[Resource, TypedResource] = {}
        self.layouts: dict[Resource | ProviderBlock, Layout] = {}
        for module in {tree.module: None for tree in self.trees.values()}:
            for resource in module.resources.values():
                if found := self.providers[resource.provider].type_of(resource.address):
                    layout = self.layouts[resource] = layout_of(resource.body, found.schema)
                    self.typed[resource] = TypedResource(found, layout)
            for block in module.provider_blocks.values():
                schema = self.providers[source_of(module, block.name)].configuration
                self.layouts[block] = layout_of(block.body, schema)
        self.graph = Graph(root, self.usages, self.layouts)
        self.addresses = plan_addresses(options.arguments, options.release)
        self.constants: dict[Expression, Value] = {}
        """The values of expressions that read nothing, which need evaluating only once."""

    @cached_property
    def selection(self) -> Selection:
        return Selection(self.graph, self.addresses.targets)

    def environment(self) -> Environment:
        """A fresh one for a walk, as validation sees it."""
        environment = Environment.for_run(self.files, self.options.root, self.options.release)
        environment.observer, environment.chance = self.options.observer, self.options.chance
        return environment

    def provider_of(self, block: BlockName) -> ProviderAddress:
        return self.trees[block[0]].providers[block[1]]

    def provider_serving(self, block: BlockName, stored: StoredObject) -> ProviderAddress:
        """Once its block is gone, an object stays with the provider that the state names."""
        return self.provider_of(block) if block in self.blocks else stored.origin.provider

    def configures(self, provider: ProviderAddress) -> bool:
        """The root module has an empty default configuration for any provider."""
        return (not provider.module and provider.alias is None) or self.graph.provider_node(
            provider
        ) is not None

    def type_of_stored(self, stored: StoredObject, mode: Mode) -> BlockType:
        found = self.providers[stored.origin.provider.source].types.get((mode, stored.type_name))
        if found is None:
            raise limits.Unsupported(
                f"The state has a {stored.type_name}, which its provider's schema lacks."
            )
        return found

    def managed_type(self, stored: StoredObject) -> ResourceType:
        found = self.type_of_stored(stored, "managed")
        assert isinstance(found, ResourceType)
        return found

    def origin(self, block: BlockName, *, at_apply: bool = False) -> Origin:
        if block[1].mode != "managed":
            return Origin(self.provider_of(block))
        first = self._created_first if at_apply else self._planned_first
        return Origin(self.provider_of(block), block in first, self.dependencies(block, at_apply=at_apply))

    def dependencies(self, block: BlockName, *, at_apply: bool = False) -> Dependencies:
        nearest = self._nearest_blocks(at_apply=at_apply)
        return Dependencies(nearest[block], nearest)

    def _nearest_blocks(self, *, at_apply: bool) -> Mapping[BlockName, frozenset[BlockName]]:
        reads_imports = not (at_apply or self.options.arguments.refresh_only)
        return self.graph.nearest_blocks if reads_imports else self.graph.nearest_blocks_without_imports

    @cached_property
    def _created_first(self) -> set[BlockName]:
        return self._spread_from(self.blocks, at_apply=True)

    @cached_property
    def _planned_first(self) -> set[BlockName]:
        """Only the plan overlooks the blocks that `-target` leaves out."""
        walked = self.blocks if self.selection.nodes is None else self.selection.blocks
        return self._spread_from(walked, at_apply=False)

    def _spread_from(self, blocks: Iterable[BlockName], *, at_apply: bool) -> set[BlockName]:
        """create_before_destroy spreads to all that a block depends on."""
        declared = frozenset(name for name in blocks if self.blocks[name].lifecycle.create_before_destroy)
        return Dependencies(declared, self._nearest_blocks(at_apply=at_apply)).blocks()
