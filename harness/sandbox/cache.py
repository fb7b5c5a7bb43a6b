"""The user's cache of conda-forge packages. What is in it is whole, and needs no network."""

import json
import os
import platform
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from harness.sandbox.base import SandboxError

_LISTING_LIFETIME_SECONDS = 3600
_DOWNLOAD_SCRIPT = Path(__file__).with_name("download.py")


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


def cache_folder() -> Path:
    folder = Path(os.environ.get("TFCONFORM_CACHE") or user_cache_path("tfconform")).absolute()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def fetch(packages: Sequence[Package], platform: Platform) -> list[Path]:
    """The folder into which each package is unpacked."""
    shelf = cache_folder() / platform.subdir
    folders = [shelf / f"{package.name}-{package.version}" for package in packages]
    if missing := [folder.name for folder in folders if not folder.is_dir()]:
        _download("fetch", shelf, missing)
    return folders


def published_versions(name: str, platform: Platform) -> list[str]:
    """The channel is asked at most once an hour. Out of its reach, its last answer stands."""
    listing = cache_folder() / platform.subdir / f"{name}.json"
    if not listing.exists() or time.time() - listing.stat().st_mtime > _LISTING_LIFETIME_SECONDS:
        try:
            _download("list", listing.parent, [name])
        except SandboxError as error:
            if not listing.exists():
                raise
            print(f"Using an earlier list of {name} releases: {error}", file=sys.stderr)
    return list(json.loads(listing.read_text())["versions"])


def _download(action: str, shelf: Path, names: Sequence[str]) -> None:
    # rattler sometimes crashes the interpreter at exit, so it gets one of its own.
    channel = os.environ.get("TFCONFORM_CHANNEL") or "conda-forge"
    command = [sys.executable, "-P", str(_DOWNLOAD_SCRIPT), action, channel, str(shelf), *names]
    child = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True)
    if child.returncode:
        raise SandboxError(child.stdout.strip() or f"the download ended with status {child.returncode}")
