"""`ignore_changes`: the configuration, with parts of the prior object put back."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import filterfalse
from typing import Any

from reference_impl.config.model import Lifecycle, Resource
from reference_impl.diagnostics import Diagnostic, has_errors, warning
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.scope import CONSTANT
from reference_impl.providers.base import identical
from reference_impl.releases import Release
from reference_impl.runtime.resources.paths import Path, Step, follow, key_of, sensitive_paths
from reference_impl.runtime.state import StoredObject
from reference_impl.schemas.model import Block
from reference_impl.schemas.objects import without_read_only
from reference_impl.schemas.traversals import check_steps
from reference_impl.syntax import nodes
from reference_impl.syntax.static import as_traversal
from reference_impl.values.types import MapOf, ObjectOf, TupleOf
from reference_impl.values.value import Value, list_of, map_of, object_of, tuple_of


def ignored_steps(lifecycle: Lifecycle) -> list[list[nodes.Attribute | nodes.Index]]:
    """Each entry, as steps into the resource."""
    traversals = filter(None, map(as_traversal, lifecycle.ignore_changes))
    return [[nodes.Attribute(each.root_range, each.root), *each.steps] for each in traversals]


def check_ignore_changes(resource: Resource, schema: Block, release: Release) -> Iterator[Diagnostic]:
    for steps in ignored_steps(resource.lifecycle):
        found = check_steps(schema, steps, release)
        yield from found
        if not has_errors(found) and _is_read_only(schema, steps):
            detail = (
                f'Only the provider sets "{steps[-1].range.text}", so there is no change in it to ignore.'
            )
            yield warning("Redundant ignore_changes element", detail, resource.type_range)


def _is_read_only(schema: Block, steps: Sequence[nodes.Attribute | nodes.Index]) -> bool:
    """Whether the last step names such an attribute. A part of one does not count."""
    *outer, last = steps
    for step in outer:
        if isinstance(step, nodes.Attribute):
            attribute = schema.attributes.get(step.name)
            if attribute is None or attribute.nested is None:
                return False
            schema = attribute.nested.block
    named = schema.attributes.get(last.name) if isinstance(last, nodes.Attribute) else None
    return named is not None and named.is_read_only


def with_changes_ignored(config: Value, prior: Value, lifecycle: Lifecycle, schema: Block) -> Value:
    """Raises MixedElements where an old element does not fit its new collection."""
    if lifecycle.ignore_all_changes:
        return without_read_only(prior, schema)
    for steps in ignored_steps(lifecycle):
        path = _path(steps)
        if not (_is_read_only(schema, steps) and _is_unset(config, path)):
            config = _restored(config, prior, path)
        elif (old := follow(prior, path)) and old.marks and (unset := follow(config, path)):
            config = _replaced(config, path, unset.with_marks(old.marks))
    return config


def configured_marks(
    config: Value, prior: StoredObject | None, lifecycle: Lifecycle
) -> frozenset[tuple[object, ...]]:
    """The paths that the configuration makes sensitive. What is ignored stays as it was."""
    written = sensitive_paths(config)
    if prior is None or written == prior.configured_marks:
        return frozenset(written)
    ignored = [tuple(step.key for step in _path(steps)) for steps in ignored_steps(lifecycle)]

    def is_ignored(path: tuple[object, ...]) -> bool:
        return lifecycle.ignore_all_changes or any(path[: len(each)] == each for each in ignored)

    return frozenset([*filterfalse(is_ignored, written), *filter(is_ignored, prior.configured_marks)])


def _is_unset(config: Value, path: Path) -> bool:
    written = follow(config, path)
    return written is None or written.is_null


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
