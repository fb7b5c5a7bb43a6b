"""The addresses of `-target` and `-replace`."""

from typing import NamedTuple

from reference_impl.changes.lifecycle import ADDRESSES_REFUSE_RESERVED_WORDS, RESOURCE_PREFIX_IN_ADDRESSES
from reference_impl.config.addresses import (
    InstanceKey,
    Mode,
    ModuleInstance,
    ModuleStep,
    ResourceInstance,
    ResourceName,
    path_of,
)
from reference_impl.config.referents import Malformed, instance_key, is_plain_type
from reference_impl.diagnostics import Diagnostic, Source, error
from reference_impl.options import PlanArguments
from reference_impl.releases import Release
from reference_impl.syntax.nodes import Attribute
from reference_impl.syntax.static import parse_traversal
from reference_impl.values.sets import quoted

_MODES: dict[str, Mode] = {"resource": "managed", "data": "data", "ephemeral": "ephemeral"}
_NO_RESOURCE_TYPES = "count each local path self terraform var template lazy arg".split()


class Target(NamedTuple):
    """A module, a resource or an instance. Where its last step has no key, it takes in every instance."""

    module: ModuleInstance
    resource: ResourceName | None = None
    key: InstanceKey = None

    def contains(self, address: ResourceInstance) -> bool:
        if self.resource:
            return self[:2] == address[:2] and self.key in (None, address.key)
        *outer, last = self.module
        given = address.module[: len(self.module)]
        return bool(given) and [*given[:-1]] == outer and last in (given[-1], given[-1]._replace(key=None))

    def touches(self, module: tuple[str, ...], resource: ResourceName) -> bool:
        """Whether it could contain an instance of a block."""
        path = path_of(self.module)
        return (path, self.resource) == (module, resource) if self.resource else module[: len(path)] == path


class PlanAddresses(NamedTuple):
    targets: list[Target]
    replace: list[ResourceInstance]
    errors: list[Diagnostic]
    """With these the command does not start."""


def plan_addresses(arguments: PlanArguments, release: Release) -> PlanAddresses:
    found = PlanAddresses([], [], [])
    for text in arguments.targets:
        if target := _parse(text, release):
            found.targets.append(target)
        else:
            detail = "A target is the address of a module, a resource or an instance of either."
            found.errors.append(error(f"Invalid target {quoted(text)}", detail, None))
    for text in arguments.replace:
        target = _parse(text, release)
        if target and target.resource and target.resource.mode == "managed":
            found.replace.append(ResourceInstance(target.module, target.resource, target.key))
        else:
            detail = "Only an instance of a managed resource can be replaced."
            found.errors.append(error(f"Invalid force-replace address {quoted(text)}", detail, None))
    if arguments.destroy and arguments.refresh_only:
        found.errors.append(error("Incompatible plan mode options", "Give -destroy or -refresh-only.", None))
    return found


def _parse(text: str, release: Release) -> Target | None:
    steps = _steps(text)
    module = []
    while steps and steps[0] == ("module", None) and len(steps) > 1:
        module.append(ModuleStep(*steps[1]))
        del steps[:2]
    if not steps:
        return Target(tuple(module)) if module else None
    if steps[0][0] == "module":
        return None
    first = steps[0][0]
    is_type = is_plain_type(first, release) or (
        first == "resource" and not release.has(RESOURCE_PREFIX_IN_ADDRESSES)
    )
    mode = None if is_type else _MODES.get(first)
    if (
        len(steps) != (3 if mode else 2)
        or (first in _NO_RESOURCE_TYPES and release.has(ADDRESSES_REFUSE_RESERVED_WORDS))
        or any(key is not None for _, key in steps[:-1])
    ):
        return None
    return Target(tuple(module), ResourceName(mode or "managed", steps[-2][0], steps[-1][0]), steps[-1][1])


def _steps(text: str) -> list[tuple[str, InstanceKey]]:
    """Each name with the key that follows it. Empty for text of any other shape."""
    traversal = parse_traversal(Source("<address>", text))
    if traversal is None:
        return []
    steps, name, rest = [], traversal.root, traversal.steps
    while True:
        try:
            key, (*rest,) = instance_key(rest)
        except Malformed:
            return []
        steps.append((name, key))
        if not rest:
            return steps
        if not isinstance(rest[0], Attribute):
            return []
        name, rest = rest[0].name, rest[1:]
