"""The references of each expression, parsed and checked against the configuration once for all walks."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from reference_impl.config.model import Module, ModuleCall, ModuleTree, Resource
from reference_impl.diagnostics import Diagnostic, Range, Source, error
from reference_impl.expressions.constraints import KEYWORDS
from reference_impl.expressions.references import references
from reference_impl.runtime.referents import (
    CallReferent,
    Malformed,
    Named,
    ResourceReferent,
    Steps,
    Use,
    parse,
)
from reference_impl.syntax.nodes import Attribute, Expression


class _Nowhere(Source):
    __slots__ = ()

    def position(self, offset: int) -> tuple[int, int]:
        return 0, 0


NOWHERE = Range(_Nowhere("", ""), 0, 0)
"""Where Terraform gives an empty range, rather than none."""

CheckSteps = Callable[[Resource, Steps], list[Diagnostic]]


class Usage(NamedTuple):
    uses: list[Use]
    malformed: list[Diagnostic]


class Usages:
    def __init__(self) -> None:
        self._found: dict[Expression, Usage] = {}

    def of(self, expression: Expression) -> Usage:
        if expression not in self._found:
            self._found[expression] = _usage(expression)
        return self._found[expression]

    def uses(self, expressions: Iterable[Expression]) -> list[Use]:
        return [use for expression in expressions for use in self.of(expression).uses]


def _usage(expression: Expression) -> Usage:
    usage = Usage([], [])
    for reference in references(expression):
        # A type's name may be an argument, as in convert(x, string).
        if reference.name in KEYWORDS and not reference.steps:
            continue
        try:
            usage.uses.append(parse(reference))
        except Malformed as failure:
            usage.malformed.append(failure.diagnostic)
            if failure.namespace:
                usage.uses.append(Use(reference.name, Named(failure.namespace, ""), NOWHERE, ()))
    return usage


class Vantage(NamedTuple):
    """Where references stand, as far as it decides which of them are allowed."""

    module: Module
    check_steps: CheckSteps
    check: str | None = None
    self_resource: Resource | None = None

    def errors(self, use: Use) -> Iterator[Diagnostic]:
        """What is wrong with a reference to a module or a resource, whatever the values turn out to be."""
        referent = use.referent
        if isinstance(referent, ResourceReferent):
            yield from self._resource_errors(use, referent)
        elif isinstance(referent, CallReferent):
            if referent.name not in self.module.calls:
                detail = f'This module has no module block named "{referent.name}".'
                yield error("Reference to undeclared module", detail, use.range)
        elif referent.namespace == "self":
            if self.self_resource is None:
                yield error('Invalid "self" reference', 'Only a postcondition has a "self".', use.range)
            else:
                yield from self._step_errors(use, self.self_resource)

    def _resource_errors(self, use: Use, referent: ResourceReferent) -> Iterator[Diagnostic]:
        address = referent.address
        resource = self.module.resources.get(address) if referent.kind in ("resource", "data") else None
        if resource is None:
            detail = f'This module has no {referent.kind} block "{address.type}" "{address.name}".'
            yield error("Reference to undeclared resource", detail, use.range)
            return
        if resource.check not in (None, self.check):
            detail = f'Only the check "{resource.check}" can read {address}.'
            yield error("Reference to scoped resource", detail, use.range)
        if not is_repeated(resource) and referent.key is not None:
            detail = f"{address} has neither count nor for_each, so it takes no key."
            yield error("Unexpected resource instance key", detail, use.range)
        if is_repeated(resource) and referent.key is None and use.rest:
            detail = f"{address} has count or for_each, so an attribute needs a key in brackets before it."
            yield error("Missing resource instance key", detail, use.range)
        yield from self._step_errors(use, resource)

    def _step_errors(self, use: Use, resource: Resource) -> Iterator[Diagnostic]:
        if use.rest and isinstance(use.rest[0], Attribute) and use.rest[0].name == "count":
            detail = f'A resource has no attribute "count". Write length({resource.address}).'
            yield error("Invalid resource count attribute", detail, use.range)
        elif use.rest:
            yield from self.check_steps(resource, use.rest)


def is_repeated(block: Resource | ModuleCall) -> bool:
    return block.count is not None or block.for_each is not None


def output_read(caller: ModuleTree, referent: CallReferent) -> str | None:
    """The one output that a reference needs, or None if it needs the whole module."""
    child = caller.children[referent.name]
    keyed = referent.key is not None
    if keyed == is_repeated(caller.module.calls[referent.name]) and referent.output in child.module.outputs:
        return referent.output
    return None
