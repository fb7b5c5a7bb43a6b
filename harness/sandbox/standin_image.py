"""The layer that adds the stand-in provider, and a Python for it, to a sandbox's image."""

import importlib.util
import threading
from collections.abc import Iterator, Mapping
from pathlib import Path

from harness.sandbox import images
from harness.sandbox.base import SandboxError
from harness.sandbox.cache import Package, Platform, fetch
from harness.sandbox.daemon import Daemon, docker_failures

_PREFIX = f"{images.HOME}/python"
_PYTHON = f"{_PREFIX}/bin/python"
_STANDARD_LIBRARY = "lib/python3.11"
_PACKAGES = (Package("python", "3.11.13", ("bin/python", ".py", "lib-dynload/")), Package("libzlib", "1.3.1"))
_C_LIBRARIES = ("libm.so.6", "libutil.so.1")
_NEVER_IMPORTED = (
    *("config-", "distutils", "ensurepip", "idlelib", "lib2to3", "pydoc_data", "site-packages", "test"),
    *("tkinter", "turtledemo", "venv", "_codecs_", "_curses", "_test", "__pycache__"),
)
# Each works as plain Python, so the host's copy serves on any platform.
_LIBRARIES = ("h2", "hpack", "hyperframe", "msgpack", "google.protobuf", "harness.standin")


class StandInImage:
    """`base` with the layer, built when it is first asked for. It then takes over the name `tag`."""

    def __init__(self, daemon: Daemon, base: str, tag: str | None) -> None:
        self._daemon = daemon
        self._base = base
        self._tag = tag
        self._lock = threading.Lock()
        self._outcome: str | SandboxError | None = None

    def name(self) -> str:
        """A failure stands for the whole run, or each case would wait for the same download to fail."""
        with self._lock:
            if self._outcome is None:
                try:
                    self._outcome = self._prepare()
                except SandboxError as error:
                    self._outcome = error
        if isinstance(self._outcome, SandboxError):
            raise SandboxError(f"there is no stand-in provider: {self._outcome}")
        return self._outcome

    def _prepare(self) -> str:
        daemon = self._daemon
        libraries = _libraries()
        # This file settles all the rest, so an image that exists needs nothing from the cache.
        name = images.name_for({**libraries, "recipe": Path(__file__)}, self._base)
        with docker_failures(), images.building(daemon, name) as is_missing:
            if is_missing:
                _build(daemon, self._base, {**_python(daemon.platform), **libraries}, name)
            if self._tag:
                images.give_tag(daemon, name, self._tag)
        return name


def _build(daemon: Daemon, base: str, files: Mapping[str, Path | bytes], name: str) -> None:
    api = daemon.api
    # One start leaves the compiled modules in the image, which saves every later one a second.
    start = [*images.LOADER, f"{images.HOME}/bin/bash", "-c", f"source {images.HOME}/tools.sh; standin 1.0"]
    limits = api.create_host_config(network_mode="none", cap_drop=["ALL"], security_opt=["no-new-privileges"])
    container = api.create_container(base, entrypoint=start, user="0", working_dir="/", host_config=limits)
    try:
        with images.archive(files, name) as archive:
            api.put_archive(container["Id"], "/", archive)
        api.start(container["Id"])
        if api.wait(container["Id"])["StatusCode"]:
            said = api.logs(container["Id"], tail=1).decode(errors="replace").strip()
            raise SandboxError(f"it does not start: {said}")
        repository, digest = name.split(":")
        api.commit(container["Id"], repository, digest, conf={"Labels": {images.BASE_LABEL: base}})
    finally:
        api.remove_container(container["Id"], v=True, force=True)


def _python(platform: Platform) -> dict[str, Path | bytes]:
    python, zlib = fetch(_PACKAGES, platform)
    files: dict[str, Path | bytes] = {
        _PYTHON: _with_our_loader(python / "bin/python3.11", platform),
        f"{_PREFIX}/lib/libz.so.1": zlib / "lib/libz.so.1",
        **{f"{_PREFIX}/lib/{name}": images.c_libraries(platform) / name for name in _C_LIBRARIES},
    }
    for source in _modules(python / _STANDARD_LIBRARY, (".py", ".so")):
        files[f"{_PREFIX}/{source.relative_to(python)}"] = source
    return files


def _libraries() -> dict[str, Path]:
    files: dict[str, Path] = {}
    for library in _LIBRARIES:
        spec = importlib.util.find_spec(library)
        if spec is None or spec.origin is None:
            raise SandboxError(f"it needs the Python package {library}")
        folder = Path(spec.origin).parent
        place = f"{_PREFIX}/{_STANDARD_LIBRARY}/{library.replace('.', '/')}"
        files |= {
            f"{place}/{each.relative_to(folder).as_posix()}": each for each in _modules(folder, (".py",))
        }
    return files


def _modules(folder: Path, suffixes: tuple[str, ...]) -> Iterator[Path]:
    for entry in folder.iterdir():
        if entry.name.startswith(_NEVER_IMPORTED):
            continue
        if entry.suffix in suffixes:
            yield entry
        elif entry.is_dir():
            yield from _modules(entry, suffixes)


def _with_our_loader(python: Path, platform: Platform) -> bytes:
    """Python crashes if started as the other tools are, and a user's image has any loader or none."""
    theirs = images.SYSTEM_LOADERS[platform.architecture].encode()
    return python.read_bytes().replace(theirs, images.LOADER[0].encode().ljust(len(theirs), b"\0"), 1)
