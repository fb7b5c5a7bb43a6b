"""Images put together from the cache, with no registry and no Dockerfile."""

import hashlib
import io
import sys
import tarfile
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

from docker.errors import NotFound
from filelock import FileLock

from harness.sandbox.base import Plugins, SandboxError, host_failures
from harness.sandbox.cache import Package, Platform, cache_folder, fetch
from harness.sandbox.daemon import Daemon, docker_failures

HOME = "/opt/tfconform"
BINARY = f"{HOME}/terraform"
PLUGINS = f"{HOME}/plugins"
LOADER = (f"{HOME}/lib/ld.so", "--library-path", f"{HOME}/lib")
BASE_LABEL = "tfconform.base"

_SCRIPTS = ("tools.sh", "serve.sh", "replay.sh")
_TOOLS = (
    Package("bash", "5.2.37", ("bin/bash",)),
    Package("readline", "8.2", ("lib/libreadline.so.8",)),
    Package("ncurses", "6.5", ("lib/libtinfo.so.6",)),
    Package("tar", "1.35", ("bin/tar",)),
    Package("libiconv", "1.18", ("lib/libiconv.so.2",)),
    Package(
        "coreutils",
        "9.5",
        tuple(f"bin/{name}" for name in ("cat", "chmod", "cp", "env", "head", "mkdir", "rm", "timeout")),
    ),
)
_C_LIBRARIES = ("libc.so.6", "libdl.so.2", "libpthread.so.0", "libresolv.so.2", "librt.so.1")
SYSTEM_LOADERS = {"amd64": "/lib64/ld-linux-x86-64.so.2", "arm64": "/lib/ld-linux-aarch64.so.1"}


def image_of_binary(daemon: Daemon, binary: Path, plugins: Plugins, tag: str | None = None) -> str:
    """The name of an image that holds little but `binary`. It is also given the name `tag`."""
    files = _toolkit(daemon.platform, plugins)
    files[BINARY] = binary
    files[SYSTEM_LOADERS[daemon.platform.architecture]] = files[LOADER[0]]
    files.update({f"/lib64/{name}": files[f"{HOME}/lib/{name}"] for name in _C_LIBRARIES})
    name = name_for(files)
    with docker_failures(), building(daemon, name) as is_missing:
        if is_missing:
            with archive(files, name) as packed:
                daemon.api.import_image_from_data(packed, *name.split(":"))
            _inspected(daemon, name)
        # A kept case with providers needs the tag to stay on the image that adds the stand-in.
        if tag and _base_of(daemon, tag) != name:
            give_tag(daemon, name, tag)
    return name


def image_upon(daemon: Daemon, base: str, plugins: Plugins) -> str:
    """The name of an image that adds the tools and providers to the user's image `base`."""
    files = _toolkit(daemon.platform, plugins)
    name = name_for(files, base)
    with docker_failures(), building(daemon, name) as is_missing:
        if not is_missing:
            return name
        container = daemon.api.create_container(base, entrypoint=["never-started"])["Id"]
        try:
            # The local provider names glibc's loader, though it needs no library.
            loader = SYSTEM_LOADERS[daemon.platform.architecture]
            if not _holds(daemon, container, loader):
                files[loader] = files[LOADER[0]]
            with archive(files, name) as packed:
                daemon.api.put_archive(container, "/", packed)
            repository, digest = name.split(":")
            daemon.api.commit(container, repository, digest)
        finally:
            daemon.api.remove_container(container, v=True, force=True)
    return name


def inspect_user_image(daemon: Daemon, name: str) -> tuple[str, list[str], str]:
    """Its id, its entry point and its PATH."""
    with docker_failures():
        if not _exists(daemon, name):
            raise SandboxError(f"Docker has no image {name}: pull or build it first")
        image = _inspected(daemon, name)
    config = image.get("Config") or {}
    variables = dict(each.partition("=")[::2] for each in config.get("Env") or ())
    path = variables.get("PATH", "/usr/local/bin:/usr/bin:/bin")
    return image["Id"], config.get("Entrypoint") or [], path


@contextmanager
def building(daemon: Daemon, name: str) -> Iterator[bool]:
    """Whether the image is still to be built. Only then is the cache locked, so it may else be read-only."""
    if _exists(daemon, name):
        yield False
        return
    lock = FileLock(cache_folder() / "images.lock")
    with host_failures(f"cannot write to the cache {cache_folder()}"):
        lock.acquire()
    try:
        yield not _exists(daemon, name)
    finally:
        lock.release()


def give_tag(daemon: Daemon, name: str, tag: str) -> None:
    repository, version = tag.split(":")
    daemon.api.tag(name, repository, version, force=True)


def c_libraries(platform: Platform) -> Path:
    [sysroot] = fetch([_sysroot(platform)], platform)
    return next(sysroot.glob("*/sysroot/lib64"))


def _sysroot(platform: Platform) -> Package:
    return Package(f"sysroot_{platform.subdir}", "2.17", ("-2.17.so",))


def _base_of(daemon: Daemon, name: str) -> str | None:
    config = (_inspected(daemon, name).get("Config") or {}) if _exists(daemon, name) else {}
    return (config.get("Labels") or {}).get(BASE_LABEL)


def _toolkit(platform: Platform, plugins: Plugins) -> dict[str, Path]:
    _, *folders = fetch([_sysroot(platform), *_TOOLS], platform)
    libraries = c_libraries(platform)
    files = {f"{HOME}/lib/{name}": libraries / name for name in _C_LIBRARIES}
    files[LOADER[0]] = libraries / "ld-2.17.so"
    for folder, tool in zip(folders, _TOOLS, strict=True):
        files.update({f"{HOME}/{path}": folder / path for path in tool.used})
    files.update({f"{HOME}/{name}": Path(__file__).with_name(name) for name in _SCRIPTS})
    files.update({f"{PLUGINS}/{path}": source for path, source in plugins.items()})
    return files


def name_for(files: Mapping[str, Path], base: str = "") -> str:
    """Scripts count by their text. Hashing the binaries at each start would take longer than most runs."""
    digest = hashlib.sha256(base.encode())
    for path, source in sorted(files.items()):
        facts = source.stat()
        is_script = source.suffix in (".sh", ".py")
        digest.update(f"{path} {facts.st_size} ".encode())
        digest.update(source.read_bytes() if is_script else str(facts.st_mtime_ns).encode())
    if BINARY in files:
        digest.update(bytes(files[BINARY]))
    return f"tfconform/sandbox:{digest.hexdigest()[:16]}"


def _inspected(daemon: Daemon, name: str) -> Any:
    return daemon.api.inspect_image(name)  # type: ignore[no-untyped-call, unused-ignore]


def _exists(daemon: Daemon, name: str) -> bool:
    try:
        _inspected(daemon, name)
    except NotFound:
        return False
    return True


def _holds(daemon: Daemon, container: str, path: str) -> bool:
    try:
        chunks, _ = daemon.api.get_archive(container, path)
    except NotFound:
        return False
    return any(list(chunks))


@contextmanager
def archive(files: Mapping[str, Path | bytes], name: str) -> Iterator[IO[bytes]]:
    print(f"Building the image {name}", file=sys.stderr)
    with ExitStack() as stack:
        with host_failures("cannot put an image together in the temporary folder"):
            packed = stack.enter_context(tempfile.TemporaryFile(buffering=0))
            # A buffer that a full disk has left unwritten fails again as it is closed, so that is done here.
            with open(packed.fileno(), "wb", closefd=False) as buffered:
                _pack(files, buffered)
            packed.seek(0)
        yield packed


def _pack(files: Mapping[str, Path | bytes], packed: IO[bytes]) -> None:
    first_names: dict[Path, str] = {}
    with tarfile.open(fileobj=packed, mode="w") as tar:
        # The folder of providers is there even when it is empty.
        for folder in sorted({HOME, PLUGINS, *(str(each) for path in files for each in Path(path).parents)}):
            # Docker would make missing folders with a mode that depends on its version.
            if folder.startswith(HOME):
                member = _member(folder)
                member.type = tarfile.DIRTYPE
                tar.addfile(member)
        for path, source in files.items():
            member = _member(path)
            if isinstance(source, bytes):
                member.size = len(source)
                tar.addfile(member, io.BytesIO(source))
            elif first_names.setdefault(source, member.name) != member.name:
                member.type, member.linkname = tarfile.LNKTYPE, first_names[source]
                tar.addfile(member)
            else:
                member.size = source.stat().st_size
                with source.open("rb") as content:
                    tar.addfile(member, content)


def _member(path: str) -> tarfile.TarInfo:
    member = tarfile.TarInfo(path.lstrip("/"))
    member.mode = 0o755
    return member
