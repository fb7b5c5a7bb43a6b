"""`replace_triggered_by`: whether the plan so far changes what an entry names."""

from reference_impl.config.addresses import InstanceKey, ResourceInstance, ResourceName, module_text
from reference_impl.config.model import Module
from reference_impl.diagnostics import error
from reference_impl.runtime.providers import RESOURCE_TYPES
from reference_impl.runtime.providers.schema import identical
from reference_impl.runtime.resources.changes import Change, Changes
from reference_impl.runtime.resources.paths import Step, follow, key_of, sensitive_paths
from reference_impl.runtime.resources.static import check_steps
from reference_impl.runtime.site import Site
from reference_impl.syntax import nodes
from reference_impl.syntax.static import as_traversal, required

_DISTURBING = {"update", "replace"}


def is_triggered(site: Site, module: Module, changes: Changes) -> bool:
    """Entries after the first that fires are not looked at."""
    return any(_fires(entry, site, module, changes) for entry in site.resource.lifecycle.replace_triggered_by)


def _fires(entry: nodes.Expression, site: Site, module: Module, changes: Changes) -> bool:
    name, steps = _split(entry)
    path = tuple(_step(step, site) for step in steps)
    if name not in module.resources:
        site.report(error("Reference to undeclared resource", f"{name} is not declared.", entry.range))
    if site.failed:
        return False
    keyed = bool(path) and path[0].is_index
    address = ResourceInstance(site.module_instance, name, path[0].key if keyed else None)
    if not path and (actions := changes.actions.get((address.module, name))):
        return not actions.isdisjoint(_DISTURBING)
    change = changes.by_address.get(address)
    if change is None:
        where = module_text(address.module) or "the root module"
        summary = f"no change found for {address._replace(module=())} in {where}"
        site.report(error(summary, "A trigger must name a managed instance that is planned first.", None))
        return False
    if change.action not in _DISTURBING:
        return False
    site.report(*check_steps(RESOURCE_TYPES[name.type], _attributes_only(steps[keyed:])))
    return _differs_at(change, path[keyed:])


def _attributes_only(steps: list[nodes.Step]) -> list[nodes.Step]:
    """The leading steps that need no scope."""
    count = next((at for at, step in enumerate(steps) if isinstance(step, nodes.Index)), len(steps))
    return steps[:count]


def _split(entry: nodes.Expression) -> tuple[ResourceName, list[nodes.Step]]:
    assert isinstance(entry, nodes.Traversal)
    root = entry.source.range.text
    length = 2 if root in ("data", "resource") else 1
    names = [root, *(step.name for step in entry.steps[:length] if isinstance(step, nodes.Attribute))]
    return ResourceName("data" if root == "data" else "managed", *names[-2:]), entry.steps[length:]


def _step(step: nodes.Step, site: Site) -> Step:
    if isinstance(step, nodes.Attribute):
        return Step(step.name, False)
    assert isinstance(step, nodes.Index)
    return Step(_key(step, site), True)


def _key(step: nodes.Index, site: Site) -> InstanceKey:
    if not step.is_literal and as_traversal(step.key) is None:
        site.report(required("a reference", step.key))
        return None
    value = site.evaluate(step.key)
    return key_of(value) if value.is_known else None


def _differs_at(change: Change, path: tuple[Step, ...]) -> bool:
    if not path:
        return True
    before, after = follow(change.before, path), follow(change.after, path)
    if before is None or after is None:
        return before is not after
    return not identical(before, after) or sensitive_paths(before) != sensitive_paths(after)
