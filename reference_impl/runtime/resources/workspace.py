"""What the three walks of one run share: the blocks, the objects and the files."""

from reference_impl.config.addresses import ResourceInstance, path_of
from reference_impl.config.model import ModuleTree, Resource
from reference_impl.diagnostics import error
from reference_impl.functions.environment import Environment
from reference_impl.runtime.providers.schema import DataSource, ProviderError, ResourceType
from reference_impl.runtime.resources.bodies import Arguments, bare, completed, read_body, schema_of
from reference_impl.runtime.resources.changes import Change, Changes, decide
from reference_impl.runtime.resources.configurations import configuration_of, refused_metadata
from reference_impl.runtime.resources.state import BlockName, Dependencies, Origin, Slot, StoredObject
from reference_impl.runtime.site import Site
from reference_impl.values.value import MixedElements, Value


def address_of(site: Site) -> ResourceInstance:
    return ResourceInstance(site.module_instance, site.resource.address, site.key)


class Workspace:
    def __init__(self, root: ModuleTree, environment: Environment) -> None:
        self.root = root
        self.environment = environment
        self.slots: dict[ResourceInstance, Slot] = {}
        self.changes = Changes()
        self.early_reads: dict[ResourceInstance, Value] = {}
        """The data sources that were read while planning, and so have no change."""
        self.trees = {tree.path: tree for tree in root.walk()}
        self.blocks: dict[BlockName, Resource] = {
            (path, name): resource
            for path, tree in self.trees.items()
            for name, resource in tree.module.resources.items()
        }
        self.arguments = {
            resource: Arguments(schema, *read_body(resource.body, schema.attributes))
            for resource in self.blocks.values()
            if (schema := schema_of(resource))
        }
        self._created_first = {
            name for name, resource in self.blocks.items() if resource.lifecycle.create_before_destroy
        }
        self._dependencies: dict[BlockName, Dependencies] = {}

    def note_dependencies(self, site: Site) -> None:
        """create_before_destroy spreads to all that a block depends on."""
        block = (path_of(site.module_instance), site.resource.address)
        self._dependencies[block] = Dependencies(site.node)
        if site.resource.lifecycle.create_before_destroy:
            self._created_first |= self._dependencies[block].blocks

    def origin(self, block: BlockName) -> Origin:
        configuration = configuration_of(self.blocks[block], self.trees[block[0]])
        return Origin(configuration, block in self._created_first, self._dependencies[block])

    def current(self, address: ResourceInstance) -> StoredObject | None:
        return self.slots.get(address, Slot()).current

    def put(self, address: ResourceInstance, current: StoredObject | None) -> None:
        self.slots[address] = self.slots.get(address, Slot())._replace(current=current)

    def accepts(self, site: Site, config: Value) -> bool:
        """Whether the provider takes the request to plan or to read."""
        if self.arguments[site.resource].are_valid(config, site):
            site.report(*refused_metadata(site.resource, self.trees[path_of(site.module_instance)].module))
        return not site.failed

    def decide(self, site: Site, schema: ResourceType, prior: Value | None, config: Value) -> Change | None:
        try:
            return decide(schema, site.resource.lifecycle, prior, config)
        except MixedElements:
            # Terraform panics here.
            detail = f"An ignored element of {address_of(site)} has another type than its new neighbours."
            site.report(error("Invalid ignore_changes element", detail, site.resource.range))
            return None

    def read(self, site: Site, config: Value) -> Value | None:
        """A data source's result. Within a check block, the provider's failure is only a warning."""
        arguments = self.arguments[site.resource]
        schema = arguments.schema
        assert isinstance(schema, DataSource)
        if not self.accepts(site, config):
            return None
        try:
            return completed(config, schema.read(bare(config), self.environment), schema)
        except ProviderError as failure:
            problem = failure.problem._replace(severity="warning" if site.resource.check else "error")
            site.report(*arguments.placed([problem]))
            site.abandon_check()
            return None
