"""`replace_triggered_by`: whether the plan so far changes what an entry names."""

from reference_impl.changes.blocks import TRIGGER_ATTRIBUTES_ARE_CHECKED, TRIGGER_FIRES_ON_SENSITIVITY
from reference_impl.config.addresses import InstanceKey, Mode, ResourceInstance, ResourceName, module_text
from reference_impl.diagnostics import error
from reference_impl.expressions.evaluation import Computed
from reference_impl.providers.base import identical
from reference_impl.runtime.plan import Change
from reference_impl.runtime.resources.changes import Changes
from reference_impl.runtime.resources.instance import Instance
from reference_impl.runtime.resources.paths import Step, follow, key_of, sensitive_paths
from reference_impl.schemas.traversals import check_steps
from reference_impl.syntax import nodes
from reference_impl.syntax.static import as_traversal, required

_DISTURBING = {"update", "replace"}


def is_triggered(instance: Instance, changes: Changes) -> bool:
    """Entries after the first that fires are not looked at."""
    return any(_fires(entry, instance, changes) for entry in instance.resource.lifecycle.replace_triggered_by)


def _fires(entry: nodes.Expression, instance: Instance, changes: Changes) -> bool:
    module = instance.frame.tree.module
    name, steps = _split(entry)
    path = tuple(_step(step, instance) for step in steps)
    if name not in module.resources:
        instance.report(error("Reference to undeclared resource", f"{name} is not declared.", entry.range))
    if instance.failed:
        return False
    keyed = bool(path) and path[0].is_index
    address = ResourceInstance(instance.frame.address, name, path[0].key if keyed else None)
    if not path and (actions := changes.actions.get((address.module, name))):
        return not actions.isdisjoint(_DISTURBING)
    change = changes.by_address.get(address)
    if change is None:
        where = module_text(address.module) or "the root module"
        summary = f"no change found for {address._replace(module=())} in {where}"
        instance.report(error(summary, "A trigger must name a managed instance that is planned first.", None))
        return False
    if change.action not in _DISTURBING:
        return False
    schema = instance.walk.configuration.layouts[module.resources[name]].schema
    inner = [_evaluated(step, instance) for step in steps[keyed:]]
    if (found := check_steps(schema, inner, instance.walk.release)) and instance.has(
        TRIGGER_ATTRIBUTES_ARE_CHECKED
    ):
        instance.report(*found)
    return _differs_at(instance, change, path[keyed:])


def _evaluated(step: nodes.Step, instance: Instance) -> nodes.Step:
    if not isinstance(step, nodes.Index):
        return step
    return nodes.Index(step.range, Computed(step.key.range, instance.evaluate(step.key)))


def _split(entry: nodes.Expression) -> tuple[ResourceName, list[nodes.Step]]:
    assert isinstance(entry, nodes.Traversal)
    root = entry.source.range.text
    length = 2 if root in ("data", "ephemeral", "resource") else 1
    names = [root, *(step.name for step in entry.steps[:length] if isinstance(step, nodes.Attribute))]
    mode: Mode = "data" if root == "data" else "ephemeral" if root == "ephemeral" else "managed"
    return ResourceName(mode, *names[-2:]), entry.steps[length:]


def _step(step: nodes.Step, instance: Instance) -> Step:
    if isinstance(step, nodes.Attribute):
        return Step(step.name, False)
    assert isinstance(step, nodes.Index)
    return Step(_key(step, instance), True)


def _key(step: nodes.Index, instance: Instance) -> InstanceKey:
    if not step.is_literal and as_traversal(step.key) is None:
        instance.report(required("a reference", step.key))
        return None
    value = instance.evaluate(step.key)
    return key_of(value) if value.is_known else None


def _differs_at(instance: Instance, change: Change, path: tuple[Step, ...]) -> bool:
    if not path:
        return True
    before, after = follow(change.before, path), follow(change.after, path)
    if before is None or after is None:
        return before is not after
    if not identical(before, after):
        return True
    return sensitive_paths(before) != sensitive_paths(after) and instance.has(TRIGGER_FIRES_ON_SENSITIVITY)
