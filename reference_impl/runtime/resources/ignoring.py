"""`ignore_changes`: the configuration, with parts of the prior object put back."""

from collections.abc import Iterable
from typing import Any

from reference_impl.config.model import Lifecycle
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.scope import CONSTANT
from reference_impl.runtime.providers.schema import ResourceType, identical
from reference_impl.runtime.resources.paths import Path, Step, follow, key_of
from reference_impl.syntax import nodes
from reference_impl.syntax.static import as_traversal
from reference_impl.values.types import MapOf, ObjectOf, TupleOf
from reference_impl.values.value import Value, list_of, map_of, null, object_of, tuple_of


def ignored_steps(lifecycle: Lifecycle) -> list[list[nodes.Attribute | nodes.Index]]:
    """Each entry, as steps into the resource."""
    traversals = filter(None, map(as_traversal, lifecycle.ignore_changes))
    return [[nodes.Attribute(each.root_range, each.root), *each.steps] for each in traversals]


def with_changes_ignored(config: Value, prior: Value, lifecycle: Lifecycle, schema: ResourceType) -> Value:
    """Raises MixedElements where an old element does not fit its new collection."""
    if lifecycle.ignore_all_changes:
        unset = {name: null(each.type) for name, each in schema.attributes.items() if each.is_read_only}
        return object_of({**prior.attributes, **unset})
    for steps in ignored_steps(lifecycle):
        if not schema.attributes[steps[0].range.text].is_read_only:
            config = _restored(config, prior, _path(steps))
    return config


def _path(steps: Iterable[nodes.Attribute | nodes.Index]) -> Path:
    return tuple(
        Step(step.name, False)
        if isinstance(step, nodes.Attribute)
        else Step(key_of(evaluate(step.key, CONSTANT)[0]), True)
        for step in steps
    )


def _restored(config: Value, prior: Value, path: Path) -> Value:
    # A final ["key"] is taken for a map's. On anything but a map it is dropped, and the whole is ignored.
    key = path[-1].key if path[-1].is_index and isinstance(path[-1].key, str) else None
    path = path if key is None else path[:-1]
    old, new = follow(prior, path), follow(config, path)
    if old is None or new is None or (identical(old, new) and not (old.deep_marks or new.deep_marks)):
        return config
    if isinstance(new.type, MapOf):
        if not new.is_known:
            return config
        if key is not None:
            old = _with_old_entry(new, old, key)
    return _replaced(config, path, old)


def _with_old_entry(new: Value, old: Value, key: str) -> Value:
    entries = {name: member for name, member in (new.raw or {}).items() if name != key}
    if isinstance(old.raw, dict) and key in old.raw:
        entries[key] = old.raw[key]
    if new.is_null and not entries:
        return new
    return map_of(entries, *new.type.children).with_marks(new.marks)


def _replaced(value: Value, path: Path, replacement: Value) -> Value:
    if not path:
        return replacement
    if not value.is_known:
        return value
    members: dict[Any, Value] = dict(value.raw) if isinstance(value.raw, dict) else dict(enumerate(value.raw))
    members[path[0].key] = _replaced(members[path[0].key], path[1:], replacement)
    if isinstance(value.raw, dict):
        rebuilt = (object_of if isinstance(value.type, ObjectOf) else map_of)(members)
    else:
        rebuilt = (tuple_of if isinstance(value.type, TupleOf) else list_of)(members.values())
    return rebuilt.with_marks(value.marks)
