"""From the references of expressions to the variables of the scope in which they are evaluated."""

from collections.abc import Callable, Iterable
from typing import Any

from reference_impl.config.model import Module
from reference_impl.config.referents import CallReferent, Named, Referent, ResourceReferent, Use
from reference_impl.diagnostics import Diagnostic, error
from reference_impl.values.value import UNKNOWN, Value, object_of

_OUT_OF_PLACE = {
    "count.index": 'Reference to "count" in non-counted context',
    "each.key": 'Reference to "each" in context without for_each',
    "each.value": "each.value cannot be used in this context",
}
_UNDECLARED = {"var": "input variable", "local": "local value"}


def resolve(
    uses: Iterable[Use], look_up: Callable[[Referent], Value | None]
) -> tuple[dict[str, Value], list[Diagnostic]]:
    """Each name is looked up once. One that is not found is an error, and unknown. `self` is left out."""
    found: dict[str, Any] = {}
    errors = []
    values: dict[tuple[str, ...], Value | None] = {}
    for use in uses:
        if use.root == "self":
            continue
        names = _names(use)
        if names not in values:
            values[names] = look_up(use.referent)
            holder = found
            for name in names[:-1]:
                holder = holder.setdefault(name, {})
            holder[names[-1]] = values[names] or UNKNOWN
        if values[names] is None and isinstance(use.referent, Named):
            errors.append(_not_found(use, use.referent))
    return {root: _nested(members) for root, members in found.items()}, errors


def undeclared_block(use: Use, module: Module) -> Diagnostic | None:
    """The error of a reference to a resource or a module call that is not there."""
    match use.referent:
        case CallReferent(name) if name not in module.calls:
            detail = f'This module has no module block named "{name}".'
            return error("Reference to undeclared module", detail, use.range)
        case ResourceReferent(kind, address) if kind == "list" or address not in module.resources:
            detail = f'This module has no {kind} block "{address.type}" "{address.name}".'
            return error("Reference to undeclared resource", detail, use.range)
    return None


def misplaced_self(use: Use) -> Diagnostic:
    detail = 'Only a postcondition, a provisioner or a connection has a "self".'
    return error('Invalid "self" reference', detail, use.range)


def _names(use: Use) -> tuple[str, ...]:
    referent = use.referent
    if not isinstance(referent, ResourceReferent):
        return use.root, referent.name
    address = referent.address
    return (use.root, address.type, address.name) if use.root == referent.kind else (use.root, address.name)


def _nested(members: dict[str, Any]) -> Value:
    return object_of({name: _nested(each) if type(each) is dict else each for name, each in members.items()})


def _not_found(use: Use, referent: Named) -> Diagnostic:
    namespace, name = referent
    if kind := _UNDECLARED.get(namespace):
        return error(f"Reference to undeclared {kind}", f'This module has no {kind} "{name}".', use.range)
    if summary := _OUT_OF_PLACE.get(f"{namespace}.{name}"):
        argument = "count" if namespace == "count" else "for_each"
        return error(summary, f'{namespace}.{name} exists only in a block with "{argument}".', use.range)
    return error(f'Invalid "{namespace}" attribute', f'"{namespace}" has no attribute "{name}".', use.range)
