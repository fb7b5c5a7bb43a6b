"""Whether `apply` takes the plan of `-refresh-only`."""

from collections.abc import Callable, Mapping

from reference_impl.changes.blocks import (
    EMPTY_REFRESH_IS_NOT_APPLYABLE,
    OUTPUT_ONLY_REFRESH_IS_REFUSED,
    REFRESH_COUNTS_DATA_SOURCES,
    REFRESH_OVERLOOKS_NEW_DEPENDENCIES,
)
from reference_impl.releases import Release
from reference_impl.runtime.plan import OutputChange
from reference_impl.runtime.state import State, StoredObject
from reference_impl.runtime.targeting import Selection


def is_applyable(
    before: State, after: State, outputs: Mapping[str, OutputChange], selection: Selection, release: Release
) -> bool:
    """A plan with no change at all is let through. One with changes must have something to store."""

    def differ_in(part: Callable[[StoredObject], object]) -> bool:
        return _parts(before, part) != _parts(after, part)

    actions = {each.action for each in outputs.values()}
    if actions <= {"no-op"} or differ_in(lambda each: (each.value, each.origin.create_before_destroy)):
        return True
    if differ_in(lambda each: each.origin.dependencies.blocks()) and not release.has(
        REFRESH_OVERLOOKS_NEW_DEPENDENCIES
    ):
        return True
    reached = filter(selection.includes, (*before.slots, *after.slots))
    has_data = any(address.resource.mode == "data" for address in reached)
    if has_data and release.has(REFRESH_COUNTS_DATA_SOURCES):
        return True
    # A number that the plan file rounds has changed, though it is stored as it was.
    is_empty = before.outputs == after.outputs and not any(
        each.action == "update" and each.after.is_wholly_known for each in outputs.values()
    )
    return not release.has(EMPTY_REFRESH_IS_NOT_APPLYABLE if is_empty else OUTPUT_ONLY_REFRESH_IS_REFUSED)


def _parts(state: State, part: Callable[[StoredObject], object]) -> Mapping[object, list[object]]:
    return {
        address: [part(each) for each in (slot.current, *slot.deposed) if each]
        for address, slot in state.slots.items()
        if address.resource.mode == "managed"
    }
