"""From a target's spelling to a binary that is ready to run in a sandbox."""

import os
import re
import sys
from collections.abc import Callable, Collection, Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TypeAlias

from packaging.version import Version

from harness.sandbox import images
from harness.sandbox.base import Exhausted, SandboxError, Workspace
from harness.sandbox.cache import Package, Platform, Unpublished, fetch, file_digest, published_versions
from harness.sandbox.container import Container, limit_warnings
from harness.sandbox.daemon import Daemon, NoDocker, chosen_daemon, may_use_host
from harness.sandbox.local import LocalWorkspace, without_network
from harness.sandbox.standin_image import StandInImage
from harness.targets.base import Identity, Settings
from harness.targets.terraform.dialects import PROVIDERS, Dialect, Product, dialect_of
from harness.targets.terraform.provider_packages import plugins_of, to_hold
from harness.targets.terraform.soundness import Soundness

Opener: TypeAlias = Callable[[], Workspace]

_VERSION_LINE = re.compile(r"^(Terraform|OpenTofu) v(\d+\.\d+\.\d+\S*)", re.MULTILINE)
_VERSION_SECONDS = 60
_EXECUTABLES: dict[Product, str] = {"terraform": "terraform", "opentofu": "tofu"}


@dataclass(frozen=True, slots=True)
class Installation:
    identity: Identity
    dialect: Dialect
    platform: Platform
    open_workspace: Opener
    providers: frozenset[str]
    """The real ones that its workspaces hold."""
    with_providers: Callable[[Collection[str]], "Installation"]
    """The same binary with these too. Raises SandboxError."""
    has_network: bool = False
    """It runs on a host that cannot take the network from it."""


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
        plugins = plugins_of(providers, self.platform)
        if self.daemon is None:
            return partial(LocalWorkspace, binary, plugins, self.memory_bytes)
        image = images.image_of_binary(self.daemon, binary, plugins, tag)
        return _Containers(self.daemon, image, [images.BINARY], self.memory_bytes, tag)


class _Containers:
    def __init__(
        self, daemon: Daemon, image: str, command: list[str], memory_bytes: int, tag: str | None = None
    ) -> None:
        self._open = partial(
            Container, daemon, image, command, memory_bytes, StandInImage(daemon, image, tag).name
        )
        self.warnings = partial(limit_warnings, daemon, image, memory_bytes)

    def __call__(self) -> Workspace:
        return self._open()


def install_release(product: Product, wanted: str, settings: Settings) -> Installation:
    return _release(product, wanted, _choose_site(settings), ())


def _release(product: Product, wanted: str, site: _Site, needed: Collection[str]) -> Installation:
    try:
        version = _resolve(product, wanted, site.platform)
        dialect = dialect_of(product, version)
        [folder] = fetch([Package(product, version)], site.platform)
        binary = folder / "bin" / _EXECUTABLES[product]
        held = to_hold(dialect.providers, needed, site.platform)
        opener = site.opener(binary, held, f"tfconform/{product}:{version}")
    except Unpublished as missing:
        if not (daemon := site.daemon and site.daemon.emulating()):
            raise
        emulated = replace(site, daemon=daemon, description=f"docker, emulating {daemon.platform}")
        return _checked_emulation(_release(product, wanted, emulated, needed), missing)
    identity = Identity(f"{product}@{version}", product, version, _digest(binary), site.description)
    return _installation(identity, dialect, site, opener, held, partial(_release, product, version, site))


def _checked_emulation(installation: Installation, missing: Unpublished) -> Installation:
    try:
        with closing(installation.open_workspace()) as workspace:
            workspace.clear()
    except SandboxError as error:
        raise SandboxError(
            f"{missing}. Nor does Docker run {installation.platform} binaries here, which takes Rosetta or "
            f"QEMU ({error})"
        ) from error
    print(f"Emulating {installation.platform}, since we {missing}", file=sys.stderr)
    return installation


def _installation(
    identity: Identity,
    dialect: Dialect,
    site: _Site,
    opener: Opener,
    held: Collection[str],
    with_providers: Callable[[Collection[str]], Installation],
) -> Installation:
    if isinstance(opener, _Containers) and (warnings := opener.warnings()):
        identity = replace(identity, sandbox=f"{identity.sandbox}, which warns: {' '.join(warnings)}")
    watched = Soundness(opener, held).open_workspace
    has_network = site.daemon is None and not without_network()
    return Installation(
        identity, dialect, site.platform, watched, frozenset(held), with_providers, has_network
    )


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
        if not may_use_host(settings.sandbox):
            raise SandboxError(f"{error}. `local` as the sandbox runs it on this machine") from error
        site = _Site(None, f"local, as {path} does not run in a container: {error}", settings.memory_bytes)
        return _identify(name, digest, site, partial(site.opener, binary))


def install_image(name: str, settings: Settings) -> Installation:
    site = _choose_site(settings)
    daemon = site.daemon
    if daemon is None:
        raise SandboxError(f"an image needs Docker, and the sandbox is {site.description}")
    image_id, entrypoint, path = images.inspect_user_image(daemon, name)

    def opener(command: list[str], providers: Mapping[str, str]) -> Opener:
        image = images.image_upon(daemon, image_id, plugins_of(providers, daemon.platform))
        return _Containers(daemon, image, [f"PATH={path}", *command], settings.memory_bytes)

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
        return _Site(chosen_daemon(settings.sandbox), "docker", settings.memory_bytes)
    except NoDocker as error:
        return _Site(None, f"local, as {error}", settings.memory_bytes)


def _resolve(product: Product, wanted: str, platform: Platform) -> str:
    if wanted.count(".") == 2:
        return wanted
    versions = [each for each in published_versions(product, platform) if re.fullmatch(r"[\d.]+", each)]
    if matches := [each for each in versions if wanted == "latest" or each.startswith(f"{wanted}.")]:
        return max(matches, key=Version)
    raise Unpublished(f"there is no such release; these can be had: {', '.join(versions) or 'none'}")


def _identify(
    name: str, digest: str, site: _Site, opener_with: Callable[[Mapping[str, str]], Opener]
) -> Installation:
    """Ask a binary of the user's own what it is."""
    with closing(opener_with(to_hold(PROVIDERS, (), site.platform))()) as workspace:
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

    def with_providers(needed: Collection[str]) -> Installation:
        held = to_hold(dialect.providers, needed, site.platform)
        return _installation(identity, dialect, site, opener_with(held), held, with_providers)

    return with_providers(())


def _digest(binary: Path) -> str:
    return f"sha256:{file_digest(binary)}"
