"""The planned changes, and how one managed instance's is decided."""

from collections import defaultdict
from typing import Literal, NamedTuple, TypeAlias

from reference_impl.config.addresses import ModuleInstance, ResourceInstance, ResourceName
from reference_impl.config.model import Lifecycle
from reference_impl.runtime.providers.schema import ResourceType
from reference_impl.runtime.resources.bodies import bare, completed
from reference_impl.runtime.resources.ignoring import with_changes_ignored
from reference_impl.runtime.resources.paths import sensitive_paths
from reference_impl.runtime.resources.state import BlockName, block_of
from reference_impl.values.equality import are_equal
from reference_impl.values.value import NULL, Value

Action: TypeAlias = Literal["no-op", "create", "update", "replace", "read", "delete", "remove"]
WRITES = ("create", "update", "replace")


class Change(NamedTuple):
    action: Action
    before: Value = NULL
    after: Value = NULL


def decide(schema: ResourceType, lifecycle: Lifecycle, prior: Value | None, config: Value) -> Change:
    if prior is None:
        return Change("create", NULL, created(schema, config))
    kept = with_changes_ignored(config, prior, lifecycle, schema)
    old, new = bare(prior), bare(kept)
    computed = {name: old[name] for name in schema.left_to_compute(new)} | {**schema.plan(old, new)}
    planned = completed(kept, computed, schema)
    if schema.must_replace(old, bare(planned)):
        return Change("replace", prior, created(schema, config))
    if are_equal(prior, planned) and sensitive_paths(prior) == sensitive_paths(planned):
        return Change("no-op", prior, planned)
    return Change("update", prior, planned)


def created(schema: ResourceType, config: Value) -> Value:
    """A new object, which owes nothing to the old one, not even what was ignored."""
    return completed(config, schema.plan(None, bare(config)), schema)


class Changes:
    """Indexed so that asking about a whole resource or block costs the same as asking about one instance."""

    def __init__(self) -> None:
        self.by_address: dict[ResourceInstance, Change] = {}
        self.actions: defaultdict[tuple[ModuleInstance, ResourceName], set[Action]] = defaultdict(set)
        self.changing_modules: defaultdict[BlockName, set[ModuleInstance]] = defaultdict(set)
        self._block_actions: defaultdict[BlockName, set[Action]] = defaultdict(set)

    def add(self, address: ResourceInstance, change: Change) -> None:
        self.by_address[address] = change
        self.actions[address.module, address.resource].add(change.action)
        self._block_actions[block_of(address)].add(change.action)
        if change.action != "no-op":
            self.changing_modules[block_of(address)].add(address.module)

    def needs_applying(self, block: BlockName, lifecycle: Lifecycle) -> bool:
        """An instance with no change still has its conditions checked."""
        actions = self._block_actions[block]
        has_conditions = bool(lifecycle.preconditions or lifecycle.postconditions)
        return not actions.isdisjoint((*WRITES, "read")) or (has_conditions and "no-op" in actions)
