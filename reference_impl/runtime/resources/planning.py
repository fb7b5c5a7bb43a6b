"""The plan walk: a change for each instance that is declared, and for each that no longer is."""

from collections import defaultdict
from collections.abc import Iterable

from reference_impl import limits
from reference_impl.config.addresses import InstanceKey, ModuleInstance, ResourceInstance, path_of
from reference_impl.config.model import Import, Resource
from reference_impl.diagnostics import error, warning
from reference_impl.runtime.providers import RESOURCE_TYPES
from reference_impl.runtime.providers.schema import ProviderError, ResourceType
from reference_impl.runtime.resources.bodies import bare, completed, with_nulls
from reference_impl.runtime.resources.changes import Change, created
from reference_impl.runtime.resources.destroy_order import cycle_errors
from reference_impl.runtime.resources.imports import NO_TARGET, ImportReader, Target
from reference_impl.runtime.resources.moves import Moves
from reference_impl.runtime.resources.removals import Removals
from reference_impl.runtime.resources.state import BlockName, State, StoredObject, block_of
from reference_impl.runtime.resources.triggers import is_triggered
from reference_impl.runtime.resources.workspace import Workspace, address_of
from reference_impl.runtime.site import Block, Place, Site
from reference_impl.runtime.stored import Infinite, as_in_state
from reference_impl.values.value import NULL, Value


class Planner:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.moves = Moves(workspace.root)
        self._removals = Removals(workspace.root)
        self._unclaimed: defaultdict[BlockName, dict[ModuleInstance, list[InstanceKey]]] = defaultdict(dict)
        """The state's instances, until the walk reaches their resource."""
        self._unread_imports: defaultdict[BlockName, list[Import]] = defaultdict(list)
        for block in workspace.root.module.imports:
            self._unread_imports[block.module, block.resource].append(block)
        self._targets: dict[ResourceInstance, Target] = {}
        self._arrivals: dict[ResourceInstance, str] = {}
        """How an object came to its address: the action to show if nothing else happens to it."""

    def start(self, prior: State, place: Place) -> None:
        destinations, diagnostics = self.moves.destinations(prior.slots)
        place.report(*diagnostics, *self._removals.errors())
        for old, new in destinations.items():
            self._workspace.slots[new] = prior.slots[old]
            self._unclaimed[block_of(new)].setdefault(new.module, []).append(new.key)
            if new != old:
                self._arrivals[new] = "move"
        # To a move, what an import block names is declared, even with no resource block.
        for module, name in self._unread_imports:
            if not module and (module, name) not in self._workspace.blocks:
                self.moves.declare((), name, [None])

    def expand(
        self, resource: Resource, module: ModuleInstance, keys: list[InstanceKey], root: Place
    ) -> None:
        block = (path_of(module), resource.address)
        self.moves.declare(module, resource.address, keys)
        self._read_imports(block, root)
        for key in set(self._unclaimed[block].pop(module, ())).difference(keys):
            self._plan_orphan(ResourceInstance(module, resource.address, key), root)

    def finish(self, place: Place) -> None:
        workspace = self._workspace
        for block in list(self._unread_imports):
            if block in workspace.blocks:
                self._read_imports(block, place)
            else:
                self._refuse_imports(block, place)
        for block in list(self._unclaimed):
            self._plan_unclaimed(block, place)
        for address in self._targets.keys() - workspace.changes.by_address.keys():
            place.report(error(NO_TARGET, f"{address} is not among the declared instances.", None))
        if not place.failed:
            place.report(*cycle_errors(workspace))
        forgotten = [
            str(at) for at, change in workspace.changes.by_address.items() if change.action == "remove"
        ]
        if forgotten and not place.failed:
            detail = f"These leave the state, but are not deleted: {', '.join(forgotten)}."
            place.report(warning("Some objects will no longer be managed by Terraform", detail, None))

    def actions(self) -> dict[str, str]:
        actions = {address: "delete" for address, slot in self._workspace.slots.items() if slot.deposed}
        for address, change in self._workspace.changes.by_address.items():
            if action := self._arrivals.get(address) if change.action == "no-op" else change.action:
                actions[address] = action
        return {str(address): action for address, action in actions.items()}

    def _read_imports(self, block: BlockName, root: Place) -> None:
        for each in self._unread_imports.pop(block, ()):
            targets = ImportReader(each, self._workspace.root, root, is_validating=False).targets()
            self._targets.update({target.address: target for target in targets})

    def _refuse_imports(self, block: BlockName, root: Place) -> None:
        for each in self._unread_imports[block]:
            reader = ImportReader(each, self._workspace.root, root, is_validating=False)
            if any(target.address not in self._workspace.slots for target in reader.targets()):
                root.report(reader.undeclared())
            elif not root.failed:
                detail = f"An import block names {each.resource}, which no resource block declares."
                root.report(error("Resource has no configuration", detail, None))

    def _plan_unclaimed(self, block: BlockName, place: Place) -> None:
        """The instances that the walk did not reach, as their block or their module instance is gone."""
        for module, keys in self._unclaimed.pop(block, {}).items():
            for key in keys:
                self._plan_orphan(ResourceInstance(module, block[1], key), place)

    def _plan_orphan(self, address: ResourceInstance, place: Place) -> None:
        workspace = self._workspace
        resource, stored = workspace.blocks.get(block_of(address)), workspace.current(address)
        if stored and resource is None and not stored.origin.configuration.exists(workspace.root):
            place.report(stored.origin.configuration.absent_for(address))
        elif self._removals.forgets(address):
            workspace.changes.add(address, Change("remove"))
        elif self._refreshed(address, place):
            workspace.changes.add(address, Change("delete"))
            if resource:
                _guard(resource, address, place)

    def _refreshed(self, address: ResourceInstance, place: Place) -> Value | None:
        """The object at an address, if it is still there."""
        workspace = self._workspace
        stored = workspace.current(address)
        if stored and stored.schema.name != address.resource.type:
            stored = _retyped(stored, address, place)
        if stored and not stored.schema.still_exists(bare(stored.value), workspace.environment):
            stored = None
        workspace.put(address, stored)
        return stored and stored.value

    def plan_managed(self, site: Site) -> Value | None:
        workspace, address = self._workspace, address_of(site)
        arguments = workspace.arguments[site.resource]
        schema = arguments.schema
        assert isinstance(schema, ResourceType)
        prior = self._imported(address, schema, site) or self._refreshed(address, site)
        if site.failed:
            return None
        triggered = is_triggered(site, workspace.trees[path_of(address.module)].module, workspace.changes)
        config = arguments.evaluate(site) if not site.failed and site.preconditions_hold() else None
        if config is None or not workspace.accepts(site, config):
            return None
        change = workspace.decide(site, schema, prior, config)
        if change is None:
            return None
        if prior and triggered:
            change = Change("replace", prior, created(schema, config))
        self._record(site, schema, change)
        return change.after if not site.failed and site.postconditions_hold(change.after) else None

    def _imported(self, address: ResourceInstance, schema: ResourceType, site: Site) -> Value | None:
        if address not in self._targets or self._workspace.current(address):
            return None
        try:
            value = self._targets[address].imported(schema)
        except ProviderError as failure:
            site.report(error(failure.problem.summary, failure.problem.detail, None))
            return None
        self._workspace.put(address, StoredObject(value, schema, self._workspace.origin(block_of(address))))
        self._arrivals[address] = "import"
        return value

    def _record(self, site: Site, schema: ResourceType, change: Change) -> None:
        workspace, address = self._workspace, address_of(site)
        workspace.changes.add(address, change)
        if change.action == "no-op":
            workspace.put(address, StoredObject(change.before, schema, workspace.origin(block_of(address))))
            return
        if change.action == "replace":
            _guard(site.resource, address, site)
        try:
            as_in_state(change.after)
        except Infinite as failure:
            site.report(failure.at(address))

    def plan_data(self, site: Site) -> Value | None:
        workspace = self._workspace
        arguments = workspace.arguments[site.resource]
        config = arguments.evaluate(site) if site.preconditions_hold() else None
        if config is None:
            return None
        value = deferred = completed(config, arguments.schema.left_to_compute(bare(config)), arguments.schema)
        must_wait = not config.is_wholly_known or self._must_wait(site)
        if not must_wait:
            value = workspace.read(site, config) or deferred
        # A check block's data source is read again at apply, to check what was applied.
        if must_wait or site.resource.check:
            workspace.changes.add(address_of(site), Change("read", NULL, value))
        else:
            workspace.early_reads[address_of(site)] = value
        return value if not site.failed and site.postconditions_hold(value) else None

    def _must_wait(self, site: Site) -> bool:
        lifecycle = site.resource.lifecycle
        # A condition might hold only after some change upstream, however indirect.
        blocks = (
            site.dependencies() if lifecycle.preconditions or lifecycle.postconditions else site.awaited()
        )
        return self._any_changes(blocks, site)

    def _any_changes(self, blocks: Iterable[Block], site: Site) -> bool:
        own_path = path_of(site.module_instance)
        for path, resource in blocks:
            if resource.mode == "managed":
                self._plan_unclaimed((path, resource.address), site)
                modules = self._workspace.changes.changing_modules[path, resource.address]
                if site.module_instance in modules if path == own_path else modules:
                    return True
        return False


def _guard(resource: Resource, address: ResourceInstance, place: Place) -> None:
    if resource.lifecycle.prevent_destroy:
        detail = f"The plan would destroy {address}, which has prevent_destroy set."
        place.report(error("Instance cannot be destroyed", detail, resource.range))


def _retyped(stored: StoredObject, address: ResourceInstance, place: Place) -> StoredObject | None:
    """An object that a `moved` block has brought from another resource type."""
    schema = RESOURCE_TYPES.get(address.resource.type)
    if schema is None:
        raise limits.Unsupported(f"A move to {address}, whose type no provider has, is not modelled.")
    try:
        value = with_nulls(schema.moved_from(stored.schema, bare(stored.value)), schema)
    except ProviderError as failure:
        place.report(error(failure.problem.summary, failure.problem.detail, None))
        return None
    return StoredObject(value, schema, stored.origin)
