"""Which references are allowed, as far as the configuration alone can tell."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from reference_impl.config.model import Module, ProviderBlock, Resource
from reference_impl.config.referents import ResourceReferent, Use
from reference_impl.config.resolver import misplaced_self, undeclared_block
from reference_impl.diagnostics import Diagnostic, error
from reference_impl.releases import Release
from reference_impl.runtime.usage import is_repeated
from reference_impl.schemas.layout import Layout
from reference_impl.schemas.traversals import check_steps
from reference_impl.syntax.nodes import Attribute


class ReferenceRules(NamedTuple):
    """Where references stand, as far as it decides which of them are allowed."""

    module: Module
    layouts: Mapping[Resource | ProviderBlock, Layout]
    release: Release
    check: str | None = None
    self_resource: Resource | None = None

    def errors(self, use: Use) -> Iterator[Diagnostic]:
        """What is wrong with a reference to a module or a resource, whatever the values turn out to be."""
        referent = use.referent
        if undeclared := undeclared_block(use, self.module):
            yield undeclared
        elif isinstance(referent, ResourceReferent):
            yield from self._resource_errors(use, referent)
        elif use.root == "self":
            if self.self_resource is None:
                yield misplaced_self(use)
            elif self.self_resource not in self.layouts:
                detail = f'"self" is a {self.self_resource.address.type}, which its provider lacks.'
                yield error("Invalid resource type", detail, use.range)
            else:
                yield from self._step_errors(use, self.self_resource)

    def _resource_errors(self, use: Use, referent: ResourceReferent) -> Iterator[Diagnostic]:
        address = referent.address
        resource = self.module.resources[address]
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
        elif resource in self.layouts:
            yield from check_steps(self.layouts[resource].schema, use.rest, self.release)
