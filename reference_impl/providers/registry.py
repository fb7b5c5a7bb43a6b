"""The providers of one run, by source address."""

from collections.abc import Mapping

from reference_impl.config.requirements import BUILT_IN, implied_source, listed_name
from reference_impl.limits import Unsupported
from reference_impl.options import ProviderSpec
from reference_impl.providers import local, null, terraform
from reference_impl.providers.base import Provider
from reference_impl.providers.stand_in import stand_in
from reference_impl.releases import Release

MODELLED: Mapping[str, Provider] = {
    BUILT_IN: terraform.PROVIDER,
    implied_source("null"): null.PROVIDER,
    implied_source("local"): local.PROVIDER,
}


class Providers:
    def __init__(self, listed: Mapping[str, ProviderSpec], release: Release) -> None:
        self._release = release
        self._listed = listed
        self._found: dict[str, Provider] = {}

    def __getitem__(self, source: str) -> Provider:
        """The loader has refused any other that a configuration needs, but a state may need one."""
        if source not in self._found:
            if (name := listed_name(source)) and name in self._listed:
                self._found[source] = stand_in(self._listed[name], self._release)
            elif source in MODELLED:
                self._found[source] = MODELLED[source]
            else:
                raise Unsupported(f"The state needs the provider {source}, which `providers` does not list.")
        return self._found[source]
