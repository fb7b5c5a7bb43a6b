"""The apply walk. Deletions come first, but for those that create_before_destroy puts last."""

from reference_impl.config.addresses import ResourceInstance
from reference_impl.diagnostics import error
from reference_impl.runtime.providers.schema import ProviderError, ResourceType
from reference_impl.runtime.resources.bodies import bare, completed
from reference_impl.runtime.resources.changes import WRITES, Change
from reference_impl.runtime.resources.promises import fulfils
from reference_impl.runtime.resources.state import Slot, StoredObject, block_of
from reference_impl.runtime.resources.workspace import Workspace, address_of
from reference_impl.runtime.site import Site
from reference_impl.runtime.stored import Infinite, as_in_state, as_stored
from reference_impl.values.equality import are_equal
from reference_impl.values.value import Value


class Applier:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._unfinished: set[ResourceInstance] = set()

    def start(self) -> None:
        workspace = self._workspace
        for address, change in workspace.changes.by_address.items():
            if change.action in WRITES:
                self._unfinished.add(address)
            if change.action == "remove":
                del workspace.slots[address]
            elif change.action in ("delete", "replace") and not self._is_deleted_last(address, change):
                self._delete(workspace.current(address))
                workspace.put(address, None)

    def _is_deleted_last(self, address: ResourceInstance, change: Change) -> bool:
        stored = self._workspace.current(address)
        assert stored
        origin = self._workspace.origin(block_of(address)) if change.action == "replace" else stored.origin
        return origin.create_before_destroy

    def _delete(self, stored: StoredObject | None) -> None:
        assert stored
        stored.schema.delete(bare(stored.value), self._workspace.environment)

    def apply_data(self, site: Site) -> Value | None:
        arguments = self._workspace.arguments[site.resource]
        config = arguments.evaluate(site) if site.preconditions_hold() else None
        value = config and self._workspace.read(site, config)
        return value if value and site.postconditions_hold(value) else None

    def apply_managed(self, site: Site, change: Change) -> Value | None:
        if change.action == "no-op":
            value = change.after if site.preconditions_hold() else None
        else:
            value = self._write(site, change)
        if value is None or not site.postconditions_hold(value):
            return None
        self._unfinished.discard(address_of(site))
        return value

    def _write(self, site: Site, change: Change) -> Value | None:
        workspace, address = self._workspace, address_of(site)
        arguments = workspace.arguments[site.resource]
        schema = arguments.schema
        assert isinstance(schema, ResourceType)
        before = workspace.slots[address]
        if change.action == "replace" and before.current:
            workspace.slots[address] = Slot(None, (*before.deposed, before.current))
        final = self._final_change(site, schema, change)
        if final is None:
            return None
        try:
            value = as_in_state(self._performed(final, schema))
        except ProviderError as failure:
            site.report(*arguments.placed([failure.problem]))
            # Only the provider's failure brings back the object that was set aside.
            workspace.slots[address] = before
            return None
        except Infinite as failure:
            site.report(failure.at(address))
            return None
        workspace.put(address, StoredObject(value, schema, workspace.origin(block_of(address))))
        return value

    def _final_change(self, site: Site, schema: ResourceType, planned: Change) -> Change | None:
        """The instance planned again, now that all is known. It may only fill in what the plan left open."""
        arguments = self._workspace.arguments[site.resource]
        config = arguments.evaluate(site) if site.preconditions_hold() else None
        if config is None or not arguments.are_valid(config, site):
            return None
        prior = planned.before if planned.action == "update" else None
        final = self._workspace.decide(site, schema, prior, config)
        if final and (final.action == "replace" or not fulfils(final.after, as_stored(planned.after))):
            detail = f"With the values learnt while applying, {address_of(site)} differs from its plan."
            site.report(error("Provider produced inconsistent final plan", detail, None))
            return None
        return final

    def _performed(self, change: Change, schema: ResourceType) -> Value:
        """The provider is not troubled with a change of marks alone."""
        if are_equal(change.before, change.after):
            return change.after
        return completed(change.after, schema.apply(bare(change.after), self._workspace.environment), schema)

    def finish(self) -> None:
        """Delete what was put last, unless a change that it had to wait for was not made."""
        workspace = self._workspace
        stalled = {block_of(address) for address in self._unfinished}
        needed = {each for block in stalled for each in workspace.origin(block).dependencies.blocks}
        for stored in filter(None, map(workspace.current, self._unfinished)):
            needed |= stored.origin.dependencies.blocks
        for address, slot in workspace.slots.items():
            if address in self._unfinished or block_of(address) in needed:
                continue
            change = workspace.changes.by_address.get(address)
            current = slot.current if change and change.action == "delete" else None
            doomed = [*slot.deposed, *filter(None, [current])]
            if doomed and all(stalled.isdisjoint(stored.origin.dependencies.blocks) for stored in doomed):
                for stored in doomed:
                    self._delete(stored)
                workspace.slots[address] = Slot(None if current else slot.current)
