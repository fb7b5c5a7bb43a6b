"""The user's cache of conda-forge packages. What comes out of it is whole, and needs no network."""

import hashlib
import json
import os
import platform
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from harness.sandbox.base import SandboxError

_LISTING_LIFETIME_SECONDS = 3600
_DOWNLOAD_SCRIPT = Path(__file__).with_name("download.py")


class Unpublished(SandboxError):
    """The channel has no such package for this platform."""


@dataclass(frozen=True, slots=True)
class Platform:
    system: str
    """`linux` or `darwin`, and `amd64` or `arm64`, as Go and Docker name them."""
    architecture: str

    @classmethod
    def named(cls, system: str, machine: str) -> "Platform":
        architecture = {"x86_64": "amd64", "aarch64": "arm64"}.get(machine, machine)
        found = cls(system.lower(), architecture.lower())
        if str(found) not in _CONDA_SUBDIRS:
            raise SandboxError(f"real binaries run on {', '.join(_CONDA_SUBDIRS)}, and this is {found}")
        return found

    @classmethod
    def of_host(cls) -> "Platform":
        return cls.named(platform.system(), platform.machine())

    @property
    def subdir(self) -> str:
        return _CONDA_SUBDIRS[str(self)]

    def __str__(self) -> str:
        return f"{self.system}_{self.architecture}"


_CONDA_SUBDIRS = {
    "linux_amd64": "linux-64",
    "linux_arm64": "linux-aarch64",
    "darwin_amd64": "osx-64",
    "darwin_arm64": "osx-arm64",
}


@dataclass(frozen=True, slots=True)
class Package:
    name: str
    version: str
    used: tuple[str, ...] = ("",)
    """Only files with one of these in their path are checked for damage."""


def cache_folder() -> Path:
    folder = Path(os.environ.get("TFCONFORM_CACHE") or user_cache_path("tfconform")).absolute()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def fetch(packages: Sequence[Package], platform: Platform) -> list[Path]:
    """The folder into which each package is unpacked."""
    platform_folder = cache_folder() / platform.subdir
    folders = [platform_folder / f"{package.name}-{package.version}" for package in packages]
    for package, folder in zip(packages, folders, strict=True):
        if folder.is_dir() and _damaged_file(package, folder):
            _fetch_again(package, folder)
    if missing := [folder.name for folder in folders if not folder.is_dir()]:
        try:
            _download("fetch", platform_folder, missing)
        except SandboxError as error:
            if any(_is_unpublished(each, platform) for each in packages if not is_cached(each, platform)):
                raise Unpublished(str(error)) from error
            raise
    return folders


def is_cached(package: Package, platform: Platform) -> bool:
    return (cache_folder() / platform.subdir / f"{package.name}-{package.version}").is_dir()


def _is_unpublished(package: Package, platform: Platform) -> bool:
    """By the channel's last answer, so that it can be told with no network too."""
    listing = _listing(package.name, platform)
    return listing.exists() and package.version not in _versions_in(listing)


def _listing(name: str, platform: Platform) -> Path:
    return cache_folder() / platform.subdir / f"{name}.json"


def _versions_in(listing: Path) -> list[str]:
    return list(json.loads(listing.read_text())["versions"])


def published_versions(name: str, platform: Platform) -> list[str]:
    """The channel is asked at most once an hour. Out of its reach, its last answer stands."""
    listing = _listing(name, platform)
    earlier = _versions_in(listing) if listing.exists() else []
    if not earlier or time.time() - listing.stat().st_mtime > _LISTING_LIFETIME_SECONDS:
        try:
            _download("list", listing.parent, [name])
        except SandboxError as error:
            if not listing.exists():
                raise
            if not earlier:
                raise Unpublished(str(error)) from error
            print(f"Using an earlier list of {name} releases: {error}", file=sys.stderr)
    return _versions_in(listing)


def file_digest(file: Path) -> str:
    """Its SHA-256, worked out once for as long as the file stays as it is."""
    facts = file.stat()
    return _file_digest(file, facts.st_size, facts.st_ctime_ns)


@cache
def _file_digest(file: Path, _size: int, _changed: int) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


def _damaged_file(package: Package, folder: Path) -> Path | None:
    file = folder / "info/paths.json"
    try:
        for entry in json.loads(file.read_bytes())["paths"] if file.exists() else ():
            if entry.get("path_type") == "hardlink" and any(each in entry["_path"] for each in package.used):
                file = Path(folder, entry["_path"])
                if file_digest(file) != entry["sha256"]:
                    return file
    except (OSError, ValueError, LookupError):
        return file
    return None


def _fetch_again(package: Package, folder: Path) -> None:
    try:
        with FileLock(folder.with_name("repair.lock")):
            # Another run may have just done it.
            if folder.is_dir() and (file := _damaged_file(package, folder)):
                print(f"{file} is damaged, so its package is fetched again", file=sys.stderr)
                _download("replace", folder.parent, [folder.name])
    except (OSError, SandboxError) as error:
        raise SandboxError(f"{folder} is damaged, and cannot be fetched again: {error}") from error


def _download(action: str, platform_folder: Path, names: Sequence[str]) -> None:
    # rattler sometimes crashes the interpreter at exit, so it gets one of its own.
    command = [sys.executable, "-P", str(_DOWNLOAD_SCRIPT), action, str(platform_folder), *names]
    child = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True)
    if child.returncode:
        raise SandboxError(child.stdout.strip() or f"the download ended with status {child.returncode}")
