"""Asking a real provider for its schema. It runs in the sandbox, unconfigured and with no network."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import msgspec
from filelock import FileLock

from harness.providers.catalogue import cache_of_schemas, published_source, schema_at_hand, store
from harness.providers.schema import Schema
from harness.sandbox import images
from harness.sandbox.base import Exhausted, Plugins, SandboxError, Workspace
from harness.sandbox.cache import Package, Platform, Unpublished, cache_folder, fetch
from harness.sandbox.container import Container
from harness.sandbox.daemon import Daemon, NoDocker, chosen_daemon, docker_failures
from harness.sandbox.local import LocalWorkspace
from harness.targets.base import SandboxChoice
from harness.targets.terraform.dialects import PROVIDERS, REGISTRIES
from harness.wording import one_line

_TERRAFORM = Package("terraform", "1.15.5")
# The schema of aws takes about 10 seconds and 650 MB.
_SECONDS = 300
_MEMORY_BYTES = 2 * 1024**3


class _Printed(msgspec.Struct):
    provider_schemas: dict[str, msgspec.Raw]


def published_schema(source: str, version: str, sandbox: SandboxChoice = "auto") -> Schema:
    """A version that is shipped, cached or on conda-forge. Raises SandboxError."""
    if schema := schema_at_hand(source, version):
        return schema
    with _cache_locked():
        # Another process may have extracted it meanwhile.
        if schema := schema_at_hand(source, version):
            return schema
        schema = extract_published(source, version, sandbox)
        store(schema, source, version, cache_of_schemas())
        return schema


def extract_published(source: str, version: str, sandbox: SandboxChoice) -> Schema:
    """Raises SandboxError."""
    name = published_source(source).partition("/")[2]
    daemon, package = _daemon(sandbox), Package(f"terraform-provider-{name}", version)
    try:
        [folder] = fetch([package], daemon.platform if daemon else Platform.of_host())
    except Unpublished:
        if not (daemon := daemon and daemon.emulating()):
            raise
        [folder] = fetch([package], daemon.platform)
    try:
        for binary in folder.rglob(f"terraform-provider-{name}*"):
            if binary.is_file():
                return _extract(name, binary, daemon)
        raise SandboxError(f"the package terraform-provider-{name} {version} holds no provider")
    finally:
        # A binary may take over a gigabyte. The sandbox runs the null and local providers itself.
        if name not in PROVIDERS:
            shutil.rmtree(folder, ignore_errors=True)


def installed_schema(source: str, binary: Path, sandbox: SandboxChoice = "auto") -> Schema:
    """Of a provider binary for this host. Nothing is downloaded. Raises SandboxError."""
    name, host = source.rpartition("/")[2], Platform.of_host()
    if (cache_folder() / host.subdir / f"{_TERRAFORM.name}-{_TERRAFORM.version}").is_dir():
        daemon = _daemon(sandbox)
        return _extract(name, binary.resolve(), daemon if daemon and daemon.platform == host else None)
    for program, registry in ("terraform", REGISTRIES["terraform"]), ("tofu", REGISTRIES["opentofu"]):
        if found := shutil.which(program):
            return _ask(name, binary.resolve(), Path(found), registry, None)
    raise SandboxError("that takes `terraform` or `tofu` on the PATH")


@contextmanager
def _cache_locked() -> Iterator[None]:
    try:
        cache_of_schemas().mkdir(exist_ok=True)
        with FileLock(cache_of_schemas() / "lock"):
            yield
    except OSError as error:
        raise SandboxError(f"the cache cannot be written: {error}") from error


def _daemon(sandbox: SandboxChoice) -> Daemon | None:
    try:
        return None if sandbox == "local" else chosen_daemon(sandbox)
    except NoDocker:
        return None


def _extract(name: str, binary: Path, daemon: Daemon | None) -> Schema:
    [terraform] = fetch([_TERRAFORM], daemon.platform if daemon else Platform.of_host())
    return _ask(name, binary, terraform / "bin" / "terraform", REGISTRIES["terraform"], daemon)


def _ask(name: str, binary: Path, terraform: Path, registry: str, daemon: Daemon | None) -> Schema:
    print(f"Extracting the schema of {binary.name}", file=sys.stderr)
    platform = daemon.platform if daemon else Platform.of_host()
    # A provider does not know its own address or version, so any will do.
    address = f"{registry}/hashicorp/{name}"
    plugins = {f"{address}/1.0.0/{platform}/terraform-provider-{name}_v1.0.0": binary}
    with _workspace(terraform, plugins, daemon) as workspace:
        workspace.clear()
        workspace.write({"main.tf": f'provider "{name}" {{}}\n'})
        _run(workspace, "init", "-no-color", f"-plugin-dir={workspace.plugins}")
        printed = _run(workspace, "providers", "schema", "-json", "-no-color")
    return Schema.of_json(msgspec.json.decode(printed, type=_Printed).provider_schemas[address])


@contextmanager
def _workspace(terraform: Path, plugins: Plugins, daemon: Daemon | None) -> Iterator[Workspace]:
    if daemon is None:
        with closing(LocalWorkspace(terraform, plugins, _MEMORY_BYTES)) as local:
            yield local
        return
    image = images.image_of_binary(daemon, terraform, plugins)
    try:
        with closing(Container(daemon, image, [images.BINARY], _MEMORY_BYTES)) as container:
            yield container
    finally:
        with suppress(SandboxError), docker_failures():
            daemon.api.remove_image(image)


def _run(workspace: Workspace, *arguments: str) -> str:
    try:
        completed = workspace.run(arguments, _SECONDS)
    except Exhausted as error:
        raise SandboxError(f"the provider gave no schema: {error}") from error
    if completed.code:
        raise SandboxError(f"the provider gave no schema: {one_line(completed.stderr, 400)}")
    return completed.stdout
