"""What a reference names, read from its spelling alone."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from reference_impl.changes.ephemeral import EPHEMERAL_RESOURCES
from reference_impl.changes.loading import ACTION_BLOCKS, LIST_IS_RESERVED
from reference_impl.changes.opentofu import TOFU_OBJECT
from reference_impl.config.addresses import InstanceKey, Mode, ResourceName
from reference_impl.diagnostics import NOWHERE, Diagnostic, Range, error
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.references import Reference
from reference_impl.expressions.scope import CONSTANT
from reference_impl.releases import Release
from reference_impl.syntax.nodes import Attribute, Index
from reference_impl.values import numbers
from reference_impl.values.types import NUMBER, STRING

Steps = Sequence[Attribute | Index]

_NAMESPACES = frozenset({"var", "local", "path", "terraform", "tofu", "count", "each"})
_RESOURCE_PREFIXES = frozenset({"resource", "data", "ephemeral", "list", "action"})
_MODES: dict[str, Mode] = {"data": "data", "ephemeral": "ephemeral"}
_NEWER_WORDS = {
    "tofu": TOFU_OBJECT,
    "action": ACTION_BLOCKS,
    "list": LIST_IS_RESERVED,
    "ephemeral": EPHEMERAL_RESOURCES,
}
_RESERVED = frozenset({"template", "lazy", "arg"})


class Named(NamedTuple):
    """`var.a`, `local.a`, `path.module` and their like. `self` has no name."""

    namespace: str
    name: str


class CallReferent(NamedTuple):
    name: str
    key: InstanceKey
    output: str | None


class ResourceReferent(NamedTuple):
    kind: str
    """The prefix as written, and `resource` where there is none."""
    address: ResourceName
    key: InstanceKey


Referent = Named | CallReferent | ResourceReferent


class Use(NamedTuple):
    """One reference: its first name, what it names, and the steps that go on into that."""

    root: str
    referent: Referent
    range: Range
    rest: Steps


class Usage(NamedTuple):
    uses: list[Use]
    malformed: list[Diagnostic]


class Malformed(Exception):
    """`namespace` is set where Terraform goes on to look the empty name up in it."""

    def __init__(self, summary: str, detail: str, at: Range, namespace: str | None = None) -> None:
        self.diagnostic: Diagnostic = error(summary, detail, at)
        self.namespace = namespace


def is_plain_type(word: str, release: Release) -> bool:
    """Whether a word that leads an address on other releases is only a resource type on this one."""
    return word in _NEWER_WORDS and not release.has(_NEWER_WORDS[word])


def parse(reference: Reference, release: Release) -> Use:
    """Raises Malformed."""
    root, steps = reference.name, reference.steps
    if is_plain_type(root, release):
        return _resource(reference, "resource", root, steps)
    if root in _NAMESPACES:
        return Use(root, Named(root, _first_name(reference)), reference.range, steps[1:])
    if root == "self":
        return Use(root, Named(root, ""), reference.range, steps)
    if root == "module":
        return _call(reference)
    if root in _RESERVED:
        detail = f'"{root}" is kept for a later release. For a resource type, write "resource.{root}".'
        raise Malformed("Reserved symbol name", detail, reference.range)
    if root in _RESOURCE_PREFIXES:
        return _prefixed_resource(reference)
    return _resource(reference, "resource", root, steps)


def parse_all(found: Iterable[Reference], release: Release) -> Usage:
    usage = Usage([], [])
    for reference in found:
        try:
            usage.uses.append(parse(reference, release))
        except Malformed as failure:
            usage.malformed.append(failure.diagnostic)
            if failure.namespace:
                usage.uses.append(Use(reference.name, Named(failure.namespace, ""), NOWHERE, ()))
    return usage


def _first_name(reference: Reference) -> str:
    root = reference.name
    if reference.steps and isinstance(reference.steps[0], Attribute):
        return reference.steps[0].name
    at = reference.steps[0].range if reference.steps else reference.range
    detail = f'"{root}" is not a value: follow it with a dot and a name.'
    raise Malformed("Invalid reference", detail, at, root if root in _NAMESPACES else None)


def _call(reference: Reference) -> Use:
    name = _first_name(reference)
    key, rest = instance_key(reference.steps[1:])
    if not rest:
        return Use("module", CallReferent(name, key, None), reference.range, rest)
    if not isinstance(rest[0], Attribute):
        detail = f'An output of the module "{name}" is read with a dot and its name.'
        raise Malformed("Invalid reference", detail, rest[0].range)
    return Use("module", CallReferent(name, key, rest[0].name), reference.range, rest[1:])


def _prefixed_resource(reference: Reference) -> Use:
    root, steps = reference.name, reference.steps
    detail = f'"{root}" must be followed by a type and a name, each after a dot.'
    if len(steps) < 2:
        raise Malformed("Invalid reference", detail, reference.range)
    if not isinstance(steps[0], Attribute):
        raise Malformed("Invalid reference", detail, steps[0].range)
    if root == "action":
        raise Malformed("Invalid reference", "An action is not a value.", reference.range)
    return _resource(reference, root, steps[0].name, steps[1:])


def _resource(reference: Reference, kind: str, type_name: str, steps: Steps) -> Use:
    if not steps or not isinstance(steps[0], Attribute):
        detail = f'"{type_name}" reads as a resource type, which must be followed by a dot and a name.'
        raise Malformed("Invalid reference", detail, steps[0].range if steps else reference.range)
    address = ResourceName(_MODES.get(kind, "managed"), type_name, steps[0].name)
    key, rest = instance_key(steps[1:])
    return Use(reference.name, ResourceReferent(kind, address, key), reference.range, rest)


def instance_key(steps: Steps) -> tuple[InstanceKey, Steps]:
    if not steps or not isinstance(steps[0], Index):
        return None, steps
    written, _ = evaluate(steps[0].key, CONSTANT)
    if written.type is STRING:
        return written.text, steps[1:]
    index = numbers.as_int64(written.number) if written.type is NUMBER else None
    if index is None:
        raise Malformed(
            "Invalid index key", "An instance's key is a string or a whole number.", steps[0].range
        )
    return index, steps[1:]
