"""Addresses as `moved`, `removed` and `import` blocks write them."""

from collections.abc import Sequence

from reference_impl.changes.lifecycle import (
    ADDRESSES_REFUSE_RESERVED_WORDS,
    MOVED_AND_REMOVED_REFUSE_EPHEMERAL,
    REMOVED_BLOCK_WORDING,
    RESOURCE_PREFIX_IN_ADDRESSES,
)
from reference_impl.config.addresses import InstanceKey, Mode, ModuleStep, ResourceName
from reference_impl.config.model import Endpoint
from reference_impl.config.referents import is_plain_type
from reference_impl.diagnostics import Range, error
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.scope import CONSTANT
from reference_impl.releases import Release
from reference_impl.syntax.nodes import Attribute, Index
from reference_impl.values import numbers
from reference_impl.values.types import NUMBER, STRING

AddressStep = Attribute | Index

_PREFIXES: dict[str, Mode] = {"resource": "managed", "data": "data", "ephemeral": "ephemeral", "list": "list"}
_NOT_RESOURCE_TYPES = frozenset(
    {"count", "each", "local", "path", "self", "terraform", "var", "template", "lazy", "arg"}
)


class BadAddress(Exception):
    def __init__(self, summary: str, detail: str, at: Range | None) -> None:
        self.diagnostic = error(summary, detail, at)


def parse_endpoint(
    steps: Sequence[AddressStep], whole: Range, release: Release, *, keys_allowed: bool = True
) -> Endpoint:
    """The root is the first of the steps. A key that is not a literal is left out. Raises BadAddress."""
    module, rest = _module_prefix(steps, keys_allowed, release)
    if not rest:
        return Endpoint(module, None, None, whole)
    resource, rest = _resource(rest, keys_allowed, release)
    if not rest:
        return Endpoint(module, resource, None, whole)
    if not keys_allowed:
        raise _needless_key("Resource", rest[0], release)
    if isinstance(rest[0], Attribute) or len(rest) > 1:
        extra = rest[0] if len(rest) == 1 else rest[1]
        raise BadAddress("Invalid address", f"The address must end at {resource} or its key.", extra.range)
    return Endpoint(module, resource, _key(rest[0], "Invalid address"), whole)


def _module_prefix(
    steps: Sequence[AddressStep], keys_allowed: bool, release: Release
) -> tuple[tuple[ModuleStep, ...], Sequence[AddressStep]]:
    summary = "Invalid address operator"
    module = []
    while steps and _name(steps[0], summary) == "module":
        if len(steps) == 1:
            raise BadAddress(summary, '"module" needs a name after it.', steps[0].range)
        name, key, steps = _name(steps[1], summary), None, steps[2:]
        if steps and isinstance(steps[0], Index):
            if not keys_allowed:
                raise _needless_key("Module", steps[0], release)
            key, steps = _key(steps[0], summary), steps[1:]
        module.append(ModuleStep(name, key))
    return tuple(module), steps


def _resource(
    steps: Sequence[AddressStep], keys_allowed: bool, release: Release
) -> tuple[ResourceName, Sequence[AddressStep]]:
    summary = "Invalid address"
    first = _name(steps[0], summary)
    if first in _NOT_RESOURCE_TYPES and keys_allowed and release.has(ADDRESSES_REFUSE_RESERVED_WORDS):
        raise BadAddress(summary, f'"{first}" is not a type of resource.', steps[0].range)
    mode: Mode = "managed"
    if first in _PREFIXES and _is_prefix(first, keys_allowed, release):
        mode, steps = _PREFIXES[first], steps[1:]
    if len(steps) < 2:
        raise BadAddress(summary, "A resource has a type and a name.", steps[0].range if steps else None)
    return ResourceName(mode, _name(steps[0], summary), _name(steps[1], summary)), steps[2:]


def _is_prefix(word: str, keys_allowed: bool, release: Release) -> bool:
    if is_plain_type(word, release):
        return False
    if keys_allowed:
        return word != "resource" or release.has(RESOURCE_PREFIX_IN_ADDRESSES)
    # A removed block takes any other word for a type.
    return word == "data" or (word == "ephemeral" and release.has(MOVED_AND_REMOVED_REFUSE_EPHEMERAL))


def _needless_key(of: str, step: AddressStep, release: Release) -> BadAddress:
    what = "address with keys is" if release.has(REMOVED_BLOCK_WORDING) else "keys"
    return BadAddress(
        f"{of} instance {what} not allowed", f"A removed block names a whole {of.lower()}.", step.range
    )


def _name(step: AddressStep, summary: str) -> str:
    if isinstance(step, Index):
        raise BadAddress(summary, "A name belongs here, not a key.", step.range)
    return step.name


def _key(step: Index, summary: str) -> InstanceKey:
    if not step.is_literal:
        return None
    value, _ = evaluate(step.key, CONSTANT)
    if value.type == STRING:
        return value.text
    if value.type == NUMBER and (index := numbers.as_int64(value.number)) is not None:
        return index
    raise BadAddress(summary, "A key is a string or a whole number.", step.range)
