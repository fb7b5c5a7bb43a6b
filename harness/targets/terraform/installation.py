"""From a target's spelling to a binary that is ready to run in a sandbox."""

import hashlib
import os
import re
from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeAlias

from packaging.version import Version

from harness.sandbox import images
from harness.sandbox.base import Exhausted, Plugins, SandboxError, Workspace
from harness.sandbox.cache import Package, Platform, fetch, published_versions
from harness.sandbox.container import Container
from harness.sandbox.daemon import Daemon, connect
from harness.sandbox.local import LocalWorkspace
from harness.targets.base import Identity, Settings
from harness.targets.terraform.dialects import PROVIDERS, REGISTRIES, Dialect, Product, dialect_of

Opener: TypeAlias = Callable[[], Workspace]

_HOW_TO_START_DOCKER = (
    "Start it (`sudo systemctl start docker`, or open Docker Desktop) or set DOCKER_HOST; "
    "`local` as the sandbox runs without it"
)
_VERSION_LINE = re.compile(r"^(Terraform|OpenTofu) v(\d+\.\d+\.\d+\S*)", re.MULTILINE)
_VERSION_SECONDS = 60
_EXECUTABLES: dict[Product, str] = {"terraform": "terraform", "opentofu": "tofu"}


@dataclass(frozen=True, slots=True)
class Installation:
    identity: Identity
    dialect: Dialect
    platform: Platform
    open_workspace: Opener


@dataclass(frozen=True, slots=True)
class _Site:
    """Where the binary is to run."""

    daemon: Daemon | None
    description: str
    memory_bytes: int

    @property
    def platform(self) -> Platform:
        return self.daemon.platform if self.daemon else Platform.of_host()

    def opener(self, binary: Path, providers: Mapping[str, str], tag: str | None = None) -> Opener:
        plugins = _plugins(providers, self.platform)
        if self.daemon is None:
            return partial(LocalWorkspace, binary, plugins, self.memory_bytes)
        image = images.image_of_binary(self.daemon, binary, plugins, tag)
        return partial(Container, self.daemon, image, [images.BINARY], self.memory_bytes)


def install_release(product: Product, wanted: str, settings: Settings) -> Installation:
    site = _choose_site(settings)
    version = _resolve(product, wanted, site.platform)
    dialect = dialect_of(product, version)
    [folder] = fetch([Package(product, version)], site.platform)
    binary = folder / "bin" / _EXECUTABLES[product]
    opener = site.opener(binary, dialect.providers, f"tfconform/{product}:{version}")
    identity = Identity(f"{product}@{version}", product, version, _digest(binary), site.description)
    return Installation(identity, dialect, site.platform, opener)


def install_binary(path: str, settings: Settings) -> Installation:
    binary = Path(path).expanduser().absolute()
    if not (binary.is_file() and os.access(binary, os.X_OK)):
        raise SandboxError(f"{path} is not an executable file")
    site = _choose_site(settings)
    name, digest = f"binary:{path}", _digest(binary)
    try:
        with binary.open("rb") as file:
            if site.daemon and file.read(4) != b"\x7fELF":
                raise SandboxError("it is not a Linux binary")
        return _identify(name, digest, site, partial(site.opener, binary))
    except SandboxError as error:
        if site.daemon is None or settings.sandbox == "docker":
            raise
        site = _Site(None, f"local, as {path} does not run in a container: {error}", settings.memory_bytes)
        return _identify(name, digest, site, partial(site.opener, binary))


def install_image(name: str, settings: Settings) -> Installation:
    site = _choose_site(settings)
    daemon = site.daemon
    if daemon is None:
        raise SandboxError(f"an image needs Docker, and the sandbox is {site.description}")
    image_id, entrypoint, path = images.inspect_user_image(daemon, name)

    def opener(command: list[str], providers: Mapping[str, str]) -> Opener:
        image = images.image_upon(daemon, image_id, _plugins(providers, daemon.platform))
        return partial(Container, daemon, image, [f"PATH={path}", *command], settings.memory_bytes)

    failures = []
    for command in filter(None, [entrypoint, *([each] for each in _EXECUTABLES.values())]):
        try:
            return _identify(f"image:{name}", image_id, site, partial(opener, command))
        except SandboxError as error:
            failures.append(error)
    raise SandboxError(f"neither its entry point nor its PATH gives Terraform or OpenTofu: {failures[0]}")


def _choose_site(settings: Settings) -> _Site:
    if settings.sandbox == "local":
        return _Site(None, "local", settings.memory_bytes)
    try:
        return _Site(connect(), "docker", settings.memory_bytes)
    except SandboxError as error:
        if settings.sandbox == "docker":
            raise SandboxError(f"{error}. {_HOW_TO_START_DOCKER}") from error
        return _Site(None, f"local, as {error}", settings.memory_bytes)


def _resolve(product: Product, wanted: str, platform: Platform) -> str:
    if wanted.count(".") == 2:
        return wanted
    versions = [each for each in published_versions(product, platform) if re.fullmatch(r"[\d.]+", each)]
    if matches := [each for each in versions if wanted == "latest" or each.startswith(f"{wanted}.")]:
        return max(matches, key=Version)
    raise SandboxError(f"there is no such release; these can be had: {', '.join(versions) or 'none'}")


def _identify(
    name: str, digest: str, site: _Site, opener_with: Callable[[Mapping[str, str]], Opener]
) -> Installation:
    """Ask a binary of the user's own what it is."""
    with closing(opener_with(PROVIDERS)()) as workspace:
        workspace.clear()
        try:
            answer = workspace.run(["version"], _VERSION_SECONDS)
        except Exhausted as error:
            raise SandboxError(f"`version` gave no answer: {error}") from error
    found = _VERSION_LINE.search(answer.stdout)
    if found is None:
        said = (answer.stdout + answer.stderr).strip()[:200]
        raise SandboxError(f"`version` names neither Terraform nor OpenTofu, but says {said!r}")
    product: Product = "terraform" if found[1] == "Terraform" else "opentofu"
    dialect = dialect_of(product, found[2])
    identity = Identity(name, product, found[2], digest, site.description)
    return Installation(identity, dialect, site.platform, opener_with(dialect.providers))


def provider_folder(registry: str, name: str, version: str, platform: Platform) -> str:
    return f"{registry}/hashicorp/{name}/{version}/{platform}"


def _plugins(providers: Mapping[str, str], platform: Platform) -> Plugins:
    """Each provider where every era looks for it: at the top, and under each registry."""
    packages = [Package(f"terraform-provider-{name}", version) for name, version in providers.items()]
    plugins = {}
    for (name, version), folder in zip(providers.items(), fetch(packages, platform), strict=True):
        file_name = f"terraform-provider-{name}_v{version}"
        source = next(each for each in folder.rglob(f"terraform-provider-{name}*") if each.is_file())
        plugins[file_name] = source
        for registry in REGISTRIES.values():
            plugins[f"{provider_folder(registry, name, version, platform)}/{file_name}"] = source
    return plugins


def _digest(binary: Path) -> str:
    with binary.open("rb") as file:
        return f"sha256:{hashlib.file_digest(file, 'sha256').hexdigest()}"
