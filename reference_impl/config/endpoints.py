"""Addresses as `moved`, `removed` and `import` blocks write them."""

from collections.abc import Sequence

from reference_impl.config.addresses import InstanceKey, Mode, ModuleStep, ResourceName
from reference_impl.config.model import Endpoint
from reference_impl.diagnostics import Range, error
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.scope import CONSTANT
from reference_impl.limits import Unsupported
from reference_impl.syntax.nodes import Attribute, Index
from reference_impl.values import numbers
from reference_impl.values.types import NUMBER, STRING

AddressStep = Attribute | Index

_NOT_RESOURCE_TYPES = frozenset(
    {"count", "each", "local", "path", "self", "terraform", "var", "template", "lazy", "arg"}
)


class BadAddress(Exception):
    def __init__(self, summary: str, detail: str, at: Range | None) -> None:
        self.diagnostic = error(summary, detail, at)


def parse_endpoint(steps: Sequence[AddressStep], whole: Range, *, keys_allowed: bool = True) -> Endpoint:
    """The root is the first of the steps. A key that is not a literal is left out. Raises BadAddress."""
    module, rest = _module_prefix(steps, keys_allowed)
    if not rest:
        return Endpoint(module, None, None, whole)
    resource, rest = _resource(rest)
    if not rest:
        return Endpoint(module, resource, None, whole)
    if not keys_allowed:
        detail = "A removed block names a whole resource."
        raise BadAddress("Resource instance keys not allowed", detail, rest[0].range)
    if isinstance(rest[0], Attribute) or len(rest) > 1:
        extra = rest[0] if len(rest) == 1 else rest[1]
        raise BadAddress("Invalid address", f"The address must end at {resource} or its key.", extra.range)
    return Endpoint(module, resource, _key(rest[0], "Invalid address"), whole)


def _module_prefix(
    steps: Sequence[AddressStep], keys_allowed: bool
) -> tuple[tuple[ModuleStep, ...], Sequence[AddressStep]]:
    summary = "Invalid address operator"
    module = []
    while steps and _name(steps[0], summary) == "module":
        if len(steps) == 1:
            raise BadAddress(summary, '"module" needs a name after it.', steps[0].range)
        name, key, steps = _name(steps[1], summary), None, steps[2:]
        if steps and isinstance(steps[0], Index):
            if not keys_allowed:
                detail = "A removed block names a whole module."
                raise BadAddress("Module instance keys not allowed", detail, steps[0].range)
            key, steps = _key(steps[0], summary), steps[1:]
        module.append(ModuleStep(name, key))
    return tuple(module), steps


def _resource(steps: Sequence[AddressStep]) -> tuple[ResourceName, Sequence[AddressStep]]:
    summary = "Invalid address"
    first = _name(steps[0], summary)
    if first in ("ephemeral", "list"):
        raise Unsupported(f"The reference does not model {first} resources.")
    if first in _NOT_RESOURCE_TYPES:
        raise BadAddress(summary, f'"{first}" is not a type of resource.', steps[0].range)
    mode: Mode = "data" if first == "data" else "managed"
    if first in ("data", "resource"):
        steps = steps[1:]
    if len(steps) < 2:
        raise BadAddress(summary, "A resource has a type and a name.", steps[0].range if steps else None)
    return ResourceName(mode, _name(steps[0], summary), _name(steps[1], summary)), steps[2:]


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
