"""Taking a resource or data block through a walk: its instances, in each instance of its module."""

from collections.abc import Iterable, Sequence

from reference_impl.config.addresses import InstanceKey, ResourceInstance
from reference_impl.config.model import Resource
from reference_impl.diagnostics import error
from reference_impl.runtime import conditions
from reference_impl.runtime.context import Context
from reference_impl.runtime.depends_on import check_depends_on
from reference_impl.runtime.expansion import Instances, instances
from reference_impl.runtime.frames import Repetition, gathered
from reference_impl.runtime.graph import Node
from reference_impl.runtime.referents import ResourceReferent, Use
from reference_impl.runtime.site import Block
from reference_impl.runtime.usage import is_repeated
from reference_impl.values.value import UNKNOWN, Value, unknown


class InstanceSite(Context):
    """A Site."""

    def __init__(
        self, block: Context, node: Node, resource: Resource, key: InstanceKey, repetition: Repetition
    ) -> None:
        super().__init__(block.walk, block.frame, repetition)
        self.check = resource.check
        self.resource = resource
        self.module_instance = block.frame.address
        self.key = key
        self.node = node

    def preconditions_hold(self) -> bool:
        return conditions.all_hold(
            self, self.resource.lifecycle.preconditions, "Resource precondition failed"
        )

    def postconditions_hold(self, value: Value) -> bool:
        postconditions = self.resource.lifecycle.postconditions
        return conditions.all_hold(
            self, postconditions, "Resource postcondition failed", (self.resource, value)
        )

    def abandon_check(self) -> None:
        self.frame.abandoned_checks.add(self.check)

    def dependencies(self) -> Iterable[Block]:
        return self.walk.session.graph.dependencies(self.node)

    def awaited(self) -> Iterable[Block]:
        return self.walk.session.graph.awaited(self.node, self.resource)


def validate_block(context: Context, node: Node, resource: Resource) -> None:
    resources, lifecycle = context.walk.session.resources, resource.lifecycle
    # References to the block from inside it are refused only by the plan.
    anything = unknown(resources.object_type(resource))
    context.frame.resources[resource.address] = UNKNOWN if is_repeated(resource) else anything
    site = InstanceSite(context, node, resource, None, instances(context, resource)[None])
    # One bad reference hides every other error of the body.
    value = resources.validate(site) if site.references_resolve(resources.expressions(resource)) else anything
    check_depends_on(site, resource.depends_on)
    seen = UNKNOWN.with_marks(value.marks) if is_repeated(resource) else value
    conditions.validate(site, lifecycle.preconditions)
    conditions.validate(site, lifecycle.postconditions, (resource, seen))
    context.frame.resources[resource.address] = seen


def plan_block(contexts: Sequence[Context], node: Node, resource: Resource) -> None:
    expansions = [(context, _expand(context, resource)) for context in contexts]
    if any(context.failed for context in contexts):
        return
    for context, expansion in expansions:
        session, frame = context.walk.session, context.frame
        root = Context(context.walk, context.walk.root)
        session.resources.expand(resource, frame.address, list(expansion), root)
        if root.failed or _refers_to_itself(context, resource, expansion):
            continue
        values = {
            key: session.resources.plan(InstanceSite(context, node, resource, key, repetition))
            for key, repetition in expansion.items()
        }
        session.planned[frame.address, resource.address] = values
        frame.resources[resource.address] = gathered(resource, values)


def apply_block(contexts: Sequence[Context], node: Node, resource: Resource) -> set[InstanceKey]:
    """The keys whose instances were applied without an error, in every instance of the module."""
    expansions = [(context, instances(context, resource)) for context in contexts]
    if any(context.failed for context in contexts):
        return set()
    applied: set[InstanceKey] = set()
    failed: set[InstanceKey] = {None}
    for context, expansion in expansions:
        session, frame = context.walk.session, context.frame
        values = dict(session.planned.get((frame.address, resource.address), {}))
        # An instance may try a key of its own block that does not exist.
        frame.resources[resource.address] = gathered(resource, values) if is_repeated(resource) else UNKNOWN
        for key in values if session.resources.has_work((node.tree.path, resource)) else ():
            site = InstanceSite(context, node, resource, key, expansion.get(key, {}))
            values[key] = session.resources.apply(site)
            (failed if site.failed else applied).add(key)
        if values or is_repeated(resource):
            frame.resources[resource.address] = gathered(resource, values)
    return applied - failed


def _expand(context: Context, resource: Resource) -> Instances:
    usages = context.walk.session.usages
    written = resource.count or resource.for_each
    for use in _own(resource, usages.of(written).uses if written else []):
        _refuse_self_reference(context, resource, use)
    return {} if context.failed else instances(context, resource)


def _refers_to_itself(context: Context, resource: Resource, expansion: Instances) -> bool:
    """Report the references among a block's own instances. Each instance makes all of them."""
    session = context.walk.session
    in_body = _own(resource, session.usages.uses(session.resources.expressions(resource)))
    awaited = _own(resource, session.usages.uses(resource.depends_on))
    keys = {_key(use) for use in in_body + awaited}
    needed = [key for key in expansion if key in keys] if keys <= expansion.keys() else list(expansion)
    if len(needed) > 1:
        members = [str(ResourceInstance(context.frame.address, resource.address, key)) for key in needed]
        context.report(error("Cycle", ", ".join(members), None))
        return True
    for use in in_body:
        if expansion and (_key(use) is None or _key(use) in expansion):
            _refuse_self_reference(context, resource, use)
    if in_body:
        context.frame.resources[resource.address] = gathered(resource, dict.fromkeys(expansion, UNKNOWN))
    return context.failed


def _own(resource: Resource, uses: Iterable[Use]) -> list[Use]:
    return [
        use
        for use in uses
        if isinstance(use.referent, ResourceReferent) and use.referent.address == resource.address
    ]


def _key(use: Use) -> InstanceKey:
    return use.referent.key if isinstance(use.referent, ResourceReferent) else None


def _refuse_self_reference(context: Context, resource: Resource, use: Use) -> None:
    context.report(error("Self-referential block", f"{resource.address} cannot refer to itself.", use.range))
