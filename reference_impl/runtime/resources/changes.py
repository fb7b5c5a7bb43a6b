"""How one managed instance's change is decided, and the changes that a plan has so far."""

from collections import defaultdict

from reference_impl.changes.blocks import REPLACEMENT_HIDES_SCHEMA_SENSITIVITY, STATE_KEEPS_SCHEMA_SENSITIVITY
from reference_impl.changes.ephemeral import WRITE_ONLY_FAILS_IN_LOOSE_MAP
from reference_impl.config.addresses import ModuleInstance, ResourceInstance, ResourceName
from reference_impl.diagnostics import error
from reference_impl.providers.base import Attributes, RemoteObject, ResourceType
from reference_impl.runtime.plan import Action, Change
from reference_impl.runtime.resources.ignoring import configured_marks, with_changes_ignored
from reference_impl.runtime.resources.instance import Instance, bare, completed, lasting
from reference_impl.runtime.resources.paths import sensitive_paths
from reference_impl.runtime.resources.promises import honours
from reference_impl.runtime.state import BlockName, StoredObject, block_of
from reference_impl.schemas.objects import hides_write_only
from reference_impl.values.equality import are_equal
from reference_impl.values.members import marked_like
from reference_impl.values.stored import unrefined
from reference_impl.values.value import NULL, MixedElements, Value


def decide(
    instance: Instance, prior: StoredObject | None, config: Value, forced: str | None = None
) -> Change | None:
    """`forced` is the reason to replace the object whatever its provider says. None after an error."""
    of, provider = instance.type, instance.provider
    assert isinstance(of, ResourceType)
    if prior is None:
        created = _created(of, config)
        # A trigger is the reason even where there is nothing to replace.
        cause = forced if forced == "replace_by_triggers" else None
        return (
            Change("create", provider, NULL, created, cause) if _is_valid(instance, created, config) else None
        )
    try:
        kept = with_changes_ignored(config, prior.value, instance.resource.lifecycle, of.schema)
    except MixedElements:
        # Terraform panics here.
        detail = f"An ignored element of {instance.address} has another type than its new neighbours."
        instance.report(error("Invalid ignore_changes element", detail, instance.resource.range))
        return None
    old, new = bare(prior.value), bare(kept)
    computed = {name: old[name] for name in of.left_to_compute(new)} | {
        **of.plan(RemoteObject(old, prior.private), new)
    }
    planned = _planned(of, kept, computed)
    if not _is_valid(instance, planned, kept, prior.value):
        return None
    forcing = [
        name
        for name in of.forcing_replacement(old, bare(planned))
        if not are_equal(old[name], planned.attributes[name])
    ]
    if forced or forcing:
        reason = forced or "replace_because_cannot_update"
        # What is ignored gets its new value, but keeps its old marks.
        marked = marked_like(config.deeply_unmarked(), kept)
        change = Change(
            "replace", provider, prior.value, _created(of, marked), reason, tuple(sorted(forcing))
        )
        if instance.has(REPLACEMENT_HIDES_SCHEMA_SENSITIVITY):
            return change._replace(as_read=lasting(marked_like(change.after.deeply_unmarked(), marked)))
        return change
    is_same = are_equal(prior.value, planned, instance.walk.release) and sensitive_paths(
        prior.value
    ) == sensitive_paths(planned)
    if is_same and configured_marks(config, prior, instance.resource.lifecycle) != prior.configured_marks:
        is_same = instance.has(STATE_KEEPS_SCHEMA_SENSITIVITY)
    return Change("no-op" if is_same else "update", provider, prior.value, planned)


def _is_valid(instance: Instance, planned: Value, config: Value, prior: Value | None = None) -> bool:
    if hides_write_only(planned, instance.type.schema) and instance.has(WRITE_ONLY_FAILS_IN_LOOSE_MAP):
        detail = f"The write-only attributes in the labelled blocks of {instance.address} cannot be checked."
        instance.report(error("Provider produced invalid plan", detail, None))
        return False
    before = prior and prior.deeply_unmarked()
    if honours(
        planned.deeply_unmarked(),
        config.deeply_unmarked(),
        before,
        instance.type.schema,
        instance.walk.release,
    ):
        return True
    detail = f"What the provider plans for {instance.address} differs from its configuration."
    instance.report(error("Provider produced invalid plan", detail, None))
    return False


def _created(of: ResourceType, config: Value) -> Value:
    return _planned(of, config, of.plan(None, bare(config)))


def _planned(of: ResourceType, config: Value, computed: Attributes) -> Value:
    value = completed(config, computed, of)
    return value if of.keeps_refinements else unrefined(value)


class Changes:
    """Indexed so that asking about a whole resource or block costs the same as asking about one instance."""

    def __init__(self) -> None:
        self.by_address: dict[ResourceInstance, Change] = {}
        self.actions: defaultdict[tuple[ModuleInstance, ResourceName], set[Action]] = defaultdict(set)
        self.changing_modules: defaultdict[BlockName, set[ModuleInstance]] = defaultdict(set)

    def add(self, address: ResourceInstance, change: Change) -> None:
        self.by_address[address] = change
        self.actions[address.module, address.resource].add(change.action)
        if change.action != "no-op":
            self.changing_modules[block_of(address)].add(address.module)
