"""Resources and data sources: validated, planned and applied one instance at a time, over a state."""

from collections.abc import Sequence

from reference_impl.config.addresses import InstanceKey, ModuleInstance
from reference_impl.config.model import ModuleTree, Resource
from reference_impl.diagnostics import Diagnostic
from reference_impl.functions.environment import Environment
from reference_impl.runtime.deprecation import Deprecation
from reference_impl.runtime.providers.schema import BlockType
from reference_impl.runtime.resources import static
from reference_impl.runtime.resources.applying import Applier
from reference_impl.runtime.resources.bodies import read_body
from reference_impl.runtime.resources.imports import ImportReader
from reference_impl.runtime.resources.planning import Planner
from reference_impl.runtime.resources.state import EMPTY, Slot, State
from reference_impl.runtime.resources.workspace import Workspace, address_of
from reference_impl.runtime.site import Block, Place, Site
from reference_impl.syntax.nodes import Expression, Step
from reference_impl.values.types import DYNAMIC, Type
from reference_impl.values.value import UNKNOWN, Value, object_of, unknown

__all__ = ["Resources", "State"]


class Resources:
    """What the walks of one run call, in the order written here. Each value is what references see."""

    def __init__(self, root: ModuleTree, prior: State | None, environment: Environment) -> None:
        self._prior = prior or EMPTY
        self._given_files = dict(environment.files)
        self._prior.carry_over(environment.files)
        self._workspace = Workspace(root, environment)
        self._planner = Planner(self._workspace)
        self._applier = Applier(self._workspace)

    def expressions(self, resource: Resource) -> list[Expression]:
        arguments = self._workspace.arguments.get(resource)
        return arguments.expressions if arguments else []

    def object_type(self, resource: Resource) -> Type:
        arguments = self._workspace.arguments.get(resource)
        return arguments.schema.object_type if arguments else DYNAMIC

    def check_steps(self, resource: Resource, steps: Sequence[Step]) -> list[Diagnostic]:
        """Whether the literal steps that follow an instance in a reference can lead anywhere."""
        arguments = self._workspace.arguments.get(resource)
        return static.check_steps(arguments.schema, steps) if arguments else []

    def check_blocks(self, place: Place) -> None:
        """None of the providers on offer takes any settings."""
        for tree in self._workspace.trees.values():
            for block in tree.module.provider_blocks.values():
                if block.is_used:
                    place.report(*read_body(block.body, {})[1])

    def validate(self, site: Site) -> Value:
        arguments = self._workspace.arguments.get(site.resource)
        if arguments is None:
            site.report(static.unknown_type(site.resource))
            return UNKNOWN
        self._workspace.note_dependencies(site)
        if config := arguments.evaluate(site):
            site.report(*static.check_ignore_changes(site.resource, arguments.schema))
            arguments.are_valid(config, site)
        return _with_deprecations(unknown(arguments.schema.object_type), arguments.schema)

    def check_imports(self, root: Place) -> None:
        for block in self._workspace.root.module.imports:
            ImportReader(block, self._workspace.root, root, is_validating=True).targets()

    def start_plan(self, place: Place) -> None:
        self._planner.start(self._prior, place)

    def expand_call(self, parent: ModuleInstance, name: str, keys: list[InstanceKey]) -> None:
        self._planner.moves.declare(parent, name, keys)

    def expand(
        self, resource: Resource, module: ModuleInstance, keys: list[InstanceKey], root: Place
    ) -> None:
        """Before a block's instances in one module instance are planned. Imports are evaluated in `root`."""
        self._planner.expand(resource, module, keys, root)

    def plan(self, site: Site) -> Value:
        is_data = site.resource.mode == "data"
        return self._seen(site, (self._planner.plan_data if is_data else self._planner.plan_managed)(site))

    def invalid_moves(self) -> list[Diagnostic]:
        """After the plan walk, even a failed one. These may have caused its errors, so they replace them."""
        return self._planner.moves.errors()

    def finish_plan(self, place: Place) -> None:
        self._planner.finish(place)

    def changes(self) -> dict[str, str]:
        return self._planner.actions()

    def has_work(self, block: Block) -> bool:
        """Whether the apply walk must visit the block. Otherwise its planned values stand."""
        return self._workspace.changes.needs_applying((block[0], block[1].address), block[1].lifecycle)

    def start_apply(self, place: Place) -> None:
        self._applier.start()

    def apply(self, site: Site) -> Value:
        change = self._workspace.changes.by_address.get(address_of(site))
        if change is None:
            return self._seen(site, self._workspace.early_reads[address_of(site)])
        if change.action == "read":
            return self._seen(site, self._applier.apply_data(site))
        return self._seen(site, self._applier.apply_managed(site, change))

    def finish_apply(self, place: Place) -> None:
        self._applier.finish()

    def state(self) -> State:
        slots = {address: slot for address, slot in self._workspace.slots.items() if slot != Slot()}
        return State(slots, self._given_files, dict(self._workspace.environment.files))

    def _seen(self, site: Site, value: Value | None) -> Value:
        schema = self._workspace.arguments[site.resource].schema
        return _with_deprecations(value or unknown(schema.object_type), schema)


def _with_deprecations(value: Value, schema: BlockType) -> Value:
    if deprecated := [name for name, attribute in schema.attributes.items() if attribute.deprecated]:
        members = {
            name: value.attributes[name] if value.is_known else unknown(attribute.type)
            for name, attribute in schema.attributes.items()
        }
        for name in deprecated:
            mark = Deprecation(f'The attribute "{name}" of {schema.name} is deprecated.')
            members[name] = members[name].with_marks(frozenset({mark}))
        value = object_of(members)
    if schema.deprecated:
        return value.with_marks(frozenset({Deprecation(f"{schema.name} is deprecated.")}))
    return value
