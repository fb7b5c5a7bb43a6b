"""Calls of providers' functions, for a release that treats each as a reference to its provider."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from reference_impl.changes.loading import PROVIDER_FUNCTIONS_ARE_REFERENCES
from reference_impl.config.model import Module
from reference_impl.diagnostics import Diagnostic, Range, error
from reference_impl.expressions.references import calls
from reference_impl.providers.registry import Providers
from reference_impl.releases import Release
from reference_impl.results import Phase
from reference_impl.syntax.nodes import Expression


class ProviderCall(NamedTuple):
    words: list[str]
    """Those after `provider::`: a local name, perhaps an alias, and a function."""
    range: Range

    @property
    def alias(self) -> str | None:
        return self.words[1] if len(self.words) == 3 else None

    @property
    def is_well_formed(self) -> bool:
        return len(self.words) in (2, 3)


def provider_calls(expressions: Iterable[Expression], release: Release) -> list[ProviderCall]:
    found = [
        ProviderCall(call.name.split("::")[1:], call.name_range)
        for expression in expressions
        if "::" in expression.range.text
        for call in calls(expression)
        if call.name.startswith("provider::")
    ]
    return found if found and release.has(PROVIDER_FUNCTIONS_ARE_REFERENCES) else []


def call_errors(
    call: ProviderCall, module: Module, providers: Providers, phase: Phase
) -> Iterator[Diagnostic]:
    """The graph has refused a provider that the module does not require."""
    required = module.required_providers.get(call.words[0])
    if not call.is_well_formed:
        detail = "Write provider::NAME::FUNCTION or provider::NAME::ALIAS::FUNCTION."
        yield error("Unable to parse provider function", detail, call.range)
    elif required and phase == "plan" and call.words[-1] not in providers[required.source].functions:
        detail = f'"{call.words[0]}" has no function "{call.words[-1]}".'
        yield error("Function not found in provider", detail, call.range)
