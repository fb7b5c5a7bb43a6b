"""The real null and local providers, which are fetched only for a case that needs them."""

from collections.abc import Iterable, Mapping

from harness.sandbox.base import Plugins
from harness.sandbox.cache import Package, Platform, fetch, is_cached
from harness.targets.terraform.dialects import REGISTRIES


class ProvidersWanted(Exception):
    """A case needs providers that its sandbox could have, and has not got yet."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = frozenset(names)


def to_hold(offered: Mapping[str, str], wanted: Iterable[str], platform: Platform) -> dict[str, str]:
    """Name to version. Those in the cache come too, so that one image serves a whole run."""
    return {
        name: version
        for name, version in offered.items()
        if name in wanted or is_cached(_package(name, version), platform)
    }


def provider_folder(registry: str, name: str, version: str, platform: Platform) -> str:
    return f"{registry}/hashicorp/{name}/{version}/{platform}"


def plugins_of(providers: Mapping[str, str], platform: Platform) -> Plugins:
    """Each provider where every era looks for it: at the top, and under each registry."""
    packages = [_package(name, version) for name, version in providers.items()]
    plugins = {}
    for (name, version), folder in zip(providers.items(), fetch(packages, platform), strict=True):
        file_name = f"terraform-provider-{name}_v{version}"
        source = next(each for each in folder.rglob(f"terraform-provider-{name}*") if each.is_file())
        plugins[file_name] = source
        for registry in REGISTRIES.values():
            plugins[f"{provider_folder(registry, name, version, platform)}/{file_name}"] = source
    return plugins


def _package(name: str, version: str) -> Package:
    return Package(f"terraform-provider-{name}", version)
