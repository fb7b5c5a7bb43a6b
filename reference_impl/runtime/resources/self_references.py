"""References from a block to its own instances, which only the plan refuses."""

from collections.abc import Iterable

from reference_impl.changes.loading import REPETITION_CANNOT_READ_ITS_RESOURCE
from reference_impl.config.addresses import InstanceKey, ResourceInstance
from reference_impl.config.ephemeral_wording import ephemeral_summary
from reference_impl.config.model import Resource
from reference_impl.config.referents import ResourceReferent, Use
from reference_impl.diagnostics import error
from reference_impl.providers.provisioners import awaiting_layouts
from reference_impl.runtime.context import Context
from reference_impl.runtime.expansion import Instances
from reference_impl.runtime.frames import gathered, gathered_so_far
from reference_impl.runtime.state import Slots
from reference_impl.values.types import DYNAMIC
from reference_impl.values.value import UNKNOWN


def check_repetition(context: Context, resource: Resource, stored: Slots | None = None) -> None:
    """Where a release lets count, for_each or enabled read its own block, it sees the `stored` objects."""
    written = [each for each in (resource.count, resource.for_each, resource.enabled) if each]
    uses = _own(resource, context.walk.configuration.usages.uses(written))
    if uses and not context.has(REPETITION_CANNOT_READ_ITS_RESOURCE):
        values = {
            address.key: slot.current.value
            for address, slot in (stored or Slots()).items()
            if slot.current
            and (address.module, address.resource) == (context.frame.address, resource.address)
        }
        context.frame.resources[resource.address] = gathered_so_far(resource, values, DYNAMIC)
        return
    for use in uses:
        _refuse(context, resource, use)


def check_body(context: Context, resource: Resource, expansion: Instances) -> None:
    """Each instance makes all of the block's references."""
    configuration = context.walk.configuration
    in_body = _own(resource, configuration.usages.in_body(configuration.layouts[resource]))
    provisioning = [use for each in awaiting_layouts(resource) for use in configuration.usages.in_body(each)]
    awaited = _own(resource, configuration.usages.uses(resource.depends_on) + provisioning)
    keys = {_key(use) for use in in_body + awaited}
    needed = [key for key in expansion if key in keys] if keys <= expansion.keys() else list(expansion)
    if len(needed) > 1:
        members = [str(ResourceInstance(context.frame.address, resource.address, key)) for key in needed]
        context.report(error("Cycle", ", ".join(members), None))
        return
    for use in in_body:
        if expansion and (_key(use) is None or _key(use) in expansion):
            _refuse(context, resource, use)
    if in_body:
        context.frame.resources[resource.address] = gathered(resource, dict.fromkeys(expansion, UNKNOWN))


def _own(resource: Resource, uses: Iterable[Use]) -> list[Use]:
    return [
        use
        for use in uses
        if isinstance(use.referent, ResourceReferent) and use.referent.address == resource.address
    ]


def _key(use: Use) -> InstanceKey:
    return use.referent.key if isinstance(use.referent, ResourceReferent) else None


def _refuse(context: Context, resource: Resource, use: Use) -> None:
    summary = "Self-referential block"
    if resource.mode == "ephemeral":
        summary = ephemeral_summary("self-reference", context.walk.release)
    context.report(error(summary, f"{resource.address} cannot refer to itself.", use.range))
